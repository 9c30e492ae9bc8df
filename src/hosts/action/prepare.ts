import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH, configOrDefaults } from '../../config/parse.js';
import type { Config } from '../../config/schema.js';
import type { Host } from '../../engine/host.js';
import { cachesInHome } from '../../evidence/kept-caches.js';
import { branchRef } from '../../git/ref-name.js';
import type { Git } from '../../git/remote.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import type { WaitFor } from '../folder.js';
import { equipment, spareCommitted } from '../wiring.js';
import type { Runner } from './runner.js';

/** `tip` is the commit of the default branch that the config is from. */
type Prepared = Git &
  ReturnType<typeof equipment> &
  Pick<Host, 'caches'> & { config: Config; configProblems: string[]; tip: string };

/** Reads the config, and makes this machine ready to run things. A fork's code needs the sandbox whatever the config says. */
export async function prepareJob(
  runner: Runner,
  folder: string,
  waitFor: WaitFor,
  mayHoldFork: boolean,
  { opensSetup = false } = {},
): Promise<Prepared> {
  const { env, github, log, redactor } = runner;
  const workspace = env.GITHUB_WORKSPACE;
  const [named, git] = await Promise.all([
    github.defaultBranch(),
    runner.git(folder, workspace && existsSync(join(workspace, '.git')) ? workspace : undefined),
  ]);
  // The config is read from this commit, and most runs go on to build on it.
  const defaultBranch = (await git.remote.fetchOnce(branchRef(named))) ? named : await github.defaultBranchNow();
  const tip = await git.remote.fetchOnce(branchRef(defaultBranch));
  if (!tip) throw new Error(`The default branch, ${defaultBranch}, is gone. Start a new run.`);
  waitFor(git.remote.addHistory(branchRef(defaultBranch)));
  const { config, problems } = configOrDefaults(await git.repository.file(tip, CONFIG_PATH));
  if (config.sandbox.enabled || mayHoldFork) await prepareHostedRunner(env, log.info);
  const toolCache = env.RUNNER_TOOL_CACHE ?? join(folder, 'tools');
  const hidden = workspace ? [workspace] : [];
  const tools = equipment(
    config,
    { env, folder, hidden, log: log.info, keys: 'inputs', toolCache, opensSetup },
    redactor,
  );
  await spareCommitted(redactor, git.repository, () => Promise.resolve(tip));
  // Only a job that holds no secret may take its caches from the runner, or leave any there.
  const isThrownAway = opensSetup && env.RUNNER_ENVIRONMENT === 'github-hosted';
  const caches = isThrownAway && env.HOME ? cachesInHome(env.HOME) : undefined;
  return { ...git, ...tools, caches, config, configProblems: problems, tip };
}
