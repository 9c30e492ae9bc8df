import { plannerDraft, planReviewerDraft } from '../../briefing/drafts.js';
import type { Terms } from '../../change/terms.js';
import { detectCommands } from '../../config/detect.js';
import { bullets, name, paragraphs } from '../../messages/format.js';
import { planText } from '../../record/documents.js';
import { PlannerAnswer } from '../../task/answers.js';
import type { NewEvent } from '../../task/events.js';
import type { Stop } from '../../task/facts.js';
import { trackRecord } from '../../task/figures.js';
import type { Order } from '../../task/inbox.js';
import { named, planProblems, type Plan } from '../../task/plan.js';
import { present } from '../../task/state.js';
import { hashOf } from '../../text/hash.js';
import { asTyped, visibleWithTags } from '../../text/visible.js';
import { baseRef, syncBranch } from '../branch.js';
import { likelyFor } from '../brief.js';
import { askOpinion, consult, reviewerFor } from '../consult.js';
import type { Context } from '../parts.js';
import { preflight, refusedByRules } from '../preflight.js';

export async function termsAt(
  { repository, config }: Pick<Context, 'repository' | 'config'>,
  commit: string,
): Promise<Terms> {
  const files = await repository.list(['ls-tree', '-z', '--name-only', commit]);
  const commands = await detectCommands({ files, read: (path) => repository.file(commit, path) }, config);
  const { crossRuns, policy, limits, sandbox } = config;
  return { ...commands, crossRuns, policy, limits, sandbox };
}

/** Settles each subtask's agent, drops what the approver could not see, and binds the plan and its terms to one hash. */
export function proposalOf(
  { roster, config, task, conversation }: Context,
  draft: Plan,
  terms: Terms,
  choice: { forced?: string; otherwise: string; planner?: { agent: string; vendor: string } },
): NewEvent {
  const seen = conversation.verbatim ? asTyped : visibleWithTags;
  const shown = (text: string): string => seen(text).trim() || '(hidden text)';
  const agentOf = (wanted = ''): string =>
    choice.forced ?? named([...roster.available.keys()], wanted) ?? choice.otherwise;
  const checks = terms.checks.map((check) => check.name);
  const plan = {
    summary: shown(draft.summary),
    subtasks: draft.subtasks.map((subtask) => ({
      ...subtask,
      title: shown(subtask.title),
      description: seen(subtask.description),
      acceptance: subtask.acceptance.map(shown),
      agent: agentOf(subtask.agent),
    })),
    permissions: draft.permissions,
    fixes: draft.fixes.map((check) => named(checks, check) ?? check),
  };
  const hash = hashOf(JSON.stringify({ plan, terms }));
  return {
    type: 'planned',
    plan,
    terms,
    hash,
    auto: task.state.request?.auto ?? config.mode === 'auto',
    planner: choice.planner,
  };
}

/** The code to plan for and build on: our branch once it has commits, else the base as it is now. */
async function startingPoint(context: Context): Promise<string | Stop> {
  const { state } = context.task;
  if (state.work?.commits.length) await syncBranch(context);
  if (state.work?.commits.length) return state.work.head;
  const { base } = present(state.request, 'request');
  const problems = [
    `The base branch ${name(base)} no longer exists. Restore it, or plan again with another \`base=\`.`,
  ];
  return (await context.remote.fetchOnce(baseRef(base))) ?? { kind: 'not-ready', problems };
}

export async function plan(context: Context): Promise<Stop | undefined> {
  const { task, config, roster } = context;
  const commit = await startingPoint(context);
  if (typeof commit !== 'string') return commit;
  const given = present(task.state.request, 'request').arguments;
  const agents = [...roster.available.keys()];
  const planner = given.planner ?? config.roles.planner ?? agents[0] ?? '';
  const forced = given.executor ?? config.roles.executor;
  const terms = await termsAt(context, commit);
  const reviewer = reviewerFor(context, 'planReviewer', [roster.available.get(planner)?.vendor ?? '']);
  const [input] = await task.read(['input.md']);
  const advice = Promise.all([
    likelyFor(context, commit, [...task.state.feedback, String(input)].join('\n')),
    context.figures(),
  ]);
  const stop = await preflight(context, {
    agents: [forced, config.roles.reviewer],
    running: [planner, reviewer],
    programs: terms.programs,
  });
  const refused = stop ?? (await refusedByRules(context));
  const [likely, figures] = await advice;
  if (refused) return refused;

  const rules = {
    subtasks: terms.limits.subtasks,
    agents: forced ? undefined : agents,
    checks: terms.checks.map((check) => check.name),
  };
  const result = await consult(context, planner, commit, {
    role: 'planner',
    schema: PlannerAnswer.superRefine((answer, issues) => {
      for (const problem of planProblems(answer, rules)) issues.addIssue(problem);
    }),
    draft: (input) =>
      plannerDraft(input, terms, {
        agents: forced ? [forced] : agents,
        record: forced ? [] : trackRecord(figures, agents),
        likely,
      }),
    report: (answer) => paragraphs(planText(answer), bullets(answer.questions)),
  });
  if ('kind' in result) return result;

  const { answer, run } = result;
  if (answer.subtasks.length === 0) {
    await task.append({ type: 'asked', summary: answer.summary, questions: answer.questions });
    return undefined;
  }
  const draft = { ...answer, summary: paragraphs(answer.summary, bullets(answer.questions)) };
  await task.append(proposalOf(context, draft, terms, { forced, otherwise: run.agent, planner: run }));
  return undefined;
}

export async function reviewPlan(context: Context): Promise<Stop | undefined> {
  const commit = await startingPoint(context);
  if (typeof commit !== 'string') return commit;
  const { planner, terms } = present(context.task.state.proposal, 'plan');
  const stop = await preflight(context, { agents: [], running: [], programs: terms.programs });
  if (stop) return stop;
  const authors = planner ? [planner.vendor] : [];
  const opinion = await askOpinion(context, { role: 'planReviewer', commit, authors, draft: planReviewerDraft });
  await context.task.append({ type: 'plan-reviewed', opinion });
  return undefined;
}

/** Without an order, this is `mode: auto`, on the authority of whoever asked for the plan. */
export async function approve(context: Context, order: Order | undefined): Promise<Stop | undefined> {
  const { state } = context.task;
  const base = await startingPoint(context);
  if (typeof base !== 'string') return base;
  const actor = order?.actor ?? present(state.request, 'request').actor;
  const { hash } = present(state.proposal, 'plan');
  context.task.note({ type: 'approved', actor, auto: !order, hash, base, cause: order?.id });
  return undefined;
}
