// Chooses the jobs that can share one set-up and one toolchain, and says why each other one is left out.
import type { Skipped, Toolchains } from '../../change/terms.js';
import { engineOf } from '../../sandbox/services/engines.js';
import { keyOf, variablesOf, type CiCommand } from './command.js';
import type { JobCommands } from './job-commands.js';
import { PROJECT_INSTALL } from './roles.js';
import { isUnstable, otherToolchain } from './toolchains.js';
import { toolsInstalledBy } from './tools.js';

const VARIANT =
  /e2e|integration|browser|smoke|cov|compat|example|docs?\b|legacy|old|min|msrv|nightly|canary|next|latest|bun|deno|wasm|cross|downstream|external|alternative|multiple|types/i;
const FOR_OLD_VERSIONS = /msrv|(^|[-_])(min|minimum|minimal|oldest|legacy)([-_]|$)/i;
const CHANGES_VERSIONS =
  /^((npm|pnpm|yarn|bun)( -\S+)* (install|i|add|rm|remove|uninstall|update) (?!.*(?<= )(-g|--global)\b)|cargo (update|generate-lockfile)|go get|bundle update|(uv|poetry) add|pip[\d.]* uninstall)/;

export const hasTests = ({ checks }: JobCommands): boolean => checks.some(({ role }) => role === 'test');

/** Whether it installs a folder's dependencies, and not only a tool. */
export const isForProject = ({ lines }: CiCommand): boolean =>
  lines.some(
    (line) =>
      PROJECT_INSTALL.test(line) ||
      /^(uv )?pip[\d.]* (sync|install.* (-r|-e|\.|--group|--requirement|--editable))/.test(line),
  );

/** A second `npm ci` would undo the first, while Python's installers add to what is there. */
export const installKey = (install: CiCommand): string =>
  install.language !== 'python' && PROJECT_INSTALL.test(install.line)
    ? [install.folder, install.language, /--(prefix|dir|cwd|filter)[ =]\S+|-C \S+/.exec(install.line)?.[0]].join(' ')
    : keyOf(install);

/** Why a job's installs do not belong in the one set-up that all checks share. */
function conflictOf(installs: readonly CiCommand[]): string | undefined {
  if (installs.some(({ line }) => /(playwright|cypress) install/.test(line))) return 'needs a browser';
  if (installs.some(({ line }) => line.startsWith('cargo install'))) return 'compiles a tool first';
  const changes = (install: CiCommand): boolean =>
    /--resolution|--pre\b|git\+http/.test(install.line) ||
    (CHANGES_VERSIONS.test(install.line) && !isForProject(install));
  return installs.some(changes) ? 'installs other versions of the dependencies' : undefined;
}

/** The lower, the more a job looks like the one that runs the project's main test suite. */
function oddness({ source, checks, installs, toolchains }: JobCommands): number {
  const signs = [
    VARIANT.test(source.job ?? ''),
    VARIANT.test(source.file),
    conflictOf(installs),
    /^\d/.test(toolchains.rust ?? ''),
    !checks.some(({ role, folder, recognised }) => role === 'test' && folder === '.' && recognised),
  ];
  return signs.filter(Boolean).length;
}

/** A project may copy its job for each version, where others have a matrix. */
const shapeOf = ({ checks }: JobCommands): string =>
  checks.flatMap((check) => (check.role === 'test' ? keyOf(check).replace(/[\d.]+/g, '') : [])).join('\n');

function mainOf(all: readonly JobCommands[]): JobCommands | undefined {
  const [plainest] = all.filter(hasTests).sort((a, b) => oddness(a) - oddness(b));
  const versions = ({ toolchains }: JobCommands): string => Object.values(toolchains).join(' ');
  return all
    .filter(
      (job) => plainest && hasTests(job) && oddness(job) === oddness(plainest) && shapeOf(job) === shapeOf(plainest),
    )
    .sort((a, b) => versions(b).localeCompare(versions(a), 'en', { numeric: true }))[0];
}

/**
 * Tests against another kind of server are other tests, and so are those that a job runs again with other variables. Jobs
 * that have the very same servers share their data.
 */
function checkKeys(all: readonly JobCommands[]): (check: CiCommand) => string {
  const jobs = new Map(all.flatMap((job) => job.checks.map((check) => [check, job])));
  return (check) => {
    const { services = [], checks = [] } = jobs.get(check) ?? {};
    const first = checks.find((each) => keyOf(each) === keyOf(check)) ?? check;
    const variables = variablesOf(first) !== variablesOf(check) && variablesOf(check);
    const kinds = check.role === 'test' && services.map(({ image }) => engineOf(image));
    const exactly = check.role === 'database' && services.map(({ name, image, env, port }) => [name, image, env, port]);
    return JSON.stringify([keyOf(check), variables, kinds, exactly]);
  };
}

export interface Chosen {
  /** Those that stand for a later entry of a matrix, and cannot run beside the first. */
  entries: JobCommands[];
  /** The main one first. */
  jobs: JobCommands[];
  /** Those whose every check is also one of `jobs`. */
  repeating: JobCommands[];
  main: JobCommands | undefined;
  /** The main one, or else the first whose tests cannot run. */
  lead: JobCommands | undefined;
  skipped: Skipped[];
  toolchains: Toolchains;
  checkKey: (check: CiCommand) => string;
}

export function chooseJobs(all: readonly JobCommands[]): Chosen {
  const main = mainOf(all);
  const lead = main ?? all.find((job) => job.lostTests.length > 0 && !isUnstable(job.toolchains.rust));
  const checkKey = checkKeys(all);
  const toolchains = { ...lead?.toolchains };
  const chosen: Chosen = { entries: [], jobs: [], repeating: [], skipped: [], main, lead, toolchains, checkKey };
  const seen = new Set<string>();
  const keysOf = ({ checks }: JobCommands): string[] =>
    checks.flatMap((check) =>
      check.role === 'database' ? [] : [checkKey(check), ...check.after.map((each) => checkKey(check) + keyOf(each))],
    );
  const installed = new Set<string>();
  const first = (job: JobCommands): number => (job === main ? 2 : Number(job.checks.length > 0));

  for (const job of [...all].sort((a, b) => first(b) - first(a))) {
    const { source, entry } = job;
    const own = job.installs.filter((install) => !installed.has(installKey(install)));
    const conflict = job === main ? undefined : conflictOf(own);
    const isNew = keysOf(job).some((key) => !seen.has(key));
    // The installs of a job whose tests cannot run serve the tests that stand in for them.
    const serves = job.checks.length === 0 && !main && job.lostTests.length > 0;
    if (job.checks.length === 0 && !(serves && !conflict)) {
      const isSaid = job.skipped.length > 0 || own.every((install) => toolsInstalledBy(install).length > 0);
      if (!isSaid) chosen.skipped.push({ source, reason: 'only installs' });
      else chosen.repeating.push(job);
      continue;
    }
    // Node, Python and Go run most commands alike in any version. A job that only repeats others is there for its own.
    const other = otherToolchain(job.toolchains, chosen.toolchains);
    const isCopy = !isNew || (main !== undefined && shapeOf(job) === shapeOf(main));
    const isForOld = FOR_OLD_VERSIONS.test(source.job ?? '');
    const reason =
      other && !serves && (isCopy || isForOld || /^(Rust|Java)/.test(other))
        ? `runs on ${other}`
        : (conflict ?? (!isNew && !serves && own.length > 0 ? 'repeats checks with other dependencies' : undefined));
    if (reason) {
      if (entry && chosen.jobs.some((each) => each.source === source)) chosen.entries.push(job);
      else chosen.skipped.push({ source, reason });
      continue;
    }
    if (other && / \d/.test(other) && hasTests(job))
      chosen.skipped.push({
        source,
        what: `the run on ${other}`,
        reason: "is replaced by one on the main job's version",
      });
    (isNew || serves ? chosen.jobs : chosen.repeating).push(job);
    for (const key of keysOf(job)) seen.add(key);
    for (const install of own) installed.add(installKey(install));
    if (isNew && !isForOld) chosen.toolchains = { ...job.toolchains, ...chosen.toolchains };
  }
  return chosen;
}
