// Evidence has three parts: the change is read once, trials are run, and the judge is given the outcomes.
import { allDone } from '../async/all-done.js';
import { picksAffected } from '../change/affected.js';
import { holdsBack } from '../change/blame.js';
import type { Change } from '../change/change.js';
import { MOST_GAPS } from '../change/gaps.js';
import type { Independent } from '../change/independent.js';
import { judgeChecks } from '../change/judge/checks.js';
import { judge, type Judgement } from '../change/judge/judge.js';
import { breakage } from '../change/judge/old-tests.js';
import { outcomeFor, type Outcome, type Outcomes } from '../change/outcome.js';
import type { Reading } from '../change/reading.js';
import type { CheckResult, Evidence } from '../change/results.js';
import { summaryOf, type TestSummary } from '../change/test-lists.js';
import { languageOf } from '../languages/all.js';
import { baseFrom, startBase } from './base.js';
import { sharesPorts, type Afresh, type CheckRunner } from './check-runner.js';
import { oldTestsOnNewCode } from './probes/mixtures.js';
import { runNearby } from './probes/nearby.js';
import { tryProof } from './probes/proof.js';
import { readChange, type ReadChange } from './read.js';
import { keep } from './reports.js';
import { storeResults } from './stored.js';
import { onFreeCore, runTrial, type Trial } from './trial.js';

/** How the checks did on the base, where a task has started that run. It may go on while the head's does. */
type BaseResults = Promise<readonly CheckResult[]>;

/** The next check need not wait for the base after this. */
const isPlainPass = (outcome: Outcome): boolean =>
  outcome.is === 'ran' && outcome.passed && outcome.tests.is === 'unnamed' && !outcome.result.rewrote;

const isHeldBack = ({ grants }: Change, reading: Reading, outcomes: Outcomes): boolean =>
  judgeChecks(reading, outcomes, grants).some(({ compared }) => holdsBack(compared));

async function checkHead(
  runner: CheckRunner,
  change: Change,
  reading: Reading,
  base: Promise<Outcome[]>,
  { untilBroken, ...trial }: Pick<Trial, 'label' | 'isAlone' | 'watches'> & { untilBroken: boolean },
): Promise<Outcome[]> {
  const { terms, grants } = change;
  // A run that holds the ports could otherwise wait for the base's, which needs them.
  if (sharesPorts(terms)) await base;
  const { outcomes } = await runTrial(runner, change, {
    ...{ ...trial, commit: change.head, checks: terms.checks },
    async isWorthRepeating(outcome) {
      if (isPlainPass(outcome)) return false;
      const alone = { ...reading, terms: { ...terms, checks: [outcome.result] } };
      const [judged] = judgeChecks(alone, { base: await base, head: [outcome] }, grants);
      return judged !== undefined && holdsBack(judged.compared) && judged.compared.head.outcome !== 'rewrote';
    },
    isOver: async (head) =>
      untilBroken && !head.every(isPlainPass) && isHeldBack(change, reading, { base: await base, head }),
  });
  return outcomes;
}

/** A change whose checks have run on both sides. Each method that begins with `try` adds the outcomes of one probe. */
export class Examination {
  private constructor(
    private readonly runner: CheckRunner,
    readonly change: Change,
    readonly reading: ReadChange,
    readonly outcomes: Outcomes,
    private readonly afresh?: Afresh,
  ) {}

  /**
   * With `untilBroken`, the checks after the first that holds the change back are not run. With `isPart`, other jobs run
   * other checks, so these need not have any test.
   */
  static async begin(
    runner: CheckRunner,
    change: Change,
    results?: BaseResults,
    { label = 'head', untilBroken = false, isPart = false } = {},
  ): Promise<Examination> {
    const joined = await runner.ranElsewhere?.(change);
    if (joined) {
      const { afresh, ...sides } = joined;
      return new Examination(runner, change, await readChange(runner, change), sides, afresh);
    }
    // A task runs the base before there is a change, when nothing is affected.
    const isOutdated = change.terms.checks.some(picksAffected);
    if (isOutdated) await results;
    const base = results && !isOutdated ? baseFrom(runner, change, results) : await startBase(runner, change);
    const onHead = async (): Promise<Examination> => {
      const reading = await readChange(runner, change);
      const { hasCode, halves, testFiles, replaced } = reading;
      const hasSource = halves.code.some(({ path, after }) => after !== undefined && languageOf(path));
      const isAlone = !base.isRunning && !(hasCode && (hasSource || testFiles.length + replaced.length > 0));
      const run = (against: Promise<Outcome[]>): Promise<Outcome[]> =>
        checkHead(runner, change, reading, against, { label, untilBroken, isAlone, watches: base.docs });
      const head = await run(base.quick);
      const quick = { base: await base.quick, head };
      const { verdict, untold } = judge(reading, quick, []);
      const needsNoTest = isPart && untold === 'no-test-passed' && head.length > 0 && head.every(isPlainPass);
      if ((verdict === 'verified' || needsNoTest) && !(await base.lacksFor(head)))
        return new Examination(runner, change, reading, quick, () => base.whole());
      const whole = await base.whole();
      // What ended the head's run early may have turned out to be the base's fault.
      const isShort = head.length < change.terms.checks.length && !isHeldBack(change, reading, { base: whole, head });
      return new Examination(runner, change, reading, { base: whole, head: isShort ? await run(base.whole()) : head });
    };
    return (await allDone([onHead(), base.quick]))[0];
  }

  /** For an attempt, with only the tests near the change. Undefined if those are not much fewer than all. */
  static async nearby(
    runner: CheckRunner,
    change: Change,
    results: BaseResults,
    label: string,
  ): Promise<Examination | undefined> {
    if (change.terms.checks.some(picksAffected)) return undefined;
    const outcomes = await runNearby(runner, change, await baseFrom(runner, change, results).quick, label);
    return outcomes && new Examination(runner, change, await readChange(runner, change), outcomes);
  }

  async tryOldTests(): Promise<void> {
    const { afresh, outcomes } = this;
    outcomes.oldTests = await onFreeCore(async () => {
      const trial = await oldTestsOnNewCode(this.runner, this);
      return trial && runTrial(this.runner, this.change, trial);
    });
    // A test that passed when the result was stored may fail on the base by now.
    const { base, oldTests = { outcomes: [] } } = outcomes;
    const inDoubt = oldTests.outcomes.flatMap((tried) => {
      const { name } = tried.result;
      const { tests, failsWhole } = breakage(base, tried, oldTests);
      return (failsWhole || tests.length > 0) && outcomeFor(name, base)?.result.storedAt ? name : [];
    });
    if (afresh && inDoubt.length > 0) outcomes.base = await afresh(inDoubt);
  }

  /** What it runs depends on the old tests, so call this after `tryOldTests`, or give it that promise. */
  tryProof(oldTests?: Promise<void>): Promise<void> {
    return tryProof(this.runner, this, oldTests);
  }

  /** `independent` is what a tester's tests have shown. */
  judge(independent?: Independent): Judgement {
    this.runner.signal.throwIfAborted();
    return judge(this.reading, { ...this.outcomes, independent }, this.change.grants);
  }

  /** A judgement as it is stored and shown. */
  evidenceOf(judgement: Judgement): Evidence {
    const { verdict, untold, checks, crossRuns, proof, findings, notRun, independent, gaps, unseen } = judgement;
    const { base, mergedFrom, head: checked } = this.change;
    const [head, isMerge] = mergedFrom ? [mergedFrom, true] : [checked];
    return {
      ...{ base, head, isMerge, verdict, untold, checks, crossRuns, proof, findings, notRun, independent },
      ...(gaps.length > 0 && { gaps: gaps.slice(0, MOST_GAPS) }),
      ...(gaps.length > MOST_GAPS && { moreGaps: gaps.length - MOST_GAPS }),
      ...(unseen.length > 0 && { unseen }),
      tests: this.summaryOf(judgement),
      files: this.reading.files,
    };
  }

  summaryOf({ lists }: Judgement): TestSummary | undefined {
    return lists && summaryOf(keep(this.runner.shelf, lists), lists);
  }
}

/** Runs every probe. */
export async function examine(runner: CheckRunner, change: Change, baseline?: BaseResults): Promise<Examination> {
  const examination = await Examination.begin(runner, change, baseline);
  const oldTests = examination.tryOldTests();
  await allDone([
    storeResults(runner, change.head, change.terms, examination.outcomes.head),
    examination.tryProof(oldTests),
  ]);
  return examination;
}
