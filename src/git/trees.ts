import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listOf } from './names.js';
import type { Repository } from './repository.js';
import type { GitOptions } from './run.js';

/** A path's new content, or its removal when `blob` is absent. */
export interface Entry {
  path: string;
  mode?: string;
  blob?: string;
}

export const treeOf = (repository: Repository, commit: string): Promise<string> => repository.idOf(`${commit}^{tree}`);

export const commitTree = (
  repository: Repository,
  tree: string,
  parents: readonly string[],
  message: string,
): Promise<string> =>
  repository.text(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], { input: message });

export async function listFiles(
  repository: Repository,
  commit: string,
): Promise<{ path: string; blob: string; size: number }[]> {
  return (await repository.list(['ls-tree', '-r', '-l', '-z', commit])).flatMap((line) => {
    const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
    return blob && path ? [{ path, blob, size: Number(size) }] : [];
  });
}

/** The tree of `commit` with the patches applied in turn, merging where the lines have moved; or the paths that conflict. */
export function withPatches(
  repository: Repository,
  commit: string,
  patches: readonly Buffer[],
): Promise<{ ok: true; tree: string } | { ok: false; conflict: string }> {
  return inIndex(repository, commit, async (options) => {
    for (const input of patches.filter((patch) => patch.length > 0)) {
      try {
        await repository.bytes(['apply', '--cached', '--3way', '--whitespace=nowarn', '-'], { ...options, input });
      } catch (error) {
        const lines = String(error)
          .split('\n')
          .filter((line) => /^(U |error: )/.test(line));
        if (lines.length === 0) throw error;
        return { ok: false, conflict: lines.map((line) => line.replace(/^U /, 'conflict in ')).join('\n') };
      }
    }
    return { ok: true, tree: await repository.text(['write-tree'], options) };
  });
}

export function withEntries(repository: Repository, commit: string, entries: readonly Entry[]): Promise<string> {
  const gone = `0 ${'0'.repeat(commit.length)}`;
  const input = listOf(entries.map(({ path, mode = '100644', blob }) => `${blob ? `${mode} ${blob}` : gone}\t${path}`));
  return inIndex(repository, commit, async (options) => {
    await repository.bytes(['update-index', '--replace', '-z', '--index-info'], { ...options, input });
    return repository.text(['write-tree'], options);
  });
}

/** Those of `paths` that the .gitignore at the top of `commit` matches. They need not exist. */
export async function ignoredIn(repository: Repository, commit: string, paths: readonly string[]): Promise<string[]> {
  const rules = await repository.file(commit, '.gitignore');
  if (!rules) return [];
  const folder = await mkdtemp(join(repository.dir, 'ignore-'));
  try {
    await writeFile(join(folder, '.gitignore'), rules);
    const check = ['--work-tree', folder, 'check-ignore', '--no-index', '-z', '--stdin'];
    return await repository.list(check, { input: listOf(paths), cwd: folder, alsoFine: 1 });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const storeBlob = (repository: Repository, input: string): Promise<string> =>
  repository.text(['hash-object', '-w', '--stdin'], { input });

async function inIndex<T>(
  repository: Repository,
  commit: string,
  use: (options: GitOptions) => Promise<T>,
): Promise<T> {
  const index = join(repository.dir, `index-${randomUUID()}`);
  const options = { env: { GIT_INDEX_FILE: index } };
  try {
    await repository.bytes(['read-tree', commit], options);
    return await use(options);
  } finally {
    await rm(index, { force: true });
  }
}
