// The ways in which a city gets on the table.
import { ERRORS, NOTICES } from '../../../locales/en/simplecity.js';
import { clip, type Problem } from '../../problem.js';
import { readPlay } from '../check.js';
import { City } from '../city.js';
import { NEW_GAME_SIZES } from '../grid.js';
import { History } from '../history.js';
import { continues, isSameCity, writeReplay, writeWholeReplay } from '../replay.js';
import type { Request, Sender } from '../requests.js';
import { standingOf } from './reports.js';
import type { Table } from './table.js';

/** Opens the kept play or the page's city, where the game starts by itself. */
export function begin(table: Table, hasMenu: boolean): void {
  const { plays, terms, keeper } = table;
  const { home } = terms;
  const startsItself = !hasMenu || home.state !== 'none' || (keeper.isReadOnly && plays.own);
  if (!table.isDueToStart || !startsItself) return;
  if (plays.own) plays.isOpen = true;
  if (home.state === 'loading') return;

  if (home.state === 'failed') failToLoad(table, home.problem);
  else if (!plays.shown) table.startAfresh(home.city ?? City.create(NEW_GAME_SIZES.usual));
  table.settle();
}

/** Free play goes on in the city that it had. A challenge can count nothing without its own. */
function failToLoad(table: Table, cause: Problem): void {
  const { plays, lingering, terms } = table;
  const { save, src = '' } = terms.settings;
  if (terms.challenge.isFreePlay && plays.shown) return;
  table.bulletin.fail(save ? ERRORS.text({ cause }) : ERRORS.file({ name: clip(src, 200), cause }));
  if (terms.challenge.isFreePlay && lingering) {
    plays.show(table.read(writeWholeReplay(lingering)), 'player');
  }
}

export function start(table: Table, request: Request & { kind: 'start' }, sender: Sender): void {
  const { plays, keeper } = table;
  const replayed = replayIn(table, request);
  if (!replayed && sender === 'player') table.admitCity(request.city!);
  else if (!replayed) plays.give(request.city!);

  const history = replayed ?? new History(request.city!, table.terms.challenge);
  if (keeper.isReadOnly) table.takeWritten(history);
  else if (sender === 'starter' && plays.hasOwnMoves) preferOwn(table, replayed);
  else if (replayed) openReplay(table, replayed, sender);
  else table.take(history, sender === 'starter' ? 'page' : 'player');
  table.settle();
  table.bulletin.report = [standingOf(plays.shown!.city)];
}

/** A page that has put another city beside the replay means that city. */
function replayIn(
  table: Table,
  { city, replay }: Request & { kind: 'start' },
): History | undefined {
  if (replay === undefined) return undefined;
  const history = table.admitReplay(replay);
  return !city || isSameCity(city, history.city) ? history : undefined;
}

function preferOwn({ plays, bulletin }: Table, starter: History | undefined): void {
  plays.isOpen = true;
  if (!starter || continues(plays.ownText, writeReplay(starter))) return;
  const offer = { label: NOTICES.lookAtStarter, replay: writeWholeReplay(starter) };
  bulletin.message = { phrase: NOTICES.savedPlayWins, offer };
}

function openReplay(table: Table, history: History, sender: Sender): void {
  const { plays, keeper, bulletin } = table;
  const text = writeWholeReplay(history);
  if (text === plays.ownText) {
    if (!plays.isOpen) keeper.isHandedOver = false;
    // The page may last have heard of the ending of the replay that was being looked at.
    if (plays.visited) bulletin.expect(plays.own!, true);
    return plays.show(plays.own, plays.owner);
  }
  const isEarlier = plays.earlier.includes(text);
  bulletin.expect(history, !isEarlier || sender === 'page');
  if (isEarlier) return table.take(history, 'player');

  if (history.length) {
    bulletin.message = { phrase: NOTICES.replayOpened({ count: history.length }) };
  }
  if (sender !== 'player' && !plays.hasOwnMoves) {
    const isKept = sender === 'page' && !!keeper.key;
    plays.show(history, isKept ? 'player' : 'page');
    if (isKept) keeper.changed();
  } else if (plays.isCarriedOnBy(history)) {
    table.take(history, 'player');
  } else {
    // The map says for as long as it lasts that this is a visit.
    bulletin.message = undefined;
    plays.visit(history);
  }
}

/** Throws WorkError. Work that is known to be the player's own opens whatever its start. */
export function restore(table: Table, work: string, isOwn: boolean): void {
  const { plays, bulletin } = table;
  const objectionTo = (start: City) => (isOwn ? undefined : table.objectionTo(start));
  if (plays.own && work === plays.ownText) plays.show(plays.own, plays.owner);
  else table.takeWritten(readPlay(table.terms, work, objectionTo));
  if (plays.own) bulletin.expect(plays.own, false);
  bulletin.message = undefined;
  table.settle();
  table.isDueToStart = !plays.own;
}
