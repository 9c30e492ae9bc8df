import { blameFor } from '../../change/blame.js';
import { missingGrants, type Need } from '../../change/permissions.js';
import { levelOf } from '../../change/proof.js';
import { isGreen, type CheckResult } from '../../change/results.js';
import { checkBase } from '../../evidence/baseline.js';
import { crossingOf } from '../../evidence/cross-runs.js';
import { allDone, summarise } from '../../evidence/examine.js';
import { checkHead, listsOf, type HeadChecks } from '../../evidence/head-checks.js';
import { candidatesOf, proofOf, runNewTests } from '../../evidence/new-tests.js';
import { runOldTests } from '../../evidence/old-tests.js';
import { afterRuns } from '../../evidence/still-running.js';
import { OUTCOME } from '../../messages/failures.js';
import { some } from '../../messages/format.js';
import { attemptChangeOf, changeOf, progressIn } from '../../task/work.js';
import { failureKind } from './failure-kind.js';
import type { SharedWork } from './shared.js';
import { rejected, type SetAside, type Staged } from './stage.js';
import { addsNoTest, mayAskForTest } from './test-turn.js';
import { assumedGrant, mayAsk, rejectionFor, weakeningNeed } from './weakening.js';

/** `needs` are the permissions that the runs have shown to be needed, all of them granted. */
export type Assessment = { kind: 'passed'; needs: Need[] } | SetAside;

/** May these commits go on the branch? The checks run once, on the last of them. */
export async function assess(shared: SharedWork, stack: readonly Staged[]): Promise<Assessment> {
  const { checks: runner, work } = shared;
  const top = stack.at(-1);
  if (!top || top.commit === work.head) return { kind: 'passed', needs: [] };
  const isLast = progressIn(work).every(
    (other) => other.done ?? stack.some(({ attempt }) => attempt.subtask === other.subtask.id),
  );
  // An attempt that weakens tests is checked alone.
  const assumed = await assumedGrant(shared, top);
  // A check that the plan promises to fix may stay red until the last subtask.
  const mustFix = isLast ? [...work.proposal.plan.fixes, ...(await checksToMend(shared, top))] : [];
  const change = { ...attemptChangeOf(work, top.commit), mustFix, grants: [...work.grants, assumed] };
  const label = stack.map(({ attempt }) => attempt.subtask).join(' + ');
  await shared.warming;
  const checked = await checkHead(runner, change, shared.baseline(), { label, untilBroken: true });
  const findings = (await afterRuns(runner, top.forbidden, checked)).filter(({ severity }) => severity === 'weakened');
  if (findings.length > 0 && !mayAsk(work, top)) return rejected(rejectionFor(findings));
  const broken = checked.checks.find((check) => blameFor(check) === 'change');
  if (broken) return rejectedBy(shared, broken.head, checked);

  const crossing = await crossingOf(runner, change, checked);
  const askable = checked.tests ? stack.filter((staged) => mayAskForTest(work, staged)) : [];
  const [oldTests, newTests] = await allDone([
    runOldTests(crossing),
    askable.length > 0 ? runNewTests(crossing) : undefined,
  ]);
  if (askable.length > 0) {
    const proof = proofOf(crossing, newTests?.result, await candidatesOf(crossing, newTests));
    if (levelOf(proof) === 'none') return { kind: 'unproven', proof };
    // The proof may come from another subtask's tests.
    for (const staged of checked.tests?.fixed.length ? [] : askable)
      if (await addsNoTest(shared, staged)) return { kind: 'unproven', proof: { reason: 'no-tests' } };
  }

  // Permissions come last, so that a person is asked once, and only about work that passes.
  const needs = [
    weakeningNeed(work, top, { findings, assumed, checked, edits: crossing.edits }),
    ...(oldTests?.needs ?? []),
  ];
  const { missing } = missingGrants([...stack.flatMap((staged) => staged.needs), ...needs], work.grants);
  return missing.length > 0 ? { kind: 'needs-permission', needs: missing } : { kind: 'passed', needs };
}

/** For a `/fix` of failed CI on someone else's pull request: the checks that pass on its base and fail on its head. */
async function checksToMend(shared: SharedWork, { progress }: Staged): Promise<string[]> {
  const red = progress.changeRequest?.mendsChecks ? (await shared.baseline()).filter((check) => !isGreen(check)) : [];
  if (red.length === 0) return [];
  const { checks } = await checkBase(shared.checks, changeOf(shared.work, shared.work.head));
  return checks
    .filter((check) => isGreen(check) && red.some(({ name }) => name === check.name))
    .map(({ name }) => name);
}

function rejectedBy({ checks: runner }: SharedWork, check: CheckResult, { tests }: HeadChecks): SetAside {
  const files = check.outcome === 'rewrote' ? `: ${some(check.rewrote ?? [], 20, String).join(', ')}` : '';
  const onlyLost = check.outcome === 'worse' && tests?.broken.length === 0 && tests.failing.length === 0;
  return rejected({
    kind: onlyLost ? 'lost-tests' : failureKind(check),
    detail: `The check ${check.name} (${check.command}) ${OUTCOME[check.outcome]}${files}.`,
    check,
    tests: tests && summarise(runner, listsOf(tests)),
  });
}
