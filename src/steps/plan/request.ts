import { parsePlanFile } from '../../briefing/plan-file.js';
import {
  attachmentPart,
  joinParts,
  layoutOf,
  pathsIn,
  requestParts,
  SEPARATOR,
  type Attachment,
} from '../../briefing/request.js';
import type { Terms } from '../../change/terms.js';
import { visibleIn } from '../../conversation/conversation.js';
import { termsAt } from '../../evidence/terms.js';
import { branchRef, isBranchName } from '../../git/ref-name.js';
import type { Repository } from '../../git/repository.js';
import { bullets, name, paragraphs } from '../../messages/format.js';
import type { PlanArguments } from '../../task/command.js';
import type { StepOf } from '../../task/decide.js';
import { named, planProblems, type Plan } from '../../task/plan.js';
import { messageOf } from '../../text/errors.js';
import type { AgentRunner } from '../agent-runner.js';
import type { Uses } from '../parts.js';
import { proposalOf } from './proposal.js';
import { baseOf } from './starting-point.js';

const MAX_REQUEST = 5_000_000;
const MAX_SPEC = 500_000;
/** Files that the request merely names. Larger or further ones the planner can open itself. */
const NAMED = { files: 10, bytes: 20_000, candidates: 500 };

class BadRequest extends Error {}

type RequestParts = Uses<'record' | 'branch' | 'agents' | 'config' | 'repository' | 'conversation' | 'redactor'>;

/** Records what was asked, so that no later edit changes it. A request that cannot be used changes nothing. */
export async function recordRequest(parts: RequestParts, step: StepOf<'request'>): Promise<undefined> {
  const { actor, id: cause } = step.order;
  await takeRequest(parts, step).catch((error: unknown) => {
    const detail =
      error instanceof BadRequest
        ? error.message
        : `The request could not be read: ${parts.redactor.line(messageOf(error))}`;
    parts.record.note({ type: 'replied', reply: 'bad-request', detail, actor, cause });
  });
}

async function takeRequest(parts: RequestParts, { order, command }: StepOf<'request'>): Promise<void> {
  const { record, branch, config, conversation, repository, redactor } = parts;
  const { actor } = order;
  const visible = visibleIn(conversation);
  const given = withKnownAgents(parts.agents, command.arguments);

  // Commits that are already made stay on the base that they were made for.
  const { stage, work } = record.state;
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
  if (source === 'edited')
    throw new BadRequest(
      'The issue was edited after the plan was asked for, and I only use text that you have seen. Read it as it is now.',
    );

  // Other people's text has a budget of its own, and is never the reason for a refusal.
  const size = [source.opening, ...source.remarks].reduce(
    (sum, { text, writer }) => sum + (writer ? text.length : 0),
    0,
  );
  if (size > MAX_REQUEST)
    throw new BadRequest(`The request and its comments hold ${size} characters, and the limit is ${MAX_REQUEST}.`);
  const {
    title,
    parts: words,
    leftOut,
  } = await requestParts(source, { actor, text: command.text }, { redactor, verbatim: conversation.verbatim });
  const attachments = await attach(repository, commit, given.spec, joinParts(words));
  const attached = await Promise.all(attachments.map((file) => redactor.prose(attachmentPart(file))));
  const planFile = source.plan ?? (given.plan && (await requiredFile(repository, commit, given.plan)).text);
  const written = planFile === undefined ? undefined : await readPlanFile(parts, commit, planFile, given);

  if (written?.notes) attached.push(`### Notes in the plan file\n\n${visible(written.notes)}`);
  const texts = [...words, ...attached.map((text) => ({ text }))];
  const request = {
    actor,
    title,
    arguments: given,
    base,
    trusted: source.opening.writer && source.confirmed,
    confirmed: source.confirmed,
    auto: source.auto,
    ...layoutOf(texts),
    leftOut,
  };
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
  const planned = proposalOf(
    parts,
    request,
    written.plan,
    { base: baseOf(record.state, commit), terms: written.terms },
    {
      forced: given.executor,
      otherwise: written.agent,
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

function withKnownAgents({ roster, names }: AgentRunner, given: PlanArguments): PlanArguments {
  const known = (typed: string | undefined): string | undefined => {
    const agent = typed && named(names, typed);
    if (typed && !agent) throw new BadRequest(roster.whyNot(typed));
    return agent;
  };
  return { ...given, planner: known(given.planner), executor: known(given.executor) };
}

/** From the base's tree, so neither `..` nor a link can reach outside the repository. */
async function requiredFile(repository: Repository, commit: string, typed: string): Promise<Attachment> {
  const path = typed.replace(/^\.?\//, '');
  const text = path.split('/').includes('..') ? undefined : await repository.file(commit, path);
  if (text === undefined) throw new BadRequest(`There is no file ${name(path)} on the base branch.`);
  if (text.length > MAX_SPEC)
    throw new BadRequest(`${name(path)} is longer than ${MAX_SPEC} characters, which is the limit.`);
  if (text.includes('\0')) throw new BadRequest(`${name(path)} is not UTF-8 text. Save it as UTF-8.`);
  return { path, text: text.replace(/\r\n/g, '\n') };
}

async function attach(
  repository: Repository,
  commit: string,
  spec: string | undefined,
  words: string,
): Promise<Attachment[]> {
  const required = spec ? [await requiredFile(repository, commit, spec)] : [];
  const paths = pathsIn(words)
    .filter((path) => path !== required[0]?.path)
    .slice(0, NAMED.candidates);
  const sizes = await repository.sizes(paths.map((path) => `${commit}:${path}`));
  const small = paths.filter((_, at) => (sizes[at] ?? Infinity) <= NAMED.bytes).slice(0, NAMED.files);
  const blobs = await repository.blobs(small.map((path) => `${commit}:${path}`));
  const files = small.map((path, at) => ({ path, text: new TextDecoder().decode(blobs[at]) }));
  return [...required, ...files.filter(({ text }) => !text.includes('\0'))];
}

async function readPlanFile(
  { agents, config, repository, redactor }: RequestParts,
  commit: string,
  text: string,
  given: PlanArguments,
): Promise<{ plan: Plan; terms: Terms; agent: string; notes?: string }> {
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
  const agent = config.roles.executor ?? agents.names[0];
  if (!agent) throw new BadRequest(agents.roster.whyNot());
  return { plan: parsed.plan, terms, agent, notes: parsed.notes };
}
