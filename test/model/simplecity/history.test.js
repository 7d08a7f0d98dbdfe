import { expect } from 'chai';
import fc from 'fast-check';
import { City, ExpressionError, RuleError, WorkError } from '../../../src/model/index.ts';
import { Challenge } from '../../../src/model/simplecity/challenge.ts';
import { History, stepLimit } from '../../../src/model/simplecity/history.ts';
import { feasiblePart } from '../../../src/model/simplecity/moves.ts';
import {
  looksLikeReplay,
  readReplay,
  writeReplay,
  writeWholeReplay,
} from '../../../src/model/simplecity/replay.ts';
import { cityOf } from '../../support/cities.js';
import { anyCity, anyMove, cellsOf, check } from './arbitraries.js';

const OPENING = 'sc1.10.150.1.e100.h55c56m65.end';

/** Plays what can be played, and returns the save after each move, the start first. */
function playAll(history, moves) {
  const saves = [history.city.serialize()];
  for (const wanted of moves) {
    const move = wanted.turns ? wanted : feasiblePart(history.city, wanted);
    if (move.cells?.length === 0) continue;
    history.play(move);
    saves.push(history.city.serialize());
  }
  return saves;
}

const anyGame = fc.tuple(anyCity(), fc.array(anyMove, { maxLength: 120, size: 'max' }));

describe('a history', () => {
  it('comes back to the same city at any position, in any order', () => {
    check(
      fc.property(anyGame, fc.array(fc.nat()), ([city, moves], stops) => {
        const history = new History(city);
        const saves = playAll(history, moves);
        for (const stop of stops) {
          history.seek(stop % saves.length);
          expect(history.city.serialize()).to.equal(saves[stop % saves.length]);
        }
      }),
      100,
    );
  });

  it('drops undone moves at the next move, but not at a refused one', () => {
    const history = readReplay(OPENING);
    history.seek(1);
    expect(() => history.play({ tool: 'hospital', cells: [{ x: 0, y: 0 }] })).to.throw(RuleError);
    expect(history.length).to.equal(3);
    history.play({ turns: 1 });
    expect(writeReplay(history, history.length)).to.equal('sc1.10.150.1.e100.h55n.end');
  });

  it('records every turn, also within ten at once', () => {
    const history = readReplay(OPENING);
    history.play({ turns: 9 });
    expect(history.records.map(({ budget }) => budget)).to.deep.equal([
      0, 0, 12, 34, 64, 102, 148, 200, 258, 322,
    ]);
    history.seek(3);
    expect(history.records).to.deep.equal([{ turn: 1, population: 0, revenue: 0, budget: 0 }]);
  });

  it('forgets its oldest moves rather than outgrow what a replay may hold', () => {
    const history = new History(cityOf(['h c m'], { size: 3 }));
    for (let move = 0; move < 10_020; move++) history.play({ turns: 10 });
    expect(history.length * 10).to.be.within(stepLimit(3) - 100, stepLimit(3));
    expect(history.city.turn).to.equal(100_201);
    expect(readReplay(writeReplay(history)).city.serialize()).to.equal(history.city.serialize());
  });

  it('in a challenge forgets nothing, and refuses the move that would pass the limit', () => {
    const challenge = new Challenge({ goal: 'turn == 5 and houses >= 1', turnLimit: 200 });
    const history = readReplay(`sc1.256.150.1.e65536.h0${'n10'.repeat(304)}.end`, challenge);
    expect(() => history.play({ turns: 10 })).to.throw(RuleError, '3,051 steps');
    expect(history.city.turn).to.equal(3041);
    expect(readReplay(writeReplay(history), challenge).ending).to.eql({ won: true, turn: 5 });
  });

  it('in a challenge refuses one move that is longer than the limit', () => {
    const history = readReplay('sc1.256.9999999.1.e65536..end', new Challenge({ goal: 'houses' }));
    const cells = cellsOf(history.city).slice(0, 20_000);
    expect(() => history.play({ tool: 'house', cells })).to.throw(RuleError, 'steps');
    expect([history.length, history.city.budget]).to.eql([0, 9999999]);
  });
});

describe('a replay', () => {
  it('of version 1 opens', () => {
    const { city, start, length } = readReplay('sc1.3.-5.7.h12CeHe2mMc.n10h2-4e0n.end');
    expect(start.serialize()).to.equal('3\n-5\n7\n5 12\n2\n0\n6 0\n0\n0\n3\n4\n1\n');
    expect([length, city.turn, city.at(0, 0), city.at(1, 1).type]).to.deep.equal([
      4,
      18,
      undefined,
      'house',
    ]);
  });

  it('and the record of turns follow every move, undo and redo', () => {
    check(
      fc.property(anyCity(), fc.array(fc.oneof(anyMove, fc.nat(9))), (city, actions) => {
        const history = new History(city);
        for (const action of actions) {
          if (typeof action === 'number') history.seek(action);
          else playAll(history, [action]);
          const { records, moves, position } = readReplay(writeWholeReplay(history));
          expect([records, moves, position]).to.eql([
            history.records,
            history.moves,
            history.position,
          ]);
        }
      }),
      100,
    );
  });

  it('keeps its undone moves apart from those in effect', () => {
    const whole = 'sc1.10.150.1.e100.h55.end.redo1.c56-57n3.end';
    const history = readReplay(whole);
    expect([history.position, history.length, history.city.budget]).to.eql([1, 3, 100]);
    expect([writeWholeReplay(history), writeReplay(history)]).to.eql([whole, whole.slice(0, 25)]);
  });

  it('round-trips as text that is safe in a URL', () => {
    check(
      fc.property(anyGame, ([city, moves]) => {
        const history = new History(city);
        playAll(history, moves);
        const replay = writeReplay(history);
        expect(encodeURIComponent(replay)).to.equal(replay);
        const opened = readReplay(replay.replace(/.{9}/g, '$&\n'));
        expect([opened.city.serialize(), opened.moves]).to.deep.equal([
          history.city.serialize(),
          history.moves,
        ]);
      }),
      100,
    );
  });

  for (const [form, text] of Object.entries({
    'in quotes': `"${OPENING}"`,
    'in curly quotes, before a full stop': `\u201C${OPENING}\u201D.`,
    'before a full stop': `${OPENING}.`,
    'in backticks': `\`${OPENING}\``,
    'with a capital': OPENING.replace('s', 'S'),
    'quoted in a mail': OPENING.replace(/.{1,9}/g, '> $&\r\n'),
    'with invisible breaks': OPENING.replace(/.{9}/g, '$&\u00AD\u200B'),
  })) {
    it(`opens ${form}`, () => {
      expect([looksLikeReplay(text), writeReplay(readReplay(text))]).to.eql([true, OPENING]);
    });
  }

  it('is not taken for the title or comment of a save', () => {
    for (const top of [`# ${OPENING}`, 'Sc1. My town'])
      expect(looksLikeReplay(`${top}\n1\n0\n1\n0`)).to.equal(false);
  });

  for (const [replay, cause] of [
    [`"${OPENING}.redo1.n"`, 'damaged or cut short'],
    ['hello', 'not a replay'],
    ['sc2.anything', 'newer version'],
    [OPENING.slice(0, -6), 'cut short'],
    ['sc1.2.150.1.c99eee..end', '"c99" is not a cell'],
    ['sc1.2.150.1.7eeee..end', '"7" is not a cell'],
    ['sc1.2.150.1.e4.n.end.redo1.h9.end', 'Move 2 of the replay is illegal'],
    ['sc1.10.150.1.e99..end', 'too few cells'],
    ['sc1.10.150.1.e99999999999..end', 'too many cells'],
    [
      'sc1.10.150.1.e100.h55nc55.end',
      'Move 3 of the replay is illegal. (5, 5) is already occupied',
    ],
    ['sc1.10.150.1.e100.h1-2-3-4.end', 'Move 1 of the replay is illegal'],
    ['sc1.10.150.1.e100.h100.end', 'Move 1 of the replay is illegal'],
    ['sc1.10.150.1.e100.nz4.end', 'Move 2 of the replay, "z4", is not a move'],
    ['sc1.10.150.1.e100.n999999999.end', 'Move 1'],
    [`sc1.256.150.1.e65536.${'n'.repeat(3052)}.end`, 'limit at this size is 3,051 steps'],
    [`sc1.${'n'.repeat(5e6)}`, 'too long'],
  ]) {
    it(`is refused: ${cause}`, () => expect(() => readReplay(replay)).to.throw(WorkError, cause));
  }

  it('either opens or throws WorkError, however it is damaged', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'ecCmMhHnz_0159-.'), maxLength: 4 });
    check(
      fc.property(fc.nat(OPENING.length), fc.nat(3), noise, (at, cut, text) => {
        try {
          return readReplay(OPENING.slice(0, at) + text + OPENING.slice(at + cut)).city.size > 0;
        } catch (error) {
          return error instanceof WorkError;
        }
      }),
      2000,
    );
  });
});

describe('a challenge', () => {
  const afterTenTurns = (terms) => {
    const history = readReplay(OPENING, new Challenge(terms));
    history.play({ turns: 10 });
    return history;
  };

  it('is won on its last turn, where ten turns at once stop', () => {
    const { ending, city } = afterTenTurns({ goal: 'budget >= 322', turnLimit: 10 });
    expect([ending, city.turn]).to.deep.equal([{ won: true, turn: 10 }, 10]);
  });

  it('is lost on reaching the limit, and stays lost while the player plays on', () => {
    const history = afterTenTurns({ goal: 'budget >= 323', turnLimit: 10 });
    history.play({ turns: 10 });
    expect([history.ending, history.city.turn]).to.deep.equal([{ won: false, turn: 10 }, 20]);
    history.seek(3);
    expect(history.ending).to.equal(undefined);
  });

  it('is judged after building too, and counts each type', () => {
    const goal =
      'houses == clinics == silver_mines == 1 and not gold_mines + hospitals + apartments';
    expect(readReplay(OPENING, new Challenge({ goal })).ending).to.deep.equal({
      won: true,
      turn: 1,
    });
  });

  it('is not yet met while its goal divides by zero', () => {
    const challenge = new Challenge({ goal: 'revenue / population >= 2' });
    expect(challenge.check(City.create(2))).to.be.instanceOf(ExpressionError);
    expect(afterTenTurns({ goal: challenge.goal }).ending).to.deep.equal({ won: true, turn: 2 });
  });

  it('refuses a bad goal, and a replay that builds what it does not allow', () => {
    expect(() => new Challenge({ goal: 'happiness > 3' })).to.throw(ExpressionError, 'happiness');
    expect(() => readReplay(OPENING, new Challenge({ allow: ['house'] }))).to.throw(
      WorkError,
      /Move 2.*Clinic/,
    );
  });
});
