import type { Point } from '../../model/geometry.js';
import type { BuildingType } from '../../model/simplecity/buildings.js';
import type { City } from '../../model/simplecity/city.js';

export type Tool = BuildingType | 'remove' | 'navigate';
export type Overlay = 'normal' | 'type' | 'neighbor';

/** A cell and, for a drag, every cell on its path. */
interface Target extends Point {
  readonly cells?: readonly Point[];
}

/** Moves. A page may fire these on any tag of a game, or cancel them. */
export interface SimpleCityRequestMap {
  'simplecity-start': CustomEvent<{ city: City | string }>;
  'simplecity-select-tool': CustomEvent<{ tool: Tool }>;
  'simplecity-select-overlay': CustomEvent<{ overlay: Overlay }>;
  'simplecity-construct': CustomEvent<Target & { type: BuildingType }>;
  'simplecity-demolish': CustomEvent<Target>;
  'simplecity-next-turn': CustomEvent<{ turns: number } | null>;
  'simplecity-undo': CustomEvent<{ steps: number } | null>;
  'simplecity-redo': CustomEvent<{ steps: number } | null>;
  'simplecity-quit': CustomEvent<null>;
}

export interface SimpleCityEventMap extends SimpleCityRequestMap {
  'simplecity-change': CustomEvent<{ city: City | undefined }>;
  'simplecity-error': CustomEvent<{ message: string }>;
  'simplecity-challenge-end': CustomEvent<{ won: boolean; turn: number; replay: string }>;
}
