import { readFileSync } from 'node:fs';

const page = readFileSync('demo/challenges.html', 'utf8');

/** Each challenge of the demo: its id, its settings, and the solver's turn that the page shows. */
export const DEMO_CHALLENGES = [
  ...page.matchAll(/<section[^>]* id="([^"]+)"(.*?)<\/section>/gs),
].map(([, id, section]) => {
  const attributes = /<simplecity-game(.*?)><\/simplecity-game>/s.exec(section)[1];
  const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1));
  const { src, ...settings } = Object.fromEntries(pairs);
  if (src) settings.save = /<script[^>]*>([^<]*)/.exec(section)[1];
  return { id, settings, turn: Number(/<data value="(\d+)">turn \1</.exec(section)[1]) };
});
