// Checks each request, which may come from any script on the page, and applies it to the game.
import type { Point } from '../../../model/geometry.js';
import { BUILDING_TYPES } from '../../../model/simplecity/buildings.js';
import { City } from '../../../model/simplecity/city.js';
import { quote, RuleError, SaveFileError } from '../../../model/simplecity/errors.js';
import { History } from '../../../model/simplecity/history.js';
import { feasiblePart, MOST_TURNS_AT_ONCE, type Edit } from '../../../model/simplecity/moves.js';
import type { Overlay, SimpleCityRequestMap, Tool } from '../events.js';
import { ERRORS, NOTICES, OVERLAYS, REPORTS } from '../text.js';
import type { Game } from './game.js';

type Detail = Record<string, unknown>;

export const TOOLS: readonly Tool[] = [...BUILDING_TYPES, 'remove', 'navigate'];

/** A start request names only a city. This holds the moves behind those that have any. */
const openings = new WeakMap<Detail, { history: History; isNew: boolean }>();

/** The `detail` of a start request that opens a whole history: a new replay, or the player's own play. */
export function startingFrom(history: History, isNew = false): { city: City } {
  const detail = { city: history.city };
  openings.set(detail, { history, isNew });
  return detail;
}

function field<T>(
  detail: Detail,
  name: string,
  expected: string,
  isValid: (value: T) => boolean,
): T {
  const value = detail[name] as T;
  if (isValid(value)) return value;
  const given =
    typeof value === 'string'
      ? quote(value)
      : value && typeof value === 'object'
        ? 'that object'
        : String(value);
  throw new Error(ERRORS.field(name, expected, given));
}

const oneOf = <T extends string>(detail: Detail, name: string, choices: readonly T[]) =>
  field<T>(detail, name, `one of ${choices.join(', ')}`, (value) => choices.includes(value));

const optionalCount = (detail: Detail, name: string, most = Infinity) =>
  field<number>(
    { [name]: 1, ...detail },
    name,
    `a whole number from 1 ${most < Infinity ? `to ${most}` : 'up'}`,
    (value) => Number.isInteger(value) && value >= 1 && value <= most,
  );

const readCell = (detail: Detail | null): Point => ({
  x: field<number>(detail ?? {}, 'x', 'a whole number', Number.isInteger),
  y: field<number>(detail ?? {}, 'y', 'a whole number', Number.isInteger),
});

function historyOf({ history }: Game): History {
  if (!history) throw new Error(ERRORS.noCity);
  return history;
}

function edit(game: Game, tool: Edit['tool'], detail: Detail): void {
  const path = field<Detail[] | undefined>(
    detail,
    'cells',
    'an array',
    (value) => value == null || Array.isArray(value),
  );
  const cells = (path?.length ? path : [detail]).map(readCell);
  const history = historyOf(game);
  const feasible = feasiblePart(history.city, { tool, cells });
  // When no cell can be done, trying the first makes the rules say why.
  history.play(feasible.cells.length ? feasible : { tool, cells: cells.slice(0, 1) });
  game.report = `${REPORTS.edit(feasible)} ${REPORTS.standing(history.city)}`;
}

function step(game: Game, detail: Detail, direction: 1 | -1): void {
  const history = historyOf(game);
  const { position } = history;
  history.seek(position + direction * optionalCount(detail, 'steps'));
  if (history.position === position) return;
  game.report = `${direction < 0 ? REPORTS.undone : REPORTS.redone} ${REPORTS.standing(history.city)}`;
}

function start(game: Game, detail: Detail): void {
  // Another bundle has another City class, so a city is known by its save text.
  const city = field<City | string>(
    detail,
    'city',
    'a City or save text',
    (value) => typeof value === 'string' || typeof value?.serialize === 'function',
  );
  const { history, isNew } = openings.get(detail) ?? {
    history: new History(
      City.parse(typeof city === 'string' ? city : city.serialize()),
      game.setup.challenge,
    ),
    isNew: true,
  };
  const offersPrevious = game.autosave.replace(game.history ?? game.autosave.history, history);
  if (isNew) game.history = history;
  else game.resume(history);

  if (isNew && history.length)
    game.message = { text: NOTICES.replayOpened(history.length), offersPrevious };
  else if (offersPrevious) game.message = { text: NOTICES.opened, offersPrevious };
  game.report = REPORTS.standing(game.city!);
}

const HANDLERS: Record<keyof SimpleCityRequestMap, (game: Game, detail: Detail) => void> = {
  'simplecity-start': start,
  'simplecity-select-tool'(game, detail) {
    const tool = oneOf(detail, 'tool', TOOLS);
    const objection = game.objectionTo(tool);
    game.tool = objection ? 'navigate' : tool;
    game.message = objection ? { text: objection } : undefined;
    game.report = REPORTS.tool(game.tool);
  },
  'simplecity-select-overlay'(game, detail) {
    game.overlay = oneOf(detail, 'overlay', Object.keys(OVERLAYS) as Overlay[]);
  },
  'simplecity-construct': (game, detail) =>
    edit(game, oneOf(detail, 'type', BUILDING_TYPES), detail),
  'simplecity-demolish': (game, detail) => edit(game, 'remove', detail),
  'simplecity-next-turn'(game, detail) {
    historyOf(game).play({ turns: optionalCount(detail, 'turns', MOST_TURNS_AT_ONCE) });
    game.report = REPORTS.standing(game.city!);
  },
  'simplecity-undo': (game, detail) => step(game, detail, -1),
  'simplecity-redo': (game, detail) => step(game, detail, 1),
  'simplecity-quit'(game) {
    game.history = undefined;
    game.tool = 'navigate';
    game.overlay = 'normal';
  },
};

export const REQUEST_TYPES = Object.keys(HANDLERS) as (keyof SimpleCityRequestMap)[];

export function applyRequest(
  game: Game,
  { type, detail }: CustomEvent<unknown>,
  isByPlayer: boolean,
): void {
  const before = game.city;
  const hadFocus = game.hasFocus;
  game.message = undefined;
  try {
    HANDLERS[type as keyof SimpleCityRequestMap](game, Object(detail) as Detail);
  } catch (error) {
    const { message } = error as Error;
    // A click on an occupied cell is a slip, and nothing for the page to hear of.
    if (isByPlayer && error instanceof RuleError) game.notify(message);
    else if (error instanceof SaveFileError) game.fail(ERRORS.save(ERRORS.pasted, message));
    else game.fail(ERRORS.request(type, message));
    return;
  }
  if (game.history && game.city !== before) game.autosave.save(game.history);
  game.publish();
  if (!before !== !game.city && (isByPlayer || hadFocus)) game.signal('focus');
}
