import '../../../src/elements/simplecity/index.ts';
import { centerOf, click, moveTo } from '../../support/input.js';
import { mount, replace, settle, until } from '../../support/page.js';
import { allByRole, button, descendants, surfaceOf } from '../../support/queries.js';

export const TAGS =
  '<simplecity-menu></simplecity-menu><simplecity-map></simplecity-map><simplecity-side-menu></simplecity-side-menu>';

/** The three cheap buildings, side by side on a 10 × 10 city. */
export const OPENING = 'sc1.10.150.1.e100.h55c56m65.end';

/** The tags under `page`, and what a player does with them. */
export function playerOf(page) {
  const find = (name) =>
    [...descendants(page)].find(({ localName }) => localName === `simplecity-${name}`);
  const [menu, map, side] = ['menu', 'map', 'side-menu'].map(find);
  const cell = (x, y) => centerOf(map.cellRect(x, y));
  const edge = () => {
    const { right, top, height } = surfaceOf(map).getBoundingClientRect();
    return { x: right - 8, y: top + height / 3 };
  };
  return {
    page,
    menu,
    map,
    side,
    cell,
    edge,
    push: (name) => click(button(page, name)),
    dialog: () => allByRole(page, 'dialog')[0],
    async choose(tool) {
      await moveTo(edge());
      await until(() => side.status === 'visible');
      await click(button(side, tool));
      await moveTo(surfaceOf(map));
      await until(() => side.status === 'hidden');
    },
  };
}

export const play = async (markup = TAGS, width = 1000) => playerOf(await mount(markup, width));

/** A game that is already under way, from a city or a replay. */
export async function playFrom(start, attributes = '', width = 1000) {
  const player = await play(`<simplecity-game ${attributes}></simplecity-game>`, width);
  player.map[typeof start === 'string' ? 'replay' : 'city'] = start;
  await settle();
  await settle();
  return player;
}

export async function request(target, type, detail) {
  target.dispatchEvent(
    new CustomEvent(`simplecity-${type}`, {
      detail,
      bubbles: true,
      composed: true,
      cancelable: true,
    }),
  );
  await settle();
}

export function transferOf(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'city.txt'));
  return transfer;
}

export const drop = (target, text) =>
  target.dispatchEvent(
    new DragEvent('drop', { dataTransfer: transferOf(text), bubbles: true, cancelable: true }),
  );

const frontCanvas = (map) => [...surfaceOf(map).querySelectorAll('canvas:not([hidden])')].at(-1);

/** Where the city's picture lies. Unlike `cellRect`, asking makes the map measure nothing. */
export const drawnCity = (map) => frontCanvas(map).getBoundingClientRect();

/** No driver can work the system's file chooser, so this answers it: with a file's text, or by cancelling. */
export async function answerChooser(menu, text) {
  const input = menu.shadowRoot.querySelector('input[type=file]');
  let wasOpened = false;
  input.addEventListener(
    'click',
    (event) => {
      event.preventDefault();
      wasOpened = true;
      if (text !== undefined) input.files = transferOf(text).files;
      input.dispatchEvent(new Event(text === undefined ? 'cancel' : 'change'));
    },
    { once: true },
  );
  await click(button(menu, 'Load Game'));
  return wasOpened;
}

/** Likewise for the save dialog. Returns the list of files written. */
export function answerSaveDialog() {
  const files = [];
  replace(window, 'showSaveFilePicker', async () => ({
    createWritable: async () => ({
      write: async (blob) => files.push(await blob.text()),
      close() {},
    }),
  }));
  return files;
}

/** The color that the map shows at a point of a cell, given in parts of the cell. */
export const colorAt = (map, ...point) => colorOn(frontCanvas(map), map, ...point);

export function colorOn(canvas, map, x, y, across, down) {
  const cell = map.cellRect(x, y);
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  const [left, top] = [cell.x + cell.width * across - box.x, cell.y + cell.height * down - box.y];
  const pixel = canvas.getContext('2d').getImageData(left * scale, top * scale, 1, 1).data;
  return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}
