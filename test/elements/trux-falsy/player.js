import '../../../src/elements/trux-falsy/index.ts';
import { click, press, tap, type } from '../../support/input.js';
import { mount, settle } from '../../support/page.js';
import { allByRole, button, byRole, nameOf, textOf } from '../../support/queries.js';

export const mountGame = async (attributes = '', width) =>
  (await mount(`<trux-falsy ${attributes}></trux-falsy>`, width)).firstElementChild;

export const box = (game) => byRole(game, 'textbox', 'Expression');
export const status = (game) => textOf(byRole(game, 'status'));
export const grid = (game, name = 'Your result') => byRole(game, 'grid', name);
export const cell = (board, x, y) => byRole(board, 'gridcell', `x = ${x}, y = ${y}:`);

export const countCells = (board, state) =>
  allByRole(board, 'gridcell').filter((each) => nameOf(each).endsWith(state)).length;

/** Types over whatever is in the box. */
export async function answer(game, text) {
  await click(box(game));
  box(game).select();
  await press('Backspace');
  await type(text);
}

export async function assign(game, properties) {
  Object.assign(game, properties);
  await settle();
}

export async function tapKeys(game, keys) {
  for (const key of keys.split(' ')) await tap(button(byRole(game, 'group', 'Keys'), key));
}
