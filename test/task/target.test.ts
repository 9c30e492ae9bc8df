import { expect, test } from 'vitest';
import { readKey, targetOf, taskOfPull, branchName } from '../../src/task/target.js';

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
  const task = { key: 'chore-tidy-up-1a2b' };
  expect([targetOf(task), branchName(task.key, 2)]).toEqual([{ kind: 'local' }, 'ai-al-gaib/chore-tidy-up-1a2b-r2']);
});

test.each([
  ['ai-al-gaib/issue-3', false, 'issue-3', true, false],
  ['ai-al-gaib/issue-3-r12', false, 'issue-3', true, false],
  ['ai-al-gaib/pull-3', false, 'pull-3', true, true],
  ['ai-al-gaib/issue-3', true, 'pull-9', false, true],
  ['ai-al-gaib/issue-3/more', false, 'pull-9', false, false],
  ['ai-al-gaib/made-on-a-terminal', false, 'pull-9', false, false],
  ['ann/issue-3', false, 'pull-9', false, false],
])('a pull request from %s (a fork: %s)', (branch, fork, key, isOurs, holdsFork) => {
  expect(taskOfPull({ number: 9, branch, fork })).toEqual({ key, isOurs, holdsFork });
});
