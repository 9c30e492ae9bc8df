import { plannerDraft, planReviewerDraft } from '../../briefing/drafts.js';
import { likelyFor } from '../../briefing/write.js';
import { termsAt } from '../../evidence/terms.js';
import { branchRef } from '../../git/ref-name.js';
import { bullets, name, paragraphs } from '../../messages/format.js';
import { planText } from '../../record/documents.js';
import { PlannerAnswer } from '../../task/answers.js';
import type { StepOf } from '../../task/decide.js';
import { trackRecord } from '../../task/figures.js';
import { planProblems } from '../../task/plan.js';
import type { TaskRequest } from '../../task/request.js';
import type { Stop } from '../../task/stop.js';
import { askOpinion, consult, reviewerFor } from '../consult.js';
import type { Uses } from '../parts.js';
import { proposalOf } from './proposal.js';

/** The code to plan for and build on: our branch once it has commits, else the base as it is now. */
async function startingPoint(
  { record, branch }: Uses<'record' | 'branch'>,
  { base }: TaskRequest,
): Promise<string | undefined> {
  const { work } = record.state;
  if (work?.commits.length) await branch.sync(work);
  // Asked again, because the sync may have found that the branch is gone.
  return work?.commits.length ? work.head : branch.remote.fetchOnce(branchRef(base));
}

const baseIsGone = ({ base }: TaskRequest): Stop => ({
  kind: 'not-ready',
  problems: [`The base branch ${name(base)} no longer exists. Restore it, or plan again with another \`base=\`.`],
});

export async function plan(
  parts: Uses<'record' | 'branch' | 'agents' | 'config' | 'repository' | 'conversation' | 'preflight' | 'figures'>,
  { request }: StepOf<'plan'>,
): Promise<Stop | undefined> {
  const { record, agents, config, repository } = parts;
  const commit = await startingPoint(parts, request);
  if (!commit) return baseIsGone(request);
  const planner = request.arguments.planner ?? config.roles.planner ?? agents.names[0] ?? '';
  const forced = request.arguments.executor ?? config.roles.executor;
  const reviewer = reviewerFor(parts, 'planReviewer', [agents.roster.available.get(planner)?.vendor ?? '']);
  const [terms, [input]] = await Promise.all([termsAt(repository, config, commit), record.read(['input.md'])]);
  const [missing, refused, likely, figures] = await Promise.all([
    parts.preflight({
      agents: [forced, config.roles.reviewer],
      running: [planner, reviewer],
      programs: terms.programs,
    }),
    parts.branch.refusedByRules(),
    likelyFor(repository, commit, [...record.state.feedback, String(input)].join('\n')),
    parts.figures(),
  ]);
  if (missing ?? refused) return missing ?? refused;

  const rules = {
    subtasks: terms.limits.subtasks,
    agents: forced ? undefined : agents.names,
    checks: terms.checks.map((check) => check.name),
  };
  const result = await consult(parts, planner, commit, {
    role: 'planner',
    request,
    schema: PlannerAnswer.superRefine((answer, issues) => {
      for (const problem of planProblems(answer, rules)) issues.addIssue(problem);
    }),
    draft: (input) =>
      plannerDraft(input, terms, {
        agents: forced ? [forced] : agents.names,
        record: forced ? [] : trackRecord(figures, agents.names),
        likely,
      }),
    report: (answer) => paragraphs(planText(answer), bullets(answer.questions)),
  });
  if (!result.ok) return result.stop;

  const { answer, run } = result;
  const draft = { ...answer, summary: paragraphs(answer.summary, bullets(answer.questions)) };
  await record.append(
    answer.subtasks.length === 0
      ? { type: 'asked', summary: answer.summary, questions: answer.questions }
      : proposalOf(parts, request, draft, terms, { forced, otherwise: run.agent, planner: run }),
  );
  return undefined;
}

export async function reviewPlan(
  parts: Uses<'record' | 'branch' | 'agents' | 'config' | 'preflight'>,
  { request, proposal }: StepOf<'review-plan'>,
): Promise<Stop | undefined> {
  const commit = await startingPoint(parts, request);
  if (!commit) return baseIsGone(request);
  const stop = await parts.preflight({ programs: proposal.terms.programs });
  if (stop) return stop;
  const opinion = await askOpinion(parts, commit, proposal.planner ? [proposal.planner.vendor] : [], {
    role: 'planReviewer',
    request,
    draft: (input) => planReviewerDraft(input, proposal),
  });
  await parts.record.append({ type: 'plan-reviewed', opinion });
  return undefined;
}

/** Under `mode: auto` there is no order, and the person who asked for the plan counts as its approver. */
export async function approve(
  parts: Uses<'record' | 'branch'>,
  { order, request, proposal: { hash } }: StepOf<'approve'>,
): Promise<Stop | undefined> {
  const base = await startingPoint(parts, request);
  if (!base) return baseIsGone(request);
  const actor = order?.actor ?? request.actor;
  parts.record.note({ type: 'approved', actor, auto: !order, hash, base, cause: order?.id });
  return undefined;
}
