import { distinct } from '../../change/lists.js';
import type { Service } from '../../change/terms.js';
import { nameOf } from './actions.js';
import { keyOf, type CiCommand } from './command.js';
import { chooseJobs, hasTests, installKey, isForProject } from './choose.js';
import type { JobCommands } from './job-commands.js';
import { leftOf } from './left.js';
import { toolsInstalledBy } from './tools.js';

export interface Merged extends Omit<JobCommands, 'source' | 'entry' | 'rest' | 'tests' | 'lostTests'> {
  /** Those of `installs` that only bring a tool for a job with no tests. */
  optional: CiCommand[];
  /** Those of `checks` that the job with the main test suite runs. */
  main: CiCommand[];

  /** Those of the job with the main tests, even if they are skipped. */
  mainServices: Service[];
}

/** Turns jobs that each had a machine of their own into one set-up and one list of checks. */
export function merge(all: readonly JobCommands[]): Merged {
  const chosen = chooseJobs(all);
  const { jobs, main, lead, toolchains, checkKey } = chosen;
  // A linter in a job of its own never sees what a build leaves behind, so such jobs go first.
  const stage = (job: JobCommands): number =>
    job === main ? 2 : hasTests(job) ? 3 : Number(job.checks.some(({ role }) => role === 'build'));
  const inOrder = [...jobs].sort((a, b) => stage(a) - stage(b)).flatMap((job) => job.checks);
  // Of the same check in several jobs, the main job's is used, with all that judges it in any of them.
  const checks = distinct(inOrder, checkKey).map((first) => {
    const same = inOrder.filter((check) => checkKey(check) === checkKey(first));
    const check = same.find((each) => main?.checks.includes(each) && each.role === 'test') ?? first;
    const after = same.flatMap((each) => each.after);
    return { ...check, after: distinct(after, keyOf), key: checkKey(first) };
  });
  const installs = distinct(
    jobs.flatMap((job) => job.installs),
    installKey,
  );
  // A job may install the project's dependencies with the tool, or install nothing but what the usual tests need.
  const isNeeded = (job: JobCommands): boolean => !main || hasTests(job) || job.installs.some(isForProject);
  const needed = new Set(jobs.filter(isNeeded).flatMap((job) => job.installs.map(keyOf)));

  const [caches, actions] = [jobs.flatMap((job) => job.caches), jobs.flatMap((job) => job.actions)];

  return {
    installs,
    optional: installs.filter((install) => !needed.has(keyOf(install)) && toolsInstalledBy(install).length > 0),
    checks,
    main: checks.filter(({ key }) => main?.checks.some((same) => checkKey(same) === key)),
    skipped: leftOf(all, chosen, new Map(checks.map((check) => [check.key, check])), installs),
    manager: jobs.find(({ manager }) => manager)?.manager,
    services: distinct(
      jobs.filter((job) => checks.some(({ source }) => source === job.source)).flatMap((job) => job.services),
      ({ source, name }) => JSON.stringify([source, name]),
    ),
    // An action may be what runs a job's tests, and then the project's usual command stands in for it.
    mainServices: [lead, ...(main ? [] : all)].find((job) => job?.services.length)?.services ?? [],
    toolchains,
    ruby: lead?.ruby,
    lostInstalls: jobs.filter(hasTests).flatMap((job) => job.lostInstalls),
    caches: distinct(caches, nameOf),
    actions: distinct(actions, ({ uses }) => uses),
  };
}
