// Which changed statements the tests run. Each run is made only if those before it have left something open.
import { outcomeFor, type Outcome } from '../../change/outcome.js';
import type { Step } from '../../gaps/changed-code.js';
import { dropsCode, hasMark, type Reach } from '../../gaps/plan.js';
import { changesBetween, undoing } from '../../git/diffs.js';
import type { Entry } from '../../git/trees.js';
import { kindOf } from '../../languages/kinds.js';
import type { EditedRuns } from '../edited-runs.js';
import { readMarkedCode, type MarkedCode } from '../marked-code.js';
import type { Choice } from './mixtures.js';

export interface Traced {
  isReached: Reach;
  /** No test runs what was not reached. */
  isSure: boolean;
  isRunByOldTests: boolean;
  /** The run of the change's own tests, if they did well in the worktree that they share. */
  quick?: { choice: Choice; outcomes: Outcome[]; isReached: Reach } | undefined;
}

const markedIn = (code: MarkedCode): Promise<Entry[]> =>
  Promise.all(code.files.map((file) => code.entryOf(file, file.marked)));

async function unreachedIn(code: MarkedCode): Promise<Step[]> {
  const isReached = await code.reach();
  return code.files.flatMap((file) => file.steps.filter((_, at) => !isReached(file, at + 1)));
}

const isAllReached = async (code: MarkedCode): Promise<boolean> =>
  !(await unreachedIn(code)).some(({ matters }) => matters);

/** What puts the base's tests back. Undefined if they stand in a file with marks. Tests that only follow a rename count as the base's. */
async function oldTestsIn(
  { sofar: { change, reading }, repeater }: EditedRuns,
  code: MarkedCode,
): Promise<Entry[] | undefined> {
  if (reading.written.length === 0) return [];
  if (reading.written.some(({ file }) => code.files.some(({ path }) => path === file))) return undefined;
  const changes = await changesBetween(repeater.runner.repository, change.base, change.head);
  return undoing(changes.filter(({ path }) => kindOf(path) === 'test'));
}

/** A line that is removed is a changed line too. So where the change drops code, the base runs with marks in that. */
export async function runsWhatIsDropped(runs: EditedRuns): Promise<boolean> {
  const { runner } = runs.repeater;
  const { base, head } = runs.sofar.change;
  const old = await readMarkedCode(runner, { base: head, head: base });
  if (!old.isWhole || !old.files.some(dropsCode)) return old.isWhole;
  const entries = [...undoing(await changesBetween(runner.repository, base, head)), ...(await markedIn(old))];
  await runs.run(old, entries, { ...runs.all, label: 'marks, old code', isOver: () => isAllReached(old) });
  return isAllReached(old);
}

/** `near` are the tests that the change writes. With `asksOldTests`, it also tells whether the base's tests run all. */
export async function traceMarks(
  runs: EditedRuns,
  code: MarkedCode,
  near: Choice | undefined,
  asksOldTests: boolean,
): Promise<Traced> {
  const marked = await markedIn(code);
  const isOver = async (): Promise<boolean> => (await unreachedIn(code)).length === 0;
  const run = (label: string, choice: Choice, others: readonly Entry[] = []): Promise<Outcome[] | undefined> =>
    runs.run(code, [...others, ...marked], { ...choice, label, ...(!choice.only && { isOver }) });
  const isSettled = async (ran?: Outcome[]): Promise<boolean> =>
    (ran !== undefined && runs.isWhole(ran)) || isAllReached(code);

  const oldTests = asksOldTests && code.isWhole && !(await isOver()) ? await oldTestsIn(runs, code) : undefined;
  const ofOldTests = oldTests && (await run('marks, old tests', runs.all, oldTests));
  const isRunByOldTests = ofOldTests !== undefined && (await isOver());
  if (isRunByOldTests || oldTests?.length === 0)
    return { isReached: await code.reach(), isRunByOldTests, isSure: await isSettled(ofOldTests) };

  const outcomes = near && (await run('marks', near));
  const isReached = await code.reach();
  // What an earlier run has left in their worktree may fail these tests, or be a build with no marks.
  const failuresIn = (outcome?: Outcome): number => outcome?.result.tests?.failed ?? 0;
  const isSound = outcomes?.every((each) => failuresIn(each) <= failuresIn(outcomeFor(each.result.name, runs.onHead)));
  const isBuilt = code.files.every((file) => file.steps.length === 0 || hasMark(file, isReached));
  const quick = near && outcomes && isSound ? { choice: near, outcomes, isReached } : undefined;
  const isSure =
    (isBuilt && outcomes !== undefined && (await isSettled(outcomes))) ||
    (await isAllReached(code)) ||
    (await isSettled(await run('marks, all tests', runs.all)));
  return { isReached: await code.reach(), isRunByOldTests, isSure, quick };
}
