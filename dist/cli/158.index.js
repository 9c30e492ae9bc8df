export const id = 158;
export const ids = [158];
export const modules = {

/***/ 4101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ guard)
});

// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(1492);
;// CONCATENATED MODULE: ./src/checks/guardian/edit.ts
const finding = (severity) => (file, reason, line) => ({ severity, file, reason, ...(line ? { line } : {}) });
const weakened = finding('weakened');
const changed = finding('changed');
/** Someone else's text, short and on one line. */
function quoted(text) {
    const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
    return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}

// EXTERNAL MODULE: ./src/checks/guardian/kinds.ts
var kinds = __webpack_require__(162);
// EXTERNAL MODULE: ./src/checks/guardian/tree.ts
var tree = __webpack_require__(8641);
;// CONCATENATED MODULE: ./src/checks/guardian/analyse.ts



const isWorthReading = (path) => (0,kinds/* kindOf */.I)(path) === 'test';
function analyse(edits) {
    const count = (version, pattern) => {
        const language = version && (0,kinds/* languageOf */.e)(version.path);
        return language ? (0,tree/* flat */.Ct)((0,tree/* parse */.qg)(version.text ?? '', language)).filter((word) => pattern.test(word)).length : 0;
    };
    return edits.flatMap(({ before, after }) => {
        if (!before)
            return [];
        const [checks, skips] = [/^(assert|expect)/, /^(skip|only|todo)$/i];
        if (count(after, checks) < count(before, checks))
            return [weakened(before.path, 'An assertion was removed.')];
        return count(after, skips) > count(before, skips) ? [weakened(before.path, 'A test is now skipped.')] : [];
    });
}

;// CONCATENATED MODULE: ./src/checks/guardian/guard.ts



const MAX_FILE_BYTES = 1_000_000;
const MAX_TOTAL_BYTES = 40_000_000;
const isFile = ({ blob, mode, path }) => blob !== undefined && mode !== '160000' && !path.startsWith('.ai-al-gaib/');
/** What the change from `base` to `head`, commits or trees, does to the tests that were there. */
async function guard(repository, base, head) {
    const changes = (await (0,diffs/* changesBetween */.iv)(repository, base, head))
        .map(({ before, after }) => [before, after].map((entry) => (isFile(entry) ? entry : undefined)))
        .filter((sides) => sides.some((entry) => entry && isWorthReading(entry.path)))
        // Tests first, so that source files cannot use up the allowance.
        .sort((a, b) => Number(isCode(a)) - Number(isCode(b)));
    const sizes = await repository.sizes(changes.flat().map((entry) => entry?.blob ?? ''));
    const wanted = [];
    let total = 0;
    changes.forEach((sides, at) => {
        const [old = 0, now = 0] = sizes.slice(2 * at, 2 * at + 2);
        if (Math.max(old, now) > MAX_FILE_BYTES || total + old + now > MAX_TOTAL_BYTES)
            return;
        total += old + now;
        wanted.push(...sides.flatMap((entry) => entry?.blob ?? []));
    });
    const texts = new Map((await repository.blobs(wanted)).map((blob, at) => [wanted[at], blob?.toString()]));
    const version = (entry) => entry && { path: entry.path, text: texts.get(entry.blob) };
    return analyse(changes.map(([before, after]) => ({ before: version(before), after: version(after) })));
}
const isCode = (sides) => sides.every((entry) => !entry || (0,kinds/* kindOf */.I)(entry.path) === 'code');


/***/ }),

/***/ 162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   e: () => (/* binding */ languageOf)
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
    const isJvmSource = main >= 0 && /^(java|kotlin|scala|groovy|resources)$/.test(folders[main + 1] ?? '');
    const inTestFolder = (isJvmSource ? folders.slice(0, main) : folders).some((folder) => TEST_FOLDER.test(folder));
    if (inTestFolder) {
        const isFixture = folders.some((folder) => /fixture|snapshot|data/i.test(folder));
        return /^readme(\.\w+)?$/i.test(name) && !isFixture ? 'doc' : 'test';
    }
    if (!isJvmSource && TEST_NAME.some((pattern) => pattern.test(name)))
        return 'test';
    return DOC_NAME.test(name) || (/^docs?$/.test(folders[0] ?? '') && name.endsWith('.txt')) ? 'doc' : 'code';
}
const BY_EXTENSION = [
    [/\.[cm]?[jt]sx?$/, 'js'],
    [/\.py$/, 'python'],
    [/\.go$/, 'go'],
    [/\.rs$/, 'rust'],
    [/\.java$/, 'java'],
    [/\.rb$/, 'ruby'],
];
const languageOf = (path) => BY_EXTENSION.find(([pattern]) => pattern.test(path))?.[1];


/***/ }),

/***/ 1027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sh: () => (/* binding */ token),
/* harmony export */   qw: () => (/* binding */ tokenize),
/* harmony export */   uH: () => (/* binding */ clean)
/* harmony export */ });
const C_COMMENT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/y;
const COMMENT = {
    js: /#![^\n]*|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/y,
    go: C_COMMENT,
    rust: C_COMMENT,
    java: C_COMMENT,
    python: /#[^\n]*|\\\n/y,
    ruby: /#[^\n]*|\\\n|(?<=^|\n)=begin[^]*?(?:\n=end|$)|(?<=\n)__END__\n[^]*/y,
};
const QUOTE = {
    js: /['"`]/y,
    go: /['"`]/y,
    java: /"""|['"]/y,
    rust: /[bc]?r#{0,9}"|[bc]?"|b?'(?=\\|[^]')/uy,
    python: /[rbfuRBFU]{0,2}(?:"""|'''|['"])/y,
    ruby: /['"`]|%[qQwWiIr]?[([{]|%[qQwWr][|!/<]/y,
};
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const RUBY_WORD = /@{0,2}[\p{L}_$][\p{L}\p{N}_]*(?:[?!](?!=))?/uy;
const NUMBER = /\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/y;
const MARK = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|[^]/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/[a-z]*/y;
const HEREDOC = /<<[~-]?(['"]?)([A-Z_]\w*)\1/y;
const CLOSER = { '(': ')', '[': ']', '{': '}', '<': '>' };
const NO_ITEMS = [];
const token = (kind, text, line, items = NO_ITEMS) => ({
    kind,
    text,
    line,
    items,
});
const clean = (text) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
/** Where the string's content ends, and where the next token may start. */
function stringEnd(text, start, quote, language) {
    const last = quote.slice(-1);
    const hashes = language === 'rust' ? /r(#*)"/.exec(quote)?.[1] : undefined;
    const closer = /"""|'''/.exec(quote)?.[0] ?? (CLOSER[last] ?? last) + (hashes ?? '');
    const isRaw = hashes !== undefined || (language === 'go' && last === '`');
    const isOneLine = closer.length === 1 && last !== '`' && language !== 'rust' && language !== 'ruby';
    const hole = language === 'js' && last === '`' ? '${' : language === 'ruby' && last === '"' ? '#{' : undefined;
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const char = text[at];
        if (char === '\\' && !isRaw)
            at++;
        else if (hole && depth > 0)
            depth += char === '{' ? 1 : char === '}' ? -1 : 0;
        else if (hole && text.startsWith(hole, at))
            [depth, at] = [1, at + 1];
        else if (char === last && last in CLOSER)
            depth++;
        else if (text.startsWith(closer, at) && depth-- === 0)
            return [at, at + closer.length];
        else if (char === '\n' && isOneLine)
            return [at, at];
    }
    return [text.length, text.length];
}
function opensRegex(previous, text, at, language) {
    if (language !== 'js' && language !== 'ruby')
        return false;
    if (previous?.kind === 'mark')
        return !/^[)\]}<]$/.test(previous.text);
    if (previous?.kind !== 'word')
        return !previous;
    return language === 'ruby' ? text[at - 1] === ' ' && text[at + 1] !== ' ' : previous.text === 'return';
}
/** A flat list without comments. Never fails: what it cannot read becomes marks. */
function tokenize(text, language) {
    const tokens = [];
    const heredocs = [];
    let [at, line, lineStart, isFirst] = [0, 1, 0, true];
    const match = (pattern) => {
        pattern.lastIndex = at;
        return pattern.exec(text)?.[0];
    };
    const moveTo = (end) => {
        for (; at < end; at++)
            if (text[at] === '\n')
                [line, lineStart] = [line + 1, at + 1];
    };
    const push = (kind, value, end = at + value.length) => {
        const made = token(kind, value, line);
        if (isFirst)
            made.indent = at - lineStart;
        isFirst = false;
        tokens.push(made);
        moveTo(end);
        return made;
    };
    while (at < text.length) {
        let found;
        if (text[at] === ' ' || text[at] === '\t')
            at++;
        else if (text[at] === '\n') {
            moveTo(at + 1);
            isFirst = true;
            for (const { end, into } of heredocs.splice(0)) {
                const rows = [];
                while (at < text.length && rows.at(-1) !== end) {
                    rows.push((match(/[^\n]*/y) ?? '').trim());
                    moveTo(text.indexOf('\n', at) + 1 || text.length);
                }
                into.text = `"${rows.slice(0, -1).join('\n')}"`;
            }
        }
        else if ((found = match(COMMENT[language])))
            moveTo(at + found.length);
        else if ((found = match(QUOTE[language]))) {
            const [end, next] = stringEnd(text, at + found.length, found, language);
            const content = text.slice(at + found.length, end).replace(/\\(['"`])/g, '$1');
            push('string', `"${content.replace(/\n[ \t]+/g, '\n')}"`, next);
        }
        else if ((found = match(language === 'ruby' ? RUBY_WORD : WORD)))
            push('word', found);
        else if ((found = match(NUMBER)))
            push('number', found.replaceAll('_', '').toLowerCase(), at + found.length);
        else if (text[at] === '/' && opensRegex(tokens.at(-1), text, at, language) && (found = match(REGEX)))
            push('string', found);
        else if (language === 'ruby' && (found = match(HEREDOC)))
            heredocs.push({ end: found.replace(/\W/g, ''), into: push('string', found) });
        else
            push('mark', match(MARK) ?? ' ');
    }
    return tokens;
}


/***/ }),

/***/ 8641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ flat),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* unused harmony exports isBlock, split, shapeOf */
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1027);

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER = { ')': '(', ']': '[', '}': '{' };
function nest(tokens) {
    const root = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('group', '', 0, []);
    const open = [root];
    for (const next of tokens) {
        const opener = next.kind === 'mark' ? OPENER[next.text] : undefined;
        if (opener) {
            const at = open.findLastIndex((group) => group.text === opener);
            if (at > 0)
                open.length = at;
        }
        else if (next.kind === 'mark' && '([{'.includes(next.text) && open.length < MAX_DEPTH) {
            const group = { ...next, kind: 'group', items: [] };
            open.at(-1)?.items.push(group);
            open.push(group);
        }
        else
            open.at(-1)?.items.push(next);
    }
    return root.items;
}
const COMPOUND = /^(def|class|if|elif|else|for|while|with|try|except|finally|async|match|case)$/;
function pythonBlocks(tokens) {
    const root = [];
    const open = [{ indent: -1, items: root }];
    let header;
    for (const next of tokens) {
        if (next.indent !== undefined) {
            while (next.indent <= (open.at(-1)?.indent ?? -1))
                open.pop();
            header = COMPOUND.test(next.text) && open.length < MAX_DEPTH ? next.indent : undefined;
        }
        const isColon = next.text === ':' && header !== undefined;
        const made = isColon ? (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('group', '{', next.line, []) : next;
        open.at(-1)?.items.push(made);
        if (isColon) {
            open.push({ indent: header ?? 0, items: made.items });
            header = undefined;
        }
    }
    return root;
}
function rubyBraces(tokens) {
    const out = [];
    let [inHeader, brackets] = [false, 0];
    tokens.forEach((next, at) => {
        const mark = (text) => out.push((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('mark', text, next.line));
        const previous = tokens[at - 1]?.text ?? '';
        const starts = next.indent !== undefined || /^[;=(]$/.test(previous);
        const goesOn = brackets > 0 || /^(,|&&|\|\||and|or)$/.test(previous);
        if (inHeader && !goesOn && (next.indent !== undefined || /^(;|then|do)$/.test(next.text))) {
            inHeader = false;
            mark('{');
            if (next.indent === undefined)
                return;
        }
        if (inHeader)
            brackets += /^[([]$/.test(next.text) ? 1 : /^[)\]]$/.test(next.text) ? -1 : 0;
        const isLabel = tokens[at + 1]?.text === ':' && tokens[at + 2]?.kind !== 'word';
        const isName = /^(\.|def)$/.test(previous) || (previous === ':' && next.indent === undefined);
        const word = next.kind === 'word' && !isName && !isLabel ? next.text : '';
        if (word === 'do' || word === 'end')
            return void mark(word === 'do' ? '{' : '}');
        if (/^(else|elsif|when|ensure)$/.test(word) || (word === 'rescue' && starts))
            mark('}');
        else if (!/^(def|begin|case)$/.test(word) && !(starts && /^(class|module|if|unless|while|until|for)$/.test(word)))
            return void out.push(next);
        out.push(next);
        const isEndless = word === 'def' && tokens[at + 2]?.text === '=' && tokens[at + 3]?.text !== '(';
        if (/^(else|begin|ensure)$/.test(word))
            mark('{');
        else if (!isEndless)
            [inHeader, brackets] = [true, 0];
    });
    return out;
}
/** Brackets become groups. Python's indented blocks and Ruby's `do … end` become `{` groups, so one walk reads all. */
function parse(text, language) {
    const tokens = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .qw)((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(text), language);
    if (language === 'python')
        return pythonBlocks(nest(tokens));
    return nest(language === 'ruby' ? rubyBraces(tokens) : tokens);
}
const isBlock = (next) => next?.kind === 'group' && next.text === '{';
const GOES_ON_AFTER = /^([,.=+*/%&<:-]|[=!<>:+-]=+|=>|->|&&|\|\||\?\.|::|and|or|await|new)$/;
const GOES_ON_BEFORE = /^([.?:=+&]|[=!]==?|\?\.|&&|\|\||=>|throws|extends|implements|where)$/;
function statementsOf(items, language) {
    const statements = [[]];
    const byLine = language !== 'java' && language !== 'rust';
    items.forEach((next, at) => {
        const current = statements.at(-1) ?? [];
        const previous = items[at - 1];
        // Go's `if x := f(); x != 1 {` is one statement.
        const inHeader = language === 'go' && /^(if|for|switch)$/.test(current[0]?.text ?? '') && next.indent === undefined;
        if (next.text === ';' && !inHeader)
            return void statements.push([]);
        const isTail = /^(else|elif|elsif|catch|except|rescue|finally|ensure|when)$/.test(next.text) && isBlock(previous);
        const ends = byLine
            ? next.indent !== undefined &&
                (language === 'python' || !(GOES_ON_AFTER.test(previous?.text ?? '') || GOES_ON_BEFORE.test(next.text))) &&
                !(language === 'js' && isBlock(next))
            : isBlock(previous) && (next.kind === 'word' || /^[@#]$/.test(next.text));
        // A decorator belongs to what follows it.
        const isDecorator = language === 'python' && current[0]?.text === '@' && !isBlock(previous) && current.length < 1000;
        if (ends && !isTail && !isDecorator)
            statements.push([next]);
        else
            current.push(next);
    });
    return statements.filter((statement) => statement.length > 0);
}
function split(items, separator = /^,$/) {
    const parts = [[]];
    for (const next of items) {
        if (next.kind !== 'string' && separator.test(next.text))
            parts.push([]);
        else
            parts.at(-1)?.push(next);
    }
    return parts.filter((part) => part.length > 0);
}
const CLOSER = { '(': ')', '[': ']', '{': '}' };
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
/** Like `textOf`, with strings emptied and groups closed up, for matching the form of a statement. */
const shapeOf = (items) => items.map(({ kind, text }) => (kind === 'string' ? '""' : text + (CLOSER[text] ?? ''))).join(' ');


/***/ }),

/***/ 9690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ likelyFiles)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
;// CONCATENATED MODULE: ./src/context/rank/bm25.ts
const SATURATION = 1.2;
/** Each bag's BM25 score, as a share of the best one's: so a subject line and a whole thread give the same range. */
function bm25(query, bags, lengthPenalty = 0.75) {
    // Most terms are not asked for, and a table says so much sooner than a map.
    const asked = new Uint8Array(0x10000);
    for (const term of query.keys())
        asked[term & 0xffff] = 1;
    const holders = new Map();
    for (const { terms } of bags) {
        for (let at = 0; at < terms.length; at++) {
            const term = terms[at] ?? 0;
            if (asked[term & 0xffff] && query.has(term))
                holders.set(term, (holders.get(term) ?? 0) + 1);
        }
    }
    const worth = new Map();
    for (const [term, held] of holders) {
        worth.set(term, (query.get(term) ?? 0) * Math.log(1 + (bags.length - held + 0.5) / (held + 0.5)));
    }
    const usual = bags.reduce((sum, bag) => sum + bag.length, 0) / bags.length || 1;
    return shares(bags.map(({ terms, counts, length }) => {
        const damping = SATURATION * (1 - lengthPenalty + (lengthPenalty * length) / usual);
        let score = 0;
        for (let at = 0; at < terms.length; at++) {
            const [term, count] = [terms[at] ?? 0, counts[at] ?? 0];
            if (asked[term & 0xffff])
                score += ((worth.get(term) ?? 0) * count) / (count + damping);
        }
        return score;
    }));
}
function shares(scores) {
    const best = scores.reduce((a, b) => Math.max(a, b), 0) || 1;
    return scores.map((score) => score / best);
}

;// CONCATENATED MODULE: ./src/context/rank/words.ts
const [UNKNOWN, OTHER, JOINER, SPACE, DIGIT, UPPER, LOWER, SYLLABLE] = [0, 1, 2, 3, 4, 5, 6, 7];
const KINDS = [
    [SYLLABLE, /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}ー]/u],
    [UPPER, /\p{Lu}/u],
    [LOWER, /[\p{L}\p{M}]/u],
    [DIGIT, /\p{N}/u],
    [JOINER, /[_-]/],
    [SPACE, /[^\S\r\n]/],
];
const kinds = new Uint8Array(0x10000);
const lowered = new Uint16Array(0x10000);
function kindOf(code) {
    if (kinds[code] === UNKNOWN) {
        const character = String.fromCharCode(code);
        kinds[code] = KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
        lowered[code] = character.toUpperCase().toLowerCase().charCodeAt(0);
    }
    return kinds[code] ?? OTHER;
}
/**
 * Counts each word's stem, and each two neighbours in an identifier as one more word, so that `hostName`, `HOST_NAME`
 * and `hostname` share a term. In `prose`, neighbours across a space count too. Scripts that write no spaces, or glue
 * particles on, are taken as overlapping pairs of characters.
 *
 * This loop sees every byte of the repository, which is why it makes no strings.
 */
function bagOf(raw, prose = false) {
    const text = raw.normalize();
    const counts = new Map();
    const kindAt = (at) => (at < text.length ? kindOf(text.charCodeAt(at)) : OTHER);
    const add = (term) => counts.set(term, (counts.get(term) ?? 0) + 1);
    let length = 0;
    let before = 0;
    for (let start = 0, end = 1; start < text.length; start = end++) {
        const kind = kindAt(start);
        if (kind < DIGIT) {
            if (kind === OTHER || (kind === SPACE && !prose))
                before = 0;
            continue;
        }
        length++;
        if (kind === SYLLABLE) {
            if (kindAt(end) === SYLLABLE)
                add(hash(text, start, end + 1, 0));
            else if (start === 0 || kindAt(start - 1) !== SYLLABLE)
                add(hash(text, start, end, 0));
            before = 0;
            continue;
        }
        if (kind === UPPER && kindAt(end) === LOWER)
            while (kindAt(end) === LOWER)
                end++;
        // The last capital of `HTTPServer` starts the next word.
        else
            while (kindAt(end) === kind && !(kind === UPPER && kindAt(end + 1) === LOWER))
                end++;
        const cut = kind === DIGIT ? end : stemEnd(text, start, end);
        if (end - start > 1)
            add(hash(text, start, cut, 0));
        if (before)
            add(hash(text, start, cut, before));
        before = hash(text, start, end, 0);
    }
    const bag = { terms: new Int32Array(counts.size), counts: new Uint16Array(counts.size), length };
    let at = 0;
    counts.forEach((count, term) => {
        bag.terms[at] = term;
        bag.counts[at++] = Math.min(count, 0xffff);
    });
    return bag;
}
const letter = (text, at) => lowered[text.charCodeAt(at)] ?? 0;
/** FNV-1a in 30 bits. Going on from one word's hash gives the hash of both written together. */
function hash(text, start, end, seed) {
    let value = seed;
    for (let at = start; at < end; at++)
        value = Math.imul(value ^ letter(text, at), 0x01000193);
    return value & 0x3fffffff;
}
const [D, E, G, I, N, O, R, S, Y] = Buffer.from('deginorsy');
/** English loses its common endings. Other alphabets keep five letters, which drops most inflections. */
function stemEnd(text, start, wordEnd) {
    if (letter(text, start) > 0x2ff)
        return Math.min(wordEnd, start + 5);
    let end = wordEnd;
    const last = (back) => (end - back - start >= 3 ? letter(text, end - back) : 0);
    if (last(1) === S && last(2) !== S)
        end--;
    if (last(3) === I && ((last(2) === N && last(1) === G) || (last(2) === O && last(1) === N)))
        end -= 3;
    else if (last(2) === E && (last(1) === D || last(1) === R))
        end -= 2;
    else if (last(1) === E)
        end--;
    if (last(1) === Y || last(1) === I || last(1) === letter(text, end - 2))
        end--;
    return end;
}

;// CONCATENATED MODULE: ./src/context/rank/contents.ts


const MOST_FILES = 6000;
const MOST_BYTES = 24 * 2 ** 20;
/** Git hands over a whole blob or nothing, so one is skipped when it alone would take this much of the above. */
const LARGEST = 4 * 2 ** 20;
const BATCH_BYTES = 2 * 2 ** 20;
const HEAD_BYTES = 200_000;
const GENERATED = /^[ \t]*(\/[/*]|[#*;%]|--|<!--|""").{0,80}(@generated\b|<auto-generated|generated\b.{0,120}\bdo not (edit|modify)|do not (edit|modify)\b.{0,120}generated\b|this (file|code) (is|was|has been) (auto-?|automatically )generated)/im;
/** The first of `files` that fit the bounds, each with its words, and none that is binary, generated or minified. */
async function readWords(repository, files, known) {
    const chosen = [];
    let bytes = 0;
    for (const file of files) {
        if (chosen.length === MOST_FILES || file.size > Math.min(LARGEST, MOST_BYTES - bytes))
            continue;
        chosen.push(file);
        bytes += file.size;
    }
    if (known.size > 2 * MOST_FILES) {
        const wanted = new Set(chosen.map(({ blob }) => blob));
        for (const blob of known.keys())
            if (!wanted.has(blob))
                known.delete(blob);
    }
    const batches = inBatches(chosen.filter(({ blob }) => !known.has(blob)));
    let blobs = await repository.blobs(batches[0] ?? []);
    for (const [at, batch] of batches.entries()) {
        // Git unpacks the next batch while this one is counted.
        [blobs] = await Promise.all([repository.blobs(batches[at + 1] ?? []), learn(batch, blobs, known)]);
    }
    return chosen.flatMap((file) => {
        const words = known.get(file.blob);
        return words ? [{ ...file, words }] : [];
    });
}
function inBatches(files) {
    const batches = [];
    let room = 0;
    for (const { blob, size } of files) {
        if (room <= 0) {
            batches.push([]);
            room = BATCH_BYTES;
        }
        batches.at(-1)?.push(blob);
        room -= size;
    }
    return batches;
}
async function learn(names, blobs, known) {
    for (const [at, name] of names.entries()) {
        const text = decode(blobs[at]?.subarray(0, HEAD_BYTES));
        known.set(name, text === undefined || isMachineMade(text) ? null : bagOf(text));
        if (at % 8 === 0)
            await (0,promises_.setImmediate)();
    }
}
/** Windows editors save UTF-16, which is full of zero bytes but no binary. */
const decode = (bytes) => bytes?.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').replace(/^\uFEFF/, '');
function isMachineMade(text) {
    const head = text.slice(0, 8000);
    // Prose may have long lines too, but it has spaces or is not ASCII.
    const isMinified = text.length > 2000 &&
        text.length / text.split(/[\r\n]/, 1000).length > 500 &&
        head.replace(/[!-~]+/g, '').length < head.length / 12;
    return head.includes('\0') || isMinified || GENERATED.test(head.slice(0, 1500));
}

// EXTERNAL MODULE: ./src/task/paths.ts
var paths = __webpack_require__(8717);
;// CONCATENATED MODULE: ./src/context/rank/files.ts


const oneOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
const LEFT_OUT = oneOf(/(^|\/)(\.ai-al-gaib|\.yarn|\.?venv|node_modules|bower_components|site-packages|_?vendor(ed)?|(third|3rd)[_-]?party)\//, /(^|\/)(dist|(__)?generated(__)?|__snapshots__|\.next)\//, /\.(lockb?|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|package\.resolved)$/, /[.-]min\.(m?js|css)$|\.(m?js|css|ts)\.map$|\.snap$|\.pb\.\w+$|_pb2(_grpc)?\.pyi?$|\.generated\.\w+$|\.g\.dart$/, /\.(png|jpe?g|gif|ico|webp|svg|pdf|woff2?|[ot]tf|eot|zip|t?gz|jar|mp[34]|wasm|exe|dll|so|class|pyc|mo)$/);
const TEST = /(^|[/_.-])([Tt]ests?|[Ss]pecs?|testdata|fixtures?|e2e|mocks?)[/_.-]|[a-z\d](Tests?|Spec)[./]/;
const SOURCE = oneOf(/\.([cm]?[jt]sx?|vue|svelte|astro|s?css|pyi?|pyx|rb|php|pl|pm|lua|r|jl|sh|bash|ps1|sql|tf|sol|dart|swift|mm?)$/, /\.([ch](pp|xx)?|cc|hh|cu|rs|go|zig|nim|d|f90|java|kt|scala|groovy|clj[sc]?|cs|fs|vb|exs?|erl|hs|mli?|elm?)$/);
const PROSE = /\.(mdx?|markdown|rst|txt|adoc|rdoc|org|tex)$/i;
// `com/example/` is a Java package like any other.
const ASIDE = /(^|\/)(?<!(com|org)\/)(examples?|samples?|bench(es|marks?)?|docs?)\//i;
/** Null for a path that people do not edit. */
function placeOf(path) {
    if (LEFT_OUT.test(path))
        return null;
    const name = path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.\w+$/, '');
    return {
        kind: TEST.test(path) ? 'test' : SOURCE.test(path) ? 'source' : PROSE.test(path) ? 'prose' : 'other',
        isAside: ASIDE.test(path),
        topic: name.toLowerCase().replace(/[_.-]?(tests?|spec)$|^test[_-]?/, ''),
        words: bagOf(path),
    };
}
/** Whether the root's .gitattributes marks a path as generated or vendored. */
function markedIn(attributes) {
    const patterns = attributes.split(/[\r\n]+/).flatMap((line) => {
        const [pattern = '', ...rest] = line.trim().split(/\s+/);
        const mark = rest.find((attribute) => /^-?linguist-(generated|vendored)\b/.test(attribute));
        if (!mark || /^[#!]/.test(pattern))
            return [];
        return [`${/^-|=false$/.test(mark) ? '!' : ''}${pattern.includes('/') ? '' : '**/'}${pattern}`];
    });
    return (0,paths/* matcher */.j)(patterns);
}

;// CONCATENATED MODULE: ./src/context/rank/history.ts


const COMMITS = 1000;
const BATCH = 250;
/** A commit that touches more is a sweep, and says nothing about any one file. */
const MOST_PATHS = 30;
/** The latest commits, newest first. Roots are skipped: the edge of a shallow clone seems to add every file. */
async function changesUpTo(repository, commit, known) {
    const listed = await repository.text(['rev-list', '--no-merges', '--min-parents=1', `-${COMMITS}`, commit, '--']);
    const ids = listed.split('\n').filter(Boolean);
    const fresh = ids.filter((id) => !known.has(id));
    for (let at = 0; at < fresh.length; at += BATCH) {
        const log = await repository.text(['log', '--no-walk', '--stdin', '-z', '--no-renames', '--name-only', '--format=%x00%H%<(200,trunc)%s'], { input: `${fresh.slice(at, at + BATCH).join('\n')}\n` });
        for (const entry of log.slice(1).split('\0\0')) {
            const [head = '', ...paths] = entry.split(/\0\n?/, MOST_PATHS + 2).filter(Boolean);
            const { length } = fresh[0] ?? '';
            known.set(head.slice(0, length), {
                subject: bagOf(head.slice(length), true),
                // A slice of the log would keep all of it in memory.
                paths: paths.length > MOST_PATHS ? [] : structuredClone(paths),
            });
        }
    }
    return ids.flatMap((id) => known.get(id) ?? []);
}
/** For each path, from 0 to 1: how much it was changed under subjects like the request, and how much of late. */
function precedents(changes, query, paths) {
    const likeness = bm25(query, changes.map(({ subject }) => subject));
    const tally = (worth) => {
        const sums = new Map();
        changes.forEach(({ paths: touched }, age) => {
            for (const path of touched)
                sums.set(path, (sums.get(path) ?? 0) + worth(age) / Math.sqrt(touched.length));
        });
        return shares(paths.map((path) => Math.sqrt(sums.get(path) ?? 0)));
    };
    return { alike: tally((age) => (likeness[age] ?? 0) ** 2), recent: tally((age) => 1 / (age + 5)) };
}

;// CONCATENATED MODULE: ./src/context/rank/named.ts
const RUN = /[a-z\d]+/g;
/** Only ASCII goes on with a name: Korean or Japanese prose follows one with no space. */
const GOES_ON_BEFORE = /[a-z\d][_.-]?$|(^|[^.])\.$/;
const GOES_ON_AFTER = /^[_.-]?[a-z\d]/;
const MOST_MENTIONS = 50;
const fold = (text) => text.normalize().toLowerCase();
/**
 * The paths that the request spells out, alone or inside a URL or a stack trace. Each group holds those that fit one
 * mention equally well, as every `index.ts` fits a bare "index.ts".
 */
function namedIn(request, paths) {
    const written = fold(request).replaceAll('\\', '/');
    const runs = new Set(written.match(RUN));
    const byName = new Map();
    for (const path of paths) {
        const name = fold(path.slice(path.lastIndexOf('/') + 1));
        // Searching a long request for each of 50,000 names would take seconds.
        if (!(name.match(RUN) ?? []).every((run) => runs.has(run)))
            continue;
        if (!byName.has(name))
            byName.set(name, []);
        byName.get(name)?.push(path);
    }
    return [...byName].flatMap(([name, namesakes]) => {
        const folded = namesakes.map((path) => fold(path).split('/').reverse());
        return mentions(written, name).flatMap((end) => {
            const fits = folded.map((segments) => fit(written, end, segments));
            const best = fits.reduce((a, b) => Math.max(a, b));
            const group = namesakes.filter((_, at) => fits[at] === best);
            // `script/test` is not named by the word "test". `Makefile` and `LICENSE` are by theirs.
            const isName = (path) => best >= 2 ||
                /\.|.file$/.test(name) ||
                (path.endsWith(name.toUpperCase()) && request.includes(name.toUpperCase()));
            return group.some(isName) ? [group.filter(isName)] : [];
        });
    });
}
const startsAt = (text, at) => !GOES_ON_BEFORE.test(text.slice(Math.max(at - 3, 0), at));
/** Where each mention of `name` ends. */
function mentions(text, name) {
    const ends = [];
    for (let at = text.indexOf(name); at >= 0 && ends.length < MOST_MENTIONS; at = text.indexOf(name, at + name.length)) {
        const end = at + name.length;
        if (startsAt(text, at) && !GOES_ON_AFTER.test(text.slice(end, end + 3)))
            ends.push(end);
    }
    return ends;
}
/** How many of a path's segments, last first, are written before `end`. A whole path wins a tie. */
function fit(text, end, segments) {
    let at = end;
    for (const [count, segment] of segments.entries()) {
        const piece = count === 0 ? segment : `${segment}/`;
        if (!text.endsWith(piece, at) || !startsAt(text, at - piece.length))
            return count;
        at -= piece.length;
    }
    return segments.length + 0.5;
}

;// CONCATENATED MODULE: ./src/context/rank/query.ts

const MOST_CHARACTERS = 200_000;
const TITLE_WEIGHT = 3;
/** Past this many terms each counts for less, or a long thread would drown its title. */
const USUAL_TERMS = 200;
/** Rare in code, so they would pass for telling words. */
const FILLER = new Set(bagOf(`an and are as at be but by can do does for from has have if in into is it its no not of on or should so
    that the this to was we when which will with without instead more only also some now
    add fix use make remove update avoid allow ensure improve support feat chore refactor bug issue`).terms);
/** The first line counts most. Saying a word again adds nothing, since logs and quoted replies repeat themselves. */
function queryOf(request) {
    // Our own tags around a stranger's words are no part of what was asked.
    const text = request
        .slice(0, MOST_CHARACTERS)
        .replace(/^<\/?untrusted-data-.*>$/gm, '')
        .trim();
    const title = new Set(bagOf(/.{0,200}/.exec(text)?.[0] ?? '', true).terms);
    const terms = [...bagOf(text, true).terms].filter((term) => !FILLER.has(term));
    const weight = Math.min(1, Math.sqrt(USUAL_TERMS / terms.length));
    return new Map(terms.map((term) => [term, title.has(term) ? TITLE_WEIGHT : weight]));
}

;// CONCATENATED MODULE: ./src/context/rank/score.ts


/** Fitted on real commits, then rounded: see docs/likely-files.md. */
const WEIGHTS = { contents: 4.5, path: 2.7, tests: 0.5, alike: 1.8, recent: 3, aside: -1.2 };
const score_KINDS = { source: 2.2, test: 0.5, prose: 0.2, other: 0 };
/** Large files change more often. Size stands in for history where there is little of it. */
const SIZE = { withoutHistory: 0.6, withHistory: 0.2, most: 200_000 };
const ENOUGH_COMMITS = 100;
const priorOf = ({ kind, isAside }) => score_KINDS[kind] + (isAside ? WEIGHTS.aside : 0);
/** Each file's score, and whether anything links it to the request: what is merely large or busy is no answer. */
function scored(files, changes, query) {
    const contents = bm25(query, files.map(({ words }) => words));
    const past = precedents(changes, query, files.map(({ path }) => path));
    const trust = Math.min(changes.length / ENOUGH_COMMITS, 1);
    const votes = new Map();
    files.forEach(({ place: { kind, topic } }, at) => {
        if (kind === 'test')
            votes.set(topic, Math.max(votes.get(topic) ?? 0, contents[at] ?? 0));
    });
    return files.map(({ path, size, place, byPath }, at) => {
        const match = WEIGHTS.contents * (contents[at] ?? 0) +
            WEIGHTS.path * byPath +
            WEIGHTS.tests * (place.kind === 'source' ? (votes.get(place.topic) ?? 0) : 0) +
            WEIGHTS.alike * trust * (past.alike[at] ?? 0);
        const prior = priorOf(place) +
            WEIGHTS.recent * trust * (past.recent[at] ?? 0) +
            (trust * SIZE.withHistory + (1 - trust) * SIZE.withoutHistory) * Math.log(100 + Math.min(size, SIZE.most));
        return { path, score: match + prior, matches: match > 0 };
    });
}

;// CONCATENATED MODULE: ./src/context/rank/likely.ts









const memories = new WeakMap();
/** How many of the files that share one spelled-out name go to the front. */
const NAMESAKES = 3;
/** The files that a request most likely concerns, best first. */
function likelyFiles(repository, commit, request, most) {
    const memory = memories.get(repository) ?? {
        places: new Map(),
        contents: new Map(),
        changes: new Map(),
        turn: Promise.resolve(),
    };
    memories.set(repository, memory);
    // Subtasks start together. Taking turns, only the first reads the repository.
    const ranking = memory.turn.then(async () => (await rank(repository, commit, request, memory)).slice(0, most));
    memory.turn = ranking.catch(() => undefined);
    return ranking;
}
async function rank(repository, commit, request, memory) {
    const query = queryOf(request);
    const [files, changes] = await Promise.all([
        editedFiles(repository, commit, memory.places),
        changesUpTo(repository, commit, memory.changes),
    ]);
    const groups = namedIn(request, files.map(({ path }) => path));
    const named = new Set(groups.flatMap((group) => (group.length > NAMESAKES ? [] : group)));
    await (0,promises_.setImmediate)();
    const byPath = bm25(query, files.map(({ place }) => place.words));
    const worthReading = files
        .map(({ path, blob, size, place }, at) => {
        const match = byPath[at] ?? 0;
        return {
            path,
            blob,
            size,
            place,
            byPath: match,
            worth: (named.has(path) ? 100 : 0) + 6 * match + priorOf(place),
        };
    })
        .sort((a, b) => b.worth - a.worth);
    const ranked = scored(await readWords(repository, worthReading, memory.contents), changes, query).sort((a, b) => b.score - a.score);
    const first = new Set(groups.flatMap((group) => {
        const paths = new Set(group);
        return ranked.filter(({ path }) => paths.has(path)).slice(0, NAMESAKES);
    }));
    return [
        ...ranked.filter((file) => first.has(file)),
        ...ranked.filter((file) => file.matches && !first.has(file)),
    ].map(({ path }) => path);
}
async function editedFiles(repository, commit, places) {
    const listed = await (0,trees/* listFiles */.CS)(repository, commit);
    const hasAttributes = listed.some(({ path, size }) => path === '.gitattributes' && size < 50_000);
    const isMarked = markedIn((hasAttributes && (await repository.file(commit, '.gitattributes'))) || '');
    const files = [];
    for (const [at, { path, blob, size }] of listed.entries()) {
        if (!places.has(path))
            places.set(path, placeOf(path));
        const place = places.get(path);
        if (place && !isMarked(path))
            files.push({ path, blob, size, place });
        if (at % 2000 === 0)
            await (0,promises_.setImmediate)();
    }
    return files;
}


/***/ }),

/***/ 1492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ diffBetween),
/* harmony export */   Hx: () => (/* binding */ undoing),
/* harmony export */   NV: () => (/* binding */ patchBetween),
/* harmony export */   TV: () => (/* binding */ shownLines),
/* harmony export */   Zl: () => (/* binding */ lineCounts),
/* harmony export */   iv: () => (/* binding */ changesBetween)
/* harmony export */ });
/* unused harmony export doing */
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6185);

const STATUS = { A: 'added', D: 'deleted', R: 'renamed' };
const DIFF = ['diff-tree', '-r', '-M', '-l5000'];
async function changesBetween(repository, from, to) {
    const fields = (await repository.list([...DIFF, '-z', '--raw', from, to])).reverse();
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
/** The entries that make `changes`, and those that take them back. */
const doing = (changes) => [
    ...changes.flatMap(({ from }) => (from ? [{ path: from }] : [])),
    ...changes.map(({ after }) => after),
];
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
/** The lines of the new file that a pull request's diff shows, and so can carry a comment. */
async function shownLines(repository, { before, after }) {
    if (!after.blob || after.mode === '160000')
        return [];
    const old = before.blob ?? (await (0,_trees_js__WEBPACK_IMPORTED_MODULE_0__/* .storeBlob */ .jX)(repository, ''));
    const diff = await repository.text(['diff', '--no-ext-diff', old, after.blob]);
    return [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, count = '1']) => [
        Number(start),
        Number(start) + Number(count) - 1,
    ]);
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



const treeOf = (repository, commit) => repository.text(['rev-parse', `${commit}^{tree}`]);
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
                return { conflict: lines.map((line) => line.replace(/^U /, 'conflict in ')).join('\n') };
            }
        }
        return { tree: await repository.text(['write-tree'], options) };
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

/***/ 8717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mayOverlap),
/* harmony export */   j: () => (/* binding */ matcher)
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


/***/ })

};
