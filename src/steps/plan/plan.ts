import { plannerDraft, planReviewerDraft } from '../../briefing/drafts.js';
import { likelyFor } from '../../briefing/write.js';
import { isAllGreen } from '../../change/results.js';
import { termsAt } from '../../evidence/terms.js';
import { bullets, paragraphs } from '../../messages/format.js';
import { planText } from '../../record/documents.js';
import { trackRecord } from '../../state/figures.js';
import { NOT_WANTED, PlannerAnswer } from '../../task/answers.js';
import { overlapsOf, planProblems } from '../../task/plan.js';
import { executorsIn } from '../../task/rivals.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import { awaitsBaseline } from '../../task/work.js';
import { askOpinion, consult, reviewerFor } from '../consult.js';
import type { Uses } from '../parts.js';
import { amendIfCorrected, noteBaseline } from './baseline.js';
import { proposalOf, testerFor } from './proposal.js';
import { handOverRemarks } from './remarks.js';
import { baseIsGone, baseOf, startingPoint } from './starting-point.js';

export async function plan(
  parts: Uses<
    | 'record'
    | 'branch'
    | 'agents'
    | 'config'
    | 'repository'
    | 'conversation'
    | 'preflight'
    | 'figures'
    | 'checks'
    | 'baseChecker'
  >,
  { request }: StepOf<'plan'>,
): Promise<Stop | undefined> {
  const { record, agents, config, repository } = parts;
  const commit = await startingPoint(parts, request);
  if (!commit) return baseIsGone(request);
  const planner = request.arguments.planner ?? config.roles.planner ?? agents.names[0] ?? '';
  const forced = executorsIn(request.arguments.executor ?? config.roles.executor);
  const choices = forced.length > 0 ? [...new Set(forced)] : agents.names;
  const reviewer = reviewerFor(parts, 'planReviewer', [agents.roster.available.get(planner)?.vendor ?? '']);
  const [terms, [input]] = await Promise.all([termsAt(repository, config, commit), record.read(['input.md'])]);
  const [missing, refused, likely, figures] = await Promise.all([
    parts.preflight({
      agents: [...forced, config.roles.reviewer, testerFor(config, request.arguments)],
      running: config.roles.planReviewer === false ? [planner] : [planner, reviewer],
      programs: terms.programs,
    }),
    parts.branch.refusedByRules(),
    likelyFor(repository, commit, [...record.state.round.feedback, String(input)].join('\n')),
    parts.figures(),
  ]);
  if (missing ?? refused) return missing ?? refused;

  const ground = { base: baseOf(record.state, commit), terms };
  void parts.baseChecker.start(parts.checks, ground);
  const rules = {
    subtasks: terms.limits.subtasks,
    agents: forced.length > 0 ? undefined : agents.names,
    checks: terms.checks.map((check) => check.name),
  };
  const result = await consult(
    parts,
    planner,
    { ...ground, commit },
    {
      role: 'planner',
      request,
      schema: PlannerAnswer.superRefine((answer, issues) => {
        for (const problem of planProblems(answer, rules)) issues.addIssue(problem);
      }),
      draft: (input) =>
        plannerDraft(input, terms, {
          agents: choices,
          record: forced.length === 1 ? [] : trackRecord(figures, choices),
          likely,
        }),
      report: (answer) => paragraphs(planText(answer), bullets(answer.questions), answer.report ?? ''),
    },
  );
  if (!result.ok) return result.stop;

  const { answer, run } = result;
  const draft = { ...answer, summary: paragraphs(answer.summary, bullets(answer.questions)) };
  const { subtasks, summary, questions, report } = answer;
  if (subtasks.length > 0)
    await record.append(proposalOf(parts, request, draft, ground, { forced, otherwise: [run.agent], planner: run }));
  else if (report && questions.length === 0) await record.append({ type: 'concluded', summary, report });
  else await record.append({ type: 'asked', summary: paragraphs(summary, report ?? ''), questions });
  return undefined;
}

export async function reviewPlan(
  parts: Uses<
    'record' | 'branch' | 'agents' | 'config' | 'preflight' | 'checks' | 'baseChecker' | 'server' | 'lessons'
  >,
  { request, proposal }: StepOf<'review-plan'>,
): Promise<Stop | undefined> {
  const commit = await startingPoint(parts, request);
  if (!commit) return baseIsGone(request);
  const [stop, open = []] = await Promise.all([
    parts.preflight({ programs: proposal.terms.programs }),
    parts.server?.filesOfOpenPulls(request.base),
    parts.branch.chooseName(),
  ]);
  if (stop) return stop;
  const ground = { base: proposal.base ?? commit, terms: proposal.terms };
  await parts.branch.remote.ensure(ground.base);
  if (awaitsBaseline(proposal) && !parts.baseChecker.finished(ground))
    void parts.baseChecker.start(parts.checks, ground);
  const { failedSetup } = proposal.baseline ?? parts.baseChecker.finished(ground) ?? {};
  const opinion =
    parts.config.roles.planReviewer === false
      ? NOT_WANTED
      : await askOpinion(parts, { ...ground, commit, failedSetup }, proposal.planner ? [proposal.planner.vendor] : [], {
          role: 'planReviewer',
          request,
          draft: (input) => planReviewerDraft(input, proposal),
        });
  if ('kind' in opinion) return opinion;
  const baseline = awaitsBaseline(proposal) && parts.baseChecker.finished(ground);
  if (baseline) noteBaseline(parts, proposal, ground.base, baseline);
  const lessons = await parts.lessons?.ofPlan(ground.base, proposal.plan);
  await parts.record.append({ type: 'plan-reviewed', opinion, overlaps: overlapsOf(proposal.plan, open), lessons });
  return undefined;
}

/** Under `mode: auto` there is no order, and the person who asked for the plan counts as its approver. */
export async function approve(
  parts: Uses<'record' | 'branch' | 'config' | 'repository' | 'conversation' | 'redactor'>,
  { order, request, proposal }: StepOf<'approve'>,
): Promise<Stop | undefined> {
  const base = await startingPoint(parts, request);
  if (!base) return baseIsGone(request);
  const { hash, baseline } = proposal;
  // Commands that are known to fail are not run if the config has been corrected since. The new ones need approving.
  if (order && baseline && !isAllGreen(baseline) && (await amendIfCorrected(parts, order, proposal, base)))
    return undefined;
  const actor = order?.actor ?? request.actor;
  parts.record.note({ type: 'approved', actor, auto: !order, hash, base, exact: true, cause: order?.id });
  await handOverRemarks(parts, order);
  return undefined;
}
