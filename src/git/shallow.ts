import { rename, rm, writeFile } from 'node:fs/promises';
import { mutex } from '../async/mutex.js';
import { linesOf } from './clone.js';

/** Git's list of the commits whose parents a repository lacks. Two fetches must not change it at once. */
export class ShallowFile {
  readonly inTurn = mutex();

  constructor(private readonly file: string) {}

  /** Waits for history that is on its way. */
  settled(): Promise<string[]> {
    return this.inTurn(() => this.read());
  }

  read(): Promise<string[]> {
    return linesOf(this.file);
  }

  async write(commits: readonly string[]): Promise<void> {
    if (commits.length === 0) return rm(this.file, { force: true });
    await writeFile(`${this.file}.new`, `${commits.join('\n')}\n`);
    await rename(`${this.file}.new`, this.file);
  }
}
