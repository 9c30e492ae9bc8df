import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from '../text/decode.js';
import { CatFile, type GitObject } from './cat-file.js';
import { readClone, type Clone } from './clone.js';
import { decodeNames, entriesIn } from './names.js';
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
  /** For a commit that has a base of its own: where a job at that commit finds those branches. */
  readonly basesOf = new Map<string, string>();
  private readonly answers = new Map<string, Promise<string>>();
  private readonly readers = new Map<string, CatFile>();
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
    const format = `--object-format=${clone?.format ?? 'sha1'}`;
    await runGit(['init', '-q', '--bare', '--template=', format, dir], folder, env);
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
    return entriesIn(await this.bytes(args, options));
  }

  /** For a question about `objects` alone. Where those are given by hash the answer cannot change, and git is asked once. */
  about(objects: readonly string[], args: readonly string[]): Promise<string> {
    const question = args.join('\0');
    const known = this.answers.get(question);
    if (known) return known;
    const answer = this.bytes(args).then(decodeNames);
    if (objects.every(isHash)) this.answers.set(question, answer);
    // The objects may yet be fetched.
    answer.catch(() => this.answers.delete(question));
    return answer;
  }

  /** The contents of blobs named like `<commit>:<path>`. What is no blob, or is larger than `mostBytes`, is undefined. */
  async blobs(names: readonly string[], mostBytes?: number): Promise<(Buffer | undefined)[]> {
    const sizes = mostBytes === undefined ? [] : await this.sizes(names);
    const small = names.map((name, at) => ((sizes[at] ?? 0) > (mostBytes ?? Infinity) ? '' : name));
    return (await this.objects('--batch', small)).map((found) => (found?.type === 'blob' ? found.content : undefined));
  }

  /** The hash that a name such as `<commit>^{tree}` stands for. */
  async idOf(name: string): Promise<string> {
    const [found] = await this.objects('--batch-check', [name]);
    if (!found) throw new Error(`git has no object ${name}.`);
    return found.id;
  }

  /** Whether the commit is here with all of its files. */
  async has(commit: string): Promise<boolean> {
    if (this.commits.has(commit)) return true;
    const isCommit = (await this.objects('--batch-check', [commit]))[0]?.type === 'commit';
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
    const found = await this.objects('--batch-check', names);
    return found.map((each) => (each?.type === 'blob' ? each.size : undefined));
  }

  private async objects(
    mode: '--batch' | '--batch-check',
    names: readonly string[],
  ): Promise<(GitObject | undefined)[]> {
    if (names.length === 0) return [];
    // A git that is running finds new objects, but may not see that a ref has moved.
    if (names.some((name) => name && !isHash(name.replace(/[:^].*/s, '')))) {
      const fresh = new CatFile(mode, this.dir, this.env);
      return fresh.ask(names).finally(fresh.close.bind(fresh));
    }
    const last = this.readers.get(mode);
    const reader = last?.isOpen ? last : new CatFile(mode, this.dir, this.env);
    this.readers.set(mode, reader);
    return reader.ask(names);
  }

  async file(commit: string, path: string): Promise<string | undefined> {
    const [blob] = await this.blobs([`${commit}:${path}`]);
    return blob && decode(blob);
  }
}
