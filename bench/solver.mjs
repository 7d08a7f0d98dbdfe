// Times are CPU times, so that other work on the machine counts for little.
import { checkWork, solveChallenge } from '../dist/model/index.js';
import { seededRandom } from '../dist/model/random.js';
import { DEMO_CHALLENGES } from '../test/support/demo-challenges.mjs';
import { fullSave } from './figures.mjs';
import { beam, cpuSeconds, greedy, LAST_TURN } from './solver-baselines.mjs';

const MOST_SECONDS = 10;
const RACE_EFFORT = 0.2;
/** The least and the most that a generated goal asks for on 10 × 10. It shrinks with the land. */
const TARGETS = { budget: [2000, 5e6], revenue: [500, 8e5], population: [200, 20_000] };

async function solve(settings, effort) {
  const start = cpuSeconds();
  const win = await solveChallenge(settings, { effort });
  const seconds = cpuSeconds() - start;
  if (win && checkWork({ widget: 'simplecity', settings }, win.replay).status !== 'passed') {
    throw new Error(`A false win of ${settings.goal}`);
  }
  return { turn: win?.turn ?? Infinity, seconds };
}

function generate(figure, random) {
  return [5, 6, 8, 10].map((size) => {
    const [least, most] = TARGETS[figure];
    const ceiling = most * (size / 10) ** (figure === 'population' ? 2 : 4);
    return { size, figure, target: Math.round(least * (ceiling / least) ** random()) };
  });
}

const turnsOf = (turns) => turns.map((turn) => (turn < Infinity ? turn : 'none')).join(', ');

function raceRow(what, turns, baselines) {
  const count = (test) => turns.filter((turn, at) => test(turn, baselines[at])).length;
  const [sooner, later] = [count((a, b) => a < b), count((a, b) => a > b)];
  return {
    what,
    measured: `turns ${turnsOf(turns)}`,
    baseline: turnsOf(baselines),
    result: `${sooner} sooner, ${later} later`,
    target: 'ahead',
    isMet: sooner > later,
  };
}

export async function* solverRace() {
  const random = seededRandom(2021);
  for (const figure of Object.keys(TARGETS)) {
    const turns = { solver: [], greedy: [], beam: [] };
    for (const challenge of generate(figure, random)) {
      const goal = `${figure} >= ${challenge.target}`;
      const settings = { size: challenge.size, goal, 'turn-limit': LAST_TURN + 1 };
      const { turn, seconds } = await solve(settings, RACE_EFFORT);
      turns.solver.push(turn);
      turns.greedy.push(greedy(challenge, seconds));
      turns.beam.push(beam(challenge, seconds));
    }
    yield raceRow(`Solver on ${figure}, beside greedy play`, turns.solver, turns.greedy);
    yield raceRow(`Solver on ${figure}, beside a beam search`, turns.solver, turns.beam);
  }
}

const timedRow = (what, runs, wanted) => {
  const [turns, seconds] = [
    runs.map(({ turn }) => turn),
    Math.max(...runs.map((run) => run.seconds)),
  ];
  return {
    what,
    measured: `${seconds.toFixed(1)} s at most`,
    baseline: '',
    result: `turns ${turnsOf(turns)}`,
    target: `${wanted ? `turns ${turnsOf(wanted)}, in ` : ''}at most ${MOST_SECONDS} s`,
    isMet: seconds <= MOST_SECONDS && (!wanted || turnsOf(turns) === turnsOf(wanted)),
  };
};

export async function* solverDefaults() {
  const demos = [];
  for (const { settings } of DEMO_CHALLENGES) demos.push(await solve(settings));
  yield timedRow(
    "Solving the demo's six",
    demos,
    DEMO_CHALLENGES.map(({ turn }) => turn),
  );

  const rush = await solve({ size: 10, goal: 'revenue >= 8905', 'turn-limit': 10 });
  yield timedRow('Solving revenue of $8,905 on 10 × 10', [rush], [10]);

  const empty = await solve({ size: 256, goal: 'population >= 100000' });
  const full = await solve({ save: fullSave(256), goal: 'population < 0' });
  yield timedRow('Solving 256 × 256: empty, and full with no win', [empty, full]);
}
