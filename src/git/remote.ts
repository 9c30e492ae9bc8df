import { setTimeout as sleep } from 'node:timers/promises';
import { simpleGit } from 'simple-git';
import { NoToken, withToken, type Credentials } from './credentials.js';
import { complete, PartOfHistory, type Download } from './history.js';
import type { Repository } from './repository.js';
import { refsIn } from './run.js';

export interface RefUpdate {
  ref: string;
  /** Undefined deletes the ref. */
  to: string | undefined;
  /** Where we last saw it; undefined if it did not exist. */
  from?: string;
  /** For a ref that only marks something, and has no history to protect. */
  marker?: boolean;
}

export type PushResult =
  | { outcome: 'pushed' }
  /** Someone else changed `ref` first. */
  | { outcome: 'moved'; ref: string }
  | { outcome: 'workflows' | 'refused'; detail: string };

/** Why the server refused a push; undefined when it landed, or when someone else's came first. */
export const refusalOf = (result: PushResult): string | undefined =>
  result.outcome === 'pushed' || result.outcome === 'moved' ? undefined : result.detail;

export interface Git {
  repository: Repository;
  remote: Remote;
}

/** Verbose, because simple-git waits 50 ms after a command that prints nothing. */
const FETCH = [
  'fetch',
  '-v',
  '--progress',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--update-shallow',
];
const PUSH = ['push', '--atomic', '--porcelain', '--progress'];
const localName = (ref: string): string => `refs/fetched/${ref.replace(/^refs\//, '')}`;
const BRANCHES = 'refs/heads/';
const isBranch = (ref: string): boolean => ref.startsWith(BRANCHES);
/** Anything but our own refs, whose history is short and is needed whole. */
const isCode = (ref: string): boolean => !ref.startsWith('refs/ai-al-gaib/');

const HISTORY_MS = 15_000;
const FETCH_WAITS_MS = [1_000, 4_000];
/** A push may carry paid work that exists nowhere else, so it sits out an outage of some minutes. */
const PUSH_WAITS_MS = [1, 2, 4, 8, 15, 30, 60, 60].map((seconds) => seconds * 1_000);
/** Commands report their progress, so this ends a stalled transfer and not a long one. */
const SILENCE_MS = 120_000;
const BAD_TOKEN = /error: 401|Authentication failed|could not read Username/;
const NO_RIGHT = /error: 403|Permission to .* denied|not granted/;
const PASSING = /due to timeout|Internal Server Error|cannot lock ref(?!.*exists; cannot create)/i;

const hasNoAccess = (error: unknown): boolean =>
  BAD_TOKEN.test(String(error)) || NO_RIGHT.test(String(error)) || error instanceof NoToken;

/** The server, or the user's own repository, that holds the record and the branch. A ref moves only from where we last saw it. */
export class Remote {
  private readonly fetched = new Map<string, string>();
  /** The refs that a fetch or a push of this run has moved. */
  private readonly moved = new Set<string>();
  /** Absent when all of the history is here, or when the remote is the very clone that we borrow from. */
  private readonly part?: PartOfHistory;

  constructor(
    private readonly repository: Repository,
    private readonly url: string,
    private readonly credentials?: Credentials,
  ) {
    const { clone } = repository;
    if (credentials && (!clone || clone.partial || clone.shallow.length > 0))
      this.part = new PartOfHistory(repository, this.download.bind(this), (ids) => this.transfer(ids, ids, []));
  }

  /** Resolves to the ref's tip; undefined when there is no such ref. */
  async fetch(ref: string): Promise<string | undefined> {
    const { repository, part } = this;
    const { clone } = repository;
    if (await (part && isCode(ref) ? part.fetch([ref]) : this.download([ref], []))) return undefined;
    const tip = await repository.text(['rev-parse', localName(ref)]);
    if (clone?.partial && !part) await complete(repository, tip, (ids) => clone.fetchObjects(ids));
    this.moved.add(ref);
    return tip;
  }

  /** Makes sure of enough history to merge the two commits, or to find where they parted. */
  async connect(one: string, other: string): Promise<void> {
    await this.part?.connect(one, other);
  }

  /** Makes sure of so many commits before this one. */
  async deepen(commit: string, depth: number): Promise<void> {
    await this.part?.fetch([commit], depth + 1);
  }

  /** Adds the recent commits that a shallow checkout lacks. Worktrees wait for this, so it is given up if it is slow. */
  async addHistory(ref: string): Promise<void> {
    if (this.moved.has(ref)) return;
    await this.part?.fetch([ref], undefined, AbortSignal.timeout(HISTORY_MS)).catch(() => undefined);
  }

  /** The files of these commits, without their history. */
  async fetchSnapshots(commits: readonly string[]): Promise<void> {
    await this.repository.shallow.inTurn(() => this.download(commits, ['--depth=1']));
  }

  /** Only the last commit of each of the refs, which may end in `*`. The server lists no others. */
  async fetchTips(refs: readonly string[]): Promise<Map<string, string>> {
    if (refs.length === 0) return new Map();
    const missing = await this.repository.shallow.inTurn(() => this.download(refs, ['--depth=1']));
    if (missing) return this.fetchTips(refs.filter((ref) => ref !== missing));
    const found = await this.repository.text([
      'for-each-ref',
      '--format=%(objectname) refs/%(refname:lstrip=2)',
      // Here a `*` would not match a slash, and a folder's name matches all below it.
      ...refs.map((ref) => localName(ref).replace(/\/\*$/, '/')),
    ]);
    return refsIn(found);
  }

  /** Resolves to the ref that does not exist, if one does not. */
  private download(refs: readonly string[], flags: readonly string[], signal?: AbortSignal): ReturnType<Download> {
    const specs = refs.map((ref) => `+${ref}:${localName(ref)}`);
    return this.transfer(refs, specs, flags, signal);
  }

  /** With a `signal`, it is tried only once. */
  private async transfer(
    refs: readonly string[],
    specs: readonly string[],
    flags: readonly string[],
    signal?: AbortSignal,
  ): ReturnType<Download> {
    for (let tries = 0; ; tries++) {
      try {
        await this.git([...FETCH, ...flags, this.url, ...specs], signal);
        return undefined;
      } catch (error) {
        const detail = String(error);
        // A shallow fetch whose patterns match nothing fails without a word.
        if (refs.every((ref) => ref.endsWith('*')) && !gist(detail)) return undefined;
        const missing = /couldn't find remote ref (\S+)/.exec(detail)?.[1];
        if (missing && refs.includes(missing)) return missing;
        const wait = hasNoAccess(error) || signal ? undefined : FETCH_WAITS_MS[tries];
        if (wait === undefined) throw new Error(`Could not fetch ${refs[0] ?? ''}: ${gist(detail)}`, { cause: error });
        await sleep(wait);
      }
    }
  }

  /** As `fetch`, but at most once a run, so that all of a run's steps see the same base. */
  async fetchOnce(ref: string): Promise<string | undefined> {
    const tip = this.fetched.get(ref) ?? (await this.tipIfHere(ref)) ?? (await this.fetch(ref));
    if (!tip) return undefined;
    this.fetched.set(ref, tip);
    if (isBranch(ref)) this.repository.branches.set(ref.slice(BRANCHES.length), tip);
    return tip;
  }

  /** The checkout is usually up to date. A fetch that names a depth would take a further round trip to learn that. */
  private async tipIfHere(ref: string): Promise<string | undefined> {
    if (!this.part || !this.repository.clone) return undefined;
    await this.part.prepare();
    // The fetch that follows a failure tries again, and says what is wrong.
    const tip = (await this.listRefs([ref], ['--heads']).catch(() => undefined))?.get(ref);
    return tip && (await this.repository.has(tip)) ? tip : undefined;
  }

  /** Makes sure of a commit that no fetched ref may reach any more. */
  async ensure(commit: string): Promise<void> {
    if (!(await this.repository.has(commit))) await this.fetch(commit);
  }

  /** The tips of the refs that match the patterns. */
  async tips(patterns: readonly string[], flags: readonly string[] = []): Promise<Map<string, string>> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.listRefs(patterns, flags);
      } catch (error) {
        const wait = hasNoAccess(error) ? undefined : FETCH_WAITS_MS[tries];
        if (wait === undefined) throw error;
        await sleep(wait);
      }
    }
  }

  private async listRefs(patterns: readonly string[], flags: readonly string[] = []): Promise<Map<string, string>> {
    return refsIn(await this.git(['ls-remote', ...flags, this.url, ...patterns]));
  }

  /** All of the updates land, or none. */
  async push(updates: readonly RefUpdate[]): Promise<PushResult> {
    const specs = updates.map(({ ref, to, marker }) => `${marker ? '+' : ''}${to ?? ''}:${ref}`);
    const guarded = updates.filter(({ marker }) => !marker);
    // Without a lease, a push would bring back the commits that a person has just taken off the branch.
    const leases = guarded.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`);
    // On this machine the receiving side is our process too, and it must not run the user's hooks.
    const local = this.credentials
      ? []
      : ['--receive-pack=git -c core.hooksPath=/dev/null -c receive.autogc=0 receive-pack'];
    // Git leaves out only what the server's tips hold, if it has those tips. Once the base has moved it has none.
    const isNew = this.credentials && updates.some(({ ref, to }) => to && isBranch(ref) && !this.moved.has(ref));
    const negotiate = isNew ? ['-c', 'push.negotiate=true'] : [];
    for (let tries = 0; ; tries++) {
      let detail: string;
      try {
        await this.git([...negotiate, ...PUSH, ...leases, ...local, this.url, ...specs]);
        for (const { ref } of updates) this.moved.add(ref);
        return { outcome: 'pushed' };
      } catch (error) {
        detail = String(error);
        if (hasNoAccess(error)) return { outcome: 'refused', detail: gist(detail) };
      }
      // The reply may have been lost after the push landed, so the refs are asked rather than the message.
      const tips = await this.listRefs(guarded.map(({ ref }) => ref)).catch(() => undefined);
      if (tips && guarded.every(({ ref, to }) => tips.get(ref) === to)) return { outcome: 'pushed' };
      const moved = tips && guarded.find(({ ref, from }) => tips.get(ref) !== from);
      if (moved) return { outcome: 'moved', ref: moved.ref };
      if (/refusing to allow .* workflow/.test(detail)) return { outcome: 'workflows', detail: gist(detail) };
      const wait = detail.includes('rejected]') && !PASSING.test(detail) ? undefined : PUSH_WAITS_MS[tries];
      if (wait === undefined) return { outcome: 'refused', detail: gist(detail) };
      await sleep(wait);
    }
  }

  private git(args: string[], signal?: AbortSignal): Promise<string> {
    if (!this.credentials) return this.run(args, signal);
    return withToken(
      this.credentials,
      (token) => this.run(args, signal, token),
      (error) => BAD_TOKEN.test(String(error)),
    );
  }

  /** The token travels in git's environment: never in an argument, and never on disk. */
  private run(args: string[], abort?: AbortSignal, token?: string): Promise<string> {
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token ?? ''}`).toString('base64')}`;
    const key = `http.${this.url}.extraheader`;
    const auth = token ? { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: header } : {};
    const env = { ...this.repository.env, ...auth, GIT_DIR: this.repository.dir };
    return simpleGit({
      baseDir: this.repository.dir,
      allowEnvironment: Object.keys(env),
      allowConfig: [key, 'push.negotiate'],
      abort,
      unsafe: { allowUnsafePack: true },
      timeout: { block: SILENCE_MS },
    })
      .env(env)
      .raw(args);
  }
}

const FRAMING =
  /^(To |POST git-|Done$|Total \d|Delta compression|\w+ (objects|deltas): |hint:|error: failed to push)|atomic (push|transaction)/;

/** The server's own words, without git's framing. */
function gist(output: string): string {
  return output
    .replace(/^\w*Error: /, '')
    .split(/[\r\n]/)
    .map((line) => line.replace(/^remote: ?/, '').trim())
    .filter((line) => line && !FRAMING.test(line))
    .join('\n');
}
