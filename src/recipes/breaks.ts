// Telling a break from a flaky test, and tracing it to its commit.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { reportIn, testsIn, type Outcome } from '../change/outcome.js';
import type { Terms } from '../change/terms.js';
import { keyOf } from '../change/test-id.js';
import type { Selection } from '../evidence/selection.js';
import { termsAt } from '../evidence/terms.js';
import { hashOf } from '../text/hash.js';
import { bisect, type Colour } from './bisect.js';
import type { Scene } from './recipe.js';
import { checksNamed, failuresIn, onlyIn, runTwiceIfRed } from './runs.js';

const MOST_COMMITS = 128;
/** Of one check, in search of a failure that is no flaky test's. */
const MOST_FAILURES = 3;

/** What fails: a test, a file that does not load, or else the check or its set-up as a whole. */
export const Failure = z.object({
  check: z.string(),
  test: z.object({ key: z.string(), name: z.string() }).optional(),
  place: z.string().optional(),
  isSetup: z.boolean(),
});
export type Failure = z.infer<typeof Failure>;

export function failuresOf(outcome: Outcome): Failure[] {
  const { name: check, outcome: how, why } = outcome.result;
  if (how === 'no-setup' && !why) return [{ check, isSetup: true }];
  if (how !== 'failed') return [];
  const { tests = [], unloaded = [] } = reportIn(outcome) ?? {};
  const failed = tests.filter((each) => each.outcome === 'failed');
  return failed.length > 0
    ? failed.map((test) => ({ check, test: { key: keyOf(test), name: test.name }, place: test.file, isSetup: false }))
    : [{ check, place: unloaded[0]?.file, isSetup: false }];
}

export const idOf = ({ check, test, place, isSetup }: Failure): string =>
  hashOf(JSON.stringify([check, test?.key ?? place, isSetup])).slice(0, 12);

/** `today` is a whole run of the tip. */
export function colourIn(outcome: Outcome | undefined, { test, place, isSetup }: Failure, today: Outcome[]): Colour {
  if (!outcome) return 'green';
  if (isSetup) return outcome.result.why ? 'unknown' : outcome.result.outcome === 'no-setup' ? 'red' : 'green';
  if (outcome.is === 'not-run') return 'unknown';
  if (outcome.passed) return 'green';
  const report = reportIn(outcome);
  const isUnloaded = report?.unloaded.some(({ file }) => file === place) ?? false;
  if (!test) return place === undefined || isUnloaded ? 'red' : report ? 'green' : 'unknown';
  const result = report?.tests.find((each) => keyOf(each) === test.key);
  if (result) return result.outcome === 'failed' ? 'red' : 'green';
  // A failing test of that file whose name has since gone may be this one, as when a table's cases are numbered.
  const keys = new Set(testsIn(today).tests.map(keyOf));
  if (report?.tests.some((each) => each.outcome === 'failed' && each.file === place && !keys.has(keyOf(each))))
    return 'red';
  return !report || isUnloaded || report.stoppedEarly ? 'unknown' : 'green';
}

/** Each commit runs as its own CI says, or as today's does if that is of no use, as with a toolchain that is gone. */
async function colourAt(scene: Scene<unknown>, commit: string, { failure, only, whole }: Break): Promise<Colour> {
  const { runner, commit: tip } = scene;
  const runBy = async (terms: Terms): Promise<Outcome | undefined> =>
    (await runTwiceIfRed(runner, { base: tip, commit, terms }, { checks: checksNamed(terms, failure.check), only }))[0];
  const own = await termsAt(runner.repository, runner.config, commit);
  const outcome = await runBy(own);
  const isOfNoUse = outcome?.result.outcome === 'no-setup' && !failure.isSetup && !isDeepStrictEqual(own, scene.terms);
  return colourIn(isOfNoUse ? await runBy(scene.terms) : outcome, failure, whole);
}

/** `only` holds the tests concerned, if those fail alone. */
export interface Break {
  whole: Outcome[];
  outcome: Outcome;
  failure: Failure;
  only?: Selection;
}

/**
 * A flaky test often fails twice, and a search by it would blame any commit. So a break must fail four times more.
 * `told` names the failures that have had their issue, which must not hide a new one.
 */
export async function breakIn(
  scene: Scene<unknown>,
  whole: Outcome[],
  told: readonly string[],
): Promise<Break | undefined> {
  // A check that names no test may fail only on this machine.
  const rankOf = (outcome: Outcome): number => (failuresIn(outcome).length > 0 ? -1 : outcome.result.ms);
  for (const outcome of whole.toSorted((a, b) => rankOf(a) - rankOf(b)))
    for (const failure of failuresOf(outcome)
      .filter((each) => !told.includes(idOf(each)))
      .slice(0, MOST_FAILURES))
      for (const only of new Set([onlyIn(failure.place, whole), undefined])) {
        const broken = { whole, outcome, failure, only };
        const isRed = async (): Promise<boolean> => (await colourAt(scene, scene.commit, broken)) === 'red';
        if ((await isRed()) && (await isRed())) return broken;
      }
  return undefined;
}

export async function culpritsOf(scene: Scene<unknown>, broken: Break): Promise<string[] | undefined> {
  const { runner, remote, commit: tip } = scene;
  await remote.deepen(tip, MOST_COMMITS);
  const commits = await runner.repository.text(['rev-list', '--first-parent', `-${MOST_COMMITS}`, tip]);
  return bisect(commits.split('\n'), async (commit) => (scene.isLate() ? 'unknown' : colourAt(scene, commit, broken)));
}
