import { expect, test } from 'vitest';
import { levelOf } from '../../src/change/proof.js';
import { judged, testFile, written, type Given } from './outcomes.js';

const [OLD, NOW, RED] = ['test passed: +old', 'test passed: +old, +new@b.js', 'test failed: -new@b.js'];
const NEW_TEST = { testFiles: [testFile('b.js', 'added')], written: [written('new', 'b.js')], canary: RED };
const gap = (kind: 'notice' | 'fault' | 'unrun', line: number) => ({ kind, file: 'f.js', line, reason: kind });

test.each<[string, Given, string, string]>([
  ['no gap', { search: {} }, 'proven', 'bites'],
  ['a search that was cut short', { search: { unseen: [{ what: 'a', why: 'b' }] } }, 'proven', 'bites'],
  ['a line that no test ran', { search: { gaps: [gap('unrun', 1)] } }, 'partial', 'bites'],
  ['a fault that survived', { search: { gaps: [gap('fault', 1)] } }, 'partial', 'bites'],
  ['a notice', { notices: [gap('notice', 1)] }, 'partial', 'bites'],
  ['a notice, and a test that cannot fail', { notices: [gap('notice', 1)], canary: NOW }, 'none', 'cannot-fail'],
  ['repeats that agree', { again: { old: [RED, RED], head: [NOW, NOW] } }, 'proven', 'bites'],
  ['a repeat that passes on the old code', { again: { old: [RED, NOW] } }, 'weak', 'lucky'],
  [
    'a repeat that fails in one of two checks',
    { again: { old: [`${NOW}; race failed: -new@b.js`] } },
    'proven',
    'bites',
  ],
  ['a repeat that fails on the new code', { again: { head: [NOW, RED] } }, 'weak', 'flaky'],
  ['a repeat that ran out of time', { again: { head: ['test timeout'] } }, 'proven', 'bites'],
])('a fix with %s', (_, given, level, reason) => {
  const { proof, verdict } = judged(OLD, NOW, { ...NEW_TEST, newTests: RED, ...given });
  expect([verdict, levelOf(proof), proof.reason]).toEqual(['verified', level, reason]);
});

test.each<[string, string, Given, string]>([
  ['no new test', OLD, {}, 'kept'],
  ['a notice', OLD, { notices: [gap('notice', 1)] }, 'kept'],
  ['a new test that passes on both sides', NOW, { ...NEW_TEST, newTests: NOW }, 'kept'],
  ['a new test with no result on the old code', NOW, { ...NEW_TEST, newTests: 'test timeout' }, 'none'],
  ['a new test whose set-up fails on the old code', NOW, { ...NEW_TEST, newTests: 'test no-setup' }, 'none'],
  ['a new test that sits inside the code', NOW, { inseparable: ['a.py'] }, 'none'],
  ['a test that breaks', 'test failed: -old', {}, 'none'],
  ['a line that they do not run', OLD, { search: {} }, 'none'],
])('the old tests run a refactor with %s', (_, head, given, level) => {
  expect(levelOf(judged(OLD, head, { search: { isRunByOldTests: true }, ...given }).proof)).toBe(level);
});

test('the kinds take turns, and a line has one gap', () => {
  const search = { gaps: [gap('fault', 1), gap('fault', 3), gap('unrun', 5), gap('unrun', 4)] };
  const { gaps } = judged(OLD, OLD, { notices: [gap('notice', 1), gap('notice', 2)], search });
  expect(gaps.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
    'notice 1',
    'fault 3',
    'unrun 5',
    'notice 2',
    'unrun 4',
  ]);
});
