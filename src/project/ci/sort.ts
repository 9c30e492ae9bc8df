// Sorts the commands of one job into installs, checks and what is skipped.
import { posix } from 'node:path';
import type { Skipped, Source } from '../../change/terms.js';
import type { Language } from '../stacks/toolchain.js';
import type { CiCommand } from './command.js';
import { UNKNOWN } from './expressions.js';
import { CLIENT, NEEDS_SERVICE, STAYS_RUNNING, WAITS } from './obstacles.js';
import { roleOfProgram } from './roles.js';
import { missingService, type CiService } from './services.js';
import type { Candidate } from './step-commands.js';
import type { CiStep } from './steps.js';
import { broughtFor, FROM_GITHUB, whyUnusable, type Setting } from './usable.js';

export interface Sorted {
  installs: CiCommand[];
  checks: CiCommand[];
  skipped: Skipped[];
  /** The languages whose tests were skipped. */
  lostTests: (Language | undefined)[];
  /** The languages with an install that was skipped, since only GitHub knows what it names. */
  lostInstalls: (Language | undefined)[];
}

export const AFTER_GAP = 'may need an earlier step that is skipped';
const AFTER_SERVER = 'needs the server that an earlier step starts';
const MIGRATES = /\b(migrate|seed|alembic|db[:_ -](\w+[:_ -])?(create|setup|prepare|push|reset|load))\b/;
const REPEATABLE = /^(chmod|mkdir|touch|cp(?! -\w*[rRa])) /;
const ONLY_CHECKS = /^(pre-commit|prek|lychee|markdown-link-check|sphinx)\b/;
const STARTS_SERVER = /^docker.* (up|run .*-d)\b/;
const STARTS_DATABASE = /^sudo (systemctl start|service|\/etc\/init\.d\/) ?(mysql|postgres|mariadb|redis|mongo)/;

/** A client or a migration may well have `test` in its name. Any unknown step may be one too. */
const fillsDatabase = ({ role, line, lines }: Candidate): boolean =>
  role === 'other' ||
  CLIENT.test(line) ||
  (role === 'test' && MIGRATES.test(line) && !lines.some((each) => roleOfProgram(each) === 'test'));

/** Where git holds no Go module, the job makes one and fetches its dependencies. That is set-up, and repairs nothing. */
const inProject = (candidate: Candidate, { repo }: Setting): Candidate =>
  /^go mod (init( |$)|tidy$)/.test(candidate.line) && !repo.files.some((path) => posix.basename(path) === 'go.mod')
    ? { ...candidate, role: 'install', rewrites: false }
    : candidate;

const onlyWaits = ({ lines }: Candidate): boolean =>
  lines.some((line) => WAITS.test(line)) && lines.every((line) => WAITS.test(line) || /^(break|continue)/.test(line));

export function sortOut(
  candidates: readonly Candidate[],
  { source, services, steps }: { source: Source; services: readonly CiService[]; steps: readonly CiStep[] },
  setting: Setting,
): Sorted {
  const found: Sorted = { installs: [], checks: [], skipped: [], lostTests: [], lostInstalls: [] };
  const hasServer = services.length + setting.ports.length > 0;
  let service = missingService(services, setting.ports);
  let gap: string | undefined;
  let waiting: CiCommand[] = [];
  const built: CiCommand[] = [];
  let last: CiCommand | 'skipped' | undefined;
  for (const [at, written] of candidates.entries()) {
    const candidate = inProject(written, setting);
    const { line, text, recognised } = candidate;
    const later = candidates.slice(at + 1);
    // A server is up before any check starts.
    if (onlyWaits(candidate) && hasServer) continue;
    const asksServer = !hasServer && (onlyWaits(candidate) || CLIENT.test(line));
    const obstacle = candidate.obstacle ?? (asksServer ? (service ?? NEEDS_SERVICE) : undefined);
    const startsServer =
      obstacle === STAYS_RUNNING || STARTS_SERVER.test(line) || (!hasServer && STARTS_DATABASE.test(line));
    if (setting.ports.length === 0)
      service ??= startsServer ? AFTER_SERVER : obstacle === NEEDS_SERVICE ? obstacle : undefined;

    const fills = hasServer && later.some((next) => next.role === 'test') && fillsDatabase(candidate);
    // Set-up is reused, so what follows an install is judged as a check, unless it looks at what the install changed.
    const judged = last === 'skipped' || (last?.role === 'install' && !line.startsWith('git ')) ? undefined : last;
    const standsAlone = candidate.role === 'confirm' && !judged && last !== 'skipped' && !line.startsWith('git add');
    const role = fills ? 'database' : standsAlone ? 'lint' : candidate.role;
    const confirmed = later.find((next) => next.role !== 'lint')?.role === 'confirm';
    const earlier = { installs: [...found.installs, ...waiting], checks: found.checks, steps };
    const reason =
      whyUnusable({ ...candidate, obstacle }, earlier, setting) ??
      (role === 'test' || role === 'other' || role === 'database' ? service : undefined) ??
      (recognised ? undefined : gap) ??
      (role === 'confirm' && last === 'skipped' ? AFTER_GAP : undefined) ??
      (candidate.rewrites && !confirmed && role !== 'test' && role !== 'build' ? 'rewrites files' : undefined);
    const env = Object.entries(candidate.env).filter(
      ([name, value]) => !UNKNOWN.test(value) && !setting.env.includes(name),
    );
    const command = {
      ...candidate,
      role,
      env: Object.fromEntries(env),
      brought: broughtFor(candidate, earlier, setting),
    };

    if (reason) {
      if (role !== 'prepare') found.skipped.push({ source, what: text, reason });
      if (role === 'confirm') continue;
      if (role === 'test') found.lostTests.push(candidate.language);
      if (role === 'install' && reason === FROM_GITHUB) found.lostInstalls.push(candidate.language);
      // A system package is often there already, but what a download or a container would have made is not.
      if (/internet|Docker/.test(reason) && !candidate.lines.some((each) => ONLY_CHECKS.test(each))) gap = AFTER_GAP;
      waiting = waiting.filter((each) => each.line.startsWith('chmod '));
      last = 'skipped';
    } else if (role === 'confirm') judged?.after.push(command);
    else if (role === 'prepare' || (role === 'install' && /dist\/|\.(whl|tgz|gem|tar\.gz)\b/.test(text))) {
      // What a job installs from an archive is what it has just built, so it cannot be part of set-up.
      if (role === 'install') built.push(command);
      if (!gap && !/ [/~]|\$HOME/.test(line)) waiting.push(command);
    } else {
      const held = role === 'install' ? waiting.filter((each) => built.includes(each)) : [];
      last = { ...command, before: waiting.filter((each) => !held.includes(each)) };
      (role === 'install' ? found.installs : found.checks).push(last);
      if (candidate.partial) found.skipped.push({ source, ...candidate.partial });
      // Git puts tracked files back between checks, and a cross-run leaves most checks out.
      waiting = waiting.filter((each) => REPEATABLE.test(each.line) || held.includes(each));
    }
  }
  const used = found.checks.flatMap(({ before }) => before);
  for (const { text } of built.filter((install) => !used.includes(install)))
    found.skipped.push({ source, what: text, reason: 'installs what the job has built' });
  return found;
}
