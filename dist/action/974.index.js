export const id = 974;
export const ids = [974];
export const modules = {

/***/ 4524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Excerpt),
/* harmony export */   z: () => (/* binding */ failureKind)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const LINE = 300;
const LONGEST_SECRET = 2_000;
const SECTION = 2_000;
const AFTER = 12;
const TROUBLE = /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^\s*(duration_ms:|---$|\.\.\.$)/;
const sizeOf = (line) => Math.min(line.length, LINE) + 1;
/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
class Excerpt {
    trouble = [];
    tail = [];
    troubleSize = 0;
    tailSize = 0;
    count = 0;
    following = 0;
    add(raw) {
        const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.slice(0, LINE + LONGEST_SECRET)).trimEnd();
        if (NOISE.test(line))
            return;
        const entry = [this.count++, line];
        if (this.troubleSize < SECTION) {
            if (TROUBLE.test(line) && !FINE.test(line)) {
                // Linters put the file's name on the line before.
                const before = this.tail.at(-1);
                if (this.following <= 0 && before)
                    this.trouble.push(before);
                this.following = AFTER;
            }
            if (this.following-- > 0) {
                this.trouble.push(entry);
                this.troubleSize += sizeOf(line);
            }
        }
        this.tail.push(entry);
        this.tailSize += sizeOf(line);
        while (this.tailSize > SECTION)
            this.tailSize -= sizeOf(this.tail.shift()?.[1] ?? '');
    }
    /** Lines are cut only after `redact`, which would not know half a secret. */
    async text(redact) {
        let next = 0;
        const kept = [...new Map([...this.trouble, ...this.tail])].sort(([a], [b]) => a - b);
        const lines = kept.flatMap(([at, line]) => {
            const gap = at - next;
            next = at + 1;
            return gap > 0 ? [`[${gap} lines left out]`, line] : [line];
        });
        const safe = (await redact(lines.join('\n'))).split('\n');
        return safe
            .map((line) => line.slice(0, LINE))
            .join('\n')
            .trim();
    }
}
/** What sort of failure this is, which decides the advice that the next attempt gets. */
function failureKind({ name, outcome, output }) {
    if (outcome !== 'failed')
        return 'runtime';
    if (/SyntaxError|IndentationError|syntax error|Parsing error|error TS1\d{3}\b|unclosed delimiter/i.test(output))
        return 'syntax';
    if (/type|tsc|mypy|pyright/i.test(name) || /error TS\d+|error\[E\d+\]/.test(output))
        return 'type';
    if (/lint|format|fmt|style|vet|clippy|ruff|prettier/i.test(name))
        return 'lint';
    const crashed = /\b(ReferenceError|TypeError|RangeError|NameError|AttributeError|ImportError|ModuleNotFoundError)\b|Cannot find module|Segmentation fault|^panic: /m;
    if (crashed.test(output) && !/AssertionError/.test(output))
        return 'runtime';
    return /test|spec/i.test(name) || /assert|expected/i.test(output) ? 'test' : 'runtime';
}


/***/ }),

/***/ 8005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   dz: () => (/* binding */ newClaim),
/* harmony export */   j8: () => (/* binding */ RENEW_MS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


const LEASE_MS = 60_000;
const RENEW_MS = LEASE_MS / 3;
function newClaim(kind, runMinutes, id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
    const until = new Date(Date.now() + (kind === 'lease' ? 0 : runMinutes * 60_000) + LEASE_MS).toISOString();
    return kind === 'process' ? { id, kind, until, host: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), pid: process.pid } : { id, kind, until };
}
/** Whether the run that made `claim` may still be going, as far as a run that holds by `mine` can tell. */
function isAlive(claim, mine) {
    if (claim.kind === 'job' && mine === 'job')
        return false;
    if (claim.pid === undefined || claim.host !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)())
        return Date.parse(claim.until) > Date.now();
    try {
        return claim.pid !== process.pid && process.kill(claim.pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ }),

/***/ 3247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ failedJobs),
/* harmony export */   Q: () => (/* binding */ ciHasFailed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _checks_excerpt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4524);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);



const MAX_JOBS = 3;
const MAX_LOG_MB = 16;
/** Our own workflow runs on the same commit, for its reviews. */
const CI_EVENTS = ['push', 'pull_request'];
const FAILURES = ['failure', 'timed_out'];
const Run = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    workflow_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
const Job = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() });
const hasFailed = ({ conclusion }) => FAILURES.includes(conclusion ?? '');
/** False also when the token may not read Actions. */
async function ciHasFailed(github, commit) {
    return Boolean((await failedRuns(github, commit).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)(403, 404)))?.length);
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
        const status = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .mW)(error);
        if (status === undefined || status === 401)
            throw error;
        const fix = [403, 404].includes(status) ? ' Give the token `actions: read`.' : '';
        warn(`Could not read the results of the repository's CI: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}${fix}`);
    }
    return found;
}
async function failedRuns({ client, where }, commit) {
    const { data } = await client.rest.actions.listWorkflowRunsForRepo({ ...where, head_sha: commit, per_page: 100 });
    const runs = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Run) }).parse(data).workflow_runs;
    const oldestFirst = runs.filter(({ event }) => CI_EVENTS.includes(event)).sort((a, b) => a.id - b.id);
    return [...new Map(oldestFirst.map((run) => [`${run.workflow_id} ${run.event}`, run])).values()].filter(hasFailed);
}
async function failedJobsOf({ client, where }, run, most) {
    const failed = [];
    for (let page = 1, more = true; more && failed.length < most; page++) {
        const reply = await client.rest.actions.listJobsForWorkflowRun({ ...where, run_id: run, per_page: 100, page });
        const { jobs } = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Job) }).parse(reply.data);
        failed.push(...jobs.filter(hasFailed));
        more = /rel="next"/.test(reply.headers.link ?? '');
    }
    return failed.slice(0, most);
}
async function logOf({ client, where }, job, redact) {
    let excerpt = new _checks_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .Excerpt */ .I();
    let failed = false;
    try {
        // The answer redirects to a storage host. fetch drops the Authorization header when it leaves the API's origin.
        const request = { parseSuccessResponseBody: false };
        const { data } = await client.rest.actions.downloadJobLogsForWorkflowRun({ ...where, job_id: job, request });
        for await (const stamped of linesOf(data)) {
            const line = stamped.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, '');
            // The steps that passed and the runner's clean-up would crowd out the step that failed.
            if (!failed && line.startsWith('##[group]Run '))
                excerpt = new _checks_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .Excerpt */ .I();
            if (failed && line.startsWith('Post job cleanup.'))
                break;
            failed ||= line.startsWith('##[error]');
            if (!line.startsWith('##[endgroup]'))
                excerpt.add(line.replace(/^##\[group\]/, '').replace(/^##\[(error|warning)\]/, '$1: '));
        }
    }
    catch (error) {
        const isGone = [404, 410].includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .mW)(error) ?? 0);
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

/***/ 5039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xn: () => (/* binding */ openIssueOnce),
/* harmony export */   eg: () => (/* binding */ lastActivity),
/* harmony export */   sR: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6645);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6133);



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

/***/ 3920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ciOffer),
/* harmony export */   t: () => (/* binding */ choreIssue)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1554);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7821);


const choreIssue = (chore, found) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(chore.prompt, 10_000), chore.when && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(chore.when)} exited non-zero:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(found.output || '(no output)', 6_000)}`, `<sub>The chore ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(chore.id)}, from the config at ${found.commit}.</sub>`);
const ciOffer = (voice, commit) => `CI has failed on ${voice.commit(commit)}. ${voice.command('retry')} has an agent read the logs and try a fix.`;


/***/ }),

/***/ 1536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ choreStep)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);

const HOURS = { h: 1, d: 24, w: 168 };
/** 'run': its period is over. 'finish': a run died between finding something and having it planned. */
async function choreStep(github, { every }, { chore }, stateOf) {
    if (!chore)
        return 'run';
    if (chore.output !== undefined && !chore.issue)
        return 'finish';
    const isOver = (since) => Date.now() - Date.parse(since) >= parseInt(every) * (HOURS[every.slice(-1)] ?? 0) * 3_600_000;
    if (!chore.issue)
        return isOver(chore.at) ? 'run' : undefined;
    const task = await stateOf(`issue-${chore.issue}`);
    if (typeof task === 'string')
        return undefined;
    // The period starts again when its task ends, so that a closed pull request does not come straight back.
    const over = isOver(chore.at) && (task.stage === 'new' || isOver(task.updated));
    if (task.stage === 'ended')
        return over ? 'run' : undefined;
    if (task.stage !== 'new' && !over)
        return undefined;
    const isOpen = (await github.issue(chore.issue).catch((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .expecting */ .Kk)(404, 410)))?.state === 'open';
    if (isOpen)
        return task.stage === 'new' && !task.updated ? 'finish' : undefined;
    return over && !task.pull ? 'run' : undefined;
}


/***/ }),

/***/ 4045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);
/* harmony import */ var _git_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6663);
/* harmony import */ var _task_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8864);



const REF = 'refs/ai-al-gaib/sweep';
const FILE = 'sweep.json';
/** What one tick leaves for the next, so that none has to look at the past again. Stored: add optional fields only. */
const Memory = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1).default(1),
    /** On GitHub's clock. Nothing older is looked at; the first tick sets it, and so marks the installation. */
    since: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What happened in the second of `since`, and has been seen. */
    seen: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    /** Handed to the matrix, and not yet seen in a record. */
    waiting: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), tries: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).default([]),
    /** Heads whose failed CI has been pointed out. */
    offered: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    /** Branches of ended tasks. Each may be deleted while it is still at `head`. */
    branches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ended: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).default([]),
    /** Of ended tasks. */
    figures: _task_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .Figures */ .iB.default(_task_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .noFigures */ .$0),
    /** What the last rounds whose pull request was closed have added to `figures`, in case it is reopened. */
    closed: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), round: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), figures: _task_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .Figures */ .iB })).default([]),
    dashboard: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
});
async function recall({ repository, remote, }) {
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
        const to = await (0,_git_record_js__WEBPACK_IMPORTED_MODULE_2__/* .commitFiles */ .zu)(repository, head, { [FILE]: `${now}\n` }, 'sweep');
        const result = await remote.push([{ ref: REF, from: head, to }, ...also]);
        return 'detail' in result ? result.detail : undefined;
    };
    return { memory, save };
}


/***/ }),

/***/ 6974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sweep: () => (/* binding */ sweep)
});

// EXTERNAL MODULE: ./src/flows/claim.ts
var flows_claim = __webpack_require__(8005);
// EXTERNAL MODULE: ./src/flows/listen.ts + 1 modules
var listen = __webpack_require__(8485);
// EXTERNAL MODULE: ./src/flows/task.ts
var task = __webpack_require__(7908);
// EXTERNAL MODULE: ./src/git/record.ts
var record = __webpack_require__(6663);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/failed-ci.ts
var failed_ci = __webpack_require__(3247);
// EXTERNAL MODULE: ./src/github/issues.ts
var github_issues = __webpack_require__(5039);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(5426);
// EXTERNAL MODULE: ./src/github/voice.ts
var github_voice = __webpack_require__(4421);
// EXTERNAL MODULE: ./src/messages/chores.ts
var chores = __webpack_require__(3920);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(5340);
// EXTERNAL MODULE: ./src/messages/escape.ts + 2 modules
var messages_escape = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(7821);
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
    return (0,format/* paragraphs */.qN)(rows.length > 0 && (0,format/* table */.tp)(['Agent', 'Subtasks finished', 'Attempts', 'Tokens', 'Time'], rows), (0,format/* bullets */.e5)([
        `Pull requests: ${merged} merged, ${closed} closed`,
        `Briefings: ${percent(sent, whole)} of the full context, by characters`,
        `Thumbs: ${up} up, ${down} down`,
    ]));
}
/** It holds no time, so it changes only when there is news. */
function dashboardBody(open, figures) {
    const rows = open
        .filter(({ key }) => key.startsWith('issue-'))
        .slice(0, MOST_ROWS)
        .map((state) => {
        const what = state.work?.accepted && state.stage === 'delivered' ? 'to merge' : WAITS_FOR[(0,task_state/* statusOf */.c2)(state)];
        const who = state.request?.auto === undefined ? (0,format/* name */.UU)(state.request?.actor ?? '') : 'a maintainer';
        const links = [state.key.replace('issue-', '#'), state.pull && `#${state.pull.number}`]
            .filter(Boolean)
            .join(', ');
        return [links, (0,messages_escape/* inline */.mG)(state.request?.title ?? '', 80), (0,task_state/* statusOf */.c2)(state), what ? `${who}, ${what}` : 'a runner'];
    });
    return (0,format/* paragraphs */.qN)('## Open tasks', rows.length > 0 ? (0,format/* table */.tp)(['Task', 'Request', 'Status', 'Waits for'], rows) : 'None.', '## From the records', figuresText(figures), '<sub>This issue is edited in place by the sweep.</sub>');
}

// EXTERNAL MODULE: ./src/messages/replies.ts
var replies = __webpack_require__(1104);
// EXTERNAL MODULE: ./src/task/figures.ts
var figures = __webpack_require__(8864);
// EXTERNAL MODULE: ./src/task/fold.ts
var fold = __webpack_require__(950);
// EXTERNAL MODULE: ./src/task/plan.ts
var plan = __webpack_require__(762);
// EXTERNAL MODULE: ./src/sweep/chores.ts
var sweep_chores = __webpack_require__(1536);
// EXTERNAL MODULE: ./src/sweep/memory.ts
var sweep_memory = __webpack_require__(4045);
// EXTERNAL MODULE: ./src/github/orders.ts
var orders = __webpack_require__(2290);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/sweep/missed.ts






/** GitHub answers `since=1970-01-01` with nothing. */
const LONG_AGO = '2000-01-01T00:00:00Z';
/**
 * Replays through `listen` the commands and labels since the last tick that no record knows of, and notes closed
 * issues and pull requests. Two calls find them all, however many tasks there are or were.
 */
async function findMissed(listener, config, memory, open) {
    const { github } = listener;
    const first = memory.since === undefined;
    // An open task shows that we were installed by the time that it began.
    const since = memory.since ?? open.map(({ opened }) => opened).sort()[0] ?? (await (0,github_issues/* lastActivity */.eg)(github)) ?? LONG_AGO;
    const { comments, issues, until } = await (0,github_issues/* changesSince */.sR)(github, since);
    const seen = new Set(memory.seen);
    const isNew = (id, at) => Date.parse(at) >= Date.parse(since) && !seen.has(id) && !(first && open.length === 0);
    const happened = [];
    const taskAt = (number) => open.find(({ key, pull }) => key === `issue-${number}` || pull?.number === number);
    const isHandled = async (key, cause) => {
        const state = open.find((task) => task.key === key) ?? (await listener.stateOf(key));
        return typeof state === 'string' || state.handled.has(cause);
    };
    const wait = (keys, cause) => {
        memory.waiting.push(...keys.map((key) => ({ key, cause, tries: 0 })));
    };
    const replay = (signal) => (0,listen/* listen */.KT)(listener, signal).catch((error) => {
        if (!(0,errors/* isOutOfReach */.Hh)(error))
            throw error;
        listener.warn((0,errors/* messageOf */.bD)(error));
        return [];
    });
    for (const comment of comments) {
        const { id, body, user, created_at, issue_url, html_url } = comment;
        const command = (0,orders/* commandIn */.vt)(body, config);
        const cause = (0,orders/* commentOrderId */.hx)(id);
        if (command)
            happened.push({ id: cause, at: created_at });
        if (!command || !isNew(cause, created_at))
            continue;
        const number = Number(issue_url.split('/').at(-1));
        const key = command.name === 'magi' ? `magi-${id}` : (taskAt(number)?.key ?? `issue-${number}`);
        if ((await isHandled(key, cause)) || (await github.wasEdited(comment)))
            continue;
        wait(await replay({
            kind: 'comment',
            number,
            onPull: html_url.includes(`/pull/${number}#`),
            id,
            body,
            user,
        }), cause);
    }
    for (const { number, state, labels, pull_request, updated_at } of issues) {
        const change = `issue-${number}-${state}-${updated_at}`;
        happened.push({ id: change, at: updated_at });
        const task = taskAt(number);
        if (state === 'closed' && task && (pull_request || !task.pull))
            wait([task.key]);
        if (state !== 'open' ||
            pull_request ||
            task ||
            seen.has(change) ||
            !labels.some((label) => (0,shapes/* sameName */.q)(label, config.label)))
            continue;
        const event = (await github.events(number)).findLast(({ event, label }) => event === 'labeled' && (0,shapes/* sameName */.q)(label?.name, config.label));
        const cause = `label-${event?.id ?? 0}`;
        if (event)
            happened.push({ id: cause, at: event.created_at });
        if (!event || !isNew(cause, event.created_at) || (await isHandled(`issue-${number}`, cause)))
            continue;
        wait(await replay({ kind: 'label', number, onPull: false, label: config.label, user: event.actor }), cause);
    }
    const latest = until ?? [...happened.map(({ at }) => at), since].reduce((a, b) => (Date.parse(b) > Date.parse(a) ? b : a));
    const inLastSecond = happened.filter(({ at }) => at === latest).map(({ id }) => id);
    memory.seen = [...new Set([...(latest === since ? memory.seen : []), ...inLastSecond])];
    memory.since = latest;
}
/** Whether a record shows that what was handed out has been dealt with. */
const isSettled = (state, cause) => typeof state === 'string' || (cause ? state.handled.has(cause) : !(0,task_state/* isOpen */.nT)(state));

;// CONCATENATED MODULE: ./src/sweep/tidy.ts



const isOlder = (time, days) => Date.now() - Date.parse(time) >= days * 86_400_000;
const MOST_CLOSED = 100;
/** A round that was counted when its pull request was closed, and has gone on since, is counted again when it ends. */
function noteReopened(memory, state) {
    const entry = memory.closed.find(({ key, round }) => key === state.key && round === state.round);
    if (entry)
        (0,figures/* subtract */.Re)(memory.figures, entry.figures);
    memory.closed = memory.closed.filter((other) => other !== entry);
}
/** Counts a task that has just ended, and notes its branch if nothing of a person's would go with it. */
function noteEnded(memory, state) {
    noteReopened(memory, state);
    (0,figures/* count */.U9)(memory.figures, state);
    const { key, round, ending, work } = state;
    if (ending?.how === 'closed')
        memory.closed = [...memory.closed, { key, round, figures: (0,figures/* count */.U9)((0,figures/* noFigures */.$0)(), state) }].slice(-MOST_CLOSED);
    const head = ending?.how === 'merged' ? ending.head : work?.shared ? undefined : work?.head;
    if (ending && head)
        memory.branches.push({ branch: (0,task_state/* branchOf */.W0)(state), head, ended: ending.at });
}
/** A branch that has moved since its task ended, or has an open pull request again, is left alone. */
async function deleteBranches({ remote, github }, memory, { branchDays }, log) {
    const due = memory.branches.filter(({ ended }) => isOlder(ended, branchDays));
    if (due.length === 0)
        return;
    const tips = await remote.tips(due.map(({ branch }) => `refs/heads/${branch}`));
    for (const { branch, head } of due) {
        const ref = `refs/heads/${branch}`;
        if (tips.get(ref) !== head || (await github.pullFrom(branch, 'open')))
            continue;
        const result = await remote.push([{ ref, from: head, to: undefined }]);
        log(result.outcome === 'pushed' ? `Deleted ${branch}.` : `Could not delete ${branch}.`);
    }
    memory.branches = memory.branches.filter((entry) => !due.includes(entry));
}
/** Plans and questions that nobody answered. The record stays, and the next command lists the task again. */
const unanswered = (open, { planDays }) => open
    .filter((state) => !state.work && !state.claim && (0,task_state/* statusOf */.c2)(state).startsWith('awaiting') && isOlder(state.updated, planDays))
    .map(({ key }) => ({ ref: record/* OPEN_TASKS */.wr + key, to: undefined, marker: true }));

;// CONCATENATED MODULE: ./src/sweep/sweep.ts





















/** How often a missed command is handed out before it is given up on. */
const MOST_TRIES = 3;
/** Finds what events missed, tidies up, and names the tasks and chores that have work. */
async function sweep(tick) {
    const { github, repository, remote, log } = tick;
    const { config, problems } = await (0,listen/* readConfig */.Xg)(github);
    if (problems.length > 0)
        throw new Error((0,replies/* configProblems */.rg)(problems));
    const { memory, save } = await (0,sweep_memory/* recall */.I)(tick);
    const markers = await remote.fetchTips([`${record/* OPEN_TASKS */.wr}*`, `${record/* ENDED_TASKS */._r}*`]);
    const under = (prefix) => [...markers].filter(([ref]) => ref.startsWith(prefix));
    const records = await remote.fetchTips(under(record/* OPEN_TASKS */.wr).map(([ref]) => ref.replace(record/* OPEN_TASKS */.wr, record/* RECORDS */.ft)));
    const open = await statesAt(tick, [...records], record/* RECORDS */.ft);
    const stateOf = async (key) => open.find((state) => state.key === key) ?? (0,task.peek)({ repository, remote, key });
    const stillWaiting = [];
    for (const entry of memory.waiting)
        if (entry.tries < MOST_TRIES && !isSettled(await stateOf(entry.key), entry.cause))
            stillWaiting.push(entry);
    memory.waiting = stillWaiting;
    await findMissed({ github, stateOf, warn: log.warn }, config, memory, open);
    const due = new Set(memory.waiting.map(({ key }) => key));
    // The longest waiting first, so that the cap starves nobody.
    for (const state of open.toSorted((a, b) => a.updated.localeCompare(b.updated))) {
        if (!due.has(state.key) && (await hasWork(tick, config, memory, state).catch(warning(log))))
            due.add(state.key);
    }
    for (const chore of config.maintenance) {
        const state = await stateOf(`chore-${chore.id}`.toLowerCase());
        if (typeof state === 'string')
            log.warn(state);
        else if (await (0,sweep_chores/* choreStep */.S)(github, chore, state, stateOf))
            due.add(state.key);
    }
    const keys = [...due].slice(0, config.sweep.tasks);
    for (const entry of memory.waiting)
        if (keys.includes(entry.key))
            entry.tries += 1;
    const ended = under(record/* ENDED_TASKS */._r);
    for (const state of await statesAt(tick, ended, record/* ENDED_TASKS */._r))
        noteEnded(memory, state);
    for (const state of open)
        if (!state.ending)
            noteReopened(memory, state);
    await deleteBranches(tick, memory, config.sweep, log.info);
    memory.offered = memory.offered.filter((head) => open.some(({ work }) => work?.head === head));
    if (config.sweep.dashboard)
        await drawDashboard(github, memory, open).catch(warning(log));
    const idle = open.filter(({ key }) => !due.has(key));
    const refused = await save([
        ...ended.map(([ref]) => ({ ref, to: undefined, marker: true })),
        ...unanswered(idle, config.sweep),
    ]);
    if (refused)
        log.warn(`The sweep could not save its place. The listen job needs \`contents: write\`. ${refused}`);
    return keys;
}
const warning = (log) => (error) => {
    log.warn((0,errors/* messageOf */.bD)(error));
};
async function statesAt({ repository, log }, tips, prefix) {
    const logs = await repository.blobs(tips.map(([, commit]) => `${commit}:events.jsonl`));
    return tips.flatMap(([ref], at) => {
        const state = (0,fold/* foldLog */.e)(ref.slice(prefix.length).replace(/@\d+$/, ''), String(logs[at] ?? ''));
        if ('entry' in state)
            log.warn(`Entry ${state.entry} of ${ref} cannot be read: ${state.problem}`);
        return 'entry' in state ? [] : [state];
    });
}
/** At most two calls for a task that is at rest. */
async function hasWork({ github }, config, memory, state) {
    const { claim, stop, notices, pull, work, handled } = state;
    // A work job that is alive holds its concurrency group, so a second one waits and then finds nothing to do.
    if (claim)
        return !(0,flows_claim/* isAlive */._n)(claim, 'job');
    if ((stop && (0,task_state/* isPause */.Ll)(stop)) || notices.some(({ posted }) => !posted))
        return true;
    if ((0,task_state/* isPullRefused */.e1)(state))
        return (await github.pullFrom((0,task_state/* branchOf */.W0)(state), 'all')) !== undefined;
    if (!pull || !work)
        return false;
    if ((await (0,reviews/* reviewOrders */.kP)(github, pull.number, handled)).some(({ authorised }) => authorised))
        return true;
    if (state.stage !== 'delivered' || memory.offered.includes(work.head) || !(await (0,failed_ci/* ciHasFailed */.Q)(github, work.head)))
        return false;
    const id = `ci-${work.head}`;
    const voice = (0,github_voice/* githubVoice */.S)({ url: github.url, issue: pull.number, bare: config.bareCommands });
    if (!(await (0,comments/* ourComments */.zu)(github, await github.comments(pull.number))).has(id))
        await (0,comments/* postComment */.Gy)(github, pull.number, id, (0,chores/* ciOffer */.F)(voice, work.head));
    memory.offered.push(work.head);
    return false;
}
async function drawDashboard(github, memory, open) {
    // A task that has ended is in the memory, and stays listed for as long as its last run lasts.
    const uncounted = open.filter(({ ending }) => !ending);
    const body = dashboardBody(open, uncounted.reduce(figures/* count */.U9, structuredClone(memory.figures)));
    const hash = (0,plan/* hashOf */.qQ)(body);
    if (memory.dashboard?.hash === hash)
        return;
    const known = memory.dashboard?.issue;
    const edit = (issue) => github.client.rest.issues
        .update({ ...github.where, issue_number: issue, body: (0,comments/* marked */.xI)('dashboard', body) })
        .catch((0,errors/* expecting */.Kk)(404, 410));
    memory.dashboard = {
        hash,
        issue: known && (await edit(known)) ? known : await (0,github_issues/* openIssueOnce */.Xn)(github, 'dashboard', 'AI Al-Gaib dashboard', body),
    };
}


/***/ }),

/***/ 8864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ noFigures),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   iB: () => (/* binding */ Figures),
/* harmony export */   nD: () => (/* binding */ trackRecord)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9209);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4686);



const Tally = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig());
/** Sums over tasks, so that an ended task is read once and never again. */
const Figures = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** `merged`, `closed`, `up`, `down`, and the characters `sent` in briefings of the `whole` that was on offer. */
    tasks: Tally,
    /** By agent: `tokens` and `ms` in all roles, and the `subtasks` that it tried, those `done`, and its `attempts`. */
    agents: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), Tally),
    /** The last three again, by "<agent> <kind of subtask>". */
    kinds: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), Tally),
});
const noFigures = () => ({ tasks: {}, agents: {}, kinds: {} });
function add(tally, more) {
    return {
        ...tally,
        ...Object.fromEntries(Object.entries(more).map(([name, value]) => [name, (tally?.[name] ?? 0) + value])),
    };
}
/** Adds a task's current round to `figures`. */
function count(figures, state) {
    const { agents, kinds } = figures;
    figures.tasks = add(figures.tasks, { ...(state.ending && { [state.ending.how]: 1, ...state.ending.thumbs }) });
    for (const { agent, usage, ms, briefing } of (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state)) {
        agents[agent] = add(agents[agent], { tokens: (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensOf */ .k8)(usage), ms });
        figures.tasks = add(figures.tasks, { sent: briefing.characters, whole: briefing.whole ?? briefing.characters });
    }
    for (const { subtask, attempts, done } of state.work?.subtasks.values() ?? []) {
        // An outage, a refused key or a person's stop says nothing about an agent's work.
        const judged = attempts.filter(({ run }) => !run.failure || ['timeout', 'context', 'malformed', 'crash'].includes(run.failure.kind));
        for (const agent of new Set(judged.map(({ run }) => run.agent))) {
            const finished = done && attempts.at(-1)?.run.agent === agent;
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
/** Takes out what `count` has added. */
function subtract(figures, part) {
    const less = (tally, share) => add(tally, Object.fromEntries(Object.entries(share).map(([name, value]) => [name, -value])));
    figures.tasks = less(figures.tasks, part.tasks);
    for (const group of ['agents', 'kinds'])
        for (const [name, share] of Object.entries(part[group]))
            figures[group][name] = less(figures[group][name], share);
}
/** Fewer subtasks than this are an anecdote. */
const ENOUGH = 5;
/** What a planner is told of the agents that it may choose. */
const trackRecord = ({ kinds }, agents) => Object.entries(kinds).flatMap(([key, { subtasks = 0, done = 0, attempts = 0 }]) => {
    const [agent = '', kind = ''] = key.split(' ');
    if (subtasks < ENOUGH || !agents.includes(agent))
        return [];
    return [
        `${agent}, on subtasks of kind ${kind}: finished ${done} of ${subtasks}, in ${(attempts / subtasks).toFixed(1)} attempts each`,
    ];
});


/***/ })

};
