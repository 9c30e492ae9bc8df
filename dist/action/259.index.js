export const id = 259;
export const ids = [259];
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

/***/ 6825:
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
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./src/agents/answer.ts
var answer = __webpack_require__(3090);
;// CONCATENATED MODULE: ./src/agents/failure.ts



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
    const line = (0,external_node_util_.stripVTControlCharacters)(text.slice(0, limit * 8))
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
const VendorError = schemas/* object */.Ikc({ error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) });
/** The message in a vendor's error body, or the text as it is. */
function messageOf(said) {
    const body = (0,answer/* readAnswer */.J)(said, VendorError);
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/agents/cli.ts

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
const ToolInput = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
function describeTool(name, input) {
    const subject = input.command ?? input.file_path ?? input.pattern ?? input.dir_path;
    return typeof subject === 'string' ? `${name} ${subject}` : name;
}

;// CONCATENATED MODULE: ./src/agents/install.ts







const DEADLINE_MS = 180_000;
const TRIES = 2;
/** Where the registry is and how to reach it. No token or key. */
const NPM_VARIABLES = /^(PATH|HOME|TMPDIR|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_(registry|proxy|https_proxy|noproxy|ca|cafile|strict_ssl|cache|userconfig|globalconfig))$/i;
const Manifest = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP() });
function isFile(path) {
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile();
}
function findOnPath(name, env) {
    const folders = (env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => (0,external_node_path_.isAbsolute)(folder));
    const path = folders.map((folder) => (0,external_node_path_.join)(folder, name)).find(isFile);
    return path && (0,external_node_fs_.realpathSync)(path);
}
/** A file in a dependency of the scoped package at `root`: nested in a global install, beside it in a local one. */
function findDependency(root, name, file) {
    const found = [(0,external_node_path_.join)(root, 'node_modules', name), (0,external_node_path_.join)(root, '..', '..', name)].find((at) => isFile((0,external_node_path_.join)(at, file)));
    if (!found)
        return undefined;
    const folder = (0,external_node_fs_.realpathSync)(found);
    return { path: (0,external_node_path_.join)(folder, file), folder };
}
/** The version is read from disk: asking the program would run it outside the sandbox. */
function pinnedOnPath(cli, env) {
    const path = findOnPath(cli.name, env);
    if (!path)
        return undefined;
    // Claude Code's own installer keeps each binary under its version number.
    if (path.endsWith(`/${cli.name}/versions/${cli.version}`))
        return { path, folder: path };
    const root = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(path));
    const file = (0,external_node_path_.join)(root, 'package.json');
    const manifest = isFile(file) ? parseEvent((0,external_node_fs_.readFileSync)(file, 'utf8'), Manifest) : undefined;
    return manifest?.name === cli.package && manifest.version === cli.version ? cli.locate(root) : undefined;
}
/** Resolves to what went wrong, if anything. */
function npmInstall(cli, prefix, { env, deadlineMs = DEADLINE_MS }) {
    // With a prefix of its own, npm reads the runner's configuration and never a repository's .npmrc.
    const args = ['install', '--prefix', prefix, '--ignore-scripts', '--include=optional', '--no-audit', '--no-fund'];
    args.push('--no-update-notifier', '--loglevel=error', '--fetch-retries=0', `${cli.package}@${cli.version}`);
    const allowed = Object.fromEntries(Object.entries(env).filter(([name]) => NPM_VARIABLES.test(name)));
    return new Promise((done) => {
        (0,external_node_child_process_.execFile)('npm', args, { cwd: prefix, env: allowed, timeout: deadlineMs, killSignal: 'SIGKILL' }, (error, _, stderr) => {
            if (!error)
                done(undefined);
            else if (error.code === 'ENOENT')
                done('npm is not on PATH');
            else if (error.killed)
                done(`npm did not finish within ${deadlineMs / 1000} s`);
            else
                done(oneLine(stderr, 300) || `npm exited with code ${String(error.code)}`);
        });
    });
}
const installedIn = (cli, prefix) => cli.locate((0,external_node_path_.join)(prefix, 'node_modules', cli.package));
/** The folder gets its final name only when it is complete, so a killed or racing run never leaves half of one. */
async function installOnce(cli, target, installation) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
    const draft = await (0,promises_.mkdtemp)(`${target}.partial-`);
    try {
        await (0,promises_.writeFile)((0,external_node_path_.join)(draft, 'package.json'), '{ "private": true }\n');
        const problem = await npmInstall(cli, draft, installation);
        if (problem)
            return problem;
        // npm exits 0 when an optional dependency fails, and the native binaries are optional dependencies.
        if (!installedIn(cli, draft))
            return `npm installed no program for ${process.platform}-${process.arch}`;
        if ((0,external_node_fs_.existsSync)(target) && !installedIn(cli, target))
            await (0,promises_.rm)(target, { recursive: true, force: true });
        await (0,promises_.rename)(draft, target);
        return undefined;
    }
    finally {
        await (0,promises_.rm)(draft, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** Finds the CLI at its pinned version, and installs it if need be. */
async function install(cli, installation) {
    const target = (0,external_node_path_.resolve)(installation.toolCache, `${cli.name}-${cli.version}-${process.platform}-${process.arch}`);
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

;// CONCATENATED MODULE: ./src/agents/judge.ts


function whyNoAnswer({ title, transcript, result, stderr, stopped, timeoutMs }) {
    const { modelError, ended, code } = result;
    const crash = (detail) => ({ outcome: 'crash', detail });
    if (stopped)
        return STOPPED;
    if (modelError === 'budget')
        return { outcome: 'budget', detail: "The task's limit on tokens or dollars was reached." };
    if (ended === 'timeout' && !modelError)
        return timedOut(timeoutMs);
    if (modelError === 'silence')
        return { outcome: 'outage', detail: 'The model stopped responding in the middle of a call.' };
    if (ended === 'missing')
        return crash(`${title} could not be started. ${lastWords(stderr)}`.trim());
    // The vendor's own reply says more than the CLI's account of it.
    const known = (modelError && classify(modelError.body, modelError.status)) ?? transcript.failure;
    if (known)
        return known;
    if (modelError)
        return crash(`The vendor refused the request (HTTP ${modelError.status}): ${messageOf(modelError.body)}`);
    if (transcript.end === 'success' && !code) {
        return crash(transcript.text.trim() ? `${title} ended without calling the model.` : `${title} gave an empty answer.`);
    }
    const said = transcript.error ?? lastWords(stderr);
    const how = transcript.end === 'error' ? 'failed' : code ? `exited with code ${code}` : 'ended without a result';
    return classify(said, transcript.status) ?? crash(`${title} ${how}${said ? `: ${messageOf(said)}` : '.'}`);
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
                    assignment.log(oneLine(action, 200));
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
    const ready = async () => 'program' in access ? { path: access.program, folder: access.program } : (installing ??= install(cli, setup));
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
const Block = schemas/* object */.Ikc({ type: schemas/* string */.YjP(), name: schemas/* string */.YjP().optional(), input: ToolInput.optional() });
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
    const event = parseEvent(line, Event);
    if (event?.type === 'result')
        readResult(event, transcript);
    else if (event?.type === 'assistant') {
        for (const { type, name = '', input = {} } of event.message.content) {
            if (name === 'StructuredOutput')
                transcript.text = JSON.stringify(input);
            else if (type === 'tool_use')
                log(describeTool(name, input));
        }
    }
    else if (event?.subtype === 'init')
        transcript.model = event.model;
    else if (event?.subtype === 'api_retry') {
        // It would retry a refused key, and sit out a Retry-After of any length.
        const failure = classify(event.error ?? '', event.error_status ?? undefined);
        const hopeless = failure?.outcome === 'auth' || failure?.outcome === 'credit';
        if (hopeless || event.retry_delay_ms > LONGEST_WAIT_MS)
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
        return findDependency(root, native, 'claude') ?? findDependency(root, `${native}-musl`, 'claude');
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
    const event = parseEvent(line, codex_Event);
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
        return findDependency(root, `@openai/codex-${process.platform}-${process.arch}`, `vendor/${cpu}-${system}/bin/codex`);
    },
    launch: codex_launch,
    read: codex_read,
};

// EXTERNAL MODULE: ./src/sandbox/output.ts
var output = __webpack_require__(4406);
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
        return STOPPED;
    if (result.ended === 'timeout')
        return timedOut(assignment.timeoutMs);
    const said = lastWords(stderr);
    const how = result.ended === 'missing' ? 'could not be started' : `exited with code ${String(result.code)}`;
    return classify(said) ?? { outcome: 'crash', detail: `${program} ${how}${said ? `: ${said}` : '.'}` };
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
        readable: [...command.filter((part) => (0,external_node_path_.isAbsolute)(part) && isFile(part)), ...assignment.readable],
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
    const found = () => (0,external_node_path_.isAbsolute)(program) ? isFile(program) : program.includes('/') || !!findOnPath(program, env);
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

;// CONCATENATED MODULE: ./src/agents/gemini.ts





const gemini_READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];
const gemini_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('init'), model: schemas/* string */.YjP().optional() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('message'), role: schemas/* literal */.euz('assistant'), content: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('tool_use'), tool_name: schemas/* string */.YjP(), parameters: ToolInput.default({}) }),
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
    const event = parseEvent(line, gemini_Event);
    if (event?.type === 'init')
        transcript.model = event.model;
    else if (event?.type === 'message')
        transcript.text += event.content;
    else if (event?.type === 'tool_use') {
        transcript.text = '';
        log(describeTool(event.tool_name, event.parameters));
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
    if (Number(/Retrying after (\d+)ms/.exec(line)?.[1]) > LONGEST_WAIT_MS) {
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
    const program = options.ownLogin ? findOnPath(cli.name, options.env) : undefined;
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

/***/ 8485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KT: () => (/* binding */ listen),
  Xg: () => (/* binding */ readConfig),
  RV: () => (/* binding */ settingsIn)
});

// EXTERNAL MODULE: ./src/commands/table.ts
var table = __webpack_require__(3902);
;// CONCATENATED MODULE: ./src/commands/help.ts

function helpText(bare) {
    const names = Object.keys(table/* COMMANDS */.Lo);
    const planArguments = Object.entries(table/* PLAN_ARGUMENTS */.D7).map(([name, kind]) => `\`${name}=<${kind}>\``);
    return [
        '| Command | What it does |',
        '| --- | --- |',
        ...names.map((name) => `| ${(0,table/* usage */.CI)(name, bare)} | ${table/* COMMANDS */.Lo[name].does} |`),
        '',
        `\`${(0,table/* spell */.lO)('plan', bare)}\` also takes ${planArguments.join(', ')}.`,
        '',
        'Put the command on the first line of a new comment. You need write access to the repository.',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/commands/parse.ts + 1 modules
var parse = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/config/parse.ts
var config_parse = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/conversation.ts + 1 modules
var conversation = __webpack_require__(9053);
// EXTERNAL MODULE: ./src/github/orders.ts
var orders = __webpack_require__(2290);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
// EXTERNAL MODULE: ./src/github/voice.ts
var github_voice = __webpack_require__(4421);
// EXTERNAL MODULE: ./src/messages/replies.ts
var replies = __webpack_require__(1104);
// EXTERNAL MODULE: ./src/messages/status.ts
var messages_status = __webpack_require__(9212);
// EXTERNAL MODULE: ./src/task/plan.ts
var plan = __webpack_require__(762);
;// CONCATENATED MODULE: ./src/flows/listen.ts













const readConfig = async (github) => settingsIn(await github.file(config_parse/* CONFIG_PATH */.t));
function settingsIn(text) {
    const parsed = (0,config_parse/* parseConfig */.o)(text);
    return parsed.ok
        ? { config: parsed.config, problems: [], text }
        : { config: schema/* Config */.T.parse({}), problems: parsed.problems, text };
}
/** A fork can give its branch any name, so the repository counts too. */
function keyOfPull({ site }, { ref, repo }) {
    return (0,shapes/* sameName */.q)(repo?.full_name, `${site.owner}/${site.repo}`)
        ? /^ai-al-gaib\/(issue-\d+)(-r\d+)?$/.exec(ref)?.[1]
        : undefined;
}
/** Authorises an event, answers what needs no runner, and names the tasks that have work. */
async function listen(listener, signal) {
    const { github } = listener;
    if (signal.kind === 'pull-closed')
        return [keyOfPull(github, signal.head) ?? []].flat();
    if (signal.kind === 'review') {
        const key = keyOfPull(github, signal.head);
        return key && (await github.isWriter(signal.user)) ? [key] : [];
    }
    if (signal.kind === 'issue-closed')
        return signal.labels.some((label) => label.startsWith(conversation/* STATE_LABEL */.h)) ? [`issue-${signal.number}`] : [];
    const { user, number, onPull } = signal;
    // Bots are not answered at all, or two of them could talk for ever.
    if (!user || user.type === 'Bot')
        return [];
    if (signal.kind === 'comment' ? !(0,parse/* parseCommand */.R)(signal.body) : signal.label.startsWith(conversation/* STATE_LABEL */.h))
        return [];
    const [{ config, problems, text }, isWriter] = await Promise.all([readConfig(github), github.isWriter(user)]);
    let command = { name: 'plan', text: '', arguments: {} };
    if (signal.kind === 'comment')
        command = (0,orders/* commandIn */.vt)(signal.body, config);
    // A broken config cannot say which label is ours, but it may mention this one.
    else if (!(0,shapes/* sameName */.q)(signal.label, config.label) && !(problems.length > 0 && text?.includes(signal.label)))
        return [];
    if (!command)
        return [];
    const commentId = signal.kind === 'comment' ? signal.id : 0;
    const ours = async () => (0,comments/* ourComments */.zu)(github, await github.comments(number));
    const reply = async (body) => {
        const id = commentId
            ? (0,comments/* replyId */.o)((0,orders/* commentOrderId */.hx)(commentId))
            : (0,comments/* replyId */.o)(`label-${(0,plan/* hashOf */.qQ)(body + (text ?? '')).slice(0, 8)}`);
        if (!(await ours()).has(id))
            await (0,comments/* postComment */.Gy)(github, number, id, body);
        return [];
    };
    if (!isWriter) {
        const earlier = (0,comments/* findRefusal */.W$)(await ours(), user.login);
        const id = (0,comments/* refusalId */.cg)(user.login, Math.max(commentId, earlier?.through ?? 0));
        const edited = earlier && (await (0,comments/* editComment */.QA)(github, earlier.comment, id, (0,replies/* notAllowed */.mj)(user.login)));
        if (!edited)
            await (0,comments/* postComment */.Gy)(github, number, id, (0,replies/* notAllowed */.mj)(user.login));
        return [];
    }
    const voice = (0,github_voice/* githubVoice */.S)({ url: github.url, issue: number, bare: config.bareCommands });
    if (command.name === 'help')
        return reply(helpText(config.bareCommands));
    if (command.name === 'invalid')
        return reply(command.problem);
    if (problems.length > 0 && command.name !== 'cancel' && command.name !== 'status')
        return reply((0,replies/* badConfig */.ef)(problems, voice));
    if (command.name === 'magi')
        return react(listener, number, commentId).then(() => [`magi-${commentId}`]);
    const pull = onPull ? await github.pull(number) : undefined;
    const key = pull ? keyOfPull(github, pull.head) : `issue-${number}`;
    if (!key)
        return reply((0,replies/* notOurPull */.Dg)(voice));
    if (pull?.state === 'closed')
        return reply((0,replies/* pullClosed */.Cl)(key));
    if (pull && command.name === 'plan')
        return reply((0,replies/* planOnPull */.uK)(voice));
    if (command.name === 'status') {
        const state = await listener.stateOf(key);
        await reply(typeof state === 'string' ? state : (0,messages_status/* statusComment */.A)({ state, voice }));
        // Only a work job can tell whether the run that holds the task is still alive.
        return typeof state !== 'string' && state.claim ? [key] : [];
    }
    await react(listener, number, commentId);
    return [key];
}
async function react(listener, number, commentId) {
    const { github } = listener;
    const { reactions } = github.client.rest;
    const eyes = { ...github.where, content: 'eyes' };
    await (commentId
        ? reactions.createForIssueComment({ ...eyes, comment_id: commentId })
        : reactions.createForIssue({ ...eyes, issue_number: number })).catch((error) => {
        listener.warn(`Could not react: ${(0,errors/* messageOf */.bD)(error)}`);
    });
}


/***/ }),

/***/ 4110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ NoToken),
/* harmony export */   WV: () => (/* binding */ fixedToken),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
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

/***/ 5847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Worktree),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);




/** Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    const run = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
    await run('rm', ['-rf', folder]).catch(async () => {
        await run('chmod', ['-R', 'u+rwX', folder]);
        await run('rm', ['-rf', folder]);
    });
}
/**
 * A checkout that untrusted code writes to. Our git is always told where the metadata is, and uses no command that
 * would look inside a nested repository, whose config could name a program to run.
 */
class Worktree {
    repository;
    admin;
    place;
    constructor(repository, admin, place) {
        this.repository = repository;
        this.admin = admin;
        this.place = place;
    }
    /** Writes the three files that `git worktree add` would, since that command is not safe to run twice at once. */
    static async create(repository, folder, commit) {
        const admin = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, 'worktrees', `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))}-${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)}`);
        const place = { tree: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'tree'), home: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'home'), gitPaths: repository.paths };
        await Promise.all([admin, place.tree, place.home].map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(path, { recursive: true })));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'commondir'), '../..\n');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'HEAD'), `${commit}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'gitdir'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(place.tree, '.git')}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(place.tree, '.git'), `gitdir: ${admin}\n`);
        return new Worktree(repository, admin, place);
    }
    /** Leaves exactly `commit`, and the untracked paths in `keep`. */
    async checkOut(commit, keep) {
        const patterns = keep.map((path) => `--exclude=/${path.replace(/[\\*?[ ]/g, '\\$&')}`);
        await this.restore(commit);
        await this.repository.bytes(['clean', '-ffdxq', ...patterns], this.options());
    }
    /** Puts the tracked files back, and leaves the others. */
    async restore(commit) {
        await this.repository.bytes(['reset', '-q', '--hard', commit], this.options());
    }
    async emptyHome() {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(this.place.home).catch(() => ['unreadable'])).length === 0)
            return;
        await removeFolder(this.place.home);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(this.place.home);
    }
    /** Ignored ones too; a folder with no tracked file is one entry. */
    untracked() {
        return this.repository.list(['ls-files', '-z', '--others', '--directory'], this.options());
    }
    /** One entry a file. */
    unignored() {
        return this.repository.list(['ls-files', '-z', '--others', '--exclude-standard'], this.options());
    }
    /** The tree that the files now make, without ignored ones and without the untracked ones that `skips` names. */
    async snapshot(skips) {
        // On a copy of the index, so that the next checkout rewrites each changed file from its commit.
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.admin, 'snapshot');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.admin, 'index'), index, { preserveTimestamps: true });
        const options = this.options({ GIT_INDEX_FILE: index });
        // Latin-1 carries any file name's bytes through a string.
        const names = async (args) => (await this.repository.bytes(args, options)).toString('latin1').split('\0').slice(0, -1);
        const update = async (flags, paths) => {
            const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
            if (paths.length > 0)
                await this.repository.bytes(['update-index', ...flags, '-z', '--stdin'], { ...options, input });
        };
        const isSkipped = (path) => skips(Buffer.from(path, 'latin1').toString());
        const added = async () => {
            const paths = (await names(['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => !isSkipped(path));
            const nested = paths.filter((path) => path.endsWith('/'));
            // Scaffolding tools run `git init`. The files are the agent's work; the nested repository is not.
            for (const path of nested) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(Buffer.concat([Buffer.from(`${this.place.tree}/`), Buffer.from(`${path}.git`, 'latin1')]), {
                    recursive: true,
                });
            }
            return nested.length > 0 ? added() : paths;
        };
        const [tracked, untracked] = await Promise.all([
            names(['diff-files', '-z', '--name-status', '--ignore-submodules=all']),
            added(),
        ]);
        const having = (deleted) => tracked.filter((_, at) => at % 2 && (tracked[at - 1] === 'D') === deleted);
        const deleted = having(true);
        await update(['--force-remove'], deleted);
        // A folder that has taken a file's place is listed only once the file has left the index.
        await update(['--add', '--replace'], [...having(false), ...(deleted.length > 0 ? await added() : untracked)]);
        return this.repository.text(['write-tree'], options);
    }
    /** Those of `paths` that .gitattributes puts under Git LFS. */
    async underLfs(paths) {
        const input = paths.map((path) => `${path}\0`).join('');
        const fields = await this.repository.list(['check-attr', '-z', '--stdin', 'filter'], { ...this.options(), input });
        return fields.filter((_, at) => at % 3 === 0 && fields[at + 2] === 'lfs');
    }
    options(env = {}) {
        return { cwd: this.place.tree, env: { GIT_DIR: this.admin, GIT_WORK_TREE: this.place.tree, ...env } };
    }
}


/***/ }),

/***/ 6645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   W$: () => (/* binding */ findRefusal),
/* harmony export */   _D: () => (/* binding */ MAX_BODY),
/* harmony export */   cg: () => (/* binding */ refusalId),
/* harmony export */   o: () => (/* binding */ replyId),
/* harmony export */   we: () => (/* binding */ markerOf),
/* harmony export */   xI: () => (/* binding */ marked),
/* harmony export */   zu: () => (/* binding */ ourComments)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _messages_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1554);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3116);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6133);




/** GitHub refuses a body of more than 65,536 characters. Messages keep below this by themselves; the cut is a last guard. */
const MAX_BODY = 60_000;
const MARKER = /^<!-- ai-al-gaib:(\S+) -->/;
/** The marker comes first, so a comment of ours is never a command, whatever token wrote it. */
const marked = (id, body) => `<!-- ai-al-gaib:${id} -->\n${(0,_messages_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(body, MAX_BODY)}`;
const markerOf = (body) => MARKER.exec(body)?.[1];
/** Our comments among `comments`, by marker. Anyone can type a marker, so the author counts too. */
async function ourComments(github, comments) {
    const ours = new Map();
    for (const comment of comments) {
        const id = markerOf(comment.body);
        if (id && !ours.has(id) && (await github.couldBeUs(comment.user)))
            ours.set(id, comment);
    }
    return ours;
}
/** A failed POST may still have landed, so before each retry `find` looks for what it would have made. */
async function createOnce(create, find) {
    for (let tries = 1;; tries++) {
        try {
            return await create({ retries: 0 });
        }
        catch (error) {
            if (tries === 4 || ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOfError */ .mW)(error) ?? 0) < 500)
                throw error;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1_000 * tries);
        const landed = await find();
        if (landed)
            return landed;
    }
}
function postComment(github, number, id, body) {
    const comment = { ...github.where, issue_number: number, body: marked(id, body) };
    return createOnce(async (request) => _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .Comment */ .Mw.parse((await github.client.rest.issues.createComment({ ...comment, request })).data), async () => (await ourComments(github, await github.comments(number))).get(id));
}
/** Undefined when someone has deleted the comment. */
async function editComment(github, comment, id, body) {
    if (comment.body === marked(id, body))
        return comment;
    const request = { ...github.where, comment_id: comment.id, body: marked(id, body) };
    const reply = await github.client.rest.issues.updateComment(request).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .expecting */ .Kk)(404));
    return reply && _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .Comment */ .Mw.parse(reply.data);
}
const replyId = (cause) => `reply-${cause}`;
/** One refusal for each person and issue. Its marker names the last comment that it covers. */
const refusalId = (login, through) => `refused/${login}/${through}`;
function findRefusal(ours, login) {
    const [id, comment] = [...ours].find(([marker]) => marker.startsWith(`refused/${login}/`)) ?? [];
    return comment && { comment, through: Number(id?.split('/').at(-1)) };
}


/***/ }),

/***/ 9053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ IssueConversation),
  h: () => (/* binding */ STATE_LABEL)
});

// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(5340);
// EXTERNAL MODULE: ./src/task/thread.ts
var thread = __webpack_require__(9169);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(6645);
// EXTERNAL MODULE: ./src/github/orders.ts
var github_orders = __webpack_require__(2290);
// EXTERNAL MODULE: ./src/messages/escape.ts + 2 modules
var messages_escape = __webpack_require__(1554);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/github/pulls.ts




/** A status has no neutral state. 'pending' keeps an unverified commit from passing a rule that requires ours. */
const STATE = { verified: 'success', failing: 'failure', unverified: 'pending' };
/** Opens the pull request or brings it up to date. Every step can be repeated. */
async function publish(github, known, delivery, warn) {
    const { rest } = github.client;
    const { where } = github;
    const text = { title: delivery.title, body: (0,messages_escape/* clip */.$Q)(delivery.body, github_comments/* MAX_BODY */._D) };
    const draft = delivery.verdict === 'failing';
    /** The pull request stands without these. */
    const attempt = async (what, call) => {
        await call().catch((error) => {
            warn(`Could not ${what}: ${(0,errors/* messageOf */.bD)(error)} ${(0,errors/* adviceOn */.ik)(error) ?? ''}`);
        });
    };
    const update = async (number) => shapes/* PullRequest */.B9.parse((await rest.pulls.update({ ...where, pull_number: number, body: text.body })).data);
    const create = async (asDraft) => {
        try {
            const request = { ...where, ...text, head: delivery.branch, base: delivery.base, draft: asDraft };
            return shapes/* PullRequest */.B9.parse((await rest.pulls.create(request)).data);
        }
        catch (error) {
            if (![403, 422].includes((0,errors/* statusOfError */.mW)(error) ?? 0))
                throw error;
            // An earlier run, a reply that was lost, or a person with the compare link has opened it.
            known = (await github.pullFrom(delivery.branch, 'open'))?.number;
            if (known)
                return update(known);
            if (asDraft && (0,errors/* statusOfError */.mW)(error) === 422)
                return create(false);
            throw error;
        }
    };
    await attempt('set the commit status', () => rest.repos.createCommitStatus({
        ...where,
        sha: delivery.commit,
        state: STATE[delivery.verdict],
        context: 'ai-al-gaib',
        description: delivery.headline.slice(0, 140),
    }));
    let pull;
    try {
        pull = await (known ? update(known) : create(draft));
    }
    catch (error) {
        if (![403, 404, 422].includes((0,errors/* statusOfError */.mW)(error) ?? 0))
            throw error;
        const detail = `${(0,errors/* messageOf */.bD)(error)} ${(0,errors/* adviceOn */.ik)(error) ?? ''}`.trim();
        return { refused: detail.includes('not permitted to create') ? 'pull-setting' : 'pull', detail };
    }
    if (known && Boolean(pull.draft) !== draft) {
        const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
        const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
        await attempt('change the draft state', () => github.graphql(query, { id: pull.node_id }));
    }
    if (delivery.comments.length > 0) {
        await attempt('comment on lines', () => commentOnLines(github, pull.number, delivery, known !== undefined));
    }
    return { pull: { number: pull.number, url: pull.html_url } };
}
/** Always a plain comment: the bot never approves, and never blocks a merge. */
async function commentOnLines(github, number, { commit, comments }, mayExist) {
    const id = `review-${commit}`;
    const find = async () => (await github.list(`/pulls/${number}/reviews`, shapes/* Comment */.Mw.pick({ body: true }))).find(({ body }) => (0,github_comments/* markerOf */.we)(body) === id);
    if (mayExist && (await find()))
        return;
    const review = {
        ...github.where,
        pull_number: number,
        commit_id: commit,
        event: 'COMMENT',
        body: (0,github_comments/* marked */.xI)(id, 'Findings of the reviewing agent. They are its opinion, not a check.'),
        comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
    };
    await (0,github_comments/* createOnce */.Ur)((request) => github.client.rest.pulls.createReview({ ...review, request }), find);
}

// EXTERNAL MODULE: ./src/github/reviews.ts
var github_reviews = __webpack_require__(5426);
// EXTERNAL MODULE: ./src/github/source.ts
var source = __webpack_require__(1094);
// EXTERNAL MODULE: ./src/github/voice.ts
var voice = __webpack_require__(4421);
;// CONCATENATED MODULE: ./src/github/conversation.ts










const STATE_LABEL = 'ai-al-gaib:';
/** An issue that was deleted ends its task as a closed one does. */
const GONE = { title: '', body: '', state: 'closed', updated_at: '', labels: [] };
/** Where a comment stands that could not be posted. No `/approve` comes after it, so an unseen plan never runs. */
const NEVER = { at: '9999-12-31T00:00:00Z', id: 0 };
/** A task's issue, and its pull request once there is one. */
class IssueConversation {
    github;
    number;
    config;
    warn;
    issue;
    comments = [];
    onPull = new Map();
    ours = new Map();
    labels;
    labelOrders = [];
    /** Where the last command was given, which is where its author looks for news. */
    lastPlace;
    constructor(github, number, config, warn) {
        this.github = github;
        this.number = number;
        this.config = config;
        this.warn = warn;
        this.lastPlace = number;
    }
    async read(state) {
        const { github, config, number } = this;
        const { handled } = state;
        // When we may not open the pull request, a person is asked to, and may go on talking there.
        const theirs = (0,task_state/* isPullRefused */.e1)(state) ? await github.pullFrom((0,task_state/* branchOf */.W0)(state), 'all') : undefined;
        const ourPull = state.pull ?? theirs;
        const orGone = (standIn) => (error) => {
            if (state.stage === 'new' || !(0,errors/* isOutOfReach */.Hh)(error))
                throw error;
            return standIn;
        };
        const [issue, comments, pull, pullComments, reviews] = await Promise.all([
            github.issue(number).catch(orGone(GONE)),
            github.comments(number).catch(orGone([])),
            ourPull && github.pull(ourPull.number),
            ourPull ? github.comments(ourPull.number) : [],
            ourPull ? (0,github_reviews/* reviewOrders */.kP)(github, ourPull.number, handled) : [],
        ]);
        if (issue.pull_request)
            throw new Error(`#${number} is a pull request. A task belongs to an issue.`);
        // Putting the label on again starts a run of its own, so the events are read only when the label first shows.
        const hasLabel = (seen) => seen?.labels.some((label) => (0,shapes/* sameName */.q)(label, config.label)) ?? false;
        const labelled = hasLabel(issue) && !hasLabel(this.issue);
        this.issue = issue;
        this.comments = comments;
        this.labels ??= issue.labels;
        this.onPull = new Map([...pullComments.map(({ id }) => (0,github_orders/* commentOrderId */.hx)(id)), ...reviews.map(({ id }) => id)].map((id) => [
            id,
            ourPull?.number ?? number,
        ]));
        const [ours, oursOnPull] = await Promise.all([(0,github_comments/* ourComments */.zu)(github, comments), (0,github_comments/* ourComments */.zu)(github, pullComments)]);
        for (const [id, comment] of [...ours, ...oursOnPull])
            if (!this.ours.has(id))
                this.ours.set(id, comment);
        const reading = { github, config, handled, ours };
        if (labelled)
            this.labelOrders = await (0,github_orders/* labelOrders */.mG)(reading, await github.events(number));
        const orders = [
            ...this.labelOrders,
            ...(await (0,github_orders/* commentOrders */.FT)(reading, comments)),
            ...(await (0,github_orders/* commentOrders */.FT)({ ...reading, ours: oursOnPull }, pullComments)),
            ...reviews,
        ]
            .filter(({ command }) => command.name !== 'magi')
            .sort((a, b) => (0,thread/* compareMoments */.n)(a.moment, b.moment));
        const last = orders.findLast(({ authorised, id }) => authorised && !handled.has(id))?.id ?? [...handled].at(-1) ?? '';
        this.lastPlace = ((0,github_reviews/* isReviewId */.gH)(last) ? ourPull?.number : this.onPull.get(last)) ?? number;
        const rated = pull?.state === 'closed' && state.stage !== 'ended'
            ? [await github.issue(pull.number), ...ours.values(), ...oursOnPull.values()]
            : [];
        const thumbs = (which) => rated.reduce((sum, { reactions }) => sum + (reactions?.[which] ?? 0), 0);
        const ended = pull?.merged_at ? 'merged' : 'closed';
        return {
            orders,
            closed: issue.state === 'closed',
            found: pull && { number: pull.number, url: pull.html_url },
            pullHead: pull?.head.sha,
            thumbs: { up: thumbs('+1'), down: thumbs('-1') },
            pull: pull && (pull.state === 'open' ? 'open' : ended),
        };
    }
    async source(order) {
        const { github, number, comments } = this;
        return (0,source/* sourceAt */.P)(github, { number, comments, issue: this.issue ?? (await github.issue(number)) }, order, this.warn);
    }
    voice(record) {
        const login = [...this.ours].findLast(([id]) => !id.startsWith('refused'))?.[1].user?.login;
        return (0,voice/* githubVoice */.S)({ url: this.github.url, issue: this.number, bare: this.config.bareCommands, record, login });
    }
    async post(id, body, cause) {
        const place = cause ? (this.onPull.get(cause) ?? this.number) : this.lastPlace;
        const comment = this.ours.get(id) ?? (await (0,github_comments/* postComment */.Gy)(this.github, place, id, body).catch(this.unheard));
        if (!comment)
            return NEVER;
        this.ours.set(id, comment);
        return { at: comment.created_at, id: comment.id };
    }
    async fold(moment, body) {
        const comment = [...this.ours.values()].find(({ id }) => id === moment.id);
        const id = comment && (0,github_comments/* markerOf */.we)(comment.body);
        if (!comment || !id || /^.*\r?\n<details>/.test(comment.body))
            return;
        this.ours.set(id, (await (0,github_comments/* editComment */.QA)(this.github, comment, id, body()).catch(this.unheard)) ?? comment);
    }
    async showStatus(state, table) {
        const status = (0,task_state/* statusOf */.c2)(state);
        const { github, number } = this;
        if (table !== undefined) {
            const id = `status-${state.uuid.slice(0, 8)}-${state.round}`;
            const known = this.ours.get(id);
            const edited = known && (await (0,github_comments/* editComment */.QA)(github, known, id, table).catch(this.unheard));
            const shown = edited ?? (await (0,github_comments/* postComment */.Gy)(github, number, id, table).catch(this.unheard));
            if (shown)
                this.ours.set(id, shown);
        }
        const wanted = status === 'none' ? [] : [STATE_LABEL + status];
        const current = (this.labels ?? []).filter((label) => label.startsWith(STATE_LABEL) && label !== this.config.label);
        const issue = { ...github.where, issue_number: number };
        const missing = wanted.filter((label) => !current.includes(label));
        if (missing.length > 0)
            await github.client.rest.issues.addLabels({ ...issue, labels: missing }).catch(this.unheard);
        for (const name of current.filter((label) => !wanted.includes(label))) {
            await github.client.rest.issues.removeLabel({ ...issue, name }).catch((0,errors/* expecting */.Kk)(404));
        }
        this.labels = wanted;
    }
    unheard = (error) => {
        if (!(0,errors/* isOutOfReach */.Hh)(error))
            throw error;
        this.warn(`Could not write to #${this.number}: ${(0,errors/* messageOf */.bD)(error)}`);
    };
    deliver(state, delivery) {
        return publish(this.github, state.pull?.number, delivery, this.warn);
    }
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ isOutOfReach),
/* harmony export */   Kk: () => (/* binding */ expecting),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   mW: () => (/* binding */ statusOfError)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);
/* harmony import */ var _git_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4110);


const Failure = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
const statusOfError = (error) => Failure.safeParse(error).data?.status;
/** For `.catch`: the given statuses are answers, and become undefined. */
const expecting = (...statuses) => (error) => {
    if (!statuses.includes(statusOfError(error) ?? 0))
        throw error;
    return undefined;
};
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
/** Nothing more can be said on that issue: it was deleted or moved, or it is locked, which shuts out bots. */
const isOutOfReach = (error) => [404, 410].includes(statusOfError(error) ?? 0) || (statusOfError(error) === 403 && /locked/i.test(messageOf(error)));
/** What to do about an error that came from GitHub, if it is one that a maintainer can fix. */
function adviceOn(error) {
    if (error instanceof _git_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .NoToken */ .L8)
        return undefined;
    if (statusOfError(error) === 401)
        return 'GitHub no longer accepts the token. Check the `github-token` input.';
    if (!messageOf(error).includes('Resource not accessible'))
        return undefined;
    return 'The token lacks a permission. The work job needs `contents`, `issues`, `pull-requests` and `statuses` set to `write`; the listen job needs the first three.';
}


/***/ }),

/***/ 2290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ commentOrders),
/* harmony export */   hx: () => (/* binding */ commentOrderId),
/* harmony export */   mG: () => (/* binding */ labelOrders),
/* harmony export */   vt: () => (/* binding */ commandIn)
/* harmony export */ });
/* harmony import */ var _commands_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2109);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6645);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6133);



const commentOrderId = (id) => `comment-${id}`;
function commandIn(body, config) {
    const parsed = (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .R)(body);
    return parsed && (config.bareCommands || !parsed.bare) ? parsed.command : undefined;
}
/** The commands that nobody has answered yet, each authorised afresh. What was refused once stays refused. */
async function commentOrders({ github, config, handled, ours }, comments) {
    const orders = [];
    for (const comment of comments) {
        const { id, body, user, created_at } = comment;
        const command = commandIn(body, config);
        const orderId = commentOrderId(id);
        if (!command || !user || ['help', 'status', 'invalid'].includes(command.name))
            continue;
        if (handled.has(orderId) || ours.has((0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .replyId */ .o)(orderId)) || id <= ((0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .findRefusal */ .W$)(ours, user.login)?.through ?? 0))
            continue;
        const authorised = await github.isWriter(user);
        orders.push({
            id: orderId,
            actor: user.login,
            moment: { at: created_at, id },
            command,
            authorised,
            edited: authorised && (await github.wasEdited(comment)),
            mixed: command.name === 'approve' && (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForChange */ .A)(command.text),
        });
    }
    return orders;
}
/** The label counts as a `/plan` by whoever last put it on. */
async function labelOrders({ github, config, handled, ours }, events) {
    const last = events.findLast(({ event, label }) => event === 'labeled' && (0,_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(label?.name, config.label));
    const id = `label-${last?.id ?? 0}`;
    if (!last?.actor || handled.has(id))
        return [];
    const refusal = (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .findRefusal */ .W$)(ours, last.actor.login);
    if (refusal && Date.parse(last.created_at) <= Date.parse(refusal.comment.updated_at))
        return [];
    return [
        {
            id,
            actor: last.actor.login,
            // Event ids and comment ids are not comparable. In the same second, the label comes first.
            moment: { at: last.created_at, id: 0 },
            command: { name: 'plan', text: '', arguments: {} },
            authorised: await github.isWriter(last.actor),
            edited: false,
            mixed: false,
        },
    ];
}


/***/ }),

/***/ 5426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ openThreads),
/* harmony export */   gH: () => (/* binding */ isReviewId),
/* harmony export */   kP: () => (/* binding */ reviewOrders),
/* harmony export */   rQ: () => (/* binding */ replyToThreads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9567);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6645);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6133);




const Review = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().toUpperCase(),
    body: _shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .Comment */ .Mw.shape.body,
    user: _shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .User */ .KJ,
    commit_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    submitted_at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
});
const LineComment = _shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .Comment */ .Mw.extend({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullish(),
    side: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    diff_hunk: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(''),
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullish(),
    pull_request_review_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullish(),
});
const Threads = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            reviewThreads: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
                pageInfo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish() }),
                nodes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
                    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
                    isResolved: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
                    comments: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai() })) }),
                })),
            }),
        }),
    }),
});
const isReviewId = (order) => order.startsWith('review-');
/** A request for changes is a `/revise`, and an approval is the last gate. Only a writer's counts, and only once. */
async function reviewOrders(github, pull, handled) {
    const orders = [];
    for (const { id, state, body, user, commit_id, submitted_at } of await github.list(`/pulls/${pull}/reviews`, Review)) {
        if (!user ||
            !submitted_at ||
            handled.has(`review-${id}`) ||
            (state !== 'APPROVED' && state !== 'CHANGES_REQUESTED'))
            continue;
        orders.push({
            id: `review-${id}`,
            actor: user.login,
            moment: { at: submitted_at, id: 0 },
            command: state === 'APPROVED' ? { name: 'accept', text: body, commit: commit_id ?? '' } : { name: 'revise', text: body },
            review: id,
            authorised: await github.isWriter(user),
            edited: false,
            mixed: false,
        });
    }
    return orders;
}
/** Whether a thread is resolved is known to GraphQL alone. By the id of each thread's first comment. */
async function threadNodes(github, number, warn) {
    const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    } } }
  }`;
    const found = new Map();
    try {
        for (let after = null; after !== undefined;) {
            const { nodes, pageInfo } = Threads.parse(await github.graphql(query, { ...github.where, number, after })).repository.pullRequest.reviewThreads;
            for (const node of nodes)
                found.set(node.comments.nodes[0]?.fullDatabaseId ?? 0, node);
            after = pageInfo.hasNextPage ? (pageInfo.endCursor ?? undefined) : undefined;
        }
    }
    catch (error) {
        warn(`Could not ask which threads are resolved: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
    return found;
}
/** The unresolved threads of the order's review; for a `/revise`, all those in which a writer has spoken. */
async function openThreads(github, pull, order, warn) {
    const comments = await github.list(`/pulls/${pull}/comments`, LineComment);
    if (comments.length === 0)
        return [];
    const nodes = await threadNodes(github, pull, warn);
    const byRoot = new Map();
    for (const comment of comments) {
        const root = comment.in_reply_to_id ?? comment.id;
        byRoot.set(root, [...(byRoot.get(root) ?? []), comment]);
    }
    const threads = [];
    for (const [id, all] of byRoot) {
        const [first] = all;
        if (!first || nodes.get(id)?.isResolved)
            continue;
        if (order.review && !all.some((comment) => comment.pull_request_review_id === order.review))
            continue;
        const remarks = [];
        for (const { user, body, updated_at } of all) {
            const writer = !(0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .markerOf */ .we)(body) && (await github.isWriter(user));
            // What others wrote or changed after the order, the person who gave it has not seen.
            if (writer || Date.parse(updated_at) <= Date.parse(order.moment.at))
                remarks.push({ author: user?.login ?? 'a deleted account', writer, text: body });
        }
        const line = first.side === 'LEFT' ? undefined : (first.line ?? undefined);
        if (remarks.some(({ writer }) => writer))
            threads.push({ id, path: first.path, line, hunk: first.diff_hunk, remarks });
    }
    return threads;
}
/** Can be repeated: a reply that is there already is not made again. */
async function replyToThreads(github, pull, replies, warn) {
    if (replies.length === 0)
        return;
    const ours = async () => (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .ourComments */ .zu)(github, await github.list(`/pulls/${pull}/comments`, LineComment));
    const said = await ours();
    const nodes = replies.some(({ resolve }) => resolve) ? await threadNodes(github, pull, warn) : undefined;
    for (const { id, thread, body, resolve } of replies) {
        const reply = {
            ...github.where,
            pull_number: pull,
            comment_id: thread,
            body: (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .marked */ .xI)(id, body),
        };
        const post = (request) => github.client.rest.pulls.createReplyForReviewComment({ ...reply, request });
        // Its first comment may have been deleted since.
        if (!said.has(id))
            await (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(post, async () => (await ours()).get(id)).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)(404, 422));
        const node = resolve ? nodes?.get(thread) : undefined;
        if (!node || node.isResolved)
            continue;
        const query = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }';
        await github.graphql(query, { id: node.id }).catch((error) => {
            warn(`Could not resolve a thread: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        });
    }
}


/***/ }),

/***/ 1094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sourceAt)
/* harmony export */ });
/* harmony import */ var _commands_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2109);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6645);



/** Each costs a call. People past this many are treated as having no write access. */
const MAX_LOOKUPS = 40;
/** The issue as its reader saw it when they gave `order`. */
async function sourceAt(github, { number, issue, comments }, order, warn) {
    const isLater = (time) => Date.parse(time) > Date.parse(order.moment.at);
    // The clock counts whole seconds, so an edit in the order's own second may have come after it.
    const isTooLate = (edited) => Date.parse(edited) >= Date.parse(order.moment.at);
    const [edit, events] = await Promise.all([
        github.lastEdit(number, Boolean(issue.pull_request)).catch((error) => {
            warn(`Could not ask when the issue was last edited: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            return undefined;
        }),
        isLater(issue.updated_at) ? github.events(number) : [],
        github.isWriter(issue.user),
    ]);
    if (edit && isTooLate(edit))
        return 'edited';
    const title = events.find(({ rename, created_at }) => rename && isLater(created_at))?.rename?.from ?? issue.title;
    const earlier = comments.filter(({ id, body, created_at }) => id !== order.moment.id && !isLater(created_at) && saysSomething(body));
    const kept = earlier.filter(({ created_at, updated_at }) => updated_at === created_at || !isTooLate(updated_at));
    const people = new Set([...new Set([issue, ...kept.toReversed()].map(({ user }) => user?.login))].slice(0, MAX_LOOKUPS));
    const remark = async ({ user, body }) => ({
        author: user?.login ?? 'a deleted account',
        writer: people.has(user?.login) && !(0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(body) && (await github.isWriter(user)),
        text: body,
    });
    return {
        title,
        opening: await remark(issue),
        remarks: await Promise.all(kept.map(remark)),
        dropped: earlier.length - kept.length,
        confirmed: edit !== undefined || !isLater(issue.updated_at),
    };
}
/** A bare command tells a planner nothing, and of our own comments only counsel does. */
function saysSomething(body) {
    const marker = (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(body);
    if (marker)
        return marker.startsWith('counsel-');
    const command = (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .R)(body)?.command;
    return !command || ('text' in command && command.text !== '');
}


/***/ }),

/***/ 4421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ githubVoice)
/* harmony export */ });
/* harmony import */ var _commands_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3902);
/* harmony import */ var _messages_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1554);


/** Brackets too, because these paths stand inside Markdown links. */
const encode = (path) => path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')))
    .join('/');
function githubVoice(facts) {
    const { url, record } = facts;
    return {
        command: (name, rest = '') => `\`${`${(0,_commands_table_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(name, facts.bare)} ${rest}`.trim()}\``,
        recordFile: (path, label = (0,_messages_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)) => (record ? `[${label}](${url}/blob/${record}/${encode(path)})` : label),
        commit: (sha) => `[\`${sha.slice(0, 7)}\`](${url}/commit/${sha})`,
        branch: (name) => `[${(0,_messages_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)}](${url}/tree/${encode(name)})`,
        file: (commit, path, line) => `[${(0,_messages_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(line ? `${path}:${line}` : path)}](${url}/blob/${commit}/${encode(path)}${line ? `#L${line}` : ''})`,
        github: {
            issue: facts.issue,
            compare: (base, branch) => `${url}/compare/${encode(base)}...${encode(branch)}?expand=1`,
            defaultToken: facts.login === 'github-actions[bot]',
        },
    };
}


/***/ }),

/***/ 5423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ inFreshFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_worktree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5847);



/** Nothing of one run reaches the next, also on a machine that is used again. */
async function inFreshFolder(parent, job) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true });
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, 'ai-al-gaib-')));
    const background = [];
    try {
        return await job(folder, (promise) => background.push(promise.catch(() => undefined)));
    }
    finally {
        await Promise.all(background);
        await (0,_git_worktree_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v)(folder);
    }
}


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

/***/ 1104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ pullClosed),
/* harmony export */   Dg: () => (/* binding */ notOurPull),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   TI: () => (/* binding */ unreadableRecord),
/* harmony export */   ef: () => (/* binding */ badConfig),
/* harmony export */   mj: () => (/* binding */ notAllowed),
/* harmony export */   rg: () => (/* binding */ configProblems),
/* harmony export */   uK: () => (/* binding */ planOnPull),
/* harmony export */   wN: () => (/* binding */ replyComment),
/* harmony export */   zz: () => (/* binding */ cannotWrite)
/* harmony export */ });
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8353);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5340);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1554);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7821);




/** Why a command changed nothing, and what to type instead. */
function replyComment({ state, voice }, reply, detail = '') {
    const [plan, approve, retry, cancel] = [
        voice.command('plan'),
        voice.command('approve'),
        voice.command('retry'),
        voice.command('cancel'),
    ];
    const revise = voice.command('revise', '<what to change>');
    switch (reply) {
        case 'edited':
            return 'An edited comment is never a command, so nothing was done. Post the command again as a new comment.';
        case 'no-task':
            return `There is no open task here, so nothing was done. ${plan} starts one.`;
        case 'closed':
            return 'This issue is closed, so nothing was done. Reopen it, then give the command again.';
        case 'pull-open':
            return `#${state.pull?.number ?? 0} is open for this issue, so nothing was planned. Use ${revise} to change it, or close it and ${plan} again.`;
        case 'running':
            return `The approved plan was under way, so nothing was planned. To start over, ${cancel} and then ${plan}.`;
        case 'cancelled-since':
            return `The task was cancelled before that change was begun. If you still want it, give ${revise} again.`;
        case 'stopped':
            return `The task is ${(0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(state)}, so nothing was approved. Use ${retry} to go on, or ${revise}.`;
        case 'no-question':
            return state.stage === 'asking'
                ? `There is no plan to approve yet. Answer the questions with ${voice.command('revise', '<your answers>')}.`
                : `Nothing is waiting for approval, so nothing changed. ${voice.command('status')} says where the task stands.`;
        case 'not-latest':
            return `Nothing was approved: that came before the latest plan or question was posted. Read it, then ${approve} again.`;
        case 'revise-waiting':
            return `Nothing was approved, because a change to the plan was asked for since. Read the next revision, then ${approve} again.`;
        case 'ambiguous':
            return `That reads as both an approval and a change, so nothing was run. Which did you mean? ${approve} alone runs it as it stands; ${revise} changes it first.`;
        case 'awaiting-approval':
            return `There is nothing to run yet: the task is waiting for you. Use ${state.stage === 'asking' ? '' : `${approve} or `}${revise}.`;
        case 'unknown-subtask': {
            const known = [...(state.work?.subtasks.keys() ?? [])];
            const others = known.length > 0 ? `Name one of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy)(known, 30)}.` : 'No plan has been approved.';
            return `There is no subtask ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(detail)} to redo, so nothing was done. ${others}`;
        }
        case 'nothing-running':
            return `Nothing is running, so nothing was cancelled. ${voice.command('status')} says where the task stands.`;
        case 'bad-request':
            return (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(detail, 6_000), `Nothing was planned or spent. When that is settled, ${plan} again.`);
    }
}
const notAllowed = (login) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(login)} has no write access to this repository, so nothing was started. Only people with write access can give commands; a maintainer can give it for you.`;
const configProblems = (problems) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`\`${_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATH */ .t}\` cannot be used:`, (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(problems, 20, (problem) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(problem, 500))));
const badConfig = (problems, voice) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(configProblems(problems), `Nothing was done. Fix it on the default branch, then give the command again, or ${voice.command('plan')}.`);
const notOurPull = (voice) => `This pull request is not one of mine, so nothing was done. Open an issue, and comment ${voice.command('plan')} there.`;
const pullClosed = (key) => `This pull request is closed, so nothing was done. Give the command on ${key.replace('issue-', '#')}.`;
const planOnPull = (voice) => `Plans are made on issues, so nothing was done. To change this pull request, use ${voice.command('revise', '<what to change>')}.`;
const unreadableRecord = (ref, { entry, problem, newer }) => `The record \`${ref}\` was left untouched: entry ${entry} of \`events.jsonl\` cannot be read, because ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(problem, 500)}. ${newer ? 'Use a newer release of AI Al-Gaib.' : 'Repair that line, or delete the ref to start afresh.'}`;
const cannotWrite = (voice, detail, lostRuns) => (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`The task's record could not be pushed, so the run ended. ${lostRuns > 0 ? `**The work of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(lostRuns, 'agent run')} is lost.**` : 'No paid work is lost.'} Git said: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(detail, 600)}`, `**Next:** check that the token is valid and has \`contents: write\`, then ${voice.command('retry')}.`);
const couldNotRun = (voice, detail) => `The run failed, and what was recorded is kept: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(detail, 1_000)}\n\n**Next:** ${voice.command('retry')}.`;


/***/ }),

/***/ 9212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ statusComment),
/* harmony export */   k: () => (/* binding */ deliveredComment)
/* harmony export */ });
/* harmony import */ var _task_progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(938);
/* harmony import */ var _task_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9209);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5340);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1554);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7821);





const MOST_ROWS = 100;
const HEADLINE = {
    none: 'no task',
    planning: 'planning',
    'awaiting-answer': 'waiting for answers',
    'awaiting-approval': 'waiting for approval',
    running: 'running',
    interrupted: 'interrupted',
    blocked: 'blocked',
    cancelled: 'cancelled',
    delivered: 'delivered',
    done: 'done',
};
const CELL = {
    done: '✅ done',
    running: '🔄 running',
    'needs-permission': '✋ needs permission',
    held: '⏸️ held',
    blocked: '⛔ blocked',
    failed: '❌ failed',
    interrupted: '⏸️ interrupted',
    pending: '⏳ waiting',
};
/** It holds no time and no link into the record, so it changes only when there is news. Only a run knows `active`. */
function statusComment({ state, voice }, active) {
    const { accepted } = state.work ?? {};
    const rows = [...(state.work?.subtasks.values() ?? [])].slice(0, MOST_ROWS).map((progress) => {
        const { subtask, attempts, done } = progress;
        return [
            `${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(subtask.id)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(subtask.title, 120)}`,
            (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(attempts.at(-1)?.run.agent ?? subtask.agent),
            CELL[(0,_task_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .subtaskStatus */ .Mk)((0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .workOf */ .LT)(state), progress, active)],
            attempts.length > 0 ? String(attempts.length) : '',
            done?.commit ? voice.commit(done.commit) : '',
        ];
    });
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### Status: ${HEADLINE[(0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(state)]}`, accepted && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(accepted.actor)} approved ${voice.commit(accepted.commit)}.`, rows.length > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Subtask', 'Agent', 'State', 'Attempts', 'Commit'], rows), (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .fI)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state)).map(([agent, spend]) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .name */ .UU)(agent)}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .spendLine */ .xU)(spend)}`)), nextStep({ state, voice }, !active));
}
function nextStep({ state, voice }, asked) {
    const revise = voice.command('revise', '<what to change>');
    switch ((0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(state)) {
        case 'none':
            return `Nothing has been planned here. ${voice.command('plan')} starts.`;
        case 'planning':
        case 'running':
            return `${voice.command('cancel')} stops and keeps the work.${asked ? ' If the run has died, a new one takes over now.' : ''}`;
        case 'awaiting-answer':
            return `**Next:** ${voice.command('revise', '<your answers>')}.`;
        case 'awaiting-approval':
            return `**Next:** ${voice.command('approve')}, or ${revise}.`;
        case 'delivered':
            return asked ? `**Next:** review ${resultOf({ state, voice })}, or ${revise}.` : '';
        case 'done':
            return `The pull request was ${state.ending?.how ?? 'closed'}. ${voice.command('plan')} starts a new round.`;
        default:
            return `**Next:** ${voice.command('retry')} to go on, or ${revise}.`;
    }
}
const resultOf = ({ state, voice }) => state.pull ? `#${state.pull.number}` : voice.branch((0,_task_state_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOf */ .W0)(state));
function deliveredComment(view) {
    const { evidence } = view.state.work?.verified ?? {};
    const facts = evidence && `**${evidence.verdict}** at ${view.voice.commit(evidence.head)}`;
    return `Ready for your review: ${resultOf(view)}${facts ? `, ${facts}` : ''}. To change it, ${view.voice.command('revise', '<what to change>')}.`;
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

/***/ 9169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ compareMoments)
/* harmony export */ });
const compareMoments = (a, b) => Date.parse(a.at) - Date.parse(b.at) || a.id - b.id;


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
