import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { allDone } from '../async/all-done.js';
import type { JobFolders } from '../sandbox/job.js';
import { CheckedOut } from './checked-out.js';
import { copyEntries, removeFolder, roomIn, statOf, sweep } from './disk.js';
import { ignoredFiles, type IgnoredFile } from './ignored.js';
import type { Repository } from './repository.js';
import { snapshotOf, type SnapshotOptions } from './snapshot.js';
import { stage } from './staging.js';

/** For the largest diff: its objects, its patch, and the pack that carries them. */
const ROOM_TO_SAVE = 256 * 2 ** 20;

const placeIn = (folder: string): Pick<JobFolders, 'tree' | 'home'> => ({
  tree: join(folder, 'tree'),
  home: join(folder, 'home'),
});

/**
 * A checkout that untrusted code writes to. Jobs have a git folder of their own in it, which we throw away. Our git
 * keeps its metadata elsewhere, and uses no command that would run a program named in a nested repository's config.
 */
export class Worktree {
  /** The paths of the pipes, sockets and devices that were removed since the last checkout. */
  private readonly special = new Set<string>();
  private withheld: readonly string[] = [];

  private constructor(
    private readonly files: CheckedOut,
    private readonly place: Pick<JobFolders, 'tree' | 'home'>,
  ) {}

  /** It is empty until `restore` or `checkOut` is called. */
  static async create(repository: Repository, folder: string, commit: string): Promise<Worktree> {
    const place = placeIn(folder);
    await Promise.all([place.tree, place.home].map((path) => mkdir(path, { recursive: true })));
    return new Worktree(await CheckedOut.create(repository, place.tree, commit), place);
  }

  get folders(): JobFolders {
    const gitPaths = this.files.borrowed.filter((path) => !this.withheld.includes(path));
    return { ...this.place, gitPaths, shownAt: placeIn(join(this.place.tree, '../../../ai-al-gaib-work')) };
  }

  /** From now on, a job's git holds the history of `commit` and nobody else's work. */
  async seal(commit: string): Promise<void> {
    this.withheld = await this.files.jobGit.seal(commit);
  }

  /** Fills a new worktree with `commit`, and with the home and the untracked paths `keep` of `source`, as `restore` left it. */
  async copyFrom(source: Worktree, commit: string, keep: readonly string[]): Promise<void> {
    const wanted = new Set(keep.map((path) => path.split('/', 1).join('')));
    const { tree, home } = source.place;
    const fillTree = async (): Promise<void> => {
      const names = (await readdir(tree)).filter((name) => wanted.has(name));
      await copyEntries(tree, this.place.tree, names);
      this.files.jobGit.follow(source.files.jobGit);
      // The source has been swept. So there is only more to remove where a folder was copied for a part of it.
      const isExact = keep.every((path) => !/\/./s.test(path));
      await (isExact ? this.files.reset(commit, keep) : this.checkOut(commit, keep));
    };
    await allDone([fillTree(), copyEntries(home, this.place.home, await readdir(home))]);
  }

  remove(): Promise<void> {
    return removeFolder(dirname(this.place.tree));
  }

  /** Leaves exactly `commit`, and the untracked paths in `keep`. */
  async checkOut(commit: string, keep: readonly string[]): Promise<void> {
    const nested = await this.sweep();
    this.special.clear();
    // `git clean` passes over anything named .git.
    for (const path of nested)
      if (!keep.some((kept) => kept.endsWith('/') && path.startsWith(kept)))
        await removeFolder(join(this.place.tree, path));
    await this.files.reset(commit, keep);
  }

  /** As `checkOut`, but ignored files stay too. Python's bytecode does not: it hides an edit of the same size within the same second. */
  async moveTo(commit: string, keep: readonly string[]): Promise<void> {
    const ignored = await this.everywhere((files) => files.others('--ignored', '--exclude-standard', '--directory'));
    const kept = [...keep, ...ignored].filter((path) => !path.includes('__pycache__'));
    await this.checkOut(commit, kept);
  }

  /** Puts the tracked files and the job's git back, and leaves the other files. */
  async restore(commit: string): Promise<void> {
    await this.sweep();
    this.special.clear();
    await this.files.reset(commit);
  }

  /** Call this after set-up. What that did to the job's git, such as config and hooks, then survives each checkout. */
  async rememberGit(): Promise<void> {
    for (const { files } of await this.files.present()) await files.jobGit.remember();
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
      if (written.length === 0) return deleted;
      const staged = await files.index.copy();
      const unstaged = await stage(staged, written);
      const different = await staged.list(['diff-index', '--cached', '-z', '--name-only', 'HEAD', '--']);
      return [...deleted, ...different, ...unstaged.map(({ path }) => path)];
    });
  }

  /** The folders of the project's own submodules. Each ends in a slash. */
  get submodules(): string[] {
    return this.files.submoduleFolders;
  }

  async ignored(places: readonly string[]): Promise<IgnoredFile[]> {
    await this.sweep();
    return ignoredFiles(this.files.index, places);
  }

  /** If the disk is nearly full, removes what no diff will hold: the home folder, ignored files, and huge new ones, which it names. */
  async makeRoom(keeps: (path: string) => boolean, hugeBytes: number): Promise<string[]> {
    const { tree, home } = this.place;
    if ((await roomIn(tree)) >= ROOM_TO_SAVE) return [];
    await removeFolder(home);
    const ignored = await this.everywhere((files) => files.others('--ignored', '--exclude-standard', '--directory'));
    const huge: string[] = [];
    for (const path of await this.unignored())
      if (((await statOf(join(tree, path)))?.size ?? 0) > hugeBytes) huge.push(path);
    for (const path of [...ignored.filter((each) => !keeps(each)), ...huge]) await removeFolder(join(tree, path));
    return huge;
  }

  /** The tree that the files now make, without ignored ones and without the untracked ones that `skips` names. */
  async snapshot(skips: (path: string) => boolean, options: SnapshotOptions = {}): Promise<string> {
    const nested = await this.sweep();
    return snapshotOf(this.files, { ...options, skips, nested, special: [...this.special] });
  }

  /** Those of `paths` whose attributes name a filter, with its name. */
  async filtersOf(paths: readonly string[]): Promise<Map<string, string>> {
    const fields = await this.files.index.list(['check-attr', '-z', '--stdin', 'filter'], paths);
    const filters = paths.map((path, at) => [path, fields[3 * at + 2] ?? ''] as const);
    return new Map(filters.filter(([, filter]) => !['unspecified', 'unset', 'set', ''].includes(filter)));
  }

  /** Must come before our git reads the tree. Resolves to the path of each `.git` below the top. */
  private async sweep(): Promise<string[]> {
    const { special, nested } = await sweep(this.place.tree);
    for (const path of special) this.special.add(path);
    return nested;
  }

  /** Asks the project and each submodule for a list of paths. */
  private async everywhere(list: (files: CheckedOut) => Promise<string[]>): Promise<string[]> {
    await this.sweep();
    const lists = (await this.files.present()).map(async ({ prefix, files }) =>
      (await list(files)).map((path) => prefix + path),
    );
    return (await Promise.all(lists)).flat();
  }
}
