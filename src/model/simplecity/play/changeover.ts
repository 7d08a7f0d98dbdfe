// What passes from one table to the next when the settings change.
import { WorkError } from '../../work.js';
import { City } from '../city.js';
import type { History } from '../history.js';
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
  if (isSameStart || keepsPlay) plays.addGiven(old.plays.given);

  const unkept = isUnkept ? old.plays.playersReplays : [];
  for (const replay of unkept) plays.setAside(replay);
  if (unkept.length) table.keeper.changed();
  if (keepsPlay && old.plays.own && (old.plays.hasOwnMoves || !plays.hasOwnMoves)) {
    carryOver(old, table);
  }

  if (old.shown) keepMapOpen(table, old.shown, isSameStart);
}

/** A player who was looking at a city is not sent back to the menu. */
function keepMapOpen(table: Table, shown: History, isSameStart: boolean): void {
  const { home } = table.terms;
  if (table.plays.own) {
    table.plays.isOpen = true;
  } else if (home.state === 'loading' || home.state === 'failed') {
    table.lingering = shown;
  } else {
    // The old start serves again, unless the new terms name another or would not count it.
    const isServing = table.isKnownFair(shown.start) && (isSameStart || !home.city);
    table.startAfresh(isServing ? shown.start : (home.city ?? City.create(shown.start.size)));
  }
}

function carryOver(old: Table, table: Table): void {
  try {
    const history = table.read(old.plays.ownText);
    table.bulletin.expect(history, false);
    if (old.plays.owner === 'work') table.takeWritten(history);
    else table.take(history, old.plays.owner);
    table.plays.isOpen = old.plays.isOpen;
  } catch (error) {
    // The new terms do not allow one of its moves, so it stays where it was set aside or stored.
    if (!(error instanceof WorkError)) throw error;
  }
}
