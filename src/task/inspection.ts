// An inspection is a `/verify` or a `/review` of one head of a pull request. It changes nothing there.
import * as z from 'zod';
import { Acceptance } from '../change/acceptance.js';
import { Grant } from '../change/permissions.js';
import { Repaired, type Evidence } from '../change/results.js';
import { Terms } from '../change/terms.js';
import type { Opinion } from './answers.js';
import type { Moment } from './inbox.js';
import { TaskRequest } from './request.js';

export const Inspection = z.object({
  pull: z.number(),
  base: z.string(),
  head: z.string(),
  /** The branch that the pull request was aimed at. */
  onto: z.string().optional(),
  terms: Terms,
  /** Some of the code is a stranger's. */
  holdsFork: z.boolean(),
  grants: z.array(Grant),
  /** The `/approve` that asked for this inspection. */
  acceptance: Acceptance.optional(),
  /** Set if this head comes from a `/fix` that has made checks pass. */
  repaired: Repaired.optional(),
  /** For a `/review`: what its agent is told. */
  request: TaskRequest.optional(),
  /** The tester that a `/review` starts, and as much of the request as does not show the change. */
  tester: z.object({ agent: z.string(), request: TaskRequest }).optional(),
});
export type Inspection = z.infer<typeof Inspection>;

/** What became of the Evidence job after an `/approve`. `url` is its run's, and `why` is GitHub's reason. */
export const Rerun = z.object({
  outcome: z.enum(['started', 'running', 'forbidden', 'refused']),
  url: z.string().optional(),
  why: z.string().optional(),
});
export type Rerun = z.infer<typeof Rerun>;

export interface Inspected extends Inspection {
  evidence: Evidence;
  /** The acceptances that bear on it. */
  accepted: Acceptance[];
  reruns?: Rerun[];
  /** The latest of this pull request, which may be of an earlier head. */
  review?: { commit: string; opinion: Opinion };
  /** When people could first see it. */
  shown?: Moment;
}

/** Our latest commit status on a pull request. It is about `commit` as a change to the branch `onto`. */
export const CommitStatus = z.object({
  pull: z.number(),
  commit: z.string(),
  onto: z.string(),
  /** The pull request has been aimed at another base, so the result no longer counts. */
  withdrawn: z.boolean().optional(),
  /** Why GitHub did not take it. An earlier status may still be shown. */
  refused: z.string().optional(),
});
export type CommitStatus = z.infer<typeof CommitStatus>;
