import { addressesIn } from '../../briefing/pictures.js';
import { parsePlanFile } from '../../briefing/plan-file.js';
import { joinParts, layoutOf, SEPARATOR } from '../../briefing/request.js';
import type { Terms } from '../../change/terms.js';
import { visibleIn } from '../../conversation/conversation.js';
import { termsAt } from '../../evidence/terms.js';
import { branchRef, isBranchName } from '../../git/ref-name.js';
import { bullets, name, paragraphs } from '../../messages/format.js';
import type { PlanArguments } from '../../task/command.js';
import { planProblems, type Plan } from '../../task/plan.js';
import { executorsIn } from '../../task/rivals.js';
import type { StepOf } from '../../task/step.js';
import type { Uses } from '../parts.js';
import { picturesAt } from '../pictures.js';
import {
  BadRequest,
  orRefuse,
  partsOf,
  requestText,
  requiredFile,
  withKnownAgents,
  withNews,
} from '../request-text.js';
import { proposalOf } from './proposal.js';
import { baseOf } from './starting-point.js';

type RequestParts = Uses<
  'record' | 'branch' | 'agents' | 'config' | 'repository' | 'conversation' | 'server' | 'redactor'
>;

/** Records what was asked, so that no later edit changes it. */
export const recordRequest = (parts: RequestParts, step: StepOf<'request'>): Promise<undefined> =>
  orRefuse(parts, step.order, undefined, takeRequest(parts, step));

export async function revisePlan(
  parts: Uses<'record' | 'conversation' | 'redactor'>,
  { order, text, request }: StepOf<'revise-plan'>,
): Promise<undefined> {
  const { layout, files } = await withNews(parts, request, order);
  parts.record.note({ type: 'feedback', about: 'plan', actor: order.actor, text, layout, cause: order.id }, { files });
}

async function takeRequest(parts: RequestParts, { order, command }: StepOf<'request'>): Promise<void> {
  const { record, branch, config, conversation, repository } = parts;
  const { actor } = order;
  const visible = visibleIn(conversation);
  const given = withKnownAgents(parts.agents, command.arguments);

  // Commits that are already made stay on the base that they were made for.
  const { stage, work } = record.state.round;
  if (stage !== 'ended' && work?.commits.length) await branch.baseTip(work.request);
  const started = stage !== 'ended' && work?.commits.length ? work.request.base : undefined;
  const base = given.base ?? started ?? (await branch.configuredBase());
  if (started && base !== started)
    throw new BadRequest(`Work on ${name(started)} has begun, so the base cannot change.`);
  const typed = given.base ?? config.base;
  const [source, commit] = await Promise.all([
    conversation.source(order),
    typed === undefined || isBranchName(typed) ? branch.remote.fetchOnce(branchRef(base)) : undefined,
  ]);
  if (!commit) throw new BadRequest(`There is no branch ${name(base)} to build on.`);
  const text = await requestText(parts, source, { actor, text: command.text, commit, spec: given.spec });
  const { words, attached } = text;
  const planFile = source.plan ?? (given.plan && (await requiredFile(repository, commit, given.plan)).text);
  const written = planFile === undefined ? undefined : await readPlanFile(parts, commit, planFile, given);

  if (written?.notes) attached.push(`### Notes in the plan file\n\n${visible(written.notes)}`);
  const texts = partsOf(text);
  const request = { ...text.facts, arguments: given, base, ...layoutOf(texts) };
  record.note(
    { type: 'requested', cause: order.id, request },
    {
      files: { 'input.md': `${joinParts(texts)}\n` },
      journal: [
        { journal: 'plan', tag: 'USER_REQUEST', text: joinParts(words) },
        { journal: 'plan', tag: 'ATTACHED_FILES', text: attached.join(SEPARATOR) || 'None.' },
      ],
    },
  );
  if (!written) return;
  // No agent may run before this plan is shown, and it must name what cannot be read.
  await picturesAt(parts, addressesIn(texts));
  const planned = proposalOf(
    parts,
    request,
    written.plan,
    { base: baseOf(record.state, commit), terms: written.terms },
    {
      forced: executorsIn(given.executor),
      otherwise: written.agents,
    },
  );
  record.note(planned);
  if (!source.plan) return;
  record.note({
    type: 'plan-reviewed',
    opinion: { verdict: 'NOT_REVIEWED', summary: 'It was given to be run as it is.' },
  });
  record.note({ type: 'approved', actor, auto: false, hash: planned.hash, base: commit, exact: true });
}

async function readPlanFile(
  { agents, config, repository, redactor }: RequestParts,
  commit: string,
  text: string,
  given: PlanArguments,
): Promise<{ plan: Plan; terms: Terms; agents: string[]; notes?: string }> {
  const refuse = (problems: readonly string[]): never => {
    throw new BadRequest(paragraphs('The plan file cannot be used:', bullets(problems.slice(0, 20))));
  };
  const parsed = parsePlanFile(await redactor.prose(text));
  if (!parsed.ok) return refuse(parsed.problems);

  const terms = await termsAt(repository, config, commit);
  const checks = terms.checks.map((check) => check.name);
  const problems = planProblems(parsed.plan, {
    subtasks: terms.limits.subtasks,
    agents: given.executor ? undefined : agents.names,
    checks,
  });
  if (problems.length > 0) return refuse(problems);
  // This is only for subtasks that name no agent: a person's choice in the file comes before the config's.
  const otherwise = executorsIn(config.roles.executor ?? agents.names[0]);
  if (otherwise.length === 0) throw new BadRequest(agents.roster.whyNot());
  return { plan: parsed.plan, terms, agents: otherwise, notes: parsed.notes };
}
