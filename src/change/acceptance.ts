// A writer accepts what one commit does to the tests. These rules say how much of that still holds for a later commit.
import * as z from 'zod';
import { bagOf } from './lists.js';
import type { Finding } from './results.js';
import { keyOf, type TestId } from './test-id.js';

export const Acceptance = z.object({
  by: z.string(),
  commit: z.string(),
  /** The tip of the pull request's base at that time. What the commit does to it is what the writer could see. */
  base: z.string(),
  /** Nothing shows that the commit was ever part of this pull request, so it may be a fork's. */
  isForeign: z.boolean().optional(),
});
export type Acceptance = z.infer<typeof Acceptance>;

/** Lines move, so they are no part of what a finding says. */
export const gistOf = ({ file, reason }: Finding): string => JSON.stringify([file, reason]);

/** For two findings about the same commit. */
export const isSameFinding = (one: Finding, other: Finding): boolean =>
  one.line === other.line && gistOf(one) === gistOf(other);

/** Those of `now` that `then` has too. Where namesakes have become more, it cannot be told which are the old ones. */
function noMoreThan<T>(then: readonly T[], now: readonly T[], key: (item: T) => string): T[] {
  const [had, has] = [bagOf(then.map(key)), bagOf(now.map(key))];
  return now.filter((item) => (has.get(key(item)) ?? 0) <= (had.get(key(item)) ?? 0));
}

export const lossesThatHold = (then: readonly TestId[], now: readonly TestId[]): TestId[] =>
  noMoreThan(then, now, keyOf);

/**
 * Those of the findings `now` that were accepted `then`. A finding may read the same after more has been weakened, as
 * "is vaguer than it was" does. So `since` holds what the later pushes did to the accepted commit. Where one of those
 * does not show among the findings now, an accepted one in its file may be hiding it.
 */
export function findingsThatHold(
  then: readonly Finding[],
  now: readonly Finding[],
  since: readonly Finding[],
): Finding[] {
  const hidden = since.filter((later) => !now.some((finding) => isSameFinding(finding, later)));
  const mayHide = ({ file, line }: Finding): boolean =>
    hidden.some((later) => later.file === file && (later.severity === 'weakened' || later.line === line));
  const weakened = (all: readonly Finding[]): Finding[] => all.filter(({ severity }) => severity === 'weakened');
  const older = weakened(now).filter((finding) => !since.some((later) => isSameFinding(finding, later)));
  return noMoreThan(weakened(then), older, gistOf).filter((finding) => !mayHide(finding));
}
