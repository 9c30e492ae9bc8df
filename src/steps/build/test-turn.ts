// A fix or a feature that no test shows gets one more turn, to add a test. Whatever comes of that turn, the work lands.
import { changedFiles, withTests } from '../../evidence/edited-files.js';
import { isCode } from '../../evidence/halves.js';
import { commitTypeOf } from '../../messages/commits.js';
import { triesOf } from '../../task/progress.js';
import { attemptsLeft } from '../../task/retry.js';
import { progressIn, type Work } from '../../task/work.js';
import type { SharedWork } from './shared.js';
import type { Staged } from './stage.js';

export function mayAskForTest(work: Work, { progress, changes }: Staged): boolean {
  const { subtask, askedForTest, changeRequest } = progress;
  const testsFollow = progressIn(work).some((other) => !other.done && commitTypeOf(other.subtask.kind) === 'test');
  return (
    ['fix', 'feat'].includes(commitTypeOf(subtask.kind) ?? '') &&
    !(askedForTest ?? changeRequest ?? testsFollow) &&
    work.terms.crossRuns &&
    attemptsLeft(triesOf(progress), work.terms.limits.attempts) > 0 &&
    changes.some(({ path }) => isCode(path))
  );
}

export const addsNoTest = async ({ repository }: SharedWork, { parent, commit }: Staged): Promise<boolean> =>
  withTests(await changedFiles(repository, { base: parent, head: commit })).length === 0;
