import type { Skipped } from '../../change/terms.js';
import { chain } from '../stacks/shell.js';
import type { Language } from '../stacks/toolchain.js';
import { scriptOf, targetsOf } from './calls.js';
import { partsOf, type CiCommand } from './command.js';
import type { JobCommands } from './job-commands.js';
import { PROJECT_INSTALL } from './roles.js';

export interface CiPart extends Pick<CiCommand, 'role' | 'source' | 'programs' | 'folder'> {
  command: string;
  language: Language | undefined;
  /** A word that tells it from others of its role. */
  label: string;
  /** It installs the folder's dependencies, and not only a tool. */
  forProject: boolean;
  /** It belongs to the job that runs the main test suite. */
  main: boolean;
}

export interface Merged {
  installs: CiPart[];
  checks: CiPart[];
  skipped: Skipped[];
  manager: string | undefined;
  usesPython: boolean;
}

const SPECIAL =
  /e2e|integration|browser|smoke|cov|compat|example|docs?\b|legacy|old|min|msrv|nightly|canary|next|latest|bun|deno|wasm|cross|downstream|types/i;
const CHANGES_VERSIONS =
  /^((npm|pnpm|yarn|bun) (?!config|rebuild|.*(-g|global)\b)|cargo (update|generate-lockfile)|go get|bundle update|(uv|poetry) add)|--resolution|--pre\b|git\+http/;

export const hasTests = ({ checks }: JobCommands): boolean => checks.some(({ role }) => role === 'test');

/** `npm test` and `npm run test` are one command, whatever the job's variables are. */
const keyOf = ({ folder, text, after }: CiCommand): string =>
  [
    folder,
    text.replace(/^(npm|pnpm|yarn) (run(-script)? )?/, '$1 ').replace(/ --if-present|["']/g, ''),
    ...after.map(keyOf),
  ].join('\n');

const isForProject = ({ line }: CiCommand): boolean =>
  PROJECT_INSTALL.test(line) ||
  /^(uv )?pip[\d.]* (sync|install.* (-r|-e|\.|--group|--requirement|--editable))/.test(line);

/** Why a job's installs would spoil the one worktree that all checks share with the main job. */
function conflictOf({ installs }: JobCommands, main: JobCommands | undefined): string | undefined {
  const own = installs.filter((install) => !main?.installs.some((other) => keyOf(other) === keyOf(install)));
  if (own.some(({ line }) => /(playwright|cypress) install/.test(line))) return 'needs a browser';
  return own.some(
    (install) => CHANGES_VERSIONS.test(install.line) && (!isForProject(install) || install.language === 'python'),
  )
    ? 'installs other versions of the dependencies'
    : undefined;
}

/** Turns jobs that each had a machine of their own into one set-up and one list of checks. */
export function merge(all: readonly JobCommands[]): Merged {
  const oddness = (job: JobCommands): number =>
    (SPECIAL.test(`${job.source.file} ${job.source.job ?? ''}`) ? 2 : 0) + (conflictOf(job, undefined) ? 1 : 0);
  const [main] = all.filter(hasTests).sort((a, b) => oddness(a) - oddness(b));
  const skipped = all.flatMap((job) => job.skipped);
  const jobs = all.filter((job) => {
    const reason = job.checks.length > 0 && job !== main && main && conflictOf(job, main);
    if (reason) skipped.push({ source: job.source, reason });
    return !reason && (job.checks.length > 0 || (!main && job.lostTests.length > 0));
  });

  // A linter in a job of its own never sees what a build leaves behind, so such jobs go first.
  const stage = (job: JobCommands): number =>
    job === main ? 2 : hasTests(job) ? 3 : job.checks.some(({ role }) => role === 'build') ? 1 : 0;
  const checks = unique(
    [...jobs].sort((a, b) => stage(a) - stage(b)).flatMap((job) => job.checks),
    keyOf,
  );
  const installing = [...jobs].sort((a, b) => Number(b === main) - Number(a === main));
  // A second `npm ci` would undo the first, while Python's installers add to what is there.
  const installKey = (install: CiCommand): string =>
    install.language !== 'python' && isForProject(install)
      ? `${install.folder} ${install.language ?? ''} ${/--(prefix|dir|cwd|filter)[ =]\S+|-C \S+/.exec(install.line)?.[0] ?? ''}`
      : keyOf(install);
  const installs = unique(
    installing.flatMap((job) => job.installs),
    installKey,
  );

  const partOf = (command: CiCommand): CiPart => {
    const { role, source, programs, folder, language, line } = command;
    const text = chain(partsOf(command));
    const label =
      scriptOf(line)?.name ??
      targetsOf(line)?.[0] ??
      /^(?:(?:go|cargo|node|bash|sh|python3?) (?:-\S+ )*)?(?:\S*\/)?([^\s.]+)/.exec(line)?.[1] ??
      '';
    const laterSync =
      line.startsWith('uv sync') &&
      installs.find((other) => other.line.startsWith('uv sync') && other.folder === folder) !== command;
    const inMain = main?.checks.some((check) => keyOf(check) === keyOf(command)) ?? false;
    return {
      role,
      source,
      programs,
      folder,
      language,
      label,
      command: laterSync ? text.replace('uv sync', 'uv sync --inexact') : text,
      forProject: isForProject(command),
      main: inMain,
    };
  };
  return {
    installs: installs.map(partOf),
    checks: checks.map(partOf),
    skipped: unique(skipped, (each) => JSON.stringify(each)),
    manager: installing.find(({ manager }) => manager)?.manager,
    usesPython:
      jobs.some((job) => job.usesPython && job.installs.some(({ language }) => language === undefined)) ||
      installs.some(
        ({ programs, statements }) =>
          programs.some((program) => /^(pip|python)/.test(program)) ||
          statements.some(({ text }) => text.includes('/bin/python')),
      ),
  };
}

function unique<T>(items: readonly T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}
