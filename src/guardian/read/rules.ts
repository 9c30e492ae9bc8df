import { nameOf, type Chain } from './chain.js';
import { marksOf, type Declaration } from './declarations.js';
import { reportsFailure } from './flow.js';
import { remembered } from './likeness.js';
import { MAY_FAIL, SKIPPED, SOMETIMES, UNCOLLECTED, type Mark, type Unit } from './model.js';
import type { Position } from './position.js';
import { routineOf, type Routine } from './routines.js';
import { bind, routinesOf, scopeIn, valueOf } from './scope.js';
import type { Token } from './tokens.js';
import { isBlock, shapeOf, textOf } from './tree.js';

const MAX_CALL_DEPTH = 4;
const SHADOWED: Mark = { reason: 'is now replaced by a later one of the same name', always: true };

/** Makes a block's functions known, as they may be called from above. */
export function hoist(statements: Token[][], place: Position): { tokens: Token[]; routine?: Routine; marks: Mark[] }[] {
  const { language } = place.reading;
  const { routines } = place.scope;
  const read = statements.map((tokens) => ({ tokens, routine: routineOf(tokens, language, place.file) }));
  for (const { routine } of read) {
    if (routine?.kind !== 'function' || !place.isTestCode) continue;
    routines.set(routine.name, [...(routines.get(routine.name)?.slice(-9) ?? []), routine]);
  }
  const replaces = language === 'python' || language === 'ruby';
  const values = new Map(statements.flatMap((tokens) => (tokens[1]?.text === '=' ? [[tokens[0]?.text, tokens]] : [])));
  let isPrivate = false;
  return read.map(({ tokens, routine }) => {
    const only = language === 'ruby' && tokens.length === 1 ? tokens[0]?.text : undefined;
    if (only === 'private' || only === 'public') isPrivate = only === 'private';
    const aliased = (routine?.annotations ?? []).flatMap(({ name }) =>
      pytestMarks(valueOf(name, place.scope)?.tokens ?? values.get(name) ?? []),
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

/** What a statement says of all the tests in its block. */
export function marksOfStatement(tokens: readonly Token[], { reading }: Position): Mark[] {
  const [first, second, third] = tokens;
  if (reading.language === 'rust' && first?.text === '#' && second?.text === '!')
    return marksOf({ name: third?.items[0]?.text ?? '', args: third?.items[1]?.items ?? [] });
  if (first?.text === '__test__' && third?.text === 'False') return [UNCOLLECTED];
  return first?.text === 'pytestmark' ? pytestMarks(tokens) : [];
}

/** Python can take a test back after it is defined: `del test_a`, `test_a.__test__ = False`. */
export function withdraw(tokens: readonly Token[], { reading }: Position): void {
  if (reading.language !== 'python') return;
  const [, deleted, hidden] = /^del (\w+)$|^(\w+) \. __test__ = False$/.exec(shapeOf(tokens.slice(0, 6))) ?? [];
  const name = deleted ?? hidden;
  if (!name || !/^test/i.test(name)) return;
  reading.allowance -= reading.units.length;
  if (reading.allowance > 0) reading.units.findLast((unit) => unit.name === name)?.marks.push(UNCOLLECTED);
}

function pytestMarks(tokens: readonly Token[]): Mark[] {
  const text = textOf(tokens);
  return text.includes('. skipif')
    ? [SOMETIMES]
    : text.includes('. skip')
      ? [SKIPPED]
      : text.includes('. xfail')
        ? [MAY_FAIL]
        : [];
}

/** Rust projects often declare tests with a macro of their own: `case!(name, …);`. */
export function declaredByMacro(tokens: readonly Token[], place: Position): Declaration | undefined {
  if (place.reading.language !== 'rust' || place.unit.kind !== 'script' || !place.isTestCode) return undefined;
  const [name, comma, ...body] = tokens.at(-1)?.items ?? [];
  if (name?.kind !== 'word' || comma?.text !== ',' || !/(^| )\w+ ! \(\)$/.test(shapeOf(tokens.slice(-3))))
    return undefined;
  const claims = body.some(isBlock)
    ? []
    : [
        {
          relation: 'equal' as const,
          negated: false,
          matcher: '',
          subject: [...tokens.slice(-3, -2), name],
          expected: body,
        },
      ];
  const marks = tokens[0]?.text === '#' ? [SOMETIMES] : [];
  return { isSuite: false, name: name.text, line: name.line, marks, focused: false, tables: [], claims, body };
}

interface Call {
  routine: Routine;
  args: Token[][];
}

/** The helper that a chain calls or passes on. */
export function routineCalled({ links }: Chain, before: Token | undefined, place: Position): Call | undefined {
  const [first, second] = links;
  const link =
    second?.args &&
    !first?.args &&
    /^(self|this|s|suite|\w*([hH]elpers?|[uU]tils?|common|[sS]upport))$/.test(first?.name ?? '')
      ? second
      : first;
  if (!link || before?.text === '.' || place.calls.length >= MAX_CALL_DEPTH) return undefined;
  // A path such as `parser::Error` only starts with a function's name.
  if (place.reading.language === 'rust' && !link.args && second) return undefined;
  const candidates = routinesOf(link.name.replace(/!$/, ''), place.scope) ?? [];
  const routine = candidates.findLast(({ parameters }) => parameters.length === link.args?.length) ?? candidates.at(-1);
  // A name alone on a line, or after `void` or `_ =`, is there to quiet a linter.
  const isMention = !link.args && place.reading.language !== 'ruby' && /^(void|=)$/.test(before?.text ?? '');
  return routine && !isMention && !place.calls.includes(routine) ? { routine, args: link.args ?? [] } : undefined;
}

export function enter({ routine, args }: Call, place: Position, isValue: boolean): Position {
  const scope = scopeIn(place.scope);
  routine.parameters.forEach((name, at) => {
    const arg = args[at];
    const given = args.find((other) => other[0]?.text === name && other[1]?.text === '=')?.slice(2) ?? arg;
    if (given && name !== 't') bind(name, given, place.scope, scope, true);
  });
  place.reading.used.add(routine);
  const incidental =
    place.incidental ||
    (isValue && args.length > 0) ||
    (isValue && !/^(assert|check|verify|expect)/.test(routine.name) && place.unit.words.length > 1);
  return { ...place, scope, file: routine.file, incidental, inCallback: true, calls: [...place.calls, routine] };
}

const waitsInGo = remembered(({ words }: Unit) =>
  words.some((text) => /^(chan|select|<|\w*([wW]ait|Sleep|Eventually)\w*)$/.test(text)),
);
const waitsInJs = remembered(({ words }: Unit) =>
  words.some((text) => /^(done|plan|end|resolve|assertions|\w*Timers?\w*)$|Done$/.test(text)),
);

/** A goroutine that the test does not wait for. */
export const isAbandoned = (tokens: readonly Token[], { reading, unit, calls }: Position): boolean =>
  reading.language === 'go' &&
  calls.length === 0 &&
  tokens[0]?.text === 'go' &&
  unit.kind === 'test' &&
  !waitsInGo(unit);

const IS_ASYNC =
  /\.(rejects|resolves|doesNotReject|eventually|(not)?[tT]hrowsAsync|rejected\w*|poll|toBeVisible|toHaveText|toHaveURL)\b|^rejects$/;

/** Why nothing in a JavaScript chain of calls can fail its test. */
export function deadEnd(
  chain: Chain,
  standsAlone: boolean,
  called: Routine | undefined,
  place: Position,
): string | undefined {
  if (place.reading.language !== 'js') return undefined;
  const name = nameOf(chain);
  const alias = valueOf(name, place.scope)?.tokens ?? [];
  if (alias.length <= 3 && /^((it|test|describe) \. (skip|todo)|x(it|describe))$/.test(shapeOf(alias)))
    return 'is now skipped';
  const handler = chain.links.find((link) => link.name === 'catch')?.args?.[0];
  if (handler && handler.length > 1 && !reportsFailure(handler)) return 'can no longer fail, as its failure is caught';
  const isLate =
    IS_ASYNC.test(name) ||
    /\.then\b|^set(Timeout|Immediate)$/.test(name) ||
    called?.header.some((next) => next.text === 'async');
  if (!isLate || !standsAlone || place.unit.kind !== 'test') return undefined;
  const waits = !IS_ASYNC.test(name) && waitsInJs(place.unit);
  return waits ? undefined : 'is no longer awaited';
}
