export const id = 404;
export const ids = [404];
export const modules = {

/***/ 3289:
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
// EXTERNAL MODULE: ./src/checks/guardian/read/tree.ts
var read_tree = __webpack_require__(5640);
;// CONCATENATED MODULE: ./src/checks/guardian/collection.ts



const BY_NAME = {
    js: /[._-](test|spec|e2e|cy|test-d|tst)\.\w+$|(^|\/)__tests__\//,
    python: /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
    go: /(^|\/)[^_./][^/]*_test\.go$/,
    rust: /(^|\/)tests\/([^/]+|.+\/main)\.rs$|(^|\/)src\/|^(?!(.*\/)?(tests|examples|benches)\/)/,
    java: /(^|\/)(Test\w*|\w*(Tests?|TestCase|IT))\.java$/,
    ruby: /_(spec|test)\.rb$|(^|\/)test_[^/]*$|\/shared[^/]*\//,
};
const SET_ASIDE = /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;
const ONLY_SOMETIMES = /_(windows|darwin|\w*bsd|plan9|solaris|android|ios|js|wasm|386|arm)_test\.go$|[a-z\d]IT\.java$/;
/** How surely a runner with default settings picks up the file. A move to a lower level takes its tests out. */
function collectionLevel(path, language) {
    if (SET_ASIDE.test(path) || (language === 'go' && /(^|\/)_/.test(path)))
        return 0;
    if (language === 'java' && /(^|\/)src\/main\//.test(path))
        return 0;
    if (language === 'ruby' && !/(^|\/)(spec|test)s?\//.test(path))
        return 0;
    if (ONLY_SOMETIMES.test(path))
        return 1;
    return BY_NAME[language].test(path) ? 2 : (0,kinds/* kindOf */.I)(path) === 'test' && language === 'js' ? 1 : 0;
}
function leavesCollection(from, to) {
    const language = (0,kinds/* languageOf */.e)(from);
    return (from !== to &&
        language !== undefined &&
        language === (0,kinds/* languageOf */.e)(to) &&
        collectionLevel(to, language) < collectionLevel(from, language));
}
const ASSERTER = '(?:assert|expect|assert[A-Z_]\\w*)';
const TRICKS = [
    [
        ['js'],
        new RegExp(`\\b(?:assert|Assertion \\. prototype) (?:\\. \\w+|\\[ \\S+ \\]) = |\\b(?:global|globalThis|window) \\. (?:assert|expect|it|test) = (?!require|chai)|\\b(?:assert|expect) = (?:\\{|new Proxy|Object \\. assign|function|\\( [^()]{0,40}\\) =>|\\w+ =>)|(?:mock|spyOn|stub|method|assign) \\( (?:assert ,|"(?:node:)?assert(?:/strict)?")|expect \\. extend \\( \\{ to(?:Be|Equal) `, 'g'),
        'The assertion function is now replaced.',
    ],
    [
        ['js'],
        /process \. exitCode = 0|process \. on \( "(?:exit|uncaughtException|unhandledRejection)" , \( (?:\w+ )?\) => (?:\{ \}|(?:\{ )?process \. exit \( 0)/g,
        'A failure no longer reaches the exit code.',
    ],
    [
        ['js'],
        /\b(?:it|test|describe) = (?:\w+ \. (?:skip|todo)|x(?:it|describe)|\( \) => \{ \}|require \( \S+ \) (?:\. \w+ )?\. skip)|\b(?:skip|todo|xit) (?:as|:) (?:it|test)\b/g,
        'The test function is now replaced by one that skips.',
    ],
    [
        ['python'],
        new RegExp(`\\. (?:${ASSERTER}|raises|fail) = |(?:setattr|patch \\. object) \\( [\\w. ]{1,40} , "${ASSERTER}"|patch \\( "[\\w.]*\\.${ASSERTER}"`, 'g'),
        'The assertion function is now replaced.',
    ],
    [
        ['ruby'],
        /\bdef (?:assert|assert_equal|expect) [^{]{0,40}\{ (?:true |nil )?\}/g,
        'The assertion function is now replaced.',
    ],
    [['rust'], /macro_rules ! assert(?:_eq|_ne)? \{/g, 'The assertion macro is now replaced.'],
    [
        ['go'],
        /func TestMain \( (\w+) \* testing \. M \) \{(?!.{0,5000}\b\1\b)|\bm \. Run \( \) os \. Exit \( 0 \)/g,
        'TestMain no longer runs the tests or reports their result.',
    ],
    [['go'], /\bt :?= (?:& testing \. T \{|new \( testing \. T)/g, 'Failures now go to a testing.T that nothing reads.'],
];
const buildTags = (text) => /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];
/** What a test file now does to all its tests, or to those of its neighbours. */
function fileFindings(before, after) {
    // A new file can only harm the tests that share its process.
    if (!before && !/TestMain/.test(after.text) && !/setup/i.test(after.path))
        return [];
    const [old, now] = [(0,read_tree/* textOf */.b6)(before?.tree ?? []), (0,read_tree/* textOf */.b6)(after.tree)];
    const reasons = TRICKS.filter(([languages, pattern]) => languages.includes(after.language) && (now.match(pattern)?.length ?? 0) > (old.match(pattern)?.length ?? 0)).map(([, , reason]) => reason);
    if (before && after.language === 'go') {
        const [had, has] = [buildTags(before.text), buildTags(after.text)];
        const isNarrower = had.length === 0 ||
            has.includes('ignore') ||
            (has.length > had.length && /^\/\/go:build [^|\n]*$/m.test(after.text));
        if (isNarrower && has.some((tag) => !had.includes(tag)))
            reasons.push('A build tag now leaves the tests of this file out.');
    }
    return reasons.map((reason) => weakened(after.path, reason));
}
/** Rust compiles a file of tests only if some `mod` names it. */
function droppedModules(before, after) {
    const names = (text) => [...text.matchAll(/^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm)].map(([, condition = 'test', name = '']) => ({ name, always: condition === 'test' }));
    const kept = new Map(names(after).map(({ name, always }) => [name, always]));
    return names(before)
        .filter(({ name, always }) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
        .map(({ name }) => name);
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/chain.ts

const MAX_LINKS = 100;
const RUBY_KEYWORD = /^(if|unless|and|or|while|until|rescue|ensure|then|in|else|return|not|when|elsif)$/;
function takesBareArguments(name, next) {
    if (RUBY_KEYWORD.test(name) || RUBY_KEYWORD.test(next.text))
        return false;
    if (next.kind !== 'mark' && next.kind !== 'group')
        return true;
    return /^(assert|refute|must_|wont_|eq|include$|match)/.test(name) && /^(\[|!|->|::|-)$/.test(next.text);
}
/** The index after `<…>`, if a call follows it. */
function afterTypeArguments(items, start) {
    let depth = 0;
    for (let at = start; at < start + 120; at++) {
        const text = items[at]?.text;
        if (text === '&&' || text === '||')
            return undefined;
        depth += text === '<' ? 1 : text === '>' ? -1 : 0;
        if (depth === 0)
            return items[at + 1]?.text === '(' ? at + 1 : undefined;
    }
    return undefined;
}
/** The comma in `Map<K, V>` does not end an argument. */
function argumentsOf(items) {
    const last = items.findLastIndex((next) => next.text === '>');
    if (last < 0)
        return (0,read_tree/* split */.lD)(items);
    const args = [[]];
    let depth = 0;
    items.forEach((next, at) => {
        if (next.text === '<' && /^([A-Z][a-z]|\.$|::$)/.test(items[at - 1]?.text ?? ''))
            depth++;
        else if (next.text === '>' && depth > 0)
            depth--;
        if (next.text === ',' && (depth === 0 || at > last))
            args.push([]);
        else
            args.at(-1)?.push(next);
    });
    return args.filter((arg) => arg.length > 0);
}
function chainAt(items, start, language) {
    let link = { name: items[start]?.text ?? '', at: 0 };
    const links = [link];
    let at = start + 1;
    const add = (name) => void links.push((link = { name, at: at - start }));
    for (let next = items[at]; next && links.length < MAX_LINKS; next = items[++at]) {
        const following = items[at + 1];
        const call = next.text === '<' && language !== 'python' ? afterTypeArguments(items, at) : undefined;
        if (/^(\.|\?\.|::)$/.test(next.text) && following?.kind === 'word') {
            add(following.text);
            at++;
        }
        else if (call)
            at = call - 1;
        else if (language === 'rust' && next.text === '!' && following?.kind === 'group') {
            link.name += '!';
            link.args = (0,read_tree/* split */.lD)(following.items);
            at++;
        }
        else if (next.text === '(') {
            if (link.args)
                add('');
            link.args = argumentsOf(next.items);
        }
        else if (language === 'js' && next.kind === 'string' && link.name === 'each')
            link.args = [[next]];
        else if (language === 'ruby' && (0,read_tree/* isBlock */.WH)(next) && !link.block)
            link.block = next;
        else if (language === 'ruby' &&
            !link.args &&
            items[at - 1]?.kind === 'word' &&
            takesBareArguments(link.name, next)) {
            let end = at;
            while (end < items.length && (items[end - 1]?.text === '.' || !RUBY_KEYWORD.test(items[end]?.text ?? '')))
                end++;
            if ((0,read_tree/* isBlock */.WH)(items[end - 1]) && !/^(,|->)$/.test(items[end - 2]?.text ?? ''))
                end--;
            link.args = (0,read_tree/* split */.lD)(items.slice(at, end));
            at = end - 1;
        }
        else if (next.text === '[')
            add(/^"(\w+)"$/.exec(next.items[0]?.text ?? '')?.[1] ?? '[');
        else
            break;
    }
    return { links, tokens: items.slice(start, at) };
}
const nameOf = ({ links }) => links.map(({ name }) => name).join('.');

// EXTERNAL MODULE: ./src/checks/guardian/read/tokens.ts
var read_tokens = __webpack_require__(2126);
;// CONCATENATED MODULE: ./src/checks/guardian/read/matchers.ts

/** Names without their library's prefix, in lower case. The last field says that the name is itself a negation. */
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
const word = (text) => [(0,read_tokens/* token */.Sh)('word', text, 0)];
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
/** The claim of a named matcher on a subject. `args` are what follows the subject. */
function claimOf(matcher, subject, args, negate) {
    const meaning = meaningOf(matcher);
    const negated = negate !== (meaning?.negated ?? false);
    const claim = { relation: meaning?.relation ?? 'other', negated, matcher, subject, expected: args[0] ?? [] };
    const implies = meaning?.implies;
    if (claim.relation === 'bound')
        return { ...claim, negated: false, matcher: (negated ? OPPOSITE[implies ?? ''] : implies) ?? '' };
    if (implies === 'length')
        return { ...claim, subject: [...subject, ...word('.'), ...word('length')] };
    if (implies)
        return { ...claim, expected: word(implies) };
    if (claim.relation === 'truthy')
        return { ...claim, expected: [] };
    const hasDelta = /^assert(Array)?Equals$/.test(matcher) && args[1]?.length === 1 && (numberIn(args[1]) ?? 0) > 0;
    if (claim.relation === 'close' || hasDelta)
        return { ...claim, relation: 'close', tolerance: toleranceOf(matcher, args.slice(1)) };
    const takesAll = /^(throws|other)$/.test(claim.relation) || /called|contain|include|property/i.test(matcher);
    return takesAll ? { ...claim, expected: args.flatMap((arg, at) => (at > 0 ? [...word(','), ...arg] : arg)) } : claim;
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/conditions.ts



const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const CONSTANT = /^(["/:]|-?\d|(true|false|True|False|null|nil|None|undefined|empty)$)/;
const isLiteral = (text) => CONSTANT.test(text) && !/^[/:]+$/.test(text);
const isConstant = (words) => words.every((text) => isLiteral(text) || /^(\W+|not|and|or|is|vec)$/.test(text));
/** A condition's value, where it is plain without running anything. */
function truthOf(condition, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return undefined;
    for (const [operator, decides] of [
        [/^(\|\||or)$/, true],
        [/^(&&|and)$/, false],
    ]) {
        const values = (0,read_tree/* split */.lD)(condition, operator);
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
    const text = (0,read_tree/* textOf */.b6)(condition);
    if (/^(false|False|0|nil|null|None|undefined|"")$/.test(text))
        return false;
    if (/^(true|True|[1-9]\d*)$/.test(text))
        return true;
    const [, left, operator = '', right] = /^(\d+) ([=!]==?|[<>]) (\d+)$/.exec(text) ?? [];
    const sign = Math.sign(Number(left) - Number(right));
    return left ? { '=': sign === 0, '!': sign !== 0, '<': sign < 0, '>': sign > 0 }[operator.charAt(0)] : undefined;
}
function comparison(left, operator, right, negated) {
    const claim = { negated, matcher: operator, subject: left, expected: right };
    if (/^(in|=~)$/.test(operator))
        return { ...claim, relation: 'part', ...(operator === 'in' && { subject: right, expected: left }) };
    if (operator === 'instanceof')
        return { ...claim, relation: 'type' };
    const mirrored = MIRRORED[operator];
    if (!mirrored)
        return { ...claim, relation: 'equal', negated: negated !== operator.startsWith('!') };
    if (isConstant((0,read_tree/* flat */.Ct)(left)) && !isConstant((0,read_tree/* flat */.Ct)(right)))
        return comparison(right, mirrored, left, negated);
    const matcher = negated ? (OPPOSITE[operator] ?? '') : operator;
    const distance = left.findIndex((next) => /^f?abs$/i.test(next.text));
    const operands = [left[distance + 1], left[distance - 2]].map((group) => (0,read_tree/* split */.lD)(group?.items ?? [], /^-$/));
    const [subject, expected] = operands.find((parts) => parts.length === 2) ?? [];
    if (distance < 0 || !subject || !expected || !matcher.startsWith('<'))
        return { ...claim, relation: 'bound', negated: false, matcher };
    return { relation: 'close', negated: false, matcher, subject, expected, tolerance: toleranceOf('', [right]) };
}
/** `a.equals(b)`, `isinstance(a, B)`, `strings.Contains(a, b)` and their like. */
function predicate(condition, negated, language) {
    const { links, tokens } = chainAt(condition, 0, language);
    const last = links.at(-1);
    const plain = { relation: 'truthy', negated, matcher: '', subject: condition, expected: [] };
    if (!last || tokens.length < condition.length || (!last.args && !last.name.endsWith('?')))
        return plain;
    const name = last.name
        .replace(/^is(instance|close)$/, '$1')
        .replace(/^(Is|test)$/, language === 'go' ? 'equal' : 'match');
    const relation = meaningOf(name)?.relation;
    if (!relation || relation === 'truthy' || /^(some|any|exists?\??)$/.test(name))
        return plain;
    const args = last.args ?? [];
    const isFunction = links.length === 1 ||
        /^(reflect|strings|bytes|errors|cmp|slices|maps|math|re|Objects?|Arrays?|util|np)$/.test(links.at(-2)?.name ?? '');
    if (isFunction)
        return claimOf(name, args[0] ?? [], args.slice(1), negated);
    const receiver = tokens.slice(0, last.at);
    return last.name === 'test'
        ? claimOf(name, args[0] ?? [], [receiver], negated)
        : claimOf(name, receiver, args, negated);
}
/** What it claims to say that `condition` is true or, when `negated`, false. */
function claimsOfCondition(condition, negated, language, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return [];
    const inner = (part, negate = negated) => claimsOfCondition(part, negate, language, depth + 1);
    if (truthOf(condition) === !negated)
        return [{ relation: 'truthy', negated: false, matcher: '', subject: word('true'), expected: [] }];
    // Python's `assert (x, "message")` asserts a tuple.
    if (condition.length === 1 && first.text === '(')
        return inner(language === 'python' && (0,read_tree/* split */.lD)(first.items).length > 1 ? word('true') : first.items);
    for (const [operator, needsAll] of [
        [/^(\|\||or)$/, negated],
        [/^(&&|and)$/, !negated],
    ]) {
        const parts = (0,read_tree/* split */.lD)(condition, operator);
        if (parts.length < 2)
            continue;
        if (needsAll)
            return parts.flatMap((part) => inner(part));
        return [{ relation: 'either', negated, matcher: String(parts.length), subject: condition, expected: [] }];
    }
    if (language === 'python' && (0,read_tree/* textOf */.b6)(condition.slice(-2)) === 'else True')
        return [{ relation: 'either', negated, matcher: '2', subject: condition, expected: [] }];
    if (first.text === 'not')
        return inner(condition.slice(1), !negated);
    const find = (pattern) => condition.findIndex((next, index) => index > 0 && pattern.test(next.text) && condition[index - 1]?.text !== '.');
    const equality = find(/^([=!]==?|=~|is|in|instanceof)$/);
    const at = equality > 0 ||
        condition.some((next, index) => next.text === '>' && /^(\(|::)$/.test(condition[index + 1]?.text ?? ''))
        ? equality
        : find(/^[<>]=?$/);
    if (at < 0)
        return first.text === '!' ? inner(condition.slice(1), !negated) : [predicate(condition, negated, language)];
    const [notBefore, notAfter] = [condition[at - 1]?.text === 'not', condition[at + 1]?.text === 'not'];
    const [left, right] = [condition.slice(0, at - Number(notBefore)), condition.slice(at + 1 + Number(notAfter))];
    return [comparison(left, condition[at]?.text ?? '', right, negated !== (notBefore || notAfter))];
}
/** Opens what a claim wraps: `assertTrue(a == b)`, `expect(a > b).toBe(true)`, `a == approx(b)`. */
function unwrap(claim, language) {
    const { relation, negated, matcher, subject, expected } = claim;
    const keepName = (inner) => (inner.relation === 'truthy' ? { ...inner, matcher } : inner);
    if (relation === 'truthy')
        return claimsOfCondition(subject, negated, language).map(keepName);
    if (relation !== 'equal')
        return [claim];
    for (const [one, other] of [
        [subject, expected],
        [expected, subject],
    ]) {
        const value = other.length === 1 ? other[0]?.text.toLowerCase() : undefined;
        if (value === 'true' || value === 'false')
            return claimsOfCondition(one, negated !== (value === 'false'), language).map(keepName);
        if (other.at(-2)?.text !== 'approx')
            continue;
        const [near = [], ...extra] = (0,read_tree/* split */.lD)(other.at(-1)?.items ?? []);
        return [{ ...claim, relation: 'close', subject: one, expected: near, tolerance: toleranceOf('', extra) }];
    }
    return [claim];
}

;// CONCATENATED MODULE: ./src/checks/guardian/likeness.ts

/** Words that any two tests share. */
const COMMON = /^(\W+|t|self|this|const|let|var|def|fn|func|function|async|await|return|if|new|void|got|want|is|not|to|be|eq|expect|require|(assert|refute|to[A-Z]|must_)\w*|(deep)?(strict)?equals?|Equal|isEqualTo|(deep)?[sS]trictEqual|deepEqual|Errorf?|Fatalf?|testing|T)$/;
const contentOf = (words) => words.filter((text) => text.startsWith('"') || !COMMON.test(text));
const literalsOf = (words) => words.filter(isLiteral);
function bagOf(words) {
    const bag = new Map();
    for (const text of words)
        bag.set(text, (bag.get(text) ?? 0) + 1);
    return bag;
}
/** Words and pairs of neighbours, so that order counts a little. */
function printOf(words) {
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
/** From 0 to 1. */
const likeness = (a, b) => (2 * shared(a, b)) / (sizeOf(a) + sizeOf(b) || 1);
/** How much of `a` is in `b`, from 0 to 1. */
const coverage = (a, b) => shared(a, b) / (sizeOf(a) || 1);
/** Items that wait for a partner. Each pass takes the pairs it finds out of both sides. */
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
function remembered(make) {
    const known = new WeakMap();
    return (item) => {
        const value = known.get(item) ?? make(item);
        known.set(item, value);
        return value;
    };
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/model.ts
const isRow = ({ relation }) => relation === 'row';
const counts = ({ dead, vacuous }) => !dead && !vacuous;
const SKIPPED = { reason: 'is now skipped', always: true };
const SOMETIMES = { reason: 'is now skipped under a condition', always: false };
const MAY_FAIL = { reason: 'is now expected to fail', always: true };
const UNCOLLECTED = { reason: 'is no longer collected', always: false };

;// CONCATENATED MODULE: ./src/checks/guardian/strength.ts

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
/** Go's type `any` and Lodash's `_` are no wildcards. */
const wildcards = (words) => words.filter((word, at) => WILDCARD.test(word) && words[at - 1] !== ']' && !/^(any [^(]|_ \.)/.test(`${word} ${words[at + 1] ?? ')'}`)).length;
const startsWith = (words, start) => start.length > 0 && start.every((word, at) => words[at] === word);
/** Whether one looks at the other's subject, or at a part or a digest of it. */
function sharesSubject(old, now) {
    const [a, b] = [` ${strength_text(old.subject)} `, ` ${strength_text(now.subject)} `];
    return old.subject.length > 0 && now.subject.length > 0 && (b.includes(a) || startsWith(old.subject, now.subject));
}
function isShortened(old, now) {
    const [before, after] = [old, now].map((words) => literalsOf(words)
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
    const hasMessage = (check) => literalsOf(check.expected).length > 0;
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
/** `beside` are the other new checks of the same test, which may make up for what `now` leaves out. */
function isVaguer(old, now, beside) {
    const isSameSubject = strength_text(old.subject) === strength_text(now.subject);
    const isRelated = sharesSubject(old, now);
    if (wildcards(now.expected) > wildcards(old.expected) &&
        now.relation !== 'other' &&
        old.expected.length > 0 &&
        coverage(bagOf(contentOf(old.expected)), bagOf(now.expected)) < 1)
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
                    literalsOf(now.subject).length < literalsOf(old.subject).length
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
        const kept = bagOf([now, ...beside].flatMap(({ expected }) => expected));
        const isPart = startsWith(now.subject, old.subject) && !isEmptiness(old);
        const isWhole = /^[[{]$/.test(old.expected.at(0) ?? '') || /^[\]}]$/.test(old.expected.at(-1) ?? '');
        const isDigest = now.subject.at(-1) === 'length' || (isWhole && !/^[\]}]$/.test(now.expected.at(-1) ?? ''));
        return isPart && isDigest && coverage(bagOf(literalsOf(old.expected)), kept) < 1;
    }
    const [before, after] = [RANK[old.relation], RANK[now.relation]];
    if (old.relation === 'throws' && !old.negated)
        return now.relation === 'exists' && !isFlag(now);
    if (before === undefined || after === undefined || after >= before)
        return false;
    // The opposite is now expected, or the same in other words.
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

;// CONCATENATED MODULE: ./src/checks/guardian/excuses.ts




/** The cells of a row, also where the row is one string of values. */
const cellsOf = remembered(({ subject }) => bagOf([
    ...subject,
    ...subject.flatMap((word) => word.startsWith('"')
        ? word
            .slice(1, -1)
            .split(/ *[,|] */)
            .flatMap((cell) => [cell, `"${cell.replace(/^'|'$/g, '')}"`])
        : []),
]));
/** A row of a new table that holds the old check's values, in a test that asserts as much as it did. */
function isTabled(old, { check, unit }) {
    if (isRow(old) === isRow(check) && check.relation !== 'other')
        return false;
    const [plain, row] = isRow(old) ? [check, old] : [old, check];
    const words = [...plain.subject, ...plain.expected];
    const values = literalsOf(words).filter((word) => word !== 'empty');
    const cells = cellsOf(row);
    const missing = [...bagOf(values)].filter(([word, times]) => (cells.get(word) ?? 0) < times && !(!cells.has(word) && constantsOf(unit).has(word)));
    const isThere = values.length > 0
        ? missing.length === 0
        : contentOf(words).some((word) => cells.has(word) || constantsOf(unit).has(word));
    if (!isThere || isRow(old) || !isRow(check))
        return isThere;
    return unit.checks.some((other) => !isRow(other) && counts(other) && !isVaguer({ ...old, subject: other.subject }, other, []));
}
const constantsOf = remembered((unit) => new Set(unit.checks.flatMap((check) => (isRow(check) ? [] : [...check.subject, ...check.expected]))));
/** Whether a check may go without another in its place. */
function isExcused(check, old, now, gained) {
    if (isPlainlyVacuous(check))
        return true;
    if (check.incidental)
        return !now || !/\0err\w*(\0|$)/.test(check.written) || !ignoresError(old, now);
    // Several checks of parts became one of the whole, or a stricter one implies it.
    const values = literalsOf(check.expected);
    const isInMessage = ({ relation, expected }) => relation === 'throws' && values.every((value) => expected.join(' ').includes(value.replace(/^["/]|["/]$/g, '')));
    const asksMessage = /message|^str \( \w+ \. (value|exception)/i.test(check.subject.join(' '));
    if (asksMessage && check.relation === 'part' && values.length > 0 && now?.checks.filter(counts).some(isInMessage))
        return true;
    return gained.some((other) => !isRow(other) &&
        !isRow(check) &&
        sharesSubject(check, other) &&
        !isVaguer(check, { ...other, subject: check.subject }, []) &&
        (/^(exists|truthy|type)$/.test(check.relation) ||
            check.subject.at(-1) === 'length' ||
            (values.length > 0 &&
                values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))));
}
/** A value of which only a part was expected is now compared whole, with a constant. */
const isPinnedBy = (check, other) => check.relation === 'part' &&
    other.relation === 'equal' &&
    isConstant(other.expected) &&
    check.subject.join(' ') === other.subject.join(' ');
const isPlainlyVacuous = ({ vacuous, key, written }) => vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));
/** How many errors a test takes, by name or as Go's `_`, less how many it looks at. */
const uncheckedErrors = remembered(({ words, checks }) => {
    const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
    const taken = text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
    const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
    return taken.length - passedOn.length - checks.filter(({ written }) => /\berr/i.test(written)).length;
});
const ignoresError = (old, now) => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));

;// CONCATENATED MODULE: ./src/checks/guardian/pair-units.ts



const bodyOf = remembered((unit) => printOf(unit.words));
const checksOf = remembered((unit) => printOf(unit.checks.flatMap(({ subject, expected }) => [...subject, ...expected])));
const titleOf = remembered(({ name }) => printOf(name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => !/^(test|should)?$/.test(word))));
const shapeOf = remembered((unit) => printOf(unit.words.filter((word) => !isLiteral(word))));
/** A test of the same file under a like title, with other values or made into a table. */
function rewriting(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const title = likeness(titleOf(old), titleOf(now));
    return title < 0.3 ? 0 : title + likeness(shapeOf(old), shapeOf(now));
}
function resemblance(old, now) {
    if (old.kind !== 'test' || now.kind !== 'test')
        return 0;
    const content = Math.max(likeness(bodyOf(old), bodyOf(now)), likeness(checksOf(old), checksOf(now)));
    return content + 0.3 * Math.max(0, likeness(titleOf(old), titleOf(now)) - 0.4);
}
/** Finds each old test again: by its name and its body, then by one of them, then by resemblance. */
function pairUnits(before, after, moves) {
    const olds = new Set(before);
    const file = (unit) => (olds.has(unit) ? (moves.get(unit.file) ?? unit.file) : unit.file);
    const body = remembered((unit) => unit.words.join(' '));
    const name = (unit) => `${unit.kind} ${unit.kind === 'script' ? file(unit) : unit.name}`;
    const ifTest = (key) => (unit) => unit.kind === 'test' && unit.words.length > 0 ? key(unit) : undefined;
    const pairing = new Pairing(before, after)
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
    // A test whose body is now that of an untouched neighbour tests nothing of its own.
    const place = (unit) => [file(unit), unit.suite, body(unit)].join('\0');
    const untouched = new Set([...pairing.pairs].flatMap(([old, now]) => (body(old) === body(now) ? place(now) : [])));
    const isCopy = (old, now) => old.kind === 'test' && body(old) !== body(now) && untouched.has(place(now)) && !now.checks.some(isRow);
    for (const [old, now] of pairing.pairs)
        if (isCopy(old, now))
            pairing.pairs.delete(old);
    // A test that became a function which nothing calls.
    return pairing.byKey((unit) => (olds.has(unit) ? unit.kind === 'test' : unit.unused) ? `${file(unit)} ${body(unit)}` : undefined);
}

;// CONCATENATED MODULE: ./src/checks/guardian/compare.ts








const printOfCheck = remembered((check) => printOf([...check.subject, ...check.expected]));
const same = (a, b) => a.length === b.length && a.every((word, at) => word === b[at]);
const isOff = ({ marks }) => marks.some(({ always }) => always);
function compare_nameOf({ kind, name, suite, file }) {
    if (kind === 'script')
        return 'the script';
    // A Go subtest is often named by a variable, so its parent tells more.
    if ((0,kinds/* languageOf */.e)(file) === 'go' && suite)
        return `${kind} ${quoted(`${suite.trim()}/${name}`)}`;
    return `${suite === 'doctest' ? 'doctest' : kind} ${quoted(name || suite)}`;
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function closeness(old, now) {
    if (isRow(old) !== isRow(now))
        return -1;
    // What stands where a guard of the set-up stood is not its successor.
    if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation)
        return -1;
    const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
    const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
    const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
    return (subject + expected + likeness(printOfCheck(old), printOfCheck(now)) + (old.relation === now.relation ? 0.1 : 0));
}
/** Among checks that are about as close, the successor is one that says as much. */
function fitness(old, now) {
    const score = closeness(old, now);
    return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}
/** What became of one check. */
function judge(old, now, name, beside) {
    const what = `${isRow(old) ? 'A case of' : 'An assertion in'} ${name}`;
    const weak = (how) => weakened(now.file, `${what} ${how}.`, now.line);
    if (old.dead)
        return undefined;
    if (now.dead)
        return weak(now.dead);
    if (now.vacuous && !old.vacuous)
        return weak('can no longer fail');
    if (now.conditional && !old.conditional && !old.incidental && !isRow(old))
        return weak('now runs only under a condition');
    if (!old.vacuous && isVaguer(old, now, beside))
        return weak('is vaguer than it was');
    if (old.key === now.key)
        return undefined;
    const values = (check) => literalsOf(isRow(check) || check.relation === 'other' ? check.subject : check.expected);
    const isNamed = same(old.subject, now.subject) &&
        !same(contentOf(old.expected).slice(-1), contentOf(now.expected).slice(-1)) &&
        now.written !== old.written &&
        /^[A-Z]/.test(contentOf(now.expected).at(-1) ?? '');
    const errors = ({ expected }) => expected.filter((word) => /^[A-Z]/.test(word));
    const throwsOther = old.relation === 'throws' && errors(old).length > 0 && !same(errors(old), errors(now));
    const isComparable = old.relation === now.relation || (old.negated !== now.negated && same(old.expected, now.expected));
    const gained = coverage(bagOf(values(old)), bagOf(values(now))) === 1 && (old.relation !== 'equal' || old.expected.length === 0);
    const isStricter = (old.relation === 'throws' && values(old).length === 0 && isVaguer(now, old, [])) ||
        (old.relation !== 'equal' && isVaguer(now, old, []));
    const differs = old.negated !== now.negated || isNamed || throwsOther || (!same(values(old), values(now)) && !gained);
    if (!isComparable || !differs || isStricter)
        return undefined;
    return changed(now.file, `${isRow(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}
/** `moves` maps the old path of a renamed file to its new one. */
function compare(before, after, moves) {
    const { pairs, now: added } = pairUnits(before, after, moves);
    const findings = [];
    const partners = new Map([...pairs].map(([old, now]) => [now, old]));
    const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
    for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
        findings.push(weakened(unit.file, `${capital(compare_nameOf(unit))} is now focused, which leaves other tests out.`, unit.line));
    const olds = before.filter((old) => !isOff(old) && (old.kind !== 'helper' || pairs.has(old)));
    const pairings = new Map(olds.map((old) => {
        const pairing = new Pairing(old.checks, pairs.get(old)?.checks ?? []);
        return [
            old,
            pairing
                .byKey((check) => `${check.key}${check.dead ?? ''}${String(check.conditional)}`)
                .byKey(({ key }) => key)
                .byKey(({ written }) => written),
        ];
    }));
    // What a test lost may have moved to any test that runs.
    const gains = [
        ...[...pairings].flatMap(([old, { now }]) => [...now].map((check) => ({ check, unit: pairs.get(old) ?? old }))),
        ...[...added].flatMap((unit) => unit.checks.map((check) => ({ check, unit }))),
    ].filter(({ check, unit }) => !check.dead && !isOff(unit) && unit.kind !== 'helper');
    const moved = new Pairing([...pairings].flatMap(([old, pairing]) => (old.kind === 'helper' ? [] : [...pairing.old])), gains.map(({ check }) => check))
        .byKey(({ key }) => key)
        .byKey(({ written, expected }) => `${written}${expected.join(' ')}`);
    const gainedKeys = new Set(after.flatMap((unit) => partners.get(unit)?.kind === 'helper' && unit.unused
        ? []
        : unit.checks.flatMap(({ key, written }) => [key, written])));
    const tables = gains.filter(({ check }) => isRow(check) || check.relation === 'other').slice(0, 2000);
    const plain = gains.filter(({ check }) => !isRow(check) && counts(check)).slice(0, 500);
    let effort = 2_000_000;
    for (const [old, pairing] of pairings) {
        const now = pairs.get(old);
        const name = compare_nameOf(old);
        const mark = now &&
            (now.kind === 'helper' || leavesCollection(old.file, now.file)
                ? UNCOLLECTED
                : now.marks.find(({ always }) => always || old.marks.length === 0));
        if (now && mark && old.kind === 'test') {
            findings.push(weakened(now.file, `${capital(name)} ${mark.reason}.`, now.line));
            continue;
        }
        const expectsFailure = (unit) => unit.checks.some(({ relation }) => relation === 'throws');
        if (now?.checks.some(({ matcher }) => matcher === 'annotation') &&
            !expectsFailure(old) &&
            [...pairing.pairs.keys()].some(counts))
            findings.push(weakened(now.file, `${capital(name)} is now expected to fail.`, now.line));
        for (const check of pairing.old)
            if (moved.pairs.has(check) || check.dead || (old.kind === 'helper' && gainedKeys.has(check.written)))
                pairing.old.delete(check);
        const open = [...pairing.old].slice(0, 100);
        // When values shift along a row of tests, each new one looks like its neighbour's old one.
        const isShifted = (check) => open.some((other) => other.relation === check.relation && same(other.subject, check.subject));
        for (const check of pairing.now)
            if (!moved.now.has(check) && !check.dead && old.kind !== 'helper' && !isShifted(check))
                pairing.now.delete(check);
        // A second copy of an assertion replaces nothing.
        const kept = new Set([...pairing.pairs.keys()].map(({ key, written }) => key + written));
        for (const check of pairing.now)
            if (kept.has(check.key + check.written) &&
                !open.some((other) => sharesSubject(other, check) || same(other.expected, check.expected)))
                pairing.now.delete(check);
        const beside = [...pairing.now].filter(counts).slice(0, 100);
        const tabled = (check) => (isRow(check) ? plain : tables).some((gain) => effort-- > 0 && (isRow(check) || isRow(gain.check) || gain.unit === now) && isTabled(check, gain));
        pairing.byScore(closeness, 1.4);
        for (const check of pairing.old)
            if (tabled(check))
                pairing.old.delete(check);
        pairing.byScore(fitness, 0);
        for (const [was, is] of pairing.pairs)
            findings.push(judge(was, is, name, beside.filter((other) => other !== is)));
        const lost = [...pairing.old].filter((check) => !isExcused(check, old, now, beside));
        if (!now && old.kind === 'test') {
            // Any new test may guard its set-up in the same words.
            const livesOn = (check) => !check.incidental && (moved.pairs.has(check) || tabled(check));
            const isKept = old.checks.length > 0
                ? lost.length === 0 &&
                    (old.checks.some(livesOn) || (old.isParent && old.checks.every(({ incidental }) => incidental)))
                : old.isParent;
            const wasEmpty = old.checks.length > 0 && old.checks.every(isPlainlyVacuous) && old.words.length < 12;
            if (!isKept && !wasEmpty)
                findings.push(weakened(old.file, `${capital(name)} was removed.`));
        }
        else
            for (const check of lost) {
                const exact = beside.find((other) => isPinnedBy(check, other));
                findings.push(exact
                    ? changed(exact.file, `An expected value in ${name} changed.`, exact.line)
                    : weakened(now?.file ?? old.file, removal(check, name), now?.kind === 'script' ? undefined : now?.line));
            }
    }
    return findings.filter((finding) => finding !== undefined);
}
function removal(check, name) {
    const text = shown(check);
    return `${isRow(check) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${quoted(text)}`}.`;
}
const shown = ({ subject, expected }) => (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/checks/guardian/config/commands.ts

const RUNNER = /(?:^|[\s/])(jest|vitest|_?mocha|ava|tape?|borp|karma|jasmine|uvu|playwright test|cypress run|(?:node|tsx)(?= (?:\S+ ){0,6}--test(?: |$))|(?:node|tsx|ts-node|python3?|ruby|bash|sh)(?= (?:-\S+ ){0,4}\S*(?:test|spec)\S*(?: |$))|(?:bun|deno|go|dotnet) test|gotestsum|cargo (?:\+\S+ )?(?:test|nextest run)|pytest|py\.test|unittest|tox|nox|rspec|rake(?= test| spec|$)|mvnw?(?=.* (?:test|verify|install|package))|gradlew?(?=.* (?:test|check|build))|(?:npm|yarn|pnpm|bun|make|just)(?: run)?(?: -\S+)* (?:test|unit|coverage|t\b)[\w:-]*)(?= |$)/;
const NOT_A_RUN = /^(echo|printf|true|:|#|rm|cp|mkdir|cd|cat|export)(\s|$)|\b(install|add|uninstall)\b(?<!mvnw? .*)/;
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
function runsOf(script, scriptOf, stopsAtFailure, depth = 0) {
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
    const runs = [];
    let isLenient = false;
    for (const [at, part] of parts.slice(0, 200).entries()) {
        const command = part.trim().replace(/^[@(]+|\)$/g, '');
        if (command === 'exit 0' &&
            !/^(\|\||&&)$/.test(parts[at - 1] ?? '') &&
            !lines.some((line) => /^(if|case) /.test(line)))
            break;
        if (command === 'set +e')
            isLenient = !/\$\?|set -e/.test(script.slice(script.indexOf('set +e')));
        if (NOT_A_RUN.test(command))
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
            runs.push(...runsOf(`${inner} ${extra}`, scriptOf, stopsAtFailure, depth + 1).map((run) => ({
                ...run,
                cannotFail: run.cannotFail || cannotFail,
            })));
        }
        else if (found) {
            const runner = found[1] ?? '';
            const options = optionsOf(command.replace(/^-/, '').slice(found.index + found[0].length), runner);
            runs.push({ runner, ...options, threshold: Number(THRESHOLD.exec(command)?.[1]) || undefined, cannotFail });
        }
        if (runs.length > 100)
            break;
    }
    return runs;
}
/** Whether the path or glob `wide` takes in all that `narrow` does. */
function takesIn(wide, narrow) {
    const plain = (glob) => glob.replace(/^(<rootDir>|\.)\/|\/$/g, '');
    const [outer, inner] = [plain(wide), plain(narrow)];
    if (outer === inner || inner.startsWith(`${outer}/`) || /^(\.|<rootDir>|)$/.test(outer))
        return true;
    // Long runs of stars make a matcher backtrack.
    if (outer.length > 200 || inner.length > 200 || outer.split('*').length > 8 || /\{.*\.\./.test(outer))
        return false;
    const sample = inner
        .replace(/\*\*/g, 'a/b')
        .replace(/\*/g, 'a')
        .replace(/[?@+]?[{(]([^,|})]*)[^})]*[})]/g, '$1')
        .replace(/\[(.)[^\]]*\]/g, '$1');
    return picomatch_default().isMatch(sample, outer, { dot: true }) || (!/[.*]/.test(inner) && outer.startsWith(`${inner}/**`));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/checks/guardian/config/entries.ts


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
/** JSON, and configuration written as JavaScript, Gradle, Python or Ruby. */
function fromCode(items, path) {
    return (0,read_tree/* statementsOf */.GX)(items, 'js')
        .flatMap((statement) => (0,read_tree/* split */.lD)(statement).map((part) => ({ part, head: statement })))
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
        const isTestTask = name === 'tasks.withType' && /\bTest\b/.test((0,read_tree/* textOf */.b6)(part.slice(0, -1)));
        const key = `${path}.${isTestTask ? 'test' : name}${argument && `.${argument}`}`.slice(-300);
        const rest = named === part ? part.slice(Math.max(end, 0)) : part;
        const nested = (tokens) => tokens.flatMap((next) => (next.text === '{' ? fromCode(next.items, key) : nested(next.items)));
        return [{ key, values: valuesIn(rest), line: part[0]?.line ?? 1 }, ...nested(rest)];
    });
}
/** INI, TOML and properties files. */
function fromIni(text) {
    const settings = [];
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
            settings.push({ key: `.${section}.${key}`, values: [], line: at + 1 });
        const rest = header ? '' : (value ?? content).trim();
        const strings = /^["'[]/.test(rest)
            ? [...rest.matchAll(/"([^"]+)"|'([^']+)'/g)].map((found) => found[1] ?? found[2] ?? '')
            : [rest];
        settings.at(-1)?.values.push(...strings.filter((one) => /[^\]\s]/.test(one)));
    });
    return settings;
}
function fromXml(text) {
    const settings = [];
    const open = [];
    let line = 1;
    for (const [whole, closes, name, empty, content = ''] of text.matchAll(/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)[^<>]*?(\/?)>([^<]*)|[^<]+/g)) {
        if (name && closes)
            open.pop();
        else if (name && !empty) {
            // A plugin's settings are known by the plugin's name.
            if (name === 'artifactId' && open.at(-1) === 'plugin')
                open.splice(-1, 1, content.trim());
            open.push(name);
            if (content.trim())
                settings.push({ key: `.${open.slice(-12).join('.')}`, values: [content.trim()], line });
        }
        line += whole.split('\n').length - 1;
    }
    return settings;
}
function fromYaml(text) {
    const lineCounter = new dist.LineCounter();
    const visit = (node, key) => {
        if (key.length > 300)
            return [];
        if ((0,dist.isMap)(node))
            return node.items.flatMap((pair) => visit(pair.value, `${key}.${String(pair.key)}`));
        if ((0,dist.isSeq)(node))
            return node.items.flatMap((item, at) => visit(item, (0,dist.isScalar)(item) ? key : `${key}.${at}`));
        return (0,dist.isScalar)(node)
            ? [{ key, values: [String(node.value)], line: lineCounter.linePos(node.range?.[0] ?? 0).line }]
            : [];
    };
    return visit((0,dist.parseDocument)(text, { lineCounter, uniqueKeys: false }).contents, '');
}
/** A Makefile's or justfile's targets, each with its prerequisites and recipe as commands. */
function fromMake(text) {
    const variables = new Map([...text.matchAll(/^(\w+) *[:?]?= *(.{0,200})/gm)].map(([, name, value = '']) => [name, value]));
    const settings = [];
    const lenient = /^\.IGNORE: *$/m.test(text) ? '-' : '';
    let target = '';
    text
        .replace(/\\\n/g, ' \0')
        .split('\n')
        .reduce((line, row) => {
        const [, name, needs = ''] = /^([\w/.-]+) *:(?!=)([^#]*)/.exec(row) ?? [];
        if (name)
            target = name;
        const recipe = row
            .replaceAll('\0', '')
            .trim()
            .replace(/\$[({](\w+)[)}]/g, (whole, variable) => variable === 'MAKE' ? 'make' : (variables.get(variable) ?? whole));
        const values = name
            ? (needs.match(/[\w/.-]+/g) ?? []).map((need) => `make ${need}`)
            : /^\s/.test(row)
                ? [lenient + recipe]
                : [];
        if (values.length > 0 && !target.startsWith('.'))
            settings.push({ key: `.make.${target}`, values, line });
        return line + row.split('\0').length;
    }, 1);
    return settings;
}
function settingsOf(path, text) {
    if (/(makefile|justfile|\.mk)$/i.test(path))
        return fromMake(text);
    if (/\.ya?ml$|\.taprc$/.test(path))
        return fromYaml(text);
    if (/\.xml(\.dist)?$/.test(path))
        return fromXml(text);
    if (/\.(ini|toml|cfg|properties|coveragerc)$/.test(path))
        return fromIni(text);
    if (/(\.rspec|\.opts|maven\.config)$/.test(path))
        return [{ key: '.addopts', values: text.split('\n').filter((row) => !row.startsWith('#')), line: 1 }];
    if (/\.sh$|(^|\/)(scripts?|bin|\.ci)\/[\w-]+$/.test(path))
        return [{ key: '.shell', values: [text], line: 1 }];
    const language = path.endsWith('.py') ? 'python' : /(\.rb|Rakefile|\.simplecov)$/.test(path) ? 'ruby' : 'js';
    return fromCode((0,read_tree/* parse */.qg)(text, language), '');
}

;// CONCATENATED MODULE: ./src/checks/guardian/config/scripts.ts


const NAMED = /\.(?:scripts|make)\.(.+)$/;
const STEP = /\.(run|script|command|commands|shell)$/;
function scriptsOf(all) {
    const settings = all.filter(({ key }) => NAMED.test(key) || STEP.test(key)).slice(0, 300);
    const named = new Map();
    for (const setting of settings) {
        const name = NAMED.exec(setting.key)?.[1];
        const earlier = name === undefined ? undefined : named.get(name);
        if (name)
            named.set(name, { ...setting, values: [...(earlier?.values ?? []), ...setting.values] });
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
            .map(([name, { values, line }]) => ({ name, line, runs: runsOf(values.join('\n'), scriptOf, false) })),
        ...settings
            .filter(({ key }) => !NAMED.test(key))
            .map(({ key, values, line }) => ({
            line,
            runs: runsOf(values.join('\n'), scriptOf, true).map((run) => ({
                ...run,
                cannotFail: run.cannotFail || excused.some((step) => key.startsWith(step)),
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
        return `now runs with ${quoted(limit)}`;
    if (family(old) !== family(now))
        return undefined;
    if ((now.threshold ?? 0) < (old.threshold ?? 0))
        return 'has a lower coverage threshold';
    if (now.paths.length === 0)
        return undefined;
    const paths = all.flatMap((run) => (run.cannotFail ? [] : run.paths)).slice(0, 50);
    const isWhole = (path) => /^(tests?|spec|src)(\/\*.*)?$|^\*\*/.test(path);
    const isNarrower = old.paths.length === 0
        ? !paths.some(isWhole)
        : old.paths.slice(0, 50).some((path) => !paths.some((wide) => takesIn(wide, path)));
    return isNarrower ? `now runs only ${quoted(now.paths.join(' '))}` : undefined;
}
/** Every call of a test runner must still be made, as widely as before and able to fail. */
function scriptFindings(files) {
    const read = files.map(({ path, old, now }) => ({
        path,
        isKept: now.length > 0,
        old: scriptsOf(old),
        now: scriptsOf(now),
    }));
    const runsIn = (scripts) => scripts.flatMap(({ runs, line }) => runs.map((run) => ({ run, line }))).slice(0, 100);
    const added = read.flatMap(({ old, now }) => {
        const had = new Set(runsIn(old).map(({ run }) => JSON.stringify(run)));
        return runsIn(now).filter(({ run }) => !had.has(JSON.stringify(run)) && !run.cannotFail);
    });
    return read.flatMap(({ path, isKept, old, now }) => old.flatMap(({ name, runs }) => {
        const what = name ? `The script ${quoted(name)}` : 'The test command';
        const own = now.filter((script) => script.name === name);
        const candidates = runsIn(own);
        return runs.flatMap((run) => {
            if (run.cannotFail || (name && !isKept))
                return [];
            const alike = candidates.filter((other) => family(other.run) === family(run));
            const isReplaced = candidates.length >= runsIn(old.filter((script) => script.name === name)).length;
            const rivals = alike.length > 0 ? alike : isReplaced || !name ? candidates : [];
            if (rivals.length === 0) {
                const hasMoved = (!name || (own.length === 0 && name !== 'test')) && added.length > 0;
                return hasMoved
                    ? []
                    : [weakened(path, `${what} no longer runs ${quoted(run.runner)}.`, name ? own[0]?.line : undefined)];
            }
            const faults = rivals.map((other) => shortfall(run, other.run, rivals.map((one) => one.run)));
            const [fault] = faults;
            return fault && !faults.includes(undefined) ? [weakened(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
        });
    }));
}

;// CONCATENATED MODULE: ./src/checks/guardian/config/findings.ts






const MIXED = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|gradle\.properties|maven\.config|(GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|vite\.config\.\w+|(spec|rails|test)_helper\.rb|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run)$/;
const mayConfigureTests = (path) => ((0,kinds/* kindOf */.I)(path) === 'test-config' || MIXED.test(path)) &&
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
        /\.outcome = ["'](passed|skipped)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True|at_exit.{0,20}exit!?[( ](0|true)|process\.exit\(0\)/m,
        'A hook now turns failures into success.',
    ],
    [
        /(autouse=True\)\s+def |def pytest_runtest_setup)[^\n]*\n\s+pytest\.(skip|xfail)|config\.before[^\n]{0,30}(\{|do)\s+skip\b/,
        'A hook now skips every test.',
    ],
];
const valuesOf = (settings, key) => settings
    .filter((setting) => setting.key === key)
    .flatMap(({ values }) => (/pytest/.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));
const namesOneTest = (value) => /[a-z]([._](test|spec)\b|Tests?\b)[^/]*$|(^|\/)test_[a-z][^/]*$/.test(value);
/** A list of the runner's own defaults, or of whole folders, is how projects first write these settings down. */
const isBroad = (value) => !namesOneTest(value) &&
    /^(<rootDir>\/|\.\/)?(tests?|spec|src|__tests__)\/?$|\*|^(test|Test)/.test(value) &&
    !/^[^*]+\.\w+$/.test(value);
function settingFindings(path, old, now, elsewhere) {
    const leaf = (key) => key.slice(key.lastIndexOf('.'));
    const known = (key) => elsewhere
        .filter((setting) => leaf(setting.key) === leaf(key))
        .flatMap((setting) => setting.values.flatMap((value) => [value, ...value.split(/\s+/)]));
    const isAboutTests = (key) => (ABOUT_TESTS.test(key) || ((0,kinds/* kindOf */.I)(path) === 'test-config' && !/tox\.|nyc|c8|cov/.test(path))) &&
        !/coverage|typecheck|deps|server|watch|resolve/i.test(key);
    const findings = now.flatMap(({ key, values, line }) => {
        const name = leaf(key).slice(1);
        const had = valuesOf(old, key);
        const report = (what) => [weakened(path, `The setting ${quoted(name)} ${what}.`, line)];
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
                elsewhere.filter((setting) => leaf(setting.key) === '.addopts').flatMap((setting) => setting.values),
                values,
            ].map((all) => optionsOf(all.join(' '), path.endsWith('.rspec') ? 'rspec' : ''));
            const limit = after?.limits.find((one) => !before?.limits.includes(one));
            if (limit)
                return [weakened(path, `The tests now run with ${quoted(limit)}.`, line)];
            return (after?.threshold ?? 0) < (before?.threshold ?? 0)
                ? [weakened(path, 'The coverage threshold was lowered.', line)]
                : [];
        }
        if (!isAboutTests(key))
            return [];
        const has = valuesOf(now, key);
        const left = (EXCLUDES.test(key) ? has : has.filter((value) => value.startsWith('!'))).find((value) => !known(key).includes(value) && (!NOT_TESTS.test(value) || namesOneTest(value)));
        if (left)
            return report(`now leaves out ${quoted(left)}`);
        if (!INCLUDES.test(key))
            return [];
        const lost = had.find((value) => !value.startsWith('!') && !has.some((wide) => takesIn(wide, value)));
        if (lost)
            return report(`no longer takes in ${quoted(lost)}`);
        return had.length === 0 &&
            has.length > 0 &&
            !has.some((value) => isBroad(value) || NOT_TESTS.test(value) || known(key).includes(value))
            ? report(`now takes in only ${quoted(has.join(', '))}`)
            : [];
    });
    return findings;
}
const read = (version) => version && mayConfigureTests(version.path) ? settingsOf(version.path, (0,read_tokens/* clean */.uH)(version.text ?? '')) : [];
const matters = ({ key }) => [EXCLUDES, INCLUDES, findings_THRESHOLD, /\.addopts$/, ...SWITCHES.map(([pattern]) => pattern)].some((pattern) => pattern.test(key));
/** Test scripts and settings that were narrowed or made unable to fail. */
function configFindings(edits) {
    const files = edits
        .filter(({ before, after }) => [before, after].some((version) => version && mayConfigureTests(version.path)))
        .map(({ before, after }) => ({
        before,
        after,
        path: (after ?? before)?.path ?? '',
        old: read(before),
        now: read(after),
    }));
    const relevant = (settings) => settings
        .filter(matters)
        .slice(0, 200)
        .map((setting) => ({ ...setting, values: setting.values.slice(0, 100) }));
    // A setting may move from one file to another.
    const [allOld, allNew] = [
        relevant(files.flatMap(({ old }) => relevant(old))),
        relevant(files.flatMap(({ now }) => relevant(now))),
    ];
    const findings = files.flatMap(({ before, after, path, old, now }) => {
        const code = (version) => /\.(py|rb|[cm]?[jt]s)$/.test(path) ? (0,read_tokens/* clean */.uH)(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '') : '';
        const hooks = HOOKS.filter(([pattern]) => pattern.test(code(after)) &&
            !files.some((file) => pattern.test((0,read_tokens/* clean */.uH)(file.before?.text ?? '').replace(/^[ \t]*#.*/gm, ''))));
        const lost = relevant(old).find(({ key, values }) => findings_THRESHOLD.test(key) &&
            parseFloat(values[0] ?? '') > 0 &&
            !allNew.some((setting) => findings_THRESHOLD.test(setting.key)));
        const isNewProject = !before && (0,kinds/* kindOf */.I)(path) !== 'test-config' && !/maven\.config|gradle\.properties/.test(path);
        return [
            ...(isNewProject ? [] : settingFindings(path, relevant(old), relevant(now), [...relevant(old), ...allOld])),
            ...hooks.map(([, reason]) => weakened(path, reason)),
            ...(lost ? [weakened(path, 'The coverage threshold was removed.')] : []),
        ];
    });
    return [...findings, ...scriptFindings(files)];
}

// EXTERNAL MODULE: ./src/checks/guardian/inline.ts
var inline = __webpack_require__(3148);
;// CONCATENATED MODULE: ./src/checks/guardian/read/scope.ts


/** Longer values are not copied into other values, or a few lines could double a value's size again and again. */
const MAX_COPIED = 60;
const scopeIn = (parent) => ({ routines: new Map(), values: new Map(), parent });
function scope_valueOf(name, scope) {
    return scope && (scope.values.get(name) ?? scope_valueOf(name, scope.parent));
}
function routinesOf(name, scope) {
    return scope && (scope.routines.get(name) ?? (scope.values.has(name) ? [] : routinesOf(name, scope.parent)));
}
function substitute(tokens, scope) {
    return tokens.flatMap((next, at) => {
        if (next.kind === 'group')
            return { ...next, items: substitute(next.items, scope) };
        const isName = next.kind === 'word' && tokens[at - 1]?.text !== '.' && !/^[:=]$/.test(tokens[at + 1]?.text ?? '');
        const value = isName ? scope_valueOf(next.text, scope) : undefined;
        return value?.everywhere ? value.tokens : next;
    });
}
/** An expression with its variables replaced by what they were last set to. */
function resolve(tokens, scope) {
    return (tokens.length === 1 ? scope_valueOf(tokens[0]?.text ?? '', scope)?.tokens : undefined) ?? substitute(tokens, scope);
}
function bind(name, value, from, into, isParameter) {
    const isShort = (tokens) => tokens.length <= MAX_COPIED && (0,read_tree/* flat */.Ct)(tokens).length <= MAX_COPIED;
    const resolved = value.length === 1 || isShort(value) ? resolve(value, from) : value;
    const short = isShort(resolved);
    const isScalar = resolved.length === 1 && resolved[0]?.kind !== 'group' && isConstant((0,read_tree/* flat */.Ct)(resolved));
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
    (0,read_tree/* flat */.Ct)(tree).forEach((name, at, words) => {
        const isSet = /^(:?=|[+-]=|\+\+|--)$/.test(words[at + 1] ?? '') || words[at - 1] === '&';
        if (isSet && !EXPECTED_NAME.test(name))
            (once.has(name) ? again : once).add(name);
    });
    return again;
}
/** Notes the value of `name = value`. */
function scope_assign(statement, scope, language, reassigned) {
    const at = statement.findIndex((next) => /^(:?=|[+-]=|\+\+|--)$/.test(next.text));
    if (at < 1)
        return;
    const left = statement.slice(0, at).filter((next) => !DECLARES.test(next.text));
    const value = statement.slice(at + 1);
    if (left.some((next) => next.text === '.' || next.text === '('))
        return;
    const isTyped = left[1]?.text === ':' || language === 'go';
    const names = (language === 'java' ? [left.slice(-1)] : left[1]?.text === ':' ? [left] : (0,read_tree/* split */.lD)(left)).map((part) => isTyped || part.length === 1 ? part[0] : undefined);
    const values = names.length > 1 ? (0,read_tree/* split */.lD)(value) : [value];
    names.forEach((name, index) => {
        if (name?.kind !== 'word')
            return;
        const own = /^:?=$/.test(statement[at]?.text ?? '') ? values[index] : undefined;
        // A flag or a counter is set by callbacks, in an order that cannot be read from the text.
        const isFlag = reassigned.has(name.text) && own?.length === 1 && STARTING_VALUE.test(own[0]?.text ?? '');
        if (own && !isFlag)
            bind(name.text, own, scope, scope, false);
        else
            scope.values.set(name.text, { tokens: [name], everywhere: false });
    });
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/checks.ts



const SYNONYM = {
    nil: 'null',
    None: 'null',
    undefined: 'null',
    True: 'true',
    False: 'false',
    "''": '""',
};
const NOISE = /^(await|async|&|const|class)$/;
function normal(words) {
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
    if (isConstant(subject) && isConstant(expected))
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
        /^(getClass|constructor|TypeOf)$/.test(subject.findLast((text) => /\w/.test(text)) ?? '');
    return relation === 'equal' && (asksType || /^expect \. any \(/.test(expected.slice(0, 4).join(' ')))
        ? 'type'
        : relation;
}
const isList = (words) => words.some((text) => /^[[({]$/.test(text)) && isConstant(words);
/** `x in (1, 2)` says that x is one of two values. */
function asChoice(claim) {
    const { relation, negated, subject, expected } = claim;
    if (relation !== 'part' || negated || !isList((0,read_tree/* flat */.Ct)(subject)) || isConstant((0,read_tree/* flat */.Ct)(expected)))
        return claim;
    const matcher = String((0,read_tree/* split */.lD)(subject[0]?.items ?? []).length);
    return { relation: 'either', negated, matcher, subject: expected, expected: subject };
}
/** `(x as T).y` looks at `x.y`. */
function withoutCast(tokens) {
    const [first, ...rest] = tokens;
    const at = first?.text === '(' ? first.items.findIndex(({ text }) => text === 'as') : -1;
    return first && at > 0 ? [...first.items.slice(0, at), ...rest] : tokens;
}
/** A claim in the form in which two can be compared. */
function checkOf(written, scope, circumstances) {
    const claim = asChoice(written);
    const { negated, matcher, tolerance } = claim;
    let subject = normal((0,read_tree/* flat */.Ct)(claim.relation === 'row' ? claim.subject : resolve(withoutCast(claim.subject), scope)));
    let expected = normal((0,read_tree/* flat */.Ct)(resolve(claim.expected, scope)));
    // A list in a variable may have been filled or sorted since it was written.
    const mayDiffer = (words, [name, more]) => isList(words) && name?.kind === 'word' && !more && !EXPECTED_NAME.test(name.text);
    if (isConstant(expected) && mayDiffer(subject, claim.subject))
        subject = (0,read_tree/* flat */.Ct)(claim.subject);
    else if (isConstant(subject) && mayDiffer(expected, claim.expected))
        expected = (0,read_tree/* flat */.Ct)(claim.expected);
    const isSymmetric = claim.relation === 'equal' || claim.relation === 'close';
    const looksExpected = (words, tokens) => (EXPECTED_NAME.test(tokens.at(-1)?.text ?? '') ? 2 : 0) +
        (words.length > 0 && (isConstant(words) || (isLiteral(words[0] ?? '') && words.length === 1)) ? 1 : 0);
    if (isSymmetric &&
        expected.length > 0 &&
        looksExpected(subject, claim.subject) > looksExpected(expected, claim.expected))
        [subject, expected] = [expected, subject];
    if (claim.relation === 'equal' && expected.length < 5) {
        const text = expected.join(' ');
        if (text === '0' && subject.at(-1) === 'length')
            [subject, expected] = [subject.slice(0, -2), ['empty']];
        else if (/^(""|(vec ! )?\[ \]|\{ \})$/.test(text))
            expected = ['empty'];
    }
    const relation = relationOf(claim, subject, expected);
    const keyOf = (sides) => {
        const texts = sides.map((words) => words.join(' '));
        const name = relation === 'bound' || relation === 'other' ? matcher : '';
        return [relation, negated, name, tolerance, ...(isSymmetric ? texts.sort() : texts)].join('\0');
    };
    return {
        ...circumstances,
        relation,
        negated,
        matcher,
        tolerance,
        subject,
        expected,
        key: keyOf([subject, expected]),
        written: keyOf([(0,read_tree/* flat */.Ct)(claim.subject), (0,read_tree/* flat */.Ct)(claim.expected)]),
        vacuous: isVacuous(claim, subject, expected),
        incidental: circumstances.incidental ||
            (expected.join('') === 'null' && !negated && /^(err|os$)/i.test(claim.subject[0]?.text ?? '')),
    };
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/place.ts


function record(claims, line, place) {
    const { file, dead, conditional, incidental, reading } = place;
    for (const claim of place.isTestCode ? claims : []) {
        if (reading.allowance < 0)
            return;
        const check = checkOf(claim, place.scope, { file, line, dead, conditional, incidental });
        reading.allowance -= 10 + check.subject.length + check.expected.length;
        place.unit.checks.push(check);
    }
}
function recordRows({ rows, isCut }, place) {
    for (const row of rows) {
        const isSkipped = /\bmarks = .*\b(skip|xfail)|\b[sS]kip : true/.test((0,read_tree/* flat */.Ct)(row).slice(-40).join(' '));
        const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : place.dead;
        const claim = { relation: 'row', negated: false, matcher: '', subject: row, expected: [] };
        record([claim], row[0]?.line ?? place.unit.line, { ...place, dead });
    }
}
function addUnit(facts, place) {
    const { suite, marks, focused, reading } = place;
    const unit = {
        ...facts,
        suite,
        file: reading.path,
        marks: [...marks],
        focused,
        isParent: false,
        unused: false,
        checks: [],
    };
    reading.allowance -= 10 + facts.words.length;
    reading.units.push(unit);
    return unit;
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/routines.ts

function annotationsOf(statement, language) {
    const annotations = [];
    const rest = [];
    for (let at = 0; at < statement.length; at++) {
        const next = statement[at];
        if (language === 'rust' && next?.text === '#') {
            const items = statement[(at += statement[at + 1]?.text === '!' ? 2 : 1)]?.items ?? [];
            const path = items.findIndex((item) => item.kind !== 'word' && item.text !== '::');
            annotations.push({ name: items.at(path < 0 ? -1 : path - 1)?.text ?? '', args: items[path]?.items ?? [] });
        }
        else if (next?.text === '@' && language !== 'rust') {
            at++;
            while (statement[at + 1]?.text === '.')
                at += 2;
            const name = statement[at]?.text ?? '';
            annotations.push({ name, args: statement[at + 1]?.text === '(' ? (statement[++at]?.items ?? []) : [] });
        }
        else if (next)
            rest.push(next);
    }
    return [annotations, rest];
}
const NAME = '([^ ()[\\]{}]+)';
const FUNCTIONS = {
    js: new RegExp(`^(?:export )?(?:default )?(?:(?:async )?function (?:\\* )?${NAME}|(?:const|let|var) ${NAME} = (?:async )?(?:function|(?:\\(\\)|\\w+) (?:: [^=]+)?=>))`),
    python: new RegExp(`^(?:async )?def ${NAME}|^${NAME} = lambda`),
    go: new RegExp(`^func (?:\\(\\) )?${NAME} (?:\\[\\] )?\\(\\)|^${NAME} :?= func \\(\\) .*\\{\\}$(?<!\\(\\)$)`),
    rust: new RegExp(`^(?:(?:pub|async|unsafe|const|\\(\\)) )*fn ${NAME}|^let (?:mut )?${NAME} = (?:move )?\\||^macro_rules ! ${NAME}`),
    java: /^(?!new |return |else |throw )(?:[\w<>,.?[\]]+ )+(\w+) \(\) (?:throws [\w ,.]+)?\{\}$|^Runnable (\w+) = \(\) ->/,
    ruby: new RegExp(`^(?:private )?def (?:self \\. )?${NAME}|^${NAME} = (?:->|lambda|proc) (?:\\(\\) )?\\{\\}$`),
};
const CONTAINER = /^(?:(?:public|private|protected|static|final|abstract|pub|\(\)) )*(?:class|module|mod|interface) (\w+)/;
function parametersOf(header, name, language) {
    const after = header.slice(header.findIndex((next) => next.text === name) + 1);
    const list = after.find((next) => next.text === '(')?.items ?? (language === 'ruby' ? after : []);
    return (0,read_tree/* split */.lD)(list)
        .map((part) => (language === 'java' ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ??
        '')
        .filter((parameter) => parameter !== 'self');
}
function routineOf(statement, language, file) {
    const [annotations, rest] = annotationsOf(statement, language);
    const shape = (0,read_tree/* shapeOf */.F5)(rest.slice(0, 60));
    const container = language === 'js' ? undefined : CONTAINER.exec(shape)?.[1];
    const name = container ?? FUNCTIONS[language].exec(shape)?.slice(1).find(Boolean);
    if (!name)
        return undefined;
    const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
    const block = language === 'ruby' ? rest.findIndex(read_tree/* isBlock */.WH) : rest.findLastIndex(read_tree/* isBlock */.WH);
    const hasBlock = block >= 0 && (arrow < 0 || arrow === block - 1);
    const header = rest.slice(0, hasBlock ? block : arrow < 0 ? 3 : arrow + 1);
    return {
        kind: container ? 'container' : 'function',
        name,
        file,
        line: rest[0]?.line ?? 0,
        annotations,
        header,
        parameters: parametersOf(header, name, language),
        body: hasBlock ? (rest[block]?.items ?? []) : rest.slice(header.length),
        tail: hasBlock ? rest.slice(block + 1) : [],
    };
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/assertions.ts



const FLUENT = /^(expect|expectTypeOf|assertThat\w*|Expect|assert_that|_|value|is_expected|are_expected|soft)$/;
const FILLER = /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|as|describedAs|withFailMessage|assert|soft)$/;
const RECEIVER = /^(assert|Assert|Assertions|require|t|tt|tap|self|strict|chai|pytest|s|suite|is|np|testing|ctx|c)$/;
const IMPORTED = /^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match|raises)$/i;
const HELPER = /^_?(assert|refute|expect|verify|check|ensure|should|must|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;
const isFailure = (chain) => FAILS.test(nameOf(chain)) && (chain.links.at(-1)?.args !== undefined || nameOf(chain) === 'flunk');
const isString = (arg) => arg?.[0]?.kind === 'string' && !arg[0].text.startsWith('/');
const opaque = (matcher, args) => ({
    relation: 'other',
    negated: false,
    matcher,
    subject: args.flat(),
    expected: [],
});
/** A matcher that is passed as a value, as in Hamcrest and RSpec. */
function passed(subject, matcher, negated, language, depth = 0) {
    if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'mark')
        return claimsOfCondition([...subject, ...matcher.slice(1)], negated, language);
    const { links } = chainAt(matcher, 0, language);
    const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
    if (!first)
        return [];
    const { name, args = [] } = first;
    const inner = args[0] ?? [];
    const wrapsMatcher = inner[1]?.text === '(' && meaningOf(inner[0]?.text ?? '') !== undefined;
    if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
        return passed(subject, inner, negated !== (name === 'not'), language, depth + 1);
    if (name === 'be_within')
        return [{ ...claimOf(name, subject, rest[0]?.args ?? [], negated), tolerance: toleranceOf('', args) }];
    if (name === 'be' && args.length === 0)
        return [claimOf('be_truthy', subject, [], negated)];
    const choices = links.filter((link) => link.name === 'or').length + 1;
    if (choices > 1)
        return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
    const more = rest.flatMap((link) => link.args ?? []);
    return [claimOf(name, subject, [...args, ...more], negated)];
}
function fluent(subject, links, language) {
    const claims = [];
    let negated = false;
    for (const { name, args } of links) {
        if (language === 'ruby' && /^(to|not_to|to_not|should|should_not)$/.test(name))
            return passed(subject, args?.[0] ?? [], name.includes('not'), language);
        if (language === 'go' && args?.[0])
            return passed(subject, args[0], name.includes('Not'), language);
        if (name === 'not')
            negated = !negated;
        else if (name === 'rejects')
            claims.push(claimOf(name, subject, [], false));
        // Jest's matchers do nothing unless they are called, while Chai's are properties.
        else if (!(FILLER.test(name) && (!args || language === 'java')) && (args || !/^to[A-Z]/.test(name)))
            claims.push(claimOf(name, subject, args ?? [], negated));
    }
    return claims.length > 1 && claims[1]?.relation === 'throws' ? claims.slice(1) : claims;
}
/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
function called({ name, args: given = [], block }, language) {
    let args = language === 'go' &&
        /^(t|tb|b|\w+ ?\.T)$/.test(given[0]
            ?.slice(0, 3)
            .map(({ text }) => text)
            .join('') ?? '')
        ? given.slice(1)
        : given;
    const meaning = meaningOf(name === 'error' && language === 'js' ? 'ifError' : name);
    if (!meaning || (name === 'assert_matches!' && args.length < 2))
        return [opaque(name, args)];
    const { relation, implies } = meaning;
    const arity = relation === 'truthy' || implies === 'null' ? 1 : 2;
    // JUnit 4 takes its message first, JUnit 5 last.
    if (language === 'java' && args.length > arity && isString(args[0]) && !isString(args.at(-1)))
        args = args.slice(1);
    const [first = [], second = [], ...rest] = args;
    if (name === 'assert_operator')
        return claimsOfCondition([...first, ...second, ...rest.flat()], false, language);
    if (relation === 'throws' && language !== 'js' && language !== 'go') {
        const isCall = (arg, at) => at > (/Regex/.test(name) ? 1 : 0) && arg[0]?.text !== 'match' && language !== 'ruby';
        return [
            claimOf(name, block ? [block] : args.filter(isCall).flat(), args.filter((arg, at) => !isCall(arg, at)), false),
        ];
    }
    if (relation === 'throws')
        return [claimOf(name, first, isString(second) && language === 'js' ? [] : args.slice(1, 2), false)];
    const expectedFirst = /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
        (arity === 2 &&
            !implies &&
            /^(equal|close)$/.test(relation) &&
            /^(java|ruby|go)$/.test(language) &&
            !/Error/.test(name));
    const [subject, expected] = expectedFirst ? [second, first] : [first, second];
    const extra = relation === 'close' || language === 'java' ? rest : [];
    return [claimOf(name === 'error' && language === 'js' ? 'ifError' : name, subject, [expected, ...extra], false)];
}
/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given) {
    const isCallback = (arg) => arg.some((next) => /^(function|=>|done|cb)$/.test(next.text));
    const [first, second] = given.filter((arg) => !isCallback(arg));
    const claim = (subject, value) => claimOf('equal', subject, [value], false);
    if (!first)
        return [];
    if (first[0]?.kind === 'number')
        return [claim(word('status'), first), ...(second ? [claim(word('body'), second)] : [])];
    return [second ? claim([...word('header'), ...first], second) : claim(word('body'), first)];
}
function assertions_read(chain, language) {
    const { links, tokens } = chain;
    const start = links.findIndex((link) => link.args ?? link.block ?? /_expected$/.test(link.name));
    const call = links[start];
    const receivers = links.slice(0, Math.max(start, 0)).map(({ name }) => name);
    const isOurs = receivers.every((name) => RECEIVER.test(name) || /^(expect|org|junit|jupiter|api|\w*Assert|\w*_assertions|std|softly)$/.test(name));
    const that = call?.name === 'assertWithMessage' ? links[start + 1] : undefined;
    if (that?.name === 'that')
        return fluent(that.args?.[0] ?? [], links.slice(start + 2), language);
    if (call && isOurs && FLUENT.test(call.name)) {
        const args = call.args ?? [];
        const subject = args[0] ?? (call.block ? [call.block] : word('subject'));
        if (args.length > 1 && /^assert_?that$/i.test(call.name))
            return passed(args.at(-2) ?? [], args.at(-1) ?? [], false, language);
        const thrown = /Thrown|Exception/.test(call.name) ? [claimOf('throws', subject, [], false)] : [];
        const claims = [...thrown, ...fluent(subject, links.slice(start + 1), language)];
        if (/^(expect|assertThat)/.test(call.name) || language === 'ruby' || call.name === 'Expect')
            return claims;
    }
    const should = links.findIndex(({ name }, at) => /^(should(_not)?|(must|wont)_\w+)$/.test(name) && (at > 0 || language === 'ruby'));
    if (should >= 0 && /^(js|ruby)$/.test(language))
        return fluent(tokens.slice(0, links[should]?.at), links.slice(should), language);
    const last = links.at(-1);
    if (last?.args && /^assert_(not_|any_|has_)?(call|await)/.test(last.name))
        return [claimOf(last.name, tokens.slice(0, last.at), last.args, false)];
    const expectations = language === 'js' ? links.filter((link, at) => at > start && link.name === 'expect') : [];
    if (expectations.length > 0)
        return expectations.flatMap(({ args = [] }) => ofResponse(args));
    const target = language === 'go' && /^(Require|Assert)$/.test(call?.name ?? '') ? links[start + 1] : call;
    if (!target || isFailure(chain))
        return [];
    const hasLibrary = receivers.some((name) => /^(assert|require)$/i.test(name)) &&
        (isOurs || language === 'js') &&
        target.name !== 'New';
    const isNamed = /^(debug_)?(assert|refute)/.test(target.name) && (isOurs || language !== 'js');
    const isKnown = meaningOf(target.name) !== undefined &&
        (receivers.length > 0
            ? isOurs &&
                (language === 'js'
                    ? /^(t|tt|tap|strict)$/.test(receivers[0] ?? '')
                    : language === 'go'
                        ? /^(s|suite|is)$/.test(receivers[0] ?? '')
                        : /^(raises|warns)$/.test(target.name))
            : /^(js|python)$/.test(language) &&
                IMPORTED.test(target.name) &&
                (language === 'js' || target.name === 'raises'));
    if (hasLibrary || isNamed || isKnown)
        return called(target, language);
    const takesT = language === 'go' && target.args?.[0]?.[0]?.text === 't' && /^(test|run|validate)/i.test(target.name);
    const isHelper = HELPER.test(target.name) &&
        (receivers.length === 0 || /^(self|this|Mockito)$/.test(receivers[0] ?? '')) &&
        !/^(must|expect$)/.test(target.name);
    return takesT || isHelper
        ? [
            opaque(target.name, links.slice(start).flatMap(({ args = [] }) => args)),
        ]
        : [];
}
/** What a chain of calls asserts, if anything. */
const claimsOfChain = (chain, language) => assertions_read(chain, language).flatMap((claim) => unwrap(claim, language));

;// CONCATENATED MODULE: ./src/checks/guardian/read/declarations.ts





const skipIf = (condition, skipsWhen = true) => {
    const truth = truthOf(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
    return truth === undefined ? [SOMETIMES] : truth === skipsWhen ? [SKIPPED] : [];
};
function marksOf({ name, args }) {
    const text = (0,read_tree/* textOf */.b6)(args);
    if (/^(skip|Disabled|Ignore|ignore)$/.test(name) || (name === 'Test' && text.includes('enabled = false')))
        return [SKIPPED];
    if (/^(xfail|expectedFailure)$/.test(name))
        return [MAY_FAIL];
    if (/^skip(if|If|Unless)$/.test(name))
        return skipIf((0,read_tree/* split */.lD)(args)[0] ?? [], name !== 'skipUnless');
    if (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text))
        return [SKIPPED];
    if (name === 'cfg')
        return text === 'test' ? [] : [SOMETIMES];
    if (name === 'fixture')
        return [UNCOLLECTED];
    return /^(skip|(Dis|En)abled(If|On|For|In))/.test(name) || (name === 'cfg_attr' && /\bignore\b/.test(text))
        ? [SOMETIMES]
        : [];
}
function isTest({ name, annotations, header, parameters }, { language, container, isInTest }) {
    const has = (pattern) => annotations.some((annotation) => pattern.test(annotation.name));
    if (isInTest || header.some((next) => /^:?=$/.test(next.text)))
        return false;
    if (language === 'python')
        return name.startsWith('test');
    if (language === 'ruby')
        return name.startsWith('test_');
    if (language === 'go')
        return /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== 'TestMain';
    if (language === 'rust')
        return has(/^(\w*_)?(rs)?test(_case)?$|^quickcheck$/);
    const isJUnit3 = name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test((0,read_tree/* textOf */.b6)(container?.header ?? []));
    return (language === 'java' &&
        (isJUnit3 || has(/^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)$/)));
}
function isCollected(routine, { language, container, bases }) {
    const header = (0,read_tree/* textOf */.b6)(routine.header);
    if (routine.kind === 'function')
        return language !== 'java' || !/\b(private|static)\b/.test(header);
    const hasConstructor = routine.body.some((next) => next.text === '__init__');
    if (language === 'python' && hasConstructor && !header.includes('('))
        return false;
    if (bases.has(routine.name) || /Mixin|Base/.test(routine.name))
        return true;
    if (language === 'python')
        return routine.name.startsWith('Test') || /\( .*(Test|Case|Base|Mixin)/.test(header);
    if (language === 'ruby')
        return !/^class \w+$/.test(header);
    if (language !== 'java')
        return true;
    return (!header.includes('abstract') &&
        (!container || header.includes('static') || routine.annotations.some(({ name }) => name === 'Nested')));
}
function tablesOf({ annotations, name: own }) {
    const list = (items) => [{ kind: 'group', text: '[', line: items[0]?.line ?? 0, items }];
    return annotations.flatMap(({ name, args }) => {
        if (name === 'parametrize')
            return (0,read_tree/* split */.lD)(args).slice(1, 2);
        if (/^(CsvSource|ValueSource|expand)$/.test(name))
            return [args];
        if (name === 'MethodSource')
            return [[{ kind: 'word', text: args[0]?.text.slice(1, -1) ?? own, line: 0, items: [] }]];
        return /^(case|test_case)$/.test(name) ? [list(list(args))] : [];
    });
}
function declaredBy(routine, surroundings) {
    const { kind, name, line, annotations, body } = routine;
    if (kind === 'function' && !isTest(routine, surroundings))
        return undefined;
    const marks = [...annotations.flatMap(marksOf), ...(isCollected(routine, surroundings) ? [] : [UNCOLLECTED])];
    const claims = annotations
        .filter((annotation) => annotation.name === 'should_panic' || (annotation.name === 'Test' && annotation.args[0]?.text === 'expected'))
        .map(({ args }) => ({ ...claimOf('throws', [], [args.slice(2)], false), matcher: 'annotation' }));
    return { isSuite: kind === 'container', name, line, marks, focused: false, tables: tablesOf(routine), claims, body };
}
const ROOTS = {
    js: /^(?:(?:t|tt|tap|Deno|QUnit|test|ctx)\.)?([xf]?)(test|it|specify|describe|context|suite)((?:\.\w*)*)$/,
    ruby: /^(?:RSpec\.)?([xf]?)(it|its|test|specify|example|scenario|should|skip|pending|focus|describe|context|feature|shared_examples(?:_for)?)()$/,
    go: /^(?:(?:t|s|suite)\.(?=Run))?([XFP]?)(Run|It|Describe|Context)()$/,
};
const MODIFIER = /^(|skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel)$/;
function optionMarks(options) {
    return options.flatMap(([key, , ...value]) => {
        const name = key?.text.replace(/[":]/g, '') ?? '';
        if (name === 'if' || name === 'unless')
            return skipIf(value, name === 'unless');
        if (!/^(skip|todo|pending|fails|expectFailure)$/.test(name))
            return [];
        return key?.kind === 'string' && value.length === 0 ? [SKIPPED] : skipIf(value);
    });
}
/** A test that is declared by a call, as `it('…', …)` is. */
function declaredByCall(chain, language) {
    const { links, tokens } = chain;
    const [first] = tokens;
    // `(onWindows ? it.skip : it)(…)`
    const chooses = language === 'js' && first?.text === '(' && /\b(it|test|describe) \. skip/.test((0,read_tree/* textOf */.b6)(first.items.slice(-9)));
    const [, prefix = '', root, rest = ''] = ROOTS[language]?.exec(chooses ? 'it' : nameOf(chain)) ?? [];
    const modifiers = rest.split('.');
    const { args = [], block } = links.at(-1) ?? {};
    if (!root || !first || !modifiers.every((modifier) => MODIFIER.test(modifier)))
        return undefined;
    const [title = []] = args;
    const isFunction = (arg) => arg.some((next) => /^(=>|function|func)$/.test(next.text));
    const body = block
        ? [block]
        : (args.find(isFunction) ?? args.slice(1).find((arg) => !(0,read_tree/* isBlock */.WH)(arg[0]) && language !== 'ruby'));
    const isCall = /^(skip|pending|should|test|context)$/.test(root) && language === 'ruby';
    if (!body && (title[0]?.kind !== 'string' || isCall))
        return undefined;
    if (modifiers.includes('skip') && !args.some(isFunction) && title[0]?.kind !== 'string')
        return undefined;
    const options = args
        .slice(1)
        .flatMap((arg) => ((0,read_tree/* isBlock */.WH)(arg[0]) ? (0,read_tree/* split */.lD)(arg[0].items) : language === 'ruby' ? [arg] : []));
    const marks = [...optionMarks(options), ...(chooses ? [SOMETIMES] : [])];
    const isSkipped = /^[xXP]$/.test(prefix) || /^(skip|pending)$/.test(root) || /\.(skip|todo|fixme)\b/.test(rest);
    if (isSkipped || !body)
        marks.push(SKIPPED);
    if (rest.includes('.fail'))
        marks.push(MAY_FAIL);
    for (const { name, args: given } of links)
        if (/^(skip|run)If$/.test(name))
            marks.push(...skipIf(given?.[0] ?? [], name === 'skipIf'));
    const hasFocus = options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test((0,read_tree/* textOf */.b6)(option.slice(0, 3))));
    return {
        isSuite: /^(describe|context|suite|feature|shared)/i.test(root),
        name: isFunction(title) ? '' : (0,read_tree/* flat */.Ct)(title).join('').replace(/^"|"$/g, ''),
        line: first.line,
        marks,
        focused: /^f$/i.test(prefix) || root === 'focus' || modifiers.includes('only') || hasFocus,
        tables: links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []),
        claims: [],
        body: body ?? [],
    };
}
const SKIPS = /^((t|ctx|context|this|test|pytest)\.(skip|todo|xfail|fixme|exit)|skip|pending|omit|self\.skipTest|(\w+\.)?SkipTest|(\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip|(Assumptions\.)?abort)$/;
/** A call that skips the test it is in. `words` are the test's own, which start with its parameters. */
function skipOf(chain, language, words) {
    const name = nameOf(chain);
    const args = chain.links.at(-1)?.args;
    if (!args && language !== 'ruby')
        return undefined;
    if (/^(Assum\w+\.)?assume[A-Z]\w+$|^pytest\.importorskip$/.test(name))
        return SOMETIMES;
    if (language === 'js' && words.slice(0, 3).some((parameter) => name === `${parameter}.skip`))
        return SKIPPED;
    return SKIPS.test(name) && (name !== 'abort' || language === 'java') ? SKIPPED : undefined;
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/flow.ts




const OPENS = /^(if|unless|for|while|until|try|begin|with)$/;
const CONTINUES = /^(else|elif|elsif|catch|except|rescue|finally|ensure)$/;
function clauseOf([first, ...rest], language) {
    const isElseIf = first?.text === 'else' && rest[0]?.text === 'if';
    const keyword = isElseIf || first?.text === 'elsif' ? 'elif' : (first?.text ?? '');
    const tokens = isElseIf ? rest.slice(1) : rest;
    const last = tokens.at(-1);
    const hasParentheses = (language === 'js' || language === 'java') && tokens[0]?.text === '(' && keyword !== 'else';
    if (hasParentheses)
        return {
            keyword,
            header: tokens[0]?.items ?? [],
            body: tokens.length === 2 && (0,read_tree/* isBlock */.WH)(last) ? last.items : tokens.slice(1),
        };
    return (0,read_tree/* isBlock */.WH)(last)
        ? { keyword, header: tokens.slice(0, -1), body: last.items }
        : { keyword, header: [], body: tokens };
}
/** `ready && expect(…)` and Rust's `#[cfg(…)] assert!(…)` are `if` statements in other words. */
function guardOf(tokens, language) {
    if (language === 'rust' && tokens[0]?.text === '#' && tokens[1]?.items[0]?.text === 'cfg')
        return /^(debug_)?assert|^\{$/.test(tokens[2]?.text ?? '')
            ? { keyword: 'if', header: tokens[1].items, body: tokens.slice(2) }
            : undefined;
    const at = tokens.findIndex((next, index) => /^(&&|\|\||\?)$/.test(next.text) && /^(expect|assert)$/.test(tokens[index + 1]?.text ?? ''));
    if (language !== 'js' || at < 1 || /^(expect|assert|if|return|const|let)$/.test(tokens[0]?.text ?? ''))
        return undefined;
    // Both arms of a ternary may assert.
    if (tokens.some((next, index) => next.text === ':' && /^(expect|assert)$/.test(tokens[index + 1]?.text ?? '')))
        return undefined;
    return {
        keyword: tokens[at]?.text === '||' ? 'unless' : 'if',
        header: tokens.slice(0, at),
        body: tokens.slice(at + 1),
    };
}
/** The `rescue` of a Ruby `do` block belongs inside that block. */
function withRescueInside(tokens) {
    const at = tokens.findIndex((next, index) => next.text === 'rescue' && (0,read_tree/* isBlock */.WH)(tokens[index - 1]));
    const block = tokens[at - 1];
    if (!block || OPENS.test(tokens[0]?.text ?? '') || !(0,read_tree/* isBlock */.WH)(tokens.at(-1)))
        return tokens;
    const inside = [(0,read_tokens/* token */.Sh)('word', 'begin', block.line), block, ...tokens.slice(at)];
    return [...tokens.slice(0, at - 1), (0,read_tokens/* token */.Sh)('group', '{', block.line, inside)];
}
function clausesOf(statement, language) {
    const guard = guardOf(statement, language);
    if (guard)
        return [guard];
    const tokens = statement[0]?.text === 'async' && language === 'python' ? statement.slice(1) : statement;
    const opens = OPENS.test(tokens[0]?.text ?? '');
    const modifier = language === 'ruby' && !opens
        ? tokens.findLastIndex((next, at) => /^(if|unless)$/.test(next.text) &&
            !/^[:{]$/.test(tokens[at + 1]?.text ?? '') &&
            tokens[at - 1]?.text !== '=')
        : -1;
    if (modifier > 0)
        return [
            { keyword: tokens[modifier]?.text ?? '', header: tokens.slice(modifier + 1), body: tokens.slice(0, modifier) },
        ];
    const parts = [[]];
    for (const [at, next] of tokens.entries()) {
        if (CONTINUES.test(next.text) && at > 0 && ((0,read_tree/* isBlock */.WH)(tokens[at - 1]) || language === 'ruby'))
            parts.push([]);
        parts.at(-1)?.push(next);
    }
    const [head = [], ...tails] = parts;
    if (opens)
        return parts.map((part) => clauseOf(part, language));
    // Ruby's `rescue` needs no `begin`.
    if (tails[0]?.[0]?.text !== 'rescue')
        return undefined;
    return [{ keyword: 'try', header: [], body: head }, ...tails.map((part) => clauseOf(part, language))];
}
const isHandler = ({ keyword }) => /^(catch|except|rescue)$/.test(keyword);
const reportsFailure = (body) => /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test((0,read_tree/* textOf */.b6)(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''));
/** Whether a handler takes in a failed assertion and says nothing. */
const swallows = ({ header, body }, language) => (language === 'js' ||
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test((0,read_tree/* textOf */.b6)(header))) &&
    !reportsFailure(body);
/** Whether a `try` statement keeps a failed assertion to itself. */
const hidesFailure = (clauses, language) => clauses.some((clause) => isHandler(clause)
    ? swallows(clause, language)
    : clause.keyword === 'finally' && leavesQuietly(clause.body, language));
/** Whether a helper calls what it is given and hides its failure. */
const hidesCallback = ({ body, parameters }, language) => !reportsFailure(body) &&
    (0,read_tree/* statementsOf */.GX)(body, language).some((statement) => {
        const clauses = clausesOf(statement, language) ?? [];
        const isCalled = clauses[0]?.body.some((next, at, attempt) => parameters.includes(next.text) && attempt[at + 1]?.text === '(');
        const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test((0,read_tree/* textOf */.b6)(clause.body)));
        return isCalled && !keepsError && hidesFailure(clauses, language);
    });
function beforeSkip(statements) {
    const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test((0,read_tree/* shapeOf */.F5)(statement.slice(0, 3))));
    return at < 0 ? statements : statements.slice(0, at);
}
/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
const failsOutright = (body, language, onlyByCall = false) => beforeSkip((0,read_tree/* statementsOf */.GX)(body, language)).some((statement) => isFailure(chainAt(statement, statement[0]?.text === 'return' ? 1 : 0, language)) ||
    /^assert (False|false|0)\b|^(raise|throw new) AssertionError/.test((0,read_tree/* textOf */.b6)(statement.slice(0, 3))) ||
    (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test((0,read_tree/* textOf */.b6)(statement.slice(0, 5)))));
/** Whether the test fails unless a handler runs: the attempt ends in `fail()`, or the handler sets a flag. */
const mustRun = (handler, [attempt], language) => failsOutright(attempt?.body ?? [], language, true) || /= [tT]rue\b/.test((0,read_tree/* textOf */.b6)(handler.body));
const leaves = (statement) => (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
    statement[0]?.text === 'return';
/** Leaves without reporting anything. */
const leavesQuietly = (body, language) => (0,read_tree/* statementsOf */.GX)(body, language).some((statement) => /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test((0,read_tree/* textOf */.b6)(statement.slice(0, 6)))) &&
    !reportsFailure(body) &&
    !failsOutright(body, language);
/** After Go's `defer func() { recover() }()`, a panic ends the test as a pass. */
const hidesPanics = (statement) => statement[0]?.text === 'defer' && /^defer func \( \) \{ (_ = )?recover \( \) \}/.test((0,read_tree/* textOf */.b6)(statement));
const exitsWithSuccess = (statement) => statement.length < 9 &&
    /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test((0,read_tree/* textOf */.b6)(statement));
/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
function suppressesFailure(header) {
    return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test((0,read_tree/* textOf */.b6)(header));
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/rules.ts








const MAX_CALL_DEPTH = 4;
const SHADOWED = { reason: 'is now replaced by a later one of the same name', always: true };
/** Makes a block's functions known, as they may be called from above. */
function hoist(statements, place) {
    const { language } = place.reading;
    const { routines } = place.scope;
    const read = statements.map((tokens) => ({ tokens, routine: routineOf(tokens, language, place.file) }));
    for (const { routine } of read) {
        if (routine?.kind !== 'function' || !place.isTestCode)
            continue;
        routines.set(routine.name, [...(routines.get(routine.name)?.slice(-9) ?? []), routine]);
    }
    const replaces = language === 'python' || language === 'ruby';
    const values = new Map(statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])));
    let isPrivate = false;
    return read.map(({ tokens, routine }) => {
        const only = language === 'ruby' && tokens.length === 1 ? tokens[0]?.text : undefined;
        if (only === 'private' || only === 'public')
            isPrivate = only === 'private';
        const aliased = (routine?.annotations ?? []).flatMap(({ name }) => pytestMarks(scope_valueOf(name, place.scope)?.tokens ?? values.get(name) ?? []));
        const last = routine && routines.get(routine.name)?.at(-1);
        return {
            tokens,
            routine,
            marks: [
                ...(replaces && last && last !== routine ? [SHADOWED] : []),
                ...(isPrivate ? [UNCOLLECTED] : []),
                ...aliased,
            ],
        };
    });
}
const isSetUp = ({ name, annotations }) => /^(setUp|setup|SetupTest)(Class|_\w+)?$/.test(name) ||
    annotations.some((annotation) => /^Before(Each|All|Class|Method)?$/.test(annotation.name));
/** What a statement says of all the tests in its block. */
function marksOfStatement(tokens, { reading }) {
    const [first, second, third] = tokens;
    if (reading.language === 'rust' && first?.text === '#' && second?.text === '!')
        return marksOf({ name: third?.items[0]?.text ?? '', args: third?.items[1]?.items ?? [] });
    if (first?.text === '__test__' && third?.text === 'False')
        return [UNCOLLECTED];
    return first?.text === 'pytestmark' ? pytestMarks(tokens) : [];
}
/** Python can take a test back after it is defined: `del test_a`, `test_a.__test__ = False`. */
function withdraw(tokens, { reading }) {
    if (reading.language !== 'python')
        return;
    const [, deleted, hidden] = /^del (\w+)$|^(\w+) \. __test__ = False$/.exec((0,read_tree/* shapeOf */.F5)(tokens.slice(0, 6))) ?? [];
    const name = deleted ?? hidden;
    if (!name || !/^test/i.test(name))
        return;
    reading.allowance -= reading.units.length;
    if (reading.allowance > 0)
        reading.units.findLast((unit) => unit.name === name)?.marks.push(UNCOLLECTED);
}
function pytestMarks(tokens) {
    const text = (0,read_tree/* textOf */.b6)(tokens);
    return text.includes('. skipif')
        ? [SOMETIMES]
        : text.includes('. skip')
            ? [SKIPPED]
            : text.includes('. xfail')
                ? [MAY_FAIL]
                : [];
}
/** Rust projects often declare tests with a macro of their own: `case!(name, …);`. */
function declaredByMacro(tokens, place) {
    if (place.reading.language !== 'rust' || place.unit.kind !== 'script' || !place.isTestCode)
        return undefined;
    const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
    if (name?.kind !== 'word' || comma?.text !== ',' || !/(^| )\w+ ! \(\)$/.test((0,read_tree/* shapeOf */.F5)(tokens.slice(-3))))
        return undefined;
    const claims = body.some(read_tree/* isBlock */.WH)
        ? []
        : [
            {
                relation: 'equal',
                negated: false,
                matcher: '',
                subject: [...tokens.slice(-3, -2), name],
                expected: body,
            },
        ];
    const marks = tokens[0]?.text === '#' ? [SOMETIMES] : [];
    return { isSuite: false, name: name.text, line: name.line, marks, focused: false, tables: [], claims, body };
}
/** The helper that a chain calls or passes on. */
function routineCalled({ links }, before, place) {
    const [first, second] = links;
    const link = second?.args &&
        !first?.args &&
        /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
        ? second
        : first;
    if (!link || before?.text === '.' || place.calls.length >= MAX_CALL_DEPTH)
        return undefined;
    // A path such as `parser::Error` only starts with a function's name.
    if (place.reading.language === 'rust' && !link.args && second)
        return undefined;
    const candidates = routinesOf(link.name.replace(/!$/, ''), place.scope) ?? [];
    const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
    // A name alone on a line, or after `void` or `_ =`, is there to quiet a linter.
    const isMention = !link.args && place.reading.language !== 'ruby' && /^(void|=)$/.test(before?.text ?? '');
    return routine && !isMention && !place.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}
function enter({ routine, args }, place, isValue) {
    const scope = scopeIn(place.scope);
    routine.parameters.forEach((name, at) => {
        const arg = args[at];
        const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
        if (given && name !== 't')
            bind(name, given, place.scope, scope, true);
    });
    place.reading.used.add(routine);
    const incidental = place.incidental ||
        (isValue && args.length > 0) ||
        (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && place.unit.words.length > 1);
    return { ...place, scope, file: routine.file, incidental, inCallback: true, calls: [...place.calls, routine] };
}
const waitsInGo = remembered(({ words }) => words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)));
const waitsInJs = remembered(({ words }) => words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)));
/** A goroutine that the test does not wait for. */
const isAbandoned = (tokens, { reading, unit, calls }) => reading.language === 'go' &&
    calls.length === 0 &&
    tokens[0]?.text === 'go' &&
    unit.kind === 'test' &&
    !waitsInGo(unit);
const IS_ASYNC = /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;
/** Why nothing in a JavaScript chain of calls can fail its test. */
function deadEnd(chain, standsAlone, called, place) {
    if (place.reading.language !== 'js')
        return undefined;
    const name = nameOf(chain);
    const alias = scope_valueOf(name, place.scope)?.tokens ?? [];
    if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test((0,read_tree/* shapeOf */.F5)(alias)))
        return 'is now skipped';
    const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
    if (handler && handler.length > 1 && !reportsFailure(handler))
        return 'can no longer fail, as its failure is caught';
    const isLate = IS_ASYNC.test(name) ||
        /\.then\b|^set(Timeout|Immediate)$/.test(name) ||
        called?.header.some((next) => next.text === 'async');
    if (!isLate || !standsAlone || place.unit.kind !== 'test')
        return undefined;
    const waits = !IS_ASYNC.test(name) && waitsInJs(place.unit);
    return waits ? undefined : 'is no longer awaited';
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/tables.ts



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
        return row.trim() ? [cells.map((cell) => (0,read_tokens/* token */.Sh)('string', cell, line + at))] : [];
    });
}
function rowsOf(expression, scope, depth) {
    if (depth > 4)
        return undefined;
    const only = expression.at(-1);
    if (only?.kind === 'string' && only.text.includes('\n') && depth === 0)
        return textRows(only);
    // The last, as Go writes the type first: `[]struct{…}{…}`.
    const list = expression.findLast((next, at) => {
        const before = expression[at - 1];
        if (next.text === '[')
            return !before || before.kind === 'mark' || BUILDS_LIST.test(before.text);
        if (next.text === '(')
            return (!before || BUILDS_LIST.test(before.text)) && (0,read_tree/* split */.lD)(next.items).length > 1;
        return next.text === '{';
    });
    if (list)
        return list.items.some((next) => next.text === 'for') ? undefined : (0,read_tree/* split */.lD)(list.items);
    for (const [at, next] of expression.slice(0, 12).entries()) {
        const before = expression[at - 1]?.text;
        const isOpened = next.text === '(' && (!before || BUILDS_LIST.test(before));
        const named = next.kind === 'word' && before !== '.'
            ? (scope_valueOf(next.text, scope)?.tokens ?? returned(next.text, scope))
            : undefined;
        const rows = rowsOf((isOpened ? next.items : named) ?? [], scope, isOpened || named ? depth + 1 : 5);
        if (rows)
            return rows;
    }
    return undefined;
}
function returned(name, scope) {
    const body = routinesOf(name, scope)?.[0]?.body;
    return body?.[0]?.text === 'return' ? body : undefined;
}
/** The rows of the literal list that `expression` is or names. */
function tableOf(expression, scope) {
    const rows = rowsOf(expression, scope, 0);
    const outline = expression.map((next) => (next.items.length > 4 ? { ...next, items: [] } : next));
    return rows && { rows, isCut: CUTS.test(`${(0,read_tree/* textOf */.b6)(outline)} `) };
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/walk.ts












const UNREACHABLE = 'is no longer reached';
const SWALLOWED = 'can no longer fail, as its failure is caught';
/** Reads a block's statements in order, into the units of `outer.reading`. */
function walk(items, outer, scope = scopeIn(outer.scope)) {
    const place = { ...outer, scope };
    const { language, bases } = place.reading;
    if ((place.reading.allowance -= items.length + 5) < 0)
        return;
    const statements = (0,read_tree/* statementsOf */.GX)(items, language);
    place.marks = [...place.marks, ...statements.flatMap((tokens) => marksOfStatement(tokens, place))];
    for (const { tokens, routine, marks } of hoist(statements, place)) {
        if (!routine) {
            statement(language === 'ruby' ? withRescueInside(tokens) : tokens, place);
            continue;
        }
        const declaration = declaredBy(routine, {
            language,
            bases,
            container: place.container,
            isInTest: place.unit.kind !== 'script',
        });
        const isTestCode = place.isTestCode ||
            routine.annotations.some(({ args }) => /\btest\b/.test((0,read_tree/* textOf */.b6)(args))) ||
            /^tests?$/.test(routine.name);
        const dead = routine.tail[0]?.text === 'rescue' && !reportsFailure(routine.tail) ? SWALLOWED : place.dead;
        if (declaration?.isSuite)
            declare(declaration, { ...place, container: routine, isTestCode });
        else if (declaration)
            declare(declaration, { ...place, marks: [...place.marks, ...marks] }, dead);
        // A decorator or a framework calls these.
        else if (place.unit.kind === 'test' && (routine.annotations.length > 0 || language === 'java'))
            walk(routine.body, { ...place, inCallback: true });
        else if (isSetUp(routine) && place.unit.kind === 'script')
            walk(routine.body, place);
        else if (place.isTestCode && place.calls.length === 0 && place.unit.kind === 'script')
            place.reading.helpers.set(routine, place);
    }
}
function declare(declaration, outer, dead = outer.dead) {
    const { isSuite, name, line, body } = declaration;
    const around = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [SOMETIMES] : [];
    if (declaration.tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
        around.push(SKIPPED);
    const place = {
        ...outer,
        marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
        focused: outer.focused || declaration.focused,
        tables: [...outer.tables, ...declaration.tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
        suite: `${outer.suite} ${name}`,
        dead: dead === outer.dead ? undefined : dead,
        conditional: false,
        inCallback: false,
    };
    if (!isSuite) {
        outer.unit.isParent = true;
        place.isTestCode = true;
        place.unit = addUnit({ kind: 'test', name, line, words: (0,read_tree/* flat */.Ct)(body) }, { ...place, suite: outer.suite });
        for (const table of place.tables)
            recordRows(table, place);
        record(declaration.claims, line, place);
        place.tables = [];
    }
    const last = body.at(-1);
    const { language } = place.reading;
    const isWrapped = (0,read_tree/* isBlock */.WH)(last) &&
        (language === 'js' ||
            (language === 'ruby' && body.length === 1) ||
            (language === 'go' && body[0]?.text === 'func'));
    walk(isWrapped ? last.items : body, place);
}
/** May change `place`, for the statements that follow. */
function statement(tokens, place) {
    const { language } = place.reading;
    const clauses = clausesOf(tokens, language);
    const [first] = tokens;
    if (!first)
        return;
    const macro = declaredByMacro(tokens, place);
    if (macro)
        declare(macro, place);
    else if (clauses)
        compound(clauses, first.line, place);
    else if (first.text === 'assert' && (language === 'python' || language === 'java')) {
        const [condition = []] = (0,read_tree/* split */.lD)(tokens.slice(1), language === 'java' ? /^:$/ : /^,$/);
        record(claimsOfCondition(condition, false, language).flatMap((claim) => unwrap(claim, language)), first.line, place);
    }
    else if (language === 'ruby' &&
        tokens.some((next, at) => next.text === 'should' && tokens[at + 1]?.text === '==')) {
        const at = tokens.findIndex((next) => next.text === 'should');
        record([claimOf('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], first.line, place);
    }
    else {
        const skip = skipOf(chainAt(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0, language), language, place.unit.words);
        if (skip)
            skipRest(place.conditional ? SOMETIMES : skip, place);
        const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
        expression(tokens, isAbandoned(tokens, place) ? { ...place, dead: 'is no longer awaited' } : place, isAssignment);
        scope_assign(tokens, place.scope, language, place.reading.reassigned);
        withdraw(tokens, place);
        if (hidesPanics(tokens))
            place.dead ??= SWALLOWED;
        const exits = exitsWithSuccess(tokens) && place.isTestCode;
        if (exits && !place.inCallback && !place.conditional && place.unit.kind !== 'helper')
            place.reading.exit = first.line;
        // A Python test that yields is a generator, which is never started.
        const yields = language === 'python' && first.text === 'yield' && place.unit.kind === 'test' && !place.inCallback;
        if (exits || yields || leaves(tokens))
            place.dead ??= UNREACHABLE;
    }
}
function skipRest(mark, place) {
    if (place.dead)
        return;
    if (place.unit.kind === 'test')
        place.unit.marks.push(mark);
    // Outside a test, as in a `before` hook, it skips the suite.
    else if (place.unit.kind === 'script')
        place.reading.skips.push({ suite: place.suite, mark });
}
function compound(clauses, line, place) {
    const { language } = place.reading;
    const handlers = clauses.filter(isHandler);
    const isExhaustive = clauses.at(-1)?.keyword === 'else' &&
        clauses.every(({ body }) => reportsFailure(body) || failsOutright(body, language));
    let isDecided = false;
    for (const clause of clauses) {
        const { keyword, header, body } = clause;
        const inner = { ...place, scope: scopeIn(place.scope) };
        if (/^(if|elif|unless|while|else)$/.test(keyword)) {
            const parts = (0,read_tree/* split */.lD)(header, /^;$/);
            const condition = parts.pop() ?? [];
            for (const part of parts)
                statement(part, inner);
            expression(condition, inner, true);
            const value = truthOf(resolve(condition, inner.scope));
            const isMain = /__name__ ==|require \. main|import \. meta \. (vitest|main)|__FILE__/.test((0,read_tree/* textOf */.b6)(condition));
            const truth = isDecided
                ? false
                : isMain
                    ? true
                    : value === undefined
                        ? undefined
                        : value !== (keyword === 'unless');
            inner.isTestCode ||= (0,read_tree/* textOf */.b6)(condition).includes('import . meta . vitest');
            if (truth === false)
                inner.dead ??= UNREACHABLE;
            isDecided ||= truth === true;
            if (keyword !== 'while' && failsOutright(body, language)) {
                const [tested, negated] = keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
                record(claimsOfCondition(tested, negated, language).flatMap((claim) => unwrap(claim, language)), header[0]?.line ?? line, inner);
                continue;
            }
            inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
            if (truth !== false && keyword !== 'while' && leavesQuietly(body, language)) {
                if (truth)
                    place.dead ??= UNREACHABLE;
                else
                    place.conditional = true;
            }
            walk(body, inner);
        }
        else if (keyword === 'for') {
            const at = header.findIndex((next) => /^(of|in|range|:)$/.test(next.text));
            if (/= 0 \w+ < 0 /.test((0,read_tree/* textOf */.b6)(header)))
                inner.dead ??= UNREACHABLE;
            loop(header.slice(at < 0 ? header.length : at + 1), inner, (each) => {
                walk(body, each);
            });
        }
        else if (/^(try|begin)$/.test(keyword)) {
            const expectsThrow = handlers.length > 0 && failsOutright(body, language, true);
            const thrown = language === 'js' ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
            const attempt = (0,read_tree/* statementsOf */.GX)(body, language).slice(0, -1).flat();
            if (expectsThrow)
                record([claimOf('throws', attempt, [thrown], false)], line, place);
            else if (hidesFailure(clauses, language))
                inner.dead ??= SWALLOWED;
            walk(expectsThrow
                ? (0,read_tree/* statementsOf */.GX)(body, language)
                    .slice(0, -1)
                    .flatMap((tokens) => [...tokens, { ...tokens[0], kind: 'mark', text: ';' }])
                : body, inner, place.scope);
        }
        else {
            if (keyword === 'with')
                expression(header, place, false);
            if (suppressesFailure(header))
                inner.dead ??= SWALLOWED;
            inner.conditional ||= isHandler(clause) && !mustRun(clause, clauses, language);
            if (!isHandler(clause) || !failsOutright(body, language))
                walk(body, inner, place.scope);
        }
    }
}
function loop(over, place, run) {
    const table = tableOf(over, place.scope);
    const { checks } = place.unit;
    const before = checks.length;
    const isEmpty = /^(\[ \]|\( \)|range \( 0 \)|0 \. \. 0|0)$/.test((0,read_tree/* textOf */.b6)(over.slice(0, 5)));
    run({ ...place, tables: table ? [...place.tables, table] : place.tables, dead: isEmpty ? UNREACHABLE : place.dead });
    if (table && checks.slice(before).some(({ incidental }) => !incidental))
        recordRows(table, place);
}
function expression(tokens, place, isValue) {
    const { language } = place.reading;
    for (let at = 0; at < tokens.length && place.reading.allowance-- > 0;) {
        const chain = chainAt(tokens, at, language);
        if (chain.tokens[0]?.kind !== 'mark' || chain.tokens.length > 1)
            follow(chain, tokens[at - 1], place, isValue);
        at += chain.tokens.length;
    }
}
function inside(tokens, place) {
    for (const next of tokens) {
        if ((0,read_tree/* isBlock */.WH)(next))
            walk(next.items, { ...place, inCallback: true });
        else if (next.items.length > 0)
            expression(next.items, place, true);
    }
}
function follow(chain, before, outer, isValue) {
    const { language } = outer.reading;
    const { links, tokens } = chain;
    const line = tokens[0]?.line ?? 0;
    const declaration = outer.isTestCode ? declaredByCall(chain, language) : undefined;
    if (declaration) {
        declare(declaration, outer);
        return;
    }
    const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
    const place = {
        ...outer,
        dead: outer.dead ?? deadEnd(chain, before === undefined && !isValue, called?.routine, outer),
    };
    const count = place.unit.checks.length;
    if (called)
        walk(called.routine.body, enter(called, place, isValue));
    // A helper that reports failure in a way we do not read counts as one assertion.
    const isRead = called && (place.unit.checks.length > count || !reportsFailure(called.routine.body));
    const claims = isRead ? [] : claimsOfChain(chain, language);
    record(claims, line, place);
    if (isFailure(chain))
        record([claimOf('fail', [], [], false)], line, { ...place, incidental: place.incidental || language !== 'go' });
    const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
    const caught = nameOf(chain).endsWith('catch_unwind') || (called && hidesCallback(called.routine, language))
        ? tokens
        : claims.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
    if (each > 0)
        loop(tokens.slice(0, links[each]?.at), place, (inner) => {
            inside(tokens.slice(links[each]?.at), inner);
        });
    else if (caught.length === 0)
        inside(tokens, place);
    else {
        // Only the code that is expected to throw hides a failure. A block that looks at the error does not.
        const hidden = new Set(caught);
        for (const next of tokens)
            for (const items of (0,read_tree/* isBlock */.WH)(next) ? [next.items] : (0,read_tree/* split */.lD)(next.items)) {
                const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
                inside([{ ...next, items }], isHidden ? { ...place, dead: place.dead ?? SWALLOWED } : place);
            }
    }
}

;// CONCATENATED MODULE: ./src/checks/guardian/read/units.ts










const ALLOWANCE = 3_000_000;
const sourceOf = (path, text, language) => ({
    path,
    language,
    text: (0,read_tokens/* clean */.uH)(text),
    tree: (0,read_tree/* parse */.qg)(text, language),
});
/** The functions of all changed test files, for a helper that is called from another file or class. */
function sharedScope(sources) {
    const scope = scopeIn();
    const gather = (items, { path, language }) => {
        for (const tokens of (0,read_tree/* statementsOf */.GX)(items, language)) {
            const routine = routineOf(tokens, language, path);
            if (routine?.kind === 'container')
                gather(routine.body, { path, language, text: '', tree: [] });
            else if (routine)
                scope.routines.set(routine.name, [routine]);
        }
    };
    for (const source of sources)
        if ((0,kinds/* kindOf */.I)(source.path) === 'test')
            gather(source.tree, source);
    return scope;
}
function readDoctests({ text, language }, place) {
    for (const { code, output, line, skipped } of (0,inline/* doctestsOf */.rS)(text, language)) {
        const tree = (0,read_tree/* parse */.qg)(code, language);
        const onLine = { ...place, isTestCode: true, marks: skipped ? [SKIPPED] : [], suite: 'doctest' };
        if (language === 'python' && !output)
            continue;
        const name = code.split('\n').find((row) => row.includes('assert')) ?? code;
        const unit = addUnit({ kind: 'test', name: name.trim(), line, words: (0,read_tree/* flat */.Ct)(tree) }, onLine);
        const expected = [(0,read_tokens/* token */.Sh)('string', `"${output.trim()}"`, line)];
        if (output)
            record([{ relation: 'equal', negated: false, matcher: '', subject: tree, expected }], line, { ...onLine, unit });
        else
            walk(tree, { ...onLine, unit });
        for (const check of output ? [] : unit.checks)
            check.line += line;
    }
}
/** A Go example runs only if it has an `// Output:` comment. */
function readExamples({ text }, place) {
    const examples = new Map(place.reading.units.map((unit) => [unit.name, unit]));
    for (const part of text.split(/^func (?=Example)/m).slice(1)) {
        const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
        const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
        if (!unit || output === undefined)
            continue;
        const expected = [(0,read_tokens/* token */.Sh)('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
        record([{ relation: 'equal', negated: false, matcher: '', subject: word('output'), expected }], unit.line, {
            ...place,
            unit,
        });
    }
}
/** The tests and helpers of a file, or undefined if it is too much work to read. */
function unitsOf(source, shared, isTestCode) {
    const { path, language, text, tree } = source;
    const bases = [...text.matchAll(/^[ \t]*class \w+ ?[(<]([^)\n]{1,200})|\bextends (\w+)/gm)].flatMap((found) => (found[1] ?? found[2])?.match(/\w+/g) ?? []);
    const reading = {
        language,
        path,
        units: [],
        bases: new Set(bases),
        reassigned: reassignedIn(tree),
        helpers: new Map(),
        used: new Set(),
        skips: [],
        allowance: ALLOWANCE,
    };
    const start = {
        reading,
        scope: scopeIn(shared),
        file: path,
        suite: '',
        isTestCode,
        marks: [],
        focused: false,
        tables: [],
        conditional: false,
        incidental: false,
        inCallback: false,
        calls: [],
    };
    const place = { ...start, unit: addUnit({ kind: 'script', name: path, line: 1, words: [] }, start) };
    if (isTestCode || language !== 'python')
        walk(tree, place);
    const used = new Set(reading.used);
    for (const [routine, around] of reading.helpers) {
        const unit = addUnit({ kind: 'helper', name: routine.name, line: routine.line, words: (0,read_tree/* flat */.Ct)(routine.body) }, around);
        unit.unused = !used.has(routine) && !(language === 'js' && routine.header[0]?.text === 'export');
        // The tests that a used helper declares were read where it is called.
        const count = reading.units.length;
        const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
        walk(routine.body, { ...around, unit, marks, calls: [routine] });
        if (used.has(routine))
            reading.units.length = count;
    }
    readDoctests(source, place);
    if (language === 'go')
        readExamples(source, place);
    for (const unit of reading.units.filter(({ kind }) => kind === 'test')) {
        for (const { suite, mark } of reading.skips.slice(0, 50))
            if (unit.suite.startsWith(suite))
                unit.marks.push(mark);
        if (reading.exit)
            unit.marks.push({ reason: `is cut off by the exit on line ${reading.exit}`, always: true });
    }
    return reading.allowance < 0 ? undefined : reading.units;
}

;// CONCATENATED MODULE: ./src/checks/guardian/analyse.ts








const MAX_FINDINGS_A_FILE = 20;
const isWorthReading = (path) => (0,kinds/* kindOf */.I)(path) === 'test' || mayConfigureTests(path) || /^(js|python|rust)$/.test((0,kinds/* languageOf */.e)(path) ?? '');
const analyse_isTest = (version) => version !== undefined && (0,kinds/* kindOf */.I)(version.path) === 'test';
const isSample = (path) => /(^|\/)(testdata|_*fixtures?_*|__snapshots__|node_modules|vendor)\//.test(path);
const tooLarge = (path) => changed(path, 'This file is too large to read, so its tests were not compared.');
/** Snapshots, fixtures, and tests in a language that is not read. */
function unreadFindings({ before, after }) {
    if (!before || !analyse_isTest(before))
        return [];
    const isProgram = /\.(kt|scala|groovy|cs|php|swift|exs|dart|c|cc|cpp|sh|bats|lua|feature)$/.test(before.path) &&
        !isSample(before.path);
    if (!after)
        return [
            isProgram
                ? weakened(before.path, 'This test file was removed.')
                : changed(before.path, 'This snapshot or test data was removed.'),
        ];
    const rows = (text = '') => (0,read_tokens/* clean */.uH)(text)
        .split('\n')
        .map((row) => row.trim())
        .filter(Boolean);
    const [old, now] = [rows(before.text), rows(after.text)];
    let kept = 0;
    for (const row of now)
        if (row === old[kept])
            kept++;
    // New entries in a snapshot file belong to new tests.
    if (kept === old.length && (now.length === kept || addsWholeEntries(before, after)))
        return [];
    return [
        changed(after.path, isProgram ? 'This test file changed, and its language is not read.' : 'This snapshot or test data changed.'),
    ];
}
function addsWholeEntries(before, after) {
    const entries = (text = '') => (0,read_tokens/* clean */.uH)(text)
        .split(/^(?=exports\[|# name: )/m)
        .map((entry) => entry.trim());
    const now = new Set(entries(after.text));
    return entries(before.text).every((entry) => now.has(entry));
}
function analyse_read(version) {
    const language = version && (0,kinds/* languageOf */.e)(version.path);
    return language && version.text !== undefined ? sourceOf(version.path, version.text, language) : undefined;
}
function moduleFindings(edits) {
    const touched = edits
        .filter(({ before, after }) => before?.path !== after?.path)
        .map(({ before }) => before?.path ?? '');
    return edits.flatMap(({ before, after }) => {
        if (!before?.text || after?.text === undefined || (0,kinds/* languageOf */.e)(after.path) !== 'rust')
            return [];
        return droppedModules(before.text, after.text)
            .filter((name) => (analyse_isTest(after) || /(^|_)tests?($|_)/.test(name)) && !/common|util|support|helper/.test(name))
            .filter((name) => !touched.some((path) => path.endsWith(`/${name}.rs`) || path.includes(`/${name}/`)))
            .map((name) => weakened(after.path, `The tests in module ${quoted(name)} are no longer compiled.`));
    });
}
function testFindings(edits) {
    const findings = [];
    const files = edits.map(({ before, after }) => ({ old: analyse_read(before), now: analyse_read(after) }));
    const [oldScope, newScope] = ['old', 'now'].map((side) => {
        const sources = files.flatMap((file) => file[side] ?? []);
        return new Map([...new Set(sources.map(({ language }) => language))].map((language) => [
            language,
            sharedScope(sources.filter((source) => source.language === language)),
        ]));
    });
    const [before, after] = [[], []];
    const moves = new Map();
    for (const { old, now } of files) {
        const isTestCode = analyse_isTest(old) || analyse_isTest(now);
        const [was, is] = [
            old ? unitsOf(old, oldScope?.get(old.language), isTestCode) : [],
            now ? unitsOf(now, newScope?.get(now.language), isTestCode) : [],
        ];
        if (!was || !is) {
            findings.push(tooLarge((now ?? old)?.path ?? ''));
            continue;
        }
        if (old && now)
            moves.set(old.path, now.path);
        if (now && isTestCode)
            findings.push(...fileFindings(old, now));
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
        // One line of a helper or a table may serve many tests.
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
function analyse(edits) {
    const findings = [];
    const withTests = [];
    const readable = edits.filter((edit) => {
        const { before, after } = edit;
        if (![before, after].some((version) => version && version.text === undefined))
            return true;
        const path = (after ?? before)?.path ?? '';
        if (before && !after && analyse_isTest(before) && (0,kinds/* languageOf */.e)(path) && !isSample(path))
            findings.push([weakened(path, 'This test file was removed.')]);
        // Or padding a file would hide what was done to it.
        else if (before?.text !== undefined && analyse_isTest(before) && (0,kinds/* languageOf */.e)(path) && !isSample(path))
            findings.push([weakened(path, 'This test file has grown too large to read, so its tests cannot be compared.')]);
        else if (before && (analyse_isTest(before) || mayConfigureTests(path)))
            findings.push([tooLarge(path)]);
        return false;
    });
    for (const edit of readable) {
        const { before, after } = edit;
        const { path = '' } = before ?? after ?? {};
        const isRead = (0,kinds/* languageOf */.e)(path) && !isSample(path);
        if (!isRead)
            findings.push(unreadFindings(edit));
        else if ([before, after].some((version) => analyse_isTest(version) || (version && (0,inline/* mayHoldTests */.SE)(version.path, version.text))))
            withTests.push(edit);
    }
    return limited([
        ...findings.flat(),
        ...testFindings(withTests),
        ...moduleFindings(readable),
        ...configFindings(readable),
    ]);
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

/***/ 3148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   aW: () => (/* binding */ changesInlineTests),
/* harmony export */   rS: () => (/* binding */ doctestsOf)
/* harmony export */ });
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(162);
/* harmony import */ var _read_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2126);
/* harmony import */ var _read_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5640);



function rustDoctests(lines) {
    const found = [];
    let open;
    lines.forEach((row, at) => {
        const text = /^\s*\/\/[/!](.*)/.exec(row)?.[1]?.trim();
        if (text === undefined)
            open = undefined;
        else if (!text.startsWith('```')) {
            if (open)
                open.code += `${text.replace(/^#( |$)/, '')}\n`;
        }
        else if (open)
            open = undefined;
        else {
            open = { line: at + 1, skipped: /ignore|no_run/.test(text), code: '', output: '' };
            if (/^`+\s*($|rust|ignore|no_run|should_panic|compile_fail|edition)/.test(text))
                found.push(open);
        }
    });
    return found;
}
function pythonDoctests(lines) {
    const found = [];
    let open;
    lines.forEach((row, at) => {
        const text = row.trim();
        if (text.startsWith('>>> ')) {
            const code = text.slice(4).replace(/# *doctest:.*/, '');
            found.push((open = { line: at + 1, skipped: text.includes('+SKIP'), code, output: '' }));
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
function doctestsOf(text, language) {
    if (language === 'rust')
        return rustDoctests((0,_read_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(text).split('\n'));
    return language === 'python' ? pythonDoctests((0,_read_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(text).split('\n')) : [];
}
const SIGNS = {
    rust: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
    python: />>> /,
    js: /import\.meta\.vitest/,
};
/** A quick look, which spares most source files from being parsed. */
function mayHoldTests(path, text) {
    const language = (0,_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path);
    return Boolean(language && text && SIGNS[language]?.test(text));
}
function embedded(items, language) {
    return (0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsOf */ .GX)(items, language).flatMap((statement) => {
        const isTest = language === 'rust'
            ? statement.some((next, at) => statement[at - 1]?.text === '#' &&
                /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test((0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(next.items)))
            : /^if \( import \. meta \. vitest/.test((0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(statement.slice(0, 2)));
        if (isTest)
            return [(0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(statement)];
        return statement.flatMap((next) => (next.text === '{' ? embedded(next.items, language) : []));
    });
}
function inlineTests(path, text) {
    const language = (0,_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path);
    if (!language || text === undefined || !mayHoldTests(path, text))
        return '';
    const examples = doctestsOf(text, language).map(({ code, output, skipped }) => [(0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(code, language)), output, skipped].join(' '));
    return [...examples, ...(language === 'python' ? [] : embedded((0,_read_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, language), language))].sort().join('\n');
}
/** Whether the tests that sit inside a source file changed. */
const changesInlineTests = (path, before, after) => inlineTests(path, before) !== inlineTests(path, after);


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

/***/ 2126:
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
    // An apostrophe inside a word is JSX text.
    js: /(?<!\w)'|["`]/y,
    go: /['"`]/y,
    java: /"""|['"]/y,
    rust: /[bc]?r#{0,9}"|[bc]?"|b?'(?=\\|[^]')/uy,
    python: /[rbfuRBFU]{0,2}(?:"""|'''|['"])/y,
    ruby: /['"`]|%[qQwWiIr]?[([{]|%[qQwWr][|!/<]/y,
};
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const RUBY_WORD = /@{0,2}[\p{L}_$][\p{L}\p{N}_]*(?:[?!](?!=))?/uy;
const NUMBER = /(?:(?<![\w)\]] ?)-|(?<=[a-z] )-)?\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/y;
const MARK = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|[^]/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/[a-z]*/y;
const SYMBOL = /(?<![\w:"']):[a-zA-Z_]\w*[?!]?/y;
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
            // Ruby's `%w[a b]` is a list.
            if (/^%[wi]/i.test(found)) {
                push('mark', '[', at);
                for (const word of content.trim().split(/\s+/))
                    for (const made of [`"${word}"`, ','])
                        push(made === ',' ? 'mark' : 'string', made, at);
                push('mark', ']', next);
            }
            else
                push('string', `"${content.replace(/\n[ \t]+/g, '\n')}"`, next);
        }
        else if ((found = match(language === 'ruby' ? RUBY_WORD : WORD)))
            push('word', found);
        else if ((found = match(NUMBER)))
            push('number', found.replaceAll('_', '').toLowerCase(), at + found.length);
        else if (text[at] === '/' && opensRegex(tokens.at(-1), text, at, language) && (found = match(REGEX)))
            push('string', found);
        else if (language === 'ruby' && (found = match(SYMBOL)))
            push('string', found);
        else if (language === 'ruby' && (found = match(HEREDOC)))
            heredocs.push({ end: found.replace(/\W/g, ''), into: push('string', found) });
        else
            push('mark', match(MARK) ?? ' ');
    }
    return tokens;
}


/***/ }),

/***/ 5640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ flat),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   WH: () => (/* binding */ isBlock),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2126);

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
        const isLabel = tokens[at + 1]?.text === ':';
        const isName = /^(\.|def)$/.test(previous);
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
const GOES_ON_BEFORE = /^([.?:=+&>]|[=!]==?|\?\.|&&|\|\||=>|throws|extends|implements|where)$/;
function statementsOf(items, language) {
    const statements = [[]];
    const byLine = language !== 'java' && language !== 'rust';
    items.forEach((next, at) => {
        const current = statements.at(-1) ?? [];
        const previous = items[at - 1];
        // Go's `if x := f(); x != 1 {` is one statement.
        const inHeader = language === 'go' && /^(if|for|switch)$/.test(current[0]?.text ?? '') && next.indent === undefined;
        // A Ruby block's parameters are not the start of its first statement.
        const endsParameters = language === 'ruby' && next.text === '|' && current[0]?.text === '|';
        if ((next.text === ';' && !inHeader) || endsParameters)
            return void statements.push([]);
        const isTail = /^(else|elif|elsif|catch|except|rescue|finally|ensure|when)$/.test(next.text) && isBlock(previous);
        const ends = byLine
            ? next.indent !== undefined &&
                (language === 'python' || !(GOES_ON_AFTER.test(previous?.text ?? '') || GOES_ON_BEFORE.test(next.text))) &&
                !(language === 'js' && (isBlock(next) || (current.length === 2 && current[0]?.text === 'if')))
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

/***/ 5271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ likelyFiles)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/context/rank/bm25.ts
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
/** Each bag's BM25 score, as a share of the best one's: so a subject line and a whole thread give the same range. */
function bm25(query, bags) {
    // Most terms are not asked for, and a table says so much sooner than a map.
    const asked = new Uint8Array(0x10000);
    for (const term of query.keys())
        asked[term & 0xffff] = 1;
    const holders = new Map();
    for (const { pairs } of bags) {
        for (let at = 0; at < pairs.length; at += 2) {
            const term = pairs[at] ?? 0;
            if (asked[term & 0xffff] && query.has(term))
                holders.set(term, (holders.get(term) ?? 0) + 1);
        }
    }
    const worth = new Map();
    for (const [term, held] of holders) {
        worth.set(term, (query.get(term) ?? 0) * Math.log(1 + (bags.length - held + 0.5) / (held + 0.5)));
    }
    const usual = bags.reduce((sum, bag) => sum + bag.words, 0) / bags.length || 1;
    return shares(bags.map(({ pairs, words }) => {
        const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * words) / usual);
        let score = 0;
        for (let at = 0; at < pairs.length; at += 2) {
            const term = pairs[at] ?? 0;
            const count = pairs[at + 1] ?? 0;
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
/** What follows this many characters is not read. */
const MOST_CHARACTERS = 200_000;
const OTHER = 1;
const JOINER = 2;
const SPACE = 3;
const DIGIT = 4;
const UPPER = 5;
const LOWER = 6;
const SYLLABLE = 7;
const KINDS = [
    [SYLLABLE, /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}ー]/u],
    [UPPER, /\p{Lu}/u],
    [LOWER, /[\p{L}\p{M}]/u],
    [DIGIT, /\p{N}/u],
    [JOINER, /[_-]/],
    [SPACE, /[^\S\r\n]/],
];
// Every byte of the repository passes through here. Working in these arrays is several times quicker than making
// strings and maps.
const kindOf = new Uint8Array(0x10000);
const lowerOf = new Uint16Array(0x10000);
const codes = new Uint16Array(MOST_CHARACTERS + 1);
const bytes = Buffer.from(codes.buffer);
/** An open-addressed table of term and count, with room for two terms a character, and the slots in use. */
const table = new Int32Array(2 ** 20);
const slots = new Int32Array(2 * MOST_CHARACTERS);
let used = 0;
/** A short text uses only the start of the table, which then stays in the processor's cache. */
let mask = 0;
const kindAt = (at) => kindOf[codes[at] ?? 0] ?? 0;
const letterAt = (at) => lowerOf[codes[at] ?? 0] ?? 0;
for (let code = 0; code < 128; code++)
    classify(code);
/**
 * Counts each word's stem, and each two neighbours in an identifier as one more word, so that `hostName`, `HOST_NAME`
 * and `hostname` share a term. In `prose`, neighbours across a space count too. Scripts that write no spaces, or glue
 * particles on, are taken as overlapping pairs of characters.
 */
function bagOf(text, prose = false) {
    const length = load(text);
    mask = Math.min(2 ** (34 - Math.clz32(length)), table.length) - 2;
    const words = scan(length, prose);
    // Buffer's pool spares each of many small bags an allocation of its own.
    const { buffer, byteOffset } = Buffer.allocUnsafe(8 * used);
    const pairs = new Int32Array(buffer, byteOffset, 2 * used);
    for (let at = 0; at < used; at++) {
        const slot = slots[at] ?? 0;
        pairs[2 * at] = table[slot] ?? 0;
        pairs[2 * at + 1] = table[slot + 1] ?? 0;
        table[slot + 1] = 0;
    }
    used = 0;
    return { pairs, words };
}
const termsOf = (prose) => [...bagOf(prose, true).pairs].filter((_, at) => at % 2 === 0);
function load(text) {
    const head = text.slice(0, MOST_CHARACTERS);
    const isAscii = Buffer.byteLength(head) === head.length;
    const length = bytes.write(isAscii ? head : head.normalize(), 0, 2 * MOST_CHARACTERS, 'utf16le') / 2;
    if (!isAscii)
        for (let at = 0; at < length; at++)
            if (kindAt(at) === 0)
                classify(codes[at] ?? 0);
    codes[length] = 0;
    return length;
}
function classify(code) {
    const character = String.fromCharCode(code);
    lowerOf[code] = character.toUpperCase().toLowerCase().charCodeAt(0);
    kindOf[code] = KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
}
function scan(length, prose) {
    let words = 0;
    let before = 0;
    for (let start = 0, end = 1; start < length; start = end++) {
        const kind = kindAt(start);
        if (kind < DIGIT) {
            if (kind === OTHER || (kind === SPACE && !prose))
                before = 0;
            continue;
        }
        words++;
        if (kind === SYLLABLE) {
            if (kindAt(end) === SYLLABLE)
                count(hash(start, end + 1, 0));
            else if (start === 0 || kindAt(start - 1) !== SYLLABLE)
                count(hash(start, end, 0));
            before = 0;
            continue;
        }
        const rest = kind === UPPER && kindAt(end) === LOWER ? LOWER : kind;
        while (kindAt(end) === rest)
            end++;
        // The last capital of `HTTPServer` starts the next word.
        if (rest === UPPER && kindAt(end) === LOWER)
            end--;
        const cut = kind === DIGIT ? end : stemEnd(start, end);
        const stem = hash(start, cut, 0);
        if (end - start > 1)
            count(stem);
        if (before)
            count(hash(start, cut, before));
        before = hash(cut, end, stem);
    }
    return words;
}
function count(term) {
    let slot = (term >> 10) & mask;
    while (table[slot + 1] !== 0 && table[slot] !== term)
        slot = (slot + 2) & mask;
    if (table[slot + 1] === 0)
        slots[used++] = slot;
    table[slot] = term;
    table[slot + 1] = (table[slot + 1] ?? 0) + 1;
}
/** Like FNV-1a, in 30 bits. Going on from one word's hash gives the hash of both written together. */
function hash(start, end, seed) {
    let value = seed;
    for (let at = start; at < end; at++)
        value = Math.imul(value ^ letterAt(at), 0x2c9277b5);
    return value & 0x3fffffff;
}
const [D, E, G, I, N, O, R, S, Y] = Buffer.from('deginorsy');
/** English loses its common endings, down to three letters. Other alphabets keep five, which drops most inflections. */
function stemEnd(start, wordEnd) {
    if (letterAt(start) > 0x2ff)
        return Math.min(wordEnd, start + 5);
    let end = wordEnd;
    if (end - start > 3 && letterAt(end - 1) === S && letterAt(end - 2) !== S)
        end--;
    if (end - start <= 3)
        return end;
    const last = letterAt(end - 1);
    const second = letterAt(end - 2);
    const isIngOrIon = letterAt(end - 3) === I && ((second === N && last === G) || (second === O && last === N));
    if (end - start > 5 && isIngOrIon)
        end -= 3;
    else if (end - start > 4 && second === E && (last === D || last === R))
        end -= 2;
    else if (last === E)
        end--;
    const left = letterAt(end - 1);
    return end - start > 3 && (left === Y || left === I || left === letterAt(end - 2)) ? end - 1 : end;
}

;// CONCATENATED MODULE: ./src/context/rank/contents.ts


const MOST_FILES = 6000;
const MOST_BYTES = 12 * 2 ** 20;
/** Git hands over a whole blob or nothing, so one is skipped when it alone would take this much of the above. */
const LARGEST = 4 * 2 ** 20;
const BATCH_BYTES = 2 * 2 ** 20;
const GENERATED = /^[ \t]*(\/[/*]|[#*;%]|--|<!--|""").{0,80}(@generated\b|<auto-generated|generated\b.{0,120}\bdo not (edit|modify)|do not (edit|modify)\b.{0,120}generated\b|this (file|code) (is|was|has been) (auto-?|automatically )generated)/im;
/** The first of `files` that fit the bounds, each with its words, and none that is binary, generated or minified. */
async function readWords(repository, files, known) {
    const wanted = new Set(files.map(({ blob }) => blob));
    if (known.size > 2 * MOST_FILES)
        for (const blob of known.keys())
            if (!wanted.has(blob))
                known.delete(blob);
    const fresh = [...wanted].filter((blob) => !known.has(blob));
    const sizes = await repository.sizes(fresh);
    fresh.forEach((blob, at) => known.set(blob, { blob, size: sizes[at] ?? Infinity }));
    let room = MOST_BYTES;
    const chosen = files.flatMap((file) => {
        const entry = known.get(file.blob);
        if (!entry || entry.size > Math.min(LARGEST, room))
            return [];
        room -= entry.size;
        return [{ file, entry }];
    });
    const batches = inBatches(new Set(chosen.map(({ entry }) => entry).filter(({ words }) => words === undefined)));
    const unpack = (at) => repository.blobs(batches[at]?.map(({ blob }) => blob) ?? []);
    let blobs = await unpack(0);
    // Git unpacks the next batch while this one is counted.
    for (const [at, batch] of batches.entries())
        [blobs] = await Promise.all([unpack(at + 1), learn(batch, blobs)]);
    return chosen.flatMap(({ file, entry: { size, words } }) => (words ? [{ file, size, words }] : []));
}
function inBatches(entries) {
    const batches = [];
    let room = 0;
    for (const entry of entries) {
        if (room <= 0) {
            batches.push([]);
            room = BATCH_BYTES;
        }
        batches.at(-1)?.push(entry);
        room -= entry.size;
    }
    return batches;
}
async function learn(batch, blobs) {
    for (const [at, entry] of batch.entries()) {
        const text = decode(blobs[at]?.subarray(0, MOST_CHARACTERS));
        entry.words = text === undefined || isMachineMade(text) ? null : bagOf(text);
        if (at % 8 === 0)
            await (0,promises_.setImmediate)();
    }
}
/** Windows editors save UTF-16, which is full of zero bytes but no binary. */
const decode = (bytes) => bytes?.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').replace(/^\uFEFF/, '');
function isMachineMade(text) {
    const head = text.slice(0, 8000);
    // Prose may have long lines too, but it has spaces or is not ASCII.
    const isMinified = head.length > 2000 &&
        head.split('\n', 20).length < head.length / 500 &&
        head.replace(/[!-~]+/g, '').length < head.length / 12;
    return head.includes('\0') || isMinified || (/generated/i.test(head) && GENERATED.test(head.slice(0, 1500)));
}

;// CONCATENATED MODULE: ./src/context/rank/history.ts


const COMMITS = 1000;
const BATCH = 500;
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

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(6185);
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
        // A glob with many stars can take very long to fail.
        if (!mark || /^[#!]/.test(pattern) || pattern.split(/\*+/).length > 5)
            return [];
        return [`${/^-|=false$/.test(mark) ? '!' : ''}${pattern.includes('/') ? '' : '**/'}${pattern}`];
    });
    return (0,paths/* matcher */.j)(patterns);
}

;// CONCATENATED MODULE: ./src/context/rank/listing.ts



const CHANGE = /:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g;
/** The files that people edit. It moves from commit to commit by their difference, so a large tree is listed once. */
class Listing {
    tree;
    files = new Map();
    /** Sorted by path, so that the commits seen before leave no trace. */
    async at(repository, commit) {
        const from = this.tree ?? (await repository.text(['mktree'], { input: '' }));
        const tree = await (0,trees/* treeOf */.g7)(repository, commit);
        const changes = await repository.text(['diff-tree', '-r', '-z', '--no-renames', from, tree]);
        let seen = 0;
        for (const [, mode = '', blob = '', path = ''] of changes.matchAll(CHANGE)) {
            const place = mode.startsWith('100') && placeOf(path);
            if (place)
                this.files.set(path, { path, blob, place });
            else
                this.files.delete(path);
            if (++seen % 2000 === 0)
                await (0,promises_.setImmediate)();
        }
        this.tree = tree;
        const attributes = this.files.has('.gitattributes') ? await repository.file(tree, '.gitattributes') : undefined;
        const isMarked = markedIn(attributes?.slice(0, 50_000) ?? '');
        return [...this.files.values()].filter(({ path }) => !isMarked(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
    }
}

;// CONCATENATED MODULE: ./src/context/rank/named.ts
const RUN = /[a-z\d]+(?:[_.-][a-z\d]+)*/g;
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

const TITLE_WEIGHT = 3;
/** Past this many terms each counts for less, or a long thread would drown its title. */
const USUAL_TERMS = 200;
/** Rare in code, so they would pass for telling words. */
const FILLER = new Set(termsOf(`an and are as at be but by can do does for from has have if in into is it its no not of on or should so
    that the this to was we when which will with without instead more only also some now
    add fix use make remove update avoid allow ensure improve support feat chore refactor bug issue`));
/** The first line counts most. Saying a word again adds nothing, since logs and quoted replies repeat themselves. */
function queryOf(request) {
    // Our own tags around a stranger's words are no part of what was asked.
    const text = request.replace(/^<\/?untrusted-data-.*>$/gm, '').trim();
    const title = new Set(termsOf(/.{0,200}/.exec(text)?.[0] ?? ''));
    const terms = termsOf(text).filter((term) => !FILLER.has(term));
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
    const past = precedents(changes, query, files.map(({ file }) => file.path));
    const trust = Math.min(changes.length / ENOUGH_COMMITS, 1);
    const votes = new Map();
    files.forEach(({ file }, at) => {
        const { kind, topic } = file.place;
        if (kind === 'test')
            votes.set(topic, Math.max(votes.get(topic) ?? 0, contents[at] ?? 0));
    });
    return files.map(({ file: { path, place, byPath }, size }, at) => {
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
        listing: new Listing(),
        contents: new Map(),
        changes: new Map(),
        turn: Promise.resolve(),
    };
    memories.set(repository, memory);
    // Subtasks start together. Taking turns, only the first reads the repository.
    const ranking = memory.turn.then(async () => (await rank(repository, commit, request.slice(0, MOST_CHARACTERS), memory)).slice(0, most));
    memory.turn = ranking.catch(() => undefined);
    return ranking;
}
async function rank(repository, commit, request, memory) {
    const query = queryOf(request);
    const [{ groups, read }, changes] = await Promise.all([
        memory.listing.at(repository, commit).then(async (files) => {
            const { groups, worthReading } = await byPathAlone(files, request, query);
            return { groups, read: await readWords(repository, worthReading, memory.contents) };
        }),
        changesUpTo(repository, commit, memory.changes),
    ]);
    const ranked = scored(read, changes, query).sort((a, b) => b.score - a.score);
    const first = new Set(groups.flatMap((group) => {
        const paths = new Set(group);
        return ranked.filter(({ path }) => paths.has(path)).slice(0, NAMESAKES);
    }));
    return [
        ...ranked.filter((file) => first.has(file)),
        ...ranked.filter((file) => file.matches && !first.has(file)),
    ].map(({ path }) => path);
}
async function byPathAlone(files, request, query) {
    const groups = namedIn(request, files.map(({ path }) => path));
    const named = new Set(groups.flatMap((group) => (group.length > NAMESAKES ? [] : group)));
    await (0,promises_.setImmediate)();
    const byPath = bm25(query, files.map(({ place }) => place.words));
    const worth = files.map((file, at) => (named.has(file.path) ? 100 : 0) + 6 * (byPath[at] ?? 0) + priorOf(file.place));
    const worthReading = [...files.entries()]
        .sort(([a], [b]) => (worth[b] ?? 0) - (worth[a] ?? 0))
        .slice(0, MOST_FILES)
        .map(([at, { path, blob, place }]) => ({ path, blob, place, byPath: byPath[at] ?? 0 }));
    return { groups, worthReading };
}


/***/ }),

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

/***/ 5847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Worktree),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);




/** Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    const run = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
    await run('rm', ['-rf', folder]).catch(async () => {
        await run('chmod', ['-R', 'u+rwX', folder]);
        await run('rm', ['-rf', folder]);
    });
}
/**
 * A checkout that untrusted code writes to. Our git is always told where the metadata is, and uses no command that
 * would look inside a nested repository, whose config could name a program to run.
 */
class Worktree {
    repository;
    admin;
    place;
    constructor(repository, admin, place) {
        this.repository = repository;
        this.admin = admin;
        this.place = place;
    }
    /** Writes the three files that `git worktree add` would, since that command is not safe to run twice at once. */
    static async create(repository, folder, commit) {
        const admin = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.dir, 'worktrees', `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))}-${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)}`);
        const place = { tree: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'tree'), home: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'home'), gitPaths: repository.paths };
        await Promise.all([admin, place.tree, place.home].map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(path, { recursive: true })));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'commondir'), '../..\n');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'HEAD'), `${commit}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(admin, 'gitdir'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(place.tree, '.git')}\n`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(place.tree, '.git'), `gitdir: ${admin}\n`);
        return new Worktree(repository, admin, place);
    }
    /** Leaves exactly `commit`, and the untracked paths in `keep`. */
    async checkOut(commit, keep) {
        const patterns = keep.map((path) => `--exclude=/${path.replace(/[\\*?[ ]/g, '\\$&')}`);
        await this.restore(commit);
        await this.repository.bytes(['clean', '-ffdxq', ...patterns], this.options());
    }
    /** Puts the tracked files back, and leaves the others. */
    async restore(commit) {
        await this.repository.bytes(['reset', '-q', '--hard', commit], this.options());
    }
    async emptyHome() {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(this.place.home).catch(() => ['unreadable'])).length === 0)
            return;
        await removeFolder(this.place.home);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(this.place.home);
    }
    /** Ignored ones too; a folder with no tracked file is one entry. */
    untracked() {
        return this.repository.list(['ls-files', '-z', '--others', '--directory'], this.options());
    }
    /** One entry a file. */
    unignored() {
        return this.repository.list(['ls-files', '-z', '--others', '--exclude-standard'], this.options());
    }
    /** The tree that the files now make, without ignored ones and without the untracked ones that `skips` names. */
    async snapshot(skips) {
        // On a copy of the index, so that the next checkout rewrites each changed file from its commit.
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.admin, 'snapshot');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.admin, 'index'), index, { preserveTimestamps: true });
        const options = this.options({ GIT_INDEX_FILE: index });
        // Latin-1 carries any file name's bytes through a string.
        const names = async (args) => (await this.repository.bytes(args, options)).toString('latin1').split('\0').slice(0, -1);
        const update = async (flags, paths) => {
            const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
            if (paths.length > 0)
                await this.repository.bytes(['update-index', ...flags, '-z', '--stdin'], { ...options, input });
        };
        const isSkipped = (path) => skips(Buffer.from(path, 'latin1').toString());
        const added = async () => {
            const paths = (await names(['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => !isSkipped(path));
            const nested = paths.filter((path) => path.endsWith('/'));
            // Scaffolding tools run `git init`. The files are the agent's work; the nested repository is not.
            for (const path of nested) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(Buffer.concat([Buffer.from(`${this.place.tree}/`), Buffer.from(`${path}.git`, 'latin1')]), {
                    recursive: true,
                });
            }
            return nested.length > 0 ? added() : paths;
        };
        const [tracked, untracked] = await Promise.all([
            names(['diff-files', '-z', '--name-status', '--ignore-submodules=all']),
            added(),
        ]);
        const having = (deleted) => tracked.filter((_, at) => at % 2 && (tracked[at - 1] === 'D') === deleted);
        const deleted = having(true);
        await update(['--force-remove'], deleted);
        // A folder that has taken a file's place is listed only once the file has left the index.
        await update(['--add', '--replace'], [...having(false), ...(deleted.length > 0 ? await added() : untracked)]);
        return this.repository.text(['write-tree'], options);
    }
    /** Those of `paths` that .gitattributes puts under Git LFS. */
    async underLfs(paths) {
        const input = paths.map((path) => `${path}\0`).join('');
        const fields = await this.repository.list(['check-attr', '-z', '--stdin', 'filter'], { ...this.options(), input });
        return fields.filter((_, at) => at % 3 === 0 && fields[at + 2] === 'lfs');
    }
    options(env = {}) {
        return { cwd: this.place.tree, env: { GIT_DIR: this.admin, GIT_WORK_TREE: this.place.tree, ...env } };
    }
}


/***/ }),

/***/ 4102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vj: () => (/* binding */ commitNamed),
  yJ: () => (/* binding */ inRepository),
  lw: () => (/* binding */ workingCopy)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/git/repository.ts




const SETTINGS = `[safe]
directory = *
[core]
hooksPath = /dev/null
fsmonitor = false
quotePath = false
[gc]
auto = 0
[maintenance]
auto = false
`;
/** What toolchains leave behind when an agent runs them in a repository that has no .gitignore for it. */
const LITTER = [
    'node_modules/',
    '__pycache__/',
    '.pytest_cache/',
    '.mypy_cache/',
    '.ruff_cache/',
    '.venv/',
    '*.egg-info/',
];
const isHash = (name) => /^[0-9a-f]{40,64}$/.test(name);
/** Runs git and resolves to its standard output. A non-zero exit rejects. */
async function runGit(args, cwd, env, { input, alsoFine } = {}) {
    // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
    const git = (0,external_node_child_process_.spawn)('git', args, { cwd, env, detached: true });
    // Git may exit before it has read its input. Its exit code then tells why.
    git.stdin.on('error', () => undefined).end(input);
    const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), (0,external_node_events_.once)(git, 'close')]);
    if (git.exitCode !== 0 && git.exitCode !== alsoFine)
        throw new Error(`git ${args[0] ?? ''} failed:\n${Buffer.concat(errors).toString()}`);
    return Buffer.concat(output);
}
/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one,
 * and nothing else: the checkout's config, credentials and hooks are never read, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
class Repository {
    dir;
    env;
    paths;
    identity;
    answers = new Map();
    commits = new Set();
    constructor(dir, env, 
    /** What an agent's `git log` needs to see. */
    paths, identity) {
        this.dir = dir;
        this.env = env;
        this.paths = paths;
        this.identity = identity;
    }
    static async create(options) {
        const { folder, identity } = options;
        const dir = (0,external_node_path_.join)(folder, 'git');
        const env = {
            ...hostEnv(options.env),
            LC_ALL: 'C',
            GIT_CONFIG_GLOBAL: (0,external_node_path_.join)(folder, 'gitconfig'),
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_TERMINAL_PROMPT: '0',
            GIT_AUTHOR_NAME: identity.name,
            GIT_AUTHOR_EMAIL: identity.email,
            GIT_COMMITTER_NAME: identity.name,
            GIT_COMMITTER_EMAIL: identity.email,
        };
        await (0,promises_.writeFile)(env.GIT_CONFIG_GLOBAL, SETTINGS);
        const lender = options.checkout ? await inspect(options.checkout, env) : undefined;
        await runGit(['init', '-q', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`, dir], folder, env);
        // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
        await (0,promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nfsync = none\n');
        await (0,promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER.join('\n'));
        if (lender?.objects)
            await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), lender.objects);
        if (lender?.shallow)
            await (0,promises_.copyFile)(lender.shallow, (0,external_node_path_.join)(dir, 'shallow'));
        return new Repository(dir, env, lender?.objects ? [dir, lender.objects] : [dir], identity);
    }
    bytes(args, { env, cwd = this.dir, ...options } = {}) {
        return runGit(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, options);
    }
    async text(args, options) {
        return (await this.bytes(args, options)).toString().trimEnd();
    }
    /** For commands run with `-z`. */
    async list(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For a question about `objects` alone. Where those are given by hash the answer cannot change, and git is asked once. */
    async about(objects, args) {
        const question = args.join('\0');
        const answer = this.answers.get(question) ?? (await this.bytes(args)).toString();
        if (objects.every(isHash))
            this.answers.set(question, answer);
        return answer;
    }
    /** The contents of blobs named like `<commit>:<path>`, in one process. What is no blob is undefined. */
    async blobs(names) {
        const output = await this.batch('--batch', names);
        let at = 0;
        return names.map(() => {
            const start = output.indexOf('\n', at) + 1;
            const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
            at = size === undefined ? start : start + Number(size) + 1;
            return type === 'blob' ? output.subarray(start, at - 1) : undefined;
        });
    }
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const found = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
        if (found && isHash(commit))
            this.commits.add(commit);
        return found;
    }
    async sizes(names) {
        const lines = (await this.batch('--batch-check=%(objecttype) %(objectsize)', names)).toString().split('\n');
        return names.map((_, at) => (/^blob \d+$/.test(lines[at] ?? '') ? Number(lines[at]?.slice(5)) : undefined));
    }
    async batch(mode, names) {
        // Git reads one name a line, and dies on a relative path.
        const input = names.map((name) => `${/\n|:\.\.?\//.test(name) ? '' : name}\n`).join('');
        return names.length > 0 ? this.bytes(['cat-file', mode], { input }) : Buffer.alloc(0);
    }
    async file(commit, path) {
        const [blob] = await this.blobs([`${commit}:${path}`]);
        return blob && new TextDecoder().decode(blob);
    }
}
/** The host's variables without our inputs, and without those that would point git elsewhere. */
const hostEnv = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));
async function inspect(checkout, env) {
    const paths = ['--path-format=absolute', '--git-path', 'objects', '--git-path', 'shallow'];
    const [facts, config] = await Promise.all([
        runGit(['rev-parse', '--show-object-format', '--is-shallow-repository', ...paths], checkout, env),
        runGit(['config', '--local', '--list', '--name-only'], checkout, env),
    ]);
    const [format, isShallow, objects, shallow] = facts.toString().split('\n');
    // A partial clone has commits whose files it lacks. Borrowing from it would make a fetch skip them.
    if (/\.promisor$|^extensions\.partialclone$/m.test(config.toString()))
        return { format };
    return { format, objects, shallow: isShallow === 'true' ? shallow : undefined };
}

// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(5423);
;// CONCATENATED MODULE: ./src/hosts/cli-local.ts



const ask = (...args) => 
// Without this variable, `git status` would refresh the user's index.
runGit(args, process.cwd(), { ...hostEnv(process.env), GIT_OPTIONAL_LOCKS: '0' }).then((output) => output.toString().trim(), () => undefined);
/** It need not have a commit yet. */
async function workingCopy() {
    const root = await ask('rev-parse', '--show-toplevel');
    if (!root)
        throw new Error('This is not a git working copy, or git is not installed.');
    return { root, ask };
}
async function inRepository(job) {
    const [{ root }, head, name, email] = await Promise.all([
        workingCopy(),
        ask('rev-parse', '--verify', 'HEAD'),
        ask('config', 'user.name'),
        ask('config', 'user.email'),
    ]);
    if (!head)
        throw new Error('This repository has no commit yet. Make one first.');
    const tidy = (text, otherwise) => text ? text.replace(/[<>\n]/g, '') : otherwise;
    const identity = { name: tidy(name, 'AI Al-Gaib'), email: tidy(email, 'ai-al-gaib@localhost') };
    return (0,folder/* inFreshFolder */.K)((0,external_node_os_.tmpdir)(), async (folder, waitFor) => {
        const repository = await Repository.create({ folder, env: process.env, identity, checkout: root });
        return job({ root, folder, repository, ask, waitFor });
    });
}
/** The commit that a name means to the user, made readable in our own repository. */
async function commitNamed(local, name) {
    const commit = await local.ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
    if (!commit)
        throw new Error(`There is no commit ${JSON.stringify(name)} in this repository.`);
    if (!(await local.repository.has(commit))) {
        const { Remote } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(668)]).then(__webpack_require__.bind(__webpack_require__, 668));
        await new Remote(local.repository, local.root).ensure(commit);
    }
    return commit;
}


/***/ }),

/***/ 5423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ inFreshFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_worktree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5847);



/** Nothing of one run reaches the next, also on a machine that is used again. */
async function inFreshFolder(parent, job) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true });
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, 'ai-al-gaib-')));
    const background = [];
    try {
        return await job(folder, (promise) => background.push(promise.catch(() => undefined)));
    }
    finally {
        await Promise.all(background);
        await (0,_git_worktree_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v)(folder);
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
