export const id = 836;
export const ids = [836];
export const modules = {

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

/***/ 44831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Ke: () => (/* binding */ copyMissing),
/* harmony export */   OM: () => (/* binding */ filesNaming),
/* harmony export */   X0: () => (/* binding */ sweep),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   _W: () => (/* binding */ openUp),
/* harmony export */   av: () => (/* binding */ rawPath),
/* harmony export */   gm: () => (/* binding */ pathInput),
/* harmony export */   j8: () => (/* binding */ rawPaths),
/* harmony export */   jj: () => (/* binding */ isRealFolder),
/* harmony export */   mo: () => (/* binding */ copyFolder),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   oH: () => (/* binding */ copyEntries),
/* harmony export */   s1: () => (/* binding */ plainPath),
/* harmony export */   v$: () => (/* binding */ removeFolder),
/* harmony export */   vK: () => (/* binding */ makeRealFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.




const run = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
/** A file name may be any bytes. Latin-1 carries them through a string, which is then called a raw path. */
const RAW = 'latin1';
const rawPath = (path) => Buffer.from(path).toString(RAW);
const plainPath = (raw) => Buffer.from(raw, RAW).toString();
const rawPaths = (output) => output.toString(RAW).split('\0').slice(0, -1);
const pathInput = (raws) => Buffer.from(raws.map((raw) => `${raw}\0`).join(''), RAW);
const onDisk = (folder, raw) => Buffer.from(`${rawPath(folder)}/${raw}`, RAW);
const statOf = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path).catch(() => undefined);
/** Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    await run('rm', ['-rf', folder]).catch(async () => {
        await openUp(folder);
        await run('rm', ['-rf', folder]);
    });
}
/** Links are copied as links. */
const copyFolder = (from, to) => run('cp', ['-a', from, to]);
const openUp = (folder) => run('chmod', ['-R', 'u+rwX', folder]);
/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
async function changedSince(root, folder, mark) {
    const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
    const { stdout } = await run('find', [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder), ...test], { maxBuffer: Infinity });
    return stdout
        .split('\0')
        .slice(0, -1)
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path));
}
/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
async function copyEntries(from, to, names) {
    if (names.length > 0)
        await run('cp', ['-a', ...names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name)), to]);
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
    const [files, links] = await Promise.all([found(folder, '-type', 'f'), found(folder, '-type', 'l')]);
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
    const [folders, others] = await Promise.all([found(to, '-type', 'd'), found(to, '!', '-type', 'd')]);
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
    return parts.map((_, at) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, ...parts.slice(0, at + 1)));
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
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder);
    }
}
/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the raw paths of what was removed, and of each `.git` below the top.
 */
async function sweep(folder) {
    const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
    const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
    const { stdout } = await run('find', [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'], {
        encoding: 'buffer',
        maxBuffer: Infinity,
    });
    const paths = rawPaths(stdout).map((path) => path.slice(rawPath(folder).length + 1));
    return {
        special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
        nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
    };
}


/***/ }),

/***/ 20300:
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
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(77877);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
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
    answers = new Map();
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
    /** Whether the commit is here with all of its files. */
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const isCommit = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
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


/***/ }),

/***/ 73073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   RV: () => (/* binding */ settingsIn),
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

/***/ 51361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lw: () => (/* binding */ workingCopy),
/* harmony export */   vj: () => (/* binding */ commitNamed),
/* harmony export */   yJ: () => (/* binding */ inRepository)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20300);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73073);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85423);




const ask = (...args) => 
// Without this variable, `git status` would refresh the user's index.
(0,_git_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(args, process.cwd(), { ...(0,_git_run_js__WEBPACK_IMPORTED_MODULE_2__/* .hostEnv */ .y1)(process.env), GIT_OPTIONAL_LOCKS: '0' }).then((output) => output.toString().trim(), () => undefined);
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
    return (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .inFreshFolder */ .K)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), async (folder, waitFor) => {
        const repository = await _git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .Repository */ .L.create({ folder, env: process.env, identity, checkout: root });
        return job({ root, folder, repository, ask, waitFor });
    });
}
/** The commit that a name means to the user, made readable in our own repository. */
async function commitNamed(local, name) {
    const commit = await local.ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
    if (!commit)
        throw new Error(`There is no commit ${JSON.stringify(name)} in this repository.`);
    if (!(await local.repository.has(commit))) {
        const { Remote } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(761)]).then(__webpack_require__.bind(__webpack_require__, 39761));
        await new Remote(local.repository, local.root).ensure(commit);
    }
    return commit;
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
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44831);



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
        await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(folder);
    }
}


/***/ })

};
