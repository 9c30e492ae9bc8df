// The record of an issue, of someone else's pull request, or of a request on the terminal.
import type { Grant } from '../change/permissions.js';
import type { Limits } from '../change/terms.js';
import type { EventOf } from '../task/events.js';
import type { Pull } from '../task/inbox.js';
import type { Onto } from '../task/onto.js';
import type { TaskRequest, TesterWork } from '../task/request.js';
import type { Run } from '../task/run.js';
import { branchName } from '../task/target.js';
import { testerOf, type Proposal, type Work } from '../task/work.js';
import { newEffort, type Effort } from './effort.js';
import { newInspections, type Inspections } from './inspections.js';
import { newLedger, type Ledger, type Notice } from './ledger.js';

/** Each stage names what is sure to be there by then. */
export type Stage =
  | { stage: 'new' | 'ended' }
  | { stage: 'planning' | 'asking'; request: TaskRequest }
  | { stage: 'reviewing-plan' | 'proposed'; request: TaskRequest; proposal: Proposal }
  | { stage: 'working' | 'delivered'; work: Work };

/** From a request to the end of its pull request. */
export type Round = Stage &
  Effort & {
    number: number;
    /** Where in the task's runs and notices it began. */
    firstRun: number;
    firstNotice: number;
    onto: Onto;
    /** The branches that it would have used, had they not existed already. */
    leftOver: string[];
    request?: TaskRequest;
    /** What people have asked to have changed in the plan. */
    feedback: string[];
    proposal?: Proposal;
    /** The plan or request for permission that `/approve` would answer. */
    pendingApproval?: Notice;
    /** The planner's last word, if that was that there is nothing to change. */
    report?: EventOf<'concluded'>;
    /** The dollars that a person has allowed it. */
    budget?: number;
    work?: Work;
    pull?: Pull;
    ending?: EventOf<'ended'>;
  };

export type PastRound = Pick<Round, 'pull' | 'ending' | 'runs'>;

export interface Task extends Ledger {
  kind: 'task';
  round: Round;
  pastRounds: PastRound[];
  inspections: Inspections;
  /** Over all rounds: the plans that were made, and the names of branches that were used or found in use. */
  planRevisions: number;
  branchNames: number;
  /**
   * The latest tester's work, for a round or an inspection. Once an executor has been given its tests, they are
   * `handedOver`. It was `cutShort` if a stop came before it had answered or failed.
   */
  tester?: TesterWork & { handedOver?: boolean; cutShort?: boolean };
  /** A person has read what the rules of this branch would refuse, and said to go on. */
  waivedBranch?: string;
  /** Whose evidence is about what was last asked for, if any is. */
  latest?: 'work' | 'inspection';
}

export const newRound = (
  number: number,
  { runs, notices }: Pick<Ledger, 'runs' | 'notices'>,
  branch: string,
): Round => ({
  ...newEffort(),
  stage: 'new',
  number,
  firstRun: runs.length,
  firstNotice: notices.length,
  onto: { is: 'our-branch', name: branch },
  leftOver: [],
  feedback: [],
});

export const newTask = (key: string): Task => ({
  ...newLedger(key),
  kind: 'task',
  round: newRound(1, { runs: [], notices: [] }, branchName(key)),
  pastRounds: [],
  inspections: newInspections(),
  planRevisions: 0,
  branchNames: 1,
});

/** Undefined while the task is being planned, or planned again, and after its end. */
export const approvedWork = (round: Round): Work | undefined =>
  round.stage === 'working' || round.stage === 'delivered' ? round.work : undefined;

export const limitsOf = ({ budget = 0 }: Pick<Round, 'budget'>, limits: Limits): Limits => ({
  ...limits,
  dollars: Math.max(limits.dollars, budget),
});

/** A person has been asked to open the pull request. */
export const isPullRefused = ({ stop, pull }: Round): boolean =>
  !pull && (stop?.kind === 'pull-setting' || stop?.kind === 'pull');

export const awaitsTester = ({ tester }: Task, work: Work): boolean => testerOf(work) !== undefined && !tester;

/** All that has been spent since the round began, its inspections included. */
export const roundRuns = ({ runs, round, inspections }: Task): Run[] => [
  ...runs.slice(round.firstRun),
  ...round.unfinished.values(),
  ...(inspections.current?.unfinished.values() ?? []),
];

/** What people have allowed one commit to do as the head of our work. */
export const grantsFor = ({ work }: Round, head: string): Grant[] =>
  work?.head === head ? [...work.oldGrants, ...work.grants] : [];
