// Puts one fault at a time into the changed code. It has survived only once all tests have passed with it, in a new worktree.
import { outcomeFor, timeOf, type Outcome } from '../../change/outcome.js';
import type { NotRun } from '../../change/results.js';
import { isInFunctionOf, repeats, textWith, type Planned } from '../../gaps/plan.js';
import { isAsGood, type EditedRuns } from '../edited-runs.js';
import type { MarkedCode } from '../marked-code.js';
import { OUT_OF_TIME } from '../repeater.js';
import type { Traced } from './marks.js';
import type { Choice } from './mixtures.js';

/** Each costs a run of all tests. */
const MOST_SURVIVORS = 3;
/** A fault may make a loop endless. It counts as noticed if the tests take three times as long, and this much more. */
const ENDLESS_MS = 15_000;

type Fate = 'passed' | 'noticed' | { why: string };

export async function tryFaults(
  runs: EditedRuns,
  code: MarkedCode,
  faults: readonly Planned[],
  quick: Traced['quick'],
): Promise<{ survivors: Planned[]; noticed: Planned[]; unseen: NotRun[] }> {
  /** `earlier` is how the same tests did without it. */
  const fateOf = async (fault: Planned, choice: Choice, earlier: readonly Outcome[]): Promise<Fate> => {
    const areWorse = (outcomes: readonly Outcome[]): boolean =>
      outcomes.some((outcome) => !isAsGood(outcome, outcomeFor(outcome.result.name, earlier)));
    const outcomes = await runs.run(code, [await code.entryOf(fault.file, textWith(fault))], {
      ...{ ...choice, label: `fault in ${fault.file.path}:${fault.line}`, staysNarrow: true, isOver: areWorse },
      commandMs: 3 * timeOf(earlier) + ENDLESS_MS,
    });
    if (!outcomes) return { why: OUT_OF_TIME };
    const why = outcomes.find(({ result }) => result.why)?.result.why;
    return why ? { why } : areWorse(outcomes) ? 'noticed' : 'passed';
  };

  const [survivors, noticed]: [Planned[], Planned[]] = [[], []];
  for (const [at, fault] of faults.entries()) {
    if (survivors.length === MOST_SURVIVORS) break;
    if (survivors.some((survivor) => repeats(fault, survivor) || isInFunctionOf(fault, survivor))) continue;
    const isQuick = quick && fault.needs.every((mark) => quick.isReached(fault.file, mark));
    const first = isQuick ? await fateOf(fault, quick.choice, quick.outcomes) : 'passed';
    const fate = first === 'passed' ? await fateOf(fault, runs.all, runs.onHead) : first;
    if (typeof fate === 'object')
      return { survivors, noticed, unseen: [{ what: `${faults.length - at} of ${faults.length} faults`, ...fate }] };
    (fate === 'passed' ? survivors : noticed).push(fault);
  }
  return { survivors, noticed, unseen: [] };
}
