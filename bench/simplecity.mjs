import { setTimeout as sleep } from 'node:timers/promises';
import { nextPaint } from '../test/pages/support.mjs';
import { alternate, frameRow, fullSave, median, ms, timeRow } from './figures.mjs';
import { busyTime, frameRate, openPage } from './page.mjs';

const FRAME_MS = 1000 / 60;

async function openCity(save, options) {
  const page = await openPage('<simplecity-map></simplecity-map>', options);
  const map = page.locator('simplecity-map');
  await map.evaluate((tag, city) => (tag.city = city), save);
  await sleep(500);
  await map.evaluate((tag) => tag.focus());
  return { page, map };
}

/** Zooms in, pans round a square, and zooms out, with a pause for the sharp redraw after each part. */
async function tour(page, atEachStop = () => {}) {
  const zoom = async (deltaY) => {
    for (let notch = 0; notch < 12; notch++) {
      await page.mouse.wheel(0, deltaY);
      await sleep(30);
    }
  };
  const pan = async () => {
    for (const key of 'dsaw') {
      await page.keyboard.down(key);
      await sleep(400);
      await atEachStop();
      await page.keyboard.up(key);
    }
  };
  await page.mouse.move(740, 330);
  for (const part of [() => zoom(-60), pan, () => zoom(60)]) {
    await part();
    await atEachStop();
    await sleep(250);
  }
}

/** Whether one of the canvases covers all of the city that is in view. */
function isCovered(map) {
  const last = map.city.size - 1;
  const [first, far] = [map.cellRect(0, 0), map.cellRect(last, last)];
  const view = map.shadowRoot.querySelector('.surface').getBoundingClientRect();
  return [...map.shadowRoot.querySelectorAll('canvas')].some((canvas) => {
    const box = canvas.getBoundingClientRect();
    return (
      ['left', 'top'].every((edge) => box[edge] <= Math.max(first[edge], view[edge]) + 1) &&
      ['right', 'bottom'].every((edge) => box[edge] >= Math.min(far[edge], view[edge]) - 1)
    );
  });
}

export async function* panAndZoom() {
  for (const size of [30, 100]) {
    const { page, map } = await openCity(fullSave(size), { slowdown: 4 });
    for (const overlay of ['normal', 'type', 'neighbor']) {
      await map.evaluate((tag, name) => (tag.overlay = name), overlay);
      await sleep(1000);
      let hasBlankEdge = false;
      await tour(page, async () => (hasBlankEdge ||= !(await map.evaluate(isCovered))));
      const rates = await alternate(
        3,
        () => frameRate(page, () => tour(page)),
        () => frameRate(page, () => sleep(1000)),
      );
      const row = frameRow(`Panning and zooming ${size}×${size}, ${overlay} overlay`, rates, 90);
      yield hasBlankEdge ? { ...row, result: `${row.result}, blank edge`, isMet: false } : row;
    }
    await page.close();
  }
}

export async function* response() {
  const CLICKS = 21;
  const { page, map } = await openCity(fullSave(30, CLICKS));
  const next = await page.getByRole('button', { name: 'Next' }).boundingBox();
  await page.keyboard.press('5');
  const targets = {
    'A click on Next': () => next,
    'Building one cell': (nth) => map.evaluate((tag, y) => tag.cellRect(29, y).toJSON(), 29 - nth),
  };
  for (const [what, boxOf] of Object.entries(targets)) {
    const times = [];
    for (let nth = 0; nth < CLICKS; nth++) {
      const { x, y, width, height } = await boxOf(nth);
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await sleep(200);
      times.push(await busyTime(page, () => page.mouse.up()));
    }
    const row = timeRow(`${what}, to the painted frame, 30×30`, [median(times), FRAME_MS], 1);
    yield { ...row, measured: `${row.measured} (worst ${ms(Math.max(...times))})` };
  }
  const { turn, moves } = await map.evaluate((tag) => ({
    turn: tag.city.turn,
    moves: tag.replay.split('.')[5],
  }));
  if (turn !== CLICKS + 1 || moves.split('h').length !== CLICKS + 1)
    throw new Error(`Clicks were lost: ${moves}`);
  await page.close();
}

export async function* opening() {
  const timeToOpen = async (size) => {
    const page = await openPage('<simplecity-game></simplecity-game>');
    await nextPaint(page);
    const time = await page.locator('simplecity-game').evaluate(async (game, save) => {
      const start = performance.now();
      game.city = save;
      // The surface is measured, and so drawn, in the first frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, fullSave(size));
    await page.close();
    return time;
  };
  yield timeRow(
    'Opening 256×256, against 64×64',
    await alternate(
      5,
      () => timeToOpen(256),
      () => timeToOpen(64),
    ),
    20,
  );
}
