import type { Config } from '../../config/schema.js';
import type { Source } from '../../conversation/conversation.js';
import type { Worked } from '../../state/state.js';
import type { Inbox, Order } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { TaskConversation, type Listening } from './task.js';

/** A chore's issue fires no event and has no person behind it. Its `/plan` comes from the config, and its text from the chore's record. */
export class ChoreConversation extends TaskConversation {
  constructor(
    github: GitHub,
    listening: Listening,
    warn: (line: string) => void,
    private readonly chore: Config['maintenance'][number],
    private readonly found: { issue: number; commit: string; output: string },
  ) {
    super(github, found.issue, listening, warn);
  }

  override async read(state: Worked): Promise<Inbox> {
    const thread = await super.read(state);
    const order: Order = {
      id: `chore-${this.chore.id}`,
      actor: `the config at ${this.found.commit.slice(0, 7)}`,
      moment: { at: new Date(0).toISOString(), id: 0 },
      command: { name: 'plan', text: '', arguments: {} },
      authorised: true,
      edited: false,
      mixed: false,
    };
    return { ...thread, orders: [order, ...thread.orders] };
  }

  override async source(order: Order): Promise<Source> {
    const { id, prompt, when, mode } = this.chore;
    if (order.id !== `chore-${id}`) return super.source(order);
    const remarks = when
      ? [
          {
            author: 'the `when` command',
            writer: false,
            text: `$ ${when}\n\n${this.found.output.replace(/^/gm, '    ')}`,
          },
        ]
      : [];
    const opening = { author: order.actor, writer: true, text: prompt };
    return {
      title: prompt.split('\n', 1).join(''),
      opening,
      remarks,
      dropped: 0,
      confirmed: true,
      auto: mode === 'auto',
    };
  }
}
