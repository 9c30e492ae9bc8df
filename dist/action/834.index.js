export const id = 834;
export const ids = [834];
export const modules = {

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

/***/ 84261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sweep: () => (/* binding */ sweep)
});

// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var parse = __webpack_require__(7401);
// EXTERNAL MODULE: ./src/git/ref-name.ts
var ref_name = __webpack_require__(48829);
// EXTERNAL MODULE: ./src/github/api/comments.ts
var comments = __webpack_require__(52948);
// EXTERNAL MODULE: ./src/github/api/errors.ts
var errors = __webpack_require__(11473);
// EXTERNAL MODULE: ./src/github/api/issues.ts
var api_issues = __webpack_require__(60314);
// EXTERNAL MODULE: ./src/github/conversation/hearing.ts
var hearing = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/github/conversation/links.ts
var conversation_links = __webpack_require__(71402);
// EXTERNAL MODULE: ./src/github/pulls/failed-ci.ts
var failed_ci = __webpack_require__(13084);
// EXTERNAL MODULE: ./src/messages/chores.ts
var chores = __webpack_require__(23920);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(15340);
// EXTERNAL MODULE: ./src/task/target.ts
var task_target = __webpack_require__(42464);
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
        const target = (0,task_target/* targetOf */.$r)(state);
        if (target.kind === 'local')
            return [];
        const what = state.work?.accepted && state.stage === 'delivered' ? 'to merge' : WAITS_FOR[(0,task_state/* statusOf */.c2)(state)];
        const who = state.request?.auto === undefined ? (0,format/* name */.UU)(state.request?.actor ?? '') : 'a maintainer';
        const links = `#${target.number}${state.pull ? `, #${state.pull.number}` : ''}`;
        return [[links, (0,text_escape/* inline */.mG)(state.request?.title ?? '', 80), (0,task_state/* statusOf */.c2)(state), what ? `${who}, ${what}` : 'a runner']];
    });
    return (0,format/* paragraphs */.qN)('## Open tasks', rows.length > 0 ? (0,format/* table */.tp)(['Task', 'Request', 'Status', 'Waits for'], rows.slice(0, MOST_ROWS)) : 'None.', '## From the records', figuresText(figures), '<sub>This issue is edited in place by the sweep.</sub>');
}

// EXTERNAL MODULE: ./src/messages/replies.ts
var replies = __webpack_require__(11104);
// EXTERNAL MODULE: ./src/record/load.ts
var record_load = __webpack_require__(89397);
// EXTERNAL MODULE: ./src/record/lock.ts
var record_lock = __webpack_require__(32854);
// EXTERNAL MODULE: ./src/record/store.ts
var store = __webpack_require__(25520);
// EXTERNAL MODULE: ./src/task/budget.ts
var budget = __webpack_require__(93448);
// EXTERNAL MODULE: ./src/task/decide.ts + 2 modules
var decide = __webpack_require__(90409);
// EXTERNAL MODULE: ./src/task/figures.ts
var figures = __webpack_require__(38864);
// EXTERNAL MODULE: ./src/task/files.ts
var files = __webpack_require__(52870);
// EXTERNAL MODULE: ./src/task/stop.ts
var task_stop = __webpack_require__(56809);
// EXTERNAL MODULE: ./src/text/errors.ts
var text_errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/hash.ts
var text_hash = __webpack_require__(25823);
;// CONCATENATED MODULE: ./src/maintenance/broken-config.ts





/** Says once, in an issue, that the config is broken, and closes that issue when it is mended. */
async function reportConfig(github, memory, problems) {
    const known = memory.brokenConfig;
    const update = (issue, change) => github.client.rest.issues.update({ ...github.where, issue_number: issue, ...change }).catch((0,errors/* expecting */.Kk)(404, 410));
    if (problems.length === 0) {
        if (known)
            await update(known.issue, { state: 'closed' });
        delete memory.brokenConfig;
        return;
    }
    const body = (0,chores/* brokenConfigIssue */.VW)(problems);
    const hash = (0,text_hash/* hashOf */.q)(body);
    const id = `config-${(0,text_hash/* hashOf */.q)(memory.since ?? '').slice(0, 8)}`;
    if (known && known.hash !== hash)
        await update(known.issue, { body: (0,comments/* marked */.xI)(id, body) });
    memory.brokenConfig = {
        hash,
        issue: known?.issue ?? (await (0,api_issues/* openIssueOnce */.Xn)(github, id, "AI Al-Gaib's config cannot be used", body)),
    };
}

// EXTERNAL MODULE: ./src/maintenance/chores.ts
var maintenance_chores = __webpack_require__(36889);
// EXTERNAL MODULE: ./src/maintenance/memory.ts
var maintenance_memory = __webpack_require__(70256);
// EXTERNAL MODULE: ./src/commands/parse.ts + 1 modules
var commands_parse = __webpack_require__(62109);
// EXTERNAL MODULE: ./src/github/api/shapes.ts
var shapes = __webpack_require__(76364);
// EXTERNAL MODULE: ./src/github/conversation/listen.ts + 1 modules
var listen = __webpack_require__(65980);
// EXTERNAL MODULE: ./src/github/conversation/orders.ts
var orders = __webpack_require__(69098);
// EXTERNAL MODULE: ./src/task/inbox.ts
var inbox = __webpack_require__(74465);
;// CONCATENATED MODULE: ./src/maintenance/missed.ts











/** GitHub answers `since=1970-01-01` with nothing. */
const LONG_AGO = '2000-01-01T00:00:00Z';
/**
 * Passes to `listen` the commands and labels since the last sweep that no record knows of, and notes closed
 * issues and pull requests. Two calls find them, however many tasks there are or were, and up to two more for each
 * pull request that has changed.
 */
async function findMissed(listener, { config, short }, memory, open) {
    const { github } = listener;
    const first = memory.since === undefined;
    // An open task shows that we were installed by the time that it began.
    const since = memory.since ?? open.map(({ opened }) => opened).sort()[0] ?? (await (0,api_issues/* lastActivity */.eg)(github)) ?? LONG_AGO;
    const { comments, issues, until } = await (0,api_issues/* changesSince */.sR)(github, since);
    const seen = new Set(memory.seen);
    const isNew = (id, at) => Date.parse(at) >= Date.parse(since) && !seen.has(id) && !(first && open.length === 0);
    const happened = [];
    const taskAt = (number) => open.find(({ key, pull }) => key === (0,task_target/* issueKey */.FT)(number) || key === (0,task_target/* pullKey */.DR)(number) || pull?.number === number);
    const isHandled = async (key, cause) => isSettled(await listener.load(key), cause);
    const wait = (keys, cause) => {
        memory.waiting.push(...keys.map((key) => ({ key, cause, tries: 0 })));
    };
    const wasHeard = (number, at) => (0,orders/* isHeard */.Vh)({ isLater: true, moment: { at, id: 0 } }, (0,inbox/* hearingOf */.Mo)(short, [memory.hearing, taskAt(number)?.hearing]));
    const unlessGone = (keys) => keys.catch((error) => {
        if (!(0,errors/* isOutOfReach */.Hh)(error))
            throw error;
        listener.warn((0,text_errors/* messageOf */.b)(error));
        return [];
    });
    for (const comment of comments) {
        const { id, body, user, created_at, issue_url, html_url } = comment;
        const command = (0,hearing/* commandIn */.vt)((0,commands_parse/* openingOf */.E4)(body), short);
        const cause = (0,orders/* commentOrderId */.hx)(id);
        if (command)
            happened.push({ id: cause, at: created_at });
        if (!command || !isNew(cause, created_at))
            continue;
        const number = Number(issue_url.split('/').at(-1));
        const onPull = html_url.includes(`/pull/${number}#`);
        const key = command.name === 'magi' ? (0,task_target/* counselKey */.Le)(id) : (taskAt(number)?.key ?? (onPull ? task_target/* pullKey */.DR : task_target/* issueKey */.FT)(number));
        if ((0,hearing/* isLaterCommand */.Wt)((0,commands_parse/* openingOf */.E4)(body)) && !wasHeard(number, created_at))
            continue;
        if ((await isHandled(key, cause)) || (await github.wasEdited(comment)))
            continue;
        wait(await unlessGone((0,listen/* listen */.K)(listener, { kind: 'comment', number, onPull, id, body, user })), cause);
    }
    for (const { number, state, labels, pull_request, updated_at } of issues) {
        const change = `issue-${number}-${state}-${updated_at}`;
        happened.push({ id: change, at: updated_at });
        const task = taskAt(number);
        if (state === 'closed' && task && (pull_request || !task.pull))
            wait([task.key]);
        // A review of a fork, or of a pull request that has a conflict, starts no run that could act on it.
        const reviews = pull_request && state === 'open' && !seen.has(change) ? await github.reviews(number) : [];
        const recent = reviews.filter(({ submitted_at: at }) => at && Date.parse(at) >= Date.parse(since) && wasHeard(number, at));
        for (const post of await (0,orders/* reviewPosts */.Ut)(github, number, recent)) {
            if (!(0,hearing/* commandIn */.vt)((0,commands_parse/* openingOf */.E4)(post.body), short))
                continue;
            happened.push({ id: post.id, at: post.moment.at });
            if (!isNew(post.id, post.moment.at) || (await isHandled(task?.key ?? (0,task_target/* pullKey */.DR)(number), post.id)))
                continue;
            if (!(await post.wasEdited()))
                wait(await unlessGone((0,listen/* listenInReview */.T)(listener, number, post)), post.id);
        }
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
        if (!event || !isNew(cause, event.created_at) || (await isHandled((0,task_target/* issueKey */.FT)(number), cause)))
            continue;
        const labelled = { kind: 'label', number, onPull: false, label: config.label, user: event.actor };
        wait(await unlessGone((0,listen/* listen */.K)(listener, labelled)), cause);
    }
    const latest = until ?? [...happened.map(({ at }) => at), since].reduce((a, b) => (Date.parse(b) > Date.parse(a) ? b : a));
    const inLastSecond = happened.filter(({ at }) => at === latest).map(({ id }) => id);
    memory.seen = [...new Set([...(latest === since ? memory.seen : []), ...inLastSecond])];
    memory.since = latest;
    const nextSecond = new Date(Date.parse(latest) + 1_000).toISOString();
    memory.hearing = (0,inbox/* hearingOf */.Mo)(short, [memory.hearing]) ?? { since: nextSecond, short: [...short] };
}
/** Whether a record shows that what was handed out has been dealt with. */
const isSettled = (loaded, cause) => !loaded.ok || (cause ? loaded.state.handled.has(cause) : !(0,task_state/* isOpen */.nT)(loaded.state));

;// CONCATENATED MODULE: ./src/maintenance/tidy.ts




const isOlder = (time, days) => Date.now() - Date.parse(time) >= days * 86_400_000;
const MOST_CLOSED = 100;
/** A round that was counted when its pull request was closed, and has gone on since, is counted again when it ends. */
function noteReopened(memory, state) {
    const entry = memory.closed.find(({ key, round }) => key === state.key && round === state.round);
    if (entry)
        (0,figures/* subtract */.Re)(memory.figures, entry.figures);
    memory.closed = memory.closed.filter((other) => other !== entry);
}
/** Counts a task that has just ended, and lists its branch for deletion unless that would lose a person's commits. */
function noteEnded(memory, state) {
    noteReopened(memory, state);
    (0,figures/* addTask */.XZ)(memory.figures, state);
    const { key, round, ending, work } = state;
    if (ending?.how === 'closed')
        memory.closed = [...memory.closed, { key, round, figures: (0,figures/* addTask */.XZ)((0,figures/* noFigures */.$0)(), state) }].slice(-MOST_CLOSED);
    const head = ending?.how === 'merged' ? ending.head : work?.shared ? undefined : work?.head;
    if (ending && head && (0,task_target/* branchOf */.W0)(state).owner === 'us')
        memory.branches.push({ branch: (0,task_target/* branchOf */.W0)(state).name, head, ended: ending.at });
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
    .filter((state) => !state.work && !state.lock && (0,task_state/* statusOf */.c2)(state).startsWith('awaiting') && isOlder(state.updated, planDays))
    .map(({ key }) => ({ ref: store/* OPEN_TASKS */.wr + key, to: undefined, marker: true }));

;// CONCATENATED MODULE: ./src/maintenance/sweep.ts




























/** How often a missed command is handed out before it is given up on. */
const MOST_TRIES = 3;
/** Finds commands that no run has handled, tidies up, and names the tasks and chores that have work. */
async function sweep(sweeper) {
    const { github, remote, log } = sweeper;
    const { config, problems } = (0,parse/* configOrDefaults */.ie)(await github.file(parse/* CONFIG_PATH */.tF));
    const { memory, save } = await (0,maintenance_memory/* loadMemory */.a)(sweeper);
    await reportConfig(github, memory, problems).catch(warning(log));
    if (problems.length > 0) {
        log.info(`Nothing is swept until ${parse/* CONFIG_PATH */.tF} is corrected.`);
        return save([]).then(() => []);
    }
    const markers = await remote.fetchTips([`${store/* OPEN_TASKS */.wr}*`, `${store/* ENDED_TASKS */._r}*`, `${store/* SPENDING_TASKS */.Yn}*`]);
    const under = (prefix) => [...markers].filter(([ref]) => ref.startsWith(prefix));
    const records = await remote.fetchTips(under(store/* OPEN_TASKS */.wr).map(([ref]) => files/* RECORDS */.ft + (0,store/* keyOfRef */.Qo)(ref)));
    const open = await (0,record_load.loadStates)(sweeper.repository, [...records], log.warn);
    const load = async (key) => {
        const state = open.find((task) => task.key === key);
        return state ? { ok: true, state } : (0,record_load.loadState)(sweeper, key);
    };
    const stillWaiting = [];
    for (const entry of memory.waiting)
        if (entry.tries < MOST_TRIES && !isSettled(await load(entry.key), entry.cause))
            stillWaiting.push(entry);
    memory.waiting = stillWaiting;
    await findMissed({ github, load, warn: log.warn }, { config, short: await (0,hearing/* shortFormsIn */.n6)(github, config) }, memory, open);
    const due = new Set(memory.waiting.map(({ key }) => key));
    const resting = open.filter((state) => (0,decide/* branchAtRest */.YW)(state) && !state.lock && state.stop?.kind !== 'unsaved');
    const heads = resting.length > 0 ? await remote.tips([(0,ref_name/* branchRef */.M)(`${task_target/* BRANCH_FOLDER */.Kj}/*`)], ['--heads']) : undefined;
    for (const state of resting) {
        const head = heads?.get((0,ref_name/* branchRef */.M)((0,task_target/* branchOf */.W0)(state).name));
        if (head && head !== state.work?.pushed)
            due.add(state.key);
    }
    // The task that has waited longest comes first, so that `sweep.tasks` never leaves the same ones out.
    for (const state of open.toSorted((a, b) => a.updated.localeCompare(b.updated))) {
        if (!due.has(state.key) && (await hasWork(sweeper, config, memory, state).catch(warning(log))))
            due.add(state.key);
    }
    for (const chore of config.maintenance) {
        const loaded = await load((0,task_target/* choreKey */.D9)(chore.id));
        if (!loaded.ok)
            log.warn((0,replies/* unreadableRecord */.TI)(loaded));
        else if (await (0,maintenance_chores/* choreStep */.S)(github, chore, loaded.state, load))
            due.add(loaded.state.key);
    }
    const keys = [...due].slice(0, config.sweep.tasks);
    for (const entry of memory.waiting)
        if (keys.includes(entry.key))
            entry.tries += 1;
    const ended = under(store/* ENDED_TASKS */._r);
    for (const state of await (0,record_load.loadStates)(sweeper.repository, ended, log.warn))
        noteEnded(memory, state);
    for (const state of open)
        if (!state.ending)
            noteReopened(memory, state);
    await deleteBranches(sweeper, memory, config.sweep, log.info);
    memory.offered = memory.offered.filter((head) => open.some(({ work }) => work?.head === head));
    if (config.sweep.dashboard)
        await drawDashboard(github, memory, open).catch(warning(log));
    const idle = open.filter(({ key }) => !due.has(key));
    const pastDays = under(store/* SPENDING_TASKS */.Yn).filter(([ref]) => ref < store/* SPENDING_TASKS */.Yn + (0,budget/* dayOf */.kb)(new Date().toISOString()));
    const refused = await save([
        ...[...ended, ...pastDays].map(([ref]) => ({ ref, to: undefined, marker: true })),
        ...unanswered(idle, config.sweep),
    ]);
    if (refused)
        log.warn(`The sweep could not save its place. The listen job needs \`contents: write\`. ${refused}`);
    return keys;
}
const warning = (log) => (error) => {
    log.warn((0,text_errors/* messageOf */.b)(error));
};
/** At most two calls for a task that is at rest. */
async function hasWork({ github }, config, memory, state) {
    const { lock, stop, notices, pull, work, handled } = state;
    // A work job that is alive holds its concurrency group, so a second one waits and then finds nothing to do.
    if (lock)
        return !(0,record_lock/* isAlive */._n)(lock, 'job');
    // Only a new command gets it going, and `findMissed` finds those.
    if (stop?.kind === 'unsaved')
        return false;
    if ((stop && (0,task_stop/* isPauseOver */.vi)(stop, new Date().toISOString())) || notices.some(({ posted }) => !posted))
        return true;
    if ((0,task_state/* isPullRefused */.e1)(state))
        return (await github.pullFrom((0,task_target/* branchOf */.W0)(state).name, 'all')) !== undefined;
    if (!pull || !work)
        return false;
    for (const { id, state: said, user } of await github.reviews(pull.number))
        if (['APPROVED', 'CHANGES_REQUESTED'].includes(said) &&
            !handled.has(`review-${id}`) &&
            (await github.isWriter(user)))
            return true;
    if (state.stage !== 'delivered' || memory.offered.includes(work.head) || !(await (0,failed_ci/* ciHasFailed */.Q)(github, work.head)))
        return false;
    const id = `ci-${work.head}`;
    const links = (0,conversation_links/* githubLinks */.R)({ url: github.url, issue: pull.number, short: (0,hearing/* firstShortForms */.Ks)(config) });
    if (!(await (0,comments/* ourComments */.zu)(github, await github.comments(pull.number))).has(id))
        await (0,comments/* postComment */.Gy)(github, pull.number, id, (0,chores/* ciOffer */.F_)(links, work.head));
    memory.offered.push(work.head);
    return false;
}
async function drawDashboard(github, memory, open) {
    // A task that has ended is in the memory, and stays listed for as long as its last run lasts.
    const uncounted = open.filter(({ ending }) => !ending);
    const body = dashboardBody(open, uncounted.reduce(figures/* addTask */.XZ, structuredClone(memory.figures)));
    const hash = (0,text_hash/* hashOf */.q)(body);
    if (memory.dashboard?.hash === hash)
        return;
    const known = memory.dashboard?.issue;
    const edit = (issue) => github.client.rest.issues
        .update({ ...github.where, issue_number: issue, body: (0,comments/* marked */.xI)('dashboard', body) })
        .catch((0,errors/* expecting */.Kk)(404, 410));
    memory.dashboard = {
        hash,
        issue: known && (await edit(known)) ? known : await (0,api_issues/* openIssueOnce */.Xn)(github, 'dashboard', 'AI Al-Gaib dashboard', body),
    };
}


/***/ }),

/***/ 214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Excerpt)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63465);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99690);



const LONGEST_LINE = 300;
const LONGEST_READ = 2_300;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE = /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^(\[INFO] )?Download(ing|ed) from |^Progress \(\d+\): |^\s*(duration_ms:|---$|\.\.\.$)/;
const KEY_BEGINS = /-----BEGIN [A-Z\d ]*PRIVATE KEY[A-Z ]*-----(?!.*-----END )/;
/** The last line of a key may be short. Before it come headers and an empty line, in some formats. */
const KEY_LINE = /[A-Za-z\d+/]{32,}={0,2}|[A-Za-z\d+/]+={0,2}(?=(\\n)?["',+ ]*$)/g;
const MOST_KEY_LINES = 120;
const sizeOf = (line) => Math.min(line.length, LONGEST_LINE) + 1;
/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
class Excerpt {
    trouble = [];
    tail = [];
    troubleSize = 0;
    tailSize = 0;
    count = 0;
    following = 0;
    /** How many more lines may belong to a private key that has begun. */
    keyLines = 0;
    add(raw) {
        const whole = this.withoutKey((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.slice(0, LONGEST_LINE + _secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_SECRET */ .mz)).trimEnd());
        const line = whole.slice(0, LONGEST_READ);
        if (NOISE.test(line))
            return;
        const entry = [this.count++, whole];
        if (this.troubleSize < SECTION_SIZE) {
            if (TROUBLE.test(line) && !FINE.test(line)) {
                // Linters put the file's name on the line before.
                const before = this.tail.at(-1);
                if (this.following <= 0 && before)
                    this.trouble.push(before);
                this.following = LINES_AFTER;
            }
            if (this.following-- > 0) {
                this.trouble.push(entry);
                this.troubleSize += sizeOf(line);
            }
        }
        this.tail.push(entry);
        this.tailSize += sizeOf(line);
        while (this.tailSize > SECTION_SIZE)
            this.tailSize -= sizeOf(this.tail.shift()?.[1] ?? '');
    }
    /** A private key that we were not told of is recognised by its first line, so it is hidden before lines are left out. */
    withoutKey(line) {
        const start = line.slice(0, LONGEST_READ);
        if (KEY_BEGINS.test(start))
            this.keyLines = MOST_KEY_LINES;
        else if (start.includes('-----END '))
            this.keyLines = 0;
        else if (this.keyLines > 0) {
            const isFull = /[A-Za-z\d+/]{32}/.test(start);
            const mayBeHeader = this.keyLines > MOST_KEY_LINES - 4 && /^\W*$|(Proc-Type|DEK-Info|Version|Comment): /.test(start);
            // A message may name a key's first line with no key after it.
            const isLast = !isFull && !mayBeHeader && this.keyLines < MOST_KEY_LINES;
            this.keyLines = isFull || mayBeHeader ? this.keyLines - 1 : 0;
            if (isFull || isLast)
                return start.replace(KEY_LINE, _redact_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v5);
        }
        return line;
    }
    /** Lines are shortened only after `redact`, because it would not recognise half of a secret. */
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
            .map((line) => line.slice(0, LONGEST_LINE))
            .join('\n')
            .trim();
    }
}


/***/ })

};
