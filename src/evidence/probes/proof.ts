// The trials of the proof, in order: the new tests on the old code, the canary, both sides again, and the search for gaps.
import { allDone } from '../../async/all-done.js';
import { judgeChecks } from '../../change/judge/checks.js';
import { judge } from '../../change/judge/judge.js';
import { candidatesOf } from '../../change/judge/new-tests.js';
import type { Mixed } from '../../change/outcome.js';
import { levelOf, mayBeKept } from '../../change/proof.js';
import type { TestResult } from '../../change/test-report.js';
import { treeOf } from '../../git/trees.js';
import { conditionsOf, sharesPorts, type CheckRunner } from '../check-runner.js';
import { OUT_OF_TIME, Repeater } from '../repeater.js';
import { onFreeCore, runTrial } from '../trial.js';
import type { Spare } from '../worktrees.js';
import {
  canaryOnNewCode,
  leavingOthersOut,
  newPackagesOnOldCode,
  newTestsOnOldCode,
  onceEachIn,
  suitesIn,
  testsOfChange,
  type SoFar,
} from './mixtures.js';
import { repeat, REPEATS } from './repeats.js';
import { searchForGaps } from './search.js';

const mendedIn = ({ change, reading, outcomes }: SoFar): TestResult[] =>
  judgeChecks(reading, outcomes, change.grants).flatMap(({ fixed }) => fixed);

function tryNewTests(runner: CheckRunner, sofar: SoFar, spare?: Spare): Promise<void> {
  const { change, outcomes } = sofar;
  return onFreeCore(async () => {
    const onOldCode = await newTestsOnOldCode(runner, sofar);
    outcomes.newTests = onOldCode && (await runTrial(runner, change, { ...onOldCode, spare }));
    const withPackages = await newPackagesOnOldCode(runner, sofar);
    outcomes.newPackages = withPackages && (await runTrial(runner, change, withPackages));
  });
}

/** If it has to wait for the new tests, their outcome may show that it is not needed. */
function tryCanary(runner: CheckRunner, sofar: SoFar, spare?: Spare): Promise<void> {
  return onFreeCore(async () => {
    const trial = await canaryOnNewCode(runner, sofar, mendedIn(sofar));
    if (!trial) return;
    const mixed = await runTrial(runner, sofar.change, { ...trial, spare });
    sofar.outcomes.canary = { ...mixed, sourceOf: trial.sourceOf };
  });
}

async function tryRest(runner: CheckRunner, sofar: SoFar, [old, now]: readonly [Repeater, Repeater]): Promise<void> {
  const { change, reading, outcomes } = sofar;
  const { verdict, untold, proof } = judge(reading, outcomes, change.grants);
  if (verdict === 'failing' || untold || suitesIn(sofar).length === 0) return;
  const tree = await treeOf(runner.repository, change.head);
  const key = [change.base, tree, conditionsOf(change.terms), proof.reason].join();
  const known = runner.searched?.get(key);
  if (known) return void Object.assign(outcomes, known);
  const isProven = ['proven', 'partial'].includes(levelOf(proof));
  const proving = candidatesOf(reading, outcomes, mendedIn(sofar));
  const proved = proving.map(({ test }) => test);
  const near = await testsOfChange(runner, sofar, proved);
  const tests = (isProven ? await leavingOthersOut(runner, sofar, proved) : undefined) ??
    near ?? { checks: suitesIn(sofar) };
  const repeats = (outcomes.repeats ??= {});

  const waversOn =
    (side: 'old' | 'head') =>
    (runs: Mixed[]): boolean =>
      runs.length > 0 &&
      candidatesOf(reading, { ...outcomes, repeats: { [side]: runs } }, mendedIn(sofar)).some(({ wavers }) => wavers);

  const onOldCode = async (): Promise<void> => {
    // A name that is missing is missing every time.
    if (!isProven || proving.every(({ failure }) => failure.cause === 'missing-name')) return;
    const { base } = change;
    const trial = (await newTestsOnOldCode(runner, sofar)) ?? { label: 'old code', commit: base, setUpLike: base };
    repeats.old = await repeat(old, { ...trial, ...tests }, waversOn('old'));
  };
  const onNewCode = async (): Promise<void> => {
    const trial = { ...onceEachIn(sofar, tests), label: 'new tests', commit: change.head };
    if (isProven) repeats.head = await repeat(now, trial, waversOn('head'));
    const standing = isProven ? 'proves' : mayBeKept(proof.reason) ? 'keeps' : 'other';
    outcomes.search = await searchForGaps(now, sofar, standing, near && onceEachIn(sofar, near));
  };
  await allDone([onFreeCore(onOldCode), onFreeCore(onNewCode)]);
  if ((old.isOutOfTime || now.isOutOfTime) && Object.values(repeats).some((runs) => runs.length < REPEATS))
    outcomes.search?.unseen.push({ what: 'whether the proof holds when it is repeated', why: OUT_OF_TIME });
  runner.searched?.set(key, { repeats, search: outcomes.search });
}

/**
 * Runs all of them. The old code has one worktree for them, and the new code another.
 * `oldTests` is their trial, if that is under way.
 */
export async function tryProof(runner: CheckRunner, sofar: SoFar, oldTests?: Promise<void>): Promise<void> {
  const { change, outcomes } = sofar;
  const [old, now] = [new Repeater(runner, change, outcomes.head), new Repeater(runner, change, outcomes.head)];
  try {
    const newTests = tryNewTests(runner, sofar, old.spare);
    const canary = (): Promise<void> => tryCanary(runner, sofar, now.spare);
    await allDone([newTests, sharesPorts(change.terms) ? newTests.then(canary) : canary(), oldTests]);
    await tryRest(runner, sofar, [old, now]);
  } finally {
    old.close();
    now.close();
  }
}
