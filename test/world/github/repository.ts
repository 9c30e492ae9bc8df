import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PATH } from '../path.js';

/** Null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

export const GIT_ENV = {
  PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
};

const SETTINGS = `[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
[receive]
hideRefs = refs/pull
autogc = false
[core]
quotePath = false
fsync = none
`;

export function git(cwd: string, args: string[], input?: string | Buffer): string {
  const result = spawnSync('git', args, { cwd, input, env: GIT_ENV, maxBuffer: Infinity });
  if (result.status !== 0) throw new Error(`git ${args.join(' ')}: ${String(result.error ?? result.stderr)}`);
  return result.stdout.toString().trim();
}

/** The server's bare repository. */
export class Repository {
  constructor(
    readonly path: string,
    public defaultBranch: string,
  ) {
    mkdirSync(path, { recursive: true });
    this.git('init', '--bare', '--template=', `--initial-branch=${defaultBranch}`);
    appendFileSync(join(path, 'config'), SETTINGS);
  }

  git(...args: string[]): string {
    return git(this.path, args);
  }

  /** Standard output, or undefined when git says no. */
  ask(...args: string[]): Buffer | undefined {
    const result = spawnSync('git', args, { cwd: this.path, env: GIT_ENV, maxBuffer: Infinity });
    return result.status === 0 ? result.stdout : undefined;
  }

  lines(...args: string[]): string[] {
    return this.git(...args)
      .split('\n')
      .filter(Boolean);
  }

  resolve(name: string): string | undefined {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name)?.toString().trim();
  }

  tip(branch: string): string | undefined {
    const loose = join(this.path, 'refs/heads', branch);
    return existsSync(loose) && statSync(loose).isFile()
      ? readFileSync(loose, 'utf8').trim()
      : this.resolve(`refs/heads/${branch}`);
  }

  read(ref: string, path: string): Buffer | undefined {
    return this.ask('cat-file', 'blob', `${ref}:${path}`);
  }

  /** A branch that does not exist yet starts from the default branch. */
  commit(branch: string, files: Files, message: string): string {
    const parent = this.tip(branch) ?? this.tip(this.defaultBranch);
    const data = (content: string | Buffer) => [`data ${String(Buffer.byteLength(content))}\n`, content, '\n'];
    const stream = [
      `commit refs/heads/${branch}\nmark :1\n`,
      `committer ${GIT_ENV.GIT_COMMITTER_NAME} <${GIT_ENV.GIT_COMMITTER_EMAIL}> now\n`,
      ...data(`${message}\n`),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(files).flatMap(([path, content]) => {
        const quoted = `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
        return content === null ? [`D ${quoted}\n`] : [`M 100644 inline ${quoted}\n`, ...data(content)];
      }),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    return git(this.path, ['fast-import', '--quiet', '--date-format=now'], input);
  }

  /** Undefined when the two conflict. */
  mergedTree(base: string, head: string): string | undefined {
    return this.ask('merge-tree', '--write-tree', base, head)?.toString().trim();
  }

  /** The hunk of a pull request's diff that shows a line. */
  hunkAt(range: string, path: string, line: number, side: string): string | undefined {
    const hunks = this.git('diff', range, '--', `:(literal)${path}`).split(/^(?=@@ )/m);
    return hunks.slice(1).find((hunk) => {
      const [, start, length = '1'] = (side === 'LEFT' ? /-(\d+)(?:,(\d+))?/ : /\+(\d+)(?:,(\d+))?/).exec(hunk) ?? [];
      return line >= Number(start) && line < Number(start) + Number(length);
    });
  }
}
