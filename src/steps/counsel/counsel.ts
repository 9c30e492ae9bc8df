import * as z from 'zod';
import { anonymous } from '../../agents/roster.js';
import type { Section } from '../../briefing/briefing.js';
import { counselDraft } from '../../briefing/drafts.js';
import { asData } from '../../briefing/request.js';
import { letterOf } from '../../messages/counsel.js';
import { runFailure } from '../../messages/failures.js';
import type { Counsel, Run } from '../../task/facts.js';
import { present } from '../../task/state.js';
import { clip } from '../../text/escape.js';
import { shellOf, type Context } from '../parts.js';
import { preflight } from '../preflight.js';
import { runAgent } from '../run-agent.js';

const Prose = z.object({ summary: z.string().trim().min(1) });
const LONGEST_ANSWER = 45_000;
/** Once one has answered and half have finished, the rest get twice as long again, and at least this. */
const GRACE_MS = 20_000;

/** Asks the advisors side by side, and has one of them weigh the answers without knowing whose they are. */
export async function counsel(context: Context): Promise<undefined> {
  const { task, roster, remote } = context;
  const { commit, advisor } = present(task.state.counsel, 'question');
  const advisors = advisor ? [advisor] : [...roster.available.keys()];
  const unready = await preflight(context, { agents: [advisor], running: [], programs: [] });
  if (unready && 'problems' in unready) {
    task.note({ type: 'counselled', counsel: { answers: [], silent: unready.problems.map((why) => ({ why })) } });
    return undefined;
  }
  await remote.ensure(commit);
  const problems = await askAll(context, advisors);

  const result: Counsel = { answers: [], silent: [] };
  for (const agent of advisors) {
    const index = task.state.runs.findIndex((run) => isAnswerOf(agent, run));
    const run = task.state.runs[index];
    const [stored] = run?.result ? await task.read([run.result.path]) : [];
    if (stored)
      result.answers.push({
        agent,
        run: index,
        text: clip(
          stored
            .toString()
            .replace(/^---\n.*?\n---\n/s, '')
            .trim(),
          LONGEST_ANSWER,
        ),
      });
    else
      result.silent.push({ agent, why: problems.get(agent) ?? (run?.failure?.detail || (run ? runFailure(run) : '')) });
  }
  const [first, second] = result.answers;
  if (first && second) {
    const question = task.state.counsel?.question ?? '';
    const sections = result.answers.map(({ text }, index) => {
      const title = `Advisor ${letterOf(index)}`;
      return { title, text: asData(anonymous(text, question), title), subject: true };
    });
    result.synthesis = await ask(context, first.agent, sections);
    if (!result.synthesis) context.signal.throwIfAborted();
  }
  task.note({ type: 'counselled', counsel: result });
  return undefined;
}

/** A run that was stopped from outside is neither an answer nor the advisor's failure, so it is asked again. */
const isAnswerOf = (agent: string, run: Run): boolean => run.agent === agent && run.failure?.kind !== 'stopped';

/** Resolves to what kept an advisor from answering, where its run does not say. */
async function askAll(context: Context, advisors: readonly string[]): Promise<Map<string, string>> {
  const { task, roster } = context;
  const problems = new Map<string, string>();
  const slow = new AbortController();
  const began = Date.now();
  let finished = 0;
  let deadline: NodeJS.Timeout | undefined;
  const one = async (agent: string): Promise<void> => {
    if (!task.state.runs.some((run) => isAnswerOf(agent, run))) {
      const problem = await roster.available.get(agent)?.prepare();
      if (!problem) await ask({ ...context, signal: AbortSignal.any([context.signal, slow.signal]) }, agent);
      if (problem ?? slow.signal.aborted)
        problems.set(agent, problem ?? 'It was much slower than the others, and was stopped.');
      await task.save();
    }
    if ((finished += 1) * 2 < advisors.length || !task.state.runs.some(({ result }) => result)) return;
    deadline ??= setTimeout(
      () => {
        slow.abort();
      },
      Math.max(GRACE_MS, 2 * (Date.now() - began)),
    );
  };
  const outcomes = await Promise.allSettled(advisors.map(one));
  clearTimeout(deadline);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  context.signal.throwIfAborted();
  return problems;
}

/** With `answers`, the synthesis. */
async function ask(context: Context, agent: string, answers?: readonly Section[]): Promise<string | undefined> {
  const { task, workbench } = context;
  const { commit } = present(task.state.counsel, 'question');
  const { run, files, answer } = await workbench.use(commit, { shell: shellOf(context) }, ({ worktree }) =>
    runAgent(
      context,
      {
        role: 'advisor',
        schema: Prose,
        prose: true,
        report: ({ summary }) => summary,
        draft: (input) => counselDraft(input, answers),
      },
      { agent, repair: false, waitMs: 0, shrink: 0, attempt: 1, place: worktree.folders },
    ),
  );
  task.note({ type: 'ran', run }, { files });
  return answer?.summary;
}
