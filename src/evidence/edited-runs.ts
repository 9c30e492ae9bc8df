// Runs the head's tests on code into which we have put marks or a fault.
import { outcomeFor, reportIn, type Outcome } from '../change/outcome.js';
import { mayRunTests } from '../change/suites.js';
import type { Entry } from '../git/trees.js';
import type { MarkedCode } from './marked-code.js';
import { suitesIn, type Choice, type SoFar } from './probes/mixtures.js';
import type { Repeater } from './repeater.js';
import type { Trial } from './trial.js';

export interface EditedRun {
  outcomes: Outcome[];
  marks: Set<string>;
}

export const timeOf = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((sum, { result }) => sum + result.ms, 0);

const passesIn = ({ result }: Outcome): number => result.tests?.passed ?? 0;

/** Whether as many tests pass as in an earlier run of the same ones. With marks, a check may fail for its coverage alone. */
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

  constructor(
    readonly repeater: Repeater,
    readonly sofar: SoFar,
    readonly code: MarkedCode,
  ) {
    const { checks } = sofar.change.terms;
    const wanted = new Set([...suitesIn(sofar), ...mayRunTests(checks)].map(({ name }) => name));
    this.onHead = sofar.outcomes.head.filter(({ is, result }) => is === 'ran' && wanted.has(result.name));
    this.all = { checks: checks.filter(({ name }) => outcomeFor(name, this.onHead)) };
  }

  /** Whether every test that passed on the head has passed in this run too. */
  isWhole({ outcomes }: EditedRun): boolean {
    return this.onHead.every((each) => isAsGood(outcomeFor(each.result.name, outcomes), each, { byTestsAlone: true }));
  }

  /** Undefined if the time is up. */
  async run(label: string, entries: readonly Entry[], trial: Choice & Partial<Trial>): Promise<EditedRun | undefined> {
    const { code, sofar, repeater } = this;
    const expectedMs = trial.only ? 0 : timeOf(this.onHead);
    const mixed = await repeater.run(
      { ...trial, label, entries, commit: sofar.change.head, marks: code.folder },
      expectedMs,
    );
    const marks = await code.takeMarks();
    return mixed && { outcomes: mixed.outcomes, marks };
  }
}
