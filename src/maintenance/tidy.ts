import type { Config } from '../config/schema.js';
import type { Remote } from '../git/remote.js';
import type { GitHub } from '../github/api/api.js';
import { OPEN_TASKS } from '../record/store.js';
import { addTask, noFigures, subtract } from '../state/figures.js';
import { statusOf } from '../state/state.js';
import type { Task } from '../state/task.js';
import { ownsBranch } from '../task/onto.js';
import type { Memory } from './memory.js';

const isOlder = (time: string, days: number): boolean => Date.now() - Date.parse(time) >= days * 86_400_000;

const MOST_CLOSED = 100;

/** A round that was counted when its pull request was closed, and has gone on since, is counted again when it ends. */
export function noteReopened(memory: Memory, state: Task): void {
  const entry = memory.closed.find(({ key, round }) => key === state.key && round === state.round.number);
  if (entry) subtract(memory.figures, entry.figures);
  memory.closed = memory.closed.filter((other) => other !== entry);
}

/** Counts a task that has just ended, and lists its branch for deletion unless that would lose a person's commits. */
export function noteEnded(memory: Memory, state: Task): void {
  noteReopened(memory, state);
  addTask(memory.figures, state);
  const { key } = state;
  const { number: round, ending, work, onto } = state.round;
  if (ending?.how === 'closed')
    memory.closed = [...memory.closed, { key, round, figures: addTask(noFigures(), state) }].slice(-MOST_CLOSED);
  const head = ending?.how === 'merged' ? ending.head : work?.shared ? undefined : work?.head;
  if (ending && head && ownsBranch(onto)) memory.branches.push({ branch: onto.name, head, ended: ending.at });
}

/** A branch that has moved since its task ended, or has an open pull request again, is left alone. */
export async function deleteBranches(
  { remote, github }: { remote: Remote; github: GitHub },
  memory: Memory,
  { branchDays }: Config['sweep'],
  log: (line: string) => void,
): Promise<void> {
  const due = memory.branches.filter(({ ended }) => isOlder(ended, branchDays));
  if (due.length === 0) return;
  const tips = await remote.tips(due.map(({ branch }) => `refs/heads/${branch}`));
  for (const { branch, head } of due) {
    const ref = `refs/heads/${branch}`;
    if (tips.get(ref) !== head || (await github.pullFrom(branch, 'open'))) continue;
    const result = await remote.push([{ ref, from: head, to: undefined }]);
    log(result.outcome === 'pushed' ? `Deleted ${branch}.` : `Could not delete ${branch}.`);
  }
  memory.branches = memory.branches.filter((entry) => !due.includes(entry));
}

/** Plans and questions that nobody answered. The record stays, and the next command lists the task again. */
export const unanswered = (
  open: readonly Task[],
  { planDays }: Config['sweep'],
): { ref: string; to: undefined; marker: true }[] =>
  open
    .filter(
      (state) =>
        !state.round.work && !state.lock && statusOf(state).startsWith('awaiting') && isOlder(state.updated, planDays),
    )
    .map(({ key }) => ({ ref: OPEN_TASKS + key, to: undefined, marker: true }));
