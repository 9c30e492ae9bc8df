import { assertionsOfChain, isFailure } from './assertions.js';
import { chainAt, nameOf, type Chain } from './chain.js';
import { assertionsOfCondition, truthOf, unwrap } from './conditions.js';
import { declaredBy, declaredByCall, skipOf, type Declaration } from './declarations.js';
import {
  clausesOf,
  exitsWithSuccess,
  failsOutright,
  hidesCallback,
  hidesFailure,
  hidesPanics,
  isHandler,
  leaves,
  leavesQuietly,
  mustRun,
  reportsFailure,
  suppressesFailure,
  withRescueInside,
  type Clause,
} from './flow.js';
import { assertionOf } from './matchers.js';
import { SKIPPED, SOMETIMES, type Mark } from './model.js';
import { addAssertions, addRows, addUnit, type Position } from './position.js';
import {
  declaredByMacro,
  enter,
  hoist,
  isAbandoned,
  isSetUp,
  marksOfStatement,
  markWithdrawn,
  routineCalled,
  SWALLOWED,
  whyDead,
} from './rules.js';
import { assign, resolve, scopeIn } from './scope.js';
import { tableOf } from './tables.js';
import { token, type Token } from './tokens.js';
import { flat, isBlock, split, statementsOf, textOf } from './tree.js';

const UNREACHABLE = 'is no longer reached';

/** Reads a block's statements in order, and adds the tests and assertions that it finds to `outer.state`. */
export function walk(items: readonly Token[], outer: Position, scope = scopeIn(outer.scope)): void {
  const position = { ...outer, scope };
  const { language, bases } = position.state;
  if ((position.state.allowance -= items.length + 5) < 0) return;
  const statements = statementsOf(items, language);
  position.marks = [...position.marks, ...statements.flatMap((tokens) => marksOfStatement(tokens, position))];
  for (const { tokens, routine, marks } of hoist(statements, position)) {
    if (!routine) {
      statement(language === 'ruby' ? withRescueInside(tokens) : tokens, position);
      continue;
    }
    const isInTest = position.unit.kind !== 'script';
    const declaration = declaredBy(routine, { language, bases, container: position.container, isInTest });
    const isTestCode =
      position.isTestCode ||
      routine.annotations.some(({ args }) => /\btest\b/.test(textOf(args))) ||
      /^tests?$/.test(routine.name);
    const dead = routine.tail[0]?.text === 'rescue' && !reportsFailure(routine.tail) ? SWALLOWED : position.dead;
    if (declaration?.isSuite) declare(declaration, { ...position, container: routine, isTestCode });
    else if (declaration) declare(declaration, { ...position, marks: [...position.marks, ...marks] }, dead);
    // The test does not call such a function itself, but a decorator or a framework does.
    else if (position.unit.kind === 'test' && (routine.annotations.length > 0 || language === 'java'))
      walk(routine.body, { ...position, inCallback: true });
    else if (isSetUp(routine) && position.unit.kind === 'script') walk(routine.body, position);
    else if (position.isTestCode && position.calls.length === 0 && position.unit.kind === 'script')
      position.state.helpers.set(routine, position);
  }
}

function declare(declaration: Declaration, outer: Position, dead = outer.dead): void {
  const { isSuite, name, line, body } = declaration;
  const around: Mark[] = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [SOMETIMES] : [];
  if (declaration.tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
    around.push(SKIPPED);
  const position: Position = {
    ...outer,
    marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
    focused: outer.focused || declaration.focused,
    tables: [...outer.tables, ...declaration.tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
    suite: `${outer.suite} ${name}`,
    titles: [...outer.titles, declaration.title ?? [token('string', `"${name}"`, line)]],
    dead: dead === outer.dead ? undefined : dead,
    conditional: false,
    inCallback: false,
  };
  if (!isSuite) {
    outer.unit.isParent = true;
    position.isTestCode = true;
    const { titles } = position;
    position.unit = addUnit(
      { kind: 'test', name, line, words: flat(body), body, titles },
      { ...position, suite: outer.suite },
    );
    for (const table of position.tables) addRows(table, position);
    addAssertions(declaration.assertions, line, position);
    position.tables = [];
  }
  const last = body.at(-1);
  const { language } = position.state;
  const isWrapped =
    isBlock(last) &&
    (language === 'js' ||
      (language === 'ruby' && body.length === 1) ||
      (language === 'go' && body[0]?.text === 'func'));
  walk(isWrapped ? last.items : body, position);
}

/** Reads one statement. It may change `position` for those that follow, as a `return` makes them unreachable. */
function statement(tokens: Token[], position: Position): void {
  const { language } = position.state;
  const clauses = clausesOf(tokens, language);
  const [first] = tokens;
  if (!first) return;
  const macro = declaredByMacro(tokens, position);
  if (macro) declare(macro, position);
  else if (clauses) compound(clauses, first.line, position);
  else if (first.text === 'assert' && (language === 'python' || language === 'java')) {
    const [condition = []] = split(tokens.slice(1), language === 'java' ? /^:$/ : /^,$/);
    addCondition(condition, false, first.line, position);
  } else if (
    language === 'ruby' &&
    tokens.some((next, at) => next.text === 'should' && tokens[at + 1]?.text === '==')
  ) {
    const at = tokens.findIndex((next) => next.text === 'should');
    addAssertions([assertionOf('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], first.line, position);
  } else {
    const chain = chainAt(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0, language);
    const skip = skipOf(chain, language, position.unit.words);
    if (skip) skipRest(position.conditional ? SOMETIMES : skip, position);
    const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
    const inner = isAbandoned(tokens, position) ? { ...position, dead: 'is no longer awaited' } : position;
    expression(tokens, inner, isAssignment);
    assign(tokens, position.scope, language, position.state.reassigned);
    markWithdrawn(tokens, position);
    if (hidesPanics(tokens)) position.dead ??= SWALLOWED;
    const exits = exitsWithSuccess(tokens) && position.isTestCode;
    if (exits && !position.inCallback && !position.conditional && position.unit.kind !== 'helper')
      position.state.exit = first.line;
    // A Python test that yields is a generator, which is never started.
    const yields =
      language === 'python' && first.text === 'yield' && position.unit.kind === 'test' && !position.inCallback;
    if (exits || yields || leaves(tokens)) position.dead ??= UNREACHABLE;
  }
}

function addCondition(condition: Token[], negated: boolean, line: number, position: Position): void {
  const { language } = position.state;
  const assertions = assertionsOfCondition(condition, negated, language).flatMap((raw) => unwrap(raw, language));
  addAssertions(
    assertions.map((raw) => ({ ...raw, condition })),
    line,
    position,
  );
}

function skipRest(mark: Mark, position: Position): void {
  if (position.dead) return;
  if (position.unit.kind === 'test') position.unit.marks.push(mark);
  // Outside a test, as in a `before` hook, it skips the suite.
  else if (position.unit.kind === 'script') position.state.skips.push({ suite: position.suite, mark });
}

function compound(clauses: Clause[], line: number, position: Position): void {
  const { language } = position.state;
  const handlers = clauses.filter(isHandler);
  const isExhaustive =
    clauses.at(-1)?.keyword === 'else' &&
    clauses.every(({ body }) => reportsFailure(body) || failsOutright(body, language));
  let isDecided = false;
  for (const clause of clauses) {
    const { keyword, header, body } = clause;
    const inner = { ...position, scope: scopeIn(position.scope) };
    if (/^(if|elif|unless|while|else)$/.test(keyword)) {
      const parts = split(header, /^;$/);
      const condition = parts.pop() ?? [];
      for (const part of parts) statement(part, inner);
      expression(condition, inner, true);
      const value = truthOf(resolve(condition, inner.scope));
      const isMain = /__name__ ==|require \. main|import \. meta \. (vitest|main)|__FILE__/.test(textOf(condition));
      const holds = value === undefined ? undefined : value !== (keyword === 'unless');
      const truth: boolean | undefined = isDecided ? false : isMain || holds;
      inner.isTestCode ||= textOf(condition).includes('import . meta . vitest');
      if (truth === false) inner.dead ??= UNREACHABLE;
      isDecided ||= truth === true;
      if (keyword !== 'while' && failsOutright(body, language)) {
        const [tested, negated] =
          keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
        addCondition(tested, negated, header[0]?.line ?? line, inner);
        continue;
      }
      inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
      if (truth !== false && keyword !== 'while' && leavesQuietly(body, language)) {
        if (truth) position.dead ??= UNREACHABLE;
        else position.conditional = true;
      }
      walk(body, inner);
    } else if (keyword === 'for') {
      const at = header.findIndex((next) => /^(of|in|range|:)$/.test(next.text));
      if (/= 0 \w+ < 0 /.test(textOf(header))) inner.dead ??= UNREACHABLE;
      loop(header.slice(at < 0 ? header.length : at + 1), inner, (each) => {
        walk(body, each);
      });
    } else if (/^(try|begin)$/.test(keyword)) {
      const expectsThrow = handlers.length > 0 && failsOutright(body, language, true);
      const thrown = language === 'js' ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
      const tried = statementsOf(body, language).slice(0, -1);
      if (expectsThrow) addAssertions([assertionOf('throws', tried.flat(), [thrown], false)], line, position);
      else if (hidesFailure(clauses, language)) inner.dead ??= SWALLOWED;
      const ended = (tokens: Token[]): Token[] => [
        ...tokens,
        { ...(tokens[0] as Token), kind: 'punctuation', text: ';' },
      ];
      walk(expectsThrow ? tried.flatMap(ended) : body, inner, position.scope);
    } else {
      if (keyword === 'with') expression(header, position, false);
      if (suppressesFailure(header)) inner.dead ??= SWALLOWED;
      inner.conditional ||= isHandler(clause) && !mustRun(clause, clauses, language);
      if (!isHandler(clause) || !failsOutright(body, language)) walk(body, inner, position.scope);
    }
  }
}

function loop(over: Token[], position: Position, walkBody: (position: Position) => void): void {
  const table = tableOf(over, position.scope);
  const { assertions } = position.unit;
  const before = assertions.length;
  const isEmpty = /^(\[ \]|\( \)|range \( 0 \)|0 \. \. 0|0)$/.test(textOf(over.slice(0, 5)));
  const tables = table ? [...position.tables, table] : position.tables;
  walkBody({ ...position, tables, dead: isEmpty ? UNREACHABLE : position.dead });
  if (table && assertions.slice(before).some(({ incidental }) => !incidental)) addRows(table, position);
}

function expression(tokens: readonly Token[], position: Position, isValue: boolean): void {
  const { language } = position.state;
  for (let at = 0; at < tokens.length && position.state.allowance-- > 0;) {
    const chain = chainAt(tokens, at, language);
    if (chain.tokens[0]?.kind !== 'punctuation' || chain.tokens.length > 1)
      follow(chain, tokens[at - 1], position, isValue);
    at += chain.tokens.length;
  }
}

function inside(tokens: readonly Token[], position: Position): void {
  for (const next of tokens) {
    if (isBlock(next)) walk(next.items, { ...position, inCallback: true });
    else if (next.items.length > 0) expression(next.items, position, true);
  }
}

function follow(chain: Chain, before: Token | undefined, outer: Position, isValue: boolean): void {
  const { language } = outer.state;
  const { links, tokens } = chain;
  const line = tokens[0]?.line ?? 0;
  const declaration = outer.isTestCode ? declaredByCall(chain, language) : undefined;
  if (declaration) {
    declare(declaration, outer);
    return;
  }
  const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
  const position = {
    ...outer,
    dead: outer.dead ?? whyDead(chain, before === undefined && !isValue, called?.routine, outer),
  };
  const count = position.unit.assertions.length;
  if (called) walk(called.routine.body, enter(called, position, isValue));
  // A helper that reports failure in a way we do not read counts as one assertion.
  const isRead = called && (position.unit.assertions.length > count || !reportsFailure(called.routine.body));
  const assertions = isRead ? [] : assertionsOfChain(chain, language);
  addAssertions(assertions, line, position);
  const incidental = position.incidental || language !== 'go';
  if (isFailure(chain)) addAssertions([assertionOf('fail', [], [], false)], line, { ...position, incidental });
  const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
  const caught =
    nameOf(chain).endsWith('catch_unwind') || (called && hidesCallback(called.routine, language))
      ? tokens
      : assertions.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
  if (each > 0)
    loop(tokens.slice(0, links[each]?.at), position, (inner) => {
      inside(tokens.slice(links[each]?.at), inner);
    });
  else if (caught.length === 0) inside(tokens, position);
  else {
    // Only the code that is expected to throw hides a failure. A block that looks at the error does not.
    const hidden = new Set(caught);
    for (const next of tokens)
      for (const items of isBlock(next) ? [next.items] : split(next.items)) {
        const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
        inside([{ ...next, items }], isHidden ? { ...position, dead: position.dead ?? SWALLOWED } : position);
      }
  }
}
