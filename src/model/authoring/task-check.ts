// From a widget's fields in the builder to its settings, with every fault at its own field.
import type { Phrase } from '../../locales/catalog.js';
import { FIELD_FAULTS } from '../../locales/en/authoring.js';
import { TARGETS } from '../../locales/en/trux-falsy.js';
import { checkWork } from '../check-work.js';
import { problemOf } from '../problem.js';
import { meansOn, readSettings, type GivenSettings } from '../settings.js';
import type { City } from '../simplecity/city.js';
import { CITY_SETTINGS } from '../simplecity/settings.js';
import { Terms } from '../simplecity/terms.js';
import { Fault } from '../trux-falsy/fault.js';
import { TRUX_SETTINGS } from '../trux-falsy/settings.js';
import { challengeWarnings } from './challenge-warnings.js';
import type { DraftTask } from './draft.js';
import { hasAny, type Findings } from './findings.js';
import { checkPuzzle, type CheckedPuzzle } from './puzzle-check.js';
import { startingCity } from './starting-city.js';

export interface CheckedTask {
  /** What students get. There is none while any field has a fault. */
  readonly settings?: GivenSettings;
  readonly faults: Findings;
  readonly warnings: Findings;
  /** Alongside the task's own. */
  readonly puzzles: readonly CheckedPuzzle[];
  /** SimpleCity's starting city. */
  readonly city?: City;
  /** The settings of a SimpleCity challenge in which a win can be looked for. */
  readonly challenge?: GivenSettings;
}

/** SimpleCity's fields that are not copied to its settings as they stand. */
const CITY_FIELDS = ['budget', 'turn', 'size', 'save', 'replay'];

/** The field shows its own name and text, so the sentence need not repeat them. */
function reasonFor(error: unknown): Phrase {
  if (error instanceof Fault) return error.reason;
  const problem = problemOf(error);
  const { cause, expected } = problem.values;
  if (expected) return FIELD_FAULTS.mustBe({ expected });
  return typeof cause === 'object' && 'code' in cause ? cause : problem;
}

/** A check stops at its first fault, so it is run again without that setting until none is left. */
function withoutFaults(widget: string, given: GivenSettings, faults: Findings): GivenSettings {
  const settings = { ...given };
  for (;;) {
    try {
      checkWork({ widget, settings }, '');
      return settings;
    } catch (error) {
      const field = /^settings\.([^.[]+)/.exec(problemOf(error).place ?? '')?.[1] ?? 'widget';
      faults[field] = reasonFor(error);
      if (!Object.hasOwn(settings, field)) return settings;
      delete settings[field];
    }
  }
}

function checkCity({ widget, values }: DraftTask, { src, ...given }: GivenSettings): CheckedTask {
  const { city, settings: start, faults: cityFaults } = startingCity(values);
  const faults = { ...cityFaults };
  const hasStart = !hasAny(faults);
  if (src && start.save) faults.src = FIELD_FAULTS.ownCityToo;
  const sound = withoutFaults(widget, { ...start, ...given }, faults);
  const settings = src ? { ...sound, src } : sound;
  if (!src && !hasAny(faults)) {
    try {
      checkWork({ widget, settings }, values.replay ?? '');
    } catch (error) {
      faults.replay = problemOf(error);
    }
  }
  const canJudge = hasStart && !faults.goal;
  const terms = new Terms(readSettings(CITY_SETTINGS, settings));
  const warnings = canJudge ? challengeWarnings(terms) : {};
  if (hasAny(faults)) return { faults, warnings, puzzles: [], city };
  const { size, save, goal, allow } = settings;
  const challenge = { size, save, goal, allow, 'turn-limit': settings['turn-limit'] };
  return { settings, faults, warnings, puzzles: [], city, ...(goal && !src ? { challenge } : {}) };
}

function checkTrux(task: DraftTask, { src, ...given }: GivenSettings): CheckedTask {
  const { widget, values } = task;
  const faults: Findings = {};
  const syntax = TRUX_SETTINGS.syntax.parse(values.syntax ?? '') ?? TRUX_SETTINGS.syntax.fallback;
  const isLocked = !!given['lock-syntax'] && meansOn(values['lock-syntax']!);
  const puzzles = task.puzzles.map((puzzle) => checkPuzzle(puzzle, { syntax, isLocked }));
  const entries = puzzles.flatMap(({ entry }) => entry ?? []);
  if (src && puzzles.length) faults.src = FIELD_FAULTS.ownPuzzlesToo;
  if (src && given.target) faults.target = TARGETS.notAlone;
  const sound = withoutFaults(
    widget,
    entries.length ? { ...given, puzzles: entries } : given,
    faults,
  );
  const isSound = !hasAny(faults) && entries.length === puzzles.length;
  const settings = src ? { ...sound, src } : sound;
  return { settings: isSound ? settings : undefined, faults, warnings: {}, puzzles };
}

function check(task: DraftTask): CheckedTask {
  const apart = task.widget === 'simplecity' ? CITY_FIELDS : [];
  const filledIn = Object.entries(task.values)
    .filter(([name, text]) => text?.trim() && !apart.includes(name))
    // A program's indentation is part of it.
    .map(([name, text]) => [name, text!.includes('\n') ? text : text!.trim()]);
  const given = Object.fromEntries(filledIn) as GivenSettings;
  if (task.widget === 'simplecity') return checkCity(task, given);
  if (task.widget === 'trux-falsy') return checkTrux(task, given);
  const faults: Findings = {};
  const settings = withoutFaults(task.widget, given, faults);
  return { settings: hasAny(faults) ? undefined : settings, faults, warnings: {}, puzzles: [] };
}

/** An edit keeps the values and the puzzles that it does not touch, so a key press checks one task at most. */
const known = new WeakMap<object, { task: DraftTask; checked: CheckedTask }>();

/** Finds the faults that only a browser can. */
export type ExtraCheck = (task: DraftTask) => Findings;

export function checkTask(task: DraftTask, extraCheck?: ExtraCheck): CheckedTask {
  const last = known.get(task.values);
  const isKnown = last?.task.puzzles === task.puzzles && last.task.widget === task.widget;
  const checked = isKnown ? last.checked : check(task);
  known.set(task.values, { task, checked });
  const more = extraCheck?.(task) ?? {};
  if (!hasAny(more)) return checked;
  const faults = { ...more, ...checked.faults };
  return { ...checked, faults, settings: undefined, challenge: undefined };
}
