import { matcher } from '../change/paths.js';
import { isJournal, missingGrants } from '../change/permissions.js';
import { isGreen, verdictOf, type CheckResult, type Evidence } from '../change/results.js';
import { lineCounts } from '../git/diffs.js';
import { guard } from '../guardian/guard.js';
import type { Context } from '../steps/parts.js';
import { present, workOf, type Grant } from '../task/state.js';
import { baselineOf, check } from './check.js';
import { crossRuns } from './cross-runs.js';
import type { Freshness } from './worktree-pool.js';

/** All that our own code can say about `head`, measured against the base. */
export async function examine(context: Context, head: string, freshness: Freshness): Promise<Evidence> {
  const work = workOf(context.task.state);
  const { base, terms, proposal } = work;
  const baseline = await baselineOf(context);
  const onBase = ({ name }: CheckResult): CheckResult =>
    present(
      baseline.find((result) => result.name === name),
      `baseline of ${name}`,
    );
  const mustFix = ({ name }: CheckResult): boolean => proposal.plan.fixes.includes(name);
  const shouldRerun = (result: CheckResult): boolean => isGreen(onBase(result)) || mustFix(result);
  const results = await check(context, 'head', { commit: head, checks: terms.checks, freshness, shouldRerun });
  const checks = results.map((result) => ({ base: onBase(result), head: result, mustFix: mustFix(result) }));

  const isPlanned = matcher(proposal.plan.subtasks.flatMap(({ files }) => files));
  const files = (await lineCounts(context.repository, base, head))
    .filter(({ path }) => !isJournal(path))
    .map((file) => ({ ...file, planned: isPlanned(file.path) }));
  const findings = await findingsAt(context, base, head, [...work.oldGrants, ...work.grants]);
  return {
    base,
    head,
    verdict: verdictOf({ checks, findings }),
    checks,
    crossRuns: await crossRuns(context, head, baseline),
    findings,
    files,
  };
}

/** What the test guardian finds between the base and `tree`, and whether `grants` allow it. */
export async function findingsAt(
  context: Context,
  base: string,
  tree: string,
  grants: readonly Grant[],
): Promise<Evidence['findings']> {
  const findings = tree === base ? [] : await guard(context.repository, base, tree);
  return findings.map((finding) => ({
    ...finding,
    reason: context.redactor.line(finding.reason),
    permitted:
      finding.severity === 'changed' ||
      missingGrants([{ kind: 'weaken-tests', paths: [finding.file] }], grants).missing.length === 0,
  }));
}
