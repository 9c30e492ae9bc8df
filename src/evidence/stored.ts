// The merge that is verified today is tomorrow's base, so its results are stored. Only passes are, since a failure may
// excuse or prove a change. They stand in for a run of the base, and never for one of the head.
import { scryptSync } from 'node:crypto';
import * as z from 'zod';
import { picksAffected } from '../change/affected.js';
import { outcomeOf, reportIn, type Outcome } from '../change/outcome.js';
import { WithReport, type CheckResult } from '../change/results.js';
import type { Check, Terms } from '../change/terms.js';
import { presentSubmodules } from '../git/submodules.js';
import { treeOf } from '../git/trees.js';
import { hashOf } from '../text/hash.js';
import { parsedAs } from '../text/parsed.js';
import { conditionsOf, type CheckRunner } from './check-runner.js';
import { keepReport } from './reports.js';
import { shellFor } from './shell.js';
import { STORED_FOR_MS } from './store.js';
import { versionsFor } from './versions.js';
import { OWN_SETUP } from './without-extras.js';

const Stored = z.object({
  tree: z.string(),
  key: z.string(),
  at: z.iso.datetime(),
  /** None if the tree has failed, which withdraws all that was stored for it before. */
  checks: z.array(WithReport),
});
type Stored = z.infer<typeof Stored>;

/** Whoever can read a key could test guesses at a secret against it. So each guess is slow, and serves for one tree only. */
function digestOf(variables: Readonly<Record<string, string>>, tree: string): string[] {
  const entries = Object.entries(variables).sort();
  return entries.length > 0 ? [scryptSync(JSON.stringify(entries), tree, 32).toString('hex')] : [];
}

/** All that a tree's result depends on, as far as we can see: the commands, the sandbox, the toolchains, the services and the submodules. */
async function keyOf(runner: CheckRunner, commit: string, terms: Terms): Promise<string> {
  const { repository } = runner;
  const shell = shellFor(runner, terms);
  const { sandbox } = shell;
  const machine = [
    await versionsFor(repository, commit, shell),
    await sandbox.shortfalls(shell.signal),
    digestOf(sandbox.letIn(), await treeOf(repository, commit)),
    await presentSubmodules(repository, commit),
  ];
  return hashOf(JSON.stringify([conditionsOf(terms), machine]));
}

function isPass(outcome: Outcome): boolean {
  const { tests = [], unloaded = [], unreadable = [] } = reportIn(outcome) ?? {};
  return (
    outcome.result.outcome === 'passed' &&
    outcome.result.sharedPort === undefined &&
    outcome.result.notRun?.what !== OWN_SETUP &&
    unloaded.length + unreadable.length === 0 &&
    tests.every((test) => test.outcome !== 'failed')
  );
}

export async function storeResults(
  runner: CheckRunner,
  commit: string,
  terms: Terms,
  outcomes: readonly Outcome[],
): Promise<void> {
  const { store } = runner;
  // What such a check runs depends on its base too.
  if (terms.checks.some(picksAffected)) return;
  if (!store || outcomes.length === 0) return;
  const tree = await treeOf(runner.repository, commit);
  const passes = outcomes.every(isPass) ? outcomes : [];
  const hasFailed = outcomes.some(({ result }) => result.outcome === 'failed');
  if (passes.length === 0 && !(hasFailed && (await store.read({ commit, tree })).length > 0)) return;
  const stored: Stored = {
    tree,
    key: await keyOf(runner, commit, terms),
    at: new Date().toISOString(),
    checks: passes.map((outcome) => ({ result: outcome.result, report: reportIn(outcome) })),
  };
  await store.write({ commit, tree }, JSON.stringify(stored));
}

/** The results of those checks of `terms` that are stored for this commit's tree. There are none unless all the `needed` are. */
export async function storedResults(
  runner: CheckRunner,
  commit: string,
  terms: Terms,
  needed: readonly Check[],
): Promise<CheckResult[] | undefined> {
  const tree = await treeOf(runner.repository, commit);
  const texts = (await runner.store?.read({ commit, tree })) ?? [];
  if (texts.length === 0) return undefined;
  const key = await keyOf(runner, commit, terms);
  const newestFirst = texts
    .flatMap((text) => parsedAs(Stored, text) ?? [])
    .filter(
      (stored) => stored.tree === tree && stored.key === key && Date.now() - Date.parse(stored.at) < STORED_FOR_MS,
    )
    .filter(({ checks }) => checks.every(({ result, report }) => isPass(outcomeOf(result, report))))
    .sort((a, b) => b.at.localeCompare(a.at));
  const found = newestFirst.find(
    ({ checks }) =>
      checks.length === 0 || needed.every(({ name }) => checks.some(({ result }) => result.name === name)),
  );
  if (!found?.checks.length) return undefined;
  runner.log('base', `Its results are those stored at ${found.at}.`);
  return found.checks.map(({ result, report }) => ({
    ...{ ...result, commit, storedAt: found.at },
    tests: report && keepReport(runner.shelf, report),
  }));
}
