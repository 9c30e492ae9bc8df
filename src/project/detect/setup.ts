import { posix } from 'node:path';
import { distinct } from '../../change/lists.js';
import type { Source } from '../../change/terms.js';
import type { Ci } from '../ci/read.js';
import { runIn } from '../stacks/shell.js';
import { installFromNpm, MAKE_PYTHON, type Stack } from '../stacks/toolchain.js';
import { sourceOf } from './checks.js';

export interface SetupPart {
  command: string;
  source: Source;
  programs: string[];
}

/** The stacks that the checks work with. If that cannot be told, it is the first that has something to install. */
function stacksInUse(stacks: readonly Stack[], ci: Ci | undefined, fallbacks: readonly Stack[]): Stack[] {
  const nearest = [...(ci?.checks ?? []), ...fallbacks].flatMap(({ language, folder }) =>
    stacks
      .filter((stack) => stack.language === language && language !== 'make')
      .filter((stack) => stack.folder === '.' || `${folder}/`.startsWith(`${stack.folder}/`))
      .slice(-1),
  );
  if (nearest.length > 0) return stacks.filter((stack) => nearest.includes(stack));
  const installed = ci?.installs.map(({ language }) => language) ?? [];
  const possible = stacks.filter(({ language }) => installed.length === 0 || installed.includes(language));
  return possible.filter(({ setup, folder }) => setup && folder === '.').slice(0, 1);
}

function isInstalledBy(ci: Ci | undefined, stack: Stack, fallbacks: readonly Stack[]): boolean {
  // Python's jobs each install only what they use, so those that are left may lack what the tests need.
  if (stack.language === 'python' && (fallbacks.includes(stack) || ci?.lostInstalls.includes('python'))) return false;
  return (ci?.installs ?? []).some(({ language, folder, forProject, brought }) => {
    // A script of the project's own may install anything.
    if (language !== stack.language) return !language && brought.length === 0;
    return language === 'python' || (forProject && (folder === stack.folder || folder === '.'));
  });
}

/** A declared manager is always installed, because the one on PATH may be of another version. */
function managerOf(stacks: readonly Stack[], used: readonly Stack[], ci: Ci | undefined): SetupPart[] {
  const commands = [...(ci?.installs ?? []), ...(ci?.checks ?? [])];
  const user = [...used, ...commands].find(({ language }) => language === 'node' || language === undefined);
  const declaring = [...used, ...stacks].find(({ pinned }) => pinned);
  const spec = declaring?.pinned ?? ci?.manager;
  const source = declaring ? sourceOf(declaring) : commands[0]?.source;
  return user && spec && source ? [{ command: installFromNpm(spec), source, programs: ['npm'] }] : [];
}

/** A wrapper downloads its tool on first use, which only set-up may be allowed to do. */
const wrappersOf = (ci: Ci | undefined): SetupPart[] =>
  (ci?.checks ?? []).flatMap(({ programs, folder, source, command }) =>
    programs
      .filter((program) => /^(mvn|gradle)w$/.test(posix.basename(program)))
      .map((program) => ({
        command: runIn(folder, `${command.includes('chmod') ? 'sh ' : ''}${program} --version`),
        source,
        programs: [program],
      })),
  );

/** The declared package manager, CI's install commands, and the usual ones for each stack that CI does not install. */
export function setupOf(stacks: readonly Stack[], ci: Ci | undefined, fallbacks: readonly Stack[]): SetupPart[] {
  const used = stacksInUse(stacks, ci, fallbacks);
  const manager = managerOf(stacks, used, ci);
  const declared =
    manager.length > 0 && /(npm|pnpm|yarn|bun)(?=(pkg\/cli-dist)?@)/.exec(manager[0]?.command ?? '')?.[0];
  const otherVersion = new RegExp(
    `--global --prefix \\S+( -\\S+)* (${declared || 'corepack'}|corepack)(@\\S+)?( -\\S+)*$`,
  );
  const installs = (ci?.installs ?? [])
    .filter(({ command }) => !otherVersion.test(command))
    .map((install) => (install.optional ? { ...install, command: `(${install.command} || true)` } : install));
  const [first] = [...installs, ...(ci?.checks ?? [])];
  const python = ci?.usesPip && first ? [{ command: MAKE_PYTHON, source: first.source, programs: ['python3'] }] : [];
  const usual = used.flatMap((stack) => {
    const needed = stack.language === 'java' ? fallbacks.includes(stack) : !isInstalledBy(ci, stack, fallbacks);
    const setup = python.length > 0 ? stack.setup?.replace(`${MAKE_PYTHON} && `, '') : stack.setup;
    return setup && needed
      ? [{ command: runIn(stack.folder, setup), source: sourceOf(stack), programs: [stack.program] }]
      : [];
  });
  const parts = [...manager, ...python, ...installs, ...usual, ...wrappersOf(ci)];
  return distinct(parts, ({ command }) => command).map((part, at, all) =>
    // `uv sync` removes whatever it was not asked for.
    all.slice(0, at).some(({ command }) => command.includes('uv sync'))
      ? { ...part, command: part.command.replace('uv sync', 'uv sync --inexact') }
      : part,
  );
}
