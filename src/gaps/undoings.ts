// Edits that plainly change behaviour. If the tests pass with one taken back, nothing shows that it was meant.
import type { Node } from 'web-tree-sitter';
import { rowsOf } from '../change/lines.js';
import type { Idea } from './faults.js';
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

interface Difference {
  before: string;
  /** In the new line. */
  column: number;
  /** The piece that the line has lost, if it has gained nothing. */
  lost: string;
}

/** How `after` differs from `before`, if that is one value, one operator, or one piece more or less. */
function plainDifference(before: string, after: string, { isNew, isGone }: Context): Difference | undefined {
  const [old, now] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
  const isSame = (at: number): boolean => meaningOf(old.at(at)?.[0] ?? '') === meaningOf(now.at(at)?.[0] ?? '');
  const shortest = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shortest && isSame(start)) start++;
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
  if (!isPlain || start + end < 2 || NO_BEHAVIOUR.test(after)) return undefined;
  return { before, column: (now[start] ?? now.at(-1))?.index ?? 0, lost: added ? '' : gone };
}

/** A line that has lost several clauses, with each of them alone. The tests may show only one to be wrong. */
function withEachClause({ before, lost }: Difference): string[] {
  const clauses = lost.split(/^(\|\||or\b)/.test(lost) ? / (?=(?:\|\||or) )/ : /(?<= (?:\|\||or)) /);
  const isWhole = (clause: string): boolean => clause.split('(').length === clause.split(')').length;
  return clauses.length > 1 && clauses.every(isWhole)
    ? clauses.map((clause) => before.replace(lost, () => clause))
    : [];
}

/** Each line that is an old one with one plain difference gets that old line back. */
export function undoings({ before, after, hunks }: Versions, root: Node, context: Context): [Node, Idea][] {
  const [olds, nows] = [before.split('\n'), after.split('\n')];
  const small = hunks.filter(({ old, now }) => rowsOf(old).length * rowsOf(now).length <= MOST_PAIRS);
  return small.flatMap(({ old, now }) => {
    const [removed, added] = [olds.slice(old[0] - 1, old[1]), nows.slice(now[0] - 1, now[1])];
    const isIn = (lines: string[], line: string): boolean => lines.some((each) => squeezed(each) === squeezed(line));
    const gone = removed.filter((line) => !isIn(added, line));
    return rowsOf(now).flatMap((row): [Node, Idea][] => {
      const line = nows[row - 1] ?? '';
      const [difference] = isIn(removed, line)
        ? []
        : gone.flatMap((each) => plainDifference(each, line, context) ?? []);
      const node = difference && root.descendantForPosition({ row: row - 1, column: difference.column });
      if (!node || upFrom(node).some((each) => /string|heredoc/.test(each.type) && lastLineOf(each) > lineOf(each)))
        return [];
      const end = nows.slice(0, row).join('\n').length;
      const idea = (kind: Idea['kind'], text: string): [Node, Idea] => [
        node,
        { kind, edit: { start: end - line.trimStart().length, end, text: text.trimStart() } },
      ];
      return [idea('undone', difference.before), ...withEachClause(difference).map((text) => idea('clause', text))];
    });
  });
}
