export const id = 135;
export const ids = [135];
export const modules = {

/***/ 28135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCi: () => (/* binding */ readCi)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/ci/calls.ts
var ci_calls = __webpack_require__(41147);
// EXTERNAL MODULE: ./src/project/stacks/shell.ts
var shell = __webpack_require__(22889);
;// CONCATENATED MODULE: ./src/project/ci/command.ts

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
function alone({ statements, folder, env, pipefail, role }) {
    const texts = statements.map(({ text }) => text);
    const script = texts.join('\n');
    const passed = (name) => mentions(script, name)
        ? !/^(HOME|CI)$/.test(name)
        : role !== 'prepare' && role !== 'confirm' && !NOT_PASSED.test(name);
    const own = Object.entries(env).filter(([name, text]) => passed(name) && (name !== 'PATH' || text.endsWith(':$PATH')));
    const standIns = Object.entries(STAND_INS).filter(([name]) => mentions(script, name));
    const value = (text) => text
        .split(/(\$GITHUB_WORKSPACE|\$PATH$)/)
        .map((part, at) => (at % 2 === 0 ? part && (0,shell/* quote */.hD)(part) : part === '$PATH' ? '"$PATH"' : '"$PWD"'))
        .join('');
    const variables = [
        ...standIns.map((pair) => pair.join('=')),
        ...own.map(([name, text]) => `${name}=${value(/^TOX_?ENV$/.test(name) ? text.replace(/^(py)?3\.?\d+/, 'py') : text)}`),
    ].join(' ');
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

// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
;// CONCATENATED MODULE: ./src/project/ci/actions.ts

/** Actions that fetch, install, cache or report. Any other may be a check, so skipping it is worth a word. */
const PLUMBING = /^actions\/(?!dependency-review)|setup|install|cache|toolchain|upload|harden-runner|filter|changed-files|rustup|codecov|coveralls|mise-action/i;
const mayBeCheck = ({ uses }) => uses !== '' && !PLUMBING.test(uses);
/** No ref, one that only GitHub knows, or one of the stand-ins for the pull request's branch. */
const OWN_REF = /^$|«|^(refs\/heads\/)?change$|^refs\/pull\//;
/** Whether the step checks out the code of the pull request. */
const isOwnCheckout = ({ uses, with: given }) => uses.startsWith('actions/checkout@') &&
    !/^[^«]+$/.test(given.repository ?? '') &&
    !/\bbase[._]|default_branch/.test(given.ref ?? '') &&
    OWN_REF.test(given.ref ?? '');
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
    const { uses, with: given, run } = step;
    if (uses.includes('download-artifact'))
        return 'needs the files of another job';
    if (uses.startsWith('actions/checkout@') && !isOwnCheckout(step))
        return 'needs another checkout';
    const rust = /toolchain|setup-rust/.test(uses)
        ? (given.toolchain ?? uses.split('@')[1])
        : /\brustup (?:default|override set) (\S+)/.exec(run)?.[1];
    return /^(nightly|beta|miri)/.test(rust ?? '') || /setup-(graalvm|nsolid)/.test(uses) ? OTHER_TOOLCHAIN : undefined;
}
/** The npm package of the pnpm or Yarn that the step asks an action or Corepack for. */
function managerOf({ uses, with: given, run }) {
    if (uses.startsWith('pnpm/action-setup@'))
        return (0,node/* packageOf */.wg)(`pnpm@${given.version ?? ''}`);
    return (0,node/* packageOf */.wg)(/\bcorepack (?:prepare|use|install (?:-g|--global)) (\S+)/.exec(run)?.[1] ?? '');
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 18 modules
var dist = __webpack_require__(70620);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(96856);
;// CONCATENATED MODULE: ./src/project/ci/expressions.ts


/** Stands in a text for a value that only GitHub has, as in `«secrets.TOKEN»`. */
const UNKNOWN = /«[\w.-]+»/;
const SECRET = /«[\w.-]*?(secrets\.[\w-]+|github\.token)[\w.-]*»/i;
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const CONTEXTS = [
    'github',
    'runner',
    'matrix',
    'inputs',
    'env',
    'secrets',
    'vars',
    'steps',
    'needs',
    'job',
    'strategy',
];
const RESULTS = { success: true, always: true, failure: false, cancelled: false, hashfiles: true };
const FUNCTIONS = new Map(Object.entries(RESULTS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 255, call: () => new dist/* data.BooleanData */.p.bo(result) },
]));
const toData = (value) => JSON.parse(JSON.stringify(value), dist/* data.reviver */.p.eD);
/** A context that answers for keys it does not hold. */
class Open extends dist/* data.Dictionary */.p.bT {
    other;
    constructor(known, other) {
        super(...Object.entries(known).map(([key, value]) => ({ key, value: value instanceof Open ? value : toData(value) })));
        this.other = other;
    }
    get(key) {
        return super.get(key) ?? this.other();
    }
}
/** `guess` is asked for each value that only GitHub has. Undefined if the expression is not valid. */
function evaluate(expression, scope, event, guess) {
    const open = (known = {}) => new Open(known, () => toData(guess()));
    const closed = (known = {}) => new Open(known, () => new dist/* data.Null */.p.Uv());
    const earlier = new Open({}, () => open({ outputs: open({ 'cache-hit': '' }), result: 'success', outcome: 'success', conclusion: 'success' }));
    const pull = open({
        draft: false,
        merged: false,
        labels: [],
        title: '',
        body: '',
        user: { login: 'someone' },
        base: open(),
        head: open({ repo: open({ fork: false }) }),
    });
    const github = open({
        event_name: event,
        event: closed({
            action: 'synchronize',
            repository: open({ fork: false }),
            ...(event === 'push' ? {} : { pull_request: pull, number: '«number»' }),
        }),
        ref: event === 'push' ? 'refs/heads/change' : 'refs/pull/1/merge',
        ref_name: 'change',
        ref_type: 'branch',
        head_ref: 'change',
        actor: 'someone',
        workspace: '$GITHUB_WORKSPACE',
    });
    const { matrix, inputs, env, services } = scope;
    const runner = open({ os: 'Linux', arch: 'X64', temp: '/tmp', debug: '' });
    const context = new Open({ github, runner, matrix, inputs, env, job: open({ services }), steps: earlier, needs: earlier }, open);
    try {
        const parsed = new dist/* Parser */.iX(new dist/* Lexer */.JG(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
        return new dist/* Evaluator */.oi(parsed, context, FUNCTIONS).evaluate();
    }
    catch {
        return undefined;
    }
}
function known(expression, scope) {
    const guesses = [];
    const value = evaluate(expression, scope, scope.events[0] ?? '', () => (guesses.push(expression), ''));
    // In `secrets.URL || 'http://localhost'`, the author has said what to use without GitHub's value.
    return guesses.length === 0 || /^[\s\w.-]+\|\|\s*'[^']+'\s*$/.test(expression) ? value : undefined;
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
/** Whether an `if` can be true for a pull request. A value that only GitHub has may be any that the condition names. */
function mayHold(condition, scope) {
    if (!condition?.trim())
        return true;
    const expression = condition.replace(EXPRESSION, '($1)');
    const guesses = ['', 'true', ...[...expression.matchAll(/'([^']*)'/g)].map(([, literal = '']) => literal)];
    return scope.events.some((event) => guesses.some((guess) => {
        const value = evaluate(expression, scope, event, () => guess);
        return value === undefined || (0,result/* truthy */.vN)(value);
    }));
}

;// CONCATENATED MODULE: ./src/project/ci/obstacles.ts

const NEEDS_SERVICE = 'needs a service';
const starts = (patterns) => new RegExp(`^(${patterns})(@\\S+)?( |$)`);
const BY_LINE = [
    [
        'needs system packages or root',
        starts('sudo|apt|apt-get|apk|yum|dnf|brew|choco|snap|dpkg|systemctl|service|sysctl'),
    ],
    ['needs Docker', starts('docker|docker-compose|podman|kind|minikube|cross|cibuildwheel')],
    [NEEDS_SERVICE, starts('psql|mysql|createdb|redis-cli|redis-server|mongosh|pg_isready|wait-on|wait-for-it')],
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
        starts('(npm|pnpm|yarn|yarn npm|bun|cargo) (audit|outdated|deny)|pip-audit|safety|govulncheck|snyk|bundler?-audit|audit-ci'),
    ],
    [
        "needs the pull request's commits",
        starts('commitlint|changeset status|danger|git (.* )?(checkout|switch|merge|merge-base|rebase|reset)'),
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
    const found = BY_LINE.find(([, pattern]) => lines.some((each) => pattern.test(each))) ??
        BY_NAME.find(([, pattern]) => pattern.test(name));
    return found?.[0];
}
const rewrites = (lines) => lines.some((line) => / --(fix|write)( |$)|^(gofmt|goimports|prettier) (.* )?-w /.test(line) &&
    !line.includes('--exit-non-zero-on-fix'));
/** What a GitHub runner has, and most other machines too. */
const COMMON = starts('sh|bash|git|make|cmake|ctest|gcc|cc|g\\+\\+|perl|node|npm|npx|yarn|pnpm|pnpx|python[\\d.]*|pip[\\dx.]*|go|gofmt|cargo|rustc|java|mvn|gradle|timeout|command|corepack');
const CARGO_OWN = /^cargo( \+\S+| -\S+)* (build|b|check|c|test|t|run|r|doc|fmt|clippy|fetch|update|install|package|metadata|clean|bench|rustc|rustdoc|generate-lockfile|xtask)( |$)/;
/** Tools that scripts call, but that the project's own manifests do not bring. */
const FROM_OUTSIDE = starts('golangci-lint|staticcheck|gotestsum|richgo|goimports|deno|bun|shellcheck|actionlint|typos|protoc|buf|wasm-pack');
/** The programs that a command needs beyond the common ones. `program` is its very first word. */
function toolsOf(program, lines) {
    const cargo = lines
        .filter((line) => line.startsWith('cargo ') && !CARGO_OWN.test(line))
        .map((line) => `cargo-${line.replace(/ [+-]\S+/g, '').split(' ')[1] ?? ''}`);
    const inner = lines.slice(1).flatMap((line) => FROM_OUTSIDE.exec(line)?.[1] ?? []);
    return [...(COMMON.test(program) || /[/$]/.test(program) ? [] : [program]), ...cargo, ...inner];
}
/** Secrets that only serve uploads, caches and registries. A command does its work without them. */
const OPTIONAL_SECRET = /CODECOV|COVERALLS|CODACY|CC_TEST|QLTY|SONAR|TURBO_|NX_|GRADLE_|DEVELOCITY|BUILDKITE|DATADOG|^DD_|RECORD_KEY|^(NPM_(AUTH_)?|NODE_AUTH_|GITHUB_|GH_)TOKEN$/i;

// EXTERNAL MODULE: ./src/project/ci/script.ts
var ci_script = __webpack_require__(28903);
;// CONCATENATED MODULE: ./src/project/ci/roles.ts

/** If a statement has several roles, the first of these counts. */
const ROLES = ['test', 'build', 'types', 'lint', 'install', 'other', 'confirm', 'prepare', 'noise'];
const any = (...patterns) => new RegExp(`^(${patterns.join('|')})( |$)`);
const NOISE = any('echo|printf|ls|pwd|cat|tree|which|whoami|date|uname|nproc|df|du|free|env|printenv|sleep|true|:|tee|head|tail|sort|wc|tr|cut|awk|jq|find|dirname|readlink|realpath|mktemp|seq|uniq|sha256sum|shasum|basename|cd|set|export|read', '\\S+( \\S+)? --version$|(node|npm|pnpm|yarn|bun|ruby|bundle|go|java|python3?|cargo|mvn|gradle) (-[vV]|-?version)$', 'npm (i|install)( -\\S+)* npm(@\\S+)?( -\\S+)*$', 'corepack|nvm|rustup|rustc -\\w+|go (env|list)|cargo metadata|git (config|log|show|branch|rev-parse|submodule|lfs|remote|ls-files)|git fetch(?!.*://)', '(npm|pnpm|yarn|bun) (ls|list|why|cache|store|info|view|get|bin|config|set version)', '(pip3?|uv pip) (list|freeze|show|cache|debug)|uv (python|cache|tree)|poetry (env|show|self)|cargo tree|gem (update|install bundler)', 'coverage (xml|html|json|lcov|combine)|(nyc|c8) report|go tool cover');
/** Commands that install the dependencies which a folder's manifest names. */
const PROJECT_INSTALL = new RegExp('^((npm|pnpm|yarn|bun)( (--(prefix|dir|cwd|filter)|-C) \\S+| -\\S+)* (ci|clean-install|install|i)|yarn|uv sync|poetry (install|sync)|(pdm|pipenv) (install|sync)|bundle( install)?|go mod download|cargo fetch)' +
    '( (--(prefix|dir|cwd|filter|omit|include|loglevel|network-timeout|group|extra|extras|with|without|only|python|jobs|retry|mode)|-[CEwj]) \\S+| (?!-g\\b|--global)-\\S+)*$');
const INSTALL = any('(npm|pnpm|yarn|bun)( -\\S+)* (ci|install|i|add|global add|rm|remove|uninstall|update|rebuild)', '(pip[\\d.]*|uv pip) (install|uninstall|sync)|pip-sync|(pipx|uv tool) install|uv (sync|venv|add)|venv|virtualenv|poetry (install|config|add)', 'go (install \\S+@\\S+|get)|cargo (install|update|generate-lockfile)|gem install|bundle (install|config|update)|composer install', '((pnpm|yarn|bun) )?(playwright install|cypress install|lerna bootstrap)');
const BY_PROGRAM = [
    ['other', any('cargo run|coverage report|(nyc|c8) check-coverage')],
    ['confirm', any('git (diff|diff-index|diff-files|status|add)|test|\\[|exit|false|diff|cmp|grep')],
    ['prepare', any('mkdir|cp|mv|rm|ln|touch|chmod|sed|tar|unzip|git init')],
    ['types', any('(vue-)?tsc .*--noEmit|tsd|attw|mypy|(based)?pyright|ty check|svelte-check|cargo check|flow')],
    [
        'lint',
        any('eslint|prettier|biome|oxlint|oxfmt|xo|standard|stylelint|knip|publint|dprint|ruff|flake8|pycodestyle|pyflakes|pylint|black|isort|codespell|rubocop|standardrb|gofmt|goimports|staticcheck|golangci-lint|shellcheck|go (vet|fmt|mod (tidy|verify))|cargo (fmt|clippy)'),
    ],
    [
        'test',
        any('jest|vitest|mocha|ava|tap|tape|uvu|borp|jasmine|karma|nyc|c8|pytest|py\\.test|unittest|coverage run|rspec|ctest|phpunit|gotestsum|bats', '(go|cargo|bun|deno|playwright|dotnet|mix|hatch|swift) test|cargo nextest|(node|tsx)( \\S+)* --test|rake$|tox( run)?( -[^e]\\S*)*$|nox$'),
    ],
    [
        'build',
        any('(vue-)?tsc|tsup|tsdown|rollup|webpack|esbuild|unbuild|babel|cmake|go build|cargo build|\\./configure|build|go generate'),
    ],
];
const roles_BY_NAME = [
    ['types', /\b(type-?checks?|types?|typing|typings|tsc|tsd|mypy|pyright)\b/i],
    [
        'lint',
        /lint|\b(format|(go|rust)?fmt|prettier|style|(go)?vet|clippy|spell\w*|rubocop|spotless\w*|checkstyle\w*)\b/i,
    ],
    ['build', /^(build|compile)\b/i],
    ['test', /\b(tests?|specs?|unit|unittest|pytest|runtests|cov|cover|coverage|e2e|(?<!\.)py[\d.]*(?= |$))\b/i],
    ['build', /\b(build|compile|bundle|generate|codegen|prepare|prepack|assemble|dist)\b/i],
];
const first = (rules, text) => rules.find(([, pattern]) => pattern.test(text))?.[0];
const roleOfName = (name) => first(roles_BY_NAME, name.replaceAll('_', '-'));
/** Maven and Gradle test as part of most goals. */
function roleOfJava(line) {
    if (!/^(\.\/)?(mvn|gradle)w?( |$)/.test(line))
        return undefined;
    if (/ (dependency:\S+|dependencies)( |$)/.test(line))
        return 'install';
    const tests = / (\S*:)?(test|verify|package|install|check|build)( |$)/.test(line);
    if (!tests)
        return /lint|spotless|checkstyle|detekt|format/i.test(line)
            ? 'lint'
            : / \S*Test( |$)/.test(line)
                ? 'test'
                : 'build';
    return /skipTests(?!=false)|test\.skip(?!=false)|-x (test|check)/.test(line) ? 'build' : 'test';
}
function roleOfProgram(line) {
    if (/^(cargo|go) test .*(--no-run|-c)( |$)/.test(line))
        return 'build';
    return first(BY_PROGRAM, line.replace(/^cargo \+\S+/, 'cargo')) ?? roleOfJava(line);
}
/** `behind` are the lines of the package script, Make target or script file that the line names. */
function roleOf(line, behind = []) {
    if (NOISE.test(line))
        return 'noise';
    if (PROJECT_INSTALL.test(line) || INSTALL.test(line))
        return 'install';
    const name = (0,ci_calls/* scriptOf */.Fl)(line)?.name ?? (0,ci_calls/* targetsOf */.QR)(line)?.join(' ');
    const words = name ?? line.replace(/ -\S*/g, '').split(' ').slice(0, 4).join(' ');
    const inner = behind.map((each) => roleOf(each));
    // A script named `check` may well run the compiler, but nothing needs what that writes.
    const roles = ROLES.slice(0, 5).filter((role) => inner.includes(role));
    const strongest = roles[0] === 'build' && /check|verify|validate/.test(words) ? (roles[1] ?? 'types') : roles[0];
    if (strongest === 'install' && (roleOfName(words) === undefined || /\b(install|deps|setup)\b/.test(words)))
        return 'install';
    if (!strongest && /^(\S*sh )?\S*\/(install|setup|bootstrap)[\w-]*(\.sh)?$/.test(line))
        return 'install';
    if (name === undefined)
        return roleOfProgram(line) ?? roleOfName(words) ?? strongest ?? 'other';
    if (/cov/.test(name) && behind.length > 0 && inner.every((role) => role === 'noise'))
        return 'noise';
    // `pnpm vitest` names a program if there is no such script. `pnpm -r test` never names the shell's `test`.
    const program = behind.length === 0 && (0,ci_calls/* scriptOf */.Fl)(line) && name !== 'test'
        ? roleOfProgram(line.slice(line.indexOf(` ${name}`) + 1))
        : undefined;
    return program ?? roleOfName(name) ?? strongest ?? (name ? 'other' : 'build');
}
const LANGUAGES = [
    ['node', any('npm|npx|pnpm|pnpx|yarn|bun|bunx|node|corepack')],
    [
        'python',
        any('python[\\d.]*|pip[\\dx.]*|uvx?|poetry|pdm|pipenv|hatch|tox|nox|pytest|coverage|ruff|mypy|flake8|black'),
    ],
    ['go', any('go|gofmt|gotestsum')],
    ['rust', any('cargo|rustc')],
    ['java', any('(\\./)?(mvn|gradle)w?|java')],
    ['ruby', any('bundle|ruby|gem|rake|rspec|bin/rails')],
];
const languageOf = (program) => LANGUAGES.find(([, pattern]) => pattern.test(program))?.[0];

;// CONCATENATED MODULE: ./src/project/ci/describe.ts



const IDLE = ['noise', 'prepare', 'confirm'];
async function describe({ calls, form, text }, folder, recipes) {
    const read = await Promise.all(calls.map(async ({ words }) => {
        const line = (0,ci_calls/* lineOf */.cA)(words);
        const program = words.find((word) => !/^(env|time|xargs|-.*|\w+=.*)$/.test(word)) ?? '';
        const behind = await recipes.behind(line, folder);
        const script = (0,ci_calls/* scriptOf */.Fl)(line);
        const absent = script?.own && line.includes(' --if-present') && (await recipes.script(folder, script.name)) === undefined;
        return { line, program, behind, role: absent ? 'noise' : roleOf(line, behind) };
    }));
    const [main] = ROLES.flatMap((role) => read.filter((call) => call.role === role));
    const { line = '', program = '', role = text.startsWith('[[') ? 'confirm' : 'noise' } = main ?? {};
    const working = read.filter((call) => !IDLE.includes(call.role));
    const lines = working.flatMap((call) => [call.line, ...call.behind]);
    const languages = new Set(lines.flatMap((each) => languageOf(each.split(' ', 1).join('')) ?? []));
    const cannotFail = /\|\| *(true|:|echo [^;&|]*)$/.test(text) && !['install', 'prepare', 'build'].includes(role);
    // The machine's own Node stands in for the one that the job picks.
    const picksNode = role === 'install' && form === 'compound' && read.some((call) => call.program === 'nvm');
    const onlyInforms = role === 'other' && /GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|::set-output/.test(text);
    return {
        role: cannotFail || picksNode || onlyInforms ? 'noise' : role,
        recognised: role !== 'other' &&
            (role === 'install' || (roleOfProgram(line) ?? (0,ci_calls/* scriptOf */.Fl)(line) ?? (0,ci_calls/* targetsOf */.QR)(line)) !== undefined),
        line,
        lines,
        programs: working.map((call) => call.program),
        language: languageOf(program) ?? (languages.size === 1 ? [...languages][0] : undefined),
        obstacle: form === 'background' ? NEEDS_SERVICE : working.map((call) => obstacleOf(call.line, call.behind)).find(Boolean),
        tools: working.flatMap((call) => toolsOf(call.program, [call.line, ...call.behind])),
        rewrites: rewrites(lines),
    };
}

// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/project/ci/local.ts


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
    [/^tox( run)?( -[^e]\S*)*$/, /$/, ' -e py'],
    [/playwright install/, / --with-deps/, ''],
    // A check may run twice in one folder.
    [/^mkdir (?!-p)/, /^mkdir/, 'mkdir -p'],
];
/** The call as it must be written to do the same in the sandbox. `toxIsReady`: a bare `tox` needs no other Python. */
function madeLocal({ text, words }, toxIsReady) {
    const rules = toxIsReady ? REWRITES.filter(([, , to]) => to !== ' -e py') : REWRITES;
    const line = (0,ci_calls/* lineOf */.cA)(words);
    return rules.reduce((local, [applies, from, to]) => applies.test(line.startsWith('tox') ? line : local) ? local.replace(from, to) : local, text);
}

;// CONCATENATED MODULE: ./src/project/ci/step-commands.ts





const SETS_STATE = /^(export|unset|source|\.|shopt|ulimit|umask|declare) |^(function )?[\w-]+ *\(\)/;
const SETS_VARIABLE = /^echo ["']?(\w+)=["']?(.*?)["']* *>> *"?\$\{?GITHUB_ENV\}?"?$/;
const EXTENDS_PATH = /^echo "?(?:(?:\$\{?(?:PWD|GITHUB_WORKSPACE)\}?|\$\(pwd\))\/)?([\w.][\w./-]*)"? *>> *"?\$\{?GITHUB_PATH\}?"?$/;
/** npm's own file of settings is read-only in the sandbox. */
const SETS_NPM = /^npm config set ([a-z-]+)[ =]([\w.-]+)$/;
const WORKSPACE = /^\$\{?GITHUB_WORKSPACE\}?/;
function moved(from, to) {
    const path = WORKSPACE.test(to) ? to.replace(WORKSPACE, '.') : /^[/~$]/.test(to) ? to : `${from}/${to}`;
    return external_node_path_.posix.join(path, '.').replace(/(?<=.)\/$/, '');
}
function exportsOf({ text, form }, env) {
    return text.split('\n').flatMap((line) => {
        const [, name, value = ''] = SETS_VARIABLE.exec(line.trim()) ?? [];
        // Under a condition, the variable may as well keep its value.
        if (form !== 'simple')
            return name && !(name in env) ? [[name, `«env.${name}»`]] : [];
        if (name)
            return [[name, /[$`]/.test(value) ? `«env.${name}»` : value]];
        const [, key, setting = ''] = SETS_NPM.exec(line) ?? [];
        if (key)
            return [[`npm_config_${key.replaceAll('-', '_')}`, setting]];
        const [, folder] = EXTENDS_PATH.exec(line) ?? [];
        return folder ? [['PATH', `$GITHUB_WORKSPACE/${folder}:${env.PATH ?? '$PATH'}`]] : [];
    });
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
    for (const statement of statements) {
        const { text, form, calls } = statement;
        const [program, argument] = calls[0]?.words ?? [];
        for (const [name, value] of exportsOf(statement, env)) {
            job.exported[name] = value;
            if (program === 'npm')
                env[name] = value;
        }
        if (form === 'simple' && program === 'cd' && argument)
            place = moved(place, argument);
        else if (form === 'assignment' || (SETS_STATE.test(text) && (form === 'simple' || text.endsWith('}'))))
            state.push(statement);
        else {
            const folder = external_node_path_.posix.relative(external_node_path_.posix.resolve('/', moved('.', job.root)), external_node_path_.posix.resolve('/', place)) || '.';
            const read = await describe(statement, folder, recipes);
            const role = read.role === 'other' && statements.length === 1 && !roleOfProgram(read.line)
                ? (roleOfName(step.name) ?? 'other')
                : read.role;
            const toxIsReady = text.includes('tox') && ('TOXENV' in env || 'TOX_ENV' in env || (await recipes.toxNamesNoPython(folder)));
            const local = calls.reduce((all, call) => all.replace(call.text, () => madeLocal(call, toxIsReady)), text);
            const own = [...state, { ...statement, text: local }];
            found.push({
                ...read,
                role,
                source: job.source,
                step,
                text,
                folder,
                env: { ...env },
                pipefail,
                statements: own,
                before: [],
                after: [],
            });
        }
    }
    return found;
}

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

;// CONCATENATED MODULE: ./src/project/ci/usable.ts




const FROM_GITHUB = 'needs a value that only GitHub has';
/** Why a command of a job cannot be used. `installs` are those that the job has run before it. */
function whyUnusable(command, installs, setting) {
    const { folder, step, role, obstacle, tools } = command;
    if (obstacle)
        return obstacle;
    if (step.mayFail && role !== 'install')
        return 'is allowed to fail';
    const missing = missingValue(command, setting);
    if (missing)
        return missing;
    if (folder !== '.' && !setting.repo.files.some((path) => path.startsWith(`${folder}/`)))
        return 'runs in a folder that is not in the repository';
    const tool = tools.find((name) => !isProvided(name, installs, setting));
    if (tool)
        return `needs ${tool}, which no command of the job installs`;
    const fromPip = command.language === 'python' && !command.programs.every((name) => /^(uvx?|poetry)$/.test(name));
    const fromInstalls = tools.some((name) => !isProvided(name, [], setting)) || (fromPip && installs.length > 0);
    return setting.ownSetup && fromInstalls && role !== 'install'
        ? "needs the job's installs, and the config has its own setup"
        : undefined;
}
function missingValue({ statements, env, step, role }, setting) {
    const script = statements.map(({ text }) => text).join('\n');
    const used = [...script.matchAll(/\$\{?(\w+)/g)]
        .map(([, name = '']) => name)
        .filter((name) => !setting.env.includes(name));
    const text = [script, ...used.map((name) => env[name])].join('\n');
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
    return role === 'other' && Object.values(step.ownEnv).some((value) => UNKNOWN.test(value) && !SECRET.test(value))
        ? FROM_GITHUB
        : undefined;
}
function isProvided(tool, installs, { stacks }) {
    if (installs.some(({ text }) => text.includes(tool.replace(/^cargo-/, ''))))
        return true;
    if (/^bunx?$/.test(tool))
        return stacks.some(({ program }) => program === 'bun');
    // `init` adds a step for these, and `doctor` says when they are missing.
    if (/^(uvx?|poetry|bundle|ruby|rake|gem)$/.test(tool))
        return stacks.some(({ language }) => language === languageOf(tool));
    // Any program may come with Python's packages, or from the project's own install script.
    return !tool.startsWith('cargo-') && installs.some(({ language }) => language === 'python' || language === undefined);
}

;// CONCATENATED MODULE: ./src/project/ci/job-commands.ts








const AFTER_GAP = 'may need an earlier step that is skipped';
const REPEATABLE = /^(chmod|mkdir|touch|cp(?! -\w*[rRa])) /;
const onlyPrepares = ({ role, line, step }) => role === 'install' ||
    role === 'prepare' ||
    (role === 'other' && !/check|verif|valid|^cargo run/i.test(`${line} ${step.name}`));
async function readJob(job, setting) {
    const { source, obstacle } = job;
    const manager = job.steps.map(managerOf).find(Boolean);
    const skipped = obstacle ? [{ source, reason: obstacle }] : [];
    const found = { source, installs: [], checks: [], skipped: [...skipped], lostTests: [], manager };
    const candidates = await candidatesOf(job, found.skipped, setting);
    const hasCode = job.steps.some(({ uses }) => uses.includes('checkout')) ||
        candidates.some(({ recognised, role }) => recognised && role !== 'confirm' && role !== 'prepare');
    // A job without the code, such as one that sets labels or sums up the others, has nothing to say about it.
    if (!hasCode)
        return { ...found, skipped };
    sortOut(candidates, job, found, setting);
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
async function candidatesOf({ source, steps }, skipped, { recipes }) {
    const root = steps.find(isOwnCheckout)?.with.path ?? '.';
    const state = { source, root, exported: {} };
    const candidates = [];
    let stop;
    for (const step of steps) {
        stop ??= stopOf(step);
        const read = step.uses ? [] : await commandsOf(step, state, recipes);
        if (mayBeCheck(step))
            skipped.push({ source, what: step.uses.replace(/@.*/, ''), reason: 'is an action' });
        if (mayBeCheck(step) && candidates.every(onlyPrepares))
            for (const each of candidates)
                if (each.role === 'other')
                    each.obstacle ??= 'only prepares for an action';
        if (!read)
            skipped.push({ source, what: step.name || step.run, reason: 'is not a bash script' });
        for (const command of read?.filter(({ role }) => role !== 'noise') ?? []) {
            // Tests would not show whether the project's own files work.
            if (/^(sed|perl) (.* )?-p?i/.test(command.line))
                stop ??= 'runs on files that the job has edited';
            const doubt = skipped.length > 0 && !command.recognised && command.role !== 'test' ? AFTER_GAP : undefined;
            const afterOwnAction = !command.recognised && skipped.some(({ what }) => what?.startsWith('./')) ? AFTER_GAP : undefined;
            const forTarget = !command.recognised && steps.some(addsTarget) ? OTHER_TOOLCHAIN : undefined;
            candidates.push({ ...command, obstacle: stop ?? command.obstacle ?? forTarget ?? doubt ?? afterOwnAction });
        }
    }
    return candidates;
}
function sortOut(candidates, { source, services }, found, setting) {
    let service = unsharedService(services, setting.ports);
    let gap;
    let waiting = [];
    let last;
    for (const [at, candidate] of candidates.entries()) {
        const { role, obstacle, line, text, recognised } = candidate;
        if ((obstacle === NEEDS_SERVICE || /^docker.* (up|run .*-d)\b/.test(line)) && setting.ports.length === 0)
            service ??= NEEDS_SERVICE;
        const confirmed = candidates.slice(at + 1).find((next) => next.role !== 'lint')?.role === 'confirm';
        const reason = whyUnusable(candidate, [...found.installs, ...waiting], setting) ??
            (role === 'test' || role === 'other' ? service : undefined) ??
            (recognised ? undefined : gap) ??
            (candidate.rewrites && !confirmed && role !== 'test' && role !== 'build' ? 'rewrites files' : undefined);
        const env = Object.entries(candidate.env).filter(([name, value]) => !UNKNOWN.test(value) && !setting.env.includes(name));
        const command = { ...candidate, env: Object.fromEntries(env) };
        if (role === 'confirm') {
            if (!reason)
                last?.after.push(command);
        }
        else if (reason) {
            if (role !== 'prepare')
                found.skipped.push({ source, what: text, reason });
            if (role === 'test')
                found.lostTests.push(candidate.language);
            // A system package is often there already, but what a download or a container would have made is not.
            if (/internet|Docker/.test(reason))
                gap = AFTER_GAP;
            waiting = waiting.filter((each) => each.line.startsWith('chmod '));
            last = undefined;
        }
        else if (role === 'prepare' || (role === 'install' && /dist\/|\.(whl|tgz|tar\.gz)/.test(text))) {
            // What a job installs from an archive is what it has just built, so it cannot be part of set-up.
            if (!gap && !/ [/~]|\$HOME/.test(line))
                waiting.push(command);
        }
        else {
            last = { ...command, before: waiting };
            (role === 'install' ? found.installs : found.checks).push(last);
            // Git puts tracked files back between checks, and a cross-run leaves most checks out.
            waiting = waiting.filter((each) => REPEATABLE.test(each.line));
        }
    }
}
function unsharedService(services, shared) {
    const service = services.find(({ ports }) => !ports.some((port) => shared.includes(port)));
    const [port] = service?.ports ?? [];
    return service && `needs the service ${service.name}${port ? `, and sandbox.ports does not share ${port}` : ''}`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/project/ci/matrix.ts


const entries = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).catch([]);
const Matrix = schemas/* looseObject */._H3({ include: entries, exclude: entries }).catch({ include: [], exclude: [] });
/** GitHub's own limit. */
const MOST_ENTRIES = 256;
/** Keys that say where a job runs. Other keys, such as a package or a shard, say what it runs. */
const PLATFORM = /(^|[-_])(os|runner|runs-on|platform|arch|target|node|nodejs|python|py|go|rust|ruby|java|jdk|toolchain|channel)($|[-_])|version/i;
const VERSION = /^"?([v^~]?\d[\w.*-]*|latest|stable|next)"?$/;
const SHARD = /shard|index|part|group|chunk|split|total/i;
const UNUSUAL = /nightly|beta|alpha|canary|\b(dev|rc|head|next|tip|pre|min\w*|lowest|oldest|msrv)\b|pypy|jruby|truffle|graal|\dt\b|\barm|aarch|i686|musl|wasm|s390|powerpc|ppc|riscv|mips|android|bsd/i;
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
    return original.length + added.length > 0 ? [...original, ...added] : [{}];
}
const platformOf = (entry) => JSON.stringify(Object.entries(entry)
    .filter(([key, value]) => PLATFORM.test(key) || (VERSION.test(JSON.stringify(value)) && !SHARD.test(key)))
    .map(([, value]) => value));
/** The entries of one platform: an ordinary one, on which most checks run, with the newest versions. */
function onOnePlatform(all, checksOn) {
    const unusual = (entry) => Number(UNUSUAL.test(JSON.stringify(Object.values(entry))));
    const versions = (entry) => platformOf(entry)
        .replace(/"(stable|latest|lts\/\*)"/g, '999')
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

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var files = __webpack_require__(82912);
;// CONCATENATED MODULE: ./src/project/ci/workflow.ts



const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const workflow_text = scalar.optional().catch(undefined);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), scalar.catch('')).catch({});
const list = schemas/* union */.KCZ([schemas/* string */.YjP().transform((one) => [one]), schemas/* array */.YOg(scalar)])
    .optional()
    .catch(undefined);
const RunDefaults = schemas/* object */.Ikc({ shell: workflow_text, 'working-directory': workflow_text });
const defaults = schemas/* object */.Ikc({ run: RunDefaults }).optional().catch(undefined);
const inputs = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ default: schemas/* unknown */.L5J().optional() }).catch({})).catch({});
const Step = RunDefaults.extend({
    name: workflow_text,
    if: workflow_text,
    uses: workflow_text,
    run: workflow_text,
    with: values,
    env: values,
    'continue-on-error': workflow_text,
});
const steps = schemas/* array */.YOg(Step).catch([]);
const Job = schemas/* object */.Ikc({
    if: workflow_text,
    'runs-on': schemas/* unknown */.L5J().optional(),
    'continue-on-error': workflow_text,
    environment: schemas/* unknown */.L5J().optional(),
    strategy: schemas/* object */.Ikc({ matrix: schemas/* unknown */.L5J() }).optional().catch(undefined),
    services: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ ports: list }).catch({})).catch({}),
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

;// CONCATENATED MODULE: ./src/project/ci/jobs.ts




const OTHER_SYSTEM = 'runs on another system';
/** Roughly, a script that checks. Some steps run on one entry of a matrix only. */
const CHECKS = /^(?![^]*\b(install|add|config)\b)[^]*(test|lint|check|format|fmt|build|type)/;
const MOST_DEPTH = 4;
const jobs_MOST_ENTRIES = 8;
const defaultsOf = (inputs = {}) => Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? '']));
async function jobsOf(repo, file, workflow, outer, depth = 0) {
    const jobs = [];
    for (const [id, job] of Object.entries(workflow.jobs)) {
        const scope = { ...outer, matrix: {}, env: fillAll(workflow.env, outer) };
        if (!mayHold(job.if, scope))
            continue;
        const source = { file, job: id };
        const skip = (obstacle) => jobs.push({ source, obstacle, services: [], steps: [] });
        const all = entriesOf(fillValue(job.strategy?.matrix, scope));
        const usable = all.filter((matrix) => !jobs_obstacleOf(job, { ...scope, matrix }));
        if (usable.length === 0) {
            const reasons = all.map((matrix) => jobs_obstacleOf(job, { ...scope, matrix }));
            skip(reasons.find((reason) => reason !== OTHER_SYSTEM) ?? OTHER_SYSTEM);
            continue;
        }
        const chosen = onOnePlatform(usable, (matrix) => job.steps.filter((step) => CHECKS.test(step.run ?? '') && mayHold(step.if, { ...scope, matrix })).length);
        if (chosen.length > jobs_MOST_ENTRIES)
            skip(`has ${chosen.length} matrix entries, of which only the first is used`);
        for (const matrix of chosen.length > jobs_MOST_ENTRIES ? chosen.slice(0, 1) : chosen) {
            const ports = servicesOf(job, { ...scope, matrix });
            const inner = {
                ...scope,
                matrix,
                services: ports,
                env: { ...scope.env, ...fillAll(job.env, { ...scope, matrix }) },
            };
            if (job.uses) {
                const path = external_node_path_.posix.normalize(job.uses);
                const called = depth < MOST_DEPTH ? await readWorkflow(repo, path) : undefined;
                const inputs = fillValue({ ...defaultsOf(called?.on.workflow_call?.inputs), ...job.with }, inner);
                if (called)
                    jobs.push(...(await jobsOf(repo, path, called, { ...outer, inputs }, depth + 1)));
                else
                    skip('calls a workflow that cannot be read');
                continue;
            }
            const steps = job.steps.map((step) => ({ ...workflow.defaults?.run, ...job.defaults?.run, ...step }));
            const services = Object.entries(ports).map(([name, service]) => ({
                name,
                ports: Object.values(service.ports).map(Number),
            }));
            jobs.push({ source, services, steps: await stepsOf(repo, steps, inner, {}, 0) });
        }
    }
    return jobs;
}
/** GitHub picks a port if the workflow names only the container's. Here it is taken to be the same. */
function servicesOf({ services }, scope) {
    const pair = (port) => {
        const [inside = '', outside = inside] = fill(port, scope)
            .replace(/\/\w+$/, '')
            .split(':')
            .reverse();
        return [inside, outside];
    };
    return Object.fromEntries(Object.entries(services).map(([name, { ports = [] }]) => [name, { ports: Object.fromEntries(ports.map(pair)) }]));
}
function jobs_obstacleOf(job, scope) {
    // A job that calls a workflow names the system among its inputs.
    const machine = JSON.stringify(fillValue(job.uses ? job.with : job['runs-on'], scope));
    if (/windows|macos/i.test(machine) && !/ubuntu|linux/i.test(machine))
        return OTHER_SYSTEM;
    if (job.environment)
        return 'is a deployment';
    if (fill(job['continue-on-error'] ?? '', scope) === 'true')
        return 'is allowed to fail';
    return job.uses && !job.uses.startsWith('./') ? 'calls a workflow of another repository' : undefined;
}
async function stepsOf(repo, steps, scope, inherited, depth) {
    const found = [];
    for (const step of steps) {
        const ownEnv = { ...inherited, ...fillAll(step.env, scope) };
        const inner = { ...scope, env: { ...scope.env, ...ownEnv } };
        if (!mayHold(step.if, inner))
            continue;
        const uses = step.uses?.trim() ?? '';
        const given = fillAll(step.with, inner);
        const mayFail = fill(step['continue-on-error'] ?? '', inner) === 'true';
        const folder = external_node_path_.posix.join(uses, '.').replace(/\/$/, '');
        const action = uses.startsWith('./') && depth < MOST_DEPTH && !mayFail ? await readAction(repo, folder) : undefined;
        if (action) {
            const inputs = { ...fillValue(defaultsOf(action.inputs), inner), ...given };
            const own = action.runs.steps.map((each) => ({
                ...each,
                run: each.run?.replace(/\$\{\{\s*github\.action_path\s*\}\}|\$\{?GITHUB_ACTION_PATH\}?/g, () => `$GITHUB_WORKSPACE/${folder}`),
            }));
            found.push(...(await stepsOf(repo, own, { ...scope, inputs }, ownEnv, depth + 1)));
            continue;
        }
        // Actions that retry a command do nothing else.
        const retried = /\/retry(-action)?@/.test(uses) ? given.command : undefined;
        found.push({
            name: fill(step.name ?? '', inner),
            uses: retried ? '' : uses.toLowerCase(),
            with: given,
            run: retried ?? fill(step.run ?? '', inner),
            shell: step.shell && fill(step.shell, inner),
            folder: fill(step['working-directory'] ?? '.', inner),
            env: inner.env,
            ownEnv,
            mayFail,
        });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/project/ci/merge.ts


const VARIANT = /e2e|integration|browser|smoke|cov|compat|example|docs?\b|legacy|old|min|msrv|nightly|canary|next|latest|bun|deno|wasm|cross|downstream|external|alternative|multiple|types/i;
const CHANGES_VERSIONS = /^((npm|pnpm|yarn|bun)( -\S+)* (install|i|add|rm|remove|uninstall|update) (?!.*(?<= )(-g|--global)\b)|cargo (update|generate-lockfile)|go get|bundle update|(uv|poetry) add|pip[\d.]* uninstall)/;
const hasTests = ({ checks }) => checks.some(({ role }) => role === 'test');
/** `npm test` and `npm run test` are one command, whatever the job's variables are. */
const keyOf = ({ folder, text }) => `${folder} ${text.replace(/^(npm|pnpm|yarn) (run(-script)? )?/, '$1 ').replace(/ --if-present|["']/g, '')}`;
/** Whether it installs a folder's dependencies, and not only a tool. */
const isForProject = ({ lines }) => lines.some((line) => PROJECT_INSTALL.test(line) ||
    /^(uv )?pip[\d.]* (sync|install.* (-r|-e|\.|--group|--requirement|--editable))/.test(line));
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
function oddness({ source, checks, installs }) {
    const signs = [
        VARIANT.test(source.job ?? ''),
        VARIANT.test(source.file),
        conflictOf(installs),
        !checks.some(({ role, folder, recognised }) => role === 'test' && folder === '.' && recognised),
    ];
    return signs.filter(Boolean).length;
}
/** Turns jobs that each had a machine of their own into one set-up and one list of checks. */
function merge(all) {
    const [main] = all.filter(hasTests).sort((a, b) => oddness(a) - oddness(b));
    const skipped = all.flatMap((job) => job.skipped);
    const shared = new Set(main?.installs.map(keyOf));
    const seen = new Set();
    const jobs = [...all]
        .sort((a, b) => Number(b === main) - Number(a === main))
        .filter((job) => {
        if (job.checks.length === 0)
            return !main && job.lostTests.length > 0 && !conflictOf(job.installs);
        const reason = job === main ? undefined : conflictOf(job.installs.filter((install) => !shared.has(keyOf(install))));
        const adds = !reason && job.checks.some((check) => !seen.has(keyOf(check)) || check.after.length > 0);
        if (reason)
            skipped.push({ source: job.source, reason });
        if (adds)
            for (const check of job.checks)
                seen.add(keyOf(check));
        return adds;
    });
    // A linter in a job of its own never sees what a build leaves behind, so such jobs go first.
    const stage = (job) => job === main ? 2 : hasTests(job) ? 3 : Number(job.checks.some(({ role }) => role === 'build'));
    const inOrder = [...jobs].sort((a, b) => stage(a) - stage(b)).flatMap((job) => job.checks);
    const checks = unique(inOrder, keyOf).map((check) => inOrder.find((same) => keyOf(same) === keyOf(check) && same.after.length > 0) ?? check);
    // A second `npm ci` would undo the first, while Python's installers add to what is there.
    const installKey = (install) => install.language !== 'python' && PROJECT_INSTALL.test(install.line)
        ? [install.folder, install.language, /--(prefix|dir|cwd|filter)[ =]\S+|-C \S+/.exec(install.line)?.[0]].join(' ')
        : keyOf(install);
    const installs = unique(jobs.flatMap((job) => job.installs), installKey);
    // A job may install the project's dependencies with the tool, or install nothing but what the usual tests need.
    const isNeeded = (job) => !main || hasTests(job) || job.installs.some(isForProject);
    const needed = new Set(jobs.filter(isNeeded).flatMap((job) => job.installs.map(keyOf)));
    return {
        installs,
        optional: installs.filter((install) => !needed.has(keyOf(install)) && toolsInstalledBy(install).length > 0),
        checks,
        main: checks.filter((check) => main?.checks.some((same) => keyOf(same) === keyOf(check))),
        skipped: unique(skipped, (each) => JSON.stringify(each)),
        manager: jobs.find(({ manager }) => manager)?.manager,
    };
}
function unique(items, key) {
    const seen = new Set();
    return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

;// CONCATENATED MODULE: ./src/project/ci/triggers.ts
const NO_CODE = /^!|^\.github\/|^(docs?|website)\/|\.(md|mdx|rst)$/i;
const RELEASE_BRANCH = /^(releases?|gh-pages|dependabot|renovate)\b/i;
/** A renamed fork or a local copy of the Action is recognised by its `stage` input. */
const isOurs = (path, { jobs }) => /\/ai-al-gaib\.ya?ml$/i.test(path) ||
    Object.values(jobs).some(({ steps }) => steps.some((step) => /\/ai-al-gaib(@|$)/i.test(step.uses ?? '') || /^(listen|work)$/.test(step.with.stage ?? '')));
/** Whether an ordinary change to the code gets past the trigger's filters. */
const coversCode = ({ paths, branches }) => !paths?.every((path) => NO_CODE.test(path)) && !branches?.every((branch) => RELEASE_BRANCH.test(branch));
function runsOnPullRequests({ on: { pull_request: trigger } }) {
    return trigger !== undefined && coversCode(trigger) && (trigger.types?.includes('synchronize') ?? true);
}
function runsOnPushes({ on: { push } }) {
    if (!push || push['branches-ignore']?.includes('**'))
        return false;
    const onlyTags = (push.tags ?? push['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
    return !onlyTags && coversCode(push);
}
/** The events that a pull request from a branch of the repository itself causes in this workflow. */
function eventsOf(workflow) {
    if (!runsOnPullRequests(workflow))
        return ['push'];
    const anyBranch = runsOnPushes(workflow) && (workflow.on.push?.branches?.includes('**') ?? true);
    return anyBranch ? ['pull_request', 'push'] : ['pull_request'];
}

;// CONCATENATED MODULE: ./src/project/ci/read.ts








const USES_PIP = /^pip[\dx.]* |^uv pip .*--system|^poetry config virtualenvs\.create/;
/** Jobs that build or run the code for another purpose than to check it, going by their names. */
function purposeOf({ file, job = '' }) {
    const names = `${external_node_path_.posix.basename(file)} ${job}`.replaceAll('_', '-');
    if (/\b(bench\w*|perf|performance|codspeed|\w*fuzz\w*)\b/i.test(names))
        return 'is a benchmark';
    if (/codeql|autofix/i.test(names))
        return 'is there for an action';
    const ships = /\b(release|deploy|publish|preview|pages)\b/i;
    const checks = /test|lint|check|\bci\b|verify/i;
    const shipsOnly = ships.test(job)
        ? !checks.test(job) && !/build/i.test(job)
        : ships.test(names) && !checks.test(names);
    return shipsOnly ? 'publishes or deploys' : undefined;
}
async function readJobs(files, setting) {
    const skipped = [];
    const onPullRequests = [];
    const onPushes = [];
    for (const file of files) {
        const workflow = await readWorkflow(setting.repo, file);
        if (!workflow)
            skipped.push({ source: { file }, reason: 'is not a valid workflow' });
        if (!workflow || isOurs(file, workflow) || !(runsOnPullRequests(workflow) || runsOnPushes(workflow)))
            continue;
        const scope = { events: eventsOf(workflow), matrix: {}, inputs: {}, env: {}, services: {} };
        for (const job of await jobsOf(setting.repo, file, workflow, scope))
            (runsOnPullRequests(workflow) ? onPullRequests : onPushes).push(await readJob(job, setting));
    }
    const tested = (job) => hasTests(job) || job.lostTests.length > 0;
    const forChecking = (job) => !purposeOf(job.source);
    const all = onPullRequests.filter(forChecking).some(tested) ? onPullRequests : [...onPullRequests, ...onPushes];
    // A project may well test only in the job that releases it.
    const needed = (job) => hasTests(job) && !all.filter(forChecking).some(tested) && purposeOf(job.source) !== 'is a benchmark';
    const jobs = all.map((job) => {
        const reason = needed(job) || job.checks.length + job.skipped.length === 0 ? undefined : purposeOf(job.source);
        return reason
            ? { ...job, installs: [], checks: [], lostTests: [], skipped: [{ source: job.source, reason }] }
            : job;
    });
    return { jobs, skipped };
}
/** What the workflows in `files` run for a pull request. */
async function readCi(files, project) {
    const { jobs, skipped } = await readJobs(files, { ...project, recipes: new ci_calls/* Recipes */.M5(project.repo) });
    const { installs, checks, main, manager, ...merged } = merge(jobs);
    const isPython = project.stacks.some(({ language }) => language === 'python');
    const usesPip = (isPython && installs.some(({ language }) => language === undefined)) ||
        [...installs, ...checks.flatMap((check) => [...check.before, check])].some(({ lines }) => lines.some((line) => USES_PIP.test(line)));
    const partOf = (command) => {
        const { role, source, programs, folder, language } = command;
        return { role, source, programs, folder, language, command: written(command) };
    };
    return {
        installs: installs.map((install) => ({
            ...partOf(install),
            forProject: isForProject(install),
            optional: merged.optional.includes(install),
        })),
        checks: checks.map((check) => ({ ...partOf(check), label: (0,ci_calls/* labelOf */.Wy)(check.line), main: main.includes(check) })),
        skipped: [...skipped, ...merged.skipped],
        manager,
        usesPip,
        lostTests: jobs.flatMap(({ lostTests }) => lostTests),
    };
}


/***/ })

};
