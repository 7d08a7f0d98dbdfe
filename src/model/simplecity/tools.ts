import { BUILDING_TYPES, type BuildingType } from './buildings.js';

export type Tool = BuildingType | 'remove' | 'navigate';
export const TOOLS: readonly Tool[] = [...BUILDING_TYPES, 'remove', 'navigate'];

export const OVERLAYS = ['normal', 'type', 'neighbor'] as const;
export type Overlay = (typeof OVERLAYS)[number];
