import type { Draft } from '../briefing/briefing.js';
import type { BriefingInput } from '../briefing/drafts.js';
import { reviewText } from '../record/documents.js';
import { Review, type Opinion } from '../task/answers.js';
import type { Run, Stop } from '../task/facts.js';
import { shellOf, type Context } from './parts.js';
import { runAgent, takeTurn, type Question } from './run-agent.js';

/**
 * Asks a read-only role until it answers or its tries are used up. The answering run is noted but not yet saved, so
 * that it lands in one push with what the caller makes of it.
 */
export async function consult<T extends { summary: string }>(
  context: Context,
  agent: string,
  commit: string,
  question: Question<T>,
): Promise<{ answer: T; run: Run } | Stop> {
  const { task, workbench } = context;
  for (;;) {
    const { tries } = task.state;
    const history = tries.map(({ agent, repair, failure }) => ({ agent, repair, failure: failure?.kind }));
    const next = await takeTurn(context, agent, history, false);
    if (!next || 'kind' in next) return next ?? { kind: 'agent' };
    const attempt = tries.filter(({ repair }) => !repair).length + (next.repair ? 0 : 1);
    const { run, files, answer } = await workbench.use(commit, { shell: shellOf(context) }, ({ worktree }) =>
      runAgent(context, question, { ...next, place: worktree.folders, attempt, previous: tries.at(-1) }),
    );
    task.note({ type: 'ran', run }, { files });
    if (answer) return { answer, run };
    await task.save();
  }
}

/** The configured reviewer; else one from another vendor than the authors, if there is one. */
export function reviewerFor(
  { config, roster }: Context,
  role: 'planReviewer' | 'reviewer',
  authors: readonly string[],
): string {
  const agents = [...roster.available.values()];
  return config.roles[role] ?? (agents.find(({ vendor }) => !authors.includes(vendor)) ?? agents[0])?.name ?? '';
}

/** A review that fails never stops the task: a person decides either way. */
export async function askOpinion(
  context: Context,
  {
    role,
    commit,
    authors,
    draft,
  }: {
    role: 'planReviewer' | 'reviewer';
    commit: string;
    authors: readonly string[];
    draft: (input: BriefingInput) => Promise<Draft>;
  },
): Promise<Opinion> {
  const report = (review: Review): string => reviewText({ ...review, agent: '', sameVendor: false });
  const result = await consult(context, reviewerFor(context, role, authors), commit, {
    role,
    schema: Review,
    draft,
    report,
  });
  if ('answer' in result)
    return { ...result.answer, agent: result.run.agent, sameVendor: authors.includes(result.run.vendor) };
  const last = context.task.state.tries.at(-1);
  const failed = last?.failure
    ? `${last.agent} gave no verdict (${last.failure.kind}): ${last.failure.detail}`
    : 'No agent could run.';
  const summary =
    result.kind === 'budget'
      ? 'The budget is spent.'
      : result.kind === 'not-ready'
        ? result.problems.join(' ')
        : failed;
  return { verdict: 'NOT_REVIEWED', summary };
}
