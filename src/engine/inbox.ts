import { replyId, visibleIn } from '../conversation/conversation.js';
import { badConfig } from '../messages/replies.js';
import { hasText } from '../task/command.js';
import type { Inbox, Order } from '../task/inbox.js';
import type { State } from '../task/state.js';
import type { Host } from './host.js';

/** People's text is cleaned and redacted here, once, before it can reach the record. */
export async function readInbox({ conversation, redactor, configProblems }: Host, state: State): Promise<Inbox> {
  const inbox = { ...(await conversation.read(state)), now: new Date().toISOString() };
  // Without the config it is not even known which commands are ours. Stopping is the one thing that is always safe.
  if (configProblems.length > 0) {
    const cancels = inbox.orders.filter(({ command }) => command.name === 'cancel');
    const refused = inbox.orders.filter((order) => order.authorised && !order.review && !cancels.includes(order));
    for (const { id } of refused) {
      await conversation.post(replyId(id), badConfig(configProblems, conversation.links(undefined)), id);
    }
    return { ...inbox, orders: cancels };
  }
  const clean = async (order: Order): Promise<Order> => {
    if (!hasText(order.command)) return order;
    const text = await redactor.prose(visibleIn(conversation)(order.command.text));
    return { ...order, command: { ...order.command, text } };
  };
  return { ...inbox, orders: await Promise.all(inbox.orders.map(clean)) };
}
