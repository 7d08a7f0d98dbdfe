import { catalog } from '../catalog.js';

export const CARS = catalog('car-click-game', {
  scene: 'A city street',
  start: 'Start',
  pause: 'Pause',
  resume: 'Resume',
  exit: 'Exit',
  playAgain: 'Play again',
  ready: 'Please click the Start button to begin',
  running: 'Click a moving car or Pause to stop',
  paused: 'Game paused',
  pausedChoice: 'Exit to see your result, or play on.',
  currentScore: 'Current Score: {score}',
  clickedColor: 'Clicked color:',
  tally: '{color}, {count}',
  newCar: '{key}: {color} car',
  hit: '+{points} {color}',
  miss: 'Miss',
  timeLeft: 'Time: {time}',
  timeUp: 'Time is up',
  gameOver: 'Game over',
  score: 'Score: {score}',
  target: 'Target: {score}',
  best: 'Best: {score}',
  newBest: 'New best!',
  accuracy: 'Accuracy: {percent}% ({hits} of {attempts})',
  step: 'Attempts made: {position} of {length}',
  otherSeed: 'The round was played with another seed than the one that is set.',
});

export const COLOR_NAMES = catalog('car-click-game.color', {
  green: 'green',
  yellow: 'yellow',
  red: 'red',
  purple: 'purple',
  orange: 'orange',
  blue: 'blue',
});
