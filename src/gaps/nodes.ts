// What the grammars of all our languages have in common.
import type { Node, Tree } from 'web-tree-sitter';
import { rowsOf } from '../change/lines.js';

const FUNCTION =
  /^(arrow_function|(generator_)?function(_(declaration|definition|expression|item))?|func_literal|lambda(_expression)?|closure_expression|(singleton_)?method(_(definition|declaration))?|constructor_declaration)$/;
const CHOICE =
  /^(if(_(statement|expression|modifier))?|unless(_modifier)?|elsif|elif_clause|ternary_expression|conditional(_expression)?)$/;
const OPERATION = /^(binary(_(expression|operator))?|(boolean|comparison)_operator)$/;

const MOST_DEPTH = 100;

export const lineOf = (node: Node): number => node.startPosition.row + 1;
export const lastLineOf = (node: Node): number => node.endPosition.row + 1;

/** To find a node's parent, the parser walks down from the root. */
const parents = new WeakMap<Tree, Map<number, Node | null>>();

/** The node, and then all that it lies in. */
export function upFrom(node: Node | null): Node[] {
  if (!node) return [];
  const known = parents.get(node.tree) ?? new Map<number, Node | null>();
  parents.set(node.tree, known);
  const all: Node[] = [];
  for (let next: Node | null = node; next; next = known.get(next.id) ?? null) {
    all.push(next);
    if (!known.has(next.id)) known.set(next.id, next.parent);
  }
  return all;
}

/** The named nodes that touch any of these lines, each before what it holds. Undefined if they nest too deeply to be read in good time. */
export function nodesOn(root: Node, lines: ReadonlySet<number>): Node[] | undefined {
  const [found, waiting]: [Node[], [Node, number][]] = [[], [[root, 0]]];
  const touches = (node: Node): boolean => rowsOf([lineOf(node), lastLineOf(node)]).some((line) => lines.has(line));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, depth] = next;
    if (depth > MOST_DEPTH) return undefined;
    found.push(node);
    for (const child of node.namedChildren.toReversed()) if (touches(child)) waiting.push([child, depth + 1]);
  }
  return found;
}

export const isFunction = ({ type, isNamed }: Node): boolean => isNamed && FUNCTION.test(type);

/** A function with no name of its own has that of what it is assigned or handed to. */
export function nameOf(routine: Node): string {
  const { parent } = routine;
  const holder = /^argument/.test(parent?.type ?? '') ? parent?.parent : parent;
  const named = ['name', 'key', 'left', 'function'].map((field) => holder?.childForFieldName(field)).find(Boolean);
  return /\w+\W*$/.exec((routine.childForFieldName('name') ?? named)?.text ?? '')?.[0] ?? '';
}

const NAMES_ITS_VALUE = /declarator$|assignment|^pair$|field_definition$/;

/** The name by which people know a function. Empty if it has none, or one that is worked out. */
export function ownNameOf(routine: Node): string {
  const holder = NAMES_ITS_VALUE.test(routine.parent?.type ?? '') ? routine.parent : undefined;
  const named = ['name', 'key', 'left', 'property'].map((field) => holder?.childForFieldName(field)).find(Boolean);
  const name = (routine.childForFieldName('name') ?? named)?.text.split('.').at(-1) ?? '';
  return /^[#$\p{L}\w]+[?!=]?$/u.test(name) ? name : '';
}

/** The function that a reader would say `node` is in: the innermost with a name, or else the outermost. */
export function routineOf(node: Node): Node | undefined {
  const routines = upFrom(node.parent).filter(isFunction);
  return routines.find(ownNameOf) ?? routines.at(-1);
}

export function withoutBrackets(node: Node): Node {
  const inner = node.type.startsWith('parenthesized_') && node.namedChildCount === 1 && node.firstNamedChild;
  return inner ? withoutBrackets(inner) : node;
}

/** An `if` or a conditional expression, with what it does when its condition is met. */
export function choiceOf(node: Node): { condition: Node; then: Node } | undefined {
  if (!node.isNamed || !CHOICE.test(node.type)) return undefined;
  const condition = node.childForFieldName('condition') ?? node.namedChild(1);
  const then = node.childForFieldName('consequence') ?? node.childForFieldName('body') ?? node.firstNamedChild;
  return condition && then ? { condition: withoutBrackets(condition), then } : undefined;
}

/** The choice in whose condition `node` lies. */
export const choiceAround = (node: Node): ReturnType<typeof choiceOf> =>
  upFrom(node)
    .map(choiceOf)
    .find(
      (choice) =>
        choice && choice.condition.startIndex <= node.startIndex && node.endIndex <= choice.condition.endIndex,
    );

export interface Operation {
  left: Node;
  operator: Node;
  right: Node;
}

/** Python may chain several comparisons in one node. */
export function operationsOf(node: Node): Operation[] {
  const parts = OPERATION.test(node.type) ? node.children.filter(({ type }) => !type.includes('comment')) : [];
  return parts.flatMap((operator, at) => {
    const [left, right] = [parts[at - 1], parts[at + 1]];
    return at % 2 === 1 && left && right ? { left, operator, right } : [];
  });
}

/** The statements of a body, or the body itself if it has no braces. */
export const statementsIn = (body: Node): Node[] =>
  /^(\w*block|statement_list|then|body_statement)$/.test(body.type)
    ? body.namedChildren.filter(({ type }) => !type.includes('comment')).flatMap(statementsIn)
    : [body];

/** Equal for two texts that differ only in layout, quotes and last commas. */
export const squeezed = (text: string): string => text.replace(/[\s;]+|,(?=\s*[)\]}])/g, '').replaceAll("'", '"');
