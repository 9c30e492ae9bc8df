import type { Code } from '../change/terms.js';
import type { TaskRequest } from './request.js';
import type { State } from './state.js';
import { isCopyOfFork, targetOf } from './target.js';

const codeFor = (state: State, { pull, base }: TaskRequest): Code => ({
  holdsFork: (pull?.fork ?? targetOf(state).kind === 'pull') || isCopyOfFork(base),
});

/** Whose code the next step checks out. Where the record does not say, it is taken for a fork's. */
export function codeIn(state: State): Code {
  switch (state.stage) {
    case 'inspecting':
      return state.inspection;
    case 'showing-inspection':
      return state.inspected;
    case 'counselling':
      return { holdsFork: state.counsel.holdsFork ?? true };
    case 'planning':
    case 'asking':
    case 'reviewing-plan':
    case 'proposed':
      return codeFor(state, state.request);
    case 'working':
    case 'delivered':
      return codeFor(state, state.work.request);
    case 'new':
    case 'ended':
      return { holdsFork: true };
  }
}
