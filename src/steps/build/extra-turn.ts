// Work that passes gets one more turn, to add a missing test or to close its gaps. Whatever comes of that turn, the work lands.
import type { Gap } from '../../change/gaps.js';
import type { Judgement } from '../../change/judge/judge.js';
import { isUntried, levelOf } from '../../change/proof.js';
import { changedFiles, withTests } from '../../evidence/edited-files.js';
import { isCode } from '../../evidence/halves.js';
import { hunksOf } from '../../git/diffs.js';
import { commitTypeOf } from '../../messages/commits.js';
import { MOST_GAPS_TOLD, type Unproven } from '../../task/attempt.js';
import { triesOf } from '../../task/progress.js';
import { attemptsLeft } from '../../task/retry.js';
import { changeOf, progressIn, type Work } from '../../task/work.js';
import type { SharedWork } from './shared.js';
import type { Staged } from './stage.js';

/** What a person has asked for in so many words is done as asked, and a merge is nobody's own work. */
const hasTurnLeft = (work: Work, { progress }: Staged): boolean =>
  !(progress.hadExtraTurn ?? progress.changeRequest ?? progress.merge) &&
  attemptsLeft(triesOf(progress), work.terms.limits.attempts) > 0;

/** Whether the proof must be known before this attempt lands. */
export function mayAskForTests(work: Work, staged: Staged): boolean {
  const testsFollow = progressIn(work).some((other) => !other.done && commitTypeOf(other.subtask.kind) === 'test');
  return (
    hasTurnLeft(work, staged) && !testsFollow && work.terms.crossRuns && staged.changes.some(({ path }) => isCode(path))
  );
}

/** What its executor is to be asked, if anything. With `mendsTests`, tests of the base show the change. */
export async function extraTurnFor(
  shared: SharedWork,
  staged: Staged,
  { proof, gaps, lists }: Judgement,
  mendsTests: boolean,
): Promise<Unproven | undefined> {
  const { work } = shared;
  if (!hasTurnLeft(work, staged)) return undefined;
  const level = levelOf(proof);
  const changesBehaviour = ['fix', 'feat'].includes(commitTypeOf(staged.progress.subtask.kind) ?? '');
  const owesTests = mayAskForTests(work, staged) && (changesBehaviour || level !== 'kept');
  const own = await ownGaps(shared, staged, owesTests ? gaps : gaps.filter(({ kind }) => kind === 'notice'));
  const turn = { kind: 'unproven', proof, gaps: own.length > 0 ? own.slice(0, MOST_GAPS_TOLD) : undefined } as const;
  if (owesTests && changesBehaviour && lists) {
    if ((level === 'none' && !isUntried(proof.reason)) || level === 'kept') return turn;
    // The proof may come from another subtask's tests.
    if (!mendsTests && (await addsNoTest(shared, staged))) return { ...turn, proof: { reason: 'no-tests' } };
  }
  return turn.gaps && { ...turn, onlyGaps: true };
}

const addsNoTest = async ({ repository }: SharedWork, { parent, commit }: Staged): Promise<boolean> =>
  withTests(await changedFiles(repository, { base: parent, head: commit })).length === 0;

/** On top of other work, they are those on the lines that it wrote, or next to lines that it removed. */
async function ownGaps({ repository, work }: SharedWork, staged: Staged, gaps: Gap[]): Promise<Gap[]> {
  if (staged.parent === changeOf(work, staged.commit).base) return gaps;
  const own = new Set<Gap>();
  for (const change of staged.changes) {
    const inFile = gaps.filter(({ file }) => file === change.path);
    for (const { now } of inFile.length > 0 ? await hunksOf(repository, change, 0) : []) {
      const [from, to] = now[0] <= now[1] ? now : [now[0], now[0] + 1];
      for (const gap of inFile) if (from <= gap.line && gap.line <= to) own.add(gap);
    }
  }
  return gaps.filter((gap) => own.has(gap));
}
