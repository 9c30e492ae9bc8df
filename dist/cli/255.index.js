export const id = 255;
export const ids = [255];
export const modules = {

/***/ 43090:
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
/** Scans the object that opens at `start`. Gives its text if it closes, and the index at which to search on. */
function scanObject(text, start) {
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
    // If a log line was cut off inside an object, an answer on the next line looks like a part of that object.
    if (inner.to > lastString && text[inner.from - 1] === '\n')
        return { next: inner.from };
    // A stray quote can put the answer's opening brace inside a string. Rescanning only that string keeps this linear.
    return { next: lastString + 1 };
}
/** The last object in the text. It is returned even if broken, so that an earlier draft is never the answer. */
function lastObject(text) {
    const opening = new RegExp(OPENING);
    let last;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const { json, next } = scanObject(text, match.index);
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

/***/ 58052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ promptOf),
/* harmony export */   WH: () => (/* binding */ describeTool),
/* harmony export */   j5: () => (/* binding */ ToolInput),
/* harmony export */   wj: () => (/* binding */ parseEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** On the user's own login we write nothing in the CLI's home folder, so the house rules follow the briefing. */
const promptOf = ({ assignment: { briefing, houseRules }, gateway }) => gateway || !houseRules ? briefing : `${briefing}\n${houseRules}`;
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
    const subject = input.command ?? input.file_path ?? input.pattern ?? input.dir_path ?? input.description ?? input.title;
    return typeof subject === 'string' ? `${name} ${subject}` : name;
}


/***/ }),

/***/ 23044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   cA: () => (/* binding */ vendorMessage),
/* harmony export */   em: () => (/* binding */ failureFor),
/* harmony export */   iU: () => (/* binding */ timedOut),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   yd: () => (/* binding */ STOPPED)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _gateway_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18836);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99690);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43090);





const SENTENCES = {
    auth: 'The key or login was refused',
    credit: 'The account has no credit or quota left',
    'spending-cap': "The account's spending cap was reached",
    model: 'The model does not exist, or this key may not use it',
    'usage-limit': "The subscription's usage limit was reached",
    'rate-limit': "The vendor's rate limit was reached",
    outage: 'The model is overloaded or cannot be reached',
    context: "The conversation does not fit the model's context window",
};
function oneLine(text, limit) {
    const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(0, limit * 8))
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
    return line.length > limit ? `${line.slice(0, limit)}…` : line;
}
/** The end of a program's output, where it says why it died. */
function lastLines(output) {
    const text = output.trimEnd();
    const end = text.slice(-400);
    return oneLine(end === text ? end : end.slice(end.indexOf('\n') + 1), 400);
}
const Said = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ error: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) });
const ErrorBody = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([Said, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ response: Said }).transform(({ response }) => response)]);
/** The message in a vendor's error body, or the text as it is. It is cut later, once its secrets are hidden. */
function vendorMessage(reason) {
    const body = (0,_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .readAnswer */ .J)(reason, ErrorBody);
    return oneLine(body.ok ? body.value.error.message : reason, _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_SECRET */ .mz);
}
/** Recognises a failure of the model's service from an error's text and its HTTP status. */
function classify(reason, status) {
    const code = status ?? Number(/\b(?:HTTP|status|API Error)[: ]+([45]\d\d)\b/i.exec(reason)?.[1]);
    const cause = (0,_gateway_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOfRefusal */ .f)(reason, code);
    return cause && failureFor(cause, reason, status);
}
function failureFor(cause, reason, status) {
    const message = vendorMessage(reason);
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

/***/ 94733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   ai: () => (/* binding */ install),
/* harmony export */   bA: () => (/* binding */ findDependency),
/* harmony export */   fo: () => (/* binding */ isFile)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58052);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23044);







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
/** Finds a file in a dependency of the package at `root`. npm puts that inside it if global, and beside it if local. */
function findDependency(root, name, file) {
    const folders = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, 'node_modules'), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(root), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(root))];
    const found = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).find((at) => isFile((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(at, file)));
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
async function installOnce(cli, target, options) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
    const draft = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(`${target}.partial-`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(draft, 'package.json'), '{ "private": true }\n');
        const problem = await npmInstall(cli, draft, options);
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
async function install(cli, options) {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(options.toolCache, `${cli.name}-${cli.version}-${process.platform}-${process.arch}`);
    let program = installedIn(cli, target) ?? pinnedOnPath(cli, options.env);
    let problem;
    for (let tries = 0; !program && tries < TRIES; tries++) {
        options.log(problem ? `Trying once more: ${problem}` : `Installing ${cli.title} ${cli.version}`);
        // When two runs install at once, the slower one's rename fails, and it then finds the other's copy.
        problem = await installOnce(cli, target, options).catch(String);
        program = installedIn(cli, target);
    }
    if (program)
        return { ok: true, ...program };
    const fix = `Check that npm can reach its registry and write to ${options.toolCache}, or put ${cli.package}@${cli.version} on PATH.`;
    return { ok: false, problem: `${cli.title} ${cli.version} could not be installed (${String(problem)}). ${fix}` };
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YC: () => (/* binding */ CLIS),
  LS: () => (/* binding */ PINNED),
  Dm: () => (/* binding */ agentSecrets),
  _5: () => (/* binding */ anonymous),
  Q2: () => (/* binding */ createRoster)
});

// EXTERNAL MODULE: ./src/config/agents.ts
var agents = __webpack_require__(99802);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/gateway/patience.ts
var patience = __webpack_require__(62467);
// EXTERNAL MODULE: ./src/gateway/vendors.ts
var vendors = __webpack_require__(70869);
// EXTERNAL MODULE: ./src/agents/cli.ts
var cli = __webpack_require__(58052);
// EXTERNAL MODULE: ./src/agents/failure.ts
var agents_failure = __webpack_require__(23044);
// EXTERNAL MODULE: ./src/agents/install.ts
var install = __webpack_require__(94733);
// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
// EXTERNAL MODULE: ./src/providers/login.ts
var login = __webpack_require__(59039);
;// CONCATENATED MODULE: ./src/agents/mcp.ts
// The config's MCP servers, as the gateway and a CLI each need them.




/** A server may have to be downloaded before it answers. */
const SERVER_START_MS = 120_000;
function whyNoServer(servers, env) {
    const [name, { keyVariable = '' } = {}] = Object.entries(servers).find(([, server]) => server.keyVariable && !(0,login/* valueOf */.RP)(env, server.keyVariable)) ?? [];
    return name && `The MCP server \`${name}\` has no key. Set the \`${keyVariable}\` environment variable.`;
}
const remoteServers = (servers, env) => Object.entries(servers).flatMap(([name, { url, tools, keyVariable, header }]) => {
    const secret = keyVariable && (0,login/* valueOf */.RP)(env, keyVariable);
    const added = secret ? { name: header ?? 'authorization', prefix: header ? '' : 'Bearer ', secret } : undefined;
    return url ? { name, url, tools, header: added } : [];
});
/** The CLIs cannot all limit a server's tools, so a server in the sandbox is started through a filter of ours. */
async function serverStarts(servers, gateway, scratch) {
    const filter = (0,external_node_path_.join)(scratch, 'mcp-filter.cjs');
    if (Object.values(servers).some(({ command, tools }) => command && tools))
        await (0,promises_.writeFile)(filter, (0,files/* runtimeScript */.M)('mcp-filter.cjs'));
    return Object.entries(servers).map(([name, { command: given, tools }]) => {
        if (!given)
            return { name, url: gateway.mcp + name, headers: { Authorization: `Bearer ${gateway.token}` } };
        const [command = '', ...args] = tools ? [process.execPath, filter, JSON.stringify(tools), ...given] : given;
        return { name, command, args };
    });
}

// EXTERNAL MODULE: ./src/agents/schema.ts
var agents_schema = __webpack_require__(38323);
;// CONCATENATED MODULE: ./src/agents/claude.ts










const READ_TOOLS = 'Read,Glob,Grep';
const ALL_TOOLS = `${READ_TOOLS},Edit,Write,NotebookEdit,Bash,Agent`;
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
        session_id: schemas/* string */.YjP().optional(),
        error: schemas/* string */.YjP().optional(),
        error_status: schemas/* number */.aig().nullish(),
        retry_delay_ms: schemas/* number */.aig().default(0),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('assistant'), message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(Block) }) }),
    Result,
]);
/** Each cloud takes other model names and beta headers, so the CLI is told which one lies behind the gateway. */
function throughGateway({ url, token, kind }, { provider, model }) {
    if (provider === 'bedrock') {
        const mode = { CLAUDE_CODE_USE_MANTLE: '1', CLAUDE_CODE_SKIP_MANTLE_AUTH: '1', AWS_REGION: 'us-east-1' };
        return { ...mode, ANTHROPIC_BEDROCK_MANTLE_BASE_URL: url, ANTHROPIC_AUTH_TOKEN: token };
    }
    if (provider === 'vertex') {
        const mode = { CLAUDE_CODE_USE_VERTEX: '1', CLAUDE_CODE_SKIP_VERTEX_AUTH: '1' };
        const place = { ANTHROPIC_VERTEX_PROJECT_ID: vendors/* VERTEX_STAND_IN */.v.project, CLOUD_ML_REGION: vendors/* VERTEX_STAND_IN */.v.region };
        return { ...mode, ...place, ANTHROPIC_VERTEX_BASE_URL: new URL('/v1', url).href, ANTHROPIC_AUTH_TOKEN: token };
    }
    if (provider === 'foundry') {
        // Foundry has only the models that were deployed, so subagents and side calls use the same one.
        const only = { ANTHROPIC_DEFAULT_HAIKU_MODEL: model ?? '', CLAUDE_CODE_SUBAGENT_MODEL: model ?? '' };
        return { CLAUDE_CODE_USE_FOUNDRY: '1', ...only, ANTHROPIC_FOUNDRY_BASE_URL: url, ANTHROPIC_FOUNDRY_API_KEY: token };
    }
    return {
        ANTHROPIC_BASE_URL: url,
        [kind === 'subscription' ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: token,
    };
}
async function launch(start) {
    const { assignment, program, scratch, settings, gateway, servers } = start;
    const { writable, readable, schema, denyCommands, dollarsLeft, session, timeoutMs } = assignment;
    const command = [program, '-p', '--output-format', 'stream-json', '--verbose'];
    // Without the project as a source, the worktree's hooks, apiKeyHelper, env, skills and CLAUDE.md are all ignored.
    command.push(`--setting-sources=${gateway ? 'user' : ''}`, '--strict-mcp-config');
    for (const folder of readable)
        command.push('--add-dir', folder);
    // Every other mode refuses some files, such as .npmrc. Our policy judges the diff instead.
    if (writable)
        command.push('--permission-mode', 'bypassPermissions', '--tools', ALL_TOOLS);
    else
        command.push('--permission-mode', 'dontAsk', '--tools', READ_TOOLS);
    for (const denied of denyCommands)
        command.push('--disallowedTools', `Bash(${denied} *)`);
    if (servers.length > 0) {
        const file = (0,external_node_path_.join)(scratch, 'mcp.json');
        const entries = servers.map(({ name, ...how }) => [name, { type: 'url' in how ? 'http' : 'stdio', ...how }]);
        await (0,promises_.writeFile)(file, JSON.stringify({ mcpServers: Object.fromEntries(entries) }));
        command.push(`--mcp-config=${file}`, `--allowedTools=${servers.map(({ name }) => `mcp__${name}`).join()}`);
    }
    if (settings.model)
        command.push(`--model=${settings.model}`);
    if (settings.effort)
        command.push(`--effort=${settings.effort}`);
    if (schema)
        command.push('--json-schema', JSON.stringify((0,agents_schema/* objectSchema */.x0)(schema)));
    if (session)
        command.push(`--resume=${session.id}`);
    if (gateway)
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, 'CLAUDE.md'), assignment.houseRules);
    else
        command.push('--no-session-persistence');
    if (!gateway && dollarsLeft !== undefined)
        command.push('--max-budget-usd', Math.max(dollarsLeft, 0.0001).toFixed(4));
    return {
        command,
        stdin: (0,cli/* promptOf */.Gh)(start),
        env: {
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            // A command would go to the background after two minutes, and the run would then end without its result.
            CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
            BASH_DEFAULT_TIMEOUT_MS: String(Math.ceil(timeoutMs / 2)),
            BASH_MAX_TIMEOUT_MS: String(Math.ceil(timeoutMs)),
            // Without this it refuses to bypass permissions as root.
            IS_SANDBOX: '1',
            MCP_TIMEOUT: String(SERVER_START_MS),
            ...(gateway && {
                CLAUDE_CONFIG_DIR: scratch,
                // After the gateway's refusal it would go on with other models, which nobody chose.
                CLAUDE_CODE_DISABLE_MODEL_ACCESS_FALLBACK: '1',
                ...throughGateway(gateway, settings),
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
        Object.assign(transcript, { model: event.model, session: event.session_id });
    else if (event?.subtype === 'api_retry') {
        // With no gateway in between, Claude Code would retry a refused key, and wait for a Retry-After of any length.
        const failure = (0,agents_failure/* classify */.L8)(event.error ?? '', event.error_status ?? undefined);
        const isPermanent = failure?.outcome === 'auth' || failure?.outcome === 'credit';
        if (isPermanent || event.retry_delay_ms > patience/* PATIENCE_MS */.xR)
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
        { kind: 'subscription', input: 'claude-oauth-token', variables: ['CLAUDE_CODE_OAUTH_TOKEN'] },
    ],
    baseUrl: { variable: 'ANTHROPIC_BASE_URL', standard: 'https://api.anthropic.com' },
    homeVariable: 'CLAUDE_CONFIG_DIR',
    sessions: 'projects',
    locate(root) {
        const native = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
        return (0,install/* findDependency */.bA)(root, native, 'claude') ?? (0,install/* findDependency */.bA)(root, `${native}-musl`, 'claude');
    },
    launch,
    read,
};

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/agents/codex.ts








const UNUSED_FEATURES = [
    'apps',
    'daemon_auto_start',
    'enable_request_compression',
    'goals',
    'hooks',
    'image_generation',
    'plugins',
    'shell_snapshot',
    'tool_suggest',
    'unbounded_connection_retries',
];
const codex_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('thread.started'), thread_id: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz(['item.started', 'item.completed']),
        item: schemas/* object */.Ikc({
            type: schemas/* string */.YjP(),
            text: schemas/* string */.YjP().default(''),
            command: schemas/* string */.YjP().optional(),
            server: schemas/* string */.YjP().optional(),
            tool: schemas/* string */.YjP().default(''),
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
const config = (gateway) => `
model_provider = "gateway"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
allow_login_shell = false
mcp_optional_startup_grace_ms = ${SERVER_START_MS}
analytics.enabled = false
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
`;
/** Codex gives a server only the variables that are named, and a package manager needs the job's own. */
function serverConfig({ servers, inside }) {
    const entries = servers.map(({ name, ...how }) => {
        const way = 'url' in how ? { url: how.url, http_headers: how.headers } : { ...how, env_vars: inside.variables };
        return [
            name,
            { ...way, startup_timeout_sec: SERVER_START_MS / 1000, default_tools_approval_mode: 'approve' },
        ];
    });
    return (0,dist/* stringify */.As)({ mcp_servers: Object.fromEntries(entries) });
}
const denyRule = (command) => `prefix_rule(pattern=${JSON.stringify(command.trim().split(/\s+/))}, decision="forbidden")\n`;
/**
 * Codex sends a skill of the worktree as a message of its own when the prompt has `$name` or `[$any](path)`, even in a
 * diff. No setting turns that off, so each skill that the prompt could mean is disabled.
 */
function skillConfig(prompt) {
    const names = Array.from(prompt.matchAll(/\$([\w:-]+)/g), ([, name]) => (0,dist/* stringify */.As)({ name }));
    const paths = Array.from(prompt.matchAll(/\[\$[\w:-]+\][ \t\n\f\r]*\(([^)]*)/g), ([, link = '']) => link.replace(/^\p{White_Space}*(?:skill:\/\/)?|(?<!\p{White_Space})\p{White_Space}+$/gu, '')).flatMap((path) => (path.startsWith('/') ? (0,dist/* stringify */.As)({ path: String(Buffer.from(path)) }) : []));
    const rules = Array.from(new Set([...names, ...paths]), (skill) => `{${skill.trim()},enabled=false}`);
    return `skills.config=[${rules.join()}]`;
}
async function codex_launch(start) {
    const { assignment, program, scratch, settings, gateway } = start;
    const { model, baseUrl, effort } = settings;
    // It reads no AGENTS.md in the worktree, but still the one in its own folder.
    const command = [program, 'exec', '--json', '--skip-git-repo-check', '-c', 'project_doc_max_bytes=0'];
    command.push('-c', 'skills.include_instructions=false');
    const prompt = (0,cli/* promptOf */.Gh)(start);
    if (gateway) {
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, 'AGENTS.md'), assignment.houseRules);
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, 'config.toml'), skillConfig(prompt) + config(gateway) + serverConfig(start));
        await (0,promises_.mkdir)((0,external_node_path_.join)(scratch, 'rules'));
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, 'rules', 'deny.rules'), assignment.denyCommands.map(denyRule).join(''));
        // Codex's own sandbox would cut its commands off from our gateway. Ours confines it, in read-only roles too.
        command.push('--strict-config', '-s', 'danger-full-access');
    }
    else
        command.push('--ephemeral', '-c', skillConfig(prompt), '-s', assignment.writable ? 'workspace-write' : 'read-only');
    // Codex takes the base URL only as a setting, not from the environment.
    if (baseUrl && !gateway)
        command.push('-c', `openai_base_url=${JSON.stringify(baseUrl)}`);
    if (!assignment.session)
        for (const { path } of assignment.pictures)
            command.push(`--image=${path}`);
    if (model)
        command.push(`--model=${model}`);
    if (effort)
        command.push('-c', `model_reasoning_effort="${effort}"`);
    if (assignment.schema) {
        const file = (0,external_node_path_.join)(scratch, 'answer.schema.json');
        await (0,promises_.writeFile)(file, JSON.stringify((0,agents_schema/* strictSchema */.T)(assignment.schema)));
        command.push('--output-schema', file);
    }
    return {
        command: [...command, ...(assignment.session ? ['resume', assignment.session.id] : []), '--', '-'],
        stdin: prompt,
        env: gateway && { CODEX_HOME: scratch, CODEX_API_KEY: gateway.token },
    };
}
function codex_read(line, transcript, log) {
    const event = (0,cli/* parseEvent */.wj)(line, codex_Event);
    if (event?.type === 'thread.started')
        transcript.session = event.thread_id;
    else if (event && 'item' in event) {
        const { type, text, command, changes, server, tool } = event.item;
        if (type === 'agent_message')
            transcript.text = text;
        if (event.type === 'item.completed')
            for (const { kind, path } of changes)
                log(`${kind} ${path}`);
        else if (command)
            log(command);
        else if (server)
            log(`${server} ${tool}`);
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
    sessions: 'sessions',
    locate(root) {
        const cpu = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
        const system = process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-musl';
        return (0,install/* findDependency */.bA)(root, `@openai/codex-${process.platform}-${process.arch}`, `vendor/${cpu}-${system}/bin/codex`);
    },
    launch: codex_launch,
    read: codex_read,
};

// EXTERNAL MODULE: ./src/sandbox/output.ts
var output = __webpack_require__(94406);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(94686);
// EXTERNAL MODULE: ./src/agents/answer.ts
var answer = __webpack_require__(43090);
;// CONCATENATED MODULE: ./src/agents/custom.ts







const LONGEST_ANSWER = 4_000_000;
const QUIET_MS = 3500;
const summary = schemas/* string */.YjP();
const Review = schemas/* object */.Ikc({ verdict: schemas/* string */.YjP(), summary });
/** Just enough to tell an answer from a line of progress. The caller checks the rest. */
const ANSWER_SHAPES = {
    planner: schemas/* union */.KCZ([
        schemas/* object */.Ikc({ summary, subtasks: schemas/* array */.YOg(schemas/* unknown */.L5J()) }),
        schemas/* object */.Ikc({ summary, questions: schemas/* array */.YOg(schemas/* unknown */.L5J()) }),
    ]),
    planReviewer: Review,
    executor: schemas/* object */.Ikc({ status: schemas/* string */.YjP().regex(/^\s*(success|blocked)\s*$/i), summary }),
    tester: schemas/* object */.Ikc({ status: schemas/* string */.YjP().regex(/^\s*(success|blocked)\s*$/i), summary }),
    reviewer: Review,
    advisor: schemas/* never */.ZmZ(),
};
function endsInAnswer(stdout, role) {
    return /\}\s*(```)?$/.test(stdout.trimEnd().slice(-100)) && (0,answer/* readAnswer */.J)(stdout, ANSWER_SHAPES[role]).ok;
}
function whyNoAnswer(program, result, stderr, assignment) {
    if (result.ended === 'aborted')
        return agents_failure/* STOPPED */.yd;
    if (result.ended === 'timeout')
        return (0,agents_failure/* timedOut */.iU)(assignment.timeoutMs);
    const reason = (0,agents_failure/* lastLines */.w$)(assignment.hide(stderr));
    const how = result.ended === 'missing' ? 'could not be started' : `exited with code ${String(result.code)}`;
    return (0,agents_failure/* classify */.L8)(reason) ?? { outcome: 'crash', detail: `${program} ${how}${reason ? `: ${reason}` : '.'}` };
}
async function run(command, assignment) {
    const { role, subtask = '', attempt, briefing, houseRules } = assignment;
    const answered = new AbortController();
    const tail = { stdout: (0,output/* keepEnds */.m)(0, LONGEST_ANSWER), stderr: (0,output/* keepEnds */.m)(0) };
    // A program may answer without a final newline and keep running, so we look for an answer when its output pauses.
    const quiet = setTimeout(() => {
        if (endsInAnswer(tail.stdout.end(), role))
            answered.abort();
    }, QUIET_MS);
    const env = { AI_AL_GAIB_ROLE: role, AI_AL_GAIB_SUBTASK: subtask, AI_AL_GAIB_ATTEMPT: String(attempt) };
    const result = await assignment.sandbox
        .run({
        folders: assignment.folders,
        writable: assignment.writable,
        readable: [...filesIn(command), ...assignment.readable],
        timeoutMs: assignment.timeoutMs,
        signal: AbortSignal.any([assignment.signal, answered.signal]),
        launch: () => ({ command, env, stdin: houseRules ? `${briefing}\n${houseRules}` : briefing }),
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
    return { ...measured, ...whyNoAnswer(command[0] ?? '', result, tail.stderr.end() || result.output, assignment) };
}
/** The files in a command line, which the sandbox must show. */
const filesIn = (command) => command.filter((part) => (0,external_node_path_.isAbsolute)(part) && (0,install/* isFile */.fo)(part));
function whyNoProgram(name, [program = ''], env) {
    // A relative path cannot be checked, because it points into a worktree that does not exist yet.
    if ((0,external_node_path_.isAbsolute)(program) ? (0,install/* isFile */.fo)(program) : program.includes('/') || (0,install/* findOnPath */.aY)(program, env))
        return undefined;
    const where = (0,external_node_path_.isAbsolute)(program) ? 'does not exist' : 'is not on PATH';
    return `The agent \`${name}\` runs \`${program}\`, which ${where}. Install it first, or correct \`agents.${name}.command\` in the config.`;
}
const customAgent = (name, command, { env }) => ({
    name,
    vendor: `custom:${name}`,
    prepare: () => Promise.resolve(whyNoProgram(name, command, env)),
    run: (assignment) => run(command, assignment),
});
/** A custom agent that speaks ACP finds the gateway in the variables that OpenAI's libraries read. */
const customAcp = (name, command) => ({
    name,
    title: name,
    launch: ({ assignment: { briefing, houseRules }, gateway, settings }) => ({
        command,
        stdin: houseRules ? `${briefing}\n${houseRules}` : briefing,
        env: gateway && { OPENAI_BASE_URL: gateway.url, OPENAI_API_KEY: gateway.token, OPENAI_MODEL: settings.model ?? '' },
    }),
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/gateway/prices.ts
var gateway_prices = __webpack_require__(97694);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/agents/acp.ts
// One turn with any agent that speaks the Agent Client Protocol. It works with its own tools, inside the sandbox.




const acp_LONGEST_ANSWER = 4_000_000;
const CHANGING = ['edit', 'delete', 'move', 'execute'];
/** Nobody is there to ask. The sandbox confines the agent, and our policy judges its diff. */
function decide({ toolCall, options }, { writable, denyCommands }) {
    const { command } = cli/* ToolInput */.j5.safeParse(toolCall.rawInput).data ?? {};
    const isDenied = typeof command === 'string' && denyCommands.some((denied) => `${command} `.startsWith(`${denied} `));
    const wanted = isDenied || (!writable && CHANGING.includes(toolCall.kind ?? '')) ? 'reject' : 'allow';
    const chosen = options.find(({ kind }) => kind === `${wanted}_once`) ?? options.find(({ kind }) => kind.startsWith(wanted));
    return { outcome: chosen ? { outcome: 'selected', optionId: chosen.optionId } : { outcome: 'cancelled' } };
}
function serverFor(server) {
    if ('command' in server)
        return { ...server, env: [] };
    return { ...server, type: 'http', headers: Object.entries(server.headers).map(([name, value]) => ({ name, value })) };
}
/** The answer is what the agent says after its last tool call. */
function follow(update, talk, calls) {
    const { transcript } = talk;
    if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        transcript.text = (transcript.text + update.content.text).slice(-acp_LONGEST_ANSWER);
    if (update.sessionUpdate === 'tool_call')
        transcript.text = '';
    if (update.sessionUpdate !== 'tool_call' && update.sessionUpdate !== 'tool_call_update')
        return;
    const { toolCallId: id, title, status } = update;
    if (calls.has(id) && !calls.get(id))
        return;
    const input = cli/* ToolInput */.j5.safeParse(update.rawInput).data ?? {};
    const line = title ? (input.command === title ? title : (0,cli/* describeTool */.WH)(title, input)) : calls.get(id);
    // A call that is still pending may not have its arguments yet.
    const hasBegun = (status ?? 'pending') !== 'pending';
    if (line && hasBegun)
        talk.log(line);
    if (line)
        calls.set(id, hasBegun ? undefined : line);
}
async function takeTurn(agent, protocolVersion, talk, onPrompt) {
    const { start, transcript } = talk;
    const { session, pictures } = start.assignment;
    const { agentCapabilities: can = {} } = await agent.request('initialize', {
        protocolVersion,
        clientCapabilities: {},
    });
    const servers = start.servers.filter((server) => 'command' in server || can.mcpCapabilities?.http);
    if (servers.length < start.servers.length)
        talk.log('cannot use MCP servers over HTTP, and goes on without them');
    const place = { cwd: start.inside.tree, mcpServers: servers.map(serverFor) };
    if (session)
        await agent.request('session/load', { ...place, sessionId: session.id });
    const sessionId = session?.id ?? (await agent.request('session/new', place)).sessionId;
    transcript.session = sessionId;
    const prompt = [{ type: 'text', text: talk.prompt }];
    for (const { path, type } of can.promptCapabilities?.image && !session ? pictures : [])
        prompt.push({ type: 'image', mimeType: type, data: await (0,promises_.readFile)(path, 'base64') });
    onPrompt();
    const { stopReason } = await agent.request('session/prompt', { sessionId, prompt });
    transcript.end = stopReason === 'end_turn' ? 'success' : 'error';
    transcript.error = `it stopped early (${stopReason})`;
}
/** Resolves when the turn is over or the agent is gone. The transcript says how it went. */
async function talkAcp(talk) {
    const { client, ndJsonStream, PROTOCOL_VERSION, RequestError } = await __webpack_require__.e(/* import() */ 629).then(__webpack_require__.bind(__webpack_require__, 91629));
    const stream = ndJsonStream(external_node_stream_.Writable.toWeb(talk.toAgent), external_node_stream_.Readable.toWeb(talk.fromAgent));
    /** By id: the line to log for each tool call, until it has been logged. */
    const calls = new Map();
    // Loading a session replays what was said in it.
    let isNews = false;
    await client({ name: 'ai-al-gaib' })
        .onRequest('session/request_permission', ({ params }) => decide(params, talk.start.assignment))
        .onNotification('session/update', ({ params }) => {
        if (isNews)
            follow(params.update, talk, calls);
    })
        .connectWith(stream, (agent) => takeTurn(agent, PROTOCOL_VERSION, talk, () => (isNews = true)))
        .catch((error) => {
        // Any other error is a closed connection, of which the program's exit says more.
        if (error instanceof RequestError || !talk.fromAgent.readableEnded)
            Object.assign(talk.transcript, { end: 'error', error: (0,errors/* messageOf */.b)(error) });
    });
}

;// CONCATENATED MODULE: ./src/agents/outcome.ts


/** A run that lost this share of its time to waiting is not to blame for running out of it. */
const LONG_WAIT = 0.1;
function outcome_whyNoAnswer({ title, transcript, result, stderr, stopped, timeoutMs, waited }) {
    const { modelError, ended, code } = result;
    const crash = (detail) => ({ outcome: 'crash', detail });
    if (stopped)
        return agents_failure/* STOPPED */.yd;
    if (modelError === 'budget')
        return { outcome: 'budget', detail: 'A limit on tokens or dollars was reached.' };
    if (ended === 'timeout' && !modelError) {
        return waited && waited.ms >= LONG_WAIT * timeoutMs
            ? (0,agents_failure/* failureFor */.em)(waited.cause, `the agent ran out of time after waiting for ${Math.round(waited.ms / 1000)} s.`)
            : (0,agents_failure/* timedOut */.iU)(timeoutMs);
    }
    if (modelError === 'silence')
        return { outcome: 'outage', detail: 'The model stopped responding in the middle of a call.' };
    if (ended === 'missing')
        return crash(`${title} could not be started. ${(0,agents_failure/* lastLines */.w$)(stderr)}`.trim());
    // The vendor's own reply says more than the CLI's account of it.
    if (modelError?.cause) {
        const { cause, body, status, until } = modelError;
        return { ...(0,agents_failure/* failureFor */.em)(cause, body, status), ...(until && { until }) };
    }
    if (transcript.failure)
        return transcript.failure;
    if (modelError) {
        const { status, body } = modelError;
        return crash(`The vendor refused the request${status ? ` (HTTP ${status})` : ''}: ${(0,agents_failure/* vendorMessage */.cA)(body)}`);
    }
    if (transcript.end === 'success' && !code) {
        return crash(transcript.text.trim() ? `${title} ended without calling the model.` : `${title} gave an empty answer.`);
    }
    const reason = transcript.error ?? (0,agents_failure/* lastLines */.w$)(stderr);
    const how = transcript.end === 'error' ? 'failed' : code ? `exited with code ${code}` : 'ended without a result';
    return (0,agents_failure/* classify */.L8)(reason, transcript.status) ?? crash(`${title} ${how}${reason ? `: ${(0,agents_failure/* vendorMessage */.cA)(reason)}` : '.'}`);
}
/** Each CLI has failures that exit 0, or that say "success", or both. So an answer must pass all of these tests. */
function outcomeOf(ending) {
    const { transcript, result } = ending;
    const answered = (transcript.end === 'rejected' || (transcript.end === 'success' && !result.code)) &&
        !transcript.failure &&
        transcript.text.trim() !== '' &&
        (0,task_usage/* tokensOf */.k8)(result.usage) > 0;
    return answered ? { outcome: 'answered', text: transcript.text } : outcome_whyNoAnswer(ending);
}

;// CONCATENATED MODULE: ./src/agents/session.ts


/** The id comes from the CLI's output, and goes back on its command line. */
const sessionIn = (folder, id) => id && /^\w[\w-]{19,63}$/.test(id) ? { id, folder } : undefined;
/**
 * Moves the conversations, and nothing else, into the next run's folder. The agent could write in the old one, so its
 * settings are left behind, and no link in it is followed.
 */
async function carryOver(sessions, { folder }, scratch) {
    const [from, to] = [(0,external_node_path_.join)(await (0,promises_.realpath)(folder), sessions), (0,external_node_path_.join)(scratch, sessions)];
    if ((await (0,promises_.realpath)(from)) !== from)
        throw new Error('Its folder is a link.');
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(to), { recursive: true });
    await (0,promises_.rename)(from, to);
}

;// CONCATENATED MODULE: ./src/agents/driven.ts
// An agent whose program we drive: a vendor's CLI, or one that speaks ACP.












/** Codex refuses a prompt a little longer than this. Given too long a prompt, Gemini CLI exits 0 and prints nothing. */
const LONGEST_BRIEFING = 1_000_000;
const SHORT_CALL_TOKENS = 10_000;
const unstarted = (failure) => ({ ...failure, usage: task_usage/* NO_USAGE */.yJ, ms: 0, refusedHosts: [] });
/** On the user's own login nothing passes the gateway, so the CLI's own count is all there is. */
async function reportedUsage({ usage, model }, { prices }) {
    if (!usage || (usage.dollars !== undefined && !prices))
        return usage ?? task_usage/* NO_USAGE */.yJ;
    const price = await (0,gateway_prices/* openPricer */.e)(prices);
    // The totals are of many calls. Priced as one, they would get the higher rate for long conversations.
    const calls = Math.max(1, (0,task_usage/* tokensOf */.k8)(usage) / SHORT_CALL_TOKENS);
    const call = { input: usage.input / calls, cached: usage.cached / calls, output: usage.output / calls };
    const { dollars } = price(call, model?.split(', ').at(-1));
    return dollars === undefined ? usage : { ...usage, dollars: dollars * calls, about: true, notional: true };
}
const accessFor = (route, { settings, env }, assignment) => ({
    ...route,
    model: settings.model,
    prices: settings.prices,
    servers: remoteServers(assignment.mcp, env),
    onUsage: assignment.onUsage.bind(assignment),
    mayCall: assignment.mayCall.bind(assignment),
    onServerFault: assignment.log.bind(assignment),
});
async function drive(scratch, options, program, assignment) {
    const { driver, settings, access } = options;
    const { route } = access;
    const { timeoutMs, signal, mcp } = assignment;
    const transcript = { text: '' };
    const finished = new AbortController();
    const [toAgent, fromAgent] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
    const log = (action) => {
        assignment.log((0,agents_failure/* oneLine */.TN)(assignment.hide(action), 200));
    };
    const commands = [settings, ...Object.values(mcp)].flatMap(({ command = [] }) => command);
    let talking;
    let stderr = '';
    let waited;
    const job = {
        folders: assignment.folders,
        writable: assignment.writable,
        readable: [program.folder, process.execPath, ...filesIn(commands), ...assignment.readable],
        scratch: [scratch],
        timeoutMs,
        signal: AbortSignal.any([signal, finished.signal]),
        model: route && {
            ...accessFor(route, options, assignment),
            onWait(cause, ms) {
                waited = { cause, ms: (waited?.ms ?? 0) + ms };
                assignment.log(`waiting ${Math.ceil(ms / 1000)} s for its vendor (${cause})`);
            },
        },
        async launch(endpoint, inside) {
            const gateway = endpoint && route && { ...endpoint, kind: route.credential.kind };
            const servers = gateway ? await serverStarts(mcp, gateway, scratch) : [];
            if (servers.length < Object.keys(mcp).length)
                log('gets no MCP server, because it runs on your own login');
            const start = { assignment, program: program.path, scratch, settings, gateway, inside, servers };
            const launch = await driver.launch(start);
            if (driver.read)
                return access.route ? launch : { ...launch, env: { ...access.login, ...launch.env } };
            talking = talkAcp({ start, prompt: launch.stdin, toAgent, fromAgent, transcript, log }).then(() => {
                // A program that hangs up without an answer is ending by itself, and its exit says why.
                if (transcript.end)
                    finished.abort();
            });
            return { ...launch, stdin: toAgent };
        },
        onText(text, stream) {
            if (talking && stream === 'stdout')
                fromAgent.write(text);
        },
        onLine(line, stream) {
            if (stream === 'stderr') {
                if (!/^warning:/i.test(line))
                    stderr = `${stderr}${assignment.hide(line)}\n`.slice(-4000);
                driver.readError?.(line, transcript);
            }
            else if (!transcript.end)
                driver.read?.(line, transcript, log);
            if (transcript.failure && !transcript.end)
                finished.abort();
            return transcript.end ? 'done' : undefined;
        },
    };
    const result = await assignment.sandbox.run(job).finally(() => {
        toAgent.resume();
        fromAgent.end();
        return talking;
    });
    const usage = route ? result.usage : await reportedUsage(transcript, settings);
    return {
        ...outcomeOf({
            title: driver.title,
            transcript,
            result: { ...result, usage },
            stderr: stderr || (result.ended === 'missing' ? assignment.hide(result.output) : ''),
            stopped: signal.aborted,
            timeoutMs,
            waited,
        }),
        usage,
        ms: result.ms,
        model: transcript.model ?? settings.model,
        version: route && driver.version,
        refusedHosts: result.refusedHosts,
        refusedTools: result.refusedTools,
        session: route && driver.sessions && (0,task_usage/* tokensOf */.k8)(usage) > 0 ? sessionIn(scratch, transcript.session) : undefined,
    };
}
function drivenAgent(options) {
    const { driver, folder } = options;
    let finding;
    const ready = () => (finding ??= options.find());
    return {
        name: driver.name,
        vendor: options.vendor,
        keySource: options.keySource,
        async prepare() {
            const program = await ready();
            return program.ok ? undefined : program.problem;
        },
        async run(assignment) {
            const program = await ready();
            if (!program.ok)
                return unstarted({ outcome: 'crash', detail: program.problem });
            if (assignment.briefing.length > LONGEST_BRIEFING) {
                return unstarted({
                    outcome: 'context',
                    detail: `The briefing is over the limit of ${LONGEST_BRIEFING.toLocaleString('en')} characters.`,
                });
            }
            await (0,promises_.mkdir)(folder, { recursive: true });
            // It holds the session, and is removed with the run's folder.
            const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)(folder, `${driver.name}-`));
            try {
                if (assignment.session && driver.sessions)
                    await carryOver(driver.sessions, assignment.session, scratch);
            }
            catch (error) {
                return unstarted({ outcome: 'crash', detail: `The session cannot be resumed: ${(0,errors/* messageOf */.b)(error)}` });
            }
            return drive(scratch, options, program, assignment);
        },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/agents/gemini.ts








const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];
/** The first two run at Google, which the gateway refuses. Skills come with the house rules, and the plan is ours. */
const UNUSED_TOOLS = ['google_web_search', 'web_fetch', 'activate_skill', 'enter_plan_mode', 'exit_plan_mode'];
const THINKING = { low: 'LOW', medium: 'MEDIUM', high: 'HIGH', xhigh: 'HIGH', max: 'HIGH' };
const gemini_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('init'), model: schemas/* string */.YjP().optional(), session_id: schemas/* string */.YjP().optional() }),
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
function settingsFor({ assignment, settings: { effort, provider }, servers, inside }) {
    const started = { trust: true, timeout: Math.max(SERVER_START_MS, assignment.timeoutMs / 2) };
    const entries = servers.map(({ name, ...how }) => [name, { ...how, ...started, ...('url' in how && { type: 'http' }) }]);
    const thinking = effort && { generateContentConfig: { thinkingConfig: { thinkingLevel: THINKING[effort] } } };
    return {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        security: {
            auth: { selectedType: provider ? 'vertex-ai' : 'gemini-api-key' },
            // An MCP server gets the variables that the config passes in, whatever their names suggest.
            environmentVariableRedaction: { allowed: inside.variables },
        },
        mcpServers: Object.fromEntries(entries),
        advanced: { ignoreLocalEnv: true },
        skills: { enabled: false },
        hooksConfig: { enabled: false },
        // The flat format leaves each @word in the house rules as it is.
        context: { importFormat: 'flat', loadMemoryFromIncludeDirectories: false },
        model: { requestTimeoutMs: 2 * patience/* PATIENCE_MS */.xR },
        modelConfigs: { customOverrides: thinking ? [{ match: { model: 'chat-base-3' }, modelConfig: thinking }] : [] },
        tools: { shell: { inactivityTimeout: Math.ceil(assignment.timeoutMs / 2_000) } },
    };
}
const gemini_denyRule = (tool, prefix) => `[[rule]]\ntoolName = "${tool}"\n${prefix ? `commandPrefix = ${JSON.stringify(prefix)}\n` : ''}decision = "deny"\npriority = 999\n`;
const gemini_throughGateway = ({ url, token }, { provider }) => provider
    ? { GOOGLE_GENAI_USE_VERTEXAI: 'true', GOOGLE_VERTEX_BASE_URL: new URL(url).origin, GOOGLE_API_KEY: token }
    : { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: token };
async function gemini_launch(start) {
    const { assignment, program, scratch, settings, gateway } = start;
    const { writable, session } = assignment;
    const launcher = (0,external_node_path_.join)(scratch, 'launcher.mjs');
    const policy = (0,external_node_path_.join)(scratch, 'policy.toml');
    // None of Gemini's approval modes is read-only: with no terminal, the model can leave plan mode and then do anything.
    // A policy file forbids that, and it also works on the user's own login, where we do not write the settings.
    const rules = [
        ...[...UNUSED_TOOLS, ...(writable ? [] : WRITE_TOOLS)].map((tool) => gemini_denyRule(tool)),
        ...assignment.denyCommands.map((denied) => gemini_denyRule('run_shell_command', denied)),
    ];
    await (0,promises_.writeFile)(policy, rules.join(''));
    await (0,promises_.writeFile)(launcher, (0,files/* runtimeScript */.M)('gemini-launcher.mjs'));
    if (gateway) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(scratch, '.gemini'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, '.gemini', 'GEMINI.md'), assignment.houseRules);
        await (0,promises_.writeFile)((0,external_node_path_.join)(scratch, '.gemini', 'settings.json'), JSON.stringify(settingsFor(start)));
    }
    const command = program.endsWith('.js') ? [process.execPath, launcher, program] : [program];
    command.push('-o', 'stream-json', '--skip-trust', '--approval-mode', writable ? 'yolo' : 'default', '--policy', policy);
    for (const folder of assignment.readable)
        command.push('--include-directories', folder);
    if (settings.model)
        command.push(`--model=${settings.model}`);
    if (session)
        command.push(`--resume=${session.id}`);
    return {
        command,
        stdin: (0,cli/* promptOf */.Gh)(start),
        env: {
            GEMINI_CLI_NO_RELAUNCH: 'true',
            ...(gateway && { GEMINI_CLI_HOME: scratch, ...gemini_throughGateway(gateway, settings) }),
        },
    };
}
function gemini_read(line, transcript, log) {
    const event = (0,cli/* parseEvent */.wj)(line, gemini_Event);
    if (event?.type === 'init')
        Object.assign(transcript, { model: event.model, session: event.session_id });
    else if (event?.type === 'message')
        transcript.text += event.content;
    else if (event?.type === 'tool_use') {
        transcript.text = '';
        log((0,cli/* describeTool */.WH)(event.tool_name, event.parameters));
    }
    else if (event?.type === 'error') {
        transcript.error = event.message;
        // This warning is the only sign of a loop, because the result still says "success".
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
    if (Number(/Retrying after (\d+)ms/.exec(line)?.[1]) > patience/* PATIENCE_MS */.xR) {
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
    sessions: '.gemini/tmp',
    locate(root) {
        const path = (0,external_node_path_.join)(root, 'bundle', 'gemini.js');
        return (0,external_node_fs_.existsSync)(path) ? { path, folder: root } : undefined;
    },
    launch: gemini_launch,
    read: gemini_read,
    readError,
};

;// CONCATENATED MODULE: ./src/agents/opencode.ts






/** The first three lead out of the sandbox. Skills come with the house rules, and nobody is there to ask. */
const opencode_UNUSED_TOOLS = ['webfetch', 'websearch', 'codesearch', 'skill', 'question'];
const TURNED_OFF = [
    'PROJECT_CONFIG',
    'CLAUDE_CODE',
    'EXTERNAL_SKILLS',
    'DEFAULT_PLUGINS',
    'AUTOUPDATE',
    'MODELS_FETCH',
    'LSP_DOWNLOAD',
];
/** Without this, opencode downloads a library for plugins at each start. */
const NOTHING_TO_INSTALL = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };
function configFor({ assignment, settings: { model = '', effort }, gateway }) {
    const { writable, denyCommands, pictures } = assignment;
    const denied = (names) => Object.fromEntries(names.map((name) => [name, 'deny']));
    const ability = {
        modalities: { input: pictures.length > 0 ? ['text', 'image'] : ['text'], output: ['text'] },
        options: effort ? { reasoningEffort: effort } : {},
    };
    return {
        model: `gateway/${model}`,
        enabled_providers: ['gateway'],
        provider: {
            gateway: {
                npm: '@ai-sdk/openai-compatible',
                options: { baseURL: gateway?.url, apiKey: gateway?.token, timeout: false, chunkTimeout: 2 * patience/* PATIENCE_MS */.xR },
                models: { [model]: ability },
            },
        },
        // The last rule that matches decides.
        permission: {
            '*': 'allow',
            ...denied(opencode_UNUSED_TOOLS),
            ...(writable
                ? { bash: { '*': 'allow', ...denied(denyCommands.map((command) => `${command} *`)) } }
                : denied(['edit', 'bash'])),
        },
        // A session's title would cost a call.
        agent: { title: { disable: true } },
        share: 'disabled',
        snapshot: false,
        formatter: false,
        lsp: false,
        experimental: { mcp_timeout: SERVER_START_MS, continue_loop_on_deny: true },
    };
}
async function opencode_launch(start) {
    const { assignment, program, scratch } = start;
    const folder = (0,external_node_path_.join)(scratch, 'opencode');
    for (const path of ['sessions', 'opencode/node_modules'])
        await (0,promises_.mkdir)((0,external_node_path_.join)(scratch, path), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'AGENTS.md'), assignment.houseRules);
    const preload = (0,external_node_path_.join)(scratch, 'preload.cjs');
    await (0,promises_.writeFile)(preload, (0,files/* runtimeScript */.M)('opencode-preload.cjs'));
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'package-lock.json'), JSON.stringify(NOTHING_TO_INSTALL));
    return {
        command: [program, 'acp'],
        stdin: assignment.briefing,
        env: {
            ...Object.fromEntries(TURNED_OFF.map((part) => [`OPENCODE_DISABLE_${part}`, '1'])),
            OPENCODE_PURE: '1',
            BUN_INSPECT_PRELOAD: preload,
            OPENCODE_CONFIG_CONTENT: JSON.stringify(configFor(start)),
            OPENCODE_DB: (0,external_node_path_.join)(scratch, 'sessions', 'opencode.db'),
            OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(Math.ceil(assignment.timeoutMs / 2)),
            // Set-up can write in the job's home, so opencode must take no settings or logins from there.
            XDG_CONFIG_HOME: scratch,
            OPENCODE_TEST_HOME: scratch,
            OPENCODE_AUTH_CONTENT: '{}',
        },
    };
}
const opencode = {
    name: 'opencode',
    title: 'opencode',
    package: 'opencode-ai',
    version: '1.19.5',
    sessions: 'sessions',
    locate(root) {
        const native = `opencode-${process.platform}-${process.arch}`;
        return (0,install/* findDependency */.bA)(root, native, 'bin/opencode') ?? (0,install/* findDependency */.bA)(root, `${native}-musl`, 'bin/opencode');
    },
    launch: opencode_launch,
};

// EXTERNAL MODULE: ./src/agents/routes.ts
var routes = __webpack_require__(27314);
;// CONCATENATED MODULE: ./src/agents/roster.ts










const CLIS = [claude, codex, gemini];
const PINNED = [...CLIS, opencode];
/** What a CLI needs to find the user's login, in a file or in the system's keychain. */
const LOGIN_VARIABLES = ['HOME', 'USER', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];
function onOwnLogin(cli, settings, options) {
    const { env } = options;
    const path = options.ownLogin ? (0,install/* findOnPath */.aY)(cli.name, env) : undefined;
    if (!path)
        return undefined;
    const names = [...LOGIN_VARIABLES, cli.homeVariable, cli.baseUrl.variable];
    const login = Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
    if (settings.baseUrl)
        login[cli.baseUrl.variable] = settings.baseUrl;
    return drivenAgent({
        ...options,
        driver: cli,
        settings,
        vendor: cli.vendor,
        keySource: `your own \`${cli.name}\` login`,
        find: () => Promise.resolve({ ok: true, path, folder: path }),
        access: { login },
    });
}
function howToAdd(clis, { keys, ownLogin }) {
    const labels = clis.flatMap((cli) => (0,routes/* keyVariables */.jr)(cli, keys)).map(({ label }) => label);
    const set = `Set ${(0,routes/* describeKeys */.mC)(labels, keys)}`;
    if (keys === 'inputs')
        return `${set} in the workflow, from a repository secret that exists and is not empty.`;
    const programs = (0,routes/* either */.gP)(clis.map(({ name }) => `\`${name}\``));
    return ownLogin
        ? `${set}, or install ${programs} and log in.`
        : `${set}, or pass \`--no-sandbox\` to use your own ${programs} login.`;
}
function vendorAgent(cli, settings, options) {
    const route = (0,routes/* routeFor */.nR)(cli, settings, options);
    if (!route)
        return onOwnLogin(cli, settings, options);
    if ('missing' in route)
        return route;
    const find = () => (0,install/* install */.ai)(cli, options);
    return drivenAgent({
        ...options,
        driver: cli,
        settings,
        vendor: cli.vendor,
        keySource: route.source,
        find,
        access: { route },
    });
}
function acpAgent(name, settings, options) {
    const { command, model = '' } = settings;
    const route = (0,routes/* chatRoute */.IH)(settings, options);
    if ('missing' in route)
        return route;
    const find = async () => {
        if (!command)
            return (0,install/* install */.ai)(opencode, options);
        const problem = whyNoProgram(name, command, options.env);
        return problem ? { ok: false, problem } : { ok: true, path: command[0] ?? '', folder: process.execPath };
    };
    const driver = command ? customAcp(name, command) : opencode;
    return drivenAgent({
        ...options,
        driver,
        settings,
        vendor: (0,routes/* makerOf */.Or)(model),
        keySource: route.source,
        find,
        access: { route },
    });
}
function createRoster(options) {
    const found = new Map();
    for (const [name, settings] of Object.entries(options.settings)) {
        if ((0,agents/* speaksAcp */.ap)(name, settings))
            found.set(name, acpAgent(name, settings, options));
        else if (settings.command)
            found.set(name, customAgent(name, settings.command, options));
    }
    for (const cli of CLIS)
        if (!found.has(cli.name))
            found.set(cli.name, vendorAgent(cli, options.settings[cli.name] ?? {}, options));
    const available = new Map([...found].flatMap(([name, agent]) => (agent && 'run' in agent ? [[name, agent]] : [])));
    const lacking = new Map([...found].flatMap(([name, agent]) => (agent && 'missing' in agent ? [[name, agent.missing]] : [])));
    function whyNot(name = [...lacking.keys()].at(0)) {
        if (name === undefined)
            return `No agent has a key. ${howToAdd(CLIS, options)}`;
        const missing = lacking.get(name);
        if (missing)
            return `The agent \`${name}\` cannot reach its model. ${missing}`;
        const cli = CLIS.find((known) => known.name === name);
        if (cli)
            return `The agent \`${name}\` has no key. ${howToAdd([cli], options)}`;
        if (agents/* BUILT_IN */.$A.includes(name))
            return `The agent \`${name}\` has no model. Set \`agents.${name}.model\` in the config.`;
        const names = (0,routes/* either */.gP)([...found.keys()].map((known) => `\`${known}\``));
        return Object.hasOwn(options.settings, name)
            ? `The agent \`${name}\` is not built in and has no command. Set \`agents.${name}.command\` in the config, or use ${names}.`
            : `There is no agent named \`${name}\`. Use ${names}, or give it a \`command\` under \`agents\` in the config.`;
    }
    return { available, whyNot, whyNoServer: (servers) => whyNoServer(servers, options.env) };
}
/** Every model key or token in the inputs and the environment, used or not, for redaction. */
function agentSecrets(env) {
    const all = CLIS.flatMap((cli) => [...(0,routes/* keyVariables */.jr)(cli, 'inputs'), ...(0,routes/* keyVariables */.jr)(cli, 'environment')]);
    const variables = [...all.map(({ variable }) => variable), 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
    return [...new Set(variables.flatMap((variable) => env[variable]?.trim() || []))];
}
/** Removes the names of vendors and models, which would reveal the author. A name that is in the question stays. */
const anonymous = (text, question) => text.replace(/\b(claude(?: code)?|anthropic|codex|openai|chatgpt|gpt-[\w.]*\w|gemini(?: cli)?|opencode)\b/gi, (name) => (question.toLowerCase().includes(name.toLowerCase()) ? name : '[a name]'));


/***/ }),

/***/ 27314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ chatRoute),
/* harmony export */   Or: () => (/* binding */ makerOf),
/* harmony export */   ci: () => (/* binding */ chatKeyVariable),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   jr: () => (/* binding */ keyVariables),
/* harmony export */   mC: () => (/* binding */ describeKeys),
/* harmony export */   nR: () => (/* binding */ routeFor),
/* harmony export */   t9: () => (/* binding */ heldVariables)
/* harmony export */ });
/* harmony import */ var _config_agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99802);
/* harmony import */ var _providers_clouds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70707);
/* harmony import */ var _providers_federation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7745);
/* harmony import */ var _providers_login_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59039);
// How each agent reaches its model on this machine.




const OPENROUTER = { url: 'https://openrouter.ai/api/v1', variable: 'OPENROUTER_API_KEY' };
const either = (items) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
/** Each variable that may hold a key of this CLI, in order of preference. */
function keyVariables(cli, keys) {
    return cli.keys.flatMap(({ kind, input, variables }) => keys === 'inputs'
        ? [{ kind, variable: `INPUT_${input.toUpperCase()}`, label: `\`${input}\`` }]
        : variables.map((variable) => ({ kind, variable, label: `\`${variable}\`` })));
}
const describeKeys = (labels, keys) => `the ${either(labels)} ${keys === 'inputs' ? 'input' : 'environment variable'}`;
/** Undefined when nothing is set up for this CLI. The vendor's key never goes to a cloud. */
function routeFor(cli, { provider, baseUrl }, place) {
    if (provider)
        return _providers_clouds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOUDS */ .J[provider].reach(cli.vendor, baseUrl, place);
    const { vendor: api } = cli;
    const upstream = baseUrl ?? (0,_providers_login_js__WEBPACK_IMPORTED_MODULE_3__/* .valueOf */ .RP)(place.env, cli.baseUrl.variable) ?? cli.baseUrl.standard;
    for (const { kind, variable, label } of keyVariables(cli, place.keys)) {
        const secret = (0,_providers_login_js__WEBPACK_IMPORTED_MODULE_3__/* .valueOf */ .RP)(place.env, variable);
        if (secret)
            return { api, upstream, credential: (0,_providers_login_js__WEBPACK_IMPORTED_MODULE_3__/* .fixed */ .Zu)(kind, secret), source: describeKeys([label], place.keys) };
    }
    return api === 'google' ? undefined : (0,_providers_federation_js__WEBPACK_IMPORTED_MODULE_2__/* .federation */ .Q)(api, upstream, place);
}
/** OpenRouter's key goes to OpenRouter alone. A server at any other address gets only a key that the config names. */
const chatKeyVariable = ({ baseUrl = OPENROUTER.url, keyVariable }) => keyVariable ?? (new URL(baseUrl).origin === new URL(OPENROUTER.url).origin ? OPENROUTER.variable : undefined);
function chatRoute(settings, { env }) {
    const variable = chatKeyVariable(settings);
    const secret = variable ? (0,_providers_login_js__WEBPACK_IMPORTED_MODULE_3__/* .valueOf */ .RP)(env, variable) : '';
    const source = variable ? `the \`${variable}\` environment variable` : "the agent's `keyVariable`";
    if (secret === undefined)
        return { missing: `Set ${source}.` };
    return { api: 'chat', upstream: settings.baseUrl ?? OPENROUTER.url, credential: (0,_providers_login_js__WEBPACK_IMPORTED_MODULE_3__/* .fixed */ .Zu)('key', secret), source };
}
const MAKERS = { anthropic: /claude/, openai: /(^|\/)(gpt|o\d)|codex/, google: /gemini|gemma/ };
/** Who made a model that a router or a local server offers, going by its name. */
function makerOf(model) {
    const name = model.toLowerCase();
    const [known] = Object.entries(MAKERS).find(([, pattern]) => pattern.test(name)) ?? [];
    return known ?? /[a-z]+/.exec(name.slice(name.lastIndexOf('/') + 1))?.[0] ?? name;
}
/** The variables whose secrets this config has the gateway hold, besides the vendors' keys. */
const heldVariables = ({ agents, mcp }) => [
    ...Object.entries(agents).flatMap(([name, settings]) => [
        ...(settings.provider ? _providers_clouds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOUDS */ .J[settings.provider].secrets : []),
        ...((0,_config_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .speaksAcp */ .ap)(name, settings) ? [chatKeyVariable(settings) ?? []].flat() : []),
    ]),
    ...Object.values(mcp).flatMap(({ keyVariable }) => keyVariable ?? []),
];


/***/ }),

/***/ 38323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ strictSchema),
/* harmony export */   Ut: () => (/* binding */ answerSchema),
/* harmony export */   x0: () => (/* binding */ objectSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98439);

const fieldsOf = (schema) => Object.entries((schema.properties ?? {}));
const requiredOf = (schema) => (schema.required ?? []);
const branchesOf = (schema) => (schema.anyOf ?? schema.oneOf);
/** What an agent may answer, and not what we make of it. Endpoints differ in the patterns that they take, so it has none. */
const answerSchema = (answer) => zod__WEBPACK_IMPORTED_MODULE_0__/* .toJSONSchema */ .bl(answer, { target: 'draft-7', io: 'input', override: ({ jsonSchema }) => delete jsonSchema.pattern });
/**
 * Anthropic and OpenAI want one plain object at the root, so a union's branches are merged.
 * The result accepts more than the union does, but we still check the answer against the union ourselves.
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
/** OpenAI's strict mode refuses a schema with a keyword that it does not know, such as `default`. */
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


/***/ }),

/***/ 32718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unlessAborted)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

/** Waits for `result`, unless `signal` aborts first. That ends the waiting, and not the work. */
async function unlessAborted(result, signal) {
    const over = new AbortController();
    const aborted = (signal.aborted ? Promise.resolve() : (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort', over)).then(() => Promise.reject(signal.reason));
    return Promise.race([aborted, result]).finally(over.abort.bind(over));
}


/***/ }),

/***/ 54540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ allDone)
/* harmony export */ });
/** Unlike `Promise.all`, it leaves nothing running behind a failure. */
async function allDone(jobs) {
    await Promise.allSettled(jobs);
    return Promise.all(jobs);
}


/***/ }),

/***/ 64087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SO: () => (/* binding */ mutex),
/* harmony export */   WR: () => (/* binding */ Slots)
/* harmony export */ });
/* unused harmony export keyedMutex */
/** Jobs with the same key run one at a time, in the order given. */
function keyedMutex() {
    const last = new Map();
    return (key, job) => {
        const result = (last.get(key) ?? Promise.resolve()).then(job, job);
        last.set(key, result);
        return result.finally(() => last.get(key) === result && last.delete(key));
    };
}
function mutex() {
    const inTurn = keyedMutex();
    return (job) => inTurn('', job);
}
/** So many jobs run at once, and the others start in the order given. */
class Slots {
    free;
    waiting = [];
    constructor(free) {
        this.free = free;
    }
    async use(job) {
        if (this.free > 0)
            this.free -= 1;
        else
            await new Promise((resolve) => this.waiting.push(resolve));
        try {
            return await job();
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next();
            else
                this.free += 1;
        }
    }
}


/***/ }),

/***/ 46919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ lazily),
/* harmony export */   u: () => (/* binding */ shared)
/* harmony export */ });
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32718);

function lazily(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Makes a value once. If the caller that began it gives up, the next one begins again. */
function shared(make) {
    let making;
    return async function get(signal) {
        if (!making || (making.signal.aborted && !making.isDone))
            making = { made: make(signal), signal };
        const own = making;
        try {
            const made = await (0,_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessAborted */ .W)(own.made, signal);
            own.isDone = true;
            return made;
        }
        catch (error) {
            if (signal.aborted || !own.signal.aborted)
                throw error;
            return get(signal);
        }
    };
}


/***/ }),

/***/ 52034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ picksAffected),
/* harmony export */   oA: () => (/* binding */ PULL_BASE),
/* harmony export */   r8: () => (/* binding */ isAffectedLine)
/* harmony export */ });
/** A name for the base that a check can use where CI has GitHub's value, also as `origin/pull-base`. */
const PULL_BASE = 'pull-base';
const PICKS = [
    / --(affected|changed(Since)?|only-changed|onlyChanged|lastCommit)(?![\w-])/,
    /\bnx(@\S+)? affected\b/,
    /\b(turbo|pnpm)\b.* (--filter(-prod)?|-F)[ =]\S*\[\S+\]/,
    /\b(lerna|workspaces foreach) .*--since\b/,
];
/** Whether a line of shell asks git what has changed, to choose what it runs. Set-up serves any change, so it may not. */
const isAffectedLine = (line) => PICKS.some((pattern) => pattern.test(line)) && !/^pnpm (\S+ )*(i|install)( (?!.*&&).*)?$/.test(line);
/** Whether the check does so, itself or through the scripts that it names. */
const picksAffected = (check) => check.picksAffected ?? isAffectedLine(check.command);


/***/ }),

/***/ 74542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qt: () => (/* binding */ LeftOut),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   a4: () => (/* binding */ MAX_CHANGED_MB),
/* harmony export */   jG: () => (/* binding */ leftOutText)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** The size of the files that one attempt changes. GitHub refuses a file of 100 MB, and the record holds the patch. */
const MAX_CHANGED_MB = 50;
/** The largest files, until the rest is within the limit. Small files are never singled out, however many there are. */
function overLimit(files, megabytesOf) {
    const sized = files.map((file, at) => ({ file, size: megabytesOf(file, at) })).sort((a, b) => b.size - a.size);
    let total = sized.reduce((sum, { size }) => sum + size, 0);
    const over = [];
    for (const { file, size } of sized) {
        if (total <= MAX_CHANGED_MB || size <= 1)
            break;
        over.push(file);
        total -= size;
    }
    return over;
}
/** A file that an agent wrote, and that its diff does not hold. */
const LeftOut = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    why: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['too-large', 'special', 'unreadable', 'encoding', 'name', 'submodule', 'ignored']),
});
const REASONS = {
    'too-large': `is too large: the limit is ${MAX_CHANGED_MB} MB for all the files of an attempt`,
    special: 'is a pipe, a socket or a device',
    unreadable: 'has permissions that let nobody read it',
    encoding: 'is not in the encoding that .gitattributes gives it',
    name: 'has a name that git keeps for itself',
    submodule: 'is in a submodule, which is another repository',
    ignored: 'is ignored by git',
};
/** One sentence a file. `show` makes a path fit for where the text goes. */
const leftOutText = (files, show = (path) => path) => files.map(({ path, why }) => `${show(path)} ${REASONS[why]}.`).join(' ');


/***/ }),

/***/ 99802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   Jb: () => (/* binding */ AgentSettings),
/* harmony export */   _k: () => (/* binding */ McpServer),
/* harmony export */   ap: () => (/* binding */ speaksAcp),
/* harmony export */   f8: () => (/* binding */ mistakesIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
// The config's settings for an agent, and for an MCP server.


/** The keys of `agents` that need no `command`. */
const BUILT_IN = ['claude', 'codex', 'gemini', 'opencode'];
const provider = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('bedrock', 'vertex', 'foundry', 'azure');
const PROVIDERS = new Map([
    ['claude', ['bedrock', 'vertex', 'foundry']],
    ['codex', ['azure']],
    ['gemini', ['vertex']],
]);
const ADDRESSES = {
    foundry: 'https://<resource>.services.ai.azure.com/anthropic',
    azure: 'https://<resource>.openai.azure.com/openai/v1',
};
const price = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative();
const address = zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https address' });
const command = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    .min(1)
    .refine(([program]) => program?.trim() !== '', 'must start with a program');
const keyVariable = _values_js__WEBPACK_IMPORTED_MODULE_0__/* .variable */ .bv.refine((name) => !/^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i.test(name), "must not be one of the run's own variables");
const AgentSettings = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    model: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The model. Default: the CLI's own."),
    effort: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('low', 'medium', 'high', 'xhigh', 'max')
        .optional()
        .describe("The reasoning effort. Default: the CLI's own."),
    provider: provider.optional().describe("The cloud that serves the model. Default: the vendor's own API."),
    baseUrl: address.optional().describe("The address of the model API. Default: the vendor's, or the provider's."),
    keyVariable: keyVariable.optional().describe('For an ACP agent: the variable that holds the key for `baseUrl`.'),
    command: command.optional().describe('The program and arguments of a custom agent.'),
    protocol: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)('acp').optional().describe('`acp` if that program speaks the Agent Client Protocol.'),
    prices: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ input: price, cached: price.optional(), cacheWrite: price.optional(), output: price })
        .optional()
        .describe('Dollars per million tokens: `input`, `output` and, optionally, `cached` and `cacheWrite`.'),
});
const speaksAcp = (agent, { command, protocol }) => command ? protocol === 'acp' : agent === 'opencode';
/** The settings of one agent that do not fit together. Without `key`, one is missing. */
function mistakesIn(agent, settings) {
    const { command, provider, baseUrl, model, keyVariable, protocol } = settings;
    if (!command && !BUILT_IN.includes(agent))
        return [{ message: `needs a \`command\`, because only ${BUILT_IN.join(', ')} are built in` }];
    const offered = command ? [] : (PROVIDERS.get(agent) ?? []);
    if (provider && !offered.includes(provider)) {
        const message = offered.length > 0 ? `must be ${offered.join(' or ')} for ${agent}` : 'is only for claude, codex and gemini';
        return [{ key: 'provider', message }];
    }
    const isAcp = speaksAcp(agent, settings);
    const example = provider && ADDRESSES[provider];
    return [
        example && !baseUrl && { message: `needs a \`baseUrl\`, such as ${example}` },
        example && !model && { message: 'needs a `model`: the name of your deployment' },
        isAcp && !model && { message: 'needs a `model`, such as qwen/qwen3-coder' },
        keyVariable && !isAcp && { key: 'keyVariable', message: 'is only for opencode and other ACP agents' },
        protocol && !command && { key: 'protocol', message: 'needs a `command`' },
    ].flatMap((mistake) => mistake || []);
}
const ROLES = ['planner', 'planReviewer', 'executor', 'tester', 'reviewer'];
const McpServer = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    command: command.optional().describe('The program and arguments of a server that runs in the sandbox.'),
    url: address.optional().describe('The address of a server that speaks HTTP.'),
    keyVariable: keyVariable.optional().describe('The variable that holds its key, which the gateway adds.'),
    header: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
        .regex(/^[\w-]+$/, 'must be the name of a header')
        .optional()
        .describe('The header that takes the key. Default: `Authorization`, as a bearer.'),
    roles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
        .transform((typed) => ROLES.find((role) => role.toLowerCase() === typed.toLowerCase()) ?? typed)
        .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(ROLES))
        .meta({ enum: [...ROLES] }))
        .optional()
        .describe('The roles that get it. Default: all.'),
    tools: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_.min(1).optional().describe('The tools that may be called. Default: all.'),
})
    .refine(({ command, url }) => Boolean(command) !== Boolean(url), 'needs either a `command` or a `url`')
    .refine(({ command, keyVariable }) => !(command && keyVariable), 'cannot have a `keyVariable`, because agents could read the key of a server in the sandbox. Use a `url`')
    .refine(({ header, keyVariable }) => !header || keyVariable, 'needs a `keyVariable` for its `header`');


/***/ }),

/***/ 58353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ WORKFLOW_PATH),
/* harmony export */   ln: () => (/* binding */ SWEEP_PATH),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   qv: () => (/* binding */ VERIFY_PATH),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* unused harmony exports WORKFLOW_NAME, configOrDefaults */
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90131);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78329);


const CONFIG_PATH = '.github/ai-al-gaib.yml';
const WORKFLOW_NAME = 'ai-al-gaib.yml';
const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_NAME}`;
const SWEEP_PATH = '.github/workflows/ai-al-gaib-sweep.yml';
const VERIFY_PATH = '.github/workflows/ai-al-gaib-verify.yml';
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
    return result.ok ? { ok: true, config: result.value } : result;
}
const show = (path) => `\`${path.join('.')}\``;
/** A config that has problems gives the defaults, so that a run can still answer and can still be cancelled. */
function configOrDefaults(text) {
    const parsed = parseConfig(text);
    return parsed.ok ? { config: parsed.config, problems: [] } : { config: Config.parse({}), problems: parsed.problems };
}


/***/ }),

/***/ 90131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Config)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _task_rivals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29132);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99802);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);




/** The longest job that GitHub allows, on a self-hosted runner. */
const FIVE_DAYS = 5 * 24 * 60;
const script = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().max(10_000);
const count = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive();
const amount = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().positive();
const minutes = amount.max(FIVE_DAYS);
const nameOrOff = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU, zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(false)], "must be an agent's name, or false");
// Digits alone are refused: JavaScript lists such keys first, which would change the order of the checks.
const checkName = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.regex(/^(?!\d+$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:/+-]{0,59}$/u, 'must be a name of up to 60 letters, digits, spaces or "_.:/+-", and not only digits');
const host = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm.regex(/^(\*\.)?[a-z0-9_][a-z0-9_.-]*(:\d{1,5})?$/, 'must be a host name, with no scheme or path');
const branch = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.refine((value) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)|^(@|HEAD)$/u.test(value), 'must be a branch name that git accepts');
const isInRepository = (path) => !/^[/~]|(^|\/)\.\.(\/|$)/.test(path);
function isTimeZone(timeZone) {
    try {
        new Intl.DateTimeFormat('en', { timeZone });
        return true;
    }
    catch {
        return false;
    }
}
const Chore = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    mode: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('gated', 'auto').optional().describe('`auto` lets this chore skip the plan gate.'),
    id: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU.describe("The chore's name."),
    every: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm
        .regex(/^[1-9]\d{0,3}[hdw]$/, 'must be a period such as 12h, 7d or 2w')
        .describe('How often it is due, such as 12h, 7d or 2w.'),
    when: script.min(1).optional().describe('A command. The chore starts only if it exits non-zero.'),
    prompt: script.min(1).describe('What the agents are asked to do.'),
});
const ConfigFields = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    label: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq
        .max(50)
        .refine((label) => !label.toLowerCase().startsWith('ai-al-gaib:'), 'must not start with "ai-al-gaib:", because those labels show the status')
        .default('ai-al-gaib')
        .describe('The label that starts a task.'),
    bareCommands: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(true).describe('Whether `/plan` works as well as `/ai-al-gaib plan`.'),
    mode: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('gated', 'auto')
        .default('gated')
        .describe('`auto` skips the plan gate if a writer asked, the reviewer approved and nothing is risky.'),
    base: branch.optional().describe('The branch that work starts from. Default: the default branch.'),
    language: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.max(50).optional().describe("The language of the agents' prose. Default: the issue's own."),
    instructions: script.optional().describe('What every agent is told, in every role.'),
    timezone: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq
        .refine(isTimeZone, 'must be a time zone such as UTC or Asia/Seoul')
        .default('UTC')
        .describe('The time zone of journal stamps.'),
    agents: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU, _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentSettings */ .Jb.prefault({})).default({}).describe('Settings by agent name.'),
    mcp: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU, _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .McpServer */ ._k).default({}).describe('MCP servers by name.'),
    roles: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        planner: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU.optional().describe('The agent that plans.'),
        planReviewer: nameOrOff.optional().describe('The agent that reviews the plan; `false` for none.'),
        executor: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU).min(1).max(_task_rivals_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_RIVALS */ .g6)], `must be an agent's name, or a list of up to ${_task_rivals_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_RIVALS */ .g6}`)
            .optional()
            .describe("The agent that does every subtask, or a list of rivals. Default: the planner's choice."),
        tester: nameOrOff.optional().describe('The agent that writes independent tests. Default: none.'),
        reviewer: nameOrOff.optional().describe('The agent that reviews the diff; `false` for none.'),
        fallback: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU).default([]).describe('The agents to try when one is unavailable.'),
    })
        .prefault({}),
    setup: script.optional().describe("The command that prepares a worktree; `''` for none. Default: detected."),
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(checkName, script.min(1))
        .optional()
        .describe('Commands by name, run in the order written; `{}` for none. Default: detected.'),
    testReports: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, _values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_], 'must be a glob or a list of globs')
        .default([])
        .transform((globs) => [globs].flat())
        .pipe(zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine(isInRepository, 'must be relative to the repository, and stay inside it')))
        .describe('Globs of the JUnit XML files that the checks write.'),
    limits: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        parallel: count.max(32).default(3).describe('Subtasks that run at once.'),
        attempts: count.max(20).default(3).describe('Attempts at one subtask.'),
        subtasks: count.max(200).default(20).describe('Subtasks in one plan.'),
        agentMinutes: minutes.default(30).describe('Minutes for one agent run.'),
        checkMinutes: minutes.default(20).describe('Minutes for the set-up or one check.'),
        runMinutes: minutes.default(120).describe("Minutes for one run. Keep the job's `timeout-minutes` above it."),
        tokens: count.max(100_000_000_000).default(20_000_000).describe('Tokens for one task.'),
        dollars: amount.max(100_000).default(10).describe('Dollars for one task.'),
        dailyDollars: amount
            .max(1_000_000)
            .optional()
            .describe('Dollars for all tasks in one day, by UTC. Default: no limit.'),
    })
        .prefault({}),
    policy: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        write: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_.default(['**']).describe('Globs of the paths that agents may change.'),
        protect: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_.default([]).describe('Globs of further paths that need a permission in the plan.'),
        maxFiles: count.max(100_000).default(100).describe('Files that may change without asking.'),
        secretFixtures: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_.default([]).describe('Globs of the files that may hold text shaped like a token.'),
        commands: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ deny: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_.default(['git push']).describe('Commands that the CLIs are told to refuse.') })
            .prefault({}),
    })
        .prefault({}),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        enabled: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(true).describe('Whether agents, set-up and checks run in the sandbox.'),
        hosts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(host).default([]).describe('Hosts that may be reached, besides the package registries.'),
        ports: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(count.max(65_535)).default([]).describe("The runner's local ports that may be reached."),
        env: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv).default([]).describe('Names of the variables to pass in.'),
        setup: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
            internet: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false).describe('Whether set-up alone may reach any public host.'),
            env: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv).default([]).describe('Names of the variables to pass to set-up alone.'),
        })
            .prefault({}),
    })
        .prefault({}),
    crossRuns: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()
        .default(true)
        .describe('Whether old tests run on the new code, new tests on the old, and the canary.'),
    signOff: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false).describe('Whether commits carry a `Signed-off-by` line.'),
    signCommits: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()
        .default(false)
        .describe('Whether GitHub signs our commits even where no rule asks for that.'),
    journals: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('branch', 'record')
        .default('branch')
        .describe("`record` keeps the journals off the pull request's branch."),
    maintenance: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Chore)
        .max(50)
        .default([])
        .describe('Recurring chores: `id`, `every`, `prompt` and, optionally, `when` and `mode`.'),
    sweep: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        tasks: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1).max(256).default(10).describe('Tasks that one tick hands out.'),
        branchDays: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).default(7).describe("Days after a task's end until its branch is deleted."),
        planDays: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).default(30).describe('Days until a plan that nobody answered leaves the open list.'),
        dashboard: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false).describe('Whether the sweep keeps a dashboard issue.'),
    })
        .prefault({}),
});
const Config = ConfigFields.superRefine(({ agents, roles, maintenance }, context) => {
    const refuse = (path, message) => {
        context.addIssue({ code: 'custom', path, message });
    };
    const known = [...new Set([..._agents_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A, ...Object.keys(agents)])];
    const unknown = `must name one of the agents: ${known.join(', ')}`;
    for (const [role, given] of Object.entries(roles))
        for (const [index, agent] of [given].flat().entries())
            if (agent && !known.includes(agent))
                refuse(['roles', role, ...(Array.isArray(given) ? [index] : [])], unknown);
    for (const [agent, settings] of Object.entries(agents))
        for (const { key, message } of (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .mistakesIn */ .f8)(agent, settings))
            refuse(['agents', agent, ...(key ? [key] : [])], message);
    maintenance.forEach(({ id }, index) => {
        if (maintenance.findIndex((other) => other.id === id) < index)
            refuse(['maintenance', index, 'id'], 'is repeated');
    });
});


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
// The kinds of value that several parts of the config share.

const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1).max(1000);
const list = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).max(1000);
const word = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().toLowerCase();
// The JSON Schema sees only the input side of a pipe, and editors need the values to offer them.
const oneOf = (...values) => word.pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(values)).meta({ enum: values });
const name = word.regex(/^[a-z][a-z0-9_-]{0,39}$/, 'must be a letter, then up to 39 letters, digits, "-" or "_"');
const variable = text.regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, with no value');


/***/ }),

/***/ 78329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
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
const printable = (segment) => typeof segment === 'string' ? segment.slice(0, 60).replace(/[`\p{Cc}]/gu, ' ') : segment;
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
            // The plan's schema words its messages as orders ("use …"), because agents read them too.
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
    const here = section.reduce((keys, segment) => children(keys['*'] ?? keys[String(segment)]), children(root));
    // A key that is valid at the top level or one level down was probably indented wrongly, not misspelt.
    if (Object.hasOwn(children(root), key))
        return [key];
    const home = Object.keys(here).find((name) => Object.hasOwn(children(here[name]), key));
    if (home)
        return [...section, home, key];
    const typed = key.slice(0, 60).toLowerCase();
    const names = Object.keys(here);
    const lowerCased = names.map((name) => name.toLowerCase());
    return [...section, names[lowerCased.indexOf((0,mod/* closest */.kp)(typed, lowerCased))] ?? key];
}
/** Where the key at `path` is written in the file or, if it is missing, its nearest parent. */
function locate(document, path) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const segment of path) {
        const name = String(segment).toLowerCase();
        const pair = (0,dist.isMap)(node)
            ? node.items.find(({ key }) => (0,dist.isScalar)(key) && String(key.value).toLowerCase() === name)
            : undefined;
        const written = (0,dist.isSeq)(node) ? node.items[Number(segment)] : pair?.key;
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
/** Reads a person's YAML, with LF line ends. Each problem is one line of Markdown that starts with the line number. */
function readYaml(text, format) {
    const deep = tooDeepAt(text);
    if (deep)
        return { ok: false, problems: [`Line ${String(deep)}: the values are nested too deeply.`] };
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(text, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
    const fence = text.search(/^```/m);
    const result = fence < 0
        ? read(document, format)
        : [{ offset: fence, message: 'this is a Markdown code fence. Remove it, and the one that closes it' }];
    if (!Array.isArray(result))
        return { ok: true, value: result };
    const lines = result
        .sort((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => `Line ${String(lineCounter.linePos(offset).line)}: ${message}.`);
    const problems = [...new Set(lines)];
    const more = problems.splice(MAX_PROBLEMS).length;
    return { ok: false, problems: more ? [...problems, `And ${String(more)} more.`] : problems };
}
/** The line at which nesting gets too deep. The library recurses, and running out of stack can abort the process. */
function tooDeepAt(text) {
    const parser = new dist.Parser();
    for (const lexeme of new dist.Lexer().lex(text)) {
        Array.from(parser.next(lexeme));
        if (parser.stack.length > MAX_DEPTH)
            return text.slice(0, parser.offset).split('\n').length;
    }
    return undefined;
}
function read(document, format) {
    // Only the first syntax error is reported, because the later ones usually follow from it.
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
                const anchored = anchors.get(node.source);
                firstAlias ??= offset;
                if (!anchored)
                    problems.push({ offset, message: 'a value that starts with `*` needs quotes' });
                else if (parents.some((parent) => parent === anchored))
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

/***/ 86022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Halt)
/* harmony export */ });
/** Why work was cut short: a stop, or else the inbox in which a person asks for it. */
class Halt extends Error {
    why;
    constructor(why) {
        super('kind' in why ? why.kind : 'asked');
        this.why = why;
    }
}


/***/ }),

/***/ 55462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   o6: () => (/* binding */ parseHost),
/* harmony export */   sG: () => (/* binding */ ruleFor)
/* harmony export */ });
const bare = (host) => host.replace(/^\[|\]$/g, '');
const isLoopback = (host) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);
const addressOf = (url) => ({
    host: url.hostname.replace(/\.$/, ''),
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
});
/** Reads `host`, `host:port` or `*.domain`, also with `https://` before it or a slash after it. */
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
const matches = (rule, host) => rule.host.startsWith('*.') ? host.endsWith(rule.host.slice(1)) : rule.host === host;
const allows = (rules, { host, port }) => rules.some((rule) => (rule.port === undefined ? isWebPort(port) : rule.port === port) && matches(rule, host));
const ruleFor = ({ host, port }) => (isWebPort(port) ? host : `${host}:${port}`);


/***/ }),

/***/ 18836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ askedWait),
/* harmony export */   f: () => (/* binding */ causeOfRefusal)
/* harmony export */ });
const SHORT_WAIT_MS = 5 * 60_000;
// The message is tried before the status, because vendors send "no credit" as 400 or 429, and Google a bad key as 400.
// Google words a rate limit like a spent 'quota'. Only the quota's period, or a short wait, tells them apart.
const WORDING = [
    ['credit', /PerDay|daily quota|quota.{0,200}(per[_ -]day|daily)/i],
    ['rate-limit', /PerMinute|per_base_model|(\b|_)per[_ -]min(ute)?(\b|_)/i],
    [
        'spending-cap',
        /spend(ing)?[_ ](limit|cap)|specified (workspace )?API usage limit|billing[_ ]hard[_ ]limit|monthly (API )?(usage )?(limit|threshold|cap)/i,
    ],
    ['usage-limit', /usage[_ ]limit|hit your (\w+ )?limit|(5|five)[_ -]hour/i],
    [
        'credit',
        /credit balance|insufficient[_ ](quota|credit|funds|balance)|(out of|no) credits?\b|credits are depleted|billing_error|payment required/i,
    ],
    ['quota', /exceeded your current quota|quota exceeded/i],
    [
        'context',
        /prompt[_ ](is )?too[_ ]long|context[_ ](length|window)|ran out of room|input token count|request_too_large/i,
    ],
    [
        'auth',
        /(invalid|incorrect|missing)[_ ](x-)?api[_ -]?key|api[_ ]key[_ ](not valid|invalid|expired)|authentication[_ ](error|failed)|unauthori[sz]ed|unauthenticated|not logged in|set an auth method/i,
    ],
    [
        'model',
        /model_not_found|DeploymentNotFound|model identifier is invalid|not authorized to perform: bedrock:InvokeModel|(unknown|invalid|no such|access to( the| this)?|issue with the selected) model|model\b.{0,80}(does not exist|is not found)/i,
    ],
    ['rate-limit', /rate[_ -]?limit|too many requests|resource_exhausted/i],
    [
        'outage',
        /overloaded|service unavailable|bad gateway|internal server error|\b(server|api)_error|high demand|stream (closed|ended|disconnected) (before|without)/i,
    ],
];
function causeOfStatus(status, reason) {
    if ((status === 403 || status === 404) && /\bmodels?\b/i.test(reason))
        return 'model';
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
/** Undefined for an error that is about the request itself. */
function causeOfRefusal(reason, status = 0, headers = {}) {
    if (status === 429 && headers['anthropic-ratelimit-unified-status'] === 'rejected')
        return 'usage-limit';
    const worded = WORDING.find(([, wording]) => wording.test(reason))?.[0];
    if (worded === 'quota') {
        const isBrief = status === 429 && (askedWait(reason, headers, Date.now()) ?? Infinity) <= SHORT_WAIT_MS;
        return isBrief ? 'rate-limit' : 'credit';
    }
    const isAboutRequest = status >= 400 && status < 500 && status !== 408 && status !== 429;
    return worded && !(worded === 'outage' && isAboutRequest) ? worded : causeOfStatus(status, reason);
}
const UNIT_MS = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000 };
/** In milliseconds; undefined when the vendor does not say. */
function askedWait(body, headers, now) {
    const after = headers['retry-after'] ?? '';
    const isUsedUp = headers['anthropic-ratelimit-unified-status'] === 'rejected';
    // Google's RetryInfo has "55s", and OpenAI's message "1m12.5s".
    const period = /(?:"retryDelay":\s*"|(?:try again|retry) in )((?:[\d.]{1,20} ?(?:ms|s|m|h)){1,3})/i.exec(body)?.[1] ?? '';
    const parts = Array.from(period.matchAll(/([\d.]+) ?(ms|s|m|h)/g), ([, size, unit = '']) => Number(size) * (UNIT_MS[unit] ?? 0));
    const waits = [
        isUsedUp ? Number(headers['anthropic-ratelimit-unified-reset']) * 1_000 - now : NaN,
        Number(headers['retry-after-ms']),
        /^[\d.]+$/.test(after) ? Number(after) * 1_000 : Date.parse(after) - now,
        parts.length > 0 ? parts.reduce((sum, ms) => sum + ms) : NaN,
    ];
    return waits.find((ms) => ms >= 0);
}


/***/ }),

/***/ 24362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ fetchGoModule),
/* harmony export */   pW: () => (/* binding */ throughGoRoute),
/* harmony export */   v1: () => (/* binding */ GO_ROUTE)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55462);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86406);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13109);




const GO_ROUTE = '/go/';
const MOST_REDIRECTS = 5;
const MIRROR = /https?:\/\/[^\s,|]+/gi;
// What `go help goproxy` describes: a module's versions and files, and the checksum database.
const REQUEST = /^\/go\/(\d+)(\/(?:[\w.~!+/-]+\/@(?:latest|v\/list|v\/[\w.~!+-]+\.(?:info|mod|zip))|sumdb\/[\w.~!+@/-]+))$/;
/** The value of GOPROXY that sends go to the gateway for each mirror in `setting`. */
function throughGoRoute(setting, port) {
    let count = 0;
    return setting.replace(MIRROR, () => `http://127.0.0.1:${port}${GO_ROUTE}${count++}`);
}
/**
 * Fetches a file from a mirror in `setting`, a value of GOPROXY. Mirrors redirect large files to a storage host where
 * anybody can receive data. So the gateway follows the redirect itself, with nothing from the job in that request.
 */
async function fetchGoModule(request, response, { setting, guard, outages, env }) {
    const signal = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .whileOpen */ .Us)(response);
    request.resume();
    try {
        const [, index, path] = REQUEST.exec(decodeURIComponent(request.url ?? '')) ?? [];
        const mirror = setting.match(MIRROR)?.[Number(index)];
        if (request.method !== 'GET')
            return void response.writeHead(405).end('Go modules can only be downloaded.\n');
        if (!mirror || !path || /\/\.*\//.test(path))
            return void response.writeHead(404).end('This is no Go module.\n');
        let url = new URL(mirror.replace(/\/+$/, '') + path);
        const ask = async () => {
            const to = await guard.admitPublic((0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url), url.protocol === 'https:');
            return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .forward */ .sY)(undefined, url, {}, { env, signal, to });
        };
        for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            const reply = await outages.watch((0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url), signal, ask, url.pathname);
            const { statusCode = 502, headers } = reply;
            if (statusCode < 300 || statusCode >= 400 || !headers.location) {
                await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.pipeline)(reply, response.writeHead(statusCode, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(headers)));
                return;
            }
            reply.destroy();
            const next = new URL(headers.location, url);
            if (![url.protocol, 'https:'].includes(next.protocol))
                throw new Error('a redirect leads away from https');
            url = next;
        }
        throw new Error('there are too many redirects');
    }
    catch (error) {
        (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .answerFailure */ .Rp)(response, error);
    }
}


/***/ }),

/***/ 4411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ openGuard),
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55462);
/* harmony import */ var _public_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39205);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13109);





const MOST_REFUSALS = 50;
/** Its message is for the job to read. */
class Refusal extends Error {
}
function openGuard({ hosts, internet, lookUp = (name) => (0,node_dns_promises__WEBPACK_IMPORTED_MODULE_0__.lookup)(name, { all: true }) }, env) {
    const refused = new Set();
    const refuse = (entry) => {
        if (refused.size < MOST_REFUSALS)
            refused.add(entry);
    };
    const refusal = (address, why = '') => {
        refuse((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleFor */ .sG)(address));
        return new Refusal(`The sandbox refused this host${why}. To allow it, add ${(0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleFor */ .sG)(address)} to sandbox.hosts.`);
    };
    async function admitPublic(address, secure) {
        if ((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .allows */ .NB)(hosts, address))
            return address;
        if (!(0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicHost */ .s)(address.host))
            throw refusal(address, ', which is not public');
        if ((0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .bare */ .$B)(address.host)))
            return address;
        const checked = await lookUp(address.host).catch((error) => {
            // Behind a proxy, a runner often cannot resolve public names at all. Only the proxy can judge such a name.
            if ((0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyFor */ .iJ)(address, secure, env))
                return undefined;
            throw error;
        });
        if (checked?.some((each) => !(0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicAddress */ .i)(each.address)))
            throw refusal(address, ', which is not public');
        return { ...address, checked };
    }
    return {
        knows: (host) => hosts.some((rule) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .cK)(rule, host)) || (internet && (0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicHost */ .s)(host)),
        admit: (address, secure) => internet || (0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .allows */ .NB)(hosts, address) ? admitPublic(address, secure) : Promise.reject(refusal(address)),
        admitPublic,
        refused,
        refuse,
    };
}


/***/ }),

/***/ 62467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ USUAL_PAUSE_MS),
/* harmony export */   i3: () => (/* binding */ Patience),
/* harmony export */   xR: () => (/* binding */ PATIENCE_MS)
/* harmony export */ });
/** How long a vendor may stay busy before the job is told. The CLIs themselves give up on a call after five minutes. */
const PATIENCE_MS = 240_000;
const FIRST_WAIT_MS = 1_000;
const LONGEST_STEP_MS = 30_000;
/** When to come back to a vendor that did not say, and at the latest. */
const USUAL_PAUSE_MS = 15 * 60_000;
const LONGEST_PAUSE_MS = 7 * 86_400_000;
/** How long one job has waited since its vendor last answered. */
class Patience {
    limitMs;
    busySince;
    tries = 0;
    constructor(limitMs = PATIENCE_MS) {
        this.limitMs = limitMs;
    }
    answered() {
        this.busySince = undefined;
        this.tries = 0;
    }
    /** How long to wait for the next try or, once that would take too long, when to come back. */
    next(cause, askedMs, now) {
        const left = (this.busySince ??= now) + this.limitMs - now;
        const backOff = Math.min(FIRST_WAIT_MS * 2 ** this.tries++, LONGEST_STEP_MS);
        const waitMs = askedMs === undefined ? backOff : Math.max(askedMs, backOff / 10);
        const takesHours = cause === 'usage-limit' && askedMs === undefined;
        if (waitMs <= left && !takesHours)
            return { waitMs };
        const pause = askedMs !== undefined && askedMs > this.limitMs ? Math.min(askedMs, LONGEST_PAUSE_MS) : USUAL_PAUSE_MS;
        return { until: new Date(now + pause).toISOString() };
    }
}


/***/ }),

/***/ 97694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ openPricer)
/* harmony export */ });
const VENDORS = ['anthropic', 'openai', 'google'];
async function openPricer(prices) {
    if (prices)
        return (count) => ({ ...tokensIn(count), dollars: atOwnPrices(count, prices) });
    const { calcPrice, findProvider } = await __webpack_require__.e(/* import() */ 294).then(__webpack_require__.bind(__webpack_require__, 82294));
    const ids = VENDORS.flatMap((providerId) => findProvider({ providerId })?.models ?? []).map(({ id }) => id);
    const listed = (count, model) => {
        const { input, cached, output, cacheWrites = 0, hourWrites = 0, serviceTier } = count;
        const usage = {
            input_tokens: input + cached,
            cache_read_tokens: cached,
            cache_write_tokens: Math.min(cacheWrites, input),
            cache_write_1h_tokens: Math.min(hourWrites, cacheWrites, input),
            output_tokens: output,
        };
        return calcPrice(usage, model, { priceContext: serviceTier ? { service_tier: serviceTier } : {} })?.total_price;
    };
    return (count, asked) => {
        const names = [count.model, asked].flatMap((name) => (name ? plainName(name) : []));
        const first = (models) => models.reduce((found, model) => found ?? listed(count, model), undefined);
        const exact = count.dollars ?? first(names);
        if (exact !== undefined)
            return { ...tokensIn(count), dollars: exact };
        const dearest = (models) => models.flatMap((model) => listed(count, model) ?? []).sort((a, b) => b - a)[0];
        const dollars = first(names.flatMap((name) => familyOf(name, ids))) ?? dearest(names.flatMap((name) => newestOf(name, ids)));
        return { ...tokensIn(count), ...(dollars !== undefined && { dollars, about: true }) };
    };
}
const tokensIn = ({ input, cached, output }) => ({ input, cached, output });
function atOwnPrices({ input, cached, output, cacheWrites = 0 }, prices) {
    const reading = (input - cacheWrites) * prices.input + cached * (prices.cached ?? prices.input);
    return (reading + cacheWrites * (prices.cacheWrite ?? prices.input) + output * prices.output) / 1e6;
}
/** Without what a router or a cloud adds, as in `anthropic/claude-…` and `us.anthropic.claude-…-v1:0`. */
const plainName = (model) => model
    .slice(-200)
    .toLowerCase()
    .replace(/^.*(\/|anthropic\.)/, '')
    .replace(/(-v\d+:\d+|[@[].*)$/, '');
const wordsOf = (model) => model.split(/[-.:]/).filter((part) => !/\d|^(latest|preview)$/.test(part));
function versionOf(model) {
    const [major = 0, minor = 0] = model
        .replace(/-\d{4}.*/, '')
        .split(/[-.]/)
        .flatMap((part) => (/^\d{1,2}$/.test(part) ? Number(part) : []));
    return major + minor / 100;
}
/** The listed models that share more than the vendor's word, the nearest and then the newest first. */
function familyOf(model, ids) {
    const words = wordsOf(model);
    const nearness = (id) => {
        const theirs = wordsOf(id);
        const differs = words.findIndex((word, at) => word !== theirs[at]);
        return differs >= 0 ? differs : words.length + Number(words.length > 1 && theirs.length === words.length);
    };
    return ids
        .map((id) => ({ id, near: nearness(id) }))
        .filter(({ near }) => near > 1)
        .sort((a, b) => b.near - a.near || versionOf(b.id) - versionOf(a.id))
        .map(({ id }) => id);
}
/** The listed models of the highest major version that begin with the same word. Older ones can cost many times more. */
function newestOf(model, ids) {
    const [vendor] = wordsOf(model);
    const theirs = ids.filter((id) => vendor && wordsOf(id)[0] === vendor);
    const major = Math.floor(Math.max(...theirs.map(versionOf)));
    return theirs.filter((id) => versionOf(id) >= major);
}


/***/ }),

/***/ 86406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rp: () => (/* binding */ answerFailure),
/* harmony export */   Us: () => (/* binding */ whileOpen),
/* harmony export */   V4: () => (/* binding */ splice),
/* harmony export */   hb: () => (/* binding */ openProxy)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55462);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4411);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13109);




function splice(fromJob, toHost) {
    fromJob
        .on('error', () => toHost.destroy())
        .on('close', () => toHost.destroy())
        .pipe(toHost);
    toHost.on('error', () => fromJob.destroy()).pipe(fromJob);
}
/** Aborts when the job's side of a connection closes. */
function whileOpen(stream) {
    const open = new AbortController();
    stream.on('close', () => {
        open.abort();
    });
    return open.signal;
}
const explain = (error) => error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? `${error.message}\n` : `The sandbox could not reach this host: ${(0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}\n`;
function answerFailure(response, error) {
    if (response.headersSent)
        response.destroy();
    else
        response.writeHead(error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? 403 : 502, { 'content-type': 'text/plain' }).end(explain(error));
}
/** Carries a job's traffic to the hosts that `guard` admits. */
function openProxy(guard, outages, env) {
    const tunnel = async (target, fromJob) => {
        const signal = whileOpen(fromJob);
        return outages.watch(target, signal, async () => (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .openTunnel */ .X)(await guard.admit(target, true), env, signal));
    };
    return {
        async request(text, request, response) {
            const signal = whileOpen(response);
            try {
                const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : unreadable();
                const target = exactAddress(`${url.hostname}:${(0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url).port}`);
                const ask = async () => {
                    const to = await guard.admit(target, url.protocol === 'https:');
                    return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .forward */ .sY)(request, url, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(request.headers), { env, signal, to });
                };
                const reply = await outages.watch(target, signal, ask, url.pathname);
                await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.pipeline)(reply, response.writeHead(reply.statusCode ?? 502, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(reply.headers)));
            }
            catch (error) {
                answerFailure(response, error);
            }
        },
        async connect(request, fromJob, head) {
            try {
                const toHost = await tunnel(exactAddress(request.url ?? ''), fromJob);
                fromJob.write('HTTP/1.1 200 Connection established\r\n\r\n');
                toHost.write(head);
                splice(fromJob, toHost);
            }
            catch (error) {
                const status = error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? '403 Refused by the sandbox' : '502 Bad Gateway';
                const body = explain(error);
                fromJob
                    .resume()
                    .end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
            }
        },
        async join(target, fromJob) {
            try {
                splice(fromJob, await tunnel(target, fromJob));
            }
            catch {
                // The job speaks a protocol of its own here, so it cannot be told why.
                fromJob.destroy();
            }
        },
    };
}
function unreadable() {
    throw new _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('The sandbox could not read the address in this request.');
}
function exactAddress(text) {
    const { host, port } = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .parseHost */ .o6)(text) ?? {};
    return host && port && !host.startsWith('*') ? { host, port } : unreadable();
}


/***/ }),

/***/ 39205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ isPublicAddress),
/* harmony export */   s: () => (/* binding */ isPublicHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55462);


function ranges(type, subnets) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const [network = '', bits] of subnets.map((each) => each.split('/')))
        list.addSubnet(network, Number(bits), type);
    return (address) => list.check(address, type);
}
// What IANA sets aside, and the one address that Azure, which hosts GitHub's runners, uses for its own services.
const isSpecial4 = ranges('ipv4', [
    ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.0.0.0/24'],
    ...['192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15', '198.51.100.0/24', '203.0.113.0/24'],
    ...['224.0.0.0/3', '168.63.129.16/32'],
]);
// Loopback, link-local, unique-local, mapped and NAT64 addresses all lie outside this range.
const isGlobal6 = ranges('ipv6', ['2000::/3']);
// Teredo and 6to4 addresses lie inside it, and each stands for an IPv4 address. The others are for documentation.
const isSpecial6 = ranges('ipv6', ['2001::/23', '2002::/16', '2001:db8::/32', '3fff::/20']);
const LOCAL_NAME = /^[^.]*$|(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|svc|arpa|metadata\.goog|metadata\.tencentyun\.com)$/;
const isPublicAddress = (address) => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(address) ? !isSpecial4(address) : (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 6 && isGlobal6(address) && !isSpecial6(address);
/**
 * Whether `sandbox.setup.internet` opens this host, which may be written like an entry of `refusedHosts`.
 * A name can still be refused later, if it resolves to an address that is not public.
 */
function isPublicHost(text) {
    const host = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHost */ .o6)(text)?.host;
    if (host === undefined || host.startsWith('*') || host.split('.').includes(''))
        return false;
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(host)) ? isPublicAddress((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(host)) : !LOCAL_NAME.test(host);
}


/***/ }),

/***/ 13109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ openTunnel),
/* harmony export */   fR: () => (/* binding */ ProxyRefusal),
/* harmony export */   iJ: () => (/* binding */ proxyFor),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   sY: () => (/* binding */ forward),
/* harmony export */   uO: () => (/* binding */ endToEnd)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55462);







/** The runner's proxy for this address, by the conventions that curl follows. */
function proxyFor(address, secure, env) {
    const setting = (name) => [env[name], env[name.toUpperCase()]].map((value) => value?.trim()).find(Boolean);
    const proxy = setting(secure ? 'https_proxy' : 'http_proxy');
    const exempt = setting('no_proxy')
        ?.toLowerCase()
        .split(/[\s,]+/) ?? [];
    if (!proxy || (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(address.host) || exempt.some((entry) => exempts(entry, address)))
        return undefined;
    const url = proxy.includes('://') ? proxy : `http://${proxy}`;
    // The error does not quote the value, since it may hold a password.
    if (!/^https?:/i.test(url) || !URL.canParse(url))
        throw new Error("the runner's proxy variable is no http(s) address");
    return new URL(url);
}
function exempts(entry, { host, port }) {
    const [, network = '', bits] = /^([\d.]+)\/([12]?\d|3[0-2])$/.exec(entry) ?? [];
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIPv4)(network)) {
        const range = new node_net__WEBPACK_IMPORTED_MODULE_3__.BlockList();
        range.addSubnet(network, Number(bits));
        return (0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIPv4)(host) && range.check(host);
    }
    const name = entry.replace(new RegExp(`:${port}$`), '').replace(/^\*?\./, '');
    return name === '*' || (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(name) === (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(host) || (name !== '' && host.endsWith(`.${name}`));
}
function askProxy(proxy, options, headers) {
    const { host, port } = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOf */ .ci)(proxy);
    const login = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_4__.unescape)(`${proxy.username}:${proxy.password}`)).toString('base64');
    const all = proxy.username ? { ...headers, 'proxy-authorization': `Basic ${login}` } : headers;
    const to = { ...options, host: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(host), port, headers: all, agent: false };
    return proxy.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_2___default().request({ ...to, servername: serverName(host) }) : node_http__WEBPACK_IMPORTED_MODULE_1___default().request(to);
}
const serverName = (host) => ((0,node_net__WEBPACK_IMPORTED_MODULE_3__.isIP)((0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(host)) ? '' : host);
function directly({ host, port, checked }) {
    if (!checked)
        return { host: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(host), port };
    // With `autoSelectFamily`, Node asks `lookup` for the whole list.
    return {
        host,
        port,
        autoSelectFamily: true,
        lookup: (_name, _options, give) => {
            process.nextTick(give, null, checked);
        },
    };
}
/** The runner's proxy works, and does not let us through. */
class ProxyRefusal extends Error {
}
/** A connection to `address`, through the runner's proxy if it has one. */
async function openTunnel(address, env, signal) {
    const proxy = proxyFor(address, true, env);
    if (!proxy) {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)({ ...directly(address), allowHalfOpen: true, noDelay: true, signal });
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect');
        return socket;
    }
    const target = `${address.host}:${address.port}`;
    const request = askProxy(proxy, { method: 'CONNECT', path: target, signal }, { host: target }).end();
    const [reply, socket, head] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(request, 'connect'));
    if (reply.statusCode !== 200) {
        socket.destroy();
        const Failure = Number(reply.statusCode) >= 500 ? Error : ProxyRefusal;
        throw new Failure(`the runner's proxy answered ${String(reply.statusCode)}`);
    }
    socket.unshift(head);
    return socket;
}
/** Sends on the request `incoming`, or a POST of these bytes, or else a GET. It follows no redirect. */
async function forward(incoming, url, given, { env, signal, to: address = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOf */ .ci)(url), onSent, }) {
    // Without this header, Node sends a GET's body with no length, and a server could read it as a second request.
    const stream = Buffer.isBuffer(incoming) ? undefined : incoming;
    const framing = stream?.headers['transfer-encoding'] ? { 'transfer-encoding': 'chunked' } : {};
    const headers = { ...given, ...framing, host: url.host };
    const options = { method: stream?.method ?? (incoming && 'POST'), path: url.pathname + url.search, signal };
    const proxy = url.protocol === 'http:' && proxyFor(address, false, env);
    let request;
    if (proxy)
        request = askProxy(proxy, { ...options, path: url.origin + options.path }, headers);
    else if (url.protocol === 'http:') {
        request = node_http__WEBPACK_IMPORTED_MODULE_1___default().request({ ...options, headers, createConnection: () => (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)(directly(address)) });
    }
    else {
        const socket = await openTunnel(address, env, signal);
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_5___default().connect({ socket, host: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_6__/* .bare */ .$B)(address.host), servername: serverName(address.host) });
        request = node_http__WEBPACK_IMPORTED_MODULE_1___default().request({ ...options, headers, createConnection: () => secured });
    }
    return new Promise((resolve, reject) => {
        request.on('response', resolve).on('error', reject);
        if (onSent)
            request.on('finish', onSent);
        if (stream)
            stream.pipe(request);
        else
            request.end(incoming);
    });
}
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
const endToEnd = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
/** Falls back on the code, because Node gives no message when all addresses of a name refuse the connection. */
const causeOf = (error) => error instanceof Error ? error.message || String(error.code) : String(error);


/***/ }),

/***/ 70869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ DIALECTS),
/* harmony export */   v: () => (/* binding */ VERTEX_STAND_IN)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().nullish();
const lengthOf = (...texts) => texts.join('').length;
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish();
const AnthropicUsage = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_creation: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ ephemeral_1h_input_tokens: count }).nullish(),
    cache_read_input_tokens: count,
    output_tokens: count,
})
    .nullish();
const AnthropicEvent = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    type: text,
    usage: AnthropicUsage,
    model: text,
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ usage: AnthropicUsage, model: text }).nullish(),
    delta: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ text, thinking: text, partial_json: text }).nullish(),
});
const anthropic = {
    base: '',
    routes: /^\/v1\/messages(\/count_tokens)?$/,
    free: /count_tokens$/,
    refusal: 402,
    keyHeader: 'x-api-key',
    error: (status, message) => ({
        type: 'error',
        error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
    }),
    read(event) {
        const { type, usage: last, model, message, delta } = AnthropicEvent.safeParse(event).data ?? {};
        const given = last ?? message?.usage;
        return {
            // The closing event may leave out the input counts, or give them as zero.
            usage: (given ?? undefined) &&
                stated({
                    input: (given?.input_tokens ?? 0) + (given?.cache_creation_input_tokens ?? 0),
                    cached: given?.cache_read_input_tokens,
                    output: given?.output_tokens,
                    cacheWrites: given?.cache_creation_input_tokens,
                    hourWrites: given?.cache_creation?.ephemeral_1h_input_tokens,
                    model: model ?? message?.model,
                }),
            failed: type === 'error',
            final: Boolean(last) || type === 'error',
            written: lengthOf(delta?.text, delta?.thinking, delta?.partial_json),
        };
    },
};
const OpenAiUsage = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input_tokens: count,
    input_tokens_details: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    output_tokens: count,
})
    .nullish();
const OpenAiResponse = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ usage: OpenAiUsage, model: text, service_tier: text });
const OpenAiEvent = OpenAiResponse.extend({ type: text, delta: text, response: OpenAiResponse.nullish() });
const openai = {
    base: '/v1',
    routes: /^\/responses(\/compact)?$/,
    free: undefined,
    refusal: 400,
    error: (status, message) => ({ error: { type: status < 500 ? 'invalid_request_error' : 'server_error', message } }),
    read(event) {
        const { type, delta, response, ...whole } = OpenAiEvent.safeParse(event).data ?? {};
        const { usage: given, model, service_tier: serviceTier } = { ...whole, ...response };
        const failed = type === 'response.failed' || type === 'error';
        if (!given)
            return { failed, final: failed, written: lengthOf(delta) };
        const { cached_tokens: cached, cache_write_tokens: cacheWrites } = given.input_tokens_details ?? {};
        return {
            usage: {
                ...usageOf(given.input_tokens ?? 0, cached ?? 0, given.output_tokens ?? 0),
                ...stated({ cacheWrites, model, serviceTier }),
            },
            failed,
            final: true,
        };
    },
};
const ChatEvent = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    model: text,
    choices: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        delta: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
            content: text,
            reasoning: text,
            tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ function: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ arguments: text }).nullish() })).nullish(),
        })
            .nullish(),
    }))
        .nullish(),
    usage: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        prompt_tokens: count,
        prompt_tokens_details: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cached_tokens: count, cache_write_tokens: count }).nullish(),
        completion_tokens: count,
        cost: count,
        is_byok: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().nullish(),
    })
        .nullish(),
});
const chat = {
    ...openai,
    routes: /^\/chat\/completions$/,
    // A stream has no token count unless the request asks for one.
    imposed: ({ stream }, { model }) => ({ model, stream_options: stream ? { include_usage: true } : undefined }),
    read(event) {
        const { error, model, choices, usage: given } = ChatEvent.safeParse(event).data ?? {};
        const texts = (choices ?? []).flatMap(({ delta }) => [
            delta?.content,
            delta?.reasoning,
            ...(delta?.tool_calls ?? []).map((call) => call.function?.arguments),
        ]);
        const report = { written: lengthOf(...texts), failed: Boolean(error), final: Boolean(error) };
        if (!given?.prompt_tokens)
            return report;
        const { cached_tokens: cached, cache_write_tokens: cacheWrites } = given.prompt_tokens_details ?? {};
        // OpenRouter says what it has charged. With the user's own vendor key, that is only its fee.
        const dollars = given.is_byok ? undefined : given.cost;
        const usage = usageOf(given.prompt_tokens, cached ?? 0, given.completion_tokens ?? 0);
        return { ...report, usage: { ...usage, ...stated({ cacheWrites, model, dollars }) }, final: true };
    },
};
const GoogleEvent = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    modelVersion: text,
    candidates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ finishReason: text, content: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ parts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ text })).nullish() }).nullish() }))
        .nullish(),
    usageMetadata: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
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
    keyHeader: 'x-goog-api-key',
    error: (code, message) => ({ error: { code, message, status: code < 500 ? 'FAILED_PRECONDITION' : 'UNAVAILABLE' } }),
    read(event) {
        const { error, candidates, modelVersion, usageMetadata: given } = GoogleEvent.safeParse(event).data ?? {};
        const written = lengthOf(...(candidates ?? []).flatMap(({ content }) => content?.parts ?? []).map((part) => part.text));
        if (!given?.promptTokenCount)
            return { written, failed: Boolean(error), final: Boolean(error) };
        const input = given.promptTokenCount + (given.toolUsePromptTokenCount ?? 0);
        const output = (given.candidatesTokenCount ?? 0) + (given.thoughtsTokenCount ?? 0);
        const final = candidates?.some(({ finishReason }) => finishReason) ?? false;
        const usage = usageOf(input, given.cachedContentTokenCount ?? 0, output);
        return { usage: { ...usage, ...stated({ model: modelVersion }) }, written, final };
    },
};
/** Only what an event does say, so that it leaves the rest of the count as it was. */
const stated = (count) => Object.fromEntries(Object.entries(count).filter(([, value]) => value));
/** OpenAI and Google count cached tokens as part of the input; we do not. */
const usageOf = (input, cached, output) => ({
    input: Math.max(0, input - cached),
    cached,
    output,
});
/** What Claude Code is told of Vertex. The real project and region are in the route, where no job can change them. */
const VERTEX_STAND_IN = { project: 'gateway', region: 'global' };
const DIALECTS = {
    anthropic,
    'anthropic-on-vertex': {
        ...anthropic,
        base: `/v1/projects/${VERTEX_STAND_IN.project}/locations/${VERTEX_STAND_IN.region}`,
        routes: /^\/publishers\/anthropic\/models\/\w[\w.@-]*:(streamRawPredict|rawPredict)$/,
        free: /\/count-tokens:rawPredict$/,
    },
    openai,
    chat,
    google,
    'google-on-vertex': {
        ...google,
        base: '/v1beta1',
        routes: /^\/publishers\/google\/models\/\w[\w.-]*:(streamGenerateContent|generateContent|countTokens)$/,
    },
};


/***/ }),

/***/ 46325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pk: () => (/* binding */ equipment),
  M$: () => (/* binding */ haltOnSignals),
  SZ: () => (/* binding */ spareCommitted)
});

// EXTERNAL MODULE: ./src/agents/roster.ts + 10 modules
var agents_roster = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/agents/routes.ts
var routes = __webpack_require__(27314);
// EXTERNAL MODULE: ./src/engine/host.ts
var host = __webpack_require__(86022);
;// CONCATENATED MODULE: ./src/git/words.ts
/** Those of `texts`, each of one line, that stand as whole words in a commit's text files or in its paths. */
async function wordsAt(repository, commit, texts) {
    // On standard input, because any process can read a command line.
    const input = texts.join('\n');
    const [found, paths] = await Promise.all([
        repository.text(['grep', '-I', '-F', '-w', '-o', '-h', '-f', '-', commit, '--'], { input, alsoFine: 1 }),
        repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]),
    ]);
    const inFiles = new Set(found.split('\n'));
    const spaced = (text) => ` ${text.replace(/[^\p{L}\p{N}]/gu, ' $& ')} `;
    const inPaths = spaced(paths);
    return texts.filter((text) => inFiles.has(text) || inPaths.includes(spaced(text)));
}

// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
// EXTERNAL MODULE: ./src/sandbox/registries.ts
var sandbox_registries = __webpack_require__(93664);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/async/once.ts
var once = __webpack_require__(46919);
// EXTERNAL MODULE: ./src/gateway/addresses.ts
var addresses = __webpack_require__(55462);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(94686);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var sandbox_paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/bubblewrap.ts


// Nested user namespaces stay possible: browsers under test need them, and they give no right over what is mounted here.
const ISOLATION = [
    ...['--unshare-user', '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];
function bubblewrap(program, { mounts, readOnly }, lowestPort) {
    // The keeper has no capabilities, but must listen on ports such as 53 and 443. This setting allows that, and holds
    // for the job's own network alone. Bubblewrap writes it before it gives up its own capabilities.
    const lowPorts = ['--file', '5', '/proc/sys/net/ipv4/ip_unprivileged_port_start'];
    const last = readOnly.flatMap((path) => ['--remount-ro', path]);
    const command = [program, ...ISOLATION, '--info-fd', '4', ...mounts, ...lowPorts, ...last, '--'];
    return { command, input: String(lowestPort), untilEmpty };
}
/** Bubblewrap exits a moment before its namespace is empty. Its first process dies last, so we wait for that one. */
async function untilEmpty(info) {
    const first = /"child-pid": *(\d+)/.exec(info)?.[1];
    if (!first)
        return;
    for (let waits = 0; waits < 500 && /\(bwrap\) [^ZX]/.test((0,sandbox_paths/* textOf */.b6)(`/proc/${first}/stat`)); waits++)
        await (0,external_node_timers_promises_.setTimeout)(2);
}
const WITHOUT_SANDBOX = 'To go on without it, set `sandbox.enabled: false` in the config or pass `--no-sandbox`. Agents and checks can then ' +
    'read and change whatever this user can, tokens and keys included, and reach any host.';
function whyAbsent(platform) {
    const cause = platform === 'linux'
        ? 'The sandbox needs bubblewrap, and `bwrap` is not on PATH. Install it, for example with `sudo apt-get install bubblewrap`.'
        : 'The sandbox needs Linux with bubblewrap. Use a Linux runner or machine.';
    return `${cause} ${WITHOUT_SANDBOX}`;
}
function whyRefused(output) {
    const said = output.trim().split('\n', 1)[0]?.slice(0, 300) ?? '';
    return [
        `The sandbox could not start${said ? ` (${said})` : ''}.`,
        'On Ubuntu 24.04 and later, allow user namespaces with `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.',
        'In a container, run the job on the machine itself, or start the container with `--security-opt seccomp=unconfined',
        '--security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
        WITHOUT_SANDBOX,
    ].join(' ');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/sandbox/hidden.ts



const RUNNER_FILES = [
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_OUTPUT',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
    'GITHUB_EVENT_PATH',
];
function hiddenOn({ env, folder, hidden, withheld = [] }) {
    const inHome = (...names) => names.flatMap((name) => (env.HOME ? (0,external_node_path_.join)(env.HOME, name) : []));
    // These folders hold both tools and private files. A toolchain inside one may be shown, but never the whole folder.
    const mixed = (0,sandbox_paths/* realPaths */.t7)([
        ...['/tmp', '/var/tmp', '/run', '/home', '/root', env.TMPDIR, env.RUNNER_TEMP],
        ...(0,sandbox_paths/* entriesOf */.Mc)('/home').map(({ name }) => (0,external_node_path_.join)('/home', name)),
        ...inHome('.', '.local', '.local/share', '.local/state', '.config', '.cache', '.cargo', '.m2', '.gradle'),
    ]);
    const forbidden = (0,sandbox_paths/* realPaths */.t7)([
        ...[folder, ...hidden, env.GITHUB_WORKSPACE, env.RUNNER_WORKSPACE, env.NPM_CONFIG_USERCONFIG],
        ...[...RUNNER_FILES, ...withheld].map((name) => env[name]).filter((path) => path?.startsWith('/')),
        ...inHome('.ssh', '.aws', '.azure', '.gnupg', '.kube'),
        env.RUNNER_TEMP && (0,external_node_path_.join)(env.RUNNER_TEMP, '_runner_file_commands'),
        env.RUNNER_WORKSPACE && (0,external_node_path_.join)((0,external_node_path_.dirname)(env.RUNNER_WORKSPACE), '_actions'),
        // The runner keeps its own credentials two folders above the Node that it starts actions with.
        /^(.+)\/externals\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1],
    ]);
    const paths = [...mixed, ...forbidden].filter((path) => path !== '/');
    const searchable = [...mixed, ...(0,sandbox_paths/* realPaths */.t7)([env.RUNNER_TOOL_CACHE])];
    const depthIn = (folders, path) => Math.max(0, ...folders.filter((each) => (0,sandbox_paths/* within */.ux)(path, each)).map((each) => each.length));
    // Of the listed folders that hold a path, the innermost decides.
    return {
        paths,
        mayShow: (path) => path !== '/' && !paths.includes(path) && depthIn(forbidden, path) <= depthIn(searchable, path),
    };
}
const SETTINGS_FILE = /(rc|conf|config|environment|proxy|\.(cfg|env|ini|list|sh|sources|toml|ya?ml))$/;
const CREDENTIAL = /^[^#;\n]*(:\/\/[^/\s:@]+:[^/\s@]+@|_(authToken|auth|password)\s*=|extraheader\s*=)/im;
function holdsCredential(file) {
    const stats = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(file));
    return stats !== undefined && stats.isFile() && stats.size < 65_536 && CREDENTIAL.test((0,sandbox_paths/* textOf */.b6)(file));
}
/**
 * The paths to hide in a folder such as /etc: files with a credential, and all that other users may not read.
 * File modes alone would not do, because a job that runs as root owns /etc/shadow even without capabilities.
 */
function privateSettings(folder) {
    return (0,sandbox_paths/* entriesOf */.Mc)(folder).flatMap((entry) => {
        if (entry.isSymbolicLink())
            return [];
        const path = (0,external_node_path_.join)(folder, entry.name);
        const needed = entry.isDirectory() ? 0o005 : 0o004;
        const mode = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(path).mode) ?? needed;
        if ((mode & needed) !== needed || entry.isSocket() || entry.isFIFO())
            return [path];
        if (entry.isDirectory())
            return privateSettings(path);
        return SETTINGS_FILE.test(entry.name) && holdsCredential(path) ? [path] : [];
    });
}
/** The machine's Unix sockets. They must be hidden, because a job can connect to one even on a read-only mount. */
function boundSockets() {
    const named = (0,sandbox_paths/* textOf */.b6)('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
    return (0,sandbox_paths/* realPaths */.t7)([...new Set(Array.from(named, (match) => match[1]))]);
}

// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
;// CONCATENATED MODULE: ./src/sandbox/environment.ts





const HARMLESS = new RegExp(`^(${[
    'LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME|SHELL|CC|CXX|CGO_ENABLED',
    '(PYENV|RBENV|NODENV|GOENV|ASDF_[A-Z]+)_VERSION|RUSTUP_(TOOLCHAIN|AUTO_INSTALL)|UV_PYTHON',
    'GO(FLAGS|PRIVATE|NOSUMDB|NOPROXY|SUMDB)|COREPACK_(ENABLE_[A-Z_]+|INTEGRITY_KEYS)',
].join('|')})$`);
// A job gets these variables, and may read the paths in them. Variables for folders that a tool writes to (CARGO_HOME,
// GOPATH, PNPM_HOME, UV_PYTHON_INSTALL_DIR) are left out, so that the tool uses the job's own home instead.
const LOCATION = new RegExp(`^(${[
    'JAVA_HOME(_\\w+)?|(M2|MAVEN|GRADLE|ANDROID|RUSTUP|VOLTA)_HOME|GOROOT|(PYENV|RBENV|NODENV|GOENV|DOTNET|ANDROID_SDK)_ROOT',
    'ASDF_(DATA_)?DIR|MISE_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH|LD_LIBRARY_PATH|PKG_CONFIG_PATH',
    'NODE_EXTRA_CA_CERTS|(NIX_)?SSL_CERT_FILE|SSL_CERT_DIR|(CURL|REQUESTS)_CA_BUNDLE|PIP_CERT|(GIT_SSL|CARGO_HTTP)_CAINFO',
    'NPM_CONFIG_CAFILE|npm_config_cafile',
].join('|')})$`);
// These tools look for their files under HOME. A job has a different HOME, so a variable points to the real place.
const FOUND_IN_HOME = {
    RUSTUP_HOME: '.rustup',
    PYENV_ROOT: '.pyenv',
    RBENV_ROOT: '.rbenv',
    ASDF_DATA_DIR: '.asdf',
    VOLTA_HOME: '.volta',
    MISE_DATA_DIR: '.local/share/mise',
};
const RUN_ONLY = /^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i;
function pick(env, wanted) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])));
}
function toolchainLocations(env) {
    const found = Object.entries(FOUND_IN_HOME).flatMap(([name, folder]) => env.HOME && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(env.HOME, folder)) ? [[name, (0,external_node_path_.join)(env.HOME, folder)]] : []);
    const JAVA_HOME = (0,installed/* jdkOnPath */.Y2)(env);
    return {
        ...Object.fromEntries(found),
        ...(JAVA_HOME && { JAVA_HOME }),
        ...pick(env, (name) => LOCATION.test(name) && env[name] !== ''),
    };
}
/** Programs from `pip install --user` need this to find their modules. A job sees only the folder's bin and lib. */
function pythonUserBase({ HOME }) {
    const used = HOME && (0,sandbox_paths/* entriesOf */.Mc)((0,external_node_path_.join)(HOME, '.local/lib')).some(({ name }) => name.startsWith('python'));
    return used ? { PYTHONUSERBASE: (0,external_node_path_.join)(HOME, '.local') } : {};
}
function allowedVariables(env) {
    // On PATH, uv finds the Pythons that it has installed on the machine. It adds any other to the job's own home.
    const path = [env.PATH ?? '/usr/local/bin:/usr/bin:/bin', ...(0,installed/* uvPythons */.JI)(env).map((root) => (0,external_node_path_.join)(root, 'bin'))];
    return {
        ...pick(env, (name) => HARMLESS.test(name)),
        ...toolchainLocations(env),
        ...pythonUserBase(env),
        PATH: (0,sandbox_paths/* foldersOf */.pd)(path.join(':')).join(':'),
        // TERM is left unset, as in CI. With `dumb`, Node's readline ignores the cursor keys that a test may send.
        CI: 'true',
        GIT_TERMINAL_PROMPT: '0',
        GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
        GIT_OPTIONAL_LOCKS: '0',
        COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
        // Go makes its module cache read-only, and then nobody but root could remove the job's home.
        GOFLAGS: `${env.GOFLAGS ?? ''} -modcacherw`.trim(),
        // With `local`, which setup-go exports, a commit could not raise its `go` line.
        GOTOOLCHAIN: env.GOTOOLCHAIN && env.GOTOOLCHAIN !== 'local' ? env.GOTOOLCHAIN : 'auto',
        // With hard links, a patch to an installed package would also change the download that later jobs get.
        UV_LINK_MODE: 'copy',
    };
}
/** The variables that the config's `key` names, except any that holds one of the run's own tokens or keys. */
function namedVariables(key, names, machine) {
    const { withheld = [] } = machine;
    const own = pick(machine.env, (name) => withheld.includes(name) || (RUN_ONLY.test(name) && /(TOKEN|KEY)$/i.test(name)));
    const secrets = Object.values(own)
        .map((value) => value.trim())
        .filter((value) => value.length >= 8);
    const wanted = new Set(names.map((name) => name.trim()));
    for (const name of wanted) {
        const value = machine.env[name];
        if (RUN_ONLY.test(name) ||
            [...RUNNER_FILES, ...withheld].includes(name) ||
            secrets.some((secret) => value?.includes(secret))) {
            wanted.delete(name);
            machine.log(`${key}: ${name} is not passed on. Set-up, agents and checks never get the run's own tokens, keys or files.`);
        }
        else if (value === undefined)
            machine.log(`${key}: ${name} is not set here, so it is not passed on.`);
    }
    return pick(machine.env, (name) => wanted.has(name));
}
/** The machine's accounts, with the job's home as the user's. Java and some others ask there, and not HOME. */
const passwdWith = (home) => (0,sandbox_paths/* textOf */.b6)('/etc/passwd').replace(new RegExp(`^((?:[^:\\n]*:){2}${String(process.getuid?.())}:(?:[^:\\n]*:){2})[^:\\n]*`, 'gm'), (_, start) => start + home);
/** Java ignores HOME, and the user may have no account. We avoid JAVA_TOOL_OPTIONS, because Java announces it at every start. */
function javaHome(home, given) {
    const option = /\s/.test(home) ? '' : `-Duser.home=${home}`;
    return {
        MAVEN_OPTS: `${option} ${given.MAVEN_OPTS ?? ''}`.trim(),
        GRADLE_OPTS: `${option} ${given.GRADLE_OPTS ?? ''}`.trim(),
        GRADLE_USER_HOME: (0,external_node_path_.join)(home, '.gradle'),
    };
}
/** Without the sandbox Java keeps the user's settings, but what one job installs must not be there for the next. */
function mavenRepository(home, given) {
    const option = /\s/.test(home) ? '' : `-Dmaven.repo.local=${(0,external_node_path_.join)(home, '.m2/repository')}`;
    return {
        MAVEN_OPTS: `${option} ${given.MAVEN_OPTS ?? ''}`.trim(),
        GRADLE_OPTS: `${option} ${given.GRADLE_OPTS ?? ''}`.trim(),
    };
}

// EXTERNAL MODULE: ./src/sandbox/network.ts
var network = __webpack_require__(24949);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: ./src/gateway/go-modules.ts
var go_modules = __webpack_require__(24362);
// EXTERNAL MODULE: ./src/gateway/guard.ts
var gateway_guard = __webpack_require__(4411);
// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __webpack_require__(14894);
;// CONCATENATED MODULE: ./src/gateway/names.ts


const MOST_NAMES = 500;
const CODE = { found: 0, failed: 2, unknown: 3 };
const NAME = /^[\w-]+(\.[\w-]+)*$/;
/**
 * Answers a job's DNS queries, and passes none on. Each name that the job may reach gets a loopback address of its own,
 * so programs need no proxy settings. `listen` opens a Unix socket that leads to `target`.
 */
function openNames(hosts, guard, listen) {
    const given = new Map();
    async function open(host, number) {
        const address = `127.64.${Math.floor(number / 250)}.${(number % 250) + 1}`;
        // The web's ports are bridged even if no rule opens them, so that a refusal there is reported.
        const ports = new Set([80, 443, ...hosts.flatMap((rule) => ((0,addresses/* matches */.cK)(rule, host) ? (rule.port ?? []) : []))]);
        const bridges = [...ports].map((port) => ({ address, port, socket: `${address}-${port}` }));
        await Promise.all(bridges.map(({ socket, port }) => listen(socket, { host, port })));
        return { address, bridges };
    }
    return async (bytes) => {
        const { id, questions: [question] = [] } = (0,dns_packet.decode)(bytes);
        if (!question)
            throw new Error('The query has no question.');
        const reply = (code, address, bridges = []) => {
            const packet = {
                type: 'response',
                id,
                flags: dns_packet.RECURSION_DESIRED | dns_packet.RECURSION_AVAILABLE | code,
                questions: [question],
                answers: address && question.type === 'A' ? [{ type: 'A', name: question.name, ttl: 60, data: address }] : [],
            };
            return { packet: (0,dns_packet.encode)(packet).toString('base64'), bridges };
        };
        const host = question.name.toLowerCase();
        if (!NAME.test(host) || host.length > 253)
            return reply(CODE.unknown);
        if (!guard.knows(host)) {
            if (host.endsWith('.localhost'))
                return reply(CODE.found, '127.0.0.1');
            // No such host can exist, so allowing it would not help.
            if (['A', 'AAAA'].includes(question.type) && !host.endsWith('.invalid'))
                guard.refuse(host);
            return reply(CODE.unknown);
        }
        if (!given.has(host) && given.size < MOST_NAMES)
            given.set(host, open(host, given.size));
        const place = await given.get(host);
        return place ? reply(CODE.found, place.address, place.bridges) : reply(CODE.failed);
    };
}

// EXTERNAL MODULE: ./src/gateway/upstream.ts
var upstream = __webpack_require__(13109);
;// CONCATENATED MODULE: ./src/gateway/outages.ts



/** A job that hangs up sooner than this may just have finished. */
const SILENCE_MS = 10_000;
const MOST_OUTAGES = 1_000;
/** The hosts that one job was allowed to reach, and could not. A later try that succeeds takes a failure back. */
class Outages {
    failed = new Map();
    /** Each is written as an entry of `sandbox.hosts`. */
    get hosts() {
        return [...new Set([...this.failed.values()].map(addresses/* ruleFor */.sG))];
    }
    note(target, isDown, path = '') {
        const key = (0,addresses/* ruleFor */.sG)(target) + path;
        if (!isDown)
            this.failed.delete(key);
        else if (this.failed.size < MOST_OUTAGES)
            this.failed.set(key, target);
    }
    /** Notes what becomes of `attempt`: a connection to `target`, or a request for `path` there. */
    async watch(target, signal, attempt, path = '') {
        const began = performance.now();
        try {
            const reply = await attempt();
            this.note(target, 'statusCode' in reply && Number(reply.statusCode) >= 500, path);
            return reply;
        }
        catch (error) {
            const isPolicy = error instanceof gateway_guard/* Refusal */.P || error instanceof upstream/* ProxyRefusal */.fR;
            if (!isPolicy && (!signal.aborted || performance.now() - began >= SILENCE_MS))
                this.note(target, true, path);
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/gateway/proxy.ts
var gateway_proxy = __webpack_require__(86406);
;// CONCATENATED MODULE: ./src/gateway/exits.ts







/** The Unix socket that takes one DNS query for each connection, and replies in JSON. */
const NAMES_SOCKET = 'names';
const WEB_OPTIONS = { requestTimeout: 0, keepAliveTimeout: 0 };
/** Opens a job's ways out: the runner's ports, hosts by name, and an HTTP proxy on `web`. */
async function openExits(exits, env, web, listeners) {
    const guard = (0,gateway_guard/* openGuard */.E)(exits, env);
    const outages = new Outages();
    const proxy = (0,gateway_proxy/* openProxy */.hb)(guard, outages, env);
    web.on('connect', (request, socket, head) => void proxy.connect(request, socket, head));
    const used = new Set();
    for (const port of exits.ports) {
        const service = external_node_net_default().createServer({ allowHalfOpen: true }, (fromJob) => {
            const toService = listeners.track(external_node_net_default().connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true }));
            used.add(port);
            (0,gateway_proxy/* splice */.V4)(fromJob, toService);
            watchService(toService, { host: 'localhost', port }, exits.plain.some((each) => each.port === port), outages);
        });
        await listeners.listen(service, String(port));
    }
    const serverFor = ({ host, port }) => port === 80 || exits.plain.some((each) => each.host === host && each.port === port)
        ? external_node_http_default().createServer(WEB_OPTIONS, (request, response) => {
            const path = request.url?.startsWith('/') ? request.url : '/';
            void proxy.request(`http://${host}:${port}${path}`, request, response);
        })
        : external_node_net_default().createServer({ allowHalfOpen: true }, (fromJob) => void proxy.join({ host, port }, fromJob));
    const resolve = openNames(exits.hosts, guard, (socket, target) => listeners.listen(serverFor(target), socket));
    const names = external_node_net_default().createServer({ allowHalfOpen: true }, (keeper) => {
        keeper.once('data', (query) => {
            resolve(query).then((answer) => keeper.end(JSON.stringify(answer)), () => keeper.destroy());
        });
    });
    await listeners.listen(names, NAMES_SOCKET);
    return {
        refused: guard.refused,
        outages,
        used,
        answer(request, response) {
            const { url = '' } = request;
            if (url.startsWith(go_modules/* GO_ROUTE */.v1))
                return (0,go_modules/* fetchGoModule */.F2)(request, response, { setting: exits.goMirrors, guard, outages, env });
            return url.startsWith('/') ? undefined : proxy.request(url, request, response);
        },
    };
}
/**
 * A service on the runner may speak any protocol. If that is plain HTTP, its last status counts. Unless it is a
 * registry, a 500 may be its answer to what the tree sent.
 */
function watchService(socket, service, isRegistry, outages) {
    socket.on('connectionAttemptFailed', () => {
        outages.note(service, true);
    });
    socket.on('connect', () => {
        outages.note(service, false);
    });
    socket.on('data', (bytes) => {
        const [, status] = /^HTTP\/1\.[01] (\d{3})/.exec(bytes.toString('latin1', 0, 12)) ?? [];
        if (status)
            outages.note(service, Number(status) >= (isRegistry ? 500 : 502));
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/gateway/listeners.ts


const MOST_CONNECTIONS = 512;
async function openListeners(path) {
    // A socket's path is limited to about 100 bytes. Naming the folder by its descriptor keeps the path short.
    const folder = path === undefined ? undefined : await (0,promises_.open)(path);
    const sockets = new Set();
    const servers = [];
    let closed = false;
    const track = (socket) => {
        sockets.add(socket);
        return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    };
    return {
        track,
        async listen(server, at) {
            if (closed)
                throw new Error('The gateway is closed.');
            servers.push(server);
            server.maxConnections = MOST_CONNECTIONS;
            const options = typeof at === 'string' ? { path: `/proc/self/fd/${String(folder?.fd)}/${at}` } : at;
            await (0,external_node_events_.once)(server.on('connection', track).listen(options), 'listening');
        },
        async close() {
            closed = true;
            const ended = servers.map((server) => new Promise((resolve) => server.close(resolve)));
            for (const socket of sockets)
                socket.destroy();
            await Promise.all(ended);
            await folder?.close();
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/gateway/vendors.ts
var vendors = __webpack_require__(70869);
;// CONCATENATED MODULE: ./src/gateway/meter.ts


const CHARACTERS_PER_TOKEN = 4;
const LARGEST_REPLY = 32 * 1024 * 1024;
/** Counts one call, streamed or not, and tells `onCount` what it has cost so far. */
function openMeter(api, onCount) {
    let usage = task_usage/* NO_USAGE */.yJ;
    let failure;
    let final = false;
    let written = 0;
    let unstreamed = '';
    const read = (json) => {
        for (const event of eventsIn(json)) {
            const report = vendors/* DIALECTS */.O[api].read(event);
            usage = { ...usage, ...report.usage };
            final ||= report.final ?? false;
            written += report.written ?? 0;
            if (report.failed)
                failure = json.trim();
            if (report.usage)
                onCount(usage, false);
        }
    };
    return {
        failure: () => failure,
        add(lines) {
            // A stream is recognised by its lines, because not every server in front of a model sets the content type.
            for (const line of lines.split('\n')) {
                if (line.startsWith('data:'))
                    read(line.slice('data:'.length));
                else if (unstreamed.length < LARGEST_REPLY)
                    unstreamed += line;
            }
        },
        end(requestBytes) {
            read(unstreamed);
            if (final)
                return;
            // The reply ended before the vendor's token count. It was still paid for, so the budget is charged an estimate.
            const tokens = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
            const input = usage.input + usage.cached > 0 ? usage.input : tokens(requestBytes);
            onCount({ ...usage, input, output: Math.max(usage.output, tokens(written)) }, true);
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

;// CONCATENATED MODULE: ./src/gateway/model-request.ts



const LARGEST_REQUEST_MB = 64;
const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';
const Fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/** What is sent on is written afresh from these fields, so that a server cannot read in it what we did not, such as a repeated key. */
async function readRequest(request) {
    const chunks = [];
    let room = LARGEST_REQUEST_MB * 2 ** 20;
    try {
        for await (const chunk of request)
            if ((room -= chunk.length) >= 0)
                chunks.push(chunk);
        if (room < 0)
            return 'too-large';
        const fields = Fields.parse(JSON.parse(Buffer.concat(chunks).toString()));
        // This throws for one that is nested too deeply to be written again.
        JSON.stringify(fields);
        return fields;
    }
    catch {
        return 'not-json';
    }
}
/** The job's headers, with the real key in place of its token. */
function headersFor(request, { api, credential: { kind } }, secret) {
    const passed = Object.entries((0,upstream/* endToEnd */.uO)(request.headers)).filter(([name]) => !KEY_HEADERS.includes(name) &&
        !/^(cookie|content-encoding|forwarded|x-forwarded-.*|x-(http-)?method.*)$/.test(name));
    const headers = {
        ...Object.fromEntries(passed),
        'content-type': 'application/json',
        'accept-encoding': 'identity',
    };
    const betas = String(request.headers['anthropic-beta'] ?? '');
    if (api === 'anthropic' && (kind === 'subscription' || kind === 'federated') && !betas.includes('oauth-')) {
        headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
    }
    const { keyHeader } = vendors/* DIALECTS */.O[api];
    if (secret && keyHeader && kind === 'key')
        headers[keyHeader] = secret;
    else if (secret)
        headers.authorization = `Bearer ${secret}`;
    return headers;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/gateway/reply.ts




/** Removes the key from a vendor's reply, because some errors quote the request's headers. */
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
    const kept = Object.entries((0,upstream/* endToEnd */.uO)(reply.headers)).filter(([name, value]) => !/^(content-(length|encoding)|set-cookie|location)$/.test(name) &&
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

;// CONCATENATED MODULE: ./src/gateway/mcp.ts






const MCP_ROUTE = '/mcp/';
/** What is left of a server that is limited to some tools, besides calling those. Its resources and prompts are not. */
const ALWAYS_OPEN = /^(initialize|server\/discover|ping|tools\/list|notifications\/.*)$/;
const ToolCall = schemas/* object */.Ikc({ method: schemas/* literal */.euz('tools/call'), params: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) });
const ToolList = schemas/* looseObject */._H3({ result: schemas/* looseObject */._H3({ tools: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP() })) }) });
/** Some servers ignore the letter case of keys, and would take a `Name` in place of the `name` that we checked. */
const hasPlainKeys = (fields) => Object.keys(fields ?? {}).every((key) => !/^(method|params|name)$/iu.test(key) || /^[a-z]+$/.test(key));
function isAllowed(message, tools) {
    const { method } = message;
    if (!hasPlainKeys(message) || !hasPlainKeys(message.params))
        return false;
    if (method === undefined || (typeof method === 'string' && ALWAYS_OPEN.test(method)))
        return true;
    return tools.includes(ToolCall.safeParse(message).data?.params.name ?? '');
}
function withOnly(tools, json) {
    if (!tools)
        return json;
    try {
        const { result, ...rest } = ToolList.parse(JSON.parse(json));
        return JSON.stringify({
            ...rest,
            result: { ...result, tools: result.tools.filter(({ name }) => tools.includes(name)) },
        });
    }
    catch {
        return json;
    }
}
class Refused extends Error {
    status;
    id;
    constructor(status, why, id = null) {
        super(why);
        this.status = status;
        this.id = id;
    }
}
async function relay(request, response, { access, token, env }) {
    const server = access.servers?.find(({ name }) => request.url === MCP_ROUTE + name);
    if (!server || request.headers.authorization !== `Bearer ${token}`)
        throw new Refused(404, 'this job has no such server.');
    // To a client, 405 means that the server sends nothing unasked, and that it ends its sessions by itself.
    if (request.method !== 'POST')
        throw new Refused(405, 'the gateway passes on POST only.');
    const message = await readRequest(request);
    if (typeof message === 'string')
        throw new Refused(400, 'a request must be one JSON object.');
    if (server.tools && !isAllowed(message, server.tools))
        throw new Refused(200, `this server is limited to the tools ${server.tools.join(', ')}.`, message.id);
    await exchange(server, message, request, response, env).catch((error) => {
        if (response.destroyed)
            return;
        const why = withoutKey(`the MCP server ${server.name} failed: ${(0,upstream/* causeOf */.rl)(error)}`, server.header?.secret ?? '');
        access.onServerFault?.(why);
        throw new Refused(502, why, message.id);
    });
}
async function relayMcp(request, response, job) {
    await relay(request, response, job).catch((error) => {
        if (!(error instanceof Refused))
            throw error;
        const { status, id, message } = error;
        const body = JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32_600, message: `AI Al-Gaib: ${message}` } });
        if (response.headersSent)
            response.destroy();
        else
            response.writeHead(status, { 'content-type': 'application/json' }).end(body);
    });
}
async function exchange({ url, header, tools }, message, request, response, env) {
    const secret = header?.secret ?? '';
    const body = Buffer.from(JSON.stringify(message));
    const headers = {
        ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => /^(accept|user-agent|mcp-.*)$/.test(name))),
        'content-type': 'application/json',
        'content-length': body.length,
        ...(header && { [header.name]: header.prefix + secret }),
    };
    const reply = await (0,upstream/* forward */.sY)(body, new URL(url), headers, { env, signal: (0,gateway_proxy/* whileOpen */.Us)(response) });
    const status = reply.statusCode ?? 502;
    // A client would follow a redirect, and answer a refusal with a login of its own.
    if ((status >= 300 && status < 400) || status === 401 || status === 403) {
        reply.destroy();
        throw new Error(`it answered HTTP ${status}. Check its address and its key.`);
    }
    response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
    const isStream = reply.headers['content-type']?.includes('text/event-stream');
    let whole = '';
    let size = 0;
    for await (const lines of wholeLines(reply, () => undefined)) {
        if ((size += lines.length) > LARGEST_REPLY)
            throw new Error('its reply is too large');
        const safe = withoutKey(lines, secret);
        if (isStream)
            response.write(safe.replace(/(?<=^data:).*/gm, (json) => withOnly(tools, json)));
        else
            whole += safe;
    }
    response.end(withOnly(tools, whole));
}

// EXTERNAL MODULE: ./src/async/mutex.ts
var mutex = __webpack_require__(64087);
// EXTERNAL MODULE: ./src/task/run.ts
var run = __webpack_require__(460);
// EXTERNAL MODULE: ./src/gateway/patience.ts
var patience = __webpack_require__(62467);
// EXTERNAL MODULE: ./src/gateway/prices.ts
var prices = __webpack_require__(97694);
// EXTERNAL MODULE: ./src/gateway/causes.ts
var causes = __webpack_require__(18836);
;// CONCATENATED MODULE: ./src/gateway/relay.ts



// The CLIs give up by themselves after five minutes. We end a silent call sooner, so that we can name the cause.
const relay_SILENCE_MS = 240_000;
const LONGEST_ERROR = 64 * 1024;
// A shorter key is a placeholder for a proxy, such as "none". Redacting it would spoil replies that use the word.
const SHORTEST_REAL_KEY = 16;
/** Sends a call to the vendor once, and passes a good reply on to the job. */
const relay_relay = (call, response) => call.credential.secret().then((secret) => relayWith(secret.trim(), call, response), failedLogin);
/** The libraries that log in have errors of many shapes, so their words decide whether waiting may help. */
function failedLogin(thrown) {
    const body = `The login failed: ${(0,upstream/* causeOf */.rl)(thrown)}`;
    const mayPass = /\bE(CONN|TIMEDOUT|AI_AGAIN|NOTFOUND)|socket hang up|network_error|aborted|\b(HTTP|status code|proxy answered) (5\d\d|429)|timeout|throttl/i.test(body);
    return {
        kind: 'refused',
        error: { status: mayPass ? 503 : 401, body, cause: mayPass ? 'outage' : 'auth' },
        headers: {},
    };
}
async function relayWith(secret, call, response) {
    const { url, body, jobLeft } = call;
    const silent = new AbortController();
    const silence = setTimeout(silent.abort.bind(silent), call.silenceMs ?? relay_SILENCE_MS);
    const signal = AbortSignal.any([jobLeft, silent.signal]);
    let meter;
    const progress = { isSent: false, hasReply: false };
    try {
        const reply = await (0,upstream/* forward */.sY)(body, url, { ...call.headersWith(secret), 'content-length': body.length }, { env: call.env, signal, onSent: () => (progress.isSent = !signal.aborted) });
        progress.hasReply = true;
        silence.refresh();
        const status = reply.statusCode ?? 502;
        const lines = wholeLines(reply, () => silence.refresh());
        if (status >= 400)
            return await refusalIn(reply, status, lines, secret);
        if (status >= 300) {
            reply.destroy();
            return { kind: 'redirected' };
        }
        meter = call.onAccepted();
        response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
        // We do not wait for a slow job to read: the whole reply must be counted, and the model limits its size.
        for await (const text of lines) {
            meter?.add(text);
            response.write(secret.length < SHORTEST_REAL_KEY ? text : withoutKey(text, secret));
        }
        signal.throwIfAborted();
        response.end();
        return failureIn(meter, secret) ?? { kind: 'answered' };
    }
    catch (thrown) {
        if (signal.aborted && progress.isSent && !progress.hasReply)
            meter = call.onAbandoned();
        if (jobLeft.aborted)
            return failureIn(meter, secret) ?? { kind: 'left' };
        if (silent.signal.aborted)
            return { kind: 'silent' };
        const why = withoutKey(`The call to ${url.host} failed: ${(0,upstream/* causeOf */.rl)(thrown)}`, secret);
        const error = { status: 502, body: why, cause: 'outage' };
        if (!response.headersSent)
            return { kind: 'refused', error, headers: {} };
        response.destroy();
        return { kind: 'broken', error };
    }
    finally {
        clearTimeout(silence);
        meter?.end(body.length);
    }
}
function failureIn(meter, secret) {
    const body = withoutKey(meter?.failure() ?? '', secret).slice(0, LONGEST_ERROR);
    return body ? { kind: 'broken', error: { body, cause: (0,causes/* causeOfRefusal */.f)(body) } } : undefined;
}
async function refusalIn(reply, status, lines, secret) {
    let text = '';
    for await (const line of lines)
        if ((text += withoutKey(line, secret)).length > LONGEST_ERROR)
            break;
    const body = text.slice(0, LONGEST_ERROR);
    return {
        kind: 'refused',
        error: { status, body, cause: (0,causes/* causeOfRefusal */.f)(body, status, reply.headers) },
        headers: replyHeaders(reply, secret),
        askedMs: (0,causes/* askedWait */.U)(body, reply.headers, Date.now()),
    };
}

;// CONCATENATED MODULE: ./src/gateway/server-side.ts
const isFields = (value) => typeof value === 'object' && value !== null;
/** Google takes `fileData` and `file_data` alike, and some servers in front of a model ignore letter case. */
const plain = (key) => key.toLowerCase().replaceAll('_', '');
/** The types of the tools that the CLI runs itself. Any other is refused, so that a new one is too. */
const OWN_TOOLS = /^(custom|function|namespace|local_shell|apply_patch|(bash|text_editor|memory)_\d+)$/;
/** These name a server, other models, a stored prompt with tools of its own, or work that goes on after the call. */
const REFUSED_SETTINGS = [
    'mcpservers',
    'container',
    'websearchoptions',
    'prompt',
    'background',
    'plugins',
    'models',
    'preset',
];
const ADDRESSES = ['url', 'imageurl', 'fileurl', 'serverurl', 'fileuri'];
/** Whether this field holds a tool's schema, arguments or result. No vendor acts on what those say. */
function isFreeForm(key, parent, { type }) {
    if (key === 'input')
        return type === 'tool_use' && parent === 'content';
    if (key === 'args' || key === 'response')
        return parent === 'functioncall' || parent === 'functionresponse';
    return /^(inputschema|outputschema|schema|parameters|arguments|(parameters|response)(json)?schema|(client)?metadata)$/.test(key);
}
function serverTools(api, tool) {
    if (!isFields(tool))
        return [];
    if (api.startsWith('google'))
        return Object.keys(tool).filter((key) => plain(key) !== 'functiondeclarations');
    const types = Object.entries(tool).flatMap(([key, type]) => plain(key) === 'type' && type ? JSON.stringify(type).slice(1, -1) : []);
    return types.filter((type) => !OWN_TOOLS.test(type) && !(type === 'tool_search' && tool.execution === 'client'));
}
const isSet = (value) => Boolean(value) && !(Array.isArray(value) && value.length === 0);
/** The names of the server-side tools and settings in a request, and of the fields that hold a remote address. */
function serverSideParts(api, request) {
    const found = Object.keys(request).filter((key) => REFUSED_SETTINGS.includes(plain(key)) && isSet(request[key]));
    const ahead = [['', request]];
    for (const [name, value] of ahead) {
        const key = plain(name);
        if (typeof value === 'string' && ADDRESSES.includes(key) && !value.startsWith('data:'))
            found.push(name);
        if (typeof value === 'string' && key === 'filedata' && value.includes('://'))
            found.push(name);
        if (Array.isArray(value))
            for (const item of value)
                ahead.push([name, item]);
        else if (isFields(value)) {
            if (key === 'tools')
                found.push(...serverTools(api, value).slice(0, 10));
            for (const field of Object.entries(value))
                if (!isFreeForm(plain(field[0]), key, value))
                    ahead.push(field);
        }
    }
    return [...new Set(found)].slice(0, 10).map((name) => name.replace(/[^\w.-]/g, '').slice(0, 60));
}

;// CONCATENATED MODULE: ./src/gateway/model.ts













const MOST_REFUSED_TOOLS = 20;
/** One job's way to its vendor's models. */
class ModelRoutes {
    access;
    token;
    env;
    tally = { usage: task_usage/* NO_USAGE */.yJ };
    dialect;
    patience;
    /** By route and model, or by route alone if the key or the account was refused. Google's routes name their model. */
    givenUp = new Map();
    /** A call's cost is known only when it ends. With one at a time, a job passes its budget by one call at most. */
    inTurn = (0,mutex/* mutex */.SO)();
    pricer = (0,once/* lazily */.q)(() => (0,prices/* openPricer */.e)(this.access.prices));
    constructor(access, token, env) {
        this.access = access;
        this.token = token;
        this.env = env;
        this.dialect = vendors/* DIALECTS */.O[access.api];
        this.patience = new patience/* Patience */.i3(access.patienceMs);
    }
    /** Loads the table of prices, which the first call would otherwise wait for. That call is told of a failure. */
    getReady() {
        this.pricer().catch(() => undefined);
    }
    async answer(request, response) {
        const { access, dialect, token } = this;
        const { pathname, searchParams } = new URL(`http://gateway${request.url ?? ''}`);
        const route = pathname.startsWith(dialect.base) ? pathname.slice(dialect.base.length) : '';
        // 426 makes Codex drop from WebSocket to HTTP at once.
        if (request.headers.upgrade)
            return void this.refuse(response, 426, 'the gateway speaks plain HTTP only.');
        if (request.method !== 'POST' || !dialect.routes.test(route))
            return void this.refuse(response, 404, 'this is not a model route.');
        const given = [...KEY_HEADERS.map((name) => request.headers[name]), searchParams.get('key')];
        if (!given.includes(token) && !given.includes(`Bearer ${token}`))
            return void this.refuse(response, 401, "this is not the job's token.");
        if (!URL.canParse(access.upstream) || !/^https?:$/.test(new URL(access.upstream).protocol)) {
            const body = this.refuse(response, dialect.refusal, "the agent's base URL is no http(s) address.");
            this.tally.modelError = { status: 400, body };
            return;
        }
        const url = new URL(access.upstream);
        url.pathname = url.pathname.replace(/\/+$/, '') + route;
        for (const [name, value] of searchParams)
            if (name !== 'key')
                url.searchParams.append(name, value);
        const jobLeft = (0,gateway_proxy/* whileOpen */.Us)(response);
        await this.inTurn(async () => {
            const call = jobLeft.aborted ? undefined : await this.admit(request, response, url, jobLeft);
            if (call)
                await this.send(call, response);
        });
    }
    /** Undefined once the request has been refused. */
    async admit(request, response, url, jobLeft) {
        const { access, dialect, env, tally } = this;
        const read = await readRequest(request);
        if (read === 'too-large')
            return void this.refuse(response, 413, `a request may have ${LARGEST_REQUEST_MB} MB at most.`);
        if (read === 'not-json')
            return void this.refuse(response, dialect.refusal, 'a request must be one JSON object, not compressed.');
        const refused = serverSideParts(access.api, read);
        if (refused.length > 0) {
            tally.refusedTools = [...new Set([...(tally.refusedTools ?? []), ...refused])].slice(0, MOST_REFUSED_TOOLS);
            const message = `the sandbox refused this request for ${refused.join(', ')}. Server-side tools and remote addresses would reach hosts that are not in sandbox.hosts.`;
            return void this.refuse(response, dialect.refusal, message);
        }
        const fields = { ...read, ...dialect.imposed?.(read, access) };
        const { model } = fields;
        const asked = /\/models\/([^/:]+):/.exec(url.pathname)?.[1] ?? (typeof model === 'string' ? model : undefined);
        const price = await this.pricer();
        const isFree = dialect.free?.test(url.pathname);
        return {
            url,
            model: asked,
            credential: access.credential,
            headersWith: (secret) => headersFor(request, access, secret),
            body: Buffer.from(JSON.stringify(fields)),
            env,
            silenceMs: access.silenceMs,
            jobLeft,
            onAccepted: () => {
                if (isFree)
                    return undefined;
                this.patience.answered();
                delete tally.modelError;
                return this.meterFor(asked, price);
            },
            onAbandoned: () => (isFree ? undefined : this.meterFor(asked, price)),
        };
    }
    /** Waits out a busy vendor. The job sees none of that, so its session goes on and its own retries are not used up. */
    async send(call, response) {
        const { access, dialect, tally } = this;
        const route = call.url.pathname;
        const routeAndModel = `${route} ${call.model ?? ''}`;
        while (!call.jobLeft.aborted) {
            const final = this.givenUp.get(route) ?? this.givenUp.get(routeAndModel);
            if (final) {
                tally.modelError = final;
                // With the vendor's own status, the CLI would try again for minutes.
                return void this.refuse(response, dialect.refusal, `${call.url.host} refused the call (${final.cause ?? ''}).`);
            }
            if (!access.mayCall()) {
                tally.modelError = 'budget';
                return void this.refuse(response, dialect.refusal, 'the budget is spent.');
            }
            const relayed = await relay_relay(call, response);
            if ('error' in relayed)
                tally.modelError = relayed.error;
            if (relayed.kind === 'silent') {
                tally.modelError = 'silence';
                this.refuse(response, 504, `${call.url.host} went silent.`);
            }
            else if (relayed.kind === 'redirected') {
                const message = `${call.url.host} answered with a redirect, which the key never follows. Set the final address as the base URL.`;
                tally.modelError = { body: this.refuse(response, dialect.refusal, message) };
            }
            if (relayed.kind !== 'refused')
                return;
            const { status, body, cause } = relayed.error;
            // The CLI can mend these itself, for example by shortening the conversation.
            if (!cause || cause === 'context')
                return void response.writeHead(status, relayed.headers).end(body);
            const next = (0,run/* isBusy */.A5)(cause) ? this.patience.next(cause, relayed.askedMs, Date.now()) : undefined;
            if (next && 'waitMs' in next) {
                access.onWait?.(cause, next.waitMs);
                await (0,external_node_timers_promises_.setTimeout)(next.waitMs, undefined, { signal: call.jobLeft }).catch(() => undefined);
            }
            else
                this.givenUp.set((0,run/* isShutOut */.Hd)(cause) && cause !== 'model' ? route : routeAndModel, { ...relayed.error, ...next });
        }
    }
    meterFor(asked, price) {
        const { access, tally } = this;
        const before = tally.usage;
        return openMeter(access.api, (count, isEstimate) => {
            const call = price(count, asked);
            if ((0,task_usage/* tokensOf */.k8)(call) === 0)
                return;
            const marks = {
                ...(isEstimate && { about: true }),
                ...(access.credential.kind === 'subscription' && { notional: true }),
            };
            const total = (0,task_usage/* sumOf */.XN)(before, { ...call, ...(call.dollars !== undefined && marks) });
            const hasGrown = (0,task_usage/* tokensOf */.k8)(total) > (0,task_usage/* tokensOf */.k8)(tally.usage) || total.dollars !== tally.usage.dollars;
            tally.usage = total;
            if (hasGrown)
                access.onUsage(total);
        });
    }
    /** Gives the body that it sent. */
    refuse(response, status, message) {
        const body = JSON.stringify(this.dialect.error(status, `AI Al-Gaib: ${message}`));
        if (response.headersSent)
            response.destroy();
        else
            response
                .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
                .end(body);
        return body;
    }
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts








// Above the range that the kernel hands out, and unlikely to be one that a repository's tests ask for.
const FIRST_PORT = 61_417;
/** One job's gateway. Without `exits` it serves only the model routes and MCP servers, on a loopback port of the machine. */
async function openGateway(access, env, exits) {
    const token = `ai-al-gaib-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
    const model = access && new ModelRoutes(access, token, env);
    const calls = new Set();
    let outside;
    let fault;
    const web = external_node_http_default().createServer(WEB_OPTIONS, (request, response) => {
        if (outside?.answer(request, response))
            return;
        if (!model || !request.url?.startsWith('/'))
            return void response.writeHead(403).end('This job has no such access.\n');
        const answering = request.url.startsWith(MCP_ROUTE)
            ? relayMcp(request, response, { access, token, env })
            : model.answer(request, response);
        const call = answering
            .catch((error) => {
            fault ??= { error };
            response.destroy();
        })
            .finally(() => calls.delete(call));
        calls.add(call);
    });
    const listeners = await openListeners(exits?.folder);
    let port = FIRST_PORT;
    try {
        if (exits) {
            while (exits.ports.includes(port))
                port++;
            outside = await openExits(exits, env, web, listeners);
            await listeners.listen(web, String(port));
        }
        else if (model) {
            await listeners.listen(web, { host: '127.0.0.1', port: 0 });
            ({ port } = web.address());
        }
    }
    catch (error) {
        await listeners.close();
        throw error;
    }
    const origin = `http://127.0.0.1:${port}`;
    let closing;
    return {
        port,
        endpoint: access && { url: origin + vendors/* DIALECTS */.O[access.api].base, mcp: origin + MCP_ROUTE, token },
        getReady: () => model?.getReady(),
        async close() {
            await (closing ??= Promise.all([listeners.close(), ...calls]));
            if (fault)
                throw fault.error;
            const unreachedHosts = outside?.outages.hosts ?? [];
            return {
                usage: task_usage/* NO_USAGE */.yJ,
                ...model?.tally,
                refusedHosts: [...(outside?.refused ?? [])],
                ...(unreachedHosts.length > 0 && { unreachedHosts }),
                ...(outside?.used.size ? { usedPorts: [...outside.used] } : {}),
            };
        },
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/sandbox/output.ts
var sandbox_output = __webpack_require__(94406);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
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







// The keeper is the parent process of a job. Node gets it as text, because the sandbox may hide the file's folder.
const KEEPER = (0,files/* runtimeScript */.M)('keeper.cjs');
const TERM_GRACE_MS = 1000;
const DONE_GRACE_MS = 2000;
const DRAIN_MS = 500;
const LONGEST_REPORT = 65_536;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runProcess(job, { keeperInput, stdin, folder, path, wrapper, onStart }) {
    const isText = typeof stdin === 'string';
    const streams = await openStreams(folder, isText ? stdin : '', path);
    const [program, ...args] = [...(wrapper?.command ?? []), process.execPath, '-e', KEEPER, String(TERM_GRACE_MS)];
    // The wrapper and the keeper get an empty environment, because the job could read theirs in /proc.
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: job.folders.tree,
        env: {},
        detached: true,
        stdio: [
            isText ? streams.descriptors[0] : 'pipe',
            ...streams.descriptors.slice(1),
            'pipe',
            'pipe',
            wrapper ? 'pipe' : 'ignore',
        ],
    });
    for (const descriptor of streams.descriptors)
        (0,external_node_fs_.closeSync)(descriptor);
    if (!isText && child.stdin)
        stdin.pipe(child.stdin.on('error', () => undefined));
    const output = (0,sandbox_output/* keepEnds */.m)();
    const exited = new Promise((resolve) => {
        child.on('exit', resolve).on('error', (error) => {
            output.add(`Could not start in ${job.folders.tree}: ${error.message}\n`);
            resolve(null);
        });
    });
    const control = child.stdio[3];
    let told = '';
    const allTold = new Promise((resolve) => {
        control
            .setEncoding('utf8')
            .on('data', (text) => (told = (told + text).slice(0, LONGEST_REPORT)))
            .on('error', resolve)
            .on('end', resolve)
            .on('close', resolve);
    });
    const info = (0,consumers_.text)(child.stdio[4]).catch(() => '');
    if (wrapper)
        child.stdio.at(5).on('error', () => undefined).end(wrapper.input);
    control.write(`${JSON.stringify(keeperInput)}\n`);
    onStart();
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
    await wrapper?.untilEmpty(await info);
    // Without a sandbox, a daemon that left the process group may hold the pipes open for ever.
    await Promise.race([drained, (0,external_node_timers_promises_.setTimeout)(DRAIN_MS, undefined, { ref: false }).then(() => (0,external_node_timers_promises_.setTimeout)(1))]);
    streams.stdout.destroy();
    streams.stderr.destroy();
    await drained;
    if (!stopped)
        await allTold;
    const ended = stopped ?? (/^started$/m.test(told) ? 'exit' : 'missing');
    const [, port, said = ''] = /^lost (\d+) (.*)$/m.exec(told) ?? [];
    job.signal.removeEventListener('abort', abort);
    timers.forEach(clearTimeout);
    control.destroy();
    if (state.fault)
        throw state.fault.error;
    const lost = port ? { port: Number(port), output: Buffer.from(said, 'base64').toString() } : undefined;
    return { ended, code: ended === 'exit' ? (code ?? 137) : null, output: output.end(), lost };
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

// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(99690);
;// CONCATENATED MODULE: ./src/sandbox/scrub.ts



const PIECE = 4 * 1024 * 1024;
const MOST_NAMED = 5;
// A token gets into a settings file or two. A value that is all over the dependencies is a word such as "production".
const MOST_IN_TREE = 10;
/**
 * Removes `secrets` from what set-up has left since `since`, because agents and checks get its folders next.
 * Gives the reason why set-up has failed, if it has.
 */
async function scrubAfter({ folders, scratch = [] }, secrets, since, machine) {
    const inTree = await scrub([folders.tree], secrets, since);
    const all = [...inTree, ...(await scrub([folders.home, ...scratch], secrets, since))];
    if (all.length === 0)
        return undefined;
    const places = [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['more'] : [])].join(', ');
    machine.log(`Set-up left a value of sandbox.setup.env in ${places}. It was removed there.`);
    if (inTree.length <= MOST_IN_TREE)
        return undefined;
    return `A value of sandbox.setup.env had to be removed from ${inTree.length} files, which may have broken them. If the variable is no secret, move it to sandbox.env.`;
}
/**
 * Gives the places that held a value. In a file, stars take the value's place, so that its length stays the same.
 * It throws if it cannot finish. No process of the job may be left, or it could swap a file for a link.
 */
async function scrub(folders, variables, since) {
    const forms = Object.values(variables)
        .flatMap(secrets/* secretsIn */.VY)
        .flatMap((secret) => [
        secret,
        encodeURIComponent(secret),
        JSON.stringify(secret).slice(1, -1),
        ...(0,secrets/* inBase64 */.LD)(secret),
    ]);
    const needles = [...new Set(forms)].map((form) => Buffer.from(form));
    if (needles.length === 0)
        return [];
    const holds = (text) => needles.some((needle) => text.includes(needle));
    const buffer = Buffer.allocUnsafe(PIECE + Math.max(...needles.map(({ length }) => length)));
    const cleaned = [];
    // Paths are bytes, since a file's name need not be valid UTF-8.
    async function visit(path, name) {
        const stats = await (0,promises_.lstat)(path);
        const isNew = stats.ctimeMs >= since;
        const target = stats.isSymbolicLink() ? await (0,promises_.readlink)(path, 'buffer') : undefined;
        if (stats.isDirectory()) {
            if ((stats.mode & 0o700) !== 0o700)
                await (0,promises_.chmod)(path, stats.mode | 0o700);
            for (const entry of await (0,promises_.readdir)(path, 'buffer'))
                await visit(Buffer.concat([path, Buffer.from('/'), entry]), entry);
        }
        else if (isNew && stats.isFile() && (await overwrite(path, stats, needles, buffer)))
            cleaned.push(String(path));
        if (isNew && [name, target].some((text) => text && holds(text))) {
            await (0,promises_.rm)(path, { recursive: true });
            cleaned.push('a name or a link');
        }
    }
    for (const folder of folders)
        await visit(await (0,promises_.realpath)(folder, 'buffer'));
    return cleaned.filter((path) => !holds(Buffer.from(path)));
}
/** Whether the file held one of `needles`. `buffer` is longer than a piece, to find one that spans two pieces. */
async function overwrite(path, { mode, size }, needles, buffer) {
    const found = [];
    if (!(mode & 0o400))
        await (0,promises_.chmod)(path, mode | 0o400);
    const reading = (0,external_node_fs_.openSync)(path, 'r');
    try {
        for (let start = 0; start < size; start += PIECE) {
            const piece = buffer.subarray(0, (0,external_node_fs_.readSync)(reading, buffer, 0, buffer.length, start));
            for (const needle of needles) {
                for (let at = piece.indexOf(needle); at >= 0; at = piece.indexOf(needle, at + needle.length)) {
                    found.push({ at: start + at, length: needle.length });
                }
            }
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(reading);
    }
    if (found.length === 0)
        return false;
    await (0,promises_.chmod)(path, mode | 0o600);
    const writing = (0,external_node_fs_.openSync)(path, 'r+');
    try {
        for (const { at, length } of found)
            (0,external_node_fs_.writeSync)(writing, '*'.repeat(length), at);
    }
    finally {
        (0,external_node_fs_.closeSync)(writing);
    }
    await (0,promises_.chmod)(path, mode);
    return true;
}

// EXTERNAL MODULE: ./src/sandbox/servers.ts + 4 modules
var sandbox_servers = __webpack_require__(45721);
;// CONCATENATED MODULE: ./src/sandbox/view.ts




/** Where a job finds its own folder: the gateway's sockets and the settings made for it. */
const OWN_FOLDER = '/run/ai-al-gaib';
const TEMPORARY = ['/tmp', '/var/tmp'];
/** The rule of the nearest folder above. A path with no rule above it is hidden. */
function inherited(rules, path) {
    const parent = (0,external_node_path_.dirname)(path);
    return parent === path ? 'hide' : (rules.get(parent) ?? inherited(rules, parent));
}
function rulesOf({ shown, hidden }) {
    return new Map([...shown.map((path) => [path, 'read']), ...hidden.map((path) => [path, 'hide'])]);
}
function isShown(toolchains, path) {
    const rules = rulesOf(toolchains);
    const real = (0,sandbox_paths/* follow */.e6)(path)?.real;
    return real !== undefined && (rules.get(real) ?? inherited(rules, real)) !== 'hide';
}
/**
 * The file system that `job` sees. `folder` holds `blank`, an empty file that is mounted over hidden files, and the
 * files that take the place of those in /etc that are named in `replaced`.
 */
function viewOf(job, toolchains, folder, replaced) {
    const blank = (0,external_node_path_.join)(folder, 'blank');
    const rules = rulesOf(toolchains);
    const links = [...toolchains.links, ...addJobFolders(job, rules)];
    // /etc/resolv.conf is often a link into a folder that jobs do not see.
    const standIns = replaced.flatMap((name) => {
        const found = (0,sandbox_paths/* follow */.e6)((0,external_node_path_.join)('/etc', name));
        links.push(...(found?.links ?? []));
        return found ? ['--ro-bind', (0,external_node_path_.join)(folder, name), found.real] : [];
    });
    for (const socket of boundSockets())
        rules.set(socket, 'hide');
    const mounts = TEMPORARY.flatMap((path) => ['--tmpfs', path]);
    // The kernel lets root change its settings in /proc/sys even without capabilities.
    const remountedReadOnly = process.getuid?.() === 0 ? ['/', '/proc'] : ['/'];
    // Sorting puts each folder before what is in it, so the more particular rule wins.
    for (const [path, access] of [...rules].sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (access === inherited(rules, path))
            continue;
        const stats = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.statSync)(path));
        if (!stats)
            continue;
        if (access !== 'hide')
            mounts.push(access === 'write' ? '--bind' : '--ro-bind', path, path);
        else if (!stats.isDirectory())
            mounts.push('--ro-bind', blank, path);
        else {
            mounts.push('--tmpfs', path);
            remountedReadOnly.push(path);
        }
    }
    for (const [path, target] of new Map(links.map((link) => [link.path, link.target]))) {
        if (inherited(rules, path) === 'hide')
            mounts.push('--symlink', target, path);
    }
    const own = [...standIns, '--ro-bind', folder, OWN_FOLDER, ...secondMounts(job)];
    return { mounts: ['--dev', '/dev', '--proc', '/proc', ...mounts, ...own], readOnly: remountedReadOnly };
}
/** Where a sandboxed job finds its worktree and its home. */
const seenBy = ({ folders, writable }) => (writable && folders.shownAt) || folders;
function secondMounts(job) {
    const seen = seenBy(job);
    const moved = ['tree', 'home'].filter((name) => seen[name] !== job.folders[name]);
    return [...moved.flatMap((name) => ['--bind', job.folders[name], seen[name]]), '--chdir', seen.tree];
}
function addJobFolders({ folders, writable, readable = [], scratch = [] }, rules) {
    const links = [];
    const add = (paths, access) => paths.flatMap((path) => {
        const found = (0,sandbox_paths/* follow */.e6)(path);
        if (!found)
            return [];
        rules.set(found.real, access);
        links.push(...found.links);
        return found.real;
    });
    add(readable, 'read');
    const changeable = [...add([folders.home, ...scratch], 'write'), ...add([folders.tree], writable ? 'write' : 'read')];
    add(folders.gitPaths, 'read');
    // The job's git folder is a throw-away copy. Even `git status` may write there, so a job that only reads can too.
    const git = (0,external_node_path_.join)(folders.tree, '.git');
    const found = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(git));
    if (found && !found.isSymbolicLink())
        add([git], found.isDirectory() ? 'write' : 'read');
    // An earlier job could have made a link in a writable folder, so that any folder it points to is shown to this job.
    const planted = links.find((link) => changeable.some((folder) => (0,sandbox_paths/* within */.ux)(link.path, folder)));
    if (planted)
        throw new Error(`The sandbox does not follow ${planted.path}: it is a link in a folder that jobs can write.`);
    return links;
}

;// CONCATENATED MODULE: ./src/sandbox/run.ts












// `npm config set` writes to this file, perhaps a token. It lies in a folder that ends with the job.
const NPMRC = '/var/tmp/ai-al-gaib/npmrc';
/** Runs one job with its own gateway. */
async function runJob(job, surroundings) {
    const { settings, machine, folder, confinement, defaults, named, secrets } = surroundings;
    const { home, tree } = confinement ? seenBy(job) : job.folders;
    const isSetup = job.isSetup ?? false;
    const registries = (0,sandbox_registries/* readRegistries */.Kf)(machine.env, Object.keys(named));
    const internet = isSetup && Boolean(machine.opensSetup === true || (settings.setup?.internet && !job.withoutExtras));
    const exits = { ...(0,network/* exitsFor */.Pp)(settings, registries, internet), folder, lookUp: machine.lookUp };
    const servers = confinement ? (0,sandbox_servers/* serversFor */.Qm)(job, surroundings.servers, exits.ports, defaults) : [];
    const names = surroundings.servers.map(({ service }) => service.name);
    const etc = { ...(0,network/* nameFiles */.rF)(exits, names), passwd: passwdWith(home) };
    await Promise.all([
        (0,promises_.mkdir)(job.folders.home, { recursive: true }),
        ...Object.entries({ blank: '', ...etc }).map(([name, text]) => (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), text)),
    ]);
    // The file system's clock lags behind Date.now().
    const began = (await (0,promises_.stat)((0,external_node_path_.join)(folder, 'blank'))).ctimeMs;
    const gateway = await openGateway(job.model, machine.env, confinement && exits);
    try {
        const npmrc = confinement ? NPMRC : (0,external_node_path_.join)(folder, 'npmrc');
        const bridges = [gateway.port, ...exits.ports].map((port) => ({ port, socket: String(port) }));
        const env = {
            ...defaults,
            ...registries.env,
            ...(registries.npmrc && { NPM_CONFIG_USERCONFIG: npmrc }),
            ...(confinement ? (0,network/* throughGateway */.Og)(exits, gateway.port, isSetup) : (0,network/* directNetwork */.UK)(machine.env)),
            ...(confinement && isSetup && (0,network/* gitOverHttps */.k)()),
            ...named,
            ...(confinement ? javaHome : mavenRepository)(home, named),
            HOME: home,
            // Set-up installs tools here, such as the package manager that the project declares.
            PATH: [(0,external_node_path_.join)(home, '.local/bin'), defaults.PATH, (0,external_node_path_.join)(home, 'go/bin')].join(':'),
        };
        const launch = await job.launch(gateway.endpoint, { tree, variables: Object.keys(env) });
        const keeperInput = {
            command: launch.command,
            env: { ...env, ...launch.env },
            files: registries.npmrc ? { [npmrc]: registries.npmrc } : {},
            network: confinement && { folder: OWN_FOLDER, names: NAMES_SOCKET, bridges },
            servers: servers.map(({ kept }) => kept),
        };
        const readable = [...(job.readable ?? []), ...servers.flatMap(({ server }) => server.how?.seed ?? [])];
        const view = confinement && viewOf({ ...job, readable }, confinement.toolchains, folder, Object.keys(etc));
        if (settings.services?.length)
            view?.mounts.push('--bind', job.folders.home, sandbox_servers/* SERVER_HOME */.iQ);
        const wrapper = view && bubblewrap(confinement.bwrap, view, (0,network/* lowestBridge */.Of)(exits));
        const { lost, ...outcome } = await runProcess(job, {
            keeperInput,
            stdin: launch.stdin ?? '',
            folder,
            path: defaults.PATH,
            wrapper,
            onStart: gateway.getReady,
        });
        const gone = lost && servers.find(({ kept }) => kept.port === lost.port)?.server;
        const result = { ...outcome, ...(gone && { lostService: (0,sandbox_servers/* lossOf */.je)(gone, lost.output) }), ...(await gateway.close()) };
        const failure = await scrubAfter(job, secrets, began, machine);
        if (!failure || result.code !== 0)
            return result;
        job.onLine?.(failure, 'stderr');
        return { ...result, code: 1, output: `${result.output}${failure}\n` };
    }
    catch (error) {
        await gateway.close();
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/toolchains.ts




const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/nix/store', '/sys/devices/system/cpu'];
// A login shell would replace PATH with the one in /etc/profile, and lose the toolchains.
const SYSTEM_HIDDEN = ['/etc/profile', '/etc/profile.d', '/etc/environment'];
const TOO_BROAD = ['/', '/opt', '/var', '/var/lib', '/srv', '/mnt', '/media'];
const CREDENTIAL_NAME = /^(\.(git|ssh|aws|gnupg|docker|kube|config|npmrc|yarnrc|netrc|pypirc|condarc|env)|\.?(git-)?credentials|auth|secrets?|token)(\.(toml|json|ya?ml|txt|xml|local))?$/i;
/** `programs` are the folders of PATH; `named` are the files and folders that toolchain variables point to. */
function findToolchains(programs, named, hidden, cache) {
    const shown = new Set();
    const links = [];
    const searched = new Set();
    const stores = (0,sandbox_paths/* realPaths */.t7)([cache, '/opt']);
    const system = (0,sandbox_paths/* realPaths */.t7)(SYSTEM);
    const inSystem = (path) => system.some((folder) => (0,sandbox_paths/* within */.ux)(path, folder)) && !hidden.paths.some((folder) => (0,sandbox_paths/* within */.ux)(path, folder));
    const mayShow = (path) => hidden.mayShow(path) && !TOO_BROAD.includes(path);
    const show = (path) => {
        const found = (0,sandbox_paths/* follow */.e6)(path);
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
        for (const entry of (0,sandbox_paths/* entriesOf */.Mc)(folder)) {
            if (!entry.isSymbolicLink())
                continue;
            const link = (0,external_node_path_.join)(folder, entry.name);
            if (!(0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.readlinkSync)(link))?.includes('/'))
                continue;
            // /usr/bin has hundreds of links to other system folders. They need nothing more, and `show` is slow.
            if ((inSystem(folder) && inSystem((0,sandbox_paths/* ifThere */.y)(() => external_node_fs_.realpathSync.native(link)) ?? folder)) || !(0,sandbox_paths/* isProgram */.Vd)(link))
                continue;
            const program = show(link);
            if (!program || inSystem(program))
                continue;
            // The target's bin folder may hold further links, such as a virtual environment's link to its interpreter.
            if ((0,external_node_path_.basename)((0,external_node_path_.dirname)(program)) === 'bin')
                search((0,external_node_path_.dirname)(program));
            else
                showInstallation((0,external_node_path_.dirname)(program));
        }
    };
    [...SYSTEM, ...named].forEach(show);
    // A single file, such as a certificate bundle, is shown even if it lies in a hidden folder like the checkout.
    for (const file of (0,sandbox_paths/* realPaths */.t7)(named))
        if ((0,external_node_fs_.statSync)(file).isFile())
            shown.add(file);
    programs.forEach(search);
    // The keeper runs on our own Node, so that is shown even if it lies in the runner's hidden folder.
    const node = (0,sandbox_paths/* realPaths */.t7)([process.execPath]);
    for (const file of node)
        showInstallation((0,external_node_path_.dirname)(file));
    const credentials = [...shown].filter((path) => !inSystem(path)).flatMap(credentialsIn);
    const settings = ['/etc', '/usr/etc', '/usr/local/etc'].flatMap(privateSettings);
    return {
        shown: [...shown, ...node],
        links,
        hidden: [...credentials, ...settings, ...(0,sandbox_paths/* realPaths */.t7)(SYSTEM_HIDDEN)],
    };
}
/** The folders that the programs in `folder` need in order to run, such as their libraries. */
function installationOf(folder, stores, mayShow) {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
    if (packages)
        return [packages];
    // A folder of the tool cache holds only one tool's versions, so it is shown whole. One in /opt may hold anything.
    const store = stores.find((each) => (0,sandbox_paths/* within */.ux)(folder, each) && folder !== each);
    const toolFolder = store && (0,external_node_path_.resolve)(store, folder.slice(store.length + 1).replace(/\/.*/, ''));
    if (toolFolder && store !== '/opt')
        return [toolFolder];
    const parent = (0,external_node_path_.dirname)(folder);
    // pyenv, rbenv, asdf and mise keep their versions beside the shims.
    if ((0,external_node_path_.basename)(folder) === 'shims')
        return [parent];
    if (!['bin', 'sbin'].includes((0,external_node_path_.basename)(folder)))
        return toolFolder ? [folder] : [];
    const libraries = ['lib', 'lib64', 'libexec'].map((name) => (0,external_node_path_.join)(parent, name)).filter(external_node_fs_.existsSync);
    // The parent may hold private files if it has no lib folder (Cargo, GOPATH) or is somebody's git project.
    const installed = libraries.length > 0 && mayShow(parent) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, '.git'));
    return installed ? [parent] : libraries;
}
function credentialsIn(folder) {
    // In node_modules, "auth" and "token" are packages.
    const entries = (0,external_node_path_.basename)(folder) === 'node_modules' ? [] : (0,sandbox_paths/* entriesOf */.Mc)(folder);
    const byName = entries
        .filter((entry) => CREDENTIAL_NAME.test(entry.name) && !entry.isSymbolicLink())
        .map((entry) => (0,external_node_path_.join)(folder, entry.name))
        .filter((path) => !(0,sandbox_paths/* isProgram */.Vd)(path));
    const byContent = ['etc/npmrc', 'pip.conf'].map((name) => (0,external_node_path_.join)(folder, name)).filter(holdsCredential);
    return [...byName, ...(0,sandbox_paths/* realPaths */.t7)(byContent)];
}

// EXTERNAL MODULE: ./src/sandbox/versions.ts + 2 modules
var versions = __webpack_require__(19272);
;// CONCATENATED MODULE: ./src/sandbox/sandbox.ts

















const PROBE_MS = 30_000;
const ERRAND_MS = 5 * 60_000;
const UNSTARTED = { code: null, ms: 0, usage: task_usage/* NO_USAGE */.yJ, refusedHosts: [] };
function toolsOn(machine, choices) {
    const { env } = machine;
    const chosen = Object.fromEntries(choices.flatMap((choice) => Object.entries(choice.env ?? {})));
    const allowed = allowedVariables({ ...env, ...chosen });
    const path = [...choices.flatMap(({ root }) => (root ? (0,external_node_path_.join)(root, 'bin') : [])), ...(0,sandbox_paths/* foldersOf */.pd)(allowed.PATH)];
    // They lie in folders that are hidden.
    const fetched = (0,sandbox_paths/* realPaths */.t7)(choices.map(({ root, isFetched }) => (isFetched ? root : undefined)));
    const found = (0,once/* lazily */.q)(() => {
        const named = [...Object.values(toolchainLocations({ ...env, ...chosen })), ...(0,sandbox_registries/* readRegistries */.Kf)(env, []).files];
        return findToolchains(path, named.flatMap(sandbox_paths/* foldersOf */.pd), hiddenOn(machine), env.RUNNER_TOOL_CACHE);
    });
    return {
        variables: { ...allowed, PATH: path.join(':') },
        toolchains: () => ({
            ...found(),
            shown: [...found().shown, ...fetched],
            // A folder to hide may have appeared since the toolchains were found.
            hidden: [...found().hidden, ...hiddenOn(machine).paths],
        }),
    };
}
/** What the sandboxes of one machine find out only once. */
const known = new WeakMap();
function openSandbox(settings, given) {
    const { env } = given;
    // A variable that is let in may be a secret, which set-up could then send anywhere.
    const letsIn = [...settings.env, ...(settings.setup?.env ?? [])].some((name) => env[name.trim()]);
    const opensSetup = given.opensSetup === true && !letsIn;
    const machine = { ...given, opensSetup };
    const program = (0,once/* lazily */.q)(() => (0,sandbox_paths/* findProgram */.Kp)('bwrap', env.PATH));
    const named = (0,once/* lazily */.q)(() => namedVariables('sandbox.env', settings.env, machine));
    const setupNames = (settings.setup?.env ?? []).filter((name) => !settings.env.includes(name));
    const forSetup = (0,once/* lazily */.q)(() => namedVariables('sandbox.setup.env', setupNames, machine));
    const isSetupOpened = settings.setup?.internet ?? false;
    const { onPath, probes } = known.get(given) ?? {
        onPath: (0,once/* lazily */.q)(() => toolsOn(machine, [])),
        probes: new Map(),
    };
    known.set(given, { onPath, probes });
    async function newFolder(prefix) {
        await (0,promises_.mkdir)(machine.folder, { recursive: true });
        return (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(machine.folder, prefix)));
    }
    async function inFolder(use) {
        const folder = await newFolder('job-');
        try {
            return await use(folder);
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    async function runWith({ variables, toolchains }, job, servers = []) {
        const began = performance.now();
        if (job.signal.aborted)
            return { ...UNSTARTED, ended: 'aborted', output: '' };
        const bwrap = settings.enabled ? program() : undefined;
        if (settings.enabled && !bwrap)
            return { ...UNSTARTED, ended: 'missing', output: whyAbsent(process.platform) };
        const secrets = job.isSetup && !job.withoutExtras ? forSetup() : {};
        const given = {
            // Package managers fail if their settings name a variable that is not set, but accept an empty one.
            defaults: { ...Object.fromEntries(setupNames.map((name) => [name, ''])), ...variables },
            named: { ...named(), ...secrets },
            secrets,
            servers,
        };
        const confinement = bwrap ? { bwrap, toolchains: toolchains() } : undefined;
        const result = await inFolder((folder) => runJob(job, { settings, machine, folder, confinement, ...given }));
        return { ...result, ms: Math.round(performance.now() - began) };
    }
    const errands = (signal, sort = {}, tools = onPath()) => async (script, given) => {
        const folder = await newFolder('errand-');
        // What a server prints is quoted, and a workflow has a say in that.
        const blanks = sort.isSetup ? [] : Object.keys(named()).map((name) => [name, '']);
        const { code, output } = await runWith(tools, {
            folders: { tree: folder, home: folder, gitPaths: [] },
            writable: true,
            ...sort,
            launch: () => ({ command: ['sh', '-ec', script], env: { ...Object.fromEntries(blanks), ...given } }),
            timeoutMs: ERRAND_MS,
            signal,
        });
        signal.throwIfAborted();
        return { passed: code === 0, output, folder };
    };
    const equipped = (0,once/* shared */.u)(async (signal) => {
        const errand = errands(signal, { isSetup: true });
        const setupHasInternet = opensSetup || isSetupOpened || !settings.enabled;
        const [choices, servers] = await (0,all_done/* allDone */.g)([
            (0,versions/* chooseVersions */.f)(settings.toolchains ?? {}, { env, errand, setupHasInternet, keptIn: machine.toolchainsIn }),
            (0,sandbox_servers/* prepareServers */.Y$)(settings.services ?? [], { env, errand: errands(signal), isSandboxed: settings.enabled }),
        ]);
        const shortfalls = [...servers, ...choices].flatMap(({ shortfall }) => shortfall ?? []);
        return {
            tools: choices.some((choice) => choice.root ?? choice.env) ? toolsOn(machine, choices) : onPath(),
            servers,
            shortfalls: [...new Map(shortfalls.map((each) => [each.what, each])).values()],
        };
    });
    async function run(job) {
        const equipment = await equipped(job.signal).catch((error) => {
            if (!job.signal.aborted)
                throw error;
        });
        if (!equipment)
            return { ...UNSTARTED, ended: 'aborted', output: '' };
        const missing = (0,sandbox_servers/* missingFor */.MG)(job, equipment.servers);
        if (missing)
            return { ...UNSTARTED, ended: 'missing', output: '', lostService: (0,sandbox_servers/* lossOf */.je)(missing) };
        return runWith(equipment.tools, job, equipment.servers);
    }
    async function probe() {
        if (!settings.enabled)
            return undefined;
        const mistake = mistakeIn(settings);
        if (mistake)
            return mistake;
        if (!program())
            return whyAbsent(process.platform);
        const { code, output } = await inFolder((folder) => runWith(onPath(), {
            folders: { tree: folder, home: folder, gitPaths: [] },
            writable: true,
            launch: () => ({ command: [process.execPath, '--version'] }),
            timeoutMs: PROBE_MS,
            signal: new AbortController().signal,
        }));
        return code === 0 ? undefined : whyRefused(output);
    }
    function problem() {
        // A probe has no use for these two.
        const key = JSON.stringify({ ...settings, toolchains: undefined, services: undefined });
        const answer = probes.get(key) ?? probe();
        probes.set(key, answer);
        return answer;
    }
    async function has(name) {
        const isIn = ({ variables, toolchains }) => ((0,external_node_path_.isAbsolute)(name) ? [name] : (0,sandbox_paths/* foldersOf */.pd)(variables.PATH).map((folder) => (0,external_node_path_.join)(folder, name))).some((file) => (0,sandbox_paths/* isProgram */.Vd)(file) && (!settings.enabled || isShown(toolchains(), file)));
        return isIn(onPath()) || isIn((await equipped(new AbortController().signal)).tools);
    }
    const answers = new Map();
    function ask(script, signal) {
        const answer = answers.get(script) ??
            (0,once/* shared */.u)(async (own) => (await errands(own, {}, (await equipped(own)).tools)(script)).output);
        answers.set(script, answer);
        return answer(signal);
    }
    return {
        ask,
        letIn: () => ({ ...named(), ...forSetup() }),
        problem,
        has,
        shortfalls: async (signal) => (await equipped(signal)).shortfalls,
        setupHasExtras: (isSetupOpened && !opensSetup) || Boolean(settings.setup?.env.length),
        run,
    };
}
function mistakeIn({ hosts, ports }) {
    const host = hosts.find((text) => !(0,addresses/* parseHost */.o6)(text));
    if (host !== undefined) {
        return `sandbox.hosts: ${JSON.stringify(host)} is not a host. Write example.com, example.com:8443 or *.example.com.`;
    }
    const port = ports.find((each) => each < network/* LOWEST_PORT */.H_);
    if (port === undefined)
        return undefined;
    return `sandbox.ports: ${port} cannot be opened without privileges. Publish the service on port ${network/* LOWEST_PORT */.H_} or above.`;
}

;// CONCATENATED MODULE: ./src/hosts/wiring.ts








/** Jobs may read these, but they must not come out again in anything that is published or stored. */
function hideLetIn({ env, setup }, machine, redactor) {
    for (const name of [...env, ...(setup?.env ?? [])])
        redactor.letIn(name, machine.env[name.trim()] ?? '');
}
/** `commit` is one of the project's own. If it cannot be searched, all stays hidden. */
const spareCommitted = (redactor, repository, commit) => redactor.spare(async (texts) => wordsAt(repository, await commit(), texts)).catch(() => undefined);
/** One sandbox for each set of settings, so that each is probed once. */
function sandboxes(machine, redactor) {
    const open = new Map();
    return (settings) => {
        const key = JSON.stringify(settings);
        // Approved terms may name a variable that the config no longer does.
        hideLetIn(settings, machine, redactor);
        const sandbox = open.get(key) ?? openSandbox(settings, machine);
        open.set(key, sandbox);
        return sandbox;
    };
}
/** The agents and the sandbox of this machine. Keys come from the Action's inputs, or from the environment. */
function equipment(config, machine, redactor) {
    const ownLogin = machine.keys === 'environment' && !config.sandbox.enabled;
    const withheld = (0,routes/* heldVariables */.t9)(config);
    for (const name of withheld)
        redactor.add(machine.env[name] ?? '');
    hideLetIn(config.sandbox, machine, redactor);
    for (const [name, value = ''] of Object.entries(machine.env))
        if ((0,sandbox_registries/* namesServer */.Gk)(name))
            for (const login of (0,secrets/* loginsIn */.MV)(value))
                redactor.letIn('PASSWORD', login);
    const roster = (0,agents_roster/* createRoster */.Q2)({ ...machine, settings: config.agents, ownLogin, onSecret: redactor.add });
    const prompts = (0,files/* packagePath */.C)('templates', 'prompts');
    return { roster, sandbox: sandboxes({ ...machine, withheld }, redactor), prompts, folder: machine.folder, redactor };
}
/** SIGTERM and SIGHUP are the machine's doing, so the next run may go on. In a terminal, SIGINT is Ctrl-C. */
function haltOnSignals(onInterrupt = { kind: 'cancelled', how: 'signal' }) {
    const controller = new AbortController();
    for (const [name, why] of [
        ['SIGINT', onInterrupt],
        ['SIGTERM', { kind: 'interrupted' }],
        ['SIGHUP', { kind: 'interrupted' }],
    ]) {
        process.on(name, () => {
            controller.abort(new host/* Halt */._(why));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 24719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ packagePath),
/* harmony export */   M: () => (/* binding */ runtimeScript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
// The files that are shipped beside the code.



/** This file and every bundle lie two folders below the package's root. */
const packagePath = (...parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', '..', ...parts);
/** The text of a script that runs inside the sandbox. */
const runtimeScript = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(packagePath('runtime', name), 'utf8');


/***/ }),

/***/ 31909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M5: () => (/* binding */ Recipes),
  Wy: () => (/* binding */ labelOf),
  cA: () => (/* binding */ lineOf),
  Fl: () => (/* binding */ scriptOf),
  QR: () => (/* binding */ targetsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var files = __webpack_require__(82912);
// EXTERNAL MODULE: ./src/project/stacks/make.ts
var make = __webpack_require__(46621);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/project/stacks/tox.ts
// What tox runs, from tox.ini, tox.toml or pyproject.toml.


const word = schemas/* string */.YjP().catch('x');
const Settings = schemas/* object */.Ikc({
    env_list: schemas/* array */.YOg(schemas/* string */.YjP().catch('{}')).catch([]),
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ commands: schemas/* array */.YOg(schemas/* array */.YOg(word).catch([])).catch([]) })).catch({}),
})
    .catch({ env_list: [], env: {} });
const Project = schemas/* object */.Ikc({ tool: schemas/* object */.Ikc({ tox: schemas/* unknown */.L5J() }) });
async function inToml(repo) {
    if (repo.files.includes('tox.toml'))
        return Settings.parse(await (0,files/* readToml */.D7)(repo, 'tox.toml'));
    return Settings.parse(Project.safeParse(await (0,files/* readToml */.D7)(repo, 'pyproject.toml')).data?.tool.tox);
}
/** The lines of a key of tox.ini. */
async function inIni(repo, section, key) {
    const sections = (await (0,files/* readText */.yR)(repo, 'tox.ini')).split(/^(?=\[)/m);
    const own = sections.find((text) => text.startsWith(`[${section}]`)) ?? '';
    const [, value = ''] = new RegExp(`^${key} *=(.*(?:\\n[ \\t]+.*)*)`, 'm').exec(own) ?? [];
    return value.split('\n').flatMap((line) => line.replace(/(^|\s)#.*/, '').trim() || []);
}
/** The environments that a bare `tox` runs. */
async function toxEnvironments(repo) {
    const names = (await inIni(repo, 'tox', 'env_?list')).flatMap((line) => line.split(/[\s,]+/));
    return [...names.filter(Boolean), ...(await inToml(repo)).env_list];
}
/** The commands of those environments that have their own. */
async function toxCommands(repo, names) {
    const { env } = await inToml(repo);
    const lines = await Promise.all(names.map(async (name) => [
        ...(await inIni(repo, `testenv:${name}`, 'commands')),
        ...(env[name]?.commands ?? []).map((words) => words.join(' ')),
    ]));
    return lines.flat().map((line) => line.replace(/\{[^}]*\}/g, 'x'));
}

// EXTERNAL MODULE: ./src/project/ci/script.ts
var script = __webpack_require__(28903);
;// CONCATENATED MODULE: ./src/project/ci/calls.ts







/** Programs that start another, with their own options. */
const LAUNCHER = /^((env|time|command(?! -v)|xargs|cross-env|xvfb-run|timeout \S+|npx|bunx|pnpx|uvx|corepack(?= (npm|pnpm|yarn) )|pipx run|(npm|pnpm( -r| --recursive)?|yarn|bundle) (exec|dlx)|hatch run \w+:python -m|(uv|poetry|pdm|pipenv|hatch) run|python[\d.]*( -[A-Za-z]*(?<!m)( dev| error)?)* -[A-Za-z]*m|coverage run( \S+)*? -m)( (--(with|group|only-group|extra|python|package|from|project|directory)|-p) \S+| --?[\w=.,-]*(?= )| \w+=\S*)* )+/;
const MANAGER = /^(npm|pnpm|yarn|bun)(( (--(prefix|filter|dir|cwd|workspace)|-[CFw](?! run)) \S+| -\S+| workspace \S+| workspaces( foreach)?(?= (?!focus|list|info)))*) (run(?:-script)? (?:(?:--filter|-F|-w) \S+ |-\S+ )*)?([^\s-]\S*)/;
const MOST_DEPTH = 4;
/** The call as one line, from the program that does the work: `uv run pytest -x` is `pytest -x`. */
const lineOf = (words) => words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .replace(/^\S*(node_modules\/\.bin|venv\/bin)\//, '')
    .replace(LAUNCHER, '');
/** The package script that a line names, and whether it is one of this folder's own package.json. */
function scriptOf(line) {
    const [, manager, options = '', , , , , run, name] = MANAGER.exec(line.replace(/^node --run /, 'npm run ')) ?? [];
    if (!name || (!run && manager === 'npm' && !/^(t|test|start)$/.test(name)))
        return undefined;
    if (!run && manager === 'bun' && /^(test|build)$/.test(name))
        return undefined;
    const own = !/ (-[CFrw]|--(prefix|filter|dir|cwd|recursive|workspaces?|ws)|workspaces?)\b/.test(options + line.replace(/ -- .*/, ''));
    return { name: name === 't' ? 'test' : name, own };
}
const targetsOf = (line) => /^make( |$)/.test(line)
    ? line
        .replace(/ -[Cfj] \S+/g, '')
        .split(' ')
        .slice(1)
        .filter((word) => /^\w[^=]*$/.test(word))
    : undefined;
/** A word for the line, such as the name of its script. */
const labelOf = (line) => scriptOf(line)?.name ??
    targetsOf(line)?.[0] ??
    /^(?:(?:go|cargo|node|bash|sh|python3?) (?!-))?(?:\S*\/)?(\S+?)(?:\.\w{1,3})?(?: |$)/.exec(line)?.[1] ??
    '';
/** Looks up what package scripts, Make targets and shell scripts run. */
class Recipes {
    repo;
    scripts = new Map();
    targets = new Map();
    constructor(repo) {
        this.repo = repo;
    }
    async scriptsIn(folder) {
        const manifest = this.scripts.get(folder) ?? (0,node/* readManifest */.WI)((0,files/* inFolder */._z)(this.repo, folder));
        this.scripts.set(folder, manifest);
        return (await manifest)?.scripts ?? {};
    }
    async script(folder, name) {
        const body = (await this.scriptsIn(folder))[name];
        return typeof body === 'string' ? body : undefined;
    }
    /** Such a script is run by the shell that calls it, which in CI is bash. */
    async lacksInterpreter(program, folder) {
        const text = /^[\w./-]+\/[\w.-]+\.sh$/.test(program) ? await (0,files/* readText */.yR)(this.repo, external_node_path_.posix.join(folder, program)) : '';
        return text !== '' && !text.startsWith('#!');
    }
    toxEnvironments(folder) {
        return toxEnvironments((0,files/* inFolder */._z)(this.repo, folder));
    }
    /** Whether the lines build documentation that reads other sites' indexes, and fail on a warning. */
    async asksOtherSites(lines) {
        if (!lines.some((line) => /^sphinx(-build)? (.* )?(-\w*W|--fail-on-warning|-b linkcheck)/.test(line)))
            return false;
        const settings = this.repo.files.filter((path) => /^docs?\/(source\/)?conf\.py$/.test(path));
        const texts = await Promise.all(settings.map((path) => (0,files/* readText */.yR)(this.repo, path)));
        return lines.some((line) => line.includes('linkcheck')) || texts.some((text) => /^intersphinx_mapping/m.test(text));
    }
    /** Each call of the commands, and the lines that it leads to. */
    async linesOf(commands) {
        const found = [];
        for (const command of commands) {
            let folder = '.';
            for (const { words } of (0,script/* callsIn */.T)(command)) {
                const line = lineOf(words);
                if (words[0] === 'cd')
                    folder = external_node_path_.posix.join(folder, words[1] ?? '.').replace(/\/$/, '');
                else
                    for (const each of [line, ...(await this.behind(line, folder))])
                        found.push({ line: each, folder });
            }
        }
        return found;
    }
    /** The lines that `line` leads to, without itself. */
    async behind(line, folder, seen = new Set(), depth = 0) {
        if (depth === MOST_DEPTH || seen.has(line))
            return [];
        seen.add(line);
        const lines = (await this.bodies(line, folder)).flatMap(script/* callsIn */.T).map(({ words }) => lineOf(words));
        const found = [];
        for (const each of lines)
            found.push(each, ...(await this.behind(each, folder, seen, depth + 1)));
        return found;
    }
    async bodies(line, folder) {
        const script = scriptOf(line);
        if (script?.own)
            return [(await this.script(folder, script.name)) ?? ''];
        if (/^(run-[sp]|npm-run-all2?) /.test(line)) {
            const named = picomatch_default()(line.split(' ').slice(1).filter(Boolean));
            return Object.keys(await this.scriptsIn(folder)).flatMap((name) => (named(name) ? [`npm run ${name}`] : []));
        }
        const [, environments] = /^tox (?:.* )?-[ef] ?(\S+)/.exec(line) ?? [];
        if (environments)
            return toxCommands((0,files/* inFolder */._z)(this.repo, folder), environments.split(','));
        if (/^(\.\/)?mvnw?( -\S+)*$/.test(line)) {
            const [, goals] = /<defaultGoal>([^<]*)/.exec(await (0,files/* readText */.yR)(this.repo, external_node_path_.posix.join(folder, 'pom.xml'))) ?? [];
            return goals ? [`mvn ${goals.replace(/\s+/g, ' ')}`] : [];
        }
        const names = targetsOf(line);
        if (names)
            return this.recipes(names, external_node_path_.posix.join(folder, / -C (\S+)/.exec(line)?.[1] ?? '.'));
        const [, shell, file = ''] = /^((?:ba)?sh (?:-\w+ )*)?(\S+)/.exec(line) ?? [];
        // A wrapper downloads its tool and starts it, which says nothing about the command.
        if (/(mvn|gradle)w$/.test(file))
            return [];
        const text = (shell ?? file.includes('/')) ? await (0,files/* readText */.yR)(this.repo, external_node_path_.posix.join(folder, file)) : '';
        return (shell ?? /^#!.*\b(ba)?sh\b/.test(text)) ? [text] : [];
    }
    async recipes(names, place) {
        const reading = this.targets.get(place) ?? (0,make/* readTargets */.R)((0,files/* inFolder */._z)(this.repo, place));
        this.targets.set(place, reading);
        const targets = await reading;
        return (names.length > 0 ? names : [...targets.keys()].slice(0, 1)).flatMap((name) => {
            const { needs = [], lines = [] } = targets.get(name) ?? {};
            const plain = lines.map((each) => each
                .replaceAll('$(MAKE)', 'make')
                .replace(/\$\((\w+)\)/g, '$${$1}')
                .replaceAll('$$', '$'));
            return [...needs.map((need) => `make ${need}`), ...plain];
        });
    }
}


/***/ }),

/***/ 28903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ statementsOf),
/* harmony export */   T: () => (/* binding */ callsIn)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);

const PORTABLE = /^(Command|Word|Assignment|Literal|SingleQuoted|DoubleQuoted|SimpleExpansion|Glob)$/;
const BASH_ONLY = /^(source|\.|pushd|popd|shopt|declare|set|time|echo|let|mapfile|readarray)$/;
/** What makes the lines of a script depend on each other in ways that we do not follow. */
const ENTANGLED = /\bset \+e|^\s*(trap|pushd|exec) |^\s*wait\s*$|\$\?|\$!|PIPESTATUS|\bexit 0/m;
/** A command that may fail, and whose saved output a later line judges. */
const JUDGED_LATER = /(?:\btee|(?<!\d)>) +([\w./-]+\.\w+)\s[^\n]*\|\| *true\n[^]*\s\1\b/;
function nodesOf(node) {
    const nodes = [node];
    (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => nodes.push(...nodesOf(child)));
    return nodes;
}
function statementOf(node, script) {
    const nodes = nodesOf(node);
    // A here-document lies after the end of its command, and its lines must stay as they are.
    const end = Math.max(node.end, ...nodes.map((each) => (each.type === 'HereDoc' ? (each.closing ?? each.body).end : 0)));
    const verbatim = nodes.some((each) => each.type === 'HereDoc' || (each.type.endsWith('Quoted') && script.slice(each.pos, each.end).includes('\n')));
    const between = (from, to) => (verbatim ? script.slice(from, to) : script.slice(from, to).replace(/[ \t]+\\\n\s*|\\\n\s+/g, ' ')).trim();
    const calls = nodes.flatMap((each) => {
        if (each.type !== 'Command' || !each.name)
            return [];
        const words = [each.name, ...each.args].map((word) => (word.type === 'Word' ? word.value : word.text));
        return [{ words, text: between(each.name.pos, each.end) }];
    });
    const plain = node.type === 'Command' ? (node.name ? 'simple' : 'assignment') : 'compound';
    return {
        text: between(node.pos, end),
        calls,
        form: node.type === 'Statement' && node.background ? 'background' : plain,
        portable: nodes.every(({ type }) => PORTABLE.test(type)) &&
            !calls.some(({ words: [program = ''] }) => BASH_ONLY.test(program)),
    };
}
/** Splits a script at line ends, `;` and `&&`. Undefined if it is not valid bash. */
function statementsOf(script) {
    const parsed = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script);
    if (parsed.errors?.length)
        return undefined;
    if (ENTANGLED.test(script) || JUDGED_LATER.test(script))
        return [{ ...statementOf(parsed, script), text: script.trim() }];
    return parsed.commands.flatMap((statement) => {
        const { command } = statement;
        if (statement.background)
            return [statementOf(statement, script)];
        if (command.type !== 'AndOr' || command.operators.includes('||'))
            return [statementOf(command, script)];
        const parts = command.commands.map((part) => statementOf(part, script));
        // In `[ -f x ] && y`, the first part is a condition.
        return /^(\[|test )/.test(parts[0]?.text ?? '') ? [statementOf(command, script)] : parts;
    });
}
/** The calls of a package script or a Makefile's line, as far as they can be read. */
const callsIn = (script) => statementOf((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script), script).calls;


/***/ }),

/***/ 18827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ detectCommands),
  L: () => (/* binding */ readWorkflows)
});

// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/project/ci/calls.ts + 1 modules
var calls = __webpack_require__(31909);
;// CONCATENATED MODULE: ./src/project/detect/affected.ts


/** Marks the checks that run only what a change affects. */
function withAffected(checks, repo) {
    const recipes = new calls/* Recipes */.M5(repo);
    return Promise.all(checks.map(async (check) => {
        const lines = await recipes.linesOf([check.command]);
        return lines.some(({ line }) => (0,affected/* isAffectedLine */.r8)(line)) ? { ...check, picksAffected: true } : check;
    }));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/stacks/shell.ts
var shell = __webpack_require__(22889);
;// CONCATENATED MODULE: ./src/project/detect/checks.ts


const sourceOf = ({ folder, file }) => ({ file: external_node_path_.posix.join(folder, file) });
/** The stacks whose own checks are needed, because CI gives no checks or none of its tests can run. */
function fallbackStacks(stacks, ci) {
    const tests = ci?.checks.filter(({ role }) => role === 'test') ?? [];
    const tested = stacks.filter(({ checks }) => checks.test);
    if (tests.length > 0)
        return tested.filter(({ language }) => ci?.lostTests.includes(language) && tests.every((test) => test.language && test.language !== language));
    // Many repositories use a second language only for tooling, and a Makefile mostly calls the language's own tools.
    const languages = tested.filter(({ language }) => language !== 'make');
    if (tested.length > 0 || ci?.checks.length)
        return languages.length > 0 ? languages : tested;
    return stacks.filter(({ checks }) => Object.values(checks).some(Boolean)).slice(0, 1);
}
/** CI's checks, then those of `fallbacks`: all of them if CI gave none, and otherwise only the tests. */
function checksOf(ci, fallbacks) {
    const fromCi = (ci?.checks ?? []).map(({ role, label, options, folder, command, source, main }) => ({
        name: role === 'other' || role === 'database' ? slug(label) || 'check' : role,
        kind: kindOf(role === 'database' ? 'build' : role),
        // A number would pass to another check when a step is added, so it comes last.
        labels: [external_node_path_.posix.basename(folder), label, options, source.job ?? ''],
        command,
        source,
        main,
    }));
    const fromFiles = fallbacks.flatMap((stack) => Object.entries(stack.checks).flatMap(([name, command]) => command && (name === 'test' || fromCi.length === 0)
        ? [
            {
                name,
                kind: kindOf(name),
                labels: [external_node_path_.posix.basename(stack.folder), stack.language],
                command: (0,shell/* runIn */.VO)(stack.folder, command),
                source: sourceOf(stack),
                main: false,
            },
        ]
        : []));
    return named([...fromCi, ...fromFiles]);
}
const kindOf = (name) => (name === 'build' || name === 'test' ? name : undefined);
const slug = (text) => text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^[-\d]+/, '')
    .slice(0, 30)
    .replace(/-$/, '');
/** The main suite is `test`, and a script keeps its own name. Other checks that want a name get a suffix. */
function named(found) {
    const plain = (check) => Number(check.main && check.name === 'test') * 2 + Number(check.labels.slice(0, 2).includes(check.name));
    const names = new Map();
    for (const check of [...found].sort((a, b) => plain(b) - plain(a))) {
        const { name, labels } = check;
        const suffixes = labels
            .map((label) => slug(label)
            .split('-')
            .filter((word) => word !== name)
            .join('-'))
            .filter(Boolean);
        const choices = [name, ...[...suffixes, ...found.map((_, at) => at + 2)].map((suffix) => `${name}-${suffix}`)];
        names.set(check, choices.find((choice) => ![...names.values()].includes(choice)) ?? name);
    }
    return found.map((check) => {
        const { name, kind, command, source } = check;
        return {
            name: names.get(check) ?? name,
            command,
            ...(kind && { kind }),
            source,
        };
    });
}

;// CONCATENATED MODULE: ./src/project/detect/programs.ts
/** Words that `sh` handles itself, so that PATH need not hold them. */
const SHELL_WORDS = new Set('alias case cd command echo eval exec exit export false for if printf read set source test time trap true type ulimit umask unset until while'.split(' '));
const TOOLCHAINS = new Set('npm pnpm yarn bun uv poetry go cargo mvn gradle bundle make'.split(' '));
const COMES_WITH = {
    npx: 'npm',
    bunx: 'bun',
    uvx: 'uv',
    './mvnw': 'java',
    './gradlew': 'java',
    python3: 'python3',
    java: 'java',
};
function leadingProgram(command) {
    const word = /^\w[\w.+-]*(?=\s|;|&|$)(?!\s*\(|.*\|\|)/.exec(command)?.[0];
    return word && !SHELL_WORDS.has(word) ? word : undefined;
}
/** Other programs than toolchains are not required up front, as set-up may install them. */
const isToolchain = (program) => TOOLCHAINS.has(program ?? '');
const toolchainOf = (program) => isToolchain(program) ? program : COMES_WITH[program];
/** Whether the set-up installs this program itself, from npm or with pip. */
function installs(setup, program) {
    const name = program === 'yarn' ? '(yarn|@yarnpkg/cli-dist)' : program;
    return (program !== 'npm' &&
        new RegExp(`(--global --prefix \\S+|pip[\\d.]* install)( [^&\\s]+)* ["']?${name}(?![\\w/.-])`).test(setup));
}

// EXTERNAL MODULE: ./src/project/stacks/versions.ts
var versions = __webpack_require__(34642);
;// CONCATENATED MODULE: ./src/project/detect/needs.ts

/** A check from CI gets the servers of its job. One from the config or a manifest gets those of CI's main tests. */
function servicesFor(checks, ci) {
    const files = new Set(checks.flatMap(({ source }) => (source && !source.job ? source.file : [])));
    return [
        ...(checks.some(({ source }) => source?.job) ? (ci?.services ?? []) : []),
        ...[...files].flatMap((file) => ci?.mainServices.map((service) => ({ ...service, source: { file } })) ?? []),
    ];
}
/** The versions that CI installs, and for other languages those that the project's files name. */
async function toolchainsFor(repo, stacks, ci) {
    const toolchains = { ...ci?.toolchains };
    for (const tool of versions/* ALL_TOOLS */.Wi.filter((each) => !toolchains[each])) {
        const folder = stacks.find(({ language }) => language === tool)?.folder ?? '.';
        const found = await (0,versions/* versionFileOf */.YR)(repo, [folder, '.'], tool);
        if (found)
            toolchains[tool] = found.version;
    }
    return toolchains;
}
/** From this release on, Go goes over to the toolchain that go.mod asks for. CI's set-up action may forbid that. */
const FIRST_GO_TO_SWITCH = 21;
async function outgrownGo(repo, ci) {
    const pinned = Number(/^1\.(\d+)/.exec(ci?.toolchains.go ?? '')?.[1]);
    const needed = pinned >= FIRST_GO_TO_SWITCH && /^go +1\.(\d+)/m.exec((await repo.read('go.mod')) ?? '')?.[1];
    const reason = 'is what CI installs, but a newer one is needed';
    return Number(needed) > pinned ? [{ source: { file: 'go.mod' }, what: `Go 1.${pinned}`, reason }] : [];
}

// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/project/detect/setup.ts




/** The stacks that the checks work with. If that cannot be told, it is the first that has something to install. */
function stacksInUse(stacks, ci, fallbacks) {
    const nearest = [...(ci?.checks ?? []), ...fallbacks].flatMap(({ language, folder }) => stacks
        .filter((stack) => stack.language === language && language !== 'make')
        .filter((stack) => stack.folder === '.' || `${folder}/`.startsWith(`${stack.folder}/`))
        .slice(-1));
    if (nearest.length > 0)
        return stacks.filter((stack) => nearest.includes(stack));
    const installed = ci?.installs.map(({ language }) => language) ?? [];
    const possible = stacks.filter(({ language }) => installed.length === 0 || installed.includes(language));
    return possible.filter(({ setup, folder }) => setup && folder === '.').slice(0, 1);
}
function isInstalledBy(ci, stack, fallbacks) {
    // Python's jobs each install only what they use, so those that are left may lack what the tests need.
    if (stack.language === 'python' && (fallbacks.includes(stack) || ci?.lostInstalls.includes('python')))
        return false;
    return (ci?.installs ?? []).some(({ language, folder, forProject, brought }) => {
        // A script of the project's own may install anything.
        if (language !== stack.language)
            return !language && brought.length === 0;
        return language === 'python' || (forProject && (folder === stack.folder || folder === '.'));
    });
}
/** A declared manager is always installed, because the one on PATH may be of another version. */
function managerOf(stacks, used, ci) {
    const commands = [...(ci?.installs ?? []), ...(ci?.checks ?? [])];
    const user = [...used, ...commands].find(({ language }) => language === 'node' || language === undefined);
    const declaring = [...used, ...stacks].find(({ pinned }) => pinned);
    const spec = declaring?.pinned ?? ci?.manager;
    const source = declaring ? sourceOf(declaring) : commands[0]?.source;
    return user && spec && source ? [{ command: (0,toolchain/* installFromNpm */.Dn)(spec), source, programs: ['npm'] }] : [];
}
/** A wrapper downloads its tool on first use, which only set-up may be allowed to do. */
const wrappersOf = (ci) => (ci?.checks ?? []).flatMap(({ programs, folder, source, command }) => programs
    .filter((program) => /^(mvn|gradle)w$/.test(external_node_path_.posix.basename(program)))
    .map((program) => ({
    command: (0,shell/* runIn */.VO)(folder, `${command.includes('chmod') ? 'sh ' : ''}${program} --version`),
    source,
    programs: [program],
})));
/** The declared package manager, CI's install commands, and the usual ones for each stack that CI does not install. */
function setupOf(stacks, ci, fallbacks) {
    const used = stacksInUse(stacks, ci, fallbacks);
    const manager = managerOf(stacks, used, ci);
    const declared = manager.length > 0 && /(npm|pnpm|yarn|bun)(?=(pkg\/cli-dist)?@)/.exec(manager[0]?.command ?? '')?.[0];
    const otherVersion = new RegExp(`--global --prefix \\S+( -\\S+)* (${declared || 'corepack'}|corepack)(@\\S+)?( -\\S+)*$`);
    const installs = (ci?.installs ?? [])
        .filter(({ command }) => !otherVersion.test(command))
        .map((install) => (install.optional ? { ...install, command: `(${install.command} || true)` } : install));
    const [first] = [...installs, ...(ci?.checks ?? [])];
    const python = ci?.usesPip && first ? [{ command: toolchain/* MAKE_PYTHON */.kM, source: first.source, programs: ['python3'] }] : [];
    const usual = used.flatMap((stack) => {
        const needed = stack.language === 'java' ? fallbacks.includes(stack) : !isInstalledBy(ci, stack, fallbacks);
        const setup = python.length > 0 ? stack.setup?.replace(`${toolchain/* MAKE_PYTHON */.kM} && `, '') : stack.setup;
        return setup && needed
            ? [{ command: (0,shell/* runIn */.VO)(stack.folder, setup), source: sourceOf(stack), programs: [stack.program] }]
            : [];
    });
    const parts = [...manager, ...python, ...installs, ...usual, ...wrappersOf(ci)];
    return parts
        .filter(({ command }, at) => parts.findIndex((other) => other.command === command) === at)
        .map((part, at, all) => 
    // `uv sync` removes whatever it was not asked for.
    all.slice(0, at).some(({ command }) => command.includes('uv sync'))
        ? { ...part, command: part.command.replace('uv sync', 'uv sync --inexact') }
        : part);
}

;// CONCATENATED MODULE: ./src/project/detect/skipped.ts
const MOST_ENTRIES = 50;
const MOST_LETTERS = 200;
/** Joins the entries that have one key. */
function joined(entries, keyOf, join) {
    const groups = new Map();
    for (const entry of entries) {
        const key = JSON.stringify(keyOf(entry));
        groups.set(key, [...(groups.get(key) ?? []), entry]);
    }
    return [...groups.values()].map((group) => (group.length > 1 ? { ...group[0], ...join(group) } : group[0]));
}
const reasonOf = (group) => new Set(group.map(({ reason }) => reason)).size === 1
    ? (group[0]?.reason ?? '')
    : 'cannot run here, for several reasons';
/** A long list is told by the job, and if it is still long, its last jobs are told by the file. Nothing is left out. */
function shortened(skipped) {
    const byJob = skipped.length <= MOST_ENTRIES
        ? skipped
        : joined(skipped, ({ source }) => source, (group) => ({ what: `${group.length} steps`, reason: reasonOf(group) }));
    const byFile = joined(byJob.slice(MOST_ENTRIES), ({ source }) => source.file, (group) => ({
        source: { file: group[0]?.source.file ?? '' },
        what: `${group.length} more jobs: ${group.map(({ source }) => source.job).join(', ')}`,
        reason: reasonOf(group),
    }));
    return [...byJob.slice(0, MOST_ENTRIES), ...byFile].map((entry) => entry.what && entry.what.length > MOST_LETTERS
        ? { ...entry, what: `${entry.what.slice(0, MOST_LETTERS - 1)}…` }
        : entry);
}

// EXTERNAL MODULE: ./src/project/stacks/files.ts
var files = __webpack_require__(82912);
;// CONCATENATED MODULE: ./src/project/detect/workflows.ts


const OURS = /\/ai-al-gaib\.ya?ml$/i;
const VERIFIES = /^[^#\n]*\bstage: *['"]?verify\b/im;
/**
 * The workflows that say how the project is checked. GitHub runs none in a subfolder, so one that `stage: verify` has
 * replaced is kept in `replaced/`. It counts only while some workflow has that stage: otherwise nothing runs it.
 */
async function workflowFiles(repo) {
    const all = repo.files.filter((path) => /^\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml$/.test(path));
    const running = all.filter((path) => external_node_path_.posix.dirname(path) === '.github/workflows');
    const texts = running.length < all.length ? await Promise.all(running.map((path) => (0,files/* readText */.yR)(repo, path))) : [];
    // In the order of their names, so that moving one changes neither the order of the checks nor their names.
    const order = (path) => `${external_node_path_.posix.basename(path)}\0${path}`;
    return (texts.some((text) => VERIFIES.test(text)) ? all : running)
        .filter((path) => !OURS.test(path))
        .sort((one, other) => (order(one) < order(other) ? -1 : 1));
}

// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(58353);
// EXTERNAL MODULE: ./src/project/stacks/stacks.ts + 3 modules
var stacks_stacks = __webpack_require__(89705);
;// CONCATENATED MODULE: ./src/project/detect.ts










const CONFIG = { file: parse/* CONFIG_PATH */.tF };
/** The config's set-up and checks, or else detected ones. `programs` must be on PATH before the set-up runs. */
async function detectCommands(repo, config) {
    const ownSetup = config.setup !== undefined;
    const detects = !ownSetup || !config.checks;
    const whole = await readWorkflows(repo, config);
    // Checks that name `.venv` count on the set-up that makes it.
    const ci = detects && !Object.values(config.checks ?? {}).some((each) => each.includes('.venv/')) ? whole : undefined;
    const place = ownSetup ? 'unknown' : ci?.checks.length || ci?.installs.length ? 'path' : 'worktree';
    const stacks = await (0,stacks_stacks/* findStacks */.t)(repo, place);
    // The config's own checks get the first stack, and a further one only if they name its program or its folder.
    const named = Object.values(config.checks ?? {})
        .join(' ')
        .split(/[\s/]+/);
    const fallbacks = fallbackStacks(stacks, ci).filter(({ program, folder }, at) => !config.checks || (at === 0 && folder === '.') || named.includes(folder === '.' ? program : folder));
    const parts = ownSetup ? [] : setupOf(stacks, ci, fallbacks);
    const setup = config.setup ?? (0,shell/* chain */.cy)(parts.map(({ command }) => command));
    const sources = ownSetup
        ? [CONFIG]
        : [...new Map(parts.map(({ source }) => [JSON.stringify(source), source])).values()];
    const checks = config.checks
        ? Object.entries(config.checks).map(([name, command]) => ({ name, command, source: CONFIG }))
        : checksOf(ci, fallbacks);
    const ofChecks = config.checks
        ? checks.map(({ command }) => leadingProgram(command)).filter(isToolchain)
        : [...(ci?.checks.flatMap(({ programs }) => programs) ?? []), ...fallbacks.map(({ program }) => program)];
    const needed = [...parts.flatMap(({ programs }) => programs), ...ofChecks].map(toolchainOf);
    const programs = [
        ownSetup ? leadingProgram(setup) : undefined,
        ...needed.filter((name) => name && !installs(setup, name)),
        ...[...(ownSetup ? [] : (ci?.installs ?? [])), ...(config.checks ? [] : (ci?.checks ?? []))].flatMap(({ brought }) => brought),
    ];
    const ofCi = config.checks ? await whole?.uncoveredBy(Object.values(config.checks)) : ci?.skipped;
    const skipped = shortened([...(await outgrownGo(repo, whole)), ...(ofCi ?? [])]);
    const services = servicesFor(checks, whole);
    const toolchains = await toolchainsFor(repo, stacks, whole);
    return {
        ...(setup ? { setup, setupSources: sources } : {}),
        checks: await withAffected(checks, repo),
        ...(skipped.length > 0 && { skipped }),
        programs: [...new Set(programs.filter((program) => program !== undefined))],
        ...(services.length > 0 && { services }),
        ...(Object.keys(toolchains).length > 0 && { toolchains }),
    };
}
async function readWorkflows(repo, { setup, sandbox }) {
    const files = await workflowFiles(repo);
    if (files.length === 0)
        return undefined;
    // The parsers of bash and of GitHub's expressions are loaded only when there is something for them to read.
    const { readCi } = await Promise.all(/* import() */[__webpack_require__.e(928), __webpack_require__.e(936)]).then(__webpack_require__.bind(__webpack_require__, 40936));
    return readCi(files, {
        repo,
        stacks: await (0,stacks_stacks/* findStacks */.t)(repo, 'path'),
        ports: sandbox.ports,
        env: sandbox.env,
        ownSetup: setup !== undefined,
    });
}


/***/ }),

/***/ 82912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);


/** The file's text with LF line ends and no BOM, or '' if there is no such file. */
async function readText(repo, path) {
    const text = repo.files.includes(path) ? await repo.read(path) : undefined;
    return (text ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
/** A broken file counts as empty. The tool that it belongs to explains the mistake better than we could. */
async function readToml(repo, path) {
    const text = await readText(repo, path);
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
    }
    catch {
        return {};
    }
}
/** One folder of the project, as if it were the root. */
function inFolder(repo, folder) {
    if (folder === '.')
        return repo;
    return {
        files: repo.files.flatMap((path) => (path.startsWith(`${folder}/`) ? [path.slice(folder.length + 1)] : [])),
        read: (path) => repo.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path)),
    };
}


/***/ }),

/***/ 46621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readTargets),
/* harmony export */   Y: () => (/* binding */ detectMake)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82912);

const makefileOf = (repo) => ['GNUmakefile', 'makefile', 'Makefile'].find((name) => repo.files.includes(name));
/** The Makefile's targets in the order written, each with the targets that it needs and the lines that it runs. */
async function readTargets(repo) {
    const text = (await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, makefileOf(repo) ?? '')).replaceAll('\\\n', ' ');
    const targets = new Map();
    for (const [, names = '', needs = '', recipe = ''] of text.matchAll(/^(\w[^:=#\n]*)::?(?![:=])([^#\n]*).*((?:\n+\t.*)*)/gm)) {
        for (const name of names.trim().split(/\s+/)) {
            const target = targets.get(name) ?? { needs: [], lines: [] };
            target.needs.push(...needs.split(/\s+/).filter(Boolean));
            target.lines.push(...recipe.split(/\n+\t[@+\s-]*/).filter(Boolean));
            targets.set(name, target);
        }
    }
    return targets;
}
async function detectMake(repo) {
    const file = makefileOf(repo);
    if (!file)
        return undefined;
    const targets = await readTargets(repo);
    const make = (...candidates) => {
        const target = candidates.find((name) => targets.has(name));
        return target && `make ${target}`;
    };
    const checks = { lint: make('lint'), types: make('typecheck'), test: make('test', 'check') };
    return { language: 'make', file, program: 'make', checks };
}


/***/ }),

/***/ 71195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ isWorkspace),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   gE: () => (/* binding */ detectNode),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82912);


const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch({});
const Manifest = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    packageManager: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().toLowerCase().catch(''),
    scripts: names,
    dependencies: names,
    devDependencies: names,
    optionalDependencies: names,
    peerDependencies: names,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    engines: names,
    devEngines: names,
    volta: names,
});
const LOCKFILES = [
    ['pnpm-lock.yaml', 'pnpm'],
    ['bun.lock', 'bun'],
    ['bun.lockb', 'bun'],
    ['yarn.lock', 'yarn'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
    ['pnpm-workspace.yaml', 'pnpm'],
    ['bunfig.toml', 'bun'],
];
async function detectNode(repo) {
    if (!repo.files.includes('package.json'))
        return undefined;
    const found = { language: 'node', file: 'package.json' };
    const manifest = await readManifest(repo);
    // If package.json is broken, let set-up fail with npm's own message. Otherwise the work would pass as unverified.
    if (!manifest)
        return { ...found, program: 'npm', setup: 'npm install --no-package-lock', checks: {} };
    const { program, setup } = await installer(repo, manifest);
    const run = (...candidates) => {
        const script = candidates.find((name) => isCheck(name, manifest.scripts));
        return script && (program === 'npm' && script === 'test' ? 'npm test' : `${program} run ${script}`);
    };
    const types = run('typecheck', 'type-check', 'check-types', 'check:types', 'types');
    const bunTests = program === 'bun' && repo.files.some((path) => /[._](test|spec)\.[cm]?[jt]sx?$/.test(path));
    const test = run('test') ?? (bunTests ? 'bun test' : undefined);
    const pinned = manifest.packageManager.startsWith(`${program}@`) ? packageOf(manifest.packageManager) : undefined;
    return {
        ...found,
        program,
        pinned,
        setup,
        checks: { lint: run('lint', 'lint:check', 'check:lint', 'lint-check', 'lint:ci'), types, test },
    };
}
async function readManifest(repo) {
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, 'package.json');
    try {
        return Manifest.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** The npm package that provides a manager such as `yarn@4.5.0+sha512.abc`. `yarn` itself is only version 1. */
function packageOf(manager) {
    const [, name, version] = /^(npm|pnpm|yarn|bun)@[v^~]?(\d+(?:\.[\dx]+){0,2}(?:-[\w.]+)?|latest)(?:\+|$)/.exec(manager) ?? [];
    if (!name || !version)
        return undefined;
    return `${name === 'yarn' && parseInt(version) > 1 ? '@yarnpkg/cli-dist' : name}@${version}`;
}
const isWorkspace = (repo, manifest) => manifest?.workspaces !== undefined || repo.files.includes('pnpm-workspace.yaml');
/** `npm init` writes a test script that only fails, and a script that rewrites files is no check. */
function isCheck(name, scripts, callers = []) {
    const script = scripts[name];
    if (typeof script !== 'string' || script.trim() === '')
        return false;
    if (/\s--(no-fix|fix=false)(\s|$)/.test(script))
        return true;
    const called = [...script.matchAll(/\b(?:npm run|(?:pnpm|yarn|bun)(?: run)?) ([\w:-]+)/g)].map(([, other = '']) => other);
    const repairs = (other) => name !== 'test' && other in scripts && !callers.includes(other) && !isCheck(other, scripts, [...callers, name]);
    return !/no test specified|\s--(fix|write)(\s|$)/i.test(script) && !called.some(repairs);
}
async function installer(repo, manifest) {
    const has = (file) => repo.files.includes(file);
    const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifest.packageManager)?.[1];
    const manager = declared ?? LOCKFILES.find(([file]) => has(file))?.[1];
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
    const needed = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies }).length > 0 ||
        isWorkspace(repo, manifest);
    const use = (program, action) => needed ? { program, setup: `${program} ${action}` } : { program };
    if (manager === 'pnpm')
        return use('pnpm', `install ${has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`);
    if (manager === 'bun')
        return use('bun', `install ${has('bun.lock') || has('bun.lockb') ? '--frozen-lockfile' : '--no-save'}`);
    if (manager === 'yarn') {
        const berry = declared
            ? !manifest.packageManager.startsWith('yarn@1.')
            : has('.yarnrc.yml') || /^__metadata:/m.test(await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, 'yarn.lock'));
        if (!berry)
            return use('yarn', `install ${has('yarn.lock') ? '--frozen-lockfile' : '--no-lockfile'}`);
        // Yarn 2 and later must install before any script runs, and in CI it writes no lockfile unless it is told to.
        return { program: 'yarn', setup: `yarn install --${has('yarn.lock') ? 'immutable' : 'no-immutable'}` };
    }
    return use('npm', has('package-lock.json') || has('npm-shrinkwrap.json') ? 'ci' : 'install --no-package-lock');
}


/***/ }),

/***/ 22889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ runIn),
/* harmony export */   cy: () => (/* binding */ chain),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
const quote = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const runIn = (folder, command) => folder === '.' ? command : `cd ${quote(folder.replace(/^-/, './-'))} && ${command}`;
/** One command of several. A part that changes the folder or the variables does so only for itself. */
const chain = (commands) => commands
    .map((command) => (commands.length > 1 && /^(cd|export) /.test(command) ? `(${command})` : command))
    .join(' && ');


/***/ }),

/***/ 89705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ findStacks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var stacks_files = __webpack_require__(82912);
;// CONCATENATED MODULE: ./src/project/stacks/compiled.ts

async function detectGo(repo) {
    if (!repo.files.includes('go.mod'))
        return undefined;
    const vendored = repo.files.some((path) => path.startsWith('vendor/'));
    const downloads = /^require\b/m.test(await (0,stacks_files/* readText */.yR)(repo, 'go.mod')) && !vendored;
    return {
        language: 'go',
        file: 'go.mod',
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
    const workspace = 'workspace' in (await (0,stacks_files/* readToml */.D7)(repo, 'Cargo.toml'));
    const flags = `${workspace ? ' --workspace' : ''}${locked ? ' --locked' : ''}`;
    return {
        language: 'rust',
        file: 'Cargo.toml',
        program: 'cargo',
        setup: locked ? 'cargo fetch --locked' : undefined,
        checks: { types: `cargo check${flags}`, test: `cargo test${flags}` },
    };
}
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
/** Maven and Gradle fetch dependencies as they build. Only their wrappers need a set-up, to download the tool. */
function detectJava(repo) {
    const file = ['pom.xml', ...GRADLE_FILES].find((name) => repo.files.includes(name));
    if (!file)
        return undefined;
    const [program, task] = file === 'pom.xml' ? ['mvn', '--batch-mode test'] : ['gradle', '--no-daemon test'];
    const found = { language: 'java', file };
    if (!repo.files.includes(`${program}w`))
        return { ...found, program, checks: { test: `${program} ${task}` } };
    return { ...found, program: 'java', setup: `./${program}w --version`, checks: { test: `./${program}w ${task}` } };
}

// EXTERNAL MODULE: ./src/project/stacks/make.ts
var make = __webpack_require__(46621);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/project/stacks/python.ts



const REQUIREMENTS = /^(((dev|test)[-_])?requirements([-_](dev|tests?))?|requirements\/(dev|tests?|testing))\.txt$/;
const ROOT_TESTS = /^(pytest\.ini|conftest\.py|test_[^/]*\.py|[^/]*_test\.py)$/;
const TESTS = /^tests?\/.*\.py$|(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const FOR_DEVELOPERS = ['dev', 'test', 'tests', 'testing', 'lint'];
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const optional = (shape) => shape.optional().catch(undefined);
const Poetry = schemas/* object */.Ikc({
    group: optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ optional: schemas/* boolean */.zMY().optional() }))),
    extras: optional(table),
});
const Project = schemas/* object */.Ikc({
    project: optional(schemas/* object */.Ikc({ 'optional-dependencies': optional(table) })),
    'build-system': optional(table),
    'dependency-groups': optional(table),
    tool: optional(schemas/* object */.Ikc({ ruff: optional(table), poetry: optional(Poetry) })),
});
const forDevelopers = (named = {}) => FOR_DEVELOPERS.filter((name) => name in named);
const PYTHON = { worktree: '.venv/bin/python', path: 'python', unknown: 'PATH="$PWD/.venv/bin:$PATH" python3' };
async function detectPython(repo, place) {
    const has = (file) => repo.files.includes(file);
    const requirements = repo.files.filter((file) => REQUIREMENTS.test(file)).sort();
    const file = ['pyproject.toml', 'setup.py', ...requirements].find(has) ?? repo.files.find((path) => ROOT_TESTS.test(path));
    if (!file)
        return undefined;
    const { project, tool, ...rest } = Project.parse(await (0,stacks_files/* readToml */.D7)(repo, 'pyproject.toml'));
    const declared = await Promise.all(['pyproject.toml', ...requirements, 'setup.cfg', 'tox.ini'].map((name) => (0,stacks_files/* readText */.yR)(repo, name)));
    const tested = repo.files.some((path) => ROOT_TESTS.test(path) || TESTS.test(path)) ||
        declared.some((text) => /\bpytest\b/.test(text));
    const linted = has('ruff.toml') || has('.ruff.toml') || tool?.ruff !== undefined;
    const extras = forDevelopers(project?.['optional-dependencies'] ?? tool?.poetry?.extras);
    const groups = forDevelopers(rest['dependency-groups']);
    const tools = [...(linted ? ['ruff'] : []), ...(tested ? ['pytest'] : [])];
    const found = (program, setup, run) => ({
        language: 'python',
        file,
        program,
        setup,
        checks: { lint: linted ? `${run('ruff')} check` : undefined, test: tested ? run('pytest') : undefined },
    });
    const flags = (flag, values) => values.map((name) => ` ${flag} ${name}`).join('');
    const notLocked = async (lockfile) => {
        const text = await (0,stacks_files/* readText */.yR)(repo, lockfile);
        return tools.filter((name) => !text.includes(`\nname = "${name}"\n`));
    };
    if (has('uv.lock')) {
        const missing = await notLocked('uv.lock');
        const setup = `uv sync --frozen${flags('--extra', extras)}${flags('--group', groups)}`;
        return found('uv', setup, (name) => `uv run --no-sync ${missing.includes(name) ? `--with ${name} ` : ''}python -m ${name}`);
    }
    if (has('poetry.lock') || tool?.poetry) {
        const asked = forDevelopers(tool?.poetry?.group).filter((name) => tool?.poetry?.group?.[name]?.optional);
        const missing = has('poetry.lock')
            ? await notLocked('poetry.lock')
            : tools.filter((name) => !new RegExp(`^${name} *=|"${name}\\b`, 'm').test(declared[0] ?? ''));
        const install = `poetry install --no-interaction${flags('--extras', extras)}${flags('--with', asked)}`;
        const setup = missing.length > 0 ? `${install} && poetry run pip install ${missing.join(' ')}` : install;
        return found('poetry', setup, (name) => `poetry run python -m ${name}`);
    }
    const installable = has('setup.py') || project !== undefined || rest['build-system'] !== undefined;
    const packages = flags('-r', requirements) +
        (installable ? (extras.length > 0 ? ` -e '.[${extras.join(',')}]'` : ' -e .') : '') +
        flags('--group', groups) +
        tools.map((name) => ` ${name}`).join('');
    const pip = `${PYTHON[place]} -m pip install`;
    const setup = [
        place === 'path' ? toolchain/* MAKE_PYTHON */.kM : 'python3 -m venv .venv',
        // pip learned `--group` in 25.1.
        ...(groups.length > 0 ? [`${pip} 'pip>=25.1'`] : []),
        pip + packages,
    ];
    return found('python3', packages ? setup.join(' && ') : undefined, (name) => `${PYTHON[place]} -m ${name}`);
}

;// CONCATENATED MODULE: ./src/project/stacks/ruby.ts


async function detectRuby(repo) {
    if (!repo.files.includes('Gemfile'))
        return undefined;
    const has = (pattern) => repo.files.some((path) => pattern.test(path));
    const manifests = repo.files.filter((path) => /^(Gemfile(\.lock)?|[^/]+\.gemspec)$/.test(path));
    const gems = (await Promise.all(manifests.map((path) => (0,stacks_files/* readText */.yR)(repo, path)))).join('\n');
    const runner = has(/^bin\/rails$/) ? 'bin/rails test' : has(/^Rakefile$/i) ? 'bundle exec rake test' : undefined;
    const minitest = has(/^test\/(.*\/)?(test_[^/]*|[^/]*_test)\.rb$/) ? runner : undefined;
    return {
        language: 'ruby',
        file: 'Gemfile',
        program: 'bundle',
        setup: `${toolchain/* GEMS_IN_HOME */.Dx} && bundle install`,
        checks: {
            lint: has(/^\.rubocop\.yml$/) && /\brubocop\b/.test(gems) ? 'bundle exec rubocop' : undefined,
            test: has(/^spec\/.*_spec\.rb$/) ? 'bundle exec rspec' : minitest,
        },
    };
}

;// CONCATENATED MODULE: ./src/project/stacks/stacks.ts







const NESTED_MANIFEST = /^([\w][\w.-]*\/){1,2}(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|requirements\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?|Gemfile)$/;
/** Folders whose manifests belong to samples, tooling or other people's code. */
const ASIDE = /(^|[/_-])(docs?|documentation|website|examples?|samples?|demos?|playgrounds?|templates?|tests?|testdata|e2e|fixtures?|bench\w*|fuzz|scripts|tools|vendor|third[_-]party|node_modules|android|ios)([/_-]|$)/i;
const MOST_FOLDERS = 12;
async function stacksIn(repo, folder, place) {
    const files = (0,stacks_files/* inFolder */._z)(repo, folder);
    const found = [
        await (0,node/* detectNode */.gE)(files),
        await detectGo(files),
        await detectCargo(files),
        await detectPython(files, place),
        detectJava(files),
        await detectRuby(files),
        folder === '.' ? await (0,make/* detectMake */.Y)(files) : undefined,
    ];
    return found.flatMap((toolchain) => (toolchain ? [{ ...toolchain, folder }] : []));
}
/** The root's stacks, and those of subfolders such as `backend/` that no stack above them takes care of. */
async function findStacks(repo, place) {
    const nested = repo.files.filter((path) => NESTED_MANIFEST.test(path)).map((path) => external_node_path_.posix.dirname(path));
    const folders = [...new Set(nested)].filter((folder) => !ASIDE.test(folder)).sort();
    const workspace = (0,node/* isWorkspace */.SX)(repo, await (0,node/* readManifest */.WI)(repo));
    const stacks = await stacksIn(repo, '.', place);
    for (const folder of folders.slice(0, MOST_FOLDERS)) {
        const above = stacks.filter((stack) => stack.folder === '.' || folder.startsWith(`${stack.folder}/`));
        const covered = ({ language }) => above.some((stack) => stack.language === language && (stack.checks.test ?? (language === 'node' && workspace)));
        stacks.push(...(await stacksIn(repo, folder, place)).filter((stack) => !covered(stack)));
    }
    return stacks;
}


/***/ }),

/***/ 77072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ installFromNpm),
/* harmony export */   Dx: () => (/* binding */ GEMS_IN_HOME),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   kM: () => (/* binding */ MAKE_PYTHON)
/* harmony export */ });
/** The system's folders are read-only, so tools are installed here. Its `bin` is first on the PATH of every job. */
const TOOLS = '~/.local';
/** Puts a `python` and a `pip` on PATH that may install packages. */
const MAKE_PYTHON = `python3 -m venv ${TOOLS}`;
const installFromNpm = (spec) => `npm install --global --prefix ${TOOLS} ${spec}`;
/** Bundler would otherwise install into Ruby's own folder. */
const GEMS_IN_HOME = 'bundle config set --global path ~/.gems';


/***/ }),

/***/ 34642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ TOOL_TITLES),
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   VY: () => (/* binding */ plainVersion),
/* harmony export */   Wi: () => (/* binding */ ALL_TOOLS),
/* harmony export */   YR: () => (/* binding */ versionFileOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82912);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71195);
// The toolchain versions that a project's files ask for, read as GitHub's set-up actions read them.




const TOOL_TITLES = {
    node: 'Node',
    python: 'Python',
    go: 'Go',
    java: 'Java',
    rust: 'Rust',
};
const ALL_TOOLS = Object.keys(TOOL_TITLES);
const SHARED = ['.tool-versions', 'mise.toml', '.mise.toml'];
/** For each tool, the files that pin a version, then those that only give a range. */
const FILES = {
    node: ['.nvmrc', '.node-version', ...SHARED, 'package.json'],
    python: ['.python-version', ...SHARED, 'pyproject.toml'],
    go: ['.go-version', ...SHARED, 'go.work', 'go.mod'],
    java: ['.java-version', '.sdkmanrc', ...SHARED],
    rust: ['rust-toolchain', 'rust-toolchain.toml', ...SHARED],
};
const ALSO_CALLED = { node: 'nodejs', go: 'golang' };
/** The text at this path of a parsed file. Of a list, the first item counts. */
function textAt(value, [key, ...rest]) {
    const one = Array.isArray(value) ? value[0] : value;
    if (key === undefined)
        return typeof one === 'string' ? one : undefined;
    return textAt(zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).catch({}).parse(one)[key], rest);
}
async function written(repo, path, tool) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(repo, path);
    if (name === 'package.json') {
        const manifest = await (0,_node_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .WI)((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
        const isForNode = textAt(manifest, ['devEngines', 'runtime', 'name']) === 'node';
        return (textAt(manifest, ['volta', 'node']) ??
            (isForNode ? textAt(manifest, ['devEngines', 'runtime', 'version']) : undefined) ??
            textAt(manifest, ['engines', 'node']));
    }
    if (/^go\.(mod|work)$/.test(name))
        return (/^toolchain +go(\S+)/m.exec(text) ?? /^go +(\S+)/m.exec(text))?.[1];
    if (/^\.(tool-versions|sdkmanrc)$/.test(name))
        return new RegExp(`^ *(?:${tool}|${ALSO_CALLED[tool] ?? tool})[ \\t=]+(\\S+)`, 'm').exec(text)?.[1];
    if (!name.endsWith('.toml') && !text.includes('[toolchain]'))
        return /^[ \t]*([^\s#]+)/m.exec(text)?.[1];
    const toml = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readToml */ .D7)(repo, path);
    return [
        ['toolchain', 'channel'],
        ['tools', tool],
        ['tools', tool, 'version'],
        ['project', 'requires-python'],
        ['tool', 'poetry', 'dependencies', 'python'],
    ]
        .map((keys) => textAt(toml, keys))
        .find(Boolean);
}
/** Without a leading `v` or a vendor's name. Undefined for what is no version, so that it is safe to pass on. */
function plainVersion(text, tool) {
    const version = text
        ?.trim()
        .toLowerCase()
        .replace(/^(v|go|python)(?=\d)/, '') ?? '';
    const plain = tool === 'java' ? version.replace(/^[a-z][\w-]*-(?=\d)|(?<=\d)-(?!ea)[a-z]+$/g, '') : version;
    return /^[\w<>=~^*][\w .,<>=!~^*|/+-]{0,59}$/.test(plain) ? plain : undefined;
}
const versionIn = async (repo, path, tool) => plainVersion(await written(repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim()), tool), tool);
/** The first file of these folders that names a version of the tool. */
async function versionFileOf(repo, folders, tool) {
    for (const path of FILES[tool].flatMap((name) => folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)))) {
        const version = await versionIn(repo, path, tool);
        // Go's own files name the oldest version that will do.
        if (version)
            return { path, version: /go\.(mod|work)$/.test(path) ? `>=${version}` : version };
    }
    return undefined;
}


/***/ }),

/***/ 70707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ CLOUDS)
});

// EXTERNAL MODULE: ./src/providers/login.ts
var login = __webpack_require__(59039);
;// CONCATENATED MODULE: ./src/providers/aws.ts

function bedrock(baseUrl, place) {
    const { env } = place;
    const region = (0,login/* valueOf */.RP)(env, 'AWS_REGION', 'AWS_DEFAULT_REGION')?.toLowerCase() ?? '';
    const key = (0,login/* valueOf */.RP)(env, 'AWS_BEARER_TOKEN_BEDROCK');
    const role = (0,login/* valueOf */.RP)(env, 'AWS_ROLE_ARN');
    if (!key && !(0,login/* valueOf */.RP)(env, 'AWS_ACCESS_KEY_ID', 'AWS_PROFILE') && !(role && (0,login/* hasIdentity */.rr)(env))) {
        return {
            missing: role
                ? login/* NO_IDENTITY */.T5
                : 'Set `AWS_ROLE_ARN`, `AWS_BEARER_TOKEN_BEDROCK` or `AWS_PROFILE`, or run `aws-actions/configure-aws-credentials` first.',
        };
    }
    if (!/^[a-z\d-]+$/.test(region))
        return { missing: 'Set `AWS_REGION` to a region, such as `us-east-1`.' };
    return {
        api: 'anthropic',
        upstream: baseUrl ?? `https://bedrock-mantle.${region}.api.aws/anthropic`,
        credential: key
            ? (0,login/* fixed */.Zu)('key', key)
            : (0,login/* renewed */.Fv)('key', place, async () => (await Promise.all(/* import() */[__webpack_require__.e(777), __webpack_require__.e(533)]).then(__webpack_require__.bind(__webpack_require__, 56533))).shortTermKey(region, place)),
        source: key ? 'the `AWS_BEARER_TOKEN_BEDROCK` environment variable' : 'the AWS login',
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/providers/azure.ts





const SCOPE = 'https://cognitiveservices.azure.com/.default';
const KEYS = { anthropic: 'ANTHROPIC_FOUNDRY_API_KEY', openai: 'AZURE_OPENAI_API_KEY' };
const CliToken = schemas/* object */.Ikc({ accessToken: schemas/* string */.YjP(), expires_on: schemas/* number */.aig() });
async function fromIdentity(clientId, tenant, place) {
    const { ConfidentialClientApplication } = await Promise.all(/* import() */[__webpack_require__.e(324), __webpack_require__.e(363)]).then(__webpack_require__.bind(__webpack_require__, 49363));
    // The library's own client knows no proxy.
    const send = async (url, options) => {
        const { status, body } = await (0,login/* ask */.kA)(url, options ?? {}, place.env);
        if (status >= 500)
            throw new Error(`Microsoft Entra answered HTTP ${status}.`);
        return { status, headers: {}, body: JSON.parse(body) };
    };
    const token = await new ConfidentialClientApplication({
        auth: {
            clientId,
            authority: `https://login.microsoftonline.com/${encodeURIComponent(tenant)}`,
            clientAssertion: await (0,login/* identityFor */.K5)('api://AzureADTokenExchange', place),
        },
        system: { networkClient: { sendGetRequestAsync: send, sendPostRequestAsync: send } },
    }).acquireTokenByClientCredential({ scopes: [SCOPE] });
    if (!token?.expiresOn)
        throw new Error('Microsoft Entra gave no token.');
    return { secret: token.accessToken, endsAt: token.expiresOn.getTime() };
}
/** azure/login leaves nothing but a session of this program. */
async function fromCli(az, { env }) {
    const args = ['account', 'get-access-token', '--scope', SCOPE, '--output', 'json'];
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(az, args, { env, signal: AbortSignal.timeout(login/* LOGIN_MS */.dB) });
    const { accessToken, expires_on: seconds } = CliToken.parse(JSON.parse(stdout));
    return { secret: accessToken, endsAt: seconds * 1000 };
}
/** Foundry serves Anthropic's API, and Azure OpenAI serves OpenAI's. The config has made sure of the address. */
function azure(api, upstream, place) {
    const { env } = place;
    const key = (0,login/* valueOf */.RP)(env, KEYS[api]);
    if (key)
        return { api, upstream, credential: (0,login/* fixed */.Zu)('key', key), source: `the \`${KEYS[api]}\` environment variable` };
    const by = (logIn) => ({
        api,
        upstream,
        credential: (0,login/* renewed */.Fv)('bearer', place, logIn),
        source: 'the Azure login',
    });
    const [clientId, tenant] = [(0,login/* valueOf */.RP)(env, 'AZURE_CLIENT_ID'), (0,login/* valueOf */.RP)(env, 'AZURE_TENANT_ID')];
    const az = (0,paths/* findProgram */.Kp)('az', env.PATH);
    // Kubernetes gives a runner's pod these variables too, for an identity that does not trust GitHub's.
    const isPods = az && (0,login/* valueOf */.RP)(env, 'AZURE_FEDERATED_TOKEN_FILE');
    if (clientId && tenant && (0,login/* hasIdentity */.rr)(env) && !isPods)
        return by(() => fromIdentity(clientId, tenant, place));
    if (az) {
        const route = by(() => fromCli(az, place));
        // After a login with OIDC, `az` can get a first token for only five minutes. A failure shows at the first call.
        if (env.GITHUB_ACTIONS)
            route.credential.secret().catch(() => undefined);
        return route;
    }
    const how = `Set \`AZURE_CLIENT_ID\` and \`AZURE_TENANT_ID\`, or \`${KEYS[api]}\`, or run \`azure/login\` first.`;
    return { missing: clientId && tenant ? login/* NO_IDENTITY */.T5 : how };
}

;// CONCATENATED MODULE: ./src/providers/google.ts

function hostFor(region) {
    if (region === 'global')
        return 'aiplatform.googleapis.com';
    // "us" and "eu" each stand for several regions.
    return region.includes('-') ? `${region}-aiplatform.googleapis.com` : `aiplatform.${region}.rep.googleapis.com`;
}
function vertex(vendor, baseUrl, place) {
    const { env } = place;
    const file = (0,login/* valueOf */.RP)(env, 'GOOGLE_APPLICATION_CREDENTIALS');
    const project = (0,login/* valueOf */.RP)(env, 'GOOGLE_CLOUD_PROJECT') ?? '';
    const region = (0,login/* valueOf */.RP)(env, 'GOOGLE_CLOUD_LOCATION')?.toLowerCase() ?? 'global';
    if (!file)
        return { missing: 'Run `google-github-actions/auth` first, or set `GOOGLE_APPLICATION_CREDENTIALS`.' };
    if (!/^\w[\w.:-]*$/.test(project))
        return { missing: "Set `GOOGLE_CLOUD_PROJECT` to the project's id." };
    if (!/^[a-z\d-]+$/.test(region))
        return { missing: 'Set `GOOGLE_CLOUD_LOCATION` to a region, or leave it out.' };
    const origin = baseUrl?.replace(/\/+$/, '') ?? `https://${hostFor(region)}`;
    return {
        api: `${vendor}-on-vertex`,
        upstream: `${origin}/${vendor === 'google' ? 'v1beta1' : 'v1'}/projects/${project}/locations/${region}`,
        credential: (0,login/* renewed */.Fv)('bearer', place, async () => (await Promise.all(/* import() */[__webpack_require__.e(324), __webpack_require__.e(492), __webpack_require__.e(243)]).then(__webpack_require__.bind(__webpack_require__, 44243))).accessToken(project)),
        source: 'the Google Cloud login',
    };
}

;// CONCATENATED MODULE: ./src/providers/clouds.ts



const AZURE = { action: 'azure/login', needs: [], identity: ['AZURE_CLIENT_ID', 'AZURE_TENANT_ID'] };
const CLOUDS = {
    bedrock: {
        action: 'aws-actions/configure-aws-credentials',
        needs: ['AWS_REGION'],
        identity: ['AWS_ROLE_ARN'],
        secrets: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'],
        reach: (_, baseUrl, place) => bedrock(baseUrl, place),
    },
    vertex: {
        action: 'google-github-actions/auth',
        needs: ['GOOGLE_CLOUD_PROJECT'],
        secrets: ['GOOGLE_APPLICATION_CREDENTIALS'],
        reach: (vendor, baseUrl, place) => vertex(vendor === 'google' ? vendor : 'anthropic', baseUrl, place),
    },
    foundry: {
        ...AZURE,
        secrets: ['ANTHROPIC_FOUNDRY_API_KEY'],
        reach: (_, baseUrl = '', place) => azure('anthropic', baseUrl, place),
    },
    azure: {
        ...AZURE,
        secrets: ['AZURE_OPENAI_API_KEY'],
        reach: (_, baseUrl = '', place) => azure('openai', baseUrl, place),
    },
};


/***/ }),

/***/ 7745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ federation),
/* harmony export */   l: () => (/* binding */ federationVariables)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _login_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59039);
// Anthropic and OpenAI each exchange a workflow's identity for a token of their own.


const Granted = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ access_token: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), expires_in: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().default(3_600) });
const EXCHANGES = {
    anthropic: {
        required: { federation_rule_id: 'ANTHROPIC_FEDERATION_RULE_ID', organization_id: 'ANTHROPIC_ORGANIZATION_ID' },
        optional: { service_account_id: 'ANTHROPIC_SERVICE_ACCOUNT_ID', workspace_id: 'ANTHROPIC_WORKSPACE_ID' },
        audience: 'https://api.anthropic.com',
        url: (upstream) => `${upstream.replace(/\/+$/, '')}/v1/oauth/token`,
        headers: { 'anthropic-beta': 'oauth-2025-04-20,oidc-federation-2026-04-01' },
        grant: (assertion) => ({ grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion }),
    },
    openai: {
        required: { identity_provider_id: 'OPENAI_IDENTITY_PROVIDER_ID', service_account_id: 'OPENAI_SERVICE_ACCOUNT_ID' },
        optional: {},
        audience: 'https://api.openai.com/v1',
        url: () => 'https://auth.openai.com/oauth/token',
        headers: {},
        grant: (identity) => ({
            grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
            subject_token: identity,
            subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
        }),
    },
};
/** The variables that set up this vendor's exchange. */
const federationVariables = (vendor) => vendor === 'anthropic' || vendor === 'openai' ? Object.values(EXCHANGES[vendor].required) : [];
/** Undefined where nobody has begun to set the exchange up. */
function federation(api, upstream, place) {
    const { env } = place;
    const exchange = EXCHANGES[api];
    const needed = federationVariables(api);
    // The first one is used for nothing else.
    if (!(0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .valueOf */ .RP)(env, ...needed.slice(0, 1)))
        return undefined;
    const unset = needed.find((name) => !(0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .valueOf */ .RP)(env, name));
    if (unset)
        return { missing: `Set \`${unset}\` as well.` };
    if (!(0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .hasIdentity */ .rr)(env))
        return { missing: _login_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_IDENTITY */ .T5 };
    const fields = Object.entries({ ...exchange.required, ...exchange.optional });
    const ids = Object.fromEntries(fields.map(([field, name]) => [field, (0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .valueOf */ .RP)(env, name)]));
    const credential = (0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .renewed */ .Fv)('federated', place, async () => {
        const body = JSON.stringify({ ...exchange.grant(await (0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .identityFor */ .K5)(exchange.audience, place)), ...ids });
        const headers = { ...exchange.headers, 'content-type': 'application/json' };
        const granted = await (0,_login_js__WEBPACK_IMPORTED_MODULE_0__/* .askFor */ .dq)(Granted, exchange.url(upstream), { headers, body }, env);
        return { secret: granted.access_token, endsAt: Date.now() + granted.expires_in * 1000 };
    });
    return { api, upstream, credential, source: 'the OIDC login' };
}


/***/ }),

/***/ 59039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ renewed),
/* harmony export */   K5: () => (/* binding */ identityFor),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   T5: () => (/* binding */ NO_IDENTITY),
/* harmony export */   Zu: () => (/* binding */ fixed),
/* harmony export */   dB: () => (/* binding */ LOGIN_MS),
/* harmony export */   dq: () => (/* binding */ askFor),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   rr: () => (/* binding */ hasIdentity)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _gateway_upstream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13109);
// What the logins of all providers share.



const LOGIN_MS = 30_000;
/** A token is renewed this long before it ends, or after half its life if that is later. */
const MARGIN_MS = 5 * 60_000;
/** The first of these variables that is set. */
const valueOf = (env, ...names) => names.map((name) => env[name]?.trim()).find(Boolean);
const fixed = (kind, secret) => ({
    kind,
    secret: () => Promise.resolve(secret),
});
/** All jobs share one token, and one login at a time. */
function renewed(kind, { onSecret }, logIn) {
    let current;
    let renewAt = 0;
    const renew = async () => {
        renewAt = Infinity;
        try {
            const { secret, endsAt } = await logIn();
            onSecret(secret);
            renewAt = Math.max(endsAt - MARGIN_MS, (Date.now() + endsAt) / 2);
            return secret;
        }
        catch (error) {
            current = undefined;
            throw error;
        }
    };
    return { kind, secret: () => (current && Date.now() < renewAt ? current : (current = renew())) };
}
/** A POST of `body`, or else a GET, through the runner's proxy. It follows no redirect. */
async function ask(url, { headers, body }, env) {
    const bytes = body === undefined ? undefined : Buffer.from(body);
    const all = { ...headers, ...(bytes && { 'content-length': bytes.length }) };
    const reply = await (0,_gateway_upstream_js__WEBPACK_IMPORTED_MODULE_1__/* .forward */ .sY)(bytes, new URL(url), all, { env, signal: AbortSignal.timeout(LOGIN_MS) });
    return { status: reply.statusCode ?? 502, body: await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(reply) };
}
/** As `ask`, for a reply that must be a success of this shape. */
async function askFor(shape, ...request) {
    const { status, body } = await ask(...request);
    if (status !== 200)
        throw new Error(`${new URL(request[0]).host} answered HTTP ${status}. ${body.slice(0, 2_000)}`);
    return shape.parse(JSON.parse(body));
}
const NO_IDENTITY = 'Give the job the permission `id-token: write`.';
const hasIdentity = (env) => Boolean(valueOf(env, 'ACTIONS_ID_TOKEN_REQUEST_URL'));
/** GitHub's signed word on which workflow is running. It lasts five minutes, and may be good for one login only. */
async function identityFor(audience, { env, onSecret }) {
    const url = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? '');
    url.searchParams.set('audience', audience);
    const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? ''}` };
    const { value } = await askFor(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }), url, { headers }, env);
    onSecret(value);
    return value;
}


/***/ }),

/***/ 83093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ rustToolchains),
/* harmony export */   JI: () => (/* binding */ uvPythons),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   Y2: () => (/* binding */ jdkOnPath),
/* harmony export */   ZB: () => (/* binding */ javaVersion),
/* harmony export */   lH: () => (/* binding */ installationsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85713);
// Where set-up actions and version managers keep the toolchains of a machine.



const PROGRAM = { node: 'node', python: 'python3', go: 'go', java: 'javac' };
const foldersIn = (folder) => folder ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(folder).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)) : [];
/** The folder that `variable` names, or else the usual one in the home. */
const placeOf = (env, variable, usual, below = '') => {
    const root = env[variable] ?? (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, usual));
    return root && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, below);
};
const uvPythons = (env) => foldersIn(placeOf(env, 'UV_PYTHON_INSTALL_DIR', '.local/share/uv/python'));
const rustToolchains = (env) => foldersIn(placeOf(env, 'RUSTUP_HOME', '.rustup', 'toolchains'));
/** Folders that are named for the version that they hold. */
function versionFolders(tool, env) {
    const managed = (asdfName) => [
        placeOf(env, 'ASDF_DATA_DIR', '.asdf', `installs/${asdfName}`),
        placeOf(env, 'MISE_DATA_DIR', '.local/share/mise', `installs/${tool}`),
    ];
    const own = {
        node: () => [
            placeOf(env, 'NVM_DIR', '.nvm', 'versions/node'),
            placeOf(env, 'FNM_DIR', '.local/share/fnm', 'node-versions'),
            placeOf(env, 'VOLTA_HOME', '.volta', 'tools/image/node'),
            placeOf(env, 'NODENV_ROOT', '.nodenv', 'versions'),
            ...managed('nodejs'),
        ],
        python: () => [placeOf(env, 'PYENV_ROOT', '.pyenv', 'versions'), ...managed('python')],
        go: () => [
            placeOf(env, 'GOENV_ROOT', '.goenv', 'versions'),
            env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, 'sdk'),
            ...managed('golang'),
        ],
        java: () => ['/usr/lib/jvm', placeOf(env, 'SDKMAN_DIR', '.sdkman', 'candidates/java'), ...managed('java')],
    }[tool]();
    const cached = foldersIn(env.RUNNER_TOOL_CACHE).filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).toLowerCase().split('_')[0] === tool);
    const named = Object.entries(env).flatMap(([name, path]) => path && tool === 'java' && /^JAVA_HOME_\d+_/.test(name) ? path : []);
    return [...named, ...[...cached, ...own].flatMap(foldersIn), ...(tool === 'python' ? uvPythons(env) : [])];
}
/** Java 8 calls itself 1.8. */
const javaVersion = (text) => text.replace(/(?<![\d.])1\.(?=[5-8]\b)/, '').replace('_', '.');
/** Other makes and early releases, such as `pypy3.10` and `3.15.0rc1`, are left out. */
const PLAIN_NAME = /^(?:v|go|cpython-)?(\d+\.\d+\.\d+)(?:$|-(?:linux|macos)-)/;
function versionAt(tool, folder, root) {
    if (tool !== 'java')
        return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .versionIn */ .It)(PLAIN_NAME.exec((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder))?.[1] ?? '');
    return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .versionIn */ .It)(javaVersion(/^JAVA_VERSION=(.*)/m.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, 'release')))?.[1] ?? ''));
}
/** Newest first. */
function installationsOf(tool, env) {
    const found = versionFolders(tool, env).flatMap((folder) => {
        const root = ['', process.arch, 'installation', 'go']
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name))
            .find((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .Vd)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(each, 'bin', PROGRAM[tool])));
        const version = root && versionAt(tool, folder, root);
        return version ? { root, version } : [];
    });
    return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .newestFirst */ .ll)(found);
}
/** The JDK that is on PATH. If what is there is a shim, only that can tell. */
function jdkOnPath({ PATH }) {
    const [root] = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPaths */ .t7)([(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)('javac', PATH)]).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)));
    return root && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, 'release')) ? root : undefined;
}


/***/ }),

/***/ 24949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ LOWEST_PORT),
/* harmony export */   Of: () => (/* binding */ lowestBridge),
/* harmony export */   Og: () => (/* binding */ throughGateway),
/* harmony export */   Pp: () => (/* binding */ exitsFor),
/* harmony export */   UK: () => (/* binding */ directNetwork),
/* harmony export */   k: () => (/* binding */ gitOverHttps),
/* harmony export */   rF: () => (/* binding */ nameFiles)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55462);
/* harmony import */ var _gateway_go_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24362);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93664);






const LOWEST_PORT = 1024;
const DNS_PORT = 53;
const LOOPBACK = 'localhost,127.0.0.1,::1';
const GIT_HOSTS = ['github.com', 'gitlab.com', 'bitbucket.org', 'codeberg.org'];
function exitsFor(settings, { urls, env }, internet) {
    const hosts = [
        ...[..._registries_js__WEBPACK_IMPORTED_MODULE_4__/* .PUBLIC_REGISTRIES */ .Ot, ...settings.hosts].flatMap((text) => (0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHost */ .o6)(text) ?? []),
        ...urls.map(_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci),
    ];
    // A loopback address means the sandbox itself, so an allowed one is opened there like `sandbox.ports`.
    const local = hosts.flatMap(({ host, port }) => ((0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(host) && port ? port : []));
    return {
        hosts,
        internet,
        ports: [...new Set([...settings.ports, ...local])].filter((port) => port >= LOWEST_PORT),
        plain: urls.filter(({ protocol }) => protocol === 'http:').map(_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci),
        goMirrors: env.GOPROXY ?? 'https://proxy.golang.org,direct',
    };
}
/** The lowest port that the keeper has to listen on inside the sandbox. */
const lowestBridge = ({ hosts }) => Math.min(DNS_PORT, ...hosts.flatMap(({ port }) => port ?? []));
/** The files of /etc that a job gets in place of the machine's, so that it asks the keeper for every other name. */
function nameFiles({ hosts }, services) {
    // A workflow may have given loopback further names. A name that is allowed has to go to the gateway instead.
    const aliases = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)('/etc/hosts')
        .split('\n')
        .flatMap((line) => {
        const [address = '', ...names] = line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/);
        const kept = names.filter((name) => name !== 'localhost' && !hosts.some((rule) => (0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .cK)(rule, name)));
        return /^(127\.|::1$)/.test(address) && kept.length > 0 ? [`${address} ${kept.join(' ')}`] : [];
    });
    const hasIPv6 = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)('/proc/net/if_inet6') !== '';
    const own = ['127.0.0.1 localhost', ...(hasIPv6 ? ['::1 localhost'] : []), `127.0.0.1 ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`];
    const served = services.filter((name) => /^[\w.-]+$/.test(name)).map((name) => `127.0.0.1 ${name}`);
    return { hosts: [...own, ...served, ...aliases, ''].join('\n'), 'resolv.conf': 'nameserver 127.0.0.1\nsearch .\n' };
}
/** Without a sandbox, a job uses the runner's network directly, so it needs the runner's proxy settings. */
function directNetwork(env) {
    const proxies = Object.entries(env).flatMap(([name, url]) => url !== undefined && /^(https?|all)_proxy$/i.test(name) ? [[name, (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(url)]] : []);
    const direct = [env.no_proxy, env.NO_PROXY, LOOPBACK].filter(Boolean).join(',');
    return {
        ...Object.fromEntries(proxies),
        ...(env.TMPDIR && { TMPDIR: env.TMPDIR }),
        NO_PROXY: direct,
        no_proxy: direct,
    };
}
/**
 * Proxy variables change how tests behave, so jobs reach hosts by name. Only a proxy can lead to an IP address, or to
 * a port that no rule names. So set-up has one as well, and so has every job if an allowed host is an IP address.
 */
function throughGateway(exits, port, isSetup) {
    const go = { GOPROXY: (0,_gateway_go_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .throughGoRoute */ .pW)(exits.goMirrors, port) };
    if (!isSetup && !exits.hosts.some(({ host }) => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)((0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .bare */ .$B)(host)) && !(0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(host)))
        return go;
    const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
    const direct = `${LOOPBACK},0.0.0.0,${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`;
    return {
        ...go,
        ...Object.fromEntries(proxies.map((name) => [name, `http://127.0.0.1:${port}`])),
        NO_PROXY: direct,
        no_proxy: direct,
    };
}
/** A job has no SSH key, so git fetches a dependency over https even if the lockfile gives its SSH address. */
function gitOverHttps() {
    const rewrites = [
        ['https://', 'ssh://git@'],
        ['https://', 'git+ssh://git@'],
        ...GIT_HOSTS.flatMap((host) => [`git@${host}:`, `ssh://git@${host}:22/`, `git://${host}/`].map((from) => [`https://${host}/`, from])),
    ];
    const settings = rewrites.flatMap(([to, from], index) => [
        [`GIT_CONFIG_KEY_${index}`, `url.${to}.insteadOf`],
        [`GIT_CONFIG_VALUE_${index}`, from],
    ]);
    return { GIT_CONFIG_COUNT: String(rewrites.length), ...Object.fromEntries(settings) };
}


/***/ }),

/***/ 94406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ keepEnds),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
const LONGEST_LINE = 8 * 1024 * 1024;
const KEPT_START = 64 * 1024;
const KEPT_END = 450 * 1024;
// Both sinks reuse one buffer. Keeping strings would use far more memory, because V8 is slow to free long-lived ones.
function splitLines(onLine) {
    let partialLine;
    let used = 0;
    const emit = (rest) => {
        const line = partialLine && used ? partialLine.toString('utf8', 0, used + partialLine.write(rest, used)) : rest;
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
                used += (partialLine ??= Buffer.allocUnsafe(LONGEST_LINE)).write(text.slice(from), used);
        },
        end() {
            if (used)
                emit('');
        },
    };
}
/** The first `startBytes` and the last `endBytes`. `end` may be called more than once. */
function keepEnds(startBytes = KEPT_START, endBytes = KEPT_END) {
    const kept = Buffer.allocUnsafe(startBytes + 3 * endBytes);
    // A UTF-16 unit takes at most three bytes in UTF-8, so a piece of this length always fits in `endBytes`.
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
            // We cut between lines, or else between words, because redaction would not recognise half of a secret.
            const start = kept.toString('utf8', 0, startBytes);
            const end = kept.toString('utf8', used - endBytes, used);
            const head = start.slice(0, lastBreak(start));
            const tail = end.slice(firstBreak(end) + 1);
            return `${head}\n[${total - Buffer.byteLength(head + tail)} bytes left out]\n${tail}`;
        },
    };
}
const BREAK_WITHIN = 4096;
function lastBreak(text) {
    return [text.lastIndexOf('\n'), text.lastIndexOf(' ')].find((at) => at >= text.length - BREAK_WITHIN) ?? text.length;
}
function firstBreak(text) {
    return [text.indexOf('\n'), text.indexOf(' ')].find((at) => at >= 0 && at < BREAK_WITHIN) ?? -1;
}


/***/ }),

/***/ 28131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   pd: () => (/* binding */ foldersOf),
/* harmony export */   t7: () => (/* binding */ realPaths),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   y: () => (/* binding */ ifThere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const within = (path, folder) => path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
/** Gives undefined in place of an error, so that a file that we may not read counts as one that does not exist. */
function ifThere(look) {
    try {
        return look();
    }
    catch {
        return undefined;
    }
}
const entriesOf = (folder) => ifThere(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })) ?? [];
const textOf = (file) => ifThere(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) ?? '';
const isProgram = (file) => ifThere(() => {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
}) ?? false;
/** The folders of a PATH. Relative ones are left out, because a repository's files could then be run as tools. */
const foldersOf = (path) => [...new Set(path?.split(':').filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute))];
const findProgram = (name, path) => foldersOf(path)
    .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
    .find(isProgram);
/** Like realpath, but also gives each link on the way, since the sandbox needs them all for the path to work. */
function follow(path) {
    const links = [];
    const parts = ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(process.cwd(), path)).split('/');
    let real = '/';
    for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
        const next = part === '..' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real, part);
        const stats = ifThere(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(next, { throwIfNoEntry: false }));
        if (!stats || links.length > 40)
            return undefined;
        if (!stats.isSymbolicLink()) {
            real = next;
            continue;
        }
        const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next);
        links.push({ path: next, target });
        parts.unshift(...target.split('/'));
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target))
            real = '/';
    }
    return { real, links };
}
const realPaths = (paths) => paths.flatMap((path) => (path ? (follow(path)?.real ?? []) : []));


/***/ }),

/***/ 85713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   Vj: () => (/* binding */ isAlias),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   ll: () => (/* binding */ newestFirst),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
// Versions and ranges, as CI's set-up actions and the files that they read write them: npm's, Python's and plain ones.
/** The first version in `text`. */
const versionIn = (text) => /\d+(\.\d+){0,2}/.exec(text)?.[0].split('.').map(Number);
/** Compares only the parts that `bound` has, so 22.3.1 is neither above nor below 22. */
const compare = (version, bound) => bound.map((part, at) => (version[at] ?? 0) - part).find((difference) => difference !== 0) ?? 0;
const CONDITION = /([<>=!~]=|[<>=^~])?\s*v?(\d+(?:\.\d+){0,2})(?:\.[x*])*(?:[-+a-z_][\w.+-]*)?/g;
function meets(version, operator, bound) {
    const order = compare(version, bound);
    const keeps = (parts) => order >= 0 && compare(version, bound.slice(0, parts)) === 0;
    if (operator === '^')
        return keeps(1);
    if (operator === '~')
        return keeps(2);
    if (operator === '~=')
        return keeps(bound.length - 1);
    if (operator === '!=')
        return order !== 0;
    if (order === 0)
        return operator !== '<' && operator !== '>';
    return operator?.startsWith(order < 0 ? '<' : '>') ?? false;
}
/** A word that is no range, such as `nightly`, is met by no version. */
function fits(version, range) {
    return range.split('||').some((choice) => {
        const conditions = choice.replace(/(\S+)\s+-\s+(\S+)/, '>=$1 <=$2');
        if (/[^\s,x*.]/.test(conditions.replace(CONDITION, '')))
            return false;
        return [...conditions.matchAll(CONDITION)].every(([, operator, bound = '']) => meets(version, operator, versionIn(bound) ?? []));
    });
}
const newestFirst = (all) => all.toSorted((a, b) => compare(b.version, [...a.version, 0, 0]));
/** Of those that share most with the range's first version, the next one above it, or else the next one below. */
function nearest(all, range) {
    const wanted = versionIn(range) ?? [Infinity];
    for (let parts = wanted.length; parts >= 0; parts--) {
        const alike = newestFirst(all).filter(({ version }) => compare(version, wanted.slice(0, parts)) === 0);
        const above = alike.findLast(({ version }) => compare(version, wanted) > 0);
        // Of that release, the latest patch.
        const line = above?.version.slice(0, parts + 1) ?? [];
        const found = alike.find(({ version }) => compare(version, line) === 0);
        if (found)
            return found;
    }
    return undefined;
}
/** Node's long-term releases are named in the order of the alphabet, from Argon, which is 4. */
const majorNamed = (name) => 4 + 2 * (name.charCodeAt(0) - 'a'.charCodeAt(0));
/** Whether it takes a list of releases to tell what this stands for. */
const isAlias = (asked) => /^(lts(\/\*|\/-\d+)?|latest|current|node|stable|oldstable)$/.test(asked);
/** The range that an alias stands for. `parts` is how many numbers name a release: 1 for Node 22, 2 for Go 1.24. */
function rangeOf(asked, releases, parts) {
    if (/^lts\/[a-z]+$/.test(asked))
        return String(majorNamed(asked.slice('lts/'.length)));
    if (!isAlias(asked))
        return asked;
    const lines = newestFirst(releases)
        .filter(({ version: [major = 0], isLongTerm = major % 2 === 0 }) => isLongTerm || !asked.startsWith('lts'))
        .map(({ version }) => version.slice(0, parts).join('.'));
    const back = asked === 'oldstable' ? 1 : Number(/\d+/.exec(asked)?.[0] ?? 0);
    return [...new Set(lines)][back] ?? asked;
}


/***/ }),

/***/ 93664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ namesServer),
/* harmony export */   Kf: () => (/* binding */ readRegistries),
/* harmony export */   Ot: () => (/* binding */ PUBLIC_REGISTRIES),
/* harmony export */   ri: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);


// General file hosts (github.com, storage.googleapis.com) are left out, because a job could send data to anybody there.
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
const REGISTRY_VARIABLE = /^(npm_config_(@.+:)?registry|YARN_(NPM_)?REGISTRY(_SERVER)?|COREPACK_NPM_REGISTRY|(PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER|NODEJS_ORG_MIRROR)$/i;
/** Whether a variable holds the address of a registry or a proxy, which may have a login in it. */
const namesServer = (name) => REGISTRY_VARIABLE.test(name) || /_proxy$/i.test(name);
const withoutCredentials = (text) => text.replace(/(:\/\/|^)[^/\s]*@/g, '$1');
/** `passed` names the variables that a job gets. An npm login is kept if its value is only `${NAME}` of one of them. */
function readRegistries(env, passed) {
    const variables = Object.entries({ ...pipSettings(env), ...env }).flatMap(([name, value]) => value && REGISTRY_VARIABLE.test(name) ? [[name, withoutCredentials(value.trim())]] : []);
    const file = env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, '.npmrc'));
    const settings = settingsIn(file);
    // npm and yarn fail on a `${NAME}` that is not set.
    const isSet = (value) => Array.from(value.matchAll(/\$\{([^}]*)/g)).every(([, name = '']) => passed.includes(name));
    const logins = settings.filter(([key, value]) => /^(\/\/|_auth)/.test(key) && /^\$\{\w+\}$/.test(value) && isSet(value));
    const users = settings.filter(([key, value]) => key.endsWith(':username') &&
        !value.includes('${') &&
        logins.some(([login]) => login === key.replace(/username$/, '_password')));
    const npm = settings
        .filter(([key]) => /^((@[\w.-]+:)?registry|cafile)$/.test(key) || (key === 'always-auth' && logins.length > 0))
        .map(([key, value]) => [key, withoutCredentials(value)])
        .filter(([, value]) => isSet(value));
    const addresses = [...variables, ...npm].flatMap(([, value]) => value.match(/https?:\/\/[^\s,|]+/gi) ?? []);
    return {
        env: Object.fromEntries(variables),
        npmrc: [...npm, ...users, ...logins].map(([key, value]) => `${key}=${value}\n`).join(''),
        files: npm.filter(([key]) => key === 'cafile').map(([, value]) => value),
        urls: addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address)),
    };
}
function pipSettings(env) {
    const own = ['.pip/pip.conf', '.config/pip/pip.conf'].map((name) => env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, name));
    const settings = ['/etc/pip.conf', ...own, env.PIP_CONFIG_FILE].flatMap(settingsIn);
    return Object.fromEntries(settings.map(([key, value]) => [`PIP_${key.toUpperCase().replaceAll('-', '_')}`, value]));
}
function settingsIn(file) {
    return (file ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file) : '').split('\n').flatMap((line) => {
        const [, key, , value] = /^([^=\s]+)\s*=\s*(["']?)(.*?)\2(\s+[#;].*)?$/.exec(line.trim()) ?? [];
        return key && value ? [[key, value]] : [];
    });
}


/***/ }),

/***/ 45721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Po: () => (/* binding */ SERVER_DATA),
  iQ: () => (/* binding */ SERVER_HOME),
  je: () => (/* binding */ lossOf),
  MG: () => (/* binding */ missingFor),
  Y$: () => (/* binding */ prepareServers),
  Qm: () => (/* binding */ serversFor)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
// EXTERNAL MODULE: ./src/sandbox/network.ts
var network = __webpack_require__(24949);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/ranges.ts
var ranges = __webpack_require__(85713);
// EXTERNAL MODULE: ./src/sandbox/services/engines.ts
var engines = __webpack_require__(97535);
;// CONCATENATED MODULE: ./src/sandbox/services/recipe.ts
/** The first of these variables that has a value. */
const valueIn = (env, ...names) => names.map((name) => env[name]?.trim()).find(Boolean) ?? '';

;// CONCATENATED MODULE: ./src/sandbox/services/mysql.ts

const mysql_text = (value) => `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
const mysql_name = (value) => `\`${value.replaceAll('`', '``')}\``;
const productIn = (words) => (/mariadb/i.test(words) ? 'MariaDB' : 'MySQL');
const SERVE = `"$SERVER" --no-defaults --datadir="$DATA" --socket="$DATA.socket" --pid-file="$DATA.pid" --skip-log-bin \\
  --loose-mysqlx=0 --secure-file-priv= --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=2 $SMALL`;
/** Each trial copies the data folder, and these files are most of it. */
const SMALL = '--loose-innodb-redo-log-capacity=16M --loose-innodb-log-file-size=16M --innodb-doublewrite=0';
const mysql = {
    product: productIn,
    programs: ['mysqld', 'mariadbd'],
    identify: (said) => ({
        product: productIn(said.split(' Ver ').at(-1) ?? ''),
        version: said.split(' Ver ').at(-1) ?? '',
    }),
    parts: 2,
    port: 3306,
    package: 'mysql-server',
    settings({ env }) {
        const given = (...names) => valueIn(env, ...names.flatMap((each) => [`MARIADB_${each}`, `MYSQL_${each}`]));
        const [rootPassword, user, password, database] = [
            given('ROOT_PASSWORD'),
            given('USER'),
            given('PASSWORD'),
            given('DATABASE'),
        ];
        const mayBeEmpty = given('ALLOW_EMPTY_PASSWORD', 'ALLOW_EMPTY_ROOT_PASSWORD') || valueIn(env, 'ALLOW_EMPTY_PASSWORD');
        const hasRoot = !given('RANDOM_ROOT_PASSWORD');
        if (hasRoot && !rootPassword && !mayBeEmpty)
            return 'the workflow gives it no MYSQL_ROOT_PASSWORD that can be read';
        const hasUser = user && user !== 'root' && (password || mayBeEmpty);
        const statements = [
            // Those accounts would match a client on this machine before the image's do.
            "DROP USER IF EXISTS root@localhost, root@'127.0.0.1', root@'::1'",
            hasRoot && `CREATE USER root@'%' IDENTIFIED BY ${mysql_text(rootPassword)}`,
            hasRoot && "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION",
            database && `CREATE DATABASE IF NOT EXISTS ${mysql_name(database)}`,
            hasUser && `CREATE USER ${mysql_text(user)}@'%' IDENTIFIED BY ${mysql_text(password)}`,
            hasUser && database && `GRANT ALL ON ${mysql_name(database.replaceAll('_', '\\_'))}.* TO ${mysql_text(user)}@'%'`,
        ];
        return { SMALL, SQL: statements.flatMap((statement) => (statement ? `${statement};\n` : [])).join('') };
    },
    prepare: `
    base=\${SERVER%/*/*}
    PATH=$base/bin:$base/scripts:$PATH
    if "$SERVER" --version | grep -q 'Ver.*MariaDB'; then
      mariadb-install-db --no-defaults --basedir="$base" --datadir="$DATA" --skip-test-db --skip-name-resolve \\
        --auth-root-authentication-method=normal $SMALL
      zones=mariadb-tzinfo-to-sql
    else
      ${SERVE} --initialize-insecure
      zones=mysql_tzinfo_to_sql
    fi
    { echo 'USE mysql;'; $zones /usr/share/zoneinfo 2>/dev/null | grep -v '^\\\\d ' || true
      printf '%sSHUTDOWN;\\n' "$SQL"; } > "$DATA.sql"
    timeout 120 ${SERVE} --skip-networking --init-file="$DATA.sql"`,
    start: `
    rm -f "$DATA".socket*
    exec ${SERVE} --skip-name-resolve --bind-address="$ADDRESS" --port="$PORT"`,
    ready: 'ready for connections',
    stopSignal: 'SIGTERM',
};

;// CONCATENATED MODULE: ./src/sandbox/services/postgres.ts

const postgres = {
    product: () => 'PostgreSQL',
    programs: ['postgres'],
    identify: (said) => ({ product: 'PostgreSQL', version: said }),
    parts: 1,
    port: 5432,
    package: 'postgresql',
    settings({ image, env }) {
        const given = (...names) => valueIn(env, ...names.flatMap((name) => [`POSTGRES_${name}`, `POSTGRESQL_${name}`]));
        const user = given('USER', 'USERNAME') || 'postgres';
        const database = given('DB', 'DATABASE') || user;
        const password = given('PASSWORD');
        // With `md5`, a password that is stored for SCRAM is checked by SCRAM.
        const method = given('HOST_AUTH_METHOD') || (!password && valueIn(env, 'ALLOW_EMPTY_PASSWORD') ? 'trust' : 'md5');
        if (!password && method !== 'trust')
            return 'the workflow gives it no POSTGRES_PASSWORD that can be read';
        return {
            OWNER: user,
            PASSWORD: password || 'unused',
            METHOD: method,
            SQL: database === 'postgres' ? '' : `CREATE DATABASE "${database.replaceAll('"', '""')}"`,
            INITDB_ARGS: given('INITDB_ARGS'),
            // Alpine's C library sorts by code point, whatever the locale.
            SORTS_IN_ENGLISH: /alpine/i.test(image) ? '' : 'yes',
        };
    },
    prepare: `
    printf '%s\\n' "$PASSWORD" > "$DATA.password"
    init() {
      eval 'set -- "$@"' "$INITDB_ARGS"
      "\${SERVER%/*}/initdb" -D "$DATA" -U "$OWNER" --pwfile="$DATA.password" -E UTF8 --no-sync --wal-segsize=1 "$@"
    }
    { test "$SORTS_IN_ENGLISH" &&
      { init --locale=en_US.UTF-8 || init --locale=C.UTF-8 --locale-provider=icu --icu-locale=en-US; }
    } || init --locale=C.UTF-8
    echo "host all all all $METHOD" > "$DATA/pg_hba.conf"
    printf '%s\\n' "$SQL" | "$SERVER" --single -F -D "$DATA" -c exit_on_error=on postgres`,
    start: `
    rm -f "$DATA/postmaster.pid"
    exec "$SERVER" -F -D "$DATA" -h "$ADDRESS" -p "$PORT" -c unix_socket_directories= -c full_page_writes=off`,
    ready: 'ready to accept connections',
    stopSignal: 'SIGINT',
};

;// CONCATENATED MODULE: ./src/sandbox/services/redis.ts

const redis_productIn = (words) => (/valkey/i.test(words) ? 'Valkey' : 'Redis');
const redis = {
    product: redis_productIn,
    programs: ['redis-server', 'valkey-server'],
    identify: (said) => ({ product: redis_productIn(said), version: said }),
    parts: 1,
    port: 6379,
    package: 'redis-server',
    // The official images read no variable.
    settings: ({ image, env }) => ({
        PASSWORD: /bitnami/i.test(image) ? valueIn(env, 'REDIS_PASSWORD', 'VALKEY_PASSWORD') : '',
    }),
    prepare: 'mkdir "$DATA"',
    start: 'exec "$SERVER" --dir "$DATA" --bind "$ADDRESS" --port "$PORT" --protected-mode no --requirepass "$PASSWORD"',
    ready: 'Ready to accept connections',
    stopSignal: 'SIGTERM',
};

// EXTERNAL MODULE: ./src/sandbox/versions.ts + 2 modules
var versions = __webpack_require__(19272);
;// CONCATENATED MODULE: ./src/sandbox/servers.ts
// The servers that stand in for CI's services. Each job starts its own, on the data in its home, so a trial's jobs share
// their data and no two trials do.












/** The folder of a job's home that holds the data. It is there only once a server has started. */
const SERVER_DATA = '.ai-al-gaib-services';
/** Where the servers see that home. Ubuntu's AppArmor profile lets MySQL write in /var/tmp, and in few other places. */
const SERVER_HOME = '/var/tmp/ai-al-gaib/home';
const RECIPES = { postgres: postgres, mysql: mysql, redis: redis };
/** The servers refuse root, and a user with no name. In a user namespace of their own they take themselves for `nobody`. */
const asNobody = () => ((0,paths/* ifThere */.y)(() => (0,external_node_os_.userInfo)().uid) ? [] : ['unshare', '--user']);
function programsOf({ programs }, env) {
    const usual = [...(0,installed/* foldersIn */.XL)('/usr/lib/postgresql'), ...(0,installed/* foldersIn */.XL)('/usr').filter((path) => path.includes('pgsql'))];
    const folders = [...(0,paths/* foldersOf */.pd)(env.PATH), '/usr/sbin', ...usual.map((folder) => (0,external_node_path_.join)(folder, 'bin'))];
    const all = (0,paths/* realPaths */.t7)(folders).flatMap((folder) => programs.map((name) => (0,external_node_path_.join)(folder, name)).filter(paths/* isProgram */.Vd));
    return [...new Map(all.toReversed().map((file) => [(0,paths/* realPaths */.t7)([file])[0], file])).values()];
}
async function prepare(service, recipe, env, errand) {
    const settings = recipe.settings(service);
    if (typeof settings === 'string')
        return settings;
    const found = await Promise.all(programsOf(recipe, env).map(async (SERVER) => {
        const { passed, output } = await errand('"$SERVER" --version', { SERVER });
        const { product, version: said } = recipe.identify(output);
        const version = passed && (0,ranges/* versionIn */.It)(said);
        return version ? [{ SERVER, product, version }] : [];
    }));
    const product = recipe.product(service.image);
    const major = /^\d/.test((0,engines/* tagOf */.c)(service.image))
        ? (0,ranges/* versionIn */.It)((0,engines/* tagOf */.c)(service.image))?.slice(0, recipe.parts).join('.')
        : '';
    const same = (0,ranges/* newestFirst */.ll)(found.flat()).filter((each) => each.product === product);
    const fitting = same.find(({ version }) => (0,ranges/* fits */.lA)(version, major ?? ''));
    const chosen = fitting ?? (0,ranges/* nearest */.pA)(same.length > 0 ? same : found.flat(), major ?? '');
    if (!chosen)
        return `${product} is not on this machine. Install it first, in a workflow with \`sudo apt-get install -y ${recipe.package}\``;
    const variables = { ...settings, SERVER: chosen.SERVER, TZ: valueOfZone(service), LC_ALL: 'C' };
    const { passed, output, folder } = await errand(`exec ${asNobody().join(' ')} sh -ec "$SCRIPT"`, {
        ...variables,
        SCRIPT: recipe.prepare,
        DATA: (0,external_node_path_.join)(SERVER_HOME, 'data'),
    });
    if (!passed)
        return `${chosen.product} said "${complaintIn(output)}"`;
    const used = `${chosen.product} ${chosen.version.join('.')}`;
    return {
        how: { recipe, seed: (0,external_node_path_.join)(folder, 'data'), env: variables },
        shortfall: fitting ? undefined : (0,versions/* insteadOf */.c)(`${product} ${major ?? ''}`.trim(), used),
    };
}
const valueOfZone = ({ env }) => env.TZ?.trim() ?? 'UTC';
function complaintIn(output) {
    const lines = output.split('\n').filter((line) => line.trim() && !/hint:|^Try |Aborting/i.test(line));
    return (lines.findLast((line) => /error|fatal|panic/i.test(line)) ?? lines.at(-1) ?? '').trim().slice(0, 200);
}
/** Jobs of CI that have the same service share its data here. */
const keyOf = ({ name, image, env, port }) => (0,hash/* hashOf */.q)(JSON.stringify([name, image, Object.entries(env).sort(), port])).slice(0, 12);
const isSame = (a, b) => a.file === b.file && a.job === b.job;
function prepareServers(services, { env, errand, isSandboxed }) {
    const recipeOf = ({ image }) => {
        const engine = (0,engines/* engineOf */.k)(image);
        return engine && RECIPES[engine];
    };
    const portOf = (service) => service.port ?? recipeOf(service)?.port;
    const made = new Map();
    const make = (service, at) => {
        const [recipe, port = 0] = [recipeOf(service), portOf(service)];
        const rival = services.slice(0, at).find((each) => isSame(each.source, service.source) && portOf(each) === port);
        const outside = 'Start it in the workflow, and list its port in `sandbox.ports`';
        if (!recipe)
            return `only PostgreSQL, MySQL and Redis without additions are. ${outside}`;
        if (!isSandboxed)
            return 'that needs the sandbox, which is off. Turn it on';
        if (port < network/* LOWEST_PORT */.H_ || port > 65_535)
            return `its port must be from ${network/* LOWEST_PORT */.H_} to 65535`;
        if (rival)
            return `${rival.name} has its port, ${port}. Give each service its own`;
        const making = made.get(keyOf(service)) ?? prepare(service, recipe, env, errand);
        made.set(keyOf(service), making);
        return making;
    };
    return Promise.all(services.map(async (service, at) => {
        const result = await make(service, at);
        const own = typeof result === 'string' ? { shortfall: failureOf(service, `cannot be started: ${result}`) } : result;
        return { service, port: portOf(service), ...own };
    }));
}
const failureOf = ({ name, image }, why) => ({ what: `service ${name} (${image})`, why });
/** Why a job has no result, if it called this server and that was not there. `output` is the server's. */
function lossOf({ service, how, shortfall }, output = '') {
    const { what, why } = (!how && shortfall) || failureOf(service, `stopped with "${complaintIn(output)}"`);
    return `${what} ${why}`;
}
const isFor = ({ sources }, { service }) => sources?.some((source) => isSame(source, service.source)) ?? true;
/** A server that cannot be started, and that CI gives to this very check. */
const missingFor = (job, servers) => job.sources && servers.find((server) => !server.how && server.service.source.job && isFor(job, server));
/** One server for each port that is not `shared` with the machine. The job's own come first. */
function serversFor(job, servers, shared, env) {
    const taken = new Set(shared);
    return [...servers.filter((each) => isFor(job, each)), ...servers].flatMap((server, at) => {
        const { service, port = 0, how } = server;
        if (port < network/* LOWEST_PORT */.H_ || port > 65_535 || taken.has(port))
            return [];
        taken.add(port);
        const address = `127.63.0.${String((at % 250) + 1)}`;
        const fill = 'test -d "$DATA" || { mkdir -p "${DATA%/*}"; rm -rf "$DATA.new"; cp -R "$SEED" "$DATA.new"; mv "$DATA.new" "$DATA"; }';
        const run = how && {
            command: [...asNobody(), 'sh', '-ec', `${fill}\n${how.recipe.start}`],
            env: {
                ...how.env,
                PATH: env.PATH ?? '',
                SEED: how.seed,
                DATA: (0,external_node_path_.join)(SERVER_HOME, SERVER_DATA, keyOf(service)),
                ADDRESS: address,
                PORT: String(port),
            },
            address,
            ready: how.recipe.ready,
            stopSignal: how.recipe.stopSignal,
        };
        const kept = { port, isEager: isFor(job, server), run };
        return [{ server, kept }];
    });
}


/***/ }),

/***/ 97535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ tagOf),
/* harmony export */   k: () => (/* binding */ engineOf)
/* harmony export */ });
/** By the last part of an image's name. An image that adds to the server, such as PostGIS or Redis Stack, is not here. */
const ENGINES = new Map([
    ['postgres', 'postgres'],
    ['postgresql', 'postgres'],
    ['mysql', 'mysql'],
    ['mysql-server', 'mysql'],
    ['mariadb', 'mysql'],
    ['redis', 'redis'],
    ['valkey', 'redis'],
]);
/** `ghcr.io:443/library/postgres:16-alpine@sha256:…` has the name `postgres` and the tag `16-alpine`. */
function partsOf(image) {
    const [reference = ''] = image.trim().toLowerCase().split('@');
    const [name = '', tag = ''] = reference.slice(reference.lastIndexOf('/') + 1).split(':');
    return { name, tag };
}
/** The kind of server that can stand in for a container of this image. */
const engineOf = (image) => ENGINES.get(partsOf(image).name);
const tagOf = (image) => partsOf(image).tag;


/***/ }),

/***/ 19272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ chooseVersions),
  c: () => (/* binding */ insteadOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/ranges.ts
var ranges = __webpack_require__(85713);
;// CONCATENATED MODULE: ./src/sandbox/downloads.ts
// Gets a toolchain that the machine lacks, from where CI's set-up actions get it.



const NODE_BUILD = `${process.platform}-${process.arch}`;
const GO_BUILD = `${process.platform}-${process.arch.replace('x64', 'amd64')}`;
const FROM_NODE = `
  mirror=\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}
  get() { curl --fail --silent --show-error --location --connect-timeout 20 --speed-time 30 -O "\${mirror%/}/$1"; }`;
async function linesOf(errand, script, file) {
    const { passed, folder } = await errand(script);
    return passed ? (0,paths/* textOf */.b6)((0,external_node_path_.join)(folder, file)).split('\n') : [];
}
const SOURCES = {
    node: {
        releases: async (errand) => (await linesOf(errand, `${FROM_NODE}\nget index.tab`, 'index.tab')).flatMap((line) => {
            const columns = line.split('\t');
            const version = (0,ranges/* versionIn */.It)(columns[0] ?? '');
            return version ? { version, isLongTerm: /^\w/.test(columns[9] ?? '') } : [];
        }),
        get: `${FROM_NODE}
      name=node-v$WANTED-${NODE_BUILD}
      get v$WANTED/$name.tar.gz
      get v$WANTED/SHASUMS256.txt
      grep " $name.tar.gz$" SHASUMS256.txt > sum
      sha256sum --check --quiet sum || shasum --check --quiet sum
      tar --no-same-owner -xzf $name.tar.gz
      rm $name.tar.gz
      echo "$PWD/$name"`,
    },
    // Go checks the download against its checksum database.
    go: {
        releases: async (errand) => (await linesOf(errand, `go list -m -versions golang.org/toolchain | tr ' ' '\\n' > list`, 'list')).flatMap((line) => {
            const version = (0,ranges/* versionIn */.It)(new RegExp(`-go([\\d.]+)\\.${GO_BUILD}$`).exec(line)?.[1] ?? '');
            return version ? { version } : [];
        }),
        get: 'GOTOOLCHAIN=go$WANTED go env GOROOT',
    },
    python: {
        needsInternet: true,
        get: `
      uv python install --no-config --install-dir "$PWD/pythons" -- "$WANTED"
      ls -d "$PWD"/pythons/*/bin/python3 | sed 's|/bin/python3$||'`,
    },
};

// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/sandbox/kept-toolchains.ts
// A toolchain that was fetched is kept for later runs, where the machine has a place for that.






/** Python's files name the folder in which it was installed. */
const MOVABLE = ['node', 'go'];
const keptToolchains = (folder, tool) => (0,ranges/* newestFirst */.ll)((0,installed/* foldersIn */.XL)(folder && (0,external_node_path_.join)(folder, tool)).flatMap((root) => {
    const version = (0,ranges/* versionIn */.It)((0,external_node_path_.basename)(root));
    return version ? { root, version } : [];
}));
/** It appears there whole or not at all. */
async function keepToolchain(folder, tool, version, root) {
    if (!MOVABLE.includes(tool))
        return;
    await (0,promises_.mkdir)((0,external_node_path_.join)(folder, tool), { recursive: true });
    const draft = await (0,promises_.mkdtemp)((0,external_node_path_.join)(folder, 'draft-'));
    await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('cp', ['-a', `${root}/.`, draft])
        .then(() => (0,promises_.rename)(draft, (0,external_node_path_.join)(folder, tool, version)))
        .finally(() => (0,promises_.rm)(draft, { recursive: true, force: true }));
}

;// CONCATENATED MODULE: ./src/sandbox/versions.ts
// Gives jobs the toolchain versions that their commit asks for.






const KINDS = {
    node: { name: 'Node', ask: 'node --version', parts: 1 },
    go: { name: 'Go', ask: 'GOTOOLCHAIN=local go version', parts: 2, variables: (GOROOT) => ({ GOROOT }) },
    java: {
        name: 'Java',
        ask: '"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version',
        parts: 1,
        variables: (JAVA_HOME) => ({ JAVA_HOME }),
    },
    python: {
        name: 'Python',
        ask: 'python3 --version',
        parts: 2,
        variables: (root, { RUNNER_TOOL_CACHE, LD_LIBRARY_PATH, UV_PYTHON }) => ({
            ...(UV_PYTHON && { UV_PYTHON: (0,external_node_path_.join)(root, 'bin/python3') }),
            // As setup-python does, whose builds may not find their own library.
            ...(RUNNER_TOOL_CACHE &&
                (0,paths/* within */.ux)(root, RUNNER_TOOL_CACHE) && {
                LD_LIBRARY_PATH: [(0,external_node_path_.join)(root, 'lib'), LD_LIBRARY_PATH].filter(Boolean).join(':'),
            }),
        }),
    },
};
const insteadOf = (what, used) => ({
    what,
    why: `is not on this machine${used ? `, so ${used} was used` : ''}`,
});
const lastLine = (output) => output.trim().split('\n').at(-1) ?? '';
async function choose(tool, written, { env, errand, setupHasInternet, keptIn }) {
    const { name, ask, parts, variables } = KINDS[tool];
    const plain = tool === 'java' ? installed/* javaVersion */.ZB : (text) => text;
    // A distribution's name may come first, as in `temurin-21`.
    const asked = plain(written.toLowerCase().replace(tool === 'java' ? /^[a-z][a-z-]*(?=\d)/ : /^go(?=\d)/, ''));
    const use = (root) => (root ? { root, env: variables?.(root, env) } : {});
    const answer = await errand(ask);
    const onPath = answer.passed ? (0,ranges/* versionIn */.It)(plain(lastLine(answer.output))) : undefined;
    const here = [
        ...(onPath ? [{ version: onPath }] : []),
        ...(0,installed/* installationsOf */.lH)(tool, env),
    ];
    const source = SOURCES[tool]?.needsInternet && !setupHasInternet ? undefined : SOURCES[tool];
    const listed = (0,ranges/* isAlias */.Vj)(asked) ? await source?.releases?.(errand) : undefined;
    const range = (0,ranges/* rangeOf */.be)(asked, listed?.length ? listed : here, parts);
    const fitting = here.find(({ version }) => (0,ranges/* fits */.lA)(version, range));
    if (fitting)
        return use(fitting.root);
    const kept = keptToolchains(keptIn, tool).find(({ version }) => (0,ranges/* fits */.lA)(version, range));
    if (kept)
        return { ...use(kept.root), isFetched: true };
    const releases = listed ?? (await source?.releases?.(errand));
    const WANTED = releases
        ? (0,ranges/* newestFirst */.ll)(releases)
            .find(({ version }) => (0,ranges/* fits */.lA)(version, range))
            ?.version.join('.')
        : /^[\d.,<>=]+$/.exec(range.replace(/\.x$|\s/g, ''))?.[0];
    const fetched = source && WANTED ? await errand(source.get, { WANTED }) : undefined;
    const root = lastLine(fetched?.output ?? '');
    if (WANTED && fetched?.passed && (0,paths/* within */.ux)(root, fetched.folder)) {
        if (keptIn)
            await keepToolchain(keptIn, tool, WANTED, root).catch(() => undefined);
        return { ...use(root), isFetched: true };
    }
    const next = (0,ranges/* nearest */.pA)(here, range);
    return { ...use(next?.root), shortfall: insteadOf(`${name} ${written}`, next?.version.join('.')) };
}
/** Rustup's programs stay on PATH, and a variable tells them which toolchain to run. */
async function chooseRust(written, { env, errand }) {
    const asked = written.toLowerCase();
    const names = (0,installed/* rustToolchains */.DY)(env).map((path) => (0,external_node_path_.basename)(path));
    const use = (name) => (name ? { env: { RUSTUP_TOOLCHAIN: name } } : {});
    const channelOf = (name) => /^[^-]+(-\d{4}-\d\d-\d\d)?/.exec(name)?.[0] ?? name;
    const named = names.find((name) => channelOf(name) === channelOf(asked));
    if (named)
        return use(named);
    const here = [];
    for (const name of names.length > 0 ? names : [undefined]) {
        const { passed, output } = await errand('rustc --version', name ? { RUSTUP_TOOLCHAIN: name } : {});
        const version = passed && (0,ranges/* versionIn */.It)(lastLine(output));
        if (version)
            here.push({ name, version, isStable: !/nightly|beta/.test(output) });
    }
    const alike = here.filter(({ isStable }) => isStable !== /^(nightly|beta)/.test(asked));
    const fitting = (0,ranges/* newestFirst */.ll)(alike).find(({ version }) => asked === 'stable' || (0,ranges/* fits */.lA)(version, asked));
    if (fitting)
        return use(fitting.name);
    const next = (0,ranges/* nearest */.pA)(alike.length > 0 ? alike : here, asked);
    const used = next && next.version.join('.') + (next.isStable ? '' : ` (${channelOf(next.name ?? 'not stable')})`);
    return { ...use(next?.name), shortfall: insteadOf(`Rust ${written}`, used) };
}
function chooseVersions(toolchains, means) {
    const choices = ['node', 'python', 'go', 'java', 'rust'].flatMap((tool) => {
        const written = toolchains[tool]?.trim();
        if (!written)
            return [];
        return tool === 'rust' ? chooseRust(written, means) : choose(tool, written, means);
    });
    return Promise.all(choices);
}


/***/ }),

/***/ 76274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ ThreadAnswer),
/* harmony export */   Sn: () => (/* binding */ ExecutorAnswer),
/* harmony export */   Su: () => (/* binding */ ChangeRequestAnswer),
/* harmony export */   gK: () => (/* binding */ isOff),
/* harmony export */   jP: () => (/* binding */ PlannerAnswer),
/* harmony export */   mA: () => (/* binding */ NOT_WANTED),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   z9: () => (/* binding */ Opinion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49567);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60762);


const summary = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
const PlannerAnswer = _plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Plan */ .cw.extend({
    subtasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .Subtask */ .qU).default([]),
    questions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(summary).default([]),
}).refine((answer) => answer.subtasks.length + answer.questions.length > 0, 'give "subtasks" or "questions"');
const ExecutorAnswer = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .inAnyCase */ ._W)('toLowerCase', ['success', 'blocked']),
    summary,
    details: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Why the change removes or loosens tests. */
    whyTestsWeakened: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().nullish(),
    /** For its commit. */
    subject: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().nullish(),
    /** What a maintainer should know before merging. */
    warnings: (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim()).optional(),
});
/** What an executor says of one thread of a review. */
const ThreadAnswer = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai(),
    addressed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    reply: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The executor of a change request may also answer each of the review's threads, and describe the whole change anew. */
const ChangeRequestAnswer = ExecutorAnswer.extend({
    threads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ThreadAnswer).optional(),
    wholeChange: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().nullish(),
});
/** Models often give a finding as a bare sentence, or under a synonym. That is not worth a repair turn. */
const ReviewFinding = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => {
    if (typeof value !== 'object' || value === null)
        return { message: value };
    const given = { ...value };
    const message = given.message ?? given.comment ?? given.body ?? given.text ?? given.summary ?? given.description;
    const { line, startLine, suggestion } = given;
    return { file: given.file ?? given.path, line, startLine, suggestion, message };
}, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: summary,
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    /** `suggestion` replaces the lines from here to `line`. */
    startLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
}));
const Review = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    verdict: (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .inAnyCase */ ._W)('toUpperCase', ['APPROVED', 'REQUEST_CHANGES']),
    summary,
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ReviewFinding).default([]),
});
/** A reviewing agent's opinion, or why there is none. A missing verdict is never an approval. */
const Opinion = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    Review.extend({ agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), sameVendor: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }),
    /** `off`: no review was wanted. */
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('NOT_REVIEWED'), summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), off: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }),
]);
const NOT_WANTED = { verdict: 'NOT_REVIEWED', summary: 'No review was asked for.', off: true };
const isOff = (opinion) => opinion?.verdict === 'NOT_REVIEWED' && opinion.off === true;


/***/ }),

/***/ 60762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   N2: () => (/* binding */ PERMISSIONS_SHOWN),
/* harmony export */   _W: () => (/* binding */ inAnyCase),
/* harmony export */   aX: () => (/* binding */ Permission),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cw: () => (/* binding */ Plan),
/* harmony export */   hO: () => (/* binding */ withDependents),
/* harmony export */   kM: () => (/* binding */ AssignedPlan),
/* harmony export */   qU: () => (/* binding */ Subtask),
/* harmony export */   s4: () => (/* binding */ planProblems)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);


const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
/** One of `words`. The schema that agents are sent lists them, which a string piped into an enum would not. */
const inAnyCase = (change, words) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? value.trim()[change]() : value), zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words));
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
const Permission = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kind: inAnyCase('toLowerCase', _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .PERMISSION_KINDS */ .kE),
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
/** A plan that can run: each subtask has its agent. Where it has rivals, that is the first of them. */
const AssignedPlan = Plan.extend({
    subtasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Subtask.extend({ agent: text, rivals: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text).optional() })),
    tester: text.optional(),
});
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

/***/ 29132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NK: () => (/* binding */ Standing),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   U2: () => (/* binding */ executorsIn),
/* harmony export */   az: () => (/* binding */ mayBeTaken),
/* harmony export */   g6: () => (/* binding */ MOST_RIVALS),
/* harmony export */   zz: () => (/* binding */ rivalTestsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var _change_test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19058);
// Several agents attempt one subtask, and evidence chooses between them.


/** How one rival's attempt did. Rivals are numbered from 1, in the order in which they were named. */
const Standing = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    rival: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** 'doubtful': it weakens tests without permission, or needs one before it may be checked. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'doubtful', 'failed', 'unfinished']),
    /** How many of the tester's tests, and of all the rivals' new tests, it passes. */
    testerTests: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), of: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    rivalTests: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), of: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'partial', 'altered', 'not-due', 'kept', 'weak', 'none']).optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** Only its gaps tell `partial` from `proven`, and they count next. */
const STRENGTH = { none: 0, weak: 1, kept: 2, 'not-due': 3, altered: 4, partial: 5, proven: 5 };
/** In the order in which they count. More is better. */
const MERITS = {
    checks: ({ outcome }) => Number(outcome === 'passed'),
    tester: ({ testerTests }) => testerTests?.passed ?? 0,
    rivals: ({ rivalTests }) => rivalTests?.passed ?? 0,
    proof: ({ proof = 'none' }) => STRENGTH[proof],
    gaps: ({ gaps = 0 }) => -gaps,
    permissions: ({ permissions = 0 }) => -permissions,
    size: ({ lines = 0 }) => -lines,
    order: ({ rival }) => -rival,
};
const mayBeTaken = ({ outcome }) => outcome === 'passed' || outcome === 'doubtful';
/** The winner, and the merit that settled it. Undefined if no rival passes. Who finished first plays no part. */
function choose(standings) {
    let left = standings.filter(mayBeTaken);
    for (const [by, merit] of Object.entries(MERITS)) {
        const best = Math.max(...left.map(merit));
        left = left.filter((standing) => merit(standing) === best);
        const [first, second] = left;
        if (first && !second)
            return { winner: first.rival, by };
    }
    return undefined;
}
/** A test that cannot load against some rival's code, or misses a name there, counts for nobody. */
function rivalTestsOf(rival, all) {
    const passes = all.flatMap(({ rival: author, tests, onOthers }) => {
        const results = new Map([...onOthers].map(([other, report]) => [other, (0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .byKey */ .dX)(report?.tests ?? [])]));
        return tests.flatMap((test) => {
            const on = (other) => results.get(other)?.get((0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(test));
            const isFair = [...results.keys()].map(on).every((result) => result && result.failure?.cause !== 'missing-name');
            return isFair ? [rival === author || on(rival)?.outcome === 'passed'] : [];
        });
    });
    return { passed: passes.filter(Boolean).length, of: passes.length };
}
/** `executor=claude,codex`, or the config's list. */
const executorsIn = (given) => typeof given === 'string'
    ? given
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean)
    : [...(given ?? [])];
const MOST_RIVALS = 5;


/***/ }),

/***/ 460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ isBusy),
/* harmony export */   Hd: () => (/* binding */ isShutOut),
/* harmony export */   KF: () => (/* binding */ Run)
/* harmony export */ });
/* unused harmony exports Role, AgentFailure */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _change_left_out_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74542);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76274);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94686);




const Role = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['planner', 'planReviewer', 'executor', 'tester', 'reviewer', 'advisor']);
/** Why an agent run gave no usable answer. */
const AgentFailure = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
    'auth',
    'credit',
    'spending-cap',
    'model',
    'usage-limit',
    'rate-limit',
    'outage',
    'context',
    'timeout',
    'stopped',
    'budget',
    'malformed',
    'crash',
]);
/** These pass by themselves. */
const isBusy = (failure) => ['rate-limit', 'outage', 'usage-limit'].includes(failure ?? '');
/** After these, an agent cannot run until a person has changed its key, its account or its model. */
const isShutOut = (failure) => ['auth', 'credit', 'spending-cap', 'model'].includes(failure ?? '');
/** What a briefing says of a stored result. `index` holds its headings with their line ranges. */
const Digest = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['success', 'blocked']),
    summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    index: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ heading: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), from: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), to: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() })),
});
/** One run of an agent. */
const Run = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Counts the task's runs in the order in which they started. The first release did not store it. */
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    role: Role,
    agent: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    vendor: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_2__/* .Usage */ ._U,
    ms: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    refusedTools: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** `whole` is its size with nothing cut and every file that it points to put in. `pictures` counts those that came with it. */
    briefing: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        characters: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        whole: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
        pictures: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    }),
    repair: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** `answer` is the path of the text that could not be read. `until` is when a busy vendor is worth asking again. */
    failure: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: AgentFailure, detail: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), answer: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), until: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() })
        .optional(),
    result: Digest.optional(),
    /** An executor's work: `diff` is the path of its patch against `parent`, which gives `tree`. */
    work: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        subtask: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        rival: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
        parent: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        diff: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        tree: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        leftOut: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_change_left_out_js__WEBPACK_IMPORTED_MODULE_0__/* .LeftOut */ .Qt).optional(),
        threads: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .ThreadAnswer */ .NJ).optional(),
        whyTestsWeakened: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        subject: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        warnings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
        wholeChange: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    })
        .optional(),
});


/***/ }),

/***/ 94686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   _U: () => (/* binding */ Usage),
/* harmony export */   iS: () => (/* binding */ billedOf),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** `input` leaves out the `cached` tokens. `dollars` is absent when nobody could price the run. */
const Usage = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cached: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    dollars: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** A model was priced as its nearest relative, or a reply was cut off before its count. */
    about: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** It ran on a subscription, so the dollars are only what an API key would have been charged. */
    notional: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const NO_USAGE = { input: 0, cached: 0, output: 0 };
const tokensOf = (usage) => usage.input + usage.cached + usage.output;
/** The dollars that count against a limit. */
const billedOf = ({ dollars = 0, notional }) => (notional ? 0 : dollars);
function sumOf(one, other) {
    const isPriced = one.dollars !== undefined || other.dollars !== undefined;
    return {
        input: one.input + other.input,
        cached: one.cached + other.cached,
        output: one.output + other.output,
        ...(isPriced && { dollars: (one.dollars ?? 0) + (other.dollars ?? 0) }),
        ...((one.about ?? other.about) && { about: true }),
        ...((one.notional ?? other.notional) && { notional: true }),
    };
}


/***/ }),

/***/ 90108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   m: () => (/* binding */ statusOfError)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const messageOf = (error) => (error instanceof Error ? error.message : String(error));
const HttpError = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
const statusOfError = (error) => HttpError.safeParse(error).data?.status;


/***/ }),

/***/ 67815:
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

/***/ 25823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const hashOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex');


/***/ }),

/***/ 63465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  lY: () => (/* binding */ createRedactor),
  HW: () => (/* binding */ withoutCodes)
});

// EXTERNAL MODULE: ./src/text/escape-clip.ts
var escape_clip = __webpack_require__(67815);
// EXTERNAL MODULE: ./src/text/secrets.ts
var text_secrets = __webpack_require__(99690);
;// CONCATENATED MODULE: ./src/text/let-in.ts
// What is hidden of a value that the config lets into the sandbox. docs/security.md states the rule.

const SHORTEST = 4;
const COMMON = /^(true|false|none|null|auto|always|never|enabled|disabled|default|test|testing|development|prod|production|stage|staging|local|release|debug|trace|info|warn|warning|error|silent|verbose|main|master|latest|stable|linux|utf-?8|json|https?|localhost|127\.0\.0\.1|0\.0\.0\.0|root|postgres|mysql|redis|sqlite)$/i;
const WORDS = /^(\p{L}+|\d+)([-_./](\p{L}+|\d+))*$/u;
const SECRET_NAME = /TOKEN|SECRET|PASS|PWD|CREDENTIAL|(^|_)(KEY|PIN|PW)$/i;
const SECRET_FIELD = /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|sig)["']?\s*[=:]\s*("(?:[^"\\]|\\.)*"|[^\s;&,"']+)/gi;
/** The first and the last line of a key are the same in all keys. */
const FRAME = /^-----[A-Z\d ]+-----$|^[^\p{L}\p{N}]*$/u;
/** The value, each of its lines, and the passwords in it: those of addresses, connection strings and JSON. */
function piecesOf(name, value) {
    const fields = Array.from(value.matchAll(SECRET_FIELD), ([, field = '']) => field.replace(/^"|"$/g, ''));
    const linesOf = (text) => text.split(/[\r\n]|\\[rn]/).filter((line) => !FRAME.test(line.trim()));
    const pieces = (texts, isSecret) => texts
        .flatMap((text) => [text, ...linesOf(text)])
        .map((text) => text.trim())
        .filter((text) => text.length >= SHORTEST && !COMMON.test(text))
        .map((text) => {
        const isWords = WORDS.test(text);
        return { text, asWord: text.length < (isWords ? 8 : 6), mayBeSetting: isWords && !isSecret };
    });
    return [...pieces([value], SECRET_NAME.test(name)), ...pieces([...(0,text_secrets/* loginsIn */.MV)(value), ...fields], true)];
}
const SHORTEST_END = 6;
const LONGEST_END = 128;
/** What pytest, Chai and unittest put in place of the part of a long text that they leave out. */
const GAP = /\.{3}|…|\[\d+ chars]/g;
/** Finds the start of a value before such a gap, and its end after one. */
function findEnds(value, text) {
    const [first, last] = [value.slice(0, SHORTEST_END), value.slice(-SHORTEST_END)];
    if (value.length <= SHORTEST_END || !(text.includes(first) || text.includes(last)))
        return [];
    return [...text.matchAll(GAP)].flatMap(({ 0: gap, index: from }) => {
        const to = from + gap.length;
        const found = [];
        for (let size = SHORTEST_END; size <= Math.min(value.length, LONGEST_END); size++) {
            if (text.endsWith(value.slice(0, size), from))
                found.push({ start: from - size, end: from, kind: 'known secret' });
            if (text.startsWith(value.slice(-size), to))
                found.push({ start: to, end: to + size, kind: 'known secret' });
        }
        return found;
    });
}
const FRAGMENT = 16;
const CODE = /[\w+/=-]{16,}/g;
const looksRandom = (code) => /[a-z]\d+[a-z]+\d/i.test(code) || /([a-z]+[A-Z]+){4}/.test(code);
/** Finds what is left of a long key after a test runner, or anything else in the sandbox, has cut or wrapped it. */
class Fragments {
    known = new Set();
    add(value) {
        if (value.length <= FRAGMENT)
            return;
        for (const code of [...(value.match(CODE) ?? []).filter(looksRandom), ...(0,text_secrets/* inBase64 */.LD)(value)])
            for (let at = 0; at + FRAGMENT <= code.length; at++)
                this.known.add(code.slice(at, at + FRAGMENT));
    }
    findIn(text) {
        const found = [];
        for (const { 0: code, index } of this.known.size > 0 ? text.matchAll(CODE) : [])
            for (let at = 0; at + FRAGMENT <= code.length; at++)
                if (this.known.has(code.slice(at, at + FRAGMENT)))
                    found.push({ start: index + at, end: index + at + FRAGMENT, kind: 'known secret' });
        return found;
    }
}

;// CONCATENATED MODULE: ./src/text/redact.ts



const MASK = '[redacted]';
/** Hides every long word that holds a digit, whatever it is. */
const withoutCodes = (text) => text.replace(/[\w+/=-]{16,}/g, (word) => (/\d/.test(word) ? MASK : word));
function createRedactor(secrets) {
    const known = new Map();
    const seen = new Set();
    const fragments = new Fragments();
    const add = (secret) => {
        const text = secret.trim();
        if (text.length >= text_secrets/* MIN_LENGTH */.G6)
            for (const part of (0,text_secrets/* secretsIn */.VY)(text))
                known.set(part, { findIn: (0,text_secrets/* finderOf */.uA)(part) });
    };
    secrets.forEach(add);
    const findKnown = (text, inDiff = false) => [...known.values()].flatMap(({ findIn, isCommitted }) => (inDiff && isCommitted ? [] : findIn(text)));
    const find = (text) => [
        ...findKnown(text),
        ...[...known].flatMap(([value, { piece }]) => (piece ? findEnds(value, text) : [])),
        ...fragments.findIn(text),
        ...(0,text_secrets/* findShapes */.Il)(text),
    ];
    const line = (text) => mask(text, find(text));
    const prose = async (text) => mask(text, [...find(text), ...(await lint(text, 'text'))]);
    return {
        add,
        letIn(name, value) {
            if (seen.has(`${name}=${value}`))
                return;
            seen.add(`${name}=${value}`);
            for (const piece of piecesOf(name, value)) {
                const { text, asWord } = piece;
                const earlier = known.get(text);
                if (!earlier || earlier.piece?.mayBeSetting)
                    known.set(text, { findIn: (0,text_secrets/* finderOf */.uA)(text, asWord), piece });
                if (!piece.mayBeSetting)
                    fragments.add(text);
            }
        },
        async spare(committedAmong) {
            const texts = [...known].flatMap(([text, { piece }]) => (piece && !/[\r\n]/.test(text) ? text : []));
            for (const text of texts.length > 0 ? await committedAmong(texts) : []) {
                const entry = known.get(text);
                if (entry?.piece?.mayBeSetting)
                    known.delete(text);
                else if (entry?.piece)
                    entry.isCommitted = true;
            }
        },
        line,
        prose,
        shorten: async (text, most) => (0,escape_clip/* clip */.$Q)(await prose(line(text).slice(0, most + text_secrets/* LONGEST_SECRET */.mz)), most),
        async scan(files, waived) {
            const found = new Map();
            for await (const { path, added } of files) {
                const findings = [...findKnown(added, true), ...findKnown(path, true)];
                if (findings.length === 0 && !waived(path)) {
                    const shapes = [...(0,text_secrets/* findShapes */.Il)(added), ...(0,text_secrets/* findShapes */.Il)(path)];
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
    const { findPatterns } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(387), __webpack_require__.e(568)]).then(__webpack_require__.bind(__webpack_require__, 18568));
    return findPatterns(text, path);
}
/** Masks all matches in one pass. Masking them one by one could leave part of a secret that overlaps another. */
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

/***/ 99690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ MIN_LENGTH),
/* harmony export */   Il: () => (/* binding */ findShapes),
/* harmony export */   LD: () => (/* binding */ inBase64),
/* harmony export */   MV: () => (/* binding */ loginsIn),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   mz: () => (/* binding */ LONGEST_SECRET),
/* harmony export */   uA: () => (/* binding */ finderOf)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

/** Anything shorter would match ordinary text. */
const MIN_LENGTH = 8;
/** GitHub's limit for a secret is 48 KB, which is this in base64. */
const LONGEST_SECRET = 64 * 1024;
const SHORTEST_IN_BASE64 = 6;
// A colour code or an escape ends in a letter or a digit, and is no part of the word after it.
const WORD_START = String.raw `(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-Fa-f]{2}|\[[\d;]{0,20}m)`;
const SHAPES = {
    // An installation token holds a JWT, with dots.
    'GitHub token': /ghs_[\w.-]{35,}[\w-]|gh[pour]_[A-Za-z0-9]{36,}|github_pat_\w{50,}/g,
    'Anthropic key': /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,}/g,
    'OpenAI key': /(?<![A-Za-z])sk-(?:(?:proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{40,})/g,
    'Google key': /AIza[\w-]{35}(?![\w-])/g,
};
const LOGIN = /(?::\/\/|^(?=[^\s/:@]+:))([^\s/:@]*)(?::([^\s/]+))?@/g;
/** The passwords of the addresses in a text, as written and decoded. A long user's name may be a token. */
const loginsIn = (text) => [...text.matchAll(LOGIN)]
    .flatMap(([, user = '', password]) => [password ?? [], user.length >= (password ? 20 : MIN_LENGTH) ? user : []].flat())
    .flatMap((login) => [login, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(login)]);
/** A variable's value, and the parts of it that are secret alone: the password in an address, or the lines of a key. */
function secretsIn(value) {
    const lines = value.split('\n').filter((line) => /^[\w+/=-]{32,}$/.test(line.trim()));
    const parts = [value, ...loginsIn(value), ...lines].map((part) => part.trim());
    return [...new Set(parts)].filter((part) => part.length >= MIN_LENGTH);
}
/** The secret in base64, for each of the three ways that it can fall into groups of three bytes. */
function inBase64(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2].map((shift) => {
        const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
        // The characters at each end are dropped, because they also depend on the bytes around the secret.
        return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    });
}
/** V8 cannot compile the pattern for a secret of many kilobytes, so that is looked for in parts which overlap. */
const PART = { length: 512, step: 480 };
/** Finds a secret as it is, URL-encoded, in a JSON string, or anywhere inside base64. */
function finderOf(secret, asWord = false) {
    const last = Math.max(0, secret.length - PART.length);
    const patterns = Array.from({ length: Math.ceil(last / PART.step) + 1 }, (_, at) => {
        const start = Math.min(at * PART.step, last);
        return spellings(secret.slice(start, start + PART.length), asWord);
    });
    // A text that is too short cannot hold it. Skipping it saves compiling a long secret's patterns.
    return (text) => text.length < secret.length - last ? [] : patterns.flatMap((pattern) => findAll(text, pattern, 'known secret'));
}
function spellings(value, asWord) {
    const literal = (text) => text.replace(/[^\w]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
    // Encoders differ in which characters they escape, and in the case of the digits.
    const url = Array.from(value, (character) => {
        const escaped = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join('');
        const anyCase = escaped.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
        return `(?:${anyCase}|${literal(character)}${character === ' ' ? '|\\+' : ''})`;
    });
    const base64 = (value.length < SHORTEST_IN_BASE64 ? [] : inBase64(value)).map((own) => {
        const units = Array.from(own, (unit) => ({ '+': '(?:[+-]|%2[Bb])', '/': '(?:[/_]|%2[Ff])' })[unit] ?? unit);
        // The `base64` program wraps its lines. With `{0,2}` for `*`, V8 would take seconds to compile a private key.
        return units.join('[\\r\\n]*');
    });
    const readable = `${url.join('')}|${literal(JSON.stringify(value).slice(1, -1))}`;
    return new RegExp([asWord ? `${WORD_START}(?:${readable})(?![A-Za-z\\d])` : readable, ...base64].join('|'), 'g');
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


/***/ })

};
