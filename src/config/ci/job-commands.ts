import type { Skipped, Source } from '../../change/terms.js';
import { packageOf } from '../stacks/node.js';
import type { Language } from '../stacks/toolchain.js';
import type { CiCommand } from './command.js';
import { UNKNOWN } from './expressions.js';
import type { CiJob, CiStep } from './jobs.js';
import { NEEDS_SERVICE, REWRITES } from './obstacles.js';
import { commandsOf, type Candidate } from './step-commands.js';
import { whyUnusable, type Setting } from './usable.js';

/** What one job gives us. */
export interface JobCommands {
  source: Source;
  installs: CiCommand[];
  checks: CiCommand[];
  skipped: Skipped[];
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
  /** The npm package of the pnpm or Yarn that the job asks an action or Corepack for. */
  manager?: string;
  usesPython: boolean;
}

/** Actions that fetch, install, cache or report. Any other may be a check, so skipping it is worth a word. */
const PLUMBING =
  /^actions\/(?!dependency-review)|setup|install|cache|toolchain|upload|harden-runner|filter|changed-files|rustup|codecov|coveralls|mise-action/i;

function stopOf({ uses, with: given }: CiStep): string | undefined {
  if (uses.includes('download-artifact')) return 'needs the files of another job';
  if (uses.startsWith('actions/checkout@') && (given.path ?? /^[^«]+$/.test(given.repository ?? '')))
    return 'needs another checkout';
  const rust = /toolchain|setup-rust/.test(uses) ? (given.toolchain ?? uses.split('@')[1]) : '';
  return /^(nightly|beta|miri)/.test(rust ?? '') ? 'needs another toolchain' : undefined;
}

function managerOf({ uses, with: given, run }: CiStep): string | undefined {
  if (uses.startsWith('pnpm/action-setup@')) return packageOf(`pnpm@${given.version ?? ''}`);
  return packageOf(/\bcorepack (?:prepare|use|install (?:-g|--global)) (\S+)/.exec(run)?.[1] ?? '');
}

export async function readJob(job: CiJob, setting: Setting): Promise<JobCommands> {
  const { source, steps } = job;
  const usesPython = steps.some(({ uses }) => uses.startsWith('actions/setup-python@'));
  const found: JobCommands = {
    source,
    installs: [],
    checks: [],
    skipped: [],
    lostTests: [],
    manager: steps.map(managerOf).find(Boolean),
    usesPython,
  };
  const skip = (what: string | undefined, reason: string): number =>
    found.skipped.push({ source, reason, ...(what ? { what } : {}) });
  if (job.obstacle) skip(undefined, job.obstacle);
  // A job that never checks the code out has nothing to say about it.
  if (!steps.some(({ uses, run }) => /checkout/i.test(uses) || run)) return found;

  const exported: Record<string, string> = {};
  const commands: Candidate[] = [];
  let stop: string | undefined;
  for (const step of steps) {
    stop ??= stopOf(step);
    const read = step.uses ? [] : await commandsOf(step, source, exported, setting.recipes);
    if (step.uses && !PLUMBING.test(step.uses)) skip(step.uses.replace(/@.*/, ''), 'is an action');
    if (!read) skip(step.name || step.run, 'is not a bash script');
    commands.push(
      ...(read ?? [])
        .filter(({ role }) => role !== 'noise')
        .map((command) => ({ ...command, obstacle: stop ?? command.obstacle })),
    );
  }

  const unshared = job.services.find(({ ports }) => !ports.some((port) => setting.ports.includes(parseInt(port))));
  let service = unshared && `needs the service ${unshared.name}${portHint(unshared.ports)}`;
  let waiting: CiCommand[] = [];
  let last: CiCommand | undefined;
  for (const [at, read] of commands.entries()) {
    const { role, obstacle } = read;
    if ((obstacle === NEEDS_SERVICE || /^docker.* (up|run)\b/.test(read.line)) && setting.ports.length === 0)
      service ??= NEEDS_SERVICE;
    const confirmed = commands.slice(at + 1).find((next) => next.role !== 'lint')?.role === 'confirm';
    const reason =
      whyUnusable(read, [...found.installs, ...waiting], setting) ??
      (role === 'test' || role === 'other' ? service : undefined) ??
      (read.rewrites && !confirmed && role !== 'test' && role !== 'build' ? REWRITES : undefined);
    const command = {
      ...read,
      env: Object.fromEntries(
        Object.entries(read.env).filter(([name, value]) => !UNKNOWN.test(value) && !setting.env.includes(name)),
      ),
    };
    if (reason) {
      if (role !== 'prepare' && role !== 'confirm') skip(read.text, reason);
      if (role === 'test') found.lostTests.push(read.language);
      if (role !== 'confirm') last = undefined;
    } else if (role === 'confirm') last?.after.push(command);
    // What is installed after a build may be that build.
    else if (
      role === 'prepare' ||
      (role === 'install' &&
        found.checks.some((check) => check.role === 'build') &&
        /dist\/|\.(whl|tgz)|\.tar\.gz/.test(read.text))
    )
      waiting.push(command);
    else {
      last = { ...command, before: waiting };
      (role === 'install' ? found.installs : found.checks).push(last);
      // Git puts a file's mode back between checks.
      waiting = waiting.filter(({ line }) => line.startsWith('chmod '));
    }
  }
  return found;
}

function portHint([port = '']: readonly string[]): string {
  return /^\d+:/.test(port) ? `, and sandbox.ports does not share ${parseInt(port)}` : '';
}
