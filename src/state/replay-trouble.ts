// What a trouble with the pull request does to a round's work.
import type { EventOf } from '../task/events.js';
import { troubleKey } from '../task/trouble.js';
import { progressIn, type Work } from '../task/work.js';
import { addMerge, addSubtask } from './replay-work.js';

export const MEND_CI = 'Make the failed CI jobs pass';

export function noteTrouble(work: Work, { trouble, response, ci = [] }: EventOf<'troubled'>): void {
  work.troubles.set(troubleKey(trouble), response);
  if (response === 'rerun' && trouble.is === 'ci') for (const { id } of trouble.runs) work.reruns.add(id);
  if (response !== 'repair') return;
  if (trouble.is === 'ci' || !trouble.followsOurs) work.repairs += 1;
  const more = { repairs: trouble };
  if (trouble.is === 'conflict') addMerge(work, trouble, more);
  else {
    const subtask = { title: MEND_CI, description: MEND_CI, files: [], dependsOn: [] };
    addSubtask(work, 'repair', subtask, { ...more, changeRequest: { threads: [], ci } });
  }
}

/** Once a person has asked for more, all that follows is at their request. */
export function takeOverRepairs(work: Work): void {
  work.repairs = 0;
  for (const progress of progressIn(work)) progress.repairs = undefined;
}

/** Nothing is pushed unasked after a review's approval. False if no repair was under way. */
export function dropRepair(work: Work): boolean {
  const { repairs, subtask } = progressIn(work).find((each) => each.repairs && !each.done) ?? {};
  if (!repairs || !subtask) return false;
  work.subtasks.delete(subtask.id);
  // It is found again, and then told of.
  work.troubles.delete(troubleKey(repairs));
  return true;
}
