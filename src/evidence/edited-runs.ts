// Runs the head's checks on code into which we have put marks or a fault.
import { outcomeFor, reportIn, timeOf, type Outcome } from '../change/outcome.js';
import { mayRunTests, runsNoTest } from '../change/suites.js';
import type { Entry } from '../git/trees.js';
import type { MarkedCode } from './marked-code.js';
import { suitesIn, type Choice, type SoFar } from './probes/mixtures.js';
import type { Repeater } from './repeater.js';
import type { Trial } from './trial.js';

const passesIn = ({ result }: Outcome): number => result.tests?.passed ?? 0;

/** Whether as many tests pass as in an earlier run of the same ones. */
export function isAsGood(outcome?: Outcome, earlier?: Outcome, { byTestsAlone = false } = {}): boolean {
  if (outcome?.is !== 'ran' || earlier?.is !== 'ran') return false;
  const isExcused = !earlier.passed || (byTestsAlone && reportIn(earlier) !== undefined);
  return (outcome.passed || isExcused) && passesIn(outcome) >= passesIn(earlier);
}

export class EditedRuns {
  /** The checks that may run the code. */
  readonly all: Choice;
  /** How they did on the head. */
  readonly onHead: readonly Outcome[];
  /** The names of those that are taken to run tests. */
  private readonly suites: ReadonlySet<string>;

  constructor(
    readonly repeater: Repeater,
    readonly sofar: SoFar,
  ) {
    const { checks } = sofar.change.terms;
    const { head } = sofar.outcomes;
    this.suites = new Set([...suitesIn(sofar), ...mayRunTests(checks)].map(({ name }) => name));
    const wanted = checks.filter((check) => this.suites.has(check.name) || !runsNoTest(check));
    this.all = { checks: wanted.filter(({ name }) => outcomeFor(name, head)?.is === 'ran') };
    this.onHead = this.all.checks.flatMap(({ name }) => outcomeFor(name, head) ?? []);
  }

  /** Whether all has run that ran on the head. Marks may fail a command for its coverage, which matters if it is not the check's last. */
  isWhole(outcomes: readonly Outcome[]): boolean {
    return this.onHead.every((earlier) => {
      const { name } = earlier.result;
      const outcome = outcomeFor(name, outcomes);
      if (!this.suites.has(name)) return outcome?.is === 'ran';
      return isAsGood(outcome, earlier, { byTestsAlone: !this.sofar.reading.chains.includes(name) });
    });
  }

  /** Undefined if the time is up. */
  async run(
    { folder }: MarkedCode,
    entries: readonly Entry[],
    trial: Omit<Trial, 'commit'>,
  ): Promise<Outcome[] | undefined> {
    const expectedMs = trial.only ? 0 : timeOf(this.onHead);
    const commit = this.sofar.change.head;
    return (await this.repeater.run({ ...trial, entries, commit, isEdited: true, marks: folder }, expectedMs))
      ?.outcomes;
  }
}
