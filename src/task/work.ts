import type { Change } from '../change/change.js';
import type { Grant, Need } from '../change/permissions.js';
import type { Baseline, Evidence } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import type { Opinion } from './answers.js';
import type { EventOf } from './events.js';
import type { PlanLessons } from './lesson.js';
import { ownsChange, type Onto } from './onto.js';
import type { AssignedPlan, Overlap } from './plan.js';
import { needsWaiting, type Progress } from './progress.js';
import type { TaskRequest } from './request.js';
import type { Response, Trouble } from './trouble.js';

/** A plan as it was put to a person, with the terms that it would run under. */
export interface Proposal {
  planRevision: number;
  hash: string;
  plan: AssignedPlan;
  terms: Terms;
  auto: boolean;
  /** Approving it also covers keeping its pull request mergeable and green. */
  shepherd?: boolean;
  overlaps?: Overlap[];
  lessons?: PlanLessons;
  planner?: { agent: string; vendor: string };
  opinion?: Opinion;
  /** The commit that set-up and the checks are tried on before approval, and how they did. */
  base?: string;
  baseline?: Baseline;
  /** Set when approving also opens the internet to set-up: the hosts that it was refused. */
  hosts?: string[];
  /** Only the terms differ from the revision before. */
  amended?: boolean;
}

/** A `/fix` has no plan: the command is its approval, and `agent` carries it out. */
export type Origin = { is: 'plan'; proposal: Proposal } | { is: 'fix'; agent: string; tester?: string };

/** What has been approved, and how far it has come. */
export interface Work {
  request: TaskRequest;
  origin: Origin;
  onto: Onto;
  approver: string;
  terms: Terms;
  base: string;
  head: string;
  subtasks: Map<string, Progress>;
  /** Where the branch was last seen on the server; absent while there is none. It is `head`, except during a rebuild. */
  pushed?: string;
  /** Our commits on the branch, oldest first. */
  commits: string[];
  /** Commits that `/retry from` asked to undo, newest first. */
  toRevert: string[];
  grants: Grant[];
  /** Given for earlier revisions of the plan. They explain old commits, and allow no new ones. */
  oldGrants: Grant[];
  /** Some of the work ran with the sandbox off. */
  unsandboxed: boolean;
  /** Why some of our commits are not signed, though that was asked for. */
  unsigned?: string;
  /** Someone else has pushed to the branch. */
  shared?: boolean;
  reported: boolean;
  /** A person has taken another rival's diff, which is to cost no agent run. */
  skipsReview?: boolean;
  review?: { commit: string; opinion: Opinion };
  /** Where the journals went. This is decided once for each change of ours, so that verifying again pushes nothing. */
  journals?: EventOf<'verified'>['journals'];
  /** From a clean checkout of `head`. */
  evidence?: Evidence;
  accepted?: { actor: string; commit: string };
  /** Those who have approved the pull request, at whichever commit, and not asked for changes since. Each has its order's id. */
  approvers: Map<string, string>;
  /** Those whose remarks under the plan the agents are given. */
  remarkers: string[];
  /** By `troubleKey`: what was last done about each. */
  troubles: Map<string, Response>;
  /** The runs of CI that we have started again. */
  reruns: Set<number>;
  /** Those that count against the limit, since a person last asked for something. */
  repairs: number;
}

/** What a person grants by approving a proposal. */
export const permissionsOf = ({ plan, hosts }: Proposal): Need[] => [
  ...plan.permissions,
  ...(hosts ? [{ kind: 'setup-internet' as const, paths: hosts }] : []),
];

/** Whether set-up and the checks are still to be tried on the base. */
export const awaitsBaseline = ({ base, baseline, terms }: Proposal): boolean =>
  base !== undefined && !baseline && (terms.setup !== undefined || terms.checks.length > 0);

/** The commit that the work is built on, if that is not its base. */
export const startOf = ({ onto, request }: Work): string | undefined =>
  ownsChange(onto) ? request.goal?.from?.commit : onto.head;

export const planOf = ({ origin }: Work): AssignedPlan | undefined =>
  origin.is === 'plan' ? origin.proposal.plan : undefined;

export const testerOf = ({ origin }: Work): string | undefined =>
  (origin.is === 'plan' ? origin.proposal.plan : origin).tester;

export const progressIn = (work: Work | undefined): Progress[] => [...(work?.subtasks.values() ?? [])];

export const isComplete = (work: Work): boolean =>
  work.toRevert.length === 0 && progressIn(work).every(({ done }) => done);

export const mergeDue = (work: Work): Progress | undefined =>
  progressIn(work).find(({ merge, done }) => merge && !done);

/** The work as a change from its base to `head`. While the base is being merged in, the base is its new tip. */
export const changeOf = (work: Work, head: string): Change => ({
  base: mergeDue(work)?.merge?.tip ?? work.base,
  head,
  terms: work.terms,
  mustFix: planOf(work)?.fixes ?? [],
  expectedFiles: [work.request.goal?.from, ...(planOf(work)?.subtasks ?? [])].flatMap((each) => each?.files ?? []),
  grants: [...work.oldGrants, ...work.grants],
});

/** What an attempt is judged against. On someone else's pull request that is its head: their faults are not the agent's. */
export function attemptChangeOf(work: Work, head: string): Change {
  const whole = changeOf(work, head);
  return ownsChange(work.onto) || mergeDue(work) ? whole : { ...whole, base: work.head, reviewed: work.base };
}

/** Whether the last thing that changed the code was asked for with `/fix`. */
export const endsInFix = (work: Work): boolean =>
  work.origin.is === 'fix' ||
  progressIn(work).findLast(({ done, merge }) => done?.commit && !merge)?.changeRequest?.isFix === true;

/** The trouble that the latest subtask repairs, if it is such a one. */
export const lastRepair = (work: Work): Trouble | undefined => progressIn(work).at(-1)?.repairs;

/** All the permissions that attempts are waiting for. Each weakening keeps its own reason; others are joined by kind. */
export function openNeeds(work: Work): Need[] {
  const all = progressIn(work).flatMap(needsWaiting);
  const needs = all.filter(({ findings }) => !findings);
  const joined = [...new Set(needs.map(({ kind }) => kind))].map((kind) => ({
    kind,
    paths: [...new Set(needs.flatMap((need) => (need.kind === kind ? need.paths : [])))],
    tests: needs.find((need) => need.kind === kind)?.tests,
  }));
  return [...joined, ...all.filter(({ findings }) => findings)];
}
