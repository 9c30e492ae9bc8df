// CI has failed on the default branch. An outage or a flaky test is let be, and a break is traced to its commit.
import * as z from 'zod';
import { reportIn, type Outcome } from '../change/outcome.js';
import { keyOf } from '../change/test-id.js';
import { termsAt } from '../evidence/terms.js';
import { bullets, count, name, names, paragraphs } from '../messages/format.js';
import type { FailedCi } from '../task/trouble.js';
import { fenced, inline } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { bisect, type Colour } from './bisect.js';
import { idsOf, type Recipe, type Scene, type Sighted } from './recipe.js';
import { checksNamed, failuresIn, onlyIn, runOnce, runTwiceIfRed } from './runs.js';

const MOST_COMMITS = 128;

/** What fails: a test, a file that does not load, or else the check or its set-up as a whole. */
const Failure = z.object({
  check: z.string(),
  test: z.object({ key: z.string(), name: z.string() }).optional(),
  place: z.string().optional(),
  isSetup: z.boolean(),
});
type Failure = z.infer<typeof Failure>;

/** Absent for a failure that only CI can show. */
const Data = z.object({ failure: Failure.optional(), commit: z.string() });
type Data = z.infer<typeof Data>;

function failureIn(outcome: Outcome): Failure | undefined {
  const { name: check, outcome: how, why } = outcome.result;
  if (how === 'no-setup' && !why) return { check, isSetup: true };
  if (how !== 'failed') return undefined;
  const { tests = [], unloaded = [] } = reportIn(outcome) ?? {};
  const test = tests.find((each) => each.outcome === 'failed');
  const place = (test ?? unloaded[0])?.file;
  return { check, test: test && { key: keyOf(test), name: test.name }, place, isSetup: false };
}

function colourIn(outcome: Outcome | undefined, { test, place, isSetup }: Failure): Colour {
  if (!outcome) return 'green';
  if (isSetup) return outcome.result.why ? 'unknown' : outcome.result.outcome === 'no-setup' ? 'red' : 'green';
  if (outcome.is === 'not-run') return 'unknown';
  if (outcome.passed) return 'green';
  const report = reportIn(outcome);
  const isUnloaded = report?.unloaded.some(({ file }) => file === place) ?? false;
  if (!test) return place === undefined || isUnloaded ? 'red' : report ? 'green' : 'unknown';
  const result = report?.tests.find((each) => keyOf(each) === test.key);
  if (result) return result.outcome === 'failed' ? 'red' : 'green';
  return !report || isUnloaded || report.stoppedEarly ? 'unknown' : 'green';
}

/** Each commit runs as its own CI says, and only the tests concerned if those fail alone. */
async function culpritsOf(scene: Scene<Data>, failure: Failure, whole: Outcome[]): Promise<string[] | undefined> {
  const { runner, remote, commit: tip } = scene;
  const { repository, config } = runner;
  let only = onlyIn(failure.place, whole);
  const colourOf = async (commit: string): Promise<Colour> => {
    const terms = await termsAt(repository, config, commit);
    const [outcome] = await runTwiceIfRed(
      runner,
      { base: tip, commit, terms },
      { checks: checksNamed(terms, failure.check), only },
    );
    return colourIn(outcome, failure);
  };
  if (only && (await colourOf(tip)) !== 'red') only = undefined;
  await remote.deepen(tip, MOST_COMMITS);
  const commits = await repository.text(['rev-list', '--first-parent', `-${MOST_COMMITS}`, tip]);
  return bisect(commits.split('\n'), colourOf);
}

async function aboutBreak(
  scene: Scene<Data>,
  outcome: Outcome,
  failure: Failure,
  whole: Outcome[],
): Promise<Sighted<Data>> {
  const { runner, links, commit } = scene;
  const { check, test, place, isSetup } = failure;
  const culprits = await culpritsOf(scene, failure, whole);
  if (isSetup && !culprits) return { note: 'Set-up fails on the earlier commits too, so this is taken for an outage.' };
  const subjectOf = async (each: string): Promise<string> =>
    runner.redactor.prose(await runner.repository.text(['log', '-1', '--format=%s', each]));
  const suspects = await Promise.all(
    (culprits ?? []).slice(0, 10).map(async (each) => ({ each, subject: await subjectOf(each) })),
  );
  const what = isSetup ? 'set-up' : (test?.name ?? place ?? check);
  const [first] = suspects;
  const others = failuresIn(outcome).filter((each) => each !== what);
  const { output, command } = outcome.result;
  const since = first
    ? paragraphs(
        suspects.length > 1
          ? 'It began with one of these commits, of which only the last could be tried:'
          : 'It began with this commit:',
        bullets(suspects.map(({ each, subject }) => `${links.commit(each)} ${inline(subject, 200)}`)),
      )
    : 'No earlier commit that was tried passes either. The cause may lie outside the code, as in a new release of a dependency or in the date.';
  const body = paragraphs(
    `${name(what)} fails on ${links.commit(commit)}, twice in a row, in ${name(command)}.${others.length > 0 ? ` So ${others.length > 1 ? 'do' : 'does'} ${names(others)}.` : ''}`,
    since,
    fenced(output, 4_000),
  );
  const prompt = paragraphs(
    'The default branch is red. Make its checks pass again by fixing the cause, with one subtask. Weaken no test.',
    suspects.length === 1 &&
      `It began with the commit ${first?.each ?? ''}. If no small fix is safe, plan to revert that commit.`,
  );
  const facts = paragraphs(
    `Failing: ${what}`,
    ...suspects.map(({ each, subject }) => `${each} ${subject}`),
    `$ ${command}`,
    output,
  );
  const mustFix = whole.flatMap((each) => (failureIn(each) ? each.result.name : []));
  const id = hashOf(JSON.stringify([first?.each ?? commit, failure])).slice(0, 12);
  const title = `${what} fails${first && suspects.length === 1 ? ` since ${first.each.slice(0, 7)}` : ' on the default branch'}`;
  return { found: [{ id, title, body, data: { failure, commit }, ask: { prompt, facts, mustFix } }] };
}

/** Our own run is green. Only a second failure of CI tells a job that we do not run from an outage. */
async function aboutCiAlone(
  { outside: { ci }, links, commit, known }: Scene<Data>,
  { runs }: FailedCi,
): Promise<Sighted<Data>> {
  if (known.some(({ data }) => !data.failure)) return {};
  if (!runs.some(({ wasRunAgain }) => wasRunAgain)) {
    await ci?.runAgain(runs);
    return { note: 'The checks pass here, so this is taken for an outage or a flaky test until CI fails again.' };
  }
  const jobs = (await ci?.failedJobs(commit)) ?? [];
  const body = paragraphs(
    `CI has failed twice on ${links.commit(commit)}, in ${count(jobs.length, 'job')}. The checks that I can run pass there, so I could not trace it to a commit, and have planned nothing.`,
    ...jobs.map(({ job, log }) => paragraphs(name(job), fenced(log, 3_000))),
  );
  return {
    found: [{ id: `ci-${commit.slice(0, 12)}`, title: 'CI fails on the default branch', body, data: { commit } }],
  };
}

export const redMain: Recipe<Data> = {
  Data,
  async sign(outside, hasKnown) {
    const tip = await outside.tip();
    const runs = (await outside.ci?.failedCi(tip, []))?.runs ?? [];
    const failed = runs.map(({ id, wasRunAgain }) => `${id}${wasRunAgain ? ' again' : ''}`);
    return failed.length > 0 || hasKnown ? [tip, ...failed].join(' ') : undefined;
  },

  async look(scene) {
    const { runner, outside, commit, terms, known } = scene;
    const [whole, ci] = await Promise.all([
      runTwiceIfRed(runner, { base: commit, commit, terms }),
      outside.ci?.failedCi(commit, []),
    ]);
    const colourOf = (failure: Failure): Colour =>
      colourIn(
        whole.find(({ result }) => result.name === failure.check),
        failure,
      );
    const left = known.filter(({ data: { failure } }) => (failure ? colourOf(failure) !== 'green' : ci));
    const gone = idsOf(known.filter((each) => !left.includes(each)));
    const [red] = whole.flatMap((outcome) => {
      const failure = failureIn(outcome);
      return failure ? { outcome, failure } : [];
    });
    // A check may fail only on this machine, and one issue is enough while the branch stays red.
    if ((outside.ci && !ci) || left.some(({ data }) => data.failure)) return { gone };
    if (red) return { ...(await aboutBreak(scene, red.outcome, red.failure, whole)), gone };
    if (whole.some(({ result }) => result.outcome === 'flaky'))
      return { gone, note: 'A check failed and then passed, so it is flaky.' };
    return { ...(ci && (await aboutCiAlone(scene, ci))), gone };
  },

  async measure(runner, { base, head, terms }, { failure, commit }) {
    const [outcome] = failure
      ? await runOnce(runner, { base, commit: head, terms }, { checks: checksNamed(terms, failure.check) })
      : [];
    const what = failure?.test?.name ?? failure?.check ?? '';
    const isMet = outcome?.is === 'ran' && outcome.passed;
    return {
      isMet,
      heading: 'From red to green',
      text: `${what} failed on ${commit.slice(0, 7)}, and ${isMet ? 'passes now' : 'has not passed since'}`,
    };
  },
};
