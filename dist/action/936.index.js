export const id = 936;
export const ids = [936];
export const modules = {

/***/ 40936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCi: () => (/* binding */ readCi)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./src/project/stacks/versions.ts
var versions = __webpack_require__(34642);
;// CONCATENATED MODULE: ./src/project/ci/toolchains.ts

const ACTIONS = [
    ['node', /\/(setup-node|action)@/],
    ['python', /\/setup-(python|uv|pdm|miniconda)@/],
    ['go', /\/setup-go(-faster)?@/],
    ['java', /\/setup-java@/],
];
/** The Rust toolchain that the step makes the usual one. */
function rustOf({ uses, with: given, run, env }) {
    if (!/rust.*toolchain|actions-rs\/toolchain|setup-rust/.test(uses))
        return /\brustup (?:default|override set) ["']?([^\s"';&]+)/
            .exec(run)?.[1]
            ?.replace(/^\$\{?(\w+)\}?$/, (same, name) => env[name] ?? same);
    // This action has a branch for each toolchain.
    const branch = /^dtolnay\/rust-toolchain@(stable|beta|nightly|miri|clippy|\d+\.[\d.]+)$/.exec(uses)?.[1];
    return given.toolchain ?? given['rust-version'] ?? given.channel ?? (branch === 'clippy' ? 'nightly' : branch);
}
async function askedBy(step, repo) {
    const [tool] = ACTIONS.find(([, pattern]) => pattern.test(step.uses)) ?? [];
    const [, manager, named] = /\b(uv python (?:install|pin)|nvm install)(?: -\S+)* ["']?v?(\d[\d.]*)/.exec(step.run) ?? [];
    if (manager)
        return [manager.startsWith('uv') ? 'python' : 'node', named];
    if (!tool)
        return ['rust', (0,versions/* plainVersion */.VY)(rustOf(step), 'rust')];
    // Of several versions, the last is the one on PATH.
    const version = step.with[`${tool}-version`]?.trim().split('\n').at(-1);
    const file = step.with[`${tool}-version-file`];
    return [tool, version ? (0,versions/* plainVersion */.VY)(version, tool) : file && (await (0,versions/* versionIn */.It)(repo, file, tool))];
}
/** The version in an official image such as `node:22-slim`. */
function toolchainIn(image) {
    const [, name, version] = /(?:^|\/)(node|python|go(?=lang)|rust)(?:lang)?:(\d[\d.]*)/.exec(image) ?? [];
    return name ? { [name]: version } : {};
}
/** The versions that a job's steps install. */
async function toolchainsOf(steps, repo) {
    const asked = await Promise.all(steps.map((step) => askedBy(step, repo)));
    // A job may add a nightly Rust for one step, after the toolchain that it tests with.
    const isLater = ([tool, version], at) => /^(nightly|beta|miri)/.test(version ?? '') && asked.slice(0, at).some(([same, first]) => same === tool && first);
    const found = Object.fromEntries(asked.filter((each, at) => each[1] && !isLater(each, at)));
    // rustup prefers the project's file to the machine's default.
    const pinned = (await (0,versions/* versionIn */.It)(repo, 'rust-toolchain', 'rust')) ?? (await (0,versions/* versionIn */.It)(repo, 'rust-toolchain.toml', 'rust'));
    const overrides = steps.some(({ run, with: given }) => run.includes('rustup override') || given.override === 'true');
    return pinned && !overrides ? { ...found, rust: pinned } : found;
}
/** The first of a job's versions that is not the one in use, as in `Node 18`. */
function otherToolchain(own, used) {
    const short = (version = '') => version.replace(/(\.[x*])+$/, '');
    const agree = (a, b) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
    const [tool, version] = Object.entries(own).find(([each, asked]) => used[each] && !agree(short(asked), short(used[each]))) ?? [];
    return tool && `${versions/* TOOL_TITLES */.Ho[tool]} ${version ?? ''}`;
}

;// CONCATENATED MODULE: ./src/project/ci/actions.ts


/** Actions that fetch, install, cache, report or sort pull requests. Any other may be a check. */
const PLUMBING = new RegExp(`^actions/(?!dependency-review|github-script)|^[^./][^/]*/(.*[/_-])?(${[
    'setup|install|cache|sccache|toolchain|rustup|checkout|login|harden-runner|mise-action',
    'upload|codecov|coveralls|test-(results?|reporter|summary)|junit-report|comment|slack|notify',
    'filter|changed-files|nx-set-shas|skip-duplicate|cancel-workflow|alls?-green',
    'labeler|assign|auto-?merge|fetch-metadata|release-drafter',
].join('|')})([/_-]|$)|^coverallsapp/`);
/** An action that is given one of these runs more than its name says. */
const RUNS = ['run', 'command', 'script', 'arguments'];
const nameOf = ({ uses }) => uses.replace(/@.*/, '');
const mayBeCheck = (step) => step.uses !== '' && (!PLUMBING.test(nameOf(step)) || RUNS.some((input) => step.with[input]));
const isCheckout = (step) => /\/checkout(-action)?$/.test(nameOf(step));
/** No ref, one that only GitHub knows, or one of the stand-ins for the pull request's branch. */
const OWN_REF = /^$|«|^(refs\/heads\/)?change$|^refs\/pull\//;
/** Whether the step checks out the code of the pull request. */
const isOwnCheckout = (step) => isCheckout(step) &&
    !/^[^«]+$/.test(step.with.repository ?? '') &&
    !/\bbase[._]|default_branch/.test(step.with.ref ?? '') &&
    OWN_REF.test(step.with.ref ?? '');
const OTHER_TOOLCHAIN = 'needs another toolchain';
/** Whether the step adds a Rust target for another platform, which the job's own scripts then probably use. */
function addsTarget({ uses, with: given, run }) {
    const targets = /toolchain|setup-rust/.test(uses)
        ? (given.targets ?? given.target)
        : /\brustup target add (.*)/.exec(run)?.[1];
    return /\w-\w/.test(targets?.replace('x86_64-unknown-linux-gnu', '') ?? '');
}
/** Why nothing that comes after this step can run here. */
function stopOf(step) {
    if (step.uses.includes('download-artifact'))
        return 'needs the files of another job';
    if (isCheckout(step) && !isOwnCheckout(step))
        return 'needs another checkout';
    // A version that the job works out for itself is nearly always the oldest that the project supports.
    const isOther = /^(nightly|beta|miri)|[«$]/.test(rustOf(step) ?? '') || /setup-(graalvm|nsolid)/.test(step.uses);
    return isOther ? OTHER_TOOLCHAIN : undefined;
}
/** The npm package of the pnpm or Yarn that the step asks an action or Corepack for. */
function managerOf({ uses, with: given, run }) {
    if (uses.startsWith('pnpm/action-setup@'))
        return (0,node/* packageOf */.wg)(`pnpm@${given.version ?? ''}`);
    return (0,node/* packageOf */.wg)(/\bcorepack (?:prepare|use|install (?:-g|--global)) (\S+)/.exec(run)?.[1] ?? '');
}

// EXTERNAL MODULE: ./src/project/ci/calls.ts + 1 modules
var ci_calls = __webpack_require__(31909);
// EXTERNAL MODULE: ./src/project/stacks/shell.ts
var shell = __webpack_require__(22889);
;// CONCATENATED MODULE: ./src/project/ci/command.ts

/** `npm test` and `npm run test` are one command, whatever the job's variables are. */
const keyOf = ({ folder, text }) => `${folder} ${text.replace(/^(npm|pnpm|yarn) (run(-script)? )?/, '$1 ').replace(/ --if-present|["']/g, '')}`;
/** GitHub's variables that have a stand-in here. */
const STAND_INS = {
    GITHUB_WORKSPACE: '"$PWD"',
    GITHUB_STEP_SUMMARY: '/dev/null',
    GITHUB_OUTPUT: '/dev/null',
    GITHUB_ENV: '/dev/null',
    RUNNER_TEMP: '/tmp',
    RUNNER_OS: 'Linux',
};
/**
 * Variables that the sandbox sets itself, that only choose colours, notices, caches, registries and toolchain versions,
 * or that belong to a tool which never runs here.
 */
const NOT_PASSED = /^(CI|HOME|TERM|GO(PATH|BIN|PROXY|CACHE|MODCACHE)|\w+_(HOME|CACHE_DIR|CACHE_FOLDER)|npm_config_(cache|loglevel|prefix)|UV_(SYSTEM_)?PYTHON|RUSTC_WRAPPER|(SCCACHE|TURBO|ACTIONS|CIBW|TWINE|HOMEBREW|CODECOV|COVERALLS)_\w+|PIP_\w+_VERSION_\w+|(FORCE|CARGO_TERM|PY|CLI)_?COLORS?|\w+_VERSION)$|^\d|\W/;
const mentions = (text, name) => text.includes(`$${name}`) || text.includes(`\${${name}`);
/** The assignments that go before the command. */
function variablesOf({ statements, env, role }) {
    const script = statements.map(({ text }) => text).join('\n');
    const passed = (name) => mentions(script, name)
        ? !/^(HOME|CI)$/.test(name)
        : role !== 'prepare' && role !== 'confirm' && !NOT_PASSED.test(name);
    const own = Object.entries(env).filter(
    // Some workflows keep the versions of their actions in variables.
    ([name, text]) => passed(name) && !/^actions\/[\w-]+@/.test(text) && (name !== 'PATH' || text.endsWith(':$PATH')));
    const standIns = Object.entries(STAND_INS).filter(([name]) => mentions(script, name));
    const value = (text) => text
        .split(/(\$GITHUB_WORKSPACE|\$PATH$)/)
        .map((part, at) => (at % 2 === 0 ? part && (0,shell/* quote */.hD)(part) : part === '$PATH' ? '"$PATH"' : '"$PWD"'))
        .join('');
    return [
        ...standIns.map((pair) => pair.join('=')),
        ...own.map(([name, text]) => `${name}=${value(/^TOX_?ENV$/.test(name) ? text.replace(/^(py)?3\.?\d+/, 'py') : text)}`),
    ].join(' ');
}
function alone(command) {
    const { statements, folder, pipefail } = command;
    const texts = statements.map(({ text }) => text);
    const script = texts.join('\n');
    const variables = variablesOf(command);
    const portable = statements.every((statement) => statement.portable);
    const body = portable ? texts.join(' && ') : `bash -e${pipefail ? 'o pipefail -' : ''}c ${(0,shell/* quote */.hD)(script)}`;
    if (!variables)
        return (0,shell/* runIn */.VO)(folder, body);
    const oneCall = folder === '.' && (!portable || !/[$&]/.test(body));
    return oneCall ? `${variables} ${body}` : `export ${variables} && ${(0,shell/* runIn */.VO)(folder, body)}`;
}
const partsOf = (command) => [
    ...command.before.flatMap(partsOf),
    alone(command),
    ...command.after.flatMap(partsOf),
];
/** The command for `sh -ec` in the repository's root. */
const written = (command) => (0,shell/* chain */.cy)(partsOf(command));

// EXTERNAL MODULE: ./src/sandbox/services/engines.ts
var engines = __webpack_require__(97535);
// EXTERNAL MODULE: ./src/project/ci/roles.ts
var roles = __webpack_require__(57059);
;// CONCATENATED MODULE: ./src/project/ci/tools.ts
const INSTALLS_TOOLS = /^((go|cargo|gem|pipx|uv tool|(uv )?pip[\d.]*) install|yarn global add|(npm|pnpm|bun) (i|install|add)(?=.* (-g|--global)( |$))) /;
/** A path, or an option that names the project's own dependencies. */
const OF_PROJECT = / (\.|-[re]|--(group|requirement|editable|path)\b)/;
/** The programs that a command installs, going by the names of their packages. None if it installs anything else. */
function toolsInstalledBy({ line, lines, before, after }) {
    if (lines.length + before.length + after.length > 1 || !INSTALLS_TOOLS.test(line) || OF_PROJECT.test(line))
        return [];
    return line
        .replace(INSTALLS_TOOLS, '')
        .split(' ')
        .filter((word) => !word.startsWith('-'))
        .map((word) => word
        .replace(/(?<=.)[@=<>~[].*/, '')
        .replace(/\/v\d+$/, '')
        .replace(/.*\//, ''));
}

;// CONCATENATED MODULE: ./src/project/ci/choose.ts





const VARIANT = /e2e|integration|browser|smoke|cov|compat|example|docs?\b|legacy|old|min|msrv|nightly|canary|next|latest|bun|deno|wasm|cross|downstream|external|alternative|multiple|types/i;
const FOR_OLD_VERSIONS = /msrv|(^|[-_])(min|minimum|minimal|oldest|legacy)([-_]|$)/i;
const CHANGES_VERSIONS = /^((npm|pnpm|yarn|bun)( -\S+)* (install|i|add|rm|remove|uninstall|update) (?!.*(?<= )(-g|--global)\b)|cargo (update|generate-lockfile)|go get|bundle update|(uv|poetry) add|pip[\d.]* uninstall)/;
const hasTests = ({ checks }) => checks.some(({ role }) => role === 'test');
/** Whether it installs a folder's dependencies, and not only a tool. */
const isForProject = ({ lines }) => lines.some((line) => roles/* PROJECT_INSTALL */.wW.test(line) ||
    /^(uv )?pip[\d.]* (sync|install.* (-r|-e|\.|--group|--requirement|--editable))/.test(line));
/** A second `npm ci` would undo the first, while Python's installers add to what is there. */
const installKey = (install) => install.language !== 'python' && roles/* PROJECT_INSTALL */.wW.test(install.line)
    ? [install.folder, install.language, /--(prefix|dir|cwd|filter)[ =]\S+|-C \S+/.exec(install.line)?.[0]].join(' ')
    : keyOf(install);
/** Why a job's installs do not belong in the one set-up that all checks share. */
function conflictOf(installs) {
    if (installs.some(({ line }) => /(playwright|cypress) install/.test(line)))
        return 'needs a browser';
    if (installs.some(({ line }) => line.startsWith('cargo install')))
        return 'compiles a tool first';
    const changes = (install) => /--resolution|--pre\b|git\+http/.test(install.line) ||
        (CHANGES_VERSIONS.test(install.line) && !isForProject(install));
    return installs.some(changes) ? 'installs other versions of the dependencies' : undefined;
}
/** The lower, the more a job looks like the one that runs the project's main test suite. */
function oddness({ source, checks, installs, toolchains }) {
    const signs = [
        VARIANT.test(source.job ?? ''),
        VARIANT.test(source.file),
        conflictOf(installs),
        /^\d/.test(toolchains.rust ?? ''),
        !checks.some(({ role, folder, recognised }) => role === 'test' && folder === '.' && recognised),
    ];
    return signs.filter(Boolean).length;
}
/** A project may copy its job for each version, where others have a matrix. */
const shapeOf = ({ checks }) => checks.flatMap((check) => (check.role === 'test' ? keyOf(check).replace(/[\d.]+/g, '') : [])).join('\n');
function mainOf(all) {
    const [plainest] = all.filter(hasTests).sort((a, b) => oddness(a) - oddness(b));
    const versions = ({ toolchains }) => Object.values(toolchains).join(' ');
    return all
        .filter((job) => plainest && hasTests(job) && oddness(job) === oddness(plainest) && shapeOf(job) === shapeOf(plainest))
        .sort((a, b) => versions(b).localeCompare(versions(a), 'en', { numeric: true }))[0];
}
/**
 * Tests against another kind of server are other tests, and so are those that a job runs again with other variables. Jobs
 * that have the very same servers share their data.
 */
function checkKeys(all) {
    const jobs = new Map(all.flatMap((job) => job.checks.map((check) => [check, job])));
    return (check) => {
        const { services = [], checks = [] } = jobs.get(check) ?? {};
        const first = checks.find((each) => keyOf(each) === keyOf(check)) ?? check;
        const variables = variablesOf(first) !== variablesOf(check) && variablesOf(check);
        const kinds = check.role === 'test' && services.map(({ image }) => (0,engines/* engineOf */.k)(image));
        const exactly = check.role === 'database' && services.map(({ name, image, env, port }) => [name, image, env, port]);
        return JSON.stringify([keyOf(check), variables, kinds, exactly]);
    };
}
function chooseJobs(all) {
    const main = mainOf(all);
    const lead = main ??
        all.find(({ lostTests, toolchains }) => lostTests.length > 0 && !/^(nightly|beta|miri)/.test(toolchains.rust ?? ''));
    const checkKey = checkKeys(all);
    const chosen = {
        entries: [],
        jobs: [],
        repeating: [],
        main,
        lead,
        skipped: [],
        toolchains: { ...lead?.toolchains },
        checkKey,
    };
    const seen = new Set();
    const keysOf = ({ checks }) => checks.flatMap((check) => check.role === 'database' ? [] : [checkKey(check), ...check.after.map((each) => checkKey(check) + keyOf(each))]);
    const installed = new Set();
    const first = (job) => (job === main ? 2 : Number(job.checks.length > 0));
    for (const job of [...all].sort((a, b) => first(b) - first(a))) {
        const { source, entry } = job;
        const own = job.installs.filter((install) => !installed.has(installKey(install)));
        const conflict = job === main ? undefined : conflictOf(own);
        const isNew = keysOf(job).some((key) => !seen.has(key));
        // The installs of a job whose tests cannot run serve the tests that stand in for them.
        const serves = job.checks.length === 0 && !main && job.lostTests.length > 0;
        if (job.checks.length === 0 && !(serves && !conflict)) {
            const isSaid = job.skipped.length > 0 || own.every((install) => toolsInstalledBy(install).length > 0);
            if (!isSaid)
                chosen.skipped.push({ source, reason: 'only installs' });
            else
                chosen.repeating.push(job);
            continue;
        }
        // Node, Python and Go run most commands alike in any version. A job that only repeats others is there for its own.
        const other = otherToolchain(job.toolchains, chosen.toolchains);
        const isCopy = !isNew || (main !== undefined && shapeOf(job) === shapeOf(main));
        const isForOld = FOR_OLD_VERSIONS.test(source.job ?? '');
        const reason = other && !serves && (isCopy || isForOld || /^(Rust|Java)/.test(other))
            ? `runs on ${other}`
            : (conflict ?? (!isNew && !serves && own.length > 0 ? 'repeats checks with other dependencies' : undefined));
        if (reason) {
            if (entry && chosen.jobs.some((each) => each.source === source))
                chosen.entries.push(job);
            else
                chosen.skipped.push({ source, reason });
            continue;
        }
        if (other && / \d/.test(other) && hasTests(job))
            chosen.skipped.push({
                source,
                what: `the run on ${other}`,
                reason: "is replaced by one on the main job's version",
            });
        (isNew || serves ? chosen.jobs : chosen.repeating).push(job);
        for (const key of keysOf(job))
            seen.add(key);
        for (const install of own)
            installed.add(installKey(install));
        if (isNew && !isForOld)
            chosen.toolchains = { ...job.toolchains, ...chosen.toolchains };
    }
    return chosen;
}

;// CONCATENATED MODULE: ./src/project/ci/coverage.ts
// Which of CI's tests the config's own checks do not run.


/** Options that choose which tests run. Others only change how they run or are reported. */
const CHOOSES = /^(-[kmepct]|--?(config|project|tags|features|all-features|workspace|all|package|filter|grep|lib|doc|test))$/;
const IS_PATH = /^[^-]*([/*]|^tests?$|\.\w+$)/;
/** A line that runs tests, without what makes no difference to which ones. */
function runOf(line, folder) {
    const words = line.replace(/^(nyc|c8)( -\S+)* /, '').split(' ');
    const [program = '', ...args] = words.slice(/^(go|cargo)$/.test(words[0] ?? '') ? 1 : 0);
    const options = args.flatMap((word, at) => {
        const [name = '', value = args[at + 1]?.replace(/^-.*/, '')] = word.split('=');
        return CHOOSES.test(name) ? `${name}=${/all|lib|doc|workspace/.test(name) ? '' : (value ?? '')}` : [];
    });
    const paths = args.filter((word, at) => IS_PATH.test(word) && word !== './...' && !/^-(?!-?(v|q|x|race)\w*$)[^=]*$/.test(args[at - 1] ?? ''));
    return {
        runner: [folder, words[0], program, ...options.sort()].join(' '),
        paths: paths.map((path) => external_node_path_.posix.join(path, '.').replace(/\/$/, '')),
    };
}
/** One entry for each test command that none of `commands` runs, and for each job of tests that cannot be read. */
async function uncovered(jobs, commands, recipes) {
    const own = await recipes.linesOf(commands);
    const runs = own.map(({ line, folder }) => runOf(line, folder));
    const plain = (line) => line.replace(/^(npm|pnpm|yarn) (run )?| --if-present/g, '');
    const isRun = (line, folder) => {
        const { runner, paths } = runOf(line, folder);
        const covers = (run) => run.paths.length === 0 || (paths.length > 0 && paths.every((path) => run.paths.includes(path)));
        return runs.some((run) => run.runner === runner && covers(run));
    };
    const said = new Set();
    return jobs.flatMap(({ source, tests, skipped }) => {
        if (tests.length === 0)
            return /test/i.test(source.job ?? '') ? skipped.filter(({ what }) => !what) : [];
        return tests.flatMap(({ text, line, lines, folder }) => {
            const runners = lines.filter((each) => (0,roles/* roleOfProgram */.kT)(each) === 'test');
            const isCovered = own.some((each) => each.folder === folder && plain(each.line) === plain(line)) ||
                (runners.length > 0 && runners.every((each) => isRun(each, folder)));
            if (isCovered || said.has(folder + text))
                return [];
            said.add(folder + text);
            return { source, what: text, reason: "is not among the config's checks" };
        });
    });
}

;// CONCATENATED MODULE: ./src/project/ci/brought.ts
// Programs that CI's machine has without any command installing them: from a set-up action, or from the runner's image.

/** The programs of a language that we detect no commands for, and the file that marks a project in it. */
const LANGUAGES = [
    [/^(php|composer|phpunit)$/, /setup-php/, /^composer\.json$/],
    [/^dotnet$/, /setup-dotnet/, /^[^/]+\.(slnx?|[cf]sproj)$/],
    [/^(mix|elixir|rebar3)$/, /setup-(beam|elixir)/, /^(mix\.exs|rebar\.config)$/],
    [/^(dart|flutter)$/, /setup-dart|flutter-action/, /^pubspec\.yaml$/],
    [/^swift$/, /setup-swift/, /^Package\.swift$/],
    [/^lein$/, /setup-clojure/, /^project\.clj$/],
    [/^dub$/, /setup-dlang/, /^dub\.(json|sdl)$/],
    [/^(crystal|shards)$/, /install-crystal/, /^shard\.yml$/],
    [/^sbt$/, /setup-(sbt|scala)/, /^build\.sbt$/],
    [/^(cabal|stack|ghc)$/, /haskell.*setup|setup-haskell/, /^[^/]+\.cabal$/],
];
/** On GitHub's Ubuntu image, and not on most other machines. */
const ON_RUNNER = /^(php|composer|phpunit|dotnet|swift|cabal|stack|ghc|ant|kotlinc|julia|bazel|bazelisk|ninja|clang(\+\+|-format|-tidy)?|gfortran|auto(re)?conf|automake|pwsh|shellcheck|yamllint)$/;
const SETS_UP = /setup|install|^[^/]+\/[^/]+-action$/;
/** The step whose action installs the program, going by the action's name and inputs. */
function actionFor(program, steps) {
    const [, action] = LANGUAGES.find(([programs]) => programs.test(program)) ?? [];
    const names = ({ uses, with: given }) => /setup|install/.test(uses) &&
        `-${[uses.replace(/^[^/]*/, ''), given.tool, given.tools, given.crate].join('-').replace(/\W+/g, '-')}-`.includes(`-${program}-`);
    return steps.find((step) => SETS_UP.test(nameOf(step)) && (action?.test(step.uses) ?? names(step)));
}
const isOnRunner = (program) => ON_RUNNER.test(program);
/** Whether the project is written in the language that the program belongs to. */
const isOwnLanguage = (program, files) => LANGUAGES.some(([programs, , manifest]) => programs.test(program) && files.some((path) => manifest.test(path)));

;// CONCATENATED MODULE: ./src/project/ci/caching.ts
/** These two cache unless they are told not to. */
const BY_DEFAULT = [
    [/^actions\/setup-go@(?!v[123]\b)/, { cache: 'true' }],
    [/^astral-sh\/setup-uv@(?!v[1-4]\b)/, { 'enable-cache': 'auto' }],
];
function cachingBy({ uses, with: given }) {
    if (!/^(actions\/setup-(node|python|go|java)|astral-sh\/setup-uv)@/.test(uses))
        return [];
    const own = Object.entries(given).filter(([name]) => /^(enable-cache|cache(-dependency-(path|glob))?)$/.test(name));
    const inputs = { ...BY_DEFAULT.find(([action]) => action.test(uses))?.[1], ...Object.fromEntries(own) };
    // For Poetry and Pipenv it keeps environments, and the sandbox makes its own.
    const isOn = !/^(false|poetry|pipenv|)$/.test(inputs.cache ?? inputs['enable-cache'] ?? '');
    // An input may hold a value that only CI's own run knows.
    return isOn && !/[«$]/.test(Object.values(inputs).join()) ? [{ uses, with: inputs }] : [];
}

// EXTERNAL MODULE: ./src/project/ci/script.ts
var ci_script = __webpack_require__(28903);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 17 modules
var dist = __webpack_require__(17928);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(96856);
;// CONCATENATED MODULE: ./src/project/ci/contexts.ts
// What GitHub's contexts hold for a pull request, as far as that can be known from the repository.
/** The key whose value serves for all keys that a context does not hold. */
const OTHERS = '*';
const ONLY_GITHUB = '«»';
/** A context that also has keys whose values only GitHub knows. */
const contexts_open = (known = {}) => ({ ...known, [OTHERS]: ONLY_GITHUB });
const isOpen = (context) => OTHERS in context;
const ORDINARY = { draft: false, labels: [], title: '', body: '', user: { login: 'someone' } };
function contextsOf(scope, event) {
    const { matrix, inputs, env, services, steps, needs, unusual } = scope;
    const usually = (known) => (unusual ? {} : known);
    const ended = (outputs = {}) => contexts_open({
        outputs: contexts_open({ 'cache-hit': '', ...outputs }),
        result: 'success',
        outcome: 'success',
        conclusion: 'success',
    });
    const earlier = (known = {}) => ({
        ...Object.fromEntries(Object.entries(known).map(([id, outputs]) => [id, ended(outputs)])),
        [OTHERS]: ended(),
    });
    const pull = contexts_open({ merged: false, ...usually({ ...ORDINARY, head: contexts_open({ repo: contexts_open({ fork: false }) }) }) });
    const github = contexts_open({
        event_name: event,
        event: {
            repository: contexts_open({ fork: false }),
            organization: ONLY_GITHUB,
            ...(unusual ? { action: ONLY_GITHUB, label: ONLY_GITHUB, sender: ONLY_GITHUB } : { action: 'synchronize' }),
            ...(event.startsWith('pull_request') && { pull_request: pull, number: '«number»' }),
        },
        ref: event === 'push' ? 'refs/heads/change' : 'refs/pull/1/merge',
        ref_name: 'change',
        ref_type: 'branch',
        workspace: '$GITHUB_WORKSPACE',
        ...usually({ head_ref: 'change', actor: 'someone' }),
    });
    const runner = contexts_open({ os: 'Linux', arch: 'X64', temp: '/tmp', debug: '' });
    return contexts_open({
        github,
        runner,
        matrix,
        inputs,
        env,
        job: contexts_open({ services }),
        steps: earlier(steps),
        needs: earlier(needs),
    });
}
/** The value at a path such as `github.event.action`. Undefined if only GitHub has it, and null if nobody has. */
function valueAt(path, scope, event) {
    let value = contextsOf(scope, event);
    for (const key of path) {
        // Whatever is inside an unknown value is unknown too.
        if (typeof value === 'string' && value.includes('«'))
            return undefined;
        if (typeof value !== 'object' || !value)
            return null;
        const entries = Object.entries(value);
        const named = (wanted) => entries.find(([name]) => name.toLowerCase() === wanted);
        value = (named(key.toLowerCase()) ?? named(OTHERS))?.[1] ?? null;
    }
    return value === ONLY_GITHUB || (typeof value === 'object' && value && isOpen(value)) ? undefined : value;
}

;// CONCATENATED MODULE: ./src/project/ci/expressions.ts




/** Stands in a text for a value that only GitHub has, as in `«secrets.TOKEN»`. */
const UNKNOWN = /«[\w.-]+»/;
const SECRET = /«[\w.-]*?(secrets\.[\w-]+|github\.token)[\w.-]*»/i;
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const CONTEXTS = 'github runner matrix inputs env secrets vars steps needs job strategy'.split(' ');
const RESULTS = { success: true, always: true, failure: false, cancelled: false, hashfiles: true };
const FUNCTIONS = new Map(Object.entries(RESULTS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 255, call: () => new dist/* data.BooleanData */.p.bo(result) },
]));
/** GitHub's evaluator, which also notes when it has used a value that is not known here. */
class Reader extends dist/* Evaluator */.oi {
    scope;
    event;
    /** It has read a value that only GitHub has, as an empty text. */
    guessed = false;
    /** It has read a text of which only GitHub has a part. */
    marked = false;
    constructor(expression, scope, event) {
        super(expression, new dist/* data.Dictionary */.p.bT(), FUNCTIONS);
        this.scope = scope;
        this.event = event;
    }
    visitContextAccess(access) {
        return this.read([access.name.lexeme]);
    }
    visitIndexAccess(access) {
        const path = this.pathOf(access);
        return path ? this.read(path) : super.visitIndexAccess(access);
    }
    pathOf(node) {
        if (node instanceof ast/* ContextAccess */.QC)
            return [node.name.lexeme];
        if (!(node instanceof ast/* IndexAccess */.p_) || node.index instanceof ast/* Star */.FE)
            return undefined;
        const above = this.pathOf(node.expr);
        return above && [...above, this.eval(node.index).coerceString()];
    }
    read(path) {
        const value = valueAt(path, this.scope, this.event);
        const text = JSON.stringify(value === undefined ? '' : value);
        this.guessed ||= value === undefined;
        this.marked ||= UNKNOWN.test(text);
        return JSON.parse(text, dist/* data.reviver */.p.eD);
    }
}
const parsed = (expression) => new dist/* Parser */.iX(new dist/* Lexer */.JG(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
function known(expression, scope) {
    try {
        const reader = new Reader(parsed(expression), scope, scope.events[0] ?? '');
        const value = reader.evaluate();
        // In `secrets.URL || 'http://localhost'`, the author has said what to use without GitHub's value.
        return !reader.guessed || /^\s*(?!matrix|needs|steps)[\w.-]+\s*\|\|\s*'[^']+'\s*$/.test(expression)
            ? value
            : undefined;
    }
    catch {
        return undefined;
    }
}
const fill = (text, scope) => text.replace(EXPRESSION, (_, expression) => known(expression, scope)?.coerceString() ?? `«${expression.trim().replace(/[^\w.-]+/g, '_') || '_'}»`);
const fillAll = (values, scope) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value, scope)]));
/** Fills in every text of a YAML value. A text that is one whole expression may become a list or a map. */
function fillValue(value, scope) {
    return JSON.parse(JSON.stringify(value ?? null), (_, part) => {
        if (typeof part !== 'string')
            return part;
        const [first] = part.trim().matchAll(EXPRESSION);
        const whole = first?.[0] === part.trim() ? known(first[1] ?? '', scope) : undefined;
        return whole ? JSON.parse(JSON.stringify(whole, dist/* data.replacer */.p.$U)) : fill(part, scope);
    });
}
/** Each comparison with a value that only GitHub has may come out either way, whatever the others do. */
function mayBe(wanted, node, scope, event) {
    if (node instanceof ast/* Grouping */.aU)
        return mayBe(wanted, node.group, scope, event);
    if (node instanceof ast/* Unary */._c)
        return mayBe(!wanted, node.expr, scope, event);
    if (node instanceof ast/* Logical */.oD) {
        const parts = node.args.map((part) => mayBe(wanted, part, scope, event));
        return (node.operator.lexeme === '&&') === wanted ? parts.every(Boolean) : parts.some(Boolean);
    }
    const reader = new Reader(node, scope, event);
    try {
        return (0,result/* truthy */.vN)(reader.evaluate()) === wanted || reader.guessed || reader.marked;
    }
    catch {
        return true;
    }
}
/** Whether an `if` can be true for a pull request. One that cannot be read can. */
function mayHold(condition, scope) {
    if (!condition?.trim())
        return true;
    try {
        const expression = parsed(condition.replace(EXPRESSION, '($1)'));
        return scope.events.some((event) => mayBe(true, expression, scope, event));
    }
    catch {
        return true;
    }
}

;// CONCATENATED MODULE: ./src/project/ci/services.ts



const USUAL_PORT = { postgres: '5432', mysql: '3306', redis: '6379' };
function servicesOf({ services, container }, source, scope) {
    const mappings = (ports = []) => ports.map((port) => fill(port, scope)
        .trim()
        .replace(/\/\w+$/, '')
        .split(':')
        .reverse());
    const fixed = Object.values(services).flatMap(({ ports }) => mappings(ports).flatMap(([, outside]) => outside ?? []));
    const taken = new Set(fixed);
    // GitHub picks a port if the workflow names only the container's. Here it is the same one, or else the next free one.
    const pick = (port) => (taken.has(port) ? pick(String(Number(port) + 1)) : (taken.add(port), port));
    return Object.entries(services).flatMap(([name, service]) => {
        const image = fill(service.image ?? '', scope).trim();
        const ports = mappings(service.ports)
            .filter(([inside = '']) => /^\d{1,5}$/.test(inside))
            // A job in a container reaches each service by its name, at the service's own port.
            .map(([inside = '', outside]) => [inside, container?.image ? inside : (outside ?? pick(inside))]);
        // An empty image is how a matrix turns a service off.
        return image ? { name, source, image, env: fillAll(service.env, scope), ports: Object.fromEntries(ports) } : [];
    });
}
/** The servers that actions start. Only Redis needs no account, which each action would make in a way of its own. */
const servicesOfActions = (steps, source) => steps.flatMap((step) => {
    const [, server] = /^[^.].*[/-](redis|postgres|mysql|mariadb|mongo|rabbitmq|elasticsearch|memcached)/.exec(nameOf(step)) ?? [];
    if (!server || step.obstacle)
        return [];
    const isPlain = server === 'redis' && !/cluster|stack|password/.test(JSON.stringify([step.uses, step.with]));
    const port = step.with['redis-port'] ?? USUAL_PORT[(0,engines/* engineOf */.k)(server) ?? 'redis'];
    const ports = (0,engines/* engineOf */.k)(server) ? { [port]: port } : {};
    return { name: server, source, image: isPlain ? server : '', env: {}, ports };
});
function portOf({ image, ports }) {
    const engine = (0,engines/* engineOf */.k)(image);
    return Number((engine && ports[USUAL_PORT[engine]]) ?? Object.values(ports)[0]) || undefined;
}
const isShared = ({ ports }, shared) => Object.values(ports).some((port) => shared.includes(Number(port)));
/** Those that the sandbox starts. One whose port the config shares is already running outside it. */
const startable = (services, shared) => services
    .filter((service) => (0,engines/* engineOf */.k)(service.image) && !isShared(service, shared))
    .map((service) => {
    const { name, source, image } = service;
    const env = Object.fromEntries(Object.entries(service.env).filter(([, value]) => !UNKNOWN.test(value)));
    const port = portOf(service);
    return { name, source, image, env, ...(port && { port }) };
});
/** Why the job's tests cannot run, if it has a service that is neither started nor shared. */
function missingService(services, shared) {
    const service = services.find((each) => !(0,engines/* engineOf */.k)(each.image) && !isShared(each, shared));
    if (!service)
        return undefined;
    const port = portOf(service);
    return `needs the service ${service.name}: start it in the workflow, and list ${port ? `port ${port}` : 'its port'} in sandbox.ports`;
}

// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
;// CONCATENATED MODULE: ./src/project/ci/obstacles.ts


const NEEDS_SERVICE = 'needs a service';
const NEEDS_COMMITS = "needs the pull request's commits";
const STAYS_RUNNING = 'stays running in the background';
const starts = (patterns) => new RegExp(`^(${patterns})(@\\S+)?( |$)`);
const BY_LINE = [
    [
        'needs system packages or root',
        starts('sudo|apt|apt-get|apk|yum|dnf|brew|choco|snap|dpkg|systemctl|service|sysctl'),
    ],
    ['needs Docker', starts('docker|docker-compose|podman|kind|minikube|cross|cibuildwheel')],
    [NEEDS_SERVICE, starts('redis-server|mongosh|mongod')],
    ['tries out a release', / publish (.* )?--dry-run/],
    [
        'publishes or deploys',
        starts('(npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|jsr|lerna|changeset|vsce)( -\\S+| npm)* publish|twine upload|gem push|git (push|commit|tag)|semantic-release|release-it|goreleaser|pkg-pr-new|gh-pages|vercel|netlify|firebase|wrangler (deploy|publish|pages)|aws|gcloud|az|kubectl|helm|terraform|flyctl|ssh|scp|rsync|(\\./)?(mvn|gradle)w? .*(deploy|publish\\w*)'),
    ],
    [
        'uploads a report',
        starts('(\\./)?codecov\\w*|coveralls|goveralls|codacy\\S*|(\\./)?cc-test-reporter|sonar-scanner|chromatic|percy|codspeed'),
    ],
    [
        'needs the internet',
        starts('curl|wget|gh|git (.* )?(clone|fetch|pull)(?= .*://)|git clone|pre-commit|prek|lychee|markdown-link-check'),
    ],
    [
        'asks an outside database',
        starts('(npm|pnpm|yarn|yarn npm|bun|cargo) (audit|outdated|deny)|pip-audit|safety|govulncheck|snyk|(bin/)?bundler?-audit|audit-ci|make( \\S+)* linkcheck'),
    ],
    [
        NEEDS_COMMITS,
        starts('commitlint|changeset status|towncrier check|diff-cover|danger|git (.* )?(checkout|switch|merge|merge-base|rebase|reset)'),
    ],
    ['needs another toolchain', /^cargo \+(?!stable)|^cargo .* (-Z|--target[ =](?!x86_64-unknown-linux-gnu))/],
    ['is a benchmark', starts('(cargo|vitest) bench(?! .*--no-run)|hyperfine')],
];
const BY_NAME = [
    ['publishes or deploys', /^(deploy|publish|release)\b(?!.*(check|dry))/],
    ['is a benchmark', /\b(bench|benchmarks?|fuzz)\b/],
];
/** Why a command cannot be used here. `behind` are the lines of the package script or Make target that it names. */
function obstacleOf(line, behind) {
    const name = (0,ci_calls/* scriptOf */.Fl)(line)?.name ?? (0,ci_calls/* targetsOf */.QR)(line)?.join(' ') ?? '';
    const lines = [line, ...behind].flatMap((each) => [each, each.replace(/^(pnpm|yarn|bun) (run )?(-\S+ )*/, '')]);
    const namesBranch = [line, ...behind].some((each) => /[ =[]origin\/\S/.test(each) && !(0,affected/* isAffectedLine */.r8)(each));
    return (BY_LINE.find(([, pattern]) => lines.some((each) => pattern.test(each)))?.[0] ??
        (namesBranch ? NEEDS_COMMITS : BY_NAME.find(([, pattern]) => pattern.test(name))?.[0]));
}
/** These come with the servers that the sandbox starts. */
const CLIENT = starts('psql|createdb|createuser|dropdb|pg_restore|mysql|mariadb|mysqladmin|redis-cli|valkey-cli');
const WAITS = starts('pg_isready|mysqladmin (.* )?ping|wait-on|(\\S*/)?wait-for(-it)?(\\.sh)?|nc (.* )?-\\w*z\\w*');
/** These repair files unless they are asked not to. Inside a script or a pipe, something else may judge what they say. */
const REPAIRS = /^(go (mod tidy|fmt)|cargo fmt|black|isort|ruff format)(?!.* (--check|--check-only|-c|--?diff|--exit-non-zero-on-\w+)( |$))( |$)/;
const rewrites = (lines) => lines.some((line) => / --(fix|write)( |$)|^(gofmt|goimports|prettier) (.* )?-w /.test(line) &&
    !line.includes('--exit-non-zero-on-fix')) && !lines.some((line) => / --(no-fix|fix=false)( |$)/.test(line));
/** What a GitHub runner has, and most other machines too. */
const COMMON = starts('sh|bash|git|make|cmake|ctest|gcc|cc|g\\+\\+|perl|node|npm|npx|yarn|pnpm|pnpx|python[\\d.]*|pip[\\dx.]*|go|gofmt|cargo|rustc|java|javac|jar|mvn|gradle|timeout|command|corepack');
const CARGO_OWN = /^cargo( \+\S+| -\S+)* (build|b|check|c|test|t|run|r|doc|fmt|clippy|fetch|update|install|package|metadata|clean|bench|rustc|rustdoc|generate-lockfile|xtask)( |$)/;
/** Tools that scripts call, but that the project's own manifests do not bring. */
const FROM_OUTSIDE = starts('golangci-lint|staticcheck|gotestsum|richgo|goimports|deno|bun|shellcheck|actionlint|typos|protoc|buf|wasm-pack');
/** The programs that a command needs beyond the common ones. `program` is its very first word. */
function toolsOf(program, lines) {
    const cargo = lines
        .filter((line) => line.startsWith('cargo ') && !CARGO_OWN.test(line))
        .map((line) => `cargo-${line.replace(/ [+-]\S+/g, '').split(' ')[1] ?? ''}`);
    const inner = lines.slice(1).flatMap((line) => FROM_OUTSIDE.exec(line)?.[1] ?? []);
    return [
        ...(COMMON.test(program) || CLIENT.test(program) || /[/$]/.test(program) ? [] : [program]),
        ...cargo,
        ...inner,
    ];
}
/** Secrets that only serve uploads, caches and registries. A command does its work without them. */
const OPTIONAL_SECRET = /CODECOV|COVERALLS|CODACY|CC_TEST|QLTY|SONAR|TURBO_|NX_|GRADLE_|DEVELOCITY|BUILDKITE|DATADOG|^DD_|RECORD_KEY|^(NPM_(AUTH_)?|NODE_AUTH_|GITHUB_|GH_)TOKEN$/i;

;// CONCATENATED MODULE: ./src/project/ci/usable.ts






const FROM_GITHUB = 'needs a value that only GitHub has';
/** Why a command of a job cannot be used. */
function whyUnusable(command, earlier, setting) {
    const { step, role, obstacle } = command;
    const { installs, steps } = earlier;
    if (obstacle)
        return obstacle;
    if (step.mayFail && role !== 'install')
        return 'is allowed to fail';
    const missing = missingValue(command, setting);
    if (missing)
        return missing;
    if (!hasFolder(command, earlier, setting))
        return 'runs in a folder that is not in the repository';
    const tools = command.tools.filter((name) => !broughtFor(command, earlier, setting).includes(name));
    const tool = tools.find((name) => !isProvided(name, installs, setting));
    if (tool)
        return `needs ${tool}, which ${actionFor(tool, steps) ? 'an action' : 'no command of the job'} installs`;
    const fromPip = command.language === 'python' && !command.programs.every((name) => /^(uvx?|poetry)$/.test(name));
    const fromInstalls = tools.some((name) => !isProvided(name, [], setting)) || (fromPip && installs.length > 0);
    return setting.ownSetup && fromInstalls && role !== 'install'
        ? "needs the job's installs, and the config has its own setup"
        : undefined;
}
/** It is in git, or an earlier command of the job makes it: one that names it, or any build. */
function hasFolder({ folder }, { installs, checks }, { repo }) {
    if (folder === '.' || repo.files.some((path) => path.startsWith(`${folder}/`)))
        return true;
    if (/^([/~$]|\.\.)/.test(folder))
        return false;
    const names = ({ text }) => text.split(/[^\w.-]+/).includes(external_node_path_.posix.basename(folder));
    return [...installs, ...checks].some((each) => each.role === 'build' || names(each));
}
/**
 * The programs that the command may expect of the machine, as it does in CI. A missing program stops everything, so a
 * project that can be tested without one, and is not written in its language, is not made to need it.
 */
function broughtFor({ tools }, { installs, steps }, setting) {
    const hasOtherTests = setting.stacks.some(({ checks }) => checks.test);
    return tools.filter((tool) => !isProvided(tool, installs, setting) &&
        (isOwnLanguage(tool, setting.repo.files) || (!hasOtherTests && (isOnRunner(tool) || actionFor(tool, steps)))));
}
function missingValue({ statements, env, step, role, folder }, setting) {
    const script = statements.map(({ text }) => text).join('\n');
    const used = [...script.matchAll(/\$\{?(\w+)/g)]
        .map(([, name = '']) => name)
        .filter((name) => !setting.env.includes(name));
    const text = [script, folder, ...used.map((name) => env[name])].join('\n');
    if (SECRET.test(text))
        return 'needs a secret';
    if (UNKNOWN.test(text) || used.some((name) => /^(GITHUB|RUNNER)_/.test(name) && !(name in STAND_INS)))
        return FROM_GITHUB;
    // An action may set a variable, such as the path of a file to read.
    const [, read] = /^(?:source |\. )?"?\$\{?(\w+)/m.exec(script) ?? [];
    if (read && !(read in env) && !(read in STAND_INS) && !/^(HOME|PWD)$/.test(read) && !script.includes(`${read}=`))
        return FROM_GITHUB;
    if (role !== 'test' && role !== 'other' && role !== 'build')
        return undefined;
    // A job's secrets are there for some of its steps, and hardly ever for the build.
    const given = Object.entries(role === 'build' ? step.ownEnv : env).filter(([name]) => !setting.env.includes(name));
    const optional = (name) => OPTIONAL_SECRET.test(name) && !(role === 'other' && name in step.ownEnv);
    const [secret] = given.find(([name, value]) => SECRET.test(value) && !optional(name)) ?? [];
    if (secret)
        return `needs the secret ${secret}`;
    const isUnknown = (name) => UNKNOWN.test(env[name] ?? '') && !SECRET.test(env[name] ?? '');
    return role === 'other' && Object.keys(step.ownEnv).some(isUnknown) ? FROM_GITHUB : undefined;
}
function isProvided(tool, installs, { stacks }) {
    if (installs.some((install) => written(install).includes(tool.replace(/^cargo-/, ''))))
        return true;
    if (/^bunx?$/.test(tool))
        return stacks.some(({ program }) => program === 'bun');
    // `init` adds a step for these, and `doctor` says when they are missing.
    if (/^(uvx?|poetry|bundle|ruby|rake|gem)$/.test(tool))
        return stacks.some(({ language }) => language === (0,roles/* languageOf */.eX)(tool));
    // Any program may come with Python's packages, or from the project's own install script.
    return (!tool.startsWith('cargo-') &&
        installs.some(({ language, brought }) => language === 'python' || (!language && brought.length === 0)));
}

;// CONCATENATED MODULE: ./src/project/ci/sort.ts





const AFTER_GAP = 'may need an earlier step that is skipped';
const AFTER_SERVER = 'needs the server that an earlier step starts';
const MIGRATES = /\b(migrate|seed|alembic|db[:_ -](\w+[:_ -])?(create|setup|prepare|push|reset|load))\b/;
const REPEATABLE = /^(chmod|mkdir|touch|cp(?! -\w*[rRa])) /;
const ONLY_CHECKS = /^(pre-commit|prek|lychee|markdown-link-check|sphinx)\b/;
const STARTS_SERVER = /^docker.* (up|run .*-d)\b/;
const STARTS_DATABASE = /^sudo (systemctl start|service|\/etc\/init\.d\/) ?(mysql|postgres|mariadb|redis|mongo)/;
/** A client or a migration may well have `test` in its name. Any unknown step may be one too. */
const fillsDatabase = ({ role, line, lines }) => role === 'other' ||
    CLIENT.test(line) ||
    (role === 'test' && MIGRATES.test(line) && !lines.some((each) => (0,roles/* roleOfProgram */.kT)(each) === 'test'));
const onlyWaits = ({ lines }) => lines.some((line) => WAITS.test(line)) && lines.every((line) => WAITS.test(line) || /^(break|continue)/.test(line));
function sortOut(candidates, { source, services, steps }, setting) {
    const found = { installs: [], checks: [], skipped: [], lostTests: [], lostInstalls: [] };
    const hasServer = services.length + setting.ports.length > 0;
    let service = missingService(services, setting.ports);
    let gap;
    let waiting = [];
    const built = [];
    let last;
    for (const [at, candidate] of candidates.entries()) {
        const { line, text, recognised } = candidate;
        const later = candidates.slice(at + 1);
        // A server is up before any check starts.
        if (onlyWaits(candidate) && hasServer)
            continue;
        const asksServer = !hasServer && (onlyWaits(candidate) || CLIENT.test(line));
        const obstacle = candidate.obstacle ?? (asksServer ? (service ?? NEEDS_SERVICE) : undefined);
        const startsServer = obstacle === STAYS_RUNNING || STARTS_SERVER.test(line) || (!hasServer && STARTS_DATABASE.test(line));
        if (setting.ports.length === 0)
            service ??= startsServer ? AFTER_SERVER : obstacle === NEEDS_SERVICE ? obstacle : undefined;
        const fills = hasServer && later.some((next) => next.role === 'test') && fillsDatabase(candidate);
        // Set-up is reused, so what follows an install is judged as a check, unless it looks at what the install changed.
        const judged = last === 'skipped' || (last?.role === 'install' && !line.startsWith('git ')) ? undefined : last;
        const standsAlone = candidate.role === 'confirm' && !judged && last !== 'skipped' && !line.startsWith('git add');
        const role = fills ? 'database' : standsAlone ? 'lint' : candidate.role;
        const confirmed = later.find((next) => next.role !== 'lint')?.role === 'confirm';
        const earlier = { installs: [...found.installs, ...waiting], checks: found.checks, steps };
        const reason = whyUnusable({ ...candidate, obstacle }, earlier, setting) ??
            (role === 'test' || role === 'other' || role === 'database' ? service : undefined) ??
            (recognised ? undefined : gap) ??
            (role === 'confirm' && last === 'skipped' ? AFTER_GAP : undefined) ??
            (candidate.rewrites && !confirmed && role !== 'test' && role !== 'build' ? 'rewrites files' : undefined);
        const env = Object.entries(candidate.env).filter(([name, value]) => !UNKNOWN.test(value) && !setting.env.includes(name));
        const command = {
            ...candidate,
            role,
            env: Object.fromEntries(env),
            brought: broughtFor(candidate, earlier, setting),
        };
        if (reason) {
            if (role !== 'prepare')
                found.skipped.push({ source, what: text, reason });
            if (role === 'confirm')
                continue;
            if (role === 'test')
                found.lostTests.push(candidate.language);
            if (role === 'install' && reason === FROM_GITHUB)
                found.lostInstalls.push(candidate.language);
            // A system package is often there already, but what a download or a container would have made is not.
            if (/internet|Docker/.test(reason) && !candidate.lines.some((each) => ONLY_CHECKS.test(each)))
                gap = AFTER_GAP;
            waiting = waiting.filter((each) => each.line.startsWith('chmod '));
            last = 'skipped';
        }
        else if (role === 'confirm')
            judged?.after.push(command);
        else if (role === 'prepare' || (role === 'install' && /dist\/|\.(whl|tgz|gem|tar\.gz)\b/.test(text))) {
            // What a job installs from an archive is what it has just built, so it cannot be part of set-up.
            if (role === 'install')
                built.push(command);
            if (!gap && !/ [/~]|\$HOME/.test(line))
                waiting.push(command);
        }
        else {
            const held = role === 'install' ? waiting.filter((each) => built.includes(each)) : [];
            last = { ...command, before: waiting.filter((each) => !held.includes(each)) };
            (role === 'install' ? found.installs : found.checks).push(last);
            if (candidate.partial)
                found.skipped.push({ source, ...candidate.partial });
            // Git puts tracked files back between checks, and a cross-run leaves most checks out.
            waiting = waiting.filter((each) => REPEATABLE.test(each.line) || held.includes(each));
        }
    }
    const used = found.checks.flatMap(({ before }) => before);
    for (const { text } of built.filter((install) => !used.includes(install)))
        found.skipped.push({ source, what: text, reason: 'installs what the job has built' });
    return found;
}

;// CONCATENATED MODULE: ./src/project/ci/describe.ts



/** It writes a file of the project, other than a package manager's login. */
const SAVES = /^[^\n]*?(?:\btee(?: -a)? |(?<![\d=-])>>? ?)(?!\.npmrc|\.yarnrc|\.\.)[a-z._][\w./-]*(?=\s|$)/i;
const IDLE = ['noise', 'prepare', 'confirm'];
async function obstacleAmong(calls, recipes) {
    const asks = await recipes.asksOtherSites(calls.flatMap(({ line, behind }) => [line, ...behind]));
    return (calls.map(({ line, behind }) => obstacleOf(line, behind)).find(Boolean) ?? (asks ? 'needs the internet' : undefined));
}
async function describe({ calls, form, text }, folder, recipes) {
    const read = await Promise.all(calls.map(async ({ words }) => {
        const line = (0,ci_calls/* lineOf */.cA)(words);
        const program = words.find((word) => !/^(env|time|xargs|-.*|\w+=.*)$/.test(word)) ?? '';
        const behind = await recipes.behind(line, folder);
        const script = (0,ci_calls/* scriptOf */.Fl)(line);
        const absent = script?.own && line.includes(' --if-present') && (await recipes.script(folder, script.name)) === undefined;
        return { line, program, behind, role: absent ? 'noise' : (0,roles/* roleOf */.kp)(line, behind) };
    }));
    const [main] = roles/* ROLES */.gg.flatMap((role) => read.filter((call) => call.role === role));
    const { line = '', program = '', role = text.startsWith('[[') ? 'confirm' : 'noise' } = main ?? {};
    const working = read.filter((call) => !IDLE.includes(call.role));
    const lines = working.flatMap((call) => [call.line, ...call.behind]);
    const languages = new Set(lines.flatMap((each) => (0,roles/* languageOf */.eX)(each.split(' ', 1).join('')) ?? []));
    // A later step may judge or use what it has saved.
    const saves = SAVES.test(text);
    const cannotFail = !saves && /\|\| *(true|:|echo [^;&|]*)$/.test(text) && !['install', 'prepare', 'build'].includes(role);
    // The machine's own Node stands in for the one that the job picks.
    const picksNode = role !== 'test' && form === 'compound' && read.some((call) => call.program === 'nvm');
    const onlyInforms = (role === 'other' || (role === 'confirm' && /^echo "[^"=]+=\$\(/.test(text))) &&
        /GITHUB_(OUTPUT|ENV|PATH)|::set-output|^(echo|cat|printf|\{) [^]*GITHUB_STEP_SUMMARY/.test(text);
    const onlyLooks = role === 'confirm' &&
        (/^git status[^|]*$/.test(text) || (/^if .*then\s+echo /s.test(text) && !/\b(exit|false)\b/.test(text)));
    return {
        role: cannotFail || picksNode || onlyInforms || onlyLooks ? 'noise' : role === 'noise' && saves ? 'prepare' : role,
        recognised: role !== 'other' &&
            (role === 'install' || ((0,roles/* roleOfProgram */.kT)(line) ?? (0,ci_calls/* scriptOf */.Fl)(line) ?? (0,ci_calls/* targetsOf */.QR)(line)) !== undefined),
        line,
        lines,
        programs: working.map((call) => call.program),
        language: (0,roles/* languageOf */.eX)(program) ?? (languages.size === 1 ? [...languages][0] : undefined),
        obstacle: role === 'confirm' && /\bgit .*(origin\/|HEAD[~^])/.test(text)
            ? NEEDS_COMMITS
            : form === 'background'
                ? STAYS_RUNNING
                : await obstacleAmong(working, recipes),
        tools: working.flatMap((call) => toolsOf(call.program, [call.line, ...call.behind])),
        rewrites: rewrites(lines) || (form === 'simple' && calls.length === 1 && REPAIRS.test(line)),
    };
}

// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/project/ci/local.ts



const BARE_TOX = /^tox( run)?( -[^e]\S*)*$/;
const PIP_INSTALL = /\bpip[\d.]* install\b/;
const REWRITES = [
    // Global installs go into the home folder.
    [/^npm /, / -([a-z]*)g([a-z]*)(?<! -g)(?= |$)/, ' -g -$1$2'],
    [/^npm /, / (-g|--global|--location=global)(?= |$)/, ` --global --prefix ${toolchain/* TOOLS */.It}`],
    [
        /^(yarn|pnpm|bun) /,
        /^(yarn global add|(pnpm|bun) (add|install|i) (-g|--global))/,
        `npm install --global --prefix ${toolchain/* TOOLS */.It}`,
    ],
    [/^go install \S+@/, /^/, `GOBIN=${toolchain/* TOOLS */.It}/bin `],
    [/^cargo install /, /^cargo install/, `cargo install --root ${toolchain/* TOOLS */.It}`],
    [/^gem install /, /^gem install/, `gem install --user-install --bindir ${toolchain/* TOOLS */.It}/bin`],
    [/^bundle( install| -|$)/, /^/, `${toolchain/* GEMS_IN_HOME */.Dx} && `],
    [/pipx install /, /^(python3? -m )?pipx install/, 'pip install'],
    [PIP_INSTALL, / --(user|break-system-packages)(?= |$)/g, ''],
    [/^uv pip /, / --system(?= |$)/, ` --python ${toolchain/* TOOLS */.It}/bin/python`],
    // Set-up is reused while the code changes, so the project must be linked and not copied.
    [PIP_INSTALL, /(?<! -e| --editable) (["']?\.\/?(\[[^\]]*\])?["']?)(?= |$)/, ' -e $1'],
    // The machine's own version of Python stands in for the matrix's.
    [/^(uv|uvx) /, / (--python[ =]|-p )["']?((python|pypy)?3[\d.]*|\$\(cat [^)]*\))["']?(?= |$)/, ''],
    [/^tox /, /( -e ?["']?)(py)?3\.?\d+\b/, '$1py'],
    // Its other formats name no single tests.
    [/^gotestsum /, / (--format|-f)[ =][\w-]+/, ''],
    [/playwright install/, / --with-deps/, ''],
    // A check may run twice in one folder.
    [/^mkdir (?!-p)/, /^mkdir/, 'mkdir -p'],
];
const BASE = /«github\.(base_ref|event\.(pull_request\.base\.(ref|sha)|repository\.default_branch))[\w.]*»|\$\{GITHUB_BASE_REF(:-[\w/-]*)?\}|\$GITHUB_BASE_REF\b/g;
const HEAD = /«github\.(sha|event\.pull_request\.head\.sha)[\w.]*»|\$\{GITHUB_SHA\}|\$GITHUB_SHA\b/g;
/** For a command that picks what is affected: the text with our names for the two commits, in place of GitHub's. */
const withOurCommits = (text) => text.replace(BASE, affected/* PULL_BASE */.oA).replace(HEAD, 'HEAD');
/** The call as it must be written to do the same in the sandbox. A bare `tox` gets `environments`, if there are any. */
function madeLocal({ text, words }, environments) {
    const line = (0,ci_calls/* lineOf */.cA)(words);
    return REWRITES.reduce((local, [applies, from, to]) => applies.test(local) || (line.startsWith('tox') && applies.test(line)) ? local.replace(from, to) : local, environments && BARE_TOX.test(line) ? `${text} -e ${environments}` : text);
}

;// CONCATENATED MODULE: ./src/project/ci/step-commands.ts








const SETS_STATE = /^(export|unset|source|\.|shopt|ulimit|umask|declare) |^(function )?[\w-]+ *\(\)/;
const EXTENDS_PATH = /^echo "?(?:(?:\$\{?(?:PWD|GITHUB_WORKSPACE)\}?|\$\(pwd\))\/)?([\w.][\w./-]*)"? *>> *"?\$\{?GITHUB_PATH\}?"?$/;
/** npm's own file of settings is read-only in the sandbox. */
const SETS_NPM = /^npm config set ([a-z-]+)[ =]([\w.-]+)$/;
const WORKSPACE = /^\$\{?GITHUB_WORKSPACE\}?/;
function moved(from, to) {
    const path = WORKSPACE.test(to) ? to.replace(WORKSPACE, '.') : /^[/~$]/.test(to) ? to : `${from}/${to}`;
    return external_node_path_.posix.join(path, '.').replace(/(?<=.)\/$/, '');
}
function settingsOf({ text, form }, env) {
    if (form !== 'simple')
        return [];
    const [, key, setting = ''] = SETS_NPM.exec(text) ?? [];
    if (key)
        return [[`npm_config_${key.replaceAll('-', '_')}`, setting]];
    const [, folder] = EXTENDS_PATH.exec(text) ?? [];
    return folder ? [['PATH', `$GITHUB_WORKSPACE/${folder}:${env.PATH ?? '$PATH'}`]] : [];
}
/** The environments of tox.ini that can run here, and the rest. Undefined if all can. */
async function narrowedTox(folder, recipes) {
    const names = await recipes.toxEnvironments(folder);
    if (names.length === 0)
        return { environments: 'py' };
    if (names.some((name) => /py[\d{]|pypy|\d\.[\d{]|[{}]/.test(name)))
        return {
            environments: 'py',
            partial: { what: "the rest of tox's envlist", reason: 'needs other versions of Python' },
        };
    const obstacles = await Promise.all(names.map(async (name) => obstacleAmong([{ line: 'tox', behind: await recipes.behind(`tox -e ${name}`, folder) }], recipes)));
    const [reason] = obstacles.filter(Boolean);
    const those = (canRun) => names.filter((_, at) => !obstacles[at] === canRun).join(',');
    return reason
        ? { environments: (0,shell/* quote */.hD)(those(true) || 'py'), partial: { what: `tox -e ${those(false)}`, reason } }
        : undefined;
}
/** In `out=$(npm test)`, the command can fail the step, even if no later command takes the variable along. */
async function checksAlone(statement, later, folder, recipes) {
    if (statement.form !== 'assignment' || statement.calls.length === 0)
        return false;
    const [own, ...others] = await Promise.all([statement, ...later].map((each) => describe(each, folder, recipes)));
    return Boolean(own?.recognised) && others.every(({ role }) => role === 'noise');
}
/** A background step is a check like any other if it ends by itself. */
function staysRunning({ background }, { role, line }) {
    if (background !== 'left')
        return background === 'cancelled';
    return role === 'other' || /\b(start|serve|server|dev|watch|preview)\b/.test(line);
}
/** The commands of a `run` step, or undefined if it is no bash script. Adds to `job.exported`. */
async function commandsOf(step, job, recipes) {
    const script = step.run.replace(/\bsudo (?=(npm (i|install)|pip3? install|gem install) )/g, '');
    const statements = /^(bash|sh)\b/.test(step.shell ?? 'bash') ? (0,ci_script/* statementsOf */.G)(script) : undefined;
    if (!statements)
        return undefined;
    const env = { ...step.env, ...job.exported, ...step.ownEnv };
    const pipefail = step.shell === 'bash' || `${step.shell ?? ''} ${script}`.includes('pipefail');
    const state = [];
    const found = [];
    let place = moved('.', step.folder);
    for (const [at, statement] of statements.entries()) {
        const { text, form, calls } = statement;
        const [program, argument] = calls[0]?.words ?? [];
        for (const [name, value] of settingsOf(statement, env)) {
            job.exported[name] = value;
            if (program === 'npm')
                env[name] = value;
        }
        const runsCheck = await checksAlone(statement, statements.slice(at + 1), place, recipes);
        if (form === 'simple' && program === 'cd' && argument)
            place = moved(place, argument);
        else if ((form === 'assignment' && !runsCheck) ||
            (SETS_STATE.test(text) && (form === 'simple' || text.endsWith('}'))))
            state.push(statement);
        else {
            const folder = /^[/~$]/.test(place)
                ? place
                : external_node_path_.posix.relative(external_node_path_.posix.resolve('/in/repo', moved('.', job.root)), external_node_path_.posix.resolve('/in/repo', place)) || '.';
            const read = await describe(statement, folder, recipes);
            const role = read.role === 'other' && statements.length === 1 && !(0,roles/* roleOfProgram */.kT)(read.line)
                ? ((0,roles/* roleOfName */.xD)(step.name) ?? 'other')
                : read.role;
            const isBareTox = read.lines.slice(0, calls.length).some((line) => BARE_TOX.test(line)) && !('TOXENV' in env || 'TOX_ENV' in env);
            const tox = isBareTox ? await narrowedTox(folder, recipes) : undefined;
            const local = calls.reduce((all, call) => all.replace(call.text, () => madeLocal(call, tox?.environments)), text);
            const named = role !== 'install' && read.lines.some(affected/* isAffectedLine */.r8) ? withOurCommits : String;
            const bash = form === 'simple' && text === calls[0]?.text && (await recipes.lacksInterpreter(program ?? '', folder));
            const own = [...state, { ...statement, text: bash ? `bash ${local}` : local }].map((each) => ({
                ...each,
                text: named(each.text),
            }));
            found.push({
                ...read,
                role,
                obstacle: read.obstacle ?? (staysRunning(step, read) ? STAYS_RUNNING : undefined),
                partial: tox?.partial,
                brought: [],
                source: job.source,
                step,
                text,
                folder,
                env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, named(value)])),
                pipefail,
                statements: own,
                before: [],
                after: [],
            });
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/project/ci/triggers.ts
const FOR_SOME = 'runs only for some pull requests';
const NO_CODE = /^!|^\.github\/|^(docs?|website)\/|\.(md|mdx|rst)$/i;
const RELEASE_BRANCH = /^(releases?|gh-pages|dependabot|renovate)\b/i;
/** A renamed fork or a local copy of the Action is recognised by its `stage` input. */
const isOurs = ({ steps }) => steps.some((step) => /\/ai-al-gaib(@|$)/i.test(step.uses ?? '') || /^(listen|work|verify)$/.test(step.with.stage ?? ''));
/** Whether an ordinary change to the code gets past the trigger's filters. */
const coversCode = ({ paths, branches }) => !paths?.every((path) => NO_CODE.test(path)) && !branches?.every((branch) => RELEASE_BRANCH.test(branch));
function runsOnPushes({ on: { push } }) {
    if (!push || push['branches-ignore']?.includes('**'))
        return false;
    const onlyTags = (push.tags ?? push['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
    return !onlyTags && coversCode(push);
}
function startOf(workflow) {
    const { pull_request: pull, pull_request_target: target, merge_group: queue, push } = workflow.on;
    const anyBranch = push?.branches?.some((branch) => /^\*\*?$/.test(branch)) ?? true;
    const pushes = runsOnPushes(workflow) ? (anyBranch ? 'any' : 'merged') : undefined;
    if (pull && coversCode(pull) && (pull.types?.includes('synchronize') ?? true))
        return { events: pushes === 'any' ? ['pull_request', 'push'] : ['pull_request'] };
    if (pushes)
        return { events: ['push'], pushes: (pull ?? target ?? queue) ? 'any' : pushes };
    if (pull && !pull.types?.every((type) => type === 'closed'))
        return { events: ['pull_request'], obstacle: FOR_SOME };
    if (queue)
        return { events: ['merge_group'], obstacle: 'runs only in a merge queue' };
    return target && { events: ['pull_request_target'], obstacle: "runs with the repository's secrets" };
}

;// CONCATENATED MODULE: ./src/project/ci/job-commands.ts











const onlyPrepares = ({ role, line, step }) => role === 'install' ||
    role === 'prepare' ||
    (role === 'other' && !/check|verif|valid|^cargo run/i.test(`${line} ${step.name}`));
/** In a job that gathers the other jobs' coverage, most steps only join the reports. */
const mayFailReports = ({ role, recognised, text }) => /fail-under|check/.test(text) ||
    (role === 'test' ? recognised || !/cov/.test(text) : /^(build|types|lint)$/.test(role));
/** The job with nothing to run, and named as a whole if it checks anything. */
const leftOut = (job, reason) => ({
    ...job,
    installs: [],
    checks: [],
    lostTests: [],
    lostInstalls: [],
    skipped: job.installs.length + job.checks.length + job.skipped.length > 0 ? [{ source: job.source, reason }] : [],
});
async function readJob(job, setting) {
    const { source, obstacle, entry, rest, steps = [] } = job;
    const services = [...job.services, ...servicesOfActions(steps, source)];
    const isServer = (step) => servicesOfActions([step], source).length > 0;
    const ofActions = [];
    const candidates = await candidatesOf(source, steps.filter((step) => !isServer(step)), ofActions, setting);
    const sorted = sortOut(candidates, { source, services, steps }, setting);
    const kept = [...sorted.installs, ...sorted.checks];
    const found = {
        ...sorted,
        source,
        entry,
        rest,
        skipped: [...ofActions, ...sorted.skipped],
        tests: candidates.filter(({ role }) => role === 'test'),
        manager: steps.map(managerOf).find(Boolean),
        services: startable(services, setting.ports),
        toolchains: { ...toolchainIn(job.container), ...(await toolchainsOf(steps, setting.repo)) },
        ruby: steps.map((step) => /^\d[\d.]*$/.exec(step.with['ruby-version'] ?? '')?.[0]).find(Boolean),
        actions: kept.flatMap(({ brought }) => brought.flatMap((program) => actionFor(program, steps) ?? [])),
        caches: steps.flatMap(cachingBy),
    };
    if (obstacle && !job.steps)
        return { ...found, skipped: [{ source, reason: obstacle }] };
    const hasCode = steps.some((step) => isCheckout(step) || stopOf(step)) ||
        candidates.some(({ recognised, role }) => recognised && role !== 'confirm' && role !== 'prepare');
    if (!hasCode) {
        // It may set labels or sum up the other jobs. Or it judges the pull request itself, such as its title.
        const judges = ofActions.length > 0 || candidates.some(({ role, lines }) => role === 'confirm' || lines.length > 1);
        const isNamed = judges && !job.waits && !obstacle;
        return { ...leftOut(found, ''), skipped: isNamed ? [{ source, reason: 'does not check out the code' }] : [] };
    }
    const uploads = steps.some(({ uses }) => /codecov|coveralls/.test(uses)) &&
        steps.some(({ uses }) => uses.includes('download-artifact'));
    if (uploads && found.checks.length + ofActions.length === 0 && !candidates.some(mayFailReports))
        return { ...leftOut(found, 'uploads a report'), tests: [] };
    if (obstacle)
        return leftOut(found, obstacle);
    return { ...found, installs: found.installs.filter((install) => !servesOnlySkipped(install, found)) };
}
function servesOnlySkipped(install, { installs, checks, skipped }) {
    const kept = [...installs, ...checks].flatMap((each) => [...each.before, each]).flatMap(({ lines }) => lines);
    const runs = (tool) => (line) => `${line} `.replace(/^cargo /, 'cargo-').startsWith(`${tool} `);
    const gone = skipped.flatMap(({ what = '' }) => (0,ci_script/* callsIn */.T)(what)).map(({ words }) => (0,ci_calls/* lineOf */.cA)(words));
    const tools = toolsInstalledBy(install);
    // An upload tool such as coveralls brings `coverage` along.
    const mayBring = install.language === 'python' && kept.some(runs('coverage'));
    return tools.length > 0 && !mayBring && tools.every((tool) => gone.some(runs(tool)) && !kept.some(runs(tool)));
}
/** The commands of the steps. Adds to `skipped` the steps that have none to read. */
async function candidatesOf(source, steps, skipped, { recipes }) {
    const root = steps.find(isOwnCheckout)?.with.path ?? '.';
    const state = { source, root, exported: {} };
    const candidates = [];
    let stop;
    for (const step of steps) {
        if (!step.obstacle)
            stop ??= stopOf(step);
        const read = step.uses ? [] : await commandsOf(step, step.obstacle ? { ...state, exported: {} } : state, recipes);
        if (mayBeCheck(step)) {
            skipped.push({ source, what: nameOf(step), reason: step.obstacle ?? 'is an action, which only GitHub can run' });
            if (!step.obstacle && candidates.every(onlyPrepares))
                for (const each of candidates)
                    if (each.role === 'other')
                        each.obstacle ??= 'only prepares for an action';
        }
        else if (!read || (step.obstacle && !step.uses && !step.run))
            skipped.push({
                source,
                what: step.name || step.run || 'a step',
                reason: step.obstacle ?? 'is not a bash script',
            });
        for (const command of read?.filter(({ role }) => role !== 'noise') ?? []) {
            if (step.obstacle) {
                if (command.role !== 'prepare')
                    skipped.push({ source, what: command.text, reason: step.obstacle });
                continue;
            }
            // Tests would not show whether the project's own files work.
            if (/^(sed|perl) (.* )?-p?i/.test(command.line))
                stop ??= 'runs on files that the job has edited';
            const gaps = skipped.filter(({ reason }) => reason !== FOR_SOME);
            const doubt = command.role === 'test' ? gaps.some(({ what }) => what?.startsWith('./')) : gaps.length > 0;
            const forTarget = steps.some(addsTarget) ? OTHER_TOOLCHAIN : undefined;
            const unknown = command.recognised ? undefined : (forTarget ?? (doubt ? AFTER_GAP : undefined));
            candidates.push({ ...command, obstacle: stop ?? command.obstacle ?? unknown });
        }
    }
    return candidates;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/project/ci/matrix.ts




const entries = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).catch([]);
const Matrix = schemas/* looseObject */._H3({ include: entries, exclude: entries }).catch({ include: [], exclude: [] });
const FromElsewhere = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ include: schemas/* string */.YjP() })]);
/** GitHub's own limit. */
const MOST_ENTRIES = 256;
const MOST_LETTERS = 50;
/** Keys that say where a job runs. Other keys, such as a package or a shard, say what it runs. */
const PLATFORM = /(^|[-_])(os|runner|runs-on|platform|arch|target|node|nodejs|python|py|go|rust|ruby|java|jdk|toolchain|channel|compiler|cc|cxx)($|[-_])|version/i;
const VERSION = /^"?([v^~]?\d[\w.*-]*|latest|stable|next)"?$/;
const SHARD = /shard|index|part|group|chunk|split|total/i;
const UNUSUAL = /nightly|beta|alpha|canary|\b(dev|rc|head|next|tip|pre|min\w*|lowest|oldest|msrv)\b|pypy|jruby|truffle|graal|\dt\b|\d(a|b|rc)\d|-ea\b|gotip|experimental|\barm|aarch|i686|musl|wasm|s390|powerpc|ppc|riscv|mips|android|bsd/i;
/** Every entry of a matrix, by GitHub's rules for `exclude` and `include`. */
function entriesOf(matrix) {
    const { include, exclude, ...axes } = Matrix.parse(matrix);
    let product = [{}];
    for (const [key, values] of Object.entries(axes))
        product = product
            .flatMap((entry) => [values].flat().map((value) => ({ ...entry, [key]: value })))
            .slice(0, MOST_ENTRIES);
    const agree = (entry, other, keys) => keys.every((key) => (0,external_node_util_.isDeepStrictEqual)(entry[key], other[key]));
    const original = Object.keys(axes).length === 0
        ? []
        : product.filter((entry) => !exclude.some((other) => agree(entry, other, Object.keys(other))));
    const added = include.filter((extra) => {
        const fitting = original.filter((entry) => agree(entry, extra, Object.keys(extra).filter((key) => key in axes)));
        for (const entry of fitting)
            Object.assign(entry, extra);
        return fitting.length === 0;
    });
    const all = original.length + added.length > 0 ? [...original, ...added] : [{}];
    // Another job may give the whole matrix, or entries to include, which then have keys that are not known here.
    return FromElsewhere.safeParse(matrix).success ? all.map(contexts_open) : all;
}
const platformOf = (entry) => JSON.stringify(Object.entries(entry)
    .filter(([key, value]) => PLATFORM.test(key) || (VERSION.test(JSON.stringify(value)) && !SHARD.test(key)))
    .map(([, value]) => value));
/** The entries of one platform: an ordinary one, on which most checks run, with the newest versions. */
function onOnePlatform(all, checksOn) {
    const unusual = (entry) => Number(UNUSUAL.test(JSON.stringify(Object.entries(entry).map(([key, value]) => (value === true ? key : value)))));
    const versions = (entry) => platformOf(entry)
        .replace(/"(stable|latest|current|node|(lts\/)?\*)"|(?<=\.)[x*]/g, '999')
        .replace(/ubuntu-[\d.]+|[^\d.]+/g, ' ');
    const ranked = all
        .map((entry) => ({ entry, unusual: unusual(entry), checks: checksOn(entry), versions: versions(entry).trim() }))
        .sort((a, b) => a.unusual - b.unusual || b.checks - a.checks || b.versions.localeCompare(a.versions, 'en', { numeric: true }));
    const best = ranked[0]?.entry ?? {};
    // `include` often adds a variant of a plain entry, with one more key.
    const alike = (entry) => platformOf(entry) === platformOf(best) &&
        unusual(entry) === unusual(best) &&
        (0,external_node_util_.isDeepStrictEqual)(Object.keys(entry), Object.keys(best));
    return all.filter(alike);
}
/** What sets some entries apart from others, as in `node 18, 20; os windows-latest`. */
function differences(entries, others) {
    const word = (value) => typeof value === 'object'
        ? value
            ? word(Object.values(value)[0])
            : ''
        : (JSON.stringify(value) ?? '').replaceAll('"', '');
    const valuesOf = (some, key) => [
        ...new Set(some.map((entry) => word(entry[key]))),
    ];
    const parts = [...new Set(entries.flatMap(Object.keys))].flatMap((key) => {
        const values = valuesOf(entries, key).filter((value) => value && !valuesOf(others, key).includes(value));
        return values.length > 0 && !/^(experimental|name)$/.test(key) ? `${key} ${values.join(', ')}` : [];
    });
    return parts.join('; ');
}
/** Undefined for the first of the entries that are used. */
const labelOf = (entry, used) => entry === used[0] ? undefined : { count: 1, words: differences([entry], used.slice(0, 1)) };
/** The entries that are not used. */
function restOf(all, used) {
    const others = all.filter((entry) => !used.includes(entry));
    const isUnknown = all.some((entry) => isOpen(entry) || UNKNOWN.test(JSON.stringify(entry)));
    if (isUnknown)
        return [{ count: 0, words: 'what another job lists' }];
    return others.length > 0 ? [{ count: others.length, words: differences(others, used) }] : [];
}
/** One short line for all that is not run of a matrix. */
function restInWords(parts) {
    const words = [...new Set(parts.map((part) => part.words))].filter(Boolean).join('; ');
    const count = parts.reduce((sum, part) => sum + part.count, 0);
    const counted = count === 1 ? '1 entry' : `${count} entries`;
    return `the rest of its matrix (${words && words.length <= MOST_LETTERS ? words : counted})`;
}

;// CONCATENATED MODULE: ./src/project/ci/exports.ts
// What a script hands to later steps, through the files that GitHub gives it.

/** The variables or the outputs that a script sets. One that it works out, or sets under a condition, is unknown. */
function exportsOf(script, file, before = {}) {
    if (!script.includes(`GITHUB_${file}`))
        return {};
    const sets = new RegExp(`\\becho ["']?([\\w-]+)(?:=|(<<))["']?(.*?)["']* *>> *"?\\$\\{?GITHUB_${file}\\}?"?`, 'g');
    const pairs = ((0,ci_script/* statementsOf */.G)(script) ?? []).flatMap(({ text, form }) => [...text.matchAll(sets)].flatMap(([, name = '', isLong, written = '']) => {
        const value = written.replace(/^\$\{?GITHUB_WORKSPACE\}?/, '$GITHUB_WORKSPACE').replaceAll('\\"', '"');
        const isPlain = form === 'simple' && !isLong && !/[$`]/.test(value.replace(/^\$GITHUB_WORKSPACE/, ''));
        // Under a condition, the variable may as well keep its value.
        if (form !== 'simple' && name in before)
            return [];
        return [[name, isPlain ? value : `«${file.toLowerCase()}.${name}»`]];
    }));
    return Object.fromEntries(pairs);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var files = __webpack_require__(82912);
;// CONCATENATED MODULE: ./src/project/ci/workflow.ts
// The parts of a workflow that we use. GitHub's @actions/workflow-parser is not used for this: at 0.3.61 its model of a
// step has no `with`, `shell` or `working-directory`, it refuses keys that are newer than itself, and it expands YAML
// aliases without a limit, so a few lines in a pull request could keep it busy for hours.




const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const workflow_text = scalar.optional().catch(undefined);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), scalar.catch('')).catch({});
const list = schemas/* union */.KCZ([schemas/* string */.YjP().transform((one) => [one]), schemas/* array */.YOg(scalar)])
    .optional()
    .catch(undefined);
const RunDefaults = schemas/* object */.Ikc({ shell: workflow_text, 'working-directory': workflow_text });
const defaults = schemas/* object */.Ikc({ run: RunDefaults }).optional().catch(undefined);
const inputs = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ default: schemas/* unknown */.L5J().optional() }).catch({})).catch({});
const OneStep = RunDefaults.extend({
    id: workflow_text,
    name: workflow_text,
    if: workflow_text,
    uses: workflow_text,
    run: workflow_text,
    with: values,
    env: values,
    'continue-on-error': workflow_text,
    background: workflow_text,
    wait: list,
    'wait-all': schemas/* unknown */.L5J().optional(),
    cancel: workflow_text,
});
const Step = OneStep.extend({ parallel: schemas/* array */.YOg(OneStep).optional().catch(undefined) });
/** A step that cannot be read is kept as an empty one, so that it can be named. */
const steps = schemas/* array */.YOg(Step.catch({ with: {}, env: {} }))
    .default([])
    .catch([{ with: {}, env: {} }]);
const Container = schemas/* preprocess */.vkY((given) => (typeof given === 'string' ? { image: given } : given), schemas/* object */.Ikc({ image: workflow_text, env: values, ports: list }))
    .catch({ env: {} });
const Job = schemas/* object */.Ikc({
    if: workflow_text,
    needs: list,
    outputs: values,
    'runs-on': schemas/* unknown */.L5J().optional(),
    'continue-on-error': workflow_text,
    environment: schemas/* unknown */.L5J().optional(),
    strategy: schemas/* object */.Ikc({ matrix: schemas/* unknown */.L5J().optional() }).optional().catch({ matrix: '«strategy»' }),
    services: schemas/* preprocess */.vkY((given) => given ?? {}, schemas/* record */.g1P(schemas/* string */.YjP(), Container))
        .catch({ 'that an expression names': { image: 'unknown', env: {} } }),
    container: Container.optional(),
    env: values,
    defaults,
    uses: workflow_text,
    with: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({}),
    steps,
});
const Trigger = schemas/* object */.Ikc({
    types: list,
    branches: list,
    'branches-ignore': list,
    tags: list,
    'tags-ignore': list,
    paths: list,
    inputs,
})
    .catch({ inputs: {} });
const Workflow = schemas/* object */.Ikc({
    on: schemas/* preprocess */.vkY((on) => typeof on === 'string' || Array.isArray(on)
        ? Object.fromEntries([on].flat().map((event) => [String(event), {}]))
        : on, schemas/* record */.g1P(schemas/* string */.YjP(), Trigger)),
    env: values,
    defaults,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), Job),
});
const CompositeAction = schemas/* object */.Ikc({ inputs, runs: schemas/* object */.Ikc({ using: schemas/* literal */.euz('composite'), steps }) });
/** How many workflows or actions may call one another. */
const MOST_DEPTH = 4;
const defaultsOf = (given = {}) => Object.fromEntries(Object.entries(given).map(([name, input]) => [name, input.default ?? '']));
/** The path that a `uses` names, if it is one in this repository. */
const localPath = (uses) => /^[.$]\//.test(uses.trim()) ? external_node_path_.posix.join('.', uses.trim().slice(2)).replace(/\/$/, '') : undefined;
async function readYaml(repo, path, shape) {
    const document = (0,yaml_dist.parseDocument)(await (0,files/* readText */.yR)(repo, path));
    try {
        return document.errors.length > 0 ? undefined : shape.parse(document.toJS());
    }
    catch {
        return undefined;
    }
}
/** Undefined if the file is missing, or is no workflow. */
const readWorkflow = (repo, path) => readYaml(repo, path, Workflow);
async function readAction(repo, folder) {
    const prefix = folder === '.' ? '' : `${folder}/`;
    return ((await readYaml(repo, `${prefix}action.yml`, CompositeAction)) ??
        readYaml(repo, `${prefix}action.yaml`, CompositeAction));
}

;// CONCATENATED MODULE: ./src/project/ci/steps.ts





/** The steps of a parallel group do not depend on each other, so they may as well run in order. */
const flat = (steps) => steps.flatMap((step) => step.parallel ?? step);
const onlySteers = (step) => Boolean(step.wait ?? step.cancel) || 'wait-all' in step;
function fateOf({ id = '' }, later) {
    const end = later.find((step) => step.cancel === id || 'wait-all' in step || step.wait?.includes(id));
    return !end ? 'left' : end.cancel ? 'cancelled' : 'awaited';
}
/** The script of an action that does nothing but run it. */
function commandOf(uses, given) {
    if (/\/retry(-action)?@/.test(uses))
        return given.command;
    if (!/^(actions-rs|clechasseur)\/(rs-)?cargo@/.test(uses) || !given.command)
        return undefined;
    const program = given['use-cross'] === 'true' ? 'cross' : 'cargo';
    return [program, given.toolchain && `+${given.toolchain}`, given.command, given.args?.replace(/\s+/g, ' ')]
        .filter(Boolean)
        .join(' ');
}
/** Local actions are replaced by their steps. Adds what the steps set to the `env` and `steps` of `place.scope`. */
async function stepsOf(repo, given, place) {
    const { scope, defaults, depth } = place;
    const steps = flat(given);
    const found = [];
    for (const [at, step] of steps.entries()) {
        const ownEnv = { ...place.env, ...fillAll(step.env, scope) };
        const inner = { ...scope, env: { ...scope.env, ...ownEnv } };
        const usual = mayHold(step.if, inner);
        if (onlySteers(step) || !(usual || mayHold(step.if, { ...inner, unusual: true })))
            continue;
        const uses = step.uses?.trim() ?? '';
        const inputs = fillAll(step.with, inner);
        const mayFail = fill(step['continue-on-error'] ?? '', inner) === 'true';
        const folder = localPath(uses);
        const action = folder && usual && depth < MOST_DEPTH && !mayFail ? await readAction(repo, folder) : undefined;
        const background = fill(step.background ?? '', inner) === 'true' ? fateOf(step, steps.slice(at + 1)) : undefined;
        if (action) {
            const all = { ...fillValue(defaultsOf(action.inputs), inner), ...inputs };
            const within = { scope: { ...scope, inputs: all, steps: {} }, env: ownEnv, defaults: {}, action: folder };
            const own = await stepsOf(repo, action.runs.steps, { ...within, depth: depth + 1 });
            found.push(...own.map((each) => ({ ...each, background: each.background ?? background })));
            continue;
        }
        const script = (step.run ?? '').replace(/\$\{\{\s*github\.action_path\s*\}\}|\$\{?GITHUB_ACTION_PATH\}?/g, (same) => (place.action ? `$GITHUB_WORKSPACE/${place.action}` : same));
        const command = commandOf(uses.toLowerCase(), inputs);
        const run = command ?? fill(script, inner);
        const [shell, workingFolder] = command
            ? [undefined, inputs['working-directory']]
            : [step.shell ?? defaults.shell, step['working-directory'] ?? defaults['working-directory']];
        found.push({
            name: fill(step.name ?? '', inner),
            uses: command ? '' : folder ? `./${folder}` : uses.replace(/^[^@]*/, (name) => name.toLowerCase()),
            with: inputs,
            run,
            shell: shell && fill(shell, inner),
            folder: fill(workingFolder ?? '.', inner),
            env: inner.env,
            ownEnv,
            mayFail,
            background,
            obstacle: !usual
                ? FOR_SOME
                : uses || step.run !== undefined
                    ? undefined
                    : 'is a kind of step that cannot be read',
        });
        if (!usual)
            continue;
        Object.assign(scope.env, exportsOf(run, 'ENV', scope.env));
        if (step.id)
            scope.steps[step.id] = exportsOf(run, 'OUTPUT');
        if (!uses.toLowerCase().startsWith('nrwl/nx-set-shas@'))
            continue;
        Object.assign(scope.env, { NX_BASE: affected/* PULL_BASE */.oA, NX_HEAD: 'HEAD' });
        if (step.id)
            scope.steps[step.id] = { base: affected/* PULL_BASE */.oA, head: 'HEAD' };
    }
    return found;
}

;// CONCATENATED MODULE: ./src/project/ci/jobs.ts









const OTHER_SYSTEM = 'runs on another system';
const jobs_MOST_ENTRIES = 8;
/** A job is left out with one that it needs, unless its `if` asks how that one ended. */
function runs(id, { jobs }, scope, answers = new Map()) {
    const { if: condition = '', needs = [] } = jobs[id] ?? {};
    if (!answers.has(id)) {
        // Set first, so that a loop of jobs ends.
        answers.set(id, true);
        const isDue = /\b(always|cancelled|failure)\(/i.test(condition) || needs.every((need) => runs(need, { jobs }, scope, answers));
        answers.set(id, isDue && mayHold(condition, scope));
    }
    return answers.get(id) ?? true;
}
function jobs_obstacleOf(job, scope) {
    // A job that calls a workflow names the system among its inputs.
    const machine = JSON.stringify(fillValue(job.uses ? job.with : job['runs-on'], scope));
    if (/windows|macos/i.test(machine) && !/ubuntu|linux/i.test(machine))
        return OTHER_SYSTEM;
    if (job.environment)
        return 'needs an environment on GitHub';
    if (fill(job['continue-on-error'] ?? '', scope) === 'true')
        return 'is allowed to fail';
    return job.uses && !localPath(job.uses) ? 'calls a workflow of another repository' : undefined;
}
/** Some checks run on one entry of a matrix only. What only compiles is mostly there for the oldest version. */
const checks = ({ run = '' }) => (0,ci_script/* callsIn */.T)(run.replace(/\$\{\{.*?\}\}/g, 'x'))
    .map(({ words }) => (0,ci_calls/* lineOf */.cA)(words))
    .some((line) => /^(test|lint|types)$/.test((0,roles/* roleOf */.kp)(line)) && !line.startsWith('cargo check'));
/** The entries of the job's matrix to read. If none can run here, that is one which shows why. */
function entriesToRead(job, scope) {
    const all = entriesOf(fillValue(job.strategy?.matrix, scope));
    const obstacles = all.map((matrix) => jobs_obstacleOf(job, { ...scope, matrix }));
    const usable = all.filter((_, at) => !obstacles[at]);
    if (usable.length === 0)
        return { used: [all.find((_, at) => obstacles[at] !== OTHER_SYSTEM) ?? all[0] ?? {}], rest: [] };
    const chosen = onOnePlatform(usable, (matrix) => job.steps.filter((step) => step.if && checks(step) && mayHold(step.if, { ...scope, matrix })).length);
    const used = chosen.length > jobs_MOST_ENTRIES ? chosen.slice(0, 1) : chosen;
    return { used, rest: restOf(all, used) };
}
async function calledJobs(repo, job, scope, depth) {
    const path = localPath(job.uses ?? '');
    const called = path && depth < MOST_DEPTH ? await readWorkflow(repo, path) : undefined;
    if (!path || !called)
        return undefined;
    const inputs = fillValue({ ...defaultsOf(called.on.workflow_call?.inputs), ...job.with }, scope);
    return jobsOf(repo, path, called, { events: scope.events, unusual: scope.unusual, inputs }, depth + 1);
}
async function jobsOf(repo, file, workflow, outer, depth = 0) {
    const jobs = [];
    const needs = {};
    const top = { ...outer, matrix: {}, needs, env: fillAll(workflow.env, { ...outer, matrix: {}, env: {} }) };
    const queued = workflow.on.merge_group ? ['merge_group'] : [];
    const anyPull = { ...top, unusual: true, events: [...top.events, ...queued] };
    for (const [id, job] of Object.entries(workflow.jobs)) {
        const usual = runs(id, workflow, top);
        if (isOurs(job) || !(usual || runs(id, workflow, anyPull)))
            continue;
        const source = { file, job: id };
        const { used, rest } = entriesToRead(job, top);
        for (const matrix of used) {
            const entry = { ...(usual ? top : anyPull), matrix };
            const services = servicesOf(job, source, entry);
            const scope = {
                ...entry,
                services: Object.fromEntries(services.map(({ name, ports }) => [name, { ports }])),
                env: { ...top.env, ...fillAll(job.env, entry) },
                steps: {},
            };
            const obstacle = usual ? jobs_obstacleOf(job, scope) : FOR_SOME;
            const found = {
                source,
                obstacle,
                entry: labelOf(matrix, used),
                rest,
                waits: Boolean(job.needs),
                services,
                container: fill(job.container?.image ?? '', scope),
            };
            if (job.uses) {
                const called = await calledJobs(repo, job, scope, depth);
                if (!called)
                    jobs.push({ ...found, obstacle: obstacle ?? 'calls a workflow that cannot be read', steps: undefined });
                for (const each of called ?? [])
                    jobs.push({
                        ...each,
                        obstacle: obstacle ?? each.obstacle,
                        entry: each.entry ?? found.entry,
                        rest: [...each.rest, ...rest],
                    });
                continue;
            }
            const defaults = { ...workflow.defaults?.run, ...job.defaults?.run };
            jobs.push({ ...found, steps: await stepsOf(repo, job.steps, { scope, env: {}, defaults, depth: 0 }) });
            needs[id] = fillAll(job.outputs, scope);
        }
    }
    return jobs;
}

;// CONCATENATED MODULE: ./src/project/ci/left.ts


const IN_MATRIX = 'runs only in CI';
/** These look at something else than whether the code works. */
const ASIDE = /codeql|scorecard|dependency-review|zizmor|audit|outside database|system packages|check out the code|release|publishes|uploads/i;
const variables = (check) => variablesOf(check).split(' ').sort().join(' ');
/** `used` has the command that runs for each key of a check. */
function leftOfChosen({ jobs, repeating, entries, checkKey }, used, installs) {
    const judges = new Set([...installs, ...used.values()].flatMap(({ after }) => after.map(keyOf)));
    const matrices = new Map();
    const leave = ({ source }, parts) => {
        const key = JSON.stringify(source);
        if (parts.length > 0)
            matrices.set(key, { source, parts: new Set([...(matrices.get(key)?.parts ?? []), ...parts]) });
    };
    const steps = [...jobs, ...repeating].flatMap((job) => {
        const { source, entry, rest, checks } = job;
        const varied = checks.filter((check) => check.role !== 'database' && variables(used.get(checkKey(check)) ?? check) !== variables(check));
        const unjudged = job.installs.flatMap(({ after }) => after).filter((each) => !judges.has(keyOf(each)));
        if (checks.length > 0)
            leave(job, entry && varied.length > 0 ? [...rest, entry] : rest);
        return [
            ...(entry ? [] : varied).map(({ text }) => ({
                source,
                what: text,
                reason: "runs here with another job's variables",
            })),
            ...unjudged.map(({ text }) => ({
                source,
                what: text,
                reason: 'judges an install that its job does not run here',
            })),
        ];
    });
    for (const job of entries)
        leave(job, job.entry ? [job.entry] : []);
    const lines = [...matrices.values()].map(({ source, parts }) => ({
        source,
        what: restInWords([...parts]),
        reason: IN_MATRIX,
    }));
    return [...steps, ...lines];
}
function leftOf(all, chosen, used, installs) {
    const rank = ({ source, what, reason }) => {
        const tests = all.filter((job) => job.source === source).flatMap((job) => job.tests);
        if (tests.some(({ text }) => !what || what === text) || (!what && /test/i.test(source.job ?? '')))
            return 0;
        if (reason === IN_MATRIX)
            return tests.length > 0 ? 1 : 3;
        return ASIDE.test(`${what ?? ''} ${reason}`) ? 4 : 2;
    };
    const left = [...all.flatMap((job) => job.skipped), ...chosen.skipped, ...leftOfChosen(chosen, used, installs)];
    return [...new Map(left.map((each) => [JSON.stringify(each), each])).values()].sort((a, b) => rank(a) - rank(b));
}

;// CONCATENATED MODULE: ./src/project/ci/merge.ts





/** Turns jobs that each had a machine of their own into one set-up and one list of checks. */
function merge(all) {
    const chosen = chooseJobs(all);
    const { jobs, main, lead, toolchains, checkKey } = chosen;
    // A linter in a job of its own never sees what a build leaves behind, so such jobs go first.
    const stage = (job) => job === main ? 2 : hasTests(job) ? 3 : Number(job.checks.some(({ role }) => role === 'build'));
    const inOrder = [...jobs].sort((a, b) => stage(a) - stage(b)).flatMap((job) => job.checks);
    // Of the same check in several jobs, the main job's is used, with all that judges it in any of them.
    const checks = unique(inOrder, checkKey).map((first) => {
        const same = inOrder.filter((check) => checkKey(check) === checkKey(first));
        const check = same.find((each) => main?.checks.includes(each) && each.role === 'test') ?? first;
        return {
            ...check,
            after: unique(same.flatMap(({ after }) => after), keyOf),
            key: checkKey(first),
        };
    });
    const installs = unique(jobs.flatMap((job) => job.installs), installKey);
    // A job may install the project's dependencies with the tool, or install nothing but what the usual tests need.
    const isNeeded = (job) => !main || hasTests(job) || job.installs.some(isForProject);
    const needed = new Set(jobs.filter(isNeeded).flatMap((job) => job.installs.map(keyOf)));
    return {
        installs,
        optional: installs.filter((install) => !needed.has(keyOf(install)) && toolsInstalledBy(install).length > 0),
        checks,
        main: checks.filter(({ key }) => main?.checks.some((same) => checkKey(same) === key)),
        skipped: leftOf(all, chosen, new Map(checks.map((check) => [check.key, check])), installs),
        manager: jobs.find(({ manager }) => manager)?.manager,
        services: unique(jobs.filter((job) => checks.some(({ source }) => source === job.source)).flatMap((job) => job.services), ({ source, name }) => JSON.stringify([source, name])),
        // An action may be what runs a job's tests, and then the project's usual command stands in for it.
        mainServices: [lead, ...(main ? [] : all)].find((job) => job?.services.length)?.services ?? [],
        toolchains,
        ruby: lead?.ruby,
        lostInstalls: jobs.filter(hasTests).flatMap((job) => job.lostInstalls),
        caches: unique(jobs.flatMap((job) => job.caches), nameOf),
        actions: unique(jobs.flatMap((job) => job.actions), ({ uses }) => uses),
    };
}
function unique(items, key) {
    const seen = new Set();
    return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

;// CONCATENATED MODULE: ./src/project/ci/read.ts











const USES_PIP = /^pip[\dx.]* |^uv pip .*--system|^poetry config virtualenvs\.create/;
const SHIPS = /\b(release|deploy|publish|preview|pages)\b/i;
const CHECKS = /test|lint|check|\bci\b|verify/i;
/** Jobs that build or run the code for another purpose than to check it, going by their names. */
function purposeOf({ source: { file, job = '' }, checks }, all) {
    const names = `${external_node_path_.posix.basename(file)} ${job}`.replaceAll('_', '-');
    if (/\b(bench\w*|perf|performance|codspeed)\b/i.test(names))
        return 'is a benchmark';
    if (/fuzz/i.test(names))
        return 'is a fuzzer';
    if (/codeql/i.test(names))
        return 'is a CodeQL scan, which only GitHub can run';
    if (/autofix/i.test(names))
        return 'rewrites files';
    // A file named for releases may hold all of CI.
    const fileChecks = all.some(({ source }) => source.file === file && CHECKS.test(source.job ?? ''));
    const ships = SHIPS.test(job)
        ? !CHECKS.test(job) && !/build/i.test(job)
        : SHIPS.test(names) && !CHECKS.test(names) && (!fileChecks || SHIPS.test(job.replaceAll('_', '-')));
    return ships ? (checks.length > 0 ? 'is part of a release or a deployment' : 'publishes or deploys') : undefined;
}
/** With `pull_request_target`, only a job that asks for the pull request's code gets it. */
const seesChange = ({ events }, { steps = [] }) => !events.includes('pull_request_target') || steps.some((step) => isOwnCheckout(step) && step.with.ref);
async function readJobs(files, setting) {
    const skipped = [];
    const read = [];
    for (const file of files) {
        const workflow = await readWorkflow(setting.repo, file);
        if (!workflow)
            skipped.push({ source: { file }, reason: 'is not a valid workflow' });
        const start = workflow && startOf(workflow);
        if (!start)
            continue;
        const { events, obstacle, pushes } = start;
        for (const job of await jobsOf(setting.repo, file, workflow, { events, unusual: Boolean(obstacle), inputs: {} }))
            if (seesChange(start, job))
                read.push({ ...(await readJob({ ...job, obstacle: obstacle ?? job.obstacle }, setting)), pushes });
    }
    const tests = (job) => (hasTests(job) || job.lostTests.length > 0) && !purposeOf(job, read);
    const usesPushes = !read.some((job) => !job.pushes && tests(job));
    // A project may well test only in the job that releases it.
    const needed = (job) => hasTests(job) && !read.some(tests) && !/^is a (benchmark|fuzzer)/.test(purposeOf(job, read) ?? '');
    const jobs = read
        .filter(({ pushes }) => usesPushes || pushes !== 'merged')
        .map((job) => {
        const onlyPushes = job.pushes && !usesPushes ? 'runs for pushes, not for pull requests' : undefined;
        const reason = needed(job) ? undefined : (purposeOf(job, read) ?? onlyPushes);
        return reason ? leftOut(job, reason) : job;
    });
    return { jobs, skipped };
}
/** What the workflows in `files` run for a pull request. */
async function readCi(files, project) {
    const recipes = new ci_calls/* Recipes */.M5(project.repo);
    const { jobs, skipped } = await readJobs(files, { ...project, recipes });
    const { installs, checks, main, manager, ...merged } = merge(jobs);
    const isPython = project.stacks.some(({ language }) => language === 'python');
    const usesPip = (isPython && installs.some(({ language, brought }) => !language && brought.length === 0)) ||
        [...installs, ...checks.flatMap((check) => [...check.before, check])].some(({ lines }) => lines.some((line) => USES_PIP.test(line)));
    const partOf = (command) => {
        const { role, source, programs, brought, folder, language } = command;
        return { role, source, programs, brought, folder, language, command: written(command) };
    };
    return {
        installs: installs.map((install) => ({
            ...partOf(install),
            forProject: isForProject(install),
            optional: merged.optional.includes(install),
        })),
        checks: checks.map((check) => ({
            ...partOf(check),
            label: (0,ci_calls/* labelOf */.Wy)(check.line),
            options: check.line
                .split(' ')
                .slice(1)
                .filter((word) => !/^(-v+|--verbose|run|\.\/\.\.\.)$|^--color/.test(word))
                .join(' '),
            main: main.includes(check),
        })),
        skipped: [...skipped, ...merged.skipped],
        uncoveredBy: async (commands) => [...skipped, ...(await uncovered(jobs, commands, recipes))],
        manager,
        ruby: merged.ruby,
        actions: merged.actions,
        caches: merged.caches,
        services: merged.services,
        mainServices: merged.mainServices,
        toolchains: merged.toolchains,
        usesPip,
        lostTests: jobs.flatMap(({ lostTests }) => lostTests),
        lostInstalls: merged.lostInstalls,
    };
}


/***/ })

};
