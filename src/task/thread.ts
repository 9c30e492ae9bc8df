import type { Command } from './command.js';
import type { Moment } from './events.js';

/** A command as someone gave it: a comment, or the label. */
export interface Order {
  id: string;
  actor: string;
  moment: Moment;
  command: Command;
  authorised: boolean;
  edited: boolean;
  /** It asks for a change besides: only an `/approve` can. */
  mixed: boolean;
}

/** What people have said and done, as far as deciding needs it. */
export interface Thread {
  /** Oldest first. */
  orders: Order[];
  closed: boolean;
  pull?: 'open' | 'merged' | 'closed';
}

export const compareMoments = (a: Moment, b: Moment): number => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;
