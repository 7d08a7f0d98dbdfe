import { bits } from './bits.js';
import { edges } from './edges.js';
import { lines } from './lines.js';
import { logic } from './logic.js';
import { patterns } from './patterns.js';
import { repeats } from './repeats.js';
import { shapes } from './shapes.js';

export const GENERATIONS = [edges, lines, logic, repeats, shapes, patterns, bits];
