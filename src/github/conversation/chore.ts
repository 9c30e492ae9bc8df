import type { ChoreSettings } from '../../config/chores.js';
import type { Source } from '../../conversation/conversation.js';
import type { ToPlan } from '../../state/chore.js';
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
    private readonly chore: ChoreSettings,
    private readonly found: ToPlan,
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
    const { id, use, prompt: added, mode } = this.chore;
    if (order.id !== `chore-${id}`) return super.source(order);
    const { title, data, ask } = this.found;
    const { prompt, facts, mustFix, from } = ask;
    return {
      // A recipe's own title names tests and packages, which are not ours to vouch for.
      title: use ? `The recipe ${use}` : title,
      opening: { author: order.actor, writer: true, text: use && added ? `${prompt}\n\n${added}` : prompt },
      // Indented, so that no markup in a log hides a part of it.
      remarks: facts
        ? [{ author: "the chore's run", writer: false, text: `Found:\n\n${facts.replace(/^/gm, '    ')}` }]
        : [],
      dropped: 0,
      confirmed: true,
      auto: mode === 'auto',
      goal: use && { recipe: use, data, mustFix, from },
    };
  }
}
