import { expect } from 'chai';
import fc from 'fast-check';
import { City } from '../../../src/model/index.ts';
import { BUILDING_TYPES, kindOf } from '../../../src/model/simplecity/buildings.ts';
import { Challenge } from '../../../src/model/simplecity/challenge.ts';
import { diagnose, isSwinging } from '../../../src/model/simplecity/diagnosis.ts';
import { guide } from '../../../src/model/simplecity/guidance.ts';
import { History } from '../../../src/model/simplecity/history.ts';
import { linkBetween } from '../../../src/model/simplecity/links.ts';
import { cheapestRecovery, isHopeless } from '../../../src/model/simplecity/recovery.ts';
import { cityOf } from '../../support/cities.js';
import { RUNS } from '../../support/runs.js';
import { cellsOf, check } from './arbitraries.js';

const deadEndOf = (city) => guide(new History(city)).deadEnd;

/** One city in a hundred has more, up to a million. Only the long form stays with those. */
const MOST_POSITIONS = RUNS ? Infinity : 10_000;

/** Tries every sequence of moves, to check the quick answer against. */
function canEverEarn(city, allow, seen = new Set()) {
  const key = city.serialize().replace(/^(.*\n.*\n).*/, '$1');
  if (city.stats.revenue > 0) return true;
  if (seen.has(key)) return false;
  seen.add(key);
  fc.pre(seen.size <= MOST_POSITIONS);
  const edits = cellsOf(city).flatMap(({ x, y }) =>
    city.at(x, y)
      ? [() => city.demolish(x, y)]
      : allow
          .filter((type) => city.canConstruct(type, x, y))
          .map((type) => () => city.construct(type, x, y)),
  );
  return [() => city.nextTurn(), ...edits].some((move) => canEverEarn(move(), allow, seen));
}

describe('a dead end', () => {
  it('is declared for all of the 27 openings but the 4 that earn', () => {
    const letters = ['h', 'c', 'm'];
    const rows = letters.flatMap((a) =>
      letters.flatMap((b) => letters.map((c) => `${a} ${b} ${c}`)),
    );
    const earning = rows.filter((row) => cityOf([row], { size: 10 }).nextTurn().stats.revenue > 0);
    expect(earning).to.deep.equal(['h c m', 'c h m', 'm h c', 'm c h']);
    expect(rows.filter((row) => !deadEndOf(cityOf([row], { size: 10 })))).to.deep.equal(earning);
  });

  it('names what is missing', () => {
    expect(deadEndOf(cityOf(['h c h'], { size: 5 }))).to.deep.equal({
      missing: ['revenue'],
      cost: 50,
    });
    expect(deadEndOf(cityOf(['m m m'], { size: 5, budget: 99 }))).to.deep.equal({
      missing: ['residential', 'health'],
      cost: 100,
    });
  });

  it('is not declared when a demolition alone mends the city, even in debt', () => {
    expect(deadEndOf(cityOf(['c h M', '. . .', 'm . .'], { budget: -9 }))).to.equal(undefined);
  });

  it('is declared exactly when a search of every move finds no income', () => {
    const cell = fc.constantFrom(...'....cmMMhh', 'h3');
    const rows = (size) =>
      fc.array(
        fc.array(cell, { minLength: size, maxLength: size }).map((row) => row.join(' ')),
        { minLength: size, maxLength: size },
      );
    const city = fc
      .oneof(
        fc.tuple(fc.oneof(rows(1), rows(2)), fc.constantFrom(0, 50, 100, 150)),
        fc.tuple(rows(3), fc.constantFrom(0, 50)),
      )
      .map(([picture, budget]) => cityOf(picture, { budget }));
    check(
      fc.property(city, fc.subarray(BUILDING_TYPES), (start, allow) => {
        const recovery = cheapestRecovery(start, allow);
        expect(!recovery || !isHopeless(start, recovery)).to.equal(canEverEarn(start, allow));
      }),
      RUNS ?? 600,
    );
  });
});

describe('guidance', () => {
  it('takes a newcomer to a first income, and then stops', () => {
    const history = new History(City.create(10));
    const build = (tool, x) => ({ tool, cells: [{ x, y: 0 }] });
    const hints = [
      build('house', 0),
      build('clinic', 1),
      build('silver-mine', 5),
      { turns: 1 },
      { turns: 1 },
      { turns: 1 },
    ].map((move) => {
      const { hint } = guide(history);
      history.play(move);
      return hint;
    });
    expect(hints).to.deep.equal(['residential', 'health', 'revenue', 'wait', 'collect', undefined]);
  });

  it('points to the clinic when a house stands too far from it', () => {
    expect(guide(new History(cityOf(['c . h m'], { size: 4, budget: 50 }))).hint).to.equal(
      'home-by-health',
    );
  });

  it('says nothing of buildings that a challenge leaves out', () => {
    for (const allow of [
      ['house', 'clinic'],
      ['apartment', 'hospital', 'gold-mine'],
    ]) {
      const city = cityOf(['.'], { size: 5, budget: 5000 });
      expect(guide(new History(city, new Challenge({ allow })))).to.deep.equal({});
    }
  });

  it('notices a city that swings, and no other', () => {
    const rows = Array.from({ length: 6 }, (_, y) => (y % 2 ? 'H c H c H c' : 'c H c H c H'));
    expect(isSwinging(cityOf(rows))).to.equal(true);
    expect(isSwinging(cityOf(['h c m'], { size: 3 }))).to.equal(false);
  });
});

describe('the building at the top left is', () => {
  for (const [condition, ...rows] of [
    ['growing', 'h c'],
    ['full', 'h50 c'],
    ['over-capacity', 'h51 c'],
    ['no-health', 'h m'],
    ['gold-cancels-health', 'h c', 'M .'],
    ['drained-by-gold', 'h9 M', '. c'],
    ['drained-by-crowding', 'H200 c'],
    ['kept-empty-by-gold', 'h M', '. c'],
    ['kept-empty-by-crowding', 'h c', '. H200'],
    ['filled-by-gold', 'H200 M'],
    ['low-growth-rate', 'H55 c'],
    ['earning', 'm h1'],
    ['no-workers', 'm h'],
    ['diluted', 'c c'],
    ['serving', 'c h'],
    ['no-home-beside', 'c m'],
  ]) {
    it(condition, () =>
      expect(diagnose(cityOf(rows, { size: 2 }), { x: 0, y: 0 })).to.equal(condition),
    );
  }
});

describe('a link', () => {
  for (const [a, b, whenGrowing, whenShrinking] of [
    ['house', 'apartment', 'helps', 'helps'],
    ['house', 'silver-mine', 'helps', 'helps'],
    ['house', 'clinic', 'helps', 'harms'],
    ['house', 'gold-mine', 'mixed', 'helps'],
    ['clinic', 'hospital', 'harms', 'harms'],
    ['clinic', 'gold-mine'],
    ['silver-mine', 'gold-mine'],
  ]) {
    it(`between ${a} and ${b} is the same both ways`, () => {
      for (const pair of [
        [a, b],
        [b, a],
      ]) {
        expect([0, -1].map((rate) => linkBetween(...pair.map(kindOf), rate))).to.deep.equal([
          whenGrowing,
          whenShrinking,
        ]);
      }
    });
  }
});
