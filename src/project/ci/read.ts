import { posix } from 'node:path';
import type { Skipped } from '../../change/terms.js';
import type { Language } from '../stacks/toolchain.js';
import { isOwnCheckout } from './actions.js';
import { labelOf, Recipes } from './calls.js';
import { written, type CiCommand } from './command.js';
import { hasTests, isForProject } from './choose.js';
import { uncovered } from './coverage.js';
import { leftOut, readJob, type JobCommands } from './job-commands.js';
import { jobsOf, type CiJob } from './jobs.js';
import { merge, type Merged } from './merge.js';
import { startOf, type Start } from './triggers.js';
import type { Setting } from './usable.js';
import { readWorkflow } from './workflow.js';

interface Part extends Pick<CiCommand, 'role' | 'source' | 'programs' | 'brought' | 'folder' | 'language'> {
  command: string;
}

/** What a project's CI runs, as far as it can run here. */
export interface Ci extends Omit<Merged, 'installs' | 'optional' | 'checks' | 'main'> {
  /** `forProject`: it installs a folder's dependencies, and not only a tool. `optional`: no test needs it. */
  installs: (Part & { forProject: boolean; optional: boolean })[];
  /** `label`, and else `options`, tell a check from others of its role. `main`: the job with the main test suite runs it. */
  checks: (Part & { label: string; options: string; main: boolean })[];
  /** The tests that these commands do not run. */
  uncoveredBy(commands: readonly string[]): Promise<Skipped[]>;

  /** The installs write into the Python that is on PATH. */
  usesPip: boolean;
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
}

const USES_PIP = /^pip[\dx.]* |^uv pip .*--system|^poetry config virtualenvs\.create/;

const SHIPS = /\b(release|deploy|publish|preview|pages)\b/i;
const CHECKS = /test|lint|check|\bci\b|verify/i;

/** Jobs that build or run the code for another purpose than to check it, going by their names. */
function purposeOf(
  { source: { file, job = '' }, checks }: JobCommands,
  all: readonly JobCommands[],
): string | undefined {
  const names = `${posix.basename(file)} ${job}`.replaceAll('_', '-');
  if (/\b(bench\w*|perf|performance|codspeed)\b/i.test(names)) return 'is a benchmark';
  if (/fuzz/i.test(names)) return 'is a fuzzer';
  if (/codeql/i.test(names)) return 'is a CodeQL scan, which only GitHub can run';
  if (/autofix/i.test(names)) return 'rewrites files';
  // A file named for releases may hold all of CI.
  const fileChecks = all.some(({ source }) => source.file === file && CHECKS.test(source.job ?? ''));
  const ships = SHIPS.test(job)
    ? !CHECKS.test(job) && !/build/i.test(job)
    : SHIPS.test(names) && !CHECKS.test(names) && (!fileChecks || SHIPS.test(job.replaceAll('_', '-')));
  return ships ? (checks.length > 0 ? 'is part of a release or a deployment' : 'publishes or deploys') : undefined;
}

/** With `pull_request_target`, only a job that asks for the pull request's code gets it. */
const seesChange = ({ events }: Start, { steps = [] }: CiJob): boolean =>
  !events.includes('pull_request_target') || steps.some((step) => isOwnCheckout(step) && step.with.ref);

async function readJobs(
  files: readonly string[],
  setting: Setting,
): Promise<{ jobs: JobCommands[]; skipped: Skipped[] }> {
  const skipped: Skipped[] = [];
  const read: (JobCommands & Pick<Start, 'pushes'>)[] = [];
  for (const file of files) {
    const workflow = await readWorkflow(setting.repo, file);
    if (!workflow) skipped.push({ source: { file }, reason: 'is not a valid workflow' });
    const start = workflow && startOf(workflow);
    if (!start) continue;
    const { events, obstacle, pushes } = start;
    for (const job of await jobsOf(setting.repo, file, workflow, { events, unusual: Boolean(obstacle), inputs: {} }))
      if (seesChange(start, job))
        read.push({ ...(await readJob({ ...job, obstacle: obstacle ?? job.obstacle }, setting)), pushes });
  }
  const tests = (job: JobCommands): boolean => (hasTests(job) || job.lostTests.length > 0) && !purposeOf(job, read);
  const usesPushes = !read.some((job) => !job.pushes && tests(job));
  // A project may well test only in the job that releases it.
  const needed = (job: JobCommands): boolean =>
    hasTests(job) && !read.some(tests) && !/^is a (benchmark|fuzzer)/.test(purposeOf(job, read) ?? '');
  const jobs = read
    .filter(({ pushes }) => usesPushes || pushes !== 'merged')
    .map((job) => {
      const onlyPushes = job.pushes && !usesPushes ? 'runs for pushes, not for pull requests' : undefined;
      const reason = needed(job) ? undefined : (purposeOf(job, read) ?? onlyPushes);
      return reason ? leftOut(job, reason) : job;
    });
  return { jobs, skipped };
}

/** What the workflows in `files` run for a pull request. */
export async function readCi(files: readonly string[], project: Omit<Setting, 'recipes'>): Promise<Ci> {
  const recipes = new Recipes(project.repo);
  const { jobs, skipped } = await readJobs(files, { ...project, recipes });
  const { installs, optional, checks, main, ...merged } = merge(jobs);
  const isPython = project.stacks.some(({ language }) => language === 'python');
  const usesPip =
    (isPython && installs.some(({ language, brought }) => !language && brought.length === 0)) ||
    [...installs, ...checks.flatMap((check) => [...check.before, check])].some(({ lines }) =>
      lines.some((line) => USES_PIP.test(line)),
    );
  const partOf = (command: CiCommand): Part => {
    const { role, source, programs, brought, folder, language } = command;
    return { role, source, programs, brought, folder, language, command: written(command) };
  };
  return {
    ...merged,
    installs: installs.map((install) => ({
      ...partOf(install),
      forProject: isForProject(install),
      optional: optional.includes(install),
    })),
    checks: checks.map((check) => ({
      ...partOf(check),
      label: labelOf(check.line),
      options: check.line
        .split(' ')
        .slice(1)
        .filter((word) => !/^(-v+|--verbose|run|\.\/\.\.\.)$|^--color/.test(word))
        .join(' '),
      main: main.includes(check),
    })),
    skipped: [...skipped, ...merged.skipped],
    uncoveredBy: async (commands) => [...skipped, ...(await uncovered(jobs, commands, recipes))],

    usesPip,
    lostTests: jobs.flatMap(({ lostTests }) => lostTests),
  };
}
