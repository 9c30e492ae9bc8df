export const id = 286;
export const ids = [286,197];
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


/***/ }),

/***/ 60314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xn: () => (/* binding */ openIssueOnce),
/* harmony export */   eg: () => (/* binding */ lastActivity),
/* harmony export */   sR: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52948);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76364);



const Listed = _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .Issue */ .m2.extend({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
const ListedComment = _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .Comment */ .Mw.extend({ issue_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
/** GitHub refuses to page far into a repository's issues. */
const MOST_PAGES = 9;
/** Opens an issue of ours, unless a run that died, or a reply that was lost, has just opened it. */
async function openIssueOnce(github, id, title, body) {
    const { issues } = github.client.rest;
    const find = async () => {
        const newest = { state: 'all', sort: 'created', direction: 'desc', per_page: 100 };
        for (const issue of zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Listed).parse((await issues.listForRepo({ ...github.where, ...newest })).data)) {
            if ((0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .markerOf */ .we)(issue.body) === id && (await github.couldBeUs(issue.user)))
                return issue.number;
        }
        return undefined;
    };
    const issue = { ...github.where, title, body: (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .xI)(id, body) };
    return ((await find()) ??
        (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(async (request) => Listed.parse((await issues.create({ ...issue, request })).data).number, find));
}
/** What has changed since then, oldest first. With a backlog, `until` is how far both lists reach. */
async function changesSince(github, since) {
    const query = `sort=updated&direction=asc&since=${since}`;
    const lists = await Promise.all([
        github.firstPages(`/issues/comments?${query}`, ListedComment, MOST_PAGES),
        github.firstPages(`/issues?state=all&${query}`, Listed, MOST_PAGES),
    ]);
    const [until] = lists.flatMap(({ items, whole }) => (whole ? [] : (items.at(-1)?.updated_at ?? []))).sort();
    return { comments: lists[0].items, issues: lists[1].items, until };
}
/** GitHub's own clock: the last time that any issue or pull request changed. */
async function lastActivity(github) {
    const { data } = await github.client.rest.issues.listForRepo({
        ...github.where,
        state: 'all',
        sort: 'updated',
        direction: 'desc',
        per_page: 1,
    });
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Listed).parse(data)[0]?.updated_at;
}


/***/ }),

/***/ 13084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ failedJobs),
/* harmony export */   Q: () => (/* binding */ ciHasFailed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _text_excerpt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(214);
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11473);




const MAX_JOBS = 3;
const MAX_LOG_MB = 16;
/** Our own workflow runs on the same commit, for its reviews. */
const CI_EVENTS = ['push', 'pull_request'];
const FAILURES = ['failure', 'timed_out'];
const Run = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    workflow_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    event: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
});
const Job = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable() });
const hasFailed = ({ conclusion }) => FAILURES.includes(conclusion ?? '');
/** False also when the token may not read Actions. */
async function ciHasFailed(github, commit) {
    return Boolean((await failedRuns(github, commit).catch((0,_api_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .expecting */ .Kk)(403, 404)))?.length);
}
/** The first failed jobs of the repository's own CI. Names and logs are redacted, and still untrusted. */
async function failedJobs(github, commit, redact, warn) {
    const found = [];
    try {
        for (const run of await failedRuns(github, commit)) {
            for (const { id, name } of await failedJobsOf(github, run.id, MAX_JOBS - found.length)) {
                const job = await redact([run.name, name].filter(Boolean).join(' / '));
                found.push({ job, log: await logOf(github, id, redact) });
            }
        }
    }
    catch (error) {
        const status = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOfError */ .m)(error);
        if (status === undefined || status === 401)
            throw error;
        const fix = [403, 404].includes(status) ? ' Give the token `actions: read`.' : '';
        warn(`Could not read the results of the repository's CI: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}${fix}`);
    }
    return found;
}
async function failedRuns({ client, where }, commit) {
    const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...where, head_sha: commit, per_page: 100 });
    const runs = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Run) }).parse(data).workflow_runs;
    const oldestFirst = runs.filter(({ event }) => CI_EVENTS.includes(event)).sort((a, b) => a.id - b.id);
    return [...new Map(oldestFirst.map((run) => [`${run.workflow_id} ${run.event}`, run])).values()].filter(hasFailed);
}
async function failedJobsOf({ client, where }, run, most) {
    const failed = [];
    for (let page = 1, more = true; more && failed.length < most; page++) {
        const reply = await client.rest.actions.listJobsForWorkflowRun({ ...where, run_id: run, per_page: 100, page });
        const { jobs } = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Job) }).parse(reply.data);
        failed.push(...jobs.filter(hasFailed));
        more = /rel="next"/.test(reply.headers.link ?? '');
    }
    return failed.slice(0, most);
}
async function logOf({ client, where }, job, redact) {
    let excerpt = new _text_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .Excerpt */ .I();
    let failed = false;
    try {
        // The answer redirects to a storage host. fetch drops the Authorization header when it leaves the API's origin.
        const request = { parseSuccessResponseBody: false };
        const { data } = await client.rest.actions.downloadJobLogsForWorkflowRun({ ...where, job_id: job, request });
        for await (const stamped of linesOf(data)) {
            const line = stamped.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, '');
            // The steps that passed and the runner's clean-up would crowd out the step that failed.
            if (!failed && line.startsWith('##[group]Run '))
                excerpt = new _text_excerpt_js__WEBPACK_IMPORTED_MODULE_1__/* .Excerpt */ .I();
            if (failed && line.startsWith('Post job cleanup.'))
                break;
            failed ||= line.startsWith('##[error]');
            if (!line.startsWith('##[endgroup]'))
                excerpt.add(line.replace(/^##\[group\]/, '').replace(/^##\[(error|warning)\]/, '$1: '));
        }
    }
    catch (error) {
        const isGone = [404, 410].includes((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOfError */ .m)(error) ?? 0);
        excerpt.add(isGone ? '[The log has expired or was deleted.]' : '[The log could not be read to its end.]');
    }
    return excerpt.text(redact);
}
/** The line that the limit cuts is dropped, because half a secret would pass the redactor. */
async function* linesOf(body) {
    const decoder = new TextDecoder();
    let open = '';
    let bytes = 0;
    for await (const chunk of body) {
        const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
        const lines = [open + first, ...others];
        open = lines.pop() ?? '';
        yield* lines;
        bytes += chunk.length;
        if (bytes > MAX_LOG_MB * 2 ** 20) {
            yield `[Only the first ${MAX_LOG_MB} MB of the log were read.]`;
            return;
        }
    }
    yield open;
}


/***/ }),

/***/ 36889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ choreStep)
/* harmony export */ });
/* harmony import */ var _github_api_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11473);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42464);


const HOURS = { h: 1, d: 24, w: 168 };
/** 'run': its period is over. 'finish': a run died between finding something and having it planned. */
async function choreStep(github, { every }, { chore }, load) {
    if (!chore)
        return 'run';
    if (chore.output !== undefined && !chore.issue)
        return 'finish';
    const isOver = (since) => Date.now() - Date.parse(since) >= parseInt(every) * (HOURS[every.slice(-1)] ?? 0) * 3_600_000;
    if (!chore.issue)
        return isOver(chore.at) ? 'run' : undefined;
    const loaded = await load((0,_task_target_js__WEBPACK_IMPORTED_MODULE_1__/* .issueKey */ .FT)(chore.issue));
    if (!loaded.ok)
        return undefined;
    const task = loaded.state;
    // The period starts again when its task ends, so that a closed pull request does not come straight back.
    const over = isOver(chore.at) && (task.stage === 'new' || isOver(task.updated));
    if (task.stage === 'ended')
        return over ? 'run' : undefined;
    if (task.stage !== 'new' && !over)
        return undefined;
    const isOpen = (await github.issue(chore.issue).catch((0,_github_api_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .expecting */ .Kk)(404, 410)))?.state === 'open';
    if (isOpen)
        return task.stage === 'new' && !task.updated ? 'finish' : undefined;
    return over && !task.pull ? 'run' : undefined;
}


/***/ }),

/***/ 70256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ loadMemory)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83197);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25520);
/* harmony import */ var _task_figures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38864);
/* harmony import */ var _task_inbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74465);





const REF = 'refs/ai-al-gaib/sweep';
const FILE = 'sweep.json';
/** What one sweep leaves for the next, so that none reads old tasks again. Stored: add optional fields only. */
const Memory = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1).default(1),
    /** On GitHub's clock. Nothing older is looked at. The first sweep sets it, so that older commands are not carried out. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What happened in the second of `since`, and has been seen. */
    seen: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    /** Since when sweeps have looked for the later commands. */
    hearing: _task_inbox_js__WEBPACK_IMPORTED_MODULE_3__/* .Hearing */ .fc.optional(),
    /** Commands that a work job was started for, and that no record shows as handled yet. */
    waiting: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), cause: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), tries: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() })).default([]),
    /** Heads whose failed CI has been pointed out. */
    offered: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    /** Branches of ended tasks. Each may be deleted while it is still at `head`. */
    branches: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ended: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** Of ended tasks. */
    figures: _task_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .Figures */ .iB.default(_task_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .noFigures */ .$0),
    /** What the last rounds whose pull request was closed have added to `figures`, in case it is reopened. */
    closed: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), round: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), figures: _task_figures_js__WEBPACK_IMPORTED_MODULE_2__/* .Figures */ .iB })).default([]),
    dashboard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), hash: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    /** The issue that says that the config is broken, while it is. */
    brokenConfig: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), hash: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
});
async function loadMemory({ repository, remote, }) {
    const head = (await remote.fetchTips([`${REF}*`])).get(REF);
    const parsed = Memory.safeParse(JSON.parse((head && (await repository.file(head, FILE))) ?? '{}'));
    if (!parsed.success)
        throw new Error(`${REF} cannot be read, and was left untouched. Use a newer release, or delete that ref.`);
    const memory = parsed.data;
    const before = JSON.stringify(memory);
    /** Resolves to why it could not be saved. */
    const save = async (also) => {
        const now = JSON.stringify(memory);
        if (now === before && also.length === 0)
            return undefined;
        const to = await (0,_record_store_js__WEBPACK_IMPORTED_MODULE_1__/* .commitFiles */ .zu)(repository, head, { [FILE]: `${now}\n` }, 'sweep');
        const result = await remote.push([{ ref: REF, from: head, to }, ...also]);
        return (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_0__.refusalOf)(result);
    };
    return { memory, save };
}


/***/ }),

/***/ 23920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ ciOffer),
/* harmony export */   VW: () => (/* binding */ brokenConfigIssue),
/* harmony export */   tq: () => (/* binding */ choreIssue)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47821);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11104);



const choreIssue = (chore, found) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(chore.prompt, 10_000), chore.when && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(chore.when)} exited non-zero:\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(found.output || '(no output)', 6_000)}`, `<sub>The chore ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(chore.id)}, from the config at ${found.commit}.</sub>`);
const ciOffer = (links, commit) => `CI has failed on ${links.commit(commit)}. ${links.command('retry')} has an agent read the logs and try a fix.`;
const brokenConfigIssue = (problems) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)((0,_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .configProblemsText */ .ER)(problems), 'Until that is corrected on the default branch, no chore runs and no task goes on. The first sweep after that closes this issue.');


/***/ }),

/***/ 32854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ newLock),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   j8: () => (/* binding */ RENEW_MS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


const LEASE_MS = 60_000;
const RENEW_MS = LEASE_MS / 3;
function newLock(kind, runMinutes, id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
    const until = new Date(Date.now() + (kind === 'lease' ? 0 : runMinutes * 60_000) + LEASE_MS).toISOString();
    return kind === 'process' ? { id, kind, until, host: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), pid: process.pid } : { id, kind, until };
}
/** Whether the run that made `lock` may still be going, as seen by a run whose own lock is of the kind `mine`. */
function isAlive(lock, mine) {
    // GitHub starts one job of a concurrency group at a time.
    if (lock.kind === 'job' && mine === 'job')
        return false;
    if (lock.pid === undefined || lock.host !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)())
        return Date.parse(lock.until) > Date.now();
    try {
        return lock.pid !== process.pid && process.kill(lock.pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ }),

/***/ 38864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ noFigures),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   XZ: () => (/* binding */ addTask),
/* harmony export */   iB: () => (/* binding */ Figures),
/* harmony export */   nD: () => (/* binding */ trackRecord)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93448);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94686);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);




const Tally = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig());
/** Sums over tasks, so that an ended task is read once and never again. */
const Figures = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** `merged`, `closed`, `up`, `down`, and the characters `sent` in briefings of the `whole` that was on offer. */
    tasks: Tally,
    /** By agent: `tokens` and `ms` in all roles, and the `subtasks` that it tried, those `done`, and its `attempts`; its `contests` with rivals, and its `wins`. */
    agents: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), Tally),
    /** `subtasks`, `done` and `attempts` again, by "<agent> <kind of subtask>". */
    kinds: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), Tally),
});
const noFigures = () => ({ tasks: {}, agents: {}, kinds: {} });
function add(tally, more) {
    return {
        ...tally,
        ...Object.fromEntries(Object.entries(more).map(([name, value]) => [name, (tally?.[name] ?? 0) + value])),
    };
}
/** Adds a task's current round to `figures`. */
function addTask(figures, state) {
    const { agents, kinds } = figures;
    figures.tasks = add(figures.tasks, { ...(state.ending && { [state.ending.how]: 1, ...state.ending.thumbs }) });
    for (const { agent, usage, ms, briefing } of (0,_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state)) {
        agents[agent] = add(agents[agent], { tokens: (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensOf */ .k8)(usage), ms });
        figures.tasks = add(figures.tasks, { sent: briefing.characters, whole: briefing.whole ?? briefing.characters });
    }
    for (const { subtask, attempts, done, contest } of (0,_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(state.work)) {
        for (const { agent, rival } of contest?.standings ?? [])
            agents[agent] = add(agents[agent], { contests: 1, wins: Number(rival === (contest?.taken ?? contest?.winner)) });
        // An outage, a refused key or a person's stop says nothing about an agent's work.
        const judged = attempts.filter(({ run }) => !run.failure || ['timeout', 'context', 'malformed', 'crash'].includes(run.failure.kind));
        for (const agent of new Set(judged.map(({ run }) => run.agent))) {
            const finished = done?.attempt.run.agent === agent;
            const tally = {
                subtasks: 1,
                done: finished ? 1 : 0,
                attempts: judged.filter(({ run }) => run.agent === agent).length,
            };
            const kind = `${agent} ${/^[a-z]{1,12}$/.exec(subtask.kind?.toLowerCase() ?? '')?.[0] ?? 'other'}`;
            agents[agent] = add(agents[agent], tally);
            kinds[kind] = add(kinds[kind], tally);
        }
    }
    return figures;
}
/** Takes out what `addTask` has added. */
function subtract(figures, part) {
    const less = (tally, share) => add(tally, Object.fromEntries(Object.entries(share).map(([name, value]) => [name, -value])));
    figures.tasks = less(figures.tasks, part.tasks);
    for (const group of ['agents', 'kinds'])
        for (const [name, share] of Object.entries(part[group]))
            figures[group][name] = less(figures[group][name], share);
}
/** Fewer subtasks than this say too little about an agent. */
const ENOUGH = 5;
/** What a planner is told of the agents that it may choose. */
const trackRecord = (figures, agents) => [
    ...byKind(figures, agents),
    ...agents.flatMap((agent) => {
        const { contests = 0, wins = 0 } = figures.agents[agent] ?? {};
        return contests > 0 ? `${agent}, against rivals: won ${wins} of ${contests}` : [];
    }),
];
const byKind = ({ kinds }, agents) => Object.entries(kinds).flatMap(([key, { subtasks = 0, done = 0, attempts = 0 }]) => {
    const [agent = '', kind = ''] = key.split(' ');
    if (subtasks < ENOUGH || !agents.includes(agent))
        return [];
    return [
        `${agent}, on subtasks of kind ${kind}: finished ${done} of ${subtasks}, in ${(attempts / subtasks).toFixed(1)} attempts each`,
    ];
});


/***/ })

};
