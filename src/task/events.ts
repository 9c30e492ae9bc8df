import * as z from 'zod';
import { boolean, literal, number, object, string } from 'zod';
import { CheckResult, Evidence } from '../change/results.js';
import { Limits, SandboxTerms, Terms } from '../change/terms.js';
import { Opinion } from './answers.js';
import {
  ChangeRequest,
  Counsel,
  Lock,
  Merge,
  Moment,
  Need,
  Pull,
  Rejection,
  Reply,
  Run,
  Stop,
  TaskRequest,
} from './facts.js';
import { AssignedPlan } from './plan.js';

/** Every record written with this number opens in every later release: add optional fields, change none. */
export const FORMAT_VERSION = 1;

const strings = z.array(string());

const attempt = { subtask: string(), attempt: number() };

const NewEvent = z.discriminatedUnion('type', [
  object({ type: literal('opened'), uuid: string(), key: string() }),
  object({ type: literal('claimed'), claim: Lock }),
  object({ type: literal('released') }),
  object({ type: literal('ignored'), actor: string() }),
  object({ type: literal('replied'), actor: string(), reply: Reply, detail: string().optional() }),
  object({ type: literal('posted'), notice: string(), comment: Moment }),
  object({
    type: literal('requested'),
    request: TaskRequest,
    counsel: object({ commit: string(), question: string(), advisor: string().optional() }).optional(),
  }),
  object({ type: literal('counselled'), counsel: Counsel }),
  object({
    type: literal('feedback'),
    actor: string(),
    text: string(),
    about: z.enum(['plan', 'pull']),
    revision: ChangeRequest.optional(),
  }),
  /** Without `merge`, a conflict that was waiting is gone. */
  object({ type: literal('merging'), merge: Merge.optional() }),
  object({ type: literal('answered'), ...attempt }),
  object({ type: literal('accepted'), actor: string(), commit: string(), text: string() }),
  object({ type: literal('ran'), run: Run }),
  object({ type: literal('asked'), summary: string(), questions: strings }),
  object({
    type: literal('planned'),
    plan: AssignedPlan,
    terms: Terms,
    hash: string(),
    auto: boolean(),
    /** Absent for a plan that a person wrote. */
    planner: object({ agent: string(), vendor: string() }).optional(),
  }),
  object({ type: literal('plan-reviewed'), opinion: Opinion }),
  object({ type: literal('approved'), actor: string(), auto: boolean(), hash: string(), base: string() }),
  object({ type: literal('checked'), result: CheckResult }),
  object({ type: literal('rejected'), ...attempt, rejection: Rejection }),
  object({ type: literal('held'), ...attempt, needs: z.array(Need) }),
  object({ type: literal('granted'), actor: string(), needs: z.array(Need) }),
  /** Workflow files that the token may not push. The rest of the attempt goes on without them. */
  object({ type: literal('withheld'), ...attempt, paths: strings, patch: string() }),
  /** `allowedBy` is 'rule', or the people whose permissions the diff used. `commit` is absent when all was withheld. */
  object({ type: literal('integrated'), ...attempt, commit: string().optional(), files: strings, allowedBy: strings }),
  /** `commit` is absent when later commits made the undoing impossible. */
  object({ type: literal('reverted'), commit: string().optional() }),
  /** Someone else moved the branch, or deleted it when `head` is absent. `base` is where it now leaves its base. */
  object({ type: literal('moved'), head: string().optional(), base: string(), ours: boolean().optional() }),
  object({ type: literal('reported') }),
  object({ type: literal('reviewed'), commit: string(), opinion: Opinion }),
  object({ type: literal('verified'), evidence: Evidence, journals: z.enum(['branch', 'record', 'left-out']) }),
  object({ type: literal('delivered'), pull: Pull.optional() }),
  /** A person opened the pull request that we could not, or reopened ours. */
  object({ type: literal('adopted'), pull: Pull }),
  object({ type: literal('stopped'), stop: Stop, actor: string().optional() }),
  object({
    type: literal('resumed'),
    /** Absent when a run goes on by itself after an interruption. */
    by: object({ actor: string(), limits: Limits, sandbox: SandboxTerms, redo: strings }).optional(),
  }),
  /** `head` is the pull request's last commit; `thumbs` are the reactions to it and to our comments. */
  object({
    type: literal('ended'),
    how: z.enum(['merged', 'closed']),
    head: string().optional(),
    thumbs: object({ up: number(), down: number() }).optional(),
  }),
  /** In a chore's own record. `commit` holds the config that is its authority; `output` is absent when all was well. */
  object({ type: literal('chore-ran'), commit: string(), output: string().optional() }),
  object({ type: literal('chore-opened'), issue: number() }),
]);

/** `cause` names the comment, label or review that led to it. */
export type NewEvent = z.infer<typeof NewEvent> & { cause?: string };

export const Event = z.intersection(
  object({ v: literal(FORMAT_VERSION), at: string(), cause: string().optional() }),
  NewEvent,
);
export type Event = z.infer<typeof Event>;
export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

export interface Unreadable {
  ok: false;
  entry: number;
  newer: boolean;
  problem: string;
}
type EventLog = { ok: true; events: Event[] } | Unreadable;

const Versioned = object({ v: number() });

export function parseEvents(jsonl: string): EventLog {
  const events: Event[] = [];
  for (const [index, line] of jsonl.trimEnd().split('\n').entries()) {
    const refuse = (problem: string, newer = false): EventLog => ({ ok: false, entry: index + 1, newer, problem });
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return refuse('it is not JSON');
    }
    const version = Versioned.safeParse(json).data?.v ?? FORMAT_VERSION;
    if (version > FORMAT_VERSION) return refuse(`it has format version ${version}, newer than ${FORMAT_VERSION}`, true);
    const event = Event.safeParse(json);
    if (!event.success) return refuse(z.prettifyError(event.error).replace(/\s+/g, ' '));
    events.push(event.data);
  }
  return { ok: true, events };
}
