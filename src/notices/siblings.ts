// Code that a change corrects in one place, and leaves as it was in another.
import { rowsOf, type Lines } from '../change/lines.js';
import { bagOf, groupBy } from '../change/lists.js';
import { likeness, pairsOf } from '../source/likeness.js';
import { quoted } from '../source/quoted.js';
import {
  covers,
  definitionAt,
  textsOf,
  withInnerWords,
  wordsIn,
  type Code,
  type Definition,
  type Word,
} from './code.js';
import { isProduct, touches, type EditedCode, type Head, type Notice } from './diff.js';

/** A larger change is a rework, in which like lines go different ways on purpose. */
const MOST_HUNKS = 5;
/** What stands in more places than this is an idiom. */
const MOST_SIBLINGS = 2;
const LEAST_WORDS = { line: 5, body: 14 };
const KEYWORD = /^(if|unless|elif|elsif|else|while|for|in|of|is|not|and|or|return|new|true|false|null|nil|undefined)$/;
const GIVES = /^(return|:?=|\+=|=>|->|then)$/;

interface Correction {
  /** The old code: one line's expression, or a function's whole body. */
  size: 'line' | 'body';
  words: Word[];
  /** The first of those words on a line that changed. */
  at: number;
  lost: Word[];
  gained: string[];
  old: Code;
  /** The place of the new code. */
  place: string;
}

const isName = ({ kind, text }: Word): boolean => kind === 'word' && !KEYWORD.test(text);

const rowOf = (code: Code, line: number): Word[] => (code.rows.get(line) ?? []).flatMap(withInnerWords);
const bodyOf = (code: Code, { line, lastLine }: Definition): Word[] =>
  rowsOf([line + 1, lastLine]).flatMap((each) => rowOf(code, each));

/** What differs between the common start and end of two versions. */
function editOf(was: Word[], is: Word[]): Pick<Correction, 'lost' | 'gained'> & { start: number; isEdit: boolean } {
  let [start, end] = [0, 0];
  while (start < was.length && was[start]?.text === is[start]?.text) start++;
  while (start + end < Math.min(was.length, is.length) && was.at(-1 - end)?.text === is.at(-1 - end)?.text) end++;
  const [from, to] = [was.slice(start, was.length - end), is.slice(start, is.length - end)];
  const isCalled = was[was.length - end]?.text === '(' || was[start - 1]?.text === '.';
  const isRename = from.length > 0 && to.length === 1 && !isCalled && [...from.slice(0, 1), ...to].every(isName);
  const isMessage = [...from, ...to].every(({ kind, text }) => kind === 'string' && /\w \w/.test(text));
  return {
    start,
    isEdit: !isRename && !isMessage,
    lost: from.filter(({ text }) => !textsOf(to).includes(text)),
    gained: textsOf(to).filter((text) => !textsOf(from).includes(text)),
  };
}

function correctionsIn({ path, old, now, hunks }: EditedCode): Correction[] {
  if (!old || !now) return [];
  return hunks.flatMap((hunk): Correction[] => {
    const routine = definitionAt(old, hunk.old[0]);
    const edited = definitionAt(now, hunk.now[0]);
    if (routine?.kind !== 'function' || edited?.name !== routine.name) return [];
    const place = `${path}:${hunk.now[0]}`;
    const wordsOn = (code: Code, lines: Lines): Word[][] =>
      rowsOf(lines)
        .map((line) => rowOf(code, line))
        .filter(({ length }) => length > 0);
    const [olds, nows] = [wordsOn(old, hunk.old), wordsOn(now, hunk.now)];
    if (olds.length > 3 || nows.length > 10) return [];
    const ofLines = olds.flatMap((was): Correction[] => {
      const nearness = (is: Word[]): number => likeness(bagOf(textsOf(was)), bagOf(textsOf(is)));
      const [is = []] = nows.toSorted((a, b) => nearness(b) - nearness(a));
      const { start, isEdit, ...edit } = editOf(was, is);
      const words = was.slice(was.slice(0, start).findLastIndex(({ text }) => GIVES.test(text)) + 1);
      const isSignature = was[0]?.line === routine.line && routine.lastLine > routine.line;
      const isInPlace = (start > 0 || nows.length === 1) && nearness(is) >= 0.5 && edit.lost.length <= 4;
      const isParameter = /^[\w .:*]+ ,$/.test(textsOf(was).join(' '));
      const goesOn = /^(&&|\|\||and|or|\()$/.test(is.at(-1)?.text ?? '') && is.at(-1)?.text !== was.at(-1)?.text;
      return isEdit && isInPlace && !goesOn && !isSignature && !isParameter
        ? [{ size: 'line', words, at: 0, ...edit, old, place }]
        : [];
    });
    const words = bodyOf(old, routine);
    const { start, isEdit, ...edit } = editOf(words, bodyOf(now, edited));
    const at = Math.min(start, words.length - 1);
    const isFix =
      isEdit &&
      (edit.lost.length > 0 || edit.gained.some((text) => /^(if|unless|\|\||\?)$/.test(text)) || olds.length > 0);
    const all = isFix ? [...ofLines, { size: 'body' as const, words, at, ...edit, old, place }] : ofLines;
    // Even `a > b` is telling, if its operator was wrong.
    const hasWrongOperator = ({ size, lost }: Correction): boolean =>
      size === 'line' && lost.some(({ kind }) => kind === 'punctuation');
    return all.filter((each) => each.words.length >= (hasWrongOperator(each) ? 3 : LEAST_WORDS[each.size]));
  });
}

/** Whether a sibling may have another word in this one's place. What is called, and what was corrected, may not differ. */
function mayDiffer({ words, lost }: Correction, at: number): boolean {
  const word = words[at];
  if (!word || lost.includes(word) || word.text.startsWith('`')) return false;
  const isType = /^[A-Z][a-z]/.test(word.text) && words[at - 1]?.text !== '.';
  return (
    word.kind === 'string' ||
    word.kind === 'number' ||
    (isName(word) && !isType && !/^[(|]$/.test(words[at + 1]?.text ?? ''))
  );
}

/** The corrected code's name or value for each of the other's, if only a few of those differ. */
function partnersIn(correction: Correction, others: readonly Word[]): Map<string, string> | undefined {
  const { words, size } = correction;
  const start = others.length - words.length;
  // It may be what a statement gives, or the body of a loop of one line.
  const lead = others[start - 1]?.text ?? '';
  const isEnd = size === 'line' && (GIVES.test(lead) || (others[0]?.text === 'for' && lead === ')'));
  if (start < 0 || (start > 0 && !isEnd)) return undefined;
  const partners = new Map<string, string>();
  for (const [at, { kind, text }] of words.entries()) {
    const other = others[start + at];
    if (other?.kind !== kind || (partners.get(other.text) ?? text) !== text) return undefined;
    if (other.text !== text && (!mayDiffer(correction, at) || KEYWORD.test(other.text))) return undefined;
    partners.set(other.text, text);
  }
  const differing = [...partners].filter(([other, text]) => other !== text);
  return differing.length <= (size === 'line' ? 3 : 5) ? partners : undefined;
}

/** A line is only the same if it stands among like lines, and none of those already has the correction. */
function isSameLine(correction: Correction, code: Code, row: readonly Word[], added?: Set<number>): boolean {
  const partners = partnersIn(correction, row);
  // Each file has its own words and options.
  const isOfText = correction.lost.length > 0 && correction.lost.every(({ kind }) => kind === 'string');
  if (!partners || (isOfText && code.path !== correction.old.path)) return false;
  const around = (of: Code, at = 0): Word[] => {
    const { line = at, lastLine = at } = definitionAt(of, at) ?? {};
    return wordsIn(of, { line: Math.max(line, at - 4), lastLine: Math.min(lastLine, at + 4) });
  };
  const [ours, theirs] = [textsOf(around(correction.old, correction.words[0]?.line)), around(code, row[0]?.line)];
  const fresh = correction.gained.filter((text) => /^\w/.test(text) && !ours.includes(text));
  const untouched = textsOf(theirs.filter(({ line }) => !added?.has(line)));
  if (fresh.length > 0 && fresh.every((text) => untouched.includes(text))) return false;
  const versions = [textsOf(theirs), theirs.map(({ text }) => partners.get(text) ?? text)];
  // What was only added to may be right as it is elsewhere, and more so if it is a condition.
  const least = correction.lost.length > 0 ? 0.4 : /&&|\|\||\b(and|or)\b/.test(correction.gained.join()) ? 0.75 : 0.55;
  return versions.some((texts) => likeness(pairsOf(ours), pairsOf(texts)) >= least);
}

function siblingsIn(correction: Correction, code: Code, file?: EditedCode): number[] {
  if (correction.size === 'line')
    return [...code.rows.keys()].flatMap((line) =>
      !file?.added.has(line) && isSameLine(correction, code, rowOf(code, line), file?.added) ? line : [],
    );
  return code.definitions
    .filter((each) => each.kind === 'function' && !(file && touches(file, each)))
    .filter((each) => !file?.hunks.some(({ now }) => covers(each, now[0])))
    .map((each) => bodyOf(code, each))
    .flatMap((body) => (partnersIn(correction, body) ? (body[correction.at]?.line ?? []) : []));
}

/** For `git grep`: finds the longest line of the old code, under any names. */
function expressionFor(correction: Correction): string {
  const parts = correction.words.map(({ kind, text }, at) => {
    if (kind === 'string') return '.+';
    if (mayDiffer(correction, at)) return '[[:alnum:]_$@.?!-]+';
    // Some languages leave these out.
    return /^[()]$/.test(text) ? `[${text}]?` : text.replace(/[\\^$.*+?[{|]/g, '\\$&');
  });
  const lines = groupBy(parts.entries(), ([at]) => correction.words[at]?.line);
  const [longest = []] = [...lines.values()].toSorted((a, b) => b.length - a.length);
  return longest
    .slice(0, 30)
    .map(([, part]) => part)
    .join('[ {};]*');
}

export async function leftAsItWas(files: readonly EditedCode[], head: Head): Promise<Notice[]> {
  if (files.flatMap(({ hunks }) => hunks).length > MOST_HUNKS) return [];
  const corrections = files.flatMap(correctionsIn);
  const codes = new Map(files.filter(({ path }) => isProduct(path)).map(({ path, now }) => [path, now]));
  const found = await head.search([...new Set(corrections.map(expressionFor))], 'expressions');
  for (const [path, text] of found ?? [])
    if (isProduct(path) && !codes.has(path)) codes.set(path, await head.code(path, text));
  return corrections.flatMap((correction) => {
    const { old, words, at, place, size } = correction;
    const what = size === 'line' ? quoted(old.text.split('\n')[(words[at]?.line ?? 0) - 1] ?? '') : 'a function';
    const reason = `The change corrects ${what} at ${place}, and leaves the same code here as it was.`;
    const left = [...codes].flatMap(([file, code]) => {
      const edited = files.find(({ path }) => path === file);
      const lines = code?.language === old.language ? siblingsIn(correction, code, edited) : [];
      return lines.map((line) => ({ file, line, reason }));
    });
    return left.length > MOST_SIBLINGS ? [] : left;
  });
}
