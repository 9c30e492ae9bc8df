import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { createRoster } from '../agents/roster.js';
import type { Holding } from '../flows/claim.js';
import { readConfig } from '../flows/listen.js';
import { work } from '../flows/work.js';
import { IssueConversation } from '../github/conversation.js';
import { pullBody } from '../messages/pull-request.js';
import { couldNotRun } from '../messages/replies.js';
import { statusComment } from '../messages/status.js';
import { prepareHostedRunner } from '../sandbox/hosted.js';
import { branchOf, statusOf } from '../task/state.js';
import type { Runner } from './action-listen.js';
import { inFreshFolder } from './folder.js';
import { haltOnSignals, packagePath, sandboxes } from './wiring.js';

export async function workOn(runner: Runner, key: string, holding: Holding): Promise<void> {
  const { env, github, log, redactor } = runner;
  const signal = haltOnSignals();
  const workspace = env.GITHUB_WORKSPACE;
  const outcome = await inFreshFolder(runner.temp, async (folder, waitFor) => {
    const [{ config, problems }, git] = await Promise.all([
      readConfig(github),
      runner.git(folder, workspace && existsSync(join(workspace, '.git')) ? workspace : undefined),
    ]);
    if (config.sandbox.enabled) await prepareHostedRunner(env, log.info);
    const toolCache = env.RUNNER_TOOL_CACHE ?? join(folder, 'tools');
    const host = {
      ...git,
      key,
      config,
      configProblems: problems,
      defaultBase: () => github.defaultBranch(),
      conversation: new IssueConversation(github, Number(key.slice('issue-'.length)), config, log.warn),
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
    return work(host, holding).catch(async (error: unknown) => {
      // If GitHub itself is what failed, the log is all that is left.
      const comment = couldNotRun(host.conversation.voice(undefined), runner.describe(error));
      await host.conversation.post(`failed-${env.GITHUB_RUN_ID ?? ''}`, comment).catch(() => undefined);
      throw error;
    });
  });

  const { state, problem, taken } = outcome;
  if (taken) log.info('Another run has taken over the task.');
  else if (!problem || state.stop?.kind === 'fault') {
    core.setOutput('status', statusOf(state));
    core.setOutput('pull-request', state.pull?.number ?? '');
    core.setOutput('branch', state.work?.commits.length ? branchOf(state) : '');
    const summary = [statusComment(outcome), state.work?.verified ? pullBody(outcome) : ''].join('\n\n');
    if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
  }
  if (problem) throw new Error(problem);
}
