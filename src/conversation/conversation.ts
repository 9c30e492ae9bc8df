import type { Verdict } from '../change/results.js';
import type { Links } from '../messages/links.js';
import type { ChangeRequest, Moment, Pull } from '../task/facts.js';
import type { Inbox, Order } from '../task/inbox.js';
import type { State } from '../task/state.js';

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
  /** For a chore: whether it has opted into `mode: auto`. */
  auto?: boolean;
  /** For a pull request: where its head is, and what it is based on. */
  change?: { ref: string; base: string };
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
  /** Nothing is rendered here, so no markup hides anything. */
  readonly verbatim?: boolean;
  read(state: State): Promise<Inbox>;
  source(order: Order): Promise<Source | 'edited'>;
  /** `record` is the record's latest commit, for links into it. */
  links(record: string | undefined): Links;
  /** Says it once, however often it is called with this id. `cause` is the order that it answers. */
  post(id: string, body: string, cause?: string): Promise<Moment>;
  /** Folds a posted comment away, once. */
  fold(comment: Moment, body: () => string): Promise<void>;
  /** `table` is absent until a plan is approved. `active` holds the subtasks being worked on. */
  showStatus(state: State, table: string | undefined, active: ReadonlySet<string>): Promise<void>;
  deliver(state: State, delivery: Delivery): Promise<Delivered>;
}

export interface ThreadReply {
  /** Marks the reply, so that it is made once. */
  id: string;
  thread: number;
  body: string;
  resolve: boolean;
}

export interface OpenThread {
  id: number;
  path: string;
  line?: number;
  hunk: string;
  remarks: Remark[];
}

/** What only a server has: branch rules, CI and reviews. The terminal has none. */
export interface Server {
  ruleProblems(facts: {
    branch: string;
    exists: boolean;
    merges: boolean;
    email: string;
    sampleMessages: string[];
  }): Promise<string[]>;
  failedJobs(commit: string): Promise<ChangeRequest['ci']>;
  openThreads(pull: number, order: Order): Promise<OpenThread[]>;
  reply(pull: number, replies: readonly ThreadReply[]): Promise<void>;
  requestReview(pull: number, reviewer: string): Promise<void>;
}

/** The id of the one answer to a command. */
export const replyId = (cause: string): string => `reply-${cause}`;
