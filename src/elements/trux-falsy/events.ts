import type { Syntax } from '../../model/expression/index.js';

export type TruxFalsySolveEvent = CustomEvent<{
  /** From 0, or null for a `target` puzzle. */
  generation: number | null;
  /** From 1 within its generation, or null for a `target` puzzle. */
  level: number | null;
  expression: string;
  /** The language that it is right in. */
  syntax: Syntax;
  /** What this answer earns: 1 to 3. */
  stars: number;
}>;

export type TruxFalsyGenerationCompleteEvent = CustomEvent<{ generation: number }>;
