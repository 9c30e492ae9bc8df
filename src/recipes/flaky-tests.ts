// Tests that both pass and fail on one commit.
import * as z from 'zod';
import { JOURNALS_FOLDER } from '../change/files.js';
import { outcomeFor, reportIn, type Outcome } from '../change/outcome.js';
import { suitesOf } from '../change/suites.js';
import { keyOf } from '../change/test-id.js';
import type { TestResult } from '../change/test-report.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import type { Trial } from '../evidence/trial.js';
import { diffBetween } from '../git/diffs.js';
import { count, name, paragraphs } from '../messages/format.js';
import { fenced } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { chanceOfLuck, LUCK, runsNeeded, type Tally } from './odds.js';
import { paperingIn } from './papering.js';
import { idsOf, type Recipe, type Scene } from './recipe.js';
import { checksNamed, onlyIn, runOnce, setupTroubleIn, shownPlace, type Code } from './runs.js';

/** Of the whole suite, and then of each flaky test. `limits.checkMinutes` may end the first sooner, and a quarter of it the others. */
const RUNS = { suite: 30, test: 60 };
/** More failures than this add little to what is known of a test. */
const ENOUGH_FAILURES = 5;
const MOST_OPEN = 3;

/** `alone` is its file or package, if it also fails with no other. The tally is of such runs then. */
const Data = z.object({
  check: z.string(),
  key: z.string(),
  name: z.string(),
  alone: z.string().optional(),
  runs: z.number(),
  failures: z.number(),
});
type Data = z.infer<typeof Data>;

interface Repeats {
  times: number;
  minutes: number;
  isEnough?: (sofar: Outcome[][]) => boolean;
}

async function repeat(
  runner: CheckRunner,
  code: Code,
  trial: Partial<Trial>,
  { times, minutes, isEnough }: Repeats,
): Promise<Outcome[][]> {
  const until = Date.now() + minutes * 60_000;
  const runs: Outcome[][] = [];
  while (runs.length < times && Date.now() < until && !isEnough?.(runs))
    runs.push(await runOnce(runner, code, { ...trial, label: `run ${runs.length + 1}` }));
  return runs;
}

const resultsOf = (runs: readonly Outcome[][], { check, key }: Pick<Data, 'check' | 'key'>): TestResult[] =>
  runs.flatMap((run) => reportIn(outcomeFor(check, run))?.tests.find((test) => keyOf(test) === key) ?? []);

/** A test that its runner had to try again has failed. */
const hasFailed = ({ outcome, flaky }: TestResult): boolean => outcome === 'failed' || flaky === true;

function tallyOf(runs: readonly Outcome[][], test: Pick<Data, 'check' | 'key'>): Tally {
  const results = resultsOf(runs, test).filter(({ outcome }) => outcome !== 'skipped');
  return { runs: results.length, failures: results.filter(hasFailed).length };
}

/** The most often failing first. A test is left out if one within it is flaky, since that fails it too. */
function flakyIn(runs: readonly Outcome[][]): (Data & { test: TestResult })[] {
  const failed = runs.flat().flatMap((outcome) => {
    const tests = reportIn(outcome)?.tests.filter(hasFailed) ?? [];
    return tests.map(
      (test) => [keyOf(test), { check: outcome.result.name, key: keyOf(test), name: test.name, test }] as const,
    );
  });
  const flaky = [...new Map(failed).values()]
    .filter((each) => resultsOf(runs, each).some(({ outcome }) => outcome === 'passed'))
    .map((each) => ({ ...each, ...tallyOf(runs, each) }));
  const holds = (outer: TestResult, inner: TestResult): boolean =>
    outer.file === inner.file &&
    outer.path.length < inner.path.length &&
    outer.path.every((part, at) => part === inner.path[at]);
  return flaky
    .filter(({ test }) => !flaky.some((other) => holds(test, other.test)))
    .sort((a, b) => b.failures - a.failures);
}

/** Counts afresh, since a test that was picked for having failed seems worse than it is. */
async function recount(
  { runner, commit, terms }: Scene<Data>,
  seen: Data,
  place: string | undefined,
  whole: Outcome[],
): Promise<Data> {
  const trial = { checks: checksNamed(terms, seen.check), only: onlyIn(place, whole) };
  const runs = await repeat(runner, { base: commit, commit, terms }, trial, {
    ...{ times: RUNS.test, minutes: terms.limits.checkMinutes / 4 },
    isEnough: (sofar) => tallyOf(sofar, seen).failures >= ENOUGH_FAILURES,
  });
  const tally = tallyOf(runs, seen);
  return tally.failures > 1 && tally.failures < tally.runs ? { ...seen, ...tally, alone: place } : seen;
}

/** Goes on from these runs of the whole suite, until the test fails or has passed too often for luck. */
async function tallyAfresh(runner: CheckRunner, code: Code, data: Data, whole: Outcome[][]): Promise<Tally> {
  const { runs } = tallyOf(whole, data);
  const trial = { checks: checksNamed(code.terms, data.check), only: onlyIn(data.alone, whole[0] ?? []) };
  const more = await repeat(runner, code, trial, {
    ...{ times: runs && runsNeeded(data) - runs, minutes: code.terms.limits.checkMinutes },
    isEnough: (sofar) => tallyOf([...whole, ...sofar], data).failures > 0,
  });
  return tallyOf([...whole, ...more], data);
}

const PROMPT = `A test is flaky: it both passes and fails on the same commit. Find out why, and fix that cause, with one subtask. The cause may be in the test or in the code. Skipping the test, running it again, and a longer sleep or time limit are no fix, and will be refused. The test must keep its name.`;

export const flakyTests: Recipe<Data> = {
  Data,
  async look(scene) {
    const { runner, links, commit, terms, known, isOld } = scene;
    const code = { base: commit, commit, terms };
    const first = await runOnce(runner, code);
    if (!first.some(reportIn))
      return { note: setupTroubleIn(first) ?? 'No check names its tests, so none can be told to be flaky.' };
    const again = { times: RUNS.suite - 1, minutes: terms.limits.checkMinutes };
    const runs = [first, ...(await repeat(runner, code, { checks: suitesOf(terms.checks, first) }, again))];
    const gone = [];
    const open = known.filter(({ isOpen }) => isOpen);
    for (const each of open) {
      const now = await tallyAfresh(runner, code, each.data, runs);
      const isRemoved = now.runs === 0 && first.every((outcome) => outcome.is === 'ran' && outcome.passed);
      if (isRemoved || (now.failures === 0 && chanceOfLuck(each.data, now.runs) <= LUCK)) gone.push(each);
    }
    const idOf = ({ key }: Data): string => hashOf(key).slice(0, 12);
    const found = [];
    for (const { test, ...seen } of flakyIn(runs)
      .filter((each) => !isOld(idOf(each)))
      .slice(0, Math.max(0, MOST_OPEN - open.length + gone.length))) {
      const data = await recount(scene, seen, test.file, first);
      const message = test.failure?.message ?? '';
      const place = shownPlace(test.file);
      const where = place ? ` in ${name(place)}` : '';
      const more =
        data.alone === undefined
          ? ''
          : ` In a second count, of its file or package alone, it failed in ${data.failures} of ${data.runs}.`;
      const body = paragraphs(
        `${name(test.name)}${where} failed in ${seen.failures} of ${count(seen.runs, 'run')} on ${links.commit(commit)}, and passed in the others.${more}`,
        message && fenced(message, 3_000),
      );
      const facts = paragraphs(
        `${test.name} (${test.file ?? 'its file is not known'}) failed in ${data.failures} of ${data.runs} runs.`,
        message,
      );
      found.push({ id: idOf(data), title: `Flaky test: ${test.name}`, body, data, ask: { prompt: PROMPT, facts } });
    }
    return { found, gone: idsOf(gone), note: `The tests ran ${count(runs.length, 'time')}.` };
  },

  async measure(runner, { base, head, terms }, data) {
    const heading = 'Steady';
    const papering = paperingIn(await diffBetween(runner.repository, base, head, JOURNALS_FOLDER));
    if (papering) return { isMet: false, heading, text: `the change ${papering}, which is no fix for a flaky test` };
    const code = { base, commit: head, terms };
    const checks = checksNamed(terms, data.check);
    const now = await tallyAfresh(runner, code, data, [await runOnce(runner, code, { checks })]);
    if (now.runs === 0) return { isMet: false, heading, text: `${data.name} no longer runs` };
    const text = `${data.name} failed in ${data.failures} of ${data.runs} runs before, and in ${now.failures} of ${now.runs} now`;
    if (now.failures > 0) return { isMet: false, heading, text };
    const luck = chanceOfLuck(data, now.runs);
    const odds = `${text}. Luck alone would give that ${Math.max(1, Math.round(100 * luck))} times in 100`;
    return luck <= LUCK
      ? { isMet: true, heading, text: odds }
      : { heading, text: `${odds}, so these are too few runs to tell` };
  },
};
