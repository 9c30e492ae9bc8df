export const id = 142;
export const ids = [142];
export const modules = {

/***/ 4142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findPatterns: () => (/* binding */ findPatterns)
/* harmony export */ });
/* harmony import */ var _secretlint_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6707);
/* harmony import */ var _secretlint_profiler__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(806);
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1577);



// The profiler has no switch. It keeps marks for each rule of each call, and searches them all at every call.
_secretlint_profiler__WEBPACK_IMPORTED_MODULE_1__/* .secretLintProfiler */ .z.mark = () => undefined;
// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write.
const scanners = _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a
    .filter(({ meta }) => !meta.id.endsWith('-filter-comments'))
    .map((rule) => ({ id: rule.meta.id, rule }));
async function findPatterns(content, path) {
    const { messages } = await (0,_secretlint_core__WEBPACK_IMPORTED_MODULE_0__/* .lintSource */ .n)({
        // Given `.p12`, a rule would read that path from the disk.
        source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
        options: { config: { rules: scanners }, noPhysicFilePath: true },
    });
    return messages.map(({ range: [start, end], messageId, data }) => {
        // The AWS rule's range has the key's length but starts at the variable's name.
        const key = data?.KEY;
        const at = typeof key === 'string' ? content.indexOf(key, start) : -1;
        return at < 0 ? { start, end, kind: messageId } : { start: at, end: at + String(key).length, kind: messageId };
    });
}


/***/ })

};
