// What passes from one table to the next when the settings change.
import { WorkError } from '../../work.js';
import { City } from '../city.js';
import type { Table } from './table.js';

export interface Changeover {
  /** Whether the old table had play that is stored nowhere. */
  readonly isUnkept: boolean;
  /** Whether the play in hand goes on under the new terms. */
  readonly keepsPlay: boolean;
}

/** The new table already holds whatever is stored for it. */
export function changeOver(old: Table, table: Table, { isUnkept, keepsPlay }: Changeover): void {
  const { plays, terms } = table;
  const isSameStart = old.terms.hasStartOf(terms.settings);
  if (isSameStart || keepsPlay) plays.given ??= old.plays.given;

  const unkept = isUnkept ? old.plays.playersReplays : [];
  for (const replay of unkept) plays.setAside(replay);
  if (unkept.length) table.keeper.changed();
  if (keepsPlay && old.plays.own && (old.plays.hasOwnMoves || !plays.hasOwnMoves)) {
    carryOver(old, table);
  }

  const { shown } = old;
  const { home } = terms;
  if (!shown) return;
  if (plays.own) plays.isOpen = true;
  else if (home.state === 'loading' || home.state === 'failed') table.lingering = shown;
  else if (home.city && (!isSameStart || !table.isKnownFair(shown.start)))
    table.startAfresh(home.city);
  else
    table.startAfresh(table.isKnownFair(shown.start) ? shown.start : City.create(shown.start.size));
}

function carryOver(old: Table, table: Table): void {
  try {
    const history = table.read(old.plays.ownText);
    table.bulletin.expect(history, false);
    table.take(history, old.plays.owner);
    table.plays.isOpen = old.plays.isOpen;
  } catch (error) {
    // The new terms do not allow one of its moves, so it stays where it was set aside or stored.
    if (!(error instanceof WorkError)) throw error;
  }
}
