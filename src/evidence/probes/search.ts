// Looks for gaps: runs the tests with a mark before each changed statement, and then with one fault at a time.
import type { Search } from '../../change/gaps.js';
import type { ChangedCode } from '../../gaps/changed-code.js';
import { faultsToTry, isUnloaded, sizeOf, takesBack, unrunIn, type Planned } from '../../gaps/plan.js';
import { EditedRuns } from '../edited-runs.js';
import { inLinesOfBranch } from '../head-lines.js';
import { readMarkedCode } from '../marked-code.js';
import { OUT_OF_TIME, type Repeater } from '../repeater.js';
import { tryFaults } from './faults.js';
import { traceMarks } from './marks.js';
import type { Choice, SoFar } from './mixtures.js';

/** What the tests have shown so far: that they prove the change, that none fails without it, or neither. */
export type Standing = 'proves' | 'keeps' | 'other';

/** `near` are the tests that the change writes, which are tried first. */
export async function searchForGaps(
  repeater: Repeater,
  sofar: SoFar,
  standing: Standing,
  near: Choice | undefined,
): Promise<Search> {
  const [{ repository }, { change }] = [repeater.runner, sofar];
  const code = await readMarkedCode(repeater.runner, change);
  const { files } = code;
  const steps = files.flatMap((file) => file.steps);
  const hasWork =
    steps.some(({ matters }) => matters || standing === 'keeps') || files.some(({ faults }) => faults.length > 0);
  if (!hasWork) return { unrun: [], survivors: [], unseen: code.unseen, isRunByOldTests: false };

  const runs = new EditedRuns(repeater, sofar, code);
  const { isReached, isSure, isRunByOldTests, quick } = await traceMarks(runs, near, standing === 'keeps');
  const hasMark = (file: ChangedCode): boolean => [0, ...file.steps].some((_, mark) => isReached(file, mark));
  // A test that shows the change has run it somewhere.
  const isBlind =
    standing === 'proves' && code.isWhole && files.every((file) => file.steps.length > 0 && !hasMark(file));
  const hidden = files.filter((file) => isBlind || (isUnloaded(file, isReached) && code.mayHaveCopy(file)));
  const visible = files.filter((file) => !hidden.includes(file));
  const why = repeater.isOutOfTime ? OUT_OF_TIME : 'the tests do not all pass with marks in the code';
  const unseen = isSure
    ? hidden.map(({ path }) => ({ what: path, why: 'the tests may run a built copy of it' }))
    : [{ what: 'which changed lines no test runs', why }];

  // A refactor only has to show that it is one. And where one line has changed, the proof has taken it back already.
  const isWanted = (fault: Planned): boolean =>
    takesBack(fault) ? standing !== 'proves' || sizeOf(files) > 1 : standing !== 'keeps' || fault.kind === 'boundary';
  const tried = await tryFaults(runs, faultsToTry(visible, isReached).filter(isWanted), quick);
  const reversals = files.flatMap(({ faults }) => faults.filter(takesBack));
  return {
    unrun: await inLinesOfBranch(repository, change, isSure ? visible.flatMap((file) => unrunIn(file, isReached)) : []),
    survivors: await inLinesOfBranch(repository, change, tried.survivors),
    unseen: [...code.unseen, ...unseen, ...tried.unseen],
    isRunByOldTests:
      isRunByOldTests && reversals.every(({ edit }) => tried.noticed.some((fault) => fault.edit === edit)),
  };
}
