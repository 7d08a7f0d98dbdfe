import { readSettings, type GivenSettings } from '../settings.js';
import { notStarted, readWork, submitted, type Result } from '../work.js';
import { STROKES_FORMAT } from './format.js';
import { paintSettings } from './settings.js';

export const resultOf = (strokeCount = 0): Result => (strokeCount ? submitted() : notStarted());

export function checkDrawing(settings: GivenSettings, work: string): Result {
  readSettings(paintSettings(), settings);
  return resultOf(readWork(STROKES_FORMAT, work)?.length);
}
