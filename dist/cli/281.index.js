export const id = 281;
export const ids = [281];
export const modules = {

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

/***/ 89716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ Need),
/* harmony export */   N$: () => (/* binding */ acceptanceBy),
/* harmony export */   RY: () => (/* binding */ SHORTEST_COMMIT_NAME),
/* harmony export */   Ve: () => (/* binding */ Grant),
/* harmony export */   W6: () => (/* binding */ missingGrants),
/* harmony export */   av: () => (/* binding */ commitNamedIn),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   kE: () => (/* binding */ PERMISSION_KINDS),
/* harmony export */   kR: () => (/* binding */ isGranted),
/* harmony export */   yF: () => (/* binding */ namesCommit),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98107);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22938);





const PERMISSION_KINDS = ['delete', 'install', 'protected', 'change-tests', 'weaken-tests'];
/** A permission that is needed, and the paths that need it. For 'setup-internet' these are the hosts that were refused. */
const Need = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([...PERMISSION_KINDS, 'many-files', 'setup-internet']),
    paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** For 'change-tests': the base's tests that break. For 'weaken-tests': those that no longer run. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .Sample */ .$W.optional(),
    /** For 'weaken-tests': what the test guardian found, and the executor's reason if it gave one. */
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
/** A permission that a person gave. With `exact` its paths came from a diff, so a file named `**` is no pattern. */
const Grant = Need.extend({ actor: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), exact: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() });
/** A writer's word that whatever one head does to the tests is meant. It must be used for that head alone. */
const acceptanceBy = (actor) => ({ kind: 'weaken-tests', paths: ['**'], actor, exact: false });
/** Nobody can make two commits that begin with this many of the same characters, at a cost that is worth it. */
const SHORTEST_COMMIT_NAME = 12;
/** The start of a commit's name, if that is all that the first line of a text holds. */
const commitNamedIn = (text) => /^`?([\da-f]{7,64})`?[.!]?[^\S\n]*(?:\n|$)/.exec(text.trim().toLowerCase())?.[1];
function namesCommit(text, commit) {
    const start = commitNamedIn(text) ?? '';
    return start.length >= SHORTEST_COMMIT_NAME && commit.startsWith(start);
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
    const guards = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTECTED */ .tg, { nocase: true }), (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(protect, { nocase: true })];
    const isProtected = (path) => guards.some((covers) => covers(path));
    const mayWrite = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(write);
    const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(changes);
    const touched = changes.map(({ path }) => path);
    const needs = [
        { kind: 'delete', paths: (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(changes.filter(({ status }) => status === 'deleted')) },
        { kind: 'install', paths: paths.filter(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isManifest */ .Yh) },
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
    return exact ? (path) => listed.has(path) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(paths);
}
/** Whether a grant of this kind covers a path. */
function isGranted(kind, grants) {
    const covers = grants.filter((grant) => grant.kind === kind).map(coverOf);
    return (path) => covers.some((each) => each(path));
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
/* harmony export */   uM: () => (/* binding */ proofBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22938);
// Whether tests show a change. This is told apart from whether the checks pass, and never fails an attempt.


const LEVELS = {
    /** A test of the base fails on the new code, and was changed to match it. */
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
    /** Some canaries went red, and some stayed green. */
    'some-cannot-fail': 'weak',
    /** The check fails on the old code and passes on the new, and reports no single tests. */
    unnamed: 'weak',
    'not-run': 'weak',
    inseparable: 'weak',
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
const Proof = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(Object.keys(LEVELS)),
    /** The tests that the reason is about. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    /** One of them, and how it failed on the old code. `note` says what is wrong with an empty test. */
    example: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })
        .optional(),
});
const levelOf = ({ reason }) => LEVELS[reason];
function reasonFor({ test, failure, canary, empty, needsPackage }) {
    if (canary === 'green')
        return 'cannot-fail';
    if (test.flaky)
        return 'flaky';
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _independent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83042);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78218);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22938);




const CommandResult = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /**
     * 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. 'rewrote': it
     * ended well, but changed tracked files that it leaves alone on the base. 'worse': it ended no worse than on the base, but single tests did.
     * 'disturbed': it did not pass while the disk was full or a host was down, which says nothing about the tree.
     */
    outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['passed', 'flaky', 'failed', 'missing', 'timeout', 'no-setup', 'rewrote', 'worse', 'disturbed']),
    /** What disturbed it, such as "the disk was full". */
    why: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    ms: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** An excerpt: the first signs of trouble, and the end. */
    output: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
/** A job of CI, a check, a file or a report that did not run, or could not be read. */
const NotRun = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ what: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), why: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const CheckResult = CommandResult.extend({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Nothing was in the worktree but the commit and what set-up made from it. Only older records hold false. */
    clean: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** A hash of the terms that the result depends on: set-up, all the checks, and the sandbox's settings. */
    conditions: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** What was left out of the set-up before it. */
    notRun: NotRun.optional(),
    /** The tracked files that it changed. */
    rewrote: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** Absent if it reported no single tests. `file` holds the report. */
    tests: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), passed: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).optional(),
});
/** How set-up and the checks did on the base. */
const Baseline = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ failedSetup: CommandResult.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(CheckResult) });
const isGreen = (result) => result.outcome === 'passed' || result.outcome === 'flaky';
/** It ran out of time, or the disk or the network failed it. That says nothing about the commit. */
const isCutShort = ({ outcome, why }) => outcome === 'timeout' || outcome === 'disturbed' || why !== undefined;
const hasRun = (result) => !isCutShort(result) && result.outcome !== 'no-setup' && result.outcome !== 'missing';
const isAllGreen = ({ failedSetup, checks }) => !failedSetup && checks.every(isGreen);
/** A check's result depends only on these, so it is remembered by them. */
const checkKey = ({ tree, command, conditions }) => `${tree} ${conditions ?? ''} ${command}`;
const Finding = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['weakened', 'changed']),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** In the new file; absent when what it points at is gone. */
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    /** The title of a test that seems to be gone. A run may show that it is not. */
    test: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const Verdict = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['verified', 'failing', 'unverified']);
/** One check on both sides of a change. With `mustFix`, the change is meant to make it pass. */
const Compared = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ base: CheckResult, head: CheckResult, mustFix: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() });
const CrossRuns = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['off', 'no-test-check', 'no-code', 'no-tests']) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('not-separable'), files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('ran'),
        files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        /** Source files whose tests sit inside them, and so took no part. */
        inseparable: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        /** The head's own result, if the change only adds test files. */
        oldTestsOnNewCode: CheckResult,
        newTestsOnOldCode: CheckResult,
        /** The base's tests that fail on the new code. Absent if the check reports no single tests. */
        altered: _test_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .Sample */ .$W.optional(),
        /** How many more only miss a name there, which the head's tests have followed. */
        followers: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    }),
]);
const Evidence = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The checks ran on the head's merge into `base`, which it is behind. */
    isMerge: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    verdict: Verdict,
    /** Why nothing could be told. 'unfinished': a check was cut short, or its report has a gap that may hide a failure. */
    untold: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['conflict', 'no-check', 'no-setup', 'unfinished', 'no-test-passed']).optional(),
    notRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(NotRun).optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Compared),
    crossRuns: CrossRuns,
    /** Absent in a record from the first release. */
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri.optional(),
    /** Absent if no check reports single tests. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .TestSummary */ .pV.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Finding.extend({ permitted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
    /** Test files that were changed to match the new code, which nobody had allowed. Only a record of release 0.1 has it. */
    changedTests: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
    /** Absent if there was no tester. */
    independent: _independent_js__WEBPACK_IMPORTED_MODULE_0__/* .Independent */ .nB.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), added: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), removed: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), planned: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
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
/* harmony export */   QC: () => (/* binding */ TestLists),
/* harmony export */   Qb: () => (/* binding */ eachList),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   pV: () => (/* binding */ TestSummary),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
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
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'altered', 'not-due', 'weak', 'none']).optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** In the order in which they count. More is better. */
const MERITS = {
    checks: ({ outcome }) => Number(outcome === 'passed'),
    tester: ({ testerTests }) => testerTests?.passed ?? 0,
    rivals: ({ rivalTests }) => rivalTests?.passed ?? 0,
    proof: ({ proof = 'none' }) => ['none', 'weak', 'not-due', 'altered', 'proven'].indexOf(proof),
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


/***/ })

};
