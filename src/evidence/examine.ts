// Evidence has three parts: the change is read once, trials are run, and the judge is given the outcomes.
import { allDone } from '../async/all-done.js';
import { holdsBack } from '../change/blame.js';
import type { Change } from '../change/change.js';
import type { Independent } from '../change/independent.js';
import { judgeChecks } from '../change/judge/checks.js';
import { judge, type Judgement } from '../change/judge/judge.js';
import type { Outcome, Outcomes } from '../change/outcome.js';
import type { CheckResult, Evidence } from '../change/results.js';
import { summaryOf, type TestSummary } from '../change/test-lists.js';
import { sharesPorts, type CheckRunner } from './check-runner.js';
import { canaryOnNewCode, newPackagesOnOldCode, newTestsOnOldCode, oldTestsOnNewCode } from './probes/mixtures.js';
import { readChange, type ReadChange } from './read.js';
import { keep, outcomesOfKept } from './reports.js';
import { runTrial, type Trial } from './trial.js';

/** How the checks did on the base. That run may go on while the head's does. */
type BaseResults = Promise<readonly CheckResult[]>;

/** The next check need not wait for the base after this. */
const isPlainPass = (outcome: Outcome): boolean =>
  outcome.is === 'ran' && outcome.passed && outcome.tests.is === 'unnamed' && !outcome.result.rewrote;

function absentOnBase({ base, terms, baseTerms = terms }: Change): CheckResult[] {
  const nothing = { outcome: 'absent', commit: base, tree: '', clean: true, ms: 0, output: '' } as const;
  return terms.checks
    .filter(({ name }) => !baseTerms.checks.some((check) => check.name === name))
    .map(({ name, command }) => ({ ...nothing, name, command, refusedHosts: [] }));
}

/** A change whose checks have run on both sides. Each method that begins with `try` adds the outcomes of one probe. */
export class Examination {
  private constructor(
    private readonly runner: CheckRunner,
    readonly change: Change,
    readonly reading: ReadChange,
    readonly outcomes: Outcomes,
  ) {}

  /** With `untilBroken`, the checks after the first that holds the change back are not run. */
  static async begin(
    runner: CheckRunner,
    change: Change,
    results: BaseResults,
    { label = 'head', untilBroken = false } = {},
  ): Promise<Examination> {
    const baseline = results.then((all) => outcomesOfKept(runner.shelf, [...all, ...absentOnBase(change)]));
    // A failure of the base's run is met where its outcomes are needed.
    baseline.catch(() => undefined);
    const { terms, grants } = change;
    const reading = await readChange(runner, change);
    // A run that holds the ports could otherwise wait for the base's, which needs them.
    if (sharesPorts(terms)) await baseline;
    const { outcomes: head } = await runTrial(runner, change, {
      label,
      commit: change.head,
      checks: terms.checks,
      async isWorthRepeating(outcome) {
        const { result } = outcome;
        if (isPlainPass(outcome)) return false;
        const alone = { ...reading, terms: { ...terms, checks: [result] } };
        const [judged] = judgeChecks(alone, { base: await baseline, head: [outcome] }, grants);
        return judged !== undefined && holdsBack(judged.compared) && judged.compared.head.outcome !== 'rewrote';
      },
      isOver: async (sofar) =>
        untilBroken &&
        !sofar.every(isPlainPass) &&
        judgeChecks(reading, { base: await baseline, head: sofar }, grants).some(({ compared }) => holdsBack(compared)),
    });
    return new Examination(runner, change, reading, { base: await baseline, head });
  }

  async tryOldTests(): Promise<void> {
    this.outcomes.oldTests = await this.run(oldTestsOnNewCode(this));
  }

  async tryNewTests(): Promise<void> {
    this.outcomes.newTests = await this.run(newTestsOnOldCode(this));
    this.outcomes.newPackages = await this.run(newPackagesOnOldCode(this));
  }

  async tryCanary(): Promise<void> {
    const mended = judgeChecks(this.reading, this.outcomes, this.change.grants).flatMap(({ fixed }) => fixed);
    const trial = await canaryOnNewCode(this.runner, this, mended);
    if (trial)
      this.outcomes.canary = { ...(await runTrial(this.runner, this.change, trial)), sourceOf: trial.sourceOf };
  }

  /** `independent` is what a tester's tests have shown. */
  judge(independent?: Independent): Judgement {
    this.runner.signal.throwIfAborted();
    return judge(this.reading, { ...this.outcomes, independent }, this.change.grants);
  }

  /** A judgement as it is stored and shown. */
  evidenceOf(judgement: Judgement): Evidence {
    const { verdict, untold, checks, crossRuns, proof, findings, notRun, independent } = judgement;
    const { base, mergedFrom, head: checked } = this.change;
    const [head, isMerge] = mergedFrom ? [mergedFrom, true] : [checked];
    return {
      ...{ base, head, isMerge, verdict, untold, checks, crossRuns, proof, findings, notRun, independent },
      tests: this.summaryOf(judgement),
      files: this.reading.files,
    };
  }

  summaryOf({ lists }: Judgement): TestSummary | undefined {
    return lists && summaryOf(keep(this.runner.shelf, lists), lists);
  }

  private async run(trial: Trial | undefined): Promise<Outcomes['oldTests']> {
    return trial && runTrial(this.runner, this.change, trial);
  }
}

/** Runs every probe. `meanwhile` is called as soon as all but the proof is known, and goes on beside the runs that remain. */
export async function examine(
  runner: CheckRunner,
  change: Change,
  baseline: BaseResults,
  meanwhile?: (sofar: Examination) => Promise<void>,
): Promise<Examination> {
  const examination = await Examination.begin(runner, change, baseline);
  await allDone([
    examination.tryOldTests().then(() => meanwhile?.(examination)),
    examination.tryNewTests(),
    examination.tryCanary(),
  ]);
  return examination;
}
