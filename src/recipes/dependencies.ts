// Dependabot's and Renovate's updates that are red. The repair goes onto a branch of ours, since theirs stay theirs to rebase.
import * as z from 'zod';
import { isLockfile, isManifest, pathsOf, PROTECTED } from '../change/files.js';
import type { Outcome } from '../change/outcome.js';
import { matcher } from '../change/paths.js';
import { termsAt } from '../evidence/terms.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { names, paragraphs } from '../messages/format.js';
import { fenced, inline } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { idsOf, type Outside, type Recipe, type Scene, type Sighted, type Update } from './recipe.js';
import { failuresIn, isRed, runTwiceIfRed } from './runs.js';

const LONGEST_NOTES = 20_000;

const Data = z.object({ head: z.string(), checks: z.array(z.string()) });
type Data = z.infer<typeof Data>;

const isProtected = matcher(PROTECTED, { nocase: true });

/** A rebase leaves an update the same. Renovate uses one pull request for one version after another. */
const idOf = ({ pull = 0, title }: Update): string => `${pull}-${hashOf(title).slice(0, 8)}`;

/** With no CI to ask, any update may be red. Those of `ids` are gone that are closed, or that CI has passed. */
async function survey(outside: Outside, ids: readonly string[]): Promise<{ red: Update[]; gone: string[] }> {
  const [updates, tip] = await Promise.all([outside.updates(), outside.tip()]);
  const { ci } = outside;
  const [red, gone] = [new Array<Update>(), new Set(ids)];
  for (const update of updates) {
    const failed = await ci?.failedCi(update.head, [tip]);
    if (!ci || failed?.isRedOnBase === false) red.push(update);
    if (gone.has(idOf(update)) && (failed ?? !(await ci?.passed(update.head))?.length)) gone.delete(idOf(update));
  }
  return { red, gone: [...gone] };
}

const PROMPT = `The working directory holds an update of dependencies that makes the checks fail. Change the project so that it works with the new versions, with one subtask. Keep the update, and weaken no test. If it cannot be made to work, say why in a report.`;

async function about(scene: Scene<Data>, update: Update): Promise<Sighted<Data>> {
  const { runner, remote, links, commit: tip } = scene;
  const { repository, config, redactor } = runner;
  const { head, pull } = update;
  await remote.ensure(head);
  await remote.connect(tip, head);
  const base = await repository.text(['merge-base', tip, head]);
  if (base === head) return {};
  const files = pathsOf(await changesBetween(repository, base, head));
  // On a branch of ours, CI would run such a change with the secrets that it keeps from these bots.
  if (files.some(isProtected)) return { note: 'changes a protected file, so it is left alone' };
  const terms = await termsAt(repository, config, base);
  const isBroken = (outcome: Outcome): boolean =>
    isRed(outcome) || (outcome.result.outcome === 'no-setup' && !outcome.result.why);
  const failed = (await runTwiceIfRed(runner, { base, commit: head, terms })).filter(isBroken);
  const before = failed.length > 0 ? await runTwiceIfRed(runner, { base, commit: base, terms }) : [];
  const red = failed.filter(({ result }) =>
    before.some((each) => each.result.name === result.name && each.is === 'ran' && each.passed),
  );
  const [first] = red;
  if (!first) return { note: failed.length > 0 ? 'fails here, but so does its base' : 'passes here' };

  const title = await redactor.prose(update.title);
  const checks = red.map(({ result }) => result.name);
  const tests = red.flatMap(failuresIn);
  const what = first.is === 'ran' ? names(checks) : 'set-up';
  const body = paragraphs(
    `${pull ? `#${pull}` : inline(title, 200)} is red: ${what} fails on ${links.commit(head)}, and passes without it.`,
    tests.length > 0 && `Failing: ${names(tests, 10)}.`,
    fenced(first.result.output, 4_000),
  );
  const facts = paragraphs(
    title,
    ...red.map(({ result }) => `$ ${result.command}\n${result.output}`),
    await redactor.shorten(update.notes ?? '', LONGEST_NOTES),
  );
  const ask = { prompt: PROMPT, facts, mustFix: checks, from: { commit: head, base, files } };
  return { found: [{ id: idOf(update), title: `Repair the update: ${title}`, body, data: { head, checks }, ask }] };
}

/** The update's files that are as before it, and its manifests that have lost one of its lines. */
async function takenBack(repository: Repository, base: string, update: string, head: string): Promise<string[]> {
  const before = await repository.text(['merge-base', base, update]);
  const changed = pathsOf(await changesBetween(repository, base, head));
  const undone: string[] = [];
  for (const path of pathsOf(await changesBetween(repository, before, update))) {
    const linesAt = async (commit: string): Promise<string[]> =>
      ((await repository.file(commit, path)) ?? '').split('\n').map((line) => line.trim().replace(/,$/, ''));
    const [old = [], updated = [], now = []] =
      isManifest(path) && !isLockfile(path) ? await Promise.all([before, update, head].map(linesAt)) : [];
    if (!changed.includes(path) || updated.some((line) => !old.includes(line) && !now.includes(line)))
      undone.push(path);
  }
  return undone;
}

export const dependencies: Recipe<Data> = {
  Data,
  async sign(outside, found) {
    const { red, gone } = await survey(outside, idsOf(found));
    const isIdle = red.length === 0 && found.every(({ isGone }) => isGone);
    return isIdle ? undefined : hashOf([...red.map(({ head }) => head), ...gone].sort().join());
  },

  async look(scene) {
    const { outside, known, isOld } = scene;
    const { red, gone } = await survey(outside, idsOf(known));
    const found = [];
    const notes = [];
    for (const update of red.filter((each) => !isOld(idOf(each)))) {
      const sighted = scene.isLate() ? { note: 'was not tried, for lack of time' } : await about(scene, update);
      found.push(...(sighted.found ?? []));
      if (sighted.note) notes.push(`The update ${update.head.slice(0, 7)} ${sighted.note}.`);
    }
    return { found, gone, isUnfinished: scene.isLate() && found.length > 0, note: notes.join(' ') || undefined };
  },

  async measure(runner, { base, head, terms }, { head: update, checks }) {
    const heading = 'From red to green';
    const undone = await takenBack(runner.repository, base, update, head);
    if (undone.length > 0)
      return { isMet: false, heading, text: `the update has been taken back in ${undone.join(', ')}` };
    const outcomes = await runTwiceIfRed(
      runner,
      { base, commit: head, terms },
      { checks: terms.checks.filter((check) => checks.includes(check.name)) },
    );
    const isMet = outcomes.length > 0 && outcomes.every((outcome) => outcome.is === 'ran' && outcome.passed);
    return {
      isMet,
      heading,
      text: `${checks.join(', ')} failed with the update alone, on ${update.slice(0, 7)}, and ${isMet ? 'passes with the repair' : 'has not passed since'}`,
    };
  },
};
