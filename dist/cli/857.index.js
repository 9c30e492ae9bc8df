export const id = 857;
export const ids = [857];
export const modules = {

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

/***/ 66171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ blameFor),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   VV: () => (/* binding */ failsVerdict),
/* harmony export */   Vj: () => (/* binding */ verdictOf)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);

/**
 * Pairs a result on the head with the same check's result on the base. A check that repairs files as it goes has not
 * checked the commit, so it fails, except for the files that it rewrites on the base too.
 */
function compare(baseline, head, mustFix) {
    const base = baseline.find(({ name }) => name === head.name);
    if (!base)
        throw new Error(`The check ${head.name} has not run on the base.`);
    const rewrote = head.rewrote?.filter((path) => !base.rewrote?.includes(path)) ?? [];
    const judged = (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(head) && rewrote.length > 0 ? { ...head, outcome: 'rewrote', rewrote } : head;
    return { base, head: judged, mustFix: mustFix.includes(head.name) };
}
/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'cannot-run': on both sides it gave no result, for
 * example because it timed out. No agent is asked to fix either, but a check that cannot run still fails the verdict.
 */
function blameFor({ base, head, mustFix }) {
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(head))
        return 'nobody';
    if (mustFix || base.outcome !== head.outcome)
        return 'change';
    return head.outcome === 'failed' ? 'base' : 'cannot-run';
}
const failsVerdict = (check) => ['change', 'cannot-run'].includes(blameFor(check));
function verdictOf({ checks, findings }) {
    const weakened = findings.some((finding) => finding.severity === 'weakened' && !finding.permitted);
    if (weakened || checks.some(failsVerdict))
        return 'failing';
    return checks.length > 0 && checks.every(({ head }) => (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(head)) ? 'verified' : 'unverified';
}


/***/ }),

/***/ 37644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ mergeReports),
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   f6: () => (/* binding */ bothTries),
/* harmony export */   fF: () => (/* binding */ onceEach),
/* harmony export */   q0: () => (/* binding */ NO_TESTS)
/* harmony export */ });
/* harmony import */ var _test_edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85378);
// Tells which tests of one run are which of another, although names change, and what became of each.

const NO_TESTS = { tests: [], unloaded: [], stoppedEarly: false };
const mergeReports = (reports) => ({
    tests: reports.flatMap(({ tests }) => tests),
    unloaded: reports.flatMap(({ unloaded }) => unloaded),
    stoppedEarly: reports.some(({ stoppedEarly }) => stoppedEarly),
});
const identityOf = ({ file = '', name }) => `${file}\0${name}`;
/** Keeps one entry for a test that several checks have run. */
const onceEach = (entries, testOf) => [
    ...new Map(entries.map((entry) => [identityOf(testOf(entry)), entry])).values(),
];
class Pairing {
    before;
    after;
    pairs = [];
    constructor(before, after) {
        this.before = before;
        this.after = after;
    }
    /** Pairs the tests that are left, one with one. Where several have a key, those with the same outcome go together. */
    by(keyBefore, keyAfter = keyBefore) {
        const withOutcome = (key) => (test) => key(test)?.concat('\0', test.outcome);
        this.round(withOutcome(keyBefore), withOutcome(keyAfter));
        this.round(keyBefore, keyAfter);
    }
    round(keyBefore, keyAfter) {
        if (this.before.length === 0)
            return;
        const waiting = new Map();
        for (const test of this.after.toReversed()) {
            const key = keyAfter(test);
            if (key !== undefined)
                (waiting.get(key) ?? waiting.set(key, []).get(key))?.push(test);
        }
        const taken = new Set();
        this.before = this.before.filter((test) => {
            const partner = waiting.size > 0 && waiting.get(keyBefore(test))?.pop();
            if (!partner)
                return true;
            this.pairs.push([test, partner]);
            taken.add(partner);
            return false;
        });
        this.after = this.after.filter((test) => !taken.has(test));
    }
}
const isCaseOf = (test, whole) => test.name.startsWith(whole.name) && /^([[/(]| > |::)/.test(test.name.slice(whole.name.length));
const ran = ({ outcome }) => outcome !== 'skipped';
/**
 * A test whose title the diff removes may have been renamed, or merged with others. If the guardian has cleared that edit,
 * any new test will do in its place. Otherwise it needs a new test of its own, and so does one whose title is made at run
 * time, as from a table or the clock. A test that is still written, and did not run, is lost.
 */
function differenceOf(before, after, edits) {
    const pairing = new Pairing(before.tests, after.tests);
    pairing.by(identityOf);
    pairing.by(({ name }) => name);
    const added = pairing.after;
    pairing.by(({ name }) => (0,_test_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(name));
    // A skipped test replaces nothing.
    pairing.before = pairing.before.filter(ran);
    pairing.after = pairing.after.filter(ran);
    const replacements = added.filter(ran);
    const isReplaced = (test) => replacements.some((other) => isCaseOf(other, test) || isCaseOf(test, other)) ||
        (replacements.length > 0 && edits.removedFrom(test)?.isCleared === true);
    const placeOf = ({ file = '' }) => file;
    pairing.by((test) => (edits.isWritten(test) || edits.removedFrom(test) ? undefined : placeOf(test)), (test) => (edits.wasAdded(test) ? undefined : placeOf(test)));
    const isEdited = (test) => edits.filesOf(test).length > 0;
    const isRewritten = (test) => edits.removedFrom(test) !== undefined || (isEdited(test) && !edits.isWritten(test));
    pairing.by((test) => (isRewritten(test) ? placeOf(test) : undefined), placeOf);
    // What is left of a file that was renamed.
    const places = new Set(after.tests.map(placeOf));
    const earlierPlaces = new Set(before.tests.map(placeOf));
    pairing.by((test) => (isRewritten(test) && !places.has(placeOf(test)) ? '' : undefined), (test) => (isEdited(test) && !earlierPlaces.has(placeOf(test)) ? '' : undefined));
    const went = (from, to) => pairing.pairs.flatMap(([old, now]) => (old.outcome === from && now.outcome === to ? [now] : []));
    return {
        fixed: went('failed', 'passed'),
        broken: went('passed', 'failed'),
        lost: [
            ...went('passed', 'skipped'),
            ...went('failed', 'skipped'),
            ...pairing.before.filter((test) => !isReplaced(test)),
        ],
        added: [...pairing.after],
    };
}
/** Two tries on the same files as one report. A test that passed in either has passed, and is flaky if it failed in the other. */
function bothTries(first, second) {
    const pairing = new Pairing(first.tests, second.tests);
    pairing.by(identityOf);
    const flaky = new Set(pairing.pairs
        .filter(([one, other]) => ran(one) && ran(other) && one.outcome !== other.outcome)
        .map(([, test]) => test));
    return {
        ...second,
        tests: second.tests.map((test) => flaky.has(test) ? { name: test.name, file: test.file, outcome: 'passed', flaky: true } : test),
    };
}


/***/ }),

/***/ 85378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Q0: () => (/* binding */ TestEdits),
/* harmony export */   Uj: () => (/* binding */ isPlace)
/* harmony export */ });
/** A test's own name, without its suites and its parameters. */
function titleOf(name) {
    const own = name.replace(/^([\w.:> ]+)[[(].*[\])]$/s, (whole, start) => start.endsWith(' ') ? whole : start);
    return own.split(/^(Test|Example|Fuzz)\w*\//.test(own) ? '/' : / > |::/).at(-1) ?? '';
}
/** How often a text gives this title to a test: as a string, or as the name of a function. */
function timesWritten(text, title) {
    if (!text)
        return 0;
    // Go reports the spaces in a subtest's title as underscores.
    const strings = [...new Set([title, title.replaceAll('_', ' ')])].flatMap((each) => ['"', "'", '`'].map((quote) => quote + each + quote));
    const functions = ['def', 'fn', 'func', 'function', 'void'].map((word) => `${word} ${title}(`);
    return [...strings, ...functions].reduce((sum, form) => sum + text.split(form).length - 1, 0);
}
/** Whether `path` is the file that a runner named, or lies directly in the folder that it named. */
const isPlace = (place, path) => path === place || (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.') === place;
/** What a diff did to the source of tests, as far as their titles show it. */
class TestEdits {
    files;
    constructor(files) {
        this.files = files;
    }
    /** The file that no longer holds this test's title. */
    removedFrom({ name }) {
        const title = titleOf(name);
        return this.files.find(({ before, after }) => timesWritten(before, title) > timesWritten(after, title));
    }
    wasAdded({ name }) {
        const title = titleOf(name);
        return this.files.some(({ before, after }) => timesWritten(after, title) > timesWritten(before, title));
    }
    /** The changed files that this test may be in. Those that name its title come first, and alone. */
    filesOf({ name, file }) {
        const near = this.files.filter(({ path }) => file === undefined || isPlace(file, path));
        const naming = near.filter(({ before, after }) => timesWritten(before ?? after, titleOf(name)) > 0);
        return (naming.length > 0 ? naming : near).map(({ path }) => path);
    }
    isWritten({ name, file }) {
        return this.files.some(({ path, after }) => (file === undefined || isPlace(file, path)) && timesWritten(after, titleOf(name)) > 0);
    }
}


/***/ }),

/***/ 32906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   M5: () => (/* binding */ Recipes),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _stacks_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40489);
/* harmony import */ var _stacks_make_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77566);
/* harmony import */ var _stacks_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96892);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56948);






/** Programs that start another, with their own options. */
const LAUNCHER = /^((env|time|command|xargs|cross-env|xvfb-run|timeout \S+|npx|bunx|pnpx|uvx|corepack(?= (npm|pnpm|yarn) )|pipx run|(npm|pnpm( -r| --recursive)?|yarn|bundle) (exec|dlx)|(uv|poetry|pdm|pipenv|hatch) run|python[\d.]*( -[A-Za-z]*(?<!m)( dev| error)?)* -[A-Za-z]*m|coverage run( \S+)*? -m)( (--(with|group|only-group|extra|python|package|from|project|directory)|-p) \S+| --?[\w=.,-]*(?= )| \w+=\S*)* )+/;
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
        const manifest = this.scripts.get(folder) ?? (0,_stacks_node_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifest */ .WI)((0,_stacks_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(this.repo, folder));
        this.scripts.set(folder, manifest);
        return (await manifest)?.scripts ?? {};
    }
    async script(folder, name) {
        const body = (await this.scriptsIn(folder))[name];
        return typeof body === 'string' ? body : undefined;
    }
    /** Whether tox.ini lists environments that all work with one Python, whichever that is. */
    async toxNamesNoPython(folder) {
        const text = await (0,_stacks_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(this.repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'tox.ini'));
        const [, list] = /^env_?list *=(.*(?:\n[ \t]+.*)*)/m.exec(text) ?? [];
        return list !== undefined && !/py[\d{]|pypy|\d\.[\d{]/.test(list);
    }
    /** The lines that `line` leads to, without itself. */
    async behind(line, folder, seen = new Set(), depth = 0) {
        if (depth === MOST_DEPTH || seen.has(line))
            return [];
        seen.add(line);
        const lines = (await this.bodies(line, folder)).flatMap(_script_js__WEBPACK_IMPORTED_MODULE_4__/* .callsIn */ .T).map(({ words }) => lineOf(words));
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
            const named = picomatch__WEBPACK_IMPORTED_MODULE_5___default()(line.split(' ').slice(1).filter(Boolean));
            return Object.keys(await this.scriptsIn(folder)).flatMap((name) => (named(name) ? [`npm run ${name}`] : []));
        }
        const names = targetsOf(line);
        if (names)
            return this.recipes(names, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, / -C (\S+)/.exec(line)?.[1] ?? '.'));
        const [, shell, file = ''] = /^((?:ba)?sh (?:-\w+ )*)?(\S+)/.exec(line) ?? [];
        // A wrapper downloads its tool and starts it, which says nothing about the command.
        if (/(mvn|gradle)w$/.test(file))
            return [];
        const text = (shell ?? file.includes('/')) ? await (0,_stacks_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(this.repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file)) : '';
        return (shell ?? /^#!.*\b(ba)?sh\b/.test(text)) ? [text] : [];
    }
    async recipes(names, place) {
        const reading = this.targets.get(place) ?? (0,_stacks_make_js__WEBPACK_IMPORTED_MODULE_2__/* .readTargets */ .R)((0,_stacks_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(this.repo, place));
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

/***/ 56948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ statementsOf),
/* harmony export */   T: () => (/* binding */ callsIn)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);

const PORTABLE = /^(Command|Word|Assignment|Literal|SingleQuoted|DoubleQuoted|SimpleExpansion|Glob)$/;
const BASH_ONLY = /^(source|\.|pushd|popd|shopt|declare|set|time|echo|let|mapfile|readarray)$/;
/** What makes the lines of a script depend on each other in ways that we do not follow. */
const ENTANGLED = /\bset \+e|^\s*(trap|pushd|exec) |\$\?|\$!|PIPESTATUS|\bexit 0/m;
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
    if (ENTANGLED.test(script))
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

/***/ 93410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ BaseChecker),
/* harmony export */   XC: () => (/* binding */ warmCaches),
/* harmony export */   qD: () => (/* binding */ checkBase)
/* harmony export */ });
/* harmony import */ var _async_abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32718);
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83022);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48871);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65936);




/** Runs set-up and the checks on the base. A failure gets a second try, because a flaky one would excuse a real one later. */
async function checkBase(runner, ground) {
    const { base, terms } = ground;
    if (terms.checks.length === 0 && terms.setup)
        return runner.worktrees.use(base, (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .preparationFor */ .Xp)(runner, ground), ({ failedSetup }) => Promise.resolve({ failedSetup, checks: [] }));
    const checks = await (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runChecks */ .JT)(runner, ground, {
        label: 'base',
        commit: base,
        checks: terms.checks,
        shouldRerun: ({ outcome }) => outcome === 'failed',
    });
    const notRun = checks.find(({ outcome }) => outcome === 'no-setup');
    return {
        failedSetup: notRun && {
            outcome: 'failed',
            ms: notRun.ms,
            output: notRun.output,
            refusedHosts: notRun.refusedHosts,
        },
        checks,
    };
}
/** Where the base was checked on another machine, this one's build caches are filled from the base's code. */
async function warmCaches(runner, ground) {
    const preparation = (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .preparationFor */ .Xp)(runner, ground);
    if (ground.reviewed !== undefined || runner.worktrees.isWarm(preparation) || ground.terms.checks.length === 0)
        return;
    const commands = await (0,_caches_js__WEBPACK_IMPORTED_MODULE_1__/* .warmingCommands */ .eP)(runner.repository, ground.base, ground.terms);
    if (commands.length === 0)
        return;
    const warm = async ({ worktree, failedSetup }) => {
        for (const command of failedSetup ? [] : commands)
            await (0,_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .runCommand */ .d1)(preparation.shell, worktree, command);
    };
    await runner.worktrees.use(ground.base, preparation, warm, { warms: true });
}
const keyOf = ({ base, terms }) => `${base} ${(0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(terms)}`;
/** Checks the base in the background, so that this goes on from one step to the next. */
class BaseChecker {
    current;
    all = [];
    /** Joins the run that is under way for this base. After a run has ended, the runner's `known` results save the work. */
    start(runner, ground) {
        const key = keyOf(ground);
        if (this.current?.key === key && !this.current.finished)
            return this.current.result;
        this.current?.stop.abort();
        const stop = new AbortController();
        const started = { key, stop, result: checkBase({ ...runner, signal: stop.signal }, ground) };
        const ending = started.result.then((baseline) => (started.finished = baseline), () => (started.key = ''));
        this.all.push(ending);
        this.current = started;
        return started.result;
    }
    /** The runner's signal ends the waiting, and not the run. */
    async wait(runner, ground) {
        runner.signal.throwIfAborted();
        return (0,_async_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessAborted */ .W)(this.start(runner, ground), runner.signal);
    }
    finished(ground) {
        return this.current?.key === keyOf(ground) ? this.current.finished : undefined;
    }
    /** Ends the run that is under way, and forgets the last result. */
    async close() {
        this.current?.stop.abort();
        this.current = undefined;
        await Promise.all(this.all);
    }
}


/***/ }),

/***/ 83022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ copyCaches),
/* harmony export */   eP: () => (/* binding */ warmingCommands),
/* harmony export */   pG: () => (/* binding */ copyBuilds)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44831);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91955);
// Later worktrees start with the caches that the base's run left. No agent has been in that run's worktree.




/** The folders of a home in which package managers and compilers keep their downloads and builds. */
const CACHES = ['.cache', '.npm', '.local', '.yarn', '.bun', '.node-gyp', 'go', '.cargo', '.m2', '.gradle', '.gem'];
async function copyCaches({ folders: from }, { folders: to }) {
    await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .copyEntries */ .oH)(from.home, to.home, (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(from.home)).filter((name) => CACHES.includes(name)));
}
/** Cargo builds inside the tree. It builds the project's own crates again, since their files are newer than this copy. */
async function copyBuilds({ folders: from }, { folders: to }) {
    const isCargos = (await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isRealFolder */ .jj)(from.tree, 'target')) && (await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from.tree, 'target/.rustc_info.json')));
    if (isCargos && !(await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to.tree, 'target'))))
        await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .copyEntries */ .oH)(from.tree, to.tree, ['target']);
}
const BUILD_FLAGS = /^(-race|-cover(mode=\w+)?|-trimpath|-tags=[\w,]+|--(release|workspace|all|all-\w+|no-default-features))$/;
/** Commands that compile what the checks would, and run no test. */
async function warmingCommands(repository, base, { checks }) {
    const calls = await (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p)(repository, base, checks.map(({ command }) => command));
    const commands = calls.flatMap(({ line, folder }) => {
        const [program, verb, ...args] = line.split(' ');
        const flags = args.filter((arg) => BUILD_FLAGS.test(arg)).join(' ');
        if (verb !== 'test' || !/^[\w./-]+$/.test(folder))
            return [];
        if (program === 'go')
            return [`cd ./${folder} && go test -exec=true ${flags} ./...`];
        return program === 'cargo' ? [`cd ./${folder} && cargo test --no-run ${flags}`] : [];
    });
    return [...new Set(commands)];
}


/***/ }),

/***/ 65936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   U6: () => (/* binding */ mayBuild),
/* harmony export */   Xp: () => (/* binding */ preparationFor),
/* harmony export */   rm: () => (/* binding */ sharesPorts),
/* harmony export */   yb: () => (/* binding */ conditionsOf)
/* harmony export */ });
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98107);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34247);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37644);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66185);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25823);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72237);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48871);








const MOST_REWRITTEN = 200;
/** The settings go through their schema, which puts their keys in one order. */
const conditionsOf = (terms) => (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .q)((0,_change_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsOf */ .Kf)(terms) + JSON.stringify([_change_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .SandboxTerms */ .Z7.parse(terms.sandbox), terms.testReports])).slice(0, 12);
const preparationFor = (runner, { base, reviewed = base, terms }) => ({
    base: reviewed,
    setup: terms.setup,
    shell: (0,_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .shellFor */ .En)(runner, terms),
});
/** Whether later checks may need what this one leaves behind. */
const mayBuild = ({ name, kind }) => kind ? kind === 'build' : /build|compile/i.test(name) || !/lint|format|fmt|style|vet|type|test/i.test(name);
/** Runs that share a database, or the machine's ports, would disturb each other, and so take turns. */
const sharesPorts = ({ sandbox }) => !sandbox.enabled || sandbox.ports.length > 0;
/** Runs a commit's checks in order, unless its tree has been checked before. */
async function runChecks(runner, ground, request) {
    const { commit, checks, setUpAt } = request;
    const facts = {
        commit,
        tree: await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g7)(runner.repository, commit),
        conditions: conditionsOf(ground.terms),
        clean: true,
    };
    const preparation = preparationFor(runner, ground);
    const results = [];
    /** The next check's first try, if that failed. */
    let firstTry;
    const withoutHooks = new Map();
    let ended = checks.length === 0;
    const accept = async (result) => {
        results.push(result);
        ended = results.length === checks.length || Boolean(await request.endsChecks?.(result));
    };
    const inOneWorktree = async (checkout) => {
        const run = checkerIn(checkout, preparation.shell, runner.shelf, withoutHooks);
        for (const earlier of checks.slice(0, results.length).filter(mayBuild))
            await run(earlier);
        for (const check of checks.slice(results.length)) {
            const ran = await run(check);
            if (!ran)
                return;
            let result = { name: check.name, command: check.command, ...facts, ...ran };
            if (!firstTry && ['passed', 'failed'].includes(result.outcome) && (await request.shouldRerun(result))) {
                firstTry = result;
                return;
            }
            for (const earlier of [firstTry, runner.failedBefore.get((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .checkKey */ .yR)(result))])
                if (earlier)
                    result = await afterFailure(runner.shelf, earlier, result);
            firstTry = undefined;
            if (result.outcome === 'passed' && !result.tests?.failed)
                result.output = result.output.split('\n').slice(-10).join('\n');
            runner.log(request.label, `${check.name}: ${result.outcome}`);
            runner.remember(result);
            await accept(result);
            if (ended)
                return;
        }
    };
    const isOver = () => ended;
    for (const { name, command } of checks) {
        const known = runner.known.get((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .checkKey */ .yR)({ ...facts, command }));
        if (!known || isOver())
            break;
        await accept({ ...known, name, commit });
    }
    // A second try has a new worktree, so that nothing which the first one wrote can help it.
    const run = () => runner.worktrees.use(commit, preparation, inOneWorktree, { setUpAt, warms: commit === preparation.base });
    while (!isOver())
        await (sharesPorts(ground.terms) ? runner.worktrees.inTurn(run) : run());
    return results;
}
/** A check that passes after it has failed on the same files is flaky, and keeps the output of its failure. */
async function afterFailure(shelf, failure, result) {
    const [first, second] = await (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .reportsOf */ .tu)(shelf, [failure, result]);
    const report = first && second && (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .bothTries */ .f6)(first, second);
    const hasRecovered = failure.outcome !== 'passed' ||
        (report && (report.tests.length > first.tests.length || report.tests.some(({ flaky }) => flaky)));
    const judged = (0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(result) && hasRecovered ? { ...result, outcome: 'flaky', output: failure.output } : result;
    return report ? { ...judged, tests: (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .keepReport */ .kA)(shelf, report) } : judged;
}
/**
 * Runs one check after another in a worktree, and notes the tracked files that each is the first to change. A check has
 * no result if it must run again without the hooks.
 */
function checkerIn({ worktree, failedSetup }, shell, shelf, withoutHooks) {
    const rewritten = new Set();
    return async ({ command }) => {
        if (failedSetup)
            return { ...failedSetup, outcome: 'no-setup' };
        const { result, report, mayBeOurFault } = withoutHooks.has(command)
            ? { result: await (0,_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .runCommand */ .d1)(shell, worktree, command), report: withoutHooks.get(command) }
            : await (0,_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithReport */ .E1)(shell, worktree, command);
        if (mayBeOurFault) {
            withoutHooks.set(command, report);
            return undefined;
        }
        const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isJournal */ .iW)(path));
        for (const path of rewrote)
            rewritten.add(path);
        return {
            ...result,
            rewrote: rewrote.length > 0 ? rewrote.slice(0, MOST_REWRITTEN) : undefined,
            tests: report && (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .keepReport */ .kA)(shelf, report),
        };
    };
}


/***/ }),

/***/ 91955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ namedByCommands),
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_ci_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32906);
/* harmony import */ var _config_ci_script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56948);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1134);
// What set-up and the checks run, once package scripts, Make targets and shell scripts have been followed.




const INSTALLS = /^(npm (ci|i|install)|(pnpm|yarn|bun) (i|install))( |$)|^yarn( -|$)/;
const AFTER_INSTALL = ['preinstall', 'install', 'postinstall', 'prepare'];
async function callsOf(repository, commit, commands) {
    const recipes = new _config_ci_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .Recipes */ .M5(await (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .filesAt */ .Tl)(repository, commit));
    const calls = [];
    const seen = new Set();
    const follow = async (line, folder) => {
        if (seen.has(`${folder}\0${line}`))
            return;
        seen.add(`${folder}\0${line}`);
        calls.push({ line, folder });
        const script = (0,_config_ci_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .Fl)(line)?.name;
        const hooks = INSTALLS.test(line)
            ? AFTER_INSTALL
            : script && !/^(pre|post)/.test(script)
                ? [`pre${script}`, `post${script}`]
                : [];
        for (const next of [...(await recipes.behind(line, folder)), ...hooks.map((hook) => `npm run ${hook}`)])
            await follow(next, folder);
    };
    for (const command of commands) {
        let folder = '.';
        for (const { words } of (0,_config_ci_script_js__WEBPACK_IMPORTED_MODULE_2__/* .callsIn */ .T)(command)) {
            if (words[0] === 'cd')
                folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(words[1] ?? '.');
            else
                await follow((0,_config_ci_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .lineOf */ .cA)(words), folder);
        }
    }
    return calls;
}
const INTERPRETER = /^(\.|source|(ba|da|z)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|go)$/;
const LOADS = /^(-[cfr]|--(require|import|loader|experimental-loader|preload|file|config(-file)?|rcfile|opts|(test-)?reporter|env-file|setup\w*))$/;
/** The words of a call that name what it runs, loads or is configured by. A file that it lints or compiles is not one. */
function steeringWords(line) {
    const [program = '', ...args] = line.split(/[ =]/);
    const loaded = args.filter((_, at) => LOADS.test(args[at - 1] ?? ''));
    const script = args.find((arg) => !/^(-|run$)/.test(arg) && !loaded.includes(arg));
    return [program, ...loaded, ...(INTERPRETER.test(program) && script ? [script] : [])];
}
/** The files and package scripts that set-up and the checks name, on either side of a change. They count as test configuration. */
async function namedByCommands(repository, { base, head, terms }) {
    const commands = [terms.setup ?? '', ...terms.checks.map(({ command }) => command)];
    const calls = (await Promise.all([base, head].map((commit) => callsOf(repository, commit, commands)))).flat();
    return {
        paths: new Set(calls.flatMap(({ line, folder }) => steeringWords(line).map((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word)))),
        scripts: new Set(calls.flatMap(({ line }) => (0,_config_ci_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOf */ .Fl)(line)?.name ?? [])),
    };
}


/***/ }),

/***/ 41452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ crossingOf),
/* harmony export */   cQ: () => (/* binding */ testCheckOf),
/* harmony export */   y$: () => (/* binding */ runMixture)
/* harmony export */ });
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37644);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65936);
/* harmony import */ var _edited_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27290);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22352);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72237);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78435);








/** The check to use where none reports single tests. */
const testCheckOf = (checks) => checks.find(({ name }) => /^tests?$/i.test(name)) ??
    checks.find(({ kind }) => kind === 'test') ??
    checks.find(({ name }) => /test|spec|unit/i.test(name)) ??
    checks.find(({ command }) => /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/.test(command));
async function crossingOf(runner, change, head) {
    const { repository, shelf } = runner;
    const named = testCheckOf(change.terms.checks);
    const suites = [];
    for (const [at, compared] of head.checks.entries()) {
        const check = change.terms.checks[at];
        const [before, now] = await Promise.all([(0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .reportOf */ .EI)(shelf, compared.base), (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .reportOf */ .EI)(shelf, compared.head)]);
        if (check && (now ?? check === named))
            suites.push({ check, base: compared.base, head: compared.head, before, now });
    }
    const places = (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placesIn */ .yN)((0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReports */ .C1)(suites.flatMap(({ before, now }) => [before ?? [], now ?? []].flat())));
    const files = await (0,_edited_files_js__WEBPACK_IMPORTED_MODULE_4__/* .changedFiles */ .Y_)(repository, change);
    const halves = await (0,_halves_js__WEBPACK_IMPORTED_MODULE_5__/* .halvesOf */ .FE)(repository, change, files, [...places].some((place) => place.endsWith('.rs')));
    return { runner, change, head, halves, edits: (0,_edited_files_js__WEBPACK_IMPORTED_MODULE_4__/* .testEditsIn */ .hU)(files), suites, places };
}
/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
async function runMixture(crossing, mixture) {
    const { runner, change, halves, places } = crossing;
    const { label, onto, entries, wanted, shouldRerun = () => false } = mixture;
    const holdsWanted = ({ before, now }) => [before, now].some((report) => report && [...(0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placesIn */ .yN)(report)].some((place) => wanted?.has(place)));
    const suites = wanted ? crossing.suites.filter(holdsWanted) : crossing.suites;
    const { checks: all } = change.terms;
    const last = all.findLastIndex((check) => suites.some((suite) => suite.check === check));
    const isSuite = ({ name }) => suites.some(({ check }) => check.name === name);
    const checks = all.slice(0, last + 1).filter((check) => isSuite(check) || (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBuild */ .U6)(check));
    const whole = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .withEntries */ .bA)(runner.repository, onto, entries);
    const removals = wanted ? await (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutOthers */ .Wc)(runner.repository, whole, places, wanted) : [];
    const tree = removals.length > 0 ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .withEntries */ .bA)(runner.repository, whole, removals) : whole;
    const commit = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)(runner.repository, tree, [change.base], `test: ${label}\n`);
    const sharesSetup = !halves.tests.some(({ isConfig }) => isConfig) &&
        (await runner.worktrees.installsOnly(mixture.code, (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .preparationFor */ .Xp)(runner, change)));
    const request = { label, commit, setUpAt: sharesSetup ? mixture.code : commit, checks };
    const ran = await (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runChecks */ .JT)(runner, change, {
        ...request,
        shouldRerun: (each) => isSuite(each) && shouldRerun(each),
    });
    const results = ran.filter(isSuite);
    const reports = await (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .reportsOf */ .tu)(runner.shelf, results);
    const report = reports.length > 0 ? (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReports */ .C1)(reports) : undefined;
    const reached = report ? (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placesIn */ .yN)(report) : new Set();
    const isComplete = report && (report.stoppedEarly || [...(wanted ?? [])].every((place) => reached.has(place)));
    if (removals.length > 0 && !isComplete)
        return runMixture(crossing, { ...mixture, wanted: undefined });
    const result = results.find((each) => !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(each)) ?? results.at(-1);
    if (!result)
        throw new Error(`No check ran with the ${label}.`);
    return { result, suites, report, places: wanted };
}


/***/ }),

/***/ 27290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   hU: () => (/* binding */ testEditsIn),
/* harmony export */   m: () => (/* binding */ clearedEdits)
/* harmony export */ });
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98107);
/* harmony import */ var _change_test_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85378);
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71492);
/* harmony import */ var _guardian_files_kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77176);
/* harmony import */ var _guardian_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84555);
/* harmony import */ var _guardian_inline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62590);
/* harmony import */ var _guardian_languages_all_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54692);







const MAX_SOURCE_BYTES = 2_000_000;
/** The text of each entry. One that is gone or very large has none. */
async function textsOf(repository, entries) {
    const names = entries.map(({ blob }) => blob ?? '');
    const sizes = await repository.sizes(names);
    const blobs = await repository.blobs(names.map((name, at) => ((sizes[at] ?? 0) > MAX_SOURCE_BYTES ? '' : name)));
    return blobs.map((blob) => blob?.toString());
}
async function changedFiles(repository, { base, head }) {
    const changes = base === head ? [] : await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .changesBetween */ .iv)(repository, base, head);
    const ends = changes
        .filter(({ path }) => !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isJournal */ .iW)(path))
        .flatMap(({ from, path, before, after }) => from
        ? [
            { before, after: { path: from } },
            { before: { path }, after },
        ]
        : [{ before, after }]);
    const texts = await textsOf(repository, ends.flatMap(({ before, after }) => [before, after]));
    return ends.map(({ before, after }, at) => ({
        path: after.path,
        entry: after,
        isNew: !before.blob,
        before: texts[2 * at],
        after: texts[2 * at + 1],
    }));
}
const testEditsIn = (files) => new _change_test_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .TestEdits */ .Q0(files.filter(({ path, before, after }) => (0,_guardian_files_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(path) === 'test' || (0,_guardian_inline_js__WEBPACK_IMPORTED_MODULE_3__/* .mayHoldTests */ .S)(path, before) || (0,_guardian_inline_js__WEBPACK_IMPORTED_MODULE_3__/* .mayHoldTests */ .S)(path, after)));
/** The edits to tests, each with the guardian's word on it. */
async function clearedEdits(repository, change) {
    const { files } = testEditsIn(await changedFiles(repository, change));
    const findings = files.some(({ before }) => before) ? await (0,_guardian_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .guard */ .a)(repository, change.base, change.head) : [];
    const weakened = new Set(findings.flatMap(({ severity, file }) => (severity === 'weakened' ? file : [])));
    return new _change_test_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .TestEdits */ .Q0(files.map((file) => ({ ...file, isCleared: Boolean((0,_guardian_languages_all_js__WEBPACK_IMPORTED_MODULE_4__/* .languageOf */ .e)(file.path)) && !weakened.has(file.path) })));
}


/***/ }),

/***/ 30978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _0: () => (/* binding */ findingsIn),
/* harmony export */   fS: () => (/* binding */ summarise),
/* harmony export */   gH: () => (/* binding */ allDone),
/* harmony export */   sb: () => (/* binding */ examine)
/* harmony export */ });
/* harmony import */ var _change_blame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66171);
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98107);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(32532);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89716);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37644);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22938);
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71492);
/* harmony import */ var _guardian_guard_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84555);
/* harmony import */ var _cross_runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41452);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22352);
/* harmony import */ var _head_checks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35793);
/* harmony import */ var _new_tests_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99144);
/* harmony import */ var _old_tests_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78648);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72237);
/* harmony import */ var _still_running_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(21761);















/**
 * All that our own code can say about a change. `meanwhile` is called as soon as all but the proof is known, and goes on
 * beside the runs that remain.
 */
async function examine(runner, change, baseline, meanwhile) {
    const { base, head } = change;
    const [headChecks, suspected, files] = await allDone([
        (0,_head_checks_js__WEBPACK_IMPORTED_MODULE_9__/* .checkHead */ .Xj)(runner, change, baseline),
        findingsIn(runner, change),
        filesOf(runner, change),
    ]);
    const { checks } = headChecks;
    const findings = await (0,_still_running_js__WEBPACK_IMPORTED_MODULE_13__/* .afterRuns */ .H)(runner, suspected, headChecks);
    const known = { verdict: (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)({ checks, findings }), checks, findings, files };
    const crossing = await (0,_cross_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .crossingOf */ .Ed)(runner, change, headChecks);
    const running = (0,_old_tests_js__WEBPACK_IMPORTED_MODULE_11__/* .runOldTests */ .O)(crossing);
    const [oldTests, newTests, inspect] = await allDone([
        running,
        (0,_new_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .runNewTests */ .bF)(crossing),
        (0,_new_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .runCanary */ .i7)(crossing),
        running.then((old) => meanwhile?.({ ...known, oldTests: old })),
    ]);
    const candidates = (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .onceEach */ .fF)(await (0,_new_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .candidatesOf */ .kW)(crossing, newTests), ({ test }) => test);
    const lists = { ...(0,_head_checks_js__WEBPACK_IMPORTED_MODULE_9__/* .listsOf */ .fO)(headChecks.tests), fixed: candidates.map(({ test }) => test.name) };
    return {
        ...{ base, head, ...known },
        crossRuns: crossRunsOf(crossing, oldTests, newTests),
        proof: (0,_new_tests_js__WEBPACK_IMPORTED_MODULE_10__/* .proofOf */ .oX)(crossing, newTests?.result, candidates, inspect),
        tests: headChecks.tests && summarise(runner, lists),
    };
}
/** Unlike `Promise.all`, it leaves nothing running behind a failure. */
async function allDone(jobs) {
    await Promise.allSettled(jobs);
    return Promise.all(jobs);
}
const summarise = ({ shelf }, lists) => (0,_change_test_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryOf */ .YG)((0,_reports_js__WEBPACK_IMPORTED_MODULE_12__/* .keep */ .aC)(shelf, lists), lists);
async function filesOf({ repository }, { base, head, expectedFiles }) {
    const isExpected = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_14__/* .matcher */ .jN)(expectedFiles);
    return (await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_5__/* .lineCounts */ .Zl)(repository, base, head))
        .filter(({ path }) => !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isJournal */ .iW)(path))
        .map((file) => ({ ...file, planned: isExpected(file.path) }));
}
function crossRunsOf({ change, halves, suites }, oldTests, newTests) {
    const { tests, inseparable } = halves;
    if (!change.terms.crossRuns)
        return { kind: 'off' };
    const [suite] = newTests?.suites ?? suites;
    if (!suite)
        return { kind: 'no-test-check' };
    if (!(0,_halves_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCode */ .up)(halves))
        return { kind: 'no-code' };
    if (!newTests)
        return inseparable.length > 0 ? { kind: 'not-separable', files: inseparable } : { kind: 'no-tests' };
    const written = tests.filter(({ entry }) => entry.blob);
    const broken = oldTests ? oldTests.broken : suite.before && [];
    return {
        kind: 'ran',
        files: (written.length > 0 ? written : tests).map(({ path }) => path),
        inseparable,
        oldTestsOnNewCode: oldTests?.result ?? suite.head,
        newTestsOnOldCode: newTests.result,
        altered: broken && (0,_change_test_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sampleOf */ .uV)(broken.map(({ name }) => name)),
    };
}
/** What the test guardian finds in a change, and whether its grants allow that. The head may be a bare tree. */
async function findingsIn({ repository, redactor }, { base, head, grants }) {
    const findings = head === base ? [] : await (0,_guardian_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .guard */ .a)(repository, base, head);
    return findings.map((finding) => ({
        ...finding,
        reason: redactor.line(finding.reason),
        test: finding.test && redactor.line(finding.test),
        permitted: finding.severity === 'changed' ||
            (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .missingGrants */ .W6)([{ kind: 'weaken-tests', paths: [finding.file] }], grants).missing.length === 0,
    }));
}


/***/ }),

/***/ 22352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FE: () => (/* binding */ halvesOf),
  up: () => (/* binding */ hasCode),
  _m: () => (/* binding */ isCode)
});

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(77176);
// EXTERNAL MODULE: ./src/change/files.ts
var files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/guardian/inline.ts
var inline = __webpack_require__(62590);
// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/evidence/split-files.ts
// Some files hold both code and tests. These functions take a change to one of them apart.

/** Undefined when only the code has changed. */
function splitBy(old, now, blend) {
    const [unchanged, tests, code] = [blend(old, old), blend(old, now), blend(now, old)];
    return tests === unchanged ? undefined : { tests, code: code === unchanged ? undefined : code };
}
const Package = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}) });
const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;
/** The settings of test runners go with the tests, and so do the test scripts and those in `run`. */
function splitPackage(before, after, run) {
    const read = (text = '') => Package.parse(JSON.parse(text.trim()));
    const mix = (code, tests, isTest) => Object.fromEntries([
        ...Object.entries(code).filter(([key]) => !isTest(key)),
        ...Object.entries(tests).filter(([key]) => isTest(key)),
    ]);
    try {
        return splitBy(read(before), read(after), (code, tests) => {
            const scripts = mix(code.scripts, tests.scripts, (name) => name.includes('test') || run.has(name));
            return `${JSON.stringify({ ...mix(code, tests, (key) => RUNNERS.test(key)), scripts }, undefined, 2)}\n`;
        });
    }
    catch {
        return undefined;
    }
}
/** As rustfmt lays it out: the module's closing brace is the first at the start of a line. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s+(?:#\[.*\]\s+)*mod \w+ \{\r?\n[^]*?^\}(?:\r?\n|$)/gm;
function splitRust(before, after) {
    if (before === undefined || after === undefined)
        return undefined;
    return splitBy(before, after, (code, tests) => [code.replace(TEST_MODULE, '').trimEnd(), ...(tests.match(TEST_MODULE) ?? [])].join('\n\n').trimEnd().concat('\n'));
}

;// CONCATENATED MODULE: ./src/evidence/halves.ts






/** Docs and lockfiles go with the code, and need no proof. */
const isCode = (path) => (0,kinds/* kindOf */.I)(path) === 'code' && !(0,files/* isLockfile */.em)(path);
const hasCode = ({ code }) => code.some(({ path }) => isCode(path));
/** `runsRust` says that Rust's tests are reported one by one, so that taking its files apart can be checked. */
async function halvesOf(repository, change, files, runsRust) {
    const halves = { tests: [], code: [], inseparable: [] };
    const named = await (0,commands_run/* namedByCommands */.X)(repository, change);
    for (const file of files) {
        const { path, entry, before, after } = file;
        const kind = (0,kinds/* kindOf */.I)(path);
        const isPackage = /(^|\/)package\.json$/.test(path);
        // A check may start the program itself, which stays code.
        const isNamed = named.paths.has(path) && !isPackage && !/(^|\/)(src|lib)\//.test(path);
        if (kind === 'test' || kind === 'test-config' || isNamed) {
            halves.tests.push({ ...file, isConfig: kind !== 'test' });
            continue;
        }
        const hasTests = await (0,inline/* changesInlineTests */.a)(path, before, after);
        const split = isPackage
            ? splitPackage(before, after, named.scripts)
            : hasTests && runsRust && path.endsWith('.rs') && splitRust(before, after);
        const holding = async (text) => ({ ...entry, blob: await (0,trees/* storeBlob */.jX)(repository, text) });
        if (!split) {
            halves.code.push(entry);
            if (hasTests)
                halves.inseparable.push(path);
            continue;
        }
        halves.tests.push({ ...file, entry: await holding(split.tests), isConfig: isPackage });
        if (split.code !== undefined)
            halves.code.push(await holding(split.code));
    }
    return halves;
}


/***/ }),

/***/ 35793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xj: () => (/* binding */ checkHead),
/* harmony export */   fO: () => (/* binding */ listsOf),
/* harmony export */   om: () => (/* binding */ pathsOfTest)
/* harmony export */ });
/* harmony import */ var _change_blame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66171);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89716);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37644);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22938);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65936);
/* harmony import */ var _edited_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27290);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72237);
// Runs the checks on the head of a change, and compares each with the base: by its exit code, and test by test.








const NOT_AFFECTED = { fixed: [], broken: [], lost: [], removed: [], failing: [] };
const joined = (list) => ({
    fixed: list('fixed'),
    broken: list('broken'),
    lost: list('lost'),
    removed: list('removed'),
    failing: list('failing'),
});
const listsOf = (tests) => tests ? joined((list) => (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .onceEach */ .fF)(tests[list], (test) => test).map(({ name }) => name)) : _change_test_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_LISTS */ .Wo;
/** With `untilBroken`, the checks after the first that the change breaks are not run. */
async function checkHead(runner, change, baseline, { label = 'head', untilBroken = false } = {}) {
    const sides = { runner, change, baseline, edits: await (0,_edited_files_js__WEBPACK_IMPORTED_MODULE_6__/* .clearedEdits */ .m)(runner.repository, change) };
    // A run that holds the ports could otherwise wait for the base's, which needs them.
    if ((0,_check_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .sharesPorts */ .rm)(change.terms))
        await baseline;
    const ifBroken = async (result, others) => {
        if ((0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(result) && !result.tests && !result.rewrote)
            return undefined;
        const { check } = await judge(sides, result, others);
        return (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .blameFor */ .LI)(check) === 'change' ? check.head : undefined;
    };
    const results = await (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .runChecks */ .JT)(runner, change, {
        label,
        commit: change.head,
        checks: change.terms.checks,
        shouldRerun: async (result) => ['failed', 'worse'].includes((await ifBroken(result, []))?.outcome ?? ''),
        endsChecks: async (result) => untilBroken && (await ifBroken(result)) !== undefined,
    });
    const isWhole = results.length === change.terms.checks.length;
    const judged = await Promise.all(results.map((result) => judge(sides, result, isWhole ? results.filter((other) => other !== result) : undefined)));
    const affected = judged.flatMap(({ tests }) => tests ?? []);
    return {
        checks: judged.map(({ check }) => check),
        tests: affected.length > 0 ? joined((list) => affected.flatMap((each) => each[list])) : undefined,
    };
}
/** A test may have moved to one of the `others`. Until those have run, no test of a passing check counts as lost. */
async function judge({ runner: { shelf }, change, baseline, edits }, result, others) {
    const check = (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .compare */ .UD)(await baseline, result, change.mustFix);
    const [before, now] = await Promise.all([(0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .reportOf */ .EI)(shelf, check.base), (0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .reportOf */ .EI)(shelf, result)]);
    if (!before && !now)
        return { check };
    const isBlamed = (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .blameFor */ .LI)(check) !== 'nobody' && (0,_change_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .blameFor */ .LI)(check) !== 'base';
    // The command has failed before it reached its tests, and its output says more than a list of all of them.
    if (!now && isBlamed)
        return { check, tests: NOT_AFFECTED };
    const after = now ?? _change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TESTS */ .q0;
    const { fixed, broken, lost, added } = (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .differenceOf */ .Pq)(before ?? _change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TESTS */ .q0, after, edits);
    const elsewhere = (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeReports */ .C1)(await (0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .reportsOf */ .tu)(shelf, lost.length > 0 ? (others ?? []) : []));
    const isKnown = (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(result) ? others !== undefined : !after.stoppedEarly;
    const moved = new Set(elsewhere.tests.flatMap(({ name, outcome }) => (outcome === 'passed' ? name : [])));
    const gone = isKnown ? lost.filter(({ name }) => !moved.has(name)) : [];
    const mayGo = (test) => isRemovalGranted(change, edits, test);
    // A command that was red and is now green, with its tests still failing, has stopped listening to them.
    const allMustPass = check.mustFix || (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(result) !== (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(check.base);
    const isNew = (test) => (0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isGreen */ .gf)(result) || edits.filesOf(test).length > 0;
    const counted = new Set(broken);
    const unloaded = after.unloaded
        .filter(({ file }) => allMustPass || !before?.unloaded.some((old) => old.file === file))
        .map(({ file, message }) => ({
        name: file,
        file,
        outcome: 'failed',
        failure: { cause: 'other', message },
    }));
    const failing = [...(allMustPass ? after.tests : added), ...unloaded].filter((test) => test.outcome === 'failed' && !counted.has(test) && (allMustPass || isNew(test)));
    const tests = { fixed, broken, failing, lost: gone.filter((test) => !mayGo(test)), removed: gone.filter(mayGo) };
    const isWorse = !isBlamed && broken.length + failing.length + tests.lost.length > 0;
    return { check: isWorse ? { ...check, head: { ...result, outcome: 'worse' } } : check, tests };
}
/** A permission for any of these covers the removal of the test. */
const pathsOfTest = (edits, test) => [edits.removedFrom(test)?.path ?? [], test.file ?? [], edits.filesOf(test)].flat();
function isRemovalGranted({ grants }, edits, test) {
    return pathsOfTest(edits, test).some((path) => (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .missingGrants */ .W6)([{ kind: 'weaken-tests', paths: [path] }], grants).missing.length === 0);
}


/***/ }),

/***/ 99144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kW: () => (/* binding */ candidatesOf),
  oX: () => (/* binding */ proofOf),
  i7: () => (/* binding */ runCanary),
  bF: () => (/* binding */ runNewTests)
});

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(77176);
// EXTERNAL MODULE: ./src/guardian/languages/all.ts + 7 modules
var languages_all = __webpack_require__(54692);
// EXTERNAL MODULE: ./src/guardian/syntax/tree.ts
var syntax_tree = __webpack_require__(27);
// EXTERNAL MODULE: ./src/guardian/read/units.ts
var read_units = __webpack_require__(70491);
// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(56816);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(40341);
;// CONCATENATED MODULE: ./src/canary/empty.ts



const NO_ASSERTION = 'has no assertion';
const MOCKED = 'asserts the result of something that it mocks or defines itself';
const IMPORT = /\bimport\s([\w$\s,{}*]{1,2000}?)\sfrom\s*['"](.+?)['"]|\b(?:const|let|var)\s([\w$\s,{}:]{1,2000})=\s*(?:require|await import)\(['"](.+?)['"]\)(?!\()|^[ \t]*from (\S+) import (\([^)]{0,2000}|.*)|^[ \t]*import ([\w., ]+)$/gm;
function surroundingsOf(file, tests) {
    const imports = new Map();
    for (const [, a, from, b, required, module, c, plain] of file.text.matchAll(IMPORT))
        for (const name of (a ?? b ?? c ?? plain)?.match(/[\w$]+/g) ?? [])
            imports.set(name, from ?? required ?? module ?? plain ?? '');
    const inTests = new Set(tests.flatMap(({ statements = [] }) => statements));
    const outside = (items) => items.filter((next) => !inTests.has(next)).map((next) => ({ ...next, items: outside(next.items) }));
    return { file, imports, shared: (0,syntax_tree/* textOf */.b6)(outside(file.tree)) };
}
const escaped = (text) => text.replace(/[^\w ]/g, '\\$&');
const MOCKS = /\b(mock|spyOn|stub|patch|setattr|allow|import|require|Mock|MagicMock)\b/;
/** Whether the test hands `name` to other code, or calls it, outside its assertions and mocks. */
function isWorkedOn(name, unit) {
    const lines = new Set(unit.assertions.map(({ line }) => line));
    const use = new RegExp(`[(,] ${escaped(name)} [,)]|^(await )?${escaped(name)} (\\. \\w+ )*\\(`);
    return (0,syntax_tree/* statementsOf */.GX)(unit.statements ?? []).some((statement) => !lines.has(statement[0]?.line ?? 0) && !MOCKS.test((0,syntax_tree/* textOf */.b6)(statement)) && use.test((0,syntax_tree/* textOf */.b6)(statement)));
}
/** JavaScript's `in` asks for a name, and Python's for a value. */
const asksForName = ({ call = [] }, { file }) => file.language.name === 'js' && (0,syntax_tree/* flat */.Ct)(call).includes('in');
function onlyNames({ subject, expected, relation, matcher, negated, raw }, unit, around) {
    const [left, right] = [subject.join(' '), expected.join(' ')];
    const [, asks, root = '', path] = /^(typeof |(?:callable|hasattr|inspect \. is\w+|dir) \( )?([\w$]+)((?: \. [\w$]+)*)(?: , "\w+")?(?: \))?$/.exec(left) ?? [];
    if (!around.imports.has(root) || isWorkedOn(root, unit))
        return false;
    if (relation === 'exists')
        return /^(null|"undefined")$/.test(right);
    if (negated)
        return false;
    if (relation === 'part' && !path && asksForName(raw, around))
        return true;
    if (relation === 'truthy')
        return asks !== undefined || !path;
    return ((relation === 'type' && /^("function"|Function)$/.test(right)) ||
        matcher === 'callable' ||
        asks === 'dir ( ' ||
        (/property/i.test(matcher) && expected.length === 1 && !path));
}
function isMocked({ subject }, unit, around) {
    const bare = around.file.language.name === 'ruby' ? '|$' : '';
    const [, owner, name] = new RegExp(`^(?:(?:[\\w$]+ \\. )*?([\\w$]+) (?:\\( \\) )?\\. )?([\\w$]+)(?: \\(${bare})`).exec(subject.join(' ')) ??
        [];
    const own = unit.words.join(' ');
    if (!name || /[rR]estore|wraps|\bstop\b|and_call_original/.test(own) || isWorkedOn(owner ?? name, unit))
        return false;
    const [it, of] = [escaped(name), escaped(owner ?? '')];
    const from = around.imports.get(owner ?? name);
    const at = from === undefined
        ? -1
        : `${around.shared} ${own}`.search(new RegExp(`\\b(vi|jest) \\. (mock|doMock) \\( "${escaped(from)}"`));
    if (at >= 0)
        return !/Actual|Original|spy : true|unmock/.test(`${around.shared} ${own}`);
    const fake = '(async )?(function|lambda|\\( [\\w ,]*\\) =>|\\w+ =>|(\\w+ \\. )?(fn|Mock|MagicMock) \\()';
    const patterns = owner
        ? [
            `(mock \\. method) \\( ${of} , "${it}" , `,
            `(stub|patch \\. object|setattr) \\( (\\w+ \\. )*${of} , "${it}"`,
            `spyOn \\( ${of} , "${it}" \\) \\. (mock(Return|Resolved|Implementation)|and \\. (return|callFake))`,
            `(patch|setattr) \\( "([\\w.]+\\.)?${of}\\.${it}"`,
            `allow \\( ${of} \\) \\. to \\( receive \\( :${it} \\)|${of} \\. stub (\\( )?:${it} `,
            `(?<![\\w$])${of} \\. ${it} = ${fake}`,
            `when \\( ${of} \\. ${it} \\([^;]*\\. thenReturn`,
        ]
        : [`(?<![\\w$]|\\. )${it} = (\\w+ \\. )?(fn|Mock|MagicMock) \\(`];
    // A function of the test's own is its subject only if it takes the place of an imported one.
    if (!owner && from !== undefined)
        patterns.push(`(def|function) ${it} \\(`, `(?<![\\w$]|\\. )${it} = ${fake}`, `patch \\( "${escaped(from)}\\.${it}".* import ${it}`);
    const decorators = new RegExp(`(@ [^{]{0,500})def ${escaped(unit.name)} \\(`).exec(around.shared)?.[1] ?? '';
    const code = around.file.language.name === 'js' && !/@|Each/.test(around.shared)
        ? `${around.shared} ${own}`
        : `${decorators} ${own}`;
    return patterns.some((pattern) => new RegExp(pattern).test(code));
}
const READS = /\b(readFile(Sync|String)?|ReadFile|read_text|read_to_string|readString|include_str|open|File \. read)\b/;
const PLUMBING = /^(assert\w*|expect|to[A-Z_]\w*|read\w*|open|path|join|resolve|dirname|URL|fileURLToPath|includes?\??|contains|match|test|search|ok|equal|strictEqual|doesNotMatch|string|of|get|getsource|toString|unwrap|Fatalf?|Errorf?|async|function|import|require|!)$/i;
function readsSource(unit, assertions, { imports }) {
    const words = [...unit.words, ...assertions.flatMap(({ subject }) => subject)];
    const text = words.join(' ');
    if (words.some((name, at) => words[at + 1] === '(' && /^\w/.test(name) && !PLUMBING.test(name)))
        return false;
    const isSource = /\.([cm]?[jt]sx?|py|go|rs|java|rb)"|\. __file__/.test(text) && !/dist|out|te?mp|build|fixture|gen|data/i.test(text);
    const printsFunction = assertions.some(({ subject: [name = '', ...rest] }) => imports.has(name) && rest.join('').startsWith('.toString()'));
    return (words.includes('getsource') ||
        (printsFunction && /includes|match|contain/i.test(text)) ||
        (READS.test(text) && isSource));
}
const ABOUT_SAMENESS = /same|cach|memo|determin|stable|idempot|singleton|consisten|identi|reflex|equal|eq\b|hash|twice|repeat|reuse/i;
function isVacuous({ vacuous, subject, expected, raw, matcher }, unit) {
    if (!vacuous || (0,conditions/* isConstant */.VO)(subject) || subject.join() !== expected.join())
        return vacuous;
    // Two names for one expression may hold its value before and after, and two calls may be meant to agree.
    const isTwice = (0,syntax_tree/* flat */.Ct)(raw.subject).join() === (0,syntax_tree/* flat */.Ct)(raw.expected).join();
    return (isTwice &&
        !ABOUT_SAMENESS.test(`${unit.suite} ${unit.name}`) &&
        !(subject.includes('(') && /^(is|assertIs|assertSame)$/.test(matcher)));
}
/** Why the assertion shows nothing of the code's behaviour, if it does not. */
function whyIdle(assertion, unit, around) {
    if (assertion.dead === model/* SWALLOWED */.nL)
        return 'catches the failure of its own assertions';
    if (assertion.dead?.endsWith('reached'))
        return 'never reaches its assertions';
    if (isVacuous(assertion, unit))
        return 'asserts only what is always true';
    if (onlyNames(assertion, unit, around))
        return 'only checks that a name exists';
    return isMocked(assertion, unit, around) ? MOCKED : undefined;
}
/** Whether the test uses code that was not read and that may assert. */
function mayAssertElsewhere({ words, statements }, { imports, file }) {
    const text = (file.language.name === 'js' ? words.slice(words.indexOf('{') + 1) : words).join(' ');
    return (!statements ||
        /[(,] (t|self|done|reject) [,)]|\b(self|this|super|cy) (\( \) )?\. \w+ \(|\b(throw|raise|should\w*|plan|done \( \w)|\b(?!print|vec|format)\w+ ! [([{]/.test(text) ||
        words.some((name, at) => words[at + 1] === '(' &&
            /assert.|verif|check|expect.|snapshot|^(run_?)?test/i.test(name) &&
            !/^(assert|check)$/.test(name) &&
            !imports.has(name)) ||
        words.some((name, at) => /^[(.]$/.test(words[at + 1] ?? '') &&
            /helper|support|common|conftest|fixture|(^|[./])_?(test_?)?utils?\b|(^|[./])tests?[./]|testing/i.test(imports.get(name) ?? '')));
}
/** Why the test shows nothing of the code's behaviour, as the end of a sentence that starts with its name. */
function whyEmpty(unit, around) {
    const assertions = unit.assertions.filter((assertion) => !(0,model/* isRow */.pR)(assertion));
    if (assertions.length === 0)
        return mayAssertElsewhere(unit, around) ? undefined : NO_ASSERTION;
    if (readsSource(unit, assertions, around))
        return "only reads the source's text";
    const reasons = assertions.map((assertion) => whyIdle(assertion, unit, around));
    const countsCalls = (at) => reasons.includes(MOCKED) && /call/i.test(assertions[at]?.matcher ?? '');
    return reasons.every((reason, at) => reason ?? countsCalls(at)) ? reasons.find(Boolean) : undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/canary/names.ts



const titleOf = (tokens) => (0,syntax_tree/* split */.lD)(tokens, /^\+$/)
    .map((part) => part.length === 1 && part[0]?.text.startsWith('"')
    ? part[0].text.slice(1, -1)
    : `\${${(0,syntax_tree/* flat */.Ct)(part).join('').replace(/[{}]/g, '')}}`)
    .join('');
const HOLE = /[$#]\{[^}]*\}+|%[sdifjoOpc#$]|\$[\w.]*\w/;
/** A name as words with one space between them, however the language's runners join and decorate its parts. */
function plain(name, file) {
    const language = (0,languages_all/* languageOf */.e)(file)?.name;
    if (language === 'go')
        name = name.replace(/#\d+(?=$|\/)/g, '').replace(/[/_]/g, ' ');
    else if (language === 'rust')
        name = name.replace(/::case_\d\w*$| - should panic$/, '').replaceAll('::', ' ');
    else if (language === 'python' || language === 'java')
        name = name.replace(/ ?[[(][^]*/, '').replace(/::|[.#$]/g, ' ');
    return name.replace(/\s+(>\s+)*/g, ' ');
}
function fits(name, [first = '', ...rest]) {
    const last = rest.pop();
    if (last === undefined)
        return name === first;
    let at = name.startsWith(first) ? first.length : Infinity;
    for (const part of rest)
        at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
    return name.endsWith(last) && at <= name.length - last.length;
}
/** How well a runner's name fits a test. 0 is not at all. */
function fitOf(given, file, { suite, title }) {
    const name = plain(given, file).trim();
    const partsOf = (text) => text
        .trim()
        .split(HOLE)
        .map((part) => plain(part.replaceAll('%%', '%'), file));
    const [whole, own] = [partsOf(suite ? `${suite} > ${title}` : title), partsOf(title)];
    const endsWith = ([first = '', ...rest]) => fits(name, ['', ` ${first}`, ...rest]) && (rest.length > 0 || name.endsWith(first));
    const isLiteral = Number(whole.length === 1);
    const language = (0,languages_all/* languageOf */.e)(file)?.name;
    if (fits(name, whole))
        return 4 + 3 * isLiteral;
    // Before the name there may be a module's path, or suites that another file declares.
    const hasPrefix = language === 'js' || language === 'ruby' ? given.includes(` > ${(suite || title).split(HOLE)[0] ?? ''}`) : true;
    if (hasPrefix && endsWith(whole))
        return 3 + 2 * isLiteral + Number(name.includes(`${external_node_path_.posix.parse(file).name} `)) / 2;
    // A runner may leave out the suites, and a class may inherit a test.
    if (own.join('').trim() && fits(name, own))
        return 1 + Number(own.length === 1);
    return (language === 'python' || language === 'java') && suite && endsWith(own) ? 1 : 0;
}
function isIn(path, given) {
    const place = given?.replaceAll('\\', '/').replace(/^\.(\/|$)|\/$/g, '');
    if (!place)
        return true;
    const overlaps = (one) => `/${one}`.endsWith(`/${place}`) || place.endsWith(`/${one}`);
    // Cargo names the root of the crate, in which any module may hold the test.
    if (/(^|\/)(lib|main)\.rs$/.test(place))
        return path.endsWith('.rs');
    if ((0,languages_all/* languageOf */.e)(place) && !(place.endsWith('.go') && place.includes('.com/')))
        return overlaps(path);
    const folder = external_node_path_.posix.dirname(path);
    return folder === '.' || overlaps(folder) || path.startsWith(`${place}/`);
}
/** The test behind a runner's name for it, or undefined if there is none or more than one. */
function sourceOf(result, tests) {
    const found = tests
        .filter(({ file }) => isIn(file, result.file))
        .map((test) => ({ test, fit: fitOf(result.name, test.file, test) }))
        .filter(({ fit }) => fit > 0)
        .sort((one, other) => other.fit - one.fit);
    const [best, next] = found;
    if (!best || best.fit === next?.fit)
        return undefined;
    return best.test.namesakes?.some((old) => fitOf(result.name, best.test.file, old) >= best.fit)
        ? undefined
        : best.test;
}

// EXTERNAL MODULE: ./src/guardian/read/flow.ts
var flow = __webpack_require__(19002);
;// CONCATENATED MODULE: ./src/canary/reach.ts


const LEAVES = /^(return|continue|break|next|goto|yield|exit)$/;
const holds = (next, wanted) => wanted(next) || next.items.some((item) => holds(item, wanted));
/** Whether the statements after this one may be passed over in a run that stays green. */
function mayLeave(statement, language) {
    const clauses = (0,flow/* clausesOf */.IN)(statement, language);
    if (clauses)
        return clauses.some(({ header, body }) => !(0,flow/* failsOutright */.sF)(body) &&
            !/^err(or)?$/.test((0,syntax_tree/* textOf */.b6)(header)) &&
            (0,syntax_tree/* statementsOf */.GX)(body).some((inner) => mayLeave(inner, language)));
    const isFunction = statement.some(({ text }) => /^(def|class|func|fn|function)$/.test(text));
    const isDeep = !isFunction && (language.name !== 'js' || /^(switch|do|\{)$/.test(statement[0]?.text ?? ''));
    const words = isDeep ? (0,syntax_tree/* flat */.Ct)(statement) : statement.map(({ text }) => text);
    return words.some((text, at) => LEAVES.test(text) && words[at - 1] !== '.' && (text !== 'next' || language.name === 'ruby'));
}
/** Whether a callback, written after `before`, has to run for the test to pass, and fails the test when it fails. */
function mustBeCalled(before, callback, after, { unit, language, loops }) {
    if (/\. (forEach|each|each_pair|each_with_index)$/.test(before))
        return loops;
    if (/(^| )(t|s) \. (Run|test)$/.test(before))
        return true;
    if (language.name !== 'js' || /catch|[wW]aitFor|retry|poll|[pP]romise$/.test(before) || /catch|then/.test(after))
        return false;
    const block = callback.items.find(syntax_tree/* isBlock */.WH)?.items ?? [];
    if (callback.items.filter(syntax_tree/* isBlock */.WH).length > 1)
        return false;
    if (/^(return|await) .*\. then$/.test(before))
        return callback.items.filter(({ text }) => text === '=>').length < 2;
    const ends = /\b(done|t \. end)\b(?! (\) )?(=>|\{))/g;
    const endsHere = (0,syntax_tree/* statementsOf */.GX)(block).some((last) => /^(return )?(done|t \. end) \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(last)));
    const endsElsewhere = (words) => words
        .join(' ')
        .replace(/done \( err\w* \)/g, '')
        .match(ends)?.length ?? 0;
    return endsHere && endsElsewhere(unit.words) === endsElsewhere((0,syntax_tree/* flat */.Ct)(block));
}
function inStatement(statement, search) {
    const { wanted, language, loops } = search;
    const has = (tokens) => tokens.some((next) => holds(next, wanted));
    const [first, ...others] = (0,flow/* clausesOf */.IN)(statement, language) ?? [];
    if (first) {
        const { keyword, header, body } = first;
        const isPlain = (0,syntax_tree/* statementsOf */.GX)(body).every((inner) => !(0,flow/* clausesOf */.IN)(inner, language));
        if (has(header))
            return header.some(wanted) && (keyword === 'with' || (isPlain && (0,flow/* failsOutright */.sF)(body)));
        const isEntered = keyword === 'for'
            ? loops
            : keyword === 'with'
                ? !/raise|suppress|throw|expect|fail|ignore/i.test((0,syntax_tree/* textOf */.b6)(header))
                : /^(try|begin)$/.test(keyword) && !others.some(flow/* isHandler */.dj);
        return isEntered && inBlock(body, search);
    }
    const at = statement.findIndex((next) => holds(next, wanted));
    const [found, before] = [statement[at], (0,syntax_tree/* shapeOf */.F5)(statement.slice(0, at))];
    if (wanted(found))
        return /^((return|await|assert|(self|this) \.) ?)*$|^[\w ]+ = (await)?$/.test(`${before} `.replace(/(?<!=) $/, ''));
    if (/&&|\|\||\?|=>|->|\b(and|or|if|lambda|def|func|function|go|defer)\b/.test(before))
        return false;
    if (before === '' && (0,syntax_tree/* isBlock */.WH)(found))
        return inBlock(found.items, search);
    const block = (0,syntax_tree/* isBlock */.WH)(found) ? found : found.items.find((next) => (0,syntax_tree/* isBlock */.WH)(next) && holds(next, wanted));
    const after = (0,syntax_tree/* shapeOf */.F5)(statement.slice(at + 1));
    return block !== undefined && mustBeCalled(before, found, after, search) && inBlock(block.items, search);
}
function inBlock(items, search) {
    for (const statement of (0,syntax_tree/* statementsOf */.GX)(items)) {
        if (statement.some((next) => holds(next, search.wanted)) && inStatement(statement, search))
            return true;
        if (mayLeave(statement, search.language))
            return false;
    }
    return false;
}
/** Whether every green run of the test gets to the assertion. It knows some safe forms, and says no to all others. */
function alwaysRuns({ raw, calls }, unit, language) {
    const start = (raw.call ?? raw.condition)?.[0]?.start;
    const loops = unit.assertions.some(({ relation }) => relation === 'row');
    return (start !== undefined &&
        [unit.statements ?? [], ...calls.map(({ body }) => body)].every((body, at) => {
            const name = calls[at]?.name;
            const wanted = (next) => (name ? next.text === name : next.start === start);
            return inBlock(body, { wanted, unit, language, loops });
        }));
}
/** Whether every run of a test starts the subtest. */
function alwaysStarts(child, unit, language) {
    const start = (child.statements ?? [])[0]?.start;
    const loops = child.assertions.some(({ relation }) => relation === 'row');
    const wanted = (next) => start !== undefined && next.items.some((item) => (0,syntax_tree/* isBlock */.WH)(item) && item.items[0]?.start === start);
    const reaches = (items) => {
        for (const statement of (0,syntax_tree/* statementsOf */.GX)(items)) {
            if (statement.some(wanted))
                return /^(await )?(t|s) \. (Run|test) \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(statement));
            const [loop] = (0,flow/* clausesOf */.IN)(statement, language) ?? [];
            if (loop?.keyword === 'for' && loops && reaches(loop.body))
                return true;
            if (mayLeave(statement, language))
                return false;
        }
        return false;
    };
    return reaches(unit.statements ?? []);
}

// EXTERNAL MODULE: ./src/guardian/syntax/chain.ts
var chain = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/guardian/read/matchers.ts
var matchers = __webpack_require__(2765);
// EXTERNAL MODULE: ./src/guardian/read/scope.ts
var scope = __webpack_require__(93388);
;// CONCATENATED MODULE: ./src/canary/values.ts

function around(tokens, before, after) {
    const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
    // A spread, a keyword argument or a block argument is not an expression.
    if (start === undefined ||
        end === undefined ||
        /^(\.\.\.|\*|&|\w+ =( |$))/.test((0,syntax_tree/* shapeOf */.F5)(tokens.slice(0, 2)).replace(/^[*&] /, (sign) => (before.endsWith('(') ? '' : sign))))
        return undefined;
    return [
        { start, end: start, text: before },
        { start: end, end, text: after },
    ];
}
function replaced(next, text) {
    return next?.start === undefined || next.end === undefined ? undefined : [{ start: next.start, end: next.end, text }];
}
const OPPOSITE = new Map(Object.entries({ true: 'false', false: 'true', True: 'False', False: 'True' }));
/** Another literal of the same type. */
function otherLiteral([only, more], { text, language }) {
    if (only?.start === undefined || more)
        return undefined;
    const written = text.slice(only.start, only.end);
    const opposite = OPPOSITE.get(written);
    if (opposite)
        return replaced(only, opposite);
    const [, digits, fraction, suffix = ''] = /^(-?(?:0|[1-9][\d_]*))(\.\d+)?([nlLfFdD]|_?[iuf](?:\d+|size))?$/.exec(written) ?? [];
    if (digits)
        return replaced(only, `${Math.abs(parseFloat(written) - 7) < 2 ? 42 : 7}${fraction ? '.0' : ''}${suffix}`);
    if (only.kind !== 'string')
        return undefined;
    if (/^(go|rust|java)$/.test(language) && /^b?'/.test(written))
        return replaced(only, written.replace(/'.*/, written.includes('~') ? "'!'" : "'~'"));
    // The length of a Rust byte string is a part of its type.
    if (language === 'rust' && written.startsWith('b'))
        return /^b"\w/.test(written) ? [{ start: only.start + 2, end: only.start + 3, text: '~' }] : undefined;
    const opening = /^[a-zA-Z]{0,2}#*("""\n|"""|'''|['"`])/.exec(written)?.[0].length;
    return opening ? [{ start: only.start + opening, end: only.start + opening, text: 'canary' }] : undefined;
}
const LIST = /^(& )?(vec ! )?\[\]$|^(List|Set|Arrays) \. (of|asList) \(\)$|^new \w+ \[\] \{\}$|^\(\)$/;
const HOLDER = /^(& )?(new |(\w+ :: )*)[A-Z]\w*( :: (new|from))? (\(\)|\{\})$|^Optional \. of \(\)$/;
/** Another value of the same type, for a typed language: a literal, or lists and constructors of literals. */
function otherValue(tokens, source) {
    const shape = (0,syntax_tree/* shapeOf */.F5)(tokens.slice(0, 20));
    if (/^"" \. (to_string|to_owned|into|as_bytes) \(\)$/.test(shape))
        return otherLiteral(tokens.slice(0, 1), source);
    const items = tokens.at(-1)?.items ?? [];
    const parts = (0,syntax_tree/* split */.lD)(items).map((part) => (part[1]?.text === ':' ? part.slice(2) : part));
    if (items.some(({ text }) => text === ';' || text === '|'))
        return undefined;
    if (LIST.test(shape))
        return parts.map((part) => otherValue(part, source)).find(Boolean);
    // The argument of a collection's constructor may be a capacity.
    if (!HOLDER.test(shape) || /List|Map|Set|Buffer|Builder|Queue|Cache/.test(shape))
        return otherLiteral(tokens, source);
    // Equality may ignore some fields, so all must change; and a function may reduce several arguments to one value.
    const edits = parts.map((part) => otherValue(part, source));
    const isComputed = parts.length > 1 && /\b(new|from)\b/.test(shape);
    return edits.length > 0 && !isComputed && edits.every(Boolean) ? edits.flatMap((edit) => edit ?? []) : undefined;
}
/** Puts `value` in the place of a JavaScript expression, whose type and names stay for the compiler to see. */
const instead = (tokens, value, { isTypeScript }) => around(tokens, `(Boolean(1) ? ${isTypeScript ? `(${value} as never)` : value} : `, ')');
/** A value of another type, which only a broken equality takes for the right one. */
function foreignValue(tokens, source) {
    const { language } = source;
    if (language === 'js')
        return instead(tokens, '"canary?"', source);
    if (language === 'go')
        return around(tokens, '[]interface{}{"canary", ', '}');
    if (language === 'java')
        return around(tokens, '(Object) new Object[] {"canary", ', '}');
    return language === 'rust' ? undefined : around(tokens, '["canary", ', ']');
}

;// CONCATENATED MODULE: ./src/canary/wrong.ts






const EXACT = /^(toBe|to(Strict)?Equal|(deep)?(strict)?equals?|eql?|is|same|strictSame|isEqualTo|assert_?(Array|List|Dict|Tuple|Set|Sequence|MultiLine|Count|Iterable)?_?Eq(uals?)?!?|must_equal|EqualValues)$/i;
/** Pairs of assertions of which exactly one holds, whatever equality does. */
const OPPOSITES = [
    'assertIsNone assertIsNotNone,assertIs assertIsNot,assertIn assertNotIn,assertIsInstance assertNotIsInstance',
    'assertRegex assertNotRegex,assertGreater assertLessEqual,assertLess assertGreaterEqual,assertNull assertNotNull',
    'assertSame assertNotSame,isTrue isFalse,isNull isNotNull,isEmpty isNotEmpty,assert_called assert_not_called',
    'assert_nil refute_nil,assert_match refute_match,assert_includes refute_includes,assert_empty refute_empty',
    'Nil NotNil,Error NoError,Contains NotContains,Empty NotEmpty,ErrorIs NotErrorIs,match doesNotMatch',
].flatMap((row) => row.split(',').map((pair) => pair.split(' ')));
/** In `a == b ? c : d`, the comparison does not decide. */
const hasChoice = (tokens) => / (\? (?!\.|[=!]=)|if |for )/.test((0,syntax_tree/* shapeOf */.F5)(tokens));
/** The value of a variable that is set in `block` and read once, and so cannot be an input too. */
function definitionOf([name, more], block) {
    if (name?.kind !== 'word' || more || (0,syntax_tree/* flat */.Ct)(block).filter((text) => text === name.text).length !== 2)
        return [];
    const statement = (0,syntax_tree/* statementsOf */.GX)(block).find((tokens) => tokens[0]?.text === 'let' && tokens[1]?.text === name.text) ?? [];
    return statement.slice(statement.findIndex(({ text }) => text === '=') + 1);
}
function wrongSide({ subject, expected }, block, source, takesAny) {
    const { language } = source;
    const looksExpected = (side) => (0,conditions/* isConstant */.VO)((0,syntax_tree/* flat */.Ct)(side)) || scope/* EXPECTED_NAME */.Tn.test(side.at(-1)?.text ?? '');
    const sides = looksExpected(subject) && !looksExpected(expected) ? [subject, expected] : [expected, subject];
    const [wanted = []] = sides;
    if (language === 'rust')
        return sides.map((side) => otherValue(side, source) ?? otherValue(definitionOf(side, block), source)).find(Boolean);
    const literal = source.isTypeScript
        ? undefined
        : (/^(java|go)$/.test(language) ? otherValue : otherLiteral)(wanted, source);
    if (literal || !takesAny)
        return literal;
    // Java and Ruby ask the first of the two whether it equals the second, so the first has to stay.
    const second = (subject[0]?.start ?? 0) > (expected[0]?.start ?? 0) ? subject : expected;
    return foreignValue(language === 'java' || language === 'ruby' ? second : wanted, source);
}
/** Supertest reports to whoever waits for the request. */
function wrongResponse({ expected, call = [] }, last, source) {
    const before = source.text.slice(Math.max((call[0]?.start ?? 0) - 7, 0), call[0]?.start);
    const isHeard = /(await|return|=>) $/.test(before)
        ? last.name === 'expect'
        : (0,syntax_tree/* textOf */.b6)(last.args?.at(-1) ?? []) === 'done';
    return isHeard && /^(expect|end)$/.test(last.name) ? otherLiteral(expected, source) : undefined;
}
function wrongException({ name, args = [] }, source) {
    const [first = [], second = []] = args;
    if (source.language === 'python' && /^(raises|assertRaises(Regex)?)$/.test(name))
        return around(first, '(type("Canary", (Exception,), {}) or (', '))');
    if (name === 'assert_raises' && source.language === 'ruby' && args.length === 1)
        return around(first, '(Class.new(StandardError) || ', ')');
    if (name === 'assertThrows' && first.at(-1)?.text === 'class')
        return around(second, 'true ? () -> {} : ', '');
    if (source.language !== 'js' || !/^(throws|throwsAsync|rejects)$/.test(name))
        return undefined;
    return instead(first, name === 'throws' ? '(() => {})' : '(async () => {})', source);
}
/** Edits that make the assertion's expected value wrong. `block` is the code around it. */
function wrongValue(raw, block, source) {
    const { relation, negated, matcher, expected, call, condition } = raw;
    const { language } = source;
    if (negated)
        return undefined;
    const { links } = (0,chain/* chainAt */.$)(call ?? []);
    const last = links.at(-1);
    if (relation === 'throws' && last.name === matcher)
        return wrongException(last, source);
    if (relation !== 'equal' || expected.length === 0)
        return undefined;
    if (language === 'js' &&
        links.some(({ name }, at) => at > 0 && name === 'expect') &&
        raw.subject[0]?.start === undefined)
        return wrongResponse(raw, last, source);
    if (/^[=!]==?$/.test(matcher))
        return /^(go|java)$/.test(language) || hasChoice(condition ?? [...raw.subject, ...expected])
            ? undefined
            : wrongSide(raw, block, source, true);
    if (/InlineSnapshot$/.test(matcher))
        return otherLiteral(expected, source);
    const args = last.args ?? [];
    if (language === 'java' && matcher === 'equals')
        return foreignValue(expected, source);
    const isOwnMatcher = last.name === matcher || (last.name === 'to' && args[0]?.[0]?.text === matcher);
    if (!isOwnMatcher || !EXACT.test(matcher))
        return undefined;
    if (language === 'java' && args.length > 2) {
        // Whether the message comes first or last, the second argument is compared. A tolerance is no message.
        const hasMessage = args.length === 3 && [args[0], args[2]].some((arg) => arg?.[0]?.kind === 'string');
        return hasMessage && matcher === 'assertEquals' ? foreignValue(args[1] ?? [], source) : undefined;
    }
    // Only these are known to take a value of any type.
    const takesAny = language === 'go'
        ? source.text.includes('stretchr/testify')
        : language !== 'java' || /^(assertEquals|isEqualTo)$/.test(matcher);
    return wrongSide(raw, block, source, takesAny);
}
/** Whether the assertion rests on an equality that the code under test may define. */
function mayBeOverloaded({ relation, negated, matcher, subject, expected }, { language }) {
    if (language === 'js' || negated)
        return false;
    if (relation === 'either')
        return language !== 'go' && (0,syntax_tree/* flat */.Ct)(subject).some((text) => /^(==|equals)$/.test(text));
    if (relation !== 'equal' || expected[0]?.start === undefined)
        return false;
    if (language === 'go')
        return (/^Equals?$/.test(matcher) &&
            !/\b(bytes|slices|maps|cmp) \. Equal/.test((0,syntax_tree/* textOf */.b6)(subject)) &&
            subject.at(-1)?.end === (expected[0].start ?? 0) - matcher.length - 2);
    if (language === 'rust')
        return ![subject, expected].some((side) => /^None$|^format ! |\. (to_string|len|as_str) \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(side)));
    return !/^(is|assertIs|assertSame|be)$/.test(matcher) && !(language === 'java' && /^[=!]=$/.test(matcher));
}
function negation(condition, { language }) {
    // These bind a name that the code after them needs.
    if (/\blet\b|instanceof [\w .]+ [a-z]\w*/.test((0,syntax_tree/* shapeOf */.F5)(condition)))
        return undefined;
    return around(condition, language === 'python' ? 'not (' : '!(', ')');
}
/** Edits that make the assertion expect the opposite, for one that has no value to make wrong. */
function opposite(raw, source) {
    const { call = [], condition } = raw;
    const { language } = source;
    if (mayBeOverloaded(raw, source))
        return undefined;
    if (condition)
        return source.isTypeScript ? undefined : negation(condition, source);
    const { links } = (0,chain/* chainAt */.$)(call);
    const [first, second] = links;
    const { name, args = [], at } = links.at(-1);
    if (language === 'js' && first?.name === 'expect') {
        const isAwaited = /^(resolves|rejects)$/.test(second?.name ?? '');
        const next = links[isAwaited ? 2 : 1];
        // Snapshots are rewritten, and an awaited matcher may poll until it holds.
        const polls = !isAwaited && source.text.endsWith('await ', call[0]?.start);
        if (!first.args || !next || polls || /Snapshot|Screenshot|eventually|rejected|fulfilled/.test((0,syntax_tree/* shapeOf */.F5)(call)))
            return undefined;
        const nots = links.filter((link) => link.name === 'not');
        if (nots.length === 0)
            return replaced(call[next.at], '.not.');
        const [dot, not] = call.slice(nots[0]?.at);
        // With an argument, "does not throw this" and "throws this" are not the only two outcomes in every library.
        return nots.length === 1 && links.filter((link) => link.args).length <= 2
            ? [...(replaced(dot, '') ?? []), ...(replaced(not, '') ?? [])]
            : undefined;
    }
    const nameToken = call[at === 0 ? 0 : at + 1];
    if (language === 'ruby' && /^(to|not_to|to_not)$/.test(name))
        return replaced(nameToken, name === 'to' ? 'not_to' : 'to');
    if (language === 'rust' &&
        /^assert_(eq|ne)!$/.test(name) &&
        links.length === 1 &&
        !/use .*assert_eq/.test(source.text))
        return replaced(nameToken, name === 'assert_eq!' ? 'assert_ne' : 'assert_eq');
    const other = OPPOSITES.find((pair) => pair.includes(name))?.find((one) => one !== name);
    // A name that is imported alone has no opposite in scope.
    const isInScope = links.length > 1
        ? language !== 'go' || source.text.includes('stretchr/testify')
        : language === 'ruby' || /import static org\.junit[\w.]+\*/.test(source.text);
    if (other && isInScope && (language !== 'js' || source.text.includes('node:assert')))
        return replaced(nameToken, other);
    const meaning = (0,matchers/* meaningOf */.Pr)(name);
    const values = args.filter((arg) => !(arg[0]?.kind === 'string' && arg.length === 1) && (0,syntax_tree/* textOf */.b6)(arg) !== 't');
    const [value = []] = values;
    if (meaning?.relation === 'equal' && EXACT.test(name) && !meaning.negated && args.length === 2)
        return args
            .map((arg) => /^(true|false)$/i.test((0,syntax_tree/* textOf */.b6)(arg))
            ? source.isTypeScript
                ? instead(arg, String((0,syntax_tree/* textOf */.b6)(arg) !== 'true'), source)
                : otherLiteral(arg, source)
            : undefined)
            .find(Boolean);
    if (meaning?.relation !== 'truthy' || (values.length > 1 && /^(java|go)$/.test(language)))
        return undefined;
    // TypeScript narrows types by an asserted condition, so that has to stay.
    return source.isTypeScript
        ? around(value, '(', meaning.negated ? ') || Boolean(1)' : ') && Boolean(0)')
        : negation(value, source);
}

;// CONCATENATED MODULE: ./src/canary/canary.ts









/** A test with thousands of assertions needs only one. */
const MAX_TRIED = 40;
function read(file, all) {
    const { language, path, tree } = file;
    const units = (0,read_units/* unitsOf */.$J)(file, (0,read_units/* sharedScope */.wF)(all.filter((other) => other.language === language)), (0,kinds/* kindOf */.I)(path) === 'test') ?? [];
    const definitions = new Map(units.filter(({ kind }) => kind === 'helper').map(({ name, words }) => [name, words]));
    for (const statement of (0,syntax_tree/* statementsOf */.GX)(tree)) {
        const name = statement.find(({ text }) => !/^(export|const|let|var|static)$/.test(text));
        if (name && statement.some(({ text }) => text === '='))
            definitions.set(name.text, (0,syntax_tree/* flat */.Ct)(statement));
    }
    const printOf = ({ suite, name, words, assertions, marks }) => {
        const used = new Set(words);
        for (const next of used)
            for (const text of definitions.get(next) ?? [])
                used.add(text);
        const uses = [...used].map((text) => definitions.get(text));
        return JSON.stringify([suite, name, words, assertions.map(({ key }) => key), marks, uses.filter(Boolean)]);
    };
    return {
        file,
        units,
        tests: new Map(units.filter(({ kind }) => kind === 'test').map((unit) => [unit, printOf(unit)])),
    };
}
const placeOf = ({ raw }) => (raw.call ?? raw.condition)?.[0]?.start;
/** `equal(a, b)` or `match(a, b)` may as well be the code under test. */
function isFromLibrary({ raw }, { imports, file }) {
    const root = raw.call?.[0]?.text ?? '';
    if (file.language.name !== 'js' || raw.call?.[1]?.text !== '(' || /^(expect|assert)$/.test(root))
        return !/^(debug_|expectTypeOf)/.test(root);
    return /assert/.test(imports.get(root) ?? '') || raw.call.some(({ text }) => text === 'expect');
}
/** The edits for the best of a test's assertions, with its place. `taken` holds the edits that are made already. */
function choose(unit, old, around, taken) {
    const { language, text, path } = around.file;
    const source = { language: language.name, text, isTypeScript: /\.[cm]?tsx?$/.test(path) };
    const rank = ({ incidental, written, calls }) => 8 * Number(incidental) + 4 * Number(old.has(written)) + Number(calls.length > 0);
    const found = unit.assertions
        .filter((one) => placeOf(one) !== undefined && one.file === path && !one.dead && !one.vacuous)
        .filter(({ calls }) => calls.every(({ file }) => file === path))
        .sort((one, other) => rank(one) - rank(other))
        .slice(0, MAX_TRIED)
        .filter((one) => isFromLibrary(one, around) && alwaysRuns(one, unit, language) && !whyIdle(one, unit, around))
        .flatMap((one) => {
        const place = placeOf(one) ?? 0;
        const value = wrongValue(one.raw, one.calls.at(-1)?.body ?? unit.statements ?? [], source);
        const edits = taken.get(place) ?? value ?? opposite(one.raw, source);
        return edits?.length ? [{ place, edits, rank: rank(one) + (value ? 0 : 2) }] : [];
    });
    const [best] = found.sort((one, other) => one.rank - other.rank);
    return best && [best.place, best.edits];
}
/** Makes edits whose offsets ignore a byte order mark and count a line's end as one character. */
function edited(text, edits) {
    const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    const characters = text.slice(mark.length).match(/\r\n|[^]/g) ?? [];
    for (const { start, end, text: put } of edits.toSorted((one, other) => other.start - one.start))
        characters.splice(start, end - start, put);
    return mark + characters.join('');
}
function nameOf({ titles, name, suite }) {
    const parts = titles?.map(titleOf) ?? [suite, name];
    return { suite: parts.slice(0, -1).join(' > '), title: parts.at(-1) ?? '' };
}
function judge(now, before) {
    const { language, path } = now.file;
    const oldPrints = new Set(before?.tests.values());
    const all = [...now.tests.keys()];
    const isOld = (unit) => oldPrints.has(now.tests.get(unit) ?? '');
    const oldNames = all.filter(isOld).map(nameOf);
    const around = surroundingsOf(now.file, all);
    const taken = new Map();
    // An assertion in a helper that also runs while the file loads has to stay.
    for (const { kind, assertions } of now.units)
        if (kind === 'script')
            for (const one of assertions)
                taken.set(placeOf(one) ?? -1, []);
    const judged = new Map();
    const verdictOn = (unit) => {
        const children = unit.isParent ? [...judged].filter(([child]) => child.titles?.at(-2) === unit.titles?.at(-1)) : [];
        if (children.some(([child, { kind }]) => kind === 'canary' && child.marks.length === 0 && alwaysStarts(child, unit, language)))
            return { kind: 'canary' };
        // A doctest's offsets count from its own start.
        if (unit.suite === 'doctest' || unit.marks.some(({ always }) => always))
            return { kind: 'no-canary' };
        const why = whyEmpty(unit, around);
        if (why && !unit.isParent)
            return { kind: 'empty', why };
        const assertsNothingItself = why !== undefined || unit.assertions.length === 0;
        if (assertsNothingItself && children.length > 0 && children.every(([, { kind }]) => kind === 'empty'))
            return { kind: 'empty', why: children[0]?.[1].why };
        const twin = before?.units.find(({ name, suite }) => name === unit.name && suite === unit.suite);
        const chosen = why
            ? undefined
            : choose(unit, new Set(twin?.assertions.map(({ written }) => written)), around, taken);
        if (chosen)
            taken.set(...chosen);
        return { kind: chosen ? 'canary' : 'no-canary' };
    };
    // Subtests come first, because one that fails takes its parent with it.
    for (const unit of all.filter((one) => !isOld(one)).reverse()) {
        const test = { file: path, ...nameOf(unit), line: unit.line, ...verdictOn(unit) };
        const isOpen = HOLE.test(test.suite + test.title);
        const namesakes = oldNames.filter(({ title, suite }) => title === test.title || (isOpen && (suite === test.suite || HOLE.test(test.suite))));
        judged.set(unit, {
            ...test,
            ...(test.why === NO_ASSERTION && { hasNoAssertion: true }),
            ...(namesakes.length > 0 && { namesakes }),
        });
    }
    return { tests: [...judged.values()].reverse(), edits: [...taken.values()].flat() };
}
/**
 * Lists the tests that are new or changed, and gives the files in which each 'canary' test has a wrong expected value.
 * Files that need no change are left out.
 */
async function makeCanary(files) {
    const known = files.flatMap((file) => {
        const language = (0,languages_all/* languageOf */.e)(file.path);
        return language ? { ...file, language } : [];
    });
    const readSide = async (side) => {
        const parsed = await Promise.all(known.map((file) => (0,read_units/* parseFile */.CJ)(file.path, file[side] ?? '', file.language)));
        return parsed.map((file) => read(file, parsed));
    };
    const [olds, nows] = [await readSide('before'), await readSide('after')];
    const results = known.map((file, at) => ({ ...file, ...judge(nows[at], olds[at]) }));
    return {
        files: results
            .filter(({ edits }) => edits.length > 0)
            .map(({ path, after, edits }) => ({ path, text: edited(after, edits) })),
        tests: results.flatMap(({ tests }) => tests),
    };
}

// EXTERNAL MODULE: ./src/change/proof.ts
var proof = __webpack_require__(78218);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/change/test-difference.ts
var test_difference = __webpack_require__(37644);
// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/cross-runs.ts
var cross_runs = __webpack_require__(41452);
// EXTERNAL MODULE: ./src/evidence/halves.ts + 1 modules
var evidence_halves = __webpack_require__(22352);
// EXTERNAL MODULE: ./src/evidence/selection.ts
var selection = __webpack_require__(78435);
;// CONCATENATED MODULE: ./src/evidence/new-tests.ts
// The new tests should fail on the old code. The canary then shows whether they can fail on the new code at all.









const UNEDITED = new test_edits/* TestEdits */.Q0([]);
const MOST_UNCHANGED_FILES = 20;
const headReport = ({ suites }) => (0,test_difference/* mergeReports */.C1)(suites.flatMap(({ now }) => now ?? []));
/** The places of the changed tests. Undefined if a changed file may concern any test, or no test names its file. */
function placesConcerned({ halves, places }) {
    const written = halves.tests.filter(({ entry }) => entry.blob);
    const wanted = new Set(written.flatMap(({ path }) => (0,selection/* placeOf */.$t)(path, places) ?? []));
    return wanted.size > 0 ? wanted : undefined;
}
/** Undefined if there is nothing to run. */
async function runNewTests(crossing) {
    const { change, halves, suites } = crossing;
    if (!change.terms.crossRuns || suites.length === 0 || halves.tests.length === 0 || !(0,evidence_halves/* hasCode */.up)(halves))
        return undefined;
    const entries = halves.tests.map(({ entry }) => entry);
    const wanted = placesConcerned(crossing);
    return (0,cross_runs/* runMixture */.y$)(crossing, { label: 'new tests, old code', onto: change.base, entries, code: change.base, wanted });
}
/** The tests that pass on the head, and failed on the base or in `run`. Those whose file did not load are among them. */
async function candidatesOf(crossing, run) {
    const { head, suites, edits } = crossing;
    const before = (0,test_difference/* mergeReports */.C1)(suites.flatMap((suite) => suite.before ?? []));
    const failureIn = (report, { name, file }) => report.tests.find((test) => test.name === name && test.file === file && test.failure)?.failure ?? {
        cause: 'other',
        message: '',
    };
    const wasRun = ({ file = '' }) => run !== undefined && (run.places?.has(file) ?? true);
    const candidates = (head.tests?.fixed ?? [])
        .filter((test) => !wasRun(test))
        .map((test) => ({ test, failure: failureIn(before, test) }));
    if (!run)
        return candidates;
    const now = headReport(run);
    const old = run.report ?? test_difference/* NO_TESTS */.q0;
    const { fixed, added } = (0,test_difference/* differenceOf */.Pq)(old, { ...now, tests: now.tests.filter(wasRun) }, UNEDITED);
    candidates.push(...fixed.map((test) => ({ test, failure: failureIn(old, test) })));
    if (added.length === 0 || ((0,results/* isGreen */.gf)(run.result) && old.unloaded.length === 0))
        return candidates;
    // An old test that only shares its file with a missing name says nothing about the change.
    const { tests: written } = await makeCanary(new_tests_edited(edits.files));
    const known = new Set(before.tests.filter(({ outcome }) => outcome === 'passed').map(({ name }) => name));
    for (const test of added.filter((each) => each.outcome === 'passed' && (!known.has(each.name) || sourceOf(each, written)))) {
        const unloaded = old.unloaded.find(({ file }) => file === test.file);
        if (unloaded ?? !old.stoppedEarly)
            candidates.push({
                test,
                failure: { cause: 'missing-name', message: unloaded?.message ?? run.result.output.slice(-1_000) },
            });
    }
    return candidates;
}
const new_tests_edited = (files) => files.flatMap(({ after, ...file }) => (after === undefined ? [] : [{ ...file, after }]));
/** Runs the new code with one expected value of each new test made wrong. */
async function runCanary(crossing) {
    const { runner, change, head, edits, places } = crossing;
    const now = headReport(crossing);
    if (!change.terms.crossRuns || now.tests.length === 0 || !(0,evidence_halves/* hasCode */.up)(crossing.halves))
        return () => ({});
    // A test that was red on the base is treated as a new one.
    const mended = [...new Set(head.tests?.fixed.flatMap(({ file }) => file ?? []))].slice(0, MOST_UNCHANGED_FILES);
    const texts = await runner.repository.blobs(mended.map((path) => `${change.head}:${path}`));
    const whole = mended.flatMap((path, at) => (texts[at] ? [{ path, after: texts[at].toString() }] : []));
    const canary = await makeCanary([
        ...whole,
        ...new_tests_edited(edits.files).filter(({ path }) => !whole.some((file) => file.path === path)),
    ]);
    let outcomes = new Map();
    if (canary.files.length > 0) {
        const entries = await Promise.all(canary.files.map(async ({ path, text }) => ({
            ...crossing.halves.tests.find((file) => file.path === path)?.entry,
            path,
            blob: await (0,trees/* storeBlob */.jX)(runner.repository, text),
        })));
        const wanted = new Set(entries.flatMap(({ path }) => (0,selection/* placeOf */.$t)(path, places) ?? []));
        const mixture = { label: 'canary', onto: change.head, entries, code: change.head };
        const { report = test_difference/* NO_TESTS */.q0 } = await (0,cross_runs/* runMixture */.y$)(crossing, {
            ...mixture,
            wanted: wanted.size > 0 ? wanted : undefined,
        });
        outcomes = outcomesOf(now, report);
    }
    return (test) => {
        const source = sourceOf(test, canary.tests);
        if (source?.kind === 'empty')
            return { empty: { why: source.why ?? '', onlyCalls: source.hasNoAssertion ?? false } };
        if (source?.kind !== 'canary')
            return {};
        // Of the cases of one table, only some may have the wrong value.
        const ofSource = [...outcomes]
            .filter(([other]) => sourceOf(other, canary.tests) === source)
            .map(([, outcome]) => outcome);
        return { canary: ofSource.includes('red') ? 'red' : ofSource[0] };
    };
}
function outcomesOf(now, withCanary) {
    const passed = new Set(now.tests.filter(({ outcome }) => outcome === 'passed').map(({ name }) => name));
    const failedAnyway = new Set(now.tests.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name));
    return new Map(withCanary.tests
        .filter(({ name, outcome }) => outcome !== 'skipped' && (passed.has(name) || !failedAnyway.has(name)))
        .map((test) => [test, test.outcome === 'failed' ? 'red' : 'green']));
}
/** `inspect` is left out to learn, before any canary has run, whether there can be a proof at all. */
function proofOf(crossing, run, candidates, inspect = () => ({})) {
    const { change, halves, suites } = crossing;
    if (!(0,evidence_halves/* hasCode */.up)(halves))
        return { reason: 'no-code' };
    if (suites.length === 0)
        return { reason: 'no-test-check' };
    if (candidates.length > 0)
        return (0,proof/* proofBy */.uM)(candidates.map((each) => ({ ...each, ...inspect(each.test) })));
    const turnedGreen = suites.some(({ base, head, now }) => !now && base.outcome === 'failed' && (0,results/* isGreen */.gf)(head));
    if (halves.inseparable.length > 0)
        return { reason: 'inseparable' };
    if (!run)
        return {
            reason: halves.tests.length > 0 && !change.terms.crossRuns ? 'not-run' : turnedGreen ? 'unnamed' : 'no-tests',
        };
    if ((0,results/* isGreen */.gf)(run))
        return { reason: 'pass-on-both' };
    if (run.outcome !== 'failed')
        return { reason: 'not-run' };
    const suite = suites.find(({ check }) => check.name === run.name);
    if (run.tests)
        return { reason: run.tests.failed > 0 ? 'fail-on-both' : 'pass-on-both' };
    return { reason: suite && (0,results/* isGreen */.gf)(suite.head) ? 'unnamed' : 'fail-on-both' };
}


/***/ }),

/***/ 78648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ runOldTests)
/* harmony export */ });
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37644);
/* harmony import */ var _change_test_edits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85378);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22938);
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71492);
/* harmony import */ var _cross_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41452);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22352);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72237);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78435);









/** The tests of `before`, in `places` if those are given, that passed and do not pass in `now`. */
function brokenIn(before, now, places) {
    const tests = before.tests.filter(({ file = '', outcome }) => outcome === 'passed' && (places?.has(file) ?? true));
    const { broken, lost } = (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)({ ...before, tests }, now, new _change_test_edits_js__WEBPACK_IMPORTED_MODULE_8__/* .TestEdits */ .Q0([]));
    const didNotLoad = ({ file }) => now.unloaded.some((each) => each.file === file);
    return [...broken, ...lost.filter((test) => !now.stoppedEarly || didNotLoad(test))];
}
/** Undefined if there is nothing to run: the head's own checks have then run the base's tests as they were. */
async function runOldTests(crossing) {
    const { runner, change, halves, suites } = crossing;
    const existing = halves.tests.filter(({ isNew, isConfig }) => !isNew || isConfig);
    if (!change.terms.crossRuns || suites.length === 0 || existing.length === 0 || !(0,_halves_js__WEBPACK_IMPORTED_MODULE_5__/* .hasCode */ .up)(halves))
        return undefined;
    const places = (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placesIn */ .yN)((0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReports */ .C1)(suites.flatMap(({ before }) => before ?? [])));
    const concerned = existing.map(({ path, isConfig }) => (isConfig ? undefined : (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(path, places)));
    // A helper or a fixture may be used by any test.
    const wanted = concerned.every((place) => place !== undefined) ? new Set(concerned) : undefined;
    const isBroken = async (result) => {
        const suite = suites.find(({ check }) => check.name === result.name);
        const now = await (0,_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .reportOf */ .EI)(runner.shelf, result);
        if (suite?.before && now)
            return brokenIn(suite.before, now, wanted).length > 0;
        return !wanted && suite !== undefined && (0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(suite.base) && !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(result);
    };
    const mixture = { label: 'old tests, new code', onto: change.base, entries: halves.code, code: change.head, wanted };
    const run = await (0,_cross_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .runMixture */ .y$)(crossing, { ...mixture, shouldRerun: isBroken });
    const { result } = run;
    const reports = run.suites.flatMap(({ before }) => before ?? []);
    const broken = reports.length > 0 ? brokenIn((0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReports */ .C1)(reports), run.report ?? _change_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0, run.places) : undefined;
    const suite = run.suites.find(({ check }) => check.name === result.name);
    const failsWhole = suite && !suite.before && (0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(suite.base) && !(0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(result);
    if (!broken?.length && !failsWhole)
        return { result, broken, needs: [] };
    const paths = await filesChangedToMatch(crossing, existing.map(({ path }) => path), broken ?? []);
    const tests = broken?.length ? (0,_change_test_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sampleOf */ .uV)(broken.map(({ name }) => name)) : undefined;
    return { result, broken, needs: [{ kind: 'change-tests', paths, tests }] };
}
/** A broken test's own file, if that was changed. Otherwise it is a changed file that holds no test, such as a fixture. */
async function filesChangedToMatch({ runner, change, edits, places }, existing, broken) {
    const counts = await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_3__/* .lineCounts */ .Zl)(runner.repository, change.base, change.head);
    const rewritten = existing.filter((path) => !counts.some((file) => file.path === path && file.added > 0 && file.removed === 0));
    const shared = existing.filter((path) => !(0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(path, places));
    const firstOf = (...lists) => lists.find((list) => list.length > 0) ?? [];
    const filesOf = (test) => firstOf(edits
        .filesOf(test)
        .filter((path) => existing.includes(path) && (test.file ? (0,_change_test_edits_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlace */ .Uj)(test.file, path) : rewritten.includes(path))), existing.filter((path) => test.file !== undefined && (0,_selection_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(path, places) === test.file), shared, existing);
    return [...new Set(broken.length > 0 ? broken.flatMap(filesOf) : firstOf(rewritten, existing))];
}


/***/ }),

/***/ 14978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ termsForPull),
/* harmony export */   ey: () => (/* binding */ fetchPull),
/* harmony export */   l$: () => (/* binding */ examinePull)
/* harmony export */ });
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34247);
/* harmony import */ var _git_ref_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48829);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30978);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1134);





/** A test that was changed to match the new code fails the verdict, until someone has allowed that. */
async function examinePull(runner, pull, baseline) {
    // The head's checks begin at once, and meet a failure of the base's run when they need its result.
    baseline.catch(() => undefined);
    let needs = [];
    const evidence = await (0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examine */ .sb)(runner, { ...pull, mustFix: [], expectedFiles: ['**'] }, baseline, ({ oldTests }) => {
        needs = (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .missingGrants */ .W6)(oldTests?.needs ?? [], pull.grants).missing;
        return Promise.resolve();
    });
    if (needs.length === 0)
        return evidence;
    return { ...evidence, verdict: 'failing', changedTests: needs.flatMap(({ paths }) => paths) };
}
/** A pull request has no say in how it is checked: the commands are those of the default branch. */
async function termsForPull({ repository, remote }, config, { defaultBranch, holdsFork }) {
    const tip = await remote.fetchOnce((0,_git_ref_name_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRef */ .M)(defaultBranch));
    if (!tip)
        throw new Error(`The default branch, ${defaultBranch}, is gone.`);
    const terms = await (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termsAt */ .rN)(repository, config, tip);
    return holdsFork ? { ...terms, sandbox: (0,_change_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .sandboxForFork */ .PM)(terms.sandbox), mcp: undefined } : terms;
}
/** Fetches a pull request's head, and gives the commit at which it leaves its base. */
async function fetchPull({ repository, remote }, pull) {
    await remote.fetch(`refs/pull/${pull.number}/head`);
    // That ref may lag behind a push, or be ahead of the commit that was asked about.
    await remote.ensure(pull.head);
    const tip = await remote.fetch((0,_git_ref_name_js__WEBPACK_IMPORTED_MODULE_4__/* .branchRef */ .M)(pull.base));
    if (!tip)
        throw new Error(`The pull request's base, ${pull.base}, is gone.`);
    await remote.connect(tip, pull.head);
    const base = await repository.text(['merge-base', tip, pull.head], { alsoFine: 1 });
    if (!base)
        throw new Error(`The pull request shares no history with ${pull.base}.`);
    // A check that compares with the base branch must see this change alone.
    repository.branches.set(pull.base, base);
    return base;
}


/***/ }),

/***/ 78435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Wc: () => (/* binding */ withoutOthers),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_test_edits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85378);
/* harmony import */ var _guardian_files_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77176);
/* harmony import */ var _edited_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27290);
// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.




/** The files, or for Go the folders, in which a report has tests. */
const placesIn = ({ tests, unloaded }) => new Set([...tests, ...unloaded].flatMap(({ file }) => file ?? []));
/** The place whose tests a file holds, or whose snapshots. */
function placeOf(path, places) {
    const owner = path.replace(/__snapshots__\/(.+)\.snap$|(.+)\.snapshot$/, '$1$2');
    if (places.has(owner))
        return owner;
    return path.endsWith('_test.go') && places.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : undefined;
}
const stemOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
/** The entries that remove from `tree` the tests of all `places` but the `wanted` ones, and but those that the rest may import. */
async function withoutOthers(repository, tree, places, wanted) {
    const paths = (await repository.list(['ls-tree', '-r', '-z', '--name-only', tree])).filter((path) => (0,_guardian_files_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(path) === 'test');
    const isOther = (path) => (places.has(path) || (path.endsWith('_test.go') && places.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)))) &&
        ![...wanted].some((place) => (0,_change_test_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlace */ .Uj)(place, path));
    let others = paths.filter(isOther);
    let kept = paths.filter((path) => wanted.has(path));
    while (kept.length > 0 && others.length > 0) {
        const texts = await (0,_edited_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(repository, kept.map((path) => ({ path, blob: `${tree}:${path}` })));
        const imports = texts.flatMap((text) => text?.match(/^.*\b(import|from|require|use|mod)\b.*$/gm) ?? []);
        const words = new Set(imports.flatMap((line) => [
            ...line.split(/[^\w.-]+/).flatMap((word) => [word, stemOf(word)]),
            ...line.split(/\W+/),
        ]));
        kept = others.filter((path) => words.has(stemOf(path)));
        others = others.filter((path) => !words.has(stemOf(path)));
    }
    return others.map((path) => ({ path }));
}


/***/ }),

/***/ 48871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d1: () => (/* binding */ runCommand),
  E1: () => (/* binding */ runWithReport),
  En: () => (/* binding */ shellFor)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/git/disk.ts
var disk = __webpack_require__(44831);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/runners/findings.ts
const noFindings = () => ({ tests: [], unloaded: [], stoppedEarly: false });
/** A report with gaps would make tests look lost, so past these limits there is none. */
const MOST_TESTS = 200_000;
const MOST_BYTES = 64 * 1024 * 1024;
/** How much of a message is kept until it is redacted. */
const LONGEST_TEXT = 4000;
/** What a run left is too large, malformed, or not a plain file. */
class UnusableReport extends Error {
}
/** Adds a line to a message, unless that is long enough. */
const withLine = (text, line) => text.length < LONGEST_TEXT ? `${text}${line}\n` : text;
/** Adds a test. One past the limit is enough to refuse the report, so later ones take no memory. */
function addTest(tests, test) {
    if (tests.length <= MOST_TESTS)
        tests.push(test);
}

;// CONCATENATED MODULE: ./src/runners/cargo.ts
// Reads the output of `cargo test`, which runs one binary for each library, program and file under tests/.




const OUTCOMES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
class CargoOutput {
    binaries = [];
    running;
    speaker;
    count = 0;
    stoppedEarly = false;
    read(line) {
        const [, root, program, library] = /^ +(?:Running (?:unittests )?(\S+\.rs) \(.*\/([^/]+)-[0-9a-f]+\)|Doc-tests (\S+))$/.exec(line) ?? [];
        const name = program ?? library;
        if (name && this.count++ <= MOST_TESTS)
            this.binaries.push((this.running = { name, root, tests: new Map() }));
        else if (/^error: (doc)?test failed, to rerun/.test(line))
            this.stoppedEarly = true;
        // With --no-fail-fast, this follows the last binary.
        else if (/^error: \d+ targets? failed/.test(line))
            this.stoppedEarly = false;
        else if (this.running)
            this.readInside(this.running.tests, line);
    }
    readInside(tests, line) {
        const [, name, word = ''] = /test (\S+|\S+ - .{0,300}?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ok$|FAILED$|ignored)?/.exec(line.slice(0, 1000)) ??
            [];
        const logged = tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? '');
        if (line.startsWith('test result: ')) {
            // What a test prints can push its outcome to another line. But the list of failures is whole.
            for (const test of tests.values())
                test.outcome ??= 'passed';
            this.running = this.speaker = undefined;
        }
        else if (logged || line === 'failures:')
            this.speaker = logged;
        else if (this.speaker)
            this.speaker.log = withLine(this.speaker.log, line);
        else if (name && this.count++ <= MOST_TESTS)
            tests.set(name, { outcome: OUTCOMES[word], log: '' });
        else if (line.startsWith('    '))
            Object.assign(tests.get(line.slice(4)) ?? {}, { outcome: 'failed' });
    }
    async findings(tree) {
        if (this.binaries.every(({ tests }) => tests.size === 0))
            return undefined;
        const files = new Set(await tree.find(['**/*.rs', '**/Cargo.toml', '!**/target/**']));
        const packages = [];
        for (const file of files)
            if (file.endsWith('Cargo.toml'))
                packages.push({ folder: external_node_path_.posix.dirname(file), names: namesIn(await tree.read(file)) });
        let last;
        const tests = this.binaries.flatMap(({ name: binary, root, tests }) => {
            const fitting = packages.filter(({ folder }) => !root || files.has(external_node_path_.posix.join(folder, root)));
            // The files under tests/ come right after their package's library.
            last = fitting.find(({ names }) => names.includes(binary)) ?? fitting.find((each) => each === last) ?? fitting[0];
            const folder = last?.folder ?? '.';
            return [...tests].map(([name, { outcome = 'failed', log }]) => {
                const [, documented = '', item = ''] = /^(\S+) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
                const places = root ? filesFor(external_node_path_.posix.join(folder, root), name) : [documented, external_node_path_.posix.join(folder, documented)];
                const error = outcome === 'failed' ? errorIn(log) : undefined;
                // A doctest's line moves with every edit above it.
                return {
                    name: root ? name : `${item} (doctest)`.trim(),
                    file: places.find((path) => files.has(path)),
                    outcome,
                    error,
                };
            });
        });
        return { tests, unloaded: [], stoppedEarly: this.stoppedEarly };
    }
}
const Named = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional() }).optional();
const Manifest = schemas/* object */.Ikc({ package: Named, lib: Named });
function namesIn(manifest) {
    try {
        const named = Manifest.parse((0,dist/* parse */.qg)(manifest));
        return [named.package?.name, named.lib?.name].flatMap((name) => name?.replaceAll('-', '_') ?? []);
    }
    catch {
        // A template or a fixture, which Cargo has not read either.
        return [];
    }
}
/** The files that may hold the test `a::b::name`, the innermost module's first. */
function filesFor(root, name) {
    const modules = name.split('::').slice(0, -1);
    const paths = modules.map((_, at) => external_node_path_.posix.join(external_node_path_.posix.dirname(root), ...modules.slice(0, at + 1)));
    return [...paths.reverse().flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]), root];
}
function errorIn(log) {
    const [, file, said = log] = /panicked at (\S+):\d+:\d+:\n(.*)/s.exec(log) ?? [];
    const message = said.replace(/^note: run with `RUST_BACKTRACE.*/m, '');
    const isAssertion = message.startsWith('assertion ') || log.includes('did not panic as expected');
    return { type: isAssertion ? 'Assertion' : '', message, frames: file ? [file] : [] };
}

;// CONCATENATED MODULE: ./src/runners/go.ts
// Reads the output of `go test -v`. A package's tests come first, and the line that names the package last.


const go_OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
class GoOutput {
    /** Until `findings` is called, `file` is an import path. */
    tests = [];
    unbuilt = new Set();
    compilerSaid = '';
    stoppedEarly = false;
    /** The tests of the package that is under way, by name. */
    started = new Map();
    speaker;
    panic = '';
    /** Whether the line would be there without `-v` too. */
    read(line) {
        // What a test has printed may stand before Go's own words, on the same line.
        const [, verb, name = ''] = /=== (RUN|CONT|NAME|PAUSE) +(\S*)$/.exec(line) ?? [];
        if (verb) {
            if (verb === 'RUN' && this.started.size <= MOST_TESTS)
                this.started.set(name, { log: '' });
            this.speaker = this.started.get(name);
            return false;
        }
        const [, word = '', ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
        const test = this.started.get(ended);
        if (test) {
            test.outcome = go_OUTCOMES[word];
            this.speaker = test;
            return test.outcome === 'failed';
        }
        const [, result, path = '', rest = ''] = /^(ok {2}|FAIL)\t(\S+)(.*)$/.exec(line) ?? [];
        if (result)
            this.endPackage(path, result === 'FAIL', rest);
        else if (this.started.size > 0 && (this.panic || /^(panic|fatal error): /.test(line)))
            this.panic = withLine(this.panic, line);
        else if (/^\S+\.go:\d+:\d+: /.test(line))
            this.compilerSaid = withLine(this.compilerSaid, line);
        else if (this.speaker && !/^(FAIL|exit status \d+|coverage: .*)$/.test(line))
            this.speaker.log = withLine(this.speaker.log, line.replace(/^ {4}/, ''));
        return true;
    }
    /** Whether tests ran, and none of them explains why the command might have failed. */
    get allPassed() {
        return this.tests.length > 0 && this.unbuilt.size === 0 && this.tests.every(({ outcome }) => outcome !== 'failed');
    }
    endPackage(file, failed, rest) {
        if (/\[(build|setup) failed]/.test(rest) && this.unbuilt.size < MOST_TESTS)
            this.unbuilt.add(file);
        const tests = [...this.started].filter(([, { outcome }]) => failed || outcome);
        const hasFailed = ({ outcome = 'failed' }) => outcome === 'failed';
        const parents = new Set(tests.flatMap(([name, test]) => (hasFailed(test) ? external_node_path_.posix.dirname(name) : [])));
        for (const [name, test] of tests) {
            if (!hasFailed(test))
                addTest(this.tests, { name, file, outcome: test.outcome ?? 'failed' });
            else if (!parents.has(name))
                addTest(this.tests, { name, file, outcome: 'failed', error: this.errorOf(test) });
        }
        // A panic or an exit ends the whole package.
        this.stoppedEarly ||= failed && (this.panic !== '' || tests.some(([, { outcome }]) => !outcome));
        this.started.clear();
        this.speaker = undefined;
        this.panic = '';
    }
    errorOf({ log, outcome }) {
        if (outcome && (log.includes('.go:') || !this.panic))
            return { type: 'Assertion', message: log, frames: [] };
        const frames = [...this.panic.matchAll(/^\t(.+\.go):\d+/gm)].map(([, path = '']) => path);
        return { type: '', message: this.panic.split('\n\n')[0] || log, frames };
    }
    async findings(tree) {
        if (this.tests.length + this.unbuilt.size === 0)
            return undefined;
        const modules = [];
        for (const file of await tree.find(['**/go.mod'])) {
            const path = /^module[ \t]+"?([^\s"]+)/m.exec(await tree.read(file))?.[1];
            if (path)
                modules.push({ path, folder: external_node_path_.posix.dirname(file) });
        }
        modules.sort((a, b) => b.path.length - a.path.length || a.folder.length - b.folder.length);
        const folderOf = (imported = '') => {
            const module = modules.find(({ path }) => `${imported}/`.startsWith(`${path}/`));
            return module && external_node_path_.posix.join(module.folder, imported.slice(module.path.length));
        };
        return {
            tests: this.tests.map((test) => ({ ...test, file: folderOf(test.file) })),
            unloaded: [...this.unbuilt].map((path) => ({ file: folderOf(path) ?? path, message: this.compilerSaid })),
            stoppedEarly: this.stoppedEarly,
        };
    }
}

// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
;// CONCATENATED MODULE: ./src/runners/hooks.ts
// Puts the scripts of runtime/reports/ where a job can load them. launch.sh there names them in its environment.



const SCRIPTS = [
    'launch.sh',
    ...['node', 'watch', 'record', 'node-test', 'mocha', 'vitest', 'jest'].map((name) => `${name}.cjs`),
    ...['watch', 'record', 'pytest', 'unittest'].map((name) => `python/ai_al_gaib_${name}.py`),
    'python/sitecustomize.py',
    'python/ai-al-gaib.pth',
];
const SHIMMED = ['node', 'python', 'python3', 'pytest'];
async function installHooks(folder) {
    const [scripts, records] = [(0,external_node_path_.join)(folder, 'scripts'), (0,external_node_path_.join)(folder, 'records')];
    const install = async (name, path) => {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(scripts, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(scripts, path), (0,files/* runtimeScript */.M)(`reports/${name}`), { mode: 0o755 });
    };
    await Promise.all([
        (0,promises_.mkdir)(records),
        ...SCRIPTS.map((name) => install(name, name)),
        ...SHIMMED.map((program) => install('shim.sh', `shims/${program}/${program}`)),
    ]);
    return {
        scripts,
        records,
        launch: (command) => ({
            command: ['sh', (0,external_node_path_.join)(scripts, 'launch.sh'), ...command],
            env: { AI_AL_GAIB_REPORTS: records },
        }),
    };
}
/** Whether a line of output says that Node could not load our hook, as under its permission model. */
const blamesHooks = (line, { scripts }) => ['resource: ', 'Cannot find module '].some((words) => line.includes(`${words}'${scripts}`));

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(77176);
;// CONCATENATED MODULE: ./src/runners/cause.ts

const ASSERTION = /Assert|ComparisonFailure|Expectation(Failed|NotMet)|^Failed$/i;
/** Each is matched against "Type: message". */
const MISSING_NAME = [
    /^(TypeError|ReferenceError): .* is not (a function|a constructor|defined)/,
    /^\w*: (Cannot find (module|package)|Failed to (load url|resolve import)|.* does not provide an export named)/,
    /^(NameError|ImportError|ModuleNotFoundError):/,
    // A missing attribute of None is a wrong value, not a missing name.
    /^AttributeError: (?!'NoneType').*(has no attribute|does not have the attribute)/,
    /^TypeError: .*(unexpected keyword argument|takes (no|.* positional) arguments?)/,
    /^[\w.]*(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound|NoMethod)(Error|Exception):/,
];
const INSTALLED = /(^|\/)(node_modules|site-packages|dist-packages|vendor|\.cargo|\.yarn)\//;
/** `frames` are paths from the repository's root, and `testFile` is the file of the test that failed. */
function causeOf({ type, message, frames }, testFile) {
    const raisedIn = frames.find((path) => !INSTALLED.test(path));
    if (raisedIn !== undefined && raisedIn !== testFile && (0,kinds/* kindOf */.I)(raisedIn) === 'code')
        return 'in-code';
    if (ASSERTION.test(type))
        return 'assertion';
    const said = `${type}: ${message.slice(0, 500)}`;
    return MISSING_NAME.some((pattern) => pattern.test(said)) ? 'missing-name' : 'other';
}
/** For a format that gives only text. An error that the text names counts for more than `seemsAssertion`. */
function errorSaying(text, seemsAssertion) {
    const [, type, message] = /\b([A-Z]\w{0,60}(?:Error|Exception))(?: \[\w+])?: (.*)/s.exec(text) ?? [];
    return { type: type ?? (seemsAssertion ? 'Assertion' : ''), message: message ?? text, frames: [] };
}

;// CONCATENATED MODULE: ./src/runners/junit.ts
// Reads the JUnit XML files that a check writes. The format has no standard, so this takes what its dialects share.





const FILE = /\/.*\.\w+$|\.([cm]?[jt]sx?|py|rb|php)$/;
/** Notes the files that are there now. The function that it returns reads those that have been written since. */
async function watchJunit(root, tree, globs) {
    const stampOf = async (path) => (await (0,promises_.lstat)((0,external_node_path_.join)(root, path), { bigint: true })).ctimeNs;
    const before = new Map();
    for (const path of await tree.find(globs))
        before.set(path, await stampOf(path));
    return async () => {
        const found = [];
        for (const path of await tree.find(globs))
            if (before.get(path) !== (await stampOf(path)))
                found.push(readJunit(await tree.read(path)));
        return found;
    };
}
function testOf({ name = '', classname = '', file }, suite = {}) {
    const isFile = FILE.test(classname);
    const group = isFile || name.includes(classname) ? '' : `${classname} > `;
    return { name: `${group}${name}`.trim(), file: file ?? (isFile ? classname : suite.file), outcome: 'passed' };
}
function errorOf(tag, { type, message = '' }, text) {
    const said = errorSaying(text.includes(message) ? text : `${message}\n${text}`, tag === 'failure');
    return type && /(Error|Exception|Failure)$/.test(type) ? { type, message: message || text, frames: [] } : said;
}
function readJunit(xml) {
    const found = noFindings();
    const suites = [];
    let test;
    let text = '';
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('error', (cause) => {
        throw new UnusableReport('A JUnit file is malformed', { cause });
    });
    for (const event of ['text', 'cdata'])
        parser.on(event, (more) => (text = withLine(text, more)));
    parser.on('opentag', ({ name, attributes }) => {
        text = '';
        if (name === 'testsuite')
            suites.push(attributes);
        else if (name === 'testcase')
            test = testOf(attributes, suites.at(-1));
    });
    parser.on('closetag', ({ name, attributes }) => {
        if (name === 'testsuite')
            suites.pop();
        if (!test)
            return;
        if (name === 'skipped' && !test.error)
            test.outcome = 'skipped';
        else if ((name === 'failure' || name === 'error') && !test.error)
            test = { ...test, outcome: 'failed', error: errorOf(name, attributes, text) };
        else if (name === 'testcase') {
            addTest(found.tests, test);
            test = undefined;
        }
    });
    parser.write(xml.trimStart()).close();
    return found;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
;// CONCATENATED MODULE: ./src/runners/read.ts





/** Reads files that untrusted code wrote, up to one limit for all of them. It follows no link and waits on no pipe. */
function boundedReader() {
    let left = MOST_BYTES;
    return async (path) => {
        const file = await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK).catch((cause) => {
            throw new UnusableReport(`${path} cannot be opened`, { cause });
        });
        try {
            const stats = await file.stat();
            left -= stats.size;
            if (!stats.isFile() || left < 0)
                throw new UnusableReport(`${path} is too large, or not a file`);
            const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
            return buffer.subarray(0, bytesRead);
        }
        finally {
            await file.close();
        }
    };
}
/** `root` is a real path. */
function treeAt(root) {
    const read = boundedReader();
    const ignore = ['**/{.git,node_modules,.venv}/**'];
    return {
        async find(globs) {
            const found = await (0,tinyglobby_dist/* glob */.TI)(globs, { cwd: root, dot: true, followSymbolicLinks: false, ignore });
            const real = await Promise.all(found.map((path) => (0,promises_.realpath)((0,external_node_path_.join)(root, path)).catch(() => undefined)));
            return found.filter((path, at) => real[at] === `${root}/${path}`).sort();
        },
        read: async (path) => new TextDecoder().decode(await read((0,external_node_path_.join)(root, path))),
    };
}

;// CONCATENATED MODULE: ./src/runners/records.ts
// Reads what the hooks in runtime/reports/ wrote: one file for each runner's process, with one JSON value a line.





const MOST_FILES = 20_000;
const Line = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('runner'), name: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('test'),
        name: schemas/* string */.YjP(),
        file: schemas/* string */.YjP().optional(),
        outcome: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
        error: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), message: schemas/* string */.YjP(), frames: schemas/* array */.YOg(schemas/* string */.YjP()).max(100) }).optional(),
    }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unloaded'), file: schemas/* string */.YjP(), message: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('stopped') }),
]);
function parse(text) {
    try {
        return Line.parse(JSON.parse(text));
    }
    catch (cause) {
        // A hook that has failed writes a line of another kind on purpose.
        throw new UnusableReport('A record is malformed', { cause });
    }
}
async function records_namesIn(folder) {
    const names = [];
    const entries = await (0,promises_.opendir)(folder).catch(() => []);
    for await (const { name } of entries)
        if (names.push(name) > MOST_FILES)
            throw new UnusableReport('Too many records');
    return names.sort();
}
async function readRecords(folder) {
    const found = { ...noFindings(), runners: new Set() };
    const read = boundedReader();
    for (const name of await records_namesIn(folder)) {
        // The last line is empty, or was cut off when its process was killed.
        for (const text of (await read((0,external_node_path_.join)(folder, name))).toString().split('\n').slice(0, -1)) {
            const line = parse(text);
            if (line.kind === 'runner')
                found.runners.add(line.name);
            else if (line.kind === 'test')
                found.tests.push(line);
            else if (line.kind === 'unloaded')
                found.unloaded.push(line);
            else
                found.stoppedEarly = true;
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/runners/report.ts
// Turns what the runners told into a report that can be stored, compared and shown.




const LONGEST_MESSAGE = 1000;
const BATCH_SIZE = 50_000;
const BETWEEN = '\n\0\n';
const NOISE = /^\s+at .*(:\d+:\d+\)?|<anonymous>\)?)( \{)?$|^node:internal\/|^Node\.js v\d/;
function relative(path, { trees }) {
    const plain = path.startsWith('file://') ? decoded(path.slice('file://'.length).replace(/\?.*/, '')) : path;
    const tree = trees.find((each) => `${plain}/`.startsWith(`${each}/`));
    const inside = external_node_path_.posix.normalize(tree === undefined ? plain : `.${plain.slice(tree.length)}`);
    return inside.length > LONGEST_TEXT || /^(\/|\.\.(\/|$)|[a-z]+:|<)|\0/.test(inside) ? undefined : inside;
}
function decoded(url) {
    try {
        return decodeURIComponent(url);
    }
    catch {
        return url;
    }
}
function plainText(text, { trees, homes }) {
    let plain = (0,external_node_util_.stripVTControlCharacters)(text.slice(0, LONGEST_TEXT)).replaceAll('\0', '');
    for (const tree of trees)
        plain = plain.replaceAll(`file://${tree}/`, '').replaceAll(`${tree}/`, '').replaceAll(tree, '.');
    for (const home of homes)
        plain = plain.replaceAll(home, '~');
    return plain;
}
function messageOf(text, places) {
    const lines = plainText(text, places).split(/\r?\n/);
    const kept = lines.filter((line) => !NOISE.test(line)).map((line) => line.trimEnd());
    return kept
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
const withType = ({ type, message }) => !type || type === 'Assertion' || message.startsWith(type) ? message : [type, message].filter(Boolean).join(': ');
/** Redacts many texts in few calls, because each call costs milliseconds. */
async function redactAll(texts, redact) {
    const safe = new Map();
    const redactBatch = async (batch) => {
        const redacted = await redact(batch.join(BETWEEN));
        const parts = batch.length === 1 ? [redacted] : redacted.split(BETWEEN);
        if (parts.length === batch.length)
            batch.forEach((text, at) => safe.set(text, parts[at] ?? ''));
        // A match reached from one text into another.
        else
            for (const half of [batch.splice(0, batch.length >> 1), batch])
                await redactBatch(half);
    };
    let [batch, size] = [[], 0];
    for (const text of new Set(texts)) {
        batch.push(text);
        size += text.length;
        if (size < BATCH_SIZE)
            continue;
        await redactBatch(batch);
        [batch, size] = [[], 0];
    }
    if (batch.length > 0)
        await redactBatch(batch);
    return (text) => safe.get(text) ?? '';
}
async function reportOf(all, places, redact) {
    const found = all.flatMap(({ tests }) => tests);
    if (found.length > MOST_TESTS)
        throw new UnusableReport('Too many tests');
    const tests = found.map(({ name, file: path, outcome, error }) => {
        const file = path === undefined ? undefined : relative(path, places);
        const test = { name: plainText(name, places).replace(/\s*[\r\n]\s*/g, ' '), ...(file && { file }), outcome };
        if (outcome !== 'failed')
            return test;
        if (!error)
            return { ...test, failure: { cause: 'other', message: '' } };
        const frames = error.frames.flatMap((frame) => relative(frame, places) ?? []);
        const cause = causeOf({ ...error, frames }, file);
        return { ...test, failure: { cause, message: messageOf(withType(error), places) } };
    });
    const loaded = new Set(tests.map(({ file }) => file));
    const unloaded = new Map();
    for (const { file: path, message } of all.flatMap((each) => each.unloaded)) {
        const file = relative(path, places);
        if (file && !loaded.has(file) && !unloaded.has(file))
            unloaded.set(file, messageOf(message, places));
    }
    const texts = tests.flatMap(({ name, file = '', failure }) => [name, file, failure?.message ?? '']);
    const safe = await redactAll([...texts, ...[...unloaded].flat()], redact);
    // Only now, because redaction would not recognise half of a secret.
    const short = (text) => safe(text).slice(0, LONGEST_MESSAGE);
    return {
        tests: tests.map(({ name, file, outcome, failure }) => ({
            name: short(name),
            ...(file && { file: safe(file) }),
            outcome,
            ...(failure && { failure: { cause: failure.cause, message: short(failure.message) } }),
        })),
        unloaded: [...unloaded].map(([file, message]) => ({ file: safe(file), message: short(message) })),
        stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly),
    };
}

;// CONCATENATED MODULE: ./src/runners/tap.ts
// Reads TAP. A check's output may hold several streams of it among other text, which a parser for one stream refuses.


const POINT = /^( *)(not )?ok(?: (\d+))?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^|\s)# *(skip|todo|time=)/i;
const tap_FILE = /^[\w./-]+\.([cm]?[jt]sx?|t|py|sh|bats)$/;
class TapOutput {
    points = [];
    /** A version or a plan was seen. Without one, a line that begins with "ok" may be anything. */
    isTap = false;
    stoppedEarly = false;
    previous = '';
    /** tape gives a test's title as a comment, and then one point to each of its assertions. */
    isTape = false;
    tapeTest;
    /** The subtests that are open, with the number of points before each. */
    open = [];
    speaker;
    read(line) {
        const [, indent, not, number = '', text = ''] = POINT.exec(line) ?? [];
        const [, depth = '', subtest] = /^( *)# Subtest: (.*)$/.exec(line) ?? [];
        if (this.previous.startsWith('TAP version '))
            this.isTape = line.startsWith('# ') && subtest === undefined;
        this.previous = line;
        if (/^(TAP version \d+|1\.\.\d+( #.*)?)$/.test(line))
            [this.isTap, this.speaker] = [true, undefined];
        else if (line.startsWith('Bail out!'))
            this.stoppedEarly = true;
        else if (subtest !== undefined)
            this.openSubtest(depth.length, subtest);
        else if (this.isTape && line.startsWith('# '))
            this.tapeTest = { name: line.slice(2), outcome: 'skipped', said: '' };
        // `go test` ends a package with "ok", two spaces and a tab.
        else if (indent !== undefined && !text.startsWith(' \t'))
            this.addPoint(indent.length, !not, number, text);
        else if (this.speaker && /^( |#)/.test(line) && !/^ *(---|\.\.\.|1\.\.\d+)$/.test(line))
            this.speaker.said = withLine(this.speaker.said, line.replace(/^ *#? */, ''));
    }
    openSubtest(indent, title) {
        this.open = [...this.open.filter((each) => each.indent < indent), { indent, title, from: this.points.length }];
        this.speaker = undefined;
    }
    addPoint(indent, isOk, number, text) {
        const directive = DIRECTIVE.exec(text);
        const outcome = /skip|todo/i.test(directive?.[1] ?? '') ? 'skipped' : isOk ? 'passed' : 'failed';
        const title = text
            .slice(0, directive?.index)
            .replaceAll(/\\([#\\])/g, '$1')
            .trim() || `test ${number}`;
        const inner = this.points.slice(this.open.find((each) => each.indent >= indent)?.from ?? Infinity);
        this.open = this.open.filter((each) => each.indent < indent);
        this.speaker = undefined;
        // A point that only sums up its subtests.
        if (inner.length > 0 && (isOk || inner.some((point) => point.outcome === 'failed')))
            return;
        const titles = [...this.open.map((each) => each.title), title];
        const file = titles.length > 1 && tap_FILE.test(titles[0] ?? '') ? titles.shift() : undefined;
        const point = (this.isTape ? this.tapeTest : undefined) ?? { name: titles.join(' > '), file, outcome, said: '' };
        if (this.points.at(-1) !== point)
            addTest(this.points, point);
        if (point.outcome !== 'failed' && outcome !== 'skipped')
            point.outcome = outcome;
        if (outcome === 'failed')
            this.speaker = point;
    }
    findings() {
        if (!this.isTap || this.points.length === 0)
            return undefined;
        const tests = this.points.map(({ said, ...test }) => ({
            ...test,
            error: errorSaying(said, /\b(expected|wanted|diff)\b/i.test(said)),
        }));
        return { ...noFindings(), tests, stoppedEarly: this.stoppedEarly };
    }
}

;// CONCATENATED MODULE: ./src/runners/watch.ts














/** `junitGlobs` name the JUnit XML files that the command may write. */
async function watchRun(folders, junitGlobs = []) {
    // Beside the tree and the home, so that neither holds anything of ours.
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(await (0,promises_.realpath)((0,external_node_path_.dirname)(folders.tree)), 'report-'));
    const hooks = await installHooks(folder);
    const spellings = async (name) => {
        const paths = [await (0,promises_.realpath)(folders[name]), folders[name], folders.shownAt?.[name] ?? folders[name]];
        return [...new Set(paths)];
    };
    const places = { trees: await spellings('tree'), homes: await spellings('home') };
    const root = await (0,promises_.realpath)(folders.tree);
    const tree = treeAt(root);
    const junitFiles = await watchJunit(root, tree, junitGlobs);
    const [go, cargo, tap] = [new GoOutput(), new CargoOutput(), new TapOutput()];
    let isBlamed = false;
    const findings = async () => {
        const records = await readRecords(hooks.records);
        // A runner with a hook may print TAP as well.
        const first = [
            records.runners.size > 0 ? records : tap.findings(),
            await go.findings(tree),
            await cargo.findings(tree),
        ];
        const found = first.filter((each) => each !== undefined);
        return [...found, ...withoutRepeats(await junitFiles(), found)];
    };
    return {
        hooks,
        read(line) {
            const plain = (0,external_node_util_.stripVTControlCharacters)(line).replace(/\r$/, '');
            isBlamed ||= blamesHooks(plain, hooks);
            cargo.read(plain);
            tap.read(plain);
            return go.read(plain) && !plain.includes(hooks.scripts);
        },
        // Only Go's output differs, and a script may be reading it.
        interfered: () => isBlamed || go.allPassed,
        async report(redact) {
            try {
                const found = await findings();
                return found.length > 0 ? await reportOf(found, places, redact) : undefined;
            }
            catch (error) {
                if (error instanceof UnusableReport)
                    return undefined;
                throw error;
            }
        },
        close: () => (0,disk/* removeFolder */.v$)(folder),
    };
}
/** Leaves out each JUnit file that mostly lists tests which their runner has already told of. */
function withoutRepeats(files, told) {
    const spellings = ({ name }) => [name, (0,test_edits/* titleOf */.Gg)(name)].map((each) => each.replace(/[\s>:.]/g, ''));
    const known = new Set(told.flatMap(({ tests }) => tests.flatMap(spellings)));
    const isKnown = (test) => spellings(test).some((each) => known.has(each));
    return files.filter(({ tests }) => tests.filter(isKnown).length < tests.length / 2);
}

;// CONCATENATED MODULE: ./src/text/excerpt.ts

const LONGEST_LINE = 300;
const LONGEST_SECRET = 2_000;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE = /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const excerpt_NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^\s*(duration_ms:|---$|\.\.\.$)/;
const sizeOf = (line) => Math.min(line.length, LONGEST_LINE) + 1;
/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
class Excerpt {
    trouble = [];
    tail = [];
    troubleSize = 0;
    tailSize = 0;
    count = 0;
    following = 0;
    add(raw) {
        const line = (0,external_node_util_.stripVTControlCharacters)(raw.slice(0, LONGEST_LINE + LONGEST_SECRET)).trimEnd();
        if (excerpt_NOISE.test(line))
            return;
        const entry = [this.count++, line];
        if (this.troubleSize < SECTION_SIZE) {
            if (TROUBLE.test(line) && !FINE.test(line)) {
                // Linters put the file's name on the line before.
                const before = this.tail.at(-1);
                if (this.following <= 0 && before)
                    this.trouble.push(before);
                this.following = LINES_AFTER;
            }
            if (this.following-- > 0) {
                this.trouble.push(entry);
                this.troubleSize += sizeOf(line);
            }
        }
        this.tail.push(entry);
        this.tailSize += sizeOf(line);
        while (this.tailSize > SECTION_SIZE)
            this.tailSize -= sizeOf(this.tail.shift()?.[1] ?? '');
    }
    /** Lines are shortened only after `redact`, because it would not recognise half of a secret. */
    async text(redact) {
        let next = 0;
        const kept = [...new Map([...this.trouble, ...this.tail])].sort(([a], [b]) => a - b);
        const lines = kept.flatMap(([at, line]) => {
            const gap = at - next;
            next = at + 1;
            return gap > 0 ? [`[${gap} lines left out]`, line] : [line];
        });
        const safe = (await redact(lines.join('\n'))).split('\n');
        return safe
            .map((line) => line.slice(0, LONGEST_LINE))
            .join('\n')
            .trim();
    }
}

;// CONCATENATED MODULE: ./src/evidence/shell.ts


function shellFor({ sandbox, signal, redactor }, terms) {
    return {
        sandbox: sandbox(terms.sandbox),
        settings: terms.sandbox,
        timeoutMs: terms.limits.checkMinutes * 60_000,
        signal,
        redact: redactor.prose,
        testReports: terms.testReports,
    };
}
function runCommand(shell, worktree, command, sort = {}) {
    return run(shell, worktree, command, sort);
}
/** Runs a check, and tells what became of each test. There is no report if no test runner was recognised. */
async function runWithReport(shell, worktree, command) {
    const watch = await watchRun(worktree.folders, shell.testReports);
    try {
        const { scripts, records } = watch.hooks;
        const result = await run(shell, worktree, command, { readable: [scripts], scratch: [records] }, watch);
        const report = await watch.report(shell.redact);
        const mayBeOurFault = result.outcome === 'failed' && watch.interfered();
        return { result, ...(report && { report }), ...(mayBeOurFault && { mayBeOurFault }) };
    }
    finally {
        await watch.close();
    }
}
async function run(shell, worktree, command, sort, watch) {
    // A script of several lines fails when any of them does.
    const script = ['sh', '-ec', command];
    const excerpt = new Excerpt();
    const { tree } = (shell.settings.enabled && worktree.folders.shownAt) || worktree.folders;
    const { ended, code, ms, refusedHosts } = await shell.sandbox.run({
        folders: worktree.folders,
        writable: true,
        ...sort,
        launch: () => watch?.hooks.launch(script) ?? { command: script },
        timeoutMs: shell.timeoutMs,
        signal: shell.signal,
        onLine: (line) => {
            if (watch && !watch.read(line))
                return;
            excerpt.add(line.replaceAll(`${tree}/`, '').replace(/file:\/\/(?!\/)/g, ''));
        },
    });
    // A command that we cut short has no result, and must not be remembered as a failure.
    shell.signal.throwIfAborted();
    const missing = ended === 'missing' || code === 127;
    const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
    const { redact } = shell;
    return { outcome, ms, refusedHosts: await Promise.all(refusedHosts.map(redact)), output: await excerpt.text(redact) };
}


/***/ }),

/***/ 21761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ afterRuns)
/* harmony export */ });
/* harmony import */ var _change_test_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85378);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72237);


/** Go reports the spaces in a subtest's title as underscores. */
const plain = (title) => title.replaceAll('_', ' ');
function timesRun(reports) {
    const times = new Map();
    for (const { name, outcome } of reports.flatMap(({ tests }) => tests)) {
        const title = plain((0,_change_test_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(name));
        if (outcome !== 'skipped')
            times.set(title, (times.get(title) ?? 0) + 1);
    }
    return times;
}
/** The findings, where a test that seemed to be gone has only `changed` if as many of its title run as on the base. */
async function afterRuns({ shelf }, findings, { checks }) {
    if (findings.every(({ test }) => test === undefined))
        return [...findings];
    const runsOn = async (side) => timesRun(await (0,_reports_js__WEBPACK_IMPORTED_MODULE_0__/* .reportsOf */ .tu)(shelf, checks.map((check) => check[side])));
    const [before, now] = [await runsOn('base'), await runsOn('head')];
    return findings.map((finding) => {
        const title = plain(finding.test ?? '');
        if (!finding.test || (now.get(title) ?? 0) < (before.get(title) ?? Infinity))
            return finding;
        const reason = `Test "${finding.test}" still runs, but from a place that was not compared with its old one.`;
        return { ...finding, severity: 'changed', reason, permitted: true };
    });
}


/***/ }),

/***/ 1134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ filesAt),
/* harmony export */   rN: () => (/* binding */ termsAt),
/* harmony export */   ux: () => (/* binding */ placeOfServer)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1643);


async function filesAt(repository, commit) {
    const listed = await repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]);
    return { files: listed.split('\0').slice(0, -1), read: (path) => repository.file(commit, path) };
}
const placeOfServer = ({ url, command = [] }) => ({
    where: url ? new URL(url).host : command.join(' '),
    hash: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(JSON.stringify(url ?? command))
        .digest('hex'),
});
/** The config's rules, with the set-up and checks that the project at `commit` has where the config names none. */
async function termsAt(repository, config, commit) {
    const commands = await (0,_config_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .detectCommands */ ._)(await filesAt(repository, commit), config);
    const { crossRuns, policy, limits, sandbox, testReports } = config;
    const mcp = Object.entries(config.mcp).map(([name, server]) => ({
        name,
        ...placeOfServer(server),
        roles: server.roles,
        tools: server.tools,
    }));
    const optional = { ...(testReports.length > 0 && { testReports }), ...(mcp.length > 0 && { mcp }) };
    return { ...commands, crossRuns, policy, limits, sandbox, ...optional };
}


/***/ }),

/***/ 55101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Worktrees)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/files.ts
var files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/change/terms.ts
var terms = __webpack_require__(34247);
// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/git/disk.ts
var disk = __webpack_require__(44831);
;// CONCATENATED MODULE: ./src/git/index-file.ts



/** Our own index of a folder's files, kept in `admin`, where no job can reach it. All paths here are raw. */
class IndexFile {
    repository;
    admin;
    tree;
    file;
    constructor(repository, admin, tree, name = 'index') {
        this.repository = repository;
        this.admin = admin;
        this.tree = tree;
        this.file = (0,external_node_path_.join)(admin, name);
    }
    /** Git is always told where the metadata is, so it never uses the job's. `paths` go to its standard input. */
    git(args, paths, { cwd = this.tree, alsoFine } = {}) {
        const env = { GIT_DIR: this.admin, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: this.file };
        return this.repository.bytes(args, { cwd, env, alsoFine, input: paths && (0,disk/* pathInput */.gm)(paths) });
    }
    async list(args, paths, options) {
        return paths?.length === 0 ? [] : (0,disk/* rawPaths */.j8)(await this.git(args, paths, options));
    }
    /** The files that are not in the index. */
    others(...flags) {
        return this.list(['ls-files', '-z', '--others', ...flags]);
    }
    async update(flags, paths) {
        await this.list(['update-index', ...flags, '-z', '--stdin'], paths);
    }
    /** To stage changes in, so that the next checkout still rewrites each changed file from its commit. */
    async copy() {
        const copy = new IndexFile(this.repository, this.admin, this.tree, 'staged');
        await (0,promises_.cp)(this.file, copy.file, { preserveTimestamps: true });
        return copy;
    }
}

// EXTERNAL MODULE: ./src/git/clone.ts
var clone = __webpack_require__(77877);
// EXTERNAL MODULE: ./src/git/repository.ts + 1 modules
var repository = __webpack_require__(20300);
;// CONCATENATED MODULE: ./src/git/job-git.ts





/** The folders that a job's git reads outside its own. */
const borrowedBy = (repository) => [
    ...objectsOf(repository),
    ...(repository.clone?.lfs ? [repository.clone.lfs] : []),
];
const objectsOf = ({ dir, clone }) => [(0,external_node_path_.join)(dir, 'objects'), ...(clone?.objects ?? [])];
/**
 * The `.git` that jobs use. It holds no path to its own tree, so it can be copied with that. We only write it, and
 * never run git in it, because its config could name a program to run.
 */
class JobGit {
    repository;
    tree;
    saved;
    dir;
    /** Where history ended in the folder that set-up was given. */
    endsBefore = new Set();
    /** `saved` is a place out of the jobs' reach. */
    constructor(repository, tree, saved) {
        this.repository = repository;
        this.tree = tree;
        this.saved = saved;
        this.dir = (0,external_node_path_.join)(tree, '.git');
    }
    /** From now on, `write` starts from the folder as it is now. */
    async remember() {
        await removeIfThere(this.saved);
        if (!(await (0,disk/* statOf */._N)(this.dir))?.isDirectory())
            return;
        await (0,disk/* sweep */.X0)(this.dir);
        await (0,disk/* openUp */._W)(this.dir);
        await (0,disk/* copyFolder */.mo)(this.dir, this.saved);
    }
    remove = () => removeIfThere(this.dir);
    /** Call `remove` first. `submodules` are the names and addresses of those that are checked out. */
    async write(commit, index, submodules) {
        const { repository, dir } = this;
        let shallow = await this.historyEnds();
        if (await (0,disk/* statOf */._N)(this.saved)) {
            await (0,disk/* copyFolder */.mo)(this.saved, dir);
            // Set-up may have fetched more history.
            const file = (0,external_node_path_.join)(dir, 'shallow');
            const own = (await (0,disk/* statOf */._N)(file))?.isFile() ? await (0,clone/* linesOf */.Dx)(file) : [];
            shallow = [...own, ...shallow.filter((end) => !this.endsBefore.has(end))];
        }
        else {
            await this.create(submodules);
            this.endsBefore = new Set(shallow);
        }
        await (0,disk/* makeRealFolder */.vK)(dir, 'objects/info');
        const files = {
            HEAD: [commit],
            'objects/info/alternates': objectsOf(repository),
            'packed-refs': await this.refs(),
            shallow,
            index: [],
        };
        for (const [name, lines] of Object.entries(files)) {
            // Set-up may have left a link here, which a write would follow.
            await removeIfThere((0,external_node_path_.join)(dir, name));
            if (lines.length > 0)
                await (0,promises_.writeFile)((0,external_node_path_.join)(dir, name), `${lines.join('\n')}\n`);
        }
        // Git tells by the index's own time which files may have changed since.
        await (0,promises_.cp)(index, (0,external_node_path_.join)(dir, 'index'), { preserveTimestamps: true });
    }
    /**
     * Gives the folder objects of its own: the history of `commit`, with the base and the tags in it. A job can then not dig up other
     * agents' work, or the record, from the objects that it would borrow. Resolves to the folders that it no longer needs.
     */
    async seal(commit) {
        const { repository, dir } = this;
        const earlier = new Set((await repository.text(['rev-list', commit])).split('\n'));
        const isShown = (ref) => ref.startsWith('refs/tags/') || repository.branches.has(ref.replace(/^refs\/(heads|remotes\/origin)\//, ''));
        const named = (await this.refs()).filter((line) => isShown(line.slice(line.indexOf(' ') + 1)));
        const peel = named.map((line) => `${line.split(' ', 1).join('')}^{commit}\n`).join('');
        const commits = (await repository.text(['cat-file', '--batch-check=%(objectname)'], { input: peel })).split('\n');
        const refs = named.filter((_, at) => earlier.has(commits[at] ?? ''));
        await (0,disk/* makeRealFolder */.vK)(dir, 'objects/pack');
        const input = [commit, ...refs.map((line) => line.split(' ', 1).join(''))].join('\n');
        const pack = ['pack-objects', '-q', '--revs', '--window=0', '--missing=allow-any', (0,external_node_path_.join)(dir, 'objects/pack/pack')];
        await repository.bytes(pack, { input: `${input}\n` });
        for (const name of ['objects/info/alternates', 'packed-refs'])
            await removeIfThere((0,external_node_path_.join)(dir, name));
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'packed-refs'), refs.map((line) => `${line}\n`).join(''));
        return objectsOf(repository);
    }
    async create(submodules) {
        for (const folder of ['refs/heads', 'refs/tags', 'objects/pack', 'hooks', 'info'])
            await (0,promises_.mkdir)((0,external_node_path_.join)(this.dir, folder), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.dir, 'info/exclude'), `${repository/* LITTER */.r}\n`);
        await (0,promises_.writeFile)((0,external_node_path_.join)(this.dir, 'config'), configFor(this.repository, submodules));
    }
    /** The commits before which a job sees no history. */
    async historyEnds() {
        const { clone, shallow } = this.repository;
        const ends = await shallow.settled();
        if (!clone || clone.shallow.length > 0)
            return ends;
        if (!clone.partial)
            return [];
        // A partial clone lacks old files, so `blame` fails on its whole history. But `describe` needs that to reach a tag.
        if (![...(await clone.refs()).keys()].some((ref) => ref.startsWith('refs/tags/')))
            return ends;
        const env = { GIT_OBJECT_DIRECTORY: clone.objects[0] ?? '' };
        const found = await this.repository.text(['cat-file', '--batch-check'], { env, input: ends.join('\n') });
        return ends.filter((commit) => found.includes(`${commit} missing`));
    }
    async refs() {
        const { clone, branches } = this.repository;
        // In a terminal with a detached HEAD, the base is no branch.
        const bases = [...branches]
            .filter(([name]) => name !== 'HEAD')
            .flatMap(([name, commit]) => ['refs/heads', 'refs/remotes/origin'].map((folder) => [`${folder}/${name}`, commit]));
        return Array.from(new Map([...((await clone?.refs()) ?? []), ...bases]), ([ref, id]) => `${id} ${ref}`);
    }
}
async function removeIfThere(path) {
    if (await (0,disk/* statOf */._N)(path))
        await (0,disk/* removeFolder */.v$)(path);
}
function configFor({ clone, identity }, submodules) {
    const quoted = (text) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    const section = (name, values) => [`[${name}]`, ...Object.entries(values).map(([key, value]) => `\t${key} = ${quoted(value)}`), ''].join('\n');
    const sha256 = clone?.format === 'sha256';
    return [
        section('core', { repositoryformatversion: sha256 ? '1' : '0', filemode: 'true', bare: 'false' }),
        sha256 && section('extensions', { objectformat: 'sha256' }),
        section('gc', { auto: '0' }),
        section('user', { ...identity }),
        clone?.origin && section('remote "origin"', { url: clone.origin, fetch: '+refs/heads/*:refs/remotes/origin/*' }),
        clone?.lfs &&
            section('filter "lfs"', {
                clean: 'git-lfs clean -- %f',
                smudge: 'git-lfs smudge -- %f',
                process: 'git-lfs filter-process',
            }),
        ...Array.from(submodules, ([name, url]) => section(`submodule ${quoted(name)}`, { active: 'true', url })),
    ]
        .filter(Boolean)
        .join('');
}

// EXTERNAL MODULE: ./src/git/lfs.ts
var lfs = __webpack_require__(68299);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/change/left-out.ts
var left_out = __webpack_require__(74542);
;// CONCATENATED MODULE: ./src/git/staging.ts





/**
 * The raw paths of the tracked files that are gone, and of those that are not as they were checked out. Git's own
 * answer will not do: it converts a file's line endings or encoding, and so finds changes in files that nobody wrote.
 */
async function trackedChanges(index, lfs) {
    const fields = await index.list(['diff-files', '-z', '--raw', '--ignore-submodules=all']);
    const changes = fields.flatMap((line, at) => {
        const [before, after, , , status] = line.slice(1).split(' ');
        return at % 2 ? [] : [{ path: fields[at + 1] ?? '', status, sameMode: before === after && before !== '120000' }];
    });
    const doubtful = changes.filter(({ sameMode }) => sameMode).map(({ path }) => path);
    const untouched = new Set();
    if (doubtful.length > 0) {
        const originals = await (0,promises_.mkdtemp)((0,external_node_path_.join)(index.admin, 'originals-'));
        await index.git(['checkout-index', '-z', '--stdin'], doubtful, { cwd: originals });
        for (const path of doubtful) {
            const forms = [(0,disk/* onDisk */.FC)(originals, path), lfs.get(path) ?? []].flat();
            for (const form of forms)
                if (await isSame((0,disk/* onDisk */.FC)(index.tree, path), form))
                    untouched.add(path);
        }
        await (0,disk/* removeFolder */.v$)(originals);
    }
    return {
        deleted: changes.filter(({ status }) => status === 'D').map(({ path }) => path),
        written: changes.filter(({ status, path }) => status !== 'D' && !untouched.has(path)).map(({ path }) => path),
    };
}
async function isSame(one, other) {
    const [first, second] = await Promise.all([(0,disk/* statOf */._N)(one), (0,disk/* statOf */._N)(other)]);
    if (first?.size !== second?.size || !(await canRead(one)))
        return false;
    return (await (0,promises_.readFile)(one)).equals(await (0,promises_.readFile)(other));
}
const canRead = (file) => (0,promises_.access)(file, external_node_fs_.constants.R_OK).then(() => true, () => false);
/** The raw paths of the files that are neither tracked, ignored nor skipped. */
async function newFiles(index, skips) {
    const paths = (await index.others('--exclude-standard')).filter((path) => !skips((0,disk/* plainPath */.s1)(path)));
    const nested = paths.filter((path) => path.endsWith('/'));
    // Scaffolding tools run `git init`. The files are the agent's work; the nested repository is not.
    for (const path of nested)
        await (0,promises_.rm)((0,disk/* onDisk */.FC)(index.tree, `${path}.git`), { recursive: true });
    return nested.length > 0 ? newFiles(index, skips) : paths;
}
/** Adds the files to the index, and resolves to those that cannot be. */
async function stage(index, paths) {
    const files = await Promise.all(paths.map(async (path) => {
        const file = (0,disk/* onDisk */.FC)(index.tree, path);
        const found = await (0,disk/* statOf */._N)(file);
        return { path, size: found?.size ?? 0, readable: found?.isFile() ? await canRead(file) : Boolean(found) };
    }));
    const left = new Map();
    for (const { path } of (0,left_out/* overLimit */.W1)(files, ({ size }) => size / 2 ** 20))
        left.set(path, 'too-large');
    for (const { path, readable } of files)
        if (!readable)
            left.set(path, 'unreadable');
    // Git gives up on all of the files at the first that it cannot convert.
    const add = async (some) => {
        try {
            await index.update(['--add', '--replace'], some);
            return some;
        }
        catch (error) {
            const complaint = /^fatal: (failed to encode|BOM is|encoding) .*/ms.exec(String(error))?.[0];
            const bad = some.find((path) => complaint?.includes(`'${(0,disk/* plainPath */.s1)(path)}'`));
            if (bad === undefined)
                throw error;
            left.set(bad, 'encoding');
            return add(some.filter((path) => path !== bad));
        }
    };
    const wanted = await add(paths.filter((path) => !left.has(path)));
    // Git passes over a name that some file system would take for `.git`.
    if (wanted.some((path) => /git/i.test(path))) {
        const staged = new Set(await index.list(['ls-files', '-z']));
        for (const path of wanted)
            if (!staged.has(path))
                left.set(path, 'name');
    }
    return Array.from(left, ([path, why]) => ({ path: (0,disk/* plainPath */.s1)(path), why }));
}

// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/submodules.ts





const opened = new WeakMap();
/** Paths are taken from the tree, where git allows none that leads out of it, and only names from .gitmodules. */
async function submodulesOf(parent, commit) {
    const entries = await parent.about([commit], ['ls-tree', '-r', '-d', '-z', commit]);
    const links = [...entries.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)];
    if (links.length === 0)
        return [];
    // The file may be missing or broken. The submodules are there all the same.
    const config = await parent.bytes(['config', '--blob', `${commit}:.gitmodules`, '--list', '-z']).catch(() => '');
    const settings = [...(0,run/* settingsIn */.RV)(Buffer.from(config))];
    return Promise.all(links.map(async ([, id = '', path = '']) => {
        const key = settings.find(([name, value]) => name.endsWith('.path') && value === path)?.[0];
        const name = key?.slice('submodule.'.length, -'.path'.length) ?? path;
        const repository = await submodules_open(parent, path);
        return { name, path, commit: id, repository: (await repository?.has(id)) ? repository : undefined };
    }));
}
/** Once a run, however many worktrees use it. */
function submodules_open(parent, path) {
    const known = opened.get(parent) ?? new Map();
    const repository = known.get(path) ?? borrow(parent, path);
    opened.set(parent, known.set(path, repository));
    return repository;
}
async function borrow({ clone, dir, env, identity }, path) {
    const checkout = clone && (0,external_node_path_.join)(clone.root, path);
    if (!checkout || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, '.git')))
        return undefined;
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(dir, 'submodule-'));
    // One that git cannot open, as after its project was moved, counts as not checked out.
    return repository/* Repository */.L.create({ folder, env, identity, checkout }).catch(() => undefined);
}

;// CONCATENATED MODULE: ./src/git/checked-out.ts








/** One repository's files in a worktree: those of the project, or of a submodule. Sweep the folder before any use. */
class CheckedOut {
    index;
    jobGit;
    lfs = new Map();
    /** By path. One that the clone does not have is an empty folder. */
    submodules = new Map();
    constructor(index) {
        this.index = index;
        this.jobGit = new JobGit(index.repository, index.tree, (0,external_node_path_.join)(index.admin, 'after-set-up'));
    }
    /** Writes the files that `git worktree add` would, since that command is not safe to run twice at once. */
    static async create(repository, tree, commit) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(repository.dir, 'worktrees'), { recursive: true });
        const admin = await (0,promises_.mkdtemp)((0,external_node_path_.join)(repository.dir, 'worktrees', 'w'));
        await (0,promises_.writeFile)((0,external_node_path_.join)(admin, 'commondir'), '../..\n');
        await (0,promises_.writeFile)((0,external_node_path_.join)(admin, 'HEAD'), `${commit}\n`);
        return new CheckedOut(new IndexFile(repository, admin, tree));
    }
    /** This one and its submodules at every depth, each with the prefix of its paths. */
    all(prefix = '') {
        const inner = [...this.submodules].flatMap(([path, files]) => files?.all(`${prefix}${path}/`) ?? []);
        return [{ prefix, files: this }, ...inner];
    }
    /** As `all`, without the submodules whose folder a job has removed or replaced. */
    async present() {
        const all = this.all();
        const real = await Promise.all(all.map(({ prefix }) => (0,disk/* isRealFolder */.jj)(this.index.tree, prefix)));
        return all.filter((_, at) => real[at]);
    }
    get borrowed() {
        return this.all().flatMap(({ files }) => borrowedBy(files.index.repository));
    }
    /** Puts back the tracked files and the job's git. With `keep`, it also removes all untracked paths but those. */
    async reset(commit, keep) {
        const { index, jobGit } = this;
        const [submodules] = await Promise.all([submodulesOf(index.repository, commit), jobGit.remove()]);
        for (const [path, files] of this.submodules) {
            if (!(await (0,disk/* isRealFolder */.jj)(index.tree, path)))
                continue;
            const next = submodules.find((other) => other.path === path);
            const stays = files ? next?.repository : next && (!keep || keep.includes(`${path}/`));
            await (stays ? files?.jobGit.remove() : (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(index.tree, path)));
        }
        // First, so that no .gitattributes that a job left has a say in how the files are written.
        if (keep)
            await index.git(['clean', '-ffdxq', ...keep.map(excluding)]);
        await index.git(['reset', '-q', '--hard', commit]);
        this.lfs = await (0,lfs/* fillLfs */.Z)(index);
        const earlier = this.submodules;
        const addresses = new Map();
        this.submodules = new Map();
        for (const { name, path, commit: inner, repository } of submodules) {
            await (0,disk/* makeRealFolder */.vK)(index.tree, path);
            const files = repository && (earlier.get(path) ?? (await CheckedOut.create(repository, (0,external_node_path_.join)(index.tree, path), inner)));
            this.submodules.set(path, files);
            await files?.reset(inner, keep && inside(`${path}/`, keep));
            if (repository?.clone?.origin)
                addresses.set(name, repository.clone.origin);
        }
        await jobGit.write(commit, index.file, addresses);
    }
    /** Each ends in a slash. */
    get submoduleFolders() {
        return [...this.submodules.keys()].map((path) => `${path}/`);
    }
    /** As raw paths. A submodule whose folder is gone counts as deleted. */
    async changes() {
        const changes = await trackedChanges(this.index, this.lfs);
        for (const path of this.submodules.keys())
            if (!(await (0,disk/* isRealFolder */.jj)(this.index.tree, path)))
                changes.deleted.push((0,disk/* rawPath */.av)(path));
        return changes;
    }
    /** The untracked paths. Git does not look into the folder of a submodule that is not checked out, so that is added. */
    async others(...flags) {
        const paths = (await this.index.others(...flags)).map(disk/* plainPath */.s1);
        return [...paths, ...(await this.filledByJobs())];
    }
    /** The folders of submodules that we left empty, and that are not empty now. */
    async filledByJobs() {
        const { tree } = this.index;
        const filled = [];
        for (const [path, files] of this.submodules)
            if (!files && (await (0,disk/* isRealFolder */.jj)(tree, path)) && (await (0,promises_.readdir)((0,external_node_path_.join)(tree, path))).length > 0)
                filled.push(`${path}/`);
        return filled;
    }
}
const excluding = (path) => `--exclude=/${path.replace(/[\\*?[ ]/g, '\\$&')}`;
const inside = (folder, paths) => paths.filter((path) => path.startsWith(folder) && path !== folder).map((path) => path.slice(folder.length));

;// CONCATENATED MODULE: ./src/git/ignored.ts


/**
 * The ignored files that may be someone's work: those among tracked ones, and those at or under one of `places` that
 * is itself ignored. So `dist` finds `dist/a.js`, while `src` does not find `src/__pycache__/a.pyc`.
 */
async function ignoredFiles(index, places) {
    const tracked = await index.list(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']);
    const [withTracked, named] = await Promise.all([
        thoseIgnored(index, tracked.map(disk/* plainPath */.s1).map((path) => external_node_path_.posix.dirname(path))),
        thoseIgnored(index, places),
    ]);
    const roots = [...withTracked, ...named].map((path) => `:(literal)${path}`);
    if (roots.length === 0)
        return [];
    const paths = await index.others('--ignored', '--exclude-standard', '--', ...roots);
    const files = paths
        .filter((raw) => !raw.endsWith('/'))
        .map(async (raw) => {
        const path = (0,disk/* plainPath */.s1)(raw);
        const amongTracked = withTracked.some((folder) => path.startsWith(folder));
        return { path, amongTracked, changedAt: (await (0,disk/* statOf */._N)((0,disk/* onDisk */.FC)(index.tree, raw)))?.ctimeMs ?? 0 };
    });
    return Promise.all(files);
}
/** A folder comes back with a slash at its end. */
async function thoseIgnored(index, paths) {
    const asked = [];
    for (const path of new Set(paths)) {
        // Git refuses to be asked about a path outside the tree, or behind a link.
        if (/(^|\/)\.{0,2}(\/|$)/.test(path) || !(await (0,disk/* isRealFolder */.jj)(index.tree, external_node_path_.posix.dirname(path))))
            continue;
        const found = await (0,disk/* statOf */._N)((0,disk/* onDisk */.FC)(index.tree, (0,disk/* rawPath */.av)(path)));
        if (found)
            asked.push((0,disk/* rawPath */.av)(`./${path}${found.isDirectory() ? '/' : ''}`));
    }
    const ignored = await index.list(['check-ignore', '--no-index', '-z', '--stdin'], asked, { alsoFine: 1 });
    return ignored.map((path) => (0,disk/* plainPath */.s1)(path).slice('./'.length));
}

;// CONCATENATED MODULE: ./src/git/snapshot.ts


/** Reads the files alone, so it does not matter what a job has committed, stashed or checked out with its own git. */
async function snapshotOf(files, request) {
    const { skips, special, ignored = [], leftOut = () => undefined } = request;
    const tell = (paths, why) => {
        for (const path of paths)
            if (!skips(path))
                leftOut({ path, why });
    };
    tell(special.map(disk/* plainPath */.s1), 'special');
    tell(await inSubmodules(files), 'submodule');
    tell(await notRepositories(files, request.nested), 'name');
    const index = await files.index.copy();
    const [changes, untracked] = await Promise.all([files.changes(), newFiles(index, skips)]);
    const deleted = changes.deleted.filter((path) => !special.includes(path));
    await index.update(['--force-remove'], deleted);
    // A folder that has taken a file's place is listed only once the file has left the index.
    const added = deleted.length > 0 ? await newFiles(index, skips) : untracked;
    for (const file of await stage(index, [...changes.written, ...added, ...ignored.map(disk/* rawPath */.av)]))
        leftOut(file);
    return (await index.git(['write-tree'])).toString().trim();
}
async function inSubmodules(project) {
    const lists = (await project.present()).map(async ({ prefix, files }) => {
        const { index } = files;
        const paths = [];
        for (const folder of await files.filledByJobs())
            paths.push(...(await (0,disk/* changedSince */.$A)(index.tree, folder, index.file)));
        if (files !== project) {
            const [{ deleted, written }, others] = await Promise.all([files.changes(), index.others('--exclude-standard')]);
            paths.push(...[...deleted, ...written, ...others].map(disk/* plainPath */.s1));
        }
        return paths.map((path) => prefix + path);
    });
    return (await Promise.all(lists)).flat();
}
/** A `.git` that `git init` made is nobody's work. Any other may be. */
async function notRepositories({ index }, nested) {
    const heads = await Promise.all(nested.map((path) => (0,disk/* statOf */._N)((0,disk/* onDisk */.FC)(index.tree, `${path}/HEAD`))));
    return nested.filter((_, at) => !heads[at]).map(disk/* plainPath */.s1);
}

;// CONCATENATED MODULE: ./src/git/worktree.ts







/** For the largest diff: its objects, its patch, and the pack that carries them. */
const ROOM_TO_SAVE = 256 * 2 ** 20;
const placeIn = (folder) => ({
    tree: (0,external_node_path_.join)(folder, 'tree'),
    home: (0,external_node_path_.join)(folder, 'home'),
});
/**
 * A checkout that untrusted code writes to. Jobs have a git folder of their own in it, which we throw away. Our git
 * keeps its metadata elsewhere, and uses no command that would run a program named in a nested repository's config.
 */
class Worktree {
    files;
    place;
    /** The raw paths of the pipes, sockets and devices that were removed since the last checkout. */
    special = new Set();
    withheld = [];
    constructor(files, place) {
        this.files = files;
        this.place = place;
    }
    /** It is empty until `restore` or `checkOut` is called. */
    static async create(repository, folder, commit) {
        const place = placeIn(folder);
        await Promise.all([place.tree, place.home].map((path) => (0,promises_.mkdir)(path, { recursive: true })));
        return new Worktree(await CheckedOut.create(repository, place.tree, commit), place);
    }
    get folders() {
        const gitPaths = this.files.borrowed.filter((path) => !this.withheld.includes(path));
        return { ...this.place, gitPaths, shownAt: placeIn((0,external_node_path_.join)(this.place.tree, '../../work')) };
    }
    /** From now on, a job's git holds the history of `commit` and nobody else's work. */
    async seal(commit) {
        this.withheld = await this.files.jobGit.seal(commit);
    }
    /** Fills a new worktree with `commit`, with the untracked paths `keep` of `source`, and with the home of `homeFrom`. */
    async copyFrom(source, commit, keep, homeFrom = source) {
        const wanted = new Set(['.git', ...keep.map((path) => path.split('/', 1).join(''))]);
        const [{ tree }, { home }] = [source.place, homeFrom.place];
        await Promise.all([
            (0,disk/* copyEntries */.oH)(tree, this.place.tree, (await (0,promises_.readdir)(tree)).filter((name) => wanted.has(name))),
            (0,disk/* copyEntries */.oH)(home, this.place.home, await (0,promises_.readdir)(home)),
        ]);
        await this.rememberGit();
        await this.checkOut(commit, keep);
    }
    /** Whether a file or a link in the tree or the home holds the path of either, as a virtual environment does. */
    namesOwnPath() {
        return (0,disk/* holdsOwnPath */.wD)((0,external_node_path_.dirname)(this.place.tree), ['.git', '.npm', '.cache']);
    }
    remove() {
        return (0,disk/* removeFolder */.v$)((0,external_node_path_.dirname)(this.place.tree));
    }
    /** Leaves exactly `commit`, and the untracked paths in `keep`. */
    async checkOut(commit, keep) {
        const nested = await this.sweep();
        this.special.clear();
        // `git clean` passes over anything named .git.
        for (const path of nested.map(disk/* plainPath */.s1))
            if (!keep.some((kept) => kept.endsWith('/') && path.startsWith(kept)))
                await (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(this.place.tree, path));
        await this.files.reset(commit, keep);
    }
    /** Puts the tracked files and the job's git back, and leaves the other files. */
    async restore(commit) {
        await this.sweep();
        this.special.clear();
        await this.files.reset(commit);
    }
    /** Call this after set-up. What that did to the job's git, such as config and hooks, then survives each checkout. */
    async rememberGit() {
        for (const { files } of await this.files.present())
            await files.jobGit.remember();
    }
    /** Ignored ones too; a folder with no tracked file is one entry. */
    untracked() {
        return this.everywhere((files) => files.others('--directory'));
    }
    /** One entry a file. */
    unignored() {
        return this.everywhere((files) => files.others('--exclude-standard'));
    }
    /** The tracked files that are gone, or whose content or mode now differs from the commit's. */
    rewritten() {
        return this.everywhere(async (files) => {
            const { deleted, written } = await files.changes();
            const staged = await files.index.copy();
            const unstaged = await stage(staged, written);
            const different = await staged.list(['diff-index', '--cached', '-z', '--name-only', 'HEAD', '--']);
            return [...[...deleted, ...different].map(disk/* plainPath */.s1), ...unstaged.map(({ path }) => path)];
        });
    }
    /** The folders of the project's own submodules. Each ends in a slash. */
    get submodules() {
        return this.files.submoduleFolders;
    }
    async ignored(places) {
        await this.sweep();
        return ignoredFiles(this.files.index, places);
    }
    /** If the disk is nearly full, removes what no diff will hold: the home folder, ignored files, and huge new ones, which it names. */
    async makeRoom(keeps, hugeBytes) {
        const { tree, home } = this.place;
        const { bavail, bsize } = await (0,promises_.statfs)(tree);
        if (bavail * bsize >= ROOM_TO_SAVE)
            return [];
        await (0,disk/* removeFolder */.v$)(home);
        const ignored = await this.everywhere((files) => files.others('--ignored', '--exclude-standard', '--directory'));
        const huge = [];
        for (const path of await this.unignored())
            if (((await (0,disk/* statOf */._N)((0,external_node_path_.join)(tree, path)))?.size ?? 0) > hugeBytes)
                huge.push(path);
        for (const path of [...ignored.filter((each) => !keeps(each)), ...huge])
            await (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(tree, path));
        return huge;
    }
    /** The tree that the files now make, without ignored ones and without the untracked ones that `skips` names. */
    async snapshot(skips, options = {}) {
        const nested = await this.sweep();
        return snapshotOf(this.files, { ...options, skips, nested, special: [...this.special] });
    }
    /** Those of `paths` whose attributes name a filter, with its name. */
    async filtersOf(paths) {
        const fields = await this.files.index.list(['check-attr', '-z', '--stdin', 'filter'], paths.map(disk/* rawPath */.av));
        const filters = paths.map((path, at) => [path, (0,disk/* plainPath */.s1)(fields[3 * at + 2] ?? '')]);
        return new Map(filters.filter(([, filter]) => !['unspecified', 'unset', 'set', ''].includes(filter)));
    }
    /** Must come before our git reads the tree. Resolves to the raw path of each `.git` below the top. */
    async sweep() {
        const { special, nested } = await (0,disk/* sweep */.X0)(this.place.tree);
        for (const path of special)
            this.special.add(path);
        return nested;
    }
    /** Asks the project and each submodule for a list of paths. */
    async everywhere(list) {
        await this.sweep();
        const lists = (await this.files.present()).map(async ({ prefix, files }) => (await list(files)).map((path) => prefix + path));
        return (await Promise.all(lists)).flat();
    }
}

// EXTERNAL MODULE: ./src/async/mutex.ts
var mutex = __webpack_require__(64087);
// EXTERNAL MODULE: ./src/evidence/caches.ts
var caches = __webpack_require__(83022);
// EXTERNAL MODULE: ./src/async/abort.ts
var abort = __webpack_require__(32718);
;// CONCATENATED MODULE: ./src/evidence/originals.ts

const NEWEST_KEPT = 2;
/** Makes each original once, lends it to any number of readers, and removes those that are unlikely to be wanted again. */
class Originals {
    isWorthKeeping;
    remove;
    all = new Map();
    constructor(isWorthKeeping, remove) {
        this.isWorthKeeping = isWorthKeeping;
        this.remove = remove;
    }
    has(key) {
        return this.all.has(key);
    }
    /** The original named `lasting` is never removed for its age. `signal` ends the wait for one that another reader is making. */
    async read(key, lasting, make, reader, signal) {
        const isOurs = !this.all.has(key);
        const original = this.all.get(key) ?? { made: make(), users: 0 };
        this.all.set(key, original);
        original.users += 1;
        let isKept = false;
        try {
            const made = await (isOurs ? original.made : (0,abort/* unlessAborted */.W)(original.made, signal));
            isKept = this.isWorthKeeping(made);
            return await reader(made);
        }
        finally {
            original.users -= 1;
            if (!isKept)
                this.drop(key);
            for (const other of [...this.all.keys()].slice(0, -NEWEST_KEPT))
                if (other !== lasting)
                    this.drop(other);
        }
    }
    drop(key) {
        const original = this.all.get(key);
        if (!original || original.users > 0)
            return;
        this.all.delete(key);
        this.remove(original.made);
    }
}

// EXTERNAL MODULE: ./src/evidence/shell.ts + 12 modules
var evidence_shell = __webpack_require__(48871);
;// CONCATENATED MODULE: ./src/evidence/worktrees.ts
// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.











const DEPENDENCIES = /(^|\/)(node_modules|\.?venv|vendor|\.bundle|\.yarn|\.husky|__pycache__|[^/]+\.egg-info)\/|(^|\/)\.pnp\.|lock(\.json|\.yaml)?$/;
/** Whether set-up made more than dependencies: perhaps a build, which fits only the commit that it was made from. */
const hasBuilt = ({ installed }) => !installed.every((path) => DEPENDENCIES.test(path));
class Worktrees {
    repository;
    folder;
    /** For jobs that cannot run side by side. */
    inTurn = (0,mutex/* mutex */.z)();
    originals = new Originals(
    // A failure may have been the network's, so the next job tries again.
    ({ failedSetup }) => !failedSetup, (made) => this.removals.push(made.then(({ worktree }) => worktree.remove()).catch(() => undefined)));
    /** Without the sandbox a copy is seen at another path. If what set-up made names its own path, every job needs its own set-up. */
    isTiedToPath = false;
    /** The worktree of the base's checks, kept for the caches in its home. */
    warm;
    removals = [];
    constructor(repository, folder) {
        this.repository = repository;
        this.folder = folder;
    }
    /**
     * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
     * With `warms`, later worktrees start with the caches that `job` leaves, so it must run only the base's own code.
     */
    async use(commit, preparation, job, { setUpAt = commit, warms = false } = {}) {
        const warm = this.isWarm(preparation) ? this.warm?.worktree : undefined;
        const homeFrom = setUpAt === preparation.base ? warm : undefined;
        const copy = async (original) => this.isTiedToPath ? undefined : this.copy(original, commit, homeFrom);
        const checkout = (preparation.setup && !this.isTiedToPath ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
            (await this.runSetup(await this.checkOut(commit, preparation), commit, preparation));
        try {
            if (warm)
                await (0,caches/* copyBuilds */.pG)(warm, checkout.worktree);
            const result = await job(checkout);
            if (warms && !checkout.failedSetup)
                this.warm ??= { key: keyOf(preparation.base, preparation), worktree: checkout.worktree };
            return result;
        }
        finally {
            if (this.warm?.worktree !== checkout.worktree)
                this.remove(checkout.worktree);
        }
    }
    /** The commit whose set-up an agent can start from: the base, unless the dependencies have changed since. */
    async setupFor(commit, base) {
        return (0,files/* pathsOf */.wG)(await (0,diffs/* changesBetween */.iv)(this.repository, base, commit)).some(files/* isManifest */.Yh) ? commit : base;
    }
    isWarm(preparation) {
        return this.warm?.key === keyOf(preparation.base, preparation);
    }
    /** Whether what set-up made from `commit` also fits a commit with other tests. */
    async installsOnly(commit, preparation) {
        if (!preparation.setup || this.isTiedToPath)
            return true;
        return this.withOriginal(commit, preparation, (original) => Promise.resolve(!hasBuilt(original)));
    }
    async close() {
        await Promise.all(this.removals);
    }
    withOriginal(commit, preparation, read) {
        const make = () => this.makeOriginal(commit, preparation);
        return this.originals.read(keyOf(commit, preparation), keyOf(preparation.base, preparation), make, read, preparation.shell.signal);
    }
    async makeOriginal(commit, preparation) {
        const { base, shell } = preparation;
        const changes = (0,terms/* setupHasExtras */.$B)(shell.settings) ? await (0,diffs/* changesBetween */.iv)(this.repository, base, commit) : [];
        const manifests = changes.filter(({ path }) => (0,files/* isManifest */.Yh)(path));
        if (changes.length === manifests.length)
            return this.runSetup(await this.checkOut(commit, preparation), commit, preparation);
        // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
        const tree = await (0,trees/* withEntries */.bA)(this.repository, base, manifests.map(({ after }) => after));
        const trusted = manifests.length > 0 ? await (0,trees/* commitTree */.SC)(this.repository, tree, [base], 'chore: dependencies\n') : base;
        return this.withOriginal(trusted, preparation, async (original) => {
            const copy = await this.copy(original, commit);
            if (copy.failedSetup)
                return copy;
            // It then runs on the whole change without them. If that fails, the dependencies from before may be enough.
            const again = await this.runSetup(copy.worktree, commit, preparation, true);
            if (!again.failedSetup || hasBuilt(original))
                return again;
            this.remove(again.worktree);
            return this.copy(original, commit);
        });
    }
    async runSetup(worktree, commit, { setup, shell }, withoutExtras = false) {
        if (!setup)
            return { worktree, installed: [] };
        const result = await (0,evidence_shell/* runCommand */.d1)(shell, worktree, setup, { isSetup: true, withoutExtras });
        await worktree.rememberGit();
        await worktree.restore(commit);
        if (!shell.settings.enabled && result.outcome === 'passed')
            this.isTiedToPath ||= await worktree.namesOwnPath();
        return {
            worktree,
            installed: await worktree.untracked(),
            failedSetup: result.outcome === 'passed' ? undefined : result,
        };
    }
    async checkOut(commit, preparation) {
        const worktree = await this.create(commit);
        const key = keyOf(preparation.base, preparation);
        await worktree.restore(commit);
        if (this.warm?.key === key)
            await (0,caches/* copyCaches */.D8)(this.warm.worktree, worktree);
        else if (commit !== preparation.base && this.originals.has(key))
            await this.withOriginal(preparation.base, preparation, (original) => (0,caches/* copyCaches */.D8)(original.worktree, worktree));
        return worktree;
    }
    async copy(original, commit, homeFrom) {
        const worktree = await this.create(commit);
        await worktree.copyFrom(original.worktree, commit, original.installed, homeFrom);
        return { ...original, worktree };
    }
    async create(commit) {
        return Worktree.create(this.repository, await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.folder, 'w')), commit);
    }
    remove(worktree) {
        this.removals.push(worktree.remove().catch(() => undefined));
    }
}
const keyOf = (commit, { setup, shell }) => JSON.stringify([commit, setup, shell.settings]);


/***/ }),

/***/ 68299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ pointedAt),
/* harmony export */   Z: () => (/* binding */ fillLfs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44831);




const LONGEST_POINTER = 1024;
/** The hash of the file that a Git LFS pointer stands for. Undefined if this is no pointer. */
const pointedAt = (blob) => /^version https:\/\/git-lfs\.github\.com\/spec\/[^]*?\noid sha256:([0-9a-f]{64})\r?\n/.exec(blob?.subarray(0, LONGEST_POINTER).toString() ?? '')?.[1];
/**
 * Replaces pointers by the files that the clone has. Git LFS itself is not run, as it takes settings from the tree.
 * Resolves to the file that was copied to each raw path.
 */
async function fillLfs(index) {
    const { repository, tree } = index;
    const filled = new Map();
    const store = repository.clone?.lfs;
    if (!store)
        return filled;
    const entries = (await index.list(['ls-files', '-z', '--stage', ':(attr:filter=lfs)'])).flatMap((line) => {
        const [, mode, blob = '', path] = /^100(\d+) (\w+) \d\t(.*)$/s.exec(line) ?? [];
        return mode && path ? [{ mode, blob, path }] : [];
    });
    const sizes = await repository.sizes(entries.map(({ blob }) => blob));
    const small = entries.filter((_, at) => (sizes[at] ?? 0) <= LONGEST_POINTER);
    const pointers = await repository.blobs(small.map(({ blob }) => blob));
    for (const [at, { mode, path }] of small.entries()) {
        const hash = pointedAt(pointers[at]);
        const source = hash && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store, hash.slice(0, 2), hash.slice(2, 4), hash);
        if (!source || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source) || !(await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isRealFolder */ .jj)(tree, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .plainPath */ .s1)(path)))))
            continue;
        const file = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(tree, path);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(source, file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(file, mode);
        filled.set(path, source);
    }
    // The index holds each pointer's size, from which a job's git would conclude that the file has changed.
    const again = small
        .filter(({ path }) => filled.has(path))
        .map(({ mode, blob, path }) => `100${mode} ${blob}\t${path}`);
    await index.list(['update-index', '-z', '--index-info'], again);
    return filled;
}


/***/ }),

/***/ 99528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k$: () => (/* binding */ configIn),
  V2: () => (/* binding */ failure),
  ls: () => (/* binding */ localMachine),
  P0: () => (/* binding */ terminalHost),
  le: () => (/* binding */ terminalRedactor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/roster.ts + 10 modules
var roster = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(58353);
// EXTERNAL MODULE: ./src/git/remote.ts + 2 modules
var git_remote = __webpack_require__(39761);
// EXTERNAL MODULE: ./src/task/figures.ts
var figures = __webpack_require__(38864);
// EXTERNAL MODULE: ./src/text/redact.ts
var redact = __webpack_require__(53326);
// EXTERNAL MODULE: ./src/hosts/wiring.ts + 26 modules
var wiring = __webpack_require__(46861);
// EXTERNAL MODULE: ./src/hosts/cli/records.ts + 1 modules
var records = __webpack_require__(46165);
// EXTERNAL MODULE: ./src/hosts/cli/terminal/conversation.ts
var terminal_conversation = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/task/progress.ts
var task_progress = __webpack_require__(60938);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
;// CONCATENATED MODULE: ./src/hosts/cli/terminal/screen.ts


const FRAME_MS = 200;
/** Progress. On a terminal each subtask has one line that is redrawn in place; in a pipe every line is kept. */
class Screen {
    stream;
    redact;
    doing = new Map();
    shown;
    live = false;
    height = 0;
    constructor(stream, redact) {
        this.stream = stream;
        this.redact = redact;
    }
    /** Both arguments keep changing, and each frame reads them afresh. */
    follow(state, active) {
        this.shown = { state, active };
    }
    info = (line) => {
        this.print((0,text_escape/* logLine */.BP)(this.redact(line)));
    };
    activity = (who, line) => {
        if (this.live && this.shown?.state.work?.subtasks.has(who))
            this.doing.set(who, (0,text_escape/* logLine */.BP)(this.redact(line)).split('\n', 1).join(''));
        else
            this.info(`[${who}] ${line}`);
    };
    warn = (line) => {
        this.info(`Warning: ${line}`);
    };
    async group(title, job) {
        this.print(`${title}…`);
        this.live = this.stream.isTTY;
        const frames = setInterval(() => {
            if (this.live && this.doing.size > 0)
                this.draw();
        }, FRAME_MS);
        try {
            return await job();
        }
        finally {
            clearInterval(frames);
            if (this.doing.size > 0)
                this.draw();
            this.doing.clear();
            this.live = false;
            this.height = 0;
        }
    }
    print(text) {
        this.stream.write(`${this.erase()}${text}\n`);
    }
    erase() {
        const up = this.height > 0 ? `\x1b[${this.height}F\x1b[J` : '';
        this.height = 0;
        return up;
    }
    draw() {
        const { work } = this.shown?.state ?? {};
        if (!work)
            return;
        const width = Math.max(...[...work.subtasks.keys()].map(({ length }) => length));
        const rows = [...work.subtasks].map(([id, progress]) => {
            const status = (0,task_progress/* subtaskStatus */.Mk)(work, progress, this.shown?.active);
            return { status, text: `  ${id.padEnd(width)}  ${(0,task_progress/* statusWord */.Hm)(status).padEnd(8)}  ${this.doing.get(id) ?? ''}` };
        });
        // The cursor cannot go back above the top of the screen.
        const room = Math.max(1, (this.stream.rows || 24) - 2);
        const lines = (rows.length > room ? rows.filter(({ status }) => status === 'running') : rows).slice(0, room);
        // Wrapping is switched off, so that each row takes one line whatever its width.
        this.stream.write(`${this.erase()}\x1b[?7l${lines.map(({ text }) => `${text.trimEnd()}\n`).join('')}\x1b[?7h`);
        this.height = lines.length;
    }
}

;// CONCATENATED MODULE: ./src/hosts/cli/host.ts













const NO_SANDBOX = 'The sandbox is off. Agents and checks can read and change all that you can, your keys included, and use the network freely.';
const failure = (what, problems) => new Error([`${what} cannot be used:`, ...problems.slice(0, 20).map((problem) => `- ${problem}`)].join('\n'));
async function configIn(root, sandbox) {
    const path = (0,external_node_path_.join)(root, parse/* CONFIG_PATH */.tF);
    const parsed = (0,parse/* parseConfig */.o4)((0,external_node_fs_.existsSync)(path) ? await (0,promises_.readFile)(path, 'utf8') : undefined);
    if (!parsed.ok)
        throw failure(parse/* CONFIG_PATH */.tF, parsed.problems);
    return sandbox ? parsed.config : { ...parsed.config, sandbox: { ...parsed.config.sandbox, enabled: false } };
}
/** For running checks with no task. */
function localMachine({ root, folder, repository }, config, redactor, log) {
    const machine = { env: process.env, folder, hidden: [root], log, keys: 'environment', toolCache: folder };
    return {
        ...(0,wiring/* equipment */.P)(config, machine, redactor),
        repository,
        signal: (0,wiring/* haltOnSignals */.M)(),
        log: (label, line) => {
            log(`[${label}] ${line}`);
        },
    };
}
const terminalRedactor = ({ env } = process) => (0,redact/* createRedactor */.l)([...(0,roster/* agentSecrets */.Dm)(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);
/** With `quiet`, all that is said goes to standard error. */
function terminalHost(local, config, { key, request, quiet }) {
    const { root, folder, repository } = local;
    const { env } = process;
    const signal = (0,wiring/* haltOnSignals */.M)();
    const redactor = terminalRedactor();
    const screen = new Screen(process.stderr, redactor.line);
    const say = (text) => {
        if (quiet)
            screen.print(text);
        else
            process.stdout.write(`${text}\n`);
    };
    const conversation = new terminal_conversation/* TerminalConversation */.iH(key, repository.identity.name, request, screen, say);
    const toolCache = (0,external_node_path_.join)(env.XDG_CACHE_HOME ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'ai-al-gaib');
    const remote = new git_remote.Remote(repository, root);
    const host = {
        ...(0,wiring/* equipment */.P)(config, { env, folder, hidden: [root], log: screen.info, keys: 'environment', toolCache }, redactor),
        key,
        config,
        configProblems: [],
        defaultBase: async () => (await local.ask('symbolic-ref', '-q', 'HEAD'))?.replace(/^refs\/heads\//, '') ?? 'HEAD',
        repository,
        remote,
        figures: () => (0,records.readAll)(local, remote).then((states) => states.reduce(figures/* addTask */.XZ, (0,figures/* noFigures */.$0)()), figures/* noFigures */.$0),
        conversation,
        log: screen,
        signal,
    };
    local.waitFor(host.sandbox(config.sandbox).problem());
    if (!config.sandbox.enabled)
        screen.warn(NO_SANDBOX);
    return host;
}


/***/ }),

/***/ 34536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   iH: () => (/* binding */ TerminalConversation),
/* harmony export */   uZ: () => (/* binding */ terminalLinks)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52870);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85940);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41887);




const titleOf = (request) => request.trim().split(/\r?\n/, 1).join('').slice(0, 200);
function terminalLinks(key) {
    const resume = `ai-al-gaib run --task ${key}`;
    const typed = (name, rest = '') => {
        if (name === 'revise')
            return `${resume} --revise "${rest}"`;
        if (name === 'retry' && rest)
            return `${resume} --${rest.replace(' take ', ' --take ')}`;
        if (name === 'approve' || name === 'retry')
            return resume;
        return {
            plan: 'ai-al-gaib run',
            fix: 'ai-al-gaib fix',
            verify: 'ai-al-gaib verify',
            review: 'ai-al-gaib verify',
            magi: `ai-al-gaib magi "${rest}"`,
            cancel: 'Ctrl-C',
            status: 'ai-al-gaib list',
            help: 'ai-al-gaib --help',
        }[name];
    };
    return {
        command: (name, rest) => `\`${typed(name, rest)}\``,
        recordFile: (path, label) => `${label ?? path} (\`git show ${_task_files_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORDS */ .ft}${key}:${path}\`)`,
        commit: (sha) => sha.slice(0, 7),
        branch: _text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY,
        file: (_commit, path, line) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(line ? `${path}:${line}` : path),
    };
}
/** One person at a keyboard. Whatever they ask for is authorised. */
class TerminalConversation {
    key;
    actor;
    request;
    screen;
    say;
    verbatim = true;
    orders = [];
    clock = 0;
    /** Approves each plan as soon as it is shown, so that the work need not wait for the base's checks. */
    approvesPlans = false;
    approved;
    constructor(key, actor, request, screen, 
    /** Where plans, stops and the result go. */
    say) {
        this.key = key;
        this.actor = actor;
        this.request = request;
        this.screen = screen;
        this.say = say;
    }
    order(command) {
        const id = `terminal-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        this.orders.push({
            id,
            actor: this.actor,
            moment: this.now(),
            command,
            authorised: true,
            edited: false,
            mixed: false,
        });
    }
    gave(id) {
        return this.orders.some((order) => order.id === id);
    }
    read({ stage, stop, pendingApproval }) {
        if (this.approvesPlans &&
            stage === 'proposed' &&
            !stop &&
            pendingApproval?.posted &&
            pendingApproval.id !== this.approved) {
            this.approved = pendingApproval.id;
            this.order({ name: 'approve', text: '' });
        }
        return Promise.resolve({ orders: [...this.orders], closed: false });
    }
    source() {
        const { text, plan } = this.request;
        const opening = { author: this.actor, writer: true, text };
        return Promise.resolve({ title: titleOf(text), opening, remarks: [], dropped: 0, confirmed: true, plan });
    }
    links() {
        return terminalLinks(this.key);
    }
    post(_id, body) {
        this.say(`\n${(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .p)(body)}\n`);
        return Promise.resolve(this.now());
    }
    showStatus(state, _table, active) {
        this.screen.follow(state, active);
        return Promise.resolve();
    }
    now() {
        return { at: new Date().toISOString(), id: (this.clock += 1) };
    }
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
    timeout: 'failed: timed out',
    'no-setup': 'failed: set-up failed',
    rewrote: 'failed: it rewrote tracked files',
    worse: 'failed: tests were broken or lost',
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
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(run.agent)} made a change that no test shows, and was asked to add one.`;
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

/***/ 11104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ configProblemsText),
/* harmony export */   TI: () => (/* binding */ unreadableRecord),
/* harmony export */   ax: () => (/* binding */ branchGone),
/* harmony export */   ef: () => (/* binding */ badConfig),
/* harmony export */   g2: () => (/* binding */ FORK_HAS_MOVED),
/* harmony export */   iX: () => (/* binding */ whatPullsTake),
/* harmony export */   mC: () => (/* binding */ baseRewritten),
/* harmony export */   wN: () => (/* binding */ replyComment)
/* harmony export */ });
/* unused harmony exports notAllowed, sayWhatToChange, askInConversation, pullClosed, planOnPull, couldNotRun */
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89716);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58353);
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
const notAllowed = (login) => `${name(login)} has no write access to this repository, so nothing was started. Only people with write access can give commands; a maintainer can give it for you.`;
const configProblemsText = (problems) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(`\`${_config_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATH */ .tF}\` cannot be used:`, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(problems, 20, (problem) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(problem, 500))));
const badConfig = (problems, links) => (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(configProblemsText(problems), `Nothing was done. Fix it on the default branch, then give the command again, or ${links.command('plan')}.`);
const whatPullsTake = (links) => `${links.command('verify')} gives the evidence, ${links.command('review')} adds a review, and ${links.command('fix', '<what to change>')} adds a commit.`;
const sayWhatToChange = (links) => `Say what to change: ${links.command('revise', '<text>')}.`;
const askInConversation = (links) => `Advice is not given in reviews, so nothing was done. Post ${links.command('magi', '<question>')} as a plain comment.`;
/** `key` is the task that opened it, if it is one of ours. */
function pullClosed(key) {
    const task = readKey(key ?? '');
    const next = task && 'number' in task ? `Give the command on #${task.number}.` : 'Reopen it, then give the command again.';
    return `This pull request is closed, so nothing was done. ${next}`;
}
const FORK_HAS_MOVED = 'The fork has been pushed to since I opened a pull request with a fix for it. Give the command there, or close that pull request.';
const branchGone = (branch) => `The branch ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(branch)} is gone. It is not mine, so I will not make it again.`;
const planOnPull = (links) => `Plans are made on issues, so nothing was done. To change this pull request, use ${links.command('revise', '<what to change>')}.`;
const unreadableRecord = ({ key, entry, problem, newer }) => `The record \`${_task_files_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDS */ .ft}${key}\` was left untouched: entry ${entry} of \`events.jsonl\` cannot be read, because ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .inline */ .mG)(problem, 500)}. ${newer ? 'Use a newer release of AI Al-Gaib.' : 'Repair that line, or delete the ref to start afresh.'}`;
const baseRewritten = (base, branch) => `The history of ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(base)} was rewritten, and ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(branch)} still holds the old one. It also holds commits that are not mine, so I will not rebuild it. Rebase it onto ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(base)}.`;
const couldNotRun = (command, detail, log) => paragraphs(`The run failed: ${inline(detail, 1_000)}`, 'What was recorded is kept.', `**Next:** ${log ? `read [the run's log](${log}), then ` : ''}${command}.`);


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
const testLines = ({ broken, failing, lost }, show = _format_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU, most) => [
    [broken, 'passed on the base and now fails', 'passed on the base and now fail'],
    [failing, 'fails', 'fail'],
    [lost, 'ran on the base and no longer does', 'ran on the base and no longer do'],
].flatMap(([tests, one, several]) => tests.count > 0 ? [`${testsThat(tests, one, several)}: ${testNames(tests, show, most)}`] : []);


/***/ }),

/***/ 31464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _messages_replies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11104);

async function preflight({ roster, sandbox, configProblems }, { agents = [], running = [], programs = [] }) {
    if (configProblems.length > 0)
        return { kind: 'not-ready', problems: [(0,_messages_replies_js__WEBPACK_IMPORTED_MODULE_0__/* .configProblemsText */ .ER)(configProblems)] };
    const withoutKey = [...new Set([...agents, ...running])].flatMap((name) => name && !roster.available.has(name) ? name : []);
    const noAgent = roster.available.size === 0 && withoutKey.length === 0 && agents.length + running.length > 0;
    const missingTool = async (program) => (await sandbox.has(program))
        ? undefined
        : `\`${program}\` is needed for set-up or the checks, and is not on PATH. Install it first (in the workflow, at the marked place), or set \`setup\` and \`checks\` in the config.`;
    const noSandbox = await sandbox.problem();
    const others = await Promise.all([
        ...(noSandbox ? [] : programs.map(missingTool)),
        ...(noSandbox || withoutKey.length > 0
            ? []
            : [...new Set(running)].map(async (name) => roster.available.get(name)?.prepare())),
    ]);
    const problems = [
        noAgent ? roster.whyNot() : undefined,
        ...withoutKey.map((name) => roster.whyNot(name)),
        noSandbox,
        ...others,
    ];
    const found = problems.filter((problem) => problem !== undefined);
    return found.length > 0 ? { kind: 'not-ready', problems: found } : undefined;
}


/***/ })

};
