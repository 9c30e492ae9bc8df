import { execFile } from 'node:child_process';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { JobFolders } from '../sandbox/job.js';
import type { GitOptions, Repository } from './repository.js';

/** Jobs may leave read-only folders, as Go's module cache is. */
export async function removeFolder(folder: string): Promise<void> {
  const run = promisify(execFile);
  await run('rm', ['-rf', folder]).catch(async () => {
    await run('chmod', ['-R', 'u+rwX', folder]);
    await run('rm', ['-rf', folder]);
  });
}

/**
 * A checkout that untrusted code writes to. Our git is always told where the metadata is, and uses no command that
 * would look inside a nested repository, whose config could name a program to run.
 */
export class Worktree {
  private constructor(
    private readonly repository: Repository,
    private readonly admin: string,
    readonly folders: JobFolders,
  ) {}

  /** Writes the three files that `git worktree add` would, since that command is not safe to run twice at once. */
  static async create(repository: Repository, folder: string, commit: string): Promise<Worktree> {
    const admin = join(repository.dir, 'worktrees', `${basename(dirname(folder))}-${basename(folder)}`);
    const place = { tree: join(folder, 'tree'), home: join(folder, 'home'), gitPaths: repository.paths };
    await Promise.all([admin, place.tree, place.home].map((path) => mkdir(path, { recursive: true })));
    await writeFile(join(admin, 'commondir'), '../..\n');
    await writeFile(join(admin, 'HEAD'), `${commit}\n`);
    await writeFile(join(admin, 'gitdir'), `${join(place.tree, '.git')}\n`);
    await writeFile(join(place.tree, '.git'), `gitdir: ${admin}\n`);
    return new Worktree(repository, admin, place);
  }

  /** Leaves exactly `commit`, and the untracked paths in `keep`. */
  async checkOut(commit: string, keep: readonly string[]): Promise<void> {
    const patterns = keep.map((path) => `--exclude=/${path.replace(/[\\*?[ ]/g, '\\$&')}`);
    await this.restore(commit);
    await this.repository.bytes(['clean', '-ffdxq', ...patterns], this.options());
  }

  /** Puts the tracked files back, and leaves the others. */
  async restore(commit: string): Promise<void> {
    await this.repository.bytes(['reset', '-q', '--hard', commit], this.options());
  }

  async emptyHome(): Promise<void> {
    if ((await readdir(this.folders.home).catch(() => ['unreadable'])).length === 0) return;
    await removeFolder(this.folders.home);
    await mkdir(this.folders.home);
  }

  /** Ignored ones too; a folder with no tracked file is one entry. */
  untracked(): Promise<string[]> {
    return this.repository.list(['ls-files', '-z', '--others', '--directory'], this.options());
  }

  /** One entry a file. */
  unignored(): Promise<string[]> {
    return this.repository.list(['ls-files', '-z', '--others', '--exclude-standard'], this.options());
  }

  /** The tree that the files now make, without ignored ones and without the untracked ones that `skips` names. */
  async snapshot(skips: (path: string) => boolean): Promise<string> {
    // On a copy of the index, so that the next checkout rewrites each changed file from its commit.
    const index = join(this.admin, 'snapshot');
    await cp(join(this.admin, 'index'), index, { preserveTimestamps: true });
    const options = this.options({ GIT_INDEX_FILE: index });
    // Latin-1 carries any file name's bytes through a string.
    const names = async (args: string[]): Promise<string[]> =>
      (await this.repository.bytes(args, options)).toString('latin1').split('\0').slice(0, -1);
    const update = async (flags: string[], paths: string[]): Promise<void> => {
      const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
      if (paths.length > 0)
        await this.repository.bytes(['update-index', ...flags, '-z', '--stdin'], { ...options, input });
    };
    const isSkipped = (path: string): boolean => skips(Buffer.from(path, 'latin1').toString());
    const added = async (): Promise<string[]> => {
      const paths = (await names(['ls-files', '-z', '--others', '--exclude-standard'])).filter(
        (path) => !isSkipped(path),
      );
      const nested = paths.filter((path) => path.endsWith('/'));
      // Scaffolding tools run `git init`. The files are the agent's work; the nested repository is not.
      for (const path of nested) {
        await rm(Buffer.concat([Buffer.from(`${this.folders.tree}/`), Buffer.from(`${path}.git`, 'latin1')]), {
          recursive: true,
        });
      }
      return nested.length > 0 ? added() : paths;
    };

    const [tracked, untracked] = await Promise.all([
      names(['diff-files', '-z', '--name-status', '--ignore-submodules=all']),
      added(),
    ]);
    const having = (deleted: boolean): string[] =>
      tracked.filter((_, at) => at % 2 && (tracked[at - 1] === 'D') === deleted);
    const deleted = having(true);
    await update(['--force-remove'], deleted);
    // A folder that has taken a file's place is listed only once the file has left the index.
    await update(['--add', '--replace'], [...having(false), ...(deleted.length > 0 ? await added() : untracked)]);
    return this.repository.text(['write-tree'], options);
  }

  /** Those of `paths` that .gitattributes puts under Git LFS. */
  async underLfs(paths: readonly string[]): Promise<string[]> {
    const input = paths.map((path) => `${path}\0`).join('');
    const fields = await this.repository.list(['check-attr', '-z', '--stdin', 'filter'], { ...this.options(), input });
    return fields.filter((_, at) => at % 3 === 0 && fields[at + 2] === 'lfs');
  }

  private options(env: Record<string, string> = {}): GitOptions {
    return { cwd: this.folders.tree, env: { GIT_DIR: this.admin, GIT_WORK_TREE: this.folders.tree, ...env } };
  }
}
