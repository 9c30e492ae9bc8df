import * as z from 'zod';
import type { FailedCi } from '../../task/trouble.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { Excerpt } from '../../text/excerpt.js';
import type { GitHub } from '../api/api.js';
import { expecting } from '../api/errors.js';

const MAX_JOBS = 3;
const MOST_COMPARED = 256;
const LATEST_RUNS = 30;
const MAX_LOG_MB = 16;
/** Our own workflow runs on the same commit, for its reviews. */
const CI_EVENTS = ['push', 'pull_request'];
export const LOG_IS_GONE = '[The log has expired or was deleted.]';
const FAILURES = ['failure', 'timed_out'];

const Run = z.object({
  id: z.number(),
  workflow_id: z.number(),
  name: z.string().nullish(),
  html_url: z.string(),
  run_attempt: z.number().default(1),
  event: z.string(),
  conclusion: z.string().nullable(),
});
const Job = z.object({ id: z.number(), name: z.string(), conclusion: z.string().nullable() });

const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean => FAILURES.includes(conclusion ?? '');

/** False also when the token may not read Actions. */
export async function ciHasFailed(github: GitHub, commit: string): Promise<boolean> {
  return Boolean((await failedRuns(github, commit).catch(expecting(403, 404)))?.length);
}

/** The workflows whose last result on a branch is a failure. A release or a change to docs may start none of them, or only some. */
export async function redWorkflows(github: GitHub, branch: string): Promise<string[]> {
  const last = { ...github.where, branch, event: 'push', status: 'completed', per_page: LATEST_RUNS } as const;
  const reply = await github.client.rest.actions.listWorkflowRunsForRepo(last).catch(expecting(403, 404));
  const runs = z.array(Run).parse(reply?.data.workflow_runs ?? []);
  const results = newestOf(runs.filter((run) => hasFailed(run) || run.conclusion === 'success'));
  return results.filter(hasFailed).map(({ name }) => name ?? 'CI');
}

export async function failedCi(
  github: GitHub,
  commit: string,
  bases: readonly string[],
  redact: (text: string) => Promise<string>,
): Promise<FailedCi | undefined> {
  const runs = (await failedRuns(github, commit).catch(expecting(403, 404))) ?? [];
  if (runs.length === 0) return undefined;
  const jobsOf = async (some: readonly z.infer<typeof Run>[]): Promise<string[]> => {
    const jobs = some.map(async ({ id, workflow_id: workflow }) =>
      (await failedJobsOf(github, id, MOST_COMPARED)).map(({ name }) => `${workflow} ${name}`),
    );
    return (await Promise.all(jobs)).flat();
  };
  const onBases = await Promise.all([...new Set(bases)].map((base) => failedRuns(github, base)));
  const [own, theirs] = await Promise.all([jobsOf(runs), jobsOf(onBases.flat())]);
  const described = runs.map(async ({ id, name, html_url: url, run_attempt: attempt }) => ({
    ...{ id, url, wasRunAgain: attempt > 1 },
    name: await redact(name ?? 'CI'),
  }));
  return {
    runs: await Promise.all(described),
    isRedOnBase: theirs.length > 0 && own.every((job) => theirs.includes(job)),
  };
}

export async function runAgain(
  { client, where }: GitHub,
  runs: FailedCi['runs'],
  warn: (line: string) => void,
): Promise<boolean> {
  try {
    for (const { id } of runs) await client.rest.actions.reRunWorkflowFailedJobs({ ...where, run_id: id });
    return true;
  } catch (error) {
    if (![403, 404].includes(statusOfError(error) ?? 0)) throw error;
    warn(`Could not run CI again: ${messageOf(error)}`);
    return /already running/i.test(messageOf(error));
  }
}

/** The first failed jobs of the repository's own CI. Names and logs are redacted, and still untrusted. */
export async function failedJobs(
  github: GitHub,
  commit: string,
  redact: (text: string) => Promise<string>,
  warn: (line: string) => void,
): Promise<{ job: string; log: string }[]> {
  const found: { job: string; log: string }[] = [];
  try {
    for (const run of await failedRuns(github, commit)) {
      for (const { id, name } of await failedJobsOf(github, run.id, MAX_JOBS - found.length)) {
        const job = await redact([run.name, name].filter(Boolean).join(' / '));
        found.push({ job, log: await logOf(github, id, redact) });
      }
    }
  } catch (error) {
    const status = statusOfError(error);
    if (status === undefined || status === 401) throw error;
    const fix = [403, 404].includes(status) ? ' Give the token `actions: read`.' : '';
    warn(`Could not read the results of the repository's CI: ${messageOf(error)}${fix}`);
  }
  return found;
}

/** Of each workflow, for each event. */
function newestOf(runs: readonly z.infer<typeof Run>[]): z.infer<typeof Run>[] {
  const oldestFirst = runs.toSorted((a, b) => a.id - b.id);
  return [...new Map(oldestFirst.map((run) => [`${run.workflow_id} ${run.event}`, run])).values()];
}

async function runsOn({ client, where }: GitHub, commit: string): Promise<z.infer<typeof Run>[]> {
  const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...where, head_sha: commit, per_page: 100 });
  const runs = z.object({ workflow_runs: z.array(Run) }).parse(data).workflow_runs;
  return newestOf(runs.filter(({ event }) => CI_EVENTS.includes(event)));
}

const failedRuns = async (github: GitHub, commit: string): Promise<z.infer<typeof Run>[]> =>
  (await runsOn(github, commit)).filter(hasFailed);

/** The names of the workflows that have passed on a commit. None counts while another has failed, was cancelled or is running. */
export async function passedCi(github: GitHub, commit: string): Promise<string[]> {
  const runs = (await runsOn(github, commit).catch(expecting(403, 404))) ?? [];
  if (runs.some(({ conclusion }) => !['success', 'skipped', 'neutral'].includes(conclusion ?? ''))) return [];
  return runs.flatMap(({ name, conclusion }) => (conclusion === 'success' ? (name ?? 'CI') : [])).sort();
}

export async function failedJobsOf(
  { client, where }: GitHub,
  run: number,
  most: number,
  filter?: 'all',
): Promise<z.infer<typeof Job>[]> {
  const failed: z.infer<typeof Job>[] = [];
  for (let page = 1, more = true; more && failed.length < most; page++) {
    const reply = await client.rest.actions.listJobsForWorkflowRun({
      ...where,
      run_id: run,
      filter,
      per_page: 100,
      page,
    });
    const { jobs } = z.object({ jobs: z.array(Job) }).parse(reply.data);
    failed.push(...jobs.filter(hasFailed));
    more = /rel="next"/.test(reply.headers.link ?? '');
  }
  return failed.slice(0, most);
}

export async function logOf(
  { client, where }: GitHub,
  job: number,
  redact: (text: string) => Promise<string>,
): Promise<string> {
  let excerpt = new Excerpt();
  let failed = false;
  try {
    // The answer redirects to a storage host. fetch drops the Authorization header when it leaves the API's origin.
    const request = { parseSuccessResponseBody: false };
    const { data } = await client.rest.actions.downloadJobLogsForWorkflowRun({ ...where, job_id: job, request });
    for await (const stamped of linesOf(data as AsyncIterable<Uint8Array>)) {
      const line = stamped.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, '');
      // The steps that passed and the runner's clean-up would crowd out the step that failed.
      if (!failed && line.startsWith('##[group]Run ')) excerpt = new Excerpt();
      if (failed && line.startsWith('Post job cleanup.')) break;
      failed ||= line.startsWith('##[error]');
      if (!line.startsWith('##[endgroup]'))
        excerpt.add(line.replace(/^##\[group\]/, '').replace(/^##\[(error|warning)\]/, '$1: '));
    }
  } catch (error) {
    const isGone = [404, 410].includes(statusOfError(error) ?? 0);
    excerpt.add(isGone ? LOG_IS_GONE : '[The log could not be read to its end.]');
  }
  return excerpt.text(redact);
}

/** The line that the limit cuts is dropped, because half a secret would pass the redactor. */
async function* linesOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let open = '';
  let bytes = 0;
  for await (const chunk of body) {
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines = [open + first, ...others];
    open = lines.pop() ?? '';
    yield* lines;
    bytes += chunk.length;
    if (bytes > MAX_LOG_MB * 2 ** 20) {
      yield `[Only the first ${MAX_LOG_MB} MB of the log were read.]`;
      return;
    }
  }
  yield open;
}
