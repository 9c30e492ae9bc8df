import { mkdir, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isRealFolder, makeRealFolder, removeFolder } from './disk.js';
import { IndexFile } from './index-file.js';
import { borrowedBy, JobGit } from './job-git.js';
import { fillLfs } from './lfs.js';
import type { Repository } from './repository.js';
import { trackedChanges } from './staging.js';
import { submodulesOf } from './submodules.js';

/** One repository's files in a worktree: those of the project, or of a submodule. Sweep the folder before any use. */
export class CheckedOut {
  readonly jobGit: JobGit;
  private lfs = new Map<string, string>();
  /** By path. One that the clone does not have is an empty folder. */
  private submodules = new Map<string, CheckedOut | undefined>();

  private constructor(readonly index: IndexFile) {
    this.jobGit = new JobGit(index.repository, index.tree, index.admin);
  }

  /** Writes the files that `git worktree add` would, since that command is not safe to run twice at once. */
  static async create(repository: Repository, tree: string, commit: string): Promise<CheckedOut> {
    await mkdir(join(repository.dir, 'worktrees'), { recursive: true });
    const admin = await mkdtemp(join(repository.dir, 'worktrees', 'w'));
    await writeFile(join(admin, 'commondir'), '../..\n');
    await writeFile(join(admin, 'HEAD'), `${commit}\n`);
    return new CheckedOut(new IndexFile(repository, admin, tree));
  }

  /** This one and its submodules at every depth, each with the prefix of its paths. */
  all(prefix = ''): { prefix: string; files: CheckedOut }[] {
    const inner = [...this.submodules].flatMap(([path, files]) => files?.all(`${prefix}${path}/`) ?? []);
    return [{ prefix, files: this }, ...inner];
  }

  /** As `all`, without the submodules whose folder a job has removed or replaced. */
  async present(): Promise<{ prefix: string; files: CheckedOut }[]> {
    const all = this.all();
    const real = await Promise.all(all.map(({ prefix }) => isRealFolder(this.index.tree, prefix)));
    return all.filter((_, at) => real[at]);
  }

  get borrowed(): string[] {
    return this.all().flatMap(({ files }) => borrowedBy(files.index.repository));
  }

  /** Puts back the tracked files and the job's git. With `keep`, it also removes all untracked paths but those. */
  async reset(commit: string, keep?: readonly string[]): Promise<void> {
    const { index, jobGit } = this;
    const [submodules] = await Promise.all([submodulesOf(index.repository, commit), jobGit.remove()]);
    for (const [path, files] of this.submodules) {
      if (!(await isRealFolder(index.tree, path))) continue;
      const next = submodules.find((other) => other.path === path);
      const stays = files ? next?.repository : next && (!keep || keep.includes(`${path}/`));
      await (stays ? files?.jobGit.remove() : removeFolder(join(index.tree, path)));
    }
    // First, so that no .gitattributes that a job left has a say in how the files are written.
    if (keep) await index.git(['clean', '-ffdxq', ...keep.map(excluding)]);
    await index.git(['reset', '-q', '--hard', commit]);
    this.lfs = await fillLfs(index);

    const earlier = this.submodules;
    const addresses = new Map<string, string>();
    this.submodules = new Map();
    for (const { name, path, commit: inner, repository } of submodules) {
      await makeRealFolder(index.tree, path);
      const files =
        repository && (earlier.get(path) ?? (await CheckedOut.create(repository, join(index.tree, path), inner)));
      this.submodules.set(path, files);
      await files?.reset(inner, keep && inside(`${path}/`, keep));
      if (repository?.clone?.origin) addresses.set(name, repository.clone.origin);
    }
    await jobGit.write(commit, index.file, addresses);
  }

  /** Each ends in a slash. */
  get submoduleFolders(): string[] {
    return [...this.submodules.keys()].map((path) => `${path}/`);
  }

  /** A submodule whose folder is gone counts as deleted. */
  async changes(): ReturnType<typeof trackedChanges> {
    const changes = await trackedChanges(this.index, this.lfs);
    for (const path of this.submodules.keys())
      if (!(await isRealFolder(this.index.tree, path))) changes.deleted.push(path);
    return changes;
  }

  /** The untracked paths. Git does not look into the folder of a submodule that is not checked out, so that is added. */
  async others(...flags: string[]): Promise<string[]> {
    return [...(await this.index.others(...flags)), ...(await this.filledByJobs())];
  }

  /** The folders of submodules that we left empty, and that are not empty now. */
  async filledByJobs(): Promise<string[]> {
    const { tree } = this.index;
    const filled: string[] = [];
    for (const [path, files] of this.submodules)
      if (!files && (await isRealFolder(tree, path)) && (await readdir(join(tree, path))).length > 0)
        filled.push(`${path}/`);
    return filled;
  }
}

const excluding = (path: string): string => `--exclude=/${path.replace(/[\\*?[ ]/g, '\\$&')}`;

const inside = (folder: string, paths: readonly string[]): string[] =>
  paths.filter((path) => path.startsWith(folder) && path !== folder).map((path) => path.slice(folder.length));
