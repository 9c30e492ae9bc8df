import { chainAt, nameOf, type Chain } from './syntax/chain.js';
import { token, type Token } from './syntax/tokens.js';
import { flat, isBlock, split, statementsOf, textOf } from './syntax/tree.js';
import { assertionsOfChain, isFailure } from './assertions.js';
import { assertionsOfCondition, truthOf, unwrap } from './conditions.js';
import type { Declaration } from './declarations.js';
import * as flow from './flow.js';
import { enter, routineCalled } from './helpers.js';
import { loopOfHeader, loopOver, parametersIn } from './loops.js';
import type { Reading } from './style.js';
import { assertionOf } from './matchers.js';
import { SKIPPED, SOMETIMES, SWALLOWED, UNCOLLECTED, UNREACHABLE, type Loop, type Mark } from './model.js';
import { addAssertions, addRows, addUnit, type Position } from './position.js';
import { routineOf, type Routine } from './routines.js';
import { assign, resolve, scopeIn } from './scope.js';
import { tableOf } from './tables.js';

/** Reads a block's statements in order, and adds the tests and assertions that it finds to `outer.state`. */
export function walk(items: readonly Token[], outer: Reading, scope = scopeIn(outer.scope)): void {
  const position = { ...outer, scope };
  const { language } = position;
  if ((position.state.allowance -= items.length + 5) < 0) return;
  const statements = statementsOf(items);
  // A call may come before the definition.
  const routines = statements.map((tokens) => routineOf(tokens, language, position.file));
  for (const routine of position.isTestCode ? routines : [])
    if (routine?.kind === 'function')
      scope.routines.set(routine.name, [...(scope.routines.get(routine.name)?.slice(-9) ?? []), routine]);
  const marksAt = language.marksIn?.(statements, position);
  statements.forEach((tokens, at) => {
    const routine = routines[at];
    if (marksAt) position.marks = [...outer.marks, ...marksAt(at, routine)];
    if (routine) definition(routine, { ...position });
    else statement(tokens, position);
  });
}

const SET_UP = /^(setUp|setup|SetupTest)(Class|_\w+)?$/;

function definition(routine: Routine, position: Reading): void {
  const { language, unit, isTestCode } = position;
  const { kind, name, line, annotations, header, body } = routine;
  const isSuite = kind === 'container';
  const isOutside = unit.kind === 'script';
  const isAssigned = header.some(({ text }) => /^:?=$/.test(text));
  if (isSuite || (isOutside && !isAssigned && language.isTest?.(routine, position))) {
    const meanings = annotations.map((annotation) => language.meaningOf?.(annotation, routine) ?? {});
    const marks = meanings.flatMap((each) => each.marks ?? []);
    if (language.isCollected?.(routine, position) === false) marks.push(UNCOLLECTED);
    const tables = meanings.flatMap((each) => each.tables ?? []);
    const assertions = meanings.flatMap((each) => each.assertions ?? []);
    const holdsTests = /^tests?$/.test(name) || annotations.some(({ args }) => /\btest\b/.test(textOf(args)));
    const around = isSuite ? { ...position, container: routine, isTestCode: isTestCode || holdsTests } : position;
    declare({ isSuite, name, line, marks, tables, assertions, body }, around);
  }
  // The test does not call such a function itself, but a decorator or a framework does.
  else if (unit.kind === 'test' && (annotations.length > 0 || language.innerFunctionsRun))
    walk(body, { ...position, inCallback: true });
  else if (isOutside && (SET_UP.test(name) || language.isSetUp?.(routine))) walk(body, position);
  else if (isOutside && isTestCode && position.calls.length === 0) position.state.helpers.set(routine, position);
}

export function declare(declaration: Declaration, outer: Reading): void {
  const { isSuite, name, line, body, statements = body, tables = [] } = declaration;
  const around: Mark[] = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [SOMETIMES] : [];
  if (tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
    around.push(SKIPPED);
  const position: Reading = {
    ...outer,
    marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
    focused: outer.focused || declaration.focused === true,
    tables: [...outer.tables, ...tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
    hasCases: outer.loops.length + tables.length > 0 || outer.hasCases,
    loops: [],
    suite: `${outer.suite} ${name}`,
    titles: [...outer.titles, declaration.title ?? [token('string', `"${name}"`, line)]],
    dead: undefined,
    conditional: false,
    inCallback: false,
  };
  if (!isSuite) {
    outer.unit.isParent = true;
    position.isTestCode = true;
    const { titles } = position;
    position.unit = addUnit(
      { kind: 'test', name, line, words: flat(body), statements, titles },
      { ...position, suite: outer.suite },
    );
    for (const table of position.tables) addRows(table, position);
    addAssertions(declaration.assertions ?? [], line, position);
    position.tables = [];
  }
  walk(statements, position);
}

/** Reads one statement. It may change `position` for those that follow, as a `return` makes them unreachable. */
function statement(tokens: Token[], position: Reading): void {
  const { language } = position;
  const [first] = tokens;
  if (!first || language.readStatement?.(tokens, position)) return;
  const clauses = flow.clausesOf(tokens, language);
  if (clauses) {
    compound(clauses, first.line, position);
    return;
  }
  const chain = chainAt(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0);
  const skip = (chain.links.at(-1)?.args ?? language.callsWithoutParentheses) && language.skipOf?.(chain, position);
  // `test.skip('later', …)` skips itself, and not its neighbours.
  if (skip && !language.declaredByCall?.(chain)) skipRest(position.conditional ? SOMETIMES : skip, position);
  const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
  expression(tokens, position, isAssignment);
  assign(tokens, position.scope, language, position.state.reassigned);
  const exits = flow.exitsWithSuccess(tokens) && position.isTestCode;
  if (exits && !position.inCallback && !position.conditional && position.unit.kind !== 'helper')
    position.state.skips.push({ suite: '', mark: { reason: 'is now cut off by an exit', always: true } });
  if (exits || flow.leaves(tokens)) position.dead ??= UNREACHABLE;
}

export function addCondition(condition: Token[], negated: boolean, line: number, position: Position): void {
  const assertions = assertionsOfCondition(condition, negated)
    .flatMap(unwrap)
    .map((raw) => ({ condition, ...raw }));
  addAssertions(assertions, line, position);
}

function skipRest(mark: Mark, position: Position): void {
  if (position.dead) return;
  if (position.unit.kind === 'test') position.unit.marks.push(mark);
  // Outside a test, as in a `before` hook, it skips the suite.
  else if (position.unit.kind === 'script') position.state.skips.push({ suite: position.suite, mark });
}

function compound(clauses: flow.Clause[], line: number, position: Reading): void {
  const { language } = position;
  const handlers = clauses.filter(flow.isHandler);
  const isExhaustive =
    clauses.at(-1)?.keyword === 'else' &&
    clauses.every(({ body }) => flow.reportsFailure(body) || flow.failsOutright(body));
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
      const text = textOf(condition);
      const holdsTests = language.inline?.condition !== undefined && text.includes(language.inline.condition);
      const holds = value === undefined ? undefined : value !== (keyword === 'unless');
      const truth: boolean | undefined = isDecided
        ? false
        : holdsTests || language.alwaysHolds?.test(text) === true || holds;
      inner.isTestCode ||= holdsTests;
      if (truth === false) inner.dead ??= UNREACHABLE;
      isDecided ||= truth === true;
      if (keyword !== 'while' && flow.failsOutright(body)) {
        const [tested, negated] =
          keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
        addCondition(tested, negated, header[0]?.line ?? line, inner);
        continue;
      }
      inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
      if (truth !== false && keyword !== 'while' && flow.leavesQuietly(body)) {
        if (truth) position.dead ??= UNREACHABLE;
        else position.conditional = true;
      }
      walk(body, inner);
    } else if (keyword === 'for') {
      loop(...loopOfHeader(header, inner), inner, (each) => {
        walk(body, each);
      });
    } else if (/^(try|begin)$/.test(keyword)) {
      const expectsThrow = handlers.length > 0 && flow.failsOutright(body, true);
      const thrown = language.catchesEverything ? [] : (handlers[0]?.header.slice(0, 1) ?? []);
      const tried = statementsOf(body).slice(0, -1);
      if (expectsThrow) addAssertions([assertionOf('throws', tried.flat(), [thrown], false)], line, position);
      else if (flow.hidesFailure(clauses, language)) inner.dead ??= SWALLOWED;
      walk(expectsThrow ? tried.flat() : body, inner, position.scope);
    } else {
      if (keyword === 'with') expression(header, position, false);
      if (flow.suppressesFailure(header)) inner.dead ??= SWALLOWED;
      inner.conditional ||= flow.isHandler(clause) && !flow.mustRun(clause, clauses);
      if (!flow.isHandler(clause) || !flow.failsOutright(body)) walk(body, inner, position.scope);
    }
  }
}

function loop(facts: Loop, over: Token[], position: Reading, walkBody: (position: Reading) => void): void {
  const table = tableOf(over, position.scope);
  const { assertions } = position.unit;
  const before = assertions.length;
  const tables = table ? [...position.tables, table] : position.tables;
  const dead = facts.runs === 'none' ? UNREACHABLE : position.dead;
  const conditional = position.conditional || (facts.runs === 'some' && position.unit.kind !== 'script');
  walkBody({ ...position, tables, dead, conditional, loops: [...position.loops, facts] });
  if (table && assertions.slice(before).some(({ incidental }) => !incidental)) addRows(table, position);
}

function expression(tokens: readonly Token[], position: Reading, isValue: boolean): void {
  for (let at = 0; at < tokens.length && position.state.allowance-- > 0;) {
    const chain = chainAt(tokens, at);
    if (chain.tokens[0]?.kind !== 'punctuation' || chain.tokens.length > 1)
      follow(chain, tokens[at - 1], position, isValue);
    at += chain.tokens.length;
  }
}

function inside(tokens: readonly Token[], position: Reading): void {
  for (const next of tokens) {
    if (isBlock(next)) walk(next.items, { ...position, inCallback: true });
    else if (next.items.length > 0) expression(next.items, position, true);
  }
}

function follow(chain: Chain, before: Token | undefined, outer: Reading, isValue: boolean): void {
  const { language } = outer;
  const { links, tokens } = chain;
  const line = tokens[0]?.line ?? 0;
  const declaration = outer.isTestCode ? language.declaredByCall?.(chain) : undefined;
  if (declaration) {
    declare(declaration, outer);
    return;
  }
  const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
  const dead = outer.dead ?? language.whyDead?.(chain, before === undefined && !isValue, called?.routine, outer);
  const position = dead === outer.dead ? outer : { ...outer, dead };
  const count = position.unit.assertions.length;
  if (called) walk(called.routine.body, enter(called, position, isValue));
  // A helper that reports failure in a way we do not read counts as one assertion.
  const isRead = called && (position.unit.assertions.length > count || !flow.reportsFailure(called.routine.body));
  const assertions = isRead ? [] : assertionsOfChain(chain, language.assertions);
  addAssertions(assertions, line, position);
  const incidental = position.incidental || !language.failuresAreAssertions;
  if (isFailure(chain)) addAssertions([assertionOf('fail', [], [], false)], line, { ...position, incidental });
  const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
  const caught =
    language.catches?.test(nameOf(chain)) === true || (called && flow.hidesCallback(called.routine, language))
      ? tokens
      : assertions.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
  if (each > 0) {
    const [over, call] = [tokens.slice(0, links[each]?.at), tokens.slice(links[each]?.at)];
    loop(loopOver(parametersIn(call), over, position), over, position, (inner) => {
      inside(call, inner);
    });
  } else if (caught.length === 0) inside(tokens, position);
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
