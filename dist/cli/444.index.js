export const id = 444;
export const ids = [444];
export const modules = {

/***/ 3090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readAnswer)
/* harmony export */ });
const MAX_ISSUES = 5;
const OPENING = /\{\s*"/g;
const AFTER_STRING = /\s*[:,}\]]/y;
/** What JSON may hold between strings and braces. Anything else is prose. */
const FILLER = new Set(' \t\r\n:,[]+-.0123456789Eaeflnrstu');
/** The index of the quote that closes the string at `start`, or -1 if its line ends first. */
function closingQuote(text, start) {
    for (let at = start + 1; at < text.length && text[at] !== '\n'; at++) {
        if (text[at] === '"')
            return at;
        if (text[at] === '\\')
            at++;
    }
    return -1;
}
/** Follows the object that opens at `start`: its text if it closes, and where the search goes on. */
function follow(text, start) {
    const open = [];
    let lastString = start;
    let inner = { from: 0, to: 0 };
    let at = start;
    for (; at < text.length; at++) {
        const char = text.charAt(at);
        if (char === '{')
            open.push(at);
        else if (char === '}') {
            inner = { from: open.pop() ?? start, to: at + 1 };
            if (open.length === 0)
                return { json: text.slice(start, at + 1), next: at + 1 };
        }
        else if (char === '"') {
            lastString = at;
            at = closingQuote(text, at);
            AFTER_STRING.lastIndex = at + 1;
            if (at < 0 || !AFTER_STRING.test(text))
                break;
        }
        else if (!FILLER.has(char))
            break;
    }
    // A cut-off log line can swallow the answer that starts on the next line.
    if (inner.to > lastString && text[inner.from - 1] === '\n')
        return { next: inner.from };
    // A stray quote in prose can swallow the answer's opening brace. Going back no further keeps the search linear.
    return { next: lastString + 1 };
}
/** The last object in the text. A broken one hides those before it, so that a draft never passes for the answer. */
function lastObject(text) {
    const opening = new RegExp(OPENING);
    let last;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const { json, next } = follow(text, match.index);
        const keyEnd = closingQuote(text, opening.lastIndex - 1);
        if (json)
            last = json;
        else if (text[keyEnd + 1] === ':' && keyEnd > 0)
            last = text.slice(match.index);
        opening.lastIndex = next;
    }
    return last;
}
function parse(json) {
    try {
        // OpenAI's strict mode has no optional fields: a model writes null for each one it leaves out.
        return { value: JSON.parse(json, (_key, value) => value ?? undefined) };
    }
    catch {
        return undefined;
    }
}
/** Reads the whole text as JSON, or else the last JSON object in it. */
function readAnswer(text, schema) {
    const whole = text.trim();
    if (!whole)
        return { ok: false, problem: 'The answer is empty.' };
    let parsed = parse(whole);
    if (!parsed) {
        const json = lastObject(whole);
        if (!json)
            return { ok: false, problem: 'The answer holds no JSON object.' };
        parsed = parse(json);
    }
    if (!parsed)
        return { ok: false, problem: 'The last JSON object in the answer is cut off or is not valid JSON.' };
    const checked = schema.safeParse(parsed.value);
    if (checked.success)
        return { ok: true, value: checked.data };
    const issues = checked.error.issues
        .slice(0, MAX_ISSUES)
        .map(({ path, message }) => `${path.map(String).join('.') || 'the answer'}: ${message}`.slice(0, 160));
    return { ok: false, problem: `The JSON does not fit the schema. ${issues.join('; ')}` };
}


/***/ }),

/***/ 8052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WH: () => (/* binding */ describeTool),
/* harmony export */   j5: () => (/* binding */ ToolInput),
/* harmony export */   u_: () => (/* binding */ LONGEST_WAIT_MS),
/* harmony export */   wj: () => (/* binding */ parseEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** Rather than sit out a longer pause before a retry, the run ends, and the caller backs off or changes agent. */
const LONGEST_WAIT_MS = 15_000;
/** Lines that are not events, and events of kinds we do not use, give undefined. */
function parseEvent(line, schema) {
    try {
        return schema.safeParse(JSON.parse(line)).data;
    }
    catch {
        return undefined;
    }
}
const ToolInput = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J());
function describeTool(name, input) {
    const subject = input.command ?? input.file_path ?? input.pattern ?? input.dir_path;
    return typeof subject === 'string' ? `${name} ${subject}` : name;
}


/***/ }),

/***/ 3044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   iU: () => (/* binding */ timedOut),
/* harmony export */   yd: () => (/* binding */ STOPPED)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3090);



const SENTENCES = {
    auth: 'The key or login was refused',
    credit: 'The account has no credit or quota left',
    'rate-limit': "The vendor's rate limit was reached",
    outage: 'The model is overloaded or cannot be reached',
    context: "The conversation does not fit the model's context window",
};
// Wording goes before status: vendors send "no credit" as 400 or 429, and Google sends a bad key as 400.
// Google words its per-minute limit like a spent quota; only the quota's id tells them apart.
const WORDING = [
    ['credit', /PerDay|daily quota/i],
    ['rate-limit', /PerMinute/],
    [
        'credit',
        /credit balance|insufficient[_ ](quota|credit|funds|balance)|(out of|no) credits?\b|credits are depleted|exceeded your current quota|quota exceeded|usage limit|billing_error|payment required/i,
    ],
    [
        'context',
        /prompt[_ ](is )?too[_ ]long|context[_ ](length|window)|ran out of room|input token count|request_too_large/i,
    ],
    [
        'auth',
        /(invalid|incorrect|missing)[_ ](x-)?api[_ -]?key|api[_ ]key[_ ](not valid|invalid|expired)|authentication[_ ](error|failed)|unauthori[sz]ed|unauthenticated|not logged in|set an auth method/i,
    ],
    ['rate-limit', /rate[_ -]?limit|too many requests|resource_exhausted/i],
    [
        'outage',
        /overloaded|service unavailable|bad gateway|internal server error|high demand|stream (closed|ended) (before|without)/i,
    ],
];
function causeOfStatus(status) {
    if (status === 401 || status === 403)
        return 'auth';
    if (status === 402)
        return 'credit';
    if (status === 413)
        return 'context';
    if (status === 429)
        return 'rate-limit';
    return status >= 500 || status === 408 ? 'outage' : undefined;
}
function oneLine(text, limit) {
    const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(0, limit * 8))
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
    return line.length > limit ? `${line.slice(0, limit)}…` : line;
}
/** The end of a program's output, where it says why it died. */
function lastWords(output) {
    const text = output.trimEnd();
    const end = text.slice(-400);
    return oneLine(end === text ? end : end.slice(end.indexOf('\n') + 1), 400);
}
const VendorError = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ error: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
/** The message in a vendor's error body, or the text as it is. */
function messageOf(said) {
    const body = (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnswer */ .J)(said, VendorError);
    return oneLine(body.ok ? body.value.error.message : said, 400);
}
/** Recognises a failure of the model's service from what was said about it. */
function classify(said, status) {
    const code = status ?? Number(/\b(?:HTTP|status|API Error)[: ]+([45]\d\d)\b/i.exec(said)?.[1]);
    const cause = WORDING.find(([, wording]) => wording.test(said))?.[0] ?? causeOfStatus(code);
    if (!cause)
        return undefined;
    const message = messageOf(said);
    return {
        outcome: cause,
        detail: `${SENTENCES[cause]}${status ? ` (HTTP ${status})` : ''}${message ? `: ${message}` : '.'}`,
    };
}
const STOPPED = { outcome: 'stopped', detail: 'The run was stopped before the agent answered.' };
function timedOut(ms) {
    const limit = ms >= 120_000 ? `${Math.round(ms / 60_000)} minutes` : `${Math.round(ms / 100) / 10} s`;
    return { outcome: 'timeout', detail: `The agent did not answer within ${limit}.` };
}


/***/ }),

/***/ 4733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   ai: () => (/* binding */ install),
/* harmony export */   bA: () => (/* binding */ findDependency),
/* harmony export */   fo: () => (/* binding */ isFile)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8052);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3044);







const DEADLINE_MS = 180_000;
const TRIES = 2;
/** Where the registry is and how to reach it. No token or key. */
const NPM_VARIABLES = /^(PATH|HOME|TMPDIR|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_(registry|proxy|https_proxy|noproxy|ca|cafile|strict_ssl|cache|userconfig|globalconfig))$/i;
const Manifest = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() });
function isFile(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile();
}
function findOnPath(name, env) {
    const folders = (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter).filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(folder));
    const path = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).find(isFile);
    return path && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path);
}
/** A file in a dependency of the scoped package at `root`: nested in a global install, beside it in a local one. */
function findDependency(root, name, file) {
    const found = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, 'node_modules', name), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, '..', '..', name)].find((at) => isFile((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(at, file)));
    if (!found)
        return undefined;
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(found);
    return { path: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, file), folder };
}
/** The version is read from disk: asking the program would run it outside the sandbox. */
function pinnedOnPath(cli, env) {
    const path = findOnPath(cli.name, env);
    if (!path)
        return undefined;
    // Claude Code's own installer keeps each binary under its version number.
    if (path.endsWith(`/${cli.name}/versions/${cli.version}`))
        return { path, folder: path };
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path));
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, 'package.json');
    const manifest = isFile(file) ? (0,_cli_js__WEBPACK_IMPORTED_MODULE_4__/* .parseEvent */ .wj)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8'), Manifest) : undefined;
    return manifest?.name === cli.package && manifest.version === cli.version ? cli.locate(root) : undefined;
}
/** Resolves to what went wrong, if anything. */
function npmInstall(cli, prefix, { env, deadlineMs = DEADLINE_MS }) {
    // With a prefix of its own, npm reads the runner's configuration and never a repository's .npmrc.
    const args = ['install', '--prefix', prefix, '--ignore-scripts', '--include=optional', '--no-audit', '--no-fund'];
    args.push('--no-update-notifier', '--loglevel=error', '--fetch-retries=0', `${cli.package}@${cli.version}`);
    const allowed = Object.fromEntries(Object.entries(env).filter(([name]) => NPM_VARIABLES.test(name)));
    return new Promise((done) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('npm', args, { cwd: prefix, env: allowed, timeout: deadlineMs, killSignal: 'SIGKILL' }, (error, _, stderr) => {
            if (!error)
                done(undefined);
            else if (error.code === 'ENOENT')
                done('npm is not on PATH');
            else if (error.killed)
                done(`npm did not finish within ${deadlineMs / 1000} s`);
            else
                done((0,_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(stderr, 300) || `npm exited with code ${String(error.code)}`);
        });
    });
}
const installedIn = (cli, prefix) => cli.locate((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(prefix, 'node_modules', cli.package));
/** The folder gets its final name only when it is complete, so a killed or racing run never leaves half of one. */
async function installOnce(cli, target, installation) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
    const draft = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(`${target}.partial-`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(draft, 'package.json'), '{ "private": true }\n');
        const problem = await npmInstall(cli, draft, installation);
        if (problem)
            return problem;
        // npm exits 0 when an optional dependency fails, and the native binaries are optional dependencies.
        if (!installedIn(cli, draft))
            return `npm installed no program for ${process.platform}-${process.arch}`;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target) && !installedIn(cli, target))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(target, { recursive: true, force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, target);
        return undefined;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** Finds the CLI at its pinned version, and installs it if need be. */
async function install(cli, installation) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(installation.toolCache, `${cli.name}-${cli.version}-${process.platform}-${process.arch}`);
    let program = installedIn(cli, target) ?? pinnedOnPath(cli, installation.env);
    let problem;
    for (let tries = 0; !program && tries < TRIES; tries++) {
        installation.log(problem ? `Trying once more: ${problem}` : `Installing ${cli.title} ${cli.version}`);
        // The loser of a race fails to rename, and then finds the winner's copy.
        problem = await installOnce(cli, target, installation).catch(String);
        program = installedIn(cli, target);
    }
    const fix = `Check that npm can reach its registry and write to ${installation.toolCache}, or put ${cli.package}@${cli.version} on PATH.`;
    return program ?? { problem: `${cli.title} ${cli.version} could not be installed (${String(problem)}). ${fix}` };
}


/***/ }),

/***/ 1015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YC: () => (/* binding */ CLIS),
  Dm: () => (/* binding */ agentSecrets),
  _5: () => (/* binding */ anonymous),
  Q2: () => (/* binding */ createRoster)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(4686);
// EXTERNAL MODULE: ./src/agents/failure.ts
var agents_failure = __webpack_require__(3044);
// EXTERNAL MODULE: ./src/agents/install.ts
var install = __webpack_require__(4733);
;// CONCATENATED MODULE: ./src/agents/judge.ts


function whyNoAnswer({ title, transcript, result, stderr, stopped, timeoutMs }) {
    const { modelError, ended, code } = result;
    const crash = (detail) => ({ outcome: 'crash', detail });
    if (stopped)
        return agents_failure/* STOPPED */.yd;
    if (modelError === 'budget')
        return { outcome: 'budget', detail: "The task's limit on tokens or dollars was reached." };
    if (ended === 'timeout' && !modelError)
        return (0,agents_failure/* timedOut */.iU)(timeoutMs);
    if (modelError === 'silence')
        return { outcome: 'outage', detail: 'The model stopped responding in the middle of a call.' };
    if (ended === 'missing')
        return crash(`${title} could not be started. ${(0,agents_failure/* lastWords */.aN)(stderr)}`.trim());
    // The vendor's own reply says more than the CLI's account of it.
    const known = (modelError && (0,agents_failure/* classify */.L8)(modelError.body, modelError.status)) ?? transcript.failure;
    if (known)
        return known;
    if (modelError)
        return crash(`The vendor refused the request (HTTP ${modelError.status}): ${(0,agents_failure/* messageOf */.bD)(modelError.body)}`);
    if (transcript.end === 'success' && !code) {
        return crash(transcript.text.trim() ? `${title} ended without calling the model.` : `${title} gave an empty answer.`);
    }
    const said = transcript.error ?? (0,agents_failure/* lastWords */.aN)(stderr);
    const how = transcript.end === 'error' ? 'failed' : code ? `exited with code ${code}` : 'ended without a result';
    return (0,agents_failure/* classify */.L8)(said, transcript.status) ?? crash(`${title} ${how}${said ? `: ${(0,agents_failure/* messageOf */.bD)(said)}` : '.'}`);
}
/** Each CLI has failures that exit 0, or that say "success", or both. An answer needs every sign to agree. */
function judge(ending) {
    const { transcript, result } = ending;
    const answered = (transcript.end === 'rejected' || (transcript.end === 'success' && !result.code)) &&
        !transcript.failure &&
        transcript.text.trim() !== '' &&
        (0,task_usage/* tokensOf */.k8)(result.usage) > 0;
    return answered ? { outcome: 'answered', text: transcript.text } : whyNoAnswer(ending);
}

;// CONCATENATED MODULE: ./src/agents/builtin.ts






/** What a CLI needs to find the user's login, in a file or in the system's keychain. */
const LOGIN_VARIABLES = ['HOME', 'USER', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];
/** Codex refuses little more than this. Gemini CLI, given too much, exits 0 without a word. */
const LONGEST_BRIEFING = 1_000_000;
const unstarted = (failure) => ({ ...failure, usage: task_usage/* NO_USAGE */.yJ, ms: 0, refusedHosts: [] });
function priced({ input, cached, output }, prices, reported) {
    const listed = prices && (input * prices.input + cached * (prices.cached ?? prices.input) + output * prices.output) / 1e6;
    const dollars = reported ?? listed;
    return { input, cached, output, ...(dollars === undefined ? {} : { dollars }) };
}
function loginEnv({ cli, env, settings }) {
    const names = [...LOGIN_VARIABLES, cli.homeVariable, cli.baseUrl.variable];
    const found = Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
    return settings.baseUrl ? { ...found, [cli.baseUrl.variable]: settings.baseUrl } : found;
}
async function runIn(state, setup, program, assignment) {
    const { cli, settings, access, env } = setup;
    const credential = 'credential' in access ? access.credential : undefined;
    const transcript = { text: '' };
    const hopeless = new AbortController();
    let stderr = '';
    const job = {
        place: assignment.place,
        writable: assignment.role === 'executor',
        readable: [program.folder, process.execPath, ...assignment.readable],
        scratch: [state],
        timeoutMs: assignment.timeoutMs,
        signal: AbortSignal.any([assignment.signal, hopeless.signal]),
        model: credential && {
            vendor: cli.vendor,
            upstream: settings.baseUrl ?? (env[cli.baseUrl.variable]?.trim() || cli.baseUrl.standard),
            credential,
            onUsage: (total) => {
                assignment.onUsage(priced(total, settings.prices));
            },
            mayCall: () => assignment.mayCall(),
        },
        async launch(endpoint) {
            const gateway = endpoint && credential && { ...endpoint, kind: credential.kind };
            const launch = await cli.launch({
                assignment,
                program: program.path,
                state,
                model: settings.model,
                baseUrl: settings.baseUrl,
                gateway,
            });
            return gateway ? launch : { ...launch, env: { ...loginEnv(setup), ...launch.env } };
        },
        onLine(line, stream) {
            if (stream === 'stderr') {
                if (!/^warning:/i.test(line))
                    stderr = `${stderr}${line}\n`.slice(-4000);
                cli.readError?.(line, transcript);
            }
            else if (!transcript.end)
                cli.read(line, transcript, (action) => {
                    assignment.log((0,agents_failure/* oneLine */.TN)(action, 200));
                });
            if (transcript.failure && !transcript.end)
                hopeless.abort();
            return transcript.end ? 'done' : undefined;
        },
    };
    const result = await assignment.sandbox.run(job);
    const counted = (0,task_usage/* tokensOf */.k8)(result.usage) > 0 ? result.usage : (transcript.usage ?? result.usage);
    const usage = priced(counted, settings.prices, transcript.usage?.dollars);
    if ((0,task_usage/* tokensOf */.k8)(usage) > 0)
        assignment.onUsage(usage);
    const { timeoutMs, signal } = assignment;
    return {
        ...judge({
            title: cli.title,
            transcript,
            result: { ...result, usage },
            stderr: stderr || (result.ended === 'missing' ? result.output : ''),
            stopped: signal.aborted,
            timeoutMs,
        }),
        usage,
        ms: result.ms,
        model: transcript.model ?? settings.model,
        version: credential && cli.version,
        refusedHosts: result.refusedHosts,
    };
}
function builtinAgent(setup) {
    const { cli, access, folder } = setup;
    let installing;
    const ready = async () => 'program' in access ? { path: access.program, folder: access.program } : (installing ??= (0,install/* install */.ai)(cli, setup));
    return {
        name: cli.name,
        vendor: cli.vendor,
        keySource: setup.keySource,
        async prepare() {
            const program = await ready();
            return 'problem' in program ? program.problem : undefined;
        },
        async run(assignment) {
            const program = await ready();
            if ('problem' in program)
                return unstarted({ outcome: 'crash', detail: program.problem });
            if (assignment.briefing.length > LONGEST_BRIEFING) {
                return unstarted({
                    outcome: 'context',
                    detail: `The briefing is over the limit of ${LONGEST_BRIEFING.toLocaleString('en')} characters.`,
                });
            }
            await (0,promises_.mkdir)(folder, { recursive: true });
            const state = await (0,promises_.mkdtemp)((0,external_node_path_.join)(folder, `${cli.name}-`));
            try {
                return await runIn(state, setup, program, assignment);
            }
            finally {
                // What an agent left undeletable must not cost its answer. The run's folder is removed later as a whole.
                await (0,promises_.rm)(state, { recursive: true, force: true }).catch(() => undefined);
            }
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./src/agents/cli.ts
var cli = __webpack_require__(8052);
;// CONCATENATED MODULE: ./src/agents/schema.ts
const fieldsOf = (schema) => Object.entries((schema.properties ?? {}));
const requiredOf = (schema) => (schema.required ?? []);
const branchesOf = (schema) => (schema.anyOf ?? schema.oneOf);
/**
 * Both vendors want one plain object at the root, so a union's branches are merged.
 * That is looser than the union; our own check of the answer is not.
 */
function objectSchema(schema) {
    const root = Object.fromEntries(Object.entries(schema).filter(([key]) => !['$schema', 'anyOf', 'oneOf'].includes(key)));
    const branches = branchesOf(schema);
    if (!branches)
        return root;
    const fields = branches.flatMap(fieldsOf);
    const names = [...new Set(fields.map(([name]) => name))];
    const merged = (name) => {
        const forms = new Map(fields.filter(([key]) => key === name).map(([, form]) => [JSON.stringify(form), form]));
        return forms.size === 1 ? [...forms.values()][0] : { anyOf: [...forms.values()] };
    };
    return {
        ...root,
        type: 'object',
        properties: Object.fromEntries(names.map((name) => [name, merged(name)])),
        required: names.filter((name) => branches.every((branch) => requiredOf(branch).includes(name))),
    };
}
/** Strict mode refuses a request over a keyword it does not know, such as `default`. */
const STRICT_KEYWORDS = ['type', 'description', 'enum', '$ref'];
function strict(schema) {
    const result = Object.fromEntries(Object.entries(schema).filter(([key]) => STRICT_KEYWORDS.includes(key)));
    const branches = branchesOf(schema);
    if (branches)
        result.anyOf = branches.map(strict);
    if ('const' in schema)
        result.enum = [schema.const];
    if (schema.items)
        result.items = strict(schema.items);
    if (schema.$defs) {
        const definitions = Object.entries(schema.$defs);
        result.$defs = Object.fromEntries(definitions.map(([name, form]) => [name, strict(form)]));
    }
    if (schema.type !== 'object')
        return result;
    const fields = fieldsOf(schema).map(([name, form]) => {
        const optional = !requiredOf(schema).includes(name) || 'default' in form;
        return [name, optional ? { anyOf: [strict(form), { type: 'null' }] } : strict(form)];
    });
    const required = fields.map(([name]) => name);
    return { ...result, properties: Object.fromEntries(fields), required, additionalProperties: false };
}
/** The form that OpenAI's strict mode takes: closed objects, every field required, and null for one left out. */
const strictSchema = (schema) => strict(objectSchema(schema));

;// CONCATENATED MODULE: ./src/agents/claude.ts





const READ_TOOLS = 'Read,Glob,Grep';
const Block = schemas/* object */.Ikc({ type: schemas/* string */.YjP(), name: schemas/* string */.YjP().optional(), input: cli/* ToolInput */.j5.optional() });
const Result = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    subtype: schemas/* string */.YjP(),
    is_error: schemas/* boolean */.zMY(),
    terminal_reason: schemas/* string */.YjP().nullish(),
    api_error_status: schemas/* number */.aig().nullish(),
    result: schemas/* string */.YjP().nullish(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    structured_output: schemas/* unknown */.L5J().optional(),
    total_cost_usd: schemas/* number */.aig().nullish(),
    usage: schemas/* object */.Ikc({
        input_tokens: schemas/* number */.aig(),
        cache_creation_input_tokens: schemas/* number */.aig().default(0),
        cache_read_input_tokens: schemas/* number */.aig().default(0),
        output_tokens: schemas/* number */.aig(),
    })
        .nullish(),
});
const Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('system'),
        subtype: schemas/* string */.YjP(),
        model: schemas/* string */.YjP().optional(),
        error: schemas/* string */.YjP().optional(),
        error_status: schemas/* number */.aig().nullish(),
        retry_delay_ms: schemas/* number */.aig().default(0),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('assistant'), message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(Block) }) }),
    Result,
]);
function launch({ assignment, program, state, model, gateway }) {
    const { role, place, readable, schema, denyCommands, dollarsLeft } = assignment;
    const command = [program, '-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'];
    // Nothing less keeps out all of the repository's hooks, MCP servers, apiKeyHelper and env.
    // It also drops CLAUDE.md, which comes back by naming the worktree as an added directory.
    command.push('--restricted', '--strict-mcp-config', '--add-dir', place.tree, ...readable);
    if (role === 'executor') {
        command.push('--permission-mode', 'acceptEdits', '--tools', `${READ_TOOLS},Edit,Write,Bash`, '--allowedTools', 'Bash');
        for (const denied of denyCommands)
            command.push('--disallowedTools', `Bash(${denied} *)`);
    }
    else
        command.push('--permission-mode', 'dontAsk', '--tools', READ_TOOLS);
    if (model)
        command.push(`--model=${model}`);
    if (schema)
        command.push('--json-schema', JSON.stringify(objectSchema(schema)));
    if (dollarsLeft !== undefined)
        command.push('--max-budget-usd', Math.max(dollarsLeft, 0.0001).toFixed(4));
    return {
        command,
        stdin: assignment.briefing,
        env: {
            CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            CLAUDE_CODE_MAX_RETRIES: '2',
            ...(gateway && {
                CLAUDE_CONFIG_DIR: state,
                ANTHROPIC_BASE_URL: gateway.url,
                [gateway.kind === 'oauth' ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: gateway.token,
            }),
        },
    };
}
function readResult(event, transcript) {
    if (event.usage) {
        transcript.usage = {
            input: event.usage.input_tokens + event.usage.cache_creation_input_tokens,
            cached: event.usage.cache_read_input_tokens,
            output: event.usage.output_tokens,
            ...(event.total_cost_usd ? { dollars: event.total_cost_usd } : {}),
        };
    }
    if (event.subtype === 'error_max_structured_output_retries' && transcript.text) {
        transcript.end = 'rejected';
    }
    else if (event.is_error || event.subtype !== 'success') {
        // Every API failure comes with the subtype "success".
        transcript.end = 'error';
        transcript.status = event.api_error_status ?? undefined;
        transcript.error = event.result || event.errors?.join(' ') || event.terminal_reason || event.subtype;
        if (event.subtype === 'error_max_budget_usd') {
            transcript.failure = { outcome: 'budget', detail: "Claude Code stopped at the task's dollar limit." };
        }
    }
    else {
        transcript.end = 'success';
        transcript.text = event.structured_output ? JSON.stringify(event.structured_output) : (event.result ?? '');
    }
}
function read(line, transcript, log) {
    const event = (0,cli/* parseEvent */.wj)(line, Event);
    if (event?.type === 'result')
        readResult(event, transcript);
    else if (event?.type === 'assistant') {
        for (const { type, name = '', input = {} } of event.message.content) {
            if (name === 'StructuredOutput')
                transcript.text = JSON.stringify(input);
            else if (type === 'tool_use')
                log((0,cli/* describeTool */.WH)(name, input));
        }
    }
    else if (event?.subtype === 'init')
        transcript.model = event.model;
    else if (event?.subtype === 'api_retry') {
        // It would retry a refused key, and sit out a Retry-After of any length.
        const failure = (0,agents_failure/* classify */.L8)(event.error ?? '', event.error_status ?? undefined);
        const hopeless = failure?.outcome === 'auth' || failure?.outcome === 'credit';
        if (hopeless || event.retry_delay_ms > cli/* LONGEST_WAIT_MS */.u_)
            transcript.failure = failure;
    }
}
const claude = {
    name: 'claude',
    title: 'Claude Code',
    vendor: 'anthropic',
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    keys: [
        { kind: 'key', input: 'anthropic-api-key', variables: ['ANTHROPIC_API_KEY'] },
        { kind: 'oauth', input: 'claude-oauth-token', variables: ['CLAUDE_CODE_OAUTH_TOKEN'] },
    ],
    baseUrl: { variable: 'ANTHROPIC_BASE_URL', standard: 'https://api.anthropic.com' },
    homeVariable: 'CLAUDE_CONFIG_DIR',
    locate(root) {
        const native = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
        return (0,install/* findDependency */.bA)(root, native, 'claude') ?? (0,install/* findDependency */.bA)(root, `${native}-musl`, 'claude');
    },
    launch,
    read,
};

;// CONCATENATED MODULE: ./src/agents/codex.ts






const UNUSED_FEATURES = [
    'apps',
    'daemon_auto_start',
    'enable_request_compression',
    'goals',
    'hooks',
    'image_generation',
    'multi_agent',
    'plugins',
    'shell_snapshot',
    'sleep_tool',
    'tool_suggest',
    'unbounded_connection_retries',
    'view_image',
];
const codex_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('item.completed'),
        item: schemas/* object */.Ikc({
            type: schemas/* string */.YjP(),
            text: schemas/* string */.YjP().default(''),
            command: schemas/* string */.YjP().optional(),
            changes: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), kind: schemas/* string */.YjP() })).default([]),
        }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('turn.completed'),
        usage: schemas/* object */.Ikc({
            input_tokens: schemas/* number */.aig(),
            cached_input_tokens: schemas/* number */.aig().default(0),
            output_tokens: schemas/* number */.aig(),
        }),
    }),
    // Lines of the type "error" are left out: they also report mere retries.
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.failed'), error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) }),
]);
// The two retry counts multiply, and the stream's count also repeats a refused key.
const config = (gateway) => `
model_provider = "gateway"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
allow_login_shell = false
analytics.enabled = false
agents.enabled = false
skills.include_instructions = false
skills.bundled.enabled = false
${UNUSED_FEATURES.map((feature) => `features.${feature} = false`).join('\n')}

[shell_environment_policy]
inherit = "all"
ignore_default_excludes = true
exclude = ["CODEX_API_KEY"]

[model_providers.gateway]
name = "gateway"
base_url = ${JSON.stringify(gateway.url)}
env_key = "CODEX_API_KEY"
wire_api = "responses"
request_max_retries = 2
stream_max_retries = 0
`;
const denyRule = (command) => `prefix_rule(pattern=${JSON.stringify(command.trim().split(/\s+/))}, decision="forbidden")\n`;
async function codex_launch({ assignment, program, state, model, baseUrl, gateway }) {
    const command = [program, 'exec', '--json', '--ephemeral', '--skip-git-repo-check'];
    if (gateway) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(state, 'config.toml'), config(gateway));
        await (0,promises_.mkdir)((0,external_node_path_.join)(state, 'rules'));
        await (0,promises_.writeFile)((0,external_node_path_.join)(state, 'rules', 'deny.rules'), assignment.denyCommands.map(denyRule).join(''));
        // Our sandbox is the boundary, for read-only roles too. Codex's own would cut commands off from the proxy.
        command.push('--strict-config', '-s', 'danger-full-access');
    }
    else
        command.push('-s', assignment.role === 'executor' ? 'workspace-write' : 'read-only');
    // It reads no variable for this.
    if (baseUrl && !gateway)
        command.push('-c', `openai_base_url=${JSON.stringify(baseUrl)}`);
    if (model)
        command.push(`--model=${model}`);
    if (assignment.schema) {
        const file = (0,external_node_path_.join)(state, 'answer.schema.json');
        await (0,promises_.writeFile)(file, JSON.stringify(strictSchema(assignment.schema)));
        command.push('--output-schema', file);
    }
    return {
        command: [...command, '-'],
        stdin: assignment.briefing,
        env: gateway && { CODEX_HOME: state, CODEX_API_KEY: gateway.token },
    };
}
function codex_read(line, transcript, log) {
    const event = (0,cli/* parseEvent */.wj)(line, codex_Event);
    if (event?.type === 'item.completed') {
        const { type, text, command, changes } = event.item;
        if (type === 'agent_message')
            transcript.text = text;
        if (command)
            log(command);
        for (const { kind, path } of changes)
            log(`${kind} ${path}`);
    }
    else if (event?.type === 'turn.completed') {
        const { input_tokens: input, cached_input_tokens: cached, output_tokens: output } = event.usage;
        transcript.usage = { input: input - cached, cached, output };
        transcript.end = 'success';
    }
    else if (event) {
        transcript.error = event.error.message;
        transcript.end = 'error';
    }
}
const codex = {
    name: 'codex',
    title: 'Codex',
    vendor: 'openai',
    package: '@openai/codex',
    version: '0.177.3',
    keys: [{ kind: 'key', input: 'openai-api-key', variables: ['OPENAI_API_KEY', 'CODEX_API_KEY'] }],
    baseUrl: { variable: 'OPENAI_BASE_URL', standard: 'https://api.openai.com/v1' },
    homeVariable: 'CODEX_HOME',
    locate(root) {
        const cpu = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
        const system = process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-musl';
        return (0,install/* findDependency */.bA)(root, `@openai/codex-${process.platform}-${process.arch}`, `vendor/${cpu}-${system}/bin/codex`);
    },
    launch: codex_launch,
    read: codex_read,
};

// EXTERNAL MODULE: ./src/sandbox/output.ts
var output = __webpack_require__(4406);
// EXTERNAL MODULE: ./src/agents/answer.ts
var answer = __webpack_require__(3090);
;// CONCATENATED MODULE: ./src/agents/custom.ts







const LONGEST_ANSWER = 4_000_000;
const QUIET_MS = 3500;
const summary = schemas/* string */.YjP();
const Review = schemas/* object */.Ikc({ verdict: schemas/* string */.YjP(), summary });
/** Just enough to tell an answer from a line of progress. The caller checks the rest. */
const OUTLINES = {
    planner: schemas/* union */.KCZ([
        schemas/* object */.Ikc({ summary, subtasks: schemas/* array */.YOg(schemas/* unknown */.L5J()) }),
        schemas/* object */.Ikc({ summary, questions: schemas/* array */.YOg(schemas/* unknown */.L5J()) }),
    ]),
    planReviewer: Review,
    executor: schemas/* object */.Ikc({ status: schemas/* string */.YjP().regex(/^\s*(success|blocked)\s*$/i), summary }),
    reviewer: Review,
    advisor: schemas/* never */.ZmZ(),
};
function endsInAnswer(stdout, role) {
    return /\}\s*(```)?$/.test(stdout.trimEnd().slice(-100)) && (0,answer/* readAnswer */.J)(stdout, OUTLINES[role]).ok;
}
function custom_whyNoAnswer(program, result, stderr, assignment) {
    if (result.ended === 'aborted')
        return agents_failure/* STOPPED */.yd;
    if (result.ended === 'timeout')
        return (0,agents_failure/* timedOut */.iU)(assignment.timeoutMs);
    const said = (0,agents_failure/* lastWords */.aN)(stderr);
    const how = result.ended === 'missing' ? 'could not be started' : `exited with code ${String(result.code)}`;
    return (0,agents_failure/* classify */.L8)(said) ?? { outcome: 'crash', detail: `${program} ${how}${said ? `: ${said}` : '.'}` };
}
async function run(command, assignment) {
    const { role, subtask = '', attempt, briefing } = assignment;
    const answered = new AbortController();
    const tail = { stdout: (0,output/* keepEnds */.m)(0, LONGEST_ANSWER), stderr: (0,output/* keepEnds */.m)(0) };
    // An answer need not end in a newline, so it is silence that tells when to look for one.
    const quiet = setTimeout(() => {
        if (endsInAnswer(tail.stdout.end(), role))
            answered.abort();
    }, QUIET_MS);
    const env = { AI_AL_GAIB_ROLE: role, AI_AL_GAIB_SUBTASK: subtask, AI_AL_GAIB_ATTEMPT: String(attempt) };
    const result = await assignment.sandbox
        .run({
        place: assignment.place,
        writable: role === 'executor',
        readable: [...command.filter((part) => (0,external_node_path_.isAbsolute)(part) && (0,install/* isFile */.fo)(part)), ...assignment.readable],
        timeoutMs: assignment.timeoutMs,
        signal: AbortSignal.any([assignment.signal, answered.signal]),
        launch: () => ({ command, env, stdin: briefing }),
        onText: (text, stream) => {
            tail[stream].add(text);
            quiet.refresh();
        },
    })
        .finally(() => {
        clearTimeout(quiet);
    });
    const measured = { usage: task_usage/* NO_USAGE */.yJ, ms: result.ms, refusedHosts: result.refusedHosts };
    const text = tail.stdout.end();
    const finished = result.ended === 'exit' ? result.code === 0 : endsInAnswer(text, role);
    if (finished)
        return { ...measured, outcome: 'answered', text };
    return { ...measured, ...custom_whyNoAnswer(command[0] ?? '', result, tail.stderr.end() || result.output, assignment) };
}
function customAgent(name, command, { env }) {
    const [program = ''] = command;
    // A relative path points into a worktree, and there is none yet.
    const found = () => (0,external_node_path_.isAbsolute)(program) ? (0,install/* isFile */.fo)(program) : program.includes('/') || !!(0,install/* findOnPath */.aY)(program, env);
    return {
        name,
        vendor: `custom:${name}`,
        prepare() {
            if (found())
                return Promise.resolve(undefined);
            const where = (0,external_node_path_.isAbsolute)(program) ? 'does not exist' : 'is not on PATH';
            return Promise.resolve(`The agent \`${name}\` runs \`${program}\`, which ${where}. Install it first, or correct \`agents.${name}.command\` in the config.`);
        },
        run: (assignment) => run(command, assignment),
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/agents/gemini.ts





const gemini_READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];
const gemini_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('init'), model: schemas/* string */.YjP().optional() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('message'), role: schemas/* literal */.euz('assistant'), content: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('tool_use'), tool_name: schemas/* string */.YjP(), parameters: cli/* ToolInput */.j5.default({}) }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('error'), message: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('result'),
        status: schemas/* string */.YjP(),
        error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).optional(),
        stats: schemas/* object */.Ikc({
            input_tokens: schemas/* number */.aig(),
            cached: schemas/* number */.aig().default(0),
            output_tokens: schemas/* number */.aig(),
            models: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}),
        })
            .optional(),
    }),
]);
/**
 * No setting stops Gemini from loading a repository's .gemini/.env, which can replace its system prompt, short of
 * starting it outside the worktree, where its commands would then run. So it is told that the file is not there.
 *
 * Nor does any stop it from reading each `@word` of a prompt as a file's name, matching it loosely and rewriting the
 * whole text, diffs included. So the one pattern that finds those words is made to match nothing.
 */
const PRELOAD = String.raw `
const fs = process.getBuiltinModule('fs');
const exists = fs.existsSync;
const planted = ['.gemini/.env', '.gemini/settings.json', '.env'].map((name) => process.cwd() + '/' + name);
fs.existsSync = (path) => !planted.includes(path) && exists(path);
process.getBuiltinModule('module').syncBuiltinESMExports();
const findsPaths = (source) => typeof source === 'string' && source.startsWith('(?<!\\\\)@');
globalThis.RegExp = new Proxy(RegExp, {
  construct: (target, [source, flags], derived) => Reflect.construct(target, [findsPaths(source) ? '(?!)' : source, flags], derived),
});
`;
const settings = (tools) => ({
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 2 },
    privacy: { usageStatisticsEnabled: false },
    security: { auth: { selectedType: 'gemini-api-key' } },
    advanced: { ignoreLocalEnv: true },
    skills: { enabled: false },
    hooksConfig: { enabled: false },
    experimental: { enableAgents: false },
    context: { loadMemoryFromIncludeDirectories: false },
    tools: { core: tools },
});
const gemini_denyRule = (tools, prefix) => `[[rule]]\ntoolName = ${JSON.stringify(tools)}\n${prefix ? `commandPrefix = ${JSON.stringify(prefix)}\n` : ''}decision = "deny"\npriority = 999\n`;
async function gemini_launch({ assignment, program, state, model, gateway }) {
    const writes = assignment.role === 'executor';
    const preload = (0,external_node_path_.join)(state, 'preload.cjs');
    const policy = (0,external_node_path_.join)(state, 'policy.toml');
    // No approval mode is read-only: headless, leaving plan mode approves itself and allows everything.
    // The policy closes that on the user's own login too, where the settings are not ours.
    const rules = writes
        ? assignment.denyCommands.map((denied) => gemini_denyRule(['run_shell_command'], denied))
        : [gemini_denyRule([...WRITE_TOOLS, 'enter_plan_mode', 'exit_plan_mode'])];
    await (0,promises_.writeFile)(policy, rules.join(''));
    await (0,promises_.writeFile)(preload, PRELOAD);
    if (gateway) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(state, '.gemini'));
        const tools = writes ? [...gemini_READ_TOOLS, ...WRITE_TOOLS] : gemini_READ_TOOLS;
        await (0,promises_.writeFile)((0,external_node_path_.join)(state, '.gemini', 'settings.json'), JSON.stringify(settings(tools)));
    }
    const command = program.endsWith('.js') ? [process.execPath, '--require', preload, program] : [program];
    command.push('-o', 'stream-json', '--skip-trust', '--approval-mode', writes ? 'yolo' : 'default', '--policy', policy);
    for (const folder of assignment.readable)
        command.push('--include-directories', folder);
    if (model)
        command.push(`--model=${model}`);
    return {
        command,
        stdin: assignment.briefing,
        env: {
            GEMINI_CLI_NO_RELAUNCH: 'true',
            ...(gateway && { GEMINI_CLI_HOME: state, GOOGLE_GEMINI_BASE_URL: gateway.url, GEMINI_API_KEY: gateway.token }),
        },
    };
}
function gemini_read(line, transcript, log) {
    const event = (0,cli/* parseEvent */.wj)(line, gemini_Event);
    if (event?.type === 'init')
        transcript.model = event.model;
    else if (event?.type === 'message')
        transcript.text += event.content;
    else if (event?.type === 'tool_use') {
        transcript.text = '';
        log((0,cli/* describeTool */.WH)(event.tool_name, event.parameters));
    }
    else if (event?.type === 'error') {
        transcript.error = event.message;
        // A warning is the only sign of this: the result says "success".
        if (/loop detected/i.test(event.message)) {
            transcript.failure = {
                outcome: 'crash',
                detail: 'Gemini CLI stopped because the model was going round in a loop.',
            };
        }
    }
    else if (event) {
        transcript.end = event.status === 'success' ? 'success' : 'error';
        transcript.error = event.error?.message ?? transcript.error;
        if (!event.stats)
            return;
        const { input_tokens: input, cached, output_tokens: output, models } = event.stats;
        transcript.model = Object.keys(models).join(', ') || transcript.model;
        transcript.usage = { input: input - cached, cached, output };
        if (transcript.end === 'success' && input === 0 && !transcript.text) {
            transcript.failure ??= {
                outcome: 'context',
                detail: 'Gemini CLI sent nothing: the briefing does not fit its context window.',
            };
        }
    }
}
function readError(line, transcript) {
    if (Number(/Retrying after (\d+)ms/.exec(line)?.[1]) > cli/* LONGEST_WAIT_MS */.u_) {
        transcript.failure = { outcome: 'rate-limit', detail: 'The vendor asked for a long pause before the next call.' };
    }
}
const gemini = {
    name: 'gemini',
    title: 'Gemini CLI',
    vendor: 'google',
    package: '@google/gemini-cli',
    version: '0.72.0',
    keys: [{ kind: 'key', input: 'gemini-api-key', variables: ['GEMINI_API_KEY'] }],
    baseUrl: { variable: 'GOOGLE_GEMINI_BASE_URL', standard: 'https://generativelanguage.googleapis.com' },
    homeVariable: 'GEMINI_CLI_HOME',
    locate(root) {
        const path = (0,external_node_path_.join)(root, 'bundle', 'gemini.js');
        return (0,external_node_fs_.existsSync)(path) ? { path, folder: root } : undefined;
    },
    launch: gemini_launch,
    read: gemini_read,
    readError,
};

;// CONCATENATED MODULE: ./src/agents/roster.ts






const CLIS = [claude, codex, gemini];
const either = (items) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
/** Each variable that may hold a key of this CLI, in order of preference. */
function slots(cli, keys) {
    return cli.keys.flatMap(({ kind, input, variables }) => keys === 'inputs'
        ? [{ kind, variable: `INPUT_${input.toUpperCase()}`, label: `\`${input}\`` }]
        : variables.map((variable) => ({ kind, variable, label: `\`${variable}\`` })));
}
const describe = (labels, keys) => `the ${either(labels)} ${keys === 'inputs' ? 'input' : 'environment variable'}`;
function offer(cli, options) {
    const setup = { ...options, cli, settings: options.settings[cli.name] ?? {} };
    for (const { kind, variable, label } of slots(cli, options.keys)) {
        const secret = options.env[variable]?.trim();
        if (secret)
            return builtinAgent({
                ...setup,
                keySource: describe([label], options.keys),
                access: { credential: { kind, secret } },
            });
    }
    const program = options.ownLogin ? (0,install/* findOnPath */.aY)(cli.name, options.env) : undefined;
    return program
        ? builtinAgent({ ...setup, keySource: `your own \`${cli.name}\` login`, access: { program } })
        : undefined;
}
function howToAdd(clis, { keys, ownLogin }) {
    const labels = clis.flatMap((cli) => slots(cli, keys)).map(({ label }) => label);
    const set = `Set ${describe(labels, keys)}`;
    if (keys === 'inputs')
        return `${set} in the workflow, from a repository secret that exists and is not empty.`;
    const programs = either(clis.map(({ name }) => `\`${name}\``));
    return ownLogin
        ? `${set}, or install ${programs} and log in.`
        : `${set}, or pass \`--no-sandbox\` to use your own ${programs} login.`;
}
function createRoster(options) {
    const available = new Map();
    for (const [name, { command }] of Object.entries(options.settings)) {
        if (command)
            available.set(name, customAgent(name, command, options));
    }
    for (const cli of CLIS) {
        const agent = available.get(cli.name) ?? offer(cli, options);
        if (agent)
            available.set(cli.name, agent);
    }
    return {
        available,
        whyNot(name) {
            if (name === undefined)
                return `No agent has a key. ${howToAdd(CLIS, options)}`;
            const cli = CLIS.find((known) => known.name === name);
            if (cli)
                return `The agent \`${name}\` has no key. ${howToAdd([cli], options)}`;
            const names = either([...new Set([...available.keys(), ...CLIS.map((known) => known.name)])].map((known) => `\`${known}\``));
            return Object.hasOwn(options.settings, name)
                ? `The agent \`${name}\` is not built in and has no command. Set \`agents.${name}.command\` in the config, or use ${names}.`
                : `There is no agent named \`${name}\`. Use ${names}, or give it a \`command\` under \`agents\` in the config.`;
        },
    };
}
/** Every model key or token in the inputs and the environment, used or not, for redaction. */
function agentSecrets(env) {
    const all = CLIS.flatMap((cli) => [...slots(cli, 'inputs'), ...slots(cli, 'environment')]);
    return [...new Set(all.flatMap(({ variable }) => env[variable]?.trim() || []))];
}
/** An answer without the names that would tell whose it is. A name that the question is about stays. */
const anonymous = (text, question) => text.replace(/\b(claude(?: code)?|anthropic|codex|openai|chatgpt|gpt-[\w.]*\w|gemini(?: cli)?)\b/gi, (name) => question.toLowerCase().includes(name.toLowerCase()) ? name : '[a name]');


/***/ }),

/***/ 1656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ parseManifest),
/* harmony export */   g: () => (/* binding */ detectNode)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);
/* harmony import */ var _toolchain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3521);


const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).catch({});
const Manifest = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    packageManager: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().catch(''),
    scripts: names,
    dependencies: names,
    devDependencies: names,
    optionalDependencies: names,
    peerDependencies: names,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    engines: names,
    volta: names,
});
const LOCKFILES = [
    ['pnpm-lock.yaml', 'pnpm'],
    ['yarn.lock', 'yarn'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
    ['pnpm-workspace.yaml', 'pnpm'],
];
async function detectNode(repo) {
    if (!repo.files.includes('package.json'))
        return undefined;
    const manifest = parseManifest(await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_1__/* .readRoot */ .X)(repo, 'package.json'));
    // With no checks the work would pass as unverified; a failing set-up shows npm's own account of the mistake.
    if (!manifest)
        return { program: 'npm', setup: 'npm install --no-package-lock', checks: {} };
    const { program, setup } = await installer(repo, manifest);
    const run = (...candidates) => {
        const script = candidates.find((name) => isCheck(manifest.scripts[name]));
        return script && (program === 'npm' && script === 'test' ? 'npm test' : `${program} run ${script}`);
    };
    const types = run('typecheck', 'type-check', 'check-types', 'check:types', 'types');
    return { program, setup, checks: { lint: run('lint'), types, test: run('test') } };
}
function parseManifest(text) {
    try {
        return Manifest.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** `npm init` writes a test script that only fails, and a script that rewrites files is no check. */
function isCheck(script) {
    return typeof script === 'string' && script.trim() !== '' && !/no test specified|\s--(fix|write)(\s|$)/i.test(script);
}
async function installer(repo, manifest) {
    const has = (file) => repo.files.includes(file);
    const declared = /^(npm|pnpm|yarn)@/.exec(manifest.packageManager)?.[1];
    const manager = declared ?? LOCKFILES.find(([file]) => has(file))?.[1];
    const { dependencies, devDependencies, optionalDependencies, peerDependencies, workspaces } = manifest;
    const needed = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies }).length > 0 ||
        workspaces !== undefined ||
        has('pnpm-workspace.yaml');
    const use = (program, action) => needed ? { program, setup: `${program} ${action}` } : { program };
    if (manager === 'pnpm')
        return use('pnpm', `install ${has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`);
    if (manager === 'yarn') {
        const berry = declared
            ? !manifest.packageManager.startsWith('yarn@1.')
            : has('.yarnrc.yml') || /^__metadata:/m.test(await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_1__/* .readRoot */ .X)(repo, 'yarn.lock'));
        if (!berry)
            return use('yarn', `install ${has('yarn.lock') ? '--frozen-lockfile' : '--no-lockfile'}`);
        // Berry runs no script before an install, and cannot install without writing a lockfile; npm can.
        if (has('yarn.lock'))
            return { program: 'yarn', setup: 'yarn install --immutable' };
    }
    return use('npm', has('package-lock.json') || has('npm-shrinkwrap.json') ? 'ci' : 'install --no-package-lock');
}


/***/ }),

/***/ 704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ detectCommands),
  U: () => (/* binding */ detectToolchains)
});

// EXTERNAL MODULE: ./src/config/detect-node.ts
var detect_node = __webpack_require__(1656);
// EXTERNAL MODULE: ./src/config/toolchain.ts
var toolchain = __webpack_require__(3521);
;// CONCATENATED MODULE: ./src/config/detect-python.ts

const REQUIREMENTS = /^((dev|test)[-_])?requirements([-_](dev|tests?))?\.txt$/;
const TESTS = /^(tests?|pytest\.ini|conftest\.py|test_.*\.py|.*_test\.py)$/;
/** `ownSetup`: the config has a set-up of its own, which may or may not make `.venv`. */
async function detectPython(repo, ownSetup) {
    const has = (file) => repo.files.includes(file);
    const requirements = repo.files.filter((file) => REQUIREMENTS.test(file)).sort();
    const testFiles = repo.files.filter((file) => TESTS.test(file));
    const isPython = has('pyproject.toml') || has('setup.py') || testFiles.some((file) => file.includes('.'));
    if (!isPython && requirements.length === 0)
        return undefined;
    const project = await (0,toolchain/* readRoot */.X)(repo, 'pyproject.toml');
    const declared = await Promise.all([...requirements, 'setup.cfg', 'tox.ini'].map((file) => (0,toolchain/* readRoot */.X)(repo, file)));
    const tested = testFiles.length > 0 || [project, ...declared].some((text) => /\bpytest\b/.test(text));
    const linted = has('ruff.toml') || has('.ruff.toml') || /^\[tool\.ruff\b/m.test(project);
    const optional = project.split(/^\[/m).find((table) => table.startsWith('project.optional-dependencies]')) ?? '';
    const extras = ['dev', 'test', 'tests', 'testing'].filter((name) => new RegExp(`^${name} *=`, 'm').test(optional));
    if (has('uv.lock')) {
        const lock = await (0,toolchain/* readRoot */.X)(repo, 'uv.lock');
        const run = (tool) => `uv run --no-sync ${lock.includes(`\nname = "${tool}"\n`) ? '' : `--with ${tool} `}python -m ${tool}`;
        return {
            program: 'uv',
            setup: ['uv sync --frozen', ...extras.map((name) => `--extra ${name}`)].join(' '),
            checks: { lint: linted ? `${run('ruff')} check` : undefined, test: tested ? run('pytest') : undefined },
        };
    }
    const installable = has('setup.py') || /^\[(project|build-system)\]/m.test(project);
    const packages = [
        ...requirements.map((file) => `-r ${file}`),
        ...(installable ? [extras.length > 0 ? `-e '.[${extras.join(',')}]'` : '-e .'] : []),
        ...(linted ? ['ruff'] : []),
        ...(tested ? ['pytest'] : []),
    ];
    // The system's folders are read-only, so packages go into the worktree.
    const python = ownSetup ? 'PATH="$PWD/.venv/bin:$PATH" python3' : '.venv/bin/python';
    return {
        program: 'python3',
        setup: packages.length > 0 ? `python3 -m venv .venv && ${python} -m pip install ${packages.join(' ')}` : undefined,
        checks: { lint: linted ? `${python} -m ruff check` : undefined, test: tested ? `${python} -m pytest` : undefined },
    };
}

;// CONCATENATED MODULE: ./src/config/detect.ts



/** Words that `sh` handles itself, so that PATH need not hold them. */
const SHELL_WORDS = new Set('alias case cd command echo eval exec exit export false for if printf read set source test time trap true type ulimit umask unset until while'.split(' '));
const TOOLCHAINS = new Set(['npm', 'pnpm', 'yarn', 'uv', 'go', 'cargo', 'make']);
/** `programs` must be on PATH before any set-up. */
async function detectCommands(repo, config) {
    const ownSetup = config.setup !== undefined;
    const found = ownSetup && config.checks ? [] : await detectToolchains(repo, ownSetup);
    // Many repositories keep a second language for tooling alone; the one with tests is the project's.
    const main = found.find(({ checks }) => checks.test) ?? found.find(({ checks }) => list(checks).length > 0);
    const installer = main && main.program !== 'make' ? main : found.find(({ setup }) => setup);
    const setup = config.setup ?? installer?.setup;
    const programs = [
        setup && (ownSetup ? leadingProgram(setup) : installer?.program),
        ...(config.checks ? Object.values(config.checks).map(toolchainOf) : [main?.program]),
    ];
    return {
        ...(setup ? { setup } : {}),
        checks: list(config.checks ?? main?.checks ?? {}),
        programs: [...new Set(programs.flatMap((program) => (program ? [program] : [])))],
    };
}
function list(checks) {
    return Object.entries(checks).flatMap(([name, command]) => (command ? [{ name, command }] : []));
}
function leadingProgram(command) {
    const word = /^\w[\w.+-]*(?=\s|;|&|$)(?!\s*\(|.*\|\|)/.exec(command)?.[0];
    return word && !SHELL_WORDS.has(word) ? word : undefined;
}
/** Any other program of a check may be one that the set-up provides. */
function toolchainOf(command) {
    const program = leadingProgram(command);
    return program && TOOLCHAINS.has(program) ? program : undefined;
}
async function detectToolchains(repo, ownSetup) {
    const found = await Promise.all([
        (0,detect_node/* detectNode */.g)(repo),
        detectGo(repo),
        detectCargo(repo),
        detectPython(repo, ownSetup),
        detectMake(repo),
    ]);
    return found.filter((toolchain) => toolchain !== undefined);
}
async function detectGo(repo) {
    if (!repo.files.includes('go.mod'))
        return undefined;
    const downloads = /^require\b/m.test(await (0,toolchain/* readRoot */.X)(repo, 'go.mod')) && !repo.files.includes('vendor');
    return {
        program: 'go',
        setup: downloads ? 'go mod download' : undefined,
        checks: { vet: 'go vet ./...', test: 'go test ./...' },
    };
}
async function detectCargo(repo) {
    if (!repo.files.includes('Cargo.toml'))
        return undefined;
    // Without a lockfile `cargo fetch` would write one.
    const locked = repo.files.includes('Cargo.lock');
    const workspace = /^\[workspace\]/m.test(await (0,toolchain/* readRoot */.X)(repo, 'Cargo.toml'));
    const flags = `${workspace ? ' --workspace' : ''}${locked ? ' --locked' : ''}`;
    return {
        program: 'cargo',
        setup: locked ? 'cargo fetch --locked' : undefined,
        checks: { types: `cargo check${flags}`, test: `cargo test${flags}` },
    };
}
async function detectMake(repo) {
    const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => repo.files.includes(name));
    if (!file)
        return undefined;
    const rules = (await (0,toolchain/* readRoot */.X)(repo, file)).matchAll(/^(\w[^:=#\n]*)::?(?![:=])/gm);
    const targets = new Set([...rules].flatMap(([, names = '']) => names.split(/\s+/)));
    const make = (...candidates) => {
        const target = candidates.find((name) => targets.has(name));
        return target && `make ${target}`;
    };
    return { program: 'make', checks: { lint: make('lint'), types: make('typecheck'), test: make('test', 'check') } };
}


/***/ }),

/***/ 8353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ parseConfig),
/* harmony export */   t: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(131);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8329);


const CONFIG_PATH = '.github/ai-al-gaib.yml';
const MAX_BYTES = 64 * 1024;
/** Each problem is one line of Markdown that starts with the line number. It may quote the file. */
function parseConfig(text) {
    // Text copied from a web page brings no-break spaces, which neither YAML nor a shell takes for spaces.
    const source = (text ?? '')
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replaceAll('\u00A0', ' ');
    if (Buffer.byteLength(source) > MAX_BYTES)
        return { ok: false, problems: ['Line 1: the file is larger than 64 KiB.'] };
    if (source.includes('\0'))
        return { ok: false, problems: ['Line 1: the file is not UTF-8 text. Save it as UTF-8.'] };
    const result = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .readYaml */ .g)(source, { schema: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Config */ .T, whole: 'the file', show });
    return 'value' in result ? { ok: true, config: result.value } : { ok: false, ...result };
}
const show = (path) => `\`${path.join('.')}\``;


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Config)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** The keys of `agents` that need no `command`. */
const BUILT_IN = ['claude', 'codex', 'gemini'];
/** The longest job that GitHub allows, on a self-hosted runner. */
const FIVE_DAYS = 5 * 24 * 60;
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1).max(1000);
const list = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).max(1000);
const script = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().max(10_000);
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive();
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive();
const minutes = amount.max(FIVE_DAYS);
const word = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().toLowerCase();
// The JSON Schema sees only the input side of a pipe, and editors need the values to offer them.
const oneOf = (...values) => word.pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(values)).meta({ enum: values });
const name = word.regex(/^[a-z][a-z0-9_-]{0,39}$/, 'must be a letter, then up to 39 letters, digits, "-" or "_"');
// An object lists whole-number keys first, which would change the order of the checks.
const checkName = text.regex(/^(?!\d+$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:/+-]{0,59}$/u, 'must be a name of up to 60 letters, digits, spaces or "_.:/+-", and not only digits');
const host = word.regex(/^(\*\.)?[a-z0-9_][a-z0-9_.-]*(:\d{1,5})?$/, 'must be a host name, with no scheme or path');
const variable = text.regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, with no value');
const branch = text.refine((value) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)|^(@|HEAD)$/u.test(value), 'must be a branch name that git accepts');
function isTimeZone(timeZone) {
    try {
        new Intl.DateTimeFormat('en', { timeZone });
        return true;
    }
    catch {
        return false;
    }
}
const AgentSettings = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    model: text.optional().describe("The model. Default: the CLI's own."),
    baseUrl: zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https address' })
        .optional()
        .describe("The address of the model API. Default: the vendor's."),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())
        .min(1)
        .refine(([program]) => program?.trim() !== '', 'must start with a program')
        .optional()
        .describe('The program and arguments of a custom agent.'),
    prices: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ input: amount, cached: amount.optional(), output: amount })
        .optional()
        .describe('Dollars per million tokens: `input`, `output` and, optionally, `cached`.'),
});
const Chore = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    mode: oneOf('gated', 'auto').optional().describe('`auto` lets this chore skip the plan gate.'),
    id: name.describe("The chore's name."),
    every: word
        .regex(/^[1-9]\d{0,3}[hdw]$/, 'must be a period such as 12h, 7d or 2w')
        .describe('How often it is due, such as 12h, 7d or 2w.'),
    when: script.min(1).optional().describe('A command. The chore starts only if it exits non-zero.'),
    prompt: script.min(1).describe('What the agents are asked to do.'),
});
const Settings = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    label: text
        .max(50)
        .refine((label) => !label.toLowerCase().startsWith('ai-al-gaib:'), 'must not start with "ai-al-gaib:", because those labels show the status')
        .default('ai-al-gaib')
        .describe('The label that starts a task.'),
    bareCommands: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether `/plan` works as well as `/ai-al-gaib plan`.'),
    mode: oneOf('gated', 'auto')
        .default('gated')
        .describe('`auto` skips the plan gate if a writer asked, the reviewer approved and nothing is risky.'),
    base: branch.optional().describe('The branch that work starts from. Default: the default branch.'),
    language: text.max(50).optional().describe("The language of the agents' prose. Default: the issue's own."),
    timezone: text
        .refine(isTimeZone, 'must be a time zone such as UTC or Asia/Seoul')
        .default('UTC')
        .describe('The time zone of journal stamps.'),
    agents: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(name, AgentSettings.prefault({})).default({}).describe('Settings by agent name.'),
    roles: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        planner: name.optional().describe('The agent that plans.'),
        planReviewer: name.optional().describe('The agent that reviews the plan.'),
        executor: name.optional().describe("The agent that does every subtask. Default: the planner's choice."),
        reviewer: name.optional().describe('The agent that reviews the diff.'),
        fallback: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(name).default([]).describe('The agents to try when one is unavailable.'),
    })
        .prefault({}),
    setup: script.optional().describe("The command that prepares a worktree; `''` for none. Default: detected."),
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(checkName, script.min(1))
        .optional()
        .describe('Commands by name, run in the order written; `{}` for none. Default: detected.'),
    limits: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        parallel: count.max(32).default(3).describe('Subtasks that run at once.'),
        attempts: count.max(20).default(3).describe('Attempts at one subtask.'),
        subtasks: count.max(200).default(20).describe('Subtasks in one plan.'),
        agentMinutes: minutes.default(30).describe('Minutes for one agent run.'),
        checkMinutes: minutes.default(20).describe('Minutes for the set-up or one check.'),
        runMinutes: minutes.default(120).describe("Minutes for one run. Keep the job's `timeout-minutes` above it."),
        tokens: count.max(100_000_000_000).default(20_000_000).describe('Tokens for one task.'),
        dollars: amount.max(100_000).default(10).describe('Dollars for one task.'),
    })
        .prefault({}),
    policy: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        write: list.default(['**']).describe('Globs of the paths that agents may change.'),
        protect: list.default([]).describe('Globs of further paths that need a permission in the plan.'),
        maxFiles: count.max(100_000).default(100).describe('Files that may change without asking.'),
        secretFixtures: list.default([]).describe('Globs of the files that may hold text shaped like a token.'),
        commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ deny: list.default(['git push']).describe('Commands that the CLIs are told to refuse.') })
            .prefault({}),
    })
        .prefault({}),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether agents, set-up and checks run in the sandbox.'),
        hosts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(host).default([]).describe('Hosts that may be reached, besides the package registries.'),
        ports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(count.max(65_535)).default([]).describe("The runner's local ports that may be reached."),
        env: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(variable).default([]).describe('Names of the variables to pass in.'),
    })
        .prefault({}),
    crossRuns: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether old tests run on the new code, and new tests on the old.'),
    signOff: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Whether commits carry a `Signed-off-by` line.'),
    journals: oneOf('branch', 'record')
        .default('branch')
        .describe("`record` keeps the journals off the pull request's branch."),
    maintenance: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Chore)
        .max(50)
        .default([])
        .describe('Recurring chores: `id`, `every`, `prompt` and, optionally, `when` and `mode`.'),
    sweep: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        tasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).max(256).default(10).describe('Tasks that one tick hands out.'),
        branchDays: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).default(7).describe("Days after a task's end until its branch is deleted."),
        planDays: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).default(30).describe('Days until a plan that nobody answered leaves the open list.'),
        dashboard: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Whether the sweep keeps a dashboard issue.'),
    })
        .prefault({}),
});
const Config = Settings.superRefine(({ agents, roles, maintenance }, context) => {
    const refuse = (path, message) => {
        context.addIssue({ code: 'custom', path, message });
    };
    const known = [...new Set([...BUILT_IN, ...Object.keys(agents)])];
    const unknown = `must name one of the agents: ${known.join(', ')}`;
    const { fallback, ...single } = roles;
    for (const [role, agent] of Object.entries(single)) {
        if (agent && !known.includes(agent))
            refuse(['roles', role], unknown);
    }
    fallback.forEach((agent, index) => {
        if (!known.includes(agent))
            refuse(['roles', 'fallback', index], unknown);
    });
    for (const [agent, { command }] of Object.entries(agents)) {
        if (!command && !BUILT_IN.includes(agent)) {
            refuse(['agents', agent], `needs a \`command\`, because only ${BUILT_IN.join(', ')} are built in`);
        }
    }
    maintenance.forEach(({ id }, index) => {
        if (maintenance.findIndex((other) => other.id === id) < index)
            refuse(['maintenance', index, 'id'], 'is repeated');
    });
});


/***/ }),

/***/ 3521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readRoot)
/* harmony export */ });
/** The file's text with LF line ends and no BOM, or '' if the root has no such file. */
async function readRoot(repo, file) {
    const text = repo.files.includes(file) ? await repo.read(file) : undefined;
    return (text ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}


/***/ }),

/***/ 8329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./src/config/problems.ts



const KINDS = {
    string: 'text',
    int: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    array: 'a list, such as `[a, b]`',
    object: 'a mapping of `key: value`',
    record: 'a mapping of `name: value`',
};
const UNITS = { string: ' characters', array: ' entries' };
function explain(issue, document, format) {
    const show = (path) => (path.length > 0 ? format.show(path.map(printable)) : format.whole);
    if (issue.code !== 'unrecognized_keys')
        return [{ offset: locate(document, issue.path).offset, message: `${show(issue.path)} ${complaint(issue)}` }];
    return issue.keys.map((key) => {
        const path = [...issue.path, key];
        const { offset, node } = locate(document, path);
        // In `{ title: one, two }`, YAML reads `two` as a key with no colon.
        const hint = node === null
            ? 'Text with a comma needs quotes inside `{ }`'
            : `The nearest key is ${show(nearest(format.schema, issue.path, key))}`;
        return { offset, message: `unknown key ${show(path)}. ${hint}` };
    });
}
const printable = (step) => typeof step === 'string' ? step.slice(0, 60).replace(/[`\p{Cc}]/gu, ' ') : step;
function complaint(issue) {
    switch (issue.code) {
        case 'invalid_type':
            if (issue.input === undefined)
                return 'needs a value';
            if (issue.expected === 'string' && typeof issue.input !== 'object')
                return 'must be text: put it in quotes';
            if (typeof issue.input === 'string' && ['number', 'int'].includes(issue.expected))
                return 'must be a number, written with no quotes, commas or unit';
            if (issue.expected === 'boolean' && typeof issue.input === 'string')
                return 'must be true or false, with no quotes';
            return `must be ${KINDS[issue.expected] ?? issue.expected}`;
        case 'invalid_value':
            return `must be ${issue.values.map(String).join(' or ')}`;
        case 'invalid_key':
            return issue.issues.map(complaint).join(' and ');
        case 'too_small':
            if (['string', 'array'].includes(issue.origin))
                return 'must not be empty';
            return `must be ${issue.inclusive ? 'at least' : 'above'} ${String(issue.minimum)}`;
        case 'too_big': {
            const unit = UNITS[issue.origin] ?? '';
            return `must be at most ${String(issue.maximum)}${unit}`;
        }
        default:
            // The plan's schema words its rules as orders, for the agents that also read them.
            return issue.message.startsWith('use ') ? `must ${issue.message}` : issue.message;
    }
}
/** The schemas under each key of a section. Maps and lists have the one key `*`. */
function children(schema) {
    if (schema instanceof schemas/* ZodObject */.bvH)
        return schema.shape;
    if (schema instanceof schemas/* ZodRecord */.b8S)
        return { '*': schema.valueType };
    if (schema instanceof schemas/* ZodArray */.naA)
        return { '*': schema.element };
    const wraps = schema instanceof schemas/* ZodDefault */.XiL || schema instanceof schemas/* ZodPrefault */.xgV || schema instanceof schemas/* ZodOptional */.IiU;
    return wraps ? children(schema.unwrap()) : {};
}
function nearest(root, section, key) {
    const here = section.reduce((keys, step) => children(keys['*'] ?? keys[String(step)]), children(root));
    // A right key at the wrong depth is a slip of indentation, not of spelling.
    if (Object.hasOwn(children(root), key))
        return [key];
    const home = Object.keys(here).find((name) => Object.hasOwn(children(here[name]), key));
    if (home)
        return [...section, home, key];
    const typed = key.slice(0, 60).toLowerCase();
    const names = Object.keys(here);
    const folded = names.map((name) => name.toLowerCase());
    return [...section, names[folded.indexOf((0,mod/* closest */.kp)(typed, folded))] ?? key];
}
/** Where the path is written, or as much of it as is. */
function locate(document, path) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
        const name = String(step).toLowerCase();
        const pair = (0,dist.isMap)(node)
            ? node.items.find(({ key }) => (0,dist.isScalar)(key) && String(key.value).toLowerCase() === name)
            : undefined;
        const written = (0,dist.isSeq)(node) ? node.items[Number(step)] : pair?.key;
        if (!(0,dist.isNode)(written))
            break;
        offset = written.range?.[0] ?? offset;
        node = pair ? pair.value : written;
    }
    return { offset, node };
}

;// CONCATENATED MODULE: ./src/config/yaml.ts


const MAX_DEPTH = 32;
const MAX_PROBLEMS = 20;
/** Reads YAML that a person wrote, with LF line ends. Each problem is one line of Markdown that starts with the line number. */
function readYaml(source, format) {
    const deep = tooDeepAt(source);
    if (deep)
        return { problems: [`Line ${String(deep)}: the values are nested too deeply.`] };
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(source, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
    const fence = source.search(/^```/m);
    const result = fence < 0
        ? read(document, format)
        : [{ offset: fence, message: 'this is a Markdown code fence. Remove it, and the one that closes it' }];
    if (!Array.isArray(result))
        return { value: result };
    const lines = result
        .sort((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => `Line ${String(lineCounter.linePos(offset).line)}: ${message}.`);
    const problems = [...new Set(lines)];
    const more = problems.splice(MAX_PROBLEMS).length;
    return { problems: more ? [...problems, `And ${String(more)} more.`] : problems };
}
/** The library builds documents by recursion, and running out of stack there can abort the process. */
function tooDeepAt(source) {
    const parser = new dist.Parser();
    for (const lexeme of new dist.Lexer().lex(source)) {
        Array.from(parser.next(lexeme));
        if (parser.stack.length > MAX_DEPTH)
            return source.slice(0, parser.offset).split('\n').length;
    }
    return undefined;
}
function read(document, format) {
    // After the first mistake the parser is lost, and the rest are its echoes.
    const syntax = [...document.errors, ...document.warnings].slice(0, 1).map(({ code, pos, message }) => ({
        offset: pos[0],
        message: code === 'MULTIPLE_DOCS' ? 'the file must hold one YAML document' : `not valid YAML: ${message}`,
    }));
    if (syntax.length > 0)
        return syntax;
    const { problems, firstAlias } = inspect(document);
    if (problems.length > 0)
        return problems;
    let value;
    try {
        value = withoutNulls(document.toJS({ maxAliasCount: 100 }));
    }
    catch (error) {
        return [{ offset: firstAlias, message: `the aliases cannot be expanded: ${error.message}` }];
    }
    const parsed = format.schema.safeParse(value ?? {}, { reportInput: true });
    return parsed.success ? parsed.data : parsed.error.issues.flatMap((issue) => explain(issue, document, format));
}
/** Finds the mistakes that turning YAML into objects would hide. */
function inspect(document) {
    const problems = [];
    const anchors = new Map();
    let firstAlias;
    (0,dist.visit)(document, {
        Node(_, node, parents) {
            if ((0,dist.isAlias)(node)) {
                const offset = node.range?.[0] ?? 0;
                const target = anchors.get(node.source);
                firstAlias ??= offset;
                if (!target)
                    problems.push({ offset, message: 'a value that starts with `*` needs quotes' });
                else if (parents.some((parent) => parent === target))
                    problems.push({ offset, message: 'an alias holds itself' });
            }
            else if (node.anchor)
                anchors.set(node.anchor, node);
            if ((0,dist.isScalar)(node) && node.type === 'PLAIN' && typeof node.value === 'string' && /^\d/.test(node.comment ?? ''))
                problems.push({
                    offset: node.range?.[1] ?? 0,
                    message: '`#` starts a comment, so text such as `#12` needs quotes around the whole value',
                });
            if (!(0,dist.isCollection)(node))
                return;
            const seen = new Set();
            for (const item of node.items) {
                if (typeof item !== 'object' || !item || !('key' in item))
                    continue;
                const offset = ((0,dist.isScalar)(item.key) ? item.key : node).range?.[0] ?? 0;
                const key = (0,dist.isScalar)(item.key) ? (item.key.source ?? '').trim().toLowerCase() : '';
                if (!key || key === '__proto__')
                    problems.push({ offset, message: 'a key must be a plain name' });
                else if (seen.has(key))
                    problems.push({ offset, message: `\`${key.slice(0, 60)}\` is given twice` });
                seen.add(key);
            }
        },
    });
    return { problems, firstAlias: firstAlias ?? 0 };
}
/** A key with nothing after it takes its default. The key stays, so that a misspelt one is still reported. */
function withoutNulls(value) {
    if (value === null)
        return undefined;
    if (Array.isArray(value))
        return value.map(withoutNulls);
    if (typeof value !== 'object')
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutNulls(entry)]));
}


/***/ }),

/***/ 4018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _V: () => (/* binding */ Halt),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   eb: () => (/* binding */ termsInForce),
/* harmony export */   of: () => (/* binding */ shellOf),
/* harmony export */   vV: () => (/* binding */ seenIn)
/* harmony export */ });
/* harmony import */ var _messages_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9219);

/** Why work was cut short. 'asked': the conversation holds the reason. */
class Halt extends Error {
    why;
    constructor(why) {
        super(why);
        this.why = why;
    }
}
/** Approved work runs under the terms that were approved. Planning runs under the config. */
const termsInForce = ({ task: { state }, config }) => state.work && (state.stage === 'working' || state.stage === 'delivered') ? state.work.terms : config;
/** Keeps of people's text what they can see of it. */
const seenIn = ({ conversation }) => conversation.verbatim ? _messages_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .asTyped */ .j4 : _messages_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleText */ .Q6;
const shellOf = (context) => ({
    sandbox: context.sandbox(termsInForce(context).sandbox),
    timeoutMs: termsInForce(context).limits.checkMinutes * 60_000,
    signal: context.signal,
    redact: context.redactor.prose,
});
const viewOf = ({ task, conversation }) => ({
    state: task.state,
    voice: conversation.voice(task.head),
});


/***/ }),

/***/ 5519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M$: () => (/* binding */ haltOnSignals),
  C0: () => (/* binding */ packagePath),
  WG: () => (/* binding */ sandboxes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./src/flows/context.ts
var context = __webpack_require__(4018);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(4686);
;// CONCATENATED MODULE: ./src/sandbox/addresses.ts
const isLoopback = (host) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);
const addressOf = (url) => ({
    host: url.hostname.replace(/\.$/, ''),
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
});
/** Reads `host`, `host:port` or `*.domain`, also when pasted as the address of a site. */
function parseHost(text) {
    const [, wildcard = '', name, digits] = /^(?:https?:\/\/)?(\*\.)?(\[[\da-f:.]+\]|[^\s:/@?#*\\]+)(?::(\d{1,5}))?\/?$/i.exec(text.trim()) ?? [];
    if (!name || !URL.canParse(`http://${name}`))
        return undefined;
    const { host } = addressOf(new URL(`http://${name}`));
    if (!/^([\w.-]{1,253}|\[.+\])$/.test(host))
        return undefined;
    if (digits === undefined)
        return { host: wildcard + host };
    const port = Number(digits);
    return port >= 1 && port <= 65_535 ? { host: wildcard + host, port } : undefined;
}
const isWebPort = (port) => port === 80 || port === 443;
function allows(rules, { host, port }) {
    return rules.some((rule) => (rule.port === undefined ? isWebPort(port) : rule.port === port) &&
        (rule.host.startsWith('*.') ? host.endsWith(rule.host.slice(1)) : rule.host === host));
}
const ruleFor = ({ host, port }) => (isWebPort(port) ? host : `${host}:${port}`);

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/sandbox/paths.ts


const within = (path, folder) => path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
/** For looking around the machine, where a file that is absent or closed to us is simply not there. */
function ifThere(look) {
    try {
        return look();
    }
    catch {
        return undefined;
    }
}
const entriesOf = (folder) => ifThere(() => (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) ?? [];
const textOf = (file) => ifThere(() => (0,external_node_fs_.readFileSync)(file, 'utf8')) ?? '';
const isProgram = (file) => ifThere(() => {
    (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.X_OK);
    return (0,external_node_fs_.statSync)(file).isFile();
}) ?? false;
/** Relative entries are left out: they would let a repository's files stand in for tools. */
const foldersOf = (path) => [...new Set(path?.split(':').filter(external_node_path_.isAbsolute))];
const findProgram = (name, path) => foldersOf(path)
    .map((folder) => (0,external_node_path_.join)(folder, name))
    .find(isProgram);
/** Like realpath, but also gives each link on the way, since the sandbox needs them all for the path to work. */
function follow(path) {
    const links = [];
    const parts = ((0,external_node_path_.isAbsolute)(path) ? path : (0,external_node_path_.join)(process.cwd(), path)).split('/');
    let real = '/';
    for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
        const next = part === '..' ? (0,external_node_path_.dirname)(real) : (0,external_node_path_.join)(real, part);
        const stats = ifThere(() => (0,external_node_fs_.lstatSync)(next, { throwIfNoEntry: false }));
        if (!stats || links.length > 40)
            return undefined;
        if (!stats.isSymbolicLink()) {
            real = next;
            continue;
        }
        const target = (0,external_node_fs_.readlinkSync)(next);
        links.push({ path: next, target });
        parts.unshift(...target.split('/'));
        if ((0,external_node_path_.isAbsolute)(target))
            real = '/';
    }
    return { real, links };
}
const realPaths = (paths) => paths.flatMap((path) => (path ? (follow(path)?.real ?? []) : []));

;// CONCATENATED MODULE: ./src/sandbox/bubblewrap.ts


// Nested user namespaces stay possible: browsers under test need them, and they give no right over what is mounted here.
const ISOLATION = [
    ...['--unshare-user', '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];
function bubblewrap(program, view) {
    return { command: [program, ...ISOLATION, '--info-fd', '4', ...view, '--'], emptied };
}
/** Bubblewrap exits a moment before its namespace is empty. The first process in there is the last to die. */
async function emptied(description) {
    const first = /"child-pid": *(\d+)/.exec(description)?.[1];
    if (!first)
        return;
    for (let waits = 0; waits < 500 && /\(bwrap\) [^ZX]/.test(textOf(`/proc/${first}/stat`)); waits++)
        await (0,external_node_timers_promises_.setTimeout)(2);
}
const WAY_OUT = 'To go on without it, set `sandbox.enabled: false` in the config or pass `--no-sandbox`. Agents and checks can then ' +
    'read and change whatever this user can, tokens and keys included, and reach any host.';
function whyAbsent(platform) {
    const cause = platform === 'linux'
        ? 'The sandbox needs bubblewrap, and `bwrap` is not on PATH. Install it, for example with `sudo apt-get install bubblewrap`.'
        : 'The sandbox needs Linux with bubblewrap. Use a Linux runner or machine.';
    return `${cause} ${WAY_OUT}`;
}
function whyRefused(output) {
    const said = output.trim().split('\n', 1)[0]?.slice(0, 300) ?? '';
    return [
        `The sandbox could not start${said ? ` (${said})` : ''}.`,
        'On Ubuntu 24.04 and later, allow user namespaces with `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.',
        'In a container, run the job on the machine itself, or start the container with `--security-opt seccomp=unconfined',
        '--security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
        WAY_OUT,
    ].join(' ');
}

;// CONCATENATED MODULE: ./src/sandbox/hidden.ts



const RUNNER_FILES = [
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_OUTPUT',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
    'GITHUB_EVENT_PATH',
];
function hiddenOn({ env, folder, hidden }) {
    const inHome = (...names) => names.flatMap((name) => (env.HOME ? (0,external_node_path_.join)(env.HOME, name) : []));
    // These hold a bit of everything. A toolchain inside one is shown; the folder itself never is.
    const mixed = realPaths([
        ...['/tmp', '/var/tmp', '/run', '/home', '/root', env.TMPDIR, env.RUNNER_TEMP],
        ...entriesOf('/home').map(({ name }) => (0,external_node_path_.join)('/home', name)),
        ...inHome('.', '.local', '.local/share', '.local/state', '.config', '.cache', '.cargo', '.m2', '.gradle'),
    ]);
    const sealed = realPaths([
        ...[folder, ...hidden, env.GITHUB_WORKSPACE, env.RUNNER_WORKSPACE, env.NPM_CONFIG_USERCONFIG],
        ...RUNNER_FILES.map((name) => env[name]),
        ...inHome('.ssh', '.aws', '.gnupg', '.kube'),
        env.RUNNER_TEMP && (0,external_node_path_.join)(env.RUNNER_TEMP, '_runner_file_commands'),
        env.RUNNER_WORKSPACE && (0,external_node_path_.join)((0,external_node_path_.dirname)(env.RUNNER_WORKSPACE), '_actions'),
        // The runner keeps its own credentials two folders above the Node that it starts actions with.
        /^(.+)\/externals\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1],
    ]);
    const paths = [...mixed, ...sealed].filter((path) => path !== '/');
    const open = [...mixed, ...realPaths([env.RUNNER_TOOL_CACHE])];
    const depthIn = (folders, path) => Math.max(0, ...folders.filter((each) => within(path, each)).map((each) => each.length));
    return {
        paths,
        mayShow: (path) => path !== '/' && !paths.includes(path) && depthIn(sealed, path) <= depthIn(open, path),
    };
}
const SETTINGS_FILE = /(rc|conf|config|environment|proxy|\.(cfg|env|ini|list|sh|sources|toml|ya?ml))$/;
const CREDENTIAL = /^[^#;\n]*(:\/\/[^/\s:@]+:[^/\s@]+@|_(authToken|auth|password)\s*=|extraheader\s*=)/im;
function holdsCredential(file) {
    const stats = ifThere(() => (0,external_node_fs_.lstatSync)(file));
    return stats !== undefined && stats.isFile() && stats.size < 65_536 && CREDENTIAL.test(textOf(file));
}
/**
 * What a folder of system settings must not give away. Root without capabilities still owns /etc/shadow,
 * so whatever is closed to other users is hidden, whoever we are.
 */
function privateSettings(folder) {
    return entriesOf(folder).flatMap((entry) => {
        if (entry.isSymbolicLink())
            return [];
        const path = (0,external_node_path_.join)(folder, entry.name);
        const needed = entry.isDirectory() ? 0o005 : 0o004;
        const mode = ifThere(() => (0,external_node_fs_.lstatSync)(path).mode) ?? needed;
        if ((mode & needed) !== needed || entry.isSocket() || entry.isFIFO())
            return [path];
        if (entry.isDirectory())
            return privateSettings(path);
        return SETTINGS_FILE.test(entry.name) && holdsCredential(path) ? [path] : [];
    });
}
/** A read-only mount does not stop a connection. The kernel's list spares us a search of every shown folder. */
function boundSockets() {
    const named = textOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
    return realPaths([...new Set(Array.from(named, (match) => match[1]))]);
}

;// CONCATENATED MODULE: ./src/sandbox/registries.ts


// No general file host is here (github.com, storage.googleapis.com): anybody can receive data on those.
const PUBLIC_REGISTRIES = [
    ...[
        'registry.npmjs.org',
        'registry.npmjs.com',
        'registry.yarnpkg.com',
        'repo.yarnpkg.com',
        'jsr.io',
        'npm.jsr.io',
        'nodejs.org',
    ],
    ...['pypi.org', 'pypi.python.org', 'files.pythonhosted.org', 'conda.anaconda.org', 'repo.anaconda.com'],
    ...['proxy.golang.org', 'sum.golang.org'],
    ...['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'],
    ...['repo.maven.apache.org', 'repo1.maven.org', 'maven.google.com'],
    ...['plugins.gradle.org', 'plugins-artifacts.gradle.org', 'services.gradle.org', 'downloads.gradle.org'],
    ...['rubygems.org', 'index.rubygems.org', 'api.nuget.org', 'globalcdn.nuget.org'],
    ...['packagist.org', 'repo.packagist.org', 'repo.hex.pm', 'builds.hex.pm', 'pub.dev'],
];
const REGISTRY_VARIABLE = /^(npm_config_(@.+:)?registry|YARN_(NPM_)?REGISTRY(_SERVER)?|COREPACK_NPM_REGISTRY|(PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/i;
const withoutCredentials = (text) => text.replace(/(:\/\/|^)[^/\s]*@/g, '$1');
/** `passed` names the variables that a job gets: a login that only refers to one of them is kept. */
function readRegistries(env, passed) {
    const variables = Object.entries({ ...pipSettings(env), ...env }).flatMap(([name, value]) => value && REGISTRY_VARIABLE.test(name) ? [[name, withoutCredentials(value.trim())]] : []);
    const file = env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? (env.HOME && (0,external_node_path_.join)(env.HOME, '.npmrc'));
    const settings = settingsIn(file);
    const logins = settings.filter(([key, value]) => key.startsWith('//') && passed.some((name) => value === `\${${name}}`));
    const npm = settings
        .filter(([key]) => /^((@[\w.-]+:)?registry|cafile)$/.test(key))
        .map(([key, value]) => [key, withoutCredentials(value)])
        // A placeholder is usually a token, and npm fails on one that it cannot fill.
        .filter(([, value]) => !value.includes('${'));
    const addresses = [...variables, ...npm].flatMap(([, value]) => value.match(/https?:\/\/[^\s,|]+/gi) ?? []);
    return {
        env: Object.fromEntries(variables),
        npmrc: [...npm, ...logins].map(([key, value]) => `${key}=${value}\n`).join(''),
        files: npm.filter(([key]) => key === 'cafile').map(([, value]) => value),
        urls: addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address)),
    };
}
function pipSettings(env) {
    const own = ['.pip/pip.conf', '.config/pip/pip.conf'].map((name) => env.HOME && (0,external_node_path_.join)(env.HOME, name));
    const settings = ['/etc/pip.conf', ...own, env.PIP_CONFIG_FILE].flatMap(settingsIn);
    return Object.fromEntries(settings.map(([key, value]) => [`PIP_${key.toUpperCase().replaceAll('-', '_')}`, value]));
}
function settingsIn(file) {
    return (file ? textOf(file) : '').split('\n').flatMap((line) => {
        const [, key, , value] = /^([^=\s]+)\s*=\s*(["']?)(.*?)\2(\s+[#;].*)?$/.exec(line.trim()) ?? [];
        return key && value ? [[key, value]] : [];
    });
}

;// CONCATENATED MODULE: ./src/sandbox/environment.ts





const PLAIN = new RegExp(`^(${[
    'LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME|SHELL|CC|CXX|CGO_ENABLED',
    '(PYENV|RBENV|NODENV|GOENV|ASDF_[A-Z]+)_VERSION|RUSTUP_(TOOLCHAIN|AUTO_INSTALL)|UV_PYTHON',
    'GO(FLAGS|TOOLCHAIN|PRIVATE|NOSUMDB|NOPROXY|SUMDB)|COREPACK_(ENABLE_[A-Z_]+|INTEGRITY_KEYS)',
].join('|')})$`);
// These name files and folders, which are shown with them. Those that a tool writes to (CARGO_HOME, GOPATH,
// PNPM_HOME, COREPACK_HOME) are left out, so that it falls back on the job's own home.
const LOCATION = new RegExp(`^(${[
    'JAVA_HOME(_\\w+)?|(M2|MAVEN|GRADLE|ANDROID|RUSTUP|VOLTA)_HOME|GOROOT|(PYENV|RBENV|NODENV|GOENV|DOTNET|ANDROID_SDK)_ROOT',
    'ASDF_(DATA_)?DIR|MISE_DATA_DIR|UV_PYTHON_INSTALL_DIR|PLAYWRIGHT_BROWSERS_PATH|LD_LIBRARY_PATH|PKG_CONFIG_PATH',
    'NODE_EXTRA_CA_CERTS|(NIX_)?SSL_CERT_FILE|SSL_CERT_DIR|(CURL|REQUESTS)_CA_BUNDLE|PIP_CERT|(GIT_SSL|CARGO_HTTP)_CAINFO',
    'NPM_CONFIG_CAFILE|npm_config_cafile',
].join('|')})$`);
// A job has another HOME, so tools that look for themselves there have to be told.
const FOUND_IN_HOME = {
    RUSTUP_HOME: '.rustup',
    PYENV_ROOT: '.pyenv',
    RBENV_ROOT: '.rbenv',
    ASDF_DATA_DIR: '.asdf',
    VOLTA_HOME: '.volta',
    MISE_DATA_DIR: '.local/share/mise',
    UV_PYTHON_INSTALL_DIR: '.local/share/uv/python',
};
const OURS = /^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i;
function pick(env, wanted) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])));
}
function toolchainLocations(env) {
    const found = Object.entries(FOUND_IN_HOME).flatMap(([name, folder]) => env.HOME && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(env.HOME, folder)) ? [[name, (0,external_node_path_.join)(env.HOME, folder)]] : []);
    return { ...Object.fromEntries(found), ...pick(env, (name) => LOCATION.test(name)) };
}
/** What `pip install --user` put on PATH finds its modules by this. Only the folder's bin and lib are shown. */
function pythonUserBase({ HOME }) {
    const used = HOME && entriesOf((0,external_node_path_.join)(HOME, '.local/lib')).some(({ name }) => name.startsWith('python'));
    return used ? { PYTHONUSERBASE: (0,external_node_path_.join)(HOME, '.local') } : {};
}
function allowedVariables(env) {
    return {
        ...pick(env, (name) => PLAIN.test(name)),
        ...toolchainLocations(env),
        ...pythonUserBase(env),
        PATH: foldersOf(env.PATH ?? '/usr/local/bin:/usr/bin:/bin').join(':'),
        CI: 'true',
        TERM: 'dumb',
        GIT_TERMINAL_PROMPT: '0',
        GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
        GIT_OPTIONAL_LOCKS: '0',
        COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
        // Go makes its module cache read-only, and then nobody but root could remove the job's home.
        GOFLAGS: `${env.GOFLAGS ?? ''} -modcacherw`.trim(),
    };
}
/** The variables of `sandbox.env`, but for our own secrets under whatever name. */
function namedVariables(names, machine) {
    const own = pick(machine.env, (name) => OURS.test(name) && /(TOKEN|KEY)$/i.test(name));
    const secrets = Object.values(own)
        .map((value) => value.trim())
        .filter((value) => value.length >= 8);
    const wanted = new Set(names.map((name) => name.trim()));
    for (const name of wanted) {
        const value = machine.env[name];
        if (OURS.test(name) || RUNNER_FILES.includes(name) || secrets.some((secret) => value?.includes(secret))) {
            wanted.delete(name);
            machine.log(`sandbox.env: ${name} is not passed on. Agents and checks never get the run's own tokens, keys or files.`);
        }
        else if (value === undefined)
            machine.log(`sandbox.env: ${name} is not set here, so it is not passed on.`);
    }
    return pick(machine.env, (name) => wanted.has(name));
}
const LOOPBACK = 'localhost,127.0.0.1,::1';
/** Without a sandbox the network is the runner's, and so is the proxy. */
function directNetwork(env) {
    const proxies = Object.entries(pick(env, (name) => /^(https?|all)_proxy$/i.test(name)));
    const direct = [env.no_proxy, env.NO_PROXY, LOOPBACK].filter(Boolean).join(',');
    return {
        ...Object.fromEntries(proxies.map(([name, url]) => [name, withoutCredentials(url)])),
        ...pick(env, (name) => name === 'TMPDIR'),
        NO_PROXY: direct,
        no_proxy: direct,
    };
}
function throughGateway(port, home, given) {
    const url = `http://127.0.0.1:${port}`;
    const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
    // Java reads neither the proxy variables nor HOME. JAVA_TOOL_OPTIONS would add a line to every program's output.
    const java = [
        ...['http', 'https'].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`),
        '-Daether.connector.http.useSystemProperties=true',
        ...(/\s/.test(home) ? [] : [`-Duser.home=${home}`]),
    ];
    return {
        ...Object.fromEntries(proxies.map((name) => [name, url])),
        NO_PROXY: LOOPBACK,
        no_proxy: LOOPBACK,
        NODE_USE_ENV_PROXY: '1',
        MAVEN_OPTS: [...java, given.MAVEN_OPTS ?? ''].join(' ').trim(),
        GRADLE_OPTS: [...java, given.GRADLE_OPTS ?? ''].join(' ').trim(),
        GRADLE_USER_HOME: (0,external_node_path_.join)(home, '.gradle'),
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./src/sandbox/vendors.ts

const count = schemas/* number */.aig().nonnegative().nullish();
const lengthOf = (...texts) => texts.join('').length;
const vendors_text = schemas/* string */.YjP().nullish();
const AnthropicUsage = schemas/* object */.Ikc({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
})
    .nullish();
const AnthropicEvent = schemas/* object */.Ikc({
    type: vendors_text,
    usage: AnthropicUsage,
    message: schemas/* object */.Ikc({ usage: AnthropicUsage }).nullish(),
    delta: schemas/* object */.Ikc({ text: vendors_text, thinking: vendors_text, partial_json: vendors_text }).nullish(),
});
const anthropic = {
    base: '',
    routes: /^\/v1\/messages(\/count_tokens)?$/,
    free: /count_tokens$/,
    refusal: 402,
    authorise: ({ kind, secret }) => kind === 'oauth' ? { authorization: `Bearer ${secret}` } : { 'x-api-key': secret },
    error: (status, message) => ({
        type: 'error',
        error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
    }),
    read(event) {
        const { type, usage: last, message, delta } = AnthropicEvent.safeParse(event).data ?? {};
        const given = last ?? message?.usage;
        // The closing event may leave out the input counts, or give them as zero.
        const input = (given?.input_tokens ?? 0) + (given?.cache_creation_input_tokens ?? 0);
        const usage = {
            ...(input ? { input } : {}),
            ...(given?.cache_read_input_tokens ? { cached: given.cache_read_input_tokens } : {}),
            ...(given?.output_tokens ? { output: given.output_tokens } : {}),
        };
        return {
            usage,
            final: Boolean(last) || type === 'error',
            written: lengthOf(delta?.text, delta?.thinking, delta?.partial_json),
        };
    },
};
const OpenAiUsage = schemas/* object */.Ikc({
    input_tokens: count,
    input_tokens_details: schemas/* object */.Ikc({ cached_tokens: count }).nullish(),
    output_tokens: count,
})
    .nullish();
const OpenAiEvent = schemas/* object */.Ikc({
    type: vendors_text,
    delta: vendors_text,
    usage: OpenAiUsage,
    response: schemas/* object */.Ikc({ usage: OpenAiUsage }).nullish(),
});
const openai = {
    base: '/v1',
    routes: /^\/responses(\/compact)?$/,
    free: undefined,
    refusal: 400,
    authorise: ({ secret }) => ({ authorization: `Bearer ${secret}` }),
    error: (status, message) => ({ error: { type: status < 500 ? 'invalid_request_error' : 'server_error', message } }),
    read(event) {
        const { type, delta, usage, response } = OpenAiEvent.safeParse(event).data ?? {};
        const given = usage ?? response?.usage;
        if (!given)
            return { final: type === 'response.failed' || type === 'error', written: lengthOf(delta) };
        return {
            usage: apart(given.input_tokens ?? 0, given.input_tokens_details?.cached_tokens ?? 0, given.output_tokens ?? 0),
            final: true,
        };
    },
};
const GoogleEvent = schemas/* object */.Ikc({
    error: schemas/* unknown */.L5J().optional(),
    candidates: schemas/* array */.YOg(schemas/* object */.Ikc({ finishReason: vendors_text, content: schemas/* object */.Ikc({ parts: schemas/* array */.YOg(schemas/* object */.Ikc({ text: vendors_text })).nullish() }).nullish() }))
        .nullish(),
    usageMetadata: schemas/* object */.Ikc({
        promptTokenCount: count,
        toolUsePromptTokenCount: count,
        cachedContentTokenCount: count,
        candidatesTokenCount: count,
        thoughtsTokenCount: count,
    })
        .nullish(),
});
const google = {
    base: '',
    routes: /^\/v1(alpha|beta)?\/models\/\w[\w.-]*:(streamGenerateContent|generateContent|countTokens)$/,
    free: /:countTokens$/,
    refusal: 400,
    authorise: ({ secret }) => ({ 'x-goog-api-key': secret }),
    error: (code, message) => ({ error: { code, message, status: code < 500 ? 'FAILED_PRECONDITION' : 'UNAVAILABLE' } }),
    read(event) {
        const { error, candidates, usageMetadata: given } = GoogleEvent.safeParse(event).data ?? {};
        const written = lengthOf(...(candidates ?? []).flatMap(({ content }) => content?.parts ?? []).map((part) => part.text));
        if (!given?.promptTokenCount)
            return { written, final: Boolean(error) };
        const input = given.promptTokenCount + (given.toolUsePromptTokenCount ?? 0);
        const output = (given.candidatesTokenCount ?? 0) + (given.thoughtsTokenCount ?? 0);
        const final = candidates?.some(({ finishReason }) => finishReason) ?? false;
        return { usage: apart(input, given.cachedContentTokenCount ?? 0, output), written, final };
    },
};
/** OpenAI and Google count cached tokens as part of the input; we do not. */
const apart = (input, cached, output) => ({
    input: Math.max(0, input - cached),
    cached,
    output,
});
const DIALECTS = { anthropic, openai, google };

;// CONCATENATED MODULE: ./src/sandbox/meter.ts


const CHARACTERS_PER_TOKEN = 4;
const LARGEST_REPLY = 32 * 1024 * 1024;
/** Counts one call, streamed or plain, and tells `onCount` what it has cost so far. */
function openMeter(vendor, onCount) {
    let usage = task_usage/* NO_USAGE */.yJ;
    let final = false;
    let written = 0;
    let plain = '';
    const read = (json) => {
        for (const event of eventsIn(json)) {
            const reading = DIALECTS[vendor].read(event);
            usage = { ...usage, ...reading.usage };
            final ||= reading.final ?? false;
            written += reading.written ?? 0;
            onCount(usage);
        }
    };
    return {
        add(lines) {
            // The content type is not asked: not every server in front of a model sets it.
            for (const line of lines.split('\n')) {
                if (line.startsWith('data:'))
                    read(line.slice('data:'.length));
                else if (plain.length < LARGEST_REPLY)
                    plain += line;
            }
        },
        end(requestBytes) {
            read(plain);
            if (final)
                return;
            // A reply cut before its count was still paid for, and must not be a way around the budget.
            const tokens = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
            const input = usage.input + usage.cached > 0 ? usage.input : tokens(requestBytes);
            onCount({ input, cached: usage.cached, output: Math.max(usage.output, tokens(written)) });
        },
    };
}
function eventsIn(json) {
    try {
        return [JSON.parse(json)].flat();
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(1692);
var external_node_tls_default = /*#__PURE__*/__webpack_require__.n(external_node_tls_);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
;// CONCATENATED MODULE: ./src/sandbox/upstream.ts







const bare = (host) => host.replace(/^\[|\]$/g, '');
/** The runner's proxy for this address, by the conventions that curl follows. */
function proxyFor(address, secure, env) {
    const setting = (name) => [env[name], env[name.toUpperCase()]].map((value) => value?.trim()).find(Boolean);
    const proxy = setting(secure ? 'https_proxy' : 'http_proxy');
    const exempt = setting('no_proxy')
        ?.toLowerCase()
        .split(/[\s,]+/) ?? [];
    if (!proxy || isLoopback(address.host) || exempt.some((entry) => exempts(entry, address)))
        return undefined;
    const url = proxy.includes('://') ? proxy : `http://${proxy}`;
    // The value is not repeated, since it may hold a password.
    if (!/^https?:/i.test(url) || !URL.canParse(url))
        throw new Error("the runner's proxy variable is no http(s) address");
    return new URL(url);
}
function exempts(entry, { host, port }) {
    const [, network = '', bits] = /^([\d.]+)\/([12]?\d|3[0-2])$/.exec(entry) ?? [];
    if ((0,external_node_net_.isIPv4)(network)) {
        const range = new external_node_net_.BlockList();
        range.addSubnet(network, Number(bits));
        return (0,external_node_net_.isIPv4)(host) && range.check(host);
    }
    const name = entry.replace(new RegExp(`:${port}$`), '').replace(/^\*?\./, '');
    return name === '*' || bare(name) === bare(host) || (name !== '' && host.endsWith(`.${name}`));
}
function askProxy(proxy, options, headers) {
    const { host, port } = addressOf(proxy);
    const login = Buffer.from((0,external_node_querystring_.unescape)(`${proxy.username}:${proxy.password}`)).toString('base64');
    const all = proxy.username ? { ...headers, 'proxy-authorization': `Basic ${login}` } : headers;
    const to = { ...options, host: bare(host), port, headers: all, agent: false };
    return proxy.protocol === 'https:' ? external_node_https_default().request({ ...to, servername: serverName(host) }) : external_node_http_default().request(to);
}
const serverName = (host) => ((0,external_node_net_.isIP)(bare(host)) ? '' : host);
/** A connection to `address`, through the runner's proxy if it has one. */
async function openTunnel(address, env, signal) {
    const proxy = proxyFor(address, true, env);
    if (!proxy) {
        const socket = (0,external_node_net_.connect)({
            host: bare(address.host),
            port: address.port,
            allowHalfOpen: true,
            noDelay: true,
            signal,
        });
        await (0,external_node_events_.once)(socket, 'connect');
        return socket;
    }
    const target = `${address.host}:${address.port}`;
    const request = askProxy(proxy, { method: 'CONNECT', path: target, signal }, { host: target }).end();
    const [reply, socket, head] = (await (0,external_node_events_.once)(request, 'connect'));
    if (reply.statusCode !== 200) {
        socket.destroy();
        throw new Error(`the runner's proxy answered ${String(reply.statusCode)}`);
    }
    socket.unshift(head);
    return socket;
}
/** Sends `incoming`'s body on to `url`. It follows no redirect. */
async function forward(incoming, url, given, { env, signal }) {
    const address = addressOf(url);
    // Node would send the body of a GET unframed, where it could pass for a second request.
    const framing = incoming.headers['transfer-encoding'] ? { 'transfer-encoding': 'chunked' } : {};
    const headers = { ...given, ...framing, host: url.host };
    const options = { method: incoming.method, path: url.pathname + url.search, signal };
    const proxy = url.protocol === 'http:' && proxyFor(address, false, env);
    let request;
    if (proxy)
        request = askProxy(proxy, { ...options, path: url.origin + options.path }, headers);
    else if (url.protocol === 'http:') {
        request = external_node_http_default().request({ ...options, host: bare(address.host), port: address.port, headers, agent: false });
    }
    else {
        const socket = await openTunnel(address, env, signal);
        const secured = external_node_tls_default().connect({ socket, host: bare(address.host), servername: serverName(address.host) });
        request = external_node_http_default().request({ ...options, headers, createConnection: () => secured });
    }
    return new Promise((resolve, reject) => incoming.pipe(request.on('response', resolve).on('error', reject)));
}
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
const endToEnd = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
/** A refused connection to a name with several addresses has a code and no message. */
const causeOf = (error) => error instanceof Error ? error.message || String(error.code) : String(error);

;// CONCATENATED MODULE: ./src/sandbox/proxy.ts



const MOST_REFUSALS = 50;
function splice(near, far) {
    near
        .on('error', () => far.destroy())
        .on('close', () => far.destroy())
        .pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
}
/** Aborts when the job's side of a connection goes. */
function whileOpen(stream) {
    const open = new AbortController();
    stream.on('close', () => {
        open.abort();
    });
    return open.signal;
}
/** An HTTP proxy to the listed hosts. A name is judged before it is looked up, so DNS carries nothing out. */
function openProxy(rules, env) {
    const refused = new Set();
    const refusal = (address) => {
        if (!address)
            return 'The sandbox could not read the address in this request.\n';
        if (allows(rules, address))
            return undefined;
        if (refused.size < MOST_REFUSALS)
            refused.add(ruleFor(address));
        return `The sandbox refused this host. To allow it, add ${ruleFor(address)} to sandbox.hosts.\n`;
    };
    const failure = (error) => `The sandbox could not reach this host: ${causeOf(error)}\n`;
    return {
        refused,
        async request(request, response) {
            const url = URL.canParse(request.url ?? '') ? new URL(request.url ?? '') : undefined;
            const readable = url && /^https?:$/.test(url.protocol) && exactAddress(`${url.hostname}:${addressOf(url).port}`);
            const reason = refusal(readable || undefined);
            if (reason !== undefined || !url)
                return void response.writeHead(403).end(reason);
            try {
                const reply = await forward(request, url, endToEnd(request.headers), { env, signal: whileOpen(response) });
                await (0,external_node_stream_promises_.pipeline)(reply, response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)));
            }
            catch (error) {
                if (response.headersSent)
                    response.destroy();
                else
                    response.writeHead(502).end(failure(error));
            }
        },
        async connect(request, near, head) {
            const answer = (status, body = '') => {
                near
                    .resume()
                    .end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
            };
            const address = exactAddress(request.url ?? '');
            const reason = refusal(address);
            if (reason !== undefined || !address) {
                answer('403 Refused by the sandbox', reason);
                return;
            }
            try {
                const far = await openTunnel(address, env, whileOpen(near));
                near.write('HTTP/1.1 200 Connection established\r\n\r\n');
                far.write(head);
                splice(near, far);
            }
            catch (error) {
                answer('502 Bad Gateway', failure(error));
            }
        },
    };
}
function exactAddress(text) {
    const { host, port } = parseHost(text) ?? {};
    return host && port && !host.startsWith('*') ? { host, port } : undefined;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./src/sandbox/reply.ts




/** Takes the key out of what a vendor says: some errors quote the request's headers. */
function withoutKey(text, secret) {
    const forms = [
        secret,
        encodeURIComponent(secret),
        JSON.stringify(secret).slice(1, -1),
        Buffer.from(secret).toString('base64'),
    ];
    return forms.filter(Boolean).reduce((rest, form) => rest.replaceAll(form, '[redacted]'), text);
}
function replyHeaders(reply, secret) {
    const kept = Object.entries(endToEnd(reply.headers)).filter(([name, value]) => !/^(content-(length|encoding)|set-cookie|location)$/.test(name) &&
        withoutKey(String(value), secret) === String(value));
    return Object.fromEntries(kept);
}
/** The body in pieces that end with a line, so that neither an event nor the key is ever split between two. */
async function* wholeLines(reply, onData) {
    let pending = '';
    for await (const chunk of decoded(reply).setEncoding('utf8')) {
        onData();
        const end = chunk.lastIndexOf('\n') + 1;
        if (end > 0) {
            yield pending + chunk.slice(0, end);
            pending = '';
        }
        pending += chunk.slice(end);
        if (pending.length > LARGEST_REPLY)
            throw new Error('a line of the reply is over 32 MB');
    }
    if (pending)
        yield pending;
}
/** We ask for no compression, but a server in between may compress anyway. */
function decoded(reply) {
    const encoding = reply.headers['content-encoding']?.toLowerCase() ?? 'identity';
    if (encoding === 'identity')
        return reply;
    return (0,external_node_stream_.pipeline)(reply, encoding === 'br' ? (0,external_node_zlib_.createBrotliDecompress)() : (0,external_node_zlib_.createUnzip)(), () => undefined);
}

;// CONCATENATED MODULE: ./src/sandbox/model.ts







// Under the five minutes after which the CLIs give up by themselves, so that the cause is known.
const SILENCE_MS = 240_000;
const LONGEST_ERROR = 64 * 1024;
// A proxy in front of a model may send the placeholder key "none", and a model may write that word.
const SHORTEST_REAL_KEY = 16;
const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';
function openModelRoutes(access, env) {
    const dialect = DIALECTS[access.vendor];
    const secret = access.credential.secret.trim();
    const token = `ai-al-gaib-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
    const tally = { usage: task_usage/* NO_USAGE */.yJ };
    const refuse = (response, status, message) => {
        const body = JSON.stringify(dialect.error(status, `AI Al-Gaib: ${withoutKey(message, secret)}`));
        if (response.headersSent)
            response.destroy();
        else
            response
                .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
                .end(body);
        return body;
    };
    const countCall = () => {
        let before = task_usage/* NO_USAGE */.yJ;
        return (call) => {
            const grown = (part) => tally.usage[part] + call[part] - before[part];
            tally.usage = { input: grown('input'), cached: grown('cached'), output: grown('output') };
            if ((0,task_usage/* tokensOf */.k8)(call) > (0,task_usage/* tokensOf */.k8)(before))
                access.onUsage(tally.usage);
            before = call;
        };
    };
    async function relay(request, response, url, free) {
        const gone = whileOpen(response);
        const ending = new AbortController();
        gone.addEventListener('abort', () => {
            ending.abort();
        });
        const silence = setTimeout(() => {
            ending.abort();
        }, access.silenceMs ?? SILENCE_MS);
        const declared = Number(request.headers['content-length'] ?? 0);
        let meter;
        try {
            const reply = await forward(request, url, headersFor(request, access), { env, signal: ending.signal });
            silence.refresh();
            const status = reply.statusCode ?? 502;
            const lines = wholeLines(reply, () => silence.refresh());
            if (status >= 400) {
                let body = '';
                for await (const text of lines)
                    if ((body += withoutKey(text, secret)).length > LONGEST_ERROR)
                        break;
                tally.modelError = { status, body: body.slice(0, LONGEST_ERROR) };
                response.writeHead(status, replyHeaders(reply, secret)).end(tally.modelError.body);
            }
            else if (status >= 300) {
                const message = `${url.host} answered with a redirect, which the key never follows. Set the final address as the base URL.`;
                tally.modelError = { status, body: refuse(response, dialect.refusal, message) };
            }
            else {
                if (!free)
                    meter = openMeter(access.vendor, countCall());
                if (!free && tally.modelError !== 'budget')
                    delete tally.modelError;
                response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
                // No waiting for a slow reader: a reply is bounded by the model, and has to be counted whole.
                for await (const text of lines) {
                    meter?.add(text);
                    response.write(secret.length < SHORTEST_REAL_KEY ? text : withoutKey(text, secret));
                }
                ending.signal.throwIfAborted();
                response.end();
            }
        }
        catch (error) {
            if (gone.aborted)
                return;
            if (ending.signal.aborted) {
                tally.modelError = 'silence';
                refuse(response, 504, `${url.host} went silent.`);
            }
            else
                tally.modelError = {
                    status: 502,
                    body: refuse(response, 502, `the call to ${url.host} failed: ${causeOf(error)}`),
                };
        }
        finally {
            clearTimeout(silence);
            request.resume();
            meter?.end(declared || request.socket.bytesRead);
        }
    }
    async function answer(request, response) {
        const { pathname, searchParams } = new URL(`http://gateway${request.url ?? ''}`);
        const route = pathname.startsWith(dialect.base) ? pathname.slice(dialect.base.length) : '';
        // 426 makes Codex drop from WebSocket to HTTP at once.
        if (request.headers.upgrade)
            return void refuse(response, 426, 'the gateway speaks plain HTTP only.');
        if (request.method !== 'POST' || !dialect.routes.test(route))
            return void refuse(response, 404, 'this is not a model route.');
        const given = [...KEY_HEADERS.map((name) => request.headers[name]), searchParams.get('key')];
        if (!given.includes(token) && !given.includes(`Bearer ${token}`))
            return void refuse(response, 401, "this is not the job's token.");
        if (!access.mayCall()) {
            tally.modelError = 'budget';
            return void refuse(response, dialect.refusal, "the task's budget is spent.");
        }
        if (!URL.canParse(access.upstream) || !/^https?:$/.test(new URL(access.upstream).protocol)) {
            tally.modelError = { status: 400, body: refuse(response, 400, "the agent's base URL is no http(s) address.") };
            return;
        }
        const url = new URL(access.upstream);
        url.pathname = url.pathname.replace(/\/+$/, '') + route;
        for (const [name, value] of searchParams)
            if (name !== 'key')
                url.searchParams.append(name, value);
        await relay(request, response, url, dialect.free?.test(route) ?? false);
    }
    return { base: dialect.base, token, tally, answer };
}
function headersFor(request, { vendor, credential }) {
    const passed = Object.entries(endToEnd(request.headers)).filter(([name]) => !KEY_HEADERS.includes(name) && !/^(cookie|forwarded|x-forwarded-.*|x-(http-)?method.*)$/.test(name));
    const headers = { ...Object.fromEntries(passed), 'accept-encoding': 'identity' };
    const betas = String(request.headers['anthropic-beta'] ?? '');
    if (vendor === 'anthropic' && credential.kind === 'oauth' && !betas.includes('oauth-')) {
        headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
    }
    return { ...headers, ...DIALECTS[vendor].authorise({ ...credential, secret: credential.secret.trim() }) };
}

;// CONCATENATED MODULE: ./src/sandbox/gateway.ts







// Above the range that the kernel hands out, and unlikely to be one that a repository's tests ask for.
const FIRST_PORT = 61_417;
const MOST_CONNECTIONS = 512;
/** One job's gateway. Without `exits` it serves only the model routes, on a loopback port of the machine. */
async function openGateway(access, env, exits) {
    const model = access && openModelRoutes(access, env);
    const proxy = exits && openProxy(exits.hosts, env);
    const calls = new Set();
    const sockets = new Set();
    const servers = [];
    let fault;
    const web = external_node_http_default().createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
        const answering = request.url?.startsWith('/')
            ? model?.answer(request, response)
            : proxy?.request(request, response);
        if (!answering)
            return void response.writeHead(403).end('This job has no such access.\n');
        const call = answering
            .catch((error) => {
            fault ??= { error };
            response.destroy();
        })
            .finally(() => calls.delete(call));
        calls.add(call);
    });
    if (proxy)
        web.on('connect', (request, socket, head) => void proxy.connect(request, socket, head));
    const track = (socket) => {
        sockets.add(socket);
        return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    };
    const listen = async (server, at) => {
        servers.push(server);
        server.maxConnections = MOST_CONNECTIONS;
        await (0,external_node_events_.once)(server.on('connection', track).listen(at), 'listening');
    };
    // A socket's path may have about 100 bytes. Going through the folder's descriptor keeps it short.
    const folder = exits && (await (0,promises_.open)(exits.folder));
    const shut = async () => {
        const closed = servers.map((server) => new Promise((resolve) => server.close(resolve)));
        for (const socket of sockets)
            socket.destroy();
        await Promise.all([...closed, ...calls]);
        await folder?.close();
    };
    let shutting;
    let port = FIRST_PORT;
    try {
        if (exits && folder) {
            const socketFor = (number) => ({
                path: `/proc/self/fd/${folder.fd}/${number}`,
            });
            while (exits.ports.includes(port))
                port++;
            await listen(web, socketFor(port));
            for (const each of exits.ports) {
                const service = external_node_net_default().createServer({ allowHalfOpen: true }, (near) => {
                    splice(near, track(external_node_net_default().connect({ host: '127.0.0.1', port: each, allowHalfOpen: true, noDelay: true })));
                });
                await listen(service, socketFor(each));
            }
        }
        else if (model) {
            await listen(web, { host: '127.0.0.1', port: 0 });
            ({ port } = web.address());
        }
    }
    catch (error) {
        await shut();
        throw error;
    }
    return {
        port,
        endpoint: model && { url: `http://127.0.0.1:${port}${model.base}`, token: model.token },
        async close() {
            await (shutting ??= shut());
            if (fault)
                throw fault.error;
            return { usage: task_usage/* NO_USAGE */.yJ, ...model?.tally, refusedHosts: [...(proxy?.refused ?? [])] };
        },
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/sandbox/keeper.ts
const TERM_GRACE_MS = 1000;
/**
 * The parent of every job: it opens the bridges, starts the command, and ends the process group when descriptor 3
 * closes, which also happens when we are killed. It is text for `node -e` because a bundler rewrites functions,
 * and a file of its own would have to be shipped and found.
 */
const KEEPER = String.raw `
const net = require('node:net');
process.title = 'ai-al-gaib';
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
// Node's first look at these, which any pipe() takes, makes them non-blocking for the job too. Spawning undoes that.
void [process.stdout, process.stderr];

const control = new net.Socket({ fd: 3, allowHalfOpen: true }).setEncoding('utf8');
const killAll = () => process.kill(0, 'SIGKILL');
let stopping = false;
function stop() {
  stopping = true;
  process.kill(0, 'SIGTERM');
  setTimeout(killAll, ${TERM_GRACE_MS});
}

const bridge = ({ port, socket }, host) => new Promise((resolve, reject) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = net.connect({ path: socket, allowHalfOpen: true });
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  }).on('error', reject).listen(port, host, resolve);
});

async function start({ command: [program, ...args], env, bridges }) {
  // "localhost" may resolve to either address, and a kernel may lack IPv6.
  await Promise.all(bridges.flatMap((each) => [bridge(each, '127.0.0.1'), bridge(each, '::1').catch(() => {})]));
  if (stopping) killAll();
  const child = require('node:child_process').spawn(program, args, { env, stdio: 'inherit' });
  child.on('exit', (code, signal) => {
    if (stopping) killAll();
    process.exit(code ?? 128 + require('node:os').constants.signals[signal]);
  });
  await require('node:events').once(child, 'spawn');
  require('node:fs').writeSync(3, 'started');
}

let orders = '';
control.on('end', stop).on('error', stop).on('data', (text) => {
  orders += text;
  if (!text.endsWith('\n')) return;
  start(JSON.parse(orders)).catch((error) => {
    try {
      require('node:fs').writeSync(2, 'Could not start: ' + error.message + '\n');
    } finally {
      killAll();
    }
  });
});
`;

// EXTERNAL MODULE: ./src/sandbox/output.ts
var sandbox_output = __webpack_require__(4406);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/sandbox/streams.ts





/**
 * A file for input and real pipes for output. Node's own "pipes" are sockets, on which the common
 * `echo > /dev/stderr` and `cat /dev/stdin` fail.
 */
async function openStreams(folder, stdin, path) {
    await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('mkfifo', ['-m', '600', 'stdout', 'stderr'], {
        cwd: folder,
        env: { PATH: ['/usr/bin', '/bin', ...(path ? [path] : [])].join(':') },
    });
    const input = (0,external_node_path_.join)(folder, 'stdin');
    (0,external_node_fs_.writeFileSync)(input, stdin, { mode: 0o600 });
    const descriptors = [(0,external_node_fs_.openSync)(input, 'r')];
    (0,external_node_fs_.unlinkSync)(input);
    const pipe = (name) => {
        const file = (0,external_node_path_.join)(folder, name);
        const fd = (0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        descriptors.push((0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_WRONLY));
        (0,external_node_fs_.unlinkSync)(file);
        return new external_node_net_.Socket({ fd, readable: true, writable: false }).setEncoding('utf8');
    };
    return { descriptors, stdout: pipe('stdout'), stderr: pipe('stderr') };
}

;// CONCATENATED MODULE: ./src/sandbox/process.ts







const DONE_GRACE_MS = 2000;
const DRAIN_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runProcess(job, { orders, stdin, folder, wrapper }) {
    const streams = await openStreams(folder, stdin, orders.env.PATH);
    const [program, ...args] = [...(wrapper?.command ?? []), process.execPath, '-e', KEEPER];
    // The environment is empty because the job can read that of the wrapper and the keeper in /proc.
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: job.place.tree,
        env: {},
        detached: true,
        stdio: [...streams.descriptors, 'pipe', 'pipe'],
    });
    for (const descriptor of streams.descriptors)
        (0,external_node_fs_.closeSync)(descriptor);
    const output = (0,sandbox_output/* keepEnds */.m)();
    const exited = new Promise((resolve) => {
        child.on('exit', resolve).on('error', (error) => {
            output.add(`Could not start in ${job.place.tree}: ${error.message}\n`);
            resolve(null);
        });
    });
    const control = child.stdio[3];
    const started = new Promise((resolve) => {
        const never = () => {
            resolve(false);
        };
        control
            .on('data', () => {
            resolve(true);
        })
            .on('error', never)
            .on('close', never);
    });
    const description = (0,consumers_.text)(child.stdio[4]).catch(() => '');
    control.write(`${JSON.stringify(orders)}\n`);
    const state = {};
    const timers = [];
    const stop = (reason) => {
        if (state.stopped)
            return;
        state.stopped = state.answered && reason === 'timeout' ? 'done' : reason;
        control.end();
        timers.push(setTimeout(killGroup, TERM_GRACE_MS + 300, child));
    };
    const abort = () => {
        stop('aborted');
    };
    timers.push(setTimeout(stop, Math.min(job.timeoutMs, LONGEST_TIMER_MS), 'timeout'));
    job.signal.addEventListener('abort', abort);
    if (job.signal.aborted)
        abort();
    const read = (name) => {
        const lines = (0,sandbox_output/* splitLines */.u)((line) => {
            try {
                if (job.onLine?.(line, name) !== 'done' || state.answered)
                    return;
                state.answered = true;
                timers.push(setTimeout(stop, DONE_GRACE_MS, 'done'));
            }
            catch (error) {
                state.fault ??= { error };
                abort();
            }
        });
        streams[name].on('data', (chunk) => {
            output.add(chunk);
            job.onText?.(chunk, name);
            if (job.onLine)
                lines.add(chunk);
        });
        return new Promise((resolve) => streams[name].on('error', resolve).on('close', resolve)).then(() => {
            lines.end();
        });
    };
    const drained = Promise.all([read('stdout'), read('stderr')]);
    const code = await exited;
    const { stopped } = state;
    killGroup(child);
    await wrapper?.emptied(await description);
    // Without a sandbox, a daemon that left the process group may hold the pipes open for ever.
    await Promise.race([drained, (0,external_node_timers_promises_.setTimeout)(DRAIN_MS, undefined, { ref: false }).then(() => (0,external_node_timers_promises_.setTimeout)(1))]);
    streams.stdout.destroy();
    streams.stderr.destroy();
    await drained;
    const ended = stopped ?? ((await started) ? 'exit' : 'missing');
    job.signal.removeEventListener('abort', abort);
    timers.forEach(clearTimeout);
    control.destroy();
    if (state.fault)
        throw state.fault.error;
    return { ended, code: ended === 'exit' ? (code ?? 137) : null, output: output.end() };
}
function killGroup({ pid }) {
    try {
        if (pid)
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // The group is already empty.
    }
}

;// CONCATENATED MODULE: ./src/sandbox/toolchains.ts




const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/nix/store', '/sys/devices/system/cpu'];
// A login shell would replace PATH with the one in /etc/profile, and lose the toolchains.
const SYSTEM_HIDDEN = ['/etc/profile', '/etc/profile.d', '/etc/environment'];
const SHARED = ['/', '/opt', '/var', '/var/lib', '/srv', '/mnt', '/media'];
const CREDENTIAL_NAME = /^(\.(git|ssh|aws|gnupg|docker|kube|config|npmrc|yarnrc|netrc|pypirc|condarc|env)|\.?(git-)?credentials|auth|secrets?|token)(\.(toml|json|ya?ml|txt|xml|local))?$/i;
/** `programs` are the folders of PATH; `named` are the files and folders that toolchain variables point to. */
function findToolchains(programs, named, hidden, cache) {
    const shown = new Set();
    const links = [];
    const searched = new Set();
    const stores = realPaths([cache, '/opt']);
    const system = realPaths(SYSTEM);
    const inSystem = (path) => system.some((folder) => within(path, folder)) && !hidden.paths.some((folder) => within(path, folder));
    const mayShow = (path) => hidden.mayShow(path) && !SHARED.includes(path);
    const show = (path) => {
        const found = follow(path);
        if (!found || !mayShow(found.real))
            return undefined;
        shown.add(found.real);
        links.push(...found.links);
        return found.real;
    };
    const showInstallation = (folder) => {
        if (!inSystem(folder) && hidden.mayShow(folder))
            installationOf(folder, stores, mayShow).forEach(show);
    };
    const search = (path) => {
        const folder = show(path);
        if (!folder || searched.has(folder))
            return;
        searched.add(folder);
        showInstallation(folder);
        for (const entry of entriesOf(folder)) {
            if (!entry.isSymbolicLink())
                continue;
            const link = (0,external_node_path_.join)(folder, entry.name);
            if (!ifThere(() => (0,external_node_fs_.readlinkSync)(link))?.includes('/'))
                continue;
            // /usr/bin has hundreds of links that stay among the system's folders, and following each by hand is slow.
            if ((inSystem(folder) && inSystem(ifThere(() => external_node_fs_.realpathSync.native(link)) ?? folder)) || !isProgram(link))
                continue;
            const program = show(link);
            if (!program || inSystem(program))
                continue;
            // The bin folder of a virtual environment links on to its interpreter.
            if ((0,external_node_path_.basename)((0,external_node_path_.dirname)(program)) === 'bin')
                search((0,external_node_path_.dirname)(program));
            else
                showInstallation((0,external_node_path_.dirname)(program));
        }
    };
    [...SYSTEM, ...named].forEach(show);
    // A certificate bundle may be kept anywhere, also in the checkout.
    for (const file of realPaths(named))
        if ((0,external_node_fs_.statSync)(file).isFile())
            shown.add(file);
    programs.forEach(search);
    // Our Node runs the keeper, even from the runner's own folder.
    const node = realPaths([process.execPath]);
    for (const file of node)
        showInstallation((0,external_node_path_.dirname)(file));
    const credentials = [...shown].filter((path) => !inSystem(path)).flatMap(credentialsIn);
    const settings = ['/etc', '/usr/etc', '/usr/local/etc'].flatMap(privateSettings);
    return {
        shown: [...shown, ...node],
        links,
        hidden: [...credentials, ...settings, ...realPaths(SYSTEM_HIDDEN)],
    };
}
/** What the programs in `folder` need around them. */
function installationOf(folder, stores, mayShow) {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
    if (packages)
        return [packages];
    // A folder of the tool cache holds one tool's versions and nothing else. /opt may hold anything.
    const store = stores.find((each) => within(folder, each) && folder !== each);
    const product = store && (0,external_node_path_.resolve)(store, folder.slice(store.length + 1).replace(/\/.*/, ''));
    if (product && store !== '/opt')
        return [product];
    const parent = (0,external_node_path_.dirname)(folder);
    // pyenv, rbenv, asdf and mise keep their versions beside the shims.
    if ((0,external_node_path_.basename)(folder) === 'shims')
        return [parent];
    if (!['bin', 'sbin'].includes((0,external_node_path_.basename)(folder)))
        return product ? [folder] : [];
    const libraries = ['lib', 'lib64', 'libexec'].map((name) => (0,external_node_path_.join)(parent, name)).filter(external_node_fs_.existsSync);
    // A bin folder alone (Cargo, GOPATH) or in somebody's project says nothing about its neighbours.
    const installed = libraries.length > 0 && mayShow(parent) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, '.git'));
    return installed ? [parent] : libraries;
}
function credentialsIn(folder) {
    // In node_modules, "auth" and "token" are packages.
    const entries = (0,external_node_path_.basename)(folder) === 'node_modules' ? [] : entriesOf(folder);
    const byName = entries
        .filter((entry) => CREDENTIAL_NAME.test(entry.name) && !entry.isSymbolicLink())
        .map((entry) => (0,external_node_path_.join)(folder, entry.name))
        .filter((path) => !isProgram(path));
    const byContent = ['etc/npmrc', 'pip.conf'].map((name) => (0,external_node_path_.join)(folder, name)).filter(holdsCredential);
    return [...byName, ...realPaths(byContent)];
}

;// CONCATENATED MODULE: ./src/sandbox/view.ts




/** Where a job finds its own folder: the gateway's sockets and the settings made for it. */
const OWN_FOLDER = '/run/ai-al-gaib';
const TEMPORARY = ['/tmp', '/var/tmp'];
/** The rule of the nearest folder above. What no rule names is hidden. */
function inherited(rules, path) {
    const parent = (0,external_node_path_.dirname)(path);
    return parent === path ? 'hide' : (rules.get(parent) ?? inherited(rules, parent));
}
function rulesOf({ shown, hidden }) {
    return new Map([...shown.map((path) => [path, 'read']), ...hidden.map((path) => [path, 'hide'])]);
}
function isShown(toolchains, path) {
    const rules = rulesOf(toolchains);
    const real = follow(path)?.real;
    return real !== undefined && (rules.get(real) ?? inherited(rules, real)) !== 'hide';
}
/** Bubblewrap's arguments for the file system that `job` sees. `blank` is an empty file, laid over hidden ones. */
function viewOf(job, toolchains, folder, blank) {
    const rules = rulesOf(toolchains);
    const links = [...toolchains.links, ...addPlace(job, rules)];
    for (const socket of boundSockets())
        rules.set(socket, 'hide');
    const mounts = TEMPORARY.flatMap((path) => ['--tmpfs', path]);
    // The kernel lets root change its settings in /proc/sys even without capabilities.
    const frozen = process.getuid?.() === 0 ? ['/', '/proc'] : ['/'];
    // Sorting puts each folder before what is in it, so the more particular rule wins.
    for (const [path, access] of [...rules].sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (access === inherited(rules, path))
            continue;
        const stats = ifThere(() => (0,external_node_fs_.statSync)(path));
        if (!stats)
            continue;
        if (access !== 'hide')
            mounts.push(access === 'write' ? '--bind' : '--ro-bind', path, path);
        else if (!stats.isDirectory())
            mounts.push('--ro-bind', blank, path);
        else {
            mounts.push('--tmpfs', path);
            frozen.push(path);
        }
    }
    for (const [path, target] of new Map(links.map((link) => [link.path, link.target]))) {
        if (inherited(rules, path) === 'hide')
            mounts.push('--symlink', target, path);
    }
    return [
        ...['--dev', '/dev', '--proc', '/proc', ...mounts, '--ro-bind', folder, OWN_FOLDER],
        ...frozen.flatMap((path) => ['--remount-ro', path]),
        ...['--chdir', job.place.tree],
    ];
}
function addPlace({ place, writable, readable = [], scratch = [] }, rules) {
    const links = [];
    const add = (paths, access) => paths.flatMap((path) => {
        const found = follow(path);
        if (!found)
            return [];
        rules.set(found.real, access);
        links.push(...found.links);
        return found.real;
    });
    add(readable, 'read');
    const changeable = [...add([place.home, ...scratch], 'write'), ...add([place.tree], writable ? 'write' : 'read')];
    add([...place.gitPaths, (0,external_node_path_.join)(place.tree, '.git')], 'read');
    // An earlier job could have planted such a link, to have any folder of the machine shown to this one.
    const planted = links.find((link) => changeable.some((folder) => within(link.path, folder)));
    if (planted)
        throw new Error(`The sandbox does not follow ${planted.path}: it is a link in a folder that jobs can write.`);
    return links;
}

;// CONCATENATED MODULE: ./src/sandbox/sandbox.ts













const LOWEST_PORT = 1024;
const PROBE_MS = 30_000;
function lazily(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
function openSandbox(settings, machine) {
    const { env } = machine;
    const program = lazily(() => findProgram('bwrap', env.PATH));
    const named = lazily(() => namedVariables(settings.env, machine));
    const registries = lazily(() => readRegistries(env, Object.keys(named())));
    const variables = lazily(() => ({
        ...allowedVariables(env),
        ...registries().env,
        ...(settings.enabled ? {} : directNetwork(env)),
    }));
    const found = lazily(() => {
        const locations = [...Object.values(toolchainLocations(env)), ...registries().files].flatMap(foldersOf);
        return findToolchains(foldersOf(variables().PATH), locations, hiddenOn(machine), env.RUNNER_TOOL_CACHE);
    });
    // A folder to hide may have appeared since the toolchains were found.
    const toolchains = () => ({ ...found(), hidden: [...found().hidden, ...hiddenOn(machine).paths] });
    async function inFolder(use) {
        await (0,promises_.mkdir)(machine.folder, { recursive: true });
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(machine.folder, 'job-'));
        try {
            return await use(folder);
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    async function runIn(job, folder, bwrap) {
        const { npmrc, urls } = registries();
        const blank = (0,external_node_path_.join)(folder, 'blank');
        await Promise.all([
            (0,promises_.mkdir)(job.place.home, { recursive: true }),
            (0,promises_.writeFile)(blank, ''),
            (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'npmrc'), npmrc),
        ]);
        const exits = bwrap ? exitsFor(settings, urls, folder) : undefined;
        const gateway = await openGateway(job.model, env, exits);
        try {
            const launch = await job.launch(gateway.endpoint);
            const orders = {
                command: launch.command,
                env: {
                    ...variables(),
                    ...(npmrc && { NPM_CONFIG_USERCONFIG: (0,external_node_path_.join)(bwrap ? OWN_FOLDER : folder, 'npmrc') }),
                    ...named(),
                    ...(bwrap && throughGateway(gateway.port, job.place.home, named())),
                    HOME: job.place.home,
                    ...launch.env,
                },
                bridges: (exits ? [gateway.port, ...exits.ports] : []).map((port) => ({
                    port,
                    socket: (0,external_node_path_.join)(OWN_FOLDER, String(port)),
                })),
            };
            const wrapper = bwrap ? bubblewrap(bwrap, viewOf(job, toolchains(), folder, blank)) : undefined;
            const outcome = await runProcess(job, { orders, stdin: launch.stdin ?? '', folder, wrapper });
            return { ...outcome, ...(await gateway.close()) };
        }
        catch (error) {
            await gateway.close();
            throw error;
        }
    }
    async function run(job) {
        const began = performance.now();
        const unstarted = { code: null, ms: 0, usage: task_usage/* NO_USAGE */.yJ, refusedHosts: [] };
        if (job.signal.aborted)
            return { ...unstarted, ended: 'aborted', output: '' };
        const bwrap = settings.enabled ? program() : undefined;
        if (settings.enabled && !bwrap)
            return { ...unstarted, ended: 'missing', output: whyAbsent(process.platform) };
        const result = await inFolder((folder) => runIn(job, folder, bwrap));
        return { ...result, ms: Math.round(performance.now() - began) };
    }
    async function probe() {
        if (!settings.enabled)
            return undefined;
        const mistake = mistakeIn(settings);
        if (mistake)
            return mistake;
        if (!program())
            return whyAbsent(process.platform);
        const { code, output } = await inFolder((folder) => run({
            place: { tree: folder, home: folder, gitPaths: [] },
            writable: true,
            launch: () => ({ command: [process.execPath, '--version'] }),
            timeoutMs: PROBE_MS,
            signal: new AbortController().signal,
        }));
        return code === 0 ? undefined : whyRefused(output);
    }
    function has(name) {
        const files = (0,external_node_path_.isAbsolute)(name) ? [name] : foldersOf(variables().PATH).map((folder) => (0,external_node_path_.join)(folder, name));
        return Promise.resolve(files.some((file) => isProgram(file) && (!settings.enabled || isShown(toolchains(), file))));
    }
    return { problem: lazily(probe), has, run };
}
function exitsFor(settings, registries, folder) {
    const hosts = [
        ...[...PUBLIC_REGISTRIES, ...settings.hosts].flatMap((text) => parseHost(text) ?? []),
        ...registries.map(addressOf),
    ];
    // Tools never ask a proxy for a loopback address, so an allowed one is bridged like a service's port.
    const local = hosts.flatMap(({ host, port }) => (isLoopback(host) && port ? port : []));
    return { folder, hosts, ports: [...new Set([...settings.ports, ...local])].filter((port) => port >= LOWEST_PORT) };
}
function mistakeIn({ hosts, ports }) {
    const host = hosts.find((text) => !parseHost(text));
    if (host !== undefined) {
        return `sandbox.hosts: ${JSON.stringify(host)} is not a host. Write example.com, example.com:8443 or *.example.com.`;
    }
    const port = ports.find((each) => each < LOWEST_PORT);
    if (port === undefined)
        return undefined;
    return `sandbox.ports: ${port} cannot be opened without privileges. Publish the service on port ${LOWEST_PORT} or above.`;
}

;// CONCATENATED MODULE: ./src/hosts/wiring.ts




/** The sources and the bundles both lie two folders below the package's root. */
const packagePath = (...parts) => (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), '..', '..', ...parts);
const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|_KEY$|^KEY$/i;
/** One sandbox for each set of settings, so that each is probed once. */
function sandboxes(machine, redactor) {
    const open = new Map();
    return (settings) => {
        const key = JSON.stringify(settings);
        // Jobs may read these, but they must not come out again in a comment or a commit.
        for (const name of settings.env.filter((name) => SECRET_NAME.test(name)))
            redactor.add(machine.env[name] ?? '');
        const sandbox = open.get(key) ?? openSandbox(settings, machine);
        open.set(key, sandbox);
        return sandbox;
    };
}
/** The Cancel button and Ctrl-C both send SIGINT. SIGTERM is the machine's doing, so the next run may go on. */
function haltOnSignals() {
    const controller = new AbortController();
    for (const [name, why] of [
        ['SIGINT', 'cancelled'],
        ['SIGTERM', 'interrupted'],
        ['SIGHUP', 'interrupted'],
    ]) {
        process.on(name, () => {
            controller.abort(new context/* Halt */._V(why));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 3639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ visibleCharacters)
/* harmony export */ });
/** The only flags that are spelt with tag characters. Any other run of tags is hidden text. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map((region) => `\u{1F3F4}${region.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))}\u{E007F}`);
const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt Hebr';
const JOINS = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;
/** Each place where one unseen character changes what is drawn. A second one in a row never does. */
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

/***/ 9219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j4: () => (/* binding */ asTyped),
  Q6: () => (/* binding */ visibleText),
  _I: () => (/* binding */ visibleWithTags)
});

// EXTERNAL MODULE: ./src/messages/visible-characters.ts
var visible_characters = __webpack_require__(3639);
;// CONCATENATED MODULE: ./src/messages/visible-html.ts
/** A comment, a tag, or one of the forms that browsers read as a comment. Each runs to the end if it is not closed. */
const MARKUP = /<!--(?:-?>|[^]*?(?:--!?>|$))|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?[a-z][^\s/>]*)((?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*)>?|<[!?/][^>]*>?/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S*))?/g;
/** A reader can follow a link and see a picture. */
const SHOWN = { a: 'href', img: 'src' };
/** Raw HTML without its comments and attributes. `inComment` says that it ended inside a comment. */
function visibleHtml(html) {
    let inComment = false;
    const text = html.replace(MARKUP, (markup, tag, attributes) => {
        inComment = markup.startsWith('<!--') && !/--!?>$/.test(markup);
        if (tag === undefined)
            return '';
        const address = [...attributes.matchAll(ATTRIBUTE)].find(([, name = '', value]) => name.toLowerCase() === SHOWN[tag.toLowerCase()] && value && !/\s/.test(value));
        return `<${tag}${address ? ` ${address[0]}` : ''}${/^\s*\/$/.test(attributes) ? attributes : ''}>`;
    });
    return { text, inComment };
}

// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 45 modules
var lib = __webpack_require__(6855);
// EXTERNAL MODULE: ./node_modules/mdast-util-gfm/lib/index.js + 12 modules
var mdast_util_gfm_lib = __webpack_require__(8595);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm/index.js + 7 modules
var micromark_extension_gfm = __webpack_require__(2297);
;// CONCATENATED MODULE: ./src/messages/visible-parse.ts



// The parser takes quadratic time over the marks of one paragraph and over nested lists and quotes, so both are capped.
const MARKS_PER_PARAGRAPH = 2000;
/** `<` costs more, because each one may be read to the paragraph's end. */
const MARKS = { '[': 1, ']': 1, '!': 1, '<': 8 };
const TOO_NESTED = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])|\[\^[^\]\s]+\]:)){100}/m;
/** Every node in document order, and the paragraphs that went over the cap. Nothing, if the nesting did. */
function parseBounded(source) {
    // A line of dashes or of stars is a rule, however long.
    if (TOO_NESTED.test(source.replace(/^(?:[- ]+|[* ]+)$/gm, '')))
        return undefined;
    const spent = new Map();
    const stops = new Map();
    const meter = (cost) => ({
        tokenize(effects, ok, nok) {
            const total = (spent.get(this) ?? 0) + cost;
            spent.set(this, total);
            if (total <= MARKS_PER_PARAGRAPH)
                return nok;
            stops.set(this, this.now().offset);
            const skipLine = (code) => {
                // Line ends are the codes below -2.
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
    const text = Object.fromEntries(Object.entries(MARKS).map(([mark, cost]) => [mark.charCodeAt(0), meter(cost)]));
    const root = (0,lib/* fromMarkdown */.Y)(source, {
        // Emphasis hides nothing, and matching it is quadratic too.
        extensions: [(0,micromark_extension_gfm/* gfm */.T)(), { text, disable: { null: ['attention', 'strikethrough', 'emailAutolink'] } }],
        mdastExtensions: (0,mdast_util_gfm_lib/* gfmFromMarkdown */.C)().map((extension) => ({ ...extension, transforms: [] })),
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

;// CONCATENATED MODULE: ./src/messages/visible.ts



const LEFT_OUT = '(Left out: text with too much markup to check.)';
/** What a person reading the rendered Markdown could see. Code is kept exactly, apart from its line ends. */
const visibleText = (markdown) => visible(markdown, visibleHtml);
/** For a plan, which is shown with its tags escaped. They may well be what it is about. */
const visibleWithTags = (markdown) => visible(markdown, (html) => ({ text: html.replace(/<!--[^]*?(-->|$)/g, ''), inComment: false }));
/** For what was typed in a terminal, where nothing is rendered. */
const asTyped = (text) => (0,visible_characters/* visibleCharacters */.h)(text.replace(/\r\n?/g, '\n'));
function visible(markdown, showHtml) {
    const source = markdown.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
    if (!/[<[`|]|~~~| {4}|\t/.test(source))
        return plain(source);
    const parsed = parseBounded(source);
    if (!parsed)
        return LEFT_OUT;
    const { nodes, unread } = parsed;
    // Only the first definition of a label that something refers to is ever drawn.
    const wanted = new Set(nodes.filter(({ type }) => type.endsWith('Reference')).map(label));
    const edits = nodes
        .flatMap((node) => (unread.has(node) ? [{ ...span(node), text: LEFT_OUT }] : edit(node, source, wanted, showHtml)))
        .sort((a, b) => a.start - b.start || b.end - a.end);
    let result = '';
    let done = 0;
    for (const { start, end, text } of edits) {
        if (start >= done)
            result += plain(source.slice(done, start)) + text;
        done = Math.max(done, end);
    }
    return result + plain(source.slice(done));
}
function plain(text) {
    const spelt = text.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits) => {
        const point = Number(`0${digits}`);
        return point <= 0x10ffff && (0,visible_characters/* visibleCharacters */.h)(String.fromCodePoint(point)) === '' ? '' : entity;
    });
    return (0,visible_characters/* visibleCharacters */.h)(spelt);
}
function label(node) {
    return 'identifier' in node ? `${node.type.startsWith('footnote') ? '^' : ' '}${node.identifier}` : '';
}
/** An address with spaces in it is a sentence in disguise. */
function address(url) {
    const text = /\s/.test(url) ? '' : plain(url);
    return /[()]/.test(text) ? `<${text}>` : text;
}
function edit(node, source, wanted, showHtml) {
    const { start, end } = span(node);
    const written = source.slice(start, end);
    const put = (text) => [{ start, end, text }];
    switch (node.type) {
        case 'inlineCode':
            return put(written);
        case 'code':
            // Of a fence's first line, only the language has any effect.
            return put(node.lang ? written.replace(/^([`~]+[ \t]*[\w+#.-]{0,30})[^\n]*/, '$1') : written);
        case 'html': {
            const { text, inComment } = showHtml(written);
            // A comment left open in an HTML block hides the blocks after it too.
            return [{ start, end: inComment ? source.length : end, text: plain(text) }];
        }
        case 'image':
            return put(`![](${address(node.url)})`);
        case 'imageReference':
            return put(`![][${plain(node.label ?? '')}]`);
        case 'link': {
            const last = node.children.at(-1);
            if (!last)
                return put('');
            if (!written.startsWith('[') || (!node.title && !/\s/.test(node.url)))
                return [];
            return [{ start: span(last).end, end, text: `](${address(node.url)})` }];
        }
        case 'definition':
            return put(wanted.delete(label(node)) ? `[${plain(node.label ?? '')}]: ${address(node.url)}` : '');
        case 'footnoteDefinition':
            return wanted.delete(label(node)) ? [] : put('');
        case 'table':
            // Cells past the heading's last column are not drawn.
            return node.children.flatMap((row) => row.children.slice(node.align?.length).map((cell) => ({ ...span(cell), text: '' })));
        default:
            return [];
    }
}


/***/ }),

/***/ 4406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ keepEnds),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
const LONGEST_LINE = 8 * 1024 * 1024;
const KEPT_START = 64 * 1024;
const KEPT_END = 450 * 1024;
// Both sinks keep text in one reused buffer. Strings that outlive a few chunks pile up in the heap's old space.
function splitLines(onLine) {
    let begun;
    let used = 0;
    const emit = (rest) => {
        const line = begun && used ? begun.toString('utf8', 0, used + begun.write(rest, used)) : rest;
        used = 0;
        onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
    };
    return {
        add(text) {
            let from = 0;
            for (let to = text.indexOf('\n'); to >= 0; to = text.indexOf('\n', from)) {
                emit(text.slice(from, to));
                from = to + 1;
            }
            if (from < text.length)
                used += (begun ??= Buffer.allocUnsafe(LONGEST_LINE)).write(text.slice(from), used);
        },
        end() {
            if (used)
                emit('');
        },
    };
}
/** The first `startBytes` and the last `endBytes`. `end` may be asked more than once. */
function keepEnds(startBytes = KEPT_START, endBytes = KEPT_END) {
    const kept = Buffer.allocUnsafe(startBytes + 3 * endBytes);
    // A character takes at most three bytes here, so each piece fits.
    const piece = Math.floor(endBytes / 3);
    let used = 0;
    let total = 0;
    return {
        add(text) {
            total += Buffer.byteLength(text);
            for (let from = 0; from < text.length; from += piece) {
                if (used > startBytes + 2 * endBytes)
                    used = startBytes + kept.copy(kept, startBytes, used - endBytes, used);
                used += kept.write(text.slice(from, from + piece), used);
            }
        },
        end() {
            if (total <= startBytes + endBytes)
                return kept.toString('utf8', 0, used);
            // Cutting between lines, or else words, leaves no half of a secret that redaction would not recognise.
            const start = kept.toString('utf8', 0, startBytes);
            const end = kept.toString('utf8', used - endBytes, used);
            const head = start.slice(0, lastBreak(start));
            const tail = end.slice(firstBreak(end) + 1);
            return `${head}\n[${total - Buffer.byteLength(head + tail)} bytes left out]\n${tail}`;
        },
    };
}
const NEAR = 4096;
function lastBreak(text) {
    return [text.lastIndexOf('\n'), text.lastIndexOf(' ')].find((at) => at >= text.length - NEAR) ?? text.length;
}
function firstBreak(text) {
    return [text.indexOf('\n'), text.indexOf(' ')].find((at) => at >= 0 && at < NEAR) ?? -1;
}


/***/ }),

/***/ 9527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ createRedactor)
});

;// CONCATENATED MODULE: ./src/sandbox/secrets.ts
/** Anything shorter would match ordinary text. */
const MIN_LENGTH = 8;
const SHAPES = {
    // An installation token holds a JWT, with dots.
    'GitHub token': /ghs_[\w.-]{35,}[\w-]|gh[pour]_[A-Za-z0-9]{36,}|github_pat_\w{50,}/g,
    'Anthropic key': /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,}/g,
    'OpenAI key': /(?<![A-Za-z])sk-(?:(?:proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{40,})/g,
    'Google key': /AIza[\w-]{35}(?![\w-])/g,
};
/** A pattern for the secret as it is, URL-encoded, in a JSON string, or anywhere inside base64. */
function spellings(secret) {
    const value = secret.trim();
    if (value.length < MIN_LENGTH)
        return undefined;
    const bytes = Buffer.from(value);
    const literal = (text) => text.replace(/[^\w]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
    // Encoders differ in which characters they escape, and in the case of the digits.
    const url = Array.from(value, (character) => {
        const escaped = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join('');
        const anyCase = escaped.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
        return `(?:${anyCase}|${literal(character)}${character === ' ' ? '|\\+' : ''})`;
    });
    const base64 = [0, 1, 2].map((shift) => {
        const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
        // The characters at each end also depend on the neighbouring bytes.
        const own = encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
        const units = Array.from(own, (unit) => ({ '+': '(?:[+-]|%2[Bb])', '/': '(?:[/_]|%2[Ff])' })[unit] ?? unit);
        // The `base64` program wraps its lines. V8 would unroll a counted repeat, which for a private key takes seconds.
        return units.join('[\\r\\n]*');
    });
    return new RegExp([url.join(''), literal(JSON.stringify(value).slice(1, -1)), ...base64].join('|'), 'g');
}
function hex(value, digits) {
    return value.toString(16).padStart(digits, '0');
}
function findAll(text, pattern, kind) {
    return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
        start: index,
        end: index + match.length,
        kind,
    }));
}
function findShapes(text) {
    return Object.entries(SHAPES).flatMap(([kind, pattern]) => findAll(text, pattern, kind));
}

;// CONCATENATED MODULE: ./src/sandbox/redact.ts

const MASK = '[redacted]';
function createRedactor(secrets) {
    const known = new Map();
    const add = (secret) => {
        const pattern = spellings(secret);
        if (pattern)
            known.set(secret, pattern);
    };
    secrets.forEach(add);
    const findKnown = (text) => [...known].flatMap(([secret, pattern]) => 
    // No spelling is shorter than the secret, and a long one's pattern is slow to compile.
    text.length < secret.trim().length ? [] : findAll(text, pattern, 'known secret'));
    const line = (text) => mask(text, [...findKnown(text), ...findShapes(text)]);
    return {
        add,
        line,
        prose: async (text) => mask(text, [...findKnown(text), ...findShapes(text), ...(await lint(text, 'text'))]),
        async scan(files, waived) {
            const found = new Map();
            for await (const { path, added } of files) {
                const findings = [...findKnown(added), ...findKnown(path)];
                if (findings.length === 0 && !waived(path)) {
                    const shapes = [...findShapes(added), ...findShapes(path)];
                    for (const finding of shapes.length > 0 ? shapes : await lint(added, path))
                        findings.push(finding);
                }
                for (const kind of new Set(findings.map((finding) => finding.kind))) {
                    found.set(`${kind}\0${path}`, { path: line(path), kind });
                }
            }
            return [...found.values()];
        },
    };
}
async function lint(text, path) {
    const { findPatterns } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(387), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 4142));
    return findPatterns(text, path);
}
/** Findings are masked together, because hiding one first could leave the rest of another that overlaps it. */
function mask(text, findings) {
    let result = '';
    let done = 0;
    for (const { start, end } of findings.sort((a, b) => a.start - b.start)) {
        if (start >= done)
            result += text.slice(done, start) + MASK;
        done = Math.max(done, end);
    }
    return result + text.slice(done);
}


/***/ }),

/***/ 4686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ Usage),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** `input` leaves out the `cached` tokens. `dollars` is absent when nobody could price the run. */
const Usage = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cached: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    dollars: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const NO_USAGE = { input: 0, cached: 0, output: 0 };
const tokensOf = (usage) => usage.input + usage.cached + usage.output;


/***/ })

};
