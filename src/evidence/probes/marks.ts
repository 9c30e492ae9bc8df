// Which changed statements the tests run. Each run is made only if those before it have left something open.
import type { Reach } from '../../gaps/plan.js';
import { changesBetween, undoing } from '../../git/diffs.js';
import type { Entry } from '../../git/trees.js';
import { kindOf } from '../../languages/kinds.js';
import type { EditedRun, EditedRuns } from '../edited-runs.js';
import { reachOf } from '../marked-code.js';
import type { Choice } from './mixtures.js';

export interface Traced {
  isReached: Reach;
  /** No test runs what was not reached. */
  isSure: boolean;
  isRunByOldTests: boolean;
  /** The run of the change's own tests, if those are not all the tests. */
  quick?: EditedRun & { choice: Choice };
}

/** What puts the base's tests back. Undefined if they stand in a file with marks. Tests that only follow a rename count as the base's. */
async function oldTestsIn({ sofar: { change, reading }, repeater, code }: EditedRuns): Promise<Entry[] | undefined> {
  if (reading.written.length === 0) return [];
  if (reading.written.some(({ file }) => code.files.some(({ path }) => path === file))) return undefined;
  const changes = await changesBetween(repeater.runner.repository, change.base, change.head);
  return undoing(changes.filter(({ path }) => kindOf(path) === 'test'));
}

/** `near` are the tests that the change writes. With `asksOldTests`, it also tells whether the base's tests run all. */
export async function traceMarks(runs: EditedRuns, near: Choice | undefined, asksOldTests: boolean): Promise<Traced> {
  const { code, all } = runs;
  const marked = await Promise.all(code.files.map((file) => code.entryOf(file, file.marked)));
  const made: Set<string>[] = [];
  const isReached = reachOf(code, made);
  const unreached = (): { matters: boolean }[] =>
    code.files.flatMap((file) => file.steps.filter((_, at) => !isReached(file, at + 1)));
  const run = async (label: string, choice: Choice, others: readonly Entry[] = []): Promise<EditedRun | undefined> => {
    const ran = await runs.run(label, [...others, ...marked], choice);
    if (ran) made.push(ran.marks);
    return ran;
  };
  const isSettled = (ran?: EditedRun): boolean =>
    (ran !== undefined && runs.isWhole(ran)) || !unreached().some(({ matters }) => matters);

  const oldTests = asksOldTests && code.isWhole && unreached().length > 0 ? await oldTestsIn(runs) : undefined;
  const ofOldTests = oldTests && (await run('marks, old tests', all, oldTests));
  const isRunByOldTests = ofOldTests !== undefined && unreached().length === 0;
  if (isRunByOldTests || oldTests?.length === 0) return { isReached, isRunByOldTests, isSure: isSettled(ofOldTests) };

  const ofNear = near && (await run('marks', near));
  const quick = near && ofNear && !runs.isWhole(ofNear) ? { ...ofNear, choice: near } : undefined;
  const isSure = (ofNear !== undefined && isSettled(ofNear)) || isSettled(await run('marks, all tests', all));
  return { isReached, isRunByOldTests, isSure, quick };
}
