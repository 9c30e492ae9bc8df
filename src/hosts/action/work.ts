import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import { levelOf } from '../../change/proof.js';
import { VERIFY_PATH } from '../../config/parse.js';
import type { Host } from '../../engine/host.js';
import { work, type WorkResult } from '../../engine/work.js';
import { startRun } from '../../github/api/runs.js';
import { ChoreConversation, IssueConversation } from '../../github/conversation/chore.js';
import { CounselConversation } from '../../github/conversation/counsel.js';
import { shortFormsIn } from '../../github/conversation/hearing.js';
import type { Labelled } from '../../github/conversation/labelled.js';
import { githubLinks } from '../../github/conversation/links.js';
import type { Listening } from '../../github/conversation/task.js';
import { githubServer } from '../../github/pulls/server.js';
import { Lessons } from '../../lessons/lessons.js';
import { findingAt } from '../../maintenance/chores.js';
import { loadMemory } from '../../maintenance/memory.js';
import { runChore, type ChoreJob } from '../../maintenance/run-chore.js';
import { paragraphs } from '../../messages/format.js';
import { pullComment } from '../../messages/inspection.js';
import type { View } from '../../messages/links.js';
import { pullBody } from '../../messages/pull-request.js';
import { configProblemsText } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { LockKind } from '../../record/lock.js';
import { noFigures } from '../../state/figures.js';
import { currentEvidence } from '../../state/standing.js';
import { effortIn, statusOf } from '../../state/state.js';
import { isCopyOfFork, issueKey, readKey, targetOf } from '../../task/target.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { inFreshFolder } from '../folder.js';
import { withRunner } from '../one-off.js';
import { haltOnSignals } from '../wiring.js';
import { prepareJob } from './prepare.js';
import type { Runner } from './runner.js';
import { artifactStore } from './store.js';

// A runner that shuts down sends the same signal as the Cancel button. GitHub is asked which it was.
const signal = haltOnSignals({ kind: 'interrupted', run: Number(process.env.GITHUB_RUN_ID) || undefined });

/** Why this run was started: at a command of that time, by the App of that login, or by a sweep. */
export type Cause = { at: string } | { app: string } | 'sweep' | undefined;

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
    const server = githubServer(github, env, redactor.prose, log.warn);
    const host = {
      ...git,
      key,
      store: verifying ? artifactStore(runner, { workflow: VERIFY_PATH, branch, commit: tip }) : undefined,
      defaultBase: () => github.defaultBranch(),
      figures: () => loadMemory(git).then(({ memory }) => memory.figures, noFigures),
      server,
      lessons: new Lessons({ ...git, server, redactor, url: github.url, warn: log.warn }),
      log,
      signal,
    };
    // The sandbox is probed and the secret scanner loaded while the record is fetched.
    waitFor(Promise.all([host.sandbox(config.sandbox).problem(), redactor.prose('')]));

    const short = await shortFormsIn(github, config, (path) => git.repository.file(tip, path));
    const listening: Listening = { config, short };
    if (cause === 'sweep') listening.hearing = (await loadMemory(git)).memory.hearing;
    else if (cause && 'app' in cause) listening.app = cause.app;
    else listening.hearing = cause && { since: cause.at, short };
    if (meaning?.kind === 'chore') return workOnChore(runner, host, listening, meaning.id);
    if (!meaning) throw new Error(`${key} is not the key of a task.`);
    const conversation =
      meaning.kind === 'counsel'
        ? new CounselConversation(github, meaning, listening, log.warn)
        : new IssueConversation(
            () => findingAt(git, config, meaning.number),
            github,
            meaning.number,
            listening,
            log.warn,
            labelled,
          );
    return work({ ...host, conversation }, meaning.kind === 'counsel' ? 'question' : 'task', lockKind);
  });
  if (!outcome) return;

  const { state, links, problem, taken } = outcome;
  const { stop } = effortIn(state);
  if (taken) log.info('Another run has taken over the task.');
  else if (!problem || stop?.kind === 'fault') {
    core.setOutput('status', statusOf(state));
    if (state.kind === 'task') await report({ state, links }, env);
  }
  if (problem) core.setFailed(runner.describe(problem));
  else if (!taken && stop?.kind === 'out-of-time') await goOnAtOnce(runner, state.key);
}

async function report(view: View, env: Runner['env']): Promise<void> {
  const { state } = view;
  const { pull, work: done, onto } = state.round;
  const target = targetOf(state);
  const evidence = currentEvidence(state);
  core.setOutput('pull-request', pull?.number ?? (target.kind === 'pull' ? target.number : ''));
  core.setOutput('branch', done?.commits.length ? onto.name : '');
  core.setOutput('verdict', evidence?.verdict ?? '');
  core.setOutput('proof', evidence ? levelOf(evidence.proof) : '');
  const { last } = state.inspections;
  const summary =
    last && state.latest === 'inspection'
      ? pullComment(view, last.pull)
      : paragraphs(statusComment(view), done && evidence && pullBody(view, done, evidence));
  if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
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
  const { github } = runner;
  const links = githubLinks({ url: github.url, issue: 0, short: listening.short });
  const machine = { ...host, code: { holdsFork: isCopyOfFork(config.base ?? '') }, log: host.log.activity };
  const started = Date.now();
  const job: ChoreJob = { ...host, started, github, links, withRunner: (use) => withRunner(machine, use) };
  let outcome: WorkResult | undefined;
  await runChore(job, chore, async (found) => {
    const conversation = new ChoreConversation(github, listening, host.log.warn, chore, found);
    const folder = await mkdtemp(join(host.folder, 'task-'));
    // This job is in the chore's concurrency group, and not in the issue's.
    const result = await work({ ...host, started, key: issueKey(found.issue), folder, conversation }, 'task', 'lease');
    if (!outcome?.problem) outcome = result;
  });
  return outcome;
}
