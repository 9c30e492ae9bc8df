export const id = 664;
export const ids = [664];
export const modules = {

/***/ 86:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ likelyFiles)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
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
var trees = __webpack_require__(6185);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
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


/***/ }),

/***/ 7877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   KB: () => (/* binding */ readClone)
/* harmony export */ });
/* unused harmony export withoutCredential */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3073);




const FETCH_OBJECTS = [
    ...['-c', 'fetch.negotiationAlgorithm=noop', '-c', 'core.hooksPath=/dev/null', 'fetch', '--stdin'],
    ...['--filter=blob:none', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'],
];
async function readClone(root, env, ownersEnv) {
    const git = (...args) => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(args, root, env);
    const [facts, config] = await Promise.all([
        git('rev-parse', '--show-object-format', '--path-format=absolute', '--git-common-dir', '--revs-only', 'HEAD'),
        git('config', '--local', '--list', '-z').then(_run_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsIn */ .RV),
    ]);
    const [format = '', dir = '', head] = facts.toString().trimEnd().split('\n');
    const lfs = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir, config.get('lfs.storage') ?? 'lfs', 'objects');
    const origin = config.get('remote.origin.url');
    const promisor = config.get('extensions.partialclone') ??
        [...config.keys()].map((key) => /^remote\.(.+)\.promisor$/.exec(key)?.[1]).find(Boolean);
    const listRefs = async () => {
        const lines = await git('for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags', 'refs/remotes/origin');
        return new Map(Array.from(lines.toString().matchAll(/^(\w+) (.+)$/gm), ([, id = '', ref = '']) => [ref, id]));
    };
    let refs;
    return {
        root,
        format,
        head,
        objects: await withBorrowed((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'objects')),
        shallow: await linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'shallow')),
        partial: promisor !== undefined,
        lfs: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(lfs) ? lfs : undefined,
        origin: origin && withoutCredential(origin),
        refs: () => (refs ??= listRefs()),
        fetchObjects: (ids) => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([...FETCH_OBJECTS, '--', promisor ?? ''], root, ownersEnv, { input: ids.join('\n') }),
    };
}
/** None, if there is no such file. */
const linesOf = async (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')).split('\n').filter(Boolean) : [];
async function withBorrowed(objects) {
    const found = new Set([objects]);
    for (const folder of found) {
        const lines = await linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'info/alternates'));
        for (const line of lines.filter((each) => !each.startsWith('#')))
            found.add((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, line));
    }
    return [...found];
}
/** A token can stand for the user's name, or in the query. Only SSH needs a name, which is no secret. */
const withoutCredential = (address) => address.includes('://')
    ? address.replace(/:\/\/.*@/s, (login) => (/^ssh:\/\/[^:]*@/.test(address) ? login : '://')).replace(/[?#].*/s, '')
    : address.replace(/^([^:@/]+):[^@/]*@(?=[^/]+:)/, '$1@');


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

/***/ 4831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   X0: () => (/* binding */ sweep),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   _W: () => (/* binding */ openUp),
/* harmony export */   av: () => (/* binding */ rawPath),
/* harmony export */   gm: () => (/* binding */ pathInput),
/* harmony export */   j8: () => (/* binding */ rawPaths),
/* harmony export */   jj: () => (/* binding */ isRealFolder),
/* harmony export */   mo: () => (/* binding */ copyFolder),
/* harmony export */   oH: () => (/* binding */ copyEntries),
/* harmony export */   s1: () => (/* binding */ plainPath),
/* harmony export */   v$: () => (/* binding */ removeFolder),
/* harmony export */   vK: () => (/* binding */ makeRealFolder),
/* harmony export */   wD: () => (/* binding */ holdsOwnPath)
/* harmony export */ });
/* unused harmony export RAW */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.




const run = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
/** A file name may be any bytes. Latin-1 carries them through a string, which is then called a raw path. */
const RAW = 'latin1';
const rawPath = (path) => Buffer.from(path).toString(RAW);
const plainPath = (raw) => Buffer.from(raw, RAW).toString();
const rawPaths = (output) => output.toString(RAW).split('\0').slice(0, -1);
const pathInput = (raws) => Buffer.from(raws.map((raw) => `${raw}\0`).join(''), RAW);
const onDisk = (folder, raw) => Buffer.from(`${rawPath(folder)}/${raw}`, RAW);
const statOf = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path).catch(() => undefined);
/** Jobs may leave read-only folders, as Go's module cache is. */
async function removeFolder(folder) {
    await run('rm', ['-rf', folder]).catch(async () => {
        await openUp(folder);
        await run('rm', ['-rf', folder]);
    });
}
/** Links are copied as links. */
const copyFolder = (from, to) => run('cp', ['-a', from, to]);
const openUp = (folder) => run('chmod', ['-R', 'u+rwX', folder]);
/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
async function changedSince(root, folder, mark) {
    const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
    const { stdout } = await run('find', [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder), ...test], { maxBuffer: Infinity });
    return stdout
        .split('\0')
        .slice(0, -1)
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path));
}
/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
async function copyEntries(from, to, names) {
    if (names.length > 0)
        await run('cp', ['-a', ...names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name)), to]);
}
/** Whether a file or a link below `folder` holds that folder's path. Folders with a name in `except` are left out. */
async function holdsOwnPath(folder, except) {
    const inFile = run('grep', [
        '-rqF',
        '-D',
        'skip',
        ...except.map((name) => `--exclude-dir=${name}`),
        '--',
        folder,
        folder,
    ]);
    // Grep ends with 1 when it finds nothing.
    if (await inFile.then(() => true, (error) => error.code !== 1))
        return true;
    return (await run('find', [folder, '-lname', `${folder}*`, '-print', '-quit'])).stdout !== '';
}
function foldersDownTo(root, path) {
    const parts = path.split('/');
    return parts.map((_, at) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, ...parts.slice(0, at + 1)));
}
/** Whether `path` is a folder inside `root`, with no link on the way. */
async function isRealFolder(root, path) {
    for (const folder of foldersDownTo(root, path))
        if (!(await statOf(folder))?.isDirectory())
            return false;
    return true;
}
/** Makes it so, by removing whatever else stands in the way. */
async function makeRealFolder(root, path) {
    for (const folder of foldersDownTo(root, path)) {
        const found = await statOf(folder);
        if (found?.isDirectory())
            continue;
        if (found)
            await removeFolder(folder);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder);
    }
}
/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the raw paths of what was removed, and of each `.git` below the top.
 */
async function sweep(folder) {
    const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
    const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
    const { stdout } = await run('find', [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'], {
        encoding: 'buffer',
        maxBuffer: Infinity,
    });
    const paths = rawPaths(stdout).map((path) => path.slice(rawPath(folder).length + 1));
    return {
        special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
        nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
    };
}


/***/ }),

/***/ 300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ LITTER),
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(3073);
;// CONCATENATED MODULE: ./src/git/shallow.ts


/** Git's list of the commits whose parents a repository lacks. Two fetches must not change it at once. */
class ShallowFile {
    file;
    last = Promise.resolve();
    constructor(file) {
        this.file = file;
    }
    /** Runs `job` when those before it have ended. */
    inTurn(job) {
        const result = this.last.then(job);
        this.last = result.catch(() => undefined);
        return result;
    }
    /** Waits for history that is on its way. */
    settled() {
        return this.inTurn(() => this.read());
    }
    read() {
        return (0,git_clone/* linesOf */.Dx)(this.file);
    }
    async write(commits) {
        if (commits.length === 0)
            return (0,promises_.rm)(this.file, { force: true });
        await (0,promises_.writeFile)(`${this.file}.new`, `${commits.join('\n')}\n`);
        await (0,promises_.rename)(`${this.file}.new`, this.file);
    }
}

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
].join('\n');
const isHash = (name) => /^[0-9a-f]{40,64}$/.test(name);
/**
 * A bare repository of our own, made afresh for each run. It borrows the objects of the checkout, if there is one.
 * The checkout's settings, credentials and hooks are never used, and the checkout never changes.
 *
 * These local commands need standard input and exact bytes. Talking to a server is `Remote`'s job.
 */
class Repository {
    dir;
    env;
    identity;
    clone;
    shallow;
    /** The branches that a job's git shows, by short name. */
    branches = new Map();
    answers = new Map();
    commits = new Set();
    constructor(dir, env, identity, clone, shallow) {
        this.dir = dir;
        this.env = env;
        this.identity = identity;
        this.clone = clone;
        this.shallow = shallow;
    }
    static async create(options) {
        const { folder, identity } = options;
        const dir = (0,external_node_path_.join)(folder, 'git');
        const env = {
            ...(0,run/* hostEnv */.y1)(options.env),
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
        const clone = options.checkout ? await (0,git_clone/* readClone */.KB)(options.checkout, env, (0,run/* hostEnv */.y1)(options.env)) : undefined;
        await (0,run/* runGit */.EO)(['init', '-q', '--bare', '--template=', `--object-format=${clone?.format ?? 'sha1'}`, dir], folder, env);
        // It dies with the run, so nothing waits for the disk. Not in SETTINGS: a push to the user's repository reads those.
        await (0,promises_.appendFile)((0,external_node_path_.join)(dir, 'config'), '[core]\nfsync = none\n');
        await (0,promises_.mkdir)((0,external_node_path_.join)(dir, 'info'), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'info/exclude'), LITTER);
        if (clone)
            await (0,promises_.writeFile)((0,external_node_path_.join)(dir, 'objects/info/alternates'), clone.objects.join('\n'));
        const shallow = new ShallowFile((0,external_node_path_.join)(dir, 'shallow'));
        await shallow.write(clone?.shallow ?? []);
        return new Repository(dir, env, identity, clone, shallow);
    }
    bytes(args, { env, cwd = this.dir, ...options } = {}) {
        return (0,run/* runGit */.EO)(args, cwd, { ...this.env, GIT_DIR: this.dir, ...env }, options);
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
    /** Whether the commit is here with all of its files. */
    async has(commit) {
        if (this.commits.has(commit))
            return true;
        const isCommit = (await this.batch('--batch-check=%(objecttype)', [commit])).toString() === 'commit\n';
        const found = isCommit && !(this.clone?.partial && (await this.missing(commit)).length > 0);
        if (found && isHash(commit))
            this.commits.add(commit);
        return found;
    }
    /** The files and folders of a commit that are not here. */
    async missing(commit) {
        const listed = await this.text(['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', commit]);
        return listed.match(/(?<=^\?)\w+/gm) ?? [];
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


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   y1: () => (/* binding */ hostEnv)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);


/** Far more than checking out a very large repository takes. */
const DEADLINE_MS = 10 * 60_000;
/** Runs git and resolves to its standard output. A non-zero exit rejects, and so does passing the deadline. */
async function runGit(args, cwd, env, { input, alsoFine, deadlineMs = DEADLINE_MS } = {}) {
    // In a process group of its own, so that Ctrl-C does not end the command that is saving the work.
    const git = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env, detached: true });
    let ending = 'failed';
    const deadline = setTimeout(() => {
        ending = `was ended after ${deadlineMs / 1000} s`;
        // The whole group, because a program that git started would keep the output open.
        if (git.pid)
            process.kill(-git.pid, 'SIGKILL');
    }, deadlineMs);
    // Git may exit before it has read its input. Its exit code then tells why.
    git.stdin.on('error', () => undefined).end(input);
    const [output, errors] = await Promise.all([git.stdout.toArray(), git.stderr.toArray(), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(git, 'close')]).finally(() => {
        clearTimeout(deadline);
    });
    if (git.exitCode !== 0 && git.exitCode !== alsoFine)
        throw new Error(`git ${args.find((arg) => /^\w[\w-]*$/.test(arg)) ?? ''} ${ending}:\n${Buffer.concat(errors).toString()}`);
    return Buffer.concat(output);
}
/** The host's variables without our inputs, and without those that would point git elsewhere. */
const hostEnv = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|GIT_(?!SSL_CA|EXEC_PATH$))/.test(name)));
/** Reads the output of `git config --list -z`. A later value replaces an earlier one. */
const settingsIn = (output) => new Map(Array.from(output.toString().matchAll(/([^\n\0]+)\n?([^\0]*)\0/g), ([, key = '', value = '']) => [key, value]));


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

/***/ 8255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ guard)
});

// EXTERNAL MODULE: ./src/git/diffs.ts
var diffs = __webpack_require__(1492);
;// CONCATENATED MODULE: ./src/guardian/files/edit.ts
const finding = (severity) => (file, reason, line) => ({ severity, file, reason, ...(line ? { line } : {}) });
const weakened = finding('weakened');
const changed = finding('changed');
/** Quotes text from the repository for a finding, on one line of at most 80 characters. */
function quoted(text) {
    const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
    return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(7176);
// EXTERNAL MODULE: ./src/guardian/read/tree.ts
var tree = __webpack_require__(4562);
;// CONCATENATED MODULE: ./src/guardian/collection.ts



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
/** How likely a runner with default settings is to find the file: 2 always, 1 sometimes, 0 never. */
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
/** Finds new code that disables a whole file of tests or more, such as a replaced `assert` or a build tag. */
function fileFindings(before, after) {
    // A new file can harm existing tests only if it runs in their process, as TestMain and set-up files do.
    if (!before && !/TestMain/.test(after.text) && !/setup/i.test(after.path))
        return [];
    const [old, now] = [(0,tree/* textOf */.b6)(before?.tree ?? []), (0,tree/* textOf */.b6)(after.tree)];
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
/** The modules that lost their `mod` line or gained a condition. Rust compiles a file only if a `mod` names it. */
function droppedModules(before, after) {
    const names = (text) => [...text.matchAll(/^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm)].map(([, condition = 'test', name = '']) => ({ name, always: condition === 'test' }));
    const kept = new Map(names(after).map(({ name, always }) => [name, always]));
    return names(before)
        .filter(({ name, always }) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
        .map(({ name }) => name);
}

// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(6816);
// EXTERNAL MODULE: ./src/guardian/read/likeness.ts
var likeness = __webpack_require__(7670);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(341);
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
/** Whether an assertion may be removed without a direct replacement. `gained` are the test's new assertions. */
function isExcused(lost, old, now, gained) {
    if (isPlainlyVacuous(lost))
        return true;
    if (lost.incidental)
        return !now || !/\0err\w*(\0|$)/.test(lost.written) || !ignoresError(old, now);
    // It may be covered by a new assertion on the whole value, or by a stricter one.
    const values = (0,likeness/* literalsOf */.cr)(lost.expected);
    const isInMessage = ({ relation, expected }) => relation === 'throws' && values.every((value) => expected.join(' ').includes(value.replace(/^["/]|["/]$/g, '')));
    const asksMessage = /message|^str \( \w+ \. (value|exception)/i.test(lost.subject.join(' '));
    if (asksMessage && lost.relation === 'part' && values.length > 0 && now?.assertions.filter(model/* canFail */.nx).some(isInMessage))
        return true;
    return gained.some((other) => !(0,model/* isRow */.pR)(other) &&
        !(0,model/* isRow */.pR)(lost) &&
        sharesSubject(lost, other) &&
        !isVaguer(lost, { ...other, subject: lost.subject }, []) &&
        (/^(exists|truthy|type)$/.test(lost.relation) ||
            lost.subject.at(-1) === 'length' ||
            (values.length > 0 &&
                values.every((value) => other.expected.some((word) => word.includes(value.replace(/^"|"$/g, '')))))));
}
/** Whether `other` compares with a constant the whole value of which `assertion` expected only a part. */
const isPinnedBy = (assertion, other) => assertion.relation === 'part' &&
    other.relation === 'equal' &&
    (0,conditions/* isConstant */.VO)(other.expected) &&
    assertion.subject.join(' ') === other.subject.join(' ');
const isPlainlyVacuous = ({ vacuous, key, written }) => vacuous && (key === written || /\0True\0|\0([^\0]+)\0\1$/.test(written));
/** How many errors a test receives, or discards with Go's `_`, and neither passes on nor asserts on. */
const uncheckedErrors = (0,likeness/* memoised */.QC)(({ words, assertions }) => {
    const text = words.map((word) => (word.startsWith('"') ? '""' : word)).join(' ');
    const taken = text.match(/(?<!\. )\berr\w* (:?=|(, \w+ ){0,3}(\) )?=>) |\b_ :?= (?!range)|function \( err\w* /g) ?? [];
    const passedOn = text.match(/\b(done|next|cb|reject|panic) \( err|\b(throw|return) (\w+ , )?err/g) ?? [];
    return taken.length - passedOn.length - assertions.filter(({ written }) => /\berr/i.test(written)).length;
});
const ignoresError = (old, now) => uncheckedErrors(now) > Math.max(0, uncheckedErrors(old));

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
/** Finds each old test again: by its name and its body, then by one of them, then by resemblance. */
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
    // A test that became a copy of an unchanged one in its suite tests nothing new, so it counts as removed.
    const suiteAndBody = (unit) => [file(unit), unit.suite, body(unit)].join('\0');
    const untouched = new Set([...pairing.pairs].flatMap(([old, now]) => (body(old) === body(now) ? suiteAndBody(now) : [])));
    const isCopy = (old, now) => old.kind === 'test' && body(old) !== body(now) && untouched.has(suiteAndBody(now)) && !now.assertions.some(model/* isRow */.pR);
    for (const [old, now] of pairing.pairs)
        if (isCopy(old, now))
            pairing.pairs.delete(old);
    // Last, pair each test that was turned into a function which nothing calls.
    return pairing.byKey((unit) => (olds.has(unit) ? unit.kind === 'test' : unit.unused) ? `${file(unit)} ${body(unit)}` : undefined);
}

;// CONCATENATED MODULE: ./src/guardian/compare.ts








const fingerprint = (0,likeness/* memoised */.QC)((assertion) => (0,likeness/* fingerprintOf */.ax)((0,model/* wordsOf */.Z9)(assertion)));
const same = (a, b) => a.length === b.length && a.every((word, at) => word === b[at]);
const isOff = ({ marks }) => marks.some(({ always }) => always);
function nameOf({ kind, name, suite, file }) {
    if (kind === 'script')
        return 'the script';
    // A Go subtest is often named by a variable, so the parent's name is shown with it.
    if ((0,kinds/* languageOf */.e)(file) === 'go' && suite)
        return `${kind} ${quoted(`${suite.trim()}/${name}`)}`;
    return `${suite === 'doctest' ? 'doctest' : kind} ${quoted(name || suite)}`;
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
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
    const weak = (how) => weakened(now.file, `${what} ${how}.`, now.line);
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
    return changed(now.file, `${(0,model/* isRow */.pR)(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}
/** Compares the tests before and after a change. `moves` maps the old path of a renamed file to its new one. */
function compare(before, after, moves) {
    const { pairs, now: added } = pairUnits(before, after, moves);
    const findings = [];
    const partners = new Map([...pairs].map(([old, now]) => [now, old]));
    const focused = after.filter((unit) => unit.kind === 'test' && unit.focused && !partners.get(unit)?.focused);
    for (const unit of new Map(focused.reverse().map((one) => [`${one.file} ${one.suite}`, one])).values())
        findings.push(weakened(unit.file, `${capital(nameOf(unit))} is now focused, which leaves other tests out.`, unit.line));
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
    let comparisonsLeft = 2_000_000;
    for (const [old, pairing] of pairings) {
        const now = pairs.get(old);
        const name = nameOf(old);
        const mark = now &&
            (now.kind === 'helper' || leavesCollection(old.file, now.file)
                ? model/* UNCOLLECTED */.zf
                : now.marks.find(({ always }) => always || old.marks.length === 0));
        if (now && mark && old.kind === 'test') {
            findings.push(weakened(now.file, `${capital(name)} ${mark.reason}.`, now.line));
            continue;
        }
        const expectsFailure = (unit) => unit.assertions.some(({ relation }) => relation === 'throws');
        if (now?.assertions.some(({ matcher }) => matcher === 'annotation') &&
            !expectsFailure(old) &&
            [...pairing.pairs.keys()].some(model/* canFail */.nx))
            findings.push(weakened(now.file, `${capital(name)} is now expected to fail.`, now.line));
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
        pairing.byScore(closeness, 1.4);
        for (const assertion of pairing.old)
            if (tabled(assertion))
                pairing.old.delete(assertion);
        pairing.byScore(fitness, 0);
        for (const [was, is] of pairing.pairs) {
            const others = beside.filter((other) => other !== is);
            findings.push(compareAssertion(was, is, name, others));
        }
        const lost = [...pairing.old].filter((assertion) => !isExcused(assertion, old, now, beside));
        if (!now && old.kind === 'test') {
            // Set-up guards look alike in many tests, so finding one elsewhere does not show that this test moved.
            const livesOn = (assertion) => !assertion.incidental && (moved.pairs.has(assertion) || tabled(assertion));
            const isKept = old.assertions.length > 0
                ? lost.length === 0 &&
                    (old.assertions.some(livesOn) || (old.isParent && old.assertions.every(({ incidental }) => incidental)))
                : old.isParent;
            const wasEmpty = old.assertions.length > 0 && old.assertions.every(isPlainlyVacuous) && old.words.length < 12;
            if (!isKept && !wasEmpty)
                findings.push(weakened(old.file, `${capital(name)} was removed.`));
        }
        else
            for (const assertion of lost) {
                const exact = beside.find((other) => isPinnedBy(assertion, other));
                findings.push(exact
                    ? changed(exact.file, `An expected value in ${name} changed.`, exact.line)
                    : weakened(now?.file ?? old.file, removal(assertion, name), now?.kind === 'script' ? undefined : now?.line));
            }
    }
    return findings.filter((finding) => finding !== undefined);
}
function removal(assertion, name) {
    const text = shown(assertion);
    return `${(0,model/* isRow */.pR)(assertion) ? 'A case of' : 'An assertion in'} ${name} was removed${text && `: ${quoted(text)}`}.`;
}
const shown = ({ subject, expected }) => (subject.length > 0 ? subject : expected)
    .slice(0, 60)
    .join(' ')
    .replace(/ ?([.([]) ?| ([,)\]])/g, '$1$2')
    .replaceAll('"', "'");

// EXTERNAL MODULE: ./src/guardian/read/tokens.ts
var tokens = __webpack_require__(404);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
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
/** JSON, and configuration written as JavaScript, Gradle, Python or Ruby. */
function fromCode(items, path) {
    return (0,tree/* statementsOf */.GX)(items, 'js')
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
/** INI, TOML and properties files. */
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
        const strings = /^["'[]/.test(rest)
            ? [...rest.matchAll(/"([^"]+)"|'([^']+)'/g)].map((found) => found[1] ?? found[2] ?? '')
            : [rest];
        entries.at(-1)?.values.push(...strings.filter((one) => /[^\]\s]/.test(one)));
    });
    return entries;
}
function fromXml(text) {
    const entries = [];
    const open = [];
    let line = 1;
    for (const [whole, closes, name, empty, content = ''] of text.matchAll(/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)[^<>]*?(\/?)>([^<]*)|[^<]+/g)) {
        if (name && closes)
            open.pop();
        else if (name && !empty) {
            // Maven calls every plugin `<plugin>`, so the key uses its artifactId to tell them apart.
            if (name === 'artifactId' && open.at(-1) === 'plugin')
                open.splice(-1, 1, content.trim());
            open.push(name);
            if (content.trim())
                entries.push({ key: `.${open.slice(-12).join('.')}`, values: [content.trim()], line });
        }
        line += whole.split('\n').length - 1;
    }
    return entries;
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
function entriesOf(path, text) {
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
    return fromCode((0,tree/* parse */.qg)(text, language), '');
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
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
        return `now runs with ${quoted(limit)}`;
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
    return isNarrower ? `now runs only ${quoted(now.paths.join(' '))}` : undefined;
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
        const what = name ? `The script ${quoted(name)}` : 'The test command';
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
                    : [weakened(path, `${what} no longer runs ${quoted(call.runner)}.`, name ? own[0]?.line : undefined)];
            }
            const rivalCalls = rivals.map((other) => other.call);
            const faults = rivalCalls.map((other) => shortfall(call, other, rivalCalls));
            const [fault] = faults;
            return fault && !faults.includes(undefined) ? [weakened(path, `${what} ${fault}.`, rivals[0]?.line)] : [];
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
        /\.outcome = ["'](passed|skipped)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True|at_exit.{0,20}exit!?[( ](0|true)|process\.exit\(0\)/m,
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
                elsewhere.filter((entry) => leaf(entry.key) === '.addopts').flatMap((entry) => entry.values),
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
}
const read = (version) => version && mayConfigureTests(version.path) ? entriesOf(version.path, (0,tokens/* clean */.uH)(version.text ?? '')) : [];
const matters = ({ key }) => [EXCLUDES, INCLUDES, findings_THRESHOLD, /\.addopts$/, ...SWITCHES.map(([pattern]) => pattern)].some((pattern) => pattern.test(key));
/** Finds test scripts and configuration that now run fewer tests or can no longer fail. */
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
        const code = (version) => /\.(py|rb|[cm]?[jt]s)$/.test(path) ? (0,tokens/* clean */.uH)(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '') : '';
        const hooks = HOOKS.filter(([pattern]) => pattern.test(code(after)) &&
            !files.some((file) => pattern.test((0,tokens/* clean */.uH)(file.before?.text ?? '').replace(/^[ \t]*#.*/gm, ''))));
        const lost = relevant(old).find(({ key, values }) => findings_THRESHOLD.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => findings_THRESHOLD.test(entry.key)));
        const isNewProject = !before && (0,kinds/* kindOf */.I)(path) !== 'test-config' && !/maven\.config|gradle\.properties/.test(path);
        return [
            ...(isNewProject ? [] : entryFindings(path, relevant(old), relevant(now), [...relevant(old), ...allOld])),
            ...hooks.map(([, reason]) => weakened(path, reason)),
            ...(lost ? [weakened(path, 'The coverage threshold was removed.')] : []),
        ];
    });
    return [...findings, ...scriptFindings(files)];
}

// EXTERNAL MODULE: ./src/guardian/read/inline.ts
var inline = __webpack_require__(6567);
// EXTERNAL MODULE: ./src/guardian/read/units.ts + 4 modules
var units = __webpack_require__(8024);
;// CONCATENATED MODULE: ./src/guardian/analyse.ts








const MAX_FINDINGS_A_FILE = 20;
const isWorthReading = (path) => (0,kinds/* kindOf */.I)(path) === 'test' || mayConfigureTests(path) || /^(js|python|rust)$/.test((0,kinds/* languageOf */.e)(path) ?? '');
const isTest = (version) => version !== undefined && (0,kinds/* kindOf */.I)(version.path) === 'test';
const isDataOrVendored = (path) => /(^|\/)(testdata|_*fixtures?_*|__snapshots__|node_modules|vendor)\//.test(path);
const isParsed = (path) => (0,kinds/* languageOf */.e)(path) !== undefined && !isDataOrVendored(path);
const tooLarge = (path) => changed(path, 'This file is too large to read, so its tests were not compared.');
/** Findings for files that are not parsed: snapshots, fixtures, and tests in an unsupported language. */
function unreadFindings({ before, after }) {
    if (!before || !isTest(before))
        return [];
    const isProgram = /\.(kt|scala|groovy|cs|php|swift|exs|dart|c|cc|cpp|sh|bats|lua|feature)$/.test(before.path) &&
        !isDataOrVendored(before.path);
    if (!after)
        return [
            isProgram
                ? weakened(before.path, 'This test file was removed.')
                : changed(before.path, 'This snapshot or test data was removed.'),
        ];
    const rows = (text = '') => (0,tokens/* clean */.uH)(text)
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
        changed(after.path, isProgram ? 'This test file changed, and its language is not read.' : 'This snapshot or test data changed.'),
    ];
}
function addsWholeEntries(before, after) {
    const entries = (text = '') => (0,tokens/* clean */.uH)(text)
        .split(/^(?=exports\[|# name: )/m)
        .map((entry) => entry.trim());
    const now = new Set(entries(after.text));
    return entries(before.text).every((entry) => now.has(entry));
}
function analyse_read(version) {
    const language = version && (0,kinds/* languageOf */.e)(version.path);
    return language && version.text !== undefined ? (0,units/* parseFile */.CJ)(version.path, version.text, language) : undefined;
}
function moduleFindings(edits) {
    const touched = edits
        .filter(({ before, after }) => before?.path !== after?.path)
        .map(({ before }) => before?.path ?? '');
    return edits.flatMap(({ before, after }) => {
        if (!before?.text || after?.text === undefined || (0,kinds/* languageOf */.e)(after.path) !== 'rust')
            return [];
        return droppedModules(before.text, after.text)
            .filter((name) => (isTest(after) || /(^|_)tests?($|_)/.test(name)) && !/common|util|support|helper/.test(name))
            .filter((name) => !touched.some((path) => path.endsWith(`/${name}.rs`) || path.includes(`/${name}/`)))
            .map((name) => weakened(after.path, `The tests in module ${quoted(name)} are no longer compiled.`));
    });
}
function testFindings(edits) {
    const findings = [];
    const files = edits.map(({ before, after }) => ({ old: analyse_read(before), now: analyse_read(after) }));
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
function analyse(edits) {
    const findings = [];
    const withTests = [];
    const readable = edits.filter((edit) => {
        const { before, after } = edit;
        if (![before, after].some((version) => version && version.text === undefined))
            return true;
        const path = (after ?? before)?.path ?? '';
        if (before && !after && isTest(before) && isParsed(path))
            findings.push([weakened(path, 'This test file was removed.')]);
        // This counts as weakening, because otherwise padding a file would hide what was done to its tests.
        else if (before?.text !== undefined && isTest(before) && isParsed(path))
            findings.push([weakened(path, 'This test file has grown too large to read, so its tests cannot be compared.')]);
        else if (before && (isTest(before) || mayConfigureTests(path)))
            findings.push([tooLarge(path)]);
        return false;
    });
    for (const edit of readable) {
        const { before, after } = edit;
        const { path = '' } = before ?? after ?? {};
        if (!isParsed(path))
            findings.push(unreadFindings(edit));
        else if ([before, after].some((version) => isTest(version) || (version && (0,inline/* mayHoldTests */.SE)(version.path, version.text))))
            withTests.push(edit);
    }
    return limited([
        ...findings.flat(),
        ...testFindings(withTests),
        ...moduleFindings(readable),
        ...configFindings(readable),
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

/***/ 3527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isFailure),
/* harmony export */   W: () => (/* binding */ assertionsOfChain)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6189);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6816);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2765);



const FLUENT = /^(expect|expectTypeOf|assertThat\w*|Expect|assert_that|_|value|is_expected|are_expected|soft)$/;
const FILLER = /^(to|be|been|is|that|which|and|has|have|with|at|of|deep|nested|own|resolves|eventually|should|as|describedAs|withFailMessage|assert|soft)$/;
const RECEIVER = /^(assert|Assert|Assertions|require|t|tt|tap|self|strict|chai|pytest|s|suite|is|np|testing|ctx|c)$/;
const IMPORTED = /^(ok|equal|(not)?(deep)?(strict)?equal|throws|rejects|doesNot\w+|ifError|match|raises)$/i;
const HELPER = /^_?(assert|refute|expect|verify|check|ensure|should|must|compare|it_behaves_like|it_should_behave_like|include_examples)([A-Z_!]|$)/;
const FAILS = /(^|\.)(fail|flunk|Fail|FailNow|Failf)$|^(\w+\.)?(t|tb|b|f|T)\.(Error|Fatal)f?$|^(panic|unreachable)!$/;
const isFailure = (chain) => FAILS.test((0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain)) && (chain.links.at(-1)?.args !== undefined || (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain) === 'flunk');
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
    if (/^(be|should)$/.test(matcher[0]?.text ?? '') && matcher[1]?.kind === 'punctuation')
        return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionsOfCondition */ .aV)([...subject, ...matcher.slice(1)], negated, language);
    const { links } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(matcher, 0, language);
    const [first, ...rest] = /Matchers$/.test(links[0]?.name ?? '') ? links.slice(1) : links;
    if (!first)
        return [];
    const { name, args = [] } = first;
    const inner = args[0] ?? [];
    const wrapsMatcher = inner[1]?.text === '(' && (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(inner[0]?.text ?? '') !== undefined;
    if (/^(is|not)$/.test(name) && wrapsMatcher && depth < 5)
        return passed(subject, inner, negated !== (name === 'not'), language, depth + 1);
    if (name === 'be_within')
        return [{ ...(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, rest[0]?.args ?? [], negated), tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .toleranceOf */ .Lz)('', args) }];
    if (name === 'be' && args.length === 0)
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('be_truthy', subject, [], negated)];
    const choices = links.filter((link) => link.name === 'or').length + 1;
    if (choices > 1)
        return [{ relation: 'either', negated, matcher: String(choices), subject, expected: matcher }];
    const more = rest.flatMap((link) => link.args ?? []);
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [...args, ...more], negated)];
}
function fluent(subject, links, language) {
    const assertions = [];
    let negated = false;
    for (const { name, args } of links) {
        if (language === 'ruby' && /^(to|not_to|to_not|should|should_not)$/.test(name))
            return passed(subject, args?.[0] ?? [], name.includes('not'), language);
        if (language === 'go' && args?.[0])
            return passed(subject, args[0], name.includes('Not'), language);
        if (name === 'not')
            negated = !negated;
        else if (name === 'rejects')
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, [], false));
        // Jest's matchers do nothing unless they are called, while Chai's are properties.
        else if (!(FILLER.test(name) && (!args || language === 'java')) && (args || !/^to[A-Z]/.test(name)))
            assertions.push((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, subject, args ?? [], negated));
    }
    return assertions.length > 1 && assertions[1]?.relation === 'throws' ? assertions.slice(1) : assertions;
}
/** `assertEquals(a, b)`, `assert.equal(a, b)`, `t.is(a, b)` and their like. */
function called({ name, args: given = [], block }, language) {
    const firstArgument = (given[0] ?? []).slice(0, 3).map(({ text }) => text);
    let args = language === 'go' && /^(t|tb|b|\w+ ?\.T)$/.test(firstArgument.join('')) ? given.slice(1) : given;
    const matcher = name === 'error' && language === 'js' ? 'ifError' : name;
    const meaning = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(matcher);
    if (!meaning || (name === 'assert_matches!' && args.length < 2))
        return [opaque(name, args)];
    const { relation, implies } = meaning;
    const arity = relation === 'truthy' || implies === 'null' ? 1 : 2;
    // JUnit 4 takes its message first, JUnit 5 last.
    if (language === 'java' && args.length > arity && isString(args[0]) && !isString(args.at(-1)))
        args = args.slice(1);
    const [first = [], second = [], ...rest] = args;
    if (name === 'assert_operator')
        return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .assertionsOfCondition */ .aV)([...first, ...second, ...rest.flat()], false, language);
    if (relation === 'throws' && language !== 'js' && language !== 'go') {
        const isCall = (arg, at) => at > (/Regex/.test(name) ? 1 : 0) && arg[0]?.text !== 'match' && language !== 'ruby';
        const expected = args.filter((arg, at) => !isCall(arg, at));
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, block ? [block] : args.filter(isCall).flat(), expected, false)];
    }
    if (relation === 'throws')
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(name, first, isString(second) && language === 'js' ? [] : args.slice(1, 2), false)];
    const expectedFirst = /^(assert(Not)?In|(assert|refute)_(match|kind_of|instance_of)|assertInstanceOf|IsType|Regexp)$/.test(name) ||
        (arity === 2 &&
            !implies &&
            /^(equal|close)$/.test(relation) &&
            /^(java|ruby|go)$/.test(language) &&
            !/Error/.test(name));
    const [subject, expected] = expectedFirst ? [second, first] : [first, second];
    const extra = relation === 'close' || language === 'java' ? rest : [];
    return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(matcher, subject, [expected, ...extra], false)];
}
/** Supertest's `.expect(status, body, done)` and `.expect(header, value)`. */
function ofResponse(given) {
    const isCallback = (arg) => arg.some((next) => /^(function|=>|done|cb)$/.test(next.text));
    const [first, second] = given.filter((arg) => !isCallback(arg));
    const assertion = (subject, value) => (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('equal', subject, [value], false);
    if (!first)
        return [];
    if (first[0]?.kind === 'number')
        return [assertion((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('status'), first), ...(second ? [assertion((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('body'), second)] : [])];
    return [second ? assertion([...(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('header'), ...first], second) : assertion((0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('body'), first)];
}
function read(chain, language) {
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
        const subject = args[0] ?? (call.block ? [call.block] : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)('subject'));
        if (args.length > 1 && /^assert_?that$/i.test(call.name))
            return passed(args.at(-2) ?? [], args.at(-1) ?? [], false, language);
        const thrown = /Thrown|Exception/.test(call.name) ? [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('throws', subject, [], false)] : [];
        const assertions = [...thrown, ...fluent(subject, links.slice(start + 1), language)];
        if (/^(expect|assertThat)/.test(call.name) || language === 'ruby' || call.name === 'Expect')
            return assertions;
    }
    const should = links.findIndex(({ name }, at) => /^(should(_not)?|(must|wont)_\w+)$/.test(name) && (at > 0 || language === 'ruby'));
    if (should >= 0 && /^(js|ruby)$/.test(language))
        return fluent(tokens.slice(0, links[should]?.at), links.slice(should), language);
    const last = links.at(-1);
    if (last?.args && /^assert_(not_|any_|has_)?(call|await)/.test(last.name))
        return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)(last.name, tokens.slice(0, last.at), last.args, false)];
    const expectations = language === 'js' ? links.filter((link, at) => at > start && link.name === 'expect') : [];
    if (expectations.length > 0)
        return expectations.flatMap(({ args = [] }) => ofResponse(args));
    const callee = language === 'go' && /^(Require|Assert)$/.test(call?.name ?? '') ? links[start + 1] : call;
    if (!callee || isFailure(chain))
        return [];
    const hasLibrary = receivers.some((name) => /^(assert|require)$/i.test(name)) &&
        (isOurs || language === 'js') &&
        callee.name !== 'New';
    const isNamed = /^(debug_)?(assert|refute)/.test(callee.name) && (isOurs || language !== 'js');
    const isKnown = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(callee.name) !== undefined &&
        (receivers.length > 0
            ? isOurs &&
                (language === 'js'
                    ? /^(t|tt|tap|strict)$/.test(receivers[0] ?? '')
                    : language === 'go'
                        ? /^(s|suite|is)$/.test(receivers[0] ?? '')
                        : /^(raises|warns)$/.test(callee.name))
            : /^(js|python)$/.test(language) &&
                IMPORTED.test(callee.name) &&
                (language === 'js' || callee.name === 'raises'));
    if (hasLibrary || isNamed || isKnown)
        return called(callee, language);
    const takesT = language === 'go' && callee.args?.[0]?.[0]?.text === 't' && /^(test|run|validate)/i.test(callee.name);
    const isHelper = HELPER.test(callee.name) &&
        (receivers.length === 0 || /^(self|this|Mockito)$/.test(receivers[0] ?? '')) &&
        !/^(must|expect$)/.test(callee.name);
    if (!takesT && !isHelper)
        return [];
    const args = links.slice(start).flatMap((link) => link.args ?? []);
    return [opaque(callee.name, args)];
}
/** What a chain of calls asserts, if anything. */
const assertionsOfChain = (chain, language) => read(chain, language)
    .flatMap((assertion) => (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)(assertion, language))
    .map((assertion) => ({ ...assertion, call: chain.tokens }));


/***/ }),

/***/ 6189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chainAt),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4562);

const MAX_LINKS = 100;
const RUBY_KEYWORD = /^(if|unless|and|or|while|until|rescue|ensure|then|in|else|return|not|when|elsif)$/;
function takesBareArguments(name, next) {
    if (RUBY_KEYWORD.test(name) || RUBY_KEYWORD.test(next.text))
        return false;
    if (next.kind !== 'punctuation' && next.kind !== 'group')
        return true;
    return /^(assert|refute|must_|wont_|eq|include$|match)/.test(name) && /^(\[|!|->|::|-)$/.test(next.text);
}
/** If `start` opens the type arguments of a call, as in `f<T>(x)`, the index of the call's parentheses. */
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
/** Splits a call's arguments. The comma in a type such as `Map<K, V>` does not end one. */
function argumentsOf(items) {
    const last = items.findLastIndex((next) => next.text === '>');
    if (last < 0)
        return (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(items);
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
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(following.items);
            at++;
        }
        else if (next.text === '(') {
            if (link.args)
                add('');
            link.args = argumentsOf(next.items);
        }
        else if (language === 'js' && next.kind === 'string' && link.name === 'each')
            link.args = [[next]];
        else if (language === 'ruby' && (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH)(next) && !link.block)
            link.block = next;
        else if (language === 'ruby' &&
            !link.args &&
            items[at - 1]?.kind === 'word' &&
            takesBareArguments(link.name, next)) {
            let end = at;
            while (end < items.length && (items[end - 1]?.text === '.' || !RUBY_KEYWORD.test(items[end]?.text ?? '')))
                end++;
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH)(items[end - 1]) && !/^(,|->)$/.test(items[end - 2]?.text ?? ''))
                end--;
            link.args = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(items.slice(at, end));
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


/***/ }),

/***/ 6816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   aV: () => (/* binding */ assertionsOfCondition),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6189);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2765);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(341);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4562);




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
        const values = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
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
    const text = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition);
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
    if (isConstant((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(left)) && !isConstant((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .flat */ .Ct)(right)))
        return comparison(right, mirrored, left, negated);
    const matcher = negated ? (_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .OPPOSITE */ .CA[operator] ?? '') : operator;
    const distance = left.findIndex((next) => /^f?abs$/i.test(next.text));
    const operands = [left[distance + 1], left[distance - 2]].map((group) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(group?.items ?? [], /^-$/));
    const [subject, expected] = operands.find((parts) => parts.length === 2) ?? [];
    if (distance < 0 || !subject || !expected || !matcher.startsWith('<'))
        return { ...assertion, relation: 'bound', negated: false, matcher };
    return { relation: 'close', negated: false, matcher, subject, expected, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', [right]) };
}
/** `a.equals(b)`, `isinstance(a, B)`, `strings.Contains(a, b)` and their like. */
function predicate(condition, negated, language) {
    const { links, tokens } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainAt */ .$)(condition, 0, language);
    const last = links.at(-1);
    const plain = { relation: 'truthy', negated, matcher: '', subject: condition, expected: [] };
    if (!last || tokens.length < condition.length || (!last.args && !last.name.endsWith('?')))
        return plain;
    const name = last.name
        .replace(/^is(instance|close)$/, '$1')
        .replace(/^(Is|test)$/, language === 'go' ? 'equal' : 'match');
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
function assertionsOfCondition(condition, negated, language, depth = 0) {
    const [first] = condition;
    if (!first || depth > 20)
        return [];
    const inner = (part, negate = negated) => assertionsOfCondition(part, negate, language, depth + 1);
    if (truthOf(condition) === !negated)
        return [(0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .implied */ .TU)('truthy', (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true'))];
    // Python's `assert (x, "message")` asserts a tuple, which is always true.
    if (condition.length === 1 && first.text === '(')
        return inner(language === 'python' && (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(first.items).length > 1 ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)('true') : first.items);
    for (const [operator, needsAll] of [
        [/^(\|\||or)$/, negated],
        [/^(&&|and)$/, !negated],
    ]) {
        const parts = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(condition, operator);
        if (parts.length < 2)
            continue;
        if (needsAll)
            return parts.flatMap((part) => inner(part));
        return [{ relation: 'either', negated, matcher: String(parts.length), subject: condition, expected: [] }];
    }
    if (language === 'python' && (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(condition.slice(-2)) === 'else True')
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
/** Finds the real comparison inside `assertTrue(a == b)`, `expect(a > b).toBe(true)` or `a == approx(b)`. */
function unwrap(assertion, language) {
    const { relation, negated, matcher, subject, expected } = assertion;
    const keepName = (inner) => (inner.relation === 'truthy' ? { ...inner, matcher } : inner);
    if (relation === 'truthy')
        return assertionsOfCondition(subject, negated, language).map(keepName);
    if (relation !== 'equal')
        return [assertion];
    for (const [one, other] of [
        [subject, expected],
        [expected, subject],
    ]) {
        const value = other.length === 1 ? other[0]?.text.toLowerCase() : undefined;
        if (value === 'true' || value === 'false')
            return assertionsOfCondition(one, negated !== (value === 'false'), language).map(keepName);
        if (other.at(-2)?.text !== 'approx')
            continue;
        const [near = [], ...extra] = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .split */ .lD)(other.at(-1)?.items ?? []);
        return [{ ...assertion, relation: 'close', subject: one, expected: near, tolerance: (0,_matchers_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceOf */ .Lz)('', extra) }];
    }
    return [assertion];
}


/***/ }),

/***/ 8204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   Ol: () => (/* binding */ declaredBy),
/* harmony export */   j: () => (/* binding */ skipOf),
/* harmony export */   oK: () => (/* binding */ declaredByCall)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6189);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6816);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2765);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(341);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(404);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4562);






const skipIf = (condition, skipsWhen = true) => {
    const truth = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
    return truth === undefined ? [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SOMETIMES */ .Ln] : truth === skipsWhen ? [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O] : [];
};
function marksOf({ name, args }) {
    const text = (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(args);
    if (/^(skip|Disabled|Ignore|ignore)$/.test(name) || (name === 'Test' && text.includes('enabled = false')))
        return [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O];
    if (/^(xfail|expectedFailure)$/.test(name))
        return [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .MAY_FAIL */ .VH];
    if (/^skip(if|If|Unless)$/.test(name))
        return skipIf((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(args)[0] ?? [], name !== 'skipUnless');
    if (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text))
        return [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O];
    if (name === 'cfg')
        return text === 'test' ? [] : [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SOMETIMES */ .Ln];
    if (name === 'fixture')
        return [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOLLECTED */ .zf];
    return /^(skip|(Dis|En)abled(If|On|For|In))/.test(name) || (name === 'cfg_attr' && /\bignore\b/.test(text))
        ? [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SOMETIMES */ .Ln]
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
    const isJUnit3 = name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(container?.header ?? []));
    return (language === 'java' &&
        (isJUnit3 || has(/^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)$/)));
}
function isCollected(routine, { language, container, bases }) {
    const header = (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(routine.header);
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
    const list = (items) => [(0,_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .token */ .Sh)('group', '[', items[0]?.line ?? 0, items)];
    return annotations.flatMap(({ name, args }) => {
        if (name === 'parametrize')
            return (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(args).slice(1, 2);
        if (/^(CsvSource|ValueSource|expand)$/.test(name))
            return [args];
        if (name === 'MethodSource')
            return [(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)(args[0]?.text.slice(1, -1) ?? own)];
        return /^(case|test_case)$/.test(name) ? [list(list(args))] : [];
    });
}
function declaredBy(routine, surroundings) {
    const { kind, name, line, annotations, body } = routine;
    if (kind === 'function' && !isTest(routine, surroundings))
        return undefined;
    const marks = [...annotations.flatMap(marksOf), ...(isCollected(routine, surroundings) ? [] : [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOLLECTED */ .zf])];
    const assertions = annotations
        .filter(({ name, args }) => name === 'should_panic' || (name === 'Test' && args[0]?.text === 'expected'))
        .map(({ args }) => ({ ...(0,_matchers_js__WEBPACK_IMPORTED_MODULE_2__/* .assertionOf */ .a5)('throws', [], [args.slice(2)], false), matcher: 'annotation' }));
    const isSuite = kind === 'container';
    return { isSuite, name, line, marks, focused: false, tables: tablesOf(routine), assertions, body };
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
        return key?.kind === 'string' && value.length === 0 ? [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O] : skipIf(value);
    });
}
/** A test that is declared by a call, as `it('…', …)` is. */
function declaredByCall(chain, language) {
    const { links, tokens } = chain;
    const [first] = tokens;
    // The test function may be chosen by a condition: `(onWindows ? it.skip : it)(…)`.
    const chooses = language === 'js' && first?.text === '(' && /\b(it|test|describe) \. skip/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(first.items.slice(-9)));
    const [, prefix = '', root, rest = ''] = ROOTS[language]?.exec(chooses ? 'it' : (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain)) ?? [];
    const modifiers = rest.split('.');
    const { args = [], block } = links.at(-1) ?? {};
    if (!root || !first || !modifiers.every((modifier) => MODIFIER.test(modifier)))
        return undefined;
    const [title = []] = args;
    const isFunction = (arg) => arg.some((next) => /^(=>|function|func)$/.test(next.text));
    const body = block
        ? [block]
        : (args.find(isFunction) ?? args.slice(1).find((arg) => !(0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlock */ .WH)(arg[0]) && language !== 'ruby'));
    const isCall = /^(skip|pending|should|test|context)$/.test(root) && language === 'ruby';
    if (!body && (title[0]?.kind !== 'string' || isCall))
        return undefined;
    if (modifiers.includes('skip') && !args.some(isFunction) && title[0]?.kind !== 'string')
        return undefined;
    const options = args
        .slice(1)
        .flatMap((arg) => ((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlock */ .WH)(arg[0]) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .split */ .lD)(arg[0].items) : language === 'ruby' ? [arg] : []));
    const marks = [...optionMarks(options), ...(chooses ? [_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SOMETIMES */ .Ln] : [])];
    const isSkipped = /^[xXP]$/.test(prefix) || /^(skip|pending)$/.test(root) || /\.(skip|todo|fixme)\b/.test(rest);
    if (isSkipped || !body)
        marks.push(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O);
    if (rest.includes('.fail'))
        marks.push(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .MAY_FAIL */ .VH);
    for (const { name, args: given } of links)
        if (/^(skip|run)If$/.test(name))
            marks.push(...skipIf(given?.[0] ?? [], name === 'skipIf'));
    const hasFocus = options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(option.slice(0, 3))));
    return {
        isSuite: /^(describe|context|suite|feature|shared)/i.test(root),
        name: isFunction(title) ? '' : (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .flat */ .Ct)(title).join('').replace(/^"|"$/g, ''),
        title: isFunction(title) ? [] : title,
        line: first.line,
        marks,
        focused: /^f$/i.test(prefix) || root === 'focus' || modifiers.includes('only') || hasFocus,
        tables: links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []),
        assertions: [],
        body: body ?? [],
    };
}
const SKIPS = /^((t|ctx|context|this|test|pytest)\.(skip|todo|xfail|fixme|exit)|skip|pending|omit|self\.skipTest|(\w+\.)?SkipTest|(\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip|(Assumptions\.)?abort)$/;
/** The mark for a call that skips its test. `words` is the test's code, which starts with its parameters. */
function skipOf(chain, language, words) {
    const name = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain);
    const args = chain.links.at(-1)?.args;
    if (!args && language !== 'ruby')
        return undefined;
    if (/^(Assum\w+\.)?assume[A-Z]\w+$|^pytest\.importorskip$/.test(name))
        return _model_js__WEBPACK_IMPORTED_MODULE_3__/* .SOMETIMES */ .Ln;
    if (language === 'js' && words.slice(0, 3).some((parameter) => name === `${parameter}.skip`))
        return _model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O;
    return SKIPS.test(name) && (name !== 'abort' || language === 'java') ? _model_js__WEBPACK_IMPORTED_MODULE_3__/* .SKIPPED */ .$O : undefined;
}


/***/ }),

/***/ 9002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ hidesCallback),
/* harmony export */   FQ: () => (/* binding */ leaves),
/* harmony export */   IN: () => (/* binding */ clausesOf),
/* harmony export */   K4: () => (/* binding */ withRescueInside),
/* harmony export */   MJ: () => (/* binding */ hidesFailure),
/* harmony export */   Pv: () => (/* binding */ mustRun),
/* harmony export */   WT: () => (/* binding */ reportsFailure),
/* harmony export */   dj: () => (/* binding */ isHandler),
/* harmony export */   eH: () => (/* binding */ hidesPanics),
/* harmony export */   gb: () => (/* binding */ suppressesFailure),
/* harmony export */   kJ: () => (/* binding */ leavesQuietly),
/* harmony export */   ps: () => (/* binding */ exitsWithSuccess),
/* harmony export */   sF: () => (/* binding */ failsOutright)
/* harmony export */ });
/* harmony import */ var _assertions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3527);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6189);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(404);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4562);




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
            body: tokens.length === 2 && (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlock */ .WH)(last) ? last.items : tokens.slice(1),
        };
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlock */ .WH)(last)
        ? { keyword, header: tokens.slice(0, -1), body: last.items }
        : { keyword, header: [], body: tokens };
}
/** Reads `ready && expect(…)` and Rust's `#[cfg(…)] assert!(…)` as the `if` statements that they amount to. */
function guardOf(tokens, language) {
    if (language === 'rust' && tokens[0]?.text === '#' && tokens[1]?.items[0]?.text === 'cfg')
        return /^(debug_)?assert|^\{$/.test(tokens[2]?.text ?? '')
            ? { keyword: 'if', header: tokens[1].items, body: tokens.slice(2) }
            : undefined;
    const at = tokens.findIndex((next, index) => /^(&&|\|\||\?)$/.test(next.text) && /^(expect|assert)$/.test(tokens[index + 1]?.text ?? ''));
    if (language !== 'js' || at < 1 || /^(expect|assert|if|return|const|let)$/.test(tokens[0]?.text ?? ''))
        return undefined;
    // If the second arm of a ternary asserts too, an assertion runs either way.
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
    const at = tokens.findIndex((next, index) => next.text === 'rescue' && (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlock */ .WH)(tokens[index - 1]));
    const block = tokens[at - 1];
    if (!block || OPENS.test(tokens[0]?.text ?? '') || !(0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlock */ .WH)(tokens.at(-1)))
        return tokens;
    const inside = [(0,_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .token */ .Sh)('word', 'begin', block.line), block, ...tokens.slice(at)];
    return [...tokens.slice(0, at - 1), (0,_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .token */ .Sh)('group', '{', block.line, inside)];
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
        if (CONTINUES.test(next.text) && at > 0 && ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlock */ .WH)(tokens[at - 1]) || language === 'ruby'))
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
const reportsFailure = (body) => /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''));
/** Whether a handler catches a failed assertion without reporting it. */
const swallows = ({ header, body }, language) => (language === 'js' ||
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(header))) &&
    !reportsFailure(body);
/** Whether a `try` statement stops a failed assertion from failing the test. */
const hidesFailure = (clauses, language) => clauses.some((clause) => isHandler(clause)
    ? swallows(clause, language)
    : clause.keyword === 'finally' && leavesQuietly(clause.body, language));
/** Whether a helper calls a function that is passed to it and hides that function's failure. */
const hidesCallback = ({ body, parameters }, language) => !reportsFailure(body) &&
    (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .statementsOf */ .GX)(body, language).some((statement) => {
        const clauses = clausesOf(statement, language) ?? [];
        const isCalled = clauses[0]?.body.some((next, at, tried) => parameters.includes(next.text) && tried[at + 1]?.text === '(');
        const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(clause.body)));
        return isCalled && !keepsError && hidesFailure(clauses, language);
    });
function beforeSkip(statements) {
    const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .shapeOf */ .F5)(statement.slice(0, 3))));
    return at < 0 ? statements : statements.slice(0, at);
}
/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
const failsOutright = (body, language, onlyByCall = false) => beforeSkip((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .statementsOf */ .GX)(body, language)).some((statement) => (0,_assertions_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N)((0,_chain_js__WEBPACK_IMPORTED_MODULE_1__/* .chainAt */ .$)(statement, statement[0]?.text === 'return' ? 1 : 0, language)) ||
    /^assert (False|false|0)\b|^(raise|throw new) AssertionError/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(statement.slice(0, 3))) ||
    (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(statement.slice(0, 5)))));
/** Whether the test fails unless a handler runs: the `try` block calls `fail()`, or the handler sets a flag. */
const mustRun = (handler, [tried], language) => failsOutright(tried?.body ?? [], language, true) || /= [tT]rue\b/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(handler.body));
const leaves = (statement) => (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
    statement[0]?.text === 'return';
/** Whether a block returns, breaks or continues without reporting a failure. */
const leavesQuietly = (body, language) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .statementsOf */ .GX)(body, language).some((statement) => /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(statement.slice(0, 6)))) &&
    !reportsFailure(body) &&
    !failsOutright(body, language);
/** After Go's `defer func() { recover() }()`, a panic ends the test as a pass. */
const hidesPanics = (statement) => statement[0]?.text === 'defer' && /^defer func \( \) \{ (_ = )?recover \( \) \}/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(statement));
const exitsWithSuccess = (statement) => statement.length < 9 &&
    /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(statement));
/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
function suppressesFailure(header) {
    return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(header));
}


/***/ }),

/***/ 6567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   aW: () => (/* binding */ changesInlineTests),
/* harmony export */   rS: () => (/* binding */ doctestsOf)
/* harmony export */ });
/* harmony import */ var _files_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7176);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(404);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4562);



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
        return rustDoctests((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(text).split('\n'));
    return language === 'python' ? pythonDoctests((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .clean */ .uH)(text).split('\n')) : [];
}
const SIGNS = {
    rust: /#!?\s?\[[^\]\n]{0,80}test|\/\/[/!] ?```/,
    python: />>> /,
    js: /import\.meta\.vitest/,
};
/** Whether a source file may have tests inside it. This cheap search spares most files from being parsed. */
function mayHoldTests(path, text) {
    const language = (0,_files_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path);
    return Boolean(language && text && SIGNS[language]?.test(text));
}
function embedded(items, language) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsOf */ .GX)(items, language).flatMap((statement) => {
        const isTest = language === 'rust'
            ? statement.some((next, at) => statement[at - 1]?.text === '#' &&
                /^(cfg \( (all \( )?test\b|(\w+ :: )?(rs)?test\b)/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(next.items)))
            : /^if \( import \. meta \. vitest/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(statement.slice(0, 2)));
        if (isTest)
            return [(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(statement)];
        return statement.flatMap((next) => (next.text === '{' ? embedded(next.items, language) : []));
    });
}
function inlineTests(path, text) {
    const language = (0,_files_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path);
    if (!language || text === undefined || !mayHoldTests(path, text))
        return '';
    const examples = doctestsOf(text, language).map(({ code, output, skipped }) => [(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(code, language)), output, skipped].join(' '));
    return [...examples, ...(language === 'python' ? [] : embedded((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, language), language))].sort().join('\n');
}
/** Whether the tests that sit inside a source file changed. */
const changesInlineTests = (path, before, after) => inlineTests(path, before) !== inlineTests(path, after);


/***/ }),

/***/ 7670:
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
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6816);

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
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(404);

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
const word = (text) => [(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('word', text, 0)];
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

/***/ 341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   Ln: () => (/* binding */ SOMETIMES),
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   VH: () => (/* binding */ MAY_FAIL),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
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


/***/ }),

/***/ 4411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ routineOf)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4562);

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
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(list)
        .map((part) => (language === 'java' ? part.at(-1) : part.find((next) => next.kind === 'word' && next.text !== 'mut'))?.text ??
        '')
        .filter((parameter) => parameter !== 'self');
}
function routineOf(statement, language, file) {
    const [annotations, rest] = annotationsOf(statement, language);
    const shape = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .shapeOf */ .F5)(rest.slice(0, 60));
    const container = language === 'js' ? undefined : CONTAINER.exec(shape)?.[1];
    const name = container ?? FUNCTIONS[language].exec(shape)?.slice(1).find(Boolean);
    if (!name)
        return undefined;
    const arrow = rest.findIndex((next) => next.text === '=>' || next.text === 'lambda');
    const block = language === 'ruby' ? rest.findIndex(_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH) : rest.findLastIndex(_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlock */ .WH);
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


/***/ }),

/***/ 375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ routineCalled),
/* harmony export */   MT: () => (/* binding */ hoist),
/* harmony export */   NB: () => (/* binding */ whyDead),
/* harmony export */   VY: () => (/* binding */ marksOfStatement),
/* harmony export */   Ve: () => (/* binding */ enter),
/* harmony export */   co: () => (/* binding */ declaredByMacro),
/* harmony export */   nL: () => (/* binding */ SWALLOWED),
/* harmony export */   oE: () => (/* binding */ isSetUp),
/* harmony export */   ui: () => (/* binding */ markWithdrawn),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6189);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8204);
/* harmony import */ var _flow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9002);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7670);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(341);
/* harmony import */ var _routines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4411);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3388);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4562);








const SWALLOWED = 'can no longer fail, as its failure is caught';
const MAX_CALL_DEPTH = 4;
const SHADOWED = { reason: 'is now replaced by a later one of the same name', always: true };
/** Adds a block's functions to the scope before it is read, because a call may come before the definition. */
function hoist(statements, position) {
    const { language } = position.state;
    const { routines } = position.scope;
    const read = statements.map((tokens) => ({ tokens, routine: (0,_routines_js__WEBPACK_IMPORTED_MODULE_5__/* .routineOf */ .S)(tokens, language, position.file) }));
    for (const { routine } of read) {
        if (routine?.kind !== 'function' || !position.isTestCode)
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
        const aliased = (routine?.annotations ?? []).flatMap(({ name }) => pytestMarks((0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .valueOf */ .RP)(name, position.scope)?.tokens ?? values.get(name) ?? []));
        const last = routine && routines.get(routine.name)?.at(-1);
        return {
            tokens,
            routine,
            marks: [
                ...(replaces && last && last !== routine ? [SHADOWED] : []),
                ...(isPrivate ? [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCOLLECTED */ .zf] : []),
                ...aliased,
            ],
        };
    });
}
const isSetUp = ({ name, annotations }) => /^(setUp|setup|SetupTest)(Class|_\w+)?$/.test(name) ||
    annotations.some((annotation) => /^Before(Each|All|Class|Method)?$/.test(annotation.name));
/** The marks that a statement such as `pytestmark = …` or `#![cfg(…)]` puts on every test in its block. */
function marksOfStatement(tokens, { state }) {
    const [first, second, third] = tokens;
    if (state.language === 'rust' && first?.text === '#' && second?.text === '!')
        return (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .marksOf */ .Ok)({ name: third?.items[0]?.text ?? '', args: third?.items[1]?.items ?? [] });
    if (first?.text === '__test__' && third?.text === 'False')
        return [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCOLLECTED */ .zf];
    return first?.text === 'pytestmark' ? pytestMarks(tokens) : [];
}
/** Python can take a test back after it is defined: `del test_a`, `test_a.__test__ = False`. */
function markWithdrawn(tokens, { state }) {
    if (state.language !== 'python')
        return;
    const [, deleted, hidden] = /^del (\w+)$|^(\w+) \. __test__ = False$/.exec((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(tokens.slice(0, 6))) ?? [];
    const name = deleted ?? hidden;
    if (!name || !/^test/i.test(name))
        return;
    state.allowance -= state.units.length;
    if (state.allowance > 0)
        state.units.findLast((unit) => unit.name === name)?.marks.push(_model_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCOLLECTED */ .zf);
}
function pytestMarks(tokens) {
    const text = (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(tokens);
    if (text.includes('. skipif'))
        return [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .SOMETIMES */ .Ln];
    if (text.includes('. skip'))
        return [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .SKIPPED */ .$O];
    return text.includes('. xfail') ? [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .MAY_FAIL */ .VH] : [];
}
/** Rust projects often declare tests with a macro of their own: `case!(name, …);`. */
function declaredByMacro(tokens, position) {
    if (position.state.language !== 'rust' || position.unit.kind !== 'script' || !position.isTestCode)
        return undefined;
    const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
    if (name?.kind !== 'word' || comma?.text !== ',' || !/(^| )\w+ ! \(\)$/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(tokens.slice(-3))))
        return undefined;
    const assertions = body.some(_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlock */ .WH) ? [] : [(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .implied */ .TU)('equal', [...tokens.slice(-3, -2), name], body)];
    const marks = tokens[0]?.text === '#' ? [_model_js__WEBPACK_IMPORTED_MODULE_4__/* .SOMETIMES */ .Ln] : [];
    return { isSuite: false, name: name.text, line: name.line, marks, focused: false, tables: [], assertions, body };
}
/** The helper that a chain calls or passes on. */
function routineCalled({ links }, before, position) {
    const [first, second] = links;
    const link = second?.args &&
        !first?.args &&
        /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
        ? second
        : first;
    if (!link || before?.text === '.' || position.calls.length >= MAX_CALL_DEPTH)
        return undefined;
    // In a path such as `parser::Error`, `parser` is a module, even if a function has the same name.
    if (position.state.language === 'rust' && !link.args && second)
        return undefined;
    const candidates = (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .routinesOf */ .$D)(link.name.replace(/!$/, ''), position.scope) ?? [];
    const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
    // A name after `void` or `=` is not a call. It is usually there to quiet a linter.
    const isMention = !link.args && position.state.language !== 'ruby' && /^(void|=)$/.test(before?.text ?? '');
    return routine && !isMention && !position.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}
function enter({ routine, args }, position, isValue) {
    const scope = (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .scopeIn */ .uM)(position.scope);
    routine.parameters.forEach((name, at) => {
        const arg = args[at];
        const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
        if (given && name !== 't')
            (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .bind */ .oI)(name, given, position.scope, scope, true);
    });
    position.state.used.add(routine);
    const incidental = position.incidental ||
        (isValue && args.length > 0) ||
        (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && position.unit.words.length > 1);
    return { ...position, scope, file: routine.file, incidental, inCallback: true, calls: [...position.calls, routine] };
}
const waitsInGo = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .memoised */ .QC)(({ words }) => words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)));
const waitsInJs = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .memoised */ .QC)(({ words }) => words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)));
/** Whether the statement starts a goroutine that the test does not wait for. */
const isAbandoned = (tokens, { state, unit, calls }) => state.language === 'go' && calls.length === 0 && tokens[0]?.text === 'go' && unit.kind === 'test' && !waitsInGo(unit);
const IS_ASYNC = /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;
/** Why a JavaScript chain of calls cannot fail its test, or undefined if it can. */
function whyDead(chain, standsAlone, called, position) {
    if (position.state.language !== 'js')
        return undefined;
    const name = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .V)(chain);
    const alias = (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .valueOf */ .RP)(name, position.scope)?.tokens ?? [];
    if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(alias)))
        return 'is now skipped';
    const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
    if (handler && handler.length > 1 && !(0,_flow_js__WEBPACK_IMPORTED_MODULE_2__/* .reportsFailure */ .WT)(handler))
        return SWALLOWED;
    const isLate = IS_ASYNC.test(name) ||
        /\.then\b|^set(Timeout|Immediate)$/.test(name) ||
        called?.header.some((next) => next.text === 'async');
    if (!isLate || !standsAlone || position.unit.kind !== 'test')
        return undefined;
    return !IS_ASYNC.test(name) && waitsInJs(position.unit) ? undefined : 'is no longer awaited';
}


/***/ }),

/***/ 3388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ routinesOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Tn: () => (/* binding */ EXPECTED_NAME),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   l3: () => (/* binding */ reassignedIn),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   uM: () => (/* binding */ scopeIn)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6816);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4562);


/** Longer values are not copied into other values, or a few lines could double a value's size again and again. */
const MAX_COPIED = 60;
const scopeIn = (parent) => ({ routines: new Map(), values: new Map(), parent });
function valueOf(name, scope) {
    return scope && (scope.values.get(name) ?? valueOf(name, scope.parent));
}
function routinesOf(name, scope) {
    return scope && (scope.routines.get(name) ?? (scope.values.has(name) ? [] : routinesOf(name, scope.parent)));
}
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
    const isShort = (tokens) => tokens.length <= MAX_COPIED && (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tokens).length <= MAX_COPIED;
    const resolved = value.length === 1 || isShort(value) ? resolve(value, from) : value;
    const short = isShort(resolved);
    const isScalar = resolved.length === 1 && resolved[0]?.kind !== 'group' && (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .isConstant */ .VO)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(resolved));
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
    (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .flat */ .Ct)(tree).forEach((name, at, words) => {
        const isSet = /^(:?=|[+-]=|\+\+|--)$/.test(words[at + 1] ?? '') || words[at - 1] === '&';
        if (isSet && !EXPECTED_NAME.test(name))
            (once.has(name) ? again : once).add(name);
    });
    return again;
}
/** If the statement is an assignment, stores the value of each name in `scope`. */
function assign(statement, scope, language, reassigned) {
    const at = statement.findIndex((next) => /^(:?=|[+-]=|\+\+|--)$/.test(next.text));
    if (at < 1)
        return;
    const left = statement.slice(0, at).filter((next) => !DECLARES.test(next.text));
    const value = statement.slice(at + 1);
    if (left.some((next) => next.text === '.' || next.text === '('))
        return;
    const isTyped = left[1]?.text === ':' || language === 'go';
    const names = (language === 'java' ? [left.slice(-1)] : left[1]?.text === ':' ? [left] : (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(left)).map((part) => isTyped || part.length === 1 ? part[0] : undefined);
    const values = names.length > 1 ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(value) : [value];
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

/***/ 404:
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
const PUNCTUATION = /===|!==|\.\.\.|[=!<>:+-]=|=>|->|&&|\|\||::|\?\.|=~|\+\+|--|[^]/y;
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
    if (previous?.kind === 'punctuation')
        return !/^[)\]}<]$/.test(previous.text);
    if (previous?.kind !== 'word')
        return !previous;
    return language === 'ruby' ? text[at - 1] === ' ' && text[at + 1] !== ' ' : previous.text === 'return';
}
/** Splits code into tokens and drops comments. It never fails: an unknown character becomes punctuation. */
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
        const made = { kind, text: value, line, items: NO_ITEMS, start: at, end };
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
                push('punctuation', '[', at);
                for (const word of content.trim().split(/\s+/))
                    for (const made of [`"${word}"`, ','])
                        push(made === ',' ? 'punctuation' : 'string', made, at);
                push('punctuation', ']', next);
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
            push('punctuation', match(PUNCTUATION) ?? ' ');
    }
    return tokens;
}


/***/ }),

/***/ 4562:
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
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(404);

/** Deeper brackets stay flat, so that nothing that walks a tree can run out of stack. */
const MAX_DEPTH = 60;
const OPENER = { ')': '(', ']': '[', '}': '{' };
function nest(tokens) {
    const root = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('group', '', 0, []);
    const open = [root];
    for (const next of tokens) {
        const opener = next.kind === 'punctuation' ? OPENER[next.text] : undefined;
        if (opener) {
            const at = open.findLastIndex((group) => group.text === opener);
            if (at > 0)
                open.splice(at)[0].end = next.end;
        }
        else if (next.kind === 'punctuation' && '([{'.includes(next.text) && open.length < MAX_DEPTH) {
            const group = { ...next, kind: 'group', items: [], end: undefined };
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
        const insert = (text) => out.push((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .token */ .Sh)('punctuation', text, next.line));
        const previous = tokens[at - 1]?.text ?? '';
        const starts = next.indent !== undefined || /^[;=(]$/.test(previous);
        const goesOn = brackets > 0 || /^(,|&&|\|\||and|or)$/.test(previous);
        if (inHeader && !goesOn && (next.indent !== undefined || /^(;|then|do)$/.test(next.text))) {
            inHeader = false;
            insert('{');
            if (next.indent === undefined)
                return;
        }
        if (inHeader)
            brackets += /^[([]$/.test(next.text) ? 1 : /^[)\]]$/.test(next.text) ? -1 : 0;
        const isLabel = tokens[at + 1]?.text === ':';
        const isName = /^(\.|def)$/.test(previous);
        const word = next.kind === 'word' && !isName && !isLabel ? next.text : '';
        if (word === 'do' || word === 'end')
            return void insert(word === 'do' ? '{' : '}');
        if (/^(else|elsif|when|ensure)$/.test(word) || (word === 'rescue' && starts))
            insert('}');
        else if (!/^(def|begin|case)$/.test(word) && !(starts && /^(class|module|if|unless|while|until|for)$/.test(word)))
            return void out.push(next);
        out.push(next);
        const isEndless = word === 'def' && tokens[at + 2]?.text === '=' && tokens[at + 3]?.text !== '(';
        if (/^(else|begin|ensure)$/.test(word))
            insert('{');
        else if (!isEndless)
            [inHeader, brackets] = [true, 0];
    });
    return out;
}
/** Brackets become groups. Python's indented blocks and Ruby's `do … end` become `{` groups, as in other languages. */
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
/** Like `textOf`, but without the contents of strings and brackets, for matching the form of a statement. */
const shapeOf = (items) => items.map(({ kind, text }) => (kind === 'string' ? '""' : text + (CLOSER[text] ?? ''))).join(' ');


/***/ }),

/***/ 8024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CJ: () => (/* binding */ parseFile),
  wF: () => (/* binding */ sharedScope),
  $J: () => (/* binding */ unitsOf)
});

// EXTERNAL MODULE: ./src/guardian/files/kinds.ts
var kinds = __webpack_require__(7176);
// EXTERNAL MODULE: ./src/guardian/read/inline.ts
var inline = __webpack_require__(6567);
// EXTERNAL MODULE: ./src/guardian/read/matchers.ts
var matchers = __webpack_require__(2765);
// EXTERNAL MODULE: ./src/guardian/read/model.ts
var model = __webpack_require__(341);
// EXTERNAL MODULE: ./src/guardian/read/conditions.ts
var conditions = __webpack_require__(6816);
// EXTERNAL MODULE: ./src/guardian/read/scope.ts
var read_scope = __webpack_require__(3388);
// EXTERNAL MODULE: ./src/guardian/read/tree.ts
var read_tree = __webpack_require__(4562);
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
        /^(getClass|constructor|TypeOf)$/.test(subject.findLast((text) => /\w/.test(text)) ?? '');
    return relation === 'equal' && (asksType || /^expect \. any \(/.test(expected.slice(0, 4).join(' ')))
        ? 'type'
        : relation;
}
const isList = (words) => words.some((text) => /^[[({]$/.test(text)) && (0,conditions/* isConstant */.VO)(words);
/** `x in (1, 2)` says that x is one of two values. */
function asChoice(raw) {
    const { relation, negated, subject, expected } = raw;
    if (relation !== 'part' || negated || !isList((0,read_tree/* flat */.Ct)(subject)) || (0,conditions/* isConstant */.VO)((0,read_tree/* flat */.Ct)(expected)))
        return raw;
    const matcher = String((0,read_tree/* split */.lD)(subject[0]?.items ?? []).length);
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
    let subject = normalWords((0,read_tree/* flat */.Ct)(raw.relation === 'row' ? raw.subject : (0,read_scope/* resolve */.hd)(withoutCast(raw.subject), scope)));
    let expected = normalWords((0,read_tree/* flat */.Ct)((0,read_scope/* resolve */.hd)(raw.expected, scope)));
    // A list in a variable may have been filled or sorted since it was written.
    const mayDiffer = (words, [name, more]) => isList(words) && name?.kind === 'word' && !more && !read_scope/* EXPECTED_NAME */.Tn.test(name.text);
    if ((0,conditions/* isConstant */.VO)(expected) && mayDiffer(subject, raw.subject))
        subject = (0,read_tree/* flat */.Ct)(raw.subject);
    else if ((0,conditions/* isConstant */.VO)(subject) && mayDiffer(expected, raw.expected))
        expected = (0,read_tree/* flat */.Ct)(raw.expected);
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
    return {
        ...circumstances,
        raw: written,
        relation,
        negated,
        matcher,
        tolerance,
        subject,
        expected,
        key: keyOf([subject, expected]),
        written: keyOf([(0,read_tree/* flat */.Ct)(raw.subject), (0,read_tree/* flat */.Ct)(raw.expected)]),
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
        const isSkipped = /\bmarks = .*\b(skip|xfail)|\b[sS]kip : true/.test((0,read_tree/* flat */.Ct)(row).slice(-40).join(' '));
        const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : position.dead;
        addAssertions([(0,model/* implied */.TU)('row', row)], row[0]?.line ?? position.unit.line, { ...position, dead });
    }
}
function addUnit(facts, position) {
    const { suite, marks, focused, state } = position;
    const unit = {
        ...facts,
        suite,
        file: state.path,
        marks: [...marks],
        focused,
        isParent: false,
        unused: false,
        assertions: [],
    };
    state.allowance -= 10 + facts.words.length;
    state.units.push(unit);
    return unit;
}

// EXTERNAL MODULE: ./src/guardian/read/routines.ts
var routines = __webpack_require__(4411);
// EXTERNAL MODULE: ./src/guardian/read/tokens.ts
var tokens = __webpack_require__(404);
// EXTERNAL MODULE: ./src/guardian/read/assertions.ts
var read_assertions = __webpack_require__(3527);
// EXTERNAL MODULE: ./src/guardian/read/chain.ts
var read_chain = __webpack_require__(6189);
// EXTERNAL MODULE: ./src/guardian/read/declarations.ts
var declarations = __webpack_require__(8204);
// EXTERNAL MODULE: ./src/guardian/read/flow.ts
var flow = __webpack_require__(9002);
// EXTERNAL MODULE: ./src/guardian/read/rules.ts
var rules = __webpack_require__(375);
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
        return row.trim() ? [cells.map((cell) => (0,tokens/* token */.Sh)('string', cell, line + at))] : [];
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
            return (!before || BUILDS_LIST.test(before.text)) && (0,read_tree/* split */.lD)(next.items).length > 1;
        return next.text === '{';
    });
    if (list)
        return list.items.some((next) => next.text === 'for') ? undefined : (0,read_tree/* split */.lD)(list.items);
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
    return rows && { rows, isCut: CUTS.test(`${(0,read_tree/* textOf */.b6)(outline)} `) };
}

;// CONCATENATED MODULE: ./src/guardian/read/walk.ts













const UNREACHABLE = 'is no longer reached';
/** Reads a block's statements in order, and adds the tests and assertions that it finds to `outer.state`. */
function walk(items, outer, scope = (0,read_scope/* scopeIn */.uM)(outer.scope)) {
    const position = { ...outer, scope };
    const { language, bases } = position.state;
    if ((position.state.allowance -= items.length + 5) < 0)
        return;
    const statements = (0,read_tree/* statementsOf */.GX)(items, language);
    position.marks = [...position.marks, ...statements.flatMap((tokens) => (0,rules/* marksOfStatement */.VY)(tokens, position))];
    for (const { tokens, routine, marks } of (0,rules/* hoist */.MT)(statements, position)) {
        if (!routine) {
            statement(language === 'ruby' ? (0,flow/* withRescueInside */.K4)(tokens) : tokens, position);
            continue;
        }
        const isInTest = position.unit.kind !== 'script';
        const declaration = (0,declarations/* declaredBy */.Ol)(routine, { language, bases, container: position.container, isInTest });
        const isTestCode = position.isTestCode ||
            routine.annotations.some(({ args }) => /\btest\b/.test((0,read_tree/* textOf */.b6)(args))) ||
            /^tests?$/.test(routine.name);
        const dead = routine.tail[0]?.text === 'rescue' && !(0,flow/* reportsFailure */.WT)(routine.tail) ? rules/* SWALLOWED */.nL : position.dead;
        if (declaration?.isSuite)
            declare(declaration, { ...position, container: routine, isTestCode });
        else if (declaration)
            declare(declaration, { ...position, marks: [...position.marks, ...marks] }, dead);
        // The test does not call such a function itself, but a decorator or a framework does.
        else if (position.unit.kind === 'test' && (routine.annotations.length > 0 || language === 'java'))
            walk(routine.body, { ...position, inCallback: true });
        else if ((0,rules/* isSetUp */.oE)(routine) && position.unit.kind === 'script')
            walk(routine.body, position);
        else if (position.isTestCode && position.calls.length === 0 && position.unit.kind === 'script')
            position.state.helpers.set(routine, position);
    }
}
function declare(declaration, outer, dead = outer.dead) {
    const { isSuite, name, line, body } = declaration;
    const around = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [model/* SOMETIMES */.Ln] : [];
    if (declaration.tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
        around.push(model/* SKIPPED */.$O);
    const position = {
        ...outer,
        marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
        focused: outer.focused || declaration.focused,
        tables: [...outer.tables, ...declaration.tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
        suite: `${outer.suite} ${name}`,
        titles: [...outer.titles, declaration.title ?? [(0,tokens/* token */.Sh)('string', `"${name}"`, line)]],
        dead: dead === outer.dead ? undefined : dead,
        conditional: false,
        inCallback: false,
    };
    if (!isSuite) {
        outer.unit.isParent = true;
        position.isTestCode = true;
        const { titles } = position;
        position.unit = addUnit({ kind: 'test', name, line, words: (0,read_tree/* flat */.Ct)(body), body, titles }, { ...position, suite: outer.suite });
        for (const table of position.tables)
            addRows(table, position);
        addAssertions(declaration.assertions, line, position);
        position.tables = [];
    }
    const last = body.at(-1);
    const { language } = position.state;
    const isWrapped = (0,read_tree/* isBlock */.WH)(last) &&
        (language === 'js' ||
            (language === 'ruby' && body.length === 1) ||
            (language === 'go' && body[0]?.text === 'func'));
    walk(isWrapped ? last.items : body, position);
}
/** Reads one statement. It may change `position` for those that follow, as a `return` makes them unreachable. */
function statement(tokens, position) {
    const { language } = position.state;
    const clauses = (0,flow/* clausesOf */.IN)(tokens, language);
    const [first] = tokens;
    if (!first)
        return;
    const macro = (0,rules/* declaredByMacro */.co)(tokens, position);
    if (macro)
        declare(macro, position);
    else if (clauses)
        compound(clauses, first.line, position);
    else if (first.text === 'assert' && (language === 'python' || language === 'java')) {
        const [condition = []] = (0,read_tree/* split */.lD)(tokens.slice(1), language === 'java' ? /^:$/ : /^,$/);
        addCondition(condition, false, first.line, position);
    }
    else if (language === 'ruby' &&
        tokens.some((next, at) => next.text === 'should' && tokens[at + 1]?.text === '==')) {
        const at = tokens.findIndex((next) => next.text === 'should');
        addAssertions([(0,matchers/* assertionOf */.a5)('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], first.line, position);
    }
    else {
        const chain = (0,read_chain/* chainAt */.$)(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0, language);
        const skip = (0,declarations/* skipOf */.j)(chain, language, position.unit.words);
        if (skip)
            skipRest(position.conditional ? model/* SOMETIMES */.Ln : skip, position);
        const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
        const inner = (0,rules/* isAbandoned */.zI)(tokens, position) ? { ...position, dead: 'is no longer awaited' } : position;
        expression(tokens, inner, isAssignment);
        (0,read_scope/* assign */.kp)(tokens, position.scope, language, position.state.reassigned);
        (0,rules/* markWithdrawn */.ui)(tokens, position);
        if ((0,flow/* hidesPanics */.eH)(tokens))
            position.dead ??= rules/* SWALLOWED */.nL;
        const exits = (0,flow/* exitsWithSuccess */.ps)(tokens) && position.isTestCode;
        if (exits && !position.inCallback && !position.conditional && position.unit.kind !== 'helper')
            position.state.exit = first.line;
        // A Python test that yields is a generator, which is never started.
        const yields = language === 'python' && first.text === 'yield' && position.unit.kind === 'test' && !position.inCallback;
        if (exits || yields || (0,flow/* leaves */.FQ)(tokens))
            position.dead ??= UNREACHABLE;
    }
}
function addCondition(condition, negated, line, position) {
    const { language } = position.state;
    const assertions = (0,conditions/* assertionsOfCondition */.aV)(condition, negated, language).flatMap((raw) => (0,conditions/* unwrap */.oA)(raw, language));
    addAssertions(assertions.map((raw) => ({ ...raw, condition })), line, position);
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
    const { language } = position.state;
    const handlers = clauses.filter(flow/* isHandler */.dj);
    const isExhaustive = clauses.at(-1)?.keyword === 'else' &&
        clauses.every(({ body }) => (0,flow/* reportsFailure */.WT)(body) || (0,flow/* failsOutright */.sF)(body, language));
    let isDecided = false;
    for (const clause of clauses) {
        const { keyword, header, body } = clause;
        const inner = { ...position, scope: (0,read_scope/* scopeIn */.uM)(position.scope) };
        if (/^(if|elif|unless|while|else)$/.test(keyword)) {
            const parts = (0,read_tree/* split */.lD)(header, /^;$/);
            const condition = parts.pop() ?? [];
            for (const part of parts)
                statement(part, inner);
            expression(condition, inner, true);
            const value = (0,conditions/* truthOf */.D)((0,read_scope/* resolve */.hd)(condition, inner.scope));
            const isMain = /__name__ ==|require \. main|import \. meta \. (vitest|main)|__FILE__/.test((0,read_tree/* textOf */.b6)(condition));
            const holds = value === undefined ? undefined : value !== (keyword === 'unless');
            const truth = isDecided ? false : isMain || holds;
            inner.isTestCode ||= (0,read_tree/* textOf */.b6)(condition).includes('import . meta . vitest');
            if (truth === false)
                inner.dead ??= UNREACHABLE;
            isDecided ||= truth === true;
            if (keyword !== 'while' && (0,flow/* failsOutright */.sF)(body, language)) {
                const [tested, negated] = keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
                addCondition(tested, negated, header[0]?.line ?? line, inner);
                continue;
            }
            inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
            if (truth !== false && keyword !== 'while' && (0,flow/* leavesQuietly */.kJ)(body, language)) {
                if (truth)
                    position.dead ??= UNREACHABLE;
                else
                    position.conditional = true;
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
            const expectsThrow = handlers.length > 0 && (0,flow/* failsOutright */.sF)(body, language, true);
            const thrown = language === 'js' ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
            const tried = (0,read_tree/* statementsOf */.GX)(body, language).slice(0, -1);
            if (expectsThrow)
                addAssertions([(0,matchers/* assertionOf */.a5)('throws', tried.flat(), [thrown], false)], line, position);
            else if ((0,flow/* hidesFailure */.MJ)(clauses, language))
                inner.dead ??= rules/* SWALLOWED */.nL;
            const ended = (tokens) => [
                ...tokens,
                { ...tokens[0], kind: 'punctuation', text: ';' },
            ];
            walk(expectsThrow ? tried.flatMap(ended) : body, inner, position.scope);
        }
        else {
            if (keyword === 'with')
                expression(header, position, false);
            if ((0,flow/* suppressesFailure */.gb)(header))
                inner.dead ??= rules/* SWALLOWED */.nL;
            inner.conditional ||= (0,flow/* isHandler */.dj)(clause) && !(0,flow/* mustRun */.Pv)(clause, clauses, language);
            if (!(0,flow/* isHandler */.dj)(clause) || !(0,flow/* failsOutright */.sF)(body, language))
                walk(body, inner, position.scope);
        }
    }
}
function loop(over, position, walkBody) {
    const table = tableOf(over, position.scope);
    const { assertions } = position.unit;
    const before = assertions.length;
    const isEmpty = /^(\[ \]|\( \)|range \( 0 \)|0 \. \. 0|0)$/.test((0,read_tree/* textOf */.b6)(over.slice(0, 5)));
    const tables = table ? [...position.tables, table] : position.tables;
    walkBody({ ...position, tables, dead: isEmpty ? UNREACHABLE : position.dead });
    if (table && assertions.slice(before).some(({ incidental }) => !incidental))
        addRows(table, position);
}
function expression(tokens, position, isValue) {
    const { language } = position.state;
    for (let at = 0; at < tokens.length && position.state.allowance-- > 0;) {
        const chain = (0,read_chain/* chainAt */.$)(tokens, at, language);
        if (chain.tokens[0]?.kind !== 'punctuation' || chain.tokens.length > 1)
            follow(chain, tokens[at - 1], position, isValue);
        at += chain.tokens.length;
    }
}
function inside(tokens, position) {
    for (const next of tokens) {
        if ((0,read_tree/* isBlock */.WH)(next))
            walk(next.items, { ...position, inCallback: true });
        else if (next.items.length > 0)
            expression(next.items, position, true);
    }
}
function follow(chain, before, outer, isValue) {
    const { language } = outer.state;
    const { links, tokens } = chain;
    const line = tokens[0]?.line ?? 0;
    const declaration = outer.isTestCode ? (0,declarations/* declaredByCall */.oK)(chain, language) : undefined;
    if (declaration) {
        declare(declaration, outer);
        return;
    }
    const called = outer.isTestCode ? (0,rules/* routineCalled */.ES)(chain, before, outer) : undefined;
    const position = {
        ...outer,
        dead: outer.dead ?? (0,rules/* whyDead */.NB)(chain, before === undefined && !isValue, called?.routine, outer),
    };
    const count = position.unit.assertions.length;
    if (called)
        walk(called.routine.body, (0,rules/* enter */.Ve)(called, position, isValue));
    // A helper that reports failure in a way we do not read counts as one assertion.
    const isRead = called && (position.unit.assertions.length > count || !(0,flow/* reportsFailure */.WT)(called.routine.body));
    const assertions = isRead ? [] : (0,read_assertions/* assertionsOfChain */.W)(chain, language);
    addAssertions(assertions, line, position);
    const incidental = position.incidental || language !== 'go';
    if ((0,read_assertions/* isFailure */.N)(chain))
        addAssertions([(0,matchers/* assertionOf */.a5)('fail', [], [], false)], line, { ...position, incidental });
    const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
    const caught = (0,read_chain/* nameOf */.V)(chain).endsWith('catch_unwind') || (called && (0,flow/* hidesCallback */.B6)(called.routine, language))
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
            for (const items of (0,read_tree/* isBlock */.WH)(next) ? [next.items] : (0,read_tree/* split */.lD)(next.items)) {
                const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
                inside([{ ...next, items }], isHidden ? { ...position, dead: position.dead ?? rules/* SWALLOWED */.nL } : position);
            }
    }
}

;// CONCATENATED MODULE: ./src/guardian/read/units.ts










const ALLOWANCE = 3_000_000;
const parseFile = (path, text, language) => ({
    path,
    language,
    text: (0,tokens/* clean */.uH)(text),
    tree: (0,read_tree/* parse */.qg)(text, language),
});
/** The functions of all changed test files, for a helper that is called from another file or class. */
function sharedScope(files) {
    const scope = (0,read_scope/* scopeIn */.uM)();
    const gather = (items, file) => {
        for (const tokens of (0,read_tree/* statementsOf */.GX)(items, file.language)) {
            const routine = (0,routines/* routineOf */.S)(tokens, file.language, file.path);
            if (routine?.kind === 'container')
                gather(routine.body, file);
            else if (routine)
                scope.routines.set(routine.name, [routine]);
        }
    };
    for (const file of files)
        if ((0,kinds/* kindOf */.I)(file.path) === 'test')
            gather(file.tree, file);
    return scope;
}
function readDoctests({ text, language }, position) {
    for (const { code, output, line, skipped } of (0,inline/* doctestsOf */.rS)(text, language)) {
        const tree = (0,read_tree/* parse */.qg)(code, language);
        const onLine = { ...position, isTestCode: true, marks: skipped ? [model/* SKIPPED */.$O] : [], suite: 'doctest' };
        if (language === 'python' && !output)
            continue;
        const name = code.split('\n').find((row) => row.includes('assert')) ?? code;
        const unit = addUnit({ kind: 'test', name: name.trim(), line, words: (0,read_tree/* flat */.Ct)(tree) }, onLine);
        const expected = [(0,tokens/* token */.Sh)('string', `"${output.trim()}"`, line)];
        if (output)
            addAssertions([(0,model/* implied */.TU)('equal', tree, expected)], line, { ...onLine, unit });
        else {
            walk(tree, { ...onLine, unit });
            for (const assertion of unit.assertions)
                assertion.line += line;
        }
    }
}
/** A Go example runs only if it has an `// Output:` comment. */
function readExamples({ text }, position) {
    const examples = new Map(position.state.units.map((unit) => [unit.name, unit]));
    for (const part of text.split(/^func (?=Example)/m).slice(1)) {
        const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
        const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
        if (!unit || output === undefined)
            continue;
        const expected = [(0,tokens/* token */.Sh)('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
        addAssertions([(0,model/* implied */.TU)('equal', (0,matchers/* word */.Vm)('output'), expected)], unit.line, { ...position, unit });
    }
}
/** The tests and helpers of a file, or undefined if it is too much work to read. */
function unitsOf(file, shared, isTestCode) {
    const { path, language, text, tree } = file;
    const bases = [...text.matchAll(/^[ \t]*class \w+ ?[(<]([^)\n]{1,200})|\bextends (\w+)/gm)].flatMap((found) => (found[1] ?? found[2])?.match(/\w+/g) ?? []);
    const state = {
        language,
        path,
        units: [],
        bases: new Set(bases),
        reassigned: (0,read_scope/* reassignedIn */.l3)(tree),
        helpers: new Map(),
        used: new Set(),
        skips: [],
        allowance: ALLOWANCE,
    };
    const start = {
        state,
        scope: (0,read_scope/* scopeIn */.uM)(shared),
        file: path,
        suite: '',
        titles: [],
        isTestCode,
        marks: [],
        focused: false,
        tables: [],
        conditional: false,
        incidental: false,
        inCallback: false,
        calls: [],
    };
    const position = { ...start, unit: addUnit({ kind: 'script', name: path, line: 1, words: [] }, start) };
    if (isTestCode || language !== 'python')
        walk(tree, position);
    const used = new Set(state.used);
    for (const [routine, around] of state.helpers) {
        const unit = addUnit({ kind: 'helper', name: routine.name, line: routine.line, words: (0,read_tree/* flat */.Ct)(routine.body) }, around);
        unit.unused = !used.has(routine) && !(language === 'js' && routine.header[0]?.text === 'export');
        // Tests declared inside a helper were already added where it is called, so those from this walk are dropped.
        const count = state.units.length;
        const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
        walk(routine.body, { ...around, unit, marks, calls: [routine] });
        if (used.has(routine))
            state.units.length = count;
    }
    readDoctests(file, position);
    if (language === 'go')
        readExamples(file, position);
    for (const unit of state.units.filter(({ kind }) => kind === 'test')) {
        for (const { suite, mark } of state.skips.slice(0, 50))
            if (unit.suite.startsWith(suite))
                unit.marks.push(mark);
        if (state.exit)
            unit.marks.push({ reason: `is cut off by the exit on line ${state.exit}`, always: true });
    }
    return state.allowance < 0 ? undefined : state.units;
}


/***/ }),

/***/ 1361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lw: () => (/* binding */ workingCopy),
/* harmony export */   vj: () => (/* binding */ commitNamed),
/* harmony export */   yJ: () => (/* binding */ inRepository)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(300);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3073);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5423);




const ask = (...args) => 
// Without this variable, `git status` would refresh the user's index.
(0,_git_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(args, process.cwd(), { ...(0,_git_run_js__WEBPACK_IMPORTED_MODULE_2__/* .hostEnv */ .y1)(process.env), GIT_OPTIONAL_LOCKS: '0' }).then((output) => output.toString().trim(), () => undefined);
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
    return (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .inFreshFolder */ .K)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), async (folder, waitFor) => {
        const repository = await _git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .Repository */ .L.create({ folder, env: process.env, identity, checkout: root });
        return job({ root, folder, repository, ask, waitFor });
    });
}
/** The commit that a name means to the user, made readable in our own repository. */
async function commitNamed(local, name) {
    const commit = await local.ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
    if (!commit)
        throw new Error(`There is no commit ${JSON.stringify(name)} in this repository.`);
    if (!(await local.repository.has(commit))) {
        const { Remote } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(761)]).then(__webpack_require__.bind(__webpack_require__, 9761));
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
/* harmony import */ var _git_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4831);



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
        await (0,_git_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(folder);
    }
}


/***/ })

};
