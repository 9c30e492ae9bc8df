export const id = 240;
export const ids = [240];
export const modules = {

/***/ 1492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ diffBetween),
/* harmony export */   Hs: () => (/* binding */ hunksOf),
/* harmony export */   Hx: () => (/* binding */ undoing),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   Zl: () => (/* binding */ lineCounts),
/* harmony export */   iv: () => (/* binding */ changesBetween)
/* harmony export */ });
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6185);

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

/***/ 6185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   hc: () => (/* binding */ withPatches),
/* harmony export */   jX: () => (/* binding */ storeBlob)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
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

/***/ 7176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
const TEST_CONFIG = [
    /^(jest|vitest|karma|playwright|cypress|ava|wdio|web-test-runner|protractor|nyc|c8)([.-][\w-]+)*\.(conf|config|workspace|projects|setup)([.-][\w-]+)*\.([cm]?[jt]s|json)$/,
    /^\.(mocharc|nycrc|c8rc|taprc|borp)(\.\w+)?$/,
    /^(mocha\.opts|jasmine\.json|cypress\.json|conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc|\.rspec|\.simplecov)$/,
    /^(phpunit(\.dist)?\.xml(\.dist)?|nextest\.toml|\.?tarpaulin\.toml|testng\.xml|junit-platform\.properties|.+\.runsettings)$/,
];
const TEST_FOLDER = /^(tests?|spec|__(tests?|mocks|snapshots|fixtures)__|test[-_]?(data|suite|cases|fixtures|utils?|helpers?)|e2e|cypress|(unit|integration|e2e|functional|acceptance|smoke|ui)[-_]?tests?|androidtest|.+\.(unit|integration)?tests)$/i;
const TEST_NAME = [
    /[._-](tests?|spec|e2e|cy|test-d|tst)\.[cm]?[jt]sx?$/,
    /^(tests?|spec|test[-_.].+|setupTests)\.[cm]?[jt]sx?$/,
    /^(test_.*|tests?|.*_tests?)\.(py|rb|rs|c|cc|cpp|sh|lua)$/,
    /_(test|spec)\.(go|rb|exs|dart|clj|lua|cr|zig|php)$/,
    /^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.(java|kt|scala|groovy|cs|php|swift)$/,
    /\.(snap|ambr|golden|bats|feature)$/,
];
const DOC_NAME = /\.(md|mdx|markdown|rst|adoc|asciidoc|rdoc|png|jpe?g|gif|svg|webp|ico|pdf)$|^(readme|licen[cs]e|copying|notice|authors|contributors|changelog|changes|history|news)(\.txt)?$/i;
/** What a file is, by its path alone. */
function kindOf(path) {
    const folders = path.split('/');
    const name = folders.pop() ?? '';
    if (TEST_CONFIG.some((pattern) => pattern.test(name)))
        return 'test-config';
    // Maven and Gradle ship all of src/main, whatever its packages and classes are called.
    const main = folders.findIndex((folder, at) => folder === 'main' && folders[at - 1] === 'src');
    const isJvmMain = main >= 0 && /^(java|kotlin|scala|groovy|resources)$/.test(folders[main + 1] ?? '');
    const inTestFolder = (isJvmMain ? folders.slice(0, main) : folders).some((folder) => TEST_FOLDER.test(folder));
    if (inTestFolder) {
        const isFixture = folders.some((folder) => /fixture|snapshot|data/i.test(folder));
        return /^readme(\.\w+)?$/i.test(name) && !isFixture ? 'doc' : 'test';
    }
    if (!isJvmMain && TEST_NAME.some((pattern) => pattern.test(name)))
        return 'test';
    return DOC_NAME.test(name) || (/^docs?$/.test(folders[0] ?? '') && name.endsWith('.txt')) ? 'doc' : 'code';
}


/***/ }),

/***/ 50:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tryCommands: () => (/* binding */ tryCommands)
/* harmony export */ });
/* harmony import */ var _change_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2826);
/* harmony import */ var _evidence_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3410);
/* harmony import */ var _evidence_reports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2237);
/* harmony import */ var _evidence_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1134);
/* harmony import */ var _evidence_worktrees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5101);
/* harmony import */ var _messages_baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8823);
/* harmony import */ var _messages_failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7169);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7821);
/* harmony import */ var _steps_preflight_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9083);
/* harmony import */ var _steps_setup_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4022);
/* harmony import */ var _wiring_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4440);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1361);
/* harmony import */ var _setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6353);













const LAST_LINES = 15;
/** For `doctor --run`: runs set-up and the checks on the last commit, as a task would on its base. */
const tryCommands = (config, redactor, log) => (0,_local_js__WEBPACK_IMPORTED_MODULE_11__/* .inRepository */ .yJ)(async (local) => {
    const { root, folder, repository } = local;
    const base = await (0,_local_js__WEBPACK_IMPORTED_MODULE_11__/* .commitNamed */ .vj)(local, 'HEAD');
    const terms = await (0,_evidence_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .termsAt */ .r)(repository, config, base);
    const machine = { env: process.env, folder, hidden: [root], log, keys: 'environment', toolCache: folder };
    const { roster, sandbox } = (0,_wiring_js__WEBPACK_IMPORTED_MODULE_10__/* .equipment */ .P)(config, machine, redactor);
    const stop = await (0,_steps_preflight_js__WEBPACK_IMPORTED_MODULE_8__/* .preflight */ .M)({ roster, sandbox: sandbox(terms.sandbox), configProblems: [] }, terms);
    if (stop?.kind === 'not-ready')
        return stop.problems.map((text) => (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__/* .problem */ .CC)(`Nothing was run. ${text}`));
    const worktrees = new _evidence_worktrees_js__WEBPACK_IMPORTED_MODULE_4__/* .Worktrees */ .p(repository, folder);
    const runner = {
        ...{ repository, worktrees, sandbox, redactor, signal: (0,_wiring_js__WEBPACK_IMPORTED_MODULE_10__/* .haltOnSignals */ .M)() },
        known: new Map(),
        failedBefore: new Map(),
        shelf: (0,_evidence_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .shelfInMemory */ .l1)(),
        remember: () => undefined,
        log: (_, line) => {
            log(line);
        },
    };
    const baseline = await (0,_evidence_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .checkBase */ .qD)(runner, { base, terms }).finally(() => worktrees.close());
    const changed = await local.ask('status', '--porcelain');
    return [
        ...(changed ? [(0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__/* .note */ .N4)('Set-up and the checks ran on the last commit, without your uncommitted changes.')] : []),
        ...diagnosticsOf(terms, baseline),
    ];
});
const ending = (output) => `Its output ends:\n${output.trimEnd().split('\n').slice(-LAST_LINES).join('\n')}`;
function diagnosticsOf(terms, { failedSetup, checks }) {
    if (failedSetup) {
        const internet = (0,_steps_setup_js__WEBPACK_IMPORTED_MODULE_9__/* .hostsToOpen */ .v)(terms, failedSetup).length > 0
            ? ' `sandbox: { setup: { internet: true } }` opens public hosts to set-up alone.'
            : '';
        const what = `Set-up (\`${terms.setup ?? ''}\`) ${_messages_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .OUTCOME */ .vg[failedSetup.outcome]}.`;
        return [(0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__/* .problem */ .CC)(`${what} ${(0,_messages_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .setupAdvice */ .OT)(terms, failedSetup)}${internet} ${ending(failedSetup.output)}`)];
    }
    return checks.map((check) => {
        const what = `The check ${check.name} (\`${check.command}\`) ${_messages_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .OUTCOME */ .vg[check.outcome]}, in ${(0,_messages_format_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(check.ms)}.`;
        const refused = check.refusedHosts.length > 0
            ? ` The sandbox refused ${check.refusedHosts.join(', ')}; see \`sandbox.hosts\`.`
            : '';
        return (0,_change_results_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(check) ? (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__/* .note */ .N4)(what) : (0,_setup_diagnostic_js__WEBPACK_IMPORTED_MODULE_12__/* .problem */ .CC)(`${what}${refused} ${ending(check.output)}`);
    });
}


/***/ })

};
