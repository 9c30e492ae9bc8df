import { anonymous } from '../../agents/roster.js';
import { Stragglers } from '../../async/stragglers.js';
import type { Section } from '../../briefing/briefing.js';
import { counselDraft } from '../../briefing/drafts.js';
import { asData } from '../../briefing/request.js';
import { branchRef } from '../../git/ref-name.js';
import { letterOf } from '../../messages/counsel.js';
import { runFailure } from '../../messages/failures.js';
import type { Counsel } from '../../task/counsel.js';
import type { Run } from '../../task/run.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import { clip } from '../../text/escape.js';
import { withoutFrontMatter } from '../../text/front-matter.js';
import type { AgentRunner } from '../agent-runner.js';
import type { Uses, UsesAnyRecord } from '../parts.js';
import { baseIsGone } from '../plan/starting-point.js';
import { advice, askOne, LONGEST_ANSWER, type Asked } from './ask.js';

type CounselParts = UsesAnyRecord<'agents' | 'halt'>;

export async function counsel(
  parts: CounselParts & Uses<'remote' | 'preflight' | 'config' | 'repository' | 'defaultBase'>,
  { request, counsel: { commit, advisor, question, alone } }: StepOf<'counsel'>,
): Promise<Stop | undefined> {
  const { record, agents, remote } = parts;
  const missing = await parts.preflight({ agents: [advisor] });
  if (missing?.kind === 'not-ready') {
    record.note({ type: 'counselled', counsel: { answers: [], silent: missing.problems.map((why) => ({ why })) } });
    return;
  }
  await remote.ensure(commit);
  // The base gives only the house rules, so the default branch will do if it has been renamed since.
  const base =
    (await remote.fetchOnce(branchRef(request.base))) ?? (await remote.fetchOnce(branchRef(await parts.defaultBase())));
  if (!base) return baseIsGone(request);
  const step = { request, place: { commit, base } };
  const given = await (alone ? askOne(parts, step) : weigh(parts, step, advisor ? [advisor] : agents.names, question));
  record.note({ type: 'counselled', counsel: given });
  return undefined;
}

/** Asks the advisors side by side, and has one of them weigh the answers without knowing whose they are. */
async function weigh(
  parts: CounselParts,
  step: Asked,
  advisors: readonly string[],
  question: string,
): Promise<Counsel> {
  const { record, agents } = parts;
  const problems = await askAll(parts, step, advisors);

  const result: Counsel = { answers: [], silent: [] };
  for (const agent of advisors) {
    const index = record.state.runs.findIndex((run) => isAnswerOf(agent, run));
    const run = record.state.runs[index];
    const [stored] = run?.result ? await record.read([run.result.path]) : [];
    if (stored)
      result.answers.push({ agent, run: index, text: clip(withoutFrontMatter(String(stored)), LONGEST_ANSWER) });
    else
      result.silent.push({ agent, why: problems.get(agent) ?? (run?.failure?.detail || (run ? runFailure(run) : '')) });
  }
  const [first, second] = result.answers;
  if (first && second) {
    const sections = result.answers.map(({ text }, index) => {
      const title = `Advisor ${letterOf(index)}`;
      return { title, text: asData(anonymous(text, question), title), subject: true };
    });
    result.synthesis = await ask(agents, step, first.agent, { answers: sections });
    if (!result.synthesis) parts.halt.signal.throwIfAborted();
  }
  return result;
}

/** A run that was stopped from outside is neither an answer nor the advisor's failure, so it is asked again. */
const isAnswerOf = (agent: string, run: Run): boolean => run.agent === agent && run.failure?.kind !== 'stopped';

/** Resolves to what kept an advisor from answering, where its run does not say. */
async function askAll(
  { record, agents, halt }: CounselParts,
  step: Asked,
  advisors: readonly string[],
): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  const slow = new Stragglers();
  let finished = 0;
  const one = async (agent: string): Promise<void> => {
    if (!record.state.runs.some((run) => isAnswerOf(agent, run))) {
      const problem = await agents.roster.available.get(agent)?.prepare();
      if (!problem) await ask(agents, step, agent, { signal: slow.signal });
      if (problem ?? slow.signal.aborted)
        problems.set(agent, problem ?? 'It was much slower than the others, and was stopped.');
      await record.save();
    }
    const times = record.state.runs.flatMap(({ result, ms }) => (result ? ms : []));
    if ((finished += 1) * 2 >= advisors.length && times.length > 0) slow.oneHasFinished(Math.max(...times));
  };
  const outcomes = await Promise.allSettled(advisors.map(one));
  slow.close();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  halt.signal.throwIfAborted();
  return problems;
}

/** With `answers`, the synthesis. */
async function ask(
  agents: AgentRunner,
  { request, place }: Asked,
  agent: string,
  { answers, signal }: { answers?: readonly Section[]; signal?: AbortSignal },
): Promise<string | undefined> {
  const { answer } = await agents.ask(
    place,
    { ...advice(request), draft: (input) => counselDraft(input, answers) },
    { agent, repair: false, waitMs: 0, shrink: 0, attempt: 1, signal },
  );
  return answer?.summary;
}
