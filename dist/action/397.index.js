export const id = 397;
export const ids = [397];
export const modules = {

/***/ 89397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   billedByOthers: () => (/* binding */ billedByOthers),
/* harmony export */   loadState: () => (/* binding */ loadState),
/* harmony export */   loadStates: () => (/* binding */ loadStates)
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
/* harmony export */   _r: () => (/* binding */ ENDED_TASKS),
/* harmony export */   pm: () => (/* binding */ RecordStore),
/* harmony export */   wr: () => (/* binding */ OPEN_TASKS),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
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


/***/ })

};
