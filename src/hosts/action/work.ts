import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import { createRoster } from '../../agents/roster.js';
import { CONFIG_PATH } from '../../config/parse.js';
import type { Conversation } from '../../conversation/conversation.js';
import { work, type WorkResult } from '../../engine/work.js';
import { ChoreConversation } from '../../github/conversation/chore.js';
import { CounselConversation } from '../../github/conversation/counsel.js';
import { IssueConversation } from '../../github/conversation/issue.js';
import { settingsIn } from '../../github/conversation/listen.js';
import { githubServer } from '../../github/pulls/server.js';
import { loadMemory } from '../../maintenance/memory.js';
import { runChore } from '../../maintenance/run-chore.js';
import { pullBody } from '../../messages/pull-request.js';
import { configProblems, couldNotRun } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { LockKind } from '../../record/lock.js';
import { prepareHostedRunner } from '../../sandbox/hosted.js';
import { baseRef } from '../../steps/branch.js';
import type { Host } from '../../steps/parts.js';
import { noFigures } from '../../task/figures.js';
import { branchOf, statusOf } from '../../task/state.js';
import { hashOf } from '../../text/hash.js';
import { inFreshFolder } from '../folder.js';
import { haltOnSignals, packagePath, sandboxes } from '../wiring.js';
import type { Runner } from './runner.js';

const signal = haltOnSignals();

export async function workOn(runner: Runner, key: string, holding: LockKind): Promise<void> {
  const { env, github, log, redactor } = runner;
  // One job may have several tasks, and none starts once it has been told to end.
  if (signal.aborted) return;
  const workspace = env.GITHUB_WORKSPACE;
  const outcome = await inFreshFolder(runner.temp, async (folder, waitFor) => {
    const [defaultBranch, git] = await Promise.all([
      github.defaultBranch(),
      runner.git(folder, workspace && existsSync(join(workspace, '.git')) ? workspace : undefined),
    ]);
    // Most runs build on this commit anyway, and it is a chore's authority.
    const tip = await git.remote.fetchOnce(baseRef(defaultBranch));
    if (!tip) throw new Error(`The default branch, ${defaultBranch}, is gone. Start a new run.`);
    const { config, problems } = settingsIn(await git.repository.file(tip, CONFIG_PATH));
    if (config.sandbox.enabled) await prepareHostedRunner(env, log.info);
    const toolCache = env.RUNNER_TOOL_CACHE ?? join(folder, 'tools');
    const host = {
      ...git,
      key,
      config,
      configProblems: problems,
      defaultBase: () => Promise.resolve(defaultBranch),
      figures: () => loadMemory(git).then(({ memory }) => memory.figures, noFigures),
      server: githubServer(github, redactor.prose, log.warn),
      roster: createRoster({
        settings: config.agents,
        env,
        keys: 'inputs',
        toolCache,
        folder,
        ownLogin: false,
        log: log.info,
      }),
      redactor,
      sandbox: sandboxes({ env, folder, hidden: workspace ? [workspace] : [], log: log.info }, redactor),
      folder,
      prompts: packagePath('templates', 'prompts'),
      log,
      signal,
    };
    waitFor(host.sandbox(config.sandbox).problem());
    // Loads the scanner while git and GitHub are answering.
    waitFor(redactor.prose(''));
    return key.startsWith('chore-')
      ? workOnChore(runner, host)
      : workOnTask(runner, { ...host, conversation: conversationOf(runner, host) }, holding);
  });
  if (!outcome) return;

  const { state, problem, taken } = outcome;
  if (taken) log.info('Another run has taken over the task.');
  else if (!problem || state.stop?.kind === 'fault') {
    core.setOutput('status', statusOf(state));
    core.setOutput('pull-request', state.pull?.number ?? '');
    core.setOutput('branch', state.work?.commits.length ? branchOf(state) : '');
    const summary = [statusComment(outcome), state.work?.verified ? pullBody(outcome) : ''].join('\n\n');
    if (env.GITHUB_STEP_SUMMARY && !state.counsel) await core.summary.addRaw(summary, true).write();
  }
  if (problem) throw new Error(problem);
}

function conversationOf({ github, log }: Runner, { key, config }: Pick<Host, 'key' | 'config'>): Conversation {
  const Kind = key.startsWith('magi-') ? CounselConversation : IssueConversation;
  return new Kind(github, Number(key.split('-')[1]), config, log.warn);
}

function workOnTask(runner: Runner, host: Host, holding: LockKind): Promise<WorkResult> {
  return work(host, holding).catch(async (error: unknown) => {
    // If GitHub itself is what failed, the log is all that is left.
    const comment = couldNotRun(host.conversation.links(undefined), runner.describe(error));
    await host.conversation.post(`failed-${hashOf(comment).slice(0, 12)}`, comment).catch(() => undefined);
    throw error;
  });
}

async function workOnChore(runner: Runner, host: Omit<Host, 'conversation'>): Promise<WorkResult | undefined> {
  const { key, config } = host;
  if (host.configProblems.length > 0) throw new Error(configProblems(host.configProblems));
  const chore = config.maintenance.find(({ id }) => `chore-${id}`.toLowerCase() === key);
  if (!chore) throw new Error(`The config has no chore for ${key}.`);
  const found = await runChore(host, runner.github, chore);
  if (!found) return undefined;
  const conversation = new ChoreConversation(runner.github, config, host.log.warn, chore, found);
  // This job is in the chore's concurrency group, and not in the issue's.
  return workOnTask(
    runner,
    { ...host, key: `issue-${found.issue}`, folder: await mkdtemp(join(host.folder, 'task-')), conversation },
    'lease',
  );
}
