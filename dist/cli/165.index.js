export const id = 165;
export const ids = [165,761];
export const modules = {

/***/ 34247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ setupHasExtras),
/* harmony export */   $_: () => (/* binding */ termsFor),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Z7: () => (/* binding */ SandboxTerms),
/* harmony export */   iI: () => (/* binding */ Terms),
/* harmony export */   l5: () => (/* binding */ withSetupInternet),
/* harmony export */   xu: () => (/* binding */ Limits)
/* harmony export */ });
/* unused harmony exports Service, Toolchains */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const Limits = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    parallel: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    subtasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    agentMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    checkMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    runMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    dollars: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const SandboxTerms = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    hosts: strings,
    ports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
    env: strings,
    setup: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ internet: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), env: strings }).optional(),
});
/** Where a command came from: the config, a manifest, or a job of a workflow. */
const Source = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), job: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
/** A part of the project's CI that is not run. Without `what`, it is the whole job. */
const Skipped = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ source: Source, what: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const Check = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Known only of a detected check. Later checks may need what a build made. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['build', 'test']).optional(),
    source: Source.optional(),
    /** It, or a script behind it, runs only what the change affects. Ask `picksAffected`. */
    picksAffected: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
});
/** A server that a job of CI has under `services:`. The checks of the same `source` count on it. */
const Service = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Its key in the workflow, which is also its host name for a job in a container. */
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    source: Source,
    image: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The container's variables, such as `POSTGRES_PASSWORD`. */
    env: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** Where the job's commands look for it. Absent means the usual port. */
    port: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** The versions that a commit asks for, as CI's set-up actions take them: `22`, `1.24.x`, `>=3.11`, `lts/*`, `stable`. */
const Toolchains = zod__WEBPACK_IMPORTED_MODULE_0__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['node', 'python', 'go', 'java', 'rust']), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
/**
 * The rules that a change is made and checked under. These shapes repeat the config's on purpose: the config may
 * become stricter, but a stored record must always open.
 */
const Terms = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    setup: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    setupSources: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Source).optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Check),
    skipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Skipped).optional(),
    programs: strings,
    services: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Service).optional(),
    toolchains: Toolchains.optional(),
    testReports: strings.optional(),
    crossRuns: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    policy: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        write: strings,
        protect: strings,
        maxFiles: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        secretFixtures: strings,
        commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ deny: strings }),
    }),
    limits: Limits,
    sandbox: SandboxTerms,
    /**
     * The MCP servers that agents get. `where` is a host or a program, and `hash` is of the whole address or command. How
     * each is reached is never read from here.
     */
    mcp: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        where: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        hash: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        roles: strings.optional(),
        tools: strings.optional(),
    }))
        .optional(),
});
/** Whether set-up gets the internet or variables that agents and checks do not. */
const setupHasExtras = ({ setup }) => Boolean(setup && (setup.internet || setup.env.length > 0));
const withSetupInternet = (terms) => ({
    ...terms,
    sandbox: { ...terms.sandbox, setup: { internet: true, env: terms.sandbox.setup?.env ?? [] } },
});
/** A fork's code gets the sandbox or nothing, and none of the variables, ports and MCP servers that the config lets in. */
function termsFor(terms, { holdsFork }) {
    if (!holdsFork)
        return terms;
    const { hosts, setup } = terms.sandbox;
    const sandbox = { enabled: true, hosts, ports: [], env: [], setup: { internet: setup?.internet ?? false, env: [] } };
    return { ...terms, sandbox, mcp: undefined };
}
/** Set-up and the checks, in a form that can be compared. */
const commandsOf = ({ setup, checks }) => JSON.stringify([setup ?? '', checks.map(({ name, command }) => [name, command])]);


/***/ }),

/***/ 91173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ TestReport)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['assertion', 'missing-name', 'in-code', 'other']);
const TestResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** As its runner names it, with the suites around it. It is only shown. */
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** With the next two, its `TestId`. */
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Empty in a report of release 0.1, which is never compared with a later one. */
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    case: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The process that it ran in, where a runner starts several and tells which: CTest's name for that. */
    program: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']),
    /** It failed, and then passed when we or its runner tried it again on the same files. */
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    failure: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cause: Cause, message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
});
/** What became of each test in one run of a check. */
const TestReport = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(TestResult),
    /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
    unloaded: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })),
    /** A runner stopped before its last test, as some do at a failure, so a test that is not listed may still exist. */
    stoppedEarly: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** The reports that could not be read, each with the end of a sentence. Their tests are not listed. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ what: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), why: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).default([]),
});


/***/ }),

/***/ 96790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ readKept),
/* harmony export */   U8: () => (/* binding */ outcomeOfKept),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   kA: () => (/* binding */ keepReport),
/* harmony export */   l1: () => (/* binding */ shelfInMemory),
/* harmony export */   pi: () => (/* binding */ outcomesOfKept)
/* harmony export */ });
/* harmony import */ var _change_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
/* harmony import */ var _change_test_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91173);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25823);



function shelfInMemory() {
    const files = new Map();
    return { put: files.set.bind(files), get: (path) => Promise.resolve(files.get(path)) };
}
/** Gives the file's path. That comes from the content, so the same report is kept once. */
function keep(shelf, value) {
    const content = `${JSON.stringify(value, undefined, 1)}\n`;
    const path = `tests/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(content).slice(0, 16)}.json`;
    shelf.put(path, content);
    return path;
}
async function readKept(shelf, path, schema) {
    const content = await shelf.get(path);
    if (content === undefined)
        throw new Error(`${path} is missing from the record.`);
    return schema.parse(JSON.parse(content));
}
function keepReport(shelf, report) {
    const count = (wanted) => report.tests.filter(({ outcome }) => outcome === wanted).length;
    return { file: keep(shelf, report), passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
}
const outcomeOfKept = async (shelf, result) => (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(result, result.tests && (await readKept(shelf, result.tests.file, _change_test_report_js__WEBPACK_IMPORTED_MODULE_1__/* .TestReport */ .J)));
const outcomesOfKept = (shelf, results) => Promise.all(results.map((result) => outcomeOfKept(shelf, result)));


/***/ }),

/***/ 48829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ branchRef),
/* harmony export */   Q: () => (/* binding */ isBranchName)
/* harmony export */ });
/** The rules of `git check-ref-format --branch`. */
const isBranchName = (name) => 
// eslint-disable-next-line no-control-regex -- git forbids exactly these
name !== 'HEAD' && !/^$|^[-/]|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|[/.]$/.test(name);
/** On the terminal the base may be a detached HEAD, and no branch can have that name. */
const branchRef = (name) => (name === 'HEAD' ? name : `refs/heads/${name}`);


/***/ }),

/***/ 39761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Remote: () => (/* binding */ Remote),
  O: () => (/* binding */ refusalOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/simple-git/dist/index.mjs + 2 modules
var dist = __webpack_require__(74724);
;// CONCATENATED MODULE: ./src/git/credentials.ts
/** No token can be had. Like a token that is refused for good, this ends all spending. The message holds the fix. */
class NoToken extends Error {
    status = 401;
}
const fixedToken = (token) => ({
    token: () => Promise.resolve(token()),
    renew: () => Promise.resolve(false),
});
/** Makes the call, and once more with a new token if the first was refused. */
async function withToken(credentials, call, isRefusal) {
    const token = await credentials.token();
    try {
        return await call(token);
    }
    catch (error) {
        if (!isRefusal(error) || !(await credentials.renew(token)))
            throw error;
        return call(await credentials.token());
    }
}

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
const hasNoAccess = (error) => BAD_TOKEN.test(String(error)) || NO_RIGHT.test(String(error)) || error instanceof NoToken;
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
        return withToken(this.credentials, (token) => this.run(args, signal, token), (error) => BAD_TOKEN.test(String(error)));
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

/***/ 46165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanup: () => (/* binding */ cleanup),
  list: () => (/* binding */ list),
  readAll: () => (/* binding */ readAll)
});

// EXTERNAL MODULE: ./src/git/ref-name.ts
var ref_name = __webpack_require__(48829);
// EXTERNAL MODULE: ./src/git/remote.ts + 2 modules
var git_remote = __webpack_require__(39761);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(15340);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(47821);
;// CONCATENATED MODULE: ./src/messages/dashboard.ts




const MOST_ROWS = 100;
const WAITS_FOR = {
    'awaiting-answer': 'to answer the questions',
    'awaiting-approval': 'to approve',
    blocked: 'to get it unstuck',
    cancelled: 'to go on, or close the issue',
    delivered: 'to review the pull request',
};
const percent = (part, whole) => (whole > 0 ? `${Math.round((100 * part) / whole)}%` : '-');
function figuresText({ tasks, agents }) {
    const { merged = 0, closed = 0, up = 0, down = 0, sent = 0, whole = 0 } = tasks;
    const rows = Object.entries(agents).map(([agent, { subtasks = 0, done = 0, attempts = 0, tokens = 0, ms = 0 }]) => [
        (0,format/* name */.UU)(agent),
        `${done} of ${subtasks} (${percent(done, subtasks)})`,
        String(attempts),
        tokens.toLocaleString('en-US'),
        (0,format/* duration */.p0)(ms),
    ]);
    const wins = Object.entries(agents).flatMap(([agent, { contests = 0, wins: won = 0 }]) => contests > 0 ? `${(0,format/* name */.UU)(agent)} ${won} of ${contests}` : []);
    return (0,format/* paragraphs */.qN)(rows.length > 0 && (0,format/* table */.tp)(['Agent', 'Subtasks finished', 'Attempts', 'Tokens', 'Time'], rows), (0,format/* bullets */.e5)([
        `Pull requests: ${merged} merged, ${closed} closed`,
        wins.length > 0 && `Wins against rivals: ${wins.join(', ')}`,
        `Briefings: ${percent(sent, whole)} of the full context, by characters`,
        `Thumbs: ${up} up, ${down} down`,
    ]));
}
/** It holds no time, so it changes only when there is news. */
function dashboardBody(open, figures) {
    const rows = open.flatMap((state) => {
        const target = targetOf(state);
        if (target.kind === 'local')
            return [];
        const what = state.work?.accepted && state.stage === 'delivered' ? 'to merge' : WAITS_FOR[statusOf(state)];
        const who = state.request?.auto === undefined ? name(state.request?.actor ?? '') : 'a maintainer';
        const links = `#${target.number}${state.pull ? `, #${state.pull.number}` : ''}`;
        return [[links, inline(state.request?.title ?? '', 80), statusOf(state), what ? `${who}, ${what}` : 'a runner']];
    });
    return paragraphs('## Open tasks', rows.length > 0 ? table(['Task', 'Request', 'Status', 'Waits for'], rows.slice(0, MOST_ROWS)) : 'None.', '## From the records', figuresText(figures), '<sub>This issue is edited in place by the sweep.</sub>');
}

// EXTERNAL MODULE: ./src/record/load.ts
var load = __webpack_require__(89397);
// EXTERNAL MODULE: ./src/task/budget.ts
var budget = __webpack_require__(93448);
// EXTERNAL MODULE: ./src/task/figures.ts
var task_figures = __webpack_require__(38864);
// EXTERNAL MODULE: ./src/task/files.ts
var files = __webpack_require__(52870);
// EXTERNAL MODULE: ./src/task/standing.ts
var standing = __webpack_require__(63689);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/hosts/cli/local.ts
var local = __webpack_require__(51361);
// EXTERNAL MODULE: ./src/hosts/cli/terminal/plain.ts
var plain = __webpack_require__(41887);
// EXTERNAL MODULE: ./src/hosts/cli/terminal/result.ts
var result = __webpack_require__(92098);
;// CONCATENATED MODULE: ./src/hosts/cli/records.ts















const DAY_MS = 86_400_000;
/** Newest first. A record that cannot be read is named, and otherwise left alone. */
async function readAll(local, remote) {
    const tips = [...(await remote.tips([`${files/* RECORDS */.ft}*`]))];
    const sizes = await local.repository.sizes(tips.map(([, commit]) => `${commit}:${files/* EVENTS_FILE */.Pc}`));
    for (const [at, [ref]] of tips.entries())
        if (sizes[at] === undefined)
            await remote.fetch(ref);
    const states = await (0,load/* loadStates */.v6)(local.repository, tips, (line) => process.stderr.write(`${line}\n`));
    return states.filter(({ stage }) => stage !== 'new').sort((a, b) => b.updated.localeCompare(a.updated));
}
const list = () => (0,local/* inRepository */.yJ)(async (local) => {
    const states = await readAll(local, new git_remote.Remote(local.repository, local.root));
    const tasks = states.map((state) => ({
        ...(0,result/* resultOf */.Bg)(state),
        status: (0,task_state/* statusOf */.c2)(state),
        title: state.request?.title,
        updated: state.updated,
    }));
    const figures = states.reduce(task_figures/* addTask */.XZ, (0,task_figures/* noFigures */.$0)());
    const rows = states.map((state) => [
        state.key,
        (0,task_state/* statusOf */.c2)(state),
        (0,standing/* currentEvidence */.j)(state)?.verdict ?? '-',
        state.updated.slice(0, 10),
        (0,format/* spendLine */.xU)((0,budget/* spendOf */.Ii)((0,budget/* roundRuns */.VS)(state))),
        (0,text_escape/* inline */.mG)(state.request?.title ?? '', 60),
    ]);
    const text = rows.length > 0
        ? (0,plain/* plain */.p)((0,format/* paragraphs */.qN)((0,format/* table */.tp)(['Task', 'Status', 'Verdict', 'Updated', 'Spent', 'Request'], rows), figuresText(figures)))
        : 'No tasks yet.';
    return { value: { tasks, figures }, text };
});
const cleanup = (days) => (0,local/* inRepository */.yJ)(async (local) => {
    const remote = new git_remote.Remote(local.repository, local.root);
    const [states, tips] = await Promise.all([readAll(local, remote), remote.tips([(0,ref_name/* branchRef */.M)(`${target/* BRANCH_FOLDER */.Kj}/*`)])]);
    const deleted = [];
    const kept = [];
    for (const state of states) {
        const branch = (0,target/* branchOf */.W0)(state).name;
        const commit = tips.get(`refs/heads/${branch}`);
        const ended = ['delivered', 'cancelled', 'done'].includes((0,task_state/* statusOf */.c2)(state)) && !state.lock;
        if (!commit || !ended || Date.now() - Date.parse(state.updated) < days * DAY_MS)
            continue;
        const ours = new Set(state.work?.commits);
        const unique = await local.ask('rev-list', commit, '--not', `--exclude=${branch}`, '--branches');
        if (unique?.split('\n').some((sha) => sha && !ours.has(sha)) ?? true) {
            kept.push({ branch, reason: "it holds a person's commits that are on no other branch" });
            continue;
        }
        const result = await remote.push([{ ref: `refs/heads/${branch}`, from: commit, to: undefined }]);
        if (result.outcome === 'pushed')
            deleted.push({ branch, commit });
        else
            kept.push({ branch, reason: 'it is checked out, or git refused' });
    }
    const lines = [
        ...deleted.map(({ branch, commit }) => `Deleted ${branch} (was ${commit.slice(0, 12)}). Its record can rebuild it.`),
        ...kept.map(({ branch, reason }) => `Kept ${branch}: ${reason}.`),
    ];
    return { value: { deleted, kept }, text: lines.join('\n') || 'Nothing to clean up.' };
});


/***/ }),

/***/ 55994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ checksJson)
/* harmony export */ });
const sideOf = ({ outcome, output, why, storedAt, tests }) => ({
    outcome,
    excerpt: outcome === 'passed' || outcome === 'spared' ? undefined : output,
    why,
    storedAt,
    tests: tests && { passed: tests.passed, failed: tests.failed, skipped: tests.skipped },
});
const checksJson = (checks) => checks.map(({ base, head }) => ({ name: head.name, base: sideOf(base), head: sideOf(head) }));


/***/ }),

/***/ 41887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var micromark_util_decode_string__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79886);
/* harmony import */ var _text_escape_triggers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96316);
/* harmony import */ var _text_visible_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33415);



/** These would hide the code spans inside them from the parser. We escape their text like any other. */
const READ_AS_TEXT = ['codeIndented', 'htmlFlow', 'protocolAutolink', 'wwwAutolink'];
/** Only a pair around words is bold, so the stars of a glob or of `2**3` stay. */
const BOLD = /(?<![\w/*])\*\*(?![\s/])(?:(?!\*\*).)+(?<![\s/])\*\*/g;
/** Anybody else's tags are escaped, so these are always ours. */
const STARS_OR_TAG = /\*\*|<\/?(?:details|summary|sub)>/g;
/** The parser can take quadratic time in the number of lines, so a longer message only has its escapes decoded. */
const MOST_LINES = 2_000;
const WIDEST_COLUMN = 500;
/** Our Markdown for a terminal: escapes decoded, tables aligned, code indented, and all the rest as it was typed. */
function plain(markdown) {
    const bold = new Set([...markdown.matchAll(BOLD)].flatMap(({ 0: text, index }) => [index, index + text.length - 2]));
    const text = (start, end) => {
        const unmarked = markdown
            .slice(start, end)
            .replace(STARS_OR_TAG, (mark, at) => (mark === '**' && !bold.has(start + at) ? mark : ''));
        // We never write `\_`, so that backslash was typed, and stays.
        return unmarked.split('\\_').map(micromark_util_decode_string__WEBPACK_IMPORTED_MODULE_2__/* .decodeString */ .s).join('\\_');
    };
    function render(node, inTable = false) {
        const { start, end } = (0,_text_visible_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .span */ .L)(node);
        const written = markdown.slice(start, end);
        const atMargin = node.position?.start.column === 1;
        if (node.type === 'code')
            return node.value.replace(/^/gm, '    ');
        if (node.type === 'inlineCode')
            return inTable ? written.replaceAll('\\|', '|') : written;
        if (node.type === 'table' && atMargin && written.startsWith('|'))
            return aligned(node, render);
        // What lies between a node's children is kept: list markers, blank lines, the address of a link.
        let [result, done] = ['', start];
        for (const child of 'children' in node ? node.children : []) {
            result += text(done, (0,_text_visible_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .span */ .L)(child).start) + render(child, inTable || node.type === 'table');
            done = (0,_text_visible_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .span */ .L)(child).end;
        }
        result += text(done, end);
        return node.type === 'heading' && atMargin ? result.replace(/^#+ /, '') : result;
    }
    const root = markdown.split('\n').length > MOST_LINES ? undefined : (0,_text_visible_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBounded */ .n)(markdown, READ_AS_TEXT)?.nodes[0];
    return (0,_text_escape_triggers_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(root ? render(root) : text(0, markdown.length))
        .replace(/\n{3,}/g, '\n\n')
        .replace(/^\n+/, '')
        .trimEnd();
}
function aligned(table, render) {
    const rows = table.children.map((row) => row.children.map((cell) => (0,_text_escape_triggers_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(cell.children.map((child) => render(child, true)).join(''))));
    const widths = (table.align ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const padded = (cell, at) => cell.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN));
    return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}


/***/ }),

/***/ 92098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Kn: () => (/* binding */ gapsJson),
/* harmony export */   Vh: () => (/* binding */ testsOf)
/* harmony export */ });
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22938);
/* harmony import */ var _evidence_reports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96790);
/* harmony import */ var _task_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77184);
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93448);
/* harmony import */ var _task_progress_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60938);
/* harmony import */ var _task_standing_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63689);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15340);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42464);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53716);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55994);












const gapsJson = (evidence) => ({
    gaps: (evidence?.gaps ?? []).map(({ file, line, reason }) => ({ file, line, reason })),
    unseen: evidence?.unseen ?? [],
});
const rejectionsIn = (state) => (0,_task_work_js__WEBPACK_IMPORTED_MODULE_8__/* .progressIn */ .PR)((0,_task_state_js__WEBPACK_IMPORTED_MODULE_7__/* .approvedWork */ .Dq)(state))
    .flatMap((progress) => (0,_task_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .leadingAttempt */ .IU)(progress) ?? [])
    .flatMap((attempt) => (0,_task_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .rejectionOf */ .h2)(attempt) ?? []);
const waitingNeeds = (state) => (0,_task_work_js__WEBPACK_IMPORTED_MODULE_8__/* .progressIn */ .PR)((0,_task_state_js__WEBPACK_IMPORTED_MODULE_7__/* .approvedWork */ .Dq)(state)).flatMap(_task_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .needsWaiting */ .l);
/** A held diff that weakens tests is `failing` until a person grants that. */
const heldWeakenings = (state) => waitingNeeds(state).filter(({ findings }) => findings);
/** The names of the tests that the delivered change affects, or else those that the last attempts did. */
async function testsOf(state, shelf) {
    const evidence = (0,_task_standing_js__WEBPACK_IMPORTED_MODULE_9__/* .currentEvidence */ .j)(state);
    const summaries = (evidence ? [evidence] : rejectionsIn(state)).flatMap(({ tests }) => tests ?? []);
    const lists = await Promise.all(summaries.map(({ file }) => (0,_evidence_reports_js__WEBPACK_IMPORTED_MODULE_3__/* .readKept */ .DL)(shelf, file, _change_test_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .TestLists */ .QC)));
    return {
        fixed: lists.flatMap(({ fixed }) => fixed),
        broken: lists.flatMap(({ broken }) => broken),
        lost: [
            ...lists.flatMap(({ lost, removed }) => [...lost, ...removed]),
            ...heldWeakenings(state).flatMap(({ tests }) => tests?.first ?? []),
        ],
        altered: [
            ...lists.flatMap(({ altered }) => altered),
            ...waitingNeeds(state).flatMap(({ kind, tests }) => (kind === 'change-tests' && tests ? tests.first : [])),
        ],
    };
}
function resultOf(state, { quit = false, planOnly = false } = {}) {
    const work = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_7__/* .approvedWork */ .Dq)(state);
    const evidence = (0,_task_standing_js__WEBPACK_IMPORTED_MODULE_9__/* .currentEvidence */ .j)(state);
    const all = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_8__/* .progressIn */ .PR)(work);
    const rejections = rejectionsIn(state);
    const held = heldWeakenings(state);
    const failing = held.length > 0 || rejections.some(({ check, findings }) => check ?? findings);
    const findings = evidence?.findings ?? [...rejections, ...held].flatMap((each) => each.findings ?? []);
    const { tokens, dollars } = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .spendOf */ .Ii)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .roundRuns */ .VS)(state));
    return {
        task: state.key,
        status: quit ? 'cancelled' : planOnly && state.stage === 'proposed' ? 'planned' : endOf(state),
        branch: state.work?.commits.length ? (0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .branchOf */ .W0)(state).name : null,
        verdict: evidence?.verdict ?? (failing ? 'failing' : 'unverified'),
        proof: evidence ? (0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .proofIn */ .md)(evidence)) : 'none',
        independent: evidence?.independent?.result ?? 'none',
        subtasks: work
            ? all.map((progress) => ({
                id: progress.subtask.id,
                status: (0,_task_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .statusWord */ .Hm)((0,_task_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .subtaskStatus */ .Mk)(work, progress)),
                attempts: progress.attempts.length,
            }))
            : (state.proposal?.plan.subtasks ?? []).map(({ id }) => ({ id, status: 'pending', attempts: 0 })),
        findings: findings.map(({ severity, file, reason }) => ({ severity, file, reason })),
        checks: (0,_checks_js__WEBPACK_IMPORTED_MODULE_11__/* .checksJson */ .A)(evidence?.checks ?? rejections.flatMap(({ check: head, onBase: base }) => (head && base ? { base, head } : []))),
        notRun: (evidence ? evidence.notRun : rejections.at(-1)?.notRun) ?? [],
        ...gapsJson(evidence),
        tokens,
        dollars: dollars ?? null,
    };
}
function endOf(state) {
    const status = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_7__/* .statusOf */ .c2)(state);
    if (status === 'delivered')
        return status;
    return status === 'cancelled' || state.stop?.kind === 'interrupted' ? 'cancelled' : 'blocked';
}


/***/ }),

/***/ 47821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   SK: () => (/* binding */ utcTime),
/* harmony export */   TG: () => (/* binding */ money),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   "in": () => (/* binding */ budgetLine),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   v8: () => (/* binding */ checkLabel),
/* harmony export */   xU: () => (/* binding */ spendLine),
/* harmony export */   y: () => (/* binding */ cost),
/* harmony export */   yZ: () => (/* binding */ collapsed),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);

const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const bullets = (items) => items
    .filter(Boolean)
    .map((item) => `- ${String(item)}`)
    .join('\n');
/** The first use of a locale takes 25 ms, so a small number does without. */
const count = (number, noun) => `${Number.isInteger(number) && number < 1000 ? number : number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const collapsed = (summary, body) => `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
/** The first `most` items, and a count of the rest. */
function some(items, most, show) {
    const rest = items.length - most;
    return [...items.slice(0, most).map(show), ...(rest > 0 ? [`and ${rest} more`] : [])];
}
const name = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(text.length > 120 ? `${text.slice(0, 119)}…` : text);
const names = (items, most = 5) => some(items, most, name).join(', ');
const checkLabel = (check) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(check.name, 40)}: ${name(check.command)}`;
function duration(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return ms < 10_000 ? `${(ms / 1000).toFixed(1)} s` : `${seconds} s`;
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
const money = (dollars) => dollars > 0 && dollars < 0.005 ? 'under $0.01' : `$${dollars.toFixed(2)}`;
function cost({ dollars, billed, about, unpriced }) {
    if (dollars === undefined)
        return 'unknown';
    const amount = `${about && dollars >= 0.005 ? 'about ' : ''}${money(dollars)}`;
    const share = billed > 0 ? `${money(dollars - billed)} of it ` : '';
    const notional = dollars > billed ? ` (${share}notional, on a subscription)` : '';
    return `${amount}${notional}${unpriced > 0 ? `, and unknown for ${count(unpriced, 'run')}` : ''}`;
}
/** Rounded up to the minute. */
const utcTime = (time) => `${new Date(Date.parse(time) + 59_999).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
const spendLine = (spend) => `${count(spend.runs, 'agent run')}, ${count(spend.tokens, 'token')}, ${duration(spend.ms)}, cost ${cost(spend)}`;
const budgetLine = (limits) => `${count(limits.tokens, 'token')} or ${money(limits.dollars)}`;


/***/ }),

/***/ 89397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   NT: () => (/* binding */ billedByOthers),
/* harmony export */   v6: () => (/* binding */ loadStates)
/* harmony export */ });
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52870);
/* harmony import */ var _task_replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11441);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25520);



/** Fetches one task's record, only to look at it. */
async function loadState({ repository, remote }, key) {
    const commit = await remote.fetch(_task_files_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORDS */ .ft + key);
    return (0,_task_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .e)(key, commit && ((await repository.file(commit, _task_files_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENTS_FILE */ .Pc)) ?? ''));
}
/** The states at refs that have been fetched, each given with its commit. One that cannot be read is left out. */
async function loadStates(repository, tips, warn) {
    const logs = await repository.blobs(tips.map(([, commit]) => `${commit}:${_task_files_js__WEBPACK_IMPORTED_MODULE_0__/* .EVENTS_FILE */ .Pc}`));
    return tips.flatMap(([ref], at) => {
        const loaded = (0,_task_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .e)((0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOfRef */ .Qo)(ref), String(logs[at] ?? ''));
        if (!loaded.ok)
            warn(`Entry ${loaded.entry} of ${ref} cannot be read: ${loaded.problem}`);
        return loaded.ok ? [loaded.state] : [];
    });
}
/** The dollars that all tasks but one have saved as spent on that day. */
async function billedByOthers({ repository, remote }, day, key, warn) {
    const tips = [...(await remote.fetchTips([`${_store_js__WEBPACK_IMPORTED_MODULE_2__/* .SPENDING_TASKS */ .Yn}${day}/*`]))].filter(([ref]) => (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOfRef */ .Qo)(ref) !== key);
    return (await loadStates(repository, tips, warn)).reduce((sum, { billed }) => sum + (billed.get(day) ?? 0), 0);
}


/***/ }),

/***/ 25520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qo: () => (/* binding */ keyOfRef),
/* harmony export */   Yn: () => (/* binding */ SPENDING_TASKS),
/* harmony export */   pm: () => (/* binding */ RecordStore)
/* harmony export */ });
/* unused harmony exports OPEN_TASKS, ENDED_TASKS, commitFiles */
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52870);

const OPEN_TASKS = 'refs/ai-al-gaib/open/';
/** Set when a round ends, and cleared by the sweep once it has counted that round. */
const ENDED_TASKS = 'refs/ai-al-gaib/ended/';
/** Under it, a folder for each day lists the tasks that spent money on it. The sweep clears past days. */
const SPENDING_TASKS = 'refs/ai-al-gaib/spent/';
/** The key of the task that a record's ref, or one of these markers, belongs to. */
const keyOfRef = (ref) => ref.slice(ref.lastIndexOf('/') + 1).replace(/@\d+$/, '');
/** The files of one task's record: an orphan history that only grows. */
class RecordStore {
    repository;
    remote;
    key;
    head;
    constructor(repository, remote, key, 
    /** The last commit that is known to be on the remote. */
    head) {
        this.repository = repository;
        this.remote = remote;
        this.key = key;
        this.head = head;
    }
    static async open(repository, remote, key) {
        return new RecordStore(repository, remote, key, await remote.fetch(_task_files_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORDS */ .ft + key));
    }
    async read(paths) {
        const { head } = this;
        return head ? this.repository.blobs(paths.map((path) => `${head}:${path}`)) : paths.map(() => undefined);
    }
    /** Commits and pushes, together with `also`. `open` sets or clears the ref that lists the task as open; `ended` names a round that has just ended; `spentOn` names days with new spending. */
    async write(files, subject, { open, ended, spentOn, also = [], }) {
        const commit = await commitFiles(this.repository, this.head, files, subject);
        const marker = open === undefined ? [] : [{ ref: OPEN_TASKS + this.key, to: open ? commit : undefined, marker: true }];
        const result = await this.remote.push([
            { ref: _task_files_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORDS */ .ft + this.key, from: this.head, to: commit },
            ...marker,
            ...(ended ? [{ ref: `${ENDED_TASKS}${this.key}@${ended}`, to: commit, marker: true }] : []),
            ...spentOn.map((day) => ({ ref: `${SPENDING_TASKS}${day}/${this.key}`, to: commit, marker: true })),
            ...also,
        ]);
        if (result.outcome === 'pushed')
            this.head = commit;
        return result;
    }
}
/** One process, however many files. The paths are ours, and need no quoting. */
function commitFiles(repository, parent, files, subject) {
    const data = (content) => [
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


/***/ }),

/***/ 77184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   aJ: () => (/* binding */ ExtraTurn),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   mQ: () => (/* binding */ Rejection),
/* harmony export */   s4: () => (/* binding */ MOST_GAPS_TOLD)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _change_gaps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93427);
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);





/** Why our own code did not take an executor's work. */
const Rejection = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'syntax',
        'lint',
        'type',
        'test',
        'lost-tests',
        'runtime',
        'weakened',
        'conflict',
        'refused',
        'no-changes',
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    check: _change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .CheckResult */ .KP.optional(),
    /** How that check did on the base. */
    onBase: _change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .CheckResult */ .KP.optional(),
    notRun: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .NotRun */ .VR).optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .wI).optional(),
    tests: _change_test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .TestSummary */ .pV.optional(),
});
/** An agent is told of more gaps than a person, since closing some would only bring the next into view. */
const MOST_GAPS_TOLD = 15;
/** What an executor's one extra turn is for: a test that shows its change, and the gaps in its own work. */
const ExtraTurn = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    proof: _change_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri,
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_gaps_js__WEBPACK_IMPORTED_MODULE_0__/* .Gap */ .X).optional(),
    /** No test that fails on the old code is asked for. */
    onlyGaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
});
/** How an event names an attempt. */
const idOf = ({ subtask, number, rival }) => ({
    subtask,
    attempt: number,
    rival,
});
const rejectionOf = ({ outcome }) => outcome.kind === 'rejected' || outcome.kind === 'blocked' ? outcome.rejection : undefined;
function failureOf({ outcome }) {
    if (outcome.kind === 'failed')
        return outcome.failure;
    if (outcome.kind === 'rejected')
        return outcome.rejection.kind;
    return outcome.kind === 'blocked' ? 'blocked' : undefined;
}


/***/ }),

/***/ 93448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isSpent),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KM: () => (/* binding */ overrun),
/* harmony export */   VS: () => (/* binding */ roundRuns),
/* harmony export */   fI: () => (/* binding */ spendByAgent),
/* harmony export */   kb: () => (/* binding */ dayOf)
/* harmony export */ });
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94686);

function spendOf(runs) {
    const spend = { runs: runs.length, tokens: 0, ms: 0, billed: 0, about: false, unpriced: 0 };
    for (const { usage, ms } of runs) {
        spend.tokens += (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)(usage);
        spend.ms += ms;
        spend.billed += (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .billedOf */ .iS)(usage);
        spend.about ||= usage.about ?? false;
        if (usage.dollars === undefined)
            spend.unpriced += 1;
        else
            spend.dollars = (spend.dollars ?? 0) + usage.dollars;
    }
    return spend;
}
const roundRuns = (state) => [...state.runs.slice(state.roundStart), ...state.unfinished.values()];
/** The day of an ISO time, by UTC. */
const dayOf = (time) => time.slice(0, 10);
const spendByAgent = (runs) => [...new Set(runs.map(({ agent }) => agent))].map((name) => [name, spendOf(runs.filter((run) => run.agent === name))]);
const isSpent = (spend, limits) => Object.values(overrun(spend, limits)).some((over) => over >= 0);
/** By how much the spend is past each limit; zero or less where it is not. */
const overrun = (spend, limits) => ({
    tokens: spend.tokens - limits.tokens,
    dollars: spend.billed - limits.dollars,
});


/***/ }),

/***/ 34240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ PlanArguments),
/* harmony export */   I3: () => (/* binding */ hasText),
/* harmony export */   vG: () => (/* binding */ Reply)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const PlanArguments = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    planner: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    executor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    tester: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    spec: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    plan: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const hasText = (command) => 'text' in command;
/** Why a command changed nothing. */
const Reply = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
    'edited',
    'no-task',
    'closed',
    'pull-open',
    'running',
    'cancelled-since',
    'stopped',
    'no-question',
    'not-latest',
    'revise-waiting',
    'ambiguous',
    'awaiting-approval',
    'unknown-subtask',
    'nothing-running',
    'bad-request',
    'no-pull',
    'plan-under-way',
    'nothing-to-fix',
    'other-head',
    'no-rival',
    'no-tester',
]);


/***/ }),

/***/ 41810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jh: () => (/* binding */ Event),
  Hp: () => (/* binding */ FORMAT_VERSION),
  PH: () => (/* binding */ parseEvents)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/change/acceptance.ts
var acceptance = __webpack_require__(65705);
// EXTERNAL MODULE: ./src/change/permissions.ts
var permissions = __webpack_require__(89716);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/change/terms.ts
var terms = __webpack_require__(34247);
// EXTERNAL MODULE: ./src/task/answers.ts
var answers = __webpack_require__(76274);
// EXTERNAL MODULE: ./src/task/attempt.ts
var attempt = __webpack_require__(77184);
// EXTERNAL MODULE: ./src/task/command.ts
var command = __webpack_require__(34240);
;// CONCATENATED MODULE: ./src/task/counsel.ts

/** A `/magi` question about `commit`, for one `advisor` or for all. */
const CounselRequest = schemas/* object */.Ikc({
    commit: schemas/* string */.YjP(),
    question: schemas/* string */.YjP(),
    advisor: schemas/* string */.YjP().optional(),
    /** Some of the code is a stranger's. */
    holdsFork: schemas/* boolean */.zMY().optional(),
});
const Counsel = schemas/* object */.Ikc({
    /** `run` counts the record's runs from 0. */
    answers: schemas/* array */.YOg(schemas/* object */.Ikc({ agent: schemas/* string */.YjP(), run: schemas/* number */.aig(), text: schemas/* string */.YjP() })),
    silent: schemas/* array */.YOg(schemas/* object */.Ikc({ agent: schemas/* string */.YjP().optional(), why: schemas/* string */.YjP() })),
    synthesis: schemas/* string */.YjP().optional(),
});

// EXTERNAL MODULE: ./src/task/inbox.ts
var inbox = __webpack_require__(74465);
;// CONCATENATED MODULE: ./src/task/request.ts


/** What a person asked for, as it stood at that moment. Its text is in input.md. */
const TaskRequest = schemas/* object */.Ikc({
    actor: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    arguments: command/* PlanArguments */.Ct,
    base: schemas/* string */.YjP(),
    /** Written by someone with write access, and known to be unedited since the trigger. */
    trusted: schemas/* boolean */.zMY(),
    confirmed: schemas/* boolean */.zMY().default(true),
    /** Set for a chore, whose own `mode` counts and not the config's. */
    auto: schemas/* boolean */.zMY().optional(),
    /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
    parts: schemas/* array */.YOg(schemas/* number */.aig()),
    /** The places in `parts` of the comments by people without write access. */
    untrusted: schemas/* array */.YOg(schemas/* number */.aig()).optional(),
    /** The authors of text that could not be checked. */
    leftOut: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The record's file that holds its text, if that is not input.md. */
    file: schemas/* string */.YjP().optional(),
    /** For the tester of a fix of someone else's pull request: the part of the request that it may read. */
    forTester: schemas/* object */.Ikc({ file: schemas/* string */.YjP(), parts: schemas/* array */.YOg(schemas/* number */.aig()), untrusted: schemas/* array */.YOg(schemas/* number */.aig()).optional() })
        .optional(),
    /** Set for a `/fix`, which has no plan: its executor. */
    fixer: schemas/* string */.YjP().optional(),
    /** Someone else's pull request that is to be fixed, with its head at that moment. */
    pull: schemas/* object */.Ikc({ number: schemas/* number */.aig(), branch: schemas/* string */.YjP(), head: schemas/* string */.YjP(), fork: schemas/* boolean */.zMY() }).optional(),
});
/** How input.md is taken apart, after more has been added to it. */
const Layout = TaskRequest.pick({ parts: true, untrusted: true, leftOut: true, trusted: true });
/** `id` is that of its first comment; `line` is in the file as it was then. */
const ReviewThread = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    path: schemas/* string */.YjP(),
    line: schemas/* number */.aig().optional(),
    hunk: schemas/* string */.YjP(),
    text: schemas/* string */.YjP(),
});
/** What an executor is told when a change to the pull request is asked for. */
const ChangeRequest = schemas/* object */.Ikc({
    threads: schemas/* array */.YOg(ReviewThread),
    ci: schemas/* array */.YOg(schemas/* object */.Ikc({ job: schemas/* string */.YjP(), log: schemas/* string */.YjP() })),
    reviewer: schemas/* string */.YjP().optional(),
    /** The pull request that the threads are on, and the thread in which the command was given. */
    pull: schemas/* number */.aig().optional(),
    thread: schemas/* number */.aig().optional(),
    /** What has been said and found that the executor need not act on. */
    background: schemas/* string */.YjP().optional(),
    /** It came as a `/fix`, so no agent reviews it. */
    isFix: schemas/* boolean */.zMY().optional(),
    /** The checks that someone else's pull request has broken must pass afterwards. */
    mendsChecks: schemas/* boolean */.zMY().optional(),
    /** Its executor, or its rivals, if a command named them. */
    agents: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** What becomes of the tester's tests. */
    tests: schemas/* enum */.k5n(['show', 'add']).optional(),
});
/** The base's `tip` conflicts with the branch in `files`. */
const Merge = schemas/* object */.Ikc({ tip: schemas/* string */.YjP(), files: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** What a tester has left: `patch` is the record's file that adds its tests to `base`. Without one, `note` says why. */
const TesterWork = schemas/* object */.Ikc({
    agent: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    patch: schemas/* string */.YjP().optional(),
    note: schemas/* string */.YjP().optional(),
});

;// CONCATENATED MODULE: ./src/task/inspection.ts
// An inspection is a `/verify` or a `/review` of one head of a pull request. It changes nothing there.





const Inspection = schemas/* object */.Ikc({
    pull: schemas/* number */.aig(),
    base: schemas/* string */.YjP(),
    head: schemas/* string */.YjP(),
    /** The branch that the pull request was aimed at. */
    onto: schemas/* string */.YjP().optional(),
    terms: terms/* Terms */.iI,
    /** Some of the code is a stranger's. */
    holdsFork: schemas/* boolean */.zMY(),
    grants: schemas/* array */.YOg(permissions/* Grant */.Ve),
    /** The `/approve` that asked for this inspection. */
    acceptance: acceptance/* Acceptance */.gi.optional(),
    /** In an older record: the writer who has accepted what this head does to the tests. */
    acceptedBy: schemas/* string */.YjP().optional(),
    /** For a `/review`: what its agent is told. */
    request: TaskRequest.optional(),
    /** The tester that a `/review` starts, and as much of the request as does not show the change. */
    tester: schemas/* object */.Ikc({ agent: schemas/* string */.YjP(), request: TaskRequest }).optional(),
});
/** What became of the Evidence job after an `/approve`. `url` is its run's, and `why` is GitHub's reason. */
const Rerun = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['started', 'running', 'forbidden', 'refused']),
    url: schemas/* string */.YjP().optional(),
    why: schemas/* string */.YjP().optional(),
});
/** Our latest commit status on a pull request. It is about `commit` as a change to the branch `onto`. */
const CommitStatus = schemas/* object */.Ikc({
    pull: schemas/* number */.aig(),
    commit: schemas/* string */.YjP(),
    onto: schemas/* string */.YjP(),
    /** The pull request has been aimed at another base, so the result no longer counts. */
    withdrawn: schemas/* boolean */.zMY().optional(),
    /** Why GitHub did not take it. An earlier status may still be shown. */
    refused: schemas/* string */.YjP().optional(),
});

;// CONCATENATED MODULE: ./src/task/lock.ts

/**
 * Says which run is working on a task. 'job': a job in the workflow's concurrency group. 'lease': a job outside it,
 * which renews the lock every few seconds. 'process': a process on someone's own machine.
 */
const Lock = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['job', 'lease', 'process']),
    until: schemas/* string */.YjP(),
    host: schemas/* string */.YjP().optional(),
    pid: schemas/* number */.aig().optional(),
});

// EXTERNAL MODULE: ./src/task/picture.ts
var picture = __webpack_require__(139);
// EXTERNAL MODULE: ./src/task/plan.ts
var plan = __webpack_require__(60762);
// EXTERNAL MODULE: ./src/task/rivals.ts
var rivals = __webpack_require__(29132);
// EXTERNAL MODULE: ./src/task/run.ts
var run = __webpack_require__(460);
// EXTERNAL MODULE: ./src/task/stop.ts
var stop = __webpack_require__(56809);
;// CONCATENATED MODULE: ./src/task/events.ts



















/**
 * Every record written with this number opens in every later release. So in events and in all the shapes that they
 * hold, add optional fields and new values, and change none. That is why some stored names differ from the code's.
 */
const FORMAT_VERSION = 1;
const strings = schemas/* array */.YOg((0,schemas/* string */.YjP)());
const events_attempt = { subtask: (0,schemas/* string */.YjP)(), attempt: (0,schemas/* number */.aig)(), rival: (0,schemas/* number */.aig)().optional() };
const NewEvent = schemas/* discriminatedUnion */.gMt('type', [
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('opened'), uuid: (0,schemas/* string */.YjP)(), key: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('claimed'), claim: Lock, hearing: inbox/* Hearing */.fc.optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('released') }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('ignored'), actor: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('replied'),
        actor: (0,schemas/* string */.YjP)(),
        reply: command/* Reply */.vG,
        detail: (0,schemas/* string */.YjP)().optional(),
        /** The command to give again, if that is not `/plan`. */
        again: schemas/* enum */.k5n(['fix', 'revise', 'review', 'verify']).optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('posted'), notice: (0,schemas/* string */.YjP)(), comment: inbox/* Moment */["do"] }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('requested'),
        request: TaskRequest,
        counsel: CounselRequest.optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('downloaded'), pictures: schemas/* array */.YOg(picture/* Picture */.V) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('counselled'), counsel: Counsel }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('feedback'),
        actor: (0,schemas/* string */.YjP)(),
        text: (0,schemas/* string */.YjP)(),
        about: schemas/* enum */.k5n(['plan', 'pull']),
        revision: ChangeRequest.optional(),
        layout: Layout.optional(),
    }),
    /** A `/fix` begins work that has no plan. What is to be done follows as `feedback` or `merging`. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('fixing'), request: TaskRequest, terms: terms/* Terms */.iI, base: (0,schemas/* string */.YjP)() }),
    /** An executor has answered a change request in words, and changed nothing. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('explained'), ...events_attempt }),
    /** A `/fix` has ended without a commit. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('left-unchanged') }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('inspecting'), inspection: Inspection }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('inspected'),
        evidence: results/* Evidence */.of,
        opinion: answers/* Opinion */.z9.optional(),
        accepted: schemas/* array */.YOg(acceptance/* Acceptance */.gi).optional(),
        reruns: schemas/* array */.YOg(Rerun).optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('inspection-shown'), comment: inbox/* Moment */["do"] }),
    /** Without `merge`, a conflict that was waiting is gone. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('merging'), merge: Merge.optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('answered'), ...events_attempt }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('accepted'), actor: (0,schemas/* string */.YjP)(), commit: (0,schemas/* string */.YjP)(), text: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('ran'), run: run/* Run */.KF }),
    /** What runs that are still going have used so far. It counts if they never end. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('spending'), runs: schemas/* array */.YOg(run/* Run */.KF) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('asked'), summary: (0,schemas/* string */.YjP)(), questions: strings }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('planned'),
        plan: plan/* AssignedPlan */.kM,
        terms: terms/* Terms */.iI,
        hash: (0,schemas/* string */.YjP)(),
        auto: (0,schemas/* boolean */.zMY)(),
        /** The commit that set-up and the checks are tried on before approval. */
        base: (0,schemas/* string */.YjP)().optional(),
        /** Absent for a plan that a person wrote. */
        planner: (0,schemas/* object */.Ikc)({ agent: (0,schemas/* string */.YjP)(), vendor: (0,schemas/* string */.YjP)() }).optional(),
    }),
    /** The same plan under other terms. `hosts` are those that set-up was refused, if it now asks for the internet. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('amended'), terms: terms/* Terms */.iI, hash: (0,schemas/* string */.YjP)(), base: (0,schemas/* string */.YjP)(), hosts: strings.optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('base-checked'), baseline: results/* Baseline */.q5 }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('plan-reviewed'), opinion: answers/* Opinion */.z9 }),
    /** Without `exact`, as the first release wrote it, earlier work is kept for a subtask of the same title and description. */
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('approved'),
        actor: (0,schemas/* string */.YjP)(),
        auto: (0,schemas/* boolean */.zMY)(),
        hash: (0,schemas/* string */.YjP)(),
        base: (0,schemas/* string */.YjP)(),
        exact: (0,schemas/* boolean */.zMY)().optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('tested'), tester: TesterWork }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('compared'), subtask: (0,schemas/* string */.YjP)(), standings: schemas/* array */.YOg(rivals/* Standing */.NK), winner: (0,schemas/* number */.aig)().optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('checked'), result: results/* CheckResult */.KP }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('rejected'), ...events_attempt, rejection: attempt/* Rejection */.mQ }),
    /** The attempt passed, and lacks a test or has gaps. It is kept while its executor has one more turn. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('unproven'), ...events_attempt, ...attempt/* ExtraTurn */.aJ.shape }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('held'), ...events_attempt, needs: schemas/* array */.YOg(permissions/* Need */.Bc) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('granted'), actor: (0,schemas/* string */.YjP)(), needs: schemas/* array */.YOg(permissions/* Need */.Bc), terms: terms/* Terms */.iI.optional() }),
    /** Workflow files that the token may not push. The rest of the attempt goes on without them. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('withheld'), ...events_attempt, paths: strings, patch: (0,schemas/* string */.YjP)() }),
    /** `allowedBy` is 'rule', or the people whose permissions the diff used. `commit` is absent when all was withheld. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('integrated'), ...events_attempt, commit: (0,schemas/* string */.YjP)().optional(), files: strings, allowedBy: strings }),
    /** `commit` is absent when later commits made the undoing impossible. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reverted'), commit: (0,schemas/* string */.YjP)().optional() }),
    /** Someone else moved the branch, or deleted it when `head` is absent. `base` is where it now leaves its base. */
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('moved'),
        head: (0,schemas/* string */.YjP)().optional(),
        base: (0,schemas/* string */.YjP)(),
        ours: (0,schemas/* boolean */.zMY)().optional(),
        /** The finished subtasks whose work is no longer on it. */
        dropped: strings.optional(),
    }),
    /** The work is to be put on `base` afresh, usually because the base's history was rewritten. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('base-replaced'), base: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('base-renamed'), from: (0,schemas/* string */.YjP)(), to: (0,schemas/* string */.YjP)() }),
    /** The branch's name is in use by something that is not this round's work, so the round takes the next name. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('branch-taken') }),
    /** The commits that this push adds should have been signed, and are not. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('unsigned'), reason: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reported') }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reviewed'), commit: (0,schemas/* string */.YjP)(), opinion: answers/* Opinion */.z9 }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('verified'), evidence: results/* Evidence */.of, journals: schemas/* enum */.k5n(['branch', 'record', 'left-out']) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('status-set'), status: CommitStatus }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('delivered'), pull: inbox/* Pull */.uX.optional() }),
    /** A person opened the pull request that we could not, or reopened ours. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('adopted'), pull: inbox/* Pull */.uX }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('stopped'), stop: stop/* Stop */.VG, actor: (0,schemas/* string */.YjP)().optional() }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('resumed'),
        /** Absent when a run goes on by itself after an interruption. */
        by: (0,schemas/* object */.Ikc)({
            actor: (0,schemas/* string */.YjP)(),
            limits: terms/* Limits */.xu,
            sandbox: terms/* SandboxTerms */.Z7,
            redo: strings,
            /** The rival whose diff the first of `redo` gets. The others then keep theirs. */
            take: (0,schemas/* number */.aig)().optional(),
        }).optional(),
    }),
    /** `head` is the pull request's last commit; `thumbs` are the reactions to it and to our comments. */
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('ended'),
        how: schemas/* enum */.k5n(['merged', 'closed']),
        head: (0,schemas/* string */.YjP)().optional(),
        thumbs: (0,schemas/* object */.Ikc)({ up: (0,schemas/* number */.aig)(), down: (0,schemas/* number */.aig)() }).optional(),
    }),
    /** In a chore's own record. `commit` holds the config that is its authority; `output` is absent when all was well. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('chore-ran'), commit: (0,schemas/* string */.YjP)(), output: (0,schemas/* string */.YjP)().optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('chore-opened'), issue: (0,schemas/* number */.aig)() }),
]);
const Event = schemas/* intersection */.E$q((0,schemas/* object */.Ikc)({ v: (0,schemas/* literal */.euz)(FORMAT_VERSION), at: (0,schemas/* string */.YjP)(), cause: (0,schemas/* string */.YjP)().optional() }), NewEvent);
const Versioned = (0,schemas/* object */.Ikc)({ v: (0,schemas/* number */.aig)() });
/** The first event type, stop kind or other fixed word that the schema does not list. A missing one is damage instead. */
function unknownWord(issues, json) {
    for (const issue of issues) {
        const value = issue.path.reduce((inside, key) => Object(inside)[key], json);
        const choices = issue.code === 'invalid_union' ? issue.errors.map((errors) => unknownWord(errors, value)) : undefined;
        // Where one of a union's shapes knows all the words, the entry is a damaged one of that shape.
        if (choices?.length && choices.every(Boolean))
            return choices[0];
        if (typeof value === 'string' && (issue.code === 'invalid_value' || choices?.length === 0))
            return value;
    }
    return undefined;
}
function parseLine(line, entry) {
    const refuse = (problem, newer = false) => ({ ok: false, entry, newer, problem });
    let json;
    try {
        json = JSON.parse(line);
    }
    catch {
        return refuse('it is not JSON');
    }
    const event = Event.safeParse(json);
    if (event.success)
        return { ok: true, event: event.data };
    const version = Versioned.safeParse(json).data?.v;
    if (version && version > FORMAT_VERSION)
        return refuse(`it is from a newer release, with format version ${version}`, true);
    const word = version === FORMAT_VERSION && unknownWord(event.error.issues, json);
    if (word)
        return refuse(`it is from a newer release: this one does not know ${JSON.stringify(word)}`, true);
    return refuse(errors/* prettifyError */.S1(event.error).replace(/\s+/g, ' '));
}
function parseEvents(jsonl) {
    const lines = jsonl
        .trimEnd()
        .split('\n')
        .map((line, index) => parseLine(line, index + 1));
    const unreadable = lines.filter((line) => !line.ok);
    // A newer release may have other entries that look like damage here, and nobody should be told to repair those.
    const problem = unreadable.find(({ newer }) => newer) ?? unreadable[0];
    return problem ?? { ok: true, events: lines.flatMap((line) => (line.ok ? line.event : [])) };
}


/***/ }),

/***/ 38864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ noFigures),
/* harmony export */   XZ: () => (/* binding */ addTask),
/* harmony export */   nD: () => (/* binding */ trackRecord)
/* harmony export */ });
/* unused harmony exports Figures, subtract */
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


/***/ }),

/***/ 52870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ EVENTS_FILE),
/* harmony export */   ft: () => (/* binding */ RECORDS),
/* harmony export */   p2: () => (/* binding */ JOURNALS),
/* harmony export */   pN: () => (/* binding */ pathsOfRun)
/* harmony export */ });
/** A task's record is the ref of this name followed by the task's key. */
const RECORDS = 'refs/ai-al-gaib/tasks/';
const EVENTS_FILE = 'events.jsonl';
const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' };
/** Where the files of one agent run are kept. `label` is its subtask, or else its role. */
function pathsOfRun(number, agent, label) {
    const name = `${String(number).padStart(2, '0')}-${agent}-${label}`;
    return {
        briefing: `attempts/${name}.briefing.md`,
        answer: `attempts/${name}.answer.txt`,
        diff: `attempts/${name}.diff`,
        workflows: `attempts/${name}.workflows.patch`,
        result: `results/${name}.md`,
    };
}


/***/ }),

/***/ 95766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ acceptancesOn),
/* harmony export */   v: () => (/* binding */ grantsFor)
/* harmony export */ });
/** What people have allowed one commit to do as the head of our work. */
const grantsFor = ({ work }, head) => work?.head === head ? [...work.oldGrants, ...work.grants] : [];
/** Oldest first. */
const acceptancesOn = ({ acceptances }, pull) => acceptances.get(pull) ?? [];


/***/ }),

/***/ 74465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "do": () => (/* binding */ Moment),
/* harmony export */   fc: () => (/* binding */ Hearing),
/* harmony export */   n1: () => (/* binding */ compareMoments),
/* harmony export */   uX: () => (/* binding */ Pull)
/* harmony export */ });
/* unused harmony export hearingOf */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const Pull = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** A comment's place on GitHub's clock. The id orders comments of the same second. */
const Moment = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/**
 * The first release passed over `/verify`, `/review` and `/fix`, and over all commands in reviews. They count only from
 * `since`, when this release first heard one while the commands in `short` had their short form. So none is revived.
 */
const Hearing = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ since: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), short: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) });
/** The earliest of those that still hold. */
const hearingOf = (short, known) => known
    .flatMap((each) => (each?.short.join() === short.join() ? each : []))
    .sort((a, b) => Date.parse(a.since) - Date.parse(b.since))[0];
const compareMoments = (a, b) => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;


/***/ }),

/***/ 139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Picture),
/* harmony export */   g: () => (/* binding */ hasRefusedPictures)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** What an address in a request has led to: a file in the record with its media type, or the reason why there is none. */
const Picture = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), bytes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    problem: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** A vendor's reply to a request that it cannot take, as the gateway or a CLI reports it. Local servers answer with 500. */
const REFUSAL = /^The vendor refused|\b(HTTP|status|API Error)[: ]+(40[04]|41[35]|422|500)\b/i;
const ABOUT_PICTURES = /(?<![\w-])(image(_url)?s?|vision|multimodal)(?![\w-])/i;
const isRefusal = ({ kind, detail }) => kind !== 'malformed' && REFUSAL.test(detail) && ABOUT_PICTURES.test(detail);
/** Whether this agent's model cannot see, or could not open one of the pictures. It then goes on without them. */
const hasRefusedPictures = (runs, agent) => runs.some(({ agent: its, briefing, failure }) => its === agent && briefing.pictures && failure && isRefusal(failure));


/***/ }),

/***/ 60938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hm: () => (/* binding */ statusWord),
/* harmony export */   IU: () => (/* binding */ leadingAttempt),
/* harmony export */   KB: () => (/* binding */ pendingAttempts),
/* harmony export */   Mk: () => (/* binding */ subtaskStatus),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   l: () => (/* binding */ needsWaiting),
/* harmony export */   lE: () => (/* binding */ nextMove),
/* harmony export */   p5: () => (/* binding */ triesOf)
/* harmony export */ });
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77184);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(460);


/** The attempt that speaks for the subtask: the one that landed, or else the newest. */
const leadingAttempt = ({ done, attempts }) => done?.attempt ?? attempts.at(-1);
/** Paid work that is waiting for its checks, a permission or its extra turn. */
const pendingAttempts = ({ attempts, done }) => attempts.filter(({ counts, outcome }) => !done && counts && ['unchecked', 'needs-permission', 'unproven'].includes(outcome.kind));
/** Nobody is asked for a permission that only the extra turn needs: the work before that turn is taken instead. */
function attemptInTurn(progress) {
    const pending = pendingAttempts(progress);
    const last = pending.at(-1);
    const passed = pending.findLast(({ outcome }) => outcome.kind === 'unproven');
    return passed && last?.outcome.kind === 'needs-permission' ? passed : last;
}
const needsWaiting = (progress) => attemptInTurn(progress)?.outcome.kind === 'unproven'
    ? []
    : pendingAttempts(progress).flatMap(({ outcome }) => (outcome.kind === 'needs-permission' ? outcome.needs : []));
const triesOf = ({ attempts }) => attempts
    .filter(({ counts }) => counts)
    .map((attempt) => ({ agent: attempt.run.agent, repair: attempt.run.repair, failure: (0,_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(attempt) }));
/** What to do next for a subtask. Work that is already paid for always comes before a new attempt. */
function nextMove(progress) {
    const attempt = attemptInTurn(progress);
    if (!attempt)
        return { do: progress.done ? 'rest' : 'attempt' };
    if (attempt.outcome.kind === 'needs-permission')
        return { do: 'rest' };
    const awaitsTurn = attempt.outcome.kind === 'unproven' && attempt === progress.attempts.at(-1);
    return awaitsTurn ? { do: 'attempt', improves: attempt } : { do: 'check', attempt };
}
/** The status as the CLI and the journal spell it. Programs rely on these words. */
const statusWord = (status) => (status === 'blocked-by-dependency' ? 'held' : status);
const hasFailed = (status) => status === 'failed' || status === 'blocked';
/** `active` holds the subtasks that this run is working on. */
function subtaskStatus({ subtasks }, progress, active = new Set()) {
    const own = ownStatus(progress, active);
    if (own !== 'pending')
        return own;
    const ancestors = new Set(progress.subtask.dependsOn);
    for (const id of ancestors) {
        const ancestor = subtasks.get(id);
        if (ancestor && hasFailed(ownStatus(ancestor, active)))
            return 'blocked-by-dependency';
        for (const next of ancestor?.subtask.dependsOn ?? [])
            ancestors.add(next);
    }
    return own;
}
function ownStatus(progress, active) {
    if (progress.done)
        return progress.done.dropped ? 'dropped' : 'done';
    if (active.has(progress.subtask.id))
        return 'running';
    if (!progress.contest && progress.rivals?.some(({ attempts }) => attempts.some(({ counts }) => counts)))
        return 'interrupted';
    if (pendingAttempts(progress).length > 0)
        return needsWaiting(progress).length > 0 ? 'needs-permission' : 'interrupted';
    const failure = triesOf(progress).at(-1)?.failure;
    if (!failure)
        return 'pending';
    if (failure === 'blocked')
        return 'blocked';
    return failure === 'stopped' || failure === 'budget' || (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .isBusy */ .A5)(failure) ? 'interrupted' : 'failed';
}


/***/ }),

/***/ 1894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ reopenRivals),
/* harmony export */   Py: () => (/* binding */ settleRivals),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   kS: () => (/* binding */ takeRival)
/* harmony export */ });
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60938);

/** Each rival has attempts of its own, as if the subtask were its alone. */
const rivalsOf = (subtask, more = {}) => subtask.rivals?.map((agent, at) => ({
    ...more,
    subtask: { ...subtask, agent },
    attempts: [],
    rival: at + 1,
    hadExtraTurn: true,
}));
/** A rival's attempt becomes the subtask's own, and goes the way of any other from there. */
function adopt(progress, attempt) {
    progress.attempts.push({ ...attempt, rival: undefined, number: progress.attempts.length + 1, counts: true });
}
function takeRival(progress, rival) {
    const attempt = progress.rivals?.[rival - 1]?.attempts.at(-1);
    if (!attempt)
        throw new Error(`The record holds no attempt of rival ${rival}.`);
    adopt(progress, { ...attempt, outcome: { kind: 'unchecked' } });
    progress.subtask = { ...progress.subtask, agent: attempt.run.agent };
}
/** With no winner, the failures become the subtask's, so that its stop can tell of them. */
function settleRivals(progress, { standings, winner }) {
    progress.contest = { standings, winner };
    if (winner)
        takeRival(progress, winner);
    else
        for (const { attempts } of progress.rivals ?? [])
            for (const attempt of attempts)
                if (attempt.counts)
                    adopt(progress, attempt);
}
/** The rivals start again. Unless the subtask is to be redone, the diffs that are still waiting for a choice are kept. */
function reopenRivals(progress, isRedone) {
    const isOpen = !progress.contest;
    if (!isRedone && progress.contest?.winner && (0,_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .pendingAttempts */ .KB)(progress).length > 0)
        return;
    progress.contest = undefined;
    for (const rival of progress.rivals ?? []) {
        const kept = isOpen && !isRedone ? (0,_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .pendingAttempts */ .KB)(rival) : [];
        for (const attempt of rival.attempts)
            attempt.counts = kept.includes(attempt);
    }
}


/***/ }),

/***/ 82034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Ex: () => (/* binding */ addMerge),
/* harmony export */   Fu: () => (/* binding */ addChangeRequest),
/* harmony export */   O8: () => (/* binding */ landAgain),
/* harmony export */   Ox: () => (/* binding */ setTerms),
/* harmony export */   RD: () => (/* binding */ beginWork),
/* harmony export */   ZS: () => (/* binding */ redo),
/* harmony export */   eq: () => (/* binding */ replaceWinner),
/* harmony export */   l9: () => (/* binding */ carriedOver),
/* harmony export */   xA: () => (/* binding */ beginFix)
/* harmony export */ });
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34247);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60762);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60938);
/* harmony import */ var _replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1894);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53716);





/** Throws for an event that cannot follow the ones before it. */
function present(value, what) {
    if (value === undefined)
        throw new Error(`The record holds no ${what} at this point.`);
    return value;
}
/** From here on, only the attempts in `keep` count. */
function freshStart({ attempts }, keep = []) {
    for (const attempt of attempts)
        attempt.counts = keep.includes(attempt);
}
function isSameJob(a, b, exact = true) {
    const jobOf = ({ title, description, files, acceptance, dependsOn }) => JSON.stringify([title, description, exact && [files, acceptance, dependsOn].map((list) => list.toSorted())]);
    return jobOf(a) === jobOf(b);
}
/** The ids of those that `plan` changes or leaves out, and of all that depend on them. */
function outdated(subtasks, plan, exact) {
    const changed = subtasks.filter((before) => !plan.subtasks.some((now) => now.id === before.id && isSameJob(before, now, exact)));
    return new Set(changed.flatMap(({ id }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .withDependents */ .hO)(subtasks, id)));
}
/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
function carriedOver(earlier, plan, exact = true) {
    const done = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(earlier)
        .filter((progress) => progress.done && !progress.done.dropped && !progress.done.explained && !progress.merge)
        .map(({ subtask }) => subtask);
    const undone = outdated(done, plan, exact);
    return { kept: done.map(({ id }) => id).filter((id) => !undone.has(id)), undone: [...undone] };
}
/** Starts on an approved plan. Of `earlier` work it keeps what the plan still holds, so that is not paid for again. */
function beginWork({ request, proposal }, approved, earlier) {
    const exact = approved.exact ?? false;
    const kept = earlier?.commits.length ? earlier : undefined;
    if (earlier)
        redo(earlier, carriedOver(earlier, proposal.plan, exact).undone);
    // A diff that has not landed was made on top of the subtasks that it depends on, as they were then.
    const stale = outdated(exact ? (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(earlier).map(({ subtask }) => subtask) : [], proposal.plan, exact);
    const subtasks = proposal.plan.subtasks.map((subtask) => {
        const before = earlier?.subtasks.get(subtask.id);
        const attempts = before?.attempts ?? [];
        const isLost = before?.done ? before.done.dropped : stale.has(subtask.id);
        const same = before && !isLost && isSameJob(before.subtask, subtask, exact) ? before : undefined;
        const pending = same ? (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .pendingAttempts */ .KB)(same) : [];
        // The new plan may grant what they were waiting for.
        for (const attempt of pending)
            attempt.outcome = { kind: 'unchecked' };
        freshStart({ attempts }, pending);
        const hasSameRivals = same && same.subtask.rivals?.join() === subtask.rivals?.join();
        const { rivals, contest } = hasSameRivals
            ? same
            : { rivals: pending.length > 0 ? undefined : (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .rivalsOf */ .V6)(subtask), contest: undefined };
        const progress = { subtask, attempts, rivals, contest, done: same?.done, hadExtraTurn: same?.hadExtraTurn };
        if (!progress.done)
            (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .reopenRivals */ .Jw)(progress, false);
        return [subtask.id, progress];
    });
    return {
        request,
        proposal,
        approver: approved.actor,
        terms: proposal.terms,
        base: kept?.base ?? approved.base,
        head: kept?.head ?? approved.base,
        pushed: earlier?.pushed,
        subtasks: new Map(subtasks),
        commits: kept?.commits ?? [],
        toRevert: kept?.toRevert ?? [],
        grants: (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .permissionsOf */ .k0)(proposal).map((need) => ({ ...need, actor: approved.actor, exact: false })),
        oldGrants: kept ? [...kept.oldGrants, ...kept.grants] : [],
        unsandboxed: (kept?.unsandboxed ?? false) || !proposal.terms.sandbox.enabled,
        unsigned: kept?.unsigned,
        shared: kept?.shared,
        reported: false,
    };
}
/** The command is the approval, and it grants no permission. */
function beginFix({ request, terms, base }) {
    const { pull, title, actor } = request;
    const plan = { summary: title, subtasks: [], permissions: [], fixes: [], tester: request.arguments.tester };
    return {
        request,
        proposal: { planRevision: 0, hash: '', plan, terms, auto: false },
        approver: actor,
        terms,
        base,
        head: pull?.head ?? base,
        pushed: pull?.fork === false ? pull.head : undefined,
        subtasks: new Map(),
        commits: [],
        toRevert: [],
        grants: [],
        oldGrants: [],
        unsandboxed: !terms.sandbox.enabled,
        reported: false,
    };
}
/** The internet stays open to set-up once a person has granted that, whatever the config says. */
function setTerms(work, terms) {
    work.terms = work.grants.some(({ kind }) => kind === 'setup-internet') ? (0,_change_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .withSetupInternet */ .l5)(terms) : terms;
}
/** Empty unless the command named its executor or its rivals. */
function executorsOf(request) {
    const agents = request?.agents ?? [];
    const [agent] = agents;
    return agent ? { agent, rivals: agents.length > 1 ? agents : undefined } : {};
}
/** Adds a subtask that no plan holds, for the agent that worked last. It replaces a merge that was given up on. */
function addSubtask(work, sort, given, more) {
    const all = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(work);
    let number = 1;
    while (work.subtasks.has(`${sort}-${number}`))
        number += 1;
    const id = `${sort}-${number}`;
    if (sort === 'merge')
        dropUnfinishedMerge(work);
    const agent = present(all.at(-1)?.subtask.agent ?? work.request.fixer, 'subtask');
    const kind = sort === 'merge' ? 'chore' : 'fix';
    const subtask = { ...given, id, agent, ...executorsOf(more.changeRequest), kind, acceptance: [] };
    work.subtasks.set(id, { subtask, attempts: [], rivals: (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .rivalsOf */ .V6)(subtask, more), ...more });
}
function dropUnfinishedMerge(work) {
    for (const [id, progress] of work.subtasks)
        if (progress.merge && !progress.done)
            work.subtasks.delete(id);
}
/** A change to the pull request is one more subtask, after all the others. */
function addChangeRequest(work, { text, revision }) {
    const changeRequest = revision ?? { threads: [], ci: [] };
    const unfinished = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(work).find((progress) => progress.changeRequest && !progress.done);
    if (unfinished) {
        extend(unfinished, text, changeRequest);
        return;
    }
    const isFirst = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(work).every(({ merge }) => merge) && !work.request.pull;
    const title = text.trim().split('\n', 1).join('') || (isFirst ? work.request.title : 'Address the review');
    const dependsOn = (0,_work_js__WEBPACK_IMPORTED_MODULE_4__/* .progressIn */ .PR)(work)
        .filter(({ done, merge }) => done && !merge)
        .map(({ subtask }) => subtask.id);
    addSubtask(work, revision?.isFix ? 'fix' : 'revision', { title, description: text, files: [], dependsOn }, { changeRequest });
}
/** Adds to a change request that has not landed yet, perhaps an answer to its executor, and gives it fresh attempts. */
function extend(progress, text, later) {
    const { subtask, changeRequest: earlier } = progress;
    const threads = new Map([...(earlier?.threads ?? []), ...later.threads].map((thread) => [thread.id, thread]));
    progress.changeRequest = {
        ...later,
        threads: [...threads.values()],
        // A `/fix` with text does not look at CI.
        ...(later.isFix && text && { ci: earlier?.ci ?? [], mendsChecks: earlier?.mendsChecks }),
        reviewer: later.reviewer ?? earlier?.reviewer,
        tests: later.tests ?? earlier?.tests,
    };
    progress.subtask = {
        ...subtask,
        ...executorsOf(later),
        description: `${subtask.description}\n\nSaid since, and it comes first where the two differ:\n\n${text}`,
    };
    freshStart(progress);
    progress.rivals = (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .rivalsOf */ .V6)(progress.subtask, { changeRequest: progress.changeRequest });
    progress.contest = undefined;
}
const RESOLVE = `The base has been merged in, and these files hold conflict markers or were changed on one side and deleted on the other. Keep what both sides meant to do, remove every marker, and change nothing else.`;
/** Without `merge`, the conflict that was waiting is gone. */
function addMerge(work, merge) {
    if (!merge)
        dropUnfinishedMerge(work);
    else
        addSubtask(work, 'merge', { title: 'Merge the base', description: RESOLVE, files: merge.files, dependsOn: [] }, { merge });
}
/** Gives unfinished subtasks fresh attempts, and takes back those in `ids`. Work that awaits its checks is kept. */
function redo(work, ids) {
    const undo = new Set(work.toRevert);
    for (const progress of work.subtasks.values()) {
        // Undoing a merge would take the base's own changes out again.
        const again = ids.includes(progress.subtask.id) && !(progress.merge && progress.done);
        if (again && progress.done?.commit)
            undo.add(progress.done.commit);
        if (again)
            progress.done = undefined;
        if (progress.done)
            continue;
        freshStart(progress, again ? [] : (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .pendingAttempts */ .KB)(progress));
        (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .reopenRivals */ .Jw)(progress, again);
    }
    work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
    if (ids.length > 0)
        reopen(work);
}
/** Takes back the first of `ids` for a rival's diff. The others, which depend on it, are put on top again from their own. */
function replaceWinner(work, ids, rival) {
    const all = ids.map((id) => present(work.subtasks.get(id), `subtask ${id}`));
    const undo = new Set([...work.toRevert, ...all.map(({ done }) => done?.commit)]);
    work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
    const [first, ...dependents] = all;
    for (const progress of dependents)
        landAgain(progress);
    const replaced = present(first, 'subtask');
    freshStart(replaced);
    (0,_replay_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .takeRival */ .kS)(replaced, rival);
    Object.assign(replaced, { done: undefined, hadExtraTurn: true });
    present(replaced.contest, 'rivals').taken = rival;
    work.skipsReview = true;
    reopen(work);
}
/** The branch is about to change, so its report, review and evidence no longer hold. */
function reopen(work) {
    work.reported = false;
    work.review = work.evidence = work.journals = undefined;
}
/** Its diff goes through the checks and onto the branch once more. */
function landAgain(progress) {
    if (!progress.done || progress.done.dropped || progress.done.explained)
        return;
    progress.done.attempt.outcome = { kind: 'unchecked' };
    freshStart(progress, [progress.done.attempt]);
    progress.done = undefined;
}


/***/ }),

/***/ 11441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ apply),
  e: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/task/budget.ts
var budget = __webpack_require__(93448);
// EXTERNAL MODULE: ./src/task/events.ts + 4 modules
var events = __webpack_require__(41810);
;// CONCATENATED MODULE: ./src/task/replay-checks.ts

/**
 * What failed may have been the fault of the machine or the network, in a way that we could not see. So a failure is
 * believed only by the job that met it, and until a person asks for another try.
 */
function forgetFailures({ checked, failedBefore }) {
    for (const [key, result] of checked) {
        if ((0,results/* isGreen */.gf)(result))
            continue;
        checked.delete(key);
        failedBefore.set(key, result);
    }
}

// EXTERNAL MODULE: ./src/task/grants.ts
var grants = __webpack_require__(95766);
// EXTERNAL MODULE: ./src/task/replay-work.ts
var replay_work = __webpack_require__(82034);
// EXTERNAL MODULE: ./src/task/stop.ts
var task_stop = __webpack_require__(56809);
;// CONCATENATED MODULE: ./src/task/replay-inspection.ts




const acceptanceIn = ({ acceptance, acceptedBy: by, head, base }) => acceptance ? [acceptance] : by ? [{ by, commit: head, base }] : [];
function applyToInspection(state, event) {
    switch (event.type) {
        case 'inspecting': {
            const { inspection } = event;
            const { stage, stop, tries, inspected } = state;
            const { pull, head, request } = inspection;
            const given = acceptanceIn(inspection);
            // A second `/verify` of the same head asks for another try.
            if (head === inspected?.head && !inspection.acceptance && !request)
                forgetFailures(state);
            state.acceptances.set(pull, [...(0,grants/* acceptancesOn */.W)(state, pull), ...given]);
            if (inspection.tester)
                state.tester = undefined;
            state.unusable.clear();
            state.busy.clear();
            Object.assign(state, {
                stage: 'inspecting',
                inspection,
                stop: undefined,
                tries: [],
                setAside: { stage, stop, tries },
            });
            break;
        }
        case 'inspected': {
            const inspection = (0,replay_work/* present */.Eb)(state.inspection, 'inspection');
            const { evidence, opinion, accepted = acceptanceIn(inspection), reruns } = event;
            const earlier = state.inspected?.pull === inspection.pull ? state.inspected.review : undefined;
            const review = opinion ? { commit: inspection.head, opinion } : earlier;
            Object.assign(state, {
                stage: 'showing-inspection',
                inspected: { ...inspection, evidence, review, accepted, reruns },
            });
            break;
        }
        case 'inspection-shown':
            (0,replay_work/* present */.Eb)(state.inspected, 'evidence').shown = event.comment;
            goBack(state);
    }
}
/** An inspection that cannot be finished is given up, and leaves the task as it found it. */
function stopInspection(state, stop, id) {
    // When the record could not be written, the comment came first.
    if (stop.kind !== 'unsaved')
        state.notices.push({ id, kind: 'inspection-stop', stop, inspection: (0,replay_work/* present */.Eb)(state.inspection, 'inspection') });
    if ((0,task_stop/* isPause */.Ll)(stop))
        state.stop = stop;
    else
        goBack(state);
}
function goBack(state) {
    Object.assign(state, (0,replay_work/* present */.Eb)(state.setAside, 'inspection'), { setAside: undefined, resumes: 0 });
}

// EXTERNAL MODULE: ./src/task/progress.ts
var progress = __webpack_require__(60938);
// EXTERNAL MODULE: ./src/task/replay-rivals.ts
var replay_rivals = __webpack_require__(1894);
// EXTERNAL MODULE: ./src/task/work.ts
var task_work = __webpack_require__(53716);
;// CONCATENATED MODULE: ./src/task/replay-progress.ts




function applyToWork(work, event) {
    const progressOf = (id) => (0,replay_work/* present */.Eb)(work.subtasks.get(id), `subtask ${id}`);
    const attemptsOf = ({ subtask, rival }) => (rival ? (0,replay_work/* present */.Eb)(progressOf(subtask).rivals?.[rival - 1], `rival ${rival}`) : progressOf(subtask)).attempts;
    const attemptOf = (id) => (0,replay_work/* present */.Eb)(attemptsOf(id)[id.attempt - 1], `attempt ${id.attempt} at ${id.subtask}`);
    const push = (commit) => void work.commits.push((work.head = work.pushed = commit));
    switch (event.type) {
        case 'ran': {
            const run = { ...event.run, work: (0,replay_work/* present */.Eb)(event.run.work, 'attempt') };
            const { subtask, attempt: number, rival } = run.work;
            const outcome = run.failure
                ? { kind: 'failed', failure: run.failure.kind }
                : { kind: run.result?.status === 'blocked' ? 'blocked' : 'unchecked' };
            attemptsOf(run.work)[number - 1] = { subtask, number, rival, run, outcome, counts: true };
            break;
        }
        case 'compared':
            (0,replay_rivals/* settleRivals */.Py)(progressOf(event.subtask), event);
            break;
        case 'rejected': {
            const attempt = attemptOf(event);
            attempt.outcome = {
                kind: attempt.outcome.kind === 'blocked' ? 'blocked' : 'rejected',
                rejection: event.rejection,
            };
            break;
        }
        case 'explained':
            attemptOf(event).outcome = { kind: 'landed' };
            progressOf(event.subtask).done = { attempt: attemptOf(event), files: [], explained: true };
            break;
        case 'unproven':
            attemptOf(event).outcome = { kind: 'unproven', proof: event.proof, gaps: event.gaps, onlyGaps: event.onlyGaps };
            progressOf(event.subtask).hadExtraTurn = true;
            break;
        case 'held':
            attemptOf(event).outcome = { kind: 'needs-permission', needs: event.needs };
            break;
        case 'granted':
            work.grants.push(...event.needs.map((need) => ({ ...need, actor: event.actor, exact: true })));
            (0,replay_work/* setTerms */.Ox)(work, event.terms ?? work.terms);
            if (event.terms)
                checkAgain(work);
            for (const attempt of (0,task_work/* progressIn */.PR)(work).flatMap(progress/* pendingAttempts */.KB))
                if (attempt.outcome.kind !== 'unproven')
                    attempt.outcome = { kind: 'unchecked' };
            break;
        case 'withheld':
            attemptOf(event).withheld = { paths: event.paths, patch: event.patch };
            break;
        case 'merging':
            (0,replay_work/* addMerge */.Ex)(work, event.merge);
            break;
        case 'answered':
            attemptOf(event).threadsAnswered = true;
            break;
        case 'accepted':
            work.accepted = { actor: event.actor, commit: event.commit };
            break;
        case 'integrated':
            work.base = progressOf(event.subtask).merge?.tip ?? work.base;
            attemptOf(event).outcome = { kind: 'landed' };
            progressOf(event.subtask).done = { attempt: attemptOf(event), commit: event.commit, files: event.files };
            if (event.commit)
                push(event.commit);
            (0,replay_work/* reopen */.Ck)(work);
            break;
        case 'reverted':
            if (event.commit)
                push(event.commit);
            work.toRevert = [];
            break;
        case 'moved':
            work.shared ||= event.head !== undefined && !event.ours;
            work.base = event.base;
            work.head = event.head ?? work.request.pull?.head ?? event.base;
            work.evidence = undefined;
            work.pushed = event.head;
            if (!event.head)
                startOver(work);
            for (const id of event.dropped ?? [])
                drop(work, progressOf(id));
            break;
        case 'base-replaced':
            work.base = work.head = event.base;
            // A merge would bring the old history back.
            for (const [id, { merge }] of work.subtasks)
                if (merge)
                    work.subtasks.delete(id);
            startOver(work);
            (0,replay_work/* reopen */.Ck)(work);
            break;
        case 'reported':
            work.reported = true;
            break;
        case 'reviewed':
            work.skipsReview = false;
            work.review = { commit: event.commit, opinion: event.opinion };
            break;
        case 'verified':
            if (event.evidence.head !== work.head)
                push(event.evidence.head);
            work.evidence = event.evidence;
            work.journals = event.journals;
            break;
        default:
            break;
    }
}
/** It stays settled, so that nothing brings it back but `/retry from` or a new plan. */
function drop(work, progress) {
    const { attempt, commit } = (0,replay_work/* present */.Eb)(progress.done, 'finished subtask');
    progress.done = { attempt, files: [], dropped: true };
    work.toRevert = work.toRevert.filter((other) => other !== commit);
    (0,replay_work/* reopen */.Ck)(work);
}
/** The branch is to be built afresh. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work) {
    work.commits = [];
    work.journals = undefined;
    work.toRevert = [];
    for (const progress of work.subtasks.values())
        (0,replay_work/* landAgain */.O8)(progress);
}
/** Under new checks, each executor's last diff that the old ones rejected is checked again, and not paid for again. */
function checkAgain(work) {
    work.evidence = undefined;
    for (const progress of (0,task_work/* progressIn */.PR)(work).filter(({ done }) => !done)) {
        const own = progress.attempts.slice(-1).filter(failedCheck);
        const rivals = progress.contest?.winner ? undefined : progress.rivals;
        // A rival's diff is still unchecked if it passed, and the checks rejected the winner only on its way to the branch.
        const again = rivals
            ?.flatMap(({ attempts }) => attempts.slice(-1))
            .filter((last) => failedCheck(last) || (own.length > 0 && last.outcome.kind === 'unchecked')) ?? own;
        if (rivals && again.length > 0) {
            progress.contest = undefined;
            for (const attempt of progress.attempts)
                attempt.counts = false;
        }
        for (const attempt of again) {
            attempt.outcome = { kind: 'unchecked' };
            attempt.counts = true;
        }
    }
}
const failedCheck = ({ outcome }) => outcome.kind === 'rejected' && outcome.rejection.check !== undefined;

// EXTERNAL MODULE: ./src/task/run.ts
var run = __webpack_require__(460);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(15340);
;// CONCATENATED MODULE: ./src/task/replay-stages.ts





function enter(state, stage) {
    Object.assign(state, stage);
    state.tries = [];
}
/** Enters a stage, and forgets whatever had stopped the task or was being asked of a person. */
function restart(state, stage) {
    enter(state, stage);
    state.stop = undefined;
    state.pendingApproval = undefined;
    state.unusable.clear();
    state.busy.clear();
}
function ask(state, notice) {
    state.notices.push(notice);
    state.pendingApproval = notice;
}
/** Once a plan has been put to a person, other terms make a new revision, which needs an approval of its own. */
function amend(state, { terms, hash, base, hosts }, id) {
    const before = (0,replay_work/* present */.Eb)(state.proposal, 'plan');
    // The failure stays, as the reason for asking.
    const proposal = { ...before, terms, hash, base, hosts, baseline: hosts && before.baseline };
    state.proposal = proposal;
    forgetFailures(state);
    if (state.stage !== 'proposed')
        return;
    Object.assign(proposal, { planRevision: (state.planRevisions += 1), amended: true });
    ask(state, { id, kind: 'plan', proposal });
}
function nextRound(state) {
    state.round += 1;
    state.roundStart = state.runs.length;
    state.unfinished.clear();
    state.leftOver = [];
    state.proposal = state.work = state.pull = state.ending = undefined;
}
/** What the task was waiting for must not make it wait again at once. */
function forgetWait(state) {
    const madeItWait = ({ failure }) => (0,run/* isBusy */.A5)(failure?.kind) || failure?.kind === 'budget';
    state.busy.clear();
    state.tries = state.tries.filter((run) => !madeItWait(run));
    for (const attempt of (0,task_work/* progressIn */.PR)(state.work).flatMap((each) => [each, ...(each.rivals ?? [])].flatMap(({ attempts }) => attempts)))
        if (madeItWait(attempt.run))
            attempt.counts = false;
}
function resume(state, { by }) {
    const { stage, pendingApproval } = state;
    const work = (0,task_state/* approvedWork */.Dq)(state);
    state.rulesWaived ||= state.stop?.kind === 'rules';
    if (state.stop?.kind === 'waiting')
        forgetWait(state);
    state.stop = undefined;
    if (!by)
        return;
    restart(state, work ? { stage: 'working', work } : state);
    if (stage === 'proposed')
        state.pendingApproval = pendingApproval;
    if (!work)
        return;
    (0,replay_work/* setTerms */.Ox)(work, { ...work.terms, limits: by.limits, sandbox: by.sandbox });
    work.unsandboxed ||= !by.sandbox.enabled;
    if (by.take)
        (0,replay_work/* replaceWinner */.eq)(work, by.redo, by.take);
    else
        (0,replay_work/* redo */.ZS)(work, by.redo);
    forgetFailures(state);
    if (work.evidence?.verdict !== 'verified')
        work.evidence = undefined;
}

// EXTERNAL MODULE: ./src/task/retry.ts
var retry = __webpack_require__(67947);
;// CONCATENATED MODULE: ./src/task/replay-tester.ts

/** Whether a tester's work for one plan also holds for the other. */
function isSameAsk(plan, other) {
    const askOf = ({ tester, subtasks }) => JSON.stringify([tester, subtasks.map(({ acceptance }) => acceptance)]);
    return other !== undefined && askOf(plan) === askOf(other);
}
/** Whether the tester now being asked has neither answered, run out of time nor used up its attempts. */
function hasTriesLeft({ tries: runs, setAside, inspection, work }) {
    const tries = runs.map(({ agent, repair, failure }) => ({ agent, repair, failure: failure?.kind }));
    const isOver = tries.some(({ failure }) => !failure || failure === 'malformed' || failure === 'timeout');
    return !isOver && (0,retry/* attemptsLeft */.o)(tries, (setAside ? inspection : work)?.terms.limits.attempts ?? 0) > 0;
}
/** When the work goes on, so does a tester that was cut short. Taking another rival's diff is to cost no agent run. */
function askTesterAgain(state) {
    if (state.stage === 'working' && state.tester?.cutShort && !state.work.skipsReview)
        state.tester = state.work.evidence = undefined;
}

// EXTERNAL MODULE: ./src/task/standing.ts
var standing = __webpack_require__(63689);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/task/usage.ts
var usage = __webpack_require__(94686);
;// CONCATENATED MODULE: ./src/task/replay.ts















/** A task's state from the text of its events.jsonl, which is undefined when the task has no record. */
function replay(key, jsonl) {
    const state = (0,task_state/* emptyState */.p$)(key);
    if (jsonl === undefined)
        return { ok: true, state };
    const log = (0,events/* parseEvents */.PH)(jsonl);
    if (!log.ok)
        return { ...log, key };
    for (const [index, event] of log.events.entries()) {
        try {
            apply(state, event);
        }
        catch (error) {
            const problem = `it does not follow from the entries before it (${String(error)})`;
            return { ok: false, key, entry: index + 1, newer: false, problem };
        }
    }
    return { ok: true, state };
}
/** Changes `state` in place, so that a long record is replayed in linear time. */
function apply(state, event) {
    const request = () => (0,replay_work/* present */.Eb)(state.request, 'request');
    const work = () => (0,replay_work/* present */.Eb)(state.work, 'approved plan');
    state.updated = event.at;
    state.latest = (0,standing/* latestAfter */.g)(event, state);
    if (event.cause)
        state.handled.add(event.cause);
    if (event.type === 'resumed' && !event.by)
        state[state.stop?.kind === 'waiting' ? 'waits' : 'resumes'] += 1;
    else if (['resumed', 'requested', 'feedback', 'fixing', 'approved', 'planned', 'integrated', 'delivered'].includes(event.type))
        state.resumes = state.waits = 0;
    // After a new command, what could not be downloaded is tried again.
    if (['requested', 'feedback', 'fixing'].includes(event.type))
        for (const { url, file } of state.pictures.values())
            if (!file)
                state.pictures.delete(url);
    const id = `${state.uuid.slice(0, 8)}-${state.notices.length + 1}`;
    switch (event.type) {
        case 'opened':
            state.uuid = event.uuid;
            state.opened = event.at;
            break;
        case 'claimed':
            // The last run never released its lock, so it died.
            if (state.lock && state.lock.id !== event.claim.id && ['planning', 'running'].includes((0,task_state/* statusOf */.c2)(state)))
                state.stop = { kind: 'interrupted' };
            state.lock = event.claim;
            forgetFailures(state);
            state.hearing = event.hearing ?? state.hearing;
            break;
        case 'released':
            state.lock = undefined;
            break;
        case 'ignored':
            break;
        case 'replied':
            state.notices.push({ id, kind: 'reply', replied: event });
            break;
        case 'posted':
            (0,replay_work/* present */.Eb)(state.notices.findLast((notice) => notice.id === event.notice), 'such notice').posted = event.comment;
            break;
        case 'requested':
            if (state.stage === 'ended')
                nextRound(state);
            state.feedback = [];
            state.counsel = event.counsel;
            restart(state, event.counsel
                ? { stage: 'counselling', request: event.request, counsel: event.counsel }
                : { stage: 'planning', request: event.request });
            break;
        case 'downloaded':
            for (const picture of event.pictures)
                state.pictures.set(picture.url, picture);
            break;
        case 'unsigned':
            work().unsigned = event.reason;
            break;
        case 'counselled':
            restart(state, { stage: 'ended' });
            state.notices.push({ id: `counsel-${id}`, kind: 'counsel', counsel: event.counsel });
            break;
        case 'fixing':
            // On someone else's pull request each fix stands alone, with a budget of its own.
            if (state.stage === 'ended' || (event.request.pull && state.work))
                nextRound(state);
            state.feedback = [];
            state.request = event.request;
            if (!event.request.pull || event.request.arguments.tester)
                state.tester = undefined;
            restart(state, { stage: 'working', work: (0,replay_work/* beginFix */.xA)(event) });
            state.proposal = work().proposal;
            break;
        case 'explained':
            applyToWork(work(), event);
            for (const { done, changeRequest } of (0,task_work/* progressIn */.PR)(work()).filter(({ subtask }) => subtask.id === event.subtask))
                if (done && !changeRequest?.thread)
                    state.notices.push({ id, kind: 'explanation', attempt: done.attempt });
            break;
        case 'tested':
            state.tester = { ...event.tester, cutShort: hasTriesLeft(state) };
            state.tries = [];
            break;
        case 'left-unchanged':
            restart(state, { stage: 'ended' });
            break;
        case 'inspecting':
        case 'inspected':
        case 'inspection-shown':
            applyToInspection(state, event);
            break;
        case 'feedback':
            Object.assign(request(), event.layout);
            if (event.revision?.tests) {
                (0,replay_work/* present */.Eb)(state.tester, 'tests of a tester').handedOver = true;
                work().evidence = undefined;
            }
            if (event.about === 'pull')
                (0,replay_work/* addChangeRequest */.Fu)(work(), event);
            else
                state.feedback.push(event.text);
            restart(state, event.about === 'pull' ? { stage: 'working', work: work() } : { stage: 'planning', request: request() });
            break;
        case 'spending':
            for (const run of event.runs) {
                bill(state, run, event.at);
                state.unfinished.set(run.number, run);
            }
            break;
        case 'ran':
            bill(state, event.run, event.at);
            state.unfinished.delete(event.run.number);
            state.runs.push(event.run);
            if ((0,run/* isShutOut */.Hd)(event.run.failure?.kind))
                state.unusable.add(event.run.agent);
            if (event.run.failure?.until)
                state.busy.set(event.run.agent, event.run.failure.until);
            if (event.run.work)
                applyToWork(work(), event);
            else
                state.tries.push(event.run);
            break;
        case 'asked':
            enter(state, { stage: 'asking', request: request() });
            state.notices.push({ id, kind: 'questions', asked: event });
            break;
        case 'planned': {
            const { plan, terms, hash, auto, planner, base } = event;
            const proposal = { planRevision: (state.planRevisions += 1), plan, terms, hash, auto, planner, base };
            enter(state, { stage: 'reviewing-plan', request: request(), proposal });
            break;
        }
        case 'amended':
            amend(state, event, id);
            break;
        case 'base-checked': {
            const { baseline } = event;
            const proposal = (0,replay_work/* present */.Eb)(state.proposal, 'plan');
            const comment = state.pendingApproval?.posted;
            proposal.baseline = baseline;
            if (comment)
                state.notices.push({ id, kind: 'baseline', proposal, baseline, comment });
            break;
        }
        case 'plan-reviewed': {
            const proposal = (0,replay_work/* present */.Eb)(state.proposal, 'plan');
            proposal.opinion = event.opinion;
            enter(state, { stage: 'proposed', request: request(), proposal });
            ask(state, { id, kind: 'plan', proposal });
            break;
        }
        case 'approved': {
            const proposal = (0,replay_work/* present */.Eb)(state.proposal, 'plan');
            if (!isSameAsk(proposal.plan, state.work?.proposal.plan))
                state.tester = undefined;
            restart(state, { stage: 'working', work: (0,replay_work/* beginWork */.RD)({ request: request(), proposal }, event, state.work) });
            break;
        }
        case 'checked':
            state.checked.set((0,results/* checkKey */.yR)(event.result), event.result);
            break;
        case 'granted':
            applyToWork(work(), event);
            restart(state, { stage: 'working', work: work() });
            break;
        case 'reviewed':
            applyToWork(work(), event);
            state.tries = [];
            break;
        case 'delivered':
            state.pull = event.pull;
            enter(state, { stage: 'delivered', work: work() });
            if (isNews(work()))
                state.notices.push({ id, kind: 'delivered' });
            break;
        case 'adopted':
            state.pull = event.pull;
            restart(state, { stage: state.ending && work().evidence ? 'delivered' : 'working', work: work() });
            // Reopening a pull request does not ask for unfinished work to go on. That takes a `/retry`.
            if (state.ending && state.stage === 'working')
                state.stop = { kind: 'cancelled', how: 'command' };
            state.ending = undefined;
            break;
        case 'stopped':
            if (state.setAside) {
                stopInspection(state, event.stop, id);
                break;
            }
            state.stop = event.stop;
            if (event.stop.kind === 'permission')
                ask(state, { id, kind: 'stop', stop: event.stop });
            // When the record could not be written, the comment came first.
            else if (event.stop.kind !== 'unsaved')
                state.notices.push({ id, kind: 'stop', stop: event.stop });
            break;
        case 'resumed':
            resume(state, event);
            break;
        case 'status-set':
            state.statuses.set(event.status.pull, event.status);
            break;
        case 'branch-taken':
            state.leftOver.push((0,target/* branchOf */.W0)(state).name);
            state.namesSkipped += 1;
            break;
        case 'base-renamed':
            for (const each of [state.request, state.work?.request])
                if (each?.base === event.from)
                    each.base = event.to;
            break;
        case 'chore-ran':
            state.chore = { at: event.at, runs: (state.chore?.runs ?? 0) + 1, commit: event.commit, output: event.output };
            break;
        case 'chore-opened':
            (0,replay_work/* present */.Eb)(state.chore, 'run of a chore').issue = event.issue;
            break;
        case 'ended':
            state.ending = event;
            restart(state, { stage: 'ended' });
            break;
        default:
            applyToWork(work(), event);
    }
    if (['resumed', 'granted', 'feedback', 'approved'].includes(event.type))
        askTesterAgain(state);
}
/** A failing result has a stop that speaks for it, an answer in words has spoken, and a person's pull request has its one comment. */
const isNews = (work) => work.evidence !== undefined && work.evidence.verdict !== 'failing' && !(0,task_work/* progressIn */.PR)(work).at(-1)?.done?.explained;
/** Adds to the day of `at` what the run has spent since the record last spoke of it. */
function bill({ billed, unfinished }, run, at) {
    const more = (0,usage/* billedOf */.iS)(run.usage) - (0,usage/* billedOf */.iS)(unfinished.get(run.number)?.usage ?? usage/* NO_USAGE */.yJ);
    if (more > 0)
        billed.set((0,budget/* dayOf */.kb)(at), (billed.get((0,budget/* dayOf */.kb)(at)) ?? 0) + more);
}


/***/ }),

/***/ 67947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ nextTry),
/* harmony export */   o: () => (/* binding */ attemptsLeft)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(460);

/** For a run that a busy vendor ended without the gateway having waited for it, as when streams keep breaking. */
const BACKOFF_MS = [5_000, 20_000, 60_000];
const BEFORE_FALLBACK = 2;
const FINAL = new Set(['blocked', 'no-changes', 'malformed']);
/** These say nothing about the work, so they use up no attempt. */
const isFree = ({ failure }) => failure === 'stopped' || failure === 'budget' || (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isBusy */ .A5)(failure) || (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isShutOut */ .Hd)(failure);
const attemptsLeft = (tries, limit) => limit - tries.filter((one) => !isFree(one)).length;
/** Who runs next and how; or the agents to wait for, if all are busy; or undefined when it is time to tell a person. */
function nextTry(tries, options) {
    const last = tries.at(-1);
    const shrink = tries.filter(({ failure }) => failure === 'context').length;
    const usable = (name) => options.available.includes(name) && !options.unusable.has(name);
    if (last?.failure === 'malformed' && !last.repair && usable(last.agent)) {
        return { agent: last.agent, repair: true, waitMs: 0, shrink };
    }
    if (FINAL.has(last?.failure) || (last?.failure === 'timeout' && !options.keepsWork))
        return undefined;
    if (attemptsLeft(tries, options.attempts) <= 0)
        return undefined;
    const preferred = [options.agent, ...options.fallback].filter(usable);
    const candidates = preferred.length > 0 ? preferred : options.available.filter(usable);
    const refusals = (name) => tries.filter((one) => one.agent === name && (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isBusy */ .A5)(one.failure)).length;
    const ready = candidates.filter((name) => !options.busy.includes(name) && refusals(name) <= BACKOFF_MS.length);
    const agent = ready.find((name) => refusals(name) < BEFORE_FALLBACK) ?? ready.at(-1);
    if (!agent)
        return candidates.length > 0 ? { waitFor: candidates } : undefined;
    const waits = (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isBusy */ .A5)(last?.failure) && last?.agent === agent;
    return { agent, repair: false, waitMs: waits ? (BACKOFF_MS[refusals(agent) - 1] ?? 0) : 0, shrink };
}


/***/ }),

/***/ 63689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ latestAfter),
/* harmony export */   j: () => (/* binding */ currentEvidence)
/* harmony export */ });
/** Where the latest evidence came from, after this event. Once more is asked for or the code moves, there is none. */
function latestAfter(event, { latest: before, statuses }) {
    switch (event.type) {
        case 'verified':
            return 'work';
        case 'delivered':
            return event.pull && statuses.get(event.pull.number)?.withdrawn ? undefined : 'work';
        case 'inspected':
            return 'inspection';
        case 'requested':
        case 'fixing':
        case 'feedback':
        case 'inspecting':
        case 'merging':
        case 'integrated':
        case 'moved':
            return undefined;
        case 'resumed':
            return event.by?.redo.length ? undefined : before;
        case 'status-set':
            return event.status.withdrawn ? undefined : before;
        default:
            return before;
    }
}
/** The evidence for what was last asked for, if that got so far. */
const currentEvidence = ({ latest, work, inspected }) => latest && (latest === 'work' ? work : inspected)?.evidence;


/***/ }),

/***/ 15340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ approvedWork),
/* harmony export */   Ld: () => (/* binding */ awaitsTester),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e1: () => (/* binding */ isPullRefused),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   p$: () => (/* binding */ emptyState)
/* harmony export */ });
/* harmony import */ var _stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56809);

const emptyState = (key) => ({
    key,
    uuid: '',
    opened: '',
    updated: '',
    resumes: 0,
    waits: 0,
    round: 1,
    namesSkipped: 0,
    leftOver: [],
    stage: 'new',
    handled: new Set(),
    acceptances: new Map(),
    statuses: new Map(),
    pictures: new Map(),
    notices: [],
    feedback: [],
    planRevisions: 0,
    runs: [],
    unfinished: new Map(),
    billed: new Map(),
    roundStart: 0,
    tries: [],
    unusable: new Set(),
    busy: new Map(),
    checked: new Map(),
    failedBefore: new Map(),
});
/** Undefined while the task is being planned, or planned again, and after its end. */
const approvedWork = (state) => state.stage === 'working' || state.stage === 'delivered' ? state.work : undefined;
const STATUS_OF_STAGE = {
    new: 'none',
    planning: 'planning',
    'reviewing-plan': 'planning',
    asking: 'awaiting-answer',
    proposed: 'awaiting-approval',
    working: 'running',
    counselling: 'running',
    inspecting: 'running',
    'showing-inspection': 'running',
    delivered: 'delivered',
    ended: 'done',
};
/** Whether the sweep must keep an eye on it. Someone else's pull request needs that only while work on it is unfinished. */
function isOpen({ stage, stop, request, pull, setAside }) {
    if (setAside)
        return true;
    if (request?.pull && !pull && !isPullRefused({ stop, pull }))
        return stage === 'working' && (!stop || (0,_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .isPause */ .Ll)(stop));
    return stage !== 'new' && stage !== 'ended' && !(stop?.kind === 'cancelled' && stop.how === 'closed');
}
/** A person has been asked to open the pull request. */
const isPullRefused = ({ stop, pull }) => !pull && (stop?.kind === 'pull-setting' || stop?.kind === 'pull');
function statusOf({ stage, stop }) {
    if (!stop)
        return STATUS_OF_STAGE[stage];
    if (stop.kind === 'permission')
        return 'awaiting-approval';
    if (stop.kind === 'cancelled')
        return 'cancelled';
    return (0,_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .isPause */ .Ll)(stop) ? 'interrupted' : 'blocked';
}
const awaitsTester = ({ tester }, { proposal }) => proposal.plan.tester !== undefined && !tester;


/***/ }),

/***/ 56809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ isPause),
/* harmony export */   VG: () => (/* binding */ Stop),
/* harmony export */   vi: () => (/* binding */ isPauseOver)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34247);



/** Why a task cannot go on by itself. */
const Stop = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('cancelled'), how: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['command', 'signal', 'closed']) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['out-of-time', 'keeps-stopping', 'budget', 'agent', 'subtasks', 'no-changes', 'failing']),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('not-ready'),
        problems: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        refusedHosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    }),
    /** `run` is the workflow run, if the signal that it got could also have come from the Cancel button. */
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('interrupted'), run: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() }),
    /** For a busy vendor or, with `dailyDollars`, for the next day. */
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('waiting'), until: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), dailyDollars: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('rules'), problems: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    /** With `terms`, it asks to go on with other set-up or checks. */
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('permission'), needs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .Need */ .Bc), terms: _change_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .Terms */ .iI.optional() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['push', 'pull-setting', 'pull', 'fault', 'unsaved']), detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
]);
/** Whether a later run goes on from this stop without a person. */
const isPause = (stop) => ['interrupted', 'out-of-time', 'waiting'].includes(stop.kind);
const isPauseOver = (stop, now) => isPause(stop) && (stop.kind !== 'waiting' || Date.parse(stop.until) <= Date.parse(now));


/***/ }),

/***/ 42464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Kj: () => (/* binding */ BRANCH_FOLDER),
/* harmony export */   Le: () => (/* binding */ counselKey),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   f9: () => (/* binding */ isCopyOfFork),
/* harmony export */   gk: () => (/* binding */ taskOfPull)
/* harmony export */ });
/* unused harmony exports issueKey, pullKey, choreKey, readKey */
const issueKey = (number) => `issue-${number}`;
const pullKey = (number) => `pull-${number}`;
const counselKey = (id) => `magi-${id}`;
const choreKey = (id) => `chore-${id}`;
function readKey(key) {
    const [, kind, number, comment, id] = /^(?:(issue|pull)-([1-9]\d{0,14})|magi-([1-9]\d{0,14})|chore-([\w-]{1,64}))$/.exec(key) ?? [];
    if (kind === 'issue' || kind === 'pull')
        return { kind, number: Number(number) };
    if (comment)
        return { kind: 'counsel', comment: Number(comment) };
    return id ? { kind: 'chore', id } : undefined;
}
const BRANCH_FOLDER = 'ai-al-gaib';
function targetOf({ key }) {
    const meaning = readKey(key);
    return meaning && 'number' in meaning ? meaning : { kind: 'local' };
}
/** A fork's branch is out of reach, so a fix for it gets a branch of ours. */
function branchOf({ key, round, namesSkipped = 0, request }) {
    if (request?.pull && !request.pull.fork)
        return { owner: 'person', name: request.pull.branch };
    const number = round + namesSkipped;
    return { owner: 'us', name: `${BRANCH_FOLDER}/${key}${number > 1 ? `-r${number}` : ''}` };
}
function keyOfBranch(branch) {
    const [, folder, key = ''] = /^([^/]+)\/(.+?)(?:-r\d+)?$/.exec(branch) ?? [];
    return folder === BRANCH_FOLDER ? key : '';
}
/** Whether this is a branch of ours that holds a fork's commits, under our fix for them. */
const isCopyOfFork = (branch) => readKey(keyOfBranch(branch))?.kind === 'pull';
/** A pull request of ours belongs to the task that opened it. A fork can give its branch any name, so the name is not enough. */
function taskOfPull({ number, branch, fork, base = '' }) {
    const key = keyOfBranch(branch);
    const isOurs = !fork && targetOf({ key }).kind !== 'local';
    return { key: isOurs ? key : pullKey(number), isOurs, holdsFork: fork || [branch, base].some(isCopyOfFork) };
}


/***/ }),

/***/ 53716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   D6: () => (/* binding */ endsInFix),
/* harmony export */   PR: () => (/* binding */ progressIn),
/* harmony export */   k0: () => (/* binding */ permissionsOf),
/* harmony export */   un: () => (/* binding */ openNeeds),
/* harmony export */   xJ: () => (/* binding */ mergeDue),
/* harmony export */   xe: () => (/* binding */ awaitsBaseline),
/* harmony export */   zm: () => (/* binding */ attemptChangeOf)
/* harmony export */ });
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60938);

/** What a person grants by approving a proposal. */
const permissionsOf = ({ plan, hosts }) => [
    ...plan.permissions,
    ...(hosts ? [{ kind: 'setup-internet', paths: hosts }] : []),
];
/** Whether set-up and the checks are still to be tried on the base. */
const awaitsBaseline = ({ base, baseline, terms }) => base !== undefined && !baseline && (terms.setup !== undefined || terms.checks.length > 0);
const progressIn = (work) => [...(work?.subtasks.values() ?? [])];
const isComplete = (work) => work.toRevert.length === 0 && progressIn(work).every(({ done }) => done);
const mergeDue = (work) => progressIn(work).find(({ merge, done }) => merge && !done);
/** The work as a change from its base to `head`. While the base is being merged in, the base is its new tip. */
const changeOf = (work, head) => ({
    base: mergeDue(work)?.merge?.tip ?? work.base,
    head,
    terms: work.terms,
    mustFix: work.proposal.plan.fixes,
    expectedFiles: work.proposal.plan.subtasks.flatMap(({ files }) => files),
    grants: [...work.oldGrants, ...work.grants],
});
/** What an attempt is judged against. On someone else's pull request that is its head: their faults are not the agent's. */
function attemptChangeOf(work, head) {
    const whole = changeOf(work, head);
    return work.request.pull && !mergeDue(work) ? { ...whole, base: work.head, reviewed: work.base } : whole;
}
/** Whether the last thing that changed the code was asked for with `/fix`. */
const endsInFix = (work) => work.request.fixer !== undefined ||
    progressIn(work).findLast(({ done, merge }) => done?.commit && !merge)?.changeRequest?.isFix === true;
/** All the permissions that attempts are waiting for. Each weakening keeps its own reason; others are joined by kind. */
function openNeeds(work) {
    const all = progressIn(work).flatMap(_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .needsWaiting */ .l);
    const needs = all.filter(({ findings }) => !findings);
    const joined = [...new Set(needs.map(({ kind }) => kind))].map((kind) => ({
        kind,
        paths: [...new Set(needs.flatMap((need) => (need.kind === kind ? need.paths : [])))],
        tests: needs.find((need) => need.kind === kind)?.tests,
    }));
    return [...joined, ...all.filter(({ findings }) => findings)];
}


/***/ }),

/***/ 96316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ defuseLinks),
/* harmony export */   Xg: () => (/* binding */ defuseRaw),
/* harmony export */   ls: () => (/* binding */ defuseMerge),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
/* harmony import */ var _visible_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60450);

/** A zero-width space: the text reads the same, and no longer matches GitHub's patterns. */
const BREAK = '\u200B';
const REPOSITORY = String.raw `[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(String.raw `(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:*_~\x60[(<\\]{0,8}\s*)` +
    String.raw `(?:(${REPOSITORY})?#|gh-|(?:https?://)?[\w.:-]{1,100}/(${REPOSITORY})/(?:issues|pull)/)(\d+)`, 'gi');
// eslint-disable-next-line no-control-regex -- terminal escapes are made of control characters
const ANSI_ESCAPE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)?/g;
/** Makes every line end an LF, and removes terminal escapes and invisible characters. */
function clean(text) {
    return (0,_visible_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleCharacters */ .h)(text.replace(ANSI_ESCAPE, '').replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n'));
}
/** Rewords `fixes #1` and `[skip ci]`, even in code: a squash merge puts them in a commit, which GitHub obeys. */
function defuseMerge(text) {
    return text
        .replace(CLOSING, (_, keyword, named, linked, number) => {
        const repository = named ?? linked;
        return `${keyword}${/[a-z:]$/i.test(keyword) ? ' ' : ''}issue ${number}${repository ? ` (${repository})` : ''}`;
    })
        .replace(/\[\s*((?:skip|no)[\s_-]+ci|ci[\s_-]+skip|skip[\s_-]+actions|actions[\s_-]+skip)\s*\]/gi, '($1)')
        .replace(/(skip-checks)\s*:/gi, '$1 =');
}
/** Stops `@name` from notifying and `#12` from linking. An e-mail address stays whole. */
function defuseLinks(text) {
    return text
        .replace(/(?<![a-z\d])@(?=\S)|#(?=\d)|(?<![a-z\d])gh\\?-(?=\d)/gi, `$&${BREAK}`)
        .replace(/(?<=\/\/)(?:www\.)?(?=github\.com\/[\w.-]{1,100}\/[\w.-]{1,100}\/(?:issues|pull)\/\d)/gi, 'redirect.');
}
/** Breaks up `<!--` and `/command` in code, because bots that search a comment's raw text would still act on them. */
function defuseRaw(text) {
    return text
        .replaceAll('<!--', `<!${BREAK}--`)
        .replace(/^([^\S\n]*)(?=\/[a-z][\w-]*[.,:!]*(?:\s|$))/gim, `$1${BREAK}`);
}


/***/ }),

/***/ 85940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $Q: () => (/* reexport */ escape_clip/* clip */.$Q),
  aY: () => (/* binding */ code),
  tT: () => (/* binding */ commitText),
  OF: () => (/* binding */ fenced),
  mG: () => (/* binding */ inline),
  BP: () => (/* binding */ logLine),
  _b: () => (/* binding */ mermaidLabel),
  D4: () => (/* binding */ plainTitle),
  CS: () => (/* binding */ prose)
});

// EXTERNAL MODULE: ./src/text/escape-clip.ts
var escape_clip = __webpack_require__(67815);
// EXTERNAL MODULE: ./src/text/escape-triggers.ts
var escape_triggers = __webpack_require__(96316);
;// CONCATENATED MODULE: ./src/text/escape-markdown.ts

// Markdown parsers disagree on unusual input, so code is rewritten in a form that all of them read as code. The rest is
// escaped with entities, because a backslash after a web address can become part of the link and escape nothing.
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&grave;',
    '\\': '&bsol;',
    '[': '&lsqb;',
    ']': '&rsqb;',
    '(': '&lpar;',
    '!': '&excl;',
    ':': '&colon;',
    '/': '&sol;',
    '|': '&vert;',
};
const entity = (character) => ENTITIES[character] ?? character;
const BLOCK_TEXT = new RegExp([
    /\\[\\`<&[\]!]|&(?=#?\w+;)|`|\\$|<(?! )|!(?=\[)|(?<=\]):/.source,
    // Only a link to a plain web address or path stays a link.
    /(?<=\])\((?!(?:https?:\/\/[\w.~:/?#@!$&*+,;=%-]+|[\w./#-]+)\))/.source,
].join('|'), 'g');
const INLINE_TEXT = /&(?=#?\w+;)|[<>`\\[\]|]|!$/g;
/** GitHub renders code blocks in these languages instead of showing their text, and some can load remote content. */
const RENDERED_LANGUAGE = /^(mermaid|geojson|topojson|stl|math|suggestion)$/i;
function longestBackticks(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function fence(text, language) {
    const ticks = '`'.repeat(Math.max(3, longestBackticks(text) + 1));
    return `${ticks}${/^[a-z][\w+#.-]{0,29}$/i.test(language) ? language : ''}\n${(0,escape_triggers/* defuseRaw */.Xg)(text)}\n${ticks}`;
}
/** In a table a pipe ends the cell even inside code, unless an odd number of backslashes comes before it. */
function escapePipes(code) {
    return code.replace(/\\[^]|\|/g, (match) => (match === '|' ? '\\|' : match));
}
/** Splits a line into text (even indexes) and code spans with their backticks (odd indexes). */
function splitCode(line) {
    const runs = [...line.matchAll(/`+/g)];
    const next = new Map();
    const ends = new Map();
    for (const { 0: ticks, index } of runs.toReversed()) {
        const closer = next.get(ticks.length);
        if (closer !== undefined)
            ends.set(index, closer + ticks.length);
        next.set(ticks.length, index);
    }
    const parts = [];
    let done = 0;
    for (const { index } of runs) {
        const end = ends.get(index);
        if (index < done || end === undefined || line[index - 1] === '\\')
            continue;
        parts.push(line.slice(done, index), line.slice(index, end));
        done = end;
    }
    return [...parts, line.slice(done)];
}
function escapeCommand(line) {
    return line.replace(/^(\s*)\/(?=[a-z])/i, `$1${entity('/')}`);
}
function escapeLine(line, inTable) {
    const parts = splitCode(line).map((part, index, all) => {
        if (index % 2 === 1)
            return (0,escape_triggers/* defuseRaw */.Xg)(inTable ? escapePipes(part) : part);
        const text = part
            .replace(/<(https?:\/\/[^\s<>]+)>/g, '$1')
            .replace(/https?:\/\/\S+/g, (url) => url.replaceAll('/@', '/%40'))
            .replace(BLOCK_TEXT, (match) => entity(match.slice(-1)))
            .replace(/~~(?=~)/g, '~~\u200B');
        // Without a space, a web address would take in the opening backtick of the code span that follows it.
        const gap = index < all.length - 1 && /:\/\/|www\./i.test(text.slice(text.lastIndexOf(' ') + 1)) ? ' ' : '';
        return (0,escape_triggers/* defuseLinks */.Qv)(text) + gap;
    });
    return escapeCommand(parts.join(''));
}
function escapeParagraphs(lines) {
    const blocks = lines.join('\n').split(/(\n[ \t]*\n)/);
    const escaped = blocks.map((block) => {
        const rows = block.split('\n');
        const inTable = rows.some((row) => /^[\s>|:-]+$/.test(row) && row.includes('-'));
        return rows.map((row) => escapeLine(row, inTable)).join('\n');
    });
    return escaped.join('');
}
/** Closes every fenced code block, and moves it to the left margin, where no list or quote can end it early. */
function escapeBlocks(text) {
    const lines = text.split('\n');
    const blocks = [];
    let pending = [];
    for (let at = 0; at < lines.length; at++) {
        const [, indent = '', opener, info = ''] = /^([ \t]*)(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(lines[at] ?? '') ?? [];
        if (!opener) {
            pending.push(lines[at] ?? '');
            continue;
        }
        const body = [];
        for (at++; at < lines.length; at++) {
            const line = lines[at] ?? '';
            const depth = line.length - line.trimStart().length;
            if (depth < indent.length + 4 && line.trim().startsWith(opener) && /^(`+|~+)$/.test(line.trim()))
                break;
            body.push(line.slice(Math.min(depth, indent.length)));
        }
        const [language = ''] = info.trim().split(/\s/, 1);
        // An empty first block gives the fence a line of its own, whatever the caller put before it.
        if (pending.length > 0 || blocks.length === 0)
            blocks.push(escapeParagraphs(pending));
        blocks.push(fence(body.join('\n'), RENDERED_LANGUAGE.test(language) ? '' : language));
        pending = [];
    }
    return [...blocks, escapeParagraphs(pending)].join('\n');
}
/** Backticks mean nothing inside `<summary>`, so a code span stays one only if it is also safe as plain text. */
function escapeInline(line) {
    const escape = (text) => (0,escape_triggers/* defuseLinks */.Qv)(text.replace(INLINE_TEXT, entity));
    let result = '';
    let text = '';
    splitCode(line).forEach((part, index) => {
        const ticks = index % 2 === 1 ? part.search(/[^`]/) : 0;
        const content = part.slice(ticks, part.length - ticks);
        if (ticks > 0 && escape(content) === content)
            [result, text] = [result + escape(text) + part, ''];
        else
            text += content;
    });
    return escapeCommand(result + escape(text)).replace(/^~~~/, '\u200B$&');
}

;// CONCATENATED MODULE: ./src/text/escape.ts




const TRAILER = /^([^\S\n]*(?:[a-z][a-z-]*-(?:by|to|id|on|with|of)|ai-al-gaib[\w-]*|breaking[ -]change|release-as|cc))[^\S\n]*:/gim;
function oneLine(text) {
    return (0,escape_triggers/* clean */.uH)(text).replace(/\s+/g, ' ').trim();
}
/** Untrusted Markdown as whole blocks. Put a blank line on each side of it. */
function prose(text, max) {
    return (0,escape_clip/* fit */.Uj)((0,escape_triggers/* clean */.uH)(text).trim(), max, (part) => escapeBlocks((0,escape_triggers/* defuseMerge */.ls)(part)));
}
/** Untrusted text within a line: a sentence, a table cell, link text or a `<summary>`. */
function inline(text, max) {
    return (0,escape_clip/* fit */.Uj)(oneLine(text), max, (part) => (0,escape_triggers/* defuseMerge */.ls)(escapeInline((0,escape_triggers/* defuseMerge */.ls)(part))));
}
/** A code span. A pipe gets the backslash that a table cell needs, which shows outside a table. */
function code(text) {
    const content = escapePipes((0,escape_triggers/* defuseMerge */.ls)((0,escape_triggers/* clean */.uH)(text).replaceAll('\n', ' ')));
    const ticks = '`'.repeat(longestBackticks(content) + 1);
    const pad = /^[` ]|[` ]$/.test(content) && content.trim() ? ' ' : '';
    return (0,escape_triggers/* defuseRaw */.Xg)(`${ticks}${pad}${content || ' '}${pad}${ticks}`);
}
/** A code block. It must start at the beginning of a line. */
function fenced(text, max, language = '') {
    return (0,escape_clip/* fit */.Uj)((0,escape_triggers/* clean */.uH)(text).trimEnd(), max, (part) => fence((0,escape_triggers/* defuseMerge */.ls)(part), language));
}
/** A node's label, without the double quotes that must go around it. */
function mermaidLabel(text) {
    const label = (0,escape_triggers/* defuseMerge */.ls)((0,escape_clip/* cut */.Jj)(oneLine(text), 80, '…'));
    // We use full-width look-alikes, because GitHub could read a Mermaid entity such as `#34;` as an issue to close.
    const fullWidth = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
    return label.replace(/["`]/g, "'").replace(/[<>&#%$@\\|;[\]{}]|:(?=\S)/g, fullWidth) || ' ';
}
/** The body of a commit message. Add real trailers after it. */
function commitText(text) {
    return defuseMentions((0,escape_triggers/* defuseMerge */.ls)((0,escape_triggers/* clean */.uH)(text)))
        .replace(TRAILER, '$1 -')
        .replace(/^---/gm, ' ---')
        .trimEnd()
        .replace(/^\n+/, '');
}
/** A pull request's title or a commit's subject. */
function plainTitle(text, max) {
    const shorten = (whole, length) => (0,escape_clip/* cut */.Jj)(whole, length, '…');
    return (0,escape_clip/* fit */.Uj)(oneLine(text), max, (part) => commitText(part).trim(), shorten);
}
/** Text for the job log. Each line break comes back as LF, and no line is a workflow command. */
function logLine(text) {
    return (0,escape_triggers/* clean */.uH)(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** Writes `(at)`, because a zero-width space in a commit message would get in the way of terminals and tools. */
function defuseMentions(text) {
    return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, '(at)');
}


/***/ }),

/***/ 60450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ visibleCharacters)
/* harmony export */ });
/** The only flags that are spelt with tag characters. Any other run of tags is hidden text. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map((region) => `\u{1F3F4}${region.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))}\u{E007F}`);
const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt Hebr';
const JOINS = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;
/** The places where one invisible character changes how text looks, and so is kept. A second in a row never does. */
const NEEDED = [
    ...FLAGS,
    String.raw `[#*0-9]\uFE0F\u20E3`,
    String.raw `(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]`,
    String.raw `(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
    String.raw `(?<=${JOINS})[\u200C\u200D]`,
    String.raw `(?<=\p{Ideographic})[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]`,
    String.raw `(?<=(?=\p{L})\p{sc=Mong})[\u180B-\u180F]`,
];
const UNSEEN = String.raw `(?![\t\n])[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\uFFF9-\uFFFB]`;
const CHARACTERS = new RegExp(`(${NEEDED.join('|')})|${UNSEEN}`, 'gu');
/** Drops control, bidi, tag and zero-width characters, except where an emoji or a script needs them. */
function visibleCharacters(text) {
    return text.replace(CHARACTERS, '$1');
}


/***/ }),

/***/ 33415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ span),
/* harmony export */   n: () => (/* binding */ parseBounded)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40837);
/* harmony import */ var mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88595);
/* harmony import */ var micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52297);



// The parser takes quadratic time over a paragraph's brackets and over nested lists and quotes, so both are capped.
const MARKS_PER_PARAGRAPH = 2000;
/** `<` costs more, because each one may be read to the paragraph's end. */
const MARKS = { '[': 1, ']': 1, '!': 1, '<': 8 };
const OPENER = String.raw `(?:>|(?:[-+*]|\d{1,9}[.)])(?= )|\[\^[^\]\s]+\]:)`;
/** A line opens 100 lists, quotes or footnotes, or opens one when it is indented as if inside 100. */
const TOO_NESTED = new RegExp(`^(?: *${OPENER}){100}|^[ >]{200,}${OPENER}`, 'm');
/** Each address that begins inside a word is read to that word's end. */
const hasTangledWord = (source) => (source.match(/(?<!\S)\S{2000,}/g) ?? []).some((word) => word.split(/www\.|:\/\//i).length > 200);
/** Every node in document order, and the paragraphs with too many marks to read. Undefined if nesting is too deep. */
function parseBounded(source, disabled = []) {
    // A line of dashes or of stars is a horizontal rule, not a nested list.
    if (TOO_NESTED.test(source.replace(/^(?:[- ]+|[* ]+)$/gm, '').replaceAll('\t', '    ')))
        return undefined;
    if (hasTangledWord(source))
        return undefined;
    const spent = new Map();
    const stops = new Map();
    const countMark = (cost) => ({
        tokenize(effects, ok, nok) {
            const total = (spent.get(this) ?? 0) + cost;
            spent.set(this, total);
            if (total <= MARKS_PER_PARAGRAPH)
                return nok;
            stops.set(this, this.now().offset);
            const skipLine = (code) => {
                // micromark gives line ends as codes below -2.
                if (code === null || code < -2) {
                    effects.exit('data');
                    return ok(code);
                }
                effects.consume(code);
                return skipLine;
            };
            effects.enter('data');
            return skipLine;
        },
    });
    const text = Object.fromEntries(Object.entries(MARKS).map(([mark, cost]) => [mark.charCodeAt(0), countMark(cost)]));
    const root = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, {
        // Emphasis ("attention") is not parsed: it cannot hide text, and matching it takes quadratic time too.
        extensions: [(0,micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__/* .gfm */ .T)(), { text, disable: { null: ['attention', 'strikethrough', 'emailAutolink', ...disabled] } }],
        mdastExtensions: (0,mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__/* .gfmFromMarkdown */ .C)().map((extension) => ({ ...extension, transforms: [] })),
    });
    const nodes = flatten(root);
    const offsets = [...stops.values()];
    const isUnread = (node) => ['paragraph', 'heading', 'tableCell'].includes(node.type) &&
        offsets.some((offset) => span(node).start <= offset && offset < span(node).end);
    return { nodes, unread: new Set(nodes.filter(isUnread)) };
}
function span(node) {
    return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}
function flatten(node) {
    return 'children' in node ? [node, ...node.children.flatMap(flatten)] : [node];
}


/***/ })

};
