// The small mistakes that a programmer could have made in a new expression. One that may well change nothing is left out.
import type { Node } from 'web-tree-sitter';
import type { Marks } from '../languages/marks.js';
import type { Edit } from '../source/edits.js';
import {
  choiceAround,
  choiceOf,
  isFunction,
  nameOf,
  operationsOf,
  routineOf,
  squeezed,
  statementsIn,
  upFrom,
  withoutBrackets,
  type Operation,
} from './nodes.js';
import { raises } from './versions.js';

/** The most telling first. The first takes back what the change did. */
export const FAULT_KINDS = ['undone', 'boundary', 'value', 'condition', 'clause', 'dropped'] as const;

export interface Idea {
  kind: (typeof FAULT_KINDS)[number];
  edit: Edit;
  /** It is only worth a run if the change has written this. */
  about?: Node;
}

const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const LOGICAL = /^(&&|\|\||and|or)$/;
const COMPARES = /^([<>]=?|[=!]==?|in|not in|is|is not|instanceof)$/;
const COUNTS = /length|\b(len|size|count)\b|index|find|search|cmp|compare/i;
const CURSOR = /^([ijk]|pos|idx|index|offset|cursor)( ?[-+] ?\d+)?$/;
/** A place a little further on, such as `at + 2`. */
const AHEAD = /^\w+ ?\+ ?\d$/;
const LENGTH = /\b(len|length|size)\b/;
const ORDERS = /sort|compare|cmp|^(less|m(in|ax)\w*|clamp|abs)$/i;
const ASKS_FOR_NOTHING =
  /\b(null|undefined|nil|None|typeof|isinstance|instanceof|is_a\?|respond_to\?|hasattr|isArray)\b|^(!|not )?[\w.@]+$/;
const ASKS_IF_EMPTY = /empty|^(!|not )[\w.]+$|(length|\b(len|size)\b.*) *([=!]==? *0|> *0|< *1)$/i;
const NUMBER = /^(number|integer|float|\w*(int|integer|float|floating_point)_literal)$/;
const GIVES_NUMBER =
  /^(Math|math)\.\w+\(|^(round|len|int|float|sum|abs|parse(Int|Float)|Number)\(|\.(round|floor|ceil|sum)(\([\w, ]*\))?$/;
const GIVES_TEXT =
  /^(f?["'`]|format!|fmt\.Sprint|String\.format|strings\.(Trim|To|Replace|Join))|\.(trim\w*|[lr]?strip|(to_?)?(lower|upper)(_?case)?|(down|up)case|replace(All)?|g?sub|join|pad\w+|toFixed)(\(.*\))?$/i;
const TIDIES =
  /^(await )?super\b|\b(close|dispose|r?(un)?lock|release|flush|cancel|stop|done|wait|destroy|unref|clear(Timeout|Interval)|drop|freeze|captureStackTrace|setPrototypeOf|require\w*|private|include|extend|attr_\w+)\b/i;

const replacing = ({ startIndex: start, endIndex: end }: Node, text: string): Edit => ({ start, end, text });
const operatorOf = (node: Node | null | undefined): string => (node && operationsOf(node)[0]?.operator.text) ?? '';

/** `a > b ? a : b` gives the same on either side of its boundary. So does `if (x < 0) x = 0`, and `x < 0 ? -x : x`. */
function isLimit(node: Node, { left, right }: Operation): boolean {
  const choice = upFrom(node).slice(1, 4).map(choiceOf).find(Boolean);
  const sides = [left, right].map(({ text }) => squeezed(text));
  // Nor does it matter where the rest is the difference of the two, which is then nothing.
  const routine = squeezed(upFrom(node).find(isFunction)?.text ?? '');
  if (
    [sides, sides.toReversed()].some((pair) => routine.includes(pair.join('-'))) &&
    /\b0\b/.test(choice?.then.text ?? '')
  )
    return true;
  return (choice ? statementsIn(choice.then) : []).some(({ text }) =>
    sides.includes(squeezed(text.replace(/^(return|[\w.@[\]]+ *=) */, '').replace(/^-(?=\D)/, ''))),
  );
}

/** Whether it only keeps an index or a slice within its list. Often nothing could reach the other side of that. */
function guardsIndex(node: Node): boolean {
  const [operation] = operationsOf(node);
  if (!operation || !BOUNDARIES[operation.operator.text]) return false;
  const sides = [operation.left.text, operation.right.text];
  return sides.some((side) => CURSOR.test(side)) || sides.every((side) => LENGTH.test(side) || AHEAD.test(side));
}

const isInLoopHeader = (node: Node): boolean =>
  upFrom(node)
    .slice(1, 5)
    .some(
      (each) =>
        /^(for|while)/.test(each.type) && node.endIndex <= (each.childForFieldName('body')?.startIndex ?? Infinity),
    );

function boundaries(node: Node): Idea[] {
  return operationsOf(node).flatMap((operation) => {
    const { left, operator, right } = operation;
    const other = BOUNDARIES[operator.text];
    const isAboutNone = /^(0|-1)$/.test(right.text) && COUNTS.test(left.text);
    // Hardly any input is exactly a fraction, or the first or last code of a range in hex.
    const isRare = /^(\d*\.\d*[1-9]|0x)/i.test(right.text);
    const isCounting = isInLoopHeader(node) && !/^\d\d/.test(right.text);
    if (!other || isAboutNone || isRare || isCounting || guardsIndex(node) || isLimit(node, operation)) return [];
    return { kind: 'boundary', edit: replacing(operator, other) };
  });
}

/** A quotient plus one, often meant to round up, has its boundary where nothing is left over. */
function multiples(node: Node): Idea[] {
  const [division] = operationsOf(node);
  const [sum] = upFrom(node.parent).slice(0, 3).flatMap(operationsOf);
  if (!division || !/^\/\/?$/.test(division.operator.text) || sum?.operator.text !== '+' || sum.right.text !== '1')
    return [];
  return [
    {
      kind: 'boundary',
      edit: replacing(division.left, `(${division.left.text} - 1)`),
      about: sum.right.parent ?? node,
    },
  ];
}

/** Leaves out a part of a check that raises an error. One against a missing value is often there for the compiler alone. */
function clauses(node: Node): Idea[] {
  const [operation] = operationsOf(node);
  if (!operation || !LOGICAL.test(operation.operator.text)) return [];
  const check = choiceAround(node);
  if (!check || !raises(check.then)) return [];
  const { left, right } = operation;
  const without = (gone: Node, kept: Node): Idea[] => {
    const isGuard = ASKS_FOR_NOTHING.test(gone.text) || ASKS_IF_EMPTY.test(gone.text) || guardsIndex(gone);
    if (LOGICAL.test(operatorOf(gone)) || isGuard) return [];
    return [{ kind: 'clause', edit: replacing(node, kept.text), about: gone }];
  };
  return [...without(right, left), ...without(left, right)];
}

/** Whether it plainly gives true or false. */
function isTruth(node: Node): boolean {
  const [operation] = operationsOf(node);
  if (COMPARES.test(operatorOf(node))) return true;
  return operation !== undefined && LOGICAL.test(operatorOf(node)) && isTruth(withoutBrackets(operation.right));
}

function conditions(node: Node, marks: Marks): Idea[] {
  const { condition, then } = choiceOf(node) ?? {};
  if (!condition || !then || /^let_|^(true|false)$/.test(condition.type)) return [];
  // An early way out is mostly a short cut to what the code below would give.
  const isShortCut = /^(return|continue|next|break)\b/.test(statementsIn(then)[0]?.text ?? '') && !raises(then);
  const isUnless = node.type.startsWith('unless');
  // A body that always runs is often harmless: it may do nothing where the condition is not met.
  const leaves =
    /\b(return|throw|raise|continue|break|next)\b/.test(then.text) || statementsIn(then)[0]?.id === then.id;
  return [
    ...(isShortCut ? [] : [isUnless]),
    ...(leaves && ![ASKS_FOR_NOTHING, ASKS_IF_EMPTY].some((form) => form.test(condition.text)) ? [!isUnless] : []),
  ].map((isMet) => ({
    ...{ kind: 'condition', about: condition },
    edit: replacing(condition, marks.fixed(isMet, condition.text)),
  }));
}

function isNumber(node: Node): boolean {
  const [operation] = operationsOf(withoutBrackets(node));
  if (!operation) return NUMBER.test(node.type) || GIVES_NUMBER.test(node.text);
  const { left, operator } = operation;
  if (GIVES_TEXT.test(left.text)) return false;
  return /^([-*/%]|\*\*|\/\/)$/.test(operator.text) || (operator.text === '+' && !/["'`]/.test(node.text));
}

/** Whether it is what a function gives. */
function isResult(node: Node, marks: Marks): boolean {
  const { parent } = node;
  const holder = /^(expression|argument)_list$/.test(parent?.type ?? '') ? parent?.parent : parent;
  const isLast = !node.nextNamedSibling && !/statement|declaration/.test(node.type) && marks.wrapOf(node) !== undefined;
  return (holder?.type.startsWith('return') ?? false) || isLast;
}

function values(node: Node, marks: Marks): Idea[] {
  const { text, parent } = node;
  // Each of several results gets its own turn.
  if (node.type.endsWith('_list')) return [];
  const becomes = (other: string): Idea => ({ kind: 'value', edit: replacing(node, other) });
  const isGiven = isResult(node, marks);
  const isInner =
    parent !== null && (operationsOf(parent).length > 0 || /paren|subscript|index|slice|range|^for/.test(parent.type));
  const isSum = operationsOf(node).length > 0 && !isInner && !/^argument/.test(parent?.type ?? '');
  if (isNumber(node) && (isGiven || isSum) && !isInLoopHeader(node)) {
    const isFloat = /\bf(32|64)\b/.test(upFrom(node).find(isFunction)?.childForFieldName('return_type')?.text ?? '');
    return [becomes(`${text} + ${isFloat ? '1.0' : '1'}`)];
  }
  if (!isGiven || /\berr(or)?[fs]?\b/i.test(parent?.type === 'expression_list' ? parent.text : '')) return [];
  if (/^(true|false)$/i.test(text)) return [becomes(marks.fixed(text.toLowerCase() === 'false', text))];
  if (isTruth(node)) return [true, false].map((isMet) => becomes(marks.fixed(isMet, text)));
  const isMessage = /["'`].*\w+ \w+ \w+/.test(text);
  // An empty text often stands for none, and is not read.
  return GIVES_TEXT.test(text) && !/^(""|'')$/.test(text) && !isMessage && !choiceOf(node)
    ? [becomes(`${text} + "x"`)]
    : [];
}

/** A call whose result is not used, or an update of a value. Where a function makes the same call twice, one may cover for the other. */
function dropped(node: Node, marks: Marks): Idea[] {
  const inner = node.type === 'expression_statement' ? node.firstNamedChild : node;
  const acts = /call|invocation|^(await|try)(_expression)?$|^(augmented|compound|operator)_assignment/.test(
    inner?.type ?? '',
  );
  if (!acts || !marks.wrapOf(node) || isResult(node, marks) || TIDIES.test(node.text)) return [];
  const [start = ''] = node.text.split(/(?<=[(=])/, 1);
  const isSingle = routineOf(node)?.childForFieldName('body')?.text.split(start).length === 2;
  return isSingle ? [{ kind: 'dropped', edit: replacing(node, marks.nothing) }] : [];
}

export function ideasFor(node: Node, marks: Marks): Idea[] {
  const ideas = [boundaries, multiples, clauses, values, conditions, dropped].flatMap((kind) => kind(node, marks));
  const isOrdering = ideas.length > 0 && upFrom(node).some((each) => isFunction(each) && ORDERS.test(nameOf(each)));
  return isOrdering ? ideas.filter(({ kind }) => kind !== 'boundary' && kind !== 'value') : ideas;
}
