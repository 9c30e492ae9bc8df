// What an agent is told of a request: the conversation as its author could see it, and the files that it names.
import {
  attachmentPart,
  joinParts,
  layoutOf,
  pathsIn,
  requestParts,
  splitParts,
  type Attachment,
  type Part,
} from '../briefing/request.js';
import type { Source } from '../conversation/conversation.js';
import type { Repository } from '../git/repository.js';
import { name } from '../messages/format.js';
import type { PlanArguments } from '../task/command.js';
import type { EventOf } from '../task/events.js';
import type { Order } from '../task/inbox.js';
import { named } from '../task/plan.js';
import type { Layout, TaskRequest } from '../task/request.js';
import { executorsIn, MOST_RIVALS } from '../task/rivals.js';
import { messageOf } from '../text/errors.js';
import type { AgentRunner } from './agent-runner.js';
import type { Uses } from './parts.js';

const MAX_REQUEST = 5_000_000;
const MAX_SPEC = 500_000;
/** Files that the request merely names. Larger or further ones the agent can open itself. */
const NAMED = { files: 10, bytes: 20_000, candidates: 500 };

export class BadRequest extends Error {}

/** A request that cannot be used changes nothing, and is answered. `again` is the command to give once that is settled. */
export async function orRefuse(
  { record, redactor }: Uses<'record' | 'redactor'>,
  { actor, id: cause }: Order,
  again: EventOf<'replied'>['again'],
  take: Promise<void>,
): Promise<undefined> {
  await take.catch((error: unknown) => {
    const detail =
      error instanceof BadRequest ? error.message : `The request could not be read: ${redactor.line(messageOf(error))}`;
    record.note({ type: 'replied', reply: 'bad-request', detail, again, actor, cause });
  });
}

export interface RequestText {
  words: Part[];
  attached: string[];
  facts: Pick<TaskRequest, 'actor' | 'title' | 'trusted' | 'confirmed' | 'auto' | 'goal' | 'leftOut' | 'unreadRuns'>;
}

/** Files are read at `commit`. */
export async function requestText(
  { conversation, redactor, repository }: Uses<'conversation' | 'redactor' | 'repository'>,
  source: Source,
  { actor, text, commit, spec }: { actor: string; text: string; commit: string; spec?: string },
): Promise<RequestText> {
  if (source.edited)
    throw new BadRequest(
      'The description was edited after the command was given, and I only use text that you have seen. Read it as it is now.',
    );
  // Other people's text has a budget of its own, and is never the reason for a refusal.
  const size = [source.opening, ...source.remarks].reduce((sum, each) => sum + (each.writer ? each.text.length : 0), 0);
  if (size > MAX_REQUEST)
    throw new BadRequest(`The request and its comments hold ${size} characters, and the limit is ${MAX_REQUEST}.`);
  const {
    title,
    parts: words,
    leftOut,
    unreadRuns,
  } = await requestParts(source, { actor, text }, { redactor, verbatim: conversation.verbatim });
  const attachments = await attach(repository, commit, spec, joinParts(words));
  const { confirmed, auto, goal } = source;
  return {
    words,
    attached: await Promise.all(attachments.map((file) => redactor.prose(attachmentPart(file)))),
    facts: { actor, title, trusted: source.opening.writer && confirmed, confirmed, auto, goal, leftOut, unreadRuns },
  };
}

export const partsOf = ({ words, attached }: RequestText): Part[] => [...words, ...attached.map((text) => ({ text }))];

const TESTER_REQUEST = 'attempts/tester-request.md';

/** Comments on a pull request quote its code, so its tester gets only the description and the issues that it names. */
export function testerText({ words }: RequestText): {
  layout: NonNullable<TaskRequest['forTester']>;
  files: Record<string, string>;
} {
  const shown = words.filter((part, at) => at === 0 || part.isLinked);
  return { layout: { file: TESTER_REQUEST, ...layoutOf(shown) }, files: { [TESTER_REQUEST]: joinParts(shown) } };
}

/** The request's text with all that has been said since, up to `order`. Nothing is taken out of it. */
export async function withNews(
  { conversation, redactor, record }: Uses<'conversation' | 'redactor' | 'record'>,
  request: TaskRequest,
  order: Order,
): Promise<{ layout?: Layout; files?: Record<string, string> }> {
  const [source, [input]] = await Promise.all([conversation.sourceWithPull?.(order), record.read(['input.md'])]);
  if (!source || !input) return {};
  const known = splitParts(input.toString(), request);
  const texts = new Set(known.map(({ text }) => text));
  const {
    parts: [opening, ...rest],
    leftOut,
  } = await requestParts(source, { actor: order.actor, text: '' }, { redactor });
  // A chore's issue is ours, and its request is the config's.
  const isRewritten = opening && !texts.has(opening.text) && !source.edited && request.auto === undefined;
  const rewritten = isRewritten ? [{ text: `### The description, as it reads now\n\n${opening.text}` }] : [];
  const late = source.edited ? [{ text: '[Left out: an edit of the description that came after the command.]' }] : [];
  const all = [...known, ...[...rewritten, ...rest, ...late].filter(({ text }) => !texts.has(text))];
  const trusted = request.trusted && (!isRewritten || source.confirmed);
  return { layout: { ...layoutOf(all), leftOut, trusted }, files: { 'input.md': `${joinParts(all)}\n` } };
}

export function withKnownAgents({ roster, names }: AgentRunner, given: PlanArguments): PlanArguments {
  const known = (typed: string | undefined): string | undefined => {
    const agent = typed && named(names, typed);
    if (typed && !agent) throw new BadRequest(roster.whyNot(typed));
    return agent;
  };
  const executors = executorsIn(given.executor).map(known);
  if (executors.length > MOST_RIVALS) throw new BadRequest(`Name at most ${MOST_RIVALS} rivals.`);
  return {
    ...given,
    planner: known(given.planner),
    executor: executors.join() || undefined,
    tester: known(given.tester),
  };
}

/** From the base's tree, so neither `..` nor a link can reach outside the repository. */
export async function requiredFile(repository: Repository, commit: string, typed: string): Promise<Attachment> {
  const path = typed.replace(/^\.?\//, '');
  const text = path.split('/').includes('..') ? undefined : await repository.file(commit, path);
  if (text === undefined) throw new BadRequest(`There is no file ${name(path)} on the base branch.`);
  if (text.length > MAX_SPEC)
    throw new BadRequest(`${name(path)} is longer than ${MAX_SPEC} characters, which is the limit.`);
  if (text.includes('\0')) throw new BadRequest(`${name(path)} is not UTF-8 text. Save it as UTF-8.`);
  return { path, text };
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
