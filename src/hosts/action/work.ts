import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import { levelOf } from '../../change/proof.js';
import { proofIn } from '../../change/results.js';
import { CONFIG_PATH, configOrDefaults } from '../../config/parse.js';
import type { Host } from '../../engine/host.js';
import { work, type WorkResult } from '../../engine/work.js';
import { branchRef } from '../../git/ref-name.js';
import { startRun } from '../../github/api/runs.js';
import { ChoreConversation } from '../../github/conversation/chore.js';
import { CounselConversation } from '../../github/conversation/counsel.js';
import { IssueConversation } from '../../github/conversation/issue.js';
import { githubServer } from '../../github/pulls/server.js';
import { loadMemory } from '../../maintenance/memory.js';
import { runChore } from '../../maintenance/run-chore.js';
import { pullBody } from '../../messages/pull-request.js';
import { configProblemsText } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { LockKind } from '../../record/lock.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import { noFigures } from '../../task/figures.js';
import { statusOf } from '../../task/state.js';
import { branchOf, issueKey, readKey } from '../../task/target.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { inFreshFolder } from '../folder.js';
import { equipment, haltOnSignals } from '../wiring.js';
import type { Runner } from './runner.js';

// A runner that shuts down sends the same signal as the Cancel button. GitHub is asked which it was.
const signal = haltOnSignals({ kind: 'interrupted', run: Number(process.env.GITHUB_RUN_ID) || undefined });

export async function workOn(runner: Runner, key: string, lockKind: LockKind): Promise<void> {
  const { env, github, log, redactor } = runner;
  // One job may have several tasks, and none starts once it has been told to end.
  if (signal.aborted) return;
  const workspace = env.GITHUB_WORKSPACE;
  const outcome = await inFreshFolder(runner.temp, async (folder, waitFor) => {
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
    if (config.sandbox.enabled) await prepareHostedRunner(env, log.info);
    const toolCache = env.RUNNER_TOOL_CACHE ?? join(folder, 'tools');
    const hidden = workspace ? [workspace] : [];
    const host = {
      ...git,
      ...equipment(config, { env, folder, hidden, log: log.info, keys: 'inputs', toolCache }, redactor),
      key,
      config,
      configProblems: problems,
      defaultBase: () => github.defaultBranch(),
      figures: () => loadMemory(git).then(({ memory }) => memory.figures, noFigures),
      server: githubServer(github, redactor.prose, log.warn),
      log,
      signal,
    };
    // The sandbox is probed and the secret scanner loaded while the record is fetched.
    waitFor(Promise.all([host.sandbox(config.sandbox).problem(), redactor.prose('')]));

    const meaning = readKey(key);
    if (meaning?.kind === 'chore') return workOnChore(runner, host, meaning.id);
    if (!meaning) throw new Error(`${key} is not the key of a task.`);
    const conversation =
      meaning.kind === 'issue'
        ? new IssueConversation(github, meaning.number, config, log.warn)
        : new CounselConversation(github, meaning.comment, config, log.warn);
    return work({ ...host, conversation }, lockKind);
  });
  if (!outcome) return;

  const { state, problem, taken } = outcome;
  if (taken) log.info('Another run has taken over the task.');
  else if (!problem || state.stop?.kind === 'fault') {
    core.setOutput('status', statusOf(state));
    core.setOutput('pull-request', state.pull?.number ?? '');
    core.setOutput('branch', state.work?.commits.length ? branchOf(state).name : '');
    const evidence = state.work?.evidence;
    core.setOutput('verdict', evidence?.verdict ?? '');
    core.setOutput('proof', evidence ? levelOf(proofIn(evidence)) : '');
    const result = state.work && evidence ? pullBody(outcome, state.work, evidence) : '';
    const summary = [statusComment(outcome), result].join('\n\n');
    if (env.GITHUB_STEP_SUMMARY && !state.counsel) await core.summary.addRaw(summary, true).write();
  }
  if (problem) core.setFailed(runner.describe(problem));
  else if (!taken && state.stop?.kind === 'out-of-time') await goOnAtOnce(runner, state.key);
}

/** Where the token may not start a run, the next sweep goes on. */
async function goOnAtOnce({ github, env, log }: Runner, key: string): Promise<void> {
  const own = /([^/@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
  await startRun(github, key)
    .catch((error: unknown) =>
      own && statusOfError(error) === 404 ? startRun(github, key, own) : Promise.reject(error as Error),
    )
    .catch((error: unknown) => {
      log.warn(
        `The next run could not be started, so the task waits for the sweep. The job needs \`actions: write\`. ${messageOf(error)}`,
      );
    });
}

async function workOnChore(
  runner: Runner,
  host: Omit<Host, 'conversation'>,
  id: string,
): Promise<WorkResult | undefined> {
  const { key, config } = host;
  if (host.configProblems.length > 0) throw new Error(configProblemsText(host.configProblems));
  const chore = config.maintenance.find((other) => other.id === id);
  if (!chore) throw new Error(`The config has no chore for ${key}.`);
  const found = await runChore(host, runner.github, chore);
  if (!found) return undefined;
  const conversation = new ChoreConversation(runner.github, config, host.log.warn, chore, found);
  // This job is in the chore's concurrency group, and not in the issue's.
  return work(
    { ...host, key: issueKey(found.issue), folder: await mkdtemp(join(host.folder, 'task-')), conversation },
    'lease',
  );
}
