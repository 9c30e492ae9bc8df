import { expect, test } from 'vitest';
import { isOfOrigin } from '../../src/github/api/artifacts.js';

const workflow = '.github/workflows/verify.yml';
const ORIGIN = { workflow, commit: 'abc', branch: 'release/1', defaultBranch: 'main' };
const RUN = {
  ...{ id: 1, event: 'push', path: workflow, head_sha: 'abc', head_branch: 'release/1' },
  ...{ repository: { id: 7 }, head_repository: { id: 7 } },
};
const queued = (branch: string) => ({ event: 'merge_group', head_branch: `gh-readonly-queue/${branch}/pr-3-def` });

test.each([
  [true, 'a push to the base branch', {}],
  [true, 'a push to the default branch', { head_branch: 'main' }],
  [true, 'a path with its ref', { path: `${workflow}@release/1` }],
  [true, "the branch's queue", queued('release/1')],
  [false, "another branch's queue", queued('release/1/x')],
  [false, "a push to a branch that is named like a queue's", { ...queued('release/1'), event: 'push' }],
  [false, 'a push of that commit to another branch', { head_branch: 'feature' }],
  [false, 'another commit', { head_sha: 'abd' }],
  [false, 'another workflow', { path: '.github/workflows/ci.yml' }],
  [false, "a fork's branch of that name", { head_repository: { id: 8 } }],
  [false, 'a fork that is gone', { head_repository: null }],
  ...['pull_request', 'pull_request_target', 'issue_comment', 'workflow_run', 'workflow_dispatch'].map(
    (event) => [false, event, { event }] as const,
  ),
])('it is %s that an artifact of %s is believed', (isBelieved, _, run) => {
  expect(isOfOrigin({ ...RUN, ...run }, ORIGIN)).toBe(isBelieved);
});
