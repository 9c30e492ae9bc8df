// The small mistakes that a programmer could have made in a new expression. One that may well change nothing is left out.
import type { Node } from 'web-tree-sitter';
import type { Marks } from '../languages/marks.js';
import type { Edit } from '../source/edits.js';
import {
  choiceOf,
  isFunction,
  nameOf,
  operationsOf,
  squeezed,
  statementsIn,
  upFrom,
  withoutBrackets,
  type Operation,
} from './nodes.js';

/** The most telling first. The first takes back what the change did. */
export const FAULT_KINDS = ['undone', 'boundary', 'clause', 'value', 'condition', 'dropped'] as const;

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
const LENGTH = /\b(len|length|size)\b/;
const ORDERS = /sort|compare|cmp|^(less|m(in|ax)\w*|clamp|abs)$/i;
const ASKS_FOR_NOTHING =
  /\b(null|undefined|nil|None|typeof|isinstance|instanceof|is_a\?|respond_to\?|hasattr|isArray)\b|^(!|not )?[\w.@]+$/;
const IS_EMPTY = /empty|^(!|not )[\w.]+$|(length|\b(len|size)\b.*) *(===? *0|< *1)$/i;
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
  return sides.some((side) => CURSOR.test(side)) || sides.every((side) => LENGTH.test(side));
}

function boundaries(node: Node): Idea[] {
  const isInLoopHeader = upFrom(node)
    .slice(1, 4)
    .some(
      (each) =>
        /^(for|while)/.test(each.type) && node.endIndex <= (each.childForFieldName('body')?.startIndex ?? Infinity),
    );
  return operationsOf(node).flatMap((operation) => {
    const { left, operator, right } = operation;
    const other = BOUNDARIES[operator.text];
    const isAboutNone = /^(0|-1)$/.test(right.text) && COUNTS.test(left.text);
    const isFraction = /^\d*\.\d*[1-9]/.test(right.text);
    if (!other || isAboutNone || isFraction || isInLoopHeader || guardsIndex(node) || isLimit(node, operation))
      return [];
    return { kind: 'boundary', edit: replacing(operator, other) };
  });
}

/** Leaves out one side of an `and` or an `or`. A guard against a missing value is often there for the compiler alone. */
function clauses(node: Node): Idea[] {
  const [operation] = operationsOf(node);
  if (!operation || !LOGICAL.test(operation.operator.text)) return [];
  const { left, right } = operation;
  const without = (gone: Node, kept: Node): Idea[] => {
    const isGuard = ASKS_FOR_NOTHING.test(gone.text) || IS_EMPTY.test(gone.text) || guardsIndex(gone);
    if (LOGICAL.test(operatorOf(gone)) || isGuard || !isTruth(node)) return [];
    return [{ kind: 'clause', edit: replacing(node, kept.text), about: gone }];
  };
  return [...without(right, left), ...without(left, right)];
}

/** Whether it is used as, or plainly gives, true or false. */
function isTruth(node: Node): boolean {
  const [operation] = operationsOf(node);
  if (COMPARES.test(operatorOf(node))) return true;
  const isCondition = upFrom(node).some((each) => (choiceOf(each)?.condition.endIndex ?? 0) >= node.endIndex);
  return (
    LOGICAL.test(operatorOf(node)) &&
    (isCondition || (operation !== undefined && isTruth(withoutBrackets(operation.right))))
  );
}

function conditions(node: Node, marks: Marks): Idea[] {
  const { condition, then } = choiceOf(node) ?? {};
  if (!condition || !then || /^let_|^(true|false)$/.test(condition.type)) return [];
  const first = statementsIn(then)[0]?.text ?? '';
  const isShortCut =
    (IS_EMPTY.test(condition.text) && /^(return|continue|next)\b/.test(first)) ||
    (/^\w+ *(===?|is) *[a-z]\w*$/.test(condition.text) && /^return( true)?;?$/i.test(first));
  const isUnless = node.type.startsWith('unless');
  // A body that always runs is often harmless: it may do nothing where the condition is not met.
  const leaves =
    /\b(return|throw|raise|continue|break|next)\b/.test(then.text) || statementsIn(then)[0]?.id === then.id;
  return [
    ...(isShortCut ? [] : [isUnless]),
    ...(leaves && !ASKS_FOR_NOTHING.test(condition.text) ? [!isUnless] : []),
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
  const becomes = (other: string): Idea => ({ kind: 'value', edit: replacing(node, other) });
  const isGiven = isResult(node, marks);
  const isInner =
    parent !== null && (operationsOf(parent).length > 0 || /paren|subscript|index|slice|range|^for/.test(parent.type));
  const isSum = operationsOf(node).length > 0 && !isInner && !/^argument/.test(parent?.type ?? '');
  if (isNumber(node) && (isGiven || isSum)) {
    const isFloat = /\bf(32|64)\b/.test(upFrom(node).find(isFunction)?.childForFieldName('return_type')?.text ?? '');
    return [becomes(`${text} + ${isFloat ? '1.0' : '1'}`)];
  }
  if (!isGiven || /\berr(or)?[fs]?\b/i.test(parent?.type === 'expression_list' ? parent.text : '')) return [];
  if (/^(true|false)$/i.test(text)) return [becomes(marks.fixed(text.toLowerCase() === 'false', text))];
  if (isTruth(node)) return [true, false].map((isMet) => becomes(marks.fixed(isMet, text)));
  const isMessage = /["'`].*\w+ \w+ \w+/.test(text);
  return GIVES_TEXT.test(text) && !isMessage && !choiceOf(node)
    ? [becomes(/^(""|'')$/.test(text) ? '"x"' : `${text} + "x"`)]
    : [];
}

/** A call whose result is not used, or a change to something that outlives the statement. */
function dropped(node: Node, marks: Marks): Idea[] {
  const inner = node.type === 'expression_statement' ? node.firstNamedChild : node;
  const acts = /call|invocation|^(await|try)(_expression)?$|^(augmented|compound|operator)_assignment/.test(
    inner?.type ?? '',
  );
  const isSet = /^[\w@]+[.[][^=(]* = /.test(node.text) && !/^(module\.)?exports\b/.test(node.text);
  const isInFunction = upFrom(node.parent).some(isFunction);
  if (!(acts || isSet) || !isInFunction || !marks.wrapOf(node) || isResult(node, marks) || TIDIES.test(node.text))
    return [];
  return [{ kind: 'dropped', edit: replacing(node, marks.nothing) }];
}

export function ideasFor(node: Node, marks: Marks): Idea[] {
  const ideas = [boundaries, clauses, values, conditions, dropped].flatMap((kind) => kind(node, marks));
  const isOrdering = ideas.length > 0 && upFrom(node).some((each) => isFunction(each) && ORDERS.test(nameOf(each)));
  return isOrdering ? ideas.filter(({ kind }) => kind !== 'boundary' && kind !== 'value') : ideas;
}
