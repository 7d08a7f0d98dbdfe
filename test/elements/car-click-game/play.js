import '../../../src/elements/car-click-game/index.ts';
import { click } from '../../support/input.js';
import { mount, replace, settle, until } from '../../support/page.js';
import { button, descendants, isShown } from '../../support/queries.js';

/** Takes over the display's frames, so that game time passes only when a test says so. */
export function holdFrames() {
  const requests = new Map();
  let lastId = 0;
  let now = 0;
  replace(window, 'requestAnimationFrame', (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  });
  replace(window, 'cancelAnimationFrame', (id) => requests.delete(id));

  function frame(seconds) {
    now += seconds * 1000;
    const callbacks = [...requests.values()];
    requests.clear();
    for (const callback of callbacks) callback(now);
  }

  return {
    frame,
    pending: () => requests.size,
    async run(seconds, fps = 50) {
      await until(() => requests.size);
      frame(0);
      for (let count = Math.round(seconds * fps); count > 0; count--) frame(1 / fps);
      await settle();
    },
  };
}

export async function mountGame(attributes = 'seed="1"', width = 640) {
  const frames = holdFrames();
  const container = await mount(`<car-click-game ${attributes}></car-click-game>`, width);
  return { game: container.firstElementChild, container, frames };
}

export async function startGame(attributes, width) {
  const mounted = await mountGame(attributes, width);
  await click(button(mounted.game, 'Start'));
  return mounted;
}

/** The letters that the cars show, back to front. */
export const lettersOf = (game) =>
  [...descendants(game)]
    .filter((element) => element.matches('kbd') && isShown(element))
    .map((element) => element.textContent.toLowerCase());
