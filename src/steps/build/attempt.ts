import type * as z from 'zod';
import { executorDraft } from '../../briefing/drafts.js';
import { withPatches } from '../../git/trees.js';
import { ENOUGH_HISTORY } from '../../messages/commits.js';
import { reportText } from '../../record/documents.js';
import { ChangeRequestAnswer, ExecutorAnswer } from '../../task/answers.js';
import { rejectionOf, type Attempt } from '../../task/attempt.js';
import { leadingAttempt, nextMove, triesOf, type Progress } from '../../task/progress.js';
import type { NextTry } from '../../task/retry.js';
import type { Run } from '../../task/run.js';
import type { Stop } from '../../task/stop.js';
import { changeOf, testerOf } from '../../task/work.js';
import { clip } from '../../text/escape.js';
import { stopForSetup } from '../setup.js';
import { diffCollector } from './collect.js';
import type { Queue } from './queue.js';
import { originOf, type SharedWork } from './shared.js';
import { testerPatch } from './tester.js';

const LONGEST_REASON = 1_000;
const MOST_WARNINGS = 10;

/** Works on one subtask until it is done, needs a permission or is given up on. After a stop, no other should start. */
export async function carryOut(shared: SharedWork, queue: Queue, progress: Progress): Promise<Stop | undefined> {
  for (let move = nextMove(progress); move.do !== 'rest'; move = nextMove(progress)) {
    let stop: Stop | undefined;
    if (move.do === 'check') stop = await queue.join({ progress, attempt: move.attempt });
    else {
      const { improves } = move;
      const turn = await shared.agents.nextTurn(progress.subtask.agent, triesOf(progress), true);
      if (turn.ok) stop = await runExecutor(shared, progress, turn.next, improves);
      else if (improves) stop = await queue.join({ progress, attempt: improves });
      else return turn.stop;
    }
    if (stop) return stop;
  }
  return undefined;
}

/** Runs the agent, and pushes its answer, diff and usage to the record before anything is checked. */
export async function runExecutor(
  shared: SharedWork,
  progress: Progress,
  next: NextTry & { signal?: AbortSignal },
  improves?: Attempt,
): Promise<Stop | undefined> {
  const { record, agents, work } = shared;
  const { head, terms } = work;
  const { subtask, attempts } = progress;
  const repaired = next.repair ? leadingAttempt(progress) : undefined;
  const attempt = repaired?.number ?? attempts.length + 1;
  const earlier = repaired ?? improves;
  const parent = earlier?.run.work.parent ?? head;
  const origin = await originOf(shared, progress, parent);
  const last = earlier ?? attempts.at(-1);
  const goesOn = last && (earlier ?? (last.counts && isWorthKeeping(last) && agents.canResume(last.run, next)));
  const withLast = goesOn ? await withEarlierWork(shared, origin, last) : undefined;
  const handedOver = progress.changeRequest?.tests ? await testerPatch(shared) : undefined;
  const withTests =
    handedOver && progress.changeRequest?.tests === 'add' ? await withPatch(shared, origin, handedOver) : undefined;
  const start = withLast ?? withTests ?? origin;
  const place = { commit: start, base: changeOf(work, parent).base, terms };

  return agents.withCheckout(place, parent, async (checkout) => {
    // A merge's conflict may be the very reason that set-up fails.
    if (checkout.failedSetup && start === parent) return stopForSetup(terms, checkout.failedSetup, subtask.id);
    if (testerOf(work) ?? record.state.tester ?? progress.rival) await checkout.worktree.seal(start);
    const collect = await diffCollector(shared, checkout);
    const { run, files, paths, answer } = await agents.run<z.infer<typeof ChangeRequestAnswer>>(
      checkout,
      { ...place, writable: true },
      {
        role: 'executor',
        request: work.request,
        schema: progress.changeRequest ? ChangeRequestAnswer : ExecutorAnswer,
        subtask,
        report: reportText,
        isBlocked: ({ status }) => status === 'blocked',
        draft: async (input) =>
          executorDraft(input, work, progress, {
            likely: await shared.likely(subtask),
            subjects: await subjectsToFollow(shared),
            isDiffApplied: withLast !== undefined && withLast !== origin,
            testerTests: handedOver && { patch: handedOver.toString(), isApplied: withTests !== undefined },
          }),
      },
      { ...next, attempt, previous: (repaired ?? (withLast ? last : undefined))?.run },
    );
    const { patch, tree, refusal, leftOut = earlier?.run.work.leftOut } = await collect(origin, subtask.files);
    const diff = patch && paths.diff;
    if (diff) files[diff] = patch;
    const which = { subtask: subtask.id, attempt, rival: progress.rival };
    const whyTestsWeakened = answer?.whyTestsWeakened?.slice(0, LONGEST_REASON) || earlier?.run.work.whyTestsWeakened;
    const done = { ...which, parent, diff, tree, leftOut, whyTestsWeakened, ...(answer && wordsOf(answer)) };
    record.note({ type: 'ran', run: { ...run, work: done } }, { files });

    if (refusal) record.note({ type: 'rejected', ...which, rejection: { kind: 'refused', detail: refusal } });
    else if (!patch && !progress.merge && answer?.status === 'success') {
      const rejection = { kind: 'no-changes', detail: 'The diff is empty.' } as const;
      record.note(
        progress.changeRequest && !progress.rival
          ? { type: 'explained', ...which }
          : { type: 'rejected', ...which, rejection },
      );
    }
    await record.save();
    return undefined;
  });
}

async function subjectsToFollow({ branch }: SharedWork): Promise<string[]> {
  const subjects = await branch.commits.recentSubjects();
  return subjects.length < ENOUGH_HISTORY ? [] : subjects.slice(0, ENOUGH_HISTORY).map((subject) => clip(subject, 100));
}

/** What an executor says that is shown apart from its report. */
function wordsOf({
  subject,
  warnings = [],
  threads,
  wholeChange,
}: z.infer<typeof ChangeRequestAnswer>): Partial<Run['work']> {
  const short = (text: string | null | undefined): string | undefined =>
    text ? clip(text, LONGEST_REASON) : undefined;
  const given = warnings.flatMap((warning) => short(warning) ?? []).slice(0, MOST_WARNINGS);
  return {
    threads,
    subject: short(subject),
    wholeChange: short(wholeChange),
    warnings: given.length > 0 ? given : undefined,
  };
}

/** After these the agent is better off with a clean start. */
const isWorthKeeping = (attempt: Attempt): boolean =>
  !['conflict', 'refused'].includes(rejectionOf(attempt)?.kind ?? '');

/**
 * The files as an earlier turn left them; undefined if its diff no longer applies. A resumed session needs them, and so
 * do a repair turn and the extra turn, also on another machine.
 */
async function withEarlierWork(shared: SharedWork, parent: string, { run }: Attempt): Promise<string | undefined> {
  const [patch] = run.work.diff ? await shared.record.read([run.work.diff]) : [];
  return patch ? withPatch(shared, parent, patch) : parent;
}

async function withPatch(
  { repository, branch }: SharedWork,
  parent: string,
  patch: Buffer,
): Promise<string | undefined> {
  const applied = await withPatches(repository, parent, [patch]);
  return applied.ok ? branch.commits.local(parent, applied.tree, { subject: 'chore: work so far' }) : undefined;
}
