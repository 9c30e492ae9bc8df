import type { ChoreSettings } from '../../config/chores.js';
import type { Source } from '../../conversation/conversation.js';
import { paragraphs } from '../../messages/format.js';
import type { ToPlan } from '../../state/chore.js';
import type { Worked } from '../../state/state.js';
import type { Inbox, Order } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';
import { TaskConversation, type Listening } from './task.js';

export interface Finding {
  chore: ChoreSettings;
  found: ToPlan;
}

const authorOf = ({ commit }: ToPlan): string => `the config at ${commit.slice(0, 7)}`;

function sourceOf({ chore: { use, prompt: added, mode }, found }: Finding): Source {
  const { title, data, ask } = found;
  const { prompt, facts, mustFix, from } = ask;
  return {
    // A recipe's own title names tests and packages, which are not ours to vouch for.
    title: use ? `The recipe ${use}` : title,
    opening: { author: authorOf(found), writer: true, text: paragraphs(prompt, added) },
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
      actor: authorOf(this.found),
      moment: { at: new Date(0).toISOString(), id: 0 },
      command: { name: 'plan', text: '', arguments: {} },
      authorised: true,
      edited: false,
      mixed: false,
    };
    return { ...thread, orders: [order, ...thread.orders] };
  }

  override async source(order: Order): Promise<Source> {
    return order.id === `chore-${this.chore.id}`
      ? sourceOf({ chore: this.chore, found: this.found })
      : super.source(order);
  }
}

/** A person's `/plan` on a recipe's issue asks for what the recipe would, and is measured in the same way. */
export class IssueConversation extends TaskConversation {
  constructor(
    private readonly finding: () => Promise<Finding | undefined>,
    ...rest: ConstructorParameters<typeof TaskConversation>
  ) {
    super(...rest);
  }

  override async source(order: Order): Promise<Source> {
    const source = await super.source(order);
    const { command } = order;
    // A finding is about one branch.
    const isOfChore =
      command.name === 'plan' && !command.arguments.base && markerOf(source.opening.text)?.startsWith('chore-');
    const finding = isOfChore && (await this.finding());
    if (!finding) return source;
    const ours = sourceOf(finding);
    return { ...source, ...ours, remarks: [...ours.remarks, ...source.remarks], dropped: source.dropped };
  }
}
