import { parsePlanFile } from '../../briefing/plan-file.js';
import { attachmentPart, pathsIn, requestParts, SEPARATOR, type Attachment } from '../../briefing/request.js';
import { isBranchName } from '../../git/ref-name.js';
import { bullets, name, paragraphs } from '../../messages/format.js';
import type { PlanArguments } from '../../task/command.js';
import type { NewEvent } from '../../task/events.js';
import type { Order } from '../../task/inbox.js';
import { named, planProblems } from '../../task/plan.js';
import { present } from '../../task/state.js';
import { messageOf } from '../../text/errors.js';
import { baseRef } from '../branch.js';
import { seenIn, type Context } from '../parts.js';
import { proposalOf, termsAt } from './plan.js';

const MAX_REQUEST = 5_000_000;
const MAX_SPEC = 500_000;
/** Files that the request merely names. Larger or further ones the planner can open itself. */
const NAMED = { files: 10, bytes: 20_000, candidates: 500 };

class BadRequest extends Error {}

/** Freezes what was asked, so that no later edit changes it. A request that cannot be used changes nothing. */
export async function request(context: Context, order: Order): Promise<void> {
  try {
    await freeze(context, order);
  } catch (error) {
    const detail =
      error instanceof BadRequest
        ? error.message
        : `The request could not be read: ${context.redactor.line(messageOf(error))}`;
    context.task.note({
      type: 'replied',
      reply: 'bad-request',
      detail,
      actor: order.actor,
      cause: order.id,
    });
  }
}

async function freeze(context: Context, order: Order): Promise<void> {
  const { task, config, conversation, remote, redactor } = context;
  const { actor, command } = order;
  if (command.name !== 'plan') throw new Error('Only /plan makes a request.');
  const given = withKnownAgents(context, command.arguments);

  // Commits that are already made stay on the base that they were made for.
  const started =
    task.state.stage !== 'ended' && task.state.work?.commits.length ? task.state.request?.base : undefined;
  const base = given.base ?? started ?? config.base ?? (await context.defaultBase());
  if (started && base !== started)
    throw new BadRequest(`Work on ${name(started)} has begun, so the base cannot change.`);
  const typed = given.base ?? config.base;
  const [source, commit] = await Promise.all([
    conversation.source(order),
    typed === undefined || isBranchName(typed) ? remote.fetchOnce(baseRef(base)) : undefined,
  ]);
  if (!commit) throw new BadRequest(`There is no branch ${name(base)} to build on.`);
  if (source === 'edited')
    throw new BadRequest(
      'The issue was edited after the plan was asked for, and I only use text that you have seen. Read it as it is now.',
    );

  const size = [source.opening, ...source.remarks].reduce((sum, { text }) => sum + text.length, 0);
  if (size > MAX_REQUEST)
    throw new BadRequest(`The request and its comments hold ${size} characters, and the limit is ${MAX_REQUEST}.`);
  const words = await Promise.all(
    requestParts(source, { actor, text: command.text }, seenIn(context)).map(redactor.prose),
  );
  const attachments = await attach(context, commit, given.spec, words.join('\n'));
  const attached = await Promise.all(attachments.map((file) => redactor.prose(attachmentPart(file))));
  const planFile = source.plan ?? (given.plan && (await requiredFile(context, commit, given.plan)).text);
  const planned = planFile === undefined ? undefined : await handWritten(context, commit, planFile, given);

  if (planned?.notes) attached.push(`### Notes in the plan file\n\n${seenIn(context)(planned.notes)}`);
  const parts = [...words, ...attached];
  const title = await redactor.prose(seenIn(context)(source.title));
  const { confirmed } = source;
  const trusted = source.opening.writer && confirmed;
  task.note(
    {
      type: 'requested',
      cause: order.id,
      request: {
        actor,
        title,
        arguments: given,
        base,
        trusted,
        confirmed,
        auto: source.auto,
        parts: parts.map(({ length }) => length),
      },
    },
    {
      files: { 'input.md': `${parts.join(SEPARATOR)}\n` },
      journal: [
        { journal: 'plan', tag: 'USER_REQUEST', text: words.join(SEPARATOR) },
        { journal: 'plan', tag: 'ATTACHED_FILES', text: attached.join(SEPARATOR) || 'None.' },
      ],
    },
  );
  if (planned) task.note(planned.proposal);
  if (!source.plan) return;
  task.note({
    type: 'plan-reviewed',
    opinion: { verdict: 'NOT_REVIEWED', summary: 'It was given to be run as it is.' },
  });
  task.note({ type: 'approved', actor, auto: false, hash: present(task.state.proposal, 'plan').hash, base: commit });
}

function withKnownAgents({ roster }: Context, given: PlanArguments): PlanArguments {
  const known = (typed: string | undefined): string | undefined => {
    const agent = typed && named([...roster.available.keys()], typed);
    if (typed && !agent) throw new BadRequest(roster.whyNot(typed));
    return agent;
  };
  return { ...given, planner: known(given.planner), executor: known(given.executor) };
}

/** From the base's tree, so neither `..` nor a link can reach outside the repository. */
async function requiredFile({ repository }: Context, commit: string, typed: string): Promise<Attachment> {
  const path = typed.replace(/^\.?\//, '');
  const text = path.split('/').includes('..') ? undefined : await repository.file(commit, path);
  if (text === undefined) throw new BadRequest(`There is no file ${name(path)} on the base branch.`);
  if (text.length > MAX_SPEC)
    throw new BadRequest(`${name(path)} is longer than ${MAX_SPEC} characters, which is the limit.`);
  if (text.includes('\0')) throw new BadRequest(`${name(path)} is not UTF-8 text. Save it as UTF-8.`);
  return { path, text: text.replace(/\r\n/g, '\n') };
}

async function attach(
  context: Context,
  commit: string,
  spec: string | undefined,
  words: string,
): Promise<Attachment[]> {
  const { repository } = context;
  const required = spec ? [await requiredFile(context, commit, spec)] : [];
  const paths = pathsIn(words)
    .filter((path) => path !== required[0]?.path)
    .slice(0, NAMED.candidates);
  const sizes = await repository.sizes(paths.map((path) => `${commit}:${path}`));
  const small = paths.filter((_, at) => (sizes[at] ?? Infinity) <= NAMED.bytes).slice(0, NAMED.files);
  const blobs = await repository.blobs(small.map((path) => `${commit}:${path}`));
  const files = small.map((path, at) => ({ path, text: new TextDecoder().decode(blobs[at]) }));
  return [...required, ...files.filter(({ text }) => !text.includes('\0'))];
}

async function handWritten(
  context: Context,
  commit: string,
  text: string,
  given: PlanArguments,
): Promise<{ proposal: NewEvent; notes?: string }> {
  const refuse = (problems: readonly string[]): never => {
    throw new BadRequest(paragraphs('The plan file cannot be used:', bullets(problems.slice(0, 20))));
  };
  const parsed = parsePlanFile(await context.redactor.prose(text));
  if ('problems' in parsed) return refuse(parsed.problems);
  const agents = [...context.roster.available.keys()];
  const terms = await termsAt(context, commit);
  const checks = terms.checks.map((check) => check.name);
  const problems = planProblems(parsed.plan, {
    subtasks: terms.limits.subtasks,
    agents: given.executor ? undefined : agents,
    checks,
  });
  if (problems.length > 0) return refuse(problems);
  // A person's choice in the file is closer to the command than the config is.
  const otherwise = context.config.roles.executor ?? agents[0];
  if (!otherwise) throw new BadRequest(context.roster.whyNot());
  return {
    proposal: proposalOf(context, parsed.plan, terms, { forced: given.executor, otherwise }),
    notes: parsed.notes,
  };
}
