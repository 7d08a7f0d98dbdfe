import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { City } from '../dist/model/index.js';
import { History } from '../dist/model/simplecity/history.js';
import { readReplay, writeReplay } from '../dist/model/simplecity/replay.js';
import { alternate, fullSave, ms, timeRow } from './figures.mjs';

function timeOf(action, repeats = 1) {
  const start = performance.now();
  for (let count = 0; count < repeats; count++) action();
  return (performance.now() - start) / repeats;
}

function sumNeighbors(cells, size) {
  const sums = new Float64Array(cells.length);
  for (let x = 0, at = 0; x < size; x++) {
    for (let y = 0; y < size; y++, at++) {
      sums[at] =
        (y > 0 ? cells[at - 1] : 0) +
        (y < size - 1 ? cells[at + 1] : 0) +
        (x > 0 ? cells[at - size] : 0) +
        (x < size - 1 ? cells[at + size] : 0);
    }
  }
  return sums;
}

export async function* turn() {
  for (const size of [30, 100, 256]) {
    let city = City.parse(fullSave(size));
    let cells = new Float64Array(size ** 2);
    const repeats = Math.ceil(4e6 / size ** 2);
    const times = await alternate(
      9,
      () => timeOf(() => (city = city.nextTurn()).stats, repeats),
      () => timeOf(() => (cells = sumNeighbors(cells, size)), repeats),
    );
    yield timeRow(`A turn and its stats, ${size}×${size}`, times, 10);
  }
}

export function* longHistory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const bytesInUse = () => {
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = bytesInUse();
  const history = new History(City.parse(fullSave(30)));
  for (let move = 0; move < 10_000; move++) {
    const cells = [{ x: (move >> 2) % 30, y: (move >> 7) % 30 }];
    history.play(move % 2 ? { turns: 1 } : { tool: move % 4 ? 'house' : 'remove', cells });
  }
  const megabytes = (bytesInUse() - before) / 1e6;
  const replay = writeReplay(history);
  yield {
    what: '10,000 moves on 30×30',
    measured: `opens in ${ms(timeOf(() => readReplay(replay)))}, undoes in ${ms(timeOf(() => history.seek(history.position - 1), 100))}`,
    baseline: 'none',
    result: `${megabytes.toFixed(1)} MB`,
    target: 'under 50 MB',
    isMet: megabytes < 50,
  };
}
