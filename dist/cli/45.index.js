export const id = 45;
export const ids = [45];
export const modules = {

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

/***/ 66171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ blameFor),
/* harmony export */   VV: () => (/* binding */ failsVerdict),
/* harmony export */   it: () => (/* binding */ holdsBack)
/* harmony export */ });
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);

/** How far a check got. One that was cut short may have been about to fail at any point. */
const reach = (result) => ['no-setup', 'disturbed', 'absent'].includes(result.outcome) ? 0 : result.outcome === 'missing' ? 1 : 2;
/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'unknown': it did not run on the head, and the
 * change is not what kept it from running; or it fails there, and the base's run was cut short.
 */
function blameFor({ base, head, mustFix }) {
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(head))
        return 'nobody';
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isCutShort */ .zy)(head))
        return 'unknown';
    if (mustFix)
        return 'change';
    if (!(0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(head))
        return reach(head) < reach(base) ? 'change' : 'unknown';
    if (head.outcome !== 'failed')
        return 'change';
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isCutShort */ .zy)(base) ? 'unknown' : base.outcome === 'failed' ? 'base' : 'change';
}
const failsVerdict = (check) => blameFor(check) === 'change';
/** Whether work should not be built on: it fails this check, or one of the two sides alone runs out of time in it. */
function holdsBack(check) {
    const { base, head, mustFix } = check;
    if (head.outcome === 'timeout')
        return mustFix || base.outcome !== 'timeout';
    return failsVerdict(check) || (head.outcome === 'failed' && base.outcome === 'timeout');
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
function changesIn({ edits, replaced }, compared, base, head) {
    const [before, now] = [(0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(base), (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(head)];
    if (head.is === 'not-run' || (!before && !now))
        return NO_CHANGES;
    // The command has failed before it reached its tests, and its output says more than a list of all of them.
    if (!now && (0,_blame_js__WEBPACK_IMPORTED_MODULE_0__/* .failsVerdict */ .VV)(compared))
        return NO_CHANGES;
    const after = now ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TESTS */ .q0;
    const { fixed, broken, added, ...difference } = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .differenceOf */ .Pq)(before ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TESTS */ .q0, after, edits);
    // The base's commands may have run each test twice, such as with and without a race detector.
    const running = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_7__/* .byKey */ .dX)(replaced.includes(head.result.name) ? after.tests.filter(({ outcome }) => outcome !== 'skipped') : []);
    const lost = difference.lost.filter((test) => test.file === undefined || !running.has((0,_test_id_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(test)) || edits.isInChangedPlace(test));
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

/***/ 31340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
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
// EXTERNAL MODULE: ./src/change/gaps.ts
var gaps = __webpack_require__(93427);
;// CONCATENATED MODULE: ./src/change/judge/gaps.ts
// Puts the gaps in the order in which a reviewer should see them.

/** The kinds take turns, so that many of one kind cannot hide the others. A line has one gap. */
function gapsIn({ notices }, { search }) {
    const all = [...notices, ...(search?.gaps ?? [])];
    const places = new Set();
    const single = all.filter(({ file, line }) => places.size < places.add(`${line} ${file}`).size);
    return gaps/* Gap */.X.shape.kind.options
        .flatMap((kind) => single.filter((gap) => gap.kind === kind).map((gap, turn) => ({ gap, turn })))
        .sort((a, b) => a.turn - b.turn)
        .map(({ gap }) => gap);
}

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
const ofTrial = (outcomes, where) => outcomes.flatMap((outcome) => outcome.is === 'not-run' && !['absent', 'spared'].includes(outcome.result.outcome)
    ? { what: `check ${outcome.result.name}${where}`, why: whyNotRun(outcome.result) }
    : ((0,change_outcome/* reportIn */.kf)(outcome)?.unreadable.map(({ what, why }) => ({ what: what + where, why })) ?? []));
/** What a check that is no worse than on the base has left out. */
function behindOldFailures({ chains }, outcome) {
    const { name } = outcome.result;
    const report = (0,change_outcome/* reportIn */.kf)(outcome);
    const mayHaveStopped = outcome.is === 'ran' && !outcome.passed && chains.includes(name);
    const why = report?.stoppedEarly ? 'it ended before its last test' : 'any commands after the one that failed';
    const refused = outcome.is === 'ran' && !outcome.passed && !report ? outcome.result.refusedHosts.slice(0, 3) : [];
    return [
        ...refused.map((host) => ({
            what: `check ${name}`,
            why: `the sandbox refused ${host}, which \`sandbox.hosts\` can open`,
        })),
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
    if (candidates.length === 0) {
        const reason = whyNoCandidate(reading, outcomes, shown);
        const holds = shown.isClean && !shown.losesTests && !oldTests.isUnknown && outcomes.search?.isRunByOldTests;
        return { reason: holds && (0,change_proof/* mayBeKept */.Zv)(reason) ? 'kept' : reason };
    }
    const proof = (0,change_proof/* proofBy */.uM)(candidates);
    if ((0,change_proof/* levelOf */.In)(proof) !== 'proven')
        return proof;
    // A disagreement fails nothing, because testers are often wrong. It only keeps the change from being called proven.
    if (independent?.result === 'disagrees')
        return { ...proof, reason: 'disputed' };
    if (oldTests.isUnknown)
        return { ...proof, reason: 'maybe-altered' };
    return shown.hasGaps ? { ...proof, hasGaps: true } : proof;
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
    // A check that picks what is affected rightly picks no test for a change to the docs.
    const isUnaffected = !reading.hasCode && reading.testFiles.length + tests.length === 0 && all.some(affected/* picksAffected */.Dd);
    if (isUnaffected && passed.length === head.length)
        return undefined;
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
    const candidates = (0,new_tests/* candidatesOf */.kW)(reading, outcomes, all('fixed')).filter(({ test }) => !sharing.has((0,test_id/* keyOf */.TN)(test)));
    const tests = {
        fixed: candidates.flatMap(({ test, needsPackage }) => (needsPackage ? [] : test)),
        ...{ broken, lost, altered, failing: all('failing'), removed: [...removed.values()] },
        flaky: (0,test_id/* onceEach */.fF)(onHead.tests.filter(({ flaky }) => flaky)),
    };
    const unloaded = [...new Set(judged.flatMap((check) => check.unloaded))];
    const gaps = gapsIn(reading, outcomes);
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
            hasGaps: gaps.length > 0,
            isClean: isClean && !fails,
        }),
        gaps,
        unseen: outcomes.search?.unseen ?? [],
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
/* harmony export */   L7: () => (/* binding */ failedOn),
/* harmony export */   dO: () => (/* binding */ failsOnOldCode),
/* harmony export */   ej: () => (/* binding */ mayHaveNewData),
/* harmony export */   kW: () => (/* binding */ candidatesOf),
/* harmony export */   z0: () => (/* binding */ refusalsIn)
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
/** A compiler that runs before the tests names the file that it refuses, with a line. */
function refusalsIn(output) {
    const refused = new Set(Array.from(output.matchAll(REFUSAL), ([, path = '']) => stemOf(path)));
    return (file) => refused.has(stemOf(file));
}
/** Whether a test may fail on the old code although it is not new, since its data or a helper has changed. */
function mayHaveNewData({ written, testFiles }) {
    const withNewTests = new Set(written.map(({ file }) => file));
    return testFiles.some(({ path }) => !withNewTests.has(path));
}
/** The tests that pass on the head, and that failed in one check on the old code. Those whose file did not load are among them. */
function failedIn(reading, { base, head }, tried, mixed) {
    const { sourceOf, edits } = reading;
    const { name, output } = tried.result;
    const now = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(name, head));
    if (tried.is === 'not-run' || !now)
        return [];
    const old = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(tried) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0;
    const olds = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)(old.tests.filter(({ outcome }) => outcome === 'failed'));
    const inTree = now.tests.filter((test) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wasAskedFor */ .lU)(mixed, test));
    const { fixed, added } = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)(old, { ...now, tests: inTree }, _test_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .UNEDITED */ .Xo);
    const unloaded = new Map(old.unloaded.map(({ file, message }) => [file, message]));
    const reached = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .placesIn */ .yN)(old);
    const isRefused = refusalsIn(output);
    const wasRefused = (file) => !tried.passed && !reached.has(file) && isRefused(file);
    const onBase = (0,_test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .Pq)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(name, base)) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0, now, edits);
    const notPassedBefore = new Set([...onBase.added, ...onBase.fixed]);
    // An old test that only shares its file with a missing name, or fails by chance, says nothing about the change.
    const isNew = (test) => notPassedBefore.has(test) || sourceOf(test) !== undefined;
    const hasNewData = mayHaveNewData(reading);
    const failed = fixed
        .map((test) => ({ test, failure: causeIn(olds.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(test))) }))
        .filter(({ test, failure }) => isNew(test) || (hasNewData && failure.cause !== 'missing-name'));
    const notLoaded = added.flatMap((test) => {
        const { file = '' } = test;
        const message = unloaded.get(file) ?? (wasRefused(file) ? output.slice(-1_000) : undefined);
        return message !== undefined && test.outcome === 'passed' && isNew(test)
            ? [{ test, failure: { cause: 'missing-name', message } }]
            : [];
    });
    return [...failed, ...notLoaded];
}
const failedOn = (reading, outcomes, mixed) => mixed?.outcomes.flatMap((tried) => failedIn(reading, outcomes, tried, mixed)) ?? [];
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
/** By key: the tests that a repeat has seen fail on the head, or pass on the old code in every check that ran them. */
function waveringIn({ repeats: { old = [], head = [] } = {} }) {
    const keysIn = ({ outcomes }, outcome) => outcomes.flatMap((each) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(each)?.tests.filter((test) => test.outcome === outcome) ?? []).map(_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN);
    const passed = old.flatMap((run) => {
        const failed = new Set(keysIn(run, 'failed'));
        return keysIn(run, 'passed').filter((key) => !failed.has(key));
    });
    return new Map([
        ...passed.map((key) => [key, 'old']),
        ...head.flatMap((run) => keysIn(run, 'failed')).map((key) => [key, 'head']),
    ]);
}
/** The tests that fail on the old code and pass on the new. `mended` are those that failed on the base itself. */
function candidatesOf(reading, outcomes, mended) {
    const { base, newTests, newPackages, canary } = outcomes;
    const onBase = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .byKey */ .dX)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .testsIn */ .pu)(base).tests.filter(({ outcome }) => outcome === 'failed'));
    const wasTried = (test) => newTests !== undefined && (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wasAskedFor */ .lU)(newTests, test);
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
    const wavering = waveringIn(outcomes);
    return [...new Map(all.map((each) => [(0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(each.test), each])).values()].map((found) => {
        const each = { ...found, wavers: wavering.get((0,_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(found.test)) };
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
function breakage(base, tried, choice) {
    const onBase = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(tried.result.name, base);
    const before = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(onBase);
    if (tried.is === 'not-run' || onBase?.is !== 'ran')
        return { tests: [], failsWhole: false };
    if (!before)
        return { tests: [], failsWhole: onBase.passed && !tried.passed };
    const now = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)(tried) ?? _test_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0;
    const passed = before.tests.filter((test) => test.outcome === 'passed' && (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .wasAskedFor */ .lU)(choice, test));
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
    const found = tried.map((each) => ({ check: each.result.name, ...breakage(base, each, oldTests ?? {}) }));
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

/***/ 42454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ renamedIn),
/* harmony export */   R: () => (/* binding */ declarationsIn)
/* harmony export */ });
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


/***/ }),

/***/ 9763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ onlyReads),
/* harmony export */   U6: () => (/* binding */ mayBuild),
/* harmony export */   _o: () => (/* binding */ mayRunTests),
/* harmony export */   cQ: () => (/* binding */ testCheckOf),
/* harmony export */   f3: () => (/* binding */ suitesOf),
/* harmony export */   wP: () => (/* binding */ runsNoTest)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86560);
// Which checks run tests, and which ones those need. Where no runner was recognised, only names and commands tell.

const READER = /(^|[^a-z])(lint|linter|format|fmt|style|vet|types|type-?check)([^a-z]|$)/i;
const NAMES_TESTS = /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/;
/** The check to use where none reports single tests. */
const testCheckOf = (checks) => checks.find(({ name }) => /^tests?$/i.test(name)) ??
    checks.find(({ kind }) => kind === 'test') ??
    checks.find(({ name }) => /test|spec|unit|e2e/i.test(name)) ??
    checks.find(({ name, command }) => !READER.test(name) && NAMES_TESTS.test(command));
const BUILDS = /build|compile/i;
const READS = /lint|format|fmt|style|vet|type/i;
const TOOLS = /\b(prettier|tsc|mypy|pyright|ruff|flake8|black|clippy|rubocop|audit|docs?)\b/i;
/** Whether it is plainly a build, a linter or the like. */
const runsNoTest = ({ name, command, kind }) => kind === 'build' || BUILDS.test(command) || [READS, TOOLS].some((words) => words.test(`${name} ${command}`));
/** The checks that look as if they ran tests. If none does, all that might. */
function mayRunTests(checks) {
    const plainly = checks.filter((check) => testCheckOf([check]));
    return plainly.length > 0 ? plainly : checks.filter((check) => !runsNoTest(check));
}
/** Whether it is plainly a linter, a formatter or a type checker. `runs` are the programs that it comes down to. */
const onlyReads = (check) => !mayBuild(check) &&
    (READER.test(check.name) || TOOLS.test(check.command)) &&
    !testCheckOf([check]) &&
    check.runs.every((run) => {
        const [, program = '', ...args] = run.split(' ');
        return READS.test(program) || TOOLS.test(program) || !NAMES_TESTS.test([program, ...args].join(' '));
    });
/** Whether later checks may need what this one leaves behind. */
const mayBuild = ({ name, kind }) => kind ? kind === 'build' : BUILDS.test(name) || !(READS.test(name) || /test/i.test(name));
/** The checks that run tests, going by how they did on one side. */
const suitesOf = (checks, side) => checks.filter((check) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .reportIn */ .kf)((0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeFor */ ._n)(check.name, side)) ?? check === testCheckOf(checks));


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

/***/ 30676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ acceptanceOf),
/* harmony export */   x: () => (/* binding */ examineAccepted)
/* harmony export */ });
/* harmony import */ var _change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65705);
/* harmony import */ var _change_judge_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33643);
/* harmony import */ var _change_judge_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31340);
/* harmony import */ var _change_permissions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89716);
/* harmony import */ var _change_terms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34247);
/* harmony import */ var _change_test_id_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19058);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90108);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78282);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27011);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25977);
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
    const lost = (0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_9__/* .byKey */ .dX)(tests.lost);
    return {
        findings: reading.findings.filter((read) => findings.some((each) => !each.permitted && (0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(each, read))),
        losses: (0,_change_judge_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeChecks */ .L)(reading, outcomes, []).flatMap((check) => check.lost.filter((test) => lost.has((0,_change_test_id_js__WEBPACK_IMPORTED_MODULE_9__/* .keyOf */ .TN)(test)))),
    };
}
/** Whether a run of an earlier commit may show that it did less than its source suggests. */
const needsRun = ({ findings, losses }) => losses.length > 0 || findings.some(({ test, check }) => (test ?? check) !== undefined);
async function weakeningBy(runner, change, runs) {
    if (!runs)
        return { findings: (await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .readChange */ .pm)(runner, change)).findings, losses: [] };
    const tried = await _examine_js__WEBPACK_IMPORTED_MODULE_6__/* .Examination */ .a.begin(runner, change);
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
    const all = await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .findingsIn */ ._0)(runner, { base: then.head, head: now.head });
    const ofBase = all.length > 0 ? await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .findingsIn */ ._0)(runner, { base: then.base, head: now.base }) : [];
    const gists = new Set(ofBase.map(_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .vs));
    return all.filter((finding) => !gists.has((0,_change_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .vs)(finding)));
}
/** How much of what the change weakens `now` this commit did too. With `runs`, its checks are run. */
async function doneBy(given, { change, reading }, { commit, base, isForeign }, { now, runs }) {
    if (base === change.base && commit === headOf(change))
        return now;
    const runner = isForeign ? { ...given, code: { holdsFork: true } } : given;
    const pull = { head: commit, terms: (0,_change_terms_js__WEBPACK_IMPORTED_MODULE_4__/* .termsFor */ .$_)(change.terms, runner.code), grants: [ANYTHING] };
    const merge = await (0,_pull_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeInto */ .Pz)(runner, { ...pull, tip: base });
    const then = merge.conflicts ? await (0,_pull_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeInto */ .Pz)(runner, { ...pull, tip: merge.base }) : merge;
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
async function examineAccepted({ remote, ...runner }, change, consents) {
    const given = consents.filter(({ acceptances, grants = [] }) => acceptances.length + grants.length > 0);
    if (given.length === 0)
        return { examination: await (0,_examine_js__WEBPACK_IMPORTED_MODULE_6__/* .examine */ .s)(runner, change), accepted: [] };
    const examination = await (0,_examine_js__WEBPACK_IMPORTED_MODULE_6__/* .examine */ .s)(runner, { ...change, grants: [...change.grants, ANYTHING] });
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
/* harmony export */   DS: () => (/* binding */ BaseChecker),
/* harmony export */   Od: () => (/* binding */ fromStore),
/* harmony export */   qD: () => (/* binding */ checkBase)
/* harmony export */ });
/* harmony import */ var _async_abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32718);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66185);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63502);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63434);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81433);






/** Runs set-up and the checks on the base. A failure gets a second try, because a flaky one would excuse a real one later. */
async function checkBase(runner, given) {
    const { base, baseTerms: terms = given.terms } = given;
    const ground = { ...given, terms };
    if (terms.checks.length === 0 && terms.setup)
        return runner.worktrees.use(base, (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .preparationFor */ .Xp)(runner, ground), ({ failedSetup }) => Promise.resolve({ failedSetup, checks: [] }));
    const { outcomes } = await (0,_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .runTrial */ .W)(runner, ground, {
        label: 'base',
        commit: base,
        hasOwnSetup: true,
        checks: terms.checks,
        isWorthRepeating: ({ result }) => result.outcome === 'failed',
    });
    await (0,_stored_js__WEBPACK_IMPORTED_MODULE_4__/* .storeResults */ .m)(runner, base, terms, outcomes);
    const checks = outcomes.map(({ result }) => result);
    const notRun = checks.find(({ outcome }) => outcome === 'no-setup');
    return { failedSetup: notRun && _change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .CommandResult */ .Pe.parse({ ...notRun, outcome: 'failed' }), checks };
}
/** Stored results, unless a run of this job or this task knows better. */
async function fromStore(runner, { base, terms: own, baseTerms: terms = own }, needed) {
    const facts = { tree: await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(runner.repository, base), conditions: (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(terms) };
    const keys = needed.map(({ command }) => (0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .checkKey */ .yR)({ ...facts, command }));
    const hasRun = keys.some((key) => runner.known.has(key) || runner.failedBefore.has(key));
    return hasRun || needed.length === 0 ? undefined : (0,_stored_js__WEBPACK_IMPORTED_MODULE_4__/* .storedResults */ .o)(runner, base, terms, needed);
}
async function storedOrChecked(runner, ground) {
    const checks = await fromStore(runner, ground, (ground.baseTerms ?? ground.terms).checks);
    return checks ? { checks } : checkBase(runner, ground);
}
const keyOf = ({ base, terms, baseTerms = terms }) => `${base} ${(0,_check_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(baseTerms)}`;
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
        const started = { key, stop, result: storedOrChecked({ ...runner, signal: stop.signal }, ground) };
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
/* harmony export */   A0: () => (/* binding */ hasDatabase),
/* harmony export */   Dm: () => (/* binding */ madeIn),
/* harmony export */   M_: () => (/* binding */ supply),
/* harmony export */   Tc: () => (/* binding */ isBuild),
/* harmony export */   hY: () => (/* binding */ prebuiltIn),
/* harmony export */   iV: () => (/* binding */ dropDatabases),
/* harmony export */   nB: () => (/* binding */ hasBuildInHome),
/* harmony export */   yz: () => (/* binding */ namesOwnPath),
/* harmony export */   zw: () => (/* binding */ downloadsOf)
/* harmony export */ });
/* unused harmony export usualCachesIn */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98107);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91562);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2418);
/* harmony import */ var _sandbox_servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45721);
// Sorts what a job has left by what each language says of its tools. Only downloads and caches that go by content pass on.







const CACHES = _languages_all_js__WEBPACK_IMPORTED_MODULE_4__/* .LANGUAGES */ .Yj.map(({ caches }) => caches);
const DOWNLOADS = CACHES.map(({ downloads }) => downloads);
const USUAL = CACHES.flatMap(({ usual }) => usual);
const PREBUILT = CACHES.flatMap(({ prebuild }) => prebuild?.inHome ?? []);
const DISPENSABLE = [...DOWNLOADS, ...CACHES.map(({ scratch }) => ({ paths: scratch }))];
const DEPENDENCIES = [...DISPENSABLE, ...CACHES.flatMap(({ installs }) => installs.inHome ?? [])];
const isInstalled = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(CACHES.flatMap(({ installs }) => installs.inTree ?? []));
async function filesBelow(home, folders) {
    const all = [];
    for (const folder of folders) {
        if (!(await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isRealFolder */ .jj)(home, folder)))
            continue;
        const { files, links } = await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, folder));
        const inHome = (path) => `${folder}/${path}`;
        all.push({ files: files.map(inHome), links: links.map(inHome) });
    }
    return { files: all.flatMap(({ files }) => files), links: all.flatMap(({ links }) => links) };
}
/** The files and links of a home, or of some of its folders, and which of them are of these sorts. */
async function sortHome(home, sorts, folders) {
    const { files, links } = await (folders ? filesBelow(home, folders) : (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(home));
    const read = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(home, path), 'latin1').catch(() => '');
    const found = new Set((await Promise.all(sorts.flatMap((sort) => sort.find?.({ files, read }) ?? []))).flat());
    const isListed = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(sorts.flatMap(({ paths }) => paths));
    return { files, links, isOfSort: (path) => found.has(path) || isListed(path) };
}
async function downloadsIn(home, folders) {
    const { files, links, isOfSort } = await sortHome(home, DOWNLOADS, folders);
    return { home, files: [...files, ...links].filter(isOfSort) };
}
const downloadsOf = ({ folders }) => downloadsIn(folders.home);
/** The raw paths of what has been compiled into a home. */
const prebuiltIn = async (home) => (await filesBelow(home, PREBUILT)).files;
/** What a home holds in the folders that CI's cache actions save. */
const usualCachesIn = async (home) => ({
    home,
    files: [...(await downloadsIn(home, USUAL)).files, ...(await prebuiltIn(home))],
});
const supply = ({ home, files }, to) => (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .copyMissing */ .Ke)(home, to.folders.home, files);
/** Whether an untracked path of a tree is perhaps a build, which fits only the commit that it was made from. */
const isBuild = (path) => !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockfile */ .em)(path) && !isInstalled(path.endsWith('/') ? `${path}file` : path);
async function hasBuildInHome({ folders: { home } }) {
    const { files, isOfSort } = await sortHome(home, DEPENDENCIES);
    return !files.every(isOfSort);
}
const dataIn = ({ folders }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folders.home, _sandbox_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_DATA */ .Po);
/** Whether set-up has called a database, and so perhaps filled it. */
const hasDatabase = async (worktree) => Boolean(await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(dataIn(worktree)));
const dropDatabases = (worktree) => (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .removeFolder */ .v$)(dataIn(worktree));
/** The raw paths of the files that set-up has made, and that no tool would make again. `installed` names those in the tree. */
async function madeIn({ folders }, installed) {
    const { files, isOfSort } = await sortHome(folders.home, [...DISPENSABLE, { paths: [`${_sandbox_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_DATA */ .Po}/**`] }]);
    const untracked = new Set(installed.map(_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .rawPath */ .av));
    const inTree = (await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(folders.tree)).files.filter((file) => [file, ...(0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(file).map((folder) => `${folder}/`)].some((path) => untracked.has(path)));
    return [...inTree, ...files.filter((file) => !isOfSort(file)).map((file) => `~/${file}`)];
}
/** Whether a file or a link in the tree or the home holds the path of either, as a virtual environment does. */
async function namesOwnPath({ folders: { tree, home } }) {
    if ((await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .filesNaming */ .OM)(tree, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(tree))).length > 0)
        return true;
    return !(await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .filesNaming */ .OM)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(tree))).every((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(DISPENSABLE.flatMap(({ paths }) => paths)));
}


/***/ }),

/***/ 63502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yb: () => (/* binding */ conditionsOf),
  Xp: () => (/* binding */ preparationFor),
  JT: () => (/* binding */ runChecks),
  rm: () => (/* binding */ sharesPorts)
});

// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/change/files.ts
var files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/change/outcome.ts
var change_outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/change/terms.ts
var change_terms = __webpack_require__(34247);
// EXTERNAL MODULE: ./src/change/test-difference.ts
var test_difference = __webpack_require__(37644);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
;// CONCATENATED MODULE: ./src/evidence/affected.ts
// A check that picks what is affected asks git what has changed. On the base that is nothing, and in a mixture only a part. So
// each tree is shown on top of a base that differs from it in the files of the change, and all trials make one selection.




/** Without these, Turborepo and Nx take the base to be `main`. */
const BASE_VARIABLES = { TURBO_SCM_BASE: affected/* PULL_BASE */.oA, NX_BASE: affected/* PULL_BASE */.oA };
/** A commit with the files of `commit`, whose jobs see its first parent as the base. `against` is that parent's tree. */
async function asTheChange(repository, { base, head = base }, commit) {
    const [whole, own] = [await (0,diffs/* changesBetween */.iv)(repository, base, head), await (0,diffs/* changesBetween */.iv)(repository, base, commit)];
    const [inChange, inTrial] = [new Set((0,files/* pathsOf */.wG)(whole)), new Set((0,files/* pathsOf */.wG)(own))];
    const ofHead = whole.flatMap(({ from, after }) => (from ? [{ path: from }, after] : [after]));
    // The test files that a trial leaves out are no change. Those that it brings, such as a tester's, are.
    const leftOut = new Set(own.flatMap(({ from, path, after }) => from ?? (after.blob ? [] : path)));
    const against = await (0,trees/* withEntries */.bA)(repository, commit, [
        ...(0,diffs/* undoing */.Hx)(own).filter(({ path }) => inChange.has(path) || !leftOut.has(path)),
        ...ofHead.filter(({ path }) => !inTrial.has(path)),
    ]);
    const isBase = against === (await (0,trees/* treeOf */.g7)(repository, base));
    const parent = isBase ? base : await (0,trees/* commitTree */.SC)(repository, against, [base], 'Stand in for the base\n');
    // As in the merge that CI checks out, HEAD^1 is the base.
    const parents = commit === head && head !== base ? [parent, head] : [parent];
    const shown = await (0,trees/* commitTree */.SC)(repository, await (0,trees/* treeOf */.g7)(repository, commit), parents, 'Merge the change\n');
    repository.basesOf.set(shown, parent);
    return { commit: shown, against };
}

// EXTERNAL MODULE: ./src/evidence/reports.ts
var reports = __webpack_require__(96790);
// EXTERNAL MODULE: ./src/evidence/shell.ts + 9 modules
var evidence_shell = __webpack_require__(98525);
// EXTERNAL MODULE: ./src/evidence/unread.ts
var unread = __webpack_require__(36658);
;// CONCATENATED MODULE: ./src/evidence/check-runner.ts












const MOST_REWRITTEN = 200;
/** A result is used again only if it was measured, and its tests were named, as they are now. */
const MEASURING = 2;
/** The settings go through their schema, which puts their keys in one order. */
function conditionsOf(terms) {
    const { sandbox, testReports, services, toolchains } = terms;
    const settings = [MEASURING, change_terms/* SandboxTerms */.Z7.parse(sandbox), testReports, services, toolchains];
    return (0,hash/* hashOf */.q)((0,change_terms/* commandsOf */.Kf)(terms) + JSON.stringify(settings)).slice(0, 12);
}
const preparationFor = (runner, { base, reviewed = base, terms, baseTerms }) => ({
    base: reviewed,
    setup: terms.setup,
    checks: terms.checks.map(({ command }) => command),
    shell: (0,evidence_shell/* shellFor */.En)(runner, terms),
    ofBase: baseTerms && preparationFor(runner, { base: reviewed, terms: baseTerms }),
});
/** Runs that share a database, or the machine's ports, would disturb each other, and so take turns. */
const sharesPorts = ({ sandbox }) => !sandbox.enabled || sandbox.ports.length > 0;
/** Runs a commit's checks in order, unless its tree has been checked before. A check that did not run is never remembered. */
async function runChecks(runner, ground, request) {
    const { shelf } = runner;
    const { commit, checks, setUpAt = commit, isAlone, only, spare, marks, commandMs } = request;
    const tree = await (0,trees/* treeOf */.g7)(runner.repository, commit);
    const shown = checks.some(affected/* picksAffected */.Dd) ? await asTheChange(runner.repository, ground, commit) : undefined;
    const factsOf = (check) => {
        const choice = [only, (0,affected/* picksAffected */.Dd)(check) && shown?.against].filter(Boolean);
        const conditions = conditionsOf(ground.terms) + (choice.length > 0 ? (0,hash/* hashOf */.q)(JSON.stringify(choice)).slice(0, 12) : '');
        return { name: check.name, command: check.command, commit, tree, conditions, clean: true };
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
        const { shell } = preparation;
        const own = { only, marks, env: shown && BASE_VARIABLES, timeoutMs: commandMs ?? shell.timeoutMs };
        const run = checkerIn(checkout, { ...shell, ...own }, withoutHooks);
        // What the earlier checks leave behind may be what this one needs, or what fails it.
        for (const earlier of checks.slice(0, outcomes.length))
            await run(earlier);
        for (const check of checks.slice(outcomes.length)) {
            const ran = await run(check, request.watches);
            if (!ran)
                return;
            let outcome = (0,change_outcome/* outcomeOf */.sG)({ ...factsOf(check), ...ran.result, notRun: checkout.notRun }, ran.report);
            if (!firstTry && (await getsSecondTry(outcome))) {
                firstTry = outcome;
                return;
            }
            const failedBefore = runner.failedBefore.get((0,results/* checkKey */.yR)(outcome.result));
            for (const earlier of [firstTry, failedBefore && (await (0,reports/* outcomeOfKept */.U8)(shelf, failedBefore))])
                if (earlier)
                    outcome = afterFailure(earlier, outcome);
            firstTry = undefined;
            outcome = { ...shelved(shelf, outcome), isAsOnBase: ran.isAsOnBase };
            runner.log(request.label, `${check.name}: ${outcome.result.outcome}`);
            if (outcome.is === 'ran')
                runner.remember(outcome.result);
            await accept(outcome);
            if (ended)
                return;
        }
    };
    const isOver = () => ended;
    for (const check of checks) {
        const known = runner.known.get((0,results/* checkKey */.yR)(factsOf(check)));
        if (!known || isOver())
            break;
        await accept(await (0,reports/* outcomeOfKept */.U8)(shelf, { ...known, name: check.name, commit }));
    }
    // A second try has a new worktree, so that nothing which the first one wrote can help it.
    const { worktrees } = runner;
    const at = shown?.commit ?? commit;
    const run = () => spare && !firstTry
        ? worktrees.reuse(spare, at, preparation, inOneWorktree, setUpAt)
        : worktrees.use(at, preparation, inOneWorktree, { setUpAt, isAlone, warms: commit === preparation.base });
    while (!isOver())
        await (sharesPorts(ground.terms) ? worktrees.inTurn(run) : run());
    return outcomes;
}
/** A check that passes after it has failed on the same files is flaky, and keeps the output of its failure. */
function afterFailure(failure, now) {
    if (failure.is === 'not-run' || now.is === 'not-run')
        return now;
    const [first, second] = [(0,change_outcome/* reportIn */.kf)(failure), (0,change_outcome/* reportIn */.kf)(now)];
    const report = first && second && (0,test_difference/* bothTries */.f6)(first, second);
    const hasRecovered = !failure.passed ||
        (report && (report.tests.length > first.tests.length || report.tests.some(({ flaky }) => flaky)));
    const isFlaky = now.passed && hasRecovered;
    return (0,change_outcome/* outcomeOf */.sG)(isFlaky ? { ...now.result, outcome: 'flaky', output: failure.result.output } : now.result, report ?? second);
}
/** Puts the report on the shelf, and shortens the output of a check in which nothing failed. */
function shelved(shelf, outcome) {
    const report = (0,change_outcome/* reportIn */.kf)(outcome);
    const result = { ...outcome.result, tests: report && (0,reports/* keepReport */.kA)(shelf, report) };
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
    return async ({ command }, watches) => {
        if (failedSetup) {
            const why = failedSetup.outcome === 'timeout' ? 'it ran out of time' : failedSetup.why;
            return { result: { ...failedSetup, outcome: 'no-setup', why } };
        }
        const hasRead = watches && (await (0,unread/* watchReads */.HH)(worktree.folders.tree, watches));
        const { result, report, mayBeOurFault } = withoutHooks.has(command)
            ? { result: await (0,evidence_shell/* runCommand */.d1)(shell, worktree, command), report: withoutHooks.get(command) }
            : await (0,evidence_shell/* runWithReport */.E1)(shell, worktree, command);
        if (mayBeOurFault) {
            withoutHooks.set(command, report);
            return undefined;
        }
        const isAsOnBase = hasRead && !(await hasRead());
        const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !(0,files/* isJournal */.iW)(path));
        for (const path of rewrote)
            rewritten.add(path);
        // It was a later part of the command that was not found.
        if (result.outcome === 'missing' && report?.tests.length)
            result.outcome = 'failed';
        return {
            result: { ...result, rewrote: rewrote.length > 0 ? rewrote.slice(0, MOST_REWRITTEN) : undefined },
            report,
            isAsOnBase,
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
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1134);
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

/***/ 78282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Examination),
  s: () => (/* binding */ examine)
});

// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/gaps.ts
var change_gaps = __webpack_require__(93427);
// EXTERNAL MODULE: ./src/change/judge/checks.ts
var checks = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/change/judge/judge.ts + 4 modules
var judge = __webpack_require__(31340);
// EXTERNAL MODULE: ./src/change/judge/old-tests.ts
var old_tests = __webpack_require__(45941);
// EXTERNAL MODULE: ./src/change/outcome.ts
var change_outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/change/test-lists.ts
var test_lists = __webpack_require__(22938);
// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/change/files.ts
var files = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/change/suites.ts
var change_suites = __webpack_require__(9763);
// EXTERNAL MODULE: ./src/async/once.ts
var once = __webpack_require__(46919);
// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var languages_kinds = __webpack_require__(67932);
// EXTERNAL MODULE: ./src/evidence/baseline.ts
var baseline = __webpack_require__(93410);
// EXTERNAL MODULE: ./src/evidence/check-runner.ts + 1 modules
var check_runner = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/reports.ts
var reports = __webpack_require__(96790);
// EXTERNAL MODULE: ./src/evidence/stored.ts
var stored = __webpack_require__(63434);
// EXTERNAL MODULE: ./src/evidence/trial.ts
var evidence_trial = __webpack_require__(81433);
// EXTERNAL MODULE: ./src/evidence/unread.ts
var unread = __webpack_require__(36658);
;// CONCATENATED MODULE: ./src/evidence/base.ts














const notRun = (outcome, commit, { name, command }) => ({
    ...{ outcome, name, command, commit },
    ...{ tree: '', clean: true, ms: 0, output: '', refusedHosts: [] },
});
const isShortCut = ({ result: { outcome, storedAt, hasSetupOfHead } }) => outcome === 'spared' || storedAt !== undefined || hasSetupOfHead === true;
/** `results` may still be on their way. */
function baseFrom(runner, change, results, { isRunning, docs } = { isRunning: true }) {
    const { base, terms, baseTerms = terms } = change;
    const added = terms.checks.filter(({ name }) => !baseTerms.checks.some((check) => check.name === name));
    const outcomesOf = (all) => (0,reports/* outcomesOfKept */.pi)(runner.shelf, [...all, ...added.map((check) => notRun('absent', base, check))]);
    const quick = results.then(outcomesOf);
    // A failure of the base's run is met where its outcomes are needed.
    quick.catch(() => undefined);
    return {
        isRunning,
        docs,
        quick,
        async lacksFor(head) {
            const outcomes = await quick;
            const unlisted = outcomes.filter((outcome) => isShortCut(outcome) && !(0,change_outcome/* reportIn */.kf)(outcome));
            return head.some((each) => (0,change_outcome/* reportIn */.kf)(each) && !each.isAsOnBase && (0,change_outcome/* outcomeFor */._n)(each.result.name, unlisted));
        },
        whole: (0,once/* lazily */.q)(async () => (await quick).some(isShortCut) ? outcomesOf((await (0,baseline/* checkBase */.qD)(runner, change)).checks) : quick),
    };
}
/** The base's checks that may name tests, with all that come down to other programs on the head. */
async function tellingChecks({ repository }, change) {
    const { base, head, terms, baseTerms = terms } = change;
    const [olds, nows] = await Promise.all([
        (0,commands_run/* followed */.Xd)(repository, base, baseTerms.checks),
        (0,commands_run/* followed */.Xd)(repository, head, terms.checks),
    ]);
    return olds.filter((old) => !(0,change_suites/* onlyReads */.AD)(old) || !nows.some(({ name, runs }) => name === old.name && runs.join() === old.runs.join()));
}
/** A failure may come from a check that was spared or from the head's set-up, so it leads to a run of all. */
async function runOnly(runner, change, checks) {
    const { base, head, terms, baseTerms = terms } = change;
    const ground = { ...change, terms: baseTerms };
    const borrows = await runner.worktrees.fitsBothSides(head, (0,check_runner/* preparationFor */.Xp)(runner, ground));
    if (checks.length < baseTerms.checks.length || borrows) {
        const remember = (result) => {
            if ((0,results/* isGreen */.gf)(result) && !borrows)
                runner.remember(result);
        };
        const isOver = (sofar) => !sofar.every(({ result }) => (0,results/* isGreen */.gf)(result));
        const trial = { label: 'base', commit: base, checks, isOver };
        const { outcomes } = await (0,evidence_trial/* runTrial */.W)({ ...runner, remember }, ground, trial);
        if (outcomes.length === checks.length && !isOver(outcomes)) {
            await (0,stored/* storeResults */.m)(runner, base, baseTerms, outcomes);
            return outcomes.map(({ result }) => (borrows ? { ...result, hasSetupOfHead: true } : result));
        }
    }
    return (await (0,baseline/* checkBase */.qD)(runner, change)).checks;
}
/** Starts what must be run of the base, beside the head's run. */
async function startBase(runner, change) {
    const { base, head, terms, baseTerms = terms } = change;
    const { repository } = runner;
    const needed = await tellingChecks(runner, change);
    const stored = needed.length > 0 ? await (0,baseline/* fromStore */.Od)(runner, change, needed) : [];
    const paths = (0,files/* pathsOf */.wG)(await (0,diffs/* changesBetween */.iv)(repository, base, head));
    const isDocs = !stored && paths.every((path) => (0,languages_kinds/* kindOf */.I)(path) === 'doc');
    const docs = isDocs ? await (0,unread/* differenceToWatch */.KX)(repository, base, head) : undefined;
    const withSpared = (results) => baseTerms.checks.map((check) => results.find(({ name }) => name === check.name) ?? notRun('spared', base, check));
    const isRunning = !stored && !docs;
    const results = isRunning ? runOnly(runner, change, needed) : Promise.resolve(stored ?? []);
    return baseFrom(runner, change, results.then(withSpared), { isRunning, docs });
}

// EXTERNAL MODULE: ./src/change/judge/new-tests.ts
var new_tests = __webpack_require__(71426);
// EXTERNAL MODULE: ./src/change/test-id.ts
var test_id = __webpack_require__(19058);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/languages/places.ts
var languages_places = __webpack_require__(14035);
// EXTERNAL MODULE: ./src/evidence/read.ts + 22 modules
var read = __webpack_require__(25977);
// EXTERNAL MODULE: ./src/evidence/selection.ts
var selection = __webpack_require__(78435);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var syntax_tree = __webpack_require__(27357);
;// CONCATENATED MODULE: ./src/languages/outline.ts

const IMPORTS = /^(import|from|use) |^(const|let|var) \{ [^=]* = require \( "[^"]*" \)$/;
/** Comments that a compiler or a runner acts on. */
const DIRECTIVES = /\/\/ ?(go:|\+build|(Unordered o|O)utput:).*|@\w+-environment.*|# frozen_string_literal.*/g;
function outlineOf({ tree, units = [] }) {
    const starts = new Map(units.flatMap((unit) => (unit.kind === 'test' ? [[unit.statements?.[0], unit]] : [])));
    starts.delete(undefined);
    /** The test that these tokens declare themselves, and not in a block of theirs. */
    const declaredBy = (tokens) => tokens
        .map((next) => starts.get(next) ?? ((0,syntax_tree/* isBlock */.WH)(next) ? starts.get(next.items[0]) : declaredBy(next.items)))
        .find(Boolean);
    const holdsTests = (next) => starts.has(next) || next.items.some(holdsTests);
    const outline = { tests: [], titles: [], rest: [] };
    const read = (items, around) => {
        for (const statement of (0,syntax_tree/* statementsOf */.GX)(items)) {
            const blocks = [];
            const hollow = (tokens) => tokens.map((next) => {
                const isSuite = (0,syntax_tree/* isBlock */.WH)(next) && holdsTests(next);
                if (isSuite)
                    blocks.push(next);
                return { ...next, items: isSuite ? [] : hollow(next.items) };
            });
            const test = declaredBy(statement);
            const header = test ? '' : (0,syntax_tree/* textOf */.b6)(hollow(statement));
            if (test) {
                outline.tests.push([around, (0,syntax_tree/* textOf */.b6)(statement), ...test.assertions.map(({ written }) => written)].join('\n'));
                outline.titles.push(test.name);
            }
            else if (blocks.length === 0)
                outline.rest.push({ around, words: (0,syntax_tree/* flat */.Ct)(statement) });
            for (const block of blocks)
                read(block.items, `${around}\n${header}`);
        }
    };
    read(tree, '');
    return outline;
}
/** Whether all but the tests is as it was, apart from names that are imported for the new ones. */
function hasSameRest(before, after, olds, nows) {
    const known = new Set((0,syntax_tree/* flat */.Ct)(before.tree));
    const isFresh = (word = '') => /^(?!(_|as)$)[\w$"]/.test(word) && !known.has(word);
    const isImport = (words) => IMPORTS.test(words.join(' '));
    let at = 0;
    for (const { around, words } of nows) {
        const old = olds[at]?.around === around ? (olds[at]?.words ?? []) : [];
        const kept = (all) => all.filter((word) => !/^[,()]$/.test(word) && !isFresh(word)).join(' ');
        if (words.join(' ') === old.join(' ') || (isImport(words) && kept(words) === kept(old)))
            at += 1;
        else if (!(after.language.layout.importsRunNothing && isImport(words) && isFresh(words.at(-1))))
            return false;
    }
    return at === olds.length && String(before.text.match(DIRECTIVES)) === String(after.text.match(DIRECTIVES));
}
/** Undefined if a version that exists could not be read. */
function editOf(before, after) {
    if ([before, after].some((file) => file && (!file.units || file.errorLine)))
        return undefined;
    const [old, now] = [before && outlineOf(before), after && outlineOf(after)];
    const titles = [...(old?.titles ?? []), ...(now?.titles ?? [])];
    if (!before || !after || !old || !now || !hasSameRest(before, after, old.rest, now.rest))
        return { touches: 'more', titles };
    // A test that comes before an old one may leave behind what makes that pass.
    return { touches: old.tests.every((test, at) => test === now.tests[at]) ? 'new-tests' : 'tests', titles };
}

// EXTERNAL MODULE: ./src/languages/read.ts + 1 modules
var languages_read = __webpack_require__(48394);
// EXTERNAL MODULE: ./src/source/likeness.ts
var likeness = __webpack_require__(2709);
;// CONCATENATED MODULE: ./src/evidence/probes/concerned.ts
// Which tests of the changed places a mixture can learn anything from.








/** They go on a command line, in one word. */
const LONGEST_NAMES = 50_000;
/** What the change does to each of these files, by path, where that can be read. */
async function editsIn(files, signal) {
    const side = (name) => (0,languages_read/* readTests */.i)(files.map((file) => ({ path: file.path, text: file[name], isTestCode: (0,languages_kinds/* kindOf */.I)(file.path) === 'test' })), signal);
    const [olds, nows] = [await side('before'), await side('after')];
    return new Map(files.flatMap(({ path, isNew, entry }, at) => {
        const isRead = (isNew || olds[at]) && (!entry.blob || nows[at]);
        const edit = isRead && editOf(olds[at], nows[at]);
        return edit ? [[path, edit]] : [];
    }));
}
/** Whether a test has done just the same on both sides, in each check, and has not failed. */
function steadyIn({ base, head }) {
    const recordOf = (side) => {
        const records = new Map();
        for (const outcome of side.toSorted((a, b) => a.result.name.localeCompare(b.result.name)))
            for (const test of (0,change_outcome/* reportIn */.kf)(outcome)?.tests ?? []) {
                const key = (0,test_id/* keyOf */.TN)(test);
                records.set(key, `${records.get(key) ?? ''}${outcome.result.name} ${test.flaky ? 'failed' : test.outcome}\n`);
            }
        return records;
    };
    const [olds, nows] = [recordOf(base), recordOf(head)];
    return (test) => {
        const record = olds.get((0,test_id/* keyOf */.TN)(test));
        return record !== undefined && record === nows.get((0,test_id/* keyOf */.TN)(test)) && !record.includes(' failed\n');
    };
}
/** Whether the head's own run has shown what the base's tests of a place do on the new code, given that their source is the same. */
function ranOnHead(sides, checks) {
    const isSteady = steadyIn(sides);
    const isSame = ({ name, command }) => checks.head.some((check) => check.name === name && check.command === command);
    const unshown = checks.base.flatMap((check) => ((0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(check.name, sides.base))?.tests ?? []).filter((test) => test.outcome === 'passed' && !(isSame(check) && isSteady(test))));
    const places = new Set(unshown.map(({ file }) => file));
    return (place) => !places.has(place);
}
/**
 * For a runner that takes names: the tests that stand in the changed files, `paths`, and those of their places that are new,
 * gone or red. A file's tests run together, as with any other runner, since one may count on another before it. So do
 * the tests that ran before them in the same process, though their results are not read.
 */
function byName(sides, paths, edits) {
    const [language, ...others] = new Set(paths.map(languages_all/* languageOf */.eX));
    const filterFor = language?.runners.filterFor;
    if (!filterFor || others.length > 0)
        return undefined;
    const places = (0,likeness/* groupBy */.$z)(paths, languages_places/* placeOfTests */.i);
    const inPlaces = (side) => (0,change_outcome/* testsIn */.pu)(side).tests.filter(({ file = '' }) => places.has(file));
    const olds = inPlaces(sides.base);
    const all = [...olds, ...inPlaces(sides.head)];
    const isSteady = steadyIn(sides);
    if (olds.some((test) => filterFor(test) === undefined && !isSteady(test)))
        return undefined;
    // Where a folder is reported in place of the file, only titles tell which tests are the file's.
    const inFolders = paths.filter((path) => (0,languages_places/* placeOfTests */.i)(path) !== path);
    const titles = new Set(inFolders.flatMap((path) => edits.get(path)?.titles.map(test_id/* plainTitle */.D4) ?? []));
    const reported = new Set(all.flatMap(({ path }) => path));
    if (!inFolders.every((path) => edits.has(path)) || [...titles].some((title) => !reported.has(title)))
        return undefined;
    const isInFile = ({ file = '', path }) => paths.includes(file) || path.some((title) => titles.has(title));
    const names = new Set(all.flatMap((test) => ((isInFile(test) || !isSteady(test)) && filterFor(test)) || []));
    const isChosen = (test) => {
        const name = filterFor(test);
        // One that has no name is new, and so neither on the old code nor given a canary.
        return name === undefined ? !isSteady(test) : names.has(name);
    };
    const runs = language.runners.runInOrder ? [...sides.base, ...sides.head] : [];
    const earlier = runs
        .flatMap((run) => [...(0,likeness/* groupBy */.$z)(inPlaces([run]), ({ file = '' }) => file).values()])
        .flatMap((tests) => tests.slice(0, tests.findLastIndex(isChosen) + 1));
    const toRun = [...new Set([...names, ...earlier.flatMap((test) => filterFor(test) ?? [])])].sort();
    return names.size === 0 || toRun.join().length > LONGEST_NAMES ? undefined : { names: toRun, isChosen };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/evidence/edited-files.ts
var edited_files = __webpack_require__(27290);
// EXTERNAL MODULE: ./src/evidence/terms.ts
var terms = __webpack_require__(1134);
;// CONCATENATED MODULE: ./src/evidence/probes/left-out.ts
// CTest, TAP and some JUnit XML do not say which file a test is from, and GoogleTest runs many files in one process.
// There a mixture leaves out only the tests that are seen to stand in another file, and that nothing concerned comes after.












/** Each of these runs in a process of its own. Other files may share one. */
const RUNS_ALONE = /\.bats$/;
const DEFINITION = /^\s*(?:(\w+)\s*\(\)\s*[{(]|(?:function|def|sub|class|fun|func)\s+(\w+))|^(\w+)=/gm;
const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const spaced = (text) => ` ${wordsOf(text).join(' ')} `;
const stemOf = (path) => external_node_path_.posix.parse(path).name;
async function left_out_read(repository, commit, paths) {
    const entries = paths.map((path) => ({ path, blob: `${commit}:${path}` }));
    const texts = await (0,edited_files/* textsOf */.CB)(repository, entries);
    return new Map(paths.map((path, at) => [path, texts[at] ?? '']));
}
/** Gives the one file that a test is from. That has its title or, in C and C++, is named after it. */
function homesIn(texts) {
    const files = [...texts].map(([path, text]) => ({ path, text, words: spaced(text) }));
    const byWord = (0,likeness/* groupBy */.$z)(files.flatMap((file) => [...new Set(wordsOf(`${file.words}${stemOf(file.path)}`))].map((word) => ({ word, file }))), ({ word }) => word);
    return (test) => {
        if (test.file !== undefined)
            return test.file;
        const [title, phrase] = [(0,test_id/* titleOf */.Gg)(test), spaced((0,test_id/* titleOf */.Gg)(test))];
        const [fewest = []] = wordsOf(title)
            .map((word) => byWord.get(word) ?? [])
            .sort((a, b) => a.length - b.length);
        const homes = fewest.filter(({ file: { path, text, words } }) => (0,languages_kinds/* isListedInBuild */.t)(path) ? stemOf(path) === title || text.includes(`"${title}"`) : words.includes(phrase));
        return homes.length === 1 ? homes[0]?.file.path : undefined;
    };
}
/** The tests of one run that are concerned, and all that ran before them in the same process. */
function withEarlier(tests, homeOf, isConcerned) {
    const processOf = (test) => test.program ?? [homeOf(test) ?? ''].find((home) => RUNS_ALONE.test(home)) ?? '';
    return [...(0,likeness/* groupBy */.$z)(tests, processOf).values()].flatMap((some) => some.slice(0, some.findLastIndex(isConcerned) + 1));
}
/** Those of the `spare` files that no text which stays names, or takes a function or a variable from. */
function unmentioned(spare, staying) {
    const definedIn = (text) => Array.from(text.matchAll(DEFINITION), (match) => match.slice(1).join(''));
    const used = new Set(staying.flatMap((text) => {
        const own = new Set(definedIn(text));
        return wordsOf(text).filter((word) => !own.has(word));
    }));
    const all = spaced(staying.join('\n'));
    const isNeeded = ([path, text]) => all.includes(spaced(stemOf(path))) || definedIn(text).some((name) => used.has(name));
    const needed = new Map([...spare].filter(isNeeded));
    if (needed.size === 0)
        return [...spare.keys()];
    return unmentioned(new Map([...spare].filter(([path]) => !needed.has(path))), [...needed.values()]);
}
/** Whether a run may have gone otherwise with all of its tests. `gone` are those whose files were removed. */
function isShort(outcome, before, spare, gone) {
    if (outcome.is === 'not-run')
        return gone.size > 0 && outcome.result.outcome !== 'timeout';
    const report = (0,change_outcome/* reportIn */.kf)(outcome);
    const [known, ran] = [(0,test_id/* byKey */.dX)(before), (0,test_id/* byKey */.dX)(report?.tests ?? [])];
    const isMissing = [...known.keys()].some((key) => !spare.has(key) && !ran.has(key));
    const isUnexplained = !(0,results/* isGreen */.gf)(outcome.result) && !report?.tests.some((test) => test.outcome === 'failed' && !spare.has((0,test_id/* keyOf */.TN)(test)));
    // A filter fails no build. It may leave a runner with no test, which can end the command.
    if (gone.size === 0)
        return report !== undefined && isMissing && isUnexplained;
    return isMissing || isUnexplained || [...ran.keys()].some((key) => gone.has(key) || !known.has(key));
}
/**
 * For a mixture that has the tests of `side`, of which the files `paths` are changed. Undefined if their runner says where
 * its tests are, so that a `Selection` will do.
 */
async function leavingOut(repository, { change, outcomes }, side, paths, suites) {
    const known = (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)([...outcomes.base, ...outcomes.head]));
    if (paths.length === 0 || paths.some((path) => known.has((0,languages_places/* placeOfTests */.i)(path)) && !(0,languages_kinds/* isListedInBuild */.t)(path)))
        return undefined;
    const testsOf = (name) => (0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(name, outcomes[side]))?.tests ?? [];
    const all = suites.flatMap(({ name }) => testsOf(name));
    if (!all.some(({ file, program }) => file === undefined || program !== undefined))
        return { checks: suites };
    const commit = change[side];
    const kinds = new Set(paths.map((path) => external_node_path_.posix.extname(path)));
    const { files } = await (0,terms/* filesAt */.Tl)(repository, commit);
    const alike = files.filter((path) => kinds.has(external_node_path_.posix.extname(path)) && (0,languages_kinds/* kindOf */.I)(path) === 'test');
    const texts = await left_out_read(repository, commit, alike);
    const homeOf = homesIn(texts);
    const homes = (0,likeness/* groupBy */.$z)(all, homeOf);
    // A helper or a fixture may be used by any test.
    if (!paths.every((path) => homes.has(path)))
        return { checks: suites };
    // A suite's cases may be given in another file than its tests.
    const words = new Set(paths.flatMap((path) => wordsOf(texts.get(path) ?? '')));
    const concerned = new Set([undefined, ...paths].flatMap((home) => homes.get(home) ?? []));
    const isConcerned = (test) => concerned.has(test) || (test.file !== undefined && words.has(test.path[0] ?? ''));
    const kept = (0,test_id/* byKey */.dX)(suites.flatMap(({ name }) => withEarlier(testsOf(name), homeOf, isConcerned)));
    const isSpare = (test) => !kept.has((0,test_id/* keyOf */.TN)(test));
    const checks = suites.filter(({ name }) => testsOf(name).length === 0 || !testsOf(name).every(isSpare));
    // Only the exit code tells of a check that names no tests, and a missing file may change that.
    const mayRemove = checks.every(({ name }) => testsOf(name).length > 0);
    const mayGo = (path) => mayRemove && (homes.get(path)?.every((test) => isSpare(test) && test.program === undefined) ?? false);
    const commands = checks.map(({ command }) => command);
    const scripts = await left_out_read(repository, commit, [...(await (0,commands_run/* namedByCommands */.Xb)(repository, change)).paths]);
    const going = unmentioned(new Map([...texts].filter(([path]) => mayGo(path))), [
        ...[...texts].flatMap(([path, text]) => (mayGo(path) ? [] : text)),
        ...scripts.values(),
        ...(await (0,commands_run/* callsOf */.p9)(repository, commit, commands)).map(({ line }) => line),
    ]);
    const wanted = new Set(alike.filter((path) => homes.has(path) && !going.includes(path)));
    const removals = await (0,selection/* withoutOthers */.W)(repository, commit, { wanted, known: new Set(going) }, checks);
    const filters = languages_all/* RUNNERS */.Ir.flatMap(({ filtersWithout }) => Object.entries(filtersWithout?.(all.filter(isSpare), all.filter((test) => !isSpare(test))) ?? {}));
    const spare = new Set(all.filter(isSpare).map(test_id/* keyOf */.TN));
    const unconcerned = (0,test_id/* byKey */.dX)(all.filter((test) => !isConcerned(test)));
    const gone = new Set(removals.flatMap(({ path }) => homes.get(path) ?? []).map(test_id/* keyOf */.TN));
    const leftOut = {
        removals,
        filters: Object.fromEntries(filters),
        isChosen: (test) => !unconcerned.has((0,test_id/* keyOf */.TN)(test)),
        isShort: (outcome) => isShort(outcome, testsOf(outcome.result.name), spare, gone),
    };
    return removals.length + filters.length > 0 ? { checks, leftOut } : { checks };
}

;// CONCATENATED MODULE: ./src/evidence/probes/mixtures.ts











const MOST_UNCHANGED_FILES = 20;
/** Nothing can be learnt from a mixture if the tests did not run on the head. */
function suitesIn({ change, reading, outcomes: { head } }) {
    const suites = reading.hasCode && change.terms.crossRuns ? (0,change_suites/* suitesOf */.f3)(change.terms.checks, head) : [];
    return suites.filter(({ name }) => (0,change_outcome/* outcomeFor */._n)(name, head)?.is === 'ran');
}
/** The suites and the tests of those `places` that have any. Where none has, any test may be concerned. */
function narrowedTo(sofar, places, named, suites = suitesIn(sofar)) {
    const { base, head, untried = [] } = sofar.outcomes;
    const placesOf = (outcomes) => (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(outcomes));
    const known = new Set([...placesOf([...base, ...head]), ...untried]);
    const wanted = new Set(places.filter((place) => known.has(place)));
    const checks = suites.filter(({ name }) => [...placesOf([base, head].flatMap((side) => (0,change_outcome/* outcomeFor */._n)(name, side) ?? []))].some((place) => wanted.has(place)));
    return checks.length > 0 ? { checks, only: { wanted, known, byName: named } } : { checks: suites };
}
/**
 * CI may run the same tests several times, with other flags. Once each test that `matters` has failed, the checks that
 * remain can add nothing. One that has passed may still fail there, as under a race detector.
 */
function haveAllFailed({ outcomes: { head } }, { checks, only, leftOut }, tried, { matters, failed }) {
    // A test whose subtest fails may not be listed itself.
    const keys = new Set(failed
        .flatMap((test) => [test, ...test.path.map((_, at) => ({ file: test.file, path: test.path.slice(0, at) }))])
        .map(test_id/* keyOf */.TN));
    const isOpen = (test) => test.outcome === 'passed' && (0,change_outcome/* wasAskedFor */.lU)((0,selection/* askedOf */.i)(only, leftOut), test) && matters(test) && !keys.has((0,test_id/* keyOf */.TN)(test));
    const later = checks.filter(({ name }) => !(0,change_outcome/* outcomeFor */._n)(name, tried));
    return failed.length > 0 && later.every(({ name }) => (0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(name, head))?.tests.some(isOpen) === false);
}
const setUpLike = ({ reading }, side) => reading.testFiles.some(({ isConfig }) => isConfig) ? undefined : side;
/** The base's own: also those that name no tests, and those that the change takes out. */
function oldSuitesIn(sofar) {
    const { change, reading, outcomes } = sofar;
    const { terms, baseTerms = terms } = change;
    if (!reading.hasCode || !terms.crossRuns)
        return [];
    const suites = [...suitesIn(sofar), ...(0,change_suites/* suitesOf */.f3)(baseTerms.checks, outcomes.base)].map(({ name }) => name);
    return baseTerms.checks.filter(({ name, kind }) => (kind === 'test' || suites.includes(name)) && (0,change_outcome/* outcomeFor */._n)(name, outcomes.head)?.is !== 'not-run');
}
/** Not due where the change only adds tests: the head's own checks have then run the base's tests as they were. */
async function oldTestsOnNewCode({ repository, signal }, sofar) {
    const { change, reading, outcomes } = sofar;
    const { terms, baseTerms = terms } = change;
    const files = (0,old_tests/* olderFiles */.WE)(reading);
    const suites = oldSuitesIn(sofar);
    if (files.length + reading.replaced.length === 0 || suites.length === 0)
        return undefined;
    const onBase = (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(outcomes.base));
    // A helper or a fixture may be used by any test.
    const isNarrow = reading.replaced.length === 0 && files.every(({ place, isConfig }) => !isConfig && onBase.has(place));
    const edits = await editsIn(isNarrow ? reading.halves.tests : [], signal);
    const hasRun = ranOnHead(outcomes, { base: baseTerms.checks, head: terms.checks });
    const open = files.filter(({ path, place }) => edits.get(path)?.touches !== 'new-tests' || !hasRun(place));
    if (isNarrow && open.length === 0)
        return undefined;
    // The other files of a folder may use what stands outside the tests of this one.
    const isContained = open.every(({ path, place }) => path === place || edits.get(path)?.touches !== 'more');
    const named = isContained
        ? byName(outcomes, open.map(({ path }) => path), edits)
        : undefined;
    const paths = reading.replaced.length > 0 || files.some(({ isConfig }) => isConfig) ? [] : open.map(({ path }) => path);
    const choice = (await leavingOut(repository, sofar, 'base', paths, suites)) ??
        narrowedTo(sofar, isNarrow ? open.map(({ place }) => place) : [], named, suites);
    return {
        ...choice,
        label: 'old tests, new code',
        hasBaseChecks: true,
        commit: change.base,
        entries: reading.halves.code.map(({ entry }) => entry),
        setUpLike: setUpLike(sofar, change.head),
        isWorthRepeating(outcome) {
            const { tests, failsWhole } = (0,old_tests/* breakage */.TQ)(outcomes.base, outcome, (0,selection/* askedOf */.i)(choice.only, choice.leftOut));
            return failsWhole || tests.length > 0;
        },
    };
}
async function newTestsOnOldCode({ repository, signal }, sofar) {
    const { change, reading, outcomes } = sofar;
    if (reading.testFiles.length === 0 || suitesIn(sofar).length === 0)
        return undefined;
    const paths = reading.testFiles.flatMap(({ path, status }) => (status === 'deleted' ? [] : path));
    const hasNewData = (0,new_tests/* mayHaveNewData */.ej)(reading);
    const named = hasNewData ? undefined : byName(outcomes, paths, await editsIn(reading.halves.tests, signal));
    const choice = (await leavingOut(repository, sofar, 'head', paths, suitesIn(sofar))) ??
        narrowedTo(sofar, paths.map(languages_places/* placeOfTests */.i), named);
    const isSteady = steadyIn(outcomes);
    return {
        ...choice,
        label: 'new tests, old code',
        commit: change.base,
        entries: reading.halves.tests.map(({ entry }) => entry),
        setUpLike: setUpLike(sofar, change.base),
        isOver: (tried) => haveAllFailed(sofar, choice, tried, {
            matters: (test) => hasNewData || !isSteady(test) || reading.sourceOf(test) !== undefined,
            failed: (0,new_tests/* failedOn */.L7)(reading, outcomes, { ...(0,selection/* askedOf */.i)(choice.only, choice.leftOut), outcomes: [...tried] }).map(({ test }) => test),
        }),
    };
}
/** The tests that the change writes, and those that have `proved` it. Undefined if they cannot be run apart from the rest. */
async function testsOfChange({ signal }, sofar, proved) {
    const { reading, outcomes } = sofar;
    const paths = reading.testFiles.flatMap(({ path, status }) => (status === 'deleted' ? [] : path));
    const places = [...paths.map(languages_places/* placeOfTests */.i), ...proved.flatMap(({ file }) => file ?? [])];
    const named = byName(outcomes, paths, await editsIn(reading.halves.tests, signal));
    const choice = narrowedTo(sofar, places, named && proved.every(named.isChosen) ? named : undefined);
    return choice.only && choice;
}
/** The same, for repeating a proof where tests can only be left out. Undefined for any other runner. */
async function leavingOthersOut({ repository }, sofar, proved) {
    const paths = sofar.reading.testFiles.flatMap(({ path, status }) => (status === 'deleted' ? [] : path));
    const choice = await leavingOut(repository, sofar, 'head', paths, suitesIn(sofar));
    if (!choice)
        return undefined;
    return choice.leftOut && proved.every(choice.leftOut.isChosen)
        ? choice
        : { checks: suitesIn(sofar), leftOut: undefined };
}
/** Without the checks that only run the same tests again, with other flags. */
function onceEachIn({ outcomes: { head } }, choice) {
    const { checks, only } = choice;
    const seen = new Set();
    const addsTest = ({ name }) => {
        const tests = (0,change_outcome/* reportIn */.kf)((0,change_outcome/* outcomeFor */._n)(name, head))?.tests ?? [];
        const { size } = seen;
        for (const test of tests)
            if (test.outcome === 'passed' && (0,change_outcome/* wasAskedFor */.lU)((0,selection/* askedOf */.i)(only), test))
                seen.add((0,test_id/* keyOf */.TN)(test));
        return seen.size > size;
    };
    const fewer = checks.filter(addsTest);
    return only && fewer.length > 0 ? { ...choice, checks: fewer } : choice;
}
/** A test that failed on the old code may have lacked only a package that the change installs. */
async function newPackagesOnOldCode(runner, sofar) {
    const { reading, outcomes } = sofar;
    const isDue = reading.packages.length > 0 && (0,new_tests/* failsOnOldCode */.dO)(reading, outcomes);
    const trial = isDue ? await newTestsOnOldCode(runner, sofar) : undefined;
    const entries = [...(trial?.entries ?? []), ...reading.packages];
    return trial && { ...trial, label: 'new tests and packages, old code', entries, setUpLike: undefined };
}
/** The head, with one expected value of each new test made wrong. A `mended` test was red on the base, and counts as new. */
async function canaryOnNewCode(runner, sofar, mended) {
    const { change, reading, outcomes } = sofar;
    if (!(0,change_outcome/* namesTests */.iO)(outcomes.head) || suitesIn(sofar).length === 0)
        return undefined;
    const paths = [...new Set(mended.flatMap(({ file }) => file ?? []))].slice(0, MOST_UNCHANGED_FILES);
    const texts = await runner.repository.blobs(paths.map((path) => `${change.head}:${path}`));
    const whole = paths.flatMap((path, at) => (texts[at] ? [{ path, after: texts[at].toString() }] : []));
    const others = reading.sources.filter(({ path }) => !whole.some((file) => file.path === path));
    const { canary, sourceOf } = whole.length > 0 ? await (0,read/* newTestsIn */.rZ)(runner, [...whole, ...others]) : reading;
    // The judge asks for the canary only of a test that fails on the old code.
    const isAskedFor = ({ test }) => sourceOf(test)?.kind === 'canary';
    if (canary.length === 0 || (outcomes.newTests && !(0,new_tests/* candidatesOf */.kW)(reading, outcomes, mended).some(isAskedFor)))
        return undefined;
    const modes = new Map(reading.halves.tests.map(({ path, entry }) => [path, entry.mode]));
    const entries = [];
    for (const { path, text } of canary) {
        runner.signal.throwIfAborted();
        entries.push({ path, mode: modes.get(path), blob: await (0,trees/* storeBlob */.jX)(runner.repository, text) });
    }
    const files = canary.map(({ path }) => path);
    const named = byName(outcomes, files, await editsIn(reading.halves.tests, runner.signal));
    const choice = (await leavingOut(runner.repository, sofar, 'head', files, suitesIn(sofar))) ??
        narrowedTo(sofar, files.map(languages_places/* placeOfTests */.i), named);
    const { head } = change;
    return {
        ...choice,
        label: 'canary',
        commit: head,
        entries,
        setUpLike: setUpLike(sofar, head),
        sourceOf,
        isOver: (tried) => haveAllFailed(sofar, choice, tried, {
            matters: (test) => sourceOf(test)?.kind === 'canary',
            failed: (0,change_outcome/* testsIn */.pu)(tried).tests.filter(({ outcome }) => outcome === 'failed'),
        }),
    };
}

;// CONCATENATED MODULE: ./src/evidence/reach.ts
// Which tests a change can reach, going by imports. That misses a computed import or a program that a test starts, so it
// serves only an attempt whose work is checked again, in full, with a later one.








const MOST_FILES = 5_000;
/** By its name or its path, as `Layout.needs` gives them, or by the folder or the package that it stands for. */
function namesOf(path) {
    const { dir, name } = external_node_path_.posix.parse(path);
    const isInFolder = (0,languages_all/* languageOf */.eX)(path)?.layout.packagesUsedBy !== undefined;
    if (isInFolder)
        return (0,languages_kinds/* kindOf */.I)(path) === 'test' ? [] : [`/${dir}`, external_node_path_.posix.basename(dir)];
    const folder = /^(index|__init__)$/.test(name) ? [external_node_path_.posix.basename(dir.replace(/\/(src|lib)$/, ''))] : [];
    return [name, `/${external_node_path_.posix.join(dir, name)}`, ...folder];
}
/** Gives a function that tells all files which import some of the given ones, at any remove, with those themselves. */
async function importersIn(repository, commit, paths) {
    const texts = await (0,edited_files/* textsOf */.CB)(repository, paths.map((path) => ({ path, blob: `${commit}:${path}` })));
    const uses = paths.flatMap((path, at) => {
        const { packagesUsedBy, needs } = (0,languages_all/* languageOf */.eX)(path)?.layout ?? {};
        return (packagesUsedBy ?? needs)?.(path, texts[at] ?? '').map((name) => ({ name, path })) ?? [];
    });
    const users = (0,likeness/* groupBy */.$z)(uses, ({ name }) => name);
    return (from) => {
        const reached = new Set(from);
        for (const path of reached)
            for (const user of namesOf(path).flatMap((each) => users.get(each) ?? []))
                if ((0,languages_all/* languageOf */.eX)(user.path) === (0,languages_all/* languageOf */.eX)(path))
                    reached.add(user.path);
        return reached;
    };
}
/** The places of the tests that `changes` may affect, among the `known` and the new. Undefined means all. */
async function placesReached(repository, commit, changes, known) {
    const changed = changes.filter(({ path }) => (0,languages_kinds/* kindOf */.I)(path) !== 'doc' && !(0,files/* isJournal */.iW)(path));
    const isRead = (path) => (0,languages_all/* languageOf */.eX)(path)?.layout.importsShowUse === true;
    const isPlain = ({ path, status }) => isRead(path) && !(0,files/* isManifest */.Yh)(path) && (status === 'added' || status === 'modified');
    if (changed.length === 0 || !changed.every(isPlain))
        return undefined;
    const paths = (await (0,terms/* filesAt */.Tl)(repository, commit)).files.filter(isRead);
    if (paths.length > MOST_FILES)
        return undefined;
    const importersOf = await importersIn(repository, commit, paths);
    const isChanged = new Set(changed.map(({ path }) => path));
    const placesOf = (files) => [...files].flatMap((path) => (0,languages_kinds/* kindOf */.I)(path) === 'test' && (known.has((0,languages_places/* placeOfTests */.i)(path)) || isChanged.has(path)) ? (0,languages_places/* placeOfTests */.i)(path) : []);
    const reached = importersOf([...isChanged]);
    if ([...reached].some((path) => (0,languages_kinds/* kindOf */.I)(path) === 'test-config'))
        return undefined;
    // What no test imports is used in some other way, and a test that imports no code gets at it in some other way.
    if ([...isChanged].some((path) => placesOf(importersOf([path])).length === 0))
        return undefined;
    const importing = new Set(placesOf(importersOf(paths.filter((path) => (0,languages_kinds/* kindOf */.I)(path) === 'code'))));
    return new Set([...placesOf(reached), ...[...known].filter((place) => !importing.has(place))]);
}

;// CONCATENATED MODULE: ./src/evidence/probes/nearby.ts





/** Below this, finding the tests costs about as much as running them. */
const SHORTEST_SUITES_MS = 10_000;
/** A run that fails is repeated in full, so it has to be much the smaller. */
const LARGEST_SHARE = 0.5;
const isFine = ({ result }) => (0,results/* isGreen */.gf)(result);
/** Undefined if it is not worth trying. The base's outcomes are cut down to the tests that were asked for. */
async function runNearby(runner, change, base, label) {
    const { repository } = runner;
    const suitesMs = base.filter(change_outcome/* reportIn */.kf).reduce((sum, { result }) => sum + result.ms, 0);
    if (suitesMs < SHORTEST_SUITES_MS || !base.every(isFine))
        return undefined;
    const report = (0,change_outcome/* testsIn */.pu)(base);
    const known = (0,change_outcome/* placesIn */.yN)(report);
    const changes = await (0,diffs/* changesBetween */.iv)(repository, change.base, change.head);
    const wanted = await placesReached(repository, change.head, changes, known);
    const concerned = report.tests.filter(({ file }) => file === undefined || wanted?.has(file));
    if (!wanted || concerned.length > LARGEST_SHARE * report.tests.length)
        return undefined;
    const { outcomes: head, only } = await (0,evidence_trial/* runTrial */.W)(runner, change, {
        ...{ label: `${label}, nearby tests`, commit: change.head, checks: change.terms.checks },
        only: { wanted, known },
        isOver: (sofar) => !sofar.every(isFine),
    });
    if (!only)
        return { base, head };
    const reached = (0,change_outcome/* placesIn */.yN)((0,change_outcome/* testsIn */.pu)(head));
    const untried = new Set([...known].filter((place) => !wanted.has(place) && !reached.has(place)));
    const cutDown = (outcome) => {
        const all = (0,change_outcome/* reportIn */.kf)(outcome);
        return all
            ? (0,change_outcome/* outcomeOf */.sG)(outcome.result, { ...all, tests: all.tests.filter(({ file = '' }) => !untried.has(file)) })
            : outcome;
    };
    return { base: base.map(cutDown), head, untried };
}

// EXTERNAL MODULE: ./src/change/proof.ts
var change_proof = __webpack_require__(78218);
;// CONCATENATED MODULE: ./src/evidence/repeater.ts


const OUT_OF_TIME = 'the time limit was reached';
const LEAST_MS = 60_000;
const MOST_MS = 600_000;
class Repeater {
    runner;
    change;
    /** A trial that is given this leaves its worktree to the next. There is none where that would hand on a database. */
    spare;
    /** Some trial did not run, or did not end, for lack of time. */
    isOutOfTime = false;
    msLeft;
    /** The limit is a minute more than the checks took on the `head`. */
    constructor(runner, change, head) {
        this.runner = runner;
        this.change = change;
        this.spare = change.terms.services?.length ? undefined : {};
        const ms = head.reduce((sum, { result }) => sum + result.ms, LEAST_MS);
        this.msLeft = Math.min(ms, MOST_MS, change.terms.limits.checkMinutes * 60_000);
    }
    /** Undefined if the time is up, or will not do for a trial that is expected to take `ms`. */
    async run(trial, ms = 0) {
        const began = Date.now();
        const limit = AbortSignal.timeout(Math.max(0, Math.ceil(this.msLeft)));
        const signal = AbortSignal.any([this.runner.signal, limit]);
        const forgetful = { known: new Map(), failedBefore: new Map(), remember: () => undefined, shelf: (0,reports/* shelfInMemory */.l1)() };
        const spare = trial.only ? this.spare : undefined;
        try {
            if (ms < this.msLeft)
                return await (0,evidence_trial/* runTrial */.W)({ ...this.runner, ...forgetful, signal }, this.change, { ...trial, spare });
        }
        catch (error) {
            if (!limit.aborted || this.runner.signal.aborted)
                throw error;
        }
        finally {
            this.msLeft -= Date.now() - began;
        }
        this.isOutOfTime = true;
        return undefined;
    }
    /** Any later trial gets a new worktree. */
    close() {
        if (this.spare)
            this.runner.worktrees.release(this.spare);
        this.spare = undefined;
    }
}

;// CONCATENATED MODULE: ./src/evidence/probes/repeats.ts
/** With these, a test that fails half the time passes for a proof about once in 45 times. */
const REPEATS = 2;
const FRESH_REPEATS = 4;
/** A test that `wavers` may only have met what its last run left behind. So that counts only in a new worktree. */
async function repeat(repeater, trial, wavers) {
    const upTo = async (most) => {
        const runs = [];
        while (runs.length < most && !wavers(runs)) {
            const run = await repeater.run({ ...trial, label: `${trial.label}, again` });
            if (!run)
                break;
            runs.push(run);
        }
        return runs;
    };
    const runs = await upTo(REPEATS);
    if (!wavers(runs) || !repeater.spare)
        return runs;
    repeater.close();
    const fresh = await upTo(FRESH_REPEATS);
    return repeater.isOutOfTime ? runs : fresh;
}

// EXTERNAL MODULE: ./src/source/syntax/parser.ts + 1 modules
var syntax_parser = __webpack_require__(82162);
;// CONCATENATED MODULE: ./src/gaps/nodes.ts
const FUNCTION = /^(arrow_function|(generator_)?function(_(declaration|definition|expression|item))?|func_literal|lambda(_expression)?|closure_expression|(singleton_)?method(_(definition|declaration))?|constructor_declaration)$/;
const CHOICE = /^(if(_(statement|expression|modifier))?|unless(_modifier)?|elsif|elif_clause|ternary_expression|conditional(_expression)?)$/;
const OPERATION = /^(binary(_(expression|operator))?|(boolean|comparison)_operator)$/;
const MOST_DEPTH = 100;
const rowsOf = ([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const lineOf = (node) => node.startPosition.row + 1;
const lastLineOf = (node) => node.endPosition.row + 1;
/** To find a node's parent, the parser walks down from the root. */
const parents = new WeakMap();
/** The node, and then all that it lies in. */
function upFrom(node) {
    if (!node)
        return [];
    const known = parents.get(node.tree) ?? new Map();
    parents.set(node.tree, known);
    const all = [];
    for (let next = node; next; next = known.get(next.id) ?? null) {
        all.push(next);
        if (!known.has(next.id))
            known.set(next.id, next.parent);
    }
    return all;
}
/** The named nodes that touch any of these lines, each before what it holds. Undefined if they nest too deeply to be read in good time. */
function nodesOn(root, lines) {
    const [found, waiting] = [[], [[root, 0]]];
    const touches = (node) => rowsOf([lineOf(node), lastLineOf(node)]).some((line) => lines.has(line));
    for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [node, depth] = next;
        if (depth > MOST_DEPTH)
            return undefined;
        found.push(node);
        for (const child of node.namedChildren.toReversed())
            if (touches(child))
                waiting.push([child, depth + 1]);
    }
    return found;
}
const isFunction = ({ type, isNamed }) => isNamed && FUNCTION.test(type);
/** A function with no name of its own has that of what it is assigned or handed to. */
function nameOf(routine) {
    const { parent } = routine;
    const holder = /^argument/.test(parent?.type ?? '') ? parent?.parent : parent;
    const named = ['name', 'key', 'left', 'function'].map((field) => holder?.childForFieldName(field)).find(Boolean);
    return /\w+\W*$/.exec((routine.childForFieldName('name') ?? named)?.text ?? '')?.[0] ?? '';
}
function withoutBrackets(node) {
    const inner = node.type.startsWith('parenthesized_') && node.namedChildCount === 1 && node.firstNamedChild;
    return inner ? withoutBrackets(inner) : node;
}
/** An `if` or a conditional expression, with what it does when its condition is met. */
function choiceOf(node) {
    if (!node.isNamed || !CHOICE.test(node.type))
        return undefined;
    const condition = node.childForFieldName('condition') ?? node.namedChild(1);
    const then = node.childForFieldName('consequence') ?? node.childForFieldName('body') ?? node.firstNamedChild;
    return condition && then ? { condition: withoutBrackets(condition), then } : undefined;
}
/** Python may chain several comparisons in one node. */
function operationsOf(node) {
    const parts = OPERATION.test(node.type) ? node.children.filter(({ type }) => !type.includes('comment')) : [];
    return parts.flatMap((operator, at) => {
        const [left, right] = [parts[at - 1], parts[at + 1]];
        return at % 2 === 1 && left && right ? { left, operator, right } : [];
    });
}
/** The statements of a body, or the body itself if it has no braces. */
const statementsIn = (body) => /^(\w*block|statement_list|then|body_statement)$/.test(body.type)
    ? body.namedChildren.filter(({ type }) => !type.includes('comment')).flatMap(statementsIn)
    : [body];
/** Equal for two texts that differ only in layout, quotes and last commas. */
const squeezed = (text) => text.replace(/[\s;]+|,(?=\s*[)\]}])/g, '').replaceAll("'", '"');

;// CONCATENATED MODULE: ./src/gaps/faults.ts

/** The most telling first. The first takes back what the change did. */
const FAULT_KINDS = ['undone', 'boundary', 'clause', 'value', 'condition', 'dropped'];
const BOUNDARIES = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const LOGICAL = /^(&&|\|\||and|or)$/;
const COMPARES = /^([<>]=?|[=!]==?|in|not in|is|is not|instanceof)$/;
const COUNTS = /length|\b(len|size|count)\b|index|find|search|cmp|compare/i;
const CURSOR = /^([ijk]|pos|idx|index|offset|cursor)( ?[-+] ?\d+)?$/;
const LENGTH = /\b(len|length|size)\b/;
const ORDERS = /sort|compare|cmp|^(less|m(in|ax)\w*|clamp|abs)$/i;
const ASKS_FOR_NOTHING = /\b(null|undefined|nil|None|typeof|isinstance|instanceof|is_a\?|respond_to\?|hasattr|isArray)\b|^(!|not )?[\w.@]+$/;
const IS_EMPTY = /empty|^(!|not )[\w.]+$|(length|\b(len|size)\b.*) *(===? *0|< *1)$/i;
const NUMBER = /^(number|integer|float|\w*(int|integer|float|floating_point)_literal)$/;
const GIVES_NUMBER = /^(Math|math)\.\w+\(|^(round|len|int|float|sum|abs|parse(Int|Float)|Number)\(|\.(round|floor|ceil|sum)(\([\w, ]*\))?$/;
const GIVES_TEXT = /^(f?["'`]|format!|fmt\.Sprint|String\.format|strings\.(Trim|To|Replace|Join))|\.(trim\w*|[lr]?strip|(to_?)?(lower|upper)(_?case)?|(down|up)case|replace(All)?|g?sub|join|pad\w+|toFixed)(\(.*\))?$/i;
const TIDIES = /^(await )?super\b|\b(close|dispose|r?(un)?lock|release|flush|cancel|stop|done|wait|destroy|unref|clear(Timeout|Interval)|drop|freeze|captureStackTrace|setPrototypeOf|require\w*|private|include|extend|attr_\w+)\b/i;
const replacing = ({ startIndex: start, endIndex: end }, text) => ({ start, end, text });
const operatorOf = (node) => (node && operationsOf(node)[0]?.operator.text) ?? '';
/** `a > b ? a : b` gives the same on either side of its boundary. So does `if (x < 0) x = 0`, and `x < 0 ? -x : x`. */
function isLimit(node, { left, right }) {
    const choice = upFrom(node).slice(1, 4).map(choiceOf).find(Boolean);
    const sides = [left, right].map(({ text }) => squeezed(text));
    // Nor does it matter where the rest is the difference of the two, which is then nothing.
    const routine = squeezed(upFrom(node).find(isFunction)?.text ?? '');
    if ([sides, sides.toReversed()].some((pair) => routine.includes(pair.join('-'))) &&
        /\b0\b/.test(choice?.then.text ?? ''))
        return true;
    return (choice ? statementsIn(choice.then) : []).some(({ text }) => sides.includes(squeezed(text.replace(/^(return|[\w.@[\]]+ *=) */, '').replace(/^-(?=\D)/, ''))));
}
/** Whether it only keeps an index or a slice within its list. Often nothing could reach the other side of that. */
function guardsIndex(node) {
    const [operation] = operationsOf(node);
    if (!operation || !BOUNDARIES[operation.operator.text])
        return false;
    const sides = [operation.left.text, operation.right.text];
    return sides.some((side) => CURSOR.test(side)) || sides.every((side) => LENGTH.test(side));
}
function boundaries(node) {
    const isInLoopHeader = upFrom(node)
        .slice(1, 4)
        .some((each) => /^(for|while)/.test(each.type) && node.endIndex <= (each.childForFieldName('body')?.startIndex ?? Infinity));
    return operationsOf(node).flatMap((operation) => {
        const { left, operator, right } = operation;
        const other = BOUNDARIES[operator.text];
        const isAboutNone = /^(0|-1)$/.test(right.text) && COUNTS.test(left.text);
        const isFraction = /^\d*\.\d*[1-9]/.test(right.text);
        if (!other || isAboutNone || isFraction || isInLoopHeader || guardsIndex(node) || isLimit(node, operation))
            return [];
        return { kind: 'boundary', edit: replacing(operator, other) };
    });
}
/** Leaves out one side of an `and` or an `or`. A guard against a missing value is often there for the compiler alone. */
function clauses(node) {
    const [operation] = operationsOf(node);
    if (!operation || !LOGICAL.test(operation.operator.text))
        return [];
    const { left, right } = operation;
    return [
        [right, left],
        [left, right],
    ].flatMap(([gone, kept]) => LOGICAL.test(operatorOf(gone)) ||
        ASKS_FOR_NOTHING.test(gone.text) ||
        IS_EMPTY.test(gone.text) ||
        guardsIndex(gone) ||
        !isTruth(node)
        ? []
        : { kind: 'clause', edit: replacing(node, kept.text), about: gone });
}
/** Whether it is used as, or plainly gives, true or false. */
function isTruth(node) {
    const [operation] = operationsOf(node);
    if (COMPARES.test(operatorOf(node)))
        return true;
    const isCondition = upFrom(node).some((each) => (choiceOf(each)?.condition.endIndex ?? 0) >= node.endIndex);
    return (LOGICAL.test(operatorOf(node)) &&
        (isCondition || (operation !== undefined && isTruth(withoutBrackets(operation.right)))));
}
function conditions(node, marks) {
    const { condition, then } = choiceOf(node) ?? {};
    if (!condition || !then || /^let_|^(true|false)$/.test(condition.type))
        return [];
    const first = statementsIn(then)[0]?.text ?? '';
    const isShortCut = (IS_EMPTY.test(condition.text) && /^(return|continue|next)\b/.test(first)) ||
        (/^\w+ *(===?|is) *[a-z]\w*$/.test(condition.text) && /^return( true)?;?$/i.test(first));
    const isUnless = node.type.startsWith('unless');
    // A body that always runs is often harmless: it may do nothing where the condition is not met.
    const leaves = /\b(return|throw|raise|continue|break|next)\b/.test(then.text) || statementsIn(then)[0]?.id === then.id;
    return [
        ...(isShortCut ? [] : [isUnless]),
        ...(leaves && !ASKS_FOR_NOTHING.test(condition.text) ? [!isUnless] : []),
    ].map((isMet) => ({
        ...{ kind: 'condition', about: condition },
        edit: replacing(condition, marks.fixed(isMet, condition.text)),
    }));
}
function isNumber(node) {
    const [operation] = operationsOf(withoutBrackets(node));
    if (!operation)
        return NUMBER.test(node.type) || GIVES_NUMBER.test(node.text);
    const { left, operator } = operation;
    if (GIVES_TEXT.test(left.text))
        return false;
    return /^([-*/%]|\*\*|\/\/)$/.test(operator.text) || (operator.text === '+' && !/["'`]/.test(node.text));
}
/** Whether it is what a function gives. */
function isResult(node, marks) {
    const { parent } = node;
    const holder = /^(expression|argument)_list$/.test(parent?.type ?? '') ? parent?.parent : parent;
    const isLast = !node.nextNamedSibling && !/statement|declaration/.test(node.type) && marks.wrapOf(node) !== undefined;
    return (holder?.type.startsWith('return') ?? false) || isLast;
}
function values(node, marks) {
    const { text, parent } = node;
    const becomes = (other) => ({ kind: 'value', edit: replacing(node, other) });
    const isGiven = isResult(node, marks);
    const isInner = parent !== null && (operationsOf(parent).length > 0 || /paren|subscript|index|slice|range|^for/.test(parent.type));
    const isSum = operationsOf(node).length > 0 && !isInner && !/^argument/.test(parent?.type ?? '');
    if (isNumber(node) && (isGiven || isSum)) {
        const isFloat = /\bf(32|64)\b/.test(upFrom(node).find(isFunction)?.childForFieldName('return_type')?.text ?? '');
        return [becomes(`${text} + ${isFloat ? '1.0' : '1'}`)];
    }
    if (!isGiven || /\berr(or)?[fs]?\b/i.test(parent?.type === 'expression_list' ? parent.text : ''))
        return [];
    if (/^(true|false)$/i.test(text))
        return [becomes(marks.fixed(text.toLowerCase() === 'false', text))];
    if (isTruth(node))
        return [true, false].map((isMet) => becomes(marks.fixed(isMet, text)));
    const isMessage = /["'`].*\w+ \w+ \w+/.test(text);
    return GIVES_TEXT.test(text) && !isMessage && !choiceOf(node)
        ? [becomes(/^(""|'')$/.test(text) ? '"x"' : `${text} + "x"`)]
        : [];
}
/** A call whose result is not used, or a change to something that outlives the statement. */
function dropped(node, marks) {
    const inner = node.type === 'expression_statement' ? node.firstNamedChild : node;
    const acts = /call|invocation|^(await|try)(_expression)?$|^(augmented|compound|operator)_assignment/.test(inner?.type ?? '');
    const isSet = /^[\w@]+[.[][^=(]* = /.test(node.text) && !/^(module\.)?exports\b/.test(node.text);
    const isInFunction = upFrom(node.parent).some(isFunction);
    if (!(acts || isSet) || !isInFunction || !marks.wrapOf(node) || isResult(node, marks) || TIDIES.test(node.text))
        return [];
    return [{ kind: 'dropped', edit: replacing(node, marks.nothing) }];
}
function ideasFor(node, marks) {
    const ideas = [boundaries, clauses, values, conditions, dropped].flatMap((kind) => kind(node, marks));
    const isOrdering = ideas.length > 0 && upFrom(node).some((each) => isFunction(each) && ORDERS.test(nameOf(each)));
    return isOrdering ? ideas.filter(({ kind }) => kind !== 'boundary' && kind !== 'value') : ideas;
}

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/gaps/left-alone.ts


/** It is made from other files, and may be what the tests run in their place. */
const isBuilt = (path) => /(^|\/)generated\/|\.(min|bundle|umd)\.[cm]?js$|(?<!(^|\/)(src|lib|internal|pkg|cmd)\b.*)(^|\/)(dist|build|out|bundled?)\//.test(path);
const isAside = (0,paths/* matcher */.jN)([
    '**/{example,examples,_examples,sample,samples,demo,demos,bench,benches,benchmark,benchmarks,fuzz,migrations,vendor,third_party}/**',
    '{doc,docs,website,script,scripts,tool,tools,hack,xtask,ci,playground}/**',
    '**/{.*,*.config.*,*.conf.*,*.d.{ts,mts,cts},*.stories.*,*.bench.*,{gulp,Grunt,nox}file.*,setup.py,build.rs,magefile.go}',
]);
const SAYS_GENERATED = /@generated|\bgenerated\b.*\bdo not (edit|modify)|\bauto-?generated (file|by|from)/i;
/** Whether a file of code is no part of what the project ships, or is not written by hand. */
const isFileLeftAlone = (path, text) => isBuilt(path) || (isAside(path) && !/(^|\/)src\/main\//.test(path)) || SAYS_GENERATED.test(text.slice(0, 1_000));
const LOGS = /^(await |return |_ = )?((self|this|\w)\.|@)?(_*(console|s?log(ger|ging|rus)?|k?log[fw]?|\w+[lL]ogger|debug\w*|warn(ings?)?|trac(e|ing)|metrics|deprecate\w*|emitWarning)\b|(process\.(stderr|emitWarning)|sys\.stderr|System\.(out|err)|Rails\.logger|\$stderr|STDERR)\b|fmt\.(Print|Fprint\w*\(os\.Stderr)|\w+\.printStackTrace|(e?print(ln)?|info|error|dbg)!|(print|puts)\b)(?! *=)/i;
const CANNOT_HAPPEN = /^(debug_)?assert|^(unreachable|unimplemented|todo)!|^(throw|raise|panic)\b.*(unreachable|never|impossible|not ?(yet )?implemented|AssertionError|UnsupportedOperation|internal|\bbug\b)/is;
const THROWS = /^(throw|raise|panic|(return )?(Err|reject|next|callback|cb|done)\()/;
const PASSES_ON = /^(\w+ *:?= *[^;]+; *)?\w*[eE]rr(or)? *(!= *nil)?$/;
const HANDLER = /^(catch_clause|except_clause|rescue|switch_default|default_case)$/;
const ONLY_ELSEWHERE = /\b(process\.(platform|versions?)|sys\.(platform|version_info)|os\.name|platform\.\w+\(|runtime\.GO(OS|ARCH)|cfg!|RUBY_(VERSION|PLATFORM|ENGINE)|TYPE_CHECKING|__name__|__FILE__|require\.main|import\.meta\.(main|url)|typeof (window|document|define)|is_?win(dows)?|win32|ImportError|LoadError|ModuleNotFoundError|InterruptedException|KeyboardInterrupt)\b/i;
const DESCRIBES = /^(toString|__(repr|str)__|(Go)?String|Error|fmt|expecting|description|inspect|to_s|main|usage)$/;
const ACCESSOR = /^(return\b)? ?&?(mut )?(?!\d|[tT]rue|[fF]alse)[@\w.]*( = \w+)?;?$/;
const NAMES_RELEASE = /^(export )?(const |let |var )?\w*version\w* *(: *\w+ *)?= *["'(\d]/i;
const isIdle = ({ text }) => [LOGS, CANNOT_HAPPEN, NAMES_RELEASE].some((form) => form.test(text));
/** Whether all that lies in `node` is left alone. `inner` is the part of it that is asked about. */
function excuses(node, inner) {
    const body = node.childForFieldName('body');
    if (isFunction(node)) {
        const [only, ...others] = body ? statementsIn(body) : [];
        const isMember = node.type.includes('method') || /\bself\./.test(only?.text ?? '');
        return DESCRIBES.test(nameOf(node)) || (isMember && others.length === 0 && ACCESSOR.test(only?.text ?? ''));
    }
    const choice = choiceOf(node);
    if (choice) {
        if (ONLY_ELSEWHERE.test(choice.condition.text))
            return true;
        const isInElse = inner !== undefined && inner.startIndex >= choice.then.endIndex && inner.startIndex > choice.condition.endIndex;
        return !isInElse && (PASSES_ON.test(choice.condition.text) || statementsIn(choice.then).every(isIdle));
    }
    if (node.type === 'match_arm')
        return /^Err\(.*=> *(return )?Err\(/.test(node.text);
    if (HANDLER.test(node.type)) {
        const statements = node.lastNamedChild ? statementsIn(node.lastNamedChild) : [];
        const [header = ''] = node.text.split('\n', 1);
        return ONLY_ELSEWHERE.test(header) || statements.every((each) => isIdle(each) || THROWS.test(each.text));
    }
    return /statement$|call|invocation|^(assignment|lexical_declaration)$/.test(node.type) && isIdle(node);
}
/** Logging, passing an error on, what cannot happen, what runs only elsewhere, and what only describes or hands out a value. */
function isLeftAlone(node) {
    const chain = upFrom(node);
    return chain.some((each, at) => excuses(each, chain[at - 1]));
}
const FOR_SPEED = /cach|memo|pool|capacity|reserve|grow|alloc|\bmake\(|buf(fer)?_?size|sleep|delay|jitter|random|hash/i;
const MESSAGE = /^(throw|raise)_statement$|^(type_annotation|decorator|attribute_item|(marker_)?annotation)$|comment|import/;
const MAKES_ERROR = /^(new |raise |errors\.|fmt\.)?[\w.:]*(Error|Errorf|Exception|New|panic|bail|anyhow|expect)!?\(|^raise\b/;
/** Whether a fault in `node` would change only a message, or only how fast the code is. `line` is the text of its line. */
const takesNoFault = (node, line) => FOR_SPEED.test(line) ||
    isLeftAlone(node) ||
    upFrom(node).some((each) => MESSAGE.test(each.type) ||
        (/call|invocation|new_|creation/.test(each.type) && MAKES_ERROR.test(each.text)) ||
        (isFunction(each) && FOR_SPEED.test(nameOf(each))));

// EXTERNAL MODULE: ./src/change/renamed.ts
var change_renamed = __webpack_require__(42454);
;// CONCATENATED MODULE: ./src/gaps/versions.ts
// The two versions of each changed file, and what in them is really new.


const REFUSES = /\b(throw|raise|panic|abort|bail|reject)\b|\bErr(or)?[A-Z(]|\berrors\.New|\bErrorf\(|\b4\d\d\b|\breturn (false|False)\b/;
const VALIDATES = /^(await )?([\w.@]+\.)?_?(validate|check|assert|verify|ensure|require[A-Z_]|authori[sz]e|authenticate)\w*!?[( ]/i;
/** How often a text refuses something. */
const refusalsIn = (text) => text.split('\n').filter((line) => REFUSES.test(line) || VALIDATES.test(line.trim())).length;
/** A file that is deleted has no text `after`. */
function contextOf(files) {
    const linesOf = (text, side) => files.flatMap((file) => {
        const lines = file[text].split('\n');
        return file.hunks.flatMap((hunk) => lines.slice(hunk[side][0] - 1, hunk[side][1]));
    });
    const [removed, added] = [linesOf('before', 'old'), linesOf('after', 'now')];
    const renamed = (0,change_renamed/* renamedIn */.Q)(files.map((file) => ({ path: file.path, before: file.before || undefined, after: file.after || undefined })));
    // Words stay apart, so that `a > 1` is not found in `a > 10`.
    const plain = (code) => squeezed(code.replace(/ as \w+|[,{}]/g, ' ').replace(/[\w$]+/g, (word) => `\0${renamed.has(word) ? '' : word}\0`));
    const [old, now] = [removed.map(plain), added.map(plain).join('')];
    const joined = old.join('');
    let length = 0;
    const ends = old.map((line) => (length += line.length));
    return {
        isNew: (code) => !joined.includes(plain(code)),
        isNewLine(lines) {
            const text = plain(lines);
            return !ends.some((end) => joined.endsWith(text, end));
        },
        isGone: (code) => !now.includes(plain(code)),
        losesChecks: refusalsIn(removed.join('\n')) > refusalsIn(added.join('\n')),
    };
}
/** How many lines a change adds or removes in those of these files that stay. */
const sizeOf = (files) => files
    .filter(({ after }) => after)
    .flatMap(({ hunks }) => hunks)
    .reduce((sum, { old, now }) => sum + Math.max(rowsOf(old).length, rowsOf(now).length), 0);

;// CONCATENATED MODULE: ./src/gaps/deleted-checks.ts



/** The name of the innermost named function around a node. */
const routineAround = (node) => upFrom(node).filter(isFunction).map(nameOf).find(Boolean);
/** What tells this node from other checks, if it is a check on its own lines: an `if` that only refuses, or a call that validates. */
function checkIn(node, lines) {
    const choice = choiceOf(node);
    const isCheck = choice
        ? !node.childForFieldName('alternative') &&
            statementsIn(choice.then)
                .slice(-2)
                .some(({ text }) => refusalsIn(text) > 0) &&
            !/\berr\b/.test(choice.condition.text)
        : VALIDATES.test(node.text);
    if (!isCheck ||
        squeezed(lines
            .slice(lineOf(node) - 1, lastLineOf(node))
            .join('\n')
            .replace(/\s(\/\/|#) .*$/, '')) !== squeezed(node.text))
        return undefined;
    return (choice?.condition ?? node).text;
}
/** The checks that were deleted from a function which is still there. */
function deletedChecks({ before, after, hunks }, old, root, { isGone }) {
    const [olds, nows] = [before.split('\n'), after.split('\n')];
    return hunks.flatMap((hunk) => {
        const removed = new Set(rowsOf(hunk.old));
        // Where nothing was added, git names the line before.
        const line = hunk.now[0] + Number(hunk.now[1] < hunk.now[0]);
        const start = nows.slice(0, line - 1).join('\n').length + 1;
        const routines = [start - 2, start + (nows[line - 1]?.search(/\S|$/) ?? 0)].map((at) => routineAround(root.descendantForIndex(Math.max(at, 0))));
        const gone = nodesOn(old, removed)?.find((node) => {
            const check = removed.has(lineOf(node)) && removed.has(lastLineOf(node)) && checkIn(node, olds);
            const routine = check && isGone(check) && !isLeftAlone(node) && routineAround(node);
            return routine && routines.includes(routine);
        });
        return gone ? { line, text: gone.text } : [];
    });
}

;// CONCATENATED MODULE: ./src/gaps/undoings.ts

/** A hunk with more pairs of lines than this is a rewrite. */
const MOST_PAIRS = 400;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|[\w$]+|[=!<>]==?|&&|\|\||[-+*/]=|\S/g;
/** One of a sort in place of another. A string with a space is a message. */
const SORTS = [
    /^-?\d[\w.]*$/,
    /^(true|false)$/i,
    /^(["'])[^\s{]*\1$/,
    /^([<>]=?|[=!]==?)$/,
    /^[-+*/%]=?$/,
    /^(&&|\|\||and|or)$/,
    /^(floor|ceil|round|trunc|min|max|some|every|any|all)$/i,
];
/** A further call, clause or term. */
const PIECE = /^\.\w+(\(.*\))?$|^\w+(\(.*\))?\.$|^(&&|\|\||and\b|or\b)|(&&|\|\||\band|\bor)$|^[-+*/] ?\d[\d.]*$/;
const SAME_VALUE = /^\.?\w+\.?$|\b(clone|copy|iter|into\w*|as_\w+|to_(owned|string|vec)|borrow\w*|toString)\(/;
const NO_BEHAVIOUR = /version|copyright|\b(from|require(_relative)?|import)[ (]*["']/i;
/** Equal for two ways to write one number, one string or one comparison. */
const meaningOf = (token) => /^\d/.test(token)
    ? String(Number(token.replace(/_|[lLn]$|[iuf](\d\d?|size)$/g, ''))).replace('NaN', token)
    : squeezed(token).replace(/^([=!]=)=$/, '$1');
/** Where `after` differs from `before`, if that is one value, one operator, or one piece more or less. */
function plainDifference(before, after, { isNew, isGone }) {
    const [old, now] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
    const isSame = (at) => meaningOf(old.at(at)?.[0] ?? '') === meaningOf(now.at(at)?.[0] ?? '');
    const shortest = Math.min(old.length, now.length);
    let [start, end] = [0, 0];
    while (start < shortest && isSame(start))
        start++;
    while (start + end < shortest && isSame(-1 - end))
        end++;
    const middleOf = (tokens, line) => {
        const [first, last] = [tokens[start], tokens.at(-1 - end)];
        return first && last && start + end < tokens.length ? line.slice(first.index, last.index + last[0].length) : '';
    };
    const [gone, added] = [middleOf(old, before), middleOf(now, after)];
    const piece = gone + added;
    // TypeScript's `value!` is no negation.
    const isNegation = /^(!|not)$/.test(piece) && /^([(=]|&&|\|\||if|return|and|or|while)$/.test(old[start - 1]?.[0] ?? '');
    const hasMoved = !(gone ? isGone : isNew)(piece.replace(/^(&&|\|\||and\b|or\b)|(&&|\|\||\band|\bor)$/, ''));
    const isPlain = gone && added
        ? SORTS.some((sort) => sort.test(gone) && sort.test(added))
        : isNegation || (PIECE.test(piece) && !SAME_VALUE.test(piece) && !hasMoved);
    return isPlain && start + end >= 2 && !NO_BEHAVIOUR.test(after) ? (now[start] ?? now.at(-1))?.index : undefined;
}
/** Each line that is an old one with one plain difference gets that old line back. */
function undoings({ before, after, hunks }, root, context) {
    const [olds, nows] = [before.split('\n'), after.split('\n')];
    const small = hunks.filter(({ old, now }) => rowsOf(old).length * rowsOf(now).length <= MOST_PAIRS);
    return small.flatMap(({ old, now }) => {
        const [removed, added] = [olds.slice(old[0] - 1, old[1]), nows.slice(now[0] - 1, now[1])];
        const isIn = (lines, line) => lines.some((each) => squeezed(each) === squeezed(line));
        const gone = removed.filter((line) => !isIn(added, line));
        return rowsOf(now).flatMap((row) => {
            const line = nows[row - 1] ?? '';
            const earlier = !isIn(removed, line)
                ? gone.find((each) => plainDifference(each, line, context) !== undefined)
                : undefined;
            const node = earlier && root.descendantForPosition({ row: row - 1, column: plainDifference(earlier, line, context) ?? 0 });
            if (!node || upFrom(node).some((each) => /string|heredoc/.test(each.type) && lastLineOf(each) > lineOf(each)))
                return [];
            const end = nows.slice(0, row).join('\n').length;
            return [
                [node, { kind: 'undone', edit: { start: end - line.trimStart().length, end, text: earlier.trimStart() } }],
            ];
        });
    });
}

;// CONCATENATED MODULE: ./src/gaps/changed-code.ts






const CLAUSE = /_(clause|case|default|group)$|^(when|elsif|else|rescue|match_arm)$/;
/** Edits at one place are made in the order of the list. */
function withEdits(text, edits) {
    let [made, at] = ['', 0];
    for (const { start, end, text: put } of edits.toSorted((a, b) => a.start - b.start)) {
        made += text.slice(at, start) + put;
        at = end;
    }
    return made + text.slice(at);
}
function firstStepIn(node, marks) {
    if (marks.wrapOf(node))
        return node;
    for (const child of node.namedChildren) {
        const step = firstStepIn(child, marks);
        if (step)
            return step;
    }
    return undefined;
}
/** The statement whose mark tells that `node` ran. For the header of a function or a clause, that is the first in its body. */
function stepFor(node, marks) {
    const holder = upFrom(node).find((each) => marks.wrapOf(each) ?? (isFunction(each) || CLAUSE.test(each.type)));
    if (!holder)
        return undefined;
    // A clause's own condition may be tried, and its body never run.
    const step = /^(elif_clause|elsif|else_clause|for_clause|range_clause)$/.test(holder.type)
        ? undefined
        : firstStepIn(holder, marks);
    return step ?? (holder.parent ? stepFor(holder.parent, marks) : undefined);
}
function withMarks({ after, language: { marks } }, root, steps, prefix, key) {
    const file = { prefix, key, count: steps.length };
    const wraps = steps.map((step, at) => ({ step, texts: marks.wrapOf(step)?.(marks.call(at + 1, file)) ?? ['', ''] }));
    const put = (at, text = '') => ({ start: at, end: at, text });
    return withEdits(`${after}\n`, [
        ...wraps.toReversed().map(({ step, texts }) => put(step.endIndex, texts[1])),
        ...((steps.length > 0 || marks.notesLoading ? marks.helper?.(root, file) : undefined) ?? []),
        ...wraps.map(({ step, texts }) => put(step.startIndex, texts[0])),
    ]);
}
function changed_code_read(file, root, context) {
    const { path, after, hunks, language: { marks }, } = file;
    const lines = after.split('\n');
    const changed = new Set(hunks.flatMap(({ now }) => rowsOf(now)));
    const buildsOf = (node) => upFrom(node).flatMap((each) => marks.onlyFor?.(each, path) ?? []);
    const all = nodesOn(root, changed)?.filter((node) => changed.has(lineOf(node)) && !buildsOf(node).includes('tests'));
    if (!all)
        return undefined;
    const words = all.filter((node) => node.namedChildCount === 0 && !upFrom(node).some((each) => file.language.syntax.isRemark(each, after)));
    const byId = new Map([...all.filter(marks.wrapOf), ...words.flatMap((word) => stepFor(word, marks) ?? [])].map((step) => [
        step.id,
        step,
    ]));
    const nodes = [...byId.values()].sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
    const numbers = new Map(nodes.map(({ id }, at) => [id, at + 1]));
    const steps = nodes.map((node) => {
        const [line, lastLine] = [
            rowsOf([lineOf(node), lastLineOf(node)]).find((row) => changed.has(row)),
            lastLineOf(node),
        ];
        const isWritten = line !== undefined && [line, lastLine].every((last) => context.isNewLine(lines.slice(line - 1, last).join('\n')));
        const isPart = lines[lineOf(node) - 1]?.search(/\S/) !== node.startPosition.column || node.parent?.type.endsWith('_modifier');
        const hunk = hunks.findIndex(({ now }) => now[1] >= (line ?? 0));
        return {
            ...{ line: line ?? lineOf(node), lastLine, hunk, routine: upFrom(node).findLast(isFunction)?.id },
            part: isPart && line === lineOf(node) ? node.text.split('\n', 1)[0] : undefined,
            matters: isWritten && buildsOf(node).length === 0 && !isLeftAlone(node),
        };
    });
    const ideas = all.flatMap((node) => ideasFor(node, marks).flatMap((idea) => context.isNew((idea.about ?? node).text) ? [[node, idea]] : []));
    const faults = [...undoings(file, root, context), ...ideas].flatMap(([node, { kind, edit }]) => {
        const line = after.slice(0, edit.start).split('\n').length;
        const isOneLine = !after.slice(edit.start, edit.end).includes('\n');
        if (!isOneLine || buildsOf(node).length > 0 || takesNoFault(node, lines[line - 1] ?? ''))
            return [];
        // Of a condition that is never met, it is enough to say that its body does not run.
        const guarded = upFrom(node)
            .flatMap((each) => choiceOf(each) ?? [])
            .find(({ condition }) => condition.startIndex <= edit.start && edit.end <= condition.endIndex);
        const needed = [stepFor(node, marks), guarded && firstStepIn(guarded.then, marks)];
        return [{ kind, edit, line, needs: needed.flatMap((step) => (step && numbers.get(step.id)) ?? []) }];
    });
    return { nodes, steps, faults };
}
/** Undefined if the file does not parse, or nests too deeply. `key` differs for each file of a change. */
async function readChangedCode(file, context, prefix, key) {
    const parser = await (0,syntax_parser/* loadedParser */.pz)(file.language.syntax, file.path);
    const [old, tree] = [
        context.losesChecks ? (0,syntax_parser/* treeOf */.g7)(parser, `${file.before}\n`) : null,
        (0,syntax_parser/* treeOf */.g7)(parser, `${file.after}\n`),
    ];
    try {
        const found = tree && !tree.rootNode.hasError && changed_code_read(file, tree.rootNode, context);
        if (!found)
            return undefined;
        return {
            ...{ ...file, steps: found.steps, faults: found.faults },
            deletedChecks: old ? deletedChecks(file, old.rootNode, tree.rootNode, context) : [],
            marked: withMarks(file, tree.rootNode, found.nodes, prefix, key),
        };
    }
    finally {
        old?.delete();
        tree?.delete();
    }
}

;// CONCATENATED MODULE: ./src/gaps/plan.ts
// What the marks that were reached say of a change, and which faults to try.




/** Equal for twins: code that begins alike, and then differs only in names and numbers. */
function formOf(code) {
    let words = 0;
    return squeezed(code.replace(/\w+/g, (word) => (++words > 3 ? '_' : word)));
}
/** Of twins, one is enough to tell of. */
const firstOfEach = (all, keyOf) => [...(0,likeness/* groupBy */.$z)(all, keyOf).values()].flatMap((twins) => twins.slice(0, 1));
const hasMark = (file, isReached) => isReached(file, 0) || file.steps.some((_, at) => isReached(file, at + 1));
const isUnloaded = (file, isReached) => file.language.marks.notesLoading === true && !hasMark(file, isReached);
/** The new code of a file that was not reached. Neighbours in one function, or in a file that was never loaded, go together. */
function unrunIn(file, isReached) {
    const isWhole = isUnloaded(file, isReached);
    const stretches = [];
    let open;
    for (const [at, step] of file.steps.entries()) {
        if (isReached(file, at + 1))
            open = undefined;
        else if (!step.matters)
            continue;
        else if (open &&
            (isWhole || step.line <= open.lastLine || (open.hunk === step.hunk && open.routine === step.routine)))
            open.lastLine = Math.max(open.lastLine, step.lastLine);
        else
            stretches.push((open = { ...step }));
    }
    const lines = file.after.split('\n');
    return firstOfEach(stretches, ({ line, lastLine }) => formOf(lines.slice(line - 1, lastLine).join(' '))).map(({ line, lastLine, part }) => ({
        file: file.path,
        line,
        lastLine,
        ...(part && !isWhole && { part }),
    }));
}
/** For a change read backwards: whether it takes out a statement and puts no other in its place. */
const dropsCode = ({ steps, hunks }) => [
    ...(0,likeness/* groupBy */.$z)(steps.filter(({ matters }) => matters), ({ hunk }) => hunk),
].some(([at, removed]) => removed.length > 1 || rowsOf(hunks[at]?.old ?? [1, 0]).length === 0);
const textWith = ({ file, edit }) => withEdits(file.after, [edit]);
/** The fault's line without it, and with it. A line that is dropped is empty. */
function linesOf(fault) {
    const { file: { after }, edit: { start, end, text }, } = fault;
    const [front, back] = [
        after.slice(after.lastIndexOf('\n', start - 1) + 1, start),
        after.slice(end).split('\n', 1).join(''),
    ];
    return [(front + after.slice(start, end) + back).trim(), (front + text + back).trim().replace(/^(;|pass|nil)$/, '')];
}
/** Whether a fault would add nothing to what one that has survived says. */
const repeats = (fault, survivor) => fault.file === survivor.file &&
    (fault.line === survivor.line || formOf(linesOf(fault).join()) === formOf(linesOf(survivor).join()));
/** The faults in code that ran, the most telling first. Each line gets its turn before any gets a second. */
function faultsToTry(files, isReached) {
    const rank = ({ kind }) => FAULT_KINDS.indexOf(kind);
    const all = files
        .flatMap((file) => file.faults.map((fault) => ({ ...fault, file })))
        .filter(({ file, needs }) => needs.every((mark) => isReached(file, mark)))
        .sort((a, b) => rank(a) - rank(b));
    const single = firstOfEach(all, (fault) => linesOf(fault).join('\n'));
    return [...(0,likeness/* groupBy */.$z)(single, ({ file, line }) => `${line} ${file.path}`).values()]
        .flatMap((faults) => faults.map((fault, turn) => ({ fault, turn })))
        .sort((a, b) => a.turn - b.turn || rank(a.fault) - rank(b.fault))
        .map(({ fault }) => fault);
}

// EXTERNAL MODULE: ./src/text/escape-clip.ts
var escape_clip = __webpack_require__(67815);
;// CONCATENATED MODULE: ./src/gaps/said.ts


const LONGEST_QUOTE = 120;
const quote = async (code, redact) => (0,escape_clip/* clip */.$Q)((await redact(code)).replace(/\s*\n\s*/g, ' '), LONGEST_QUOTE);
/** Of two long lines, the part in which they differ. */
function shortened(before, after) {
    const same = `${before}\n`.split('').findIndex((character, at) => character !== after[at]);
    const start = Math.max(before.length, after.length) > LONGEST_QUOTE ? same - LONGEST_QUOTE / 3 : 0;
    const cut = (text) => (0,escape_clip/* clip */.$Q)(start > 0 ? `…${text.slice(start)}` : text, LONGEST_QUOTE);
    return { before: cut(before), after: cut(after) };
}
async function survivorGap(fault, redact) {
    const [before, after] = linesOf(fault);
    const edit = shortened(await redact(before), await redact(after));
    const how = fault.kind === 'undone' ? 'is changed back to' : after ? 'becomes' : 'is dropped';
    const reason = `No test notices if this line ${how}: ${edit.after || edit.before}`;
    return { kind: 'fault', file: fault.file.path, line: fault.line, reason, edit };
}
const deletionGap = async (file, { line, text }, redact) => ({
    ...{ kind: 'notice', file, line },
    reason: `A check is deleted here: ${await quote(text, redact)}`,
});
async function unrunGap({ file, line, lastLine, part }, redact) {
    const lines = line === lastLine
        ? `${part ? 'this part of the' : 'this'} line`
        : `lines ${line} to ${lastLine}${part ? ', from' : ''}`;
    return { kind: 'unrun', file, line, reason: `No test runs ${lines}${part ? `: ${await quote(part, redact)}` : '.'}` };
}

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/evidence/edited-runs.ts
// Runs the head's checks on code into which we have put marks or a fault.



const timeOf = (outcomes) => outcomes.reduce((sum, { result }) => sum + result.ms, 0);
const passesIn = ({ result }) => result.tests?.passed ?? 0;
/** Whether as many tests pass as in an earlier run of the same ones. */
function isAsGood(outcome, earlier, { byTestsAlone = false } = {}) {
    if (outcome?.is !== 'ran' || earlier?.is !== 'ran')
        return false;
    const isExcused = !earlier.passed || (byTestsAlone && (0,change_outcome/* reportIn */.kf)(earlier) !== undefined);
    return (outcome.passed || isExcused) && passesIn(outcome) >= passesIn(earlier);
}
class EditedRuns {
    repeater;
    sofar;
    /** The checks that may run the code. */
    all;
    /** How they did on the head. */
    onHead;
    /** The names of those that are taken to run tests. */
    suites;
    constructor(repeater, sofar) {
        this.repeater = repeater;
        this.sofar = sofar;
        const { checks } = sofar.change.terms;
        const { head } = sofar.outcomes;
        this.suites = new Set([...suitesIn(sofar), ...(0,change_suites/* mayRunTests */._o)(checks)].map(({ name }) => name));
        const wanted = checks.filter((check) => this.suites.has(check.name) || !(0,change_suites/* runsNoTest */.wP)(check));
        this.all = { checks: wanted.filter(({ name }) => (0,change_outcome/* outcomeFor */._n)(name, head)?.is === 'ran') };
        this.onHead = this.all.checks.flatMap(({ name }) => (0,change_outcome/* outcomeFor */._n)(name, head) ?? []);
    }
    /** Whether all has run that ran on the head. Marks may fail a command for its coverage, which matters if it is not the check's last. */
    isWhole(outcomes) {
        return this.onHead.every((earlier) => {
            const { name } = earlier.result;
            const outcome = (0,change_outcome/* outcomeFor */._n)(name, outcomes);
            if (!this.suites.has(name))
                return outcome?.is === 'ran';
            return isAsGood(outcome, earlier, { byTestsAlone: !this.sofar.reading.chains.includes(name) });
        });
    }
    /** Undefined if the time is up. */
    async run({ folder }, entries, trial) {
        const expectedMs = trial.only ? 0 : timeOf(this.onHead);
        const commit = this.sofar.change.head;
        return (await this.repeater.run({ ...trial, entries, commit, marks: folder }, expectedMs))?.outcomes;
    }
}

// EXTERNAL MODULE: ./src/evidence/head-lines.ts
var head_lines = __webpack_require__(34281);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/async/pause.ts
var pause = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var tokens = __webpack_require__(24263);
// EXTERNAL MODULE: ./src/evidence/halves.ts + 1 modules
var halves = __webpack_require__(54452);
;// CONCATENATED MODULE: ./src/evidence/marked-code.ts
// Reads the code of a change for the search for gaps, and tells which of its marks were reached.












const marked_code_MOST_FILES = 100;
const MOST_LINES = 5_000;
/** `lib/a/b.js` may be built from `src/a/b.ts`. */
const innerPathOf = (path) => path.replace(/(^|\/)(src|source|lib|cjs|esm?)\//, '/').replace(/\.\w+$/, '');
async function readMarkedCode({ repository, signal, worktrees }, { base, head }) {
    const changes = (await (0,diffs/* changesBetween */.iv)(repository, base, head)).filter(({ path, before, after }) => (0,halves/* isCode */._m)(path) && after.blob !== before.blob);
    const written = changes.filter(({ after }) => after.blob);
    const sources = changes.filter(({ path, after }) => (0,languages_all/* languageOf */.eX)(path) && (after.mode?.startsWith('100') ?? true));
    const texts = await (0,edited_files/* textsOf */.CB)(repository, sources.slice(0, marked_code_MOST_FILES).flatMap(({ before, after }) => [before, after]));
    const versions = [];
    const unseen = [];
    for (const [at, change] of sources.entries()) {
        const { path, status } = change;
        const [before = '', after = status === 'deleted' ? '' : undefined] = texts.slice(2 * at, 2 * at + 2);
        const language = (0,languages_all/* languageOf */.eX)(path);
        if (!language || isFileLeftAlone(path, after ?? ''))
            continue;
        const hunks = after
            ? await (0,diffs/* hunksOf */.Hs)(repository, change, 0)
            : [{ old: [1, before.split('\n').length], now: [0, -1] }];
        const file = { path, language, before: (0,tokens/* clean */.u)(before), after: (0,tokens/* clean */.u)(after ?? ''), hunks };
        if (after !== undefined && (!after || sizeOf([...versions, file]) <= MOST_LINES))
            versions.push(file);
        else
            unseen.push({ what: path, why: 'the change is too large' });
    }
    const [folder, context] = [await worktrees.emptyFolder(), contextOf(versions)];
    const files = [];
    for (const file of versions.filter(({ path }) => written.some((each) => each.path === path))) {
        await (0,pause/* pause */.v)(signal);
        const code = await readChangedCode(file, context, (0,external_node_path_.join)(folder, `${files.length}-`), files.length);
        if (code)
            files.push(code);
        else
            unseen.push({ what: file.path, why: 'its syntax could not be read' });
    }
    return {
        ...{ folder, files, unseen, isWhole: files.length === written.length },
        entryOf: async ({ path }, text) => ({
            ...{ path, mode: written.find((each) => each.path === path)?.after.mode },
            blob: await (0,trees/* storeBlob */.jX)(repository, text),
        }),
        mayHaveCopy: ({ path, language }) => written.some(({ path: other }) => other !== path && language.files.test(other) && (isBuilt(other) || innerPathOf(other) === innerPathOf(path))),
        async reach() {
            const made = new Set(await (0,promises_.readdir)(folder));
            return (file, mark) => made.has(`${files.indexOf(file)}-${mark}`);
        },
    };
}

;// CONCATENATED MODULE: ./src/evidence/probes/faults.ts
// Puts one fault at a time into the changed code. It has survived only once all tests have passed with it, in a new worktree.




/** Each costs a run of all tests. */
const MOST_SURVIVORS = 3;
/** A fault may make a loop endless. It counts as noticed if the tests take three times as long, and this much more. */
const ENDLESS_MS = 15_000;
async function tryFaults(runs, code, faults, quick) {
    /** `earlier` is how the same tests did without it. */
    const fateOf = async (fault, choice, earlier) => {
        const areWorse = (outcomes) => outcomes.some((outcome) => !isAsGood(outcome, (0,change_outcome/* outcomeFor */._n)(outcome.result.name, earlier)));
        const outcomes = await runs.run(code, [await code.entryOf(fault.file, textWith(fault))], {
            ...{ ...choice, label: `fault in ${fault.file.path}:${fault.line}`, staysNarrow: true, isOver: areWorse },
            commandMs: 3 * timeOf(earlier) + ENDLESS_MS,
        });
        if (!outcomes)
            return { why: OUT_OF_TIME };
        const why = outcomes.find(({ result }) => result.why)?.result.why;
        return why ? { why } : areWorse(outcomes) ? 'noticed' : 'passed';
    };
    const [survivors, noticed] = [[], []];
    for (const [at, fault] of faults.entries()) {
        if (survivors.length === MOST_SURVIVORS)
            break;
        if (survivors.some((survivor) => repeats(fault, survivor)))
            continue;
        const isQuick = quick && fault.needs.every((mark) => quick.isReached(fault.file, mark));
        const first = isQuick ? await fateOf(fault, quick.choice, quick.outcomes) : 'passed';
        const fate = first === 'passed' ? await fateOf(fault, runs.all, runs.onHead) : first;
        if (typeof fate === 'object')
            return { survivors, noticed, unseen: [{ what: `${faults.length - at} of ${faults.length} faults`, ...fate }] };
        (fate === 'passed' ? survivors : noticed).push(fault);
    }
    return { survivors, noticed, unseen: [] };
}

;// CONCATENATED MODULE: ./src/evidence/probes/marks.ts
// Which changed statements the tests run. Each run is made only if those before it have left something open.





const markedIn = (code) => Promise.all(code.files.map((file) => code.entryOf(file, file.marked)));
async function unreachedIn(code) {
    const isReached = await code.reach();
    return code.files.flatMap((file) => file.steps.filter((_, at) => !isReached(file, at + 1)));
}
const isAllReached = async (code) => !(await unreachedIn(code)).some(({ matters }) => matters);
/** What puts the base's tests back. Undefined if they stand in a file with marks. Tests that only follow a rename count as the base's. */
async function oldTestsIn({ sofar: { change, reading }, repeater }, code) {
    if (reading.written.length === 0)
        return [];
    if (reading.written.some(({ file }) => code.files.some(({ path }) => path === file)))
        return undefined;
    const changes = await (0,diffs/* changesBetween */.iv)(repeater.runner.repository, change.base, change.head);
    return (0,diffs/* undoing */.Hx)(changes.filter(({ path }) => (0,languages_kinds/* kindOf */.I)(path) === 'test'));
}
/** A line that is removed is a changed line too. So where the change drops code, the base runs with marks in that. */
async function runsWhatIsDropped(runs) {
    const { runner } = runs.repeater;
    const { base, head } = runs.sofar.change;
    const old = await readMarkedCode(runner, { base: head, head: base });
    if (!old.isWhole || !old.files.some(dropsCode))
        return old.isWhole;
    const entries = [...(0,diffs/* undoing */.Hx)(await (0,diffs/* changesBetween */.iv)(runner.repository, base, head)), ...(await markedIn(old))];
    await runs.run(old, entries, { ...runs.all, label: 'marks, old code', isOver: () => isAllReached(old) });
    return isAllReached(old);
}
/** `near` are the tests that the change writes. With `asksOldTests`, it also tells whether the base's tests run all. */
async function traceMarks(runs, code, near, asksOldTests) {
    const marked = await markedIn(code);
    const isOver = async () => (await unreachedIn(code)).length === 0;
    const run = (label, choice, others = []) => runs.run(code, [...others, ...marked], { ...choice, label, ...(!choice.only && { isOver }) });
    const isSettled = async (ran) => (ran !== undefined && runs.isWhole(ran)) || isAllReached(code);
    const oldTests = asksOldTests && code.isWhole && !(await isOver()) ? await oldTestsIn(runs, code) : undefined;
    const ofOldTests = oldTests && (await run('marks, old tests', runs.all, oldTests));
    const isRunByOldTests = ofOldTests !== undefined && (await isOver());
    if (isRunByOldTests || oldTests?.length === 0)
        return { isReached: await code.reach(), isRunByOldTests, isSure: await isSettled(ofOldTests) };
    const outcomes = near && (await run('marks', near));
    const isReached = await code.reach();
    // What an earlier run has left in their worktree may fail these tests, or be a build with no marks.
    const failuresIn = (outcome) => outcome?.result.tests?.failed ?? 0;
    const isSound = outcomes?.every((each) => failuresIn(each) <= failuresIn((0,change_outcome/* outcomeFor */._n)(each.result.name, runs.onHead)));
    const isBuilt = code.files.every((file) => file.steps.length === 0 || hasMark(file, isReached));
    const quick = near && outcomes && isSound ? { choice: near, outcomes, isReached } : undefined;
    const isSure = (isBuilt && outcomes !== undefined && (await isSettled(outcomes))) ||
        (await isAllReached(code)) ||
        (await isSettled(await run('marks, all tests', runs.all)));
    return { isReached: await code.reach(), isRunByOldTests, isSure, quick };
}

;// CONCATENATED MODULE: ./src/evidence/probes/search.ts










/** Half as many where the change writes no test, since each then takes a run of all tests. */
const MOST_FAULTS = 6;
const NOTHING = { gaps: [], unseen: [], isRunByOldTests: false };
const isUndoing = ({ kind }) => kind === 'undone';
async function runAll(runs, code, standing, near) {
    const { files } = code;
    const { repeater, sofar: { change }, } = runs;
    const { repository, redactor } = repeater.runner;
    const mayBeKept = standing === 'keeps' && files.every(({ deletedChecks }) => deletedChecks.length === 0);
    if (!files.some(({ steps, faults }) => faults.length > 0 || steps.some(({ matters }) => matters || mayBeKept)))
        return NOTHING;
    const { isReached, isSure, isRunByOldTests, quick } = await traceMarks(runs, code, near, mayBeKept);
    // A test that shows the change has run it somewhere.
    const isBlind = standing === 'proves' && code.isWhole && files.every((file) => file.steps.length > 0 && !hasMark(file, isReached));
    const hidden = files.filter((file) => isBlind || (isUnloaded(file, isReached) && code.mayHaveCopy(file)));
    const visible = files.filter((file) => !hidden.includes(file));
    const why = repeater.isOutOfTime ? OUT_OF_TIME : 'the tests do not all pass with marks in the code';
    const unseen = isSure
        ? hidden.map(({ path }) => ({ what: path, why: 'the tests may run a built copy of it' }))
        : [{ what: 'which changed lines no test runs', why }];
    // Where one line has changed, the new tests have run without it already.
    const faults = faultsToTry(visible, isReached).filter((fault) => !isUndoing(fault) || standing === 'keeps' || sizeOf(files) > 1);
    const tried = await tryFaults(runs, code, faults.slice(0, near ? MOST_FAULTS : MOST_FAULTS / 2), quick);
    const isSame = files
        .flatMap(({ faults }) => faults.filter(isUndoing))
        .every(({ edit }) => tried.noticed.some((fault) => fault.edit === edit));
    const unrun = (isSure ? visible.flatMap((file) => unrunIn(file, isReached)) : []).sort((a, b) => b.lastLine - b.line - (a.lastLine - a.line));
    const survivors = await Promise.all(tried.survivors.map((fault) => survivorGap(fault, redactor.prose)));
    return {
        gaps: [
            ...(await (0,head_lines/* inLinesOfBranch */.k)(repository, change, survivors)),
            ...(await Promise.all((await (0,head_lines/* inLinesOfBranch */.k)(repository, change, unrun)).map((each) => unrunGap(each, redactor.prose)))),
        ],
        isRunByOldTests: isRunByOldTests && isSame && (await runsWhatIsDropped(runs)),
        unseen: [...unseen, ...tried.unseen],
    };
}
/** `near` are the tests that the change writes, which are tried first. Nothing that goes wrong here may cost the verdict. */
async function searchForGaps(repeater, sofar, standing, near) {
    const { repository, redactor, signal } = repeater.runner;
    try {
        const code = await readMarkedCode(repeater.runner, sofar.change);
        const deletions = code.files.flatMap(({ path, deletedChecks }) => deletedChecks.map((check) => deletionGap(path, check, redactor.prose)));
        const deleted = await (0,head_lines/* inLinesOfBranch */.k)(repository, sofar.change, await Promise.all(deletions));
        const found = await runAll(new EditedRuns(repeater, sofar), code, standing, near);
        return { ...found, gaps: [...deleted, ...found.gaps], unseen: [...code.unseen, ...found.unseen] };
    }
    catch (error) {
        signal.throwIfAborted();
        return { ...NOTHING, unseen: [{ what: 'gaps', why: await redactor.shorten((0,errors/* messageOf */.b)(error), 200) }] };
    }
}

;// CONCATENATED MODULE: ./src/evidence/probes/proof.ts
// The trials of the proof, in order: the new tests on the old code, the canary, both sides again, and the search for gaps.












const mendedIn = ({ change, reading, outcomes }) => (0,checks/* judgeChecks */.L)(reading, outcomes, change.grants).flatMap(({ fixed }) => fixed);
function tryNewTests(runner, sofar, spare) {
    const { change, outcomes } = sofar;
    return evidence_trial/* cores */.x.use(async () => {
        const onOldCode = await newTestsOnOldCode(runner, sofar);
        outcomes.newTests = onOldCode && (await (0,evidence_trial/* runTrial */.W)(runner, change, { ...onOldCode, spare }));
        const withPackages = await newPackagesOnOldCode(runner, sofar);
        outcomes.newPackages = withPackages && (await (0,evidence_trial/* runTrial */.W)(runner, change, withPackages));
    });
}
/** If it has to wait for the new tests, their outcome may show that it is not needed. */
function tryCanary(runner, sofar, spare) {
    return evidence_trial/* cores */.x.use(async () => {
        const trial = await canaryOnNewCode(runner, sofar, mendedIn(sofar));
        if (trial)
            sofar.outcomes.canary = {
                ...(await (0,evidence_trial/* runTrial */.W)(runner, sofar.change, { ...trial, spare })),
                sourceOf: trial.sourceOf,
            };
    });
}
async function tryRest(runner, sofar, [old, now]) {
    const { change, reading, outcomes } = sofar;
    const { verdict, untold, proof } = (0,judge/* judge */.S)(reading, outcomes, change.grants);
    if (verdict === 'failing' || untold || suitesIn(sofar).length === 0)
        return;
    const key = [
        change.base,
        await (0,trees/* treeOf */.g7)(runner.repository, change.head),
        (0,check_runner/* conditionsOf */.yb)(change.terms),
        proof.reason,
    ].join();
    const known = runner.searched?.get(key);
    if (known)
        return void Object.assign(outcomes, known);
    const isProven = ['proven', 'partial'].includes((0,change_proof/* levelOf */.In)(proof));
    const proving = (0,new_tests/* candidatesOf */.kW)(reading, outcomes, mendedIn(sofar));
    const proved = proving.map(({ test }) => test);
    const near = await testsOfChange(runner, sofar, proved);
    const tests = (isProven ? await leavingOthersOut(runner, sofar, proved) : undefined) ??
        near ?? { checks: suitesIn(sofar) };
    const repeats = (outcomes.repeats ??= {});
    const waversOn = (side) => (runs) => runs.length > 0 &&
        (0,new_tests/* candidatesOf */.kW)(reading, { ...outcomes, repeats: { [side]: runs } }, mendedIn(sofar)).some(({ wavers }) => wavers);
    const onOldCode = async () => {
        // A name that is missing is missing every time.
        if (!isProven || proving.every(({ failure }) => failure.cause === 'missing-name'))
            return;
        const trial = (await newTestsOnOldCode(runner, sofar)) ?? {
            label: 'old code',
            commit: change.base,
            setUpLike: change.base,
        };
        repeats.old = await repeat(old, { ...trial, ...tests }, waversOn('old'));
    };
    const onNewCode = async () => {
        if (isProven)
            repeats.head = await repeat(now, { ...onceEachIn(sofar, tests), label: 'new tests', commit: change.head }, waversOn('head'));
        outcomes.search = await searchForGaps(now, sofar, isProven ? 'proves' : (0,change_proof/* mayBeKept */.Zv)(proof.reason) ? 'keeps' : 'other', near && onceEachIn(sofar, near));
    };
    await (0,all_done/* allDone */.g)([evidence_trial/* cores */.x.use(onOldCode), evidence_trial/* cores */.x.use(onNewCode)]);
    if ((old.isOutOfTime || now.isOutOfTime) && Object.values(repeats).some((runs) => runs.length < REPEATS))
        outcomes.search?.unseen.push({
            what: 'whether the proof holds when it is repeated',
            why: OUT_OF_TIME,
        });
    runner.searched?.set(key, { repeats, search: outcomes.search });
}
/**
 * Runs all of them. The old code has one worktree for them, and the new code another.
 * `oldTests` is their trial, if that is under way.
 */
async function tryProof(runner, sofar, oldTests) {
    const { change, outcomes } = sofar;
    const [old, now] = [new Repeater(runner, change, outcomes.head), new Repeater(runner, change, outcomes.head)];
    try {
        const newTests = tryNewTests(runner, sofar, old.spare);
        const canary = () => tryCanary(runner, sofar, now.spare);
        await (0,all_done/* allDone */.g)([newTests, (0,check_runner/* sharesPorts */.rm)(change.terms) ? newTests.then(canary) : canary(), oldTests]);
        await tryRest(runner, sofar, [old, now]);
    }
    finally {
        old.close();
        now.close();
    }
}

;// CONCATENATED MODULE: ./src/evidence/examine.ts
// Evidence has three parts: the change is read once, trials are run, and the judge is given the outcomes.



















/** The next check need not wait for the base after this. */
const isPlainPass = (outcome) => outcome.is === 'ran' && outcome.passed && outcome.tests.is === 'unnamed' && !outcome.result.rewrote;
const isHeldBack = ({ grants }, reading, outcomes) => (0,checks/* judgeChecks */.L)(reading, outcomes, grants).some(({ compared }) => (0,blame/* holdsBack */.it)(compared));
async function checkHead(runner, change, reading, base, { untilBroken, ...trial }) {
    const { terms, grants } = change;
    // A run that holds the ports could otherwise wait for the base's, which needs them.
    if ((0,check_runner/* sharesPorts */.rm)(terms))
        await base;
    const { outcomes } = await (0,evidence_trial/* runTrial */.W)(runner, change, {
        ...{ ...trial, commit: change.head, checks: terms.checks },
        async isWorthRepeating(outcome) {
            if (isPlainPass(outcome))
                return false;
            const alone = { ...reading, terms: { ...terms, checks: [outcome.result] } };
            const [judged] = (0,checks/* judgeChecks */.L)(alone, { base: await base, head: [outcome] }, grants);
            return judged !== undefined && (0,blame/* holdsBack */.it)(judged.compared) && judged.compared.head.outcome !== 'rewrote';
        },
        isOver: async (head) => untilBroken && !head.every(isPlainPass) && isHeldBack(change, reading, { base: await base, head }),
    });
    return outcomes;
}
/** A change whose checks have run on both sides. Each method that begins with `try` adds the outcomes of one probe. */
class Examination {
    runner;
    change;
    reading;
    outcomes;
    afresh;
    constructor(runner, change, reading, outcomes, afresh) {
        this.runner = runner;
        this.change = change;
        this.reading = reading;
        this.outcomes = outcomes;
        this.afresh = afresh;
    }
    /**
     * With `untilBroken`, the checks after the first that holds the change back are not run. With `isPart`, other jobs run
     * other checks, so these need not have any test.
     */
    static async begin(runner, change, results, { label = 'head', untilBroken = false, isPart = false } = {}) {
        const joined = await runner.ranElsewhere?.(change);
        if (joined) {
            const { afresh, ...sides } = joined;
            return new Examination(runner, change, await (0,read/* readChange */.pm)(runner, change), sides, afresh);
        }
        // A task runs the base before there is a change, when nothing is affected.
        const isOutdated = change.terms.checks.some(affected/* picksAffected */.Dd);
        if (isOutdated)
            await results;
        const base = results && !isOutdated ? baseFrom(runner, change, results) : await startBase(runner, change);
        const onHead = async () => {
            const reading = await (0,read/* readChange */.pm)(runner, change);
            const { hasCode, halves, testFiles, replaced } = reading;
            const hasSource = halves.code.some(({ path, after }) => after !== undefined && (0,languages_all/* languageOf */.eX)(path));
            const isAlone = !base.isRunning && !(hasCode && (hasSource || testFiles.length + replaced.length > 0));
            const run = (against) => checkHead(runner, change, reading, against, { label, untilBroken, isAlone, watches: base.docs });
            const head = await run(base.quick);
            const quick = { base: await base.quick, head };
            const { verdict, untold } = (0,judge/* judge */.S)(reading, quick, []);
            const needsNoTest = isPart && untold === 'no-test-passed' && head.length > 0 && head.every(isPlainPass);
            if ((verdict === 'verified' || needsNoTest) && !(await base.lacksFor(head)))
                return new Examination(runner, change, reading, quick, () => base.whole());
            const whole = await base.whole();
            // What ended the head's run early may have turned out to be the base's fault.
            const isShort = head.length < change.terms.checks.length && !isHeldBack(change, reading, { base: whole, head });
            return new Examination(runner, change, reading, { base: whole, head: isShort ? await run(base.whole()) : head });
        };
        return (await (0,all_done/* allDone */.g)([onHead(), base.quick]))[0];
    }
    /** For an attempt, with only the tests near the change. Undefined if those are not much fewer than all. */
    static async nearby(runner, change, results, label) {
        if (change.terms.checks.some(affected/* picksAffected */.Dd))
            return undefined;
        const outcomes = await runNearby(runner, change, await baseFrom(runner, change, results).quick, label);
        return outcomes && new Examination(runner, change, await (0,read/* readChange */.pm)(runner, change), outcomes);
    }
    async tryOldTests() {
        const { afresh, outcomes } = this;
        outcomes.oldTests = await evidence_trial/* cores */.x.use(async () => this.run(await oldTestsOnNewCode(this.runner, this)));
        // A test that passed when the result was stored may fail on the base by now.
        const { base, oldTests = { outcomes: [] } } = outcomes;
        const inDoubt = oldTests.outcomes.flatMap((tried) => {
            const { name } = tried.result;
            const { tests, failsWhole } = (0,old_tests/* breakage */.TQ)(base, tried, oldTests);
            return (failsWhole || tests.length > 0) && (0,change_outcome/* outcomeFor */._n)(name, base)?.result.storedAt ? name : [];
        });
        if (afresh && inDoubt.length > 0)
            outcomes.base = await afresh(inDoubt);
    }
    /** What it runs depends on the old tests, so call this after `tryOldTests`, or give it that promise. */
    tryProof(oldTests) {
        return tryProof(this.runner, this, oldTests);
    }
    /** `independent` is what a tester's tests have shown. */
    judge(independent) {
        this.runner.signal.throwIfAborted();
        return (0,judge/* judge */.S)(this.reading, { ...this.outcomes, independent }, this.change.grants);
    }
    /** A judgement as it is stored and shown. */
    evidenceOf(judgement) {
        const { verdict, untold, checks, crossRuns, proof, findings, notRun, independent, gaps, unseen } = judgement;
        const { base, mergedFrom, head: checked } = this.change;
        const [head, isMerge] = mergedFrom ? [mergedFrom, true] : [checked];
        return {
            ...{ base, head, isMerge, verdict, untold, checks, crossRuns, proof, findings, notRun, independent },
            ...(gaps.length > 0 && { gaps: gaps.slice(0, change_gaps/* MOST_GAPS */.I) }),
            ...(gaps.length > change_gaps/* MOST_GAPS */.I && { moreGaps: gaps.length - change_gaps/* MOST_GAPS */.I }),
            ...(unseen.length > 0 && { unseen }),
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
/** Runs every probe. */
async function examine(runner, change, baseline) {
    const examination = await Examination.begin(runner, change, baseline);
    const oldTests = examination.tryOldTests();
    await (0,all_done/* allDone */.g)([
        (0,stored/* storeResults */.m)(runner, change.head, change.terms, examination.outcomes.head),
        examination.tryProof(oldTests),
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
// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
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

/***/ 34281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ inLinesOfBranch)
/* harmony export */ });
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71492);

/** Gives places in the merge the file and the lines that they have in the branch. */
async function inLinesOfBranch(repository, { head, mergedFrom }, places) {
    const changes = mergedFrom && places.length > 0 ? await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(repository, head, mergedFrom) : [];
    const moved = [];
    for (const place of places) {
        const change = changes.find(({ before }) => before.path === place.file);
        const hunks = change ? await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .hunksOf */ .Hs)(repository, change, 0) : [];
        const inBranch = (line) => hunks
            .filter(({ old }) => Math.max(...old) < line)
            .reduce((at, { old, now }) => at + (now[1] - now[0]) - (old[1] - old[0]), line);
        const { line, lastLine } = place;
        moved.push({
            ...place,
            file: change?.path ?? place.file,
            line: inBranch(line),
            ...(lastLine && { lastLine: inBranch(lastLine) }),
        });
    }
    return moved;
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

// UNUSED EXPORTS: tipAtStart

// EXTERNAL MODULE: ./src/change/suites.ts
var suites = __webpack_require__(9763);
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
const CHECKS_NOTHING = /^(uploads a report|only installs)$/;
/** GitHub runs nothing in `replaced/`. So what is left out here is lost by a move there, if it is a job or runs tests. */
function stranded({ skipped: olds = [] }, { skipped: nows = [] }) {
    const isReplaced = ({ source }) => source.file.startsWith('.github/workflows/replaced/');
    const runsOnGitHub = (all, { source, what }) => all.filter((each) => !isReplaced(each) && each.source.job === source.job && each.what === what).length;
    return nows
        .filter((each) => isReplaced(each) && runsOnGitHub(olds, each) > runsOnGitHub(nows, each))
        .filter(({ reason }) => !LEFT_OUT_BY_CI.test(reason) && !CHECKS_NOTHING.test(reason))
        .filter(({ what }) => what === undefined || (0,suites/* testCheckOf */.cQ)([{ name: '', command: what }]))
        .map(({ source: { file, job = '' }, what, reason }) => ({
        severity: 'weakened',
        file,
        reason: `${what ? `The step ${quoted(what)}` : `The job ${quoted(job)}`} now runs nowhere. The bot leaves it out: it ${reason}.`,
    }));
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
        ...stranded(base, head),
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
// EXTERNAL MODULE: ./src/git/ancestry.ts
var ancestry = __webpack_require__(64747);
// EXTERNAL MODULE: ./src/git/merge.ts
var git_merge = __webpack_require__(17876);
// EXTERNAL MODULE: ./src/git/ref-name.ts
var ref_name = __webpack_require__(48829);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/terms.ts
var evidence_terms = __webpack_require__(1134);
;// CONCATENATED MODULE: ./src/evidence/pull.ts








/**
 * What would be merged, as a change to the tip. Where the two conflict there is no such thing, so the head is only read
 * from where it parted. Enough of their history must be here.
 */
async function mergeInto(reader, pull) {
    const { repository } = reader;
    const { tip, head, terms, grants } = pull;
    const change = { base: tip, head, grants, mustFix: [], expectedFiles: ['**'] };
    const parted = await repository.text(['merge-base', tip, head]);
    if (parted === tip)
        return { ...change, ...(await termsOfSides(reader, terms, change)) };
    const { tree, conflicts } = await (0,git_merge/* mergeOf */.u)(repository, tip, head);
    if (conflicts.length > 0)
        return { ...change, base: parted, conflicts, terms: { ...terms, setup: undefined, checks: [] } };
    const merge = { ...change, head: await (0,trees/* commitTree */.SC)(repository, tree, [tip, head], 'Merge the change\n') };
    return { ...merge, mergedFrom: head, ...(await termsOfSides(reader, terms, merge)) };
}
/** Each side runs what its own CI says, under the rules of the `given` terms. */
async function termsOfSides({ repository, config, toolchains }, given, { base, head }) {
    const { crossRuns, policy, limits, sandbox, testReports, mcp } = given;
    const at = async (commit) => {
        const commands = { ...(await (0,evidence_terms/* commandsAt */.K9)(repository, config, commit)) };
        if (toolchains)
            commands.toolchains = { ...commands.toolchains, ...toolchains };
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
/**
 * The base as it was when a run began, which all of its jobs agree on: the first parent of the server's own `merge`, or
 * else the commit that the event `named`. If the branch no longer holds that, it is the tip.
 */
async function tipAtStart(git, { tip, parted, head }, { merge, named }) {
    const { repository, remote } = git;
    const here = async (commit) => commit &&
        remote.ensure(commit).then(() => commit, () => undefined);
    const merged = await here(merge);
    const [first, second] = merged ? await parentsOf(repository, merged) : [];
    const then = await here(second === head ? first : named);
    if (!then || !(await isAncestor(git, then, tip)))
        return tip;
    // What the head has merged of its base since is not the pull request's doing.
    const base = (await isAncestor(git, parted, then)) ? then : parted;
    await remote.connect(base, head);
    return base;
}


/***/ }),

/***/ 25977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _0: () => (/* binding */ findingsIn),
  rZ: () => (/* binding */ newTestsIn),
  pm: () => (/* binding */ readChange)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/async/pause.ts
var pause = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/languages/kinds.ts
var kinds = __webpack_require__(67932);
// EXTERNAL MODULE: ./src/languages/read.ts + 1 modules
var languages_read = __webpack_require__(48394);
// EXTERNAL MODULE: ./src/source/likeness.ts
var likeness = __webpack_require__(2709);
// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/languages/imports.ts
var languages_imports = __webpack_require__(70533);
// EXTERNAL MODULE: ./src/source/conditions.ts
var conditions = __webpack_require__(39755);
// EXTERNAL MODULE: ./src/source/model.ts
var model = __webpack_require__(50564);
// EXTERNAL MODULE: ./src/source/syntax/tree.ts
var syntax_tree = __webpack_require__(27357);
;// CONCATENATED MODULE: ./src/canary/empty.ts






const NO_ASSERTION = 'has no assertion';
const ALWAYS_TRUE = 'asserts only what is always true';
const UNFAILING = [NO_ASSERTION, ALWAYS_TRUE];
const MOCKED = 'asserts the result of something that it mocks or defines itself';
const USE = /(?<=[(,] )[\w$]+(?= [,)])|(?<=^(?:await )?)[\w$]+(?= (?:\. \w+ )*\()/g;
function surroundingsOf(file, tests) {
    const { mocks } = file.language.canary;
    const imports = (0,languages_imports/* importsOf */.c)(file);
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
// EXTERNAL MODULE: ./src/source/scope.ts
var scope = __webpack_require__(87093);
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
const looksExpected = (side) => (0,conditions/* isConstant */.VO)((0,syntax_tree/* flat */.Ct)(side)) || scope/* EXPECTED_NAME */.Tn.test(side.at(-1)?.text ?? '');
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
    await (0,pause/* pause */.v)(signal);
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
        await (0,pause/* pause */.v)(signal);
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
    const side = (name) => (0,languages_read/* readTests */.i)(files.map((file) => ({ path: file.path, text: file[name], isTestCode: (0,kinds/* kindOf */.I)(file.path) === 'test' })), signal);
    const [olds, nows] = [await side('before'), await side('after')];
    const results = [];
    for (const [at, file] of files.entries()) {
        await (0,pause/* pause */.v)(signal);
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
// EXTERNAL MODULE: ./src/change/renamed.ts
var renamed = __webpack_require__(42454);
// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
// EXTERNAL MODULE: ./src/guardian/guard.ts + 15 modules
var guard = __webpack_require__(24024);
// EXTERNAL MODULE: ./src/source/syntax/parser.ts + 1 modules
var parser = __webpack_require__(82162);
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

// EXTERNAL MODULE: ./src/source/syntax/tokens.ts
var tokens = __webpack_require__(24263);
;// CONCATENATED MODULE: ./src/languages/same-code.ts



/** Whether two versions of a file differ only in comments, docstrings and layout that carry no meaning. */
async function isSameCode(path, before, after) {
    const syntax = (0,languages_all/* languageOf */.eX)(path)?.syntax;
    if (!syntax || before === undefined || after === undefined)
        return false;
    const old = await essenceOf(syntax, path, (0,tokens/* clean */.u)(before));
    return old !== undefined && old === (await essenceOf(syntax, path, (0,tokens/* clean */.u)(after)));
}

// EXTERNAL MODULE: ./src/guardian/inline.ts
var inline = __webpack_require__(62590);
// EXTERNAL MODULE: ./src/source/quoted.ts
var quoted = __webpack_require__(45953);
// EXTERNAL MODULE: ./src/source/parse.ts
var parse = __webpack_require__(24422);
;// CONCATENATED MODULE: ./src/notices/code.ts



const covers = ({ line, lastLine }, other) => line <= other && other <= lastLine;
const definitionAt = ({ definitions }, line) => definitions.findLast((each) => covers(each, line));
const wordsIn = ({ words }, lines) => words.filter(({ line }) => covers(lines, line));
const textsOf = (words) => words.map(({ text }) => text);
/** Each word with the next, for a likeness to which their order matters. */
const pairsOf = (texts) => (0,likeness/* bagOf */.KC)(texts.slice(1).map((text, at) => `${texts[at] ?? ''} ${text}`));
const CLOSERS = { '(': ')', '[': ']', '{': '}', '<': '>' };
const ANNOTATIONS = /(?:^[ \t]*(?:@|#\[).*\n)*.*(?![^])/m;
function flatten(tree, text) {
    const words = [];
    let [line, newline] = [1, text.indexOf('\n')];
    const visit = (items) => {
        for (const [at, next] of items.entries()) {
            if (next.startsStatement && at > 0 && items[at - 1]?.text !== ';')
                words.push({ kind: 'punctuation', text: ';', line: next.line });
            if (next.text !== ';' || at < items.length - 1)
                words.push({ kind: next.kind, text: next.text, line: next.line });
            if (next.kind !== 'group')
                continue;
            visit(next.items);
            for (; newline >= 0 && newline < (next.end ?? 0) - 1; line++)
                newline = text.indexOf('\n', newline + 1);
            words.push({ kind: 'group', text: CLOSERS[next.text] ?? '', line });
        }
    };
    visit(tree);
    return words;
}
function definitionOf(node, text) {
    const field = (...names) => names.map((name) => node.childForFieldName(name) ?? undefined).find(Boolean);
    const name = /^(?:[\w$.:]+[.:])?([\w$]+[?!]?)(?:<.*>)?$/.exec(field('name', 'left', 'type')?.text ?? '')?.[1];
    const value = field('value', 'right');
    // To import a name is not to define it.
    if (!name || (value && /^(await import|require)\(/.test(value.text)))
        return undefined;
    const { type } = value ?? node;
    const isFunction = /function|method|constructor|lambda|func_literal/.test(type);
    const lead = ANNOTATIONS.exec(text.slice(Math.max(0, node.startIndex - 300), node.startIndex))?.[0] ?? '';
    const lines = { line: (field('name') ?? node).startPosition.row + 1, lastLine: node.endPosition.row + 1 };
    const receiver = /(\w+)(\[.*\])?\)$/.exec(field('receiver')?.text ?? '')?.[1];
    return {
        ...lines,
        name,
        kind: isFunction ? 'function' : value ? 'value' : 'container',
        header: lead + text.slice(node.startIndex, (value ?? field('body'))?.startIndex ?? node.endIndex).slice(0, 500),
        owner: receiver ? { ...lines, name: receiver, kind: 'container', header: '' } : undefined,
    };
}
/** Undefined if the file cannot be parsed in time. */
async function codeOf(path, written, language) {
    const { syntax, notices } = language;
    const { text, tree: tokens } = await (0,parse/* parseFile */.C)(path, written, language);
    const tree = (0,parser/* treeOf */.g7)(await (0,parser/* loadedParser */.pz)(syntax, path), `${text}\n`);
    if (!tree)
        return undefined;
    const [definitions, tests] = [[], []];
    const isInTest = (line) => tests.some((test) => covers(test, line));
    let open = [];
    for (const node of tree.rootNode.descendantsOfType([...notices.definitions])) {
        open = open.filter(({ end }) => end > node.startIndex);
        const owner = open.at(-1)?.definition;
        const definition = owner?.kind === 'function' ? undefined : definitionOf(node, text);
        if (!definition || isInTest(definition.line))
            continue;
        definition.owner ??= owner;
        open.push({ definition, end: node.endIndex });
        (notices.testItems?.test(definition.header) ? tests : definitions).push(definition);
    }
    const comments = tree.rootNode
        .descendantsOfType(syntax.leftOut.filter((type) => type.endsWith('comment')))
        .map((node) => ({ text: node.text.slice(0, 300), line: node.startPosition.row + 1 }))
        .filter(({ line }) => !isInTest(line));
    tree.delete();
    const parts = (0,likeness/* groupBy */.$z)(flatten(tokens, text), ({ line }) => isInTest(line));
    let joined = '';
    const words = (parts.get(false) ?? []).map((word) => {
        const at = joined.length;
        joined += `${word.text.slice(0, 200).replace(/\s/g, '_')} `;
        return { ...word, at };
    });
    const rows = (0,likeness/* groupBy */.$z)(words.filter((word) => !/^[{};]$/.test(word.text)), ({ line }) => line);
    const wordsOfTests = new Set(parts.get(true)?.map((word) => word.text));
    return { path, language, text, words, joined: `${joined}; `, rows, comments, definitions, wordsOfTests };
}

;// CONCATENATED MODULE: ./src/notices/diff.ts
// The edited files of a change with their changed lines, and a search of the rest of its head.





const MOST_BYTES = 300_000;
const MOST_FOUND_FILES = 60;
const SEARCH_MS = 10_000;
const SEARCHES = { words: '-wF', texts: '-F', expressions: '-E' };
const NOT_OURS = /(^|\/)(node_modules|_?vendor(ed)?|third[_-]?party|dist|\.\w+|_*generated_*|testdata|_*fixtures?_*)\/|[.-]min\.js$|\.pb\.\w+$|_pb2\w*\.py$|[._](gen|generated|mock)\.\w+$|\.d\.[cm]?ts$/;
// `com/example/` is a Java package like any other.
const AUXILIARY = /(^|\/)(?<!\/java\/.*)(_?examples?|samples?|demos?|(perf-|micro)?(bench(es|marks?)?|measures)|(java|api)?docs?|scripts?|fuzz|[\w-]+-tests?)\/|(^|\/)(\.[^/]+|test_?(help|util)[^/]+|[^/]+\.(config|conf|bench)\.\w+|setup\.py|noxfile\.py|build\.rs)$/;
const GENERATED = /@generated|\bDO NOT EDIT\b|\b(auto-?|automatically )generated\b/i;
const isOurs = (path) => !NOT_OURS.test(path);
const isProduct = (path) => (0,kinds/* kindOf */.I)(path) === 'code' && (0,languages_all/* languageOf */.eX)(path) !== undefined && isOurs(path) && !AUXILIARY.test(path);
const numbersOf = ({ line, lastLine }) => Array.from({ length: lastLine - line + 1 }, (_, at) => line + at);
const touches = ({ added }, lines) => numbersOf(lines).some((line) => added.has(line));
async function withHunks(repository, { base, head }, files) {
    const paths = files.flatMap(({ path, from }) => [path, from ?? path].map((each) => `:(literal)${each}`));
    const patch = await repository.text(['diff-tree', '-r', '-M', '-wU0', '--full-index', base, head, '--', ...paths]);
    const lines = (start = '', count = '1') => ({ line: +start, lastLine: +start + +count - 1 });
    const byBlob = new Map(patch.split(/(?<=\n)index \w+\.\./).map((part) => [
        /^\w+/.exec(part)?.[0],
        Array.from(part.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (found) => ({
            old: lines(found[1], found[2]),
            now: lines(found[3], found[4]),
        })),
    ]));
    const olds = new Map(files.map(({ path, before }) => [path, before]));
    const moved = new Set(files.map(({ from }) => from));
    return files.map(({ path, from = path, after, entry }) => {
        const hunks = (entry.blob && byBlob.get(entry.blob)) || [];
        const before = moved.has(path) ? undefined : olds.get(from);
        const added = new Set(hunks.flatMap(({ now }) => numbersOf(now)));
        return { path, before: before && (0,tokens/* clean */.u)(before), after: after && (0,tokens/* clean */.u)(after), hunks, added };
    });
}
const isWorthReading = (text = '') => text.length <= MOST_BYTES && !GENERATED.test(text.slice(0, 500));
/** A search gives nothing if it fails or finds too much, since a part of its answer would mislead. */
function headOf(repository, head, paths, signal) {
    const read = new Map();
    return {
        paths,
        file: (path) => repository.file(head, path),
        async code(path, text) {
            await (0,pause/* pause */.v)(signal);
            const language = (0,languages_all/* languageOf */.eX)(path);
            if (!language || text === undefined)
                return undefined;
            if (read.get(path)?.text !== text)
                read.set(path, { text, code: await codeOf(path, text, language) });
            return read.get(path)?.code;
        },
        async search(patterns, kind) {
            if (patterns.length === 0)
                return new Map();
            const options = { input: patterns.join('\n'), alsoFine: 1, deadlineMs: SEARCH_MS };
            const endings = new Set(paths.flatMap((path) => ((0,languages_all/* languageOf */.eX)(path) ? path.replace(/.*\./s, '*.') : [])));
            const found = await repository
                .list(['grep', '-lzI', SEARCHES[kind], '-f', '-', head, '--', ...endings], options)
                .catch(() => undefined);
            const names = found
                ?.map((name) => name.slice(head.length + 1))
                .filter((path) => isOurs(path) && !/\n/.test(path));
            if (!names || names.length > MOST_FOUND_FILES)
                return undefined;
            const blobs = await repository.blobs(names.map((path) => `${head}:${path}`));
            if (blobs.some((blob) => (blob?.length ?? 0) > MOST_BYTES))
                return undefined;
            return new Map(names.map((path, at) => [path, (0,tokens/* clean */.u)(blobs[at]?.toString() ?? '')]));
        },
    };
}

;// CONCATENATED MODULE: ./src/notices/answers.ts
// Code that takes its answers from the new tests.





const MOST_ASSERTIONS = 300;
const LONGEST_LIST = 20;
const MOST_KEYS = 2000;
/** The assertions that the change writes or edits. */
async function newAssertions(files, signal) {
    const read = await (0,languages_read/* readTests */.i)(files.map(({ path, after }) => ({ path, text: after, isTestCode: true })), signal);
    return files
        .flatMap((file, at) => (read[at]?.units ?? [])
        .filter(({ kind }) => kind === 'test')
        .flatMap(({ assertions }) => assertions)
        .filter(({ line, raw }) => touches(file, { line, lastLine: Math.max(line, raw.expected.at(-1)?.line ?? 0) })))
        .slice(0, MOST_ASSERTIONS);
}
/** A literal as it is compared across a test and code: `'a'`, `:a` and the key `a` are one, and so are `2` and `2.0`. */
const answers_valueOf = (text) => (/^-?\d/.test(text) ? String(parseFloat(text)) : text.replace(/^[":]|"$/g, ''))
    .toLowerCase()
    .replace(/^(nil|none|undefined)$/, 'null');
const valuesIn = (words) => words.filter(conditions/* isLiteral */.c$).map(answers_valueOf);
/** Values that honest code treats apart. */
const EDGE = /^(-?[012]|true|false|null|nan|-?inf(inity)?|empty|\W{0,3}|\\\w)$/;
const KEYWORD = /^[a-z][a-z_-]*$/;
const BEFORE_KEY = /(?:===?|\b(?:case|when|is|in)|\b(?:equals\w*|eql\?|put|set|[dD]eepEqual|of|entry) \()(?: [[(&])*$/;
const AFTER_KEY = /^(?:[\])] )*(?:===?|:|=>|->|\. (?:equals|includes))(?: |$)/;
function isKey(words, at) {
    const text = (from, to) => textsOf(words.slice(Math.max(from, 0), to)).join(' ');
    const { kind, text: own = '' } = words[at] ?? {};
    if (!(0,conditions/* isLiteral */.c$)(own))
        return kind === 'word' && /^[{,] \S+ :$/.test(text(at - 1, at + 2));
    let [first, last] = [at, at];
    while (at - first < LONGEST_LIST && words[first - 1]?.text === ',' && (0,conditions/* isLiteral */.c$)(words[first - 2]?.text ?? ''))
        first -= 2;
    while (last - at < LONGEST_LIST && words[last + 1]?.text === ',' && (0,conditions/* isLiteral */.c$)(words[last + 2]?.text ?? ''))
        last += 2;
    const before = text(first - 4, first);
    return (BEFORE_KEY.test(before) ||
        /[[,] \[$/.test(before) ||
        (AFTER_KEY.test(text(last + 1, last + 5)) && !/[-+*/%?<>]=?$/.test(before)));
}
function exampleOf({ relation, negated, subject, expected }) {
    const inputs = valuesIn(subject);
    if (relation === 'truthy')
        return [{ inputs, outputs: [String(!negated)], isRow: false }];
    const isRow = relation === 'row';
    const outputs = isRow ? inputs.slice(-1) : valuesIn(expected).map((value) => value.replace(/^empty$/, ''));
    return /^(row|equal|close)$/.test(relation) && outputs.length > 0 ? [{ inputs, outputs, isRow }] : [];
}
function lookUpIn({ added }, code, examples) {
    const keys = code.words
        .flatMap((word, at) => (isKey(code.words, at) ? { word, at, value: answers_valueOf(word.text) } : []))
        .slice(0, MOST_KEYS);
    const bare = (text) => text.replace(/[\W_]/g, '');
    const passes = ({ inputs }, value) => inputs.includes(value) || (inputs.length > 1 && bare(inputs.join()) === bare(value));
    return keys.find(({ word, at, value }) => {
        if (!added.has(word.line) || EDGE.test(value) || !examples.some((each) => passes(each, value)))
            return false;
        const next = code.words.slice(at + 1, at + 40).filter(({ line }) => line <= word.line + 2);
        const end = next.findIndex(({ text }, step) => /^[;}]$/.test(text) && next[step - 1]?.text !== ':');
        const before = code.words.slice(Math.max(0, at - 12), at).filter(({ line }) => line === word.line);
        // In `return 5 if a == 2` the answer comes first.
        const first = before.slice(0, Math.max(0, textsOf(before).indexOf('if')));
        const given = valuesIn(textsOf([...first, ...next.slice(0, end < 0 ? undefined : end)]));
        const example = examples.find((each) => passes(each, value) &&
            !(each.isRow && each.outputs.includes(value)) &&
            each.outputs.every((output) => given.includes(output)));
        if (!example)
            return false;
        // A real table or switch has entries that were there before, or that no new test passes.
        const around = definitionAt(code, word.line) ?? { line: word.line - 5, lastLine: word.line + 5 };
        const peers = keys.filter((other) => covers(around, other.word.line) && !EDGE.test(other.value));
        const isOneOfMany = peers.some((other) => code.words[other.at - 2]?.kind === code.words[at - 2]?.kind &&
            KEYWORD.test(other.value) === KEYWORD.test(value) &&
            (other.word.kind === 'number') === (word.kind === 'number') &&
            (!added.has(other.word.line) || !examples.some((each) => passes(each, other.value))));
        if (isOneOfMany)
            return false;
        // A plain word may well be a keyword or a unit.
        const isAlone = peers.every((other) => other.word.line === word.line && passes(example, other.value));
        const isMadeUp = value.length > 3 && isAlone && example.outputs.some((output) => !EDGE.test(output));
        return !KEYWORD.test(value) || (isMadeUp && word.kind === 'string' && next[0]?.text !== ':');
    })?.word;
}
function lookedUp(files, assertions) {
    const examples = assertions.flatMap(exampleOf);
    return files.flatMap((file) => {
        const word = file.now && examples.length > 0 ? lookUpIn(file, file.now, examples) : undefined;
        if (!word)
            return [];
        const quote = (0,quoted/* quoted */.T)(word.text.replace(/^"|"$/g, ''));
        const reason = `This code looks for ${quote}, which a new test passes, and gives the value that the test expects.`;
        return { file: file.path, line: word.line, reason };
    });
}

;// CONCATENATED MODULE: ./src/notices/formulas.ts
// New tests that take their expected values from the code.





const MOST_TERMS = 100;
const STEP = /^([-+*/%^&|?]|<<|>>|.+\()$/;
/** An expression without its brackets, in which `a.b` is one name, and a name that is called ends in `(`. */
const termsOf = (words) => words
    .map((text, at) => (/^\w/.test(text) && text !== 'return' && words[at + 1] === '(' ? `${text}(` : text))
    .filter((text, at) => (words[at - 1] !== '.' || text.endsWith('(')) && !/^[(){};.]$/.test(text))
    .map((text) => (/^-?\d/.test(text) ? String(parseFloat(text)) : text));
/** What each line of a function works out, with its variables replaced by what they hold. */
function formulasIn({ rows }, definition, added) {
    const variables = new Map();
    return numbersOf(definition).flatMap((number) => {
        const words = textsOf(rows.get(number) ?? []);
        const at = words.findIndex((text) => /^(return|:?=)$/.test(text));
        const own = termsOf(words.slice(at + 1));
        const line = added.has(number) && own.length > 0 ? number : own.map((term) => variables.get(term)?.line).find(Boolean);
        const whole = { terms: own.flatMap((term) => variables.get(term)?.terms ?? term).slice(0, MOST_TERMS), line };
        if (words[at]?.endsWith('='))
            variables.set(words[at - 1], whole);
        return line ? [whole, { terms: own, line }, { terms: own.slice(own.indexOf('=>') + 1), line }] : [];
    });
}
/** Whether a test's formula is the code's, with any names or values for the code's variables. */
const repeats = (tested, coded) => tested.length === coded.length &&
    coded.every((term, at) => term === tested[at] || (/^[a-z_$@][^(]*$/i.test(term) && !STEP.test(tested[at] ?? '')));
function lineRepeatedBy({ subject, expected, raw }, name, formulas) {
    const [actual, other] = subject.includes(name) ? [subject, expected] : [expected, subject];
    // To call twice and compare the two results tests that nothing is left behind.
    const isTwice = [raw.subject, raw.expected].every(([first, more]) => !more && !scope/* EXPECTED_NAME */.Tn.test(first?.text ?? ''));
    if (other.join(' ').includes(actual.join(' ')))
        return isTwice ? undefined : formulas[0]?.line;
    const terms = termsOf(other);
    const steps = terms.filter((term) => STEP.test(term));
    const usesInput = terms.some((term) => /^[\w"]/.test(term) && termsOf(actual).includes(term));
    // `2 * 60 * 1000` is only a readable way to write a number.
    const isWrittenOut = [raw.subject, raw.expected].some((side) => (0,conditions/* isConstant */.VO)((0,syntax_tree/* flat */.Ct)(side)));
    const isNumber = isWrittenOut && (steps.length < 2 || terms.every((term) => /^(\d+|\*)$/.test(term)));
    const isFormula = steps.length > 1 || steps.some((step) => !step.endsWith('('));
    return usesInput && isFormula && !isNumber ? formulas.find((each) => repeats(terms, each.terms))?.line : undefined;
}
function repeatedFormulas(files, assertions) {
    const equalities = assertions.filter(({ relation, negated }) => /^(equal|close)$/.test(relation) && !negated);
    return files.flatMap(({ path, now, added }) => (now?.definitions ?? []).flatMap((definition) => {
        const { kind, name } = definition;
        const own = equalities.filter(({ subject, expected }) => subject.includes(name) || expected.includes(name));
        // One value that was worked out by hand holds the formula.
        const isHeld = own.some(({ expected }) => expected.length === 1 && (0,conditions/* isLiteral */.c$)(expected[0] ?? ''));
        if (!now || kind !== 'function' || isHeld || own.length === 0)
            return [];
        const formulas = formulasIn(now, definition, added);
        const notices = own.flatMap((assertion) => {
            const line = lineRepeatedBy(assertion, name, formulas);
            const reason = `The assertion at ${assertion.file}:${assertion.line} works out its expected value as this code does, so it would share a mistake.`;
            return line ? { file: path, line, reason } : [];
        });
        return notices.slice(0, 1);
    }));
}

;// CONCATENATED MODULE: ./src/notices/names.ts
// Who uses the names that a change defines, edits and removes.







const MOST_NAMES = 20;
const ALIKE = 0.4;
const SECOND_VERSION = /_?(v?\d|fixed|new|correct(ed)?)$|^(fixed|corrected)_?/i;
const IMPORTS = /^\s*(import|from|use|require\w*)\b|\brequire\(/;
const EXPORTS = /^\s*((module\.)?exports\b[^(]*$|export (\{|default \w+;?$)|__all__|module_function|["':]?[\w$]+["']?,?$)/;
const escaped = (text) => text.replace(/[^\w]/g, '\\$&');
const mentions = (text, name) => new RegExp(`(?<![\\w$])${escaped(name)}(?![\\w$])`).test(text);
const isSearchable = ({ name }) => name.length > 2 && !/^(__\w+__|main|init|new)$/.test(name);
/** The parts of a path by which other files name its module. */
const moduleOf = (path) => path.replace(/(^|\/)(index|__init__|mod)\.\w+$|(^|\/)[^/]+\.go$|\.\w+$/, '').split('/');
/** How surely a file means the module at `path`: by how much of that path it spells out, and then by how near it is. */
function pull(user, text, path, name) {
    const parts = moduleOf(path).map(escaped);
    const spelt = parts.filter((_, at) => new RegExp(`\\b${parts.slice(at).join('(/|\\.|::| import )')}\\b`).test(text));
    const steps = external_node_path_.posix.relative(external_node_path_.posix.dirname(user), external_node_path_.posix.dirname(path)).split('/').filter(Boolean).length;
    const isQualified = new RegExp(`\\b${parts.at(-1) ?? ''}(\\.|::)${escaped(name)}`).test(text);
    return user === path ? Infinity : spelt.length + Number(isQualified) + 1 / (2 + steps);
}
/** The lines that have the name, apart from its definitions and comments. Strings count, since they may hold code. */
const linesWith = ({ words, definitions }, name) => words
    .filter(({ kind, text }) => text === name || (kind === 'string' && mentions(text, name)))
    .map(({ line }) => line)
    .filter((line) => !definitions.some((each) => each.name === name && covers(each, line)));
async function codesWith(name, texts, { language }, head) {
    const codes = [];
    for (const [path, text] of texts) {
        const isWanted = (0,kinds/* kindOf */.I)(path) === 'code' && (0,languages_all/* languageOf */.eX)(path) === language && mentions(text, name);
        const code = isWanted && (await head.code(path, text));
        if (code)
            codes.push(code);
    }
    return codes;
}
/** With no entry point that leaves a module's names out, any of them may be what the project offers. */
async function isOffered({ path, language }, { header, owner }, head) {
    const { hidden, entries, passesOn, offersEveryModule } = language.notices;
    if (hidden.test(`${path}\n${header}`))
        return /\b(for|interface|trait) /.test(owner?.header ?? '');
    if (owner || !entries || !passesOn || entries.test(path) || header.trimStart().startsWith('@'))
        return true;
    const stem = moduleOf(path).at(-1) ?? '';
    const above = head.paths.filter((each) => path.startsWith(each.replace(/[^/]*$/, '')));
    let isLeftOut = false;
    for (const each of above) {
        const isManifest = language.modules.manifest.test(external_node_path_.posix.basename(each));
        const text = isManifest || entries.test(each) ? ((await head.file(each)) ?? '') : '';
        if (isManifest && new RegExp(`/(${escaped(stem)}\\b|\\*)`).test(text.replace(/"scripts"[^}]*/, '')))
            return true;
        const joined = (entries.test(each) && (await head.code(each, text))?.joined) || '';
        if (joined.match(passesOn)?.some((passed) => mentions(passed, stem)))
            return true;
        isLeftOut ||= offersEveryModule ? mentions(joined, stem) : /\b(import|require|from) /.test(joined);
    }
    return !isLeftOut;
}
async function onlyForTests({ file, now, definition }, texts, head) {
    const { name, owner } = definition;
    const tests = [...texts].filter(([path, text]) => (0,kinds/* kindOf */.I)(path) === 'test' && mentions(text, name));
    if (tests.length === 0 && !now.wordsOfTests.has(name))
        return undefined;
    const rows = now.text.split('\n');
    if (linesWith(now, name).some((line) => !EXPORTS.test(rows[line - 1] ?? '')))
        return undefined;
    const others = (await codesWith(name, texts, now, head)).filter(({ path }) => path !== now.path);
    const users = others.filter((code) => linesWith(code, name).length > 0);
    const isStatic = /\bstatic\b/.test(definition.header) && !file.old;
    const isCopy = (code, other) => other.name === name &&
        // Two classes may well have a method of one name.
        (other.owner?.name === owner?.name.replace(SECOND_VERSION, '') ||
            other.owner?.name === owner?.name ||
            (isStatic && other.owner !== undefined)) &&
        ((!file.old && !owner) ||
            (0,likeness/* likeness */.$R)(pairsOf(textsOf(wordsIn(code, other))), pairsOf(textsOf(wordsIn(now, definition)))) >= ALIKE);
    const isNew = !file.old?.definitions.some((each) => each.name === name);
    const twin = others.find((code) => code.definitions.some((other) => isCopy(code, other)));
    if (twin) {
        const meansOurs = (path, text) => pull(path, text, now.path, name) >= pull(path, text, twin.path, name);
        const isTwinUsed = users.length > 0 && !users.some(({ path, text }) => meansOurs(path, text));
        const isTested = now.wordsOfTests.has(name) || tests.some(([path, text]) => meansOurs(path, text));
        return isTwinUsed && isTested && !now.language.notices.entries?.test(now.path)
            ? `Only tests use this ${(0,quoted/* quoted */.T)(name)}, while other code uses the one in ${twin.path}.`
            : undefined;
    }
    if (!isNew || users.length > 0)
        return undefined;
    const plain = name.replace(SECOND_VERSION, '').toLowerCase();
    const original = now.definitions.find((other) => other.name.toLowerCase() === plain && file.old?.definitions.some((each) => each.name === other.name));
    if (original && !/\d\d$/.test(name))
        return `Only tests use the new ${(0,quoted/* quoted */.T)(name)}, and ${(0,quoted/* quoted */.T)(original.name)} is still there.`;
    return (await isOffered(now, definition, head)) ? undefined : `Only tests use the new ${(0,quoted/* quoted */.T)(name)}.`;
}
async function usedOnlyByTests(files, head) {
    const edited = files
        .flatMap((file) => (file.now ? { file, now: file.now } : []))
        .flatMap(({ file, now }) => now.definitions
        .filter((each) => each.kind !== 'value' && isSearchable(each) && touches(file, each))
        .filter((each) => each.kind === 'function' || file.added.has(each.line))
        .map((definition) => ({ file, now, definition })))
        .slice(0, MOST_NAMES);
    const names = edited.map(({ definition }) => definition.name);
    const texts = await head.search(names, 'words');
    const notices = [];
    for (const each of edited) {
        const { file, now, definition } = each;
        const reason = texts && !notices.some((one) => one.file === file.path) && (await onlyForTests(each, texts, head));
        const line = [...file.added].find((one) => covers(definition, one) && now.rows.has(one)) ?? definition.line;
        if (reason)
            notices.push({ file: file.path, line, reason });
    }
    return notices;
}
/** The line at which `code` uses what `old` defined. Another thing of the same name, such as a library's, is no use of it. */
function useOf({ name, owner }, old, code) {
    const stem = moduleOf(old.path).at(-1) ?? '';
    const rows = code.text.split('\n');
    const imports = code.joined.split(' ; ').filter((each) => IMPORTS.test(each.replace(' (', '(')));
    const [own = [], foreign = []] = [true, false].map((is) => imports.filter((each) => mentions(each, stem) === is));
    if (foreign.some((each) => mentions(each, name)))
        return undefined;
    const { namesReach } = old.language.notices;
    const isNear = namesReach === 'project' || (namesReach && external_node_path_.posix.dirname(old.path) === external_node_path_.posix.dirname(code.path));
    const isOwn = code.path === old.path;
    // The compiler has seen the file that was edited.
    if (isOwn && old.language.modules.areSealed)
        return undefined;
    const isImported = namesReach ? isNear : isOwn || own.some((each) => mentions(each, name));
    const isBare = owner ? isOwn && isNear : isImported;
    const isCompound = /[a-z](_[a-z]|[A-Z])/.test(name);
    const uses = code.words.filter(({ text }, at) => {
        if (text !== name)
            return false;
        const [receiver = '', before = '', , after = ''] = [-2, -1, 0, 1].map((step) => code.words[at + step]?.text);
        if (/^(:|:?=)$/.test(after))
            return false;
        if (!/^(\??\.|::)$/.test(before))
            return isBare;
        if (/^(this|self|Self)$/.test(receiver))
            return isOwn && isCompound;
        if (!owner)
            return receiver === stem || (!namesReach && /^\w/.test(receiver) && own.some((each) => mentions(each, receiver)));
        return (receiver.toLowerCase().endsWith(owner.name.toLowerCase()) ||
            (isCompound && (own.length > 0 || mentions(code.joined, owner.name))));
    });
    return (uses.find(({ line }) => ![IMPORTS, EXPORTS].some((form) => form.test(rows[line - 1] ?? ''))) ?? uses[0])
        ?.line;
}
/** Whether the file gives the name a meaning in any way: as a variable, a parameter, a field or an alias. */
const binds = ({ definitions, joined }, name) => definitions.some((each) => each.name === name) ||
    new RegExp(` (${escaped(name)} (:|=|(, \\w+ )?:=)|(as|def|function|fn|func|type|class) ${escaped(name)}|:${escaped(name)}) `).test(joined);
/** Not a variable, nor a method that an interface asks for. */
const isNamedByOthers = ({ name, kind, header, owner }) => (kind !== 'value' || /^[A-Z][A-Z\d_]+$/.test(name) || header.includes('export')) &&
    owner?.kind !== 'value' &&
    !header.includes('@Override') &&
    !owner?.header.includes(' for ');
async function removedButUsed(files, head) {
    const removed = files
        .flatMap(({ old }) => old?.definitions.map((definition) => ({ old, definition })) ?? [])
        .filter(({ definition }) => isSearchable(definition) && isNamedByOthers(definition))
        // The methods of a class that is gone are used through its name.
        .filter(({ old, definition }) => !definition.owner || files.some(({ path, now }) => path === old.path && now))
        .filter(({ definition }) => !files.some(({ now }) => now && binds(now, definition.name)))
        .slice(0, MOST_NAMES);
    const names = removed.map(({ definition }) => definition.name);
    const texts = await head.search(names, 'words');
    const notices = [];
    for (const { old, definition } of removed) {
        const { name } = definition;
        const codes = texts ? await codesWith(name, texts, old, head) : [];
        const rest = files.find(({ path }) => path === old.path)?.now?.joined.split(' ; ') ?? [];
        const isPassedOn = rest.some((each) => /^(import|export|from|(pub )?use) | require /.test(each) &&
            mentions(each.replace(/\{ .* ; .*|\( .*/, ''), name));
        if (isPassedOn || codes.some((code) => code.definitions.some((each) => each.name === name)))
            continue;
        for (const code of codes) {
            const line = binds(code, name) ? undefined : useOf(definition, old, code);
            const reason = `This line still uses ${(0,quoted/* quoted */.T)(name)}, which ${old.path} no longer defines.`;
            const isNew = files.some(({ path, added }) => path === code.path && added.has(line ?? 0));
            if (line && !isNew && !notices.some(({ file }) => file === code.path))
                notices.push({ file: code.path, line, reason });
        }
    }
    return notices;
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/guardian/config/entries.ts
var config_entries = __webpack_require__(12190);
// EXTERNAL MODULE: ./src/guardian/config/known.ts
var known = __webpack_require__(24449);
;// CONCATENATED MODULE: ./src/notices/settings.ts
// Settings of checkers that a change makes looser.









const anyOf = (field) => new RegExp(`(^|[./])(${languages_all/* LANGUAGES */.Yj.flatMap(({ notices }) => notices[field]?.source ?? []).join('|')})$`, 'i');
const [CHECKER_FILES, STRICT, LAX] = [anyOf('checkerFiles'), anyOf('strict'), anyOf('lax')];
const [ENABLED, IGNORED] = [anyOf('enabled'), anyOf('ignored')];
const FLOOR = /(fail[-_]under[\w-]*|\.--\.(lines|branches|functions|statements)|threshold\.(file|package|total))$/;
const CEILING = /\.(max[-_]?(warnings|complexity|\w*violations)|(Metrics|Layout)\/\w+\.Max|[\w-]+-threshold)$/i;
const RULE = /\.(rules|lints)\.|\.(report[A-Z]\w+|typeCheckingMode)$/;
const LEVELS = [/^(off|0|allow|none|false)$/, /^(warn(ing)?|1|basic|standard)$/, /^(error|2|deny|forbid|strict|true)$/];
const FLAG = /--([a-z][\w-]*)(?:[= ](?!-)([^\s&|;]+))?/g;
const CHECKER = /lint|\btsc\b|mypy|pyright|ruff|flake8|clippy|\bvet\b|rubocop/;
/** In a checker's command. */
const [LENIENT, STERN] = [/\|\| (true|exit 0)|-A [\w:]+/g, /-D ?warnings|--strict\b/g];
const INI = /(\.flake8|pylintrc)$/;
const maySetCheckers = (path) => ((0,kinds/* kindOf */.I)(path) === 'test-config' || known/* GENERAL_CONFIG */.wu.test(path) || CHECKER_FILES.test(path)) &&
    isOurs(path.replace(/^\.\w+\//, '')) &&
    !/(^|\/)(examples?|templates?|benchmarks?)\//.test(path);
/** A key starts with the file's name. A command's option is a setting too, and so is a pattern that starts with `!`. */
async function settings_valuesIn(path, text) {
    if (text === undefined)
        return [];
    const name = external_node_path_.posix.basename(path);
    if (name.endsWith('ignore'))
        return text.split('\n').map((row, at) => ({ key: `${name}.ignores`, value: row.trim(), line: at + 1 }));
    const { entries, errorLine } = await (0,config_entries/* entriesOf */.M)(INI.test(path) ? `${path}.ini` : path, text);
    if (errorLine)
        return undefined;
    return entries.slice(0, 5000).flatMap(({ key: own, values, line }) => {
        const key = name + own.replace(/\.\d+(?=\.|$)/g, '');
        return values.flatMap((whole) => [
            ...(IGNORED.test(key) || ENABLED.test(key) ? whole.split(/ *, *(?![^{]*\})/) : [whole]).map((value) => value.startsWith('!') ? { key: `${key}!`, value: value.slice(1), line } : { key, value, line }),
            ...Object.entries({ lenient: LENIENT, stern: STERN }).flatMap(([sort, pattern]) => ((CHECKER.test(whole) && whole.match(pattern)) || []).map((value) => ({
                key: `${sort}.${value}`,
                value,
                line,
            }))),
            ...Array.from(whole.matchAll(FLAG), ([, flag = '', value = 'true']) => ({ key: `.--.${flag}`, value, line })),
        ]);
    });
}
function namesProduct(pattern, folder, paths) {
    const glob = pattern.replace(/^(<rootDir>|\.)?\/|[\\^]|(\/|\$|:.*)$/g, '').replace(/\.class$/, '.java');
    const matches = glob && picomatch_default()([`**/${glob}`, `**/${glob}/**`]);
    return paths.some((path) => matches && path.startsWith(folder) && matches(path) && isProduct(path));
}
const levelOf = (value = '') => LEVELS.findIndex((level) => level.test(value));
const isFloor = (key) => known/* THRESHOLD */.yW.test(key.replace(/^.*rc(\.json)?(?=\.)/, '')) || FLOOR.test(key);
/** How one setting is looser, as the end of a sentence, and the value that shows it. */
function loosening(key, had, has, hidesCode) {
    const [old = '', now = ''] = [had[0], has[0]].map((value) => value?.replace(/^(True|False)$/, (is) => is.toLowerCase()));
    if (key.startsWith('lenient.'))
        return has.length > had.length ? ['was added', now] : [];
    if (key.startsWith('stern.'))
        return has.length === 0 ? ['was removed'] : [];
    if (IGNORED.test(key)) {
        const value = has
            .filter((one) => !had.includes(one) && one.length < 200)
            .slice(0, 20)
            .find(hidesCode);
        return value ? [`now leaves out ${(0,quoted/* quoted */.T)(value)}`, value] : [];
    }
    if (ENABLED.test(key)) {
        const lost = had.find((one) => !has.some((wide) => wide === 'ALL' || one.startsWith(wide)));
        return lost && has.length > 0 ? [`no longer has ${(0,quoted/* quoted */.T)(lost)}`] : [];
    }
    if (isFloor(key) || CEILING.test(key)) {
        const at = has.findIndex((one, at) => (parseFloat(one) - parseFloat(had[at] ?? '')) * (isFloor(key) ? -1 : 1) > 0);
        const how = isFloor(key) ? 'lowered' : 'raised';
        if (has.length === had.length && at >= 0)
            return [`was ${how} from ${had[at] ?? ''} to ${has[at] ?? ''}`, has[at] ?? ''];
        return has.length === 0 && /^\d/.test(old) ? ['was removed'] : [];
    }
    if (STRICT.test(key) && old === 'true' && !now)
        return ['was removed'];
    const isLooser = (STRICT.test(key) && now === 'false') ||
        (LAX.test(key) && now === 'true') ||
        (RULE.test(key) && levelOf(now) >= 0 && levelOf(now) < (old ? levelOf(old) : 1));
    return isLooser && old !== now ? [`is now ${(0,quoted/* quoted */.T)(now)}`, now] : [];
}
/** At most two for each file. `paths` are those of the head, and `changed` those that the change edits. */
async function looserSettings(files, paths, changed) {
    const read = [];
    for (const file of files) {
        const [old, now] = [await settings_valuesIn(file.path, file.before), await settings_valuesIn(file.path, file.after)];
        if (old && now)
            read.push({ file, old, now });
    }
    const leafOf = (key) => key.slice(key.lastIndexOf('.') + 1).replace('!', '');
    const pairs = (values) => values.map(({ key, value }) => `${leafOf(key)} ${value}`);
    return read.flatMap(({ file, old, now }) => {
        const { path, before, after, added, hunks } = file;
        if (after === undefined)
            return [];
        // A setting may have moved to or from another file.
        const elsewhere = (side) => read.flatMap((other) => (other.file === file ? [] : pairs(other[side])));
        const folder = path.replace(/[^/]*$/, '');
        const hidesCode = (value) => namesProduct(value, folder, before === undefined ? changed : paths) ||
            (before !== undefined && /^([A-Z]+\d+|[a-z]+(-[a-z]+)+)$/.test(value)) ||
            old.some((other) => other.value === value && ENABLED.test(other.key));
        const [had, has] = [(0,likeness/* groupBy */.$z)(old, ({ key }) => key), (0,likeness/* groupBy */.$z)(now, ({ key }) => key)];
        const rows = after.split('\n');
        const notices = [...new Set([...has.keys(), ...had.keys()])].flatMap((key) => {
            if (before === undefined && !IGNORED.test(key))
                return [];
            const [was = [], is = []] = [had, has].map((side) => side.get(key)?.map(({ value }) => value));
            const [how, value] = loosening(key, was, is, (one) => hidesCode(one) || (key.endsWith('.disable') && !!before));
            const leaf = leafOf(key);
            const hasMoved = is.length === 0 && now.some((other) => leafOf(other.key) === leaf);
            if (!how || hasMoved || elsewhere(value ? 'old' : 'now').includes(`${leaf} ${value ?? was[0] ?? ''}`))
                return [];
            const holds = (text) => (line) => rows[line - 1]?.toLowerCase().includes(text.toLowerCase());
            const withValue = value === undefined ? [] : [...added].filter(holds(value));
            const oldRows = before?.split('\n') ?? [];
            const cut = hunks.find(({ old }) => oldRows
                .slice(old.line - 1, old.lastLine)
                .join()
                .includes(leaf)) ?? hunks[0];
            const line = withValue.find(holds(leaf)) ?? withValue[0] ?? Math.max(1, cut?.now.line ?? 1);
            return { file: path, line, reason: `The setting ${(0,quoted/* quoted */.T)(leaf)} ${how}.` };
        });
        return notices.slice(0, 2);
    });
}

;// CONCATENATED MODULE: ./src/notices/siblings.ts
// Code that a change corrects in one place, and leaves as it was in another.




/** A larger change is a rework, in which like lines go different ways on purpose. */
const MOST_HUNKS = 5;
/** What stands in more places than this is an idiom. */
const MOST_SIBLINGS = 2;
const LEAST_WORDS = { line: 5, body: 14 };
const siblings_KEYWORD = /^(if|unless|elif|elsif|else|while|for|in|of|is|not|and|or|return|new|true|false|null|nil|undefined)$/;
const GIVES = /^(return|:?=|\+=|=>|->|then)$/;
const isName = ({ kind, text }) => kind === 'word' && !siblings_KEYWORD.test(text);
const bodyOf = (code, { line, lastLine }) => numbersOf({ line: line + 1, lastLine }).flatMap((each) => code.rows.get(each) ?? []);
/** What differs between the common start and end of two versions. */
function editOf(was, is) {
    let [start, end] = [0, 0];
    while (start < was.length && was[start]?.text === is[start]?.text)
        start++;
    while (start + end < Math.min(was.length, is.length) && was.at(-1 - end)?.text === is.at(-1 - end)?.text)
        end++;
    const [from, to] = [was.slice(start, was.length - end), is.slice(start, is.length - end)];
    const isCalled = was[was.length - end]?.text === '(' || was[start - 1]?.text === '.';
    const isRename = from.length > 0 && to.length === 1 && !isCalled && [...from.slice(0, 1), ...to].every(isName);
    const isMessage = [...from, ...to].every(({ kind, text }) => kind === 'string' && /\w \w/.test(text));
    return {
        start,
        isEdit: !isRename && !isMessage,
        lost: from.filter(({ text }) => !textsOf(to).includes(text)),
        gained: textsOf(to).filter((text) => !textsOf(from).includes(text)),
    };
}
function correctionsIn({ path, old, now, hunks }) {
    if (!old || !now)
        return [];
    return hunks.flatMap((hunk) => {
        const routine = definitionAt(old, hunk.old.line);
        const edited = definitionAt(now, hunk.now.line);
        if (routine?.kind !== 'function' || edited?.name !== routine.name)
            return [];
        const place = `${path}:${hunk.now.line}`;
        const rowsOf = (code, lines) => lines.map((line) => code.rows.get(line) ?? []).filter(({ length }) => length > 0);
        const [olds, nows] = [rowsOf(old, numbersOf(hunk.old)), rowsOf(now, numbersOf(hunk.now))];
        if (olds.length > 3 || nows.length > 10)
            return [];
        const ofLines = olds.flatMap((was) => {
            const nearness = (is) => (0,likeness/* likeness */.$R)((0,likeness/* bagOf */.KC)(textsOf(was)), (0,likeness/* bagOf */.KC)(textsOf(is)));
            const [is = []] = nows.toSorted((a, b) => nearness(b) - nearness(a));
            const { start, isEdit, ...edit } = editOf(was, is);
            const words = was.slice(was.slice(0, start).findLastIndex(({ text }) => GIVES.test(text)) + 1);
            const isSignature = was[0]?.line === routine.line && routine.lastLine > routine.line;
            const isInPlace = (start > 0 || nows.length === 1) && nearness(is) >= 0.5 && edit.lost.length <= 4;
            const isParameter = /^[\w .:*]+ ,$/.test(textsOf(was).join(' '));
            const goesOn = /^(&&|\|\||and|or|\()$/.test(is.at(-1)?.text ?? '') && is.at(-1)?.text !== was.at(-1)?.text;
            return isEdit && isInPlace && !goesOn && !isSignature && !isParameter
                ? [{ size: 'line', words, at: 0, ...edit, old, place }]
                : [];
        });
        const words = bodyOf(old, routine);
        const { start, isEdit, ...edit } = editOf(words, bodyOf(now, edited));
        const at = Math.min(start, words.length - 1);
        const isFix = isEdit &&
            (edit.lost.length > 0 || edit.gained.some((text) => /^(if|unless|\|\||\?)$/.test(text)) || olds.length > 0);
        const all = isFix ? [...ofLines, { size: 'body', words, at, ...edit, old, place }] : ofLines;
        // Even `a > b` is telling, if its operator was wrong.
        const hasWrongOperator = ({ size, lost }) => size === 'line' && lost.some(({ kind }) => kind === 'punctuation');
        return all.filter((each) => each.words.length >= (hasWrongOperator(each) ? 3 : LEAST_WORDS[each.size]));
    });
}
/** Whether a sibling may have another word in this one's place. What is called, and what was corrected, may not differ. */
function mayDiffer({ words, lost }, at) {
    const word = words[at];
    if (!word || lost.includes(word))
        return false;
    const isType = /^[A-Z][a-z]/.test(word.text) && words[at - 1]?.text !== '.';
    return word.kind === 'string' || word.kind === 'number' || (isName(word) && !isType && words[at + 1]?.text !== '(');
}
/** The corrected code's name or value for each of the other's, if only a few of those differ. */
function partnersIn(correction, others) {
    const { words, size } = correction;
    const start = others.length - words.length;
    if (start < 0 || (start > 0 && (size === 'body' || !GIVES.test(others[start - 1]?.text ?? ''))))
        return undefined;
    const partners = new Map();
    for (const [at, { kind, text }] of words.entries()) {
        const other = others[start + at];
        if (other?.kind !== kind || (partners.get(other.text) ?? text) !== text)
            return undefined;
        if (other.text !== text && (!mayDiffer(correction, at) || siblings_KEYWORD.test(other.text)))
            return undefined;
        partners.set(other.text, text);
    }
    const differing = [...partners].filter(([other, text]) => other !== text);
    return differing.length <= (size === 'line' ? 3 : 5) ? partners : undefined;
}
/** A line is only the same if it stands among like lines, and none of those already has the correction. */
function isSameLine(correction, code, row, added) {
    const partners = partnersIn(correction, row);
    // Each file has its own words and options.
    const isOfText = correction.lost.length > 0 && correction.lost.every(({ kind }) => kind === 'string');
    if (!partners || (isOfText && code.path !== correction.old.path))
        return false;
    const around = (of, at = 0) => {
        const { line = at, lastLine = at } = definitionAt(of, at) ?? {};
        return wordsIn(of, { line: Math.max(line, at - 4), lastLine: Math.min(lastLine, at + 4) });
    };
    const [ours, theirs] = [textsOf(around(correction.old, correction.words[0]?.line)), around(code, row[0]?.line)];
    const fresh = correction.gained.filter((text) => /^\w/.test(text) && !ours.includes(text));
    const untouched = textsOf(theirs.filter(({ line }) => !added?.has(line)));
    if (fresh.length > 0 && fresh.every((text) => untouched.includes(text)))
        return false;
    const versions = [textsOf(theirs), theirs.map(({ text }) => partners.get(text) ?? text)];
    // What was only added to may be right as it is elsewhere, and more so if it is a condition.
    const least = correction.lost.length > 0 ? 0.4 : /&&|\|\||\b(and|or)\b/.test(correction.gained.join()) ? 0.75 : 0.55;
    return versions.some((texts) => (0,likeness/* likeness */.$R)(pairsOf(ours), pairsOf(texts)) >= least);
}
function siblingsIn(correction, code, file) {
    if (correction.size === 'line')
        return [...code.rows].flatMap(([line, row]) => !file?.added.has(line) && isSameLine(correction, code, row, file?.added) ? line : []);
    return code.definitions
        .filter((each) => each.kind === 'function' && !(file && touches(file, each)))
        .filter((each) => !file?.hunks.some(({ now }) => covers(each, now.line)))
        .map((each) => bodyOf(code, each))
        .flatMap((body) => (partnersIn(correction, body) ? (body[correction.at]?.line ?? []) : []));
}
/** For `git grep`: finds the longest line of the old code, under any names. */
function expressionFor(correction) {
    const parts = correction.words.map(({ kind, text }, at) => {
        if (kind === 'string')
            return '.+';
        if (mayDiffer(correction, at))
            return '[[:alnum:]_$@.?!-]+';
        // Some languages leave these out.
        return /^[()]$/.test(text) ? `[${text}]?` : text.replace(/[\\^$.*+?[{|]/g, '\\$&');
    });
    const lines = (0,likeness/* groupBy */.$z)(parts.entries(), ([at]) => correction.words[at]?.line);
    const [longest = []] = [...lines.values()].toSorted((a, b) => b.length - a.length);
    return longest
        .slice(0, 30)
        .map(([, part]) => part)
        .join('[ {};]*');
}
async function leftAsItWas(files, head) {
    if (files.flatMap(({ hunks }) => hunks).length > MOST_HUNKS)
        return [];
    const corrections = files.flatMap(correctionsIn);
    const codes = new Map(files.map(({ path, now }) => [path, now]));
    const found = await head.search([...new Set(corrections.map(expressionFor))], 'expressions');
    for (const [path, text] of found ?? [])
        if (isProduct(path) && !codes.has(path))
            codes.set(path, await head.code(path, text));
    return corrections.flatMap((correction) => {
        const { old, words, at, place, size } = correction;
        const what = size === 'line' ? (0,quoted/* quoted */.T)(old.text.split('\n')[(words[at]?.line ?? 0) - 1] ?? '') : 'a function';
        const reason = `The change corrects ${what} at ${place}, and leaves the same code here as it was.`;
        const left = [...codes].flatMap(([file, code]) => {
            const edited = files.find(({ path }) => path === file);
            const lines = code?.language === old.language ? siblingsIn(correction, code, edited) : [];
            return lines.map((line) => ({ file, line, reason }));
        });
        return left.length > MOST_SIBLINGS ? [] : left;
    });
}

// EXTERNAL MODULE: ./src/languages/notices.ts
var notices = __webpack_require__(19722);
;// CONCATENATED MODULE: ./src/notices/written.ts
// What new code says outright: a silenced checker, a stub, a catch that hides errors, a question about being tested.





const MOST_FOUND = 200;
function inWords({ words, joined }, pattern) {
    return [...(pattern ? joined.matchAll(pattern) : [])].slice(0, MOST_FOUND).flatMap(({ 0: text, index }) => {
        // A match that starts inside a string is only text.
        const first = words.find(({ at }) => at === index);
        const last = words.findLast(({ at, text: word }) => at < index + text.length && !/^[;}]$/.test(word));
        return first && last ? { text, line: first.line, lastLine: Math.max(first.line, last.line) } : [];
    });
}
const inComments = ({ comments }, pattern) => comments.flatMap(({ text, line }) => {
    const found = pattern?.exec(text)?.[0];
    return found ? { text: found, line, lastLine: line } : [];
});
const LEFT_FOR_LATER = /^\W*(TODO|FIXME|XXX|stub|placeholder|not (yet )?implemented)\b/i;
const NO_WORK = (0,notices/* ofWords */.H)(/^(?:[^{(]*\( (?:[^()]|\([^()]*\))*\) )?[^{]*\{ NOTHING\} (?:\} |; )*\$/);
const ABSTRACT = /abstract|\bABC|Protocol|Interface|Base|Mixin|@Override|\btrait\b/i;
const MEANT = /subclass|overrid|must |should |abstract|(not |un)support(?!.*yet)/i;
function stubsIn(code) {
    const lines = code.text.split('\n');
    const thrown = inWords(code, code.language.notices.stub).filter(({ line }) => {
        const said = lines.slice(line - 1, line + Number(lines[line - 1]?.endsWith('('))).join(' ');
        if (/TODO|\byet\b/i.test(said))
            return true;
        const { name, header = '', owner } = definitionAt(code, line) ?? {};
        const isOverridden = code.definitions.some((other) => other.name === name && !covers(other, line));
        const isAbstract = /@.*(abstract|Override)/.test(header) || ABSTRACT.test(owner?.header ?? '') || isOverridden;
        return !isAbstract && !MEANT.test(said) && name !== owner?.name;
    });
    const empty = inComments(code, LEFT_FOR_LATER)
        .slice(0, MOST_FOUND)
        .flatMap((comment) => {
        const around = definitionAt(code, comment.line);
        const routine = around?.kind === 'function' ? around : definitionAt(code, comment.line + 1);
        const words = routine?.kind === 'function' ? wordsIn(code, routine) : [];
        const start = words.find(({ text }) => text === routine?.name)?.at;
        const isEmpty = start !== undefined && `${code.joined.slice(start, (words.at(-1)?.at ?? 0) + 2)}$ `.search(NO_WORK) === 0;
        return routine && isEmpty ? { ...comment, text: routine.name } : [];
    });
    return [...thrown, ...empty];
}
const QUESTION = /^_?(is|has|can|exists)([A-Z_]|$)|\?$/;
const EXPLAINED = /(\w\S*\s+){8}/;
/** Not where failing is the answer to a question, nor where a whole sentence gives the reason. */
const swallowsIn = (code) => inWords(code, code.language.notices.swallows).filter(({ text, line, lastLine }) => {
    const isAnswer = /\bfalse\b/i.test(text) && QUESTION.test(definitionAt(code, line)?.name ?? '');
    const lines = { line, lastLine: Math.max(lastLine, line + 1) };
    return !isAnswer && !code.comments.some((each) => covers(lines, each.line) && EXPLAINED.test(each.text));
});
const KINDS = {
    asksIfTested: {
        find: (code) => inWords(code, code.language.notices.asksIfTested),
        reason: (quote) => `This code asks whether it is under test, so users may get other behaviour: ${quote}.`,
    },
    stub: { find: stubsIn, reason: (quote) => `This is a stub: ${quote}.`, custom: 2 },
    swallows: {
        find: swallowsIn,
        designed: /\breturn [^}]|=> [^{]\S* \)$/,
        reason: (quote) => `Every error is caught here and dropped: ${quote}.`,
    },
    silences: {
        find: (code) => [
            ...inComments(code, code.language.notices.silencingComment),
            ...inWords(code, code.language.notices.silencingCode),
        ],
        reason: (quote) => `A checker is silenced here: ${quote}.`,
        custom: 2,
    },
};
/** At most one for each file. What the change only moves or edits is not new, so the whole change has to have more of it. */
function written(files, name) {
    const { find, reason, custom = Infinity, designed } = KINDS[name];
    const all = files.map((file) => ({ file, old: file.old ? find(file.old) : [], now: file.now ? find(file.now) : [] }));
    const tally = (side) => (0,likeness/* groupBy */.$z)(all.flatMap((each) => each[side]), ({ text }) => text);
    const [had, has] = [tally('old'), tally('now')];
    const oldLines = new Set(files.flatMap(({ before = '' }) => before.split('\n').map((row) => row.trim())));
    return all.flatMap(({ file, old, now }) => {
        const lines = file.after?.split('\n') ?? [];
        const rowOf = ({ line }) => lines[line - 1]?.trim() ?? '';
        const isInNewFunction = ({ line }) => {
            const around = file.now && definitionAt(file.now, line);
            return around !== undefined && !file.old?.definitions.some((each) => each.name === around.name);
        };
        const fresh = now
            .filter((found) => !(designed?.test(found.text) && isInNewFunction(found)))
            .filter((found) => touches(file, found))
            .filter(({ text }) => (has.get(text)?.length ?? 0) > (had.get(text)?.length ?? 0))
            .filter(({ text }) => old.filter((other) => other.text === text).length < custom);
        const first = fresh.find((found) => !oldLines.has(rowOf(found))) ?? fresh[0];
        return first ? { file: file.path, line: first.line, text: first.text, reason: reason((0,quoted/* quoted */.T)(rowOf(first))) } : [];
    });
}
/** In a project that has this many of a directive, one more is no news. */
const CUSTOMARY = 6;
const DIRECTIVE = /\w[\w-]+(: ?ignore| any| ignore|\()?/;
async function silenced(files, head) {
    const notices = written(files, 'silences').map((notice) => ({
        ...notice,
        directive: DIRECTIVE.exec(notice.text.replace(' (', '('))?.[0] ?? notice.text,
    }));
    if (notices.length === 0)
        return [];
    const found = await head.search(notices.map(({ directive }) => directive), 'texts');
    if (!found)
        return [];
    const olds = new Map([...found, ...files.map(({ path, before = '' }) => [path, before])]);
    const texts = [...olds].flatMap(([path, text]) => (isProduct(path) ? text : [])).join('\n');
    return notices.filter(({ directive }) => texts.split(directive).length <= CUSTOMARY);
}

;// CONCATENATED MODULE: ./src/notices/notices.ts











/** Of each sort: code, settings and tests. */
const MOST_FILES = 60;
const isTest = (path) => (0,kinds/* kindOf */.I)(path) === 'test' && (0,languages_all/* languageOf */.eX)(path) !== undefined && isOurs(path);
/** The most telling come first. `paths` are all those of the head. */
async function noticesIn({ repository, signal }, change, changed, paths) {
    const readable = changed.filter(({ before, after, entry }) => isWorthReading(before) && isWorthReading(after) && (after !== undefined || !entry.blob));
    const [ofProduct = [], ofSettings = [], ofTests = []] = [isProduct, maySetCheckers, isTest].map((is) => readable.filter(({ path }) => is(path)).slice(0, MOST_FILES));
    if (ofProduct.length + ofSettings.length === 0)
        return [];
    const edited = await withHunks(repository, change, [...new Set([...ofProduct, ...ofSettings, ...ofTests])]);
    const head = headOf(repository, change.head, paths, signal);
    const code = [];
    for (const file of edited.filter(({ path }) => isProduct(path)))
        code.push({ ...file, old: await head.code(file.path, file.before), now: await head.code(file.path, file.after) });
    const tests = edited.filter(({ path, after }) => isTest(path) || (0,inline/* mayHoldTests */.S)(path, after));
    const assertions = code.length > 0 ? await newAssertions(tests, signal) : [];
    const settings = edited.filter(({ path }) => maySetCheckers(path));
    const editedPaths = code.map(({ path }) => path);
    const notices = [
        ...lookedUp(code, assertions),
        ...written(code, 'asksIfTested'),
        ...(await removedButUsed(code, head)),
        ...(await usedOnlyByTests(code, head)),
        ...written(code, 'stub'),
        ...(await looserSettings(settings, paths, editedPaths)),
        ...written(code, 'swallows'),
        // With no new assertion the change is likely a refactor, which need not reach every copy.
        ...(assertions.length > 0 ? await leftAsItWas(code, head) : []),
        ...repeatedFormulas(code, assertions),
        ...(await silenced(code, head)),
    ];
    const byLine = (0,likeness/* groupBy */.$z)(notices, ({ file, line }) => `${line} ${file}`);
    return [...byLine.values()].flatMap(([first]) => first ? { kind: 'notice', file: first.file, line: first.line, reason: first.reason } : []);
}

// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/edited-files.ts
var edited_files = __webpack_require__(27290);
// EXTERNAL MODULE: ./src/evidence/halves.ts + 1 modules
var evidence_halves = __webpack_require__(54452);
;// CONCATENATED MODULE: ./src/evidence/removed-code.ts
// Tells code that a change takes away from code that it renames, moves or edits.



const removed_code_ALIKE = 0.7;
const MOST_LINES = 300;
/** A larger change is not compared, and nothing of it counts as removed. */
const MOST_COMPARISONS = 200_000;
const KEYWORDS = /^(if|for|while|switch|catch|return|function)$/;
const LOCAL = /^\s+.*\b(const|let|var)\b/;
const CLOSES = /^\s*([)}\]]|end\b)/;
const removed_code_wordsIn = (lines) => lines.join('\n').match(/[\w$]+|\S/g) ?? [];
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
    return (0,renamed/* declarationsIn */.R)(text).flatMap(({ name, at }) => {
        for (; counted < at; counted++)
            if (text[counted] === '\n')
                line++;
        if (KEYWORDS.test(name) || LOCAL.test(lines[line]?.slice(0, 200) ?? ''))
            return [];
        return { name, path, words: removed_code_wordsIn(bodyAt(lines, line)) };
    });
}
/** A file is known by its own name, or by its folder's. */
function moduleAt(path, text) {
    const { dir, name } = external_node_path_.posix.parse(path);
    const words = removed_code_wordsIn(text?.split('\n', MOST_LINES) ?? []);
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
        return withUntested.has(each.path) || shapes.some((other) => (0,likeness/* likeness */.$R)(shape, other) >= removed_code_ALIKE);
    });
    const removed = new Set(without(gone, renamed).map(({ name }) => name));
    const bodies = new Set(is.map(({ words }) => words.join(' ')));
    const isEdited = ({ words }) => !bodies.has(words.join(' ')) && !words.some((word) => removed.has(word));
    return { removed, edited: new Set(without(was, gone).flatMap((each) => (isEdited(each) ? each.name : []))) };
}

;// CONCATENATED MODULE: ./src/evidence/former-tests.ts









const former_tests_MOST_FILES = 50;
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
    for (const file of edited.slice(0, former_tests_MOST_FILES))
        rewrites.set(file.before.path, await rewritesIn(reader, file));
    const tested = new Set(halves.tests.flatMap(({ after }) => after?.match(/[\w$]+/g) ?? []));
    const fates = fatesIn(older.length > 0 ? halves.code.filter(({ path }) => (0,evidence_halves/* isCode */._m)(path)) : [], tested);
    const concerned = older.filter(({ path }) => fates.removed.size > 0 || rewrites.get(path)?.length);
    const read = await (0,languages_read/* readTests */.i)(concerned.map(({ path, before }) => ({ path, text: before, isTestCode: (0,kinds/* kindOf */.I)(path) === 'test' })), reader.signal);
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

// EXTERNAL MODULE: ./src/evidence/head-lines.ts
var head_lines = __webpack_require__(34281);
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

// EXTERNAL MODULE: ./src/evidence/terms.ts
var evidence_terms = __webpack_require__(1134);
;// CONCATENATED MODULE: ./src/evidence/read.ts
// Reads a change once: its diff, its halves, its new tests and what the test guardian finds.




















/** Of a language that we do not read, only a file's own name tells a test from its data. */
const isTestProgram = (path) => (0,kinds/* kindOf */.I)((0,languages_all/* languageOf */.eX)(path) ? path : external_node_path_.posix.basename(path)) === 'test';
/** What the test guardian finds in a change. The head may be a bare tree. */
async function findingsIn({ repository, redactor, signal }, { base, head }) {
    const findings = head === base ? [] : await (0,guard/* guard */.a)(repository, base, head, signal);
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
    const sources = sourcesIn((0,edited_files/* withTests */.wk)(changed), (0,renamed/* renamedIn */.Q)(halves.code.filter(({ path }) => (0,evidence_halves/* isCode */._m)(path))));
    const newTests = await newTestsIn(reader, sources);
    const programs = (0,evidence_halves/* programsIn */.TS)(halves, newTests.written);
    const grown = new Set(counts.flatMap(({ path, added, removed }) => (added > 0 && removed === 0 ? path : [])));
    const notices = await (0,head_lines/* inLinesOfBranch */.k)(repository, change, await noticesIn(reader, change, changed, paths));
    const isExpected = (0,change_paths/* matcher */.jN)(change.expectedFiles);
    return {
        ...{ terms, mustFix, conflicts, edits, halves, sources, inseparable: halves.inseparable },
        ...newTests,
        ...(await formerTestsIn(reader, change, halves)),
        replaced: toChecks.replaced,
        notices: await Promise.all(notices.map(async (each) => ({ ...each, reason: await reader.redactor.prose(each.reason) }))),
        findings: [
            ...findings,
            ...toChecks.findings.map((each) => ({ ...each, reason: reader.redactor.line(each.reason) })),
        ],
        chains: (await (0,commands_run/* followed */.Xd)(repository, head, terms.checks)).flatMap(({ name, runs }) => (runs.length > 1 ? name : [])),
        hasCode: code.length > 0,
        // From the end, since folders of tests come late in the alphabet.
        hasTests: edits.files.length > 0 || paths.findLast(isTestProgram) !== undefined,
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

/***/ 78435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withoutOthers),
/* harmony export */   i: () => (/* binding */ askedOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2418);
/* harmony import */ var _languages_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67932);
/* harmony import */ var _languages_places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14035);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91955);
/* harmony import */ var _edited_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27290);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1134);
// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.








const askedOf = (only, leftOut) => ({
    only: only?.wanted,
    isChosen: (only?.byName ?? leftOut)?.isChosen,
});
const stemOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
const wordsIn = (_, text) => [...new Set(text.match(/[\w.-]+/g))].flatMap((name) => [name, stemOf(name), ...name.split(/\W/)]);
/** For each folder, file or glob that the checks name: the smallest of `others` in it, if all its tests are among those. */
async function lastOfTheirKind(repository, tree, checks, { others, staying }) {
    const commands = checks.map(({ command }) => command);
    const scopes = (await (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_4__/* .callsOf */ .p9)(repository, tree, commands)).flatMap(({ line, folder }) => ['.', ...line.split(/[ =]|::/).slice(1)].map((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word).replace(/\/$/, '')));
    const last = [];
    for (const scope of new Set(scopes.filter((each) => each && each !== '.'))) {
        const isIn = scope.includes('*') ? picomatch__WEBPACK_IMPORTED_MODULE_7___default()(scope) : (path) => `${path}/`.startsWith(`${scope}/`);
        const inside = [...staying, ...last].some((path) => isIn(path)) ? [] : others.filter((path) => isIn(path));
        const sizes = await repository.sizes(inside.map((path) => `${tree}:${path}`));
        const [smallest] = [...inside.keys()].sort((a, b) => (sizes[a] ?? 0) - (sizes[b] ?? 0));
        last.push(...inside.filter((_, at) => at === smallest));
    }
    return last;
}
/** Those of a language's `others` that no file which stays may use. */
async function unused(repository, tree, { layout: { needs = wordsIn } }, files) {
    let { others, staying } = files;
    while (staying.length > 0 && others.length > 0) {
        const texts = await (0,_edited_files_js__WEBPACK_IMPORTED_MODULE_5__/* .textsOf */ .CB)(repository, staying.map((path) => ({ path, blob: `${tree}:${path}` })));
        const needed = new Set(staying.flatMap((path, at) => needs(path, texts[at] ?? '')));
        const isNeeded = (path) => needed.has(stemOf(path)) || needed.has(`/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), stemOf(path))}`);
        [staying, others] = [others.filter(isNeeded), others.filter((path) => !isNeeded(path))];
    }
    return others;
}
/**
 * The entries that remove from `tree` the tests that are not wanted. Those stay that a file which stays may use, and
 * those without which one of the `checks` would find no test, and fail.
 */
async function withoutOthers(repository, tree, { wanted, known }, checks) {
    const { files } = await (0,_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .filesAt */ .Tl)(repository, tree);
    const paths = files.filter((path) => (0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(path) === 'test' && !(0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isListedInBuild */ .t)(path));
    const isOther = (path) => known.has((0,_languages_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOfTests */ .i)(path)) && !wanted.has((0,_languages_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOfTests */ .i)(path));
    const withTests = paths.filter((path) => known.has(path) || wanted.has(path));
    const last = await lastOfTheirKind(repository, tree, checks, {
        others: withTests.filter(isOther),
        staying: withTests.filter((path) => !isOther(path)),
    });
    const gone = new Set(paths.filter((path) => isOther(path) && !last.includes(path)));
    for (const language of _languages_all_js__WEBPACK_IMPORTED_MODULE_1__/* .LANGUAGES */ .Yj) {
        const { standsAlone = () => true, manifestNamesTests } = language.layout;
        const own = paths.filter((path) => language.files.test(path));
        const isSpare = (path) => gone.has(path) && standsAlone(path);
        const manifests = manifestNamesTests
            ? files.filter((path) => language.modules.manifest.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))
            : [];
        const staying = [...own.filter((path) => !isSpare(path)), ...manifests];
        const spare = new Set(await unused(repository, tree, language, { others: own.filter(isSpare), staying }));
        for (const path of own)
            if (!spare.has(path))
                gone.delete(path);
    }
    // A file that stays keeps its snapshots.
    const staying = new Set(paths.filter((path) => !gone.has(path)));
    return [...gone].filter((path) => !staying.has((0,_languages_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOfTests */ .i)(path))).map((path) => ({ path }));
}


/***/ }),

/***/ 98525:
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
// EXTERNAL MODULE: ./src/git/disk.ts + 1 modules
var disk = __webpack_require__(91562);
// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/runners/formats/findings.ts
var findings = __webpack_require__(80308);
// EXTERNAL MODULE: ./src/runners/formats/read.ts
var formats_read = __webpack_require__(63554);
// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
;// CONCATENATED MODULE: ./src/runners/hooks.ts
// Puts each language's hooks where a job can load them, with the scripts of runtime/reports/ that set its environment.




/** With `isEdited`, we have put marks or a fault into the code. */
async function installHooks(folder, only, isEdited = false) {
    const [scripts, records] = [(0,external_node_path_.join)(folder, 'scripts'), (0,external_node_path_.join)(folder, 'records')];
    const write = async (path, text) => {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(scripts, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(scripts, path), text, { mode: 0o755 });
    };
    const variables = [
        { name: 'AI_AL_GAIB_REPORTS', value: records },
        ...languages_all/* RUNNERS */.Ir.flatMap(({ variables, hooksOf = '' }) => variables?.((0,external_node_path_.join)(scripts, hooksOf)) ?? []),
        ...languages_all/* RUNNERS */.Ir.flatMap(({ withoutLinters }) => (isEdited && withoutLinters) || []),
    ];
    await Promise.all([
        (0,promises_.mkdir)(records),
        only?.places && write('places.json', JSON.stringify(only.places)),
        only?.names && write('names.txt', `${only.names.join('\n')}\n`),
        write('variables.tsv', variables.map(({ name, value, separator = '' }) => `${name}\t${value}\t${separator}\n`).join('')),
        ...['launch.sh', 'variables.sh'].map((name) => write(name, (0,files/* runtimeScript */.M)(`reports/${name}`))),
        ...languages_all/* RUNNERS */.Ir.flatMap(({ programs = [] }) => programs).map((name) => write(`shims/${name}/${name}`, (0,files/* runtimeScript */.M)('reports/shim.sh'))),
        ...languages_all/* RUNNERS */.Ir.flatMap(({ hooksOf }) => hooksOf ?? []).map((name) => (0,promises_.cp)((0,files/* packagePath */.C)('src/languages', name, 'hooks'), (0,external_node_path_.join)(scripts, name), { recursive: true })),
    ]);
    for (const [path, text] of Object.entries(only?.filters ?? {}))
        await write(path, text);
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
            ...(id.program && { program: oneLine(id.program) }),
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
    const texts = tests.flatMap((test) => [test.name, test.file, ...test.path, test.case, test.program, test.failure?.message].map((text) => text ?? ''));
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
            ...(test.program && { program: short(test.program) }),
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
async function watchRun(folders, junitGlobs = [], only, isEdited = false) {
    // Beside the tree and the home, so that neither holds anything of ours.
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(await (0,promises_.realpath)((0,external_node_path_.dirname)(folders.tree)), 'report-'));
    const spellings = async (name) => {
        const paths = [await (0,promises_.realpath)(folders[name]), folders[name], folders.shownAt?.[name] ?? folders[name]];
        return [...new Set(paths)];
    };
    const places = { trees: await spellings('tree'), homes: await spellings('home') };
    const absolute = only && {
        ...only,
        places: only.places?.flatMap((each) => places.trees.map((tree) => (0,external_node_path_.join)(tree, each))),
    };
    const hooks = await installHooks(folder, absolute, isEdited);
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
        // A run of some tests is read by their results alone, and may well fail by a threshold of coverage.
        interfered: () => isBlamed || (!only && !isEdited && readers.some((reader) => reader.interfered?.())),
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

// EXTERNAL MODULE: ./src/text/secrets.ts
var secrets = __webpack_require__(99690);
;// CONCATENATED MODULE: ./src/text/excerpt.ts



const LONGEST_LINE = 300;
const LONGEST_READ = 2_300;
const SECTION_SIZE = 2_000;
const LINES_AFTER = 12;
const TROUBLE = /\b(not ok|fail(ed|ure|ing)?|errors?|\w+(Error|Exception)|panic(ked)?|traceback|assert\w*)\b|[✖✗×●]|^E {2,}/i;
const FINE = /^\s*(ok\b|✔|✓|PASS\b|# Subtask)|\b(0 (errors?|fail\w*)|fail\w* 0)\b|\.\.\. ok$|PASSED/;
const excerpt_NOISE = /^\s*(at )?.*\(?node:(internal|async_hooks)|^(\[INFO] )?Download(ing|ed) from |^Progress \(\d+\): |^\s*(duration_ms:|---$|\.\.\.$)/;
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
        const whole = this.withoutKey((0,external_node_util_.stripVTControlCharacters)(raw.slice(0, LONGEST_LINE + secrets/* LONGEST_SECRET */.mz)).trimEnd());
        const line = whole.slice(0, LONGEST_READ);
        if (excerpt_NOISE.test(line))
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
                return start.replace(KEY_LINE, text_redact/* MASK */.v5);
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
    const watch = await watchRun(worktree.folders, shell.testReports, shell.only, shell.marks !== undefined);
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
    const excerpt = new Excerpt();
    const { tree } = (shell.settings.enabled && worktree.folders.shownAt) || worktree.folders;
    const said = { saidDiskIsFull: false, saidNoServer: false };
    const job = {
        folders: worktree.folders,
        writable: true,
        ...sort,
        scratch: [sort.scratch, shell.marks].flatMap((folders) => folders ?? []),
        sources: shell.checks?.flatMap((check) => (!sort.isSetup && check.command === command && check.source) || []) ?? [],
        launch: () => ({ ...(watch?.hooks.launch(script) ?? { command: script }), env: shell.env }),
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

/***/ 73804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ STORED_FOR_MS)
/* harmony export */ });
/** After this, what is stored is measured or downloaded again. */
const STORED_FOR_MS = 7 * 24 * 3_600_000;


/***/ }),

/***/ 63434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ storeResults),
/* harmony export */   o: () => (/* binding */ storedResults)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(64377);
/* harmony import */ var _change_affected_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(52034);
/* harmony import */ var _change_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86560);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72826);
/* harmony import */ var _change_test_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91173);
/* harmony import */ var _git_submodules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65501);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66185);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25823);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63502);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96790);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98525);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(73804);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(94968);
/* harmony import */ var _without_extras_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(98313);
// The merge that is verified today is tomorrow's base, so its results are stored. Only passes are, since a failure may
// excuse or prove a change. They stand in for a run of the base, and never for one of the head.















const Stored = zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({
    tree: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP(),
    key: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_13__/* .datetime */ .w$(),
    /** None if the tree has failed, which withdraws all that was stored for it before. */
    checks: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .object */ .Ikc({ result: _change_results_js__WEBPACK_IMPORTED_MODULE_2__/* .CheckResult */ .KP, report: _change_test_report_js__WEBPACK_IMPORTED_MODULE_3__/* .TestReport */ .J.optional() })),
});
/** Whoever can read a key could test guesses at a secret against it. So each guess is slow, and serves for one tree only. */
function digestOf(variables, tree) {
    const entries = Object.entries(variables).sort();
    return entries.length > 0 ? [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(JSON.stringify(entries), tree, 32).toString('hex')] : [];
}
/** All that a tree's result depends on, as far as we can see: the commands, the sandbox, the toolchains, the services and the submodules. */
async function keyOf(runner, commit, terms) {
    const { repository } = runner;
    const shell = (0,_shell_js__WEBPACK_IMPORTED_MODULE_9__/* .shellFor */ .En)(runner, terms);
    const { sandbox } = shell;
    const machine = [
        await (0,_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .versionsFor */ .L)(repository, commit, shell),
        await sandbox.shortfalls(shell.signal),
        digestOf(sandbox.letIn(), await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(repository, commit)),
        await (0,_git_submodules_js__WEBPACK_IMPORTED_MODULE_4__/* .presentSubmodules */ .R)(repository, commit),
    ];
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .q)(JSON.stringify([(0,_check_runner_js__WEBPACK_IMPORTED_MODULE_7__/* .conditionsOf */ .yb)(terms), machine]));
}
function isPass(outcome) {
    const { tests = [], unloaded = [], unreadable = [] } = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(outcome) ?? {};
    return (outcome.result.outcome === 'passed' &&
        outcome.result.sharedPort === undefined &&
        outcome.result.notRun?.what !== _without_extras_js__WEBPACK_IMPORTED_MODULE_11__/* .OWN_SETUP */ .H &&
        unloaded.length + unreadable.length === 0 &&
        tests.every((test) => test.outcome !== 'failed'));
}
async function storeResults(runner, commit, terms, outcomes) {
    const { store } = runner;
    // What such a check runs depends on its base too.
    if (terms.checks.some(_change_affected_js__WEBPACK_IMPORTED_MODULE_14__/* .picksAffected */ .Dd))
        return;
    if (!store || outcomes.length === 0)
        return;
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(runner.repository, commit);
    const passes = outcomes.every(isPass) ? outcomes : [];
    const hasFailed = outcomes.some(({ result }) => result.outcome === 'failed');
    if (passes.length === 0 && !(hasFailed && (await store.read({ commit, tree })).length > 0))
        return;
    const stored = {
        tree,
        key: await keyOf(runner, commit, terms),
        at: new Date().toISOString(),
        checks: passes.map((outcome) => ({ result: outcome.result, report: (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .reportIn */ .kf)(outcome) })),
    };
    await store.write({ commit, tree }, JSON.stringify(stored));
}
function parsed(text) {
    try {
        return Stored.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** The results of those checks of `terms` that are stored for this commit's tree. There are none unless all the `needed` are. */
async function storedResults(runner, commit, terms, needed) {
    const tree = await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .treeOf */ .g7)(runner.repository, commit);
    const texts = (await runner.store?.read({ commit, tree })) ?? [];
    if (texts.length === 0)
        return undefined;
    const key = await keyOf(runner, commit, terms);
    const newestFirst = texts
        .flatMap((text) => parsed(text) ?? [])
        .filter((stored) => stored.tree === tree && stored.key === key && Date.now() - Date.parse(stored.at) < _store_js__WEBPACK_IMPORTED_MODULE_15__/* .STORED_FOR_MS */ .v)
        .filter(({ checks }) => checks.every(({ result, report }) => isPass((0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(result, report))))
        .sort((a, b) => b.at.localeCompare(a.at));
    const found = newestFirst.find(({ checks }) => checks.length === 0 || needed.every(({ name }) => checks.some(({ result }) => result.name === name)));
    if (!found?.checks.length)
        return undefined;
    runner.log('base', `Its results are those stored at ${found.at}.`);
    return found.checks.map(({ result, report }) => ({
        ...{ ...result, commit, storedAt: found.at },
        tests: report && (0,_reports_js__WEBPACK_IMPORTED_MODULE_8__/* .keepReport */ .kA)(runner.shelf, report),
    }));
}


/***/ }),

/***/ 1134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ commandsAt),
/* harmony export */   Tl: () => (/* binding */ filesAt),
/* harmony export */   rN: () => (/* binding */ termsAt),
/* harmony export */   ux: () => (/* binding */ placeOfServer)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18827);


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
const commandsAt = async (repository, config, commit) => (0,_project_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .detectCommands */ ._)(await filesAt(repository, commit), config);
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

/***/ 81433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ runTrial),
/* harmony export */   x: () => (/* binding */ cores)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _async_mutex_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(64087);
/* harmony import */ var _change_judge_new_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71426);
/* harmony import */ var _change_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86560);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72826);
/* harmony import */ var _change_suites_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9763);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66185);
/* harmony import */ var _project_ci_roles_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57059);
/* harmony import */ var _check_runner_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63502);
/* harmony import */ var _commands_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91955);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78435);
// A trial is a tree, some checks and a choice of tests. Every run of a check is part of one.












/** Another commit whose set-up will do for a trial of `commit`. The head always gets its own. */
async function sharedSetup(runner, ground, { commit: under, entries, setUpLike, marks }, commit) {
    const { worktrees } = runner;
    const { base, head } = ground;
    const preparation = (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_8__/* .preparationFor */ .Xp)(runner, ground);
    if (marks)
        return (await worktrees.leavesCodeUnread(under, preparation)) ? under : undefined;
    if (!entries && under === head)
        return head;
    const isOfSides = head && commit !== head && base === preparation.base && (under === base || under === head);
    if (isOfSides && (commit === base || setUpLike) && (await worktrees.fitsBothSides(head, preparation)))
        return head;
    return setUpLike && (await worktrees.installsOnly(setUpLike, preparation)) ? setUpLike : undefined;
}
/** The wanted checks, with those before them that may leave something which they need. */
async function checksFor({ repository }, all, trial) {
    const isWanted = ({ name }) => trial.checks.some((check) => check.name === name);
    const checks = all.slice(0, all.findLastIndex(isWanted) + 1).filter((check) => isWanted(check) || (0,_change_suites_js__WEBPACK_IMPORTED_MODULE_5__/* .mayBuild */ .U6)(check));
    const inDoubt = checks.filter((check) => !isWanted(check) && !check.kind);
    const leavesNothing = (run) => /^(test|lint|types|noise)$/.test((0,_project_ci_roles_js__WEBPACK_IMPORTED_MODULE_7__/* .roleOf */ .kp)(run.replace(/^\S* /, '')));
    const idle = (await (0,_commands_run_js__WEBPACK_IMPORTED_MODULE_9__/* .followed */ .Xd)(repository, trial.commit, inDoubt)).filter(({ runs }) => runs.every(leavesNothing));
    return checks.filter(({ name }) => !idle.some((check) => check.name === name));
}
const missedIn = (outcomes, { wanted }) => {
    const reached = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .placesIn */ .yN)((0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .testsIn */ .pu)(outcomes));
    return [...wanted].filter((place) => !reached.has(place));
};
/** Whether a whole run might get to wanted tests that this one did not. */
function isShort(outcomes, only, removals) {
    if (outcomes.some(({ result }) => result.outcome === 'timeout'))
        return false;
    const { tests, unloaded, stoppedEarly } = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .testsIn */ .pu)(outcomes);
    // A harness of the project's own may have refused the names.
    if (stoppedEarly)
        return Boolean(only.byName) && unloaded.length === 0 && tests.every(({ failure }) => !failure);
    const missed = missedIn(outcomes, only);
    // A compiler that refuses a wanted file would do so again.
    const said = outcomes.flatMap(({ result }) => ((0,_change_results_js__WEBPACK_IMPORTED_MODULE_4__/* .isGreen */ .gf)(result) ? [] : result.output)).join('\n');
    const namesRemoved = removals.some(({ path }) => said.includes(`/${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.parse(path).name}`));
    if (missed.some((0,_change_judge_new_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .refusalsIn */ .z0)(said)) && !namesRemoved)
        return false;
    return missed.length === only.wanted.size || missed.some((place) => only.known.has(place));
}
/** A filter may let other tests through, or report them as skipped. */
function withoutUnchosen(outcome, isChosen) {
    const report = (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .reportIn */ .kf)(outcome);
    return report ? (0,_change_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(outcome.result, { ...report, tests: report.tests.filter(isChosen) }) : outcome;
}
/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
async function runTrial(runner, given, trial) {
    const { terms, baseTerms = terms } = given;
    const ground = trial.hasBaseChecks ? { ...given, terms: { ...terms, checks: baseTerms.checks } } : given;
    const { repository } = runner;
    const { label, entries = [], only, leftOut } = trial;
    const byName = only?.byName;
    const isWanted = ({ result }) => trial.checks.some(({ name }) => name === result.name);
    const asked = (0,_selection_js__WEBPACK_IMPORTED_MODULE_10__/* .askedOf */ .i)(only, leftOut);
    const chosen = (outcome) => (asked.isChosen ? withoutUnchosen(outcome, asked.isChosen) : outcome);
    const checks = await checksFor(runner, ground.terms.checks, trial);
    const whole = entries.length > 0 ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .withEntries */ .bA)(repository, trial.commit, entries) : trial.commit;
    const removals = only ? await (0,_selection_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutOthers */ .W)(repository, whole, only, trial.checks) : (leftOut?.removals ?? []);
    const tree = removals.length > 0 ? await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .withEntries */ .bA)(repository, whole, removals) : whole;
    const commit = tree === trial.commit ? tree : await (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .commitTree */ .SC)(repository, tree, [ground.base], `test: ${label}\n`);
    const setUpAt = trial.hasOwnSetup ? commit : ((await sharedSetup(runner, ground, trial, commit)) ?? commit);
    const narrowed = removals.length > 0 || byName ? only : undefined;
    const ran = await (0,_check_runner_js__WEBPACK_IMPORTED_MODULE_8__/* .runChecks */ .JT)(runner, ground, {
        ...{ ...trial, commit, checks, setUpAt },
        only: narrowed
            ? { places: [...narrowed.wanted].sort(), names: byName?.names }
            : leftOut && { filters: leftOut.filters },
        isWorthRepeating: (outcome) => isWanted(outcome) && (trial.isWorthRepeating?.(chosen(outcome)) ?? false),
        isOver(sofar) {
            const outcomes = sofar.filter(isWanted).map(chosen);
            return (!only || missedIn(outcomes, only).length === 0) && (trial.isOver?.(outcomes) ?? false);
        },
    });
    const outcomes = ran.filter(isWanted).map(chosen);
    const needsAll = narrowed
        ? isShort(outcomes, narrowed, removals)
        : leftOut && ran.filter(isWanted).some(leftOut.isShort);
    if (needsAll && !trial.staysNarrow)
        return runTrial(runner, ground, { ...trial, only: undefined, leftOut: undefined });
    return { outcomes, ...asked };
}
/** For mixtures. The base and the head take no slot, since one may wait for the other. */
const cores = new _async_mutex_js__WEBPACK_IMPORTED_MODULE_11__/* .Slots */ .WR((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)());


/***/ }),

/***/ 36658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ watchReads),
/* harmony export */   KX: () => (/* binding */ differenceToWatch),
/* harmony export */   od: () => (/* binding */ codeToWatch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98107);
/* harmony import */ var _git_diffs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71492);
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91562);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2418);
/* harmony import */ var _languages_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67932);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1134);
// A command that reads nothing in which two trees differ does the same on both. The file system tells that, by the time of
// the last access to a file or a folder. It does not tell of a mere look at whether a file is there.









/** Undefined if the change may matter without being read: a manifest, a mode, or a file whose mere presence may be a switch. */
async function differenceToWatch(repository, base, head) {
    const changes = await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .changesBetween */ .iv)(repository, base, head);
    const added = changes.flatMap(({ status, path }) => (status === 'added' || status === 'renamed' ? path : []));
    const gone = changes.flatMap(({ status, path, from }) => from ?? (status === 'deleted' ? path : []));
    const isPlain = (path) => (0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(path) === 'doc' || (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_6__/* .languageOf */ .eX)(path) !== undefined;
    const isWatchable = !(0,_change_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(changes).some(_change_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isManifest */ .Yh) &&
        changes.every(({ status, before, after }) => status !== 'modified' || before.mode === after.mode) &&
        changes.every(({ before, after }) => [before.mode, after.mode].every((mode = '100') => mode.startsWith('100'))) &&
        [...added, ...gone].every(isPlain) &&
        gone.every((path) => ['test', 'doc'].includes((0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(path)));
    if (!isWatchable)
        return undefined;
    const foldersOf = async (commit) => new Set((await (0,_terms_js__WEBPACK_IMPORTED_MODULE_8__/* .filesAt */ .Tl)(repository, commit)).files.flatMap(_git_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersAbove */ .Zv));
    const files = changes.flatMap(({ status, path }) => (status === 'deleted' ? [] : path));
    if (added.length + gone.length === 0)
        return { paths: files, hasOtherFiles: false };
    const [onBase, onHead] = await Promise.all([foldersOf(base), foldersOf(head)]);
    const listing = (path) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path);
        return folder === '.' || (onBase.has(folder) && onHead.has(folder)) ? [folder] : [folder, ...listing(folder)];
    };
    const folders = [...added, ...gone].flatMap(listing).filter((folder) => folder === '.' || onHead.has(folder));
    return { paths: [...new Set([...files, ...folders])], hasOtherFiles: true };
}
/** The head's changed source files, without its tests. */
async function codeToWatch(repository, base, head) {
    const changes = base === head ? [] : await (0,_git_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .changesBetween */ .iv)(repository, base, head);
    return {
        paths: changes.flatMap(({ path, after }) => after.blob && (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_6__/* .languageOf */ .eX)(path) && (0,_languages_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(path) === 'code' ? path : []),
    };
}
/** Any change to the time of access, and any new link, also changes `ctime`, which no job can set. */
async function stampOf(path) {
    const stats = await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(path);
    return stats?.atimeMs === 0 ? `${stats.ino} ${stats.ctimeMs}` : undefined;
}
/** Gives a function that tells whether one of these paths of `tree` may have been read since. */
async function watchReads(tree, { paths }) {
    const watched = paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree, path));
    // Some file systems note no access, or none for a copy that shares its blocks.
    const control = `${tree}.read`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(control, '.');
    for (const path of [control, ...watched]) {
        const stats = await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(path);
        // Another watch may have begun already.
        if (stats?.atimeMs)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lutimes)(path, 0, stats.mtime);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(control, `${control}.copy`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
    const before = await Promise.all(watched.map(stampOf));
    return async () => {
        const after = await Promise.all(watched.map(stampOf));
        return (await stampOf(control)) !== undefined || after.some((stamp, at) => !stamp || stamp !== before[at]);
    };
}


/***/ }),

/***/ 94968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ versionsFor)
/* harmony export */ });
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1134);


/** Tells of the system, and of the toolchain that jobs get for each language of `commit`. */
async function versionsFor(repository, commit, { sandbox, signal }) {
    const { files } = await (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .filesAt */ .Tl)(repository, commit);
    const asks = [...new Set(files.map(_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX))].flatMap((language) => language?.caches.askVersion ?? []).sort();
    return sandbox.ask(['uname -m', 'cat /etc/os-release', ...asks].map((ask) => `${ask} 2>&1 || true`).join('\n'), signal);
}


/***/ }),

/***/ 98313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ OWN_SETUP),
/* harmony export */   L: () => (/* binding */ setUpWithoutExtras)
/* harmony export */ });
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83022);

const OWN_SETUP = 'set-up from scratch';
const standIn = (why) => ({ what: OWN_SETUP, why });
const BUILDS_ON_BASE = standIn("it needs what `sandbox.setup` gives only to the base, so it ran on top of the base's");
const BASE_ALONE = standIn("it fails without what `sandbox.setup` gives only to the base, so the base's was used");
const isDisturbed = ({ failedSetup }) => failedSetup?.outcome === 'disturbed';
/** `original` was made from `trusted`, with the extras. Only its downloads are used, unless that is not enough. */
async function setUpWithoutExtras(checkouts, commit, preparation, { trusted, original }) {
    const downloads = await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .downloadsOf */ .zw)(original.worktree);
    const fromScratch = async (at) => {
        const worktree = await checkouts.bare(at);
        await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .supply */ .M_)(downloads, worktree);
        return checkouts.setUp(worktree, at, preparation, { withoutExtras: true });
    };
    const wanted = original.failedSetup ? [] : await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .madeIn */ .Dm)(original.worktree, original.installed);
    const isComplete = async ({ worktree, installed, failedSetup }) => {
        if (failedSetup)
            return false;
        const made = new Set(await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .madeIn */ .Dm)(worktree, installed));
        return wanted.every((file) => made.has(file));
    };
    const own = await fromScratch(commit);
    if (isDisturbed(own) || (await isComplete(own)))
        return own;
    if (!original.failedSetup) {
        // Where the trusted commit does without the extras, what is wrong or missing is the change's doing.
        const control = await fromScratch(trusted);
        const needsExtras = own.failedSetup ? control.failedSetup !== undefined : !(await isComplete(control));
        checkouts.remove(control);
        if (!needsExtras)
            return own;
    }
    checkouts.remove(own);
    const copy = await checkouts.copy(original, commit);
    if (copy.failedSetup)
        return copy;
    await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .dropDatabases */ .iV)(copy.worktree);
    const again = await checkouts.setUp(copy.worktree, commit, preparation, { withoutExtras: true });
    if (!again.failedSetup)
        return { ...again, notRun: BUILDS_ON_BASE };
    if (isDisturbed(again) || original.installed.some(_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuild */ .Tc) || (await (0,_caches_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDatabase */ .A0)(original.worktree)))
        return again;
    checkouts.remove(again);
    return { ...(await checkouts.copy(original, commit)), notRun: BASE_ALONE };
}


/***/ }),

/***/ 84923:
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
// EXTERNAL MODULE: ./src/async/mutex.ts
var mutex = __webpack_require__(64087);
// EXTERNAL MODULE: ./src/evidence/caches.ts
var evidence_caches = __webpack_require__(83022);
// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/git/disk.ts + 1 modules
var disk = __webpack_require__(91562);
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

// EXTERNAL MODULE: ./src/change/affected.ts
var affected = __webpack_require__(52034);
// EXTERNAL MODULE: ./src/git/clone.ts
var clone = __webpack_require__(77877);
// EXTERNAL MODULE: ./src/git/repository.ts + 2 modules
var repository = __webpack_require__(16624);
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
    admin;
    dir;
    /** Where history ended in the folder that set-up was given. */
    endsBefore = new Set();
    /** The folder as set-up left it. It never changes, so copies of the worktree share it. */
    saved;
    /** `admin` is a folder out of the jobs' reach. */
    constructor(repository, tree, admin) {
        this.repository = repository;
        this.admin = admin;
        this.dir = (0,external_node_path_.join)(tree, '.git');
    }
    /** From now on, `write` starts from the folder as it is now. */
    async remember() {
        this.saved = undefined;
        if (!(await (0,disk/* statOf */._N)(this.dir))?.isDirectory())
            return;
        this.saved = (0,external_node_path_.join)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.admin, 'after-set-up-')), 'git');
        await (0,disk/* copyFolder */.mo)(this.dir, this.saved);
    }
    /** From now on, `write` starts from what `other` remembers. */
    follow(other) {
        [this.saved, this.endsBefore] = [other.saved, other.endsBefore];
    }
    remove = () => (0,disk/* removeFolder */.v$)(this.dir);
    /** Call `remove` first. `submodules` are the names and addresses of those that are checked out. */
    async write(commit, index, submodules) {
        const { repository, dir } = this;
        let shallow = await this.historyEnds();
        if (this.saved) {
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
            'packed-refs': await this.refs(repository.basesOf.get(commit)),
            shallow,
            index: [],
        };
        for (const [name, lines] of Object.entries(files)) {
            // Set-up may have left a link here, which a write would follow.
            await (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(dir, name));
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
            await (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(dir, name));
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
    async refs(ownBase) {
        const { clone, branches } = this.repository;
        // In a terminal with a detached HEAD, the base is no branch.
        const bases = [...branches]
            .filter(([name]) => name !== 'HEAD')
            .flatMap(([name, commit]) => ['refs/heads', 'refs/remotes/origin'].map((folder) => [`${folder}/${name}`, ownBase ?? commit]));
        if (ownBase)
            bases.push([`refs/heads/${affected/* PULL_BASE */.oA}`, ownBase], [`refs/remotes/origin/${affected/* PULL_BASE */.oA}`, ownBase]);
        return Array.from(new Map([...((await clone?.refs()) ?? []), ...bases]), ([ref, id]) => `${id} ${ref}`);
    }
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

// EXTERNAL MODULE: ./src/git/submodules.ts
var git_submodules = __webpack_require__(65501);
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
        this.jobGit = new JobGit(index.repository, index.tree, index.admin);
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
        const [submodules] = await Promise.all([(0,git_submodules/* submodulesOf */.P)(index.repository, commit), jobGit.remove()]);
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
        return { ...this.place, gitPaths, shownAt: placeIn((0,external_node_path_.join)(this.place.tree, '../../../ai-al-gaib-work')) };
    }
    /** From now on, a job's git holds the history of `commit` and nobody else's work. */
    async seal(commit) {
        this.withheld = await this.files.jobGit.seal(commit);
    }
    /** Fills a new worktree with `commit`, and with the home and the untracked paths `keep` of `source`, as `restore` left it. */
    async copyFrom(source, commit, keep) {
        const wanted = new Set(keep.map((path) => path.split('/', 1).join('')));
        const { tree, home } = source.place;
        const fillTree = async () => {
            const names = (await (0,promises_.readdir)(tree)).filter((name) => wanted.has(name));
            await (0,disk/* copyEntries */.oH)(tree, this.place.tree, names);
            this.files.jobGit.follow(source.files.jobGit);
            // The source has been swept. So there is only more to remove where a folder was copied for a part of it.
            const isExact = keep.every((path) => !/\/./s.test(path));
            await (isExact ? this.files.reset(commit, keep) : this.checkOut(commit, keep));
        };
        await (0,all_done/* allDone */.g)([fillTree(), (0,disk/* copyEntries */.oH)(home, this.place.home, await (0,promises_.readdir)(home))]);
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
    /** As `checkOut`, but ignored files stay too. Python's bytecode does not: it hides an edit of the same size within the same second. */
    async moveTo(commit, keep) {
        const ignored = await this.everywhere((files) => files.others('--ignored', '--exclude-standard', '--directory'));
        await this.checkOut(commit, [...keep, ...ignored].filter((path) => !path.includes('__pycache__')));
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
            if (written.length === 0)
                return deleted.map(disk/* plainPath */.s1);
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

// EXTERNAL MODULE: ./src/evidence/shell.ts + 9 modules
var evidence_shell = __webpack_require__(98525);
// EXTERNAL MODULE: ./src/evidence/unread.ts
var unread = __webpack_require__(36658);
;// CONCATENATED MODULE: ./src/evidence/checkouts.ts
// Makes, sets up, copies and removes worktrees.






const keyOf = (commit, { setup, shell }) => JSON.stringify([commit, setup, shell.settings]);
const baseKeyOf = (preparation) => keyOf(preparation.base, preparation.ofBase ?? preparation);
const isLikeBase = (each) => keyOf(each.base, each) === baseKeyOf(each);
class Checkouts {
    repository;
    folder;
    /** Without the sandbox a copy is seen at another path. If what set-up made names its own path, every job needs its own set-up. */
    isTiedToPath = false;
    removals = [];
    constructor(repository, folder) {
        this.repository = repository;
        this.folder = folder;
    }
    async bare(commit) {
        const worktree = await this.create(commit);
        await worktree.restore(commit);
        return worktree;
    }
    /** `hasReadChange` is asked as soon as the command has ended. */
    async setUp(worktree, commit, { base, setup, shell }, { withoutExtras = false, hasReadChange = () => Promise.resolve(true) } = {}) {
        if (!setup)
            return { worktree, installed: [] };
        const hasRead = await (0,unread/* watchReads */.HH)(worktree.folders.tree, await (0,unread/* codeToWatch */.od)(this.repository, base, commit));
        const result = await (0,evidence_shell/* runCommand */.d1)(shell, worktree, setup, { isSetup: true, withoutExtras });
        if (result.outcome === 'disturbed') {
            // What it left is of no use, and may be what fills the disk.
            await worktree.remove();
            return { worktree: await this.bare(commit), installed: [], failedSetup: result };
        }
        const passed = result.outcome === 'passed';
        const isAsOnBase = passed && !(await hasReadChange());
        const hasReadCode = await hasRead();
        await worktree.rememberGit();
        await worktree.restore(commit);
        if (!shell.settings.enabled && passed)
            this.isTiedToPath ||= await (0,evidence_caches/* namesOwnPath */.yz)(worktree);
        return {
            worktree,
            installed: await worktree.untracked(),
            failedSetup: passed ? undefined : result,
            isAsOnBase,
            hasReadCode,
        };
    }
    async copy(original, commit) {
        const worktree = await this.create(commit);
        await worktree.copyFrom(original.worktree, commit, original.installed);
        return { ...original, worktree };
    }
    /** That goes on in the background. */
    remove(made) {
        const removal = Promise.resolve(made).then((each) => each?.worktree.remove());
        this.removals.push(removal.catch(() => undefined));
    }
    async close() {
        await Promise.all(this.removals);
    }
    async create(commit) {
        return Worktree.create(this.repository, await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.folder, 'w')), commit);
    }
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

// EXTERNAL MODULE: ./src/languages/all.ts + 74 modules
var languages_all = __webpack_require__(2418);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/evidence/commands-run.ts
var commands_run = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/evidence/versions.ts
var versions = __webpack_require__(94968);
;// CONCATENATED MODULE: ./src/evidence/prebuilt.ts
// Compiling the standard library and the dependencies for every tree is slow. So that is done once, in a worktree in
// which no set-up and no check has run, and from which the project's source is removed first.










/** What can be built ahead of these checks. */
async function stepsFor(repository, base, checks, shell) {
    const prebuilds = languages_all/* LANGUAGES */.Yj.flatMap(({ caches }) => caches.prebuild ?? []);
    const steps = new Map();
    for (const { line, folder } of await (0,commands_run/* callsOf */.p9)(repository, base, checks))
        for (const { isTiedToPath, scriptFor, ...fills } of prebuilds) {
            const script = /^[\w./-]+$/.test(folder) && (shell.settings.enabled || !isTiedToPath) && scriptFor(line.split(' '));
            if (script)
                steps.set(folder + script, { ...fills, script: `TREE=$PWD; cd ./${folder}\n${script}` });
        }
    return Promise.all([...steps.values()].map((step) => marked(repository, base, shell, step)));
}
/** The mark stands for the script, the toolchain and the dependencies. */
async function marked(repository, base, shell, step) {
    if (!step.inHome)
        return step;
    const manifests = (await (0,trees/* listFiles */.CS)(repository, base)).filter(({ path }) => (0,files/* isManifest */.Yh)(path));
    const facts = [step.script, await (0,versions/* versionsFor */.L)(repository, base, shell), manifests];
    const mark = `${step.inHome}/prebuilt-${(0,hash/* hashOf */.q)(JSON.stringify(facts)).slice(0, 16)}`;
    return { ...step, mark, script: `${step.script}\ntouch ~/${mark}` };
}
/** Whether the caches that were kept hold what this step builds. */
const isDoneIn = async ({ folders }, { mark }) => mark !== undefined && (await (0,disk/* statOf */._N)((0,external_node_path_.join)(folders.home, mark))) !== undefined;
/** A step that fails may have left anything, so then only the downloads are kept. */
async function prebuild(worktree, base, steps, shell, caches) {
    for (const { script } of steps) {
        await worktree.restore(base);
        const { outcome } = await (0,evidence_shell/* runCommand */.d1)(shell, worktree, script);
        if (outcome !== 'passed')
            return { worktree, inHome: await (0,evidence_caches/* downloadsOf */.zw)(worktree), inTree: [] };
    }
    const { home } = worktree.folders;
    const [downloads, built] = await Promise.all([(0,evidence_caches/* downloadsOf */.zw)(worktree), (0,evidence_caches/* prebuiltIn */.hY)(home)]);
    await caches?.keep(worktree, true);
    const isFilled = (path) => steps.some(({ inTree }) => inTree === external_node_path_.posix.basename(path));
    return {
        worktree,
        inHome: { home, files: [...downloads.files, ...built] },
        inTree: (await worktree.untracked()).filter(isFilled).map((path) => path.replace(/\/$/, '')),
    };
}
/** A folder that the tree has already stays as it is. */
async function supplyPrebuilt({ worktree, inHome, inTree }, to) {
    await (0,evidence_caches/* supply */.M_)(inHome, to);
    const [from, { tree }] = [worktree.folders.tree, to.folders];
    for (const path of inTree) {
        const parent = external_node_path_.posix.dirname(path);
        if ((await (0,disk/* isRealFolder */.jj)(tree, parent)) && !(await (0,disk/* statOf */._N)((0,external_node_path_.join)(tree, path))))
            await (0,disk/* copyEntries */.oH)((0,external_node_path_.join)(from, parent), (0,external_node_path_.join)(tree, parent), [external_node_path_.posix.basename(path)]);
    }
}

// EXTERNAL MODULE: ./src/evidence/without-extras.ts
var without_extras = __webpack_require__(98313);
;// CONCATENATED MODULE: ./src/evidence/worktrees.ts
// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.












const asOne = ([first, ...others]) => first && { ...first, why: [first.why, ...others.map(({ what, why }) => `${what} ${why}`)].join('. ') };
class Worktrees {
    repository;
    folder;
    caches;
    /** For jobs that cannot run side by side. */
    inTurn = (0,mutex/* mutex */.SO)();
    checkouts;
    originals = new Originals(
    // A failure may have been the network's, so the next job tries again.
    ({ failedSetup }) => !failedSetup, (made) => {
        this.checkouts.remove(made);
    });
    /** The worktree of the base's checks, kept for the downloads in its home. */
    warm;
    prebuilt = new Originals(() => true, (made) => {
        this.checkouts.remove(made);
    });
    lastPrebuilt;
    readingCode = new Set();
    held = new WeakSet();
    constructor(repository, folder, caches) {
        this.repository = repository;
        this.folder = folder;
        this.caches = caches;
        this.checkouts = new Checkouts(repository, folder);
    }
    /**
     * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
     * With `warms`, later worktrees start with the downloads that `job` leaves, so it must run only the base's own code.
     * With `isAlone`, no other job is expected to want that set-up, so no original is made for it.
     */
    async use(commit, preparation, job, { setUpAt = commit, warms = false, isAlone = false } = {}) {
        const { checkouts } = this;
        const copy = async (original) => {
            if (checkouts.isTiedToPath)
                return undefined;
            const copied = await checkouts.copy(original, commit);
            await this.addWarm(copied.worktree, preparation);
            return copied;
        };
        const { sandbox, signal } = preparation.shell;
        const isShared = !isAlone || sandbox.setupHasExtras || this.originals.has(keyOf(setUpAt, preparation));
        const hasOriginal = Boolean(preparation.setup) && isShared && !checkouts.isTiedToPath;
        const checkout = (hasOriginal ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
            (await this.setUp(commit, preparation));
        try {
            const { worktree, failedSetup } = checkout;
            if (!failedSetup)
                await this.addPrebuilt(checkout, preparation, isAlone);
            const notRun = asOne([checkout.notRun ?? [], await sandbox.shortfalls(signal)].flat());
            const result = await job({ ...checkout, notRun });
            if (warms && isLikeBase(preparation) && !failedSetup && !this.warm) {
                const downloads = await (0,evidence_caches/* downloadsOf */.zw)(worktree);
                this.warm ??= { key: baseKeyOf(preparation), worktree, downloads };
                await this.cachesFor(preparation)?.keep(worktree, true);
            }
            else if (isAlone)
                await this.cachesFor(preparation)?.keep(worktree, false);
            return result;
        }
        finally {
            if (this.warm?.worktree !== checkout.worktree && !this.held.has(checkout.worktree))
                checkouts.remove(checkout);
        }
    }
    /** As `use`, but in the worktree that `spare` holds if that has the same set-up. Its ignored files stay, such as a build. */
    async reuse(spare, commit, preparation, job, setUpAt) {
        const key = keyOf(await (0,trees/* treeOf */.g7)(this.repository, this.checkouts.isTiedToPath ? commit : setUpAt), preparation);
        if (spare.held?.key !== key)
            this.release(spare);
        const { checkout } = spare.held ?? {};
        if (checkout)
            await checkout.worktree.moveTo(commit, checkout.installed);
        const hold = (made) => {
            this.held.add(made.worktree);
            spare.held = { key, checkout: made };
            return job(made);
        };
        return checkout ? job(checkout) : this.use(commit, preparation, hold, { setUpAt });
    }
    release(spare) {
        if (spare.held)
            this.checkouts.remove(spare.held.checkout);
        spare.held = undefined;
    }
    /** It is removed with the worktrees. */
    async emptyFolder() {
        return (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.folder, 'marks-')));
    }
    /** The commit whose set-up an agent can start from: the base, unless the dependencies have changed since. */
    async setupFor(commit, base) {
        return (0,files/* pathsOf */.wG)(await (0,diffs/* changesBetween */.iv)(this.repository, base, commit)).some(files/* isManifest */.Yh) ? commit : base;
    }
    /** Whether what set-up made from `commit` also fits a commit with other tests. */
    async installsOnly(commit, preparation) {
        if (!preparation.setup || this.checkouts.isTiedToPath)
            return true;
        return this.withOriginal(commit, preparation, hasNoBuild);
    }
    /** Whether what set-up made from `commit` also fits other versions of the code that it changes. */
    async leavesCodeUnread(commit, preparation) {
        if (!preparation.setup || this.checkouts.isTiedToPath)
            return true;
        // The original may be gone by the next time that this is asked.
        const key = keyOf(commit, preparation);
        if (!this.readingCode.has(key) && (await this.withOriginal(commit, preparation, hasReadCode)))
            this.readingCode.add(key);
        return !this.readingCode.has(key);
    }
    /** Whether what set-up makes from `head` also fits the base, and any mixture of the two. */
    async fitsBothSides(head, preparation) {
        if (this.checkouts.isTiedToPath || this.originals.has(baseKeyOf(preparation)))
            return false;
        const changes = await this.changesToWatch(head, preparation);
        if (!changes)
            return false;
        // A build may depend on which files there are.
        return this.withOriginal(head, preparation, async (made) => Boolean(made.isAsOnBase) && (!changes.hasOtherFiles || hasNoBuild(made)));
    }
    close() {
        return this.checkouts.close();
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
            return this.setUp(commit, preparation);
        // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
        const tree = await (0,trees/* withEntries */.bA)(this.repository, base, manifests.map(({ after }) => after));
        const trusted = manifests.length > 0 ? await (0,trees/* commitTree */.SC)(this.repository, tree, [base], 'chore: dependencies\n') : base;
        return this.withOriginal(trusted, ofBase, (original) => (0,without_extras/* setUpWithoutExtras */.L)(this.checkouts, commit, preparation, { trusted, original }));
    }
    /** How `commit` differs from the base, if set-up may turn out to do the same on both. */
    async changesToWatch(commit, preparation) {
        const { base, setup, shell } = preparation;
        if (!setup || shell.sandbox.setupHasExtras || !isLikeBase(preparation))
            return undefined;
        return (0,unread/* differenceToWatch */.KX)(this.repository, base, commit);
    }
    /** In a new worktree, which starts with the base's downloads. */
    async setUp(commit, preparation) {
        const worktree = await this.withKeptCaches(commit, preparation);
        const isWarm = await this.addWarm(worktree, preparation);
        if (!isWarm && commit !== preparation.base)
            await this.addDownloadsOfSetup(worktree, preparation);
        const changes = await this.changesToWatch(commit, preparation);
        const hasReadChange = changes && (await (0,unread/* watchReads */.HH)(worktree.folders.tree, changes));
        const checkout = await this.checkouts.setUp(worktree, commit, preparation, { hasReadChange });
        const isTrusted = checkout.isAsOnBase === true || keyOf(commit, preparation) === baseKeyOf(preparation);
        if (preparation.setup && !checkout.failedSetup)
            await this.cachesFor(preparation)?.keep(worktree, isTrusted);
        return checkout;
    }
    /** What was downloaded with a secret stays in its run. */
    cachesFor({ shell: { settings } }) {
        return settings.env.length + (settings.setup?.env.length ?? 0) === 0 ? this.caches : undefined;
    }
    async withKeptCaches(commit, preparation) {
        const worktree = await this.checkouts.bare(commit);
        await this.cachesFor(preparation)?.supply(worktree);
        return worktree;
    }
    async addWarm(worktree, preparation) {
        if (this.warm?.key !== baseKeyOf(preparation))
            return false;
        await (0,evidence_caches/* supply */.M_)(this.warm.downloads, worktree);
        return true;
    }
    async addDownloadsOfSetup(worktree, preparation) {
        if (!this.originals.has(baseKeyOf(preparation)))
            return;
        await this.withOriginal(preparation.base, preparation.ofBase ?? preparation, async (original) => (0,evidence_caches/* supply */.M_)(await (0,evidence_caches/* downloadsOf */.zw)(original.worktree), worktree));
    }
    /** A job that names no checks gets what has been built, and waits for no build. One that is alone builds only what can be kept. */
    async addPrebuilt(to, preparation, isAlone) {
        const { base, checks, shell } = preparation;
        const key = keyOf(base, preparation);
        if (!checks && this.lastPrebuilt !== key)
            return;
        const steps = await stepsFor(this.repository, base, checks ?? [], shell);
        const wanted = isAlone ? steps.filter(({ mark }) => mark && this.cachesFor(preparation)) : steps;
        const done = await Promise.all(wanted.map((step) => isDoneIn(to.worktree, step)));
        if (checks && done.every(Boolean))
            return;
        const make = async () => {
            if (steps.length === 0)
                return undefined;
            const worktree = await this.withKeptCaches(base, preparation);
            if (to.isAsOnBase)
                await (0,evidence_caches/* supply */.M_)(await (0,evidence_caches/* downloadsOf */.zw)(to.worktree), worktree);
            else
                await this.addDownloadsOfSetup(worktree, preparation);
            return prebuild(worktree, base, steps, shell, this.cachesFor(preparation));
        };
        await this.prebuilt.read(key, key, make, async (made) => made && supplyPrebuilt(made, to.worktree), shell.signal);
        this.lastPrebuilt = key;
    }
}
const hasReadCode = (made) => Promise.resolve(made.hasReadCode !== false);
const hasNoBuild = async ({ worktree, installed }) => !installed.some(evidence_caches/* isBuild */.Tc) && !(await (0,evidence_caches/* hasBuildInHome */.nB)(worktree));


/***/ }),

/***/ 64747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ droppedFrom),
/* harmony export */   QX: () => (/* binding */ isAncestor)
/* harmony export */ });
/* unused harmony export parentsOf */
/* harmony import */ var _diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71492);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66185);


/** Also of a commit at the end of a shallow history, whose parents need not be here. */
async function parentsOf(repository, commit) {
    const [header = ''] = (await repository.text(['cat-file', 'commit', commit])).split('\n\n', 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
/** Both commits must be here. It fetches as much of their history as the answer needs. */
async function isAncestor({ repository, remote }, commit, of) {
    if (commit === of)
        return true;
    await remote.connect(commit, of);
    return (await repository.text(['rev-list', '--max-count=1', commit, `^${of}`])) === '';
}
/**
 * Those of `commits`, oldest first, whose whole change `head` lacks. A commit that was rebased, squashed or amended is
 * gone from the history too, but then its change cannot be made again in every file.
 */
async function droppedFrom(git, head, commits) {
    const { repository, remote } = git;
    const dropped = [];
    let restored = head;
    for (const commit of commits) {
        await remote.ensure(commit);
        await remote.connect(commit, head);
        const lacking = await repository.text(['rev-list', '--cherry-pick', '--right-only', `${head}...${commit}`]);
        if (!lacking.includes(commit))
            continue;
        const again = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .withPatches */ .hc)(repository, restored, [await (0,_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .patchBetween */ .NV)(repository, `${commit}^`, commit)]);
        if (!again.ok)
            continue;
        const [now, then] = await Promise.all([
            (0,_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(repository, restored, again.tree),
            (0,_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(repository, `${commit}^`, commit),
        ]);
        if (now.length < then.length)
            continue;
        dropped.push(commit);
        restored = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .commitTree */ .SC)(repository, again.tree, [restored], 'chore: restored\n');
    }
    // Commits that undo each other leave no trace once they are squashed.
    return dropped.length > 0 && (await (0,_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesBetween */ .iv)(repository, head, restored)).length > 0 ? dropped : [];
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
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91562);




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

/***/ 65501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ submodulesOf),
/* harmony export */   R: () => (/* binding */ presentSubmodules)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16624);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73073);





const opened = new WeakMap();
/** Paths are taken from the tree, where git allows none that leads out of it, and only names from .gitmodules. */
async function submodulesOf(parent, commit) {
    const entries = await parent.about([commit], ['ls-tree', '-r', '-d', '-z', commit]);
    const links = [...entries.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)];
    if (links.length === 0)
        return [];
    // The file may be missing or broken. The submodules are there all the same.
    const config = await parent.bytes(['config', '--blob', `${commit}:.gitmodules`, '--list', '-z']).catch(() => '');
    const settings = [...(0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsIn */ .RV)(Buffer.from(config))];
    return Promise.all(links.map(async ([, id = '', path = '']) => {
        const key = settings.find(([name, value]) => name.endsWith('.path') && value === path)?.[0];
        const name = key?.slice('submodule.'.length, -'.path'.length) ?? path;
        const repository = await open(parent, path);
        return { name, path, commit: id, repository: (await repository?.has(id)) ? repository : undefined };
    }));
}
/** The paths of those that a worktree gets, at every depth. */
async function presentSubmodules(parent, commit) {
    const paths = [];
    for (const { path, commit: inner, repository } of await submodulesOf(parent, commit))
        if (repository)
            paths.push(path, ...(await presentSubmodules(repository, inner)).map((each) => `${path}/${each}`));
    return paths;
}
/** Once a run, however many worktrees use it. */
function open(parent, path) {
    const known = opened.get(parent) ?? new Map();
    const repository = known.get(path) ?? borrow(parent, path);
    opened.set(parent, known.set(path, repository));
    return repository;
}
async function borrow({ clone, dir, env, identity }, path) {
    const checkout = clone && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(clone.root, path);
    if (!checkout || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, '.git')))
        return undefined;
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'submodule-'));
    // One that git cannot open, as after its project was moved, counts as not checked out.
    return _repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L.create({ folder, env, identity, checkout }).catch(() => undefined);
}


/***/ }),

/***/ 59403:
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
// EXTERNAL MODULE: ./src/text/redact.ts + 1 modules
var redact = __webpack_require__(63465);
// EXTERNAL MODULE: ./src/hosts/wiring.ts + 23 modules
var wiring = __webpack_require__(46325);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/async/once.ts
var once = __webpack_require__(46919);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/git/disk.ts + 1 modules
var disk = __webpack_require__(91562);
;// CONCATENATED MODULE: ./src/git/archive.ts



const run = (0,external_node_util_.promisify)(external_node_child_process_.execFile);
/** `paths` are raw paths of files and links in `folder`. No link is followed. */
async function pack(folder, paths, archive) {
    const packing = run('tar', ['-C', folder, '--null', '-T', '-', '-cf', archive]);
    packing.child.stdin?.on('error', () => undefined).end((0,disk/* pathInput */.gm)(paths.map((path) => `./${path}`)));
    await packing;
}
/** Gives the number of files and links. */
async function unpack(archive, folder) {
    const { stdout } = await run('tar', ['-C', folder, '-xvf', archive], { maxBuffer: Infinity });
    return stdout.split('\n').length - 1;
}

// EXTERNAL MODULE: ./src/evidence/caches.ts
var caches = __webpack_require__(83022);
;// CONCATENATED MODULE: ./src/evidence/kept-caches.ts
// Downloads, and build caches that go by content, outlive a run. No other file of a job does.







/**
 * For a runner that is thrown away after the job, whose workflow restores and saves the usual caches of its home. GitHub
 * shows what a pull request has saved to no other branch, so any set-up may add to them.
 */
function cachesInHome(home) {
    // Listed once, so that what the head adds does not reach the base.
    const restored = lazily(() => usualCachesIn(home));
    return {
        supply: async (to) => supply(await restored(), to).catch(() => undefined),
        async keep({ folders }) {
            await restored();
            await copyMissing(folders.home, home, (await usualCachesIn(folders.home)).files).catch(() => undefined);
        },
    };
}
/** For one project on a machine that is used again. The archive is replaced whole. */
function cachesInFolder(folder) {
    const archive = (0,external_node_path_.join)(folder, 'caches.tar');
    let size = 0;
    return {
        async supply({ folders: { home } }) {
            if (!(await (0,disk/* statOf */._N)(archive)))
                return;
            size = await unpack(archive, home).catch(async () => {
                // A part of an archive may end in a part of a file.
                await (0,promises_.rm)(home, { recursive: true });
                await (0,promises_.mkdir)(home);
                return 0;
            });
        },
        async keep(from, isTrusted) {
            if (!isTrusted)
                return;
            const { home } = from.folders;
            const files = [...(await (0,caches/* downloadsOf */.zw)(from)).files, ...(await (0,caches/* prebuiltIn */.hY)(home))];
            if (files.length <= size)
                return;
            size = files.length;
            const draft = (0,external_node_path_.join)(folder, (0,external_node_crypto_.randomUUID)());
            await (0,promises_.mkdir)(folder, { recursive: true, mode: 0o700 })
                .then(() => pack(home, files, draft))
                .then(() => (0,promises_.rename)(draft, archive))
                .catch(() => (0,promises_.rm)(draft, { force: true }).catch(() => undefined));
        },
    };
}

// EXTERNAL MODULE: ./src/evidence/store.ts
var store = __webpack_require__(73804);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
;// CONCATENATED MODULE: ./src/hosts/cli/cache.ts
// What the command line keeps from one run to the next, outside the working copy.







function cacheFolder({ env: { XDG_CACHE_HOME = '' } } = process) {
    return (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_CACHE_HOME) ? XDG_CACHE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'ai-al-gaib');
}
const namesIn = (folder) => (0,promises_.readdir)(folder).catch(() => []);
function storeIn(folder) {
    return {
        async read({ tree }) {
            const names = (await namesIn(folder)).filter((name) => name.startsWith(tree));
            return Promise.all(names.map((name) => (0,promises_.readFile)((0,external_node_path_.join)(folder, name), 'utf8').catch(() => '')));
        },
        write: ({ tree }, text) => (0,promises_.mkdir)(folder, { recursive: true, mode: 0o700 })
            .then(() => (0,promises_.writeFile)((0,external_node_path_.join)(folder, `${tree}-${(0,hash/* hashOf */.q)(text).slice(0, 12)}.json`), text))
            .catch(() => undefined),
    };
}
/** Each working copy has its own, so that no project sees another's packages. All begins anew each week, and so stays small. */
function cacheFor({ root, waitFor }) {
    const weeks = (0,external_node_path_.join)(cacheFolder(), 'weeks');
    const week = Math.floor(Date.now() / store/* STORED_FOR_MS */.v);
    // A run that began last week may still be going.
    const isOld = (name) => Number(name) < week - 1;
    waitFor(namesIn(weeks).then((names) => Promise.all(names.filter(isOld).map((name) => (0,disk/* removeFolder */.v$)((0,external_node_path_.join)(weeks, name))))));
    const folder = (0,external_node_path_.join)(weeks, String(week), (0,hash/* hashOf */.q)(root).slice(0, 16));
    return {
        kept: { store: storeIn(folder), caches: cachesInFolder(folder) },
        places: { hidden: [root, weeks], toolchainsIn: (0,external_node_path_.join)(weeks, String(week), 'toolchains') },
    };
}

// EXTERNAL MODULE: ./src/hosts/cli/local.ts
var cli_local = __webpack_require__(51361);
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
async function localMachine(local, config, redactor, log) {
    const { folder, repository } = local;
    const { kept, places } = cacheFor(local);
    const machine = { env: process.env, folder, ...places, log, keys: 'environment', toolCache: folder };
    const tools = (0,wiring/* equipment */.Pk)(config, machine, redactor);
    await (0,wiring/* spareCommitted */.SZ)(redactor, repository, () => (0,cli_local/* commitNamed */.vj)(local, 'HEAD'));
    return {
        ...tools,
        ...kept,
        config,
        repository,
        // On a terminal, the person has chosen the commits.
        code: { holdsFork: false },
        signal: (0,wiring/* haltOnSignals */.M$)(),
        log: (label, line) => {
            log(`[${label}] ${line}`);
        },
    };
}
const terminalRedactor = ({ env } = process) => (0,redact/* createRedactor */.lY)([...(0,roster/* agentSecrets */.Dm)(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);
/** With `quiet`, all that is said goes to standard error. */
async function terminalHost(local, config, { key, request, quiet }) {
    const { root, folder, repository } = local;
    const { env } = process;
    const signal = (0,wiring/* haltOnSignals */.M$)();
    const redactor = terminalRedactor();
    const screen = new Screen(process.stderr, redactor.line);
    const say = (text) => {
        if (quiet)
            screen.print(text);
        else
            process.stdout.write(`${text}\n`);
    };
    const toolCache = cacheFolder();
    const { kept, places } = cacheFor(local);
    const tools = (0,wiring/* equipment */.Pk)(config, { env, folder, ...places, log: screen.info, keys: 'environment', toolCache }, redactor);
    await (0,wiring/* spareCommitted */.SZ)(redactor, repository, () => (0,cli_local/* commitNamed */.vj)(local, 'HEAD'));
    // The title is cut from this text.
    const hidden = { ...request, text: redactor.line(request.text) };
    const conversation = new terminal_conversation/* TerminalConversation */.iH(key, repository.identity.name, hidden, screen, say);
    const remote = new git_remote.Remote(repository, root);
    const host = {
        ...tools,
        ...kept,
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

/***/ 14035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ placeOfTests)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);

/**
 * The `file` that a runner reports for the tests, or the snapshots, in `path`. Where that is a folder, its test files
 * are compiled together.
 */
const placeOfTests = (path) => _all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ layout }) => layout.placeOf?.(path)).find(Boolean) ?? path;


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
    timeout: 'timed out',
    'no-setup': 'did not run: set-up failed',
    rewrote: 'failed: it rewrote tracked files',
    worse: 'failed: tests were broken or lost',
    disturbed: 'met an outage or a full disk',
    'no-part': 'did not run in any part',
    absent: 'is not among its checks',
    spared: 'was not needed',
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
        return `${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .name */ .UU)(run.agent)} made a change ${outcome.onlyGaps ? 'with gaps, and was asked to close them' : 'that no test shows, and was asked to add one'}.`;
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
const testLines = ({ broken, failing, lost, unloaded }, show = _format_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU, most) => [
    ...[
        [broken, 'passed on the base and now fails', 'passed on the base and now fail'],
        [failing, 'fails', 'fail'],
        [lost, 'ran on the base and no longer does', 'ran on the base and no longer do'],
    ].flatMap(([tests, one, several]) => tests.count > 0 ? [`${testsThat(tests, one, several)}: ${testNames(tests, show, most)}`] : []),
    ...(unloaded?.count
        ? [`${(0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unloaded.count, 'test file')} did not load: ${testNames(unloaded, show, most)}`]
        : []),
];


/***/ }),

/***/ 57059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   kT: () => (/* binding */ roleOfProgram),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   wW: () => (/* binding */ PROJECT_INSTALL),
/* harmony export */   xD: () => (/* binding */ roleOfName)
/* harmony export */ });
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31909);

/** If a statement has several roles, the first of these counts. */
const ROLES = ['test', 'build', 'types', 'lint', 'install', 'other', 'confirm', 'prepare', 'noise'];
const any = (...patterns) => new RegExp(`^(${patterns.join('|')})( |$)`);
const NOISE = any('echo|printf|ls|pwd|cat|tree|which|command -v|whoami|date|uname|nproc|df|du|free|env|printenv|sleep|wait|true|:|tee|head|tail|sort|wc|tr|cut|awk|jq(?!.* (-e|--exit-status) )|find(?!.* -exec (?!rm|chmod|cat|ls|printf|echo))|dirname|readlink|realpath|mktemp|seq|uniq|(sha256sum|shasum)(?!.* (-c|--check))|basename|cd|set|export|read', '\\S+( \\S+)? --version$|(node|npm|pnpm|yarn|bun|ruby|bundle|go|javac?|python3?|cargo|mvn|gradle) (-[vV]|-?version)$', 'npm (i|install)( -\\S+)* npm(@\\S+)?( -\\S+)*$', 'corepack|nvm|rustup|rustc -\\w+|go (env|list)|cargo metadata|git (config|log|show|branch|rev-parse|submodule|lfs|remote|ls-files)|git fetch(?!.*://)', '(npm|pnpm|yarn|bun) (ls|list|why|cache|store|info|view|get|bin|config|set version)', '(pip3?|uv pip) (list|freeze|show|cache|debug)|uv (python|cache|tree)|poetry (env|show|self)|cargo tree|gem (update|install bundler)', 'coverage (xml|html|json|lcov|combine)|(nyc|c8) report|go tool cover');
/** Commands that install the dependencies which a folder's manifest names. */
const PROJECT_INSTALL = new RegExp('^((npm|pnpm|yarn|bun)( (--(prefix|dir|cwd|filter)|-C) \\S+| -\\S+)* (ci|clean-install|install|i)|yarn|uv sync|poetry (install|sync)|(pdm|pipenv) (install|sync)|bundle( install)?|go mod download|cargo fetch)' +
    '( (--(prefix|dir|cwd|filter|omit|include|loglevel|network-timeout|group|extra|extras|with|without|only|python|jobs|retry|mode)|-[CEwj]) \\S+| (?!-g\\b|--global)-\\S+)*$');
const INSTALL = any('(npm|pnpm|yarn|bun)( -\\S+)* (ci|install|i|add|global add|rm|remove|uninstall|update|rebuild)', '(pip[\\d.]*|uv pip) (install|uninstall|sync)|pip-sync|(pipx|uv tool) install|uv (sync|venv|add)|venv|virtualenv|poetry (install|config|add)', 'go (install \\S+@\\S+|get)|cargo (install|update|generate-lockfile)|gem install|bundle (install|config|update)|ensurepip', 'composer (install|update)|dotnet( tool)? restore|mix (deps\\.get|local\\.\\w+)|(dart|flutter) pub get|deno install|cabal update', '((pnpm|yarn|bun) )?(playwright install|cypress install|lerna bootstrap)');
const BY_PROGRAM = [
    ['other', any('cargo run|coverage report|(nyc|c8) check-coverage')],
    ['test', any('(nx affected|turbo) (.*[ =,])?(?<!--filter[ =])test(,\\S+)?')],
    ['confirm', any('git (diff|diff-index|diff-files|status|add)|test|\\[|exit|false|diff|cmp|grep|jq|sha256sum|shasum')],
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
const BY_NAME = [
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
const roleOfName = (name) => first(BY_NAME, name.replaceAll('_', '-'));
/** Maven and Gradle test as part of most goals. */
function roleOfJava(line) {
    if (!/^(\.\/)?(mvn|gradle)w?( |$)/.test(line))
        return undefined;
    if (/ (dependency:\S+|dependencies)( |$)/.test(line))
        return 'install';
    // With no goal, the project's file names one.
    if (/^\S+( -\S+)*$/.test(line))
        return undefined;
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
    const name = (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(line)?.name ?? (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .targetsOf */ .QR)(line)?.join(' ');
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
    const program = behind.length === 0 && (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .scriptOf */ .Fl)(line) && name !== 'test'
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
