// CI has failed on the default branch. An outage or a flaky test is let be, and a break is traced to its commit.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { reportIn, type Outcome } from '../change/outcome.js';
import { keyOf } from '../change/test-id.js';
import { termsAt } from '../evidence/terms.js';
import { bullets, count, name, names, paragraphs } from '../messages/format.js';
import type { FailedCi } from '../task/trouble.js';
import { fenced, inline } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import type { Colour } from './bisect.js';
import { breakIn, colourIn, culpritsOf, Failure, failuresOf, idOf, type Break } from './breaks.js';
import { idsOf, type Recipe, type Scene, type Sighted } from './recipe.js';
import { checksNamed, failuresIn, runOnce, runTwiceIfRed, setupTroubleIn, shownPlace } from './runs.js';

const MOST_SUSPECTS = 10;
/** `failure` is absent if only CI can show it. `all` names all that failed in its check, and `workflows` those of CI. */
const Data = z.object({
  failure: Failure.optional(),
  all: z.array(z.string()).optional(),
  commit: z.string(),
  isTraced: z.boolean().optional(),
  workflows: z.array(z.string()).optional(),
});
type Data = z.infer<typeof Data>;

const toldIn = ({ known }: Scene<Data>): string[] => known.flatMap(({ data }) => data.all ?? []);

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
  const broken = await breakIn(asBefore, await runTwiceIfRed(runner, { base: commit, commit, terms }), toldIn(scene));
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
  const id = `${(first?.each ?? commit).slice(0, 12)}-${idOf(failure)}`;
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
  const broken = await breakIn(scene, whole, toldIn(scene));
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
    return hasKnown || (await outside.ci?.red())?.length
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
      (workflows.length > 0 && workflows.every((each) => passed.includes(each)));
    const left = known.filter(({ data }) => !isGone(data));
    const gone = idsOf(known.filter((each) => !left.includes(each)));
    const workflows = ci?.runs.map((run) => run.name) ?? (await outside.ci?.red());
    // A check may fail only on this machine, and one issue is enough while the branch stays red.
    if (workflows?.length === 0 || left.some(({ data, isOpen }) => data.failure && isOpen)) return { gone };
    const { found = [], note } = await causeOf({ ...scene, known: left }, whole, ci);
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
