import { setTimeout as sleep } from 'node:timers/promises';
import { WORKFLOW_NAME, WORKFLOW_PATH } from '../../config/parse.js';
import { statusOfError } from '../../text/errors.js';
import type { GitHub } from './api.js';
import { fileOfRun, jobsIn } from './workflows.js';

/** A runner that is ending leaves ten seconds to save the work. */
const PATIENCE_MS = 2_000;

/** GitHub's limit for a job that sets none. */
const DEFAULT_MINUTES = 360;

/**
 * GitHub also calls a run cancelled when a job of it meets its `timeout-minutes`, or gives way to a newer one while it
 * waits. So a person has cancelled it only if some job was ended after it began and before its time was up.
 */
async function wasEndedByPerson(github: GitHub, run: { id: number; path: string }): Promise<boolean> {
  const { actions } = github.client.rest;
  const which = { ...github.where, run_id: run.id, request: { retries: 0 } };
  const [listed, written] = await Promise.all([
    actions.listJobsForWorkflowRun({ ...which, per_page: 100 }).catch(() => undefined),
    // The sweep's workflow only calls the one that has the jobs.
    Promise.all([...new Set([fileOfRun(run), WORKFLOW_PATH])].map((path) => jobsIn(github, path).catch(() => []))),
  ]);
  const limits = written.flat().flatMap((job) => job['timeout-minutes'] ?? []);
  const limitMs = 60_000 * (limits.length > 0 ? Math.max(...limits) : DEFAULT_MINUTES);
  const ended = listed?.data.jobs.filter(({ conclusion }) => conclusion === 'cancelled') ?? [];
  const isByGitHub = ({ steps, started_at: start, completed_at: end }: (typeof ended)[number]): boolean =>
    steps?.length === 0 || Date.parse(end ?? start) - Date.parse(start) >= limitMs;
  return ended.length === 0 || !ended.every(isByGitHub);
}

/** A token that may not look counts as a yes: spending after a person's Cancel is worse than waiting for `/retry`. */
export async function wasCancelled(github: GitHub, id: number): Promise<boolean> {
  const inTime = <T>(asked: Promise<T>, otherwise: T): Promise<T> =>
    Promise.race([asked, sleep(PATIENCE_MS, otherwise, { ref: false })]);
  try {
    const asked = github.client.rest.actions.getWorkflowRun({ ...github.where, run_id: id, request: { retries: 0 } });
    const run = (await inTime(asked, undefined))?.data;
    return run?.conclusion === 'cancelled' && (await inTime(wasEndedByPerson(github, run), true));
  } catch (error) {
    return statusOfError(error) === 403;
  }
}

/** Starts a workflow for one task. The run reads and authorises everything again, so the key is all that it gets. */
export async function startRun(github: GitHub, task: string, workflow = WORKFLOW_NAME): Promise<void> {
  const ref = await github.defaultBranch();
  await github.client.rest.actions.createWorkflowDispatch({
    ...github.where,
    workflow_id: workflow,
    ref,
    inputs: { task },
  });
}
