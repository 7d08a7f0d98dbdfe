// Everything that SimpleCity says to a player, but for the model's own errors.
import { kindOf, type BuildingKind, type Category } from '../../model/simplecity/buildings.js';
import type { Building, City, Surroundings } from '../../model/simplecity/city.js';
import type { Condition } from '../../model/simplecity/diagnosis.js';
import type { Hint } from '../../model/simplecity/guidance.js';
import type { Ending } from '../../model/simplecity/history.js';
import type { Edit } from '../../model/simplecity/moves.js';
import type { Recovery } from '../../model/simplecity/recovery.js';
import type { Overlay, Tool } from './events.js';

export const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');
export const money = (value: number): string => `${value < 0 ? '-' : ''}$${count(Math.abs(value))}`;
export const signed = (value: number, format = count): string =>
  `${value > 0 ? '+' : ''}${format(value)}`;
const plural = (amount: number, noun: string) =>
  `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const toolLabel = (tool: Tool): string =>
  tool === 'remove' ? 'Remove' : tool === 'navigate' ? 'Navigate' : kindOf(tool).label;

export const MENU = {
  title: 'SimpleCity',
  tagline: 'Grow a city from $150.',
  continue: 'Continue',
  newGame: 'New Game',
  loadGame: 'Load Game',
  startChallenge: 'Start Challenge',
  challengeTagline: 'A challenge has been set.',
  startHome: "This Page's City",
  paste: 'Paste',
  size: 'City size',
  decrease: 'Decrease size',
  increase: 'Increase size',
  start: 'Start Game',
  back: 'Back',
  loading: 'Loading the city…',
};

export const SIDE_MENU = {
  handle: 'Build menu',
  title: 'Build',
  tooDear: 'too dear',
  forbidden: 'Not allowed',
};

export const MAP = {
  name: 'City map',
  instructions: 'Arrow keys choose a cell, Enter acts on it, and 1 to 8 choose a tool.',
  next: 'Next',
  tenTurns: '+10 turns',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  overlays: 'Overlay',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit city',
  save: 'Save Game',
  saveKind: 'SimpleCity save',
  menu: 'Menu',
  close: 'Close',
  dismiss: 'Dismiss guidance',
  previousCity: 'Back to the last city',
  wheelHint: 'Click the map, or hold Ctrl, to zoom',
  swipeHint: 'Tap the map to move it',
  release: 'Scroll page',
  legend: 'Legend',
};

export const OVERLAYS: Record<Overlay, readonly [short: string, rest: string]> = {
  normal: ['Normal', ' Overlay'],
  type: ['Type', ' Overlay'],
  neighbor: ['Neighbor', ' Effects Overlay'],
};

export const LEGEND = {
  health: 'Health',
  revenue: 'Revenue',
  residential: 'Residential',
  helps: 'Helps',
  harms: 'Harms',
  mixed: 'Mixed',
};

export const FIGURES = {
  turn: 'Turn',
  budget: 'Budget',
  revenue: 'Revenue',
  population: 'Population',
  maxPopulation: 'Max population',
  populationChange: 'Population change',
  growthRate: 'Growth rate',
  nextPopulation: "Next turn's population",
};

export const CARDS = {
  charts: 'Charts',
  replay: 'Replay',
  help: 'Help',
  formulas: 'Formulas',
  earlier: 'Earlier turns',
  later: 'Later turns',
  step: (position: number, length: number) => `Move ${count(position)} of ${count(length)}`,
  chart: (figure: string, first: string, last: string) =>
    `${figure} by turn, from ${first} to ${last}`,
  replayText: 'Replay text',
  saveText: 'Save text',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected: copy it from there.',
  pasteHere: 'Paste a replay or a save',
  open: 'Open',
  quitTitle: 'Leave this city?',
  quitWarning: 'Your play has not been saved to a file.',
  quit: 'Quit without saving',
  saveAndQuit: 'Save and quit',
  stay: 'Keep playing',
};

export const HELP = {
  rules: [
    'Homes fill when a clinic or hospital stands right beside them. Homes side by side hold more.',
    'Mines earn from everyone in the city, and again from their neighbors. Gold earns double, but drives its neighbors away.',
    'Drag to build a row. With Navigate, select a building to see how it is doing.',
  ],
  keys: [
    ['1 to 6', 'Clinic, Hospital, Silver Mine, Gold Mine, House, Apartment'],
    ['7, 8', 'Remove, Navigate'],
    ['Arrows, Enter', 'Choose a cell, act on it'],
    ['N, Shift+N', 'Next, ten turns'],
    ['Ctrl/Cmd+Z', 'Undo; with Shift, redo'],
    ['W A S D', 'Pan'],
    ['+, -, F', 'Zoom in, zoom out, fit'],
    ['Escape', 'Cancel, close, or Navigate'],
    ['?', 'This help'],
  ],
};

export const CHALLENGE = {
  goal: 'Goal',
  deadline: (turn: number) => `By turn ${count(turn)}`,
  verdict: ({ won, turn }: Ending) => `${won ? 'Won' : 'Lost'} on turn ${count(turn)}`,
  title: ({ won }: Ending) => (won ? 'Challenge won!' : 'Challenge lost'),
  summary: ({ won, turn }: Ending) =>
    won
      ? `You met the goal on turn ${count(turn)}.`
      : `Turn ${count(turn)} came before the goal was met.`,
  retry: 'Retry',
  playOn: 'Play on',
};

export const HINTS: Record<Hint, string> = {
  residential: 'People need a home. Open the Build menu at the right edge and place a House.',
  'home-by-health':
    'Homes fill only beside health care. Build a House right next to a clinic or hospital.',
  health: 'Homes fill only beside health care. Build a Clinic right next to one.',
  revenue: 'A mine turns people into income. Build a Silver Mine, best beside a home.',
  'clear-gold': 'A Gold Mine is keeping people away. Remove the one beside your home.',
  wait: 'All set. Press Next, and people will move in.',
  collect: 'Your mine is earning. Each Next adds the revenue to your budget.',
  swing:
    'The population swings because so many homes chase one growth rate that they overshoot it. Fewer links between homes and health will calm it.',
};

const NEEDS: Record<Category, string> = {
  residential: 'a home',
  health: 'a clinic or hospital beside a home',
  revenue: 'a mine',
};

export const deadEnd = ({ missing, cost }: Recovery, budget: number): string =>
  `Nothing can earn any more. The city needs ${[...new Set(missing)].map((need) => NEEDS[need]).join(' and ')}` +
  (cost < Infinity
    ? `: that costs ${money(cost)}, and you have ${money(budget)}.`
    : ', which cannot be built here.');

export const CONDITIONS: Record<Condition, string> = {
  growing: 'People are moving in.',
  full: 'It is full. Another home beside it would add room.',
  'over-capacity': 'It is over capacity, so the extra people leave next turn.',
  'filled-by-gold': 'The growth rate is negative, so the gold mine beside it draws people in.',
  'no-health': 'It is not growing: it needs a clinic or hospital right beside it.',
  'gold-cancels-health':
    'It is not growing: the gold mines beside it cancel out its health neighbors.',
  'drained-by-gold': 'It is not growing: a gold mine beside it drives people away.',
  'drained-by-crowding':
    'It is not growing: the city has more people than its health care supports, and that drains homes beside health buildings.',
  'low-growth-rate':
    "It is not growing: the city's growth rate is too low. More clinics or hospitals raise it.",
  earning: 'It earns from everyone in the city, and again from its neighbors.',
  'no-workers': 'It is not earning: nobody lives in the city.',
  diluted: 'It adds less than it could, as other health buildings stand beside it.',
  serving: 'It raises the growth rate, and passes it on to the homes beside it.',
  'no-home-beside': 'It raises the growth rate, but no home stands beside it.',
};

export function formulas(
  { category, strength }: BuildingKind,
  own: Building,
  around: Surroundings,
  { stats }: City,
): string[] {
  if (category === 'health') {
    return [
      `Growth rate = ${strength} / (1 + ${around.health} health neighbors) = ${own.growthRate}`,
    ];
  }
  if (category === 'revenue') {
    return [
      `Revenue = ${strength} × (${count(stats.population)} in the city + ${count(around.people)} next door) = ${money(own.revenue)}`,
    ];
  }
  return [
    `Max population = ${strength} × (1 + ${around.homes} residential neighbors) = ${count(own.maxPopulation)}`,
    `Population change = min(${count(stats.growthRate)} growth rate × (${around.health} health − ${around.goldMines} gold mines) / 10, ${count(own.maxPopulation)} − ${count(own.population)}) = ${count(own.populationChange)}`,
  ];
}

/** What is read out after a move. */
export const REPORTS = {
  cell: (x: number, y: number, building?: Building) =>
    `${x}, ${y}: ${building ? toolLabel(building.type) : 'empty'}` +
    (building?.category === 'residential' ? `, population ${count(building.population)}.` : '.'),
  edit: ({ tool, cells }: Edit) =>
    tool === 'remove'
      ? `Removed ${plural(cells.length, 'building')}.`
      : `Built ${plural(cells.length, toolLabel(tool))}.`,
  standing: ({ turn, budget, stats }: City) =>
    `Turn ${count(turn)}, ${money(budget)}, population ${count(stats.population)}, revenue ${money(stats.revenue)}.`,
  tool: (tool: Tool) => `${toolLabel(tool)} selected.`,
  forecast: 'Would change:',
  undone: 'Undone.',
  redone: 'Redone.',
};

export const NOTICES = {
  tooDear: ({ label, cost }: BuildingKind, budget: number) =>
    `${label} costs ${money(cost)}, and you have only ${money(budget)}.`,
  opened: 'The last city is kept until another takes its place.',
  replayOpened: (moves: number) =>
    `Opened a replay of ${plural(moves, 'move')}. Undo and Redo step through it.`,
  downloadBlocked: 'This page may block downloads. Copy the save text instead.',
};

export const ERRORS = {
  request: (type: string, cause: string) => `${type} was refused: ${cause}`,
  noCity: 'no game has started.',
  field: (name: string, expected: string, given: string) =>
    `"${name}" must be ${expected}, not ${given}.`,
  save: (name: string, cause: string) => `Could not open ${name}. ${cause}`,
  pasted: 'the save',
  noElement: 'No element on the page has that id.',
  status: (status: number) => `The server answered ${status}.`,
  unreachable:
    'It could not be fetched. From disk or offline, put the save in a <script type="text/plain"> and use src="#id".',
  otherCity: 'This challenge starts from its own city, so it opens only replays.',
  goal: (goal: string, cause: string) => `The goal "${goal}" has an error. ${cause}`,
  saving: (cause: string) => `Could not save the game. ${cause}`,
};
