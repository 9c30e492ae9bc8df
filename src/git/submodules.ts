import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { Repository } from './repository.js';
import { settingsIn } from './run.js';

export interface Submodule {
  name: string;
  path: string;
  commit: string;
  /** Undefined when the clone does not have the submodule at that commit. */
  repository?: Repository;
}

const opened = new WeakMap<Repository, Map<string, Promise<Repository | undefined>>>();

/** The submodules that `commit` names in .gitmodules. */
export async function submodulesOf(parent: Repository, commit: string): Promise<Submodule[]> {
  if (!(await parent.about([commit], ['ls-tree', commit, '.gitmodules']))) return [];
  // An agent may have broken the file. Git then knows of no submodule either.
  const config = await parent.bytes(['config', '--blob', `${commit}:.gitmodules`, '--list', '-z']).catch(() => '');
  const names = new Map(
    [...settingsIn(Buffer.from(config))].flatMap(([key, path]) => {
      const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
      return name ? [[path.replace(/\/+$/, ''), name] as const] : [];
    }),
  );
  // Paths are taken from the tree, where git allows none that leads out of it.
  const entries = await parent.about([commit], ['ls-tree', '-r', '-d', '-z', commit]);
  const found = Array.from(
    entries.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g),
    async ([, id = '', path = '']) => {
      const name = names.get(path);
      if (!name) return [];
      const repository = await open(parent, path);
      return [{ name, path, commit: id, repository: (await repository?.has(id)) ? repository : undefined }];
    },
  );
  return (await Promise.all(found)).flat();
}

/** Once a run, however many worktrees use it. */
function open(parent: Repository, path: string): Promise<Repository | undefined> {
  const known = opened.get(parent) ?? new Map<string, Promise<Repository | undefined>>();
  const repository = known.get(path) ?? borrow(parent, path);
  opened.set(parent, known.set(path, repository));
  return repository;
}

async function borrow({ clone, dir, env, identity }: Repository, path: string): Promise<Repository | undefined> {
  const checkout = clone && join(clone.root, path);
  if (!checkout || !existsSync(join(checkout, '.git'))) return undefined;
  return Repository.create({ folder: await mkdtemp(join(dir, 'submodule-')), env, identity, checkout });
}
