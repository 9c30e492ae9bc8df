// Looks for gaps: runs the tests with a mark before each changed statement, and then with one fault at a time.
import type { Search } from '../../change/gaps.js';
import { behindOldFailures } from '../../change/judge/not-run.js';
import type { Fault } from '../../gaps/changed-code.js';
import { faultsToTry, hasMark, isOvershadowed, isUnloaded, unrunIn } from '../../gaps/plan.js';
import { deletionGap, survivorGap, unrunGaps } from '../../gaps/said.js';
import { sizeOf } from '../../gaps/versions.js';
import { messageOf } from '../../text/errors.js';
import { EditedRuns } from '../edited-runs.js';
import { inLinesOfBranch } from '../head-lines.js';
import { readMarkedCode, type MarkedCode } from '../marked-code.js';
import { OUT_OF_TIME, type Repeater } from '../repeater.js';
import { tryFaults } from './faults.js';
import { runsWhatIsDropped, traceMarks } from './marks.js';
import type { Choice, SoFar } from './mixtures.js';

/** What the tests have shown so far: that they prove the change, that none fails without it, or neither. */
type Standing = 'proves' | 'keeps' | 'other';

/** Half as many where the change writes no test, since each then takes a run of all tests. */
const MOST_FAULTS = 6;

const NOTHING: Search = { gaps: [], unseen: [], isRunByOldTests: false };

const isUndoing = ({ kind }: Fault): boolean => kind === 'undone';

async function runAll(
  runs: EditedRuns,
  code: MarkedCode,
  standing: Standing,
  near: Choice | undefined,
): Promise<Search> {
  const { files } = code;
  const { repeater } = runs;
  const { repository, redactor } = repeater.runner;
  const mayBeKept = standing === 'keeps' && files.every(({ deletedChecks }) => deletedChecks.length === 0);
  if (!files.some(({ steps, faults }) => faults.length > 0 || steps.some(({ matters }) => matters || mayBeKept)))
    return NOTHING;
  if (runs.onHead.some((outcome) => behindOldFailures(runs.sofar.reading, outcome).length > 0))
    return { ...NOTHING, unseen: [{ what: 'gaps', why: 'a check fails before all of its tests have run' }] };

  const { isReached, isSure, isRunByOldTests, quick } = await traceMarks(runs, code, near, mayBeKept);
  // A test that shows the change has run it somewhere.
  const isBlind =
    standing === 'proves' && code.isWhole && files.every((file) => file.steps.length > 0 && !hasMark(file, isReached));
  const hidden = files.filter((file) => isBlind || (isUnloaded(file, isReached) && code.mayHaveCopy(file)));
  const visible = files.filter((file) => !hidden.includes(file));
  const why = repeater.isOutOfTime ? OUT_OF_TIME : 'the tests do not all pass with marks in the code';
  const unseen = isSure
    ? hidden.map(({ path }) => ({ what: path, why: 'the tests may run a built copy of it' }))
    : [{ what: 'which changed lines no test ran', why }];

  const unrun = isSure ? visible.flatMap((file) => unrunIn(file, isReached)) : [];
  const faults = faultsToTry(visible, isReached)
    .filter((fault) => !isOvershadowed(fault, unrun))
    // Where one line has changed, the new tests have run without it already.
    .filter((fault) => !isUndoing(fault) || standing === 'keeps' || sizeOf(files) > 1);
  const tried = await tryFaults(runs, code, faults.slice(0, near ? MOST_FAULTS : MOST_FAULTS / 2), quick);
  const isSame = files
    .flatMap(({ faults }) => faults.filter(isUndoing))
    .every(({ edit }) => tried.noticed.some((fault) => fault.edit === edit));
  const survivors = await Promise.all(tried.survivors.map((fault) => survivorGap(fault, redactor.prose)));
  const { change } = runs.sofar;
  const stretches = await inLinesOfBranch(repository, change, unrun);
  return {
    gaps: [...(await inLinesOfBranch(repository, change, survivors)), ...(await unrunGaps(stretches, redactor.prose))],
    isRunByOldTests: isRunByOldTests && isSame && (await runsWhatIsDropped(runs)),
    unseen: [...unseen, ...tried.unseen],
  };
}

/** `near` are the tests that the change writes, which are tried first. Nothing that goes wrong here may cost the verdict. */
export async function searchForGaps(
  repeater: Repeater,
  sofar: SoFar,
  standing: Standing,
  near: Choice | undefined,
): Promise<Search> {
  const { repository, redactor, signal } = repeater.runner;
  try {
    const code = await readMarkedCode(repeater.runner, sofar.change);
    const deletions = code.files.flatMap(({ path, deletedChecks }) =>
      deletedChecks.map((check) => deletionGap(path, check, redactor.prose)),
    );
    const deleted = await inLinesOfBranch(repository, sofar.change, await Promise.all(deletions));
    const found = await runAll(new EditedRuns(repeater, sofar), code, standing, near);
    return { ...found, gaps: [...deleted, ...found.gaps], unseen: [...code.unseen, ...found.unseen] };
  } catch (error) {
    signal.throwIfAborted();
    return { ...NOTHING, unseen: [{ what: 'gaps', why: await redactor.shorten(messageOf(error), 200) }] };
  }
}
