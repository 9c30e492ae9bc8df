import * as z from 'zod';
import { Goal } from './chore.js';
import { PlanArguments } from './command.js';

/** What a person asked for, as it stood at that moment. Its text is in input.md. */
export const TaskRequest = z.object({
  actor: z.string(),
  title: z.string(),
  arguments: PlanArguments,
  base: z.string(),
  /** Written by someone with write access, and known to be unedited since the trigger. */
  trusted: z.boolean(),
  confirmed: z.boolean().default(true),
  /** Set for a chore, whose own `mode` counts and not the config's. */
  auto: z.boolean().optional(),
  goal: Goal.optional(),
  /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
  parts: z.array(z.number()),
  /** The places in `parts` of the comments by people without write access. */
  untrusted: z.array(z.number()).optional(),
  /** The authors of text that could not be checked. */
  leftOut: z.array(z.string()).optional(),
  /** The linked runs of CI that could not be read. */
  unreadRuns: z.array(z.object({ run: z.number(), problem: z.string() })).optional(),
  /** The record's file that holds its text, if that is not input.md. */
  file: z.string().optional(),
  /** For the tester of a fix of someone else's pull request: the part of the request that it may read. */
  forTester: z
    .object({ file: z.string(), parts: z.array(z.number()), untrusted: z.array(z.number()).optional() })
    .optional(),
  /** Set for a `/fix`, which has no plan: its executor. */
  fixer: z.string().optional(),
  /** Someone else's pull request that is to be fixed, with its head at that moment. */
  pull: z.object({ number: z.number(), branch: z.string(), head: z.string(), fork: z.boolean() }).optional(),
});
export type TaskRequest = z.infer<typeof TaskRequest>;

/** How input.md is taken apart, after more has been added to it. */
export const Layout = TaskRequest.pick({ parts: true, untrusted: true, leftOut: true, trusted: true });
export type Layout = z.infer<typeof Layout>;

/** `id` is that of its first comment; `line` is in the file as it was then. */
const ReviewThread = z.object({
  id: z.number(),
  path: z.string(),
  line: z.number().optional(),
  hunk: z.string(),
  text: z.string(),
  /** The id of its latest comment at that time. */
  last: z.number().optional(),
});
export type ReviewThread = z.infer<typeof ReviewThread>;

/** What an executor is told when a change to the pull request is asked for. */
export const ChangeRequest = z.object({
  threads: z.array(ReviewThread),
  ci: z.array(z.object({ job: z.string(), log: z.string() })),
  reviewer: z.string().optional(),
  /** The commands and reviews that asked for it, once there was a pull request. Without `pull`, one was given on the issue. */
  orders: z.array(z.object({ id: z.string(), pull: z.number().optional() })).optional(),
  /** The pull request that the threads are on, and the thread in which the command was given. */
  pull: z.number().optional(),
  thread: z.number().optional(),
  /** What has been said and found that the executor need not act on. */
  background: z.string().optional(),
  /** It came as a `/fix`, so no agent reviews it. */
  isFix: z.boolean().optional(),
  /** The checks that someone else's pull request has broken must pass afterwards. */
  mendsChecks: z.boolean().optional(),
  /** Its executor, or its rivals, if a command named them. */
  agents: z.array(z.string()).optional(),
  /** What becomes of the tester's tests. */
  tests: z.enum(['show', 'add']).optional(),
});
export type ChangeRequest = z.infer<typeof ChangeRequest>;

/** The base's `tip` conflicts with the branch in `files`. */
export const Merge = z.object({ tip: z.string(), files: z.array(z.string()) });
export type Merge = z.infer<typeof Merge>;

/** What a tester has left: `patch` is the record's file that adds its tests to `base`. Without one, `note` says why. */
export const TesterWork = z.object({
  agent: z.string(),
  base: z.string(),
  patch: z.string().optional(),
  note: z.string().optional(),
});
export type TesterWork = z.infer<typeof TesterWork>;

export const PlanRemark = z.object({ author: z.string(), text: z.string() });
export type PlanRemark = z.infer<typeof PlanRemark>;

export const remarkLine = ({ author, text }: PlanRemark): string => `${author}, under the plan: ${text}`;
