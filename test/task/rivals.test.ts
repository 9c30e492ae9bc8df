import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeLeft } from '../../src/async/stragglers.js';
import { choose, rivalTestsOf, type Standing } from '../../src/task/rivals.js';

const passed = (count: number) => ({ passed: count, of: 3 });
const two = (first: Partial<Standing>, second: Partial<Standing>): Standing[] =>
  [first, second].map((more, at) => ({ rival: at + 1, agent: 'a', outcome: 'passed', ...more }));

test.each<[string, Partial<Standing>, Partial<Standing>]>([
  ['checks', { outcome: 'failed', testerTests: passed(3) }, {}],
  ['checks', { outcome: 'doubtful', testerTests: passed(3) }, {}],
  ['checks', { outcome: 'unfinished' }, { outcome: 'doubtful' }],
  ['tester', { testerTests: passed(1), rivalTests: passed(3) }, { testerTests: passed(2) }],
  ['rivals', { rivalTests: passed(1), proof: 'proven' }, { rivalTests: passed(2), proof: 'none' }],
  ['proof', { proof: 'weak' }, { proof: 'proven', permissions: 2 }],
  ['proof', { proof: 'kept', gaps: 0 }, { proof: 'partial', gaps: 3 }],
  ['gaps', { proof: 'partial', gaps: 1 }, { proof: 'proven', gaps: 0, permissions: 2 }],
  ['gaps', { proof: 'partial', gaps: 7, lines: 1 }, { proof: 'partial', gaps: 6, lines: 9 }],
  ['permissions', { permissions: 1, lines: 1 }, { permissions: 0, lines: 9 }],
  ['size', { lines: 2 }, { lines: 1 }],
])('the second wins by %s, with %j against %j', (by, first, second) => {
  expect(choose(two(first, second))).toEqual({ winner: 2, by });
});

test('a tie goes to the one named first, and nobody wins where all fail', () => {
  expect([choose(two({}, {})), choose(two({ outcome: 'failed' }, { outcome: 'failed' }))]).toEqual([
    { winner: 1, by: 'order' },
    undefined,
  ]);
});

test('the order in which the rivals are listed, as by who finished first, changes nothing', () => {
  const merits = fc.record({
    outcome: fc.constantFrom('passed', 'doubtful', 'failed'),
    lines: fc.nat(2),
    permissions: fc.nat(1),
  });
  const property = fc.property(fc.array(merits, { maxLength: 5 }), (all) => {
    const standings = all.map((each, at) => ({ ...each, rival: at + 1, agent: 'a' }) as Standing);
    expect(choose(standings.toReversed())).toEqual(choose(standings));
  });
  fc.assert(property, { seed: 20_261_230 });
});

test('a test that does not load, or misses a name, on any rival counts for nobody', () => {
  const result = (name: string, cause?: string) => ({
    name,
    path: [name],
    outcome: cause ? 'failed' : 'passed',
    failure: cause && { cause },
  });
  const onSecond = { tests: [result('fair', 'assertion'), result('private', 'missing-name')] };
  const crossed = [
    {
      rival: 1,
      tests: ['fair', 'private', 'unloaded'].map((name) => result(name)),
      onOthers: new Map([[2, onSecond]]),
    },
  ];
  expect([1, 2].map((rival) => rivalTestsOf(rival, crossed as never))).toEqual([
    { passed: 1, of: 1 },
    { passed: 0, of: 1 },
  ]);
});

test.each([
  ['a quick winner', 1_000, 900, 20_000],
  ['a slow winner', 60_000, 50_000, 120_000],
  ['a slow winner that was saved before a crash', 1_000, 60_000, 179_000],
  ['a quick winner that was saved before a crash', 1_000, 5_000, 24_000],
])('the time that %s leaves the others', (_, elapsedMs, ranMs, left) => {
  expect(timeLeft(elapsedMs, ranMs)).toBe(left);
});
