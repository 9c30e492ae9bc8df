import { blameFor, compare } from '../../change/blame.js';
import { isWorkflow, pathsOf } from '../../change/files.js';
import { missingGrants, needsOf } from '../../change/permissions.js';
import { isGreen, type CheckResult, type Evidence } from '../../change/results.js';
import { setupHasExtras } from '../../change/terms.js';
import { runChecks } from '../../evidence/check-runner.js';
import { alteredBehaviour } from '../../evidence/cross-runs.js';
import { findingsIn } from '../../evidence/examine.js';
import { changesBetween, undoing, type FileChange } from '../../git/diffs.js';
import { stillConflicted } from '../../git/merge.js';
import { withEntries, withPatches } from '../../git/trees.js';
import { subjectOf } from '../../messages/commits.js';
import { OUTCOME } from '../../messages/failures.js';
import { some } from '../../messages/format.js';
import type { Attempt, AttemptOutcome, Rejection } from '../../task/attempt.js';
import type { Progress } from '../../task/progress.js';
import { changeOf, progressIn } from '../../task/work.js';
import { failureKind } from './failure-kind.js';
import { escapingLinks } from './inspect.js';
import { originOf, type SharedWork } from './shared.js';

export type Assessment =
  /** `commit` is absent when nothing is left to commit. */
  | { kind: 'passed'; commit?: string; changes: FileChange[]; allowedBy: string[] }
  | Extract<AttemptOutcome, { kind: 'rejected' | 'needs-permission' }>;

export const touchesWorkflow = (change: FileChange): boolean => pathsOf([change]).some(isWorkflow);

const rejected = (rejection: Rejection): Extract<Assessment, { kind: 'rejected' }> => ({ kind: 'rejected', rejection });

/** What would become of an attempt if it were put on the branch as that is now. The branch is left alone. */
export async function assess(shared: SharedWork, progress: Progress, attempt: Attempt): Promise<Assessment> {
  const { repository, branch, checks, work, baseline } = shared;
  const { head } = work;
  const { subtask, merge } = progress;
  const { run } = attempt;
  const applied = await applyTo(shared, head, await originOf(shared, progress, head), attempt);
  if (applied.kind === 'rejected') return applied;
  let { tree, changes } = applied;
  if (attempt.withheld) {
    tree = await withEntries(repository, tree, undoing(changes.filter(touchesWorkflow)));
    changes = changes.filter((change) => !touchesWorkflow(change));
  }
  if (merge) {
    const marked = await stillConflicted(repository, tree, merge.files);
    if (marked.length > 0)
      return rejected({ kind: 'refused', detail: `Conflict markers are left in ${marked.join(', ')}.` });
    // A file that is now the same as on the base was changed there and not by the agent, so it needs no permission.
    const ours = new Set(pathsOf(await changesBetween(repository, merge.tip, tree)));
    changes = changes.filter(({ path }) => ours.has(path));
  } else if (changes.length === 0) return { kind: 'passed', changes, allowedBy: [] };
  const links = await escapingLinks(repository, tree, changes);
  if (links.length > 0)
    return rejected({ kind: 'refused', detail: `A link leaves the repository: ${links.join(', ')}.` });

  const weakened = await newlyWeakened(shared, head, tree);
  const forbidden = weakened.filter(({ permitted }) => !permitted);
  if (forbidden.length > 0) {
    const detail = some(forbidden, 20, ({ file, reason }) => `${file}: ${reason}`).join('\n');
    return rejected({ kind: 'weakened', detail, findings: forbidden });
  }

  const earlierFiles = progressIn(work).flatMap(({ done }) => done?.files ?? []);
  const needsOfDiff = needsOf(changes, work.terms.policy, earlierFiles);
  // Manifests can name scripts, and those would have set-up's internet and secrets. So this cannot wait for the checks.
  const early = missingGrants(needsOfDiff, work.grants).missing;
  if (setupHasExtras(work.terms.sandbox) && early.some(({ kind }) => kind === 'install'))
    return { kind: 'needs-permission', needs: early };

  const commit = await branch.commit(merge ? [head, merge.tip] : head, tree, {
    subject: subjectOf(subtask.title, subtask.kind),
    body: run.result?.summary,
    agent: run.model ? `${run.agent} (${run.model})` : run.agent,
  });
  const check = await brokenCheck(shared, progress, commit);
  if (check) {
    const detail = `The check ${check.name} (${check.command}) ${OUTCOME[check.outcome]}${check.outcome === 'rewrote' ? `: ${some(check.rewrote ?? [], 20, String).join(', ')}` : ''}.`;
    return rejected({ kind: failureKind(check), detail, check });
  }

  // Permissions come last, so that a person is asked once, and only about work that passes.
  const needs = [
    ...needsOfDiff,
    { kind: 'weaken-tests' as const, paths: weakened.map(({ file }) => file) },
    ...(await alteredBehaviour(checks, changeOf(work, commit), baseline)),
  ];
  const { missing, allowedBy } = missingGrants(needs, work.grants);
  return missing.length > 0
    ? { kind: 'needs-permission', needs: missing }
    : { kind: 'passed', commit, changes, allowedBy };
}

/** Compared with the base and not with `head`, so that a subtask may rework a test that an earlier one added. */
async function newlyWeakened({ checks, work }: SharedWork, head: string, tree: string): Promise<Evidence['findings']> {
  const findings = await findingsIn(checks, { ...changeOf(work, tree), grants: work.grants });
  const earlier = findings.length > 0 ? await findingsIn(checks, { base: work.base, head, grants: [] }) : [];
  return findings.filter(
    ({ severity, file, reason }) =>
      severity === 'weakened' && !earlier.some((old) => old.file === file && old.reason === reason),
  );
}

/** The first check whose failure on `commit` is the change's fault. */
async function brokenCheck(shared: SharedWork, progress: Progress, commit: string): Promise<CheckResult | undefined> {
  const { checks, work, baseline } = shared;
  const isLast = progressIn(work).every((other) => other.done ?? other === progress);
  // A check that the plan promises to fix may stay red until the last subtask.
  const mustFix = isLast ? work.proposal.plan.fixes : [];
  const ifBroken = async (result: CheckResult): Promise<CheckResult | undefined> => {
    if (isGreen(result) && !result.rewrote) return undefined;
    const compared = compare(await baseline, result, mustFix);
    return blameFor(compared) === 'change' ? compared.head : undefined;
  };
  const isBroken = async (result: CheckResult): Promise<boolean> => (await ifBroken(result)) !== undefined;
  const results = await runChecks(checks, changeOf(work, commit), {
    label: progress.subtask.id,
    commit,
    checks: work.terms.checks,
    shouldRerun: isBroken,
    endsChecks: isBroken,
  });
  const last = results.at(-1);
  return last && ifBroken(last);
}

async function applyTo(
  { record, repository }: SharedWork,
  head: string,
  origin: string,
  { run: { work } }: Attempt,
): Promise<{ kind: 'applied'; tree: string; changes: FileChange[] } | Extract<Assessment, { kind: 'rejected' }>> {
  // On the machine that made it, and on the same head, the tree is there already.
  const made =
    work.parent === head && work.tree && (await changesBetween(repository, origin, work.tree).catch(() => undefined));
  if (made && work.tree) return { kind: 'applied', tree: work.tree, changes: made };
  const [patch] = work.diff ? await record.read([work.diff]) : [Buffer.alloc(0)];
  if (!patch) return rejected({ kind: 'refused', detail: 'Its diff is missing from the record.' });
  const applied = await withPatches(repository, origin, [patch]);
  if (!applied.ok) return rejected({ kind: 'conflict', detail: applied.conflict });
  return { kind: 'applied', tree: applied.tree, changes: await changesBetween(repository, origin, applied.tree) };
}
