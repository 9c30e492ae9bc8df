import { asksForChange, openingOf, parseCommand, remarkIn } from '../../commands/parse.js';
import type { Remark } from '../../conversation/conversation.js';
import { hasText } from '../../task/command.js';
import { compareMoments, type Order } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';
import type { Comment } from '../api/shapes.js';
import { mentionOfUs } from './hearing.js';

/** Each costs a call. The latest to speak are asked about. */
const MOST_PEOPLE = 40;

function isTextOfCommand(body: string): boolean {
  const command = parseCommand(openingOf(body))?.command;
  return command !== undefined && hasText(command);
}

export async function writersRemarks(github: GitHub, comments: readonly Comment[], before?: Order): Promise<Remark[]> {
  const plain = comments.filter(
    ({ id, body, updated_at: at }) =>
      (!before || compareMoments({ at, id }, before.moment) <= 0) &&
      !markerOf(body) &&
      !mentionOfUs(github, body) &&
      !isTextOfCommand(body),
  );
  const logins = [before?.actor, ...plain.toReversed().map(({ user }) => user?.login)];
  const people = new Set([...new Set(logins)].slice(0, MOST_PEOPLE));
  const remarks: Remark[] = [];
  for (const { user, body } of plain)
    if (user && people.has(user.login) && (await github.isWriter(user)) && asksForChange(remarkIn(body)))
      remarks.push({ author: user.login, writer: true, text: body });
  return remarks;
}
