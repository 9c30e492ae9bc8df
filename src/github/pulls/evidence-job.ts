// The job of `stage: verify` hears no comments, so after an `/approve` it is started again from here.
import * as z from 'zod';
import { VERIFY_PATH } from '../../config/parse.js';
import type { Rerun } from '../../task/inspection.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { fileOfRun, jobsIn } from '../api/workflows.js';

const Run = z.object({
  id: z.number(),
  path: z.string(),
  html_url: z.string(),
  conclusion: z.string().nullable(),
  pull_requests: z.array(z.object({ number: z.number() })).nullish(),
});
type Run = z.infer<typeof Run>;

/** A fork's run that waits for a writer's leave is not among these. */
const RED = ['failure', 'timed_out', 'cancelled'];

/** The newest of each workflow, which is the one that a rule looks at. A fork's run names no pull request. */
async function runsOn({ client, where }: GitHub, pull: number, head: string): Promise<Run[]> {
  const filter = { head_sha: head, event: 'pull_request', per_page: 100 };
  const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...where, ...filter });
  const runs = z
    .object({ workflow_runs: z.array(Run) })
    .parse(data)
    .workflow_runs.filter(({ pull_requests: pulls }) => !pulls?.length || pulls.some(({ number }) => number === pull))
    .sort((one, other) => one.id - other.id);
  return [...new Map(runs.map((run) => [fileOfRun(run), run])).values()];
}

export async function runEvidenceAgain(
  github: GitHub,
  pull: number,
  head: string,
  redact: (text: string) => Promise<string>,
): Promise<Rerun[]> {
  const { actions } = github.client.rest;
  const refusal = async (error: unknown, url?: string): Promise<Rerun[]> => {
    const why = await redact(messageOf(error));
    if (/already running/i.test(why)) return [{ outcome: 'running', url }];
    return [why.includes('Resource not accessible') ? { outcome: 'forbidden', url } : { outcome: 'refused', url, why }];
  };
  const again = async (run: Run): Promise<Rerun[]> => {
    const { conclusion, html_url: url } = run;
    if (conclusion !== null && !RED.includes(conclusion)) return [];
    const jobs = await jobsIn(github, fileOfRun(run));
    const verifies = jobs.some(({ steps }) => steps.some((step) => /^\s*verify\s*$/i.test(String(step.with?.stage))));
    if (!verifies && fileOfRun(run) !== VERIFY_PATH) return [];
    if (conclusion === null) return [{ outcome: 'running', url }];
    const call = jobs.length > 1 ? actions.reRunWorkflowFailedJobs : actions.reRunWorkflow;
    return call({ ...github.where, run_id: run.id }).then(
      () => [{ outcome: 'started', url }],
      (error: unknown) => refusal(error, url),
    );
  };
  try {
    return (await Promise.all((await runsOn(github, pull, head)).map(again))).flat();
  } catch (error) {
    return (await github.file(VERIFY_PATH).catch(() => undefined)) === undefined ? [] : refusal(error);
  }
}
