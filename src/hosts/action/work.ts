import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import { levelOf } from '../../change/proof.js';
import { proofIn } from '../../change/results.js';
import { VERIFY_PATH } from '../../config/parse.js';
import type { Host } from '../../engine/host.js';
import { work, type WorkResult } from '../../engine/work.js';
import { startRun } from '../../github/api/runs.js';
import { ChoreConversation } from '../../github/conversation/chore.js';
import { CounselConversation } from '../../github/conversation/counsel.js';
import { shortFormsIn } from '../../github/conversation/hearing.js';
import type { Labelled } from '../../github/conversation/labelled.js';
import { TaskConversation, type Listening } from '../../github/conversation/task.js';
import { githubServer } from '../../github/pulls/server.js';
import { loadMemory } from '../../maintenance/memory.js';
import { runChore } from '../../maintenance/run-chore.js';
import { paragraphs } from '../../messages/format.js';
import { pullComment } from '../../messages/inspection.js';
import { pullBody } from '../../messages/pull-request.js';
import { configProblemsText } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { LockKind } from '../../record/lock.js';
import { noFigures } from '../../task/figures.js';
import { currentEvidence } from '../../task/standing.js';
import { statusOf } from '../../task/state.js';
import { branchOf, issueKey, readKey } from '../../task/target.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { inFreshFolder } from '../folder.js';
import { haltOnSignals } from '../wiring.js';
import { prepareJob } from './prepare.js';
import type { Runner } from './runner.js';
import { artifactStore } from './store.js';

// A runner that shuts down sends the same signal as the Cancel button. GitHub is asked which it was.
const signal = haltOnSignals({ kind: 'interrupted', run: Number(process.env.GITHUB_RUN_ID) || undefined });

/** Why this run was started: at a command of that time, by the App, or by a sweep. */
export type Cause = { at: string } | 'app' | 'sweep' | undefined;

export async function workOn(
  runner: Runner,
  key: string,
  lockKind: LockKind,
  cause: Cause,
  labelled?: Promise<Labelled | undefined>,
): Promise<void> {
  const { env, github, log, redactor } = runner;
  // One job may have several tasks, and none starts once it has been told to end.
  if (signal.aborted) return;
  const meaning = readKey(key);
  const outcome = await inFreshFolder(runner.temp, async (folder, waitFor) => {
    const mayHoldFork = meaning?.kind === 'pull' || meaning?.kind === 'counsel';
    const { tip, ...git } = await prepareJob(runner, folder, waitFor, mayHoldFork);
    const { config } = git;
    const [branch, verifying] = await Promise.all([github.defaultBranch(), git.repository.file(tip, VERIFY_PATH)]);
    const host = {
      ...git,
      key,
      store: verifying ? artifactStore(runner, { workflow: VERIFY_PATH, branch, commit: tip }) : undefined,
      defaultBase: () => github.defaultBranch(),
      figures: () => loadMemory(git).then(({ memory }) => memory.figures, noFigures),
      server: githubServer(github, env, redactor.prose, log.warn),
      log,
      signal,
    };
    // The sandbox is probed and the secret scanner loaded while the record is fetched.
    waitFor(Promise.all([host.sandbox(config.sandbox).problem(), redactor.prose('')]));

    const short = await shortFormsIn(github, config, (path) => git.repository.file(tip, path));
    const listening: Listening = { config, short };
    if (cause === 'app') listening.hearing = 'newest';
    else if (cause === 'sweep') listening.hearing = (await loadMemory(git)).memory.hearing;
    else listening.hearing = cause && { since: cause.at, short };
    if (meaning?.kind === 'chore') return workOnChore(runner, host, listening, meaning.id);
    if (!meaning) throw new Error(`${key} is not the key of a task.`);
    const conversation =
      meaning.kind === 'counsel'
        ? new CounselConversation(github, meaning.comment, config, log.warn)
        : new TaskConversation(github, meaning.number, listening, log.warn, labelled);
    return work({ ...host, conversation }, lockKind);
  });
  if (!outcome) return;

  const { state, problem, taken } = outcome;
  if (taken) log.info('Another run has taken over the task.');
  else if (!problem || state.stop?.kind === 'fault') {
    core.setOutput('status', statusOf(state));
    core.setOutput('pull-request', state.pull?.number ?? (meaning?.kind === 'pull' ? meaning.number : ''));
    core.setOutput('branch', state.work?.commits.length ? branchOf(state).name : '');
    const { work: done, inspected, latest } = state;
    const evidence = currentEvidence(state);
    core.setOutput('verdict', evidence?.verdict ?? '');
    core.setOutput('proof', evidence ? levelOf(proofIn(evidence)) : '');
    const summary =
      inspected && latest === 'inspection'
        ? pullComment(outcome, inspected.pull)
        : paragraphs(statusComment(outcome), done && evidence && pullBody(outcome, done, evidence));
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
  listening: Listening,
  id: string,
): Promise<WorkResult | undefined> {
  const { key, config } = host;
  if (host.configProblems.length > 0) throw new Error(configProblemsText(host.configProblems));
  const chore = config.maintenance.find((other) => other.id === id);
  if (!chore) throw new Error(`The config has no chore for ${key}.`);
  const found = await runChore(host, runner.github, chore);
  if (!found) return undefined;
  const conversation = new ChoreConversation(runner.github, listening, host.log.warn, chore, found);
  // This job is in the chore's concurrency group, and not in the issue's.
  return work(
    { ...host, key: issueKey(found.issue), folder: await mkdtemp(join(host.folder, 'task-')), conversation },
    'lease',
  );
}
