export const id = 576;
export const ids = [576];
export const modules = {

/***/ 4576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  listenTo: () => (/* binding */ listenTo),
  readAhead: () => (/* binding */ readAhead),
  sweepOn: () => (/* binding */ sweepOn)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 18 modules
var core = __webpack_require__(6257);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 2 modules
var utils = __webpack_require__(7176);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/agents/roster.ts + 10 modules
var roster = __webpack_require__(6825);
// EXTERNAL MODULE: ./src/commands/parse.ts + 1 modules
var parse = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/flows/listen.ts + 1 modules
var listen = __webpack_require__(8485);
// EXTERNAL MODULE: ./src/git/credentials.ts
var git_credentials = __webpack_require__(4110);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
];
const isHash = (name) => /^[0-9a-f]{40,64}$/.test(name);
/** Runs git and resolves to its standard output. A non-zero exit rejects. */
async function runGit(args, cwd, env, { input, alsoFine } = {}) {
    // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
    const git = (0,external_node_child_process_.spawn)('git', args, { cwd, env, detached: true });
    // Git may exit before it has read its input. Its exit code then tells why.
    git.stdin.on('error', () => undefined).end(input);
    const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), (0,external_node_events_.once)(git, 'close')]);
    if (git.exitCode !== 0 && git.exitCode !== alsoFine)
        throw new Error(`git ${args[0] ?? ''} failed:\n${Buffer.concat(errors).toString()}`);
    return Buffer.concat(output);
}
/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one,
 * and nothing else: the checkout's config, credentials and hooks are never read, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
class Repository {
    dir;
    env;
    paths;
    identity;
    answers = new Map();
    commits = new Set();
    constructor(dir, env, 
    /** What an agent's `git log` needs to see. */
    paths, identity) {
        this.dir = dir;
        this.env = env;
        this.paths = paths;
        this.identity = identity;
    }
    static async create(options) {
        const { folder, identity } = options;
        const dir = (0,external_node_path_.join)(folder, 'git');
        const env = {
            ...hostEnv(options.env),
            LC_ALL: 'C',
            GIT_CONFIG_GLOBAL: (0,external_node_path_.join)(folder, 'gitconfig'),
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_TERMINAL_PROMPT: '0',
            GIT_AUTHOR_NAME: identity.name,
            GIT_AUTHOR_EMAIL: identity.email,
            GIT_COMMITTER_NAME: identity.name,
            GIT_COMMITTER_EMAIL: identity.email,
        };
        await (0,external_node_fs_promises_.writeFile)(env.GIT_CONFIG_GLOBAL, SETTINGS);
        const lender = options.checkout ? await inspect(options.checkout, env) : undefined;
        await runGit(['init', '-q', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`, dir], folder, env);
        // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
        await (0,external_node_fs_promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nfsync = none\n');
        await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER.join('\n'));
        if (lender?.objects)
            await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), lender.objects);
        if (lender?.shallow)
            await (0,external_node_fs_promises_.copyFile)(lender.shallow, (0,external_node_path_.join)(dir, 'shallow'));
        return new Repository(dir, env, lender?.objects ? [dir, lender.objects] : [dir], identity);
    }
    bytes(args, { env, cwd = this.dir, ...options } = {}) {
        return runGit(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, options);
    }
    async text(args, options) {
        return (await this.bytes(args, options)).toString().trimEnd();
    }
    /** For commands run with `-z`. */
    async list(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For a question about `objects` alone. Where those are given by hash the answer cannot change, and git is asked once. */
    async about(objects, args) {
        const question = args.join('\0');
        const answer = this.answers.get(question) ?? (await this.bytes(args)).toString();
        if (objects.every(isHash))
            this.answers.set(question, answer);
        return answer;
    }
    /** The contents of blobs named like `<commit>:<path>`, in one process. What is no blob is undefined. */
    async blobs(names) {
        const output = await this.batch('--batch', names);
        let at = 0;
        return names.map(() => {
            const start = output.indexOf('\n', at) + 1;
            const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
            at = size === undefined ? start : start + Number(size) + 1;
            return type === 'blob' ? output.subarray(start, at - 1) : undefined;
        });
    }
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const found = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
        if (found && isHash(commit))
            this.commits.add(commit);
        return found;
    }
    async sizes(names) {
        const lines = (await this.batch('--batch-check=%(objecttype) %(objectsize)', names)).toString().split('\n');
        return names.map((_, at) => (/^blob \d+$/.test(lines[at] ?? '') ? Number(lines[at]?.slice(5)) : undefined));
    }
    async batch(mode, names) {
        // Git reads one name a line, and dies on a relative path.
        const input = names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join('');
        return names.length > 0 ? this.bytes(['cat-file', mode], { input }) : Buffer.alloc(0);
    }
    async file(commit, path) {
        const [blob] = await this.blobs([`${commit}:${path}`]);
        return blob && new TextDecoder().decode(blob);
    }
}
/** The host's variables without our inputs, and without those that would point git elsewhere. */
const hostEnv = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));
async function inspect(checkout, env) {
    const paths = ['--path-format=absolute', '--git-path', 'objects', '--git-path', 'shallow'];
    const [facts, config] = await Promise.all([
        runGit(['rev-parse', '--show-object-format', '--is-shallow-repository', ...paths], checkout, env),
        runGit(['config', '--local', '--list', '--name-only'], checkout, env),
    ]);
    const [format, isShallow, objects, shallow] = facts.toString().split('\n');
    // A partial clone has commits whose files it lacks. Borrowing from it would make a fetch skip them.
    if (/\.promisor$|^extensions\.partialclone$/m.test(config.toString()))
        return { format };
    return { format, objects, shallow: isShallow === 'true' ? shallow : undefined };
}

;// CONCATENATED MODULE: ./src/github/ahead.ts
const FRESH_MS = 2_000;
/** Answers that were asked for before they were needed. Each serves once, and only while it is fresh. */
class Ahead {
    asked = new Map();
    ask(key, answer) {
        // Whoever takes the answer hears of its failure.
        answer.catch(() => undefined);
        this.asked.set(key, { answer, until: Date.now() + FRESH_MS });
        return answer;
    }
    take(key) {
        const early = this.asked.get(key);
        this.asked.delete(key);
        return early && Date.now() < early.until ? early.answer : undefined;
    }
}

// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/github/api.ts




const PAGE = 100;
/** Fifty pages. GitHub itself closes an issue to new comments at 2,500. */
const MAX_ITEMS = 5_000;
const pageOf = (path, page) => `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`;
const LastEdit = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ lastEditedAt: schemas/* string */.YjP().nullable() }) }) });
const NeverEdited = schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ lastEditedAt: schemas/* null */.chJ() }) });
const GraphqlReply = schemas/* object */.Ikc({
    data: schemas/* unknown */.L5J().optional(),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).optional(),
});
const Contents = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), encoding: schemas/* string */.YjP().optional() });
/** Octokit decodes a body only when the reply names a character set. */
const Raw = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* instanceof */.Nlp(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString())]);
/** What we read from GitHub. Asking again is cheap: an unchanged answer is a 304, which costs no rate limit. */
class GitHub {
    client;
    site;
    seen = new Map();
    writers = new Map();
    pages = new Ahead();
    edits = new Ahead();
    viewer;
    where;
    constructor(client, site) {
        this.client = client;
        this.site = site;
        this.where = { owner: site.owner, repo: site.repo };
    }
    get url() {
        return `${this.site.serverUrl}/${this.site.owner}/${this.site.repo}`;
    }
    async defaultBranch() {
        return (this.site.defaultBranch ??
            schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }).parse((await this.get('')).data).default_branch);
    }
    /** From the default branch. */
    async file(path) {
        const reply = await this.get(`/contents/${path}`).catch((0,github_errors/* expecting */.Kk)(404));
        const file = reply && Contents.parse(reply.data);
        return file?.encoding === 'none' ? this.rawFile(path) : file && Buffer.from(file.content, 'base64').toString();
    }
    /** As JSON, a file of more than 1 MB comes back empty. */
    async rawFile(path, ref) {
        const route = `GET /repos/${this.site.owner}/${this.site.repo}/contents/${path}`;
        const reply = await this.client.request(route, { ref, mediaType: { format: 'raw' } }).catch((0,github_errors/* expecting */.Kk)(404));
        return reply && Raw.parse(reply.data);
    }
    /** Asks now for what a run will read first. The event is only a hint at that: it decides nothing. */
    readAhead(number, hint) {
        const path = `/issues/${number}`;
        const ask = (wanted) => this.pages.ask(wanted, this.ask(wanted));
        const issue = ask(path);
        void ask(pageOf(`${path}/comments`, 1));
        if (hint.labelled)
            void ask(pageOf(`${path}/events`, 1));
        void this.isWriter(hint.user);
        // Only an answer that is newer than the issue's text can vouch for it.
        if (hint.plans)
            void this.edits.ask(String(number), issue.then(() => this.askLastEdit(number, false)));
    }
    async issue(number) {
        const early = this.pages.take(`/issues/${number}`);
        // A newer text needs a newer answer about its edits.
        if (!early)
            void this.edits.take(String(number));
        return shapes/* Issue */.m2.parse((await (early ?? this.ask(`/issues/${number}`))).data);
    }
    async pull(number) {
        return shapes/* PullRequest */.B9.parse((await this.get(`/pulls/${number}`)).data);
    }
    /** The newest. */
    async pullFrom(branch, state) {
        const { data } = await this.get(`/pulls?state=${state}&head=${encodeURIComponent(`${this.site.owner}:${branch}`)}`);
        return schemas/* array */.YOg(shapes/* PullRequest */.B9)
            .parse(data)
            .find(({ head }) => head.ref === branch);
    }
    comments(number) {
        return this.list(`/issues/${number}/comments`, shapes/* Comment */.Mw);
    }
    /** The issue or pull request that a comment is on; undefined when it was deleted. */
    async placeOf(comment) {
        const reply = await this.get(`/issues/comments/${comment}`).catch((0,github_errors/* expecting */.Kk)(404));
        return reply && Number(schemas/* object */.Ikc({ issue_url: schemas/* string */.YjP() }).parse(reply.data).issue_url.split('/').at(-1));
    }
    events(number) {
        return this.list(`/issues/${number}/events`, shapes/* IssueEvent */.uE);
    }
    /** REST moves `updated_at` for labels and comments too. Only GraphQL tells when the text changed. */
    lastEdit(number, onPull = false) {
        return this.edits.take(String(number)) ?? this.askLastEdit(number, onPull);
    }
    async askLastEdit(number, onPull) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { ${onPull ? 'issue: pullRequest' : 'issue'}(number: $number) { lastEditedAt } }
    }`;
        return LastEdit.parse(await this.graphql(query, { ...this.where, number })).repository.issue.lastEditedAt;
    }
    /** The two times can differ on a comment that nobody edited. If GraphQL cannot tell either, it counts as edited. */
    async wasEdited({ created_at, updated_at, node_id: id }) {
        if (created_at === updated_at)
            return false;
        const query = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }';
        return !NeverEdited.safeParse(await this.graphql(query, { id }).catch(() => undefined)).success;
    }
    /** Octokit's own `graphql` cannot be given a URL. */
    async graphql(query, variables) {
        const reply = await this.client.request({ method: 'POST', url: this.site.graphqlUrl, data: { query, variables } });
        const { data, errors } = GraphqlReply.parse(reply.data);
        if (errors?.length)
            throw new Error(errors.map(({ message }) => message).join(' '));
        return data;
    }
    /** By repository permission alone: `author_association` is a relationship, not a right. Bots never are. */
    isWriter(user) {
        if (!user || user.type === 'Bot')
            return Promise.resolve(false);
        const ask = async () => {
            const reply = await this.get(`/collaborators/${encodeURIComponent(user.login)}/permission`).catch((0,github_errors/* expecting */.Kk)(404));
            return (reply !== undefined &&
                ['admin', 'write'].includes(schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }).parse(reply.data).permission));
        };
        const answer = this.writers.get(user.login) ?? ask();
        this.writers.set(user.login, answer);
        answer.catch(() => this.writers.delete(user.login));
        return answer;
    }
    /** Whether we could have written as this user: a bot, or the owner of a personal token. */
    async couldBeUs(user) {
        if (!user)
            return false;
        if (user.type === 'Bot')
            return true;
        // Installation tokens may not ask who they are.
        this.viewer ??= this.client.request('GET /user').then(({ data }) => data.login, (0,github_errors/* expecting */.Kk)(403, 404));
        return (0,shapes/* sameName */.q)(await this.viewer, user.login);
    }
    async list(path, item) {
        const { items, whole } = await this.firstPages(path, item, MAX_ITEMS / PAGE + 1);
        if (whole && items.length <= MAX_ITEMS)
            return items;
        throw new Error(`${path} has more than ${MAX_ITEMS} entries, which is the limit. Go on in a new issue.`);
    }
    async firstPages(path, item, pages) {
        const items = [];
        for (let page = 1; page <= pages; page++) {
            const { data, more } = await this.get(pageOf(path, page));
            const found = schemas/* array */.YOg(item).parse(data);
            items.push(...found);
            // A full last page stays a 304 when the next one appears, so its old Link header is not enough.
            if (!more && found.length < PAGE)
                return { items, whole: true };
        }
        return { items, whole: false };
    }
    get(path) {
        return this.pages.take(path) ?? this.ask(path);
    }
    async ask(path) {
        const known = this.seen.get(path);
        const headers = known?.etag ? { 'if-none-match': known.etag } : {};
        const url = `/repos/${this.site.owner}/${this.site.repo}${path}`;
        const reply = await this.client.request({ method: 'GET', url, headers }).catch((0,github_errors/* expecting */.Kk)(304));
        const now = reply && {
            etag: reply.headers.etag,
            data: reply.data,
            more: /rel="next"/.test(reply.headers.link ?? ''),
        };
        if (now)
            this.seen.set(path, now);
        return now ?? known ?? { data: undefined, more: false };
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/github/app-token.ts




const RENEW_BEFORE_MS = 5 * 60_000;
const Minted = schemas/* object */.Ikc({ token: schemas/* string */.YjP(), expires_at: schemas/* string */.YjP() });
const Dated = schemas/* object */.Ikc({ response: schemas/* object */.Ikc({ headers: schemas/* object */.Ikc({ date: schemas/* string */.YjP() }) }) });
/** Installation tokens for this one repository. The first is minted when it is first needed. */
function appCredentials(app) {
    let current;
    const mint = minter(app);
    const replace = (stale) => {
        // Of several calls that find the same token stale, only the first mints.
        if (current && current !== stale)
            return current;
        const next = (current = mint());
        next.catch(() => (current = current === next ? undefined : current));
        return next;
    };
    return {
        async token() {
            const held = replace(undefined);
            return (await (Date.now() < (await held).renewAt ? held : replace(held))).token;
        },
        async renew(refused) {
            const held = replace(undefined);
            if ((await held).token === refused)
                await replace(held);
            return true;
        },
        async revoke() {
            const held = await current?.catch(() => undefined);
            if (!held)
                return;
            const client = app.clientFor((0,git_credentials/* fixedToken */.WV)(() => held.token));
            // It expires within the hour anyway.
            await client.rest.apps.revokeInstallationAccessToken({ request: { retries: 0 } }).catch(() => undefined);
        },
    };
}
function minter({ id, privateKey, where, clientFor, onToken }) {
    let skewMs = 0;
    const { apps } = clientFor((0,git_credentials/* fixedToken */.WV)(() => jwt(id, keyOf(id, privateKey), Date.now() + skewMs))).rest;
    const ask = async () => {
        const installation = schemas/* object */.Ikc({ id: schemas/* number */.aig() }).parse((await apps.getRepoInstallation(where)).data);
        const request = { installation_id: installation.id, repositories: [where.repo] };
        return Minted.parse((await apps.createInstallationAccessToken(request)).data);
    };
    return async () => {
        const { token, expires_at } = await ask()
            .catch((error) => {
            // GitHub judges the JWT by its own clock, and a self-hosted runner's may be minutes off.
            const date = Dated.safeParse(error).data?.response.headers.date;
            if ((0,github_errors/* statusOfError */.mW)(error) !== 401 || !date)
                throw error;
            skewMs = Date.parse(date) - Date.now();
            return ask();
        })
            .catch((error) => {
            throw explained(error, where);
        });
        onToken(token);
        return { token, renewAt: Date.parse(expires_at) - skewMs - RENEW_BEFORE_MS };
    };
}
function explained(error, { owner, repo }) {
    const status = (0,github_errors/* statusOfError */.mW)(error);
    if (error instanceof git_credentials/* NoToken */.L8 || (status !== 401 && status !== 404))
        return error;
    const advice = status === 401
        ? 'GitHub does not accept this `app-id` with this `app-private-key`.'
        : `The App of \`app-id\` is not installed on ${owner}/${repo}.`;
    return new git_credentials/* NoToken */.L8(`${advice} (${(0,github_errors/* messageOf */.bD)(error)})`);
}
function keyOf(id, pem) {
    if (!id || !pem)
        throw new git_credentials/* NoToken */.L8('Give both `app-id` and `app-private-key`, or neither.');
    try {
        // A secret that was pasted from JSON or a .env file has its line breaks spelt out.
        return (0,external_node_crypto_.createPrivateKey)(pem.replaceAll('\\n', '\n'));
    }
    catch (error) {
        throw new git_credentials/* NoToken */.L8("`app-private-key` must be the whole text of the App's .pem file.", { cause: error });
    }
}
function jwt(issuer, key, now) {
    const seconds = Math.floor(now / 1000);
    const signed = [
        { alg: 'RS256', typ: 'JWT' },
        { iss: issuer, iat: seconds - 60, exp: seconds + 480 },
    ]
        .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
        .join('.');
    return `${signed}.${(0,external_node_crypto_.sign)('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(1267);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(3251);
var light_default = /*#__PURE__*/__webpack_require__.n(light);
;// CONCATENATED MODULE: ./src/github/transport.ts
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

;// CONCATENATED MODULE: ./src/github/client.ts







function createClient({ credentials, apiUrl, retryMs = 1_000, ...options }) {
    const onLimit = (seconds, _request, _client, retries) => {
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
        return (0,git_credentials/* withToken */.ub)(credentials, call, (error) => (0,github_errors/* statusOfError */.mW)(error) === 401);
    });
    return client;
}

// EXTERNAL MODULE: ./src/messages/escape.ts + 2 modules
var messages_escape = __webpack_require__(1554);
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

// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(5423);
;// CONCATENATED MODULE: ./src/hosts/action-listen.ts

















const Environment = schemas/* object */.Ikc({
    GITHUB_REPOSITORY: schemas/* string */.YjP('GITHUB_REPOSITORY is not set. This program runs as a GitHub Action.')
        .regex(/^[^/]+\/[^/]+$/),
    GITHUB_SERVER_URL: schemas/* string */.YjP().default('https://github.com'),
    GITHUB_API_URL: schemas/* string */.YjP().default('https://api.github.com'),
    GITHUB_GRAPHQL_URL: schemas/* string */.YjP().optional(),
});
const SENDING_MS = 40;
const IDENTITY = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
function connect(env, defaultBranch) {
    const [token = '', id = '', privateKey = ''] = ['github-token', 'app-id', 'app-private-key'].map((name) => core/* getInput */.V4(name));
    const isApp = Boolean(id || privateKey);
    const site = Environment.safeParse(env);
    if (!site.success)
        throw new Error(errors/* prettifyError */.S1(site.error));
    if (!token && !isApp)
        throw new Error('The input `github-token` is empty.');
    const [owner = '', repo = ''] = site.data.GITHUB_REPOSITORY.split('/');
    const serverUrl = site.data.GITHUB_SERVER_URL.replace(/\/$/, '');
    const apiUrl = site.data.GITHUB_API_URL.replace(/\/$/, '');
    const graphqlUrl = site.data.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
    const redactor = createRedactor([token, privateKey, env.ACTIONS_RUNTIME_TOKEN ?? '', ...(0,roster/* agentSecrets */.Dm)(env)]);
    const safe = (line) => (0,messages_escape/* logLine */.BP)(redactor.line(line));
    const log = {
        info: (line) => {
            core/* info */.pq(safe(line));
        },
        warn: (line) => {
            core/* warning */.$e(safe(line));
        },
        group: core/* group */.Os,
    };
    // The toolkit's fetch honours the runner's proxy settings.
    const clientFor = (credentials) => createClient({ credentials, apiUrl, fetch: utils/* defaults */.NT.request?.fetch, warn: log.warn });
    const app = isApp
        ? appCredentials({ id, privateKey, where: { owner, repo }, clientFor, onToken: redactor.add })
        : undefined;
    const credentials = app ?? (0,git_credentials/* fixedToken */.WV)(() => token);
    const github = new GitHub(clientFor(credentials), { owner, repo, serverUrl, graphqlUrl, defaultBranch });
    return {
        env,
        github,
        redactor,
        log,
        temp: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        git: async (folder, checkout) => {
            // Most events are answered without git.
            const [repository, { Remote }] = await Promise.all([
                Repository.create({ folder, env, identity: IDENTITY, checkout }),
                Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(668)]).then(__webpack_require__.bind(__webpack_require__, 668)),
            ]);
            return { repository, remote: new Remote(repository, `${github.url}.git`, credentials) };
        },
        describe: (error) => safe([(0,github_errors/* messageOf */.bD)(error), (0,github_errors/* adviceOn */.ik)(error)].filter(Boolean).join(' ')),
        close: async () => app?.revoke(),
    };
}
function listenTo(runner, signal) {
    const stateOf = (key) => (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => (await Promise.all(/* import() */[__webpack_require__.e(599), __webpack_require__.e(908)]).then(__webpack_require__.bind(__webpack_require__, 7908))).peek({ ...(await runner.git(folder)), key }));
    return (0,listen/* listen */.KT)({ github: runner.github, stateOf, warn: runner.log.warn }, signal);
}
async function readAhead({ github }, key, signal) {
    const number = Number(/^issue-(\d+)$/.exec(key)?.[1]);
    if (!number)
        return;
    const labelled = signal?.kind === 'label';
    const plans = labelled || (signal?.kind === 'comment' && (0,parse/* parseCommand */.R)(signal.body)?.command.name === 'plan');
    github.readAhead(number, { user: signal && 'user' in signal ? signal.user : undefined, labelled, plans });
    // The requests must be on their way before loading the rest of the program blocks the thread.
    await (0,promises_.setTimeout)(SENDING_MS);
}
async function sweepOn(runner) {
    const { sweep } = await Promise.all(/* import() */[__webpack_require__.e(599), __webpack_require__.e(908), __webpack_require__.e(974)]).then(__webpack_require__.bind(__webpack_require__, 6974));
    return (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => sweep({ ...(await runner.git(folder)), github: runner.github, log: runner.log }));
}


/***/ })

};
