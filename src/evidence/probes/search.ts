// Looks for gaps: runs the tests with a mark before each changed statement, and then with one fault at a time.
import type { Gap, Search } from '../../change/gaps.js';
import { outcomeFor, reportIn, type Outcome } from '../../change/outcome.js';
import type { NotRun } from '../../change/results.js';
import { mayRunTests } from '../../change/suites.js';
import type { ChangedCode } from '../../gaps/changed-code.js';
import { faultsToTry, gapOf, sizeOf, takesBack, textWith, unrunIn, type Planned, type Reach } from '../../gaps/plan.js';
import { undoing, changesBetween } from '../../git/diffs.js';
import type { Entry } from '../../git/trees.js';
import { kindOf } from '../../languages/kinds.js';
import { reachOf, readMarkedCode, type MarkedCode } from '../marked-code.js';
import type { Repeater } from '../repeater.js';
import { suitesIn, type Choice, type SoFar } from './mixtures.js';

const MOST_FAULTS = 6;
/** Each costs a run of all tests. */
const MOST_SURVIVORS = 3;
/** A fault may make a loop endless. It counts as noticed if the tests take this much longer, and three times as long. */
const ENDLESS_MS = 15_000;

/** What the tests have shown so far: that they prove the change, that none fails without it, or neither. */
export type Standing = 'proves' | 'keeps' | 'other';

interface Run {
  outcomes: Outcome[];
  marks: Set<string>;
  ms: number;
}

const passesIn = (outcome: Outcome | undefined): number => outcome?.result.tests?.passed ?? 0;

/** Whether as many tests pass as in an earlier run of the same ones. With marks, a check may fail for its coverage alone. */
function isAsGood(outcome: Outcome | undefined, earlier: Outcome | undefined, { byTestsAlone = false } = {}): boolean {
  if (outcome?.is !== 'ran' || earlier?.is !== 'ran') return false;
  const isExcused = !earlier.passed || (byTestsAlone && reportIn(earlier) !== undefined);
  return (outcome.passed || isExcused) && passesIn(outcome) >= passesIn(earlier);
}

class Searcher {
  private readonly unseen: NotRun[];
  /** All that may run the code. */
  private readonly all: Choice;
  private readonly head: readonly Outcome[];

  constructor(
    private readonly repeater: Repeater,
    private readonly sofar: SoFar,
    private readonly code: MarkedCode,
    private readonly folder: string,
  ) {
    const { checks } = sofar.change.terms;
    const wanted = [...suitesIn(sofar), ...mayRunTests(checks)];
    this.head = sofar.outcomes.head.filter(
      ({ is, result }) => is === 'ran' && wanted.some(({ name }) => name === result.name),
    );
    this.all = { checks: checks.filter(({ name }) => outcomeFor(name, this.head)) };
    this.unseen = [...code.unseen];
  }

  /** `near` are the tests that the change writes, which are tried first. */
  async search(standing: Standing, near: Choice | undefined): Promise<Search> {
    const { code, unseen } = this;
    const { files } = code;
    const entries = await Promise.all(files.map((file) => code.entryOf(file, file.marked)));
    const reachesAll = (...made: Set<string>[]): boolean =>
      files.every((file) =>
        file.steps.every(
          ({ matters }, at) => (!matters && standing !== 'keeps') || reachOf(code, ...made)(file, at + 1),
        ),
      );

    const hasSteps = files.some(({ steps }) => steps.length > 0);
    const ofOldTests = standing === 'keeps' && code.isWhole && hasSteps ? await this.withOldTests(entries) : undefined;
    const first =
      near && !(ofOldTests && reachesAll(ofOldTests.marks)) ? await this.run('marks', entries, near) : undefined;
    const made = [first, ofOldTests].flatMap((run) => (run ? [run.marks] : []));
    const isAll = ofOldTests?.isOfHead === true ? this.ranAll(ofOldTests) : first !== undefined && this.ranAll(first);
    const whole =
      isAll || ofOldTests?.isOfHead || reachesAll(...made)
        ? undefined
        : await this.run('marks, all tests', entries, this.all);
    if (whole) made.push(whole.marks);
    const isReached = reachOf(code, ...made);

    const isSure = isAll || reachesAll(...made) || (whole !== undefined && this.ranAll(whole));
    if (!isSure)
      unseen.push({
        what: 'which changed lines no test runs',
        why: this.repeater.isOutOfTime
          ? 'the time limit was reached'
          : 'the tests do not all pass with marks in the code',
      });
    const visible = this.visible(
      isReached,
      standing === 'proves' && hasSteps && made.every(({ size }) => size === 0),
      isSure,
    );
    // With one changed line, taking it back is what the proof has done.
    const faults = faultsToTry(visible, isReached).filter((fault) =>
      standing === 'proves'
        ? !takesBack(fault) || sizeOf(files) > 1
        : standing === 'other' || takesBack(fault) || fault.kind === 'boundary',
    );
    const { survivors, noticed } = await this.tryFaults(faults, near && first && !isAll ? { near, first } : undefined);
    const reversals = files.flatMap((file) => file.faults.filter(takesBack));
    return {
      ...{ survivors, unseen },
      unrun: isSure ? visible.flatMap((file) => unrunIn(file, isReached)) : [],
      isRunByOldTests:
        ofOldTests !== undefined &&
        reachesAll(ofOldTests.marks) &&
        reversals.every(({ edit }) => noticed.some((fault) => fault.edit === edit)),
    };
  }

  private ranAll({ outcomes }: Run): boolean {
    return this.head.every((earlier) =>
      isAsGood(outcomeFor(earlier.result.name, outcomes), earlier, { byTestsAlone: true }),
    );
  }

  /** The base's tests on the marked code. Tests that only follow a rename count as the base's. */
  private async withOldTests(marked: readonly Entry[]): Promise<(Run & { isOfHead: boolean }) | undefined> {
    const { change, reading } = this.sofar;
    if (reading.written.length === 0) {
      const run = await this.run('marks', marked, this.all);
      return run && { ...run, isOfHead: true };
    }
    if (reading.halves.tests.some(({ path }) => kindOf(path) === 'code' && marked.some((entry) => entry.path === path)))
      return undefined;
    const changes = await changesBetween(this.repeater.runner.repository, change.base, change.head);
    const run = await this.run(
      'marks, old tests',
      [...undoing(changes.filter(({ path }) => kindOf(path) === 'test')), ...marked],
      this.all,
    );
    return run && { ...run, isOfHead: false };
  }

  /** The files of which the tests run no other copy. With `isBlind`, a test shows the change and yet made no mark. */
  private visible(isReached: Reach, isBlind: boolean, tells: boolean): ChangedCode[] {
    return this.code.files.filter((file) => {
      const isUnloaded = file.language.marks.notesLoading === true && !isReached(file, 0);
      const isHidden = isBlind || (isUnloaded && this.code.mayHaveCopy(file));
      if (isHidden && tells && file.steps.length > 0)
        this.unseen.push({ what: file.path, why: 'the tests may run a built copy of it' });
      return (!isHidden && !isUnloaded) || (!isHidden && file.steps.length > 0);
    });
  }

  private async tryFaults(
    faults: readonly Planned[],
    quick?: { near: Choice; first: Run },
  ): Promise<{ survivors: Gap[]; noticed: Planned[] }> {
    const [survivors, noticed]: [Gap[], Planned[]] = [[], []];
    const chosen = faults.slice(0, MOST_FAULTS);
    for (const [at, fault] of chosen.entries()) {
      if (survivors.length === MOST_SURVIVORS) break;
      if (survivors.some(({ file, line }) => file === fault.file.path && line === fault.line)) continue;
      const isNear = quick && fault.needs.every((mark) => reachOf(this.code, quick.first.marks)(fault.file, mark));
      let result = isNear ? await this.tryFault(fault, quick.near, quick.first.outcomes, quick.first.ms) : 'passed';
      if (result === 'passed') result = await this.tryFault(fault, this.all, this.head, this.timeOf(this.all));
      if (result === 'passed') survivors.push(gapOf(fault, this.repeater.runner.redactor.line));
      else if (result === 'noticed') noticed.push(fault);
      else {
        const why = result === 'stale' ? 'the tests ran an earlier build of the code' : 'the time limit was reached';
        this.unseen.push({ what: `${chosen.length - at} of the ${chosen.length} faults to try`, why });
        break;
      }
    }
    return { survivors, noticed };
  }

  private async tryFault(
    fault: Planned,
    choice: Choice,
    earlier: readonly Outcome[],
    ms: number,
  ): Promise<'passed' | 'noticed' | 'stale' | 'late'> {
    const isWorse = (outcome: Outcome): boolean => !isAsGood(outcome, outcomeFor(outcome.result.name, earlier));
    const entry = await this.code.entryOf(fault.file, textWith(fault));
    const trial = { ...choice, staysNarrow: true, isOver: (outcomes: readonly Outcome[]) => outcomes.some(isWorse) };
    const run = await this.run(`fault in ${fault.file.path}:${fault.line}`, [entry], trial, 3 * ms + ENDLESS_MS);
    if (!run) return this.repeater.isOutOfTime ? 'late' : 'noticed';
    // This tree has no marks.
    if (run.marks.size > 0) return 'stale';
    return run.outcomes.some(isWorse) ? 'noticed' : 'passed';
  }

  private timeOf({ checks }: Choice): number {
    return checks.reduce((sum, { name }) => sum + (outcomeFor(name, this.head)?.result.ms ?? 0), 0);
  }

  /** Undefined if it was cut short. */
  private async run(
    label: string,
    entries: readonly Entry[],
    choice: Choice,
    commandMs?: number,
  ): Promise<Run | undefined> {
    const { head } = this.sofar.change;
    const trial = { ...choice, label, entries, commit: head, setUpLike: head, marks: this.folder, commandMs };
    const mixed = await this.repeater.run(trial, choice.only ? 0 : this.timeOf(choice));
    const marks = await this.code.takeMarks();
    const ms = mixed?.outcomes.reduce((sum, { result }) => sum + result.ms, 0) ?? 0;
    return mixed && { outcomes: mixed.outcomes, marks, ms };
  }
}

export async function searchForGaps(
  repeater: Repeater,
  sofar: SoFar,
  standing: Standing,
  near: Choice | undefined,
): Promise<Search> {
  const folder = await repeater.runner.worktrees.emptyFolder();
  const code = await readMarkedCode(repeater.runner, sofar.change, folder);
  const hasWork = code.files.some(
    ({ steps, faults }) => faults.length > 0 || steps.some(({ matters }) => matters || standing === 'keeps'),
  );
  if (!hasWork) return { unrun: [], survivors: [], unseen: code.unseen, isRunByOldTests: false };
  return new Searcher(repeater, sofar, code, folder).search(standing, near);
}
