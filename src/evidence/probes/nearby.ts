// The head's checks with only the tests that the change can reach. This can let an attempt pass, and never fails one.
import type { Change } from '../../change/change.js';
import { placesIn, reportIn, testsIn, timeOf, withOnly, type Outcome, type Outcomes } from '../../change/outcome.js';
import { isGreen } from '../../change/results.js';
import { changesBetween } from '../../git/diffs.js';
import type { CheckRunner } from '../check-runner.js';
import { placesReached } from '../reach.js';
import { runTrial } from '../trial.js';

/** Below this, finding the tests costs about as much as running them. */
const SHORTEST_SUITES_MS = 10_000;
/** A run that fails is repeated in full, so it has to be much the smaller. */
const LARGEST_SHARE = 0.5;

const isFine = ({ result }: Outcome): boolean => isGreen(result);

/** Undefined if it is not worth trying. The base's outcomes are cut down to the tests that were asked for. */
export async function runNearby(
  runner: CheckRunner,
  change: Change,
  base: readonly Outcome[],
  label: string,
): Promise<Outcomes | undefined> {
  const { repository } = runner;
  if (timeOf(base.filter(reportIn)) < SHORTEST_SUITES_MS || !base.every(isFine)) return undefined;
  const report = testsIn(base);
  const known = placesIn(report);
  const changes = await changesBetween(repository, change.base, change.head);
  const wanted = await placesReached(repository, change.head, changes, known);
  const concerned = report.tests.filter(({ file }) => file === undefined || wanted?.has(file));
  if (!wanted || concerned.length > LARGEST_SHARE * report.tests.length) return undefined;

  const { outcomes: head, only } = await runTrial(runner, change, {
    ...{ label: `${label}, nearby tests`, commit: change.head, checks: change.terms.checks },
    only: { wanted, known },
    isOver: (sofar) => !sofar.every(isFine),
  });
  if (!only) return { base, head };
  const reached = placesIn(testsIn(head));
  const untried = new Set([...known].filter((place) => !wanted.has(place) && !reached.has(place)));
  return { base: base.map((outcome) => withOnly(outcome, ({ file = '' }) => !untried.has(file))), head, untried };
}
