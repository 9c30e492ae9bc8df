/** A text's terms as hashes, each followed by its count. A typed array lets thousands of files stay in memory. */
export interface Bag {
  pairs: Int32Array;
  words: number;
}

/** Only this many characters of a text are read. */
export const MOST_CHARACTERS = 200_000;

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
] as const;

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

const kindAt = (at: number): number => kindOf[codes[at] ?? 0] ?? 0;
const letterAt = (at: number): number => lowerOf[codes[at] ?? 0] ?? 0;
for (let code = 0; code < 128; code++) classify(code);

/**
 * Counts each word's stem, and each two neighbours in an identifier as one more word, so that `hostName`, `HOST_NAME`
 * and `hostname` share a term. In `prose`, neighbours across a space count too. Scripts that write no spaces, or glue
 * particles on, are taken as overlapping pairs of characters.
 */
export function bagOf(text: string, prose = false): Bag {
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

export const termsOf = (prose: string): number[] => [...bagOf(prose, true).pairs].filter((_, at) => at % 2 === 0);

function load(text: string): number {
  const head = text.slice(0, MOST_CHARACTERS);
  const isAscii = Buffer.byteLength(head) === head.length;
  const length = bytes.write(isAscii ? head : head.normalize(), 0, 2 * MOST_CHARACTERS, 'utf16le') / 2;
  if (!isAscii) for (let at = 0; at < length; at++) if (kindAt(at) === 0) classify(codes[at] ?? 0);
  codes[length] = 0;
  return length;
}

function classify(code: number): void {
  const character = String.fromCharCode(code);
  lowerOf[code] = character.toUpperCase().toLowerCase().charCodeAt(0);
  kindOf[code] = KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
}

function scan(length: number, prose: boolean): number {
  let words = 0;
  let before = 0;
  for (let start = 0, end = 1; start < length; start = end++) {
    const kind = kindAt(start);
    if (kind < DIGIT) {
      if (kind === OTHER || (kind === SPACE && !prose)) before = 0;
      continue;
    }
    words++;
    if (kind === SYLLABLE) {
      if (kindAt(end) === SYLLABLE) count(hash(start, end + 1, 0));
      else if (start === 0 || kindAt(start - 1) !== SYLLABLE) count(hash(start, end, 0));
      before = 0;
      continue;
    }
    const rest = kind === UPPER && kindAt(end) === LOWER ? LOWER : kind;
    while (kindAt(end) === rest) end++;
    // The last capital of `HTTPServer` starts the next word.
    if (rest === UPPER && kindAt(end) === LOWER) end--;
    const cut = kind === DIGIT ? end : stemEnd(start, end);
    const stem = hash(start, cut, 0);
    if (end - start > 1) count(stem);
    if (before) count(hash(start, cut, before));
    before = hash(cut, end, stem);
  }
  return words;
}

function count(term: number): void {
  let slot = (term >> 10) & mask;
  while (table[slot + 1] !== 0 && table[slot] !== term) slot = (slot + 2) & mask;
  if (table[slot + 1] === 0) slots[used++] = slot;
  table[slot] = term;
  table[slot + 1] = (table[slot + 1] ?? 0) + 1;
}

/** A 30-bit hash like FNV-1a. With one word's hash as `seed`, it gives the hash of both words written together. */
function hash(start: number, end: number, seed: number): number {
  let value = seed;
  for (let at = start; at < end; at++) value = Math.imul(value ^ letterAt(at), 0x2c9277b5);
  return value & 0x3fffffff;
}

const [D, E, G, I, N, O, R, S, Y] = Buffer.from('deginorsy');

/**
 * Where a word's stem ends. Latin script drops common English endings; other alphabets keep their first five letters.
 */
function stemEnd(start: number, wordEnd: number): number {
  if (letterAt(start) > 0x2ff) return Math.min(wordEnd, start + 5);
  let end = wordEnd;
  if (end - start > 3 && letterAt(end - 1) === S && letterAt(end - 2) !== S) end--;
  if (end - start <= 3) return end;
  const last = letterAt(end - 1);
  const second = letterAt(end - 2);
  const isIngOrIon = letterAt(end - 3) === I && ((second === N && last === G) || (second === O && last === N));
  if (end - start > 5 && isIngOrIon) end -= 3;
  else if (end - start > 4 && second === E && (last === D || last === R)) end -= 2;
  else if (last === E) end--;
  const left = letterAt(end - 1);
  return end - start > 3 && (left === Y || left === I || left === letterAt(end - 2)) ? end - 1 : end;
}
