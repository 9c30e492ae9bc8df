import { setTimeout as sleep } from 'node:timers/promises';
import { WORKFLOW_NAME } from '../../config/parse.js';
import { statusOfError } from '../../text/errors.js';
import type { GitHub } from './api.js';

/** A runner that is ending leaves ten seconds to save the work. */
const PATIENCE_MS = 2_000;

/** A token that may not look counts as a yes: spending after a person's Cancel is worse than waiting for `/retry`. */
export function wasCancelled({ client, where }: GitHub, run: number): Promise<boolean> {
  const asked = client.rest.actions.getWorkflowRun({ ...where, run_id: run, request: { retries: 0 } }).then(
    ({ data }) => data.conclusion === 'cancelled',
    (error: unknown) => statusOfError(error) === 403,
  );
  return Promise.race([asked, sleep(PATIENCE_MS, false, { ref: false })]);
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
