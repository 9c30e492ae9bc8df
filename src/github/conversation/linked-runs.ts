// The runs of this repository's CI that a conversation links to.
import type { LinkedRun } from '../../conversation/conversation.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { failedJobsOf, LOG_IS_GONE, logOf } from '../pulls/failed-ci.js';

const MOST = { runs: 3, jobs: 3, searched: 256 };
const RUN = /^([1-9]\d{0,14})(?:\/attempts\/\d+)?(?:\/job\/([1-9]\d{0,14}))?(?!\w)/;

interface Address {
  run: number;
  /** Those that were linked to. */
  jobs: number[];
}

/** The first that the texts name. `url` is the repository's. */
export function runsIn(url: string, texts: readonly string[]): Address[] {
  const found = new Map<number, number[]>();
  for (const rest of texts.flatMap((text) => text.toLowerCase().split(`${url.toLowerCase()}/actions/runs/`).slice(1))) {
    const [, run, job] = RUN.exec(rest) ?? [];
    if (!run) continue;
    const jobs = found.get(Number(run)) ?? [];
    if (job) jobs.push(Number(job));
    found.set(Number(run), jobs);
  }
  return [...found].slice(0, MOST.runs).map(([run, jobs]) => ({ run, jobs }));
}

/** A link to a job that failed means that job, and any other link the run's first failed jobs. */
export async function readRun(
  github: GitHub,
  { run, jobs: linked }: Address,
  redact: (text: string) => Promise<string>,
  warn: (line: string) => void,
): Promise<LinkedRun> {
  try {
    // People link to the attempt that failed, also once a later one has passed.
    const failed = await failedJobsOf(github, run, MOST.searched, 'all');
    const meant = failed.filter(({ id }) => linked.includes(id));
    const chosen = (meant.length > 0 ? meant : failed).slice(0, MOST.jobs);
    const jobs = await Promise.all(
      chosen.map(async ({ id, name }) => ({ job: await redact(name), log: await logOf(github, id, redact) })),
    );
    const isGone = jobs.length > 0 && jobs.every(({ log }) => log.trim() === LOG_IS_GONE);
    return isGone ? { run, jobs: [], problem: 'its logs have expired or were deleted' } : { run, jobs };
  } catch (error) {
    warn(`Could not read CI run ${run}: ${messageOf(error)}`);
    const isRefused = [403, 404].includes(statusOfError(error) ?? 0);
    const problem = isRefused ? 'it is gone, or the token lacks `actions: read`' : 'GitHub did not answer';
    return { run, jobs: [], problem };
  }
}
