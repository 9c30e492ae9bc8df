import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobFolders } from '../sandbox/job.js';
import { CheckedOut } from './checked-out.js';
import { plainPath, rawPath, removeFolder, sweep } from './disk.js';
import type { Repository } from './repository.js';
import { newFiles, stage, type LeftOut } from './staging.js';

/**
 * A checkout that untrusted code writes to. Jobs have a git folder of their own in it, which we throw away. Our git
 * keeps its metadata elsewhere, and uses no command that would run a program named in a nested repository's config.
 */
export class Worktree {
  private constructor(
    private readonly files: CheckedOut,
    private readonly place: Pick<JobFolders, 'tree' | 'home'>,
  ) {}

  /** It is empty until `restore` or `checkOut` is called. */
  static async create(repository: Repository, folder: string, commit: string): Promise<Worktree> {
    const place = { tree: join(folder, 'tree'), home: join(folder, 'home') };
    await Promise.all([place.tree, place.home].map((path) => mkdir(path, { recursive: true })));
    return new Worktree(await CheckedOut.create(repository, place.tree, commit), place);
  }

  get folders(): JobFolders {
    return { ...this.place, gitPaths: this.files.borrowed };
  }

  /** Leaves exactly `commit`, and the untracked paths in `keep`. */
  async checkOut(commit: string, keep: readonly string[]): Promise<void> {
    const { nested } = await sweep(this.place.tree);
    // `git clean` passes over anything named .git.
    for (const path of nested.map(plainPath))
      if (!keep.some((kept) => kept.endsWith('/') && path.startsWith(kept)))
        await removeFolder(join(this.place.tree, path));
    await this.files.reset(commit, keep);
  }

  /** Puts the tracked files and the job's git back, and leaves the other files. */
  async restore(commit: string): Promise<void> {
    await sweep(this.place.tree);
    await this.files.reset(commit);
  }

  /** Call this after set-up. What that did to the job's git, such as config and hooks, then survives each checkout. */
  async rememberGit(): Promise<void> {
    for (const { files } of await this.files.present()) await files.jobGit.remember();
  }

  async forgetGit(): Promise<void> {
    for (const { files } of this.files.all()) await files.jobGit.forget();
  }

  async emptyHome(): Promise<void> {
    if ((await readdir(this.place.home).catch(() => ['unreadable'])).length === 0) return;
    await removeFolder(this.place.home);
    await mkdir(this.place.home);
  }

  /** Ignored ones too; a folder with no tracked file is one entry. */
  untracked(): Promise<string[]> {
    return this.everywhere((files) => files.others('--directory'));
  }

  /** One entry a file. */
  unignored(): Promise<string[]> {
    return this.everywhere((files) => files.others('--exclude-standard'));
  }

  /** The tracked files that are gone, or whose content or mode now differs from the commit's. */
  rewritten(): Promise<string[]> {
    return this.everywhere(async (files) => {
      const { deleted, written } = await files.changes();
      const staged = await files.index.copy();
      const unstaged = await stage(staged, written);
      const different = await staged.list(['diff-index', '--cached', '-z', '--name-only', 'HEAD', '--']);
      return [...[...deleted, ...different].map(plainPath), ...unstaged.map(({ path }) => path)];
    });
  }

  /**
   * The tree that the files now make, without ignored ones and without the untracked ones that `skips` names.
   * `leftOut` is told of each other change that the tree does not hold.
   */
  async snapshot(
    skips: (path: string) => boolean,
    leftOut: (file: LeftOut) => void = () => undefined,
  ): Promise<string> {
    const { special } = await sweep(this.place.tree);
    const index = await this.files.index.copy();
    const [changes, untracked] = await Promise.all([this.files.changes(), newFiles(index, skips)]);
    const deleted = changes.deleted.filter((path) => !special.includes(path));
    await index.update(['--force-remove'], deleted);
    // A folder that has taken a file's place is listed only once the file has left the index.
    const added = deleted.length > 0 ? await newFiles(index, skips) : untracked;
    (await stage(index, [...changes.written, ...added])).forEach(leftOut);
    for (const path of special.map(plainPath)) if (!skips(path)) leftOut({ path, why: 'special' });
    return (await index.git(['write-tree'])).toString().trim();
  }

  /** Those of `paths` whose attributes name a filter, with its name. */
  async filtersOf(paths: readonly string[]): Promise<Map<string, string>> {
    const fields = await this.files.index.list(['check-attr', '-z', '--stdin', 'filter'], paths.map(rawPath));
    const filters = paths.map((path, at) => [path, plainPath(fields[3 * at + 2] ?? '')] as const);
    return new Map(filters.filter(([, filter]) => !['unspecified', 'unset', 'set', ''].includes(filter)));
  }

  /** Asks the project and each submodule for a list of paths. */
  private async everywhere(list: (files: CheckedOut) => Promise<string[]>): Promise<string[]> {
    await sweep(this.place.tree);
    const lists = (await this.files.present()).map(async ({ prefix, files }) =>
      (await list(files)).map((path) => prefix + path),
    );
    return (await Promise.all(lists)).flat();
  }
}
