import type { Code } from '../change/terms.js';
import { isCopyOfFork } from '../task/target.js';
import type { Worked } from './state.js';

/** Whose code the next step checks out. Until a request says so, it is taken for a fork's. */
export function codeIn(state: Worked): Code {
  if (state.kind === 'question') return state.asked?.counsel ?? { holdsFork: true };
  const { stage, onto, request } = state.round;
  const holdsFork = !request || stage === 'ended' || [onto.name, request.base].some(isCopyOfFork);
  return state.inspections.current?.inspection ?? { holdsFork };
}
