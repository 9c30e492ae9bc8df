// What is hidden of a value that the config lets into the sandbox. docs/security.md states the rule.
import { inBase64, loginsIn, type SecretMatch } from './secrets.js';

/** A part of a value that is hidden wherever it appears alone. */
export interface Piece {
  text: string;
  /** It is short, and so is hidden only where it is not a part of a longer word. */
  asWord: boolean;
  /** It reads like a name or a number, and nothing says that it is a password. */
  mayBeSetting: boolean;
}

const SHORTEST = 4;
const COMMON =
  /^(true|false|none|null|auto|always|never|enabled|disabled|default|test|testing|development|prod|production|stage|staging|local|release|debug|trace|info|warn|warning|error|silent|verbose|main|master|latest|stable|linux|utf-?8|json|https?|localhost|127\.0\.0\.1|0\.0\.0\.0|root|postgres|mysql|redis|sqlite)$/i;
const WORDS = /^(\p{L}+|\d+)([-_./](\p{L}+|\d+))*$/u;
const SECRET_NAME = /TOKEN|SECRET|PASS|PWD|CREDENTIAL|(^|_)(KEY|PIN|PW)$/i;
const SECRET_FIELD =
  /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|sig)["']?\s*[=:]\s*("(?:[^"\\]|\\.)*"|[^\s;&,"']+)/gi;
/** The first and the last line of a key are the same in all keys. */
const FRAME = /^-----[A-Z\d ]+-----$|^[^\p{L}\p{N}]*$/u;

/** The value, each of its lines, and the passwords in it: those of addresses, connection strings and JSON. */
export function piecesOf(name: string, value: string): Piece[] {
  const fields = Array.from(value.matchAll(SECRET_FIELD), ([, field = '']) => field.replace(/^"|"$/g, ''));
  const linesOf = (text: string): string[] => text.split(/[\r\n]|\\[rn]/).filter((line) => !FRAME.test(line.trim()));
  const pieces = (texts: string[], isSecret: boolean): Piece[] =>
    texts
      .flatMap((text) => [text, ...linesOf(text)])
      .map((text) => text.trim())
      .filter((text) => text.length >= SHORTEST && !COMMON.test(text))
      .map((text) => {
        const isWords = WORDS.test(text);
        return { text, asWord: text.length < (isWords ? 8 : 6), mayBeSetting: isWords && !isSecret };
      });
  return [...pieces([value], SECRET_NAME.test(name)), ...pieces([...loginsIn(value), ...fields], true)];
}

const SHORTEST_END = 6;
const LONGEST_END = 128;
/** What pytest, Chai and unittest put in place of the part of a long text that they leave out. */
const GAP = /\.{3}|…|\[\d+ chars]/g;

/** Finds the start of a value before such a gap, and its end after one. */
export function findEnds(value: string, text: string): SecretMatch[] {
  const [first, last] = [value.slice(0, SHORTEST_END), value.slice(-SHORTEST_END)];
  if (value.length <= SHORTEST_END || !(text.includes(first) || text.includes(last))) return [];
  return [...text.matchAll(GAP)].flatMap(({ 0: gap, index: from }) => {
    const to = from + gap.length;
    const found: SecretMatch[] = [];
    for (let size = SHORTEST_END; size <= Math.min(value.length, LONGEST_END); size++) {
      if (text.endsWith(value.slice(0, size), from))
        found.push({ start: from - size, end: from, kind: 'known secret' });
      if (text.startsWith(value.slice(-size), to)) found.push({ start: to, end: to + size, kind: 'known secret' });
    }
    return found;
  });
}

const FRAGMENT = 16;
const CODE = /[\w+/=-]{16,}/g;
const looksRandom = (code: string): boolean => /[a-z]\d+[a-z]+\d/i.test(code) || /([a-z]+[A-Z]+){4}/.test(code);

/** Finds what is left of a long key after a test runner, or anything else in the sandbox, has cut or wrapped it. */
export class Fragments {
  private readonly known = new Set<string>();

  add(value: string): void {
    if (value.length <= FRAGMENT) return;
    for (const code of [...(value.match(CODE) ?? []).filter(looksRandom), ...inBase64(value)])
      for (let at = 0; at + FRAGMENT <= code.length; at++) this.known.add(code.slice(at, at + FRAGMENT));
  }

  findIn(text: string): SecretMatch[] {
    const found: SecretMatch[] = [];
    for (const { 0: code, index } of this.known.size > 0 ? text.matchAll(CODE) : [])
      for (let at = 0; at + FRAGMENT <= code.length; at++)
        if (this.known.has(code.slice(at, at + FRAGMENT)))
          found.push({ start: index + at, end: index + at + FRAGMENT, kind: 'known secret' });
    return found;
  }
}
