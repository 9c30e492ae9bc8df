// What events are made of. Like them, these shapes are stored: add optional fields, change none.
import * as z from 'zod';
import { boolean, literal, number, object, string } from 'zod';
import { CheckResult, Finding } from '../change/results.js';
import { ThreadAnswer } from './answers.js';
import { PlanArguments } from './command.js';
import { PERMISSION_KINDS } from './plan.js';
import { AgentFailure, Role } from './roles.js';
import { Usage } from './usage.js';

const strings = z.array(string());

export const Lock = object({
  id: string(),
  kind: z.enum(['job', 'lease', 'process']),
  until: string(),
  host: string().optional(),
  pid: number().optional(),
});
export type Lock = z.infer<typeof Lock>;

export const Need = object({ kind: z.enum([...PERMISSION_KINDS, 'many-files']), paths: strings });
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

export const Run = object({
  role: Role,
  agent: string(),
  vendor: string(),
  model: string().optional(),
  usage: Usage,
  ms: number(),
  refusedHosts: strings,
  /** `whole` is its size with nothing cut and every file that it points to put in. */
  briefing: object({ path: string(), characters: number(), whole: number().optional() }),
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
    threads: z.array(ThreadAnswer).optional(),
  }).optional(),
});
export type Run = z.infer<typeof Run>;

/** Why our own code did not take an executor's work. */
export const Rejection = object({
  kind: z.enum(['syntax', 'lint', 'type', 'test', 'runtime', 'weakened', 'conflict', 'refused', 'no-changes']),
  detail: string(),
  check: CheckResult.optional(),
  findings: z.array(Finding).optional(),
});
export type Rejection = z.infer<typeof Rejection>;

export const Stop = z.discriminatedUnion('kind', [
  object({ kind: literal('cancelled'), how: z.enum(['command', 'signal', 'closed']) }),
  object({
    kind: z.enum([
      'interrupted',
      'out-of-time',
      'keeps-stopping',
      'budget',
      'agent',
      'subtasks',
      'no-changes',
      'failing',
    ]),
  }),
  object({ kind: literal('not-ready'), problems: strings, refusedHosts: strings.optional() }),
  object({ kind: literal('rules'), problems: strings }),
  object({ kind: literal('permission'), needs: z.array(Need) }),
  object({ kind: z.enum(['push', 'pull-setting', 'pull', 'fault']), detail: string() }),
]);
export type Stop = z.infer<typeof Stop>;

export const Reply = z.enum([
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

export const TaskRequest = object({
  actor: string(),
  title: string(),
  arguments: PlanArguments,
  base: string(),
  /** Written by someone with write access, and known to be unedited since the trigger. */
  trusted: boolean(),
  confirmed: boolean().default(true),
  /** Set for a chore, whose own `mode` counts and not the config's. */
  auto: boolean().optional(),
  /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
  parts: z.array(number()),
});
export type TaskRequest = z.infer<typeof TaskRequest>;

export const Pull = object({ number: number(), url: string() });
export type Pull = z.infer<typeof Pull>;

/** A comment's place on GitHub's clock. The id orders comments of the same second. */
export const Moment = object({ at: string(), id: number() });
export type Moment = z.infer<typeof Moment>;

/** `id` is that of its first comment; `line` is in the file as it was then. */
const ReviewThread = object({
  id: number(),
  path: string(),
  line: number().optional(),
  hunk: string(),
  text: string(),
});
export type ReviewThread = z.infer<typeof ReviewThread>;

export const ChangeRequest = object({
  threads: z.array(ReviewThread),
  ci: z.array(object({ job: string(), log: string() })),
  reviewer: string().optional(),
});
export type ChangeRequest = z.infer<typeof ChangeRequest>;

/** The base's `tip` conflicts with the branch in `files`. */
export const Merge = object({ tip: string(), files: strings });
export type Merge = z.infer<typeof Merge>;

export const Counsel = object({
  /** `run` counts the record's runs from 0. */
  answers: z.array(object({ agent: string(), run: number(), text: string() })),
  silent: z.array(object({ agent: string().optional(), why: string() })),
  synthesis: string().optional(),
});
export type Counsel = z.infer<typeof Counsel>;
