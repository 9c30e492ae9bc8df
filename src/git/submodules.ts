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

/** Paths are taken from the tree, where git allows none that leads out of it, and only names from .gitmodules. */
export async function submodulesOf(parent: Repository, commit: string): Promise<Submodule[]> {
  const entries = await parent.about([commit], ['ls-tree', '-r', '-d', '-z', commit]);
  const links = [...entries.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)];
  if (links.length === 0) return [];
  // The file may be missing or broken. The submodules are there all the same.
  const config = await parent.bytes(['config', '--blob', `${commit}:.gitmodules`, '--list', '-z']).catch(() => '');
  const settings = [...settingsIn(Buffer.from(config))];
  return Promise.all(
    links.map(async ([, id = '', path = '']) => {
      const key = settings.find(([name, value]) => name.endsWith('.path') && value === path)?.[0];
      const name = key?.slice('submodule.'.length, -'.path'.length) ?? path;
      const repository = await open(parent, path);
      return { name, path, commit: id, repository: (await repository?.has(id)) ? repository : undefined };
    }),
  );
}

/** The paths of those that a worktree gets, at every depth. */
export async function presentSubmodules(parent: Repository, commit: string): Promise<string[]> {
  const paths: string[] = [];
  for (const { path, commit: inner, repository } of await submodulesOf(parent, commit))
    if (repository) paths.push(path, ...(await presentSubmodules(repository, inner)).map((each) => `${path}/${each}`));
  return paths;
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
  const folder = await mkdtemp(join(dir, 'submodule-'));
  // One that git cannot open, as after its project was moved, counts as not checked out.
  return Repository.create({ folder, env, identity, checkout }).catch(() => undefined);
}
