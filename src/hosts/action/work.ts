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
import { ChoreConversation } from '../../github/conversation/chore.js';
import { CounselConversation } from '../../github/conversation/counsel.js';
import { IssueConversation } from '../../github/conversation/issue.js';
import { githubServer } from '../../github/pulls/server.js';
import { loadMemory } from '../../maintenance/memory.js';
import { runChore } from '../../maintenance/run-chore.js';
import { pullBody } from '../../messages/pull-request.js';
import { configProblemsText, couldNotRun } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { LockKind } from '../../record/lock.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import { noFigures } from '../../task/figures.js';
import { statusOf } from '../../task/state.js';
import { branchOf, issueKey, readKey } from '../../task/target.js';
import { hashOf } from '../../text/hash.js';
import { inFreshFolder } from '../folder.js';
import { equipment, haltOnSignals } from '../wiring.js';
import type { Runner } from './runner.js';

const signal = haltOnSignals();

export async function workOn(runner: Runner, key: string, lockKind: LockKind): Promise<void> {
  const { env, github, log, redactor } = runner;
  // One job may have several tasks, and none starts once it has been told to end.
  if (signal.aborted) return;
  const workspace = env.GITHUB_WORKSPACE;
  const outcome = await inFreshFolder(runner.temp, async (folder, waitFor) => {
    const [defaultBranch, git] = await Promise.all([
      github.defaultBranch(),
      runner.git(folder, workspace && existsSync(join(workspace, '.git')) ? workspace : undefined),
    ]);
    // The config is read from this commit, and most runs go on to build on it.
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
      defaultBase: () => Promise.resolve(defaultBranch),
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
    return workOnTask(runner, { ...host, conversation }, lockKind);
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
  if (problem) throw new Error(problem);
}

function workOnTask(runner: Runner, host: Host, lockKind: LockKind): Promise<WorkResult> {
  return work(host, lockKind).catch(async (error: unknown) => {
    // If GitHub itself is what failed, the log is all that is left.
    const comment = couldNotRun(host.conversation.links(undefined), runner.describe(error));
    await host.conversation.post(`failed-${hashOf(comment).slice(0, 12)}`, comment).catch(() => undefined);
    throw error;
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
  return workOnTask(
    runner,
    { ...host, key: issueKey(found.issue), folder: await mkdtemp(join(host.folder, 'task-')), conversation },
    'lease',
  );
}
