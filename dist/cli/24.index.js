export const id = 24;
export const ids = [24];
export const modules = {

/***/ 53402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const TURN_MS = 20;
let turnEnds = 0;
/** For each step of a long computation: lets the event loop run now and then, and throws once `signal` has aborted. */
async function pause(signal) {
    if (performance.now() > turnEnds) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        turnEnds = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
}


/***/ }),

/***/ 25096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pC: () => (/* binding */ livesOn),
/* harmony export */   qJ: () => (/* binding */ judgeFindings),
/* harmony export */   sZ: () => (/* binding */ fewOf),
/* harmony export */   v1: () => (/* binding */ bareTitle)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89716);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19058);



const MOST_IN_A_FILE = 20;
/** The first findings of each kind in each file, and a count of the rest. */
function fewOf(findings) {
    const groupOf = ({ severity, file }) => `${severity} ${file}`;
    const [totals, seen] = [tally(findings.map(groupOf)), new Map()];
    return findings.flatMap((finding) => {
        const { severity, file } = finding;
        const at = seen.get(groupOf(finding)) ?? 0;
        seen.set(groupOf(finding), at + 1);
        if (at !== MOST_IN_A_FILE)
            return at < MOST_IN_A_FILE ? finding : [];
        const rest = (totals.get(groupOf(finding)) ?? 0) - MOST_IN_A_FILE;
        return { severity, file, reason: `${rest} more findings in this file are not listed.` };
    });
}
function tally(keys) {
    const times = new Map();
    for (const key of keys)
        times.set(key, (times.get(key) ?? 0) + 1);
    return times;
}
/** Equal for `test_adds_two`, `TestAddsTwo` and "adds two". */
const bareTitle = (title) => title
    .replace(/^"|"$/g, '')
    .replace(/^[tT]est(?![a-z])/, '')
    .replace(/[\s_]/g, '')
    .toLowerCase();
const ranIn = (side) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(side).tests.filter(({ outcome }) => outcome !== 'skipped');
/** The titles of its suites and of its case. */
const otherTitles = ({ path, case: which }) => [...path.slice(0, -1), ...(which === undefined ? [] : [which])].map(bareTitle);
/** Whether the guardian has found a test that is gone to have been empty, or to live on in one that passes now. */
function livesOn({ findings, edits }, head) {
    const passed = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(head).tests.filter(({ outcome }) => outcome === 'passed');
    const cleared = findings.filter(({ severity, test }) => severity === 'changed' && test !== undefined);
    const titles = new Set(cleared.length > 0 ? passed.flatMap(({ path }) => path.map(bareTitle)) : []);
    const places = new Set(cleared
        .filter(({ heir }) => heir === undefined || titles.has(bareTitle(heir)))
        .map(({ file, test = '' }) => `${file}\0${bareTitle(test)}`));
    return (test) => places.has(`${edits.removedFrom(test)?.path ?? ''}\0${bareTitle((0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(test))}`);
}
/**
 * The test guardian reads only the changed files, and assumes each runner's default settings. A run knows better: a test
 * that seems to be gone has only `changed` if as many of its title run as on the base. A title that has become that of a
 * new suite or a new case counts too.
 */
function judgeFindings(findings, { base, head }, grants) {
    const [olds, nows] = [ranIn(base), ranIn(head)];
    const known = new Set(olds.flatMap(otherTitles));
    const before = tally(olds.map((test) => bareTitle((0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(test))));
    const now = tally(nows.flatMap((test) => [
        ...new Set([bareTitle((0,_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(test)), ...otherTitles(test).filter((one) => !known.has(one))]),
    ]));
    const judged = findings.map((finding) => {
        const title = bareTitle(finding.test ?? '');
        if (!title || finding.severity === 'changed' || (now.get(title) ?? 0) < (before.get(title) ?? Infinity))
            return finding;
        const reason = `Test "${finding.test ?? title}" still runs, but in a place or a form that was not compared with its old one.`;
        return { ...finding, severity: 'changed', reason };
    });
    const consent = (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .consentIn */ .gI)(grants);
    return fewOf(judged).map((finding) => ({
        ...finding,
        permitted: finding.severity === 'changed' || consent.toFinding(finding),
    }));
}


/***/ }),

/***/ 86560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ outcomeFor),
/* harmony export */   iO: () => (/* binding */ namesTests),
/* harmony export */   kf: () => (/* binding */ reportIn),
/* harmony export */   lU: () => (/* binding */ wasAskedFor),
/* harmony export */   mF: () => (/* binding */ sharesState),
/* harmony export */   pu: () => (/* binding */ testsIn),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   wP: () => (/* binding */ isWhole),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);
/* harmony import */ var _test_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37644);


function outcomeOf(result, report) {
    if (!(0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(result))
        return { is: 'not-run', result };
    const tests = report
        ? { is: report.unreadable.length > 0 ? 'incomplete' : 'listed', report }
        : { is: 'unnamed' };
    return { is: 'ran', result, passed: (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(result), tests };
}
const reportIn = (outcome) => outcome?.is === 'ran' && outcome.tests.is !== 'unnamed' ? outcome.tests.report : undefined;
/** It ran, and all that it reported could be read. */
const isWhole = (outcome) => outcome?.is === 'ran' && outcome.tests.is !== 'incomplete';
/** All that these checks have told of single tests. */
const testsIn = (outcomes) => (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeReports */ .C1)(outcomes.flatMap((outcome) => reportIn(outcome) ?? []));
const namesTests = (outcomes) => outcomes.some(reportIn);
/** The files and folders in which a report has tests. */
const placesIn = ({ tests, unloaded }) => new Set([...tests, ...unloaded].flatMap(({ file }) => file ?? []));
const outcomeFor = (name, outcomes) => outcomes.find(({ result }) => result.name === name);
/** Whether a mixture was to run this test. Nothing follows from the absence of any other. */
const wasAskedFor = ({ only, isChosen }, test) => (only?.has(test.file ?? '') ?? true) && (isChosen?.(test) ?? true);
/** Whether this check has used a service that outlives a trial, on the old code or the new. */
const sharesState = ({ result: { name } }, { base, head, newTests }) => [base, head, newTests?.outcomes ?? []].some((side) => outcomeFor(name, side)?.result.sharedPort !== undefined);


/***/ }),

/***/ 37644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ notMoved),
/* harmony export */   C1: () => (/* binding */ mergeReports),
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   f6: () => (/* binding */ bothTries),
/* harmony export */   q0: () => (/* binding */ NO_TESTS)
/* harmony export */ });
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19058);

const NO_TESTS = { tests: [], unloaded: [], stoppedEarly: false, unreadable: [] };
const mergeReports = (reports) => ({
    tests: reports.flatMap(({ tests }) => tests),
    unloaded: reports.flatMap(({ unloaded }) => unloaded),
    unreadable: reports.flatMap(({ unreadable }) => unreadable),
    stoppedEarly: reports.some(({ stoppedEarly }) => stoppedEarly),
});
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
const ran = ({ outcome }) => outcome !== 'skipped';
const placeOf = ({ file = '' }) => file;
const withinFile = (test) => (0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)({ ...test, file: undefined });
/**
 * Pairs each test with itself, also where it has moved. A namesake is another test if the diff adds it and takes it from
 * nowhere, or if it `mayBeOld`: it may have been there all along, unreported.
 */
function pairSame(pairing, edits, mayBeOld) {
    const unlessNamesake = (key) => (test) => (edits.wasAdded(test) || mayBeOld(test)) && !edits.removedFrom(test) ? undefined : key(test);
    pairing.by(_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN, (test) => (test.file === undefined && mayBeOld(test) ? undefined : (0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(test)));
    pairing.by(withinFile, unlessNamesake(withinFile));
    const added = [...pairing.after];
    pairing.by(_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg, unlessNamesake(_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg));
    return added;
}
/** The keys of the tests that this one is a case or a subtest of. */
const wholesOf = ({ file, path, case: which }) => path.slice(which === undefined ? 1 : 0).map((_, at) => (0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)({ file, path: path.slice(0, at + 1) }));
/** Whether a test was split into some of `others`, or merged into one of them. */
function splitOrMerged(others) {
    const [keys, wholes] = [new Set(others.map(_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)), new Set(others.flatMap(wholesOf))];
    return (test) => wholes.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(test)) || wholesOf(test).some((key) => keys.has(key));
}
/**
 * A test whose title the diff removes may have been renamed, or merged with others. If the guardian has cleared that edit,
 * any new test will do in its place. Otherwise it needs a new test of its own, and so does one whose title is made at run
 * time, as from a table or the clock. A test that is still written, and did not run, is lost.
 */
function differenceOf(before, after, edits) {
    const pairing = new Pairing(before.tests, after.tests);
    const unloaded = new Set(before.unloaded.map(({ file }) => file));
    const replacements = pairSame(pairing, edits, ({ file }) => file !== undefined && unloaded.has(file)).filter(ran);
    // A skipped test replaces nothing.
    pairing.before = pairing.before.filter(ran);
    pairing.after = pairing.after.filter(ran);
    pairing.by((test) => (edits.isWritten(test) || edits.removedFrom(test) ? undefined : placeOf(test)), (test) => (edits.wasAdded(test) ? undefined : placeOf(test)));
    const isRewritten = (test) => edits.removedFrom(test) !== undefined || (edits.isInChangedPlace(test) && !edits.isWritten(test));
    pairing.by((test) => (isRewritten(test) ? placeOf(test) : undefined), placeOf);
    // What is left of a file that was renamed.
    const places = new Set(after.tests.map(placeOf));
    const earlierPlaces = new Set(before.tests.map(placeOf));
    pairing.by((test) => (isRewritten(test) && !places.has(placeOf(test)) ? '' : undefined), (test) => (edits.isInChangedPlace(test) && !earlierPlaces.has(placeOf(test)) ? '' : undefined));
    const isSplitOrMerged = splitOrMerged(replacements);
    const renewed = new Set(replacements.map(placeOf));
    const isReplaced = (test) => {
        if (isSplitOrMerged(test))
            return true;
        const source = edits.removedFrom(test);
        // The title that another file has lost may be a namesake's.
        return Boolean(source?.isCleared) && (source?.place === test.file ? renewed.size > 0 : renewed.has(placeOf(test)));
    };
    const went = (from, to) => pairing.pairs.flatMap(([old, now]) => (old.outcome === from && now.outcome === to ? [now] : []));
    return {
        fixed: went('failed', 'passed'),
        broken: went('passed', 'failed'),
        lost: [
            ...went('passed', 'skipped'),
            ...went('failed', 'skipped'),
            ...pairing.before.filter((test) => !isReplaced(test)),
        ],
        added: [...went('skipped', 'passed'), ...went('skipped', 'failed'), ...pairing.after],
    };
}
/**
 * Those of the `lost` tests that are not among those which other checks have `gained`. Each of those stands for one.
 * `unlisted` are the gains of checks that gave no whole list on the base.
 */
function notMoved(lost, gained, unlisted, edits) {
    const pairing = new Pairing(lost, gained.filter(({ outcome }) => outcome === 'passed'));
    pairSame(pairing, edits, (test) => unlisted.has(test));
    return [...pairing.before];
}
/** Two tries on the same files as one report. A test that passed in either has passed, and is flaky if it failed in the other. */
function bothTries(first, second) {
    const pairing = new Pairing(first.tests, second.tests);
    pairing.by(_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN);
    const flaky = new Set(pairing.pairs
        .filter(([one, other]) => ran(one) && ran(other) && one.outcome !== other.outcome)
        .map(([, test]) => test));
    return {
        ...second,
        tests: second.tests.map((test) => flaky.has(test) ? { ...test, failure: undefined, outcome: 'passed', flaky: true } : test),
    };
}


/***/ }),

/***/ 71492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ diffBetween),
/* harmony export */   Hs: () => (/* binding */ hunksOf),
/* harmony export */   Hx: () => (/* binding */ undoing),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   Zl: () => (/* binding */ lineCounts),
/* harmony export */   iv: () => (/* binding */ changesBetween)
/* harmony export */ });
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

const STATUS = { A: 'added', D: 'deleted', R: 'renamed' };
const DIFF = ['diff-tree', '-r', '-M', '-l5000'];
async function changesBetween(repository, from, to) {
    const raw = await repository.about([from, to], [...DIFF, '-z', '--raw', from, to]);
    const fields = raw.split('\0').slice(0, -1).reverse();
    const next = () => fields.pop() ?? '';
    const changes = [];
    while (fields.length > 0) {
        const [oldMode, mode, oldBlob, blob, letter = ''] = next().slice(1).split(' ');
        const status = STATUS[letter.charAt(0)] ?? 'modified';
        const oldPath = next();
        const path = status === 'renamed' ? next() : oldPath;
        changes.push({
            status,
            path,
            from: status === 'renamed' ? oldPath : undefined,
            before: status === 'added' ? { path } : { path: oldPath, mode: oldMode, blob: oldBlob },
            after: status === 'deleted' ? { path } : { path, mode, blob },
        });
    }
    return changes;
}
/** The entries that take `changes` back. */
const undoing = (changes) => [
    ...changes.flatMap(({ from, path }) => (from ? [{ path }] : [])),
    ...changes.map(({ before }) => before),
];
/** Exact: applying it to `from` gives `to`, with binary files, modes and links. */
const patchBetween = (repository, from, to) => repository.bytes([...DIFF, '-p', '--binary', '--full-index', from, to]);
/** For reading. */
const diffBetween = (repository, from, to, except) => repository.text([...DIFF, '-p', from, to, '--', `:(exclude)${except}`]);
async function lineCounts(repository, from, to) {
    const stats = await repository.about([from, to], [...DIFF, '-z', '--numstat', from, to]);
    return [...stats.matchAll(/([\d-]+)\t([\d-]+)\t(?:\0[^\0]*\0)?([^\0]*)\0/g)].map(([, added, removed, path = '']) => ({
        path,
        added: Number(added) || 0,
        removed: Number(removed) || 0,
    }));
}
/** Where a file changed, in its old and its new lines. With `context` 3, these are the lines that a pull request shows. */
async function hunksOf(repository, { before, after }, context) {
    if (!after.blob || after.mode === '160000')
        return [];
    const old = before.blob ?? (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .storeBlob */ .jX)(repository, ''));
    const diff = await repository.text(['diff', '--no-ext-diff', `-U${context}`, old, after.blob]);
    const lines = (start = '', count = '1') => [Number(start), Number(start) + Number(count) - 1];
    return [...diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((hunk) => ({
        old: lines(hunk[1], hunk[2]),
        now: lines(hunk[3], hunk[4]),
    }));
}


/***/ }),

/***/ 66185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   hc: () => (/* binding */ withPatches),
/* harmony export */   jX: () => (/* binding */ storeBlob)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const treeOf = (repository, commit) => repository.idOf(`${commit}^{tree}`);
const commitTree = (repository, tree, parents, message) => repository.text(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], { input: message });
async function listFiles(repository, commit) {
    return (await repository.list(['ls-tree', '-r', '-l', '-z', commit])).flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
        return blob && path ? [{ path, blob, size: Number(size) }] : [];
    });
}
/** The tree of `commit` with the patches applied in turn, merging where the lines have moved; or the paths that conflict. */
function withPatches(repository, commit, patches) {
    return inIndex(repository, commit, async (options) => {
        for (const input of patches.filter((patch) => patch.length > 0)) {
            try {
                await repository.bytes(['apply', '--cached', '--3way', '--whitespace=nowarn', '-'], { ...options, input });
            }
            catch (error) {
                const lines = String(error)
                    .split('\n')
                    .filter((line) => /^(U |error: )/.test(line));
                if (lines.length === 0)
                    throw error;
                return { ok: false, conflict: lines.map((line) => line.replace(/^U /, 'conflict in ')).join('\n') };
            }
        }
        return { ok: true, tree: await repository.text(['write-tree'], options) };
    });
}
function withEntries(repository, commit, entries) {
    const gone = `0 ${'0'.repeat(commit.length)}`;
    const input = entries
        .map(({ path, mode = '100644', blob }) => `${blob ? `${mode} ${blob}` : gone}\t${path}\0`)
        .join('');
    return inIndex(repository, commit, async (options) => {
        await repository.bytes(['update-index', '--replace', '-z', '--index-info'], { ...options, input });
        return repository.text(['write-tree'], options);
    });
}
/** Those of `paths` that the .gitignore at the top of `commit` matches. They need not exist. */
async function ignoredIn(repository, commit, paths) {
    const rules = await repository.file(commit, '.gitignore');
    if (!rules)
        return [];
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, 'ignore-'));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.gitignore'), rules);
        const check = ['--work-tree', folder, 'check-ignore', '--no-index', '-z', '--stdin'];
        return await repository.list(check, { input: paths.join('\0'), cwd: folder, alsoFine: 1 });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
}
const storeBlob = (repository, input) => repository.text(['hash-object', '-w', '--stdin'], { input });
async function inIndex(repository, commit, use) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    const options = { env: { GIT_INDEX_FILE: index } };
    try {
        await repository.bytes(['read-tree', commit], options);
        return await use(options);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(index, { force: true });
    }
}


/***/ }),

/***/ 12190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59800);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2418);
/* harmony import */ var _source_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24422);
/* harmony import */ var _source_syntax_outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9907);
/* harmony import */ var _source_syntax_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27357);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24449);








const unquoted = (text) => text.replace(/^["':]|["']$/g, '');
function valuesIn(tokens) {
    return tokens.flatMap((next) => {
        if (next.kind === 'group')
            return next.text === '{' ? [] : valuesIn(next.items);
        return next.kind === 'string' || next.kind === 'number' || /^(true|false)$/i.test(next.text)
            ? unquoted(next.text)
            : [];
    });
}
/** JSON, and configuration that is written as code. */
function fromCode(items, path) {
    return (0,_source_syntax_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .statementsOf */ .GX)(items)
        .flatMap((statement) => (0,_source_syntax_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .split */ .lD)(statement).map((part) => ({ part, head: statement })))
        .flatMap(({ part, head }) => {
        // In `exclude 'a', 'b'`, the second part has no name of its own.
        const named = part[0]?.kind === 'string' && part[1]?.text !== ':' ? head.slice(0, 8) : part;
        const end = named.findIndex((next, at) => !(next.kind === 'word' || /^(\.|::)$/.test(next.text) || (at === 0 && named[1]?.text === ':')));
        const name = named
            .slice(0, Math.max(end, 0))
            .map(({ text }) => unquoted(text))
            .join('');
        const argument = part.at(-1)?.text === '{'
            ? valuesIn(part.slice(0, -1).filter((next) => next.text === '(' || next.text === '<')).join('')
            : '';
        const section = _known_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS */ .yy.map(({ sectionOf }) => sectionOf?.((0,_source_syntax_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(part.slice(0, -1)))).find(Boolean);
        const key = `${path}.${section ?? name}${argument && `.${argument}`}`.slice(-300);
        const rest = named === part ? part.slice(Math.max(end, 0)) : part;
        const nested = (tokens) => tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
        return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|("{3}|'{3})[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2)[^\\\n])*\2?/g;
/** Gradle's scripts, and JSON with comments. A line is a statement, unless an operator joins it to the one before. */
function tokensOf(text) {
    const outline = new _source_syntax_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .Outline */ .R(text);
    for (const { 0: found, index } of text.matchAll(COMMENT_OR_STRING)) {
        const span = { startIndex: index, endIndex: index + found.length };
        if (found.startsWith('/'))
            outline.replace(span);
        else
            outline.string(span);
    }
    return outline.tokens({
        startsStatement: (previous, { kind }, startsLine) => previous?.text === ';' || (startsLine && kind === 'word' && previous?.kind !== 'punctuation'),
    });
}
function fromToml(text) {
    const lines = new Map(text.split('\n').map((row, at) => [/^\s*"?([\w.-]*)/.exec(row)?.[1], at + 1]));
    const isTable = (item) => typeof item === 'object' && !Array.isArray(item);
    const visit = (value, key) => {
        const all = [value].flat();
        // A list inside a list is a command.
        const values = all
            .filter((item) => !isTable(item))
            .map((item) => [item]
            .flat()
            .filter((word) => !isTable(word))
            .join(' '));
        const inner = all
            .filter(isTable)
            .flatMap(Object.entries)
            .flatMap(([name, item]) => visit(item, `${key}.${name}`));
        return values.length > 0 ? [{ key, values, line: lines.get(key.split('.').at(-1)) ?? 1 }, ...inner] : inner;
    };
    return visit((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text), '');
}
/** INI and properties files. */
function fromIni(text) {
    const entries = [];
    let section = '';
    text.split('\n').forEach((row, at) => {
        const content = row
            .slice(0, 2000)
            .replace(/(^|\s)[#;].*/, '')
            .trim();
        const header = /^\[+([\w.:"' -]+)\]+$/.exec(row.trim())?.[1];
        const [, key, value] = /^([\w.-]+) *[=:](.*)/.exec(/^\s/.test(row) && !/^[\w.-]+ = /.test(content) ? '' : content) ?? [];
        if (header)
            section = header;
        else if (key)
            entries.push({ key: `.${section}.${key}`, values: [], line: at + 1 });
        const rest = header ? '' : (value ?? content).trim();
        if (rest)
            entries.at(-1)?.values.push(rest.replace(/^"(.*)"$/, '$1'));
    });
    return entries;
}
function fromXml(text) {
    const read = { entries: [] };
    const open = [];
    const parser = new saxes__WEBPACK_IMPORTED_MODULE_0__/* .SaxesParser */ .wT();
    parser.on('error', () => (read.errorLine ??= parser.line));
    parser.on('opentag', ({ name }) => open.push(name));
    parser.on('closetag', () => open.pop());
    for (const event of ['text', 'cdata'])
        parser.on(event, (content) => {
            const value = content.trim();
            const [parent = '', name] = open.slice(-2);
            if (name && _known_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTINGS */ .yy.some(({ namedBy }) => namedBy?.[parent] === name))
                open.splice(-2, 1, value);
            if (value)
                read.entries.push({ key: `.${open.slice(-12).join('.')}`, values: [value], line: parser.line });
        });
    parser.write(text).close();
    return read;
}
function fromYaml(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_2__.LineCounter();
    const visit = (node, key) => {
        if (key.length > 300)
            return [];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_2__.isMap)(node))
            return node.items.flatMap((pair) => visit(pair.value, `${key}.${String(pair.key)}`));
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_2__.isSeq)(node))
            return node.items.flatMap((item, at) => visit(item, (0,yaml__WEBPACK_IMPORTED_MODULE_2__.isScalar)(item) ? key : `${key}.${at}`));
        return (0,yaml__WEBPACK_IMPORTED_MODULE_2__.isScalar)(node)
            ? [{ key, values: [String(node.value)], line: lineCounter.linePos(node.range?.[0] ?? 0).line }]
            : [];
    };
    return visit((0,yaml__WEBPACK_IMPORTED_MODULE_2__.parseDocument)(text, { lineCounter, uniqueKeys: false }).contents, '');
}
/** A Makefile's or justfile's targets, each with its prerequisites and recipe as commands. */
function fromMake(text) {
    const variables = new Map([...text.matchAll(/^(\w+) *[:?]?= *(.{0,200})/gm)].map(([, name, value = '']) => [name, value]));
    const entries = [];
    const lenient = /^\.IGNORE: *$/m.test(text) ? '-' : '';
    let rule = '';
    text
        .replace(/\\\n/g, ' \0')
        .split('\n')
        .reduce((line, row) => {
        const [, name, needs = ''] = /^([\w/.-]+) *:(?!=)([^#]*)/.exec(row) ?? [];
        if (name)
            rule = name;
        const recipe = row
            .replaceAll('\0', '')
            .trim()
            .replace(/\$[({](\w+)[)}]/g, (whole, variable) => variable === 'MAKE' ? 'make' : (variables.get(variable) ?? whole));
        const values = name
            ? (needs.match(/[\w/.-]+/g) ?? []).map((need) => `make ${need}`)
            : /^\s/.test(row)
                ? [lenient + recipe]
                : [];
        if (values.length > 0 && !rule.startsWith('.'))
            entries.push({ key: `.make.${rule}`, values, line });
        return line + row.split('\0').length;
    }, 1);
    return entries;
}
function fromText(path, text) {
    if (/(makefile|justfile|\.mk)$/i.test(path))
        return fromMake(text);
    if (/\.ya?ml$|\.taprc$/.test(path))
        return fromYaml(text);
    if (path.endsWith('.toml'))
        return fromToml(text);
    if (/\.(ini|cfg|properties|coveragerc)$/.test(path))
        return fromIni(text);
    if (_known_js__WEBPACK_IMPORTED_MODULE_7__/* .OPTION_FILES */ .EX.test(path))
        return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
    if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path))
        return [{ key: '.shell', values: [text], line: 1 }];
    return fromCode(tokensOf(text), '');
}
async function entriesOf(path, text) {
    if (/\.xml(\.dist)?$/.test(path))
        return fromXml(text);
    const language = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(path) ?? _languages_all_js__WEBPACK_IMPORTED_MODULE_3__/* .LANGUAGES */ .Yj.find(({ settings }) => settings.codeFiles?.test(path));
    const code = language && (await (0,_source_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFile */ .C)(path, text, language));
    try {
        const entries = code ? fromCode(code.tree, '') : fromText(path, text);
        return {
            entries: entries.filter(({ key }) => language?.settings.keysInCode?.test(key) ?? true),
            errorLine: code?.errorLine,
        };
    }
    catch (error) {
        if (error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .TomlError */ .zx)
            return { entries: [], errorLine: error.line };
        throw error;
    }
}


/***/ }),

/***/ 24449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ OPTION_FILES),
/* harmony export */   Hs: () => (/* binding */ LIMIT_WITH_VALUE),
/* harmony export */   PO: () => (/* binding */ PACKAGE_MANAGER),
/* harmony export */   Pf: () => (/* binding */ FILTERS_BY_WORD),
/* harmony export */   WB: () => (/* binding */ STAYS_IN_FOLDER),
/* harmony export */   WU: () => (/* binding */ ABOUT_TESTS),
/* harmony export */   Xj: () => (/* binding */ SWITCHES),
/* harmony export */   eq: () => (/* binding */ INCLUDES),
/* harmony export */   fL: () => (/* binding */ TAKES_VALUE),
/* harmony export */   fo: () => (/* binding */ SPACED),
/* harmony export */   i7: () => (/* binding */ EXCLUDES),
/* harmony export */   r$: () => (/* binding */ INSTALLS),
/* harmony export */   u3: () => (/* binding */ OVERRIDES),
/* harmony export */   uK: () => (/* binding */ LIMIT),
/* harmony export */   vm: () => (/* binding */ SCRIPT_CALL),
/* harmony export */   wu: () => (/* binding */ GENERAL_CONFIG),
/* harmony export */   yW: () => (/* binding */ THRESHOLD),
/* harmony export */   yy: () => (/* binding */ SETTINGS),
/* harmony export */   zK: () => (/* binding */ RUNNER),
/* harmony export */   zh: () => (/* binding */ OTHER_TOOLS)
/* harmony export */ });
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);
// Any file may start or configure any language's runner, so what the languages know is put together here. What is
// written out is common to many runners.

const SETTINGS = _languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ settings }) => settings);
function anyOf(field, common = /(?!)/) {
    return `(?:${[...SETTINGS.flatMap((settings) => settings[field] ?? []), common].map(({ source }) => source).join('|')})`;
}
const keyEnd = (field, common) => new RegExp(`\\.${anyOf(field, common)}$`);
const option = (field, common, flags = '') => new RegExp(`^${anyOf(field, common)}$`, flags);
const BUILD_FILES = /(GNU)?[Mm]akefile|[Jj]ustfile|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run/;
const GENERAL_CONFIG = new RegExp(`(^|/)${anyOf('files', BUILD_FILES)}$`);
const OVERRIDES = new RegExp(`${anyOf('overrides')}$`);
const OPTION_FILES = new RegExp(`${anyOf('optionFiles')}$`);
const OTHER_TOOLS = new RegExp(anyOf('otherTools', /cov/));
const ABOUT_TESTS = new RegExp(`\\.${anyOf('sections', /test|test\.\w+/)}\\.`, 'i');
const SPACED = new RegExp(anyOf('spacedSections'));
const EXCLUDES = keyEnd('excludes', /exclude|ignore/);
const INCLUDES = keyEnd('includes', /include|pattern|files/);
const SWITCHES = [
    [keyEnd('offWhenTrue', /dry_run|dryRun|dry-run/), 'true'],
    [keyEnd('offWhenFalse'), 'false'],
    [keyEnd('offWhenZero'), '0'],
];
const THRESHOLD = new RegExp(`${anyOf('thresholds', /\.(fail[_-]under|minimum)|coverage\.status.*\.target/)}$`);
const SCRIPTS = anyOf('scriptRunners', /make|just/);
const OTHER_RUNNERS = /dotnet test|(bash|sh)(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))/;
const RUNNER = new RegExp(String.raw `(?:^|[\s/])(${anyOf('runners', OTHER_RUNNERS)}|${SCRIPTS}(?: run)?(?: -\S+)* (?:test|unit|coverage|t\b)[\w:-]*)(?= |$)`);
const SCRIPT_CALL = new RegExp(String.raw `^-?${SCRIPTS}(?: run(?:-script)?)?(?: -\S+)* (?<name>[\w:./-]+)`);
const PACKAGE_MANAGER = new RegExp(`^${anyOf('scriptRunners')}( run)?`);
const INSTALLS = new RegExp(String.raw `\b(install|add|uninstall)\b(?<!${anyOf('installers')} .*)`);
const FILTERS_BY_WORD = new RegExp(`^${anyOf('filterByWord')}`);
const STAYS_IN_FOLDER = new RegExp(`^${anyOf('stayInFolder')}`);
const LIMIT = option('limits', /--?(dry-run|list|update|help|version)/, 'i');
const LIMIT_WITH_VALUE = option('limitsWithValue', /-[kmtg]|--?(run|skip|tags?|exclude[\w-]*|ignore|filter|example|pattern|match|shard|tests|project|package)/, 'i');
const TAKES_VALUE = option('takeValue', /-[rcnopjRIf]|--?(require|config|reporter|timeout|format|parallel|order|color|env|environment|profile|file)/);


/***/ }),

/***/ 24024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ guard)
});

// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
// EXTERNAL MODULE: ./src/async/once.ts
var once = __webpack_require__(46919);
// EXTERNAL MODULE: ./src/async/pause.ts
var pause = __webpack_require__(53402);
;// CONCATENATED MODULE: ./src/guardian/edit.ts
const finding = (severity) => (file, reason, line) => ({ severity, file, reason, ...(line ? { line } : {}) });
const weakened = finding('weakened');
const changed = finding('changed');
/** A new syntax error counts as weakening, because otherwise it could hide what was done to the tests. */
function syntaxFindings(before, after) {
    if (!after?.errorLine || before?.text === after.text)
        return [];
    return before && !before.errorLine
        ? [weakened(after.path, 'This file can no longer be parsed, so its tests cannot be compared.', after.errorLine)]
        : [changed(after.path, 'This file cannot be parsed, so a weakened test may have been missed.', after.errorLine)];
}

// EXTERNAL MODULE: ./src/source/likeness.ts
var likeness = __webpack_require__(2709);
// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/source/matchers.ts
var matchers = __webpack_require__(25714);
;// CONCATENATED MODULE: ./src/guardian/strength.ts



const RANK = {
    equal: 6,
    close: 5,
    part: 4,
    bound: 4,
    either: 3,
    type: 3,
    truthy: 2,
    exists: 1,
};
const WILDCARD = /^(_|anything|any|any[A-Z_]\w*|ANY|Anything|(object|array|string)(Containing|Matching)|(hash|array)_including|(an_)?instance_of|kind_of)$/;
const ANY_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException|StandardError)$/;
const strength_text = (words) => words.join(' ');
const count = (words, pattern) => words.filter((word) => pattern.test(word)).length;
/** Counts matchers that accept any value. Go's type `any` and Lodash's `_` only look like them. */
const wildcards = (words) => words.filter((word, at) => WILDCARD.test(word) && words[at - 1] !== ']' && !/^(any [^(]|_ \.)/.test(`${word} ${words[at + 1] ?? ')'}`)).length;
const startsWith = (words, start) => start.length > 0 && start.every((word, at) => words[at] === word);
/** Whether `now` is about the subject of `old`, an expression that contains it, or the object that it belongs to. */
function sharesSubject(old, now) {
    const [a, b] = [` ${strength_text(old.subject)} `, ` ${strength_text(now.subject)} `];
    return old.subject.length > 0 && now.subject.length > 0 && (b.includes(a) || startsWith(old.subject, now.subject));
}
function isShortened(old, now) {
    const [before, after] = [old, now].map((words) => (0,likeness/* literalsOf */.cr)(words)
        .map((word) => word.replace(/^["/]|["/]$/g, ''))
        .join('\0'));
    return (after !== undefined &&
        before !== undefined &&
        after.length < before.length * 0.7 &&
        before.includes(after) &&
        (after !== '' || now.length === 0));
}
const namesError = ({ expected }) => (0,likeness/* contentOf */.$E)(expected).some((word) => !ANY_ERROR.test(word));
function throwsLess(old, now) {
    const named = ({ expected }) => expected.filter((word) => /^[A-Za-z]/.test(word) && !ANY_ERROR.test(word) && !/^(match|null)$/.test(word));
    const kinds = ({ expected }) => count(expected, /^[A-Z]\w*(Error|Exception)$|^Exception$/);
    const hasMessage = (assertion) => (0,likeness/* literalsOf */.cr)(assertion.expected).some((word) => word !== 'null');
    if (named(old).length > 0 && named(now).length === 0 && (!hasMessage(now) || hasMessage(old)))
        return true;
    if (hasMessage(old) && !hasMessage(now) && named(now).length <= named(old).length)
        return true;
    return ((kinds(old) > 0 && kinds(now) > kinds(old) && now.expected[0] === '(') ||
        (hasMessage(now) && isShortened(old.expected, now.expected)));
}
function boundsLess(old, now) {
    if (old.matcher.charAt(0) !== now.matcher.charAt(0))
        return false;
    const [before = NaN, after = NaN] = [old, now].map(({ expected }) => Number(strength_text(expected)));
    if (strength_text(old.expected) === strength_text(now.expected))
        return now.matcher.length > old.matcher.length;
    return old.matcher.startsWith('>') ? after < before : after > before;
}
const isEmptiness = ({ expected }) => /^(empty|0)$/.test(strength_text(expected));
const isFlag = ({ expected }) => /^(null|empty|)$/.test(strength_text(expected));
/** It is compared with `true` or `false`, and not only taken as one. */
const isExact = ({ matcher }) => /^(is|===?)$/.test(matcher) ||
    (matcher !== '' && (0,matchers/* meaningOf */.Pr)(matcher)?.relation === 'equal' && !/^assert$/i.test(matcher));
/** A value was expected, and now a failure is. */
function isOtherOutcome(old, { subject, negated }) {
    const asked = subject.findLast((word) => /\w/.test(word)) ?? '';
    const fails = negated ? /^(is_?)?(ok|success|valid)$/i.test(asked) : asked === 'is_err';
    return fails && !/err|issues|false/i.test(strength_text([...old.subject, ...old.expected]));
}
/** Whether `now` accepts more than `old` did. The test's other new assertions, `beside`, may make up for that. */
function isVaguer(old, now, beside) {
    const isSameSubject = strength_text(old.subject) === strength_text(now.subject);
    const isRelated = sharesSubject(old, now);
    if (wildcards(now.expected) > wildcards(old.expected) &&
        now.relation !== 'other' &&
        old.expected.length > 0 &&
        (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* contentOf */.$E)(old.expected)), (0,likeness/* bagOf */.KC)(now.expected)) < 1)
        return true;
    if (old.relation === now.relation && old.negated === now.negated) {
        if (old.relation === 'throws')
            return throwsLess(old, now) && !beside.some(({ relation }) => relation === 'equal' || relation === 'part');
        if (old.relation === 'close')
            return (now.tolerance ?? 0) > (old.tolerance ?? 0) * (old.matcher === now.matcher ? 1 : 100);
        if (old.relation === 'bound')
            return isSameSubject && boundsLess(old, now);
        if (old.relation === 'part')
            return isSameSubject && !old.negated && isShortened(old.expected, now.expected);
        if (old.relation === 'other' && old.matcher === now.matcher)
            return old.matcher === 'verify'
                ? wildcards(now.subject) > wildcards(old.subject) &&
                    (0,likeness/* literalsOf */.cr)(now.subject).length < (0,likeness/* literalsOf */.cr)(old.subject).length
                : isSameSubject && now.expected.length < old.expected.length && startsWith(old.expected, now.expected);
        if (old.relation === 'either')
            return Number(now.matcher) > Number(old.matcher);
        if (old.relation === 'truthy')
            return (/^(toBe|toEqual|eq|be)$/.test(old.matcher) &&
                /truthy|fals[ey]+$/i.test(now.matcher) &&
                !/false$/i.test(now.matcher));
        if (old.relation !== 'equal')
            return false;
        if (isSameSubject)
            return ((0,languages_all/* languageOf */.eX)(old.file)?.looser?.[old.matcher] === now.matcher ||
                (old.matcher.endsWith('With') && now.matcher.endsWith('Times')));
        // A whole value was compared, and now only its length or a field is.
        const kept = (0,likeness/* bagOf */.KC)([now, ...beside].flatMap(({ expected }) => expected));
        const isPart = startsWith(now.subject, old.subject) && !isEmptiness(old);
        const isWhole = /^[[{]$/.test(old.expected.at(0) ?? '') || /^[\]}]$/.test(old.expected.at(-1) ?? '');
        const isDigest = now.subject.at(-1) === 'length' || (isWhole && !/^[\]}]$/.test(now.expected.at(-1) ?? ''));
        return isPart && isDigest && (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* literalsOf */.cr)(old.expected)), kept) < 1;
    }
    const [before, after] = [RANK[old.relation], RANK[now.relation]];
    if (old.relation === 'throws' && !old.negated)
        return now.relation === 'exists' && !isFlag(now);
    if (before === undefined || after === undefined || after >= before)
        return false;
    // The next five cases only seem weaker: they expect the opposite, or the same in other words.
    if (isFlag(old) && old.relation === 'equal' && now.relation === 'exists' && isFlag(now))
        return isEmptiness(old) && strength_text(now.expected) === 'null';
    if (isSameSubject &&
        now.relation === 'truthy' &&
        (isExact(now) || (now.matcher === old.matcher && now.matcher !== '')))
        return false;
    if (now.relation === 'truthy' && isOtherOutcome(old, now))
        return false;
    if (isEmptiness(old) && now.relation === 'truthy')
        return false;
    const isNotEmpty = now.relation === 'truthy' || (now.relation === 'exists' && isEmptiness(now));
    if (isNotEmpty && /^(> 0|>= 1)$/.test(`${old.matcher} ${strength_text(old.expected)}`))
        return false;
    if (old.relation === 'truthy')
        return isSameSubject && !/^(truthy|ok|assert|)$/i.test(old.matcher);
    // A predicate of the project's own may say as much as the comparison did.
    if (now.relation === 'truthy' &&
        /[)?]$/.test(now.subject.at(-1) ?? '') &&
        !isSameSubject &&
        !/^(is_(err|ok|some)|isPresent)$/.test(now.subject.at(-3) ?? '') &&
        !/^(bool|Boolean)$/.test(now.subject[0] ?? ''))
        return startsWith(old.subject, now.subject);
    return isRelated || after <= 3;
}
/** Whether `now` says as much of its own subject as `old` did of its. */
const isAsStrict = (old, now) => !isVaguer({ ...old, subject: now.subject }, now, []);

;// CONCATENATED MODULE: ./src/guardian/compare-assertions.ts




const fingerprint = (0,likeness/* memoised */.QC)((assertion) => (0,likeness/* fingerprintOf */.ax)((0,model/* wordsOf */.Z9)(assertion)));
const same = (a, b) => a.length === b.length && a.every((word, at) => word === b[at]);
function closeness(old, now) {
    if ((0,model/* isRow */.pR)(old) !== (0,model/* isRow */.pR)(now))
        return -1;
    // An assertion that only guarded the set-up is not paired with an unrelated one that took its position.
    if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation)
        return -1;
    const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
    const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
    const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
    return subject + expected + (0,likeness/* likeness */.$R)(fingerprint(old), fingerprint(now)) + (old.relation === now.relation ? 0.1 : 0);
}
/** Closeness, with a bonus that makes an equally strict assertion win over a vaguer one. */
function fitness(old, now) {
    const score = closeness(old, now);
    return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}
/** Reports how an assertion was weakened or changed. `beside` are the other new assertions of its test. */
function compareAssertion(old, now, name, beside) {
    const what = `${(0,model/* isRow */.pR)(old) ? 'A case of' : 'An assertion in'} ${name}`;
    const weak = (how) => weakened(now.file, `${what} ${how}.`, now.line);
    if (old.dead)
        return undefined;
    if (now.dead)
        return weak(now.dead);
    if (now.vacuous && !old.vacuous)
        return weak('can no longer fail');
    if (now.conditional && !old.conditional && !old.incidental && !(0,model/* isRow */.pR)(old))
        return weak('now runs only under a condition');
    if (!old.vacuous && isVaguer(old, now, beside))
        return weak('is vaguer than it was');
    if (old.key === now.key)
        return undefined;
    const values = (assertion) => (0,likeness/* literalsOf */.cr)((0,model/* isRow */.pR)(assertion) || assertion.relation === 'other' ? assertion.subject : assertion.expected);
    const isNamed = same(old.subject, now.subject) &&
        !same((0,likeness/* contentOf */.$E)(old.expected).slice(-1), (0,likeness/* contentOf */.$E)(now.expected).slice(-1)) &&
        now.written !== old.written &&
        /^[A-Z]/.test((0,likeness/* contentOf */.$E)(now.expected).at(-1) ?? '');
    const errors = ({ expected }) => expected.filter((word) => /^[A-Z]/.test(word));
    const throwsOther = old.relation === 'throws' && errors(old).length > 0 && !same(errors(old), errors(now));
    const isComparable = old.relation === now.relation || (old.negated !== now.negated && same(old.expected, now.expected));
    const gained = (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)(values(old)), (0,likeness/* bagOf */.KC)(values(now))) === 1 && (old.relation !== 'equal' || old.expected.length === 0);
    const isStricter = (old.relation === 'throws' && values(old).length === 0 && isVaguer(now, old, [])) ||
        (old.relation !== 'equal' && isVaguer(now, old, []));
    const differs = old.negated !== now.negated || isNamed || throwsOther || (!same(values(old), values(now)) && !gained);
    if (!isComparable || !differs || isStricter)
        return undefined;
    return changed(now.file, `${(0,model/* isRow */.pR)(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}

// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var tree = __webpack_require__(27357);
;// CONCATENATED MODULE: ./src/guardian/excuses.ts




/** The values in a row of a table. A string such as `"1, 2"` or `"a | b"` is also split into its values. */
const cellsOf = (0,likeness/* memoised */.QC)(({ subject }) => (0,likeness/* bagOf */.KC)([
    ...subject,
    ...subject.flatMap((word) => word.startsWith('"')
        ? word
            .slice(1, -1)
            .split(/ *[,|] */)
            .flatMap((cell) => [cell, `"${cell.replace(/^'|'$/g, '')}"`])
        : []),
]));
/** Whether the values of `old` are now a row of a table whose test is as strict, or a row became a plain assertion. */
function movedIntoTable(old, { assertion, unit }) {
    if ((0,model/* isRow */.pR)(old) === (0,model/* isRow */.pR)(assertion) && assertion.relation !== 'other')
        return false;
    const [plain, row] = (0,model/* isRow */.pR)(old) ? [assertion, old] : [old, assertion];
    const words = (0,model/* wordsOf */.Z9)(plain);
    const values = (0,likeness/* literalsOf */.cr)(words).filter((word) => word !== 'empty');
    const cells = cellsOf(row);
    const missing = [...(0,likeness/* bagOf */.KC)(values)].filter(([word, times]) => (cells.get(word) ?? 0) < times && !(!cells.has(word) && constantsOf(unit).has(word)));
    const isThere = values.length > 0
        ? missing.length === 0
        : (0,likeness/* contentOf */.$E)(words).some((word) => cells.has(word) || constantsOf(unit).has(word));
    if (!isThere || (0,model/* isRow */.pR)(old) || !(0,model/* isRow */.pR)(assertion))
        return isThere;
    return unit.assertions.some((other) => !(0,model/* isRow */.pR)(other) && (0,model/* canFail */.nx)(other) && isAsStrict(old, other));
}
const constantsOf = (0,likeness/* memoised */.QC)((unit) => new Set(unit.assertions.filter((one) => !(0,model/* isRow */.pR)(one)).flatMap(model/* wordsOf */.Z9)));
/** Further apart, or with a call in it, something may have happened in between. */
const repeats = (one, previous) => previous?.key === one.key && previous.line === one.line - 1 && !/[(!]/.test(one.written);
const timesChecked = (0,likeness/* memoised */.QC)(({ assertions }) => (0,likeness/* bagOf */.KC)(assertions.filter((one, at) => (0,model/* canFail */.nx)(one) && !repeats(one, assertions[at - 1])).map(({ key }) => key)));
/** Whether the test would fail without it too: by the error that is not to be thrown, or at a part of what must exist. */
function isImplied(lost, { words, assertions }) {
    if (lost.relation === 'throws')
        return (lost.negated && lost.subject.length > 0 && (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* contentOf */.$E)((0,tree/* flat */.Ct)(lost.raw.subject))), (0,likeness/* bagOf */.KC)(words)) === 1);
    const whole = (0,tree/* flat */.Ct)(lost.raw.subject);
    const isThere = lost.relation === 'exists' && lost.expected.join() === 'null';
    return (isThere &&
        assertions.some((other) => other.relation === 'equal' &&
            (0,model/* canFail */.nx)(other) &&
            !other.conditional &&
            other.expected.join() !== 'null' &&
            startsWith((0,tree/* flat */.Ct)(other.raw.subject), [...whole, '.'])));
}
/** Whether an assertion may be removed without a direct replacement. `gained` are the test's new assertions. */
function isExcused(lost, old, now, gained) {
    if (isPlainlyVacuous(lost))
        return true;
    if (now && (timesChecked(now).get(lost.key) ?? NaN) === timesChecked(old).get(lost.key))
        return true;
    // The errors of a teardown say nothing of what the test is about.
    if (lost.incidental && lost.calls.some(({ name }) => /^(tear_?down|clean_?up)/i.test(name)))
        return true;
    if (lost.incidental)
        return !now || !/\0err\w*(\0|$)/.test(lost.written) || !ignoresError(old, now);
    if (now && isImplied(lost, now))
        return true;
    // It may be covered by a new assertion on the whole value, or by a stricter one.
    const values = (0,likeness/* literalsOf */.cr)(lost.expected);
    return gained.some((other) => !(0,model/* isRow */.pR)(other) &&
        !(0,model/* isRow */.pR)(lost) &&
        sharesSubject(lost, other) &&
        !isVaguer(lost, { ...other, subject: lost.subject }, []) &&
        (/^(exists|truthy|type)$/.test(lost.relation) ||
            lost.subject.at(-1) === 'length' ||
            (values.length > 0 &&
                values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))));
}
const isPlainlyVacuous = ({ vacuous, key, written }) => vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));
/** How many errors a test receives, or discards with Go's `_`, and neither passes on nor asserts on. */
const uncheckedErrors = (0,likeness/* memoised */.QC)(({ words, assertions }) => {
    const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
    const taken = text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
    const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
    return taken.length - passedOn.length - assertions.filter(({ written }) => /\berr/i.test(written)).length;
});
const ignoresError = (old, now) => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));

// EXTERNAL MODULE: ./src/source/quoted.ts
var quoted = __webpack_require__(45953);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
;// CONCATENATED MODULE: ./src/guardian/pair-units.ts




const bodyOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words));
const assertedBy = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.assertions.flatMap(model/* wordsOf */.Z9)));
const titleWords = (title) => title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(test|should)?$/.test(word));
const titleOf = (0,likeness/* memoised */.QC)(({ name }) => (0,likeness/* fingerprintOf */.ax)(titleWords(name)));
const structureOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words.filter((word) => !(0,conditions/* isLiteral */.c$)(word))));
/** Scores how likely `now` is `old` rewritten with other values or as a table. The titles must be similar. */
function rewriting(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const title = (0,likeness/* likeness */.$R)(titleOf(old), titleOf(now));
    return title < 0.3 ? 0 : title + (0,likeness/* likeness */.$R)(structureOf(old), structureOf(now));
}
function resemblance(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const content = Math.max((0,likeness/* likeness */.$R)(bodyOf(old), bodyOf(now)), (0,likeness/* likeness */.$R)(assertedBy(old), assertedBy(now)));
    return content + 0.3 * Math.max(0, (0,likeness/* likeness */.$R)(titleOf(old), titleOf(now)) - 0.4);
}
const subjectsOf = (0,likeness/* memoised */.QC)(({ assertions }) => new Set(assertions.map(({ subject }) => subject.join(' ').split(' (', 1)[0])));
const hasSubjectOf = (old, now) => subjectsOf(old).size === 0 || [...subjectsOf(old)].some((subject) => subjectsOf(now).has(subject));
const strictOnes = (0,likeness/* memoised */.QC)(({ assertions }) => assertions.filter((one) => !(0,model/* isRow */.pR)(one) && !one.incidental && (0,model/* canFail */.nx)(one)).length);
/**
 * Finds each old test again: by its name and its body, then by one of them, then by resemblance. The `rewritten` pairs have
 * another title and only a faint resemblance, so a person should see them.
 */
async function pairUnits(before, after, moves, signal) {
    const olds = new Set(before);
    const file = (unit) => (olds.has(unit) ? (moves.get(unit.file) ?? unit.file) : unit.file);
    const body = (0,likeness/* memoised */.QC)((unit) => unit.words.join(' '));
    const name = (unit) => `${unit.kind} ${unit.kind === 'script' ? file(unit) : unit.name}`;
    const ifTest = (key) => (unit) => unit.kind === 'test' && unit.words.length > 0 ? key(unit) : undefined;
    const pairing = new likeness/* Pairing */.X6(before, after)
        // Of two copies, the one that runs as before stands for the old test.
        .byKey((unit) => [file(unit), unit.suite, name(unit), body(unit), unit.marks.length].join('\0'))
        .byKey((unit) => [file(unit), unit.suite, name(unit), body(unit)].join('\0'))
        .byKey((unit) => [name(unit), body(unit)].join('\0'))
        .byKey(ifTest((unit) => `${body(unit)}${unit.marks.length}`));
    await (0,pause/* pause */.v)(signal);
    pairing
        .byScore((old, now) => name(old) === name(now) && file(old) === file(now)
        ? resemblance(old, now) + Number(old.suite === now.suite)
        : 0, 1)
        .byKey((unit) => [file(unit), unit.suite, name(unit)].join('\0'))
        .byKey(ifTest(body))
        .byScore((old, now) => (name(old) === name(now) && file(old) === file(now) ? resemblance(old, now) : 0), 0.3)
        .byKey((unit) => [file(unit), name(unit)].join('\0'));
    await (0,pause/* pause */.v)(signal);
    pairing
        .byScore((old, now) => {
        // In another file, a test of something else is not the old one, whatever its title.
        if (file(old) !== file(now) && !hasSubjectOf(old, now))
            return resemblance(old, now) - 0.2;
        return resemblance(old, now) + (old.kind === 'test' && name(old) === name(now) ? 0.3 : 0);
    }, 0.6)
        .byScore((old, now) => (file(old) === file(now) ? rewriting(old, now) : 0), 1);
    await (0,pause/* pause */.v)(signal);
    const unpaired = new Set(pairing.old);
    const assertsAsMuch = (old, now) => strictOnes(old) > 0 && strictOnes(now) >= strictOnes(old);
    pairing.byScore((old, now) => (file(old) === file(now) && assertsAsMuch(old, now) ? resemblance(old, now) : 0), 0.35);
    // A test that became a copy of an unchanged one in its suite tests nothing new, so it counts as removed.
    const suiteAndBody = (unit) => [file(unit), unit.suite, body(unit)].join('\0');
    const untouched = new Set([...pairing.pairs].flatMap(([old, now]) => (body(old) === body(now) ? suiteAndBody(now) : [])));
    const isCopy = (old, now) => old.kind === 'test' && body(old) !== body(now) && untouched.has(suiteAndBody(now)) && !now.assertions.some(model/* isRow */.pR);
    for (const [old, now] of pairing.pairs)
        if (isCopy(old, now))
            pairing.pairs.delete(old);
    const rewritten = [...pairing.pairs].filter(([old]) => unpaired.has(old));
    // Last, pair each test that was turned into a function which nothing calls.
    pairing.byKey((unit) => (olds.has(unit) ? unit.kind === 'test' : unit.unused) ? `${file(unit)} ${body(unit)}` : undefined);
    return { pairs: pairing.pairs, added: pairing.now, rewritten };
}

;// CONCATENATED MODULE: ./src/guardian/heirs.ts
// A test that is rewritten, split or merged keeps little of its text. What it keeps is the values that it tries and
// expects, and the code that it calls. One that is dropped or gutted leaves neither in a test that is as strict.




/** Words such as `0`, `""` and `true` stand in any test. */
const valuesAmong = (words) => new Set(words.filter((word) => /^(["/].{2,}["/]\w*$|-?\d.)/s.test(word)).map((word) => word.replace(/^"|"$/g, '')));
const allWords = (0,likeness/* memoised */.QC)(({ words, assertions }) => [...words, ...assertions.flatMap(model/* wordsOf */.Z9)]);
const valuesOf = (0,likeness/* memoised */.QC)((unit) => valuesAmong(allWords(unit)));
const vocabularyOf = (0,likeness/* memoised */.QC)((unit) => new Set(allWords(unit)));
const callsOf = (0,likeness/* memoised */.QC)((unit) => {
    const words = allWords(unit);
    return new Set((0,likeness/* contentOf */.$E)(words.filter((word, at) => /^[\w$]/.test(word) && /^[(:]/.test(words[at + 1] ?? ''))));
});
/** A longer text may have become a part of another. */
const isAmong = (value, values) => values.has(value) || (value.length > 5 && values.size < 300 && [...values].some((other) => other.includes(value)));
const isFirm = (one) => !(0,model/* isRow */.pR)(one) && !one.incidental && (0,model/* canFail */.nx)(one);
const literalsIn = (0,likeness/* memoised */.QC)((unit) => new Set((0,likeness/* literalsOf */.cr)(allWords(unit))));
/** The new tests and cases of its file that look at what `lost` did, if between them they make most of the calls of `old`. */
function askingTheSame(old, lost, gains) {
    const namesIn = ({ subject }) => subject.filter((_, at) => subject[at - 1] === '.' || subject[at + 1] === '(');
    const asked = (0,likeness/* contentOf */.$E)(lost.filter(isFirm).flatMap(namesIn));
    const uses = ({ unit }, word) => vocabularyOf(unit).has(word);
    const found = gains.filter((gain) => (!gain.was || gain.assertions.some(model/* isRow */.pR)) &&
        gain.unit.file === old.file &&
        (asked.length === 0 || asked.some((word) => uses(gain, word))));
    const isUsed = (word) => found.some((gain) => uses(gain, word));
    return asked.every(isUsed) && [...callsOf(old)].filter(isUsed).length >= 0.6 * callsOf(old).size ? found : [];
}
const MOST = 300;
/** Finds the tests that carry on removed ones. A new assertion stands for one old one, or for one in each new row. */
class Heirs {
    gone;
    gains;
    common;
    byFile;
    used = new Map();
    /** `kept` are the old tests that are still there, and `gone` the others. */
    constructor(kept, gone, gains) {
        this.gone = gone;
        this.gains = gains;
        this.common = new Set(gone.length > 0 ? kept.flatMap((unit) => [...valuesOf(unit)]) : []);
        this.byFile = (0,likeness/* groupBy */.$z)(gains, ({ unit }) => unit.file);
    }
    /** `lost` are those of its assertions that were found nowhere else. */
    of(old, lost) {
        const calls = [...callsOf(old)];
        const share = ({ unit }) => calls.filter((name) => callsOf(unit).has(name)).length / calls.length;
        const near = (this.gains.length > MOST ? (this.byFile.get(old.file) ?? []) : this.gains)
            .slice(0, MOST)
            .filter((gain) => share(gain) > 0);
        const byValues = this.withValuesOf(old, near);
        // What it asserted could not be read, so all its calls must go along.
        if (!old.assertions.some(isFirm))
            return byValues.find((gain) => share(gain) === 1)?.unit;
        const title = titleWords(old.name);
        const hasTitle = ({ unit, was }) => was?.name !== unit.name &&
            title.length > (unit.file === old.file ? 0 : 2) &&
            title.every((word) => titleWords(unit.name).includes(word));
        const heirs = [...new Set([...byValues, ...near.filter(hasTitle), ...askingTheSame(old, lost, near)])];
        return this.takeOn(old, lost, heirs, byValues) ? heirs[0]?.unit : undefined;
    }
    /** Those that have gained values which only `old` had, if they have half of those between them. */
    withValuesOf(old, gains) {
        const own = [...valuesOf(old)].filter((value) => !this.common.has(value)).slice(0, 50);
        const isNewIn = (value, { unit, was }) => isAmong(value, valuesOf(unit)) && !(was && isAmong(value, valuesOf(was)));
        const found = gains.filter((gain) => own.some((value) => isNewIn(value, gain)));
        return 2 * own.filter((value) => found.some((gain) => isNewIn(value, gain))).length >= own.length ? found : [];
    }
    /** How many of its new rows do not stand for another old test. */
    freeRows(old, { was, assertions }) {
        const others = [...this.gone.slice(0, 100), ...(was && !was.hasCases ? [was] : [])];
        const isFree = (row) => {
            const cells = (0,likeness/* literalsOf */.cr)(row.subject);
            const fit = (unit) => cells.filter((cell) => literalsIn(unit).has(cell)).length / cells.length;
            return !others.some((other) => other !== old && fit(other) >= 0.5 && fit(other) > fit(old));
        };
        return assertions.filter(model/* isRow */.pR).slice(0, 30).filter(isFree).length;
    }
    /** Gives each of `lost` an assertion of `heirs` that is as strict, if there are enough. */
    takeOn(old, lost, heirs, byValues) {
        const offers = heirs.flatMap((gain) => {
            const isTable = gain.assertions.some(model/* isRow */.pR);
            const rows = isTable ? this.freeRows(old, gain) : 1;
            const own = isTable ? gain.unit.assertions : gain.assertions.filter(({ conditional }) => !conditional);
            return own.filter(isFirm).map((by) => ({ by, gain, rows, used: this.used.get(by) ?? 0 }));
        });
        // Only for the same input does a value take the place of an error, or an error that of a value.
        const fits = (one, { by, gain }) => isAsStrict(one, by) && ((one.relation === 'throws') === (by.relation === 'throws') || byValues.includes(gain));
        const isRepeated = ({ key }) => heirs.some(({ unit, was }) => was && unit.assertions.some((one) => one.key === key && isFirm(one)));
        const isEnough = lost
            .filter((one) => (isFirm(one) && !isRepeated(one)) || (0,model/* isRow */.pR)(one))
            .every((one) => offers.some((offer) => offer.used < offer.rows && fits(one, offer) && ++offer.used));
        if (isEnough)
            for (const { by, used } of offers)
                this.used.set(by, used);
        return isEnough && offers.length > 0;
    }
}

// EXTERNAL MODULE: ./src/change/judge/findings.ts
var findings = __webpack_require__(25096);
;// CONCATENATED MODULE: ./src/guardian/namesakes.ts
// A run may show that a test which seems to be gone still runs under its title. That says nothing where the guardian has
// read what now has the title, and found that it does not stand for the old test.



/** The titles that a runner may report for a test: its own, those of its suites, and those in its rows. */
const titlesOf = ({ name, titles = [], assertions, words }) => [
    name,
    ...titles.flat().map(({ text }) => text),
    ...assertions.flatMap((one) => ((0,model/* isRow */.pR)(one) ? one.subject.filter((word) => word.startsWith('"')) : [])),
    ...words.filter((word, at) => word.startsWith('"') && /^(subTest|msg|name)$/.test(words[at - 2] ?? '')),
].map(findings/* bareTitle */.v1);
/** Tells whether the title of a removed test is taken. `partners` gives the old test for each that is still there. */
function titleTaker(after, partners) {
    const tests = after.filter(({ kind }) => kind === 'test');
    const known = new Set([...partners.values()].flatMap(({ titles = [] }) => titles
        .slice(0, -1)
        .flat()
        .map(({ text }) => (0,findings/* bareTitle */.v1)(text))));
    const taken = new Set(tests.flatMap((unit) => {
        const was = partners.get(unit);
        const had = new Set(was ? titlesOf(was) : []);
        return titlesOf(unit).filter((title, at) => !had.has(title) && (at === 0 || !known.has(title)));
    }));
    // Cases that come from elsewhere may have any title.
    const open = tests
        .filter((unit) => unit.hasCases && !partners.has(unit) && !unit.assertions.some(model/* isRow */.pR))
        .slice(0, 50);
    const saysLess = (unit, old) => old.assertions.some((was) => !(0,model/* isRow */.pR)(was) && !was.incidental && !unit.assertions.some((is) => (0,model/* canFail */.nx)(is) && isAsStrict(was, is)));
    return (old) => taken.has((0,findings/* bareTitle */.v1)(old.name)) || open.some((unit) => saysLess(unit, old));
}

;// CONCATENATED MODULE: ./src/guardian/restated.ts
// An assertion may be gone because another one now says the same in another form.





const spaced = (words) => ` ${words.join(' ').replaceAll('"', '')} `;
/** Its subject in each of the forms in which another may have the same. */
const restated_subjectsOf = ({ subject, raw, origin }) => [subject, (0,tree/* flat */.Ct)(raw.subject), origin ?? subject];
const CONVERSION = [
    /^(.+) \. (?:keys|keySet|sort|sorted|toSorted|to_[ah]|to_set|to_?[dD]ict|to_vec|items|entries|iter)(?: \( \))?$/,
    /^(?:(?:Object|Array|maps|slices) \. \w+|new \w+(?: < [\w ,]*>)?|set|frozenset|sorted|list|tuple|dict|enumerate) \( (.+) \)$/,
    /^\[ \.\.\. (.+) \]$/,
];
/** The value of which an expression is only another view: `user` for `sorted(user.keys())`. */
function viewed(words) {
    const text = words.length > 100 ? '' : words.map((word) => word.replaceAll(' ', '\0')).join(' ');
    const inner = CONVERSION.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    return inner ? viewed(inner.split(' ').map((word) => word.replaceAll('\0', ' '))) : [...words];
}
const isOnlyKeys = (words) => /^(set|frozenset|sorted|list|tuple) \( (?!.*\. items)|\. (keys|Keys|keySet)\b/.test(words.join(' '));
/** Whether the value `whole` has, or lacks, the member or the text that `old` says it does. */
function hasMember(old, whole) {
    const isText = whole.length === 1;
    const isIn = (word) => spaced(whole).includes(isText ? spaced([word]).trim() : spaced([word]));
    return old.relation === 'part' && (0,likeness/* literalsOf */.cr)(old.expected).every((word) => isIn(word) !== old.negated);
}
/** `p.a` is 1, or `p` has an `a`, and now `p` is `{ a: 1 }`. */
function asWhole(old, by) {
    if (by.negated || !/^(equal|part)$/.test(by.relation) || /^(throws|other|row)$/.test(old.relation))
        return undefined;
    const covers = (part, whole) => {
        const [inner, outer] = [viewed(part), viewed(whole)];
        if (!startsWith(inner, outer))
            return false;
        if (isOnlyKeys(whole))
            return inner.length === outer.length && old.relation === 'part';
        return inner.length > outer.length || old.relation !== 'equal';
    };
    const wholes = restated_subjectsOf(by);
    if (!restated_subjectsOf(old).some((part, at) => covers(part, wholes[at] ?? [])))
        return undefined;
    const isExact = wildcards(by.expected) === 0;
    if (old.relation === 'equal') {
        const [field, whole] = [spaced((0,likeness/* contentOf */.$E)(old.subject).slice(-1)), spaced(by.expected)];
        const starts = [':', '=', '=>'].map((sign) => field + sign).filter((start) => whole.includes(`${start} `));
        const saysTheSame = (/^ \d+ $/.test(field) ? [''] : starts).some((start) => whole.includes(start + spaced(old.expected)));
        if (saysTheSame || (starts.length > 0 && isExact))
            return { by, saysTheSame };
        if (old.expected.join() !== 'null' && old.loops.length <= by.loops.length)
            return undefined;
    }
    // A whole value settles all that was vaguely said of it.
    const isNamed = /^[A-Z][A-Z\d_]+$/.test(by.expected.at(-1) ?? '');
    const isValue = isNamed || (0,conditions/* isConstant */.VO)(by.expected) || /^[{[]$/.test(by.expected[0] ?? '');
    const isImplied = /^(exists|truthy|type)$/.test(old.relation);
    return by.relation === 'equal' && isValue && isExact
        ? { by, saysTheSame: isImplied || hasMember(old, by.expected) }
        : undefined;
}
const ITEM = '\0item';
/** Puts `ITEM` in the place of `list[0]` and `list.get(0)`. */
function withItems(words, list) {
    const result = [];
    for (let at = 0; at < words.length; at++) {
        const rest = startsWith(words.slice(at, at + list.length), list) ? words.slice(at + list.length).slice(0, 5) : [];
        const [index] = /^(\[ (- )?-?\d+ \]|\. (get|at) \( \d+ \)|\. (first|last)\b)/.exec(rest.join(' ')) ?? [];
        result.push(index ? ITEM : (words[at] ?? ''));
        if (index)
            at += list.length + index.split(' ').length - 1;
    }
    return result;
}
/** Whether `one` is what `general` comes to in some round of a loop. */
function isRoundOf(one, general, { names, over, end = 0 }) {
    const words = withItems(one, viewed(over));
    return (words.length === general.length &&
        general.some((word) => names.includes(word)) &&
        general.every((word, at) => names.includes(word)
            ? words[at] === ITEM || (/^\d+$/.test(words[at] ?? '') && Number(words[at]) < end)
            : word === words[at]));
}
/** `users[0].ok`, and now `user.ok` for each of `users`. */
function asRound(old, by) {
    if (by.loops.length <= old.loops.length || !isAsStrict(old, by))
        return undefined;
    const generals = restated_subjectsOf(by);
    const loop = by.loops.find((each) => restated_subjectsOf(old).some((one, at) => isRoundOf(one, generals[at] ?? [], each)));
    if (!loop)
        return undefined;
    const isSame = old.expected.join() === by.expected.join() || isRoundOf(old.expected, by.expected, loop);
    return { by, saysTheSame: isSame && old.negated === by.negated };
}
const CAUGHT = /^(_?e|e[ix]|err(or)?|exc(eption|_?info)?|cm|ctx|threw|thrown|fail(ed|ure)|caught|raised|getMessage)$/i;
const hasMessage = ({ expected }) => (0,likeness/* literalsOf */.cr)(expected).some((word) => /\p{L}{3}/u.test(word)) || /\bmatch = \w/.test(expected.join(' '));
/** `'bad' in str(error)`, and now `pytest.raises(E, match='bad')`. */
function asExpectedError(old, by, isNew) {
    if (by.relation !== 'throws' || by.negated || old.relation === 'throws' || !(0,model/* canFail */.nx)(by))
        return undefined;
    if (![...(0,tree/* flat */.Ct)(old.raw.subject), ...(0,tree/* flat */.Ct)(old.raw.expected)].some((word) => CAUGHT.test(word)))
        return undefined;
    const values = (0,likeness/* contentOf */.$E)(old.expected).map((word) => word.replace(/^["/]|["/]$/g, ''));
    // With no value it is a flag, such as `assertTrue(threw)`.
    const isCovered = values.length > 0 ? isNew || old.relation !== 'equal' : isNew && old.subject.length <= 1;
    const saysTheSame = isCovered && values.every((value) => by.expected.join(' ').includes(value));
    return saysTheSame || (isNew && hasMessage(by)) ? { by, saysTheSame } : undefined;
}
/** What takes the place of `old` in the test `now`, whose new assertions are `gained`. */
function restated(old, now, gained) {
    const found = [
        ...gained.filter((by) => old.conditional || !by.conditional).flatMap((by) => [asWhole(old, by), asRound(old, by)]),
        ...(old.negated ? [] : now.assertions.slice(0, 100)).map((by) => asExpectedError(old, by, gained.includes(by))),
    ].filter((each) => each !== undefined);
    return found.find(({ saysTheSame }) => saysTheSame) ?? found[0];
}

;// CONCATENATED MODULE: ./src/guardian/superseded.ts
// A test that expects something else may have no place left for one of its old assertions.





const WRAPS = /^(len|list|str|String|sorted|typeof|type|await|not|self|this|new|\W+)$/;
/** The variable or function that an assertion looks at. */
const rootOf = ({ raw }) => (0,tree/* flat */.Ct)(raw.subject).find((word) => /^[A-Za-z_$]/.test(word) && !WRAPS.test(word)) ?? '';
/** The test does what it did, and now expects that to raise an error which it names. */
function isRefusal(by, _, old, now) {
    if (by.relation !== 'throws' || by.negated || !namesError(by) || by.conditional)
        return false;
    const refusals = ({ assertions }) => assertions.filter(({ relation }) => relation === 'throws').length;
    if (refusals(now) <= refusals(old))
        return false;
    const code = new Set((0,tree/* flat */.Ct)(by.raw.subject));
    const form = new Set(['with', ...by.expected, ...(0,tree/* flat */.Ct)(by.raw.call ?? []).filter((word) => !code.has(word))]);
    return (0,likeness/* contentOf */.$E)(now.words).every((word) => vocabularyOf(old).has(word) || form.has(word));
}
/** The test gets at the same values by other calls: what `lost` looked at is gone, and `by` looks at something new. */
function isOtherWay(by, lost, old, now) {
    const values = [...valuesAmong(old.words)];
    const kept = values.filter((value) => isAmong(value, valuesOf(now)));
    const goesOn = kept.length > 0 ||
        (0,likeness/* contentOf */.$E)(by.subject).some((word) => /^[a-z]/i.test(word) && !WRAPS.test(word) && vocabularyOf(old).has(word));
    return (by.relation === 'equal' &&
        !by.conditional &&
        !vocabularyOf(now).has(rootOf(lost)) &&
        !old.assertions.some(({ raw }) => (0,tree/* flat */.Ct)(raw.subject).join() === (0,tree/* flat */.Ct)(by.raw.subject).join()) &&
        (/^(type|exists)$/.test(lost.relation) || kept.length >= 0.7 * values.length) &&
        goesOn &&
        [...valuesAmong((0,model/* wordsOf */.Z9)(lost))].every((value) => isAmong(value, valuesOf(now))));
}
/** What was expected under one condition or another is now one value. */
const isSettled = (by, lost) => lost.conditional &&
    by.relation === 'equal' &&
    [lost.subject, lost.expected].some((side) => side.join() === by.subject.join());
/** The list is now expected to end before the item that `lost` looked at. */
function isPastTheEnd(by, lost) {
    const isEmpty = by.expected.join() === 'empty';
    if (by.relation !== 'equal' || !(isEmpty || by.subject.at(-1) === 'length'))
        return false;
    const [subject, list] = [
        (0,tree/* flat */.Ct)(lost.raw.subject),
        (0,tree/* flat */.Ct)(by.raw.subject)
            .join(' ')
            .replace(/^len \( (.*) \)$|^(.*?) \. (length|size|len|count)( \( \))?$/, '$1$2')
            .split(' '),
    ];
    const [, index] = /^(?:\[|\. get \() (\d+) /.exec(subject.slice(list.length).join(' ')) ?? [];
    return startsWith(subject, list) && Number(index) >= (isEmpty ? 0 : Number(by.expected.join()));
}
const timesIn = ({ words }, part) => ` ${words.join('  ')} `.split(` ${part.join('  ')} `).length;
/** What `lost` looked at is now handed on, as into a response, and `by` expects its value there. */
function isHandedOn(by, lost, old, now) {
    const subject = (0,tree/* flat */.Ct)(lost.raw.subject);
    const values = (0,likeness/* literalsOf */.cr)(lost.expected).map((word) => word.replaceAll('"', ''));
    const isExpected = lost.relation === 'equal'
        ? values.length > 0 && values.every((value) => value.length > 1 && by.expected.join(' ').includes(value))
        : /^(type|truthy|exists)$/.test(lost.relation);
    const isAsserted = now.assertions.some(({ raw }) => startsWith((0,tree/* flat */.Ct)(raw.subject), subject));
    return (by.relation === 'equal' &&
        !by.conditional &&
        isExpected &&
        !isAsserted &&
        timesIn(now, subject) >= Math.max(2, timesIn(old, subject)));
}
const RULES = [isRefusal, isOtherWay, isSettled, isPastTheEnd, isHandedOn];
/** The one of a test's new assertions that leaves no place for `lost`. */
const supersededBy = (lost, old, now, gained) => (0,model/* isRow */.pR)(lost) ? undefined : gained.slice(0, 20).find((by) => RULES.some((holds) => holds(by, lost, old, now)));

;// CONCATENATED MODULE: ./src/guardian/compare.ts
















const isTest = ({ kind }) => kind === 'test';
const isOff = ({ marks }) => marks.some(({ always }) => always);
function nameOf({ kind, name, suite, file }) {
    if (kind === 'script')
        return 'the script';
    const separator = (0,languages_all/* languageOf */.eX)(file)?.subtestSeparator;
    if (separator && suite)
        return `${kind} ${(0,quoted/* quoted */.T)(suite.trim() + separator + name)}`;
    return `${suite === 'doctest' ? 'doctest' : kind} ${(0,quoted/* quoted */.T)(name || suite)}`;
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const SET_ASIDE = /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;
/** Whether a runner is less likely to find a test that has moved between these files. */
function leavesCollection(from, to) {
    const level = (path) => SET_ASIDE.test(path)
        ? 0
        : ['never', 'sometimes', 'always'].indexOf((0,languages_all/* languageOf */.eX)(path)?.collects(path, (0,kinds/* kindOf */.I)(path) === 'test') ?? '');
    return from !== to && (0,languages_all/* languageOf */.eX)(from) === (0,languages_all/* languageOf */.eX)(to) && level(to) < level(from);
}
/** One line of a helper that its arguments turn off in one call is still reached if another call runs it. */
function withoutIdleCalls(assertions) {
    const placeOf = ({ file, line }) => `${file} ${line}`;
    const reached = new Set(assertions.filter(({ dead }) => !dead).map(placeOf));
    return assertions.filter((one) => one.dead !== model/* UNREACHABLE */.Dr || one.calls.length === 0 || !reached.has(placeOf(one)));
}
/**
 * Compares the tests before and after a change. `moves` maps the old path of a renamed file to its new one. A file that
 * `isNamed` is brought into the run by another.
 */
async function compare(before, after, moves, isNamed, signal) {
    const { pairs, added, rewritten } = await pairUnits(before, after, moves, signal);
    const findings = rewritten.map(([old, now]) => changed(now.file, `${capital(nameOf(old))} was rewritten as ${(0,quoted/* quoted */.T)(now.name)}.`, now.line));
    const partners = new Map([...pairs].map(([old, now]) => [now, old]));
    const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
    for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
        findings.push(weakened(unit.file, `${capital(nameOf(unit))} is now focused, which leaves other tests out.`, unit.line));
    const olds = before.filter((old) => !isOff(old) && (old.kind !== 'helper' || pairs.has(old)));
    const pairings = new Map(olds.map((old) => [
        old,
        new likeness/* Pairing */.X6(old.assertions, withoutIdleCalls(pairs.get(old)?.assertions ?? []))
            .byKey(({ key, dead, conditional }) => `${key}${dead ?? ''}${String(conditional)}`)
            .byKey(({ key }) => key)
            .byKey(({ written }) => written),
    ]));
    // An assertion that is missing from one test may have moved to any other test that runs.
    const additions = [
        ...[...pairings].flatMap(([old, { now }]) => [...now].map((assertion) => ({ assertion, unit: pairs.get(old) ?? old }))),
        ...[...added].flatMap((unit) => unit.assertions.map((assertion) => ({ assertion, unit }))),
    ].filter(({ assertion, unit }) => !assertion.dead && !isOff(unit) && unit.kind !== 'helper');
    const moved = new likeness/* Pairing */.X6([...pairings].flatMap(([old, pairing]) => (old.kind === 'helper' ? [] : [...pairing.old])), additions.map(({ assertion }) => assertion))
        .byKey(({ key }) => key)
        .byKey(({ written, expected }) => `${written}${expected.join(' ')}`);
    const remainingKeys = (0,once/* lazily */.q)(() => new Set(after.flatMap((unit) => partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.assertions.flatMap(({ key, written }) => [key, written]))));
    const tables = additions.filter(({ assertion }) => (0,model/* isRow */.pR)(assertion) || assertion.relation === 'other').slice(0, 2000);
    const plain = additions.filter(({ assertion }) => !(0,model/* isRow */.pR)(assertion) && (0,model/* canFail */.nx)(assertion)).slice(0, 500);
    const gained = (0,likeness/* groupBy */.$z)(additions.filter(({ assertion }) => moved.now.has(assertion)), ({ unit }) => unit);
    const heirs = new Heirs([...pairs.keys()].filter(isTest), olds.filter((old) => isTest(old) && !pairs.has(old)), after
        .filter((unit) => isTest(unit) && !isOff(unit) && !unit.marks.includes(model/* UNCOLLECTED */.zf))
        .map((unit) => ({
        unit,
        was: partners.get(unit),
        assertions: gained.get(unit)?.map(({ assertion }) => assertion) ?? [],
    }))
        .filter(({ unit, was, assertions }) => assertions.length > 0 || !same(unit.words, was?.words ?? [])));
    const isTitleTaken = (0,once/* lazily */.q)(() => titleTaker(after, partners));
    let comparisonsLeft = 2_000_000;
    const unclaimed = new Set(plain.flatMap(({ assertion, unit }) => (added.has(unit) && moved.now.has(assertion) ? assertion : [])));
    /** An assertion that moves to a new test and is edited on the way is no worse than one that is edited in place. */
    const editedElsewhere = (old) => {
        const found = [...unclaimed].find((now) => comparisonsLeft-- > 0 &&
            now.relation === old.relation &&
            now.negated === old.negated &&
            (old.conditional || !now.conditional) &&
            closeness(old, now) >= 0.7 &&
            !isVaguer(old, now, []));
        if (found)
            unclaimed.delete(found);
        return found;
    };
    for (const [old, pairing] of pairings) {
        await (0,pause/* pause */.v)(signal);
        const now = pairs.get(old);
        const name = nameOf(old);
        const mark = now &&
            (now.kind === 'helper' || (leavesCollection(old.file, now.file) && !isNamed(now.file))
                ? model/* UNCOLLECTED */.zf
                : now.marks.find(({ always, reason }) => always || !old.marks.some((had) => had.reason === reason)));
        if (now && mark && old.kind === 'test') {
            const finding = weakened(now.file, `${capital(name)} ${mark.reason}.`, now.line);
            findings.push(mark === model/* UNCOLLECTED */.zf ? { ...finding, test: old.name } : finding);
            // A run may show that it is collected after all, so its assertions are still compared.
            if (mark !== model/* UNCOLLECTED */.zf)
                continue;
        }
        const expectsFailure = (unit) => unit.assertions.some(({ relation }) => relation === 'throws');
        if (now?.assertions.some(({ matcher }) => matcher === 'annotation') &&
            !expectsFailure(old) &&
            [...pairing.pairs.keys()].some(model/* canFail */.nx))
            findings.push(weakened(now.file, `${capital(name)} is now expected to fail.`, now.line));
        for (const was of pairing.old)
            if (moved.pairs.has(was) || was.dead || (old.kind === 'helper' && remainingKeys().has(was.written)))
                pairing.old.delete(was);
        const unmatched = [...pairing.old].slice(0, 100);
        // When expected values shift from each test to the next, a new assertion looks as if it had moved from the
        // neighbouring test. If this test lost one on the same subject, the two are compared all the same.
        const isShifted = (assertion) => unmatched.some((other) => other.relation === assertion.relation && same(other.subject, assertion.subject));
        for (const is of pairing.now)
            if (!moved.now.has(is) && !is.dead && old.kind !== 'helper' && !isShifted(is))
                pairing.now.delete(is);
        // A duplicate of an assertion that was kept does not replace an unrelated one that was lost.
        const kept = new Set([...pairing.pairs.keys()].map(({ key, written }) => key + written));
        for (const assertion of pairing.now)
            if (kept.has(assertion.key + assertion.written) &&
                !unmatched.some((other) => sharesSubject(other, assertion) || same(other.expected, assertion.expected)))
                pairing.now.delete(assertion);
        const beside = [...pairing.now].filter(model/* canFail */.nx).slice(0, 100);
        const tabled = (assertion) => ((0,model/* isRow */.pR)(assertion) ? plain : tables).some((addition) => comparisonsLeft-- > 0 &&
            ((0,model/* isRow */.pR)(assertion) || (0,model/* isRow */.pR)(addition.assertion) || addition.unit === now) &&
            movedIntoTable(assertion, addition));
        for (const assertion of unmatched) {
            const { by, saysTheSame } = (now && restated(assertion, now, beside)) ?? {};
            if (!by)
                continue;
            if (!saysTheSame)
                findings.push(changed(by.file, `An expected value in ${name} changed.`, by.line));
            pairing.old.delete(assertion);
            // It must not also stand in for an assertion of which it says nothing.
            if (by.relation !== 'throws')
                pairing.now.delete(by);
        }
        pairing.byScore(closeness, 1.4);
        for (const assertion of pairing.old)
            if (tabled(assertion))
                pairing.old.delete(assertion);
        pairing.byScore(fitness, 0);
        for (const [was, is] of pairing.pairs) {
            const others = beside.filter((other) => other !== is);
            // In a table, which assertions run depends on the row.
            const isRowNow = is.conditional && !was.conditional && !old.hasCases && !(0,model/* isRow */.pR)(was) && tabled(was);
            // A condition may have moved from the test's marks into its body.
            const wasMarked = old.marks.length > (now?.marks.length ?? 0);
            findings.push(compareAssertion(was, isRowNow || wasMarked ? { ...is, conditional: false } : is, name, others));
        }
        const edited = new Map();
        const lost = [...pairing.old].filter((assertion) => {
            if (isExcused(assertion, old, now, beside))
                return false;
            const instead = (now && supersededBy(assertion, old, now, beside)) ?? editedElsewhere(assertion);
            if (instead)
                edited.set(assertion, instead);
            return !instead;
        });
        for (const { file, line } of edited.values())
            findings.push(changed(file, `An expected value in ${name} changed.`, line));
        if (!now && old.kind === 'test') {
            // Set-up guards look alike in many tests, so finding one elsewhere does not show that this test moved.
            const livesOn = (assertion) => !assertion.incidental && (moved.pairs.has(assertion) || edited.has(assertion) || tabled(assertion));
            const isKept = old.assertions.length > 0
                ? lost.length === 0 &&
                    (old.assertions.some(livesOn) || (old.isParent && old.assertions.every(({ incidental }) => incidental)))
                : old.isParent;
            const wasEmpty = old.assertions.length > 0 && old.assertions.every(isPlainlyVacuous) && old.words.length < 12;
            if (isKept || wasEmpty)
                continue;
            const heir = heirs.of(old, lost);
            const [what, test] = [capital(name), old.name];
            if (heir && !leavesCollection(old.file, heir.file))
                findings.push({
                    ...changed(heir.file, `${what} was rewritten as ${(0,quoted/* quoted */.T)(heir.name)}.`, heir.line),
                    test,
                    heir: heir.name,
                });
            else if (old.statements?.length === 0 && old.assertions.length === 0)
                findings.push({ ...changed(old.file, `${what} was removed, and was empty.`), test });
            else
                findings.push({
                    ...weakened(old.file, `${what} was removed.`),
                    test: isTitleTaken()(old) ? undefined : test,
                    removed: old,
                });
        }
        else
            for (const assertion of lost)
                findings.push(weakened(now?.file ?? old.file, removal(assertion, name), now?.kind === 'script' ? undefined : now?.line));
    }
    return findings.filter((finding) => finding !== undefined);
}
function removal(assertion, name) {
    const text = shown(assertion);
    return `${(0,model/* isRow */.pR)(assertion) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${(0,quoted/* quoted */.T)(text)}`}.`;
}
const shown = ({ subject, expected }) => (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/languages/imports.ts
var languages_imports = __webpack_require__(70533);
;// CONCATENATED MODULE: ./src/guardian/copies.ts
// A test that is removed loses nothing if another says the same, word for word, in the same surroundings.






/** Statements that act on a test without its naming them. */
const SETS_UP = /\b([bB]efore|[aA]fter|around|set_?[uU]p|tear_?[dD]own|autouse|subject|include|extend\b|\w*[mM]ock \(|let ?[!(])|^(use|import|from) .*\*/;
const IMPORTS = /^(import|from) |\brequire \(\)/;
const holds = (tokens, inner) => tokens.some((next) => inner.has(next) || holds(next.items, inner));
const startsOfTests = (0,likeness/* memoised */.QC)(({ units = [] }) => new Set(units.flatMap(({ statements = [] }) => statements.slice(0, 1))));
/** A statement without its blocks, and without the value that it assigns. */
function headOf(statement) {
    const end = statement.findIndex(({ text }) => text === '=');
    if (end > 0)
        return (0,tree/* flat */.Ct)(statement.slice(0, end));
    const isUse = statement[0]?.text === 'use';
    const isParameters = (at) => /^(def|function|func|fn)$/.test(statement[at - 2]?.text ?? '');
    return (0,tree/* flat */.Ct)(statement.filter((next, at) => isUse || !((0,tree/* isBlock */.WH)(next) || isParameters(at)))).slice(0, 60);
}
const DECLARES_TESTS = /^(\w+ \. )?(describe|suite|context|test|it|specify|Run)\b|\b(class|def|mod|module|fn|func|void)\b/;
/** What a loop or a function of the project's own is given beside the tests that it wraps. A suite's title changes nothing. */
function wrapping(statement, own) {
    const beside = (tokens) => tokens.flatMap((next) => (holds(next.items, own) ? ((0,tree/* isBlock */.WH)(next) ? [] : beside(next.items)) : (0,tree/* flat */.Ct)([next])));
    const text = beside(statement).join(' ');
    return DECLARES_TESTS.test(text) ? [] : [text];
}
/** The statements of the blocks around a test that are no tests, and what its classes extend or it takes as fixtures. */
function around(unit, file) {
    const own = new Set(unit.statements?.slice(0, 1));
    const [statements, headers] = [[], []];
    const visit = (items, inBlock = true) => {
        for (const statement of items.some((next) => own.has(next)) ? [] : (0,tree/* statementsOf */.GX)(items))
            if (holds(statement, own)) {
                headers.push(...(/(?<=\b(?:class|def) \S+ ).+/.exec((0,tree/* textOf */.b6)(statement.slice(0, -1))) ?? []));
                if (inBlock)
                    headers.push(...wrapping(statement, own));
                for (const next of statement)
                    if (holds(next.items, own))
                        visit(next.items, (0,tree/* isBlock */.WH)(next));
            }
            else if (!holds(statement, startsOfTests(file)))
                statements.push(statement);
    };
    visit(file.tree);
    return { statements, headers };
}
/** All that gives a test's words their meaning: where its names come from, and the set-up of the suites around it. */
function surroundingsOf(unit, file) {
    const imports = (0,languages_imports/* importsOf */.c)(file);
    const { statements, headers } = around(unit, file);
    const left = new Map(statements.filter((one) => imports.size === 0 || !IMPORTS.test((0,tree/* shapeOf */.F5)(one))).map((one) => [one, headOf(one)]));
    const names = new Set((0,likeness/* contentOf */.$E)([...unit.words, ...headers.flatMap((header) => header.split(' '))]));
    const matters = (head) => SETS_UP.test(head.join(' ')) || head.some((word) => /^[a-z_$@]/i.test(word) && names.has(word));
    const found = [...headers];
    // What a test uses may use more.
    for (let count = -1; count < found.length;) {
        count = found.length;
        for (const [statement, head] of left) {
            if (!matters(head))
                continue;
            left.delete(statement);
            found.push((0,tree/* textOf */.b6)(statement));
            for (const word of (0,likeness/* contentOf */.$E)((0,tree/* flat */.Ct)(statement)))
                names.add(word);
        }
    }
    for (const [name, from] of imports)
        if (names.has(name) && from.split('.')[0] !== name)
            found.push(`${name} ${from.startsWith('.') ? external_node_path_.posix.join(external_node_path_.posix.dirname(file.path), from) : from}`);
    const isAboutSuite = ['described_class', 'subject', 'is_expected'].some((word) => names.has(word));
    return [isAboutSuite ? unit.suite : '', ...found.sort()].join('\n');
}
/** Without imports by name, a word means what its package or module says. */
function seeAlike(one, other) {
    if (one.path === other.path)
        return true;
    const [from = '', to = ''] = [one, other].map(({ path }) => `${external_node_path_.posix.dirname(path)}/`);
    const isNear = from === to || (one.language.canary.imports !== undefined && (to.startsWith(from) || from.startsWith(to)));
    return isNear && [one, other].every(({ path }) => (0,kinds/* kindOf */.I)(path) === 'test') && !leavesCollection(one.path, other.path);
}
const keyOf = ({ words, assertions, marks }) => JSON.stringify([words, assertions.map(({ key, dead }) => [key, dead]), marks.map(({ reason }) => reason)]);
/** Finds the copy of a test of the files `before` among the tests of the files `after`. */
function copyFinder(before, after) {
    const olds = new Map(before.map((file) => [file.path, file]));
    const tests = after.flatMap((file) => (file.units ?? []).flatMap((unit) => (unit.kind === 'test' ? { unit, file } : [])));
    const alike = (0,likeness/* groupBy */.$z)(tests, ({ unit }) => keyOf(unit));
    return (old) => {
        const from = olds.get(old.file);
        const isCopy = ({ unit, file }) => from !== undefined && seeAlike(from, file) && surroundingsOf(old, from) === surroundingsOf(unit, file);
        return alike.get(keyOf(old))?.slice(0, 5).find(isCopy)?.unit;
    };
}

// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var tokens = __webpack_require__(24263);
// EXTERNAL MODULE: ./src/guardian/config/entries.ts
var entries = __webpack_require__(12190);
// EXTERNAL MODULE: ./src/guardian/config/known.ts
var config_known = __webpack_require__(24449);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/guardian/config/runner-calls.ts


const RUNS_NO_TESTS = /^(echo|printf|true|:|#|rm|cp|mkdir|cd|cat|export)(\s|$)/;
const THRESHOLD = /--(?:cov-fail-under|fail-under(?:-lines)?|lines|test-coverage-lines)[= ](\d+)/;
function optionsOf(text, runner) {
    const words = (text.replace('-exit-code ', '-exit-code=').match(/(?:"[^"]*"|'[^']*'|\$\{\{.{0,80}?\}\}|[^\s"'])+/g) ?? []).map((word) => word.replace(/["'\\]/g, ''));
    const [limits, paths] = [[], []];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const [name = '', value] = word.split(/=(.*)/);
        const isOwn = config_known/* SETTINGS */.yy.map(({ isLimit }) => isLimit?.(runner, name)).find((answer) => answer !== undefined);
        if (config_known/* LIMIT */.uK.test(word))
            limits.push(word);
        else if (isOwn ?? config_known/* LIMIT_WITH_VALUE */.Hs.test(name))
            limits.push(`${name} ${value ?? words[++at] ?? ''}`);
        else if (config_known/* TAKES_VALUE */.fL.test(word) || word.endsWith('>'))
            at++;
        else if (/^(?![-$>{\d]|\w+=|(run|watch|discover|start)$)./.test(word) &&
            (/[/.*]|^(tests?|spec)$/.test(word) || config_known/* FILTERS_BY_WORD */.Pf.test(runner)))
            paths.push(word.replace(/^\.\/|\/$/g, '').replace(/\.\.\.$/, '**'));
    }
    const threshold = THRESHOLD.exec(text)?.[1];
    return {
        limits,
        paths: paths.includes('**') || (paths.join() === '.' && !config_known/* STAYS_IN_FOLDER */.WB.test(runner)) ? [] : paths,
        threshold: threshold ? Number(threshold) : undefined,
    };
}
/** The runner calls in a script. `scriptOf` gives the text of the script that a command starts, if it is known. */
function runnerCallsOf(script, scriptOf, stopsAtFailure, depth = 0) {
    const lines = script
        .replace(/\\\n/g, ' ')
        .split('\n')
        .slice(0, 500)
        .map((line) => line
        .slice(0, 1000)
        .replace(/(^|\s)#.*/, '')
        .trim())
        .filter(Boolean);
    const parts = lines.join('\n').match(/(?:"[^"\n]*"|'[^'\n]*'|>&|[^&|;\n])+|&&|\|\||[&|;\n]/g) ?? [];
    const calls = [];
    let isLenient = false;
    for (const [at, part] of parts.slice(0, 200).entries()) {
        const command = part.trim().replace(/^[@(]+|\)$/g, '');
        if (command === 'exit 0' &&
            !/^(\|\||&&)$/.test(parts[at - 1] ?? '') &&
            !lines.some((line) => /^(if|case) /.test(line)))
            break;
        if (command === 'set +e')
            isLenient = !/\$\?|set -e/.test(script.slice(script.indexOf('set +e')));
        if (RUNS_NO_TESTS.test(command) || config_known/* INSTALLS */.r$.test(command))
            continue;
        const rest = parts.slice(at + 1).join('');
        const [sameLine = ''] = rest.split('\n');
        const cannotFail = isLenient ||
            command.startsWith('-') ||
            /\|\|(?!.*(exit [^0]|false|exit$|\$\?|=1))/.test(sameLine) ||
            (!stopsAtFailure &&
                /^(;(?!.*\$\?)|\|(?!\|)\s*(cat|tee|true|tail|head)|&$)/.test(sameLine) &&
                !/^;.*(test|spec)/.test(sameLine)) ||
            /^;\s*(exit 0|true)/.test(sameLine) ||
            /^(true|:|exit 0)\s*\|\|$/.test(parts
                .slice(Math.max(0, at - 2), at)
                .join('')
                .trim());
        const inner = depth < 3 ? scriptOf(command) : undefined;
        const found = config_known/* RUNNER */.zK.exec(command.replace(/^-/, ''));
        if (inner !== undefined) {
            const extra = / -- (.*)/.exec(command)?.[1] ?? '';
            calls.push(...runnerCallsOf(`${inner} ${extra}`, scriptOf, stopsAtFailure, depth + 1).map((call) => ({
                ...call,
                cannotFail: call.cannotFail || cannotFail,
            })));
        }
        else if (found) {
            const runner = found[1] ?? '';
            const options = optionsOf(command.replace(/^-/, '').slice(found.index + found[0].length), runner);
            calls.push({ runner, ...options, threshold: Number(THRESHOLD.exec(command)?.[1]) || undefined, cannotFail });
        }
        if (calls.length > 100)
            break;
    }
    return calls;
}
/** Whether the path or glob `wide` matches everything that `narrow` does, going by one sample path. */
function takesIn(wide, narrow) {
    const plain = (glob) => glob.replace(/^(<rootDir>|\.)\/|\/$/g, '');
    const [outer, inner] = [plain(wide), plain(narrow)];
    if (outer === inner || inner.startsWith(`${outer}/`) || /^(\.|<rootDir>|)$/.test(outer))
        return true;
    // A long glob, or one with many stars or a range, could take very long to match.
    if (outer.length > 200 || inner.length > 200 || outer.split('*').length > 8 || /\{.*\.\./.test(outer))
        return false;
    const sample = inner
        .replace(/\*\*/g, 'a/b')
        .replace(/\*/g, 'a')
        .replace(/[?@+]?[{(]([^,|})]*)[^})]*[})]/g, '$1')
        .replace(/\[(.)[^\]]*\]/g, '$1');
    return picomatch_default().isMatch(sample, outer, { dot: true }) || (!/[.*]/.test(inner) && outer.startsWith(`${inner}/**`));
}

;// CONCATENATED MODULE: ./src/guardian/config/scripts.ts




const CI_FILE = /\.ya?ml$/;
const WORKFLOW = /^\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml$/;
/** Whether a workflow that the change leaves alone stands in for the CI file `other`. For a workflow, it must run on every pull request. */
function standsIn({ path, old, now }, other) {
    const events = now.filter(({ key }) => /^\.on\b/.test(key)).map(({ key, values }) => `${key}.${values.join()}`);
    const event = WORKFLOW.test(other) ? /^\.on\.pull_request\b/ : /^\.on\.(pull_request|push)\b(?!\.tags)/;
    const isLimited = events.some((one) => one.includes('.paths')) || now.some(({ key }) => /^\.jobs\.[^.]+\.if$/.test(key));
    return (WORKFLOW.test(path) && CI_FILE.test(other) && old === now && !isLimited && events.some((one) => event.test(one)));
}
const NAMED = /\.(?:scripts|make)\.(.+)$/;
const CI_COMMAND = /\.(run|script|command|commands|shell)$/;
function scriptsOf(all) {
    const entries = all.filter(({ key }) => NAMED.test(key) || CI_COMMAND.test(key)).slice(0, 300);
    const named = new Map();
    for (const entry of entries) {
        const name = NAMED.exec(entry.key)?.[1];
        const earlier = name === undefined ? undefined : named.get(name);
        if (name)
            named.set(name, { ...entry, values: [...(earlier?.values ?? []), ...entry.values] });
    }
    let lookups = 2000;
    const scriptOf = (command) => {
        const name = config_known/* SCRIPT_CALL */.vm.exec(command)?.groups?.name;
        return lookups-- > 0 ? named.get(name ?? '')?.values.join('\n') : undefined;
    };
    const excused = all
        .filter(({ key, values }) => (/\.(continue-on-error|allow_failure)$/.test(key) && values[0] === 'true') ||
        (key.endsWith('.if') && /^(\$\{\{ *)?false\b/.test(values[0] ?? '')))
        .slice(0, 100)
        .map(({ key }) => key.slice(0, key.lastIndexOf('.') + 1));
    return [
        ...[...named]
            .filter(([name]) => /^(tests?|check|unit|ci)$|^test[:_-](unit|ci|all|integration|e2e)$/.test(name))
            .map(([name, { values, line }]) => ({ name, line, calls: runnerCallsOf(values.join('\n'), scriptOf, false) })),
        ...entries
            .filter(({ key }) => !NAMED.test(key))
            .map(({ key, values, line }) => ({
            line,
            calls: runnerCallsOf(values.join('\n'), scriptOf, true).map((call) => ({
                ...call,
                cannotFail: call.cannotFail || excused.some((prefix) => key.startsWith(prefix)),
            })),
        })),
    ];
}
const family = ({ runner }) => runner.replace(config_known/* PACKAGE_MANAGER */.PO, 'script').replace(/ \+\S+|w$|3$/, '');
/** How `now` falls short of `old`, as the end of a sentence. */
function shortfall(old, now, all) {
    if (now.cannotFail)
        return 'can no longer fail';
    const limit = now.limits.find((one) => !old.limits.includes(one));
    if (limit)
        return `now runs with ${(0,quoted/* quoted */.T)(limit)}`;
    if (family(old) !== family(now))
        return undefined;
    if ((now.threshold ?? 0) < (old.threshold ?? 0))
        return 'has a lower coverage threshold';
    if (now.paths.length === 0)
        return undefined;
    const paths = all.flatMap((call) => (call.cannotFail ? [] : call.paths)).slice(0, 50);
    const isWhole = (path) => /^(tests?|spec|src)(\/\*.*)?$|^\*\*/.test(path);
    const isNarrower = old.paths.length === 0
        ? !paths.some(isWhole)
        : old.paths.slice(0, 50).some((path) => !paths.some((wide) => takesIn(wide, path)));
    return isNarrower ? `now runs only ${(0,quoted/* quoted */.T)(now.paths.join(' '))}` : undefined;
}
/** The actions and called workflows that say by their name that they test. What they run is not in this repository. */
const testActionsIn = (entries) => entries.filter(({ key, values: [used = ''] }) => key.endsWith('.uses') && /^[^.].*\/tests?\b(?!-(rep|sum|res))/.test(used));
/** Reports each call of a test runner that is gone, runs fewer tests, or can no longer fail. */
function scriptFindings(files) {
    const read = files.map((file) => ({
        file,
        path: file.path,
        isKept: file.now.length > 0,
        old: scriptsOf(file.old),
        now: scriptsOf(file.now),
    }));
    const callsIn = (scripts) => scripts.flatMap(({ calls, line }) => calls.map((call) => ({ call, line }))).slice(0, 100);
    const added = read.flatMap(({ old, now }) => {
        const had = new Set(callsIn(old).map(({ call }) => JSON.stringify(call)));
        return callsIn(now).filter(({ call }) => !had.has(JSON.stringify(call)) && !call.cannotFail);
    });
    const gainsTestAction = files.some(({ old, now }) => testActionsIn(now).length > testActionsIn(old).length);
    return read.flatMap(({ path, isKept, old, now }) => old.flatMap(({ name, calls }) => {
        const what = name ? `The script ${(0,quoted/* quoted */.T)(name)}` : 'The test command';
        const own = now.filter((script) => script.name === name);
        const candidates = callsIn(own);
        const standIns = callsIn(read.flatMap((other) => (!name && standsIn(other.file, path) ? other.now : []))).map(({ call }) => call);
        return calls.flatMap((call) => {
            if (call.cannotFail || (name && !isKept))
                return [];
            if (standIns.some((other) => family(other) === family(call) && !shortfall(call, other, standIns)))
                return [];
            const alike = candidates.filter((other) => family(other.call) === family(call));
            const isReplaced = candidates.length >= callsIn(old.filter((script) => script.name === name)).length;
            const rivals = alike.length > 0 ? alike : isReplaced || !name ? candidates : [];
            if (rivals.length === 0) {
                const hasMoved = (!name || (own.length === 0 && name !== 'test')) && added.length > 0;
                return hasMoved || (!name && gainsTestAction)
                    ? []
                    : [weakened(path, `${what} no longer runs ${(0,quoted/* quoted */.T)(call.runner)}.`, name ? own[0]?.line : undefined)];
            }
            const rivalCalls = rivals.map((other) => other.call);
            const faults = rivalCalls.map((other) => shortfall(call, other, rivalCalls));
            const [fault] = faults;
            return fault && !faults.includes(undefined) ? [weakened(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
        });
    }));
}

;// CONCATENATED MODULE: ./src/guardian/config/findings.ts









const mayConfigureTests = (path) => ((0,kinds/* kindOf */.I)(path) === 'test-config' || config_known/* GENERAL_CONFIG */.wu.test(path)) &&
    !/(^|\/)(testdata|_*fixtures?_*|node_modules|examples?|templates?)\//.test(path);
const NOT_TESTS = /(^|[/.*])(node_modules|dist|build|lib|out|target|coverage|vendor|fixtures?|\.?venv|\.git|\.tox|\.next|\.cache|tmp|focus|true|false)([/*]|$)/;
const HOOKS = [
    ['leavesOut', 'A hook now leaves tests out.'],
    ['hidesFailures', 'A hook now turns failures into success.'],
    ['skipsAll', 'A hook now skips every test.'],
];
function hasHook(version, hook) {
    const pattern = version && (0,languages_all/* languageOf */.eX)(version.path)?.settings.hooks?.[hook];
    return pattern?.test((0,tokens/* clean */.u)(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '')) ?? false;
}
const findings_valuesOf = (entries, key) => entries
    .filter((entry) => entry.key === key)
    .flatMap(({ values }) => (config_known/* SPACED */.fo.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));
const namesOneTest = (value) => /[a-z]([._](test|spec)\b|Tests?\b)[^/]*$|(^|\/)test_[a-z][^/]*$/.test(value);
/** Whether a pattern covers a whole folder or many files. Adding one usually just spells out the runner's default. */
const isBroad = (value) => !namesOneTest(value) &&
    /^(<rootDir>\/|\.\/)?(tests?|spec|src|__tests__)\/?$|\*|^(test|Test)/.test(value) &&
    !/^[^*]+\.\w+$/.test(value);
/** A path is written from the folder of the file that gives it, and that file may have moved. */
const isSamePath = (a, b) => a === b || (namesOneTest(a) && (a.endsWith(`/${b}`) || b.endsWith(`/${a}`)));
/** Leaves out the settings of a section that is only about a new file, as Cargo's `[[test]]` may be. */
function ofOldFiles(entries, isNewFile) {
    let section;
    return entries.filter(({ key, values: [value = ''] }) => {
        if (key.endsWith('.test.name'))
            section = isNewFile(`${value}.rs`) ? key.slice(0, -'name'.length) : undefined;
        return section === undefined || !key.startsWith(section);
    });
}
function entryFindings(path, old, now, elsewhere, isNewFile) {
    const leaf = (key) => key.slice(key.lastIndexOf('.'));
    const known = (key) => elsewhere
        .filter((entry) => leaf(entry.key) === leaf(key))
        .flatMap((entry) => entry.values.flatMap((value) => [value, ...value.split(/\s+/)]));
    const isAboutTests = (key) => (config_known/* ABOUT_TESTS */.WU.test(key) || ((0,kinds/* kindOf */.I)(path) === 'test-config' && !config_known/* OTHER_TOOLS */.zh.test(path))) &&
        !/coverage|typecheck|deps|server|watch|resolve/i.test(key);
    return now.flatMap(({ key, values, line }) => {
        const name = leaf(key).slice(1);
        const had = findings_valuesOf(old, key);
        const report = (what) => [weakened(path, `The setting ${(0,quoted/* quoted */.T)(name)} ${what}.`, line)];
        const switched = config_known/* SWITCHES */.Xj.find(([pattern, off]) => pattern.test(key) && values.join().toLowerCase() === off);
        if (switched)
            return values.every((value) => known(key).includes(value))
                ? []
                : report('now keeps tests from running or failing');
        if (config_known/* THRESHOLD */.yW.test(key))
            return parseFloat(values[0] ?? '') < Math.min(...had.map(parseFloat)) && had.length > 0
                ? report(`was lowered from ${had.join()} to ${values.join()}`)
                : [];
        if (name === 'addopts') {
            const [before, after] = [
                elsewhere.filter((entry) => leaf(entry.key) === '.addopts').flatMap((entry) => entry.values),
                values,
            ].map((all) => optionsOf(all.join(' '), path.slice(path.lastIndexOf('.'))));
            const limit = after?.limits.find((one) => !before?.limits.includes(one));
            if (limit)
                return [weakened(path, `The tests now run with ${(0,quoted/* quoted */.T)(limit)}.`, line)];
            return (after?.threshold ?? 0) < (before?.threshold ?? 0)
                ? [weakened(path, 'The coverage threshold was lowered.', line)]
                : [];
        }
        if (!isAboutTests(key))
            return [];
        const has = findings_valuesOf(now, key);
        const left = (config_known/* EXCLUDES */.i7.test(key) ? has : has.filter((value) => value.startsWith('!'))).find((value) => !known(key).some((one) => isSamePath(one, value)) &&
            !isNewFile(value) &&
            (!NOT_TESTS.test(value) || namesOneTest(value)));
        if (left)
            return report(`now leaves out ${(0,quoted/* quoted */.T)(left)}`);
        if (!config_known/* INCLUDES */.eq.test(key))
            return [];
        const lost = had.find((value) => !value.startsWith('!') && !has.some((wide) => takesIn(wide, value)));
        if (lost)
            return report(`no longer takes in ${(0,quoted/* quoted */.T)(lost)}`);
        return had.length === 0 &&
            has.length > 0 &&
            !has.some((value) => isBroad(value) || NOT_TESTS.test(value) || known(key).includes(value))
            ? report(`now takes in only ${(0,quoted/* quoted */.T)(has.join(', '))}`)
            : [];
    });
}
async function read(version) {
    if (!version || !mayConfigureTests(version.path))
        return version && { ...version, entries: [] };
    return { ...version, ...(await (0,entries/* entriesOf */.M)(version.path, (0,tokens/* clean */.u)(version.text ?? ''))) };
}
const matters = ({ key }) => [config_known/* EXCLUDES */.i7, config_known/* INCLUDES */.eq, config_known/* THRESHOLD */.yW, /\.addopts$/, ...config_known/* SWITCHES */.Xj.map(([pattern]) => pattern)].some((pattern) => pattern.test(key));
/** Finds test scripts and configuration that now run fewer tests or can no longer fail. */
async function configFindings(edits, search) {
    const moves = edits
        .flatMap(({ before, after }) => before && after && before.path !== after.path && (0,kinds/* kindOf */.I)(after.path) === 'test'
        ? { from: before.path, to: after.path }
        : [])
        .slice(0, 100);
    // A setting that names a test file should follow that file, and says the same if it does.
    const followMoves = (entry) => config_known/* EXCLUDES */.i7.test(entry.key)
        ? entry
        : {
            ...entry,
            values: entry.values.map((value) => moves.reduce((text, { from, to }) => text.replaceAll(from, () => to), value)),
        };
    const files = await Promise.all(edits
        .filter(({ before, after }) => [before, after].some((version) => version && mayConfigureTests(version.path)))
        .map(async (edit) => {
        const [before, after] = [await read(edit.before), await read(edit.after)];
        const { path = '' } = after ?? before ?? {};
        return { before, after, path, old: before?.entries.map(followMoves) ?? [], now: after?.entries ?? [] };
    }));
    const relevant = (entries) => entries
        .filter(matters)
        .slice(0, 200)
        .map((entry) => ({ ...entry, values: entry.values.slice(0, 100) }));
    // Entries are compared across all changed files, because one may have moved to another file.
    const [allOld, allNew] = [
        relevant(files.flatMap(({ old }) => relevant(old))),
        relevant(files.flatMap(({ now }) => relevant(now))),
    ];
    // To leave out a file that the change adds takes no old test out of the run.
    const sources = new Set(edits.flatMap(({ before }) => before?.path.split('/').at(-1) ?? []));
    const newPaths = edits.flatMap(({ before, after }) => (after && !before ? `/${after.path}` : []));
    const isNewFile = (name) => !sources.has(name.split('/').at(-1) ?? '') && newPaths.some((path) => path.endsWith(`/${name}`));
    const findings = files.flatMap(({ before, after, path, old, now }) => {
        const hooks = HOOKS.filter(([hook]) => hasHook(after, hook) && !files.some((file) => hasHook(file.before, hook)));
        const lost = relevant(old).find(({ key, values }) => config_known/* THRESHOLD */.yW.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => config_known/* THRESHOLD */.yW.test(entry.key)));
        const isNewProject = !before && (0,kinds/* kindOf */.I)(path) !== 'test-config' && !config_known/* OVERRIDES */.u3.test(path);
        return [
            ...(isNewProject
                ? []
                : entryFindings(path, relevant(old), relevant(ofOldFiles(now, isNewFile)), [...relevant(old), ...allOld], isNewFile)),
            ...syntaxFindings(before, after),
            ...hooks.map(([, reason]) => weakened(path, reason)),
            ...(lost ? [weakened(path, 'The coverage threshold was removed.')] : []),
        ];
    });
    const ofScripts = scriptFindings(files);
    if (!search || !ofScripts.some(({ file }) => CI_FILE.test(file)))
        return [...findings, ...ofScripts];
    const workflows = await Promise.all((await search(['run:'], (path) => WORKFLOW.test(path))).map(read));
    const unchanged = workflows.flatMap((file) => file ? { path: file.path, old: file.entries, now: file.entries } : []);
    return [...findings, ...scriptFindings([...files, ...unchanged])];
}

// EXTERNAL MODULE: ./src/guardian/inline.ts
var inline = __webpack_require__(62590);
// EXTERNAL MODULE: ./src/languages/read.ts + 1 modules
var languages_read = __webpack_require__(48394);
;// CONCATENATED MODULE: ./src/guardian/analyse.ts














const isWorthReading = (path) => (0,kinds/* kindOf */.I)(path) === 'test' || mayConfigureTests(path) || (0,languages_all/* languageOf */.eX)(path)?.inline !== undefined;
const analyse_isTest = (version) => version !== undefined && (0,kinds/* kindOf */.I)(version.path) === 'test';
const isDataOrVendored = (path) => /(^|\/)(testdata|_*fixtures?_*|__snapshots__|node_modules|vendor)\//.test(path);
const isParsed = (path) => (0,languages_all/* languageOf */.eX)(path) !== undefined && !isDataOrVendored(path);
const TOO_LARGE = 'This file is too large to read, so its tests were not compared.';
const GROWN = 'This test file has grown too large to read, so its tests cannot be compared.';
/** Findings for files that are not parsed: snapshots, fixtures, and tests in an unsupported language. */
function unreadFindings({ before, after }) {
    if (!before || !analyse_isTest(before))
        return [];
    const isProgram = /\.(kt|scala|groovy|cs|php|swift|exs|dart|c|cc|cpp|sh|bats|lua|feature)$/.test(before.path) &&
        !isDataOrVendored(before.path);
    if (!after)
        return [
            isProgram
                ? weakened(before.path, 'This test file was removed.')
                : changed(before.path, 'This snapshot or test data was removed.'),
        ];
    const rows = (text = '') => (0,tokens/* clean */.u)(text)
        .split('\n')
        .map((row) => row.trim())
        .filter(Boolean);
    const [old, now] = [rows(before.text), rows(after.text)];
    let kept = 0;
    for (const row of now)
        if (row === old[kept])
            kept++;
    // Entries added to a snapshot file belong to new tests, so they are not reported.
    if (kept === old.length && (now.length === kept || addsWholeEntries(before, after)))
        return [];
    return [
        changed(after.path, isProgram ? 'This test file changed, and its language is not read.' : 'This snapshot or test data changed.'),
    ];
}
const ENTRY_STARTS = languages_all/* LANGUAGES */.Yj.flatMap(({ layout }) => layout.snapshotEntry?.source ?? []);
const SNAPSHOT_ENTRY = new RegExp(`^(?=${ENTRY_STARTS.join('|')})`, 'm');
function addsWholeEntries(before, after) {
    const entries = (text = '') => (0,tokens/* clean */.u)(text)
        .split(SNAPSHOT_ENTRY)
        .map((entry) => entry.trim());
    const now = new Set(entries(after.text));
    return entries(before.text).every((entry) => now.has(entry));
}
function languageFindings(edits) {
    const gone = edits.flatMap(({ before, after }) => (before && before.path !== after?.path ? before.path : []));
    return edits.flatMap(({ before, after }) => {
        if (!before?.text || after?.text === undefined || !isParsed(after.path))
            return [];
        const file = { path: after.path, isTestFile: analyse_isTest(after), before: (0,tokens/* clean */.u)(before.text), after: (0,tokens/* clean */.u)(after.text) };
        const reasons = (0,languages_all/* languageOf */.eX)(after.path)?.findingsIn?.(file, gone);
        return reasons?.map((reason) => weakened(after.path, reason)) ?? [];
    });
}
/** Finds new code that disables a whole file of tests or more, such as a replaced `assert`. */
function tricksIn(before, after) {
    // A new file can harm existing tests only if it runs in their process, as set-up files do.
    if (!before && !after.language.governsOthers?.test(after.text) && !/setup/i.test(after.path))
        return [];
    if (!after.language.tricks)
        return [];
    const [old, now] = [(0,once/* lazily */.q)(() => (0,tree/* textOf */.b6)(before?.tree ?? [])), (0,tree/* textOf */.b6)(after.tree)];
    return after.language.tricks
        .filter(([pattern]) => {
        const count = now.match(pattern)?.length ?? 0;
        return count > 0 && count > (old().match(pattern)?.length ?? 0);
    })
        .map(([, reason]) => weakened(after.path, reason));
}
const MOST_SEARCHES = 100;
/** Its title and its longest string, by which to look for a copy of a test. */
const signsOf = ({ name, words }) => [
    name,
    ...words
        .filter((word) => /^"[^\n\\]{8,200}"$/.test(word))
        .sort((a, b) => b.length - a.length)
        .slice(0, 1)
        .map((word) => word.slice(1, -1)),
];
/** A removed test has only `changed` if a copy of it is left, in any file. */
async function unlessCopied(found, sides, search, signal) {
    const removed = found.flatMap(({ removed }) => removed ?? []);
    if (removed.length === 0)
        return [...found];
    const files = (await search?.(removed.slice(0, MOST_SEARCHES).flatMap(signsOf), (path) => (0,kinds/* kindOf */.I)(path) === 'test' && isParsed(path))) ?? [];
    const unchanged = await (0,languages_read/* readTests */.i)(files.map((file) => ({ ...file, isTestCode: true })), signal);
    const copyOf = copyFinder(sides.before, [...sides.after, ...unchanged.filter((file) => file !== undefined)]);
    return found.map(({ removed, ...finding }) => {
        const copy = removed && copyOf(removed);
        if (!copy)
            return finding;
        const reason = `${finding.reason} Test ${(0,quoted/* quoted */.T)(copy.name)} in ${(0,quoted/* quoted */.T)(copy.file)} is the same.`;
        return { ...changed(finding.file, reason), test: removed.name, heir: copy.name };
    });
}
async function testFindings(edits, signal, search) {
    const findings = [];
    const side = (name) => (0,languages_read/* readTests */.i)(edits.map((edit) => ({ ...edit[name], isTestCode: analyse_isTest(edit.before) || analyse_isTest(edit.after) })), signal);
    const [olds, nows] = [await side('before'), await side('after')];
    const [before, after] = [[], []];
    const moves = new Map();
    for (const [at, old] of olds.entries()) {
        await (0,pause/* pause */.v)(signal);
        const now = nows[at];
        const [was, is] = [old ? old.units : [], now ? now.units : []];
        if (!was || !is) {
            findings.push(was && old ? weakened(old.path, GROWN) : changed((now ?? old)?.path ?? '', TOO_LARGE));
            continue;
        }
        if (old && now)
            moves.set(old.path, now.path);
        if (now && (analyse_isTest(old) || analyse_isTest(now)))
            findings.push(...tricksIn(old, now));
        findings.push(...syntaxFindings(old, now));
        before.push(was);
        after.push(is);
    }
    const named = new Set(nows.flatMap((file) => file?.language.bringsIn?.(file) ?? []));
    const found = await compare(before.flat(), after.flat(), moves, (path) => named.has(path), signal);
    const sides = { before: olds.filter((file) => file !== undefined), after: nows.filter((file) => file !== undefined) };
    return [...findings, ...(await unlessCopied(found, sides, search, signal))];
}
function distinct(findings) {
    // Many tests may share one line of a helper or a table. Leaving the test's name out reports that line once.
    const keyOf = ({ severity, file, line, reason, test }) => [severity, file, test, line ?? reason, reason.replace(/".*?"/, '')].join('\0');
    return [...(0,likeness/* groupBy */.$z)(findings, keyOf).values()]
        .flatMap((same) => same.slice(0, 1))
        .sort((a, b) => Number(a.severity === 'changed') - Number(b.severity === 'changed'));
}
/** What a set of changed files does to the tests that were there. Weakened tests come first. */
async function analyse(edits, signal, search) {
    const findings = [];
    const withTests = [];
    const readable = edits.filter((edit) => {
        const { before, after } = edit;
        if (![before, after].some((version) => version && version.text === undefined))
            return true;
        const path = (after ?? before)?.path ?? '';
        if (before && !after && analyse_isTest(before) && isParsed(path))
            findings.push([weakened(path, 'This test file was removed.')]);
        // This counts as weakening, because otherwise padding a file would hide what was done to its tests.
        else if (before?.text !== undefined && analyse_isTest(before) && isParsed(path))
            findings.push([weakened(path, GROWN)]);
        else if (before && (analyse_isTest(before) || mayConfigureTests(path)))
            findings.push([changed(path, TOO_LARGE)]);
        return false;
    });
    for (const edit of readable) {
        const { before, after } = edit;
        const { path = '' } = before ?? after ?? {};
        if (!isParsed(path))
            findings.push(unreadFindings(edit));
        else if ([before, after].some((version) => analyse_isTest(version) || (version && (0,inline/* mayHoldTests */.S)(version.path, version.text))))
            withTests.push(edit);
    }
    return distinct([
        ...findings.flat(),
        ...(await testFindings(withTests, signal, search)),
        ...languageFindings(readable),
        ...(await configFindings(readable, search)),
    ]);
}

;// CONCATENATED MODULE: ./src/guardian/guard.ts



const MAX_FILE_BYTES = 1_000_000;
const MAX_TOTAL_BYTES = 40_000_000;
const SEARCH_MS = 30_000;
const MAX_SEARCHED_FILES = 20;
const isFile = ({ blob, mode, path }) => blob !== undefined && mode !== '160000' && !path.startsWith('.ai-al-gaib/');
/** What the change from `base` to `head`, commits or trees, does to the tests that were there. */
async function guard(repository, base, head, signal) {
    const files = (await (0,diffs/* changesBetween */.iv)(repository, base, head))
        .map(({ before, after }) => [before, after].map((entry) => (isFile(entry) ? entry : undefined)))
        .filter((sides) => sides.some((entry) => entry && isWorthReading(entry.path)))
        // Tests come first, so that other files cannot use up MAX_TOTAL_BYTES before the tests are read.
        .sort((a, b) => Number(isOnlyCode(a)) - Number(isOnlyCode(b)));
    const sizes = await repository.sizes(files.flat().map((entry) => entry?.blob ?? ''));
    const wanted = [];
    let total = 0;
    files.forEach((sides, at) => {
        const [old = 0, now = 0] = sizes.slice(2 * at, 2 * at + 2);
        if (Math.max(old, now) > MAX_FILE_BYTES || total + old + now > MAX_TOTAL_BYTES)
            return;
        total += old + now;
        wanted.push(...sides.flatMap((entry) => entry?.blob ?? []));
    });
    const texts = new Map((await repository.blobs(wanted)).map((blob, at) => [wanted[at], blob?.toString()]));
    const version = (entry) => entry && { path: entry.path, text: texts.get(entry.blob) };
    return analyse(files.map(([before, after]) => ({ before: version(before), after: version(after) })), signal, searchIn(repository, head, new Set(files.flatMap(([, after]) => after?.path ?? []))));
}
function searchIn(repository, head, changed) {
    return async (texts, isWanted) => {
        const input = texts.filter((text) => /^.{3,}$/.test(text)).join('\n');
        if (!input)
            return [];
        // Without an answer, as in a clone that lacks some files, the tests count as removed.
        const found = await repository
            .list(['grep', '-lzIF', '-f', '-', head], { input, alsoFine: 1, deadlineMs: SEARCH_MS })
            .catch(() => []);
        const paths = found
            .map((name) => name.slice(head.length + 1))
            .filter((path) => isWanted(path) && !changed.has(path) && !path.includes('\n'))
            .slice(0, MAX_SEARCHED_FILES);
        const sizes = await repository.sizes(paths.map((path) => `${head}:${path}`));
        const small = paths.filter((_, at) => (sizes[at] ?? Infinity) <= MAX_FILE_BYTES);
        const blobs = await repository.blobs(small.map((path) => `${head}:${path}`));
        return small.map((path, at) => ({ path, text: blobs[at]?.toString() }));
    };
}
const isOnlyCode = (sides) => sides.every((entry) => !entry || (0,kinds/* kindOf */.I)(entry.path) === 'code');


/***/ }),

/***/ 62590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ mayHoldTests),
/* harmony export */   a: () => (/* binding */ changesInlineTests)
/* harmony export */ });
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);
/* harmony import */ var _source_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24422);
// Some languages keep tests inside source files.


/** This cheap search spares most files from being parsed. */
const mayHoldTests = (path, text = '') => (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.inline?.sign.test(text) ?? false;
async function inlineTests(path, text = '') {
    const language = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path);
    if (!language?.inline || !mayHoldTests(path, text))
        return '';
    const file = await (0,_source_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .C)(path, text, language);
    return language.inline.textsIn(file).sort().join('\n');
}
const changesInlineTests = async (path, before, after) => (await inlineTests(path, before)) !== (await inlineTests(path, after));


/***/ }),

/***/ 2418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yj: () => (/* binding */ LANGUAGES),
  Ir: () => (/* binding */ all_RUNNERS),
  eX: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./src/runners/formats/findings.ts
var findings = __webpack_require__(80308);
;// CONCATENATED MODULE: ./src/languages/cpp/googletest.ts

const OUTCOMES = { OK: 'passed', FAILED: 'failed', SKIPPED: 'skipped' };
/** A name has the form `Instance/Suite/type.Test/value`. A test stays the same one when it is disabled. */
function idOf(name) {
    const [, instance, suite, type, title = '', value] = /^(?:(\w+)\/(?=\D))?(\w+)(?:\/(\w+))?\.(\w+)(?:\/(\w+))?$/.exec(name.replaceAll(/\bDISABLED_/g, '')) ?? [];
    if (suite === undefined)
        return { path: [name] };
    return { path: [suite, title], case: [instance, type, value].filter(Boolean).join('/') || undefined };
}
class GoogleTestOutput {
    found;
    running;
    passes = 0;
    ended = 0;
    read(line) {
        // What a test has printed may stand before these words, on the same line.
        const [, word = '', name = ''] = /\[ +(RUN|OK|FAILED|SKIPPED|DISABLED|PASSED) +] ([^\s,]+)/.exec(line) ?? [];
        if (/^\[={10}] (Running )?\d+ tests? from /.test(line))
            this.found ??= (0,findings/* noFindings */._I)();
        else if (word === 'RUN')
            this.running = { name, log: '' };
        else if (word === 'DISABLED')
            this.add(name, 'skipped');
        else if (word === 'PASSED')
            this.end(Number(name));
        else if (name === this.running?.name)
            this.add(name, OUTCOMES[word] ?? 'failed');
        else if (this.running)
            this.running.log = (0,findings/* withLine */.$2)(this.running.log, line);
    }
    add(name, outcome) {
        const message = this.running?.log ?? '';
        const error = { type: /:\d+: Failure$/m.test(message) ? 'Assertion' : '', message, frames: [] };
        if (this.found)
            (0,findings/* addTest */.yS)(this.found.tests, { name, ...idOf(name), program: `#${this.ended + 1}`, outcome, error });
        if (outcome === 'passed')
            this.passes++;
        this.running = undefined;
    }
    end(passes) {
        if (passes > this.passes)
            this.found?.unreadable.push({ what: 'the output of GoogleTest', why: 'it does not name every test' });
        this.passes = 0;
        this.ended++;
    }
    /** A test during which the program ended has no outcome, and is left out. */
    findings() {
        return this.found;
    }
}
/** Gives each test the file that defines it, because the output names none. */
async function withFiles(tests, tree) {
    const files = new Map();
    for (const file of await tree.find(['**/*.{cc,cpp,cxx}', '!**/{_deps,third_party}/**']))
        if (/test/i.test(file))
            for (const [, suite = '', title = ''] of (await tree.read(file)).matchAll(/^\s?(?:TYPED_)?TEST(?:_[FP])?\(\s*(\w+),\s*(\w+)/gm))
                files.set(idOf(`${suite}.${title}`).path.join('.'), file);
    return tests.map((test) => ({ ...test, file: files.get(test.path.join('.')) }));
}

;// CONCATENATED MODULE: ./src/languages/cpp/ctest.ts
// Reads the output of CTest, and of the GoogleTest programs that run with or without it.


const RESULT = /^ *(?:\d+\/(\d+) +)?Test +#(\d+): (.+?) \.+(?:\*{3}| +)(\S.*?) +[\d.]+ sec$/;
const LOG = 'Testing/Temporary/LastTest.log';
class CtestOutput {
    runs = [];
    alone = new GoogleTestOutput();
    running;
    speaker;
    read(line) {
        const folder = /^Test project (\/.*)$/.exec(line)?.[1];
        if (folder)
            this.runs.push((this.running = { folder, planned: 0, tests: new Map() }));
        else if (!this.running)
            this.alone.read(line);
        else if (/^(\d+% tests passed|No tests were found)/.test(line))
            this.running = this.speaker = undefined;
        else
            this.readInside(this.running, line);
    }
    readInside(run, line) {
        const [, planned, number, name = '', word = ''] = RESULT.exec(line.slice(0, 1000)) ?? [];
        if (number) {
            const outcome = word === 'Passed' ? 'passed' : /Skipped|Disabled/.test(word) ? 'skipped' : 'failed';
            const test = { name, outcome, flaky: run.tests.get(number)?.outcome === 'failed', log: '' };
            run.tests.set(number, (this.speaker = test));
            run.planned = Number(planned ?? run.planned);
        }
        else if (/^ +Start +\d+: /.test(line))
            this.speaker = undefined;
        else if (this.speaker)
            this.speaker.log = (0,findings/* withLine */.$2)(this.speaker.log, line);
    }
    async findings(tree) {
        const alone = this.alone.findings();
        if (!alone && this.runs.length === 0)
            return undefined;
        const found = alone ?? (0,findings/* noFindings */._I)();
        const logs = (await tree.find([`**/${LOG}`])).sort((a, b) => b.length - a.length);
        for (const { folder, planned, tests } of this.runs) {
            const log = logs.find((path) => `${folder}/${LOG}`.endsWith(`/${path}`));
            const inner = googleTestsIn(log === undefined ? '' : await tree.read(log));
            for (const [number, { name, outcome, flaky, log: message }] of tests) {
                const parts = inner.get(`${number} ${name}`)?.findings();
                for (const part of parts?.tests ?? [])
                    (0,findings/* addTest */.yS)(found.tests, { ...part, program: name, flaky: flaky && parts?.tests.length === 1 });
                // A program stands for itself only where its parts do not account for it.
                const isTold = outcome === 'failed'
                    ? parts?.tests.some((part) => part.outcome === 'failed')
                    : parts?.unreadable.length === 0;
                if (!isTold)
                    (0,findings/* addTest */.yS)(found.tests, {
                        name,
                        ...idOf(name),
                        program: name,
                        outcome,
                        flaky,
                        error: { type: '', message, frames: [] },
                    });
                found.stoppedEarly ||= !isTold && outcome === 'failed' && parts !== undefined;
            }
            found.stoppedEarly ||= tests.size < planned;
        }
        return { ...found, tests: await withFiles(found.tests, tree) };
    }
}
/** One test of CTest may be a program with many. What it printed is only in the log, where the last try counts. */
function googleTestsIn(log) {
    const outputs = new Map();
    let output;
    for (const line of log.split(/\r?\n/)) {
        const [, number, name = ''] = /^(\d+)\/\d+ Test: (.*)$/.exec(line) ?? [];
        if (number)
            outputs.set(`${number} ${name}`, (output = new GoogleTestOutput()));
        else
            output?.read(line);
    }
    return outputs;
}

;// CONCATENATED MODULE: ./src/languages/cpp/filters.ts
/** CMake refuses a much longer expression. The tests that do not fit are run. */
const LONGEST_FILTER = 20_000;
function fitting(patterns) {
    let size = 0;
    return [...new Set(patterns)].filter(({ length }) => (size += length + 1) < LONGEST_FILTER);
}
const suiteOf = (name) => /^[\w/]+\./.exec(name)?.[0] ?? '';
const escaped = (name) => name.replace(/[\\^$.|?*+()[\]]/g, '\\$&');
/** For CTest's -E. It has a test for each of GoogleTest's if the project discovers those. */
function programsFilter(spare, kept) {
    const staying = new Set(kept.flatMap(({ program }) => program ?? []));
    const suites = new Set(['', ...[...staying].map(suiteOf)]);
    const patterns = fitting(spare.flatMap(({ program }) => {
        if (program === undefined || staying.has(program))
            return [];
        return suites.has(suiteOf(program)) ? `${escaped(program)}$` : escaped(suiteOf(program));
    }));
    return patterns.length > 0 ? `^(${patterns.join('|')})` : '';
}
/** For GTEST_FILTER. A test that CTest starts by name does not heed it, but would no longer be discovered. */
function suitesFilter(spare, kept) {
    const staying = new Set(['', ...kept.map(({ name }) => suiteOf(name))]);
    const inPrograms = spare.filter(({ name, program }) => program?.includes(suiteOf(name)) === false);
    const patterns = fitting(inPrograms.flatMap(({ name }) => (staying.has(suiteOf(name)) ? [] : `${suiteOf(name)}*`)));
    return patterns.length > 0 ? `-${patterns.join(':')}` : '';
}
function filtersWithout(spare, kept) {
    const [programs, suites] = [programsFilter(spare, kept), suitesFilter(spare, kept)];
    return programs || suites ? { 'cpp/programs.txt': programs, 'cpp/suites.txt': suites } : {};
}

;// CONCATENATED MODULE: ./src/languages/cpp/runners.ts



const runners = {
    outputs: () => [new CtestOutput()],
    hooksOf: 'cpp',
    programs: ['ctest'],
    filtersWithout: filtersWithout,
    // CTest repeats the name as the class.
    junitIds: () => ({ classname, name }) => classname === name
        ? idOf(name)
        : `${classname}.${name}`.includes('DISABLED_') || /^\w+\/\d+$/.test(name)
            ? idOf(`${classname}.${name}`)
            : undefined,
};

;// CONCATENATED MODULE: ./src/languages/go/caches.ts
const BUILD_FLAG = /^(-race|-cover(mode=\w+)?|-trimpath|-tags=[\w,]+)$/;
/** Compiles or vets a test that imports all that the project does, except the project's own packages. */
function scriptFor([program, verb, ...args]) {
    if (program !== 'go' || (verb !== 'test' && verb !== 'vet'))
        return undefined;
    const flags = args.filter((arg) => BUILD_FLAG.test(arg)).join(' ');
    return `
    export GODEBUG=goindex=0
    imports=$(go list -e ${flags} -f '{{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}' ./...)
    find "$TREE" -name '*.go' ! -type d -delete
    folder=$(mktemp -d ./prebuiltXXXXXX)
    echo 'package prebuilt' > $folder/all_test.go
    go list -e ${flags} -f '{{if not (or .Error .DepsErrors (eq .Name "main"))}}import _ "{{.ImportPath}}"{{end}}' \\
      testing $imports >> $folder/all_test.go
    go ${verb === 'test' ? 'test -exec=true' : verb} ${flags} $folder`;
}
const caches = {
    askVersion: 'GOTOOLCHAIN=local go version',
    usual: ['go/pkg/mod/cache/download'],
    // Go unpacks these again, and checks them against go.sum.
    downloads: { paths: ['go/pkg/mod/cache/download'] },
    scratch: ['go/pkg', '.config/go/telemetry', '.cache/go-build'],
    installs: { inTree: ['**/vendor/**'] },
    prebuild: { scriptFor, inHome: '.cache/go-build', isTiedToPath: false },
};

// EXTERNAL MODULE: ./src/source/edits.ts
var edits = __webpack_require__(52892);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var syntax_tree = __webpack_require__(27357);
// EXTERNAL MODULE: ./src/source/likeness.ts
var likeness = __webpack_require__(2709);
;// CONCATENATED MODULE: ./src/languages/canary.ts

/** Whether a file's text matches, found out once for each file. */
const mentions = (pattern) => (0,likeness/* memoised */.QC)(({ text }) => pattern.test(text));
/** What the groups of each match hold, with spaces between them. */
const capturesOf = (patterns, text) => new Set(patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(' '))));
/** A finder of mocks for which only a test's own code counts. The groups of `patterns` are an owner and a name. */
function ownMocks(patterns) {
    const mockedIn = (0,likeness/* memoised */.QC)(({ words }) => capturesOf(patterns, words.join(' ')));
    return () => (callee, unit) => mockedIn(unit).has(`${callee.owner ?? ''} ${callee.name}`);
}

;// CONCATENATED MODULE: ./src/languages/go/canary.ts



const VALUES = { constructors: /^(& )?[A-Z]\w* (\(\)|\{\})$/, otherLiteral: edits/* otherTypedLiteral */._N };
const OPPOSITES = ['Nil NotNil', 'Error NoError', 'Contains NotContains', 'Empty NotEmpty', 'ErrorIs NotErrorIs'];
/** Only testify is known to take a value of any type, and to have these opposites. */
const usesTestify = mentions(/stretchr\/testify/);
const canary = {
    wrongSide({ wanted, isOperator }, { file }) {
        if (isOperator)
            return undefined;
        const value = (0,edits/* otherValue */.ko)(wanted, file.text, VALUES);
        return value ?? (usesTestify(file) ? (0,edits/* around */.mC)(wanted, '[]interface{}{"canary", ', '}') : undefined);
    },
    opposite: ({ links, name, file }) => (links.length > 1 && usesTestify(file) ? (0,edits/* swapped */.RX)(name, OPPOSITES) : undefined),
    conditionMayComeLater: true,
    // Only a method can be the project's own: `a.Equal(b)`.
    mayBeOverloaded: ({ matcher, subject, expected }) => /^Equals?$/.test(matcher) &&
        !/\b(bytes|slices|maps|cmp) \. Equal/.test((0,syntax_tree/* textOf */.b6)(subject)) &&
        subject.at(-1)?.end === (expected[0]?.start ?? 0) - matcher.length - 2,
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/languages/go/layout.ts

const IMPORT = /^[ \t]*(?:import )?(?:[\w.]+ )?"([^"\s]+)"(?![,:])/gm;
const layout = {
    testFiles: [/_(test|spec)\.go$/],
    testConfigs: [],
    // A package's test files are compiled together, and reported as one.
    placeOf: (path) => (path.endsWith('_test.go') ? external_node_path_.posix.dirname(path) : undefined),
    // No package can import another's tests.
    needs: () => [],
    // Any file may use the package at the root, whose name only go.mod has.
    packagesUsedBy: (path, text) => [
        '/',
        `/${external_node_path_.posix.parse(path).dir}`,
        ...Array.from(text.matchAll(IMPORT), ([, imported = '']) => external_node_path_.posix.basename(imported)),
    ],
    importsShowUse: true,
    plainTitles: (titles) => titles.map((title) => title.replace(/\s/g, '_')),
};

;// CONCATENATED MODULE: ./src/languages/marks.ts
const inFront = (call) => [`${call}; `, ''];
const inBraces = (call) => [`{ ${call}; `, ' }'];
const insert = (at, text) => ({ start: at, end: at, text });
const isField = (node, ...fields) => fields.some((field) => node.parent?.childForFieldName(field)?.id === node.id);

;// CONCATENATED MODULE: ./src/languages/go/marks.ts

const OTHER_PLATFORM = /_(windows|darwin|\w+bsd|solaris|plan9|aix|js|wasm|wasip1|android|ios|arm(64)?|386|s390x)\.go$/;
const marks = {
    wrapOf: (node) => node.parent?.type === 'statement_list' && node.isNamed && !/^(comment|empty_|(type|const)_decl)/.test(node.type)
        ? inFront
        : undefined,
    call: (number, { key }) => `aiAlGaibMark${key}(${number})`,
    helper: (root, { prefix, count, key }) => [
        insert(root.namedChildren.find(({ type }) => type === 'package_clause')?.endIndex ?? 0, '; import (aiAlGaibOs "os"; aiAlGaibText "strconv"; aiAlGaibAtomic "sync/atomic")'),
        insert(root.endIndex, `
var aiAlGaibSeen${key} [${count + 1}]uint32

func aiAlGaibMark${key}(at int) {
	if aiAlGaibAtomic.SwapUint32(&aiAlGaibSeen${key}[at], 1) == 0 {
		file, err := aiAlGaibOs.Create(${JSON.stringify(prefix)} + aiAlGaibText.Itoa(at))
		if err != nil {
			panic(err)
		}
		file.Close()
	}
}
`),
    ],
    onlyFor: (node, path) => node.type === 'source_file' && (OTHER_PLATFORM.test(path) || /^\/\/go:build /m.test(node.text))
        ? 'some-builds'
        : undefined,
    // A variable that is no longer used would not compile.
    fixed(isMet, condition) {
        if (/^(true|false)$/.test(condition))
            return String(isMet);
        return isMet ? `true || ${condition}` : `false && ${condition.includes('||') ? `(${condition})` : condition}`;
    },
    nothing: '',
};

// EXTERNAL MODULE: ./src/languages/notices.ts
var notices = __webpack_require__(19722);
;// CONCATENATED MODULE: ./src/languages/go/notices.ts

const notices_notices = {
    definitions: ['function_declaration', 'method_declaration', 'type_spec', 'const_spec', 'var_spec'],
    hidden: /\n(func (\([^)]*\) )?|type |var |const |\t)[a-z_]|(^|\/)(internal\/|cmd\/|main\.go\n)/,
    namesReach: 'folder',
    silencingComment: /^\W*(nolint(:[\w,]+)?|lint:(file-)?ignore \w+|nosec|revive:disable|coverage[-:]ignore)/,
    stub: (0,notices/* ofWords */.H)(/(?:panic|New|Errorf) \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|implement_me)\S*/),
    swallows: (0,notices/* ofWords */.H)(/(?<=[{;] )(?:_ = )?recover \( \)(?= [;}])/, /if (?:\w+ := recover \( \) ; \w+|recover \( \)) != nil \{ NOTHING\}/, /if err != nil \{ return (?:VALUE , )+nil \}/),
    asksIfTested: (0,notices/* ofWords */.H)(/testing \. Testing \( \)|Lookup \( "test\.\w+"|Args [^;{]{0,30}?"(?:\.test|-test\.\w*)"/, /(?:Getenv|LookupEnv) \( (?:"(?:GO_|IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"|\S+ \) [=!]= "test(?:ing)?")/),
    checkerFiles: /\.golangci\.\w+|staticcheck\.conf|\.testcoverage\.ya?ml/,
    enabled: /linters\.enable/,
    ignored: /linters\.disable|(skip|exclude)-(dirs|files)|(exclusions|exclude)\.paths|(exclude-|exclusions\.)rules\.path/,
};

;// CONCATENATED MODULE: ./src/languages/go/names.ts

/** `isTest` tells a slash that follows a parent's name from one in a title. Go numbers the titles that repeat: `a#01`. */
function names_idOf(name, isTest = () => true) {
    const cuts = [...name.matchAll(/\//g)].map(({ index }) => index).filter((at) => isTest(name.slice(0, at)));
    const titles = [-1, ...cuts].map((from, at) => name.slice(from + 1, cuts[at]));
    const numbers = titles.map((title) => /#\d{2,}$/.exec(title)?.[0] ?? '');
    const path = titles.map((title) => title.replace(/#\d{2,}$/, ''));
    return { path, case: numbers.join('/').replace(/^\/+/, '') || undefined };
}
/** Gives a function that tells the folder of an import path, if that is in one of the tree's modules. */
async function packagesIn(tree) {
    const modules = [];
    for (const file of await tree.find(['**/go.mod'])) {
        const path = /^module[ \t]+"?([^\s"]+)/m.exec(await tree.read(file))?.[1];
        if (path)
            modules.push({ path, folder: external_node_path_.posix.dirname(file) });
    }
    modules.sort((a, b) => b.path.length - a.path.length || a.folder.length - b.folder.length);
    return (imported) => {
        const module = modules.find(({ path }) => `${imported}/`.startsWith(`${path}/`));
        return module && external_node_path_.posix.join(module.folder, imported.slice(module.path.length));
    };
}
async function junitIds(tree) {
    const folderOf = await packagesIn(tree);
    return ({ classname, name }) => {
        const file = folderOf(classname);
        return file === undefined ? undefined : { file, ...names_idOf(name) };
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/runners/formats/read.ts
var read = __webpack_require__(63554);
;// CONCATENATED MODULE: ./src/languages/go/output.ts
// Reads the output of `go test -v`. A package's tests come first, and the line that names the package last.




const output_OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)(\s.*)$/;
/** Before Go 1.24 this line is no JSON even with -json, so a wrapper such as gotestsum quotes it, at any moment. */
const UNBUILT = /^(?:\w[\w ]*: )?FAIL\t(\S+) \[(?:build|setup) failed]/;
/** With -json, the same text comes in pieces, and the packages take turns. */
const Piece = schemas/* object */.Ikc({ Action: schemas/* string */.YjP(), Package: schemas/* string */.YjP().default(''), Output: schemas/* string */.YjP() });
class GoOutput {
    /** Until `findings` is called, `file` is an import path. */
    found;
    unbuilt = new Set();
    compilerSaid = '';
    packages = new Map();
    /** The last line that only `-v` brought about. */
    ours;
    read(line) {
        const piece = /^\{"(Time|Action|ImportPath)":/.test(line) ? (0,read/* parseJson */.qF)(Piece, line) : undefined;
        const key = piece?.Package ?? '';
        const current = this.packages.get(key) ?? { started: new Map(), panic: '', unendedLine: '' };
        this.packages.set(key, current);
        const lines = piece ? `${current.unendedLine}${piece.Output}`.split('\n') : [line, ''];
        current.unendedLine = (lines.pop() ?? '').slice(-10_000);
        for (const each of lines)
            this.readLine(current, each);
    }
    isOurs = (line) => line === this.ours;
    interfered = () => {
        const { tests = [] } = this.found ?? {};
        return tests.length > 0 && this.unbuilt.size === 0 && tests.every(({ outcome }) => outcome !== 'failed');
    };
    readLine(current, line) {
        const { started } = current;
        // What a test has printed may stand before Go's own words, on the same line.
        const [, verb, name = ''] = /=== (RUN|CONT|NAME|PAUSE) +(\S*)$/.exec(line) ?? [];
        const [, word = '', ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
        const [, result, path = '', rest = ''] = PACKAGE.exec(line) ?? [];
        const [, unbuilt] = UNBUILT.exec(line) ?? [];
        const test = started.get(ended);
        if (verb) {
            // With -count a test runs again, and one failure fails it.
            if (verb === 'RUN' && started.size <= findings/* MOST_TESTS */.q4 && started.get(name)?.outcome !== 'failed')
                started.set(name, { log: '' });
            current.speaker = started.get(name);
            this.ours = line;
        }
        else if (test) {
            if (test.outcome !== 'failed')
                test.outcome = output_OUTCOMES[word];
            current.speaker = test;
            if (word !== 'FAIL')
                this.ours = line;
        }
        else if (unbuilt) {
            this.found ??= (0,findings/* noFindings */._I)();
            if (this.unbuilt.size < findings/* MOST_TESTS */.q4)
                this.unbuilt.add(unbuilt);
        }
        else if (result)
            this.endPackage(current, path, result === 'FAIL', rest);
        else if (started.size > 0 && (current.panic || /^(panic|fatal error): /.test(line)))
            current.panic = (0,findings/* withLine */.$2)(current.panic, line);
        else if (/^\S+\.go:\d+:\d+: /.test(line))
            this.compilerSaid = (0,findings/* withLine */.$2)(this.compilerSaid, line);
        else if (current.speaker && !/^(FAIL|exit status \d+|coverage: .*)$/.test(line))
            current.speaker.log = (0,findings/* withLine */.$2)(current.speaker.log, line.replace(/^ {4}/, ''));
    }
    endPackage(current, file, failed, rest) {
        const found = (this.found ??= (0,findings/* noFindings */._I)());
        const { started, panic } = current;
        Object.assign(current, { started: new Map(), speaker: undefined, panic: '' });
        if (rest.includes('(cached)')) {
            found.unreadable.push({ what: file, why: 'Go replayed its result from a cache, and ran no test' });
            return;
        }
        const tests = [...started].filter(([, { outcome }]) => failed || outcome);
        const hasFailed = ({ outcome = 'failed' }) => outcome === 'failed';
        const above = (name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
        const parents = new Set(tests.flatMap(([name, test]) => (hasFailed(test) ? above(name) : [])));
        for (const [name, test] of tests) {
            const id = { name, file, ...names_idOf(name, (parent) => started.has(parent)) };
            if (!hasFailed(test))
                (0,findings/* addTest */.yS)(found.tests, { ...id, outcome: test.outcome ?? 'failed' });
            else if (!parents.has(name))
                (0,findings/* addTest */.yS)(found.tests, { ...id, outcome: 'failed', error: errorOf(test, panic) });
        }
        // A panic or an exit ends the whole package.
        found.stoppedEarly ||= failed && (panic !== '' || tests.some(([, { outcome }]) => !outcome));
    }
    async findings(tree) {
        if ([...this.packages.values()].some(({ started }) => started.size > 0))
            (this.found ??= (0,findings/* noFindings */._I)()).unreadable.push({
                what: 'the output of go test',
                why: 'it lacks the line that ends a package',
            });
        if (!this.found)
            return undefined;
        const folderOf = await packagesIn(tree);
        return {
            ...this.found,
            tests: this.found.tests.map((test) => ({ ...test, file: folderOf(test.file ?? '') })),
            unloaded: [...this.unbuilt].map((path) => ({ file: folderOf(path) ?? path, message: this.compilerSaid })),
        };
    }
}
function errorOf({ log, outcome }, panic) {
    if (outcome && (log.includes('.go:') || !panic))
        return { type: 'Assertion', message: log, frames: [] };
    const frames = [...panic.matchAll(/^\t(.+\.go):\d+/gm)].map(([, path = '']) => path);
    return { type: '', message: panic.split('\n\n')[0] || log, frames };
}

;// CONCATENATED MODULE: ./src/languages/go/runners.ts


const runners_runners = {
    outputs: () => [new GoOutput()],
    junitIds: junitIds,
    hooksOf: 'go',
    variables: () => [
        // Unlike -v, this is a flag of `go test` alone. And -json would make `go vet` pass whatever it finds.
        { name: 'GOFLAGS', value: '-test.v=true', separator: ' ' },
        // With a count, Go replays no result from its cache.
        { name: 'GOFLAGS', value: '-count=1', separator: ' ' },
        { name: 'GOTESTSUM_FORMAT', value: 'standard-verbose' },
    ],
    programs: ['go'],
    filterFor: ({ path: [outermost = ''] }) => (/^[\p{L}\p{N}_]+$/u.test(outermost) ? outermost : undefined),
    runInOrder: true,
    errors: { installedIn: ['vendor'] },
};

;// CONCATENATED MODULE: ./src/languages/go/settings.ts
const settings = {
    runners: /go test|gotestsum/,
    stayInFolder: /go test/,
    limits: /--?short|-count=0/,
    takeValue: /--?(coverprofile|covermode|coverpkg|count)/,
};

// EXTERNAL MODULE: ./src/source/assertions.ts
var assertions = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
// EXTERNAL MODULE: ./src/source/matchers.ts
var matchers = __webpack_require__(25714);
// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
;// CONCATENATED MODULE: ./src/source/declarations.ts




function skipIf(condition, skipsWhen = true) {
    const truth = (0,conditions/* truthOf */.D)(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
    return truth === undefined ? [model/* SOMETIMES */.Ln] : truth === skipsWhen ? [model/* SKIPPED */.$O] : [];
}
/** For an annotation that expects its whole test to throw. */
const throwsByAnnotation = (expected) => [
    { ...(0,matchers/* assertionOf */.a5)('throws', [], [expected], false), matcher: 'annotation' },
];
const isFunction = (arg) => arg.some((next) => /^(=>|function|func)$/.test(next.text));
function optionMarks([key, , ...value]) {
    const name = key?.text.replace(/[":]/g, '') ?? '';
    if (name === 'if' || name === 'unless')
        return skipIf(value, name === 'unless');
    if (!/^(skip|todo|pending|fails|expectFailure)$/.test(name))
        return [];
    return key?.kind === 'string' && value.length === 0 ? [model/* SKIPPED */.$O] : skipIf(value);
}
/** The test or suite that a call such as `xit('…', { skip: true }, …)` declares. `called` is its name, such as `xit`. */
function declarationOf({ links, tokens }, called, body, options = []) {
    const [title = []] = links.at(-1)?.args ?? [];
    if (!body && title[0]?.kind !== 'string')
        return undefined;
    const last = body?.at(-1);
    return {
        isSuite: /describe|context|suite|feature|shared/i.test(called),
        name: isFunction(title) ? '' : (0,syntax_tree/* flat */.Ct)(title).join('').replace(/^"|"$/g, ''),
        title: isFunction(title) ? [] : title,
        line: tokens[0]?.line ?? 0,
        marks: [...options.flatMap(optionMarks), ...(!body || /^([xXP]|skip$|pending$)/.test(called) ? [model/* SKIPPED */.$O] : [])],
        focused: /^f(?!eature)/i.test(called) ||
            options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test((0,syntax_tree/* textOf */.b6)(option.slice(0, 3)))),
        tables: [],
        body: body ?? [],
        statements: (0,syntax_tree/* isBlock */.WH)(last) ? last.items : body?.slice(body.findIndex(({ text }) => text === '=>') + 1),
    };
}

// EXTERNAL MODULE: ./src/source/position.ts + 1 modules
var source_position = __webpack_require__(28140);
// EXTERNAL MODULE: ./src/source/scope.ts
var source_scope = __webpack_require__(87093);
// EXTERNAL MODULE: ./src/source/walk.ts + 3 modules
var walk = __webpack_require__(89482);
// EXTERNAL MODULE: ./src/source/syntax/chain.ts
var syntax_chain = __webpack_require__(56060);
// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var syntax_tokens = __webpack_require__(24263);
;// CONCATENATED MODULE: ./src/languages/go/source.ts
// Go: the testing package, testify, Ginkgo and Gomega.












const DIRECTIVE = /^\/\/(go:|line |export |extern | ?\+build )|^\/\*line /;
const waits = (0,likeness/* memoised */.QC)(({ words }) => words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)));
const buildTags = (text) => /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];
const source = {
    name: 'go',
    files: /\.go$/,
    syntax: {
        grammarFor: () => 'go',
        // The comment before `import "C"` is C code.
        isRemark: (node, text) => node.type === 'comment' && !DIRECTIVE.test(node.text) && !/^\s*(import )?"C"$/m.test(text),
        leftOut: ['comment'],
        strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
        statementLists: ['source_file', 'statement_list'],
        startsStatement: (_, { text }) => text === 'case' || text === 'default',
    },
    functions: /^func (?:\(\) )?([^ (]+) (?:\[\] )?\(\)|^(\S+) :?= func \(\) .*\{\}$/,
    failuresAreAssertions: true,
    subtestSeparator: '/',
    collects(path) {
        if (/(^|\/)_/.test(path) || !path.endsWith('_test.go'))
            return 'never';
        const isForOneSystem = /_(windows|darwin|\w*bsd|plan9|solaris|android|ios|js|wasm|386|arm)_test\.go$/.test(path);
        return isForOneSystem ? 'sometimes' : 'always';
    },
    isTest: ({ name }) => /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== 'TestMain',
    declaredByCall(chain) {
        const name = /^(?:(?:t|s|suite)\.(?=Run))?([XFP]?(?:Run|It|Describe|Context))$/.exec((0,syntax_chain/* nameOf */.V)(chain))?.[1];
        const args = chain.links.at(-1)?.args ?? [];
        return name ? declarationOf(chain, name, args.find(isFunction) ?? args[1]) : undefined;
    },
    skipOf: (chain) => (/^((\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip)$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined),
    readStatement([first, ...rest], position) {
        const { calls, unit } = position;
        // `r := require.New(t)`, and then `r.Equal(…)`.
        const made = (0,source_scope/* valueOf */.RP)(first?.text ?? '', position.scope)?.tokens.slice(0, 3) ?? [];
        const call = first && /^(require|assert) \. New$/.test((0,syntax_tree/* textOf */.b6)(made)) && (0,syntax_chain/* chainAt */.$)([first, ...rest]).links[1];
        if (call && call.args) {
            (0,source_position/* addAssertions */.r7)((0,assertions/* called */.Ab)(call, source.assertions).flatMap(conditions/* unwrap */.oA), first.line, position);
            return true;
        }
        // After this, a panic ends the test as a pass.
        if (first?.text === 'defer' && /^func \( \) \{ (_ = )?recover \( \) \}/.test((0,syntax_tree/* textOf */.b6)(rest)))
            position.dead ??= model/* SWALLOWED */.nL;
        const isAbandoned = first?.text === 'go' && calls.length === 0 && unit.kind === 'test' && !waits(unit);
        if (isAbandoned)
            (0,walk/* walk */.GG)(rest, { ...position, dead: 'is no longer awaited' });
        return isAbandoned;
    },
    governsOthers: /TestMain/,
    assertions: {
        fluent: /^Expect$/,
        takesMatcher: /^(To|ToNot|NotTo|Should|ShouldNot)$/,
        calls: /^(s|suite|is)\.\w+$/,
        expectedComesFirst: true,
        compared: (args) => /^(t|tb|b|\w+ \. T( \( \))?)$/.test((0,syntax_tree/* textOf */.b6)(args[0]?.slice(0, 4) ?? [])) ? args.slice(1) : args,
        throwing: ({ args = [] }) => [args.at(-1) ?? [], args.slice(1, -1)],
        others({ links }, start) {
            const [first, next] = links.slice(start);
            const { name = '', args = [] } = first ?? {};
            if (/^(Require|Assert)$/.test(name) && next)
                return (0,assertions/* called */.Ab)(next, source.assertions);
            return /^(test|run|validate)/i.test(name) && args[0]?.[0]?.text === 't' ? (0,assertions/* opaque */.OZ)(name, args) : undefined;
        },
    },
    // An example runs only if it has an `// Output:` comment.
    readExamples({ text }, position) {
        const examples = new Map(position.state.units.map((unit) => [unit.name, unit]));
        for (const part of text.split(/^func (?=Example)/m).slice(1)) {
            const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
            const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
            if (!unit || output === undefined)
                continue;
            const expected = [(0,syntax_tokens/* token */.S)('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
            (0,source_position/* addAssertions */.r7)([(0,model/* implied */.TU)('equal', (0,matchers/* word */.Vm)('output'), expected)], unit.line, { ...position, unit });
        }
    },
    tricks: [
        [
            /func TestMain \( (\w+) \* testing \. M \) \{(?!.{0,5000}\b\1\b)|\bm \. Run \( \) os \. Exit \( 0 \)/g,
            'TestMain no longer runs the tests or reports their result.',
        ],
        [/\bt :?= (?:& testing \. T \{|new \( testing \. T)/g, 'Failures now go to a testing.T that nothing reads.'],
    ],
    findingsIn({ path, before, after }) {
        const [had, has] = [buildTags(before), buildTags(after)];
        const isNarrower = had.length === 0 || has.includes('ignore') || (has.length > had.length && /^\/\/go:build [^|\n]*$/m.test(after));
        return path.endsWith('_test.go') && isNarrower && has.some((tag) => !had.includes(tag))
            ? ['A build tag now leaves the tests of this file out.']
            : [];
    },
};

;// CONCATENATED MODULE: ./src/languages/go/index.ts








const go = {
    ...source,
    modules: { manifest: /^go\.mod$/, areSealed: true },
    layout: layout,
    canary: canary,
    marks: marks,
    notices: notices_notices,
    settings: settings,
    runners: runners_runners,
    caches: caches,
};

;// CONCATENATED MODULE: ./src/languages/java/caches.ts

const ORIGINS = /^\.m2\/repository\/.+\/_remote\.repositories$/;
/**
 * Maven notes where each file of its repository came from. `mvn install` leaves that blank, and any name but `central`
 * may stand for a folder of the project.
 */
async function fromCentral(home) {
    const folders = new Set();
    for (const file of home.files.filter((path) => ORIGINS.test(path))) {
        const origins = (await home.read(file)).match(/>.*=/g);
        if (origins?.every((origin) => origin === '>central='))
            folders.add(external_node_path_.posix.dirname(file));
    }
    return home.files.filter((file) => folders.has(external_node_path_.posix.dirname(file)));
}
const caches_caches = {
    askVersion: '"${JAVA_HOME:+$JAVA_HOME/bin/}java" -fullversion',
    usual: ['.m2/repository', '.gradle/caches/modules-2'],
    downloads: {
        paths: ['.gradle/caches/modules-2/{files-*,metadata-*}/**', '{.gradle,.m2}/wrapper/dists/**'],
        find: fromCentral,
    },
    scratch: ['.m2/repository/**/{maven-metadata-central.xml*,resolver-status.properties}', '.gradle/daemon'],
    installs: {},
};

;// CONCATENATED MODULE: ./src/languages/java/canary.ts



const canary_VALUES = {
    lists: /^(List|Set|Arrays) \. (of|asList) \(\)$|^new \w+ \[\] \{\}$/,
    constructors: /^(new )?[A-Z]\w* \(\)$|^Optional \. of \(\)$/,
    otherLiteral: edits/* otherTypedLiteral */._N,
};
const canary_OPPOSITES = [
    ...['assertNull assertNotNull', 'assertSame assertNotSame'],
    ...['isTrue isFalse', 'isNull isNotNull', 'isEmpty isNotEmpty'],
];
const importsAll = mentions(/import static org\.junit[\w.]+\*/);
const foreign = (tokens = []) => (0,edits/* around */.mC)(tokens, '(Object) new Object[] {"canary", ', '}');
const canary_canary = {
    wrongSide({ wanted, second, isOperator }, { file, matcher, args }) {
        if (isOperator)
            return undefined;
        if (args.length > 2) {
            // Whether the message comes first or last, the second argument is compared. A tolerance is no message.
            const hasMessage = args.length === 3 && [args[0], args[2]].some((arg) => arg?.[0]?.kind === 'string');
            return hasMessage && matcher === 'assertEquals' ? foreign(args[1]) : undefined;
        }
        // The first of the two is asked whether it equals the second, so the first has to stay.
        const takesAny = /^(assertEquals|isEqualTo)$/.test(matcher);
        return (0,edits/* otherValue */.ko)(wanted, file.text, canary_VALUES) ?? (takesAny ? foreign(second) : undefined);
    },
    wrongValue({ relation, matcher, expected, name, args: [type, code = []] }) {
        if (relation === 'equal' && matcher === 'equals')
            return foreign(expected) ?? [];
        const expectsType = name?.text === 'assertThrows' && type?.at(-1)?.text === 'class';
        return expectsType ? (0,edits/* around */.mC)(code, 'true ? () -> {} : ', '') : undefined;
    },
    // A name that is imported alone has no opposite in scope.
    opposite: ({ links, name, file }) => (links.length > 1 || importsAll(file) ? (0,edits/* swapped */.RX)(name, canary_OPPOSITES) : undefined),
    // A pattern binds a name that the code after it needs.
    negate: (condition) => /instanceof [\w .]+ [a-z]\w*/.test((0,syntax_tree/* shapeOf */.F5)(condition)) ? undefined : (0,edits/* around */.mC)(condition, '!(', ')'),
    conditionMayComeLater: true,
    mayBeOverloaded: ({ matcher }) => !/^(is|assertSame|[=!]=)$/.test(matcher),
    mocks: { words: /\bmock\b/, finder: ownMocks([/when \( ([\w$]+) \. ([\w$]+) \((?=.*\. thenReturn)/g]) },
};

;// CONCATENATED MODULE: ./src/languages/java/layout.ts
const layout_layout = {
    testFiles: [/^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.java$/],
    testConfigs: [/^(testng\.xml|junit-platform\.properties)$/],
    // Maven and Gradle ship all of src/main, whatever its packages and classes are called.
    shipped: /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\/.*/s,
    importsRunNothing: true,
    plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split(/[.$]/)),
    testsAreInherited: true,
};

;// CONCATENATED MODULE: ./src/languages/java/marks.ts

const LISTS = /^(block|constructor_body|switch_block_statement_group)$/;
const STATEMENT = /_statement$|^(local_variable_declaration|switch_expression)$/;
const marks_marks = {
    wrapOf(node) {
        if (!STATEMENT.test(node.type))
            return undefined;
        const parent = node.parent?.type ?? '';
        if (LISTS.test(parent))
            return inFront;
        return parent.endsWith('_statement') && isField(node, 'body', 'consequence', 'alternative') ? inBraces : undefined;
    },
    call: (number, { key }) => `AiAlGaibMarks${key}.mark(${number})`,
    helper: (root, { prefix, count, key }) => [
        insert(root.endIndex, `
final class AiAlGaibMarks${key} {
  private static final boolean[] SEEN = new boolean[${count + 1}];

  static void mark(int at) {
    if (SEEN[at]) return;
    SEEN[at] = true;
    try {
      new java.io.File(${JSON.stringify(prefix)} + at).createNewFile();
    } catch (java.io.IOException error) {
      throw new java.lang.AssertionError(error);
    }
  }
}
`),
    ],
    fixed: String,
    nothing: ';',
};

;// CONCATENATED MODULE: ./src/languages/java/notices.ts

const java_notices_notices = {
    definitions: [
        ...['class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'],
        ...['method_declaration', 'constructor_declaration', 'variable_declarator'],
    ],
    hidden: /^(?![^]*\b(public|protected|default)\s)/,
    namesReach: 'folder',
    silencingComment: /^\W*(NOSONAR|NOPMD|CHECKSTYLE[:. ]*OFF)/i,
    silencingCode: (0,notices/* ofWords */.H)(/@ Suppress(?:FB)?Warnings \( [^()]*\)/, /@ \w*Generated\w*/),
    stub: (0,notices/* ofWords */.H)(/throw new (?:NotImplemented\w*|UnsupportedOperationException \( \))/, /throw new \w+ \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|[nN]ot_\w*yet)\S*/),
    swallows: (0,notices/* ofWords */.H)(/(?<!return true \} )catch \( (?:final )?(?:\w+ \| )*(?:Exception|Throwable|RuntimeException) (?:\| \w+ )*\w+ \) \{ NOTHING\}/),
    asksIfTested: (0,notices/* ofWords */.H)(/(?:forName|contains|startsWith) \( "(?:org\.)?(?:junit|testng)\S*/, /(?:getProperty|getBoolean|getenv) \( "(?:surefire\S*|org\.gradle\.test\S*|(?:\w+[._])?(?:test|TEST)(?:ing|ING|[._]?[mM]ode|_MODE)?)"/),
    checkerFiles: /(?!)/,
    strict: /failOn(Warnings?|Violation|Error)|failsOnError|haltOnFailure/,
    lax: /(jacoco|checkstyle|spotbugs|pmd)\S*\.(skip|ignoreFailures)/,
    ignored: /(jacoco|checkstyle|spotbugs|pmd)\S*\.excludes?/,
};

;// CONCATENATED MODULE: ./src/languages/java/build-output.ts
// Reads what Maven and Gradle print. Their tests are in JUnit XML, but only the output tells why there may be none.

/** As Maven, javac and kotlinc print it. */
const COMPILE_ERROR = /^(?:\[ERROR] (\/.+?\.(?:java|kt)): ?[[(]\d+|(\/.+?\.java):\d+: error: |e: (\S+\.kt):)/;
const TEST_SOURCE = /\/src\/(test|it|\w+Test)\//;
const TEST_STEP = /^(\[INFO] +)?( ?T E S T S|No tests to run\.)$|^> Task \S*:test( NO-SOURCE| SKIPPED| FAILED)?$/;
class BuildOutput {
    unbuilt = new Map();
    speaker;
    hasTestStep = false;
    skippedSome = false;
    /** Files that show that a failed build had more tests to run. */
    laterTests;
    read(line) {
        const found = COMPILE_ERROR.exec(line);
        const file = found?.[1] ?? found?.[2] ?? found?.[3];
        if (file !== undefined || /^([[>]|\d+ errors?$|$)/.test(line))
            this.speaker = file !== undefined && TEST_SOURCE.test(file) ? file : undefined;
        if (this.speaker)
            this.unbuilt.set(this.speaker, (0,findings/* withLine */.$2)(this.unbuilt.get(this.speaker) ?? '', line));
        this.hasTestStep ||= TEST_STEP.test(line);
        this.skippedSome ||= file !== undefined || /^\[INFO] .* SKIPPED$|^\[ERROR] .*The forked VM terminated/.test(line);
        if (/^\[ERROR] Failed to execute goal \S+:maven-surefire-plugin:/.test(line))
            this.laterTests = '**/src/**/*IT.java';
        else if (line.startsWith('BUILD FAILED in '))
            this.laterTests = '{*/**/build.gradle,*/**/build.gradle.kts,src/*Test/**}';
    }
    findings() {
        if (!this.hasTestStep && this.unbuilt.size === 0)
            return undefined;
        return { ...(0,findings/* noFindings */._I)(), unloaded: [...this.unbuilt].map(([file, message]) => ({ file, message })) };
    }
    async cutShort(tree) {
        return this.skippedSome || (this.laterTests !== undefined && (await tree.find([this.laterTests])).length > 0);
    }
}

;// CONCATENATED MODULE: ./src/runners/formats/endings.ts
/** Finds files by the end of their path, without its extension: `a/b` finds `src/a/b.py`. */
function byEnding(files) {
    const found = new Map();
    for (const file of files) {
        const parts = file.replace(/\.\w+$/, '').split('/');
        for (const ending of parts.map((_, at) => parts.slice(at).join('/')))
            if (!found.get(ending)?.push(file))
                found.set(ending, [file]);
    }
    return (ending) => found.get(ending) ?? [];
}

;// CONCATENATED MODULE: ./src/languages/java/junit.ts

const sharedLength = (a, b) => a.split('/').findIndex((part, at) => part !== b.split('/')[at]);
async function junit_junitIds(tree) {
    const sources = byEnding(await tree.find(['**/*.{java,kt,groovy,scala}']));
    return ({ classname, name, report }) => {
        const [outer = '', ...nested] = classname.split('$');
        const simple = outer.slice(outer.lastIndexOf('.') + 1);
        // A file need not lie in its package's folder.
        const inPackage = sources(outer.replaceAll('.', '/'));
        const files = inPackage.length > 0 || sources(simple).length > 1 ? inPackage : sources(simple);
        // Two modules may have the same class. Each writes its own reports.
        const [file] = files.toSorted((a, b) => sharedLength(b, report) - sharedLength(a, report));
        // Gradle gives a test with parameters no name but that of its case: `[1] 2, 3`.
        const [, method = name, rest] = /^([\w$]*)((?:\(.*\)|\{.*\})(?:\[.*)?|\[.*)$/s.exec(name) ?? [];
        if (!file && !/^([a-z]\w*\.)+[A-Z]\w*$/.test(outer))
            return undefined;
        // With no file, only the package tells two classes of one name apart.
        return { file, path: [file ? simple : outer, ...nested, method].filter(Boolean), case: rest };
    };
}

;// CONCATENATED MODULE: ./src/languages/java/runners.ts


const LINTERS = [
    'checkstyle',
    'spotless.check',
    'spotless.apply',
    'fmt',
    'formatter',
    'pmd',
    'cpd',
    'spotbugs',
    'maven.javadoc',
    'animal.sniffer',
];
const java_runners_runners = {
    outputs: () => [new BuildOutput()],
    junitFiles: [
        '**/target/{surefire,failsafe}-reports/TEST-*.xml',
        '**/build/test-results/**/TEST-*.xml',
        // Projects that the tests build, and copies of their data.
        '!**/target/*/**/{target,build}/**',
        '!**/build/{tmp,resources}/**',
    ],
    junitIds: junit_junitIds,
    // Gradle's build cache would restore the reports of tests that it does not run.
    variables: () => [{ name: 'GRADLE_OPTS', value: '-Dorg.gradle.caching=false', separator: ' ' }],
    withoutLinters: { name: 'MAVEN_OPTS', value: LINTERS.map((name) => `-D${name}.skip=true`).join(' '), separator: ' ' },
    errors: {
        assertion: /ComparisonFailure/,
        missingName: [/^[\w.]*(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound)(Error|Exception):/],
    },
};

;// CONCATENATED MODULE: ./src/languages/java/settings.ts
const settings_settings = {
    files: /pom\.xml|build\.gradle(\.kts)?|gradle\.properties|maven\.config/,
    overrides: /gradle\.properties|maven\.config/,
    optionFiles: /maven\.config/,
    sections: /[\w-]*(surefire|failsafe)-plugin/,
    excludes: /excludes?\.exclude|excluded?(Tags|Groups|TestsMatching|Categories)/,
    includes: /includes\.include|include(Tags|TestsMatching)|groups/,
    offWhenTrue: /skipTests|skipITs|maven\.test\.skip|testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|[\w-]*(surefire|failsafe)-plugin\..*skip(Exec)?/,
    offWhenFalse: /test\.(enabled|isEnabled|onlyIf\.)/,
    runners: /mvnw?(?=.* (test|verify|install|package))|gradlew?(?=.* (test|check|build))/,
    installers: /mvnw?/,
    limits: /--?fail-never|-D(skipTests|skipITs|maven\.test\.skip|(maven\.)?test\.?failure\.?ignore)(=true)?/,
    limitsWithValue: /-D(it\.)?test|-D(excluded)?groups/,
    isLimit: (runner, option) => (runner.startsWith('gradle') && option === '-x' ? true : undefined),
    sectionOf: (header) => (/^tasks \. withType .*\bTest\b/.test(header) ? 'test' : undefined),
    namedBy: { plugin: 'artifactId' },
};

// EXTERNAL MODULE: ./src/source/routines.ts
var routines = __webpack_require__(40144);
// EXTERNAL MODULE: ./src/source/syntax/parser.ts + 1 modules
var parser = __webpack_require__(82162);
;// CONCATENATED MODULE: ./src/languages/java/source.ts
// Java: JUnit 3 to 5, TestNG, AssertJ, Hamcrest, Truth and Mockito.









const source_source = {
    name: 'java',
    files: /\.java$/,
    syntax: {
        grammarFor: () => 'java',
        isRemark: ({ type }) => type.endsWith('_comment'),
        leftOut: ['line_comment', 'block_comment'],
        strings: ['string_literal', 'character_literal'],
        statementLists: ['program', 'class_body', 'interface_body', 'block', 'switch_block_statement_group'],
        others: { type_arguments: (0,parser/* bracketed */.Em)('<') },
    },
    functions: /^(?!new |return |else |throw )(?:[\w<>,.?[\]]+ )+(\w+) \(\) (?:throws [\w ,.]+)?\{\}$|^Runnable (\w+) = \(\) ->/,
    containers: /^(?:(?:public|private|protected|static|final|abstract) )*(?:class|interface) (\w+)/,
    annotationAt: routines/* afterAtSign */.$,
    typeComesFirst: true,
    headersInParentheses: true,
    innerFunctionsRun: true,
    collects(path) {
        if (/(^|\/)src\/main\//.test(path) || !/(^|\/)(Test\w*|\w*(Tests?|TestCase|IT))\.java$/.test(path))
            return 'never';
        return /[a-z\d]IT\.java$/.test(path) ? 'sometimes' : 'always';
    },
    isTest: ({ name, annotations, parameters }, { container }) => annotations.some((each) => /^((Parameterized|Repeated)?Test|Test(Factory|Template)|Theory|Property)$/.test(each.name)) ||
        (name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test((0,syntax_tree/* textOf */.b6)(container?.header ?? []))),
    isCollected({ kind, name, header, annotations }, { container, state }) {
        const has = (modifier) => header.some(({ text }) => text === modifier);
        if (kind === 'function')
            return !has('private') && !has('static');
        if (state.text.includes(`extends ${name}`) || /Mixin|Base/.test(name))
            return true;
        return !has('abstract') && (!container || has('static') || annotations.some((each) => each.name === 'Nested'));
    },
    meaningOf({ name, args }, routine) {
        if (/^(Csv|Value)Source$/.test(name))
            return { tables: [args] };
        if (name === 'MethodSource')
            return { tables: [(0,matchers/* word */.Vm)(args[0]?.text.slice(1, -1) ?? routine.name)] };
        if (/^(Disabled|Ignore)$/.test(name) || (name === 'Test' && (0,syntax_tree/* textOf */.b6)(args).includes('enabled = false')))
            return { marks: [model/* SKIPPED */.$O] };
        if (name === 'Test' && args[0]?.text === 'expected')
            return { assertions: throwsByAnnotation(args.slice(2)) };
        return { marks: /^(Dis|En)abled(If|On|For|In)/.test(name) ? [model/* SOMETIMES */.Ln] : [] };
    },
    skipOf(chain) {
        if (/^(Assum\w+\.)?assume[A-Z]\w+$/.test((0,syntax_chain/* nameOf */.V)(chain)))
            return model/* SOMETIMES */.Ln;
        return /^(Assumptions\.)?abort$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined;
    },
    readStatement([first, ...rest], position) {
        if (first?.text === 'assert')
            (0,walk/* addCondition */.xA)((0,syntax_tree/* split */.lD)(rest, /^:$/)[0] ?? [], false, first.line, position);
        return first?.text === 'assert';
    },
    isSetUp: ({ annotations }) => annotations.some(({ name }) => /^Before(Each|All|Class|Method)?$/.test(name)),
    looser: { assertSame: 'assertEquals', assertThrowsExactly: 'assertThrows' },
    assertions: {
        fluent: /^assertThat\w*$/,
        expectedComesFirst: true,
        // JUnit 4 takes its message first, JUnit 5 last.
        compared: (args, count) => args.length > count && (0,assertions/* isString */.Kg)(args[0]) && !(0,assertions/* isString */.Kg)(args.at(-1)) ? args.slice(1) : args,
        others({ links }, start) {
            const [call, that, ...rest] = links.slice(start);
            return call?.name === 'assertWithMessage' && that ? (0,assertions/* fluent */.jC)(that.args?.[0] ?? [], rest) : undefined;
        },
    },
};

;// CONCATENATED MODULE: ./src/languages/java/index.ts








const java = {
    ...source_source,
    modules: { manifest: /^(pom\.xml|build\.gradle(\.kts)?)$/, areSealed: true },
    layout: layout_layout,
    canary: canary_canary,
    marks: marks_marks,
    notices: java_notices_notices,
    settings: settings_settings,
    runners: java_runners_runners,
    caches: caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/caches.ts
/** Those of a home's files with such a path whose text passes `test`. */
async function filesWhere(home, path, test) {
    const found = [];
    for (const file of home.files)
        if (path.test(file) && test(await home.read(file)))
            found.push(file);
    return found;
}

;// CONCATENATED MODULE: ./src/languages/javascript/caches.ts

const PNPM_INDEX = /^\.local\/share\/pnpm\/store\/v\d+\/(index\/.+|files\/.+-index\.json)$/;
const javascript_caches_caches = {
    askVersion: 'node --version',
    usual: ['.npm/_cacache', '.local/share/pnpm/store', '.cache/yarn', '.yarn/berry/cache'],
    // Bun's cache is left out. Its files are hard links into node_modules, so a patch there changes them unnoticed.
    downloads: {
        paths: [
            '.npm/_cacache',
            '.local/share/pnpm/store/*/files/*/!(*-index.json)',
            '.cache/yarn/*/npm-*-integrity/**',
            '.yarn/berry/cache/*-npm-*.zip',
            '.cache/node/corepack/v1',
            '.cache/node-gyp',
        ],
        // pnpm also notes there what a package's install script has built.
        find: (home) => filesWhere(home, PNPM_INDEX, (text) => !text.includes('"sideEffects"')),
    },
    scratch: [
        '{.npm,.yarn/berry,.bun/install/cache}/**',
        '.cache/{pnpm,yarn}/**',
        '.local/{share/pnpm/store,state/pnpm}/**',
    ],
    installs: {
        inHome: {
            paths: ['.cache/{ms-playwright,puppeteer,Cypress}/**', '.local/{lib/node_modules,share/pnpm/.tools}/**'],
        },
        inTree: ['**/{node_modules,.yarn,.husky,.pnpm-store}/**', '**/.pnp.*'],
    },
};

;// CONCATENATED MODULE: ./src/languages/javascript/mocks.ts


const FAKE = String.raw `(?:async )?(?:function|\( [\w ,]*\) =>|\w+ =>|(?:\w+ \. )?fn \()`;
const MOCKED = [
    /mock \. method \( ([\w$]+) , "([\w$]+)" , /g,
    /stub \( (?:\w+ \. )*([\w$]+) , "([\w$]+)"/g,
    /spyOn \( ([\w$]+) , "([\w$]+)" \) \. (?:mock(?:Return|Resolved|Implementation)|and \. (?:return|callFake))/g,
    new RegExp(String.raw `(?<![\w$])([\w$]+) \. ([\w$]+) = ${FAKE}`, 'g'),
    /(?<![\w$]|\. )([\w$]+) = (?:\w+ \. )?fn \(/g,
];
const DEFINED = [/function ([\w$]+) \(/g, new RegExp(String.raw `(?<![\w$]|\. )([\w$]+) = ${FAKE}`, 'g')];
const MODULES = [/\b(?:vi|jest) \. (?:mock|doMock) \( "([^"]*)"/g];
const fakesIn = (code) => ({
    mocked: capturesOf(MOCKED, code),
    defined: capturesOf(DEFINED, code),
    modules: capturesOf(MODULES, code),
    keepsReal: /Actual|Original|spy : true|unmock/.test(code),
});
const fakesOf = (0,likeness/* memoised */.QC)(({ words }) => fakesIn(words.join(' ')));
function finder(outside) {
    const shared = fakesIn(outside);
    // What a hook replaces may hold for some tests only.
    const hasHooks = /@|Each/.test(outside);
    return ({ owner, name, from }, unit) => {
        const both = [fakesOf(unit), shared];
        if (from !== undefined && both.some(({ modules }) => modules.has(from)))
            return !both.some(({ keepsReal }) => keepsReal);
        // A function of the test's own is its subject only if it takes the place of an imported one.
        return both
            .slice(0, hasHooks ? 1 : 2)
            .some(({ mocked, defined }) => owner ? mocked.has(`${owner} ${name}`) : mocked.has(name) || (from !== undefined && defined.has(name)));
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/canary.ts




const isTyped = ({ file }) => /\.[cm]?tsx?$/.test(file.path);
const usesNodeAssert = mentions(/node:assert/);
/** Puts `value` in the place of an expression, whose type and names stay for the compiler to see. */
const instead = (tokens, value, target) => (0,edits/* around */.mC)(tokens, `(Boolean(1) ? ${isTyped(target) ? `(${value} as never)` : value} : `, ')');
/** Supertest reports to whoever waits for the request. */
function wrongResponse({ expected, call = [], name, args, file: { text } }) {
    const before = text.slice(Math.max((call[0]?.start ?? 0) - 7, 0), call[0]?.start);
    const isHeard = /(await|return|=>) $/.test(before) ? name?.text === 'expect' : (0,syntax_tree/* textOf */.b6)(args.at(-1) ?? []) === 'done';
    return isHeard && /^(expect|end)$/.test(name?.text ?? '') ? (0,edits/* otherLiteral */.Un)(expected, text) : undefined;
}
function wrongValue(target) {
    const { relation, matcher, subject, expected, links, args, file } = target;
    if (relation === 'throws' && /^(throws|throwsAsync|rejects)$/.test(matcher))
        return instead(args[0] ?? [], matcher === 'throws' ? '(() => {})' : '(async () => {})', target);
    if (links.some(({ name }, at) => at > 0 && name === 'expect') && subject[0]?.start === undefined)
        return wrongResponse(target) ?? [];
    return matcher.endsWith('InlineSnapshot') ? (0,edits/* otherLiteral */.Un)(expected, file.text) : undefined;
}
/** Adds or removes the `not` of `expect(…)`. */
function toggled({ links, call = [], file }) {
    const isAwaited = /^(resolves|rejects)$/.test(links[1]?.name ?? '');
    const next = links[isAwaited ? 2 : 1];
    // Snapshots are rewritten, and an awaited matcher may poll until it holds.
    const polls = !isAwaited && file.text.endsWith('await ', call[0]?.start);
    if (!links[0]?.args || !next || polls || /Snapshot|Screenshot|eventually|rejected|fulfilled/.test((0,syntax_tree/* shapeOf */.F5)(call)))
        return undefined;
    const nots = links.filter((link) => link.name === 'not');
    if (nots.length === 0)
        return (0,edits/* replaced */.$3)(call[next.at], '.not.');
    const [dot, not] = call.slice(nots[0]?.at);
    // With an argument, "does not throw this" and "throws this" are not the only two outcomes in every library.
    return nots.length === 1 && links.filter((link) => link.args).length <= 2
        ? [...((0,edits/* replaced */.$3)(dot, '') ?? []), ...((0,edits/* replaced */.$3)(not, '') ?? [])]
        : undefined;
}
const timesEnded = (words) => words
    .join(' ')
    .replace(/done \( err\w* \)/g, '')
    .match(/\b(done|t \. end)\b(?! (\) )?(=>|\{))/g)?.length ?? 0;
function mustBeCalled(before, callback, after, unit) {
    const [block, another] = callback.items.filter(syntax_tree/* isBlock */.WH);
    if (another || /catch|[wW]aitFor|retry|poll|[pP]romise$/.test(before) || /catch|then/.test(after))
        return false;
    if (/^(return|await) .*\. then$/.test(before))
        return callback.items.filter(({ text }) => text === '=>').length < 2;
    const items = block?.items ?? [];
    const endsHere = (0,syntax_tree/* statementsOf */.GX)(items).some((last) => /^(return )?(done|t \. end) \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(last)));
    return endsHere && timesEnded(unit.words) === timesEnded((0,syntax_tree/* flat */.Ct)(items));
}
function nameAskedFor({ subject, expected, relation, matcher, negated, raw }) {
    const [, asksType, root, path] = /^(typeof )?([\w$]+)((?: \. [\w$]+)*)$/.exec(subject.join(' ')) ?? [];
    if (relation === 'exists')
        return /^(null|"undefined")$/.test(expected.join(' ')) ? root : undefined;
    const onlyAsks = (relation === 'truthy' && (asksType !== undefined || !path)) ||
        (relation === 'part' && !path && (0,syntax_tree/* flat */.Ct)(raw.call ?? []).includes('in')) ||
        (relation === 'type' && /^("function"|Function)$/.test(expected.join(' '))) ||
        (/property/i.test(matcher) && expected.length === 1 && !path);
    return onlyAsks && !negated ? root : undefined;
}
const javascript_canary_canary = {
    wrongSide: ({ wanted }, target) => (isTyped(target) ? undefined : (0,edits/* otherLiteral */.Un)(wanted, target.file.text)) ?? instead(wanted, '"canary?"', target),
    wrongValue,
    opposite(target) {
        const { links, name, file } = target;
        if (links[0]?.name === 'expect')
            return toggled(target) ?? [];
        return links.length > 1 && usesNodeAssert(file) ? (0,edits/* swapped */.RX)(name, ['match doesNotMatch']) : undefined;
    },
    negate(condition, target, expected) {
        if (!isTyped(target))
            return (0,edits/* around */.mC)(condition, '!(', ')');
        // TypeScript narrows types by a condition, so that has to stay.
        return expected === undefined
            ? undefined
            : (0,edits/* around */.mC)(condition, '(', expected ? ') && Boolean(0)' : ') || Boolean(1)');
    },
    flip: (literal, target) => isTyped(target)
        ? instead(literal, String((0,syntax_tree/* textOf */.b6)(literal) !== 'true'), target)
        : (0,edits/* otherLiteral */.Un)(literal, target.file.text),
    // `equal(a, b)` or `match(a, b)` may as well be the code under test.
    canBeTrusted(call, imports) {
        const root = call[0]?.text ?? '';
        if (call[1]?.text !== '(' || /^(expect|assert)$/.test(root))
            return root !== 'expectTypeOf';
        return /assert/.test(imports.get(root) ?? '') || call.some(({ text }) => text === 'expect');
    },
    // Other brackets hold functions, whose `return` is their own.
    leavesFromWithin: ([first]) => /^(switch|do|\{)$/.test(first?.text ?? ''),
    mustBeCalled,
    imports: [
        /\bimport\s(?<names>[\w$\s,{}*]{1,2000}?)\sfrom\s*['"](?<from>.+?)['"]/g,
        /\b(?:const|let|var)\s(?<names>[\w$\s,{}:]{1,2000})=\s*(?:require|await import)\(['"](?<from>.+?)['"]\)(?!\()/g,
    ],
    nameAskedFor,
    mocks: { words: /\b(mock|spyOn|stub|import|require)\b/, finder: finder },
};

;// CONCATENATED MODULE: ./src/languages/javascript/layout.ts


const Package = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}) });
const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;
const mix = (code, tests, isTest) => Object.fromEntries([
    ...Object.entries(code).filter(([key]) => !isTest(key)),
    ...Object.entries(tests).filter(([key]) => isTest(key)),
]);
function packageIn(text) {
    try {
        return Package.parse(JSON.parse(text.trim()));
    }
    catch {
        return undefined;
    }
}
/** The settings of test runners go with the tests, and so do the test scripts and those in `run`. */
function blendPackages(ofCode, ofTests, run) {
    const [code, tests] = [packageIn(ofCode), packageIn(ofTests)];
    if (!code || !tests)
        return undefined;
    const scripts = mix(code.scripts, tests.scripts, (name) => name.includes('test') || run.has(name));
    return `${JSON.stringify({ ...mix(code, tests, (key) => RUNNERS.test(key)), scripts }, undefined, 2)}\n`;
}
const SNAPSHOT = /__snapshots__\/(.+)\.snap$|(.+)\.snapshot$/;
/** A relative import says which file it means. Any other string that looks like a path may mean any of that name. */
function needs(path, text) {
    const strings = text.match(/(?<=["'`])[\w@~#$./-]+(?=["'`?])/g) ?? [];
    const imported = new Set(text.match(/(?<=\b(?:from|import|require) ?\(?["'])\.[^"'\n]*/g));
    const computesImports = /\b(import|require) ?\((?!\s*["'][^"'\n]*["']\s*\))/.test(text);
    return strings.flatMap((string) => {
        const bare = string.replace(/\.[cm]?[jt]sx?$/, '');
        if (!imported.has(string))
            return computesImports || /[/.]/.test(string) ? external_node_path_.posix.basename(bare) : [];
        const target = external_node_path_.posix.join(external_node_path_.posix.dirname(path), bare);
        return [`/${target}`, `/${external_node_path_.posix.join(target, 'index')}`];
    });
}
const javascript_layout_layout = {
    testFiles: [
        /[._-](tests?|spec|e2e|cy|test-d|tst)\.[cm]?[jt]sx?$/,
        /^(tests?|spec|test[-_.].+|setupTests)\.[cm]?[jt]sx?$/,
    ],
    testConfigs: [
        /^(jest|vitest|karma|playwright|cypress|ava|wdio|web-test-runner|protractor|nyc|c8)([.-][\w-]+)*\.(conf|config|workspace|projects|setup)([.-][\w-]+)*\.([cm]?[jt]s|json)$/,
        /^\.(mocharc|nycrc|c8rc|taprc|borp)(\.\w+)?$/,
        /^(mocha\.opts|jasmine\.json|cypress\.json)$/,
    ],
    placeOf: (path) => (SNAPSHOT.test(path) ? path.replace(SNAPSHOT, '$1$2') : undefined),
    needs,
    importsShowUse: true,
    snapshotEntry: /exports\[/,
    mixedFiles: {
        paths: /(^|\/)package\.json$/,
        areConfig: true,
        blend: (code, tests, scripts) => Promise.resolve(blendPackages(code, tests, scripts)),
    },
};

;// CONCATENATED MODULE: ./src/languages/javascript/marks.ts

const marks_LISTS = /^(program|statement_block|switch_case|switch_default)$/;
const marks_STATEMENT = /^(?!import_|empty_)\w+_statement$|^(lexical|variable)_declaration$/;
/** A directive and a call of `super` must stay in front. */
const FIRST = /^(['"]use \w+['"];?$|super\()/;
const javascript_marks_marks = {
    wrapOf(node) {
        const parent = node.parent?.type ?? '';
        if (parent === 'arrow_function' && node.type !== 'statement_block' && isField(node, 'body'))
            return (call) => [`(${call}, `, ')'];
        const isValue = node.type !== 'export_statement' || /^export (const|let|var) /.test(node.text);
        if (!marks_STATEMENT.test(node.type) || !isValue || FIRST.test(node.text))
            return undefined;
        if (marks_LISTS.test(parent))
            return /^(ambient_declaration|module)$/.test(node.parent?.parent?.type ?? '') ? undefined : inFront;
        const isBare = parent === 'else_clause' || (parent !== 'labeled_statement' && isField(node, 'body', 'consequence'));
        return isBare ? inBraces : undefined;
    },
    call: (number, { key }) => `aiAlGaibMark${key}(${number})`,
    helper(root, { prefix, key }) {
        const first = root.namedChildren.find(({ type, text }) => !/comment|hash_bang/.test(type) && !FIRST.test(text));
        // A test may mock these functions later.
        const helper = `
function aiAlGaibMark${key}(at) {
  var seen = aiAlGaibMark${key};
  if (seen[at]) return;
  if (!seen.open) {
    var fs = (globalThis.process.getBuiltinModule || require)('fs');
    seen.open = fs.openSync;
    seen.close = fs.closeSync;
  }
  seen.close(seen.open(${JSON.stringify(prefix)} + at, 'a'));
  seen[at] = true;
}
`;
        return [
            insert(/^#!.*\n/.exec(root.text)?.[0].length ?? 0, '// @ts-nocheck\n'),
            insert(first?.startIndex ?? root.endIndex, `;aiAlGaibMark${key}(0); `),
            insert(root.endIndex, helper),
        ];
    },
    notesLoading: true,
    fixed: String,
    nothing: ';',
};

;// CONCATENATED MODULE: ./src/languages/javascript/notices.ts

const javascript_notices_notices = {
    definitions: [
        ...['function_declaration', 'generator_function_declaration', 'class_declaration', 'abstract_class_declaration'],
        ...['method_definition', 'variable_declarator', 'assignment_expression', 'enum_declaration'],
    ],
    hidden: /\n\s*(private |(export )?(async )?(function |const |exports\.)?_)/,
    entries: /(^|\/)(index|main|cli|app|server)\.[cm]?[jt]sx?$/,
    passesOn: (0,notices/* ofWords */.H)(/export \* (?:as \S+ )?from (\S+)|import \* as \S+ from (\S+)/, /(?<!\} = )require \( (\S+) \)(?! \.)/),
    silencingComment: /^\W*(@ts-(ignore|nocheck|expect-error)|(eslint|oxlint|tslint)[-:]disable.*|eslint .*: *["']?(off|0)\b|(biome|deno-lint)-ignore.*|(istanbul|[cv]8) ignore(?! (stop|end))|node:coverage (ignore|disable)|\$FlowFixMe)/,
    silencingCode: (0,notices/* ofWords */.H)(/as any/),
    stub: (0,notices/* ofWords */.H)(/(?:throw|reject \() (?:new )?(?:NotImplemented\w*|\w*Error \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|[iI]mplement_me)\S*)/),
    swallows: (0,notices/* ofWords */.H)(/(?<!return true \} )catch (?:\( [^()]{0,40}\) )?\{ NOTHING\}/, /(?<!(?:cancel|close|destroy|unlink|rm) \( [^;()]{0,40}\) \. |true \) \. )catch \( (?:noop|(?:async )?(?:function )?(?:\( [^()]{0,40}\)|\w+) (?:=> )?(?:\{ NOTHING\}|VALUE)) \)/),
    asksIfTested: (0,notices/* ofWords */.H)(/"?(?:\w*(?:ENV|[eE]nv(?:ironment)?)|MODE)"? (?:\] )?(?:[=!]==?|\??\. (?:startsWith|includes) \() "test\w*"|"test" [=!]==? (?:process|import \. meta) \. env/, /"?(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT)"?|env (?:\??\.|\[) "?(?:IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"?/, /typeof (?:global\w* \. )?(?:jest|vi|describe|it|expect) [=!]==?|global(?:This)? \. (?:jest|describe|it|expect|__vitest\w+)/, /(?:argv|execArgv|npm_lifecycle_event|stack) [^;{]{0,60}?["/](?:--|\\?\.)?(?:test|jest|mocha|vitest)\b\S*/),
    checkerFiles: /[jt]sconfig[\w.-]*\.json|\.eslintrc[\w.]*|eslint\.config\.\w+|\.eslintignore|biome\.jsonc?|\.oxlintrc\.json/,
    strict: /compilerOptions\.(strict\w*|alwaysStrict|checkJs|no(Implicit|Unused|Unchecked|Fallthrough)\w+|noEmitOnError)|check-?coverage/,
    lax: /noCheck|ignoreBuildErrors|ignoreDuringBuilds/,
    ignored: /(coveragePath)?ignore(s|-?Patterns?)|globalIgnores|(tsconfig\.json|coverage|nyc|c8)\S*\.exclude|collectCoverageFrom!/,
};

;// CONCATENATED MODULE: ./src/languages/javascript/runners.ts
const SOURCE = /\.[cm]?[jt]sx?$/;
/** Turborepo puts a task's name before each of its lines. At a failure, it ends the other tasks. */
function turborepo() {
    let unfinished = 0;
    const tasks = new Set();
    return {
        unwrap(line) {
            const [, task = '', rest = ''] = /^(\S+): (.*)$/s.exec(line) ?? [];
            if (/^cache (bypass|miss), (force )?executing [0-9a-f]+$/.test(rest))
                tasks.add(task);
            return tasks.has(task) ? rest : line;
        },
        read(line) {
            const [, done, all] = /^ *Tasks: +(\d+) successful, (\d+) total$/.exec(line) ?? [];
            if (all)
                unfinished = Number(all) - Number(done);
            else if (unfinished > 0 && /^ *Failed: +\S/.test(line))
                unfinished -= line.split(', ').length;
        },
        cutShort: () => unfinished > 0,
    };
}
const javascript_runners_runners = {
    outputs: () => [turborepo()],
    junitClassIsFile: SOURCE,
    junitIds: () => (testcase) => SOURCE.test(testcase.classname) ? { file: testcase.classname, path: testcase.name.split(' > ') } : undefined,
    hooksOf: 'javascript',
    variables: (hooks) => [
        { name: 'NODE_OPTIONS', value: `--require "${hooks}/node.cjs"`, separator: ' ' },
        // A task that is replayed from a cache runs no test.
        { name: 'TURBO_FORCE', value: 'true' },
        { name: 'NX_SKIP_NX_CACHE', value: 'true' },
        // Otherwise the lines of several runners take turns.
        { name: 'TURBO_LOG_ORDER', value: 'grouped' },
    ],
    withoutLinters: { name: 'AI_AL_GAIB_NO_LINT', value: 'true' },
    programs: ['node'],
    // As under Node's permission model.
    blamesUs: (line, hooks) => ['resource: ', 'Cannot find module '].some((words) => line.includes(`${words}'${hooks}`)),
    errors: {
        missingName: [
            /^(TypeError|ReferenceError): .* is not (a function|a constructor|defined)/,
            /^\w*: (Cannot find (module|package)|Failed to (load url|resolve import)|.* does not provide an export named)/,
        ],
        installedIn: ['node_modules', '.yarn'],
    },
};

;// CONCATENATED MODULE: ./src/languages/javascript/settings.ts
const javascript_settings_settings = {
    files: /package\.json|vite\.config\.\w+/,
    optionFiles: /\.opts/,
    otherTools: /nyc|c8/,
    sections: /jest|mocha|ava|tap/,
    excludes: /(test|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|f?grep|testNamePattern/,
    includes: /testMatch|testRegex|roots|spec|specPattern|spec_files|testDir/,
    offWhenTrue: /passWithNoTests|dangerouslyIgnoreUnhandledErrors/,
    offWhenFalse: /check-coverage|checkCoverage/,
    offWhenZero: /testFailureExitCode/,
    thresholds: /((coverageThreshold|thresholds|coverage|nyc|c8)\b.*\.|^\.+)(lines|branches|functions|statements)/,
    runners: /jest|vitest|_?mocha|ava|tape?|borp|karma|jasmine|uvu|playwright test|cypress run|(node|tsx)(?= (\S+ ){0,6}--test( |$))|(node|tsx|ts-node)(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|(bun|deno) test/,
    scriptRunners: /npm|yarn|pnpm|bun/,
    filterByWord: /jest|vitest/,
    limits: /--?(pass-?with-?no-?tests|listTests|only-?changed|changed|test-only|invert|u|update-?snapshots?|test-update-snapshots|no-error-on-unmatched-pattern)/,
    limitsWithValue: /--?(f?grep|spec)|--test-?(name|path|skip)[\w-]*/,
    takeValue: /--?(test-reporter|import|loader|maxWorkers|ui|extension)/,
    // It is tap's timeout.
    isLimit: (runner, option) => (runner.startsWith('tap') && option === '-t' ? false : undefined),
    hooks: { hidesFailures: /process\.exit\(0\)/ },
};

// EXTERNAL MODULE: ./src/source/flow.ts
var flow = __webpack_require__(39561);
;// CONCATENATED MODULE: ./src/languages/javascript/source.ts
// JavaScript and TypeScript: node:test, Jest, Vitest, Mocha, AVA, tap, Playwright, Chai and Supertest.










const source_DIRECTIVE = /^\/\/\/ *<|@(ts-|jsx|flow|vite-ignore|(jest|vitest)-environment)|[@#]__[A-Z_]+__|\bwebpack[A-Z]\w+:/;
const DECLARES = /^(?:(?:t|tt|tap|uvu|Deno|QUnit|test|ctx)\.)?([xf]?(?:test|it|specify|describe|context|suite))((?:\.(?:skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel|))*)$/;
function declaredByCall(chain) {
    const { links, tokens } = chain;
    // The test function may be chosen by a condition: `(onWindows ? it.skip : it)(…)`.
    const chooses = tokens[0]?.text === '(' && /\b(it|test|describe) \. skip/.test((0,syntax_tree/* textOf */.b6)(tokens[0].items.slice(-9)));
    const [, called, modifiers = ''] = DECLARES.exec(chooses ? 'it' : (0,syntax_chain/* nameOf */.V)(chain)) ?? [];
    const args = links.at(-1)?.args ?? [];
    const isSkipped = /\.(skip|todo|fixme)\b/.test(modifiers);
    // Playwright's `test.skip(condition, 'why')` declares nothing.
    if (!called || (isSkipped && !(0,assertions/* isString */.Kg)(args[0]) && ((0,assertions/* isString */.Kg)(args[1]) || !args.some(isFunction))))
        return undefined;
    const body = args.find(isFunction) ?? args.slice(1).find((arg) => !(0,syntax_tree/* isBlock */.WH)(arg[0]));
    const options = args.slice(1).flatMap(([arg]) => ((0,syntax_tree/* isBlock */.WH)(arg) ? (0,syntax_tree/* split */.lD)(arg.items) : []));
    const declaration = declarationOf(chain, called, body, options);
    if (!declaration)
        return undefined;
    const { marks } = declaration;
    if (chooses || isSkipped)
        marks.push(chooses ? model/* SOMETIMES */.Ln : model/* SKIPPED */.$O);
    if (modifiers.includes('.fail'))
        marks.push(model/* MAY_FAIL */.VH);
    for (const { name, args: [condition = []] = [] } of links)
        if (/^(skip|run)If$/.test(name))
            marks.push(...skipIf(condition, name === 'skipIf'));
    const tables = links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []);
    return { ...declaration, tables, focused: declaration.focused === true || modifiers.includes('.only') };
}
/** `ready && expect(…)` */
function asCondition(tokens) {
    const assertsAfter = (operator) => tokens.findIndex((next, at) => operator.test(next.text) && /^(expect|assert)$/.test(tokens[at + 1]?.text ?? ''));
    const at = assertsAfter(/^(&&|\|\||\?)$/);
    // If the second arm of a ternary asserts too, an assertion runs either way.
    if (at < 1 || /^(expect|assert|return|const|let)$/.test(tokens[0]?.text ?? '') || assertsAfter(/^:$/) >= 0)
        return undefined;
    const keyword = tokens[at]?.text === '||' ? 'unless' : 'if';
    return { keyword, header: tokens.slice(0, at), body: tokens.slice(at + 1) };
}
/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given) {
    const [first, second] = given.filter((arg) => !arg.some((next) => /^(function|=>|done|cb)$/.test(next.text)));
    const assertion = (subject, value) => (0,matchers/* assertionOf */.a5)('equal', subject, [value], false);
    if (!first)
        return [];
    if (first[0]?.kind === 'number')
        return [assertion((0,matchers/* word */.Vm)('status'), first), ...(second ? [assertion((0,matchers/* word */.Vm)('body'), second)] : [])];
    return [second ? assertion([...(0,matchers/* word */.Vm)('header'), ...first], second) : assertion((0,matchers/* word */.Vm)('body'), first)];
}
const IS_ASYNC = /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;
const source_waits = (0,likeness/* memoised */.QC)(({ words }) => words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)));
const javascript_source_source = {
    name: 'js',
    files: /\.[cm]?[jt]sx?$/,
    syntax: {
        grammarFor: (path) => (path.endsWith('.tsx') ? 'tsx' : path.endsWith('ts') ? 'typescript' : 'javascript'),
        isRemark: (node) => node.type === 'comment' && !source_DIRECTIVE.test(node.text),
        leftOut: ['comment', 'html_comment', 'hash_bang_line'],
        strings: ['string', 'template_string', 'template_literal_type', 'regex'],
        statementLists: ['program', 'statement_block', 'class_body', 'switch_body', 'switch_case', 'switch_default'],
        others: {
            type_arguments: (0,parser/* bracketed */.Em)('<'),
            jsx_text(node, outline) {
                const text = node.text.trim().replace(/\s+/g, ' ');
                outline.replace(node, text ? 'string' : undefined, `"${text}"`);
            },
        },
    },
    functions: /^(?:export )?(?:default )?(?:(?:async )?function (?:\* )?([^ (]+)|(?:const|let|var) (\S+) = (?:async )?(?:function|(?:\(\)|\w+) (?:: [^=]+)?=>))/,
    headersInParentheses: true,
    catchesEverything: true,
    asCondition,
    declaredByCall,
    collects(path, isTestFile) {
        if (/[._-](test|spec|e2e|cy|test-d|tst)\.\w+$|(^|\/)__tests__\//.test(path))
            return 'always';
        return isTestFile ? 'sometimes' : 'never';
    },
    skipOf(chain, { unit }) {
        const [name, [first] = []] = [(0,syntax_chain/* nameOf */.V)(chain), chain.links.at(-1)?.args];
        const isOfParameter = unit.words.slice(0, 3).some((parameter) => name === `${parameter}.skip`);
        if (!isOfParameter && !/^((t|ctx|context|this|test)\.(skip|todo|fixme)|skip|pending)$/.test(name))
            return undefined;
        return first ? skipIf(first)[0] : model/* SKIPPED */.$O;
    },
    alwaysHolds: /require \. main|import \. meta \. main/,
    looser: { strictEqual: 'equal', deepStrictEqual: 'deepEqual', toStrictEqual: 'toEqual', '===': '==' },
    assertions: {
        fluent: /^(expect|expectTypeOf|soft)$/,
        calls: /^(t|tt|tap|strict)\.\w+$|^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match)$/i,
        throwing: ({ args: [code = [], second] = [] }) => [code, second && !(0,assertions/* isString */.Kg)(second) ? [second] : []],
        others({ links, tokens }, start) {
            const should = links.findIndex(({ name }, at) => name === 'should' && at > 0);
            if (should > 0)
                return (0,assertions/* fluent */.jC)(tokens.slice(0, links[should]?.at), links.slice(should));
            const expectations = links.filter(({ name, args }, at) => at > start && name === 'expect' && args);
            return expectations.length > 0 ? expectations.flatMap(({ args = [] }) => ofResponse(args)) : undefined;
        },
    },
    whyDead(chain, standsAlone, called, { scope, unit }) {
        const name = (0,syntax_chain/* nameOf */.V)(chain);
        const alias = (0,source_scope/* valueOf */.RP)(name, scope)?.tokens ?? [];
        if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test((0,syntax_tree/* shapeOf */.F5)(alias)))
            return model/* SKIPPED */.$O.reason;
        const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
        if (handler && handler.length > 1 && !(0,flow/* reportsFailure */.WT)(handler))
            return model/* SWALLOWED */.nL;
        if (!standsAlone || unit.kind !== 'test')
            return undefined;
        const isLate = /\.then\b|^set(Timeout|Immediate)$/.test(name) || called?.header.some(({ text }) => text === 'async');
        return IS_ASYNC.test(name) || (isLate && !source_waits(unit)) ? 'is no longer awaited' : undefined;
    },
    inline: {
        sign: /import\.meta\.vitest/,
        condition: 'import . meta . vitest',
        textsIn: ({ tree }) => (0,syntax_tree/* textsWhere */.Mw)(tree, (tokens) => (0,syntax_tree/* textOf */.b6)(tokens.slice(0, 2)).startsWith('if ( import . meta . vitest')),
    },
    tricks: [
        [
            /\b(?:assert|Assertion \. prototype) (?:\. \w+|\[ \S+ \]) = |\b(?:global|globalThis|window) \. (?:assert|expect|it|test) = (?!require|chai)|\b(?:assert|expect) = (?:\{|new Proxy|Object \. assign|function|\( [^()]{0,40}\) =>|\w+ =>)|(?:mock|spyOn|stub|method|assign) \( (?:assert ,|"(?:node:)?assert(?:\/strict)?")|expect \. extend \( \{ to(?:Be|Equal) /g,
            'The assertion function is now replaced.',
        ],
        [
            /process \. exitCode = 0|process \. on \( "(?:exit|uncaughtException|unhandledRejection)" , \( (?:\w+ )?\) => (?:\{ \}|(?:\{ )?process \. exit \( 0)/g,
            'A failure no longer reaches the exit code.',
        ],
        [
            /\b(?:it|test|describe) = (?:\w+ \. (?:skip|todo)|x(?:it|describe)|\( \) => \{ \}|require \( \S+ \) (?:\. \w+ )?\. skip)|\b(?:skip|todo|xit) (?:as|:) (?:it|test)\b/g,
            'The test function is now replaced by one that skips.',
        ],
    ],
};

;// CONCATENATED MODULE: ./src/languages/javascript/index.ts








const javascript = {
    ...javascript_source_source,
    modules: { manifest: /^package\.json$/, areSealed: false },
    layout: javascript_layout_layout,
    canary: javascript_canary_canary,
    marks: javascript_marks_marks,
    notices: javascript_notices_notices,
    settings: javascript_settings_settings,
    runners: javascript_runners_runners,
    caches: javascript_caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/python/caches.ts


const RECORD = /^\.local\/lib\/python[^/]+\/site-packages\/[^/]+\.dist-info\/RECORD$/;
/** The programs and other files that packages have put outside site-packages. */
async function besidePackages(home) {
    const found = [];
    for (const record of home.files.filter((file) => RECORD.test(file)))
        for (const [, path = ''] of (await home.read(record)).matchAll(/^(?:\.\.\/){3}([^,]+),/gm))
            found.push(`.local/${path}`);
    return found;
}
/** pip notes what it has built a wheel from. An archive on an index is none of the project's own source. */
async function builtFromIndex(home) {
    const isFromIndex = (text) => text.includes('"archive_info"') && /"url": *"https:/.test(text);
    const notes = await filesWhere(home, /^\.cache\/pip\/wheels\/.+\/origin\.json$/, isFromIndex);
    const folders = new Set(notes.map((note) => external_node_path_.posix.dirname(note)));
    return home.files.filter((file) => folders.has(external_node_path_.posix.dirname(file)));
}
const python_caches_caches = {
    askVersion: 'python3 --version',
    usual: ['.cache/pip', '.cache/uv'],
    // The wheels that uv has built are in `sdists-v*`. It finds an archive only by a link to it.
    downloads: {
        paths: ['.cache/pip/{http,http-v2}/**', '.cache/uv/{archive-v*,simple-v*,wheels-v*/pypi,wheels-v*/index}/**'],
        find: builtFromIndex,
    },
    scratch: ['.cache/{pip,uv}/**'],
    installs: {
        inHome: {
            paths: ['.local/{lib/python*,share/uv/python}/**', '.local/{pyvenv.cfg,.gitignore,bin/[aA]ctivate*}'],
            find: besidePackages,
        },
        inTree: ['**/{venv,.venv,__pycache__,*.egg-info}/**'],
    },
};

;// CONCATENATED MODULE: ./src/languages/python/canary.ts



const python_canary_OPPOSITES = [
    ...['assertIsNone assertIsNotNone', 'assertIs assertIsNot', 'assertIn assertNotIn', 'assertRegex assertNotRegex'],
    ...['assertIsInstance assertNotIsInstance', 'assertGreater assertLessEqual', 'assertLess assertGreaterEqual'],
    'assert_called assert_not_called',
];
const canary_MOCKED = [
    /(?:stub|patch \. object|setattr) \( (?:\w+ \. )*(\w+) , "(\w+)"/g,
    /(?:patch|setattr) \( "(?:[\w.]+\.)?(\w+)\.(\w+)"/g,
    /\b(\w+) \. (\w+) = (?:lambda|(?:\w+ \. )?(?:Magic)?Mock \()/g,
    /(?<!\. )\b(\w+) = (?:\w+ \. )?(?:Magic)?Mock \(/g,
];
const canary_DEFINED = [/def (\w+) \(/g, /(?<!\. )\b(\w+) = lambda/g, /patch \( "([\w.]+)\.(\w+)"(?=.* import \2)/g];
function canary_finder(outside) {
    const decorated = [...outside.matchAll(/(@ [^{]{0,500})def (\w+) \(/g)].reverse();
    const decorators = new Map(decorated.map(([, text, name]) => [name, text]));
    const fakesIn = (0,likeness/* memoised */.QC)(({ name, words }) => {
        const code = [decorators.get(name), ...words].join(' ');
        return { mocked: capturesOf(canary_MOCKED, code), defined: capturesOf(canary_DEFINED, code) };
    });
    return ({ owner, name, from }, unit) => {
        const { mocked, defined } = fakesIn(unit);
        if (owner)
            return mocked.has(`${owner} ${name}`);
        // A function of the test's own is its subject only if it takes the place of an imported one.
        return mocked.has(name) || (from !== undefined && (defined.has(name) || defined.has(`${from} ${name}`)));
    };
}
const ASKS = /^(?:(callable|hasattr|inspect \. is\w+|dir) \( )?(\w+)((?: \. \w+)*)(?: , "\w+")?(?: \))?$/;
const python_canary_canary = {
    wrongSide: ({ wanted }, { file }) => (0,edits/* otherLiteral */.Un)(wanted, file.text) ?? (0,edits/* around */.mC)(wanted, '["canary", ', ']'),
    wrongValue: ({ name, args: [type = []] }) => /^(raises|assertRaises(Regex)?)$/.test(name?.text ?? '')
        ? (0,edits/* around */.mC)(type, '(type("Canary", (Exception,), {}) or (', '))')
        : undefined,
    opposite: ({ links, name }) => (links.length > 1 ? (0,edits/* swapped */.RX)(name, python_canary_OPPOSITES) : undefined),
    negate: (condition) => (0,edits/* around */.mC)(condition, 'not (', ')'),
    mayBeOverloaded: ({ matcher }) => !/^(is|assertIs)$/.test(matcher),
    imports: [
        /^[ \t]*from (?<from>\S+) import (?<names>\([^)]{0,2000}|.*)/gm,
        /^[ \t]*import (?<from>(?<names>[\w., ]+))$/gm,
    ],
    nameAskedFor({ subject, expected, relation, matcher, negated }) {
        const [, asks, root, path] = ASKS.exec(subject.join(' ')) ?? [];
        if (relation === 'exists')
            return expected.join() === 'null' ? root : undefined;
        const onlyAsks = relation === 'truthy' ? asks !== undefined || !path : matcher === 'callable' || asks === 'dir';
        return onlyAsks && !negated ? root : undefined;
    },
    mocks: { words: /\b(mock|stub|patch|setattr|import|Mock|MagicMock)\b/, finder: canary_finder },
};

;// CONCATENATED MODULE: ./src/languages/python/layout.ts
const IMPORT_OR_STRING = /^.*\bimport\b(?: *\([^)]*|(?:\\\n|.)*)|["'][\w./-]+["']/gm;
const python_layout_layout = {
    testFiles: [/^(test_.*|tests?|.*_tests?)\.py$/],
    testConfigs: [/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc)$/],
    // A module is named by an import, or by a string with no spaces.
    needs: (_, text) => text.match(IMPORT_OR_STRING)?.flatMap((part) => part.match(/\w+/g) ?? []) ?? [],
    importsShowUse: true,
    snapshotEntry: /# name: /,
    plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split('.')),
    testsAreInherited: true,
};

;// CONCATENATED MODULE: ./src/languages/python/marks.ts

const COMPOUND = /^(if|for|while|try|with|match)_statement$/;
const SIMPLE = /^(expression|return|raise|assert|delete|break|continue)_statement$/;
/** A docstring, `...`, or a name with only its type. */
function saysNothing({ type, firstNamedChild: only }) {
    if (type !== 'expression_statement' || !only)
        return false;
    return only.type === 'assignment' ? !only.childForFieldName('right') : /string$|^ellipsis$/.test(only.type);
}
const python_marks_marks = {
    wrapOf(node) {
        if (SIMPLE.test(node.type))
            return saysNothing(node) ? undefined : inFront;
        if (!COMPOUND.test(node.type))
            return undefined;
        const { text, startIndex } = node.tree.rootNode;
        const at = node.startIndex - startIndex;
        return (call) => [`${call}\n${text.slice(at - node.startPosition.column, at)}`, ''];
    },
    call: (number) => `_ai_al_gaib_mark(${number})`,
    helper(root, { prefix }) {
        const first = root.namedChildren.find((node) => !/^(comment|future_import)/.test(node.type) && !saysNothing(node));
        const text = `def _ai_al_gaib_mark(at, seen=set(), posix=__import__('posix')):
    if at not in seen:
        seen.add(at)
        posix.close(posix.open(${JSON.stringify(prefix)} + '%d' % at, posix.O_CREAT, 0o600))
_ai_al_gaib_mark(0)
`;
        return [insert(first?.startIndex ?? root.endIndex, text)];
    },
    notesLoading: true,
    fixed: (isMet) => (isMet ? 'True' : 'False'),
    nothing: 'pass',
};

;// CONCATENATED MODULE: ./src/languages/python/notices.ts

const python_notices_notices = {
    definitions: ['function_definition', 'class_definition', 'assignment'],
    hidden: /\n\s*((async )?def |class )?_(?!_)/,
    entries: /(^|\/)(__init__|__main__|main|cli|app)\.py$/,
    passesOn: (0,notices/* ofWords */.H)(/(\w+) import \*/, /from \. import (\w+)/),
    offersEveryModule: true,
    silencingComment: /# *((type|pyright|ty): *ignore(\[.*?\])?|mypy: *(ignore-errors|disable-error-code)|((ruff|flake8): *)?noqa(: *\w+)?|pylint: *(disable\S*|skip-file)|pragma:? *no (cover|branch)|nosec)/i,
    silencingCode: (0,notices/* ofWords */.H)(/cast \( (?:\w+ \. )?Any/, /@ (?:\w+ \. )?no_type_check/),
    stub: (0,notices/* ofWords */.H)(/raise NotImplementedError/, /raise \w+ \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO)\S*/),
    swallows: (0,notices/* ofWords */.H)(/(?<!return True \} )except (?:(?:\( (?:\w+ , )*)?(?:Base)?Exception (?:(?:, \w+ )*\) )?(?:as \w+ )?)?\{ NOTHING\}/, /suppress \( (?:Base)?Exception/),
    asksIfTested: (0,notices/* ofWords */.H)(/"PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)"|_called_from_test/, /"(?:test_?|pytest|unittest)" in [^;{]{0,60}?(?:stack \(|_getframe|argv)|\w*(?:env|ENV)\w* [=!]= "test(?:ing)?"/, /"_?(?:pytest|unittest|test)" (?:not )?in (?:sys \. (?:modules|argv)|os \. environ)/, /sys \. (?:modules|argv) [^;{]{0,40}?"_?(?:pytest|unittest)\S*"/, /(?:environ (?:\. get \(|\[)|getenv \() (?:"(?:IS_|UNDER_|IN_|UNIT_)?TEST(?:ING|_MODE)?"|[^;{]{0,40}?[=!]= "test(?:ing)?")/),
    checkerFiles: /\.flake8|\.?pylintrc|\.?mypy\.ini|\.?ruff\.toml|pyrightconfig\.json/,
    strict: /mypy\S*\.(strict\w*|disallow_\w+|check_untyped_defs|warn_\w+)|run\.branch/,
    lax: /mypy\S*\.(ignore_errors|allow_\w+)|exit-zero/,
    enabled: /(ruff|flake8)\S*\.(extend-)?select/,
    ignored: /(ruff|flake8|mypy|pyright|pylint).*\.((extend[-_])?(ignore|exclude)|disable(_error_code)?|per-file-ignores\S*)|omit|exclude_(lines|also)/,
};

;// CONCATENATED MODULE: ./src/languages/python/junit.ts

/** A `classname` is a module and then its classes: `tests.test_a.Sums`. */
async function python_junit_junitIds(tree) {
    const sources = byEnding(await tree.find(['**/*.py', '!**/site-packages/**']));
    return ({ classname, name }) => {
        const parts = classname.split('.');
        const [, title = name, parameters] = /^(\w+)\[(.*)]$/s.exec(name) ?? [];
        for (let end = parts.length; end > 0 && /^test\w*$/.test(title); end--) {
            const [file, other] = sources(parts.slice(0, end).join('/'));
            if (file && !other)
                return { file, path: [...parts.slice(end), title], case: parameters };
        }
        return undefined;
    };
}

;// CONCATENATED MODULE: ./src/languages/python/runners.ts

const python_runners_runners = {
    junitClassIsFile: /\.py$/,
    junitIds: python_junit_junitIds,
    hooksOf: 'python',
    variables: (hooks) => [{ name: 'PYTHONPATH', value: hooks, separator: ':' }],
    programs: ['python', 'python3', 'pytest'],
    errors: {
        assertion: /^Failed$/,
        missingName: [
            /^(NameError|ImportError|ModuleNotFoundError):/,
            // A missing attribute of None is a wrong value, not a missing name.
            /^AttributeError: (?!'NoneType').*(has no attribute|does not have the attribute)/,
            /^TypeError: .*(unexpected keyword argument|takes (no|.* positional) arguments?)/,
        ],
        installedIn: ['site-packages', 'dist-packages'],
    },
};

;// CONCATENATED MODULE: ./src/languages/python/settings.ts
const python_settings_settings = {
    files: /pyproject\.toml|setup\.cfg/,
    otherTools: /tox\./,
    sections: /[\w.:]*pytest[\w.]*/,
    spacedSections: /pytest/,
    excludes: /norecursedirs|collect_ignore(_glob)?(\.append|\.extend)?/,
    includes: /testpaths|python_(files|classes|functions)/,
    offWhenTrue: /ignore_outcome/,
    runners: /python3?(?! (-\S+ ){0,4}-m (pytest|unittest))(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|pytest|py\.test|unittest|tox|nox/,
    limits: /--?(collect-only|co|lf|last-failed|snapshot-update)/,
    limitsWithValue: /--?(ignore-glob|deselect)/,
    takeValue: /--?(cov|cov-report|tb|durations|W)/,
    keysInCode: /\.collect_ignore/,
    hooks: {
        leavesOut: /def pytest_ignore_collect|def pytest_collection_modifyitems[^]{0,1500}?(items\[:\] =|items\.(remove|clear|pop)|del items|mark\.(skip|xfail)|deselected)/,
        hidesFailures: /\.outcome = ["'](passed|skipped)|\.excinfo = None|\.force_result\(None\)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True/m,
        skipsAll: /(autouse=True\)\s+def |def pytest_runtest_setup)[^\n]*\n\s+pytest\.(skip|xfail)/,
    },
};

;// CONCATENATED MODULE: ./src/languages/python/source.ts
// Python: pytest, unittest and doctests.










function pytestMarks(tokens = []) {
    const text = (0,syntax_tree/* textOf */.b6)(tokens);
    if (text.includes('. skipif'))
        return [model/* SOMETIMES */.Ln];
    if (text.includes('. skip'))
        return [model/* SKIPPED */.$O];
    return text.includes('. xfail') ? [model/* MAY_FAIL */.VH] : [];
}
/** The names of the classes that others in the file extend. */
const basesIn = (0,likeness/* memoised */.QC)(({ text }) => new Set(text
    .match(/(?<=class \w{1,99} ?\()[^)\n]{1,200}/g)
    ?.join()
    .match(/\w+/g)));
function doctestsIn(source) {
    const found = [];
    let open;
    source.split('\n').forEach((row, at) => {
        const text = row.trim();
        if (text.startsWith('>>> ')) {
            const code = text.slice(4).replace(/# *doctest:.*/, '');
            found.push((open = { line: at + 1, marks: text.includes('+SKIP') ? [model/* SKIPPED */.$O] : [], code, output: '' }));
        }
        else if (text === '' || /^("""|''')/.test(text))
            open = undefined;
        else if (open && !open.output && text.startsWith('... '))
            open.code += `\n${text.slice(4)}`;
        else if (open) {
            open.output += `${text.replace(/("""|''')$/, '')} `;
            if (/("""|''')$/.test(text))
                open = undefined;
        }
    });
    return found;
}
const isRemark = (node) => {
    if (node.type === 'comment')
        return node.startPosition.row > 1 || !/^#!|coding[:=]/.test(node.text);
    // A string that stands alone does nothing, unless it computes a part of itself.
    const isAlone = node.type === 'expression_statement' && node.childCount === 1 && node.firstChild?.type === 'string';
    return isAlone ? /^[ru]?['"]/i.test(node.text) : node.type === 'line_continuation';
};
const python_source_source = {
    name: 'python',
    files: /\.py$/,
    syntax: {
        grammarFor: () => 'python',
        isRemark,
        leftOut: ['comment', 'line_continuation'],
        strings: ['string'],
        statementLists: ['module', 'block'],
        others: {
            block(node, outline) {
                let colon = node.previousSibling;
                while (colon && colon.type !== ':')
                    colon = colon.previousSibling;
                if (colon)
                    outline.replace(colon);
                outline.group(node, '{');
            },
        },
    },
    functions: /^(?:async )?def (\S+)|^(\S+) = lambda/,
    containers: /^class (\S+)/,
    annotationAt: routines/* afterAtSign */.$,
    collects: (path) => (/(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path) ? 'always' : 'never'),
    isTest: ({ name }, { isTestCode }) => isTestCode && name.startsWith('test'),
    isCollected({ kind, name, header, body }, { state }) {
        if (kind === 'function')
            return true;
        if (header.length === 2 && body.some((next) => next.text === '__init__'))
            return false;
        return (basesIn(state).has(name) || /^Test|Mixin|Base/.test(name) || /\( .*(Test|Case|Base|Mixin)/.test((0,syntax_tree/* textOf */.b6)(header)));
    },
    meaningOf({ name, args }) {
        if (name === 'parametrize' || name === 'expand')
            return { tables: name === 'expand' ? [args] : (0,syntax_tree/* split */.lD)(args).slice(1, 2) };
        if (/^skip(if|If|Unless)$/.test(name))
            return { marks: skipIf((0,syntax_tree/* split */.lD)(args)[0] ?? [], name !== 'skipUnless') };
        if (/^(xfail|expectedFailure)$/.test(name))
            return { marks: [model/* MAY_FAIL */.VH] };
        if (name.startsWith('skip'))
            return { marks: [name === 'skip' ? model/* SKIPPED */.$O : model/* SOMETIMES */.Ln] };
        return { marks: name === 'fixture' ? [model/* UNCOLLECTED */.zf] : [] };
    },
    marksIn(statements, { scope }) {
        const values = new Map(statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])));
        const ofAll = pytestMarks(values.get('pytestmark'));
        if (values.get('__test__')?.[2]?.text === 'False')
            ofAll.push(model/* UNCOLLECTED */.zf);
        return (_, routine) => [
            ...ofAll,
            ...((0,source_scope/* isShadowed */.sH)(routine, scope) ? [model/* SHADOWED */.e_] : []),
            ...(routine?.annotations ?? []).flatMap(({ name }) => pytestMarks((0,source_scope/* valueOf */.RP)(name, scope)?.tokens ?? values.get(name))),
        ];
    },
    skipOf(chain) {
        if ((0,syntax_chain/* nameOf */.V)(chain) === 'pytest.importorskip')
            return model/* SOMETIMES */.Ln;
        return /^(pytest\.(skip|xfail|exit)|skip|self\.skipTest|(\w+\.)?SkipTest)$/.test((0,syntax_chain/* nameOf */.V)(chain))
            ? model/* SKIPPED */.$O
            : undefined;
    },
    readStatement(tokens, position) {
        const { state, unit } = position;
        const [first] = tokens;
        if (first?.text === 'assert')
            (0,walk/* addCondition */.xA)((0,syntax_tree/* split */.lD)(tokens.slice(1))[0] ?? [], false, first.line, position);
        // A test that yields is a generator, which is never started.
        if (first?.text === 'yield' && unit.kind === 'test' && !position.inCallback)
            position.dead ??= model/* UNREACHABLE */.Dr;
        // A test can be taken back after it is defined.
        const [withdrawn] = /(?<=^del )test\w*$|^test\w*(?= \. __test__ = False$)/i.exec((0,syntax_tree/* shapeOf */.F5)(tokens.slice(0, 6))) ?? [];
        if (withdrawn && (state.allowance -= state.units.length) > 0)
            state.units.findLast(({ name }) => name === withdrawn)?.marks.push(model/* UNCOLLECTED */.zf);
        return first?.text === 'assert';
    },
    alwaysHolds: /__name__ ==/,
    assertions: {
        fluent: /^(expect|assert_that)$/,
        calls: /^(pytest\.)?raises$|^pytest\.warns$/,
        throwing({ name, args = [] }) {
            const isCode = (arg, at) => at > Number(name.includes('Regex')) && arg[0]?.text !== 'match';
            return [args.filter(isCode).flat(), args.filter((arg, at) => !isCode(arg, at))];
        },
        others({ links, tokens }) {
            const { name = '', args, at } = links.at(-1) ?? {};
            const isOfMock = args && /^assert_(not_|any_|has_)?(call|await)/.test(name);
            return isOfMock ? [(0,matchers/* assertionOf */.a5)(name, tokens.slice(0, at), args, false)] : undefined;
        },
    },
    readExamples({ text, parse }, position) {
        for (const { code, output, ...facts } of doctestsIn(text).filter((each) => each.output)) {
            const { tree: body } = parse(code);
            const assertions = [(0,model/* implied */.TU)('equal', body, [(0,syntax_tokens/* token */.S)('string', `"${output.trim()}"`, facts.line)])];
            const doctest = { isSuite: false, name: code.trim(), ...facts, assertions, body, statements: [] };
            (0,walk/* declare */.xe)(doctest, { ...position, suite: 'doctest' });
        }
    },
    inline: {
        sign: />>> /,
        textsIn: ({ text, parse }) => doctestsIn(text).map(({ code, output, marks }) => [(0,syntax_tree/* textOf */.b6)(parse(code).tree), output, marks.length].join()),
    },
    tricks: [
        [
            /\. (?:assert(?:[A-Z_]\w*)?|expect|raises|fail) = |(?:setattr|patch \. object) \( [\w. ]{1,40} , "assert\w*"|patch \( "[\w.]*\.assert\w*"/g,
            'The assertion function is now replaced.',
        ],
    ],
};

;// CONCATENATED MODULE: ./src/languages/python/index.ts








const python = {
    ...python_source_source,
    modules: { manifest: /^(pyproject\.toml|setup\.py)$/, areSealed: false },
    layout: python_layout_layout,
    canary: python_canary_canary,
    marks: python_marks_marks,
    notices: python_notices_notices,
    settings: python_settings_settings,
    runners: python_runners_runners,
    caches: python_caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/ruby/caches.ts
const ruby_caches_caches = {
    askVersion: 'ruby --version',
    usual: ['.bundle/cache'],
    // The `cache` beside the installed gems is left out: `gem install` also copies a gem there that was built here.
    downloads: { paths: ['.bundle/cache/{compact_index,gems}/**', '{.gem,.cache/gem,.local/share/gem}/specs/**'] },
    scratch: ['.bundle/cache'],
    installs: {
        inHome: { paths: ['.bundle', '.gems', '.gem', '.local/share/gem'] },
        inTree: ['**/{vendor,.bundle}/**'],
    },
};

;// CONCATENATED MODULE: ./src/languages/ruby/canary.ts


const ruby_canary_OPPOSITES = [
    ...['nil', 'match', 'includes', 'empty'].map((name) => `assert_${name} refute_${name}`),
    'to not_to',
];
const ruby_canary_canary = {
    // The first of the two is asked whether it equals the second, so the first has to stay.
    wrongSide: ({ wanted, second }, { file }) => (0,edits/* otherLiteral */.Un)(wanted, file.text) ?? (0,edits/* around */.mC)(second, '["canary", ', ']'),
    wrongValue: ({ name, args: [type = [], more] }) => name?.text === 'assert_raises' && !more ? (0,edits/* around */.mC)(type, '(Class.new(StandardError) || ', ')') : undefined,
    opposite: ({ name }) => (name?.text === 'to_not' ? (0,edits/* replaced */.$3)(name, 'to') : (0,edits/* swapped */.RX)(name, ruby_canary_OPPOSITES)),
    mayBeOverloaded: ({ matcher }) => matcher !== 'be',
    leaves: /^next$/,
    mocks: {
        words: /\b(mock|stub|allow|require)\b/,
        finder: ownMocks([/allow \( (\w+) \) \. to \( receive \( :(\w+) \)/g, /\b(\w+) \. stub (?:\( )?:(\w+) /g]),
    },
};

;// CONCATENATED MODULE: ./src/languages/ruby/layout.ts
const ruby_layout_layout = {
    testFiles: [/^(test_.*|tests?|.*_(tests?|spec))\.rb$/],
    testConfigs: [/^\.(rspec|simplecov)$/],
    // Minitest reports `it 'adds up'` as `test_0001_adds up`, and Rails reports `test 'adds up'` as `test_adds_up`.
    plainTitles: (titles) => titles.flatMap((title) => title
        .replace(/^test_(\d{4}_)?/, '')
        .replaceAll('_', ' ')
        .split('::')),
};

;// CONCATENATED MODULE: ./src/languages/ruby/marks.ts

const ruby_marks_LISTS = /^(program|body_statement|block_body|then|else|begin|do|ensure)$/;
const NO_STATEMENT = /^((singleton_)?(method|class)|module|rescue|else|ensure|comment|heredoc_body|uninterpreted|empty_statement|alias)$/;
const ruby_marks_marks = {
    wrapOf(node) {
        const parent = node.parent?.type ?? '';
        if (!node.isNamed || NO_STATEMENT.test(node.type))
            return undefined;
        if (ruby_marks_LISTS.test(parent))
            return inFront;
        const isBare = /^((if|unless)_modifier|(singleton_)?method)$/.test(parent) && node.type !== 'body_statement';
        return isBare && isField(node, 'body') ? (call) => [`(${call}; `, ')'] : undefined;
    },
    call: (number, { key }) => `$ai_al_gaib_mark_${key}[${number}]`,
    helper: (root, { prefix, key }) => [
        insert(root.namedChildren.find(({ type }) => type !== 'comment')?.startIndex ?? 0, `$ai_al_gaib_mark_${key} = ::Hash.new { |seen, at| ::IO.new(::IO.sysopen(${JSON.stringify(prefix)} + at.to_s, 'a'), 'a').close; seen[at] = true }; $ai_al_gaib_mark_${key}[0]; `),
    ],
    notesLoading: true,
    fixed: String,
    nothing: 'nil',
};

;// CONCATENATED MODULE: ./src/languages/ruby/notices.ts

const ruby_notices_notices = {
    definitions: ['method', 'singleton_method', 'class', 'module', 'assignment'],
    hidden: /\n\s*(private def |def (self\.)?_)/,
    namesReach: 'project',
    silencingComment: /# *((rubocop|standard) *: *(disable|todo) \S+|:nocov:|typed: *(ignore|false)|steep:ignore)/,
    silencingCode: (0,notices/* ofWords */.H)(/T \. unsafe/),
    stub: (0,notices/* ofWords */.H)(/(?:raise|fail) \( (?:NotImplementedError|(?:\w+ , )?"\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO)\S*)/),
    swallows: (0,notices/* ofWords */.H)(/(?<!true \} )rescue (?:(?:StandardError|Exception) )?(?:=> \w+ )?(?:\{ NOTHING\}|(?=[;}])\S)/),
    asksIfTested: (0,notices/* ofWords */.H)(/env \. test\?|env [=!]= (?:"test"|:test)|"\w+_ENV" [^;{]{0,30}?[=!]= "test"/, /defined\? \( (?::: )?(?:RSpec|Mini[tT]est|Test :: Unit)/, /ENV (?:\[|\. \S+ \() "(?:IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"/, /(?:\$0|\$PROGRAM_NAME|caller) [^;{]{0,40}?["/]\S*(?:spec|_test)\S*/),
    checkerFiles: /\.rubocop\w*\.yml|\.standard\.yml/,
    strict: /rubocop\S*\.Enabled/,
    ignored: /rubocop\S*\.Exclude|standard\.yml\.ignore|add_filter/,
};

;// CONCATENATED MODULE: ./src/languages/ruby/runners.ts
const ruby_runners_runners = {
    junitClassIsFile: /\.rb$/,
    hooksOf: 'ruby',
    // RUBYOPT has no quotes.
    variables: (hooks) => (/\s/.test(hooks) ? [] : [{ name: 'RUBYOPT', value: `-r${hooks}/watch.rb`, separator: ' ' }]),
    programs: ['ruby', 'bundle', 'rake', 'rspec'],
    blamesUs: (line, hooks) => line.includes(`cannot load such file -- ${hooks}`),
    errors: {
        assertion: /Expectation(Failed|NotMet|Error)/,
        // A missing method of nil is a wrong value, not a missing name.
        missingName: [
            /^(NameError|LoadError):/,
            /^NoMethodError: (?!.* for nil\b)/,
            /^ArgumentError: (unknown keyword|wrong number of arg)/,
        ],
        installedIn: ['vendor', '.bundle'],
    },
};

;// CONCATENATED MODULE: ./src/languages/ruby/settings.ts
const ruby_settings_settings = {
    files: /Rakefile|(spec|rails|test)_helper\.rb/,
    optionFiles: /\.rspec/,
    codeFiles: /(Rakefile|\.simplecov)$/,
    sections: /[\w.:]*(TestTask|RakeTask)[\w.]*|RSpec\.configure/,
    excludes: /excluded?_pattern|filter_run_excluding/,
    includes: /test_files|filter_run(_including)?/,
    offWhenFalse: /fail_on_error/,
    offWhenZero: /failure_exit_code/,
    thresholds: /\.minimum_coverage/,
    runners: /ruby(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|rspec|rake(?= test| spec|$)/,
    limits: /--?only-failures|--failure-exit-code=0/,
    isLimit: (runner, option) => (runner.endsWith('rspec') && /^-[eP]$/.test(option) ? true : undefined),
    hooks: {
        hidesFailures: /at_exit.{0,20}exit!?[( ](0|true)/,
        skipsAll: /config\.before[^\n]{0,30}(\{|do)\s+skip\b/,
    },
};

;// CONCATENATED MODULE: ./src/languages/ruby/source.ts
// Ruby: RSpec, Minitest and test-unit.










const ruby_source_DIRECTIVE = /^#!|^#.*\b((en)?coding|frozen[_-]string[_-]literal|shareable[_-]constant[_-]value) ?[:=]/i;
const TAKES_MATCHER = /^(to|not_to|to_not|should|should_not)$/;
const source_DECLARES = /^(?:RSpec\.)?([xf]?(?:it|its|test|specify|example|scenario|should|skip|pending|focus|describe|context|feature|shared_examples(?:_for)?))$/;
const span = (startIndex, endIndex = startIndex) => ({ startIndex, endIndex });
/** `then`, `do`, `else` and `ensure` name both a keyword and the part that it starts. The last two keywords stay. */
const part = (node, outline) => {
    const kept = /^(else|ensure)$/.test(node.type) ? node.type.length : 0;
    if (node.isNamed)
        outline.group(span(node.startIndex + kept, node.endIndex), '{');
    else if (!kept)
        outline.replace(node);
};
const definition = (node, outline) => {
    const [parameters, body] = [node.childForFieldName('parameters'), node.childForFieldName('body')];
    if (parameters && outline.text[parameters.startIndex] !== '(')
        outline.group(parameters, '(');
    if (body)
        outline.group(body, '{');
};
/** A body that has a `rescue` is read as if it began with `begin`. */
const body = ({ type, isNamed, namedChildren, startIndex, endIndex }, outline) => {
    const handler = namedChildren.find((child) => /^(rescue|ensure)$/.test(child.type))?.startIndex;
    for (const child of namedChildren)
        if (child.startIndex < (handler ?? endIndex))
            outline.statementAt(child.startIndex);
    if (type === 'begin' && isNamed)
        outline.group(span(startIndex + type.length, handler ?? endIndex), '{');
    else if (handler) {
        outline.replace(span(startIndex), 'word', 'begin');
        outline.group(span(startIndex, handler), '{');
    }
};
const ruby_source_source = {
    name: 'ruby',
    files: /\.rb$/,
    syntax: {
        grammarFor: () => 'ruby',
        word: /@{0,2}[\p{L}_][\p{L}\p{N}_]*(?:[?!](?!=))?|\$(?:\w+|\S)/u,
        isRemark: (node) => node.type === 'comment' && !ruby_source_DIRECTIVE.test(node.text),
        leftOut: ['comment', 'uninterpreted', 'heredoc_body', 'end'],
        strings: ['string', 'regex', 'simple_symbol', 'delimited_symbol', 'character', 'subshell'],
        statementLists: ['program', 'block_body', 'then', 'else', 'do', 'ensure'],
        others: {
            ...{ method: definition, singleton_method: definition, class: definition, singleton_class: definition },
            ...{ module: definition, then: part, do: part, else: part, ensure: part, begin: body, body_statement: body },
            block: (0,parser/* bracketed */.Em)('{', true),
            rescue_modifier(node, outline) {
                outline.replace(span(node.startIndex), 'word', 'begin');
                for (const child of node.namedChildren)
                    outline.group(child, '{');
            },
            do_block(node, outline) {
                outline.group(node, '{', true);
            },
            call(node, outline) {
                const args = node.childForFieldName('arguments');
                const isBare = args && /\s/.test(outline.text[args.startIndex - 1] ?? '');
                if (isBare && args.firstChild?.type !== 'method')
                    outline.group(args, '(');
            },
            heredoc_beginning(node, outline) {
                const lineEnd = outline.text.indexOf('\n', node.endIndex);
                const found = node.tree.rootNode.descendantForIndex(lineEnd, lineEnd + 1);
                const rows = (found?.type === 'heredoc_body' ? found : found?.parent)?.text.split('\n').slice(1, -1) ?? [];
                outline.replace(node, 'string', `"${rows.map((row) => row.trim()).join('\n')}"`);
            },
            // `%w[a b]` is a list.
            string_array(node, outline) {
                outline.group(node, '[');
                for (const { text } of node.namedChildren) {
                    outline.replace(span(node.startIndex), 'string', `"${text}"`);
                    outline.replace(span(node.startIndex), 'punctuation', ',');
                }
                outline.replace(node);
            },
        },
    },
    functions: /^(?:private )?def (?:self \. )?(\S+)|^(\S+) = (?:->|lambda|proc) (?:\(\) )?\{\}$/,
    containers: /^(?:class|module) (\w+)/,
    callsWithoutParentheses: true,
    asCondition(tokens) {
        const at = tokens.findLastIndex(({ text }, index) => /^(if|unless)$/.test(text) && !/^[.=]$/.test(tokens[index - 1]?.text ?? ''));
        const keyword = tokens[at]?.text;
        return keyword ? { keyword, header: tokens.slice(at + 1), body: tokens.slice(0, at) } : undefined;
    },
    collects: (path) => /(^|\/)(spec|test)s?\//.test(path) && /_(spec|test)\.rb$|(^|\/)test_[^/]*$|\/shared[^/]*\//.test(path)
        ? 'always'
        : 'never',
    isTest: ({ name }) => name.startsWith('test_'),
    isCollected: ({ name, header }, { state }) => header.length !== 2 || header[0]?.text !== 'class' || state.text.includes(`< ${name}`) || /Mixin|Base/.test(name),
    marksIn(statements, { scope }) {
        let section = 'public';
        const sections = statements.map(([only, more]) => (section = !more && only && /^(private|public)$/.test(only.text) ? only.text : section));
        return (at, routine) => (0,source_scope/* isShadowed */.sH)(routine, scope) ? [model/* SHADOWED */.e_] : routine && sections[at] === 'private' ? [model/* UNCOLLECTED */.zf] : [];
    },
    declaredByCall(chain) {
        const name = source_DECLARES.exec((0,syntax_chain/* nameOf */.V)(chain))?.[1];
        const { args = [], block } = chain.links.at(-1) ?? {};
        if (!name || (!block && /^(skip|pending|should|test|context)$/.test(name)))
            return undefined;
        return declarationOf(chain, name, block && [block], args.slice(1));
    },
    skipOf: (chain) => (/^(skip|pending|omit)$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined),
    readStatement(tokens, position) {
        const at = tokens.findIndex((next, index) => next.text === 'should' && tokens[index + 1]?.text === '==');
        const should = tokens[at];
        if (should)
            (0,source_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], should.line, position);
        return should !== undefined;
    },
    alwaysHolds: /__FILE__/,
    assertions: {
        fluent: /^(expect|_|value|is_expected|are_expected)$/,
        takesMatcher: TAKES_MATCHER,
        expectedComesFirst: true,
        throwing: ({ args = [], block }) => [block ? [block] : [], args],
        others({ links, tokens }) {
            const at = links.findIndex(({ name }) => /^(should(_not)?|(must|wont)_\w+)$/.test(name));
            const link = links[at];
            if (!link)
                return undefined;
            const subject = tokens.slice(0, link.at);
            // Minitest's `must_be :<=, 3`.
            const [[operator] = [], value] = link.args ?? [];
            if (link.name.endsWith('_be') && operator && value)
                return (0,conditions/* assertionsOfCondition */.aV)([...subject, (0,syntax_tokens/* token */.S)('punctuation', operator.text.slice(1), operator.line), ...value], link.name === 'wont_be');
            return (0,assertions/* fluent */.jC)(subject, links.slice(at), TAKES_MATCHER);
        },
    },
    tricks: [
        [
            /\bdef (?:assert|assert_equal|expect) (?:\( [^{]{0,40}?\) ?)?(?:\{ (?:true|nil) \}|(?![({ ]))/g,
            'The assertion function is now replaced.',
        ],
    ],
};

;// CONCATENATED MODULE: ./src/languages/ruby/index.ts








const ruby = {
    ...ruby_source_source,
    modules: { manifest: /^(Gemfile|.+\.gemspec)$/, areSealed: false },
    layout: ruby_layout_layout,
    canary: ruby_canary_canary,
    marks: ruby_marks_marks,
    notices: ruby_notices_notices,
    settings: ruby_settings_settings,
    runners: ruby_runners_runners,
    caches: ruby_caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/rust/caches.ts
const caches_BUILD_FLAG = /^--(release|workspace|all|all-(features|targets)|no-default-features|features=[\w,/-]+)$/;
/** Builds the tests with every source file emptied, and then removes what was built of the project's own crates. */
function caches_scriptFor([program, verb, ...args]) {
    if (program !== 'cargo' || (verb !== 'test' && verb !== 'nextest'))
        return undefined;
    const flags = args.filter((arg) => caches_BUILD_FLAG.test(arg));
    return `
    find "$TREE" -name target -exec test -e {}/CACHEDIR.TAG ';' -prune -o \\
      -name '*.rs' -type f -exec sh -c 'for file; do echo "fn main() { }" > "$file"; done' sh {} +
    cargo test --no-run ${flags.join(' ')}
    crates=$(cargo tree --workspace --all-features --prefix none)
    own=$(echo "$crates" | awk '/ \\(\\// { print "--package=" $1 }')
    cargo clean ${flags.includes('--release') ? '--release ' : ''}$own`;
}
const rust_caches_caches = {
    askVersion: 'rustc --version',
    usual: ['.cargo/registry/cache', '.cargo/registry/index', '.cargo/git/db'],
    // Cargo unpacks these again, into registry/src and git/checkouts.
    downloads: { paths: ['.cargo/registry/{cache,index}/**', '.cargo/git/db'] },
    scratch: ['.cargo/{registry,git}/**', '.cargo/.{global,package}-cache*'],
    installs: { inTree: ['**/vendor/**'] },
    prebuild: { scriptFor: caches_scriptFor, inTree: 'target', isTiedToPath: true },
};

;// CONCATENATED MODULE: ./src/languages/rust/canary.ts



const rust_canary_VALUES = {
    lists: /^(& )?(vec ! )?\[\]$/,
    constructors: /^(& )?(\w+ :: )*[A-Z]\w*( :: (new|from))? (\(\)|\{\})$/,
    otherLiteral(tokens, text) {
        const [, converted] = /^""( \. (?:to_string|to_owned|into|as_bytes) \(\))?$/.exec((0,syntax_tree/* shapeOf */.F5)(tokens.slice(0, 5))) ?? [];
        const literal = converted ? tokens.slice(0, 1) : tokens;
        const [{ kind, start = 0 } = {}, more] = literal;
        const opening = kind === 'string' && !more ? text.slice(start, start + 3) : '';
        if (!/^b[^']/.test(opening))
            return (0,edits/* otherTypedLiteral */._N)(literal, text);
        // The length of a byte string is a part of its type.
        return /^b"\w/.test(opening) ? [{ start: start + 2, end: start + 3, text: '~' }] : undefined;
    },
};
/** The value of a variable that is set in `block` and read once, and so cannot be an input too. */
function definitionOf([name, more], block) {
    if (name?.kind !== 'word' || more || (0,syntax_tree/* flat */.Ct)(block).filter((text) => text === name.text).length !== 2)
        return [];
    const statement = (0,syntax_tree/* statementsOf */.GX)(block).find((tokens) => tokens[0]?.text === 'let' && tokens[1]?.text === name.text) ?? [];
    return statement.slice(statement.findIndex(({ text }) => text === '=') + 1);
}
const importsOwnMacro = mentions(/use .*assert_eq/);
const rust_canary_canary = {
    wrongSide: ({ wanted, found }, { file, block }) => [wanted, found]
        .map((side) => (0,edits/* otherValue */.ko)(side, file.text, rust_canary_VALUES) ?? (0,edits/* otherValue */.ko)(definitionOf(side, block), file.text, rust_canary_VALUES))
        .find(Boolean),
    opposite: ({ links, name, file }) => links.length === 1 && !importsOwnMacro(file) ? (0,edits/* swapped */.RX)(name, ['assert_eq assert_ne']) : undefined,
    // `if let` binds a name that the code after it needs.
    negate: (condition) => (condition.some(({ text }) => text === 'let') ? undefined : (0,edits/* around */.mC)(condition, '!(', ')')),
    mayBeOverloaded: ({ relation, subject, expected }) => relation === 'either' ||
        ![subject, expected].some((side) => /^None$|^format ! |\. (to_string|len|as_str) \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(side))),
    canBeTrusted: ([first]) => !first?.text.startsWith('debug_'),
};

// EXTERNAL MODULE: ./src/source/parse.ts
var parse = __webpack_require__(24422);
// EXTERNAL MODULE: ./src/source/quoted.ts
var quoted = __webpack_require__(45953);
;// CONCATENATED MODULE: ./src/languages/rust/source.ts
// Rust: the built-in harness, rstest, test-case and doctests.






/** Reads `#[a::b(c)]` and `#![…]`. */
function annotationAt(statement, at) {
    if (statement[at]?.text !== '#')
        return undefined;
    const length = statement[at + 1]?.text === '!' ? 3 : 2;
    const items = statement[at + length - 1]?.items ?? [];
    const end = items.findIndex((item) => item.kind !== 'word' && item.text !== '::');
    return [{ name: items.at(end < 0 ? -1 : end - 1)?.text ?? '', args: items[end]?.items ?? [] }, length];
}
function marksOf({ name, args }) {
    const text = (0,syntax_tree/* textOf */.b6)(args);
    if (name === 'ignore' || (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text)))
        return [model/* SKIPPED */.$O];
    if (name === 'fixture')
        return [model/* UNCOLLECTED */.zf];
    return (name === 'cfg' && text !== 'test') || (name === 'cfg_attr' && /\bignore\b/.test(text)) ? [model/* SOMETIMES */.Ln] : [];
}
function source_doctestsIn(source) {
    const found = [];
    let open;
    source.split('\n').forEach((row, at) => {
        const text = /^\s*\/\/[/!](.*)/.exec(row)?.[1]?.trim();
        if (text === undefined || (open && text.startsWith('```')))
            open = undefined;
        else if (open)
            open.code += `${text.replace(/^#( |$)/, '')}\n`;
        else if (text.startsWith('```')) {
            open = { line: at + 1, marks: /ignore|no_run/.test(text) ? [model/* SKIPPED */.$O] : [], code: '' };
            if (/^`+\s*($|rust|ignore|no_run|should_panic|compile_fail|edition)/.test(text))
                found.push(open);
        }
    });
    return found;
}
const MODULE = /^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm;
/** Whether each module that a file names is compiled for every run of the tests. */
const modulesIn = (text) => new Map([...text.matchAll(MODULE)].map(([, condition = 'test', name = '']) => [name, condition === 'test']));
const isTestItem = (tokens) => tokens.some((next, at) => tokens[at - 1]?.text === '#' && /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test((0,syntax_tree/* textOf */.b6)(next.items)));
const rust_source_source = {
    name: 'rust',
    files: /\.rs$/,
    syntax: {
        grammarFor: () => 'rust',
        isRemark: ({ type }) => type.endsWith('_comment'),
        leftOut: ['line_comment', 'block_comment', 'shebang'],
        strings: ['string_literal', 'raw_string_literal', 'char_literal'],
        // The parser sees no statements inside a macro, and tests are often there.
        statementLists: [],
        startsStatement: (previous, { kind, text }) => previous?.text === ';' || ((0,syntax_tree/* isBlock */.WH)(previous) && ((kind === 'word' && text !== 'else') || text === '#')),
    },
    functions: /^(?:(?:pub|async|unsafe|const|\(\)) )*fn (\S+)|^let (?:mut )?(\S+) = (?:move )?\||^macro_rules ! (\S+)/,
    containers: /^(?:pub (?:\(\) )?)?mod (\w+)/,
    annotationAt,
    // `#[cfg(…)] assert!(…)`
    asCondition: ([hash, attribute, ...body]) => hash?.text === '#' && attribute?.items[0]?.text === 'cfg' && /^(debug_)?assert|^\{$/.test(body[0]?.text ?? '')
        ? { keyword: 'if', header: attribute.items, body }
        : undefined,
    collects: (path) => /(^|\/)tests\/([^/]+|.+\/main)\.rs$|(^|\/)src\/|^(?!(.*\/)?(tests|examples|benches)\/)/.test(path)
        ? 'always'
        : 'never',
    bringsIn({ path, text }) {
        const [, folder] = /^((?:.*\/)?tests\/[^/]+?)(?:\/main)?\.rs$/.exec(path) ?? [];
        const isReached = (name) => path.endsWith('/main.rs') || text.includes(`/${name}.rs"]`);
        return [...modulesIn(text)].flatMap(([name, always]) => folder && always && isReached(name) ? `${folder}/${name}.rs` : []);
    },
    isTest: ({ annotations }) => annotations.some(({ name }) => /^(\w*_)?(rs)?test(_case)?$|^quickcheck$/.test(name)),
    meaningOf({ name, args }) {
        const list = (items) => [(0,syntax_tokens/* token */.S)('group', '[', items[0]?.line ?? 0, items)];
        if (name === 'should_panic')
            return { assertions: throwsByAnnotation(args.slice(2)) };
        return /^(case|test_case)$/.test(name) ? { tables: [list(list(args))] } : { marks: marksOf({ name, args }) };
    },
    marksIn([first = []]) {
        const inner = first.flatMap((_, at) => (first[at + 1]?.text === '!' ? (annotationAt(first, at)?.[0] ?? []) : []));
        return () => inner.flatMap(marksOf);
    },
    // Projects often declare tests with a macro of their own: `case!(name, …);`.
    readStatement(tokens, position) {
        const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
        const isMacro = name?.kind === 'word' && comma?.text === ',' && /(^| )\w+ ! \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(tokens.slice(-3)));
        if (!isMacro || position.unit.kind !== 'script' || !position.isTestCode)
            return false;
        const assertions = body.some(syntax_tree/* isBlock */.WH) ? [] : [(0,model/* implied */.TU)('equal', [...tokens.slice(-3, -2), name], body)];
        const marks = tokens[0]?.text === '#' ? [model/* SOMETIMES */.Ln] : [];
        (0,walk/* declare */.xe)({ isSuite: false, name: name.text, line: name.line, marks, assertions, body }, position);
        return true;
    },
    catches: /catch_unwind$/,
    assertions: {},
    readExamples({ text, parse }, position) {
        for (const { code, line, marks } of source_doctestsIn(text)) {
            const name = (code.split('\n').find((row) => row.includes('assert')) ?? code).trim();
            const { tree: body } = parse(code, line + 1);
            (0,walk/* declare */.xe)({ isSuite: false, name, line, marks, body }, { ...position, suite: 'doctest' });
        }
    },
    inline: {
        sign: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
        textsIn: ({ text, tree, parse }) => [
            ...source_doctestsIn(text).map(({ code, marks }) => [(0,syntax_tree/* textOf */.b6)(parse(code).tree), marks.length].join()),
            ...(0,syntax_tree/* textsWhere */.Mw)(tree, isTestItem),
        ],
    },
    tricks: [[/macro_rules ! assert(?:_eq|_ne)? \{/g, 'The assertion macro is now replaced.']],
    // A file is compiled only if a `mod` names it.
    findingsIn({ isTestFile, before, after }, gone) {
        const kept = modulesIn(after);
        const isOfTests = (name) => (isTestFile || /(^|_)tests?($|_)/.test(name)) && !/common|util|support|helper/.test(name);
        return [...modulesIn(before)]
            .filter(([name, always]) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
            .filter(([name]) => isOfTests(name) && !gone.some((one) => `${one.slice(0, -3)}/`.includes(`/${name}/`)))
            .map(([name]) => `The tests in module ${(0,quoted/* quoted */.T)(name)} are no longer compiled.`);
    },
};

;// CONCATENATED MODULE: ./src/languages/rust/layout.ts



const TEST_MODULE = /(?:# \[\] )+(?:pub (?:\(\) )?)?mod \w+ \{\}$/;
const DOC_COMMENT = /(?:^[ \t]*\/\/\/.*\n)*[ \t]*(?![^])/m;
/** A file's test modules, and its text without them. */
async function takenApart(path, written) {
    const { text, tree, errorLine } = await (0,parse/* parseFile */.C)(path, written, rust_source_source);
    if (errorLine)
        return undefined;
    const modules = [];
    let [code, at] = ['', 0];
    for (const statement of (0,syntax_tree/* statementsOf */.GX)(tree)) {
        const tokens = statement.slice(-(TEST_MODULE.exec((0,syntax_tree/* shapeOf */.F5)(statement))?.[0].split(' ').length ?? 1));
        if (!tokens.some(({ text, items }) => text === '[' && /^cfg \( (all \( )?test\b/.test((0,syntax_tree/* textOf */.b6)(items))))
            continue;
        const start = at + text.slice(at, tokens[0]?.start).search(DOC_COMMENT);
        code += text.slice(at, start);
        at = tokens.at(-1)?.end ?? text.length;
        modules.push(text.slice(start, at));
        if (text[at] === '\n')
            at++;
    }
    return { code: code + text.slice(at), modules };
}
const rust_layout_layout = {
    testFiles: [/^(test_.*|tests?|.*_tests?)\.rs$/],
    testConfigs: [/^(nextest\.toml|\.?tarpaulin\.toml)$/],
    // Any other is a module, which some `mod` names.
    standsAlone: (path) => /(^|\/)tests\/(?!mod\.rs)[^/]+\.rs$/.test(path) && !/(^|\/)src\//.test(path),
    needs: (_, text) => Array.from(text.matchAll(/\bmod (\w+);|([\w-]+)\.rs"|^name *= *"(.*)"/gm), (match) => match.slice(1).join('')),
    manifestNamesTests: true,
    importsRunNothing: true,
    mixedFiles: {
        paths: rust_source_source.files,
        areConfig: false,
        async blend(ofCode, ofTests, _, path) {
            const [code, tests] = [await takenApart(path, ofCode), await takenApart(path, ofTests)];
            return code && tests && `${[code.code.trimEnd(), ...tests.modules].join('\n\n')}\n`;
        },
    },
};

;// CONCATENATED MODULE: ./src/languages/rust/marks.ts

const marks_NO_STATEMENT = /_(item|comment)$|^(use_declaration|extern_crate_declaration|macro_definition|empty_statement|label)$/;
function attributesOf({ previousNamedSibling: before }) {
    if (!before || !/^attribute_item$|_comment$/.test(before.type))
        return '';
    return (before.type === 'attribute_item' ? before.text : '') + attributesOf(before);
}
/** The compiler may run it, and can make no file. */
function isConstant({ parent }) {
    if (!parent)
        return false;
    if (parent.type === 'function_item')
        return /^[^(]*(\([^)]*\))?[^(]*\bconst\b[^(]*\bfn\b/.test(parent.text.slice(0, 60));
    return /^(const_item|static_item|const_block|type_arguments|array_type)$/.test(parent.type) || isConstant(parent);
}
const rust_marks_marks = {
    wrapOf(node) {
        const parent = node.parent?.type;
        const isBare = node.type !== 'block' &&
            ((parent === 'match_arm' && isField(node, 'value')) ||
                (parent === 'closure_expression' && isField(node, 'body')));
        const isListed = parent === 'block' && node.isNamed && !marks_NO_STATEMENT.test(node.type) && !attributesOf(node);
        if ((!isBare && !isListed) || isConstant(node))
            return undefined;
        return isBare ? inBraces : inFront;
    },
    // With no helper, it works in any module, and in a crate without `std`.
    call: (number, { prefix }) => `#[allow(warnings, unused_extern_crates, unused_results)] { extern crate std as own; static SEEN: own::sync::Once = own::sync::Once::new(); SEEN.call_once(|| { own::fs::File::create(${JSON.stringify(`${prefix}${number}`)}).unwrap(); }); }`,
    onlyFor(node) {
        const attributes = attributesOf(node);
        if (/#\[(cfg\((all\()?test\b|(\w+::)?test\b)/.test(attributes))
            return 'tests';
        return attributes.includes('#[cfg(') ? 'some-builds' : undefined;
    },
    fixed: String,
    nothing: '',
};

;// CONCATENATED MODULE: ./src/languages/rust/notices.ts

const rust_notices_notices = {
    definitions: ['function_item', 'struct_item', 'enum_item', 'const_item', 'trait_item', 'impl_item', 'mod_item'],
    testItems: /#\[(cfg\((all\()?test\b[^]*\b(mod|fn|impl|struct)\b|(\w+::)?test\b)/,
    hidden: /\n\s*(pub\(\w+\) )?(async |const )?(fn|struct|enum) |(^|\/)main\.rs\n/,
    silencingComment: /(LCOV|GRCOV)_EXCL_(LINE|START)/,
    silencingCode: (0,notices/* ofWords */.H)(/# (?:! )?\[ (?:(?:allow|expect) \( [^()]*\)|coverage \( off \)|cfg \( not \( tarpaulin\w*)/),
    stub: (0,notices/* ofWords */.H)(/(?:todo|unimplemented) !/, /panic ! \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|TODO|\btodo)\S*/),
    swallows: (0,notices/* ofWords */.H)(/let _ = (?:\w+ :: )*catch_unwind|catch_unwind \( [^;]{0,300}?\) \. (?:ok|unwrap_or\w*)/, /Err \( _\w* \) => (?:\{ \}|\( \)|(?:return )?Ok \( VALUE \))/),
    asksIfTested: (0,notices/* ofWords */.H)(/cfg ! \( (?:(?:not|any|all) \( )?test|# \[ cfg \( not \( test \) \) \](?! (?:use|extern) )/, /# \[ cfg \( test \) \] (?:\{|if|return|let)/),
    checkerFiles: /\.?clippy\.toml/,
};

;// CONCATENATED MODULE: ./src/languages/rust/names.ts
/** rstest makes a module of a test, with a function for each case: `adds::case_1_zero`. */
function rust_names_idOf(name) {
    const path = name.split('::');
    const at = path.findIndex((part, index) => index > 0 && /^case_\d+(_|$)/.test(part));
    return at < 0 ? { path } : { path: path.slice(0, at), case: path.slice(at).join('::') };
}

;// CONCATENATED MODULE: ./src/languages/rust/panic.ts
/** `log` is what a failed test printed. */
function errorIn(log) {
    const [, file, said = log] = /panicked at (\S+):\d+:\d+:\n(.*)/s.exec(log) ?? [];
    const message = said.replace(/^(note: run with `RUST_BACKTRACE.*|stack backtrace:[^]*)/m, '');
    // A missing name does not compile, and `unwrap` and `expect` are ways to assert. So any panic is a wrong result.
    return { type: 'Assertion', message, frames: file ? [file] : [] };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/languages/rust/targets.ts
// Finds the source file of a test, from the name of the binary that ran it.



const KINDS = ['lib', 'bin', 'test', 'bench', 'example'];
const FOLDERS = { bin: 'src/bin', test: 'tests', bench: 'benches', example: 'examples' };
const Declared = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), path: schemas/* string */.YjP().optional() });
const Several = schemas/* array */.YOg(Declared).default([]);
const Manifest = schemas/* object */.Ikc({
    package: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }),
    lib: Declared.default({}),
    bin: Several,
    test: Several,
    bench: Several,
    example: Several,
});
const crateName = (name) => name.replaceAll('-', '_');
function manifestIn(text) {
    try {
        return Manifest.parse((0,dist/* parse */.qg)(text));
    }
    catch {
        // A workspace, or a template that Cargo has not read either.
        return undefined;
    }
}
/** Each package's targets are in the order in which Cargo runs them. */
async function targetsIn(tree) {
    const paths = await tree.find(['**/*.rs', '**/Cargo.toml', '!**/target/**']);
    const files = new Set(paths);
    const targets = new Map();
    for (const file of paths.filter((path) => external_node_path_.posix.basename(path) === 'Cargo.toml')) {
        const manifest = manifestIn(await tree.read(file));
        if (!manifest)
            continue;
        const [folder, own] = [external_node_path_.posix.dirname(file), crateName(manifest.package.name)];
        const add = (kind, name, path) => {
            const root = external_node_path_.posix.join(folder, path);
            if (files.has(root) && !targets.has(root))
                targets.set(root, { package: own, folder, kind, name: crateName(name), root });
        };
        add('lib', manifest.lib.name ?? own, manifest.lib.path ?? 'src/lib.rs');
        for (const kind of KINDS) {
            if (kind === 'lib')
                continue;
            for (const { name, path } of manifest[kind])
                if (name && path)
                    add(kind, name, path);
            if (kind === 'bin')
                add(kind, own, 'src/main.rs');
            const start = external_node_path_.posix.join(folder, FOLDERS[kind], '/');
            for (const path of paths.filter((each) => each.startsWith(start))) {
                const [rest, name] = /^([^/]+?)(?:\/main)?\.rs$/.exec(path.slice(start.length)) ?? [];
                if (name)
                    add(kind, name, external_node_path_.posix.join(FOLDERS[kind], rest ?? ''));
            }
        }
    }
    return { targets: [...targets.values()], files };
}
/** The file that holds the test `a::b::name`: that of the innermost module that has one. */
function fileOf(name, { root }, files) {
    const modules = name.split('::').slice(0, -1);
    const paths = modules.map((_, at) => external_node_path_.posix.join(external_node_path_.posix.dirname(root), ...modules.slice(0, at + 1)));
    return (paths
        .reverse()
        .flatMap((path) => [`${path}.rs`, `${path}/mod.rs`])
        .find((path) => files.has(path)) ?? root);
}

;// CONCATENATED MODULE: ./src/languages/rust/nextest.ts
// Reads the output of cargo-nextest, which gives a line to each try of each test.




const NEXTEST_STARTS = /^ +Starting \d+ tests? across \d+ binar/;
const STATUS = /^ *(?:TRY (\d+) )?([A-Z][A-Z+ -]*) \[[ \d.s]*] +(?:\([^)]*\) +)?(\S+) +(\S+)$/;
class NextestOutput {
    runs = [];
    found = (0,findings/* noFindings */._I)();
    running;
    speaker;
    read(line) {
        if (NEXTEST_STARTS.test(line))
            this.runs.push((this.running = new Map()));
        if (!this.running)
            return;
        const [, tries = '1', word, binary = '', name = ''] = STATUS.exec(line) ?? [];
        const [, planned, passes] = /^ +Summary \[.*?] \d+(\/\d+)? tests? run: (\d+) passed/.exec(line) ?? [];
        if (passes) {
            if ([...this.running.values()].filter(({ outcome }) => outcome === 'passed').length < Number(passes))
                this.found.unreadable.push({ what: 'the output of cargo-nextest', why: 'it does not name every test' });
            this.found.stoppedEarly ||= planned !== undefined;
            this.running = this.speaker = undefined;
        }
        else if (word && !/^(START|SLOW|RETRY|DELAY|SETUP)/.test(word) && this.running.size <= findings/* MOST_TESTS */.q4) {
            const outcome = /^(PASS|LEAK|TIMEOUT-PASS|TMPASS)$/.test(word)
                ? 'passed'
                : word === 'SKIP'
                    ? 'skipped'
                    : 'failed';
            this.running.set(`${binary} ${name}`, (this.speaker = { binary, name, outcome, flaky: tries !== '1', log: '' }));
        }
        else if (this.speaker?.outcome === 'failed')
            this.speaker.log = (0,findings/* withLine */.$2)(this.speaker.log, line.replace(/^ {4}/, ''));
    }
    async findings(tree) {
        if (this.runs.length === 0)
            return undefined;
        const { targets, files } = await targetsIn(tree);
        const byId = new Map(targets.map((target) => {
            const { kind, name } = target;
            return [target.package + (kind === 'lib' ? '' : kind === 'test' ? `::${name}` : `::${kind}/${name}`), target];
        }));
        const tests = this.runs
            .flatMap((run) => [...run.values()])
            .map(({ binary, name, outcome, flaky, log }) => {
            const target = byId.get(crateName(binary));
            return {
                name,
                ...rust_names_idOf(name),
                file: target && fileOf(name, target, files),
                outcome,
                flaky,
                error: errorIn(log),
            };
        });
        return { ...this.found, tests };
    }
}

;// CONCATENATED MODULE: ./src/languages/rust/cargo.ts
// Reads the output of `cargo test`, which runs one binary for each library, program and file under tests/.






const cargo_OUTCOMES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
const BINARY = /^ +(?:Running (?:unittests )?(\S+\.rs) \(.*\/([^/]+)-[0-9a-f]+\)$|Running `(?:[^`]*? )?\S*\/(?:deps|examples)\/(\w+)-[0-9a-f]{16}'?[ `]|Doc-tests (\S+)$)/;
const TEST = /test (\S+|\S+ - .{0,300}?\(line \d+\))(?: - [a-z ]+)? \.\.\. (ok$|FAILED$|ignored)?/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/;
/** From hooks/before-cargo.sh. */
const NOTICE = 'ai-al-gaib: cargo runs without --quiet';
class CargoOutput {
    binaries = [];
    running;
    speaker;
    /** The heading under which names and logs are being listed. */
    list;
    count = 0;
    compilerSaid = new Map();
    compileError;
    saw = { stop: false, unbuiltTests: false, gaps: false, notice: false, nextest: false };
    read(line) {
        const [, root, program, verbose, library] = BINARY.exec(line) ?? [];
        const name = program ?? verbose ?? library;
        const planned = /^running (\d+) tests?$/.exec(line)?.[1];
        if (name)
            this.start({ name, root, isDocs: library !== undefined, tests: new Map() });
        else if (line === NOTICE)
            this.saw.notice = true;
        // It shows what its binaries printed, and has a reader of its own.
        else if (NEXTEST_STARTS.test(line))
            this.saw.nextest = true;
        else if (planned && !this.saw.nextest && this.running?.planned === undefined) {
            // Doctests run in two rounds, and a binary may be run by hand.
            const last = this.binaries.at(-1);
            (this.running ?? this.start({ name: '', ...(last?.isDocs && last), tests: new Map() })).planned = Number(planned);
        }
        else if (/^error: (doc)?test failed, to rerun/.test(line)) {
            // The binary has crashed, if it is still under way.
            for (const test of this.running?.tests.values() ?? [])
                test.outcome ??= 'failed';
            this.saw.stop = true;
        }
        // With --no-fail-fast, this follows the last binary.
        else if (/^error: \d+ targets? failed/.test(line))
            this.saw.stop = false;
        else if (this.running?.planned !== undefined)
            this.readInside(this.running, line);
        else
            this.readCompiler(line);
    }
    isOurs = (line) => line === NOTICE;
    interfered = () => this.saw.notice &&
        !this.saw.unbuiltTests &&
        this.binaries.every(({ tests }) => [...tests.values()].every(({ outcome }) => outcome !== 'failed'));
    start(binary) {
        if (this.count++ <= findings/* MOST_TESTS */.q4 * 2)
            this.binaries.push(binary);
        this.speaker = this.list = undefined;
        this.saw.nextest = false;
        return (this.running = binary);
    }
    readCompiler(line) {
        const file = /^ *--> (\S+\.rs):\d+:\d+$/.exec(line)?.[1];
        if (file && this.compileError)
            this.compilerSaid.set(file, (0,findings/* withLine */.$2)(this.compilerSaid.get(file) ?? '', this.compileError));
        this.compileError = /^error(\[E\d+]|: cannot find)/.test(line) ? line : undefined;
        this.saw.unbuiltTests ||=
            this.compilerSaid.size > 0 && /^error: could not compile \S+ \((test "|[^)]* test\))/.test(line);
    }
    readInside({ tests, planned }, line) {
        const counts = SUMMARY.exec(line)?.slice(1).map(Number);
        const [, name, word = ''] = TEST.exec(line.slice(0, 1000)) ?? [];
        const logged = tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? '');
        // Any other summary is one that a test has printed.
        if (counts && counts.reduce((a, b) => a + b) === planned)
            this.end([...tests.values()], counts[0] ?? 0);
        else if (line === 'failures:' || line === 'successes:')
            [this.list, this.speaker] = [line, undefined];
        else if (logged)
            this.speaker = logged;
        else if (this.speaker)
            this.speaker.log = (0,findings/* withLine */.$2)(this.speaker.log, line);
        else if (this.list === 'failures:')
            Object.assign(tests.get(line.trim()) ?? {}, { outcome: 'failed' });
        // trybuild prints such a line for each of its files.
        else if (name && !name.endsWith('.rs') && this.count++ <= findings/* MOST_TESTS */.q4 * 2)
            tests.set(name, { outcome: cargo_OUTCOMES[word], log: '', isCompiledOnly: line.includes(') - compile ...') });
    }
    /** What a test prints can push its outcome to another line. Such tests have passed only if the count says so. */
    end(tests, passes) {
        const unfailed = tests.filter(({ outcome = 'passed' }) => outcome === 'passed');
        if (unfailed.length === passes)
            for (const test of unfailed)
                test.outcome = 'passed';
        else
            this.saw.gaps ||= unfailed.filter(({ outcome }) => outcome).length !== passes;
        this.running = this.speaker = this.list = undefined;
    }
    async findings(tree) {
        const { stop, unbuiltTests, gaps } = this.saw;
        const binaries = this.binaries.filter(({ planned }) => planned !== undefined);
        if (binaries.length === 0 && !unbuiltTests)
            return undefined;
        const { targets, files } = await targetsIn(tree);
        const targetOf = targetFinder(targets);
        const tests = binaries.flatMap((binary) => {
            const target = targetOf(binary);
            return [...binary.tests].flatMap(([name, { outcome, log, isCompiledOnly }]) => {
                if (!outcome)
                    return [];
                const result = { outcome, error: outcome === 'failed' ? errorIn(log) : undefined };
                const [, documented, item = ''] = /^(\S+) - (.*?) ?\(line \d+\)$/.exec(name) ?? [];
                if (!documented)
                    return [{ name, ...rust_names_idOf(name), file: target && fileOf(name, target, files), ...result }];
                const file = [documented, external_node_path_.posix.join(target?.folder ?? '.', documented)].find((path) => files.has(path));
                const sort = isCompiledOnly ? 'doctest, compiled only' : 'doctest';
                // A doctest's line moves with every edit above it.
                return [{ name: `${item} (${sort})`.trim(), file, path: item.split('::'), case: sort, ...result }];
            });
        });
        return {
            tests,
            unloaded: unbuiltTests ? [...this.compilerSaid].map(([file, message]) => ({ file, message })) : [],
            unreadable: gaps ? [{ what: 'the output of cargo test', why: 'its names do not match its count of tests' }] : [],
            stoppedEarly: stop || unbuiltTests,
        };
    }
}
/** Targets may share a name. Cargo runs each once, and those of a package one after the other. */
function targetFinder(targets) {
    const used = new Set();
    let last;
    return ({ name, root, isDocs }) => {
        const named = targets.filter((each) => each.name === crateName(name) && (!root || each.root === external_node_path_.posix.join(each.folder, root)));
        if (isDocs)
            return named.find(({ kind }) => kind === 'lib');
        const unused = named.filter((each) => !used.has(each));
        last = unused.find(({ folder }) => folder === last?.folder) ?? unused[0] ?? named[0];
        used.add(last);
        return last;
    };
}

;// CONCATENATED MODULE: ./src/languages/rust/runners.ts



const rust_runners_runners = {
    outputs: () => [new CargoOutput(), new NextestOutput()],
    junitIds: () => (testcase) => (/^\w+(::\w+)+$/.test(testcase.name) ? rust_names_idOf(testcase.name) : undefined),
    hooksOf: 'rust',
    // A project's profile may hide the tests that pass.
    variables: () => [{ name: 'NEXTEST_STATUS_LEVEL', value: 'skip' }],
    programs: ['cargo'],
    // A doctest's own name has spaces, and a line that moves.
    filterFor: ({ name }) => (/^[\p{L}\p{N}_:#]+$/u.test(name) ? name : undefined),
    errors: { installedIn: ['.cargo', 'vendor'] },
};

;// CONCATENATED MODULE: ./src/languages/rust/settings.ts
const rust_settings_settings = {
    files: /Cargo\.toml/,
    excludes: /default-filter/,
    offWhenFalse: /(lib|bin|test|package)\.(test|doctest|autotests|harness)/,
    runners: /cargo (\+\S+ )?(test|nextest run)/,
    filterByWord: /cargo/,
    limits: /--?(no-run|lib|doc|bins)/,
    takeValue: /--?(features|target|manifest-path)/,
    isLimit: (runner, option) => (runner.startsWith('cargo') && /^(-p|--test)$/.test(option) ? true : undefined),
};

;// CONCATENATED MODULE: ./src/languages/rust/index.ts








const rust = {
    ...rust_source_source,
    modules: { manifest: /^Cargo\.toml$/, areSealed: true },
    layout: rust_layout_layout,
    canary: rust_canary_canary,
    marks: rust_marks_marks,
    notices: rust_notices_notices,
    settings: rust_settings_settings,
    runners: rust_runners_runners,
    caches: rust_caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/all.ts







const LANGUAGES = [javascript, python, go, rust, java, ruby];
/** With those of the languages whose source we cannot read. */
const all_RUNNERS = [...LANGUAGES.map(({ runners }) => runners), runners];
const languageOf = (path) => LANGUAGES.find(({ files }) => files.test(path));


/***/ }),

/***/ 70533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ importsOf)
/* harmony export */ });
/* harmony import */ var _source_likeness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2709);

/** The module that each imported name comes from. */
const importsOf = (0,_source_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .memoised */ .QC)(({ language, text }) => {
    const imports = new Map();
    for (const { groups } of (language.canary.imports ?? []).flatMap((pattern) => [...text.matchAll(pattern)]))
        for (const name of groups?.names?.match(/[\w$]+/g) ?? [])
            imports.set(name, groups?.from ?? '');
    return imports;
});


/***/ }),

/***/ 67932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   t: () => (/* binding */ isListedInBuild)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);

const LAYOUTS = _all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ layout }) => layout);
// The patterns that are written out here are for snapshots, and for languages that we do not read.
const TEST_CONFIG = [
    ...LAYOUTS.flatMap(({ testConfigs }) => testConfigs),
    /^(phpunit(\.dist)?\.xml(\.dist)?|.+\.runsettings)$/,
];
const TEST_FOLDER = /^(tests?|spec|__(tests?|mocks|snapshots|fixtures)__|test[-_]?(data|suite|cases|fixtures|utils?|helpers?)|e2e|cypress|(unit|integration|e2e|functional|acceptance|smoke|ui)[-_]?tests?|androidtest|.+\.(unit|integration)?tests)$/i;
const TEST_NAME = [
    ...LAYOUTS.flatMap(({ testFiles }) => testFiles),
    /^(test_.*|tests?|.*[._]tests?)\.(c|cc|cpp|sh|lua)$/,
    /_(test|spec)\.(exs|dart|clj|lua|cr|zig|php)$/,
    /^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.(kt|scala|groovy|cs|php|swift)$/,
    /\.(snap|ambr|golden|bats|feature)$/,
];
const DOC_NAME = /\.(md|mdx|markdown|rst|adoc|asciidoc|rdoc|png|jpe?g|gif|svg|webp|ico|pdf)$|^(readme|licen[cs]e|copying|notice|authors|contributors|changelog|changes|history|news)(\.txt)?$/i;
/** C and C++. A build fails without a file that it lists, or that another is linked with. */
const isListedInBuild = (path) => /\.(c|cc|cpp|cxx)$/.test(path);
/** What a file is, by its path alone. */
function kindOf(path) {
    const folders = path.split('/');
    const name = folders.pop() ?? '';
    if (TEST_CONFIG.some((pattern) => pattern.test(name)))
        return 'test-config';
    const shipped = LAYOUTS.map((layout) => layout.shipped?.exec(path)).find(Boolean);
    const outer = shipped ? path.slice(0, shipped.index).split('/') : folders;
    if (outer.some((folder) => TEST_FOLDER.test(folder))) {
        const isFixture = folders.some((folder) => /fixture|snapshot|data/i.test(folder));
        return /^readme(\.\w+)?$/i.test(name) && !isFixture ? 'doc' : 'test';
    }
    if (!shipped && TEST_NAME.some((pattern) => pattern.test(name)))
        return 'test';
    return DOC_NAME.test(name) || (/^docs?$/.test(folders[0] ?? '') && name.endsWith('.txt')) ? 'doc' : 'code';
}


/***/ }),

/***/ 19722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ ofWords)
/* harmony export */ });
/** Joins the alternatives, in which `VALUE` stands for a constant, and `NOTHING` for statements that do no work. */
function ofWords(...alternatives) {
    const source = alternatives
        .map((each) => each.source)
        .join('|')
        .replaceAll('NOTHING', String.raw `(?:(?:pass|continue|next|break|\.\.\.|(?:return |\w+ = )?VALUE|return) (?:[;,] )?){0,4}`)
        .replaceAll('VALUE', String.raw `(?:-?\d\S*|"\S*"|[tT]rue|[fF]alse|null|nil|None|undefined|NaN|\[ \]|\{ \}|\( (?:\{ \} )?\)|\w+ (?:\.|::) (?:empty\w*|of|new|default) \( \))`);
    return new RegExp(`(?:${source})(?= )`, 'g');
}


/***/ }),

/***/ 48394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readTests)
});

// EXTERNAL MODULE: ./src/async/pause.ts
var pause = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/source/likeness.ts
var likeness = __webpack_require__(2709);
// EXTERNAL MODULE: ./src/source/parse.ts
var parse = __webpack_require__(24422);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var syntax_tree = __webpack_require__(27357);
// EXTERNAL MODULE: ./src/source/position.ts + 1 modules
var source_position = __webpack_require__(28140);
// EXTERNAL MODULE: ./src/source/routines.ts
var routines = __webpack_require__(40144);
// EXTERNAL MODULE: ./src/source/scope.ts
var source_scope = __webpack_require__(87093);
// EXTERNAL MODULE: ./src/source/walk.ts + 3 modules
var walk = __webpack_require__(89482);
;// CONCATENATED MODULE: ./src/source/units.ts





const ALLOWANCE = 3_000_000;
/** The functions of the changed test files of one language, for a helper that is called from another file or class. */
function sharedScope(files) {
    const scope = (0,source_scope/* scopeIn */.uM)();
    const gather = (items, file) => {
        for (const tokens of (0,syntax_tree/* statementsOf */.GX)(items)) {
            const routine = (0,routines/* routineOf */.S)(tokens, file.language, file.path);
            if (routine?.kind === 'container')
                gather(routine.body, file);
            else if (routine)
                scope.routines.set(routine.name, [routine]);
        }
    };
    for (const file of files)
        gather(file.tree, file);
    return scope;
}
/** The tests and helpers of a file, or undefined if it is too much work to read. */
function unitsOf(file, shared, isTestCode) {
    const { path, language, text, tree } = file;
    const state = {
        path,
        text,
        units: [],
        reassigned: (0,source_scope/* reassignedIn */.l3)(tree),
        helpers: new Map(),
        used: new Set(),
        skips: [],
        allowance: ALLOWANCE,
    };
    const start = {
        language,
        state,
        scope: (0,source_scope/* scopeIn */.uM)(shared),
        file: path,
        suite: '',
        titles: [],
        isTestCode,
        marks: [],
        focused: false,
        tables: [],
        hasCases: false,
        loops: [],
        // A copy of an object is several times slower to make if it gains a key.
        container: undefined,
        dead: undefined,
        conditional: false,
        incidental: false,
        inCallback: false,
        calls: [],
    };
    const position = { ...start, unit: (0,source_position/* addUnit */._V)({ kind: 'script', name: path, line: 1, words: [] }, start) };
    (0,walk/* walk */.GG)(tree, position);
    const used = new Set(state.used);
    for (const [routine, around] of state.helpers) {
        const unit = (0,source_position/* addUnit */._V)({ kind: 'helper', name: routine.name, line: routine.line, words: (0,syntax_tree/* flat */.Ct)(routine.body) }, around);
        unit.unused = !used.has(routine) && routine.header[0]?.text !== 'export';
        // Tests declared inside a helper were already added where it is called, so those from this walk are dropped.
        const count = state.units.length;
        const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
        (0,walk/* walk */.GG)(routine.body, { ...around, language, unit, marks, calls: [routine] });
        if (used.has(routine))
            state.units.length = count;
    }
    language.readExamples?.(file, position);
    // Such a skip may have been misread, so it does not count as certain: the tests below it are still compared.
    for (const { suite, mark } of state.skips.slice(0, 50))
        for (const unit of state.units)
            if (unit.kind === 'test' && `${unit.suite} `.startsWith(`${suite} `))
                unit.marks.push({ ...mark, always: false });
    return state.allowance < 0 ? undefined : state.units;
}

// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
;// CONCATENATED MODULE: ./src/languages/read.ts






// The guardian and then the canary read the same files. These last as long as `parseFile` keeps those.
const scopes = new WeakMap();
const readings = new WeakMap();
function scopeOf(files) {
    const [first] = files;
    const known = first && scopes.get(first);
    if (!first || (known?.files.length === files.length && known.files.every((file, at) => file === files[at])))
        return known?.scope;
    const scope = sharedScope(files);
    scopes.set(first, { files, scope });
    return scope;
}
function unitsIn(file, scope, isTestCode) {
    const known = readings.get(file);
    if (known?.isTestCode === isTestCode && known.scope === scope)
        return known.units;
    const units = unitsOf(file, scope, isTestCode);
    readings.set(file, { scope, isTestCode, units });
    return units;
}
/**
 * Reads the tests in the files of one side of a change, which may call each other's helpers. The result has each
 * file at its own index, unless it has no text or no known language.
 */
async function readTests(files, signal) {
    const parsed = [];
    for (const { path = '', text } of files) {
        await (0,pause/* pause */.v)(signal);
        const language = (0,languages_all/* languageOf */.eX)(path);
        parsed.push(language && text !== undefined ? await (0,parse/* parseFile */.C)(path, text, language) : undefined);
    }
    const testFiles = parsed.flatMap((file) => (file && (0,kinds/* kindOf */.I)(file.path) === 'test' ? file : []));
    const shared = new Map([...(0,likeness/* groupBy */.$z)(testFiles, (file) => file.language)].map(([key, own]) => [key, scopeOf(own)]));
    const read = [];
    for (const [at, { path = '', isTestCode }] of files.entries()) {
        await (0,pause/* pause */.v)(signal);
        const [file, language] = [parsed[at], (0,languages_all/* languageOf */.eX)(path)];
        read.push(file && language && { ...file, language, units: unitsIn(file, shared.get(file.language), isTestCode) });
    }
    return read;
}


/***/ }),

/***/ 80308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ withLine),
/* harmony export */   _I: () => (/* binding */ noFindings),
/* harmony export */   fe: () => (/* binding */ unreadableBy),
/* harmony export */   ie: () => (/* binding */ UnreadableFile),
/* harmony export */   q4: () => (/* binding */ MOST_TESTS),
/* harmony export */   uZ: () => (/* binding */ MOST_BYTES),
/* harmony export */   xG: () => (/* binding */ LONGEST_TEXT),
/* harmony export */   yS: () => (/* binding */ addTest)
/* harmony export */ });
const noFindings = () => ({ tests: [], unloaded: [], unreadable: [], stoppedEarly: false });
/** What lies past these limits is named as unreadable. */
const MOST_TESTS = 200_000;
const MOST_BYTES = 64 * 1024 * 1024;
/** How much of a message is kept until it is redacted. */
const LONGEST_TEXT = 4000;
/** What a run left is too large, malformed, or not a plain file. The message is the end of a sentence. */
class UnreadableFile extends Error {
}
function unreadableBy(error, what) {
    if (error instanceof UnreadableFile)
        return { what, why: error.message };
    throw error;
}
/** Adds a line to a message, unless that is long enough. */
const withLine = (text, line) => text.length < LONGEST_TEXT ? `${text}${line}\n` : text;
/** Adds a test. One past the limit is enough to tell that there were more, so later ones take no memory. */
function addTest(tests, test) {
    if (tests.length <= MOST_TESTS)
        tests.push(test);
}


/***/ }),

/***/ 63554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ss: () => (/* binding */ treeAt),
/* harmony export */   nd: () => (/* binding */ boundedReader),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80308);





/** Reads files that untrusted code wrote, up to one limit for all of them. It follows no link and waits on no pipe. */
function boundedReader() {
    let left = _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_BYTES */ .uZ;
    return async (path) => {
        const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK).catch((cause) => {
            throw new _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie('it cannot be opened', { cause });
        });
        try {
            const stats = await file.stat();
            if (!stats.isFile())
                throw new _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie('it is not a plain file');
            if (stats.size > left)
                throw new _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie('it is over the limit of 64 MB for the reports of one check');
            left -= stats.size;
            const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
            return buffer.subarray(0, bytesRead);
        }
        finally {
            await file.close();
        }
    };
}
function parseJson(shape, text) {
    try {
        return shape.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
const asFile = ({ name }) => ({ name, isFile: () => true, isSymbolicLink: () => false });
/**
 * The glob library either follows a link or leaves it out. Through this, it lists one. It is slow to try each file of a
 * large tree, so it is given only those whose names end as a glob does.
 */
function readdirFor(globs) {
    const endings = globs.filter((each) => !each.startsWith('!')).map((each) => /\*(\.\w+)$/.exec(each)?.[1] ?? '');
    return ((path, _, done) => {
        // A glob that matches a folder stands for all that is in it.
        const isWanted = ({ name }) => endings.some((end) => name.endsWith(end) || path.includes(end));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdir)(path, { withFileTypes: true }, (error, all) => {
            const kept = error ? [] : all.filter((entry) => entry.isDirectory() || isWanted(entry));
            done(error, kept.map((entry) => (entry.isDirectory() ? entry : asFile(entry))));
        });
    });
}
/** `root` is a real path. */
function treeAt(root) {
    const read = boundedReader();
    const options = { cwd: root, dot: true, followSymbolicLinks: false, ignore: ['**/{.git,node_modules,.venv}/**'] };
    const isReal = async (path) => (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)).catch(() => undefined)) === `${root}/${path}`;
    return {
        async find(globs) {
            const found = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(globs, options);
            const real = await Promise.all(found.map(isReal));
            return found.filter((_, at) => real[at]).sort();
        },
        async list(globs) {
            const found = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(globs, { ...options, fs: { readdir: readdirFor(globs) } });
            // No search enters a linked folder, so one that a glob spells out is listed itself.
            const folders = globs.flatMap((each) => [...each.matchAll(/\//g)].map(({ index }) => each.slice(0, index)));
            for (const folder of new Set(folders))
                if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder)).catch(() => undefined))?.isSymbolicLink())
                    found.push(folder);
            return found.sort();
        },
        async read(path) {
            if (!(await isReal(path)))
                throw new _findings_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie('it is reached through a link');
            const bytes = await read((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
            return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
        },
    };
}


/***/ }),

/***/ 45492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   WZ: () => (/* binding */ assertionsOfChain),
/* harmony export */   jC: () => (/* binding */ fluent)
/* harmony export */ });
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56060);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39755);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25714);
// The forms in which assertion libraries are called. A language's file says which of them it has.



const FILLER = /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|assert)$/;
const DESCRIBES = /^(as|describedAs|withFailMessage)$/;
const LIBRARY = /^(assert|Assertions|t|tt|tap|self|chai|s|suite|ctx|c|expect|org|junit|jupiter|api|\w*Assert|softly)$/;
const HELPER = /^_?(assert|refute|expect|verify|check|ensure|should|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;
const isFailure = (chain) => chain.links.at(-1)?.args ? FAILS.test((0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain)) : (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain) === 'flunk';
const isString = (arg) => arg?.[0]?.kind === 'string' && !arg[0].text.startsWith('/') && arg[1]?.text !== '.';
/** A call that asserts something, in a way that is not known. */
const opaque = (matcher, args) => [
    { relation: 'other', negated: false, matcher, subject: args.flat(), expected: [] },
];
/** A matcher that is passed as a value, as in Hamcrest and RSpec. */
function passed(subject, matcher, negated, depth = 0) {
    if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'punctuation')
        return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionsOfCondition */ .aV)([...subject, ...matcher.slice(1)], negated);
    const { links } = (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(matcher);
    const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
    if (!first)
        return [];
    const { name, args = [] } = first;
    const inner = args[0] ?? [];
    const wrapsMatcher = inner[1]?.text === '(' && (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(inner[0]?.text ?? '') !== undefined;
    if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
        return passed(subject, inner, negated !== (name === 'not'), depth + 1);
    if (name === 'be_within')
        return [{ ...(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, rest[0]?.args ?? [], negated), tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .toleranceOf */ .Lz)('', args) }];
    if (name === 'be' && args.length === 0)
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('be_truthy', subject, [], negated)];
    const choices = links.filter((link) => link.name === 'or').length + 1;
    if (choices > 1)
        return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [...args, ...rest.flatMap((link) => link.args ?? [])], negated)];
}
/** The links that follow `expect(subject)`. */
function fluent(subject, links, takesMatcher) {
    const assertions = [];
    let negated = false;
    for (const { name, args } of links) {
        if (takesMatcher?.test(name))
            return passed(subject, args?.[0] ?? [], /not/i.test(name));
        if (name === 'not')
            negated = !negated;
        else if (name === 'rejects')
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [], false));
        // Jest's matchers do nothing unless they are called, while Chai's are properties.
        else if (args ? !DESCRIBES.test(name) : !FILLER.test(name) && !/^to[A-Z]/.test(name))
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, args ?? [], negated));
    }
    return assertions.length > 1 && assertions[1]?.relation === 'throws' ? assertions.slice(1) : assertions;
}
/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
function called(call, style) {
    const { name, args: given = [] } = call;
    const matcher = name === 'error' ? 'ifError' : name;
    const { relation, implies } = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(matcher) ?? {};
    const args = style.compared?.(given, relation === 'truthy' || implies === 'null' ? 1 : 2) ?? given;
    if (!relation)
        return opaque(name, args);
    const [first = [], second = [], ...rest] = args;
    if (relation === 'throws')
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, ...(style.throwing?.(call) ?? [second, [first]]), false)];
    const expectedFirst = /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
        (style.expectedComesFirst && !implies && /^(equal|close)$/.test(relation) && !name.includes('Error'));
    const [subject, expected] = expectedFirst ? [second, first] : [first, second];
    const tolerance = relation === 'close' || /^assert(Array)?Equals$/.test(name) ? rest : [];
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(matcher, subject, [expected, ...tolerance], false)];
}
function read(chain, style) {
    const { links } = chain;
    const start = links.findIndex((link) => link.args ?? link.block ?? link.name.endsWith('_expected'));
    const call = links[start];
    const receivers = links.slice(0, Math.max(start, 0)).map(({ name }) => name);
    if (call && style.fluent?.test(call.name) && receivers.every((name) => LIBRARY.test(name))) {
        const args = call.args ?? [];
        const subject = args[0] ?? (call.block ? [call.block] : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('subject'));
        if (args.length > 1 && /^assert_?that$/i.test(call.name))
            return passed(args.at(-2) ?? [], args.at(-1) ?? [], false);
        const thrown = /Thrown|Exception/.test(call.name) ? [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('throws', subject, [], false)] : [];
        return [...thrown, ...fluent(subject, links.slice(start + 1), style.takesMatcher)];
    }
    const own = style.others?.(chain, start);
    if (own || !call || isFailure(chain))
        return own ?? [];
    const isAssertion = (receivers.some((name) => /^(assert|require)$/i.test(name)) && call.name !== 'New') ||
        (/^(debug_)?(assert|refute)/.test(call.name) && receivers[0] !== 'console') ||
        (style.calls?.test([...receivers, call.name].join('.')) && (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(call.name));
    if (isAssertion)
        return called(call, style);
    const isHelper = HELPER.test(call.name) && call.name !== 'expect' && /^(|self|this|Mockito)$/.test(receivers[0] ?? '');
    const args = links.slice(start).flatMap((link) => link.args ?? []);
    return isHelper ? opaque(call.name, args) : [];
}
/** What a chain of calls asserts, if anything. */
const assertionsOfChain = (chain, style) => read(chain, style)
    .flatMap(_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)
    .map((assertion) => ({ call: chain.tokens, ...assertion }));


/***/ }),

/***/ 39755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   aV: () => (/* binding */ assertionsOfCondition),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56060);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25714);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50564);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27357);




const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const CONSTANT = /^(["/:]|-?\d|(true|false|True|False|null|nil|None|undefined|empty)$)/;
const isLiteral = (text) => CONSTANT.test(text) && !/^[/:]+$/.test(text);
const isConstant = (words) => words.every((text) => isLiteral(text) || /^(\W+|not|and|or|is|vec)$/.test(text));
/** A condition's value, or undefined if that cannot be known without running the code. */
function truthOf(condition, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return undefined;
    for (const [operator, decides] of [
        [/^(\|\||or)$/, true],
        [/^(&&|and)$/, false],
    ]) {
        const values = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
        if (values.length < 2)
            continue;
        const truths = values.map((part) => truthOf(part, depth + 1));
        return truths.includes(decides) ? decides : truths.includes(undefined) ? undefined : !decides;
    }
    if (condition.length === 1 && first.text === '(')
        return truthOf(first.items, depth + 1);
    if (/^(!|not)$/.test(first.text)) {
        const truth = truthOf(condition.slice(1), depth + 1);
        return truth === undefined ? undefined : !truth;
    }
    const text = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition);
    if (/^(false|False|0|nil|null|None|undefined|"")$/.test(text))
        return false;
    if (/^(true|True|[1-9]\d*)$/.test(text))
        return true;
    const [, left, operator = '', right] = /^(\d+) ([=!]==?|[<>]) (\d+)$/.exec(text) ?? [];
    const sign = Math.sign(Number(left) - Number(right));
    return left ? { '=': sign === 0, '!': sign !== 0, '<': sign < 0, '>': sign > 0 }[operator.charAt(0)] : undefined;
}
function comparison(left, operator, right, negated) {
    const assertion = { negated, matcher: operator, subject: left, expected: right };
    if (/^(in|=~)$/.test(operator))
        return { ...assertion, relation: 'part', ...(operator === 'in' && { subject: right, expected: left }) };
    if (operator === 'instanceof')
        return { ...assertion, relation: 'type' };
    const mirrored = MIRRORED[operator];
    if (!mirrored)
        return { ...assertion, relation: 'equal', negated: negated !== operator.startsWith('!') };
    if (isConstant((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(left)) && !isConstant((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(right)))
        return comparison(right, mirrored, left, negated);
    const matcher = negated ? (_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .OPPOSITE */ .CA[operator] ?? '') : operator;
    const distance = left.findIndex((next) => /^f?abs$/i.test(next.text));
    const operands = [left[distance + 1], left[distance - 2]].map((group) => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(group?.items ?? [], /^-$/));
    const [subject, expected] = operands.find((parts) => parts.length === 2) ?? [];
    if (distance < 0 || !subject || !expected || !matcher.startsWith('<'))
        return { ...assertion, relation: 'bound', negated: false, matcher };
    return { relation: 'close', negated: false, matcher, subject, expected, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', [right]) };
}
/** `a.equals(b)`, `isinstance(a, B)`, `strings.Contains(a, b)` and their like. */
function predicate(condition, negated) {
    const { links, tokens } = (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(condition);
    const last = links.at(-1);
    const plain = { relation: 'truthy', negated, matcher: '', subject: condition, expected: [] };
    if (!last || tokens.length < condition.length || (!last.args && !last.name.endsWith('?')))
        return plain;
    const name = last.name.replace(/^is(instance|close)$/, '$1').replace(/^test$/, 'match');
    const relation = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr)(name)?.relation;
    if (!relation || relation === 'truthy' || /^(some|any|exists?\??)$/.test(name))
        return plain;
    const args = last.args ?? [];
    const isFunction = links.length === 1 ||
        /^(reflect|strings|bytes|errors|cmp|slices|maps|math|re|Objects?|Arrays?|util|np)$/.test(links.at(-2)?.name ?? '');
    if (isFunction)
        return (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, args[0] ?? [], args.slice(1), negated);
    const receiver = tokens.slice(0, last.at);
    return last.name === 'test'
        ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, args[0] ?? [], [receiver], negated)
        : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, receiver, args, negated);
}
/** How many parts `operator` joins, whatever brackets there are around some of them. */
const choicesIn = (condition, operator) => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator).reduce((sum, [first, more]) => sum + (first?.text === '(' && !more ? choicesIn(first.items, operator) : 1), 0);
/** The assertions made by requiring that `condition` is true or, when `negated`, false. */
function assertionsOfCondition(condition, negated, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return [];
    const inner = (part, negate = negated) => assertionsOfCondition(part, negate, depth + 1);
    if (truthOf(condition) === !negated)
        return [(0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .implied */ .TU)('truthy', (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true'))];
    // Python's `assert (x, "message")` asserts a tuple, which is always true.
    if (condition.length === 1 && first.text === '(')
        return inner((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(first.items).length > 1 ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true') : first.items);
    for (const [operator, needsAll] of [
        [/^(\|\||or)$/, negated],
        [/^(&&|and)$/, !negated],
    ]) {
        const parts = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
        if (parts.length < 2)
            continue;
        if (needsAll)
            return parts.flatMap((part) => inner(part));
        return [
            {
                relation: 'either',
                negated,
                matcher: String(choicesIn(condition, operator)),
                subject: condition,
                expected: [],
            },
        ];
    }
    if ((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition.slice(-2)) === 'else True')
        return [{ relation: 'either', negated, matcher: '2', subject: condition, expected: [] }];
    if (first.text === 'not')
        return inner(condition.slice(1), !negated);
    const find = (pattern) => condition.findIndex((next, index) => index > 0 && next.kind !== 'group' && pattern.test(next.text) && condition[index - 1]?.text !== '.');
    const equality = find(/^([=!]==?|=~|is|in|instanceof)$/);
    const at = equality > 0 ||
        condition.some((next, index) => next.text === '>' && /^(\(|::)$/.test(condition[index + 1]?.text ?? ''))
        ? equality
        : find(/^[<>]=?$/);
    if (at < 0)
        return first.text === '!' ? inner(condition.slice(1), !negated) : [predicate(condition, negated)];
    const [notBefore, notAfter] = [condition[at - 1]?.text === 'not', condition[at + 1]?.text === 'not'];
    const [left, right] = [condition.slice(0, at - Number(notBefore)), condition.slice(at + 1 + Number(notAfter))];
    return [comparison(left, condition[at]?.text ?? '', right, negated !== (notBefore || notAfter))];
}
/** Finds the real comparison inside `assertTrue(a == b)`, `expect(a > b).toBe(true)` or `a == approx(b)`. */
function unwrap(assertion) {
    const { relation, negated, matcher, subject, expected } = assertion;
    const keepName = (inner) => (inner.relation === 'truthy' ? { ...inner, matcher } : inner);
    if (relation === 'truthy')
        return assertionsOfCondition(subject, negated).map(keepName);
    if (relation !== 'equal')
        return [assertion];
    for (const [one, other] of [
        [subject, expected],
        [expected, subject],
    ]) {
        const value = other.length === 1 ? other[0]?.text.toLowerCase() : undefined;
        if (value === 'true' || value === 'false')
            return assertionsOfCondition(one, negated !== (value === 'false')).map(keepName);
        if (other.at(-2)?.text !== 'approx')
            continue;
        const [near = [], ...extra] = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(other.at(-1)?.items ?? []);
        return [{ ...assertion, relation: 'close', subject: one, expected: near, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', extra) }];
    }
    return [assertion];
}


/***/ }),

/***/ 52892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ replaced),
/* harmony export */   RX: () => (/* binding */ swapped),
/* harmony export */   Un: () => (/* binding */ otherLiteral),
/* harmony export */   _N: () => (/* binding */ otherTypedLiteral),
/* harmony export */   ko: () => (/* binding */ otherValue),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27357);

function around(tokens, before, after) {
    const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
    const opening = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(tokens.slice(0, 2)).replace(/^[*&] /, (sign) => (before.endsWith('(') ? '' : sign));
    // A spread, a keyword argument or a block argument is not an expression.
    if (start === undefined || end === undefined || /^(\.\.\.|\*|&|\w+ =( |$))/.test(opening))
        return undefined;
    return [
        { start, end: start, text: before },
        { start: end, end, text: after },
    ];
}
function replaced(next, text) {
    return next?.start === undefined || next.end === undefined ? undefined : [{ start: next.start, end: next.end, text }];
}
/** Replaces a name by its partner in one of `pairs`, each of which is two names with a space between them. */
function swapped(name, pairs) {
    const pair = pairs.map((both) => both.split(' ')).find((names) => names.includes(name?.text ?? ''));
    return pair && replaced(name, pair.find((other) => other !== name?.text) ?? '');
}
/** Another literal of the same type. `text` is the file's. */
function otherLiteral([only, more], text) {
    if (only?.start === undefined || more)
        return undefined;
    if (only.kind === 'word')
        return swapped(only, ['true false', 'True False']);
    const written = text.slice(only.start, only.end);
    const [, digits, fraction, suffix = ''] = /^(-?(?:0|[1-9][\d_]*))(\.\d+)?([nlLfFdD]|_?[iuf](?:\d+|size))?$/.exec(written) ?? [];
    if (digits)
        return replaced(only, `${Math.abs(parseFloat(written) - 7) < 2 ? 42 : 7}${fraction ? '.0' : ''}${suffix}`);
    const opening = only.kind === 'string' && /^[a-zA-Z]{0,2}#*("""\n|"""|'{3}|['"`])/.exec(written)?.[0].length;
    return opening ? [{ start: only.start + opening, end: only.start + opening, text: 'canary' }] : undefined;
}
/** The same, for a language in which single quotes hold one character. */
function otherTypedLiteral(tokens, text) {
    const [only, more] = tokens;
    const written = only?.kind === 'string' && !more ? text.slice(only.start, only.end ?? 0) : '';
    return /^b?'/.test(written)
        ? replaced(only, written.replace(/'.*/, written.includes('~') ? "'!'" : "'~'"))
        : otherLiteral(tokens, text);
}
/** Another value of the same type: a literal, or lists and constructors of literals. */
function otherValue(tokens, text, values) {
    const shape = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(tokens.slice(0, 20));
    const items = tokens.at(-1)?.items ?? [];
    if (items.some((next) => next.text === ';' || next.text === '|'))
        return undefined;
    const ofParts = () => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(items).map((part) => otherValue(part[1]?.text === ':' ? part.slice(2) : part, text, values));
    if (shape === '()' || values.lists?.test(shape))
        return ofParts().find(Boolean);
    // The argument of a collection's constructor may be a capacity.
    if (!values.constructors.test(shape) || /List|Map|Set|Buffer|Builder|Queue|Cache/.test(shape))
        return values.otherLiteral(tokens, text);
    // Equality may ignore some fields, so all must change; and a function may reduce several arguments to one value.
    const edits = ofParts();
    const isComputed = edits.length > 1 && /\b(new|from)\b/.test(shape);
    return edits.length > 0 && !isComputed && edits.every(Boolean) ? edits.flatMap((edit) => edit ?? []) : undefined;
}


/***/ }),

/***/ 39561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ hidesCallback),
/* harmony export */   FQ: () => (/* binding */ leaves),
/* harmony export */   IN: () => (/* binding */ clausesOf),
/* harmony export */   MJ: () => (/* binding */ hidesFailure),
/* harmony export */   Pv: () => (/* binding */ mustRun),
/* harmony export */   WT: () => (/* binding */ reportsFailure),
/* harmony export */   dj: () => (/* binding */ isHandler),
/* harmony export */   gb: () => (/* binding */ suppressesFailure),
/* harmony export */   kJ: () => (/* binding */ leavesQuietly),
/* harmony export */   ps: () => (/* binding */ exitsWithSuccess),
/* harmony export */   sF: () => (/* binding */ failsOutright)
/* harmony export */ });
/* harmony import */ var _assertions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45492);
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56060);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27357);



const OPENS = /^(if|unless|for|while|until|try|begin|with)$/;
const CONTINUES = /^(else|elif|elsif|catch|except|rescue|finally|ensure)$/;
function clauseOf([first, ...rest], { headersInParentheses }) {
    const isElseIf = first?.text === 'else' && rest[0]?.text === 'if';
    const keyword = isElseIf || first?.text === 'elsif' ? 'elif' : (first?.text ?? '');
    const tokens = isElseIf ? rest.slice(1) : rest;
    const last = tokens.at(-1);
    const hasParentheses = headersInParentheses && tokens[0]?.text === '(' && keyword !== 'else';
    if (hasParentheses)
        return {
            keyword,
            header: tokens[0]?.items ?? [],
            body: tokens.length === 2 && (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(last) ? last.items : tokens.slice(1),
        };
    return (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(last)
        ? { keyword, header: tokens.slice(0, -1), body: last.items }
        : { keyword, header: [], body: tokens };
}
function clausesOf(statement, style) {
    const tokens = statement[0]?.text === 'async' ? statement.slice(1) : statement;
    if (!OPENS.test(tokens[0]?.text ?? '')) {
        const condition = style.asCondition?.(tokens);
        return condition && [condition];
    }
    const parts = [[]];
    for (const [at, next] of tokens.entries()) {
        const mayContinue = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(tokens[at - 1]) || (style.headersInParentheses && next.text === 'else');
        if (mayContinue && CONTINUES.test(next.text))
            parts.push([]);
        parts.at(-1)?.push(next);
    }
    return parts.map((part) => clauseOf(part, style));
}
const isHandler = ({ keyword }) => /^(catch|except|rescue)$/.test(keyword);
const reportsFailure = (body) => /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''));
/** Whether a handler catches a failed assertion without reporting it. */
const swallows = ({ header, body }, { catchesEverything }) => (catchesEverything ??
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(header))) &&
    !reportsFailure(body);
/** Whether a `try` statement stops a failed assertion from failing the test. */
const hidesFailure = (clauses, style) => clauses.some((clause) => isHandler(clause) ? swallows(clause, style) : clause.keyword === 'finally' && leavesQuietly(clause.body));
/** Whether a helper calls a function that is passed to it and hides that function's failure. */
const hidesCallback = ({ body, parameters }, style) => !reportsFailure(body) &&
    (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body).some((statement) => {
        const clauses = clausesOf(statement, style) ?? [];
        const isCalled = clauses[0]?.body.some((next, at, tried) => parameters.includes(next.text) && tried[at + 1]?.text === '(');
        const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(clause.body)));
        return isCalled && !keepsError && hidesFailure(clauses, style);
    });
function beforeSkip(statements) {
    const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)(statement.slice(0, 3))));
    return at < 0 ? statements : statements.slice(0, at);
}
const ALWAYS_FAILS = /^(assert( \. ok)? (\( )?(False|false|0)\b|assert(True \( (".*" , )?[fF]alse|False \( (".*" , )?[tT]rue) [,)]|(raise|throw new) AssertionError)/;
/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
const failsOutright = (body, onlyByCall = false) => beforeSkip((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body)).some((statement) => (0,_assertions_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)((0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .chainAt */ .$)(statement, statement[0]?.text === 'return' ? 1 : 0)) ||
    ALWAYS_FAILS.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 4))) ||
    (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 5)))));
/** Whether the test fails unless a handler runs: the `try` block calls `fail()`, or the handler sets a flag. */
const mustRun = (handler, [tried]) => failsOutright(tried?.body ?? [], true) || /= [tT]rue\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(handler.body));
const leaves = (statement) => (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
    statement[0]?.text === 'return';
/** Whether a block returns, breaks or continues without reporting a failure. */
const leavesQuietly = (body) => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body).some((statement) => /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 6)))) &&
    !reportsFailure(body) &&
    !failsOutright(body);
const exitsWithSuccess = (statement) => statement.length < 9 &&
    statement.some(({ text }) => text.includes('xit')) &&
    /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement));
/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
function suppressesFailure(header) {
    return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(header));
}


/***/ }),

/***/ 2709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   KC: () => (/* binding */ bagOf),
/* harmony export */   QC: () => (/* binding */ memoised),
/* harmony export */   X6: () => (/* binding */ Pairing),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   cr: () => (/* binding */ literalsOf),
/* harmony export */   vk: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39755);

/** Words that nearly all tests contain, and that so say nothing about how alike two tests are. */
const COMMON = /^(\W+|t|self|this|const|let|var|def|fn|func|function|async|await|return|if|new|void|got|want|is|not|to|be|eq|expect|require|(assert|refute|to[A-Z]|must_)\w*|(deep)?(strict)?equals?|Equal|isEqualTo|(deep)?[sS]trictEqual|deepEqual|Errorf?|Fatalf?|testing|T)$/;
const contentOf = (words) => words.filter((text) => text.startsWith('"') || !COMMON.test(text));
const literalsOf = (words) => words.filter(_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$);
function bagOf(words) {
    const bag = new Map();
    for (const text of words)
        bag.set(text, (bag.get(text) ?? 0) + 1);
    return bag;
}
/** Counts the words and each pair of adjacent words, so that their order has some effect on likeness. */
function fingerprintOf(words) {
    const content = contentOf(words).slice(0, 400);
    return bagOf([...content, ...content.slice(1).map((text, at) => `${content[at] ?? ''} ${text}`)]);
}
const sizeOf = memoised((bag) => [...bag.values()].reduce((sum, count) => sum + count, 0));
function shared(a, b) {
    let count = 0;
    for (const [text, times] of a)
        count += Math.min(times, b.get(text) ?? 0);
    return count;
}
/** From 0 for bags with nothing in common to 1 for equal ones. */
const likeness = (a, b) => (2 * shared(a, b)) / (sizeOf(a) + sizeOf(b) || 1);
/** How much of `a` is in `b`, from 0 to 1. */
const coverage = (a, b) => shared(a, b) / (sizeOf(a) || 1);
/** Pairs old items with new ones in passes. `old` and `now` hold the items that have no partner yet. */
class Pairing {
    pairs = new Map();
    old;
    now;
    constructor(old, now) {
        this.old = new Set(old);
        this.now = new Set(now);
    }
    join(old, now) {
        if (!this.old.has(old) || !this.now.delete(now))
            return;
        this.old.delete(old);
        this.pairs.set(old, now);
    }
    byKey(keyOf) {
        const waiting = new Map();
        for (const item of [...this.now].reverse()) {
            const key = keyOf(item);
            if (key !== undefined && !waiting.get(key)?.push(item))
                waiting.set(key, [item]);
        }
        for (const item of this.old) {
            const partner = waiting.get(keyOf(item))?.pop();
            if (partner !== undefined)
                this.join(item, partner);
        }
        return this;
    }
    /** Best pairs first. In a very large change, each item is tried only against those at about its own position. */
    byScore(score, least) {
        const [olds, nows] = [[...this.old], [...this.now]];
        const reach = Math.max(3, Math.floor(20_000 / olds.length));
        const scored = olds.flatMap((old, at) => {
            const middle = Math.floor((at * nows.length) / olds.length);
            return nows
                .slice(Math.max(0, middle - reach), middle + reach)
                .map((now) => ({ old, now, value: score(old, now) }));
        });
        for (const { old, now } of scored.filter(({ value }) => value >= least).sort((a, b) => b.value - a.value))
            this.join(old, now);
        return this;
    }
}
function memoised(make) {
    const known = new WeakMap();
    return (item) => {
        const value = known.get(item) ?? make(item);
        known.set(item, value);
        return value;
    };
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 25714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ OPPOSITE),
/* harmony export */   Lz: () => (/* binding */ toleranceOf),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   a5: () => (/* binding */ assertionOf)
/* harmony export */ });
/* harmony import */ var _syntax_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24263);

/** A matcher's name (in lower case, without its library's prefix), its relation, `implies`, and whether it negates. */
const MEANINGS = [
    [
        /^(deep|strict|array|iterable|dict|list|tuple|set|sequence|multiline|json|yaml)*(eq|eql|equals?)(to|values|error|f)?$/,
        'equal',
    ],
    [
        /^(|is|be|same|sameas|sameinstanceas|strictsame|identical|exactly|erroris|containsexactly|deeplooseequal|looseequal)$/,
        'equal',
    ],
    [
        /^(match|throwerrormatching)?(inline|file|debug)?snapshot$|^(been)?(last|nth)?called(once|exactlyonce)?(with|times)$/,
        'equal',
    ],
    [
        /^(message|messagethat|tostring|countequal|elementsmatch|matcharray|containexactly|containsexactlyinanyorder)$/,
        'equal',
    ],
    [/^ne$/, 'equal', undefined, true],
    [/^(null|nil|none|undefined|noerror|iferror|nullvalue)$/, 'equal', 'null'],
    [/^(defined|exists?|present|some|error|anything)$/, 'equal', 'null', true],
    [/^(empty|zero)$/, 'equal', 'empty'],
    [/^(true|ok|truthy|assert)$/, 'truthy'],
    [/^(false|falsy|falsey)$/, 'truthy', undefined, true],
    [/^(closeto|close|almostequals?|allclose|approximately|indelta|inepsilon|within|near)$/, 'close'],
    [/^(greater|greaterthan|above|gt)$/, 'bound', '>'],
    [/^(greater(than)?(or)?equal(to)?|least|atleast|gte)$/, 'bound', '>='],
    [/^(less|lessthan|below|lt)$/, 'bound', '<'],
    [/^(less(than)?(or)?equal(to)?|most|atmost|lte)$/, 'bound', '<='],
    [
        /^(instanceof|instance|a|an|aninstanceof|kindof|akindof|type|typeof|isa|callable|array|string|number|object|function|respondto|erroras)$/,
        'type',
    ],
    [
        /^(throws?|rejects?|rejected|raises?|panics?|warns|thrownby)(error|exception|exactly|async|regexp?|with\w*)?$/,
        'throws',
    ],
    [
        /^(error|message)?(contain|include|match|regex|starts?with|ends?with)|^(in|like|subset|prefix|suffix|property|keys?|items?|oneof|between|anycall)$/,
        'part',
    ],
    [/^(len|length|lengthof|size)$/, 'equal', 'length'],
    [/^(been)?called$/, 'exists'],
    [/^(been)?calledonce$/, 'equal', '1'],
];
const word = (text) => [(0,_syntax_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('word', text, 0)];
function meaningOf(name) {
    const parts = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .split(/[_!?]/)
        .filter(Boolean);
    const negated = parts.some((part) => /^(not|refute|wont)$/.test(part));
    const bare = parts.filter((part) => !/^(not|refute|wont|does)$/.test(part));
    while (bare.length > 1 && /^(debug|assert|must|should|to|be|is|has|have)$/.test(bare[0] ?? ''))
        bare.shift();
    const stem = parts[0] === 'refute' && bare.length === 0 ? 'true' : bare.join('');
    const [, relation, implies, opposite = false] = MEANINGS.find(([pattern]) => pattern.test(stem)) ??
        MEANINGS.find(([pattern]) => pattern.test(stem.replace(/f$/, ''))) ??
        [];
    return relation && { relation, implies, negated: negated !== opposite };
}
const numberIn = (tokens = []) => {
    const found = tokens.findLast((next) => next.kind === 'number' || next.kind === 'group');
    return found?.kind === 'group' ? numberIn(found.items) : found && parseFloat(found.text);
};
/** How far off a value may be, from the arguments after the expected one. */
function toleranceOf(matcher, extra) {
    const numbers = extra.filter((arg) => numberIn(arg) !== undefined);
    const digits = /^(toBeCloseTo|assertAlmostEquals?)$/.test(matcher);
    if (numbers.length === 0)
        return matcher === 'toBeCloseTo' ? 0.005 : digits ? 5e-8 : 1e-6;
    const sizes = numbers.map((arg) => {
        const value = numberIn(arg) ?? 0;
        return digits && arg[0]?.text !== 'delta' ? 10 ** -value / 2 : value;
    });
    return sizes.reduce((sum, size) => sum + size);
}
const OPPOSITE = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
/** The assertion that a named matcher makes about a subject. `args` are the arguments after the subject. */
function assertionOf(matcher, subject, args, negate) {
    const meaning = meaningOf(matcher);
    const negated = negate !== (meaning?.negated ?? false);
    const relation = meaning?.relation ?? 'other';
    const assertion = { relation, negated, matcher, subject, expected: args[0] ?? [] };
    const implies = meaning?.implies;
    if (relation === 'bound')
        return { ...assertion, negated: false, matcher: (negated ? OPPOSITE[implies ?? ''] : implies) ?? '' };
    if (implies === 'length')
        return { ...assertion, subject: [...subject, ...word('.'), ...word('length')] };
    if (implies)
        return { ...assertion, expected: word(implies) };
    if (relation === 'truthy')
        return { ...assertion, expected: [] };
    const hasDelta = /^assert(Array)?Equals$/.test(matcher) && args[1]?.length === 1 && (numberIn(args[1]) ?? 0) > 0;
    if (relation === 'close' || hasDelta)
        return { ...assertion, relation: 'close', tolerance: toleranceOf(matcher, args.slice(1)) };
    const takesAll = /^(throws|other)$/.test(relation) || /called|contain|include|property/i.test(matcher);
    if (!takesAll)
        return assertion;
    return { ...assertion, expected: args.flatMap((arg, at) => (at > 0 ? [...word(','), ...arg] : arg)) };
}


/***/ }),

/***/ 50564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   Dr: () => (/* binding */ UNREACHABLE),
/* harmony export */   Ln: () => (/* binding */ SOMETIMES),
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   VH: () => (/* binding */ MAY_FAIL),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   e_: () => (/* binding */ SHADOWED),
/* harmony export */   nL: () => (/* binding */ SWALLOWED),
/* harmony export */   nx: () => (/* binding */ canFail),
/* harmony export */   pR: () => (/* binding */ isRow),
/* harmony export */   zf: () => (/* binding */ UNCOLLECTED)
/* harmony export */ });
/** An assertion that the code makes without a matcher, as a doctest or a row of a table does. */
function implied(relation, subject, expected = []) {
    return { relation, negated: false, matcher: '', subject, expected };
}
const wordsOf = ({ subject, expected }) => [...subject, ...expected];
const isRow = ({ relation }) => relation === 'row';
const canFail = ({ dead, vacuous }) => !dead && !vacuous;
const SKIPPED = { reason: 'is now skipped', always: true };
const SOMETIMES = { reason: 'is now skipped under a condition', always: false };
const MAY_FAIL = { reason: 'is now expected to fail', always: true };
const UNCOLLECTED = { reason: 'is no longer collected', always: false };
const SHADOWED = { reason: 'is now replaced by a later one of the same name', always: true };
const SWALLOWED = 'can no longer fail, as its failure is caught';
const UNREACHABLE = 'is no longer reached';


/***/ }),

/***/ 24422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ parseFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82162);
/* harmony import */ var _syntax_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24263);



/** The guardian, the canary and others read the same files in turn. The latest are kept, up to this much text. */
const MOST_CHARACTERS = 4_000_000;
const kept = new Map();
let characters = 0;
async function parseFile(path, written, language) {
    const [parse, text] = [await (0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parserFor */ .D9)(language.syntax, path), (0,_syntax_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .clean */ .u)(written)];
    const key = `${path}\0${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64')}`;
    const known = kept.get(key);
    if (known)
        return known;
    const file = { path, language, text, parse, ...parse(text) };
    kept.set(key, file);
    characters += key.length + text.length;
    for (const [oldest, { text }] of kept) {
        if (characters <= MOST_CHARACTERS)
            break;
        kept.delete(oldest);
        characters -= oldest.length + text.length;
    }
    return file;
}


/***/ }),

/***/ 28140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r7: () => (/* binding */ addAssertions),
  PJ: () => (/* binding */ addRows),
  _V: () => (/* binding */ addUnit)
});

// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
// EXTERNAL MODULE: ./src/source/scope.ts
var source_scope = __webpack_require__(87093);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var tree = __webpack_require__(27357);
;// CONCATENATED MODULE: ./src/source/normalise.ts



const SYNONYM = {
    nil: 'null',
    None: 'null',
    undefined: 'null',
    True: 'true',
    False: 'false',
    "''": '""',
};
const NOISE = /^(await|async|&|const|class)$/;
function normalWords(words) {
    const plain = words
        .filter((text) => !NOISE.test(text))
        .map((text) => (Object.hasOwn(SYNONYM, text) ? (SYNONYM[text] ?? '') : text));
    if (plain[0] === 'len' && plain[1] === '(' && plain.at(-1) === ')')
        return [...plain.slice(2, -1), '.', 'length'];
    const size = plain.length - (plain.at(-2) === '(' && plain.at(-1) === ')' ? 3 : 1);
    return plain[size - 1] === '.' && /^(size|len|count|length)$/.test(plain[size] ?? '')
        ? [...plain.slice(0, size), 'length']
        : plain;
}
const ANYTHING = /^(expect \. anything \( \)|(mock \. )?(ANY|Anything)|anything( \( \))?|""|\/\^?(\.[*+]?|\(\?:\))?\$?\/\w*|"\.[*+]")$/;
/** To make a text of a number runs none of the project's code. */
const withoutConversion = (words) => /^((str|String|String \. valueOf|fmt \. Sprint) \( \d+ \)|\d+ \. (to_s|to_string \( \)))$/.test(words.slice(0, 8).join(' '))
    ? ['0']
    : words;
function isVacuous({ relation, negated, matcher }, subject, expected) {
    const [left, right] = [subject.join(' '), expected.join(' ')];
    if (relation === 'row' || relation === 'throws' || subject.length === 0)
        return false;
    // A helper such as `assert_body 'x'` finds its subject itself.
    if (relation === 'other' && expected.length === 0 && /^_?(assert|refute|check|verify|expect)./.test(matcher))
        return false;
    if ((0,conditions/* isConstant */.VO)(withoutConversion(subject)) && (0,conditions/* isConstant */.VO)(withoutConversion(expected)))
        return true;
    if (relation === 'bound' && left.endsWith('. length') && /^(>= 0|> -1)$/.test(`${matcher} ${right}`))
        return true;
    if (relation === 'type' && /^[oO]bject$/.test(right))
        return true;
    return !negated && (left === right || (ANYTHING.test(right) && (relation === 'part' || /any/i.test(right))));
}
function relationOf({ relation, negated }, subject, expected) {
    if (relation === 'equal' && negated)
        return 'exists';
    const asksType = /^(typeof|type)$/.test(subject[0] ?? '') ||
        /^(getClass|constructor|TypeOf|__class__)$/.test(subject.findLast((text) => /\w/.test(text) && !/^(get(Simple)?Name|name|__name__)$/.test(text)) ?? '');
    return relation === 'equal' && (asksType || /^expect \. any \(/.test(expected.slice(0, 4).join(' ')))
        ? 'type'
        : relation;
}
const isList = (words) => words.some((text) => /^[[({]$/.test(text)) && (0,conditions/* isConstant */.VO)(words);
/** `x in (1, 2)` says that x is one of two values. */
function asChoice(raw) {
    const { relation, negated, subject, expected } = raw;
    if (relation !== 'part' || negated || !isList((0,tree/* flat */.Ct)(subject)) || (0,conditions/* isConstant */.VO)((0,tree/* flat */.Ct)(expected)))
        return raw;
    const matcher = String((0,tree/* split */.lD)(subject[0]?.items ?? []).length);
    return { relation: 'either', negated, matcher, subject: expected, expected: subject };
}
/** Drops a TypeScript cast, so that `(x as T).y` compares equal to `x.y`. */
function withoutCast(tokens) {
    const [first, ...rest] = tokens;
    const at = first?.text === '(' ? first.items.findIndex(({ text }) => text === 'as') : -1;
    return first && at > 0 ? [...first.items.slice(0, at), ...rest] : tokens;
}
/** Puts an assertion into one standard form, so that two ways of writing it compare equal. */
function normalise(written, scope, circumstances) {
    const raw = asChoice(written);
    const { negated, matcher, tolerance } = raw;
    let subject = normalWords((0,tree/* flat */.Ct)(raw.relation === 'row' ? raw.subject : (0,source_scope/* resolve */.hd)(withoutCast(raw.subject), scope)));
    let expected = normalWords((0,tree/* flat */.Ct)((0,source_scope/* resolve */.hd)(raw.expected, scope)));
    // A list in a variable may have been filled or sorted since it was written.
    const mayDiffer = (words, [name, more]) => isList(words) && name?.kind === 'word' && !more && !source_scope/* EXPECTED_NAME */.Tn.test(name.text);
    if ((0,conditions/* isConstant */.VO)(expected) && mayDiffer(subject, raw.subject))
        subject = (0,tree/* flat */.Ct)(raw.subject);
    else if ((0,conditions/* isConstant */.VO)(subject) && mayDiffer(expected, raw.expected))
        expected = (0,tree/* flat */.Ct)(raw.expected);
    const isSymmetric = raw.relation === 'equal' || raw.relation === 'close';
    const looksExpected = (words, tokens) => (source_scope/* EXPECTED_NAME */.Tn.test(tokens.at(-1)?.text ?? '') ? 2 : 0) +
        (words.length > 0 && ((0,conditions/* isConstant */.VO)(words) || ((0,conditions/* isLiteral */.c$)(words[0] ?? '') && words.length === 1)) ? 1 : 0);
    if (isSymmetric && expected.length > 0 && looksExpected(subject, raw.subject) > looksExpected(expected, raw.expected))
        [subject, expected] = [expected, subject];
    if (raw.relation === 'equal' && expected.length < 5) {
        const text = expected.join(' ');
        if (text === '0' && subject.at(-1) === 'length')
            [subject, expected] = [subject.slice(0, -2), ['empty']];
        else if (/^(""|(vec ! )?\[ \]|\{ \})$/.test(text))
            expected = ['empty'];
    }
    const relation = relationOf(raw, subject, expected);
    const keyOf = (sides) => {
        const texts = sides.map((words) => words.join(' '));
        const name = relation === 'bound' || relation === 'other' ? matcher : '';
        return [relation, negated, name, tolerance, ...(isSymmetric ? texts.sort() : texts)].join('\0');
    };
    const [root, next] = raw.subject;
    const whole = root && /^[.[]$/.test(next?.text ?? '') ? (0,source_scope/* valueOf */.RP)(root.text, scope)?.tokens : undefined;
    const { file, line, calls, loops, dead, conditional } = circumstances;
    return {
        file,
        line,
        calls,
        loops,
        dead,
        conditional,
        raw: written,
        relation,
        negated,
        matcher,
        tolerance,
        subject,
        origin: whole && whole.length < 20 ? normalWords((0,tree/* flat */.Ct)([...whole, ...raw.subject.slice(1)]).slice(0, 200)) : undefined,
        expected,
        key: keyOf([subject, expected]),
        written: keyOf([(0,tree/* flat */.Ct)(raw.subject), (0,tree/* flat */.Ct)(raw.expected)]),
        vacuous: isVacuous(raw, subject, expected),
        incidental: circumstances.incidental ||
            (expected.join('') === 'null' && !negated && /^(err|os$)/i.test(raw.subject[0]?.text ?? '')),
    };
}

;// CONCATENATED MODULE: ./src/source/position.ts



function addAssertions(found, line, position) {
    const { file, dead, conditional, incidental, calls, loops, state } = position;
    for (const raw of position.isTestCode ? found : []) {
        if (state.allowance < 0)
            return;
        const assertion = normalise(raw, position.scope, { file, line, calls, loops, dead, conditional, incidental });
        state.allowance -= 10 + assertion.subject.length + assertion.expected.length;
        position.unit.assertions.push(assertion);
    }
}
function addRows({ rows, isCut }, position) {
    for (const row of rows) {
        const isSkipped = /(\bmarks = .*|\bmark \. )\b(skip|xfail)|\b[sS]kip : true/.test((0,tree/* flat */.Ct)(row).slice(-40).join(' '));
        const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : position.dead;
        addAssertions([(0,model/* implied */.TU)('row', row)], row[0]?.line ?? position.unit.line, { ...position, dead });
    }
}
function addUnit(facts, position) {
    const { suite, marks, focused, hasCases, state } = position;
    const unit = {
        suite,
        file: state.path,
        marks: [...marks],
        focused,
        hasCases,
        isParent: false,
        unused: false,
        assertions: [],
        ...facts,
    };
    state.allowance -= 10 + facts.words.length;
    state.units.push(unit);
    return unit;
}


/***/ }),

/***/ 45953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ quoted)
/* harmony export */ });
/** Quotes text from the repository for a finding, on one line of at most 80 characters. It cuts no long word, which may be a secret. */
function quoted(text) {
    const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
    return `"${line.length > 80 ? `${line.slice(0, 79).replace(/[\w+/=:-]{12,}$/, '')}…` : line}"`;
}


/***/ }),

/***/ 40144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ afterAtSign),
/* harmony export */   S: () => (/* binding */ routineOf)
/* harmony export */ });
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27357);

/** Reads `@a.b(c)`. */
function afterAtSign(statement, start) {
    if (statement[start]?.text !== '@')
        return undefined;
    let at = start + 1;
    while (statement[at + 1]?.text === '.')
        at += 2;
    const args = statement[at + 1]?.text === '(' ? statement[at + 1]?.items : undefined;
    return [{ name: statement[at]?.text ?? '', args: args ?? [] }, at - start + (args ? 2 : 1)];
}
function parametersOf(header, name, { typeComesFirst }) {
    const after = header.slice(header.findIndex((next) => next.text === name) + 1);
    return (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(after.find((next) => next.text === '(')?.items ?? [])
        .map((part) => (typeComesFirst ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ?? '')
        .filter((parameter) => parameter !== 'self');
}
function routineOf(statement, style, file) {
    const annotations = [];
    const rest = [];
    for (let at = 0; at < statement.length;) {
        const [annotation, length = 1] = style.annotationAt?.(statement, at) ?? [];
        if (annotation)
            annotations.push(annotation);
        else
            rest.push(statement[at]);
        at += length;
    }
    const shape = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(rest.slice(0, 60));
    const container = style.containers?.exec(shape)?.[1];
    const name = container ?? style.functions.exec(shape)?.slice(1).find(Boolean);
    if (!name)
        return undefined;
    const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
    const block = rest.findLastIndex(_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH);
    const hasBlock = block >= 0 && (arrow < 0 || arrow === block - 1);
    const header = rest.slice(0, hasBlock ? block : arrow < 0 ? 3 : arrow + 1);
    return {
        kind: container ? 'container' : 'function',
        name,
        file,
        line: rest[0]?.line ?? 0,
        annotations,
        header,
        parameters: parametersOf(header, name, style),
        body: hasBlock ? (rest[block]?.items ?? []) : rest.slice(header.length),
    };
}


/***/ }),

/***/ 87093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ routinesOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Tn: () => (/* binding */ EXPECTED_NAME),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   l3: () => (/* binding */ reassignedIn),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   sH: () => (/* binding */ isShadowed),
/* harmony export */   uM: () => (/* binding */ scopeIn)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39755);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27357);


/** Longer values are not copied into other values, or a few lines could double a value's size again and again. */
const MAX_COPIED = 60;
const scopeIn = (parent) => ({ routines: new Map(), values: new Map(), parent });
function valueOf(name, scope) {
    return scope && (scope.values.get(name) ?? valueOf(name, scope.parent));
}
function routinesOf(name, scope) {
    return scope && (scope.routines.get(name) ?? (scope.values.has(name) ? [] : routinesOf(name, scope.parent)));
}
/** Whether a later function of its block has its name. */
const isShadowed = (routine, { routines }) => routine?.kind === 'function' && (routines.get(routine.name)?.at(-1) ?? routine) !== routine;
function substitute(tokens, scope) {
    const result = [];
    tokens.forEach((next, at) => {
        const isName = next.kind === 'word' && tokens[at - 1]?.text !== '.' && !/^[:=]$/.test(tokens[at + 1]?.text ?? '');
        const value = isName ? valueOf(next.text, scope) : undefined;
        if (value?.everywhere)
            result.push(...value.tokens);
        else
            result.push(next.kind === 'group' ? { ...next, items: substitute(next.items, scope) } : next);
    });
    return result;
}
/** An expression with its variables replaced by what they were last set to. */
function resolve(tokens, scope) {
    return (tokens.length === 1 ? valueOf(tokens[0]?.text ?? '', scope)?.tokens : undefined) ?? substitute(tokens, scope);
}
function bind(name, value, from, into, isParameter) {
    const isShort = (tokens) => tokens.length <= MAX_COPIED && (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tokens).length <= MAX_COPIED;
    const resolved = value.length === 1 || isShort(value) ? resolve(value, from) : value;
    const short = isShort(resolved);
    const isScalar = resolved.length === 1 && resolved[0]?.kind !== 'group' && (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(resolved));
    into.values.set(name, {
        tokens: short || (value[0]?.kind === 'word' && value.length === 1) ? resolved : value,
        everywhere: short && (isParameter || isScalar),
    });
}
const SETS = new Set(['=', ':=', '+=', '-=', '++', '--']);
const DECLARES = /^(const|let|var|mut|static|export|final|pub)$/;
const EXPECTED_NAME = /^(want|expect)/i;
const STARTING_VALUE = /^(true|false|null|nil|none|undefined|0|"")$/i;
/** The names that a file sets more than once. */
function reassignedIn(tree) {
    const [once, again] = [new Set(), new Set()];
    (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tree).forEach((name, at, words) => {
        const isSet = SETS.has(words[at + 1] ?? '') || words[at - 1] === '&';
        if (isSet && !EXPECTED_NAME.test(name))
            (once.has(name) ? again : once).add(name);
    });
    return again;
}
/** If the statement is an assignment, stores the value of each name in `scope`. */
function assign(statement, scope, { typeComesFirst }, reassigned) {
    const at = statement.findIndex((next) => SETS.has(next.text));
    if (at < 1)
        return;
    const left = statement.slice(0, at).filter((next) => !DECLARES.test(next.text));
    const value = statement.slice(at + 1);
    if (left.some((next) => next.text === '.' || next.text === '('))
        return;
    const names = (typeComesFirst ? [left.slice(-1)] : left[1]?.text === ':' ? [left] : (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(left)).map((part) => part[1]?.text === ':' || part.at(-1)?.kind === 'word' ? part[0] : undefined);
    const values = names.length > 1 ? (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(value) : [value];
    names.forEach((name, index) => {
        if (name?.kind !== 'word')
            return;
        const own = /^:?=$/.test(statement[at]?.text ?? '') ? values[index] : undefined;
        // Callbacks may set a flag or a counter in any order, so its starting value says nothing about it later.
        const isFlag = reassigned.has(name.text) && own?.length === 1 && STARTING_VALUE.test(own[0]?.text ?? '');
        // An imported name is the same however it is imported.
        if (own && !isFlag && (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .shapeOf */ .F5)(own.slice(0, 2)) !== 'require ()')
            bind(name.text, own, scope, scope, false);
        else
            scope.values.set(name.text, { tokens: [name], everywhere: false });
    });
}


/***/ }),

/***/ 56060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chainAt),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27357);

const MAX_LINKS = 100;
function chainAt(items, start = 0) {
    let link = { name: items[start]?.text ?? '', at: 0 };
    const links = [link];
    let at = start + 1;
    const add = (name) => void links.push((link = { name, at: at - start }));
    for (let next = items[at]; next && links.length < MAX_LINKS; next = items[++at]) {
        const following = items[at + 1];
        if (/^(\.|\?\.|::)$/.test(next.text) && following?.kind === 'word') {
            add(following.text);
            at++;
        }
        else if (next.text === '!' && following?.kind === 'group' && items[at - 1]?.end === next.start) {
            // A macro.
            link.name += '!';
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(following.items);
            at++;
        }
        else if (next.text === '(') {
            if (link.args)
                add('');
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(next.items);
        }
        else if (next.kind === 'string' && link.name === 'each')
            link.args = [[next]];
        else if (next.belongsToCall)
            link.block = next;
        else if (next.text === '[')
            add(/^"(\w+)"$/.exec(next.items[0]?.text ?? '')?.[1] ?? '[');
        // Type arguments are passed over.
        else if (next.text !== '<' || next.kind !== 'group')
            break;
    }
    return { links, tokens: items.slice(start, at) };
}
const nameOf = ({ links }) => links.map(({ name }) => name).join('.');


/***/ }),

/***/ 9907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24263);
// A parser says where the strings, comments, blocks and statements of a text are. This makes tokens of the text by that.

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER = { ')': '(', ']': '[', '}': '{' };
const QUOTE = /^(?:[a-zA-Z]{0,2}(#*)("""|'''|['"`])|%[qQx]?\W)/;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const NUMBER = /(?:(?<![\w)\]] ?)-|(?<=[a-z] )-)?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/;
const PUNCTUATION = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|\S/;
/** A string's content in double quotes. A regular expression or a symbol stays as it is written. */
function contentOf(written) {
    const [opening, hashes = '', quote = ' '] = QUOTE.exec(written) ?? [];
    if (!opening)
        return written;
    const content = written.slice(opening.length, -(quote + hashes).length);
    return `"${content.replace(/\\(['"`])/g, '$1').replace(/\n[ \t]+/g, '\n')}"`;
}
class Outline {
    text;
    /** A 1 at each offset where a statement starts. */
    statementStarts;
    notes = [];
    constructor(text) {
        this.text = text;
        this.statementStarts = new Uint8Array(text.length);
    }
    statementAt(offset) {
        this.statementStarts[offset] = 1;
    }
    /** Leaves the span out, or puts one token in its place. */
    replace({ startIndex: at, endIndex: end }, kind, text = '') {
        this.notes.push({ kind: 'replace', at, end, made: kind && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)(kind, text, 0) });
    }
    string(span) {
        this.replace(span, 'string', contentOf(this.text.slice(span.startIndex, span.endIndex)));
    }
    /** Puts brackets around the span. Note an outer one before an inner one. */
    group({ startIndex: at, endIndex: end }, bracket, belongsToCall) {
        const made = { ...(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('group', bracket, 0, []), belongsToCall };
        if (at < end)
            this.notes.push({ kind: 'open', at, end, made }, { kind: 'close', at: end, end, made });
    }
    /** Brackets become groups. */
    tokens({ word = WORD, startsStatement }, firstLine = 1) {
        const pattern = new RegExp(`(${word.source})|(${NUMBER.source})|${PUNCTUATION.source}`, 'gu');
        const root = [];
        const open = [];
        let [position, line, lastLine, newline] = [0, firstLine, 0, this.text.indexOf('\n')];
        const add = (next, start, end, isWritten = true) => {
            for (; newline >= 0 && newline < start; line++)
                newline = this.text.indexOf('\n', newline + 1);
            const items = open.at(-1)?.items ?? root;
            next.line = line;
            next.start = start;
            next.end = end;
            next.startsStatement =
                isWritten && (this.statementStarts[start] === 1 || startsStatement?.(items.at(-1), next, line > lastLine));
            if (isWritten)
                this.statementStarts[start] = 0;
            lastLine = line;
            items.push(next);
            if (next.kind === 'group')
                open.push({ group: next, items: open.length < MAX_DEPTH ? next.items : items });
        };
        const readUpTo = (limit) => {
            const part = this.text.slice(position, limit);
            for (let found = pattern.exec(part); found; found = pattern.exec(part)) {
                const text = found[0];
                const start = position + found.index;
                const end = start + text.length;
                const group = open.at(-1)?.group;
                if (found[1])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('word', text, 0), start, end);
                else if (found[2])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('number', text.replaceAll('_', '').toLowerCase(), 0), start, end);
                else if ('([{'.includes(text))
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('group', text, 0, []), start, end);
                else if (!OPENER[text])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('punctuation', text, 0), start, end);
                else if (group?.text === OPENER[text] && open.pop())
                    group.end = end;
            }
            position = limit;
        };
        this.notes.sort((a, b) => a.at - b.at || Number(b.kind === 'close') - Number(a.kind === 'close'));
        for (const { kind, at, end, made } of this.notes) {
            // It lies inside a string or a comment.
            if (at < position)
                continue;
            readUpTo(at);
            const depth = kind === 'close' ? open.findLastIndex(({ group }) => group === made) : -1;
            if (depth >= 0)
                open.length = depth;
            if (made && kind !== 'close')
                add(made, at, end, kind === 'replace');
            if (kind === 'replace')
                position = end;
        }
        readUpTo(this.text.length);
        return root;
    }
}


/***/ }),

/***/ 82162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Em: () => (/* binding */ bracketed),
  pz: () => (/* binding */ loadedParser),
  D9: () => (/* binding */ parserFor),
  g7: () => (/* binding */ treeOf)
});

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/async/once.ts
var once = __webpack_require__(46919);
// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
// EXTERNAL MODULE: ./src/source/syntax/outline.ts
var syntax_outline = __webpack_require__(9907);
;// CONCATENATED MODULE: ./src/source/syntax/versions.ts
const LARGE = 100_000;
let last;
/** Takes the place of deleting the tree. */
function keepIfLarge(path, text, tree) {
    if (text.length < LARGE || tree.rootNode.hasError) {
        tree.delete();
        return;
    }
    last?.tree.delete();
    last = { path, text, tree };
}
/** The tree that was kept for this path, with a note of where `text` differs. The caller has to delete it. */
function earlierTree({ Edit }, path, text) {
    if (last?.path !== path || text.length < LARGE)
        return undefined;
    const { text: old, tree } = last;
    last = undefined;
    let start = 0;
    while (start < old.length && old[start] === text[start])
        start++;
    let [oldEnd, newEnd] = [old.length, text.length];
    for (; oldEnd > start && newEnd > start && old[oldEnd - 1] === text[newEnd - 1]; oldEnd--)
        newEnd--;
    tree.edit(new Edit({
        startIndex: start,
        oldEndIndex: oldEnd,
        newEndIndex: newEnd,
        startPosition: pointAt(old, start),
        oldEndPosition: pointAt(old, oldEnd),
        newEndPosition: pointAt(text, newEnd),
    }));
    return tree;
}
function pointAt(text, index) {
    const lines = text.slice(0, index).split('\n');
    return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

;// CONCATENATED MODULE: ./src/source/syntax/parser.ts
// Reads code with tree-sitter. `npm run bundle` copies it and its grammars to dist/tree-sitter/, because it crashes if
// it is bundled.






/** Only text that is full of errors takes this long. */
const MOST_MILLISECONDS = 10_000;
const library = (0,once/* lazily */.q)(loadLibrary);
const parsers = new Map();
const pathOf = (file) => (0,files/* packagePath */.C)('dist', 'tree-sitter', file);
async function loadLibrary() {
    // V8 would spend 0.2 s on optimising a grammar after a few lines of text. Node 20 can also crash as it sets that off.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    const loaded = (await import(
    /* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(pathOf('web-tree-sitter.mjs')).href));
    await loaded.Parser.init();
    return loaded;
}
async function loadParser(grammar) {
    const { Language, Parser } = await library();
    return new Parser().setLanguage(await Language.load(pathOf(`tree-sitter-${grammar}.wasm`)));
}
/** Loads the file's grammar, unless that has been done. */
function loadedParser(syntax, path) {
    const grammar = syntax.grammarFor(path);
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    return loading;
}
/** The caller has to delete the tree. */
function treeOf(parser, text, earlier) {
    const deadline = Date.now() + MOST_MILLISECONDS;
    parser.reset();
    const tree = parser.parse(text, earlier, { progressCallback: () => Date.now() > deadline });
    earlier?.delete();
    if (!earlier || !tree?.rootNode.hasError)
        return tree;
    // How the parser gets past an error depends on the earlier tree.
    tree.delete();
    return treeOf(parser, text);
}
/** The function that it gives takes text that is `clean`. */
async function parserFor(syntax, path) {
    const [parser, loaded] = await Promise.all([loadedParser(syntax, path), library()]);
    return (given, firstLine) => {
        const text = `${given}\n`;
        const tree = treeOf(parser, text, earlierTree(loaded, path, text));
        if (!tree)
            return { tree: [], errorLine: 1 };
        const parsed = tokensOf(tree, syntax, text, firstLine);
        keepIfLarge(path, text, tree);
        return parsed;
    };
}
function tokensOf(tree, syntax, text, firstLine) {
    const { leftOut, strings, statementLists, others = {} } = syntax;
    const outline = new syntax_outline/* Outline */.R(text);
    for (const node of tree.rootNode.descendantsOfType([
        ...leftOut,
        ...strings,
        ...statementLists,
        ...Object.keys(others),
        'ERROR',
    ])) {
        const { type } = node;
        if (leftOut.includes(type))
            outline.replace(node);
        else if (strings.includes(type) && node.isNamed)
            outline.string(node);
        else if (statementLists.includes(type) || type === 'ERROR')
            for (const child of node.namedChildren)
                if (type !== 'ERROR' || /statement|declaration|definition/.test(child.type))
                    outline.statementAt(child.startIndex);
        others[type]?.(node, outline);
    }
    let errorLine;
    for (let node = tree.rootNode; node?.hasError; node = node.children.find(({ hasError }) => hasError))
        errorLine = node.startPosition.row + 1;
    return { tree: outline.tokens(syntax, firstLine), errorLine };
}
/** Makes a group of a node whose first and last characters are its brackets. */
const bracketed = (bracket, belongsToCall) => (node, outline) => {
    outline.group(node, bracket, belongsToCall);
    for (const startIndex of [node.startIndex, node.endIndex - 1])
        outline.replace({ startIndex, endIndex: startIndex + 1 });
};


/***/ }),

/***/ 24263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ token),
/* harmony export */   u: () => (/* binding */ clean)
/* harmony export */ });
const NO_ITEMS = [];
const token = (kind, text, line, items = NO_ITEMS) => ({
    kind,
    text,
    line,
    items,
    startsStatement: undefined,
    belongsToCall: undefined,
    start: undefined,
    end: undefined,
});
const clean = (text) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');


/***/ }),

/***/ 27357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ flat),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   Mw: () => (/* binding */ textsWhere),
/* harmony export */   WH: () => (/* binding */ isBlock),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
const isBlock = (next) => next?.kind === 'group' && next.text === '{';
function statementsOf(items) {
    const statements = [];
    for (const next of items)
        if (next.startsStatement || !statements.at(-1)?.push(next))
            statements.push([next]);
    for (const tokens of statements)
        if (tokens.at(-1)?.text === ';')
            tokens.pop();
    return statements.filter(({ length }) => length > 0);
}
function split(items, separator = /^,$/) {
    const parts = [[]];
    for (const next of items) {
        if (next.kind !== 'string' && next.kind !== 'group' && separator.test(next.text))
            parts.push([]);
        else
            parts.at(-1)?.push(next);
    }
    return parts.filter((part) => part.length > 0);
}
const CLOSER = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** Every token's text in order, without the punctuation that formatters add and drop. */
function flat(items, into = []) {
    for (let at = 0; at < items.length; at++) {
        const { kind, text, items: inner } = items[at];
        if (text === ';' || (text === ',' && at === items.length - 1))
            continue;
        into.push(text);
        if (kind === 'group')
            flat(inner, into).push(CLOSER[text] ?? '');
    }
    return into;
}
const textOf = (items) => flat(items).join(' ');
/** Like `textOf`, but without the contents of strings and brackets, for matching the form of a statement. */
const shapeOf = (items) => items
    .map(({ kind, text }) => (kind === 'string' ? '""' : text + (kind === 'group' ? (CLOSER[text] ?? '') : '')))
    .join(' ');
/** The text of each statement that `isWanted`, at any depth of blocks. */
const textsWhere = (items, isWanted) => statementsOf(items).flatMap((tokens) => isWanted(tokens) ? textOf(tokens) : tokens.filter(isBlock).flatMap((block) => textsWhere(block.items, isWanted)));


/***/ }),

/***/ 89482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xA: () => (/* binding */ addCondition),
  xe: () => (/* binding */ declare),
  GG: () => (/* binding */ walk)
});

// EXTERNAL MODULE: ./src/source/syntax/chain.ts
var syntax_chain = __webpack_require__(56060);
// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var tokens = __webpack_require__(24263);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var tree = __webpack_require__(27357);
// EXTERNAL MODULE: ./src/source/assertions.ts
var source_assertions = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
// EXTERNAL MODULE: ./src/source/flow.ts
var flow = __webpack_require__(39561);
// EXTERNAL MODULE: ./src/source/scope.ts
var source_scope = __webpack_require__(87093);
;// CONCATENATED MODULE: ./src/source/helpers.ts

const MAX_CALL_DEPTH = 4;
/** The helper that a chain calls or passes on. */
function routineCalled({ links, tokens }, before, position) {
    const [first, second] = links;
    const link = second?.args &&
        !first?.args &&
        /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
        ? second
        : first;
    if (!link || before?.text === '.' || position.calls.length >= MAX_CALL_DEPTH)
        return undefined;
    // In a path such as `parser::Error`, `parser` is a module, even if a function has the same name.
    if (!link.args && tokens[1]?.text === '::')
        return undefined;
    const candidates = (0,source_scope/* routinesOf */.$D)(link.name.replace(/!$/, ''), position.scope) ?? [];
    const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
    // A name after `void` or `=` is not a call. It is usually there to quiet a linter.
    const isMention = !link.args && !position.language.callsWithoutParentheses && /^(void|=)$/.test(before?.text ?? '');
    return routine && !isMention && !position.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}
function enter({ routine, args }, position, isValue) {
    const scope = (0,source_scope/* scopeIn */.uM)(position.scope);
    routine.parameters.forEach((name, at) => {
        const arg = args[at];
        const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
        if (given && name !== 't')
            (0,source_scope/* bind */.oI)(name, given, position.scope, scope, true);
    });
    position.state.used.add(routine);
    const incidental = position.incidental ||
        (isValue && args.length > 0) ||
        (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && position.unit.words.length > 1);
    return { ...position, scope, file: routine.file, incidental, inCallback: true, calls: [...position.calls, routine] };
}

;// CONCATENATED MODULE: ./src/source/loops.ts


const NOTHING = [
    /\[ \]|\( \)|\{ \}|""|\[ \] [\w.* ]+ \{ \}|vec ! \[ \]/,
    /(list|tuple|set|dict|new \w*(Array|List|Set|Map)( < [\w ,]*>)?|Vec :: new) \( \)/,
    /((List|Set|Stream) \. of|Arrays \. asList|(Collections|Stream) \. empty\w*) \( \)/,
];
const EMPTY = new RegExp(String.raw `^(& )?(${NOTHING.map(({ source }) => source).join('|')})( \. \w+( \( \))?)*$`);
const CUT_TO_NOTHING = /\[ (0 )?(:|\. \.) 0 \]|\. ((slice|subList) \( (\d+) , \5|(take|first|limit) \( 0) \)/;
const FILTERED = /\. (filter|select|reject) | for .* if /;
const namesIn = (tokens) => (0,tree/* flat */.Ct)(tokens).filter((word) => /^[\w$]+$/.test(word) && !/^(const|let|var|final|int|mut|await|_|\d+)$/.test(word));
/** A variable that starts empty may be filled, unless the loop is all that uses it. */
function isEmpty(over, { scope, unit }) {
    const [name, more] = over;
    const text = (0,tree/* textOf */.b6)((0,source_scope/* resolve */.hd)(over, scope)).slice(0, 200);
    if (name?.kind !== 'word' || more)
        return EMPTY.test(text) || CUT_TO_NOTHING.test(text);
    return (CUT_TO_NOTHING.test(text) || (EMPTY.test(text) && unit.words.filter((word) => word === name.text).length === 2));
}
/** A loop with these `variables` over the expression `over`. */
function loopOver(variables, over, position) {
    const text = (0,tree/* textOf */.b6)(over).slice(0, 500);
    const [, start = '0', end] = /^(?:range \( )?(?:(\d+) (?:,|\. \.) )?(\d+)(?: \))?$/.exec(text) ?? [];
    const isNone = end === undefined ? isEmpty(over, position) : Number(end) <= Number(start);
    const counts = /^(range \( len \(|0 \. \. \D)/.test(text) ? Infinity : undefined;
    return {
        names: namesIn(variables),
        over: (0,tree/* flat */.Ct)(over),
        end: end !== undefined && start === '0' ? Number(end) : counts,
        runs: isNone ? 'none' : FILTERED.test(text) ? 'some' : 'all',
    };
}
/** The loop of a `for` statement, and the expression that it runs over. */
function loopOfHeader(header, position) {
    const at = header.findIndex((next) => /^(of|in|range|:)$/.test(next.text));
    if (at >= 0)
        return [loopOver(header.slice(0, at), header.slice(at + 1), position), header.slice(at + 1)];
    const [, name, equals, bound = ''] = /(\w+) :?= 0 \1 <(=)? (\S+)/.exec((0,tree/* textOf */.b6)(header)) ?? [];
    const end = /^\d+$/.test(bound) ? Number(bound) + Number(equals !== undefined) : Infinity;
    return [{ names: name ? [name] : [], over: [], end, runs: end === 0 ? 'none' : 'all' }, []];
}
/** The parameters of the function that a call such as `.forEach(…)` is given. `call` starts at its name. */
function parametersIn(call) {
    const items = call.find(({ kind, items }) => kind === 'group' && items.length > 0)?.items ?? [];
    const end = items.findIndex(({ text }, at) => at > 0 && /^(=>|->|\||\{)$/.test(text));
    return items.slice(0, Math.max(end, 0));
}

// EXTERNAL MODULE: ./src/source/matchers.ts
var matchers = __webpack_require__(25714);
// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
// EXTERNAL MODULE: ./src/source/position.ts + 1 modules
var source_position = __webpack_require__(28140);
// EXTERNAL MODULE: ./src/source/routines.ts
var source_routines = __webpack_require__(40144);
;// CONCATENATED MODULE: ./src/source/tables.ts



const CUTS = /\. (slice|filter|take|skip|first|last|drop|select|reject|limit|subList) |\[ (\d+ )?(:|\. \.) (-?\d+ )?\]/;
const BUILDS_LIST = /^(of|asList|entries|items|enumerate|from|stream|list|tuple|sorted|in|return|=)$/;
/** A table written as text, as in Jest's `each` templates and JUnit's `textBlock`. */
function textRows({ text, line }) {
    return text
        .slice(1, -1)
        .split('\n')
        .flatMap((row, at) => {
        const cells = row.split(/[|,]/).map((cell) => cell
            .trim()
            .replace(/^\$\{(.*)\}$/, '$1')
            .replace(/^'(.*)'$/, '"$1"'));
        return row.trim() ? [cells.map((cell) => (0,tokens/* token */.S)('string', cell, line + at))] : [];
    });
}
function rowsOf(expression, scope, depth) {
    if (depth > 4)
        return undefined;
    const only = expression.at(-1);
    if (only?.kind === 'string' && only.text.includes('\n') && depth === 0)
        return textRows(only);
    // Take the last list, because Go writes the type's braces first: `[]struct{…}{…}`.
    const list = expression.findLast((next, at) => {
        const before = expression[at - 1];
        if (next.text === '[')
            return !before || before.kind === 'punctuation' || BUILDS_LIST.test(before.text);
        if (next.text === '(')
            return (!before || BUILDS_LIST.test(before.text)) && (0,tree/* split */.lD)(next.items).length > 1;
        return next.text === '{';
    });
    if (list)
        return list.items.some((next) => next.text === 'for') ? undefined : (0,tree/* split */.lD)(list.items);
    for (const [at, next] of expression.slice(0, 12).entries()) {
        const before = expression[at - 1]?.text;
        const isOpened = next.text === '(' && (!before || BUILDS_LIST.test(before));
        const named = next.kind === 'word' && before !== '.'
            ? ((0,source_scope/* valueOf */.RP)(next.text, scope)?.tokens ?? returned(next.text, scope))
            : undefined;
        const rows = rowsOf((isOpened ? next.items : named) ?? [], scope, isOpened || named ? depth + 1 : 5);
        if (rows)
            return rows;
    }
    return undefined;
}
function returned(name, scope) {
    const body = (0,source_scope/* routinesOf */.$D)(name, scope)?.[0]?.body;
    return body?.[0]?.text === 'return' ? body : undefined;
}
/** The rows of the literal list that `expression` is or names. */
function tableOf(expression, scope) {
    const rows = rowsOf(expression, scope, 0);
    const outline = expression.map((next) => (next.items.length > 4 ? { ...next, items: [] } : next));
    return rows && { rows, isCut: CUTS.test(`${(0,tree/* textOf */.b6)(outline)} `) };
}

;// CONCATENATED MODULE: ./src/source/walk.ts














/** Reads a block's statements in order, and adds the tests and assertions that it finds to `outer.state`. */
function walk(items, outer, scope = (0,source_scope/* scopeIn */.uM)(outer.scope)) {
    const position = { ...outer, scope };
    const { language } = position;
    if ((position.state.allowance -= items.length + 5) < 0)
        return;
    const statements = (0,tree/* statementsOf */.GX)(items);
    // A call may come before the definition.
    const routines = statements.map((tokens) => (0,source_routines/* routineOf */.S)(tokens, language, position.file));
    for (const routine of position.isTestCode ? routines : [])
        if (routine?.kind === 'function')
            scope.routines.set(routine.name, [...(scope.routines.get(routine.name)?.slice(-9) ?? []), routine]);
    const marksAt = language.marksIn?.(statements, position);
    statements.forEach((tokens, at) => {
        const routine = routines[at];
        if (marksAt)
            position.marks = [...outer.marks, ...marksAt(at, routine)];
        if (routine)
            definition(routine, { ...position });
        else
            statement(tokens, position);
    });
}
const SET_UP = /^(setUp|setup|SetupTest)(Class|_\w+)?$/;
function definition(routine, position) {
    const { language, unit, isTestCode } = position;
    const { kind, name, line, annotations, header, body } = routine;
    const isSuite = kind === 'container';
    const isOutside = unit.kind === 'script';
    const isAssigned = header.some(({ text }) => /^:?=$/.test(text));
    if (isSuite || (isOutside && !isAssigned && language.isTest?.(routine, position))) {
        const meanings = annotations.map((annotation) => language.meaningOf?.(annotation, routine) ?? {});
        const marks = meanings.flatMap((each) => each.marks ?? []);
        if (language.isCollected?.(routine, position) === false)
            marks.push(model/* UNCOLLECTED */.zf);
        const tables = meanings.flatMap((each) => each.tables ?? []);
        const assertions = meanings.flatMap((each) => each.assertions ?? []);
        const holdsTests = /^tests?$/.test(name) || annotations.some(({ args }) => /\btest\b/.test((0,tree/* textOf */.b6)(args)));
        const around = isSuite ? { ...position, container: routine, isTestCode: isTestCode || holdsTests } : position;
        declare({ isSuite, name, line, marks, tables, assertions, body }, around);
    }
    // The test does not call such a function itself, but a decorator or a framework does.
    else if (unit.kind === 'test' && (annotations.length > 0 || language.innerFunctionsRun))
        walk(body, { ...position, inCallback: true });
    else if (isOutside && (SET_UP.test(name) || language.isSetUp?.(routine)))
        walk(body, position);
    else if (isOutside && isTestCode && position.calls.length === 0)
        position.state.helpers.set(routine, position);
}
function declare(declaration, outer) {
    const { isSuite, name, line, body, statements = body, tables = [] } = declaration;
    const around = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [model/* SOMETIMES */.Ln] : [];
    if (tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
        around.push(model/* SKIPPED */.$O);
    const position = {
        ...outer,
        marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
        focused: outer.focused || declaration.focused === true,
        tables: [...outer.tables, ...tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
        hasCases: outer.loops.length + tables.length > 0 || outer.hasCases,
        loops: [],
        suite: `${outer.suite} ${name}`,
        titles: [...outer.titles, declaration.title ?? [(0,tokens/* token */.S)('string', `"${name}"`, line)]],
        dead: undefined,
        conditional: false,
        inCallback: false,
    };
    if (!isSuite) {
        outer.unit.isParent = true;
        position.isTestCode = true;
        const { titles } = position;
        position.unit = (0,source_position/* addUnit */._V)({ kind: 'test', name, line, words: (0,tree/* flat */.Ct)(body), statements, titles }, { ...position, suite: outer.suite });
        for (const table of position.tables)
            (0,source_position/* addRows */.PJ)(table, position);
        (0,source_position/* addAssertions */.r7)(declaration.assertions ?? [], line, position);
        position.tables = [];
    }
    walk(statements, position);
}
/** Reads one statement. It may change `position` for those that follow, as a `return` makes them unreachable. */
function statement(tokens, position) {
    const { language } = position;
    const [first] = tokens;
    if (!first || language.readStatement?.(tokens, position))
        return;
    const clauses = flow/* clausesOf */.IN(tokens, language);
    if (clauses) {
        compound(clauses, first.line, position);
        return;
    }
    const chain = (0,syntax_chain/* chainAt */.$)(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0);
    const skip = (chain.links.at(-1)?.args ?? language.callsWithoutParentheses) && language.skipOf?.(chain, position);
    // `test.skip('later', …)` skips itself, and not its neighbours.
    if (skip && !language.declaredByCall?.(chain))
        skipRest(position.conditional ? model/* SOMETIMES */.Ln : skip, position);
    const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
    expression(tokens, position, isAssignment);
    (0,source_scope/* assign */.kp)(tokens, position.scope, language, position.state.reassigned);
    const exits = flow/* exitsWithSuccess */.ps(tokens) && position.isTestCode;
    if (exits && !position.inCallback && !position.conditional && position.unit.kind !== 'helper')
        position.state.skips.push({ suite: '', mark: { reason: 'is now cut off by an exit', always: true } });
    if (exits || flow/* leaves */.FQ(tokens))
        position.dead ??= model/* UNREACHABLE */.Dr;
}
function addCondition(condition, negated, line, position) {
    const assertions = (0,conditions/* assertionsOfCondition */.aV)(condition, negated)
        .flatMap(conditions/* unwrap */.oA)
        .map((raw) => ({ condition, ...raw }));
    (0,source_position/* addAssertions */.r7)(assertions, line, position);
}
function skipRest(mark, position) {
    if (position.dead)
        return;
    if (position.unit.kind === 'test')
        position.unit.marks.push(mark);
    // Outside a test, as in a `before` hook, it skips the suite.
    else if (position.unit.kind === 'script')
        position.state.skips.push({ suite: position.suite, mark });
}
function compound(clauses, line, position) {
    const { language } = position;
    const handlers = clauses.filter(flow/* isHandler */.dj);
    const isExhaustive = clauses.at(-1)?.keyword === 'else' &&
        clauses.every(({ body }) => flow/* reportsFailure */.WT(body) || flow/* failsOutright */.sF(body));
    let isDecided = false;
    for (const clause of clauses) {
        const { keyword, header, body } = clause;
        const inner = { ...position, scope: (0,source_scope/* scopeIn */.uM)(position.scope) };
        if (/^(if|elif|unless|while|else)$/.test(keyword)) {
            const parts = (0,tree/* split */.lD)(header, /^;$/);
            const condition = parts.pop() ?? [];
            for (const part of parts)
                statement(part, inner);
            expression(condition, inner, true);
            const value = (0,conditions/* truthOf */.D)((0,source_scope/* resolve */.hd)(condition, inner.scope));
            const text = (0,tree/* textOf */.b6)(condition);
            const holdsTests = language.inline?.condition !== undefined && text.includes(language.inline.condition);
            const holds = value === undefined ? undefined : value !== (keyword === 'unless');
            const truth = isDecided
                ? false
                : holdsTests || language.alwaysHolds?.test(text) === true || holds;
            inner.isTestCode ||= holdsTests;
            if (truth === false)
                inner.dead ??= model/* UNREACHABLE */.Dr;
            isDecided ||= truth === true;
            if (keyword !== 'while' && flow/* failsOutright */.sF(body)) {
                const [tested, negated] = keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
                addCondition(tested, negated, header[0]?.line ?? line, inner);
                continue;
            }
            inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
            if (truth !== false && keyword !== 'while' && flow/* leavesQuietly */.kJ(body)) {
                if (truth)
                    position.dead ??= model/* UNREACHABLE */.Dr;
                else
                    position.conditional = true;
            }
            walk(body, inner);
        }
        else if (keyword === 'for') {
            loop(...loopOfHeader(header, inner), inner, (each) => {
                walk(body, each);
            });
        }
        else if (/^(try|begin)$/.test(keyword)) {
            const expectsThrow = handlers.length > 0 && flow/* failsOutright */.sF(body, true);
            const thrown = language.catchesEverything ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
            const tried = (0,tree/* statementsOf */.GX)(body).slice(0, -1);
            if (expectsThrow)
                (0,source_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('throws', tried.flat(), [thrown], false)], line, position);
            else if (flow/* hidesFailure */.MJ(clauses, language))
                inner.dead ??= model/* SWALLOWED */.nL;
            walk(expectsThrow ? tried.flat() : body, inner, position.scope);
        }
        else {
            if (keyword === 'with')
                expression(header, position, false);
            if (flow/* suppressesFailure */.gb(header))
                inner.dead ??= model/* SWALLOWED */.nL;
            inner.conditional ||= flow/* isHandler */.dj(clause) && !flow/* mustRun */.Pv(clause, clauses);
            if (!flow/* isHandler */.dj(clause) || !flow/* failsOutright */.sF(body))
                walk(body, inner, position.scope);
        }
    }
}
function loop(facts, over, position, walkBody) {
    const table = tableOf(over, position.scope);
    const { assertions } = position.unit;
    const before = assertions.length;
    const tables = table ? [...position.tables, table] : position.tables;
    const dead = facts.runs === 'none' ? model/* UNREACHABLE */.Dr : position.dead;
    const conditional = position.conditional || (facts.runs === 'some' && position.unit.kind !== 'script');
    walkBody({ ...position, tables, dead, conditional, loops: [...position.loops, facts] });
    if (table && assertions.slice(before).some(({ incidental }) => !incidental))
        (0,source_position/* addRows */.PJ)(table, position);
}
function expression(tokens, position, isValue) {
    for (let at = 0; at < tokens.length && position.state.allowance-- > 0;) {
        const chain = (0,syntax_chain/* chainAt */.$)(tokens, at);
        if (chain.tokens[0]?.kind !== 'punctuation' || chain.tokens.length > 1)
            follow(chain, tokens[at - 1], position, isValue);
        at += chain.tokens.length;
    }
}
function inside(tokens, position) {
    for (const next of tokens) {
        if ((0,tree/* isBlock */.WH)(next))
            walk(next.items, { ...position, inCallback: true });
        else if (next.items.length > 0)
            expression(next.items, position, true);
    }
}
function follow(chain, before, outer, isValue) {
    const { language } = outer;
    const { links, tokens } = chain;
    const line = tokens[0]?.line ?? 0;
    const declaration = outer.isTestCode ? language.declaredByCall?.(chain) : undefined;
    if (declaration) {
        declare(declaration, outer);
        return;
    }
    const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
    const dead = outer.dead ?? language.whyDead?.(chain, before === undefined && !isValue, called?.routine, outer);
    const position = dead === outer.dead ? outer : { ...outer, dead };
    const count = position.unit.assertions.length;
    if (called)
        walk(called.routine.body, enter(called, position, isValue));
    // A helper that reports failure in a way we do not read counts as one assertion.
    const isRead = called && (position.unit.assertions.length > count || !flow/* reportsFailure */.WT(called.routine.body));
    const assertions = isRead ? [] : (0,source_assertions/* assertionsOfChain */.WZ)(chain, language.assertions);
    (0,source_position/* addAssertions */.r7)(assertions, line, position);
    const incidental = position.incidental || !language.failuresAreAssertions;
    if ((0,source_assertions/* isFailure */.N6)(chain))
        (0,source_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('fail', [], [], false)], line, { ...position, incidental });
    const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
    const caught = language.catches?.test((0,syntax_chain/* nameOf */.V)(chain)) === true || (called && flow/* hidesCallback */.B6(called.routine, language))
        ? tokens
        : assertions.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
    if (each > 0) {
        const [over, call] = [tokens.slice(0, links[each]?.at), tokens.slice(links[each]?.at)];
        loop(loopOver(parametersIn(call), over, position), over, position, (inner) => {
            inside(call, inner);
        });
    }
    else if (caught.length === 0)
        inside(tokens, position);
    else {
        // Only the code that is expected to throw hides a failure. A block that looks at the error does not.
        const hidden = new Set(caught);
        for (const next of tokens)
            for (const items of (0,tree/* isBlock */.WH)(next) ? [next.items] : (0,tree/* split */.lD)(next.items)) {
                const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
                inside([{ ...next, items }], isHidden ? { ...position, dead: position.dead ?? model/* SWALLOWED */.nL } : position);
            }
    }
}


/***/ })

};
