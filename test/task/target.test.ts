import { expect, test } from 'vitest';
import { readKey, targetOf, targetOfPull } from '../../src/task/target.js';

test.each([
  ['issue-12', { kind: 'issue', number: 12 }],
  ['magi-345', { kind: 'counsel', comment: 345 }],
  ['chore-old-deps', { kind: 'chore', id: 'old-deps' }],
  ['issue-0', undefined],
  ['issue-12-r2', undefined],
  ['fix-the-parser', undefined],
])('the key %s', (key, meaning) => {
  expect(readKey(key)).toEqual(meaning);
});

test('a task on the terminal has a branch, whatever its name looks like', () => {
  expect(targetOf({ key: 'chore-tidy-up-1a2b', round: 2 })).toEqual({
    kind: 'local',
    branch: { owner: 'us', name: 'ai-al-gaib/chore-tidy-up-1a2b-r2' },
  });
});

test.each([
  ['ai-al-gaib/issue-3', false, 'issue', 3, 'us'],
  ['ai-al-gaib/issue-3-r12', false, 'issue', 3, 'us'],
  ['ai-al-gaib/issue-3', true, 'pull', 9, 'fork'],
  ['ai-al-gaib/issue-3/more', false, 'pull', 9, 'person'],
  ['ai-al-gaib/made-on-a-terminal', false, 'pull', 9, 'person'],
  ['ann/issue-3', false, 'pull', 9, 'person'],
])('a pull request from %s (a fork: %s)', (name, fromFork, kind, number, owner) => {
  expect(targetOfPull(9, name, fromFork)).toEqual({ kind, number, branch: { owner, name } });
});
