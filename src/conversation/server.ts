import type { Verdict } from '../change/results.js';
import type { Order, Pull } from '../task/inbox.js';
import type { ChangeRequest } from '../task/request.js';
import type { Stop } from '../task/stop.js';
import type { OurBranch } from '../task/target.js';
import type { Remark } from './conversation.js';

export interface Delivery {
  branch: OurBranch;
  base: string;
  commit: string;
  verdict: Verdict;
  /** One line on the verdict, for the commit's status. */
  headline: string;
  title: string;
  body: string;
  comments: { path: string; line: number; body: string }[];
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
}

/** What we are about to push, as far as a branch's rules care. */
export interface PlannedPush {
  branch: string;
  exists: boolean;
  /** Whether a merge of the base is among it. */
  merges: boolean;
  email: string;
  sampleMessages: string[];
}

/** What only a server has: pull requests, branch rules, CI and reviews. The terminal has none. */
export interface Server {
  /** Opens the pull request, or updates the `known` one. */
  publish(known: number | undefined, delivery: Delivery): Promise<Published>;
  /** What a maintainer can do about an error, if it came from the server. */
  adviceOn(error: unknown): string | undefined;
  ruleProblems(push: PlannedPush): Promise<string[]>;
  failedJobs(commit: string): Promise<ChangeRequest['ci']>;
  openThreads(pull: number, order: Order): Promise<OpenThread[]>;
  reply(pull: number, replies: readonly ThreadReply[]): Promise<void>;
  requestReview(pull: number, reviewer: string): Promise<void>;
  /** What a branch that is gone is called now, if it was renamed. */
  newName(branch: string, wasDefault: boolean): Promise<string | undefined>;
  /** Whether a person has cancelled that workflow run. */
  wasCancelled(run: number): Promise<boolean>;
}
