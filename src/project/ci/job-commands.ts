import type { Service, Skipped, Source, Toolchains } from '../../change/terms.js';
import type { Language } from '../stacks/toolchain.js';
import { addsTarget, isOwnCheckout, managerOf, mayBeCheck, OTHER_TOOLCHAIN, stopOf } from './actions.js';
import { lineOf } from './calls.js';
import type { CiCommand } from './command.js';
import { UNKNOWN } from './expressions.js';
import type { CiJob } from './jobs.js';
import { CLIENT, NEEDS_SERVICE, WAITS } from './obstacles.js';
import { roleOfProgram } from './roles.js';
import { callsIn } from './script.js';
import { missingService, startable } from './services.js';
import { toolchainsOf } from './toolchains.js';
import { commandsOf, type Candidate } from './step-commands.js';
import { toolsInstalledBy } from './tools.js';
import { whyUnusable, type Setting } from './usable.js';

/** What one job gives us. */
export interface JobCommands {
  source: Source;
  installs: CiCommand[];
  checks: CiCommand[];
  skipped: Skipped[];
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
  manager: string | undefined;
  services: Service[];
  toolchains: Toolchains;
  /** The entries of its matrix that are not used. */
  rest: string | undefined;
}

const AFTER_GAP = 'may need an earlier step that is skipped';
const MIGRATES = /\b(migrate|seed|alembic|db[:_ -](\w+[:_ -])?(create|setup|prepare|push|reset|load))\b/;
const REPEATABLE = /^(chmod|mkdir|touch|cp(?! -\w*[rRa])) /;

const onlyPrepares = ({ role, line, step }: Candidate): boolean =>
  role === 'install' ||
  role === 'prepare' ||
  (role === 'other' && !/check|verif|valid|^cargo run/i.test(`${line} ${step.name}`));

/** A client or a migration may well have `test` in its name. Any unknown step may be one too. */
const fillsDatabase = ({ role, line, lines }: Candidate): boolean =>
  role === 'other' ||
  CLIENT.test(line) ||
  (role === 'test' && MIGRATES.test(line) && !lines.some((each) => roleOfProgram(each) === 'test'));

export async function readJob(job: CiJob, setting: Setting): Promise<JobCommands> {
  const { source, obstacle } = job;
  const manager = job.steps.map(managerOf).find(Boolean);
  const skipped = obstacle ? [{ source, reason: obstacle }] : [];
  const found: JobCommands = {
    source,
    installs: [],
    checks: [],
    skipped: [...skipped],
    lostTests: [],
    manager,
    rest: job.rest,
    services: startable(job.services, setting.ports),
    toolchains: await toolchainsOf(job.steps, setting.repo),
  };
  const candidates = await candidatesOf(job, found.skipped, setting);
  const hasCode =
    job.steps.some(({ uses }) => uses.includes('checkout')) ||
    candidates.some(({ recognised, role }) => recognised && role !== 'confirm' && role !== 'prepare');
  // A job without the code, such as one that sets labels or sums up the others, has nothing to say about it.
  if (!hasCode) return { ...found, skipped };
  sortOut(candidates, job, found, setting);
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

async function candidatesOf({ source, steps }: CiJob, skipped: Skipped[], { recipes }: Setting): Promise<Candidate[]> {
  const root = steps.find(isOwnCheckout)?.with.path ?? '.';
  const state = { source, root, exported: {} };
  const candidates: Candidate[] = [];
  let stop: string | undefined;
  for (const step of steps) {
    stop ??= stopOf(step);
    const read = step.uses ? [] : await commandsOf(step, state, recipes);
    if (mayBeCheck(step)) skipped.push({ source, what: step.uses.replace(/@.*/, ''), reason: 'is an action' });
    if (mayBeCheck(step) && candidates.every(onlyPrepares))
      for (const each of candidates) if (each.role === 'other') each.obstacle ??= 'only prepares for an action';
    if (!read) skipped.push({ source, what: step.name || step.run, reason: 'is not a bash script' });
    for (const command of read?.filter(({ role }) => role !== 'noise') ?? []) {
      // Tests would not show whether the project's own files work.
      if (/^(sed|perl) (.* )?-p?i/.test(command.line)) stop ??= 'runs on files that the job has edited';
      const doubt = skipped.length > 0 && !command.recognised && command.role !== 'test' ? AFTER_GAP : undefined;
      const afterOwnAction =
        !command.recognised && skipped.some(({ what }) => what?.startsWith('./')) ? AFTER_GAP : undefined;
      const forTarget = !command.recognised && steps.some(addsTarget) ? OTHER_TOOLCHAIN : undefined;
      candidates.push({ ...command, obstacle: stop ?? command.obstacle ?? forTarget ?? doubt ?? afterOwnAction });
    }
  }
  return candidates;
}

function sortOut(
  candidates: readonly Candidate[],
  { source, services }: CiJob,
  found: JobCommands,
  setting: Setting,
): void {
  let service = missingService(services, setting.ports);
  const hasServer = services.length + setting.ports.length > 0;
  let gap: string | undefined;
  let waiting: CiCommand[] = [];
  let last: CiCommand | undefined;
  for (const [at, candidate] of candidates.entries()) {
    const { line, lines, text, recognised } = candidate;
    const waits =
      lines.some((each) => WAITS.test(each)) &&
      lines.every((each) => WAITS.test(each) || /^(break|continue)/.test(each));
    // A server is up before any check starts.
    if (waits && hasServer) continue;
    const obstacle = candidate.obstacle ?? (waits || (!hasServer && CLIENT.test(line)) ? NEEDS_SERVICE : undefined);
    const testsLater = candidates.slice(at + 1).some((next) => next.role === 'test');
    const role = hasServer && testsLater && fillsDatabase(candidate) ? 'database' : candidate.role;
    if ((obstacle === NEEDS_SERVICE || /^docker.* (up|run .*-d)\b/.test(line)) && setting.ports.length === 0)
      service ??= NEEDS_SERVICE;
    const confirmed = candidates.slice(at + 1).find((next) => next.role !== 'lint')?.role === 'confirm';
    const reason =
      whyUnusable({ ...candidate, obstacle }, [...found.installs, ...waiting], setting) ??
      (role === 'test' || role === 'other' || role === 'database' ? service : undefined) ??
      (recognised ? undefined : gap) ??
      (candidate.rewrites && !confirmed && role !== 'test' && role !== 'build' ? 'rewrites files' : undefined);
    const env = Object.entries(candidate.env).filter(
      ([name, value]) => !UNKNOWN.test(value) && !setting.env.includes(name),
    );
    const command = { ...candidate, role, env: Object.fromEntries(env) };

    if (role === 'confirm') {
      if (!reason) last?.after.push(command);
    } else if (reason) {
      if (role !== 'prepare') found.skipped.push({ source, what: text, reason });
      if (role === 'test') found.lostTests.push(candidate.language);
      // A system package is often there already, but what a download or a container would have made is not.
      if (/internet|Docker/.test(reason)) gap = AFTER_GAP;
      waiting = waiting.filter((each) => each.line.startsWith('chmod '));
      last = undefined;
    } else if (role === 'prepare' || (role === 'install' && /dist\/|\.(whl|tgz|tar\.gz)/.test(text))) {
      // What a job installs from an archive is what it has just built, so it cannot be part of set-up.
      if (!gap && !/ [/~]|\$HOME/.test(line)) waiting.push(command);
    } else {
      last = { ...command, before: waiting };
      (role === 'install' ? found.installs : found.checks).push(last);
      // Git puts tracked files back between checks, and a cross-run leaves most checks out.
      waiting = waiting.filter((each) => REPEATABLE.test(each.line));
    }
  }
}
