import { asksForChange, openingOf, parseCommand } from '../../commands/parse.js';
import type { Config } from '../../config/schema.js';
import { replyId } from '../../conversation/conversation.js';
import type { Command } from '../../task/command.js';
import type { Order } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { findRefusal } from '../api/comments.js';
import { sameName, type Comment, type IssueEvent } from '../api/shapes.js';

interface OrderLookup {
  github: GitHub;
  config: Config;
  handled: ReadonlySet<string>;
  /** Our own comments in the same place. */
  ours: ReadonlyMap<string, Comment>;
}

export const commentOrderId = (id: number): string => `comment-${id}`;

export function commandIn(body: string, config: Config): Command | undefined {
  const parsed = parseCommand(body);
  return parsed && (config.bareCommands || !parsed.bare) ? parsed.command : undefined;
}

/** The commands that nobody has answered yet, each authorised afresh. What was refused once stays refused. */
export async function commentOrders(
  { github, config, handled, ours }: OrderLookup,
  comments: readonly Comment[],
): Promise<Order[]> {
  const orders: Order[] = [];
  for (const comment of comments) {
    const { id, body, user, created_at } = comment;
    const opening = commandIn(openingOf(body), config);
    const orderId = commentOrderId(id);
    if (!opening || !user || opening.name === 'help' || opening.name === 'status') continue;
    if (handled.has(orderId) || ours.has(replyId(orderId)) || id <= (findRefusal(ours, user.login)?.through ?? 0))
      continue;
    const authorised = await github.isWriter(user);
    const command = authorised ? commandIn(body, config) : opening;
    if (!command || command.name === 'invalid') continue;
    orders.push({
      id: orderId,
      actor: user.login,
      moment: { at: created_at, id },
      command,
      authorised,
      edited: authorised && (await github.wasEdited(comment)),
      mixed: authorised && command.name === 'approve' && asksForChange(command.text),
    });
  }
  return orders;
}

/** The label counts as a `/plan` by whoever last put it on. */
export async function labelOrders(
  { github, config, handled, ours }: OrderLookup,
  events: readonly IssueEvent[],
): Promise<Order[]> {
  const last = events.findLast(({ event, label }) => event === 'labeled' && sameName(label?.name, config.label));
  const id = `label-${last?.id ?? 0}`;
  if (!last?.actor || handled.has(id)) return [];
  const refusal = findRefusal(ours, last.actor.login);
  if (refusal && Date.parse(last.created_at) <= Date.parse(refusal.comment.updated_at)) return [];
  return [
    {
      id,
      actor: last.actor.login,
      // Event ids and comment ids are not comparable. In the same second, the label comes first.
      moment: { at: last.created_at, id: 0 },
      command: { name: 'plan', text: '', arguments: {} },
      authorised: await github.isWriter(last.actor),
      edited: false,
      mixed: false,
    },
  ];
}
