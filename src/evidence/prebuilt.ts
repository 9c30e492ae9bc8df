// Compiling the standard library and the dependencies for every tree is slow. So that is done once, in a worktree in
// which no set-up and no check has run, and from which the project's source is removed first.
import { join, posix } from 'node:path';
import { isManifest } from '../change/files.js';
import { copyEntries, isRealFolder, statOf } from '../git/disk.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/trees.js';
import type { Worktree } from '../git/worktree.js';
import { LANGUAGES } from '../languages/all.js';
import type { Prebuild } from '../languages/caches.js';
import { hashOf } from '../text/hash.js';
import { downloadsOf, prebuiltIn, supply, type Supply } from './caches.js';
import { callsOf } from './commands-run.js';
import type { KeptCaches } from './kept-caches.js';
import { runCommand, type Shell } from './shell.js';
import { versionsFor } from './versions.js';

export interface Step extends Pick<Prebuild, 'inHome' | 'inTree'> {
  script: string;
  /** A file that it leaves in the home, if what it builds there can be kept. */
  mark?: string;
}

export interface Prebuilt {
  worktree: Worktree;
  inHome: Supply;
  /** Folders of the tree. */
  inTree: readonly string[];
}

/** What can be built ahead of these checks. */
export async function stepsFor(
  repository: Repository,
  base: string,
  checks: readonly string[],
  shell: Shell,
): Promise<Step[]> {
  const prebuilds = LANGUAGES.flatMap(({ caches }) => caches.prebuild ?? []);
  const steps = new Map<string, Step>();
  for (const { line, folder } of await callsOf(repository, base, checks))
    for (const { isTiedToPath, scriptFor, ...fills } of prebuilds) {
      const script =
        /^[\w./-]+$/.test(folder) && (shell.settings.enabled || !isTiedToPath) && scriptFor(line.split(' '));
      if (script) steps.set(folder + script, { ...fills, script: `TREE=$PWD; cd ./${folder}\n${script}` });
    }
  return Promise.all([...steps.values()].map((step) => marked(repository, base, shell, step)));
}

/** The mark stands for the script, the toolchain and the dependencies. */
async function marked(repository: Repository, base: string, shell: Shell, step: Step): Promise<Step> {
  if (!step.inHome) return step;
  const manifests = (await listFiles(repository, base)).filter(({ path }) => isManifest(path));
  const facts = [step.script, await versionsFor(repository, base, shell), manifests];
  const mark = `${step.inHome}/prebuilt-${hashOf(JSON.stringify(facts)).slice(0, 16)}`;
  return { ...step, mark, script: `${step.script}\ntouch ~/${mark}` };
}

/** Whether the caches that were kept hold what this step builds. */
export const isDoneIn = async ({ folders }: Worktree, { mark }: Step): Promise<boolean> =>
  mark !== undefined && (await statOf(join(folders.home, mark))) !== undefined;

/** A step that fails may have left anything, so then only the downloads are kept. */
export async function prebuild(
  worktree: Worktree,
  base: string,
  steps: Step[],
  shell: Shell,
  caches: KeptCaches | undefined,
): Promise<Prebuilt> {
  for (const { script } of steps) {
    await worktree.restore(base);
    const { outcome } = await runCommand(shell, worktree, script);
    if (outcome !== 'passed') return { worktree, inHome: await downloadsOf(worktree), inTree: [] };
  }
  const { home } = worktree.folders;
  const [downloads, built] = await Promise.all([downloadsOf(worktree), prebuiltIn(home)]);
  await caches?.keep(worktree, true);
  const isFilled = (path: string): boolean => steps.some(({ inTree }) => inTree === posix.basename(path));
  return {
    worktree,
    inHome: { home, files: [...downloads.files, ...built] },
    inTree: (await worktree.untracked()).filter(isFilled).map((path) => path.replace(/\/$/, '')),
  };
}

/** A folder that the tree has already stays as it is. */
export async function supplyPrebuilt({ worktree, inHome, inTree }: Prebuilt, to: Worktree): Promise<void> {
  await supply(inHome, to);
  const [from, { tree }] = [worktree.folders.tree, to.folders];
  for (const path of inTree) {
    const parent = posix.dirname(path);
    if ((await isRealFolder(tree, parent)) && !(await statOf(join(tree, path))))
      await copyEntries(join(from, parent), join(tree, parent), [posix.basename(path)]);
  }
}
