import type { PushResult, RefUpdate, Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { RECORDS } from '../task/files.js';

export const OPEN_TASKS = 'refs/ai-al-gaib/open/';

/** Set when a round ends, and cleared by the sweep once it has counted that round. */
export const ENDED_TASKS = 'refs/ai-al-gaib/ended/';

/** Under it, a folder for each day lists the tasks that spent money on it. The sweep clears past days. */
export const SPENDING_TASKS = 'refs/ai-al-gaib/spent/';

/** The key of the task that a record's ref, or one of these markers, belongs to. */
export const keyOfRef = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1).replace(/@\d+$/, '');

export type Files = Readonly<Record<string, string | Buffer>>;

/** The files of one task's record: an orphan history that only grows. */
export class RecordStore {
  private constructor(
    private readonly repository: Repository,
    private readonly remote: Remote,
    private readonly key: string,
    /** The last commit that is known to be on the remote. */
    public head: string | undefined,
  ) {}

  static async open(repository: Repository, remote: Remote, key: string): Promise<RecordStore> {
    return new RecordStore(repository, remote, key, await remote.fetch(RECORDS + key));
  }

  async read(paths: readonly string[]): Promise<(Buffer | undefined)[]> {
    const { head } = this;
    return head ? this.repository.blobs(paths.map((path) => `${head}:${path}`)) : paths.map(() => undefined);
  }

  /** Commits and pushes, together with `also`. `open` sets or clears the ref that lists the task as open; `ended` names a round that has just ended; `spentOn` names days with new spending. */
  async write(
    files: Files,
    subject: string,
    {
      open,
      ended,
      spentOn,
      also = [],
    }: { open?: boolean; ended?: number; spentOn: readonly string[]; also?: RefUpdate[] },
  ): Promise<PushResult> {
    const commit = await commitFiles(this.repository, this.head, files, subject);
    const marker =
      open === undefined ? [] : [{ ref: OPEN_TASKS + this.key, to: open ? commit : undefined, marker: true }];
    const result = await this.remote.push([
      { ref: RECORDS + this.key, from: this.head, to: commit },
      ...marker,
      ...(ended ? [{ ref: `${ENDED_TASKS}${this.key}@${ended}`, to: commit, marker: true }] : []),
      ...spentOn.map((day) => ({ ref: `${SPENDING_TASKS}${day}/${this.key}`, to: commit, marker: true })),
      ...also,
    ]);
    if (result.outcome === 'pushed') this.head = commit;
    return result;
  }
}

/** One process, however many files. The paths are ours, and need no quoting. */
export function commitFiles(
  repository: Repository,
  parent: string | undefined,
  files: Files,
  subject: string,
): Promise<string> {
  const data = (content: string | Buffer): (string | Buffer)[] => [
    `data ${Buffer.byteLength(content)}\n`,
    content,
    '\n',
  ];
  const { name, email } = repository.identity;
  const stream = [
    'reset refs/writing/latest\n',
    `commit refs/writing/latest\nmark :1\ncommitter ${name} <${email}> now\n`,
    ...data(`chore: ${subject}\n`),
    parent ? `from ${parent}\n` : '',
    ...Object.entries(files).flatMap(([path, content]) => [`M 100644 inline ${path}\n`, ...data(content)]),
    '\nget-mark :1\n',
  ];
  const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
  return repository.text(['fast-import', '--quiet', '--force', '--date-format=now'], { input });
}
