export const id = 908;
export const ids = [908];
export const modules = {

/***/ 7908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RecordRejected: () => (/* binding */ RecordRejected),
/* harmony export */   Task: () => (/* binding */ Task),
/* harmony export */   peek: () => (/* binding */ peek)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_record_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6663);
/* harmony import */ var _messages_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1104);
/* harmony import */ var _messages_journal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7083);
/* harmony import */ var _task_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7635);
/* harmony import */ var _task_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(950);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5340);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2557);








const EVENTS = 'events.jsonl';
const SMALL_BYTES = 100_000;
const GROWING = [EVENTS, ...Object.values(_messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNALS */ .p2)];
/** A push of the record did not land. `taken`: another run wrote to it first, and has the task now. */
class RecordRejected extends Error {
    taken;
    constructor(taken, detail) {
        super(detail);
        this.taken = taken;
    }
}
/** One task's record, and the state that it folds to. */
class Task {
    store;
    state;
    growing;
    timeZone;
    unsaved = new Map();
    /** Small files that this run has saved. Reading one back from git would cost a process. */
    small = new Map();
    /** The commit that this run last put on the branch. */
    pushedBranch;
    latest = '';
    news = 0;
    listedOpen;
    ending;
    inTurn = (0,_turns_js__WEBPACK_IMPORTED_MODULE_6__/* .oneAtATime */ .I)();
    constructor(store, state, growing, timeZone) {
        this.store = store;
        this.state = state;
        this.growing = growing;
        this.timeZone = timeZone;
        // The sweep takes unanswered plans off the list, so an open task is listed afresh by each run.
        this.listedOpen = isListed(state) ? undefined : false;
        this.ending = state.ending;
    }
    static async open(store, key, timeZone) {
        const contents = await store.read(GROWING);
        const state = store.head ? (0,_task_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .foldLog */ .e)(key, String(contents[0] ?? '')) : (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyState */ .p$)(key);
        if ('entry' in state)
            return state;
        const task = new Task(store, state, new Map(GROWING.map((path, index) => [path, contents[index]])), timeZone);
        if (!store.head)
            task.note({ type: 'opened', uuid: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), key });
        return task;
    }
    /** The last commit that is safely pushed; undefined while there is no record. */
    get head() {
        return this.store.head;
    }
    /** Whether anything is unsaved besides where comments stand. */
    get hasNews() {
        return this.news > 0;
    }
    get unsavedRuns() {
        return [...this.unsaved.keys()].filter((path) => path.endsWith('.briefing.md')).length;
    }
    async read(paths) {
        const atHand = paths.map((path) => this.unsaved.get(path) ?? this.small.get(path));
        if (!atHand.includes(undefined))
            return atHand;
        return (await this.store.read(paths)).map((stored, index) => atHand[index] ?? stored);
    }
    /** Takes effect in `state` now, and is pushed with the next save. */
    note(happening, { files, journal = [] } = {}) {
        const event = this.eventOf(happening);
        (0,_task_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .apply */ .B)(this.state, event);
        this.latest = event.type;
        if (event.type !== 'posted')
            this.news += 1;
        this.unsaved.set(EVENTS, this.grow(EVENTS, lineOf(event)));
        for (const entry of [...journal, ...(0,_messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesFor */ .aB)(event, this.state)]) {
            const path = _messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNALS */ .p2[entry.journal];
            this.unsaved.set(path, this.grow(path, (0,_messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .entryText */ .u0)(entry, this.state.uuid, (0,_messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .stamp */ .iE)(new Date(event.at), this.timeZone))));
        }
        for (const [path, content] of Object.entries({ ...files, ...(0,_messages_journal_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsFor */ .Wi)(event, this.state) })) {
            this.unsaved.set(path, Buffer.from(content));
        }
    }
    append(happening, extras) {
        this.note(happening, extras);
        return this.save();
    }
    async save() {
        const result = await this.inTurn(async () => this.unsaved.size > 0 ? this.push() : { outcome: 'pushed' });
        if (result.outcome !== 'pushed')
            throw rejection(result);
    }
    /** Moves the branch and records why in one atomic push. If the branch is refused, neither happens. */
    appendWith(branch, happening) {
        return this.inTurn(async () => {
            const event = this.eventOf(happening);
            const before = this.growing.get(EVENTS) ?? Buffer.alloc(0);
            const withEvent = Buffer.concat([before, Buffer.from(lineOf(event))]);
            const result = await this.push({ files: { [EVENTS]: withEvent }, subject: event.type, branch });
            if (result.outcome === 'moved' && result.ref !== branch.ref)
                throw rejection(result);
            if (result.outcome !== 'pushed')
                return result;
            // Events noted while the push was under way follow it.
            const all = Buffer.concat([withEvent, (this.growing.get(EVENTS) ?? before).subarray(before.length)]);
            this.growing.set(EVENTS, all);
            if (this.unsaved.has(EVENTS))
                this.unsaved.set(EVENTS, all);
            (0,_task_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .apply */ .B)(this.state, event);
            this.pushedBranch = branch.to;
            return result;
        });
    }
    async push(more) {
        const files = new Map(this.unsaved);
        const open = isListed(this.state);
        const { ending, round } = this.state;
        const { news } = this;
        const result = await this.store.write({ ...Object.fromEntries(files), ...more?.files }, `record ${more?.subject ?? this.latest}`, {
            open: open === this.listedOpen ? undefined : open,
            ended: ending && ending !== this.ending ? round : undefined,
            also: more && [more.branch],
        });
        if (result.outcome !== 'pushed')
            return result;
        this.listedOpen = open;
        this.ending = ending;
        this.news -= news;
        for (const [path, content] of files) {
            if (this.unsaved.get(path) === content)
                this.unsaved.delete(path);
            if (content.length < SMALL_BYTES && path !== EVENTS)
                this.small.set(path, content);
            else
                this.small.delete(path);
        }
        return result;
    }
    /** Through the schema, so that nothing is written which could not be read back. */
    eventOf(happening) {
        return _task_events_js__WEBPACK_IMPORTED_MODULE_3__/* .Event */ .Jh.parse({ v: _task_events_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp, at: new Date().toISOString(), ...happening });
    }
    grow(path, text) {
        const content = Buffer.concat([this.growing.get(path) ?? Buffer.alloc(0), Buffer.from(text)]);
        this.growing.set(path, content);
        return content;
    }
}
/** A run may die between ending a task and saying so. The task stays on the sweep's list until that run lets go. */
const isListed = (state) => (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpen */ .nT)(state) || state.claim !== undefined;
const lineOf = (event) => `${JSON.stringify(event)}\n`;
const rejection = (result) => result.outcome === 'moved'
    ? new RecordRejected(true, 'Another run has taken over the task.')
    : new RecordRejected(false, result.detail);
/** A task's state, for looking only; or why its record cannot be read. */
async function peek({ repository, remote, key, }) {
    const task = await Task.open(await _git_record_js__WEBPACK_IMPORTED_MODULE_7__/* .RecordStore */ .pm.open(repository, remote, key), key, 'UTC');
    if (!(task instanceof Task))
        return (0,_messages_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .unreadableRecord */ .TI)(_git_record_js__WEBPACK_IMPORTED_MODULE_7__/* .RECORDS */ .ft + key, task);
    return task.head ? task.state : (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyState */ .p$)(key);
}


/***/ }),

/***/ 2557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ oneAtATime)
/* harmony export */ });
function oneAtATime() {
    let last = Promise.resolve();
    return (job) => {
        const result = last.then(job);
        last = result.catch(() => undefined);
        return result;
    };
}


/***/ }),

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _r: () => (/* binding */ ENDED_TASKS),
/* harmony export */   ft: () => (/* binding */ RECORDS),
/* harmony export */   pm: () => (/* binding */ RecordStore),
/* harmony export */   wr: () => (/* binding */ OPEN_TASKS),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
const RECORDS = 'refs/ai-al-gaib/tasks/';
const OPEN_TASKS = 'refs/ai-al-gaib/open/';
/** Set when a round ends, and cleared by the sweep once it has counted that round. */
const ENDED_TASKS = 'refs/ai-al-gaib/ended/';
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
        return new RecordStore(repository, remote, key, await remote.fetch(RECORDS + key));
    }
    async read(paths) {
        const { head } = this;
        return head ? this.repository.blobs(paths.map((path) => `${head}:${path}`)) : paths.map(() => undefined);
    }
    /** Commits and pushes, together with `also`. `open` sets or clears the ref that lists the task as open; `ended` names a round that has just ended. */
    async write(files, subject, { open, ended, also = [] }) {
        const commit = await commitFiles(this.repository, this.head, files, subject);
        const marker = open === undefined ? [] : [{ ref: OPEN_TASKS + this.key, to: open ? commit : undefined, marker: true }];
        const result = await this.remote.push([
            { ref: RECORDS + this.key, from: this.head, to: commit },
            ...marker,
            ...(ended ? [{ ref: `${ENDED_TASKS}${this.key}@${ended}`, to: commit, marker: true }] : []),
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

/***/ 1798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ withFrontMatter),
/* harmony export */   NP: () => (/* binding */ planDocument),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   Rj: () => (/* binding */ subtaskText),
/* harmony export */   Sp: () => (/* binding */ threadText),
/* harmony export */   UH: () => (/* binding */ reportText),
/* harmony export */   Vz: () => (/* binding */ DRAWN),
/* harmony export */   aP: () => (/* binding */ reviewText)
/* harmony export */ });
/* harmony import */ var gray_matter__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9599);
/* harmony import */ var gray_matter__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(gray_matter__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1554);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7821);




const refuse = () => {
    throw new Error('only YAML front matter is allowed');
};
/** Left to itself gray-matter runs `---js` front matter, and reads `010` and `1:30` as other numbers. */
const OPTIONS = {
    engines: {
        javascript: refuse,
        yaml: { parse: (text) => yaml__WEBPACK_IMPORTED_MODULE_1__.parse(text), stringify: (data) => yaml__WEBPACK_IMPORTED_MODULE_1__.stringify(data) },
    },
};
const withFrontMatter = (data, body) => gray_matter__WEBPACK_IMPORTED_MODULE_0___default().stringify({ content: body }, data, OPTIONS);
/** These go into files and briefings, where text stays verbatim. Only comments are escaped. */
const planText = ({ summary, subtasks, permissions, fixes }) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(summary, ...subtasks.map(subtaskText), permissions.length > 0 &&
    `Permissions: ${permissions.map(({ kind, paths }) => `${kind} (${paths.join(', ')})`).join('; ')}`, fixes.length > 0 && `Checks that must turn green: ${fixes.join(', ')}`);
const subtaskText = ({ id, title, description, files, dependsOn, agent, acceptance, }) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### ${id}: ${title}`, description, [
    agent && `Agent: ${agent}`,
    files.length > 0 && `Files: ${files.join(', ')}`,
    dependsOn.length > 0 && `Depends on: ${dependsOn.join(', ')}`,
]
    .filter(Boolean)
    .join('\n'), acceptance.length > 0 && `Acceptance criteria:\n${acceptance.map((criterion) => `- ${criterion}`).join('\n')}`);
/** In a plan file, what follows this line is not read. */
const DRAWN = '<!-- The rest is drawn from the front matter. Notes for the agents go above this line. -->';
/** The record's plan.md is itself a plan file. People read it rendered, so no tag may hide a part of it. */
const planDocument = (plan) => withFrontMatter(plan, (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(DRAWN, (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(planText(plan), Infinity)));
const reportText = ({ summary, details }) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`# Summary\n\n${summary}`, details && `# Details\n\n${details}`);
const reviewText = (opinion) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`Verdict: ${opinion.verdict}`, opinion.summary, 'findings' in opinion &&
    opinion.findings
        .map(({ file, line, message }) => `- ${file ? `${file}${line ? `:${line}` : ''}: ` : ''}${message}`)
        .join('\n'));
const threadText = ({ id, path, line, hunk, text }, withHunk) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### Thread ${id}, on ${path}${line ? `:${line}` : ''}`, withHunk && hunk.replace(/^/gm, '    '), text);


/***/ }),

/***/ 7083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wi: () => (/* binding */ documentsFor),
/* harmony export */   aB: () => (/* binding */ entriesFor),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   p2: () => (/* binding */ JOURNALS),
/* harmony export */   u0: () => (/* binding */ entryText)
/* harmony export */ });
/* harmony import */ var _task_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9209);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5340);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1798);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7821);




const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' };
const entryText = ({ tag, text }, uuid, time) => `--${uuid}--${time}\n<${tag}>\n${text}\n</${tag}>\n\n`;
/** RFC 3339, to the second, with a numeric offset. */
function stamp(date, timeZone) {
    // The first use of Intl takes tens of milliseconds.
    const zone = timeZone === 'UTC' ? '' : new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(date);
    const [, sign = '+', hours = '00', minutes = '00'] = /GMT([+-])(\d\d):(\d\d)/.exec(zone) ?? [];
    const offset = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
    return `${new Date(date.getTime() + offset).toISOString().slice(0, 19)}${sign}${hours}:${minutes}`;
}
/** What an event adds to the journals. `state` already includes it. */
function entriesFor(event, state) {
    switch (event.type) {
        case 'planned':
            return [{ journal: 'plan', tag: 'PLAN_DRAFT', text: (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(event.plan) }];
        case 'asked':
            return [{ journal: 'plan', tag: 'PLAN_DRAFT', text: (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(event.summary, (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(event.questions)) }];
        case 'plan-reviewed':
            return [{ journal: 'plan', tag: 'REVIEWER_FEEDBACK', text: (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewText */ .aP)(event.opinion) }];
        case 'feedback': {
            const threads = event.revision?.threads.map((thread) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .threadText */ .Sp)(thread, false)) ?? [];
            return [
                {
                    journal: event.about === 'plan' ? 'plan' : 'implementation',
                    tag: 'USER_FEEDBACK',
                    text: (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(event.text, ...threads),
                },
            ];
        }
        case 'accepted': {
            const text = (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`${event.actor} approved ${event.commit}.`, event.text, finalSummary(state).trim());
            return [{ journal: 'implementation', tag: 'APPROVED_IMPLEMENTATION_REPORT', text }];
        }
        case 'approved': {
            const { revision, plan } = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT)(state).proposal;
            const by = event.auto ? `mode: auto, at the request of ${event.actor}` : event.actor;
            const text = (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`Revision ${revision}, hash ${event.hash}, approved by ${by}.`, (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(plan));
            return [
                { journal: 'plan', tag: 'APPROVED_PLAN', text },
                { journal: 'implementation', tag: 'APPROVED_PLAN', text },
            ];
        }
        case 'reviewed':
            return [{ journal: 'implementation', tag: 'REVIEWER_FEEDBACK', text: (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewText */ .aP)(event.opinion) }];
        default:
            return [];
    }
}
/** The documents that an event writes afresh. */
function documentsFor(event, state) {
    if (event.type === 'planned')
        return { 'plan.md': (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .planDocument */ .NP)(event.plan) };
    return event.type === 'reviewed' || event.type === 'ended' ? { 'final-summary.md': finalSummary(state) } : {};
}
function finalSummary(state) {
    const { proposal, subtasks, review, verified } = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT)(state);
    return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`# ${state.request?.title ?? state.key}`, proposal.plan.summary, (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)([...subtasks.values()].map(({ subtask, done }) => `${subtask.id}: ${subtask.title} (${done?.commit ?? 'no commit'})`)), review && `## Review\n\n${(0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewText */ .aP)(review.opinion)}`, `## Spent\n\n${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .spendLine */ .xU)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state)))}`, state.ending &&
        `## End\n\nThe pull request was ${state.ending.how}. Last verdict: ${verified?.evidence.verdict ?? 'none'}.`)}\n`;
}


/***/ }),

/***/ 6274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QQ: () => (/* binding */ RevisionAnswer),
/* harmony export */   Sn: () => (/* binding */ ExecutorAnswer),
/* harmony export */   jG: () => (/* binding */ ThreadClaim),
/* harmony export */   jP: () => (/* binding */ PlannerAnswer),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   z9: () => (/* binding */ Opinion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9567);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(762);


const summary = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
const PlannerAnswer = _plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Plan */ .cw.extend({
    subtasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Subtask */ .qU).default([]),
    questions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(summary).default([]),
}).refine((answer) => answer.subtasks.length + answer.questions.length > 0, 'give "subtasks" or "questions"');
const ExecutorAnswer = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .toLowerCase()
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['success', 'blocked'])),
    summary,
    details: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** What an executor says of one thread of a review. */
const ThreadClaim = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai(),
    addressed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    reply: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** A revision's executor may also speak to each thread. */
const RevisionAnswer = ExecutorAnswer.extend({ threads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ThreadClaim).optional() });
/** Models often give a finding as a bare sentence, or under a synonym. That is not worth a repair turn. */
const ReviewFinding = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => {
    if (typeof value !== 'object' || value === null)
        return { message: value };
    const given = { ...value };
    const message = given.message ?? given.comment ?? given.body ?? given.text ?? given.summary ?? given.description;
    return { file: given.file ?? given.path, line: given.line, message };
}, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: summary, file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional() }));
const Review = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .toUpperCase()
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['APPROVED', 'REQUEST_CHANGES'])),
    summary,
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ReviewFinding).default([]),
});
/** A reviewing agent's opinion, or why there is none. A missing verdict is never an approval. */
const Opinion = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    Review.extend({ agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), sameVendor: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('NOT_REVIEWED'), summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
]);


/***/ }),

/***/ 7635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jh: () => (/* binding */ Event),
  Hp: () => (/* binding */ FORMAT_VERSION),
  PH: () => (/* binding */ parseEvents)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/task/answers.ts
var answers = __webpack_require__(6274);
// EXTERNAL MODULE: ./src/task/evidence.ts
var evidence = __webpack_require__(9900);
;// CONCATENATED MODULE: ./src/task/command.ts

const PlanArguments = schemas/* object */.Ikc({
    planner: schemas/* string */.YjP().optional(),
    executor: schemas/* string */.YjP().optional(),
    base: schemas/* string */.YjP().optional(),
    spec: schemas/* string */.YjP().optional(),
    plan: schemas/* string */.YjP().optional(),
});

// EXTERNAL MODULE: ./src/task/plan.ts
var plan = __webpack_require__(762);
;// CONCATENATED MODULE: ./src/task/roles.ts

const Role = schemas/* enum */.k5n(['planner', 'planReviewer', 'executor', 'reviewer', 'advisor']);
/** Why an agent run gave no usable answer. */
const AgentFailure = schemas/* enum */.k5n([
    'auth',
    'credit',
    'rate-limit',
    'outage',
    'context',
    'timeout',
    'stopped',
    'budget',
    'malformed',
    'crash',
]);

// EXTERNAL MODULE: ./src/task/usage.ts
var usage = __webpack_require__(4686);
;// CONCATENATED MODULE: ./src/task/facts.ts
// What events are made of. Like them, these shapes are stored: add optional fields, change none.








const strings = schemas/* array */.YOg((0,schemas/* string */.YjP)());
const Claim = (0,schemas/* object */.Ikc)({
    id: (0,schemas/* string */.YjP)(),
    kind: schemas/* enum */.k5n(['job', 'lease', 'process']),
    until: (0,schemas/* string */.YjP)(),
    host: (0,schemas/* string */.YjP)().optional(),
    pid: (0,schemas/* number */.aig)().optional(),
});
const Need = (0,schemas/* object */.Ikc)({ kind: schemas/* enum */.k5n([...plan/* PERMISSION_KINDS */.kE, 'many-files']), paths: strings });
/** L1: what scheduling and briefings know of a stored result. `index` holds its headings with their line ranges. */
const Digest = (0,schemas/* object */.Ikc)({
    path: (0,schemas/* string */.YjP)(),
    hash: (0,schemas/* string */.YjP)(),
    status: schemas/* enum */.k5n(['success', 'blocked']),
    summary: (0,schemas/* string */.YjP)(),
    index: schemas/* array */.YOg((0,schemas/* object */.Ikc)({ heading: (0,schemas/* string */.YjP)(), from: (0,schemas/* number */.aig)(), to: (0,schemas/* number */.aig)() })),
});
const Run = (0,schemas/* object */.Ikc)({
    role: Role,
    agent: (0,schemas/* string */.YjP)(),
    vendor: (0,schemas/* string */.YjP)(),
    model: (0,schemas/* string */.YjP)().optional(),
    usage: usage/* Usage */._U,
    ms: (0,schemas/* number */.aig)(),
    refusedHosts: strings,
    /** `whole` is its size with nothing cut and every file that it points to put in. */
    briefing: (0,schemas/* object */.Ikc)({ path: (0,schemas/* string */.YjP)(), characters: (0,schemas/* number */.aig)(), whole: (0,schemas/* number */.aig)().optional() }),
    repair: (0,schemas/* boolean */.zMY)(),
    /** `answer` is the path of the text that could not be read. */
    failure: (0,schemas/* object */.Ikc)({ kind: AgentFailure, detail: (0,schemas/* string */.YjP)(), answer: (0,schemas/* string */.YjP)().optional() }).optional(),
    result: Digest.optional(),
    /** An executor's work: `diff` is the path of its patch against `parent`, which gives `tree`. */
    work: (0,schemas/* object */.Ikc)({
        subtask: (0,schemas/* string */.YjP)(),
        attempt: (0,schemas/* number */.aig)(),
        parent: (0,schemas/* string */.YjP)(),
        diff: (0,schemas/* string */.YjP)().optional(),
        tree: (0,schemas/* string */.YjP)().optional(),
        threads: schemas/* array */.YOg(answers/* ThreadClaim */.jG).optional(),
    }).optional(),
});
/** Why our own code did not take an executor's work. */
const Rejection = (0,schemas/* object */.Ikc)({
    kind: schemas/* enum */.k5n(['syntax', 'lint', 'type', 'test', 'runtime', 'weakened', 'conflict', 'refused', 'no-changes']),
    detail: (0,schemas/* string */.YjP)(),
    check: evidence/* CheckResult */.KP.optional(),
    findings: schemas/* array */.YOg(evidence/* Finding */.wI).optional(),
});
const Stop = schemas/* discriminatedUnion */.gMt('kind', [
    (0,schemas/* object */.Ikc)({ kind: (0,schemas/* literal */.euz)('cancelled'), how: schemas/* enum */.k5n(['command', 'signal', 'closed']) }),
    (0,schemas/* object */.Ikc)({
        kind: schemas/* enum */.k5n([
            'interrupted',
            'out-of-time',
            'keeps-stopping',
            'budget',
            'agent',
            'subtasks',
            'no-changes',
            'failing',
        ]),
    }),
    (0,schemas/* object */.Ikc)({ kind: (0,schemas/* literal */.euz)('not-ready'), problems: strings, refusedHosts: strings.optional() }),
    (0,schemas/* object */.Ikc)({ kind: (0,schemas/* literal */.euz)('rules'), problems: strings }),
    (0,schemas/* object */.Ikc)({ kind: (0,schemas/* literal */.euz)('permission'), needs: schemas/* array */.YOg(Need) }),
    (0,schemas/* object */.Ikc)({ kind: schemas/* enum */.k5n(['push', 'pull-setting', 'pull', 'fault']), detail: (0,schemas/* string */.YjP)() }),
]);
const Reply = schemas/* enum */.k5n([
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
]);
const Request = (0,schemas/* object */.Ikc)({
    actor: (0,schemas/* string */.YjP)(),
    title: (0,schemas/* string */.YjP)(),
    arguments: PlanArguments,
    base: (0,schemas/* string */.YjP)(),
    /** Written by someone with write access, and known to be unedited since the trigger. */
    trusted: (0,schemas/* boolean */.zMY)(),
    confirmed: (0,schemas/* boolean */.zMY)().default(true),
    /** Set for a chore, whose own `mode` counts and not the config's. */
    auto: (0,schemas/* boolean */.zMY)().optional(),
    /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
    parts: schemas/* array */.YOg((0,schemas/* number */.aig)()),
});
const Pull = (0,schemas/* object */.Ikc)({ number: (0,schemas/* number */.aig)(), url: (0,schemas/* string */.YjP)() });
/** A comment's place on GitHub's clock. The id orders comments of the same second. */
const Moment = (0,schemas/* object */.Ikc)({ at: (0,schemas/* string */.YjP)(), id: (0,schemas/* number */.aig)() });
/** `id` is that of its first comment; `line` is in the file as it was then. */
const ReviewThread = (0,schemas/* object */.Ikc)({
    id: (0,schemas/* number */.aig)(),
    path: (0,schemas/* string */.YjP)(),
    line: (0,schemas/* number */.aig)().optional(),
    hunk: (0,schemas/* string */.YjP)(),
    text: (0,schemas/* string */.YjP)(),
});
const Revision = (0,schemas/* object */.Ikc)({
    threads: schemas/* array */.YOg(ReviewThread),
    ci: schemas/* array */.YOg((0,schemas/* object */.Ikc)({ job: (0,schemas/* string */.YjP)(), log: (0,schemas/* string */.YjP)() })),
    reviewer: (0,schemas/* string */.YjP)().optional(),
});
/** The base's `tip` conflicts with the branch in `files`. */
const Merge = (0,schemas/* object */.Ikc)({ tip: (0,schemas/* string */.YjP)(), files: strings });
const Counsel = (0,schemas/* object */.Ikc)({
    /** `run` counts the record's runs from 0. */
    answers: schemas/* array */.YOg((0,schemas/* object */.Ikc)({ agent: (0,schemas/* string */.YjP)(), run: (0,schemas/* number */.aig)(), text: (0,schemas/* string */.YjP)() })),
    silent: schemas/* array */.YOg((0,schemas/* object */.Ikc)({ agent: (0,schemas/* string */.YjP)().optional(), why: (0,schemas/* string */.YjP)() })),
    synthesis: (0,schemas/* string */.YjP)().optional(),
});

;// CONCATENATED MODULE: ./src/task/terms.ts

const terms_strings = schemas/* array */.YOg(schemas/* string */.YjP());
const Limits = schemas/* object */.Ikc({
    parallel: schemas/* number */.aig(),
    attempts: schemas/* number */.aig(),
    subtasks: schemas/* number */.aig(),
    agentMinutes: schemas/* number */.aig(),
    checkMinutes: schemas/* number */.aig(),
    runMinutes: schemas/* number */.aig(),
    tokens: schemas/* number */.aig(),
    dollars: schemas/* number */.aig(),
});
const SandboxTerms = schemas/* object */.Ikc({
    enabled: schemas/* boolean */.zMY(),
    hosts: terms_strings,
    ports: schemas/* array */.YOg(schemas/* number */.aig()),
    env: terms_strings,
});
const Check = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), command: schemas/* string */.YjP() });
/**
 * What a person approves along with the plan. These shapes repeat the config's on purpose: the config may tighten
 * its rules, but a stored record must always open.
 */
const Terms = schemas/* object */.Ikc({
    setup: schemas/* string */.YjP().optional(),
    checks: schemas/* array */.YOg(Check),
    programs: terms_strings,
    crossRuns: schemas/* boolean */.zMY(),
    policy: schemas/* object */.Ikc({
        write: terms_strings,
        protect: terms_strings,
        maxFiles: schemas/* number */.aig(),
        secretFixtures: terms_strings,
        commands: schemas/* object */.Ikc({ deny: terms_strings }),
    }),
    limits: Limits,
    sandbox: SandboxTerms,
});

;// CONCATENATED MODULE: ./src/task/events.ts







/** Every record written with this number opens in every later release: add optional fields, change none. */
const FORMAT_VERSION = 1;
const events_strings = schemas/* array */.YOg((0,schemas/* string */.YjP)());
const attempt = { subtask: (0,schemas/* string */.YjP)(), attempt: (0,schemas/* number */.aig)() };
const Happening = schemas/* discriminatedUnion */.gMt('type', [
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('opened'), uuid: (0,schemas/* string */.YjP)(), key: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('claimed'), claim: Claim }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('released') }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('ignored'), actor: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('replied'), actor: (0,schemas/* string */.YjP)(), reply: Reply, detail: (0,schemas/* string */.YjP)().optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('posted'), notice: (0,schemas/* string */.YjP)(), comment: Moment }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('requested'),
        request: Request,
        counsel: (0,schemas/* object */.Ikc)({ commit: (0,schemas/* string */.YjP)(), question: (0,schemas/* string */.YjP)(), advisor: (0,schemas/* string */.YjP)().optional() }).optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('counselled'), counsel: Counsel }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('feedback'),
        actor: (0,schemas/* string */.YjP)(),
        text: (0,schemas/* string */.YjP)(),
        about: schemas/* enum */.k5n(['plan', 'pull']),
        revision: Revision.optional(),
    }),
    /** Without `merge`, a conflict that was waiting is gone. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('merging'), merge: Merge.optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('answered'), ...attempt }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('accepted'), actor: (0,schemas/* string */.YjP)(), commit: (0,schemas/* string */.YjP)(), text: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('ran'), run: Run }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('asked'), summary: (0,schemas/* string */.YjP)(), questions: events_strings }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('planned'),
        plan: plan/* AssignedPlan */.kM,
        terms: Terms,
        hash: (0,schemas/* string */.YjP)(),
        auto: (0,schemas/* boolean */.zMY)(),
        /** Absent for a plan that a person wrote. */
        planner: (0,schemas/* object */.Ikc)({ agent: (0,schemas/* string */.YjP)(), vendor: (0,schemas/* string */.YjP)() }).optional(),
    }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('plan-reviewed'), opinion: answers/* Opinion */.z9 }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('approved'), actor: (0,schemas/* string */.YjP)(), auto: (0,schemas/* boolean */.zMY)(), hash: (0,schemas/* string */.YjP)(), base: (0,schemas/* string */.YjP)() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('checked'), result: evidence/* CheckResult */.KP }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('rejected'), ...attempt, rejection: Rejection }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('held'), ...attempt, needs: schemas/* array */.YOg(Need) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('granted'), actor: (0,schemas/* string */.YjP)(), needs: schemas/* array */.YOg(Need) }),
    /** Workflow files that the token may not push. The rest of the attempt goes on without them. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('withheld'), ...attempt, paths: events_strings, patch: (0,schemas/* string */.YjP)() }),
    /** `allowedBy` is 'rule', or the people whose permissions the diff used. `commit` is absent when all was withheld. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('integrated'), ...attempt, commit: (0,schemas/* string */.YjP)().optional(), files: events_strings, allowedBy: events_strings }),
    /** `commit` is absent when later commits made the undoing impossible. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reverted'), commit: (0,schemas/* string */.YjP)().optional() }),
    /** Someone else moved the branch, or deleted it when `head` is absent. `base` is where it now leaves its base. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('moved'), head: (0,schemas/* string */.YjP)().optional(), base: (0,schemas/* string */.YjP)(), ours: (0,schemas/* boolean */.zMY)().optional() }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reported') }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('reviewed'), commit: (0,schemas/* string */.YjP)(), opinion: answers/* Opinion */.z9 }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('verified'), evidence: evidence/* Evidence */.of, journals: schemas/* enum */.k5n(['branch', 'record', 'left-out']) }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('delivered'), pull: Pull.optional() }),
    /** A person opened the pull request that we could not, or reopened ours. */
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('adopted'), pull: Pull }),
    (0,schemas/* object */.Ikc)({ type: (0,schemas/* literal */.euz)('stopped'), stop: Stop, actor: (0,schemas/* string */.YjP)().optional() }),
    (0,schemas/* object */.Ikc)({
        type: (0,schemas/* literal */.euz)('resumed'),
        /** Absent when a run goes on by itself after an interruption. */
        by: (0,schemas/* object */.Ikc)({ actor: (0,schemas/* string */.YjP)(), limits: Limits, sandbox: SandboxTerms, redo: events_strings }).optional(),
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
const Event = schemas/* intersection */.E$q((0,schemas/* object */.Ikc)({ v: (0,schemas/* literal */.euz)(FORMAT_VERSION), at: (0,schemas/* string */.YjP)(), cause: (0,schemas/* string */.YjP)().optional() }), Happening);
const Versioned = (0,schemas/* object */.Ikc)({ v: (0,schemas/* number */.aig)() });
function parseEvents(jsonl) {
    const events = [];
    for (const [index, line] of jsonl.trimEnd().split('\n').entries()) {
        const refuse = (problem, newer = false) => ({ ok: false, entry: index + 1, newer, problem });
        let json;
        try {
            json = JSON.parse(line);
        }
        catch {
            return refuse('it is not JSON');
        }
        const version = Versioned.safeParse(json).data?.v ?? FORMAT_VERSION;
        if (version > FORMAT_VERSION)
            return refuse(`it has format version ${version}, newer than ${FORMAT_VERSION}`, true);
        const event = Event.safeParse(json);
        if (!event.success)
            return refuse(errors/* prettifyError */.S1(event.error).replace(/\s+/g, ' '));
        events.push(event.data);
    }
    return { ok: true, events };
}


/***/ }),

/***/ 9900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ blames),
/* harmony export */   KP: () => (/* binding */ CheckResult),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   of: () => (/* binding */ Evidence),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

const CheckResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'flaky', 'failed', 'missing', 'timeout', 'no-setup']),
    /** Nothing was in the worktree but the commit and what set-up made from it. */
    clean: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** The lines that matter. */
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});
const isGreen = (result) => result.outcome === 'passed' || result.outcome === 'flaky';
const Finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['weakened', 'changed']),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the new file; absent when what it points at is gone. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const Verdict = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['verified', 'failing', 'unverified']);
const Compared = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ base: CheckResult, head: CheckResult, mustFix: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() });
const CrossRuns = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['off', 'no-test-check', 'no-code', 'no-tests']) }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('not-separable'), files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('ran'),
        files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        /** Source files whose tests sit inside them, and so took no part. */
        inseparable: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        oldTestsOnNewCode: CheckResult,
        newTestsOnOldCode: CheckResult,
    }),
]);
const Evidence = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    verdict: Verdict,
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Compared),
    crossRuns: CrossRuns,
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Finding.extend({ permitted: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() })),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), added: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), removed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), planned: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() })),
});
/** A check that ran and failed on the base is not the change's fault. One that cannot run at all is always a failure. */
const isExcused = (base, head) => head.outcome === 'failed' && base.outcome === 'failed';
const blames = ({ base, head, mustFix }) => !isGreen(head) && (mustFix || !isExcused(base, head));
function verdictOf({ checks, findings }) {
    const weakened = findings.some((finding) => finding.severity === 'weakened' && !finding.permitted);
    if (weakened || checks.some(blames))
        return 'failing';
    return checks.length > 0 && checks.every(({ head }) => isGreen(head)) ? 'verified' : 'unverified';
}


/***/ }),

/***/ 7138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RD: () => (/* binding */ beginWork),
/* harmony export */   ZS: () => (/* binding */ redo),
/* harmony export */   Zn: () => (/* binding */ applyToWork),
/* harmony export */   cx: () => (/* binding */ reviseWork),
/* harmony export */   l9: () => (/* binding */ carriedOver)
/* harmony export */ });
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(762);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(938);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5340);



const isSameJob = (a, b) => a.title === b.title && a.description === b.description;
/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
function carriedOver(earlier, plan) {
    const done = [...(earlier?.subtasks.values() ?? [])]
        .filter((progress) => progress.done && !progress.merge)
        .map(({ subtask }) => subtask);
    const changed = done.filter((before) => !plan.subtasks.some((now) => now.id === before.id && isSameJob(before, now)));
    const undone = new Set(changed.flatMap(({ id }) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .withDependents */ .hO)(done, id)));
    return { kept: done.map(({ id }) => id).filter((id) => !undone.has(id)), undone: [...undone] };
}
/** Only what the approved plan holds may land, and no finished work that it holds is paid for again. */
function beginWork(proposal, approved, earlier) {
    const kept = earlier?.commits.length ? earlier : undefined;
    if (earlier)
        redo(earlier, carriedOver(earlier, proposal.plan).undone);
    const subtasks = proposal.plan.subtasks.map((subtask) => {
        const before = earlier?.subtasks.get(subtask.id);
        const attempts = before?.attempts ?? [];
        const same = before && isSameJob(before.subtask, subtask) ? before : undefined;
        const pending = same && (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .pendingAttempt */ .jz)(same);
        if (pending)
            pending.held = undefined;
        return [subtask.id, { subtask, attempts, forgiven: attempts.length - (pending ? 1 : 0), done: same?.done }];
    });
    return {
        proposal,
        approver: approved.actor,
        terms: proposal.terms,
        base: kept?.base ?? approved.base,
        head: kept?.head ?? approved.base,
        subtasks: new Map(subtasks),
        commits: kept?.commits ?? [],
        toRevert: kept?.toRevert ?? [],
        grants: proposal.plan.permissions.map((need) => ({ ...need, actor: approved.actor, exact: false })),
        oldGrants: kept ? [...kept.oldGrants, ...kept.grants] : [],
        unsandboxed: (kept?.unsandboxed ?? false) || !proposal.terms.sandbox.enabled,
        shared: kept?.shared,
        reported: false,
    };
}
/** Adds a subtask that no plan holds, for the agent that worked last. It replaces a merge that was given up on. */
function addSubtask(work, sort, given, more) {
    const all = [...work.subtasks.values()];
    let number = 1;
    while (work.subtasks.has(`${sort}-${number}`))
        number += 1;
    const id = `${sort}-${number}`;
    if (sort === 'merge')
        dropUnfinishedMerge(work);
    const { agent } = (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(all.at(-1), 'subtask').subtask;
    const subtask = { ...given, id, agent, kind: sort === 'merge' ? 'chore' : 'fix', acceptance: [] };
    work.subtasks.set(id, { subtask, attempts: [], forgiven: 0, ...more });
    reopen(work);
}
function dropUnfinishedMerge(work) {
    for (const [id, progress] of work.subtasks)
        if (progress.merge && !progress.done)
            work.subtasks.delete(id);
}
/** A change to the pull request is one more subtask, after all the others. */
function reviseWork(work, { text, revision = { threads: [], ci: [] } }) {
    const unfinished = [...work.subtasks.values()].find((progress) => progress.revision && !progress.done);
    if (unfinished) {
        extend(unfinished, text, revision);
        return;
    }
    const title = text.trim().split('\n', 1).join('') || 'Address the review';
    const dependsOn = [...work.subtasks.values()]
        .filter(({ done, merge }) => done && !merge)
        .map(({ subtask }) => subtask.id);
    addSubtask(work, 'revision', { title, description: text, files: [], dependsOn }, { revision });
}
/** A revision that has not landed keeps its request and its diffs, and gets fresh attempts. The new words may answer its question. */
function extend(progress, text, later) {
    const { subtask, revision: earlier, attempts } = progress;
    const threads = new Map([...(earlier?.threads ?? []), ...later.threads].map((thread) => [thread.id, thread]));
    progress.revision = { ...later, threads: [...threads.values()], reviewer: later.reviewer ?? earlier?.reviewer };
    progress.subtask = {
        ...subtask,
        description: `${subtask.description}\n\nSaid since, and it comes first where the two differ:\n\n${text}`,
    };
    progress.forgiven = attempts.length;
}
const RESOLVE = `The base has been merged in, and these files hold conflict markers or were changed on one side and deleted on the other. Keep what both sides meant to do, remove every marker, and change nothing else.`;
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
        if (!progress.done)
            progress.forgiven = progress.attempts.length - (!again && (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .pendingAttempt */ .jz)(progress) ? 1 : 0);
    }
    work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
    if (ids.length > 0)
        reopen(work);
}
function reopen(work) {
    work.reported = false;
    work.review = work.verified = work.journals = undefined;
}
function applyToWork(work, event) {
    const progressOf = (id) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(work.subtasks.get(id), `subtask ${id}`);
    const attemptOf = (id) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(progressOf(id).attempts.at(-1), `attempt at ${id}`);
    switch (event.type) {
        case 'ran': {
            const { subtask, attempt } = (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(event.run.work, 'attempt');
            progressOf(subtask).attempts[attempt - 1] = { number: attempt, run: event.run };
            break;
        }
        case 'rejected':
            attemptOf(event.subtask).rejection = event.rejection;
            break;
        case 'held':
            attemptOf(event.subtask).held = event.needs;
            break;
        case 'granted':
            work.grants.push(...event.needs.map((need) => ({ ...need, actor: event.actor, exact: true })));
            for (const attempt of [...work.subtasks.values()].flatMap(({ attempts }) => attempts))
                attempt.held = undefined;
            break;
        case 'withheld':
            attemptOf(event.subtask).withheld = { paths: event.paths, patch: event.patch };
            break;
        case 'merging':
            if (!event.merge)
                dropUnfinishedMerge(work);
            else
                addSubtask(work, 'merge', { title: 'Merge the base', description: RESOLVE, files: event.merge.files, dependsOn: [] }, { merge: event.merge });
            break;
        case 'answered':
            attemptOf(event.subtask).answered = true;
            break;
        case 'accepted':
            work.accepted = { actor: event.actor, commit: event.commit };
            break;
        case 'integrated':
            work.base = progressOf(event.subtask).merge?.tip ?? work.base;
            progressOf(event.subtask).done = { commit: event.commit, files: event.files };
            if (event.commit)
                work.commits.push((work.head = event.commit));
            reopen(work);
            break;
        case 'reverted':
            if (event.commit)
                work.commits.push((work.head = event.commit));
            work.toRevert = [];
            break;
        case 'moved':
            work.shared ||= event.head !== undefined && !event.ours;
            work.base = event.base;
            work.head = event.head ?? event.base;
            work.verified = undefined;
            if (!event.head)
                startOver(work);
            break;
        case 'reported':
            work.reported = true;
            break;
        case 'reviewed':
            work.review = { commit: event.commit, opinion: event.opinion };
            break;
        case 'verified':
            if (event.evidence.head !== work.head)
                work.commits.push((work.head = event.evidence.head));
            work.verified = { evidence: event.evidence };
            work.journals = event.journals;
            break;
        default:
            break;
    }
}
/** The branch is gone. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work) {
    work.commits = [];
    work.journals = undefined;
    work.toRevert = [];
    for (const progress of work.subtasks.values()) {
        if (progress.done)
            progress.forgiven = progress.attempts.length - 1;
        progress.done = undefined;
    }
}


/***/ }),

/***/ 950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ apply),
/* harmony export */   e: () => (/* binding */ foldLog)
/* harmony export */ });
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7635);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9900);
/* harmony import */ var _fold_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7138);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5340);




function foldLog(key, jsonl) {
    const log = (0,_events_js__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(jsonl);
    if (!log.ok)
        return log;
    const state = (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)(key);
    for (const [index, event] of log.events.entries()) {
        try {
            apply(state, event);
        }
        catch (error) {
            const problem = `it does not follow from the entries before it (${String(error)})`;
            return { ok: false, entry: index + 1, newer: false, problem };
        }
    }
    return state;
}
/** Changes `state` in place, so that a long record folds in linear time. */
function apply(state, event) {
    state.updated = event.at;
    if (event.cause)
        state.handled.add(event.cause);
    if (event.type === 'resumed' && !event.by)
        state.resumes += 1;
    else if (['resumed', 'requested', 'feedback', 'approved', 'planned', 'integrated', 'delivered'].includes(event.type))
        state.resumes = 0;
    const id = `${state.uuid.slice(0, 8)}-${state.notices.length + 1}`;
    switch (event.type) {
        case 'opened':
            state.uuid = event.uuid;
            state.opened = event.at;
            break;
        case 'claimed':
            // The last run never let go, so it died.
            if (state.claim && state.claim.id !== event.claim.id && ['planning', 'running'].includes((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(state)))
                state.stop = { kind: 'interrupted' };
            state.claim = event.claim;
            break;
        case 'released':
            state.claim = undefined;
            break;
        case 'ignored':
            break;
        case 'replied':
            state.notices.push({ id, kind: 'reply', replied: event });
            break;
        case 'posted':
            (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(state.notices.findLast((notice) => notice.id === event.notice), 'such notice').posted = event.comment;
            break;
        case 'requested':
            if (state.stage === 'ended')
                nextRound(state);
            state.request = event.request;
            state.feedback = [];
            state.counsel = event.counsel;
            restart(state, event.counsel ? 'counselling' : 'planning');
            break;
        case 'counselled':
            restart(state, 'ended');
            state.notices.push({ id: `counsel-${id}`, kind: 'counsel', counsel: event.counsel });
            break;
        case 'feedback':
            if (event.about === 'pull')
                (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .reviseWork */ .cx)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event);
            else
                state.feedback.push(event.text);
            restart(state, event.about === 'pull' ? 'working' : 'planning');
            break;
        case 'ran':
            state.runs.push(event.run);
            if (event.run.failure?.kind === 'auth' || event.run.failure?.kind === 'credit')
                state.unusable.add(event.run.agent);
            if (event.run.work)
                (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .applyToWork */ .Zn)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event);
            else
                state.tries.push(event.run);
            break;
        case 'asked':
            advance(state, 'asking');
            state.notices.push({ id, kind: 'questions', asked: event });
            break;
        case 'planned': {
            const { plan, terms, hash, auto, planner } = event;
            state.proposal = { revision: (state.revisions += 1), plan, terms, hash, auto, planner };
            advance(state, 'reviewing-plan');
            break;
        }
        case 'plan-reviewed': {
            const proposal = (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(state.proposal, 'plan');
            proposal.opinion = event.opinion;
            advance(state, 'proposed');
            ask(state, { id, kind: 'plan', proposal });
            break;
        }
        case 'approved': {
            const proposal = (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(state.proposal, 'plan');
            if (state.work?.terms.setup !== proposal.terms.setup)
                state.checked.clear();
            state.work = (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .beginWork */ .RD)(proposal, event, state.work);
            restart(state, 'working');
            break;
        }
        case 'checked':
            state.checked.set((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkKey */ .yR)(event.result.tree, event.result.command), event.result);
            break;
        case 'granted':
            (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .applyToWork */ .Zn)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event);
            restart(state, 'working');
            break;
        case 'reviewed':
            (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .applyToWork */ .Zn)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event);
            state.tries = [];
            break;
        case 'delivered':
            state.pull = event.pull;
            state.stage = 'delivered';
            if ((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state).verified?.evidence.verdict !== 'failing')
                state.notices.push({ id, kind: 'delivered' });
            break;
        case 'adopted':
            state.pull = event.pull;
            restart(state, state.ending && state.work?.verified ? 'delivered' : 'working');
            // Reopening is no order to spend.
            if (state.ending && state.stage === 'working')
                state.stop = { kind: 'cancelled', how: 'command' };
            state.ending = undefined;
            break;
        case 'stopped':
            state.stop = event.stop;
            if (event.stop.kind === 'permission')
                ask(state, { id, kind: 'stop', stop: event.stop });
            else
                state.notices.push({ id, kind: 'stop', stop: event.stop });
            break;
        case 'resumed':
            resume(state, event);
            break;
        case 'chore-ran':
            state.chore = { at: event.at, runs: (state.chore?.runs ?? 0) + 1, commit: event.commit, output: event.output };
            break;
        case 'chore-opened':
            (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(state.chore, 'run of a chore').issue = event.issue;
            break;
        case 'ended':
            state.ending = event;
            restart(state, 'ended');
            break;
        default:
            (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .applyToWork */ .Zn)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event);
    }
}
function advance(state, stage) {
    state.stage = stage;
    state.tries = [];
}
/** A person has spoken: whatever stopped the task or was asked of them is past. */
function restart(state, stage) {
    advance(state, stage);
    state.stop = undefined;
    state.question = undefined;
    state.unusable.clear();
}
function ask(state, notice) {
    state.notices.push(notice);
    state.question = notice;
}
function nextRound(state) {
    state.round += 1;
    state.roundStart = state.runs.length;
    state.proposal = state.work = state.pull = state.ending = undefined;
}
function resume(state, { by }) {
    const { stage, work, question } = state;
    state.rulesWaived ||= state.stop?.kind === 'rules';
    state.stop = undefined;
    if (!by)
        return;
    restart(state, stage === 'delivered' ? 'working' : stage);
    if (stage === 'proposed')
        state.question = question;
    if (!work || state.stage !== 'working')
        return;
    work.terms = { ...work.terms, limits: by.limits, sandbox: by.sandbox };
    work.unsandboxed ||= !by.sandbox.enabled;
    (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .redo */ .ZS)(work, by.redo);
    // What failed may have been the machine's fault, or a setting that the person has since changed.
    for (const [key, result] of state.checked)
        if (!(0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(result))
            state.checked.delete(key);
    if (work.verified?.evidence.verdict !== 'verified')
        work.verified = undefined;
}


/***/ })

};
