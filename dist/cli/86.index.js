export const id = 86;
export const ids = [86];
export const modules = {

/***/ 90086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ likelyFiles)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/briefing/rank/bm25.ts
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
/** Each bag's BM25 score divided by the best one, so that short and long requests both score from 0 to 1. */
function bm25(query, bags) {
    // Most terms are not in the query. A table of their low 16 bits rules them out faster than the map can.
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

;// CONCATENATED MODULE: ./src/briefing/rank/words.ts
/** Only this many characters of a text are read. */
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
/** A hash table of term and count, with room for two terms per character. `slots` lists the entries in use. */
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
    // Small buffers come from Node's shared pool, which saves an allocation for each bag.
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
/** A 30-bit hash like FNV-1a. With one word's hash as `seed`, it gives the hash of both words written together. */
function hash(start, end, seed) {
    let value = seed;
    for (let at = start; at < end; at++)
        value = Math.imul(value ^ letterAt(at), 0x2c9277b5);
    return value & 0x3fffffff;
}
const [D, E, G, I, N, O, R, S, Y] = Buffer.from('deginorsy');
/**
 * Where a word's stem ends. Latin script drops common English endings; other alphabets keep their first five letters.
 */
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

;// CONCATENATED MODULE: ./src/briefing/rank/contents.ts


const MOST_FILES = 6000;
const MOST_BYTES = 12 * 2 ** 20;
/** Git can only read a blob whole, so a larger one is skipped: it would take too much of MOST_BYTES. */
const LARGEST = 4 * 2 ** 20;
const BATCH_BYTES = 2 * 2 ** 20;
const GENERATED = /^[ \t]*(\/[/*]|[#*;%]|--|<!--|""").{0,80}(@generated\b|<auto-generated|generated\b.{0,120}\bdo not (edit|modify)|do not (edit|modify)\b.{0,120}generated\b|this (file|code) (is|was|has been) (auto-?|automatically )generated)/im;
/**
 * Counts the words of `files`, in order, as far as MOST_BYTES allows. Leaves out binary, generated and minified files.
 */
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
        [blobs] = await Promise.all([unpack(at + 1), countWords(batch, blobs)]);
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
async function countWords(batch, blobs) {
    for (const [at, entry] of batch.entries()) {
        const text = decode(blobs[at]?.subarray(0, MOST_CHARACTERS));
        entry.words = text === undefined || isMachineMade(text) ? null : bagOf(text);
        if (at % 8 === 0)
            await (0,promises_.setImmediate)();
    }
}
/** Some Windows editors save UTF-16. Read as UTF-8, its zero bytes would make the file look binary. */
const decode = (bytes) => bytes?.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').replace(/^\uFEFF/, '');
function isMachineMade(text) {
    const head = text.slice(0, 8000);
    // Prose may have long lines too, but it has spaces or is not ASCII.
    const isMinified = head.length > 2000 &&
        head.split('\n', 20).length < head.length / 500 &&
        head.replace(/[!-~]+/g, '').length < head.length / 12;
    return head.includes('\0') || isMinified || (/generated/i.test(head) && GENERATED.test(head.slice(0, 1500)));
}

;// CONCATENATED MODULE: ./src/briefing/rank/history.ts


const COMMITS = 1000;
const BATCH = 500;
/** A commit that touches more paths is a bulk edit, and says nothing about any one file. */
const MOST_PATHS = 30;
/** The latest commits, newest first. One without a parent is skipped: in a shallow clone it seems to add every file. */
async function commitsUpTo(repository, commit, known) {
    await repository.shallow.settled();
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
                // Copied, because a substring would keep the whole log in memory.
                paths: paths.length > MOST_PATHS ? [] : structuredClone(paths),
            });
        }
    }
    return ids.flatMap((id) => known.get(id) ?? []);
}
/** Scores each path from 0 to 1: `alike` by commits whose subject resembles the request, `recent` by recent commits. */
function historyScores(commits, query, paths) {
    const likeness = bm25(query, commits.map(({ subject }) => subject));
    const tally = (worth) => {
        const sums = new Map();
        commits.forEach(({ paths: touched }, age) => {
            for (const path of touched)
                sums.set(path, (sums.get(path) ?? 0) + worth(age) / Math.sqrt(touched.length));
        });
        return shares(paths.map((path) => Math.sqrt(sums.get(path) ?? 0)));
    };
    return { alike: tally((age) => (likeness[age] ?? 0) ** 2), recent: tally((age) => 1 / (age + 5)) };
}

// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/briefing/rank/files.ts


const oneOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
const LEFT_OUT = oneOf(/(^|\/)(\.ai-al-gaib|\.yarn|\.?venv|node_modules|bower_components|site-packages|_?vendor(ed)?|(third|3rd)[_-]?party)\//, /(^|\/)(dist|(__)?generated(__)?|__snapshots__|\.next)\//, /\.(lockb?|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|package\.resolved)$/, /[.-]min\.(m?js|css)$|\.(m?js|css|ts)\.map$|\.snap$|\.pb\.\w+$|_pb2(_grpc)?\.pyi?$|\.generated\.\w+$|\.g\.dart$/, /\.(png|jpe?g|gif|ico|webp|svg|pdf|woff2?|[ot]tf|eot|zip|t?gz|jar|mp[34]|wasm|exe|dll|so|class|pyc|mo)$/);
const TEST = /(^|[/_.-])([Tt]ests?|[Ss]pecs?|testdata|fixtures?|e2e|mocks?)[/_.-]|[a-z\d](Tests?|Spec)[./]/;
const CODE = oneOf(/\.([cm]?[jt]sx?|vue|svelte|astro|s?css|pyi?|pyx|rb|php|pl|pm|lua|r|jl|sh|bash|ps1|sql|tf|sol|dart|swift|mm?)$/, /\.([ch](pp|xx)?|cc|hh|cu|rs|go|zig|nim|d|f90|java|kt|scala|groovy|clj[sc]?|cs|fs|vb|exs?|erl|hs|mli?|elm?)$/);
const PROSE = /\.(mdx?|markdown|rst|txt|adoc|rdoc|org|tex)$/i;
// `com/example/` is a Java package like any other.
const AUXILIARY = /(^|\/)(?<!(com|org)\/)(examples?|samples?|bench(es|marks?)?|docs?)\//i;
/** Null for a path that people do not edit. */
function roleOf(path) {
    if (LEFT_OUT.test(path))
        return null;
    const name = path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.\w+$/, '');
    return {
        kind: TEST.test(path) ? 'test' : CODE.test(path) ? 'code' : PROSE.test(path) ? 'prose' : 'other',
        isAuxiliary: AUXILIARY.test(path),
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
    return (0,paths/* matcher */.jN)(patterns);
}

;// CONCATENATED MODULE: ./src/briefing/rank/listing.ts



const DIFF_ENTRY = /:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g;
/** Lists the files that people edit. After the first commit it applies only a diff, which is quick in a large tree. */
class Listing {
    tree;
    files = new Map();
    /** The files at `commit`, sorted by path so that the order does not depend on which commits were listed before. */
    async at(repository, commit) {
        const from = this.tree ?? (await repository.text(['mktree'], { input: '' }));
        const tree = await (0,trees/* treeOf */.g7)(repository, commit);
        const diff = await repository.text(['diff-tree', '-r', '-z', '--no-renames', from, tree]);
        let seen = 0;
        for (const [, mode = '', blob = '', path = ''] of diff.matchAll(DIFF_ENTRY)) {
            const role = mode.startsWith('100') && roleOf(path);
            if (role)
                this.files.set(path, { path, blob, role });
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

;// CONCATENATED MODULE: ./src/briefing/rank/named.ts
const NAME_PART = /[a-z\d]+(?:[_.-][a-z\d]+)*/g;
/** Only ASCII makes a mention part of a longer name, because Korean or Japanese prose follows one with no space. */
const GOES_ON_BEFORE = /[a-z\d][_.-]?$|(^|[^.])\.$/;
const GOES_ON_AFTER = /^[_.-]?[a-z\d]/;
const MOST_MENTIONS = 50;
const lowerCase = (text) => text.normalize().toLowerCase();
/**
 * The paths that the request spells out, alone or inside a URL or a stack trace. Each group holds those that fit one
 * mention equally well, as every `index.ts` fits a bare "index.ts".
 */
function namedIn(request, paths) {
    const written = lowerCase(request).replaceAll('\\', '/');
    const parts = new Set(written.match(NAME_PART));
    const byName = new Map();
    for (const path of paths) {
        const name = lowerCase(path.slice(path.lastIndexOf('/') + 1));
        // Searching a long request for each of 50,000 names would take seconds.
        if (!(name.match(NAME_PART) ?? []).every((part) => parts.has(part)))
            continue;
        if (!byName.has(name))
            byName.set(name, []);
        byName.get(name)?.push(path);
    }
    return [...byName].flatMap(([name, namesakes]) => {
        const reversed = namesakes.map((path) => lowerCase(path).split('/').reverse());
        return mentions(written, name).flatMap((end) => {
            const fits = reversed.map((segments) => fit(written, end, segments));
            const best = fits.reduce((a, b) => Math.max(a, b));
            const group = namesakes.filter((_, at) => fits[at] === best);
            // The word "test" does not name `script/test`, but "Makefile" and "LICENSE" do name those files.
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

;// CONCATENATED MODULE: ./src/briefing/rank/query.ts

const TITLE_WEIGHT = 3;
/** Beyond this many terms each gets less weight, so that a long thread does not outweigh its title. */
const USUAL_TERMS = 200;
/** Everyday words that are ignored. They are rare in code, so BM25 would take them for significant. */
const FILLER = new Set(termsOf(`an and are as at be but by can do does for from has have if in into is it its no not of on or should so
    that the this to was we when which will with without instead more only also some now
    add fix use make remove update avoid allow ensure improve support feat chore refactor bug issue`));
/** The first line counts most. Saying a word again adds nothing, since logs and quoted replies repeat themselves. */
function queryOf(request) {
    // The tags that we put around untrusted text are not part of the request.
    const text = request.replace(/^<\/?untrusted-data-.*>$/gm, '').trim();
    const title = new Set(termsOf(/.{0,200}/.exec(text)?.[0] ?? ''));
    const terms = termsOf(text).filter((term) => !FILLER.has(term));
    const weight = Math.min(1, Math.sqrt(USUAL_TERMS / terms.length));
    return new Map(terms.map((term) => [term, title.has(term) ? TITLE_WEIGHT : weight]));
}

;// CONCATENATED MODULE: ./src/briefing/rank/score.ts


/** Fitted on real commits, then rounded: see bench/README.md. */
const WEIGHTS = { contents: 4.5, path: 2.7, tests: 0.5, alike: 1.8, recent: 3, auxiliary: -1.2 };
const score_KINDS = { code: 2.2, test: 0.5, prose: 0.2, other: 0 };
/** Large files change more often. Size stands in for history where there is little of it. */
const SIZE = { withoutHistory: 0.6, withHistory: 0.2, most: 200_000 };
const ENOUGH_COMMITS = 100;
const priorOf = ({ kind, isAuxiliary }) => score_KINDS[kind] + (isAuxiliary ? WEIGHTS.auxiliary : 0);
/** Each file's score. `matches` is false if nothing links it to the request and it is only large or often changed. */
function scored(files, commits, query) {
    const contents = bm25(query, files.map(({ words }) => words));
    const past = historyScores(commits, query, files.map(({ file }) => file.path));
    const trust = Math.min(commits.length / ENOUGH_COMMITS, 1);
    const votes = new Map();
    files.forEach(({ file }, at) => {
        const { kind, topic } = file.role;
        if (kind === 'test')
            votes.set(topic, Math.max(votes.get(topic) ?? 0, contents[at] ?? 0));
    });
    return files.map(({ file: { path, role, byPath }, size }, at) => {
        const match = WEIGHTS.contents * (contents[at] ?? 0) +
            WEIGHTS.path * byPath +
            WEIGHTS.tests * (role.kind === 'code' ? (votes.get(role.topic) ?? 0) : 0) +
            WEIGHTS.alike * trust * (past.alike[at] ?? 0);
        const prior = priorOf(role) +
            WEIGHTS.recent * trust * (past.recent[at] ?? 0) +
            (trust * SIZE.withHistory + (1 - trust) * SIZE.withoutHistory) * Math.log(100 + Math.min(size, SIZE.most));
        return { path, score: match + prior, matches: match > 0 };
    });
}

;// CONCATENATED MODULE: ./src/briefing/rank/likely.ts









const caches = new WeakMap();
/** When the request names a file and several files have that name, this many of them are ranked first. */
const NAMESAKES = 3;
/** The files that a request most likely concerns, best first. */
function likelyFiles(repository, commit, request, most) {
    const cache = caches.get(repository) ?? {
        listing: new Listing(),
        contents: new Map(),
        commits: new Map(),
        queue: Promise.resolve(),
    };
    caches.set(repository, cache);
    // Subtasks ask at the same time. With a queue, the first call fills the cache and the others reuse it.
    const ranking = cache.queue.then(async () => (await rank(repository, commit, request.slice(0, MOST_CHARACTERS), cache)).slice(0, most));
    cache.queue = ranking.catch(() => undefined);
    return ranking;
}
async function rank(repository, commit, request, cache) {
    const query = queryOf(request);
    const [{ groups, read }, commits] = await Promise.all([
        cache.listing.at(repository, commit).then(async (files) => {
            const { groups, worthReading } = await byPathAlone(files, request, query);
            return { groups, read: await readWords(repository, worthReading, cache.contents) };
        }),
        commitsUpTo(repository, commit, cache.commits),
    ]);
    const ranked = scored(read, commits, query).sort((a, b) => b.score - a.score);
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
    const byPath = bm25(query, files.map(({ role }) => role.words));
    const worth = files.map((file, at) => (named.has(file.path) ? 100 : 0) + 6 * (byPath[at] ?? 0) + priorOf(file.role));
    const worthReading = [...files.entries()]
        .sort(([a], [b]) => (worth[b] ?? 0) - (worth[a] ?? 0))
        .slice(0, MOST_FILES)
        .map(([at, { path, blob, role }]) => ({ path, blob, role, byPath: byPath[at] ?? 0 }));
    return { groups, worthReading };
}


/***/ })

};
