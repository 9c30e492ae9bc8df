export const id = 88;
export const ids = [88];
export const modules = {

/***/ 60050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tryCommands: () => (/* binding */ tryCommands)
/* harmony export */ });
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72826);
/* harmony import */ var _evidence_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93410);
/* harmony import */ var _evidence_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1134);
/* harmony import */ var _messages_baseline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18823);
/* harmony import */ var _messages_failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37169);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47821);
/* harmony import */ var _steps_setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94022);
/* harmony import */ var _one_off_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85383);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59403);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51361);
/* harmony import */ var _setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76353);











const LAST_LINES = 15;
/** For `doctor --run`: runs set-up and the checks on the last commit, as a task would on its base. */
const tryCommands = (config, redactor, log) => (0,_local_js__WEBPACK_IMPORTED_MODULE_9__/* .inRepository */ .yJ)(async (local) => {
    const base = await (0,_local_js__WEBPACK_IMPORTED_MODULE_9__/* .commitNamed */ .vj)(local, 'HEAD');
    const terms = await (0,_evidence_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .termsAt */ .rN)(local.repository, config, base);
    const machine = await (0,_host_js__WEBPACK_IMPORTED_MODULE_8__/* .localMachine */ .ls)(local, config, redactor, log);
    const missing = await (0,_one_off_js__WEBPACK_IMPORTED_MODULE_7__/* .missingFor */ .MG)(machine, terms);
    if (missing.length > 0)
        return missing.map((text) => (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__/* .problem */ .CC)(`Nothing was run. ${text}`));
    const baseline = await (0,_one_off_js__WEBPACK_IMPORTED_MODULE_7__/* .withRunner */ .T4)({
        ...machine,
        log: (_, line) => {
            log(line);
        },
    }, (runner) => (0,_evidence_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .checkBase */ .qD)(runner, { base, terms }));
    const changed = await local.ask('status', '--porcelain');
    return [
        ...(changed ? [(0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__/* .note */ .N4)('Set-up and the checks ran on the last commit, without your uncommitted changes.')] : []),
        ...diagnosticsOf(terms, baseline),
    ];
});
const ending = (output) => `Its output ends:\n${output.trimEnd().split('\n').slice(-LAST_LINES).join('\n')}`;
function diagnosticsOf(terms, { failedSetup, checks }) {
    if (failedSetup) {
        const internet = (0,_steps_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .hostsToOpen */ .v)(terms, failedSetup).length > 0
            ? ' `sandbox: { setup: { internet: true } }` opens public hosts to set-up alone.'
            : '';
        const what = `Set-up (\`${terms.setup ?? ''}\`) ${_messages_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOME */ .vg[failedSetup.outcome]}.`;
        return [(0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__/* .problem */ .CC)(`${what} ${(0,_messages_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .setupAdvice */ .OT)(terms, failedSetup)}${internet} ${ending(failedSetup.output)}`)];
    }
    return checks.map((check) => {
        const what = `The check ${check.name} (\`${check.command}\`) ${_messages_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOME */ .vg[check.outcome]}, in ${(0,_messages_format_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(check.ms)}.`;
        const refused = check.refusedHosts.length > 0
            ? ` The sandbox refused ${check.refusedHosts.join(', ')}; see \`sandbox.hosts\`.`
            : '';
        return (0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(check) ? (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__/* .note */ .N4)(what) : (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_10__/* .problem */ .CC)(`${what}${refused} ${ending(check.output)}`);
    });
}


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

/***/ 18823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BW: () => (/* binding */ baselineText),
  OT: () => (/* binding */ setupAdvice),
  AF: () => (/* binding */ setupFailure)
});

// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/messages/failures.ts
var failures = __webpack_require__(37169);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(47821);
;// CONCATENATED MODULE: ./src/messages/registry-login.ts

const REFUSED_LOGIN = new RegExp([
    // npm, pnpm and Yarn 2 or later
    /\b(E40[13]|ENEEDAUTH|ERR_PNPM_FETCH_40[13]|YN0041)\b/,
    // Yarn 1, Go, Poetry, uv and most others quote the reply.
    /\b(401\W{1,3}(Unauthori[sz]ed|Error)|403\W{1,3}Forbidden|Unauthori[sz]ed\W{1,3}401|Forbidden\W{1,3}403)\b/,
    // pip, Bun, Maven, Gradle, Cargo, curl and git
    /\b(HTTP( error)?|status( code)?|response code|returned error|got)\W{1,3}40[13]\b|\b40[13] Client Error|GET \S+ - 40[13]\b/,
    // Bundler
    /Authentication is required for|Bad username or password for/,
    // A settings file names a variable that set-up does not have.
    /Failed to replace env in config|Environment variable not found/,
]
    .map(({ source }) => source)
    .join('|'), 'i');
/**
 * Advice for a failed set-up whose output shows that a registry wants a login. The gateway answers 403 too, so a 403
 * says nothing when it has refused a host. `passed` is `sandbox.setup.env`.
 */
function registryLoginHint({ output, refusedHosts }, passed = []) {
    const lines = output.split('\n').filter((line) => refusedHosts.length === 0 || !line.includes('403'));
    if (!lines.some((line) => REFUSED_LOGIN.test(line)))
        return undefined;
    if (passed.length > 0) {
        return `A registry refused set-up's login. Check that the workflow sets each variable of ${(0,text_escape/* code */.aY)('sandbox.setup.env')} (${passed.map((name) => (0,text_escape/* code */.aY)(name)).join(', ')}), and that its token may read these packages.`;
    }
    return `A registry wants a login. Put its token in a variable of the workflow, and name that in the config, as in ${(0,text_escape/* code */.aY)('sandbox: { setup: { env: [NPM_TOKEN] } }')}. Only set-up sees the variables of ${(0,text_escape/* code */.aY)('sandbox.setup.env')}.`;
}

;// CONCATENATED MODULE: ./src/messages/baseline.ts





/** What to change so that set-up passes. */
function setupAdvice({ sandbox }, { outcome, refusedHosts, output, why }) {
    if (why)
        return `It was cut short: ${(0,text_escape/* inline */.mG)(why, 200)}.`;
    if (outcome === 'timeout')
        return 'Raise `limits.checkMinutes` in the config.';
    if (outcome === 'missing')
        return 'Install the missing program in the workflow, or correct `setup` in the config.';
    const login = registryLoginHint({ output, refusedHosts }, sandbox.setup?.env);
    if (login)
        return login;
    if (refusedHosts.length === 0)
        return 'Correct `setup` in the config, or mend the base branch.';
    const hosts = `sandbox: { hosts: [${[...sandbox.hosts, ...refusedHosts.slice(0, 10)].map((host) => JSON.stringify(host)).join(', ')}] }`;
    return `The sandbox refused ${(0,format/* names */.Dy)(refusedHosts, 10)}. ${(0,text_escape/* code */.aY)(hosts)} in the config lets agents, set-up and checks reach that.`;
}
const setupFailure = (terms, failed, subtask) => (0,format/* paragraphs */.qN)(`Set-up (${(0,format/* name */.UU)(terms.setup ?? '')}) ${failures/* OUTCOME */.vg[failed.outcome]}, before any agent ran on ${(0,format/* name */.UU)(subtask)}. ${failed.refusedHosts.length > 0 ? '' : setupAdvice(terms, failed)}`.trim(), (0,text_escape/* fenced */.OF)(failed.output, 4_200));
/** How set-up and the checks did on the base, and what that means for the plan. */
function baselineText(links, { terms, hosts, plan, base = '' }, baseline) {
    const { failedSetup, checks } = baseline;
    const where = `**On the base** ${links.commit(base)}:`;
    const again = `${links.command('retry')} then offers this plan again, with no new agent run.`;
    if (failedSetup) {
        const what = `${where} ❌ set-up (${(0,format/* name */.UU)(terms.setup ?? '')}) ${failures/* OUTCOME */.vg[failedSetup.outcome]}.`;
        const next = hosts
            ? `The sandbox refused ${(0,format/* names */.Dy)(hosts, 10)}, so this plan asks to open the internet to set-up.`
            : `No agent can start until it passes. ${setupAdvice(terms, failedSetup)} ${again}`;
        return (0,format/* paragraphs */.qN)(`${what} ${next}`, (0,format/* collapsed */.yZ)('Output of set-up', (0,text_escape/* fenced */.OF)(failedSetup.output, 4_200)));
    }
    const passed = [terms.setup && 'set-up', checks.length > 0 && 'every check'].filter(Boolean).join(' and ');
    if ((0,results/* isAllGreen */.FD)(baseline))
        return `${where} ✅ ${passed} passed.`;
    const red = checks.filter((check) => !(0,results/* isGreen */.gf)(check));
    const refused = [...new Set(red.flatMap(({ refusedHosts }) => refusedHosts))];
    const isPlanned = red.every((check) => plan.fixes.includes(check.name));
    return (0,format/* paragraphs */.qN)([
        `${where} ⚠️ ${red.map((check) => `${(0,format/* name */.UU)(check.name)} ${failures/* OUTCOME */.vg[check.outcome]}`).join(', ')}.`,
        refused.length > 0 && `The sandbox refused ${(0,format/* names */.Dy)(refused, 10)}, which \`sandbox.hosts\` can allow.`,
        !isPlanned &&
            `The result cannot be verified while a check fails. Correct \`checks\` in the config, or mend the base branch. ${again}`,
    ]
        .filter(Boolean)
        .join(' '), ...red
        .slice(0, 3)
        .map((check) => (0,format/* collapsed */.yZ)(`Output on the base, after ${(0,format/* duration */.p0)(check.ms)}`, (0,format/* paragraphs */.qN)((0,format/* name */.UU)(check.command), (0,text_escape/* fenced */.OF)(check.output, 2_500)))));
}


/***/ }),

/***/ 94022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ stopForSetup),
/* harmony export */   v: () => (/* binding */ hostsToOpen)
/* harmony export */ });
/* harmony import */ var _gateway_public_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39205);
/* harmony import */ var _messages_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18823);


/** The refused hosts that a failed set-up could reach if it had the internet. */
const hostsToOpen = ({ sandbox }, failedSetup) => sandbox.setup?.internet ? [] : (failedSetup?.refusedHosts.filter(_gateway_public_js__WEBPACK_IMPORTED_MODULE_0__/* .isPublicHost */ .s) ?? []);
function stopForSetup(terms, failedSetup, subtask) {
    const hosts = hostsToOpen(terms, failedSetup);
    if (hosts.length > 0)
        return { kind: 'permission', needs: [{ kind: 'setup-internet', paths: hosts }] };
    return {
        kind: 'not-ready',
        problems: [(0,_messages_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .setupFailure */ .AF)(terms, failedSetup, subtask)],
        refusedHosts: failedSetup.refusedHosts,
    };
}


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
