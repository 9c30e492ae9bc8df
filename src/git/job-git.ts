import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PULL_BASE } from '../change/affected.js';
import { linesOf } from './clone.js';
import { copyFolder, makeRealFolder, removeFolder, statOf } from './disk.js';
import { LITTER, type Repository } from './repository.js';

/** The folders that a job's git reads outside its own. */
export const borrowedBy = (repository: Repository): string[] => [
  ...objectsOf(repository),
  ...(repository.clone?.lfs ? [repository.clone.lfs] : []),
];

const objectsOf = ({ dir, clone }: Repository): string[] => [join(dir, 'objects'), ...(clone?.objects ?? [])];

/**
 * The `.git` that jobs use. It holds no path to its own tree, so it can be copied with that. We only write it, and
 * never run git in it, because its config could name a program to run.
 */
export class JobGit {
  private readonly dir: string;
  /** Where history ended in the folder that set-up was given. */
  private endsBefore = new Set<string>();
  /** The folder as set-up left it. It never changes, so copies of the worktree share it. */
  private saved: string | undefined;

  /** `admin` is a folder out of the jobs' reach. */
  constructor(
    private readonly repository: Repository,
    tree: string,
    private readonly admin: string,
  ) {
    this.dir = join(tree, '.git');
  }

  /** From now on, `write` starts from the folder as it is now. */
  async remember(): Promise<void> {
    this.saved = undefined;
    if (!(await statOf(this.dir))?.isDirectory()) return;
    this.saved = join(await mkdtemp(join(this.admin, 'after-set-up-')), 'git');
    await copyFolder(this.dir, this.saved);
  }

  /** From now on, `write` starts from what `other` remembers. */
  follow(other: JobGit): void {
    [this.saved, this.endsBefore] = [other.saved, other.endsBefore];
  }

  remove = (): Promise<void> => removeFolder(this.dir);

  /** Call `remove` first. `submodules` are the names and addresses of those that are checked out. */
  async write(commit: string, index: string, submodules: ReadonlyMap<string, string>): Promise<void> {
    const { repository, dir } = this;
    let shallow = await this.historyEnds();
    if (this.saved) {
      await copyFolder(this.saved, dir);
      // Set-up may have fetched more history.
      const file = join(dir, 'shallow');
      const own = (await statOf(file))?.isFile() ? await linesOf(file) : [];
      shallow = [...own, ...shallow.filter((end) => !this.endsBefore.has(end))];
    } else {
      await this.create(submodules);
      this.endsBefore = new Set(shallow);
    }
    await makeRealFolder(dir, 'objects/info');
    const files = {
      HEAD: [commit],
      'objects/info/alternates': objectsOf(repository),
      'packed-refs': await this.refs(repository.basesOf.get(commit)),
      shallow,
      index: [],
    };
    for (const [name, lines] of Object.entries(files)) {
      // Set-up may have left a link here, which a write would follow.
      await removeFolder(join(dir, name));
      if (lines.length > 0) await writeFile(join(dir, name), `${lines.join('\n')}\n`);
    }
    // Git tells by the index's own time which files may have changed since.
    await cp(index, join(dir, 'index'), { preserveTimestamps: true });
  }

  /**
   * Gives the folder objects of its own: the history of `commit`, with the base and the tags in it. A job can then not dig up other
   * agents' work, or the record, from the objects that it would borrow. Resolves to the folders that it no longer needs.
   */
  async seal(commit: string): Promise<string[]> {
    const { repository, dir } = this;
    const earlier = new Set((await repository.text(['rev-list', commit])).split('\n'));
    const isShown = (ref: string): boolean =>
      ref.startsWith('refs/tags/') || repository.branches.has(ref.replace(/^refs\/(heads|remotes\/origin)\//, ''));
    const named = (await this.refs()).filter((line) => isShown(line.slice(line.indexOf(' ') + 1)));
    const peel = named.map((line) => `${line.split(' ', 1).join('')}^{commit}\n`).join('');
    const commits = (await repository.text(['cat-file', '--batch-check=%(objectname)'], { input: peel })).split('\n');
    const refs = named.filter((_, at) => earlier.has(commits[at] ?? ''));
    await makeRealFolder(dir, 'objects/pack');
    const input = [commit, ...refs.map((line) => line.split(' ', 1).join(''))].join('\n');
    const pack = ['pack-objects', '-q', '--revs', '--window=0', '--missing=allow-any', join(dir, 'objects/pack/pack')];
    await repository.bytes(pack, { input: `${input}\n` });
    for (const name of ['objects/info/alternates', 'packed-refs']) await removeFolder(join(dir, name));
    await writeFile(join(dir, 'packed-refs'), refs.map((line) => `${line}\n`).join(''));
    return objectsOf(repository);
  }

  private async create(submodules: ReadonlyMap<string, string>): Promise<void> {
    for (const folder of ['refs/heads', 'refs/tags', 'objects/pack', 'hooks', 'info'])
      await mkdir(join(this.dir, folder), { recursive: true });
    await writeFile(join(this.dir, 'info/exclude'), `${LITTER}\n`);
    await writeFile(join(this.dir, 'config'), configFor(this.repository, submodules));
  }

  /** The commits before which a job sees no history. */
  private async historyEnds(): Promise<string[]> {
    const { clone, shallow } = this.repository;
    const ends = await shallow.settled();
    if (!clone || clone.shallow.length > 0) return ends;
    if (!clone.partial) return [];
    // A partial clone lacks old files, so `blame` fails on its whole history. But `describe` needs that to reach a tag.
    if (![...(await clone.refs()).keys()].some((ref) => ref.startsWith('refs/tags/'))) return ends;
    const env = { GIT_OBJECT_DIRECTORY: clone.objects[0] ?? '' };
    const found = await this.repository.text(['cat-file', '--batch-check'], { env, input: ends.join('\n') });
    return ends.filter((commit) => found.includes(`${commit} missing`));
  }

  private async refs(ownBase?: string): Promise<string[]> {
    const { clone, branches } = this.repository;
    // In a terminal with a detached HEAD, the base is no branch.
    const bases = [...branches]
      .filter(([name]) => name !== 'HEAD')
      .flatMap(([name, commit]) =>
        ['refs/heads', 'refs/remotes/origin'].map((folder) => [`${folder}/${name}`, ownBase ?? commit] as const),
      );
    if (ownBase) bases.push([`refs/heads/${PULL_BASE}`, ownBase], [`refs/remotes/origin/${PULL_BASE}`, ownBase]);
    return Array.from(new Map([...((await clone?.refs()) ?? []), ...bases]), ([ref, id]) => `${id} ${ref}`);
  }
}

function configFor({ clone, identity }: Repository, submodules: ReadonlyMap<string, string>): string {
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const section = (name: string, values: Record<string, string>): string =>
    [`[${name}]`, ...Object.entries(values).map(([key, value]) => `\t${key} = ${quoted(value)}`), ''].join('\n');
  const sha256 = clone?.format === 'sha256';
  return [
    section('core', { repositoryformatversion: sha256 ? '1' : '0', filemode: 'true', bare: 'false' }),
    sha256 && section('extensions', { objectformat: 'sha256' }),
    section('gc', { auto: '0' }),
    section('user', { ...identity }),
    clone?.origin && section('remote "origin"', { url: clone.origin, fetch: '+refs/heads/*:refs/remotes/origin/*' }),
    clone?.lfs &&
      section('filter "lfs"', {
        clean: 'git-lfs clean -- %f',
        smudge: 'git-lfs smudge -- %f',
        process: 'git-lfs filter-process',
      }),
    ...Array.from(submodules, ([name, url]) => section(`submodule ${quoted(name)}`, { active: 'true', url })),
  ]
    .filter(Boolean)
    .join('');
}
