import { expect } from 'chai';
import fc from 'fast-check';
import { inEnglish } from '../../../src/locales/english.ts';
import { checkWork, WorkError } from '../../../src/model/index.ts';
import { levelReports } from '../../../src/model/trux-falsy/check.ts';
import { TruxFalsySession } from '../../../src/model/trux-falsy/session.ts';

const python = (text) => ({ text, syntax: 'python' });
const c = (text) => ({ text, syntax: 'c' });
const workOf = (data) => JSON.stringify({ widget: 'trux-falsy', version: 1, data });
const mark = (settings, data = {}) => checkWork({ widget: 'trux-falsy', settings }, workOf(data));
const idsIn = (settings) =>
  levelReports(settings, '')
    .map(({ id }) => id)
    .join(' ');

function faultIn(settings) {
  try {
    mark(settings);
  } catch (error) {
    if (error instanceof WorkError) return `${error.problem.place}: ${error.message}`;
    throw error;
  }
  return 'no fault';
}

const LEFT_COLUMN = '1000000000 '.repeat(10);

describe('the levels setting', () => {
  it('names levels, ranges and generations, once each and in its own order', () => {
    expect(idsIn({ levels: '4.3, 0.7 – 1.2 4.3' })).to.equal('4.3 0.7 0.8 1.1 1.2');
    expect(idsIn({ levels: '2' })).to.equal(idsIn({ levels: '2.1-2.8' }));
    expect(idsIn({ levels: ['2.1-2.2', 4.3] })).to.equal('2.1 2.2 4.3');
  });

  it('is refused if a level does not exist or a range runs backward', () => {
    for (const levels of ['2.9', '2.0', '99', '2.8-2.1', '2.1-', '1-2-3', 'all']) {
      expect(faultIn({ levels }), levels).to.match(/^settings\.levels: .*"2.1-2.8 4.3"/);
    }
  });

  it('scores the share of the set levels', () => {
    const data = { 0.1: { draft: python('x < 5') }, 0.2: { draft: python('y < 2') } };
    expect(mark({ levels: '0.2-0.5' }, data)).to.deep.equal({ status: 'in-progress', score: 0.25 });
    expect(mark({ levels: '0.1 0.2' }, data)).to.deep.equal({ status: 'passed', score: 1 });
    expect(mark({ levels: '1' }, data).status).to.equal('not-started');
  });
});

describe('lock-syntax', () => {
  it('counts only answers in the set language', () => {
    const data = {
      0.1: { draft: c('x < 5') },
      0.2: { solution: c('y < 2'), draft: python('y<2') },
    };
    const score = (settings) => mark({ levels: '0.1-0.2', ...settings }, data).score;
    expect(score({ 'lock-syntax': true })).to.equal(0.5);
    expect(score({ 'lock-syntax': '', syntax: 'c' })).to.equal(1);
    expect(score({ 'lock-syntax': false })).to.equal(1);
  });
});

describe('a teacher’s puzzles', () => {
  const puzzles = [
    { id: 'edge', title: 'Edge', picture: LEFT_COLUMN },
    { id: '__proto__', answer: 'x > y' },
    { id: 3, answer: 'y < 1' },
  ];

  it('are reported one by one, from a list or from its JSON', () => {
    const work = workOf({
      edge: { solution: python('x < 1'), draft: python('x <') },
      ['__proto__']: { solution: python('x >= y'), draft: python('x == y') },
    });
    for (const given of [puzzles, JSON.stringify(puzzles)]) {
      const rows = levelReports({ puzzles: given }, work).map(({ id, title, status, answer }) => [
        id,
        inEnglish(title),
        status,
        answer,
      ]);
      expect(rows).to.deep.equal([
        ['edge', 'Edge', 'solved', 'x < 1'],
        ['__proto__', 'Puzzle 2', 'wrong', 'x == y'],
        ['3', 'Puzzle 3', 'not-started', ''],
      ]);
    }
  });

  it('follow any levels that are set', () => {
    expect(idsIn({ levels: '0.1', puzzles })).to.equal('0.1 edge __proto__ 3');
  });

  it('are read again when the same object is mended', () => {
    const settings = { puzzles: [{ id: 'a', answer: 'x < 1' }] };
    const data = { a: { solution: python('x < 2') } };
    expect(mark(settings, data).score).to.equal(0);
    settings.puzzles[0].answer = 'x < 2';
    expect(mark(settings, data).score).to.equal(1);
  });

  const second = (fields) => ({ puzzles: [puzzles[0], { id: 'b', answer: 'x > 1', ...fields }] });
  const FAULTS = [
    [{ puzzles: '[{' }, 'puzzles', 'not JSON'],
    [{ puzzles: [] }, 'puzzles', 'one or more'],
    [{ puzzles: puzzles[0] }, 'puzzles', 'a list'],
    [{ puzzles: ['x < 1'] }, 'puzzles[0]', 'an object'],
    [second({ id: '' }), 'puzzles[1].id', 'needs an id'],
    [second({ id: 'edge' }), 'puzzles[1].id', '"edge" too'],
    [{ levels: '0.1', ...second({ id: '0.1' }) }, 'puzzles[1].id', '"0.1" too'],
    [second({ answer: null }), 'puzzles[1]', 'a picture or an answer'],
    [second({ answer: 'x = 1' }), 'puzzles[1].answer', '"=="'],
    [second({ answer: 'x / y' }), 'puzzles[1].answer', 'divides by zero'],
    [second({ picture: '0101' }), 'puzzles[1].picture', 'this has 4'],
    [second({ picture: 'x > 1' }), 'puzzles[1].picture', 'only 0 and 1'],
    [second({ picture: LEFT_COLUMN }), 'puzzles[1].answer', 'in 90 cells'],
    [second({ par: 2.5 }), 'puzzles[1].par', 'whole number'],
    [second({ title: {} }), 'puzzles[1].title', 'text'],
    [second({ starter: '1 < x' }), 'puzzles[1].starter', 'solves'],
    [second({ hnit: '' }), 'puzzles[1].hnit', 'no such field'],
    [{ src: 'a.json' }, 'src', 'fetches nothing'],
    [{ target: 'x', puzzles }, 'target', 'on its own'],
  ];
  for (const [settings, place, cause] of FAULTS) {
    it(`has a fault at ${place}: ${cause}`, () => {
      expect(faultIn(settings)).to.include(`settings.${place}: `).and.include(cause);
    });
  }

  it('are marked by the session as by the check, and stay solved, however the teacher changes them', () => {
    const texts = ['x < 1', 'x < 2', 'x <= 1', 'not x', '!x', 'x <', ''];
    const anyPuzzle = fc.record({
      id: fc.constantFrom('a', 'b', 'c'),
      answer: fc.constantFrom('x < 1', 'x < 2'),
    });
    const anyTerms = fc.record({
      syntax: fc.constantFrom('python', 'c'),
      lockSyntax: fc.boolean(),
      puzzles: fc
        .uniqueArray(anyPuzzle, { minLength: 1, selector: ({ id }) => id })
        .map((list) => JSON.stringify(list)),
    });
    const anyMove = fc.tuple(fc.constantFrom('type', 'turn', 'switch', 'restore'), fc.nat(6));
    const property = fc.property(fc.array(fc.tuple(anyTerms, fc.array(anyMove))), (rounds) => {
      const session = new TruxFalsySession(new Map());
      for (const [terms, moves] of rounds) {
        session.configure(terms);
        const { lockSyntax, ...settings } = terms;
        const task = { widget: 'trux-falsy', settings: { ...settings, 'lock-syntax': lockSyntax } };
        for (const [move, nth] of moves) {
          const before = session.result.score;
          if (move === 'type') session.answer({ text: texts[nth], syntax: session.syntax });
          if (move === 'turn') session.turnTo(session.puzzles[nth % session.puzzles.length]);
          if (move === 'switch') session.switchTo(nth % 2 ? 'c' : 'python');
          if (move === 'restore') session.restore(session.work);
          expect(session.result).to.deep.equal(checkWork(task, session.work));
          expect(session.result.score).to.be.at.least(before);
          const starred = session.puzzles.filter((puzzle) => session.entryOf(puzzle).stars);
          expect(starred.length / session.puzzles.length).to.equal(session.result.score);
          if (session.box.attempt.stars) expect(starred).to.include(session.box.puzzle);
        }
      }
    });
    fc.assert(property, { seed: 14, numRuns: 150 });
  });
});
