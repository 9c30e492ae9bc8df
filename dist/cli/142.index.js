export const id = 142;
export const ids = [142];
export const modules = {

/***/ 4142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findPatterns: () => (/* binding */ findPatterns)
/* harmony export */ });
/* harmony import */ var _secretlint_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(198);
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1577);


// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write.
const scanners = _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.filter(({ meta }) => !meta.id.endsWith('-filter-comments'));
// The preset runs as one rule: secretlint's profiler keeps marks for each rule of each call, and searches them all.
const preset = {
    messages: {},
    meta: { id: 'recommended', type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
    create(context) {
        const handlers = scanners.map((rule) => rule.create(context, {}));
        return {
            async file(source) {
                for (const handler of handlers)
                    await handler.file?.(source);
            },
        };
    },
};
async function findPatterns(content, path) {
    const { messages } = await (0,_secretlint_core__WEBPACK_IMPORTED_MODULE_0__/* .lintSource */ .n)({
        // Given `.p12`, a rule would read that path from the disk.
        source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
        options: { config: { rules: [{ id: preset.meta.id, rule: preset }] }, noPhysicFilePath: true },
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
