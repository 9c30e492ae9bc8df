import { parse } from 'yaml';
import * as z from 'zod';
import { WORKFLOW_NAME, WORKFLOW_PATH } from '../../config/parse.js';
import type { GitHub } from '../../github/api/api.js';
import { expecting } from '../../github/api/errors.js';
import { startRun } from '../../github/api/runs.js';
import type { Refused } from '../../messages/app.js';
import { messageOf, statusOfError } from '../../text/errors.js';

export async function dispatch(github: GitHub, task: string): Promise<Refused | undefined> {
  // Asked first, so that a failure to learn it is not taken for a missing workflow.
  await github.defaultBranch();
  try {
    await startRun(github, task);
    return undefined;
  } catch (error) {
    const [status, detail] = [statusOfError(error), messageOf(error)];
    if (status === 404) return { why: 'missing', detail };
    if (status === 403 && detail.includes('Resource not accessible')) return { why: 'forbidden', detail };
    if (status !== 422) throw error;
    if (/disabled/i.test(detail)) return { why: 'disabled', detail };
    return { why: /unexpected inputs|does not have 'workflow_dispatch'/i.test(detail) ? 'no-input' : 'other', detail };
  }
}

const Names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
const Workflow = z.object({
  on: z.union([
    Names.transform((names) => Object.fromEntries(names.map((name) => [name, null]))),
    z.record(z.string(), z.unknown()),
  ]),
});
const Trigger = z.object({ types: Names.optional() }).nullable();

function triggersIn(text: string): Record<string, unknown> | undefined {
  try {
    return Workflow.parse(parse(text, { logLevel: 'error' })).on;
  } catch {
    return undefined;
  }
}

/** Whether a workflow's text names this event as a trigger. GitHub runs no workflow that it cannot parse. */
export function hasTrigger(text: string, event: string, action: string): boolean {
  const triggers = triggersIn(text);
  const trigger = Trigger.safeParse(triggers?.[event]);
  return trigger.success && (trigger.data?.types?.includes(action) ?? true);
}

/** Whether the event starts the workflow with no help from the App. */
export async function startsItself(github: GitHub, event: string, action: string): Promise<boolean> {
  if (!hasTrigger((await github.file(WORKFLOW_PATH)) ?? '', event, action)) return false;
  const reply = await github.client.rest.actions
    .getWorkflow({ ...github.where, workflow_id: WORKFLOW_NAME })
    .catch(expecting(403, 404));
  return reply?.data.state === 'active';
}
