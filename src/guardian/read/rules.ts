import { nameOf, type Chain } from './chain.js';
import { marksOf, type Declaration } from './declarations.js';
import { reportsFailure } from './flow.js';
import { memoised } from './likeness.js';
import { implied, MAY_FAIL, SKIPPED, SOMETIMES, UNCOLLECTED, type Mark, type Unit } from './model.js';
import type { Position } from './position.js';
import { routineOf, type Routine } from './routines.js';
import { bind, routinesOf, scopeIn, valueOf } from './scope.js';
import type { Token } from './tokens.js';
import { isBlock, shapeOf, textOf } from './tree.js';

export const SWALLOWED = 'can no longer fail, as its failure is caught';
const MAX_CALL_DEPTH = 4;
const SHADOWED: Mark = { reason: 'is now replaced by a later one of the same name', always: true };

/** Adds a block's functions to the scope before it is read, because a call may come before the definition. */
export function hoist(
  statements: Token[][],
  position: Position,
): { tokens: Token[]; routine?: Routine; marks: Mark[] }[] {
  const { language } = position.state;
  const { routines } = position.scope;
  const read = statements.map((tokens) => ({ tokens, routine: routineOf(tokens, language, position.file) }));
  for (const { routine } of read) {
    if (routine?.kind !== 'function' || !position.isTestCode) continue;
    routines.set(routine.name, [...(routines.get(routine.name)?.slice(-9) ?? []), routine]);
  }
  const replaces = language === 'python' || language === 'ruby';
  const values = new Map(statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])));
  let isPrivate = false;
  return read.map(({ tokens, routine }) => {
    const only = language === 'ruby' && tokens.length === 1 ? tokens[0]?.text : undefined;
    if (only === 'private' || only === 'public') isPrivate = only === 'private';
    const aliased = (routine?.annotations ?? []).flatMap(({ name }) =>
      pytestMarks(valueOf(name, position.scope)?.tokens ?? values.get(name) ?? []),
    );
    const last = routine && routines.get(routine.name)?.at(-1);
    return {
      tokens,
      routine,
      marks: [
        ...(replaces && last && last !== routine ? [SHADOWED] : []),
        ...(isPrivate ? [UNCOLLECTED] : []),
        ...aliased,
      ],
    };
  });
}

export const isSetUp = ({ name, annotations }: Routine): boolean =>
  /^(setUp|setup|SetupTest)(Class|_\w+)?$/.test(name) ||
  annotations.some((annotation) => /^Before(Each|All|Class|Method)?$/.test(annotation.name));

/** The marks that a statement such as `pytestmark = …` or `#![cfg(…)]` puts on every test in its block. */
export function marksOfStatement(tokens: readonly Token[], { state }: Position): Mark[] {
  const [first, second, third] = tokens;
  if (state.language === 'rust' && first?.text === '#' && second?.text === '!')
    return marksOf({ name: third?.items[0]?.text ?? '', args: third?.items[1]?.items ?? [] });
  if (first?.text === '__test__' && third?.text === 'False') return [UNCOLLECTED];
  return first?.text === 'pytestmark' ? pytestMarks(tokens) : [];
}

/** Python can take a test back after it is defined: `del test_a`, `test_a.__test__ = False`. */
export function markWithdrawn(tokens: readonly Token[], { state }: Position): void {
  if (state.language !== 'python') return;
  const [, deleted, hidden] = /^del (\w+)$|^(\w+) \. __test__ = False$/.exec(shapeOf(tokens.slice(0, 6))) ?? [];
  const name = deleted ?? hidden;
  if (!name || !/^test/i.test(name)) return;
  state.allowance -= state.units.length;
  if (state.allowance > 0) state.units.findLast((unit) => unit.name === name)?.marks.push(UNCOLLECTED);
}

function pytestMarks(tokens: readonly Token[]): Mark[] {
  const text = textOf(tokens);
  if (text.includes('. skipif')) return [SOMETIMES];
  if (text.includes('. skip')) return [SKIPPED];
  return text.includes('. xfail') ? [MAY_FAIL] : [];
}

/** Rust projects often declare tests with a macro of their own: `case!(name, …);`. */
export function declaredByMacro(tokens: readonly Token[], position: Position): Declaration | undefined {
  if (position.state.language !== 'rust' || position.unit.kind !== 'script' || !position.isTestCode) return undefined;
  const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
  if (name?.kind !== 'word' || comma?.text !== ',' || !/(^| )\w+ ! \(\)$/.test(shapeOf(tokens.slice(-3))))
    return undefined;
  const assertions = body.some(isBlock) ? [] : [implied('equal', [...tokens.slice(-3, -2), name], body)];
  const marks = tokens[0]?.text === '#' ? [SOMETIMES] : [];
  return { isSuite: false, name: name.text, line: name.line, marks, focused: false, tables: [], assertions, body };
}

interface Call {
  routine: Routine;
  args: Token[][];
}

/** The helper that a chain calls or passes on. */
export function routineCalled({ links }: Chain, before: Token | undefined, position: Position): Call | undefined {
  const [first, second] = links;
  const link =
    second?.args &&
    !first?.args &&
    /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
      ? second
      : first;
  if (!link || before?.text === '.' || position.calls.length >= MAX_CALL_DEPTH) return undefined;
  // In a path such as `parser::Error`, `parser` is a module, even if a function has the same name.
  if (position.state.language === 'rust' && !link.args && second) return undefined;
  const candidates = routinesOf(link.name.replace(/!$/, ''), position.scope) ?? [];
  const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
  // A name after `void` or `=` is not a call. It is usually there to quiet a linter.
  const isMention = !link.args && position.state.language !== 'ruby' && /^(void|=)$/.test(before?.text ?? '');
  return routine && !isMention && !position.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}

export function enter({ routine, args }: Call, position: Position, isValue: boolean): Position {
  const scope = scopeIn(position.scope);
  routine.parameters.forEach((name, at) => {
    const arg = args[at];
    const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
    if (given && name !== 't') bind(name, given, position.scope, scope, true);
  });
  position.state.used.add(routine);
  const incidental =
    position.incidental ||
    (isValue && args.length > 0) ||
    (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && position.unit.words.length > 1);
  return { ...position, scope, file: routine.file, incidental, inCallback: true, calls: [...position.calls, routine] };
}

const waitsInGo = memoised(({ words }: Unit) =>
  words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)),
);
const waitsInJs = memoised(({ words }: Unit) =>
  words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)),
);

/** Whether the statement starts a goroutine that the test does not wait for. */
export const isAbandoned = (tokens: readonly Token[], { state, unit, calls }: Position): boolean =>
  state.language === 'go' && calls.length === 0 && tokens[0]?.text === 'go' && unit.kind === 'test' && !waitsInGo(unit);

const IS_ASYNC =
  /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;

/** Why a JavaScript chain of calls cannot fail its test, or undefined if it can. */
export function whyDead(
  chain: Chain,
  standsAlone: boolean,
  called: Routine | undefined,
  position: Position,
): string | undefined {
  if (position.state.language !== 'js') return undefined;
  const name = nameOf(chain);
  const alias = valueOf(name, position.scope)?.tokens ?? [];
  if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test(shapeOf(alias)))
    return 'is now skipped';
  const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
  if (handler && handler.length > 1 && !reportsFailure(handler)) return SWALLOWED;
  const isLate =
    IS_ASYNC.test(name) ||
    /\.then\b|^set(Timeout|Immediate)$/.test(name) ||
    called?.header.some((next) => next.text === 'async');
  if (!isLate || !standsAlone || position.unit.kind !== 'test') return undefined;
  return !IS_ASYNC.test(name) && waitsInJs(position.unit) ? undefined : 'is no longer awaited';
}
