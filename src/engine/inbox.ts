import { replyId, visibleIn } from '../conversation/conversation.js';
import { workInReview } from '../decide/shepherd.js';
import { badConfig } from '../messages/replies.js';
import { effortIn, type Worked } from '../state/state.js';
import { troublesOf } from '../steps/deliver/shepherd.js';
import { hasText } from '../task/command.js';
import type { Inbox, Order } from '../task/inbox.js';
import type { Host } from './host.js';

export const readInbox = async (host: Host, state: Worked): Promise<Inbox> =>
  withTroubles(host, state, await takeIn(host, state, await host.conversation.read(state)), false);

export async function withTroubles(host: Host, state: Worked, inbox: Inbox, isJustPushed: boolean): Promise<Inbox> {
  const work = state.kind === 'task' && workInReview(state);
  if (!work || (inbox.pull ?? 'open') !== 'open' || host.configProblems.length > 0) return inbox;
  return { ...inbox, troubles: await troublesOf(host, work, { isJustPushed }), shepherds: host.config.shepherd };
}

/** Writers' commands are cleaned and redacted here, once, before they can reach the record. Nobody else's text is used. */
export async function takeIn(
  { conversation, server, redactor, configProblems }: Host,
  state: Worked,
  read: Inbox,
): Promise<Inbox> {
  const { stop } = effortIn(state);
  const runCancelled = stop?.kind === 'interrupted' && stop.run !== undefined && (await server?.wasCancelled(stop.run));
  const inbox = { ...read, runCancelled, now: new Date().toISOString() };
  // Without the config it is not even known which commands are ours. Stopping is the one thing that is always safe.
  if (configProblems.length > 0) {
    const cancels = inbox.orders.filter(({ command }) => command.name === 'cancel');
    const refused = inbox.orders.filter((order) => order.authorised && !order.review && !cancels.includes(order));
    for (const { id } of refused) {
      await conversation.post(replyId(id), badConfig(configProblems, conversation.links(undefined)), { cause: id });
    }
    return { ...inbox, orders: cancels };
  }
  const clean = async (order: Order): Promise<Order> => {
    if (!hasText(order.command)) return order;
    const isUsed = order.authorised && !order.edited;
    const text = isUsed ? await redactor.prose(visibleIn(conversation)(order.command.text)) : '';
    return { ...order, command: { ...order.command, text } };
  };
  return { ...inbox, orders: await Promise.all(inbox.orders.map(clean)) };
}
