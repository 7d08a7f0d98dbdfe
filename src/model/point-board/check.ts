import type { Point } from '../geometry.js';
import { readSettings, type GivenSettings } from '../settings.js';
import { notStarted, readWork, shareDone, type Result } from '../work.js';
import { POINTS_FORMAT } from './format.js';
import { POINT_SETTINGS } from './settings.js';

export const resultOf = (points: readonly Point[], maxPoints: number): Result =>
  points.length ? shareDone(points.length, maxPoints) : notStarted();

export function checkPoints(settings: GivenSettings, work: string): Result {
  const { maxPoints } = readSettings(POINT_SETTINGS, settings);
  return resultOf(readWork(POINTS_FORMAT, work) ?? [], maxPoints);
}
