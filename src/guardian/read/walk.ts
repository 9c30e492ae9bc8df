import { claimsOfChain, isFailure } from './assertions.js';
import { chainAt, nameOf, type Chain } from './chain.js';
import { claimsOfCondition, truthOf, unwrap } from './conditions.js';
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
import { claimOf } from './matchers.js';
import { SKIPPED, SOMETIMES, type Mark } from './model.js';
import { addUnit, record, recordRows, type Position } from './position.js';
import {
  deadEnd,
  declaredByMacro,
  enter,
  hoist,
  isAbandoned,
  isSetUp,
  marksOfStatement,
  routineCalled,
  withdraw,
} from './rules.js';
import { assign, resolve, scopeIn } from './scope.js';
import { tableOf } from './tables.js';
import type { Token } from './tokens.js';
import { flat, isBlock, split, statementsOf, textOf } from './tree.js';

const UNREACHABLE = 'is no longer reached';
const SWALLOWED = 'can no longer fail, as its failure is caught';

/** Reads a block's statements in order, into the units of `outer.reading`. */
export function walk(items: readonly Token[], outer: Position, scope = scopeIn(outer.scope)): void {
  const place = { ...outer, scope };
  const { language, bases } = place.reading;
  if ((place.reading.allowance -= items.length + 5) < 0) return;
  const statements = statementsOf(items, language);
  place.marks = [...place.marks, ...statements.flatMap((tokens) => marksOfStatement(tokens, place))];
  for (const { tokens, routine, marks } of hoist(statements, place)) {
    if (!routine) {
      statement(language === 'ruby' ? withRescueInside(tokens) : tokens, place);
      continue;
    }
    const declaration = declaredBy(routine, {
      language,
      bases,
      container: place.container,
      isInTest: place.unit.kind !== 'script',
    });
    const isTestCode =
      place.isTestCode ||
      routine.annotations.some(({ args }) => /\btest\b/.test(textOf(args))) ||
      /^tests?$/.test(routine.name);
    const dead = routine.tail[0]?.text === 'rescue' && !reportsFailure(routine.tail) ? SWALLOWED : place.dead;
    if (declaration?.isSuite) declare(declaration, { ...place, container: routine, isTestCode });
    else if (declaration) declare(declaration, { ...place, marks: [...place.marks, ...marks] }, dead);
    // A decorator or a framework calls these.
    else if (place.unit.kind === 'test' && (routine.annotations.length > 0 || language === 'java'))
      walk(routine.body, { ...place, inCallback: true });
    else if (isSetUp(routine) && place.unit.kind === 'script') walk(routine.body, place);
    else if (place.isTestCode && place.calls.length === 0 && place.unit.kind === 'script')
      place.reading.helpers.set(routine, place);
  }
}

function declare(declaration: Declaration, outer: Position, dead = outer.dead): void {
  const { isSuite, name, line, body } = declaration;
  const around: Mark[] = outer.dead ? [{ reason: outer.dead, always: true }] : outer.conditional ? [SOMETIMES] : [];
  if (declaration.tables.some((table) => table.length === 1 && table[0]?.text === '[' && table[0].items.length === 0))
    around.push(SKIPPED);
  const place: Position = {
    ...outer,
    marks: [...outer.marks, ...(outer.unit.kind === 'test' ? outer.unit.marks : []), ...around, ...declaration.marks],
    focused: outer.focused || declaration.focused,
    tables: [...outer.tables, ...declaration.tables.flatMap((table) => tableOf(table, outer.scope) ?? [])],
    suite: `${outer.suite} ${name}`,
    dead: dead === outer.dead ? undefined : dead,
    conditional: false,
    inCallback: false,
  };
  if (!isSuite) {
    outer.unit.isParent = true;
    place.isTestCode = true;
    place.unit = addUnit({ kind: 'test', name, line, words: flat(body) }, { ...place, suite: outer.suite });
    for (const table of place.tables) recordRows(table, place);
    record(declaration.claims, line, place);
    place.tables = [];
  }
  const last = body.at(-1);
  const { language } = place.reading;
  const isWrapped =
    isBlock(last) &&
    (language === 'js' ||
      (language === 'ruby' && body.length === 1) ||
      (language === 'go' && body[0]?.text === 'func'));
  walk(isWrapped ? last.items : body, place);
}

/** May change `place`, for the statements that follow. */
function statement(tokens: Token[], place: Position): void {
  const { language } = place.reading;
  const clauses = clausesOf(tokens, language);
  const [first] = tokens;
  if (!first) return;
  const macro = declaredByMacro(tokens, place);
  if (macro) declare(macro, place);
  else if (clauses) compound(clauses, first.line, place);
  else if (first.text === 'assert' && (language === 'python' || language === 'java')) {
    const [condition = []] = split(tokens.slice(1), language === 'java' ? /^:$/ : /^,$/);
    record(
      claimsOfCondition(condition, false, language).flatMap((claim) => unwrap(claim, language)),
      first.line,
      place,
    );
  } else if (
    language === 'ruby' &&
    tokens.some((next, at) => next.text === 'should' && tokens[at + 1]?.text === '==')
  ) {
    const at = tokens.findIndex((next) => next.text === 'should');
    record([claimOf('eq', tokens.slice(0, at - 1), [tokens.slice(at + 2)], false)], first.line, place);
  } else {
    const skip = skipOf(
      chainAt(tokens, /^(raise|return)$/.test(first.text) ? 1 : 0, language),
      language,
      place.unit.words,
    );
    if (skip) skipRest(place.conditional ? SOMETIMES : skip, place);
    const isAssignment = tokens.some((next) => /^:?=$/.test(next.text));
    expression(tokens, isAbandoned(tokens, place) ? { ...place, dead: 'is no longer awaited' } : place, isAssignment);
    assign(tokens, place.scope, language, place.reading.reassigned);
    withdraw(tokens, place);
    if (hidesPanics(tokens)) place.dead ??= SWALLOWED;
    const exits = exitsWithSuccess(tokens) && place.isTestCode;
    if (exits && !place.inCallback && !place.conditional && place.unit.kind !== 'helper')
      place.reading.exit = first.line;
    // A Python test that yields is a generator, which is never started.
    const yields = language === 'python' && first.text === 'yield' && place.unit.kind === 'test' && !place.inCallback;
    if (exits || yields || leaves(tokens)) place.dead ??= UNREACHABLE;
  }
}

function skipRest(mark: Mark, place: Position): void {
  if (place.dead) return;
  if (place.unit.kind === 'test') place.unit.marks.push(mark);
  // Outside a test, as in a `before` hook, it skips the suite.
  else if (place.unit.kind === 'script') place.reading.skips.push({ suite: place.suite, mark });
}

function compound(clauses: Clause[], line: number, place: Position): void {
  const { language } = place.reading;
  const handlers = clauses.filter(isHandler);
  const isExhaustive =
    clauses.at(-1)?.keyword === 'else' &&
    clauses.every(({ body }) => reportsFailure(body) || failsOutright(body, language));
  let isDecided = false;
  for (const clause of clauses) {
    const { keyword, header, body } = clause;
    const inner = { ...place, scope: scopeIn(place.scope) };
    if (/^(if|elif|unless|while|else)$/.test(keyword)) {
      const parts = split(header, /^;$/);
      const condition = parts.pop() ?? [];
      for (const part of parts) statement(part, inner);
      expression(condition, inner, true);
      const value = truthOf(resolve(condition, inner.scope));
      const isMain = /__name__ ==|require \. main|import \. meta \. (vitest|main)|__FILE__/.test(textOf(condition));
      const truth: boolean | undefined = isDecided
        ? false
        : isMain
          ? true
          : value === undefined
            ? undefined
            : value !== (keyword === 'unless');
      inner.isTestCode ||= textOf(condition).includes('import . meta . vitest');
      if (truth === false) inner.dead ??= UNREACHABLE;
      isDecided ||= truth === true;
      if (keyword !== 'while' && failsOutright(body, language)) {
        const [tested, negated] =
          keyword === 'else' ? [clauses[0]?.header ?? [], false] : [condition, keyword !== 'unless'];
        record(
          claimsOfCondition(tested, negated, language).flatMap((claim) => unwrap(claim, language)),
          header[0]?.line ?? line,
          inner,
        );
        continue;
      }
      inner.conditional ||= truth === undefined && keyword !== 'while' && !isExhaustive;
      if (truth !== false && keyword !== 'while' && leavesQuietly(body, language)) {
        if (truth) place.dead ??= UNREACHABLE;
        else place.conditional = true;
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
      const attempt = statementsOf(body, language).slice(0, -1).flat();
      if (expectsThrow) record([claimOf('throws', attempt, [thrown], false)], line, place);
      else if (hidesFailure(clauses, language)) inner.dead ??= SWALLOWED;
      walk(
        expectsThrow
          ? statementsOf(body, language)
              .slice(0, -1)
              .flatMap((tokens) => [...tokens, { ...(tokens[0] as Token), kind: 'mark', text: ';' }])
          : body,
        inner,
        place.scope,
      );
    } else {
      if (keyword === 'with') expression(header, place, false);
      if (suppressesFailure(header)) inner.dead ??= SWALLOWED;
      inner.conditional ||= isHandler(clause) && !mustRun(clause, clauses, language);
      if (!isHandler(clause) || !failsOutright(body, language)) walk(body, inner, place.scope);
    }
  }
}

function loop(over: Token[], place: Position, run: (place: Position) => void): void {
  const table = tableOf(over, place.scope);
  const { checks } = place.unit;
  const before = checks.length;
  const isEmpty = /^(\[ \]|\( \)|range \( 0 \)|0 \. \. 0|0)$/.test(textOf(over.slice(0, 5)));
  run({ ...place, tables: table ? [...place.tables, table] : place.tables, dead: isEmpty ? UNREACHABLE : place.dead });
  if (table && checks.slice(before).some(({ incidental }) => !incidental)) recordRows(table, place);
}

function expression(tokens: readonly Token[], place: Position, isValue: boolean): void {
  const { language } = place.reading;
  for (let at = 0; at < tokens.length && place.reading.allowance-- > 0;) {
    const chain = chainAt(tokens, at, language);
    if (chain.tokens[0]?.kind !== 'mark' || chain.tokens.length > 1) follow(chain, tokens[at - 1], place, isValue);
    at += chain.tokens.length;
  }
}

function inside(tokens: readonly Token[], place: Position): void {
  for (const next of tokens) {
    if (isBlock(next)) walk(next.items, { ...place, inCallback: true });
    else if (next.items.length > 0) expression(next.items, place, true);
  }
}

function follow(chain: Chain, before: Token | undefined, outer: Position, isValue: boolean): void {
  const { language } = outer.reading;
  const { links, tokens } = chain;
  const line = tokens[0]?.line ?? 0;
  const declaration = outer.isTestCode ? declaredByCall(chain, language) : undefined;
  if (declaration) {
    declare(declaration, outer);
    return;
  }
  const called = outer.isTestCode ? routineCalled(chain, before, outer) : undefined;
  const place = {
    ...outer,
    dead: outer.dead ?? deadEnd(chain, before === undefined && !isValue, called?.routine, outer),
  };
  const count = place.unit.checks.length;
  if (called) walk(called.routine.body, enter(called, place, isValue));
  // A helper that reports failure in a way we do not read counts as one assertion.
  const isRead = called && (place.unit.checks.length > count || !reportsFailure(called.routine.body));
  const claims = isRead ? [] : claimsOfChain(chain, language);
  record(claims, line, place);
  if (isFailure(chain))
    record([claimOf('fail', [], [], false)], line, { ...place, incidental: place.incidental || language !== 'go' });
  const each = links.findIndex(({ name }) => /^(forEach|for_each|each(_pair|_with_index)?|map)$/.test(name));
  const caught =
    nameOf(chain).endsWith('catch_unwind') || (called && hidesCallback(called.routine, language))
      ? tokens
      : claims.flatMap(({ relation, negated, subject }) => (relation === 'throws' && !negated ? subject : []));
  if (each > 0)
    loop(tokens.slice(0, links[each]?.at), place, (inner) => {
      inside(tokens.slice(links[each]?.at), inner);
    });
  else if (caught.length === 0) inside(tokens, place);
  else {
    // Only the code that is expected to throw hides a failure. A block that looks at the error does not.
    const hidden = new Set(caught);
    for (const next of tokens)
      for (const items of isBlock(next) ? [next.items] : split(next.items)) {
        const isHidden = hidden.has(next) || (items[0] !== undefined && hidden.has(items[0]));
        inside([{ ...next, items }], isHidden ? { ...place, dead: place.dead ?? SWALLOWED } : place);
      }
  }
}
