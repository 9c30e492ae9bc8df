// Puts one fault at a time into the changed code. It has survived only once all tests have passed with it.
import type { Gap } from '../../change/gaps.js';
import { outcomeFor, type Outcome } from '../../change/outcome.js';
import type { NotRun } from '../../change/results.js';
import { gapOf, textWith, type Planned } from '../../gaps/plan.js';
import { isAsGood, timeOf, type EditedRuns } from '../edited-runs.js';
import { reachOf } from '../marked-code.js';
import { OUT_OF_TIME } from '../repeater.js';
import type { Traced } from './marks.js';
import type { Choice } from './mixtures.js';

const MOST_FAULTS = 6;
/** Each costs a run of all tests. */
const MOST_SURVIVORS = 3;
/** A fault may make a loop endless. It counts as noticed if the tests take three times as long, and this much more. */
const ENDLESS_MS = 15_000;

type Fate = 'passed' | 'noticed' | { why: string };

/** `earlier` is how the same tests did without it. */
async function fateOf(runs: EditedRuns, fault: Planned, choice: Choice, earlier: readonly Outcome[]): Promise<Fate> {
  const areWorse = (outcomes: readonly Outcome[]): boolean =>
    outcomes.some((outcome) => !isAsGood(outcome, outcomeFor(outcome.result.name, earlier)));
  const run = await runs.run(
    `fault in ${fault.file.path}:${fault.line}`,
    [await runs.code.entryOf(fault.file, textWith(fault))],
    {
      ...{ ...choice, staysNarrow: true, isOver: areWorse },
      commandMs: 3 * timeOf(earlier) + ENDLESS_MS,
    },
  );
  if (!run) return { why: OUT_OF_TIME };
  // This tree has no marks.
  if (run.marks.size > 0) return { why: 'the tests ran an earlier build of the code' };
  return areWorse(run.outcomes) ? 'noticed' : 'passed';
}

export async function tryFaults(
  runs: EditedRuns,
  faults: readonly Planned[],
  quick: Traced['quick'],
): Promise<{ survivors: Gap[]; noticed: Planned[]; unseen: NotRun[] }> {
  const [survivors, noticed]: [Gap[], Planned[]] = [[], []];
  const isNear = reachOf(runs.code, quick ? [quick.marks] : []);
  const chosen = faults.slice(0, MOST_FAULTS);
  for (const [at, fault] of chosen.entries()) {
    if (survivors.length === MOST_SURVIVORS) break;
    if (survivors.some(({ file, line }) => file === fault.file.path && line === fault.line)) continue;
    const isQuick = quick && fault.needs.every((mark) => isNear(fault.file, mark));
    const first = isQuick ? await fateOf(runs, fault, quick.choice, quick.outcomes) : 'passed';
    const fate = first === 'passed' ? await fateOf(runs, fault, runs.all, runs.onHead) : first;
    if (fate === 'passed') survivors.push(gapOf(fault, runs.repeater.runner.redactor.line));
    else if (fate === 'noticed') noticed.push(fault);
    else return { survivors, noticed, unseen: [{ what: `${chosen.length - at} of ${chosen.length} faults`, ...fate }] };
  }
  return { survivors, noticed, unseen: [] };
}
