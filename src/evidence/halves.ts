import { posix } from 'node:path';
import type { Change } from '../change/change.js';
import { isLockfile, isManifest } from '../change/files.js';
import { matcher } from '../change/paths.js';
import type { Repository } from '../git/repository.js';
import { storeBlob, type Entry } from '../git/trees.js';
import { changesInlineTests, mayHoldTests } from '../guardian/inline.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { splitFile } from '../languages/split.js';
import { namedByCommands } from './commands-run.js';
import type { ChangedFile } from './edited-files.js';

/** A change in two halves. Each, laid over the base, makes the tree of one cross-run. */
export interface Halves {
  /** With `isConfig`, the file can change how any test runs. */
  tests: (ChangedFile & { isConfig: boolean })[];
  code: ChangedFile[];
  /** Source files whose own embedded tests changed, and could not be taken apart. */
  inseparable: string[];
}

/** What steers CI, a forge or an editor, and is no part of the program. */
const isUpkeep = matcher([
  '.{github,circleci,devcontainer,vscode,idea,changeset}/**',
  '**/.{gitignore,gitattributes,editorconfig,mailmap,git-blame-ignore-revs}',
  '{.travis,.gitlab-ci,.pre-commit-config,.readthedocs,.codecov,codecov,appveyor}.{yml,yaml}',
  '{.,}renovate{,rc}.json{,5}',
]);

/** Docs, lockfiles and workflows go with the code, and need no proof. */
export const isCode = (path: string): boolean => kindOf(path) === 'code' && !isLockfile(path) && !isUpkeep(path);

/** Such a file is taken apart as if it were empty on its other side. One that is only moved is not. */
async function comesOrGoesWithTests(file: ChangedFile, files: readonly ChangedFile[]): Promise<boolean> {
  const { path, isNew, entry } = file;
  const [side, other] = isNew ? (['after', 'before'] as const) : (['before', 'after'] as const);
  const [text, testsItself] = [file[side], languageOf(path)?.layout.mixedFiles?.testsItself];
  if ((!isNew && entry.blob) || !text || !testsItself || !mayHoldTests(path, text)) return false;
  if (file.from !== undefined || files.some(({ from }) => from === path)) return false;
  const textsOn = (end: typeof side): string[] =>
    files.flatMap((each) => (each.path.endsWith(posix.extname(path)) ? (each[end] ?? []) : []));
  return testsItself(path, text, { beside: textsOn(side), opposite: textsOn(other) });
}

export async function halvesOf(repository: Repository, change: Change, files: readonly ChangedFile[]): Promise<Halves> {
  const halves: Halves = { tests: [], code: [], inseparable: [] };
  const named = await namedByCommands(repository, change);
  for (const file of files) {
    const { path, entry, before, after } = file;
    const kind = kindOf(path);
    // A check may start the program itself, which stays code.
    const isNamed = named.paths.has(path) && !isManifest(path) && !/(^|\/)(src|lib)\//.test(path);
    if (kind === 'test' || kind === 'test-config' || isNamed) {
      halves.tests.push({ ...file, isConfig: kind !== 'test' });
      continue;
    }
    const absent = (await comesOrGoesWithTests(file, files)) ? '' : undefined;
    const split = await splitFile(path, before ?? absent, after ?? absent, named);
    const holding = async (text: string): Promise<ChangedFile> => ({
      ...file,
      after: text,
      entry: { ...entry, blob: await storeBlob(repository, text) },
    });
    if (!split) {
      halves.code.push(file);
      if (await changesInlineTests(path, before, after)) halves.inseparable.push(path);
      continue;
    }
    halves.tests.push({ ...(await holding(split.tests)), isConfig: split.isConfig });
    if (split.code !== undefined) halves.code.push(entry.blob ? await holding(split.code) : file);
  }
  return halves;
}

/** What a change does to the packages that are installed: its manifests, and the new packages in the tree that those name. */
export function packagesIn(files: readonly ChangedFile[], { tests }: Halves): Entry[] {
  const manifests = files.filter(({ path }) => isManifest(path));
  const olderManifests = manifests.filter(({ isNew, path }) => !isNew && !isLockfile(path));
  const folders = manifests
    .flatMap(({ path, isNew }) => (isNew && !isLockfile(path) ? `${posix.dirname(path)}/` : []))
    .filter((folder) => olderManifests.some(({ after }) => after?.includes(folder.slice(0, -1))))
    .filter((folder) => !tests.some(({ path }) => path.startsWith(folder)));
  const inFolders = files.filter(({ path, isNew }) => isNew && folders.some((folder) => path.startsWith(folder)));
  return [...manifests, ...inFolders].map(({ entry }) => entry);
}

const DATA = /(^|\/)(testdata|_*fixtures?_*|__snapshots__)\/|\.(snap|ambr|golden)$/;

/** The new files that look like tests by their name or their assertions, declare none, and are no other file's helper. */
export function programsIn({ tests }: Halves, written: readonly { file: string }[]): Set<string> {
  const declaring = new Set(written.map(({ file }) => file));
  const programs = tests.filter(({ path, isNew, from, isConfig, after = '' }) => {
    if (!isNew || from || isConfig || declaring.has(path) || DATA.test(path)) return false;
    const { base, name } = posix.parse(path);
    const looksLikeTest = kindOf(base) === 'test' || (languageOf(path) !== undefined && /\bassert/.test(after));
    return looksLikeTest && !tests.some((other) => other.path !== path && other.after?.includes(name));
  });
  return new Set(programs.map(({ path }) => path));
}
