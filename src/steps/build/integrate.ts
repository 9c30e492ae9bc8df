import type { CheckResult } from '../../change/results.js';
import { patchBetween, undoing } from '../../git/diffs.js';
import { withEntries } from '../../git/trees.js';
import type { Mutex } from '../../record/mutex.js';
import type { Stop } from '../../task/facts.js';
import type { Subtask } from '../../task/plan.js';
import { present, workOf, type Attempt, type Progress } from '../../task/state.js';
import { afterPush, pushBranch } from '../branch.js';
import type { Context } from '../parts.js';
import { judge, touchesWorkflow, type Candidate, type Judgement } from './judge.js';

/** What the subtasks of one run share. */
export interface Crew {
  baseline: Promise<CheckResult[]>;
  likely(subtask: Subtask): Promise<string[]>;
  /** The branch has one writer. */
  inTurn: Mutex;
}

/** Takes a finished attempt from the record, and rejects it, holds it, or puts it on the branch. */
export async function integrate(
  context: Context,
  progress: Progress,
  attempt: Attempt,
  crew: Crew,
): Promise<Stop | undefined> {
  const { task, repository, log } = context;
  const work = workOf(task.state);
  const which = { subtask: progress.subtask.id, attempt: attempt.number };
  const settle = async (judgement: Exclude<Judgement, Candidate>): Promise<undefined> => {
    log.info(`[${which.subtask}] ${'needs' in judgement ? 'needs a permission' : judgement.rejection.detail}`);
    await task.append(
      'needs' in judgement ? { type: 'held', ...which, ...judgement } : { type: 'rejected', ...which, ...judgement },
    );
    return undefined;
  };

  // Checks run side by side. Only if the head has moved meanwhile does the combined tree wait its turn.
  const checkedOn = work.head;
  const first = await judge(context, progress, attempt, crew.baseline);
  if (!('changes' in first)) return settle(first);
  return crew.inTurn(async () => {
    const { head } = work;
    const candidate = head === checkedOn ? first : await judge(context, progress, attempt, crew.baseline);
    if (!('changes' in candidate)) return settle(candidate);
    const { commit, changes } = candidate;
    const allowedBy = candidate.allowedBy.length > 0 ? candidate.allowedBy : ['rule'];
    const integrated = {
      type: 'integrated' as const,
      ...which,
      commit,
      files: changes.map(({ path }) => path),
      allowedBy,
    };
    if (!commit) return task.append(integrated).then(() => undefined);

    const result = await pushBranch(context, commit, integrated);
    if (result.outcome === 'pushed') log.info(`[${which.subtask}] pushed ${commit.slice(0, 7)}`);
    const workflows = changes.filter(touchesWorkflow);
    if (result.outcome !== 'workflows' || workflows.length === 0) return afterPush(context, result);
    const patch = `${present(attempt.run.work?.diff, 'diff').replace(/\.diff$/, '')}.workflows.patch`;
    const content = await patchBetween(repository, await withEntries(repository, commit, undoing(workflows)), commit);
    await task.append(
      { type: 'withheld', ...which, paths: workflows.map(({ path }) => path), patch },
      { files: { [patch]: content } },
    );
    return undefined;
  });
}
