import type { Voice } from '../messages/voice.js';
import type { Moment, Pull } from '../task/events.js';
import type { Verdict } from '../task/evidence.js';
import type { State } from '../task/state.js';
import type { Order, Thread } from '../task/thread.js';

export interface Remark {
  author: string;
  writer: boolean;
  text: string;
}

/** The request as it stood when the order was given. */
export interface Source {
  title: string;
  opening: Remark;
  remarks: Remark[];
  /** Comments that were edited after the order, and so left out. */
  dropped: number;
  /** False when nobody could tell whether the opening was edited after the order. */
  confirmed: boolean;
  /** A plan file that the person handed over to be run as it is. */
  plan?: string;
}

export interface Delivery {
  branch: string;
  base: string;
  commit: string;
  verdict: Verdict;
  /** One line on the verdict, for the commit's status. */
  headline: string;
  title: string;
  body: string;
  comments: { path: string; line: number; body: string }[];
}

export type Delivered = { pull?: Pull } | { refused: 'pull-setting' | 'pull'; detail: string };

/** Where people talk to a task: an issue on GitHub, or the terminal. */
export interface Conversation {
  read(state: State): Promise<Thread>;
  source(order: Order): Promise<Source | 'edited'>;
  /** `record` is the record's latest commit, for links into it. */
  voice(record: string | undefined): Voice;
  /** Says it once, however often it is called with this id. `cause` is the order that it answers. */
  post(id: string, body: string, cause?: string): Promise<Moment>;
  /** Folds a posted comment away, once. */
  fold(comment: Moment, body: () => string): Promise<void>;
  /** `table` is absent until a plan is approved. `active` holds the subtasks being worked on. */
  showStatus(state: State, table: string | undefined, active: ReadonlySet<string>): Promise<void>;
  deliver(state: State, delivery: Delivery): Promise<Delivered>;
}
