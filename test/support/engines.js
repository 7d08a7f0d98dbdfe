const agent = navigator.userAgent;

export const engine = agent.includes('Firefox')
  ? 'firefox'
  : agent.includes('Chrome')
    ? 'chromium'
    : 'webkit';

/** A test that some engines' drivers cannot run. There it is skipped, with the reason in its name. */
export function itExceptIn(engines, reason, title, test) {
  if (engines.includes(engine)) it.skip(`${title} (skipped: ${reason})`, test);
  else it(title, test);
}

/** For tests that use touch or emulation. */
export const itInChromium = (title, test) =>
  itExceptIn(['firefox', 'webkit'], 'touch and emulation need the DevTools protocol', title, test);

/** For tests that press the right or middle mouse button. */
export const itWithOtherButtons = (title, test) =>
  itExceptIn(['webkit'], 'its driver never releases the right or middle button', title, test);
