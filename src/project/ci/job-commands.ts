import type { Service, Skipped, Source, Toolchains } from '../../change/terms.js';
import {
  addsTarget,
  isCheckout,
  isOwnCheckout,
  managerOf,
  mayBeCheck,
  nameOf,
  OTHER_TOOLCHAIN,
  stopOf,
} from './actions.js';
import { actionFor } from './brought.js';
import { cachingBy, type Caching } from './caching.js';
import { lineOf } from './calls.js';
import type { CiCommand } from './command.js';
import type { CiJob } from './jobs.js';
import { callsIn } from './script.js';
import { servicesOfActions, startable } from './services.js';
import { AFTER_GAP, sortOut, type Sorted } from './sort.js';
import { commandsOf, type Candidate } from './step-commands.js';
import type { CiStep } from './steps.js';
import { toolchainIn, toolchainsOf } from './toolchains.js';
import { toolsInstalledBy } from './tools.js';
import { FOR_SOME } from './triggers.js';
import type { Setting } from './usable.js';

/** What one job gives us. */
export interface JobCommands extends Sorted, Pick<CiJob, 'entry' | 'rest'> {
  source: Source;
  /** All of its tests, whether they can run here or not. */
  tests: CiCommand[];
  /** The npm package of the pnpm or Yarn that it asks for. */
  manager: string | undefined;
  services: Service[];
  toolchains: Toolchains;
  /** The version that it gives to the action which installs Ruby. */
  ruby: string | undefined;
  /** The actions that install programs for its commands. */
  actions: CiStep[];
  caches: Caching[];
}

const onlyPrepares = ({ role, line, step }: Candidate): boolean =>
  role === 'install' ||
  role === 'prepare' ||
  (role === 'other' && !/check|verif|valid|^cargo run/i.test(`${line} ${step.name}`));

/** In a job that gathers the other jobs' coverage, most steps only join the reports. */
const mayFailReports = ({ role, recognised, text }: Candidate): boolean =>
  /fail-under|check/.test(text) ||
  (role === 'test' ? recognised || !/cov/.test(text) : /^(build|types|lint)$/.test(role));

/** The job with nothing to run, and named as a whole if it checks anything. */
export const leftOut = (job: JobCommands, reason: string): JobCommands => ({
  ...job,
  installs: [],
  checks: [],
  lostTests: [],
  lostInstalls: [],
  skipped: job.installs.length + job.checks.length + job.skipped.length > 0 ? [{ source: job.source, reason }] : [],
});

export async function readJob(job: CiJob, setting: Setting): Promise<JobCommands> {
  const { source, obstacle, entry, rest, steps = [] } = job;
  const services = [...job.services, ...servicesOfActions(steps, source)];
  const isServer = (step: CiStep): boolean => servicesOfActions([step], source).length > 0;
  const ofActions: Skipped[] = [];
  const others = steps.filter((step) => !isServer(step));
  const candidates = await candidatesOf(source, others, ofActions, setting);
  const sorted = sortOut(candidates, { source, services, steps }, setting);
  const kept = [...sorted.installs, ...sorted.checks];
  const found: JobCommands = {
    ...sorted,
    source,
    entry,
    rest,
    skipped: [...ofActions, ...sorted.skipped],
    tests: candidates.filter(({ role }) => role === 'test'),
    manager: steps.map(managerOf).find(Boolean),
    services: startable(services, setting.ports),
    toolchains: { ...toolchainIn(job.container), ...(await toolchainsOf(steps, setting.repo)) },
    ruby: steps.map((step) => /^\d[\d.]*$/.exec(step.with['ruby-version'] ?? '')?.[0]).find(Boolean),
    actions: kept.flatMap(({ brought }) => brought.flatMap((program) => actionFor(program, steps) ?? [])),
    caches: steps.flatMap(cachingBy),
  };
  if (obstacle && !job.steps) return { ...found, skipped: [{ source, reason: obstacle }] };
  const hasCode =
    steps.some((step) => isCheckout(step) || stopOf(step)) ||
    candidates.some(({ recognised, role }) => recognised && role !== 'confirm' && role !== 'prepare');
  if (!hasCode) {
    // It may set labels or sum up the other jobs. Or it judges the pull request itself, such as its title.
    const judges = ofActions.length > 0 || candidates.some(({ role, lines }) => role === 'confirm' || lines.length > 1);
    const isNamed = judges && !job.waits && !obstacle;
    return { ...leftOut(found, ''), skipped: isNamed ? [{ source, reason: 'does not check out the code' }] : [] };
  }
  const uploads =
    steps.some(({ uses }) => /codecov|coveralls/.test(uses)) &&
    steps.some(({ uses }) => uses.includes('download-artifact'));
  if (uploads && found.checks.length + ofActions.length === 0 && !candidates.some(mayFailReports))
    return { ...leftOut(found, 'uploads a report'), tests: [] };
  if (obstacle) return leftOut(found, obstacle);
  return { ...found, installs: found.installs.filter((install) => !servesOnlySkipped(install, found)) };
}

function servesOnlySkipped(install: CiCommand, { installs, checks, skipped }: JobCommands): boolean {
  const kept = [...installs, ...checks].flatMap((each) => [...each.before, each]).flatMap(({ lines }) => lines);
  const runs = (tool: string) => (line: string) => `${line} `.replace(/^cargo /, 'cargo-').startsWith(`${tool} `);
  const gone = skipped.flatMap(({ what = '' }) => callsIn(what)).map(({ words }) => lineOf(words));
  const tools = toolsInstalledBy(install);
  // An upload tool such as coveralls brings `coverage` along.
  const mayBring = install.language === 'python' && kept.some(runs('coverage'));
  return tools.length > 0 && !mayBring && tools.every((tool) => gone.some(runs(tool)) && !kept.some(runs(tool)));
}

/** The commands of the steps. Adds to `skipped` the steps that have none to read. */
async function candidatesOf(
  source: Source,
  steps: readonly CiStep[],
  skipped: Skipped[],
  { recipes }: Setting,
): Promise<Candidate[]> {
  const root = steps.find(isOwnCheckout)?.with.path ?? '.';
  const state = { source, root, exported: {} };
  const candidates: Candidate[] = [];
  let stop: string | undefined;
  for (const step of steps) {
    if (!step.obstacle) stop ??= stopOf(step);
    const read = step.uses ? [] : await commandsOf(step, step.obstacle ? { ...state, exported: {} } : state, recipes);
    if (mayBeCheck(step)) {
      skipped.push({ source, what: nameOf(step), reason: step.obstacle ?? 'is an action, which only GitHub can run' });
      if (!step.obstacle && candidates.every(onlyPrepares))
        for (const each of candidates) if (each.role === 'other') each.obstacle ??= 'only prepares for an action';
    } else if (!read || (step.obstacle && !step.uses && !step.run))
      skipped.push({
        source,
        what: step.name || step.run || 'a step',
        reason: step.obstacle ?? 'is not a bash script',
      });
    for (const command of read?.filter(({ role }) => role !== 'noise') ?? []) {
      if (step.obstacle) {
        if (command.role !== 'prepare') skipped.push({ source, what: command.text, reason: step.obstacle });
        continue;
      }
      // Tests would not show whether the project's own files work.
      if (/^(sed|perl) (.* )?-p?i/.test(command.line)) stop ??= 'runs on files that the job has edited';
      const gaps = skipped.filter(({ reason }) => reason !== FOR_SOME);
      const doubt = command.role === 'test' ? gaps.some(({ what }) => what?.startsWith('./')) : gaps.length > 0;
      const forTarget = steps.some(addsTarget) ? OTHER_TOOLCHAIN : undefined;
      const unknown = command.recognised ? undefined : (forTarget ?? (doubt ? AFTER_GAP : undefined));
      candidates.push({ ...command, obstacle: stop ?? command.obstacle ?? unknown });
    }
  }
  return candidates;
}
