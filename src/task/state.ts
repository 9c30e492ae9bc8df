import type { CheckResult, Evidence } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import type { Opinion } from './answers.js';
import type { EventOf } from './events.js';
import type {
  ChangeRequest,
  Counsel,
  Lock,
  Merge,
  Moment,
  Need,
  Pull,
  Rejection,
  Run,
  Stop,
  TaskRequest,
} from './facts.js';
import type { AssignedPlan, AssignedSubtask } from './plan.js';

export interface Proposal {
  planRevision: number;
  hash: string;
  plan: AssignedPlan;
  terms: Terms;
  auto: boolean;
  planner?: { agent: string; vendor: string };
  opinion?: Opinion;
}

export interface Attempt {
  number: number;
  /** After a repair turn, that turn. */
  run: Run;
  rejection?: Rejection;
  held?: Need[];
  /** The review's threads have been told of it. */
  answered?: boolean;
  withheld?: { paths: string[]; patch: string };
}

export interface Progress {
  subtask: AssignedSubtask;
  attempts: Attempt[];
  /** How many attempts came before the last `/retry`. They no longer count against the limit. */
  forgiven: number;
  /** Set for a subtask that came from a review, or from a conflict with the base, and not from the plan. */
  revision?: ChangeRequest;
  merge?: Merge;
  done?: { commit?: string; files: string[] };
}

/** `exact`: the paths came from a diff, so a file named `**` is one file and not a pattern. */
export type Grant = Need & { actor: string; exact: boolean };

/** An approved plan under way. */
export interface Work {
  proposal: Proposal;
  approver: string;
  terms: Terms;
  base: string;
  head: string;
  subtasks: Map<string, Progress>;
  /** Our commits on the branch, oldest first. */
  commits: string[];
  /** Commits that `/retry from` asked to undo, newest first. */
  toRevert: string[];
  grants: Grant[];
  /** Given for earlier revisions of the plan. They explain old commits, and allow no new ones. */
  oldGrants: Grant[];
  /** Some of the work ran with the sandbox off. */
  unsandboxed: boolean;
  /** Someone else has pushed to the branch. */
  shared?: boolean;
  reported: boolean;
  review?: { commit: string; opinion: Opinion };
  /** Where the journals went. They are settled once for each change of ours, so that verifying again pushes nothing. */
  journals?: EventOf<'verified'>['journals'];
  verified?: { evidence: Evidence };
  accepted?: { actor: string; commit: string };
}

/** A comment that the record calls for. */
export type Notice = { id: string; posted?: Moment } & (
  | { kind: 'plan'; proposal: Proposal }
  | { kind: 'questions'; asked: EventOf<'asked'> }
  | { kind: 'stop'; stop: Stop }
  | { kind: 'reply'; replied: EventOf<'replied'> }
  | { kind: 'counsel'; counsel: Counsel }
  | { kind: 'delivered' }
);

export type Stage =
  'new' | 'planning' | 'reviewing-plan' | 'asking' | 'proposed' | 'working' | 'counselling' | 'delivered' | 'ended';

export interface State {
  key: string;
  uuid: string;
  opened: string;
  updated: string;
  round: number;
  stage: Stage;
  stop?: Stop;
  lock?: Lock;
  handled: Set<string>;
  notices: Notice[];
  /** The plan or request for permission that `/approve` would answer. */
  pendingApproval?: Notice;
  request?: TaskRequest;
  counsel?: EventOf<'requested'>['counsel'];
  /** A person has read what the branch's rules would refuse, and said to go on. */
  rulesWaived?: boolean;
  feedback: string[];
  planRevisions: number;
  proposal?: Proposal;
  work?: Work;
  pull?: Pull;
  ending?: EventOf<'ended'>;
  /** How often a run has gone on by itself since a person last spoke or something was finished. */
  resumes: number;
  /** In a chore's record: its last run. */
  chore?: { at: string; runs: number; commit: string; output?: string; issue?: number };
  runs: Run[];
  /** Where this round's runs begin. The budget counts from there. */
  roundStart: number;
  /** The runs of the planner or reviewer now being asked. */
  tries: Run[];
  /** Agents whose key or credit failed since a person last spoke. */
  unusable: Set<string>;
  checked: Map<string, CheckResult>;
}

export const emptyState = (key: string): State => ({
  key,
  uuid: '',
  opened: '',
  updated: '',
  resumes: 0,
  round: 1,
  stage: 'new',
  handled: new Set(),
  notices: [],
  feedback: [],
  planRevisions: 0,
  runs: [],
  roundStart: 0,
  tries: [],
  unusable: new Set(),
  checked: new Map(),
});

export const checkKey = (tree: string, command: string): string => `${tree} ${command}`;

export const branchOf = ({ key, round }: State): string => `ai-al-gaib/${key}${round > 1 ? `-r${round}` : ''}`;

/** For values that the stage guarantees. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The record holds no ${what} at this point.`);
  return value;
}

export const workOf = (state: State): Work => present(state.work, 'approved plan');

export const mergeDue = (work: Work): Progress | undefined =>
  [...work.subtasks.values()].find(({ merge, done }) => merge && !done);

/** What the work is measured against. While the base is being merged in, that is its new tip. */
export const baseOf = (work: Work): string => mergeDue(work)?.merge?.tip ?? work.base;

export type Status =
  | 'none'
  | 'planning'
  | 'awaiting-answer'
  | 'awaiting-approval'
  | 'running'
  | 'interrupted'
  | 'blocked'
  | 'cancelled'
  | 'delivered'
  | 'done';

const STATUS_OF_STAGE: Record<Stage, Status> = {
  new: 'none',
  planning: 'planning',
  'reviewing-plan': 'planning',
  asking: 'awaiting-answer',
  proposed: 'awaiting-approval',
  working: 'running',
  counselling: 'running',
  delivered: 'delivered',
  ended: 'done',
};

export const isOpen = ({ stage, stop }: State): boolean =>
  stage !== 'new' && stage !== 'ended' && !(stop?.kind === 'cancelled' && stop.how === 'closed');

/** A person has been asked to open the pull request. */
export const isPullRefused = ({ stop, pull }: State): boolean =>
  !pull && (stop?.kind === 'pull-setting' || stop?.kind === 'pull');

/** Stops that the next run gets past without a person. */
export const isPause = (stop: Stop): boolean => stop.kind === 'interrupted' || stop.kind === 'out-of-time';

export function statusOf({ stage, stop }: State): Status {
  if (!stop) return STATUS_OF_STAGE[stage];
  if (stop.kind === 'permission') return 'awaiting-approval';
  if (stop.kind === 'cancelled') return 'cancelled';
  return isPause(stop) ? 'interrupted' : 'blocked';
}
