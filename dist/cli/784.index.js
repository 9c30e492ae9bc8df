export const id = 784;
export const ids = [784];
export const modules = {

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

/***/ 65631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dv: () => (/* binding */ checkTable),
  rS: () => (/* binding */ evidenceText),
  wp: () => (/* binding */ groundsText),
  R_: () => (/* binding */ heading),
  Pl: () => (/* binding */ headline),
  lo: () => (/* binding */ noticesText),
  V4: () => (/* binding */ outputs)
});

// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/proof.ts
var change_proof = __webpack_require__(78218);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/messages/failures.ts
var failures = __webpack_require__(37169);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(47821);
// EXTERNAL MODULE: ./src/messages/gaps.ts
var messages_gaps = __webpack_require__(31483);
// EXTERNAL MODULE: ./src/messages/not-run.ts
var not_run = __webpack_require__(43805);
// EXTERNAL MODULE: ./src/messages/tests.ts
var messages_tests = __webpack_require__(14285);
;// CONCATENATED MODULE: ./src/messages/proof.ts






const MARK = { proven: '✅', partial: '✅', kept: '✅', altered: '⚠️', weak: '⚠️', none: '⚠️', 'not-due': '' };
const MOST_QUOTED_LINES = 10;
/** A test's own title comes last. The suites before it are left out whole, where that is enough. */
const endOf = (test) => test.length > 70 ? test.replace(/^.*? > (?=.{1,68}$)/, '… ').replace(/^.+(?=.{70}$)/, '…') : test;
/** A few words for the headline. */
function proofInShort(proof) {
    const { reason, tests, removed } = proof;
    if (reason === 'no-code')
        return 'no proof is due, as no code changed';
    if (reason === 'altered' && !tests)
        return "the base's tests fail on the new code, and were changed to match";
    if (reason === 'disputed')
        return 'an independent test disagrees';
    if (reason === 'shared-state')
        return 'the proof is weak, as all runs share one service';
    if (reason === 'kept')
        return 'the old tests pass, and run every changed line';
    if ((0,change_proof/* levelOf */.In)(proof) === 'none')
        return 'no test shows the change';
    if ((0,change_proof/* levelOf */.In)(proof) === 'weak')
        return `the proof is weak${tests ? '' : ', and names no test'}`;
    const others = (tests?.count ?? 1) - 1;
    const first = `"${endOf(tests?.first[0] ?? '')}"`;
    if (reason === 'altered' && removed?.count === others + 1)
        return `${first} ${others > 0 ? `and ${others} more went with the code that they` : 'went with the code that it'} tested`;
    if (reason === 'altered' && removed)
        return `${first} and ${others} more were changed to match the new code, or removed`;
    if (reason === 'altered')
        return `${first} ${others > 0 ? `and ${others} more were` : 'was'} changed to match the new code`;
    return others > 0
        ? `${first} and ${others} more fail on the old code and pass now`
        : `${first} fails on the old code and passes now`;
}
function explain({ reason, tests, example, removed }, { crossRuns, base, checks }, links) {
    const old = `the old code ${links.commit(base)}`;
    const isOne = tests?.count === 1;
    const fact = `${tests ? (0,messages_tests/* testNames */.ld)(tests, format/* name */.UU, 5) : ''} ${isOne ? 'fails' : 'fail'} on ${old} and ${isOne ? 'passes' : 'pass'} now`;
    const ran = crossRuns.kind === 'ran' ? crossRuns : undefined;
    const changed = ran ? `The new and changed tests (${(0,format/* names */.Dy)(ran.files, 3)})` : 'The tests';
    const unnamed = checks.some(({ head }) => head.tests)
        ? 'That run reported no single tests, so no test could be named.'
        : 'The check reports no single tests, so no test could be named.';
    switch (reason) {
        case 'altered':
            if (tests && removed)
                return `${(0,messages_tests/* testNames */.ld)(tests, format/* name */.UU, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it' : 'them'}. Removed with the code that ${removed.count === 1 ? 'it' : 'they'} tested: ${(0,messages_tests/* testNames */.ld)(removed, format/* name */.UU, 5)}. Check that this is meant.`;
            return tests
                ? `${(0,messages_tests/* testNames */.ld)(tests, format/* name */.UU, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it, and was' : 'them, and were'} changed to match. Check that this is meant.`
                : `The base's tests fail on the new code, and were changed to match. Check that this is meant. ${unnamed}`;
        case 'missing-package':
            return `${tests ? fact : `${changed} fail on ${old}`}, but no test is known to fail there with the packages that this change installs.`;
        case 'maybe-altered':
            return `${fact}, but the base's tests have no result on the new code, so they may have been changed to match it.`;
        case 'only-renamed':
            return 'The tests only follow a rename or a move, so none of them shows a change.';
        case 'never-run':
            return 'No check reported the new tests, so they show nothing.';
        case 'bites':
            return `${fact}. With an expected value made wrong, ${(0,format/* name */.UU)(example?.name ?? '')} fails again, so its assertions count.`;
        case 'old-code-wrong':
            return `${fact}. The old code gave a wrong result or raised an error.`;
        case 'disputed':
            return `${fact}, but an independent test disagrees.`;
        case 'missing-name':
            return `${fact}, but there ${isOne ? 'it' : 'they'} did not load or met no assertion, which proves less.`;
        case 'empty':
            return `${fact}, but ${(0,format/* name */.UU)(example?.name ?? '')} ${(0,text_escape/* inline */.mG)(example?.note ?? '', 200)}.`;
        case 'flaky':
            return `${fact}, but ${isOne ? 'it has' : 'they have'} also failed on the new code.`;
        case 'lucky':
            return `${fact}, but ${isOne ? 'it has' : 'they have'} also passed on the old code.`;
        case 'cannot-fail':
        case 'some-cannot-fail':
            return `${fact}, but ${isOne ? 'it' : 'they'} also ${isOne ? 'passes' : 'pass'} with an expected value made wrong. Such a test cannot fail.`;
        case 'unnamed':
            return `${changed} fail on ${old} and pass now${ran && DID_NOT_LOAD.test(ran.newTestsOnOldCode.output) ? ', but there they did not load, which proves less' : ''}. ${unnamed}`;
        case 'not-run':
            if (crossRuns.kind === 'off')
                return 'The new tests were not run on the old code, because `crossRuns` is off.';
            return `${changed} have no result on ${old}${ran ? `, where the check ${failures/* OUTCOME */.vg[ran.newTestsOnOldCode.outcome]}` : ''}.`;
        case 'shared-state':
            return 'The tests use a service behind `sandbox.ports`. All runs share it, so what an earlier one left there may be why a test fails or passes.';
        case 'inseparable':
            return 'The changed tests are not separable from the code, because they sit inside source files.';
        case 'pass-on-both':
            return ran?.newTestsOnOldCode.tests
                ? `${changed} do not fail on ${old}, so they do not show the change.`
                : `${changed} do not make the check fail on ${old}. It names no single tests, so it may not have run them.`;
        case 'fail-on-both':
            return `${changed} fail on ${old}, and are not known to pass now.`;
        case 'kept':
            return 'The old tests pass on the new code, and run every changed line. A change that keeps behaviour needs no new test.';
        case 'no-tests':
            return 'Code changed, and no test was added or changed.';
        case 'no-test-check':
            return 'Code changed, and no check runs tests.';
        case 'no-code':
            return 'No code outside the tests changed.';
    }
}
/** A test that fails before it reaches an assertion shows only that the old code lacked a name. */
const DID_NOT_LOAD = /ERR_MODULE_NOT_FOUND|Cannot find (module|package)|does not provide an export|Failed to (load|resolve)|ImportError|ModuleNotFoundError|errors? (during|while) collect|\[build failed\]|could not compile|COMPILATION ERROR|cannot find symbol|LoadError|uninitialized constant|error TS\d+|SyntaxError/;
function oldTestsLine({ oldTestsOnNewCode: result, altered, followers }, { checks }) {
    const redOnBase = checks.some(({ base }) => base.name === result.name && !(0,results/* isGreen */.gf)(base));
    if (altered?.count)
        return `⚠️ **Tested behaviour changed:** the base's tests fail on the new code: ${(0,messages_tests/* testNames */.ld)(altered, format/* name */.UU, 5)}.`;
    if (followers)
        return `${(0,format/* count */.U9)(followers, 'test')} of the base cannot run on the new code, for want of a name. What they assert is unchanged.`;
    if (altered)
        return `✅ The base's tests ${redOnBase ? 'that passed there still pass' : 'pass'} on the new code.`;
    if (!(0,results/* hasRun */.gb)(result))
        return undefined;
    if ((0,results/* isGreen */.gf)(result))
        return "✅ The base's test check passes on the new code.";
    return redOnBase
        ? "⚠️ The base's test check fails on the new code, and did not pass on the base either."
        : "⚠️ **Tested behaviour changed:** the base's tests fail on the new code.";
}
/** The old failure of one test, under a line that says whose it is. */
function quote({ example, reason, removed }, { crossRuns }) {
    if (example?.message) {
        const lines = example.message.split('\n').filter((line) => line.trim());
        const where = reason === 'altered' ? 'as the base has it, on the new code' : 'on the old code';
        const whose = `${(0,format/* name */.UU)(example.name)}${example.file && example.file !== '.' ? ` in ${(0,format/* name */.UU)(example.file)}` : ''}, ${where}:`;
        return (0,format/* paragraphs */.qN)(whose, (0,text_escape/* fenced */.OF)(lines.slice(0, MOST_QUOTED_LINES).join('\n'), 1_000));
    }
    if (crossRuns.kind !== 'ran' || removed)
        return undefined;
    if (reason === 'altered')
        return (0,format/* paragraphs */.qN)("The base's tests, on the new code:", (0,text_escape/* fenced */.OF)(firstFailure(crossRuns.oldTestsOnNewCode.output), 1_200));
    return reason === 'unnamed'
        ? (0,format/* paragraphs */.qN)('The new tests, on the old code:', (0,text_escape/* fenced */.OF)(firstFailure(crossRuns.newTestsOnOldCode.output), 1_200))
        : undefined;
}
const MOST_EXPECTED_LINES = 3;
/** The old and the new expectation, side by side. */
function expectationsText({ proof }) {
    const side = (text) => (0,format/* some */.zN)(text.split('\n'), MOST_EXPECTED_LINES, (line) => (0,text_escape/* code */.aY)((0,text_escape/* clip */.$Q)(line, 160))).join(' ');
    const rows = proof?.expectations?.map((each) => [(0,text_escape/* inline */.mG)(endOf(each.name), 80), side(each.before), side(each.after)]);
    return rows?.length ? (0,format/* table */.tp)(['Test', 'Expected before', 'Expected now'], rows) : undefined;
}
function proofText(evidence, links) {
    const { crossRuns, checks, verdict } = evidence;
    const proof = (0,results/* proofIn */.md)(evidence);
    const level = (0,change_proof/* levelOf */.In)(proof);
    if (level === 'not-due')
        return '**Proof:** none is due, because no code outside the tests changed.';
    const isGood = ['proven', 'partial', 'kept'].includes(level);
    if (checks.every(({ head }) => !(0,results/* hasRun */.gb)(head)) || (crossRuns.kind === 'off' && !isGood))
        return undefined;
    const inseparable = crossRuns.kind === 'ran' ? crossRuns.inseparable : crossRuns.kind === 'not-separable' ? crossRuns.files : [];
    const isWorse = verdict === 'failing' && checks.some(({ head }) => !(0,results/* isGreen */.gf)(head));
    return (0,format/* paragraphs */.qN)(`**Proof: ${level}**`, (0,format/* bullets */.e5)([
        `${MARK[level]} ${explain(proof, evidence, links)}`,
        level === 'partial' && '⚠️ The tests do not hold all of the change. Its gaps are under "Where to look".',
        crossRuns.kind === 'ran' && !isWorse && level !== 'altered' && oldTestsLine(crossRuns, evidence),
        inseparable.length > 0 && `Left out: the tests inside ${(0,format/* names */.Dy)(inseparable)}.`,
    ]), quote(proof, evidence));
}
/** `node --test` reports in TAP: fields that say nothing to a reader, and after the message, blocks that repeat it. */
const TAP_FIELD = /^ +(type|failureType|code|name|operator): '\w+'$/;
const TAP_BLOCK = /^ +(expected|actual|stack): \|-$/;
/** For the first screen. The whole excerpt is collapsed below it. */
function firstFailure(output) {
    const lines = output.split('\n').filter((line) => line.trim() && !TAP_FIELD.test(line));
    const start = Math.max(0, lines.findIndex((line) => /not ok|FAIL|[✖✗×●]|Error|panicked/.test(line)));
    const shown = lines.slice(start, start + 12);
    const block = shown.findIndex((line) => TAP_BLOCK.test(line));
    return (block > 0 ? shown.slice(0, block) : shown).join('\n');
}

// EXTERNAL MODULE: ./src/messages/second-opinions.ts
var second_opinions = __webpack_require__(13184);
;// CONCATENATED MODULE: ./src/messages/evidence.ts











const MOST_CHECKS = 20;
const MOST_NOT_RUN = 3;
const GRADES = {
    proven: 'Proven',
    partial: 'Partly proven',
    kept: 'Behaviour kept',
    altered: 'Behaviour changed',
};
/** Only `verified` with `proven` is called proven. */
function gradeOf(evidence) {
    if (evidence.verdict === 'verified')
        return GRADES[(0,change_proof/* levelOf */.In)((0,results/* proofIn */.md)(evidence))] ?? 'Checks pass';
    return evidence.verdict === 'failing' ? 'Failing' : 'Unverified';
}
const namesOf = (checks) => checks.map(({ head }) => head.name).join(', ');
function whyFailing({ checks, findings, tests, changedTests }) {
    const failed = checks.filter(blame/* failsVerdict */.VV);
    const [line] = tests ? (0,messages_tests/* testLines */.eq)(tests, (test) => `"${test}"`, 1) : [];
    if (failed.some(({ head }) => head.outcome === 'no-setup'))
        return 'set-up failed';
    if (failed.length > 0)
        return line ?? `${namesOf(failed)} failed`;
    const objections = findings.filter(({ permitted }) => !permitted);
    if (objections.some(({ check }) => check))
        return 'a check that ran tests no longer does';
    if (objections.length > 0)
        return 'a test was weakened without permission';
    // Release 0.1 failed a change for these too.
    if (changedTests)
        return 'a test was changed to match the new code without permission';
    return `${namesOf(checks.filter((check) => (0,blame/* blameFor */.LI)(check) === 'unknown'))} could not run`;
}
function whyUnverified({ checks, untold }) {
    if (untold === 'conflict')
        return 'it conflicts with its base, so nothing was run. Merge the base into it first';
    if (checks.length === 0)
        return 'there was no check to run';
    const cause = checks.find(({ head }) => head.why)?.head.why;
    if (untold === 'no-setup')
        return `set-up failed${cause ? `: ${cause}` : ', here and on the base'}`;
    const red = checks.filter((check) => (0,blame/* blameFor */.LI)(check) === 'base');
    const unknown = checks.filter(({ head }) => !(0,results/* hasRun */.gb)(head));
    const alone = checks.filter(({ base, head }) => (0,results/* hasRun */.gb)(head) && (0,results/* isCutShort */.zy)(base));
    const reasons = [
        untold === 'no-test-passed' &&
            (checks.every(({ head }) => !head.tests) ? 'no test is known to have passed' : 'no test passed'),
        unknown.length > 0 &&
            `${namesOf(unknown)} ${unknown.every(({ head }) => head.outcome === 'timeout') ? 'timed out' : 'could not run'}`,
        alone.length > 0 && `${namesOf(alone)} has no result on the base to compare with`,
        red.length > 0 && `${namesOf(red)} failed here, and on the base too`,
    ].filter(Boolean);
    const hasGap = reasons.length === 0 || (untold === 'unfinished' && unknown.length + alone.length === 0);
    return [...reasons, ...(hasGap ? ['the results of some tests are not known'] : [])].join('; ');
}
function reasonFor(evidence) {
    const { verdict, findings, tests } = evidence;
    if (verdict !== 'verified')
        return verdict === 'failing' ? whyFailing(evidence) : whyUnverified(evidence);
    const weakened = findings.some(({ severity }) => severity === 'weakened') || Boolean(tests?.removed.count);
    return `${proofInShort((0,results/* proofIn */.md)(evidence))}${weakened ? '; tests were weakened only with permission' : ''}`;
}
/** Plain text, because it is also the commit status. */
function headline(evidence) {
    const missed = evidence.notRun?.length ? ` (${evidence.notRun.length} not run)` : '';
    const gaps = evidence.verdict === 'verified' ? (0,messages_gaps/* gapCount */.Yq)(evidence) : 0;
    return `${gradeOf(evidence)}${missed}: ${reasonFor(evidence)}${gaps > 0 ? `; ${(0,format/* count */.U9)(gaps, 'gap')}` : ''}`;
}
const evidence_MARK = { verified: '✅', failing: '❌', unverified: '⚠️' };
/** `advice` ends the first line. */
function heading(evidence, advice) {
    const { verdict, notRun = [] } = evidence;
    return (0,format/* paragraphs */.qN)(`### ${evidence_MARK[verdict]} ${(0,text_escape/* inline */.mG)(`${gradeOf(evidence)}: ${reasonFor(evidence)}`, 300)}${advice ? `. ${advice}` : ''}`, notRun.length > 0 && `**Not run:** ${(0,format/* some */.zN)(notRun, MOST_NOT_RUN, (0,not_run/* notRunText */.S)(70)).join(', ')}.`);
}
/** What a reader must see, whatever the verdict. */
const noticesText = (evidence, links) => (0,format/* paragraphs */.qN)(testsText(evidence), findingsText('Test guardian', evidence, links, ({ severity }) => severity === 'weakened'), expectationsText(evidence), findingsText('It changes the checks', evidence, links, ({ severity, check }) => severity === 'changed' && check !== undefined), (0,second_opinions/* independentText */.S)(evidence, links));
/** How the proof came about, and the edits to tests that are no objection. */
const groundsText = (evidence, links) => (0,format/* paragraphs */.qN)(proofText(evidence, links), findingsText('Edited tests', evidence, links, ({ severity, check }) => severity === 'changed' && !check));
/** All that was measured. */
const evidenceText = (evidence, links) => (0,format/* paragraphs */.qN)(checkTable(evidence, links), noticesText(evidence, links), groundsText(evidence, links));
const cell = (result) => {
    const { outcome, ms, tests, storedAt } = result;
    if (outcome === 'absent')
        return 'no such check';
    if (outcome === 'spared')
        return 'not needed';
    const counts = tests &&
        (tests.failed > 0
            ? `${tests.failed} of ${(0,format/* count */.U9)(tests.passed + tests.failed, 'test')} failed`
            : (0,format/* count */.U9)(tests.passed, 'test'));
    return `${outcome === 'passed' ? '✅' : outcome === 'flaky' || !(0,results/* hasRun */.gb)(result) ? '⚠️' : '❌'} ${failures/* OUTCOME */.vg[outcome]} (${counts ? `${counts}, ` : ''}${storedAt ? `stored on ${storedAt.slice(0, 10)}` : (0,format/* duration */.p0)(ms)})`;
};
/** CI's variables may take all the room that a command has. */
const withoutVariables = (command) => command.length > 60 ? command.replace(/^(?:\w+=(?:'[^']*'|[^\s'"])* )+/, '… ') : command;
function checkTable({ checks, base, head, isMerge, verdict }, links) {
    const checked = checks[0]?.head.commit;
    if (!checked)
        return undefined;
    const rows = checks
        .slice(0, MOST_CHECKS)
        .map((check) => [
        `${(0,format/* checkLabel */.v8)({ ...check.head, command: withoutVariables(check.head.command) })}${check.mustFix ? ', to be fixed' : ''}`,
        cell(check.base),
        cell(check.head),
    ]);
    return (0,format/* paragraphs */.qN)((0,format/* table */.tp)(['Check', `Base ${links.commit(base)}`, `Head ${links.commit(head)}${isMerge ? ', merged' : ''}`], rows), `<sub>Verdict: ${verdict}. Each check ran on a clean checkout${isMerge || checked === head ? '' : `. The head's ran on ${links.commit(checked)}, which lacks only the journals`}.</sub>`);
}
/** The tests that the change has broken or lost. */
const testsText = ({ tests }) => tests &&
    (0,format/* bullets */.e5)([
        ...(0,messages_tests/* testLines */.eq)(tests).map((line) => `❌ ${line}`),
        tests.removed.count > 0 &&
            `⚠️ ${(0,messages_tests/* testsThat */.BX)(tests.removed, 'no longer runs', 'no longer run')}, with permission: ${(0,messages_tests/* testNames */.ld)(tests.removed)}`,
        tests.flaky?.count
            ? `⚠️ ${(0,messages_tests/* testsThat */.BX)(tests.flaky, 'is', 'are')} flaky, having both failed and passed: ${(0,messages_tests/* testNames */.ld)(tests.flaky)}`
            : undefined,
    ]);
function findingsText(title, { findings, head, base }, links, isMeant) {
    const items = (0,format/* some */.zN)(findings.filter(isMeant), 15, ({ severity, file, line, reason, permitted, check }) => {
        const mark = severity === 'changed' ? 'changed' : permitted ? '⚠️ weakened, with permission' : '❌ weakened';
        if (check && severity === 'changed')
            return (0,text_escape/* inline */.mG)(reason, 300);
        return `${mark}: ${links.file(line ? head : base, file, line)} ${(0,text_escape/* inline */.mG)(reason, 240)}`;
    });
    return items.length > 0 && (0,format/* paragraphs */.qN)(`**${title}**`, (0,format/* bullets */.e5)(items));
}
/** Only what is worth reading: failures and flakes, and what the line under the heading had no room for. */
function outputs({ checks, crossRuns, proof, notRun = [], unseen = [] }) {
    // Those on the head come first. The table shows every result, also where its output has no room here.
    const results = [
        ...checks.map(({ head }) => ['on the head', head]),
        ...checks.map(({ base }) => ['on the base', base]),
    ];
    // A mixture is meant to fail, and the proof may have quoted how.
    if (crossRuns.kind === 'ran' && !proof?.example?.message && !proof?.removed) {
        results.push(['with the new tests on the old code', crossRuns.newTestsOnOldCode]);
        const { oldTestsOnNewCode: old } = crossRuns;
        if (!checks.some(({ head }) => head.tree === old.tree))
            results.push(["with the base's tests on the new code", old]);
    }
    const failures = results.filter(([, { outcome, output }]) => outcome !== 'passed' && output);
    // A set-up that failed is the output of every check.
    const shown = failures
        .filter(([, one], at) => failures.findIndex(([, other]) => other.output === one.output) === at)
        .slice(0, 5);
    const parts = shown.map(([where, result]) => `${(0,format/* name */.UU)(result.name)} ${where}:\n\n${(0,text_escape/* fenced */.OF)(result.output, 4_200)}`);
    return (0,format/* paragraphs */.qN)(notRun.length > MOST_NOT_RUN && (0,format/* collapsed */.yZ)('All that was not run', (0,format/* bullets */.e5)((0,format/* some */.zN)(notRun, 50, (0,not_run/* notRunText */.S)(200)))), unseen.length > messages_gaps/* MOST_UNSEEN */.pD &&
        (0,format/* collapsed */.yZ)('All that was not searched for gaps', (0,format/* bullets */.e5)((0,format/* some */.zN)(unseen, 20, (0,not_run/* notRunText */.S)(200)))), parts.length > 0 && (0,format/* collapsed */.yZ)(`Output of ${(0,format/* count */.U9)(parts.length, 'run')} that did not pass`, (0,format/* paragraphs */.qN)(...parts)));
}


/***/ }),

/***/ 31483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yq: () => (/* binding */ gapCount),
/* harmony export */   iX: () => (/* binding */ whereToLook),
/* harmony export */   pD: () => (/* binding */ MOST_UNSEEN)
/* harmony export */ });
/* harmony import */ var _text_escape_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67815);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47821);
/* harmony import */ var _not_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43805);




const MOST_UNSEEN = 2;
const WIDEST_LINE = 80;
const BEFORE_EDIT = 24;
const gapCount = ({ gaps = [], moreGaps = 0 }) => gaps.length + moreGaps;
/** Long lines begin shortly before the place where they differ. */
function editText({ before, after }) {
    const [old = [], now = []] = [before, after].map((line) => Array.from(line.trim().replace(/\s*[\r\n]\s*/g, ' ')));
    const differsAt = old.findIndex((character, at) => character !== now[at]);
    const isLong = Math.max(old.length, now.length) > WIDEST_LINE;
    const from = isLong ? Math.max(0, (differsAt < 0 ? old.length : differsAt) - BEFORE_EDIT) : 0;
    const side = (sign, line) => line.length > 0 ? [`${sign} ${from > 0 ? '…' : ''}${(0,_text_escape_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(line.slice(from).join(''), WIDEST_LINE, '…')}`] : [];
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)([...side('-', old), ...side('+', now)].join('\n'), 1_000, 'diff');
}
/** `files` is a line about the changed files, which the gaps come before. */
function whereToLook(evidence, links, files) {
    const { gaps = [], moreGaps = 0, unseen = [], head } = evidence;
    const items = gaps.map(({ file, line, reason, edit }) => `- ${links.file(head, file, line)} ${edit ? `The tests still pass with this edit:\n${editText(edit)}` : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(reason, 200)}`);
    if (moreGaps > 0)
        items.push(`- and ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moreGaps, 'more gap')}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(items.length > 0
        ? (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)('**Where to look**', items.join('\n'), files && `The largest changes: ${files}`)
        : files && `**Where to look:** ${files}`, unseen.length > 0 && `<sub>Not searched for gaps: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(unseen, MOST_UNSEEN, (0,_not_run_js__WEBPACK_IMPORTED_MODULE_2__/* .notRunText */ .S)(70)).join(', ')}.</sub>`);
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
// EXTERNAL MODULE: ./src/messages/evidence.ts + 1 modules
var messages_evidence = __webpack_require__(65631);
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
// EXTERNAL MODULE: ./src/messages/gaps.ts
var messages_gaps = __webpack_require__(31483);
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
    if (!isVerified)
        return 'Nothing got worse, so it may be merged.';
    const gaps = (0,messages_gaps/* gapCount */.Yq)(evidence);
    return gaps > 0 ? `Good to merge after a look at ${(0,format/* count */.U9)(gaps, 'gap')}.` : 'Good to merge on this evidence.';
}
/** A green one is short, with its grounds folded away. `note` says more of what was checked. */
function evidenceSummary(evidence, links, note) {
    const { verdict, checks, head, base, isMerge } = evidence;
    // Several checks may run the same tests, so they are not added up.
    const most = Math.max(0, ...checks.map((check) => check.head.tests?.passed ?? 0));
    const isAlone = checks.filter((check) => check.head.tests).length === 1;
    const passed = `${(0,format/* count */.U9)(checks.length, 'check')} passed${most > 0 ? `, with ${isAlone ? '' : 'at least '}${(0,format/* count */.U9)(most, 'test')}` : ''}`;
    return (0,format/* paragraphs */.qN)((0,messages_evidence/* heading */.R_)(evidence, adviceOn(evidence)), `This is about ${links.commit(head)}, ${isMerge ? 'merged into' : 'compared with'} ${links.commit(base)}.`, note, verdict === 'verified'
        ? (0,format/* paragraphs */.qN)((0,messages_evidence/* noticesText */.lo)(evidence, links), (0,messages_gaps/* whereToLook */.iX)(evidence, links), (0,format/* collapsed */.yZ)(passed, (0,format/* paragraphs */.qN)((0,messages_evidence/* checkTable */.Dv)(evidence, links), (0,messages_evidence/* groundsText */.wp)(evidence, links))))
        : (0,format/* paragraphs */.qN)((0,messages_evidence/* evidenceText */.rS)(evidence, links), (0,messages_gaps/* whereToLook */.iX)(evidence, links)));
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

/***/ 43805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ notRunText)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85940);

/** A path's end says the most. */
const shortened = (what, longest) => what.length > longest && !what.includes(' ') ? `…${what.slice(1 - longest)}` : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(what, longest);
const notRunText = (longest) => ({ what, why }) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(shortened(what, longest))} (${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(why, longest)})`;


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
/* harmony import */ var _task_subject_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(12697);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88562);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65631);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37169);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47821);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31483);
/* harmony import */ var _opinion_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5838);
/* harmony import */ var _pictures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20377);
/* harmony import */ var _second_opinions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13184);













function pullTitle(work, style) {
    const { plan } = work.proposal;
    const [first] = plan.subtasks;
    const fix = (0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).find(({ done, merge }) => done?.commit && !merge);
    if (!first && fix?.done)
        return (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)((0,_task_subject_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectFor */ .q)({ progress: fix, attempt: fix.done.attempt }, fix.done.files), 'fix', style);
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
    const files = (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(largest, 8, ({ path, added, removed }) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .name */ .UU)(path)} +${added} −${removed}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .heading */ .R_)(evidence), summaryText(work), pull
        ? `This holds the commits of #${pull.number} up to ${links.commit(pull.head)}, which come from a fork, and a fix on top. Read them before you let CI run.`
        : links.github && `Closes #${links.github.issue}`, (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceText */ .rS)(evidence, links), warningsText(work), (0,_second_opinions_js__WEBPACK_IMPORTED_MODULE_11__/* .rivalsText */ .f)(view, work), (0,_gaps_js__WEBPACK_IMPORTED_MODULE_8__/* .whereToLook */ .iX)(evidence, links, files.join(', ')), outside.length > 0 && `**Changed outside the plan:** ${(0,_format_js__WEBPACK_IMPORTED_MODULE_7__/* .names */ .Dy)(outside, 20)}`, work.review && (0,_opinion_js__WEBPACK_IMPORTED_MODULE_9__/* .opinionText */ .q)(`Review of ${links.commit(work.review.commit)}`, work.review.opinion, 8), ...workNotes(view, work).map((note) => note && `> ${note}`), (0,_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .outputs */ .V4)(evidence), reports(view, work), usage(view, work));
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
        (0,_pictures_js__WEBPACK_IMPORTED_MODULE_10__/* .picturesUnseen */ .m)(state),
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

/***/ 13184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ independentText),
/* harmony export */   f: () => (/* binding */ rivalsText)
/* harmony export */ });
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93448);
/* harmony import */ var _task_rivals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29132);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47821);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14285);






function independentText({ independent }, links) {
    if (!independent)
        return undefined;
    const { result, agent, patch, counted, failed, example, note } = independent;
    const tests = patch ? links.recordFile(patch, 'Its tests') : '';
    const title = `**Independent tester** (${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(agent)}): ${result}.`;
    const more = note ? ` ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(note, 400)}` : '';
    if (!counted)
        return `${title}${more} ${tests && `${tests} are in the record.`}`.trim();
    if (!failed || !example)
        return `✅ ${title} ${tests} were written without seeing the change. ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testsThat */ .BX)(counted, 'fails on the old code and passes', 'fail on the old code and pass')} now.${more}`;
    const revise = (how) => links.command('revise', `tests=${how}`);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`⚠️ ${title} ${tests} were written without seeing the change, and ${failed.count} of ${counted.count} still ${failed.count === 1 ? 'fails' : 'fail'}: ${(0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .testNames */ .ld)(failed, _format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU, 5)}.${more}`, example.source && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(example.source, 1_500), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(example.message
        .split('\n')
        .filter((line) => line.trim())
        .slice(0, 10)
        .join('\n'), 1_000), `Either the code or the test is wrong, and that is yours to judge.${links.github ? ` ${revise('show')} hands the tests to an executor, and ${revise('add')} also commits them.` : ''}`);
}
const DECIDED_BY = {
    checks: 'no other passed',
    tester: "it passes more of the tester's tests",
    rivals: "it passes more of the rivals' tests",
    proof: 'its proof is stronger',
    gaps: 'it leaves fewer gaps',
    permissions: 'it needs fewer permissions',
    size: 'its diff is smaller',
    order: 'nothing tells them apart, and it was named first',
};
const OUTCOME = {
    passed: '✅',
    doubtful: '✋ needs permission',
    failed: '❌',
    unfinished: '⏹️ unfinished',
};
const rivalsText = (view, work) => (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(...(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_2__/* .progressIn */ .PR)(work).filter(({ contest }) => contest?.winner), 6, (progress) => contestText(view, progress)));
function contestText({ state, links }, { subtask: { id }, rivals, contest }) {
    const { standings = [], winner = 0, taken } = contest ?? {};
    const share = (tests) => (tests?.of ? `${tests.passed} of ${tests.of}` : '');
    const hasTester = standings.some(({ testerTests }) => testerTests);
    const hasGaps = standings.some(({ gaps }) => gaps);
    const rows = standings.map((standing) => {
        const { rival, agent, outcome, testerTests, rivalTests, proof = '', gaps, permissions, lines } = standing;
        const diff = rivals?.[rival - 1]?.attempts.at(-1)?.run.work.diff;
        const runs = (0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .roundRuns */ .VS)(state).filter(({ work }) => work?.subtask === id && work.rival === rival);
        return [
            `${rival}. ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(agent)}${rival === (taken ?? winner) ? ' 🏆' : ''}`,
            OUTCOME[outcome],
            ...(hasTester ? [share(testerTests)] : []),
            share(rivalTests),
            proof,
            ...(hasGaps ? [String(gaps ?? '')] : []),
            String(permissions ?? ''),
            diff ? links.recordFile(diff, lines === undefined ? 'diff' : (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(lines, 'line')) : '',
            (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .cost */ .y)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .spendOf */ .Ii)(runs)),
        ];
    });
    const other = standings.find((each) => each.rival !== (taken ?? winner) && (0,_task_rivals_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeTaken */ .az)(each));
    const why = taken
        ? `${taken} was taken on request`
        : `${winner} was chosen, because ${DECIDED_BY[(0,_task_rivals_js__WEBPACK_IMPORTED_MODULE_1__/* .choose */ .Sw)(standings)?.by ?? 'order']}`;
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`**Rivals for ${(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(id)}:** ${why}.${other ? ` ${links.command('retry', `from ${id} take ${other.rival}`)} takes another, with no agent run.` : ''}`, (0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)([
        'Rival',
        'Checks',
        ...(hasTester ? ["Tester's tests"] : []),
        "Rivals' tests",
        'Proof',
        ...(hasGaps ? ['Gaps'] : []),
        'Permissions',
        'Diff',
        'Cost',
    ], rows));
}


/***/ }),

/***/ 49212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ statusComment),
/* harmony export */   k: () => (/* binding */ deliveredComment)
/* harmony export */ });
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _task_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93448);
/* harmony import */ var _task_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60938);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15340);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42464);
/* harmony import */ var _task_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53716);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85940);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37169);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65631);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47821);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11104);












const MOST_ROWS = 100;
const HEADLINE = {
    none: 'no task',
    planning: 'planning',
    'awaiting-answer': 'waiting for answers',
    'awaiting-approval': 'waiting for approval',
    running: 'running',
    interrupted: 'interrupted',
    blocked: 'blocked',
    cancelled: 'cancelled',
    delivered: 'delivered',
    done: 'done',
};
const CELL = {
    done: '✅ done',
    dropped: '🗑️ dropped from the branch',
    running: '🔄 running',
    'needs-permission': '✋ needs permission',
    'blocked-by-dependency': '⏸️ held',
    blocked: '⛔ blocked',
    failed: '❌ failed',
    interrupted: '⏸️ interrupted',
    pending: '⏳ waiting',
};
/** It holds no time and no link into the record, so it changes only when there is news. */
function statusComment({ state, links }, { active, doing = [], moved } = {}) {
    const { work } = state;
    const accepted = work?.accepted;
    const rows = work
        ? (0,_task_work_js__WEBPACK_IMPORTED_MODULE_5__/* .progressIn */ .PR)(work)
            .slice(0, MOST_ROWS)
            .map((progress) => {
            const { subtask, attempts, done } = progress;
            return [
                `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(subtask.id)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)(subtask.title, 120)}`,
                subtask.rivals && !progress.contest?.winner
                    ? (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .names */ .Dy)(subtask.rivals)
                    : (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)((0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .leadingAttempt */ .IU)(progress)?.run.agent ?? subtask.agent),
                moved && done?.commit
                    ? '❔ being looked for'
                    : done?.explained
                        ? '💬 answered'
                        : CELL[(0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .subtaskStatus */ .Mk)(work, progress, active)],
                attempts.length > 0 ? String(attempts.length) : '',
                done?.commit ? links.commit(done.commit) : '',
            ];
        })
        : [];
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(`### Status: ${HEADLINE[(0,_task_state_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(state)]}`, !active &&
        state.inspected &&
        !state.statuses.get(state.inspected.pull)?.withdrawn &&
        `At ${links.commit(state.inspected.head)}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .inline */ .mG)((0,_evidence_js__WEBPACK_IMPORTED_MODULE_8__/* .headline */ .Pl)(state.inspected.evidence), 300)}.`, accepted && `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(accepted.actor)} approved ${links.commit(accepted.commit)}.`, rows.length > 0 && (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .tp)(['Subtask', 'Agent', 'State', 'Attempts', 'Commit'], rows), moved &&
        'Someone has pushed to the branch since, and may have dropped commits. A run is looking, and will update the status comment.', (0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .droppedNote */ .RY)(links, work), ...doing.map(({ label, agent, line }) => `🔄 ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(agent)} on ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(label)}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(line)}`), (0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .leftOutNote */ .UZ)((0,_task_work_js__WEBPACK_IMPORTED_MODULE_5__/* .progressIn */ .PR)(work).flatMap((progress) => (0,_task_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .leadingAttempt */ .IU)(progress) ?? [])), (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .bullets */ .e5)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .spendByAgent */ .fI)((0,_task_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .roundRuns */ .VS)(state)).map(([agent, spend]) => `${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .name */ .UU)(agent)}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .spendLine */ .xU)(spend)}`)), nextStep({ state, links }, !active));
}
function nextStep({ state, links }, asked) {
    const isOnPull = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_11__/* .targetOf */ .$r)(state).kind === 'pull';
    const revise = links.command('revise', '<what to change>');
    if (state.stop?.kind === 'waiting')
        return `**Next:** ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_7__/* .afterWait */ .CW)(links, state.stop.until)}`;
    switch ((0,_task_state_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(state)) {
        case 'none':
            return isOnPull ? (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .whatPullsTake */ .iX)(links) : `Nothing has been planned here. ${links.command('plan')} starts.`;
        case 'planning':
        case 'running':
            return `${links.command('cancel')} stops and keeps the work.${asked ? ' If the run has died, a new one takes over now.' : ''}`;
        case 'awaiting-answer':
            return `**Next:** ${links.command('revise', '<your answers>')}.`;
        case 'awaiting-approval':
            return `**Next:** ${links.command('approve')}, or ${revise}.`;
        case 'delivered':
            return asked ? `**Next:** review ${resultOf({ state, links })}, or ${revise}.` : '';
        case 'done':
            if (isOnPull)
                return asked ? (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__/* .whatPullsTake */ .iX)(links) : '';
            return `${state.ending ? `The pull request was ${state.ending.how}` : 'Nothing was changed'}. ${links.command('plan')} starts a new round.`;
        default:
            return `**Next:** ${links.command('retry')} to go on, or ${revise}.`;
    }
}
const resultOf = ({ state, links }) => state.pull ? `#${state.pull.number}` : links.branch((0,_task_target_js__WEBPACK_IMPORTED_MODULE_11__/* .branchOf */ .W0)(state).name);
const PRAISE = {
    proven: ' and **proven**',
    partial: ' and **partly proven**',
    kept: ' with **behaviour kept**',
};
function deliveredComment(view) {
    const evidence = view.state.work?.evidence;
    const proof = evidence?.verdict === 'verified' && PRAISE[(0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)((0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .proofIn */ .md)(evidence))];
    const facts = evidence && `**${evidence.verdict}**${proof || ''} at ${view.links.commit(evidence.head)}`;
    return `Ready for your review: ${resultOf(view)}${facts ? `, ${facts}` : ''}. To change it, ${view.links.command('revise', '<what to change>')}.`;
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


/***/ })

};
