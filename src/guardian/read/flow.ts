import type { Language } from '../files/kinds.js';
import { isFailure } from './assertions.js';
import { chainAt } from './chain.js';
import type { Routine } from './routines.js';
import { token, type Token } from './tokens.js';
import { isBlock, shapeOf, statementsOf, textOf } from './tree.js';

/** One part of a compound statement: `if (header) { body }`, `else { body }`, `catch (header) { body }`. */
export interface Clause {
  keyword: string;
  header: Token[];
  body: Token[];
}

const OPENS = /^(if|unless|for|while|until|try|begin|with)$/;
const CONTINUES = /^(else|elif|elsif|catch|except|rescue|finally|ensure)$/;

function clauseOf([first, ...rest]: Token[], language: Language): Clause {
  const isElseIf = first?.text === 'else' && rest[0]?.text === 'if';
  const keyword = isElseIf || first?.text === 'elsif' ? 'elif' : (first?.text ?? '');
  const tokens = isElseIf ? rest.slice(1) : rest;
  const last = tokens.at(-1);
  const hasParentheses = (language === 'js' || language === 'java') && tokens[0]?.text === '(' && keyword !== 'else';
  if (hasParentheses)
    return {
      keyword,
      header: tokens[0]?.items ?? [],
      body: tokens.length === 2 && isBlock(last) ? last.items : tokens.slice(1),
    };
  return isBlock(last)
    ? { keyword, header: tokens.slice(0, -1), body: last.items }
    : { keyword, header: [], body: tokens };
}

/** Reads `ready && expect(…)` and Rust's `#[cfg(…)] assert!(…)` as the `if` statements that they amount to. */
function guardOf(tokens: Token[], language: Language): Clause | undefined {
  if (language === 'rust' && tokens[0]?.text === '#' && tokens[1]?.items[0]?.text === 'cfg')
    return /^(debug_)?assert|^\{$/.test(tokens[2]?.text ?? '')
      ? { keyword: 'if', header: tokens[1].items, body: tokens.slice(2) }
      : undefined;
  const at = tokens.findIndex(
    (next, index) => /^(&&|\|\||\?)$/.test(next.text) && /^(expect|assert)$/.test(tokens[index + 1]?.text ?? ''),
  );
  if (language !== 'js' || at < 1 || /^(expect|assert|if|return|const|let)$/.test(tokens[0]?.text ?? ''))
    return undefined;
  // If the second arm of a ternary asserts too, an assertion runs either way.
  if (tokens.some((next, index) => next.text === ':' && /^(expect|assert)$/.test(tokens[index + 1]?.text ?? '')))
    return undefined;
  return {
    keyword: tokens[at]?.text === '||' ? 'unless' : 'if',
    header: tokens.slice(0, at),
    body: tokens.slice(at + 1),
  };
}

/** The `rescue` of a Ruby `do` block belongs inside that block. */
export function withRescueInside(tokens: Token[]): Token[] {
  const at = tokens.findIndex((next, index) => next.text === 'rescue' && isBlock(tokens[index - 1]));
  const block = tokens[at - 1];
  if (!block || OPENS.test(tokens[0]?.text ?? '') || !isBlock(tokens.at(-1))) return tokens;
  const inside = [token('word', 'begin', block.line), block, ...tokens.slice(at)];
  return [...tokens.slice(0, at - 1), token('group', '{', block.line, inside)];
}

export function clausesOf(statement: Token[], language: Language): Clause[] | undefined {
  const guard = guardOf(statement, language);
  if (guard) return [guard];
  const tokens = statement[0]?.text === 'async' && language === 'python' ? statement.slice(1) : statement;
  const opens = OPENS.test(tokens[0]?.text ?? '');
  const modifier =
    language === 'ruby' && !opens
      ? tokens.findLastIndex(
          (next, at) =>
            /^(if|unless)$/.test(next.text) &&
            !/^[:{]$/.test(tokens[at + 1]?.text ?? '') &&
            tokens[at - 1]?.text !== '=',
        )
      : -1;
  if (modifier > 0)
    return [
      { keyword: tokens[modifier]?.text ?? '', header: tokens.slice(modifier + 1), body: tokens.slice(0, modifier) },
    ];
  const parts: Token[][] = [[]];
  for (const [at, next] of tokens.entries()) {
    if (CONTINUES.test(next.text) && at > 0 && (isBlock(tokens[at - 1]) || language === 'ruby')) parts.push([]);
    parts.at(-1)?.push(next);
  }
  const [head = [], ...tails] = parts;
  if (opens) return parts.map((part) => clauseOf(part, language));
  // Ruby's `rescue` needs no `begin`.
  if (tails[0]?.[0]?.text !== 'rescue') return undefined;
  return [{ keyword: 'try', header: [], body: head }, ...tails.map((part) => clauseOf(part, language))];
}

export const isHandler = ({ keyword }: Clause): boolean => /^(catch|except|rescue)$/.test(keyword);

export const reportsFailure = (body: readonly Token[]): boolean =>
  /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test(
    textOf(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''),
  );

/** Whether a handler catches a failed assertion without reporting it. */
const swallows = ({ header, body }: Clause, language: Language): boolean =>
  (language === 'js' ||
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test(textOf(header))) &&
  !reportsFailure(body);

/** Whether a `try` statement stops a failed assertion from failing the test. */
export const hidesFailure = (clauses: readonly Clause[], language: Language): boolean =>
  clauses.some((clause) =>
    isHandler(clause)
      ? swallows(clause, language)
      : clause.keyword === 'finally' && leavesQuietly(clause.body, language),
  );

/** Whether a helper calls a function that is passed to it and hides that function's failure. */
export const hidesCallback = ({ body, parameters }: Routine, language: Language): boolean =>
  !reportsFailure(body) &&
  statementsOf(body, language).some((statement) => {
    const clauses = clausesOf(statement, language) ?? [];
    const isCalled = clauses[0]?.body.some(
      (next, at, tried) => parameters.includes(next.text) && tried[at + 1]?.text === '(',
    );
    const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test(textOf(clause.body)));
    return isCalled && !keepsError && hidesFailure(clauses, language);
  });

function beforeSkip(statements: Token[][]): Token[][] {
  const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test(shapeOf(statement.slice(0, 3))));
  return at < 0 ? statements : statements.slice(0, at);
}

/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
export const failsOutright = (body: readonly Token[], language: Language, onlyByCall = false): boolean =>
  beforeSkip(statementsOf(body, language)).some(
    (statement) =>
      isFailure(chainAt(statement, statement[0]?.text === 'return' ? 1 : 0, language)) ||
      /^assert (False|false|0)\b|^(raise|throw new) AssertionError/.test(textOf(statement.slice(0, 3))) ||
      (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test(
          textOf(statement.slice(0, 5)),
        )),
  );

/** Whether the test fails unless a handler runs: the `try` block calls `fail()`, or the handler sets a flag. */
export const mustRun = (handler: Clause, [tried]: readonly Clause[], language: Language): boolean =>
  failsOutright(tried?.body ?? [], language, true) || /= [tT]rue\b/.test(textOf(handler.body));

export const leaves = (statement: readonly Token[]): boolean =>
  (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
  statement[0]?.text === 'return';

/** Whether a block returns, breaks or continues without reporting a failure. */
export const leavesQuietly = (body: readonly Token[], language: Language): boolean =>
  statementsOf(body, language).some((statement) =>
    /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test(
      textOf(statement.slice(0, 6)),
    ),
  ) &&
  !reportsFailure(body) &&
  !failsOutright(body, language);

/** After Go's `defer func() { recover() }()`, a panic ends the test as a pass. */
export const hidesPanics = (statement: readonly Token[]): boolean =>
  statement[0]?.text === 'defer' && /^defer func \( \) \{ (_ = )?recover \( \) \}/.test(textOf(statement));

export const exitsWithSuccess = (statement: readonly Token[]): boolean =>
  statement.length < 9 &&
  /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test(
    textOf(statement),
  );

/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
export function suppressesFailure(header: readonly Token[]): boolean {
  return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test(
    textOf(header),
  );
}
