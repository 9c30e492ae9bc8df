export const id = 568;
export const ids = [568];
export const modules = {

/***/ 18568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findPatterns: () => (/* binding */ findPatterns)
});

// EXTERNAL MODULE: ./node_modules/@secretlint/core/module/index.js + 15 modules
var core_module = __webpack_require__(86707);
// EXTERNAL MODULE: ./node_modules/@secretlint/profiler/module/node.js + 1 modules
var node = __webpack_require__(806);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./src/text/secrets-addresses.ts

// The password runs to the last "@", because people forget to escape that sign in it.
const LOGIN = /:\/\/([^\s/:"'`]{0,256}):([^\s/"'`]{1,256})@(\[[\da-f:.]+\]|[\w.${}<>%-]+)/gi;
// A name without a dot is a service of a compose file or a workflow.
const LOCAL_HOST = /^([\w-]+(\.local|\.localdomain)?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|.+\.(localhost|(docker|containers)\.internal))$/;
const EXAMPLE_HOST = /(^|\.)(example\.(com|org|net)|example|test|invalid)$/;
const VARIABLE = /\$[{(]|\{[^{}]*\}|^\\?\$(env:)?\w+$|^%(s|v|\w+%|\(\w+\)s)$|^<.*>$|^\[.*\]$|^__\w+__$/;
const FILLER = /^(.)\1*$|^.{0,3}$/;
const EXAMPLE_WORDS = /^((my|your|the|some|db|app|user|name|test|dev|example|sample|dummy|fake|replace|with|change|me|it|here|root|admin|guest|foo|bar|baz|password(123)?|passwd|pass|pwd|secret|api|auth|access|key|token|redacted|x-oauth-basic)[_-]?){1,5}$/i;
/** Whether text in a secret's place only stands for one, like `${TOKEN}`, `<password>` or `changeme`. */
const isPlaceholder = (text) => [VARIABLE, FILLER, EXAMPLE_WORDS].some((pattern) => pattern.test(text));
/** The passwords in addresses of any scheme, except in examples and in addresses that only work on one machine. */
function findPasswords(text) {
    return [...text.matchAll(LOGIN)].flatMap(({ 1: user = '', 2: password = '', 3: written = '', index }) => {
        const host = written.toLowerCase().replace(/[.>}]+$/, '');
        const isPort = /^\d{1,5}[?#,;]/.test(password);
        const isExample = password === user || isPlaceholder(password) || isPlaceholder((0,external_node_querystring_.unescape)(password));
        if (isPort || isExample || LOCAL_HOST.test(host) || EXAMPLE_HOST.test(host))
            return [];
        const start = index + `://${user}:`.length;
        return { start, end: start + password.length, kind: 'password in an address' };
    });
}

;// CONCATENATED MODULE: ./src/text/secrets-lint.ts




// secretlint's profiler has no off switch, and slows each call more than the last by searching all its earlier marks.
node/* secretLintProfiler */.z.mark = () => undefined;
// Left out: the rule that obeys `secretlint-disable` comments, which the author of the text could write, and
// the rules for addresses, which take examples for secrets. `findPasswords` does their work.
const scanners = secretlint_rule_preset_recommend_module/* rules */.a
    .filter(({ meta }) => !/-(filter-comments|basicauth|database-connection-string)$/.test(meta.id))
    .map((rule) => ({ id: rule.meta.id, rule }));
// These findings go by where the text stands, and not by its shape.
const TAKE_ANY_TEXT = ['Npmrc_authToken', 'PackageJSON_xOauthToken', 'IncomingWebhook'];
async function findPatterns(content, path) {
    const { messages } = await (0,core_module/* lintSource */.n)({
        // Only `.json` is passed on as an extension, because for `.p12` a rule would read the file from the disk.
        source: { content, filePath: path, ext: path.endsWith('.json') ? '.json' : '', contentType: 'text' },
        options: { config: { rules: scanners }, noPhysicFilePath: true },
    });
    const found = messages.flatMap(({ range, messageId, data }) => {
        const { start, end } = secretPart(content, range, data);
        const written = content.slice(start, end).trim();
        const isExample = TAKE_ANY_TEXT.includes(messageId) && isPlaceholder(written.replace(/^["']|["']$/g, ''));
        return isExample ? [] : { start, end, kind: messageId };
    });
    return [...found, ...findPasswords(content)];
}
/** The ranges of the AWS and npm rules start at the name before the secret, and Slack's covers a whole address. */
function secretPart(content, [start, end], data) {
    const { KEY, TOKEN, URL } = (data ?? {});
    if (typeof URL === 'string')
        return { start: start + URL.lastIndexOf('/') + 1, end };
    const secret = KEY ?? TOKEN;
    if (typeof secret !== 'string')
        return { start, end };
    const at = content.indexOf(secret, start);
    return at < 0 ? { start, end } : { start: at, end: at + secret.length };
}


/***/ })

};
