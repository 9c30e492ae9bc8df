// CI has failed on the default branch. An outage or a flaky test is let be, and a break is traced to its commit.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { reportIn, testsIn, type Outcome } from '../change/outcome.js';
import type { Terms } from '../change/terms.js';
import { keyOf } from '../change/test-id.js';
import type { Selection } from '../evidence/selection.js';
import { termsAt } from '../evidence/terms.js';
import { bullets, count, name, names, paragraphs } from '../messages/format.js';
import type { FailedCi } from '../task/trouble.js';
import { fenced, inline } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { bisect, type Colour } from './bisect.js';
import { idsOf, type Recipe, type Scene, type Sighted } from './recipe.js';
import { checksNamed, failuresIn, onlyIn, runOnce, runTwiceIfRed, setupTroubleIn, shownPlace } from './runs.js';

const MOST_COMMITS = 128;
const MOST_SUSPECTS = 10;
/** Of one check, in search of a failure that is no flaky test's. */
const MOST_FAILURES = 3;

/** What fails: a test, a file that does not load, or else the check or its set-up as a whole. */
const Failure = z.object({
  check: z.string(),
  test: z.object({ key: z.string(), name: z.string() }).optional(),
  place: z.string().optional(),
  isSetup: z.boolean(),
});
type Failure = z.infer<typeof Failure>;

/** `failure` is absent if only CI can show it. `all` names all that failed in its check, and `workflows` those of CI. */
const Data = z.object({
  failure: Failure.optional(),
  all: z.array(z.string()).optional(),
  commit: z.string(),
  isTraced: z.boolean().optional(),
  workflows: z.array(z.string()).optional(),
});
type Data = z.infer<typeof Data>;

function failuresOf(outcome: Outcome): Failure[] {
  const { name: check, outcome: how, why } = outcome.result;
  if (how === 'no-setup' && !why) return [{ check, isSetup: true }];
  if (how !== 'failed') return [];
  const { tests = [], unloaded = [] } = reportIn(outcome) ?? {};
  const failed = tests.filter((each) => each.outcome === 'failed');
  return failed.length > 0
    ? failed.map((test) => ({ check, test: { key: keyOf(test), name: test.name }, place: test.file, isSetup: false }))
    : [{ check, place: unloaded[0]?.file, isSetup: false }];
}

const idOf = ({ check, test, place, isSetup }: Failure): string =>
  hashOf(JSON.stringify([check, test?.key ?? place, isSetup])).slice(0, 12);

/** A failure that has had its issue is not reported again, and must not hide a new one. */
function newFailuresOf({ known }: Scene<Data>, outcome: Outcome): Failure[] {
  const told = new Set(known.flatMap(({ data }) => data.all ?? []));
  return failuresOf(outcome).filter((failure) => !told.has(idOf(failure)));
}

/** `today` is a whole run of the tip. */
function colourIn(outcome: Outcome | undefined, { test, place, isSetup }: Failure, today: Outcome[]): Colour {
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
async function colourAt(scene: Scene<Data>, commit: string, { failure, only, whole }: Break): Promise<Colour> {
  const { runner, commit: tip } = scene;
  const runBy = async (terms: Terms): Promise<Outcome | undefined> =>
    (await runTwiceIfRed(runner, { base: tip, commit, terms }, { checks: checksNamed(terms, failure.check), only }))[0];
  const own = await termsAt(runner.repository, runner.config, commit);
  const outcome = await runBy(own);
  const isOfNoUse = outcome?.result.outcome === 'no-setup' && !failure.isSetup && !isDeepStrictEqual(own, scene.terms);
  return colourIn(isOfNoUse ? await runBy(scene.terms) : outcome, failure, whole);
}

/** `only` holds the tests concerned, if those fail alone. */
interface Break {
  whole: Outcome[];
  outcome: Outcome;
  failure: Failure;
  only?: Selection;
}

/** A flaky test often fails twice, and a search by it would blame any commit. So a break must fail four times more. */
async function breakIn(scene: Scene<Data>, whole: Outcome[]): Promise<Break | undefined> {
  // A check that names no test may fail only on this machine.
  const rankOf = (outcome: Outcome): number => (failuresIn(outcome).length > 0 ? -1 : outcome.result.ms);
  for (const outcome of whole.toSorted((a, b) => rankOf(a) - rankOf(b)))
    for (const failure of newFailuresOf(scene, outcome).slice(0, MOST_FAILURES))
      for (const only of new Set([onlyIn(failure.place, whole), undefined])) {
        const broken = { whole, outcome, failure, only };
        const isRed = async (): Promise<boolean> => (await colourAt(scene, scene.commit, broken)) === 'red';
        if ((await isRed()) && (await isRed())) return broken;
      }
  return undefined;
}

async function culpritsOf(scene: Scene<Data>, broken: Break): Promise<string[] | undefined> {
  const { runner, remote, commit: tip } = scene;
  await remote.deepen(tip, MOST_COMMITS);
  const commits = await runner.repository.text(['rev-list', '--first-parent', `-${MOST_COMMITS}`, tip]);
  return bisect(commits.split('\n'), async (commit) => (scene.isLate() ? 'unknown' : colourAt(scene, commit, broken)));
}

/** Set-up may fail only here, as with a toolchain that CI has and we lack. The older commands may then show the real break. */
async function behindSetup(scene: Scene<Data>, since: string): Promise<Sighted<Data> | undefined> {
  const { runner, commit } = scene;
  const terms = await termsAt(
    runner.repository,
    runner.config,
    await runner.repository.text(['rev-parse', `${since}^`]),
  );
  if (isDeepStrictEqual(terms, scene.terms)) return undefined;
  const asBefore = { ...scene, terms };
  const broken = await breakIn(asBefore, await runTwiceIfRed(runner, { base: commit, commit, terms }));
  return broken && !broken.failure.isSetup ? aboutBreak(asBefore, broken) : undefined;
}

async function aboutBreak(scene: Scene<Data>, broken: Break): Promise<Sighted<Data>> {
  const { runner, links, commit } = scene;
  const { whole, outcome, failure } = broken;
  const { check, test, place, isSetup } = failure;
  const culprits = await culpritsOf(scene, broken);
  if (isSetup && !culprits)
    return {
      note: paragraphs(
        setupTroubleIn(whole),
        'It passed on no earlier commit that was tried, so this is taken for an outage.',
      ),
    };
  const hidden = isSetup && (await behindSetup(scene, culprits?.[0] ?? commit));
  if (hidden) return hidden;
  const subjectOf = async (each: string): Promise<string> =>
    runner.redactor.prose(await runner.repository.text(['log', '-1', '--format=%s', each]));
  const suspects = await Promise.all(
    (culprits ?? []).slice(0, MOST_SUSPECTS).map(async (each) => ({ each, subject: await subjectOf(each) })),
  );
  const what = isSetup ? 'set-up' : (test?.name ?? shownPlace(place) ?? check);
  const [first] = suspects;
  const others = failuresIn(outcome).filter((each) => each !== what);
  const { output, command } = outcome.result;
  const said = reportIn(outcome)?.tests.find((each) => keyOf(each) === test?.key)?.failure?.message ?? '';
  const since = first
    ? paragraphs(
        suspects.length > 1
          ? `It began with one of ${count(culprits?.length ?? 0, 'commit')}, of which only the newest could be tried. From the oldest:`
          : 'It began with this commit:',
        bullets(suspects.map(({ each, subject }) => `${links.commit(each)} ${inline(subject, 200)}`)),
      )
    : scene.isLate()
      ? 'The time ran out before I found an earlier commit on which it passes.'
      : 'I found no earlier commit on which it passes. The cause may be an old one, or lie outside the code, as in a new release of a dependency.';
  const body = paragraphs(
    isSetup
      ? `Set-up fails on ${links.commit(commit)}, as I run it.`
      : `${name(what)} fails on ${links.commit(commit)}, every time, in ${name(command)}.`,
    since,
    others.length > 0 && `Also failing, perhaps for another cause: ${names(others)}.`,
    fenced(said === '' ? output : said, 4_000),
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
  const mustFix = whole.flatMap((each) => (failuresOf(each).length > 0 ? each.result.name : []));
  const id = first?.each.slice(0, 12) ?? `${commit.slice(0, 12)}-${idOf(failure)}`;
  const title = `${what} fails${first && suspects.length === 1 ? ` since ${first.each.slice(0, 7)}` : ' on the default branch'}`;
  const all = failuresOf(outcome).map(idOf);
  return {
    found: [
      {
        id,
        title,
        body,
        data: { failure, all, commit, isTraced: first !== undefined },
        ask: { prompt, facts, mustFix },
      },
    ],
  };
}

/** Our own run is green. Only a second failure of CI tells a job that we do not run from an outage. */
async function aboutCiAlone(
  { outside: { ci }, links, commit, known }: Scene<Data>,
  { runs }: FailedCi,
): Promise<Sighted<Data>> {
  const isAbout = ({ workflows = [] }: Data): boolean => runs.every((run) => workflows.includes(run.name));
  if (known.some(({ data, isOpen }) => !data.failure && (isOpen || isAbout(data)))) return {};
  const hasFailedTwice = runs.some(({ wasRunAgain }) => wasRunAgain);
  if (!hasFailedTwice && (await ci?.runAgain(runs)))
    return { note: 'The checks pass here, so this is taken for an outage or a flaky test until CI fails again.' };
  const jobs = (await ci?.failedJobs(commit)) ?? [];
  const body = paragraphs(
    `CI has failed${hasFailedTwice ? ' twice' : ''} on ${links.commit(commit)}, in ${count(jobs.length, 'job')}. The checks that I can run pass there, so I could not trace it to a commit, and have planned nothing.`,
    !hasFailedTwice && 'It may be an outage. With `actions: write`, I would have run those jobs again first.',
    ...jobs.map(({ job, log }) => paragraphs(name(job), fenced(log, 3_000))),
  );
  return {
    found: [{ id: `ci-${commit.slice(0, 12)}`, title: 'CI fails on the default branch', body, data: { commit } }],
  };
}

async function causeOf(scene: Scene<Data>, whole: Outcome[], ci: FailedCi | undefined): Promise<Sighted<Data>> {
  const broken = await breakIn(scene, whole);
  if (broken) return aboutBreak(scene, broken);
  if (whole.some((outcome) => outcome.result.outcome === 'flaky' || failuresOf(outcome).length > 0))
    return { note: 'What fails is flaky, or has been reported.' };
  return ci ? aboutCiAlone(scene, ci) : {};
}

export const redMain: Recipe<Data> = {
  Data,
  async sign(outside, found) {
    const hasKnown = found.some(({ isGone }) => !isGone);
    const tip = await outside.tip();
    const runs = (await outside.ci?.failedCi(tip, []))?.runs ?? [];
    const failed = runs.map(({ id, wasRunAgain }) => `${id}${wasRunAgain ? ' again' : ''}`);
    if (failed.length > 0) return [tip, ...failed].join(' ');
    return hasKnown || (await outside.ci?.wasLastRed())
      ? hashOf([tip, await outside.ci?.passed(tip)].join())
      : undefined;
  },

  async look(scene) {
    const { runner, outside, commit, terms, known } = scene;
    const [whole, ci, passed = []] = await Promise.all([
      runTwiceIfRed(runner, { base: commit, commit, terms }),
      outside.ci?.failedCi(commit, []),
      outside.ci?.passed(commit),
    ]);
    const colourOf = (failure: Failure): Colour =>
      colourIn(
        whole.find(({ result }) => result.name === failure.check),
        failure,
        whole,
      );
    const isGone = ({ failure, workflows = [] }: Data): boolean =>
      (failure !== undefined && colourOf(failure) === 'green') ||
      (passed.length > 0 && workflows.every((each) => passed.includes(each)));
    const left = known.filter(({ data }) => !isGone(data));
    const gone = idsOf(known.filter((each) => !left.includes(each)));
    // A check may fail only on this machine, and one issue is enough while the branch stays red.
    const isRed = !outside.ci || ci !== undefined || (await outside.ci.wasLastRed());
    if (!isRed || left.some(({ data, isOpen }) => data.failure && isOpen)) return { gone };
    const { found = [], note } = await causeOf({ ...scene, known: left }, whole, ci);
    const workflows = ci?.runs.map((run) => run.name);
    // While CI has not failed on the tip, only a commit that passes here shows that the fault is not this machine's.
    const sure = found.filter(({ data }) => !outside.ci || ci !== undefined || data.isTraced);
    return { found: sure.map((each) => ({ ...each, data: { ...each.data, workflows } })), gone, note };
  },

  async measure(runner, { base, head, terms }, { failure, commit }) {
    const [outcome] = failure
      ? await runOnce(runner, { base, commit: head, terms }, { checks: checksNamed(terms, failure.check) })
      : [];
    const what = failure?.test?.name ?? failure?.check ?? '';
    const isMet = outcome?.is === 'ran' && outcome.passed;
    const test = reportIn(outcome)?.tests.find((each) => keyOf(each) === failure?.test?.key);
    const isLost = failure?.test !== undefined && test?.outcome !== 'passed';
    const now = isMet ? (isLost ? 'no longer runs' : 'passes now') : 'has not passed since';
    return { isMet, heading: 'From red to green', text: `${what} failed on ${commit.slice(0, 7)}, and ${now}` };
  },
};
