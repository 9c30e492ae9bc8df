import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
};

export function git(cwd: string, args: string[], input?: string | Buffer, env?: Record<string, string>): string {
  const result = spawnSync('git', args, { cwd, input, env: { ...GIT_ENV, ...env }, maxBuffer: Infinity });
  if (result.status !== 0) throw new Error(`git ${args.join(' ')}: ${String(result.error ?? result.stderr)}`);
  return result.stdout.toString().trim();
}

/** The server's bare repository. */
export class Repository {
  constructor(
    readonly path: string,
    readonly defaultBranch: string,
  ) {
    mkdirSync(path, { recursive: true });
    this.git('init', '--bare', '--template=', `--initial-branch=${defaultBranch}`);
    this.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    this.git('config', 'uploadpack.allowFilter', 'true');
    this.git('config', 'receive.hideRefs', 'refs/pull');
    this.git('config', 'receive.autogc', 'false');
    this.git('config', 'core.quotePath', 'false');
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
    return this.resolve(`refs/heads/${branch}`);
  }

  read(ref: string, path: string): Buffer | undefined {
    return this.ask('cat-file', 'blob', `${ref}:${path}`);
  }

  /** A branch that does not exist yet starts from the default branch. */
  commit(branch: string, files: Files, message: string): string {
    const parent = this.tip(branch) ?? this.tip(this.defaultBranch);
    const index = { GIT_INDEX_FILE: join(this.path, 'commit-index') };
    const entries = Object.entries(files).map(([path, content]) =>
      content === null
        ? `0 ${'0'.repeat(40)}\t${path}\0`
        : `100644 ${git(this.path, ['hash-object', '-w', '--stdin'], content)}\t${path}\0`,
    );
    if (parent) git(this.path, ['read-tree', parent], '', index);
    git(this.path, ['update-index', '-z', '--index-info'], entries.join(''), index);
    const tree = git(this.path, ['write-tree'], '', index);
    rmSync(index.GIT_INDEX_FILE, { force: true });
    const sha = this.git('commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', message);
    this.git('update-ref', `refs/heads/${branch}`, sha);
    return sha;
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
