import { reviewText } from '../record/documents.js';
import { effortIn } from '../state/state.js';
import { Review, type Opinion } from '../task/answers.js';
import type { Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import type { AgentRequest } from './agent-request.js';
import type { Place } from './agent-runner.js';
import type { Uses, UsesAnyRecord } from './parts.js';

/** Asks an agent until it answers or its tries are used up. The run that answers is noted, and not yet saved. */
export async function consult<T extends { summary: string }>(
  { record, agents }: UsesAnyRecord<'agents'>,
  agent: string,
  place: Place,
  asked: AgentRequest<T>,
): Promise<{ ok: true; answer: T; run: Run } | { ok: false; stop: Stop }> {
  for (;;) {
    const { tries } = effortIn(record.state);
    const history = tries.map(({ agent, repair, failure }) => ({ agent, repair, failure: failure?.kind }));
    const turn = await agents.nextTurn(agent, history, false);
    if (!turn.ok) return { ok: false, stop: turn.stop ?? { kind: 'agent' } };
    const attempt = tries.filter(({ repair }) => !repair).length + (turn.next.repair ? 0 : 1);
    const { run, answer } = await agents.ask(place, asked, { ...turn.next, attempt, previous: tries.at(-1) });
    if (answer) return { ok: true, answer, run };
    await record.save();
  }
}

/** The configured reviewer; else one from another vendor than the authors, if there is one. */
export function reviewerFor(
  { config, agents }: Uses<'config' | 'agents'>,
  role: 'planReviewer' | 'reviewer',
  authors: readonly string[],
): string {
  const all = [...agents.roster.available.values()];
  const chosen = config.roles[role];
  return typeof chosen === 'string'
    ? chosen
    : ((all.find(({ vendor }) => !authors.includes(vendor)) ?? all[0])?.name ?? '');
}

/**
 * A review that fails never stops the task: a person decides either way. Only a busy vendor is waited for. `authors` are
 * the vendors under review.
 */
export async function askOpinion(
  parts: Uses<'record' | 'agents' | 'config'>,
  place: Place,
  authors: readonly string[],
  asked: Pick<AgentRequest<Review>, 'request' | 'draft'> & { role: 'planReviewer' | 'reviewer' },
): Promise<Opinion | Stop> {
  const report = (review: Review): string => reviewText({ ...review, agent: '', sameVendor: false });
  const reviewer = reviewerFor(parts, asked.role, authors);
  const result = await consult(parts, reviewer, place, { ...asked, schema: Review, report });
  if (result.ok) return { ...result.answer, agent: result.run.agent, sameVendor: authors.includes(result.run.vendor) };
  if (result.stop.kind === 'waiting' && result.stop.dailyDollars === undefined) return result.stop;
  return { verdict: 'NOT_REVIEWED', summary: whyNoAnswer(result.stop, effortIn(parts.record.state).tries.at(-1)) };
}

export function whyNoAnswer(stop: Stop, last: Run | undefined): string {
  if (stop.kind === 'budget') return 'The budget is spent.';
  if (stop.kind === 'waiting')
    return stop.dailyDollars === undefined
      ? "The agent's vendor is busy."
      : "The repository's limit for today is spent.";
  if (stop.kind === 'not-ready') return stop.problems.join(' ');
  if (!last?.failure) return 'No agent could run.';
  return `${last.agent} gave no ${last.role === 'tester' ? 'tests' : 'verdict'} (${last.failure.kind}): ${last.failure.detail}`;
}
