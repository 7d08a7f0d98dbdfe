import type { Point } from '../../model/geometry.js';
import type { BuildingType } from '../../model/simplecity/buildings.js';
import type { City } from '../../model/simplecity/city.js';
import type { Overlay, Tool } from '../../model/simplecity/tools.js';

/** A cell and, for a drag, every cell on its path. */
interface Target extends Point {
  readonly cells?: readonly Point[];
}

/** Moves. A page may fire these on any tag of a game, or cancel them. */
export interface SimpleCityRequestMap {
  /** Opens a city, from a `City` or save text. With `replay`, it opens the moves that led there too. */
  'simplecity-start': CustomEvent<{ city: City | string; replay?: string }>;
  /** Chooses a tool. */
  'simplecity-select-tool': CustomEvent<{ tool: Tool }>;
  /** Chooses how the map is colored. */
  'simplecity-select-overlay': CustomEvent<{ overlay: Overlay }>;
  /** Builds on a cell or, with `cells`, along a drag. */
  'simplecity-construct': CustomEvent<Target & { type: BuildingType }>;
  /** Clears a cell or, with `cells`, those along a drag. */
  'simplecity-demolish': CustomEvent<Target>;
  /** Plays one turn, or `turns` of them. */
  'simplecity-next-turn': CustomEvent<{ turns: number } | null>;
  /** Takes back one move, or `steps` of them. */
  'simplecity-undo': CustomEvent<{ steps: number } | null>;
  /** Brings back one move, or `steps` of them. */
  'simplecity-redo': CustomEvent<{ steps: number } | null>;
  /** Closes the city. */
  'simplecity-quit': CustomEvent<null>;
}

export interface SimpleCityEventMap extends SimpleCityRequestMap {
  /** The city has changed; it is undefined after quitting. */
  'simplecity-change': CustomEvent<{ city: City | undefined }>;
  /** A tag shows an error. */
  'simplecity-error': CustomEvent<{ message: string }>;
  /** A challenge was won or lost. */
  'simplecity-challenge-end': CustomEvent<{ won: boolean; turn: number; replay: string }>;
}
