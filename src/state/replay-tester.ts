// When a tester's work holds, and when it is asked again.
import type { AssignedPlan } from '../task/plan.js';
import type { TesterWork } from '../task/request.js';
import { attemptsLeft } from '../task/retry.js';
import type { Task } from './task.js';

/** Whether a tester's work for one plan also holds for the other. */
export function isSameAsk(plan: AssignedPlan, other: AssignedPlan | undefined): boolean {
  const askOf = ({ tester, subtasks }: AssignedPlan): string =>
    JSON.stringify([tester, subtasks.map(({ acceptance }) => acceptance)]);
  return other !== undefined && askOf(plan) === askOf(other);
}

/** It was cut short if it has neither answered, run out of time nor used up its attempts. */
export function keepTesterWork(task: Task, tester: TesterWork): void {
  const { current } = task.inspections;
  const effort = current ?? task.round;
  const { attempts = 0 } = (current?.inspection ?? task.round.work)?.terms.limits ?? {};
  const tries = effort.tries.map(({ agent, repair, failure }) => ({ agent, repair, failure: failure?.kind }));
  const isOver = tries.some(({ failure }) => !failure || failure === 'malformed' || failure === 'timeout');
  task.tester = { ...tester, cutShort: !isOver && attemptsLeft(tries, attempts) > 0 };
  effort.tries = [];
}

/** When the work goes on, so does a tester that was cut short. Taking another rival's diff is to cost no agent run. */
export function askTesterAgain(task: Task): void {
  const { round } = task;
  if (round.stage === 'working' && task.tester?.cutShort && !round.work.skipsReview)
    task.tester = round.work.evidence = undefined;
}
