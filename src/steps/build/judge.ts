import { isWorkflow, missingGrants, needsOf, pathsOf } from '../../change/permissions.js';
import { isGreen, type CheckResult, type Finding } from '../../change/results.js';
import { check } from '../../evidence/check.js';
import { alteredBehaviour } from '../../evidence/cross-runs.js';
import { findingsAt } from '../../evidence/examine.js';
import { changesBetween, undoing, type FileChange } from '../../git/diffs.js';
import { stillConflicted } from '../../git/merge.js';
import { withEntries, withPatches } from '../../git/trees.js';
import { subjectOf } from '../../messages/commits.js';
import { OUTCOME } from '../../messages/failures.js';
import { some } from '../../messages/format.js';
import type { Need, Rejection, Run } from '../../task/facts.js';
import { baseOf, present, workOf, type Attempt, type Progress } from '../../task/state.js';
import { commitOn, originOf } from '../branch.js';
import type { Context } from '../parts.js';
import { failureKind } from './failure-kind.js';
import { escapingLinks } from './inspect.js';

export interface Candidate {
  /** Absent when nothing is left to commit. */
  commit?: string;
  changes: FileChange[];
  allowedBy: string[];
}

export type Judgement = Candidate | { rejection: Rejection } | { needs: Need[] };

export const touchesWorkflow = (change: FileChange): boolean => pathsOf([change]).some(isWorkflow);

/** What would become of an attempt if it were put on the branch as that is now. */
export async function judge(
  context: Context,
  progress: Progress,
  attempt: Attempt,
  baseline: Promise<CheckResult[]>,
): Promise<Judgement> {
  const { task, repository, config } = context;
  const work = workOf(task.state);
  const { head } = work;
  const { subtask } = progress;
  const { run } = attempt;
  const { merge } = progress;
  const applied = await applyTo(context, head, await originOf(context, progress, head), present(run.work, 'work'));
  if ('rejection' in applied) return applied;
  let { tree, changes } = applied;
  if (attempt.withheld) {
    tree = await withEntries(repository, tree, undoing(changes.filter(touchesWorkflow)));
    changes = changes.filter((change) => !touchesWorkflow(change));
  }
  if (merge) {
    const marked = await stillConflicted(repository, tree, merge.files);
    if (marked.length > 0)
      return { rejection: { kind: 'refused', detail: `Conflict markers are left in ${marked.join(', ')}.` } };
    // What is as the base has it came from the base, and is no business of the policy.
    const ours = new Set(pathsOf(await changesBetween(repository, merge.tip, tree)));
    changes = changes.filter(({ path }) => ours.has(path));
  } else if (changes.length === 0) return { changes, allowedBy: [] };
  const links = await escapingLinks(repository, tree, changes);
  if (links.length > 0)
    return { rejection: { kind: 'refused', detail: `A link leaves the repository: ${links.join(', ')}.` } };

  // Against the base, so that a subtask may rework a test that an earlier one added.
  const findings = await findingsAt(context, baseOf(work), tree, work.grants);
  const earlier = findings.length > 0 ? await findingsAt(context, work.base, head, []) : [];
  const isNew = ({ file, reason }: Finding): boolean =>
    !earlier.some((old) => old.file === file && old.reason === reason);
  const weakened = findings.filter((finding) => finding.severity === 'weakened' && isNew(finding));
  const forbidden = weakened.filter(({ permitted }) => !permitted);
  if (forbidden.length > 0) {
    const detail = some(forbidden, 20, ({ file, reason }) => `${file}: ${reason}`).join('\n');
    return { rejection: { kind: 'weakened', detail, findings: forbidden } };
  }

  const agent = run.model ? `${run.agent} (${run.model})` : run.agent;
  const commit = await commitOn(context, merge ? [head, merge.tip] : head, tree, {
    subject: subjectOf(subtask.title, subtask.kind),
    body: run.result?.summary,
    agent,
  });
  const isLast = [...work.subtasks.values()].every((other) => other.done ?? other === progress);
  const isOurFault = async (result: CheckResult): Promise<boolean> => {
    if (isGreen(result)) return false;
    if (isLast && work.proposal.plan.fixes.includes(result.name)) return true;
    const base = (await baseline).find(({ name }) => name === result.name);
    // What fails on the base in the same way burns no attempt. If it cannot run at all, it still fails the verdict.
    return !base || base.outcome !== result.outcome;
  };
  // The last subtask's tree is the one delivered, unless the journals are still to be added to it.
  const freshness = isLast && config.journals === 'record' ? 'clean' : 'pooled';
  const results = await check(context, subtask.id, {
    commit,
    checks: work.terms.checks,
    freshness,
    shouldRerun: isOurFault,
    failsFast: isOurFault,
  });
  for (const result of results) {
    if (!(await isOurFault(result))) continue;
    const detail = `The check ${result.name} (${result.command}) ${OUTCOME[result.outcome]}.`;
    return { rejection: { kind: failureKind(result), detail, check: result } };
  }

  // Asked last, so that a person is asked once, and only about work that passes.
  const needs = [
    ...needsOf(changes, work),
    { kind: 'weaken-tests' as const, paths: weakened.map(({ file }) => file) },
    ...(await alteredBehaviour(context, commit, baseline)),
  ];
  const { missing, allowedBy } = missingGrants(needs, work.grants);
  return missing.length > 0 ? { needs: missing } : { commit, changes, allowedBy };
}

async function applyTo(
  { task, repository }: Context,
  head: string,
  origin: string,
  work: NonNullable<Run['work']>,
): Promise<{ tree: string; changes: FileChange[] } | { rejection: Rejection }> {
  // On the machine that made it, and on the same head, the tree is there already.
  const made =
    work.parent === head && work.tree && (await changesBetween(repository, origin, work.tree).catch(() => undefined));
  if (made && work.tree) return { tree: work.tree, changes: made };
  const [patch] = work.diff ? await task.read([work.diff]) : [Buffer.alloc(0)];
  if (!patch) return { rejection: { kind: 'refused', detail: 'Its diff is missing from the record.' } };
  const applied = await withPatches(repository, origin, [patch]);
  if ('conflict' in applied) return { rejection: { kind: 'conflict', detail: applied.conflict } };
  return { tree: applied.tree, changes: await changesBetween(repository, origin, applied.tree) };
}
