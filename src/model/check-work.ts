import { CHECKS } from '../locales/en/work.js';
import { checkRound } from './car-game/check.js';
import { checkDrawing } from './paint/check.js';
import { checkPoints } from './point-board/check.js';
import { clip } from './problem.js';
import { checkProgram } from './rectangle-lab/check.js';
import type { GivenSettings } from './settings.js';
import { checkCity } from './simplecity/check.js';
import { checkAnswers } from './trux-falsy/check.js';
import { WorkError, type Result } from './work.js';

const CHECKERS: Record<string, (settings: GivenSettings, work: string) => Result> = {
  'car-click-game': checkRound,
  'paint-canvas': checkDrawing,
  'point-in-rectangle': checkPoints,
  'rectangle-lab': checkProgram,
  simplecity: checkCity,
  'trux-falsy': checkAnswers,
};

/** What a teacher has set. */
export interface Task {
  /** The name of its script, such as `simplecity`. */
  readonly widget: string;
  /** The tag's attributes, as text or as JSON numbers, booleans and arrays. */
  readonly settings?: GivenSettings;
}

/** The result that a tag with these settings gives for this work. Throws WorkError. */
export function checkWork({ widget, settings }: Task, work: string): Result {
  if (!Object.hasOwn(CHECKERS, widget)) {
    const known = Object.keys(CHECKERS).join(', ');
    const problem = CHECKS.unknownWidget({ widget: clip(String(widget)), known });
    throw new WorkError({ ...problem, place: 'widget' });
  }
  return CHECKERS[widget]!(settings ?? {}, work);
}
