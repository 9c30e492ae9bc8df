export const id = 459;
export const ids = [459];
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

/***/ 54540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ allDone)
/* harmony export */ });
/** Unlike `Promise.all`, it leaves nothing running behind a failure. */
async function allDone(jobs) {
    await Promise.allSettled(jobs);
    return Promise.all(jobs);
}


/***/ }),

/***/ 64087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ mutex)
/* harmony export */ });
/* unused harmony export keyedMutex */
/** Jobs with the same key run one at a time, in the order given. */
function keyedMutex() {
    const last = new Map();
    return (key, job) => {
        const result = (last.get(key) ?? Promise.resolve()).then(job, job);
        last.set(key, result);
        return result.finally(() => last.get(key) === result && last.delete(key));
    };
}
function mutex() {
    const inTurn = keyedMutex();
    return (job) => inTurn('', job);
}


/***/ }),

/***/ 30013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ repeat)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Runs `job` after `firstMs`, and again `everyMs` after each run has ended, until `signal` aborts. */
async function repeat({ firstMs, everyMs, signal }, job) {
    for (let wait = firstMs ?? everyMs; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, true, { signal }).catch(() => false); wait = everyMs)
        await job();
}


/***/ }),

/***/ 33643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ judgeChecks)
/* harmony export */ });
/* harmony import */ var _blame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66171);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86560);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89716);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72826);
/* harmony import */ var _test_difference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37644);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19058);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25096);
/* harmony import */ var _former_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87747);
// Compares each check on the head with the same check on the base: by its exit code, and test by test.








const NO_CHANGES = {
    fixed: [],
    broken: [],
    failing: [],
    unloaded: [],
    gone: [],
    added: [],
    isDoubtful: false,
};
/** A check that repairs files as it goes has not checked the commit, except where it rewrites them on the base too. */
function unlessRewriting(head, base) {
    const rewrote = head.rewrote?.filter((path) => !base.rewrote?.includes(path)) ?? [];
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(head) && rewrote.length > 0 && base.outcome !== 'absent'
        ? { ...head, outcome: 'rewrote', rewrote }
        : head;
}
/** A side was cut short. A change may mend a check that took too long, but after an outage no lost test would be seen. */
const isUnfinished = ({ base, head }) => (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isCutShort */ .zy)(head) || ((0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isCutShort */ .zy)(base) && (base.outcome !== 'timeout' || !(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(head)));
function changesIn({ edits }, compared, base, head) {
    const [before, now] = [(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(base), (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(head)];
    if (head.is === 'not-run' || (!before && !now))
        return NO_CHANGES;
    // The command has failed before it reached its tests, and its output says more than a list of all of them.
    if (!now && (0,_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .failsVerdict */ .VV)(compared))
        return NO_CHANGES;
    const after = now ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TESTS */ .q0;
    const { fixed, broken, lost, added } = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .differenceOf */ .Pq)(before ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TESTS */ .q0, after, edits);
    const wasUnreadable = new Set(before?.unreadable.map(({ what }) => what));
    const hasNewGap = after.unreadable.some(({ what }) => !wasUnreadable.has(what));
    const mayBeUnlisted = hasNewGap || (!head.passed && after.stoppedEarly);
    const [skipped, absent] = [
        lost.filter(({ outcome }) => outcome === 'skipped'),
        lost.filter(({ outcome }) => outcome !== 'skipped'),
    ];
    // A command that was red and is now green, with its tests still failing, has stopped listening to them.
    const allMustPass = compared.mustFix || (base.is === 'ran' && head.passed !== base.passed);
    const isBaseWhole = base.is === 'ran' && base.tests.is !== 'incomplete';
    // A failure that an older one kept from being seen on the base is not new.
    const reached = new Set(before?.stoppedEarly ? [] : before?.tests.map(({ file }) => file));
    const isNew = (test) => (isBaseWhole && (head.passed || reached.has(test.file))) || edits.isInChangedPlace(test);
    const counted = new Set(broken);
    const wasUnloaded = new Set(before?.unloaded.map(({ file }) => file));
    return {
        fixed,
        broken,
        added,
        failing: (allMustPass ? after.tests : added.filter(isNew)).filter((test) => test.outcome === 'failed' && !counted.has(test)),
        unloaded: after.unloaded.map(({ file }) => file).filter((file) => allMustPass || !wasUnloaded.has(file)),
        // A runner that stops early may call the tests after that skipped.
        gone: mayBeUnlisted ? (head.passed ? skipped : []) : lost,
        isDoubtful: hasNewGap ||
            (mayBeUnlisted && absent.length + skipped.length > 0) ||
            (!head.passed && wasUnreadable.size + after.unreadable.length > 0),
    };
}
/** A test may have moved to another check. So until all have run, no test of a passing check counts as lost. */
function judgeChecks(reading, { base, head }, grants, 
/** From the base's tests on the new code, if they have been tried there. */
broken = []) {
    const { edits, mustFix, terms } = reading;
    const all = head.map((now) => {
        const { name } = now.result;
        const before = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeFor */ ._n)(name, base);
        if (!before)
            throw new Error(`The check ${name} has not run on the base.`);
        const compared = {
            base: before.result,
            head: unlessRewriting(now.result, before.result),
            mustFix: mustFix.includes(name),
        };
        return { compared, ...changesIn(reading, compared, before, now) };
    });
    const isWhole = head.length === terms.checks.length;
    const unlisted = new Set(all.flatMap(({ compared, added }) => compared.base.outcome === 'absent' ||
        ((0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(compared.base) && (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeFor */ ._n)(compared.base.name, base))?.tests.length)
        ? []
        : added));
    const consent = (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .consentIn */ .gI)(grants);
    const [orphans, hasHeir, wouldFail] = [(0,_former_js__WEBPACK_IMPORTED_MODULE_6__/* .orphansIn */ .T)(reading, broken), (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .livesOn */ .pC)(reading, head), (0,_test_id_js__WEBPACK_IMPORTED_MODULE_7__/* .byKey */ .dX)(broken)];
    // Two tests may read the same and differ in their set-up, which shows if only one of them fails.
    const isSpare = (test) => test.outcome !== 'skipped' && hasHeir(test) && !wouldFail.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(test));
    return all.map(({ compared, gone, added, ...changes }) => {
        const gained = gone.length > 0 ? all.flatMap((other) => (other.added === added ? [] : other.added)) : [];
        const missing = isWhole || !(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(compared.head)
            ? (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .notMoved */ .$H)(gone, gained, unlisted, edits).filter((test) => !isSpare(test))
            : [];
        const mayGo = (test) => consent.toLoss(test, edits.pathsOf(test));
        const hasGoneWithCode = (test) => test.outcome !== 'skipped' && orphans.has(test);
        const [orphaned, others] = [missing.filter(hasGoneWithCode), missing.filter((test) => !hasGoneWithCode(test))];
        const [lost, removed] = [others.filter((test) => !mayGo(test)), others.filter(mayGo)];
        const isWorse = [changes.broken, changes.failing, changes.unloaded, lost].some((list) => list.length > 0);
        const judged = isWorse && !(0,_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .failsVerdict */ .VV)(compared) ? { ...compared.head, outcome: 'worse' } : compared.head;
        const isDoubtful = changes.isDoubtful || isUnfinished(compared);
        return { ...changes, compared: { ...compared, head: judged }, added, lost, removed, orphaned, isDoubtful };
    });
}


/***/ }),

/***/ 25096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pC: () => (/* binding */ livesOn),
/* harmony export */   qJ: () => (/* binding */ judgeFindings),
/* harmony export */   v1: () => (/* binding */ bareTitle)
/* harmony export */ });
/* unused harmony export fewOf */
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

/***/ 87747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ alteredProof),
/* harmony export */   T: () => (/* binding */ orphansIn)
/* harmony export */ });
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19058);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22938);


const MOST_EXPECTATIONS = 4;
/** The innermost test of the source that has one of this result's titles. A case of a table has none of its own. */
function formerOf({ former }) {
    const byTitle = new Map();
    for (const test of former) {
        const title = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .plainTitle */ .D4)(test.title);
        if (!byTitle.get(title)?.push(test))
            byTitle.set(title, [test]);
    }
    return ({ file, path }) => path
        .map((title) => byTitle.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .plainTitle */ .D4)(title)) ?? [])
        .map((all) => all.filter((one) => file === undefined || one.place === file || one.file.startsWith(`${file}/`)))
        .findLast((all) => all.length > 0) ?? [];
}
/**
 * The source must use a name that is gone, and the trial must agree: `broken` on the new code for want of a name. A test
 * that gets a wrong result there has found a change of behaviour, and deleting it loses a test.
 */
function orphansIn(reading, broken) {
    const sourcesOf = formerOf(reading);
    const tests = broken.filter((test) => {
        const sources = sourcesOf(test);
        const lacksName = (test.failure?.cause ?? 'missing-name') === 'missing-name';
        return lacksName && sources.length > 0 && sources.every(({ usesRemovedCode }) => usesRemovedCode);
    });
    const [keys, sources] = [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .byKey */ .dX)(tests), new Set(tests.flatMap(sourcesOf))];
    return {
        has: (test) => keys.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(test)),
        isIn(file, title) {
            const meant = reading.former.filter((one) => one.file === file && (title ?? one.title) === one.title);
            return meant.length > 0 && meant.every((one) => sources.has(one));
        },
    };
}
/** The lines that each altered test had and has. Where its own are unchanged, its file or its data has the new values. */
function expectationsOf(reading, altered) {
    const sourcesOf = formerOf(reading);
    const isData = new Set(reading.testFiles.flatMap(({ path, isRead }) => (isRead ? [] : path)));
    const shown = new Map();
    for (const test of altered) {
        const sources = sourcesOf(test);
        const files = new Set([...sources.map(({ file }) => file), test.file]);
        const said = test.failure?.message ?? '';
        const quotes = ({ before }) => (before.match(/(?<=["'`])[^"'`\n]{3,}(?=["'`])|\d+/g) ?? []).some((value) => said.includes(value));
        const others = reading.rewrites.filter(({ file }) => files.has(file) || isData.has(file));
        const own = sources.flatMap(({ rewrites }) => rewrites);
        const unseen = own.filter(({ before }) => !shown.has(before));
        const rewrite = unseen.find(quotes) ?? own[0] ?? others.find(quotes) ?? others.find(({ file }) => isData.has(file));
        if (rewrite && !shown.has(rewrite.before))
            shown.set(rewrite.before, { name: test.name, before: rewrite.before, after: rewrite.after });
        if (shown.size === MOST_EXPECTATIONS)
            break;
    }
    return [...shown.values()];
}
function alteredProof(reading, altered, isGone) {
    const [kept, gone] = [altered.filter((test) => !isGone(test)), altered.filter(isGone)];
    const namesOf = (tests) => (0,_test_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleOf */ .uV)(tests.map(({ name }) => name));
    const [first] = kept;
    return {
        reason: 'altered',
        tests: namesOf([...kept, ...gone]),
        example: first && { name: first.name, file: first.file, message: first.failure?.message ?? '' },
        expectations: expectationsOf(reading, kept),
        ...(gone.length > 0 && { removed: namesOf(gone) }),
    };
}


/***/ }),

/***/ 10156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/outcome.ts
var change_outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/change/suites.ts
var change_suites = __webpack_require__(9763);
// EXTERNAL MODULE: ./src/change/test-id.ts
var test_id = __webpack_require__(19058);
// EXTERNAL MODULE: ./src/change/test-lists.ts
var test_lists = __webpack_require__(22938);
// EXTERNAL MODULE: ./src/change/judge/checks.ts
var judge_checks = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/change/judge/findings.ts
var judge_findings = __webpack_require__(25096);
// EXTERNAL MODULE: ./src/change/judge/former.ts
var former = __webpack_require__(87747);
// EXTERNAL MODULE: ./src/change/judge/new-tests.ts
var new_tests = __webpack_require__(71426);
;// CONCATENATED MODULE: ./src/change/judge/not-run.ts
// Names all that plain CI would have run, or a reader would take to have run, and did not.



/** Such a step of CI checks nothing. */
const NO_CHECK = /^(publishes or deploys|uploads a report)$/;
const UNREPORTED = 'no check reported its tests';
/** One entry for the parts of one job that are left out for one reason. */
function ofCi(skipped) {
    const groups = new Map();
    for (const { source, what, reason } of skipped.filter((each) => !NO_CHECK.test(each.reason))) {
        const file = source.file.split('/').at(-1) ?? '';
        const job = source.job ? `job ${source.job} of ${file}` : file;
        const group = groups.get(job + reason) ?? { job, why: reason, steps: [] };
        groups.set(job + reason, { ...group, steps: [...group.steps, ...(what?.split('\n', 1) ?? [])] });
    }
    return [...groups.values()].map(({ job, why, steps }) => ({
        what: steps.length > 0 ? `${job}: ${steps.join(', ')}` : job,
        why,
    }));
}
function whyNotRun({ outcome, why }) {
    if (outcome === 'no-setup')
        return why ? `set-up failed: ${why}` : 'set-up failed';
    return why ?? (outcome === 'timeout' ? 'ran out of time' : 'its command was not found');
}
/** The checks of one trial that did not run, and the reports that could not be read. */
const ofTrial = (outcomes, where) => outcomes.flatMap((outcome) => outcome.is === 'not-run' && outcome.result.outcome !== 'absent'
    ? { what: `check ${outcome.result.name}${where}`, why: whyNotRun(outcome.result) }
    : ((0,change_outcome/* reportIn */.kf)(outcome)?.unreadable.map(({ what, why }) => ({ what: what + where, why })) ?? []));
/** What a check that is no worse than on the base has left out. */
function behindOldFailures({ chains }, outcome) {
    const { name } = outcome.result;
    const report = (0,change_outcome/* reportIn */.kf)(outcome);
    const mayHaveStopped = outcome.is === 'ran' && !outcome.passed && chains.includes(name);
    const why = report?.stoppedEarly ? 'it ended before its last test' : 'any commands after the one that failed';
    return [
        ...(report?.unloaded.map(({ file }) => ({ what: file, why: 'does not load' })) ?? []),
        ...(report?.stoppedEarly || mayHaveStopped ? [{ what: `the rest of check ${name}`, why }] : []),
    ];
}
/** The new files that look like tests, and of which no check that names its tests has told. */
function unreportedFiles({ testFiles, edits }, head) {
    const programs = testFiles.filter(({ isProgram }) => isProgram);
    if (programs.length === 0 || !(0,change_outcome/* namesTests */.iO)(head))
        return [];
    const report = (0,change_outcome/* testsIn */.pu)(head);
    const places = (0,change_outcome/* placesIn */.yN)(report);
    // Where a format gives no file, a test may be in any that has the words of its title.
    const titles = report.tests.flatMap((test) => (test.file === undefined ? [wordsOf((0,test_id/* titleOf */.Gg)(test))] : []));
    const mayHoldOne = (path) => {
        const words = new Set(wordsOf(edits.files.find((file) => file.path === path)?.after ?? ''));
        return titles.some((title) => title.every((word) => words.has(word)));
    };
    return programs.flatMap(({ path, place }) => (places.has(place) || mayHoldOne(path) ? [] : path));
}
const wordsOf = (text) => text.match(/\w+/g) ?? [];
/** The places of new tests that a run on the old code did not get to. */
function unreached({ written }, { head, newTests }) {
    const tried = newTests?.outcomes ?? [];
    if (!tried.every(change_outcome/* isWhole */.wP) || !(0,change_outcome/* namesTests */.iO)(tried))
        return [];
    const [onHead, reached] = [(0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(head)), (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(tried))];
    const isMissed = ({ place }) => onHead.has(place) && !reached.has(place);
    return written
        .filter(isMissed)
        .map(({ file }) => ({ what: `${file} on the old code`, why: 'the check ended before it' }));
}
/**
 * The new and edited tests that no check ran. A runner may give a test a name that its source does not show, so one is
 * only said not to have run if every new result of its place is accounted for.
 */
function neverRun({ written, sourceOf }, { base, head }) {
    if (!(0,change_outcome/* namesTests */.iO)(head))
        return [];
    const ran = (0,change_outcome/* testsIn */.pu)(head).tests.filter(({ outcome }) => outcome !== 'skipped');
    const olds = (0,test_id/* byKey */.dX)((0,change_outcome/* testsIn */.pu)(base).tests);
    const titles = new Set(ran.flatMap(({ file = '', path }) => path.map((title) => `${file}\0${(0,test_id/* plainTitle */.D4)(title)}`)));
    const sources = new Set(ran.map(sourceOf));
    const unexplained = new Set(ran.flatMap((test) => (olds.has((0,test_id/* keyOf */.TN)(test)) || sourceOf(test) ? [] : (test.file ?? ''))));
    // Tests that are compiled first are reported from another file, and some formats give none.
    const changed = new Set(written.map(({ place }) => place));
    const elsewhere = ran.filter((test) => !changed.has(test.file ?? '') && !olds.has((0,test_id/* keyOf */.TN)(test)));
    const movedTitles = new Set(elsewhere.flatMap(({ path }) => path.map(test_id/* plainTitle */.D4)));
    return written.filter((test) => !sources.has(test) &&
        !unexplained.has(test.place) &&
        !movedTitles.has((0,test_id/* plainTitle */.D4)(test.title)) &&
        ![test.place, ''].some((place) => titles.has(`${place}\0${(0,test_id/* plainTitle */.D4)(test.title)}`)));
}
function ofNewTests(tests, places) {
    const byFile = new Map();
    for (const test of tests)
        (byFile.get(test.file) ?? byFile.set(test.file, []).get(test.file))?.push(test);
    return [...byFile].map(([file, [first, ...others]]) => {
        if (!first || !places.has(first.place))
            return { what: file, why: UNREPORTED };
        const more = others.length > 0 ? ` and ${others.length} more` : '';
        return { what: `${file}: ${first.title}${more}`, why: 'skipped, or reported by no check' };
    });
}
function ofModules({ modules }, head) {
    if (!(0,change_outcome/* namesTests */.iO)(head))
        return [];
    const report = (0,change_outcome/* testsIn */.pu)(head);
    const places = [...(0,change_outcome/* placesIn */.yN)(report)];
    const mayBeAnywhere = report.tests.some(({ file }) => file === undefined);
    return modules
        .filter(({ isOpen, hasTests, holds }) => (!isOpen || (hasTests && !mayBeAnywhere)) && !places.some(holds))
        .flatMap(({ changed }) => changed.map((what) => ({ what, why: 'no check reported a test of its module' })));
}
function notRunIn(reading, outcomes, checks) {
    const { base, head, oldTests, newTests, newPackages, canary } = outcomes;
    const { terms, conflicts } = reading;
    if (conflicts.length > 0)
        return conflicts.map((what) => ({ what, why: 'conflicts with the base' }));
    const blames = checks.map(({ compared }) => (0,blame/* blameFor */.LI)(compared));
    // Where the change fails a check, its own output says why nothing came after.
    const unbroken = head.filter((outcome, at) => blames[at] !== 'change' || outcome.is === 'ran');
    const ranOnHead = new Set(head.flatMap(({ is, result }) => (is === 'ran' ? result.name : [])));
    // A check that the change has cut off has not shown which tests it would have run.
    const isCutOff = (outcome, at) => {
        const report = (0,change_outcome/* reportIn */.kf)(outcome);
        if (blames[at] !== 'change')
            return false;
        if (!report)
            return (0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(outcome.result.name, base)) !== undefined;
        return report.stoppedEarly || report.unloaded.length > 0 || Boolean(checks[at]?.lost.length);
    };
    const isSound = head.length === terms.checks.length && ranOnHead.size > 0 && !head.some(isCutOff);
    const mixtures = [
        [oldTests, ", with the base's tests on the new code"],
        [newTests, ', with the new tests on the old code'],
        [newPackages, ', with the new tests and packages on the old code'],
        [canary, ', with the canary'],
    ];
    const all = [
        ...ofTrial(unbroken, ''),
        ...head.flatMap(({ result }) => result.notRun ?? []),
        ...head.filter((_, at) => blames[at] !== 'change').flatMap((outcome) => behindOldFailures(reading, outcome)),
        ...(isSound ? ofNewTests(neverRun(reading, outcomes), (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(head))) : []),
        ...(isSound ? unreportedFiles(reading, head) : []).map((what) => ({ what, why: UNREPORTED })),
        ...(isSound ? ofModules(reading, head) : []),
        ...(isSound && !(0,change_outcome/* namesTests */.iO)(head) && !blames.includes('change') ? (terms.testReports ?? []) : []).map((what) => ({
            what,
            why: 'no check wrote such a report',
        })),
        ...ofCi(terms.skipped ?? []),
        ...ofTrial(base.filter(({ result }) => ranOnHead.has(result.name)), ' on the base'),
        ...unreached(reading, outcomes),
        ...mixtures.flatMap(([mixed, where]) => ofTrial(mixed?.outcomes ?? [], where)),
    ];
    return [...new Map(all.map((each) => [`${each.what}\0${each.why}`, each])).values()];
}

// EXTERNAL MODULE: ./src/change/judge/old-tests.ts
var old_tests = __webpack_require__(45941);
// EXTERNAL MODULE: ./src/change/proof.ts
var change_proof = __webpack_require__(78218);
;// CONCATENATED MODULE: ./src/change/judge/proof.ts
// Whether tests show a change. This is told apart from whether the checks pass, and fails nothing.






const hasPassed = (outcome) => outcome?.is === 'ran' && outcome.passed;
/** Why no test is known to fail on the old code and pass on the new. */
function whyNoCandidate(reading, outcomes, { oldTests, losesTests }) {
    const { base, head, newTests } = outcomes;
    const { written, testFiles, inseparable, terms } = reading;
    /** The check failed there, passes on the head, and one of the two runs named no tests. */
    const turnsGreen = (outcome) => {
        const now = (0,change_outcome/* outcomeFor */._n)(outcome.result.name, head);
        return outcome.is === 'ran' && !outcome.passed && hasPassed(now) && !((0,change_outcome/* reportIn */.kf)(outcome) && (0,change_outcome/* reportIn */.kf)(now));
    };
    if (inseparable.length > 0)
        return 'inseparable';
    const hasNoNewTest = written.length === 0 && testFiles.every(({ isRead, isConfig, isProgram }) => (isRead || isConfig) && !isProgram);
    if (hasNoNewTest && losesTests)
        return 'no-tests';
    if (hasNoNewTest && oldTests.broken.length > oldTests.changed.length)
        return 'only-renamed';
    const programs = testFiles.filter(({ isProgram }) => isProgram).length;
    const unrun = neverRun(reading, outcomes).length + unreportedFiles(reading, head).length;
    if (unrun > 0 && unrun === written.length + programs && !newTests?.outcomes.some(turnsGreen))
        return 'never-run';
    if (!newTests) {
        if (testFiles.length > 0)
            return 'not-run';
        const unnamed = (0,change_suites/* suitesOf */.f3)(terms.checks, head).filter(({ name }) => !(0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(name, head)));
        return unnamed.flatMap(({ name }) => (0,change_outcome/* outcomeFor */._n)(name, base) ?? []).some(turnsGreen) ? 'unnamed' : 'no-tests';
    }
    const tried = newTests.outcomes;
    if (tried.some(turnsGreen))
        return outcomes.newPackages?.outcomes.every(hasPassed) ? 'missing-package' : 'unnamed';
    const { tests, unloaded, stoppedEarly } = (0,change_outcome/* testsIn */.pu)(tried);
    if (!tried.every(change_outcome/* isWhole */.wP) || stoppedEarly)
        return 'not-run';
    const changed = new Set(testFiles.map(({ place }) => place));
    const fails = (0,change_outcome/* namesTests */.iO)(tried)
        ? [...tests.filter(({ outcome }) => outcome === 'failed'), ...unloaded].some(({ file }) => !file || changed.has(file))
        : !tried.every(hasPassed);
    return fails ? 'fail-on-both' : 'pass-on-both';
}
function proofOf(reading, outcomes, shown) {
    const { candidates, altered, oldTests } = shown;
    const { head, independent } = outcomes;
    if (!reading.hasCode)
        return { reason: 'no-code' };
    if ((0,change_suites/* suitesOf */.f3)(reading.terms.checks, head).length === 0)
        return { reason: 'no-test-check' };
    if (altered.length > 0)
        return (0,former/* alteredProof */.G)(reading, altered, shown.isGone);
    if (oldTests.failedChecks.some((name) => hasPassed((0,change_outcome/* outcomeFor */._n)(name, head))))
        return { reason: 'altered' };
    const tried = outcomes.newTests?.outcomes ?? [];
    if (candidates.length === 0 && tried.some((each) => (0,change_outcome/* sharesState */.mF)(each, outcomes)))
        return { reason: 'shared-state' };
    if (candidates.length === 0)
        return { reason: whyNoCandidate(reading, outcomes, shown) };
    const proof = (0,change_proof/* proofBy */.uM)(candidates);
    if ((0,change_proof/* levelOf */.In)(proof) !== 'proven')
        return proof;
    // A disagreement fails nothing, because testers are often wrong. It only keeps the change from being called proven.
    if (independent?.result === 'disagrees')
        return { ...proof, reason: 'disputed' };
    return oldTests.isUnknown ? { ...proof, reason: 'maybe-altered' } : proof;
}
/** The first check that did not pass, or else the last one. */
const resultOf = (mixed) => (mixed?.outcomes.find((each) => !hasPassed(each)) ?? mixed?.outcomes.at(-1))?.result;
/** What is stored and shown of the two cross-runs. */
function crossRunsOf(reading, outcomes, { broken, changed }) {
    const { terms, testFiles, inseparable } = reading;
    if (!terms.crossRuns)
        return { kind: 'off' };
    if ((0,change_suites/* suitesOf */.f3)(terms.checks, outcomes.head).length === 0)
        return { kind: 'no-test-check' };
    if (!reading.hasCode)
        return { kind: 'no-code' };
    const newTestsOnOldCode = resultOf(outcomes.newTests);
    const onHead = newTestsOnOldCode && (0,change_outcome/* outcomeFor */._n)(newTestsOnOldCode.name, outcomes.head);
    if (!onHead)
        return inseparable.length > 0 ? { kind: 'not-separable', files: inseparable } : { kind: 'no-tests' };
    const unrun = new Set([
        ...neverRun(reading, outcomes).map(({ file }) => file),
        ...unreportedFiles(reading, outcomes.head),
    ]);
    const present = testFiles.filter(({ status }) => status !== 'deleted');
    const run = present.filter(({ path }) => !unrun.has(path));
    const old = outcomes.oldTests?.outcomes ?? [onHead];
    const isListed = (each) => (0,change_outcome/* isWhole */.wP)(each) && (0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(each.result.name, outcomes.base)) !== undefined;
    return {
        kind: 'ran',
        files: ([run, present].find((files) => files.length > 0) ?? testFiles).map(({ path }) => path),
        inseparable,
        oldTestsOnNewCode: resultOf(outcomes.oldTests) ?? onHead.result,
        newTestsOnOldCode,
        altered: broken.length > 0 || old.every(isListed) ? (0,test_lists/* sampleOf */.uV)(changed.map(({ name }) => name)) : undefined,
        followers: broken.length - changed.length || undefined,
    };
}

// EXTERNAL MODULE: ./src/change/test-difference.ts
var test_difference = __webpack_require__(37644);
;// CONCATENATED MODULE: ./src/change/judge/taken-out.ts
// A change may take a check out of CI, as long as no test goes with it.



/** A test lives on if another check runs the very same one, or has gained it. A namesake that was always there is another. */
function takenOut({ terms, replaced, edits }, { base, head }, judged, orphans) {
    const running = (0,test_id/* byKey */.dX)((0,change_outcome/* testsIn */.pu)(head).tests.filter(({ file, outcome }) => file !== undefined && outcome !== 'skipped'));
    const gained = judged.flatMap(({ added }) => added);
    return base
        .filter(({ result }) => !terms.checks.some(({ name }) => name === result.name))
        .map((outcome) => {
        const { name } = outcome.result;
        const report = (0,change_outcome/* reportIn */.kf)(outcome);
        if (!report)
            return { name, lost: [], orphaned: [], isHarmless: !replaced.includes(name) };
        const tests = report.tests.filter((test) => !running.has((0,test_id/* keyOf */.TN)(test)));
        const gone = (0,test_difference/* differenceOf */.Pq)({ ...report, tests }, { ...report, tests: gained }, edits).lost;
        const lost = gone.filter((test) => !orphans.has(test));
        return { name, lost, orphaned: gone.filter(orphans.has), isHarmless: lost.length === 0 };
    });
}

;// CONCATENATED MODULE: ./src/change/judge/judge.ts
// The one place where a verdict and a proof are made: for an attempt, a delivery and a person's pull request alike.













/** Why nothing can be told of a change that is not known to be failing. */
function whyUntold(reading, { head }, checks) {
    if (reading.conflicts.length > 0)
        return 'conflict';
    if (head.length === 0)
        return 'no-check';
    if (head.some(({ result }) => result.outcome === 'no-setup'))
        return 'no-setup';
    if (checks.some(({ isDoubtful }) => isDoubtful))
        return 'unfinished';
    const { tests } = (0,change_outcome/* testsIn */.pu)(head);
    const passed = head.filter((outcome) => outcome.is === 'ran' && outcome.passed);
    // A check's exit code speaks for its tests only in a project where no report is to be had.
    const { checks: all, testReports = [] } = reading.terms;
    const suites = new Set(tests.length + testReports.length > 0 ? [] : (0,change_suites/* mayRunTests */._o)(all).map(({ name }) => name));
    const isTested = tests.some(({ outcome }) => outcome === 'passed') ||
        passed.some((outcome) => !(0,change_outcome/* reportIn */.kf)(outcome) && suites.has(outcome.result.name));
    // Whoever let the last tests go has seen that none is left.
    if (isTested || checks.some(({ removed, orphaned }) => removed.length + orphaned.length > 0))
        return undefined;
    return reading.hasTests || tests.length > 0 || passed.length === 0 ? 'no-test-passed' : undefined;
}
/** The reading's findings, as the trials have left them. */
function findingsAfter({ findings, testFiles }, orphans, out) {
    const isDeleted = (file) => testFiles.some(({ path, status }) => path === file && status === 'deleted');
    return findings.flatMap((finding) => {
        const { file, test, check } = finding;
        if (out.some(({ name, isHarmless }) => name === check && isHarmless))
            return { ...finding, severity: 'changed' };
        // The proof names those.
        return (test !== undefined || isDeleted(file)) && orphans.isIn(file, test) ? [] : finding;
    });
}
function judge(reading, outcomes, grants) {
    const oldTests = (0,old_tests/* judgeOldTests */.Q0)(reading, outcomes);
    const orphans = (0,former/* orphansIn */.T)(reading, oldTests.broken);
    const judged = (0,judge_checks/* judgeChecks */.L)(reading, outcomes, grants, oldTests.broken);
    const checks = judged.map(({ compared }) => compared);
    const out = takenOut(reading, outcomes, judged, orphans);
    const findings = (0,judge_findings/* judgeFindings */.qJ)(findingsAfter(reading, orphans, out), outcomes, grants);
    const fails = checks.some(blame/* failsVerdict */.VV) || findings.some(({ permitted }) => !permitted);
    const untold = fails ? undefined : whyUntold(reading, outcomes, judged);
    const onHead = (0,change_outcome/* testsIn */.pu)(outcomes.head);
    const isClean = !untold && checks.every((check) => (0,blame/* blameFor */.LI)(check) === 'nobody') && onHead.unreadable.length === 0;
    const all = (list) => (0,test_id/* onceEach */.fF)(judged.flatMap((check) => check[list]));
    const outOfCi = (permitted) => out.flatMap(({ name, lost }) => findings.some((each) => each.check === name && each.permitted === permitted) ? lost : []);
    const [broken, lost] = [all('broken'), (0,test_id/* onceEach */.fF)([...all('lost'), ...outOfCi(false)])];
    const sharing = (0,test_id/* byKey */.dX)((0,change_outcome/* testsIn */.pu)(outcomes.head.filter((outcome) => (0,change_outcome/* sharesState */.mF)(outcome, outcomes))).tests);
    const notMatched = (0,test_id/* byKey */.dX)([...broken, ...lost, ...onHead.tests.filter(({ outcome }) => outcome === 'skipped')]);
    const [removed, orphaned] = [
        (0,test_id/* byKey */.dX)([...all('removed'), ...outOfCi(true)]),
        (0,test_id/* byKey */.dX)([...judged, ...out].flatMap((each) => each.orphaned)),
    ];
    const isGone = (test) => removed.has((0,test_id/* keyOf */.TN)(test)) || orphaned.has((0,test_id/* keyOf */.TN)(test));
    const changed = new Set([...oldTests.changed, ...oldTests.broken.filter(isGone)]);
    const altered = onHead.tests.length + orphaned.size > 0 ? [...changed].filter((test) => !notMatched.has((0,test_id/* keyOf */.TN)(test))) : [];
    const candidates = (0,new_tests/* candidatesOf */.k)(reading, outcomes, all('fixed')).filter(({ test }) => !sharing.has((0,test_id/* keyOf */.TN)(test)));
    const tests = {
        fixed: candidates.flatMap(({ test, needsPackage }) => (needsPackage ? [] : test)),
        ...{ broken, lost, altered, failing: all('failing'), removed: [...removed.values()] },
        flaky: (0,test_id/* onceEach */.fF)(onHead.tests.filter(({ flaky }) => flaky)),
    };
    const unloaded = [...new Set(judged.flatMap((check) => check.unloaded))];
    return {
        verdict: fails ? 'failing' : isClean ? 'verified' : 'unverified',
        untold,
        checks,
        findings,
        proof: proofOf(reading, outcomes, {
            candidates,
            altered,
            isGone,
            oldTests,
            losesTests: lost.length + removed.size > 0,
        }),
        crossRuns: crossRunsOf(reading, outcomes, oldTests),
        independent: outcomes.independent,
        notRun: notRunIn(reading, outcomes, judged),
        tests,
        lists: (0,change_outcome/* namesTests */.iO)([...outcomes.base, ...outcomes.head])
            ? (0,test_lists/* eachList */.Qb)((list) => (list === 'unloaded' ? unloaded : tests[list].map(({ name }) => name)))
            : undefined,
        needs: oldTests.needs,
    };
}


/***/ }),

/***/ 71426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ failsOnOldCode),
/* harmony export */   k: () => (/* binding */ candidatesOf)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
/* harmony import */ var _test_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37644);
/* harmony import */ var _test_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85378);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19058);
// The new tests should fail on the old code. The canary then shows whether they can fail on the new code at all.




const NO_CAUSE = { cause: 'other', message: '' };
const REFUSAL = /(?<![\w./-])([\w./-]+\.\w+)[:(]\[?\d/g;
/** No language raises these for a missing name. Node gives the errors of the system a code. */
const RAISED_ON_PURPOSE = /^(java\.lang\.)?(Error(?!: E[A-Z]+\b| \[ERR_)|(Runtime|IllegalState)?Exception|(Runtime|Standard|Value)Error)\b/;
/** A helper that throws at a wrong result is the test's assertion. */
const causeIn = ({ failure = NO_CAUSE } = {}) => failure.cause === 'other' && RAISED_ON_PURPOSE.test(failure.message) ? { ...failure, cause: 'assertion' } : failure;
const stemOf = (path) => path.replace(/.*\/|\.\w+$/g, '');
/** The tests that pass on the head, and that failed in one check on the old code. Those whose file did not load are among them. */
function failedIn(reading, { base, head }, tried, only) {
    const { sourceOf, written, testFiles, edits } = reading;
    const { name, output } = tried.result;
    const now = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(name, head));
    if (tried.is === 'not-run' || !now)
        return [];
    const old = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(tried) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0;
    const olds = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)(old.tests.filter(({ outcome }) => outcome === 'failed'));
    const inTree = now.tests.filter(({ file = '' }) => only?.has(file) ?? true);
    const { fixed, added } = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)(old, { ...now, tests: inTree }, _test_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .UNEDITED */ .Xo);
    const unloaded = new Map(old.unloaded.map(({ file, message }) => [file, message]));
    const reached = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .placesIn */ .yN)(old);
    // A compiler that runs before the tests names the file that it refuses, with a line.
    const refused = new Set(Array.from(output.matchAll(REFUSAL), ([, path = '']) => stemOf(path)));
    const wasRefused = (file) => !tried.passed && !reached.has(file) && refused.has(stemOf(file));
    const onBase = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(name, base)) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0, now, edits);
    const notPassedBefore = new Set([...onBase.added, ...onBase.fixed]);
    // An old test that only shares its file with a missing name, or fails by chance, says nothing about the change.
    const isNew = (test) => notPassedBefore.has(test) || sourceOf(test) !== undefined;
    const withNewTests = new Set(written.map(({ file }) => file));
    const mayHaveNewData = testFiles.some(({ path }) => !withNewTests.has(path));
    const failed = fixed
        .map((test) => ({ test, failure: causeIn(olds.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(test))) }))
        .filter(({ test, failure }) => isNew(test) || (mayHaveNewData && failure.cause !== 'missing-name'));
    const notLoaded = added.flatMap((test) => {
        const { file = '' } = test;
        const message = unloaded.get(file) ?? (wasRefused(file) ? output.slice(-1_000) : undefined);
        return message !== undefined && test.outcome === 'passed' && isNew(test)
            ? [{ test, failure: { cause: 'missing-name', message } }]
            : [];
    });
    return [...failed, ...notLoaded];
}
const failedOn = (reading, outcomes, mixed) => mixed?.outcomes.flatMap((tried) => failedIn(reading, outcomes, tried, mixed.only)) ?? [];
/** Whether a package that the old code lacks could be why it failed there. */
const mayLackPackage = ({ failure }) => failure.cause === 'missing-name' || failure.cause === 'other';
const failsOnOldCode = (reading, outcomes) => failedOn(reading, outcomes, outcomes.newTests).length > 0;
/** How each test's source did with a wrong value. Of the cases of one table, only some may have that value. */
function canaryResults({ head, canary }) {
    const results = new Map();
    const failedAnyway = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(head).tests.filter(({ outcome }) => outcome === 'failed'));
    for (const test of (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(canary?.outcomes ?? []).tests) {
        const source = test.outcome !== 'skipped' && !failedAnyway.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(test)) && canary?.sourceOf(test);
        if (source && source.kind === 'canary' && results.get(source) !== 'red')
            results.set(source, test.outcome === 'failed' ? 'red' : 'green');
    }
    return results;
}
/** The tests that fail on the old code and pass on the new. `mended` are those that failed on the base itself. */
function candidatesOf(reading, outcomes, mended) {
    const { base, newTests, newPackages, canary } = outcomes;
    const onBase = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(base).tests.filter(({ outcome }) => outcome === 'failed'));
    const wasTried = ({ file = '' }) => newTests !== undefined && (newTests.only?.has(file) ?? true);
    const withPackages = new Map(failedOn(reading, outcomes, newPackages).map((each) => [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(each.test), each]));
    const passWithPackages = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(newPackages?.outcomes ?? []).tests.filter(({ outcome }) => outcome === 'passed'));
    const all = [
        ...mended.filter((test) => !wasTried(test)).map((test) => ({ test, failure: causeIn(onBase.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(test))) })),
        ...failedOn(reading, outcomes, newTests).map((each) => {
            const key = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(each.test);
            const isInDoubt = newPackages !== undefined && mayLackPackage(each);
            if (passWithPackages.has(key) || (isInDoubt && !withPackages.has(key)))
                return { ...each, needsPackage: true };
            return (isInDoubt && withPackages.get(key)) || each;
        }),
    ];
    const results = canaryResults(outcomes);
    return [...new Map(all.map((each) => [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(each.test), each])).values()].map((each) => {
        const source = (canary ?? reading).sourceOf(each.test);
        if (source?.kind !== 'empty')
            return { ...each, canary: source && results.get(source) };
        return { ...each, empty: { why: source.why ?? '', seemsUnfailing: source.seemsUnfailing ?? false } };
    });
}


/***/ }),

/***/ 45941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ judgeOldTests),
/* harmony export */   TQ: () => (/* binding */ breakage),
/* harmony export */   WE: () => (/* binding */ olderFiles)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
/* harmony import */ var _test_difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37644);
/* harmony import */ var _test_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85378);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19058);
/* harmony import */ var _test_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22938);
// If tests that pass on the base fail on the new code, the change alters tested behaviour, whatever its diff looks like.





/** The changed files that the base's tests may depend on. */
const olderFiles = ({ testFiles }) => testFiles.filter(({ status, isConfig }) => status !== 'added' || isConfig);
/**
 * What the new code does to the tests that passed on the base, in the places that were tried. Where the check names no
 * tests, it fails as a whole or not at all.
 */
function breakage(base, tried, only) {
    const onBase = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(tried.result.name, base);
    const before = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(onBase);
    if (tried.is === 'not-run' || onBase?.is !== 'ran')
        return { tests: [], failsWhole: false };
    if (!before)
        return { tests: [], failsWhole: onBase.passed && !tried.passed };
    const now = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(tried) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0;
    const passed = before.tests.filter(({ file = '', outcome }) => outcome === 'passed' && (only?.has(file) ?? true));
    const { broken, lost } = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)({ ...before, tests: passed }, now, _test_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .UNEDITED */ .Xo);
    const unloaded = new Set(now.unloaded.map(({ file }) => file));
    const isAllListed = !now.stoppedEarly && tried.tests.is !== 'incomplete';
    return {
        tests: [...broken, ...lost.filter(({ file = '' }) => isAllListed || unloaded.has(file))],
        failsWhole: false,
    };
}
/** A test that only missed a name has not been seen to disagree with the new code, so only its source can tell. */
function saysSomethingElse({ testFiles, written, sourceOf, edits }) {
    const hasOtherData = testFiles.some(({ status, isRead, isConfig }) => status === 'edited' && !isRead && !isConfig);
    const places = new Set(written.map(({ place }) => place));
    return (test) => (test.failure !== undefined && test.failure.cause !== 'missing-name') ||
        hasOtherData ||
        sourceOf(test) !== undefined ||
        (edits.removedFrom(test) !== undefined && (test.file === undefined ? places.size > 0 : places.has(test.file)));
}
function judgeOldTests(reading, { base, oldTests }) {
    const tried = oldTests?.outcomes ?? [];
    const found = tried.map((each) => ({ check: each.result.name, ...breakage(base, each, oldTests?.only) }));
    const broken = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_4__/* .onceEach */ .fF)(found.flatMap(({ tests }) => tests));
    const failedChecks = found.flatMap(({ check, failsWhole }) => (failsWhole ? check : []));
    const files = olderFiles(reading);
    const rewritten = files.filter(({ status }) => status === 'edited' || status === 'deleted');
    // Nothing shows that an edit was harmless if the old tests ran on the base, and could not be run now.
    const isUnknown = rewritten.length > 0 && tried.some((each) => !(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(each) && (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(each.result.name, base)));
    const places = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .placesIn */ .yN)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(base));
    const shared = files.filter(({ place }) => !places.has(place));
    // A broken test's own file, if that was changed. Otherwise it is a changed file that holds no test, such as a fixture.
    const changedFor = (test) => {
        const near = test.file === undefined ? rewritten : files.filter(({ place }) => place === test.file);
        const naming = new Set(reading.edits.filesOf(test));
        return firstOf(near.filter(({ path }) => naming.has(path)), test.file === undefined ? [] : near, shared, files);
    };
    const toAllow = broken.length > 0
        ? broken.flatMap(changedFor)
        : failedChecks.length > 0
            ? firstOf(rewritten, files)
            : rewritten.filter(() => isUnknown);
    const paths = [...new Set(toAllow.map(({ path }) => path))];
    const tests = broken.length > 0 ? (0,_test_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sampleOf */ .uV)(broken.map(({ name }) => name)) : undefined;
    return {
        broken,
        changed: broken.filter(saysSomethingElse(reading)),
        failedChecks,
        isUnknown,
        needs: paths.length > 0 ? [{ kind: 'change-tests', paths, tests }] : [],
    };
}
const firstOf = (...lists) => lists.find((list) => list.length > 0) ?? [];


/***/ }),

/***/ 86560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ outcomeFor),
/* harmony export */   iO: () => (/* binding */ namesTests),
/* harmony export */   kf: () => (/* binding */ reportIn),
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
/** Whether this check has used a service that outlives a trial, on the old code or the new. */
const sharesState = ({ result: { name } }, { base, head, newTests }) => [base, head, newTests?.outcomes ?? []].some((side) => outcomeFor(name, side)?.result.sharedPort !== undefined);


/***/ }),

/***/ 9763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U6: () => (/* binding */ mayBuild),
/* harmony export */   _o: () => (/* binding */ mayRunTests),
/* harmony export */   f3: () => (/* binding */ suitesOf)
/* harmony export */ });
/* unused harmony export testCheckOf */
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
// Which checks run tests, and which ones those need. Where no runner was recognised, only names and commands tell.

/** The check to use where none reports single tests. */
const testCheckOf = (checks) => checks.find(({ name }) => /^tests?$/i.test(name)) ??
    checks.find(({ kind }) => kind === 'test') ??
    checks.find(({ name }) => /test|spec|unit|e2e/i.test(name)) ??
    checks.find(({ command }) => /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/.test(command));
const BUILDS = /build|compile/i;
const READS = /lint|format|fmt|style|vet|type/i;
const TOOLS = /\b(prettier|tsc|mypy|pyright|ruff|flake8|black|clippy|rubocop|audit|docs?)\b/i;
/** The checks that look as if they ran tests. If none does, all that are not plainly a build, a linter or the like. */
function mayRunTests(checks) {
    const plainly = checks.filter((check) => testCheckOf([check]));
    const isOther = ({ name, command, kind }) => kind === 'build' || BUILDS.test(command) || [READS, TOOLS].some((words) => words.test(`${name} ${command}`));
    return plainly.length > 0 ? plainly : checks.filter((check) => !isOther(check));
}
/** Whether later checks may need what this one leaves behind. */
const mayBuild = ({ name, kind }) => kind ? kind === 'build' : BUILDS.test(name) || !(READS.test(name) || /test/i.test(name));
/** The checks that run tests, going by how they did on one side. */
const suitesOf = (checks, side) => checks.filter((check) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(check.name, side)) ?? check === testCheckOf(checks));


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

/***/ 85378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ TestEdits),
/* harmony export */   Xo: () => (/* binding */ UNEDITED),
/* harmony export */   ey: () => (/* binding */ lineOfTitle)
/* harmony export */ });
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19058);

/** Each quote is tried as the start of a string, so that an apostrophe in a comment hides no title. */
const TITLE = /(?=(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1)|\b(?:def|fn|func|function|void) (?:\([^()]*\) )?(\w+)/g;
/** The strings and the names of functions in a text, with their offsets. A title may stand in a table, or in any language. */
function* titlesIn(text = '') {
    for (const { 2: string, 3: name = '', index } of text.matchAll(TITLE))
        yield [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)(string?.replace(/\\(["'`\\])/g, '$1') ?? name), index];
}
/** The line on which a text first gives this title. */
function lineOfTitle(text, title) {
    for (const [found, offset] of titlesIn(text))
        if (found === (0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)(title))
            return text.slice(0, offset).split('\n').length;
    return undefined;
}
/** What a diff did to the source of tests, as far as their titles show it. */
class TestEdits {
    files;
    mentions = new Map();
    byPlace = new Map();
    constructor(files) {
        this.files = files;
        for (const file of files) {
            this.byPlace.set(file.place, [...(this.byPlace.get(file.place) ?? []), file]);
            for (const side of ['before', 'after'])
                for (const [title] of titlesIn(file[side])) {
                    const ofTitle = this.mentions.get(title) ?? new Map();
                    const mention = ofTitle.get(file) ?? { file, before: 0, after: 0 };
                    mention[side] += 1;
                    this.mentions.set(title, ofTitle.set(file, mention));
                }
        }
    }
    /** The file that no longer holds this test's title: its own, or else any, as a helper may have declared it. */
    removedFrom(test) {
        const isLess = ({ before, after }) => before > after;
        return (this.near(test).find(isLess) ?? this.anywhere(test).find(isLess))?.file;
    }
    wasAdded(test) {
        const isMore = ({ before, after }) => after > before;
        return this.near(test).some(isMore) || this.anywhere(test).some(isMore);
    }
    /** Whether its title stands in a changed file of its place. */
    isWritten(test) {
        return this.near(test).some(({ after }) => after > 0);
    }
    isInChangedPlace(test) {
        return this.filesAt(test).length > 0;
    }
    /** The changed files that this test may be in. Those that give its title come first, and alone. */
    filesOf(test) {
        const naming = this.near(test).map(({ file }) => file);
        return (naming.length > 0 ? naming : this.filesAt(test)).map(({ path }) => path);
    }
    /** A permission for any of these covers the removal of the test. */
    pathsOf(test) {
        return [this.removedFrom(test)?.path ?? [], test.file ?? [], this.filesOf(test)].flat();
    }
    filesAt({ file }) {
        return file === undefined ? this.files : (this.byPlace.get(file) ?? []);
    }
    near(test) {
        if (test.file === undefined)
            return this.anywhere(test);
        const mentions = this.mentions.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)((0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(test)));
        return this.filesAt(test).flatMap((file) => mentions?.get(file) ?? []);
    }
    anywhere(test) {
        return [...(this.mentions.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)((0,_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(test)))?.values() ?? [])];
    }
}
const UNEDITED = new TestEdits([]);


/***/ }),

/***/ 86022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Halt)
/* harmony export */ });
/** Why work was cut short: a stop, or else the inbox in which a person asks for it. */
class Halt extends Error {
    why;
    constructor(why) {
        super('kind' in why ? why.kind : 'asked');
        this.why = why;
    }
}


/***/ }),

/***/ 30676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ acceptanceOf),
/* harmony export */   x: () => (/* binding */ examineAccepted)
/* harmony export */ });
/* harmony import */ var _async_all_done_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54540);
/* harmony import */ var _change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65705);
/* harmony import */ var _change_judge_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33643);
/* harmony import */ var _change_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10156);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34247);
/* harmony import */ var _change_test_id_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19058);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90108);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93410);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42071);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27011);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64212);
// An acceptance names a commit and not its findings, so these are worked out again from that commit.












/** Each may cost a run of the checks. */
const MOST_ACCEPTANCES = 5;
const ANYTHING = (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_3__/* .acceptanceBy */ .N$)('');
const headOf = ({ mergedFrom, head }) => mergedFrom ?? head;
const isEmpty = ({ findings, losses }) => findings.length + losses.length === 0;
const only = (all, keeps) => ({
    findings: all.findings.filter(keeps),
    losses: all.losses.filter(keeps),
});
const among = ({ findings, losses }) => {
    const items = new Set([...findings, ...losses]);
    return (item) => items.has(item);
};
/** All that needs consent, as the trials have left it. The judge's own list has namesakes only once. */
function weakeningIn({ reading, outcomes }) {
    const { findings, tests } = (0,_change_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(reading, outcomes, []);
    const lost = (0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_10__/* .byKey */ .dX)(tests.lost);
    return {
        findings: reading.findings.filter((read) => findings.some((each) => !each.permitted && (0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(each, read))),
        losses: (0,_change_judge_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeChecks */ .L)(reading, outcomes, []).flatMap((check) => check.lost.filter((test) => lost.has((0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(test)))),
    };
}
/** Whether a run of an earlier commit may show that it did less than its source suggests. */
const needsRun = ({ findings, losses }) => losses.length > 0 || findings.some(({ test, check }) => (test ?? check) !== undefined);
async function weakeningBy(runner, change, runs) {
    if (!runs)
        return { findings: (await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .readChange */ .pm)(runner, change)).findings, losses: [] };
    const baseline = (0,_baseline_js__WEBPACK_IMPORTED_MODULE_6__/* .checkBase */ .q)(runner, change).then(({ checks }) => checks);
    const [tried] = await (0,_async_all_done_js__WEBPACK_IMPORTED_MODULE_11__/* .allDone */ .g)([_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .Examination */ .a.begin(runner, change, baseline), baseline]);
    // A test that went with its code needed no consent, and may not stay away when the code comes back.
    if (tried.reading.hasCode)
        await tried.tryOldTests();
    return weakeningIn(tried);
}
/**
 * What `by` has accepted by naming `commit` at the time `at`, on a pull request that is now from `head` to `tip`. Nothing,
 * if the commit shares no history with that.
 */
async function acceptanceOf({ repository, remote }, { by, commit, at }, { tip, head }) {
    await remote.ensure(commit);
    await remote.connect(tip, commit);
    const parted = await repository.text(['merge-base', tip, commit], { alsoFine: 1 });
    if (!parted)
        return undefined;
    const tipThen = await repository.text(['rev-list', '-1', '--first-parent', `--before=${at}`, tip, `^${commit}`]);
    const isForeign = (await repository.text(['merge-base', commit, head], { alsoFine: 1 })) !== commit;
    return { by, commit, base: tipThen || parted, isForeign };
}
/** The findings on the way from an earlier head to this one, but for those that came with the base. */
async function findingsSince(runner, then, now) {
    const all = await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .findingsIn */ ._0)(runner, { base: then.head, head: now.head });
    const ofBase = all.length > 0 ? await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .findingsIn */ ._0)(runner, { base: then.base, head: now.base }) : [];
    const gists = new Set(ofBase.map(_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .vs));
    return all.filter((finding) => !gists.has((0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .vs)(finding)));
}
/** How much of what the change weakens `now` this commit did too. With `runs`, its checks are run. */
async function doneBy(given, { change, reading }, { commit, base, isForeign }, { now, runs }) {
    if (base === change.base && commit === headOf(change))
        return now;
    const runner = isForeign ? { ...given, code: { holdsFork: true } } : given;
    const pull = { head: commit, terms: (0,_change_terms_js__WEBPACK_IMPORTED_MODULE_4__/* .termsFor */ .$_)(change.terms, runner.code), grants: [ANYTHING] };
    const merge = await (0,_pull_js__WEBPACK_IMPORTED_MODULE_8__/* .mergeInto */ .Pz)(runner, { ...pull, tip: base });
    const then = merge.conflicts ? await (0,_pull_js__WEBPACK_IMPORTED_MODULE_8__/* .mergeInto */ .Pz)(runner, { ...pull, tip: merge.base }) : merge;
    const { findings, losses } = await weakeningBy(runner, then, runs);
    return {
        findings: (0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsThatHold */ .Po)(findings, reading.findings, await findingsSince(runner, then, change)),
        losses: (0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .lossesThatHold */ .m3)(losses, now.losses),
    };
}
/**
 * Examines a change, and lets it weaken what these people have agreed to. `accepted` are the acceptances that it needed, or
 * else one of this very head. The checks run as if all were accepted, so that a test which went on purpose does not have
 * them run a second time.
 */
async function examineAccepted({ remote, ...runner }, change, baseline, consents) {
    const given = consents.filter(({ acceptances, grants = [] }) => acceptances.length + grants.length > 0);
    if (given.length === 0)
        return { examination: await (0,_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .examine */ .s)(runner, change, baseline), accepted: [] };
    const examination = await (0,_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .examine */ .s)(runner, { ...change, grants: [...change.grants, ANYTHING] }, baseline);
    const { reading } = examination;
    const all = weakeningIn(examination);
    const grants = [...change.grants];
    const allowedBy = (some) => {
        const { toFinding, toLoss } = (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_3__/* .consentIn */ .gI)(some);
        return (item) => ('severity' in item ? toFinding(item) : toLoss(item, reading.edits.pathsOf(item)));
    };
    const leftOf = (some) => {
        const isAllowed = allowedBy(grants);
        return only(some, (item) => !isAllowed(item));
    };
    const holding = async (earlier) => {
        try {
            for (const commit of [earlier.base, earlier.commit])
                await remote?.ensure(commit);
            await remote?.connect(earlier.base, earlier.commit);
            return among(await doneBy(runner, examination, earlier, { now: all, runs: needsRun(leftOf(all)) }));
        }
        catch (error) {
            runner.signal.throwIfAborted();
            runner.log('acceptance', `What ${earlier.commit} did to the tests could not be worked out: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}`);
            return () => false;
        }
    };
    const accepted = [];
    for (const { acceptances, within, grants: byPath = [] } of given) {
        if (isEmpty(leftOf(all)))
            break;
        const own = within ? only(all, await holding(within)) : all;
        grants.push(...byPath.map((grant) => (0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_3__/* .consentTo */ ._q)(only(own, allowedBy([grant])), grant.actor)));
        for (const acceptance of acceptances.slice(-MOST_ACCEPTANCES).reverse()) {
            if (isEmpty(leftOf(own)))
                break;
            const held = only(leftOf(own), await holding(acceptance));
            if (!isEmpty(held))
                accepted.push(acceptance);
            grants.push((0,_change_permissions_js__WEBPACK_IMPORTED_MODULE_3__/* .consentTo */ ._q)(held, acceptance.by));
        }
    }
    examination.change.grants = grants;
    const ofHead = given.flatMap(({ acceptances }) => acceptances).findLast(({ commit }) => commit === headOf(change));
    return { examination, accepted: accepted.length === 0 && ofHead ? [ofHead] : accepted };
}


/***/ }),

/***/ 93410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ BaseChecker),
/* harmony export */   q: () => (/* binding */ checkBase)
/* harmony export */ });
/* harmony import */ var _async_abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32718);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65936);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70274);




/** Runs set-up and the checks on the base. A failure gets a second try, because a flaky one would excuse a real one later. */
async function checkBase(runner, given) {
    const { base, baseTerms: terms = given.terms } = given;
    const ground = { ...given, terms };
    if (terms.checks.length === 0 && terms.setup)
        return runner.worktrees.use(base, (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_2__/* .preparationFor */ .Xp)(runner, ground), ({ failedSetup }) => Promise.resolve({ failedSetup, checks: [] }));
    const { outcomes } = await (0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .runTrial */ .W)(runner, ground, {
        label: 'base',
        commit: base,
        checks: terms.checks,
        isWorthRepeating: ({ result }) => result.outcome === 'failed',
    });
    const checks = outcomes.map(({ result }) => result);
    const notRun = checks.find(({ outcome }) => outcome === 'no-setup');
    return { failedSetup: notRun && _change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .CommandResult */ .Pe.parse({ ...notRun, outcome: 'failed' }), checks };
}
const keyOf = ({ base, terms, baseTerms = terms }) => `${base} ${(0,_check_runner_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionsOf */ .yb)(baseTerms)}`;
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

/***/ 65936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ runChecks),
/* harmony export */   Xp: () => (/* binding */ preparationFor),
/* harmony export */   rm: () => (/* binding */ sharesPorts),
/* harmony export */   yb: () => (/* binding */ conditionsOf)
/* harmony export */ });
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98107);
/* harmony import */ var _change_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86560);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34247);
/* harmony import */ var _change_test_difference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37644);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66185);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25823);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72237);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31656);









const MOST_REWRITTEN = 200;
/** A result is used again only if it was measured, and its tests were named, as they are now. */
const MEASURING = 2;
/** The settings go through their schema, which puts their keys in one order. */
function conditionsOf(terms) {
    const { sandbox, testReports, services, toolchains } = terms;
    const settings = [MEASURING, _change_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .SandboxTerms */ .Z7.parse(sandbox), testReports, services, toolchains];
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)((0,_change_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .Kf)(terms) + JSON.stringify(settings)).slice(0, 12);
}
const preparationFor = (runner, { base, reviewed = base, terms, baseTerms }) => ({
    base: reviewed,
    setup: terms.setup,
    checks: terms.checks.map(({ command }) => command),
    shell: (0,_shell_js__WEBPACK_IMPORTED_MODULE_8__/* .shellFor */ .En)(runner, terms),
    ofBase: baseTerms && preparationFor(runner, { base: reviewed, terms: baseTerms }),
});
/** Runs that share a database, or the machine's ports, would disturb each other, and so take turns. */
const sharesPorts = ({ sandbox }) => !sandbox.enabled || sandbox.ports.length > 0;
/** Runs a commit's checks in order, unless its tree has been checked before. A check that did not run is never remembered. */
async function runChecks(runner, ground, request) {
    const { shelf } = runner;
    const { commit, checks, setUpAt } = request;
    const facts = {
        commit,
        tree: await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(runner.repository, commit),
        conditions: conditionsOf(ground.terms),
        clean: true,
    };
    const preparation = preparationFor(runner, ground);
    const outcomes = [];
    /** The next check's first try, if that failed. */
    let firstTry;
    const withoutHooks = new Map();
    let ended = checks.length === 0;
    const accept = async (outcome) => {
        outcomes.push(outcome);
        ended = outcomes.length === checks.length || Boolean(await request.isOver?.(outcomes));
    };
    const getsSecondTry = async (outcome) => outcome.is === 'ran' ? Boolean(await request.isWorthRepeating?.(outcome)) : outcome.result.outcome === 'disturbed';
    const inOneWorktree = async (checkout) => {
        const run = checkerIn(checkout, preparation.shell, withoutHooks);
        // What the earlier checks leave behind may be what this one needs, or what fails it.
        for (const earlier of checks.slice(0, outcomes.length))
            await run(earlier);
        for (const check of checks.slice(outcomes.length)) {
            const ran = await run(check);
            if (!ran)
                return;
            let outcome = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)({ name: check.name, command: check.command, ...facts, ...ran.result, notRun: checkout.notRun }, ran.report);
            if (!firstTry && (await getsSecondTry(outcome))) {
                firstTry = outcome;
                return;
            }
            const failedBefore = runner.failedBefore.get((0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .checkKey */ .yR)(outcome.result));
            for (const earlier of [firstTry, failedBefore && (await (0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOfKept */ .U8)(shelf, failedBefore))])
                if (earlier)
                    outcome = afterFailure(earlier, outcome);
            firstTry = undefined;
            outcome = shelved(shelf, outcome);
            runner.log(request.label, `${check.name}: ${outcome.result.outcome}`);
            if (outcome.is === 'ran')
                runner.remember(outcome.result);
            await accept(outcome);
            if (ended)
                return;
        }
    };
    const isOver = () => ended;
    for (const { name, command } of checks) {
        const known = runner.known.get((0,_change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .checkKey */ .yR)({ ...facts, command }));
        if (!known || isOver())
            break;
        await accept(await (0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOfKept */ .U8)(shelf, { ...known, name, commit }));
    }
    // A second try has a new worktree, so that nothing which the first one wrote can help it.
    const run = () => runner.worktrees.use(commit, preparation, inOneWorktree, { setUpAt, warms: commit === preparation.base });
    while (!isOver())
        await (sharesPorts(ground.terms) ? runner.worktrees.inTurn(run) : run());
    return outcomes;
}
/** A check that passes after it has failed on the same files is flaky, and keeps the output of its failure. */
function afterFailure(failure, now) {
    if (failure.is === 'not-run' || now.is === 'not-run')
        return now;
    const [first, second] = [(0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(failure), (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(now)];
    const report = first && second && (0,_change_test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .bothTries */ .f6)(first, second);
    const hasRecovered = !failure.passed ||
        (report && (report.tests.length > first.tests.length || report.tests.some(({ flaky }) => flaky)));
    const isFlaky = now.passed && hasRecovered;
    return (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(isFlaky ? { ...now.result, outcome: 'flaky', output: failure.result.output } : now.result, report ?? second);
}
/** Puts the report on the shelf, and shortens the output of a check in which nothing failed. */
function shelved(shelf, outcome) {
    const report = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(outcome);
    const result = { ...outcome.result, tests: report && (0,_reports_js__WEBPACK_IMPORTED_MODULE_7__/* .keepReport */ .kA)(shelf, report) };
    // Its runner has tried a test again.
    if (result.outcome === 'passed' && report?.tests.some(({ flaky }) => flaky))
        result.outcome = 'flaky';
    if (result.outcome === 'passed' && !result.tests?.failed)
        result.output = result.output.split('\n').slice(-10).join('\n');
    return { ...outcome, result };
}
/**
 * Runs one check after another in a worktree, and notes the tracked files that each is the first to change. A check has
 * no result if it must run again without the hooks.
 */
function checkerIn({ worktree, failedSetup }, shell, withoutHooks) {
    const rewritten = new Set();
    return async ({ command }) => {
        if (failedSetup) {
            const why = failedSetup.outcome === 'timeout' ? 'it ran out of time' : failedSetup.why;
            return { result: { ...failedSetup, outcome: 'no-setup', why } };
        }
        const { result, report, mayBeOurFault } = withoutHooks.has(command)
            ? { result: await (0,_shell_js__WEBPACK_IMPORTED_MODULE_8__/* .runCommand */ .d1)(shell, worktree, command), report: withoutHooks.get(command) }
            : await (0,_shell_js__WEBPACK_IMPORTED_MODULE_8__/* .runWithReport */ .E1)(shell, worktree, command);
        if (mayBeOurFault) {
            withoutHooks.set(command, report);
            return undefined;
        }
        const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isJournal */ .iW)(path));
        for (const path of rewrote)
            rewritten.add(path);
        // It was a later part of the command that was not found.
        if (result.outcome === 'missing' && report?.tests.length)
            result.outcome = 'failed';
        return {
            result: { ...result, rewrote: rewrote.length > 0 ? rewrote.slice(0, MOST_REWRITTEN) : undefined },
            report,
        };
    };
}


/***/ }),

/***/ 91955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xb: () => (/* binding */ namedByCommands),
/* harmony export */   Xd: () => (/* binding */ followed),
/* harmony export */   p9: () => (/* binding */ callsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_suites_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9763);
/* harmony import */ var _project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31909);
/* harmony import */ var _project_ci_script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28903);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68480);
// What set-up and the checks run, once package scripts, Make targets and shell scripts have been followed.





const INSTALLS = /^(npm (ci|i|install)|(pnpm|yarn|bun) (i|install))( |$)|^yarn( -|$)/;
const AFTER_INSTALL = ['preinstall', 'install', 'postinstall', 'prepare'];
async function callsOf(repository, commit, commands) {
    const recipes = new _project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .Recipes */ .M5(await (0,_terms_js__WEBPACK_IMPORTED_MODULE_4__/* .filesAt */ .Tl)(repository, commit));
    const calls = [];
    const seen = new Set();
    const follow = async (line, folder) => {
        if (seen.has(`${folder}\0${line}`))
            return;
        seen.add(`${folder}\0${line}`);
        calls.push({ line, folder });
        const script = (0,_project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptOf */ .Fl)(line)?.name;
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
        for (const { words } of (0,_project_ci_script_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .T)(command)) {
            if (words[0] === 'cd')
                folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(words[1] ?? '.');
            else
                await follow((0,_project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(words), folder);
        }
    }
    return calls;
}
/** Each check with the programs that it comes down to, each after its folder. */
const followed = (repository, commit, checks) => Promise.all(checks.map(async (check) => {
    const calls = await callsOf(repository, commit, [check.command]);
    const last = calls.filter(({ line }) => !(0,_project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptOf */ .Fl)(line) && !(0,_project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .targetsOf */ .QR)(line));
    const runs = last.length > 0 ? last : [{ folder: '.', line: check.command }];
    return { ...check, runs: runs.map(({ folder, line }) => `${folder} ${line}`) };
}));
const INTERPRETER = /^(\.|source|(ba|da|z)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|go)$/;
const LOADS = /^(-[cfr]|--(require|import|loader|experimental-loader|preload|file|config(-file)?|rcfile|opts|(test-)?reporter|env-file|setup\w*))$/;
/** The words of a call that name what it runs, loads or is configured by. A file that it lints or compiles is not one. */
function steeringWords(line) {
    const [program = '', ...args] = line.split(/[ =]/);
    const loaded = args.filter((_, at) => LOADS.test(args[at - 1] ?? ''));
    const script = args.find((arg) => !/^(-|run$)/.test(arg) && !loaded.includes(arg));
    return [program, ...loaded, ...(INTERPRETER.test(program) && script ? [script] : [])];
}
/** The files and package scripts that set-up and the checks that run tests name, on either side of a change. They count as test configuration. */
async function namedByCommands(repository, { base, head, terms, baseTerms = terms }) {
    const callsOn = (commit, { setup = '', checks }) => callsOf(repository, commit, [setup, ...(0,_change_suites_js__WEBPACK_IMPORTED_MODULE_1__/* .mayRunTests */ ._o)(checks).map(({ command }) => command)]);
    const calls = (await Promise.all([callsOn(base, baseTerms), callsOn(head, terms)])).flat();
    return {
        paths: new Set(calls.flatMap(({ line, folder }) => steeringWords(line).map((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word)))),
        scripts: new Set(calls.flatMap(({ line }) => (0,_project_ci_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptOf */ .Fl)(line)?.name ?? [])),
    };
}


/***/ }),

/***/ 27290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   wk: () => (/* binding */ withTests)
/* harmony export */ });
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98107);
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71492);
/* harmony import */ var _guardian_inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62590);
/* harmony import */ var _languages_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67932);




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
            { before: { path }, after, from },
        ]
        : [{ before, after }]);
    const texts = await textsOf(repository, ends.flatMap(({ before, after }) => [before, after]));
    return ends.map(({ before, after, from }, at) => ({
        from,
        path: after.path,
        entry: after,
        isNew: !before.blob,
        before: texts[2 * at],
        after: texts[2 * at + 1],
    }));
}
/** The files that hold tests, or may. */
const withTests = (files) => files.filter(({ path, before, after }) => (0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(path) === 'test' || (0,_guardian_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldTests */ .S)(path, before) || (0,_guardian_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldTests */ .S)(path, after));


/***/ }),

/***/ 42071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Examination),
  s: () => (/* binding */ examine)
});

// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/judge/checks.ts
var checks = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/change/judge/judge.ts + 3 modules
var judge = __webpack_require__(10156);
// EXTERNAL MODULE: ./src/change/test-lists.ts
var test_lists = __webpack_require__(22938);
// EXTERNAL MODULE: ./src/evidence/check-runner.ts
var check_runner = __webpack_require__(65936);
// EXTERNAL MODULE: ./src/change/judge/new-tests.ts
var new_tests = __webpack_require__(71426);
// EXTERNAL MODULE: ./src/change/judge/old-tests.ts
var old_tests = __webpack_require__(45941);
// EXTERNAL MODULE: ./src/change/outcome.ts
var outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/change/suites.ts
var change_suites = __webpack_require__(9763);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/languages/places.ts
var languages_places = __webpack_require__(14035);
// EXTERNAL MODULE: ./src/evidence/read.ts + 36 modules
var read = __webpack_require__(64212);
;// CONCATENATED MODULE: ./src/evidence/probes/mixtures.ts







const MOST_UNCHANGED_FILES = 20;
/** Nothing can be learnt from a mixture if the tests did not run on the head. */
function suitesIn({ change, reading, outcomes: { head } }) {
    const suites = reading.hasCode && change.terms.crossRuns ? (0,change_suites/* suitesOf */.f3)(change.terms.checks, head) : [];
    return suites.filter(({ name }) => (0,outcome/* outcomeFor */._n)(name, head)?.is === 'ran');
}
/** The suites and the tests of those `places` that have any. Where none has, any test may be concerned. */
function narrowedTo(sofar, places, suites = suitesIn(sofar)) {
    const { base, head } = sofar.outcomes;
    const placesOf = (outcomes) => (0,outcome/* placesIn */.yN)((0,outcome/* testsIn */.pu)(outcomes));
    const known = placesOf([...base, ...head]);
    const wanted = new Set(places.filter((place) => known.has(place)));
    const checks = suites.filter(({ name }) => [...placesOf([base, head].flatMap((side) => (0,outcome/* outcomeFor */._n)(name, side) ?? []))].some((place) => wanted.has(place)));
    return checks.length > 0 ? { checks, only: { wanted, known } } : { checks: suites };
}
const setUpLike = ({ reading }, side) => reading.testFiles.some(({ isConfig }) => isConfig) ? undefined : side;
/** The base's own: also those that name no tests, and those that the change takes out. */
function oldSuitesIn(sofar) {
    const { change, reading, outcomes } = sofar;
    const { terms, baseTerms = terms } = change;
    if (!reading.hasCode || !terms.crossRuns)
        return [];
    const suites = [...suitesIn(sofar), ...(0,change_suites/* suitesOf */.f3)(baseTerms.checks, outcomes.base)].map(({ name }) => name);
    return baseTerms.checks.filter(({ name, kind }) => (kind === 'test' || suites.includes(name)) && (0,outcome/* outcomeFor */._n)(name, outcomes.head)?.is !== 'not-run');
}
/** Not due if the change only adds test files: the head's own checks have then run the base's tests as they were. */
function oldTestsOnNewCode(sofar) {
    const { change, reading, outcomes } = sofar;
    const files = (0,old_tests/* olderFiles */.WE)(reading);
    const suites = oldSuitesIn(sofar);
    if (files.length + reading.replaced.length === 0 || suites.length === 0)
        return undefined;
    const onBase = (0,outcome/* placesIn */.yN)((0,outcome/* testsIn */.pu)(outcomes.base));
    // A helper or a fixture may be used by any test.
    const isNarrow = reading.replaced.length === 0 && files.every(({ place, isConfig }) => !isConfig && onBase.has(place));
    const choice = narrowedTo(sofar, isNarrow ? files.map(({ place }) => place) : [], suites);
    return {
        ...choice,
        label: 'old tests, new code',
        hasBaseChecks: true,
        commit: change.base,
        entries: reading.halves.code.map(({ entry }) => entry),
        setUpLike: setUpLike(sofar, change.head),
        isWorthRepeating(outcome) {
            const { tests, failsWhole } = (0,old_tests/* breakage */.TQ)(outcomes.base, outcome, choice.only?.wanted);
            return failsWhole || tests.length > 0;
        },
    };
}
function newTestsOnOldCode(sofar) {
    const { change, reading } = sofar;
    if (reading.testFiles.length === 0 || suitesIn(sofar).length === 0)
        return undefined;
    const places = reading.testFiles.flatMap(({ place, status }) => (status === 'deleted' ? [] : place));
    return {
        ...narrowedTo(sofar, places),
        label: 'new tests, old code',
        commit: change.base,
        entries: reading.halves.tests.map(({ entry }) => entry),
        setUpLike: setUpLike(sofar, change.base),
    };
}
/** A test that failed on the old code may have lacked only a package that the change installs. */
function newPackagesOnOldCode(sofar) {
    const { reading, outcomes } = sofar;
    const trial = reading.packages.length > 0 && (0,new_tests/* failsOnOldCode */.d)(reading, outcomes) ? newTestsOnOldCode(sofar) : undefined;
    const entries = [...(trial?.entries ?? []), ...reading.packages];
    return trial && { ...trial, label: 'new tests and packages, old code', entries, setUpLike: undefined };
}
/** The head, with one expected value of each new test made wrong. A `mended` test was red on the base, and counts as new. */
async function canaryOnNewCode(runner, sofar, mended) {
    const { change, reading, outcomes } = sofar;
    if (!(0,outcome/* namesTests */.iO)(outcomes.head) || suitesIn(sofar).length === 0)
        return undefined;
    const paths = [...new Set(mended.flatMap(({ file }) => file ?? []))].slice(0, MOST_UNCHANGED_FILES);
    const texts = await runner.repository.blobs(paths.map((path) => `${change.head}:${path}`));
    const whole = paths.flatMap((path, at) => (texts[at] ? [{ path, after: texts[at].toString() }] : []));
    const others = reading.sources.filter(({ path }) => !whole.some((file) => file.path === path));
    const { canary, sourceOf } = whole.length > 0 ? await (0,read/* newTestsIn */.rZ)(runner, [...whole, ...others]) : reading;
    if (canary.length === 0)
        return undefined;
    const modes = new Map(reading.halves.tests.map(({ path, entry }) => [path, entry.mode]));
    const entries = [];
    for (const { path, text } of canary) {
        runner.signal.throwIfAborted();
        entries.push({ path, mode: modes.get(path), blob: await (0,trees/* storeBlob */.jX)(runner.repository, text) });
    }
    const places = canary.map(({ path }) => (0,languages_places/* placeOfTests */.i)(path));
    const { head } = change;
    return {
        ...narrowedTo(sofar, places),
        label: 'canary',
        commit: head,
        entries,
        setUpLike: setUpLike(sofar, head),
        sourceOf,
    };
}

// EXTERNAL MODULE: ./src/evidence/reports.ts + 1 modules
var reports = __webpack_require__(72237);
// EXTERNAL MODULE: ./src/evidence/trial.ts + 1 modules
var evidence_trial = __webpack_require__(70274);
;// CONCATENATED MODULE: ./src/evidence/examine.ts
// Evidence has three parts: the change is read once, trials are run, and the judge is given the outcomes.










/** The next check need not wait for the base after this. */
const isPlainPass = (outcome) => outcome.is === 'ran' && outcome.passed && outcome.tests.is === 'unnamed' && !outcome.result.rewrote;
function absentOnBase({ base, terms, baseTerms = terms }) {
    const nothing = { outcome: 'absent', commit: base, tree: '', clean: true, ms: 0, output: '' };
    return terms.checks
        .filter(({ name }) => !baseTerms.checks.some((check) => check.name === name))
        .map(({ name, command }) => ({ ...nothing, name, command, refusedHosts: [] }));
}
/** A change whose checks have run on both sides. Each method that begins with `try` adds the outcomes of one probe. */
class Examination {
    runner;
    change;
    reading;
    outcomes;
    constructor(runner, change, reading, outcomes) {
        this.runner = runner;
        this.change = change;
        this.reading = reading;
        this.outcomes = outcomes;
    }
    /** With `untilBroken`, the checks after the first that holds the change back are not run. */
    static async begin(runner, change, results, { label = 'head', untilBroken = false } = {}) {
        const baseline = results.then((all) => (0,reports/* outcomesOfKept */.pi)(runner.shelf, [...all, ...absentOnBase(change)]));
        // A failure of the base's run is met where its outcomes are needed.
        baseline.catch(() => undefined);
        const { terms, grants } = change;
        const reading = await (0,read/* readChange */.pm)(runner, change);
        // A run that holds the ports could otherwise wait for the base's, which needs them.
        if ((0,check_runner/* sharesPorts */.rm)(terms))
            await baseline;
        const { outcomes: head } = await (0,evidence_trial/* runTrial */.W)(runner, change, {
            label,
            commit: change.head,
            checks: terms.checks,
            async isWorthRepeating(outcome) {
                const { result } = outcome;
                if (isPlainPass(outcome))
                    return false;
                const alone = { ...reading, terms: { ...terms, checks: [result] } };
                const [judged] = (0,checks/* judgeChecks */.L)(alone, { base: await baseline, head: [outcome] }, grants);
                return judged !== undefined && (0,blame/* holdsBack */.it)(judged.compared) && judged.compared.head.outcome !== 'rewrote';
            },
            isOver: async (sofar) => untilBroken &&
                !sofar.every(isPlainPass) &&
                (0,checks/* judgeChecks */.L)(reading, { base: await baseline, head: sofar }, grants).some(({ compared }) => (0,blame/* holdsBack */.it)(compared)),
        });
        return new Examination(runner, change, reading, { base: await baseline, head });
    }
    async tryOldTests() {
        this.outcomes.oldTests = await this.run(oldTestsOnNewCode(this));
    }
    async tryNewTests() {
        this.outcomes.newTests = await this.run(newTestsOnOldCode(this));
        this.outcomes.newPackages = await this.run(newPackagesOnOldCode(this));
    }
    async tryCanary() {
        const mended = (0,checks/* judgeChecks */.L)(this.reading, this.outcomes, this.change.grants).flatMap(({ fixed }) => fixed);
        const trial = await canaryOnNewCode(this.runner, this, mended);
        if (trial)
            this.outcomes.canary = { ...(await (0,evidence_trial/* runTrial */.W)(this.runner, this.change, trial)), sourceOf: trial.sourceOf };
    }
    /** `independent` is what a tester's tests have shown. */
    judge(independent) {
        this.runner.signal.throwIfAborted();
        return (0,judge/* judge */.S)(this.reading, { ...this.outcomes, independent }, this.change.grants);
    }
    /** A judgement as it is stored and shown. */
    evidenceOf(judgement) {
        const { verdict, untold, checks, crossRuns, proof, findings, notRun, independent } = judgement;
        const { base, mergedFrom, head: checked } = this.change;
        const [head, isMerge] = mergedFrom ? [mergedFrom, true] : [checked];
        return {
            ...{ base, head, isMerge, verdict, untold, checks, crossRuns, proof, findings, notRun, independent },
            tests: this.summaryOf(judgement),
            files: this.reading.files,
        };
    }
    summaryOf({ lists }) {
        return lists && (0,test_lists/* summaryOf */.YG)((0,reports/* keep */.aC)(this.runner.shelf, lists), lists);
    }
    async run(trial) {
        return trial && (0,evidence_trial/* runTrial */.W)(this.runner, this.change, trial);
    }
}
/** Runs every probe. `meanwhile` is called as soon as all but the proof is known, and goes on beside the runs that remain. */
async function examine(runner, change, baseline, meanwhile) {
    const examination = await Examination.begin(runner, change, baseline);
    await (0,all_done/* allDone */.g)([
        examination.tryOldTests().then(() => meanwhile?.(examination)),
        examination.tryNewTests(),
        examination.tryCanary(),
    ]);
    return examination;
}


/***/ }),

/***/ 54452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FE: () => (/* binding */ halvesOf),
  _m: () => (/* binding */ isCode),
  jQ: () => (/* binding */ packagesIn),
  TS: () => (/* binding */ programsIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/files.ts
var change_files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/guardian/inline.ts
var inline = __webpack_require__(62590);
// EXTERNAL MODULE: ./src/languages/all.ts + 60 modules
var languages_all = __webpack_require__(96362);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
;// CONCATENATED MODULE: ./src/languages/split.ts

/**
 * Takes apart a change to a file that holds both code and tests. Undefined if only its code has changed, or it cannot
 * be taken apart. `scripts` are the project's scripts that the checks run.
 */
async function splitFile(path, before, after, { scripts }) {
    const mixed = languages_all/* LANGUAGES */.Yj.map(({ layout }) => layout.mixedFiles).find((files) => files?.paths.test(path));
    if (!mixed || before === undefined || after === undefined)
        return undefined;
    const blend = (code, tests) => mixed.blend(code, tests, scripts, path);
    const [unchanged, tests, code] = [
        await blend(before, before),
        await blend(before, after),
        await blend(after, before),
    ];
    if (tests === undefined || tests === unchanged)
        return undefined;
    return { tests, code: code === unchanged ? undefined : code, isConfig: mixed.areConfig };
}

// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
;// CONCATENATED MODULE: ./src/evidence/halves.ts









/** What steers CI, a forge or an editor, and is no part of the program. */
const isUpkeep = (0,paths/* matcher */.jN)([
    '.{github,circleci,devcontainer,vscode,idea,changeset}/**',
    '**/.{gitignore,gitattributes,editorconfig,mailmap,git-blame-ignore-revs}',
    '{.travis,.gitlab-ci,.pre-commit-config,.readthedocs,.codecov,codecov,appveyor}.{yml,yaml}',
    '{.,}renovate{,rc}.json{,5}',
]);
/** Docs, lockfiles and workflows go with the code, and need no proof. */
const isCode = (path) => (0,kinds/* kindOf */.I)(path) === 'code' && !(0,change_files/* isLockfile */.em)(path) && !isUpkeep(path);
async function halvesOf(repository, change, files) {
    const halves = { tests: [], code: [], inseparable: [] };
    const named = await (0,commands_run/* namedByCommands */.Xb)(repository, change);
    for (const file of files) {
        const { path, entry, before, after } = file;
        const kind = (0,kinds/* kindOf */.I)(path);
        // A check may start the program itself, which stays code.
        const isNamed = named.paths.has(path) && !(0,change_files/* isManifest */.Yh)(path) && !/(^|\/)(src|lib)\//.test(path);
        if (kind === 'test' || kind === 'test-config' || isNamed) {
            halves.tests.push({ ...file, isConfig: kind !== 'test' });
            continue;
        }
        const split = await splitFile(path, before, after, named);
        const holding = async (text) => ({
            ...file,
            after: text,
            entry: { ...entry, blob: await (0,trees/* storeBlob */.jX)(repository, text) },
        });
        if (!split) {
            halves.code.push(file);
            if (await (0,inline/* changesInlineTests */.a)(path, before, after))
                halves.inseparable.push(path);
            continue;
        }
        halves.tests.push({ ...(await holding(split.tests)), isConfig: split.isConfig });
        if (split.code !== undefined)
            halves.code.push(await holding(split.code));
    }
    return halves;
}
/** What a change does to the packages that are installed: its manifests, and the new packages in the tree that those name. */
function packagesIn(files, { tests }) {
    const manifests = files.filter(({ path }) => (0,change_files/* isManifest */.Yh)(path));
    const olderManifests = manifests.filter(({ isNew, path }) => !isNew && !(0,change_files/* isLockfile */.em)(path));
    const folders = manifests
        .flatMap(({ path, isNew }) => (isNew && !(0,change_files/* isLockfile */.em)(path) ? `${external_node_path_.posix.dirname(path)}/` : []))
        .filter((folder) => olderManifests.some(({ after }) => after?.includes(folder.slice(0, -1))))
        .filter((folder) => !tests.some(({ path }) => path.startsWith(folder)));
    const inFolders = files.filter(({ path, isNew }) => isNew && folders.some((folder) => path.startsWith(folder)));
    return [...manifests, ...inFolders].map(({ entry }) => entry);
}
const DATA = /(^|\/)(testdata|_*fixtures?_*|__snapshots__)\/|\.(snap|ambr|golden)$/;
/** The new files that look like tests by their name or their assertions, declare none, and are no other file's helper. */
function programsIn({ tests }, written) {
    const declaring = new Set(written.map(({ file }) => file));
    const programs = tests.filter(({ path, isNew, from, isConfig, after = '' }) => {
        if (!isNew || from || isConfig || declaring.has(path) || DATA.test(path))
            return false;
        const { base, name } = external_node_path_.posix.parse(path);
        const looksLikeTest = (0,kinds/* kindOf */.I)(base) === 'test' || ((0,languages_all/* languageOf */.eX)(path) !== undefined && /\bassert/.test(after));
        return looksLikeTest && !tests.some((other) => other.path !== path && other.after?.includes(name));
    });
    return new Set(programs.map(({ path }) => path));
}


/***/ }),

/***/ 27011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ey: () => (/* binding */ fetchPull),
  mC: () => (/* binding */ fetchTip),
  Pz: () => (/* binding */ mergeInto),
  SS: () => (/* binding */ termsForPull)
});

;// CONCATENATED MODULE: ./src/change/sides.ts
const KINSHIPS = [
    ({ command, name }) => [command, name],
    ({ command }) => command,
    ({ runs }) => runs,
    ({ name }) => name,
];
/** The base's checks, each under the name of its partner among the head's. One that has none gets a name that the head lacks. */
function namedLike(base, head) {
    const names = new Map();
    const waiting = new Set(head);
    for (const keyOf of KINSHIPS)
        for (const check of base.filter((each) => !names.has(each))) {
            const partner = [...waiting].find((other) => JSON.stringify(keyOf(other)) === JSON.stringify(keyOf(check)));
            if (!partner)
                continue;
            waiting.delete(partner);
            names.set(check, partner.name);
        }
    const taken = new Set(head.map(({ name }) => name));
    return base.map((check) => ({
        ...check,
        name: names.get(check) ?? (taken.has(check.name) ? `old ${check.name}` : check.name),
    }));
}
const TOOLCHAINS = {
    node: 'Node',
    python: 'Python',
    go: 'Go',
    java: 'Java',
    rust: 'Rust',
};
const DOES_NOTHING = /^\S* (echo|printf|true|:|exit)( |$)/;
/** With any other reason for leaving a step out here, CI still runs it for every pull request. */
const LEFT_OUT_BY_CI = /^runs (only for some|for pushes)|allowed to fail/;
/** The end of a command says the most, as variables and the folder come first. */
const quoted = (command) => `"${command.trim().replace(/^[^]+(?=[^]{100}$)/, '…')}"`;
/** What has become of one check of the base. The trials may show that no test goes with one that is taken out. */
function fateOf(old, now, isHidden) {
    const isIdle = ({ runs }) => runs.every((line) => DOES_NOTHING.test(line));
    if (!now)
        return ['weakened', isHidden ? 'is taken out, or can now run only on GitHub' : 'is taken out'];
    if (old.kind === 'test' && isIdle(now) && !isIdle(old))
        return ['weakened', 'no longer runs anything'];
    // What is left is our own guess from the manifest.
    if (old.kind === 'test' && old.source?.job && !now.source?.job && !isHidden)
        return ['weakened', 'is no longer run by CI for every pull request'];
    if (now.command === old.command)
        return undefined;
    return [
        'changed',
        quoted(now.command) === quoted(old.command) ? 'has other settings' : `becomes ${quoted(now.command)}`,
    ];
}
function changesToChecks(base, head) {
    const note = (check, severity, reason) => ({
        severity,
        file: check.source?.file ?? '',
        reason,
        check: check.name,
    });
    const partnerIn = ({ checks }, { name }) => checks.find((each) => each.name === name);
    const wasSkipped = new Set(base.skipped?.map((each) => JSON.stringify(each)));
    const isHidden = (head.skipped ?? []).some((each) => !wasSkipped.has(JSON.stringify(each)) && !LEFT_OUT_BY_CI.test(each.reason));
    const setup = { name: 'set-up', source: head.setupSources?.[0] ?? head.checks[0]?.source };
    const stillRun = new Set(head.checks.flatMap(({ runs }) => runs));
    const findings = [
        ...base.checks.flatMap((old) => {
            const [severity, fate] = fateOf(old, partnerIn(head, old), isHidden) ?? [];
            return severity ? note(old, severity, `The check ${quoted(old.command)} ${fate ?? ''}.`) : [];
        }),
        ...head.checks
            .filter((now) => !partnerIn(base, now))
            .map((now) => note(now, 'changed', `The check ${quoted(now.command)} is new.`)),
        ...(base.setup === head.setup ? [] : [note(setup, 'changed', 'Set-up runs other commands.')]),
        ...Object.keys(TOOLCHAINS).flatMap((key) => {
            const [old, now] = [base.toolchains?.[key], head.toolchains?.[key]];
            const reason = `${TOOLCHAINS[key]} goes from ${old ?? 'any version'} to ${now ?? 'any version'}.`;
            return old === now ? [] : note(setup, 'changed', reason);
        }),
    ];
    const replaced = base.checks.filter(({ kind, runs }) => kind === 'test' && !runs.every((line) => stillRun.has(line)));
    return { findings, replaced: replaced.map(({ name }) => name) };
}

// EXTERNAL MODULE: ./src/change/terms.ts
var terms = __webpack_require__(34247);
// EXTERNAL MODULE: ./src/git/merge.ts
var git_merge = __webpack_require__(17876);
// EXTERNAL MODULE: ./src/git/ref-name.ts
var ref_name = __webpack_require__(48829);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/terms.ts + 10 modules
var evidence_terms = __webpack_require__(68480);
;// CONCATENATED MODULE: ./src/evidence/pull.ts







/**
 * What would be merged, as a change to the tip. Where the two conflict there is no such thing, so the head is only read
 * from where it parted. Enough of their history must be here.
 */
async function mergeInto({ repository, config }, pull) {
    const { tip, head, terms, grants } = pull;
    const change = { base: tip, head, grants, mustFix: [], expectedFiles: ['**'] };
    const parted = await repository.text(['merge-base', tip, head]);
    if (parted === tip)
        return { ...change, ...(await termsOfSides(repository, config, terms, change)) };
    const { tree, conflicts } = await (0,git_merge/* mergeOf */.u)(repository, tip, head);
    if (conflicts.length > 0)
        return { ...change, base: parted, conflicts, terms: { ...terms, setup: undefined, checks: [] } };
    const merge = { ...change, head: await (0,trees/* commitTree */.SC)(repository, tree, [tip, head], 'Merge the change\n') };
    return { ...merge, mergedFrom: head, ...(await termsOfSides(repository, config, terms, merge)) };
}
/** Each side runs what its own CI says, under the rules of the `given` terms. */
async function termsOfSides(repository, config, given, { base, head }) {
    const { crossRuns, policy, limits, sandbox, testReports, mcp } = given;
    const at = async (commit) => {
        const commands = await (0,evidence_terms/* commandsAt */.K9)(repository, config, commit);
        const checks = await (0,commands_run/* followed */.Xd)(repository, commit, commands.checks);
        return { ...commands, checks, crossRuns, policy, limits, sandbox, testReports, mcp };
    };
    const [old, terms] = await Promise.all([at(base), at(head)]);
    const baseTerms = { ...old, checks: namedLike(old.checks, terms.checks) };
    return { terms, baseTerms, toChecks: changesToChecks(baseTerms, terms) };
}
/** A pull request has no say in the config, or in what our agents run on it: those are the default branch's. */
async function termsForPull({ repository, remote }, config, { defaultBranch, holdsFork }) {
    const tip = await remote.fetchOnce((0,ref_name/* branchRef */.M)(defaultBranch));
    if (!tip)
        throw new Error(`The default branch, ${defaultBranch}, is gone.`);
    return (0,terms/* termsFor */.$_)(await (0,evidence_terms/* termsAt */.rN)(repository, config, tip), { holdsFork });
}
/** Fetches the tip of the branch `onto`, with enough history to merge `head` into it. */
async function fetchTip({ repository, remote }, onto, head) {
    const tip = await remote.fetch((0,ref_name/* branchRef */.M)(onto));
    if (!tip)
        throw new Error(`The pull request's base, ${onto}, is gone.`);
    await remote.connect(tip, head);
    const parted = await repository.text(['merge-base', tip, head], { alsoFine: 1 });
    if (!parted)
        throw new Error(`The pull request shares no history with ${onto}.`);
    repository.branches.set(onto, tip);
    return { tip, parted };
}
/** Fetches a pull request's head, and gives its base's tip and the commit at which the two parted. */
async function fetchPull(git, pull) {
    await git.remote.fetch(`refs/pull/${pull.number}/head`);
    // That ref may lag behind a push, or be ahead of the commit that was asked about.
    await git.remote.ensure(pull.head);
    return fetchTip(git, pull.base, pull.head);
}


/***/ }),

/***/ 64212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _0: () => (/* binding */ findingsIn),
  rZ: () => (/* binding */ newTestsIn),
  pm: () => (/* binding */ readChange)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/async/pause.ts

const TURN_MS = 20;
let turnEnds = 0;
/** For each step of a long computation: lets the event loop run now and then, and throws once `signal` has aborted. */
async function pause(signal) {
    if (performance.now() > turnEnds) {
        await (0,promises_.setImmediate)();
        turnEnds = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
}

// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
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

// EXTERNAL MODULE: ./src/languages/all.ts + 60 modules
var languages_all = __webpack_require__(96362);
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
        await pause(signal);
        const language = (0,languages_all/* languageOf */.eX)(path);
        parsed.push(language && text !== undefined ? await (0,parse/* parseFile */.C)(path, text, language) : undefined);
    }
    const testFiles = parsed.flatMap((file) => (file && (0,kinds/* kindOf */.I)(file.path) === 'test' ? file : []));
    const shared = new Map([...(0,likeness/* groupBy */.$z)(testFiles, (file) => file.language)].map(([key, own]) => [key, scopeOf(own)]));
    const read = [];
    for (const [at, { path = '', isTestCode }] of files.entries()) {
        await pause(signal);
        const [file, language] = [parsed[at], (0,languages_all/* languageOf */.eX)(path)];
        read.push(file && language && { ...file, language, units: unitsIn(file, shared.get(file.language), isTestCode) });
    }
    return read;
}

;// CONCATENATED MODULE: ./src/languages/imports.ts

/** The module that each imported name comes from. */
const importsOf = (0,likeness/* memoised */.QC)(({ language, text }) => {
    const imports = new Map();
    for (const { groups } of (language.canary.imports ?? []).flatMap((pattern) => [...text.matchAll(pattern)]))
        for (const name of groups?.names?.match(/[\w$]+/g) ?? [])
            imports.set(name, groups?.from ?? '');
    return imports;
});

// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
;// CONCATENATED MODULE: ./src/canary/empty.ts






const NO_ASSERTION = 'has no assertion';
const ALWAYS_TRUE = 'asserts only what is always true';
const UNFAILING = [NO_ASSERTION, ALWAYS_TRUE];
const MOCKED = 'asserts the result of something that it mocks or defines itself';
const USE = /(?<=[(,] )[\w$]+(?= [,)])|(?<=^(?:await )?)[\w$]+(?= (?:\. \w+ )*\()/g;
function surroundingsOf(file, tests) {
    const { mocks } = file.language.canary;
    const imports = importsOf(file);
    const inTests = new Set(tests.flatMap(({ statements = [] }) => statements));
    const outside = (items) => items.filter((next) => !inTests.has(next)).map((next) => ({ ...next, items: outside(next.items) }));
    const workedOn = (0,likeness/* memoised */.QC)(({ assertions, statements = [] }) => {
        const lines = new Set(assertions.map(({ line }) => line));
        const others = (0,syntax_tree/* statementsOf */.GX)(statements).filter(([first]) => !lines.has(first?.line ?? 0));
        return new Set(others.map(syntax_tree/* textOf */.b6).flatMap((text) => (mocks?.words.test(text) ? [] : (text.match(USE) ?? []))));
    });
    return { file, imports, isFaked: mocks?.finder((0,syntax_tree/* textOf */.b6)(outside(file.tree))) ?? (() => false), workedOn };
}
function onlyNames(assertion, unit, { file, imports, workedOn }) {
    const name = file.language.canary.nameAskedFor?.(assertion) ?? '';
    return imports.has(name) && !workedOn(unit).has(name);
}
const CALL = /^(?:(?:[\w$]+ \. )*?([\w$]+) (?:\( \) )?\. )?([\w$]+)( \(|$)/;
const callsReal = (0,likeness/* memoised */.QC)(({ words }) => /[rR]estore|wraps|\bstop\b|and_call_original/.test(words.join(' ')));
function isMocked({ subject }, unit, { file, imports, isFaked, workedOn }) {
    const [, owner, name, bracket] = CALL.exec(subject.join(' ')) ?? [];
    if (!name || !(bracket || file.language.callsWithoutParentheses))
        return false;
    const from = imports.get(owner ?? name);
    return isFaked({ owner, name, from }, unit) && !callsReal(unit) && !workedOn(unit).has(owner ?? name);
}
const READS = /\b(readFile(Sync|String)?|ReadFile|read_text|read_to_string|readString|include_str|open|File \. read)\b/;
const PLUMBING = /^(assert\w*|expect|to[A-Z_]\w*|read\w*|open|path|join|resolve|dirname|URL|fileURLToPath|includes?\??|contains|match|test|search|ok|equal|strictEqual|doesNotMatch|string|of|get|getsource|toString|unwrap|Fatalf?|Errorf?|async|function|import|require|!)$/i;
function readsSource(unit, assertions, { imports }) {
    const words = [...unit.words, ...assertions.flatMap(({ subject }) => subject)];
    const text = words.join(' ');
    if (words.some((name, at) => words[at + 1] === '(' && /^\w/.test(name) && !PLUMBING.test(name)))
        return false;
    const isSource = words.some((word) => word === '__file__' || (word.endsWith('"') && (0,languages_all/* languageOf */.eX)(word.slice(0, -1)))) &&
        !/dist|out|te?mp|build|fixture|gen|data/i.test(text);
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
        return ALWAYS_TRUE;
    if (onlyNames(assertion, unit, around))
        return 'only checks that a name exists';
    return isMocked(assertion, unit, around) ? MOCKED : undefined;
}
/** Whether the test uses code that was not read and that may assert. */
function mayAssertElsewhere({ words, statements }, { imports }) {
    const text = (0,syntax_tree/* textOf */.b6)(statements ?? []);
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
    const hasMock = reasons.includes(MOCKED);
    const countsCalls = (at) => hasMock && /call/i.test(assertions[at]?.matcher ?? '');
    return reasons.every((reason, at) => reason ?? countsCalls(at)) ? reasons.find(Boolean) : undefined;
}

;// CONCATENATED MODULE: ./src/canary/names.ts

const titleOf = (tokens) => (0,syntax_tree/* split */.lD)(tokens, /^\+$/)
    .map((part) => part.length === 1 && part[0]?.text.startsWith('"')
    ? part[0].text.slice(1, -1)
    : `\${${(0,syntax_tree/* flat */.Ct)(part).join('').replace(/[{}]/g, '')}}`)
    .join('');
const pathOf = ({ titles, name }) => titles?.map(titleOf) ?? [name];

// EXTERNAL MODULE: ./src/source/flow.ts
var flow = __webpack_require__(39561);
;// CONCATENATED MODULE: ./src/canary/reach.ts


const LEAVES = /^(return|continue|break|goto|yield|exit)$/;
const holds = (next, wanted) => wanted(next) || next.items.some((item) => holds(item, wanted));
/** Whether the statements after this one may be passed over in a run that stays green. */
function mayLeave(statement, language) {
    const clauses = (0,flow/* clausesOf */.IN)(statement, language);
    if (clauses)
        return clauses.some(({ header, body }) => !(0,flow/* failsOutright */.sF)(body) &&
            !/^err(or)?$/.test((0,syntax_tree/* textOf */.b6)(header)) &&
            (0,syntax_tree/* statementsOf */.GX)(body).some((inner) => mayLeave(inner, language)));
    const isFunction = statement.some(({ text }) => /^(def|class|func|fn|function)$/.test(text));
    const { leaves, leavesFromWithin } = language.canary;
    const words = !isFunction && (leavesFromWithin?.(statement) ?? true) ? (0,syntax_tree/* flat */.Ct)(statement) : statement.map(({ text }) => text);
    return words.some((text, at) => (LEAVES.test(text) || leaves?.test(text)) && words[at - 1] !== '.');
}
/** Whether a callback, written after `before`, has to run for the test to pass, and fails the test when it fails. */
function mustBeCalled(before, callback, after, { unit, language, loops }) {
    if (/\. (forEach|each|each_pair|each_with_index)$/.test(before))
        return loops;
    if (/(^| )(t|s) \. (Run|test)$/.test(before))
        return true;
    return language.canary.mustBeCalled?.(before, callback, after, unit) ?? false;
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/canary/unchanged.ts



const testsIn = (file) => file?.units?.filter(({ kind }) => kind === 'test') ?? [];
const STRING_OR_NAME = /"(?:\\.|[^"\\])*"|[\w$]+/g;
const LOADS_MODULE = /= (await )?(require|import) \( "[^"]*" \)( \. [\w$]+)*( ;)?$/;
/**
 * Gives a text for each test of the file that changes when its code, its table or something that it uses does. It leaves
 * out the `renamed` names, and where modules are loaded from.
 */
function printer({ units = [], tree }, renamed) {
    const textOf = (words) => renamed.size > 0
        ? words.join(' ').replace(STRING_OR_NAME, (word) => (renamed.has(word) ? '' : word))
        : words.join(' ');
    const defined = new Map(units.filter(({ kind }) => kind === 'helper').map(({ name, words }) => [name, words]));
    for (const statement of (0,syntax_tree/* statementsOf */.GX)(tree)) {
        const name = statement.find(({ text }) => !/^(export|const|let|var|static)$/.test(text));
        const words = name && statement.some(({ text }) => text === '=') ? (0,syntax_tree/* flat */.Ct)(statement) : undefined;
        if (name && words && !LOADS_MODULE.test(words.join(' ')))
            defined.set(name.text, words);
    }
    const namesIn = (words) => new Set(words.filter((word) => defined.has(word)));
    const definitions = new Map([...defined].map(([name, words]) => [
        name,
        { uses: namesIn(words), digest: (0,external_node_crypto_.createHash)('sha256').update(textOf(words)).digest('base64') },
    ]));
    return ({ words, assertions, marks }) => {
        const used = namesIn(words);
        for (const next of used)
            for (const other of definitions.get(next)?.uses ?? [])
                used.add(other);
        const digests = [...used].map((each) => definitions.get(each)?.digest);
        const said = assertions.map(({ relation, negated, subject, expected }) => [
            relation,
            negated,
            textOf(subject),
            textOf(expected),
        ]);
        return JSON.stringify([textOf(words), said, marks, digests]);
    };
}
/**
 * The tests of a file that its earlier version has too, perhaps under another title or with the code's new names. Each
 * old test stands for one, so a copy of it in another suite is new.
 */
function unchangedTests(now, before, renamed) {
    const unchanged = new Set();
    if (!before)
        return unchanged;
    const printed = (file) => {
        const printOf = printer(file, renamed);
        return new Map(testsIn(file).map((test) => [test, printOf(test)]));
    };
    const [olds, nows] = [printed(before), printed(now)];
    for (const labelOf of [({ suite, name }) => `${suite}\0${name}\0`, () => '']) {
        const waiting = (0,likeness/* groupBy */.$z)([...olds], ([test, print]) => labelOf(test) + print);
        for (const [test, print] of nows) {
            const [old] = (!unchanged.has(test) && waiting.get(labelOf(test) + print)?.pop()) || [];
            if (!old)
                continue;
            olds.delete(old);
            unchanged.add(test);
        }
    }
    return unchanged;
}

// EXTERNAL MODULE: ./src/source/edits.ts
var edits = __webpack_require__(52892);
// EXTERNAL MODULE: ./src/source/matchers.ts
var matchers = __webpack_require__(25714);
// EXTERNAL MODULE: ./src/source/syntax/chain.ts
var chain = __webpack_require__(56060);
;// CONCATENATED MODULE: ./src/canary/wrong.ts






const EXACT = /^(toBe|to(Strict)?Equal|(deep)?(strict)?equals?|eql?|is|same|strictSame|isEqualTo|assert_?(Array|List|Dict|Tuple|Set|Sequence|MultiLine|Count|Iterable)?_?Eq(uals?)?!?|must_equal|EqualValues)$/i;
function targetOf(raw, block, file) {
    const { links, tokens } = (0,chain/* chainAt */.$)(raw.call ?? []);
    const { at = 0, args = [] } = links.at(-1) ?? {};
    return { ...raw, file, block, links, name: tokens[at === 0 ? 0 : at + 1], args };
}
/** In `a == b ? c : d`, the comparison does not decide. */
const hasChoice = (tokens) => / (\? (?!\.|[=!]=)|if |for )/.test((0,syntax_tree/* shapeOf */.F5)(tokens));
const looksExpected = (side) => (0,conditions/* isConstant */.VO)((0,syntax_tree/* flat */.Ct)(side)) || source_scope/* EXPECTED_NAME */.Tn.test(side.at(-1)?.text ?? '');
/** Edits that make the assertion's expected value wrong. */
function wrongValue(target, style) {
    const { relation, negated, matcher, subject, expected, condition, links, args } = target;
    const last = links.at(-1)?.name;
    if (negated)
        return undefined;
    if (relation === 'throws' && last === matcher)
        return style.wrongValue?.(target);
    if (relation !== 'equal' || expected.length === 0)
        return undefined;
    const own = style.wrongValue?.(target);
    if (own)
        return own.length > 0 ? own : undefined;
    const isOperator = /^[=!]==?$/.test(matcher);
    const isOwnMatcher = last === matcher || (last === 'to' && args[0]?.[0]?.text === matcher);
    if (isOperator ? hasChoice(condition ?? [...subject, ...expected]) : !isOwnMatcher || !EXACT.test(matcher))
        return undefined;
    const [wanted, found] = looksExpected(subject) && !looksExpected(expected) ? [subject, expected] : [expected, subject];
    const second = (subject[0]?.start ?? 0) > (expected[0]?.start ?? 0) ? subject : expected;
    return style.wrongSide({ wanted, found, second, isOperator }, target);
}
const assertsEquality = ({ relation, negated, subject, expected }) => !negated &&
    (relation === 'either'
        ? (0,syntax_tree/* flat */.Ct)(subject).some((text) => /^(==|equals)$/.test(text))
        : relation === 'equal' && expected[0]?.start !== undefined);
/** Edits that make the assertion expect the opposite, for one that has no value to make wrong. */
function opposite(target, style) {
    const { condition, links, args, file } = target;
    const negate = style.negate ?? ((tokens) => (0,edits/* around */.mC)(tokens, '!(', ')'));
    const flip = style.flip ?? ((tokens) => (0,edits/* otherLiteral */.Un)(tokens, file.text));
    // An equality that always holds would fail its opposite too.
    if (assertsEquality(target) && style.mayBeOverloaded?.(target))
        return undefined;
    if (condition)
        return negate(condition, target);
    const own = style.opposite?.(target);
    if (own)
        return own;
    const name = links.at(-1)?.name ?? '';
    const { relation, negated } = (0,matchers/* meaningOf */.Pr)(name) ?? {};
    if (relation === 'equal' && EXACT.test(name) && !negated && args.length === 2)
        return args.map((arg) => (/^(true|false)$/i.test((0,syntax_tree/* textOf */.b6)(arg)) ? flip(arg, target) : undefined)).find(Boolean);
    const [value = [], more] = args.filter((arg) => !(arg[0]?.kind === 'string' && arg.length === 1) && (0,syntax_tree/* textOf */.b6)(arg) !== 't');
    return relation !== 'truthy' || (more && style.conditionMayComeLater) ? undefined : negate(value, target, !negated);
}

// EXTERNAL MODULE: ./src/languages/places.ts
var places = __webpack_require__(14035);
;// CONCATENATED MODULE: ./src/canary/patterns.ts
/** In a pattern, stands for any text that holds no `WALL`. */
const ANY = '\u0001';
const WALL = '\0';
/** Finds the patterns that match the end of a text, in a time that does not grow with their number. */
class Patterns {
    // A trie of the patterns, read backwards. A node is a number, and the root is 0.
    edges = new Map();
    holes = new Set();
    values = new Map();
    static edge(node, character) {
        return node * 0x10000 + character.charCodeAt(0);
    }
    add(pattern, value) {
        let node = 0;
        for (let at = pattern.length - 1; at >= 0; at--) {
            const character = pattern.charAt(at);
            if (character === ANY && this.holes.has(node))
                continue;
            const edge = Patterns.edge(node, character);
            node = this.edges.get(edge) ?? this.edges.size + 1;
            this.edges.set(edge, node);
            if (character === ANY)
                this.holes.add(node);
        }
        if (!this.values.get(node)?.push(value))
            this.values.set(node, [value]);
    }
    /** The values of each pattern that matches, with the index in `text` from which it does. */
    *ending(text) {
        let nodes = new Set([0]);
        for (let at = text.length; at >= 0 && nodes.size > 0; at--) {
            const character = text.charAt(at - 1);
            const next = new Set();
            for (const node of nodes) {
                const [hole, step] = [this.edges.get(Patterns.edge(node, ANY)), this.edges.get(Patterns.edge(node, character))];
                const values = this.values.get(node);
                if (values)
                    yield [values, at];
                if (hole)
                    nodes.add(hole);
                if (step)
                    next.add(step);
                if (character !== WALL && this.holes.has(node))
                    next.add(node);
            }
            nodes = next;
        }
    }
}

;// CONCATENATED MODULE: ./src/canary/locate.ts
// Finds the source of a test that a runner has reported.





/** The part of a title that is filled in at run time. */
const HOLE = /[$#]\{[^}]*\}+|%[sdifjoOpc#$]|\$[\w.]*\w/g;
const plain = (titles, { layout }) => (layout.plainTitles?.(titles) ?? titles).map((title) => title.replace(/\s+/g, ' ').trim());
function writtenIn(tests, language) {
    const written = (path, test) => {
        const open = path.map((title) => title
            .split('%%')
            .map((part) => part.replace(HOLE, ANY))
            .join('%'));
        return { titles: plain(open, language), isLiteral: !open.join().includes(ANY), test };
    };
    const unchanged = [...new Set(tests.map(({ neighbours }) => neighbours))].flat();
    return [...tests.map((test) => written(test.path, test)), ...unchanged.map((path) => written(path))];
}
/** For tests of one language: gives those that fit a reported path, each with how well. */
function fitter(tests, language) {
    const separator = language.subtestSeparator ?? WALL;
    const [byPath, byTitle] = [new Patterns(), new Patterns()];
    for (const written of writtenIn(tests, language)) {
        const title = written.titles.at(-1) ?? '';
        byPath.add(written.titles.join(separator), written);
        if (title.replaceAll(ANY, '').trim())
            byTitle.add(title, written);
    }
    return (path) => {
        const titles = plain(path, language);
        const whole = titles.join(separator);
        const fits = [];
        // Two that fit alike are enough to know that it cannot be told.
        const add = (all, scoreOf) => {
            for (const written of all.slice(0, 2))
                fits.push({ written, score: scoreOf(written) });
        };
        // Before the titles there may be a module's path, or suites that another file declares.
        for (const [all, start] of byPath.ending(whole))
            if (start === 0 || whole[start - 1] === separator)
                add(all, ({ isLiteral, titles }) => (isLiteral ? 5 : 3) + (start === 0 ? 1 : 1 - 1 / titles.length));
        // A runner may leave out the suites, and a class may inherit a test.
        if (titles.length === 1 || language.layout.testsAreInherited)
            for (const [all, start] of byTitle.ending(titles.at(-1) ?? ''))
                if (start === 0)
                    add(all, ({ titles }) => (titles.at(-1)?.includes(ANY) ? 1 : 2));
        return fits;
    };
}
/** What a runner may give as the `file` of the tests in a file. */
function placesOf(file) {
    const place = (0,places/* placeOfTests */.i)(file);
    if (place !== file)
        return [undefined, file, place];
    const folders = file.split('/').map((_, at, names) => external_node_path_.posix.join(...names.slice(0, at)));
    return [undefined, file, ...folders];
}
/** Gives the new test behind a result, or undefined if there is none or it cannot be told which. */
function locate(tests) {
    const byPlace = new Map();
    for (const [file, own] of (0,likeness/* groupBy */.$z)(tests, (test) => test.file))
        for (const place of placesOf(file))
            if (!byPlace.get(place)?.push(own))
                byPlace.set(place, [own]);
    const fitters = new Map();
    const fittersAt = (place) => [...(0,likeness/* groupBy */.$z)(byPlace.get(place)?.flat() ?? [], ({ file }) => (0,languages_all/* languageOf */.eX)(file))].flatMap(([language, own]) => language ? fitter(own, language) : []);
    return ({ file, path }) => {
        const here = fitters.get(file) ?? fittersAt(file);
        fitters.set(file, here);
        const [best, ...others] = here.flatMap((fit) => fit(path)).sort((one, other) => other.score - one.score);
        const isTied = others.some(({ written, score }) => score === best?.score && written !== best.written);
        return isTied ? undefined : best?.written.test;
    };
}

;// CONCATENATED MODULE: ./src/canary/canary.ts










/** A test with thousands of assertions needs only one. */
const MAX_TRIED = 40;
const placeOf = ({ raw }) => (raw.call ?? raw.condition)?.[0]?.start;
/** The edits for the best of a test's assertions, with its place. `taken` holds the edits that are made already. */
function choose(unit, old, around, taken) {
    const { language, path } = around.file;
    const { canary } = language;
    const rank = ({ incidental, written, calls }) => 8 * Number(incidental) + 4 * Number(old.has(written)) + Number(calls.length > 0);
    const found = unit.assertions
        .filter((one) => placeOf(one) !== undefined && one.file === path && !one.dead && !one.vacuous)
        .filter(({ calls }) => calls.every(({ file }) => file === path))
        .sort((one, other) => rank(one) - rank(other))
        .slice(0, MAX_TRIED)
        .filter(({ raw }) => canary.canBeTrusted?.(raw.call ?? [], around.imports) ?? true)
        .filter((one) => alwaysRuns(one, unit, language) && !whyIdle(one, unit, around))
        .flatMap((one) => {
        const place = placeOf(one) ?? 0;
        const target = targetOf(one.raw, one.calls.at(-1)?.body ?? unit.statements ?? [], around.file);
        const value = wrongValue(target, canary);
        const edits = taken.get(place) ?? value ?? opposite(target, canary);
        return edits?.length ? [{ place, edits, rank: rank(one) + (value ? 0 : 2) }] : [];
    });
    const [best] = found.sort((one, other) => one.rank - other.rank);
    return best && [best.place, best.edits];
}
/** Makes edits whose offsets ignore a byte order mark and count a line's end as one character. */
function edited(text, edits) {
    const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    const characters = text.slice(mark.length).match(/\r\n|[^]/g) ?? [];
    const pieces = [];
    let rest = characters.length;
    for (const { start, end, text: put } of edits.toSorted((one, other) => other.start - one.start)) {
        pieces.push(characters.slice(end, rest).join(''), put);
        rest = start;
    }
    return mark + characters.slice(0, rest).join('') + pieces.reverse().join('');
}
const nameOf = ({ suite, name }) => `${suite}\0${name}`;
async function judge(now, before, renamed, signal) {
    const { language, path, units = [] } = now;
    const [all, unchanged] = [testsIn(now), unchangedTests(now, before, renamed)];
    const written = all.filter((unit) => !unchanged.has(unit));
    if (written.length === 0)
        return { tests: [], edits: [] };
    await pause(signal);
    const neighbours = [...unchanged].map(pathOf);
    const twins = (0,likeness/* groupBy */.$z)(before?.units ?? [], nameOf);
    const byParent = (0,likeness/* groupBy */.$z)(written, ({ titles }) => titles?.at(-2));
    const around = surroundingsOf(now, all);
    const taken = new Map();
    // An assertion in a helper that also runs while the file loads has to stay.
    for (const { kind, assertions } of units)
        if (kind === 'script')
            for (const one of assertions)
                taken.set(placeOf(one) ?? -1, []);
    const judged = new Map();
    const verdictOn = (unit) => {
        const children = (unit.isParent ? byParent.get(unit.titles?.at(-1)) : undefined) ?? [];
        const failing = children.filter((child) => judged.get(child)?.kind === 'canary' && child.marks.length === 0);
        if (failing.slice(0, MAX_TRIED).some((child) => alwaysStarts(child, unit, language)))
            return { kind: 'canary' };
        // A doctest's offsets count from its own start.
        if (unit.suite === 'doctest' || unit.marks.some(({ always }) => always))
            return { kind: 'no-canary' };
        const why = whyEmpty(unit, around);
        if (why && !unit.isParent)
            return { kind: 'empty', why };
        const assertsNothingItself = why !== undefined || unit.assertions.length === 0;
        const reasons = children.map((child) => judged.get(child)?.why);
        if (assertsNothingItself && reasons.length > 0 && reasons.every(Boolean))
            return { kind: 'empty', why: reasons.at(-1) };
        const [twin] = twins.get(nameOf(unit)) ?? [];
        const chosen = why
            ? undefined
            : choose(unit, new Set(twin?.assertions.map(({ written }) => written)), around, taken);
        if (chosen)
            taken.set(...chosen);
        return { kind: chosen ? 'canary' : 'no-canary' };
    };
    // Subtests come first, because one that fails takes its parent with it.
    for (const unit of written.toReversed()) {
        await pause(signal);
        const titles = pathOf(unit);
        const title = titles.at(-1) ?? '';
        const test = { file: path, path: titles, title, line: unit.line, neighbours, ...verdictOn(unit) };
        judged.set(unit, { ...test, ...(UNFAILING.includes(test.why) && { seemsUnfailing: true }) });
    }
    return { tests: [...judged.values()].reverse(), edits: [...taken.values()].flat() };
}
/**
 * Lists the tests that are new or changed, and gives the files in which each 'canary' test has a wrong expected value.
 * Files that need no change are left out.
 */
async function makeCanary(files, signal) {
    const side = (name) => readTests(files.map((file) => ({ path: file.path, text: file[name], isTestCode: (0,kinds/* kindOf */.I)(file.path) === 'test' })), signal);
    const [olds, nows] = [await side('before'), await side('after')];
    const results = [];
    for (const [at, file] of files.entries()) {
        await pause(signal);
        const [old, now] = [olds[at], nows[at]];
        if (now)
            results.push({ ...file, ...(await judge(now, old, file.renamed ?? new Set(), signal)) });
    }
    return {
        files: results
            .filter(({ edits }) => edits.length > 0)
            .map(({ path, after, edits }) => ({ path, text: edited(after, edits) })),
        tests: results.flatMap(({ tests }) => tests),
    };
}

// EXTERNAL MODULE: ./src/change/files.ts
var files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/change/renamed.ts
/** How most languages declare a name: after a keyword, as a method with a body, or as an export. */
const DECLARES = /\b(?:function\*?|class|const|let|var|def|fn|func(?: \([^()\n]*\))?|type|struct|enum|trait|interface|record|mod|module|package) +(?:mut |self\.)?([\w$]+)|^[ \t]*(?:[\w<>[\],.?]+ )*([\w$]+) ?\([^()]{0,500}\)(?::[^{\n]+| throws [\w., ]+)? ?\{|\bexports\.([\w$]+) =/gm;
const declarationsIn = (text) => Array.from(text.matchAll(DECLARES), ({ 1: named, 2: method, 3: exported = '', index }) => ({
    name: named ?? method ?? exported,
    at: index,
}));
/** The names that these files stop declaring, and those that they begin to. A rename does both. A file declares its own name. */
function renamedIn(files) {
    const namesIn = (path, text) => [
        ...path.replace(/\.\w+$/, '').split('/'),
        ...declarationsIn(text).map(({ name }) => name),
    ];
    const namesOn = (side) => new Set(files.flatMap(({ path, [side]: text }) => (text === undefined ? [] : namesIn(path, text))));
    const [old, now] = [namesOn('before'), namesOn('after')];
    const gone = [...old].filter((name) => !now.has(name));
    return new Set(gone.length > 0 ? [...gone, ...[...now].filter((name) => !old.has(name))] : []);
}

// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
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
        return (lost.negated && lost.subject.length > 0 && (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* contentOf */.$E)((0,syntax_tree/* flat */.Ct)(lost.raw.subject))), (0,likeness/* bagOf */.KC)(words)) === 1);
    const whole = (0,syntax_tree/* flat */.Ct)(lost.raw.subject);
    const isThere = lost.relation === 'exists' && lost.expected.join() === 'null';
    return (isThere &&
        assertions.some((other) => other.relation === 'equal' &&
            (0,model/* canFail */.nx)(other) &&
            !other.conditional &&
            other.expected.join() !== 'null' &&
            startsWith((0,syntax_tree/* flat */.Ct)(other.raw.subject), [...whole, '.'])));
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
;// CONCATENATED MODULE: ./src/guardian/pair-units.ts




const bodyOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words));
const assertedBy = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.assertions.flatMap(model/* wordsOf */.Z9)));
const titleWords = (title) => title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => !/^(test|should)?$/.test(word));
const pair_units_titleOf = (0,likeness/* memoised */.QC)(({ name }) => (0,likeness/* fingerprintOf */.ax)(titleWords(name)));
const structureOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words.filter((word) => !(0,conditions/* isLiteral */.c$)(word))));
/** Scores how likely `now` is `old` rewritten with other values or as a table. The titles must be similar. */
function rewriting(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const title = (0,likeness/* likeness */.$R)(pair_units_titleOf(old), pair_units_titleOf(now));
    return title < 0.3 ? 0 : title + (0,likeness/* likeness */.$R)(structureOf(old), structureOf(now));
}
function resemblance(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const content = Math.max((0,likeness/* likeness */.$R)(bodyOf(old), bodyOf(now)), (0,likeness/* likeness */.$R)(assertedBy(old), assertedBy(now)));
    return content + 0.3 * Math.max(0, (0,likeness/* likeness */.$R)(pair_units_titleOf(old), pair_units_titleOf(now)) - 0.4);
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
    await pause(signal);
    pairing
        .byScore((old, now) => name(old) === name(now) && file(old) === file(now)
        ? resemblance(old, now) + Number(old.suite === now.suite)
        : 0, 1)
        .byKey((unit) => [file(unit), unit.suite, name(unit)].join('\0'))
        .byKey(ifTest(body))
        .byScore((old, now) => (name(old) === name(now) && file(old) === file(now) ? resemblance(old, now) : 0), 0.3)
        .byKey((unit) => [file(unit), name(unit)].join('\0'));
    await pause(signal);
    pairing
        .byScore((old, now) => {
        // In another file, a test of something else is not the old one, whatever its title.
        if (file(old) !== file(now) && !hasSubjectOf(old, now))
            return resemblance(old, now) - 0.2;
        return resemblance(old, now) + (old.kind === 'test' && name(old) === name(now) ? 0.3 : 0);
    }, 0.6)
        .byScore((old, now) => (file(old) === file(now) ? rewriting(old, now) : 0), 1);
    await pause(signal);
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
const restated_subjectsOf = ({ subject, raw, origin }) => [subject, (0,syntax_tree/* flat */.Ct)(raw.subject), origin ?? subject];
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
    if (![...(0,syntax_tree/* flat */.Ct)(old.raw.subject), ...(0,syntax_tree/* flat */.Ct)(old.raw.expected)].some((word) => CAUGHT.test(word)))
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
const rootOf = ({ raw }) => (0,syntax_tree/* flat */.Ct)(raw.subject).find((word) => /^[A-Za-z_$]/.test(word) && !WRAPS.test(word)) ?? '';
/** The test does what it did, and now expects that to raise an error which it names. */
function isRefusal(by, _, old, now) {
    if (by.relation !== 'throws' || by.negated || !namesError(by) || by.conditional)
        return false;
    const refusals = ({ assertions }) => assertions.filter(({ relation }) => relation === 'throws').length;
    if (refusals(now) <= refusals(old))
        return false;
    const code = new Set((0,syntax_tree/* flat */.Ct)(by.raw.subject));
    const form = new Set(['with', ...by.expected, ...(0,syntax_tree/* flat */.Ct)(by.raw.call ?? []).filter((word) => !code.has(word))]);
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
        !old.assertions.some(({ raw }) => (0,syntax_tree/* flat */.Ct)(raw.subject).join() === (0,syntax_tree/* flat */.Ct)(by.raw.subject).join()) &&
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
        (0,syntax_tree/* flat */.Ct)(lost.raw.subject),
        (0,syntax_tree/* flat */.Ct)(by.raw.subject)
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
    const subject = (0,syntax_tree/* flat */.Ct)(lost.raw.subject);
    const values = (0,likeness/* literalsOf */.cr)(lost.expected).map((word) => word.replaceAll('"', ''));
    const isExpected = lost.relation === 'equal'
        ? values.length > 0 && values.every((value) => value.length > 1 && by.expected.join(' ').includes(value))
        : /^(type|truthy|exists)$/.test(lost.relation);
    const isAsserted = now.assertions.some(({ raw }) => startsWith((0,syntax_tree/* flat */.Ct)(raw.subject), subject));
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
function compare_nameOf({ kind, name, suite, file }) {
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
    const findings = rewritten.map(([old, now]) => changed(now.file, `${capital(compare_nameOf(old))} was rewritten as ${(0,quoted/* quoted */.T)(now.name)}.`, now.line));
    const partners = new Map([...pairs].map(([old, now]) => [now, old]));
    const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
    for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
        findings.push(weakened(unit.file, `${capital(compare_nameOf(unit))} is now focused, which leaves other tests out.`, unit.line));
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
    const remainingKeys = new Set(after.flatMap((unit) => partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.assertions.flatMap(({ key, written }) => [key, written])));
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
    const isTitleTaken = titleTaker(after, partners);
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
        await pause(signal);
        const now = pairs.get(old);
        const name = compare_nameOf(old);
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
            if (moved.pairs.has(was) || was.dead || (old.kind === 'helper' && remainingKeys.has(was.written)))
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
                    test: isTitleTaken(old) ? undefined : test,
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

;// CONCATENATED MODULE: ./src/guardian/copies.ts
// A test that is removed loses nothing if another says the same, word for word, in the same surroundings.






/** Statements that act on a test without its naming them. */
const SETS_UP = /\b([bB]efore|[aA]fter|around|set_?[uU]p|tear_?[dD]own|autouse|subject|include|extend\b|\w*[mM]ock \(|let ?[!(])|^(use|import|from) .*\*/;
const IMPORTS = /^(import|from) |\brequire \(\)/;
const copies_holds = (tokens, inner) => tokens.some((next) => inner.has(next) || copies_holds(next.items, inner));
const startsOfTests = (0,likeness/* memoised */.QC)(({ units = [] }) => new Set(units.flatMap(({ statements = [] }) => statements.slice(0, 1))));
/** A statement without its blocks, and without the value that it assigns. */
function headOf(statement) {
    const end = statement.findIndex(({ text }) => text === '=');
    if (end > 0)
        return (0,syntax_tree/* flat */.Ct)(statement.slice(0, end));
    const isUse = statement[0]?.text === 'use';
    const isParameters = (at) => /^(def|function|func|fn)$/.test(statement[at - 2]?.text ?? '');
    return (0,syntax_tree/* flat */.Ct)(statement.filter((next, at) => isUse || !((0,syntax_tree/* isBlock */.WH)(next) || isParameters(at)))).slice(0, 60);
}
const DECLARES_TESTS = /^(\w+ \. )?(describe|suite|context|test|it|specify|Run)\b|\b(class|def|mod|module|fn|func|void)\b/;
/** What a loop or a function of the project's own is given beside the tests that it wraps. A suite's title changes nothing. */
function wrapping(statement, own) {
    const beside = (tokens) => tokens.flatMap((next) => (copies_holds(next.items, own) ? ((0,syntax_tree/* isBlock */.WH)(next) ? [] : beside(next.items)) : (0,syntax_tree/* flat */.Ct)([next])));
    const text = beside(statement).join(' ');
    return DECLARES_TESTS.test(text) ? [] : [text];
}
/** The statements of the blocks around a test that are no tests, and what its classes extend or it takes as fixtures. */
function around(unit, file) {
    const own = new Set(unit.statements?.slice(0, 1));
    const [statements, headers] = [[], []];
    const visit = (items, inBlock = true) => {
        for (const statement of items.some((next) => own.has(next)) ? [] : (0,syntax_tree/* statementsOf */.GX)(items))
            if (copies_holds(statement, own)) {
                headers.push(...(/(?<=\b(?:class|def) \S+ ).+/.exec((0,syntax_tree/* textOf */.b6)(statement.slice(0, -1))) ?? []));
                if (inBlock)
                    headers.push(...wrapping(statement, own));
                for (const next of statement)
                    if (copies_holds(next.items, own))
                        visit(next.items, (0,syntax_tree/* isBlock */.WH)(next));
            }
            else if (!copies_holds(statement, startsOfTests(file)))
                statements.push(statement);
    };
    visit(file.tree);
    return { statements, headers };
}
/** All that gives a test's words their meaning: where its names come from, and the set-up of the suites around it. */
function copies_surroundingsOf(unit, file) {
    const imports = importsOf(file);
    const { statements, headers } = around(unit, file);
    const left = new Map(statements.filter((one) => imports.size === 0 || !IMPORTS.test((0,syntax_tree/* shapeOf */.F5)(one))).map((one) => [one, headOf(one)]));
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
            found.push((0,syntax_tree/* textOf */.b6)(statement));
            for (const word of (0,likeness/* contentOf */.$E)((0,syntax_tree/* flat */.Ct)(statement)))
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
        const isCopy = ({ unit, file }) => from !== undefined && seeAlike(from, file) && copies_surroundingsOf(old, from) === copies_surroundingsOf(unit, file);
        return alike.get(keyOf(old))?.slice(0, 5).find(isCopy)?.unit;
    };
}

// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var tokens = __webpack_require__(24263);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/source/syntax/outline.ts
var syntax_outline = __webpack_require__(9907);
;// CONCATENATED MODULE: ./src/guardian/config/known.ts
// Any file may start or configure any language's runner, so what the languages know is put together here. What is
// written out is common to many runners.

const SETTINGS = languages_all/* LANGUAGES */.Yj.map(({ settings }) => settings);
function anyOf(field, common = /(?!)/) {
    return `(?:${[...SETTINGS.flatMap((settings) => settings[field] ?? []), common].map(({ source }) => source).join('|')})`;
}
const keyEnd = (field, common) => new RegExp(`\\.${anyOf(field, common)}$`);
const known_option = (field, common, flags = '') => new RegExp(`^${anyOf(field, common)}$`, flags);
const BUILD_FILES = /(GNU)?[Mm]akefile|[Jj]ustfile|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run/;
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
const LIMIT = known_option('limits', /--?(dry-run|list|update|help|version)/, 'i');
const LIMIT_WITH_VALUE = known_option('limitsWithValue', /-[kmtg]|--?(run|skip|tags?|exclude[\w-]*|ignore|filter|example|pattern|match|shard|tests|project|package)/, 'i');
const TAKES_VALUE = known_option('takeValue', /-[rcnopjRIf]|--?(require|config|reporter|timeout|format|parallel|order|color|env|environment|profile|file)/);

;// CONCATENATED MODULE: ./src/guardian/config/entries.ts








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
    return (0,syntax_tree/* statementsOf */.GX)(items)
        .flatMap((statement) => (0,syntax_tree/* split */.lD)(statement).map((part) => ({ part, head: statement })))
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
        const section = SETTINGS.map(({ sectionOf }) => sectionOf?.((0,syntax_tree/* textOf */.b6)(part.slice(0, -1)))).find(Boolean);
        const key = `${path}.${section ?? name}${argument && `.${argument}`}`.slice(-300);
        const rest = named === part ? part.slice(Math.max(end, 0)) : part;
        const nested = (tokens) => tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
        return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|("{3}|'{3})[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2)[^\\\n])*\2?/g;
/** Gradle's scripts, and JSON with comments. A line is a statement, unless an operator joins it to the one before. */
function tokensOf(text) {
    const outline = new syntax_outline/* Outline */.R(text);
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
    return visit((0,dist/* parse */.qg)(text), '');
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
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('error', () => (read.errorLine ??= parser.line));
    parser.on('opentag', ({ name }) => open.push(name));
    parser.on('closetag', () => open.pop());
    for (const event of ['text', 'cdata'])
        parser.on(event, (content) => {
            const value = content.trim();
            const [parent = '', name] = open.slice(-2);
            if (name && SETTINGS.some(({ namedBy }) => namedBy?.[parent] === name))
                open.splice(-2, 1, value);
            if (value)
                read.entries.push({ key: `.${open.slice(-12).join('.')}`, values: [value], line: parser.line });
        });
    parser.write(text).close();
    return read;
}
function fromYaml(text) {
    const lineCounter = new yaml_dist.LineCounter();
    const visit = (node, key) => {
        if (key.length > 300)
            return [];
        if ((0,yaml_dist.isMap)(node))
            return node.items.flatMap((pair) => visit(pair.value, `${key}.${String(pair.key)}`));
        if ((0,yaml_dist.isSeq)(node))
            return node.items.flatMap((item, at) => visit(item, (0,yaml_dist.isScalar)(item) ? key : `${key}.${at}`));
        return (0,yaml_dist.isScalar)(node)
            ? [{ key, values: [String(node.value)], line: lineCounter.linePos(node.range?.[0] ?? 0).line }]
            : [];
    };
    return visit((0,yaml_dist.parseDocument)(text, { lineCounter, uniqueKeys: false }).contents, '');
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
    if (OPTION_FILES.test(path))
        return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
    if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path))
        return [{ key: '.shell', values: [text], line: 1 }];
    return fromCode(tokensOf(text), '');
}
async function entriesOf(path, text) {
    if (/\.xml(\.dist)?$/.test(path))
        return fromXml(text);
    const language = (0,languages_all/* languageOf */.eX)(path) ?? languages_all/* LANGUAGES */.Yj.find(({ settings }) => settings.codeFiles?.test(path));
    const code = language && (await (0,parse/* parseFile */.C)(path, text, language));
    try {
        const entries = code ? fromCode(code.tree, '') : fromText(path, text);
        return {
            entries: entries.filter(({ key }) => language?.settings.keysInCode?.test(key) ?? true),
            errorLine: code?.errorLine,
        };
    }
    catch (error) {
        if (error instanceof dist/* TomlError */.zx)
            return { entries: [], errorLine: error.line };
        throw error;
    }
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/guardian/config/runner-calls.ts


const RUNS_NO_TESTS = /^(echo|printf|true|:|#|rm|cp|mkdir|cd|cat|export)(\s|$)/;
const runner_calls_THRESHOLD = /--(?:cov-fail-under|fail-under(?:-lines)?|lines|test-coverage-lines)[= ](\d+)/;
function optionsOf(text, runner) {
    const words = (text.replace('-exit-code ', '-exit-code=').match(/(?:"[^"]*"|'[^']*'|\$\{\{.{0,80}?\}\}|[^\s"'])+/g) ?? []).map((word) => word.replace(/["'\\]/g, ''));
    const [limits, paths] = [[], []];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const [name = '', value] = word.split(/=(.*)/);
        const isOwn = SETTINGS.map(({ isLimit }) => isLimit?.(runner, name)).find((answer) => answer !== undefined);
        if (LIMIT.test(word))
            limits.push(word);
        else if (isOwn ?? LIMIT_WITH_VALUE.test(name))
            limits.push(`${name} ${value ?? words[++at] ?? ''}`);
        else if (TAKES_VALUE.test(word) || word.endsWith('>'))
            at++;
        else if (/^(?![-$>{\d]|\w+=|(run|watch|discover|start)$)./.test(word) &&
            (/[/.*]|^(tests?|spec)$/.test(word) || FILTERS_BY_WORD.test(runner)))
            paths.push(word.replace(/^\.\/|\/$/g, '').replace(/\.\.\.$/, '**'));
    }
    const threshold = runner_calls_THRESHOLD.exec(text)?.[1];
    return {
        limits,
        paths: paths.includes('**') || (paths.join() === '.' && !STAYS_IN_FOLDER.test(runner)) ? [] : paths,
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
        if (RUNS_NO_TESTS.test(command) || INSTALLS.test(command))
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
        const found = RUNNER.exec(command.replace(/^-/, ''));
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
            calls.push({ runner, ...options, threshold: Number(runner_calls_THRESHOLD.exec(command)?.[1]) || undefined, cannotFail });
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
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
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
        const name = SCRIPT_CALL.exec(command)?.groups?.name;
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
const family = ({ runner }) => runner.replace(PACKAGE_MANAGER, 'script').replace(/ \+\S+|w$|3$/, '');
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









const mayConfigureTests = (path) => ((0,kinds/* kindOf */.I)(path) === 'test-config' || GENERAL_CONFIG.test(path)) &&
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
    .flatMap(({ values }) => (SPACED.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));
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
    const isAboutTests = (key) => (ABOUT_TESTS.test(key) || ((0,kinds/* kindOf */.I)(path) === 'test-config' && !OTHER_TOOLS.test(path))) &&
        !/coverage|typecheck|deps|server|watch|resolve/i.test(key);
    return now.flatMap(({ key, values, line }) => {
        const name = leaf(key).slice(1);
        const had = findings_valuesOf(old, key);
        const report = (what) => [weakened(path, `The setting ${(0,quoted/* quoted */.T)(name)} ${what}.`, line)];
        const switched = SWITCHES.find(([pattern, off]) => pattern.test(key) && values.join().toLowerCase() === off);
        if (switched)
            return values.every((value) => known(key).includes(value))
                ? []
                : report('now keeps tests from running or failing');
        if (THRESHOLD.test(key))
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
        const left = (EXCLUDES.test(key) ? has : has.filter((value) => value.startsWith('!'))).find((value) => !known(key).some((one) => isSamePath(one, value)) &&
            !isNewFile(value) &&
            (!NOT_TESTS.test(value) || namesOneTest(value)));
        if (left)
            return report(`now leaves out ${(0,quoted/* quoted */.T)(left)}`);
        if (!INCLUDES.test(key))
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
    return { ...version, ...(await entriesOf(version.path, (0,tokens/* clean */.u)(version.text ?? ''))) };
}
const matters = ({ key }) => [EXCLUDES, INCLUDES, THRESHOLD, /\.addopts$/, ...SWITCHES.map(([pattern]) => pattern)].some((pattern) => pattern.test(key));
/** Finds test scripts and configuration that now run fewer tests or can no longer fail. */
async function configFindings(edits, search) {
    const moves = edits
        .flatMap(({ before, after }) => before && after && before.path !== after.path && (0,kinds/* kindOf */.I)(after.path) === 'test'
        ? { from: before.path, to: after.path }
        : [])
        .slice(0, 100);
    // A setting that names a test file should follow that file, and says the same if it does.
    const followMoves = (entry) => EXCLUDES.test(entry.key)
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
        const lost = relevant(old).find(({ key, values }) => THRESHOLD.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => THRESHOLD.test(entry.key)));
        const isNewProject = !before && (0,kinds/* kindOf */.I)(path) !== 'test-config' && !OVERRIDES.test(path);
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
    const [old, now] = [(0,syntax_tree/* textOf */.b6)(before?.tree ?? []), (0,syntax_tree/* textOf */.b6)(after.tree)];
    return after.language.tricks
        .filter(([pattern]) => (now.match(pattern)?.length ?? 0) > (old.match(pattern)?.length ?? 0))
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
    const unchanged = await readTests(files.map((file) => ({ ...file, isTestCode: true })), signal);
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
    const side = (name) => readTests(edits.map((edit) => ({ ...edit[name], isTestCode: analyse_isTest(edit.before) || analyse_isTest(edit.after) })), signal);
    const [olds, nows] = [await side('before'), await side('after')];
    const [before, after] = [[], []];
    const moves = new Map();
    for (const [at, old] of olds.entries()) {
        await pause(signal);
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

// EXTERNAL MODULE: ./src/source/syntax/parser.ts
var parser = __webpack_require__(16562);
;// CONCATENATED MODULE: ./src/source/syntax/essence.ts

/** What a formatter adds when it spreads a list over several lines. */
const LAST_COMMA = /(?<![,([{]\s*),(?=[ \t]*(?:(?:\/\/|#).*)?\n\s*[)\]}])/y;
/** A text that is equal for two versions of a file that mean the same to a compiler. Undefined if it has errors. */
async function essenceOf(syntax, path, text) {
    const tree = (0,parser/* treeOf */.g7)(await (0,parser/* loadedParser */.pz)(syntax, path), `${text}\n`);
    if (!tree)
        return undefined;
    const parts = [];
    const waiting = tree.rootNode.hasError ? [] : [tree.rootNode];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        if (typeof next === 'string') {
            if (next)
                parts.push(next);
            continue;
        }
        const { type, startIndex, endIndex } = next;
        LAST_COMMA.lastIndex = startIndex;
        if (syntax.isRemark(next, text) || (type === ',' && LAST_COMMA.test(text)) || !type.trim())
            continue;
        const children = syntax.strings.includes(type) ? [] : next.children;
        parts.push(`<${type}`);
        waiting.push('>');
        if (children.length === 0 && parts.length > 1)
            waiting.push(text.slice(startIndex, endIndex));
        // A grammar may leave some of a node's text out of its children.
        let end = endIndex;
        for (const child of children.toReversed()) {
            waiting.push(text.slice(child.endIndex, end).trim(), child);
            end = child.startIndex;
        }
        if (children.length > 0)
            waiting.push(text.slice(startIndex, end).trim());
    }
    tree.delete();
    return parts.length > 0 ? JSON.stringify(parts) : undefined;
}

;// CONCATENATED MODULE: ./src/languages/same-code.ts



/** Whether two versions of a file differ only in comments, docstrings and layout that carry no meaning. */
async function isSameCode(path, before, after) {
    const syntax = (0,languages_all/* languageOf */.eX)(path)?.syntax;
    if (!syntax || before === undefined || after === undefined)
        return false;
    const old = await essenceOf(syntax, path, (0,tokens/* clean */.u)(before));
    return old !== undefined && old === (await essenceOf(syntax, path, (0,tokens/* clean */.u)(after)));
}

// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/edited-files.ts
var edited_files = __webpack_require__(27290);
// EXTERNAL MODULE: ./src/evidence/halves.ts + 1 modules
var evidence_halves = __webpack_require__(54452);
;// CONCATENATED MODULE: ./src/evidence/removed-code.ts
// Tells code that a change takes away from code that it renames, moves or edits.



const ALIKE = 0.7;
const MOST_LINES = 300;
/** A larger change is not compared, and nothing of it counts as removed. */
const MOST_COMPARISONS = 200_000;
const KEYWORDS = /^(if|for|while|switch|catch|return|function)$/;
const LOCAL = /^\s+.*\b(const|let|var)\b/;
const CLOSES = /^\s*([)}\]]|end\b)/;
const wordsIn = (lines) => lines.join('\n').match(/[\w$]+|\S/g) ?? [];
/** A declaration's line, and those under it that are indented further or close it. */
function bodyAt(lines, first) {
    const depth = lines[first]?.search(/\S/) ?? 0;
    const below = lines.slice(first + 1, first + MOST_LINES);
    const end = below.findIndex((line) => line.trim() && line.search(/\S/) <= depth - Number(CLOSES.test(line)));
    return [lines[first] ?? '', ...(end < 0 ? below : below.slice(0, end))];
}
/** What a file declares outside its functions. */
function declaredIn(path, text = '') {
    const lines = text.split('\n');
    let [line, counted] = [0, 0];
    return declarationsIn(text).flatMap(({ name, at }) => {
        for (; counted < at; counted++)
            if (text[counted] === '\n')
                line++;
        if (KEYWORDS.test(name) || LOCAL.test(lines[line]?.slice(0, 200) ?? ''))
            return [];
        return { name, path, words: wordsIn(bodyAt(lines, line)) };
    });
}
/** A file is known by its own name, or by its folder's. */
function moduleAt(path, text) {
    const { dir, name } = external_node_path_.posix.parse(path);
    const words = wordsIn(text?.split('\n', MOST_LINES) ?? []);
    return text === undefined
        ? []
        : [{ name: /^(index|mod|__init__)$/.test(name) ? external_node_path_.posix.basename(dir) : name, path, words }];
}
function shapeOf({ name, words }) {
    const others = words.filter((word) => word !== name);
    return (0,likeness/* bagOf */.KC)(others.slice(1).map((word, at) => `${others[at] ?? ''} ${word}`));
}
function without(some, others) {
    const names = new Set(others.map(({ name }) => name));
    return some.filter(({ name }) => !names.has(name));
}
/**
 * A name may live on under another: one whose code looks alike, or one that its file gains and that is not `tested`,
 * which holds the words of the changed tests.
 */
function fatesIn(files, tested) {
    const declared = (side) => files.flatMap((file) => declaredIn(file.path, file[side]));
    const modules = (side) => files.flatMap((file) => moduleAt(file.path, file[side]));
    const [was, is] = [declared('before'), declared('after')];
    const [old, now] = [
        [...was, ...modules('before')],
        [...is, ...modules('after')],
    ];
    const [gone, added] = [without(old, now), without(now, old)];
    if (gone.length * added.length > MOST_COMPARISONS)
        return { removed: new Set(), edited: new Set() };
    const shapes = gone.length > 0 ? added.map(shapeOf) : [];
    const withUntested = new Set(added.flatMap(({ name, path }) => (tested.has(name) ? [] : path)));
    const renamed = gone.filter((each) => {
        const shape = shapeOf(each);
        return withUntested.has(each.path) || shapes.some((other) => (0,likeness/* likeness */.$R)(shape, other) >= ALIKE);
    });
    const removed = new Set(without(gone, renamed).map(({ name }) => name));
    const bodies = new Set(is.map(({ words }) => words.join(' ')));
    const isEdited = ({ words }) => !bodies.has(words.join(' ')) && !words.some((word) => removed.has(word));
    return { removed, edited: new Set(without(was, gone).flatMap((each) => (isEdited(each) ? each.name : []))) };
}

;// CONCATENATED MODULE: ./src/evidence/former-tests.ts









const MOST_FILES = 50;
const MOST_REWRITES = 200;
const LONGEST_SIDE = 600;
/** As many lines for as many are most likely one for one, and may be those of several tests. */
function lineByLine(hunk) {
    const [[from, to], [start, end]] = [hunk.old, hunk.now];
    if (to - from !== end - start)
        return [hunk];
    const length = Math.min(to - from + 1, MOST_REWRITES);
    return Array.from({ length }, (_, at) => ({ old: [from + at, from + at], now: [start + at, start + at] }));
}
async function rewritesIn({ repository, redactor }, file) {
    const [old = [], now = []] = (await (0,edited_files/* textsOf */.CB)(repository, [file.before, file.after])).map((text) => (0,tokens/* clean */.u)(text ?? '').split('\n'));
    const quote = (lines, [from, to]) => redactor.shorten(lines
        .slice(from - 1, to)
        .flatMap((line) => line.trim() || [])
        .join('\n'), LONGEST_SIDE);
    const rewrites = [];
    const hunks = (await (0,diffs/* hunksOf */.Hs)(repository, file, 0)).flatMap(lineByLine);
    for (const { old: lines, now: newLines } of hunks.slice(0, MOST_REWRITES)) {
        const [before, after] = [await quote(old, lines), await quote(now, newLines)];
        if (before && after && before !== after)
            rewrites.push({ file: file.path, before, after, lines });
    }
    return rewrites;
}
function lastLineOf(tokens) {
    const last = tokens.at(-1);
    return last ? Math.max(last.line, lastLineOf(last.items)) : 0;
}
/** Those that hold an assertion come first. It may stand outside the test, in a table or a helper. */
function rewritesOf({ line, statements = [], assertions, file }, all) {
    const asserted = assertions.flatMap((one) => (one.file === file ? one.line : []));
    const end = lastLineOf(statements);
    const asserts = ({ lines: [from, to] }) => asserted.some((at) => from <= at && at <= to);
    return [...all.filter(asserts), ...all.filter((one) => !asserts(one) && one.lines[0] <= end && one.lines[1] >= line)];
}
const BINDS = /^\s*import (?:\* as )?([\w$]+)(.*)|([\w$]+) *:?= (.*)/;
/** The removed names, and those that a file's imports, hooks and helpers give to what is made from them. */
function aliasesIn({ text, units = [] }, removed) {
    const lines = text.split('\n');
    for (const { kind, line, statements = [] } of units)
        if (kind === 'test')
            lines.fill('', line - 1, lastLineOf(statements));
    const names = new Set(removed);
    const usesOne = (words) => words?.some((word) => names.has(word)) ?? false;
    for (const line of lines) {
        const [name, value = ''] = BINDS.exec(line.slice(0, 300))?.slice(1).filter(Boolean) ?? [];
        if (name && usesOne(value.match(/[\w$-]+/g)))
            names.add(name);
    }
    for (const { kind, name, words } of units)
        if (kind === 'helper' && usesOne(words))
            names.add(name);
    return names;
}
/** A test that also asserts on code which the change edits may have been removed for what it finds there. */
function testsRemovedCode({ words, assertions }, names, { edited }) {
    const asserted = assertions.flatMap(model/* wordsOf */.Z9);
    const own = new Set(words.filter((_, at) => /^:?=$/.test(words[at + 1] ?? '')));
    const modules = words.flatMap((word) => /^"\.\.?\/(?:.*\/)?([\w-]+)[.\w]*"$/.exec(word)?.[1] ?? []);
    return ([...words, ...asserted, ...modules].some((word) => names.has(word) && !own.has(word)) &&
        !asserted.some((word) => edited.has(word)));
}
async function formerTestsIn(reader, { base, head }, halves) {
    const older = halves.tests.filter(({ before, isConfig }) => before !== undefined && !isConfig);
    const paths = new Set(older.map(({ path }) => path));
    const edited = (await (0,diffs/* changesBetween */.iv)(reader.repository, base, head)).filter(({ before }) => paths.has(before.path));
    const rewrites = new Map();
    for (const file of edited.slice(0, MOST_FILES))
        rewrites.set(file.before.path, await rewritesIn(reader, file));
    const tested = new Set(halves.tests.flatMap(({ after }) => after?.match(/[\w$]+/g) ?? []));
    const fates = fatesIn(older.length > 0 ? halves.code.filter(({ path }) => (0,evidence_halves/* isCode */._m)(path)) : [], tested);
    const concerned = older.filter(({ path }) => fates.removed.size > 0 || rewrites.get(path)?.length);
    const read = await readTests(concerned.map(({ path, before }) => ({ path, text: before, isTestCode: (0,kinds/* kindOf */.I)(path) === 'test' })), reader.signal);
    const former = read.flatMap((file) => {
        const names = file && fates.removed.size > 0 ? aliasesIn(file, fates.removed) : fates.removed;
        return (file?.units ?? [])
            .filter(({ kind }) => kind === 'test')
            .map((unit) => ({
            file: unit.file,
            place: (0,places/* placeOfTests */.i)(unit.file),
            title: unit.name,
            usesRemovedCode: testsRemovedCode(unit, names, fates),
            rewrites: rewritesOf(unit, rewrites.get(unit.file) ?? []),
        }));
    });
    return { former, rewrites: [...rewrites.values()].flat() };
}

;// CONCATENATED MODULE: ./src/evidence/modules.ts



/** The modules that hold the `changed` files. `paths` are all the files of the head. */
const modulesOf = (changed, paths) => languages_all/* LANGUAGES */.Yj.flatMap((language) => {
    const isOwn = (path) => (0,languages_all/* languageOf */.eX)(path) === language;
    const { manifest, areSealed } = language.modules;
    const own = changed.filter((path) => isOwn(path) || manifest.test(external_node_path_.posix.basename(path)));
    if (own.length === 0)
        return [];
    const roots = new Set(paths.filter((path) => manifest.test(external_node_path_.posix.basename(path))).map((path) => external_node_path_.posix.dirname(path)));
    const rootOf = (path) => (roots.has(path) || path === '.' ? path : rootOf(external_node_path_.posix.dirname(path)));
    const withTests = new Set(paths.filter((path) => isOwn(path) && (0,kinds/* kindOf */.I)(path) === 'test').map(rootOf));
    return [...new Set(own.map(rootOf))].map((root) => ({
        changed: own.filter((path) => rootOf(path) === root),
        holds: (place) => rootOf(place) === root && (isOwn(place) || !(0,languages_all/* languageOf */.eX)(place)),
        isOpen: !areSealed || root === '.',
        hasTests: withTests.has(root),
    }));
});

// EXTERNAL MODULE: ./src/evidence/terms.ts + 10 modules
var evidence_terms = __webpack_require__(68480);
;// CONCATENATED MODULE: ./src/evidence/read.ts
// Reads a change once: its diff, its halves, its new tests and what the test guardian finds.


















/** Of a language that we do not read, only a file's own name tells a test from its data. */
const isTestProgram = (path) => (0,kinds/* kindOf */.I)((0,languages_all/* languageOf */.eX)(path) ? path : external_node_path_.posix.basename(path)) === 'test';
/** What the test guardian finds in a change. The head may be a bare tree. */
async function findingsIn({ repository, redactor, signal }, { base, head }) {
    const findings = head === base ? [] : await guard(repository, base, head, signal);
    return findings.map((finding) => ({
        ...finding,
        reason: redactor.line(finding.reason),
        test: finding.test && redactor.line(finding.test),
    }));
}
async function newTestsIn({ redactor, signal }, sources) {
    const { files, tests } = await makeCanary(sources, signal);
    const written = new Map(tests.map((test) => [test, { ...test, title: redactor.line(test.title), place: (0,places/* placeOfTests */.i)(test.file) }]));
    const find = locate(tests);
    const sourceOf = (id) => {
        const test = find(id);
        return test && written.get(test);
    };
    return { written: [...written.values()], sourceOf, canary: files };
}
/** The files with tests as they are now, each with its earlier version, wherever that was. */
function sourcesIn(files, renamed) {
    const olds = new Map(files.map(({ path, before }) => [path, before]));
    return files.flatMap(({ path, from = path, after }) => after === undefined ? [] : { path, before: olds.get(from), after, renamed });
}
async function readChange(reader, change) {
    const { repository, signal } = reader;
    const { base, head, terms, toChecks = { findings: [], replaced: [] }, mustFix, conflicts = [] } = change;
    const [changed, findings, counts, { files: paths }] = await Promise.all([
        (0,edited_files/* changedFiles */.Y_)(repository, change),
        findingsIn(reader, change),
        (0,diffs/* lineCounts */.Zl)(repository, base, head),
        (0,evidence_terms/* filesAt */.Tl)(repository, head),
    ]);
    const weakened = new Set(findings.flatMap(({ severity, file }) => (severity === 'weakened' ? file : [])));
    const edits = new test_edits/* TestEdits */.Q0((0,edited_files/* withTests */.wk)(changed).map((file) => ({
        ...file,
        place: (0,places/* placeOfTests */.i)(file.path),
        isCleared: Boolean((0,languages_all/* languageOf */.eX)(file.path)) && !weakened.has(file.path),
    })));
    const halves = await (0,evidence_halves/* halvesOf */.FE)(repository, change, changed);
    const code = [];
    for (const { path, before, after } of halves.code.filter((file) => (0,evidence_halves/* isCode */._m)(file.path))) {
        signal.throwIfAborted();
        // One file of real code is enough to make a proof due, so the others are not parsed.
        const mayBeSame = code.length === 0 && before !== undefined && after !== undefined && before !== after;
        if (!mayBeSame || !(await isSameCode(path, before, after)))
            code.push(path);
    }
    const sources = sourcesIn((0,edited_files/* withTests */.wk)(changed), renamedIn(halves.code.filter(({ path }) => (0,evidence_halves/* isCode */._m)(path))));
    const newTests = await newTestsIn(reader, sources);
    const programs = (0,evidence_halves/* programsIn */.TS)(halves, newTests.written);
    const grown = new Set(counts.flatMap(({ path, added, removed }) => (added > 0 && removed === 0 ? path : [])));
    const isExpected = (0,change_paths/* matcher */.jN)(change.expectedFiles);
    return {
        ...{ terms, mustFix, conflicts, edits, halves, sources, inseparable: halves.inseparable },
        ...newTests,
        ...(await formerTestsIn(reader, change, halves)),
        replaced: toChecks.replaced,
        findings: [
            ...findings,
            ...toChecks.findings.map((each) => ({ ...each, reason: reader.redactor.line(each.reason) })),
        ],
        chains: (await (0,commands_run/* followed */.Xd)(repository, head, terms.checks)).flatMap(({ name, runs }) => (runs.length > 1 ? name : [])),
        hasCode: code.length > 0,
        hasTests: edits.files.length > 0 || paths.some(isTestProgram),
        testFiles: halves.tests.map(({ path, entry, isNew, isConfig }) => ({
            path,
            place: (0,places/* placeOfTests */.i)(path),
            status: !entry.blob ? 'deleted' : isNew ? 'added' : grown.has(path) ? 'grown' : 'edited',
            isConfig,
            isRead: !isConfig && (0,languages_all/* languageOf */.eX)(path) !== undefined,
            isProgram: programs.has(path),
        })),
        packages: (0,evidence_halves/* packagesIn */.jQ)(changed, halves),
        modules: modulesOf(code, paths),
        files: counts.filter(({ path }) => !(0,files/* isJournal */.iW)(path)).map((file) => ({ ...file, planned: isExpected(file.path) })),
    };
}


/***/ }),

/***/ 72237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aC: () => (/* binding */ keep),
  kA: () => (/* binding */ keepReport),
  U8: () => (/* binding */ outcomeOfKept),
  pi: () => (/* binding */ outcomesOfKept),
  l1: () => (/* binding */ shelfInMemory)
});

// UNUSED EXPORTS: readKept

// EXTERNAL MODULE: ./src/change/outcome.ts
var outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/change/test-report.ts

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = schemas/* enum */.k5n(['assertion', 'missing-name', 'in-code', 'other']);
const TestResult = schemas/* object */.Ikc({
    /** As its runner names it, with the suites around it. It is only shown. */
    name: schemas/* string */.YjP(),
    /** With the next two, its `TestId`. */
    file: schemas/* string */.YjP().optional(),
    /** Empty in a report of release 0.1, which is never compared with a later one. */
    path: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    case: schemas/* string */.YjP().optional(),
    outcome: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
    /** It failed, and then passed when we or its runner tried it again on the same files. */
    flaky: schemas/* boolean */.zMY().optional(),
    failure: schemas/* object */.Ikc({ cause: Cause, message: schemas/* string */.YjP() }).optional(),
});
/** What became of each test in one run of a check. */
const TestReport = schemas/* object */.Ikc({
    tests: schemas/* array */.YOg(TestResult),
    /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
    unloaded: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    /** A runner stopped before its last test, as some do at a failure, so a test that is not listed may still exist. */
    stoppedEarly: schemas/* boolean */.zMY(),
    /** The reports that could not be read, each with the end of a sentence. Their tests are not listed. */
    unreadable: schemas/* array */.YOg(schemas/* object */.Ikc({ what: schemas/* string */.YjP(), why: schemas/* string */.YjP() })).default([]),
});

// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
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
const outcomeOfKept = async (shelf, result) => (0,outcome/* outcomeOf */.sG)(result, result.tests && (await readKept(shelf, result.tests.file, TestReport)));
const outcomesOfKept = (shelf, results) => Promise.all(results.map((result) => outcomeOfKept(shelf, result)));


/***/ }),

/***/ 31656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d1: () => (/* binding */ runCommand),
  E1: () => (/* binding */ runWithReport),
  En: () => (/* binding */ shellFor)
});

// EXTERNAL MODULE: ./src/change/terms.ts
var change_terms = __webpack_require__(34247);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/test-id.ts
var test_id = __webpack_require__(19058);
// EXTERNAL MODULE: ./src/git/disk.ts
var disk = __webpack_require__(44831);
// EXTERNAL MODULE: ./src/languages/all.ts + 60 modules
var languages_all = __webpack_require__(96362);
// EXTERNAL MODULE: ./src/runners/formats/findings.ts
var findings = __webpack_require__(80308);
// EXTERNAL MODULE: ./src/runners/formats/read.ts
var formats_read = __webpack_require__(63554);
// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
;// CONCATENATED MODULE: ./src/runners/hooks.ts
// Puts each language's hooks where a job can load them, with the scripts of runtime/reports/ that set its environment.




async function installHooks(folder) {
    const [scripts, records] = [(0,external_node_path_.join)(folder, 'scripts'), (0,external_node_path_.join)(folder, 'records')];
    const write = async (path, text) => {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(scripts, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(scripts, path), text, { mode: 0o755 });
    };
    const variables = [
        { name: 'AI_AL_GAIB_REPORTS', value: records },
        ...languages_all/* RUNNERS */.Ir.flatMap(({ variables, hooksOf = '' }) => variables?.((0,external_node_path_.join)(scripts, hooksOf)) ?? []),
    ];
    await Promise.all([
        (0,promises_.mkdir)(records),
        write('variables.tsv', variables.map(({ name, value, separator = '' }) => `${name}\t${value}\t${separator}\n`).join('')),
        ...['launch.sh', 'variables.sh'].map((name) => write(name, (0,files/* runtimeScript */.M)(`reports/${name}`))),
        ...languages_all/* RUNNERS */.Ir.flatMap(({ programs = [] }) => programs).map((name) => write(`shims/${name}/${name}`, (0,files/* runtimeScript */.M)('reports/shim.sh'))),
        ...languages_all/* RUNNERS */.Ir.flatMap(({ hooksOf }) => hooksOf ?? []).map((name) => (0,promises_.cp)((0,files/* packagePath */.C)('src/languages', name, 'hooks'), (0,external_node_path_.join)(scripts, name), { recursive: true })),
    ]);
    return { scripts, records, launch: (command) => ({ command: ['sh', (0,external_node_path_.join)(scripts, 'launch.sh'), ...command] }) };
}
const blamesHooks = (line, { scripts }) => languages_all/* RUNNERS */.Ir.some(({ blamesUs, hooksOf = '' }) => blamesUs?.(line, `${scripts}/${hooksOf}`));

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
;// CONCATENATED MODULE: ./src/runners/cause.ts


const ERRORS = languages_all/* RUNNERS */.Ir.flatMap(({ errors }) => errors ?? []);
const ASSERTION = [/Assert/i, ...ERRORS.flatMap(({ assertion }) => assertion ?? [])];
const MISSING_NAME = ERRORS.flatMap(({ missingName = [] }) => missingName);
const INSTALLED = new Set(ERRORS.flatMap(({ installedIn = [] }) => installedIn));
/** `frames` are paths from the repository's root, and `testFile` is the file of the test that failed. */
function causeOf({ type, message, frames }, testFile) {
    const raisedIn = frames.find((path) => !path.split('/').some((folder) => INSTALLED.has(folder)));
    if (raisedIn !== undefined && raisedIn !== testFile && (0,kinds/* kindOf */.I)(raisedIn) === 'code')
        return 'in-code';
    if (ASSERTION.some((pattern) => pattern.test(type)))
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








const isFile = (classname) => /\/.*\.\w+$/.test(classname) || languages_all/* RUNNERS */.Ir.some(({ junitClassIsFile }) => junitClassIsFile?.test(classname));
/** Colour codes and other control characters. XML forbids them, even as references, but runners copy them in. */
const FORBIDDEN = 
// eslint-disable-next-line no-control-regex
/(?:\x1b|&#0*27;|&#x0*1b;)(?:\[[\d;]*[a-z])?|[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?:[0-8bcef]|1[\da-f]);/gi;
/** A glob may also match a linter's report, or one of coverage. That is no run without tests. */
const isOtherXml = (xml) => /<\/\w|\/>/.test(xml) && !/<test(suite|case)/.test(xml);
/**
 * Notes the files that are there now. The function that it returns reads those that have been written since. `globs`
 * come from the config, and add to the places that each language knows.
 */
async function watchJunit(root, globs) {
    const tree = (0,formats_read/* treeAt */.Ss)(root);
    const stamps = async () => {
        const lists = await Promise.all([globs, languages_all/* RUNNERS */.Ir.flatMap(({ junitFiles = [] }) => junitFiles)].map(tree.list));
        const stampOf = async (path) => [
            path,
            (await (0,promises_.lstat)((0,external_node_path_.join)(root, path), { bigint: true }).catch(() => undefined))?.ctimeNs ?? 0n,
        ];
        return new Map(await Promise.all(lists.flat().map(stampOf)));
    };
    const before = await stamps();
    return async () => {
        const all = [];
        let identify;
        const failed = new Map();
        // In the order of writing, which is that of a test's tries.
        for (const [path, stamp] of [...(await stamps())].sort(([, a], [, b]) => Number(a - b))) {
            if (before.get(path) === stamp)
                continue;
            const found = (0,findings/* noFindings */._I)();
            try {
                const xml = await tree.read(path);
                if (isOtherXml(xml))
                    continue;
                readJunit(xml, path, (identify ??= await identifierFor((0,formats_read/* treeAt */.Ss)(root))), found.tests, failed);
            }
            catch (error) {
                found.unreadable.push((0,findings/* unreadableBy */.fe)(error, path));
            }
            all.push(found);
        }
        return all;
    };
}
async function identifierFor(tree) {
    const all = await Promise.all(languages_all/* RUNNERS */.Ir.map(async ({ junitIds }) => junitIds?.(tree)));
    return (testcase) => all.reduce((id, identify) => id ?? identify?.(testcase), undefined);
}
/** Some dialects tell an outcome only by an attribute. */
function outcomeOf({ status = '', result = '' }) {
    if (/fail|error/i.test(status))
        return 'failed';
    return /disabled|not.?run|skip|suppressed|ignored|pending/i.test(`${status} ${result}`) ? 'skipped' : 'passed';
}
function testOf(attributes, suite, report, identify) {
    const { name = '', classname = '', file } = attributes;
    const place = isFile(classname) ? classname : undefined;
    const group = place !== undefined || name.includes(classname) ? '' : `${classname} > `;
    const isGrouped = place === undefined && classname !== '' && classname !== name;
    const id = identify({ classname, name, report }) ?? { path: [...(isGrouped ? [classname] : []), name.trim()] };
    return {
        name: `${group}${name}`.trim(),
        ...id,
        file: file ?? id.file ?? place ?? suite.file,
        outcome: outcomeOf(attributes),
    };
}
/** A line of a stack trace, and its class. */
const JVM_FRAME = /^\s*at (?:\S{1,100}\/)?([\w.$]+)\.[^.(\s]+\(\w+\.(?:java|kt|groovy|scala)\b/gm;
function errorOf(tag, { type, message = '' }, text) {
    const said = errorSaying(text.includes(message) ? text : `${message}\n${text}`, tag === 'failure');
    return type && /(Error|Exception|Failure)$/.test(type) ? { type, message: message || text, frames: [] } : said;
}
/** Adds to `tests` as it goes, so that those before a fault in the XML are kept. `failed` holds the last failed tries. */
function readJunit(xml, report, identify, tests, failed) {
    const suites = [];
    // Where each class has a file, one run has a folder, and the tries of a test may be in two of its files.
    const run = /(^|\/)TEST-[^/]*$/.test(report) ? (0,external_node_path_.dirname)(report) : report;
    const framesIn = (trace) => Array.from(trace.slice(0, 10_000).matchAll(JVM_FRAME), ([, classname = '']) => classname).flatMap((classname) => identify({ classname, name: '', report })?.file ?? []);
    // A `testcase` that repeats a failed one is its next try.
    const add = (test, { file, classname = '', name = '' }) => {
        const key = run + (0,test_id/* keyOf */.TN)(test);
        // Runners that name files allow namesakes, and a name such as `[1] 2, 3` may be a case of any test.
        const tried = file === undefined && !isFile(classname) && !name.startsWith('[') ? failed.get(key) : undefined;
        if (tried && test.outcome !== 'skipped')
            Object.assign(tried, test, { flaky: true });
        else
            (0,findings/* addTest */.yS)(tests, test);
        if (test.outcome === 'failed')
            failed.set(key, tried ?? test);
        else
            failed.delete(key);
    };
    let test;
    let text = '';
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('error', (cause) => {
        throw new findings/* UnreadableFile */.ie(`its XML is malformed at line ${parser.line}`, { cause });
    });
    for (const event of ['text', 'cdata'])
        parser.on(event, (more) => (text = (0,findings/* withLine */.$2)(text, more)));
    parser.on('opentag', ({ name, attributes }) => {
        text = '';
        if (name === 'testsuite')
            suites.push(attributes);
        else if (name === 'testcase')
            test = testOf(attributes, suites.at(-1) ?? {}, report, identify);
    });
    parser.on('closetag', ({ name, attributes }) => {
        if (name === 'testsuite')
            suites.pop();
        if (!test)
            return;
        if (name === 'skipped' && !test.error)
            test.outcome = 'skipped';
        else if (/^(flaky|rerun)(Failure|Error)$/.test(name))
            test.flaky = true;
        else if ((name === 'failure' || name === 'error') && !test.error)
            test = { ...test, outcome: 'failed', error: { ...errorOf(name, attributes, text), frames: framesIn(text) } };
        else if (name === 'testcase') {
            add(test, attributes);
            test = undefined;
        }
    });
    parser.write(xml.replace(FORBIDDEN, '').trimStart()).close();
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/runners/records.ts
// Reads what the languages' hooks wrote: one file for each runner's process, with one JSON value a line.





const MOST_FILES = 20_000;
const UNKNOWN = 'the results of a test runner';
const Line = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('runner'), name: schemas/* string */.YjP().max(100) }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('test'),
        name: schemas/* string */.YjP(),
        file: schemas/* string */.YjP().optional(),
        path: schemas/* array */.YOg(schemas/* string */.YjP()).max(100),
        case: schemas/* string */.YjP().optional(),
        outcome: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
        flaky: schemas/* boolean */.zMY().optional(),
        error: schemas/* object */.Ikc({ type: schemas/* string */.YjP(), message: schemas/* string */.YjP(), frames: schemas/* array */.YOg(schemas/* string */.YjP()).max(100) }).optional(),
    }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unloaded'), file: schemas/* string */.YjP(), message: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('stopped') }),
    // The runner ran a file that declares no test, such as one of plain assertions.
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('script') }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('fault') }),
]);
async function namesIn(folder) {
    const names = [];
    const entries = await (0,promises_.opendir)(folder).catch(() => []);
    for await (const { name } of entries)
        if (names.push(name) > MOST_FILES)
            break;
    return names.sort();
}
function addRecord(found, record) {
    let what = UNKNOWN;
    const faults = new Set();
    // The last line is empty, or was cut off when its process was killed.
    for (const text of record.split('\n').slice(0, -1)) {
        const line = (0,formats_read/* parseJson */.qF)(Line, text);
        if (!line)
            faults.add('a line of them is malformed');
        else if (line.kind === 'runner')
            what = `the results of ${line.name}`;
        else if (line.kind === 'test')
            (0,findings/* addTest */.yS)(found.tests, line);
        else if (line.kind === 'unloaded')
            found.unloaded.push(line);
        else if (line.kind === 'stopped')
            found.stoppedEarly = true;
        else if (line.kind === 'script')
            found.ranScripts = true;
        else
            faults.add('the hook that listens to it failed');
    }
    for (const why of faults)
        found.unreadable.push({ what, why });
}
/** Undefined if no hook found a runner, and 'unnamed' if the runners only ran scripts. */
async function readRecords(folder) {
    const names = await namesIn(folder);
    if (names.length === 0)
        return undefined;
    const found = { ...(0,findings/* noFindings */._I)(), ranScripts: false };
    const read = (0,formats_read/* boundedReader */.nd)();
    if (names.length > MOST_FILES)
        found.unreadable.push({ what: UNKNOWN, why: 'more than 20,000 runners were started' });
    for (const name of names) {
        try {
            addRecord(found, (await read((0,external_node_path_.join)(folder, name))).toString());
        }
        catch (error) {
            found.unreadable.push((0,findings/* unreadableBy */.fe)(error, UNKNOWN));
        }
    }
    const isEmpty = found.tests.length + found.unloaded.length + found.unreadable.length === 0;
    return found.ranScripts && isEmpty ? 'unnamed' : found;
}

// EXTERNAL MODULE: ./src/text/redact.ts + 1 modules
var text_redact = __webpack_require__(63465);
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
    return inside.length > findings/* LONGEST_TEXT */.xG || /^(\/|\.\.(\/|$)|[a-z]+:|<)|\0/.test(inside) ? undefined : inside;
}
function decoded(url) {
    try {
        return decodeURIComponent(url);
    }
    catch {
        return url;
    }
}
/** A hook may have cut the text at this length, before any secret in it could be hidden. So a short last line is dropped. */
function wholeLines(text) {
    if (text.length < findings/* LONGEST_TEXT */.xG)
        return text;
    const end = text.lastIndexOf('\n', findings/* LONGEST_TEXT */.xG);
    return text.slice(0, end > findings/* LONGEST_TEXT */.xG - LONGEST_MESSAGE ? end : findings/* LONGEST_TEXT */.xG);
}
function plainText(text, { trees, homes }) {
    let plain = (0,external_node_util_.stripVTControlCharacters)(wholeLines(text)).replaceAll('\0', '');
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
    const gaps = all.flatMap(({ unreadable }) => unreadable);
    if (found.splice(findings/* MOST_TESTS */.q4).length > 0)
        gaps.push({ what: 'the later tests', why: 'the check has more than 200,000' });
    const oneLine = (text) => plainText(text, places).replace(/\s*[\r\n]\s*/g, ' ');
    const tests = found.map(({ outcome, flaky, error, ...id }) => {
        const file = id.file === undefined ? undefined : relative(id.file, places);
        const test = {
            name: oneLine(id.name),
            ...(file && { file }),
            path: id.path.map(oneLine),
            ...(id.case && { case: oneLine(id.case) }),
            outcome,
            ...(flaky && outcome === 'passed' && { flaky }),
        };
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
    const unreadable = [...new Map(gaps.map(({ what, why }) => [oneLine(what), why]))];
    const texts = tests.flatMap((test) => [test.name, test.file, ...test.path, test.case, test.failure?.message].map((text) => text ?? ''));
    const safe = await redactAll([...texts, ...[...unloaded, ...unreadable].flat()], redact);
    // Only now, because redaction would not recognise half of a secret.
    const short = (text) => safe(text).slice(0, LONGEST_MESSAGE);
    // A runner may split a name in the middle of a secret.
    const isHiddenIn = (name, part) => safe(part) === part && name.includes(part) && !safe(name).includes(part);
    return {
        tests: tests.map(({ failure, ...test }) => ({
            ...test,
            name: short(test.name),
            ...(test.file && { file: safe(test.file) }),
            path: test.path.map((part) => (isHiddenIn(test.name, part) ? text_redact/* MASK */.v5 : short(part))),
            ...(test.case && { case: short(test.case) }),
            ...(failure && { failure: { cause: failure.cause, message: short(failure.message) } }),
        })),
        unloaded: [...unloaded].map(([file, message]) => ({ file: safe(file), message: short(message) })),
        unreadable: unreadable.map(([what, why]) => ({ what: short(what), why })),
        stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly),
    };
}

;// CONCATENATED MODULE: ./src/runners/tap.ts
// Reads TAP. A check's output may hold several streams of it among other text, which a parser for one stream refuses.


const POINT = /^( *)(not )?ok(?: (\d+))?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^|\s)# *(skip|todo|time=)/i;
const FILE = /^[\w./-]+\.([cm]?[jt]sx?|t|py|sh|bats)$/;
class TapOutput {
    points = [];
    /** A version or a plan was seen. Without one, a line that begins with "ok" may be anything. */
    isTap = false;
    stoppedEarly = false;
    /** How many of the points that the outermost plans announce have not come. */
    due = 0;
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
        this.due += Number(/^1\.\.(\d+)/.exec(line)?.[1] ?? 0) - Number(indent === '');
        if (/^(TAP version \d+|1\.\.\d+( #.*)?)$/.test(line))
            [this.isTap, this.speaker] = [true, undefined];
        else if (line.startsWith('Bail out!'))
            this.stoppedEarly = true;
        else if (subtest !== undefined)
            this.openSubtest(depth.length, subtest);
        else if (this.isTape && line.startsWith('# '))
            this.tapeTest = { name: line.slice(2), path: [line.slice(2)], outcome: 'skipped', said: '' };
        // Other runners end a package with "ok", two spaces and a tab.
        else if (indent !== undefined && !text.startsWith(' \t'))
            this.addPoint(indent.length, !not, number, text);
        else if (this.speaker && /^( |#)/.test(line) && !/^ *(---|\.\.\.|1\.\.\d+)$/.test(line))
            this.speaker.said = (0,findings/* withLine */.$2)(this.speaker.said, line.replace(/^ *#? */, ''));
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
        const file = titles.length > 1 && FILE.test(titles[0] ?? '') ? titles.shift() : undefined;
        const point = (this.isTape ? this.tapeTest : undefined) ?? {
            name: titles.join(' > '),
            path: titles,
            file,
            outcome,
            said: '',
        };
        if (this.points.at(-1) !== point)
            (0,findings/* addTest */.yS)(this.points, point);
        if (point.outcome !== 'failed' && outcome !== 'skipped')
            point.outcome = outcome;
        if (outcome === 'failed')
            this.speaker = point;
    }
    findings() {
        if (!this.isTap)
            return undefined;
        const tests = this.points.map(({ said, ...test }) => ({
            ...test,
            error: errorSaying(said, /\b(expected|wanted|diff)\b/i.test(said)),
        }));
        return { ...(0,findings/* noFindings */._I)(), tests, stoppedEarly: this.stoppedEarly || this.due > 0 };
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
    const junitFiles = await watchJunit(root, junitGlobs);
    const readers = languages_all/* RUNNERS */.Ir.flatMap(({ outputs }) => outputs?.() ?? []);
    const tap = new TapOutput();
    let isBlamed = false;
    return {
        hooks,
        read(line) {
            const printed = (0,external_node_util_.stripVTControlCharacters)(line).replace(/\r$/, '');
            const plain = readers.reduce((text, reader) => reader.unwrap?.(text) ?? text, printed);
            isBlamed ||= blamesHooks(plain, hooks);
            for (const reader of [...readers, tap])
                reader.read(plain);
            return !plain.includes(hooks.scripts) && !readers.some((reader) => reader.isOurs?.(plain));
        },
        interfered: () => isBlamed || readers.some((reader) => reader.interfered?.()),
        async report(redact) {
            // A runner with a hook may print TAP as well.
            const hooked = (await readRecords(hooks.records)) ?? tap.findings();
            const printed = await Promise.all(readers.map((reader) => findingsOf(reader, root)));
            const told = [hooked, ...printed].filter((each) => typeof each === 'object');
            const found = [...told, ...withoutRepeats(await junitFiles(), told)];
            if (found.length === 0)
                return undefined;
            const stops = await Promise.all(readers.map(async (reader) => reader.cutShort?.((0,formats_read/* treeAt */.Ss)(root))));
            return reportOf([...found, { ...(0,findings/* noFindings */._I)(), stoppedEarly: stops.includes(true) }], places, redact);
        },
        close: () => (0,disk/* removeFolder */.v$)(folder),
    };
}
async function findingsOf(reader, root) {
    try {
        return await reader.findings?.((0,formats_read/* treeAt */.Ss)(root));
    }
    catch (error) {
        return { ...(0,findings/* noFindings */._I)(), unreadable: [(0,findings/* unreadableBy */.fe)(error, 'a file that tells where the tests are')] };
    }
}
/** Leaves out the tests of each JUnit file that mostly lists tests which their runner has already told of. */
function withoutRepeats(files, told) {
    const fileNames = new Map();
    for (const test of told.flatMap(({ tests }) => tests))
        // Some reporters write a test's whole path as its title.
        for (const title of [(0,test_id/* titleOf */.Gg)(test), test.path.join(' ')])
            fileNames.set(title, (fileNames.get(title) ?? new Set()).add((0,external_node_path_.basename)(test.file ?? '')));
    // A report may name no file, or name it from the folder in which its runner ran.
    const isKnown = (test) => {
        const names = fileNames.get((0,test_id/* titleOf */.Gg)(test));
        return names !== undefined && (!test.file || names.has('') || names.has((0,external_node_path_.basename)(test.file)));
    };
    return files.map((file) => file.tests.filter(isKnown).length < file.tests.length / 2 ? file : { ...file, tests: [] });
}

// EXTERNAL MODULE: ./src/text/excerpt.ts
var text_excerpt = __webpack_require__(214);
// EXTERNAL MODULE: ./src/async/repeat.ts
var repeat = __webpack_require__(30013);
// EXTERNAL MODULE: ./src/gateway/addresses.ts
var addresses = __webpack_require__(55462);
;// CONCATENATED MODULE: ./src/evidence/disturbance.ts
// A command may fail for a reason that has nothing to do with its tree. That is told by what we saw ourselves.



const FULL_BYTES = 2 ** 20;
/** So much can be written, and removed again, between two looks. */
const NEARLY_FULL_BYTES = 256 * 2 ** 20;
const LOOK_EVERY_MS = 100;
const SAYS_DISK_IS_FULL = /ENOSPC|no space left on device|disk quota exceeded/i;
const SAYS_NO_SERVER = /ECONNREFUSED|connection refused|(can't|could not) connect/i;
/** Looks at the disk all the while, because installers remove what they wrote when they fail. */
async function withLeastRoom(folder, job) {
    let least = Infinity;
    const look = async () => {
        const disk = await (0,promises_.statfs)(folder).catch(() => undefined);
        if (!disk?.blocks)
            return;
        const hasInodes = disk.files === 0 || disk.ffree > 0;
        least = Math.min(least, hasInodes ? disk.bavail * disk.bsize : 0);
    };
    const done = new AbortController();
    const looking = (0,repeat/* repeat */.u)({ everyMs: LOOK_EVERY_MS, signal: done.signal }, look);
    const result = await job().finally(() => {
        done.abort();
    });
    await Promise.all([looking, look()]);
    return [result, least];
}
/**
 * What disturbed a command that did not pass, if anything. Where tests ran and failed, the downloads were done, so only
 * a host that the config opens for them can be to blame.
 */
function disturbanceOf(seen, testsFailed, settings) {
    if (seen.room < (seen.saidDiskIsFull && !testsFailed ? NEARLY_FULL_BYTES : FULL_BYTES))
        return 'the disk was full';
    // Without the sandbox we do not see a call to a service, and the machine may have a server of its own.
    const [service] = settings.enabled || !seen.saidNoServer ? [] : (settings.services ?? []);
    if (service)
        return `service ${service.name} (${service.image}) is not started while the sandbox is off`;
    const host = seen.unreachedHosts.find((each) => !testsFailed || isOpenedBy(settings, each));
    return host && `${host} could not be reached`;
}
function isOpenedBy({ hosts, ports }, entry) {
    const { host = '', port = 443 } = (0,addresses/* parseHost */.o6)(entry) ?? {};
    const rules = [...hosts, ...ports.map((each) => `localhost:${each}`)].flatMap((text) => (0,addresses/* parseHost */.o6)(text) ?? []);
    return (0,addresses/* allows */.NB)(rules, { host, port });
}

;// CONCATENATED MODULE: ./src/evidence/shell.ts




function shellFor({ code, sandbox, signal, redactor }, terms) {
    const { toolchains, services } = terms;
    const settings = { ...(0,change_terms/* termsFor */.$_)({ sandbox: terms.sandbox }, code).sandbox, toolchains, services };
    return {
        sandbox: sandbox(settings),
        settings,
        checks: terms.services && terms.checks,
        timeoutMs: terms.limits.checkMinutes * 60_000,
        signal,
        redact: redactor.prose,
        testReports: terms.testReports,
    };
}
async function runCommand(shell, worktree, command, sort = {}) {
    return (await run(shell, worktree, command, sort)).result;
}
/** Runs a check, and tells what became of each test. There is no report if no test runner was recognised. */
async function runWithReport(shell, worktree, command) {
    const watch = await watchRun(worktree.folders, shell.testReports);
    try {
        const { scripts, records } = watch.hooks;
        const { result, report } = await run(shell, worktree, command, { readable: [scripts], scratch: [records] }, watch);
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
    const excerpt = new text_excerpt/* Excerpt */.I();
    const { tree } = (shell.settings.enabled && worktree.folders.shownAt) || worktree.folders;
    const said = { saidDiskIsFull: false, saidNoServer: false };
    const job = {
        folders: worktree.folders,
        writable: true,
        ...sort,
        sources: shell.checks?.flatMap((check) => (!sort.isSetup && check.command === command && check.source) || []) ?? [],
        launch: () => watch?.hooks.launch(script) ?? { command: script },
        timeoutMs: shell.timeoutMs,
        signal: shell.signal,
        onLine: (line) => {
            if (watch && !watch.read(line))
                return;
            said.saidDiskIsFull ||= SAYS_DISK_IS_FULL.test(line);
            said.saidNoServer ||= SAYS_NO_SERVER.test(line);
            excerpt.add(line.replaceAll(`${tree}/`, '').replace(/file:\/\/(?!\/)/g, ''));
        },
    };
    const [ran, room] = await withLeastRoom(worktree.folders.tree, () => shell.sandbox.run(job));
    const { ended, code, ms, refusedHosts, unreachedHosts = [] } = ran;
    // A command that we cut short has no result, and must not be remembered as a failure.
    shell.signal.throwIfAborted();
    const missing = ended === 'missing' || code === 127;
    const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
    const { redact } = shell;
    const report = await watch?.report(redact);
    const testsFailed = report?.tests.some((test) => test.outcome === 'failed') ?? false;
    const why = ran.lostService ??
        (outcome !== 'passed' && disturbanceOf({ room, ...said, unreachedHosts }, testsFailed, shell.settings));
    const { enabled, ports } = shell.settings;
    // Without the sandbox, nobody sees what a command connects to.
    const sharedPort = ports.find((port) => !enabled || ran.usedPorts?.includes(port));
    const result = {
        ...(why ? { outcome: 'disturbed', why: await redact(why) } : { outcome }),
        ms,
        ...(sharedPort !== undefined && { sharedPort }),
        refusedHosts: await Promise.all(refusedHosts.map(redact)),
        output: await excerpt.text(redact),
    };
    return { result, report };
}


/***/ }),

/***/ 68480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K9: () => (/* binding */ commandsAt),
  Tl: () => (/* binding */ filesAt),
  ux: () => (/* binding */ placeOfServer),
  rN: () => (/* binding */ termsAt)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/stacks/shell.ts
var shell = __webpack_require__(22889);
;// CONCATENATED MODULE: ./src/project/detect/checks.ts


const sourceOf = ({ folder, file }) => ({ file: external_node_path_.posix.join(folder, file) });
/** The stacks whose own checks are needed, because CI gives no checks or none of its tests can run. */
function fallbackStacks(stacks, ci) {
    const tests = ci?.checks.filter(({ role }) => role === 'test') ?? [];
    const tested = stacks.filter(({ checks }) => checks.test);
    if (tests.length > 0)
        return tested.filter(({ language }) => ci?.lostTests.includes(language) && tests.every((test) => test.language && test.language !== language));
    // Many repositories use a second language only for tooling, and a Makefile mostly calls the language's own tools.
    const languages = tested.filter(({ language }) => language !== 'make');
    if (tested.length > 0 || ci?.checks.length)
        return languages.length > 0 ? languages : tested;
    return stacks.filter(({ checks }) => Object.values(checks).some(Boolean)).slice(0, 1);
}
/** CI's checks, then those of `fallbacks`: all of them if CI gave none, and otherwise only the tests. */
function checksOf(ci, fallbacks) {
    const fromCi = (ci?.checks ?? []).map(({ role, label, options, folder, command, source, main }) => ({
        name: role === 'other' || role === 'database' ? slug(label) || 'check' : role,
        kind: kindOf(role === 'database' ? 'build' : role),
        // A number would pass to another check when a step is added, so it comes last.
        labels: [external_node_path_.posix.basename(folder), label, options, source.job ?? ''],
        command,
        source,
        main,
    }));
    const fromFiles = fallbacks.flatMap((stack) => Object.entries(stack.checks).flatMap(([name, command]) => command && (name === 'test' || fromCi.length === 0)
        ? [
            {
                name,
                kind: kindOf(name),
                labels: [external_node_path_.posix.basename(stack.folder), stack.language],
                command: (0,shell/* runIn */.VO)(stack.folder, command),
                source: sourceOf(stack),
                main: false,
            },
        ]
        : []));
    return named([...fromCi, ...fromFiles]);
}
const kindOf = (name) => (name === 'build' || name === 'test' ? name : undefined);
const slug = (text) => text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^[-\d]+/, '')
    .slice(0, 30)
    .replace(/-$/, '');
/** The main suite is `test`, and a script keeps its own name. Other checks that want a name get a suffix. */
function named(found) {
    const plain = (check) => Number(check.main && check.name === 'test') * 2 + Number(check.labels.slice(0, 2).includes(check.name));
    const names = new Map();
    for (const check of [...found].sort((a, b) => plain(b) - plain(a))) {
        const { name, labels } = check;
        const suffixes = labels
            .map((label) => slug(label)
            .split('-')
            .filter((word) => word !== name)
            .join('-'))
            .filter(Boolean);
        const choices = [name, ...[...suffixes, ...found.map((_, at) => at + 2)].map((suffix) => `${name}-${suffix}`)];
        names.set(check, choices.find((choice) => ![...names.values()].includes(choice)) ?? name);
    }
    return found.map((check) => {
        const { name, kind, command, source } = check;
        return {
            name: names.get(check) ?? name,
            command,
            ...(kind && { kind }),
            source,
        };
    });
}

;// CONCATENATED MODULE: ./src/project/detect/programs.ts
/** Words that `sh` handles itself, so that PATH need not hold them. */
const SHELL_WORDS = new Set('alias case cd command echo eval exec exit export false for if printf read set source test time trap true type ulimit umask unset until while'.split(' '));
const TOOLCHAINS = new Set('npm pnpm yarn bun uv poetry go cargo mvn gradle bundle make'.split(' '));
const COMES_WITH = {
    npx: 'npm',
    bunx: 'bun',
    uvx: 'uv',
    './mvnw': 'java',
    './gradlew': 'java',
    python3: 'python3',
    java: 'java',
};
function leadingProgram(command) {
    const word = /^\w[\w.+-]*(?=\s|;|&|$)(?!\s*\(|.*\|\|)/.exec(command)?.[0];
    return word && !SHELL_WORDS.has(word) ? word : undefined;
}
/** Other programs than toolchains are not required up front, as set-up may install them. */
const isToolchain = (program) => TOOLCHAINS.has(program ?? '');
const toolchainOf = (program) => isToolchain(program) ? program : COMES_WITH[program];
/** Whether the set-up installs this program itself, from npm or with pip. */
function installs(setup, program) {
    const name = program === 'yarn' ? '(yarn|@yarnpkg/cli-dist)' : program;
    return (program !== 'npm' &&
        new RegExp(`(--global --prefix \\S+|pip[\\d.]* install)( [^&\\s]+)* ["']?${name}(?![\\w/.-])`).test(setup));
}

// EXTERNAL MODULE: ./src/project/stacks/versions.ts
var versions = __webpack_require__(34642);
;// CONCATENATED MODULE: ./src/project/detect/needs.ts

/** A check from CI gets the servers of its job. One from the config or a manifest gets those of CI's main tests. */
function servicesFor(checks, ci) {
    const files = new Set(checks.flatMap(({ source }) => (source && !source.job ? source.file : [])));
    return [
        ...(checks.some(({ source }) => source?.job) ? (ci?.services ?? []) : []),
        ...[...files].flatMap((file) => ci?.mainServices.map((service) => ({ ...service, source: { file } })) ?? []),
    ];
}
/** The versions that CI installs, and for other languages those that the project's files name. */
async function toolchainsFor(repo, stacks, ci) {
    const toolchains = { ...ci?.toolchains };
    for (const tool of versions/* ALL_TOOLS */.Wi.filter((each) => !toolchains[each])) {
        const folder = stacks.find(({ language }) => language === tool)?.folder ?? '.';
        const found = await (0,versions/* versionFileOf */.YR)(repo, [folder, '.'], tool);
        if (found)
            toolchains[tool] = found.version;
    }
    return toolchains;
}
/** From this release on, Go goes over to the toolchain that go.mod asks for. CI's set-up action may forbid that. */
const FIRST_GO_TO_SWITCH = 21;
async function outgrownGo(repo, ci) {
    const pinned = Number(/^1\.(\d+)/.exec(ci?.toolchains.go ?? '')?.[1]);
    const needed = pinned >= FIRST_GO_TO_SWITCH && /^go +1\.(\d+)/m.exec((await repo.read('go.mod')) ?? '')?.[1];
    const reason = 'is what CI installs, but a newer one is needed';
    return Number(needed) > pinned ? [{ source: { file: 'go.mod' }, what: `Go 1.${pinned}`, reason }] : [];
}

// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/project/detect/setup.ts




/** The stacks that the checks work with. If that cannot be told, it is the first that has something to install. */
function stacksInUse(stacks, ci, fallbacks) {
    const nearest = [...(ci?.checks ?? []), ...fallbacks].flatMap(({ language, folder }) => stacks
        .filter((stack) => stack.language === language && language !== 'make')
        .filter((stack) => stack.folder === '.' || `${folder}/`.startsWith(`${stack.folder}/`))
        .slice(-1));
    if (nearest.length > 0)
        return stacks.filter((stack) => nearest.includes(stack));
    const installed = ci?.installs.map(({ language }) => language) ?? [];
    const possible = stacks.filter(({ language }) => installed.length === 0 || installed.includes(language));
    return possible.filter(({ setup, folder }) => setup && folder === '.').slice(0, 1);
}
function isInstalledBy(ci, stack, fallbacks) {
    // Python's jobs each install only what they use, so those that are left may lack what the tests need.
    if (stack.language === 'python' && fallbacks.includes(stack))
        return false;
    return (ci?.installs ?? []).some(({ language, folder, forProject, brought }) => {
        // A script of the project's own may install anything.
        if (language !== stack.language)
            return !language && brought.length === 0;
        return language === 'python' || (forProject && (folder === stack.folder || folder === '.'));
    });
}
/** A declared manager is always installed, because the one on PATH may be of another version. */
function managerOf(stacks, used, ci) {
    const commands = [...(ci?.installs ?? []), ...(ci?.checks ?? [])];
    const user = [...used, ...commands].find(({ language }) => language === 'node' || language === undefined);
    const declaring = [...used, ...stacks].find(({ pinned }) => pinned);
    const spec = declaring?.pinned ?? ci?.manager;
    const source = declaring ? sourceOf(declaring) : commands[0]?.source;
    return user && spec && source ? [{ command: (0,toolchain/* installFromNpm */.Dn)(spec), source, programs: ['npm'] }] : [];
}
/** A wrapper downloads its tool on first use, which only set-up may be allowed to do. */
const wrappersOf = (ci) => (ci?.checks ?? []).flatMap(({ programs, folder, source, command }) => programs
    .filter((program) => /^(mvn|gradle)w$/.test(external_node_path_.posix.basename(program)))
    .map((program) => ({
    command: (0,shell/* runIn */.VO)(folder, `${command.includes('chmod') ? 'sh ' : ''}${program} --version`),
    source,
    programs: [program],
})));
/** The declared package manager, CI's install commands, and the usual ones for each stack that CI does not install. */
function setupOf(stacks, ci, fallbacks) {
    const used = stacksInUse(stacks, ci, fallbacks);
    const manager = managerOf(stacks, used, ci);
    const declared = manager.length > 0 && /(npm|pnpm|yarn|bun)(?=(pkg\/cli-dist)?@)/.exec(manager[0]?.command ?? '')?.[0];
    const otherVersion = new RegExp(`--global --prefix \\S+( -\\S+)* (${declared || 'corepack'}|corepack)(@\\S+)?( -\\S+)*$`);
    const installs = (ci?.installs ?? [])
        .filter(({ command }) => !otherVersion.test(command))
        .map((install) => (install.optional ? { ...install, command: `(${install.command} || true)` } : install));
    const [first] = [...installs, ...(ci?.checks ?? [])];
    const python = ci?.usesPip && first ? [{ command: toolchain/* MAKE_PYTHON */.kM, source: first.source, programs: ['python3'] }] : [];
    const usual = used.flatMap((stack) => {
        const needed = stack.language === 'java' ? fallbacks.includes(stack) : !isInstalledBy(ci, stack, fallbacks);
        const setup = python.length > 0 ? stack.setup?.replace(`${toolchain/* MAKE_PYTHON */.kM} && `, '') : stack.setup;
        return setup && needed
            ? [{ command: (0,shell/* runIn */.VO)(stack.folder, setup), source: sourceOf(stack), programs: [stack.program] }]
            : [];
    });
    const parts = [...manager, ...python, ...installs, ...usual, ...wrappersOf(ci)];
    return parts
        .filter(({ command }, at) => parts.findIndex((other) => other.command === command) === at)
        .map((part, at, all) => 
    // `uv sync` removes whatever it was not asked for.
    all.slice(0, at).some(({ command }) => command.includes('uv sync'))
        ? { ...part, command: part.command.replace('uv sync', 'uv sync --inexact') }
        : part);
}

;// CONCATENATED MODULE: ./src/project/detect/skipped.ts
const MOST_ENTRIES = 50;
const MOST_LETTERS = 200;
/** Joins the entries that have one key. */
function joined(entries, keyOf, join) {
    const groups = new Map();
    for (const entry of entries) {
        const key = JSON.stringify(keyOf(entry));
        groups.set(key, [...(groups.get(key) ?? []), entry]);
    }
    return [...groups.values()].map((group) => (group.length > 1 ? { ...group[0], ...join(group) } : group[0]));
}
const reasonOf = (group) => new Set(group.map(({ reason }) => reason)).size === 1
    ? (group[0]?.reason ?? '')
    : 'cannot run here, for several reasons';
/** A long list is told by the job, and if it is still long, its last jobs are told by the file. Nothing is left out. */
function shortened(skipped) {
    const byJob = skipped.length <= MOST_ENTRIES
        ? skipped
        : joined(skipped, ({ source }) => source, (group) => ({ what: `${group.length} steps`, reason: reasonOf(group) }));
    const byFile = joined(byJob.slice(MOST_ENTRIES), ({ source }) => source.file, (group) => ({
        source: { file: group[0]?.source.file ?? '' },
        what: `${group.length} more jobs: ${group.map(({ source }) => source.job).join(', ')}`,
        reason: reasonOf(group),
    }));
    return [...byJob.slice(0, MOST_ENTRIES), ...byFile].map((entry) => entry.what && entry.what.length > MOST_LETTERS
        ? { ...entry, what: `${entry.what.slice(0, MOST_LETTERS - 1)}…` }
        : entry);
}

// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var parse = __webpack_require__(7401);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var stacks_files = __webpack_require__(82912);
;// CONCATENATED MODULE: ./src/project/stacks/compiled.ts

async function detectGo(repo) {
    if (!repo.files.includes('go.mod'))
        return undefined;
    const vendored = repo.files.some((path) => path.startsWith('vendor/'));
    const downloads = /^require\b/m.test(await (0,stacks_files/* readText */.yR)(repo, 'go.mod')) && !vendored;
    return {
        language: 'go',
        file: 'go.mod',
        program: 'go',
        setup: downloads ? 'go mod download' : undefined,
        checks: { vet: 'go vet ./...', test: 'go test ./...' },
    };
}
async function detectCargo(repo) {
    if (!repo.files.includes('Cargo.toml'))
        return undefined;
    // Without a lockfile `cargo fetch` would write one.
    const locked = repo.files.includes('Cargo.lock');
    const workspace = 'workspace' in (await (0,stacks_files/* readToml */.D7)(repo, 'Cargo.toml'));
    const flags = `${workspace ? ' --workspace' : ''}${locked ? ' --locked' : ''}`;
    return {
        language: 'rust',
        file: 'Cargo.toml',
        program: 'cargo',
        setup: locked ? 'cargo fetch --locked' : undefined,
        checks: { types: `cargo check${flags}`, test: `cargo test${flags}` },
    };
}
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
/** Maven and Gradle fetch dependencies as they build. Only their wrappers need a set-up, to download the tool. */
function detectJava(repo) {
    const file = ['pom.xml', ...GRADLE_FILES].find((name) => repo.files.includes(name));
    if (!file)
        return undefined;
    const [program, task] = file === 'pom.xml' ? ['mvn', '--batch-mode test'] : ['gradle', '--no-daemon test'];
    const found = { language: 'java', file };
    if (!repo.files.includes(`${program}w`))
        return { ...found, program, checks: { test: `${program} ${task}` } };
    return { ...found, program: 'java', setup: `./${program}w --version`, checks: { test: `./${program}w ${task}` } };
}

// EXTERNAL MODULE: ./src/project/stacks/make.ts
var make = __webpack_require__(46621);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/project/stacks/python.ts



const REQUIREMENTS = /^(((dev|test)[-_])?requirements([-_](dev|tests?))?|requirements\/(dev|tests?|testing))\.txt$/;
const ROOT_TESTS = /^(pytest\.ini|conftest\.py|test_[^/]*\.py|[^/]*_test\.py)$/;
const TESTS = /^tests?\/.*\.py$|(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const FOR_DEVELOPERS = ['dev', 'test', 'tests', 'testing', 'lint'];
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const optional = (shape) => shape.optional().catch(undefined);
const Poetry = schemas/* object */.Ikc({
    group: optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ optional: schemas/* boolean */.zMY().optional() }))),
    extras: optional(table),
});
const Project = schemas/* object */.Ikc({
    project: optional(schemas/* object */.Ikc({ 'optional-dependencies': optional(table) })),
    'build-system': optional(table),
    'dependency-groups': optional(table),
    tool: optional(schemas/* object */.Ikc({ ruff: optional(table), poetry: optional(Poetry) })),
});
const forDevelopers = (named = {}) => FOR_DEVELOPERS.filter((name) => name in named);
const PYTHON = { worktree: '.venv/bin/python', path: 'python', unknown: 'PATH="$PWD/.venv/bin:$PATH" python3' };
async function detectPython(repo, place) {
    const has = (file) => repo.files.includes(file);
    const requirements = repo.files.filter((file) => REQUIREMENTS.test(file)).sort();
    const file = ['pyproject.toml', 'setup.py', ...requirements].find(has) ?? repo.files.find((path) => ROOT_TESTS.test(path));
    if (!file)
        return undefined;
    const { project, tool, ...rest } = Project.parse(await (0,stacks_files/* readToml */.D7)(repo, 'pyproject.toml'));
    const declared = await Promise.all(['pyproject.toml', ...requirements, 'setup.cfg', 'tox.ini'].map((name) => (0,stacks_files/* readText */.yR)(repo, name)));
    const tested = repo.files.some((path) => ROOT_TESTS.test(path) || TESTS.test(path)) ||
        declared.some((text) => /\bpytest\b/.test(text));
    const linted = has('ruff.toml') || has('.ruff.toml') || tool?.ruff !== undefined;
    const extras = forDevelopers(project?.['optional-dependencies'] ?? tool?.poetry?.extras);
    const groups = forDevelopers(rest['dependency-groups']);
    const tools = [...(linted ? ['ruff'] : []), ...(tested ? ['pytest'] : [])];
    const found = (program, setup, run) => ({
        language: 'python',
        file,
        program,
        setup,
        checks: { lint: linted ? `${run('ruff')} check` : undefined, test: tested ? run('pytest') : undefined },
    });
    const flags = (flag, values) => values.map((name) => ` ${flag} ${name}`).join('');
    const notLocked = async (lockfile) => {
        const text = await (0,stacks_files/* readText */.yR)(repo, lockfile);
        return tools.filter((name) => !text.includes(`\nname = "${name}"\n`));
    };
    if (has('uv.lock')) {
        const missing = await notLocked('uv.lock');
        const setup = `uv sync --frozen${flags('--extra', extras)}${flags('--group', groups)}`;
        return found('uv', setup, (name) => `uv run --no-sync ${missing.includes(name) ? `--with ${name} ` : ''}python -m ${name}`);
    }
    if (has('poetry.lock') || tool?.poetry) {
        const asked = forDevelopers(tool?.poetry?.group).filter((name) => tool?.poetry?.group?.[name]?.optional);
        const missing = has('poetry.lock')
            ? await notLocked('poetry.lock')
            : tools.filter((name) => !new RegExp(`^${name} *=|"${name}\\b`, 'm').test(declared[0] ?? ''));
        const install = `poetry install --no-interaction${flags('--extras', extras)}${flags('--with', asked)}`;
        const setup = missing.length > 0 ? `${install} && poetry run pip install ${missing.join(' ')}` : install;
        return found('poetry', setup, (name) => `poetry run python -m ${name}`);
    }
    const installable = has('setup.py') || project !== undefined || rest['build-system'] !== undefined;
    const packages = flags('-r', requirements) +
        (installable ? (extras.length > 0 ? ` -e '.[${extras.join(',')}]'` : ' -e .') : '') +
        flags('--group', groups) +
        tools.map((name) => ` ${name}`).join('');
    const pip = `${PYTHON[place]} -m pip install`;
    const setup = [
        place === 'path' ? toolchain/* MAKE_PYTHON */.kM : 'python3 -m venv .venv',
        // pip learned `--group` in 25.1.
        ...(groups.length > 0 ? [`${pip} 'pip>=25.1'`] : []),
        pip + packages,
    ];
    return found('python3', packages ? setup.join(' && ') : undefined, (name) => `${PYTHON[place]} -m ${name}`);
}

;// CONCATENATED MODULE: ./src/project/stacks/ruby.ts


async function detectRuby(repo) {
    if (!repo.files.includes('Gemfile'))
        return undefined;
    const has = (pattern) => repo.files.some((path) => pattern.test(path));
    const manifests = repo.files.filter((path) => /^(Gemfile(\.lock)?|[^/]+\.gemspec)$/.test(path));
    const gems = (await Promise.all(manifests.map((path) => (0,stacks_files/* readText */.yR)(repo, path)))).join('\n');
    const runner = has(/^bin\/rails$/) ? 'bin/rails test' : has(/^Rakefile$/i) ? 'bundle exec rake test' : undefined;
    const minitest = has(/^test\/(.*\/)?(test_[^/]*|[^/]*_test)\.rb$/) ? runner : undefined;
    return {
        language: 'ruby',
        file: 'Gemfile',
        program: 'bundle',
        setup: `${toolchain/* GEMS_IN_HOME */.Dx} && bundle install`,
        checks: {
            lint: has(/^\.rubocop\.yml$/) && /\brubocop\b/.test(gems) ? 'bundle exec rubocop' : undefined,
            test: has(/^spec\/.*_spec\.rb$/) ? 'bundle exec rspec' : minitest,
        },
    };
}

;// CONCATENATED MODULE: ./src/project/stacks/stacks.ts







const NESTED_MANIFEST = /^([\w][\w.-]*\/){1,2}(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|requirements\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?|Gemfile)$/;
/** Folders whose manifests belong to samples, tooling or other people's code. */
const ASIDE = /(^|[/_-])(docs?|documentation|website|examples?|samples?|demos?|playgrounds?|templates?|tests?|testdata|e2e|fixtures?|bench\w*|fuzz|scripts|tools|vendor|third[_-]party|node_modules|android|ios)([/_-]|$)/i;
const MOST_FOLDERS = 12;
async function stacksIn(repo, folder, place) {
    const files = (0,stacks_files/* inFolder */._z)(repo, folder);
    const found = [
        await (0,node/* detectNode */.gE)(files),
        await detectGo(files),
        await detectCargo(files),
        await detectPython(files, place),
        detectJava(files),
        await detectRuby(files),
        folder === '.' ? await (0,make/* detectMake */.Y)(files) : undefined,
    ];
    return found.flatMap((toolchain) => (toolchain ? [{ ...toolchain, folder }] : []));
}
/** The root's stacks, and those of subfolders such as `backend/` that no stack above them takes care of. */
async function findStacks(repo, place) {
    const nested = repo.files.filter((path) => NESTED_MANIFEST.test(path)).map((path) => external_node_path_.posix.dirname(path));
    const folders = [...new Set(nested)].filter((folder) => !ASIDE.test(folder)).sort();
    const workspace = (0,node/* isWorkspace */.SX)(repo, await (0,node/* readManifest */.WI)(repo));
    const stacks = await stacksIn(repo, '.', place);
    for (const folder of folders.slice(0, MOST_FOLDERS)) {
        const above = stacks.filter((stack) => stack.folder === '.' || folder.startsWith(`${stack.folder}/`));
        const covered = ({ language }) => above.some((stack) => stack.language === language && (stack.checks.test ?? (language === 'node' && workspace)));
        stacks.push(...(await stacksIn(repo, folder, place)).filter((stack) => !covered(stack)));
    }
    return stacks;
}

;// CONCATENATED MODULE: ./src/project/detect.ts








const CONFIG = { file: parse/* CONFIG_PATH */.tF };
const OURS = /\/ai-al-gaib\.ya?ml$/i;
/** The config's set-up and checks, or else detected ones. `programs` must be on PATH before the set-up runs. */
async function detectCommands(repo, config) {
    const ownSetup = config.setup !== undefined;
    const detects = !ownSetup || !config.checks;
    const whole = await readWorkflows(repo, config);
    // Checks that name `.venv` count on the set-up that makes it.
    const ci = detects && !Object.values(config.checks ?? {}).some((each) => each.includes('.venv/')) ? whole : undefined;
    const place = ownSetup ? 'unknown' : ci?.checks.length || ci?.installs.length ? 'path' : 'worktree';
    const stacks = await findStacks(repo, place);
    // The config's own checks get the first stack, and a further one only if they name its program or its folder.
    const named = Object.values(config.checks ?? {})
        .join(' ')
        .split(/[\s/]+/);
    const fallbacks = fallbackStacks(stacks, ci).filter(({ program, folder }, at) => !config.checks || (at === 0 && folder === '.') || named.includes(folder === '.' ? program : folder));
    const parts = ownSetup ? [] : setupOf(stacks, ci, fallbacks);
    const setup = config.setup ?? (0,shell/* chain */.cy)(parts.map(({ command }) => command));
    const sources = ownSetup
        ? [CONFIG]
        : [...new Map(parts.map(({ source }) => [JSON.stringify(source), source])).values()];
    const checks = config.checks
        ? Object.entries(config.checks).map(([name, command]) => ({ name, command, source: CONFIG }))
        : checksOf(ci, fallbacks);
    const ofChecks = config.checks
        ? checks.map(({ command }) => leadingProgram(command)).filter(isToolchain)
        : [...(ci?.checks.flatMap(({ programs }) => programs) ?? []), ...fallbacks.map(({ program }) => program)];
    const needed = [...parts.flatMap(({ programs }) => programs), ...ofChecks].map(toolchainOf);
    const programs = [
        ownSetup ? leadingProgram(setup) : undefined,
        ...needed.filter((name) => name && !installs(setup, name)),
        ...[...(ownSetup ? [] : (ci?.installs ?? [])), ...(config.checks ? [] : (ci?.checks ?? []))].flatMap(({ brought }) => brought),
    ];
    const ofCi = config.checks ? await whole?.uncoveredBy(Object.values(config.checks)) : ci?.skipped;
    const skipped = shortened([...(await outgrownGo(repo, whole)), ...(ofCi ?? [])]);
    const services = servicesFor(checks, whole);
    const toolchains = await toolchainsFor(repo, stacks, whole);
    return {
        ...(setup ? { setup, setupSources: sources } : {}),
        checks,
        ...(skipped.length > 0 && { skipped }),
        programs: [...new Set(programs.filter((program) => program !== undefined))],
        ...(services.length > 0 && { services }),
        ...(Object.keys(toolchains).length > 0 && { toolchains }),
    };
}
async function readWorkflows(repo, { setup, sandbox }) {
    const files = repo.files.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && !OURS.test(path));
    if (files.length === 0)
        return undefined;
    // The parsers of bash and of GitHub's expressions are loaded only when there is something for them to read.
    const { readCi } = await Promise.all(/* import() */[__webpack_require__.e(928), __webpack_require__.e(105)]).then(__webpack_require__.bind(__webpack_require__, 34105));
    return readCi(files.sort(), {
        repo,
        stacks: await findStacks(repo, 'path'),
        ports: sandbox.ports,
        env: sandbox.env,
        ownSetup: setup !== undefined,
    });
}

;// CONCATENATED MODULE: ./src/evidence/terms.ts


async function filesAt(repository, commit) {
    const listed = await repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]);
    return { files: listed.split('\0').slice(0, -1), read: (path) => repository.file(commit, path) };
}
const placeOfServer = ({ url, command = [] }) => ({
    where: url ? new URL(url).host : command.join(' '),
    hash: (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify(url ?? command))
        .digest('hex'),
});
const commandsAt = async (repository, config, commit) => detectCommands(await filesAt(repository, commit), config);
/** The config's rules, with the set-up and checks that the project at `commit` has where the config names none. */
async function termsAt(repository, config, commit) {
    const commands = await commandsAt(repository, config, commit);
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

/***/ 70274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ runTrial)
});

// EXTERNAL MODULE: ./src/change/outcome.ts
var outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/change/suites.ts
var suites = __webpack_require__(9763);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/check-runner.ts
var check_runner = __webpack_require__(65936);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/languages/all.ts + 60 modules
var languages_all = __webpack_require__(96362);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
// EXTERNAL MODULE: ./src/languages/places.ts
var places = __webpack_require__(14035);
// EXTERNAL MODULE: ./src/evidence/edited-files.ts
var edited_files = __webpack_require__(27290);
;// CONCATENATED MODULE: ./src/evidence/selection.ts
// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.





const stemOf = (path) => external_node_path_.posix.basename(path, external_node_path_.posix.extname(path));
/** The entries that remove from `tree` the tests that are not wanted, but for those that a file which stays may use. */
async function withoutOthers(repository, tree, { wanted, known }) {
    const paths = (await repository.list(['ls-tree', '-r', '-z', '--name-only', tree])).filter((path) => (0,kinds/* kindOf */.I)(path) === 'test');
    const isOther = (path) => known.has((0,places/* placeOfTests */.i)(path)) && !wanted.has((0,places/* placeOfTests */.i)(path));
    let others = paths.filter(isOther);
    let kept = paths.filter((path) => !isOther(path) && (0,languages_all/* languageOf */.eX)(path));
    while (kept.length > 0 && others.length > 0) {
        const texts = await (0,edited_files/* textsOf */.CB)(repository, kept.map((path) => ({ path, blob: `${tree}:${path}` })));
        const names = texts.flatMap((text) => text?.match(/[\w.-]+/g) ?? []);
        const words = new Set([...new Set(names)].flatMap((name) => [name, stemOf(name), ...name.split(/\W/)]));
        kept = others.filter((path) => words.has(stemOf(path)));
        others = others.filter((path) => !words.has(stemOf(path)));
    }
    // A file that stays keeps its snapshots.
    const gone = new Set(others);
    const staying = new Set(paths.filter((path) => !gone.has(path)));
    return others.filter((path) => !staying.has((0,places/* placeOfTests */.i)(path))).map((path) => ({ path }));
}

;// CONCATENATED MODULE: ./src/evidence/trial.ts
// A trial is a tree, some checks and a choice of tests. Every run of a check is part of one.





/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
async function runTrial(runner, given, trial) {
    const { terms, baseTerms = terms } = given;
    const ground = trial.hasBaseChecks ? { ...given, terms: { ...terms, checks: baseTerms.checks } } : given;
    const { repository, worktrees } = runner;
    const { label, entries = [], only, setUpLike } = trial;
    const isWanted = ({ name }) => trial.checks.some((check) => check.name === name);
    const all = ground.terms.checks;
    const checks = all.slice(0, all.findLastIndex(isWanted) + 1).filter((check) => isWanted(check) || (0,suites/* mayBuild */.U6)(check));
    const whole = entries.length > 0 ? await (0,trees/* withEntries */.bA)(repository, trial.commit, entries) : trial.commit;
    const removals = only ? await withoutOthers(repository, whole, only) : [];
    const tree = removals.length > 0 ? await (0,trees/* withEntries */.bA)(repository, whole, removals) : whole;
    const commit = tree === trial.commit ? tree : await (0,trees/* commitTree */.SC)(repository, tree, [ground.base], `test: ${label}\n`);
    const sharesSetup = setUpLike && (await worktrees.installsOnly(setUpLike, (0,check_runner/* preparationFor */.Xp)(runner, ground)));
    const ran = await (0,check_runner/* runChecks */.JT)(runner, ground, {
        ...{ label, commit, checks, setUpAt: sharesSetup ? setUpLike : commit, isOver: trial.isOver },
        isWorthRepeating: (outcome) => isWanted(outcome.result) && (trial.isWorthRepeating?.(outcome) ?? false),
    });
    const outcomes = ran.filter(({ result }) => isWanted(result));
    if (only && removals.length > 0 && !outcomes.some(({ result }) => result.outcome === 'timeout')) {
        const report = (0,outcome/* testsIn */.pu)(outcomes);
        const reached = (0,outcome/* placesIn */.yN)(report);
        const missed = [...only.wanted].filter((place) => !reached.has(place));
        const isShort = missed.length === only.wanted.size || missed.some((place) => only.known.has(place));
        if (isShort && !report.stoppedEarly)
            return runTrial(runner, ground, { ...trial, only: undefined });
    }
    return { outcomes, only: only?.wanted };
}


/***/ }),

/***/ 8037:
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
    /** Fills a new worktree with `commit`, and with the home and the untracked paths `keep` of `source`. */
    async copyFrom(source, commit, keep) {
        const wanted = new Set(['.git', ...keep.map((path) => path.split('/', 1).join(''))]);
        const { tree, home } = source.place;
        await Promise.all([
            (0,disk/* copyEntries */.oH)(tree, this.place.tree, (await (0,promises_.readdir)(tree)).filter((name) => wanted.has(name))),
            (0,disk/* copyEntries */.oH)(home, this.place.home, await (0,promises_.readdir)(home)),
        ]);
        await this.rememberGit();
        await this.checkOut(commit, keep);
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
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/languages/all.ts + 60 modules
var languages_all = __webpack_require__(96362);
// EXTERNAL MODULE: ./src/sandbox/servers.ts + 4 modules
var servers = __webpack_require__(45721);
;// CONCATENATED MODULE: ./src/evidence/caches.ts
// Sorts what a job has left by what each language says of its tools. Only downloads pass from one tree to another.







const CACHES = languages_all/* LANGUAGES */.Yj.map(({ caches }) => caches);
const DOWNLOADS = CACHES.map(({ downloads }) => downloads);
const DISPENSABLE = [...DOWNLOADS, ...CACHES.map(({ scratch }) => ({ paths: scratch }))];
const DEPENDENCIES = [...DISPENSABLE, ...CACHES.flatMap(({ installs }) => installs.inHome ?? [])];
const isInstalled = (0,paths/* matcher */.jN)(CACHES.flatMap(({ installs }) => installs.inTree ?? []));
/** The files and links of a home, and which of them are of these sorts. */
async function sortHome(home, sorts) {
    const { files, links } = await (0,disk/* filesIn */.nG)(home);
    const read = (path) => (0,promises_.readFile)((0,disk/* onDisk */.FC)(home, path), 'latin1').catch(() => '');
    const found = new Set((await Promise.all(sorts.flatMap((sort) => sort.find?.({ files, read }) ?? []))).flat());
    const isListed = (0,paths/* matcher */.jN)(sorts.flatMap(({ paths }) => paths));
    return { files, links, isOfSort: (path) => found.has(path) || isListed(path) };
}
/** With `built`, also what is in those folders. */
async function downloadsOf({ folders: { home } }, built = []) {
    const { files, links, isOfSort } = await sortHome(home, [...DOWNLOADS, { paths: built }]);
    return { home, files: [...files, ...links].filter(isOfSort) };
}
const supply = ({ home, files }, to) => (0,disk/* copyMissing */.Ke)(home, to.folders.home, files);
/** Whether an untracked path of a tree is perhaps a build, which fits only the commit that it was made from. */
const isBuild = (path) => !(0,files/* isLockfile */.em)(path) && !isInstalled(path.endsWith('/') ? `${path}file` : path);
async function hasBuildInHome({ folders: { home } }) {
    const { files, isOfSort } = await sortHome(home, DEPENDENCIES);
    return !files.every(isOfSort);
}
const dataIn = ({ folders }) => (0,external_node_path_.join)(folders.home, servers/* SERVER_DATA */.Po);
/** Whether set-up has called a database, and so perhaps filled it. */
const hasDatabase = async (worktree) => Boolean(await (0,disk/* statOf */._N)(dataIn(worktree)));
const dropDatabases = (worktree) => (0,disk/* removeFolder */.v$)(dataIn(worktree));
/** The raw paths of the files that set-up has made, and that no tool would make again. `installed` names those in the tree. */
async function madeIn({ folders }, installed) {
    const { files, isOfSort } = await sortHome(folders.home, [...DISPENSABLE, { paths: [`${servers/* SERVER_DATA */.Po}/**`] }]);
    const untracked = new Set(installed.map(disk/* rawPath */.av));
    const inTree = (await (0,disk/* filesIn */.nG)(folders.tree)).files.filter((file) => [file, ...(0,disk/* foldersAbove */.Zv)(file).map((folder) => `${folder}/`)].some((path) => untracked.has(path)));
    return [...inTree, ...files.filter((file) => !isOfSort(file)).map((file) => `~/${file}`)];
}
/** Whether a file or a link in the tree or the home holds the path of either, as a virtual environment does. */
async function namesOwnPath({ folders: { tree, home } }) {
    if ((await (0,disk/* filesNaming */.OM)(tree, (0,external_node_path_.dirname)(tree))).length > 0)
        return true;
    return !(await (0,disk/* filesNaming */.OM)(home, (0,external_node_path_.dirname)(tree))).every((0,paths/* matcher */.jN)(DISPENSABLE.flatMap(({ paths }) => paths)));
}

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

// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/shell.ts + 8 modules
var evidence_shell = __webpack_require__(31656);
;// CONCATENATED MODULE: ./src/evidence/prebuilt.ts
// Compiling the standard library and the dependencies for every tree is slow. So that is done once, in a worktree in
// which no set-up and no check has run, and from which the project's source is removed first.






/** What can be built ahead of these checks. */
async function stepsFor(repository, base, checks, isSandboxed) {
    const prebuilds = languages_all/* LANGUAGES */.Yj.flatMap(({ caches }) => caches.prebuild ?? []);
    const steps = new Map();
    for (const { line, folder } of await (0,commands_run/* callsOf */.p9)(repository, base, checks))
        for (const { isTiedToPath, scriptFor, ...fills } of prebuilds) {
            const script = /^[\w./-]+$/.test(folder) && (isSandboxed || !isTiedToPath) && scriptFor(line.split(' '));
            if (script)
                steps.set(folder + script, { ...fills, script: `TREE=$PWD; cd ./${folder}\n${script}` });
        }
    return [...steps.values()];
}
/** A step that fails may have left anything, so then only the downloads are kept. */
async function prebuild(worktree, base, steps, shell) {
    for (const { script } of steps) {
        await worktree.restore(base);
        const { outcome } = await (0,evidence_shell/* runCommand */.d1)(shell, worktree, script);
        if (outcome !== 'passed')
            return { worktree, inHome: await downloadsOf(worktree), inTree: [] };
    }
    const isFilled = (path) => steps.some(({ inTree }) => inTree === external_node_path_.posix.basename(path));
    return {
        worktree,
        inHome: await downloadsOf(worktree, steps.flatMap(({ inHome }) => inHome ?? [])),
        inTree: (await worktree.untracked()).filter(isFilled).map((path) => path.replace(/\/$/, '')),
    };
}
/** A folder that the tree has already stays as it is. */
async function supplyPrebuilt({ worktree, inHome, inTree }, to) {
    await supply(inHome, to);
    const [from, { tree }] = [worktree.folders.tree, to.folders];
    for (const path of inTree) {
        const parent = external_node_path_.posix.dirname(path);
        if ((await (0,disk/* isRealFolder */.jj)(tree, parent)) && !(await (0,disk/* statOf */._N)((0,external_node_path_.join)(tree, path))))
            await (0,disk/* copyEntries */.oH)((0,external_node_path_.join)(from, parent), (0,external_node_path_.join)(tree, parent), [external_node_path_.posix.basename(path)]);
    }
}

;// CONCATENATED MODULE: ./src/evidence/worktrees.ts
// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.











const standIn = (why) => ({ what: 'set-up from scratch', why });
const BUILDS_ON_BASE = standIn("it needs what `sandbox.setup` gives only to the base, so it ran on top of the base's");
const BASE_ALONE = standIn("it fails without what `sandbox.setup` gives only to the base, so the base's was used");
const asOne = ([first, ...others]) => first && { ...first, why: [first.why, ...others.map(({ what, why }) => `${what} ${why}`)].join('. ') };
const isDisturbed = ({ failedSetup }) => failedSetup?.outcome === 'disturbed';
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
    /** The worktree of the base's checks, kept for the downloads in its home. */
    warm;
    prebuilt = new Originals(() => true, (made) => this.removals.push(made.then((each) => each?.worktree.remove()).catch(() => undefined)));
    lastPrebuilt;
    removals = [];
    constructor(repository, folder) {
        this.repository = repository;
        this.folder = folder;
    }
    /**
     * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
     * With `warms`, later worktrees start with the downloads that `job` leaves, so it must run only the base's own code.
     */
    async use(commit, preparation, job, { setUpAt = commit, warms = false } = {}) {
        const copy = async (original) => {
            if (this.isTiedToPath)
                return undefined;
            const copied = await this.copy(original, commit);
            await this.addWarm(copied.worktree, preparation);
            return copied;
        };
        const checkout = (preparation.setup && !this.isTiedToPath ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
            (await this.runSetup(await this.checkOut(commit, preparation), commit, preparation));
        try {
            const { worktree, failedSetup } = checkout;
            if (!failedSetup)
                await this.addPrebuilt(worktree, preparation);
            const { sandbox, signal } = preparation.shell;
            const notRun = asOne([checkout.notRun ?? [], await sandbox.shortfalls(signal)].flat());
            const result = await job({ ...checkout, notRun });
            if (warms && isLikeBase(preparation) && !failedSetup && !this.warm) {
                const downloads = await downloadsOf(worktree);
                this.warm ??= { key: baseKeyOf(preparation), worktree, downloads };
            }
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
    /** Whether what set-up made from `commit` also fits a commit with other tests. */
    async installsOnly(commit, preparation) {
        if (!preparation.setup || this.isTiedToPath)
            return true;
        return this.withOriginal(commit, preparation, async ({ worktree, installed }) => !installed.some(isBuild) && !(await hasBuildInHome(worktree)));
    }
    async close() {
        await Promise.all(this.removals);
    }
    withOriginal(commit, preparation, read) {
        const make = () => this.makeOriginal(commit, preparation);
        return this.originals.read(keyOf(commit, preparation), baseKeyOf(preparation), make, read, preparation.shell.signal);
    }
    async makeOriginal(commit, preparation) {
        const { base, shell, ofBase = preparation } = preparation;
        const { setupHasExtras } = shell.sandbox;
        const changes = setupHasExtras ? await (0,diffs/* changesBetween */.iv)(this.repository, base, commit) : [];
        const manifests = changes.filter(({ path }) => (0,files/* isManifest */.Yh)(path));
        if (!setupHasExtras || (changes.length === manifests.length && isLikeBase(preparation)))
            return this.runSetup(await this.checkOut(commit, preparation), commit, preparation);
        // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
        const tree = await (0,trees/* withEntries */.bA)(this.repository, base, manifests.map(({ after }) => after));
        const trusted = manifests.length > 0 ? await (0,trees/* commitTree */.SC)(this.repository, tree, [base], 'chore: dependencies\n') : base;
        return this.withOriginal(trusted, ofBase, (original) => this.setUpWithoutExtras(commit, preparation, trusted, original));
    }
    /** `original` was made from `trusted`, with the extras. Only its downloads are used, unless that is not enough. */
    async setUpWithoutExtras(commit, preparation, trusted, original) {
        const downloads = await downloadsOf(original.worktree);
        const fromScratch = async (at) => {
            const worktree = await this.bare(at);
            await supply(downloads, worktree);
            return this.runSetup(worktree, at, preparation, true);
        };
        const wanted = original.failedSetup ? [] : await madeIn(original.worktree, original.installed);
        const isComplete = async ({ worktree, installed, failedSetup }) => {
            if (failedSetup)
                return false;
            const made = new Set(await madeIn(worktree, installed));
            return wanted.every((file) => made.has(file));
        };
        const own = await fromScratch(commit);
        if (isDisturbed(own) || (await isComplete(own)))
            return own;
        if (!original.failedSetup) {
            // Where the trusted commit does without the extras, what is wrong or missing is the change's doing.
            const control = await fromScratch(trusted);
            const needsExtras = own.failedSetup ? control.failedSetup !== undefined : !(await isComplete(control));
            this.remove(control.worktree);
            if (!needsExtras)
                return own;
        }
        this.remove(own.worktree);
        const copy = await this.copy(original, commit);
        if (copy.failedSetup)
            return copy;
        await dropDatabases(copy.worktree);
        const again = await this.runSetup(copy.worktree, commit, preparation, true);
        if (!again.failedSetup)
            return { ...again, notRun: BUILDS_ON_BASE };
        if (isDisturbed(again) || original.installed.some(isBuild) || (await hasDatabase(original.worktree)))
            return again;
        this.remove(again.worktree);
        return { ...(await this.copy(original, commit)), notRun: BASE_ALONE };
    }
    async runSetup(worktree, commit, { setup, shell }, withoutExtras = false) {
        if (!setup)
            return { worktree, installed: [] };
        const result = await (0,evidence_shell/* runCommand */.d1)(shell, worktree, setup, { isSetup: true, withoutExtras });
        if (result.outcome === 'disturbed') {
            // What it left is of no use, and may be what fills the disk.
            await worktree.remove();
            return { worktree: await this.bare(commit), installed: [], failedSetup: result };
        }
        await worktree.rememberGit();
        await worktree.restore(commit);
        if (!shell.settings.enabled && result.outcome === 'passed')
            this.isTiedToPath ||= await namesOwnPath(worktree);
        return {
            worktree,
            installed: await worktree.untracked(),
            failedSetup: result.outcome === 'passed' ? undefined : result,
        };
    }
    /** A worktree with the base's downloads. */
    async checkOut(commit, preparation) {
        const worktree = await this.bare(commit);
        const isWarm = await this.addWarm(worktree, preparation);
        if (!isWarm && commit !== preparation.base)
            await this.addDownloadsOfSetup(worktree, preparation);
        return worktree;
    }
    async addWarm(worktree, preparation) {
        if (this.warm?.key !== baseKeyOf(preparation))
            return false;
        await supply(this.warm.downloads, worktree);
        return true;
    }
    async addDownloadsOfSetup(worktree, preparation) {
        if (!this.originals.has(baseKeyOf(preparation)))
            return;
        await this.withOriginal(preparation.base, preparation.ofBase ?? preparation, async (original) => supply(await downloadsOf(original.worktree), worktree));
    }
    /** A job that names no checks gets what has been built, and waits for no build. */
    async addPrebuilt(to, preparation) {
        const { base, checks, shell } = preparation;
        const key = keyOf(base, preparation);
        if (!checks && this.lastPrebuilt !== key)
            return;
        const make = async () => {
            const steps = await stepsFor(this.repository, base, checks ?? [], shell.settings.enabled);
            if (steps.length === 0)
                return undefined;
            const worktree = await this.bare(base);
            await this.addDownloadsOfSetup(worktree, preparation);
            return prebuild(worktree, base, steps, shell);
        };
        await this.prebuilt.read(key, key, make, async (made) => made && supplyPrebuilt(made, to), shell.signal);
        this.lastPrebuilt = key;
    }
    async copy(original, commit) {
        const worktree = await this.create(commit);
        await worktree.copyFrom(original.worktree, commit, original.installed);
        return { ...original, worktree };
    }
    async bare(commit) {
        const worktree = await this.create(commit);
        await worktree.restore(commit);
        return worktree;
    }
    async create(commit) {
        return Worktree.create(this.repository, await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.folder, 'w')), commit);
    }
    remove(worktree) {
        this.removals.push(worktree.remove().catch(() => undefined));
    }
}
const keyOf = (commit, { setup, shell }) => JSON.stringify([commit, setup, shell.settings]);
const baseKeyOf = (preparation) => keyOf(preparation.base, preparation.ofBase ?? preparation);
const isLikeBase = (each) => keyOf(each.base, each) === baseKeyOf(each);


/***/ }),

/***/ 24362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ fetchGoModule),
/* harmony export */   pW: () => (/* binding */ throughGoRoute),
/* harmony export */   v1: () => (/* binding */ GO_ROUTE)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55462);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86406);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13109);




const GO_ROUTE = '/go/';
const MOST_REDIRECTS = 5;
const MIRROR = /https?:\/\/[^\s,|]+/gi;
// What `go help goproxy` describes: a module's versions and files, and the checksum database.
const REQUEST = /^\/go\/(\d+)(\/(?:[\w.~!+/-]+\/@(?:latest|v\/list|v\/[\w.~!+-]+\.(?:info|mod|zip))|sumdb\/[\w.~!+@/-]+))$/;
/** The value of GOPROXY that sends go to the gateway for each mirror in `setting`. */
function throughGoRoute(setting, port) {
    let count = 0;
    return setting.replace(MIRROR, () => `http://127.0.0.1:${port}${GO_ROUTE}${count++}`);
}
/**
 * Fetches a file from a mirror in `setting`, a value of GOPROXY. Mirrors redirect large files to a storage host where
 * anybody can receive data. So the gateway follows the redirect itself, with nothing from the job in that request.
 */
async function fetchGoModule(request, response, { setting, guard, outages, env }) {
    const signal = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .whileOpen */ .Us)(response);
    request.resume();
    try {
        const [, index, path] = REQUEST.exec(decodeURIComponent(request.url ?? '')) ?? [];
        const mirror = setting.match(MIRROR)?.[Number(index)];
        if (request.method !== 'GET')
            return void response.writeHead(405).end('Go modules can only be downloaded.\n');
        if (!mirror || !path || /\/\.*\//.test(path))
            return void response.writeHead(404).end('This is no Go module.\n');
        let url = new URL(mirror.replace(/\/+$/, '') + path);
        const ask = async () => {
            const to = await guard.admitPublic((0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url), url.protocol === 'https:');
            return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .forward */ .sY)(undefined, url, {}, { env, signal, to });
        };
        for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            const reply = await outages.watch((0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url), signal, ask, url.pathname);
            const { statusCode = 502, headers } = reply;
            if (statusCode < 300 || statusCode >= 400 || !headers.location) {
                await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.pipeline)(reply, response.writeHead(statusCode, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(headers)));
                return;
            }
            reply.destroy();
            const next = new URL(headers.location, url);
            if (![url.protocol, 'https:'].includes(next.protocol))
                throw new Error('a redirect leads away from https');
            url = next;
        }
        throw new Error('there are too many redirects');
    }
    catch (error) {
        (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .answerFailure */ .Rp)(response, error);
    }
}


/***/ }),

/***/ 4411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ openGuard),
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55462);
/* harmony import */ var _public_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39205);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13109);





const MOST_REFUSALS = 50;
/** Its message is for the job to read. */
class Refusal extends Error {
}
function openGuard({ hosts, internet, lookUp = (name) => (0,node_dns_promises__WEBPACK_IMPORTED_MODULE_0__.lookup)(name, { all: true }) }, env) {
    const refused = new Set();
    const refuse = (entry) => {
        if (refused.size < MOST_REFUSALS)
            refused.add(entry);
    };
    const refusal = (address, why = '') => {
        refuse((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleFor */ .sG)(address));
        return new Refusal(`The sandbox refused this host${why}. To allow it, add ${(0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleFor */ .sG)(address)} to sandbox.hosts.`);
    };
    async function admitPublic(address, secure) {
        if ((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .allows */ .NB)(hosts, address))
            return address;
        if (!(0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicHost */ .s)(address.host))
            throw refusal(address, ', which is not public');
        if ((0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)((0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .bare */ .$B)(address.host)))
            return address;
        const checked = await lookUp(address.host).catch((error) => {
            // Behind a proxy, a runner often cannot resolve public names at all. Only the proxy can judge such a name.
            if ((0,_upstream_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyFor */ .iJ)(address, secure, env))
                return undefined;
            throw error;
        });
        if (checked?.some((each) => !(0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicAddress */ .i)(each.address)))
            throw refusal(address, ', which is not public');
        return { ...address, checked };
    }
    return {
        knows: (host) => hosts.some((rule) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .cK)(rule, host)) || (internet && (0,_public_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicHost */ .s)(host)),
        admit: (address, secure) => internet || (0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__/* .allows */ .NB)(hosts, address) ? admitPublic(address, secure) : Promise.reject(refusal(address)),
        admitPublic,
        refused,
        refuse,
    };
}


/***/ }),

/***/ 86406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rp: () => (/* binding */ answerFailure),
/* harmony export */   Us: () => (/* binding */ whileOpen),
/* harmony export */   V4: () => (/* binding */ splice),
/* harmony export */   hb: () => (/* binding */ openProxy)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55462);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4411);
/* harmony import */ var _upstream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13109);




function splice(fromJob, toHost) {
    fromJob
        .on('error', () => toHost.destroy())
        .on('close', () => toHost.destroy())
        .pipe(toHost);
    toHost.on('error', () => fromJob.destroy()).pipe(fromJob);
}
/** Aborts when the job's side of a connection closes. */
function whileOpen(stream) {
    const open = new AbortController();
    stream.on('close', () => {
        open.abort();
    });
    return open.signal;
}
const explain = (error) => error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? `${error.message}\n` : `The sandbox could not reach this host: ${(0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}\n`;
function answerFailure(response, error) {
    if (response.headersSent)
        response.destroy();
    else
        response.writeHead(error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? 403 : 502, { 'content-type': 'text/plain' }).end(explain(error));
}
/** Carries a job's traffic to the hosts that `guard` admits. */
function openProxy(guard, outages, env) {
    const tunnel = async (target, fromJob) => {
        const signal = whileOpen(fromJob);
        return outages.watch(target, signal, async () => (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .openTunnel */ .X)(await guard.admit(target, true), env, signal));
    };
    return {
        async request(text, request, response) {
            const signal = whileOpen(response);
            try {
                const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : unreadable();
                const target = exactAddress(`${url.hostname}:${(0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(url).port}`);
                const ask = async () => {
                    const to = await guard.admit(target, url.protocol === 'https:');
                    return (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .forward */ .sY)(request, url, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(request.headers), { env, signal, to });
                };
                const reply = await outages.watch(target, signal, ask, url.pathname);
                await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.pipeline)(reply, response.writeHead(reply.statusCode ?? 502, (0,_upstream_js__WEBPACK_IMPORTED_MODULE_2__/* .endToEnd */ .uO)(reply.headers)));
            }
            catch (error) {
                answerFailure(response, error);
            }
        },
        async connect(request, fromJob, head) {
            try {
                const toHost = await tunnel(exactAddress(request.url ?? ''), fromJob);
                fromJob.write('HTTP/1.1 200 Connection established\r\n\r\n');
                toHost.write(head);
                splice(fromJob, toHost);
            }
            catch (error) {
                const status = error instanceof _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? '403 Refused by the sandbox' : '502 Bad Gateway';
                const body = explain(error);
                fromJob
                    .resume()
                    .end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
            }
        },
        async join(target, fromJob) {
            try {
                splice(fromJob, await tunnel(target, fromJob));
            }
            catch {
                // The job speaks a protocol of its own here, so it cannot be told why.
                fromJob.destroy();
            }
        },
    };
}
function unreadable() {
    throw new _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('The sandbox could not read the address in this request.');
}
function exactAddress(text) {
    const { host, port } = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .parseHost */ .o6)(text) ?? {};
    return host && port && !host.startsWith('*') ? { host, port } : unreadable();
}


/***/ }),

/***/ 39205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ isPublicAddress),
/* harmony export */   s: () => (/* binding */ isPublicHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55462);


function ranges(type, subnets) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const [network = '', bits] of subnets.map((each) => each.split('/')))
        list.addSubnet(network, Number(bits), type);
    return (address) => list.check(address, type);
}
// What IANA sets aside, and the one address that Azure, which hosts GitHub's runners, uses for its own services.
const isSpecial4 = ranges('ipv4', [
    ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.0.0.0/24'],
    ...['192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15', '198.51.100.0/24', '203.0.113.0/24'],
    ...['224.0.0.0/3', '168.63.129.16/32'],
]);
// Loopback, link-local, unique-local, mapped and NAT64 addresses all lie outside this range.
const isGlobal6 = ranges('ipv6', ['2000::/3']);
// Teredo and 6to4 addresses lie inside it, and each stands for an IPv4 address. The others are for documentation.
const isSpecial6 = ranges('ipv6', ['2001::/23', '2002::/16', '2001:db8::/32', '3fff::/20']);
const LOCAL_NAME = /^[^.]*$|(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|svc|arpa|metadata\.goog|metadata\.tencentyun\.com)$/;
const isPublicAddress = (address) => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(address) ? !isSpecial4(address) : (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 6 && isGlobal6(address) && !isSpecial6(address);
/**
 * Whether `sandbox.setup.internet` opens this host, which may be written like an entry of `refusedHosts`.
 * A name can still be refused later, if it resolves to an address that is not public.
 */
function isPublicHost(text) {
    const host = (0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .parseHost */ .o6)(text)?.host;
    if (host === undefined || host.startsWith('*') || host.split('.').includes(''))
        return false;
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(host)) ? isPublicAddress((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .bare */ .$B)(host)) : !LOCAL_NAME.test(host);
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
    const stats = (await repository.bytes([...DIFF, '-z', '--numstat', from, to])).toString();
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

/***/ 17876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ stillConflicted),
/* harmony export */   u: () => (/* binding */ mergeOf)
/* harmony export */ });
/** The merge of two commits. Where they conflict the tree holds markers, the same ones on every machine. Needs git 2.38. */
async function mergeOf(repository, ours, theirs) {
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
    const [tree, ...conflicts] = await repository.list(args, { alsoFine: 1 });
    if (!tree)
        throw new Error(`Git could not merge ${theirs} into ${ours}.`);
    return { tree, conflicts: [...new Set(conflicts.filter(Boolean))] };
}
async function stillConflicted(repository, tree, paths) {
    const blobs = await repository.blobs(paths.map((path) => `${tree}:${path}`));
    return paths.filter((_, at) => /^(<{7}|>{7}) [0-9a-f]{40}/m.test(blobs[at]?.toString() ?? ''));
}


/***/ }),

/***/ 48829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ branchRef),
/* harmony export */   Q: () => (/* binding */ isBranchName)
/* harmony export */ });
/** The rules of `git check-ref-format --branch`. */
const isBranchName = (name) => 
// eslint-disable-next-line no-control-regex -- git forbids exactly these
name !== 'HEAD' && !/^$|^[-/]|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|[/.]$/.test(name);
/** On the terminal the base may be a detached HEAD, and no branch can have that name. */
const branchRef = (name) => (name === 'HEAD' ? name : `refs/heads/${name}`);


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



const treeOf = async (repository, commit) => (await repository.about([commit], ['rev-parse', `${commit}^{tree}`])).trimEnd();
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

/***/ 35780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   dX: () => (/* binding */ tryTo),
/* harmony export */   mk: () => (/* binding */ publish),
/* harmony export */   op: () => (/* binding */ commitStarting),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90108);
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11473);
/* harmony import */ var _api_shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76364);



/** A status has no neutral state. 'pending' keeps an unverified commit from passing a rule that requires ours. */
const STATE = { verified: 'success', failing: 'failure', unverified: 'pending', withdrawn: 'pending' };
const factsOf = (github, pull) => ({
    number: pull.number,
    isOpen: pull.state === 'open',
    head: pull.head.sha ?? '',
    branch: pull.head.ref,
    base: pull.base.ref,
    fork: github.isFork(pull),
    pushedAt: pull.head.repo?.pushed_at ?? undefined,
});
/** GitHub would also take the name for a branch's, so its answer is checked. */
async function commitStarting({ client, where }, start) {
    const reply = await client.rest.repos.getCommit({ ...where, ref: start, per_page: 1 }).catch((0,_api_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)(404, 422));
    return reply?.data.sha.startsWith(start) ? reply.data.sha : undefined;
}
const setStatus = ({ client, where }, sha, verdict, headline) => client.rest.repos.createCommitStatus({
    ...where,
    sha,
    state: STATE[verdict],
    context: 'ai-al-gaib',
    // GitHub refuses characters of four bytes here, such as an emoji in a test's name.
    description: headline.replace(/[\p{Cc}\p{Cs}\u{10000}-\u{10FFFF}]+/gu, ' ').slice(0, 140),
});
/** For calls whose failure does not keep the work from being delivered. */
async function tryTo(what, call, warn) {
    await call.catch((error) => {
        warn(`Could not ${what}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)} ${(0,_api_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceOn */ .ik)(error) ?? ''}`);
    });
}
/** Opens the pull request or brings it up to date. Every step can be repeated. */
async function publish(github, known, delivery, warn) {
    const { rest } = github.client;
    const { where } = github;
    const { isDraft: draft, title } = delivery;
    const update = async (number) => {
        const body = delivery.body((await github.pull(number)).body);
        return _api_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .PullRequest */ .B9.parse((await rest.pulls.update({ ...where, pull_number: number, body })).data);
    };
    const create = async (asDraft) => {
        try {
            const request = {
                ...where,
                title,
                body: delivery.body(),
                head: delivery.branch,
                base: delivery.base,
                draft: asDraft,
            };
            return _api_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .PullRequest */ .B9.parse((await rest.pulls.create(request)).data);
        }
        catch (error) {
            if (![403, 422].includes((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOfError */ .m)(error) ?? 0))
                throw error;
            // An earlier run, a reply that was lost, or a person with the compare link has opened it.
            known = (await github.pullFrom(delivery.branch, 'open'))?.number;
            if (known)
                return update(known);
            if (asDraft && (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOfError */ .m)(error) === 422)
                return create(false);
            throw error;
        }
    };
    let pull;
    try {
        pull = await (known ? update(known) : create(draft));
    }
    catch (error) {
        if (![403, 404, 422].includes((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOfError */ .m)(error) ?? 0))
            throw error;
        const detail = `${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)} ${(0,_api_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceOn */ .ik)(error) ?? ''}`.trim();
        return { ok: false, stop: { kind: detail.includes('not permitted to create') ? 'pull-setting' : 'pull', detail } };
    }
    if (known && Boolean(pull.draft) !== draft) {
        const mutation = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
        const query = `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
        await tryTo('change the draft state', github.graphql(query, { id: pull.node_id }), warn);
    }
    return { ok: true, pull: { number: pull.number, url: pull.html_url } };
}


/***/ }),

/***/ 62590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ mayHoldTests),
/* harmony export */   a: () => (/* binding */ changesInlineTests)
/* harmony export */ });
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96362);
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

/***/ 11241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ prepareJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7401);
/* harmony import */ var _git_ref_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48829);
/* harmony import */ var _sandbox_hosted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9768);
/* harmony import */ var _wiring_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25689);






/** Reads the config, and makes this machine ready to run things. A fork's code needs the sandbox whatever the config says. */
async function prepareJob(runner, folder, waitFor, mayHoldFork, { opensSetup = false } = {}) {
    const { env, github, log, redactor } = runner;
    const workspace = env.GITHUB_WORKSPACE;
    const [named, git] = await Promise.all([
        github.defaultBranch(),
        runner.git(folder, workspace && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, '.git')) ? workspace : undefined),
    ]);
    // The config is read from this commit, and most runs go on to build on it.
    const defaultBranch = (await git.remote.fetchOnce((0,_git_ref_name_js__WEBPACK_IMPORTED_MODULE_5__/* .branchRef */ .M)(named))) ? named : await github.defaultBranchNow();
    const tip = await git.remote.fetchOnce((0,_git_ref_name_js__WEBPACK_IMPORTED_MODULE_5__/* .branchRef */ .M)(defaultBranch));
    if (!tip)
        throw new Error(`The default branch, ${defaultBranch}, is gone. Start a new run.`);
    waitFor(git.remote.addHistory((0,_git_ref_name_js__WEBPACK_IMPORTED_MODULE_5__/* .branchRef */ .M)(defaultBranch)));
    const { config, problems } = (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .configOrDefaults */ .ie)(await git.repository.file(tip, _config_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_PATH */ .tF));
    if (config.sandbox.enabled || mayHoldFork)
        await (0,_sandbox_hosted_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareHostedRunner */ .j)(env, log.info);
    const toolCache = env.RUNNER_TOOL_CACHE ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'tools');
    const hidden = workspace ? [workspace] : [];
    const tools = (0,_wiring_js__WEBPACK_IMPORTED_MODULE_4__/* .equipment */ .Pk)(config, { env, folder, hidden, log: log.info, keys: 'inputs', toolCache, opensSetup }, redactor);
    await (0,_wiring_js__WEBPACK_IMPORTED_MODULE_4__/* .spareCommitted */ .SZ)(redactor, git.repository, () => Promise.resolve(tip));
    return { ...git, ...tools, config, configProblems: problems, tip };
}


/***/ }),

/***/ 25689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pk: () => (/* binding */ equipment),
  M$: () => (/* binding */ haltOnSignals),
  SZ: () => (/* binding */ spareCommitted)
});

// EXTERNAL MODULE: ./src/agents/roster.ts + 13 modules
var agents_roster = __webpack_require__(54230);
// EXTERNAL MODULE: ./src/agents/routes.ts + 5 modules
var routes = __webpack_require__(43135);
// EXTERNAL MODULE: ./src/engine/host.ts
var host = __webpack_require__(86022);
;// CONCATENATED MODULE: ./src/git/words.ts
/** Those of `texts`, each of one line, that stand as whole words in a commit's text files or in its paths. */
async function wordsAt(repository, commit, texts) {
    // On standard input, because any process can read a command line.
    const input = texts.join('\n');
    const [found, paths] = await Promise.all([
        repository.text(['grep', '-I', '-F', '-w', '-o', '-h', '-f', '-', commit, '--'], { input, alsoFine: 1 }),
        repository.about([commit], ['ls-tree', '-r', '-z', '--name-only', commit]),
    ]);
    const inFiles = new Set(found.split('\n'));
    const spaced = (text) => ` ${text.replace(/[^\p{L}\p{N}]/gu, ' $& ')} `;
    const inPaths = spaced(paths);
    return texts.filter((text) => inFiles.has(text) || inPaths.includes(spaced(text)));
}

// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
// EXTERNAL MODULE: ./src/sandbox/registries.ts
var sandbox_registries = __webpack_require__(93664);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/async/abort.ts
var abort = __webpack_require__(32718);
;// CONCATENATED MODULE: ./src/async/once.ts

function lazily(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Makes a value once. If the caller that began it gives up, the next one begins again. */
function shared(make) {
    let making;
    return async function get(signal) {
        if (!making || (making.signal.aborted && !making.isDone))
            making = { made: make(signal), signal };
        const own = making;
        try {
            const made = await (0,abort/* unlessAborted */.W)(own.made, signal);
            own.isDone = true;
            return made;
        }
        catch (error) {
            if (signal.aborted || !own.signal.aborted)
                throw error;
            return get(signal);
        }
    };
}

// EXTERNAL MODULE: ./src/gateway/addresses.ts
var addresses = __webpack_require__(55462);
// EXTERNAL MODULE: ./src/task/usage.ts
var task_usage = __webpack_require__(94686);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap.ts
var bubblewrap = __webpack_require__(30837);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var sandbox_paths = __webpack_require__(28131);
;// CONCATENATED MODULE: ./src/sandbox/hidden.ts



const RUNNER_FILES = [
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_OUTPUT',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
    'GITHUB_EVENT_PATH',
];
function hiddenOn({ env, folder, hidden, withheld = [] }) {
    const inHome = (...names) => names.flatMap((name) => (env.HOME ? (0,external_node_path_.join)(env.HOME, name) : []));
    // These folders hold both tools and private files. A toolchain inside one may be shown, but never the whole folder.
    const mixed = (0,sandbox_paths/* realPaths */.t7)([
        ...['/tmp', '/var/tmp', '/run', '/home', '/root', env.TMPDIR, env.RUNNER_TEMP],
        ...(0,sandbox_paths/* entriesOf */.Mc)('/home').map(({ name }) => (0,external_node_path_.join)('/home', name)),
        ...inHome('.', '.local', '.local/share', '.local/state', '.config', '.cache', '.cargo', '.m2', '.gradle'),
    ]);
    const forbidden = (0,sandbox_paths/* realPaths */.t7)([
        ...[folder, ...hidden, env.GITHUB_WORKSPACE, env.RUNNER_WORKSPACE, env.NPM_CONFIG_USERCONFIG],
        ...[...RUNNER_FILES, ...withheld].map((name) => env[name]).filter((path) => path?.startsWith('/')),
        ...inHome('.ssh', '.aws', '.azure', '.gnupg', '.kube'),
        env.RUNNER_TEMP && (0,external_node_path_.join)(env.RUNNER_TEMP, '_runner_file_commands'),
        env.RUNNER_WORKSPACE && (0,external_node_path_.join)((0,external_node_path_.dirname)(env.RUNNER_WORKSPACE), '_actions'),
        // The runner keeps its own credentials two folders above the Node that it starts actions with.
        /^(.+)\/externals\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1],
    ]);
    const paths = [...mixed, ...forbidden].filter((path) => path !== '/');
    const searchable = [...mixed, ...(0,sandbox_paths/* realPaths */.t7)([env.RUNNER_TOOL_CACHE])];
    const depthIn = (folders, path) => Math.max(0, ...folders.filter((each) => (0,sandbox_paths/* within */.ux)(path, each)).map((each) => each.length));
    // Of the listed folders that hold a path, the innermost decides.
    return {
        paths,
        mayShow: (path) => path !== '/' && !paths.includes(path) && depthIn(forbidden, path) <= depthIn(searchable, path),
    };
}
const SETTINGS_FILE = /(rc|conf|config|environment|proxy|\.(cfg|env|ini|list|sh|sources|toml|ya?ml))$/;
const CREDENTIAL = /^[^#;\n]*(:\/\/[^/\s:@]+:[^/\s@]+@|_(authToken|auth|password)\s*=|extraheader\s*=)/im;
function holdsCredential(file) {
    const stats = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(file));
    return stats !== undefined && stats.isFile() && stats.size < 65_536 && CREDENTIAL.test((0,sandbox_paths/* textOf */.b6)(file));
}
/**
 * The paths to hide in a folder such as /etc: files with a credential, and all that other users may not read.
 * File modes alone would not do, because a job that runs as root owns /etc/shadow even without capabilities.
 */
function privateSettings(folder) {
    return (0,sandbox_paths/* entriesOf */.Mc)(folder).flatMap((entry) => {
        if (entry.isSymbolicLink())
            return [];
        const path = (0,external_node_path_.join)(folder, entry.name);
        const needed = entry.isDirectory() ? 0o005 : 0o004;
        const mode = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(path).mode) ?? needed;
        if ((mode & needed) !== needed || entry.isSocket() || entry.isFIFO())
            return [path];
        if (entry.isDirectory())
            return privateSettings(path);
        return SETTINGS_FILE.test(entry.name) && holdsCredential(path) ? [path] : [];
    });
}
/** The machine's Unix sockets. They must be hidden, because a job can connect to one even on a read-only mount. */
function boundSockets() {
    const named = (0,sandbox_paths/* textOf */.b6)('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
    return (0,sandbox_paths/* realPaths */.t7)([...new Set(Array.from(named, (match) => match[1]))]);
}

// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
;// CONCATENATED MODULE: ./src/sandbox/environment.ts





const HARMLESS = new RegExp(`^(${[
    'LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME|SHELL|CC|CXX|CGO_ENABLED',
    '(PYENV|RBENV|NODENV|GOENV|ASDF_[A-Z]+)_VERSION|RUSTUP_(TOOLCHAIN|AUTO_INSTALL)|UV_PYTHON',
    'GO(FLAGS|PRIVATE|NOSUMDB|NOPROXY|SUMDB)|COREPACK_(ENABLE_[A-Z_]+|INTEGRITY_KEYS)',
].join('|')})$`);
// A job gets these variables, and may read the paths in them. Variables for folders that a tool writes to (CARGO_HOME,
// GOPATH, PNPM_HOME, UV_PYTHON_INSTALL_DIR) are left out, so that the tool uses the job's own home instead.
const LOCATION = new RegExp(`^(${[
    'JAVA_HOME(_\\w+)?|(M2|MAVEN|GRADLE|ANDROID|RUSTUP|VOLTA)_HOME|GOROOT|(PYENV|RBENV|NODENV|GOENV|DOTNET|ANDROID_SDK)_ROOT',
    'ASDF_(DATA_)?DIR|MISE_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH|LD_LIBRARY_PATH|PKG_CONFIG_PATH',
    'NODE_EXTRA_CA_CERTS|(NIX_)?SSL_CERT_FILE|SSL_CERT_DIR|(CURL|REQUESTS)_CA_BUNDLE|PIP_CERT|(GIT_SSL|CARGO_HTTP)_CAINFO',
    'NPM_CONFIG_CAFILE|npm_config_cafile',
].join('|')})$`);
// These tools look for their files under HOME. A job has a different HOME, so a variable points to the real place.
const FOUND_IN_HOME = {
    RUSTUP_HOME: '.rustup',
    PYENV_ROOT: '.pyenv',
    RBENV_ROOT: '.rbenv',
    ASDF_DATA_DIR: '.asdf',
    VOLTA_HOME: '.volta',
    MISE_DATA_DIR: '.local/share/mise',
};
const RUN_ONLY = /^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i;
function pick(env, wanted) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])));
}
function toolchainLocations(env) {
    const found = Object.entries(FOUND_IN_HOME).flatMap(([name, folder]) => env.HOME && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(env.HOME, folder)) ? [[name, (0,external_node_path_.join)(env.HOME, folder)]] : []);
    const JAVA_HOME = (0,installed/* jdkOnPath */.Y2)(env);
    return {
        ...Object.fromEntries(found),
        ...(JAVA_HOME && { JAVA_HOME }),
        ...pick(env, (name) => LOCATION.test(name) && env[name] !== ''),
    };
}
/** Programs from `pip install --user` need this to find their modules. A job sees only the folder's bin and lib. */
function pythonUserBase({ HOME }) {
    const used = HOME && (0,sandbox_paths/* entriesOf */.Mc)((0,external_node_path_.join)(HOME, '.local/lib')).some(({ name }) => name.startsWith('python'));
    return used ? { PYTHONUSERBASE: (0,external_node_path_.join)(HOME, '.local') } : {};
}
function allowedVariables(env) {
    // On PATH, uv finds the Pythons that it has installed on the machine. It adds any other to the job's own home.
    const path = [env.PATH ?? '/usr/local/bin:/usr/bin:/bin', ...(0,installed/* uvPythons */.JI)(env).map((root) => (0,external_node_path_.join)(root, 'bin'))];
    return {
        ...pick(env, (name) => HARMLESS.test(name)),
        ...toolchainLocations(env),
        ...pythonUserBase(env),
        PATH: (0,sandbox_paths/* foldersOf */.pd)(path.join(':')).join(':'),
        // TERM is left unset, as in CI. With `dumb`, Node's readline ignores the cursor keys that a test may send.
        CI: 'true',
        GIT_TERMINAL_PROMPT: '0',
        GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
        GIT_OPTIONAL_LOCKS: '0',
        COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
        // Go makes its module cache read-only, and then nobody but root could remove the job's home.
        GOFLAGS: `${env.GOFLAGS ?? ''} -modcacherw`.trim(),
        // With `local`, which setup-go exports, a commit could not raise its `go` line.
        GOTOOLCHAIN: env.GOTOOLCHAIN && env.GOTOOLCHAIN !== 'local' ? env.GOTOOLCHAIN : 'auto',
        // With hard links, a patch to an installed package would also change the download that later jobs get.
        UV_LINK_MODE: 'copy',
    };
}
/** The variables that the config's `key` names, except any that holds one of the run's own tokens or keys. */
function namedVariables(key, names, machine) {
    const { withheld = [] } = machine;
    const own = pick(machine.env, (name) => withheld.includes(name) || (RUN_ONLY.test(name) && /(TOKEN|KEY)$/i.test(name)));
    const secrets = Object.values(own)
        .map((value) => value.trim())
        .filter((value) => value.length >= 8);
    const wanted = new Set(names.map((name) => name.trim()));
    for (const name of wanted) {
        const value = machine.env[name];
        if (RUN_ONLY.test(name) ||
            [...RUNNER_FILES, ...withheld].includes(name) ||
            secrets.some((secret) => value?.includes(secret))) {
            wanted.delete(name);
            machine.log(`${key}: ${name} is not passed on. Set-up, agents and checks never get the run's own tokens, keys or files.`);
        }
        else if (value === undefined)
            machine.log(`${key}: ${name} is not set here, so it is not passed on.`);
    }
    return pick(machine.env, (name) => wanted.has(name));
}
/** The machine's accounts, with the job's home as the user's. Java and some others ask there, and not HOME. */
const passwdWith = (home) => (0,sandbox_paths/* textOf */.b6)('/etc/passwd').replace(new RegExp(`^((?:[^:\\n]*:){2}${String(process.getuid?.())}:(?:[^:\\n]*:){2})[^:\\n]*`, 'gm'), (_, start) => start + home);
/** Java ignores HOME, and the user may have no account. We avoid JAVA_TOOL_OPTIONS, because Java announces it at every start. */
function javaHome(home, given) {
    const option = /\s/.test(home) ? '' : `-Duser.home=${home}`;
    return {
        MAVEN_OPTS: `${option} ${given.MAVEN_OPTS ?? ''}`.trim(),
        GRADLE_OPTS: `${option} ${given.GRADLE_OPTS ?? ''}`.trim(),
        GRADLE_USER_HOME: (0,external_node_path_.join)(home, '.gradle'),
    };
}
/** Without the sandbox Java keeps the user's settings, but what one job installs must not be there for the next. */
function mavenRepository(home, given) {
    const option = /\s/.test(home) ? '' : `-Dmaven.repo.local=${(0,external_node_path_.join)(home, '.m2/repository')}`;
    return {
        MAVEN_OPTS: `${option} ${given.MAVEN_OPTS ?? ''}`.trim(),
        GRADLE_OPTS: `${option} ${given.GRADLE_OPTS ?? ''}`.trim(),
    };
}

// EXTERNAL MODULE: ./src/sandbox/network.ts
var network = __webpack_require__(24949);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: ./src/gateway/go-modules.ts
var go_modules = __webpack_require__(24362);
// EXTERNAL MODULE: ./src/gateway/guard.ts
var gateway_guard = __webpack_require__(4411);
// EXTERNAL MODULE: ./node_modules/dns-packet/index.js
var dns_packet = __webpack_require__(14894);
;// CONCATENATED MODULE: ./src/gateway/names.ts


const MOST_NAMES = 500;
const CODE = { found: 0, failed: 2, unknown: 3 };
const NAME = /^[\w-]+(\.[\w-]+)*$/;
/**
 * Answers a job's DNS queries, and passes none on. Each name that the job may reach gets a loopback address of its own,
 * so programs need no proxy settings. `listen` opens a Unix socket that leads to `target`.
 */
function openNames(hosts, guard, listen) {
    const given = new Map();
    async function open(host, number) {
        const address = `127.64.${Math.floor(number / 250)}.${(number % 250) + 1}`;
        // The web's ports are bridged even if no rule opens them, so that a refusal there is reported.
        const ports = new Set([80, 443, ...hosts.flatMap((rule) => ((0,addresses/* matches */.cK)(rule, host) ? (rule.port ?? []) : []))]);
        const bridges = [...ports].map((port) => ({ address, port, socket: `${address}-${port}` }));
        await Promise.all(bridges.map(({ socket, port }) => listen(socket, { host, port })));
        return { address, bridges };
    }
    return async (bytes) => {
        const { id, questions: [question] = [] } = (0,dns_packet.decode)(bytes);
        if (!question)
            throw new Error('The query has no question.');
        const reply = (code, address, bridges = []) => {
            const packet = {
                type: 'response',
                id,
                flags: dns_packet.RECURSION_DESIRED | dns_packet.RECURSION_AVAILABLE | code,
                questions: [question],
                answers: address && question.type === 'A' ? [{ type: 'A', name: question.name, ttl: 60, data: address }] : [],
            };
            return { packet: (0,dns_packet.encode)(packet).toString('base64'), bridges };
        };
        const host = question.name.toLowerCase();
        if (!NAME.test(host) || host.length > 253)
            return reply(CODE.unknown);
        if (!guard.knows(host)) {
            if (host.endsWith('.localhost'))
                return reply(CODE.found, '127.0.0.1');
            // No such host can exist, so allowing it would not help.
            if (['A', 'AAAA'].includes(question.type) && !host.endsWith('.invalid'))
                guard.refuse(host);
            return reply(CODE.unknown);
        }
        if (!given.has(host) && given.size < MOST_NAMES)
            given.set(host, open(host, given.size));
        const place = await given.get(host);
        return place ? reply(CODE.found, place.address, place.bridges) : reply(CODE.failed);
    };
}

// EXTERNAL MODULE: ./src/gateway/upstream.ts
var upstream = __webpack_require__(13109);
;// CONCATENATED MODULE: ./src/gateway/outages.ts



/** A job that hangs up sooner than this may just have finished. */
const SILENCE_MS = 10_000;
const MOST_OUTAGES = 1_000;
/** The hosts that one job was allowed to reach, and could not. A later try that succeeds takes a failure back. */
class Outages {
    failed = new Map();
    /** Each is written as an entry of `sandbox.hosts`. */
    get hosts() {
        return [...new Set([...this.failed.values()].map(addresses/* ruleFor */.sG))];
    }
    note(target, isDown, path = '') {
        const key = (0,addresses/* ruleFor */.sG)(target) + path;
        if (!isDown)
            this.failed.delete(key);
        else if (this.failed.size < MOST_OUTAGES)
            this.failed.set(key, target);
    }
    /** Notes what becomes of `attempt`: a connection to `target`, or a request for `path` there. */
    async watch(target, signal, attempt, path = '') {
        const began = performance.now();
        try {
            const reply = await attempt();
            this.note(target, 'statusCode' in reply && Number(reply.statusCode) >= 500, path);
            return reply;
        }
        catch (error) {
            const isPolicy = error instanceof gateway_guard/* Refusal */.P || error instanceof upstream/* ProxyRefusal */.fR;
            if (!isPolicy && (!signal.aborted || performance.now() - began >= SILENCE_MS))
                this.note(target, true, path);
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/gateway/proxy.ts
var gateway_proxy = __webpack_require__(86406);
;// CONCATENATED MODULE: ./src/gateway/exits.ts







/** The Unix socket that takes one DNS query for each connection, and replies in JSON. */
const NAMES_SOCKET = 'names';
const WEB_OPTIONS = { requestTimeout: 0, keepAliveTimeout: 0 };
/** Opens a job's ways out: the runner's ports, hosts by name, and an HTTP proxy on `web`. */
async function openExits(exits, env, web, listeners) {
    const guard = (0,gateway_guard/* openGuard */.E)(exits, env);
    const outages = new Outages();
    const proxy = (0,gateway_proxy/* openProxy */.hb)(guard, outages, env);
    web.on('connect', (request, socket, head) => void proxy.connect(request, socket, head));
    const used = new Set();
    for (const port of exits.ports) {
        const service = external_node_net_default().createServer({ allowHalfOpen: true }, (fromJob) => {
            const toService = listeners.track(external_node_net_default().connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true }));
            used.add(port);
            (0,gateway_proxy/* splice */.V4)(fromJob, toService);
            watchService(toService, { host: 'localhost', port }, exits.plain.some((each) => each.port === port), outages);
        });
        await listeners.listen(service, String(port));
    }
    const serverFor = ({ host, port }) => port === 80 || exits.plain.some((each) => each.host === host && each.port === port)
        ? external_node_http_default().createServer(WEB_OPTIONS, (request, response) => {
            const path = request.url?.startsWith('/') ? request.url : '/';
            void proxy.request(`http://${host}:${port}${path}`, request, response);
        })
        : external_node_net_default().createServer({ allowHalfOpen: true }, (fromJob) => void proxy.join({ host, port }, fromJob));
    const resolve = openNames(exits.hosts, guard, (socket, target) => listeners.listen(serverFor(target), socket));
    const names = external_node_net_default().createServer({ allowHalfOpen: true }, (keeper) => {
        keeper.once('data', (query) => {
            resolve(query).then((answer) => keeper.end(JSON.stringify(answer)), () => keeper.destroy());
        });
    });
    await listeners.listen(names, NAMES_SOCKET);
    return {
        refused: guard.refused,
        outages,
        used,
        answer(request, response) {
            const { url = '' } = request;
            if (url.startsWith(go_modules/* GO_ROUTE */.v1))
                return (0,go_modules/* fetchGoModule */.F2)(request, response, { setting: exits.goMirrors, guard, outages, env });
            return url.startsWith('/') ? undefined : proxy.request(url, request, response);
        },
    };
}
/**
 * A service on the runner may speak any protocol. If that is plain HTTP, its last status counts. Unless it is a
 * registry, a 500 may be its answer to what the tree sent.
 */
function watchService(socket, service, isRegistry, outages) {
    socket.on('connectionAttemptFailed', () => {
        outages.note(service, true);
    });
    socket.on('connect', () => {
        outages.note(service, false);
    });
    socket.on('data', (bytes) => {
        const [, status] = /^HTTP\/1\.[01] (\d{3})/.exec(bytes.toString('latin1', 0, 12)) ?? [];
        if (status)
            outages.note(service, Number(status) >= (isRegistry ? 500 : 502));
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/gateway/listeners.ts


const MOST_CONNECTIONS = 512;
async function openListeners(path) {
    // A socket's path is limited to about 100 bytes. Naming the folder by its descriptor keeps the path short.
    const folder = path === undefined ? undefined : await (0,promises_.open)(path);
    const sockets = new Set();
    const servers = [];
    let closed = false;
    const track = (socket) => {
        sockets.add(socket);
        return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    };
    return {
        track,
        async listen(server, at) {
            if (closed)
                throw new Error('The gateway is closed.');
            servers.push(server);
            server.maxConnections = MOST_CONNECTIONS;
            const options = typeof at === 'string' ? { path: `/proc/self/fd/${String(folder?.fd)}/${at}` } : at;
            await (0,external_node_events_.once)(server.on('connection', track).listen(options), 'listening');
        },
        async close() {
            closed = true;
            const ended = servers.map((server) => new Promise((resolve) => server.close(resolve)));
            for (const socket of sockets)
                socket.destroy();
            await Promise.all(ended);
            await folder?.close();
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/gateway/vendors.ts
var vendors = __webpack_require__(70869);
;// CONCATENATED MODULE: ./src/gateway/meter.ts


const CHARACTERS_PER_TOKEN = 4;
const LARGEST_REPLY = 32 * 1024 * 1024;
/** Counts one call, streamed or not, and tells `onCount` what it has cost so far. */
function openMeter(api, onCount) {
    let usage = task_usage/* NO_USAGE */.yJ;
    let failure;
    let final = false;
    let written = 0;
    let unstreamed = '';
    const read = (json) => {
        for (const event of eventsIn(json)) {
            const report = vendors/* DIALECTS */.O[api].read(event);
            usage = { ...usage, ...report.usage };
            final ||= report.final ?? false;
            written += report.written ?? 0;
            if (report.failed)
                failure = json.trim();
            if (report.usage)
                onCount(usage, false);
        }
    };
    return {
        failure: () => failure,
        add(lines) {
            // A stream is recognised by its lines, because not every server in front of a model sets the content type.
            for (const line of lines.split('\n')) {
                if (line.startsWith('data:'))
                    read(line.slice('data:'.length));
                else if (unstreamed.length < LARGEST_REPLY)
                    unstreamed += line;
            }
        },
        end(requestBytes) {
            read(unstreamed);
            if (final)
                return;
            // The reply ended before the vendor's token count. It was still paid for, so the budget is charged an estimate.
            const tokens = (characters) => Math.ceil(characters / CHARACTERS_PER_TOKEN);
            const input = usage.input + usage.cached > 0 ? usage.input : tokens(requestBytes);
            onCount({ ...usage, input, output: Math.max(usage.output, tokens(written)) }, true);
        },
    };
}
function eventsIn(json) {
    try {
        return [JSON.parse(json)].flat();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/gateway/model-request.ts



const LARGEST_REQUEST_MB = 64;
const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';
const Fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/** What is sent on is written afresh from these fields, so that a server cannot read in it what we did not, such as a repeated key. */
async function readRequest(request) {
    const chunks = [];
    let room = LARGEST_REQUEST_MB * 2 ** 20;
    try {
        for await (const chunk of request)
            if ((room -= chunk.length) >= 0)
                chunks.push(chunk);
        if (room < 0)
            return 'too-large';
        const fields = Fields.parse(JSON.parse(Buffer.concat(chunks).toString()));
        // This throws for one that is nested too deeply to be written again.
        JSON.stringify(fields);
        return fields;
    }
    catch {
        return 'not-json';
    }
}
/** The job's headers, with the real key in place of its token. */
function headersFor(request, { api, credential: { kind } }, secret) {
    const passed = Object.entries((0,upstream/* endToEnd */.uO)(request.headers)).filter(([name]) => !KEY_HEADERS.includes(name) &&
        !/^(cookie|content-encoding|forwarded|x-forwarded-.*|x-(http-)?method.*)$/.test(name));
    const headers = {
        ...Object.fromEntries(passed),
        'content-type': 'application/json',
        'accept-encoding': 'identity',
    };
    const betas = String(request.headers['anthropic-beta'] ?? '');
    if (api === 'anthropic' && (kind === 'subscription' || kind === 'federated') && !betas.includes('oauth-')) {
        headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
    }
    const { keyHeader } = vendors/* DIALECTS */.O[api];
    if (secret && keyHeader && kind === 'key')
        headers[keyHeader] = secret;
    else if (secret)
        headers.authorization = `Bearer ${secret}`;
    return headers;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/gateway/reply.ts




/** Removes the key from a vendor's reply, because some errors quote the request's headers. */
function withoutKey(text, secret) {
    const forms = [
        secret,
        encodeURIComponent(secret),
        JSON.stringify(secret).slice(1, -1),
        Buffer.from(secret).toString('base64'),
    ];
    return forms.filter(Boolean).reduce((rest, form) => rest.replaceAll(form, '[redacted]'), text);
}
function replyHeaders(reply, secret) {
    const kept = Object.entries((0,upstream/* endToEnd */.uO)(reply.headers)).filter(([name, value]) => !/^(content-(length|encoding)|set-cookie|location)$/.test(name) &&
        withoutKey(String(value), secret) === String(value));
    return Object.fromEntries(kept);
}
/** The body in pieces that end with a line, so that neither an event nor the key is ever split between two. */
async function* wholeLines(reply, onData) {
    let pending = '';
    for await (const chunk of decoded(reply).setEncoding('utf8')) {
        onData();
        const end = chunk.lastIndexOf('\n') + 1;
        if (end > 0) {
            yield pending + chunk.slice(0, end);
            pending = '';
        }
        pending += chunk.slice(end);
        if (pending.length > LARGEST_REPLY)
            throw new Error('a line of the reply is over 32 MB');
    }
    if (pending)
        yield pending;
}
/** We ask for no compression, but a server in between may compress anyway. */
function decoded(reply) {
    const encoding = reply.headers['content-encoding']?.toLowerCase() ?? 'identity';
    if (encoding === 'identity')
        return reply;
    return (0,external_node_stream_.pipeline)(reply, encoding === 'br' ? (0,external_node_zlib_.createBrotliDecompress)() : (0,external_node_zlib_.createUnzip)(), () => undefined);
}

;// CONCATENATED MODULE: ./src/gateway/mcp.ts






const MCP_ROUTE = '/mcp/';
/** What is left of a server that is limited to some tools, besides calling those. Its resources and prompts are not. */
const ALWAYS_OPEN = /^(initialize|server\/discover|ping|tools\/list|notifications\/.*)$/;
const ToolCall = schemas/* object */.Ikc({ method: schemas/* literal */.euz('tools/call'), params: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) });
const ToolList = schemas/* looseObject */._H3({ result: schemas/* looseObject */._H3({ tools: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP() })) }) });
/** Some servers ignore the letter case of keys, and would take a `Name` in place of the `name` that we checked. */
const hasPlainKeys = (fields) => Object.keys(fields ?? {}).every((key) => !/^(method|params|name)$/iu.test(key) || /^[a-z]+$/.test(key));
function isAllowed(message, tools) {
    const { method } = message;
    if (!hasPlainKeys(message) || !hasPlainKeys(message.params))
        return false;
    if (method === undefined || (typeof method === 'string' && ALWAYS_OPEN.test(method)))
        return true;
    return tools.includes(ToolCall.safeParse(message).data?.params.name ?? '');
}
function withOnly(tools, json) {
    if (!tools)
        return json;
    try {
        const { result, ...rest } = ToolList.parse(JSON.parse(json));
        return JSON.stringify({
            ...rest,
            result: { ...result, tools: result.tools.filter(({ name }) => tools.includes(name)) },
        });
    }
    catch {
        return json;
    }
}
class Refused extends Error {
    status;
    id;
    constructor(status, why, id = null) {
        super(why);
        this.status = status;
        this.id = id;
    }
}
async function relay(request, response, { access, token, env }) {
    const server = access.servers?.find(({ name }) => request.url === MCP_ROUTE + name);
    if (!server || request.headers.authorization !== `Bearer ${token}`)
        throw new Refused(404, 'this job has no such server.');
    // To a client, 405 means that the server sends nothing unasked, and that it ends its sessions by itself.
    if (request.method !== 'POST')
        throw new Refused(405, 'the gateway passes on POST only.');
    const message = await readRequest(request);
    if (typeof message === 'string')
        throw new Refused(400, 'a request must be one JSON object.');
    if (server.tools && !isAllowed(message, server.tools))
        throw new Refused(200, `this server is limited to the tools ${server.tools.join(', ')}.`, message.id);
    await exchange(server, message, request, response, env).catch((error) => {
        if (response.destroyed)
            return;
        const why = withoutKey(`the MCP server ${server.name} failed: ${(0,upstream/* causeOf */.rl)(error)}`, server.header?.secret ?? '');
        access.onServerFault?.(why);
        throw new Refused(502, why, message.id);
    });
}
async function relayMcp(request, response, job) {
    await relay(request, response, job).catch((error) => {
        if (!(error instanceof Refused))
            throw error;
        const { status, id, message } = error;
        const body = JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32_600, message: `AI Al-Gaib: ${message}` } });
        if (response.headersSent)
            response.destroy();
        else
            response.writeHead(status, { 'content-type': 'application/json' }).end(body);
    });
}
async function exchange({ url, header, tools }, message, request, response, env) {
    const secret = header?.secret ?? '';
    const body = Buffer.from(JSON.stringify(message));
    const headers = {
        ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => /^(accept|user-agent|mcp-.*)$/.test(name))),
        'content-type': 'application/json',
        'content-length': body.length,
        ...(header && { [header.name]: header.prefix + secret }),
    };
    const reply = await (0,upstream/* forward */.sY)(body, new URL(url), headers, { env, signal: (0,gateway_proxy/* whileOpen */.Us)(response) });
    const status = reply.statusCode ?? 502;
    // A client would follow a redirect, and answer a refusal with a login of its own.
    if ((status >= 300 && status < 400) || status === 401 || status === 403) {
        reply.destroy();
        throw new Error(`it answered HTTP ${status}. Check its address and its key.`);
    }
    response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
    const isStream = reply.headers['content-type']?.includes('text/event-stream');
    let whole = '';
    let size = 0;
    for await (const lines of wholeLines(reply, () => undefined)) {
        if ((size += lines.length) > LARGEST_REPLY)
            throw new Error('its reply is too large');
        const safe = withoutKey(lines, secret);
        if (isStream)
            response.write(safe.replace(/(?<=^data:).*/gm, (json) => withOnly(tools, json)));
        else
            whole += safe;
    }
    response.end(withOnly(tools, whole));
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/async/mutex.ts
var mutex = __webpack_require__(64087);
// EXTERNAL MODULE: ./src/task/run.ts
var run = __webpack_require__(460);
// EXTERNAL MODULE: ./src/gateway/patience.ts
var patience = __webpack_require__(62467);
// EXTERNAL MODULE: ./src/gateway/prices.ts
var prices = __webpack_require__(97694);
// EXTERNAL MODULE: ./src/gateway/causes.ts
var causes = __webpack_require__(18836);
;// CONCATENATED MODULE: ./src/gateway/relay.ts



// The CLIs give up by themselves after five minutes. We end a silent call sooner, so that we can name the cause.
const relay_SILENCE_MS = 240_000;
const LONGEST_ERROR = 64 * 1024;
// A shorter key is a placeholder for a proxy, such as "none". Redacting it would spoil replies that use the word.
const SHORTEST_REAL_KEY = 16;
/** Sends a call to the vendor once, and passes a good reply on to the job. */
const relay_relay = (call, response) => call.credential.secret().then((secret) => relayWith(secret.trim(), call, response), failedLogin);
/** The libraries that log in have errors of many shapes, so their words decide whether waiting may help. */
function failedLogin(thrown) {
    const body = `The login failed: ${(0,upstream/* causeOf */.rl)(thrown)}`;
    const mayPass = /\bE(CONN|TIMEDOUT|AI_AGAIN|NOTFOUND)|socket hang up|network_error|aborted|\b(HTTP|status code|proxy answered) (5\d\d|429)|timeout|throttl/i.test(body);
    return {
        kind: 'refused',
        error: { status: mayPass ? 503 : 401, body, cause: mayPass ? 'outage' : 'auth' },
        headers: {},
    };
}
async function relayWith(secret, call, response) {
    const { url, body, jobLeft } = call;
    const silent = new AbortController();
    const silence = setTimeout(silent.abort.bind(silent), call.silenceMs ?? relay_SILENCE_MS);
    const signal = AbortSignal.any([jobLeft, silent.signal]);
    let meter;
    const progress = { isSent: false, hasReply: false };
    try {
        const reply = await (0,upstream/* forward */.sY)(body, url, { ...call.headersWith(secret), 'content-length': body.length }, { env: call.env, signal, onSent: () => (progress.isSent = !signal.aborted) });
        progress.hasReply = true;
        silence.refresh();
        const status = reply.statusCode ?? 502;
        const lines = wholeLines(reply, () => silence.refresh());
        if (status >= 400)
            return await refusalIn(reply, status, lines, secret);
        if (status >= 300) {
            reply.destroy();
            return { kind: 'redirected' };
        }
        meter = call.onAccepted();
        response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
        // We do not wait for a slow job to read: the whole reply must be counted, and the model limits its size.
        for await (const text of lines) {
            meter?.add(text);
            response.write(secret.length < SHORTEST_REAL_KEY ? text : withoutKey(text, secret));
        }
        signal.throwIfAborted();
        response.end();
        return failureIn(meter, secret) ?? { kind: 'answered' };
    }
    catch (thrown) {
        if (signal.aborted && progress.isSent && !progress.hasReply)
            meter = call.onAbandoned();
        if (jobLeft.aborted)
            return failureIn(meter, secret) ?? { kind: 'left' };
        if (silent.signal.aborted)
            return { kind: 'silent' };
        const why = withoutKey(`The call to ${url.host} failed: ${(0,upstream/* causeOf */.rl)(thrown)}`, secret);
        const error = { status: 502, body: why, cause: 'outage' };
        if (!response.headersSent)
            return { kind: 'refused', error, headers: {} };
        response.destroy();
        return { kind: 'broken', error };
    }
    finally {
        clearTimeout(silence);
        meter?.end(body.length);
    }
}
function failureIn(meter, secret) {
    const body = withoutKey(meter?.failure() ?? '', secret).slice(0, LONGEST_ERROR);
    return body ? { kind: 'broken', error: { body, cause: (0,causes/* causeOfRefusal */.f)(body) } } : undefined;
}
async function refusalIn(reply, status, lines, secret) {
    let text = '';
    for await (const line of lines)
        if ((text += withoutKey(line, secret)).length > LONGEST_ERROR)
            break;
    const body = text.slice(0, LONGEST_ERROR);
    return {
        kind: 'refused',
        error: { status, body, cause: (0,causes/* causeOfRefusal */.f)(body, status, reply.headers) },
        headers: replyHeaders(reply, secret),
        askedMs: (0,causes/* askedWait */.U)(body, reply.headers, Date.now()),
    };
}

;// CONCATENATED MODULE: ./src/gateway/server-side.ts
const isFields = (value) => typeof value === 'object' && value !== null;
/** Google takes `fileData` and `file_data` alike, and some servers in front of a model ignore letter case. */
const plain = (key) => key.toLowerCase().replaceAll('_', '');
/** The types of the tools that the CLI runs itself. Any other is refused, so that a new one is too. */
const OWN_TOOLS = /^(custom|function|namespace|local_shell|apply_patch|(bash|text_editor|memory)_\d+)$/;
/** These name a server, other models, a stored prompt with tools of its own, or work that goes on after the call. */
const REFUSED_SETTINGS = [
    'mcpservers',
    'container',
    'websearchoptions',
    'prompt',
    'background',
    'plugins',
    'models',
    'preset',
];
const ADDRESSES = ['url', 'imageurl', 'fileurl', 'serverurl', 'fileuri'];
/** Whether this field holds a tool's schema, arguments or result. No vendor acts on what those say. */
function isFreeForm(key, parent, { type }) {
    if (key === 'input')
        return type === 'tool_use' && parent === 'content';
    if (key === 'args' || key === 'response')
        return parent === 'functioncall' || parent === 'functionresponse';
    return /^(inputschema|outputschema|schema|parameters|arguments|(parameters|response)(json)?schema|(client)?metadata)$/.test(key);
}
function serverTools(api, tool) {
    if (!isFields(tool))
        return [];
    if (api.startsWith('google'))
        return Object.keys(tool).filter((key) => plain(key) !== 'functiondeclarations');
    const types = Object.entries(tool).flatMap(([key, type]) => plain(key) === 'type' && type ? JSON.stringify(type).slice(1, -1) : []);
    return types.filter((type) => !OWN_TOOLS.test(type) && !(type === 'tool_search' && tool.execution === 'client'));
}
const isSet = (value) => Boolean(value) && !(Array.isArray(value) && value.length === 0);
/** The names of the server-side tools and settings in a request, and of the fields that hold a remote address. */
function serverSideParts(api, request) {
    const found = Object.keys(request).filter((key) => REFUSED_SETTINGS.includes(plain(key)) && isSet(request[key]));
    const ahead = [['', request]];
    for (const [name, value] of ahead) {
        const key = plain(name);
        if (typeof value === 'string' && ADDRESSES.includes(key) && !value.startsWith('data:'))
            found.push(name);
        if (typeof value === 'string' && key === 'filedata' && value.includes('://'))
            found.push(name);
        if (Array.isArray(value))
            for (const item of value)
                ahead.push([name, item]);
        else if (isFields(value)) {
            if (key === 'tools')
                found.push(...serverTools(api, value).slice(0, 10));
            for (const field of Object.entries(value))
                if (!isFreeForm(plain(field[0]), key, value))
                    ahead.push(field);
        }
    }
    return [...new Set(found)].slice(0, 10).map((name) => name.replace(/[^\w.-]/g, '').slice(0, 60));
}

;// CONCATENATED MODULE: ./src/gateway/model.ts












const MOST_REFUSED_TOOLS = 20;
/** One job's way to its vendor's models. */
class ModelRoutes {
    access;
    token;
    env;
    price;
    tally = { usage: task_usage/* NO_USAGE */.yJ };
    dialect;
    patience;
    /** By route and model, or by route alone if the key or the account was refused. Google's routes name their model. */
    givenUp = new Map();
    /** A call's cost is known only when it ends. With one at a time, a job passes its budget by one call at most. */
    inTurn = (0,mutex/* mutex */.z)();
    constructor(access, token, env, price) {
        this.access = access;
        this.token = token;
        this.env = env;
        this.price = price;
        this.dialect = vendors/* DIALECTS */.O[access.api];
        this.patience = new patience/* Patience */.i3(access.patienceMs);
    }
    static async open(access, token, env) {
        return new ModelRoutes(access, token, env, await (0,prices/* openPricer */.e)(access.prices));
    }
    async answer(request, response) {
        const { access, dialect, token } = this;
        const { pathname, searchParams } = new URL(`http://gateway${request.url ?? ''}`);
        const route = pathname.startsWith(dialect.base) ? pathname.slice(dialect.base.length) : '';
        // 426 makes Codex drop from WebSocket to HTTP at once.
        if (request.headers.upgrade)
            return void this.refuse(response, 426, 'the gateway speaks plain HTTP only.');
        if (request.method !== 'POST' || !dialect.routes.test(route))
            return void this.refuse(response, 404, 'this is not a model route.');
        const given = [...KEY_HEADERS.map((name) => request.headers[name]), searchParams.get('key')];
        if (!given.includes(token) && !given.includes(`Bearer ${token}`))
            return void this.refuse(response, 401, "this is not the job's token.");
        if (!URL.canParse(access.upstream) || !/^https?:$/.test(new URL(access.upstream).protocol)) {
            const body = this.refuse(response, dialect.refusal, "the agent's base URL is no http(s) address.");
            this.tally.modelError = { status: 400, body };
            return;
        }
        const url = new URL(access.upstream);
        url.pathname = url.pathname.replace(/\/+$/, '') + route;
        for (const [name, value] of searchParams)
            if (name !== 'key')
                url.searchParams.append(name, value);
        const jobLeft = (0,gateway_proxy/* whileOpen */.Us)(response);
        await this.inTurn(async () => {
            const call = jobLeft.aborted ? undefined : await this.admit(request, response, url, jobLeft);
            if (call)
                await this.send(call, response);
        });
    }
    /** Undefined once the request has been refused. */
    async admit(request, response, url, jobLeft) {
        const { access, dialect, env, tally } = this;
        const read = await readRequest(request);
        if (read === 'too-large')
            return void this.refuse(response, 413, `a request may have ${LARGEST_REQUEST_MB} MB at most.`);
        if (read === 'not-json')
            return void this.refuse(response, dialect.refusal, 'a request must be one JSON object, not compressed.');
        const refused = serverSideParts(access.api, read);
        if (refused.length > 0) {
            tally.refusedTools = [...new Set([...(tally.refusedTools ?? []), ...refused])].slice(0, MOST_REFUSED_TOOLS);
            const message = `the sandbox refused this request for ${refused.join(', ')}. Server-side tools and remote addresses would reach hosts that are not in sandbox.hosts.`;
            return void this.refuse(response, dialect.refusal, message);
        }
        const fields = { ...read, ...dialect.imposed?.(read, access) };
        const { model } = fields;
        const asked = /\/models\/([^/:]+):/.exec(url.pathname)?.[1] ?? (typeof model === 'string' ? model : undefined);
        const isFree = dialect.free?.test(url.pathname);
        return {
            url,
            model: asked,
            credential: access.credential,
            headersWith: (secret) => headersFor(request, access, secret),
            body: Buffer.from(JSON.stringify(fields)),
            env,
            silenceMs: access.silenceMs,
            jobLeft,
            onAccepted: () => {
                if (isFree)
                    return undefined;
                this.patience.answered();
                delete tally.modelError;
                return this.meterFor(asked);
            },
            onAbandoned: () => (isFree ? undefined : this.meterFor(asked)),
        };
    }
    /** Waits out a busy vendor. The job sees none of that, so its session goes on and its own retries are not used up. */
    async send(call, response) {
        const { access, dialect, tally } = this;
        const route = call.url.pathname;
        const routeAndModel = `${route} ${call.model ?? ''}`;
        while (!call.jobLeft.aborted) {
            const final = this.givenUp.get(route) ?? this.givenUp.get(routeAndModel);
            if (final) {
                tally.modelError = final;
                // With the vendor's own status, the CLI would try again for minutes.
                return void this.refuse(response, dialect.refusal, `${call.url.host} refused the call (${final.cause ?? ''}).`);
            }
            if (!access.mayCall()) {
                tally.modelError = 'budget';
                return void this.refuse(response, dialect.refusal, 'the budget is spent.');
            }
            const relayed = await relay_relay(call, response);
            if ('error' in relayed)
                tally.modelError = relayed.error;
            if (relayed.kind === 'silent') {
                tally.modelError = 'silence';
                this.refuse(response, 504, `${call.url.host} went silent.`);
            }
            else if (relayed.kind === 'redirected') {
                const message = `${call.url.host} answered with a redirect, which the key never follows. Set the final address as the base URL.`;
                tally.modelError = { body: this.refuse(response, dialect.refusal, message) };
            }
            if (relayed.kind !== 'refused')
                return;
            const { status, body, cause } = relayed.error;
            // The CLI can mend these itself, for example by shortening the conversation.
            if (!cause || cause === 'context')
                return void response.writeHead(status, relayed.headers).end(body);
            const next = (0,run/* isBusy */.A5)(cause) ? this.patience.next(cause, relayed.askedMs, Date.now()) : undefined;
            if (next && 'waitMs' in next) {
                access.onWait?.(cause, next.waitMs);
                await (0,external_node_timers_promises_.setTimeout)(next.waitMs, undefined, { signal: call.jobLeft }).catch(() => undefined);
            }
            else
                this.givenUp.set((0,run/* isShutOut */.Hd)(cause) && cause !== 'model' ? route : routeAndModel, { ...relayed.error, ...next });
        }
    }
    meterFor(asked) {
        const { access, tally } = this;
        const before = tally.usage;
        return openMeter(access.api, (count, isEstimate) => {
            const call = this.price(count, asked);
            if ((0,task_usage/* tokensOf */.k8)(call) === 0)
                return;
            const marks = {
                ...(isEstimate && { about: true }),
                ...(access.credential.kind === 'subscription' && { notional: true }),
            };
            const total = (0,task_usage/* sumOf */.XN)(before, { ...call, ...(call.dollars !== undefined && marks) });
            const hasGrown = (0,task_usage/* tokensOf */.k8)(total) > (0,task_usage/* tokensOf */.k8)(tally.usage) || total.dollars !== tally.usage.dollars;
            tally.usage = total;
            if (hasGrown)
                access.onUsage(total);
        });
    }
    /** Gives the body that it sent. */
    refuse(response, status, message) {
        const body = JSON.stringify(this.dialect.error(status, `AI Al-Gaib: ${message}`));
        if (response.headersSent)
            response.destroy();
        else
            response
                .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
                .end(body);
        return body;
    }
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts








// Above the range that the kernel hands out, and unlikely to be one that a repository's tests ask for.
const FIRST_PORT = 61_417;
/** One job's gateway. Without `exits` it serves only the model routes and MCP servers, on a loopback port of the machine. */
async function openGateway(access, env, exits) {
    const token = `ai-al-gaib-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}`;
    const model = access && (await ModelRoutes.open(access, token, env));
    const calls = new Set();
    let outside;
    let fault;
    const web = external_node_http_default().createServer(WEB_OPTIONS, (request, response) => {
        if (outside?.answer(request, response))
            return;
        if (!model || !request.url?.startsWith('/'))
            return void response.writeHead(403).end('This job has no such access.\n');
        const answering = request.url.startsWith(MCP_ROUTE)
            ? relayMcp(request, response, { access, token, env })
            : model.answer(request, response);
        const call = answering
            .catch((error) => {
            fault ??= { error };
            response.destroy();
        })
            .finally(() => calls.delete(call));
        calls.add(call);
    });
    const listeners = await openListeners(exits?.folder);
    let port = FIRST_PORT;
    try {
        if (exits) {
            while (exits.ports.includes(port))
                port++;
            outside = await openExits(exits, env, web, listeners);
            await listeners.listen(web, String(port));
        }
        else if (model) {
            await listeners.listen(web, { host: '127.0.0.1', port: 0 });
            ({ port } = web.address());
        }
    }
    catch (error) {
        await listeners.close();
        throw error;
    }
    const origin = `http://127.0.0.1:${port}`;
    let closing;
    return {
        port,
        endpoint: access && { url: origin + vendors/* DIALECTS */.O[access.api].base, mcp: origin + MCP_ROUTE, token },
        async close() {
            await (closing ??= Promise.all([listeners.close(), ...calls]));
            if (fault)
                throw fault.error;
            const unreachedHosts = outside?.outages.hosts ?? [];
            return {
                usage: task_usage/* NO_USAGE */.yJ,
                ...model?.tally,
                refusedHosts: [...(outside?.refused ?? [])],
                ...(unreachedHosts.length > 0 && { unreachedHosts }),
                ...(outside?.used.size ? { usedPorts: [...outside.used] } : {}),
            };
        },
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/sandbox/output.ts
var sandbox_output = __webpack_require__(94406);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/sandbox/streams.ts





/**
 * A file for input and real pipes for output. Node's own "pipes" are sockets, on which the common
 * `echo > /dev/stderr` and `cat /dev/stdin` fail.
 */
async function openStreams(folder, stdin, path) {
    await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('mkfifo', ['-m', '600', 'stdout', 'stderr'], {
        cwd: folder,
        env: { PATH: ['/usr/bin', '/bin', ...(path ? [path] : [])].join(':') },
    });
    const input = (0,external_node_path_.join)(folder, 'stdin');
    (0,external_node_fs_.writeFileSync)(input, stdin, { mode: 0o600 });
    const descriptors = [(0,external_node_fs_.openSync)(input, 'r')];
    (0,external_node_fs_.unlinkSync)(input);
    const pipe = (name) => {
        const file = (0,external_node_path_.join)(folder, name);
        const fd = (0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        descriptors.push((0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_WRONLY));
        (0,external_node_fs_.unlinkSync)(file);
        return new external_node_net_.Socket({ fd, readable: true, writable: false }).setEncoding('utf8');
    };
    return { descriptors, stdout: pipe('stdout'), stderr: pipe('stderr') };
}

;// CONCATENATED MODULE: ./src/sandbox/process.ts







// The keeper is the parent process of a job. Node gets it as text, because the sandbox may hide the file's folder.
const KEEPER = (0,files/* runtimeScript */.M)('keeper.cjs');
const TERM_GRACE_MS = 1000;
const DONE_GRACE_MS = 2000;
const DRAIN_MS = 500;
const LONGEST_REPORT = 65_536;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
async function runProcess(job, { keeperInput, stdin, folder, path, wrapper }) {
    const isText = typeof stdin === 'string';
    const streams = await openStreams(folder, isText ? stdin : '', path);
    const [program, ...args] = [...(wrapper?.command ?? []), process.execPath, '-e', KEEPER, String(TERM_GRACE_MS)];
    // The wrapper and the keeper get an empty environment, because the job could read theirs in /proc.
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: job.folders.tree,
        env: {},
        detached: true,
        stdio: [
            isText ? streams.descriptors[0] : 'pipe',
            ...streams.descriptors.slice(1),
            'pipe',
            'pipe',
            wrapper ? 'pipe' : 'ignore',
        ],
    });
    for (const descriptor of streams.descriptors)
        (0,external_node_fs_.closeSync)(descriptor);
    if (!isText && child.stdin)
        stdin.pipe(child.stdin.on('error', () => undefined));
    const output = (0,sandbox_output/* keepEnds */.m)();
    const exited = new Promise((resolve) => {
        child.on('exit', resolve).on('error', (error) => {
            output.add(`Could not start in ${job.folders.tree}: ${error.message}\n`);
            resolve(null);
        });
    });
    const control = child.stdio[3];
    let told = '';
    const allTold = new Promise((resolve) => {
        control
            .setEncoding('utf8')
            .on('data', (text) => (told = (told + text).slice(0, LONGEST_REPORT)))
            .on('error', resolve)
            .on('end', resolve)
            .on('close', resolve);
    });
    const info = (0,consumers_.text)(child.stdio[4]).catch(() => '');
    if (wrapper)
        child.stdio.at(5).on('error', () => undefined).end(wrapper.input);
    control.write(`${JSON.stringify(keeperInput)}\n`);
    const state = {};
    const timers = [];
    const stop = (reason) => {
        if (state.stopped)
            return;
        state.stopped = state.answered && reason === 'timeout' ? 'done' : reason;
        control.end();
        timers.push(setTimeout(killGroup, TERM_GRACE_MS + 300, child));
    };
    const abort = () => {
        stop('aborted');
    };
    timers.push(setTimeout(stop, Math.min(job.timeoutMs, LONGEST_TIMER_MS), 'timeout'));
    job.signal.addEventListener('abort', abort);
    if (job.signal.aborted)
        abort();
    const read = (name) => {
        const lines = (0,sandbox_output/* splitLines */.u)((line) => {
            try {
                if (job.onLine?.(line, name) !== 'done' || state.answered)
                    return;
                state.answered = true;
                timers.push(setTimeout(stop, DONE_GRACE_MS, 'done'));
            }
            catch (error) {
                state.fault ??= { error };
                abort();
            }
        });
        streams[name].on('data', (chunk) => {
            output.add(chunk);
            job.onText?.(chunk, name);
            if (job.onLine)
                lines.add(chunk);
        });
        return new Promise((resolve) => streams[name].on('error', resolve).on('close', resolve)).then(() => {
            lines.end();
        });
    };
    const drained = Promise.all([read('stdout'), read('stderr')]);
    const code = await exited;
    const { stopped } = state;
    killGroup(child);
    await wrapper?.untilEmpty(await info);
    // Without a sandbox, a daemon that left the process group may hold the pipes open for ever.
    await Promise.race([drained, (0,external_node_timers_promises_.setTimeout)(DRAIN_MS, undefined, { ref: false }).then(() => (0,external_node_timers_promises_.setTimeout)(1))]);
    streams.stdout.destroy();
    streams.stderr.destroy();
    await drained;
    if (!stopped)
        await allTold;
    const ended = stopped ?? (/^started$/m.test(told) ? 'exit' : 'missing');
    const [, port, said = ''] = /^lost (\d+) (.*)$/m.exec(told) ?? [];
    job.signal.removeEventListener('abort', abort);
    timers.forEach(clearTimeout);
    control.destroy();
    if (state.fault)
        throw state.fault.error;
    const lost = port ? { port: Number(port), output: Buffer.from(said, 'base64').toString() } : undefined;
    return { ended, code: ended === 'exit' ? (code ?? 137) : null, output: output.end(), lost };
}
function killGroup({ pid }) {
    try {
        if (pid)
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // The group is already empty.
    }
}

// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(99690);
;// CONCATENATED MODULE: ./src/sandbox/scrub.ts



const PIECE = 4 * 1024 * 1024;
const MOST_NAMED = 5;
// A token gets into a settings file or two. A value that is all over the dependencies is a word such as "production".
const MOST_IN_TREE = 10;
/**
 * Removes `secrets` from what set-up has left since `since`, because agents and checks get its folders next.
 * Gives the reason why set-up has failed, if it has.
 */
async function scrubAfter({ folders, scratch = [] }, secrets, since, machine) {
    const inTree = await scrub([folders.tree], secrets, since);
    const all = [...inTree, ...(await scrub([folders.home, ...scratch], secrets, since))];
    if (all.length === 0)
        return undefined;
    const places = [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['more'] : [])].join(', ');
    machine.log(`Set-up left a value of sandbox.setup.env in ${places}. It was removed there.`);
    if (inTree.length <= MOST_IN_TREE)
        return undefined;
    return `A value of sandbox.setup.env had to be removed from ${inTree.length} files, which may have broken them. If the variable is no secret, move it to sandbox.env.`;
}
/**
 * Gives the places that held a value. In a file, stars take the value's place, so that its length stays the same.
 * It throws if it cannot finish. No process of the job may be left, or it could swap a file for a link.
 */
async function scrub(folders, variables, since) {
    const forms = Object.values(variables)
        .flatMap(secrets/* secretsIn */.VY)
        .flatMap((secret) => [
        secret,
        encodeURIComponent(secret),
        JSON.stringify(secret).slice(1, -1),
        ...(0,secrets/* inBase64 */.LD)(secret),
    ]);
    const needles = [...new Set(forms)].map((form) => Buffer.from(form));
    if (needles.length === 0)
        return [];
    const holds = (text) => needles.some((needle) => text.includes(needle));
    const buffer = Buffer.allocUnsafe(PIECE + Math.max(...needles.map(({ length }) => length)));
    const cleaned = [];
    // Paths are bytes, since a file's name need not be valid UTF-8.
    async function visit(path, name) {
        const stats = await (0,promises_.lstat)(path);
        const isNew = stats.ctimeMs >= since;
        const target = stats.isSymbolicLink() ? await (0,promises_.readlink)(path, 'buffer') : undefined;
        if (stats.isDirectory()) {
            if ((stats.mode & 0o700) !== 0o700)
                await (0,promises_.chmod)(path, stats.mode | 0o700);
            for (const entry of await (0,promises_.readdir)(path, 'buffer'))
                await visit(Buffer.concat([path, Buffer.from('/'), entry]), entry);
        }
        else if (isNew && stats.isFile() && (await overwrite(path, stats, needles, buffer)))
            cleaned.push(String(path));
        if (isNew && [name, target].some((text) => text && holds(text))) {
            await (0,promises_.rm)(path, { recursive: true });
            cleaned.push('a name or a link');
        }
    }
    for (const folder of folders)
        await visit(await (0,promises_.realpath)(folder, 'buffer'));
    return cleaned.filter((path) => !holds(Buffer.from(path)));
}
/** Whether the file held one of `needles`. `buffer` is longer than a piece, to find one that spans two pieces. */
async function overwrite(path, { mode, size }, needles, buffer) {
    const found = [];
    if (!(mode & 0o400))
        await (0,promises_.chmod)(path, mode | 0o400);
    const reading = (0,external_node_fs_.openSync)(path, 'r');
    try {
        for (let start = 0; start < size; start += PIECE) {
            const piece = buffer.subarray(0, (0,external_node_fs_.readSync)(reading, buffer, 0, buffer.length, start));
            for (const needle of needles) {
                for (let at = piece.indexOf(needle); at >= 0; at = piece.indexOf(needle, at + needle.length)) {
                    found.push({ at: start + at, length: needle.length });
                }
            }
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(reading);
    }
    if (found.length === 0)
        return false;
    await (0,promises_.chmod)(path, mode | 0o600);
    const writing = (0,external_node_fs_.openSync)(path, 'r+');
    try {
        for (const { at, length } of found)
            (0,external_node_fs_.writeSync)(writing, '*'.repeat(length), at);
    }
    finally {
        (0,external_node_fs_.closeSync)(writing);
    }
    await (0,promises_.chmod)(path, mode);
    return true;
}

// EXTERNAL MODULE: ./src/sandbox/servers.ts + 4 modules
var sandbox_servers = __webpack_require__(45721);
;// CONCATENATED MODULE: ./src/sandbox/view.ts




/** Where a job finds its own folder: the gateway's sockets and the settings made for it. */
const OWN_FOLDER = '/run/ai-al-gaib';
const TEMPORARY = ['/tmp', '/var/tmp'];
/** The rule of the nearest folder above. A path with no rule above it is hidden. */
function inherited(rules, path) {
    const parent = (0,external_node_path_.dirname)(path);
    return parent === path ? 'hide' : (rules.get(parent) ?? inherited(rules, parent));
}
function rulesOf({ shown, hidden }) {
    return new Map([...shown.map((path) => [path, 'read']), ...hidden.map((path) => [path, 'hide'])]);
}
function isShown(toolchains, path) {
    const rules = rulesOf(toolchains);
    const real = (0,sandbox_paths/* follow */.e6)(path)?.real;
    return real !== undefined && (rules.get(real) ?? inherited(rules, real)) !== 'hide';
}
/**
 * The file system that `job` sees. `folder` holds `blank`, an empty file that is mounted over hidden files, and the
 * files that take the place of those in /etc that are named in `replaced`.
 */
function viewOf(job, toolchains, folder, replaced) {
    const blank = (0,external_node_path_.join)(folder, 'blank');
    const rules = rulesOf(toolchains);
    const links = [...toolchains.links, ...addJobFolders(job, rules)];
    // /etc/resolv.conf is often a link into a folder that jobs do not see.
    const standIns = replaced.flatMap((name) => {
        const found = (0,sandbox_paths/* follow */.e6)((0,external_node_path_.join)('/etc', name));
        links.push(...(found?.links ?? []));
        return found ? ['--ro-bind', (0,external_node_path_.join)(folder, name), found.real] : [];
    });
    for (const socket of boundSockets())
        rules.set(socket, 'hide');
    const mounts = TEMPORARY.flatMap((path) => ['--tmpfs', path]);
    // The kernel lets root change its settings in /proc/sys even without capabilities.
    const remountedReadOnly = process.getuid?.() === 0 ? ['/', '/proc'] : ['/'];
    // Sorting puts each folder before what is in it, so the more particular rule wins.
    for (const [path, access] of [...rules].sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (access === inherited(rules, path))
            continue;
        const stats = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.statSync)(path));
        if (!stats)
            continue;
        if (access !== 'hide')
            mounts.push(access === 'write' ? '--bind' : '--ro-bind', path, path);
        else if (!stats.isDirectory())
            mounts.push('--ro-bind', blank, path);
        else {
            mounts.push('--tmpfs', path);
            remountedReadOnly.push(path);
        }
    }
    for (const [path, target] of new Map(links.map((link) => [link.path, link.target]))) {
        if (inherited(rules, path) === 'hide')
            mounts.push('--symlink', target, path);
    }
    const own = [...standIns, '--ro-bind', folder, OWN_FOLDER, ...secondMounts(job)];
    return { mounts: ['--dev', '/dev', '--proc', '/proc', ...mounts, ...own], readOnly: remountedReadOnly };
}
/** Where a sandboxed job finds its worktree and its home. */
const seenBy = ({ folders, writable }) => (writable && folders.shownAt) || folders;
function secondMounts(job) {
    const seen = seenBy(job);
    const moved = ['tree', 'home'].filter((name) => seen[name] !== job.folders[name]);
    return [...moved.flatMap((name) => ['--bind', job.folders[name], seen[name]]), '--chdir', seen.tree];
}
function addJobFolders({ folders, writable, readable = [], scratch = [] }, rules) {
    const links = [];
    const add = (paths, access) => paths.flatMap((path) => {
        const found = (0,sandbox_paths/* follow */.e6)(path);
        if (!found)
            return [];
        rules.set(found.real, access);
        links.push(...found.links);
        return found.real;
    });
    add(readable, 'read');
    const changeable = [...add([folders.home, ...scratch], 'write'), ...add([folders.tree], writable ? 'write' : 'read')];
    add(folders.gitPaths, 'read');
    // The job's git folder is a throw-away copy. Even `git status` may write there, so a job that only reads can too.
    const git = (0,external_node_path_.join)(folders.tree, '.git');
    const found = (0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.lstatSync)(git));
    if (found && !found.isSymbolicLink())
        add([git], found.isDirectory() ? 'write' : 'read');
    // An earlier job could have made a link in a writable folder, so that any folder it points to is shown to this job.
    const planted = links.find((link) => changeable.some((folder) => (0,sandbox_paths/* within */.ux)(link.path, folder)));
    if (planted)
        throw new Error(`The sandbox does not follow ${planted.path}: it is a link in a folder that jobs can write.`);
    return links;
}

;// CONCATENATED MODULE: ./src/sandbox/run.ts












// `npm config set` writes to this file, perhaps a token. It lies in a folder that ends with the job.
const NPMRC = '/var/tmp/ai-al-gaib/npmrc';
/** Runs one job with its own gateway. */
async function runJob(job, surroundings) {
    const { settings, machine, folder, confinement, defaults, named, secrets } = surroundings;
    const { home, tree } = confinement ? seenBy(job) : job.folders;
    const isSetup = job.isSetup ?? false;
    const registries = (0,sandbox_registries/* readRegistries */.Kf)(machine.env, Object.keys(named));
    const internet = isSetup && Boolean(machine.opensSetup === true || (settings.setup?.internet && !job.withoutExtras));
    const exits = { ...(0,network/* exitsFor */.Pp)(settings, registries, internet), folder, lookUp: machine.lookUp };
    const servers = confinement ? (0,sandbox_servers/* serversFor */.Qm)(job, surroundings.servers, exits.ports, defaults) : [];
    const names = surroundings.servers.map(({ service }) => service.name);
    const etc = { ...(0,network/* nameFiles */.rF)(exits, names), passwd: passwdWith(home) };
    await Promise.all([
        (0,promises_.mkdir)(job.folders.home, { recursive: true }),
        ...Object.entries({ blank: '', ...etc }).map(([name, text]) => (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), text)),
    ]);
    // The file system's clock lags behind Date.now().
    const began = (await (0,promises_.stat)((0,external_node_path_.join)(folder, 'blank'))).ctimeMs;
    const gateway = await openGateway(job.model, machine.env, confinement && exits);
    try {
        const npmrc = confinement ? NPMRC : (0,external_node_path_.join)(folder, 'npmrc');
        const bridges = [gateway.port, ...exits.ports].map((port) => ({ port, socket: String(port) }));
        const env = {
            ...defaults,
            ...registries.env,
            ...(registries.npmrc && { NPM_CONFIG_USERCONFIG: npmrc }),
            ...(confinement ? (0,network/* throughGateway */.Og)(exits, gateway.port, isSetup) : (0,network/* directNetwork */.UK)(machine.env)),
            ...(confinement && isSetup && (0,network/* gitOverHttps */.k)()),
            ...named,
            ...(confinement ? javaHome : mavenRepository)(home, named),
            HOME: home,
            // Set-up installs tools here, such as the package manager that the project declares.
            PATH: [(0,external_node_path_.join)(home, '.local/bin'), defaults.PATH].join(':'),
        };
        const launch = await job.launch(gateway.endpoint, { tree, variables: Object.keys(env) });
        const keeperInput = {
            command: launch.command,
            env: { ...env, ...launch.env },
            files: registries.npmrc ? { [npmrc]: registries.npmrc } : {},
            network: confinement && { folder: OWN_FOLDER, names: NAMES_SOCKET, bridges },
            servers: servers.map(({ kept }) => kept),
        };
        const readable = [...(job.readable ?? []), ...servers.flatMap(({ server }) => server.how?.seed ?? [])];
        const view = confinement && viewOf({ ...job, readable }, confinement.toolchains, folder, Object.keys(etc));
        if (settings.services?.length)
            view?.mounts.push('--bind', job.folders.home, sandbox_servers/* SERVER_HOME */.iQ);
        const wrapper = view && (0,bubblewrap/* bubblewrap */.Pk)(confinement.bwrap, view, (0,network/* lowestBridge */.Of)(exits));
        const { lost, ...outcome } = await runProcess(job, {
            keeperInput,
            stdin: launch.stdin ?? '',
            folder,
            path: defaults.PATH,
            wrapper,
        });
        const gone = lost && servers.find(({ kept }) => kept.port === lost.port)?.server;
        const result = { ...outcome, ...(gone && { lostService: (0,sandbox_servers/* lossOf */.je)(gone, lost.output) }), ...(await gateway.close()) };
        const failure = await scrubAfter(job, secrets, began, machine);
        if (!failure || result.code !== 0)
            return result;
        job.onLine?.(failure, 'stderr');
        return { ...result, code: 1, output: `${result.output}${failure}\n` };
    }
    catch (error) {
        await gateway.close();
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/sandbox/toolchains.ts




const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/nix/store', '/sys/devices/system/cpu'];
// A login shell would replace PATH with the one in /etc/profile, and lose the toolchains.
const SYSTEM_HIDDEN = ['/etc/profile', '/etc/profile.d', '/etc/environment'];
const TOO_BROAD = ['/', '/opt', '/var', '/var/lib', '/srv', '/mnt', '/media'];
const CREDENTIAL_NAME = /^(\.(git|ssh|aws|gnupg|docker|kube|config|npmrc|yarnrc|netrc|pypirc|condarc|env)|\.?(git-)?credentials|auth|secrets?|token)(\.(toml|json|ya?ml|txt|xml|local))?$/i;
/** `programs` are the folders of PATH; `named` are the files and folders that toolchain variables point to. */
function findToolchains(programs, named, hidden, cache) {
    const shown = new Set();
    const links = [];
    const searched = new Set();
    const stores = (0,sandbox_paths/* realPaths */.t7)([cache, '/opt']);
    const system = (0,sandbox_paths/* realPaths */.t7)(SYSTEM);
    const inSystem = (path) => system.some((folder) => (0,sandbox_paths/* within */.ux)(path, folder)) && !hidden.paths.some((folder) => (0,sandbox_paths/* within */.ux)(path, folder));
    const mayShow = (path) => hidden.mayShow(path) && !TOO_BROAD.includes(path);
    const show = (path) => {
        const found = (0,sandbox_paths/* follow */.e6)(path);
        if (!found || !mayShow(found.real))
            return undefined;
        shown.add(found.real);
        links.push(...found.links);
        return found.real;
    };
    const showInstallation = (folder) => {
        if (!inSystem(folder) && hidden.mayShow(folder))
            installationOf(folder, stores, mayShow).forEach(show);
    };
    const search = (path) => {
        const folder = show(path);
        if (!folder || searched.has(folder))
            return;
        searched.add(folder);
        showInstallation(folder);
        for (const entry of (0,sandbox_paths/* entriesOf */.Mc)(folder)) {
            if (!entry.isSymbolicLink())
                continue;
            const link = (0,external_node_path_.join)(folder, entry.name);
            if (!(0,sandbox_paths/* ifThere */.y)(() => (0,external_node_fs_.readlinkSync)(link))?.includes('/'))
                continue;
            // /usr/bin has hundreds of links to other system folders. They need nothing more, and `show` is slow.
            if ((inSystem(folder) && inSystem((0,sandbox_paths/* ifThere */.y)(() => external_node_fs_.realpathSync.native(link)) ?? folder)) || !(0,sandbox_paths/* isProgram */.Vd)(link))
                continue;
            const program = show(link);
            if (!program || inSystem(program))
                continue;
            // The target's bin folder may hold further links, such as a virtual environment's link to its interpreter.
            if ((0,external_node_path_.basename)((0,external_node_path_.dirname)(program)) === 'bin')
                search((0,external_node_path_.dirname)(program));
            else
                showInstallation((0,external_node_path_.dirname)(program));
        }
    };
    [...SYSTEM, ...named].forEach(show);
    // A single file, such as a certificate bundle, is shown even if it lies in a hidden folder like the checkout.
    for (const file of (0,sandbox_paths/* realPaths */.t7)(named))
        if ((0,external_node_fs_.statSync)(file).isFile())
            shown.add(file);
    programs.forEach(search);
    // The keeper runs on our own Node, so that is shown even if it lies in the runner's hidden folder.
    const node = (0,sandbox_paths/* realPaths */.t7)([process.execPath]);
    for (const file of node)
        showInstallation((0,external_node_path_.dirname)(file));
    const credentials = [...shown].filter((path) => !inSystem(path)).flatMap(credentialsIn);
    const settings = ['/etc', '/usr/etc', '/usr/local/etc'].flatMap(privateSettings);
    return {
        shown: [...shown, ...node],
        links,
        hidden: [...credentials, ...settings, ...(0,sandbox_paths/* realPaths */.t7)(SYSTEM_HIDDEN)],
    };
}
/** The folders that the programs in `folder` need in order to run, such as their libraries. */
function installationOf(folder, stores, mayShow) {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
    if (packages)
        return [packages];
    // A folder of the tool cache holds only one tool's versions, so it is shown whole. One in /opt may hold anything.
    const store = stores.find((each) => (0,sandbox_paths/* within */.ux)(folder, each) && folder !== each);
    const toolFolder = store && (0,external_node_path_.resolve)(store, folder.slice(store.length + 1).replace(/\/.*/, ''));
    if (toolFolder && store !== '/opt')
        return [toolFolder];
    const parent = (0,external_node_path_.dirname)(folder);
    // pyenv, rbenv, asdf and mise keep their versions beside the shims.
    if ((0,external_node_path_.basename)(folder) === 'shims')
        return [parent];
    if (!['bin', 'sbin'].includes((0,external_node_path_.basename)(folder)))
        return toolFolder ? [folder] : [];
    const libraries = ['lib', 'lib64', 'libexec'].map((name) => (0,external_node_path_.join)(parent, name)).filter(external_node_fs_.existsSync);
    // The parent may hold private files if it has no lib folder (Cargo, GOPATH) or is somebody's git project.
    const installed = libraries.length > 0 && mayShow(parent) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, '.git'));
    return installed ? [parent] : libraries;
}
function credentialsIn(folder) {
    // In node_modules, "auth" and "token" are packages.
    const entries = (0,external_node_path_.basename)(folder) === 'node_modules' ? [] : (0,sandbox_paths/* entriesOf */.Mc)(folder);
    const byName = entries
        .filter((entry) => CREDENTIAL_NAME.test(entry.name) && !entry.isSymbolicLink())
        .map((entry) => (0,external_node_path_.join)(folder, entry.name))
        .filter((path) => !(0,sandbox_paths/* isProgram */.Vd)(path));
    const byContent = ['etc/npmrc', 'pip.conf'].map((name) => (0,external_node_path_.join)(folder, name)).filter(holdsCredential);
    return [...byName, ...(0,sandbox_paths/* realPaths */.t7)(byContent)];
}

// EXTERNAL MODULE: ./src/sandbox/versions.ts + 1 modules
var versions = __webpack_require__(51260);
;// CONCATENATED MODULE: ./src/sandbox/sandbox.ts

















const PROBE_MS = 30_000;
const ERRAND_MS = 5 * 60_000;
const UNSTARTED = { code: null, ms: 0, usage: task_usage/* NO_USAGE */.yJ, refusedHosts: [] };
function toolsOn(machine, choices) {
    const { env } = machine;
    const chosen = Object.fromEntries(choices.flatMap((choice) => Object.entries(choice.env ?? {})));
    const allowed = allowedVariables({ ...env, ...chosen });
    const path = [...choices.flatMap(({ root }) => (root ? (0,external_node_path_.join)(root, 'bin') : [])), ...(0,sandbox_paths/* foldersOf */.pd)(allowed.PATH)];
    // They lie in the run's own folder, which is hidden.
    const fetched = (0,sandbox_paths/* realPaths */.t7)(choices.map(({ root, isFetched }) => (isFetched ? root : undefined)));
    const found = lazily(() => {
        const named = [...Object.values(toolchainLocations({ ...env, ...chosen })), ...(0,sandbox_registries/* readRegistries */.Kf)(env, []).files];
        return findToolchains(path, named.flatMap(sandbox_paths/* foldersOf */.pd), hiddenOn(machine), env.RUNNER_TOOL_CACHE);
    });
    return {
        variables: { ...allowed, PATH: path.join(':') },
        toolchains: () => ({
            ...found(),
            shown: [...found().shown, ...fetched],
            // A folder to hide may have appeared since the toolchains were found.
            hidden: [...found().hidden, ...hiddenOn(machine).paths],
        }),
    };
}
function openSandbox(settings, given) {
    const { env } = given;
    // A variable that is let in may be a secret, which set-up could then send anywhere.
    const holdsSecret = [...settings.env, ...(settings.setup?.env ?? [])].some((name) => env[name.trim()]);
    const opensSetup = given.opensSetup === true && !holdsSecret;
    const machine = { ...given, opensSetup };
    const program = lazily(() => (0,sandbox_paths/* findProgram */.Kp)('bwrap', env.PATH));
    const named = lazily(() => namedVariables('sandbox.env', settings.env, machine));
    const setupNames = (settings.setup?.env ?? []).filter((name) => !settings.env.includes(name));
    const forSetup = lazily(() => namedVariables('sandbox.setup.env', setupNames, machine));
    const isSetupOpened = settings.setup?.internet ?? false;
    const onPath = lazily(() => toolsOn(machine, []));
    async function newFolder(prefix) {
        await (0,promises_.mkdir)(machine.folder, { recursive: true });
        return (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(machine.folder, prefix)));
    }
    async function inFolder(use) {
        const folder = await newFolder('job-');
        try {
            return await use(folder);
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    async function runWith({ variables, toolchains }, job, servers = []) {
        const began = performance.now();
        if (job.signal.aborted)
            return { ...UNSTARTED, ended: 'aborted', output: '' };
        const bwrap = settings.enabled ? program() : undefined;
        if (settings.enabled && !bwrap)
            return { ...UNSTARTED, ended: 'missing', output: (0,bubblewrap/* whyAbsent */.gP)(process.platform) };
        const secrets = job.isSetup && !job.withoutExtras ? forSetup() : {};
        const given = {
            // Package managers fail if their settings name a variable that is not set, but accept an empty one.
            defaults: { ...Object.fromEntries(setupNames.map((name) => [name, ''])), ...variables },
            named: { ...named(), ...secrets },
            secrets,
            servers,
        };
        const confinement = bwrap ? { bwrap, toolchains: toolchains() } : undefined;
        const result = await inFolder((folder) => runJob(job, { settings, machine, folder, confinement, ...given }));
        return { ...result, ms: Math.round(performance.now() - began) };
    }
    const errands = (signal, sort = {}) => async (script, given) => {
        const folder = await newFolder('errand-');
        // What a server prints is quoted, and a workflow has a say in that.
        const blanks = sort.isSetup ? [] : Object.keys(named()).map((name) => [name, '']);
        const { code, output } = await runWith(onPath(), {
            folders: { tree: folder, home: folder, gitPaths: [] },
            writable: true,
            ...sort,
            launch: () => ({ command: ['sh', '-ec', script], env: { ...Object.fromEntries(blanks), ...given } }),
            timeoutMs: ERRAND_MS,
            signal,
        });
        signal.throwIfAborted();
        return { passed: code === 0, output, folder };
    };
    const equipped = shared(async (signal) => {
        const errand = errands(signal, { isSetup: true });
        const setupHasInternet = opensSetup || isSetupOpened || !settings.enabled;
        const [choices, servers] = await (0,all_done/* allDone */.g)([
            (0,versions/* chooseVersions */.f)(settings.toolchains ?? {}, { env, errand, setupHasInternet }),
            (0,sandbox_servers/* prepareServers */.Y$)(settings.services ?? [], { env, errand: errands(signal), isSandboxed: settings.enabled }),
        ]);
        const shortfalls = [...servers, ...choices].flatMap(({ shortfall }) => shortfall ?? []);
        return {
            tools: choices.some((choice) => choice.root ?? choice.env) ? toolsOn(machine, choices) : onPath(),
            servers,
            shortfalls: [...new Map(shortfalls.map((each) => [each.what, each])).values()],
        };
    });
    async function run(job) {
        const equipment = await equipped(job.signal).catch((error) => {
            if (!job.signal.aborted)
                throw error;
        });
        if (!equipment)
            return { ...UNSTARTED, ended: 'aborted', output: '' };
        const missing = (0,sandbox_servers/* missingFor */.MG)(job, equipment.servers);
        if (missing)
            return { ...UNSTARTED, ended: 'missing', output: '', lostService: (0,sandbox_servers/* lossOf */.je)(missing) };
        return runWith(equipment.tools, job, equipment.servers);
    }
    async function probe() {
        if (!settings.enabled)
            return undefined;
        const mistake = mistakeIn(settings);
        if (mistake)
            return mistake;
        if (!program())
            return (0,bubblewrap/* whyAbsent */.gP)(process.platform);
        const { code, output } = await inFolder((folder) => runWith(onPath(), {
            folders: { tree: folder, home: folder, gitPaths: [] },
            writable: true,
            launch: () => ({ command: [process.execPath, '--version'] }),
            timeoutMs: PROBE_MS,
            signal: new AbortController().signal,
        }));
        return code === 0 ? undefined : (0,bubblewrap/* whyRefused */.fG)(output);
    }
    async function has(name) {
        const isIn = ({ variables, toolchains }) => ((0,external_node_path_.isAbsolute)(name) ? [name] : (0,sandbox_paths/* foldersOf */.pd)(variables.PATH).map((folder) => (0,external_node_path_.join)(folder, name))).some((file) => (0,sandbox_paths/* isProgram */.Vd)(file) && (!settings.enabled || isShown(toolchains(), file)));
        return isIn(onPath()) || isIn((await equipped(new AbortController().signal)).tools);
    }
    return {
        problem: lazily(probe),
        has,
        shortfalls: async (signal) => (await equipped(signal)).shortfalls,
        setupHasExtras: (isSetupOpened && !opensSetup) || Boolean(settings.setup?.env.length),
        run,
    };
}
function mistakeIn({ hosts, ports }) {
    const host = hosts.find((text) => !(0,addresses/* parseHost */.o6)(text));
    if (host !== undefined) {
        return `sandbox.hosts: ${JSON.stringify(host)} is not a host. Write example.com, example.com:8443 or *.example.com.`;
    }
    const port = ports.find((each) => each < network/* LOWEST_PORT */.H_);
    if (port === undefined)
        return undefined;
    return `sandbox.ports: ${port} cannot be opened without privileges. Publish the service on port ${network/* LOWEST_PORT */.H_} or above.`;
}

;// CONCATENATED MODULE: ./src/hosts/wiring.ts








/** Jobs may read these, but they must not come out again in anything that is published or stored. */
function hideLetIn({ env, setup }, machine, redactor) {
    for (const name of [...env, ...(setup?.env ?? [])])
        redactor.letIn(name, machine.env[name.trim()] ?? '');
}
/** `commit` is one of the project's own. If it cannot be searched, all stays hidden. */
const spareCommitted = (redactor, repository, commit) => redactor.spare(async (texts) => wordsAt(repository, await commit(), texts)).catch(() => undefined);
/** One sandbox for each set of settings, so that each is probed once. */
function sandboxes(machine, redactor) {
    const open = new Map();
    return (settings) => {
        const key = JSON.stringify(settings);
        // Approved terms may name a variable that the config no longer does.
        hideLetIn(settings, machine, redactor);
        const sandbox = open.get(key) ?? openSandbox(settings, machine);
        open.set(key, sandbox);
        return sandbox;
    };
}
/** The agents and the sandbox of this machine. Keys come from the Action's inputs, or from the environment. */
function equipment(config, machine, redactor) {
    const ownLogin = machine.keys === 'environment' && !config.sandbox.enabled;
    const withheld = (0,routes/* heldVariables */.t9)(config);
    for (const name of withheld)
        redactor.add(machine.env[name] ?? '');
    hideLetIn(config.sandbox, machine, redactor);
    for (const [name, value = ''] of Object.entries(machine.env))
        if ((0,sandbox_registries/* namesServer */.Gk)(name))
            for (const login of (0,secrets/* loginsIn */.MV)(value))
                redactor.letIn('PASSWORD', login);
    const roster = (0,agents_roster/* createRoster */.Q2)({ ...machine, settings: config.agents, ownLogin, onSecret: redactor.add });
    const prompts = (0,files/* packagePath */.C)('templates', 'prompts');
    return { roster, sandbox: sandboxes({ ...machine, withheld }, redactor), prompts, folder: machine.folder, redactor };
}
/** SIGTERM and SIGHUP are the machine's doing, so the next run may go on. In a terminal, SIGINT is Ctrl-C. */
function haltOnSignals(onInterrupt = { kind: 'cancelled', how: 'signal' }) {
    const controller = new AbortController();
    for (const [name, why] of [
        ['SIGINT', onInterrupt],
        ['SIGTERM', { kind: 'interrupted' }],
        ['SIGHUP', { kind: 'interrupted' }],
    ]) {
        process.on(name, () => {
            controller.abort(new host/* Halt */._(why));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 96362:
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
            (0,findings/* addTest */.yS)(this.found.tests, { name, ...idOf(name), outcome, error });
        if (outcome === 'passed')
            this.passes++;
        this.running = undefined;
    }
    end(passes) {
        if (passes > this.passes)
            this.found?.unreadable.push({ what: 'the output of GoogleTest', why: 'it does not name every test' });
        this.passes = 0;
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
                    (0,findings/* addTest */.yS)(found.tests, { ...part, flaky: flaky && parts?.tests.length === 1 });
                // A program stands for itself only where its parts do not account for it.
                const isTold = outcome === 'failed'
                    ? parts?.tests.some((part) => part.outcome === 'failed')
                    : parts?.unreadable.length === 0;
                if (!isTold)
                    (0,findings/* addTest */.yS)(found.tests, { name, ...idOf(name), outcome, flaky, error: { type: '', message, frames: [] } });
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

;// CONCATENATED MODULE: ./src/languages/cpp/runners.ts


const runners = {
    outputs: () => [new CtestOutput()],
    // CTest repeats the name as the class.
    junitIds: () => ({ classname, name }) => classname === name
        ? idOf(name)
        : `${classname}.${name}`.includes('DISABLED_') || /^\w+\/\d+$/.test(name)
            ? idOf(`${classname}.${name}`)
            : undefined,
};

;// CONCATENATED MODULE: ./src/languages/go/caches.ts
const BUILD_FLAG = /^(-race|-cover(mode=\w+)?|-trimpath|-tags=[\w,]+)$/;
/** Compiles and vets a test that imports all that the project does, except the project's own packages. */
function scriptFor([program, verb, ...args]) {
    if (program !== 'go' || verb !== 'test')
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
    go test ${flags} -exec=true $folder`;
}
const caches = {
    // Go unpacks these again, and checks them against go.sum.
    downloads: { paths: ['go/pkg/mod/cache/download'] },
    scratch: ['go/pkg', '.config/go/telemetry', '.cache/go-build/{README,trim.txt}'],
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

const layout = {
    testFiles: [/_(test|spec)\.go$/],
    testConfigs: [],
    // A package's test files are compiled together, and reported as one.
    placeOf: (path) => (path.endsWith('_test.go') ? external_node_path_.posix.dirname(path) : undefined),
    plainTitles: (titles) => titles.map((title) => title.replace(/\s/g, '_')),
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
        if (/\[(build|setup) failed]/.test(rest) && this.unbuilt.size < findings/* MOST_TESTS */.q4)
            this.unbuilt.add(file);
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
    variables: () => [
        // Unlike -v, this is a flag of `go test` alone. And -json would make `go vet` pass whatever it finds.
        { name: 'GOFLAGS', value: '-test.v=true', separator: ' ' },
        // With a count, Go replays no result from its cache.
        { name: 'GOFLAGS', value: '-count=1', separator: ' ' },
        { name: 'GOTESTSUM_FORMAT', value: 'standard-verbose' },
    ],
    programs: ['go'],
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
    plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split(/[.$]/)),
    testsAreInherited: true,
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
// EXTERNAL MODULE: ./src/source/syntax/parser.ts
var parser = __webpack_require__(16562);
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
    snapshotEntry: /exports\[/,
    mixedFiles: {
        paths: /(^|\/)package\.json$/,
        areConfig: true,
        blend: (code, tests, scripts) => Promise.resolve(blendPackages(code, tests, scripts)),
    },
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
const DECLARES = /^(?:(?:t|tt|tap|Deno|QUnit|test|ctx)\.)?([xf]?(?:test|it|specify|describe|context|suite))((?:\.(?:skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel|))*)$/;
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
const python_caches_caches = {
    // The wheels that pip and uv have built are in `wheels` and `sdists-v*`. uv finds an archive only by a link to it.
    downloads: {
        paths: ['.cache/pip/{http,http-v2}/**', '.cache/uv/{archive-v*,simple-v*,wheels-v*/pypi,wheels-v*/index}/**'],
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
const python_layout_layout = {
    testFiles: [/^(test_.*|tests?|.*_tests?)\.py$/],
    testConfigs: [/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc)$/],
    snapshotEntry: /# name: /,
    plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split('.')),
    testsAreInherited: true,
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
    runners: /python3?(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|pytest|py\.test|unittest|tox|nox/,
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
    settings: python_settings_settings,
    runners: python_runners_runners,
    caches: python_caches_caches,
};

;// CONCATENATED MODULE: ./src/languages/ruby/caches.ts
const ruby_caches_caches = {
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
            outline.statementStarts.add(child.startIndex);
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
    mixedFiles: {
        paths: rust_source_source.files,
        areConfig: false,
        async blend(ofCode, ofTests, _, path) {
            const [code, tests] = [await takenApart(path, ofCode), await takenApart(path, ofTests)];
            return code && tests && `${[code.code.trimEnd(), ...tests.modules].join('\n\n')}\n`;
        },
    },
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

/***/ 67932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96362);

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

/***/ 14035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ placeOfTests)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96362);

/**
 * The `file` that a runner reports for the tests, or the snapshots, in `path`. Where that is a folder, its test files
 * are compiled together.
 */
const placeOfTests = (path) => _all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ layout }) => layout.placeOf?.(path)).find(Boolean) ?? path;


/***/ }),

/***/ 88562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ ENOUGH_HISTORY),
/* harmony export */   L$: () => (/* binding */ commitTypeOf),
/* harmony export */   Vj: () => (/* binding */ styleOf),
/* harmony export */   df: () => (/* binding */ commitMessage),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);

const TYPES = new Set(['feat', 'fix', 'docs', 'style', 'refactor', 'perf', 'test', 'build', 'ci', 'chore', 'revert']);
const SYNONYMS = new Map([
    ['feature', 'feat'],
    ['add', 'feat'],
    ['implement', 'feat'],
    ['bug', 'fix'],
    ['bugfix', 'fix'],
    ['tests', 'test'],
    ['document', 'docs'],
    ['documentation', 'docs'],
]);
const WIDTH = 72;
/** The Conventional Commits type that a word stands for. */
function commitTypeOf(given = '') {
    const word = given.toLowerCase();
    return TYPES.has(word) ? word : SYNONYMS.get(word);
}
/** Fewer commits than this show no habit. */
const ENOUGH_HISTORY = 5;
function styleOf(subjects) {
    const share = (has) => subjects.filter(has).length / subjects.length;
    const isConventional = (subject) => TYPES.has(/^(\w+)(\(.+\))?!?: /.exec(subject)?.[1] ?? '');
    if (subjects.length < ENOUGH_HISTORY || share(isConventional) >= 0.5)
        return 'conventional';
    return share((subject) => /^\p{Ll}/u.test(subject)) > 0.5 ? 'lower' : 'capital';
}
/** In the conventional style, it is a header that commitlint's conventional preset accepts. */
function subjectOf(title, kind, style = 'conventional') {
    const [, given, scope = '', rest] = /^(\w+)(\([\w./-]{1,24}\))?!?: +(.+)/s.exec(title.trim()) ?? [];
    const own = commitTypeOf(given);
    if (style !== 'conventional') {
        const plain = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)(own && rest ? rest : title, WIDTH).replace(/[.\s]+$/, '') || 'update';
        // Only an ordinary word is changed, and not a name such as `add()`, `parser:` or API.
        return plain.replace(/^\p{L}(?=\p{Ll}*( |$))/u, (first) => style === 'lower' ? first.toLowerCase() : first.toUpperCase());
    }
    const type = own ?? commitTypeOf(kind) ?? commitTypeOf(/^\w+/.exec(title)?.[0]) ?? 'chore';
    const prefix = `${type}${own ? scope.toLowerCase() : ''}: `;
    const words = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)(own && rest ? rest : title.replace(/^fix (?=\S+ )/i, type === 'fix' ? '' : '$&'), WIDTH - prefix.length).replace(/[.\s]+$/, '');
    return prefix + (words.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase()) || 'update');
}
const wrap = (text) => text
    .replace(new RegExp(`(.{1,${WIDTH}})(?: +|$)|(.{${WIDTH}})`, 'gmu'), '$1$2\n')
    .replace(/\n\n(?!\n)/g, '\n')
    .trim();
function commitMessage({ subject, body, agent, signOff }) {
    const trailers = [
        agent && `Agent: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTitle */ .D4)(agent, 80)}`,
        signOff && `Signed-off-by: ${signOff.name} <${signOff.email}>`,
    ];
    // Wrapping makes new line starts, so it comes before the escaping that guards them.
    const text = body && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .commitText */ .tT)(wrap((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .commitText */ .tT)(body).replace(/\s+/g, ' ')));
    return `${[subject, text, trailers.filter(Boolean).join('\n')].filter(Boolean).join('\n\n')}\n`;
}


/***/ }),

/***/ 38784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ WITHDRAWN),
  CO: () => (/* binding */ inspectionText),
  fU: () => (/* binding */ pullComment),
  G6: () => (/* binding */ statusNotes)
});

// EXTERNAL MODULE: ./src/change/permissions.ts
var permissions = __webpack_require__(89716);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/task/target.ts
var task_target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/messages/evidence.ts
var messages_evidence = __webpack_require__(94471);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(47821);
// EXTERNAL MODULE: ./src/messages/opinion.ts
var opinion = __webpack_require__(5838);
// EXTERNAL MODULE: ./src/messages/pull-request.ts
var pull_request = __webpack_require__(96877);
// EXTERNAL MODULE: ./src/messages/second-opinions.ts
var second_opinions = __webpack_require__(13184);
// EXTERNAL MODULE: ./src/messages/status.ts
var messages_status = __webpack_require__(49212);
// EXTERNAL MODULE: ./src/change/proof.ts
var proof = __webpack_require__(78218);
;// CONCATENATED MODULE: ./src/messages/summary.ts
// The evidence for a pull request, for the person who decides whether to merge it.




function adviceOn(evidence) {
    if (evidence.verdict === 'failing')
        return 'Do not merge.';
    if ((0,results/* exitCodeOf */.FO)(evidence) !== 0)
        return 'Do not merge on this evidence.';
    const isVerified = evidence.verdict === 'verified';
    if ((0,proof/* levelOf */.In)((0,results/* proofIn */.md)(evidence)) === 'altered')
        return isVerified
            ? 'Merge if the new behaviour is meant.'
            : 'Tested behaviour has changed too. Merge if that is meant.';
    return isVerified ? 'Good to merge on this evidence.' : 'Nothing got worse, so it may be merged.';
}
/** A green one is short, with its grounds folded away. `note` says more of what was checked. */
function evidenceSummary(evidence, links, note) {
    const { verdict, checks, head, base, isMerge } = evidence;
    // Several checks may run the same tests, so they are not added up.
    const most = Math.max(0, ...checks.map((check) => check.head.tests?.passed ?? 0));
    const isAlone = checks.filter((check) => check.head.tests).length === 1;
    const passed = `${(0,format/* count */.U9)(checks.length, 'check')} passed${most > 0 ? `, with ${isAlone ? '' : 'at least '}${(0,format/* count */.U9)(most, 'test')}` : ''}`;
    return (0,format/* paragraphs */.qN)((0,messages_evidence/* heading */.R_)(evidence, adviceOn(evidence)), `This is about ${links.commit(head)}, ${isMerge ? 'merged into' : 'compared with'} ${links.commit(base)}.`, note, verdict === 'verified'
        ? (0,format/* paragraphs */.qN)((0,messages_evidence/* noticesText */.lo)(evidence, links), (0,format/* collapsed */.yZ)(passed, (0,format/* paragraphs */.qN)((0,messages_evidence/* checkTable */.Dv)(evidence, links), (0,messages_evidence/* groundsText */.wp)(evidence, links))))
        : (0,messages_evidence/* evidenceText */.rS)(evidence, links));
}

;// CONCATENATED MODULE: ./src/messages/inspection.ts











/** `afterAccepting` says what else it takes for an acceptance to count. */
function inspectionText(links, facts, afterAccepting = '') {
    const { evidence, holdsFork, acceptance, accepted = [], reruns = [], review, isSandboxed, queue } = facts;
    const isMoreToAccept = (0,results/* awaitsAcceptance */.ls)(evidence);
    return (0,format/* paragraphs */.qN)(evidenceSummary(evidence, links, queue && queueText(queue)), evidence.changedTests && `❌ Changed to match the new code: ${(0,format/* names */.Dy)(evidence.changedTests, 10)}.`, ...accepted.map(({ by, commit }) => `${(0,format/* name */.UU)(by)} has accepted what ${commit === evidence.head ? 'this commit' : links.commit(commit)} does to the tests.`), accepted.length > 0 && isMoreToAccept && 'That covers what is marked "with permission". **The rest is new.**', links.github &&
        isMoreToAccept &&
        (queue
            ? `**If that is meant,** someone with write access can accept it on the pull request that does it, with ${links.command('approve', '<commit>')}. Then add that to the queue again.`
            : `**If that is meant,** someone with write access can accept it: ${links.command('approve', evidence.head)}${afterAccepting}. That holds through later pushes, for these findings alone.`), isMoreToAccept &&
        acceptance &&
        !accepted.some(({ commit }) => commit === acceptance.commit) &&
        notAnAcceptance(acceptance.by), ...reruns.map((rerun) => rerunText(links, rerun)), review && (0,opinion/* opinionText */.q)(`Review of ${links.commit(review.commit)}`, review.opinion, 20, false), holdsFork &&
        `> This code ${queue?.pulls.includes(undefined) ? 'may come' : 'comes'} from a fork, so it ran without \`sandbox.env\`, \`sandbox.setup.env\` and \`sandbox.ports\`.`, !isSandboxed && '> ⚠️ **The sandbox was off.** The checks could read and change all that the machine let them.', (0,messages_evidence/* outputs */.V4)(evidence));
}
function queueText({ pulls, part }) {
    const named = (pull) => (pull ? `#${pull}` : 'commits of an unknown pull request');
    const all = `This group of the merge queue holds ${pulls.map(named).join(', ')}.`;
    return part === undefined ? all : `${all} The result is for ${named(pulls[part])} on top of those before it.`;
}
function rerunText(links, { outcome, url, why = '' }) {
    const job = url ? `[The Evidence job](${url})` : 'The Evidence job';
    switch (outcome) {
        case 'started':
            return `🔄 ${job} was started again.`;
        case 'running':
            return `⚠️ ${job} was still running, and may not have seen this acceptance. If it ends red, press **Re-run jobs** there, or give ${links.command('approve', '<commit>')} again.`;
        case 'forbidden':
            return `⚠️ ${job} was not started again, because the bot's token lacks \`actions: write\`. If it is red, press **Re-run jobs** on its page.`;
        case 'refused':
            return `⚠️ ${job} was not started again. GitHub said: ${(0,text_escape/* inline */.mG)(why, 300)}\n\nPress **Re-run jobs** on its page. If that is refused too, edit this pull request's description, which starts a new run.`;
    }
}
const notAnAcceptance = (actor) => `The \`/approve\` by ${(0,format/* name */.UU)(actor)} does not count for this. It must name a commit that does the same to the tests, by at least ${permissions/* SHORTEST_COMMIT_NAME */.RY} characters and with nothing else on its first line, and must not be edited.`;
const WITHDRAWN = 'Not checked against this base';
/** What a reader must know before trusting the commit status. */
const statusNotes = (links, { commit, onto, withdrawn, refused }) => (0,format/* paragraphs */.qN)(withdrawn &&
    `⚠️ **${WITHDRAWN}.** The result for ${links.commit(commit)} is about ${(0,format/* name */.UU)(onto)}, and the pull request has since been aimed at another branch. ${links.command('verify')} checks it again.`, refused !== undefined &&
    `⚠️ **The commit status could not be set,** so one that ${links.commit(commit)} shows is out of date. GitHub said: ${(0,text_escape/* inline */.mG)(refused, 400)}`);
/** Our one comment on a pull request: the latest evidence and, if it is someone else's, how our work on it stands. */
function pullComment(view, pull, sighting = { active: new Set() }) {
    const { state, links } = view;
    const { inspected, work } = state;
    const status = state.statuses.get(pull);
    const target = (0,task_target/* targetOf */.$r)(state);
    const isTheirs = target.kind === 'pull' && target.number === pull;
    // While the comment is being brought up to date, it shows the task as it will stand afterwards.
    const shown = state.stage === 'showing-inspection' ? { ...state, ...state.setAside } : state;
    return (0,format/* paragraphs */.qN)(state.stage === 'inspecting' &&
        state.inspection.pull === pull &&
        `🔄 Checking ${links.commit(state.inspection.head)}.`, status && statusNotes(links, status), inspected?.pull === pull &&
        !status?.withdrawn &&
        inspectionText(links, { ...inspected, isSandboxed: inspected.terms.sandbox.enabled }), isTheirs &&
        work &&
        (0,format/* paragraphs */.qN)((0,messages_status/* statusComment */.A)({ state: shown, links }, sighting), state.pull && `The fix is offered in #${state.pull.number}.`, (0,pull_request/* warningsText */.Ds)(work), (0,second_opinions/* rivalsText */.f)(view, work), ...(0,pull_request/* workNotes */.pm)({ state, links: { ...links, github: undefined } }, work).map((note) => note && `> ${note}`), !state.pull &&
            work.commits.length > 0 &&
            links.github?.defaultToken &&
            "> Pushed with the workflow's own token, so your CI waits until someone clicks **Approve workflows to run**."));
}


/***/ }),

/***/ 5838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ opinionText),
/* harmony export */   r: () => (/* binding */ findingComment)
/* harmony export */ });
/* harmony import */ var _task_answers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76274);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47821);



const findingText = ({ file, line, message }) => `${file ? `${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU)(line ? `${file}:${line}` : file)}: ` : ''}${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(message, 400)}`;
/** A suggestion that would not arrive letter for letter is left out, because one click commits it. */
function findingComment(message, suggestion) {
    const lines = suggestion?.replace(/\r\n/g, '\n').trimEnd();
    const block = lines === undefined ? '' : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(lines, 8_000, 'suggestion');
    // An empty block deletes the lines. With an empty line in it, it would blank them.
    const exact = lines === '' ? '```suggestion\n```' : block.includes(`\n${lines ?? ''}\n`) && block;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message, 2_000), exact);
}
/** `isAgentsWork` is false where nobody knows who wrote the code. */
function opinionText(label, opinion, most, isAgentsWork = true) {
    if ((0,_task_answers_js__WEBPACK_IMPORTED_MODULE_0__/* .isOff */ .gK)(opinion))
        return '';
    if (opinion.verdict === 'NOT_REVIEWED')
        return `**${label}:** not reviewed. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(opinion.summary, 400)}`;
    const vendor = opinion.sameVendor ? 'same-vendor as the author' : 'another vendor';
    const who = `${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU)(opinion.agent)}, ${isAgentsWork ? vendor : 'whose opinion is no approval'}`;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**${label}** (${who}): \`${opinion.verdict}\`. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(opinion.summary, 600)}`, (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(opinion.findings, most, findingText)));
}


/***/ }),

/***/ 20377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ picturesUnseen),
/* harmony export */   x: () => (/* binding */ picturesSeen)
/* harmony export */ });
/* harmony import */ var _task_picture_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(139);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47821);



/** Each is linked, because a page can show a picture too small to notice. */
function picturesSeen({ state, links }) {
    const files = [...state.pictures.values()].flatMap(({ file }) => file ?? []);
    const linked = files.slice(-20).map(({ path }, at) => links.recordFile(path, String(at + 1)));
    return (files.length > 0 &&
        `**Pictures:** agents get ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(files.length, 'picture')} from the conversation: ${linked.join(', ')}`);
}
function picturesUnseen({ pictures, runs }) {
    const unread = [...pictures.values()].filter(({ file }) => !file);
    const blind = [...new Set(runs.map(({ agent }) => agent))].filter((agent) => (0,_task_picture_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRefusedPictures */ .g)(runs, agent));
    const parts = [
        ...(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(unread, 5, ({ url, problem = '' }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(url.length > 100 ? `${url.slice(0, 100)}…` : url)} (${problem})`),
        ...(blind.length > 0 && unread.length < pictures.size
            ? [`any picture by ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .names */ .Dy)(blind)}, whose model refused them`]
            : []),
    ];
    return parts.length > 0 && `**Not read:** ${parts.join('; ')}`;
}


/***/ }),

/***/ 96877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ warningsText),
/* harmony export */   SI: () => (/* binding */ pullTitle),
/* harmony export */   c2: () => (/* binding */ pullBody),
/* harmony export */   g5: () => (/* binding */ summaryText),
/* harmony export */   pm: () => (/* binding */ workNotes)
/* harmony export */ });
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93448);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52870);
/* harmony import */ var _task_subject_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(12697);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88562);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94471);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37169);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47821);
/* harmony import */ var _opinion_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5838);
/* harmony import */ var _pictures_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20377);
/* harmony import */ var _second_opinions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13184);












function pullTitle(work, style) {
    const { plan } = work.proposal;
    const [first] = plan.subtasks;
    const fix = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).find(({ done, merge }) => done?.commit && !merge);
    if (!first && fix?.done)
        return (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)((0,_task_subject_js__WEBPACK_IMPORTED_MODULE_11__/* .subjectFor */ .q)({ progress: fix, attempt: fix.done.attempt }, fix.done.files), 'fix', style);
    return (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(plan.subtasks.length === 1 && first ? first.title : plan.summary.split(/\n|\. /, 1).join(''), first?.kind, style);
}
/** The plan describes the change until something else has been done to it. From then on, its executors do. */
function summaryText(work) {
    const all = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).filter(({ merge, done }) => !merge && !done?.explained);
    if (all.every(({ changeRequest, done }) => !changeRequest && !done?.dropped))
        return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(work.proposal.plan.summary, 1_500);
    const whole = all.at(-1)?.done?.attempt.run.work.wholeChange;
    if (whole)
        return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(whole, 1_500);
    const steps = all.flatMap(({ done }) => (done?.commit ? (done.attempt.run.result?.summary ?? []) : []));
    return steps.length === 1 ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(steps.join(), 1_500) : (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(steps, 12, (step) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(step, 400)));
}
function warningsText(work) {
    const warnings = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).flatMap(({ done }) => done && !done.dropped
        ? (done.attempt.run.work.warnings ?? []).map((text) => ({ text, agent: done.attempt.run.agent }))
        : []);
    return (warnings.length > 0 &&
        (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)('**⚠️ The agents warn**', (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)((0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(warnings, 10, ({ agent, text }) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(agent)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(text, 500)}`))));
}
/** The evidence comes first. What agents say of their own work is collapsed, and marked as theirs. */
function pullBody(view, work, evidence) {
    const { links } = view;
    const { fixer, pull } = work.request;
    const outside = evidence.files.filter(({ planned }) => !planned && !fixer).map(({ path }) => path);
    const largest = evidence.files.toSorted((a, b) => b.added + b.removed - a.added - a.removed);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .heading */ .R_)(evidence), summaryText(work), pull
        ? `This holds the commits of #${pull.number} up to ${links.commit(pull.head)}, which come from a fork, and a fix on top. Read them before you let CI run.`
        : links.github && `Closes #${links.github.issue}`, (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceText */ .rS)(evidence, links), warningsText(work), (0,_second_opinions_js__WEBPACK_IMPORTED_MODULE_10__/* .rivalsText */ .f)(view, work), `**Where to look:** ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(largest, 8, ({ path, added, removed }) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(path)} +${added} −${removed}`).join(', ')}`, outside.length > 0 && `**Changed outside the plan:** ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .names */ .Dy)(outside, 20)}`, work.review && (0,_opinion_js__WEBPACK_IMPORTED_MODULE_8__/* .opinionText */ .q)(`Review of ${links.commit(work.review.commit)}`, work.review.opinion, 8), ...workNotes(view, work).map((note) => note && `> ${note}`), (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .outputs */ .V4)(evidence), reports(view, work), usage(view, work));
}
function workNotes({ state, links }, work) {
    const flaky = [
        ...new Set([...state.checked.values()].filter(({ outcome }) => outcome === 'flaky').map((check) => check.name)),
    ];
    const withheld = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).flatMap(({ done }) => done?.attempt.withheld ?? []);
    return [
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .droppedNote */ .RY)(links, work),
        work.unsandboxed &&
            '⚠️ **The sandbox was off.** Agents and checks could read and change all that the machine let them.',
        ...(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(withheld, 5, ({ paths, patch }) => `The token may not push workflow files, so ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .names */ .Dy)(paths)} is not here. Apply ${links.recordFile(patch, 'the patch')} yourself.`),
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .leftOutNote */ .UZ)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).flatMap(({ done }) => done?.attempt ?? [])),
        flaky.length > 0 && `⚠️ **Flaky:** ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .names */ .Dy)(flaky)} failed, and then passed on the same tree, during this task.`,
        ...(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)([...state.unusable], 3, (agent) => `⚠️ ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(agent)} had its key or its model refused, or has no credit left, so other agents took over.`),
        (0,_pictures_js__WEBPACK_IMPORTED_MODULE_9__/* .picturesUnseen */ .m)(state),
        work.unsigned && `⚠️ **Not all commits are signed:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(work.unsigned, 400)}`,
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .refusalsNote */ .kH)(state),
        (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpent */ .Fh)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state)), work.terms.limits) && (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .overspend */ .bJ)(state, work.terms.limits),
        work.journals === 'left-out' &&
            'A check or your CI could fail on Markdown files of ours, so the journals stay in the record, linked below.',
        links.github?.defaultToken &&
            "Opened with the workflow's own token, so your CI waits until someone clicks **Approve workflows to run**.",
    ];
}
function reports({ links }, work) {
    const rows = (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).filter(({ done }) => !done?.dropped), 25, ({ subtask, done }) => {
        const result = done?.attempt.run.result;
        const said = result ? `: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(result.summary, 300)} (${links.recordFile(result.path, 'report')})` : '';
        return `${done?.commit ? `${links.commit(done.commit)} ` : ''}${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(subtask.id)}${said}`;
    });
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .collapsed */ .yZ)("What changed, in the agents' words", (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(rows));
}
function usage({ state, links }, { approver, proposal, request }) {
    const runs = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state);
    const rows = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .fI)(runs).map(([agent, spend]) => [
        (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(agent),
        String(spend.runs),
        spend.tokens.toLocaleString('en-US'),
        (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(spend.ms),
        (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .cost */ .y)(spend),
    ]);
    const authority = request.fixer
        ? 'A fix with no plan, asked for'
        : `Revision ${proposal.planRevision} of the ${links.recordFile('plan.md', 'plan')} (hash \`${proposal.hash.slice(0, 8)}\`), approved`;
    const journals = `${links.recordFile(_task_files_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNALS */ .p2.plan, 'plan journal')}, ${links.recordFile(_task_files_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNALS */ .p2.implementation, 'implementation journal')}`;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .collapsed */ .yZ)(`Journals and usage: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .spendLine */ .xU)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)(runs))}`, (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)(['Agent', 'Runs', 'Tokens', 'Time', 'Cost'], rows), `${authority} by ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(approver)}. The whole history: ${journals}.`));
}


/***/ }),

/***/ 31909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M5: () => (/* binding */ Recipes),
  Wy: () => (/* binding */ labelOf),
  cA: () => (/* binding */ lineOf),
  Fl: () => (/* binding */ scriptOf),
  QR: () => (/* binding */ targetsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var files = __webpack_require__(82912);
// EXTERNAL MODULE: ./src/project/stacks/make.ts
var make = __webpack_require__(46621);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/project/stacks/tox.ts
// What tox runs, from tox.ini, tox.toml or pyproject.toml.


const word = schemas/* string */.YjP().catch('x');
const Settings = schemas/* object */.Ikc({
    env_list: schemas/* array */.YOg(schemas/* string */.YjP().catch('{}')).catch([]),
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ commands: schemas/* array */.YOg(schemas/* array */.YOg(word).catch([])).catch([]) })).catch({}),
})
    .catch({ env_list: [], env: {} });
const Project = schemas/* object */.Ikc({ tool: schemas/* object */.Ikc({ tox: schemas/* unknown */.L5J() }) });
async function inToml(repo) {
    if (repo.files.includes('tox.toml'))
        return Settings.parse(await (0,files/* readToml */.D7)(repo, 'tox.toml'));
    return Settings.parse(Project.safeParse(await (0,files/* readToml */.D7)(repo, 'pyproject.toml')).data?.tool.tox);
}
/** The lines of a key of tox.ini. */
async function inIni(repo, section, key) {
    const sections = (await (0,files/* readText */.yR)(repo, 'tox.ini')).split(/^(?=\[)/m);
    const own = sections.find((text) => text.startsWith(`[${section}]`)) ?? '';
    const [, value = ''] = new RegExp(`^${key} *=(.*(?:\\n[ \\t]+.*)*)`, 'm').exec(own) ?? [];
    return value.split('\n').flatMap((line) => line.replace(/(^|\s)#.*/, '').trim() || []);
}
/** The environments that a bare `tox` runs. */
async function toxEnvironments(repo) {
    const names = (await inIni(repo, 'tox', 'env_?list')).flatMap((line) => line.split(/[\s,]+/));
    return [...names.filter(Boolean), ...(await inToml(repo)).env_list];
}
/** The commands of those environments that have their own. */
async function toxCommands(repo, names) {
    const { env } = await inToml(repo);
    const lines = await Promise.all(names.map(async (name) => [
        ...(await inIni(repo, `testenv:${name}`, 'commands')),
        ...(env[name]?.commands ?? []).map((words) => words.join(' ')),
    ]));
    return lines.flat().map((line) => line.replace(/\{[^}]*\}/g, 'x'));
}

// EXTERNAL MODULE: ./src/project/ci/script.ts
var script = __webpack_require__(28903);
;// CONCATENATED MODULE: ./src/project/ci/calls.ts







/** Programs that start another, with their own options. */
const LAUNCHER = /^((env|time|command|xargs|cross-env|xvfb-run|timeout \S+|npx|bunx|pnpx|uvx|corepack(?= (npm|pnpm|yarn) )|pipx run|(npm|pnpm( -r| --recursive)?|yarn|bundle) (exec|dlx)|hatch run \w+:python -m|(uv|poetry|pdm|pipenv|hatch) run|python[\d.]*( -[A-Za-z]*(?<!m)( dev| error)?)* -[A-Za-z]*m|coverage run( \S+)*? -m)( (--(with|group|only-group|extra|python|package|from|project|directory)|-p) \S+| --?[\w=.,-]*(?= )| \w+=\S*)* )+/;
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
        const manifest = this.scripts.get(folder) ?? (0,node/* readManifest */.WI)((0,files/* inFolder */._z)(this.repo, folder));
        this.scripts.set(folder, manifest);
        return (await manifest)?.scripts ?? {};
    }
    async script(folder, name) {
        const body = (await this.scriptsIn(folder))[name];
        return typeof body === 'string' ? body : undefined;
    }
    toxEnvironments(folder) {
        return toxEnvironments((0,files/* inFolder */._z)(this.repo, folder));
    }
    /** Whether the lines build documentation that reads other sites' indexes, and fail on a warning. */
    async asksOtherSites(lines) {
        if (!lines.some((line) => /^sphinx(-build)? (.* )?(-\w*W|--fail-on-warning|-b linkcheck)/.test(line)))
            return false;
        const settings = this.repo.files.filter((path) => /^docs?\/(source\/)?conf\.py$/.test(path));
        const texts = await Promise.all(settings.map((path) => (0,files/* readText */.yR)(this.repo, path)));
        return lines.some((line) => line.includes('linkcheck')) || texts.some((text) => /^intersphinx_mapping/m.test(text));
    }
    /** The lines that `line` leads to, without itself. */
    async behind(line, folder, seen = new Set(), depth = 0) {
        if (depth === MOST_DEPTH || seen.has(line))
            return [];
        seen.add(line);
        const lines = (await this.bodies(line, folder)).flatMap(script/* callsIn */.T).map(({ words }) => lineOf(words));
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
            const named = picomatch_default()(line.split(' ').slice(1).filter(Boolean));
            return Object.keys(await this.scriptsIn(folder)).flatMap((name) => (named(name) ? [`npm run ${name}`] : []));
        }
        const [, environments] = /^tox (?:.* )?-[ef] ?(\S+)/.exec(line) ?? [];
        if (environments)
            return toxCommands((0,files/* inFolder */._z)(this.repo, folder), environments.split(','));
        if (/^(\.\/)?mvnw?( -\S+)*$/.test(line)) {
            const [, goals] = /<defaultGoal>([^<]*)/.exec(await (0,files/* readText */.yR)(this.repo, external_node_path_.posix.join(folder, 'pom.xml'))) ?? [];
            return goals ? [`mvn ${goals.replace(/\s+/g, ' ')}`] : [];
        }
        const names = targetsOf(line);
        if (names)
            return this.recipes(names, external_node_path_.posix.join(folder, / -C (\S+)/.exec(line)?.[1] ?? '.'));
        const [, shell, file = ''] = /^((?:ba)?sh (?:-\w+ )*)?(\S+)/.exec(line) ?? [];
        // A wrapper downloads its tool and starts it, which says nothing about the command.
        if (/(mvn|gradle)w$/.test(file))
            return [];
        const text = (shell ?? file.includes('/')) ? await (0,files/* readText */.yR)(this.repo, external_node_path_.posix.join(folder, file)) : '';
        return (shell ?? /^#!.*\b(ba)?sh\b/.test(text)) ? [text] : [];
    }
    async recipes(names, place) {
        const reading = this.targets.get(place) ?? (0,make/* readTargets */.R)((0,files/* inFolder */._z)(this.repo, place));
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

/***/ 28903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ statementsOf),
/* harmony export */   T: () => (/* binding */ callsIn)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);

const PORTABLE = /^(Command|Word|Assignment|Literal|SingleQuoted|DoubleQuoted|SimpleExpansion|Glob)$/;
const BASH_ONLY = /^(source|\.|pushd|popd|shopt|declare|set|time|echo|let|mapfile|readarray)$/;
/** What makes the lines of a script depend on each other in ways that we do not follow. */
const ENTANGLED = /\bset \+e|^\s*(trap|pushd|exec) |^\s*wait\s*$|\$\?|\$!|PIPESTATUS|\bexit 0/m;
/** A command that may fail, and whose saved output a later line judges. */
const JUDGED_LATER = /(?:\btee|(?<!\d)>) +([\w./-]+\.\w+)\s[^\n]*\|\| *true\n[^]*\s\1\b/;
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
    if (ENTANGLED.test(script) || JUDGED_LATER.test(script))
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

/***/ 82912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);


/** The file's text with LF line ends and no BOM, or '' if there is no such file. */
async function readText(repo, path) {
    const text = repo.files.includes(path) ? await repo.read(path) : undefined;
    return (text ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
/** A broken file counts as empty. The tool that it belongs to explains the mistake better than we could. */
async function readToml(repo, path) {
    const text = await readText(repo, path);
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
    }
    catch {
        return {};
    }
}
/** One folder of the project, as if it were the root. */
function inFolder(repo, folder) {
    if (folder === '.')
        return repo;
    return {
        files: repo.files.flatMap((path) => (path.startsWith(`${folder}/`) ? [path.slice(folder.length + 1)] : [])),
        read: (path) => repo.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path)),
    };
}


/***/ }),

/***/ 46621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readTargets),
/* harmony export */   Y: () => (/* binding */ detectMake)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82912);

const makefileOf = (repo) => ['GNUmakefile', 'makefile', 'Makefile'].find((name) => repo.files.includes(name));
/** The Makefile's targets in the order written, each with the targets that it needs and the lines that it runs. */
async function readTargets(repo) {
    const text = (await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, makefileOf(repo) ?? '')).replaceAll('\\\n', ' ');
    const targets = new Map();
    for (const [, names = '', needs = '', recipe = ''] of text.matchAll(/^(\w[^:=#\n]*)::?(?![:=])([^#\n]*).*((?:\n+\t.*)*)/gm)) {
        for (const name of names.trim().split(/\s+/)) {
            const target = targets.get(name) ?? { needs: [], lines: [] };
            target.needs.push(...needs.split(/\s+/).filter(Boolean));
            target.lines.push(...recipe.split(/\n+\t[@+\s-]*/).filter(Boolean));
            targets.set(name, target);
        }
    }
    return targets;
}
async function detectMake(repo) {
    const file = makefileOf(repo);
    if (!file)
        return undefined;
    const targets = await readTargets(repo);
    const make = (...candidates) => {
        const target = candidates.find((name) => targets.has(name));
        return target && `make ${target}`;
    };
    const checks = { lint: make('lint'), types: make('typecheck'), test: make('test', 'check') };
    return { language: 'make', file, program: 'make', checks };
}


/***/ }),

/***/ 71195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ isWorkspace),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   gE: () => (/* binding */ detectNode),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82912);


const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch({});
const Manifest = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    packageManager: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().toLowerCase().catch(''),
    scripts: names,
    dependencies: names,
    devDependencies: names,
    optionalDependencies: names,
    peerDependencies: names,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    engines: names,
    devEngines: names,
    volta: names,
});
const LOCKFILES = [
    ['pnpm-lock.yaml', 'pnpm'],
    ['bun.lock', 'bun'],
    ['bun.lockb', 'bun'],
    ['yarn.lock', 'yarn'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
    ['pnpm-workspace.yaml', 'pnpm'],
    ['bunfig.toml', 'bun'],
];
async function detectNode(repo) {
    if (!repo.files.includes('package.json'))
        return undefined;
    const found = { language: 'node', file: 'package.json' };
    const manifest = await readManifest(repo);
    // If package.json is broken, let set-up fail with npm's own message. Otherwise the work would pass as unverified.
    if (!manifest)
        return { ...found, program: 'npm', setup: 'npm install --no-package-lock', checks: {} };
    const { program, setup } = await installer(repo, manifest);
    const run = (...candidates) => {
        const script = candidates.find((name) => isCheck(name, manifest.scripts));
        return script && (program === 'npm' && script === 'test' ? 'npm test' : `${program} run ${script}`);
    };
    const types = run('typecheck', 'type-check', 'check-types', 'check:types', 'types');
    const bunTests = program === 'bun' && repo.files.some((path) => /[._](test|spec)\.[cm]?[jt]sx?$/.test(path));
    const test = run('test') ?? (bunTests ? 'bun test' : undefined);
    const pinned = manifest.packageManager.startsWith(`${program}@`) ? packageOf(manifest.packageManager) : undefined;
    return {
        ...found,
        program,
        pinned,
        setup,
        checks: { lint: run('lint', 'lint:check', 'check:lint', 'lint-check', 'lint:ci'), types, test },
    };
}
async function readManifest(repo) {
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, 'package.json');
    try {
        return Manifest.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** The npm package that provides a manager such as `yarn@4.5.0+sha512.abc`. `yarn` itself is only version 1. */
function packageOf(manager) {
    const [, name, version] = /^(npm|pnpm|yarn|bun)@[v^~]?(\d+(?:\.[\dx]+){0,2}(?:-[\w.]+)?|latest)(?:\+|$)/.exec(manager) ?? [];
    if (!name || !version)
        return undefined;
    return `${name === 'yarn' && parseInt(version) > 1 ? '@yarnpkg/cli-dist' : name}@${version}`;
}
const isWorkspace = (repo, manifest) => manifest?.workspaces !== undefined || repo.files.includes('pnpm-workspace.yaml');
/** `npm init` writes a test script that only fails, and a script that rewrites files is no check. */
function isCheck(name, scripts, callers = []) {
    const script = scripts[name];
    if (typeof script !== 'string' || script.trim() === '')
        return false;
    if (/\s--(no-fix|fix=false)(\s|$)/.test(script))
        return true;
    const called = [...script.matchAll(/\b(?:npm run|(?:pnpm|yarn|bun)(?: run)?) ([\w:-]+)/g)].map(([, other = '']) => other);
    const repairs = (other) => name !== 'test' && other in scripts && !callers.includes(other) && !isCheck(other, scripts, [...callers, name]);
    return !/no test specified|\s--(fix|write)(\s|$)/i.test(script) && !called.some(repairs);
}
async function installer(repo, manifest) {
    const has = (file) => repo.files.includes(file);
    const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifest.packageManager)?.[1];
    const manager = declared ?? LOCKFILES.find(([file]) => has(file))?.[1];
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
    const needed = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies }).length > 0 ||
        isWorkspace(repo, manifest);
    const use = (program, action) => needed ? { program, setup: `${program} ${action}` } : { program };
    if (manager === 'pnpm')
        return use('pnpm', `install ${has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-lockfile'}`);
    if (manager === 'bun')
        return use('bun', `install ${has('bun.lock') || has('bun.lockb') ? '--frozen-lockfile' : '--no-save'}`);
    if (manager === 'yarn') {
        const berry = declared
            ? !manifest.packageManager.startsWith('yarn@1.')
            : has('.yarnrc.yml') || /^__metadata:/m.test(await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(repo, 'yarn.lock'));
        if (!berry)
            return use('yarn', `install ${has('yarn.lock') ? '--frozen-lockfile' : '--no-lockfile'}`);
        // Yarn 2 and later must install before any script runs, and in CI it writes no lockfile unless it is told to.
        return { program: 'yarn', setup: `yarn install --${has('yarn.lock') ? 'immutable' : 'no-immutable'}` };
    }
    return use('npm', has('package-lock.json') || has('npm-shrinkwrap.json') ? 'ci' : 'install --no-package-lock');
}


/***/ }),

/***/ 22889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ runIn),
/* harmony export */   cy: () => (/* binding */ chain),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
const quote = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const runIn = (folder, command) => folder === '.' ? command : `cd ${quote(folder.replace(/^-/, './-'))} && ${command}`;
/** One command of several. A part that changes the folder or the variables does so only for itself. */
const chain = (commands) => commands
    .map((command) => (commands.length > 1 && /^(cd|export) /.test(command) ? `(${command})` : command))
    .join(' && ');


/***/ }),

/***/ 77072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ installFromNpm),
/* harmony export */   Dx: () => (/* binding */ GEMS_IN_HOME),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   kM: () => (/* binding */ MAKE_PYTHON)
/* harmony export */ });
/** The system's folders are read-only, so tools are installed here. Its `bin` is first on the PATH of every job. */
const TOOLS = '~/.local';
/** Puts a `python` and a `pip` on PATH that may install packages. */
const MAKE_PYTHON = `python3 -m venv ${TOOLS}`;
const installFromNpm = (spec) => `npm install --global --prefix ${TOOLS} ${spec}`;
/** Bundler would otherwise install into Ruby's own folder. */
const GEMS_IN_HOME = 'bundle config set --global path ~/.gems';


/***/ }),

/***/ 34642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ TOOL_TITLES),
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   VY: () => (/* binding */ plainVersion),
/* harmony export */   Wi: () => (/* binding */ ALL_TOOLS),
/* harmony export */   YR: () => (/* binding */ versionFileOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82912);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71195);
// The toolchain versions that a project's files ask for, read as GitHub's set-up actions read them.




const TOOL_TITLES = {
    node: 'Node',
    python: 'Python',
    go: 'Go',
    java: 'Java',
    rust: 'Rust',
};
const ALL_TOOLS = Object.keys(TOOL_TITLES);
const SHARED = ['.tool-versions', 'mise.toml', '.mise.toml'];
/** For each tool, the files that pin a version, then those that only give a range. */
const FILES = {
    node: ['.nvmrc', '.node-version', ...SHARED, 'package.json'],
    python: ['.python-version', ...SHARED, 'pyproject.toml'],
    go: ['.go-version', ...SHARED, 'go.work', 'go.mod'],
    java: ['.java-version', '.sdkmanrc', ...SHARED],
    rust: ['rust-toolchain', 'rust-toolchain.toml', ...SHARED],
};
const ALSO_CALLED = { node: 'nodejs', go: 'golang' };
/** The text at this path of a parsed file. Of a list, the first item counts. */
function textAt(value, [key, ...rest]) {
    const one = Array.isArray(value) ? value[0] : value;
    if (key === undefined)
        return typeof one === 'string' ? one : undefined;
    return textAt(zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).catch({}).parse(one)[key], rest);
}
async function written(repo, path, tool) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(repo, path);
    if (name === 'package.json') {
        const manifest = await (0,_node_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .WI)((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
        const isForNode = textAt(manifest, ['devEngines', 'runtime', 'name']) === 'node';
        return (textAt(manifest, ['volta', 'node']) ??
            (isForNode ? textAt(manifest, ['devEngines', 'runtime', 'version']) : undefined) ??
            textAt(manifest, ['engines', 'node']));
    }
    if (/^go\.(mod|work)$/.test(name))
        return (/^toolchain +go(\S+)/m.exec(text) ?? /^go +(\S+)/m.exec(text))?.[1];
    if (/^\.(tool-versions|sdkmanrc)$/.test(name))
        return new RegExp(`^ *(?:${tool}|${ALSO_CALLED[tool] ?? tool})[ \\t=]+(\\S+)`, 'm').exec(text)?.[1];
    if (!name.endsWith('.toml') && !text.includes('[toolchain]'))
        return /^[ \t]*([^\s#]+)/m.exec(text)?.[1];
    const toml = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readToml */ .D7)(repo, path);
    return [
        ['toolchain', 'channel'],
        ['tools', tool],
        ['tools', tool, 'version'],
        ['project', 'requires-python'],
        ['tool', 'poetry', 'dependencies', 'python'],
    ]
        .map((keys) => textAt(toml, keys))
        .find(Boolean);
}
/** Without a leading `v` or a vendor's name. Undefined for what is no version, so that it is safe to pass on. */
function plainVersion(text, tool) {
    const version = text
        ?.trim()
        .toLowerCase()
        .replace(/^(v|go|python)(?=\d)/, '') ?? '';
    const plain = tool === 'java' ? version.replace(/^[a-z][\w-]*-(?=\d)|(?<=\d)-(?!ea)[a-z]+$/g, '') : version;
    return /^[\w<>=~^*][\w .,<>=!~^*|/+-]{0,59}$/.test(plain) ? plain : undefined;
}
const versionIn = async (repo, path, tool) => plainVersion(await written(repo, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim()), tool), tool);
/** The first file of these folders that names a version of the tool. */
async function versionFileOf(repo, folders, tool) {
    for (const path of FILES[tool].flatMap((name) => folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)))) {
        const version = await versionIn(repo, path, tool);
        // Go's own files name the oldest version that will do.
        if (version)
            return { path, version: /go\.(mod|work)$/.test(path) ? `>=${version}` : version };
    }
    return undefined;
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
/** The glob library either follows a link or leaves it out. Through this, it lists one. */
const readdirWithLinks = ((path, _, done) => {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdir)(path, { withFileTypes: true }, (error, all) => {
        done(error, error ? [] : all.map((entry) => (entry.isDirectory() ? entry : asFile(entry))));
    });
});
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
            const found = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(globs, { ...options, fs: { readdir: readdirWithLinks } });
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

/***/ 30837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ ISOLATION),
/* harmony export */   Pk: () => (/* binding */ bubblewrap),
/* harmony export */   fG: () => (/* binding */ whyRefused),
/* harmony export */   gP: () => (/* binding */ whyAbsent)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);


// Nested user namespaces stay possible: browsers under test need them, and they give no right over what is mounted here.
const ISOLATION = [
    ...['--unshare-user', '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];
function bubblewrap(program, { mounts, readOnly }, lowestPort) {
    // The keeper has no capabilities, but must listen on ports such as 53 and 443. This setting allows that, and holds
    // for the job's own network alone. Bubblewrap writes it before it gives up its own capabilities.
    const lowPorts = ['--file', '5', '/proc/sys/net/ipv4/ip_unprivileged_port_start'];
    const last = readOnly.flatMap((path) => ['--remount-ro', path]);
    const command = [program, ...ISOLATION, '--info-fd', '4', ...mounts, ...lowPorts, ...last, '--'];
    return { command, input: String(lowestPort), untilEmpty };
}
/** Bubblewrap exits a moment before its namespace is empty. Its first process dies last, so we wait for that one. */
async function untilEmpty(info) {
    const first = /"child-pid": *(\d+)/.exec(info)?.[1];
    if (!first)
        return;
    for (let waits = 0; waits < 500 && /\(bwrap\) [^ZX]/.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(`/proc/${first}/stat`)); waits++)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(2);
}
const WITHOUT_SANDBOX = 'To go on without it, set `sandbox.enabled: false` in the config or pass `--no-sandbox`. Agents and checks can then ' +
    'read and change whatever this user can, tokens and keys included, and reach any host.';
function whyAbsent(platform) {
    const cause = platform === 'linux'
        ? 'The sandbox needs bubblewrap, and `bwrap` is not on PATH. Install it, for example with `sudo apt-get install bubblewrap`.'
        : 'The sandbox needs Linux with bubblewrap. Use a Linux runner or machine.';
    return `${cause} ${WITHOUT_SANDBOX}`;
}
function whyRefused(output) {
    const said = output.trim().split('\n', 1)[0]?.slice(0, 300) ?? '';
    return [
        `The sandbox could not start${said ? ` (${said})` : ''}.`,
        'On Ubuntu 24.04 and later, allow user namespaces with `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.',
        'In a container, run the job on the machine itself, or start the container with `--security-opt seccomp=unconfined',
        '--security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
        WITHOUT_SANDBOX,
    ].join(' ');
}


/***/ }),

/***/ 9768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ prepareHostedRunner)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _bubblewrap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30837);


const QUICK_MS = 20_000;
const INSTALL_MS = 120_000;
const APT = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-o', 'DPkg::Lock::Timeout=60'];
const INSTALL = [...APT, 'install', '-y', '--no-install-recommends', 'bubblewrap'];
const APPARMOR_SWITCH = 'kernel.apparmor_restrict_unprivileged_userns=0';
/**
 * Makes bubblewrap work on a runner that GitHub throws away after the job. Any other machine belongs to someone,
 * so we leave it alone. A failure is only logged: `Sandbox.problem` then stops the run and names the fix.
 */
async function prepareHostedRunner(env, log) {
    if (env.RUNNER_ENVIRONMENT !== 'github-hosted' || process.platform !== 'linux')
        return;
    const probe = async () => {
        const args = [..._bubblewrap_js__WEBPACK_IMPORTED_MODULE_1__/* .ISOLATION */ .JZ, '--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', 'true'];
        return (await run('bwrap', args, env, QUICK_MS)).outcome;
    };
    const sudo = async (args, ms) => {
        const { outcome, message } = await run('sudo', ['-n', ...args], env, ms);
        if (outcome !== 'worked')
            log(`sudo ${args.join(' ')} failed: ${message}`);
        return outcome === 'worked';
    };
    let state = await probe();
    if (state === 'absent') {
        log('Installing bubblewrap for the sandbox.');
        // The image's package lists are usually fresh enough, and updating them takes longer than the install.
        if (!(await sudo(INSTALL, INSTALL_MS))) {
            await sudo([...APT, 'update'], INSTALL_MS);
            await sudo(INSTALL, INSTALL_MS);
        }
        state = await probe();
    }
    if (state === 'failed') {
        log(`Allowing user namespaces for the sandbox (${APPARMOR_SWITCH}).`);
        await sudo(['sysctl', '-w', APPARMOR_SWITCH], QUICK_MS);
    }
}
function run(program, args, env, ms) {
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { env: { PATH: env.PATH }, stdio: ['ignore', 'ignore', 'pipe'] });
        let errors = '';
        const settle = (outcome, message) => {
            clearTimeout(deadline);
            resolve({ outcome, message });
        };
        // We do not wait for the exit: sudo passes SIGTERM on, but its child runs as root and may keep running.
        const deadline = setTimeout(() => {
            child.kill();
            child.stderr.destroy();
            child.unref();
            settle('failed', `no end after ${ms / 1000} seconds`);
        }, ms);
        child.stderr.setEncoding('utf8').on('data', (text) => (errors = (errors + text).slice(-1000)));
        child.on('error', (error) => {
            settle('absent', error.message);
        });
        child.on('close', (code) => {
            settle(code === 0 ? 'worked' : 'failed', errors.trim().split('\n').at(-1) ?? '');
        });
    });
}


/***/ }),

/***/ 83093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ rustToolchains),
/* harmony export */   JI: () => (/* binding */ uvPythons),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   Y2: () => (/* binding */ jdkOnPath),
/* harmony export */   ZB: () => (/* binding */ javaVersion),
/* harmony export */   lH: () => (/* binding */ installationsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85713);
// Where set-up actions and version managers keep the toolchains of a machine.



const PROGRAM = { node: 'node', python: 'python3', go: 'go', java: 'javac' };
const foldersIn = (folder) => folder ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(folder).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)) : [];
/** The folder that `variable` names, or else the usual one in the home. */
const placeOf = (env, variable, usual, below = '') => {
    const root = env[variable] ?? (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, usual));
    return root && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, below);
};
const uvPythons = (env) => foldersIn(placeOf(env, 'UV_PYTHON_INSTALL_DIR', '.local/share/uv/python'));
const rustToolchains = (env) => foldersIn(placeOf(env, 'RUSTUP_HOME', '.rustup', 'toolchains'));
/** Folders that are named for the version that they hold. */
function versionFolders(tool, env) {
    const managed = (asdfName) => [
        placeOf(env, 'ASDF_DATA_DIR', '.asdf', `installs/${asdfName}`),
        placeOf(env, 'MISE_DATA_DIR', '.local/share/mise', `installs/${tool}`),
    ];
    const own = {
        node: () => [
            placeOf(env, 'NVM_DIR', '.nvm', 'versions/node'),
            placeOf(env, 'FNM_DIR', '.local/share/fnm', 'node-versions'),
            placeOf(env, 'VOLTA_HOME', '.volta', 'tools/image/node'),
            placeOf(env, 'NODENV_ROOT', '.nodenv', 'versions'),
            ...managed('nodejs'),
        ],
        python: () => [placeOf(env, 'PYENV_ROOT', '.pyenv', 'versions'), ...managed('python')],
        go: () => [
            placeOf(env, 'GOENV_ROOT', '.goenv', 'versions'),
            env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, 'sdk'),
            ...managed('golang'),
        ],
        java: () => ['/usr/lib/jvm', placeOf(env, 'SDKMAN_DIR', '.sdkman', 'candidates/java'), ...managed('java')],
    }[tool]();
    const cached = foldersIn(env.RUNNER_TOOL_CACHE).filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).toLowerCase().split('_')[0] === tool);
    const named = Object.entries(env).flatMap(([name, path]) => path && tool === 'java' && /^JAVA_HOME_\d+_/.test(name) ? path : []);
    return [...named, ...[...cached, ...own].flatMap(foldersIn), ...(tool === 'python' ? uvPythons(env) : [])];
}
/** Java 8 calls itself 1.8. */
const javaVersion = (text) => text.replace(/(?<![\d.])1\.(?=[5-8]\b)/, '').replace('_', '.');
/** Other makes and early releases, such as `pypy3.10` and `3.15.0rc1`, are left out. */
const PLAIN_NAME = /^(?:v|go|cpython-)?(\d+\.\d+\.\d+)(?:$|-(?:linux|macos)-)/;
function versionAt(tool, folder, root) {
    if (tool !== 'java')
        return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .versionIn */ .It)(PLAIN_NAME.exec((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(folder))?.[1] ?? '');
    return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .versionIn */ .It)(javaVersion(/^JAVA_VERSION=(.*)/m.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, 'release')))?.[1] ?? ''));
}
/** Newest first. */
function installationsOf(tool, env) {
    const found = versionFolders(tool, env).flatMap((folder) => {
        const root = ['', process.arch, 'installation', 'go']
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name))
            .find((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .Vd)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(each, 'bin', PROGRAM[tool])));
        const version = root && versionAt(tool, folder, root);
        return version ? { root, version } : [];
    });
    return (0,_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .newestFirst */ .ll)(found);
}
/** The JDK that is on PATH. If what is there is a shim, only that can tell. */
function jdkOnPath({ PATH }) {
    const [root] = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPaths */ .t7)([(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)('javac', PATH)]).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)));
    return root && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, 'release')) ? root : undefined;
}


/***/ }),

/***/ 24949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ LOWEST_PORT),
/* harmony export */   Of: () => (/* binding */ lowestBridge),
/* harmony export */   Og: () => (/* binding */ throughGateway),
/* harmony export */   Pp: () => (/* binding */ exitsFor),
/* harmony export */   UK: () => (/* binding */ directNetwork),
/* harmony export */   k: () => (/* binding */ gitOverHttps),
/* harmony export */   rF: () => (/* binding */ nameFiles)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55462);
/* harmony import */ var _gateway_go_modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24362);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28131);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93664);






const LOWEST_PORT = 1024;
const DNS_PORT = 53;
const LOOPBACK = 'localhost,127.0.0.1,::1';
const GIT_HOSTS = ['github.com', 'gitlab.com', 'bitbucket.org', 'codeberg.org'];
function exitsFor(settings, { urls, env }, internet) {
    const hosts = [
        ...[..._registries_js__WEBPACK_IMPORTED_MODULE_4__/* .PUBLIC_REGISTRIES */ .Ot, ...settings.hosts].flatMap((text) => (0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHost */ .o6)(text) ?? []),
        ...urls.map(_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci),
    ];
    // A loopback address means the sandbox itself, so an allowed one is opened there like `sandbox.ports`.
    const local = hosts.flatMap(({ host, port }) => ((0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(host) && port ? port : []));
    return {
        hosts,
        internet,
        ports: [...new Set([...settings.ports, ...local])].filter((port) => port >= LOWEST_PORT),
        plain: urls.filter(({ protocol }) => protocol === 'http:').map(_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .addressOf */ .ci),
        goMirrors: env.GOPROXY ?? 'https://proxy.golang.org,direct',
    };
}
/** The lowest port that the keeper has to listen on inside the sandbox. */
const lowestBridge = ({ hosts }) => Math.min(DNS_PORT, ...hosts.flatMap(({ port }) => port ?? []));
/** The files of /etc that a job gets in place of the machine's, so that it asks the keeper for every other name. */
function nameFiles({ hosts }, services) {
    // A workflow may have given loopback further names. A name that is allowed has to go to the gateway instead.
    const aliases = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)('/etc/hosts')
        .split('\n')
        .flatMap((line) => {
        const [address = '', ...names] = line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/);
        const kept = names.filter((name) => name !== 'localhost' && !hosts.some((rule) => (0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .cK)(rule, name)));
        return /^(127\.|::1$)/.test(address) && kept.length > 0 ? [`${address} ${kept.join(' ')}`] : [];
    });
    const hasIPv6 = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)('/proc/net/if_inet6') !== '';
    const own = ['127.0.0.1 localhost', ...(hasIPv6 ? ['::1 localhost'] : []), `127.0.0.1 ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`];
    const served = services.filter((name) => /^[\w.-]+$/.test(name)).map((name) => `127.0.0.1 ${name}`);
    return { hosts: [...own, ...served, ...aliases, ''].join('\n'), 'resolv.conf': 'nameserver 127.0.0.1\nsearch .\n' };
}
/** Without a sandbox, a job uses the runner's network directly, so it needs the runner's proxy settings. */
function directNetwork(env) {
    const proxies = Object.entries(env).flatMap(([name, url]) => url !== undefined && /^(https?|all)_proxy$/i.test(name) ? [[name, (0,_registries_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(url)]] : []);
    const direct = [env.no_proxy, env.NO_PROXY, LOOPBACK].filter(Boolean).join(',');
    return {
        ...Object.fromEntries(proxies),
        ...(env.TMPDIR && { TMPDIR: env.TMPDIR }),
        NO_PROXY: direct,
        no_proxy: direct,
    };
}
/**
 * Proxy variables change how tests behave, so jobs reach hosts by name. Only a proxy can lead to an IP address, or to
 * a port that no rule names. So set-up has one as well, and so has every job if an allowed host is an IP address.
 */
function throughGateway(exits, port, isSetup) {
    const go = { GOPROXY: (0,_gateway_go_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .throughGoRoute */ .pW)(exits.goMirrors, port) };
    if (!isSetup && !exits.hosts.some(({ host }) => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)((0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .bare */ .$B)(host)) && !(0,_gateway_addresses_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(host)))
        return go;
    const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
    const direct = `${LOOPBACK},0.0.0.0,${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()}`;
    return {
        ...go,
        ...Object.fromEntries(proxies.map((name) => [name, `http://127.0.0.1:${port}`])),
        NO_PROXY: direct,
        no_proxy: direct,
    };
}
/** A job has no SSH key, so git fetches a dependency over https even if the lockfile gives its SSH address. */
function gitOverHttps() {
    const rewrites = [
        ['https://', 'ssh://git@'],
        ['https://', 'git+ssh://git@'],
        ...GIT_HOSTS.flatMap((host) => [`git@${host}:`, `ssh://git@${host}:22/`, `git://${host}/`].map((from) => [`https://${host}/`, from])),
    ];
    const settings = rewrites.flatMap(([to, from], index) => [
        [`GIT_CONFIG_KEY_${index}`, `url.${to}.insteadOf`],
        [`GIT_CONFIG_VALUE_${index}`, from],
    ]);
    return { GIT_CONFIG_COUNT: String(rewrites.length), ...Object.fromEntries(settings) };
}


/***/ }),

/***/ 85713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   Vj: () => (/* binding */ isAlias),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   ll: () => (/* binding */ newestFirst),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
// Versions and ranges, as CI's set-up actions and the files that they read write them: npm's, Python's and plain ones.
/** The first version in `text`. */
const versionIn = (text) => /\d+(\.\d+){0,2}/.exec(text)?.[0].split('.').map(Number);
/** Compares only the parts that `bound` has, so 22.3.1 is neither above nor below 22. */
const compare = (version, bound) => bound.map((part, at) => (version[at] ?? 0) - part).find((difference) => difference !== 0) ?? 0;
const CONDITION = /([<>=!~]=|[<>=^~])?\s*v?(\d+(?:\.\d+){0,2})(?:\.[x*])*(?:[-+a-z_][\w.+-]*)?/g;
function meets(version, operator, bound) {
    const order = compare(version, bound);
    const keeps = (parts) => order >= 0 && compare(version, bound.slice(0, parts)) === 0;
    if (operator === '^')
        return keeps(1);
    if (operator === '~')
        return keeps(2);
    if (operator === '~=')
        return keeps(bound.length - 1);
    if (operator === '!=')
        return order !== 0;
    if (order === 0)
        return operator !== '<' && operator !== '>';
    return operator?.startsWith(order < 0 ? '<' : '>') ?? false;
}
/** A word that is no range, such as `nightly`, is met by no version. */
function fits(version, range) {
    return range.split('||').some((choice) => {
        const conditions = choice.replace(/(\S+)\s+-\s+(\S+)/, '>=$1 <=$2');
        if (/[^\s,x*.]/.test(conditions.replace(CONDITION, '')))
            return false;
        return [...conditions.matchAll(CONDITION)].every(([, operator, bound = '']) => meets(version, operator, versionIn(bound) ?? []));
    });
}
const newestFirst = (all) => all.toSorted((a, b) => compare(b.version, [...a.version, 0, 0]));
/** Of those that share most with the range's first version, the next one above it, or else the next one below. */
function nearest(all, range) {
    const wanted = versionIn(range) ?? [Infinity];
    for (let parts = wanted.length; parts >= 0; parts--) {
        const alike = newestFirst(all).filter(({ version }) => compare(version, wanted.slice(0, parts)) === 0);
        const above = alike.findLast(({ version }) => compare(version, wanted) > 0);
        // Of that release, the latest patch.
        const line = above?.version.slice(0, parts + 1) ?? [];
        const found = alike.find(({ version }) => compare(version, line) === 0);
        if (found)
            return found;
    }
    return undefined;
}
/** Node's long-term releases are named in the order of the alphabet, from Argon, which is 4. */
const majorNamed = (name) => 4 + 2 * (name.charCodeAt(0) - 'a'.charCodeAt(0));
/** Whether it takes a list of releases to tell what this stands for. */
const isAlias = (asked) => /^(lts(\/\*|\/-\d+)?|latest|current|node|stable|oldstable)$/.test(asked);
/** The range that an alias stands for. `parts` is how many numbers name a release: 1 for Node 22, 2 for Go 1.24. */
function rangeOf(asked, releases, parts) {
    if (/^lts\/[a-z]+$/.test(asked))
        return String(majorNamed(asked.slice('lts/'.length)));
    if (!isAlias(asked))
        return asked;
    const lines = newestFirst(releases)
        .filter(({ version: [major = 0], isLongTerm = major % 2 === 0 }) => isLongTerm || !asked.startsWith('lts'))
        .map(({ version }) => version.slice(0, parts).join('.'));
    const back = asked === 'oldstable' ? 1 : Number(/\d+/.exec(asked)?.[0] ?? 0);
    return [...new Set(lines)][back] ?? asked;
}


/***/ }),

/***/ 93664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ namesServer),
/* harmony export */   Kf: () => (/* binding */ readRegistries),
/* harmony export */   Ot: () => (/* binding */ PUBLIC_REGISTRIES),
/* harmony export */   ri: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28131);


// General file hosts (github.com, storage.googleapis.com) are left out, because a job could send data to anybody there.
const PUBLIC_REGISTRIES = [
    ...[
        'registry.npmjs.org',
        'registry.npmjs.com',
        'registry.yarnpkg.com',
        'repo.yarnpkg.com',
        'jsr.io',
        'npm.jsr.io',
        'nodejs.org',
    ],
    ...['pypi.org', 'pypi.python.org', 'files.pythonhosted.org', 'conda.anaconda.org', 'repo.anaconda.com'],
    ...['proxy.golang.org', 'sum.golang.org'],
    ...['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'],
    ...['repo.maven.apache.org', 'repo1.maven.org', 'maven.google.com'],
    ...['plugins.gradle.org', 'plugins-artifacts.gradle.org', 'services.gradle.org', 'downloads.gradle.org'],
    ...['rubygems.org', 'index.rubygems.org', 'api.nuget.org', 'globalcdn.nuget.org'],
    ...['packagist.org', 'repo.packagist.org', 'repo.hex.pm', 'builds.hex.pm', 'pub.dev'],
];
const REGISTRY_VARIABLE = /^(npm_config_(@.+:)?registry|YARN_(NPM_)?REGISTRY(_SERVER)?|COREPACK_NPM_REGISTRY|(PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER|NODEJS_ORG_MIRROR)$/i;
/** Whether a variable holds the address of a registry or a proxy, which may have a login in it. */
const namesServer = (name) => REGISTRY_VARIABLE.test(name) || /_proxy$/i.test(name);
const withoutCredentials = (text) => text.replace(/(:\/\/|^)[^/\s]*@/g, '$1');
/** `passed` names the variables that a job gets. An npm login is kept if its value is only `${NAME}` of one of them. */
function readRegistries(env, passed) {
    const variables = Object.entries({ ...pipSettings(env), ...env }).flatMap(([name, value]) => value && REGISTRY_VARIABLE.test(name) ? [[name, withoutCredentials(value.trim())]] : []);
    const file = env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, '.npmrc'));
    const settings = settingsIn(file);
    // npm and yarn fail on a `${NAME}` that is not set.
    const isSet = (value) => Array.from(value.matchAll(/\$\{([^}]*)/g)).every(([, name = '']) => passed.includes(name));
    const logins = settings.filter(([key, value]) => /^(\/\/|_auth)/.test(key) && /^\$\{\w+\}$/.test(value) && isSet(value));
    const users = settings.filter(([key, value]) => key.endsWith(':username') &&
        !value.includes('${') &&
        logins.some(([login]) => login === key.replace(/username$/, '_password')));
    const npm = settings
        .filter(([key]) => /^((@[\w.-]+:)?registry|cafile)$/.test(key) || (key === 'always-auth' && logins.length > 0))
        .map(([key, value]) => [key, withoutCredentials(value)])
        .filter(([, value]) => isSet(value));
    const addresses = [...variables, ...npm].flatMap(([, value]) => value.match(/https?:\/\/[^\s,|]+/gi) ?? []);
    return {
        env: Object.fromEntries(variables),
        npmrc: [...npm, ...users, ...logins].map(([key, value]) => `${key}=${value}\n`).join(''),
        files: npm.filter(([key]) => key === 'cafile').map(([, value]) => value),
        urls: addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address)),
    };
}
function pipSettings(env) {
    const own = ['.pip/pip.conf', '.config/pip/pip.conf'].map((name) => env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, name));
    const settings = ['/etc/pip.conf', ...own, env.PIP_CONFIG_FILE].flatMap(settingsIn);
    return Object.fromEntries(settings.map(([key, value]) => [`PIP_${key.toUpperCase().replaceAll('-', '_')}`, value]));
}
function settingsIn(file) {
    return (file ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file) : '').split('\n').flatMap((line) => {
        const [, key, , value] = /^([^=\s]+)\s*=\s*(["']?)(.*?)\2(\s+[#;].*)?$/.exec(line.trim()) ?? [];
        return key && value ? [[key, value]] : [];
    });
}


/***/ }),

/***/ 45721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Po: () => (/* binding */ SERVER_DATA),
  iQ: () => (/* binding */ SERVER_HOME),
  je: () => (/* binding */ lossOf),
  MG: () => (/* binding */ missingFor),
  Y$: () => (/* binding */ prepareServers),
  Qm: () => (/* binding */ serversFor)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
// EXTERNAL MODULE: ./src/sandbox/network.ts
var network = __webpack_require__(24949);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/ranges.ts
var ranges = __webpack_require__(85713);
// EXTERNAL MODULE: ./src/sandbox/services/engines.ts
var engines = __webpack_require__(97535);
;// CONCATENATED MODULE: ./src/sandbox/services/recipe.ts
/** The first of these variables that has a value. */
const valueIn = (env, ...names) => names.map((name) => env[name]?.trim()).find(Boolean) ?? '';

;// CONCATENATED MODULE: ./src/sandbox/services/mysql.ts

const mysql_text = (value) => `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
const mysql_name = (value) => `\`${value.replaceAll('`', '``')}\``;
const productIn = (words) => (/mariadb/i.test(words) ? 'MariaDB' : 'MySQL');
const SERVE = `"$SERVER" --no-defaults --datadir="$DATA" --socket="$DATA.socket" --pid-file="$DATA.pid" --skip-log-bin \\
  --loose-mysqlx=0 --secure-file-priv= --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=2 $SMALL`;
/** Each trial copies the data folder, and these files are most of it. */
const SMALL = '--loose-innodb-redo-log-capacity=16M --loose-innodb-log-file-size=16M --innodb-doublewrite=0';
const mysql = {
    product: productIn,
    programs: ['mysqld', 'mariadbd'],
    identify: (said) => ({
        product: productIn(said.split(' Ver ').at(-1) ?? ''),
        version: said.split(' Ver ').at(-1) ?? '',
    }),
    parts: 2,
    port: 3306,
    package: 'mysql-server',
    settings({ env }) {
        const given = (...names) => valueIn(env, ...names.flatMap((each) => [`MARIADB_${each}`, `MYSQL_${each}`]));
        const [rootPassword, user, password, database] = [
            given('ROOT_PASSWORD'),
            given('USER'),
            given('PASSWORD'),
            given('DATABASE'),
        ];
        const mayBeEmpty = given('ALLOW_EMPTY_PASSWORD', 'ALLOW_EMPTY_ROOT_PASSWORD') || valueIn(env, 'ALLOW_EMPTY_PASSWORD');
        const hasRoot = !given('RANDOM_ROOT_PASSWORD');
        if (hasRoot && !rootPassword && !mayBeEmpty)
            return 'the workflow gives it no MYSQL_ROOT_PASSWORD that can be read';
        const hasUser = user && user !== 'root' && (password || mayBeEmpty);
        const statements = [
            // Those accounts would match a client on this machine before the image's do.
            "DROP USER IF EXISTS root@localhost, root@'127.0.0.1', root@'::1'",
            hasRoot && `CREATE USER root@'%' IDENTIFIED BY ${mysql_text(rootPassword)}`,
            hasRoot && "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION",
            database && `CREATE DATABASE IF NOT EXISTS ${mysql_name(database)}`,
            hasUser && `CREATE USER ${mysql_text(user)}@'%' IDENTIFIED BY ${mysql_text(password)}`,
            hasUser && database && `GRANT ALL ON ${mysql_name(database.replaceAll('_', '\\_'))}.* TO ${mysql_text(user)}@'%'`,
        ];
        return { SMALL, SQL: statements.flatMap((statement) => (statement ? `${statement};\n` : [])).join('') };
    },
    prepare: `
    base=\${SERVER%/*/*}
    PATH=$base/bin:$base/scripts:$PATH
    if "$SERVER" --version | grep -q 'Ver.*MariaDB'; then
      mariadb-install-db --no-defaults --basedir="$base" --datadir="$DATA" --skip-test-db --skip-name-resolve \\
        --auth-root-authentication-method=normal $SMALL
      zones=mariadb-tzinfo-to-sql
    else
      ${SERVE} --initialize-insecure
      zones=mysql_tzinfo_to_sql
    fi
    { echo 'USE mysql;'; $zones /usr/share/zoneinfo 2>/dev/null | grep -v '^\\\\d ' || true
      printf '%sSHUTDOWN;\\n' "$SQL"; } > "$DATA.sql"
    timeout 120 ${SERVE} --skip-networking --init-file="$DATA.sql"`,
    start: `
    rm -f "$DATA".socket*
    exec ${SERVE} --skip-name-resolve --bind-address="$ADDRESS" --port="$PORT"`,
    ready: 'ready for connections',
    stopSignal: 'SIGTERM',
};

;// CONCATENATED MODULE: ./src/sandbox/services/postgres.ts

const postgres = {
    product: () => 'PostgreSQL',
    programs: ['postgres'],
    identify: (said) => ({ product: 'PostgreSQL', version: said }),
    parts: 1,
    port: 5432,
    package: 'postgresql',
    settings({ image, env }) {
        const given = (...names) => valueIn(env, ...names.flatMap((name) => [`POSTGRES_${name}`, `POSTGRESQL_${name}`]));
        const user = given('USER', 'USERNAME') || 'postgres';
        const database = given('DB', 'DATABASE') || user;
        const password = given('PASSWORD');
        // With `md5`, a password that is stored for SCRAM is checked by SCRAM.
        const method = given('HOST_AUTH_METHOD') || (!password && valueIn(env, 'ALLOW_EMPTY_PASSWORD') ? 'trust' : 'md5');
        if (!password && method !== 'trust')
            return 'the workflow gives it no POSTGRES_PASSWORD that can be read';
        return {
            OWNER: user,
            PASSWORD: password || 'unused',
            METHOD: method,
            SQL: database === 'postgres' ? '' : `CREATE DATABASE "${database.replaceAll('"', '""')}"`,
            INITDB_ARGS: given('INITDB_ARGS'),
            // Alpine's C library sorts by code point, whatever the locale.
            SORTS_IN_ENGLISH: /alpine/i.test(image) ? '' : 'yes',
        };
    },
    prepare: `
    printf '%s\\n' "$PASSWORD" > "$DATA.password"
    init() {
      eval 'set -- "$@"' "$INITDB_ARGS"
      "\${SERVER%/*}/initdb" -D "$DATA" -U "$OWNER" --pwfile="$DATA.password" -E UTF8 --no-sync --wal-segsize=1 "$@"
    }
    { test "$SORTS_IN_ENGLISH" &&
      { init --locale=en_US.UTF-8 || init --locale=C.UTF-8 --locale-provider=icu --icu-locale=en-US; }
    } || init --locale=C.UTF-8
    echo "host all all all $METHOD" > "$DATA/pg_hba.conf"
    printf '%s\\n' "$SQL" | "$SERVER" --single -F -D "$DATA" -c exit_on_error=on postgres`,
    start: `
    rm -f "$DATA/postmaster.pid"
    exec "$SERVER" -F -D "$DATA" -h "$ADDRESS" -p "$PORT" -c unix_socket_directories= -c full_page_writes=off`,
    ready: 'ready to accept connections',
    stopSignal: 'SIGINT',
};

;// CONCATENATED MODULE: ./src/sandbox/services/redis.ts

const redis_productIn = (words) => (/valkey/i.test(words) ? 'Valkey' : 'Redis');
const redis = {
    product: redis_productIn,
    programs: ['redis-server', 'valkey-server'],
    identify: (said) => ({ product: redis_productIn(said), version: said }),
    parts: 1,
    port: 6379,
    package: 'redis-server',
    // The official images read no variable.
    settings: ({ image, env }) => ({
        PASSWORD: /bitnami/i.test(image) ? valueIn(env, 'REDIS_PASSWORD', 'VALKEY_PASSWORD') : '',
    }),
    prepare: 'mkdir "$DATA"',
    start: 'exec "$SERVER" --dir "$DATA" --bind "$ADDRESS" --port "$PORT" --protected-mode no --requirepass "$PASSWORD"',
    ready: 'Ready to accept connections',
    stopSignal: 'SIGTERM',
};

// EXTERNAL MODULE: ./src/sandbox/versions.ts + 1 modules
var versions = __webpack_require__(51260);
;// CONCATENATED MODULE: ./src/sandbox/servers.ts
// The servers that stand in for CI's services. Each job starts its own, on the data in its home, so a trial's jobs share
// their data and no two trials do.












/** The folder of a job's home that holds the data. It is there only once a server has started. */
const SERVER_DATA = '.ai-al-gaib-services';
/** Where the servers see that home. Ubuntu's AppArmor profile lets MySQL write in /var/tmp, and in few other places. */
const SERVER_HOME = '/var/tmp/ai-al-gaib/home';
const RECIPES = { postgres: postgres, mysql: mysql, redis: redis };
/** The servers refuse root, and a user with no name. In a user namespace of their own they take themselves for `nobody`. */
const asNobody = () => ((0,paths/* ifThere */.y)(() => (0,external_node_os_.userInfo)().uid) ? [] : ['unshare', '--user']);
function programsOf({ programs }, env) {
    const usual = [...(0,installed/* foldersIn */.XL)('/usr/lib/postgresql'), ...(0,installed/* foldersIn */.XL)('/usr').filter((path) => path.includes('pgsql'))];
    const folders = [...(0,paths/* foldersOf */.pd)(env.PATH), '/usr/sbin', ...usual.map((folder) => (0,external_node_path_.join)(folder, 'bin'))];
    const all = (0,paths/* realPaths */.t7)(folders).flatMap((folder) => programs.map((name) => (0,external_node_path_.join)(folder, name)).filter(paths/* isProgram */.Vd));
    return [...new Map(all.toReversed().map((file) => [(0,paths/* realPaths */.t7)([file])[0], file])).values()];
}
async function prepare(service, recipe, env, errand) {
    const settings = recipe.settings(service);
    if (typeof settings === 'string')
        return settings;
    const found = await Promise.all(programsOf(recipe, env).map(async (SERVER) => {
        const { passed, output } = await errand('"$SERVER" --version', { SERVER });
        const { product, version: said } = recipe.identify(output);
        const version = passed && (0,ranges/* versionIn */.It)(said);
        return version ? [{ SERVER, product, version }] : [];
    }));
    const product = recipe.product(service.image);
    const major = /^\d/.test((0,engines/* tagOf */.c)(service.image))
        ? (0,ranges/* versionIn */.It)((0,engines/* tagOf */.c)(service.image))?.slice(0, recipe.parts).join('.')
        : '';
    const same = (0,ranges/* newestFirst */.ll)(found.flat()).filter((each) => each.product === product);
    const fitting = same.find(({ version }) => (0,ranges/* fits */.lA)(version, major ?? ''));
    const chosen = fitting ?? (0,ranges/* nearest */.pA)(same.length > 0 ? same : found.flat(), major ?? '');
    if (!chosen)
        return `${product} is not on this machine. Install it first, in a workflow with \`sudo apt-get install -y ${recipe.package}\``;
    const variables = { ...settings, SERVER: chosen.SERVER, TZ: valueOfZone(service), LC_ALL: 'C' };
    const { passed, output, folder } = await errand(`exec ${asNobody().join(' ')} sh -ec "$SCRIPT"`, {
        ...variables,
        SCRIPT: recipe.prepare,
        DATA: (0,external_node_path_.join)(SERVER_HOME, 'data'),
    });
    if (!passed)
        return `${chosen.product} said "${complaintIn(output)}"`;
    const used = `${chosen.product} ${chosen.version.join('.')}`;
    return {
        how: { recipe, seed: (0,external_node_path_.join)(folder, 'data'), env: variables },
        shortfall: fitting ? undefined : (0,versions/* insteadOf */.c)(`${product} ${major ?? ''}`.trim(), used),
    };
}
const valueOfZone = ({ env }) => env.TZ?.trim() ?? 'UTC';
function complaintIn(output) {
    const lines = output.split('\n').filter((line) => line.trim() && !/hint:|^Try |Aborting/i.test(line));
    return (lines.findLast((line) => /error|fatal|panic/i.test(line)) ?? lines.at(-1) ?? '').trim().slice(0, 200);
}
/** Jobs of CI that have the same service share its data here. */
const keyOf = ({ name, image, env, port }) => (0,hash/* hashOf */.q)(JSON.stringify([name, image, Object.entries(env).sort(), port])).slice(0, 12);
const isSame = (a, b) => a.file === b.file && a.job === b.job;
function prepareServers(services, { env, errand, isSandboxed }) {
    const recipeOf = ({ image }) => {
        const engine = (0,engines/* engineOf */.k)(image);
        return engine && RECIPES[engine];
    };
    const portOf = (service) => service.port ?? recipeOf(service)?.port;
    const made = new Map();
    const make = (service, at) => {
        const [recipe, port = 0] = [recipeOf(service), portOf(service)];
        const rival = services.slice(0, at).find((each) => isSame(each.source, service.source) && portOf(each) === port);
        const outside = 'Start it in the workflow, and list its port in `sandbox.ports`';
        if (!recipe)
            return `only PostgreSQL, MySQL and Redis without additions are. ${outside}`;
        if (!isSandboxed)
            return 'that needs the sandbox, which is off. Turn it on';
        if (port < network/* LOWEST_PORT */.H_ || port > 65_535)
            return `its port must be from ${network/* LOWEST_PORT */.H_} to 65535`;
        if (rival)
            return `${rival.name} has its port, ${port}. Give each service its own`;
        const making = made.get(keyOf(service)) ?? prepare(service, recipe, env, errand);
        made.set(keyOf(service), making);
        return making;
    };
    return Promise.all(services.map(async (service, at) => {
        const result = await make(service, at);
        const own = typeof result === 'string' ? { shortfall: failureOf(service, `cannot be started: ${result}`) } : result;
        return { service, port: portOf(service), ...own };
    }));
}
const failureOf = ({ name, image }, why) => ({ what: `service ${name} (${image})`, why });
/** Why a job has no result, if it called this server and that was not there. `output` is the server's. */
function lossOf({ service, how, shortfall }, output = '') {
    const { what, why } = (!how && shortfall) || failureOf(service, `stopped with "${complaintIn(output)}"`);
    return `${what} ${why}`;
}
const isFor = ({ sources }, { service }) => sources?.some((source) => isSame(source, service.source)) ?? true;
/** A server that cannot be started, and that CI gives to this very check. */
const missingFor = (job, servers) => job.sources && servers.find((server) => !server.how && server.service.source.job && isFor(job, server));
/** One server for each port that is not `shared` with the machine. The job's own come first. */
function serversFor(job, servers, shared, env) {
    const taken = new Set(shared);
    return [...servers.filter((each) => isFor(job, each)), ...servers].flatMap((server, at) => {
        const { service, port = 0, how } = server;
        if (port < network/* LOWEST_PORT */.H_ || port > 65_535 || taken.has(port))
            return [];
        taken.add(port);
        const address = `127.63.0.${String((at % 250) + 1)}`;
        const fill = 'test -d "$DATA" || { mkdir -p "${DATA%/*}"; rm -rf "$DATA.new"; cp -R "$SEED" "$DATA.new"; mv "$DATA.new" "$DATA"; }';
        const run = how && {
            command: [...asNobody(), 'sh', '-ec', `${fill}\n${how.recipe.start}`],
            env: {
                ...how.env,
                PATH: env.PATH ?? '',
                SEED: how.seed,
                DATA: (0,external_node_path_.join)(SERVER_HOME, SERVER_DATA, keyOf(service)),
                ADDRESS: address,
                PORT: String(port),
            },
            address,
            ready: how.recipe.ready,
            stopSignal: how.recipe.stopSignal,
        };
        const kept = { port, isEager: isFor(job, server), run };
        return [{ server, kept }];
    });
}


/***/ }),

/***/ 97535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ tagOf),
/* harmony export */   k: () => (/* binding */ engineOf)
/* harmony export */ });
/** By the last part of an image's name. An image that adds to the server, such as PostGIS or Redis Stack, is not here. */
const ENGINES = new Map([
    ['postgres', 'postgres'],
    ['postgresql', 'postgres'],
    ['mysql', 'mysql'],
    ['mysql-server', 'mysql'],
    ['mariadb', 'mysql'],
    ['redis', 'redis'],
    ['valkey', 'redis'],
]);
/** `ghcr.io:443/library/postgres:16-alpine@sha256:…` has the name `postgres` and the tag `16-alpine`. */
function partsOf(image) {
    const [reference = ''] = image.trim().toLowerCase().split('@');
    const [name = '', tag = ''] = reference.slice(reference.lastIndexOf('/') + 1).split(':');
    return { name, tag };
}
/** The kind of server that can stand in for a container of this image. */
const engineOf = (image) => ENGINES.get(partsOf(image).name);
const tagOf = (image) => partsOf(image).tag;


/***/ }),

/***/ 51260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ chooseVersions),
  c: () => (/* binding */ insteadOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sandbox/paths.ts
var paths = __webpack_require__(28131);
// EXTERNAL MODULE: ./src/sandbox/ranges.ts
var ranges = __webpack_require__(85713);
;// CONCATENATED MODULE: ./src/sandbox/downloads.ts
// Gets a toolchain that the machine lacks, from where CI's set-up actions get it. It lasts for one run.



const NODE_BUILD = `${process.platform}-${process.arch}`;
const GO_BUILD = `${process.platform}-${process.arch.replace('x64', 'amd64')}`;
const FROM_NODE = `
  mirror=\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}
  get() { curl --fail --silent --show-error --location --connect-timeout 20 --speed-time 30 -O "\${mirror%/}/$1"; }`;
async function linesOf(errand, script, file) {
    const { passed, folder } = await errand(script);
    return passed ? (0,paths/* textOf */.b6)((0,external_node_path_.join)(folder, file)).split('\n') : [];
}
const SOURCES = {
    node: {
        releases: async (errand) => (await linesOf(errand, `${FROM_NODE}\nget index.tab`, 'index.tab')).flatMap((line) => {
            const columns = line.split('\t');
            const version = (0,ranges/* versionIn */.It)(columns[0] ?? '');
            return version ? { version, isLongTerm: /^\w/.test(columns[9] ?? '') } : [];
        }),
        get: `${FROM_NODE}
      name=node-v$WANTED-${NODE_BUILD}
      get v$WANTED/$name.tar.gz
      get v$WANTED/SHASUMS256.txt
      grep " $name.tar.gz$" SHASUMS256.txt > sum
      sha256sum --check --quiet sum || shasum --check --quiet sum
      tar --no-same-owner -xzf $name.tar.gz
      rm $name.tar.gz
      echo "$PWD/$name"`,
    },
    // Go checks the download against its checksum database.
    go: {
        releases: async (errand) => (await linesOf(errand, `go list -m -versions golang.org/toolchain | tr ' ' '\\n' > list`, 'list')).flatMap((line) => {
            const version = (0,ranges/* versionIn */.It)(new RegExp(`-go([\\d.]+)\\.${GO_BUILD}$`).exec(line)?.[1] ?? '');
            return version ? { version } : [];
        }),
        get: 'GOTOOLCHAIN=go$WANTED go env GOROOT',
    },
    python: {
        needsInternet: true,
        get: `
      uv python install --no-config --install-dir "$PWD/pythons" -- "$WANTED"
      ls -d "$PWD"/pythons/*/bin/python3 | sed 's|/bin/python3$||'`,
    },
};

// EXTERNAL MODULE: ./src/sandbox/installed.ts
var installed = __webpack_require__(83093);
;// CONCATENATED MODULE: ./src/sandbox/versions.ts
// Gives jobs the toolchain versions that their commit asks for.





const KINDS = {
    node: { name: 'Node', ask: 'node --version', parts: 1 },
    go: { name: 'Go', ask: 'GOTOOLCHAIN=local go version', parts: 2, variables: (GOROOT) => ({ GOROOT }) },
    java: {
        name: 'Java',
        ask: '"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version',
        parts: 1,
        variables: (JAVA_HOME) => ({ JAVA_HOME }),
    },
    python: {
        name: 'Python',
        ask: 'python3 --version',
        parts: 2,
        variables: (root, { RUNNER_TOOL_CACHE, LD_LIBRARY_PATH, UV_PYTHON }) => ({
            ...(UV_PYTHON && { UV_PYTHON: (0,external_node_path_.join)(root, 'bin/python3') }),
            // As setup-python does, whose builds may not find their own library.
            ...(RUNNER_TOOL_CACHE &&
                (0,paths/* within */.ux)(root, RUNNER_TOOL_CACHE) && {
                LD_LIBRARY_PATH: [(0,external_node_path_.join)(root, 'lib'), LD_LIBRARY_PATH].filter(Boolean).join(':'),
            }),
        }),
    },
};
const insteadOf = (what, used) => ({
    what,
    why: `is not on this machine${used ? `, so ${used} was used` : ''}`,
});
const lastLine = (output) => output.trim().split('\n').at(-1) ?? '';
async function choose(tool, written, { env, errand, setupHasInternet }) {
    const { name, ask, parts, variables } = KINDS[tool];
    const plain = tool === 'java' ? installed/* javaVersion */.ZB : (text) => text;
    // A distribution's name may come first, as in `temurin-21`.
    const asked = plain(written.toLowerCase().replace(tool === 'java' ? /^[a-z][a-z-]*(?=\d)/ : /^go(?=\d)/, ''));
    const use = (root) => (root ? { root, env: variables?.(root, env) } : {});
    const answer = await errand(ask);
    const onPath = answer.passed ? (0,ranges/* versionIn */.It)(plain(lastLine(answer.output))) : undefined;
    const here = [
        ...(onPath ? [{ version: onPath }] : []),
        ...(0,installed/* installationsOf */.lH)(tool, env),
    ];
    const source = SOURCES[tool]?.needsInternet && !setupHasInternet ? undefined : SOURCES[tool];
    const listed = (0,ranges/* isAlias */.Vj)(asked) ? await source?.releases?.(errand) : undefined;
    const range = (0,ranges/* rangeOf */.be)(asked, listed?.length ? listed : here, parts);
    const fitting = here.find(({ version }) => (0,ranges/* fits */.lA)(version, range));
    if (fitting)
        return use(fitting.root);
    const releases = listed ?? (await source?.releases?.(errand));
    const WANTED = releases
        ? (0,ranges/* newestFirst */.ll)(releases)
            .find(({ version }) => (0,ranges/* fits */.lA)(version, range))
            ?.version.join('.')
        : /^[\d.,<>=]+$/.exec(range.replace(/\.x$|\s/g, ''))?.[0];
    const fetched = source && WANTED ? await errand(source.get, { WANTED }) : undefined;
    const root = lastLine(fetched?.output ?? '');
    if (fetched?.passed && (0,paths/* within */.ux)(root, fetched.folder))
        return { ...use(root), isFetched: true };
    const next = (0,ranges/* nearest */.pA)(here, range);
    return { ...use(next?.root), shortfall: insteadOf(`${name} ${written}`, next?.version.join('.')) };
}
/** Rustup's programs stay on PATH, and a variable tells them which toolchain to run. */
async function chooseRust(written, { env, errand }) {
    const asked = written.toLowerCase();
    const names = (0,installed/* rustToolchains */.DY)(env).map((path) => (0,external_node_path_.basename)(path));
    const use = (name) => (name ? { env: { RUSTUP_TOOLCHAIN: name } } : {});
    const channelOf = (name) => /^[^-]+(-\d{4}-\d\d-\d\d)?/.exec(name)?.[0] ?? name;
    const named = names.find((name) => channelOf(name) === channelOf(asked));
    if (named)
        return use(named);
    const here = [];
    for (const name of names.length > 0 ? names : [undefined]) {
        const { passed, output } = await errand('rustc --version', name ? { RUSTUP_TOOLCHAIN: name } : {});
        const version = passed && (0,ranges/* versionIn */.It)(lastLine(output));
        if (version)
            here.push({ name, version, isStable: !/nightly|beta/.test(output) });
    }
    const alike = here.filter(({ isStable }) => isStable !== /^(nightly|beta)/.test(asked));
    const fitting = (0,ranges/* newestFirst */.ll)(alike).find(({ version }) => asked === 'stable' || (0,ranges/* fits */.lA)(version, asked));
    if (fitting)
        return use(fitting.name);
    const next = (0,ranges/* nearest */.pA)(alike.length > 0 ? alike : here, asked);
    const used = next && next.version.join('.') + (next.isStable ? '' : ` (${channelOf(next.name ?? 'not stable')})`);
    return { ...use(next?.name), shortfall: insteadOf(`Rust ${written}`, used) };
}
function chooseVersions(toolchains, means) {
    const choices = ['node', 'python', 'go', 'java', 'rust'].flatMap((tool) => {
        const written = toolchains[tool]?.trim();
        if (!written)
            return [];
        return tool === 'rust' ? chooseRust(written, means) : choose(tool, written, means);
    });
    return Promise.all(choices);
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
const isFailure = (chain) => FAILS.test((0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain)) && (chain.links.at(-1)?.args !== undefined || (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain) === 'flunk');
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
/* harmony import */ var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16562);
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
/** Quotes text from the repository for a finding, on one line of at most 80 characters. */
function quoted(text) {
    const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
    return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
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
    return tokens.flatMap((next, at) => {
        if (next.kind === 'group')
            return { ...next, items: substitute(next.items, scope) };
        const isName = next.kind === 'word' && tokens[at - 1]?.text !== '.' && !/^[:=]$/.test(tokens[at + 1]?.text ?? '');
        const value = isName ? valueOf(next.text, scope) : undefined;
        return value?.everywhere ? value.tokens : next;
    });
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
const DECLARES = /^(const|let|var|mut|static|export|final|pub)$/;
const EXPECTED_NAME = /^(want|expect)/i;
const STARTING_VALUE = /^(true|false|null|nil|none|undefined|0|"")$/i;
/** The names that a file sets more than once. */
function reassignedIn(tree) {
    const [once, again] = [new Set(), new Set()];
    (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tree).forEach((name, at, words) => {
        const isSet = /^(:?=|[+-]=|\+\+|--)$/.test(words[at + 1] ?? '') || words[at - 1] === '&';
        if (isSet && !EXPECTED_NAME.test(name))
            (once.has(name) ? again : once).add(name);
    });
    return again;
}
/** If the statement is an assignment, stores the value of each name in `scope`. */
function assign(statement, scope, { typeComesFirst }, reassigned) {
    const at = statement.findIndex((next) => /^(:?=|[+-]=|\+\+|--)$/.test(next.text));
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
    statementStarts = new Set();
    notes = [];
    constructor(text) {
        this.text = text;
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
                isWritten && (this.statementStarts.delete(start) || startsStatement?.(items.at(-1), next, line > lastLine));
            lastLine = line;
            items.push(next);
            if (next.kind === 'group')
                open.push({ group: next, items: open.length < MAX_DEPTH ? next.items : items });
        };
        const readUpTo = (limit) => {
            const part = this.text.slice(position, limit);
            for (let found = pattern.exec(part); found; found = pattern.exec(part)) {
                const [text, start, end] = [found[0], position + found.index, position + pattern.lastIndex];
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

/***/ 16562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ parserFor),
/* harmony export */   Em: () => (/* binding */ bracketed),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   pz: () => (/* binding */ loadedParser)
/* harmony export */ });
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _package_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24719);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9907);
// Reads code with tree-sitter. `npm run bundle` copies it and its grammars to dist/tree-sitter/, because it crashes if
// it is bundled.



/** Only text that is full of errors takes this long. */
const MOST_MILLISECONDS = 10_000;
let library;
const parsers = new Map();
const pathOf = (file) => (0,_package_files_js__WEBPACK_IMPORTED_MODULE_1__/* .packagePath */ .C)('dist', 'tree-sitter', file);
async function loadLibrary() {
    const loaded = (await import(
    /* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_0__.pathToFileURL)(pathOf('web-tree-sitter.mjs')).href));
    await loaded.Parser.init();
    return loaded;
}
async function loadParser(grammar) {
    const { Language, Parser } = await (library ??= loadLibrary());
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
function treeOf(parser, text) {
    const deadline = Date.now() + MOST_MILLISECONDS;
    parser.reset();
    return parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
}
/** The function that it gives takes text that is `clean`. */
async function parserFor(syntax, path) {
    const parser = await loadedParser(syntax, path);
    return (text, firstLine) => parse(parser, syntax, `${text}\n`, firstLine);
}
function parse(parser, syntax, text, firstLine) {
    const { leftOut, strings, statementLists, others = {} } = syntax;
    const tree = treeOf(parser, text);
    if (!tree)
        return { tree: [], errorLine: 1 };
    const outline = new _outline_js__WEBPACK_IMPORTED_MODULE_2__/* .Outline */ .R(text);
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
                    outline.statementStarts.add(child.startIndex);
        others[type]?.(node, outline);
    }
    let errorLine;
    for (let node = tree.rootNode; node?.hasError; node = node.children.find(({ hasError }) => hasError))
        errorLine = node.startPosition.row + 1;
    tree.delete();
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
    items.forEach((next, at) => {
        if (next.text === ';' || (next.text === ',' && at === items.length - 1))
            return;
        into.push(next.text);
        if (next.kind === 'group')
            flat(next.items, into).push(CLOSER[next.text] ?? '');
    });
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


/***/ }),

/***/ 12697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ subjectFor)
/* harmony export */ });
/** What a commit is called. The words of a change request say what was asked, and not what was done. */
function subjectFor({ progress, attempt }, files) {
    const { work, result } = attempt.run;
    if (!progress.changeRequest)
        return (progress.merge ? undefined : work.subject) ?? progress.subtask.title;
    const [sentence = ''] = (result?.summary ?? '').split(/\n|(?<=\.) /, 1);
    // "Done." describes nothing.
    const described = sentence.split(' ').length >= 3 ? sentence.replace(/^I (have )?/, '') : undefined;
    return work.subject ?? described ?? `Change ${files.slice(0, 3).join(', ')}`;
}


/***/ }),

/***/ 214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Excerpt)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63465);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99690);



const LONGEST_LINE = 300;
const LONGEST_READ = 2_300;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE = /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^(\[INFO] )?Download(ing|ed) from |^Progress \(\d+\): |^\s*(duration_ms:|---$|\.\.\.$)/;
const KEY_BEGINS = /-----BEGIN [A-Z\d ]*PRIVATE KEY[A-Z ]*-----(?!.*-----END )/;
/** The last line of a key may be short. Before it come headers and an empty line, in some formats. */
const KEY_LINE = /[A-Za-z\d+/]{32,}={0,2}|[A-Za-z\d+/]+={0,2}(?=(\\n)?["',+ ]*$)/g;
const MOST_KEY_LINES = 120;
const sizeOf = (line) => Math.min(line.length, LONGEST_LINE) + 1;
/** Keeps the lines of a command's output that matter: the first signs of trouble with what follows them, and the end. */
class Excerpt {
    trouble = [];
    tail = [];
    troubleSize = 0;
    tailSize = 0;
    count = 0;
    following = 0;
    /** How many more lines may belong to a private key that has begun. */
    keyLines = 0;
    add(raw) {
        const whole = this.withoutKey((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.slice(0, LONGEST_LINE + _secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_SECRET */ .mz)).trimEnd());
        const line = whole.slice(0, LONGEST_READ);
        if (NOISE.test(line))
            return;
        const entry = [this.count++, whole];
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
    /** A private key that we were not told of is recognised by its first line, so it is hidden before lines are left out. */
    withoutKey(line) {
        const start = line.slice(0, LONGEST_READ);
        if (KEY_BEGINS.test(start))
            this.keyLines = MOST_KEY_LINES;
        else if (start.includes('-----END '))
            this.keyLines = 0;
        else if (this.keyLines > 0) {
            const isFull = /[A-Za-z\d+/]{32}/.test(start);
            const mayBeHeader = this.keyLines > MOST_KEY_LINES - 4 && /^\W*$|(Proc-Type|DEK-Info|Version|Comment): /.test(start);
            // A message may name a key's first line with no key after it.
            const isLast = !isFull && !mayBeHeader && this.keyLines < MOST_KEY_LINES;
            this.keyLines = isFull || mayBeHeader ? this.keyLines - 1 : 0;
            if (isFull || isLast)
                return start.replace(KEY_LINE, _redact_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v5);
        }
        return line;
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


/***/ })

};
