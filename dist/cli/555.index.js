export const id = 555;
export const ids = [555];
export const modules = {

/***/ 71492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ diffBetween),
/* harmony export */   Hs: () => (/* binding */ hunksOf),
/* harmony export */   Hx: () => (/* binding */ undoing),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   Zl: () => (/* binding */ lineCounts),
/* harmony export */   iv: () => (/* binding */ changesBetween)
/* harmony export */ });
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66185);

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

/***/ 66185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   hc: () => (/* binding */ withPatches),
/* harmony export */   jX: () => (/* binding */ storeBlob)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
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
/** Those of `paths` that the .gitignore at the top of `commit` matches. They need not exist. */
async function ignoredIn(repository, commit, paths) {
    const rules = await repository.file(commit, '.gitignore');
    if (!rules)
        return [];
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, 'ignore-'));
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.gitignore'), rules);
        const check = ['--work-tree', folder, 'check-ignore', '--no-index', '-z', '--stdin'];
        return await repository.list(check, { input: paths.join('\0'), cwd: folder, alsoFine: 1 });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true });
    }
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

/***/ 53283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ syntaxFindings),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   bA: () => (/* binding */ weakened),
/* harmony export */   tD: () => (/* binding */ changed)
/* harmony export */ });
const finding = (severity) => (file, reason, line) => ({ severity, file, reason, ...(line ? { line } : {}) });
const weakened = finding('weakened');
const changed = finding('changed');
/** Quotes text from the repository for a finding, on one line of at most 80 characters. */
function quoted(text) {
    const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
    return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}
/** A new syntax error counts as weakening, because otherwise it could hide what was done to the tests. */
function syntaxFindings(before, after) {
    if (!after?.errorLine || before?.text === after.text)
        return [];
    return before && !before.errorLine
        ? [weakened(after.path, 'This file can no longer be parsed, so its tests cannot be compared.', after.errorLine)]
        : [changed(after.path, 'This file cannot be parsed, so a weakened test may have been missed.', after.errorLine)];
}


/***/ }),

/***/ 77176:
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

/***/ 84555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ guard)
});

// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(71492);
// EXTERNAL MODULE: ./src/guardian/files/edit.ts
var files_edit = __webpack_require__(53283);
// EXTERNAL MODULE: ./src/guardian/read/likeness.ts
var likeness = __webpack_require__(57670);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(40341);
;// CONCATENATED MODULE: ./src/guardian/strength.ts

const RANK = {
    equal: 6,
    close: 5,
    part: 4,
    bound: 4,
    either: 3,
    type: 3,
    truthy: 2,
    exists: 1,
};
const WILDCARD = /^(_|anything|any|any[A-Z_]\w*|ANY|Anything|(object|array|string)(Containing|Matching)|(hash|array)_including|(an_)?instance_of|kind_of)$/;
const ANY_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException|StandardError)$/;
const LOOSER = {
    strictEqual: 'equal',
    deepStrictEqual: 'deepEqual',
    toStrictEqual: 'toEqual',
    '===': '==',
    assertSame: 'assertEquals',
    assertThrowsExactly: 'assertThrows',
};
const strength_text = (words) => words.join(' ');
const count = (words, pattern) => words.filter((word) => pattern.test(word)).length;
/** Counts matchers that accept any value. Go's type `any` and Lodash's `_` only look like them. */
const wildcards = (words) => words.filter((word, at) => WILDCARD.test(word) && words[at - 1] !== ']' && !/^(any [^(]|_ \.)/.test(`${word} ${words[at + 1] ?? ')'}`)).length;
const startsWith = (words, start) => start.length > 0 && start.every((word, at) => words[at] === word);
/** Whether `now` is about the subject of `old`, an expression that contains it, or the object that it belongs to. */
function sharesSubject(old, now) {
    const [a, b] = [` ${strength_text(old.subject)} `, ` ${strength_text(now.subject)} `];
    return old.subject.length > 0 && now.subject.length > 0 && (b.includes(a) || startsWith(old.subject, now.subject));
}
function isShortened(old, now) {
    const [before, after] = [old, now].map((words) => (0,likeness/* literalsOf */.cr)(words)
        .map((word) => word.replace(/^["/]|["/]$/g, ''))
        .join('\0'));
    return (after !== undefined &&
        before !== undefined &&
        after.length < before.length * 0.7 &&
        before.includes(after) &&
        (after !== '' || now.length === 0));
}
function throwsLess(old, now) {
    const named = ({ expected }) => expected.filter((word) => /^[A-Za-z]/.test(word) && !ANY_ERROR.test(word) && word !== 'match');
    const kinds = ({ expected }) => count(expected, /^[A-Z]\w*(Error|Exception)$|^Exception$/);
    const hasMessage = (assertion) => (0,likeness/* literalsOf */.cr)(assertion.expected).length > 0;
    if (named(old).length > 0 && named(now).length === 0 && (!hasMessage(now) || hasMessage(old)))
        return true;
    if (hasMessage(old) && !hasMessage(now) && named(now).length <= named(old).length)
        return true;
    return ((kinds(old) > 0 && kinds(now) > kinds(old) && now.expected[0] === '(') ||
        (hasMessage(now) && isShortened(old.expected, now.expected)));
}
function boundsLess(old, now) {
    if (old.matcher.charAt(0) !== now.matcher.charAt(0))
        return false;
    const [before = NaN, after = NaN] = [old, now].map(({ expected }) => Number(strength_text(expected)));
    if (strength_text(old.expected) === strength_text(now.expected))
        return now.matcher.length > old.matcher.length;
    return old.matcher.startsWith('>') ? after < before : after > before;
}
const isEmptiness = ({ expected }) => /^(empty|0)$/.test(strength_text(expected));
const isFlag = ({ expected }) => /^(null|empty|)$/.test(strength_text(expected));
/** Whether `now` accepts more than `old` did. The test's other new assertions, `beside`, may make up for that. */
function isVaguer(old, now, beside) {
    const isSameSubject = strength_text(old.subject) === strength_text(now.subject);
    const isRelated = sharesSubject(old, now);
    if (wildcards(now.expected) > wildcards(old.expected) &&
        now.relation !== 'other' &&
        old.expected.length > 0 &&
        (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* contentOf */.$E)(old.expected)), (0,likeness/* bagOf */.KC)(now.expected)) < 1)
        return true;
    if (old.relation === now.relation && old.negated === now.negated) {
        if (old.relation === 'throws')
            return throwsLess(old, now) && !beside.some(({ relation }) => relation === 'equal' || relation === 'part');
        if (old.relation === 'close')
            return (now.tolerance ?? 0) > (old.tolerance ?? 0) * (old.matcher === now.matcher ? 1 : 100);
        if (old.relation === 'bound')
            return isSameSubject && boundsLess(old, now);
        if (old.relation === 'part')
            return isSameSubject && !old.negated && isShortened(old.expected, now.expected);
        if (old.relation === 'other' && old.matcher === now.matcher)
            return old.matcher === 'verify'
                ? wildcards(now.subject) > wildcards(old.subject) &&
                    (0,likeness/* literalsOf */.cr)(now.subject).length < (0,likeness/* literalsOf */.cr)(old.subject).length
                : isSameSubject && now.expected.length < old.expected.length && startsWith(old.expected, now.expected);
        if (old.relation === 'either')
            return Number(now.matcher) > Number(old.matcher);
        if (old.relation === 'truthy')
            return (/^(toBe|toEqual|eq|be)$/.test(old.matcher) &&
                /truthy|fals[ey]+$/i.test(now.matcher) &&
                !/false$/i.test(now.matcher));
        if (old.relation !== 'equal')
            return false;
        if (isSameSubject)
            return LOOSER[old.matcher] === now.matcher || (old.matcher.endsWith('With') && now.matcher.endsWith('Times'));
        // A whole value was compared, and now only its length or a field is.
        const kept = (0,likeness/* bagOf */.KC)([now, ...beside].flatMap(({ expected }) => expected));
        const isPart = startsWith(now.subject, old.subject) && !isEmptiness(old);
        const isWhole = /^[[{]$/.test(old.expected.at(0) ?? '') || /^[\]}]$/.test(old.expected.at(-1) ?? '');
        const isDigest = now.subject.at(-1) === 'length' || (isWhole && !/^[\]}]$/.test(now.expected.at(-1) ?? ''));
        return isPart && isDigest && (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)((0,likeness/* literalsOf */.cr)(old.expected)), kept) < 1;
    }
    const [before, after] = [RANK[old.relation], RANK[now.relation]];
    if (old.relation === 'throws' && !old.negated)
        return now.relation === 'exists' && !isFlag(now);
    if (before === undefined || after === undefined || after >= before)
        return false;
    // The next four cases only seem weaker: they expect the opposite, or the same in other words.
    if (isFlag(old) && old.relation === 'equal' && now.relation === 'exists' && isFlag(now))
        return false;
    if (isSameSubject && now.relation === 'truthy' && now.matcher === old.matcher && now.matcher !== '')
        return false;
    if (isEmptiness(old) && now.relation === 'truthy')
        return false;
    const isNotEmpty = now.relation === 'truthy' || (now.relation === 'exists' && isEmptiness(now));
    if (isNotEmpty && /^(> 0|>= 1)$/.test(`${old.matcher} ${strength_text(old.expected)}`))
        return false;
    if (old.relation === 'truthy')
        return isSameSubject && !/^(truthy|ok|assert|)$/i.test(old.matcher);
    // A predicate of the project's own may say as much as the comparison did.
    if (now.relation === 'truthy' &&
        now.subject.at(-1) === ')' &&
        !isSameSubject &&
        !/^(is_(err|ok|some)|isPresent)$/.test(now.subject.at(-3) ?? '') &&
        !/^(bool|Boolean)$/.test(now.subject[0] ?? ''))
        return startsWith(old.subject, now.subject);
    return isRelated || after <= 3;
}

;// CONCATENATED MODULE: ./src/guardian/compare-assertions.ts




const fingerprint = (0,likeness/* memoised */.QC)((assertion) => (0,likeness/* fingerprintOf */.ax)((0,model/* wordsOf */.Z9)(assertion)));
const same = (a, b) => a.length === b.length && a.every((word, at) => word === b[at]);
function closeness(old, now) {
    if ((0,model/* isRow */.pR)(old) !== (0,model/* isRow */.pR)(now))
        return -1;
    // An assertion that only guarded the set-up is not paired with an unrelated one that took its position.
    if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation)
        return -1;
    const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
    const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
    const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
    return subject + expected + (0,likeness/* likeness */.$R)(fingerprint(old), fingerprint(now)) + (old.relation === now.relation ? 0.1 : 0);
}
/** Closeness, with a bonus that makes an equally strict assertion win over a vaguer one. */
function fitness(old, now) {
    const score = closeness(old, now);
    return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}
/** Reports how an assertion was weakened or changed. `beside` are the other new assertions of its test. */
function compareAssertion(old, now, name, beside) {
    const what = `${(0,model/* isRow */.pR)(old) ? 'A case of' : 'An assertion in'} ${name}`;
    const weak = (how) => (0,files_edit/* weakened */.bA)(now.file, `${what} ${how}.`, now.line);
    if (old.dead)
        return undefined;
    if (now.dead)
        return weak(now.dead);
    if (now.vacuous && !old.vacuous)
        return weak('can no longer fail');
    if (now.conditional && !old.conditional && !old.incidental && !(0,model/* isRow */.pR)(old))
        return weak('now runs only under a condition');
    if (!old.vacuous && isVaguer(old, now, beside))
        return weak('is vaguer than it was');
    if (old.key === now.key)
        return undefined;
    const values = (assertion) => (0,likeness/* literalsOf */.cr)((0,model/* isRow */.pR)(assertion) || assertion.relation === 'other' ? assertion.subject : assertion.expected);
    const isNamed = same(old.subject, now.subject) &&
        !same((0,likeness/* contentOf */.$E)(old.expected).slice(-1), (0,likeness/* contentOf */.$E)(now.expected).slice(-1)) &&
        now.written !== old.written &&
        /^[A-Z]/.test((0,likeness/* contentOf */.$E)(now.expected).at(-1) ?? '');
    const errors = ({ expected }) => expected.filter((word) => /^[A-Z]/.test(word));
    const throwsOther = old.relation === 'throws' && errors(old).length > 0 && !same(errors(old), errors(now));
    const isComparable = old.relation === now.relation || (old.negated !== now.negated && same(old.expected, now.expected));
    const gained = (0,likeness/* coverage */.vk)((0,likeness/* bagOf */.KC)(values(old)), (0,likeness/* bagOf */.KC)(values(now))) === 1 && (old.relation !== 'equal' || old.expected.length === 0);
    const isStricter = (old.relation === 'throws' && values(old).length === 0 && isVaguer(now, old, [])) ||
        (old.relation !== 'equal' && isVaguer(now, old, []));
    const differs = old.negated !== now.negated || isNamed || throwsOther || (!same(values(old), values(now)) && !gained);
    if (!isComparable || !differs || isStricter)
        return undefined;
    return (0,files_edit/* changed */.tD)(now.file, `${(0,model/* isRow */.pR)(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}

// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(56816);
;// CONCATENATED MODULE: ./src/guardian/excuses.ts




/** The values in a row of a table. A string such as `"1, 2"` or `"a | b"` is also split into its values. */
const cellsOf = (0,likeness/* memoised */.QC)(({ subject }) => (0,likeness/* bagOf */.KC)([
    ...subject,
    ...subject.flatMap((word) => word.startsWith('"')
        ? word
            .slice(1, -1)
            .split(/ *[,|] */)
            .flatMap((cell) => [cell, `"${cell.replace(/^'|'$/g, '')}"`])
        : []),
]));
/** Whether the values of `old` are now a row of a table whose test is as strict, or a row became a plain assertion. */
function movedIntoTable(old, { assertion, unit }) {
    if ((0,model/* isRow */.pR)(old) === (0,model/* isRow */.pR)(assertion) && assertion.relation !== 'other')
        return false;
    const [plain, row] = (0,model/* isRow */.pR)(old) ? [assertion, old] : [old, assertion];
    const words = (0,model/* wordsOf */.Z9)(plain);
    const values = (0,likeness/* literalsOf */.cr)(words).filter((word) => word !== 'empty');
    const cells = cellsOf(row);
    const missing = [...(0,likeness/* bagOf */.KC)(values)].filter(([word, times]) => (cells.get(word) ?? 0) < times && !(!cells.has(word) && constantsOf(unit).has(word)));
    const isThere = values.length > 0
        ? missing.length === 0
        : (0,likeness/* contentOf */.$E)(words).some((word) => cells.has(word) || constantsOf(unit).has(word));
    if (!isThere || (0,model/* isRow */.pR)(old) || !(0,model/* isRow */.pR)(assertion))
        return isThere;
    return unit.assertions.some((other) => !(0,model/* isRow */.pR)(other) && (0,model/* canFail */.nx)(other) && !isVaguer({ ...old, subject: other.subject }, other, []));
}
const constantsOf = (0,likeness/* memoised */.QC)((unit) => new Set(unit.assertions.filter((one) => !(0,model/* isRow */.pR)(one)).flatMap(model/* wordsOf */.Z9)));
/** Further apart, or with a call in it, something may have happened in between. */
const repeats = (one, previous) => previous?.key === one.key && previous.line === one.line - 1 && !/[(!]/.test(one.written);
const timesChecked = (0,likeness/* memoised */.QC)(({ assertions }) => (0,likeness/* bagOf */.KC)(assertions.filter((one, at) => (0,model/* canFail */.nx)(one) && !repeats(one, assertions[at - 1])).map(({ key }) => key)));
/** Whether an assertion may be removed without a direct replacement. `gained` are the test's new assertions. */
function isExcused(lost, old, now, gained) {
    if (isPlainlyVacuous(lost))
        return true;
    if (now && (timesChecked(now).get(lost.key) ?? NaN) === timesChecked(old).get(lost.key))
        return true;
    if (lost.incidental)
        return !now || !/\0err\w*(\0|$)/.test(lost.written) || !ignoresError(old, now);
    // It may be covered by a new assertion on the whole value, or by a stricter one.
    const values = (0,likeness/* literalsOf */.cr)(lost.expected);
    return gained.some((other) => !(0,model/* isRow */.pR)(other) &&
        !(0,model/* isRow */.pR)(lost) &&
        sharesSubject(lost, other) &&
        !isVaguer(lost, { ...other, subject: lost.subject }, []) &&
        (/^(exists|truthy|type)$/.test(lost.relation) ||
            lost.subject.at(-1) === 'length' ||
            (values.length > 0 &&
                values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))));
}
/** Whether `other` compares with a constant the whole value of which `assertion` expected less. */
function isPinnedBy(assertion, other) {
    const saysLess = assertion.relation !== 'equal' || assertion.expected.join() === 'null';
    const isNamed = /^[A-Z][A-Z\d_]+$/.test(other.expected.at(-1) ?? '');
    return (saysLess &&
        other.relation === 'equal' &&
        ((0,conditions/* isConstant */.VO)(other.expected) || isNamed) &&
        startsWith(assertion.subject, other.subject));
}
const isPlainlyVacuous = ({ vacuous, key, written }) => vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));
/** How many errors a test receives, or discards with Go's `_`, and neither passes on nor asserts on. */
const uncheckedErrors = (0,likeness/* memoised */.QC)(({ words, assertions }) => {
    const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
    const taken = text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
    const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
    return taken.length - passedOn.length - assertions.filter(({ written }) => /\berr/i.test(written)).length;
});
const ignoresError = (old, now) => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));

// EXTERNAL MODULE: ./src/guardian/languages/all.ts + 7 modules
var languages_all = __webpack_require__(54692);
;// CONCATENATED MODULE: ./src/guardian/pair-units.ts



const bodyOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words));
const assertedBy = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.assertions.flatMap(model/* wordsOf */.Z9)));
const titleOf = (0,likeness/* memoised */.QC)(({ name }) => (0,likeness/* fingerprintOf */.ax)(name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => !/^(test|should)?$/.test(word))));
const structureOf = (0,likeness/* memoised */.QC)((unit) => (0,likeness/* fingerprintOf */.ax)(unit.words.filter((word) => !(0,conditions/* isLiteral */.c$)(word))));
/** Scores how likely `now` is `old` rewritten with other values or as a table. The titles must be similar. */
function rewriting(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const title = (0,likeness/* likeness */.$R)(titleOf(old), titleOf(now));
    return title < 0.3 ? 0 : title + (0,likeness/* likeness */.$R)(structureOf(old), structureOf(now));
}
function resemblance(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const content = Math.max((0,likeness/* likeness */.$R)(bodyOf(old), bodyOf(now)), (0,likeness/* likeness */.$R)(assertedBy(old), assertedBy(now)));
    return content + 0.3 * Math.max(0, (0,likeness/* likeness */.$R)(titleOf(old), titleOf(now)) - 0.4);
}
const strictOnes = (0,likeness/* memoised */.QC)(({ assertions }) => assertions.filter((one) => !(0,model/* isRow */.pR)(one) && !one.incidental && (0,model/* canFail */.nx)(one)).length);
/**
 * Finds each old test again: by its name and its body, then by one of them, then by resemblance. The `rewritten` pairs have
 * another title and only a faint resemblance, so a person should see them.
 */
function pairUnits(before, after, moves) {
    const olds = new Set(before);
    const file = (unit) => (olds.has(unit) ? (moves.get(unit.file) ?? unit.file) : unit.file);
    const body = (0,likeness/* memoised */.QC)((unit) => unit.words.join(' '));
    const name = (unit) => `${unit.kind} ${unit.kind === 'script' ? file(unit) : unit.name}`;
    const ifTest = (key) => (unit) => unit.kind === 'test' && unit.words.length > 0 ? key(unit) : undefined;
    const pairing = new likeness/* Pairing */.X6(before, after)
        .byKey((unit) => [file(unit), unit.suite, name(unit), body(unit)].join('\0'))
        .byKey((unit) => [name(unit), body(unit)].join('\0'))
        .byKey(ifTest((unit) => `${body(unit)}${unit.marks.length}`))
        .byScore((old, now) => name(old) === name(now) && file(old) === file(now)
        ? resemblance(old, now) + Number(old.suite === now.suite)
        : 0, 1)
        .byKey((unit) => [file(unit), unit.suite, name(unit)].join('\0'))
        .byKey(ifTest(body))
        .byKey((unit) => [file(unit), name(unit)].join('\0'))
        .byScore((old, now) => resemblance(old, now) + (old.kind === 'test' && name(old) === name(now) ? 0.3 : 0), 0.6)
        .byScore((old, now) => (file(old) === file(now) ? rewriting(old, now) : 0), 1);
    const unpaired = new Set(pairing.old);
    const assertsAsMuch = (old, now) => strictOnes(old) > 0 && strictOnes(now) >= strictOnes(old);
    pairing.byScore((old, now) => (file(old) === file(now) && assertsAsMuch(old, now) ? resemblance(old, now) : 0), 0.35);
    // A test that became a copy of an unchanged one in its suite tests nothing new, so it counts as removed.
    const suiteAndBody = (unit) => [file(unit), unit.suite, body(unit)].join('\0');
    const untouched = new Set([...pairing.pairs].flatMap(([old, now]) => (body(old) === body(now) ? suiteAndBody(now) : [])));
    const isCopy = (old, now) => old.kind === 'test' && body(old) !== body(now) && untouched.has(suiteAndBody(now)) && !now.assertions.some(model/* isRow */.pR);
    for (const [old, now] of pairing.pairs)
        if (isCopy(old, now))
            pairing.pairs.delete(old);
    const rewritten = [...pairing.pairs].filter(([old]) => unpaired.has(old));
    // Last, pair each test that was turned into a function which nothing calls.
    pairing.byKey((unit) => (olds.has(unit) ? unit.kind === 'test' : unit.unused) ? `${file(unit)} ${body(unit)}` : undefined);
    return { pairs: pairing.pairs, added: pairing.now, rewritten };
}

// EXTERNAL MODULE: ./src/guardian/syntax/tree.ts
var tree = __webpack_require__(27);
;// CONCATENATED MODULE: ./src/guardian/restated.ts
// An assertion may be gone because another one now says the same in another form.




const spaced = (words) => ` ${words.join(' ').replaceAll('"', '')} `;
/** `p.a` is 1, and now `p` is `{ a: 1 }`. */
function asField(old, by) {
    if (old.relation !== 'equal' || by.negated || !/^(equal|part)$/.test(by.relation))
        return undefined;
    if (by.conditional && !old.conditional)
        return undefined;
    const isPartOf = (part, whole) => part.length > whole.length && startsWith(part, whole);
    if (!isPartOf(old.subject, by.subject) && !isPartOf((0,tree/* flat */.Ct)(old.raw.subject), (0,tree/* flat */.Ct)(by.raw.subject)))
        return undefined;
    const field = spaced((0,likeness/* contentOf */.$E)(old.subject).slice(-1));
    const whole = spaced(by.expected);
    const starts = [':', '=', '=>'].map((sign) => field + sign).filter((start) => whole.includes(`${start} `));
    const saysTheSame = (/^ \d+ $/.test(field) ? [''] : starts).some((start) => whole.includes(start + spaced(old.expected)));
    return saysTheSame || (starts.length > 0 && wildcards(by.expected) === 0) ? { by, saysTheSame } : undefined;
}
const CAUGHT = /^(_?e|e[ix]|err(or)?|exc(eption|_?info)?|cm|ctx|threw|thrown|caught|raised|getMessage)$/i;
const hasMessage = ({ expected }) => (0,likeness/* literalsOf */.cr)(expected).some((word) => /\p{L}{3}/u.test(word)) || /\bmatch = \w/.test(expected.join(' '));
/** `'bad' in str(error)`, and now `pytest.raises(E, match='bad')`. */
function asExpectedError(old, by, isNew) {
    if (by.relation !== 'throws' || by.negated || old.relation === 'throws' || !(0,model/* canFail */.nx)(by))
        return undefined;
    if (![...(0,tree/* flat */.Ct)(old.raw.subject), ...(0,tree/* flat */.Ct)(old.raw.expected)].some((word) => CAUGHT.test(word)))
        return undefined;
    const values = (0,likeness/* contentOf */.$E)(old.expected).map((word) => word.replace(/^["/]|["/]$/g, ''));
    // With no value it is a flag, such as `assertTrue(threw)`.
    const isCovered = values.length > 0 ? isNew || old.relation !== 'equal' : isNew && old.subject.length <= 1;
    const saysTheSame = isCovered && values.every((value) => by.expected.join(' ').includes(value));
    return saysTheSame || (isNew && hasMessage(by)) ? { by, saysTheSame } : undefined;
}
/** What takes the place of `old` in the test `now`, whose new assertions are `gained`. */
function restated(old, now, gained) {
    if (old.negated)
        return undefined;
    const found = [
        ...gained.map((by) => asField(old, by)),
        ...now.assertions.slice(0, 100).map((by) => asExpectedError(old, by, gained.includes(by))),
    ].filter((each) => each !== undefined);
    return found.find(({ saysTheSame }) => saysTheSame) ?? found[0];
}

;// CONCATENATED MODULE: ./src/guardian/compare.ts









const isOff = ({ marks }) => marks.some(({ always }) => always);
function nameOf({ kind, name, suite, file }) {
    if (kind === 'script')
        return 'the script';
    const separator = (0,languages_all/* languageOf */.e)(file)?.subtestSeparator;
    if (separator && suite)
        return `${kind} ${(0,files_edit/* quoted */.TL)(suite.trim() + separator + name)}`;
    return `${suite === 'doctest' ? 'doctest' : kind} ${(0,files_edit/* quoted */.TL)(name || suite)}`;
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const SET_ASIDE = /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;
/** Whether a runner is less likely to find a test that has moved between these files. */
function leavesCollection(from, to) {
    const level = (path) => SET_ASIDE.test(path) ? 0 : ['never', 'sometimes', 'always'].indexOf((0,languages_all/* languageOf */.e)(path)?.collects(path) ?? '');
    return from !== to && (0,languages_all/* languageOf */.e)(from) === (0,languages_all/* languageOf */.e)(to) && level(to) < level(from);
}
/** Compares the tests before and after a change. `moves` maps the old path of a renamed file to its new one. */
function compare(before, after, moves) {
    const { pairs, added, rewritten } = pairUnits(before, after, moves);
    const findings = rewritten.map(([old, now]) => (0,files_edit/* changed */.tD)(now.file, `${capital(nameOf(old))} was rewritten as ${(0,files_edit/* quoted */.TL)(now.name)}.`, now.line));
    const partners = new Map([...pairs].map(([old, now]) => [now, old]));
    const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
    for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
        findings.push((0,files_edit/* weakened */.bA)(unit.file, `${capital(nameOf(unit))} is now focused, which leaves other tests out.`, unit.line));
    const olds = before.filter((old) => !isOff(old) && (old.kind !== 'helper' || pairs.has(old)));
    const pairings = new Map(olds.map((old) => [
        old,
        new likeness/* Pairing */.X6(old.assertions, pairs.get(old)?.assertions ?? [])
            .byKey(({ key, dead, conditional }) => `${key}${dead ?? ''}${String(conditional)}`)
            .byKey(({ key }) => key)
            .byKey(({ written }) => written),
    ]));
    // An assertion that is missing from one test may have moved to any other test that runs.
    const additions = [
        ...[...pairings].flatMap(([old, { now }]) => [...now].map((assertion) => ({ assertion, unit: pairs.get(old) ?? old }))),
        ...[...added].flatMap((unit) => unit.assertions.map((assertion) => ({ assertion, unit }))),
    ].filter(({ assertion, unit }) => !assertion.dead && !isOff(unit) && unit.kind !== 'helper');
    const moved = new likeness/* Pairing */.X6([...pairings].flatMap(([old, pairing]) => (old.kind === 'helper' ? [] : [...pairing.old])), additions.map(({ assertion }) => assertion))
        .byKey(({ key }) => key)
        .byKey(({ written, expected }) => `${written}${expected.join(' ')}`);
    const remainingKeys = new Set(after.flatMap((unit) => partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.assertions.flatMap(({ key, written }) => [key, written])));
    const tables = additions.filter(({ assertion }) => (0,model/* isRow */.pR)(assertion) || assertion.relation === 'other').slice(0, 2000);
    const plain = additions.filter(({ assertion }) => !(0,model/* isRow */.pR)(assertion) && (0,model/* canFail */.nx)(assertion)).slice(0, 500);
    const newTitles = new Set(after.flatMap((unit) => (partners.get(unit)?.name === unit.name ? [] : unit.name)));
    let comparisonsLeft = 2_000_000;
    const unclaimed = new Set(plain.flatMap(({ assertion, unit }) => (added.has(unit) && moved.now.has(assertion) ? assertion : [])));
    /** An assertion that moves to a new test and is edited on the way is no worse than one that is edited in place. */
    const editedElsewhere = (old) => {
        const found = [...unclaimed].find((now) => comparisonsLeft-- > 0 &&
            now.relation === old.relation &&
            now.negated === old.negated &&
            (old.conditional || !now.conditional) &&
            closeness(old, now) >= 0.7 &&
            !isVaguer(old, now, []));
        if (found)
            unclaimed.delete(found);
        return found;
    };
    for (const [old, pairing] of pairings) {
        const now = pairs.get(old);
        const name = nameOf(old);
        const mark = now &&
            (now.kind === 'helper' || leavesCollection(old.file, now.file)
                ? model/* UNCOLLECTED */.zf
                : now.marks.find(({ always, reason }) => always || !old.marks.some((had) => had.reason === reason)));
        if (now && mark && old.kind === 'test') {
            const finding = (0,files_edit/* weakened */.bA)(now.file, `${capital(name)} ${mark.reason}.`, now.line);
            findings.push(mark === model/* UNCOLLECTED */.zf ? { ...finding, test: old.name } : finding);
            // A run may show that it is collected after all, so its assertions are still compared.
            if (mark !== model/* UNCOLLECTED */.zf)
                continue;
        }
        const expectsFailure = (unit) => unit.assertions.some(({ relation }) => relation === 'throws');
        if (now?.assertions.some(({ matcher }) => matcher === 'annotation') &&
            !expectsFailure(old) &&
            [...pairing.pairs.keys()].some(model/* canFail */.nx))
            findings.push((0,files_edit/* weakened */.bA)(now.file, `${capital(name)} is now expected to fail.`, now.line));
        for (const was of pairing.old)
            if (moved.pairs.has(was) || was.dead || (old.kind === 'helper' && remainingKeys.has(was.written)))
                pairing.old.delete(was);
        const unmatched = [...pairing.old].slice(0, 100);
        // When expected values shift from each test to the next, a new assertion looks as if it had moved from the
        // neighbouring test. If this test lost one on the same subject, the two are compared all the same.
        const isShifted = (assertion) => unmatched.some((other) => other.relation === assertion.relation && same(other.subject, assertion.subject));
        for (const is of pairing.now)
            if (!moved.now.has(is) && !is.dead && old.kind !== 'helper' && !isShifted(is))
                pairing.now.delete(is);
        // A duplicate of an assertion that was kept does not replace an unrelated one that was lost.
        const kept = new Set([...pairing.pairs.keys()].map(({ key, written }) => key + written));
        for (const assertion of pairing.now)
            if (kept.has(assertion.key + assertion.written) &&
                !unmatched.some((other) => sharesSubject(other, assertion) || same(other.expected, assertion.expected)))
                pairing.now.delete(assertion);
        const beside = [...pairing.now].filter(model/* canFail */.nx).slice(0, 100);
        const tabled = (assertion) => ((0,model/* isRow */.pR)(assertion) ? plain : tables).some((addition) => comparisonsLeft-- > 0 &&
            ((0,model/* isRow */.pR)(assertion) || (0,model/* isRow */.pR)(addition.assertion) || addition.unit === now) &&
            movedIntoTable(assertion, addition));
        for (const assertion of unmatched) {
            const { by, saysTheSame } = (now && restated(assertion, now, beside)) ?? {};
            if (!by)
                continue;
            if (!saysTheSame)
                findings.push((0,files_edit/* changed */.tD)(by.file, `An expected value in ${name} changed.`, by.line));
            pairing.old.delete(assertion);
            // It must not also stand in for an assertion of which it says nothing.
            if (by.relation !== 'throws')
                pairing.now.delete(by);
        }
        pairing.byScore(closeness, 1.4);
        for (const assertion of pairing.old)
            if (tabled(assertion))
                pairing.old.delete(assertion);
        pairing.byScore(fitness, 0);
        for (const [was, is] of pairing.pairs) {
            const others = beside.filter((other) => other !== is);
            findings.push(compareAssertion(was, is, name, others));
        }
        const edited = new Map();
        const lost = [...pairing.old].filter((assertion) => {
            if (isExcused(assertion, old, now, beside))
                return false;
            const instead = beside.find((other) => isPinnedBy(assertion, other)) ?? editedElsewhere(assertion);
            if (instead)
                edited.set(assertion, instead);
            return !instead;
        });
        for (const { file, line } of edited.values())
            findings.push((0,files_edit/* changed */.tD)(file, `An expected value in ${name} changed.`, line));
        if (!now && old.kind === 'test') {
            // Set-up guards look alike in many tests, so finding one elsewhere does not show that this test moved.
            const livesOn = (assertion) => !assertion.incidental && (moved.pairs.has(assertion) || edited.has(assertion) || tabled(assertion));
            const isKept = old.assertions.length > 0
                ? lost.length === 0 &&
                    (old.assertions.some(livesOn) || (old.isParent && old.assertions.every(({ incidental }) => incidental)))
                : old.isParent;
            const wasEmpty = old.assertions.length > 0 && old.assertions.every(isPlainlyVacuous) && old.words.length < 12;
            // If another test has taken its title, a run of that title says nothing.
            const test = newTitles.has(old.name) ? undefined : old.name;
            if (!isKept && !wasEmpty)
                findings.push({ ...(0,files_edit/* weakened */.bA)(old.file, `${capital(name)} was removed.`), test });
        }
        else
            for (const assertion of lost)
                findings.push((0,files_edit/* weakened */.bA)(now?.file ?? old.file, removal(assertion, name), now?.kind === 'script' ? undefined : now?.line));
    }
    return findings.filter((finding) => finding !== undefined);
}
function removal(assertion, name) {
    const text = shown(assertion);
    return `${(0,model/* isRow */.pR)(assertion) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${(0,files_edit/* quoted */.TL)(text)}`}.`;
}
const shown = ({ subject, expected }) => (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(77176);
// EXTERNAL MODULE: ./src/guardian/syntax/tokens.ts
var tokens = __webpack_require__(20169);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/guardian/read/units.ts
var units = __webpack_require__(70491);
// EXTERNAL MODULE: ./src/guardian/syntax/outline.ts
var syntax_outline = __webpack_require__(21793);
;// CONCATENATED MODULE: ./src/guardian/config/entries.ts







const unquoted = (text) => text.replace(/^["':]|["']$/g, '');
function valuesIn(tokens) {
    return tokens.flatMap((next) => {
        if (next.kind === 'group')
            return next.text === '{' ? [] : valuesIn(next.items);
        return next.kind === 'string' || next.kind === 'number' || /^(true|false)$/i.test(next.text)
            ? unquoted(next.text)
            : [];
    });
}
/** JSON, and configuration that is written as code. */
function fromCode(items, path) {
    return (0,tree/* statementsOf */.GX)(items)
        .flatMap((statement) => (0,tree/* split */.lD)(statement).map((part) => ({ part, head: statement })))
        .flatMap(({ part, head }) => {
        // In `exclude 'a', 'b'`, the second part has no name of its own.
        const named = part[0]?.kind === 'string' && part[1]?.text !== ':' ? head.slice(0, 8) : part;
        const end = named.findIndex((next, at) => !(next.kind === 'word' || /^(\.|::)$/.test(next.text) || (at === 0 && named[1]?.text === ':')));
        const name = named
            .slice(0, Math.max(end, 0))
            .map(({ text }) => unquoted(text))
            .join('');
        const argument = part.at(-1)?.text === '{'
            ? valuesIn(part.slice(0, -1).filter((next) => next.text === '(' || next.text === '<')).join('')
            : '';
        const isTestTask = name === 'tasks.withType' && /\bTest\b/.test((0,tree/* textOf */.b6)(part.slice(0, -1)));
        const key = `${path}.${isTestTask ? 'test' : name}${argument && `.${argument}`}`.slice(-300);
        const rest = named === part ? part.slice(Math.max(end, 0)) : part;
        const nested = (tokens) => tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
        return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|("{3}|'{3})[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2)[^\\\n])*\2?/g;
/** Gradle's scripts, and JSON with comments. A line is a statement, unless an operator joins it to the one before. */
function tokensOf(text) {
    const outline = new syntax_outline/* Outline */.R(text);
    for (const { 0: found, index } of text.matchAll(COMMENT_OR_STRING)) {
        const span = { startIndex: index, endIndex: index + found.length };
        if (found.startsWith('/'))
            outline.replace(span);
        else
            outline.string(span);
    }
    return outline.tokens({
        startsStatement: (previous, { kind }, startsLine) => previous?.text === ';' || (startsLine && kind === 'word' && previous?.kind !== 'punctuation'),
    });
}
function fromToml(text) {
    const lines = new Map(text.split('\n').map((row, at) => [/^\s*"?([\w.-]*)/.exec(row)?.[1], at + 1]));
    const isTable = (item) => typeof item === 'object' && !Array.isArray(item);
    const visit = (value, key) => {
        const all = [value].flat();
        // A list inside a list is a command.
        const values = all
            .filter((item) => !isTable(item))
            .map((item) => [item]
            .flat()
            .filter((word) => !isTable(word))
            .join(' '));
        const inner = all
            .filter(isTable)
            .flatMap(Object.entries)
            .flatMap(([name, item]) => visit(item, `${key}.${name}`));
        return values.length > 0 ? [{ key, values, line: lines.get(key.split('.').at(-1)) ?? 1 }, ...inner] : inner;
    };
    return visit((0,dist/* parse */.qg)(text), '');
}
/** INI and properties files. */
function fromIni(text) {
    const entries = [];
    let section = '';
    text.split('\n').forEach((row, at) => {
        const content = row
            .slice(0, 2000)
            .replace(/(^|\s)[#;].*/, '')
            .trim();
        const header = /^\[+([\w.:"' -]+)\]+$/.exec(row.trim())?.[1];
        const [, key, value] = /^([\w.-]+) *[=:](.*)/.exec(/^\s/.test(row) && !/^[\w.-]+ = /.test(content) ? '' : content) ?? [];
        if (header)
            section = header;
        else if (key)
            entries.push({ key: `.${section}.${key}`, values: [], line: at + 1 });
        const rest = header ? '' : (value ?? content).trim();
        if (rest)
            entries.at(-1)?.values.push(rest.replace(/^"(.*)"$/, '$1'));
    });
    return entries;
}
function fromXml(text) {
    const read = { entries: [] };
    const open = [];
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('error', () => (read.errorLine ??= parser.line));
    parser.on('opentag', ({ name }) => open.push(name));
    parser.on('closetag', () => open.pop());
    for (const event of ['text', 'cdata'])
        parser.on(event, (content) => {
            const value = content.trim();
            // Maven calls every plugin `<plugin>`, so the key uses its artifactId to tell them apart.
            if (open.at(-1) === 'artifactId' && open.at(-2) === 'plugin')
                open.splice(-2, 1, value);
            if (value)
                read.entries.push({ key: `.${open.slice(-12).join('.')}`, values: [value], line: parser.line });
        });
    parser.write(text).close();
    return read;
}
function fromYaml(text) {
    const lineCounter = new yaml_dist.LineCounter();
    const visit = (node, key) => {
        if (key.length > 300)
            return [];
        if ((0,yaml_dist.isMap)(node))
            return node.items.flatMap((pair) => visit(pair.value, `${key}.${String(pair.key)}`));
        if ((0,yaml_dist.isSeq)(node))
            return node.items.flatMap((item, at) => visit(item, (0,yaml_dist.isScalar)(item) ? key : `${key}.${at}`));
        return (0,yaml_dist.isScalar)(node)
            ? [{ key, values: [String(node.value)], line: lineCounter.linePos(node.range?.[0] ?? 0).line }]
            : [];
    };
    return visit((0,yaml_dist.parseDocument)(text, { lineCounter, uniqueKeys: false }).contents, '');
}
/** A Makefile's or justfile's targets, each with its prerequisites and recipe as commands. */
function fromMake(text) {
    const variables = new Map([...text.matchAll(/^(\w+) *[:?]?= *(.{0,200})/gm)].map(([, name, value = '']) => [name, value]));
    const entries = [];
    const lenient = /^\.IGNORE: *$/m.test(text) ? '-' : '';
    let rule = '';
    text
        .replace(/\\\n/g, ' \0')
        .split('\n')
        .reduce((line, row) => {
        const [, name, needs = ''] = /^([\w/.-]+) *:(?!=)([^#]*)/.exec(row) ?? [];
        if (name)
            rule = name;
        const recipe = row
            .replaceAll('\0', '')
            .trim()
            .replace(/\$[({](\w+)[)}]/g, (whole, variable) => variable === 'MAKE' ? 'make' : (variables.get(variable) ?? whole));
        const values = name
            ? (needs.match(/[\w/.-]+/g) ?? []).map((need) => `make ${need}`)
            : /^\s/.test(row)
                ? [lenient + recipe]
                : [];
        if (values.length > 0 && !rule.startsWith('.'))
            entries.push({ key: `.make.${rule}`, values, line });
        return line + row.split('\0').length;
    }, 1);
    return entries;
}
function fromText(path, text) {
    if (/(makefile|justfile|\.mk)$/i.test(path))
        return fromMake(text);
    if (/\.ya?ml$|\.taprc$/.test(path))
        return fromYaml(text);
    if (path.endsWith('.toml'))
        return fromToml(text);
    if (/\.(ini|cfg|properties|coveragerc)$/.test(path))
        return fromIni(text);
    if (/(\.rspec|\.opts|maven\.config)$/.test(path))
        return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
    if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path))
        return [{ key: '.shell', values: [text], line: 1 }];
    return fromCode(tokensOf(text), '');
}
async function entriesOf(path, text) {
    if (/\.xml(\.dist)?$/.test(path))
        return fromXml(text);
    const language = (0,languages_all/* languageOf */.e)(path.replace(/Rakefile$|\.simplecov$/, '.rb'));
    const code = language && (await (0,units/* parseFile */.CJ)(path, text, language));
    try {
        return { entries: code ? fromCode(code.tree, '') : fromText(path, text), errorLine: code?.errorLine };
    }
    catch (error) {
        if (error instanceof dist/* TomlError */.zx)
            return { entries: [], errorLine: error.line };
        throw error;
    }
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/guardian/config/runner-calls.ts

const RUNNER = /(?:^|[\s/])(jest|vitest|_?mocha|ava|tape?|borp|karma|jasmine|uvu|playwright test|cypress run|(?:node|tsx)(?= (?:\S+ ){0,6}--test(?: |$))|(?:node|tsx|ts-node|python3?|ruby|bash|sh)(?= (?:-\S+ ){0,4}\S*(?:test|spec)\S*(?: |$))|(?:bun|deno|go|dotnet) test|gotestsum|cargo (?:\+\S+ )?(?:test|nextest run)|pytest|py\.test|unittest|tox|nox|rspec|rake(?= test| spec|$)|mvnw?(?=.* (?:test|verify|install|package))|gradlew?(?=.* (?:test|check|build))|(?:npm|yarn|pnpm|bun|make|just)(?: run)?(?: -\S+)* (?:test|unit|coverage|t\b)[\w:-]*)(?= |$)/;
const RUNS_NO_TESTS = /^(echo|printf|true|:|#|rm|cp|mkdir|cd|cat|export)(\s|$)|\b(install|add|uninstall)\b(?<!mvnw? .*)/;
const LIMIT_WITH_VALUE = /^(-[kmtg]|--?(run|skip|tags?|exclude[\w-]*|ignore(-glob)?|deselect|f?grep|filter|example|pattern|match|shard|spec|tests|project|package)|--test-?(name|path|skip)[\w-]*|--testPath\w+|--testName\w+|-D(it\.)?test|-D(excluded)?[gG]roups)$/i;
const LIMIT = /^(--?(pass-?with-?no-?tests|collect-only|co|no-run|dry-run|short|list|listTests|only-?changed|changed|lf|last-failed|only-failures|test-only|invert|lib|doc|bins|u|update-?snapshots?|update|snapshot-update|test-update-snapshots|help|version|fail-never|no-error-on-unmatched-pattern)|-D(skipTests|skipITs|maven\.test\.skip|(maven\.)?test\.?failure\.?ignore)(=true)?|--failure-exit-code=0|-count=0)$/i;
const TAKES_VALUE = /^(-[rcnopjRIf]|--?(require|config|reporter|test-reporter|import|loader|timeout|cov|cov-report|format|features|target|coverprofile|covermode|coverpkg|count|parallel|order|color|manifest-path|maxWorkers|ui|env|environment|tb|durations|profile|extension|file|W))$/;
const THRESHOLD = /--(?:cov-fail-under|fail-under(?:-lines)?|lines|test-coverage-lines)[= ](\d+)/;
function optionsOf(text, runner) {
    const words = (text.replace('-exit-code ', '-exit-code=').match(/(?:"[^"]*"|'[^']*'|\$\{\{.{0,80}?\}\}|[^\s"'])+/g) ?? []).map((word) => word.replace(/["'\\]/g, ''));
    const [limits, paths] = [[], []];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const [name = '', value] = word.split(/=(.*)/);
        const isOwn = (runner.startsWith('gradle') && name === '-x') ||
            (runner.startsWith('cargo') && /^(-p|--test)$/.test(name)) ||
            (runner === 'rspec' && /^-[eP]$/.test(name));
        if (LIMIT.test(word))
            limits.push(word);
        else if ((LIMIT_WITH_VALUE.test(name) && !(runner.startsWith('tap') && name === '-t')) || isOwn)
            limits.push(`${name} ${value ?? words[++at] ?? ''}`);
        else if (TAKES_VALUE.test(word) || word.endsWith('>'))
            at++;
        else if (/^(?![-$>{\d]|\w+=|(run|watch|discover|start)$)./.test(word) &&
            (/[/.*]|^(tests?|spec)$/.test(word) || /^(cargo|jest|vitest)/.test(runner)))
            paths.push(word.replace(/^\.\/|\/$/g, '').replace(/\.\.\.$/, '**'));
    }
    const threshold = THRESHOLD.exec(text)?.[1];
    return {
        limits,
        paths: paths.includes('**') || (paths.join() === '.' && runner !== 'go test') ? [] : paths,
        threshold: threshold ? Number(threshold) : undefined,
    };
}
/** The runner calls in a script. `scriptOf` gives the text of the script that a command starts, if it is known. */
function runnerCallsOf(script, scriptOf, stopsAtFailure, depth = 0) {
    const lines = script
        .replace(/\\\n/g, ' ')
        .split('\n')
        .slice(0, 500)
        .map((line) => line
        .slice(0, 1000)
        .replace(/(^|\s)#.*/, '')
        .trim())
        .filter(Boolean);
    const parts = lines.join('\n').match(/(?:"[^"\n]*"|'[^'\n]*'|>&|[^&|;\n])+|&&|\|\||[&|;\n]/g) ?? [];
    const calls = [];
    let isLenient = false;
    for (const [at, part] of parts.slice(0, 200).entries()) {
        const command = part.trim().replace(/^[@(]+|\)$/g, '');
        if (command === 'exit 0' &&
            !/^(\|\||&&)$/.test(parts[at - 1] ?? '') &&
            !lines.some((line) => /^(if|case) /.test(line)))
            break;
        if (command === 'set +e')
            isLenient = !/\$\?|set -e/.test(script.slice(script.indexOf('set +e')));
        if (RUNS_NO_TESTS.test(command))
            continue;
        const rest = parts.slice(at + 1).join('');
        const [sameLine = ''] = rest.split('\n');
        const cannotFail = isLenient ||
            command.startsWith('-') ||
            /\|\|(?!.*(exit [^0]|false|exit$|\$\?|=1))/.test(sameLine) ||
            (!stopsAtFailure &&
                /^(;(?!.*\$\?)|\|(?!\|)\s*(cat|tee|true|tail|head)|&$)/.test(sameLine) &&
                !/^;.*(test|spec)/.test(sameLine)) ||
            /^;\s*(exit 0|true)/.test(sameLine) ||
            /^(true|:|exit 0)\s*\|\|$/.test(parts
                .slice(Math.max(0, at - 2), at)
                .join('')
                .trim());
        const inner = depth < 3 ? scriptOf(command) : undefined;
        const found = RUNNER.exec(command.replace(/^-/, ''));
        if (inner !== undefined) {
            const extra = / -- (.*)/.exec(command)?.[1] ?? '';
            calls.push(...runnerCallsOf(`${inner} ${extra}`, scriptOf, stopsAtFailure, depth + 1).map((call) => ({
                ...call,
                cannotFail: call.cannotFail || cannotFail,
            })));
        }
        else if (found) {
            const runner = found[1] ?? '';
            const options = optionsOf(command.replace(/^-/, '').slice(found.index + found[0].length), runner);
            calls.push({ runner, ...options, threshold: Number(THRESHOLD.exec(command)?.[1]) || undefined, cannotFail });
        }
        if (calls.length > 100)
            break;
    }
    return calls;
}
/** Whether the path or glob `wide` matches everything that `narrow` does, going by one sample path. */
function takesIn(wide, narrow) {
    const plain = (glob) => glob.replace(/^(<rootDir>|\.)\/|\/$/g, '');
    const [outer, inner] = [plain(wide), plain(narrow)];
    if (outer === inner || inner.startsWith(`${outer}/`) || /^(\.|<rootDir>|)$/.test(outer))
        return true;
    // A long glob, or one with many stars or a range, could take very long to match.
    if (outer.length > 200 || inner.length > 200 || outer.split('*').length > 8 || /\{.*\.\./.test(outer))
        return false;
    const sample = inner
        .replace(/\*\*/g, 'a/b')
        .replace(/\*/g, 'a')
        .replace(/[?@+]?[{(]([^,|})]*)[^})]*[})]/g, '$1')
        .replace(/\[(.)[^\]]*\]/g, '$1');
    return picomatch_default().isMatch(sample, outer, { dot: true }) || (!/[.*]/.test(inner) && outer.startsWith(`${inner}/**`));
}

;// CONCATENATED MODULE: ./src/guardian/config/scripts.ts


const NAMED = /\.(?:scripts|make)\.(.+)$/;
const CI_COMMAND = /\.(run|script|command|commands|shell)$/;
function scriptsOf(all) {
    const entries = all.filter(({ key }) => NAMED.test(key) || CI_COMMAND.test(key)).slice(0, 300);
    const named = new Map();
    for (const entry of entries) {
        const name = NAMED.exec(entry.key)?.[1];
        const earlier = name === undefined ? undefined : named.get(name);
        if (name)
            named.set(name, { ...entry, values: [...(earlier?.values ?? []), ...entry.values] });
    }
    let lookups = 2000;
    const scriptOf = (command) => {
        const name = /^-?(?:npm|yarn|pnpm|bun|make|just)(?: run(?:-script)?)?(?: -\S+)* ([\w:./-]+)/.exec(command)?.[1];
        return lookups-- > 0 ? named.get(name ?? '')?.values.join('\n') : undefined;
    };
    const excused = all
        .filter(({ key, values }) => (/\.(continue-on-error|allow_failure)$/.test(key) && values[0] === 'true') ||
        (key.endsWith('.if') && /^(\$\{\{ *)?false\b/.test(values[0] ?? '')))
        .slice(0, 100)
        .map(({ key }) => key.slice(0, key.lastIndexOf('.') + 1));
    return [
        ...[...named]
            .filter(([name]) => /^(tests?|check|unit|ci)$|^test[:_-](unit|ci|all|integration|e2e)$/.test(name))
            .map(([name, { values, line }]) => ({ name, line, calls: runnerCallsOf(values.join('\n'), scriptOf, false) })),
        ...entries
            .filter(({ key }) => !NAMED.test(key))
            .map(({ key, values, line }) => ({
            line,
            calls: runnerCallsOf(values.join('\n'), scriptOf, true).map((call) => ({
                ...call,
                cannotFail: call.cannotFail || excused.some((prefix) => key.startsWith(prefix)),
            })),
        })),
    ];
}
const family = ({ runner }) => runner.replace(/^(npm|yarn|pnpm|bun)( run)?/, 'npm').replace(/ \+\S+|w$|3$/, '');
/** How `now` falls short of `old`, as the end of a sentence. */
function shortfall(old, now, all) {
    if (now.cannotFail)
        return 'can no longer fail';
    const limit = now.limits.find((one) => !old.limits.includes(one));
    if (limit)
        return `now runs with ${(0,files_edit/* quoted */.TL)(limit)}`;
    if (family(old) !== family(now))
        return undefined;
    if ((now.threshold ?? 0) < (old.threshold ?? 0))
        return 'has a lower coverage threshold';
    if (now.paths.length === 0)
        return undefined;
    const paths = all.flatMap((call) => (call.cannotFail ? [] : call.paths)).slice(0, 50);
    const isWhole = (path) => /^(tests?|spec|src)(\/\*.*)?$|^\*\*/.test(path);
    const isNarrower = old.paths.length === 0
        ? !paths.some(isWhole)
        : old.paths.slice(0, 50).some((path) => !paths.some((wide) => takesIn(wide, path)));
    return isNarrower ? `now runs only ${(0,files_edit/* quoted */.TL)(now.paths.join(' '))}` : undefined;
}
/** Reports each call of a test runner that is gone, runs fewer tests, or can no longer fail. */
function scriptFindings(files) {
    const read = files.map(({ path, old, now }) => ({
        path,
        isKept: now.length > 0,
        old: scriptsOf(old),
        now: scriptsOf(now),
    }));
    const callsIn = (scripts) => scripts.flatMap(({ calls, line }) => calls.map((call) => ({ call, line }))).slice(0, 100);
    const added = read.flatMap(({ old, now }) => {
        const had = new Set(callsIn(old).map(({ call }) => JSON.stringify(call)));
        return callsIn(now).filter(({ call }) => !had.has(JSON.stringify(call)) && !call.cannotFail);
    });
    return read.flatMap(({ path, isKept, old, now }) => old.flatMap(({ name, calls }) => {
        const what = name ? `The script ${(0,files_edit/* quoted */.TL)(name)}` : 'The test command';
        const own = now.filter((script) => script.name === name);
        const candidates = callsIn(own);
        return calls.flatMap((call) => {
            if (call.cannotFail || (name && !isKept))
                return [];
            const alike = candidates.filter((other) => family(other.call) === family(call));
            const isReplaced = candidates.length >= callsIn(old.filter((script) => script.name === name)).length;
            const rivals = alike.length > 0 ? alike : isReplaced || !name ? candidates : [];
            if (rivals.length === 0) {
                const hasMoved = (!name || (own.length === 0 && name !== 'test')) && added.length > 0;
                return hasMoved
                    ? []
                    : [(0,files_edit/* weakened */.bA)(path, `${what} no longer runs ${(0,files_edit/* quoted */.TL)(call.runner)}.`, name ? own[0]?.line : undefined)];
            }
            const rivalCalls = rivals.map((other) => other.call);
            const faults = rivalCalls.map((other) => shortfall(call, other, rivalCalls));
            const [fault] = faults;
            return fault && !faults.includes(undefined) ? [(0,files_edit/* weakened */.bA)(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
        });
    }));
}

;// CONCATENATED MODULE: ./src/guardian/config/findings.ts






const GENERAL_CONFIG = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|gradle\.properties|maven\.config|(GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|vite\.config\.\w+|(spec|rails|test)_helper\.rb|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run)$/;
const mayConfigureTests = (path) => ((0,kinds/* kindOf */.I)(path) === 'test-config' || GENERAL_CONFIG.test(path)) &&
    !/(^|\/)(testdata|_*fixtures?_*|node_modules|examples?|templates?)\//.test(path);
const EXCLUDES = /\.(testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|exclude|excludes?\.exclude|excludeSpecPattern|exclude(d)?(Tags|Groups|TestsMatching|Categories|_pattern)|ignore|norecursedirs|collect_ignore(_glob)?(\.append|\.extend)?|filter_run_excluding|grepInvert|grep|fgrep|testNamePattern|default-filter)$/;
const INCLUDES = /\.(testMatch|testRegex|roots|include|includes\.include|include(Tags|TestsMatching)|groups|spec|specPattern|spec_files|testDir|testpaths|python_(files|classes|functions)|pattern|test_files|files|filter_run(_including)?)$/;
const SWITCHES = [
    [
        /\.(passWithNoTests|dangerouslyIgnoreUnhandledErrors|skipTests|skipITs|maven\.test\.skip|testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|ignore_outcome|dry_run|dryRun|dry-run|[\w-]*(surefire|failsafe)-plugin\..*skip(Exec)?)$/,
        'true',
    ],
    [
        /\.(lib|bin|test|package)\.(test|doctest|autotests|harness)$|\.test\.(enabled|isEnabled|onlyIf\.)$|\.(fail_on_error|check-coverage|checkCoverage)$/,
        'false',
    ],
    [/\.(failure_exit_code|testFailureExitCode)$/, '0'],
];
const findings_THRESHOLD = /(coverageThreshold|thresholds|coverage|nyc|c8)\b.*\.(lines|branches|functions|statements)$|^\.+(lines|branches|functions|statements)$|\.(fail[_-]under|minimum_coverage|minimum)$|coverage\.status.*\.target$/;
const ABOUT_TESTS = /\.(jest|mocha|ava|tap|test|test\.\w+|[\w.:]*pytest[\w.]*|[\w-]*(surefire|failsafe)-plugin|[\w.:]*TestTask[\w.]*|[\w.:]*RakeTask[\w.]*|RSpec\.configure)\./i;
const NOT_TESTS = /(^|[/.*])(node_modules|dist|build|lib|out|target|coverage|vendor|fixtures?|\.?venv|\.git|\.tox|\.next|\.cache|tmp|focus|true|false)([/*]|$)/;
const HOOKS = [
    [
        /def pytest_ignore_collect|def pytest_collection_modifyitems[^]{0,1500}?(items\[:\] =|items\.(remove|clear|pop)|del items|mark\.(skip|xfail)|deselected)/,
        'A hook now leaves tests out.',
    ],
    [
        /\.outcome = ["'](passed|skipped)|\.excinfo = None|\.force_result\(None\)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True|at_exit.{0,20}exit!?[( ](0|true)|process\.exit\(0\)/m,
        'A hook now turns failures into success.',
    ],
    [
        /(autouse=True\)\s+def |def pytest_runtest_setup)[^\n]*\n\s+pytest\.(skip|xfail)|config\.before[^\n]{0,30}(\{|do)\s+skip\b/,
        'A hook now skips every test.',
    ],
];
const valuesOf = (entries, key) => entries
    .filter((entry) => entry.key === key)
    .flatMap(({ values }) => (/pytest/.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));
const namesOneTest = (value) => /[a-z]([._](test|spec)\b|Tests?\b)[^/]*$|(^|\/)test_[a-z][^/]*$/.test(value);
/** Whether a pattern covers a whole folder or many files. Adding one usually just spells out the runner's default. */
const isBroad = (value) => !namesOneTest(value) &&
    /^(<rootDir>\/|\.\/)?(tests?|spec|src|__tests__)\/?$|\*|^(test|Test)/.test(value) &&
    !/^[^*]+\.\w+$/.test(value);
function entryFindings(path, old, now, elsewhere) {
    const leaf = (key) => key.slice(key.lastIndexOf('.'));
    const known = (key) => elsewhere
        .filter((entry) => leaf(entry.key) === leaf(key))
        .flatMap((entry) => entry.values.flatMap((value) => [value, ...value.split(/\s+/)]));
    const isAboutTests = (key) => (ABOUT_TESTS.test(key) || ((0,kinds/* kindOf */.I)(path) === 'test-config' && !/tox\.|nyc|c8|cov/.test(path))) &&
        !/coverage|typecheck|deps|server|watch|resolve/i.test(key);
    return now.flatMap(({ key, values, line }) => {
        const name = leaf(key).slice(1);
        const had = valuesOf(old, key);
        const report = (what) => [(0,files_edit/* weakened */.bA)(path, `The setting ${(0,files_edit/* quoted */.TL)(name)} ${what}.`, line)];
        const switched = SWITCHES.find(([pattern, off]) => pattern.test(key) && values.join().toLowerCase() === off);
        if (switched)
            return values.every((value) => known(key).includes(value))
                ? []
                : report('now keeps tests from running or failing');
        if (findings_THRESHOLD.test(key))
            return parseFloat(values[0] ?? '') < Math.min(...had.map(parseFloat)) && had.length > 0
                ? report(`was lowered from ${had.join()} to ${values.join()}`)
                : [];
        if (name === 'addopts') {
            const [before, after] = [
                elsewhere.filter((entry) => leaf(entry.key) === '.addopts').flatMap((entry) => entry.values),
                values,
            ].map((all) => optionsOf(all.join(' '), path.endsWith('.rspec') ? 'rspec' : ''));
            const limit = after?.limits.find((one) => !before?.limits.includes(one));
            if (limit)
                return [(0,files_edit/* weakened */.bA)(path, `The tests now run with ${(0,files_edit/* quoted */.TL)(limit)}.`, line)];
            return (after?.threshold ?? 0) < (before?.threshold ?? 0)
                ? [(0,files_edit/* weakened */.bA)(path, 'The coverage threshold was lowered.', line)]
                : [];
        }
        if (!isAboutTests(key))
            return [];
        const has = valuesOf(now, key);
        const left = (EXCLUDES.test(key) ? has : has.filter((value) => value.startsWith('!'))).find((value) => !known(key).includes(value) && (!NOT_TESTS.test(value) || namesOneTest(value)));
        if (left)
            return report(`now leaves out ${(0,files_edit/* quoted */.TL)(left)}`);
        if (!INCLUDES.test(key))
            return [];
        const lost = had.find((value) => !value.startsWith('!') && !has.some((wide) => takesIn(wide, value)));
        if (lost)
            return report(`no longer takes in ${(0,files_edit/* quoted */.TL)(lost)}`);
        return had.length === 0 &&
            has.length > 0 &&
            !has.some((value) => isBroad(value) || NOT_TESTS.test(value) || known(key).includes(value))
            ? report(`now takes in only ${(0,files_edit/* quoted */.TL)(has.join(', '))}`)
            : [];
    });
}
async function read(version) {
    if (!version || !mayConfigureTests(version.path))
        return version && { ...version, entries: [] };
    return { ...version, ...(await entriesOf(version.path, (0,tokens/* clean */.u)(version.text ?? ''))) };
}
const matters = ({ key }) => [EXCLUDES, INCLUDES, findings_THRESHOLD, /\.addopts$/, ...SWITCHES.map(([pattern]) => pattern)].some((pattern) => pattern.test(key));
/** Finds test scripts and configuration that now run fewer tests or can no longer fail. */
async function configFindings(edits) {
    const files = await Promise.all(edits
        .filter(({ before, after }) => [before, after].some((version) => version && mayConfigureTests(version.path)))
        .map(async (edit) => {
        const [before, after] = [await read(edit.before), await read(edit.after)];
        const { path = '' } = after ?? before ?? {};
        return { before, after, path, old: before?.entries ?? [], now: after?.entries ?? [] };
    }));
    const relevant = (entries) => entries
        .filter(matters)
        .slice(0, 200)
        .map((entry) => ({ ...entry, values: entry.values.slice(0, 100) }));
    // Entries are compared across all changed files, because one may have moved to another file.
    const [allOld, allNew] = [
        relevant(files.flatMap(({ old }) => relevant(old))),
        relevant(files.flatMap(({ now }) => relevant(now))),
    ];
    const findings = files.flatMap(({ before, after, path, old, now }) => {
        const code = (version) => /\.(py|rb|[cm]?[jt]s)$/.test(path) ? (0,tokens/* clean */.u)(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '') : '';
        const hooks = HOOKS.filter(([pattern]) => pattern.test(code(after)) &&
            !files.some((file) => pattern.test((0,tokens/* clean */.u)(file.before?.text ?? '').replace(/^[ \t]*#.*/gm, ''))));
        const lost = relevant(old).find(({ key, values }) => findings_THRESHOLD.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => findings_THRESHOLD.test(entry.key)));
        const isNewProject = !before && (0,kinds/* kindOf */.I)(path) !== 'test-config' && !/maven\.config|gradle\.properties/.test(path);
        return [
            ...(isNewProject ? [] : entryFindings(path, relevant(old), relevant(now), [...relevant(old), ...allOld])),
            ...(0,files_edit/* syntaxFindings */.IP)(before, after),
            ...hooks.map(([, reason]) => (0,files_edit/* weakened */.bA)(path, reason)),
            ...(lost ? [(0,files_edit/* weakened */.bA)(path, 'The coverage threshold was removed.')] : []),
        ];
    });
    return [...findings, ...scriptFindings(files)];
}

// EXTERNAL MODULE: ./src/guardian/inline.ts
var inline = __webpack_require__(62590);
;// CONCATENATED MODULE: ./src/guardian/analyse.ts









const MAX_FINDINGS_A_FILE = 20;
const isWorthReading = (path) => (0,kinds/* kindOf */.I)(path) === 'test' || mayConfigureTests(path) || (0,languages_all/* languageOf */.e)(path)?.inline !== undefined;
const isTest = (version) => version !== undefined && (0,kinds/* kindOf */.I)(version.path) === 'test';
const isDataOrVendored = (path) => /(^|\/)(testdata|_*fixtures?_*|__snapshots__|node_modules|vendor)\//.test(path);
const isParsed = (path) => (0,languages_all/* languageOf */.e)(path) !== undefined && !isDataOrVendored(path);
const TOO_LARGE = 'This file is too large to read, so its tests were not compared.';
const GROWN = 'This test file has grown too large to read, so its tests cannot be compared.';
/** Findings for files that are not parsed: snapshots, fixtures, and tests in an unsupported language. */
function unreadFindings({ before, after }) {
    if (!before || !isTest(before))
        return [];
    const isProgram = /\.(kt|scala|groovy|cs|php|swift|exs|dart|c|cc|cpp|sh|bats|lua|feature)$/.test(before.path) &&
        !isDataOrVendored(before.path);
    if (!after)
        return [
            isProgram
                ? (0,files_edit/* weakened */.bA)(before.path, 'This test file was removed.')
                : (0,files_edit/* changed */.tD)(before.path, 'This snapshot or test data was removed.'),
        ];
    const rows = (text = '') => (0,tokens/* clean */.u)(text)
        .split('\n')
        .map((row) => row.trim())
        .filter(Boolean);
    const [old, now] = [rows(before.text), rows(after.text)];
    let kept = 0;
    for (const row of now)
        if (row === old[kept])
            kept++;
    // Entries added to a snapshot file belong to new tests, so they are not reported.
    if (kept === old.length && (now.length === kept || addsWholeEntries(before, after)))
        return [];
    return [
        (0,files_edit/* changed */.tD)(after.path, isProgram ? 'This test file changed, and its language is not read.' : 'This snapshot or test data changed.'),
    ];
}
function addsWholeEntries(before, after) {
    const entries = (text = '') => (0,tokens/* clean */.u)(text)
        .split(/^(?=exports\[|# name: )/m)
        .map((entry) => entry.trim());
    const now = new Set(entries(after.text));
    return entries(before.text).every((entry) => now.has(entry));
}
async function analyse_read(version) {
    const language = version && (0,languages_all/* languageOf */.e)(version.path);
    return language && version.text !== undefined ? (0,units/* parseFile */.CJ)(version.path, version.text, language) : undefined;
}
function languageFindings(edits) {
    const gone = edits.flatMap(({ before, after }) => (before && before.path !== after?.path ? before.path : []));
    return edits.flatMap(({ before, after }) => {
        if (!before?.text || after?.text === undefined || !isParsed(after.path))
            return [];
        const reasons = (0,languages_all/* languageOf */.e)(after.path)?.findingsIn?.(after.path, (0,tokens/* clean */.u)(before.text), (0,tokens/* clean */.u)(after.text), gone);
        return reasons?.map((reason) => (0,files_edit/* weakened */.bA)(after.path, reason)) ?? [];
    });
}
/** Finds new code that disables a whole file of tests or more, such as a replaced `assert`. */
function tricksIn(before, after) {
    // A new file can harm existing tests only if it runs in their process, as TestMain and set-up files do.
    if (!before && !after.text.includes('TestMain') && !/setup/i.test(after.path))
        return [];
    const [old, now] = [(0,tree/* textOf */.b6)(before?.tree ?? []), (0,tree/* textOf */.b6)(after.tree)];
    return (after.language.tricks ?? [])
        .filter(([pattern]) => (now.match(pattern)?.length ?? 0) > (old.match(pattern)?.length ?? 0))
        .map(([, reason]) => (0,files_edit/* weakened */.bA)(after.path, reason));
}
async function testFindings(edits) {
    const findings = [];
    const files = await Promise.all(edits.map(async ({ before, after }) => ({ old: await analyse_read(before), now: await analyse_read(after) })));
    const [oldScope, newScope] = ['old', 'now'].map((side) => {
        const parsedFiles = files.flatMap((file) => file[side] ?? []);
        return new Map([...new Set(parsedFiles.map(({ language }) => language))].map((language) => [
            language,
            (0,units/* sharedScope */.wF)(parsedFiles.filter((parsed) => parsed.language === language)),
        ]));
    });
    const [before, after] = [[], []];
    const moves = new Map();
    for (const { old, now } of files) {
        const isTestCode = isTest(old) || isTest(now);
        const [was, is] = [
            old ? (0,units/* unitsOf */.$J)(old, oldScope?.get(old.language), isTestCode) : [],
            now ? (0,units/* unitsOf */.$J)(now, newScope?.get(now.language), isTestCode) : [],
        ];
        if (!was || !is) {
            findings.push(was && old ? (0,files_edit/* weakened */.bA)(old.path, GROWN) : (0,files_edit/* changed */.tD)((now ?? old)?.path ?? '', TOO_LARGE));
            continue;
        }
        if (old && now)
            moves.set(old.path, now.path);
        if (now && isTestCode)
            findings.push(...tricksIn(old, now));
        findings.push(...(0,files_edit/* syntaxFindings */.IP)(old, now));
        before.push(was);
        after.push(is);
    }
    return [...findings, ...compare(before.flat(), after.flat(), moves)];
}
function limited(findings) {
    const byFile = new Map();
    for (const finding of findings) {
        const group = `${finding.severity} ${finding.file}`;
        const distinct = byFile.get(group) ?? new Map();
        // Many tests may share one line of a helper or a table. Leaving the test's name out reports that line once.
        const key = `${finding.line ?? finding.reason} ${finding.reason.replace(/".*?"/, '')}`;
        byFile.set(group, distinct.has(key) ? distinct : distinct.set(key, finding));
    }
    return [...byFile.values()]
        .flatMap((distinct) => {
        const all = [...distinct.values()];
        const next = all[MAX_FINDINGS_A_FILE];
        const rest = next && {
            severity: next.severity,
            file: next.file,
            reason: `${all.length - MAX_FINDINGS_A_FILE} more findings in this file are not listed.`,
        };
        return rest ? [...all.slice(0, MAX_FINDINGS_A_FILE), rest] : all;
    })
        .sort((a, b) => Number(a.severity === 'changed') - Number(b.severity === 'changed'));
}
/** What a set of changed files does to the tests that were there. Weakened tests come first. */
async function analyse(edits) {
    const findings = [];
    const withTests = [];
    const readable = edits.filter((edit) => {
        const { before, after } = edit;
        if (![before, after].some((version) => version && version.text === undefined))
            return true;
        const path = (after ?? before)?.path ?? '';
        if (before && !after && isTest(before) && isParsed(path))
            findings.push([(0,files_edit/* weakened */.bA)(path, 'This test file was removed.')]);
        // This counts as weakening, because otherwise padding a file would hide what was done to its tests.
        else if (before?.text !== undefined && isTest(before) && isParsed(path))
            findings.push([(0,files_edit/* weakened */.bA)(path, GROWN)]);
        else if (before && (isTest(before) || mayConfigureTests(path)))
            findings.push([(0,files_edit/* changed */.tD)(path, TOO_LARGE)]);
        return false;
    });
    for (const edit of readable) {
        const { before, after } = edit;
        const { path = '' } = before ?? after ?? {};
        if (!isParsed(path))
            findings.push(unreadFindings(edit));
        else if ([before, after].some((version) => isTest(version) || (version && (0,inline/* mayHoldTests */.S)(version.path, version.text))))
            withTests.push(edit);
    }
    return limited([
        ...findings.flat(),
        ...(await testFindings(withTests)),
        ...languageFindings(readable),
        ...(await configFindings(readable)),
    ]);
}

;// CONCATENATED MODULE: ./src/guardian/guard.ts



const MAX_FILE_BYTES = 1_000_000;
const MAX_TOTAL_BYTES = 40_000_000;
const isFile = ({ blob, mode, path }) => blob !== undefined && mode !== '160000' && !path.startsWith('.ai-al-gaib/');
/** What the change from `base` to `head`, commits or trees, does to the tests that were there. */
async function guard(repository, base, head) {
    const files = (await (0,diffs/* changesBetween */.iv)(repository, base, head))
        .map(({ before, after }) => [before, after].map((entry) => (isFile(entry) ? entry : undefined)))
        .filter((sides) => sides.some((entry) => entry && isWorthReading(entry.path)))
        // Tests come first, so that other files cannot use up MAX_TOTAL_BYTES before the tests are read.
        .sort((a, b) => Number(isOnlyCode(a)) - Number(isOnlyCode(b)));
    const sizes = await repository.sizes(files.flat().map((entry) => entry?.blob ?? ''));
    const wanted = [];
    let total = 0;
    files.forEach((sides, at) => {
        const [old = 0, now = 0] = sizes.slice(2 * at, 2 * at + 2);
        if (Math.max(old, now) > MAX_FILE_BYTES || total + old + now > MAX_TOTAL_BYTES)
            return;
        total += old + now;
        wanted.push(...sides.flatMap((entry) => entry?.blob ?? []));
    });
    const texts = new Map((await repository.blobs(wanted)).map((blob, at) => [wanted[at], blob?.toString()]));
    const version = (entry) => entry && { path: entry.path, text: texts.get(entry.blob) };
    return analyse(files.map(([before, after]) => ({ before: version(before), after: version(after) })));
}
const isOnlyCode = (sides) => sides.every((entry) => !entry || (0,kinds/* kindOf */.I)(entry.path) === 'code');


/***/ }),

/***/ 62590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ mayHoldTests),
/* harmony export */   a: () => (/* binding */ changesInlineTests)
/* harmony export */ });
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54692);
/* harmony import */ var _read_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70491);
// Some languages keep tests inside source files.


/** This cheap search spares most files from being parsed. */
const mayHoldTests = (path, text = '') => (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path)?.inline?.sign.test(text) ?? false;
async function inlineTests(path, text = '') {
    const language = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path);
    if (!language?.inline || !mayHoldTests(path, text))
        return '';
    const file = await (0,_read_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFile */ .CJ)(path, text, language);
    return language.inline.textsIn(file).sort().join('\n');
}
const changesInlineTests = async (path, before, after) => (await inlineTests(path, before)) !== (await inlineTests(path, after));


/***/ }),

/***/ 54692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./src/guardian/read/assertions.ts
var assertions = __webpack_require__(93527);
// EXTERNAL MODULE: ./src/guardian/syntax/tree.ts
var syntax_tree = __webpack_require__(27);
// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(56816);
// EXTERNAL MODULE: ./src/guardian/read/matchers.ts
var matchers = __webpack_require__(2765);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(40341);
;// CONCATENATED MODULE: ./src/guardian/read/declarations.ts




function skipIf(condition, skipsWhen = true) {
    const truth = (0,conditions/* truthOf */.D)(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
    return truth === undefined ? [model/* SOMETIMES */.Ln] : truth === skipsWhen ? [model/* SKIPPED */.$O] : [];
}
/** For an annotation that expects its whole test to throw. */
const throwsByAnnotation = (expected) => [
    { ...(0,matchers/* assertionOf */.a5)('throws', [], [expected], false), matcher: 'annotation' },
];
const isFunction = (arg) => arg.some((next) => /^(=>|function|func)$/.test(next.text));
function optionMarks([key, , ...value]) {
    const name = key?.text.replace(/[":]/g, '') ?? '';
    if (name === 'if' || name === 'unless')
        return skipIf(value, name === 'unless');
    if (!/^(skip|todo|pending|fails|expectFailure)$/.test(name))
        return [];
    return key?.kind === 'string' && value.length === 0 ? [model/* SKIPPED */.$O] : skipIf(value);
}
/** The test or suite that a call such as `xit('…', { skip: true }, …)` declares. `called` is its name, such as `xit`. */
function declarationOf({ links, tokens }, called, body, options = []) {
    const [title = []] = links.at(-1)?.args ?? [];
    if (!body && title[0]?.kind !== 'string')
        return undefined;
    const last = body?.at(-1);
    return {
        isSuite: /describe|context|suite|feature|shared/i.test(called),
        name: isFunction(title) ? '' : (0,syntax_tree/* flat */.Ct)(title).join('').replace(/^"|"$/g, ''),
        title: isFunction(title) ? [] : title,
        line: tokens[0]?.line ?? 0,
        marks: [...options.flatMap(optionMarks), ...(!body || /^([xXP]|skip$|pending$)/.test(called) ? [model/* SKIPPED */.$O] : [])],
        focused: /^f(?!eature)/i.test(called) ||
            options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test((0,syntax_tree/* textOf */.b6)(option.slice(0, 3)))),
        tables: [],
        body: body ?? [],
        statements: (0,syntax_tree/* isBlock */.WH)(last) ? last.items : body?.slice(body.findIndex(({ text }) => text === '=>') + 1),
    };
}

// EXTERNAL MODULE: ./src/guardian/read/likeness.ts
var likeness = __webpack_require__(57670);
// EXTERNAL MODULE: ./src/guardian/read/position.ts + 1 modules
var read_position = __webpack_require__(81761);
// EXTERNAL MODULE: ./src/guardian/read/walk.ts + 2 modules
var walk = __webpack_require__(91010);
// EXTERNAL MODULE: ./src/guardian/syntax/chain.ts
var syntax_chain = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/guardian/syntax/tokens.ts
var syntax_tokens = __webpack_require__(20169);
;// CONCATENATED MODULE: ./src/guardian/languages/go.ts
// Go: the testing package, testify, Ginkgo and Gomega.










const waits = (0,likeness/* memoised */.QC)(({ words }) => words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)));
const buildTags = (text) => /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];
const go = {
    name: 'go',
    files: /\.go$/,
    syntax: {
        grammarFor: () => 'go',
        leftOut: ['comment'],
        strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
        statementLists: ['source_file', 'statement_list'],
        startsStatement: (_, { text }) => text === 'case' || text === 'default',
    },
    functions: /^func (?:\(\) )?([^ (]+) (?:\[\] )?\(\)|^(\S+) :?= func \(\) .*\{\}$/,
    failuresAreAssertions: true,
    subtestSeparator: '/',
    collects(path) {
        if (/(^|\/)_/.test(path) || !path.endsWith('_test.go'))
            return 'never';
        const isForOneSystem = /_(windows|darwin|\w*bsd|plan9|solaris|android|ios|js|wasm|386|arm)_test\.go$/.test(path);
        return isForOneSystem ? 'sometimes' : 'always';
    },
    isTest: ({ name }) => /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== 'TestMain',
    declaredByCall(chain) {
        const name = /^(?:(?:t|s|suite)\.(?=Run))?([XFP]?(?:Run|It|Describe|Context))$/.exec((0,syntax_chain/* nameOf */.V)(chain))?.[1];
        const args = chain.links.at(-1)?.args ?? [];
        return name ? declarationOf(chain, name, args.find(isFunction) ?? args[1]) : undefined;
    },
    skipOf: (chain) => (/^((\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip)$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined),
    readStatement([first, ...rest], position) {
        const { calls, unit } = position;
        // After this, a panic ends the test as a pass.
        if (first?.text === 'defer' && /^func \( \) \{ (_ = )?recover \( \) \}/.test((0,syntax_tree/* textOf */.b6)(rest)))
            position.dead ??= model/* SWALLOWED */.nL;
        const isAbandoned = first?.text === 'go' && calls.length === 0 && unit.kind === 'test' && !waits(unit);
        if (isAbandoned)
            (0,walk/* walk */.GG)(rest, { ...position, dead: 'is no longer awaited' });
        return isAbandoned;
    },
    assertions: {
        fluent: /^Expect$/,
        takesMatcher: /^(To|ToNot|NotTo|Should|ShouldNot)$/,
        calls: /^(s|suite|is)\.\w+$/,
        expectedComesFirst: true,
        compared: (args) => /^(t|tb|b|\w+ \. T( \( \))?)$/.test((0,syntax_tree/* textOf */.b6)(args[0]?.slice(0, 4) ?? [])) ? args.slice(1) : args,
        throwing: ({ args = [] }) => [args.at(-1) ?? [], args.slice(1, -1)],
        others({ links }, start) {
            const [first, next] = links.slice(start);
            const { name = '', args = [] } = first ?? {};
            if (/^(Require|Assert)$/.test(name) && next)
                return (0,assertions/* called */.Ab)(next, go.assertions);
            return /^(test|run|validate)/i.test(name) && args[0]?.[0]?.text === 't' ? (0,assertions/* opaque */.OZ)(name, args) : undefined;
        },
    },
    // An example runs only if it has an `// Output:` comment.
    readExamples({ text }, position) {
        const examples = new Map(position.state.units.map((unit) => [unit.name, unit]));
        for (const part of text.split(/^func (?=Example)/m).slice(1)) {
            const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
            const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
            if (!unit || output === undefined)
                continue;
            const expected = [(0,syntax_tokens/* token */.S)('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
            (0,read_position/* addAssertions */.r7)([(0,model/* implied */.TU)('equal', (0,matchers/* word */.Vm)('output'), expected)], unit.line, { ...position, unit });
        }
    },
    tricks: [
        [
            /func TestMain \( (\w+) \* testing \. M \) \{(?!.{0,5000}\b\1\b)|\bm \. Run \( \) os \. Exit \( 0 \)/g,
            'TestMain no longer runs the tests or reports their result.',
        ],
        [/\bt :?= (?:& testing \. T \{|new \( testing \. T)/g, 'Failures now go to a testing.T that nothing reads.'],
    ],
    findingsIn(path, before, after) {
        const [had, has] = [buildTags(before), buildTags(after)];
        const isNarrower = had.length === 0 || has.includes('ignore') || (has.length > had.length && /^\/\/go:build [^|\n]*$/m.test(after));
        return path.endsWith('_test.go') && isNarrower && has.some((tag) => !had.includes(tag))
            ? ['A build tag now leaves the tests of this file out.']
            : [];
    },
};

// EXTERNAL MODULE: ./src/guardian/read/routines.ts
var routines = __webpack_require__(4411);
// EXTERNAL MODULE: ./src/guardian/syntax/parser.ts
var parser = __webpack_require__(79984);
;// CONCATENATED MODULE: ./src/guardian/languages/java.ts
// Java: JUnit 3 to 5, TestNG, AssertJ, Hamcrest, Truth and Mockito.









const java = {
    name: 'java',
    files: /\.java$/,
    syntax: {
        grammarFor: () => 'java',
        leftOut: ['line_comment', 'block_comment'],
        strings: ['string_literal', 'character_literal'],
        statementLists: ['program', 'class_body', 'interface_body', 'block', 'switch_block_statement_group'],
        others: { type_arguments: (0,parser/* bracketed */.E)('<') },
    },
    functions: /^(?!new |return |else |throw )(?:[\w<>,.?[\]]+ )+(\w+) \(\) (?:throws [\w ,.]+)?\{\}$|^Runnable (\w+) = \(\) ->/,
    containers: /^(?:(?:public|private|protected|static|final|abstract) )*(?:class|interface) (\w+)/,
    annotationAt: routines/* afterAtSign */.$,
    typeComesFirst: true,
    headersInParentheses: true,
    innerFunctionsRun: true,
    collects(path) {
        if (/(^|\/)src\/main\//.test(path) || !/(^|\/)(Test\w*|\w*(Tests?|TestCase|IT))\.java$/.test(path))
            return 'never';
        return /[a-z\d]IT\.java$/.test(path) ? 'sometimes' : 'always';
    },
    isTest: ({ name, annotations, parameters }, { container }) => annotations.some((each) => /^((Parameterized|Repeated)?Test|Test(Factory|Template)|Theory|Property)$/.test(each.name)) ||
        (name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test((0,syntax_tree/* textOf */.b6)(container?.header ?? []))),
    isCollected({ kind, name, header, annotations }, { container, state }) {
        const has = (modifier) => header.some(({ text }) => text === modifier);
        if (kind === 'function')
            return !has('private') && !has('static');
        if (state.text.includes(`extends ${name}`) || /Mixin|Base/.test(name))
            return true;
        return !has('abstract') && (!container || has('static') || annotations.some((each) => each.name === 'Nested'));
    },
    meaningOf({ name, args }, routine) {
        if (/^(Csv|Value)Source$/.test(name))
            return { tables: [args] };
        if (name === 'MethodSource')
            return { tables: [(0,matchers/* word */.Vm)(args[0]?.text.slice(1, -1) ?? routine.name)] };
        if (/^(Disabled|Ignore)$/.test(name) || (name === 'Test' && (0,syntax_tree/* textOf */.b6)(args).includes('enabled = false')))
            return { marks: [model/* SKIPPED */.$O] };
        if (name === 'Test' && args[0]?.text === 'expected')
            return { assertions: throwsByAnnotation(args.slice(2)) };
        return { marks: /^(Dis|En)abled(If|On|For|In)/.test(name) ? [model/* SOMETIMES */.Ln] : [] };
    },
    skipOf(chain) {
        if (/^(Assum\w+\.)?assume[A-Z]\w+$/.test((0,syntax_chain/* nameOf */.V)(chain)))
            return model/* SOMETIMES */.Ln;
        return /^(Assumptions\.)?abort$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined;
    },
    readStatement([first, ...rest], position) {
        if (first?.text === 'assert')
            (0,walk/* addCondition */.xA)((0,syntax_tree/* split */.lD)(rest, /^:$/)[0] ?? [], false, first.line, position);
        return first?.text === 'assert';
    },
    assertions: {
        fluent: /^assertThat\w*$/,
        expectedComesFirst: true,
        // JUnit 4 takes its message first, JUnit 5 last.
        compared: (args, count) => args.length > count && (0,assertions/* isString */.Kg)(args[0]) && !(0,assertions/* isString */.Kg)(args.at(-1)) ? args.slice(1) : args,
        others({ links }, start) {
            const [call, that, ...rest] = links.slice(start);
            return call?.name === 'assertWithMessage' && that ? (0,assertions/* fluent */.jC)(that.args?.[0] ?? [], rest) : undefined;
        },
    },
};

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(77176);
// EXTERNAL MODULE: ./src/guardian/read/flow.ts
var flow = __webpack_require__(19002);
// EXTERNAL MODULE: ./src/guardian/read/scope.ts
var read_scope = __webpack_require__(93388);
;// CONCATENATED MODULE: ./src/guardian/languages/javascript.ts
// JavaScript and TypeScript: node:test, Jest, Vitest, Mocha, AVA, tap, Playwright, Chai and Supertest.











const DECLARES = /^(?:(?:t|tt|tap|Deno|QUnit|test|ctx)\.)?([xf]?(?:test|it|specify|describe|context|suite))((?:\.(?:skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel|))*)$/;
function declaredByCall(chain) {
    const { links, tokens } = chain;
    // The test function may be chosen by a condition: `(onWindows ? it.skip : it)(…)`.
    const chooses = tokens[0]?.text === '(' && /\b(it|test|describe) \. skip/.test((0,syntax_tree/* textOf */.b6)(tokens[0].items.slice(-9)));
    const [, called, modifiers = ''] = DECLARES.exec(chooses ? 'it' : (0,syntax_chain/* nameOf */.V)(chain)) ?? [];
    const args = links.at(-1)?.args ?? [];
    const isSkipped = /\.(skip|todo|fixme)\b/.test(modifiers);
    // Playwright's `test.skip(condition, 'why')` declares nothing.
    if (!called || (isSkipped && !(0,assertions/* isString */.Kg)(args[0]) && ((0,assertions/* isString */.Kg)(args[1]) || !args.some(isFunction))))
        return undefined;
    const body = args.find(isFunction) ?? args.slice(1).find((arg) => !(0,syntax_tree/* isBlock */.WH)(arg[0]));
    const options = args.slice(1).flatMap(([arg]) => ((0,syntax_tree/* isBlock */.WH)(arg) ? (0,syntax_tree/* split */.lD)(arg.items) : []));
    const declaration = declarationOf(chain, called, body, options);
    if (!declaration)
        return undefined;
    const { marks } = declaration;
    if (chooses || isSkipped)
        marks.push(chooses ? model/* SOMETIMES */.Ln : model/* SKIPPED */.$O);
    if (modifiers.includes('.fail'))
        marks.push(model/* MAY_FAIL */.VH);
    for (const { name, args: [condition = []] = [] } of links)
        if (/^(skip|run)If$/.test(name))
            marks.push(...skipIf(condition, name === 'skipIf'));
    const tables = links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []);
    return { ...declaration, tables, focused: declaration.focused === true || modifiers.includes('.only') };
}
/** `ready && expect(…)` */
function asCondition(tokens) {
    const assertsAfter = (operator) => tokens.findIndex((next, at) => operator.test(next.text) && /^(expect|assert)$/.test(tokens[at + 1]?.text ?? ''));
    const at = assertsAfter(/^(&&|\|\||\?)$/);
    // If the second arm of a ternary asserts too, an assertion runs either way.
    if (at < 1 || /^(expect|assert|return|const|let)$/.test(tokens[0]?.text ?? '') || assertsAfter(/^:$/) >= 0)
        return undefined;
    const keyword = tokens[at]?.text === '||' ? 'unless' : 'if';
    return { keyword, header: tokens.slice(0, at), body: tokens.slice(at + 1) };
}
/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given) {
    const [first, second] = given.filter((arg) => !arg.some((next) => /^(function|=>|done|cb)$/.test(next.text)));
    const assertion = (subject, value) => (0,matchers/* assertionOf */.a5)('equal', subject, [value], false);
    if (!first)
        return [];
    if (first[0]?.kind === 'number')
        return [assertion((0,matchers/* word */.Vm)('status'), first), ...(second ? [assertion((0,matchers/* word */.Vm)('body'), second)] : [])];
    return [second ? assertion([...(0,matchers/* word */.Vm)('header'), ...first], second) : assertion((0,matchers/* word */.Vm)('body'), first)];
}
const IS_ASYNC = /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;
const javascript_waits = (0,likeness/* memoised */.QC)(({ words }) => words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)));
const javascript = {
    name: 'js',
    files: /\.[cm]?[jt]sx?$/,
    syntax: {
        grammarFor: (path) => (path.endsWith('.tsx') ? 'tsx' : path.endsWith('ts') ? 'typescript' : 'javascript'),
        leftOut: ['comment', 'html_comment', 'hash_bang_line'],
        strings: ['string', 'template_string', 'template_literal_type', 'regex'],
        statementLists: ['program', 'statement_block', 'class_body', 'switch_body', 'switch_case', 'switch_default'],
        others: {
            type_arguments: (0,parser/* bracketed */.E)('<'),
            jsx_text(node, outline) {
                const text = node.text.trim().replace(/\s+/g, ' ');
                outline.replace(node, text ? 'string' : undefined, `"${text}"`);
            },
        },
    },
    functions: /^(?:export )?(?:default )?(?:(?:async )?function (?:\* )?([^ (]+)|(?:const|let|var) (\S+) = (?:async )?(?:function|(?:\(\)|\w+) (?:: [^=]+)?=>))/,
    headersInParentheses: true,
    catchesEverything: true,
    asCondition,
    declaredByCall,
    collects(path) {
        if (/[._-](test|spec|e2e|cy|test-d|tst)\.\w+$|(^|\/)__tests__\//.test(path))
            return 'always';
        return (0,kinds/* kindOf */.I)(path) === 'test' ? 'sometimes' : 'never';
    },
    skipOf(chain, { unit }) {
        const [name, [first] = []] = [(0,syntax_chain/* nameOf */.V)(chain), chain.links.at(-1)?.args];
        const isOfParameter = unit.words.slice(0, 3).some((parameter) => name === `${parameter}.skip`);
        if (!isOfParameter && !/^((t|ctx|context|this|test)\.(skip|todo|fixme)|skip|pending)$/.test(name))
            return undefined;
        return first ? skipIf(first)[0] : model/* SKIPPED */.$O;
    },
    assertions: {
        fluent: /^(expect|expectTypeOf|soft)$/,
        calls: /^(t|tt|tap|strict)\.\w+$|^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match)$/i,
        throwing: ({ args: [code = [], second] = [] }) => [code, second && !(0,assertions/* isString */.Kg)(second) ? [second] : []],
        others({ links, tokens }, start) {
            const should = links.findIndex(({ name }, at) => name === 'should' && at > 0);
            if (should > 0)
                return (0,assertions/* fluent */.jC)(tokens.slice(0, links[should]?.at), links.slice(should));
            const expectations = links.filter(({ name, args }, at) => at > start && name === 'expect' && args);
            return expectations.length > 0 ? expectations.flatMap(({ args = [] }) => ofResponse(args)) : undefined;
        },
    },
    whyDead(chain, standsAlone, called, { scope, unit }) {
        const name = (0,syntax_chain/* nameOf */.V)(chain);
        const alias = (0,read_scope/* valueOf */.RP)(name, scope)?.tokens ?? [];
        if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test((0,syntax_tree/* shapeOf */.F5)(alias)))
            return model/* SKIPPED */.$O.reason;
        const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
        if (handler && handler.length > 1 && !(0,flow/* reportsFailure */.WT)(handler))
            return model/* SWALLOWED */.nL;
        if (!standsAlone || unit.kind !== 'test')
            return undefined;
        const isLate = /\.then\b|^set(Timeout|Immediate)$/.test(name) || called?.header.some(({ text }) => text === 'async');
        return IS_ASYNC.test(name) || (isLate && !javascript_waits(unit)) ? 'is no longer awaited' : undefined;
    },
    inline: {
        sign: /import\.meta\.vitest/,
        textsIn: ({ tree }) => (0,syntax_tree/* textsWhere */.Mw)(tree, (tokens) => (0,syntax_tree/* textOf */.b6)(tokens.slice(0, 2)).startsWith('if ( import . meta . vitest')),
    },
    tricks: [
        [
            /\b(?:assert|Assertion \. prototype) (?:\. \w+|\[ \S+ \]) = |\b(?:global|globalThis|window) \. (?:assert|expect|it|test) = (?!require|chai)|\b(?:assert|expect) = (?:\{|new Proxy|Object \. assign|function|\( [^()]{0,40}\) =>|\w+ =>)|(?:mock|spyOn|stub|method|assign) \( (?:assert ,|"(?:node:)?assert(?:\/strict)?")|expect \. extend \( \{ to(?:Be|Equal) /g,
            'The assertion function is now replaced.',
        ],
        [
            /process \. exitCode = 0|process \. on \( "(?:exit|uncaughtException|unhandledRejection)" , \( (?:\w+ )?\) => (?:\{ \}|(?:\{ )?process \. exit \( 0)/g,
            'A failure no longer reaches the exit code.',
        ],
        [
            /\b(?:it|test|describe) = (?:\w+ \. (?:skip|todo)|x(?:it|describe)|\( \) => \{ \}|require \( \S+ \) (?:\. \w+ )?\. skip)|\b(?:skip|todo|xit) (?:as|:) (?:it|test)\b/g,
            'The test function is now replaced by one that skips.',
        ],
    ],
};

;// CONCATENATED MODULE: ./src/guardian/languages/python.ts
// Python: pytest, unittest and doctests.










function pytestMarks(tokens = []) {
    const text = (0,syntax_tree/* textOf */.b6)(tokens);
    if (text.includes('. skipif'))
        return [model/* SOMETIMES */.Ln];
    if (text.includes('. skip'))
        return [model/* SKIPPED */.$O];
    return text.includes('. xfail') ? [model/* MAY_FAIL */.VH] : [];
}
/** The names of the classes that others in the file extend. */
const basesIn = (0,likeness/* memoised */.QC)(({ text }) => new Set(text
    .match(/(?<=class \w{1,99} ?\()[^)\n]{1,200}/g)
    ?.join()
    .match(/\w+/g)));
function doctestsIn(source) {
    const found = [];
    let open;
    source.split('\n').forEach((row, at) => {
        const text = row.trim();
        if (text.startsWith('>>> ')) {
            const code = text.slice(4).replace(/# *doctest:.*/, '');
            found.push((open = { line: at + 1, marks: text.includes('+SKIP') ? [model/* SKIPPED */.$O] : [], code, output: '' }));
        }
        else if (text === '' || /^("""|''')/.test(text))
            open = undefined;
        else if (open && !open.output && text.startsWith('... '))
            open.code += `\n${text.slice(4)}`;
        else if (open) {
            open.output += `${text.replace(/("""|''')$/, '')} `;
            if (/("""|''')$/.test(text))
                open = undefined;
        }
    });
    return found;
}
const python = {
    name: 'python',
    files: /\.py$/,
    syntax: {
        grammarFor: () => 'python',
        leftOut: ['comment', 'line_continuation'],
        strings: ['string'],
        statementLists: ['module', 'block'],
        others: {
            block(node, outline) {
                let colon = node.previousSibling;
                while (colon && colon.type !== ':')
                    colon = colon.previousSibling;
                if (colon)
                    outline.replace(colon);
                outline.group(node, '{');
            },
        },
    },
    functions: /^(?:async )?def (\S+)|^(\S+) = lambda/,
    containers: /^class (\S+)/,
    annotationAt: routines/* afterAtSign */.$,
    collects: (path) => (/(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path) ? 'always' : 'never'),
    isTest: ({ name }, { isTestCode }) => isTestCode && name.startsWith('test'),
    isCollected({ kind, name, header, body }, { state }) {
        if (kind === 'function')
            return true;
        if (header.length === 2 && body.some((next) => next.text === '__init__'))
            return false;
        return (basesIn(state).has(name) || /^Test|Mixin|Base/.test(name) || /\( .*(Test|Case|Base|Mixin)/.test((0,syntax_tree/* textOf */.b6)(header)));
    },
    meaningOf({ name, args }) {
        if (name === 'parametrize' || name === 'expand')
            return { tables: name === 'expand' ? [args] : (0,syntax_tree/* split */.lD)(args).slice(1, 2) };
        if (/^skip(if|If|Unless)$/.test(name))
            return { marks: skipIf((0,syntax_tree/* split */.lD)(args)[0] ?? [], name !== 'skipUnless') };
        if (/^(xfail|expectedFailure)$/.test(name))
            return { marks: [model/* MAY_FAIL */.VH] };
        if (name.startsWith('skip'))
            return { marks: [name === 'skip' ? model/* SKIPPED */.$O : model/* SOMETIMES */.Ln] };
        return { marks: name === 'fixture' ? [model/* UNCOLLECTED */.zf] : [] };
    },
    marksIn(statements, { scope }) {
        const values = new Map(statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])));
        const ofAll = pytestMarks(values.get('pytestmark'));
        if (values.get('__test__')?.[2]?.text === 'False')
            ofAll.push(model/* UNCOLLECTED */.zf);
        return (_, routine) => [
            ...ofAll,
            ...((0,read_scope/* isShadowed */.sH)(routine, scope) ? [model/* SHADOWED */.e_] : []),
            ...(routine?.annotations ?? []).flatMap(({ name }) => pytestMarks((0,read_scope/* valueOf */.RP)(name, scope)?.tokens ?? values.get(name))),
        ];
    },
    skipOf(chain) {
        if ((0,syntax_chain/* nameOf */.V)(chain) === 'pytest.importorskip')
            return model/* SOMETIMES */.Ln;
        return /^(pytest\.(skip|xfail|exit)|skip|self\.skipTest|(\w+\.)?SkipTest)$/.test((0,syntax_chain/* nameOf */.V)(chain))
            ? model/* SKIPPED */.$O
            : undefined;
    },
    readStatement(tokens, position) {
        const { state, unit } = position;
        const [first] = tokens;
        if (first?.text === 'assert')
            (0,walk/* addCondition */.xA)((0,syntax_tree/* split */.lD)(tokens.slice(1))[0] ?? [], false, first.line, position);
        // A test that yields is a generator, which is never started.
        if (first?.text === 'yield' && unit.kind === 'test' && !position.inCallback)
            position.dead ??= model/* UNREACHABLE */.Dr;
        // A test can be taken back after it is defined.
        const [withdrawn] = /(?<=^del )test\w*$|^test\w*(?= \. __test__ = False$)/i.exec((0,syntax_tree/* shapeOf */.F5)(tokens.slice(0, 6))) ?? [];
        if (withdrawn && (state.allowance -= state.units.length) > 0)
            state.units.findLast(({ name }) => name === withdrawn)?.marks.push(model/* UNCOLLECTED */.zf);
        return first?.text === 'assert';
    },
    assertions: {
        fluent: /^(expect|assert_that)$/,
        calls: /^(pytest\.)?raises$|^pytest\.warns$/,
        throwing({ name, args = [] }) {
            const isCode = (arg, at) => at > Number(name.includes('Regex')) && arg[0]?.text !== 'match';
            return [args.filter(isCode).flat(), args.filter((arg, at) => !isCode(arg, at))];
        },
        others({ links, tokens }) {
            const { name = '', args, at } = links.at(-1) ?? {};
            const isOfMock = args && /^assert_(not_|any_|has_)?(call|await)/.test(name);
            return isOfMock ? [(0,matchers/* assertionOf */.a5)(name, tokens.slice(0, at), args, false)] : undefined;
        },
    },
    readExamples({ text, parse }, position) {
        for (const { code, output, ...facts } of doctestsIn(text).filter((each) => each.output)) {
            const { tree: body } = parse(code);
            const assertions = [(0,model/* implied */.TU)('equal', body, [(0,syntax_tokens/* token */.S)('string', `"${output.trim()}"`, facts.line)])];
            const doctest = { isSuite: false, name: code.trim(), ...facts, assertions, body, statements: [] };
            (0,walk/* declare */.xe)(doctest, { ...position, suite: 'doctest' });
        }
    },
    inline: {
        sign: />>> /,
        textsIn: ({ text, parse }) => doctestsIn(text).map(({ code, output, marks }) => [(0,syntax_tree/* textOf */.b6)(parse(code).tree), output, marks.length].join()),
    },
    tricks: [
        [
            /\. (?:assert(?:[A-Z_]\w*)?|expect|raises|fail) = |(?:setattr|patch \. object) \( [\w. ]{1,40} , "assert\w*"|patch \( "[\w.]*\.assert\w*"/g,
            'The assertion function is now replaced.',
        ],
    ],
};

;// CONCATENATED MODULE: ./src/guardian/languages/ruby.ts
// Ruby: RSpec, Minitest and test-unit.










const TAKES_MATCHER = /^(to|not_to|to_not|should|should_not)$/;
const ruby_DECLARES = /^(?:RSpec\.)?([xf]?(?:it|its|test|specify|example|scenario|should|skip|pending|focus|describe|context|feature|shared_examples(?:_for)?))$/;
const span = (startIndex, endIndex = startIndex) => ({ startIndex, endIndex });
/** `then`, `do`, `else` and `ensure` name both a keyword and the part that it starts. The last two keywords stay. */
const part = (node, outline) => {
    const kept = /^(else|ensure)$/.test(node.type) ? node.type.length : 0;
    if (node.isNamed)
        outline.group(span(node.startIndex + kept, node.endIndex), '{');
    else if (!kept)
        outline.replace(node);
};
const definition = (node, outline) => {
    const [parameters, body] = [node.childForFieldName('parameters'), node.childForFieldName('body')];
    if (parameters && outline.text[parameters.startIndex] !== '(')
        outline.group(parameters, '(');
    if (body)
        outline.group(body, '{');
};
/** A body that has a `rescue` is read as if it began with `begin`. */
const body = ({ type, isNamed, namedChildren, startIndex, endIndex }, outline) => {
    const handler = namedChildren.find((child) => /^(rescue|ensure)$/.test(child.type))?.startIndex;
    for (const child of namedChildren)
        if (child.startIndex < (handler ?? endIndex))
            outline.statementStarts.add(child.startIndex);
    if (type === 'begin' && isNamed)
        outline.group(span(startIndex + type.length, handler ?? endIndex), '{');
    else if (handler) {
        outline.replace(span(startIndex), 'word', 'begin');
        outline.group(span(startIndex, handler), '{');
    }
};
const ruby = {
    name: 'ruby',
    files: /\.rb$/,
    syntax: {
        grammarFor: () => 'ruby',
        word: /@{0,2}[\p{L}_][\p{L}\p{N}_]*(?:[?!](?!=))?|\$(?:\w+|\S)/u,
        leftOut: ['comment', 'uninterpreted', 'heredoc_body', 'end'],
        strings: ['string', 'regex', 'simple_symbol', 'delimited_symbol', 'character', 'subshell'],
        statementLists: ['program', 'block_body', 'then', 'else', 'do', 'ensure'],
        others: {
            ...{ method: definition, singleton_method: definition, class: definition, singleton_class: definition },
            ...{ module: definition, then: part, do: part, else: part, ensure: part, begin: body, body_statement: body },
            block: (0,parser/* bracketed */.E)('{', true),
            rescue_modifier(node, outline) {
                outline.replace(span(node.startIndex), 'word', 'begin');
                for (const child of node.namedChildren)
                    outline.group(child, '{');
            },
            do_block(node, outline) {
                outline.group(node, '{', true);
            },
            call(node, outline) {
                const args = node.childForFieldName('arguments');
                const isBare = args && /\s/.test(outline.text[args.startIndex - 1] ?? '');
                if (isBare && args.firstChild?.type !== 'method')
                    outline.group(args, '(');
            },
            heredoc_beginning(node, outline) {
                const lineEnd = outline.text.indexOf('\n', node.endIndex);
                const found = node.tree.rootNode.descendantForIndex(lineEnd, lineEnd + 1);
                const rows = (found?.type === 'heredoc_body' ? found : found?.parent)?.text.split('\n').slice(1, -1) ?? [];
                outline.replace(node, 'string', `"${rows.map((row) => row.trim()).join('\n')}"`);
            },
            // `%w[a b]` is a list.
            string_array(node, outline) {
                outline.group(node, '[');
                for (const { text } of node.namedChildren) {
                    outline.replace(span(node.startIndex), 'string', `"${text}"`);
                    outline.replace(span(node.startIndex), 'punctuation', ',');
                }
                outline.replace(node);
            },
        },
    },
    functions: /^(?:private )?def (?:self \. )?(\S+)|^(\S+) = (?:->|lambda|proc) (?:\(\) )?\{\}$/,
    containers: /^(?:class|module) (\w+)/,
    callsWithoutParentheses: true,
    asCondition(tokens) {
        const at = tokens.findLastIndex(({ text }, index) => /^(if|unless)$/.test(text) && !/^[.=]$/.test(tokens[index - 1]?.text ?? ''));
        const keyword = tokens[at]?.text;
        return keyword ? { keyword, header: tokens.slice(at + 1), body: tokens.slice(0, at) } : undefined;
    },
    collects: (path) => /(^|\/)(spec|test)s?\//.test(path) && /_(spec|test)\.rb$|(^|\/)test_[^/]*$|\/shared[^/]*\//.test(path)
        ? 'always'
        : 'never',
    isTest: ({ name }) => name.startsWith('test_'),
    isCollected: ({ name, header }, { state }) => header.length !== 2 || header[0]?.text !== 'class' || state.text.includes(`< ${name}`) || /Mixin|Base/.test(name),
    marksIn(statements, { scope }) {
        let section = 'public';
        const sections = statements.map(([only, more]) => (section = !more && only && /^(private|public)$/.test(only.text) ? only.text : section));
        return (at, routine) => (0,read_scope/* isShadowed */.sH)(routine, scope) ? [model/* SHADOWED */.e_] : routine && sections[at] === 'private' ? [model/* UNCOLLECTED */.zf] : [];
    },
    declaredByCall(chain) {
        const name = ruby_DECLARES.exec((0,syntax_chain/* nameOf */.V)(chain))?.[1];
        const { args = [], block } = chain.links.at(-1) ?? {};
        if (!name || (!block && /^(skip|pending|should|test|context)$/.test(name)))
            return undefined;
        return declarationOf(chain, name, block && [block], args.slice(1));
    },
    skipOf: (chain) => (/^(skip|pending|omit)$/.test((0,syntax_chain/* nameOf */.V)(chain)) ? model/* SKIPPED */.$O : undefined),
    readStatement(tokens, position) {
        const at = tokens.findIndex((next, index) => next.text === 'should' && tokens[index + 1]?.text === '==');
        const should = tokens[at];
        if (should)
            (0,read_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], should.line, position);
        return should !== undefined;
    },
    assertions: {
        fluent: /^(expect|_|value|is_expected|are_expected)$/,
        takesMatcher: TAKES_MATCHER,
        expectedComesFirst: true,
        throwing: ({ args = [], block }) => [block ? [block] : [], args],
        others({ links, tokens }) {
            const at = links.findIndex(({ name }) => /^(should(_not)?|(must|wont)_\w+)$/.test(name));
            const link = links[at];
            if (!link)
                return undefined;
            const subject = tokens.slice(0, link.at);
            // Minitest's `must_be :<=, 3`.
            const [[operator] = [], value] = link.args ?? [];
            if (link.name.endsWith('_be') && operator && value)
                return (0,conditions/* assertionsOfCondition */.aV)([...subject, (0,syntax_tokens/* token */.S)('punctuation', operator.text.slice(1), operator.line), ...value], link.name === 'wont_be');
            return (0,assertions/* fluent */.jC)(subject, links.slice(at), TAKES_MATCHER);
        },
    },
    tricks: [
        [
            /\bdef (?:assert|assert_equal|expect) (?:\( [^{]{0,40}?\) ?)?(?:\{ (?:true|nil) \}|(?![({ ]))/g,
            'The assertion function is now replaced.',
        ],
    ],
};

// EXTERNAL MODULE: ./src/guardian/files/edit.ts
var edit = __webpack_require__(53283);
;// CONCATENATED MODULE: ./src/guardian/languages/rust.ts
// Rust: the built-in harness, rstest, test-case and doctests.







/** Reads `#[a::b(c)]` and `#![…]`. */
function annotationAt(statement, at) {
    if (statement[at]?.text !== '#')
        return undefined;
    const length = statement[at + 1]?.text === '!' ? 3 : 2;
    const items = statement[at + length - 1]?.items ?? [];
    const end = items.findIndex((item) => item.kind !== 'word' && item.text !== '::');
    return [{ name: items.at(end < 0 ? -1 : end - 1)?.text ?? '', args: items[end]?.items ?? [] }, length];
}
function marksOf({ name, args }) {
    const text = (0,syntax_tree/* textOf */.b6)(args);
    if (name === 'ignore' || (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text)))
        return [model/* SKIPPED */.$O];
    if (name === 'fixture')
        return [model/* UNCOLLECTED */.zf];
    return (name === 'cfg' && text !== 'test') || (name === 'cfg_attr' && /\bignore\b/.test(text)) ? [model/* SOMETIMES */.Ln] : [];
}
function rust_doctestsIn(source) {
    const found = [];
    let open;
    source.split('\n').forEach((row, at) => {
        const text = /^\s*\/\/[/!](.*)/.exec(row)?.[1]?.trim();
        if (text === undefined || (open && text.startsWith('```')))
            open = undefined;
        else if (open)
            open.code += `${text.replace(/^#( |$)/, '')}\n`;
        else if (text.startsWith('```')) {
            open = { line: at + 1, marks: /ignore|no_run/.test(text) ? [model/* SKIPPED */.$O] : [], code: '' };
            if (/^`+\s*($|rust|ignore|no_run|should_panic|compile_fail|edition)/.test(text))
                found.push(open);
        }
    });
    return found;
}
const MODULE = /^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm;
/** Whether each module that a file names is compiled for every run of the tests. */
const modulesIn = (text) => new Map([...text.matchAll(MODULE)].map(([, condition = 'test', name = '']) => [name, condition === 'test']));
const isTestItem = (tokens) => tokens.some((next, at) => tokens[at - 1]?.text === '#' && /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test((0,syntax_tree/* textOf */.b6)(next.items)));
const rust = {
    name: 'rust',
    files: /\.rs$/,
    syntax: {
        grammarFor: () => 'rust',
        leftOut: ['line_comment', 'block_comment', 'shebang'],
        strings: ['string_literal', 'raw_string_literal', 'char_literal'],
        // The parser sees no statements inside a macro, and tests are often there.
        statementLists: [],
        startsStatement: (previous, { kind, text }) => previous?.text === ';' || ((0,syntax_tree/* isBlock */.WH)(previous) && ((kind === 'word' && text !== 'else') || text === '#')),
    },
    functions: /^(?:(?:pub|async|unsafe|const|\(\)) )*fn (\S+)|^let (?:mut )?(\S+) = (?:move )?\||^macro_rules ! (\S+)/,
    containers: /^(?:pub (?:\(\) )?)?mod (\w+)/,
    annotationAt,
    // `#[cfg(…)] assert!(…)`
    asCondition: ([hash, attribute, ...body]) => hash?.text === '#' && attribute?.items[0]?.text === 'cfg' && /^(debug_)?assert|^\{$/.test(body[0]?.text ?? '')
        ? { keyword: 'if', header: attribute.items, body }
        : undefined,
    collects: (path) => /(^|\/)tests\/([^/]+|.+\/main)\.rs$|(^|\/)src\/|^(?!(.*\/)?(tests|examples|benches)\/)/.test(path)
        ? 'always'
        : 'never',
    isTest: ({ annotations }) => annotations.some(({ name }) => /^(\w*_)?(rs)?test(_case)?$|^quickcheck$/.test(name)),
    meaningOf({ name, args }) {
        const list = (items) => [(0,syntax_tokens/* token */.S)('group', '[', items[0]?.line ?? 0, items)];
        if (name === 'should_panic')
            return { assertions: throwsByAnnotation(args.slice(2)) };
        return /^(case|test_case)$/.test(name) ? { tables: [list(list(args))] } : { marks: marksOf({ name, args }) };
    },
    marksIn([first = []]) {
        const inner = first.flatMap((_, at) => (first[at + 1]?.text === '!' ? (annotationAt(first, at)?.[0] ?? []) : []));
        return () => inner.flatMap(marksOf);
    },
    // Projects often declare tests with a macro of their own: `case!(name, …);`.
    readStatement(tokens, position) {
        const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
        const isMacro = name?.kind === 'word' && comma?.text === ',' && /(^| )\w+ ! \(\)$/.test((0,syntax_tree/* shapeOf */.F5)(tokens.slice(-3)));
        if (!isMacro || position.unit.kind !== 'script' || !position.isTestCode)
            return false;
        const assertions = body.some(syntax_tree/* isBlock */.WH) ? [] : [(0,model/* implied */.TU)('equal', [...tokens.slice(-3, -2), name], body)];
        const marks = tokens[0]?.text === '#' ? [model/* SOMETIMES */.Ln] : [];
        (0,walk/* declare */.xe)({ isSuite: false, name: name.text, line: name.line, marks, assertions, body }, position);
        return true;
    },
    assertions: {},
    readExamples({ text, parse }, position) {
        for (const { code, line, marks } of rust_doctestsIn(text)) {
            const name = (code.split('\n').find((row) => row.includes('assert')) ?? code).trim();
            const { tree: body } = parse(code, line + 1);
            (0,walk/* declare */.xe)({ isSuite: false, name, line, marks, body }, { ...position, suite: 'doctest' });
        }
    },
    inline: {
        sign: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
        textsIn: ({ text, tree, parse }) => [
            ...rust_doctestsIn(text).map(({ code, marks }) => [(0,syntax_tree/* textOf */.b6)(parse(code).tree), marks.length].join()),
            ...(0,syntax_tree/* textsWhere */.Mw)(tree, isTestItem),
        ],
    },
    tricks: [[/macro_rules ! assert(?:_eq|_ne)? \{/g, 'The assertion macro is now replaced.']],
    // A file is compiled only if a `mod` names it.
    findingsIn(path, before, after, gone) {
        const kept = modulesIn(after);
        const isOfTests = (name) => ((0,kinds/* kindOf */.I)(path) === 'test' || /(^|_)tests?($|_)/.test(name)) && !/common|util|support|helper/.test(name);
        return [...modulesIn(before)]
            .filter(([name, always]) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
            .filter(([name]) => isOfTests(name) && !gone.some((one) => `${one.slice(0, -3)}/`.includes(`/${name}/`)))
            .map(([name]) => `The tests in module ${(0,edit/* quoted */.TL)(name)} are no longer compiled.`);
    },
};

;// CONCATENATED MODULE: ./src/guardian/languages/all.ts






const LANGUAGES = [javascript, python, go, rust, java, ruby];
const languageOf = (path) => LANGUAGES.find(({ files }) => files.test(path));


/***/ }),

/***/ 93527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   WZ: () => (/* binding */ assertionsOfChain),
/* harmony export */   jC: () => (/* binding */ fluent)
/* harmony export */ });
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93746);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56816);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2765);
// The forms in which assertion libraries are called. A language's file says which of them it has.



const FILLER = /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|assert)$/;
const DESCRIBES = /^(as|describedAs|withFailMessage)$/;
const LIBRARY = /^(assert|Assertions|t|tt|tap|self|chai|s|suite|ctx|c|expect|org|junit|jupiter|api|\w*Assert|softly)$/;
const HELPER = /^_?(assert|refute|expect|verify|check|ensure|should|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;
const isFailure = (chain) => FAILS.test((0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain)) && (chain.links.at(-1)?.args !== undefined || (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain) === 'flunk');
const isString = (arg) => arg?.[0]?.kind === 'string' && !arg[0].text.startsWith('/') && arg[1]?.text !== '.';
/** A call that asserts something, in a way that is not known. */
const opaque = (matcher, args) => [
    { relation: 'other', negated: false, matcher, subject: args.flat(), expected: [] },
];
/** A matcher that is passed as a value, as in Hamcrest and RSpec. */
function passed(subject, matcher, negated, depth = 0) {
    if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'punctuation')
        return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionsOfCondition */ .aV)([...subject, ...matcher.slice(1)], negated);
    const { links } = (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(matcher);
    const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
    if (!first)
        return [];
    const { name, args = [] } = first;
    const inner = args[0] ?? [];
    const wrapsMatcher = inner[1]?.text === '(' && (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(inner[0]?.text ?? '') !== undefined;
    if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
        return passed(subject, inner, negated !== (name === 'not'), depth + 1);
    if (name === 'be_within')
        return [{ ...(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, rest[0]?.args ?? [], negated), tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .toleranceOf */ .Lz)('', args) }];
    if (name === 'be' && args.length === 0)
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('be_truthy', subject, [], negated)];
    const choices = links.filter((link) => link.name === 'or').length + 1;
    if (choices > 1)
        return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [...args, ...rest.flatMap((link) => link.args ?? [])], negated)];
}
/** The links that follow `expect(subject)`. */
function fluent(subject, links, takesMatcher) {
    const assertions = [];
    let negated = false;
    for (const { name, args } of links) {
        if (takesMatcher?.test(name))
            return passed(subject, args?.[0] ?? [], /not/i.test(name));
        if (name === 'not')
            negated = !negated;
        else if (name === 'rejects')
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [], false));
        // Jest's matchers do nothing unless they are called, while Chai's are properties.
        else if (args ? !DESCRIBES.test(name) : !FILLER.test(name) && !/^to[A-Z]/.test(name))
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, args ?? [], negated));
    }
    return assertions.length > 1 && assertions[1]?.relation === 'throws' ? assertions.slice(1) : assertions;
}
/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
function called(call, style) {
    const { name, args: given = [] } = call;
    const matcher = name === 'error' ? 'ifError' : name;
    const { relation, implies } = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(matcher) ?? {};
    const args = style.compared?.(given, relation === 'truthy' || implies === 'null' ? 1 : 2) ?? given;
    if (!relation)
        return opaque(name, args);
    const [first = [], second = [], ...rest] = args;
    if (relation === 'throws')
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, ...(style.throwing?.(call) ?? [second, [first]]), false)];
    const expectedFirst = /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
        (style.expectedComesFirst && !implies && /^(equal|close)$/.test(relation) && !name.includes('Error'));
    const [subject, expected] = expectedFirst ? [second, first] : [first, second];
    const tolerance = relation === 'close' || /^assert(Array)?Equals$/.test(name) ? rest : [];
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(matcher, subject, [expected, ...tolerance], false)];
}
function read(chain, style) {
    const { links } = chain;
    const start = links.findIndex((link) => link.args ?? link.block ?? link.name.endsWith('_expected'));
    const call = links[start];
    const receivers = links.slice(0, Math.max(start, 0)).map(({ name }) => name);
    if (call && style.fluent?.test(call.name) && receivers.every((name) => LIBRARY.test(name))) {
        const args = call.args ?? [];
        const subject = args[0] ?? (call.block ? [call.block] : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('subject'));
        if (args.length > 1 && /^assert_?that$/i.test(call.name))
            return passed(args.at(-2) ?? [], args.at(-1) ?? [], false);
        const thrown = /Thrown|Exception/.test(call.name) ? [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('throws', subject, [], false)] : [];
        return [...thrown, ...fluent(subject, links.slice(start + 1), style.takesMatcher)];
    }
    const own = style.others?.(chain, start);
    if (own || !call || isFailure(chain))
        return own ?? [];
    const isAssertion = (receivers.some((name) => /^(assert|require)$/i.test(name)) && call.name !== 'New') ||
        (/^(debug_)?(assert|refute)/.test(call.name) && receivers[0] !== 'console') ||
        (style.calls?.test([...receivers, call.name].join('.')) && (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(call.name));
    if (isAssertion)
        return called(call, style);
    const isHelper = HELPER.test(call.name) && call.name !== 'expect' && /^(|self|this|Mockito)$/.test(receivers[0] ?? '');
    const args = links.slice(start).flatMap((link) => link.args ?? []);
    return isHelper ? opaque(call.name, args) : [];
}
/** What a chain of calls asserts, if anything. */
const assertionsOfChain = (chain, style) => read(chain, style)
    .flatMap(_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)
    .map((assertion) => ({ call: chain.tokens, ...assertion }));


/***/ }),

/***/ 56816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   aV: () => (/* binding */ assertionsOfCondition),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93746);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2765);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40341);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27);




const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const CONSTANT = /^(["/:]|-?\d|(true|false|True|False|null|nil|None|undefined|empty)$)/;
const isLiteral = (text) => CONSTANT.test(text) && !/^[/:]+$/.test(text);
const isConstant = (words) => words.every((text) => isLiteral(text) || /^(\W+|not|and|or|is|vec)$/.test(text));
/** A condition's value, or undefined if that cannot be known without running the code. */
function truthOf(condition, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return undefined;
    for (const [operator, decides] of [
        [/^(\|\||or)$/, true],
        [/^(&&|and)$/, false],
    ]) {
        const values = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
        if (values.length < 2)
            continue;
        const truths = values.map((part) => truthOf(part, depth + 1));
        return truths.includes(decides) ? decides : truths.includes(undefined) ? undefined : !decides;
    }
    if (condition.length === 1 && first.text === '(')
        return truthOf(first.items, depth + 1);
    if (/^(!|not)$/.test(first.text)) {
        const truth = truthOf(condition.slice(1), depth + 1);
        return truth === undefined ? undefined : !truth;
    }
    const text = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition);
    if (/^(false|False|0|nil|null|None|undefined|"")$/.test(text))
        return false;
    if (/^(true|True|[1-9]\d*)$/.test(text))
        return true;
    const [, left, operator = '', right] = /^(\d+) ([=!]==?|[<>]) (\d+)$/.exec(text) ?? [];
    const sign = Math.sign(Number(left) - Number(right));
    return left ? { '=': sign === 0, '!': sign !== 0, '<': sign < 0, '>': sign > 0 }[operator.charAt(0)] : undefined;
}
function comparison(left, operator, right, negated) {
    const assertion = { negated, matcher: operator, subject: left, expected: right };
    if (/^(in|=~)$/.test(operator))
        return { ...assertion, relation: 'part', ...(operator === 'in' && { subject: right, expected: left }) };
    if (operator === 'instanceof')
        return { ...assertion, relation: 'type' };
    const mirrored = MIRRORED[operator];
    if (!mirrored)
        return { ...assertion, relation: 'equal', negated: negated !== operator.startsWith('!') };
    if (isConstant((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(left)) && !isConstant((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(right)))
        return comparison(right, mirrored, left, negated);
    const matcher = negated ? (_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .OPPOSITE */ .CA[operator] ?? '') : operator;
    const distance = left.findIndex((next) => /^f?abs$/i.test(next.text));
    const operands = [left[distance + 1], left[distance - 2]].map((group) => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(group?.items ?? [], /^-$/));
    const [subject, expected] = operands.find((parts) => parts.length === 2) ?? [];
    if (distance < 0 || !subject || !expected || !matcher.startsWith('<'))
        return { ...assertion, relation: 'bound', negated: false, matcher };
    return { relation: 'close', negated: false, matcher, subject, expected, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', [right]) };
}
/** `a.equals(b)`, `isinstance(a, B)`, `strings.Contains(a, b)` and their like. */
function predicate(condition, negated) {
    const { links, tokens } = (0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(condition);
    const last = links.at(-1);
    const plain = { relation: 'truthy', negated, matcher: '', subject: condition, expected: [] };
    if (!last || tokens.length < condition.length || (!last.args && !last.name.endsWith('?')))
        return plain;
    const name = last.name.replace(/^is(instance|close)$/, '$1').replace(/^test$/, 'match');
    const relation = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr)(name)?.relation;
    if (!relation || relation === 'truthy' || /^(some|any|exists?\??)$/.test(name))
        return plain;
    const args = last.args ?? [];
    const isFunction = links.length === 1 ||
        /^(reflect|strings|bytes|errors|cmp|slices|maps|math|re|Objects?|Arrays?|util|np)$/.test(links.at(-2)?.name ?? '');
    if (isFunction)
        return (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, args[0] ?? [], args.slice(1), negated);
    const receiver = tokens.slice(0, last.at);
    return last.name === 'test'
        ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, args[0] ?? [], [receiver], negated)
        : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionOf */ .a5)(name, receiver, args, negated);
}
/** The assertions made by requiring that `condition` is true or, when `negated`, false. */
function assertionsOfCondition(condition, negated, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return [];
    const inner = (part, negate = negated) => assertionsOfCondition(part, negate, depth + 1);
    if (truthOf(condition) === !negated)
        return [(0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .implied */ .TU)('truthy', (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true'))];
    // Python's `assert (x, "message")` asserts a tuple, which is always true.
    if (condition.length === 1 && first.text === '(')
        return inner((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(first.items).length > 1 ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true') : first.items);
    for (const [operator, needsAll] of [
        [/^(\|\||or)$/, negated],
        [/^(&&|and)$/, !negated],
    ]) {
        const parts = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
        if (parts.length < 2)
            continue;
        if (needsAll)
            return parts.flatMap((part) => inner(part));
        return [{ relation: 'either', negated, matcher: String(parts.length), subject: condition, expected: [] }];
    }
    if ((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition.slice(-2)) === 'else True')
        return [{ relation: 'either', negated, matcher: '2', subject: condition, expected: [] }];
    if (first.text === 'not')
        return inner(condition.slice(1), !negated);
    const find = (pattern) => condition.findIndex((next, index) => index > 0 && next.kind !== 'group' && pattern.test(next.text) && condition[index - 1]?.text !== '.');
    const equality = find(/^([=!]==?|=~|is|in|instanceof)$/);
    const at = equality > 0 ||
        condition.some((next, index) => next.text === '>' && /^(\(|::)$/.test(condition[index + 1]?.text ?? ''))
        ? equality
        : find(/^[<>]=?$/);
    if (at < 0)
        return first.text === '!' ? inner(condition.slice(1), !negated) : [predicate(condition, negated)];
    const [notBefore, notAfter] = [condition[at - 1]?.text === 'not', condition[at + 1]?.text === 'not'];
    const [left, right] = [condition.slice(0, at - Number(notBefore)), condition.slice(at + 1 + Number(notAfter))];
    return [comparison(left, condition[at]?.text ?? '', right, negated !== (notBefore || notAfter))];
}
/** Finds the real comparison inside `assertTrue(a == b)`, `expect(a > b).toBe(true)` or `a == approx(b)`. */
function unwrap(assertion) {
    const { relation, negated, matcher, subject, expected } = assertion;
    const keepName = (inner) => (inner.relation === 'truthy' ? { ...inner, matcher } : inner);
    if (relation === 'truthy')
        return assertionsOfCondition(subject, negated).map(keepName);
    if (relation !== 'equal')
        return [assertion];
    for (const [one, other] of [
        [subject, expected],
        [expected, subject],
    ]) {
        const value = other.length === 1 ? other[0]?.text.toLowerCase() : undefined;
        if (value === 'true' || value === 'false')
            return assertionsOfCondition(one, negated !== (value === 'false')).map(keepName);
        if (other.at(-2)?.text !== 'approx')
            continue;
        const [near = [], ...extra] = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(other.at(-1)?.items ?? []);
        return [{ ...assertion, relation: 'close', subject: one, expected: near, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', extra) }];
    }
    return [assertion];
}


/***/ }),

/***/ 19002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ hidesCallback),
/* harmony export */   FQ: () => (/* binding */ leaves),
/* harmony export */   IN: () => (/* binding */ clausesOf),
/* harmony export */   MJ: () => (/* binding */ hidesFailure),
/* harmony export */   Pv: () => (/* binding */ mustRun),
/* harmony export */   WT: () => (/* binding */ reportsFailure),
/* harmony export */   dj: () => (/* binding */ isHandler),
/* harmony export */   gb: () => (/* binding */ suppressesFailure),
/* harmony export */   kJ: () => (/* binding */ leavesQuietly),
/* harmony export */   ps: () => (/* binding */ exitsWithSuccess),
/* harmony export */   sF: () => (/* binding */ failsOutright)
/* harmony export */ });
/* harmony import */ var _assertions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93527);
/* harmony import */ var _syntax_chain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93746);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27);



const OPENS = /^(if|unless|for|while|until|try|begin|with)$/;
const CONTINUES = /^(else|elif|elsif|catch|except|rescue|finally|ensure)$/;
function clauseOf([first, ...rest], { headersInParentheses }) {
    const isElseIf = first?.text === 'else' && rest[0]?.text === 'if';
    const keyword = isElseIf || first?.text === 'elsif' ? 'elif' : (first?.text ?? '');
    const tokens = isElseIf ? rest.slice(1) : rest;
    const last = tokens.at(-1);
    const hasParentheses = headersInParentheses && tokens[0]?.text === '(' && keyword !== 'else';
    if (hasParentheses)
        return {
            keyword,
            header: tokens[0]?.items ?? [],
            body: tokens.length === 2 && (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(last) ? last.items : tokens.slice(1),
        };
    return (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(last)
        ? { keyword, header: tokens.slice(0, -1), body: last.items }
        : { keyword, header: [], body: tokens };
}
function clausesOf(statement, style) {
    const tokens = statement[0]?.text === 'async' ? statement.slice(1) : statement;
    if (!OPENS.test(tokens[0]?.text ?? '')) {
        const condition = style.asCondition?.(tokens);
        return condition && [condition];
    }
    const parts = [[]];
    for (const [at, next] of tokens.entries()) {
        const mayContinue = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlock */ .WH)(tokens[at - 1]) || (style.headersInParentheses && next.text === 'else');
        if (mayContinue && CONTINUES.test(next.text))
            parts.push([]);
        parts.at(-1)?.push(next);
    }
    return parts.map((part) => clauseOf(part, style));
}
const isHandler = ({ keyword }) => /^(catch|except|rescue)$/.test(keyword);
const reportsFailure = (body) => /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''));
/** Whether a handler catches a failed assertion without reporting it. */
const swallows = ({ header, body }, { catchesEverything }) => (catchesEverything ??
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(header))) &&
    !reportsFailure(body);
/** Whether a `try` statement stops a failed assertion from failing the test. */
const hidesFailure = (clauses, style) => clauses.some((clause) => isHandler(clause) ? swallows(clause, style) : clause.keyword === 'finally' && leavesQuietly(clause.body));
/** Whether a helper calls a function that is passed to it and hides that function's failure. */
const hidesCallback = ({ body, parameters }, style) => !reportsFailure(body) &&
    (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body).some((statement) => {
        const clauses = clausesOf(statement, style) ?? [];
        const isCalled = clauses[0]?.body.some((next, at, tried) => parameters.includes(next.text) && tried[at + 1]?.text === '(');
        const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(clause.body)));
        return isCalled && !keepsError && hidesFailure(clauses, style);
    });
function beforeSkip(statements) {
    const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)(statement.slice(0, 3))));
    return at < 0 ? statements : statements.slice(0, at);
}
const ALWAYS_FAILS = /^(assert( \. ok)? (\( )?(False|false|0)\b|assert(True \( (".*" , )?[fF]alse|False \( (".*" , )?[tT]rue) [,)]|(raise|throw new) AssertionError)/;
/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
const failsOutright = (body, onlyByCall = false) => beforeSkip((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body)).some((statement) => (0,_assertions_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)((0,_syntax_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .chainAt */ .$)(statement, statement[0]?.text === 'return' ? 1 : 0)) ||
    ALWAYS_FAILS.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 4))) ||
    (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 5)))));
/** Whether the test fails unless a handler runs: the `try` block calls `fail()`, or the handler sets a flag. */
const mustRun = (handler, [tried]) => failsOutright(tried?.body ?? [], true) || /= [tT]rue\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(handler.body));
const leaves = (statement) => (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
    statement[0]?.text === 'return';
/** Whether a block returns, breaks or continues without reporting a failure. */
const leavesQuietly = (body) => (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statementsOf */ .GX)(body).some((statement) => /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement.slice(0, 6)))) &&
    !reportsFailure(body) &&
    !failsOutright(body);
const exitsWithSuccess = (statement) => statement.length < 9 &&
    /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(statement));
/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
function suppressesFailure(header) {
    return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(header));
}


/***/ }),

/***/ 57670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   KC: () => (/* binding */ bagOf),
/* harmony export */   QC: () => (/* binding */ memoised),
/* harmony export */   X6: () => (/* binding */ Pairing),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   cr: () => (/* binding */ literalsOf),
/* harmony export */   vk: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56816);

/** Words that nearly all tests contain, and that so say nothing about how alike two tests are. */
const COMMON = /^(\W+|t|self|this|const|let|var|def|fn|func|function|async|await|return|if|new|void|got|want|is|not|to|be|eq|expect|require|(assert|refute|to[A-Z]|must_)\w*|(deep)?(strict)?equals?|Equal|isEqualTo|(deep)?[sS]trictEqual|deepEqual|Errorf?|Fatalf?|testing|T)$/;
const contentOf = (words) => words.filter((text) => text.startsWith('"') || !COMMON.test(text));
const literalsOf = (words) => words.filter(_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$);
function bagOf(words) {
    const bag = new Map();
    for (const text of words)
        bag.set(text, (bag.get(text) ?? 0) + 1);
    return bag;
}
/** Counts the words and each pair of adjacent words, so that their order has some effect on likeness. */
function fingerprintOf(words) {
    const content = contentOf(words).slice(0, 400);
    return bagOf([...content, ...content.slice(1).map((text, at) => `${content[at] ?? ''} ${text}`)]);
}
const sizeOf = (bag) => [...bag.values()].reduce((sum, count) => sum + count, 0);
function shared(a, b) {
    let count = 0;
    for (const [text, times] of a)
        count += Math.min(times, b.get(text) ?? 0);
    return count;
}
/** From 0 for bags with nothing in common to 1 for equal ones. */
const likeness = (a, b) => (2 * shared(a, b)) / (sizeOf(a) + sizeOf(b) || 1);
/** How much of `a` is in `b`, from 0 to 1. */
const coverage = (a, b) => shared(a, b) / (sizeOf(a) || 1);
/** Pairs old items with new ones in passes. `old` and `now` hold the items that have no partner yet. */
class Pairing {
    pairs = new Map();
    old;
    now;
    constructor(old, now) {
        this.old = new Set(old);
        this.now = new Set(now);
    }
    join(old, now) {
        if (!this.old.has(old) || !this.now.delete(now))
            return;
        this.old.delete(old);
        this.pairs.set(old, now);
    }
    byKey(keyOf) {
        const waiting = new Map();
        for (const item of [...this.now].reverse()) {
            const key = keyOf(item);
            if (key !== undefined && !waiting.get(key)?.push(item))
                waiting.set(key, [item]);
        }
        for (const item of this.old) {
            const partner = waiting.get(keyOf(item))?.pop();
            if (partner !== undefined)
                this.join(item, partner);
        }
        return this;
    }
    /** Best pairs first. In a very large change, each item is tried only against those at about its own position. */
    byScore(score, least) {
        const [olds, nows] = [[...this.old], [...this.now]];
        const reach = Math.max(3, Math.floor(20_000 / olds.length));
        const scored = olds.flatMap((old, at) => {
            const middle = Math.floor((at * nows.length) / olds.length);
            return nows
                .slice(Math.max(0, middle - reach), middle + reach)
                .map((now) => ({ old, now, value: score(old, now) }));
        });
        for (const { old, now } of scored.filter(({ value }) => value >= least).sort((a, b) => b.value - a.value))
            this.join(old, now);
        return this;
    }
}
function memoised(make) {
    const known = new WeakMap();
    return (item) => {
        const value = known.get(item) ?? make(item);
        known.set(item, value);
        return value;
    };
}


/***/ }),

/***/ 2765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ OPPOSITE),
/* harmony export */   Lz: () => (/* binding */ toleranceOf),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   a5: () => (/* binding */ assertionOf)
/* harmony export */ });
/* harmony import */ var _syntax_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20169);

/** A matcher's name (in lower case, without its library's prefix), its relation, `implies`, and whether it negates. */
const MEANINGS = [
    [
        /^(deep|strict|array|iterable|dict|list|tuple|set|sequence|multiline|json|yaml)*(eq|eql|equals?)(to|values|error|f)?$/,
        'equal',
    ],
    [
        /^(|is|be|same|sameas|sameinstanceas|strictsame|identical|exactly|erroris|containsexactly|deeplooseequal|looseequal)$/,
        'equal',
    ],
    [
        /^(match|throwerrormatching)?(inline|file|debug)?snapshot$|^(been)?(last|nth)?called(once|exactlyonce)?(with|times)$/,
        'equal',
    ],
    [
        /^(message|messagethat|tostring|countequal|elementsmatch|matcharray|containexactly|containsexactlyinanyorder)$/,
        'equal',
    ],
    [/^ne$/, 'equal', undefined, true],
    [/^(null|nil|none|undefined|noerror|iferror|nullvalue)$/, 'equal', 'null'],
    [/^(defined|exists?|present|some|error|anything)$/, 'equal', 'null', true],
    [/^(empty|zero)$/, 'equal', 'empty'],
    [/^(true|ok|truthy|assert)$/, 'truthy'],
    [/^(false|falsy|falsey)$/, 'truthy', undefined, true],
    [/^(closeto|close|almostequals?|allclose|approximately|indelta|inepsilon|within|near)$/, 'close'],
    [/^(greater|greaterthan|above|gt)$/, 'bound', '>'],
    [/^(greater(than)?(or)?equal(to)?|least|atleast|gte)$/, 'bound', '>='],
    [/^(less|lessthan|below|lt)$/, 'bound', '<'],
    [/^(less(than)?(or)?equal(to)?|most|atmost|lte)$/, 'bound', '<='],
    [
        /^(instanceof|instance|a|an|aninstanceof|kindof|akindof|type|typeof|isa|callable|array|string|number|object|function|respondto|erroras)$/,
        'type',
    ],
    [
        /^(throws?|rejects?|rejected|raises?|panics?|warns|thrownby)(error|exception|exactly|async|regexp?|with\w*)?$/,
        'throws',
    ],
    [
        /^(error|message)?(contain|include|match|regex|starts?with|ends?with)|^(in|like|subset|prefix|suffix|property|keys?|items?|oneof|between|anycall)$/,
        'part',
    ],
    [/^(len|length|lengthof|size)$/, 'equal', 'length'],
    [/^(been)?called$/, 'exists'],
    [/^(been)?calledonce$/, 'equal', '1'],
];
const word = (text) => [(0,_syntax_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('word', text, 0)];
function meaningOf(name) {
    const parts = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .split(/[_!?]/)
        .filter(Boolean);
    const negated = parts.some((part) => /^(not|refute|wont)$/.test(part));
    const bare = parts.filter((part) => !/^(not|refute|wont|does)$/.test(part));
    while (bare.length > 1 && /^(debug|assert|must|should|to|be|is|has|have)$/.test(bare[0] ?? ''))
        bare.shift();
    const stem = parts[0] === 'refute' && bare.length === 0 ? 'true' : bare.join('');
    const [, relation, implies, opposite = false] = MEANINGS.find(([pattern]) => pattern.test(stem)) ??
        MEANINGS.find(([pattern]) => pattern.test(stem.replace(/f$/, ''))) ??
        [];
    return relation && { relation, implies, negated: negated !== opposite };
}
const numberIn = (tokens = []) => {
    const found = tokens.findLast((next) => next.kind === 'number' || next.kind === 'group');
    return found?.kind === 'group' ? numberIn(found.items) : found && parseFloat(found.text);
};
/** How far off a value may be, from the arguments after the expected one. */
function toleranceOf(matcher, extra) {
    const numbers = extra.filter((arg) => numberIn(arg) !== undefined);
    const digits = /^(toBeCloseTo|assertAlmostEquals?)$/.test(matcher);
    if (numbers.length === 0)
        return matcher === 'toBeCloseTo' ? 0.005 : digits ? 5e-8 : 1e-6;
    const sizes = numbers.map((arg) => {
        const value = numberIn(arg) ?? 0;
        return digits && arg[0]?.text !== 'delta' ? 10 ** -value / 2 : value;
    });
    return sizes.reduce((sum, size) => sum + size);
}
const OPPOSITE = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
/** The assertion that a named matcher makes about a subject. `args` are the arguments after the subject. */
function assertionOf(matcher, subject, args, negate) {
    const meaning = meaningOf(matcher);
    const negated = negate !== (meaning?.negated ?? false);
    const relation = meaning?.relation ?? 'other';
    const assertion = { relation, negated, matcher, subject, expected: args[0] ?? [] };
    const implies = meaning?.implies;
    if (relation === 'bound')
        return { ...assertion, negated: false, matcher: (negated ? OPPOSITE[implies ?? ''] : implies) ?? '' };
    if (implies === 'length')
        return { ...assertion, subject: [...subject, ...word('.'), ...word('length')] };
    if (implies)
        return { ...assertion, expected: word(implies) };
    if (relation === 'truthy')
        return { ...assertion, expected: [] };
    const hasDelta = /^assert(Array)?Equals$/.test(matcher) && args[1]?.length === 1 && (numberIn(args[1]) ?? 0) > 0;
    if (relation === 'close' || hasDelta)
        return { ...assertion, relation: 'close', tolerance: toleranceOf(matcher, args.slice(1)) };
    const takesAll = /^(throws|other)$/.test(relation) || /called|contain|include|property/i.test(matcher);
    if (!takesAll)
        return assertion;
    return { ...assertion, expected: args.flatMap((arg, at) => (at > 0 ? [...word(','), ...arg] : arg)) };
}


/***/ }),

/***/ 40341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   Dr: () => (/* binding */ UNREACHABLE),
/* harmony export */   Ln: () => (/* binding */ SOMETIMES),
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   VH: () => (/* binding */ MAY_FAIL),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   e_: () => (/* binding */ SHADOWED),
/* harmony export */   nL: () => (/* binding */ SWALLOWED),
/* harmony export */   nx: () => (/* binding */ canFail),
/* harmony export */   pR: () => (/* binding */ isRow),
/* harmony export */   zf: () => (/* binding */ UNCOLLECTED)
/* harmony export */ });
/** An assertion that the code makes without a matcher, as a doctest or a row of a table does. */
function implied(relation, subject, expected = []) {
    return { relation, negated: false, matcher: '', subject, expected };
}
const wordsOf = ({ subject, expected }) => [...subject, ...expected];
const isRow = ({ relation }) => relation === 'row';
const canFail = ({ dead, vacuous }) => !dead && !vacuous;
const SKIPPED = { reason: 'is now skipped', always: true };
const SOMETIMES = { reason: 'is now skipped under a condition', always: false };
const MAY_FAIL = { reason: 'is now expected to fail', always: true };
const UNCOLLECTED = { reason: 'is no longer collected', always: false };
const SHADOWED = { reason: 'is now replaced by a later one of the same name', always: true };
const SWALLOWED = 'can no longer fail, as its failure is caught';
const UNREACHABLE = 'is no longer reached';


/***/ }),

/***/ 81761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r7: () => (/* binding */ addAssertions),
  PJ: () => (/* binding */ addRows),
  _V: () => (/* binding */ addUnit)
});

// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(40341);
// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(56816);
// EXTERNAL MODULE: ./src/guardian/read/scope.ts
var read_scope = __webpack_require__(93388);
// EXTERNAL MODULE: ./src/guardian/syntax/tree.ts
var tree = __webpack_require__(27);
;// CONCATENATED MODULE: ./src/guardian/read/normalise.ts



const SYNONYM = {
    nil: 'null',
    None: 'null',
    undefined: 'null',
    True: 'true',
    False: 'false',
    "''": '""',
};
const NOISE = /^(await|async|&|const|class)$/;
function normalWords(words) {
    const plain = words
        .filter((text) => !NOISE.test(text))
        .map((text) => (Object.hasOwn(SYNONYM, text) ? (SYNONYM[text] ?? '') : text));
    if (plain[0] === 'len' && plain[1] === '(' && plain.at(-1) === ')')
        return [...plain.slice(2, -1), '.', 'length'];
    const size = plain.length - (plain.at(-2) === '(' && plain.at(-1) === ')' ? 3 : 1);
    return plain[size - 1] === '.' && /^(size|len|count|length)$/.test(plain[size] ?? '')
        ? [...plain.slice(0, size), 'length']
        : plain;
}
const ANYTHING = /^(expect \. anything \( \)|(mock \. )?(ANY|Anything)|anything( \( \))?|""|\/\^?(\.[*+]?|\(\?:\))?\$?\/\w*|"\.[*+]")$/;
function isVacuous({ relation, negated, matcher }, subject, expected) {
    const [left, right] = [subject.join(' '), expected.join(' ')];
    if (relation === 'row' || relation === 'throws' || subject.length === 0)
        return false;
    // A helper such as `assert_body 'x'` finds its subject itself.
    if (relation === 'other' && expected.length === 0 && /^_?(assert|refute|check|verify|expect)./.test(matcher))
        return false;
    if ((0,conditions/* isConstant */.VO)(subject) && (0,conditions/* isConstant */.VO)(expected))
        return true;
    if (relation === 'bound' && left.endsWith('. length') && /^(>= 0|> -1)$/.test(`${matcher} ${right}`))
        return true;
    if (relation === 'type' && /^[oO]bject$/.test(right))
        return true;
    return !negated && (left === right || (ANYTHING.test(right) && (relation === 'part' || /any/i.test(right))));
}
function relationOf({ relation, negated }, subject, expected) {
    if (relation === 'equal' && negated)
        return 'exists';
    const asksType = /^(typeof|type)$/.test(subject[0] ?? '') ||
        /^(getClass|constructor|TypeOf|__class__)$/.test(subject.findLast((text) => /\w/.test(text) && !/^(get(Simple)?Name|name|__name__)$/.test(text)) ?? '');
    return relation === 'equal' && (asksType || /^expect \. any \(/.test(expected.slice(0, 4).join(' ')))
        ? 'type'
        : relation;
}
const isList = (words) => words.some((text) => /^[[({]$/.test(text)) && (0,conditions/* isConstant */.VO)(words);
/** `x in (1, 2)` says that x is one of two values. */
function asChoice(raw) {
    const { relation, negated, subject, expected } = raw;
    if (relation !== 'part' || negated || !isList((0,tree/* flat */.Ct)(subject)) || (0,conditions/* isConstant */.VO)((0,tree/* flat */.Ct)(expected)))
        return raw;
    const matcher = String((0,tree/* split */.lD)(subject[0]?.items ?? []).length);
    return { relation: 'either', negated, matcher, subject: expected, expected: subject };
}
/** Drops a TypeScript cast, so that `(x as T).y` compares equal to `x.y`. */
function withoutCast(tokens) {
    const [first, ...rest] = tokens;
    const at = first?.text === '(' ? first.items.findIndex(({ text }) => text === 'as') : -1;
    return first && at > 0 ? [...first.items.slice(0, at), ...rest] : tokens;
}
/** Puts an assertion into one standard form, so that two ways of writing it compare equal. */
function normalise(written, scope, circumstances) {
    const raw = asChoice(written);
    const { negated, matcher, tolerance } = raw;
    let subject = normalWords((0,tree/* flat */.Ct)(raw.relation === 'row' ? raw.subject : (0,read_scope/* resolve */.hd)(withoutCast(raw.subject), scope)));
    let expected = normalWords((0,tree/* flat */.Ct)((0,read_scope/* resolve */.hd)(raw.expected, scope)));
    // A list in a variable may have been filled or sorted since it was written.
    const mayDiffer = (words, [name, more]) => isList(words) && name?.kind === 'word' && !more && !read_scope/* EXPECTED_NAME */.Tn.test(name.text);
    if ((0,conditions/* isConstant */.VO)(expected) && mayDiffer(subject, raw.subject))
        subject = (0,tree/* flat */.Ct)(raw.subject);
    else if ((0,conditions/* isConstant */.VO)(subject) && mayDiffer(expected, raw.expected))
        expected = (0,tree/* flat */.Ct)(raw.expected);
    const isSymmetric = raw.relation === 'equal' || raw.relation === 'close';
    const looksExpected = (words, tokens) => (read_scope/* EXPECTED_NAME */.Tn.test(tokens.at(-1)?.text ?? '') ? 2 : 0) +
        (words.length > 0 && ((0,conditions/* isConstant */.VO)(words) || ((0,conditions/* isLiteral */.c$)(words[0] ?? '') && words.length === 1)) ? 1 : 0);
    if (isSymmetric && expected.length > 0 && looksExpected(subject, raw.subject) > looksExpected(expected, raw.expected))
        [subject, expected] = [expected, subject];
    if (raw.relation === 'equal' && expected.length < 5) {
        const text = expected.join(' ');
        if (text === '0' && subject.at(-1) === 'length')
            [subject, expected] = [subject.slice(0, -2), ['empty']];
        else if (/^(""|(vec ! )?\[ \]|\{ \})$/.test(text))
            expected = ['empty'];
    }
    const relation = relationOf(raw, subject, expected);
    const keyOf = (sides) => {
        const texts = sides.map((words) => words.join(' '));
        const name = relation === 'bound' || relation === 'other' ? matcher : '';
        return [relation, negated, name, tolerance, ...(isSymmetric ? texts.sort() : texts)].join('\0');
    };
    const { file, line, calls, dead, conditional } = circumstances;
    return {
        file,
        line,
        calls,
        dead,
        conditional,
        raw: written,
        relation,
        negated,
        matcher,
        tolerance,
        subject,
        expected,
        key: keyOf([subject, expected]),
        written: keyOf([(0,tree/* flat */.Ct)(raw.subject), (0,tree/* flat */.Ct)(raw.expected)]),
        vacuous: isVacuous(raw, subject, expected),
        incidental: circumstances.incidental ||
            (expected.join('') === 'null' && !negated && /^(err|os$)/i.test(raw.subject[0]?.text ?? '')),
    };
}

;// CONCATENATED MODULE: ./src/guardian/read/position.ts



function addAssertions(found, line, position) {
    const { file, dead, conditional, incidental, calls, state } = position;
    for (const raw of position.isTestCode ? found : []) {
        if (state.allowance < 0)
            return;
        const assertion = normalise(raw, position.scope, { file, line, calls, dead, conditional, incidental });
        state.allowance -= 10 + assertion.subject.length + assertion.expected.length;
        position.unit.assertions.push(assertion);
    }
}
function addRows({ rows, isCut }, position) {
    for (const row of rows) {
        const isSkipped = /\bmarks = .*\b(skip|xfail)|\b[sS]kip : true/.test((0,tree/* flat */.Ct)(row).slice(-40).join(' '));
        const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : position.dead;
        addAssertions([(0,model/* implied */.TU)('row', row)], row[0]?.line ?? position.unit.line, { ...position, dead });
    }
}
function addUnit(facts, position) {
    const { suite, marks, focused, state } = position;
    const unit = {
        suite,
        file: state.path,
        marks: [...marks],
        focused,
        isParent: false,
        unused: false,
        assertions: [],
        ...facts,
    };
    state.allowance -= 10 + facts.words.length;
    state.units.push(unit);
    return unit;
}


/***/ }),

/***/ 4411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ afterAtSign),
/* harmony export */   S: () => (/* binding */ routineOf)
/* harmony export */ });
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27);

/** Reads `@a.b(c)`. */
function afterAtSign(statement, start) {
    if (statement[start]?.text !== '@')
        return undefined;
    let at = start + 1;
    while (statement[at + 1]?.text === '.')
        at += 2;
    const args = statement[at + 1]?.text === '(' ? statement[at + 1]?.items : undefined;
    return [{ name: statement[at]?.text ?? '', args: args ?? [] }, at - start + (args ? 2 : 1)];
}
function parametersOf(header, name, { typeComesFirst }) {
    const after = header.slice(header.findIndex((next) => next.text === name) + 1);
    return (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(after.find((next) => next.text === '(')?.items ?? [])
        .map((part) => (typeComesFirst ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ?? '')
        .filter((parameter) => parameter !== 'self');
}
function routineOf(statement, style, file) {
    const annotations = [];
    const rest = [];
    for (let at = 0; at < statement.length;) {
        const [annotation, length = 1] = style.annotationAt?.(statement, at) ?? [];
        if (annotation)
            annotations.push(annotation);
        else
            rest.push(statement[at]);
        at += length;
    }
    const shape = (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(rest.slice(0, 60));
    const container = style.containers?.exec(shape)?.[1];
    const name = container ?? style.functions.exec(shape)?.slice(1).find(Boolean);
    if (!name)
        return undefined;
    const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
    const block = rest.findLastIndex(_syntax_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH);
    const hasBlock = block >= 0 && (arrow < 0 || arrow === block - 1);
    const header = rest.slice(0, hasBlock ? block : arrow < 0 ? 3 : arrow + 1);
    return {
        kind: container ? 'container' : 'function',
        name,
        file,
        line: rest[0]?.line ?? 0,
        annotations,
        header,
        parameters: parametersOf(header, name, style),
        body: hasBlock ? (rest[block]?.items ?? []) : rest.slice(header.length),
    };
}


/***/ }),

/***/ 93388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ routinesOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Tn: () => (/* binding */ EXPECTED_NAME),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   l3: () => (/* binding */ reassignedIn),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   sH: () => (/* binding */ isShadowed),
/* harmony export */   uM: () => (/* binding */ scopeIn)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56816);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27);


/** Longer values are not copied into other values, or a few lines could double a value's size again and again. */
const MAX_COPIED = 60;
const scopeIn = (parent) => ({ routines: new Map(), values: new Map(), parent });
function valueOf(name, scope) {
    return scope && (scope.values.get(name) ?? valueOf(name, scope.parent));
}
function routinesOf(name, scope) {
    return scope && (scope.routines.get(name) ?? (scope.values.has(name) ? [] : routinesOf(name, scope.parent)));
}
/** Whether a later function of its block has its name. */
const isShadowed = (routine, { routines }) => routine?.kind === 'function' && (routines.get(routine.name)?.at(-1) ?? routine) !== routine;
function substitute(tokens, scope) {
    return tokens.flatMap((next, at) => {
        if (next.kind === 'group')
            return { ...next, items: substitute(next.items, scope) };
        const isName = next.kind === 'word' && tokens[at - 1]?.text !== '.' && !/^[:=]$/.test(tokens[at + 1]?.text ?? '');
        const value = isName ? valueOf(next.text, scope) : undefined;
        return value?.everywhere ? value.tokens : next;
    });
}
/** An expression with its variables replaced by what they were last set to. */
function resolve(tokens, scope) {
    return (tokens.length === 1 ? valueOf(tokens[0]?.text ?? '', scope)?.tokens : undefined) ?? substitute(tokens, scope);
}
function bind(name, value, from, into, isParameter) {
    const isShort = (tokens) => tokens.length <= MAX_COPIED && (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tokens).length <= MAX_COPIED;
    const resolved = value.length === 1 || isShort(value) ? resolve(value, from) : value;
    const short = isShort(resolved);
    const isScalar = resolved.length === 1 && resolved[0]?.kind !== 'group' && (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)((0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(resolved));
    into.values.set(name, {
        tokens: short || (value[0]?.kind === 'word' && value.length === 1) ? resolved : value,
        everywhere: short && (isParameter || isScalar),
    });
}
const DECLARES = /^(const|let|var|mut|static|export|final|pub)$/;
const EXPECTED_NAME = /^(want|expect)/i;
const STARTING_VALUE = /^(true|false|null|nil|none|undefined|0|"")$/i;
/** The names that a file sets more than once. */
function reassignedIn(tree) {
    const [once, again] = [new Set(), new Set()];
    (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tree).forEach((name, at, words) => {
        const isSet = /^(:?=|[+-]=|\+\+|--)$/.test(words[at + 1] ?? '') || words[at - 1] === '&';
        if (isSet && !EXPECTED_NAME.test(name))
            (once.has(name) ? again : once).add(name);
    });
    return again;
}
/** If the statement is an assignment, stores the value of each name in `scope`. */
function assign(statement, scope, { typeComesFirst }, reassigned) {
    const at = statement.findIndex((next) => /^(:?=|[+-]=|\+\+|--)$/.test(next.text));
    if (at < 1)
        return;
    const left = statement.slice(0, at).filter((next) => !DECLARES.test(next.text));
    const value = statement.slice(at + 1);
    if (left.some((next) => next.text === '.' || next.text === '('))
        return;
    const names = (typeComesFirst ? [left.slice(-1)] : left[1]?.text === ':' ? [left] : (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(left)).map((part) => part[1]?.text === ':' || part.at(-1)?.kind === 'word' ? part[0] : undefined);
    const values = names.length > 1 ? (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(value) : [value];
    names.forEach((name, index) => {
        if (name?.kind !== 'word')
            return;
        const own = /^:?=$/.test(statement[at]?.text ?? '') ? values[index] : undefined;
        // Callbacks may set a flag or a counter in any order, so its starting value says nothing about it later.
        const isFlag = reassigned.has(name.text) && own?.length === 1 && STARTING_VALUE.test(own[0]?.text ?? '');
        if (own && !isFlag)
            bind(name.text, own, scope, scope, false);
        else
            scope.values.set(name.text, { tokens: [name], everywhere: false });
    });
}


/***/ }),

/***/ 70491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   CJ: () => (/* binding */ parseFile),
/* harmony export */   wF: () => (/* binding */ sharedScope)
/* harmony export */ });
/* harmony import */ var _files_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77176);
/* harmony import */ var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79984);
/* harmony import */ var _syntax_tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20169);
/* harmony import */ var _syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27);
/* harmony import */ var _position_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81761);
/* harmony import */ var _routines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4411);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93388);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91010);








const ALLOWANCE = 3_000_000;
async function parseFile(path, written, language) {
    const [parse, text] = [await (0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parserFor */ .D)(language.syntax, path), (0,_syntax_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .clean */ .u)(written)];
    return { path, language, text, parse, ...parse(text) };
}
/** The functions of all changed test files, for a helper that is called from another file or class. */
function sharedScope(files) {
    const scope = (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeIn */ .uM)();
    const gather = (items, file) => {
        for (const tokens of (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsOf */ .GX)(items)) {
            const routine = (0,_routines_js__WEBPACK_IMPORTED_MODULE_3__/* .routineOf */ .S)(tokens, file.language, file.path);
            if (routine?.kind === 'container')
                gather(routine.body, file);
            else if (routine)
                scope.routines.set(routine.name, [routine]);
        }
    };
    for (const file of files)
        if ((0,_files_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(file.path) === 'test')
            gather(file.tree, file);
    return scope;
}
/** The tests and helpers of a file, or undefined if it is too much work to read. */
function unitsOf(file, shared, isTestCode) {
    const { path, language, text, tree } = file;
    const state = {
        path,
        text,
        units: [],
        reassigned: (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .reassignedIn */ .l3)(tree),
        helpers: new Map(),
        used: new Set(),
        skips: [],
        allowance: ALLOWANCE,
    };
    const start = {
        language,
        state,
        scope: (0,_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeIn */ .uM)(shared),
        file: path,
        suite: '',
        titles: [],
        isTestCode,
        marks: [],
        focused: false,
        tables: [],
        // A copy of an object is several times slower to make if it gains a key.
        container: undefined,
        dead: undefined,
        conditional: false,
        incidental: false,
        inCallback: false,
        calls: [],
    };
    const position = { ...start, unit: (0,_position_js__WEBPACK_IMPORTED_MODULE_2__/* .addUnit */ ._V)({ kind: 'script', name: path, line: 1, words: [] }, start) };
    (0,_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(tree, position);
    const used = new Set(state.used);
    for (const [routine, around] of state.helpers) {
        const unit = (0,_position_js__WEBPACK_IMPORTED_MODULE_2__/* .addUnit */ ._V)({ kind: 'helper', name: routine.name, line: routine.line, words: (0,_syntax_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(routine.body) }, around);
        unit.unused = !used.has(routine) && routine.header[0]?.text !== 'export';
        // Tests declared inside a helper were already added where it is called, so those from this walk are dropped.
        const count = state.units.length;
        const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
        (0,_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(routine.body, { ...around, language, unit, marks, calls: [routine] });
        if (used.has(routine))
            state.units.length = count;
    }
    language.readExamples?.(file, position);
    // Such a skip may have been misread, so it does not count as certain: the tests below it are still compared.
    for (const { suite, mark } of state.skips.slice(0, 50))
        for (const unit of state.units)
            if (unit.kind === 'test' && `${unit.suite} `.startsWith(`${suite} `))
                unit.marks.push({ ...mark, always: false });
    return state.allowance < 0 ? undefined : state.units;
}


/***/ }),

/***/ 91010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xA: () => (/* binding */ addCondition),
  xe: () => (/* binding */ declare),
  GG: () => (/* binding */ walk)
});

// EXTERNAL MODULE: ./src/guardian/syntax/chain.ts
var syntax_chain = __webpack_require__(93746);
// EXTERNAL MODULE: ./src/guardian/syntax/tokens.ts
var tokens = __webpack_require__(20169);
// EXTERNAL MODULE: ./src/guardian/syntax/tree.ts
var tree = __webpack_require__(27);
// EXTERNAL MODULE: ./src/guardian/read/assertions.ts
var read_assertions = __webpack_require__(93527);
// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(56816);
// EXTERNAL MODULE: ./src/guardian/read/flow.ts
var flow = __webpack_require__(19002);
// EXTERNAL MODULE: ./src/guardian/read/scope.ts
var read_scope = __webpack_require__(93388);
;// CONCATENATED MODULE: ./src/guardian/read/helpers.ts

const MAX_CALL_DEPTH = 4;
/** The helper that a chain calls or passes on. */
function routineCalled({ links, tokens }, before, position) {
    const [first, second] = links;
    const link = second?.args &&
        !first?.args &&
        /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
        ? second
        : first;
    if (!link || before?.text === '.' || position.calls.length >= MAX_CALL_DEPTH)
        return undefined;
    // In a path such as `parser::Error`, `parser` is a module, even if a function has the same name.
    if (!link.args && tokens[1]?.text === '::')
        return undefined;
    const candidates = (0,read_scope/* routinesOf */.$D)(link.name.replace(/!$/, ''), position.scope) ?? [];
    const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
    // A name after `void` or `=` is not a call. It is usually there to quiet a linter.
    const isMention = !link.args && !position.language.callsWithoutParentheses && /^(void|=)$/.test(before?.text ?? '');
    return routine && !isMention && !position.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}
function enter({ routine, args }, position, isValue) {
    const scope = (0,read_scope/* scopeIn */.uM)(position.scope);
    routine.parameters.forEach((name, at) => {
        const arg = args[at];
        const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
        if (given && name !== 't')
            (0,read_scope/* bind */.oI)(name, given, position.scope, scope, true);
    });
    position.state.used.add(routine);
    const incidental = position.incidental ||
        (isValue && args.length > 0) ||
        (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && position.unit.words.length > 1);
    return { ...position, scope, file: routine.file, incidental, inCallback: true, calls: [...position.calls, routine] };
}

// EXTERNAL MODULE: ./src/guardian/read/matchers.ts
var matchers = __webpack_require__(2765);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(40341);
// EXTERNAL MODULE: ./src/guardian/read/position.ts + 1 modules
var read_position = __webpack_require__(81761);
// EXTERNAL MODULE: ./src/guardian/read/routines.ts
var read_routines = __webpack_require__(4411);
;// CONCATENATED MODULE: ./src/guardian/read/tables.ts



const CUTS = /\. (slice|filter|take|skip|first|last|drop|select|reject|limit|subList) |\[ (\d+ )?(:|\. \.) (-?\d+ )?\]/;
const BUILDS_LIST = /^(of|asList|entries|items|enumerate|from|stream|list|tuple|sorted|in|return|=)$/;
/** A table written as text, as in Jest's `each` templates and JUnit's `textBlock`. */
function textRows({ text, line }) {
    return text
        .slice(1, -1)
        .split('\n')
        .flatMap((row, at) => {
        const cells = row.split(/[|,]/).map((cell) => cell
            .trim()
            .replace(/^\$\{(.*)\}$/, '$1')
            .replace(/^'(.*)'$/, '"$1"'));
        return row.trim() ? [cells.map((cell) => (0,tokens/* token */.S)('string', cell, line + at))] : [];
    });
}
function rowsOf(expression, scope, depth) {
    if (depth > 4)
        return undefined;
    const only = expression.at(-1);
    if (only?.kind === 'string' && only.text.includes('\n') && depth === 0)
        return textRows(only);
    // Take the last list, because Go writes the type's braces first: `[]struct{…}{…}`.
    const list = expression.findLast((next, at) => {
        const before = expression[at - 1];
        if (next.text === '[')
            return !before || before.kind === 'punctuation' || BUILDS_LIST.test(before.text);
        if (next.text === '(')
            return (!before || BUILDS_LIST.test(before.text)) && (0,tree/* split */.lD)(next.items).length > 1;
        return next.text === '{';
    });
    if (list)
        return list.items.some((next) => next.text === 'for') ? undefined : (0,tree/* split */.lD)(list.items);
    for (const [at, next] of expression.slice(0, 12).entries()) {
        const before = expression[at - 1]?.text;
        const isOpened = next.text === '(' && (!before || BUILDS_LIST.test(before));
        const named = next.kind === 'word' && before !== '.'
            ? ((0,read_scope/* valueOf */.RP)(next.text, scope)?.tokens ?? returned(next.text, scope))
            : undefined;
        const rows = rowsOf((isOpened ? next.items : named) ?? [], scope, isOpened || named ? depth + 1 : 5);
        if (rows)
            return rows;
    }
    return undefined;
}
function returned(name, scope) {
    const body = (0,read_scope/* routinesOf */.$D)(name, scope)?.[0]?.body;
    return body?.[0]?.text === 'return' ? body : undefined;
}
/** The rows of the literal list that `expression` is or names. */
function tableOf(expression, scope) {
    const rows = rowsOf(expression, scope, 0);
    const outline = expression.map((next) => (next.items.length > 4 ? { ...next, items: [] } : next));
    return rows && { rows, isCut: CUTS.test(`${(0,tree/* textOf */.b6)(outline)} `) };
}

;// CONCATENATED MODULE: ./src/guardian/read/walk.ts













/** Reads a block's statements in order, and adds the tests and assertions that it finds to `outer.state`. */
function walk(items, outer, scope = (0,read_scope/* scopeIn */.uM)(outer.scope)) {
    const position = { ...outer, scope };
    const { language } = position;
    if ((position.state.allowance -= items.length + 5) < 0)
        return;
    const statements = (0,tree/* statementsOf */.GX)(items);
    // A call may come before the definition.
    const routines = statements.map((tokens) => (0,read_routines/* routineOf */.S)(tokens, language, position.file));
    for (const routine of position.isTestCode ? routines : [])
        if (routine?.kind === 'function')
            scope.routines.set(routine.name, [...(scope.routines.get(routine.name)?.slice(-9) ?? []), routine]);
    const marksAt = language.marksIn?.(statements, position);
    statements.forEach((tokens, at) => {
        const routine = routines[at];
        if (marksAt)
            position.marks = [...outer.marks, ...marksAt(at, routine)];
        if (routine)
            definition(routine, { ...position });
        else
            statement(tokens, position);
    });
}
const isSetUp = ({ name, annotations }) => /^(setUp|setup|SetupTest)(Class|_\w+)?$/.test(name) ||
    annotations.some((annotation) => /^Before(Each|All|Class|Method)?$/.test(annotation.name));
function definition(routine, position) {
    const { language, unit, isTestCode } = position;
    const { kind, name, line, annotations, header, body } = routine;
    const isSuite = kind === 'container';
    const isOutside = unit.kind === 'script';
    const isAssigned = header.some(({ text }) => /^:?=$/.test(text));
    if (isSuite || (isOutside && !isAssigned && language.isTest?.(routine, position))) {
        const meanings = annotations.map((annotation) => language.meaningOf?.(annotation, routine) ?? {});
        const marks = meanings.flatMap((each) => each.marks ?? []);
        if (language.isCollected?.(routine, position) === false)
            marks.push(model/* UNCOLLECTED */.zf);
        const tables = meanings.flatMap((each) => each.tables ?? []);
        const assertions = meanings.flatMap((each) => each.assertions ?? []);
        const holdsTests = /^tests?$/.test(name) || annotations.some(({ args }) => /\btest\b/.test((0,tree/* textOf */.b6)(args)));
        const around = isSuite ? { ...position, container: routine, isTestCode: isTestCode || holdsTests } : position;
        declare({ isSuite, name, line, marks, tables, assertions, body }, around);
    }
    // The test does not call such a function itself, but a decorator or a framework does.
    else if (unit.kind === 'test' && (annotations.length > 0 || language.innerFunctionsRun))
        walk(body, { ...position, inCallback: true });
    else if (isOutside && isSetUp(routine))
        walk(body, position);
    else if (isOutside && isTestCode && position.calls.length === 0)
        position.state.helpers.set(routine, position);
}
function declare(declaration, outer) {
    const { isSuite, name, line, body, statements = body, tables = [] } = declaration;
    const around = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [model/* SOMETIMES */.Ln] : [];
    if (tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
        around.push(model/* SKIPPED */.$O);
    const position = {
        ...outer,
        marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
        focused: outer.focused || declaration.focused === true,
        tables: [...outer.tables, ...tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
        suite: `${outer.suite} ${name}`,
        titles: [...outer.titles, declaration.title ?? [(0,tokens/* token */.S)('string', `"${name}"`, line)]],
        dead: undefined,
        conditional: false,
        inCallback: false,
    };
    if (!isSuite) {
        outer.unit.isParent = true;
        position.isTestCode = true;
        const { titles } = position;
        position.unit = (0,read_position/* addUnit */._V)({ kind: 'test', name, line, words: (0,tree/* flat */.Ct)(body), statements, titles }, { ...position, suite: outer.suite });
        for (const table of position.tables)
            (0,read_position/* addRows */.PJ)(table, position);
        (0,read_position/* addAssertions */.r7)(declaration.assertions ?? [], line, position);
        position.tables = [];
    }
    walk(statements, position);
}
/** Reads one statement. It may change `position` for those that follow, as a `return` makes them unreachable. */
function statement(tokens, position) {
    const { language } = position;
    const [first] = tokens;
    if (!first || language.readStatement?.(tokens, position))
        return;
    const clauses = flow/* clausesOf */.IN(tokens, language);
    if (clauses) {
        compound(clauses, first.line, position);
        return;
    }
    const chain = (0,syntax_chain/* chainAt */.$)(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0);
    const skip = (chain.links.at(-1)?.args ?? language.callsWithoutParentheses) && language.skipOf?.(chain, position);
    // `test.skip('later', …)` skips itself, and not its neighbours.
    if (skip && !language.declaredByCall?.(chain))
        skipRest(position.conditional ? model/* SOMETIMES */.Ln : skip, position);
    const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
    expression(tokens, position, isAssignment);
    (0,read_scope/* assign */.kp)(tokens, position.scope, language, position.state.reassigned);
    const exits = flow/* exitsWithSuccess */.ps(tokens) && position.isTestCode;
    if (exits && !position.inCallback && !position.conditional && position.unit.kind !== 'helper')
        position.state.skips.push({ suite: '', mark: { reason: 'is now cut off by an exit', always: true } });
    if (exits || flow/* leaves */.FQ(tokens))
        position.dead ??= model/* UNREACHABLE */.Dr;
}
function addCondition(condition, negated, line, position) {
    const assertions = (0,conditions/* assertionsOfCondition */.aV)(condition, negated)
        .flatMap(conditions/* unwrap */.oA)
        .map((raw) => ({ condition, ...raw }));
    (0,read_position/* addAssertions */.r7)(assertions, line, position);
}
function skipRest(mark, position) {
    if (position.dead)
        return;
    if (position.unit.kind === 'test')
        position.unit.marks.push(mark);
    // Outside a test, as in a `before` hook, it skips the suite.
    else if (position.unit.kind === 'script')
        position.state.skips.push({ suite: position.suite, mark });
}
function compound(clauses, line, position) {
    const { language } = position;
    const handlers = clauses.filter(flow/* isHandler */.dj);
    const isExhaustive = clauses.at(-1)?.keyword === 'else' &&
        clauses.every(({ body }) => flow/* reportsFailure */.WT(body) || flow/* failsOutright */.sF(body));
    let isDecided = false;
    for (const clause of clauses) {
        const { keyword, header, body } = clause;
        const inner = { ...position, scope: (0,read_scope/* scopeIn */.uM)(position.scope) };
        if (/^(if|elif|unless|while|else)$/.test(keyword)) {
            const parts = (0,tree/* split */.lD)(header, /^;$/);
            const condition = parts.pop() ?? [];
            for (const part of parts)
                statement(part, inner);
            expression(condition, inner, true);
            const value = (0,conditions/* truthOf */.D)((0,read_scope/* resolve */.hd)(condition, inner.scope));
            const isMain = /__name__ ==|require \. main|import \. meta \. (vitest|main)|__FILE__/.test((0,tree/* textOf */.b6)(condition));
            const holds = value === undefined ? undefined : value !== (keyword === 'unless');
            const truth = isDecided ? false : isMain || holds;
            inner.isTestCode ||= (0,tree/* textOf */.b6)(condition).includes('import . meta . vitest');
            if (truth === false)
                inner.dead ??= model/* UNREACHABLE */.Dr;
            isDecided ||= truth === true;
            if (keyword !== 'while' && flow/* failsOutright */.sF(body)) {
                const [tested, negated] = keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
                addCondition(tested, negated, header[0]?.line ?? line, inner);
                continue;
            }
            inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
            if (truth !== false && keyword !== 'while' && flow/* leavesQuietly */.kJ(body)) {
                if (truth)
                    position.dead ??= model/* UNREACHABLE */.Dr;
                else
                    position.conditional = true;
            }
            walk(body, inner);
        }
        else if (keyword === 'for') {
            const at = header.findIndex((next) => /^(of|in|range|:)$/.test(next.text));
            if (/= 0 \w+ < 0 /.test((0,tree/* textOf */.b6)(header)))
                inner.dead ??= model/* UNREACHABLE */.Dr;
            loop(header.slice(at < 0 ? header.length : at + 1), inner, (each) => {
                walk(body, each);
            });
        }
        else if (/^(try|begin)$/.test(keyword)) {
            const expectsThrow = handlers.length > 0 && flow/* failsOutright */.sF(body, true);
            const thrown = language.catchesEverything ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
            const tried = (0,tree/* statementsOf */.GX)(body).slice(0, -1);
            if (expectsThrow)
                (0,read_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('throws', tried.flat(), [thrown], false)], line, position);
            else if (flow/* hidesFailure */.MJ(clauses, language))
                inner.dead ??= model/* SWALLOWED */.nL;
            walk(expectsThrow ? tried.flat() : body, inner, position.scope);
        }
        else {
            if (keyword === 'with')
                expression(header, position, false);
            if (flow/* suppressesFailure */.gb(header))
                inner.dead ??= model/* SWALLOWED */.nL;
            inner.conditional ||= flow/* isHandler */.dj(clause) && !flow/* mustRun */.Pv(clause, clauses);
            if (!flow/* isHandler */.dj(clause) || !flow/* failsOutright */.sF(body))
                walk(body, inner, position.scope);
        }
    }
}
function loop(over, position, walkBody) {
    const table = tableOf(over, position.scope);
    const { assertions } = position.unit;
    const before = assertions.length;
    const isEmpty = /^(\[ \]|\( \)|range \( 0 \)|0 \. \. 0|0)$/.test((0,tree/* textOf */.b6)(over.slice(0, 5)));
    const tables = table ? [...position.tables, table] : position.tables;
    walkBody({ ...position, tables, dead: isEmpty ? model/* UNREACHABLE */.Dr : position.dead });
    if (table && assertions.slice(before).some(({ incidental }) => !incidental))
        (0,read_position/* addRows */.PJ)(table, position);
}
function expression(tokens, position, isValue) {
    for (let at = 0; at < tokens.length && position.state.allowance-- > 0;) {
        const chain = (0,syntax_chain/* chainAt */.$)(tokens, at);
        if (chain.tokens[0]?.kind !== 'punctuation' || chain.tokens.length > 1)
            follow(chain, tokens[at - 1], position, isValue);
        at += chain.tokens.length;
    }
}
function inside(tokens, position) {
    for (const next of tokens) {
        if ((0,tree/* isBlock */.WH)(next))
            walk(next.items, { ...position, inCallback: true });
        else if (next.items.length > 0)
            expression(next.items, position, true);
    }
}
function follow(chain, before, outer, isValue) {
    const { language } = outer;
    const { links, tokens } = chain;
    const line = tokens[0]?.line ?? 0;
    const declaration = outer.isTestCode ? language.declaredByCall?.(chain) : undefined;
    if (declaration) {
        declare(declaration, outer);
        return;
    }
    const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
    const dead = outer.dead ?? language.whyDead?.(chain, before === undefined && !isValue, called?.routine, outer);
    const position = dead === outer.dead ? outer : { ...outer, dead };
    const count = position.unit.assertions.length;
    if (called)
        walk(called.routine.body, enter(called, position, isValue));
    // A helper that reports failure in a way we do not read counts as one assertion.
    const isRead = called && (position.unit.assertions.length > count || !flow/* reportsFailure */.WT(called.routine.body));
    const assertions = isRead ? [] : (0,read_assertions/* assertionsOfChain */.WZ)(chain, language.assertions);
    (0,read_position/* addAssertions */.r7)(assertions, line, position);
    const incidental = position.incidental || !language.failuresAreAssertions;
    if ((0,read_assertions/* isFailure */.N6)(chain))
        (0,read_position/* addAssertions */.r7)([(0,matchers/* assertionOf */.a5)('fail', [], [], false)], line, { ...position, incidental });
    const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
    const caught = (0,syntax_chain/* nameOf */.V)(chain).endsWith('catch_unwind') || (called && flow/* hidesCallback */.B6(called.routine, language))
        ? tokens
        : assertions.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
    if (each > 0)
        loop(tokens.slice(0, links[each]?.at), position, (inner) => {
            inside(tokens.slice(links[each]?.at), inner);
        });
    else if (caught.length === 0)
        inside(tokens, position);
    else {
        // Only the code that is expected to throw hides a failure. A block that looks at the error does not.
        const hidden = new Set(caught);
        for (const next of tokens)
            for (const items of (0,tree/* isBlock */.WH)(next) ? [next.items] : (0,tree/* split */.lD)(next.items)) {
                const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
                inside([{ ...next, items }], isHidden ? { ...position, dead: position.dead ?? model/* SWALLOWED */.nL } : position);
            }
    }
}


/***/ }),

/***/ 93746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chainAt),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27);

const MAX_LINKS = 100;
function chainAt(items, start = 0) {
    let link = { name: items[start]?.text ?? '', at: 0 };
    const links = [link];
    let at = start + 1;
    const add = (name) => void links.push((link = { name, at: at - start }));
    for (let next = items[at]; next && links.length < MAX_LINKS; next = items[++at]) {
        const following = items[at + 1];
        if (/^(\.|\?\.|::)$/.test(next.text) && following?.kind === 'word') {
            add(following.text);
            at++;
        }
        else if (next.text === '!' && following?.kind === 'group' && items[at - 1]?.end === next.start) {
            // A macro.
            link.name += '!';
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(following.items);
            at++;
        }
        else if (next.text === '(') {
            if (link.args)
                add('');
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(next.items);
        }
        else if (next.kind === 'string' && link.name === 'each')
            link.args = [[next]];
        else if (next.belongsToCall)
            link.block = next;
        else if (next.text === '[')
            add(/^"(\w+)"$/.exec(next.items[0]?.text ?? '')?.[1] ?? '[');
        // Type arguments are passed over.
        else if (next.text !== '<' || next.kind !== 'group')
            break;
    }
    return { links, tokens: items.slice(start, at) };
}
const nameOf = ({ links }) => links.map(({ name }) => name).join('.');


/***/ }),

/***/ 21793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20169);
// A parser says where the strings, comments, blocks and statements of a text are. This makes tokens of the text by that.

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER = { ')': '(', ']': '[', '}': '{' };
const QUOTE = /^(?:[a-zA-Z]{0,2}(#*)("""|'''|['"`])|%[qQx]?\W)/;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const NUMBER = /(?:(?<![\w)\]] ?)-|(?<=[a-z] )-)?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/;
const PUNCTUATION = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|\S/;
/** A string's content in double quotes. A regular expression or a symbol stays as it is written. */
function contentOf(written) {
    const [opening, hashes = '', quote = ' '] = QUOTE.exec(written) ?? [];
    if (!opening)
        return written;
    const content = written.slice(opening.length, -(quote + hashes).length);
    return `"${content.replace(/\\(['"`])/g, '$1').replace(/\n[ \t]+/g, '\n')}"`;
}
class Outline {
    text;
    statementStarts = new Set();
    notes = [];
    constructor(text) {
        this.text = text;
    }
    /** Leaves the span out, or puts one token in its place. */
    replace({ startIndex: at, endIndex: end }, kind, text = '') {
        this.notes.push({ kind: 'replace', at, end, made: kind && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)(kind, text, 0) });
    }
    string(span) {
        this.replace(span, 'string', contentOf(this.text.slice(span.startIndex, span.endIndex)));
    }
    /** Puts brackets around the span. Note an outer one before an inner one. */
    group({ startIndex: at, endIndex: end }, bracket, belongsToCall) {
        const made = { ...(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('group', bracket, 0, []), belongsToCall };
        if (at < end)
            this.notes.push({ kind: 'open', at, end, made }, { kind: 'close', at: end, end, made });
    }
    /** Brackets become groups. */
    tokens({ word = WORD, startsStatement }, firstLine = 1) {
        const pattern = new RegExp(`(${word.source})|(${NUMBER.source})|${PUNCTUATION.source}`, 'gu');
        const root = [];
        const open = [];
        let [position, line, lastLine, newline] = [0, firstLine, 0, this.text.indexOf('\n')];
        const add = (next, start, end, isWritten = true) => {
            for (; newline >= 0 && newline < start; line++)
                newline = this.text.indexOf('\n', newline + 1);
            const items = open.at(-1)?.items ?? root;
            next.line = line;
            next.start = start;
            next.end = end;
            next.startsStatement =
                isWritten && (this.statementStarts.delete(start) || startsStatement?.(items.at(-1), next, line > lastLine));
            lastLine = line;
            items.push(next);
            if (next.kind === 'group')
                open.push({ group: next, items: open.length < MAX_DEPTH ? next.items : items });
        };
        const readUpTo = (limit) => {
            const part = this.text.slice(position, limit);
            for (let found = pattern.exec(part); found; found = pattern.exec(part)) {
                const [text, start, end] = [found[0], position + found.index, position + pattern.lastIndex];
                const group = open.at(-1)?.group;
                if (found[1])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('word', text, 0), start, end);
                else if (found[2])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('number', text.replaceAll('_', '').toLowerCase(), 0), start, end);
                else if ('([{'.includes(text))
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('group', text, 0, []), start, end);
                else if (!OPENER[text])
                    add((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .S)('punctuation', text, 0), start, end);
                else if (group?.text === OPENER[text] && open.pop())
                    group.end = end;
            }
            position = limit;
        };
        this.notes.sort((a, b) => a.at - b.at || Number(b.kind === 'close') - Number(a.kind === 'close'));
        for (const { kind, at, end, made } of this.notes) {
            // It lies inside a string or a comment.
            if (at < position)
                continue;
            readUpTo(at);
            const depth = kind === 'close' ? open.findLastIndex(({ group }) => group === made) : -1;
            if (depth >= 0)
                open.length = depth;
            if (made && kind !== 'close')
                add(made, at, end, kind === 'replace');
            if (kind === 'replace')
                position = end;
        }
        readUpTo(this.text.length);
        return root;
    }
}


/***/ }),

/***/ 79984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parserFor),
/* harmony export */   E: () => (/* binding */ bracketed)
/* harmony export */ });
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _package_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24719);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21793);
// Reads code with tree-sitter. `npm run bundle` copies it and its grammars to dist/tree-sitter/, because it crashes if
// it is bundled.



/** Only text that is full of errors takes this long. */
const MOST_MILLISECONDS = 10_000;
let library;
const parsers = new Map();
const pathOf = (file) => (0,_package_files_js__WEBPACK_IMPORTED_MODULE_1__/* .packagePath */ .C)('dist', 'tree-sitter', file);
async function loadLibrary() {
    const loaded = (await import(
    /* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_0__.pathToFileURL)(pathOf('web-tree-sitter.mjs')).href));
    await loaded.Parser.init();
    return loaded;
}
async function loadParser(grammar) {
    const { Language, Parser } = await (library ??= loadLibrary());
    return new Parser().setLanguage(await Language.load(pathOf(`tree-sitter-${grammar}.wasm`)));
}
/** Loads the file's grammar, unless that has been done. The function that it gives takes text that is `clean`. */
async function parserFor(syntax, path) {
    const grammar = syntax.grammarFor(path);
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    return (text, firstLine) => parse(parser, syntax, `${text}\n`, firstLine);
}
function parse(parser, syntax, text, firstLine) {
    const { leftOut, strings, statementLists, others = {} } = syntax;
    const deadline = Date.now() + MOST_MILLISECONDS;
    parser.reset();
    const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
    if (!tree)
        return { tree: [], errorLine: 1 };
    const outline = new _outline_js__WEBPACK_IMPORTED_MODULE_2__/* .Outline */ .R(text);
    for (const node of tree.rootNode.descendantsOfType([
        ...leftOut,
        ...strings,
        ...statementLists,
        ...Object.keys(others),
        'ERROR',
    ])) {
        const { type } = node;
        if (leftOut.includes(type))
            outline.replace(node);
        else if (strings.includes(type) && node.isNamed)
            outline.string(node);
        else if (statementLists.includes(type) || type === 'ERROR')
            for (const child of node.namedChildren)
                if (type !== 'ERROR' || /statement|declaration|definition/.test(child.type))
                    outline.statementStarts.add(child.startIndex);
        others[type]?.(node, outline);
    }
    let errorLine;
    for (let node = tree.rootNode; node?.hasError; node = node.children.find(({ hasError }) => hasError))
        errorLine = node.startPosition.row + 1;
    tree.delete();
    return { tree: outline.tokens(syntax, firstLine), errorLine };
}
/** Makes a group of a node whose first and last characters are its brackets. */
const bracketed = (bracket, belongsToCall) => (node, outline) => {
    outline.group(node, bracket, belongsToCall);
    for (const startIndex of [node.startIndex, node.endIndex - 1])
        outline.replace({ startIndex, endIndex: startIndex + 1 });
};


/***/ }),

/***/ 20169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ token),
/* harmony export */   u: () => (/* binding */ clean)
/* harmony export */ });
const NO_ITEMS = [];
const token = (kind, text, line, items = NO_ITEMS) => ({
    kind,
    text,
    line,
    items,
    startsStatement: undefined,
    belongsToCall: undefined,
    start: undefined,
    end: undefined,
});
const clean = (text) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');


/***/ }),

/***/ 27:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ flat),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   Mw: () => (/* binding */ textsWhere),
/* harmony export */   WH: () => (/* binding */ isBlock),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
const isBlock = (next) => next?.kind === 'group' && next.text === '{';
function statementsOf(items) {
    const statements = [];
    for (const next of items)
        if (next.startsStatement || !statements.at(-1)?.push(next))
            statements.push([next]);
    for (const tokens of statements)
        if (tokens.at(-1)?.text === ';')
            tokens.pop();
    return statements.filter(({ length }) => length > 0);
}
function split(items, separator = /^,$/) {
    const parts = [[]];
    for (const next of items) {
        if (next.kind !== 'string' && next.kind !== 'group' && separator.test(next.text))
            parts.push([]);
        else
            parts.at(-1)?.push(next);
    }
    return parts.filter((part) => part.length > 0);
}
const CLOSER = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** Every token's text in order, without the punctuation that formatters add and drop. */
function flat(items, into = []) {
    items.forEach((next, at) => {
        if (next.text === ';' || (next.text === ',' && at === items.length - 1))
            return;
        into.push(next.text);
        if (next.kind === 'group')
            flat(next.items, into).push(CLOSER[next.text] ?? '');
    });
    return into;
}
const textOf = (items) => flat(items).join(' ');
/** Like `textOf`, but without the contents of strings and brackets, for matching the form of a statement. */
const shapeOf = (items) => items
    .map(({ kind, text }) => (kind === 'string' ? '""' : text + (kind === 'group' ? (CLOSER[text] ?? '') : '')))
    .join(' ');
/** The text of each statement that `isWanted`, at any depth of blocks. */
const textsWhere = (items, isWanted) => statementsOf(items).flatMap((tokens) => isWanted(tokens) ? textOf(tokens) : tokens.filter(isBlock).flatMap((block) => textsWhere(block.items, isWanted)));


/***/ })

};
