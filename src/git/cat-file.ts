import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { Socket } from 'node:net';
import { encodeNames } from './names.js';
import { DEADLINE_MS, type Env } from './run.js';

export interface GitObject {
  id: string;
  type: string;
  size: number;
  /** Empty with `--batch-check`. */
  content: Buffer;
}

interface Question {
  resolve: (answer: GitObject | undefined) => void;
  reject: (error: Error) => void;
}

const IDLE_MS = 2000;

/** One `git cat-file` that answers many questions. It ends when it has been idle for a while, or when we do. */
export class CatFile {
  isOpen = true;
  private readonly git: ChildProcessWithoutNullStreams;
  private questions: Question[] = [];
  private answered = 0;
  private unread: Buffer[] = [];
  /** How many more bytes the answer that has begun is known to need. */
  private lacking = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly mode: '--batch' | '--batch-check',
    dir: string,
    env: Env,
  ) {
    // In a process group of its own, as in `runGit`.
    this.git = spawn('git', ['cat-file', mode], { cwd: dir, env: { ...env, GIT_DIR: dir }, detached: true });
    let said = '';
    const fail = (): void => {
      this.isOpen = false;
      clearTimeout(this.timer);
      for (const { reject } of this.questions) reject(new Error(`git cat-file failed:\n${said}`));
    };
    this.git.on('close', fail).on('error', (error) => {
      said = error.message;
      fail();
    });
    this.git.stdin.on('error', () => undefined);
    this.git.stderr.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(-2000)));
    this.git.stdout.on('data', (chunk: Buffer) => {
      this.unread.push(chunk);
      if ((this.lacking -= chunk.length) <= 0) this.read(Buffer.concat(this.unread));
    });
    // Only the timer keeps Node running, and only while an answer is due.
    for (const part of [this.git, ...this.git.stdio.filter((stream) => stream instanceof Socket)]) part.unref();
  }

  /** Undefined for a name that stands for no object. */
  ask(names: readonly string[]): Promise<(GitObject | undefined)[]> {
    const answers = names.map(
      () => new Promise<GitObject | undefined>((resolve, reject) => this.questions.push({ resolve, reject })),
    );
    // Git reads one name a line, and dies on a relative path.
    this.git.stdin.write(encodeNames(names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join('')));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.git.kill('SIGKILL'), DEADLINE_MS);
    return Promise.all(answers);
  }

  close(): void {
    this.isOpen = false;
    this.git.stdin.end();
  }

  private read(output: Buffer): void {
    let at = 0;
    for (let start = output.indexOf('\n') + 1; start > 0; start = output.indexOf('\n', at) + 1) {
      const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
      const end = id && this.mode === '--batch' ? start + Number(size) + 1 : start;
      this.lacking = end - output.length;
      if (this.lacking > 0) break;
      const content = output.subarray(start, end - 1);
      this.questions[this.answered++]?.resolve(id ? { id, type, size: Number(size), content } : undefined);
      at = end;
    }
    this.unread = [output.subarray(at)];
    if (this.answered < this.questions.length) return;
    [this.questions, this.answered, this.unread] = [[], 0, []];
    clearTimeout(this.timer);
    this.timer = setTimeout(this.close.bind(this), IDLE_MS).unref();
  }
}
