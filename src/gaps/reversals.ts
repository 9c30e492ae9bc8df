// Edits that plainly change behaviour. If the tests pass with one taken back, nothing shows that it was meant.
import type { Node } from 'web-tree-sitter';
import { choiceOf, isFunction, lastLineOf, lineOf, nameOf, squeezed, statementsIn, upFrom } from './nodes.js';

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

/** Where `after` differs from `before`, if that is one value, one operator, or one piece more or less. */
export function plainDifference(before: string, after: string): number | undefined {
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
  const isPlain =
    gone && added
      ? SORTS.some((sort) => sort.test(gone) && sort.test(added))
      : isNegation || (PIECE.test(piece) && !SAME_VALUE.test(piece));
  return isPlain && start + end >= 2 && !NO_BEHAVIOUR.test(after) ? (now[start] ?? now.at(-1))?.index : undefined;
}

const REFUSES =
  /\b(throw|raise|panic|abort|bail|reject)\b|\bErr(or)?[A-Z(]|\berrors\.New|\bErrorf\(|\b4\d\d\b|\breturn (false|False)\b/g;
const VALIDATES =
  /^(await )?([\w.@]+\.)?_?(validate|check|assert|verify|ensure|require[A-Z_]|authori[sz]e|authenticate)\w*!?[( ]/i;

/** How often a text refuses something. */
export const refusalsIn = (text: string): number =>
  text.split('\n').filter((line) => line.match(REFUSES) ?? VALIDATES.test(line.trim())).length;

/** The name of the innermost named function around a node. */
export const routineAround = (node: Node | null): string | undefined =>
  upFrom(node).filter(isFunction).map(nameOf).find(Boolean);

/** What tells this node from other checks, if it is a check on its own lines: an `if` that only refuses, or a call that validates. */
export function checkIn(node: Node, lines: readonly string[]): string | undefined {
  const choice = choiceOf(node);
  const isCheck = choice
    ? !node.childForFieldName('alternative') &&
      statementsIn(choice.then)
        .slice(-2)
        .some(({ text }) => text.match(REFUSES)) &&
      !/\berr\b/.test(choice.condition.text)
    : VALIDATES.test(node.text);
  if (
    !isCheck ||
    squeezed(
      lines
        .slice(lineOf(node) - 1, lastLineOf(node))
        .join('\n')
        .replace(/\s(\/\/|#) .*$/, ''),
    ) !== squeezed(node.text)
  )
    return undefined;
  return (choice?.condition ?? node).text;
}
