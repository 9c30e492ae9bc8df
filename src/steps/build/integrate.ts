import { patchBetween, undoing } from '../../git/diffs.js';
import { withEntries } from '../../git/trees.js';
import { idOf, type Attempt } from '../../task/attempt.js';
import type { NewEvent } from '../../task/events.js';
import { pathsOfRun } from '../../task/files.js';
import type { Progress } from '../../task/progress.js';
import type { Stop } from '../../task/stop.js';
import { assess, touchesWorkflow, type Assessment } from './assess.js';
import type { SharedWork } from './shared.js';

/** Takes a finished attempt from the record. It is rejected, or waits for a permission, or is put on the branch. */
export async function integrate(shared: SharedWork, progress: Progress, attempt: Attempt): Promise<Stop | undefined> {
  const { work } = shared;
  // Subtasks are checked side by side. Only if the head has moved by its turn is one checked again, on the new head.
  const checkedOn = work.head;
  const first = await assess(shared, progress, attempt);
  if (first.kind !== 'passed') return setAside(shared, attempt, first);
  return shared.inTurn(async () => {
    const final = work.head === checkedOn ? first : await assess(shared, progress, attempt);
    return final.kind === 'passed' ? land(shared, attempt, final) : setAside(shared, attempt, final);
  });
}

async function setAside(
  { record, log }: SharedWork,
  attempt: Attempt,
  outcome: Exclude<Assessment, { kind: 'passed' }>,
): Promise<undefined> {
  log.activity(attempt.subtask, outcome.kind === 'rejected' ? outcome.rejection.detail : 'needs a permission');
  await record.append(
    outcome.kind === 'rejected'
      ? { type: 'rejected', ...idOf(attempt), rejection: outcome.rejection }
      : { type: 'held', ...idOf(attempt), needs: outcome.needs },
  );
}

async function land(
  { record, branch, repository, log, work }: SharedWork,
  attempt: Attempt,
  { commit, changes, allowedBy }: Extract<Assessment, { kind: 'passed' }>,
): Promise<Stop | undefined> {
  const integrated: NewEvent = {
    type: 'integrated',
    ...idOf(attempt),
    commit,
    files: changes.map(({ path }) => path),
    allowedBy: allowedBy.length > 0 ? allowedBy : ['rule'],
  };
  if (!commit) return record.append(integrated).then(() => undefined);

  const result = await branch.push(work, commit, integrated);
  if (result.outcome === 'pushed') log.activity(attempt.subtask, `pushed ${commit.slice(0, 7)}`);
  const workflows = changes.filter(touchesWorkflow);
  if (result.outcome !== 'workflows' || workflows.length === 0) return branch.afterPush(work, result);

  // The token may not push workflow files. They are kept as a patch, and the attempt is checked again without them.
  const { number = record.state.runs.length, agent } = attempt.run;
  const patch = pathsOfRun(number, agent, attempt.subtask).workflows;
  const content = await patchBetween(repository, await withEntries(repository, commit, undoing(workflows)), commit);
  await record.append(
    { type: 'withheld', ...idOf(attempt), paths: workflows.map(({ path }) => path), patch },
    { files: { [patch]: content } },
  );
  return undefined;
}
