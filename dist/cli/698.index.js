export const id = 698;
export const ids = [698,668];
export const modules = {

/***/ 6663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ RECORDS),
/* harmony export */   pm: () => (/* binding */ RecordStore)
/* harmony export */ });
/* unused harmony export OPEN_TASKS */
const RECORDS = 'refs/ai-al-gaib/tasks/';
const OPEN_TASKS = 'refs/ai-al-gaib/open/';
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
    /** Commits and pushes, together with `also`. `open` sets or clears the ref that lists the task as open. */
    async write(files, subject, { open, also = [] }) {
        const commit = await this.commit(files, subject);
        const marker = open === undefined ? [] : [{ ref: OPEN_TASKS + this.key, to: open ? commit : undefined, marker: true }];
        const result = await this.remote.push([
            { ref: RECORDS + this.key, from: this.head, to: commit },
            ...marker,
            ...also,
        ]);
        if (result.outcome === 'pushed')
            this.head = commit;
        return result;
    }
    /** One process, however many files. The paths are ours, and need no quoting. */
    commit(files, subject) {
        const data = (content) => [
            `data ${Buffer.byteLength(content)}\n`,
            content,
            '\n',
        ];
        const { name, email } = this.repository.identity;
        const stream = [
            `commit refs/writing/${this.key}\nmark :1\ncommitter ${name} <${email}> now\n`,
            ...data(`chore: ${subject}\n`),
            this.head ? `from ${this.head}\n` : '',
            ...Object.entries(files).flatMap(([path, content]) => [`M 100644 inline ${path}\n`, ...data(content)]),
            '\nget-mark :1\n',
        ];
        const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
        return this.repository.text(['fast-import', '--quiet', '--force', '--date-format=now'], { input });
    }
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
        const local = `refs/fetched/${ref.replace(/^refs\//, '')}`;
        // Verbose, because simple-git waits 50 ms after a command that prints nothing.
        const args = [
            'fetch',
            '-v',
            '--progress',
            '--no-tags',
            '--no-write-fetch-head',
            '--no-recurse-submodules',
            '--update-shallow',
        ];
        if (whole && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.repository.dir, 'shallow')))
            args.push('--unshallow');
        for (let tries = 0;; tries++) {
            try {
                await this.git([...args, this.url, `+${ref}:${local}`]);
                return await this.repository.text(['rev-parse', local]);
            }
            catch (error) {
                const detail = String(error);
                if (detail.includes("couldn't find remote ref"))
                    return undefined;
                const wait = NO_ACCESS.test(detail) ? undefined : FETCH_WAITS_MS[tries];
                if (wait === undefined)
                    throw new Error(`Could not fetch ${ref}: ${gist(detail)}`, { cause: error });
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
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(wait);
        }
    }
    /** The token travels in git's environment: never in an argument, and never on disk. */
    git(args) {
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${this.token ?? ''}`).toString('base64')}`;
        const key = `http.${this.url}.extraheader`;
        const auth = this.token ? { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: header } : {};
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
        !/^(To |Done$|Total \d|Delta compression|\w+ (objects|deltas): |hint:|error: failed to push)|atomic (push|transaction)/.test(line))
        .join('\n');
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
        const admin = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, 'worktrees', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder));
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
    /** The tree that the files now make, without ignored ones and without the untracked paths in `skip`. */
    async snapshot(skip) {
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
        const skipped = skip.map((path) => Buffer.from(path).toString('latin1'));
        const isSkipped = (path) => skipped.some((other) => path === other || (other.endsWith('/') && path.startsWith(other)));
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

/***/ 8304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ commitNamed),
  y: () => (/* binding */ inRepository)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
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
/** Runs git and resolves to its standard output. A non-zero exit rejects. */
async function runGit(args, cwd, env, input) {
    // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
    const git = (0,external_node_child_process_.spawn)('git', args, { cwd, env, detached: true });
    // Git may exit before it has read its input. Its exit code then tells why.
    git.stdin.on('error', () => undefined).end(input);
    const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), (0,external_node_events_.once)(git, 'close')]);
    if (git.exitCode !== 0)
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
        await (0,promises_.writeFile)(env.GIT_CONFIG_GLOBAL, SETTINGS);
        const lender = options.checkout ? await inspect(options.checkout, env) : undefined;
        await runGit(['init', '-q', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`, dir], folder, env);
        await (0,promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER.join('\n'));
        if (lender?.objects)
            await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), lender.objects);
        if (lender?.shallow)
            await (0,promises_.copyFile)(lender.shallow, (0,external_node_path_.join)(dir, 'shallow'));
        return new Repository(dir, env, lender?.objects ? [dir, lender.objects] : [dir], identity);
    }
    bytes(args, { input, env, cwd = this.dir } = {}) {
        return runGit(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, input);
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

// EXTERNAL MODULE: ./src/git/worktree.ts
var worktree = __webpack_require__(5847);
;// CONCATENATED MODULE: ./src/hosts/folder.ts



/** Nothing of one run reaches the next, also on a machine that is used again. */
async function inFreshFolder(parent, job) {
    await (0,promises_.mkdir)(parent, { recursive: true });
    const folder = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(parent, 'ai-al-gaib-')));
    const background = [];
    try {
        return await job(folder, (promise) => background.push(promise.catch(() => undefined)));
    }
    finally {
        await Promise.all(background);
        await (0,worktree/* removeFolder */.v)(folder);
    }
}

;// CONCATENATED MODULE: ./src/hosts/cli-local.ts



async function inRepository(job) {
    // Without this, `git status` would refresh the user's index.
    const env = { ...hostEnv(process.env), GIT_OPTIONAL_LOCKS: '0' };
    const ask = (...args) => runGit(args, process.cwd(), env).then((output) => output.toString().trim(), () => undefined);
    const [root, head, name, email] = await Promise.all([
        ask('rev-parse', '--show-toplevel'),
        ask('rev-parse', '--verify', 'HEAD'),
        ask('config', 'user.name'),
        ask('config', 'user.email'),
    ]);
    if (!root)
        throw new Error('This is not a git working copy, or git is not installed.');
    if (!head)
        throw new Error('This repository has no commit yet. Make one first.');
    const tidy = (text, otherwise) => text ? text.replace(/[<>\n]/g, '') : otherwise;
    const identity = { name: tidy(name, 'AI Al-Gaib'), email: tidy(email, 'ai-al-gaib@localhost') };
    return inFreshFolder((0,external_node_os_.tmpdir)(), async (folder, waitFor) => {
        const repository = await Repository.create({ folder, env: process.env, identity, checkout: root });
        return job({ root, folder, repository, ask, waitFor });
    });
}
/** The commit that a name means to the user, made readable in our own repository. */
async function commitNamed(local, name) {
    const commit = await local.ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
    if (!commit)
        throw new Error(`There is no commit ${JSON.stringify(name)} in this repository.`);
    if (!(await local.repository.has(commit))) {
        const { Remote } = await Promise.all(/* import() */[__webpack_require__.e(724), __webpack_require__.e(668)]).then(__webpack_require__.bind(__webpack_require__, 668));
        await new Remote(local.repository, local.root).ensure(commit);
    }
    return commit;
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
const graphemes = new Intl.Segmenter();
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
    const end = graphemes.segment(text.slice(0, room + 2)).containing(room)?.index;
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

/***/ 6274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sn: () => (/* binding */ ExecutorAnswer),
/* harmony export */   jP: () => (/* binding */ PlannerAnswer),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   z9: () => (/* binding */ Opinion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(104);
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

/***/ 3459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jh: () => (/* binding */ Event),
  Hp: () => (/* binding */ FORMAT_VERSION),
  PH: () => (/* binding */ parseEvents)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/external.js
var external = __webpack_require__(1477);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(104);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/task/answers.ts
var answers = __webpack_require__(6274);
;// CONCATENATED MODULE: ./src/task/command.ts

const PlanArguments = schemas/* object */.Ikc({
    planner: schemas/* string */.YjP().optional(),
    executor: schemas/* string */.YjP().optional(),
    base: schemas/* string */.YjP().optional(),
    spec: schemas/* string */.YjP().optional(),
    plan: schemas/* string */.YjP().optional(),
});

// EXTERNAL MODULE: ./src/task/evidence.ts
var evidence = __webpack_require__(9900);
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

;// CONCATENATED MODULE: ./src/task/terms.ts

const strings = schemas/* array */.YOg(schemas/* string */.YjP());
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
    hosts: strings,
    ports: schemas/* array */.YOg(schemas/* number */.aig()),
    env: strings,
});
const Check = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), command: schemas/* string */.YjP() });
/**
 * What a person approves along with the plan. These shapes repeat the config's on purpose: the config may tighten
 * its rules, but a stored record must always open.
 */
const Terms = schemas/* object */.Ikc({
    setup: schemas/* string */.YjP().optional(),
    checks: schemas/* array */.YOg(Check),
    programs: strings,
    crossRuns: schemas/* boolean */.zMY(),
    policy: schemas/* object */.Ikc({
        write: strings,
        protect: strings,
        maxFiles: schemas/* number */.aig(),
        secretFixtures: strings,
        commands: schemas/* object */.Ikc({ deny: strings }),
    }),
    limits: Limits,
    sandbox: SandboxTerms,
});

// EXTERNAL MODULE: ./src/task/usage.ts
var usage = __webpack_require__(4686);
;// CONCATENATED MODULE: ./src/task/events.ts








/** Every record written with this number opens in every later release: add optional fields, change none. */
const FORMAT_VERSION = 1;
const { /* string */ "YjP": string, /* number */ "aig": number, /* boolean */ "zMY": events_boolean, /* object */ "Ikc": object, /* literal */ "euz": literal } = external;
const events_strings = schemas/* array */.YOg(string());
const Claim = object({
    id: string(),
    kind: schemas/* enum */.k5n(['job', 'lease', 'process']),
    until: string(),
    host: string().optional(),
    pid: number().optional(),
});
const Need = object({ kind: schemas/* enum */.k5n([...plan/* PERMISSION_KINDS */.kE, 'many-files']), paths: events_strings });
/** L1: what scheduling and briefings know of a stored result. `index` holds its headings with their line ranges. */
const Digest = object({
    path: string(),
    hash: string(),
    status: schemas/* enum */.k5n(['success', 'blocked']),
    summary: string(),
    index: schemas/* array */.YOg(object({ heading: string(), from: number(), to: number() })),
});
const Run = object({
    role: Role,
    agent: string(),
    vendor: string(),
    model: string().optional(),
    usage: usage/* Usage */._U,
    ms: number(),
    refusedHosts: events_strings,
    briefing: object({ path: string(), characters: number() }),
    repair: events_boolean(),
    /** `answer` is the path of the text that could not be read. */
    failure: object({ kind: AgentFailure, detail: string(), answer: string().optional() }).optional(),
    result: Digest.optional(),
    /** An executor's work: `diff` is the path of its patch against `parent`, which gives `tree`. */
    work: object({
        subtask: string(),
        attempt: number(),
        parent: string(),
        diff: string().optional(),
        tree: string().optional(),
    }).optional(),
});
/** Why our own code did not take an executor's work. */
const Rejection = object({
    kind: schemas/* enum */.k5n(['syntax', 'lint', 'type', 'test', 'runtime', 'weakened', 'conflict', 'refused', 'no-changes']),
    detail: string(),
    check: evidence/* CheckResult */.KP.optional(),
    findings: schemas/* array */.YOg(evidence/* Finding */.wI).optional(),
});
const Stop = schemas/* discriminatedUnion */.gMt('kind', [
    object({ kind: literal('cancelled'), how: schemas/* enum */.k5n(['command', 'signal', 'closed']) }),
    object({ kind: schemas/* enum */.k5n(['interrupted', 'out-of-time', 'budget', 'agent', 'subtasks', 'no-changes', 'failing']) }),
    object({ kind: literal('not-ready'), problems: events_strings, refusedHosts: events_strings.optional() }),
    object({ kind: literal('permission'), needs: schemas/* array */.YOg(Need) }),
    object({ kind: schemas/* enum */.k5n(['push', 'pull-setting', 'pull', 'fault']), detail: string() }),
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
const Request = object({
    actor: string(),
    title: string(),
    arguments: PlanArguments,
    base: string(),
    /** Written by someone with write access, and known to be unedited since the trigger. */
    trusted: events_boolean(),
    confirmed: events_boolean().default(true),
    /** The lengths of the parts of input.md, so that a briefing can shorten each on its own. */
    parts: schemas/* array */.YOg(number()),
});
const Pull = object({ number: number(), url: string() });
/** A comment's place on GitHub's clock. The id orders comments of the same second. */
const Moment = object({ at: string(), id: number() });
const attempt = { subtask: string(), attempt: number() };
const Happening = schemas/* discriminatedUnion */.gMt('type', [
    object({ type: literal('opened'), uuid: string(), key: string() }),
    object({ type: literal('claimed'), claim: Claim }),
    object({ type: literal('released') }),
    object({ type: literal('ignored'), actor: string() }),
    object({ type: literal('replied'), actor: string(), reply: Reply, detail: string().optional() }),
    object({ type: literal('posted'), notice: string(), comment: Moment }),
    object({ type: literal('requested'), request: Request }),
    object({ type: literal('feedback'), actor: string(), text: string(), about: schemas/* enum */.k5n(['plan', 'pull']) }),
    object({ type: literal('ran'), run: Run }),
    object({ type: literal('asked'), summary: string(), questions: events_strings }),
    object({
        type: literal('planned'),
        plan: plan/* AssignedPlan */.kM,
        terms: Terms,
        hash: string(),
        auto: events_boolean(),
        /** Absent for a plan that a person wrote. */
        planner: object({ agent: string(), vendor: string() }).optional(),
    }),
    object({ type: literal('plan-reviewed'), opinion: answers/* Opinion */.z9 }),
    object({ type: literal('approved'), actor: string(), auto: events_boolean(), hash: string(), base: string() }),
    object({ type: literal('checked'), result: evidence/* CheckResult */.KP }),
    object({ type: literal('rejected'), ...attempt, rejection: Rejection }),
    object({ type: literal('held'), ...attempt, needs: schemas/* array */.YOg(Need) }),
    object({ type: literal('granted'), actor: string(), needs: schemas/* array */.YOg(Need) }),
    /** Workflow files that the token may not push. The rest of the attempt goes on without them. */
    object({ type: literal('withheld'), ...attempt, paths: events_strings, patch: string() }),
    /** `allowedBy` is 'rule', or the people whose permissions the diff used. `commit` is absent when all was withheld. */
    object({ type: literal('integrated'), ...attempt, commit: string().optional(), files: events_strings, allowedBy: events_strings }),
    /** `commit` is absent when later commits made the undoing impossible. */
    object({ type: literal('reverted'), commit: string().optional() }),
    /** Someone else moved the branch, or deleted it when `head` is absent. `base` is where it now leaves its base. */
    object({ type: literal('moved'), head: string().optional(), base: string() }),
    object({ type: literal('reported') }),
    object({ type: literal('reviewed'), commit: string(), opinion: answers/* Opinion */.z9 }),
    object({ type: literal('verified'), evidence: evidence/* Evidence */.of, journals: schemas/* enum */.k5n(['branch', 'record', 'left-out']) }),
    object({ type: literal('delivered'), pull: Pull.optional() }),
    object({ type: literal('stopped'), stop: Stop, actor: string().optional() }),
    object({
        type: literal('resumed'),
        /** Absent when a run goes on by itself after an interruption. */
        by: object({ actor: string(), limits: Limits, sandbox: SandboxTerms, redo: events_strings }).optional(),
    }),
    object({ type: literal('ended'), how: schemas/* enum */.k5n(['merged', 'closed']) }),
]);
const Event = schemas/* intersection */.E$q(object({ v: literal(FORMAT_VERSION), at: string(), cause: string().optional() }), Happening);
const Versioned = object({ v: number() });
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(104);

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
        .filter((progress) => progress.done)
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
        reported: false,
    };
}
/** A change to the pull request is one more subtask, after all the others. */
function reviseWork(work, text) {
    const all = [...work.subtasks.values()];
    let number = 1;
    while (work.subtasks.has(`revision-${number}`))
        number += 1;
    const subtask = {
        id: `revision-${number}`,
        title: text.trim().split('\n', 1).join(''),
        description: text,
        files: [],
        dependsOn: all.filter(({ done }) => done).map(({ subtask }) => subtask.id),
        agent: (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(all.at(-1), 'subtask').subtask.agent,
        kind: 'fix',
        acceptance: [],
    };
    // A revision that was given up on is replaced by this one.
    for (const { subtask, done } of all.slice(work.proposal.plan.subtasks.length)) {
        if (!done)
            work.subtasks.delete(subtask.id);
    }
    work.subtasks.set(subtask.id, { subtask, attempts: [], forgiven: 0 });
    reopen(work);
}
/** Gives unfinished subtasks fresh attempts, and takes back those in `ids`. Work that awaits its checks is kept. */
function redo(work, ids) {
    const undo = new Set(work.toRevert);
    for (const progress of work.subtasks.values()) {
        const again = ids.includes(progress.subtask.id);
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
    work.review = work.verified = undefined;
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
        case 'integrated':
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
            work.verified = { evidence: event.evidence, journals: event.journals };
            break;
        default:
            break;
    }
}
/** The branch is gone. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work) {
    work.commits = [];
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
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3459);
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
    const id = `${state.uuid.slice(0, 8)}-${state.notices.length + 1}`;
    switch (event.type) {
        case 'opened':
            state.uuid = event.uuid;
            break;
        case 'claimed':
            // The last run never let go, so it died.
            if (state.claim && state.claim.id !== event.claim.id && state.stage === 'working')
                state.stop ??= { kind: 'interrupted' };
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
            restart(state, 'planning');
            break;
        case 'feedback':
            if (event.about === 'pull')
                (0,_fold_work_js__WEBPACK_IMPORTED_MODULE_2__/* .reviseWork */ .cx)((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .workOf */ .LT)(state), event.text);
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
        case 'ended':
            state.ending = event.how;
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(104);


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
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   yR: () => (/* binding */ checkKey)
/* harmony export */ });
const emptyState = (key) => ({
    key,
    uuid: '',
    updated: '',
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
const STATUS_OF_STAGE = {
    new: 'none',
    planning: 'planning',
    'reviewing-plan': 'planning',
    asking: 'awaiting-answer',
    proposed: 'awaiting-approval',
    working: 'running',
    delivered: 'delivered',
    ended: 'done',
};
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

/***/ 4686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _U: () => (/* binding */ Usage),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(104);

/** `input` leaves out the `cached` tokens. `dollars` is absent when nobody could price the run. */
const Usage = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    input: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cached: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    dollars: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const NO_USAGE = { input: 0, cached: 0, output: 0 };
const tokensOf = (usage) => usage.input + usage.cached + usage.output;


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
