import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readClone, type Clone } from './clone.js';
import { hostEnv, runGit, type Env, type GitOptions } from './run.js';
import { ShallowFile } from './shallow.js';

export interface Identity {
  name: string;
  email: string;
}

const SETTINGS = `[safe]
directory = *
[core]
hooksPath = /dev/null
fsmonitor = false
quotePath = false
[gc]
auto = 0
[maintenance]
auto = false
`;

/** What toolchains leave behind when an agent runs them in a repository that has no .gitignore for it. */
export const LITTER = [
  'node_modules/',
  '__pycache__/',
  '.pytest_cache/',
  '.mypy_cache/',
  '.ruff_cache/',
  '.venv/',
  '*.egg-info/',
].join('\n');

const isHash = (name: string): boolean => /^[0-9a-f]{40,64}$/.test(name);

/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one.
 * The checkout's settings, credentials and hooks are never used, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
export class Repository {
  /** The branches that a job's git shows, by short name. */
  readonly branches = new Map<string, string>();
  private readonly answers = new Map<string, string>();
  private readonly commits = new Set<string>();

  private constructor(
    readonly dir: string,
    readonly env: Env,
    readonly identity: Identity,
    readonly clone: Clone | undefined,
    readonly shallow: ShallowFile,
  ) {}

  static async create(options: {
    folder: string;
    env: Env;
    identity: Identity;
    checkout?: string;
  }): Promise<Repository> {
    const { folder, identity } = options;
    const dir = join(folder, 'git');
    const env = {
      ...hostEnv(options.env),
      LC_ALL: 'C',
      GIT_CONFIG_GLOBAL: join(folder, 'gitconfig'),
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
      GIT_AUTHOR_NAME: identity.name,
      GIT_AUTHOR_EMAIL: identity.email,
      GIT_COMMITTER_NAME: identity.name,
      GIT_COMMITTER_EMAIL: identity.email,
    };
    await writeFile(env.GIT_CONFIG_GLOBAL, SETTINGS);
    const clone = options.checkout ? await readClone(options.checkout, env, hostEnv(options.env)) : undefined;
    await runGit(
      ['init', '-q', '--bare', '--template=', `--object-format=${clone?.format ?? 'sha1'}`, dir],
      folder,
      env,
    );
    // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
    await appendFile(join(dir, 'config'), '[core]\nfsync = none\n');
    await mkdir(join(dir, 'info'), { recursive: true });
    await writeFile(join(dir, 'info/exclude'), LITTER);
    if (clone) await writeFile(join(dir, 'objects/info/alternates'), clone.objects.join('\n'));
    const shallow = new ShallowFile(join(dir, 'shallow'));
    await shallow.write(clone?.shallow ?? []);
    return new Repository(dir, env, identity, clone, shallow);
  }

  bytes(args: readonly string[], { env, cwd = this.dir, ...options }: GitOptions = {}): Promise<Buffer> {
    return runGit(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, options);
  }

  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().trimEnd();
  }

  /** For commands run with `-z`. */
  async list(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
  }

  /** For a question about `objects` alone. Where those are given by hash the answer cannot change, and git is asked once. */
  async about(objects: readonly string[], args: readonly string[]): Promise<string> {
    const question = args.join('\0');
    const answer = this.answers.get(question) ?? (await this.bytes(args)).toString();
    if (objects.every(isHash)) this.answers.set(question, answer);
    return answer;
  }

  /** The contents of blobs named like `<commit>:<path>`, in one process. What is no blob is undefined. */
  async blobs(names: readonly string[]): Promise<(Buffer | undefined)[]> {
    const output = await this.batch('--batch', names);
    let at = 0;
    return names.map(() => {
      const start = output.indexOf('\n', at) + 1;
      const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
      at = size === undefined ? start : start + Number(size) + 1;
      return type === 'blob' ? output.subarray(start, at - 1) : undefined;
    });
  }

  /** Whether the commit is here with all of its files. */
  async has(commit: string): Promise<boolean> {
    if (this.commits.has(commit)) return true;
    const isCommit = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
    const found = isCommit && !(this.clone?.partial && (await this.missing(commit)).length > 0);
    if (found && isHash(commit)) this.commits.add(commit);
    return found;
  }

  /** The files and folders of a commit that are not here. */
  async missing(commit: string): Promise<string[]> {
    const listed = await this.text(['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', commit]);
    return listed.match(/(?<=^\?)\w+/gm) ?? [];
  }

  async sizes(names: readonly string[]): Promise<(number | undefined)[]> {
    const lines = (await this.batch('--batch-check=%(objecttype) %(objectsize)', names)).toString().split('\n');
    return names.map((_, at) => (/^blob \d+$/.test(lines[at] ?? '') ? Number(lines[at]?.slice(5)) : undefined));
  }

  private async batch(mode: string, names: readonly string[]): Promise<Buffer> {
    // Git reads one name a line, and dies on a relative path.
    const input = names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join('');
    return names.length > 0 ? this.bytes(['cat-file', mode], { input }) : Buffer.alloc(0);
  }

  async file(commit: string, path: string): Promise<string | undefined> {
    const [blob] = await this.blobs([`${commit}:${path}`]);
    return blob && new TextDecoder().decode(blob);
  }
}
