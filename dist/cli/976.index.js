export const id = 976;
export const ids = [976];
export const modules = {

/***/ 8107:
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
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);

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
    '**/{.claude,.codex,.gemini,.agents}/**',
    `{.github,.github/workflows,.github/actions,${JOURNALS_FOLDER},.claude,.codex,.gemini,.agents}`,
    '**/{.mcp.json,CLAUDE.md,CLAUDE.local.md,AGENTS.md,AGENTS.override.md,GEMINI.md}',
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

/***/ 4542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qt: () => (/* binding */ LeftOut),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   a4: () => (/* binding */ MAX_CHANGED_MB),
/* harmony export */   jG: () => (/* binding */ leftOutText)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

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

/***/ 2532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ mayOverlap),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   sL: () => (/* binding */ fixedPart)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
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

/***/ 9716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ Need),
/* harmony export */   W6: () => (/* binding */ missingGrants),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   kE: () => (/* binding */ PERMISSION_KINDS),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8107);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2532);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2826);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2938);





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

/***/ 8218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Ri: () => (/* binding */ Proof),
/* harmony export */   uM: () => (/* binding */ proofBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2938);
// Whether tests show a change. This is told apart from whether the checks pass, and never fails an attempt.


const LEVELS = {
    /** A test's canary went red. */
    bites: 'proven',
    /** No canary could be made, and the old code failed by an assertion or by an error of its own. */
    'old-code-wrong': 'proven',
    'missing-name': 'weak',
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
function reasonFor({ test, failure, canary, empty }) {
    if (canary === 'green')
        return 'cannot-fail';
    if (test.flaky)
        return 'flaky';
    if (empty && !(empty.onlyCalls && failure.cause === 'in-code'))
        return 'empty';
    if (canary === 'red')
        return 'bites';
    return failure.cause === 'assertion' || failure.cause === 'in-code' ? 'old-code-wrong' : 'missing-name';
}
const FIRST_TO_COUNT = ['cannot-fail', 'bites', 'old-code-wrong', 'flaky', 'missing-name', 'empty'];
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

/***/ 2826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ isAllGreen),
/* harmony export */   KP: () => (/* binding */ CheckResult),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   md: () => (/* binding */ proofIn),
/* harmony export */   of: () => (/* binding */ Evidence),
/* harmony export */   q5: () => (/* binding */ Baseline),
/* harmony export */   wI: () => (/* binding */ Finding),
/* harmony export */   yR: () => (/* binding */ checkKey)
/* harmony export */ });
/* unused harmony export CommandResult */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8218);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2938);



const CommandResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /**
     * 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. 'rewrote': it
     * ended well, but changed tracked files that it leaves alone on the base. 'worse': it ended no worse than on the base, but single tests did.
     */
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'flaky', 'failed', 'missing', 'timeout', 'no-setup', 'rewrote', 'worse']),
    ms: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** An excerpt: the first signs of trouble, and the end. */
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const CheckResult = CommandResult.extend({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** Nothing was in the worktree but the commit and what set-up made from it. Only older records hold false. */
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A hash of the terms that the result depends on: set-up, all the checks, and the sandbox's settings. */
    conditions: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The tracked files that it changed. */
    rewrote: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** Absent if it reported no single tests. `file` holds the report. */
    tests: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).optional(),
});
/** How set-up and the checks did on the base. */
const Baseline = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ failedSetup: CommandResult.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(CheckResult) });
const isGreen = (result) => result.outcome === 'passed' || result.outcome === 'flaky';
const isAllGreen = ({ failedSetup, checks }) => !failedSetup && checks.every(isGreen);
/** A check's result depends only on these, so it is remembered by them. */
const checkKey = ({ tree, command, conditions }) => `${tree} ${conditions ?? ''} ${command}`;
const Finding = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['weakened', 'changed']),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** In the new file; absent when what it points at is gone. */
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The title of a test that seems to be gone. A run may show that it is not. */
    test: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const Verdict = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['verified', 'failing', 'unverified']);
/** One check on both sides of a change. With `mustFix`, the change is meant to make it pass. */
const Compared = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base: CheckResult, head: CheckResult, mustFix: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() });
const CrossRuns = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', 'no-test-check', 'no-code', 'no-tests']) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('not-separable'), files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('ran'),
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** Source files whose tests sit inside them, and so took no part. */
        inseparable: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** The head's own result, if the change only adds test files. */
        oldTestsOnNewCode: CheckResult,
        newTestsOnOldCode: CheckResult,
        /** The base's tests that fail on the new code. Absent if the check reports no single tests. */
        altered: _test_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .Sample */ .$W.optional(),
    }),
]);
const Evidence = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    verdict: Verdict,
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Compared),
    crossRuns: CrossRuns,
    /** Absent in a record from the first release. */
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_0__/* .Proof */ .Ri.optional(),
    /** Absent if no check reports single tests. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .TestSummary */ .pV.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Finding.extend({ permitted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), added: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), removed: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), planned: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })),
});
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

/***/ 4247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ setupHasExtras),
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Z7: () => (/* binding */ SandboxTerms),
/* harmony export */   iI: () => (/* binding */ Terms),
/* harmony export */   l5: () => (/* binding */ withSetupInternet),
/* harmony export */   xu: () => (/* binding */ Limits)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const Limits = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    parallel: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    subtasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    agentMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    checkMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    runMinutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    dollars: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const SandboxTerms = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    hosts: strings,
    ports: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
    env: strings,
    setup: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ internet: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), env: strings }).optional(),
});
/** Where a command came from: the config, a manifest, or a job of a workflow. */
const Source = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), job: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
/** A part of the project's CI that is not run. Without `what`, it is the whole job. */
const Skipped = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ source: Source, what: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const Check = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Known only of a detected check. Later checks may need what a build made. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['build', 'test']).optional(),
    source: Source.optional(),
});
/**
 * The rules that a change is made and checked under. These shapes repeat the config's on purpose: the config may
 * become stricter, but a stored record must always open.
 */
const Terms = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    setup: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    setupSources: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Source).optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Check),
    skipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(Skipped).optional(),
    programs: strings,
    testReports: strings.optional(),
    crossRuns: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    policy: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        write: strings,
        protect: strings,
        maxFiles: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        secretFixtures: strings,
        commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ deny: strings }),
    }),
    limits: Limits,
    sandbox: SandboxTerms,
});
/** Whether set-up gets the internet or variables that agents and checks do not. */
const setupHasExtras = ({ setup }) => Boolean(setup && (setup.internet || setup.env.length > 0));
const withSetupInternet = (terms) => ({
    ...terms,
    sandbox: { ...terms.sandbox, setup: { internet: true, env: terms.sandbox.setup?.env ?? [] } },
});
/** Set-up and the checks, in a form that can be compared. */
const commandsOf = ({ setup, checks }) => JSON.stringify([setup ?? '', checks.map(({ name, command }) => [name, command])]);


/***/ }),

/***/ 2938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ Sample),
/* harmony export */   QC: () => (/* binding */ TestLists),
/* harmony export */   Wo: () => (/* binding */ NO_LISTS),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   pV: () => (/* binding */ TestSummary),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
/**
 * The names of the tests that a change has affected. They are kept in a file, since there may be thousands. `removed`
 * are lost with permission. `failing` are new, or failed on the base too where the change was to fix them.
 */
const TestLists = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ fixed: names, broken: names, lost: names, removed: names, failing: names });
const NO_LISTS = { fixed: [], broken: [], lost: [], removed: [], failing: [] };
const MOST_NAMED = 8;
/** How many there are, and enough names for a message. */
const Sample = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ count: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), first: names });
const sampleOf = (all) => ({
    count: all.length,
    first: all.slice(0, MOST_NAMED).map((name) => name.slice(0, 200)),
});
/** What an event holds of the lists. `file` has them whole. */
const TestSummary = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    fixed: Sample,
    broken: Sample,
    lost: Sample,
    removed: Sample,
    failing: Sample,
});
const summaryOf = (file, { fixed, broken, lost, removed, failing }) => ({
    file,
    fixed: sampleOf(fixed),
    broken: sampleOf(broken),
    lost: sampleOf(lost),
    removed: sampleOf(removed),
    failing: sampleOf(failing),
});


/***/ }),

/***/ 2237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aC: () => (/* binding */ keep),
  kA: () => (/* binding */ keepReport),
  DL: () => (/* binding */ readKept),
  EI: () => (/* binding */ reportOf),
  tu: () => (/* binding */ reportsOf),
  l1: () => (/* binding */ shelfInMemory)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./src/change/test-report.ts

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = schemas/* enum */.k5n(['assertion', 'missing-name', 'in-code', 'other']);
const TestResult = schemas/* object */.Ikc({
    /** As its runner names it, with the suites around it. */
    name: schemas/* string */.YjP(),
    /** The path from the repository's root of its file, or else of its package's folder, if the runner tells. */
    file: schemas/* string */.YjP().optional(),
    outcome: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
    /** It failed in one of two tries on the same files. */
    flaky: schemas/* boolean */.zMY().optional(),
    failure: schemas/* object */.Ikc({ cause: Cause, message: schemas/* string */.YjP() }).optional(),
});
/** What became of each test in one run of a check. */
const TestReport = schemas/* object */.Ikc({
    tests: schemas/* array */.YOg(TestResult),
    /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
    unloaded: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    /** A runner stopped at a failure by design, so a test that is not listed may still exist. */
    stoppedEarly: schemas/* boolean */.zMY(),
});

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
;// CONCATENATED MODULE: ./src/evidence/reports.ts


function shelfInMemory() {
    const files = new Map();
    return { put: files.set.bind(files), get: (path) => Promise.resolve(files.get(path)) };
}
/** Gives the file's path. That comes from the content, so the same report is kept once. */
function keep(shelf, value) {
    const content = `${JSON.stringify(value, undefined, 1)}\n`;
    const path = `tests/${(0,hash/* hashOf */.q)(content).slice(0, 16)}.json`;
    shelf.put(path, content);
    return path;
}
async function readKept(shelf, path, schema) {
    const content = await shelf.get(path);
    if (content === undefined)
        throw new Error(`${path} is missing from the record.`);
    return schema.parse(JSON.parse(content));
}
function keepReport(shelf, report) {
    const count = (wanted) => report.tests.filter(({ outcome }) => outcome === wanted).length;
    return { file: keep(shelf, report), passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
}
const reportOf = async (shelf, result) => result?.tests && readKept(shelf, result.tests.file, TestReport);
/** The reports of those results that have one. */
const reportsOf = async (shelf, results) => (await Promise.all(results.map((result) => reportOf(shelf, result)))).flatMap((report) => report ?? []);


/***/ }),

/***/ 7821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   TG: () => (/* binding */ money),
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
/* harmony export */   yZ: () => (/* binding */ collapsed),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5940);

const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const bullets = (items) => items
    .filter(Boolean)
    .map((item) => `- ${String(item)}`)
    .join('\n');
const count = (number, noun) => `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const collapsed = (summary, body) => `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
/** The first `most` items, and a count of the rest. */
function some(items, most, show) {
    const rest = items.length - most;
    return [...items.slice(0, most).map(show), ...(rest > 0 ? [`and ${rest} more`] : [])];
}
const name = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(text.length > 120 ? `${text.slice(0, 119)}…` : text);
const names = (items, most = 5) => some(items, most, name).join(', ');
const checkLabel = (check) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(check.name, 40)}: ${name(check.command)}`;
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

/***/ 7184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   mQ: () => (/* binding */ Rejection)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2826);
/* harmony import */ var _change_test_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2938);



/** Why our own code did not take an executor's work. */
const Rejection = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'syntax',
        'lint',
        'type',
        'test',
        'lost-tests',
        'runtime',
        'weakened',
        'conflict',
        'refused',
        'no-changes',
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    check: _change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .CheckResult */ .KP.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI).optional(),
    tests: _change_test_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .TestSummary */ .pV.optional(),
});
/** How an event names an attempt. */
const idOf = ({ subtask, number }) => ({
    subtask,
    attempt: number,
});
const rejectionOf = ({ outcome }) => outcome.kind === 'rejected' || outcome.kind === 'blocked' ? outcome.rejection : undefined;
function failureOf({ outcome }) {
    if (outcome.kind === 'failed')
        return outcome.failure;
    if (outcome.kind === 'rejected')
        return outcome.rejection.kind;
    return outcome.kind === 'blocked' ? 'blocked' : undefined;
}


/***/ }),

/***/ 3448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isSpent),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   KM: () => (/* binding */ overrun),
/* harmony export */   VS: () => (/* binding */ roundRuns),
/* harmony export */   __: () => (/* binding */ Budget),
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
const isSpent = (spend, limits) => Object.values(overrun(spend, limits)).some((over) => over >= 0);
/** By how much the spend is past each limit; zero or less where it is not. */
const overrun = (spend, limits) => ({
    tokens: spend.tokens - limits.tokens,
    dollars: (spend.dollars ?? 0) - limits.dollars,
});
/** What is left for agents to spend, counting the runs that are still going. */
class Budget {
    limits;
    runs;
    constructor(state, limits) {
        this.limits = limits;
        this.runs = roundRuns(state);
    }
    get isSpent() {
        return isSpent(spendOf(this.runs), this.limits);
    }
    get dollarsLeft() {
        return -overrun(spendOf(this.runs), this.limits).dollars;
    }
    /** Counts one more run. Call the result with that run's total whenever it grows. */
    track() {
        const run = { usage: _usage_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ, ms: 0 };
        this.runs.push(run);
        return (total) => void (run.usage = total);
    }
}


/***/ }),

/***/ 2870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ EVENTS_FILE),
/* harmony export */   ft: () => (/* binding */ RECORDS),
/* harmony export */   p2: () => (/* binding */ JOURNALS),
/* harmony export */   pN: () => (/* binding */ pathsOfRun)
/* harmony export */ });
/** A task's record is the ref of this name followed by the task's key. */
const RECORDS = 'refs/ai-al-gaib/tasks/';
const EVENTS_FILE = 'events.jsonl';
const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' };
/** Where the files of one agent run are kept. `label` is its subtask, or else its role. */
function pathsOfRun(number, agent, label) {
    const name = `${String(number).padStart(2, '0')}-${agent}-${label}`;
    return {
        briefing: `attempts/${name}.briefing.md`,
        answer: `attempts/${name}.answer.txt`,
        diff: `attempts/${name}.diff`,
        workflows: `attempts/${name}.workflows.patch`,
        result: `results/${name}.md`,
    };
}


/***/ }),

/***/ 5340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ approvedWork),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e1: () => (/* binding */ isPullRefused),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   p$: () => (/* binding */ emptyState)
/* harmony export */ });
/* harmony import */ var _stop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6809);

const emptyState = (key) => ({
    key,
    uuid: '',
    opened: '',
    updated: '',
    resumes: 0,
    round: 1,
    stage: 'new',
    handled: new Set(),
    notices: [],
    feedback: [],
    planRevisions: 0,
    runs: [],
    roundStart: 0,
    tries: [],
    unusable: new Set(),
    checked: new Map(),
    failedBefore: new Map(),
});
/** Undefined while the task is being planned, or planned again, and after its end. */
const approvedWork = (state) => state.stage === 'working' || state.stage === 'delivered' ? state.work : undefined;
const STATUS_OF_STAGE = {
    new: 'none',
    planning: 'planning',
    'reviewing-plan': 'planning',
    asking: 'awaiting-answer',
    proposed: 'awaiting-approval',
    working: 'running',
    counselling: 'running',
    delivered: 'delivered',
    ended: 'done',
};
const isOpen = ({ stage, stop }) => stage !== 'new' && stage !== 'ended' && !(stop?.kind === 'cancelled' && stop.how === 'closed');
/** A person has been asked to open the pull request. */
const isPullRefused = ({ stop, pull }) => !pull && (stop?.kind === 'pull-setting' || stop?.kind === 'pull');
function statusOf({ stage, stop }) {
    if (!stop)
        return STATUS_OF_STAGE[stage];
    if (stop.kind === 'permission')
        return 'awaiting-approval';
    if (stop.kind === 'cancelled')
        return 'cancelled';
    return (0,_stop_js__WEBPACK_IMPORTED_MODULE_0__/* .isPause */ .L)(stop) ? 'interrupted' : 'blocked';
}


/***/ }),

/***/ 6809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isPause),
/* harmony export */   V: () => (/* binding */ Stop)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4247);



/** Why a task cannot go on by itself. */
const Stop = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('cancelled'), how: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['command', 'signal', 'closed']) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
            'interrupted',
            'out-of-time',
            'keeps-stopping',
            'budget',
            'agent',
            'subtasks',
            'no-changes',
            'failing',
        ]),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('not-ready'),
        problems: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        refusedHosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('rules'), problems: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    /** With `terms`, it asks to go on with other set-up or checks. */
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('permission'), needs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_permissions_js__WEBPACK_IMPORTED_MODULE_0__/* .Need */ .Bc), terms: _change_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .Terms */ .iI.optional() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['push', 'pull-setting', 'pull', 'fault']), detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
]);
/** Whether the next run goes on from this stop without a person. */
const isPause = (stop) => stop.kind === 'interrupted' || stop.kind === 'out-of-time';


/***/ }),

/***/ 7815:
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


/***/ }),

/***/ 6316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ defuseLinks),
/* harmony export */   Xg: () => (/* binding */ defuseRaw),
/* harmony export */   ls: () => (/* binding */ defuseMerge),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
/* harmony import */ var _visible_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(450);

/** A zero-width space: the text reads the same, and no longer matches GitHub's patterns. */
const BREAK = '\u200B';
const REPOSITORY = String.raw `[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(String.raw `(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:*_~\x60[(<\\]{0,8}\s*)` +
    String.raw `(?:(${REPOSITORY})?#|gh-|(?:https?://)?[\w.:-]{1,100}/(${REPOSITORY})/(?:issues|pull)/)(\d+)`, 'gi');
// eslint-disable-next-line no-control-regex -- terminal escapes are made of control characters
const ANSI_ESCAPE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)?/g;
/** Makes every line end an LF, and removes terminal escapes and invisible characters. */
function clean(text) {
    return (0,_visible_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleCharacters */ .h)(text.replace(ANSI_ESCAPE, '').replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n'));
}
/** Rewords `fixes #1` and `[skip ci]`, even in code: a squash merge puts them in a commit, which GitHub obeys. */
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
/** Breaks up `<!--` and `/command` in code, because bots that search a comment's raw text would still act on them. */
function defuseRaw(text) {
    return text
        .replaceAll('<!--', `<!${BREAK}--`)
        .replace(/^([^\S\n]*)(?=\/[a-z][\w-]*[.,:!]*(?:\s|$))/gim, `$1${BREAK}`);
}


/***/ }),

/***/ 5940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $Q: () => (/* reexport */ escape_clip/* clip */.$Q),
  aY: () => (/* binding */ code),
  tT: () => (/* binding */ commitText),
  OF: () => (/* binding */ fenced),
  mG: () => (/* binding */ inline),
  BP: () => (/* binding */ logLine),
  _b: () => (/* binding */ mermaidLabel),
  D4: () => (/* binding */ plainTitle),
  CS: () => (/* binding */ prose)
});

// EXTERNAL MODULE: ./src/text/escape-clip.ts
var escape_clip = __webpack_require__(7815);
// EXTERNAL MODULE: ./src/text/escape-triggers.ts
var escape_triggers = __webpack_require__(6316);
;// CONCATENATED MODULE: ./src/text/escape-markdown.ts

// Markdown parsers disagree on unusual input, so code is rewritten in a form that all of them read as code. The rest is
// escaped with entities, because a backslash after a web address can become part of the link and escape nothing.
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
/** GitHub renders code blocks in these languages instead of showing their text, and some can load remote content. */
const RENDERED_LANGUAGE = /^(mermaid|geojson|topojson|stl|math|suggestion)$/i;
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
/** Splits a line into text (even indexes) and code spans with their backticks (odd indexes). */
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
        // Without a space, a web address would take in the opening backtick of the code span that follows it.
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
/** Closes every fenced code block, and moves it to the left margin, where no list or quote can end it early. */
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
        blocks.push(fence(body.join('\n'), RENDERED_LANGUAGE.test(language) ? '' : language));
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

;// CONCATENATED MODULE: ./src/text/escape.ts




const TRAILER = /^([^\S\n]*(?:[a-z][a-z-]*-(?:by|to|id|on|with|of)|ai-al-gaib[\w-]*|breaking[ -]change|release-as|cc))[^\S\n]*:/gim;
function oneLine(text) {
    return (0,escape_triggers/* clean */.uH)(text).replace(/\s+/g, ' ').trim();
}
/** Untrusted Markdown as whole blocks. Put a blank line on each side of it. */
function prose(text, max) {
    return (0,escape_clip/* fit */.Uj)((0,escape_triggers/* clean */.uH)(text).trim(), max, (part) => escapeBlocks((0,escape_triggers/* defuseMerge */.ls)(part)));
}
/** Untrusted text within a line: a sentence, a table cell, link text or a `<summary>`. */
function inline(text, max) {
    return (0,escape_clip/* fit */.Uj)(oneLine(text), max, (part) => (0,escape_triggers/* defuseMerge */.ls)(escapeInline((0,escape_triggers/* defuseMerge */.ls)(part))));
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
    return (0,escape_clip/* fit */.Uj)((0,escape_triggers/* clean */.uH)(text).trimEnd(), max, (part) => fence((0,escape_triggers/* defuseMerge */.ls)(part), language));
}
/** A node's label, without the double quotes that must go around it. */
function mermaidLabel(text) {
    const label = (0,escape_triggers/* defuseMerge */.ls)((0,escape_clip/* cut */.Jj)(oneLine(text), 80, '…'));
    // We use full-width look-alikes, because GitHub could read a Mermaid entity such as `#34;` as an issue to close.
    const fullWidth = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
    return label.replace(/["`]/g, "'").replace(/[<>&#%$@\\|;[\]{}]|:(?=\S)/g, fullWidth) || ' ';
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
    const shorten = (whole, length) => (0,escape_clip/* cut */.Jj)(whole, length, '…');
    return (0,escape_clip/* fit */.Uj)(oneLine(text), max, (part) => commitText(part).trim(), shorten);
}
/** Text for the job log. Each line break comes back as LF, and no line is a workflow command. */
function logLine(text) {
    return (0,escape_triggers/* clean */.uH)(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** Writes `(at)`, because a zero-width space in a commit message would get in the way of terminals and tools. */
function defuseMentions(text) {
    return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, '(at)');
}


/***/ }),

/***/ 5823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const hashOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex');


/***/ }),

/***/ 450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ visibleCharacters)
/* harmony export */ });
/** The only flags that are spelt with tag characters. Any other run of tags is hidden text. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map((region) => `\u{1F3F4}${region.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))}\u{E007F}`);
const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt Hebr';
const JOINS = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;
/** The places where one invisible character changes how text looks, and so is kept. A second in a row never does. */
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


/***/ })

};
