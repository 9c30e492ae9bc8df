export const id = 33;
export const ids = [33,668];
export const modules = {

/***/ 4110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ NoToken),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
/* unused harmony export fixedToken */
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


/***/ }),

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ RECORDS),
/* harmony export */   pm: () => (/* binding */ RecordStore)
/* harmony export */ });
/* unused harmony exports OPEN_TASKS, ENDED_TASKS, commitFiles */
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

/***/ 668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Remote: () => (/* binding */ Remote)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4724);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4110);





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
const FETCH_WAITS_MS = [1_000, 4_000];
/** A push may carry paid work that exists nowhere else, so it sits out an outage of some minutes. */
const PUSH_WAITS_MS = [1, 2, 4, 8, 15, 30, 60, 60].map((seconds) => seconds * 1_000);
/** Commands report their progress, so this ends a stalled transfer and not a long one. */
const SILENCE_MS = 120_000;
const BAD_TOKEN = /error: 401|Authentication failed|could not read Username/;
const NO_RIGHT = /error: 403|Permission to .* denied|not granted/;
const PASSING = /due to timeout|Internal Server Error|cannot lock ref(?!.*exists; cannot create)/i;
const hasNoAccess = (error) => BAD_TOKEN.test(String(error)) || NO_RIGHT.test(String(error)) || error instanceof _credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .NoToken */ .L8;
/** The server, or the user's own repository, that holds the record and the branch. Nothing is ever forced onto a branch. */
class Remote {
    repository;
    url;
    credentials;
    fetched = new Map();
    constructor(repository, url, credentials) {
        this.repository = repository;
        this.url = url;
        this.credentials = credentials;
    }
    /** Resolves to the ref's tip; undefined when there is no such ref. `whole` also brings what a shallow checkout lacks. */
    async fetch(ref, { whole = false } = {}) {
        const unshallow = whole && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.repository.dir, 'shallow'));
        const missing = await this.download([ref], unshallow ? ['--unshallow'] : []);
        return missing ? undefined : this.repository.text(['rev-parse', localName(ref)]);
    }
    /** Only the last commit of each of the refs, which may end in `*`. The server lists no others. */
    async fetchTips(refs) {
        if (refs.length === 0)
            return new Map();
        const missing = await this.download(refs, ['--depth=1']);
        if (missing)
            return this.fetchTips(refs.filter((ref) => ref !== missing));
        const found = await this.repository.text([
            'for-each-ref',
            '--format=%(objectname) refs/%(refname:lstrip=2)',
            ...refs.map(localName),
        ]);
        return new Map(Array.from(found.matchAll(/^(\w+) (.+)$/gm), ([, commit = '', ref = '']) => [ref, commit]));
    }
    /** Resolves to the ref that does not exist, if one does not. */
    async download(refs, flags) {
        const specs = refs.map((ref) => `+${ref}:${localName(ref)}`);
        for (let tries = 0;; tries++) {
            try {
                await this.git([...FETCH, ...flags, this.url, ...specs]);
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
                const wait = hasNoAccess(error) ? undefined : FETCH_WAITS_MS[tries];
                if (wait === undefined)
                    throw new Error(`Could not fetch ${refs[0] ?? ''}: ${gist(detail)}`, { cause: error });
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(wait);
            }
        }
    }
    /** As `fetch`, but at most once a run, so that all of a run's steps see the same base. */
    async fetchOnce(ref) {
        const tip = this.fetched.get(ref) ?? (await this.fetch(ref));
        if (tip)
            this.fetched.set(ref, tip);
        return tip;
    }
    /** Makes sure of a commit that no fetched ref may reach any more. */
    async ensure(commit) {
        if (!(await this.repository.has(commit)))
            await this.fetch(commit);
    }
    /** The tips of the refs that match the patterns. */
    async tips(patterns) {
        const lines = (await this.git(['ls-remote', this.url, ...patterns])).split('\n').filter(Boolean);
        return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, line.indexOf('\t'))]));
    }
    /** All of the updates land, or none. */
    async push(updates) {
        const specs = updates.map(({ ref, to, marker }) => `${marker ? '+' : ''}${to ?? ''}:${ref}`);
        // On this machine the receiving side is our process too, and it must not run the user's hooks.
        const local = this.credentials
            ? []
            : ['--receive-pack=git -c core.hooksPath=/dev/null -c receive.autogc=0 receive-pack'];
        for (let tries = 0;; tries++) {
            let detail;
            try {
                await this.git(['push', '--atomic', '--porcelain', '--progress', ...local, this.url, ...specs]);
                return { outcome: 'pushed' };
            }
            catch (error) {
                detail = String(error);
                if (hasNoAccess(error))
                    return { outcome: 'refused', detail: gist(detail) };
            }
            // The reply may have been lost after the push landed, so the refs are asked rather than the message.
            const guarded = updates.filter(({ marker }) => !marker);
            const tips = await this.tips(guarded.map(({ ref }) => ref)).catch(() => undefined);
            if (tips && guarded.every(({ ref, to }) => tips.get(ref) === to))
                return { outcome: 'pushed' };
            const moved = tips && guarded.find(({ ref, from }) => tips.has(ref) && tips.get(ref) !== from);
            if (moved)
                return { outcome: 'moved', ref: moved.ref };
            if (/refusing to allow .* workflow/.test(detail))
                return { outcome: 'workflows', detail: gist(detail) };
            const wait = detail.includes('rejected]') && !PASSING.test(detail) ? undefined : PUSH_WAITS_MS[tries];
            if (wait === undefined)
                return { outcome: 'refused', detail: gist(detail) };
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(wait);
        }
    }
    git(args) {
        if (!this.credentials)
            return this.run(args);
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withToken */ .ub)(this.credentials, (token) => this.run(args, token), (error) => BAD_TOKEN.test(String(error)));
    }
    /** The token travels in git's environment: never in an argument, and never on disk. */
    run(args, token) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token ?? ''}`).toString('base64')}`;
        const key = `http.${this.url}.extraheader`;
        const auth = token ? { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: header } : {};
        const env = { ...this.repository.env, ...auth, GIT_DIR: this.repository.dir };
        return (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)({
            baseDir: this.repository.dir,
            allowEnvironment: Object.keys(env),
            allowConfig: [key],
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

/***/ 8033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanup: () => (/* binding */ cleanup),
  list: () => (/* binding */ list),
  readAll: () => (/* binding */ readAll)
});

// EXTERNAL MODULE: ./src/git/record.ts
var record = __webpack_require__(6663);
// EXTERNAL MODULE: ./src/git/remote.ts
var git_remote = __webpack_require__(668);
// EXTERNAL MODULE: ./src/messages/escape.ts + 2 modules
var messages_escape = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(5340);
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
        const what = state.work?.accepted && state.stage === 'delivered' ? 'to merge' : WAITS_FOR[statusOf(state)];
        const who = state.request?.auto === undefined ? name(state.request?.actor ?? '') : 'a maintainer';
        const links = [state.key.replace('issue-', '#'), state.pull && `#${state.pull.number}`]
            .filter(Boolean)
            .join(', ');
        return [links, inline(state.request?.title ?? '', 80), statusOf(state), what ? `${who}, ${what}` : 'a runner'];
    });
    return paragraphs('## Open tasks', rows.length > 0 ? table(['Task', 'Request', 'Status', 'Waits for'], rows) : 'None.', '## From the records', figuresText(figures), '<sub>This issue is edited in place by the sweep.</sub>');
}

// EXTERNAL MODULE: ./src/task/figures.ts
var task_figures = __webpack_require__(8864);
// EXTERNAL MODULE: ./src/task/fold.ts
var fold = __webpack_require__(950);
// EXTERNAL MODULE: ./src/task/spend.ts
var spend = __webpack_require__(9209);
// EXTERNAL MODULE: ./src/terminal/plain.ts
var plain = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/terminal/result.ts
var result = __webpack_require__(1679);
// EXTERNAL MODULE: ./src/hosts/cli-local.ts + 1 modules
var cli_local = __webpack_require__(4102);
;// CONCATENATED MODULE: ./src/hosts/cli-records.ts












const DAY_MS = 86_400_000;
/** Newest first. A record that cannot be read is named, and otherwise left alone. */
async function readAll(local, remote) {
    const tips = [...(await remote.tips([`${record/* RECORDS */.ft}*`]))];
    const names = tips.map(([, commit]) => `${commit}:events.jsonl`);
    const sizes = await local.repository.sizes(names);
    for (const [at, [ref]] of tips.entries())
        if (sizes[at] === undefined)
            await remote.fetch(ref);
    const logs = await local.repository.blobs(names);
    const states = tips.flatMap(([ref], at) => {
        const state = (0,fold/* foldLog */.e)(ref.slice(record/* RECORDS */.ft.length), String(logs[at] ?? ''));
        if ('entry' in state)
            process.stderr.write(`Entry ${state.entry} of ${ref} cannot be read: ${state.problem}\n`);
        return 'entry' in state || state.stage === 'new' ? [] : [state];
    });
    return states.sort((a, b) => b.updated.localeCompare(a.updated));
}
const list = () => (0,cli_local/* inRepository */.yJ)(async (local) => {
    const states = await readAll(local, new git_remote.Remote(local.repository, local.root));
    const tasks = states.map((state) => ({
        ...(0,result/* resultOf */.B)(state),
        status: (0,task_state/* statusOf */.c2)(state),
        title: state.request?.title,
        updated: state.updated,
    }));
    const figures = states.reduce(task_figures/* count */.U9, (0,task_figures/* noFigures */.$0)());
    const rows = states.map((state) => [
        state.key,
        (0,task_state/* statusOf */.c2)(state),
        state.work?.verified?.evidence.verdict ?? '-',
        state.updated.slice(0, 10),
        (0,format/* spendLine */.xU)((0,spend/* spendOf */.Ii)((0,spend/* roundRuns */.VS)(state))),
        (0,messages_escape/* inline */.mG)(state.request?.title ?? '', 60),
    ]);
    const text = rows.length > 0
        ? (0,plain/* plain */.p)((0,format/* paragraphs */.qN)((0,format/* table */.tp)(['Task', 'Status', 'Verdict', 'Updated', 'Spent', 'Request'], rows), figuresText(figures)))
        : 'No tasks yet.';
    return { value: { tasks, figures }, text };
});
const cleanup = (days) => (0,cli_local/* inRepository */.yJ)(async (local) => {
    const remote = new git_remote.Remote(local.repository, local.root);
    const [states, tips] = await Promise.all([readAll(local, remote), remote.tips(['refs/heads/ai-al-gaib/*'])]);
    const deleted = [];
    const kept = [];
    for (const state of states) {
        const branch = (0,task_state/* branchOf */.W0)(state);
        const commit = tips.get(`refs/heads/${branch}`);
        const ended = ['delivered', 'cancelled', 'done'].includes((0,task_state/* statusOf */.c2)(state)) && !state.claim;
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

/***/ 9099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ defuseLinks),
/* harmony export */   Xg: () => (/* binding */ defuseRaw),
/* harmony export */   ls: () => (/* binding */ defuseMerge),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
/* harmony import */ var _visible_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3639);

/** A zero-width space: the text reads the same, and no longer matches GitHub's patterns. */
const BREAK = '\u200B';
const REPOSITORY = String.raw `[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(String.raw `(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:*_~\x60[(<\\]{0,8}\s*)` +
    String.raw `(?:(${REPOSITORY})?#|gh-|(?:https?://)?[\w.:-]{1,100}/(${REPOSITORY})/(?:issues|pull)/)(\d+)`, 'gi');
// eslint-disable-next-line no-control-regex -- terminal escapes are made of control characters
const TERMINAL = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)?/g;
/** LF line ends, and nothing that a reader could not see. */
function clean(text) {
    return (0,_visible_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleCharacters */ .h)(text.replace(TERMINAL, '').replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n'));
}
/** Rewords what acts from a commit message. A squash merge copies a body there raw, so code is no shelter. */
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
/** For code: programs that search a comment's raw text for a marker or a command do not know that it is code. */
function defuseRaw(text) {
    return text
        .replaceAll('<!--', `<!${BREAK}--`)
        .replace(/^([^\S\n]*)(?=\/[a-z][\w-]*[.,:!]*(?:\s|$))/gim, `$1${BREAK}`);
}


/***/ }),

/***/ 1554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $Q: () => (/* reexport */ clip),
  aY: () => (/* binding */ code),
  tT: () => (/* binding */ commitText),
  OF: () => (/* binding */ fenced),
  mG: () => (/* binding */ inline),
  BP: () => (/* binding */ logLine),
  _b: () => (/* binding */ mermaidLabel),
  D4: () => (/* binding */ plainTitle),
  CS: () => (/* binding */ prose)
});

;// CONCATENATED MODULE: ./src/messages/escape-clip.ts
/** At most `max` UTF-16 units, cut between characters as a reader counts them. */
function clip(text, max) {
    return cut(text, max, max >= 80 ? '… (truncated)' : '…');
}
function cut(text, max, note) {
    if (text.length <= max)
        return text;
    const room = Math.floor(max) - note.length;
    if (room < 0)
        return '';
    // Not at load: the first segmenter takes 13 ms, and most runs cut nothing.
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

// EXTERNAL MODULE: ./src/messages/escape-triggers.ts
var escape_triggers = __webpack_require__(9099);
;// CONCATENATED MODULE: ./src/messages/escape-markdown.ts

// Parsers disagree at the edges of Markdown, so nothing here predicts one. What is kept as code is written in a form
// that all of them read as code, and the rest is escaped with entities: an autolink can swallow a backslash.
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
/** GitHub draws these instead of showing them, and some can load remote content. */
const DRAWN = /^(mermaid|geojson|topojson|stl|math|suggestion)$/i;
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
/** Splits a line into text (even places) and code spans with their backticks (odd places). */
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
        // An address would run on into the code span after it and take its opening backtick.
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
/** Every fence moves to the left margin, where no list or quote can end it early, and is closed. */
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
        blocks.push(fence(body.join('\n'), DRAWN.test(language) ? '' : language));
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

;// CONCATENATED MODULE: ./src/messages/escape.ts




const TRAILER = /^([^\S\n]*(?:[a-z][a-z-]*-(?:by|to|id|on|with|of)|ai-al-gaib[\w-]*|breaking[ -]change|release-as|cc))[^\S\n]*:/gim;
function oneLine(text) {
    return (0,escape_triggers/* clean */.uH)(text).replace(/\s+/g, ' ').trim();
}
/** Untrusted Markdown as whole blocks. Put a blank line on each side of it. */
function prose(text, max) {
    return fit((0,escape_triggers/* clean */.uH)(text).trim(), max, (part) => escapeBlocks((0,escape_triggers/* defuseMerge */.ls)(part)));
}
/** Untrusted text within a line: a sentence, a table cell, link text or a `<summary>`. */
function inline(text, max) {
    return fit(oneLine(text), max, (part) => (0,escape_triggers/* defuseMerge */.ls)(escapeInline((0,escape_triggers/* defuseMerge */.ls)(part))));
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
    return fit((0,escape_triggers/* clean */.uH)(text).trimEnd(), max, (part) => fence((0,escape_triggers/* defuseMerge */.ls)(part), language));
}
/** A node's label, without the double quotes that must go around it. */
function mermaidLabel(text) {
    const label = (0,escape_triggers/* defuseMerge */.ls)(cut(oneLine(text), 80, '…'));
    // Mermaid's own entities are `#34;`, which GitHub would read as an issue after a closing keyword.
    const alike = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
    return label.replace(/["`]/g, "'").replace(/[<>&#%$@\\|;[\]{}]|:(?=\S)/g, alike) || ' ';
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
    const shorten = (whole, length) => cut(whole, length, '…');
    return fit(oneLine(text), max, (part) => commitText(part).trim(), shorten);
}
/** Text for the job log. Each line break comes back as LF, and no line is a workflow command. */
function logLine(text) {
    return (0,escape_triggers/* clean */.uH)(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** Commit messages are read in terminals and by tools, where a zero-width space would be litter. */
function defuseMentions(text) {
    return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, '(at)');
}


/***/ }),

/***/ 7821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   TG: () => (/* binding */ money),
/* harmony export */   TM: () => (/* binding */ folded),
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
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1554);

const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const bullets = (items) => items
    .filter(Boolean)
    .map((item) => `- ${String(item)}`)
    .join('\n');
const count = (number, noun) => `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const folded = (summary, body) => `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
/** The first `most` items, and a count of the rest. */
function some(items, most, show) {
    const rest = items.length - most;
    return [...items.slice(0, most).map(show), ...(rest > 0 ? [`and ${rest} more`] : [])];
}
const name = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(text.length > 120 ? `${text.slice(0, 119)}…` : text);
const names = (items, most = 5) => some(items, most, name).join(', ');
const checkLabel = (check) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(check.name, 40)}: ${name(check.command)}`;
function duration(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return ms < 10_000 ? `${(ms / 1000).toFixed(1)} s` : `${seconds} s`;
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
const money = (dollars) => dollars > 0 && dollars < 0.005 ? 'under $0.01' : `$${dollars.toFixed(2)}`;
function cost({ dollars, unpriced }) {
    if (dollars === undefined)
        return 'unknown';
    return unpriced > 0 ? `${money(dollars)}, and unknown for ${count(unpriced, 'run')}` : money(dollars);
}
const spendLine = (spend) => `${count(spend.runs, 'agent run')}, ${count(spend.tokens, 'token')}, ${duration(spend.ms)}, cost ${cost(spend)}`;
const budgetLine = (limits) => `${count(limits.tokens, 'token')} or ${money(limits.dollars)}`;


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

/***/ 8864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ noFigures),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   nD: () => (/* binding */ trackRecord)
/* harmony export */ });
/* unused harmony exports Figures, subtract */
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


/***/ }),

/***/ 762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   N2: () => (/* binding */ PERMISSIONS_SHOWN),
/* harmony export */   aX: () => (/* binding */ Permission),
/* harmony export */   cw: () => (/* binding */ Plan),
/* harmony export */   hO: () => (/* binding */ withDependents),
/* harmony export */   kE: () => (/* binding */ PERMISSION_KINDS),
/* harmony export */   kM: () => (/* binding */ AssignedPlan),
/* harmony export */   qQ: () => (/* binding */ hashOf),
/* harmony export */   qU: () => (/* binding */ Subtask),
/* harmony export */   s4: () => (/* binding */ planProblems)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);


const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
const folded = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().toLowerCase();
/** YAML reads `id: 1` as a number. */
const id = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'number' ? String(value) : value), text.max(64).regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u, 'use letters, digits, dots, dashes and underscores'));
const listOf = (item) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => [value ?? []].flat(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item));
const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? value.trim().replace(/^\.\//, '') : value), text);
const PRIORITIES = new Map([
    ['high', 1],
    ['medium', 0],
    ['normal', 0],
    ['low', -1],
]);
const priority = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? (PRIORITIES.get(value.trim().toLowerCase()) ?? value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig());
const PERMISSION_KINDS = ['delete', 'install', 'protected', 'change-tests', 'weaken-tests'];
const Permission = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kind: folded.pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(PERMISSION_KINDS)),
    paths: listOf(path).default(['**']),
});
const Subtask = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id,
    title: text,
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().default(''),
    files: listOf(path).default([]),
    dependsOn: listOf(id).default([]),
    agent: text.optional(),
    kind: text.optional(),
    priority: priority.optional(),
    acceptance: listOf(text).default([]),
});
const Plan = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    summary: text,
    subtasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Subtask).min(1),
    permissions: listOf(Permission).default([]),
    fixes: listOf(text).default([]),
});
/** A plan that can run: each subtask has its agent. */
const AssignedPlan = Plan.extend({ subtasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Subtask.extend({ agent: text })) });
const hashOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex');
const PERMISSIONS_SHOWN = 6_000;
/** Everything that would keep a plan from running, one sentence each. */
function planProblems(plan, rules) {
    if (plan.subtasks.length > rules.subtasks) {
        return [`It has ${plan.subtasks.length} subtasks, and limits.subtasks is ${rules.subtasks}.`];
    }
    const problems = [];
    const ids = new Set(plan.subtasks.map((subtask) => subtask.id));
    const seen = new Set();
    for (const { id, dependsOn, agent } of plan.subtasks) {
        if (seen.has(id.toLowerCase()))
            problems.push(`The id "${id}" is a duplicate.`);
        seen.add(id.toLowerCase());
        for (const unknown of dependsOn.filter((other) => !ids.has(other))) {
            problems.push(`"${id}" depends on the unknown subtask "${unknown}".`);
        }
        if (agent && rules.agents && !named(rules.agents, agent)) {
            problems.push(`"${id}" names the agent "${agent}", which is unknown or has no key. Available: ${rules.agents.join(', ')}.`);
        }
    }
    if (plan.permissions.flatMap(({ paths }) => paths).join('`, `').length > PERMISSIONS_SHOWN) {
        problems.push(`Its permissions are longer than the ${PERMISSIONS_SHOWN} characters that an approver is shown. Use folders or globs.`);
    }
    const cycle = findCycle(plan.subtasks);
    if (cycle)
        problems.push(`The dependencies form a cycle: ${cycle.join(' -> ')}.`);
    for (const check of plan.fixes.filter((name) => !named(rules.checks, name))) {
        problems.push(`"fixes" names "${check}", which is not a check. Checks: ${rules.checks.join(', ') || 'none'}.`);
    }
    return problems;
}
/** The one of `names` that `typed` means, in any letter case. */
const named = (names, typed) => names.find((name) => name === typed) ?? names.find((name) => name.toLowerCase() === typed.toLowerCase());
function findCycle(subtasks) {
    const edges = new Map(subtasks.map((subtask) => [subtask.id, subtask.dependsOn]));
    const cleared = new Set();
    const visit = (id, trail) => {
        if (trail.includes(id))
            return [...trail.slice(trail.indexOf(id)), id];
        if (cleared.has(id))
            return undefined;
        for (const next of edges.get(id) ?? []) {
            const cycle = visit(next, [...trail, id]);
            if (cycle)
                return cycle;
        }
        cleared.add(id);
        return undefined;
    };
    return subtasks.reduce((cycle, { id }) => cycle ?? visit(id, []), undefined);
}
/** `id` and every subtask that depends on it, directly or not. */
function withDependents(subtasks, id) {
    const found = new Set([id]);
    for (const current of found) {
        for (const subtask of subtasks)
            if (subtask.dependsOn.includes(current))
                found.add(subtask.id);
    }
    return [...found];
}


/***/ }),

/***/ 938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   Mk: () => (/* binding */ subtaskStatus),
/* harmony export */   jz: () => (/* binding */ pendingAttempt),
/* harmony export */   p5: () => (/* binding */ triesOf),
/* harmony export */   un: () => (/* binding */ openNeeds)
/* harmony export */ });
/** An attempt whose agent has finished and whose work has been neither taken nor rejected. */
function pendingAttempt({ attempts, forgiven, done }) {
    const last = attempts.length > forgiven && !done ? attempts.at(-1) : undefined;
    return last?.run.result?.status === 'success' && !last.rejection ? last : undefined;
}
const triesOf = ({ attempts, forgiven }) => attempts.slice(forgiven).map(({ run, rejection }) => ({
    agent: run.agent,
    repair: run.repair,
    failure: run.result?.status === 'blocked' ? 'blocked' : (rejection?.kind ?? run.failure?.kind),
}));
const isComplete = (work) => work.toRevert.length === 0 && [...work.subtasks.values()].every(({ done }) => done);
/** All that held attempts wait for, one entry a kind. */
function openNeeds(work) {
    const paths = new Map();
    for (const progress of work.subtasks.values()) {
        for (const need of pendingAttempt(progress)?.held ?? []) {
            paths.set(need.kind, [...(paths.get(need.kind) ?? []), ...need.paths]);
        }
    }
    return [...paths].map(([kind, all]) => ({ kind, paths: [...new Set(all)] }));
}
/** `active` holds the subtasks that this run is working on. */
function subtaskStatus(work, progress, active = new Set()) {
    const own = ownStatus(progress, active);
    if (own !== 'pending')
        return own;
    const ancestors = new Set(progress.subtask.dependsOn);
    for (const id of ancestors) {
        const ancestor = work.subtasks.get(id);
        if (ancestor && ['failed', 'blocked'].includes(ownStatus(ancestor, active)))
            return 'held';
        for (const next of ancestor?.subtask.dependsOn ?? [])
            ancestors.add(next);
    }
    return own;
}
function ownStatus(progress, active) {
    if (progress.done)
        return 'done';
    if (active.has(progress.subtask.id))
        return 'running';
    const pending = pendingAttempt(progress);
    if (pending)
        return pending.held ? 'needs-permission' : 'interrupted';
    const failure = triesOf(progress).at(-1)?.failure;
    if (!failure)
        return 'pending';
    if (failure === 'blocked')
        return 'blocked';
    return failure === 'stopped' || failure === 'budget' ? 'interrupted' : 'failed';
}


/***/ }),

/***/ 9209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isSpent),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   VS: () => (/* binding */ roundRuns),
/* harmony export */   fI: () => (/* binding */ spendByAgent)
/* harmony export */ });
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4686);

function spendOf(runs) {
    const spend = { runs: runs.length, tokens: 0, ms: 0, unpriced: 0 };
    for (const { usage, ms } of runs) {
        spend.tokens += (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k8)(usage);
        spend.ms += ms;
        if (usage.dollars === undefined)
            spend.unpriced += 1;
        else
            spend.dollars = (spend.dollars ?? 0) + usage.dollars;
    }
    return spend;
}
const roundRuns = (state) => state.runs.slice(state.roundStart);
const spendByAgent = (runs) => [...new Set(runs.map(({ agent }) => agent))].map((name) => [name, spendOf(runs.filter((run) => run.agent === name))]);
const isSpent = (spend, limits) => spend.tokens >= limits.tokens || (spend.dollars ?? 0) >= limits.dollars;


/***/ }),

/***/ 5340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   LT: () => (/* binding */ workOf),
/* harmony export */   Ll: () => (/* binding */ isPause),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   bx: () => (/* binding */ baseOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e1: () => (/* binding */ isPullRefused),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   xJ: () => (/* binding */ mergeDue),
/* harmony export */   yR: () => (/* binding */ checkKey)
/* harmony export */ });
const emptyState = (key) => ({
    key,
    uuid: '',
    opened: '',
    updated: '',
    resumes: 0,
    round: 1,
    stage: 'new',
    handled: new Set(),
    notices: [],
    feedback: [],
    revisions: 0,
    runs: [],
    roundStart: 0,
    tries: [],
    unusable: new Set(),
    checked: new Map(),
});
const checkKey = (tree, command) => `${tree} ${command}`;
const branchOf = ({ key, round }) => `ai-al-gaib/${key}${round > 1 ? `-r${round}` : ''}`;
/** For values that the stage guarantees. */
function present(value, what) {
    if (value === undefined)
        throw new Error(`The record holds no ${what} at this point.`);
    return value;
}
const workOf = (state) => present(state.work, 'approved plan');
const mergeDue = (work) => [...work.subtasks.values()].find(({ merge, done }) => merge && !done);
/** What the work is measured against. While the base is being merged in, that is its new tip. */
const baseOf = (work) => mergeDue(work)?.merge?.tip ?? work.base;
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
/** Stops that the next run gets past without a person. */
const isPause = (stop) => stop.kind === 'interrupted' || stop.kind === 'out-of-time';
function statusOf({ stage, stop }) {
    if (!stop)
        return STATUS_OF_STAGE[stage];
    if (stop.kind === 'permission')
        return 'awaiting-approval';
    if (stop.kind === 'cancelled')
        return 'cancelled';
    return isPause(stop) ? 'interrupted' : 'blocked';
}


/***/ }),

/***/ 1216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ plain)
/* harmony export */ });
/** Our Markdown as it reads best on a terminal: no markup, aligned tables, code as it is. */
function plain(markdown) {
    const pieces = markdown.replaceAll('\u200b', '').split(/^(`{3,})\w*\n([^]*?)\n\1$/m);
    const texts = pieces.map((piece, at) => at % 3 === 0 ? unmarked(piece) : at % 3 === 2 ? piece.replace(/^/gm, '    ') : '');
    return texts
        .join('')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const unmarked = (text) => text
    .replace(/(^\|.*\|\n?)+/gm, (table) => `${aligned(table.trimEnd().split('\n'))}\n`)
    .replace(/^#+ /gm, '')
    .replace(/(`+).*?\1|\\([^\w\s])|&(?:lt|gt|amp);|\*\*|<\/?(?:details|summary|sub)>/g, (whole, ticks, escaped) => (ticks ? whole : (escaped ?? ENTITIES[whole] ?? '')));
function aligned(lines) {
    const rows = lines.filter((_, at) => at !== 1).map((line) => line.slice(2, -2).split(' | '));
    const width = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd())
        .join('\n');
}


/***/ }),

/***/ 1679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf)
/* harmony export */ });
/* harmony import */ var _task_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(938);
/* harmony import */ var _task_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9209);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5340);



function resultOf(state, { quit = false, planOnly = false } = {}) {
    const work = state.stage === 'working' || state.stage === 'delivered' ? state.work : undefined;
    const all = [...(work?.subtasks.values() ?? [])];
    const rejections = all.flatMap(({ done, attempts }) => (done ? [] : (attempts.at(-1)?.rejection ?? [])));
    const failing = rejections.some(({ check, findings }) => check ?? findings);
    const findings = work?.verified?.evidence.findings ?? rejections.flatMap((rejection) => rejection.findings ?? []);
    const { tokens, dollars } = (0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state));
    return {
        task: state.key,
        status: quit ? 'cancelled' : planOnly && state.stage === 'proposed' ? 'planned' : endOf(state),
        branch: state.work?.commits.length ? (0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOf */ .W0)(state) : null,
        verdict: work?.verified?.evidence.verdict ?? (failing ? 'failing' : 'unverified'),
        subtasks: work
            ? all.map((progress) => ({
                id: progress.subtask.id,
                status: (0,_task_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .subtaskStatus */ .Mk)(work, progress),
                attempts: progress.attempts.length,
            }))
            : (state.proposal?.plan.subtasks ?? []).map(({ id }) => ({ id, status: 'pending', attempts: 0 })),
        findings: findings.map(({ severity, file, reason }) => ({ severity, file, reason })),
        tokens,
        dollars: dollars ?? null,
    };
}
function endOf(state) {
    const status = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(state);
    if (status === 'delivered')
        return status;
    return status === 'cancelled' || state.stop?.kind === 'interrupted' ? 'cancelled' : 'blocked';
}


/***/ })

};
