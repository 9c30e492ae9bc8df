export const id = 316;
export const ids = [316];
export const modules = {

/***/ 65705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ isSameFinding),
/* harmony export */   Po: () => (/* binding */ findingsThatHold),
/* harmony export */   gi: () => (/* binding */ Acceptance),
/* harmony export */   m3: () => (/* binding */ lossesThatHold),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19058);
// A writer accepts what one commit does to the tests. These rules say how much of that still holds for a later commit.


const Acceptance = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The tip of the pull request's base at that time. What the commit does to it is what the writer could see. */
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Nothing shows that the commit was ever part of this pull request, so it may be a fork's. */
    isForeign: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** Lines move, so they are no part of what a finding says. */
const gistOf = ({ file, reason }) => JSON.stringify([file, reason]);
/** For two findings about the same commit. */
const isSameFinding = (one, other) => one.line === other.line && gistOf(one) === gistOf(other);
/** Those of `now` that `then` has too. Where namesakes have become more, it cannot be told which are the old ones. */
function noMoreThan(then, now, key) {
    const room = new Map();
    for (const each of then.map(key))
        room.set(each, (room.get(each) ?? 0) + 1);
    for (const each of now.map(key))
        room.set(each, (room.get(each) ?? 0) - 1);
    return now.filter((item) => (room.get(key(item)) ?? 0) >= 0);
}
const lossesThatHold = (then, now) => noMoreThan(then, now, _test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN);
/**
 * Those of the findings `now` that were accepted `then`. A finding may read the same after more has been weakened, as
 * "is vaguer than it was" does. So `since` holds what the later pushes did to the accepted commit. Where one of those
 * does not show among the findings now, an accepted one in its file may be hiding it.
 */
function findingsThatHold(then, now, since) {
    const hidden = since.filter((later) => !now.some((finding) => isSameFinding(finding, later)));
    const mayHide = ({ file, line }) => hidden.some((later) => later.file === file && (later.severity === 'weakened' || later.line === line));
    const weakened = (all) => all.filter(({ severity }) => severity === 'weakened');
    const older = weakened(now).filter((finding) => !since.some((later) => isSameFinding(finding, later)));
    return noMoreThan(weakened(then), older, gistOf).filter((finding) => !mayHide(finding));
}


/***/ }),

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

/***/ 93427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ MOST_GAPS),
/* harmony export */   X: () => (/* binding */ Gap)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
// What the tests do not hold of a change. A gap fails nothing.

const Gap = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** 'unrun': no test ran the line. 'fault': no test noticed an edit to it. 'notice': the diff alone shows it. */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['notice', 'fault', 'unrun']),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the head. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Plain text: one whole sentence, which may quote the code. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** For a fault: the line as it is, and as the tests let it through. One of the two may be empty. */
    edit: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ before: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
});
/** More would not be read. */
const MOST_GAPS = 5;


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

/***/ 89716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ Need),
/* harmony export */   N$: () => (/* binding */ acceptanceBy),
/* harmony export */   RY: () => (/* binding */ SHORTEST_COMMIT_NAME),
/* harmony export */   Sn: () => (/* binding */ commitAcceptedIn),
/* harmony export */   Ve: () => (/* binding */ Grant),
/* harmony export */   W6: () => (/* binding */ missingGrants),
/* harmony export */   _q: () => (/* binding */ consentTo),
/* harmony export */   av: () => (/* binding */ commitNamedIn),
/* harmony export */   gI: () => (/* binding */ consentIn),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   kE: () => (/* binding */ PERMISSION_KINDS),
/* harmony export */   kR: () => (/* binding */ isGranted),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65705);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98107);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19058);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);







const PERMISSION_KINDS = ['delete', 'install', 'protected', 'change-tests', 'weaken-tests'];
/** A permission that is needed, and the paths that need it. For 'setup-internet' these are the hosts that were refused. */
const Need = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([...PERMISSION_KINDS, 'many-files', 'setup-internet']),
    paths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** For 'change-tests': the base's tests that break. For 'weaken-tests': those that no longer run. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .Sample */ .$W.optional(),
    /** For 'weaken-tests': what the test guardian found, and the executor's reason if it gave one. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .wI).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
/** A permission that a person gave. With `exact` its paths came from a diff, so a file named `**` is no pattern. */
const Grant = Need.extend({
    actor: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    exact: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Single findings of one change, and the keys of single tests that it may lose. */
    single: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_results_js__WEBPACK_IMPORTED_MODULE_2__/* .Finding */ .wI), losses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) }).optional(),
});
/** Allows whatever a change does to the tests. It must be used for that change alone. */
const acceptanceBy = (actor) => ({ kind: 'weaken-tests', paths: ['**'], actor, exact: false });
const consentTo = ({ findings, losses }, actor) => ({ kind: 'weaken-tests', paths: [], actor, exact: true, single: { findings, losses: losses.map(_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN) } });
/** Nobody can make two commits that begin with this many of the same characters, at a cost that is worth it. */
const SHORTEST_COMMIT_NAME = 12;
/** The start of a commit's name, if that is all that the first line of a text holds. */
const commitNamedIn = (text) => /^`?([\da-f]{7,64})`?[.!]?[^\S\n]*(?:\n|$)/.exec(text.trim().toLowerCase())?.[1];
/** The same, if it is long enough to accept that commit by. */
function commitAcceptedIn(text) {
    const start = commitNamedIn(text);
    return start && start.length >= SHORTEST_COMMIT_NAME ? start : undefined;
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
    const guards = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTECTED */ .tg, { nocase: true }), (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(protect, { nocase: true })];
    const isProtected = (path) => guards.some((covers) => covers(path));
    const mayWrite = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(write);
    const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(changes);
    const touched = changes.map(({ path }) => path);
    const needs = [
        { kind: 'delete', paths: (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(changes.filter(({ status }) => status === 'deleted')) },
        { kind: 'install', paths: paths.filter(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isManifest */ .Yh) },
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
    return exact ? (path) => listed.has(path) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(paths);
}
/** Whether a grant of this kind covers a path. */
function isGranted(kind, grants) {
    const covers = grants.filter((grant) => grant.kind === kind).map(coverOf);
    return (path) => covers.some((each) => each(path));
}
/** What these grants allow to be weakened or lost. `paths` are the files that a lost test may have been in. */
function consentIn(grants) {
    const mayWeaken = isGranted('weaken-tests', grants);
    const mayWeakenAll = grants.some(({ kind, paths, exact }) => kind === 'weaken-tests' && !exact && paths.includes('**'));
    const findings = grants.flatMap(({ single }) => single?.findings ?? []);
    const losses = new Set(grants.flatMap(({ single }) => single?.losses ?? []));
    return {
        toFinding: (finding) => mayWeaken(finding.file) || findings.some((other) => (0,_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(finding, other)),
        toLoss: (test, paths) => (paths.length > 0 ? paths.some(mayWeaken) : mayWeakenAll) || losses.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(test)),
    };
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
/* harmony export */   Zv: () => (/* binding */ mayBeKept),
/* harmony export */   uM: () => (/* binding */ proofBy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22938);
// Whether tests show a change. This is told apart from whether the checks pass, and never fails an attempt.


const LEVELS = {
    /** A test of the base fails on the new code, and was changed to match it, or went with the code that it tested. */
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
    /** Run again, a test passed on the old code. */
    lucky: 'weak',
    /** Some canaries went red, and some stayed green. */
    'some-cannot-fail': 'weak',
    /** The check fails on the old code and passes on the new, and reports no single tests. */
    unnamed: 'weak',
    'not-run': 'weak',
    inseparable: 'weak',
    /** The tests use a service that all runs share, so an earlier run may be why they fail or pass. */
    'shared-state': 'weak',
    /** No test fails without the change, and the old tests pass on it and run every changed line. */
    kept: 'kept',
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
/** What a test expected on the base, and what it expects now, as lines of its source or its data. */
const Expectation = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const Proof = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(Object.keys(LEVELS)),
    /** The tests that the reason is about. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    /** One of them, and how it failed on the old code. `note` says what is wrong with an empty test. */
    example: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })
        .optional(),
    /** For 'altered': a few of the tests that were changed, and those that went with their code. */
    expectations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Expectation).optional(),
    removed: _test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .Sample */ .$W.optional(),
    /** It would be proven, but for these. */
    hasGaps: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
});
const levelOf = ({ reason, hasGaps }) => (hasGaps ? 'partial' : LEVELS[reason]);
/** Whether it is known that no test fails without the change. */
const mayBeKept = (reason) => ['no-tests', 'only-renamed', 'pass-on-both'].includes(reason);
function reasonFor({ test, failure, canary, empty, needsPackage, wavers }) {
    if (canary === 'green')
        return 'cannot-fail';
    if (test.flaky || wavers === 'head')
        return 'flaky';
    if (wavers === 'old')
        return 'lucky';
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
    'lucky',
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93427);
/* harmony import */ var _independent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83042);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78218);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);





const CommandResult = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    /**
     * 'flaky': failed, then passed on the same tree. 'no-setup': set-up failed, so the check could not run. 'rewrote': it
     * ended well, but changed tracked files that it leaves alone on the base. 'worse': it ended no worse than on the base, but single tests did.
     * 'disturbed': it did not pass while the disk was full or a host was down, which says nothing about the tree.
     * 'absent': the change adds this check, so the base has none. 'spared': it passes on the head, and was not needed on the base.
     * 'no-part': the checks were split over several jobs, and none has handed this one over.
     */
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'passed',
        'flaky',
        'failed',
        'missing',
        'timeout',
        'no-setup',
        'rewrote',
        'worse',
        'disturbed',
        'absent',
        'spared',
        'no-part',
    ]),
    /** What disturbed it, such as "the disk was full". */
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    ms: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** An excerpt: the first signs of trouble, and the end. */
    output: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    refusedHosts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** One of `sandbox.ports` that it used. What is behind that may hold what an earlier run has left. */
    sharedPort: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
});
/** A job of CI, a check, a file or a report that did not run, or could not be read. */
const NotRun = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ what: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const CheckResult = CommandResult.extend({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    tree: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Nothing was in the worktree but the commit and what set-up made from it. Only older records hold false. */
    clean: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** A hash of the terms that the result depends on: set-up, all the checks, and the sandbox's settings. */
    conditions: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** When it ran, if that was in an earlier run and this is its stored result. */
    storedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It ran on the base, with a copy of what set-up had made from the head. */
    hasSetupOfHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** What was left out of the set-up before it. */
    notRun: NotRun.optional(),
    /** The tracked files that it changed. */
    rewrote: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Absent if it reported no single tests. `file` holds the report. */
    tests: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), failed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).optional(),
});
/** How set-up and the checks did on the base. */
const Baseline = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ failedSetup: CommandResult.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(CheckResult) });
const isGreen = (result) => result.outcome === 'passed' || result.outcome === 'flaky';
/** It ran out of time, or the disk or the network failed it. That says nothing about the commit. */
const isCutShort = ({ outcome, why }) => outcome === 'timeout' || outcome === 'disturbed' || why !== undefined;
const hasRun = (result) => !isCutShort(result) && !['no-setup', 'missing', 'absent', 'spared'].includes(result.outcome);
const isAllGreen = ({ failedSetup, checks }) => !failedSetup && checks.every(isGreen);
/** A check's result depends only on these, so it is remembered by them. */
const checkKey = ({ tree, command, conditions }) => `${tree} ${conditions ?? ''} ${command}`;
const Finding = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['weakened', 'changed']),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** In the new file; absent when what it points at is gone. */
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    /** The title of a test that seems to be gone. A run may show that it is not. */
    test: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The title of the test that holds all which that one did. */
    heir: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The name of a check, or `set-up`, if the finding is about a change to that. */
    check: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const Verdict = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['verified', 'failing', 'unverified']);
/** One check on both sides of a change. With `mustFix`, the change is meant to make it pass. */
const Compared = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ base: CheckResult, head: CheckResult, mustFix: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() });
const CrossRuns = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'no-test-check', 'no-code', 'no-tests']) }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('not-separable'), files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('ran'),
        files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** Source files whose tests sit inside them, and so took no part. */
        inseparable: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** The head's own result, if the change only adds test files. */
        oldTestsOnNewCode: CheckResult,
        newTestsOnOldCode: CheckResult,
        /** The base's tests that fail on the new code. Absent if the check reports no single tests. */
        altered: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .Sample */ .$W.optional(),
        /** How many more only miss a name there, which the head's tests have followed. */
        followers: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    }),
]);
const Evidence = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The checks ran on the head's merge into `base`, which it is behind. */
    isMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    verdict: Verdict,
    /** Why nothing could be told. 'unfinished': a check was cut short, or its report has a gap that may hide a failure. */
    untold: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['conflict', 'no-check', 'no-setup', 'unfinished', 'no-test-passed']).optional(),
    notRun: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(NotRun).optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Compared),
    crossRuns: CrossRuns,
    /** Absent in a record from the first release. */
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_2__/* .Proof */ .Ri.optional(),
    /** The few that are shown, the most telling first. */
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_gaps_js__WEBPACK_IMPORTED_MODULE_0__/* .Gap */ .X).optional(),
    /** How many more were found. */
    moreGaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    /** Where gaps could not be looked for, and what the time limit cut short. */
    unseen: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(NotRun).optional(),
    /** Absent if no check reports single tests. */
    tests: _test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .TestSummary */ .pV.optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Finding.extend({ permitted: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
    /** Test files that were changed to match the new code, which nobody had allowed. Only a record of release 0.1 has it. */
    changedTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Absent if there was no tester. */
    independent: _independent_js__WEBPACK_IMPORTED_MODULE_1__/* .Independent */ .nB.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), added: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), removed: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), planned: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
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

/***/ 91562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $A: () => (/* binding */ changedSince),
  oH: () => (/* binding */ copyEntries),
  mo: () => (/* binding */ copyFolder),
  Ke: () => (/* binding */ copyMissing),
  nG: () => (/* binding */ filesIn),
  OM: () => (/* binding */ filesNaming),
  Zv: () => (/* binding */ foldersAbove),
  jj: () => (/* binding */ isRealFolder),
  vK: () => (/* binding */ makeRealFolder),
  FC: () => (/* binding */ onDisk),
  gm: () => (/* binding */ pathInput),
  s1: () => (/* binding */ plainPath),
  av: () => (/* binding */ rawPath),
  j8: () => (/* binding */ rawPaths),
  v$: () => (/* binding */ removeFolder),
  _N: () => (/* binding */ statOf),
  X0: () => (/* binding */ sweep)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/git/small-tree.ts
// Starting `rm`, `cp` or `find` takes as long as hundreds of calls to the file system. So we deal with what is small and
// ordinary ourselves, and leave all else to those programs.

const MOST_ENTRIES = 200;
/**
 * What is directly in a folder. Undefined unless it is a real folder that is open to us, and holds only files, folders
 * and links whose names are text.
 */
function ordinaryEntries(folder) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(folder);
        if (!stats.isDirectory() || (stats.mode & 0o700) !== 0o700)
            return undefined;
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        return entries.every(isOrdinary) ? entries : undefined;
    }
    catch {
        return undefined;
    }
}
const isOrdinary = (entry) => (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) && !entry.name.includes('\uFFFD');
/** All that is below a folder, each folder before what it holds. Undefined if that is much, or not all ordinary. */
function smallTree(root) {
    const found = [];
    const folders = [''];
    for (const folder of folders) {
        const entries = ordinaryEntries(folder ? `${root}/${folder}` : root);
        if (!entries || found.length + entries.length > MOST_ENTRIES)
            return undefined;
        for (const entry of entries) {
            const path = folder ? `${folder}/${entry.name}` : entry.name;
            found.push({ path, entry });
            if (entry.isDirectory())
                folders.push(path);
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./src/git/disk.ts
// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.






const run = (0,external_node_util_.promisify)(external_node_child_process_.execFile);
/** A file name may be any bytes. Latin-1 carries them through a string, which is then called a raw path. */
const RAW = 'latin1';
const rawPath = (path) => Buffer.from(path).toString(RAW);
const plainPath = (raw) => Buffer.from(raw, RAW).toString();
const rawPaths = (output) => output.toString(RAW).split('\0').slice(0, -1);
const pathInput = (raws) => Buffer.from(raws.map((raw) => `${raw}\0`).join(''), RAW);
const onDisk = (folder, raw) => Buffer.from(`${rawPath(folder)}/${raw}`, RAW);
const statOf = (path) => (0,promises_.lstat)(path).catch(() => undefined);
/** Or a file, or nothing. Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false });
        for (const { path, entry } of smallTree(folder)?.reverse() ?? [])
            (entry.isDirectory() ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)((0,external_node_path_.join)(folder, path));
        if (stats)
            (stats.isDirectory() ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)(folder);
    }
    catch {
        await run('rm', ['-rf', folder]).catch(async () => {
            await openUp(folder);
            await run('rm', ['-rf', folder]);
        });
    }
}
/** Links are copied as links. Pipes and their like are removed first, and what is closed to us is opened. */
async function copyFolder(from, to) {
    const small = smallTree(from);
    const isOpen = (path) => ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(from, path)).mode & 0o600) === 0o600;
    if (small?.every(({ path, entry }) => !entry.isSymbolicLink() && isOpen(path))) {
        (0,external_node_fs_.mkdirSync)(to);
        for (const { path, entry } of small)
            if (entry.isDirectory())
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(to, path));
            else
                (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path));
        return;
    }
    await sweep(from);
    await openUp(from);
    await run('cp', ['-a', from, to]);
}
const openUp = (folder) => run('chmod', ['-R', 'u+rwX', folder]);
/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
async function changedSince(root, folder, mark) {
    const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
    const { stdout } = await run('find', [(0,external_node_path_.join)(root, folder), ...test], { maxBuffer: Infinity });
    return stdout
        .split('\0')
        .slice(0, -1)
        .map((path) => (0,external_node_path_.relative)(root, path));
}
/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
async function copyEntries(from, to, names) {
    if (names.length > 0)
        await run('cp', ['-a', ...names.map((name) => (0,external_node_path_.join)(from, name)), to]);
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
    const small = smallTree(folder);
    const those = (is) => small?.filter(({ entry }) => entry[is]()).map(({ path }) => rawPath(path));
    const [files, links] = await Promise.all([
        those('isFile') ?? found(folder, '-type', 'f'),
        those('isSymbolicLink') ?? found(folder, '-type', 'l'),
    ]);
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
    const isEmpty = smallTree(to)?.length === 0;
    const [folders, others] = isEmpty ? [] : await Promise.all([found(to, '-type', 'd'), found(to, '!', '-type', 'd')]);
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
    return parts.map((_, at) => (0,external_node_path_.join)(root, ...parts.slice(0, at + 1)));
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
        await (0,promises_.mkdir)(folder);
    }
}
/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the raw paths of what was removed, and of each `.git` below the top.
 */
async function sweep(folder) {
    const paths = smallTree(folder)?.flatMap(({ path, entry }) => (entry.name === '.git' ? rawPath(path) : [])) ??
        (await sweepWithFind(folder));
    return {
        special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
        nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
    };
}
async function sweepWithFind(folder) {
    const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
    const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
    const { stdout } = await run('find', [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'], {
        encoding: 'buffer',
        maxBuffer: Infinity,
    });
    return rawPaths(stdout).map((path) => path.slice(rawPath(folder).length + 1));
}


/***/ }),

/***/ 16624:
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
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/cat-file.ts



const IDLE_MS = 2000;
/** One `git cat-file` that answers many questions. It ends when it has been idle for a while, or when we do. */
class CatFile {
    mode;
    isOpen = true;
    git;
    questions = [];
    answered = 0;
    unread = [];
    /** How many more bytes the answer that has begun is known to need. */
    lacking = 0;
    timer;
    constructor(mode, dir, env) {
        this.mode = mode;
        // In a process group of its own, as in `runGit`.
        this.git = (0,external_node_child_process_.spawn)('git', ['cat-file', mode], { cwd: dir, env: { ...env, GIT_DIR: dir }, detached: true });
        let said = '';
        const fail = () => {
            this.isOpen = false;
            clearTimeout(this.timer);
            for (const { reject } of this.questions)
                reject(new Error(`git cat-file failed:\n${said}`));
        };
        this.git.on('close', fail).on('error', (error) => {
            said = error.message;
            fail();
        });
        this.git.stdin.on('error', () => undefined);
        this.git.stderr.on('data', (chunk) => (said = (said + chunk.toString()).slice(-2000)));
        this.git.stdout.on('data', (chunk) => {
            this.unread.push(chunk);
            if ((this.lacking -= chunk.length) <= 0)
                this.read(Buffer.concat(this.unread));
        });
        // Only the timer keeps Node running, and only while an answer is due.
        for (const part of [this.git, ...this.git.stdio.filter((stream) => stream instanceof external_node_net_.Socket)])
            part.unref();
    }
    /** Undefined for a name that stands for no object. */
    ask(names) {
        const answers = names.map(() => new Promise((resolve, reject) => this.questions.push({ resolve, reject })));
        // Git reads one name a line, and dies on a relative path.
        this.git.stdin.write(names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join(''));
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.git.kill('SIGKILL'), run/* DEADLINE_MS */.Wp);
        return Promise.all(answers);
    }
    close() {
        this.isOpen = false;
        this.git.stdin.end();
    }
    read(output) {
        let at = 0;
        for (let start = output.indexOf('\n') + 1; start > 0; start = output.indexOf('\n', at) + 1) {
            const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
            const end = id && this.mode === '--batch' ? start + Number(size) + 1 : start;
            this.lacking = end - output.length;
            if (this.lacking > 0)
                break;
            const content = output.subarray(start, end - 1);
            this.questions[this.answered++]?.resolve(id ? { id, type, size: Number(size), content } : undefined);
            at = end;
        }
        this.unread = [output.subarray(at)];
        if (this.answered < this.questions.length)
            return;
        [this.questions, this.answered, this.unread] = [[], 0, []];
        clearTimeout(this.timer);
        this.timer = setTimeout(this.close.bind(this), IDLE_MS).unref();
    }
}

// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(77877);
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
    /** For a commit that has a base of its own: where a job at that commit finds those branches. */
    basesOf = new Map();
    answers = new Map();
    readers = new Map();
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
    about(objects, args) {
        const question = args.join('\0');
        const known = this.answers.get(question);
        if (known)
            return known;
        const answer = this.bytes(args).then(String);
        if (objects.every(isHash))
            this.answers.set(question, answer);
        // The objects may yet be fetched.
        answer.catch(() => this.answers.delete(question));
        return answer;
    }
    /** The contents of blobs named like `<commit>:<path>`. What is no blob is undefined. */
    async blobs(names) {
        return (await this.objects('--batch', names)).map((found) => (found?.type === 'blob' ? found.content : undefined));
    }
    /** The hash that a name such as `<commit>^{tree}` stands for. */
    async idOf(name) {
        const [found] = await this.objects('--batch-check', [name]);
        if (!found)
            throw new Error(`git has no object ${name}.`);
        return found.id;
    }
    /** Whether the commit is here with all of its files. */
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const isCommit = (await this.objects('--batch-check', [commit]))[0]?.type === 'commit';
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
        const found = await this.objects('--batch-check', names);
        return found.map((each) => (each?.type === 'blob' ? each.size : undefined));
    }
    async objects(mode, names) {
        if (names.length === 0)
            return [];
        // A git that is running finds new objects, but may not see that a ref has moved.
        if (names.some((name) => name && !isHash(name.replace(/[:^].*/s, '')))) {
            const fresh = new CatFile(mode, this.dir, this.env);
            return fresh.ask(names).finally(fresh.close.bind(fresh));
        }
        const last = this.readers.get(mode);
        const reader = last?.isOpen ? last : new CatFile(mode, this.dir, this.env);
        this.readers.set(mode, reader);
        return reader.ask(names);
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
/* harmony export */   Wp: () => (/* binding */ DEADLINE_MS),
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
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16624);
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
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91562);



/** Nothing in this folder reaches the next run, also on a machine that is used again. */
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
