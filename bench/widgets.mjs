import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, frameRow, timeRow } from './figures.mjs';
import { busyTime, frameRate, openPage } from './page.mjs';

export async function* traffic() {
  const page = await openPage('<car-click-game seed="1" spawn-interval="0.2"></car-click-game>', {
    slowdown: 4,
  });
  const call = (method) =>
    page.locator('car-click-game').evaluate((game, name) => game[name](), method);
  const rateAfter = async (method) => {
    await call(method);
    await sleep(500);
    return frameRate(page, () => sleep(3000));
  };
  await call('start');
  await sleep(4000);
  const rates = await alternate(
    5,
    () => rateAfter('resume'),
    () => rateAfter('pause'),
  );
  yield frameRow('The car game at `spawn-interval="0.2"`', rates, 95);
  await page.close();
}

export async function* oneMoreStroke() {
  const timeToDraw = async (count) => {
    const page = await openPage(
      '<form><paint-canvas name="art" storage-key="art"></paint-canvas></form>',
    );
    const paint = page.locator('paint-canvas');
    await paint.evaluate((canvas, length) => {
      canvas.strokes = Array.from({ length }, (_, nth) => ({
        color: `hsl(${nth % 360} 70% 50%)`,
        width: 6,
        erase: false,
        points: Array.from({ length: 20 }, (_, step) => [
          ((nth * 37) % 700) + step * 5,
          ((nth * 53) % 560) + (step % 4) * 9,
        ]),
      }));
    }, count);
    await sleep(1500);
    const { x, y } = await paint.locator('[part=surface]').boundingBox();
    const draw = async () => {
      await page.mouse.move(x + 50, y + 50);
      await page.mouse.down();
      await page.mouse.move(x + 350, y + 250, { steps: 20 });
      await page.mouse.up();
    };
    // The first few warm up the code and the painter.
    for (let warmUp = 0; warmUp < 4; warmUp++) {
      await draw();
      await paint.evaluate((canvas) => canvas.undo());
    }
    const time = await busyTime(page, draw);
    if ((await paint.evaluate((canvas) => canvas.strokes.length)) !== count + 1)
      throw new Error('The stroke was lost.');
    await page.close();
    return time;
  };
  yield timeRow(
    'One stroke on top of 5,000',
    await alternate(
      5,
      () => timeToDraw(5000),
      () => timeToDraw(0),
    ),
    1.5,
  );
}
