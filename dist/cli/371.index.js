export const id = 371;
export const ids = [371];
export const modules = {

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

/***/ 4102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vj: () => (/* binding */ commitNamed),
  yJ: () => (/* binding */ inRepository),
  lw: () => (/* binding */ workingCopy)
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
        await (0,promises_.writeFile)(env.GIT_CONFIG_GLOBAL, SETTINGS);
        const lender = options.checkout ? await inspect(options.checkout, env) : undefined;
        await runGit(['init', '-q', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`, dir], folder, env);
        // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
        await (0,promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nfsync = none\n');
        await (0,promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER.join('\n'));
        if (lender?.objects)
            await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), lender.objects);
        if (lender?.shallow)
            await (0,promises_.copyFile)(lender.shallow, (0,external_node_path_.join)(dir, 'shallow'));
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

// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(5423);
;// CONCATENATED MODULE: ./src/hosts/cli-local.ts



const ask = (...args) => 
// Without this variable, `git status` would refresh the user's index.
runGit(args, process.cwd(), { ...hostEnv(process.env), GIT_OPTIONAL_LOCKS: '0' }).then((output) => output.toString().trim(), () => undefined);
/** It need not have a commit yet. */
async function workingCopy() {
    const root = await ask('rev-parse', '--show-toplevel');
    if (!root)
        throw new Error('This is not a git working copy, or git is not installed.');
    return { root, ask };
}
async function inRepository(job) {
    const [{ root }, head, name, email] = await Promise.all([
        workingCopy(),
        ask('rev-parse', '--verify', 'HEAD'),
        ask('config', 'user.name'),
        ask('config', 'user.email'),
    ]);
    if (!head)
        throw new Error('This repository has no commit yet. Make one first.');
    const tidy = (text, otherwise) => text ? text.replace(/[<>\n]/g, '') : otherwise;
    const identity = { name: tidy(name, 'AI Al-Gaib'), email: tidy(email, 'ai-al-gaib@localhost') };
    return (0,folder/* inFreshFolder */.K)((0,external_node_os_.tmpdir)(), async (folder, waitFor) => {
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
        const { Remote } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(668)]).then(__webpack_require__.bind(__webpack_require__, 668));
        await new Remote(local.repository, local.root).ensure(commit);
    }
    return commit;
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


/***/ }),

/***/ 9567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
