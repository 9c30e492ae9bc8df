import type { Service, Skipped, Toolchains } from '../../change/terms.js';
import { engineOf } from '../../sandbox/services/engines.js';
import type { CiCommand } from './command.js';
import type { JobCommands } from './job-commands.js';
import { PROJECT_INSTALL } from './roles.js';
import { otherToolchain } from './toolchains.js';
import { toolsInstalledBy } from './tools.js';

export interface Merged {
  installs: CiCommand[];
  /** Those of `installs` that only bring a tool for a job with no tests. */
  optional: CiCommand[];
  checks: CiCommand[];
  /** Those of `checks` that the job with the main test suite runs. */
  main: CiCommand[];
  skipped: Skipped[];
  manager: string | undefined;
  services: Service[];
  /** Those of the job with the main tests, even if they are skipped. */
  mainServices: Service[];
  toolchains: Toolchains;
}

const VARIANT =
  /e2e|integration|browser|smoke|cov|compat|example|docs?\b|legacy|old|min|msrv|nightly|canary|next|latest|bun|deno|wasm|cross|downstream|external|alternative|multiple|types/i;
const FOR_OLD_VERSIONS = /msrv|(^|[-_])(min|minimum|minimal|oldest|legacy)([-_]|$)/i;
const CHANGES_VERSIONS =
  /^((npm|pnpm|yarn|bun)( -\S+)* (install|i|add|rm|remove|uninstall|update) (?!.*(?<= )(-g|--global)\b)|cargo (update|generate-lockfile)|go get|bundle update|(uv|poetry) add|pip[\d.]* uninstall)/;

export const hasTests = ({ checks }: JobCommands): boolean => checks.some(({ role }) => role === 'test');

/** `npm test` and `npm run test` are one command, whatever the job's variables are. */
const keyOf = ({ folder, text }: CiCommand): string =>
  `${folder} ${text.replace(/^(npm|pnpm|yarn) (run(-script)? )?/, '$1 ').replace(/ --if-present|["']/g, '')}`;

/** Whether it installs a folder's dependencies, and not only a tool. */
export const isForProject = ({ lines }: CiCommand): boolean =>
  lines.some(
    (line) =>
      PROJECT_INSTALL.test(line) ||
      /^(uv )?pip[\d.]* (sync|install.* (-r|-e|\.|--group|--requirement|--editable))/.test(line),
  );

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

/** Turns jobs that each had a machine of their own into one set-up and one list of checks. */
export function merge(all: readonly JobCommands[]): Merged {
  const [main] = all.filter(hasTests).sort((a, b) => oddness(a) - oddness(b));
  const lead = main ?? all.find(({ lostTests }) => lostTests.length > 0);
  const skipped = all.flatMap((job) => job.skipped);
  const shared = new Set(main?.installs.map(keyOf));
  const seen = new Set<string>();
  let toolchains = lead?.toolchains ?? {};
  // Tests against another server are other tests.
  const checkKeys = new Map(
    all.flatMap(({ checks, services }) =>
      checks.map((check) => {
        const servers = /^(test|database)$/.test(check.role) ? services.map(({ image }) => engineOf(image)) : [];
        return [
          check,
          [keyOf(check), ...servers, check.role === 'database' ? check.source.job : ''].join(' '),
        ] as const;
      }),
    ),
  );
  const checkKey = (check: CiCommand): string => checkKeys.get(check) ?? '';
  const jobs = [...all]
    .sort((a, b) => Number(b === main) - Number(a === main))
    .filter((job) => {
      const { source, rest } = job;
      if (job.checks.length === 0) return !main && job.lostTests.length > 0 && !conflictOf(job.installs);
      const isNew = job.checks.some(
        (check) => check.role !== 'database' && (!seen.has(checkKey(check)) || check.after.length > 0),
      );
      // A linter works alike on most versions, except in Rust. A job that only repeats others is there for its version.
      const other = otherToolchain(job.toolchains, toolchains);
      const needsOther = other && (!isNew || other.startsWith('Rust') || FOR_OLD_VERSIONS.test(source.job ?? ''));
      const reason = needsOther
        ? `runs on ${other}`
        : job === main
          ? undefined
          : conflictOf(job.installs.filter((install) => !shared.has(keyOf(install))));
      if (reason) skipped.push({ source, reason });
      else if (rest) skipped.push({ source, what: rest, reason: 'is the rest of its matrix' });
      if (reason ?? !isNew) return false;
      for (const check of job.checks) seen.add(checkKey(check));
      if (!FOR_OLD_VERSIONS.test(source.job ?? '')) toolchains = { ...job.toolchains, ...toolchains };
      return true;
    });

  // A linter in a job of its own never sees what a build leaves behind, so such jobs go first.
  const stage = (job: JobCommands): number =>
    job === main ? 2 : hasTests(job) ? 3 : Number(job.checks.some(({ role }) => role === 'build'));
  const inOrder = [...jobs].sort((a, b) => stage(a) - stage(b)).flatMap((job) => job.checks);
  const checks = unique(inOrder, checkKey).map(
    (check) => inOrder.find((same) => checkKey(same) === checkKey(check) && same.after.length > 0) ?? check,
  );
  // A second `npm ci` would undo the first, while Python's installers add to what is there.
  const installKey = (install: CiCommand): string =>
    install.language !== 'python' && PROJECT_INSTALL.test(install.line)
      ? [install.folder, install.language, /--(prefix|dir|cwd|filter)[ =]\S+|-C \S+/.exec(install.line)?.[0]].join(' ')
      : keyOf(install);
  const installs = unique(
    jobs.flatMap((job) => job.installs),
    installKey,
  );
  // A job may install the project's dependencies with the tool, or install nothing but what the usual tests need.
  const isNeeded = (job: JobCommands): boolean => !main || hasTests(job) || job.installs.some(isForProject);
  const needed = new Set(jobs.filter(isNeeded).flatMap((job) => job.installs.map(keyOf)));
  return {
    installs,
    optional: installs.filter((install) => !needed.has(keyOf(install)) && toolsInstalledBy(install).length > 0),
    checks,
    main: checks.filter((check) => main?.checks.some((same) => checkKey(same) === checkKey(check))),
    services: unique(
      jobs.filter((job) => job.checks.some((check) => checks.includes(check))).flatMap((job) => job.services),
      ({ source, name }) => JSON.stringify([source, name]),
    ),
    mainServices: lead?.services ?? [],
    toolchains,
    skipped: unique(skipped, (each) => JSON.stringify(each)),
    manager: jobs.find(({ manager }) => manager)?.manager,
  };
}

function unique<T>(items: readonly T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}
