import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lazily } from '../async/once.js';
import type { Repository } from './repository.js';

/** Enough commits for `log` and `blame` on recent work. */
const RECENT = 30;
/** The number that git takes for all of the history. */
const ALL = 2 ** 31 - 1;
const IDS_A_FETCH = 2_000;

/** Resolves to the ref that does not exist, if one does not. */
export type Download = (
  refs: readonly string[],
  flags: readonly string[],
  signal?: AbortSignal,
) => Promise<string | undefined>;

/** Gets the files and folders of `commit` that a partial clone left out. A folder that arrives may show more of them. */
export async function complete(
  repository: Repository,
  commit: string,
  fetchObjects: (ids: string[]) => Promise<unknown>,
): Promise<void> {
  for (let missing = await repository.missing(commit); missing.length > 0;) {
    for (let at = 0; at < missing.length; at += IDS_A_FETCH) await fetchObjects(missing.slice(at, at + IDS_A_FETCH));
    const [asked] = missing;
    missing = await repository.missing(commit);
    if (missing[0] === asked) throw new Error(`The files of ${commit} could not be fetched.`);
  }
}

/**
 * Fetches code into a repository that lacks history. Each fetch names a depth: without one, any commit that forks from
 * before what we have brings the whole history with it.
 */
export class PartOfHistory {
  constructor(
    private readonly repository: Repository,
    private readonly download: Download,
    private readonly fetchObjects: (ids: string[]) => Promise<unknown>,
  ) {}

  fetch(refs: readonly string[], depth = RECENT, signal?: AbortSignal): Promise<string | undefined> {
    const { repository } = this;
    const { shallow } = repository;
    return shallow.inTurn(async () => {
      await this.prepare();
      const before = new Set(await shallow.read());
      const had = new Set((await repository.text(['rev-list', '--glob=refs/*', '--alternate-refs'])).split('\n'));
      const missing = await this.download(refs, [`--depth=${depth}`], signal);
      // Git also cuts the history that was there to this depth.
      await shallow.write((await shallow.read()).filter((commit) => before.has(commit) || !had.has(commit)));
      return missing;
    });
  }

  /** Fetches until every commit that only one of the two has is here. Their merge base is then the true one. */
  async connect(one: string, other: string): Promise<void> {
    for (let depth = RECENT; one !== other && depth < ALL;) {
      const ends = new Set(await this.repository.shallow.settled());
      const apart = await this.repository.text(['rev-list', `${one}...${other}`]);
      if (!apart.split('\n').some((commit) => ends.has(commit))) return;
      depth = Math.min(depth * 3, ALL);
      await this.fetch([one, other], depth);
    }
  }

  /**
   * Makes a partial clone look like one of depth 1. A server leaves out the files of any commit that we say we have, so
   * we own up to the clone's head alone, once that is complete.
   */
  readonly prepare = lazily(async () => {
    const { repository } = this;
    const { clone, dir, shallow } = repository;
    if (!clone?.partial || !clone.head) return;
    await appendFile(join(dir, 'config'), '[core]\nalternateRefsPrefixes = refs/none\n');
    await complete(repository, clone.head, this.fetchObjects);
    await shallow.write([...new Set([...(await shallow.read()), clone.head])]);
    await repository.bytes(['update-ref', 'refs/clone', clone.head]);
  });
}
