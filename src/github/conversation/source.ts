import { openingOf, parseCommand } from '../../commands/parse.js';
import type { Remark, Source } from '../../conversation/conversation.js';
import { hasText } from '../../task/command.js';
import type { Order } from '../../task/inbox.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';
import type { Comment, Issue, User } from '../api/shapes.js';

/** Each costs a call. People past this many are treated as having no write access. */
const MAX_LOOKUPS = 40;

/** An issue as it was read. `lastEdit` must be asked after the issue's text was, so that no edit falls between the two. */
interface Thread {
  number: number;
  issue: Issue;
  comments: readonly Comment[];
  lastEdit?: LastEdit;
}

/** When the issue's text last changed: null for never, and undefined when GitHub cannot say. */
export type LastEdit = Promise<string | null | undefined>;

export const askLastEdit = (github: GitHub, number: number, issue: Issue, warn: (line: string) => void): LastEdit =>
  github.lastEdit(number, Boolean(issue.pull_request)).catch((error: unknown) => {
    warn(`Could not ask when the issue was last edited: ${messageOf(error)}`);
    return undefined;
  });

/** The issue as its reader saw it when they gave `order`. */
export async function sourceAt(
  github: GitHub,
  { number, issue, comments, lastEdit }: Thread,
  order: Order,
  warn: (line: string) => void,
): Promise<Source | 'edited'> {
  const isLater = (time: string): boolean => Date.parse(time) > Date.parse(order.moment.at);
  // The clock counts whole seconds, so an edit in the order's own second may have come after it.
  const isTooLate = (edited: string): boolean => Date.parse(edited) >= Date.parse(order.moment.at);
  const [edit, events] = await Promise.all([
    lastEdit ?? askLastEdit(github, number, issue, warn),
    isLater(issue.updated_at) ? github.events(number) : [],
    github.isWriter(issue.user),
  ]);
  if (edit && isTooLate(edit)) return 'edited';
  const title = events.find(({ rename, created_at }) => rename && isLater(created_at))?.rename?.from ?? issue.title;

  const earlier = comments.filter(
    ({ id, body, created_at }) => id !== order.moment.id && !isLater(created_at) && saysSomething(body),
  );
  const kept = earlier.filter(({ created_at, updated_at }) => updated_at === created_at || !isTooLate(updated_at));
  // GitHub's word for an author is no right, but it tells whom to ask about before a crowd uses up the calls.
  const latest = kept.toReversed();
  const related = latest.filter(({ author_association: word }) =>
    ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(word ?? ''),
  );
  const logins = [order.actor, ...[issue, ...related, ...latest].map(({ user }) => user?.login)];
  const people = new Set([...new Set(logins)].slice(0, MAX_LOOKUPS));
  const remark = async ({ user, body }: { user?: User; body: string }): Promise<Remark> => ({
    author: user?.login ?? 'a deleted account',
    writer: people.has(user?.login) && !markerOf(body) && (await github.isWriter(user)),
    text: body,
  });
  return {
    title,
    opening: await remark(issue),
    remarks: await Promise.all(kept.map(remark)),
    dropped: earlier.length - kept.length,
    confirmed: edit !== undefined || !isLater(issue.updated_at),
  };
}

/** A bare command tells a planner nothing, and of our own comments only counsel does. */
function saysSomething(body: string): boolean {
  const marker = markerOf(body);
  if (marker) return marker.startsWith('counsel-');
  const command = parseCommand(openingOf(body))?.command;
  return !command || body.trim() !== openingOf(body).trim() || (hasText(command) && command.text !== '');
}
