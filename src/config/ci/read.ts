import type { Skipped } from '../../change/terms.js';
import type { Language } from '../stacks/toolchain.js';
import { Recipes } from './calls.js';
import { readJob, type JobCommands } from './job-commands.js';
import { jobsOf } from './jobs.js';
import { hasTests, merge, type Merged } from './merge.js';
import { eventsOf, isOurs, runsOnPullRequests, runsOnPushes } from './triggers.js';
import type { Setting } from './usable.js';
import { readWorkflow } from './workflow.js';

export interface Ci extends Merged {
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
}

/** What the workflows in `files` run for a pull request. */
export async function readCi(files: readonly string[], project: Omit<Setting, 'recipes'>): Promise<Ci> {
  const { repo } = project;
  const setting = { ...project, recipes: new Recipes(repo) };
  const unreadable: Skipped[] = [];
  const onPullRequests: JobCommands[] = [];
  const onPushes: JobCommands[] = [];
  for (const file of files) {
    const workflow = await readWorkflow(repo, file);
    if (!workflow) unreadable.push({ source: { file }, reason: 'is not a valid workflow' });
    if (!workflow || isOurs(file, workflow) || !(runsOnPullRequests(workflow) || runsOnPushes(workflow))) continue;
    const scope = { events: eventsOf(workflow), matrix: {}, inputs: {}, env: {} };
    for (const job of await jobsOf(repo, file, workflow, scope))
      (runsOnPullRequests(workflow) ? onPullRequests : onPushes).push(await readJob(job, setting));
  }
  const tested = (job: JobCommands): boolean => hasTests(job) || job.lostTests.length > 0;
  // Many workflows that run on a push are there to release, so only those that test are taken for CI.
  const testing = new Set(onPushes.filter(tested).map(({ source }) => source.file));
  const forCi = ({ source }: JobCommands): boolean =>
    testing.has(source.file) || !/release|deploy|publish|pages|docs/i.test(`${source.file} ${source.job ?? ''}`);
  const jobs = onPullRequests.some(tested) ? onPullRequests : [...onPullRequests, ...onPushes.filter(forCi)];
  const merged = merge(jobs);
  return {
    ...merged,
    skipped: [...unreadable, ...merged.skipped],
    lostTests: jobs.flatMap(({ lostTests }) => lostTests),
  };
}
