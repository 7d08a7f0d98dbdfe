// Every sentence that a student may see. The other files in en/ are for teachers, and stay English.
import type { Phrase } from './catalog.js';
import * as assignment from './en/assignment.js';
import * as cars from './en/car-click-game.js';
import * as expression from './en/expression.js';
import * as frame from './en/frame.js';
import * as homework from './en/homework.js';
import * as lms from './en/lms.js';
import * as paint from './en/paint-canvas.js';
import * as points from './en/point-in-rectangle.js';
import * as python from './en/python.js';
import * as lab from './en/rectangle-lab.js';
import * as shared from './en/shared.js';
import * as cityRules from './en/simplecity-rules.js';
import * as city from './en/simplecity.js';
import * as source from './en/source.js';
import * as truxLevels from './en/trux-falsy-levels.js';
import * as truxTutor from './en/trux-falsy-tutor.js';
import * as trux from './en/trux-falsy.js';
import * as work from './en/work.js';
import type { Catalog } from './voice.js';

type Section = Record<string, Phrase | ((values: never) => Phrase)>;

const FILES: Record<string, Section>[] = [
  assignment,
  cars,
  expression,
  frame,
  homework,
  lms,
  paint,
  points,
  python,
  lab,
  shared,
  cityRules,
  city,
  source,
  truxLevels,
  truxTutor,
  trux,
  work,
];

/** The English in the shape of a JSON catalog. */
export const ENGLISH_CATALOG: Catalog = Object.fromEntries(
  FILES.flatMap((file) => Object.values(file))
    .flatMap((section) => Object.values(section))
    .map((entry) => (typeof entry === 'function' ? entry({} as never) : entry))
    .map(({ code, english }) => [code, english]),
);
