export const id = 469;
export const ids = [469];
export const modules = {

/***/ 18477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var _change_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78218);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72826);
/* harmony import */ var _evidence_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1134);
/* harmony import */ var _messages_inspection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38784);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85940);
/* harmony import */ var _one_off_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85383);
/* harmony import */ var _terminal_checks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55994);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59403);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51361);
/* harmony import */ var _terminal_conversation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34536);
/* harmony import */ var _terminal_plain_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41887);
/* harmony import */ var _terminal_result_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92098);












/** The evidence for the merge of `head` into `base`. */
const verify = (baseName, headName, options) => (0,_local_js__WEBPACK_IMPORTED_MODULE_7__/* .inRepository */ .yJ)(async (local) => {
    const config = await (0,_host_js__WEBPACK_IMPORTED_MODULE_6__/* .configIn */ .k$)(local.root, options.sandbox);
    const [tip, head] = [await (0,_local_js__WEBPACK_IMPORTED_MODULE_7__/* .commitNamed */ .vj)(local, baseName), await (0,_local_js__WEBPACK_IMPORTED_MODULE_7__/* .commitNamed */ .vj)(local, headName)];
    const common = await local.ask('merge-base', tip, head);
    if (!common)
        throw new Error(`${baseName} and ${headName} share no history. In a shallow clone, run git fetch --unshallow.`);
    if (common === head)
        throw new Error(tip === head
            ? `${baseName} and ${headName} are the same commit, so there is no change to verify. Give the base first, and then the branch with the change.`
            : `${headName} adds nothing to ${baseName}. The base comes first: ai-al-gaib verify ${headName} ${baseName}`);
    // A partial clone may lack its files, which the merge needs.
    await (0,_local_js__WEBPACK_IMPORTED_MODULE_7__/* .commitNamed */ .vj)(local, common);
    const terms = await (0,_evidence_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .termsAt */ .rN)(local.repository, config, tip);
    const baseBranch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec((await local.ask('rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', baseName)) ?? '')?.[1];
    if (baseBranch)
        local.repository.branches.set(baseBranch, tip);
    const redactor = (0,_host_js__WEBPACK_IMPORTED_MODULE_6__/* .terminalRedactor */ .le)();
    const log = (line) => void process.stderr.write(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .logLine */ .BP)(redactor.line(line))}\n`);
    const { evidence, judgement } = await (0,_one_off_js__WEBPACK_IMPORTED_MODULE_5__/* .verifyOnce */ .zn)(await (0,_host_js__WEBPACK_IMPORTED_MODULE_6__/* .localMachine */ .ls)(local, config, redactor, log), {
        tip,
        head,
        terms,
        grants: [],
    });
    const { fixed = [], broken = [], lost = [], altered = [] } = judgement.lists ?? {};
    return {
        value: {
            verdict: evidence.verdict,
            proof: (0,_change_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(judgement.proof),
            tests: { fixed, broken, lost, altered },
            findings: judgement.findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })),
            checks: (0,_terminal_checks_js__WEBPACK_IMPORTED_MODULE_11__/* .checksJson */ .A)(judgement.checks),
            notRun: judgement.notRun,
            ...(0,_terminal_result_js__WEBPACK_IMPORTED_MODULE_10__/* .gapsJson */ .Kn)(evidence),
        },
        text: (0,_terminal_plain_js__WEBPACK_IMPORTED_MODULE_9__/* .plain */ .p)((0,_messages_inspection_js__WEBPACK_IMPORTED_MODULE_3__/* .inspectionText */ .CO)((0,_terminal_conversation_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalLinks */ .uZ)(''), { evidence, holdsFork: false, isSandboxed: terms.sandbox.enabled })),
        exitCode: (0,_change_results_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .FO)(judgement),
    };
});


/***/ }),

/***/ 85383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MG: () => (/* binding */ missingFor),
/* harmony export */   T4: () => (/* binding */ withRunner),
/* harmony export */   zn: () => (/* binding */ verifyOnce)
/* harmony export */ });
/* unused harmony export verifyWith */
/* harmony import */ var _async_all_done_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54540);
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);
/* harmony import */ var _evidence_accepted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30676);
/* harmony import */ var _evidence_pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27011);
/* harmony import */ var _evidence_reports_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96790);
/* harmony import */ var _evidence_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98525);
/* harmony import */ var _evidence_worktrees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84923);
/* harmony import */ var _steps_preflight_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31464);
// Runs checks with no task and no record.








/** What this machine lacks for running under these terms. */
async function missingFor(machine, terms) {
    const stop = await (0,_steps_preflight_js__WEBPACK_IMPORTED_MODULE_6__/* .preflight */ .M)({ ...machine, sandbox: (0,_evidence_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellFor */ .En)(machine, terms).sandbox, configProblems: [] }, terms);
    return stop?.kind === 'not-ready' ? stop.problems : [];
}
function withRunner(machine, job) {
    const worktrees = new _evidence_worktrees_js__WEBPACK_IMPORTED_MODULE_5__/* .Worktrees */ .p(machine.repository, machine.folder, machine.caches);
    const known = new Map();
    const remember = (result) => void known.set((0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .checkKey */ .yR)(result), result);
    return job({ ...machine, worktrees, known, remember, failedBefore: new Map(), shelf: (0,_evidence_reports_js__WEBPACK_IMPORTED_MODULE_3__/* .shelfInMemory */ .l1)() }).finally(() => worktrees.close());
}
async function verifyWith(machine, runner, pull, consents = []) {
    // The sandbox is probed meanwhile.
    const [change] = await (0,_async_all_done_js__WEBPACK_IMPORTED_MODULE_7__/* .allDone */ .g)([(0,_evidence_pull_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeInto */ .Pz)(machine, pull), (0,_evidence_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellFor */ .En)(machine, pull.terms).sandbox.problem()]);
    const missing = await missingFor(machine, change.terms);
    if (missing.length > 0)
        throw new Error(`Nothing was run. ${missing.join(' ')}`);
    const { examination, accepted } = await (0,_evidence_accepted_js__WEBPACK_IMPORTED_MODULE_1__/* .examineAccepted */ .x)(runner, change, consents);
    const judgement = examination.judge();
    return { evidence: examination.evidenceOf(judgement), judgement, examination, accepted };
}
const verifyOnce = (machine, pull) => withRunner(machine, (runner) => verifyWith(machine, runner, pull));


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
