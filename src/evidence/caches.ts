// Sorts what a job has left by what each language says of its tools. Only downloads and caches that go by content pass on.
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isLockfile } from '../change/files.js';
import { matcher } from '../change/paths.js';
import { copyMissing, filesIn, filesNaming, foldersAbove, isRealFolder, removeFolder, statOf } from '../git/disk.js';
import { onDisk } from '../git/names.js';
import type { Worktree } from '../git/worktree.js';
import { LANGUAGES } from '../languages/all.js';
import type { HomeFiles } from '../languages/caches.js';
import { SERVER_DATA } from '../sandbox/servers.js';

const CACHES = LANGUAGES.map(({ caches }) => caches);
const DOWNLOADS = CACHES.map(({ downloads }) => downloads);
const USUAL = CACHES.flatMap(({ usual }) => usual);
const PREBUILT = CACHES.flatMap(({ prebuild }) => prebuild?.inHome ?? []);
const DISPENSABLE = [...DOWNLOADS, ...CACHES.map(({ scratch }) => ({ paths: scratch }))];
const DEPENDENCIES = [...DISPENSABLE, ...CACHES.flatMap(({ installs }) => installs.inHome ?? [])];
const isInstalled = matcher(CACHES.flatMap(({ installs }) => installs.inTree ?? []));

/** Files to hand on: a folder, and paths in it. */
export interface Supply {
  home: string;
  files: readonly string[];
}

async function filesBelow(home: string, folders: readonly string[]): ReturnType<typeof filesIn> {
  const all: Awaited<ReturnType<typeof filesIn>>[] = [];
  for (const folder of folders) {
    if (!(await isRealFolder(home, folder))) continue;
    const { files, links } = await filesIn(join(home, folder));
    const inHome = (path: string): string => `${folder}/${path}`;
    all.push({ files: files.map(inHome), links: links.map(inHome) });
  }
  return { files: all.flatMap(({ files }) => files), links: all.flatMap(({ links }) => links) };
}

/** The files and links of a home, or of some of its folders, and which of them are of these sorts. */
async function sortHome(home: string, sorts: readonly HomeFiles[], folders?: readonly string[]) {
  const { files, links } = await (folders ? filesBelow(home, folders) : filesIn(home));
  const read = (path: string): Promise<string> => readFile(onDisk(home, path), 'latin1').catch(() => '');
  const found = new Set((await Promise.all(sorts.flatMap((sort) => sort.find?.({ files, read }) ?? []))).flat());
  const isListed = matcher(sorts.flatMap(({ paths }) => paths));
  return { files, links, isOfSort: (path: string): boolean => found.has(path) || isListed(path) };
}

async function downloadsIn(home: string, folders?: readonly string[]): Promise<Supply> {
  const { files, links, isOfSort } = await sortHome(home, DOWNLOADS, folders);
  return { home, files: [...files, ...links].filter(isOfSort) };
}

export const downloadsOf = ({ folders }: Worktree): Promise<Supply> => downloadsIn(folders.home);

/** The paths of what has been compiled into a home. */
export const prebuiltIn = async (home: string): Promise<string[]> => (await filesBelow(home, PREBUILT)).files;

/** What a home holds in the folders that CI's cache actions save. */
export const usualCachesIn = async (home: string): Promise<Supply> => ({
  home,
  files: [...(await downloadsIn(home, USUAL)).files, ...(await prebuiltIn(home))],
});

export const supply = ({ home, files }: Supply, to: Worktree): Promise<void> =>
  copyMissing(home, to.folders.home, files);

/** Whether an untracked path of a tree is perhaps a build, which fits only the commit that it was made from. */
export const isBuild = (path: string): boolean =>
  !isLockfile(path) && !isInstalled(path.endsWith('/') ? `${path}file` : path);

export async function hasBuildInHome({ folders: { home } }: Worktree): Promise<boolean> {
  const { files, isOfSort } = await sortHome(home, DEPENDENCIES);
  return !files.every(isOfSort);
}

const dataIn = ({ folders }: Worktree): string => join(folders.home, SERVER_DATA);

/** Whether set-up has called a database, and so perhaps filled it. */
export const hasDatabase = async (worktree: Worktree): Promise<boolean> => Boolean(await statOf(dataIn(worktree)));

export const dropDatabases = (worktree: Worktree): Promise<void> => removeFolder(dataIn(worktree));

/** The paths of the files that set-up has made, and that no tool would make again. `installed` names those in the tree. */
export async function madeIn({ folders }: Worktree, installed: readonly string[]): Promise<string[]> {
  const { files, isOfSort } = await sortHome(folders.home, [...DISPENSABLE, { paths: [`${SERVER_DATA}/**`] }]);
  const untracked = new Set(installed);
  const inTree = (await filesIn(folders.tree)).files.filter((file) =>
    [file, ...foldersAbove(file).map((folder) => `${folder}/`)].some((path) => untracked.has(path)),
  );
  return [...inTree, ...files.filter((file) => !isOfSort(file)).map((file) => `~/${file}`)];
}

/** Whether a file or a link in the tree or the home holds the path of either, as a virtual environment does. */
export async function namesOwnPath({ folders: { tree, home } }: Worktree): Promise<boolean> {
  if ((await filesNaming(tree, dirname(tree))).length > 0) return true;
  return !(await filesNaming(home, dirname(tree))).every(matcher(DISPENSABLE.flatMap(({ paths }) => paths)));
}
