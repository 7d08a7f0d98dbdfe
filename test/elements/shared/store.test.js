import { expect } from 'chai';
import { Store } from '../../../src/elements/shared/store.ts';
import { replace } from '../../support/page.js';

const KEY = 'classroom-arcade:counter:week-1';

const format = {
  widget: 'counter',
  version: 2,
  read(data, version) {
    const count = version === 1 ? data : data.count;
    if (typeof count !== 'number') throw new Error('Not a count');
    return count;
  },
};

function open(key = 'week-1', changes = {}) {
  const store = new Store({ ...format, ...changes }, key);
  return { store, value: store.load() };
}

const stored = (suffix = '') => localStorage[KEY + suffix];
const textOf = (count) => `{"version":2,"data":{"count":${count}}}`;

/** Makes a storage method throw while `fails(key)` holds. */
function fail(method, name, fails = () => true) {
  const original = Storage.prototype[method];
  replace(Storage.prototype, method, function (key, value) {
    if (fails(key)) throw new DOMException('', name);
    return original.call(this, key, value);
  });
}

describe('a store', () => {
  it('writes nothing until it saves, and then a versioned entry', () => {
    const { store, value } = open();
    expect([value, store.problem, localStorage.length]).to.eql([undefined, undefined, 0]);
    store.save({ count: 1 });
    store.save({ count: 2 });
    expect(stored()).to.equal(textOf(2));
    expect(open().value).to.equal(2);
  });

  it('keeps keys and widgets apart', () => {
    open().store.save({ count: 1 });
    expect(open('week-2').value).to.equal(undefined);
    expect(open('week-1', { widget: 'other' }).value).to.equal(undefined);
  });

  it('reads an older version', () => {
    localStorage[KEY] = '{"version":1,"data":7}';
    expect(open().value).to.equal(7);
  });

  const unreadable = [
    ['damaged', ''],
    ['damaged', 'null'],
    ['damaged', '{"version":2,"da'],
    ['damaged', '{"data":{"count":1}}'],
    ['damaged', '{"version":0,"data":{"count":1}}'],
    ['damaged', '{"version":"2","data":{"count":1}}'],
    ['damaged', '{"version":2,"data":{"count":"one"}}'],
    ['newer', '{"version":3,"data":{"count":1}}'],
  ];
  for (const [problem, text] of unreadable) {
    it(`leaves a ${problem} entry alone, and overwrites it only with a copy kept: ${text}`, () => {
      localStorage[KEY] = text;
      const { store, value } = open();
      store.save({ count: 5 });
      expect([value, store.problem, stored()]).to.eql([undefined, problem, text]);
      store.overwrite({ count: 5 });
      expect([store.problem, stored(), stored(':kept-1')]).to.eql([undefined, textOf(5), text]);
    });
  }

  it('never replaces an earlier copy', () => {
    for (const text of ['first', 'second']) {
      localStorage[KEY] = text;
      open().store.overwrite({ count: 1 });
    }
    expect([stored(':kept-1'), stored(':kept-2')]).to.eql(['first', 'second']);
  });

  it('does not replace what another tab saved, until it has loaded that', () => {
    const [ours, theirs] = [open().store, open().store];
    theirs.save({ count: 1 });
    ours.save({ count: 2 });
    expect([ours.problem, stored()]).to.eql(['conflict', textOf(1)]);
    expect(ours.load()).to.equal(1);
    ours.save({ count: 3 });
    expect([ours.problem, stored()]).to.eql([undefined, textOf(3)]);
  });

  it('saves again after its entry was deleted', () => {
    const { store } = open();
    store.save({ count: 1 });
    localStorage.clear();
    store.save({ count: 2 });
    expect(stored()).to.equal(textOf(2));
  });

  it('reports blocked storage and throws nothing', () => {
    fail('getItem', 'SecurityError');
    const { store, value } = open();
    expect([value, store.problem]).to.eql([undefined, 'blocked']);
    store.save({ count: 1 });
    store.overwrite({ count: 1 });
    expect([store.problem, localStorage.length]).to.eql(['blocked', 0]);
  });

  it('keeps the last save while storage is full, and goes on once there is room', () => {
    const { store } = open();
    store.save({ count: 1 });
    store.save({ count: 2, padding: 'x'.repeat(12e6) });
    expect([store.problem, stored()]).to.eql(['blocked', textOf(1)]);
    store.save({ count: 3 });
    expect([store.problem, stored()]).to.eql([undefined, textOf(3)]);
  });

  it('keeps an unreadable entry when there is no room for its copy, also on later saves', () => {
    localStorage[KEY] = 'damaged';
    const { store } = open();
    fail('setItem', 'QuotaExceededError', (key) => key !== KEY);
    store.overwrite({ count: 1 });
    expect(store.problem).to.equal('blocked');
    store.save({ count: 2 });
    expect(stored()).to.equal('damaged');
  });
});
