// Edits that plainly change behaviour. If the tests pass with one taken back, nothing shows that it was meant.
import type { Node } from 'web-tree-sitter';
import { rowsOf } from '../change/lines.js';
import type { Edit } from '../source/edits.js';
import { lastLineOf, lineOf, squeezed, upFrom } from './nodes.js';
import type { Context, Versions } from './versions.js';

/** A hunk with more pairs of lines than this is a rewrite. */
const MOST_PAIRS = 400;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|[\w$]+|[=!<>]==?|&&|\|\||[-+*/]=|\S/g;
/** One of a sort in place of another. A string with a space is a message. */
const SORTS = [
  /^-?\d[\w.]*$/,
  /^(true|false)$/i,
  /^(["'])[^\s{]*\1$/,
  /^([<>]=?|[=!]==?)$/,
  /^[-+*/%]=?$/,
  /^(&&|\|\||and|or)$/,
  /^(floor|ceil|round|trunc|min|max|some|every|any|all)$/i,
];
/** A further call, clause or term. */
const PIECE = /^\.\w+(\(.*\))?$|^\w+(\(.*\))?\.$|^(&&|\|\||and\b|or\b)|(&&|\|\||\band|\bor)$|^[-+*/] ?\d[\d.]*$/;
const SAME_VALUE = /^\.?\w+\.?$|\b(clone|copy|iter|into\w*|as_\w+|to_(owned|string|vec)|borrow\w*|toString)\(/;

const NO_BEHAVIOUR = /version|copyright|\b(from|require(_relative)?|import)[ (]*["']/i;

/** Equal for two ways to write one number, one string or one comparison. */
const meaningOf = (token: string): string =>
  /^\d/.test(token)
    ? String(Number(token.replace(/_|[lLn]$|[iuf](\d\d?|size)$/g, ''))).replace('NaN', token)
    : squeezed(token).replace(/^([=!]=)=$/, '$1');

/** A constant that is made from numbers, with its name and its value. */
const CONSTANT = /^[\w() ]*?\b([A-Z][A-Z\d_]+)\b[^=]*= *((?=.*\b\d)[-\w.:=*/+() ]+);?$/;

export interface Undoing extends Pick<Difference, 'lost'> {
  /** Where the line differs. */
  node: Node;
  edit: Edit;
}

interface Difference {
  /** The old line. */
  before: string;
  /** In the new line. */
  column: number;
  /** The piece that the line has lost, if it has gained nothing. */
  lost: string;
}

/** Equal for `60000` and `60 * 1000`. */
function amountOf(value: string): string {
  const tokens = (value.match(TOKEN) ?? []).filter((token) => token !== '*').map(meaningOf);
  const product = tokens.reduce((sum, token) => sum * (/^\d/.test(token) ? Number(token) : 1), 1);
  return [product, ...tokens.filter((token) => !/^\d/.test(token))].join();
}

function otherConstant(before: string, after: string): Difference | undefined {
  const [old, now] = [before, after].map((line) =>
    CONSTANT.exec(
      line
        .trim()
        .slice(0, 200)
        .replace(/ +(\/\/|#) .*/, ''),
    ),
  );
  const isOther = old && now && old[1] === now[1] && amountOf(old[2] ?? '') !== amountOf(now[2] ?? '');
  return isOther ? { before, column: after.indexOf('='), lost: '' } : undefined;
}

/**
 * How `after` differs from `before`, if that is one value, one operator, or one piece more or less.
 * Where a piece begins as its neighbour does, it only shows if the lines are compared from their end.
 */
function plainDifference(
  before: string,
  after: string,
  { isNew, isGone }: Context,
  from: 'start' | 'end',
): Difference | undefined {
  const [old, now] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
  const isSame = (at: number): boolean => meaningOf(old.at(at)?.[0] ?? '') === meaningOf(now.at(at)?.[0] ?? '');
  const shortest = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (from === 'end' && end < shortest && isSame(-1 - end)) end++;
  while (start + end < shortest && isSame(start)) start++;
  while (start + end < shortest && isSame(-1 - end)) end++;
  const middleOf = (tokens: RegExpExecArray[], line: string): string => {
    const [first, last] = [tokens[start], tokens.at(-1 - end)];
    return first && last && start + end < tokens.length ? line.slice(first.index, last.index + last[0].length) : '';
  };
  const [gone, added] = [middleOf(old, before), middleOf(now, after)];
  const piece = gone + added;
  // TypeScript's `value!` is no negation.
  const isNegation =
    /^(!|not)$/.test(piece) && /^([(=]|&&|\|\||if|return|and|or|while)$/.test(old[start - 1]?.[0] ?? '');
  const hasMoved = !(gone ? isGone : isNew)(piece.replace(/^(&&|\|\||and\b|or\b)|(&&|\|\||\band|\bor)$/, ''));
  const isPlain =
    gone && added
      ? SORTS.some((sort) => sort.test(gone) && sort.test(added))
      : isNegation || (PIECE.test(piece) && !SAME_VALUE.test(piece) && !hasMoved);
  if (!isPlain || start + end < 2) return undefined;
  return { before, column: (now[start] ?? now.at(-1))?.index ?? 0, lost: added ? '' : gone };
}

const differenceOf = (before: string, after: string, context: Context): Difference | undefined =>
  plainDifference(before, after, context, 'start') ??
  plainDifference(before, after, context, 'end') ??
  otherConstant(before, after);

/** Each line that is an old one with one plain difference, and the edit that gives it that old line back. */
export function undoings({ before, after, hunks }: Versions, root: Node, context: Context): Undoing[] {
  const [olds, nows] = [before.split('\n'), after.split('\n')];
  const small = hunks.filter(({ old, now }) => rowsOf(old).length * rowsOf(now).length <= MOST_PAIRS);
  return small.flatMap(({ old, now }) => {
    const [removed, added] = [olds.slice(old[0] - 1, old[1]), nows.slice(now[0] - 1, now[1])];
    const isIn = (lines: string[], line: string): boolean => lines.some((each) => squeezed(each) === squeezed(line));
    const gone = removed.filter((line) => !isIn(added, line));
    return rowsOf(now).flatMap((row): Undoing[] => {
      const line = nows[row - 1] ?? '';
      if (isIn(removed, line) || NO_BEHAVIOUR.test(line)) return [];
      const [difference] = gone.flatMap((each) => differenceOf(each, line, context) ?? []);
      const node = difference && root.descendantForPosition({ row: row - 1, column: difference.column });
      if (!node || upFrom(node).some((each) => /string|heredoc/.test(each.type) && lastLineOf(each) > lineOf(each)))
        return [];
      const end = nows.slice(0, row).join('\n').length;
      const edit = { start: end - line.trimStart().length, end, text: difference.before.trimStart() };
      return [{ node, edit, lost: difference.lost }];
    });
  });
}
