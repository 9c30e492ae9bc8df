/** The terms of a text as hashes, and how often each occurs. Typed arrays let thousands of files stay in memory. */
export interface Bag {
  terms: Int32Array;
  counts: Uint16Array;
  length: number;
}

const [UNKNOWN, OTHER, JOINER, SPACE, DIGIT, UPPER, LOWER, SYLLABLE] = [0, 1, 2, 3, 4, 5, 6, 7];
const KINDS = [
  [SYLLABLE, /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}ー]/u],
  [UPPER, /\p{Lu}/u],
  [LOWER, /[\p{L}\p{M}]/u],
  [DIGIT, /\p{N}/u],
  [JOINER, /[_-]/],
  [SPACE, /[^\S\r\n]/],
] as const;

const kinds = new Uint8Array(0x10000);
const lowered = new Uint16Array(0x10000);

function kindOf(code: number): number {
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
export function bagOf(raw: string, prose = false): Bag {
  const text = raw.normalize();
  const counts = new Map<number, number>();
  const kindAt = (at: number): number => (at < text.length ? kindOf(text.charCodeAt(at)) : OTHER);
  const add = (term: number): unknown => counts.set(term, (counts.get(term) ?? 0) + 1);
  let length = 0;
  let before = 0;
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const kind = kindAt(start);
    if (kind < DIGIT) {
      if (kind === OTHER || (kind === SPACE && !prose)) before = 0;
      continue;
    }
    length++;
    if (kind === SYLLABLE) {
      if (kindAt(end) === SYLLABLE) add(hash(text, start, end + 1, 0));
      else if (start === 0 || kindAt(start - 1) !== SYLLABLE) add(hash(text, start, end, 0));
      before = 0;
      continue;
    }
    if (kind === UPPER && kindAt(end) === LOWER) while (kindAt(end) === LOWER) end++;
    // The last capital of `HTTPServer` starts the next word.
    else while (kindAt(end) === kind && !(kind === UPPER && kindAt(end + 1) === LOWER)) end++;
    const cut = kind === DIGIT ? end : stemEnd(text, start, end);
    if (end - start > 1) add(hash(text, start, cut, 0));
    if (before) add(hash(text, start, cut, before));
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

const letter = (text: string, at: number): number => lowered[text.charCodeAt(at)] ?? 0;

/** FNV-1a in 30 bits. Going on from one word's hash gives the hash of both written together. */
function hash(text: string, start: number, end: number, seed: number): number {
  let value = seed;
  for (let at = start; at < end; at++) value = Math.imul(value ^ letter(text, at), 0x01000193);
  return value & 0x3fffffff;
}

const [D, E, G, I, N, O, R, S, Y] = Buffer.from('deginorsy');

/** English loses its common endings. Other alphabets keep five letters, which drops most inflections. */
function stemEnd(text: string, start: number, wordEnd: number): number {
  if (letter(text, start) > 0x2ff) return Math.min(wordEnd, start + 5);
  let end = wordEnd;
  const last = (back: number): number => (end - back - start >= 3 ? letter(text, end - back) : 0);
  if (last(1) === S && last(2) !== S) end--;
  if (last(3) === I && ((last(2) === N && last(1) === G) || (last(2) === O && last(1) === N))) end -= 3;
  else if (last(2) === E && (last(1) === D || last(1) === R)) end -= 2;
  else if (last(1) === E) end--;
  if (last(1) === Y || last(1) === I || last(1) === letter(text, end - 2)) end--;
  return end;
}
