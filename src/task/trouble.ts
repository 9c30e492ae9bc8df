// What can go wrong with a pull request of ours while it waits for its review.
import * as z from 'zod';
import { Merge } from './request.js';

/** A run of the repository's own CI. */
const FailedRun = z.object({ id: z.number(), name: z.string(), url: z.string(), wasRunAgain: z.boolean() });

/** With `isRedOnBase`, every job that failed has also failed on the base. */
export const FailedCi = z.object({ runs: z.array(FailedRun), isRedOnBase: z.boolean() });
export type FailedCi = z.infer<typeof FailedCi>;

export const Trouble = z.discriminatedUnion('is', [
  /** With `followsOurs`, another task of ours was merged in the meantime. */
  Merge.extend({ is: z.literal('conflict'), head: z.string(), followsOurs: z.boolean() }),
  FailedCi.extend({ is: z.literal('ci'), head: z.string() }),
]);
export type Trouble = z.infer<typeof Trouble>;

/** Why a trouble is only told of. */
export const Restraint = z.enum(['not-covered', 'approved', 'too-often', 'red-on-base', 'not-our-commit']);
export type Restraint = z.infer<typeof Restraint>;

export const Response = z.enum(['repair', 'rerun', ...Restraint.options]);
export type Response = z.infer<typeof Response>;

/** How many repairs are made before a person has to ask again. */
export const MOST_REPAIRS = 3;

/** Each kind of trouble is dealt with once for each head. */
export const troubleKey = ({ is, head }: Pick<Trouble, 'is' | 'head'>): string => `${is} ${head}`;
