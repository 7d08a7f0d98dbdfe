// What both examples feed to the tags.
import type { Overlay, Stroke, Tool } from 'classroom-arcade';
import { City } from 'classroom-arcade/model';

export interface Lesson {
  maxPoints: number;
  timeLimit: number;
  colors: string;
  strokes: Stroke[];
  target: string;
  expression: string;
  allow: string;
  city: City;
  size: number;
  overlay: Overlay;
  pinned: boolean;
  tool: Tool;
}

const line = (...points: [number, number][]): Stroke => ({
  color: 'gray',
  width: 3,
  erase: false,
  points,
});
const xAxis = line([0, 300], [800, 300]);
const yAxis = line([400, 0], [400, 600]);

export const easy: Lesson = {
  maxPoints: 8,
  timeLimit: 60,
  colors: 'black crimson',
  strokes: [xAxis],
  target: 'x > 4',
  expression: 'x > 1',
  allow: 'house apartment clinic silver-mine',
  city: City.create(6).construct('house', 0, 0),
  size: 8,
  overlay: 'type',
  pinned: true,
  tool: 'house',
};

export const hard: Lesson = {
  maxPoints: 3,
  timeLimit: 20,
  colors: 'navy gold teal',
  strokes: [xAxis, yAxis],
  target: 'x == y',
  expression: 'x < y',
  allow: 'house clinic silver-mine',
  city: City.create(4),
  size: 5,
  overlay: 'neighbor',
  pinned: false,
  tool: 'clinic',
};
