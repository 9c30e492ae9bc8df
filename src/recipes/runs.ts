// The trials that recipes share.
import { placesIn, reportIn, testsIn, type Outcome } from '../change/outcome.js';
import type { Check, Terms } from '../change/terms.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { shelfInMemory } from '../evidence/reports.js';
import type { Selection } from '../evidence/selection.js';
import { runTrial, type Trial } from '../evidence/trial.js';

/** Downloads are shared with `base`. */
export interface Code {
  base: string;
  commit: string;
  terms: Terms;
}

/** No earlier result stands in for this run, and a failure is not tried again. */
export async function runOnce(
  runner: CheckRunner,
  { base, commit, terms }: Code,
  more: Partial<Trial> = {},
): Promise<Outcome[]> {
  const forgetful = { known: new Map(), failedBefore: new Map(), remember: () => undefined, shelf: shelfInMemory() };
  const trial = { label: commit.slice(0, 7), commit, checks: terms.checks, setUpLike: commit, ...more };
  return (await runTrial({ ...runner, ...forgetful }, { base, terms }, trial)).outcomes;
}

/** A check that fails gets a second try, so `flaky` is told from `failed`. */
export const runTwiceIfRed = (runner: CheckRunner, code: Code, more: Partial<Trial> = {}): Promise<Outcome[]> =>
  runOnce(runner, code, { ...more, isWorthRepeating: ({ result }) => result.outcome === 'failed' });

export const isRed = ({ result }: Outcome): boolean => result.outcome === 'failed';

/** Only the tests of one file or package, among those that a whole run has shown. */
export const onlyIn = (place: string | undefined, whole: readonly Outcome[]): Selection | undefined =>
  place === undefined ? undefined : { wanted: new Set([place]), known: placesIn(testsIn(whole)) };

export const checksNamed = ({ checks }: Terms, wanted: string): Check[] => checks.filter(({ name }) => name === wanted);

/** For a note, so that a failed set-up is not mistaken for a lack of tests. */
export function setupTroubleIn(outcomes: readonly Outcome[]): string | undefined {
  const { why, output } = outcomes.find(({ result }) => result.outcome === 'no-setup')?.result ?? {};
  return output === undefined ? undefined : `Set-up failed, so no test ran. ${why ?? output.slice(-1_000)}`;
}

/** Go's package at the top of a project is `.`, which means nothing in a sentence. */
export const shownPlace = (place: string | undefined): string | undefined => (place === '.' ? undefined : place);

/** The names of the tests that failed, and of the files that did not load. */
export function failuresIn(outcome: Outcome): string[] {
  const { tests = [], unloaded = [] } = reportIn(outcome) ?? {};
  return [
    ...tests.flatMap(({ name, outcome }) => (outcome === 'failed' ? name : [])),
    ...unloaded.flatMap(({ file }) => shownPlace(file) ?? []),
  ];
}
