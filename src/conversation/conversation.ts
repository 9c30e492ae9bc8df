import type { Links, View } from '../messages/links.js';
import type { Worked } from '../state/state.js';
import type { Task } from '../state/task.js';
import type { Goal } from '../task/chore.js';
import type { Inbox, Moment, Order } from '../task/inbox.js';
import { asTyped, visibleText } from '../text/visible.js';

export interface Remark {
  author: string;
  writer: boolean;
  text: string;
}

/** The failed jobs of a run of CI. Names and logs are redacted, and still untrusted. */
export interface LinkedRun {
  run: number;
  jobs: { job: string; log: string }[];
  /** Why it could not be read. */
  problem?: string;
}

/** The request as it stood when the order was given. */
export interface Source {
  title: string;
  opening: Remark;
  remarks: Remark[];
  /** Issues and pull requests of this repository that it refers to. One that could not be read has no remarks. */
  linked?: { number: number; remarks: Remark[] }[];
  /** Reads the runs of this repository's CI that it links to. A log is cut only after `redact` has seen it. */
  runs?: (redact: (text: string) => Promise<string>) => Promise<LinkedRun[]>;
  /** The review thread in which a question was asked, with its part of the diff. */
  thread?: string;
  /** The opening was edited after the order, so it must not be used. */
  edited?: boolean;
  /** Comments that were edited after the order, and so left out. */
  dropped: number;
  /** False when nobody could tell whether the opening was edited after the order. */
  confirmed: boolean;
  /** A plan file that the person handed over to be run as it is. */
  plan?: string;
  /** For a chore: whether it has opted into `mode: auto`. */
  auto?: boolean;
  goal?: Goal;
  /** For a pull request: where its head is, and what it is based on. */
  pull?: { ref: string; base: string; holdsFork: boolean };
}

/** A comment goes where the order that is its `cause` was given, or else where the last one was. */
export interface Place {
  cause?: string;
  isAboutPull?: boolean;
}

/** Where people talk to a task: an issue on GitHub, or the terminal. */
export interface Conversation {
  /** Nothing is rendered here, so no markup hides anything. */
  readonly verbatim?: boolean;
  read(state: Worked): Promise<Inbox>;
  source(order: Order): Promise<Source>;
  /** As `source`, with the task's pull request too, for an order that goes on with a task. */
  sourceWithPull?(order: Order): Promise<Source>;
  /** Posts or updates our one comment on a pull request. Resolves to when it last changed. */
  showOnPull?(pull: number, body: string): Promise<Moment>;
  /** `record` is the record's latest commit, for links into it. */
  links(record: string | undefined): Links;
  /** Says it once, however often it is called with this id. `shown` is the comment as we wrote it, where people can edit it. */
  post(id: string, body: string, place?: Place): Promise<Moment & { shown?: string }>;
  /** Changes a posted comment, and resolves to its new text. One that a person has edited since it was `shown` is left. */
  edit?(comment: Moment, body: string, shown: string | undefined): Promise<string | undefined>;
  /** What people with write access have said, other than commands and courtesies. With an order, only before it. */
  remarks?(before?: Order): Promise<Remark[]>;
  /** `table` is absent until a plan is approved. `active` holds the subtasks being worked on. */
  showStatus?(state: Task, table: string | undefined, active: ReadonlySet<string>): Promise<void>;
}

/** The id of the one answer to a command. */
export const replyId = (cause: string): string => `reply-${cause}`;

/** How the id of a comment begins that says that this task's record could not be written. */
export const unsavedPrefix = (key: string): string => `unsaved/${key}/`;

/** Keeps only what people can see of their text where it is shown. */
export const visibleIn = ({ verbatim }: Conversation): ((text: string) => string) => (verbatim ? asTyped : visibleText);

export const viewOf = <S extends Worked>(
  conversation: Conversation,
  record: { state: S; head: string | undefined; savedRuns: number },
): View<S> => ({
  state: record.state,
  links: conversation.links(record.head),
  savedRuns: record.savedRuns,
});
