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

/** The stacks that the checks work with. A script or a Make target may use any of the root's. */
export function stacksInUse(stacks: readonly Stack[], ci: Ci | undefined, fallbacks: readonly Stack[]): Stack[] {
  const checks = [...(ci?.checks ?? []), ...fallbacks];
  const nearest = checks.flatMap(({ language, folder }) => {
    const around = stacks.filter((stack) => stack.folder === '.' || `${folder}/`.startsWith(`${stack.folder}/`));
    return language && language !== 'make' ? around.filter((stack) => stack.language === language).slice(-1) : [];
  });
  const unsaid = checks.length === 0 || checks.some(({ language }) => !language || language === 'make');
  const first =
    unsaid && nearest.length === 0 && !ci?.installs.length ? stacks.filter(({ setup }) => setup).slice(0, 1) : [];
  return stacks.filter((stack) => nearest.includes(stack) || first.includes(stack));
}

/** The declared package manager, CI's install commands, and the usual ones for each stack that CI does not install. */
export function setupOf(stacks: readonly Stack[], used: readonly Stack[], ci: Ci | undefined): SetupPart[] {
  const installs = ci?.installs ?? [];
  const usesNode = [...used, ...installs].some(({ language }) => language === 'node');
  const declaring = usesNode ? [...used, ...stacks].find(({ pinned }) => pinned) : undefined;
  const manager = declaring?.pinned ?? ci?.manager;
  const managerSource = declaring ? sourceOf(declaring) : (installs[0] ?? ci?.checks[0])?.source;
  const installed = ({ language, folder }: Stack): boolean =>
    installs.some((install) =>
      language === 'python'
        ? (install.language ?? language) === language &&
          (install.forProject || hasTests(ci, language) || !install.language)
        : install.language === undefined ||
          (install.language === language &&
            install.forProject &&
            (install.folder === folder || install.folder === '.')),
    );
  const own = used.flatMap((stack) =>
    stack.setup && !installed(stack)
      ? [{ command: runIn(stack.folder, stack.setup), source: sourceOf(stack), programs: [stack.program] }]
      : [],
  );
  // Another global version of the manager would replace the declared one.
  const replacesManager = ({ command }: SetupPart): boolean =>
    declaring !== undefined &&
    new RegExp(`--global --prefix \\S+( -\\S+)* (${declaring.program}|corepack)(@\\S+)?( -\\S+)*$`).test(command);
  return [
    ...(manager && managerSource
      ? [{ command: installFromNpm(manager), source: managerSource, programs: ['npm'] }]
      : []),
    ...(ci?.usesPython && installs[0]
      ? [{ command: MAKE_PYTHON, source: installs[0].source, programs: ['python3'] }]
      : []),
    ...installs.filter((install) => !replacesManager(install)),
    ...own,
  ];
}

const hasTests = (ci: Ci | undefined, language: string): boolean =>
  ci?.checks.some((check) => check.role === 'test' && (check.language ?? language) === language) ?? false;
