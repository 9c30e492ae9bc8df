import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

type Env = Readonly<Record<string, string | undefined>>;

export interface Identity {
  name: string;
  email: string;
}

export interface GitOptions {
  input?: Buffer | string;
  env?: Record<string, string>;
  cwd?: string;
  /** An exit code that is an answer, and no failure. */
  alsoFine?: number;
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
const LITTER = [
  'node_modules/',
  '__pycache__/',
  '.pytest_cache/',
  '.mypy_cache/',
  '.ruff_cache/',
  '.venv/',
  '*.egg-info/',
];

const isHash = (name: string): boolean => /^[0-9a-f]{40,64}$/.test(name);

/** Runs git and resolves to its standard output. A non-zero exit rejects. */
export async function runGit(
  args: readonly string[],
  cwd: string,
  env: Env,
  { input, alsoFine }: GitOptions = {},
): Promise<Buffer> {
  // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
  const git = spawn('git', args, { cwd, env, detached: true });
  // Git may exit before it has read its input. Its exit code then tells why.
  git.stdin.on('error', () => undefined).end(input);
  const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), once(git, 'close')]);
  if (git.exitCode !== 0 && git.exitCode !== alsoFine)
    throw new Error(`git ${args[0] ?? ''} failed:\n${Buffer.concat(errors).toString()}`);
  return Buffer.concat(output);
}

/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one,
 * and nothing else: the checkout's config, credentials and hooks are never read, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
export class Repository {
  private readonly answers = new Map<string, string>();
  private readonly commits = new Set<string>();

  private constructor(
    readonly dir: string,
    readonly env: Env,
    /** What an agent's `git log` needs to see. */
    readonly paths: readonly string[],
    readonly identity: Identity,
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
    const lender = options.checkout ? await inspect(options.checkout, env) : undefined;
    await runGit(
      ['init', '-q', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`, dir],
      folder,
      env,
    );
    // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
    await appendFile(join(dir, 'config'), '[core]\nfsync = none\n');
    await mkdir(join(dir, 'info'), { recursive: true });
    await writeFile(join(dir, 'info/exclude'), LITTER.join('\n'));
    if (lender?.objects) await writeFile(join(dir, 'objects/info/alternates'), lender.objects);
    if (lender?.shallow) await copyFile(lender.shallow, join(dir, 'shallow'));
    return new Repository(dir, env, lender?.objects ? [dir, lender.objects] : [dir], identity);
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

  async has(commit: string): Promise<boolean> {
    if (this.commits.has(commit)) return true;
    const found = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
    if (found && isHash(commit)) this.commits.add(commit);
    return found;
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

/** The host's variables without our inputs, and without those that would point git elsewhere. */
export const hostEnv = (env: Env): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));

async function inspect(checkout: string, env: Env): Promise<{ format?: string; objects?: string; shallow?: string }> {
  const paths = ['--path-format=absolute', '--git-path', 'objects', '--git-path', 'shallow'];
  const [facts, config] = await Promise.all([
    runGit(['rev-parse', '--show-object-format', '--is-shallow-repository', ...paths], checkout, env),
    runGit(['config', '--local', '--list', '--name-only'], checkout, env),
  ]);
  const [format, isShallow, objects, shallow] = facts.toString().split('\n');
  // A partial clone has commits whose files it lacks. Borrowing from it would make a fetch skip them.
  if (/\.promisor$|^extensions\.partialclone$/m.test(config.toString())) return { format };
  return { format, objects, shallow: isShallow === 'true' ? shallow : undefined };
}
