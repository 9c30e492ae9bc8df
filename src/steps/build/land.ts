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
  const [line, event] = accountOf(attempt, outcome);
  log.activity(attempt.subtask, line);
  await record.append(event);
}

/** A line for the log, and the event. */
function accountOf(attempt: Attempt, outcome: SetAside): [string, NewEvent] {
  const id = idOf(attempt);
  switch (outcome.kind) {
    case 'rejected':
      return [outcome.rejection.detail, { type: 'rejected', ...id, rejection: outcome.rejection }];
    case 'needs-permission':
      return ['needs a permission', { type: 'held', ...id, needs: outcome.needs }];
    case 'unproven': {
      const { proof, gaps, onlyGaps } = outcome;
      return [
        onlyGaps ? 'the change has gaps' : 'no test shows the change',
        { type: 'unproven', ...id, proof, gaps, onlyGaps },
      ];
    }
  }
}

/** Pushes commits that have passed, all at once. `alsoNeeds` are the permissions that their checks showed to be needed. */
export async function land(
  shared: SharedWork,
  stack: readonly Staged[],
  alsoNeeds: readonly Need[],
): Promise<Stop | undefined> {
  const { record, branch, repository, log, work } = shared;
  const events = stack.map(({ attempt, parent, commit, changes, needs }): NewEvent => {
    const { allowedBy } = missingGrants([...needs, ...alsoNeeds], work.grants);
    return {
      type: 'integrated',
      ...idOf(attempt),
      commit: commit === parent ? undefined : commit,
      files: changes.map(({ path }) => path),
      allowedBy: allowedBy.length > 0 ? allowedBy : ['rule'],
    };
  });
  const top = stack.at(-1);
  if (!top || top.commit === work.head) {
    for (const event of events) record.note(event);
    return record.save().then(() => undefined);
  }

  const { attempt, commit, changes } = top;
  const result = await branch.push(work, commit, ...events);
  if (result.outcome === 'pushed')
    for (const each of stack) log.activity(each.attempt.subtask, `pushed ${each.commit.slice(0, 7)}`);
  // Each is then tried alone, which shows whose commit it is that is refused.
  if (stack.length > 1) return undefined;
  const workflows = changes.filter(touchesWorkflow);
  if (result.outcome !== 'workflows' || workflows.length === 0) return branch.afterPush(work, result);

  // The token may not push workflow files. They are kept as a patch, and the attempt is checked again without them.
  const { number, agent } = attempt.run;
  const patch = pathsOfRun(number, agent, attempt.subtask).workflows;
  const content = await patchBetween(repository, await withEntries(repository, commit, undoing(workflows)), commit);
  await record.append(
    { type: 'withheld', ...idOf(attempt), paths: workflows.map(({ path }) => path), patch },
    { files: { [patch]: content } },
  );
  return undefined;
}
