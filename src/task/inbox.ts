import type { Command } from './command.js';
import type { Moment, Pull } from './facts.js';

/** A command as someone gave it: a comment, a review, or the label. */
export interface Order {
  id: string;
  actor: string;
  moment: Moment;
  command: Command;
  /** The id of the review that it came from. */
  review?: number;
  authorised: boolean;
  edited: boolean;
  /** It asks for a change besides: only an `/approve` can. */
  mixed: boolean;
}

/** What people have said and done, as far as deciding needs it. */
export interface Inbox {
  /** Oldest first. */
  orders: Order[];
  closed: boolean;
  pull?: 'open' | 'merged' | 'closed';
  /** The pull request that `pull` is about, whether or not the record knows it. */
  found?: Pull;
  pullHead?: string;
  /** Counted once the pull request has ended. */
  thumbs?: { up: number; down: number };
}

export const compareMoments = (a: Moment, b: Moment): number => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;
