import { escapingLinks } from '../checks/inspect.js';
import { failureKind } from '../checks/excerpt.js';
import { changesBetween, patchBetween, undoing, type FileChange } from '../git/diffs.js';
import { withEntries, withPatches } from '../git/trees.js';
import { subjectOf } from '../messages/commits.js';
import { OUTCOME } from '../messages/failures.js';
import type { Need, Rejection, Stop } from '../task/events.js';
import { isExcused, isGreen, type CheckResult } from '../task/evidence.js';
import { isWorkflow, needsOf, pathsOf, weigh } from '../task/policy.js';
import { present, workOf, type Attempt, type Progress } from '../task/state.js';
import { commitOn, pushBranch } from './branch.js';
import type { Context } from './context.js';
import { check } from './examine.js';
import type { InTurn } from './turns.js';

/** What the subtasks of one run share. */
export interface Crew {
  baseline: Promise<CheckResult[]>;
  /** The branch has one writer. */
  inTurn: InTurn;
}

interface Candidate {
  /** Absent when nothing is left to commit. */
  commit?: string;
  changes: FileChange[];
  allowedBy: string[];
}

type Judgement = Candidate | { rejection: Rejection } | { needs: Need[] };

const touchesWorkflow = (change: FileChange): boolean => pathsOf([change]).some(isWorkflow);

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
  const first = await judge(context, progress, attempt, crew);
  if (!('changes' in first)) return settle(first);
  return crew.inTurn(async () => {
    const { head } = work;
    const candidate = head === checkedOn ? first : await judge(context, progress, attempt, crew);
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
    if (!('detail' in result)) return undefined;
    const workflows = changes.filter(touchesWorkflow);
    if (result.outcome !== 'workflows' || workflows.length === 0) return { kind: 'push', detail: result.detail };
    const patch = `${present(attempt.run.work?.diff, 'diff').replace(/\.diff$/, '')}.workflows.patch`;
    const content = await patchBetween(repository, await withEntries(repository, commit, undoing(workflows)), commit);
    await task.append(
      { type: 'withheld', ...which, paths: workflows.map(({ path }) => path), patch },
      { files: { [patch]: content } },
    );
    return undefined;
  });
}

async function judge(context: Context, progress: Progress, attempt: Attempt, crew: Crew): Promise<Judgement> {
  const { task, repository, config } = context;
  const work = workOf(task.state);
  const { head } = work;
  const { subtask } = progress;
  const { run } = attempt;
  const [patch] = await task.read([present(run.work?.diff, 'diff')]);
  if (!patch) return { rejection: { kind: 'refused', detail: 'Its diff is missing from the record.' } };
  const applied = await withPatches(repository, head, [patch]);
  if ('conflict' in applied) return { rejection: { kind: 'conflict', detail: applied.conflict } };

  let { tree } = applied;
  let changes = await changesBetween(repository, head, tree);
  if (attempt.withheld) {
    tree = await withEntries(repository, tree, undoing(changes.filter(touchesWorkflow)));
    changes = changes.filter((change) => !touchesWorkflow(change));
  }
  if (changes.length === 0) return { changes, allowedBy: [] };
  const links = await escapingLinks(repository, tree, changes);
  if (links.length > 0)
    return { rejection: { kind: 'refused', detail: `A link leaves the repository: ${links.join(', ')}.` } };

  const agent = run.model ? `${run.agent} (${run.model})` : run.agent;
  const commit = await commitOn(context, head, tree, {
    subject: subjectOf(subtask.title, subtask.kind),
    body: run.result?.summary,
    agent,
  });
  const isLast = [...work.subtasks.values()].every((other) => other.done ?? other === progress);
  const isOurFault = async (result: CheckResult): Promise<boolean> => {
    if (isGreen(result)) return false;
    if (isLast && work.proposal.plan.fixes.includes(result.name)) return true;
    const base = (await crew.baseline).find(({ name }) => name === result.name);
    // A command that cannot run on the base either fails the verdict, but no attempt can help it.
    return !base || !(isExcused(base, result) || base.outcome === result.outcome);
  };
  // The last subtask's tree is the one delivered, unless the journals are still to be added to it.
  const clean = isLast && config.journals === 'record';
  const results = await check(context, subtask.id, {
    commit,
    checks: work.terms.checks,
    clean,
    doubts: isOurFault,
    settles: isOurFault,
  });
  for (const result of results) {
    if (!(await isOurFault(result))) continue;
    const detail = `The check ${result.name} (${result.command}) ${OUTCOME[result.outcome]}.`;
    return { rejection: { kind: failureKind(result), detail, check: result } };
  }

  // Asked last, so that a person is asked once, and only about work that passes.
  const { missing, allowedBy } = weigh(needsOf(changes, work), work.grants);
  return missing.length > 0 ? { needs: missing } : { commit, changes, allowedBy };
}
