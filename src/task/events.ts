import { z } from 'zod';
import { Opinion } from './answers.js';
import { PlanArguments } from './command.js';
import { CheckResult, Evidence, Finding } from './evidence.js';
import { AssignedPlan, PERMISSION_KINDS } from './plan.js';
import { AgentFailure, Role } from './roles.js';
import { Limits, SandboxTerms, Terms } from './terms.js';
import { Usage } from './usage.js';

/** Every record written with this number opens in every later release: add optional fields, change none. */
export const FORMAT_VERSION = 1;

const { string, number, boolean, object, literal } = z;
const strings = z.array(string());

const Claim = object({
  id: string(),
  kind: z.enum(['job', 'lease', 'process']),
  until: string(),
  host: string().optional(),
  pid: number().optional(),
});
export type Claim = z.infer<typeof Claim>;

const Need = object({ kind: z.enum([...PERMISSION_KINDS, 'many-files']), paths: strings });
export type Need = z.infer<typeof Need>;

/** L1: what scheduling and briefings know of a stored result. `index` holds its headings with their line ranges. */
const Digest = object({
  path: string(),
  hash: string(),
  status: z.enum(['success', 'blocked']),
  summary: string(),
  index: z.array(object({ heading: string(), from: number(), to: number() })),
});
export type Digest = z.infer<typeof Digest>;

const Run = object({
  role: Role,
  agent: string(),
  vendor: string(),
  model: string().optional(),
  usage: Usage,
  ms: number(),
  refusedHosts: strings,
  briefing: object({ path: string(), characters: number() }),
  repair: boolean(),
  /** `answer` is the path of the text that could not be read. */
  failure: object({ kind: AgentFailure, detail: string(), answer: string().optional() }).optional(),
  result: Digest.optional(),
  /** An executor's work: `diff` is the path of its patch against `parent`, which gives `tree`. */
  work: object({
    subtask: string(),
    attempt: number(),
    parent: string(),
    diff: string().optional(),
    tree: string().optional(),
  }).optional(),
});
export type Run = z.infer<typeof Run>;

/** Why our own code did not take an executor's work. */
const Rejection = object({
  kind: z.enum(['syntax', 'lint', 'type', 'test', 'runtime', 'weakened', 'conflict', 'refused', 'no-changes']),
  detail: string(),
  check: CheckResult.optional(),
  findings: z.array(Finding).optional(),
});
export type Rejection = z.infer<typeof Rejection>;

const Stop = z.discriminatedUnion('kind', [
  object({ kind: literal('cancelled'), how: z.enum(['command', 'signal', 'closed']) }),
  object({ kind: z.enum(['interrupted', 'out-of-time', 'budget', 'agent', 'subtasks', 'no-changes', 'failing']) }),
  object({ kind: literal('not-ready'), problems: strings, refusedHosts: strings.optional() }),
  object({ kind: literal('permission'), needs: z.array(Need) }),
  object({ kind: z.enum(['push', 'pull-setting', 'pull', 'fault']), detail: string() }),
]);
export type Stop = z.infer<typeof Stop>;

const Reply = z.enum([
  'edited',
  'no-task',
  'closed',
  'pull-open',
  'running',
  'cancelled-since',
  'stopped',
  'no-question',
  'not-latest',
  'revise-waiting',
  'ambiguous',
  'awaiting-approval',
  'unknown-subtask',
  'nothing-running',
  'bad-request',
]);
export type Reply = z.infer<typeof Reply>;

const Request = object({
  actor: string(),
  title: string(),
  arguments: PlanArguments,
  base: string(),
  /** Written by someone with write access, and known to be unedited since the trigger. */
  trusted: boolean(),
  confirmed: boolean().default(true),
  /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
  parts: z.array(number()),
});
export type Request = z.infer<typeof Request>;

const Pull = object({ number: number(), url: string() });
export type Pull = z.infer<typeof Pull>;

/** A comment's place on GitHub's clock. The id orders comments of the same second. */
const Moment = object({ at: string(), id: number() });
export type Moment = z.infer<typeof Moment>;

const attempt = { subtask: string(), attempt: number() };

const Happening = z.discriminatedUnion('type', [
  object({ type: literal('opened'), uuid: string(), key: string() }),
  object({ type: literal('claimed'), claim: Claim }),
  object({ type: literal('released') }),
  object({ type: literal('ignored'), actor: string() }),
  object({ type: literal('replied'), actor: string(), reply: Reply, detail: string().optional() }),
  object({ type: literal('posted'), notice: string(), comment: Moment }),
  object({ type: literal('requested'), request: Request }),
  object({ type: literal('feedback'), actor: string(), text: string(), about: z.enum(['plan', 'pull']) }),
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
  object({ type: literal('moved'), head: string().optional(), base: string() }),
  object({ type: literal('reported') }),
  object({ type: literal('reviewed'), commit: string(), opinion: Opinion }),
  object({ type: literal('verified'), evidence: Evidence, journals: z.enum(['branch', 'record', 'left-out']) }),
  object({ type: literal('delivered'), pull: Pull.optional() }),
  object({ type: literal('stopped'), stop: Stop, actor: string().optional() }),
  object({
    type: literal('resumed'),
    /** Absent when a run goes on by itself after an interruption. */
    by: object({ actor: string(), limits: Limits, sandbox: SandboxTerms, redo: strings }).optional(),
  }),
  object({ type: literal('ended'), how: z.enum(['merged', 'closed']) }),
]);

/** `cause` names the comment, label or review that led to it. */
export type Happening = z.infer<typeof Happening> & { cause?: string };

export const Event = z.intersection(
  object({ v: literal(FORMAT_VERSION), at: string(), cause: string().optional() }),
  Happening,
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
