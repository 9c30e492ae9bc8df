export const id = 248;
export const ids = [248];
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

/***/ 46919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ lazily),
/* harmony export */   u: () => (/* binding */ shared)
/* harmony export */ });
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32718);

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
            const made = await (0,_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessAborted */ .W)(own.made, signal);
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


/***/ }),

/***/ 46596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   context: () => (/* binding */ context),
/* harmony export */   guardCommits: () => (/* binding */ guardCommits)
/* harmony export */ });
/* harmony import */ var _briefing_rank_likely_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90086);
/* harmony import */ var _change_judge_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25096);
/* harmony import */ var _guardian_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24024);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51361);




const MOST_FILES = 20;
/** A path may hold a line break or a terminal escape. */
const shown = (path) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);
function context(request) {
    if (!request.trim())
        throw new Error('The request is empty.');
    return (0,_local_js__WEBPACK_IMPORTED_MODULE_3__/* .inRepository */ .yJ)(async (local) => {
        const paths = await (0,_briefing_rank_likely_js__WEBPACK_IMPORTED_MODULE_0__/* .likelyFiles */ .W)(local.repository, await (0,_local_js__WEBPACK_IMPORTED_MODULE_3__/* .commitNamed */ .vj)(local, 'HEAD'), request, MOST_FILES);
        return { value: { files: paths.map((path) => ({ path })) }, text: paths.map(shown).join('\n') };
    });
}
const guardCommits = (base, head) => (0,_local_js__WEBPACK_IMPORTED_MODULE_3__/* .inRepository */ .yJ)(async (local) => {
    const findings = (0,_change_judge_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .fewOf */ .sZ)(await (0,_guardian_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .guard */ .a)(local.repository, await (0,_local_js__WEBPACK_IMPORTED_MODULE_3__/* .commitNamed */ .vj)(local, base), await (0,_local_js__WEBPACK_IMPORTED_MODULE_3__/* .commitNamed */ .vj)(local, head)));
    const lines = findings.map(({ severity, file, line, reason }) => `${severity}: ${shown(file)}${line ? `:${line}` : ''}: ${shown(reason)}`);
    return {
        value: { findings: findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })) },
        text: lines.join('\n') || 'No test was weakened or changed.',
        ok: findings.every(({ severity }) => severity !== 'weakened'),
    };
});


/***/ }),

/***/ 24719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ packagePath),
/* harmony export */   M: () => (/* binding */ runtimeScript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
// The files that are shipped beside the code.



/** This file and every bundle lie two folders below the package's root. */
const packagePath = (...parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', '..', ...parts);
/** The text of a script that runs inside the sandbox. */
const runtimeScript = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(packagePath('runtime', name), 'utf8');


/***/ })

};
