import type { Acceptance } from '../change/acceptance.js';
import type { Baseline, CheckResult } from '../change/results.js';
import type { Attempt } from './attempt.js';
import type { Counsel, CounselRequest } from './counsel.js';
import type { EventOf } from './events.js';
import type { Hearing, Moment, Pull } from './inbox.js';
import type { CommitStatus, Inspected, Inspection } from './inspection.js';
import type { Lock } from './lock.js';
import type { Picture } from './picture.js';
import type { TaskRequest, TesterWork } from './request.js';
import type { Run } from './run.js';
import { isPause, type Stop } from './stop.js';
import type { Proposal, Work } from './work.js';

/** A comment that has to be posted because of an event. */
export type Notice = { id: string; posted?: Moment } & (
  | { kind: 'plan'; proposal: Proposal }
  /** The base's result came after the plan was posted at `comment`. */
  | { kind: 'baseline'; proposal: Proposal; baseline: Baseline; comment: Moment }
  | { kind: 'questions'; asked: EventOf<'asked'> }
  | { kind: 'stop'; stop: Stop }
  | { kind: 'inspection-stop'; stop: Stop; inspection: Inspection }
  | { kind: 'explanation'; attempt: Attempt }
  | { kind: 'reply'; replied: EventOf<'replied'> }
  | { kind: 'counsel'; counsel: Counsel }
  | { kind: 'delivered' }
);

/** Each stage names what is sure to be there by then. */
export type Stage =
  | { stage: 'new' | 'ended' }
  | { stage: 'planning' | 'asking'; request: TaskRequest }
  | { stage: 'reviewing-plan' | 'proposed'; request: TaskRequest; proposal: Proposal }
  | { stage: 'working' | 'delivered'; work: Work }
  | { stage: 'counselling'; request: TaskRequest; counsel: CounselRequest }
  | { stage: 'inspecting'; inspection: Inspection }
  | { stage: 'showing-inspection'; inspected: Inspected };

/** What a record's events add up to. The objects in it are changed in place by each further event. */
export type State = Stage & {
  key: string;
  uuid: string;
  opened: string;
  updated: string;
  /** A new round begins when a task is planned again after its pull request has ended. */
  round: number;
  namesSkipped: number;
  /** The branches that this round would have used, had they not existed already. */
  leftOver: string[];
  stop?: Stop;
  lock?: Lock;
  /** The ids of the orders that have been dealt with. */
  handled: Set<string>;
  notices: Notice[];
  /** The plan or request for permission that `/approve` would answer. */
  pendingApproval?: Notice;
  request?: TaskRequest;
  counsel?: CounselRequest;
  hearing?: Hearing;
  /**
   * The latest tester's work. Once an executor has been given its tests, they are `handedOver`. It was `cutShort` if a
   * stop came before it had answered or failed.
   */
  tester?: TesterWork & { handedOver?: boolean; cutShort?: boolean };
  /** The last inspection that was begun, and the last that gave evidence. */
  inspection?: Inspection;
  inspected?: Inspected;
  /** Whose evidence is about what was last asked for, if any is. */
  latest?: 'work' | 'inspection';
  /** By pull request. */
  statuses: Map<number, CommitStatus>;
  /** Where the task stood when an inspection came between. It goes back there afterwards. */
  setAside?: { stage: Stage['stage']; stop?: Stop; tries: Run[] };
  /** By pull request. */
  acceptances: Map<number, Acceptance[]>;
  /** A person has read what the branch's rules would refuse, and said to go on. */
  rulesWaived?: boolean;
  /** By address. */
  pictures: Map<string, Picture>;
  feedback: string[];
  planRevisions: number;
  proposal?: Proposal;
  work?: Work;
  pull?: Pull;
  ending?: EventOf<'ended'>;
  /** How often a run has gone on by itself since a person last spoke or something was finished. */
  resumes: number;
  /** How often it has waited for a vendor or for the next day in that time. */
  waits: number;
  /** In a chore's record: its last run. */
  chore?: { at: string; runs: number; commit: string; output?: string; issue?: number };
  runs: Run[];
  /** By number: this round's runs that are still going, or whose runner was lost. */
  unfinished: Map<number | undefined, Run>;
  /** The dollars that count against `limits.dailyDollars`, by day. */
  billed: Map<string, number>;
  /** The index in `runs` where this round begins. The budget counts from there. */
  roundStart: number;
  /** The runs of the planner or reviewer now being asked. */
  tries: Run[];
  /** Agents whose key, account or model was refused since a person last spoke. */
  unusable: Set<string>;
  /** Agents whose vendor stayed busy for too long, with the time at which to ask again. */
  busy: Map<string, string>;
  /** By `checkKey`. */
  checked: Map<string, CheckResult>;
  /** Failures that were taken out of `checked` to be tried again. They still belong to the evidence. */
  failedBefore: Map<string, CheckResult>;
};

export const emptyState = (key: string): State => ({
  key,
  uuid: '',
  opened: '',
  updated: '',
  resumes: 0,
  waits: 0,
  round: 1,
  namesSkipped: 0,
  leftOver: [],
  stage: 'new',
  handled: new Set(),
  acceptances: new Map(),
  statuses: new Map(),
  pictures: new Map(),
  notices: [],
  feedback: [],
  planRevisions: 0,
  runs: [],
  unfinished: new Map(),
  billed: new Map(),
  roundStart: 0,
  tries: [],
  unusable: new Set(),
  busy: new Map(),
  checked: new Map(),
  failedBefore: new Map(),
});

/** Undefined while the task is being planned, or planned again, and after its end. */
export const approvedWork = (state: State): Work | undefined =>
  state.stage === 'working' || state.stage === 'delivered' ? state.work : undefined;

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

const STATUS_OF_STAGE: Record<State['stage'], Status> = {
  new: 'none',
  planning: 'planning',
  'reviewing-plan': 'planning',
  asking: 'awaiting-answer',
  proposed: 'awaiting-approval',
  working: 'running',
  counselling: 'running',
  inspecting: 'running',
  'showing-inspection': 'running',
  delivered: 'delivered',
  ended: 'done',
};

/** Whether the sweep must keep an eye on it. Someone else's pull request needs that only while work on it is unfinished. */
export function isOpen({ stage, stop, request, pull, setAside }: State): boolean {
  if (setAside) return true;
  if (request?.pull && !pull && !isPullRefused({ stop, pull })) return stage === 'working' && (!stop || isPause(stop));
  return stage !== 'new' && stage !== 'ended' && !(stop?.kind === 'cancelled' && stop.how === 'closed');
}

/** A person has been asked to open the pull request. */
export const isPullRefused = ({ stop, pull }: Pick<State, 'stop' | 'pull'>): boolean =>
  !pull && (stop?.kind === 'pull-setting' || stop?.kind === 'pull');

export function statusOf({ stage, stop }: State): Status {
  if (!stop) return STATUS_OF_STAGE[stage];
  if (stop.kind === 'permission') return 'awaiting-approval';
  if (stop.kind === 'cancelled') return 'cancelled';
  return isPause(stop) ? 'interrupted' : 'blocked';
}

export const awaitsTester = ({ tester }: State, { proposal }: Work): boolean =>
  proposal.plan.tester !== undefined && !tester;
