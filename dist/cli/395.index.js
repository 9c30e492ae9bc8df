export const id = 395;
export const ids = [395];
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

/***/ 9776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/agents/roster.ts + 7 modules
var agents_roster = __webpack_require__(1015);
// EXTERNAL MODULE: ./src/sandbox/redact.ts + 1 modules
var redact = __webpack_require__(9527);
// EXTERNAL MODULE: ./src/config/detect.ts + 1 modules
var detect = __webpack_require__(704);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/agents/install.ts
var install = __webpack_require__(4733);
;// CONCATENATED MODULE: ./src/setup/finding.ts
const problem = (text) => ({ severity: 'problem', text });
const note = (text) => ({ severity: 'note', text });
const either = (items) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map((item) => `\`${item}\``));

;// CONCATENATED MODULE: ./src/setup/check-machine.ts



const SANDBOX_OFF = 'The sandbox is off, so agents and checks can read and change all that you can, your keys included. To turn it on, leave out `sandbox.enabled: false` and `--no-sandbox`.';
async function checkMachine(config, programs, equipment) {
    const { env, roster, sandbox } = equipment;
    const missingTool = async (program) => {
        if (await sandbox.has(program))
            return undefined;
        const fix = (0,install/* findOnPath */.aY)(program, env)
            ? 'lies in a folder that the sandbox hides. Install it outside the working copy'
            : 'is not on PATH. Install it';
        return `\`${program}\` is needed for set-up or the checks, and ${fix}, or change \`setup\` and \`checks\` in the config.`;
    };
    const { fallback, ...roles } = config.roles;
    const withoutKey = (names) => [...new Set(names)].flatMap((name) => (name && !roster.available.has(name) ? roster.whyNot(name) : []));
    const problems = [
        ...(roster.available.size === 0 ? [roster.whyNot()] : withoutKey(Object.values(roles))),
        ...(await Promise.all([
            ...[...roster.available.keys()].map((name) => missingProgram(name, config, equipment)),
            ...programs.map(missingTool),
            sandbox.problem(),
        ])),
    ].filter((text) => text !== undefined);
    const notes = [
        ...withoutKey(roster.available.size > 0 ? fallback : []),
        ...(config.sandbox.enabled ? [] : [SANDBOX_OFF]),
    ];
    return [...problems.map(problem), ...notes.filter((text) => !problems.includes(text)).map(note)];
}
async function missingProgram(name, config, { env, roster }) {
    const cli = config.agents[name]?.command ? undefined : agents_roster/* CLIS */.YC.find((known) => known.name === name);
    if (!cli)
        return roster.available.get(name)?.prepare();
    // Preparing a built-in agent would install it. Its first run does that, given npm.
    if ((0,install/* findOnPath */.aY)('npm', env) ?? (0,install/* findOnPath */.aY)(cli.name, env))
        return undefined;
    return `${cli.title} is not on PATH, and neither is npm to install it. Install npm, or put ${cli.package}@${cli.version} on PATH.`;
}

;// CONCATENATED MODULE: ./src/setup/check-triggers.ts

const EVENTS = [
    ['issues', 'labeled', problem, 'the label starts nothing'],
    ['issue_comment', 'created', problem, 'commands start nothing'],
    ['issues', 'closed', note, 'closing an issue does not stop its task at once'],
    ['pull_request_review', 'submitted', note, 'a review waits for the sweep'],
    ['pull_request', 'closed', note, 'a merge waits for the sweep'],
];
function checkTriggers({ on }) {
    const forApp = EVENTS.every(([event]) => !on[event]);
    const findings = [];
    for (const [event, type, finding, effect] of forApp ? [] : EVENTS) {
        // With no `types`, every event but `pull_request` fires for all of them.
        const fires = on[event] && (on[event].types?.includes(type) ?? event !== 'pull_request');
        if (!fires)
            findings.push(finding(`Without a trigger, ${effect}. Add \`${type}\` to \`on.${event}.types\`.`));
    }
    if (forApp)
        findings.push(note('No label or comment starts it, which is right only with the App. Without the App, add the triggers of the template.'));
    if (!on.schedule)
        findings.push(note("The sweep never runs. Add `schedule: [{ cron: '23 * * * *' }]` under `on`."));
    if (!Object.hasOwn(on.workflow_dispatch?.inputs ?? {}, 'task')) {
        const text = 'Neither the App nor a person can start it for a task. Add the input `task` to `on.workflow_dispatch`.';
        findings.push(forApp ? problem(text) : note(text));
    }
    return findings;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/setup/project.ts



const WORKFLOWS = '.github/workflows';
const WORKFLOW_PATH = `${WORKFLOWS}/ai-al-gaib.yml`;
/** `listed` leaves out ignored files: an ignored lockfile never reaches the runner, so it must not choose `npm ci`. */
async function readProject(root, listed) {
    const has = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path));
    const read = async (path) => has(path) ? (0,promises_.readFile)((0,external_node_path_.join)(root, path), 'utf8') : undefined;
    const files = [...new Set(listed.map((path) => path.split('/', 1).join('')))].filter((name) => name && has(name));
    const entries = has(WORKFLOWS) ? await (0,promises_.readdir)((0,external_node_path_.join)(root, WORKFLOWS), { withFileTypes: true }) : [];
    const paths = entries
        .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
        .map(({ name }) => `${WORKFLOWS}/${name}`);
    const workflows = await Promise.all(paths.sort().map(async (path) => ({ path, text: (await read(path)) ?? '' })));
    return { root, files, read, workflows };
}

;// CONCATENATED MODULE: ./src/setup/workflow.ts




/** Stands for the Action's owner in the templates, until the Action is published. */
const PLACEHOLDER = /\bOWNER\/ai-al-gaib\b/;
const OURS = /\/ai-al-gaib(@|$)/i;
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), scalar.nullable()).nullish();
const Permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const Step = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(''), run: scalar.default(''), if: scalar.default(''), with: values });
const Job = schemas/* object */.Ikc({
    if: scalar.default(''),
    'runs-on': schemas/* unknown */.L5J().optional(),
    'timeout-minutes': scalar.optional(),
    concurrency: schemas/* unknown */.L5J().optional(),
    permissions: Permissions,
    steps: schemas/* array */.YOg(Step).default([]),
});
const names = schemas/* union */.KCZ([schemas/* string */.YjP().transform((name) => [name]), schemas/* array */.YOg(schemas/* string */.YjP())]);
// A schedule is a list and a bare trigger is null. Neither has types or inputs.
const Trigger = schemas/* object */.Ikc({ types: names.optional(), inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() }).catch({});
/** Only what the checks look at. The rest is for GitHub and actionlint to judge. */
const Workflow = schemas/* object */.Ikc({
    on: schemas/* union */.KCZ([
        names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
        schemas/* record */.g1P(schemas/* string */.YjP(), Trigger),
    ]),
    permissions: Permissions,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), Job),
});
function parseWorkflow(text) {
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(text, { lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error)
        return `Line ${lineCounter.linePos(error.pos[0]).line}: not valid YAML: ${error.message}`;
    let data;
    try {
        data = document.toJS();
    }
    catch (fault) {
        return `Not valid YAML: ${fault.message}`;
    }
    const parsed = Workflow.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const path = (0,errors/* toDotPath */.sR)(parsed.error.issues[0]?.path ?? []);
    return path ? `\`${path}\` is missing, or is not what GitHub expects` : 'The file is not a workflow';
}
/** Under any name, a workflow that uses the Action is ours. One that is only commented out is not. */
const ourWorkflows = (files) => files.filter(({ path, text }) => path === WORKFLOW_PATH || /^[^#\n]*\buses: *\S+\/ai-al-gaib@/im.test(text));
/** A renamed fork or a local copy of the Action shows by its `stage`. */
const usesIn = ({ jobs }) => Object.entries(jobs).flatMap(([name, job]) => job.steps
    .filter((step) => OURS.test(step.uses) || /^(listen|work|all)$/.test(step.with?.stage ?? ''))
    .map((step) => ({ name, job, step, stage: step.with?.stage ?? 'all' })));

;// CONCATENATED MODULE: ./src/setup/check-workflow.ts




const DEFAULT_TIMEOUT = 360;
/** GitHub's Ubuntu image has the other toolchains. */
const NOT_ON_RUNNER = ['pnpm', 'uv'];
const LABEL_TEST = /github\.event\.(?:label\.name\s*==|issue\.labels\.\*\.name\s*,)\s*'((?:[^']|'')*)'/gi;
const PERMISSIONS = [
    { scope: 'contents', level: 'write' },
    { scope: 'issues', level: 'write' },
    { scope: 'pull-requests', level: 'write' },
    { scope: 'statuses', level: 'write', onlyFor: "the pull request's status", workOnly: true },
    { scope: 'actions', level: 'read', onlyFor: 'reading failed CI' },
];
/** `config` is absent when it does not parse. `programs` are those that set-up and the checks need. */
function checkWorkflow(text, config, programs) {
    const workflow = parseWorkflow(text);
    if (typeof workflow === 'string')
        return [problem(`${workflow}. Correct it, or compare it with the template.`)];
    const uses = usesIn(workflow);
    const workers = uses.filter(({ stage }) => stage !== 'listen');
    if (workers.length === 0)
        return [problem('No step runs the Action with `stage: work` or `all`. Add the `work` job of the template.')];
    return [
        ...(uses.some(({ step }) => PLACEHOLDER.test(step.uses))
            ? [problem("`OWNER` is a placeholder. Replace it with the Action's owner in each `uses`.")]
            : []),
        ...checkTriggers(workflow),
        ...uses.flatMap((use) => permissions(use, workflow)),
        ...workers.flatMap((use) => [...checkout(use), ...concurrency(use), ...writtenKeys(use)]),
        ...(config ? uses.flatMap((use) => label(use, config)) : []),
        ...(config ? workers.flatMap((use) => [...keys(use, config), ...runner(use, config, programs)]) : []),
    ];
}
function permissions({ name, job, step, stage }, workflow) {
    // `permissions` binds only the workflow's own token.
    const token = step.with?.['github-token'];
    if (step.with?.['app-id'] ?? (token && !/github\.token|secrets\.GITHUB_TOKEN\b/i.test(token)))
        return [];
    const granted = job.permissions ?? workflow.permissions ?? {};
    return PERMISSIONS.flatMap(({ scope, level, onlyFor, workOnly }) => {
        const has = typeof granted === 'string' ? granted.replace(/-all$/, '') : granted[scope];
        if (has === 'write' || has === level || (workOnly && stage === 'listen'))
            return [];
        const fix = `Add \`${scope}: ${level}\` to \`jobs.${name}.permissions\`.`;
        return onlyFor
            ? note(`The token has no permission for ${onlyFor}. ${fix}`)
            : problem(`The token cannot write ${scope}. ${fix}`);
    });
}
function checkout({ name, job, step }) {
    const before = job.steps.slice(0, job.steps.indexOf(step));
    const checkouts = before.filter(({ uses }) => uses.startsWith('actions/checkout@'));
    return checkouts.flatMap(({ with: inputs }) => [
        ...(inputs?.['persist-credentials']?.toLowerCase() === 'false'
            ? []
            : [
                problem(`The checkout in job \`${name}\` leaves the token on disk. Add \`persist-credentials: false\` to it.`),
            ]),
        ...((inputs?.ref ?? inputs?.repository)
            ? []
            : [
                note(`On a review, job \`${name}\` checks out the pull request, and later steps read its files outside the sandbox. Add \`ref: \${{ github.event.repository.default_branch }}\` to the checkout.`),
            ]),
    ]);
}
function concurrency({ name, job, step, stage }) {
    if (stage !== 'work' || job.concurrency)
        return [];
    const group = `ai-al-gaib-${step.with?.task ?? '${{ matrix.task }}'}`;
    return [problem(`Two runs could work on one task at once. Add \`concurrency: ${group}\` to job \`${name}\`.`)];
}
function label({ name, job, step }, config) {
    const tested = [...`${job.if}\n${step.if}`.matchAll(LABEL_TEST)].map(([, text = '']) => text.replaceAll("''", "'"));
    if (tested.length === 0 || tested.some((text) => text.toLowerCase() === config.label.toLowerCase()))
        return [];
    return [
        problem(`Job \`${name}\` waits for the label ${either(tested)}, but the config's \`label\` is \`${config.label}\`. Make them the same.`),
    ];
}
const inputsOf = (clis) => clis.flatMap((cli) => cli.keys.map(({ input }) => input));
function writtenKeys({ step }) {
    return [...inputsOf(agents_roster/* CLIS */.YC), 'github-token', 'app-private-key']
        .filter((input) => step.with?.[input]?.trim() && !step.with[input].includes('${{'))
        .map((input) => problem(`\`${input}\` is written into the file. If that is a real key, revoke it. Pass a repository secret, as \`\${{ secrets.NAME }}\`.`));
}
function keys({ name, step }, { agents, roles: { fallback, ...roles } }) {
    const given = (clis) => inputsOf(clis).some((input) => step.with?.[input]?.trim());
    const fix = (clis) => `Pass ${either(inputsOf(clis))} from a repository secret.`;
    if (!given(agents_roster/* CLIS */.YC) && !Object.values(agents).some(({ command }) => command))
        return [problem(`Job \`${name}\` gives the Action no model key. ${fix(agents_roster/* CLIS */.YC)}`)];
    return agents_roster/* CLIS */.YC.filter((cli) => !agents[cli.name]?.command && !given([cli])).flatMap((cli) => {
        const text = `\`roles\` names \`${cli.name}\`, and job \`${name}\` gives it no key. ${fix([cli])}`;
        if (Object.values(roles).includes(cli.name))
            return problem(text);
        return fallback.includes(cli.name) ? note(text) : [];
    });
}
function runner({ name, job }, { limits, sandbox }, programs) {
    const findings = [];
    const machine = JSON.stringify(job['runs-on'] ?? '');
    if (sandbox.enabled && /"(macos|windows)/i.test(machine))
        findings.push(problem(`The sandbox needs Linux. Give job \`${name}\` \`runs-on: ubuntu-24.04\`.`));
    const timeout = Number(job['timeout-minutes'] ?? DEFAULT_TIMEOUT);
    if (timeout <= limits.runMinutes) {
        findings.push(note(`GitHub ends job \`${name}\` after ${timeout} minutes, before a long run can stop in good order. Set its \`timeout-minutes\` above \`limits.runMinutes\` (${limits.runMinutes}).`));
    }
    const steps = job.steps.map(({ uses, run }) => `${uses} ${run}`).join('\n');
    for (const program of machine.startsWith('"ubuntu-') ? programs : []) {
        if (NOT_ON_RUNNER.includes(program) && !new RegExp(`\\b(${program}|corepack|mise|asdf)\\b`).test(steps))
            findings.push(note(`No step of job \`${name}\` seems to install \`${program}\`. Add one before the Action.`));
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/setup/doctor.ts






const MISNAMED = ['.github/ai-al-gaib.yaml', 'ai-al-gaib.yml', '.ai-al-gaib.yml'];
const NO_WORKFLOW = 'No workflow uses the Action. The terminal needs none; for GitHub, run `ai-al-gaib init`.';
const NO_CHECKS = 'No checks are set or detected, so all work will be unverified. Add `checks` to the config.';
const within = (place, findings) => findings.map((finding) => ({ ...finding, text: `${place}: ${finding.text}` }));
/** `sandboxed` is false with `--no-sandbox`, which concerns this machine and not the workflow. */
async function diagnose(project, sandboxed, equip) {
    const text = await project.read(parse/* CONFIG_PATH */.t);
    const parsed = (0,parse/* parseConfig */.o)(text);
    const config = parsed.ok ? parsed.config : undefined;
    const commands = config && (await (0,detect/* detectCommands */._)(project, config));
    const programs = commands?.programs ?? [];
    const workflows = ourWorkflows(project.workflows);
    const local = config && { ...config, sandbox: { ...config.sandbox, enabled: sandboxed && config.sandbox.enabled } };
    const equipment = local && equip(local);
    const agents = [...(equipment?.roster.available.keys() ?? [])];
    const machine = equipment ? await checkMachine(local, programs, equipment) : [];
    // With a workflow and no agent here, the work is done on GitHub, and this machine need not be fit for it.
    const elsewhere = workflows.length > 0 && agents.length === 0;
    const findings = [
        ...(parsed.ok ? [] : within(parse/* CONFIG_PATH */.t, parsed.problems.map(problem))),
        ...(text === undefined ? await misnamedConfig(project) : []),
        ...workflows.flatMap(({ path, text }) => within(path, checkWorkflow(text, config, programs))),
        ...(workflows.length === 0 ? [note(NO_WORKFLOW)] : []),
        ...(commands?.checks.length === 0 ? [note(NO_CHECKS)] : []),
        ...(elsewhere
            ? within('Only for runs from this terminal', machine.map(({ text }) => note(text)))
            : machine),
        ...(config ? [] : [note('Keys, tools and the sandbox depend on the config. Correct it, then run this again.')]),
    ];
    const texts = (wanted) => [
        ...new Set(findings.filter(({ severity }) => severity === wanted).map(({ text }) => text)),
    ];
    return {
        config: local ?? null,
        problems: texts('problem'),
        notes: texts('note'),
        commands: commands
            ? {
                setup: commands.setup ?? null,
                checks: Object.fromEntries(commands.checks.map(({ name, command }) => [name, command])),
            }
            : null,
        agents,
    };
}
async function misnamedConfig(project) {
    const texts = await Promise.all(MISNAMED.map((path) => project.read(path)));
    return MISNAMED.filter((_, at) => texts[at] !== undefined).map((path) => problem(`${path} is never read. Rename it to ${parse/* CONFIG_PATH */.t}.`));
}

// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(131);
// EXTERNAL MODULE: ./src/config/detect-node.ts
var detect_node = __webpack_require__(1656);
// EXTERNAL MODULE: ./src/config/toolchain.ts
var toolchain = __webpack_require__(3521);
;// CONCATENATED MODULE: ./src/setup/toolchain-steps.ts



/** The lines of workflow steps that install every language in the root: a Makefile or a script may call any of them. */
async function toolchainSteps(repo) {
    const found = await (0,detect/* detectToolchains */.U)(repo, false);
    return (await Promise.all(found.map(({ program }) => stepsFor(program, repo)))).flat();
}
// Caches are off, because set-up runs in the sandbox with a home of its own and would never fill them.
async function stepsFor(program, repo) {
    switch (program) {
        case 'npm':
        case 'pnpm':
        case 'yarn':
            return nodeSteps(program, repo);
        case 'uv':
            return [...(await pythonSteps(repo)), ...uses('astral-sh/setup-uv@v7', 'enable-cache: false')];
        case 'python3':
            return pythonSteps(repo);
        case 'go':
            return uses('actions/setup-go@v6', 'go-version-file: go.mod, cache: false');
        case 'cargo':
            return ['- run: rustup toolchain install # the one in rust-toolchain.toml, else the default'];
        default:
            return [];
    }
}
const uses = (action, inputs) => [`- uses: ${action}`, `  with: { ${inputs} }`];
async function versionFile(repo, names, tool) {
    const own = names.find((name) => repo.files.includes(name));
    return own ?? (tool.test(await (0,toolchain/* readRoot */.X)(repo, '.tool-versions')) ? '.tool-versions' : undefined);
}
async function pythonSteps(repo) {
    const declared = /^requires-python *=/m.test(await (0,toolchain/* readRoot */.X)(repo, 'pyproject.toml')) ? 'pyproject.toml' : undefined;
    const file = (await versionFile(repo, ['.python-version'], /^python\s/m)) ?? declared;
    return uses('actions/setup-python@v6', file ? `python-version-file: ${file}` : "python-version: '3.x'");
}
async function nodeSteps(manager, repo) {
    const manifest = (0,detect_node/* parseManifest */.N)(await (0,toolchain/* readRoot */.X)(repo, 'package.json'));
    const declared = (manifest?.volta.node ?? manifest?.engines.node) ? 'package.json' : undefined;
    const file = (await versionFile(repo, ['.nvmrc', '.node-version'], /^node(js)?\s/m)) ?? declared;
    const version = file ? `node-version-file: ${file}` : 'node-version: 24';
    const node = uses('actions/setup-node@v6', `${version}, package-manager-cache: false`);
    if (manager === 'npm')
        return node;
    // Not Corepack: Node 25 has dropped it, and it would download the manager again in each sandbox.
    const pinned = /^\w+@(\d+\.\d+\.\d+(-[\w.]+)?)/.exec(manifest?.packageManager ?? '')?.[1];
    const spec = manager === 'pnpm' ? `pnpm@${pinned ?? (await pnpmOfLockfile(repo))}` : await yarnPackage(pinned, repo);
    return [...node, `- run: npm install --global ${spec}${pinned ? ' # as in package.json' : ''}`];
}
/** A frozen install refuses the lockfile format of an older pnpm. */
async function pnpmOfLockfile(repo) {
    const format = /^lockfileVersion: *['"]?(\d+)/m.exec(await (0,toolchain/* readRoot */.X)(repo, 'pnpm-lock.yaml'))?.[1];
    return format === '5' ? '7' : format === '6' ? '8' : '10';
}
/** Yarn 1 hands over to the release that `yarnPath` names. On npm, later versions have another name. */
async function yarnPackage(pinned, repo) {
    if (pinned)
        return pinned.startsWith('1.') ? `yarn@${pinned}` : `@yarnpkg/cli-dist@${pinned}`;
    const berry = /^__metadata:/m.test(await (0,toolchain/* readRoot */.X)(repo, 'yarn.lock'));
    return berry && !/^yarnPath:/m.test(await (0,toolchain/* readRoot */.X)(repo, '.yarnrc.yml')) ? '@yarnpkg/cli-dist@4' : 'yarn@1';
}

;// CONCATENATED MODULE: ./src/setup/starter.ts




async function starterWorkflow(template, repo) {
    const steps = await toolchainSteps(repo);
    return template
        .replace(/^# Save as \S+ /, '# ')
        .replace(/^( +)# Your toolchain goes here.*$/m, (mark, indent) => [mark, ...steps.map((line) => indent + line)].join('\n'));
}
/** What is not detected stays a commented example, so that it is detected once it exists. */
async function starterConfig(template, repo) {
    const { setup, checks } = await (0,detect/* detectCommands */._)(repo, schema/* Config */.T.parse({}));
    const found = {
        setup,
        checks: checks.length > 0 && Object.fromEntries(checks.map(({ name, command }) => [name, command])),
    };
    return template.replace(/^# (setup|checks): .*$/gm, (example, key) => found[key] ? (0,dist.stringify)({ [key]: found[key] }, { lineWidth: 0 }).trimEnd() : example);
}

;// CONCATENATED MODULE: ./src/setup/init.ts









async function initialise(project, templates, force) {
    const ours = ourWorkflows(project.workflows).map(({ path }) => path);
    // A second workflow would run every task twice, and one under another name may hold other jobs too.
    const renamed = ours.includes(WORKFLOW_PATH) ? [] : ours;
    const files = [
        ...(renamed.length > 0 ? [] : [{ path: WORKFLOW_PATH, text: await starterWorkflow(templates.workflow, project) }]),
        { path: parse/* CONFIG_PATH */.t, text: await starterConfig(templates.config, project) },
    ];
    const written = [];
    const kept = [...renamed];
    for (const file of files)
        ((await create(project.root, file, force)) ? written : kept).push(file.path);
    return { written, kept, steps: await remainingSteps(project, [...written, ...kept]) };
}
/** False if the name is taken. A link of that name is never followed: it could lead out of the repository. */
async function create(root, { path, text }, force) {
    const file = (0,external_node_path_.join)(root, path);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    if (force)
        await (0,promises_.rm)(file, { force: true });
    try {
        await (0,promises_.writeFile)(file, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        if (error.code === 'EEXIST')
            return false;
        throw error;
    }
}
async function remainingSteps(project, paths) {
    const texts = await Promise.all(paths.map((path) => project.read(path)));
    const unfinished = paths.filter((_, at) => PLACEHOLDER.test(texts[at] ?? ''));
    const parsed = (0,parse/* parseConfig */.o)(texts[paths.indexOf(parse/* CONFIG_PATH */.t)]);
    const { label } = parsed.ok ? parsed.config : schema/* Config */.T.parse({});
    const secrets = agents_roster/* CLIS */.YC.flatMap(({ keys }) => keys.flatMap(({ variables }) => variables.slice(0, 1)));
    return [
        ...(parsed.ok ? [] : [`Correct ${parse/* CONFIG_PATH */.t}. ${parsed.problems.slice(0, 3).join(' ')}`]),
        ...(unfinished.length > 0
            ? [`Replace \`OWNER\` in ${unfinished.join(' and ')} with the account that hosts the Action.`]
            : []),
        `Add one repository secret, under Settings → Secrets and variables → Actions: ${either(secrets)}.`,
        `Create the label \`${label}\`, under Issues → Labels.`,
        'Under Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".',
        'Under Settings → Rules, add a branch rule that requires a reviewed pull request for the default branch. That review is the last gate.',
        'Run `ai-al-gaib doctor`, then commit the files to the default branch.',
    ];
}

;// CONCATENATED MODULE: ./src/setup/report.ts


const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)/g;
/** People paste these reports into issues, and a command or an address in the config may hold a key. */
function withoutSecrets(report, redactor) {
    const hide = (_, value) => typeof value === 'string' ? redactor.line(value).replace(URL_CREDENTIALS, '[redacted]') : value;
    return JSON.parse(JSON.stringify(report, hide));
}
/** Lines quote the repository's files, which may hold terminal escapes. */
const page = (...sections) => sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.replace(/\p{Cc}+/gu, ' ').trimEnd()).join('\n'))
    .join('\n\n');
function startedText({ written, kept, steps }) {
    const why = (path) => [WORKFLOW_PATH, parse/* CONFIG_PATH */.t].includes(path) ? 'it exists. --force replaces it' : 'it already uses the Action';
    return page([...written.map((path) => `Wrote ${path}`), ...kept.map((path) => `Kept ${path}: ${why(path)}.`)], ['What remains:', ...steps.map((step, at) => `${at + 1}. ${step}`)]);
}
function diagnosisText({ problems, notes, commands, agents }) {
    const found = commands && [
        `Agents here: ${agents.join(', ') || 'none'}`,
        `Set-up: ${commands.setup ?? 'none'}`,
        ...Object.entries(commands.checks).map(([name, command]) => `Check ${name}: ${command}`),
    ];
    return page(found ?? [], notes.map((text) => `note: ${text}`), problems.map((text) => `problem: ${text}`), [problems.length === 1 ? '1 problem.' : `${problems.length || 'No'} problems.`]);
}

// EXTERNAL MODULE: ./src/hosts/cli-local.ts + 1 modules
var cli_local = __webpack_require__(4102);
// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(5423);
// EXTERNAL MODULE: ./src/hosts/wiring.ts + 19 modules
var wiring = __webpack_require__(5519);
;// CONCATENATED MODULE: ./src/hosts/cli-setup.ts











const { env } = process;
const redactor = (0,redact/* createRedactor */.l)([...(0,agents_roster/* agentSecrets */.Dm)(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);
async function currentProject() {
    const copy = await (0,cli_local/* workingCopy */.lw)();
    const listed = await copy.ask('-C', copy.root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    if (listed === undefined)
        throw new Error('Git cannot list the files of this working copy. `git status` may say why.');
    return readProject(copy.root, listed.split('\0'));
}
// Git for Windows may have checked the templates out with CRLF.
const template = async (name) => (await (0,promises_.readFile)((0,wiring/* packagePath */.C0)('templates', name), 'utf8')).replaceAll('\r\n', '\n');
async function init(force) {
    const templates = { workflow: await template('workflow.yml'), config: await template('config.yml') };
    const value = withoutSecrets(await initialise(await currentProject(), templates, force), redactor);
    return { value, text: startedText(value) };
}
async function doctor(sandboxed) {
    const project = await currentProject();
    const log = (line) => void process.stderr.write(`${redactor.line(line)}\n`);
    const diagnosis = await (0,folder/* inFreshFolder */.K)((0,external_node_os_.tmpdir)(), (folder) => diagnose(project, sandboxed, ({ agents: settings, sandbox }) => ({
        env,
        roster: (0,agents_roster/* createRoster */.Q2)({
            settings,
            env,
            keys: 'environment',
            toolCache: folder,
            folder,
            ownLogin: !sandbox.enabled,
            log,
        }),
        sandbox: (0,wiring/* sandboxes */.WG)({ env, folder, hidden: [project.root], log }, redactor)(sandbox),
    })));
    const value = withoutSecrets(diagnosis, redactor);
    return { value, text: diagnosisText(value), ok: value.problems.length === 0 };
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


/***/ })

};
