export const id = 538;
export const ids = [538];
export const modules = {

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
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'partial', 'altered', 'not-due', 'kept', 'weak', 'none']).optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** Only its gaps tell `partial` from `proven`, and they count next. */
const STRENGTH = { none: 0, weak: 1, kept: 2, 'not-due': 3, altered: 4, partial: 5, proven: 5 };
/** In the order in which they count. More is better. */
const MERITS = {
    checks: ({ outcome }) => Number(outcome === 'passed'),
    tester: ({ testerTests }) => testerTests?.passed ?? 0,
    rivals: ({ rivalTests }) => rivalTests?.passed ?? 0,
    proof: ({ proof = 'none' }) => STRENGTH[proof],
    gaps: ({ gaps = 0 }) => -gaps,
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


/***/ }),

/***/ 25823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const hashOf = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex');


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports string, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);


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
