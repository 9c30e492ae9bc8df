export const id = 101;
export const ids = [101];
export const modules = {

/***/ 4247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ setupHasExtras),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Z7: () => (/* binding */ SandboxTerms),
/* harmony export */   iI: () => (/* binding */ Terms),
/* harmony export */   l5: () => (/* binding */ withSetupInternet),
/* harmony export */   xu: () => (/* binding */ Limits)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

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
});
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
});
/** Whether set-up gets the internet or variables that agents and checks do not. */
const setupHasExtras = ({ setup }) => Boolean(setup && (setup.internet || setup.env.length > 0));
const withSetupInternet = (terms) => ({
    ...terms,
    sandbox: { ...terms.sandbox, setup: { internet: true, env: terms.sandbox.setup?.env ?? [] } },
});
/** Set-up and the checks, in a form that can be compared. */
const commandsOf = ({ setup, checks }) => JSON.stringify([setup ?? '', checks.map(({ name, command }) => [name, command])]);


/***/ }),

/***/ 2237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aC: () => (/* binding */ keep),
  kA: () => (/* binding */ keepReport),
  DL: () => (/* binding */ readKept),
  EI: () => (/* binding */ reportOf),
  tu: () => (/* binding */ reportsOf),
  l1: () => (/* binding */ shelfInMemory)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./src/change/test-report.ts

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = schemas/* enum */.k5n(['assertion', 'missing-name', 'in-code', 'other']);
const TestResult = schemas/* object */.Ikc({
    /** As its runner names it, with the suites around it. */
    name: schemas/* string */.YjP(),
    /** The path from the repository's root of its file, or else of its package's folder, if the runner tells. */
    file: schemas/* string */.YjP().optional(),
    outcome: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
    /** It failed in one of two tries on the same files. */
    flaky: schemas/* boolean */.zMY().optional(),
    failure: schemas/* object */.Ikc({ cause: Cause, message: schemas/* string */.YjP() }).optional(),
});
/** What became of each test in one run of a check. */
const TestReport = schemas/* object */.Ikc({
    tests: schemas/* array */.YOg(TestResult),
    /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
    unloaded: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    /** A runner stopped at a failure by design, so a test that is not listed may still exist. */
    stoppedEarly: schemas/* boolean */.zMY(),
});

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
;// CONCATENATED MODULE: ./src/evidence/reports.ts


function shelfInMemory() {
    const files = new Map();
    return { put: files.set.bind(files), get: (path) => Promise.resolve(files.get(path)) };
}
/** Gives the file's path. That comes from the content, so the same report is kept once. */
function keep(shelf, value) {
    const content = `${JSON.stringify(value, undefined, 1)}\n`;
    const path = `tests/${(0,hash/* hashOf */.q)(content).slice(0, 16)}.json`;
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
const reportOf = async (shelf, result) => result?.tests && readKept(shelf, result.tests.file, TestReport);
/** The reports of those results that have one. */
const reportsOf = async (shelf, results) => (await Promise.all(results.map((result) => reportOf(shelf, result)))).flatMap((report) => report ?? []);


/***/ }),

/***/ 7821:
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
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5940);

const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const bullets = (items) => items
    .filter(Boolean)
    .map((item) => `- ${String(item)}`)
    .join('\n');
const count = (number, noun) => `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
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

/***/ 7184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   mQ: () => (/* binding */ Rejection)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2826);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2938);



/** Why our own code did not take an executor's work. */
const Rejection = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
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
    detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    check: _change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .CheckResult */ .KP.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI).optional(),
    tests: _change_test_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .TestSummary */ .pV.optional(),
});
/** How an event names an attempt. */
const idOf = ({ subtask, number }) => ({
    subtask,
    attempt: number,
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

/***/ 3448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isSpent),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KM: () => (/* binding */ overrun),
/* harmony export */   VS: () => (/* binding */ roundRuns),
/* harmony export */   fI: () => (/* binding */ spendByAgent),
/* harmony export */   kb: () => (/* binding */ dayOf)
/* harmony export */ });
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4686);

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

/***/ 2870:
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

/***/ 938:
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
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7184);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(460);


/** The attempt that speaks for the subtask: the one that landed, or else the newest. */
const leadingAttempt = ({ done, attempts }) => done?.attempt ?? attempts.at(-1);
/** Paid work that is waiting for its checks, a permission or a test. */
const pendingAttempts = ({ attempts, done }) => attempts.filter(({ counts, outcome }) => !done && counts && ['unchecked', 'needs-permission', 'unproven'].includes(outcome.kind));
const needsWaiting = (progress) => pendingAttempts(progress).flatMap(({ outcome }) => (outcome.kind === 'needs-permission' ? outcome.needs : []));
const triesOf = ({ attempts }) => attempts
    .filter(({ counts }) => counts)
    .map((attempt) => ({ agent: attempt.run.agent, repair: attempt.run.repair, failure: (0,_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(attempt) }));
/** What to do next for a subtask. Work that is already paid for always comes before a new attempt. */
function nextMove(progress) {
    const attempt = pendingAttempts(progress).at(-1);
    if (!attempt)
        return { do: progress.done ? 'rest' : 'attempt' };
    if (attempt.outcome.kind === 'needs-permission')
        return { do: 'rest' };
    const awaitsTest = attempt.outcome.kind === 'unproven' && attempt === progress.attempts.at(-1);
    return awaitsTest ? { do: 'attempt', addsTestTo: attempt } : { do: 'check', attempt };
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

/***/ 5340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ approvedWork),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e1: () => (/* binding */ isPullRefused),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   p$: () => (/* binding */ emptyState)
/* harmony export */ });
/* harmony import */ var _stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6809);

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
    delivered: 'delivered',
    ended: 'done',
};
const isOpen = ({ stage, stop }) => stage !== 'new' && stage !== 'ended' && !(stop?.kind === 'cancelled' && stop.how === 'closed');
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


/***/ }),

/***/ 6809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ isPause),
/* harmony export */   VG: () => (/* binding */ Stop),
/* harmony export */   vi: () => (/* binding */ isPauseOver)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4247);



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

/***/ 3716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   PR: () => (/* binding */ progressIn),
/* harmony export */   k0: () => (/* binding */ permissionsOf),
/* harmony export */   un: () => (/* binding */ openNeeds),
/* harmony export */   xJ: () => (/* binding */ mergeDue),
/* harmony export */   xe: () => (/* binding */ awaitsBaseline)
/* harmony export */ });
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(938);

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

/***/ 7815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   Uj: () => (/* binding */ fit)
/* harmony export */ });
/** At most `max` UTF-16 units, never cut inside an emoji or an accented letter. */
function clip(text, max) {
    return cut(text, max, max >= 80 ? '… (truncated)' : '…');
}
function cut(text, max, note) {
    if (text.length <= max)
        return text;
    const room = Math.floor(max) - note.length;
    if (room < 0)
        return '';
    // The segmenter is made only here, because the first one takes 13 ms and most runs cut nothing.
    const end = new Intl.Segmenter().segment(text.slice(0, room + 2)).containing(room)?.index;
    return text.slice(0, end) + note;
}
/** Escaping lengthens text and cutting can undo an escape, so this seeks the longest cut that fits once escaped. */
function fit(text, max, escape, shorten = clip) {
    const whole = escape(shorten(text, max));
    if (whole.length <= max)
        return whole;
    let best = '';
    let [low, high] = [0, Math.min(text.length, Math.floor(max))];
    while (high - low > 1) {
        const middle = (low + high) >> 1;
        const escaped = escape(shorten(text, middle));
        if (escaped.length <= max)
            [best, low] = [escaped, middle];
        else
            high = middle;
    }
    return best;
}


/***/ }),

/***/ 6316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ defuseLinks),
/* harmony export */   Xg: () => (/* binding */ defuseRaw),
/* harmony export */   ls: () => (/* binding */ defuseMerge),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
/* harmony import */ var _visible_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(450);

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

/***/ 5940:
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
var escape_clip = __webpack_require__(7815);
// EXTERNAL MODULE: ./src/text/escape-triggers.ts
var escape_triggers = __webpack_require__(6316);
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

/***/ 5823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const hashOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex');


/***/ }),

/***/ 450:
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


/***/ })

};
