import * as z from 'zod';
import { Gap } from '../change/gaps.js';
import type { Need } from '../change/permissions.js';
import { Proof } from '../change/proof.js';
import { CheckResult, Finding, NotRun } from '../change/results.js';
import { TestSummary } from '../change/test-lists.js';
import type { AgentFailure, Run } from './run.js';

/** Why our own code did not take an executor's work. */
export const Rejection = z.object({
  kind: z.enum([
    'syntax',
    'lint',
    'type',
    'test',
    'lost-tests',
    'runtime',
    'weakened',
    'conflict',
    'refused',
    'no-changes',
  ]),
  detail: z.string(),
  check: CheckResult.optional(),
  /** How that check did on the base. */
  onBase: CheckResult.optional(),
  notRun: z.array(NotRun).optional(),
  findings: z.array(Finding).optional(),
  tests: TestSummary.optional(),
});
export type Rejection = z.infer<typeof Rejection>;

/** An agent is told of more gaps than a person, since closing some would only bring the next into view. */
export const MOST_GAPS_TOLD = 15;

/** What an executor's one extra turn is for: a test that shows its change, and the gaps in its own work. */
export const ExtraTurn = z.object({
  proof: Proof,
  gaps: z.array(Gap).optional(),
  /** No test that fails on the old code is asked for. */
  onlyGaps: z.literal(true).optional(),
});

/** It passed, and lands unless the attempt of the extra turn does. */
export type Unproven = { kind: 'unproven' } & z.infer<typeof ExtraTurn>;

/** 'unchecked': the agent has finished, and its diff has been neither taken nor rejected. */
export type AttemptOutcome =
  | { kind: 'unchecked' | 'landed' }
  | { kind: 'failed'; failure: AgentFailure }
  /** The agent said that it cannot go on. `rejection` is set when what it had written so far was refused too. */
  | { kind: 'blocked'; rejection?: Rejection }
  | { kind: 'rejected'; rejection: Rejection }
  | { kind: 'needs-permission'; needs: Need[] }
  | Unproven;

/** One executor's go at one subtask. The subtask's id and the number identify it. */
export interface Attempt {
  subtask: string;
  number: number;
  /** While it is one rival's among several. */
  rival?: number;
  /** After a repair turn, that turn. */
  run: Run & Required<Pick<Run, 'work'>>;
  outcome: AttemptOutcome;
  /** False once a person has given the subtask a fresh start. It then uses up none of `limits.attempts`. */
  counts: boolean;
  threadsAnswered?: boolean;
  /** Workflow files that the token may not push, and the record's file that holds their patch. */
  withheld?: { paths: string[]; patch: string };
}

/** How an event names an attempt. */
export const idOf = ({ subtask, number, rival }: Attempt): { subtask: string; attempt: number; rival?: number } => ({
  subtask,
  attempt: number,
  rival,
});

export const rejectionOf = ({ outcome }: Attempt): Rejection | undefined =>
  outcome.kind === 'rejected' || outcome.kind === 'blocked' ? outcome.rejection : undefined;

export type AttemptFailure = AgentFailure | Rejection['kind'] | 'blocked';

export function failureOf({ outcome }: Attempt): AttemptFailure | undefined {
  if (outcome.kind === 'failed') return outcome.failure;
  if (outcome.kind === 'rejected') return outcome.rejection.kind;
  return outcome.kind === 'blocked' ? 'blocked' : undefined;
}
