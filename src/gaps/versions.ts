// The two versions of each changed file, and what in them is really new.
import type { Node } from 'web-tree-sitter';
import { rowsOf, type Hunk, type Lines } from '../change/lines.js';
import { renamedIn } from '../change/renamed.js';
import type { Language } from '../languages/language.js';
import { squeezed, statementsIn } from './nodes.js';

/** The texts are `clean`. */
export interface Versions {
  path: string;
  language: Language;
  before: string;
  after: string;
  hunks: Hunk[];
}

/** What the change as a whole tells of a piece of code. */
export interface Context {
  /** It was not just moved, laid out anew, or made to follow a rename. */
  isNew: (code: string) => boolean;
  /** As `isNew`, for whole lines. One that is an old one cut short is new. */
  isNewLine: (lines: string) => boolean;
  /** It is an old line that only hands more names to a call. */
  onlyPassesMore: (line: string) => boolean;
  /** It was not just moved. */
  isGone: (code: string) => boolean;
  /** How many more checks the change removes than it adds. */
  lostChecks: number;
}

const REFUSES =
  /\b(throw|raise|panic|abort|bail|reject)\b|\bErr(or)?[A-Z(]|\berrors\.New|\bErrorf\(|\b4\d\d\b|\breturn (false|False)\b/;
/** A statement that ends its function with an error. */
export const RAISES = /^(throw|raise|panic|bail)\b|^return\b.*(\bErr[A-Z(]|\berrors\.New|Errorf?\()|^Err\(/;
export const raises = (body: Node): boolean => RAISES.test(statementsIn(body).at(-1)?.text ?? '');
export const VALIDATES =
  /^(await )?([\w.@]+\.)?_?(validate|check|assert|verify|ensure|require[A-Z_]|authori[sz]e|authenticate)\w*!?[( ]/i;

/** How often a text refuses something. */
export const refusalsIn = (text: string): number =>
  text.split('\n').filter((line) => REFUSES.test(line) || VALIDATES.test(line.trim())).length;

/** A file that is deleted has no text `after`. */
export function contextOf(files: readonly Versions[]): Context {
  const linesOf = (text: 'before' | 'after', side: 'old' | 'now'): string[] =>
    files.flatMap((file) => {
      const lines = file[text].split('\n');
      return file.hunks.flatMap((hunk) => lines.slice(hunk[side][0] - 1, hunk[side][1]));
    });
  const [removed, added] = [linesOf('before', 'old'), linesOf('after', 'now')];
  const renamed = renamedIn(
    files.map((file) => ({ path: file.path, before: file.before || undefined, after: file.after || undefined })),
  );
  // Words stay apart, so that `a > 1` is not found in `a > 10`.
  const plain = (code: string): string =>
    squeezed(code.replace(/ as \w+|[,{}]/g, ' ').replace(/[\w$]+/g, (word) => `\0${renamed.has(word) ? '' : word}\0`));
  const [old, now] = [removed.map(plain), added.map(plain).join('')];
  const joined = old.join('');
  let length = 0;
  const ends = old.map((line) => (length += line.length));
  const withoutLaterNames = (line: string): string => squeezed(line.replace(/, *[a-z_][\w.]*(?=[,)])/gi, ''));
  const commasIn = new Map(removed.map((line) => [withoutLaterNames(line), line.split(',').length]));
  return {
    onlyPassesMore: (line) => line.split(',').length > (commasIn.get(withoutLaterNames(line)) ?? Infinity),
    isNew: (code) => !joined.includes(plain(code)),
    isNewLine(lines) {
      const text = plain(lines);
      return !ends.some((end) => joined.endsWith(text, end));
    },
    isGone: (code) => !now.includes(plain(code)),
    lostChecks: refusalsIn(removed.join('\n')) - refusalsIn(added.join('\n')),
  };
}

/** Of an `if`, that word. Of another statement, all before its first bracket. */
const startOf = (code: string): string => /^(if|elif|unless)\b|^[^(\n]*/.exec(code.trim())?.[0] ?? '';

/** Tells whether a statement takes the place of one that starts alike, in a hunk that gains no more of them. */
export function editsIn({ before, after, hunks }: Versions): (statement: string, line: number) => boolean {
  const [olds = [], nows = []] = [before, after].map((text) => text.split('\n').map(startOf));
  return (statement, line) => {
    const hunk = hunks.find(({ now }) => now[1] >= line);
    const start = startOf(statement);
    const countIn = (starts: string[], rows: Lines): number =>
      rowsOf(rows).filter((row) => starts[row - 1] === start).length;
    return hunk !== undefined && countIn(olds, hunk.old) >= Math.max(1, countIn(nows, hunk.now));
  };
}

/** How many lines a change adds or removes in those of these files that stay. */
export const sizeOf = (files: readonly Versions[]): number =>
  files
    .filter(({ after }) => after)
    .flatMap(({ hunks }) => hunks)
    .reduce((sum, { old, now }) => sum + Math.max(rowsOf(old).length, rowsOf(now).length), 0);
