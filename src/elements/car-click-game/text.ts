import type { CarColor } from '../../model/car-game/car.js';

export const SCENE = 'A city street';
export const START = 'Start';
export const PAUSE = 'Pause';
export const RESUME = 'Resume';
export const EXIT = 'Exit';
export const PLAY_AGAIN = 'Play again';
export const READY_MESSAGE = 'Please click the Start button to begin';
export const RUNNING_MESSAGE = 'Click a moving car or Pause to stop';
export const PAUSED = 'Game paused';
export const PAUSED_MESSAGE = 'Exit to see your result, or play on.';
export const CURRENT_SCORE = 'Current Score:';
export const CLICKED_COLOR = 'Clicked color:';
export const MISS = 'Miss';
export const TIME_UP = 'Time is up';
export const GAME_OVER = 'Game over';
export const SCORE = 'Score:';
export const NEW_BEST = 'New best!';

export const best = (score: number): string => `Best: ${score}`;

export const timeLeft = (seconds: number): string =>
  `Time: ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const accuracy = (hits: number, attempts: number): string =>
  `Accuracy: ${attempts && Math.round((100 * hits) / attempts)}% (${hits} of ${attempts})`;

export const newCar = (color: CarColor, key: string): string => `${key}: ${color} car`;

export const hit = (color: CarColor, points: number): string => `+${points} ${color}`;
