import { allDone } from '../../async/all-done.js';
import { holdsBack } from '../../change/blame.js';
import type { Change } from '../../change/change.js';
import type { Judgement } from '../../change/judge/judge.js';
import { missingGrants, type Need } from '../../change/permissions.js';
import { isGreen, type Compared } from '../../change/results.js';
import { checkBase } from '../../evidence/baseline.js';
import { Examination } from '../../evidence/examine.js';
import { OUTCOME } from '../../messages/failures.js';
import { some } from '../../messages/format.js';
import { ownsChange } from '../../task/onto.js';
import { attemptChangeOf, changeOf, planOf, progressIn } from '../../task/work.js';
import { measureGoal } from '../goal.js';
import { extraTurnFor, mayAskForTests } from './extra-turn.js';
import { failureKind } from './failure-kind.js';
import type { SharedWork } from './shared.js';
import { rejected, type SetAside, type Staged } from './stage.js';
import { assumedGrant, mayAsk, rejectionFor, weakeningNeed } from './weakening.js';

/** `needs` are the permissions that the runs have shown to be needed, all of them granted. */
export type Assessment = { kind: 'passed'; needs: Need[] } | SetAside;

/** May these commits go on the branch? The checks run once, on the last of them. */
export async function assess(shared: SharedWork, stack: readonly Staged[]): Promise<Assessment> {
  const { work } = shared;
  const top = stack.at(-1);
  if (!top || top.commit === work.head) return { kind: 'passed', needs: [] };
  const isLast = progressIn(work).every(
    (other) => other.done ?? stack.some(({ attempt }) => attempt.subtask === other.subtask.id),
  );
  // An attempt that weakens tests is checked alone.
  const assumed = await assumedGrant(shared, top);
  // A check that the plan promises to fix may stay red until the last subtask.
  const mustFix = isLast ? [...(planOf(work)?.fixes ?? []), ...(await checksToMend(shared, top))] : [];
  const change = { ...attemptChangeOf(work, top.commit), mustFix, grants: [...work.grants, assumed] };
  const label = stack.map(({ attempt }) => attempt.subtask).join(' + ');
  // The last subtask runs all tests. Until then, nobody is shown the branch, and no rival is compared with this one.
  const mayNarrow = !isLast && !top.progress.rivals && ownsChange(work.onto) && !shared.record.state.round.pull;
  const examination = await examineAttempt(shared, change, label, mayNarrow);
  const first = examination.judge();
  // What an earlier subtask or a person has weakened is not this attempt's doing.
  const findings = first.findings.filter(
    ({ severity, file, reason }) =>
      severity === 'weakened' && top.forbidden.some((own) => own.file === file && own.reason === reason),
  );
  if (findings.length > 0 && !mayAsk(work, top)) return rejected(rejectionFor(findings));
  const broken = first.checks.find(holdsBack);
  if (broken) return rejectedBy(examination, broken, first);
  // The attempt stays in the record as it is, and `/retry` checks it again.
  const disturbed = first.checks.flatMap(({ base, head }) => [head, base]).find(({ why }) => why);
  if (disturbed)
    throw new Error(`The check ${disturbed.name} could not run: ${disturbed.why ?? ''}. No attempt was used.`);

  const needsProof = stack.some((staged) => mayAskForTests(work, staged));
  const oldTests = examination.tryOldTests();
  await allDone([oldTests, needsProof && examination.tryProof(oldTests)]);
  const judgement = examination.judge();
  for (const staged of stack) {
    const turn = await extraTurnFor(shared, staged, judgement, first.tests.fixed.length > 0);
    if (turn) return turn;
  }

  // What a person asks for later is theirs to judge.
  const goal =
    isLast && !top.progress.changeRequest && !top.progress.merge
      ? await measureGoal(shared.checks, work, change)
      : undefined;
  if (goal?.isMet === false)
    return rejected({ kind: 'test', detail: `This is not what the task is for: ${goal.text}.` });

  // Permissions come last, so that a person is asked once, and only about work that passes.
  const { removed } = judgement.tests;
  const needs = [
    weakeningNeed(work, top, { findings, assumed, removed, edits: examination.reading.edits }),
    ...judgement.needs,
  ];
  const { missing } = missingGrants([...stack.flatMap((staged) => staged.needs), ...needs], work.grants);
  return missing.length > 0 ? { kind: 'needs-permission', needs: missing } : { kind: 'passed', needs };
}

/** A pass of the tests near the change will do where it `mayNarrow`. Anything else is decided by a run of all. */
async function examineAttempt(
  shared: SharedWork,
  change: Change,
  label: string,
  mayNarrow: boolean,
): Promise<Examination> {
  const { checks: runner, baseChecker } = shared;
  // The head's checks would otherwise have to wait for the base's.
  const isWorthTrying = mayNarrow && !shared.needsAllTests && baseChecker.finished(change);
  const nearby = isWorthTrying && (await Examination.nearby(runner, change, shared.baseline(), label));
  if (nearby && nearby.judge().verdict === 'verified') return nearby;
  const whole = await Examination.begin(runner, change, shared.baseline(), { label, untilBroken: true });
  if (nearby && whole.judge().verdict === 'verified') shared.needsAllTests = true;
  return whole;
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

function rejectedBy(examination: Examination, { base, head: check }: Compared, judgement: Judgement): SetAside {
  const { lists, notRun } = judgement;
  const files = check.outcome === 'rewrote' ? `: ${some(check.rewrote ?? [], 20, String).join(', ')}` : '';
  const onlyLost =
    check.outcome === 'worse' && [lists?.broken, lists?.failing, lists?.unloaded].every((list) => !list?.length);
  return rejected({
    kind: onlyLost ? 'lost-tests' : failureKind(check),
    detail: `The check ${check.name} (${check.command}) ${OUTCOME[check.outcome]}${files}.`,
    ...{ check, onBase: base, notRun },
    tests: examination.summaryOf(judgement),
  });
}
