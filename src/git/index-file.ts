import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { entriesIn, listOf } from './names.js';
import type { Repository } from './repository.js';
import type { GitOptions } from './run.js';

type Options = Pick<GitOptions, 'cwd' | 'alsoFine'>;

/** Our own index of a folder's files, kept in `admin`, where no job can reach it. */
export class IndexFile {
  readonly file: string;

  constructor(
    readonly repository: Repository,
    readonly admin: string,
    readonly tree: string,
    name = 'index',
  ) {
    this.file = join(admin, name);
  }

  /** Git is always told where the metadata is, so it never uses the job's. `paths` go to its standard input. */
  git(
    args: readonly string[],
    paths?: readonly string[],
    { cwd = this.tree, alsoFine }: Options = {},
  ): Promise<Buffer> {
    const env = { GIT_DIR: this.admin, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: this.file };
    return this.repository.bytes(args, { cwd, env, alsoFine, input: paths && listOf(paths) });
  }

  async list(args: readonly string[], paths?: readonly string[], options?: Options): Promise<string[]> {
    return paths?.length === 0 ? [] : entriesIn(await this.git(args, paths, options));
  }

  /** The files that are not in the index. */
  others(...flags: string[]): Promise<string[]> {
    return this.list(['ls-files', '-z', '--others', ...flags]);
  }

  async update(flags: readonly string[], paths: readonly string[]): Promise<void> {
    await this.list(['update-index', ...flags, '-z', '--stdin'], paths);
  }

  /** To stage changes in, so that the next checkout still rewrites each changed file from its commit. */
  async copy(): Promise<IndexFile> {
    const copy = new IndexFile(this.repository, this.admin, this.tree, 'staged');
    await cp(this.file, copy.file, { preserveTimestamps: true });
    return copy;
  }
}
