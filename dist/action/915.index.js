export const id = 915;
export const ids = [915];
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

/***/ 54230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YC: () => (/* binding */ CLIS),
  Dm: () => (/* binding */ agentSecrets),
  _5: () => (/* binding */ anonymous),
  Q2: () => (/* binding */ createRoster)
});

// UNUSED EXPORTS: PINNED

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
;// CONCATENATED MODULE: ./src/agents/cli.ts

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
const ToolInput = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
function describeTool(name, input) {
    const subject = input.command ?? input.file_path ?? input.pattern ?? input.dir_path ?? input.description ?? input.title;
    return typeof subject === 'string' ? `${name} ${subject}` : name;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/gateway/causes.ts
var causes = __webpack_require__(18836);
// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(99690);
// EXTERNAL MODULE: ./src/agents/answer.ts
var answer = __webpack_require__(43090);
;// CONCATENATED MODULE: ./src/agents/failure.ts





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
    const line = (0,external_node_util_.stripVTControlCharacters)(text.slice(0, limit * 8))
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
const Said = schemas/* object */.Ikc({ error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) });
const ErrorBody = schemas/* union */.KCZ([Said, schemas/* object */.Ikc({ response: Said }).transform(({ response }) => response)]);
/** The message in a vendor's error body, or the text as it is. It is cut later, once its secrets are hidden. */
function vendorMessage(reason) {
    const body = (0,answer/* readAnswer */.J)(reason, ErrorBody);
    return oneLine(body.ok ? body.value.error.message : reason, secrets/* LONGEST_SECRET */.mz);
}
/** Recognises a failure of the model's service from an error's text and its HTTP status. */
function classify(reason, status) {
    const code = status ?? Number(/\b(?:HTTP|status|API Error)[: ]+([45]\d\d)\b/i.exec(reason)?.[1]);
    const cause = (0,causes/* causeOfRefusal */.f)(reason, code);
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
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
/** Finds a file in a dependency of the package at `root`. npm puts that inside it if global, and beside it if local. */
function findDependency(root, name, file) {
    const folders = [(0,external_node_path_.join)(root, 'node_modules'), (0,external_node_path_.dirname)(root), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(root))];
    const found = folders.map((folder) => (0,external_node_path_.join)(folder, name)).find((at) => isFile((0,external_node_path_.join)(at, file)));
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
async function installOnce(cli, target, options) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
    const draft = await (0,promises_.mkdtemp)(`${target}.partial-`);
    try {
        await (0,promises_.writeFile)((0,external_node_path_.join)(draft, 'package.json'), '{ "private": true }\n');
        const problem = await npmInstall(cli, draft, options);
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
async function install(cli, options) {
    const target = (0,external_node_path_.resolve)(options.toolCache, `${cli.name}-${cli.version}-${process.platform}-${process.arch}`);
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
        stdin: promptOf(start),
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
        Object.assign(transcript, { model: event.model, session: event.session_id });
    else if (event?.subtype === 'api_retry') {
        // With no gateway in between, Claude Code would retry a refused key, and wait for a Retry-After of any length.
        const failure = classify(event.error ?? '', event.error_status ?? undefined);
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
        return findDependency(root, native, 'claude') ?? findDependency(root, `${native}-musl`, 'claude');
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
    const prompt = promptOf(start);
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
    const event = parseEvent(line, codex_Event);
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
        return findDependency(root, `@openai/codex-${process.platform}-${process.arch}`, `vendor/${cpu}-${system}/bin/codex`);
    },
    launch: codex_launch,
    read: codex_read,
};

// EXTERNAL MODULE: ./src/sandbox/output.ts
var output = __webpack_require__(94406);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(94686);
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
        return STOPPED;
    if (result.ended === 'timeout')
        return timedOut(assignment.timeoutMs);
    const reason = lastLines(assignment.hide(stderr));
    const how = result.ended === 'missing' ? 'could not be started' : `exited with code ${String(result.code)}`;
    return classify(reason) ?? { outcome: 'crash', detail: `${program} ${how}${reason ? `: ${reason}` : '.'}` };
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
const filesIn = (command) => command.filter((part) => (0,external_node_path_.isAbsolute)(part) && isFile(part));
function whyNoProgram(name, [program = ''], env) {
    // A relative path cannot be checked, because it points into a worktree that does not exist yet.
    if ((0,external_node_path_.isAbsolute)(program) ? isFile(program) : program.includes('/') || findOnPath(program, env))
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
    const { command } = ToolInput.safeParse(toolCall.rawInput).data ?? {};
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
    const input = ToolInput.safeParse(update.rawInput).data ?? {};
    const line = title ? (input.command === title ? title : describeTool(title, input)) : calls.get(id);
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
        return STOPPED;
    if (modelError === 'budget')
        return { outcome: 'budget', detail: 'A limit on tokens or dollars was reached.' };
    if (ended === 'timeout' && !modelError) {
        return waited && waited.ms >= LONG_WAIT * timeoutMs
            ? failureFor(waited.cause, `the agent ran out of time after waiting for ${Math.round(waited.ms / 1000)} s.`)
            : timedOut(timeoutMs);
    }
    if (modelError === 'silence')
        return { outcome: 'outage', detail: 'The model stopped responding in the middle of a call.' };
    if (ended === 'missing')
        return crash(`${title} could not be started. ${lastLines(stderr)}`.trim());
    // The vendor's own reply says more than the CLI's account of it.
    if (modelError?.cause) {
        const { cause, body, status, until } = modelError;
        return { ...failureFor(cause, body, status), ...(until && { until }) };
    }
    if (transcript.failure)
        return transcript.failure;
    if (modelError) {
        const { status, body } = modelError;
        return crash(`The vendor refused the request${status ? ` (HTTP ${status})` : ''}: ${vendorMessage(body)}`);
    }
    if (transcript.end === 'success' && !code) {
        return crash(transcript.text.trim() ? `${title} ended without calling the model.` : `${title} gave an empty answer.`);
    }
    const reason = transcript.error ?? lastLines(stderr);
    const how = transcript.end === 'error' ? 'failed' : code ? `exited with code ${code}` : 'ended without a result';
    return classify(reason, transcript.status) ?? crash(`${title} ${how}${reason ? `: ${vendorMessage(reason)}` : '.'}`);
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
        assignment.log(oneLine(assignment.hide(action), 200));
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

;// CONCATENATED MODULE: ./src/agents/gemini.ts








const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];
/** The first two run at Google, which the gateway refuses. Skills come with the house rules, and the plan is ours. */
const UNUSED_TOOLS = ['google_web_search', 'web_fetch', 'activate_skill', 'enter_plan_mode', 'exit_plan_mode'];
const THINKING = { low: 'LOW', medium: 'MEDIUM', high: 'HIGH', xhigh: 'HIGH', max: 'HIGH' };
const gemini_Event = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('init'), model: schemas/* string */.YjP().optional(), session_id: schemas/* string */.YjP().optional() }),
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
        stdin: promptOf(start),
        env: {
            GEMINI_CLI_NO_RELAUNCH: 'true',
            ...(gateway && { GEMINI_CLI_HOME: scratch, ...gemini_throughGateway(gateway, settings) }),
        },
    };
}
function gemini_read(line, transcript, log) {
    const event = parseEvent(line, gemini_Event);
    if (event?.type === 'init')
        Object.assign(transcript, { model: event.model, session: event.session_id });
    else if (event?.type === 'message')
        transcript.text += event.content;
    else if (event?.type === 'tool_use') {
        transcript.text = '';
        log(describeTool(event.tool_name, event.parameters));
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
        return findDependency(root, native, 'bin/opencode') ?? findDependency(root, `${native}-musl`, 'bin/opencode');
    },
    launch: opencode_launch,
};

// EXTERNAL MODULE: ./src/agents/routes.ts + 5 modules
var routes = __webpack_require__(43135);
;// CONCATENATED MODULE: ./src/agents/roster.ts










const CLIS = [claude, codex, gemini];
const PINNED = [...CLIS, opencode];
/** What a CLI needs to find the user's login, in a file or in the system's keychain. */
const LOGIN_VARIABLES = ['HOME', 'USER', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];
function onOwnLogin(cli, settings, options) {
    const { env } = options;
    const path = options.ownLogin ? findOnPath(cli.name, env) : undefined;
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
    const find = () => install(cli, options);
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
            return install(opencode, options);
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

/***/ 43135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IH: () => (/* binding */ chatRoute),
  mC: () => (/* binding */ describeKeys),
  gP: () => (/* binding */ either),
  t9: () => (/* binding */ heldVariables),
  jr: () => (/* binding */ keyVariables),
  Or: () => (/* binding */ makerOf),
  nR: () => (/* binding */ routeFor)
});

// UNUSED EXPORTS: chatKeyVariable

// EXTERNAL MODULE: ./src/config/agents.ts
var config_agents = __webpack_require__(99802);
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

;// CONCATENATED MODULE: ./src/providers/federation.ts
// Anthropic and OpenAI each exchange a workflow's identity for a token of their own.


const Granted = schemas/* object */.Ikc({ access_token: schemas/* string */.YjP(), expires_in: schemas/* number */.aig().default(3_600) });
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
    if (!(0,login/* valueOf */.RP)(env, ...needed.slice(0, 1)))
        return undefined;
    const unset = needed.find((name) => !(0,login/* valueOf */.RP)(env, name));
    if (unset)
        return { missing: `Set \`${unset}\` as well.` };
    if (!(0,login/* hasIdentity */.rr)(env))
        return { missing: login/* NO_IDENTITY */.T5 };
    const fields = Object.entries({ ...exchange.required, ...exchange.optional });
    const ids = Object.fromEntries(fields.map(([field, name]) => [field, (0,login/* valueOf */.RP)(env, name)]));
    const credential = (0,login/* renewed */.Fv)('federated', place, async () => {
        const body = JSON.stringify({ ...exchange.grant(await (0,login/* identityFor */.K5)(exchange.audience, place)), ...ids });
        const headers = { ...exchange.headers, 'content-type': 'application/json' };
        const granted = await (0,login/* askFor */.dq)(Granted, exchange.url(upstream), { headers, body }, env);
        return { secret: granted.access_token, endsAt: Date.now() + granted.expires_in * 1000 };
    });
    return { api, upstream, credential, source: 'the OIDC login' };
}

;// CONCATENATED MODULE: ./src/agents/routes.ts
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
        return CLOUDS[provider].reach(cli.vendor, baseUrl, place);
    const { vendor: api } = cli;
    const upstream = baseUrl ?? (0,login/* valueOf */.RP)(place.env, cli.baseUrl.variable) ?? cli.baseUrl.standard;
    for (const { kind, variable, label } of keyVariables(cli, place.keys)) {
        const secret = (0,login/* valueOf */.RP)(place.env, variable);
        if (secret)
            return { api, upstream, credential: (0,login/* fixed */.Zu)(kind, secret), source: describeKeys([label], place.keys) };
    }
    return api === 'google' ? undefined : federation(api, upstream, place);
}
/** OpenRouter's key goes to OpenRouter alone. A server at any other address gets only a key that the config names. */
const chatKeyVariable = ({ baseUrl = OPENROUTER.url, keyVariable }) => keyVariable ?? (new URL(baseUrl).origin === new URL(OPENROUTER.url).origin ? OPENROUTER.variable : undefined);
function chatRoute(settings, { env }) {
    const variable = chatKeyVariable(settings);
    const secret = variable ? (0,login/* valueOf */.RP)(env, variable) : '';
    const source = variable ? `the \`${variable}\` environment variable` : "the agent's `keyVariable`";
    if (secret === undefined)
        return { missing: `Set ${source}.` };
    return { api: 'chat', upstream: settings.baseUrl ?? OPENROUTER.url, credential: (0,login/* fixed */.Zu)('key', secret), source };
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
        ...(settings.provider ? CLOUDS[settings.provider].secrets : []),
        ...((0,config_agents/* speaksAcp */.ap)(name, settings) ? [chatKeyVariable(settings) ?? []].flat() : []),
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

/***/ 65705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ isSameFinding),
/* harmony export */   Po: () => (/* binding */ findingsThatHold),
/* harmony export */   gi: () => (/* binding */ Acceptance),
/* harmony export */   m3: () => (/* binding */ lossesThatHold),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19058);
// A writer accepts what one commit does to the tests. These rules say how much of that still holds for a later commit.


const Acceptance = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The tip of the pull request's base at that time. What the commit does to it is what the writer could see. */
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Nothing shows that the commit was ever part of this pull request, so it may be a fork's. */
    isForeign: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** Lines move, so they are no part of what a finding says. */
const gistOf = ({ file, reason }) => JSON.stringify([file, reason]);
/** For two findings about the same commit. */
const isSameFinding = (one, other) => one.line === other.line && gistOf(one) === gistOf(other);
/** Those of `now` that `then` has too. Where namesakes have become more, it cannot be told which are the old ones. */
function noMoreThan(then, now, key) {
    const room = new Map();
    for (const each of then.map(key))
        room.set(each, (room.get(each) ?? 0) + 1);
    for (const each of now.map(key))
        room.set(each, (room.get(each) ?? 0) - 1);
    return now.filter((item) => (room.get(key(item)) ?? 0) >= 0);
}
const lossesThatHold = (then, now) => noMoreThan(then, now, _test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN);
/**
 * Those of the findings `now` that were accepted `then`. A finding may read the same after more has been weakened, as
 * "is vaguer than it was" does. So `since` holds what the later pushes did to the accepted commit. Where one of those
 * does not show among the findings now, an accepted one in its file may be hiding it.
 */
function findingsThatHold(then, now, since) {
    const hidden = since.filter((later) => !now.some((finding) => isSameFinding(finding, later)));
    const mayHide = ({ file, line }) => hidden.some((later) => later.file === file && (later.severity === 'weakened' || later.line === line));
    const weakened = (all) => all.filter(({ severity }) => severity === 'weakened');
    const older = weakened(now).filter((finding) => !since.some((later) => isSameFinding(finding, later)));
    return noMoreThan(weakened(then), older, gistOf).filter((finding) => !mayHide(finding));
}


/***/ }),

/***/ 66171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ blameFor),
/* harmony export */   VV: () => (/* binding */ failsVerdict),
/* harmony export */   it: () => (/* binding */ holdsBack)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);

/** How far a check got. One that was cut short may have been about to fail at any point. */
const reach = (result) => ['no-setup', 'disturbed', 'absent'].includes(result.outcome) ? 0 : result.outcome === 'missing' ? 1 : 2;
/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'unknown': it did not run on the head, and the
 * change is not what kept it from running; or it fails there, and the base's run was cut short.
 */
function blameFor({ base, head, mustFix }) {
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(head))
        return 'nobody';
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isCutShort */ .zy)(head))
        return 'unknown';
    if (mustFix)
        return 'change';
    if (!(0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(head))
        return reach(head) < reach(base) ? 'change' : 'unknown';
    if (head.outcome !== 'failed')
        return 'change';
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isCutShort */ .zy)(base) ? 'unknown' : base.outcome === 'failed' ? 'base' : 'change';
}
const failsVerdict = (check) => blameFor(check) === 'change';
/** Whether work should not be built on: it fails this check, or one of the two sides alone runs out of time in it. */
function holdsBack(check) {
    const { base, head, mustFix } = check;
    if (head.outcome === 'timeout')
        return mustFix || base.outcome !== 'timeout';
    return failsVerdict(check) || (head.outcome === 'failed' && base.outcome === 'timeout');
}


/***/ }),

/***/ 98107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ JOURNALS_FOLDER),
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   _2: () => (/* binding */ isWorkflow),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   iW: () => (/* binding */ isJournal),
/* harmony export */   iw: () => (/* binding */ JOURNAL_ATTRIBUTES),
/* harmony export */   oR: () => (/* binding */ JOURNAL_COPIES),
/* harmony export */   tg: () => (/* binding */ PROTECTED),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32532);

const pathsOf = (changes) => changes.flatMap(({ path, from }) => (from ? [from, path] : [path]));
const JOURNALS_FOLDER = '.ai-al-gaib';
const JOURNAL_COPIES = `${JOURNALS_FOLDER}/contexts`;
const JOURNAL_ATTRIBUTES = `${JOURNALS_FOLDER}/.gitattributes`;
const isJournal = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([JOURNAL_COPIES, JOURNAL_ATTRIBUTES]);
const isWorkflow = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(['.github/workflows']);
/** Files that steer CI, this Action, an agent, a review or git itself. Some file systems ignore letter case. */
const PROTECTED = [
    '.github/{workflows,actions}/**',
    '.github/ai-al-gaib.{yml,yaml}',
    `${JOURNALS_FOLDER}/**`,
    '**/{.claude,.codex,.gemini,.opencode,.agents}/**',
    `{.github,.github/workflows,.github/actions,${JOURNALS_FOLDER},.claude,.codex,.gemini,.opencode,.agents}`,
    '**/{.mcp.json,opencode.json,opencode.jsonc,CLAUDE.md,CLAUDE.local.md,AGENTS.md,AGENTS.override.md,GEMINI.md}',
    '**/{CODEOWNERS,.gitattributes,.gitmodules}',
];
const isManifest = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([
    '{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,pnpm-workspace.yaml,yarn.lock,bun.lock,bun.lockb}',
    '{bunfig.toml,.npmrc,.yarnrc,.yarnrc.yml,deno.json,deno.lock}',
    '{pyproject.toml,uv.lock,poetry.lock,poetry.toml,pdm.lock,Pipfile,Pipfile.lock,setup.py,setup.cfg,*requirements*.txt,requirements/*.txt}',
    '{go.mod,go.sum,go.work,Cargo.toml,Cargo.lock,Gemfile,Gemfile.lock,*.gemspec,composer.json,composer.lock}',
    '{pom.xml,build.gradle,build.gradle.kts,settings.gradle,settings.gradle.kts,gradle-wrapper.properties,maven-wrapper.properties,libs.versions.toml,gradle.lockfile,*.csproj,mix.exs,mix.lock}',
].map((names) => `**/${names}`));
const isLockfile = (path) => /(^|\/)([^/]+\.lock[b]?|[^/]+-lock\.(json|yaml)|npm-shrinkwrap\.json|go\.sum|gradle\.lockfile)$/.test(path);


/***/ }),

/***/ 93427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ MOST_GAPS),
/* harmony export */   X: () => (/* binding */ Gap)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
// What the tests do not hold of a change. A gap fails nothing.

const Gap = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** 'unrun': no test ran the line. 'fault': no test noticed an edit to it. 'notice': the diff alone shows it. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['notice', 'fault', 'unrun']),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the head. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Plain text: one whole sentence, which may quote the code. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** For a fault: the line as it is, and as the tests let it through. One of the two may be empty. */
    edit: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ before: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
});
/** More would not be read. */
const MOST_GAPS = 5;


/***/ }),

/***/ 83042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ countedTests),
/* harmony export */   nB: () => (/* binding */ Independent),
/* harmony export */   yg: () => (/* binding */ independentBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19058);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22938);
// Whether a second author's tests agree with a change. They were written without seeing it.



const Independent = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['agrees', 'disagrees', 'none']),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The record's file that holds the tests, as a patch. */
    patch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The tests that fail on the base, and those of them that do not pass on the head. */
    counted: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    failed: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    example: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })
        .optional(),
    /** Why there is no answer, or what was left out of it. */
    note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/**
 * The tester's tests that count, each as it did on the head. `own` is the base's own suite, and the other two hold only
 * the tests in the tester's files. A test that the head does not run has failed, unless its file loads on neither side.
 * A file that does not load on the base fails all of its tests there, so of its old ones only those count that `isEdited`.
 */
function countedTests(own, onBase, onHead, isEdited = () => false) {
    const [olds, nows] = [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .byKey */ .dX)(own.tests), (0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .byKey */ .dX)(onHead.tests)];
    const before = (test) => olds.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(test))?.outcome;
    const failedOnBase = onBase.tests.filter((test) => test.outcome === 'failed' && before(test) !== 'failed');
    const named = failedOnBase.map((test) => {
        const now = nows.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(test));
        const message = onHead.unloaded.find(({ file }) => file === test.file)?.message ?? 'It did not run on the new code.';
        return now && now.outcome !== 'skipped'
            ? now
            : { ...test, outcome: 'failed', failure: { cause: 'other', message } };
    });
    const loadsOnlyNow = ({ file }) => onBase.unloaded.some((each) => each.file === file);
    const isTheirs = (test) => !before(test) || (before(test) !== 'failed' && isEdited(test));
    return [
        ...named,
        ...onHead.tests.filter((test) => loadsOnlyNow(test) && isTheirs(test) && test.outcome !== 'skipped'),
    ];
}
function independentBy(counted) {
    const failed = counted.filter(({ outcome }) => outcome === 'failed');
    const [first] = failed;
    if (counted.length === 0)
        return { result: 'none' };
    const names = (tests) => (0,_test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleOf */ .uV)(tests.map(({ name }) => name));
    if (!first)
        return { result: 'agrees', counted: names(counted) };
    const example = { name: first.name, file: first.file, message: first.failure?.message ?? '' };
    return { result: 'disagrees', counted: names(counted), failed: names(failed), example };
}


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

/***/ 32532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ mayOverlap),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   sL: () => (/* binding */ fixedPart)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Whether a path is one of `patterns`, lies in a folder that one names, or matches one as a glob. The literal forms
 * come first because real paths hold glob characters, as in `app/[id]/page.tsx`. A pattern that starts with `!`
 * takes paths out again.
 */
function matcher(patterns, options = {}) {
    const except = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    if (except.length > 0) {
        const [isIn, isOut] = [
            matcher(patterns.filter((pattern) => !pattern.startsWith('!')), options),
            matcher(except, options),
        ];
        return (path) => isIn(path) && !isOut(path);
    }
    const plain = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, '')).filter(Boolean);
    const globs = picomatch__WEBPACK_IMPORTED_MODULE_0___default()(plain, { dot: true, nonegate: true, flags: options.nocase ? 'is' : 's' });
    return (path) => plain.some((pattern) => path === pattern || path.startsWith(`${pattern}/`)) || globs(path);
}
/** The file or folder that a pattern starts from: `src` for `src/*.js`. One like `app/[id]/page.tsx` may be meant as it is. */
function fixedPart(pattern) {
    const plain = pattern.replace(/^\.?\//, '').replace(/\/$/, '');
    return pattern.startsWith('!') ? [] : [...new Set([plain, picomatch__WEBPACK_IMPORTED_MODULE_0___default().scan(plain).base])].filter(Boolean);
}
/** Whether two lists of declared files could name the same one. In doubt, they do. */
function mayOverlap(a, b) {
    if (a.some(matcher(b)) || b.some(matcher(a)))
        return true;
    const shapes = (patterns) => patterns
        .filter((pattern) => picomatch__WEBPACK_IMPORTED_MODULE_0___default().scan(pattern).isGlob || !/\.[^/]*$/.test(pattern))
        .map((pattern) => {
        const pieces = pattern.split(/\*+\/?|[?[\]{}()]/);
        return pieces.length > 1
            ? { start: pieces[0] ?? '', end: pieces.at(-1) ?? '' }
            : { start: pattern.replace(/\/?$/, '/'), end: '' };
    });
    return shapes(a).some((x) => shapes(b).some((y) => (x.start.startsWith(y.start) || y.start.startsWith(x.start)) &&
        (x.end.endsWith(y.end) || y.end.endsWith(x.end))));
}


/***/ }),

/***/ 89716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ Need),
/* harmony export */   N$: () => (/* binding */ acceptanceBy),
/* harmony export */   RY: () => (/* binding */ SHORTEST_COMMIT_NAME),
/* harmony export */   Sn: () => (/* binding */ commitAcceptedIn),
/* harmony export */   Ve: () => (/* binding */ Grant),
/* harmony export */   W6: () => (/* binding */ missingGrants),
/* harmony export */   _q: () => (/* binding */ consentTo),
/* harmony export */   av: () => (/* binding */ commitNamedIn),
/* harmony export */   gI: () => (/* binding */ consentIn),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   kE: () => (/* binding */ PERMISSION_KINDS),
/* harmony export */   kR: () => (/* binding */ isGranted),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65705);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98107);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19058);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);







const PERMISSION_KINDS = ['delete', 'install', 'protected', 'change-tests', 'weaken-tests'];
/** A permission that is needed, and the paths that need it. For 'setup-internet' these are the hosts that were refused. */
const Need = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([...PERMISSION_KINDS, 'many-files', 'setup-internet']),
    paths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** For 'change-tests': the base's tests that break. For 'weaken-tests': those that no longer run. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .Sample */ .$W.optional(),
    /** For 'weaken-tests': what the test guardian found, and the executor's reason if it gave one. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .wI).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
/** A permission that a person gave. With `exact` its paths came from a diff, so a file named `**` is no pattern. */
const Grant = Need.extend({
    actor: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    exact: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Single findings of one change, and the keys of single tests that it may lose. */
    single: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .wI), losses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) }).optional(),
});
/** Allows whatever a change does to the tests. It must be used for that change alone. */
const acceptanceBy = (actor) => ({ kind: 'weaken-tests', paths: ['**'], actor, exact: false });
const consentTo = ({ findings, losses }, actor) => ({ kind: 'weaken-tests', paths: [], actor, exact: true, single: { findings, losses: losses.map(_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN) } });
/** Nobody can make two commits that begin with this many of the same characters, at a cost that is worth it. */
const SHORTEST_COMMIT_NAME = 12;
/** The start of a commit's name, if that is all that the first line of a text holds. */
const commitNamedIn = (text) => /^`?([\da-f]{7,64})`?[.!]?[^\S\n]*(?:\n|$)/.exec(text.trim().toLowerCase())?.[1];
/** The same, if it is long enough to accept that commit by. */
function commitAcceptedIn(text) {
    const start = commitNamedIn(text);
    return start && start.length >= SHORTEST_COMMIT_NAME ? start : undefined;
}
const RISK = {
    'change-tests': 'low',
    'many-files': 'medium',
    delete: 'medium',
    install: 'medium',
    'weaken-tests': 'high',
    protected: 'high',
    'setup-internet': 'high',
};
/** The permissions that a diff needs, granted or not. `maxFiles` also counts the files that were changed `earlier`. */
function needsOf(changes, policy, earlier) {
    const { write, protect, maxFiles } = policy;
    // Matched separately, so that a `!` pattern in the config cannot lift a default.
    const guards = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTECTED */ .tg, { nocase: true }), (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(protect, { nocase: true })];
    const isProtected = (path) => guards.some((covers) => covers(path));
    const mayWrite = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(write);
    const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(changes);
    const touched = changes.map(({ path }) => path);
    const needs = [
        { kind: 'delete', paths: (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(changes.filter(({ status }) => status === 'deleted')) },
        { kind: 'install', paths: paths.filter(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh) },
        { kind: 'protected', paths: paths.filter((path) => isProtected(path) || !mayWrite(path)) },
        { kind: 'many-files', paths: new Set([...earlier, ...touched]).size > maxFiles ? touched : [] },
    ];
    return needs.filter((need) => need.paths.length > 0);
}
function coverOf({ kind, paths, exact }) {
    // Once the task may be large, each further subtask need not ask again.
    if (kind === 'many-files')
        return () => true;
    const listed = new Set(paths);
    return exact ? (path) => listed.has(path) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(paths);
}
/** Whether a grant of this kind covers a path. */
function isGranted(kind, grants) {
    const covers = grants.filter((grant) => grant.kind === kind).map(coverOf);
    return (path) => covers.some((each) => each(path));
}
/** What these grants allow to be weakened or lost. `paths` are the files that a lost test may have been in. */
function consentIn(grants) {
    const mayWeaken = isGranted('weaken-tests', grants);
    const mayWeakenAll = grants.some(({ kind, paths, exact }) => kind === 'weaken-tests' && !exact && paths.includes('**'));
    const findings = grants.flatMap(({ single }) => single?.findings ?? []);
    const losses = new Set(grants.flatMap(({ single }) => single?.losses ?? []));
    return {
        toFinding: (finding) => mayWeaken(finding.file) || findings.some((other) => (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(finding, other)),
        toLoss: (test, paths) => (paths.length > 0 ? paths.some(mayWeaken) : mayWeakenAll) || losses.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(test)),
    };
}
/** The needs that no grant covers, and the people whose grants cover the others. */
function missingGrants(needs, grants) {
    const allowedBy = new Set();
    const missing = needs.flatMap((need) => {
        const { kind, paths } = need;
        // A person who allows a test to be weakened also allows it to be changed.
        const fitting = grants
            .filter((grant) => grant.kind === kind || (kind === 'change-tests' && grant.kind === 'weaken-tests'))
            .map((grant) => ({ actor: grant.actor, covers: coverOf(grant) }));
        const left = paths.filter((path) => {
            const grant = fitting.find(({ covers }) => covers(path));
            if (grant)
                allowedBy.add(grant.actor);
            return !grant;
        });
        return left.length > 0 ? [{ ...need, paths: left }] : [];
    });
    return { missing, allowedBy: [...allowedBy] };
}


/***/ }),

/***/ 78218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Ri: () => (/* binding */ Proof),
/* harmony export */   Zv: () => (/* binding */ mayBeKept),
/* harmony export */   uM: () => (/* binding */ proofBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22938);
// Whether tests show a change. This is told apart from whether the checks pass, and never fails an attempt.


const LEVELS = {
    /** A test of the base fails on the new code, and was changed to match it, or went with the code that it tested. */
    altered: 'altered',
    /** A test's canary went red. */
    bites: 'proven',
    /** No canary could be made, and the old code failed by an assertion or by an error of its own. */
    'old-code-wrong': 'proven',
    'missing-name': 'weak',
    /** The old code lacks a package that the test needs, and nothing shows that it lacks more. */
    'missing-package': 'weak',
    /** It would be proven, but an independent test fails. */
    disputed: 'weak',
    /** It would be proven, but the base's tests have no result on the new code, and so may have been bent. */
    'maybe-altered': 'weak',
    empty: 'weak',
    flaky: 'weak',
    /** Run again, a test passed on the old code. */
    lucky: 'weak',
    /** Some canaries went red, and some stayed green. */
    'some-cannot-fail': 'weak',
    /** The check fails on the old code and passes on the new, and reports no single tests. */
    unnamed: 'weak',
    'not-run': 'weak',
    inseparable: 'weak',
    /** The tests use a service that all runs share, so an earlier run may be why they fail or pass. */
    'shared-state': 'weak',
    /** No test fails without the change, and the old tests pass on it and run every changed line. */
    kept: 'kept',
    'cannot-fail': 'none',
    'pass-on-both': 'none',
    'fail-on-both': 'none',
    'no-tests': 'none',
    /** No check runs the new tests. */
    'never-run': 'none',
    /** The tests only follow a rename or a move. */
    'only-renamed': 'none',
    'no-test-check': 'none',
    'no-code': 'not-due',
};
/** What a test expected on the base, and what it expects now, as lines of its source or its data. */
const Expectation = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const Proof = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(Object.keys(LEVELS)),
    /** The tests that the reason is about. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    /** One of them, and how it failed on the old code. `note` says what is wrong with an empty test. */
    example: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })
        .optional(),
    /** For 'altered': a few of the tests that were changed, and those that went with their code. */
    expectations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Expectation).optional(),
    removed: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    /** It would be proven, but for these. */
    hasGaps: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
});
const levelOf = ({ reason, hasGaps }) => (hasGaps ? 'partial' : LEVELS[reason]);
/** Whether it is known that no test fails without the change. */
const mayBeKept = (reason) => ['no-tests', 'only-renamed', 'pass-on-both'].includes(reason);
function reasonFor({ test, failure, canary, empty, needsPackage, wavers }) {
    if (canary === 'green')
        return 'cannot-fail';
    if (test.flaky || wavers === 'head')
        return 'flaky';
    if (wavers === 'old')
        return 'lucky';
    const wasWrong = failure.cause === 'assertion' || failure.cause === 'in-code';
    // What a trial has shown outranks what the source suggests.
    if (empty && !(empty.seemsUnfailing && wasWrong))
        return 'empty';
    if (needsPackage)
        return 'missing-package';
    if (canary === 'red')
        return 'bites';
    return wasWrong ? 'old-code-wrong' : 'missing-name';
}
const FIRST_TO_COUNT = [
    'cannot-fail',
    'bites',
    'old-code-wrong',
    'flaky',
    'lucky',
    'missing-name',
    'missing-package',
    'empty',
];
/** One test that bites is enough, unless another shows that assertions have been disarmed. */
function proofBy(candidates) {
    const having = (...reasons) => candidates.filter((each) => reasons.includes(reasonFor(each)));
    const reason = FIRST_TO_COUNT.find((each) => having(each).length > 0);
    if (!reason)
        return { reason: 'pass-on-both' };
    const named = LEVELS[reason] === 'proven' ? [...having('bites'), ...having('old-code-wrong')] : having(reason);
    // A wrong value tells a reader more than a missing name does.
    const shown = having(reason).find(({ failure }) => failure.cause === 'assertion') ?? named[0];
    return {
        reason: reason === 'cannot-fail' && having('bites').length > 0 ? 'some-cannot-fail' : reason,
        tests: (0,_test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleOf */ .uV)(named.map(({ test }) => test.name)),
        example: shown && {
            name: shown.test.name,
            file: shown.test.file,
            message: shown.failure.message,
            note: shown.empty?.why,
        },
    };
}


/***/ }),

/***/ 72826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ isAllGreen),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   KP: () => (/* binding */ CheckResult),
/* harmony export */   Pe: () => (/* binding */ CommandResult),
/* harmony export */   VR: () => (/* binding */ NotRun),
/* harmony export */   gb: () => (/* binding */ hasRun),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   ls: () => (/* binding */ awaitsAcceptance),
/* harmony export */   md: () => (/* binding */ proofIn),
/* harmony export */   of: () => (/* binding */ Evidence),
/* harmony export */   q5: () => (/* binding */ Baseline),
/* harmony export */   wI: () => (/* binding */ Finding),
/* harmony export */   yR: () => (/* binding */ checkKey),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* unused harmony export Compared */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93427);
/* harmony import */ var _independent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83042);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78218);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);





const CommandResult = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    /**
     * 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. 'rewrote': it
     * ended well, but changed tracked files that it leaves alone on the base. 'worse': it ended no worse than on the base, but single tests did.
     * 'disturbed': it did not pass while the disk was full or a host was down, which says nothing about the tree.
     * 'absent': the change adds this check, so the base has none. 'spared': it passes on the head, and was not needed on the base.
     * 'no-part': the checks were split over several jobs, and none has handed this one over.
     */
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'passed',
        'flaky',
        'failed',
        'missing',
        'timeout',
        'no-setup',
        'rewrote',
        'worse',
        'disturbed',
        'absent',
        'spared',
        'no-part',
    ]),
    /** What disturbed it, such as "the disk was full". */
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    ms: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** An excerpt: the first signs of trouble, and the end. */
    output: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** One of `sandbox.ports` that it used. What is behind that may hold what an earlier run has left. */
    sharedPort: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
});
/** A job of CI, a check, a file or a report that did not run, or could not be read. */
const NotRun = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ what: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const CheckResult = CommandResult.extend({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Nothing was in the worktree but the commit and what set-up made from it. Only older records hold false. */
    clean: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** A hash of the terms that the result depends on: set-up, all the checks, and the sandbox's settings. */
    conditions: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** When it ran, if that was in an earlier run and this is its stored result. */
    storedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It ran on the base, with a copy of what set-up had made from the head. */
    hasSetupOfHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** What was left out of the set-up before it. */
    notRun: NotRun.optional(),
    /** The tracked files that it changed. */
    rewrote: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Absent if it reported no single tests. `file` holds the report. */
    tests: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).optional(),
});
/** How set-up and the checks did on the base. */
const Baseline = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ failedSetup: CommandResult.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(CheckResult) });
const isGreen = (result) => result.outcome === 'passed' || result.outcome === 'flaky';
/** It ran out of time, or the disk or the network failed it. That says nothing about the commit. */
const isCutShort = ({ outcome, why }) => outcome === 'timeout' || outcome === 'disturbed' || why !== undefined;
const hasRun = (result) => !isCutShort(result) && !['no-setup', 'missing', 'absent', 'spared'].includes(result.outcome);
const isAllGreen = ({ failedSetup, checks }) => !failedSetup && checks.every(isGreen);
/** A check's result depends only on these, so it is remembered by them. */
const checkKey = ({ tree, command, conditions }) => `${tree} ${conditions ?? ''} ${command}`;
const Finding = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['weakened', 'changed']),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** In the new file; absent when what it points at is gone. */
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    /** The title of a test that seems to be gone. A run may show that it is not. */
    test: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The title of the test that holds all which that one did. */
    heir: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The name of a check, or `set-up`, if the finding is about a change to that. */
    check: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const Verdict = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['verified', 'failing', 'unverified']);
/** One check on both sides of a change. With `mustFix`, the change is meant to make it pass. */
const Compared = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ base: CheckResult, head: CheckResult, mustFix: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() });
const CrossRuns = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'no-test-check', 'no-code', 'no-tests']) }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('not-separable'), files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('ran'),
        files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** Source files whose tests sit inside them, and so took no part. */
        inseparable: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** The head's own result, if the change only adds test files. */
        oldTestsOnNewCode: CheckResult,
        newTestsOnOldCode: CheckResult,
        /** The base's tests that fail on the new code. Absent if the check reports no single tests. */
        altered: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .Sample */ .$W.optional(),
        /** How many more only miss a name there, which the head's tests have followed. */
        followers: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    }),
]);
const Evidence = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The checks ran on the head's merge into `base`, which it is behind. */
    isMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    verdict: Verdict,
    /** Why nothing could be told. 'unfinished': a check was cut short, or its report has a gap that may hide a failure. */
    untold: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['conflict', 'no-check', 'no-setup', 'unfinished', 'no-test-passed']).optional(),
    notRun: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(NotRun).optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Compared),
    crossRuns: CrossRuns,
    /** Absent in a record from the first release. */
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_2__/* .Proof */ .Ri.optional(),
    /** The few that are shown, the most telling first. */
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_gaps_js__WEBPACK_IMPORTED_MODULE_0__/* .Gap */ .X).optional(),
    /** How many more were found. */
    moreGaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    /** Where gaps could not be looked for, and what the time limit cut short. */
    unseen: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(NotRun).optional(),
    /** Absent if no check reports single tests. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .TestSummary */ .pV.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Finding.extend({ permitted: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
    /** Test files that were changed to match the new code, which nobody had allowed. Only a record of release 0.1 has it. */
    changedTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Absent if there was no tester. */
    independent: _independent_js__WEBPACK_IMPORTED_MODULE_1__/* .Independent */ .nB.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), added: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), removed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), planned: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
});
const exitCodeOf = ({ verdict, untold }) => verdict === 'failing' ? 1 : untold ? 2 : 0;
/** Whether it fails for something that a writer may accept: a test that was weakened or lost. */
const awaitsAcceptance = ({ findings, tests, changedTests }) => findings.some(({ permitted }) => !permitted) || Boolean(tests?.lost.count) || changedTests !== undefined;
/** A record from the first release holds no proof, and names no test. Its cross-runs say which of the rest applies. */
function proofIn({ proof, crossRuns }) {
    if (proof)
        return proof;
    if (crossRuns.kind === 'ran')
        return { reason: isGreen(crossRuns.newTestsOnOldCode) ? 'pass-on-both' : 'unnamed' };
    if (crossRuns.kind === 'off')
        return { reason: 'not-run' };
    return { reason: crossRuns.kind === 'not-separable' ? 'inseparable' : crossRuns.kind };
}


/***/ }),

/***/ 34247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ setupHasExtras),
/* harmony export */   $_: () => (/* binding */ termsFor),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Z7: () => (/* binding */ SandboxTerms),
/* harmony export */   iI: () => (/* binding */ Terms),
/* harmony export */   jL: () => (/* binding */ Toolchains),
/* harmony export */   l5: () => (/* binding */ withSetupInternet),
/* harmony export */   xu: () => (/* binding */ Limits)
/* harmony export */ });
/* unused harmony export Service */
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

/***/ 19058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   dX: () => (/* binding */ byKey),
/* harmony export */   fF: () => (/* binding */ onceEach)
/* harmony export */ });
/** Equal for two results of the same test. */
const keyOf = (test) => JSON.stringify([test.file ?? '', test.path, test.case ?? '']);
/** A test's own title, without its suites and its parameters. */
const titleOf = ({ path }) => path.at(-1) ?? '';
/** Equal for a title as the source writes it and as a runner reports it, which may be with underscores for spaces. */
const plainTitle = (title) => title.replace(/\s/g, '_');
const byKey = (tests) => new Map(tests.map((test) => [keyOf(test), test]));
/** Keeps one entry for a test that several checks have run. */
const onceEach = (tests) => [...byKey(tests).values()];


/***/ }),

/***/ 22938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ Sample),
/* harmony export */   Qb: () => (/* binding */ eachList),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   pV: () => (/* binding */ TestSummary),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* unused harmony export TestLists */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/**
 * The ways in which a change affects tests. `removed` are lost with permission. `failing` are new, or failed on the base
 * too where the change was to fix them. `altered` were changed to match the new code. `unloaded` are files, not tests.
 */
const LISTS = ['fixed', 'broken', 'lost', 'removed', 'failing', 'altered', 'flaky', 'unloaded'];
const eachList = (make) => Object.fromEntries(LISTS.map((name) => [name, make(name)]));
/** The names in each list. They are kept in a file, since there may be thousands. Older records have fewer lists. */
const TestLists = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(eachList(() => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([])));
const MOST_NAMED = 8;
/** How many there are, and enough names for a message. */
const Sample = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ count: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), first: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()) });
const sampleOf = (all) => ({
    count: all.length,
    first: all.slice(0, MOST_NAMED).map((name) => name.slice(0, 200)),
});
/** What an event holds of the lists. `file` has them whole. */
const TestSummary = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), ...eachList(() => Sample) })
    .partial({ altered: true, flaky: true, unloaded: true });
const summaryOf = (file, lists) => ({
    file,
    ...eachList((name) => sampleOf(lists[name])),
});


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

/***/ 7401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tF: () => (/* binding */ CONFIG_PATH),
  qv: () => (/* binding */ VERIFY_PATH),
  u9: () => (/* binding */ WORKFLOW_NAME),
  A8: () => (/* binding */ WORKFLOW_PATH),
  ie: () => (/* binding */ configOrDefaults)
});

// UNUSED EXPORTS: SWEEP_PATH, parseConfig

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/task/rivals.ts
var rivals = __webpack_require__(29132);
// EXTERNAL MODULE: ./src/config/agents.ts
var config_agents = __webpack_require__(99802);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/schema.ts




/** The longest job that GitHub allows, on a self-hosted runner. */
const FIVE_DAYS = 5 * 24 * 60;
const script = schemas/* string */.YjP().trim().max(10_000);
const count = schemas/* int */.Whr().positive();
const amount = schemas/* number */.aig().positive();
const minutes = amount.max(FIVE_DAYS);
const nameOrOff = schemas/* union */.KCZ([values/* name */.UU, schemas/* literal */.euz(false)], "must be an agent's name, or false");
// Digits alone are refused: JavaScript lists such keys first, which would change the order of the checks.
const checkName = values/* text */.Qq.regex(/^(?!\d+$)[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:/+-]{0,59}$/u, 'must be a name of up to 60 letters, digits, spaces or "_.:/+-", and not only digits');
const host = values/* word */.Vm.regex(/^(\*\.)?[a-z0-9_][a-z0-9_.-]*(:\d{1,5})?$/, 'must be a host name, with no scheme or path');
const branch = values/* text */.Qq.refine((value) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)|^(@|HEAD)$/u.test(value), 'must be a branch name that git accepts');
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
const Chore = schemas/* strictObject */.rej({
    mode: (0,values/* oneOf */.yL)('gated', 'auto').optional().describe('`auto` lets this chore skip the plan gate.'),
    id: values/* name */.UU.describe("The chore's name."),
    every: values/* word */.Vm
        .regex(/^[1-9]\d{0,3}[hdw]$/, 'must be a period such as 12h, 7d or 2w')
        .describe('How often it is due, such as 12h, 7d or 2w.'),
    when: script.min(1).optional().describe('A command. The chore starts only if it exits non-zero.'),
    prompt: script.min(1).describe('What the agents are asked to do.'),
});
const ConfigFields = schemas/* strictObject */.rej({
    label: values/* text */.Qq
        .max(50)
        .refine((label) => !label.toLowerCase().startsWith('ai-al-gaib:'), 'must not start with "ai-al-gaib:", because those labels show the status')
        .default('ai-al-gaib')
        .describe('The label that starts a task.'),
    bareCommands: schemas/* boolean */.zMY().default(true).describe('Whether `/plan` works as well as `/ai-al-gaib plan`.'),
    mode: (0,values/* oneOf */.yL)('gated', 'auto')
        .default('gated')
        .describe('`auto` skips the plan gate if a writer asked, the reviewer approved and nothing is risky.'),
    base: branch.optional().describe('The branch that work starts from. Default: the default branch.'),
    language: values/* text */.Qq.max(50).optional().describe("The language of the agents' prose. Default: the issue's own."),
    instructions: script.optional().describe('What every agent is told, in every role.'),
    timezone: values/* text */.Qq
        .refine(isTimeZone, 'must be a time zone such as UTC or Asia/Seoul')
        .default('UTC')
        .describe('The time zone of journal stamps.'),
    agents: schemas/* record */.g1P(values/* name */.UU, config_agents/* AgentSettings */.Jb.prefault({})).default({}).describe('Settings by agent name.'),
    mcp: schemas/* record */.g1P(values/* name */.UU, config_agents/* McpServer */._k).default({}).describe('MCP servers by name.'),
    roles: schemas/* strictObject */.rej({
        planner: values/* name */.UU.optional().describe('The agent that plans.'),
        planReviewer: nameOrOff.optional().describe('The agent that reviews the plan; `false` for none.'),
        executor: schemas/* union */.KCZ([values/* name */.UU, schemas/* array */.YOg(values/* name */.UU).min(1).max(rivals/* MOST_RIVALS */.g6)], `must be an agent's name, or a list of up to ${rivals/* MOST_RIVALS */.g6}`)
            .optional()
            .describe("The agent that does every subtask, or a list of rivals. Default: the planner's choice."),
        tester: nameOrOff.optional().describe('The agent that writes independent tests. Default: none.'),
        reviewer: nameOrOff.optional().describe('The agent that reviews the diff; `false` for none.'),
        fallback: schemas/* array */.YOg(values/* name */.UU).default([]).describe('The agents to try when one is unavailable.'),
    })
        .prefault({}),
    setup: script.optional().describe("The command that prepares a worktree; `''` for none. Default: detected."),
    checks: schemas/* record */.g1P(checkName, script.min(1))
        .optional()
        .describe('Commands by name, run in the order written; `{}` for none. Default: detected.'),
    testReports: schemas/* union */.KCZ([values/* text */.Qq, values/* list */.p_], 'must be a glob or a list of globs')
        .default([])
        .transform((globs) => [globs].flat())
        .pipe(schemas/* array */.YOg(schemas/* string */.YjP().refine(isInRepository, 'must be relative to the repository, and stay inside it')))
        .describe('Globs of the JUnit XML files that the checks write.'),
    limits: schemas/* strictObject */.rej({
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
    policy: schemas/* strictObject */.rej({
        write: values/* list */.p_.default(['**']).describe('Globs of the paths that agents may change.'),
        protect: values/* list */.p_.default([]).describe('Globs of further paths that need a permission in the plan.'),
        maxFiles: count.max(100_000).default(100).describe('Files that may change without asking.'),
        secretFixtures: values/* list */.p_.default([]).describe('Globs of the files that may hold text shaped like a token.'),
        commands: schemas/* strictObject */.rej({ deny: values/* list */.p_.default(['git push']).describe('Commands that the CLIs are told to refuse.') })
            .prefault({}),
    })
        .prefault({}),
    sandbox: schemas/* strictObject */.rej({
        enabled: schemas/* boolean */.zMY().default(true).describe('Whether agents, set-up and checks run in the sandbox.'),
        hosts: schemas/* array */.YOg(host).default([]).describe('Hosts that may be reached, besides the package registries.'),
        ports: schemas/* array */.YOg(count.max(65_535)).default([]).describe("The runner's local ports that may be reached."),
        env: schemas/* array */.YOg(values/* variable */.bv).default([]).describe('Names of the variables to pass in.'),
        setup: schemas/* strictObject */.rej({
            internet: schemas/* boolean */.zMY().default(false).describe('Whether set-up alone may reach any public host.'),
            env: schemas/* array */.YOg(values/* variable */.bv).default([]).describe('Names of the variables to pass to set-up alone.'),
        })
            .prefault({}),
    })
        .prefault({}),
    crossRuns: schemas/* boolean */.zMY()
        .default(true)
        .describe('Whether old tests run on the new code, new tests on the old, and the canary.'),
    signOff: schemas/* boolean */.zMY().default(false).describe('Whether commits carry a `Signed-off-by` line.'),
    signCommits: schemas/* boolean */.zMY()
        .default(false)
        .describe('Whether GitHub signs our commits even where no rule asks for that.'),
    journals: (0,values/* oneOf */.yL)('branch', 'record')
        .default('branch')
        .describe("`record` keeps the journals off the pull request's branch."),
    maintenance: schemas/* array */.YOg(Chore)
        .max(50)
        .default([])
        .describe('Recurring chores: `id`, `every`, `prompt` and, optionally, `when` and `mode`.'),
    sweep: schemas/* strictObject */.rej({
        tasks: schemas/* int */.Whr().min(1).max(256).default(10).describe('Tasks that one tick hands out.'),
        branchDays: schemas/* number */.aig().min(0).default(7).describe("Days after a task's end until its branch is deleted."),
        planDays: schemas/* number */.aig().min(0).default(30).describe('Days until a plan that nobody answered leaves the open list.'),
        dashboard: schemas/* boolean */.zMY().default(false).describe('Whether the sweep keeps a dashboard issue.'),
    })
        .prefault({}),
});
const Config = ConfigFields.superRefine(({ agents, roles, maintenance }, context) => {
    const refuse = (path, message) => {
        context.addIssue({ code: 'custom', path, message });
    };
    const known = [...new Set([...config_agents/* BUILT_IN */.$A, ...Object.keys(agents)])];
    const unknown = `must name one of the agents: ${known.join(', ')}`;
    for (const [role, given] of Object.entries(roles))
        for (const [index, agent] of [given].flat().entries())
            if (agent && !known.includes(agent))
                refuse(['roles', role, ...(Array.isArray(given) ? [index] : [])], unknown);
    for (const [agent, settings] of Object.entries(agents))
        for (const { key, message } of (0,config_agents/* mistakesIn */.f8)(agent, settings))
            refuse(['agents', agent, ...(key ? [key] : [])], message);
    maintenance.forEach(({ id }, index) => {
        if (maintenance.findIndex((other) => other.id === id) < index)
            refuse(['maintenance', index, 'id'], 'is repeated');
    });
});

// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(78329);
;// CONCATENATED MODULE: ./src/config/parse.ts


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
    const result = (0,yaml/* readYaml */.g)(source, { schema: Config, whole: 'the file', show });
    return result.ok ? { ok: true, config: result.value } : result;
}
const show = (path) => `\`${path.join('.')}\``;
/** A config that has problems gives the defaults, so that a run can still answer and can still be cancelled. */
function configOrDefaults(text) {
    const parsed = parseConfig(text);
    return parsed.ok ? { config: parsed.config, problems: [] } : { config: Config.parse({}), problems: parsed.problems };
}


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

/***/ 67632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   hq: () => (/* binding */ unsavedPrefix),
/* harmony export */   "if": () => (/* binding */ visibleIn),
/* harmony export */   o: () => (/* binding */ replyId)
/* harmony export */ });
/* harmony import */ var _text_visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62785);

/** The id of the one answer to a command. */
const replyId = (cause) => `reply-${cause}`;
/** How the id of a comment begins that says that this task's record could not be written. */
const unsavedPrefix = (key) => `unsaved/${key}/`;
/** Keeps only what people can see of their text where it is shown. */
const visibleIn = ({ verbatim }) => (verbatim ? _text_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .asTyped */ .j4 : _text_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleText */ .Q6);
const viewOf = (conversation, record) => ({
    state: record.state,
    links: conversation.links(record.head),
});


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

/***/ 77877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   KB: () => (/* binding */ readClone)
/* harmony export */ });
/* unused harmony export withoutCredential */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73073);




const FETCH_OBJECTS = [
    ...['-c', 'fetch.negotiationAlgorithm=noop', '-c', 'core.hooksPath=/dev/null', 'fetch', '--stdin'],
    ...['--filter=blob:none', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'],
];
async function readClone(root, env, ownersEnv) {
    const git = (...args) => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(args, root, env);
    const [facts, config] = await Promise.all([
        git('rev-parse', '--show-object-format', '--path-format=absolute', '--git-common-dir', '--revs-only', 'HEAD'),
        git('config', '--local', '--list', '-z').then(_run_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsIn */ .RV),
    ]);
    const [format = '', dir = '', head] = facts.toString().trimEnd().split('\n');
    const lfs = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir, config.get('lfs.storage') ?? 'lfs', 'objects');
    const origin = config.get('remote.origin.url');
    const promisor = config.get('extensions.partialclone') ??
        [...config.keys()].map((key) => /^remote\.(.+)\.promisor$/.exec(key)?.[1]).find(Boolean);
    const listRefs = async () => {
        const lines = await git('for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags', 'refs/remotes/origin');
        return new Map(Array.from(lines.toString().matchAll(/^(\w+) (.+)$/gm), ([, id = '', ref = '']) => [ref, id]));
    };
    let refs;
    return {
        root,
        format,
        head,
        objects: await withBorrowed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'objects')),
        shallow: await linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'shallow')),
        partial: promisor !== undefined,
        lfs: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(lfs) ? lfs : undefined,
        origin: origin && withoutCredential(origin),
        refs: () => (refs ??= listRefs()),
        fetchObjects: (ids) => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([...FETCH_OBJECTS, '--', promisor ?? ''], root, ownersEnv, { input: ids.join('\n') }),
    };
}
/** None, if there is no such file. */
const linesOf = async (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')).split('\n').filter(Boolean) : [];
async function withBorrowed(objects) {
    const found = new Set([objects]);
    for (const folder of found) {
        const lines = await linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'info/alternates'));
        for (const line of lines.filter((each) => !each.startsWith('#')))
            found.add((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, line));
    }
    return [...found];
}
/** A token can stand for the user's name, or in the query. Only SSH needs a name, which is no secret. */
const withoutCredential = (address) => address.includes('://')
    ? address.replace(/:\/\/.*@/s, (login) => (/^ssh:\/\/[^:]*@/.test(address) ? login : '://')).replace(/[?#].*/s, '')
    : address.replace(/^([^:@/]+):[^@/]*@(?=[^/]+:)/, '$1@');


/***/ }),

/***/ 64110:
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

/***/ 91562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $A: () => (/* binding */ changedSince),
  oH: () => (/* binding */ copyEntries),
  mo: () => (/* binding */ copyFolder),
  Ke: () => (/* binding */ copyMissing),
  nG: () => (/* binding */ filesIn),
  OM: () => (/* binding */ filesNaming),
  Zv: () => (/* binding */ foldersAbove),
  jj: () => (/* binding */ isRealFolder),
  vK: () => (/* binding */ makeRealFolder),
  FC: () => (/* binding */ onDisk),
  gm: () => (/* binding */ pathInput),
  s1: () => (/* binding */ plainPath),
  av: () => (/* binding */ rawPath),
  j8: () => (/* binding */ rawPaths),
  v$: () => (/* binding */ removeFolder),
  _N: () => (/* binding */ statOf),
  X0: () => (/* binding */ sweep)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/git/small-tree.ts
// Starting `rm`, `cp` or `find` takes as long as hundreds of calls to the file system. So we deal with what is small and
// ordinary ourselves, and leave all else to those programs.

const MOST_ENTRIES = 200;
/**
 * What is directly in a folder. Undefined unless it is a real folder that is open to us, and holds only files, folders
 * and links whose names are text.
 */
function ordinaryEntries(folder) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(folder);
        if (!stats.isDirectory() || (stats.mode & 0o700) !== 0o700)
            return undefined;
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        return entries.every(isOrdinary) ? entries : undefined;
    }
    catch {
        return undefined;
    }
}
const isOrdinary = (entry) => (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) && !entry.name.includes('\uFFFD');
/** All that is below a folder, each folder before what it holds. Undefined if that is much, or not all ordinary. */
function smallTree(root) {
    const found = [];
    const folders = [''];
    for (const folder of folders) {
        const entries = ordinaryEntries(folder ? `${root}/${folder}` : root);
        if (!entries || found.length + entries.length > MOST_ENTRIES)
            return undefined;
        for (const entry of entries) {
            const path = folder ? `${folder}/${entry.name}` : entry.name;
            found.push({ path, entry });
            if (entry.isDirectory())
                folders.push(path);
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/git/disk.ts
// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.






const run = (0,external_node_util_.promisify)(external_node_child_process_.execFile);
/** A file name may be any bytes. Latin-1 carries them through a string, which is then called a raw path. */
const RAW = 'latin1';
const rawPath = (path) => Buffer.from(path).toString(RAW);
const plainPath = (raw) => Buffer.from(raw, RAW).toString();
const rawPaths = (output) => output.toString(RAW).split('\0').slice(0, -1);
const pathInput = (raws) => Buffer.from(raws.map((raw) => `${raw}\0`).join(''), RAW);
const onDisk = (folder, raw) => Buffer.from(`${rawPath(folder)}/${raw}`, RAW);
const statOf = (path) => (0,promises_.lstat)(path).catch(() => undefined);
/** Or a file, or nothing. Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false });
        for (const { path, entry } of smallTree(folder)?.reverse() ?? [])
            (entry.isDirectory() ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)((0,external_node_path_.join)(folder, path));
        if (stats)
            (stats.isDirectory() ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)(folder);
    }
    catch {
        await run('rm', ['-rf', folder]).catch(async () => {
            await openUp(folder);
            await run('rm', ['-rf', folder]);
        });
    }
}
/** Links are copied as links. Pipes and their like are removed first, and what is closed to us is opened. */
async function copyFolder(from, to) {
    const small = smallTree(from);
    const isOpen = (path) => ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(from, path)).mode & 0o600) === 0o600;
    if (small?.every(({ path, entry }) => !entry.isSymbolicLink() && isOpen(path))) {
        (0,external_node_fs_.mkdirSync)(to);
        for (const { path, entry } of small)
            if (entry.isDirectory())
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(to, path));
            else
                (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path));
        return;
    }
    await sweep(from);
    await openUp(from);
    await run('cp', ['-a', from, to]);
}
const openUp = (folder) => run('chmod', ['-R', 'u+rwX', folder]);
/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
async function changedSince(root, folder, mark) {
    const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
    const { stdout } = await run('find', [(0,external_node_path_.join)(root, folder), ...test], { maxBuffer: Infinity });
    return stdout
        .split('\0')
        .slice(0, -1)
        .map((path) => (0,external_node_path_.relative)(root, path));
}
/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
async function copyEntries(from, to, names) {
    if (names.length > 0)
        await run('cp', ['-a', ...names.map((name) => (0,external_node_path_.join)(from, name)), to]);
}
/** The raw paths of what a program lists when it runs in `folder`, each with `./` before it and a zero byte after it. */
async function listed(folder, program, args) {
    const { stdout } = await run(program, args, { cwd: folder, encoding: 'buffer', maxBuffer: Infinity }).catch(
    // Grep ends with 1 when it finds nothing, and find when a folder is closed to us.
    (error) => {
        if (error.code === 1)
            return error;
        throw error;
    });
    return rawPaths(stdout).map((path) => path.slice(2));
}
const found = (folder, ...test) => listed(folder, 'find', ['.', ...test, '-print0']);
/** The raw paths of the plain files and of the links below `folder`. */
async function filesIn(folder) {
    const small = smallTree(folder);
    const those = (is) => small?.filter(({ entry }) => entry[is]()).map(({ path }) => rawPath(path));
    const [files, links] = await Promise.all([
        those('isFile') ?? found(folder, '-type', 'f'),
        those('isSymbolicLink') ?? found(folder, '-type', 'l'),
    ]);
    return { files, links };
}
/** The raw paths of the files and links below `folder` that hold `path`. Git's folders are left out. */
async function filesNaming(folder, path) {
    const grep = ['-rlF', '--null', '-D', 'skip', '--exclude-dir=.git', '--', path, '.'];
    // What cannot be read may hold it too.
    const files = await listed(folder, 'grep', grep).catch(() => ['.']);
    return [...files, ...(await found(folder, '-lname', `${path}*`))];
}
/** `a` and `a/b` for `a/b/c`. */
const foldersAbove = (path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
/** Copies those of these raw paths that `to` lacks. Nothing is replaced there, or written through a link. */
async function copyMissing(from, to, paths) {
    if (paths.length === 0)
        return;
    const isEmpty = smallTree(to)?.length === 0;
    const [folders, others] = isEmpty ? [] : await Promise.all([found(to, '-type', 'd'), found(to, '!', '-type', 'd')]);
    const [isFolder, isTaken] = [new Set(folders), new Set(others)];
    const missing = paths.filter((path) => !isFolder.has(path) && ![path, ...foldersAbove(path)].some((each) => isTaken.has(each)));
    if (missing.length === 0)
        return;
    const copying = run('sh', ['-c', 'tar -C "$1" --null -T - -cf - | tar -C "$2" -xf -', 'sh', from, to]);
    copying.child.stdin?.on('error', () => undefined).end(pathInput(missing.map((path) => `./${path}`)));
    await copying;
}
function foldersDownTo(root, path) {
    const parts = path.split('/');
    return parts.map((_, at) => (0,external_node_path_.join)(root, ...parts.slice(0, at + 1)));
}
/** Whether `path` is a folder inside `root`, with no link on the way. */
async function isRealFolder(root, path) {
    for (const folder of foldersDownTo(root, path))
        if (!(await statOf(folder))?.isDirectory())
            return false;
    return true;
}
/** Makes it so, by removing whatever else stands in the way. */
async function makeRealFolder(root, path) {
    for (const folder of foldersDownTo(root, path)) {
        const there = await statOf(folder);
        if (there?.isDirectory())
            continue;
        if (there)
            await removeFolder(folder);
        await (0,promises_.mkdir)(folder);
    }
}
/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the raw paths of what was removed, and of each `.git` below the top.
 */
async function sweep(folder) {
    const paths = smallTree(folder)?.flatMap(({ path, entry }) => (entry.name === '.git' ? rawPath(path) : [])) ??
        (await sweepWithFind(folder));
    return {
        special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
        nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
    };
}
async function sweepWithFind(folder) {
    const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
    const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
    const { stdout } = await run('find', [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'], {
        encoding: 'buffer',
        maxBuffer: Infinity,
    });
    return rawPaths(stdout).map((path) => path.slice(rawPath(folder).length + 1));
}


/***/ }),

/***/ 16624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ LITTER),
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/cat-file.ts



const IDLE_MS = 2000;
/** One `git cat-file` that answers many questions. It ends when it has been idle for a while, or when we do. */
class CatFile {
    mode;
    isOpen = true;
    git;
    questions = [];
    answered = 0;
    unread = [];
    /** How many more bytes the answer that has begun is known to need. */
    lacking = 0;
    timer;
    constructor(mode, dir, env) {
        this.mode = mode;
        // In a process group of its own, as in `runGit`.
        this.git = (0,external_node_child_process_.spawn)('git', ['cat-file', mode], { cwd: dir, env: { ...env, GIT_DIR: dir }, detached: true });
        let said = '';
        const fail = () => {
            this.isOpen = false;
            clearTimeout(this.timer);
            for (const { reject } of this.questions)
                reject(new Error(`git cat-file failed:\n${said}`));
        };
        this.git.on('close', fail).on('error', (error) => {
            said = error.message;
            fail();
        });
        this.git.stdin.on('error', () => undefined);
        this.git.stderr.on('data', (chunk) => (said = (said + chunk.toString()).slice(-2000)));
        this.git.stdout.on('data', (chunk) => {
            this.unread.push(chunk);
            if ((this.lacking -= chunk.length) <= 0)
                this.read(Buffer.concat(this.unread));
        });
        // Only the timer keeps Node running, and only while an answer is due.
        for (const part of [this.git, ...this.git.stdio.filter((stream) => stream instanceof external_node_net_.Socket)])
            part.unref();
    }
    /** Undefined for a name that stands for no object. */
    ask(names) {
        const answers = names.map(() => new Promise((resolve, reject) => this.questions.push({ resolve, reject })));
        // Git reads one name a line, and dies on a relative path.
        this.git.stdin.write(names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join(''));
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.git.kill('SIGKILL'), run/* DEADLINE_MS */.Wp);
        return Promise.all(answers);
    }
    close() {
        this.isOpen = false;
        this.git.stdin.end();
    }
    read(output) {
        let at = 0;
        for (let start = output.indexOf('\n') + 1; start > 0; start = output.indexOf('\n', at) + 1) {
            const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
            const end = id && this.mode === '--batch' ? start + Number(size) + 1 : start;
            this.lacking = end - output.length;
            if (this.lacking > 0)
                break;
            const content = output.subarray(start, end - 1);
            this.questions[this.answered++]?.resolve(id ? { id, type, size: Number(size), content } : undefined);
            at = end;
        }
        this.unread = [output.subarray(at)];
        if (this.answered < this.questions.length)
            return;
        [this.questions, this.answered, this.unread] = [[], 0, []];
        clearTimeout(this.timer);
        this.timer = setTimeout(this.close.bind(this), IDLE_MS).unref();
    }
}

// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(77877);
;// CONCATENATED MODULE: ./src/git/shallow.ts


/** Git's list of the commits whose parents a repository lacks. Two fetches must not change it at once. */
class ShallowFile {
    file;
    last = Promise.resolve();
    constructor(file) {
        this.file = file;
    }
    /** Runs `job` when those before it have ended. */
    inTurn(job) {
        const result = this.last.then(job);
        this.last = result.catch(() => undefined);
        return result;
    }
    /** Waits for history that is on its way. */
    settled() {
        return this.inTurn(() => this.read());
    }
    read() {
        return (0,git_clone/* linesOf */.Dx)(this.file);
    }
    async write(commits) {
        if (commits.length === 0)
            return (0,promises_.rm)(this.file, { force: true });
        await (0,promises_.writeFile)(`${this.file}.new`, `${commits.join('\n')}\n`);
        await (0,promises_.rename)(`${this.file}.new`, this.file);
    }
}

;// CONCATENATED MODULE: ./src/git/repository.ts






const SETTINGS = `[safe]
directory = *
[core]
hooksPath = /dev/null
fsmonitor = false
quotePath = false
[gc]
auto = 0
[maintenance]
auto = false
`;
/** What toolchains leave behind when an agent runs them in a repository that has no .gitignore for it. */
const LITTER = [
    'node_modules/',
    '__pycache__/',
    '.pytest_cache/',
    '.mypy_cache/',
    '.ruff_cache/',
    '.venv/',
    '*.egg-info/',
].join('\n');
const isHash = (name) => /^[0-9a-f]{40,64}$/.test(name);
/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one.
 * The checkout's settings, credentials and hooks are never used, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
class Repository {
    dir;
    env;
    identity;
    clone;
    shallow;
    /** The branches that a job's git shows, by short name. */
    branches = new Map();
    /** For a commit that has a base of its own: where a job at that commit finds those branches. */
    basesOf = new Map();
    answers = new Map();
    readers = new Map();
    commits = new Set();
    constructor(dir, env, identity, clone, shallow) {
        this.dir = dir;
        this.env = env;
        this.identity = identity;
        this.clone = clone;
        this.shallow = shallow;
    }
    static async create(options) {
        const { folder, identity } = options;
        const dir = (0,external_node_path_.join)(folder, 'git');
        const env = {
            ...(0,run/* hostEnv */.y1)(options.env),
            LC_ALL: 'C',
            GIT_CONFIG_GLOBAL: (0,external_node_path_.join)(folder, 'gitconfig'),
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_TERMINAL_PROMPT: '0',
            GIT_AUTHOR_NAME: identity.name,
            GIT_AUTHOR_EMAIL: identity.email,
            GIT_COMMITTER_NAME: identity.name,
            GIT_COMMITTER_EMAIL: identity.email,
        };
        await (0,promises_.writeFile)(env.GIT_CONFIG_GLOBAL, SETTINGS);
        const clone = options.checkout ? await (0,git_clone/* readClone */.KB)(options.checkout, env, (0,run/* hostEnv */.y1)(options.env)) : undefined;
        await (0,run/* runGit */.EO)(['init', '-q', '--bare', '--template=', `--object-format=${clone?.format ?? 'sha1'}`, dir], folder, env);
        // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
        await (0,promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nfsync = none\n');
        await (0,promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER);
        if (clone)
            await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), clone.objects.join('\n'));
        const shallow = new ShallowFile((0,external_node_path_.join)(dir, 'shallow'));
        await shallow.write(clone?.shallow ?? []);
        return new Repository(dir, env, identity, clone, shallow);
    }
    bytes(args, { env, cwd = this.dir, ...options } = {}) {
        return (0,run/* runGit */.EO)(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, options);
    }
    async text(args, options) {
        return (await this.bytes(args, options)).toString().trimEnd();
    }
    /** For commands run with `-z`. */
    async list(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For a question about `objects` alone. Where those are given by hash the answer cannot change, and git is asked once. */
    about(objects, args) {
        const question = args.join('\0');
        const known = this.answers.get(question);
        if (known)
            return known;
        const answer = this.bytes(args).then(String);
        if (objects.every(isHash))
            this.answers.set(question, answer);
        // The objects may yet be fetched.
        answer.catch(() => this.answers.delete(question));
        return answer;
    }
    /** The contents of blobs named like `<commit>:<path>`. What is no blob is undefined. */
    async blobs(names) {
        return (await this.objects('--batch', names)).map((found) => (found?.type === 'blob' ? found.content : undefined));
    }
    /** The hash that a name such as `<commit>^{tree}` stands for. */
    async idOf(name) {
        const [found] = await this.objects('--batch-check', [name]);
        if (!found)
            throw new Error(`git has no object ${name}.`);
        return found.id;
    }
    /** Whether the commit is here with all of its files. */
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const isCommit = (await this.objects('--batch-check', [commit]))[0]?.type === 'commit';
        const found = isCommit && !(this.clone?.partial && (await this.missing(commit)).length > 0);
        if (found && isHash(commit))
            this.commits.add(commit);
        return found;
    }
    /** The files and folders of a commit that are not here. */
    async missing(commit) {
        const listed = await this.text(['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', commit]);
        return listed.match(/(?<=^\?)\w+/gm) ?? [];
    }
    async sizes(names) {
        const found = await this.objects('--batch-check', names);
        return found.map((each) => (each?.type === 'blob' ? each.size : undefined));
    }
    async objects(mode, names) {
        if (names.length === 0)
            return [];
        // A git that is running finds new objects, but may not see that a ref has moved.
        if (names.some((name) => name && !isHash(name.replace(/[:^].*/s, '')))) {
            const fresh = new CatFile(mode, this.dir, this.env);
            return fresh.ask(names).finally(fresh.close.bind(fresh));
        }
        const last = this.readers.get(mode);
        const reader = last?.isOpen ? last : new CatFile(mode, this.dir, this.env);
        this.readers.set(mode, reader);
        return reader.ask(names);
    }
    async file(commit, path) {
        const [blob] = await this.blobs([`${commit}:${path}`]);
        return blob && new TextDecoder().decode(blob);
    }
}


/***/ }),

/***/ 73073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   Wp: () => (/* binding */ DEADLINE_MS),
/* harmony export */   y1: () => (/* binding */ hostEnv)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);


/** Far more than checking out a very large repository takes. */
const DEADLINE_MS = 10 * 60_000;
/** Runs git and resolves to its standard output. A non-zero exit rejects, and so does passing the deadline. */
async function runGit(args, cwd, env, { input, alsoFine, deadlineMs = DEADLINE_MS } = {}) {
    // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
    const git = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env, detached: true });
    let ending = 'failed';
    const deadline = setTimeout(() => {
        ending = `was ended after ${deadlineMs / 1000} s`;
        // The whole group, because a program that git started would keep the output open.
        if (git.pid)
            process.kill(-git.pid, 'SIGKILL');
    }, deadlineMs);
    // Git may exit before it has read its input. Its exit code then tells why.
    git.stdin.on('error', () => undefined).end(input);
    const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(git, 'close')]).finally(() => {
        clearTimeout(deadline);
    });
    if (git.exitCode !== 0 && git.exitCode !== alsoFine)
        throw new Error(`git ${args.find((arg) => /^\w[\w-]*$/.test(arg)) ?? ''} ${ending}:\n${Buffer.concat(errors).toString()}`);
    return Buffer.concat(output);
}
/** The host's variables without our inputs, and without those that would point git elsewhere. */
const hostEnv = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));
/** Reads the output of `git config --list -z`. A later value replaces an earlier one. */
const settingsIn = (output) => new Map(Array.from(output.toString().matchAll(/([^\n\0]+)\n?([^\0]*)\0/g), ([, key = '', value = '']) => [key, value]));


/***/ }),

/***/ 4753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ createClient),
  l: () => (/* binding */ optional)
});

// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(63251);
var light_default = /*#__PURE__*/__webpack_require__.n(light);
// EXTERNAL MODULE: ./src/git/credentials.ts
var git_credentials = __webpack_require__(64110);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/github/api/transport.ts
const CALL_MS = 60_000;
const LONGEST_WAIT_SECONDS = 900;
const isWorthWaiting = (seconds, retries) => retries < 3 && seconds <= LONGEST_WAIT_SECONDS;
/** With a deadline. Octokit takes JSON that breaks off for an empty success, so here it fails, and is retried. */
const wholeReplies = (send) => async (url, init) => {
    const reply = await send(url, { ...init, signal: AbortSignal.timeout(CALL_MS) });
    if (reply.headers.get('content-type')?.includes('json'))
        await reply.clone().arrayBuffer();
    return reply;
};

;// CONCATENATED MODULE: ./src/github/api/client.ts







/** The `request` options of a call that only saves time. It is not tried again, and does not wait for a rate limit. */
const optional = () => ({ retries: 0, isOptional: true });
function createClient({ credentials, apiUrl, retryMs = 1_000, ...options }) {
    const onLimit = (seconds, call, _client, retries) => {
        if (call.request && 'isOptional' in call.request)
            return false;
        const waits = isWorthWaiting(seconds, retries);
        options.warn(`GitHub's rate limit is reached for ${seconds} s. ${waits ? 'Waiting.' : 'Giving up.'}`);
        return waits;
    };
    // The plugin's own pacing, 3 s between comments, suits bulk jobs. A run makes a dozen writes, one at a time.
    const serial = new (light_default()).Group({ maxConcurrent: 1 });
    const quiet = () => undefined;
    const client = new (dist_src/* Octokit */.E.plugin(dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A))({
        baseUrl: apiUrl,
        userAgent: 'ai-al-gaib',
        // The default logs each 304 and 404 as an error, and those are ordinary answers here.
        log: { debug: quiet, info: quiet, error: quiet, warn: options.warn },
        request: {
            fetch: wholeReplies(options.fetch),
        },
        retry: { retryAfterBaseValue: retryMs },
        throttle: {
            onRateLimit: onLimit,
            onSecondaryRateLimit: onLimit,
            write: serial,
            notifications: new (light_default()).Group({ maxConcurrent: 1 }),
            retryAfterBaseValue: retryMs,
        },
    });
    client.hook.wrap('request', (send, request) => {
        const call = async (token) => {
            // The hooks inside this one are bound to this very object.
            Object.assign(request.headers, { authorization: `Bearer ${token}`, 'x-github-api-version': '2022-11-28' });
            return send(request);
        };
        return (0,git_credentials/* withToken */.ub)(credentials, call, (error) => (0,errors/* statusOfError */.m)(error) === 401);
    });
    return client;
}


/***/ }),

/***/ 52948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   Pn: () => (/* binding */ lastUnsaved),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   W$: () => (/* binding */ findRefusal),
/* harmony export */   cg: () => (/* binding */ refusalId),
/* harmony export */   we: () => (/* binding */ markerOf),
/* harmony export */   xI: () => (/* binding */ marked),
/* harmony export */   zu: () => (/* binding */ ourComments)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _conversation_conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67632);
/* harmony import */ var _task_inbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74465);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90108);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85940);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11473);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76364);







/** GitHub refuses a body of more than 65,536 characters. Messages keep below this by themselves; the cut is a last guard. */
const MAX_BODY = 60_000;
const MARKER = /^<!-- ai-al-gaib:(\S+) -->/;
/** The marker comes first, so a comment of ours is never a command, whatever token wrote it. */
const marked = (id, body) => `<!-- ai-al-gaib:${id} -->\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(body, MAX_BODY)}`;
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
            if (tries === 4 || ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOfError */ .m)(error) ?? 0) < 500)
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
    return createOnce(async (request) => _shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .Comment */ .Mw.parse((await github.client.rest.issues.createComment({ ...comment, request })).data), async () => (await ourComments(github, await github.comments(number))).get(id));
}
/** Undefined when someone has deleted the comment. */
async function editComment(github, comment, id, body) {
    if (comment.body === marked(id, body))
        return comment;
    const request = { ...github.where, comment_id: comment.id, body: marked(id, body) };
    const reply = await github.client.rest.issues.updateComment(request).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .expecting */ .Kk)(404));
    return reply && _shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .Comment */ .Mw.parse(reply.data);
}
/** One refusal for each person and issue. Its marker names the last comment that it covers. */
const refusalId = (login, through) => `refused/${login}/${through}`;
function findRefusal(ours, login) {
    const [id, comment] = [...ours].find(([marker]) => marker.startsWith(`refused/${login}/`)) ?? [];
    return comment && { comment, through: Number(id?.split('/').at(-1)) };
}
function lastUnsaved(ours, key) {
    const all = [...ours].flatMap(([id, { created_at: at, id: number }]) => id.startsWith((0,_conversation_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .unsavedPrefix */ .hq)(key)) ? { id, moment: { at, id: number } } : []);
    return all.sort((a, b) => (0,_task_inbox_js__WEBPACK_IMPORTED_MODULE_2__/* .compareMoments */ .n1)(a.moment, b.moment)).at(-1);
}


/***/ }),

/***/ 11473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ isOutOfReach),
/* harmony export */   Kk: () => (/* binding */ expecting),
/* harmony export */   NR: () => (/* binding */ insisting),
/* harmony export */   ik: () => (/* binding */ adviceOn)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64110);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90108);



/** For `.catch`: the given statuses are answers, and become undefined. */
const expecting = (...statuses) => (error) => {
    if (!statuses.includes((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .m)(error) ?? 0))
        throw error;
    return undefined;
};
/** Now and then GitHub answers 404 for something that is there. So that is believed only the third time. */
async function insisting(read) {
    for (let tries = 1;; tries++) {
        try {
            return await read();
        }
        catch (error) {
            if (tries === 3 || (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .m)(error) !== 404)
                throw error;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(500 * tries);
    }
}
/** Nothing more can be said on that issue: it was deleted or moved, or it is locked, which shuts out bots. */
const isOutOfReach = (error) => [404, 410].includes((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .m)(error) ?? 0) || ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .m)(error) === 403 && /locked/i.test((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)));
/** What to do about an error that came from GitHub, if it is one that a maintainer can fix. */
function adviceOn(error) {
    if (error instanceof _git_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .NoToken */ .L8)
        return undefined;
    if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOfError */ .m)(error) === 401)
        return 'GitHub no longer accepts the token. Check the `github-token` input.';
    if (!(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error).includes('Resource not accessible'))
        return undefined;
    return 'The token lacks a permission. The work job needs `contents`, `issues`, `pull-requests` and `statuses` set to `write`; the listen job needs the first three.';
}


/***/ }),

/***/ 2187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ firstShortForms),
/* harmony export */   Wt: () => (/* binding */ isLaterCommand),
/* harmony export */   n6: () => (/* binding */ shortFormsIn),
/* harmony export */   vt: () => (/* binding */ commandIn)
/* harmony export */ });
/* harmony import */ var _commands_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62109);
/* harmony import */ var _commands_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83902);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7401);
// Which commands are ours in this repository, and since when.



/** `read` gives a file of the default branch. */
async function shortFormsIn(github, { bareCommands }, read = (path) => github.file(path)) {
    const { workflow } = github.site;
    return (0,_commands_table_js__WEBPACK_IMPORTED_MODULE_1__/* .shortForms */ ._W)(bareCommands, (await read(_config_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKFLOW_PATH */ .A8)) ?? (workflow && (await read(workflow))));
}
/** Where the workflow has not been read, only these are sure to work. */
const firstShortForms = ({ bareCommands }) => (0,_commands_table_js__WEBPACK_IMPORTED_MODULE_1__/* .shortForms */ ._W)(bareCommands, '');
function commandIn(body, short) {
    const parsed = (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(body);
    return parsed && (!parsed.bare || short.some((name) => name === parsed.word)) ? parsed.command : undefined;
}
/** Whether the first release would have passed over this comment without a word. */
function isLaterCommand(body) {
    const parsed = (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(body);
    return parsed !== undefined && parsed.bare && _commands_table_js__WEBPACK_IMPORTED_MODULE_1__/* .LATER_COMMANDS */ .Gq.includes(parsed.word);
}


/***/ }),

/***/ 71402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ githubLinks)
/* harmony export */ });
/* harmony import */ var _commands_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83902);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85940);


/** Brackets too, because these paths stand inside Markdown links. */
const encode = (path) => path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29')))
    .join('/');
function githubLinks(facts) {
    const { url, record } = facts;
    return {
        command: (name, rest = '') => `\`${`${(0,_commands_table_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(name, facts.short.includes(name))} ${rest}`.trim()}\``,
        recordFile: (path, label = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)) => (record ? `[${label}](${url}/blob/${record}/${encode(path)})` : label),
        commit: (sha) => `[\`${sha.slice(0, 7)}\`](${url}/commit/${sha})`,
        branch: (name) => `[${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)}](${url}/tree/${encode(name)})`,
        file: (commit, path, line) => `[${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(line ? `${path}:${line}` : path)}](${url}/blob/${commit}/${encode(path)}${line ? `#L${line}` : ''})`,
        github: {
            issue: facts.issue,
            compare: (base, branch) => `${url}/compare/${encode(base)}...${encode(branch)}?expand=1`,
            defaultToken: facts.login === 'github-actions[bot]',
        },
    };
}


/***/ }),

/***/ 69098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ commentOrders),
/* harmony export */   QR: () => (/* binding */ failureId),
/* harmony export */   Rl: () => (/* binding */ pullOrders),
/* harmony export */   Ut: () => (/* binding */ reviewPosts),
/* harmony export */   Vh: () => (/* binding */ isHeard),
/* harmony export */   eA: () => (/* binding */ commentPost),
/* harmony export */   gH: () => (/* binding */ isReviewId),
/* harmony export */   hx: () => (/* binding */ commentOrderId),
/* harmony export */   kP: () => (/* binding */ reviewOrders),
/* harmony export */   mG: () => (/* binding */ labelOrders)
/* harmony export */ });
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _commands_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62109);
/* harmony import */ var _conversation_conversation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67632);
/* harmony import */ var _task_inbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74465);
/* harmony import */ var _api_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52948);
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11473);
/* harmony import */ var _api_shapes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76364);
/* harmony import */ var _hearing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2187);








const isHeard = ({ isLater, moment }, hearing) => !isLater || (hearing !== undefined && Date.parse(moment.at) >= Date.parse(hearing.since));
const isReviewId = (order) => /^(review|line)-/.test(order);
const commentOrderId = (id) => `comment-${id}`;
const commentPost = (github, comment) => ({
    ...comment,
    id: commentOrderId(comment.id),
    moment: { at: comment.created_at, id: comment.id },
    wasEdited: () => github.wasEdited(comment),
});
/** The bodies and line comments of submitted reviews. A line comment dates from when its review was submitted. */
async function reviewPosts(github, pull, reviews) {
    if (reviews.length === 0)
        return [];
    const lines = await github.lineComments(pull);
    return reviews.flatMap(({ id: review, body, user, commit_id, submitted_at: at }) => {
        if (!at)
            return [];
        const place = { moment: { at, id: 0 }, within: { review, commit: commit_id ?? undefined } };
        const onLines = lines
            .filter((line) => line.pull_request_review_id === review)
            .map((line) => ({
            ...line,
            ...place,
            id: `line-${line.id}`,
            within: { ...place.within, thread: line.in_reply_to_id ?? line.id },
            wasEdited: () => github.wasEdited(line, 'PullRequestReviewComment'),
        }));
        const wasEdited = async () => Date.parse((await github.reviewEdits(pull)).get(review) ?? at) > Date.parse(at);
        return [{ ...place, id: `review-${review}-text`, body, user, wasEdited }, ...onLines];
    });
}
const failureId = (order) => `failed-${order}`;
/** A command whose run failed still waits for the next run. But its author was told to ask a question or a review again. */
function isReplaced(command, post, { short, comments = [] }, posts) {
    const repeats = ({ body, user, moment, within }) => user?.login === post.user?.login &&
        (0,_task_inbox_js__WEBPACK_IMPORTED_MODULE_3__/* .compareMoments */ .n1)(moment, post.moment) > 0 &&
        (command.name === 'review'
            ? (0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .commandIn */ .vt)((0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(body), short)?.name === 'review'
            : body.trim() === post.body.trim() && within?.thread === post.within?.thread);
    if (command.name === 'magi')
        return true;
    return ['fix', 'revise', 'review'].includes(command.name) && [...posts, ...comments].some(repeats);
}
/** The commands that nobody has answered yet, each authorised afresh. What was refused once stays refused. */
async function ordersIn(lookup, posts) {
    const { github, short, handled, ours } = lookup;
    const orders = [];
    for (const post of posts) {
        const { id, body, user, moment, within } = post;
        const opening = (0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .commandIn */ .vt)((0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(body), short);
        if (!opening || !user || opening.name === 'help' || opening.name === 'status')
            continue;
        const refusal = (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .findRefusal */ .W$)(ours, user.login);
        const wasRefused = refusal &&
            (within ? Date.parse(moment.at) <= Date.parse(refusal.comment.updated_at) : moment.id <= refusal.through);
        if (handled.has(id) || ours.has((0,_conversation_conversation_js__WEBPACK_IMPORTED_MODULE_2__/* .replyId */ .o)(id)) || wasRefused)
            continue;
        if (ours.has(failureId(id)) && isReplaced(opening, post, lookup, posts))
            continue;
        const authorised = await github.isWriter(user);
        const command = authorised ? (0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .commandIn */ .vt)(body, short) : opening;
        if (!command || command.name === 'invalid')
            continue;
        orders.push({
            id,
            actor: user.login,
            moment,
            within,
            command,
            authorised,
            edited: authorised && (await post.wasEdited()),
            mixed: authorised && command.name === 'approve' && !(0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitNamedIn */ .av)(command.text) && (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .asksForChange */ .AQ)(command.text),
            // Our answer to a failed run shows that the command was heard.
            isLater: !ours.has(failureId(id)) && (within !== undefined || (0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .isLaterCommand */ .Wt)((0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(body))),
        });
    }
    return orders;
}
const commentOrders = (lookup, comments) => ordersIn(lookup, comments.map((comment) => commentPost(lookup.github, comment)));
/**
 * The commands in a pull request's reviews. On one of ours, a request for changes is also a `/revise`, and an approval is
 * the last gate.
 */
async function reviewOrders(lookup, pull, isOurs) {
    const { github, short, handled } = lookup;
    const reviews = await github.reviews(pull);
    const posts = await reviewPosts(github, pull, reviews);
    const implied = [];
    /** The reviews that ask for a change as a whole. Their line comments are part of that, and no commands of their own. */
    const whole = new Set(posts.flatMap(({ body, within }) => (!within?.thread && asksForWork(body, short) ? (within?.review ?? []) : [])));
    const isImplied = new Set();
    for (const { id, state, body, user, commit_id, submitted_at } of isOurs ? reviews : []) {
        if (!user || !submitted_at || (state !== 'APPROVED' && state !== 'CHANGES_REQUESTED'))
            continue;
        if (state === 'CHANGES_REQUESTED')
            isImplied.add(id);
        if (handled.has(`review-${id}`))
            continue;
        const authorised = await github.isWriter(user);
        const typed = authorised && asksForWork(body, short) ? (0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .commandIn */ .vt)(body, short) : undefined;
        const text = authorised ? body : '';
        implied.push({
            id: `review-${id}`,
            actor: user.login,
            moment: { at: submitted_at, id: 0 },
            command: state === 'APPROVED' ? { name: 'accept', text, commit: commit_id ?? '' } : (typed ?? { name: 'revise', text }),
            review: id,
            authorised,
            edited: false,
            mixed: false,
        });
    }
    const isPart = ({ body, within: { review = 0, thread } = {} }) => asksForWork(body, short) && (isImplied.has(review) || (thread !== undefined && whole.has(review)));
    const typed = await ordersIn(lookup, posts.filter((post) => !isPart(post)));
    return [...implied, ...typed];
}
async function pullOrders(lookup, pull, comments, isOurs) {
    const posts = comments.map((comment) => commentPost(lookup.github, comment));
    const orders = [
        ...(await ordersIn(lookup, posts)),
        ...(await (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => reviewOrders({ ...lookup, comments: posts }, pull, isOurs))),
    ];
    return orders.map((order) => ({ ...order, pull }));
}
const asksForWork = (body, short) => ['fix', 'revise'].includes((0,_hearing_js__WEBPACK_IMPORTED_MODULE_7__/* .commandIn */ .vt)((0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(body), short)?.name ?? '');
/** The label counts as a `/plan` by whoever last put it on. */
async function labelOrders({ github, config, handled, ours }, events) {
    const last = events.findLast(({ event, label }) => event === 'labeled' && (0,_api_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(label?.name, config.label));
    const id = `label-${last?.id ?? 0}`;
    if (!last?.actor || handled.has(id))
        return [];
    const refusal = (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .findRefusal */ .W$)(ours, last.actor.login);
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

/***/ 59118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sourceAt),
/* harmony export */   Y: () => (/* binding */ askLastEdit)
/* harmony export */ });
/* harmony import */ var _commands_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62109);
/* harmony import */ var _task_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34240);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90108);
/* harmony import */ var _api_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52948);
/* harmony import */ var _api_shapes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76364);





/** Each costs a call. People past this many are treated as having no write access. */
const MAX_LOOKUPS = 40;
const LINKED = { issues: 5, comments: 10 };
const askLastEdit = (github, number, issue, warn) => github.lastEdit(number, Boolean(issue.pull_request)).catch((error) => {
    warn(`Could not ask when the issue was last edited: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`);
    return undefined;
});
/** GitHub calls a member whose membership is private a contributor. */
const closeness = ({ author_association: word = '' }) => ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(word) ? 2 : Number(word === 'CONTRIBUTOR');
/** The issue as its reader saw it when they gave `order`. */
async function sourceAt(github, { number, issue, comments, lastEdit, ourPull }, order, warn) {
    const isLater = (time) => Date.parse(time) > Date.parse(order.moment.at);
    // The clock counts whole seconds, so an edit in the order's own second may have come after it.
    const isTooLate = (edited) => Date.parse(edited) >= Date.parse(order.moment.at);
    const [edit, events] = await Promise.all([
        lastEdit ?? askLastEdit(github, number, issue, warn),
        isLater(issue.updated_at) ? github.events(number) : [],
        github.isWriter(issue.user),
    ]);
    const title = events.find(({ rename, created_at }) => rename && isLater(created_at))?.rename?.from ?? issue.title;
    const earlier = comments.filter(({ id, body, created_at }) => id !== order.moment.id && !isLater(created_at) && saysSomething(body));
    const kept = earlier.filter(({ created_at, updated_at }) => updated_at === created_at || !isTooLate(updated_at));
    // GitHub's word for an author is no right, but it tells whom to ask about before a crowd uses up the calls.
    const likeliest = kept.toReversed().toSorted((a, b) => closeness(b) - closeness(a) || b.body.length - a.body.length);
    const logins = [order.actor, ...[issue, ...likeliest].map(({ user }) => user?.login)];
    const people = new Set([...new Set(logins)].slice(0, MAX_LOOKUPS));
    const remark = async ({ user, body }) => ({
        author: user?.login ?? 'a deleted account',
        writer: people.has(user?.login) && !(0,_api_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .markerOf */ .we)(body) && (await github.isWriter(user)),
        text: body,
    });
    const [opening, remarks] = await Promise.all([remark(issue), Promise.all(kept.map(remark))]);
    // A stranger's comment could otherwise use up the places.
    const texts = [...remarks.filter(({ writer }) => writer), opening].map(({ text }) => text);
    const numbers = linksIn(github, [(0,_task_command_js__WEBPACK_IMPORTED_MODULE_1__/* .hasText */ .I3)(order.command) ? order.command.text : '', ...texts], [number, order.pull, ourPull]);
    const readLinked = async (other) => {
        const [its, said] = await Promise.all([
            github.issue(other),
            github.firstPages(`/issues/${other}/comments`, _api_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .Comment */ .Mw, 1),
        ]);
        const edited = isLater(its.updated_at) ? await askLastEdit(github, other, its, warn) : null;
        const isAsSeen = edited === null || (edited !== undefined && !isTooLate(edited));
        const posts = said.items.filter(({ body, updated_at }) => !isLater(updated_at) && saysSomething(body));
        const whole = [
            ...(isAsSeen ? [{ ...its, body: `# ${its.title}\n\n${its.body}` }] : []),
            ...posts.slice(-LINKED.comments),
        ];
        for (const { user } of whole)
            people.add(user?.login);
        return Promise.all(whole.map(remark));
    };
    const linked = numbers.map(async (other) => ({ number: other, remarks: await readLinked(other).catch(() => []) }));
    return {
        title,
        opening,
        remarks,
        linked: await Promise.all(linked),
        edited: Boolean(edit && isTooLate(edit)),
        dropped: earlier.length - kept.length,
        confirmed: edit !== undefined || !isLater(issue.updated_at),
    };
}
/** The first issues and pull requests of this repository that the texts refer to, as `#1` or by their address. */
function linksIn({ url }, texts, except) {
    const found = texts.flatMap((text) => {
        const shown = text.split('<!--').map((part, at) => (at === 0 ? part : part.split('-->').slice(1).join(' ')));
        const short = shown.join(' ').replaceAll(`${url}/issues/`, ' #').replaceAll(`${url}/pull/`, ' #');
        return Array.from(short.matchAll(/(?<![\w&/#])#([1-9]\d{0,8})\b/g), ([, number]) => Number(number));
    });
    return [...new Set(found)].filter((number) => !except.includes(number)).slice(0, LINKED.issues);
}
/** A bare command tells a planner nothing, and of our own comments only counsel does. */
function saysSomething(body) {
    const marker = (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .markerOf */ .we)(body);
    if (marker)
        return marker.startsWith('counsel-');
    const command = (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)((0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .openingOf */ .E4)(body))?.command;
    return !command || body.trim() !== (0,_commands_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .openingOf */ .E4)(body).trim() || ((0,_task_command_js__WEBPACK_IMPORTED_MODULE_1__/* .hasText */ .I3)(command) && command.text !== '');
}


/***/ }),

/***/ 94654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ TaskConversation),
/* harmony export */   h: () => (/* binding */ STATE_LABEL)
/* harmony export */ });
/* harmony import */ var _task_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90409);
/* harmony import */ var _task_inbox_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74465);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15340);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42464);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90108);
/* harmony import */ var _api_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52948);
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11473);
/* harmony import */ var _api_shapes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76364);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71402);
/* harmony import */ var _orders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69098);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59118);











const STATE_LABEL = 'ai-al-gaib:';
/** An issue that was deleted ends its task as a closed one does. */
const GONE = { title: '', body: '', state: 'closed', updated_at: '', labels: [] };
/** The moment given to a comment that could not be posted. No `/approve` comes after it, so an unseen plan never runs. */
const NEVER = { at: '9999-12-31T00:00:00Z', id: 0 };
/** Our one comment on a pull request. */
const standingId = (pull) => `evidence-${pull}`;
/** Where a task was asked for, which is an issue or someone else's pull request, and its own pull request once there is one. */
class TaskConversation {
    github;
    number;
    listening;
    warn;
    labelled;
    issue;
    comments = [];
    lastEdit;
    pullComments = [];
    ourPull;
    onPull = new Map();
    ours = new Map();
    labels;
    labelOrders = [];
    /** Where the last command was given, which is where its author looks for news. */
    lastSpokenOn;
    constructor(github, number, listening, warn, labelled) {
        this.github = github;
        this.number = number;
        this.listening = listening;
        this.warn = warn;
        this.labelled = labelled;
        this.lastSpokenOn = number;
    }
    async read(state) {
        const { github, number } = this;
        const { config, short } = this.listening;
        const { handled } = state;
        const isOnPull = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .targetOf */ .$r)(state).kind === 'pull';
        const ourPull = state.pull ?? (await this.openedByPerson(state));
        const orGone = (standIn) => (error) => {
            if (!(0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutOfReach */ .Hh)(error) || (isNew && (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOfError */ .m)(error) === 404))
                throw error;
            return standIn;
        };
        // A new task also needs the issue's events and its last edit, and they are asked for side by side with the rest.
        const isNew = state.stage === 'new' && !isOnPull;
        const isForkFixStopped = state.request?.pull?.fork && !state.pull && state.stop;
        const hasStanding = isOnPull && state.statuses.has(number) && !state.statuses.get(number)?.withdrawn;
        const branch = ourPull ? undefined : (0,_task_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .branchAtRest */ .YW)(state);
        const early = isNew ? await this.labelled : undefined;
        this.labelled = undefined;
        const [issue, comments, events, pull, pullComments, theirs, branchHead] = await Promise.all([
            early?.issue ?? (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.issue(number)).catch(orGone(GONE)),
            early?.comments ?? (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.comments(number)).catch(orGone([])),
            isNew ? (early?.events ?? (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.events(number)).catch(orGone([]))) : undefined,
            ourPull && (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.pull(ourPull.number)),
            ourPull ? (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.comments(ourPull.number)) : [],
            isForkFixStopped || hasStanding ? (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.pull(number)) : undefined,
            branch && (0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .insisting */ .NR)(() => github.tipOf(branch)),
        ]);
        if (issue !== GONE && Boolean(issue.pull_request) !== isOnPull)
            throw new Error(`#${number} is ${isOnPull ? `an issue. Its task is ${(0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .issueKey */ .FT)(number)}` : `a pull request. Its task is ${(0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .pullKey */ .DR)(number)}`}.`);
        // Putting the label on again starts a run of its own, so the events are read only when the label first shows.
        const hasLabel = (seen) => seen?.labels.some((label) => (0,_api_shapes_js__WEBPACK_IMPORTED_MODULE_6__/* .sameName */ .q)(label, config.label)) ?? false;
        const labelled = !isOnPull && hasLabel(issue) && !hasLabel(this.issue);
        this.issue = issue;
        this.comments = comments;
        this.lastEdit = isNew ? (early?.lastEdit ?? (0,_source_js__WEBPACK_IMPORTED_MODULE_9__/* .askLastEdit */ .Y)(github, number, issue, this.warn)) : undefined;
        this.labels ??= issue.labels;
        this.pullComments = pullComments;
        this.ourPull = ourPull?.number;
        const [ours, oursOnPull] = await Promise.all([(0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .ourComments */ .zu)(github, comments), (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .ourComments */ .zu)(github, pullComments)]);
        for (const [id, comment] of [...ours, ...oursOnPull])
            if (!this.ours.has(id))
                this.ours.set(id, comment);
        const lookup = { github, config, short, handled, ours };
        if (labelled)
            this.labelOrders = await (0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .labelOrders */ .mG)(lookup, events ?? (await github.events(number)));
        const onOurs = ourPull ? await (0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .pullOrders */ .Rl)({ ...lookup, ours: oursOnPull }, ourPull.number, pullComments, true) : [];
        const found = [
            ...this.labelOrders,
            ...(isOnPull && issue !== GONE
                ? await (0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .pullOrders */ .Rl)(lookup, number, comments, false)
                : await (0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .commentOrders */ .FT)(lookup, comments)),
            // The first release read a person's pull request only if we had asked for it.
            ...onOurs.map((order) => (state.pull || (0,_task_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isPullRefused */ .e1)(state) ? order : { ...order, isLater: true })),
        ].sort((a, b) => (0,_task_inbox_js__WEBPACK_IMPORTED_MODULE_1__/* .compareMoments */ .n1)(a.moment, b.moment));
        const hearing = this.hearingFor(state, found);
        const orders = found.filter((order) => order.command.name !== 'magi' && (0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .isHeard */ .Vh)(order, hearing));
        for (const { id, pull: place } of orders)
            if (place)
                this.onPull.set(id, place);
        for (const { id } of pullComments)
            this.onPull.set((0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .commentOrderId */ .hx)(id), ourPull?.number ?? number);
        const last = orders.findLast(({ authorised, id }) => authorised && !handled.has(id))?.id ?? [...handled].at(-1) ?? '';
        this.lastSpokenOn =
            this.onPull.get(last) ?? ((0,_orders_js__WEBPACK_IMPORTED_MODULE_8__/* .isReviewId */ .gH)(last) && !isOnPull ? ourPull?.number : undefined) ?? number;
        const rated = pull?.state === 'closed' && state.stage !== 'ended'
            ? [await github.issue(pull.number), ...ours.values(), ...oursOnPull.values()]
            : [];
        const thumbs = (which) => rated.reduce((sum, { reactions }) => sum + (reactions?.[which] ?? 0), 0);
        const ended = pull?.merged_at ? 'merged' : 'closed';
        return {
            orders,
            hearing,
            unsaved: (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .lastUnsaved */ .Pn)(this.ours, state.key),
            closed: issue.state === 'closed',
            found: pull && { number: pull.number, url: pull.html_url },
            pullHead: pull?.head.sha,
            forkHead: isForkFixStopped ? theirs?.head.sha : undefined,
            bases: new Map([pull, theirs].flatMap((each) => (each?.state === 'open' ? [[each.number, each.base.ref]] : []))),
            branchHead,
            thumbs: { up: thumbs('+1'), down: thumbs('-1') },
            pull: pull && (pull.state === 'open' ? 'open' : ended),
        };
    }
    /** A person may open a pull request from the branch of a stopped task, and is asked to when we may not. */
    async openedByPerson(state) {
        const { owner, name } = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .branchOf */ .W0)(state);
        if ((0,_task_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isPullRefused */ .e1)(state))
            return this.github.pullFrom(name, 'all');
        // Work that is under way finds that pull request when it delivers.
        const isDue = state.stage === 'working' ? Boolean(state.stop ?? this.ourPull) : state.stage !== 'ended';
        return isDue && owner === 'us' && state.work?.pushed ? this.github.pullFrom(name, 'open') : undefined;
    }
    hearingFor(state, orders) {
        const { short } = this.listening;
        const since = orders.findLast(({ authorised }) => authorised)?.moment.at;
        if (this.listening.hearing === 'newest')
            this.listening.hearing = since ? { since, short: [...short] } : undefined;
        return (0,_task_inbox_js__WEBPACK_IMPORTED_MODULE_1__/* .hearingOf */ .Mo)(short, [state.hearing, this.listening.hearing]);
    }
    async source(order) {
        const { github, number, lastEdit } = this;
        const issue = this.issue ?? (await github.issue(number));
        const comments = issue.pull_request ? await this.withPull() : this.comments;
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_9__/* .sourceAt */ .P)(github, { number, comments, issue, lastEdit, ourPull: this.ourPull }, order, this.warn);
    }
    async sourceWithPull(order) {
        const { github, number } = this;
        const issue = this.issue ?? (await github.issue(number));
        return (0,_source_js__WEBPACK_IMPORTED_MODULE_9__/* .sourceAt */ .P)(github, { number, comments: await this.withPull(), issue, ourPull: this.ourPull }, order, this.warn);
    }
    /** All comments, and what reviews say apart from their line comments, oldest first. */
    async withPull() {
        const pulls = [this.issue?.pull_request ? this.number : undefined, this.ourPull];
        const said = await Promise.all(pulls.flatMap((pull) => (pull ? this.reviewTexts(pull) : [])));
        return [...this.comments, ...this.pullComments, ...said.flat()].sort((a, b) => a.created_at.localeCompare(b.created_at));
    }
    async reviewTexts(pull) {
        const reviews = (await this.github.reviews(pull)).filter(({ body }) => body);
        const edits = reviews.length > 0 ? await this.github.reviewEdits(pull) : undefined;
        return reviews.flatMap(({ submitted_at: at, ...review }) => at ? { ...review, created_at: at, updated_at: edits?.get(review.id) ?? at } : []);
    }
    links(record) {
        const login = [...this.ours].findLast(([id]) => !id.startsWith('refused'))?.[1].user?.login;
        return (0,_links_js__WEBPACK_IMPORTED_MODULE_7__/* .githubLinks */ .R)({ url: this.github.url, issue: this.number, short: this.listening.short, record, login });
    }
    async post(id, body, cause) {
        const number = cause ? (this.onPull.get(cause) ?? this.number) : this.lastSpokenOn;
        const comment = this.ours.get(id) ?? (await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .postComment */ .Gy)(this.github, number, id, body).catch(this.ignoreIfGone));
        if (!comment)
            return NEVER;
        this.ours.set(id, comment);
        return { at: comment.created_at, id: comment.id };
    }
    async edit(moment, body) {
        const [id, comment] = [...this.ours].find(([, ours]) => ours.id === moment.id) ?? [];
        if (!id || !comment)
            return;
        this.ours.set(id, (await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .editComment */ .QA)(this.github, comment, id, body).catch(this.ignoreIfGone)) ?? comment);
    }
    showOnPull(pull, body) {
        return this.keepCurrent(pull, standingId(pull), body);
    }
    async keepCurrent(number, id, body) {
        const known = this.ours.get(id);
        const edited = known && (await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .editComment */ .QA)(this.github, known, id, body).catch(this.ignoreIfGone));
        const shown = edited ?? (await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .postComment */ .Gy)(this.github, number, id, body).catch(this.ignoreIfGone));
        if (!shown)
            return NEVER;
        this.ours.set(id, shown);
        return { at: shown.updated_at, id: 0 };
    }
    async showStatus(state, table) {
        const status = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(state);
        const { github, number } = this;
        const isOnPull = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_10__/* .targetOf */ .$r)(state).kind === 'pull';
        const id = isOnPull ? standingId(number) : `status-${state.uuid.slice(0, 8)}-${state.round}`;
        if (table !== undefined)
            await this.keepCurrent(number, id, table);
        // The labels of someone else's pull request are theirs.
        if (isOnPull)
            return;
        const wanted = status === 'none' ? [] : [STATE_LABEL + status];
        const current = (this.labels ?? []).filter((label) => label.startsWith(STATE_LABEL) && label !== this.listening.config.label);
        const issue = { ...github.where, issue_number: number };
        const missing = wanted.filter((label) => !current.includes(label));
        if (missing.length > 0)
            await github.client.rest.issues.addLabels({ ...issue, labels: missing }).catch(this.ignoreIfGone);
        for (const name of current.filter((label) => !wanted.includes(label))) {
            await github.client.rest.issues.removeLabel({ ...issue, name }).catch((0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .expecting */ .Kk)(404, 410));
        }
        this.labels = wanted;
    }
    ignoreIfGone = (error) => {
        if (!(0,_api_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .isOutOfReach */ .Hh)(error))
            throw error;
        this.warn(`Could not write to #${this.number}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    };
}


/***/ }),

/***/ 85423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ inFreshFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91562);



/** Nothing in this folder reaches the next run, also on a machine that is used again. */
async function inFreshFolder(parent, job) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true });
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, 'ai-al-gaib-')));
    const background = [];
    try {
        return await job(folder, (promise) => background.push(promise.catch(() => undefined)));
    }
    finally {
        await Promise.all(background);
        await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(folder);
    }
}


/***/ }),

/***/ 94471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ checkTable),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   V4: () => (/* binding */ outputs),
/* harmony export */   lo: () => (/* binding */ noticesText),
/* harmony export */   rS: () => (/* binding */ evidenceText),
/* harmony export */   wp: () => (/* binding */ groundsText)
/* harmony export */ });
/* harmony import */ var _change_blame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66171);
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37169);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47821);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31483);
/* harmony import */ var _not_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43805);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9186);
/* harmony import */ var _second_opinions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13184);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14285);











const MOST_CHECKS = 20;
const MOST_NOT_RUN = 3;
const GRADES = {
    proven: 'Proven',
    partial: 'Partly proven',
    kept: 'Behaviour kept',
    altered: 'Behaviour changed',
};
/** Only `verified` with `proven` is called proven. */
function gradeOf(evidence) {
    if (evidence.verdict === 'verified')
        return GRADES[(0,_change_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .levelOf */ .In)((0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .proofIn */ .md)(evidence))] ?? 'Checks pass';
    return evidence.verdict === 'failing' ? 'Failing' : 'Unverified';
}
const namesOf = (checks) => checks.map(({ head }) => head.name).join(', ');
function whyFailing({ checks, findings, tests, changedTests }) {
    const failed = checks.filter(_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .failsVerdict */ .VV);
    const [line] = tests ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testLines */ .eq)(tests, (test) => `"${test}"`, 1) : [];
    if (failed.some(({ head }) => head.outcome === 'no-setup'))
        return 'set-up failed';
    if (failed.length > 0)
        return line ?? `${namesOf(failed)} failed`;
    const objections = findings.filter(({ permitted }) => !permitted);
    if (objections.some(({ check }) => check))
        return 'a check that ran tests no longer does';
    if (objections.length > 0)
        return 'a test was weakened without permission';
    // Release 0.1 failed a change for these too.
    if (changedTests)
        return 'a test was changed to match the new code without permission';
    return `${namesOf(checks.filter((check) => (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .blameFor */ .LI)(check) === 'unknown'))} could not run`;
}
function whyUnverified({ checks, untold }) {
    if (untold === 'conflict')
        return 'it conflicts with its base, so nothing was run. Merge the base into it first';
    if (checks.length === 0)
        return 'there was no check to run';
    const cause = checks.find(({ head }) => head.why)?.head.why;
    if (untold === 'no-setup')
        return `set-up failed${cause ? `: ${cause}` : ', here and on the base'}`;
    const red = checks.filter((check) => (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .blameFor */ .LI)(check) === 'base');
    const unknown = checks.filter(({ head }) => !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRun */ .gb)(head));
    const alone = checks.filter(({ base, head }) => (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRun */ .gb)(head) && (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isCutShort */ .zy)(base));
    const reasons = [
        untold === 'no-test-passed' &&
            (checks.every(({ head }) => !head.tests) ? 'no test is known to have passed' : 'no test passed'),
        unknown.length > 0 &&
            `${namesOf(unknown)} ${unknown.every(({ head }) => head.outcome === 'timeout') ? 'timed out' : 'could not run'}`,
        alone.length > 0 && `${namesOf(alone)} has no result on the base to compare with`,
        red.length > 0 && `${namesOf(red)} failed here, and on the base too`,
    ].filter(Boolean);
    const hasGap = reasons.length === 0 || (untold === 'unfinished' && unknown.length + alone.length === 0);
    return [...reasons, ...(hasGap ? ['the results of some tests are not known'] : [])].join('; ');
}
function reasonFor(evidence) {
    const { verdict, findings, tests } = evidence;
    if (verdict !== 'verified')
        return verdict === 'failing' ? whyFailing(evidence) : whyUnverified(evidence);
    const weakened = findings.some(({ severity }) => severity === 'weakened') || Boolean(tests?.removed.count);
    return `${(0,_proof_js__WEBPACK_IMPORTED_MODULE_8__/* .proofInShort */ .m0)((0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .proofIn */ .md)(evidence))}${weakened ? '; tests were weakened only with permission' : ''}`;
}
/** Plain text, because it is also the commit status. */
function headline(evidence) {
    const missed = evidence.notRun?.length ? ` (${evidence.notRun.length} not run)` : '';
    const gaps = evidence.verdict === 'verified' ? (0,_gaps_js__WEBPACK_IMPORTED_MODULE_6__/* .gapCount */ .Yq)(evidence) : 0;
    return `${gradeOf(evidence)}${missed}: ${reasonFor(evidence)}${gaps > 0 ? `; ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(gaps, 'gap')}` : ''}`;
}
const MARK = { verified: '✅', failing: '❌', unverified: '⚠️' };
/** `advice` ends the first line. */
function heading(evidence, advice) {
    const { verdict, notRun = [] } = evidence;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(`### ${MARK[verdict]} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(`${gradeOf(evidence)}: ${reasonFor(evidence)}`, 300)}${advice ? `. ${advice}` : ''}`, notRun.length > 0 && `**Not run:** ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(notRun, MOST_NOT_RUN, (0,_not_run_js__WEBPACK_IMPORTED_MODULE_7__/* .notRunText */ .S)(70)).join(', ')}.`);
}
/** What a reader must see, whatever the verdict. */
const noticesText = (evidence, links) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(testsText(evidence), findingsText('Test guardian', evidence, links, ({ severity }) => severity === 'weakened'), (0,_proof_js__WEBPACK_IMPORTED_MODULE_8__/* .expectationsText */ .Xp)(evidence), findingsText('It changes the checks', evidence, links, ({ severity, check }) => severity === 'changed' && check !== undefined), (0,_second_opinions_js__WEBPACK_IMPORTED_MODULE_9__/* .independentText */ .S)(evidence, links));
/** How the proof came about, and the edits to tests that are no objection. */
const groundsText = (evidence, links) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_proof_js__WEBPACK_IMPORTED_MODULE_8__/* .proofText */ .Qw)(evidence, links), findingsText('Edited tests', evidence, links, ({ severity, check }) => severity === 'changed' && !check));
/** All that was measured. */
const evidenceText = (evidence, links) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(checkTable(evidence, links), noticesText(evidence, links), groundsText(evidence, links));
const cell = (result) => {
    const { outcome, ms, tests, storedAt } = result;
    if (outcome === 'absent')
        return 'no such check';
    if (outcome === 'spared')
        return 'not needed';
    const counts = tests &&
        (tests.failed > 0
            ? `${tests.failed} of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(tests.passed + tests.failed, 'test')} failed`
            : (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(tests.passed, 'test'));
    return `${outcome === 'passed' ? '✅' : outcome === 'flaky' || !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRun */ .gb)(result) ? '⚠️' : '❌'} ${_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOME */ .vg[outcome]} (${counts ? `${counts}, ` : ''}${storedAt ? `stored on ${storedAt.slice(0, 10)}` : (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(ms)})`;
};
/** CI's variables may take all the room that a command has. */
const withoutVariables = (command) => command.length > 60 ? command.replace(/^(?:\w+=(?:'[^']*'|[^\s'"])* )+/, '… ') : command;
function checkTable({ checks, base, head, isMerge, verdict }, links) {
    const checked = checks[0]?.head.commit;
    if (!checked)
        return undefined;
    const rows = checks
        .slice(0, MOST_CHECKS)
        .map((check) => [
        `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .checkLabel */ .v8)({ ...check.head, command: withoutVariables(check.head.command) })}${check.mustFix ? ', to be fixed' : ''}`,
        cell(check.base),
        cell(check.head),
    ]);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(['Check', `Base ${links.commit(base)}`, `Head ${links.commit(head)}${isMerge ? ', merged' : ''}`], rows), `<sub>Verdict: ${verdict}. Each check ran on a clean checkout${isMerge || checked === head ? '' : `. The head's ran on ${links.commit(checked)}, which lacks only the journals`}.</sub>`);
}
/** The tests that the change has broken or lost. */
const testsText = ({ tests }) => tests &&
    (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)([
        ...(0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testLines */ .eq)(tests).map((line) => `❌ ${line}`),
        tests.removed.count > 0 &&
            `⚠️ ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testsThat */ .BX)(tests.removed, 'no longer runs', 'no longer run')}, with permission: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testNames */ .ld)(tests.removed)}`,
        tests.flaky?.count
            ? `⚠️ ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testsThat */ .BX)(tests.flaky, 'is', 'are')} flaky, having both failed and passed: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .testNames */ .ld)(tests.flaky)}`
            : undefined,
    ]);
function findingsText(title, { findings, head, base }, links, isMeant) {
    const items = (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(findings.filter(isMeant), 15, ({ severity, file, line, reason, permitted, check }) => {
        const mark = severity === 'changed' ? 'changed' : permitted ? '⚠️ weakened, with permission' : '❌ weakened';
        if (check && severity === 'changed')
            return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(reason, 300);
        return `${mark}: ${links.file(line ? head : base, file, line)} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(reason, 240)}`;
    });
    return items.length > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(`**${title}**`, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(items));
}
/** Only what is worth reading: failures and flakes, and what the line under the heading had no room for. */
function outputs({ checks, crossRuns, proof, notRun = [], unseen = [] }) {
    // Those on the head come first. The table shows every result, also where its output has no room here.
    const results = [
        ...checks.map(({ head }) => ['on the head', head]),
        ...checks.map(({ base }) => ['on the base', base]),
    ];
    // A mixture is meant to fail, and the proof may have quoted how.
    if (crossRuns.kind === 'ran' && !proof?.example?.message && !proof?.removed) {
        results.push(['with the new tests on the old code', crossRuns.newTestsOnOldCode]);
        const { oldTestsOnNewCode: old } = crossRuns;
        if (!checks.some(({ head }) => head.tree === old.tree))
            results.push(["with the base's tests on the new code", old]);
    }
    const failures = results.filter(([, { outcome, output }]) => outcome !== 'passed' && output);
    // A set-up that failed is the output of every check.
    const shown = failures
        .filter(([, one], at) => failures.findIndex(([, other]) => other.output === one.output) === at)
        .slice(0, 5);
    const parts = shown.map(([where, result]) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(result.name)} ${where}:\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(result.output, 4_200)}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(notRun.length > MOST_NOT_RUN && (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsed */ .yZ)('All that was not run', (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(notRun, 50, (0,_not_run_js__WEBPACK_IMPORTED_MODULE_7__/* .notRunText */ .S)(200)))), unseen.length > _gaps_js__WEBPACK_IMPORTED_MODULE_6__/* .MOST_UNSEEN */ .pD &&
        (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsed */ .yZ)('All that was not searched for gaps', (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(unseen, 20, (0,_not_run_js__WEBPACK_IMPORTED_MODULE_7__/* .notRunText */ .S)(200)))), parts.length > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsed */ .yZ)(`Output of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(parts.length, 'run')} that did not pass`, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(...parts)));
}


/***/ }),

/***/ 37169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ runFailure),
/* harmony export */   CW: () => (/* binding */ afterWait),
/* harmony export */   Kn: () => (/* binding */ refusedToolsNote),
/* harmony export */   RY: () => (/* binding */ droppedNote),
/* harmony export */   UZ: () => (/* binding */ leftOutNote),
/* harmony export */   bJ: () => (/* binding */ overspend),
/* harmony export */   jc: () => (/* binding */ fixFor),
/* harmony export */   kH: () => (/* binding */ refusalsNote),
/* harmony export */   vg: () => (/* binding */ OUTCOME),
/* harmony export */   zv: () => (/* binding */ attemptText)
/* harmony export */ });
/* harmony import */ var _change_left_out_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74542);
/* harmony import */ var _task_attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77184);
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93448);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47821);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14285);







const OUTCOME = {
    passed: 'passed',
    flaky: 'flaky: failed, then passed',
    failed: 'failed',
    missing: 'failed: command not found',
    timeout: 'timed out',
    'no-setup': 'did not run: set-up failed',
    rewrote: 'failed: it rewrote tracked files',
    worse: 'failed: tests were broken or lost',
    disturbed: 'met an outage or a full disk',
    'no-part': 'did not run in any part',
    absent: 'is not among its checks',
    spared: 'was not needed',
};
const WHAT = {
    auth: 'had its key refused',
    credit: 'has no credit left',
    'spending-cap': "reached its account's spending cap",
    model: 'was refused its model',
    'usage-limit': "reached its subscription's usage limit",
    'rate-limit': "hit its vendor's rate limit",
    outage: 'found its vendor overloaded or down',
    context: 'ran out of context',
    timeout: 'timed out',
    stopped: 'was stopped',
    budget: 'was stopped at the budget',
    malformed: 'gave no usable answer',
    crash: 'failed',
};
function runFailure({ agent, failure }) {
    if (!failure)
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(agent)} answered.`;
    return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(agent)} ${WHAT[failure.kind]}. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(failure.detail, 600)}`.trim();
}
/** The fix for a failure that is not about the work. */
function fixFor({ agent, failure }, keySource = 'its key') {
    switch (failure?.kind) {
        case 'auth':
            return keySource.endsWith(' login')
                ? `Renew or correct ${keySource}`
                : `Put a valid key in the secret behind ${keySource}`;
        case 'credit':
            return `Add credit to the account behind ${keySource}`;
        case 'spending-cap':
            return `Raise the spending cap of the account behind ${keySource}, or wait until it is renewed`;
        case 'model':
            return `Set ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(`agents.${agent}.model`)} to a model that ${keySource} may use`;
        case 'timeout':
            return 'Raise `limits.agentMinutes`';
        default:
            return undefined;
    }
}
function rejectionText({ kind, detail, check, tests }) {
    if (kind === 'no-changes')
        return 'reported success but made no changes.';
    if (check) {
        const files = check.outcome === 'rewrote' ? ` (${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .names */ .Dy)(check.rewrote ?? [])})` : '';
        const what = `made a change, and the check ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(check.name)} ${OUTCOME[check.outcome]}${files}`;
        return `${[what, ...(tests ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_6__/* .testLines */ .eq)(tests) : [])].join('. ')}.`;
    }
    const what = { conflict: 'that conflicts with the branch', weakened: 'that weakens tests' }[kind] ??
        'that was refused';
    return `made a change ${what}. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(detail, 600)}`;
}
function attemptText(attempt) {
    const { run, outcome } = attempt;
    const rejection = (0,_task_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .rejectionOf */ .h2)(attempt);
    if (rejection)
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(run.agent)} ${rejectionText(rejection)}`;
    if (outcome.kind === 'unproven')
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(run.agent)} made a change ${outcome.onlyGaps ? 'with gaps, and was asked to close them' : 'that no test shows, and was asked to add one'}.`;
    if (outcome.kind === 'blocked')
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(run.agent)} answered that it is blocked: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(run.result?.summary ?? '', 600)}`;
    return runFailure(run);
}
function droppedNote(links, work) {
    const [first, ...others] = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_3__/* .progressIn */ .PR)(work).flatMap(({ subtask, done }) => (done?.dropped ? subtask.id : []));
    return (first &&
        `⚠️ **Dropped:** someone took ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .names */ .Dy)([first, ...others], 10)} off the branch, so that work is not in the change. ${links.command('retry', `from ${first}`)} does it again.`);
}
/** The files that these attempts wrote, and that their diffs do not hold. */
function leftOutNote(attempts) {
    const files = attempts.flatMap(({ run }) => run.work.leftOut ?? []);
    if (files.length === 0)
        return undefined;
    return `⚠️ **Not committed:** ${(0,_change_left_out_js__WEBPACK_IMPORTED_MODULE_0__/* .leftOutText */ .jG)(files.slice(0, 8), _format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)}${files.length > 8 ? ' There are more.' : ''}`;
}
const afterWait = (links, until) => links.github
    ? `nothing. The first sweep after ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .utcTime */ .SK)(until)} goes on by itself. ${links.command('retry')} tries at once.`
    : `${links.command('retry')}, after ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .utcTime */ .SK)(until)}.`;
/** What the gateway has refused in this round. */
const refusalsNote = (state, moreHosts = []) => [refusedHostsNote(state, moreHosts), refusedToolsNote(state)].filter(Boolean).join(' ');
function refusedToolsNote(state) {
    const tools = [...new Set((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .roundRuns */ .VS)(state).flatMap(({ refusedTools = [] }) => refusedTools))];
    return (tools.length > 0 &&
        `The sandbox refused model requests that held ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .names */ .Dy)(tools, 10)}, with which the vendor would have reached other hosts for the agent.`);
}
/** With the line that would allow them. */
function refusedHostsNote(state, more) {
    const allowed = state.work?.terms.sandbox.hosts ?? [];
    const jobs = [...(0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .roundRuns */ .VS)(state), ...state.checked.values()];
    const hosts = [...new Set([...more, ...jobs.flatMap(({ refusedHosts }) => refusedHosts)])]
        .filter((host) => !allowed.includes(host))
        .slice(0, 10);
    if (hosts.length === 0)
        return undefined;
    const line = `sandbox: { hosts: [${[...allowed, ...hosts].map((host) => JSON.stringify(host)).join(', ')}] }`;
    return `The sandbox refused ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .names */ .Dy)(hosts, 10)}. If you trust ${hosts.length > 1 ? 'them' : 'it'}, set ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(line)} in the config.`;
}
function overspend(state, limits) {
    const spend = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .spendOf */ .Ii)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .roundRuns */ .VS)(state));
    const { tokens, dollars } = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .overrun */ .KM)(spend, limits);
    const over = [tokens > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(tokens, 'token'), dollars > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .money */ .TG)(dollars)].filter(Boolean);
    const overshoot = over.length > 0 ? ` That is ${over.join(' and ')} over, because a call that has begun is paid in full.` : '';
    return `The limit is ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .budgetLine */ ["in"])(limits)}. Spent: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .spendLine */ .xU)(spend)}.${overshoot}`;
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

/***/ 31483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yq: () => (/* binding */ gapCount),
/* harmony export */   iX: () => (/* binding */ whereToLook),
/* harmony export */   pD: () => (/* binding */ MOST_UNSEEN)
/* harmony export */ });
/* harmony import */ var _text_escape_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67815);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47821);
/* harmony import */ var _not_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43805);




const MOST_UNSEEN = 2;
const WIDEST_LINE = 80;
const BEFORE_EDIT = 24;
const gapCount = ({ gaps = [], moreGaps = 0 }) => gaps.length + moreGaps;
/** Long lines begin shortly before the place where they differ. */
function editText({ before, after }) {
    const [old = [], now = []] = [before, after].map((line) => Array.from(line.trim().replace(/\s*[\r\n]\s*/g, ' ')));
    const differsAt = old.findIndex((character, at) => character !== now[at]);
    const isLong = Math.max(old.length, now.length) > WIDEST_LINE;
    const from = isLong ? Math.max(0, (differsAt < 0 ? old.length : differsAt) - BEFORE_EDIT) : 0;
    const side = (sign, line) => line.length > 0 ? [`${sign} ${from > 0 ? '…' : ''}${(0,_text_escape_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(line.slice(from).join(''), WIDEST_LINE, '…')}`] : [];
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)([...side('-', old), ...side('+', now)].join('\n'), 1_000, 'diff');
}
/** `files` is a line about the changed files, which the gaps come before. */
function whereToLook(evidence, links, files) {
    const { gaps = [], moreGaps = 0, unseen = [], head } = evidence;
    const items = gaps.map(({ file, line, reason, edit }) => `- ${links.file(head, file, line)} ${edit ? `The tests still pass with this edit:\n${editText(edit)}` : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(reason, 200)}`);
    if (moreGaps > 0)
        items.push(`- and ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moreGaps, 'more gap')}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(items.length > 0
        ? (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)('**Where to look**', items.join('\n'), files && `The largest changes: ${files}`)
        : files && `**Where to look:** ${files}`, unseen.length > 0 && `<sub>Not searched for gaps: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(unseen, MOST_UNSEEN, (0,_not_run_js__WEBPACK_IMPORTED_MODULE_2__/* .notRunText */ .S)(70)).join(', ')}.</sub>`);
}


/***/ }),

/***/ 43805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ notRunText)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);

/** A path's end says the most. */
const shortened = (what, longest) => what.length > longest && !what.includes(' ') ? `…${what.slice(1 - longest)}` : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(what, longest);
const notRunText = (longest) => ({ what, why }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(shortened(what, longest))} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(why, longest)})`;


/***/ }),

/***/ 9186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qw: () => (/* binding */ proofText),
/* harmony export */   Xp: () => (/* binding */ expectationsText),
/* harmony export */   m0: () => (/* binding */ proofInShort)
/* harmony export */ });
/* unused harmony export firstFailure */
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85940);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37169);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47821);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14285);






const MARK = { proven: '✅', partial: '✅', kept: '✅', altered: '⚠️', weak: '⚠️', none: '⚠️', 'not-due': '' };
const MOST_QUOTED_LINES = 10;
/** A test's own title comes last. The suites before it are left out whole, where that is enough. */
const endOf = (test) => test.length > 70 ? test.replace(/^.*? > (?=.{1,68}$)/, '… ').replace(/^.+(?=.{70}$)/, '…') : test;
/** A few words for the headline. */
function proofInShort(proof) {
    const { reason, tests, removed } = proof;
    if (reason === 'no-code')
        return 'no proof is due, as no code changed';
    if (reason === 'altered' && !tests)
        return "the base's tests fail on the new code, and were changed to match";
    if (reason === 'disputed')
        return 'an independent test disagrees';
    if (reason === 'shared-state')
        return 'the proof is weak, as all runs share one service';
    if (reason === 'kept')
        return 'the old tests pass, and run every changed line';
    if ((0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(proof) === 'none')
        return 'no test shows the change';
    if ((0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(proof) === 'weak')
        return `the proof is weak${tests ? '' : ', and names no test'}`;
    const others = (tests?.count ?? 1) - 1;
    const first = `"${endOf(tests?.first[0] ?? '')}"`;
    if (reason === 'altered' && removed?.count === others + 1)
        return `${first} ${others > 0 ? `and ${others} more went with the code that they` : 'went with the code that it'} tested`;
    if (reason === 'altered' && removed)
        return `${first} and ${others} more were changed to match the new code, or removed`;
    if (reason === 'altered')
        return `${first} ${others > 0 ? `and ${others} more were` : 'was'} changed to match the new code`;
    return others > 0
        ? `${first} and ${others} more fail on the old code and pass now`
        : `${first} fails on the old code and passes now`;
}
function explain({ reason, tests, example, removed }, { crossRuns, base, checks }, links) {
    const old = `the old code ${links.commit(base)}`;
    const isOne = tests?.count === 1;
    const fact = `${tests ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(tests, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5) : ''} ${isOne ? 'fails' : 'fail'} on ${old} and ${isOne ? 'passes' : 'pass'} now`;
    const ran = crossRuns.kind === 'ran' ? crossRuns : undefined;
    const changed = ran ? `The new and changed tests (${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .names */ .Dy)(ran.files, 3)})` : 'The tests';
    const unnamed = checks.some(({ head }) => head.tests)
        ? 'That run reported no single tests, so no test could be named.'
        : 'The check reports no single tests, so no test could be named.';
    switch (reason) {
        case 'altered':
            if (tests && removed)
                return `${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(tests, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it' : 'them'}. Removed with the code that ${removed.count === 1 ? 'it' : 'they'} tested: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(removed, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)}. Check that this is meant.`;
            return tests
                ? `${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(tests, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it, and was' : 'them, and were'} changed to match. Check that this is meant.`
                : `The base's tests fail on the new code, and were changed to match. Check that this is meant. ${unnamed}`;
        case 'missing-package':
            return `${tests ? fact : `${changed} fail on ${old}`}, but no test is known to fail there with the packages that this change installs.`;
        case 'maybe-altered':
            return `${fact}, but the base's tests have no result on the new code, so they may have been changed to match it.`;
        case 'only-renamed':
            return 'The tests only follow a rename or a move, so none of them shows a change.';
        case 'never-run':
            return 'No check reported the new tests, so they show nothing.';
        case 'bites':
            return `${fact}. With an expected value made wrong, ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(example?.name ?? '')} fails again, so its assertions count.`;
        case 'old-code-wrong':
            return `${fact}. The old code gave a wrong result or raised an error.`;
        case 'disputed':
            return `${fact}, but an independent test disagrees.`;
        case 'missing-name':
            return `${fact}, but there ${isOne ? 'it' : 'they'} did not load or met no assertion, which proves less.`;
        case 'empty':
            return `${fact}, but ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(example?.name ?? '')} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(example?.note ?? '', 200)}.`;
        case 'flaky':
            return `${fact}, but ${isOne ? 'it has' : 'they have'} also failed on the new code.`;
        case 'lucky':
            return `${fact}, but ${isOne ? 'it has' : 'they have'} also passed on the old code.`;
        case 'cannot-fail':
        case 'some-cannot-fail':
            return `${fact}, but ${isOne ? 'it' : 'they'} also ${isOne ? 'passes' : 'pass'} with an expected value made wrong. Such a test cannot fail.`;
        case 'unnamed':
            return `${changed} fail on ${old} and pass now${ran && DID_NOT_LOAD.test(ran.newTestsOnOldCode.output) ? ', but there they did not load, which proves less' : ''}. ${unnamed}`;
        case 'not-run':
            if (crossRuns.kind === 'off')
                return 'The new tests were not run on the old code, because `crossRuns` is off.';
            return `${changed} have no result on ${old}${ran ? `, where the check ${_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTCOME */ .vg[ran.newTestsOnOldCode.outcome]}` : ''}.`;
        case 'shared-state':
            return 'The tests use a service behind `sandbox.ports`. All runs share it, so what an earlier one left there may be why a test fails or passes.';
        case 'inseparable':
            return 'The changed tests are not separable from the code, because they sit inside source files.';
        case 'pass-on-both':
            return ran?.newTestsOnOldCode.tests
                ? `${changed} do not fail on ${old}, so they do not show the change.`
                : `${changed} do not make the check fail on ${old}. It names no single tests, so it may not have run them.`;
        case 'fail-on-both':
            return `${changed} fail on ${old}, and are not known to pass now.`;
        case 'kept':
            return 'The old tests pass on the new code, and run every changed line. A change that keeps behaviour needs no new test.';
        case 'no-tests':
            return 'Code changed, and no test was added or changed.';
        case 'no-test-check':
            return 'Code changed, and no check runs tests.';
        case 'no-code':
            return 'No code outside the tests changed.';
    }
}
/** A test that fails before it reaches an assertion shows only that the old code lacked a name. */
const DID_NOT_LOAD = /ERR_MODULE_NOT_FOUND|Cannot find (module|package)|does not provide an export|Failed to (load|resolve)|ImportError|ModuleNotFoundError|errors? (during|while) collect|\[build failed\]|could not compile|COMPILATION ERROR|cannot find symbol|LoadError|uninitialized constant|error TS\d+|SyntaxError/;
function oldTestsLine({ oldTestsOnNewCode: result, altered, followers }, { checks }) {
    const redOnBase = checks.some(({ base }) => base.name === result.name && !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(base));
    if (altered?.count)
        return `⚠️ **Tested behaviour changed:** the base's tests fail on the new code: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(altered, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)}.`;
    if (followers)
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(followers, 'test')} of the base cannot run on the new code, for want of a name. What they assert is unchanged.`;
    if (altered)
        return `✅ The base's tests ${redOnBase ? 'that passed there still pass' : 'pass'} on the new code.`;
    if (!(0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(result))
        return undefined;
    if ((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(result))
        return "✅ The base's test check passes on the new code.";
    return redOnBase
        ? "⚠️ The base's test check fails on the new code, and did not pass on the base either."
        : "⚠️ **Tested behaviour changed:** the base's tests fail on the new code.";
}
/** The old failure of one test, under a line that says whose it is. */
function quote({ example, reason, removed }, { crossRuns }) {
    if (example?.message) {
        const lines = example.message.split('\n').filter((line) => line.trim());
        const where = reason === 'altered' ? 'as the base has it, on the new code' : 'on the old code';
        const whose = `${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(example.name)}${example.file && example.file !== '.' ? ` in ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(example.file)}` : ''}, ${where}:`;
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(whose, (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(lines.slice(0, MOST_QUOTED_LINES).join('\n'), 1_000));
    }
    if (crossRuns.kind !== 'ran' || removed)
        return undefined;
    if (reason === 'altered')
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)("The base's tests, on the new code:", (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(firstFailure(crossRuns.oldTestsOnNewCode.output), 1_200));
    return reason === 'unnamed'
        ? (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)('The new tests, on the old code:', (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(firstFailure(crossRuns.newTestsOnOldCode.output), 1_200))
        : undefined;
}
const MOST_EXPECTED_LINES = 3;
/** The old and the new expectation, side by side. */
function expectationsText({ proof }) {
    const side = (text) => (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(text.split('\n'), MOST_EXPECTED_LINES, (line) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(line, 160))).join(' ');
    const rows = proof?.expectations?.map((each) => [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(endOf(each.name), 80), side(each.before), side(each.after)]);
    return rows?.length ? (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Test', 'Expected before', 'Expected now'], rows) : undefined;
}
function proofText(evidence, links) {
    const { crossRuns, checks, verdict } = evidence;
    const proof = (0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .proofIn */ .md)(evidence);
    const level = (0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(proof);
    if (level === 'not-due')
        return '**Proof:** none is due, because no code outside the tests changed.';
    const isGood = ['proven', 'partial', 'kept'].includes(level);
    if (checks.every(({ head }) => !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(head)) || (crossRuns.kind === 'off' && !isGood))
        return undefined;
    const inseparable = crossRuns.kind === 'ran' ? crossRuns.inseparable : crossRuns.kind === 'not-separable' ? crossRuns.files : [];
    const isWorse = verdict === 'failing' && checks.some(({ head }) => !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(head));
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`**Proof: ${level}**`, (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)([
        `${MARK[level]} ${explain(proof, evidence, links)}`,
        level === 'partial' && '⚠️ The tests do not hold all of the change. Its gaps are under "Where to look".',
        crossRuns.kind === 'ran' && !isWorse && level !== 'altered' && oldTestsLine(crossRuns, evidence),
        inseparable.length > 0 && `Left out: the tests inside ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .names */ .Dy)(inseparable)}.`,
    ]), quote(proof, evidence));
}
/** `node --test` reports in TAP: fields that say nothing to a reader, and after the message, blocks that repeat it. */
const TAP_FIELD = /^ +(type|failureType|code|name|operator): '\w+'$/;
const TAP_BLOCK = /^ +(expected|actual|stack): \|-$/;
/** For the first screen. The whole excerpt is collapsed below it. */
function firstFailure(output) {
    const lines = output.split('\n').filter((line) => line.trim() && !TAP_FIELD.test(line));
    const start = Math.max(0, lines.findIndex((line) => /not ok|FAIL|[✖✗×●]|Error|panicked/.test(line)));
    const shown = lines.slice(start, start + 12);
    const block = shown.findIndex((line) => TAP_BLOCK.test(line));
    return (block > 0 ? shown.slice(0, block) : shown).join('\n');
}


/***/ }),

/***/ 11104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ pullClosed),
/* harmony export */   ER: () => (/* binding */ configProblemsText),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   Q4: () => (/* binding */ askInConversation),
/* harmony export */   Rn: () => (/* binding */ sayWhatToChange),
/* harmony export */   TI: () => (/* binding */ unreadableRecord),
/* harmony export */   ax: () => (/* binding */ branchGone),
/* harmony export */   ef: () => (/* binding */ badConfig),
/* harmony export */   g2: () => (/* binding */ FORK_HAS_MOVED),
/* harmony export */   iX: () => (/* binding */ whatPullsTake),
/* harmony export */   mC: () => (/* binding */ baseRewritten),
/* harmony export */   mj: () => (/* binding */ notAllowed),
/* harmony export */   uK: () => (/* binding */ planOnPull),
/* harmony export */   wN: () => (/* binding */ replyComment)
/* harmony export */ });
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7401);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52870);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15340);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42464);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47821);







/** Why a command changed nothing, and what to type instead. */
function replyComment({ state, links }, { reply, detail = '', again }) {
    const isOnPull = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_6__/* .targetOf */ .$r)(state).kind === 'pull';
    const [plan, approve, retry, cancel] = [
        links.command('plan'),
        links.command('approve'),
        links.command('retry'),
        links.command('cancel'),
    ];
    const revise = links.command('revise', '<what to change>');
    switch (reply) {
        case 'edited':
            return 'An edited comment is never a command, so nothing was done. Post the command again as a new comment.';
        case 'no-task':
            return `There is no open task here, so nothing was done. ${isOnPull ? whatPullsTake(links) : `${plan} starts one.`}`;
        case 'closed':
            return `This ${isOnPull ? 'pull request' : 'issue'} is closed, so nothing was done. Reopen it, then give the command again.`;
        case 'pull-open':
            return `#${state.pull?.number ?? 0} is open for this issue, so nothing was planned. Use ${revise} to change it, or close it and ${plan} again.`;
        case 'running':
            return `The approved plan was under way, so nothing was planned. To start over, ${cancel} and then ${plan}.`;
        case 'cancelled-since':
            return `The task was cancelled before that change was begun. If you still want it, give ${revise} again.`;
        case 'stopped':
            return `The task is ${(0,_task_state_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(state)}, so nothing was approved. Use ${retry} to go on, or ${revise}.`;
        case 'no-question':
            return state.stage === 'asking'
                ? `There is no plan to approve yet. Answer the questions with ${links.command('revise', '<your answers>')}.`
                : `Nothing is waiting for approval, so nothing changed. ${links.command('status')} says where the task stands.`;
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
            const others = known.length > 0 ? `Name one of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .names */ .Dy)(known, 30)}.` : 'No plan has been approved.';
            return `There is no subtask ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(detail)} to redo, so nothing was done. ${others}`;
        }
        case 'nothing-running':
            return `Nothing is running, so nothing was cancelled. ${links.command('status')} says where the task stands.`;
        case 'bad-request':
            return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(detail, 6_000), `Nothing was ${again ? 'done' : 'planned'} or spent. When that is settled, ${links.command(again ?? 'plan')} again.`);
        case 'no-rival':
            return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(detail)} has no rival of that number whose diff passed, so nothing was done. The pull request's table has the numbers.`;
        case 'no-tester':
            return 'There are no tests of a tester to hand over here, so nothing was done. Give the command again without `tests=`.';
        case 'no-pull':
            return 'There is no pull request here, so nothing was checked. Give the command on one.';
        case 'plan-under-way':
            return `An approved plan has begun here, so nothing was fixed. Let it finish, or change it with ${revise}. If it has stopped, ${retry} goes on.`;
        case 'nothing-to-fix':
            return `I found no unresolved thread, no conflict and no failed CI, so nothing was done. Say what to change: ${links.command('fix', '<what to change>')}.`;
        case 'other-head':
            return `Nothing was accepted, because that does not name the head as it is now, by at least ${_change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_COMMIT_NAME */ .RY} characters. Look at ${links.commit(detail)}, then ${links.command('approve', detail)}.`;
    }
}
const notAllowed = (login) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(login)} has no write access to this repository, so nothing was started. Only people with write access can give commands; a maintainer can give it for you.`;
const configProblemsText = (problems) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(`\`${_config_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATH */ .tF}\` cannot be used:`, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(problems, 20, (problem) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(problem, 500))));
const badConfig = (problems, links) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(configProblemsText(problems), `Nothing was done. Fix it on the default branch, then give the command again, or ${links.command('plan')}.`);
const whatPullsTake = (links) => `${links.command('verify')} gives the evidence, ${links.command('review')} adds a review, and ${links.command('fix', '<what to change>')} adds a commit.`;
const sayWhatToChange = (links) => `Say what to change: ${links.command('revise', '<text>')}.`;
const askInConversation = (links) => `Advice is not given in reviews, so nothing was done. Post ${links.command('magi', '<question>')} as a plain comment.`;
/** `key` is the task that opened it, if it is one of ours. */
function pullClosed(key) {
    const task = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_6__/* .readKey */ .YZ)(key ?? '');
    const next = task && 'number' in task ? `Give the command on #${task.number}.` : 'Reopen it, then give the command again.';
    return `This pull request is closed, so nothing was done. ${next}`;
}
const FORK_HAS_MOVED = 'The fork has been pushed to since I opened a pull request with a fix for it. Give the command there, or close that pull request.';
const branchGone = (branch) => `The branch ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(branch)} is gone. It is not mine, so I will not make it again.`;
const planOnPull = (links) => `Plans are made on issues, so nothing was done. To change this pull request, use ${links.command('revise', '<what to change>')}.`;
const unreadableRecord = ({ key, entry, problem, newer }) => `The record \`${_task_files_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDS */ .ft}${key}\` was left untouched: entry ${entry} of \`events.jsonl\` cannot be read, because ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(problem, 500)}. ${newer ? 'Use a newer release of AI Al-Gaib.' : 'Repair that line, or delete the ref to start afresh.'}`;
const baseRewritten = (base, branch) => `The history of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(base)} was rewritten, and ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(branch)} still holds the old one. It also holds commits that are not mine, so I will not rebuild it. Rebase it onto ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(base)}.`;
const couldNotRun = (command, detail, log) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(`The run failed: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(detail, 1_000)}`, 'What was recorded is kept.', `**Next:** ${log ? `read [the run's log](${log}), then ` : ''}${command}.`);


/***/ }),

/***/ 13184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ independentText),
/* harmony export */   f: () => (/* binding */ rivalsText)
/* harmony export */ });
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93448);
/* harmony import */ var _task_rivals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29132);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47821);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14285);






function independentText({ independent }, links) {
    if (!independent)
        return undefined;
    const { result, agent, patch, counted, failed, example, note } = independent;
    const tests = patch ? links.recordFile(patch, 'Its tests') : '';
    const title = `**Independent tester** (${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(agent)}): ${result}.`;
    const more = note ? ` ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(note, 400)}` : '';
    if (!counted)
        return `${title}${more} ${tests && `${tests} are in the record.`}`.trim();
    if (!failed || !example)
        return `✅ ${title} ${tests} were written without seeing the change. ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testsThat */ .BX)(counted, 'fails on the old code and passes', 'fail on the old code and pass')} now.${more}`;
    const revise = (how) => links.command('revise', `tests=${how}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`⚠️ ${title} ${tests} were written without seeing the change, and ${failed.count} of ${counted.count} still ${failed.count === 1 ? 'fails' : 'fail'}: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(failed, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)}.${more}`, example.source && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(example.source, 1_500), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(example.message
        .split('\n')
        .filter((line) => line.trim())
        .slice(0, 10)
        .join('\n'), 1_000), `Either the code or the test is wrong, and that is yours to judge.${links.github ? ` ${revise('show')} hands the tests to an executor, and ${revise('add')} also commits them.` : ''}`);
}
const DECIDED_BY = {
    checks: 'no other passed',
    tester: "it passes more of the tester's tests",
    rivals: "it passes more of the rivals' tests",
    proof: 'its proof is stronger',
    gaps: 'it leaves fewer gaps',
    permissions: 'it needs fewer permissions',
    size: 'its diff is smaller',
    order: 'nothing tells them apart, and it was named first',
};
const OUTCOME = {
    passed: '✅',
    doubtful: '✋ needs permission',
    failed: '❌',
    unfinished: '⏹️ unfinished',
};
const rivalsText = (view, work) => (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(...(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).filter(({ contest }) => contest?.winner), 6, (progress) => contestText(view, progress)));
function contestText({ state, links }, { subtask: { id }, rivals, contest }) {
    const { standings = [], winner = 0, taken } = contest ?? {};
    const share = (tests) => (tests?.of ? `${tests.passed} of ${tests.of}` : '');
    const hasTester = standings.some(({ testerTests }) => testerTests);
    const hasGaps = standings.some(({ gaps }) => gaps);
    const rows = standings.map((standing) => {
        const { rival, agent, outcome, testerTests, rivalTests, proof = '', gaps, permissions, lines } = standing;
        const diff = rivals?.[rival - 1]?.attempts.at(-1)?.run.work.diff;
        const runs = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state).filter(({ work }) => work?.subtask === id && work.rival === rival);
        return [
            `${rival}. ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(agent)}${rival === (taken ?? winner) ? ' 🏆' : ''}`,
            OUTCOME[outcome],
            ...(hasTester ? [share(testerTests)] : []),
            share(rivalTests),
            proof,
            ...(hasGaps ? [String(gaps ?? '')] : []),
            String(permissions ?? ''),
            diff ? links.recordFile(diff, lines === undefined ? 'diff' : (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(lines, 'line')) : '',
            (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .cost */ .y)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)(runs)),
        ];
    });
    const other = standings.find((each) => each.rival !== (taken ?? winner) && (0,_task_rivals_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeTaken */ .az)(each));
    const why = taken
        ? `${taken} was taken on request`
        : `${winner} was chosen, because ${DECIDED_BY[(0,_task_rivals_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)(standings)?.by ?? 'order']}`;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`**Rivals for ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(id)}:** ${why}.${other ? ` ${links.command('retry', `from ${id} take ${other.rival}`)} takes another, with no agent run.` : ''}`, (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)([
        'Rival',
        'Checks',
        ...(hasTester ? ["Tester's tests"] : []),
        "Rivals' tests",
        'Proof',
        ...(hasGaps ? ['Gaps'] : []),
        'Permissions',
        'Diff',
        'Cost',
    ], rows));
}


/***/ }),

/***/ 49212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ statusComment),
/* harmony export */   k: () => (/* binding */ deliveredComment)
/* harmony export */ });
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93448);
/* harmony import */ var _task_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60938);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15340);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42464);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85940);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37169);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94471);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47821);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11104);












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
    dropped: '🗑️ dropped from the branch',
    running: '🔄 running',
    'needs-permission': '✋ needs permission',
    'blocked-by-dependency': '⏸️ held',
    blocked: '⛔ blocked',
    failed: '❌ failed',
    interrupted: '⏸️ interrupted',
    pending: '⏳ waiting',
};
/** It holds no time and no link into the record, so it changes only when there is news. */
function statusComment({ state, links }, { active, doing = [], moved } = {}) {
    const { work } = state;
    const accepted = work?.accepted;
    const rows = work
        ? (0,_task_work_js__WEBPACK_IMPORTED_MODULE_5__/* .progressIn */ .PR)(work)
            .slice(0, MOST_ROWS)
            .map((progress) => {
            const { subtask, attempts, done } = progress;
            return [
                `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(subtask.id)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(subtask.title, 120)}`,
                subtask.rivals && !progress.contest?.winner
                    ? (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .names */ .Dy)(subtask.rivals)
                    : (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)((0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .leadingAttempt */ .IU)(progress)?.run.agent ?? subtask.agent),
                moved && done?.commit
                    ? '❔ being looked for'
                    : done?.explained
                        ? '💬 answered'
                        : CELL[(0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .subtaskStatus */ .Mk)(work, progress, active)],
                attempts.length > 0 ? String(attempts.length) : '',
                done?.commit ? links.commit(done.commit) : '',
            ];
        })
        : [];
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`### Status: ${HEADLINE[(0,_task_state_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(state)]}`, !active &&
        state.inspected &&
        !state.statuses.get(state.inspected.pull)?.withdrawn &&
        `At ${links.commit(state.inspected.head)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .headline */ .Pl)(state.inspected.evidence), 300)}.`, accepted && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(accepted.actor)} approved ${links.commit(accepted.commit)}.`, rows.length > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)(['Subtask', 'Agent', 'State', 'Attempts', 'Commit'], rows), moved &&
        'Someone has pushed to the branch since, and may have dropped commits. A run is looking, and will update the status comment.', (0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .droppedNote */ .RY)(links, work), ...doing.map(({ label, agent, line }) => `🔄 ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(agent)} on ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(label)}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(line)}`), (0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .leftOutNote */ .UZ)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_5__/* .progressIn */ .PR)(work).flatMap((progress) => (0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .leadingAttempt */ .IU)(progress) ?? [])), (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .bullets */ .e5)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .spendByAgent */ .fI)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .roundRuns */ .VS)(state)).map(([agent, spend]) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(agent)}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .spendLine */ .xU)(spend)}`)), nextStep({ state, links }, !active));
}
function nextStep({ state, links }, asked) {
    const isOnPull = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_11__/* .targetOf */ .$r)(state).kind === 'pull';
    const revise = links.command('revise', '<what to change>');
    if (state.stop?.kind === 'waiting')
        return `**Next:** ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .afterWait */ .CW)(links, state.stop.until)}`;
    switch ((0,_task_state_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(state)) {
        case 'none':
            return isOnPull ? (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .whatPullsTake */ .iX)(links) : `Nothing has been planned here. ${links.command('plan')} starts.`;
        case 'planning':
        case 'running':
            return `${links.command('cancel')} stops and keeps the work.${asked ? ' If the run has died, a new one takes over now.' : ''}`;
        case 'awaiting-answer':
            return `**Next:** ${links.command('revise', '<your answers>')}.`;
        case 'awaiting-approval':
            return `**Next:** ${links.command('approve')}, or ${revise}.`;
        case 'delivered':
            return asked ? `**Next:** review ${resultOf({ state, links })}, or ${revise}.` : '';
        case 'done':
            if (isOnPull)
                return asked ? (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .whatPullsTake */ .iX)(links) : '';
            return `${state.ending ? `The pull request was ${state.ending.how}` : 'Nothing was changed'}. ${links.command('plan')} starts a new round.`;
        default:
            return `**Next:** ${links.command('retry')} to go on, or ${revise}.`;
    }
}
const resultOf = ({ state, links }) => state.pull ? `#${state.pull.number}` : links.branch((0,_task_target_js__WEBPACK_IMPORTED_MODULE_11__/* .branchOf */ .W0)(state).name);
const PRAISE = {
    proven: ' and **proven**',
    partial: ' and **partly proven**',
    kept: ' with **behaviour kept**',
};
function deliveredComment(view) {
    const evidence = view.state.work?.evidence;
    const proof = evidence?.verdict === 'verified' && PRAISE[(0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .proofIn */ .md)(evidence))];
    const facts = evidence && `**${evidence.verdict}**${proof || ''} at ${view.links.commit(evidence.head)}`;
    return `Ready for your review: ${resultOf(view)}${facts ? `, ${facts}` : ''}. To change it, ${view.links.command('revise', '<what to change>')}.`;
}


/***/ }),

/***/ 14285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ testsThat),
/* harmony export */   eq: () => (/* binding */ testLines),
/* harmony export */   ld: () => (/* binding */ testNames)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47821);

function testNames({ count: all, first }, show = _format_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU, most = first.length) {
    const shown = first.slice(0, most);
    return [
        ...shown.map(show),
        ...(all > shown.length ? [`and ${(all - shown.length).toLocaleString('en-US')} more`] : []),
    ].join(', ');
}
/** "1 test fails", "2 tests fail". */
const testsThat = ({ count: all }, one, several) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(all, 'test')} ${all === 1 ? one : several}`;
/** A line for each way in which a change has made tests worse. */
const testLines = ({ broken, failing, lost, unloaded }, show = _format_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU, most) => [
    ...[
        [broken, 'passed on the base and now fails', 'passed on the base and now fail'],
        [failing, 'fails', 'fail'],
        [lost, 'ran on the base and no longer does', 'ran on the base and no longer do'],
    ].flatMap(([tests, one, several]) => tests.count > 0 ? [`${testsThat(tests, one, several)}: ${testNames(tests, show, most)}`] : []),
    ...(unloaded?.count
        ? [`${(0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unloaded.count, 'test file')} did not load: ${testNames(unloaded, show, most)}`]
        : []),
];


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

/***/ 15998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ gateReason),
/* harmony export */   e: () => (/* binding */ skipsGate)
/* harmony export */ });
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76274);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);



/** Why `mode: auto` still waits for a person on the current plan. */
function gateReason({ proposal, request }) {
    if (!request?.trusted)
        return 'untrusted';
    if (!proposal || (proposal.opinion?.verdict !== 'APPROVED' && !(0,_answers_js__WEBPACK_IMPORTED_MODULE_1__/* .isOff */ .gK)(proposal.opinion)))
        return 'not-approved';
    const risky = (0,_work_js__WEBPACK_IMPORTED_MODULE_2__/* .permissionsOf */ .k0)(proposal).some(({ kind }) => _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .RISK */ .yX[kind] !== 'low');
    return risky ? 'risky' : undefined;
}
const skipsGate = (state) => state.proposal?.auto === true && !gateReason(state);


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

/***/ 90409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tm: () => (/* binding */ awaitsPerson),
  YW: () => (/* binding */ branchAtRest),
  LD: () => (/* binding */ decide),
  $t: () => (/* binding */ movedWork),
  GM: () => (/* binding */ wantsStop)
});

// EXTERNAL MODULE: ./src/change/permissions.ts
var permissions = __webpack_require__(89716);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/task/inbox.ts
var inbox = __webpack_require__(74465);
// EXTERNAL MODULE: ./src/task/plan.ts
var plan = __webpack_require__(60762);
// EXTERNAL MODULE: ./src/task/rivals.ts
var rivals = __webpack_require__(29132);
// EXTERNAL MODULE: ./src/task/state.ts
var task_state = __webpack_require__(15340);
;// CONCATENATED MODULE: ./src/task/step.ts
const record = (event) => ({ do: 'record', event });

// EXTERNAL MODULE: ./src/task/stop.ts
var task_stop = __webpack_require__(56809);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/task/work.ts
var task_work = __webpack_require__(53716);
;// CONCATENATED MODULE: ./src/task/answer.ts
// What each command leads to, given where the task stands.










/** Undefined leaves the order for later. */
function answer(state, inbox, order, later) {
    const { command, actor, id: cause } = order;
    const reply = (why, detail) => record({ type: 'replied', reply: why, detail, actor, cause });
    const work = (0,task_state/* approvedWork */.Dq)(state);
    const hasTask = state.stage !== 'new' && state.stage !== 'ended';
    const running = state.stage === 'working' &&
        (!state.stop || ((0,task_stop/* isPauseOver */.vi)(state.stop, inbox.now ?? '') && Boolean(state.pull ?? work?.request.fixer)));
    const plannedLater = later.some((other) => other.command.name === 'plan');
    /** A change that is asked for while work is under way comes next, unless it is cancelled with that work. */
    const afterwards = () => later.some((other) => other.command.name === 'cancel') ? reply('cancelled-since') : undefined;
    if (!order.authorised || (!hasTask && plannedLater && command.name !== 'plan' && command.name !== 'fix')) {
        return record({ type: 'ignored', actor, cause });
    }
    if (order.edited)
        return reply('edited');
    // `listen` answers these itself.
    if (command.name === 'help' || command.name === 'status' || command.name === 'invalid' || command.name === 'accept')
        return undefined;
    if (command.name === 'magi')
        return { do: 'request-counsel', order, text: command.text };
    const accepts = acceptsTests(state, order);
    if (command.name === 'verify' || command.name === 'review' || accepts) {
        const pull = order.pull ?? (hasTask ? state.pull?.number : undefined);
        if (!pull)
            return reply('no-pull');
        if (accepts && order.mixed)
            return reply('ambiguous');
        return running ? afterwards() : { do: 'request-inspection', order, pull, accepts };
    }
    if (command.name === 'revise' &&
        command.tests &&
        !running &&
        !(state.tester?.patch && (state.pull ?? order.pull ?? work?.request.fixer)))
        return reply('no-tester');
    const isAboutPull = (0,target/* targetOf */.$r)(state).kind === 'pull' && order.pull !== undefined;
    if (command.name === 'fix' || (command.name === 'revise' && (isAboutPull || work?.request.fixer))) {
        if (inbox.closed && inbox.pull !== 'open')
            return reply('closed');
        if (running)
            return (state.pull ?? work?.request.fixer) ? afterwards() : reply('plan-under-way');
        return fixStep(state, inbox, order, command.text, command.name === 'fix' ? command.arguments : {});
    }
    if (command.name !== 'plan' && !hasTask)
        return reply(command.name === 'cancel' && isAboutPull ? 'nothing-running' : 'no-task');
    if (command.name === 'cancel') {
        if (state.stage === 'delivered' || state.stop?.kind === 'cancelled')
            return reply('nothing-running');
        return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'command' }, actor, cause });
    }
    // Commands on an open pull request work even when its issue is closed.
    if (inbox.closed && inbox.pull !== 'open')
        return reply('closed');
    switch (command.name) {
        case 'plan':
            if (state.pull && hasTask)
                return reply('pull-open');
            return running ? reply('running') : { do: 'request', order, command };
        case 'revise': {
            if (running)
                return afterwards();
            if (work && state.pull)
                return { do: 'request-changes', order, text: command.text, work };
            if (!command.text || !state.request)
                return reply('nothing-to-fix');
            return { do: 'revise-plan', order, text: command.text, request: state.request };
        }
        case 'approve': {
            const refusal = whyNotApprove(state, order, later);
            if (work && state.stop?.kind === 'not-ready')
                return { do: 'offer-commands', order, work };
            if (refusal)
                return reply(refusal);
            if (state.stop?.kind === 'permission')
                return record({ type: 'granted', actor, needs: state.stop.needs, terms: state.stop.terms, cause });
            if (state.stage !== 'proposed')
                return reply('no-question');
            return { do: 'approve', order, request: state.request, proposal: state.proposal };
        }
        case 'retry': {
            if (!command.from) {
                if (!state.stop && state.stage === 'proposed')
                    return { do: 'amend', order, request: state.request, proposal: state.proposal };
                return !state.stop && state.stage === 'asking' ? reply('awaiting-approval') : { do: 'resume', order, redo: [] };
            }
            const subtasks = (0,task_work/* progressIn */.PR)(work).map(({ subtask }) => subtask);
            const from = (0,plan/* named */.KT)(subtasks.map(({ id }) => id), command.from);
            if (!from)
                return reply('unknown-subtask', command.from);
            const { take } = command;
            const { standings = [] } = work?.subtasks.get(from)?.contest ?? {};
            if (take !== undefined && !standings.some((each) => each.rival === take && (0,rivals/* mayBeTaken */.az)(each)))
                return reply('no-rival', from);
            return { do: 'resume', order, redo: (0,plan/* withDependents */.hO)(subtasks, from), take };
        }
    }
}
function whyNotApprove({ pendingApproval, stop, stage }, order, later) {
    if (stop && stop.kind !== 'permission' && !(0,task_stop/* isPause */.Ll)(stop))
        return 'stopped';
    if (!pendingApproval)
        return stage === 'planning' || stage === 'reviewing-plan' ? 'not-latest' : 'no-question';
    if (!pendingApproval.posted || (0,inbox/* compareMoments */.n1)(order.moment, pendingApproval.posted) < 0)
        return 'not-latest';
    if (order.mixed)
        return 'ambiguous';
    return later.some(({ command }) => command.name === 'revise' || command.name === 'plan')
        ? 'revise-waiting'
        : undefined;
}
/**
 * `/fix`, and a `/revise` that means the same. It adds to work that is still open, and otherwise begins afresh. On someone
 * else's pull request it also begins afresh in another thread, and once a fork has been pushed to.
 */
function fixStep(state, { forkHead }, order, text, given) {
    const work = (0,task_state/* approvedWork */.Dq)(state);
    const theirs = state.pull ? undefined : work?.request.pull;
    const isOver = (state.stage === 'delivered' && (0,target/* branchOf */.W0)(state).owner === 'person') ||
        (state.stop?.kind === 'cancelled' && work?.commits.length === 0) ||
        (theirs?.fork === true && forkHead !== undefined && forkHead !== theirs.head) ||
        (theirs !== undefined && turnsElsewhere(state, order));
    if (work && (state.pull ?? (work.request.fixer && !isOver)))
        return { do: 'request-changes', order, text, work };
    if (state.stage !== 'ended' && state.work?.commits.length && !isOver)
        return record({ type: 'replied', reply: 'plan-under-way', actor: order.actor, cause: order.id });
    // A new start on an issue drops the tester's tests.
    if (order.command.name === 'revise' && order.command.tests && !order.pull)
        return record({ type: 'replied', reply: 'no-tester', actor: order.actor, cause: order.id });
    return { do: 'request-fix', order, text, given };
}
/** Whether a person who has seen the fix stop gives the next command in a thread that it was not about. */
function turnsElsewhere({ stop, notices, work }, { within, moment }) {
    const told = notices.findLast(({ kind }) => kind === 'stop')?.posted;
    if (!within?.thread || !stop || (0,task_stop/* isPause */.Ll)(stop) || !told || (0,inbox/* compareMoments */.n1)(moment, told) < 0)
        return false;
    return !(0,task_work/* progressIn */.PR)(work).some(({ changeRequest }) => changeRequest?.threads.some(({ id }) => id === within.thread));
}
/** Whether an `/approve` is about the tests of a pull request: it names a commit, or nothing else is waiting for one. */
function acceptsTests({ pendingApproval, inspected }, { command, pull }) {
    if (command.name !== 'approve' || !pull)
        return false;
    if ((0,permissions/* commitNamedIn */.av)(command.text))
        return true;
    return !pendingApproval && inspected?.pull === pull && (0,results/* awaitsAcceptance */.ls)(inspected.evidence);
}

// EXTERNAL MODULE: ./src/task/auto.ts
var auto = __webpack_require__(15998);
;// CONCATENATED MODULE: ./src/task/decide.ts








const MOST_RESUMES = 3;
const MOST_WAITS = 20;
const isValid = (order) => order.authorised && !order.edited;
/** The one next thing to do. People's commands come first, oldest first; then whatever the record leaves unfinished. */
function decide(state, inbox) {
    const step = state.setAside ? cancellation(state, inbox) : (withdrawal(state, inbox) ?? reaction(state, inbox));
    if (step)
        return step;
    if (inbox.closed && stopsOnClose(state))
        return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'closed' } });
    if (!state.stop)
        return carryOn(state);
    if (state.stop.kind === 'interrupted' && inbox.runCancelled)
        return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'signal' } });
    if (!(0,task_stop/* isPauseOver */.vi)(state.stop, inbox.now ?? ''))
        return { do: 'rest' };
    const mayGoOn = state.resumes < MOST_RESUMES && state.waits < MOST_WAITS;
    return record(mayGoOn ? { type: 'resumed' } : { type: 'stopped', stop: { kind: 'keeps-stopping' } });
}
/** All other commands wait until an inspection is over. */
function cancellation({ handled }, { orders }) {
    const order = orders.find((each) => each.command.name === 'cancel' && isValid(each) && !handled.has(each.id));
    const stop = { kind: 'cancelled', how: 'command' };
    return order && record({ type: 'stopped', stop, actor: order.actor, cause: order.id });
}
/** A result is about one base, and does not stand once the pull request is aimed at another. */
function withdrawal({ statuses }, { bases }) {
    for (const [pull, base] of bases ?? []) {
        const status = statuses.get(pull);
        if (status && !status.withdrawn && status.onto !== base)
            return { do: 'withdraw', status, base };
    }
    return undefined;
}
/** To what people have said and done. */
function reaction(state, inbox) {
    const reopened = state.ending?.how === 'closed' && inbox.pull !== 'closed';
    if (inbox.found && (reopened || (0,task_state/* isPullRefused */.e1)(state)))
        return record({ type: 'adopted', pull: inbox.found });
    const waiting = inbox.orders.filter((order) => !state.handled.has(order.id));
    // An approving review is recorded before the task's end, because the merge often follows it at once.
    const review = waiting.find(({ command, review }) => command.name === 'accept' || (review && state.stage === 'ended'));
    if (review)
        return record(acceptance(state, inbox, review));
    if (state.pull && state.stage !== 'ended' && (inbox.pull === 'merged' || inbox.pull === 'closed')) {
        return record({ type: 'ended', how: inbox.pull, head: inbox.pullHead, thumbs: inbox.thumbs });
    }
    for (const [index, order] of waiting.entries()) {
        const step = answer(state, inbox, order, waiting.slice(index + 1).filter(isValid));
        if (step)
            return step;
    }
    return undefined;
}
/** After a record could not be written, nothing is done, and so nothing is paid for, until a person gives a command. */
function awaitsPerson({ handled }, { unsaved, orders, closed, pull }) {
    if (!unsaved || handled.has(unsaved.id) || (closed && pull !== 'open') || pull === 'merged' || pull === 'closed')
        return false;
    return !orders.some((order) => isValid(order) && (0,inbox/* compareMoments */.n1)(order.moment, unsaved.moment) > 0);
}
/** The name of our branch while the task waits for people, who may push to it. */
function branchAtRest(state) {
    const { stage, work, setAside, pull, stop } = state;
    const { owner, name } = (0,target/* branchOf */.W0)(state);
    return stage !== 'ended' && !setAside && owner === 'us' && work?.pushed && (pull ?? stop) ? name : undefined;
}
/** The work of a task at rest whose branch someone has pushed to. */
function movedWork({ stage, work, setAside }, { pull, pullHead, branchHead }) {
    const head = pull === 'open' ? pullHead : branchHead;
    return stage !== 'ended' && !setAside && head !== undefined && head !== work?.pushed ? work : undefined;
}
/** Whether the step that is under way should be ended now. Waiting for the base's checks gives way to any command. */
function wantsStop(state, inbox) {
    const cancels = (order) => (order.command.name === 'cancel' || state.stage === 'proposed') && isValid(order) && !state.handled.has(order.id);
    const pullEnded = !state.setAside && (inbox.pull === 'merged' || inbox.pull === 'closed');
    return inbox.orders.some(cancels) || pullEnded || (inbox.closed && stopsOnClose(state));
}
const stopsOnClose = ({ stage, stop, pull }) => !pull && !['new', 'delivered', 'ended'].includes(stage) && stop?.kind !== 'cancelled';
function carryOn(state) {
    switch (state.stage) {
        case 'planning':
            return { do: 'plan', request: state.request };
        case 'reviewing-plan':
            return { do: 'review-plan', request: state.request, proposal: state.proposal };
        case 'counselling':
            return { do: 'counsel', request: state.request, counsel: state.counsel };
        case 'inspecting':
            return { do: 'inspect', inspection: state.inspection };
        case 'showing-inspection':
            return { do: 'show-inspection', inspected: state.inspected };
        case 'proposed': {
            const { request, proposal } = state;
            if ((0,auto/* skipsGate */.e)(state))
                return { do: 'approve', request, proposal };
            return proposal.base && (0,task_work/* awaitsBaseline */.xe)(proposal)
                ? { do: 'check-base', proposal, base: proposal.base }
                : { do: 'rest' };
        }
        case 'working': {
            const { work } = state;
            if (!(0,task_work/* isComplete */.As)(work) || (0,task_state/* awaitsTester */.Ld)(state, work))
                return { do: 'execute', work };
            if (!work.review)
                return { do: 'review', work };
            // A person's pull request is inspected once the work is delivered.
            return { do: (work.evidence ?? (0,target/* branchOf */.W0)(state).owner === 'person') ? 'deliver' : 'verify', work };
        }
        default:
            return { do: 'rest' };
    }
}
/** An approval counts only for the head as it is now. */
function acceptance({ stage }, { pullHead }, { command, actor, authorised, id: cause }) {
    if (command.name !== 'accept' || !authorised || command.commit !== pullHead || stage === 'ended')
        return { type: 'ignored', actor, cause };
    return { type: 'accepted', actor, commit: command.commit, text: command.text, cause };
}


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

/***/ 74465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mo: () => (/* binding */ hearingOf),
/* harmony export */   "do": () => (/* binding */ Moment),
/* harmony export */   fc: () => (/* binding */ Hearing),
/* harmony export */   n1: () => (/* binding */ compareMoments),
/* harmony export */   uX: () => (/* binding */ Pull)
/* harmony export */ });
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

/***/ 62785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pk: () => (/* binding */ LEFT_OUT),
  j4: () => (/* binding */ asTyped),
  Q6: () => (/* binding */ visibleText),
  _I: () => (/* binding */ visibleWithTags),
  C9: () => (/* binding */ visibleWithin)
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/text/deadline.ts

const context = (0,external_node_vm_.createContext)();
const call = new external_node_vm_.Script('job()');
/**
 * The result of `job`, or undefined if it takes longer than `ms` or runs out of stack. V8 can end any code that runs
 * under `vm`, also in the middle of a regular expression, so this holds whatever the job is given.
 */
function within(ms, job) {
    context.job = job;
    try {
        return call.runInContext(context, { timeout: Math.max(1, Math.ceil(ms)) });
    }
    catch (error) {
        if (error instanceof RangeError || error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/text/visible-characters.ts
var visible_characters = __webpack_require__(60450);
;// CONCATENATED MODULE: ./src/text/visible-html.ts
/** A comment, a tag, or one of the forms that browsers read as a comment. Each runs to the end if it is not closed. */
const MARKUP = /<!--(?:-?>|[^]*?(?:--!?>|$))|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?[a-z][^\s/>]*)((?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*)>?|<[!?/][^>]*>?/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S*))?/g;
/** These attributes are kept, because a reader can follow a link and see a picture. */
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
var lib = __webpack_require__(46855);
// EXTERNAL MODULE: ./node_modules/mdast-util-gfm/lib/index.js + 12 modules
var mdast_util_gfm_lib = __webpack_require__(88595);
// EXTERNAL MODULE: ./node_modules/micromark-extension-gfm/index.js + 7 modules
var micromark_extension_gfm = __webpack_require__(52297);
;// CONCATENATED MODULE: ./src/text/visible-parse.ts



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
    const root = (0,lib/* fromMarkdown */.Y)(source, {
        // Emphasis ("attention") is not parsed: it cannot hide text, and matching it takes quadratic time too.
        extensions: [(0,micromark_extension_gfm/* gfm */.T)(), { text, disable: { null: ['attention', 'strikethrough', 'emailAutolink', ...disabled] } }],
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

;// CONCATENATED MODULE: ./src/text/visible.ts




const LEFT_OUT = '(Left out: text with too much markup to check.)';
/** Many times what the longest ordinary text takes. */
const DEADLINE_MS = 10_000;
/** What a person reading the rendered Markdown could see. Code is kept exactly, apart from its line ends. */
const visibleText = (markdown) => visibleWithin(markdown, DEADLINE_MS);
const visibleWithin = (markdown, ms) => within(ms, () => visible(markdown, visibleHtml)) ?? LEFT_OUT;
/** Keeps HTML tags. It is for plans, whose tags are shown as text and may be the very subject of the plan. */
const visibleWithTags = (markdown) => within(DEADLINE_MS, () => visible(markdown, (html) => ({ text: html.replace(/<!--[^]*?(-->|$)/g, ''), inComment: false }))) ?? LEFT_OUT;
/** For what was typed in a terminal, where nothing is rendered. */
const asTyped = (text) => (0,visible_characters/* visibleCharacters */.h)(text.replace(/\r\n?/g, '\n'));
function visible(markdown, showHtml) {
    const source = markdown.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
    if (!/[<[`|]|~~~| {4}|\t/.test(source))
        return withoutInvisible(source);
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
            result += withoutInvisible(source.slice(done, start)) + text;
        done = Math.max(done, end);
    }
    return result + withoutInvisible(source.slice(done));
}
function withoutInvisible(text) {
    const spelt = text.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits) => {
        const point = Number(`0${digits}`);
        return point <= 0x10ffff && (0,visible_characters/* visibleCharacters */.h)(String.fromCodePoint(point)) === '' ? '' : entity;
    });
    return (0,visible_characters/* visibleCharacters */.h)(spelt);
}
function label(node) {
    return 'identifier' in node ? `${node.type.startsWith('footnote') ? '^' : ' '}${node.identifier}` : '';
}
/** An address with spaces is dropped, because it could carry a sentence that no reader sees. */
function address(url) {
    const text = /\s/.test(url) ? '' : withoutInvisible(url);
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
            return [{ start, end: inComment ? source.length : end, text: withoutInvisible(text) }];
        }
        case 'image':
            return put(`![](${address(node.url)})`);
        case 'imageReference':
            return put(`![][${withoutInvisible(node.label ?? '')}]`);
        case 'link': {
            const last = node.children.at(-1);
            if (!last)
                return put('');
            if (!written.startsWith('[') || (!node.title && !/\s/.test(node.url)))
                return [];
            return [{ start: span(last).end, end, text: `](${address(node.url)})` }];
        }
        case 'definition':
            return put(wanted.delete(label(node)) ? `[${withoutInvisible(node.label ?? '')}]: ${address(node.url)}` : '');
        case 'footnoteDefinition':
            return wanted.delete(label(node)) ? [] : put('');
        case 'table':
            // Cells past the heading's last column are not drawn.
            return node.children.flatMap((row) => row.children.slice(node.align?.length).map((cell) => ({ ...span(cell), text: '' })));
        default:
            return [];
    }
}


/***/ })

};
