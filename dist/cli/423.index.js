export const id = 423;
export const ids = [423];
export const modules = {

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

/***/ 6596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   context: () => (/* binding */ context),
/* harmony export */   guardCommits: () => (/* binding */ guardCommits)
/* harmony export */ });
/* harmony import */ var _briefing_rank_likely_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86);
/* harmony import */ var _guardian_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4555);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1361);



const MOST_FILES = 20;
/** A path may hold a line break or a terminal escape. */
const shown = (path) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);
function context(request) {
    if (!request.trim())
        throw new Error('The request is empty.');
    return (0,_local_js__WEBPACK_IMPORTED_MODULE_2__/* .inRepository */ .yJ)(async (local) => {
        const paths = await (0,_briefing_rank_likely_js__WEBPACK_IMPORTED_MODULE_0__/* .likelyFiles */ .W)(local.repository, await (0,_local_js__WEBPACK_IMPORTED_MODULE_2__/* .commitNamed */ .vj)(local, 'HEAD'), request, MOST_FILES);
        return { value: { files: paths.map((path) => ({ path })) }, text: paths.map(shown).join('\n') };
    });
}
const guardCommits = (base, head) => (0,_local_js__WEBPACK_IMPORTED_MODULE_2__/* .inRepository */ .yJ)(async (local) => {
    const findings = await (0,_guardian_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .guard */ .a)(local.repository, await (0,_local_js__WEBPACK_IMPORTED_MODULE_2__/* .commitNamed */ .vj)(local, base), await (0,_local_js__WEBPACK_IMPORTED_MODULE_2__/* .commitNamed */ .vj)(local, head));
    const lines = findings.map(({ severity, file, line, reason }) => `${severity}: ${shown(file)}${line ? `:${line}` : ''}: ${shown(reason)}`);
    return {
        value: { findings: findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })) },
        text: lines.join('\n') || 'No test was weakened or changed.',
        ok: findings.every(({ severity }) => severity !== 'weakened'),
    };
});


/***/ })

};
