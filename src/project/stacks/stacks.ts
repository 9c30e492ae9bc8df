import { posix } from 'node:path';
import { detectCargo, detectGo, detectJava } from './compiled.js';
import { inFolder, type ProjectFiles } from './files.js';
import { detectMake } from './make.js';
import { detectNode, isWorkspace, readManifest } from './node.js';
import { detectPython, type PythonPlace } from './python.js';
import { detectRuby } from './ruby.js';
import type { Stack } from './toolchain.js';

const NESTED_MANIFEST =
  /^([\w][\w.-]*\/){1,2}(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|requirements\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?|Gemfile)$/;
/** Folders whose manifests belong to samples, tooling or other people's code. */
const ASIDE =
  /(^|[/_-])(docs?|documentation|website|examples?|samples?|demos?|playgrounds?|templates?|tests?|testdata|e2e|fixtures?|bench\w*|fuzz|scripts|tools|vendor|third[_-]party|node_modules|android|ios)([/_-]|$)/i;
const MOST_FOLDERS = 12;

async function stacksIn(repo: ProjectFiles, folder: string, place: PythonPlace): Promise<Stack[]> {
  const files = inFolder(repo, folder);
  const found = [
    await detectNode(files),
    await detectGo(files),
    await detectCargo(files),
    await detectPython(files, place),
    detectJava(files),
    await detectRuby(files),
    folder === '.' ? await detectMake(files) : undefined,
  ];
  return found.flatMap((toolchain) => (toolchain ? [{ ...toolchain, folder }] : []));
}

/** The root's stacks, and those of subfolders such as `backend/` that no stack above them takes care of. */
export async function findStacks(repo: ProjectFiles, place: PythonPlace): Promise<Stack[]> {
  const nested = repo.files.filter((path) => NESTED_MANIFEST.test(path)).map((path) => posix.dirname(path));
  const folders = [...new Set(nested)].filter((folder) => !ASIDE.test(folder)).sort();
  const workspace = isWorkspace(repo, await readManifest(repo));
  const stacks = await stacksIn(repo, '.', place);
  for (const folder of folders.slice(0, MOST_FOLDERS)) {
    const above = stacks.filter((stack) => stack.folder === '.' || folder.startsWith(`${stack.folder}/`));
    const covered = ({ language }: Stack): boolean =>
      above.some((stack) => stack.language === language && (stack.checks.test ?? (language === 'node' && workspace)));
    stacks.push(...(await stacksIn(repo, folder, place)).filter((stack) => !covered(stack)));
  }
  return stacks;
}
