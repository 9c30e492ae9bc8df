export const id = 197;
export const ids = [197];
export const modules = {

/***/ 83197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Remote: () => (/* binding */ Remote),
  refusalOf: () => (/* binding */ refusalOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/simple-git/dist/index.mjs + 2 modules
var dist = __webpack_require__(74724);
// EXTERNAL MODULE: ./src/git/credentials.ts
var credentials = __webpack_require__(64110);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/git/history.ts


/** Enough commits for `log` and `blame` on recent work. */
const RECENT = 30;
/** The number that git takes for all of the history. */
const ALL = 2 ** 31 - 1;
const IDS_A_FETCH = 2_000;
/** Gets the files and folders of `commit` that a partial clone left out. A folder that arrives may show more of them. */
async function complete(repository, commit, fetchObjects) {
    for (let missing = await repository.missing(commit); missing.length > 0;) {
        for (let at = 0; at < missing.length; at += IDS_A_FETCH)
            await fetchObjects(missing.slice(at, at + IDS_A_FETCH));
        const [asked] = missing;
        missing = await repository.missing(commit);
        if (missing[0] === asked)
            throw new Error(`The files of ${commit} could not be fetched.`);
    }
}
/**
 * Fetches code into a repository that lacks history. Each fetch names a depth: without one, any commit that forks from
 * before what we have brings the whole history with it.
 */
class PartOfHistory {
    repository;
    download;
    fetchObjects;
    prepared;
    constructor(repository, download, fetchObjects) {
        this.repository = repository;
        this.download = download;
        this.fetchObjects = fetchObjects;
    }
    fetch(refs, depth = RECENT, signal) {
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
    async connect(one, other) {
        for (let depth = RECENT; one !== other && depth < ALL;) {
            const ends = new Set(await this.repository.shallow.settled());
            const apart = await this.repository.text(['rev-list', `${one}...${other}`]);
            if (!apart.split('\n').some((commit) => ends.has(commit)))
                return;
            depth = Math.min(depth * 3, ALL);
            await this.fetch([one, other], depth);
        }
    }
    /**
     * Makes a partial clone look like one of depth 1. A server leaves out the files of any commit that we say we have, so
     * we own up to the clone's head alone, once that is complete.
     */
    prepare() {
        const { repository } = this;
        const { clone, dir, shallow } = repository;
        return (this.prepared ??= (async () => {
            if (!clone?.partial || !clone.head)
                return;
            await (0,external_node_fs_promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nalternateRefsPrefixes = refs/none\n');
            await complete(repository, clone.head, this.fetchObjects);
            await shallow.write([...new Set([...(await shallow.read()), clone.head])]);
            await repository.bytes(['update-ref', 'refs/clone', clone.head]);
        })());
    }
}

;// CONCATENATED MODULE: ./src/git/remote.ts




/** Why the server refused a push; undefined when it landed, or when someone else's came first. */
const refusalOf = (result) => result.outcome === 'pushed' || result.outcome === 'moved' ? undefined : result.detail;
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
const localName = (ref) => `refs/fetched/${ref.replace(/^refs\//, '')}`;
const BRANCHES = 'refs/heads/';
const isBranch = (ref) => ref.startsWith(BRANCHES);
/** Anything but our own refs, whose history is short and is needed whole. */
const isCode = (ref) => !ref.startsWith('refs/ai-al-gaib/');
const HISTORY_MS = 15_000;
const FETCH_WAITS_MS = [1_000, 4_000];
/** A push may carry paid work that exists nowhere else, so it sits out an outage of some minutes. */
const PUSH_WAITS_MS = [1, 2, 4, 8, 15, 30, 60, 60].map((seconds) => seconds * 1_000);
/** Commands report their progress, so this ends a stalled transfer and not a long one. */
const SILENCE_MS = 120_000;
const BAD_TOKEN = /error: 401|Authentication failed|could not read Username/;
const NO_RIGHT = /error: 403|Permission to .* denied|not granted/;
const PASSING = /due to timeout|Internal Server Error|cannot lock ref(?!.*exists; cannot create)/i;
const hasNoAccess = (error) => BAD_TOKEN.test(String(error)) || NO_RIGHT.test(String(error)) || error instanceof credentials/* NoToken */.L8;
/** The server, or the user's own repository, that holds the record and the branch. A ref moves only from where we last saw it. */
class Remote {
    repository;
    url;
    credentials;
    fetched = new Map();
    /** The refs that a fetch or a push of this run has moved. */
    moved = new Set();
    /** Absent when all of the history is here, or when the remote is the very clone that we borrow from. */
    part;
    constructor(repository, url, credentials) {
        this.repository = repository;
        this.url = url;
        this.credentials = credentials;
        const { clone } = repository;
        if (credentials && (!clone || clone.partial || clone.shallow.length > 0))
            this.part = new PartOfHistory(repository, this.download.bind(this), (ids) => this.transfer(ids, ids, []));
    }
    /** Resolves to the ref's tip; undefined when there is no such ref. */
    async fetch(ref) {
        const { repository, part } = this;
        const { clone } = repository;
        if (await (part && isCode(ref) ? part.fetch([ref]) : this.download([ref], [])))
            return undefined;
        const tip = await repository.text(['rev-parse', localName(ref)]);
        if (clone?.partial && !part)
            await complete(repository, tip, (ids) => clone.fetchObjects(ids));
        this.moved.add(ref);
        return tip;
    }
    /** Makes sure of enough history to merge the two commits, or to find where they parted. */
    async connect(one, other) {
        await this.part?.connect(one, other);
    }
    /** Adds the recent commits that a shallow checkout lacks. Worktrees wait for this, so it is given up if it is slow. */
    async addHistory(ref) {
        if (this.moved.has(ref))
            return;
        await this.part?.fetch([ref], undefined, AbortSignal.timeout(HISTORY_MS)).catch(() => undefined);
    }
    /** Only the last commit of each of the refs, which may end in `*`. The server lists no others. */
    async fetchTips(refs) {
        if (refs.length === 0)
            return new Map();
        const missing = await this.repository.shallow.inTurn(() => this.download(refs, ['--depth=1']));
        if (missing)
            return this.fetchTips(refs.filter((ref) => ref !== missing));
        const found = await this.repository.text([
            'for-each-ref',
            '--format=%(objectname) refs/%(refname:lstrip=2)',
            // Here a `*` would not match a slash, and a folder's name matches all below it.
            ...refs.map((ref) => localName(ref).replace(/\/\*$/, '/')),
        ]);
        return new Map(Array.from(found.matchAll(/^(\w+) (.+)$/gm), ([, commit = '', ref = '']) => [ref, commit]));
    }
    /** Resolves to the ref that does not exist, if one does not. */
    download(refs, flags, signal) {
        const specs = refs.map((ref) => `+${ref}:${localName(ref)}`);
        return this.transfer(refs, specs, flags, signal);
    }
    /** With a `signal`, it is tried only once. */
    async transfer(refs, specs, flags, signal) {
        for (let tries = 0;; tries++) {
            try {
                await this.git([...FETCH, ...flags, this.url, ...specs], signal);
                return undefined;
            }
            catch (error) {
                const detail = String(error);
                // A shallow fetch whose patterns match nothing fails without a word.
                if (refs.every((ref) => ref.endsWith('*')) && !gist(detail))
                    return undefined;
                const missing = /couldn't find remote ref (\S+)/.exec(detail)?.[1];
                if (missing && refs.includes(missing))
                    return missing;
                const wait = hasNoAccess(error) || signal ? undefined : FETCH_WAITS_MS[tries];
                if (wait === undefined)
                    throw new Error(`Could not fetch ${refs[0] ?? ''}: ${gist(detail)}`, { cause: error });
                await (0,promises_.setTimeout)(wait);
            }
        }
    }
    /** As `fetch`, but at most once a run, so that all of a run's steps see the same base. */
    async fetchOnce(ref) {
        const tip = this.fetched.get(ref) ?? (await this.tipIfHere(ref)) ?? (await this.fetch(ref));
        if (!tip)
            return undefined;
        this.fetched.set(ref, tip);
        if (isBranch(ref))
            this.repository.branches.set(ref.slice(BRANCHES.length), tip);
        return tip;
    }
    /** The checkout is usually up to date. A fetch that names a depth would take a further round trip to learn that. */
    async tipIfHere(ref) {
        if (!this.part || !this.repository.clone)
            return undefined;
        await this.part.prepare();
        // The fetch that follows a failure tries again, and says what is wrong.
        const tip = (await this.listRefs([ref], ['--heads']).catch(() => undefined))?.get(ref);
        return tip && (await this.repository.has(tip)) ? tip : undefined;
    }
    /** Makes sure of a commit that no fetched ref may reach any more. */
    async ensure(commit) {
        if (!(await this.repository.has(commit)))
            await this.fetch(commit);
    }
    /** The tips of the refs that match the patterns. */
    async tips(patterns, flags = []) {
        for (let tries = 0;; tries++) {
            try {
                return await this.listRefs(patterns, flags);
            }
            catch (error) {
                const wait = hasNoAccess(error) ? undefined : FETCH_WAITS_MS[tries];
                if (wait === undefined)
                    throw error;
                await (0,promises_.setTimeout)(wait);
            }
        }
    }
    async listRefs(patterns, flags = []) {
        const lines = (await this.git(['ls-remote', ...flags, this.url, ...patterns])).split('\n').filter(Boolean);
        return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, line.indexOf('\t'))]));
    }
    /** All of the updates land, or none. */
    async push(updates) {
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
        for (let tries = 0;; tries++) {
            let detail;
            try {
                await this.git([
                    ...negotiate,
                    'push',
                    '--atomic',
                    '--porcelain',
                    '--progress',
                    ...leases,
                    ...local,
                    this.url,
                    ...specs,
                ]);
                for (const { ref } of updates)
                    this.moved.add(ref);
                return { outcome: 'pushed' };
            }
            catch (error) {
                detail = String(error);
                if (hasNoAccess(error))
                    return { outcome: 'refused', detail: gist(detail) };
            }
            // The reply may have been lost after the push landed, so the refs are asked rather than the message.
            const tips = await this.listRefs(guarded.map(({ ref }) => ref)).catch(() => undefined);
            if (tips && guarded.every(({ ref, to }) => tips.get(ref) === to))
                return { outcome: 'pushed' };
            const moved = tips && guarded.find(({ ref, from }) => tips.get(ref) !== from);
            if (moved)
                return { outcome: 'moved', ref: moved.ref };
            if (/refusing to allow .* workflow/.test(detail))
                return { outcome: 'workflows', detail: gist(detail) };
            const wait = detail.includes('rejected]') && !PASSING.test(detail) ? undefined : PUSH_WAITS_MS[tries];
            if (wait === undefined)
                return { outcome: 'refused', detail: gist(detail) };
            await (0,promises_.setTimeout)(wait);
        }
    }
    git(args, signal) {
        if (!this.credentials)
            return this.run(args, signal);
        return (0,credentials/* withToken */.ub)(this.credentials, (token) => this.run(args, signal, token), (error) => BAD_TOKEN.test(String(error)));
    }
    /** The token travels in git's environment: never in an argument, and never on disk. */
    run(args, abort, token) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token ?? ''}`).toString('base64')}`;
        const key = `http.${this.url}.extraheader`;
        const auth = token ? { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: header } : {};
        const env = { ...this.repository.env, ...auth, GIT_DIR: this.repository.dir };
        return (0,dist/* simpleGit */.Lp)({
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
/** The server's own words, without git's framing. */
function gist(output) {
    const lines = output
        .replace(/^\w*Error: /, '')
        .split(/[\r\n]/)
        .map((line) => line.replace(/^remote: ?/, '').trim());
    return lines
        .filter((line) => line &&
        !/^(To |POST git-|Done$|Total \d|Delta compression|\w+ (objects|deltas): |hint:|error: failed to push)|atomic (push|transaction)/.test(line))
        .join('\n');
}


/***/ })

};
