import type { Lines } from '../change/lines.js';
import type { Verdict } from '../change/results.js';
import type { Identity } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import type { Order, Pull } from '../task/inbox.js';
import type { Rerun } from '../task/inspection.js';
import type { PostId } from '../task/lesson.js';
import type { Overlap } from '../task/plan.js';
import type { ChangeRequest } from '../task/request.js';
import type { Stop } from '../task/stop.js';
import type { FailedCi } from '../task/trouble.js';
import type { Remark } from './conversation.js';

/** On the lines from `startLine` to `line` of the new file. `id` is the same wherever the same thing is said. */
export interface LineFinding {
  id: string;
  path: string;
  line: number;
  startLine?: number;
  body: string;
}

export interface Delivery {
  branch: string;
  base: string;
  isDraft: boolean;
  title: string;
  /** From the body as it is now, if the pull request is open already. */
  body(existing?: string): string;
}

/** `pushedAt` is the last push to any branch of the repository that holds its head. */
export interface PullFacts {
  number: number;
  isOpen: boolean;
  head: string;
  branch: string;
  base: string;
  fork: boolean;
  pushedAt?: string;
}

export type Published = { ok: true; pull: Pull } | { ok: false; stop: Stop };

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
  /** The ids of the reviews that have spoken in it. */
  reviews: number[];
  /** The id of its latest comment. */
  last: number;
}

export type WritersPost = Record<'author' | 'body' | 'url' | 'at', string>;

/** Where a line comment was made. It has no `lines` if it is on the whole file, or on removed lines. */
export interface LinePost {
  id: number;
  thread: number;
  commit: string;
  path: string;
  lines?: Lines;
}

/** What we are about to push, as far as a branch's rules care. */
export interface PlannedPush {
  branch: string;
  exists: boolean;
  /** Whether a merge of the base is among it. */
  merges: boolean;
  email: string;
  wantsSignatures(): Promise<boolean>;
  sampleMessages: string[];
}

export type Download = { bytes: Buffer } | { problem: string };

/** A commit, as the changes that lead from the tree `from`, which the server has, to its own. */
export interface CommitToSign {
  parents: readonly string[];
  from: string;
  tree: string;
  /** `content` is absent for a removal, and for a submodule. */
  entries: readonly (Entry & { content?: Buffer })[];
  /** A sign-off must name the author, whom the server chooses. */
  messageBy(author?: Identity): Promise<string>;
}

export type Signed = { commit: string } | { problem: string };

/** What only a server has: pull requests, branch rules, CI and reviews. The terminal has none. */
export interface Server {
  /** Opens the pull request, or updates the `known` one. */
  publish(known: number | undefined, delivery: Delivery): Promise<Published>;
  /** What a maintainer can do about an error, if it came from the server. */
  adviceOn(error: unknown): string | undefined;
  ruleProblems(push: PlannedPush): Promise<string[]>;
  /** Whether a rule on one of these branches asks for signed commits. */
  wantsSignatures(branches: readonly string[]): Promise<boolean>;
  /** Has the server make the commit, and moves no ref. */
  sign(commit: CommitToSign): Promise<Signed>;
  /** An upload that a post which has been read refers to. */
  download(address: string): Promise<Download>;
  failedJobs(commit: string): Promise<ChangeRequest['ci']>;
  /** Undefined unless the latest run of some workflow has failed on the commit. `bases` are compared with. */
  failedCi(commit: string, bases: readonly string[]): Promise<FailedCi | undefined>;
  /** Runs their failed jobs again. False if that was refused. */
  runAgain(runs: FailedCi['runs']): Promise<boolean>;
  /** Of the pull requests onto that branch that changed last. Empty if they cannot be read. */
  filesOfOpenPulls(base: string): Promise<Overlap[]>;
  pull(number: number): Promise<PullFacts>;
  /** The full name of the one commit whose name starts so, even if no branch holds it any more. */
  commitStarting(start: string): Promise<string | undefined>;
  /** Runs the red jobs of `stage: verify` on this head again. */
  runEvidenceAgain(pull: number, head: string): Promise<Rerun[]>;
  /** `headline` is one line on the verdict. Resolves to the reason if the status was not set, which people must be told. */
  setStatus(commit: string, verdict: Verdict | 'withdrawn', headline: string): Promise<string | undefined>;
  /** Leaves out the findings that have an open thread already. */
  commentOnLines(pull: number, commit: string, findings: readonly LineFinding[]): Promise<void>;
  /** The unresolved threads, and the one in which the order was given, as its author could see them. */
  openThreads(pull: number, order: Order): Promise<OpenThread[]>;
  /** Undefined if it is gone, or if its author or its last editor has no write access now. */
  writersPost(id: PostId): Promise<WritersPost | undefined>;
  writersLinePosts(pull: number): Promise<LinePost[]>;
  reply(pull: number, replies: readonly ThreadReply[]): Promise<void>;
  requestReview(pull: number, reviewer: string): Promise<void>;
  /** What a branch that is gone is called now, if it was renamed. */
  newName(branch: string, wasDefault: boolean): Promise<string | undefined>;
  /** Whether a person has cancelled that workflow run. */
  wasCancelled(run: number): Promise<boolean>;
}
