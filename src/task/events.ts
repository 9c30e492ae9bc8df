import * as z from 'zod';
import { Acceptance } from '../change/acceptance.js';
import { Need } from '../change/permissions.js';
import { Baseline, CheckResult, Evidence } from '../change/results.js';
import { Limits, SandboxTerms, Terms } from '../change/terms.js';
import { Opinion } from './answers.js';
import { ExtraTurn, Rejection } from './attempt.js';
import { Found } from './chore.js';
import { Reply } from './command.js';
import { Counsel, CounselRequest } from './counsel.js';
import { Hearing, Moment, Pull } from './inbox.js';
import { CommitStatus, Inspection, Rerun } from './inspection.js';
import { PlanLessons } from './lesson.js';
import { Lock } from './lock.js';
import { Picture } from './picture.js';
import { AssignedPlan, Overlap } from './plan.js';
import { ChangeRequest, Layout, Merge, PlanRemark, TaskRequest, TesterWork } from './request.js';
import { Standing } from './rivals.js';
import { Run } from './run.js';
import { Stop } from './stop.js';
import { Response, Trouble } from './trouble.js';
import { upgrade } from './upgrade.js';
import { boolean, literal, number, object, string } from 'zod';

/**
 * Every record written with this number opens in every later release. So in events and in all the shapes that they
 * hold, add fields and values, and change none. A new field is optional, or else `upgrade` fills it in.
 * That is why some stored names differ from the code's.
 */
export const FORMAT_VERSION = 1;

const strings = z.array(string());

const attempt = { subtask: string(), attempt: number(), rival: number().optional() };

const NewEvent = z.discriminatedUnion('type', [
  object({ type: literal('opened'), uuid: string(), key: string() }),
  object({ type: literal('claimed'), claim: Lock, hearing: Hearing.optional() }),
  object({ type: literal('released') }),
  object({ type: literal('ignored'), actor: string() }),
  object({
    type: literal('replied'),
    actor: string(),
    reply: Reply,
    detail: string().optional(),
    /** The command to give again, if that is not `/plan`. */
    again: z.enum(['fix', 'revise', 'review', 'verify']).optional(),
  }),
  /** `shown` is the text of a plan's comment, by which a person's edit of it is told. */
  object({ type: literal('posted'), notice: string(), comment: Moment, shown: string().optional() }),
  object({
    type: literal('requested'),
    request: TaskRequest,
    counsel: CounselRequest.optional(),
  }),
  object({ type: literal('downloaded'), pictures: z.array(Picture) }),
  object({ type: literal('counselled'), counsel: Counsel }),
  object({
    type: literal('feedback'),
    actor: string(),
    text: string(),
    about: z.enum(['plan', 'pull']),
    revision: ChangeRequest.optional(),
    layout: Layout.optional(),
  }),
  /** A `/fix` begins work that has no plan. What is to be done follows as `feedback` or `merging`. */
  object({ type: literal('fixing'), request: TaskRequest, terms: Terms, base: string() }),
  /** An executor has answered a change request in words, and changed nothing. */
  object({ type: literal('explained'), ...attempt }),
  /** A `/fix` has ended without a commit. */
  object({ type: literal('left-unchanged') }),
  object({ type: literal('inspecting'), inspection: Inspection }),
  object({ type: literal('inspection-reviewed'), opinion: Opinion }),
  object({
    type: literal('inspected'),
    evidence: Evidence,
    opinion: Opinion.optional(),
    accepted: z.array(Acceptance).optional(),
    reruns: z.array(Rerun).optional(),
  }),
  object({ type: literal('inspection-shown'), comment: Moment }),
  /** Without `merge`, a conflict that was waiting is gone. */
  object({ type: literal('merging'), merge: Merge.optional() }),
  object({ type: literal('answered'), ...attempt }),
  object({ type: literal('accepted'), actor: string(), commit: string(), text: string() }),
  /** What writers had said by the time of an `/approve` or a `/retry`. The agents are given it. */
  object({ type: literal('remarked'), remarks: z.array(PlanRemark) }),
  /** A review has approved an earlier commit than the head. */
  object({ type: literal('accepted-earlier'), actor: string() }),
  object({ type: literal('ran'), run: Run }),
  /** What runs that are still going have used so far. It counts if they never end. */
  object({ type: literal('spending'), runs: z.array(Run) }),
  object({ type: literal('asked'), summary: string(), questions: strings }),
  /** The planner has found nothing to change. */
  object({ type: literal('concluded'), summary: string(), report: string() }),
  object({
    type: literal('planned'),
    plan: AssignedPlan,
    terms: Terms,
    hash: string(),
    auto: boolean(),
    shepherd: boolean().optional(),
    /** The commit that set-up and the checks are tried on before approval. */
    base: string().optional(),
    /** Absent for a plan that a person wrote. */
    planner: object({ agent: string(), vendor: string() }).optional(),
  }),
  /** The same plan under other terms. `hosts` are those that set-up was refused, if it now asks for the internet. */
  object({ type: literal('amended'), terms: Terms, hash: string(), base: string(), hosts: strings.optional() }),
  object({ type: literal('base-checked'), baseline: Baseline }),
  object({
    type: literal('plan-reviewed'),
    opinion: Opinion,
    overlaps: z.array(Overlap).optional(),
    lessons: PlanLessons.optional(),
  }),
  /** Unless it is `exact`, earlier work is kept for a subtask of the same title and description. */
  object({
    type: literal('approved'),
    actor: string(),
    auto: boolean(),
    hash: string(),
    base: string(),
    exact: boolean(),
  }),
  object({ type: literal('tested'), tester: TesterWork }),
  object({ type: literal('compared'), subtask: string(), standings: z.array(Standing), winner: number().optional() }),
  object({ type: literal('checked'), result: CheckResult }),
  object({ type: literal('rejected'), ...attempt, rejection: Rejection }),
  /** The attempt passed, and lacks a test or has gaps. It is kept while its executor has one more turn. */
  object({ type: literal('unproven'), ...attempt, ...ExtraTurn.shape }),
  object({ type: literal('held'), ...attempt, needs: z.array(Need) }),
  object({ type: literal('granted'), actor: string(), needs: z.array(Need), terms: Terms.optional() }),
  /** Workflow files that the token may not push. The rest of the attempt goes on without them. */
  object({ type: literal('withheld'), ...attempt, paths: strings, patch: string() }),
  /** `allowedBy` is 'rule', or the people whose permissions the diff used. `commit` is absent when all was withheld. */
  object({ type: literal('integrated'), ...attempt, commit: string().optional(), files: strings, allowedBy: strings }),
  /** `commit` is absent when later commits made the undoing impossible. */
  object({ type: literal('reverted'), commit: string().optional() }),
  /** Someone else moved the branch, or deleted it when `head` is absent. `base` is where it now leaves its base. */
  object({
    type: literal('moved'),
    head: string().optional(),
    base: string(),
    ours: boolean().optional(),
    /** The finished subtasks whose work is no longer on it. */
    dropped: strings.optional(),
  }),
  /** The work is to be put on `base` afresh, usually because the base's history was rewritten. */
  object({ type: literal('base-replaced'), base: string() }),
  object({ type: literal('base-renamed'), from: string(), to: string() }),
  /** The branch's name is in use by something that is not this round's work, so the round takes the next name. */
  object({ type: literal('branch-taken') }),
  /** The commits that this push adds should have been signed, and are not. */
  object({ type: literal('unsigned'), reason: string() }),
  object({ type: literal('reported') }),
  object({ type: literal('reviewed'), commit: string(), opinion: Opinion }),
  object({ type: literal('verified'), evidence: Evidence, journals: z.enum(['branch', 'record', 'left-out']) }),
  object({ type: literal('status-set'), status: CommitStatus }),
  object({ type: literal('delivered'), pull: Pull.optional() }),
  /** `ci` holds the logs for a repair. */
  object({ type: literal('troubled'), trouble: Trouble, response: Response, ci: ChangeRequest.shape.ci.optional() }),
  /** A person opened the pull request that we could not, or reopened ours. */
  object({ type: literal('adopted'), pull: Pull }),
  /** A quiet one gets no comment. */
  object({ type: literal('stopped'), stop: Stop, actor: string().optional(), isQuiet: boolean().optional() }),
  object({
    type: literal('resumed'),
    /** Absent when a run goes on by itself after an interruption. */
    by: object({
      actor: string(),
      limits: Limits,
      sandbox: SandboxTerms,
      redo: strings,
      /** The rival whose diff the first of `redo` gets. The others then keep theirs. */
      take: number().optional(),
      /** The dollars that the round may spend from now on, if the config allows less. */
      budget: number().optional(),
    }).optional(),
  }),
  /** `head` is the pull request's last commit; `thumbs` are the reactions to it and to our comments. */
  object({
    type: literal('ended'),
    how: z.enum(['merged', 'closed']),
    head: string().optional(),
    thumbs: object({ up: number(), down: number() }).optional(),
  }),
  /** In a chore's own record. `commit` holds the config that is its authority, and `gone` names earlier findings. */
  object({
    type: literal('chore-ran'),
    commit: string(),
    sign: string().optional(),
    found: z.array(Found),
    gone: strings.optional(),
  }),
  /** For the oldest finding that has no issue. */
  object({ type: literal('chore-opened'), issue: number() }),
  object({ type: literal('chore-settled'), id: string() }),
]);

/** `cause` names the comment, label or review that led to it. */
export type NewEvent = z.infer<typeof NewEvent> & { cause?: string };

export const Event = z.intersection(
  object({ v: literal(FORMAT_VERSION), at: string(), cause: string().optional() }),
  NewEvent,
);
export type Event = z.infer<typeof Event>;
export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

/** `entry` is the line's number. `newer`: a later release wrote it, and nothing is wrong with the record. */
export interface Unreadable {
  ok: false;
  entry: number;
  newer: boolean;
  problem: string;
}
type EventLog = { ok: true; events: Event[] } | Unreadable;

const Versioned = object({ v: number() });

/** The first event type, stop kind or other fixed word that the schema does not list. A missing one is damage instead. */
function unknownWord(issues: readonly z.core.$ZodIssue[], json: unknown): string | undefined {
  for (const issue of issues) {
    const value = issue.path.reduce((inside, key) => (Object(inside) as Record<PropertyKey, unknown>)[key], json);
    const choices =
      issue.code === 'invalid_union' ? issue.errors.map((errors) => unknownWord(errors, value)) : undefined;
    // Where one of a union's shapes knows all the words, the entry is a damaged one of that shape.
    if (choices?.length && choices.every(Boolean)) return choices[0];
    if (typeof value === 'string' && (issue.code === 'invalid_value' || choices?.length === 0)) return value;
  }
  return undefined;
}

function parseLine(line: string, entry: number): { ok: true; event: Event } | Unreadable {
  const refuse = (problem: string, newer = false): Unreadable => ({ ok: false, entry, newer, problem });
  let json: unknown;
  try {
    json = upgrade(JSON.parse(line));
  } catch {
    return refuse('it is not JSON');
  }
  const event = Event.safeParse(json);
  if (event.success) return { ok: true, event: event.data };
  const version = Versioned.safeParse(json).data?.v;
  if (version && version > FORMAT_VERSION)
    return refuse(`it is from a newer release, with format version ${version}`, true);
  const word = version === FORMAT_VERSION && unknownWord(event.error.issues, json);
  if (word) return refuse(`it is from a newer release: this one does not know ${JSON.stringify(word)}`, true);
  return refuse(z.prettifyError(event.error).replace(/\s+/g, ' '));
}

export function parseEvents(jsonl: string): EventLog {
  const lines = jsonl
    .trimEnd()
    .split('\n')
    .map((line, index) => parseLine(line, index + 1));
  const unreadable = lines.filter((line) => !line.ok);
  // A newer release may have other entries that look like damage here, and nobody should be told to repair those.
  const problem = unreadable.find(({ newer }) => newer) ?? unreadable[0];
  return problem ?? { ok: true, events: lines.flatMap((line) => (line.ok ? line.event : [])) };
}
