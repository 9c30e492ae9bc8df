import { posix } from 'node:path';
import type { Skipped, Source } from '../../change/terms.js';
import type { Language } from '../stacks/toolchain.js';
import { labelOf, Recipes } from './calls.js';
import { written, type CiCommand } from './command.js';
import { readJob, type JobCommands } from './job-commands.js';
import { jobsOf } from './jobs.js';
import { hasTests, isForProject, merge, type Merged } from './merge.js';
import { eventsOf, isOurs, runsOnPullRequests, runsOnPushes } from './triggers.js';
import type { Setting } from './usable.js';
import { readWorkflow } from './workflow.js';

interface Part extends Pick<CiCommand, 'role' | 'source' | 'programs' | 'folder' | 'language'> {
  command: string;
}

/** What a project's CI runs, as far as it can run here. */
export interface Ci extends Pick<Merged, 'services' | 'mainServices' | 'toolchains'> {
  /** `forProject`: it installs a folder's dependencies, and not only a tool. `optional`: no test needs it. */
  installs: (Part & { forProject: boolean; optional: boolean })[];
  /** `label` tells a check from others of its role. `main`: the job with the main test suite runs it. */
  checks: (Part & { label: string; main: boolean })[];
  skipped: Skipped[];
  /** The npm package of the pnpm or Yarn that CI asks for. */
  manager: string | undefined;
  /** The installs write into the Python that is on PATH. */
  usesPip: boolean;
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
}

const USES_PIP = /^pip[\dx.]* |^uv pip .*--system|^poetry config virtualenvs\.create/;

/** Jobs that build or run the code for another purpose than to check it, going by their names. */
function purposeOf({ file, job = '' }: Source): string | undefined {
  const names = `${posix.basename(file)} ${job}`.replaceAll('_', '-');
  if (/\b(bench\w*|perf|performance|codspeed|\w*fuzz\w*)\b/i.test(names)) return 'is a benchmark';
  if (/codeql|autofix/i.test(names)) return 'is there for an action';
  const ships = /\b(release|deploy|publish|preview|pages)\b/i;
  const checks = /test|lint|check|\bci\b|verify/i;
  const shipsOnly = ships.test(job)
    ? !checks.test(job) && !/build/i.test(job)
    : ships.test(names) && !checks.test(names);
  return shipsOnly ? 'publishes or deploys' : undefined;
}

async function readJobs(
  files: readonly string[],
  setting: Setting,
): Promise<{ jobs: JobCommands[]; skipped: Skipped[] }> {
  const skipped: Skipped[] = [];
  const onPullRequests: JobCommands[] = [];
  const onPushes: JobCommands[] = [];
  for (const file of files) {
    const workflow = await readWorkflow(setting.repo, file);
    if (!workflow) skipped.push({ source: { file }, reason: 'is not a valid workflow' });
    if (!workflow || isOurs(file, workflow) || !(runsOnPullRequests(workflow) || runsOnPushes(workflow))) continue;
    const scope = { events: eventsOf(workflow), matrix: {}, inputs: {}, env: {}, services: {} };
    for (const job of await jobsOf(setting.repo, file, workflow, scope))
      (runsOnPullRequests(workflow) ? onPullRequests : onPushes).push(await readJob(job, setting));
  }
  const tested = (job: JobCommands): boolean => hasTests(job) || job.lostTests.length > 0;
  const forChecking = (job: JobCommands): boolean => !purposeOf(job.source);
  const all = onPullRequests.filter(forChecking).some(tested) ? onPullRequests : [...onPullRequests, ...onPushes];
  // A project may well test only in the job that releases it.
  const needed = (job: JobCommands): boolean =>
    hasTests(job) && !all.filter(forChecking).some(tested) && purposeOf(job.source) !== 'is a benchmark';
  const jobs = all.map((job) => {
    const reason = needed(job) || job.checks.length + job.skipped.length === 0 ? undefined : purposeOf(job.source);
    return reason
      ? { ...job, installs: [], checks: [], lostTests: [], skipped: [{ source: job.source, reason }] }
      : job;
  });
  return { jobs, skipped };
}

/** What the workflows in `files` run for a pull request. */
export async function readCi(files: readonly string[], project: Omit<Setting, 'recipes'>): Promise<Ci> {
  const { jobs, skipped } = await readJobs(files, { ...project, recipes: new Recipes(project.repo) });
  const { installs, checks, main, manager, ...merged } = merge(jobs);
  const isPython = project.stacks.some(({ language }) => language === 'python');
  const usesPip =
    (isPython && installs.some(({ language }) => language === undefined)) ||
    [...installs, ...checks.flatMap((check) => [...check.before, check])].some(({ lines }) =>
      lines.some((line) => USES_PIP.test(line)),
    );
  const partOf = (command: CiCommand): Part => {
    const { role, source, programs, folder, language } = command;
    return { role, source, programs, folder, language, command: written(command) };
  };
  return {
    installs: installs.map((install) => ({
      ...partOf(install),
      forProject: isForProject(install),
      optional: merged.optional.includes(install),
    })),
    checks: checks.map((check) => ({ ...partOf(check), label: labelOf(check.line), main: main.includes(check) })),
    skipped: [...skipped, ...merged.skipped],
    manager,
    services: merged.services,
    mainServices: merged.mainServices,
    toolchains: merged.toolchains,
    usesPip,
    lostTests: jobs.flatMap(({ lostTests }) => lostTests),
  };
}
