import { openingOf, parseCommand } from '../../commands/parse.js';
import type { Remark, Source } from '../../conversation/conversation.js';
import { hasText } from '../../task/command.js';
import type { Order } from '../../task/inbox.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';
import { Comment, type Issue, type User } from '../api/shapes.js';
import { readRun, runsIn } from './linked-runs.js';

/** Each costs a call. People past this many are treated as having no write access. */
const MAX_LOOKUPS = 40;
const LINKED = { issues: 5, comments: 10 };

/** An issue as it was read. `lastEdit` must be asked after the issue's text was, so that no edit falls between the two. */
interface Thread {
  number: number;
  issue: Issue;
  comments: readonly Comment[];
  lastEdit?: LastEdit;
  /** It is never read as a linked item, since its description shows the tester's tests. */
  ourPull?: number;
  /** Our own comments are part of it. */
  withOurs?: boolean;
}

/** When the issue's text last changed: null for never, and undefined when GitHub cannot say. */
export type LastEdit = Promise<string | null | undefined>;

export const askLastEdit = (github: GitHub, number: number, issue: Issue, warn: (line: string) => void): LastEdit =>
  github.lastEdit(number, Boolean(issue.pull_request)).catch((error: unknown) => {
    warn(`Could not ask when the issue was last edited: ${messageOf(error)}`);
    return undefined;
  });

/** GitHub calls a member whose membership is private a contributor. */
const closeness = ({ author_association: word = '' }: Comment): number =>
  ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(word) ? 2 : Number(word === 'CONTRIBUTOR');

/** The issue as its reader saw it when they gave `order`. */
export async function sourceAt(
  github: GitHub,
  { number, issue, comments, lastEdit, ourPull, withOurs }: Thread,
  order: Order,
  warn: (line: string) => void,
): Promise<Source> {
  const isLater = (time: string): boolean => Date.parse(time) > Date.parse(order.moment.at);
  // The clock counts whole seconds, so an edit in the order's own second may have come after it.
  const isTooLate = (edited: string): boolean => Date.parse(edited) >= Date.parse(order.moment.at);
  const [edit, events] = await Promise.all([
    lastEdit ?? askLastEdit(github, number, issue, warn),
    isLater(issue.updated_at) ? github.events(number) : [],
    github.isWriter(issue.user),
  ]);
  const title = events.find(({ rename, created_at }) => rename && isLater(created_at))?.rename?.from ?? issue.title;

  const earlier = comments.filter(
    ({ id, body, created_at }) => id !== order.moment.id && !isLater(created_at) && saysSomething(body, withOurs),
  );
  const kept = earlier.filter(({ created_at, updated_at }) => updated_at === created_at || !isTooLate(updated_at));
  // GitHub's word for an author is no right, but it tells whom to ask about before a crowd uses up the calls.
  const likeliest = kept.toReversed().toSorted((a, b) => closeness(b) - closeness(a) || b.body.length - a.body.length);
  const logins = [order.actor, ...[issue, ...likeliest].map(({ user }) => user?.login)];
  const people = new Set([...new Set(logins)].slice(0, MAX_LOOKUPS));
  const remark = async ({ user, body }: { user?: User; body: string }): Promise<Remark> => ({
    author: user?.login ?? 'a deleted account',
    writer: people.has(user?.login) && !markerOf(body) && (await github.isWriter(user)),
    text: body,
  });
  const [opening, remarks] = await Promise.all([remark(issue), Promise.all(kept.map(remark))]);
  // A stranger's comment could otherwise use up the places.
  const texts = [...remarks.filter(({ writer }) => writer), opening].map(({ text }) => text);
  const typed = hasText(order.command) ? order.command.text : '';
  const numbers = linksIn(github, [typed, ...texts], [number, order.pull, ourPull]);
  const newestFirst = [typed, ...texts.slice(0, -1).reverse(), opening.text];
  const runs = runsIn(github.url, newestFirst.map(uncommented));
  const readLinked = async (other: number): Promise<Remark[]> => {
    const [its, said] = await Promise.all([
      github.issue(other),
      github.firstPages(`/issues/${other}/comments`, Comment, 1),
    ]);
    const edited = isLater(its.updated_at) ? await askLastEdit(github, other, its, warn) : null;
    const isAsSeen = edited === null || (edited !== undefined && !isTooLate(edited));
    const posts = said.items.filter(({ body, updated_at }) => !isLater(updated_at) && saysSomething(body));
    const whole = [
      ...(isAsSeen ? [{ ...its, body: `# ${its.title}\n\n${its.body}` }] : []),
      ...posts.slice(-LINKED.comments),
    ];
    for (const { user } of whole) people.add(user?.login);
    return Promise.all(whole.map(remark));
  };
  const linked = numbers.map(async (other) => ({ number: other, remarks: await readLinked(other).catch(() => []) }));
  return {
    title,
    opening,
    remarks,
    linked: await Promise.all(linked),
    runs: (redact) => Promise.all(runs.map((run) => readRun(github, run, redact, warn))),
    edited: Boolean(edit && isTooLate(edit)),
    dropped: earlier.length - kept.length,
    confirmed: edit !== undefined || !isLater(issue.updated_at),
  };
}

/** What reviews say apart from their line comments. */
export async function reviewTexts(github: GitHub, pull: number): Promise<Comment[]> {
  const reviews = (await github.reviews(pull)).filter(({ body }) => body);
  const edits = reviews.length > 0 ? await github.reviewEdits(pull) : undefined;
  return reviews.flatMap(({ submitted_at: at, ...review }) =>
    at ? { ...review, created_at: at, updated_at: edits?.get(review.id) ?? at } : [],
  );
}

const uncommented = (text: string): string =>
  text
    .split('<!--')
    .map((part, at) => (at === 0 ? part : part.split('-->').slice(1).join(' ')))
    .join(' ');

/** The first issues and pull requests of this repository that the texts refer to, as `#1` or by their address. */
function linksIn({ url }: GitHub, texts: readonly string[], except: readonly (number | undefined)[]): number[] {
  const found = texts.flatMap((text) => {
    const short = uncommented(text).replaceAll(`${url}/issues/`, ' #').replaceAll(`${url}/pull/`, ' #');
    return Array.from(short.matchAll(/(?<![\w&/#])#([1-9]\d{0,8})\b/g), ([, number]) => Number(number));
  });
  return [...new Set(found)].filter((number) => !except.includes(number)).slice(0, LINKED.issues);
}

/** A bare command tells a planner nothing, and of our own comments only counsel does. */
function saysSomething(body: string, withOurs = false): boolean {
  const marker = markerOf(body);
  if (marker) return withOurs || marker.startsWith('counsel-');
  const command = parseCommand(openingOf(body))?.command;
  return !command || body.trim() !== openingOf(body).trim() || (hasText(command) && command.text !== '');
}
