export const id = 404;
export const ids = [404];
export const modules = {

/***/ 7404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  listenTo: () => (/* binding */ listenTo),
  sweepOn: () => (/* binding */ sweepOn)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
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
// EXTERNAL MODULE: ./src/flows/listen.ts + 1 modules
var listen = __webpack_require__(8485);
// EXTERNAL MODULE: ./src/flows/task.ts
var task = __webpack_require__(7908);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/simple-git/dist/index.mjs + 2 modules
var dist = __webpack_require__(4724);
;// CONCATENATED MODULE: ./src/git/remote.ts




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
const NO_ACCESS = /error: 40[13]|Authentication failed|could not read Username|Permission to .* denied|not granted/;
const PASSING = /due to timeout|Internal Server Error|cannot lock ref/i;
/** The server, or the user's own repository, that holds the record and the branch. Nothing is ever forced onto a branch. */
class Remote {
    repository;
    url;
    token;
    fetched = new Map();
    constructor(repository, url, token) {
        this.repository = repository;
        this.url = url;
        this.token = token;
    }
    /** Resolves to the ref's tip; undefined when there is no such ref. `whole` also brings what a shallow checkout lacks. */
    async fetch(ref, { whole = false } = {}) {
        const unshallow = whole && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.repository.dir, 'shallow'));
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
                const missing = /couldn't find remote ref (\S+)/.exec(detail)?.[1];
                if (missing && refs.includes(missing))
                    return missing;
                const wait = NO_ACCESS.test(detail) ? undefined : FETCH_WAITS_MS[tries];
                if (wait === undefined)
                    throw new Error(`Could not fetch ${refs[0] ?? ''}: ${gist(detail)}`, { cause: error });
                await (0,promises_.setTimeout)(wait);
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
        const local = this.token ? [] : ['--receive-pack=git -c core.hooksPath=/dev/null -c receive.autogc=0 receive-pack'];
        for (let tries = 0;; tries++) {
            let detail;
            try {
                await this.git(['push', '--atomic', '--porcelain', '--progress', ...local, this.url, ...specs]);
                return { outcome: 'pushed' };
            }
            catch (error) {
                detail = String(error);
            }
            if (NO_ACCESS.test(detail))
                return { outcome: 'refused', detail: gist(detail) };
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
            await (0,promises_.setTimeout)(wait);
        }
    }
    /** The token travels in git's environment: never in an argument, and never on disk. */
    git(args) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${this.token ?? ''}`).toString('base64')}`;
        const key = `http.${this.url}.extraheader`;
        const auth = this.token ? { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: header } : {};
        const env = { ...this.repository.env, ...auth, GIT_DIR: this.repository.dir };
        return (0,dist/* simpleGit */.Lp)({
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
        !/^(To |Done$|Total \d|Delta compression|\w+ (objects|deltas): |hint:|error: failed to push)|atomic (push|transaction)/.test(line))
        .join('\n');
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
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
        return (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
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

// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/github/api.ts



const PAGE = 100;
/** Fifty pages. GitHub itself closes an issue to new comments at 2,500. */
const MAX_ITEMS = 5_000;
const LastEdit = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ lastEditedAt: schemas/* string */.YjP().nullable() }) }) });
const GraphqlReply = schemas/* object */.Ikc({
    data: schemas/* unknown */.L5J().optional(),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).optional(),
});
const Contents = schemas/* object */.Ikc({ content: schemas/* string */.YjP() });
/** What we read from GitHub. Asking again is cheap: an unchanged answer is a 304, which costs no rate limit. */
class GitHub {
    client;
    site;
    seen = new Map();
    writers = new Map();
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
        return schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }).parse((await this.get('')).data).default_branch;
    }
    /** From the default branch. */
    async file(path) {
        const reply = await this.get(`/contents/${path}`).catch((0,github_errors/* expecting */.Kk)(404));
        return reply && Buffer.from(Contents.parse(reply.data).content, 'base64').toString();
    }
    async issue(number) {
        return shapes/* Issue */.m2.parse((await this.get(`/issues/${number}`)).data);
    }
    async pull(number) {
        return shapes/* PullRequest */.B9.parse((await this.get(`/pulls/${number}`)).data);
    }
    async openPull(branch) {
        const { data } = await this.get(`/pulls?state=open&head=${encodeURIComponent(`${this.site.owner}:${branch}`)}`);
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
    async lastEdit(number, onPull = false) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { ${onPull ? 'issue: pullRequest' : 'issue'}(number: $number) { lastEditedAt } }
    }`;
        return LastEdit.parse(await this.graphql(query, { ...this.where, number })).repository.issue.lastEditedAt;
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
        const items = [];
        for (let page = 1; items.length <= MAX_ITEMS; page++) {
            const { data, more } = await this.get(`${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`);
            const found = schemas/* array */.YOg(item).parse(data);
            items.push(...found);
            // A full last page stays a 304 when the next one appears, so its old Link header is not enough.
            if (!more && found.length < PAGE)
                return items;
        }
        throw new Error(`${path} has more than ${MAX_ITEMS} entries, which is the limit. Go on in a new issue.`);
    }
    async get(path) {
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

// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(1267);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(3251);
var light_default = /*#__PURE__*/__webpack_require__.n(light);
;// CONCATENATED MODULE: ./src/github/client.ts




const CALL_MS = 60_000;
const LONGEST_WAIT_SECONDS = 900;
function createClient({ token, apiUrl, retryMs = 1_000, ...options }) {
    const onLimit = (seconds, _request, _client, retries) => {
        const waits = retries < 3 && seconds <= LONGEST_WAIT_SECONDS;
        options.warn(`GitHub's rate limit is reached for ${seconds} s. ${waits ? 'Waiting.' : 'Giving up.'}`);
        return waits;
    };
    // The plugin's own pacing, 3 s between comments, suits bulk jobs. A run makes a dozen writes, one at a time.
    const serial = new (light_default()).Group({ maxConcurrent: 1 });
    const quiet = () => undefined;
    const client = new (dist_src/* Octokit */.E.plugin(dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A))({
        auth: token,
        baseUrl: apiUrl,
        userAgent: 'ai-al-gaib',
        // The default logs each 304 and 404 as an error, and those are ordinary answers here.
        log: { debug: quiet, info: quiet, error: quiet, warn: options.warn },
        request: {
            fetch: (url, init) => options.fetch(url, { ...init, signal: AbortSignal.timeout(CALL_MS) }),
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
    client.hook.before('request', (request) => {
        request.headers['x-github-api-version'] = '2022-11-28';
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
        // The `base64` program wraps its lines.
        return units.join('[\\r\\n]{0,2}');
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
    const findKnown = (text) => [...known.values()].flatMap((pattern) => findAll(text, pattern, 'known secret'));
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
    const { findPatterns } = await Promise.all(/* import() */[__webpack_require__.e(570), __webpack_require__.e(142)]).then(__webpack_require__.bind(__webpack_require__, 4142));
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
const IDENTITY = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
function connect(env, token) {
    const site = Environment.safeParse(env);
    if (!site.success)
        throw new Error(errors/* prettifyError */.S1(site.error));
    if (!token)
        throw new Error('The input `github-token` is empty.');
    const [owner = '', repo = ''] = site.data.GITHUB_REPOSITORY.split('/');
    const serverUrl = site.data.GITHUB_SERVER_URL.replace(/\/$/, '');
    const apiUrl = site.data.GITHUB_API_URL.replace(/\/$/, '');
    const graphqlUrl = site.data.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
    const redactor = createRedactor([token, env.ACTIONS_RUNTIME_TOKEN ?? '', ...(0,roster/* agentSecrets */.Dm)(env)]);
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
    const client = createClient({ token, apiUrl, fetch: utils/* defaults */.NT.request?.fetch, warn: log.warn });
    const github = new GitHub(client, { owner, repo, serverUrl, graphqlUrl });
    return {
        env,
        github,
        redactor,
        log,
        temp: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        git: async (folder, checkout) => {
            const repository = await Repository.create({ folder, env, identity: IDENTITY, checkout });
            return { repository, remote: new Remote(repository, `${github.url}.git`, token) };
        },
        describe: (error) => safe([(0,github_errors/* messageOf */.bD)(error), (0,github_errors/* adviceOn */.ik)(error)].filter(Boolean).join(' ')),
    };
}
function listenTo(runner, signal) {
    const stateOf = (key) => (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => (0,task/* peek */.se)({ ...(await runner.git(folder)), key }));
    return (0,listen/* listen */.K)({ github: runner.github, stateOf, warn: runner.log.warn }, signal);
}
async function sweepOn(runner) {
    const { sweep } = await __webpack_require__.e(/* import() */ 974).then(__webpack_require__.bind(__webpack_require__, 6974));
    return (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => sweep({ ...(await runner.git(folder)), github: runner.github, log: runner.log }));
}


/***/ })

};
