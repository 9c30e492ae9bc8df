import { isConstant } from './conditions.js';
import type { Routine, RoutineStyle } from './routines.js';
import type { Token } from './syntax/tokens.js';
import { flat, shapeOf, split } from './syntax/tree.js';

export interface Scope {
  routines: Map<string, Routine[]>;
  /** `everywhere` is true for parameters and constants, which are also replaced inside larger expressions. */
  values: Map<string, { tokens: Token[]; everywhere: boolean }>;
  parent?: Scope;
}

/** Longer values are not copied into other values, or a few lines could double a value's size again and again. */
const MAX_COPIED = 60;

export const scopeIn = (parent?: Scope): Scope => ({ routines: new Map(), values: new Map(), parent });

export function valueOf(name: string, scope: Scope | undefined): { tokens: Token[]; everywhere: boolean } | undefined {
  return scope && (scope.values.get(name) ?? valueOf(name, scope.parent));
}

export function routinesOf(name: string, scope: Scope | undefined): Routine[] | undefined {
  return scope && (scope.routines.get(name) ?? (scope.values.has(name) ? [] : routinesOf(name, scope.parent)));
}

/** Whether a later function of its block has its name. */
export const isShadowed = (routine: Routine | undefined, { routines }: Scope): boolean =>
  routine?.kind === 'function' && (routines.get(routine.name)?.at(-1) ?? routine) !== routine;

function substitute(tokens: readonly Token[], scope: Scope): Token[] {
  const result: Token[] = [];
  tokens.forEach((next, at) => {
    const isName = next.kind === 'word' && tokens[at - 1]?.text !== '.' && !/^[:=]$/.test(tokens[at + 1]?.text ?? '');
    const value = isName ? valueOf(next.text, scope) : undefined;
    if (value?.everywhere) result.push(...value.tokens);
    else result.push(next.kind === 'group' ? { ...next, items: substitute(next.items, scope) } : next);
  });
  return result;
}

/** An expression with its variables replaced by what they were last set to. */
export function resolve(tokens: readonly Token[], scope: Scope): Token[] {
  return (tokens.length === 1 ? valueOf(tokens[0]?.text ?? '', scope)?.tokens : undefined) ?? substitute(tokens, scope);
}

export function bind(name: string, value: Token[], from: Scope, into: Scope, isParameter: boolean): void {
  const isShort = (tokens: Token[]): boolean => tokens.length <= MAX_COPIED && flat(tokens).length <= MAX_COPIED;
  const resolved = value.length === 1 || isShort(value) ? resolve(value, from) : value;
  const short = isShort(resolved);
  const isScalar = resolved.length === 1 && resolved[0]?.kind !== 'group' && isConstant(flat(resolved));
  into.values.set(name, {
    tokens: short || (value[0]?.kind === 'word' && value.length === 1) ? resolved : value,
    everywhere: short && (isParameter || isScalar),
  });
}

const SETS = new Set(['=', ':=', '+=', '-=', '++', '--']);
const DECLARES = /^(const|let|var|mut|static|export|final|pub)$/;

export const EXPECTED_NAME = /^(want|expect)/i;
const STARTING_VALUE = /^(true|false|null|nil|none|undefined|0|"")$/i;

/** The names that a file sets more than once. */
export function reassignedIn(tree: readonly Token[]): Set<string> {
  const [once, again] = [new Set<string>(), new Set<string>()];
  flat(tree).forEach((name, at, words) => {
    const isSet = SETS.has(words[at + 1] ?? '') || words[at - 1] === '&';
    if (isSet && !EXPECTED_NAME.test(name)) (once.has(name) ? again : once).add(name);
  });
  return again;
}

/** If the statement is an assignment, stores the value of each name in `scope`. */
export function assign(
  statement: readonly Token[],
  scope: Scope,
  { typeComesFirst }: RoutineStyle,
  reassigned: ReadonlySet<string>,
): void {
  const at = statement.findIndex((next) => SETS.has(next.text));
  if (at < 1) return;
  const left = statement.slice(0, at).filter((next) => !DECLARES.test(next.text));
  const value = statement.slice(at + 1);
  if (left.some((next) => next.text === '.' || next.text === '(')) return;
  const names = (typeComesFirst ? [left.slice(-1)] : left[1]?.text === ':' ? [left] : split(left)).map((part) =>
    part[1]?.text === ':' || part.at(-1)?.kind === 'word' ? part[0] : undefined,
  );
  const values = names.length > 1 ? split(value) : [value];
  names.forEach((name, index) => {
    if (name?.kind !== 'word') return;
    const own = /^:?=$/.test(statement[at]?.text ?? '') ? values[index] : undefined;
    // Callbacks may set a flag or a counter in any order, so its starting value says nothing about it later.
    const isFlag = reassigned.has(name.text) && own?.length === 1 && STARTING_VALUE.test(own[0]?.text ?? '');
    // An imported name is the same however it is imported.
    if (own && !isFlag && shapeOf(own.slice(0, 2)) !== 'require ()') bind(name.text, own, scope, scope, false);
    else scope.values.set(name.text, { tokens: [name], everywhere: false });
  });
}
