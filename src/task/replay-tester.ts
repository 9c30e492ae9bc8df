// When a tester's work holds, and when it is asked again.
import type { AssignedPlan } from './plan.js';
import { attemptsLeft } from './retry.js';
import type { State } from './state.js';

/** Whether a tester's work for one plan also holds for the other. */
export function isSameAsk(plan: AssignedPlan, other: AssignedPlan | undefined): boolean {
  const askOf = ({ tester, subtasks }: AssignedPlan): string =>
    JSON.stringify([tester, subtasks.map(({ acceptance }) => acceptance)]);
  return other !== undefined && askOf(plan) === askOf(other);
}

/** Whether the tester now being asked has neither answered, run out of time nor used up its attempts. */
export function hasTriesLeft({ tries: runs, setAside, inspection, work }: State): boolean {
  const tries = runs.map(({ agent, repair, failure }) => ({ agent, repair, failure: failure?.kind }));
  const isOver = tries.some(({ failure }) => !failure || failure === 'malformed' || failure === 'timeout');
  return !isOver && attemptsLeft(tries, (setAside ? inspection : work)?.terms.limits.attempts ?? 0) > 0;
}

/** When the work goes on, so does a tester that was cut short. Taking another rival's diff is to cost no agent run. */
export function askTesterAgain(state: State): void {
  if (state.stage === 'working' && state.tester?.cutShort && !state.work.skipsReview)
    state.tester = state.work.evidence = undefined;
}
