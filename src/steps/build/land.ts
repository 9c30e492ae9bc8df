import { missingGrants, type Need } from '../../change/permissions.js';
import { patchBetween, undoing } from '../../git/diffs.js';
import { withEntries } from '../../git/trees.js';
import { idOf, type Attempt } from '../../task/attempt.js';
import type { NewEvent } from '../../task/events.js';
import { pathsOfRun } from '../../task/files.js';
import type { Stop } from '../../task/stop.js';
import type { SharedWork } from './shared.js';
import { touchesWorkflow, type SetAside, type Staged } from './stage.js';

export async function setAside({ record, log }: SharedWork, attempt: Attempt, outcome: SetAside): Promise<undefined> {
  const id = idOf(attempt);
  const [line, event]: [string, NewEvent] =
    outcome.kind === 'rejected'
      ? [outcome.rejection.detail, { type: 'rejected', ...id, rejection: outcome.rejection }]
      : outcome.kind === 'unproven'
        ? ['no test shows the change', { type: 'unproven', ...id, proof: outcome.proof }]
        : ['needs a permission', { type: 'held', ...id, needs: outcome.needs }];
  log.activity(attempt.subtask, line);
  await record.append(event);
}

/** Pushes a commit that has passed. `alsoNeeds` are the permissions that its checks showed to be needed. */
export async function land(
  { record, branch, repository, log, work }: SharedWork,
  { attempt, parent, commit, changes, needs }: Staged,
  alsoNeeds: readonly Need[],
): Promise<Stop | undefined> {
  const { allowedBy } = missingGrants([...needs, ...alsoNeeds], work.grants);
  const integrated: NewEvent = {
    type: 'integrated',
    ...idOf(attempt),
    commit: commit === parent ? undefined : commit,
    files: changes.map(({ path }) => path),
    allowedBy: allowedBy.length > 0 ? allowedBy : ['rule'],
  };
  if (commit === parent) return record.append(integrated).then(() => undefined);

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
