import type { Attempt } from '../task/attempt.js';
import type { EventOf } from '../task/events.js';
import { pendingAttempts, type Progress } from '../task/progress.js';

/** Each rival has attempts of its own, as if the subtask were its alone. */
export const rivalsOf = (subtask: Progress['subtask'], more: Partial<Progress> = {}): Progress[] | undefined =>
  subtask.rivals?.map((agent, at) => ({
    ...more,
    subtask: { ...subtask, agent },
    attempts: [],
    rival: at + 1,
    hadExtraTurn: true,
  }));

/** A rival's attempt becomes the subtask's own, and goes the way of any other from there. */
function adopt(progress: Progress, attempt: Attempt): void {
  progress.attempts.push({ ...attempt, rival: undefined, number: progress.attempts.length + 1, counts: true });
}

export function takeRival(progress: Progress, rival: number): void {
  const attempt = progress.rivals?.[rival - 1]?.attempts.at(-1);
  if (!attempt) throw new Error(`The record holds no attempt of rival ${rival}.`);
  adopt(progress, { ...attempt, outcome: { kind: 'unchecked' } });
  progress.subtask = { ...progress.subtask, agent: attempt.run.agent };
}

/** With no winner, the failures become the subtask's, so that its stop can tell of them. */
export function settleRivals(progress: Progress, { standings, winner }: EventOf<'compared'>): void {
  progress.contest = { standings, winner };
  if (winner) takeRival(progress, winner);
  else
    for (const { attempts } of progress.rivals ?? [])
      for (const attempt of attempts) if (attempt.counts) adopt(progress, attempt);
}

/** The rivals start again. Unless the subtask is to be redone, the diffs that are still waiting for a choice are kept. */
export function reopenRivals(progress: Progress, isRedone: boolean): void {
  const isOpen = !progress.contest;
  if (!isRedone && progress.contest?.winner && pendingAttempts(progress).length > 0) return;
  progress.contest = undefined;
  for (const rival of progress.rivals ?? []) {
    const kept = isOpen && !isRedone ? pendingAttempts(rival) : [];
    for (const attempt of rival.attempts) attempt.counts = kept.includes(attempt);
  }
}
