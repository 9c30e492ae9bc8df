import { isFailure } from './assertions.js';
import { chainAt } from './syntax/chain.js';
import type { Routine } from './routines.js';
import type { Token } from './syntax/tokens.js';
import { isBlock, shapeOf, statementsOf, textOf } from './syntax/tree.js';

/** One part of a compound statement: `if (header) { body }`, `else { body }`, `catch (header) { body }`. */
export interface Clause {
  keyword: string;
  header: Token[];
  body: Token[];
}

export interface FlowStyle {
  /** Whether `if (a) b` needs no block. */
  headersInParentheses?: true;
  /** Whether a handler names no type of error. */
  catchesEverything?: true;
  /** Reads a statement such as `b if a` as the `if` statement that it amounts to. */
  asCondition?: (statement: Token[]) => Clause | undefined;
}

const OPENS = /^(if|unless|for|while|until|try|begin|with)$/;
const CONTINUES = /^(else|elif|elsif|catch|except|rescue|finally|ensure)$/;

function clauseOf([first, ...rest]: Token[], { headersInParentheses }: FlowStyle): Clause {
  const isElseIf = first?.text === 'else' && rest[0]?.text === 'if';
  const keyword = isElseIf || first?.text === 'elsif' ? 'elif' : (first?.text ?? '');
  const tokens = isElseIf ? rest.slice(1) : rest;
  const last = tokens.at(-1);
  const hasParentheses = headersInParentheses && tokens[0]?.text === '(' && keyword !== 'else';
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

export function clausesOf(statement: Token[], style: FlowStyle): Clause[] | undefined {
  const tokens = statement[0]?.text === 'async' ? statement.slice(1) : statement;
  if (!OPENS.test(tokens[0]?.text ?? '')) {
    const condition = style.asCondition?.(tokens);
    return condition && [condition];
  }
  const parts: Token[][] = [[]];
  for (const [at, next] of tokens.entries()) {
    const mayContinue = isBlock(tokens[at - 1]) || (style.headersInParentheses && next.text === 'else');
    if (mayContinue && CONTINUES.test(next.text)) parts.push([]);
    parts.at(-1)?.push(next);
  }
  return parts.map((part) => clauseOf(part, style));
}

export const isHandler = ({ keyword }: Clause): boolean => /^(catch|except|rescue)$/.test(keyword);

export const reportsFailure = (body: readonly Token[]): boolean =>
  /\b(throw|raises?|\w*[fF]ail\w*|flunk|assert\w*|expect|reject|panic|unwrap|exitCode)\b|\b(done|end|exit|error|next) \( [^)0]/.test(
    textOf(body.filter((next) => next.kind !== 'string')).replace(/"[^"]*"|console \. error/g, ''),
  );

/** Whether a handler catches a failed assertion without reporting it. */
const swallows = ({ header, body }: Clause, { catchesEverything }: FlowStyle): boolean =>
  (catchesEverything ??
    /^(=>|$)|\b(Base)?Exception\b|Throwable|Assert|Expectation|\b(Standard)?Error\b/.test(textOf(header))) &&
  !reportsFailure(body);

/** Whether a `try` statement stops a failed assertion from failing the test. */
export const hidesFailure = (clauses: readonly Clause[], style: FlowStyle): boolean =>
  clauses.some((clause) =>
    isHandler(clause) ? swallows(clause, style) : clause.keyword === 'finally' && leavesQuietly(clause.body),
  );

/** Whether a helper calls a function that is passed to it and hides that function's failure. */
export const hidesCallback = ({ body, parameters }: Routine, style: FlowStyle): boolean =>
  !reportsFailure(body) &&
  statementsOf(body).some((statement) => {
    const clauses = clausesOf(statement, style) ?? [];
    const isCalled = clauses[0]?.body.some(
      (next, at, tried) => parameters.includes(next.text) && tried[at + 1]?.text === '(',
    );
    const keepsError = clauses.some((clause) => isHandler(clause) && /\breturn \w| = /.test(textOf(clause.body)));
    return isCalled && !keepsError && hidesFailure(clauses, style);
  });

function beforeSkip(statements: Token[][]): Token[][] {
  const at = statements.findIndex((statement) => /^\w+ \. Skip(f|Now)?$/.test(shapeOf(statement.slice(0, 3))));
  return at < 0 ? statements : statements.slice(0, at);
}

const ALWAYS_FAILS =
  /^(assert( \. ok)? (\( )?(False|false|0)\b|assert(True \( (".*" , )?[fF]alse|False \( (".*" , )?[tT]rue) [,)]|(raise|throw new) AssertionError)/;

/** Whether a block fails the test outright, as Go's `if got != want { t.Errorf(…) }` does. */
export const failsOutright = (body: readonly Token[], onlyByCall = false): boolean =>
  beforeSkip(statementsOf(body)).some(
    (statement) =>
      isFailure(chainAt(statement, statement[0]?.text === 'return' ? 1 : 0)) ||
      ALWAYS_FAILS.test(textOf(statement.slice(0, 4))) ||
      (!onlyByCall &&
        /^(throw|raise (?!.*Skip)|(process \. |sys \. )?exit (\( )?[1-9]|process \. exitCode = [1-9])/.test(
          textOf(statement.slice(0, 5)),
        )),
  );

/** Whether the test fails unless a handler runs: the `try` block calls `fail()`, or the handler sets a flag. */
export const mustRun = (handler: Clause, [tried]: readonly Clause[]): boolean =>
  failsOutright(tried?.body ?? [], true) || /= [tT]rue\b/.test(textOf(handler.body));

export const leaves = (statement: readonly Token[]): boolean =>
  (/^(return|continue|break|next)$/.test(statement[0]?.text ?? '') && statement[1]?.text !== '(') ||
  statement[0]?.text === 'return';

/** Whether a block returns, breaks or continues without reporting a failure. */
export const leavesQuietly = (body: readonly Token[]): boolean =>
  statementsOf(body).some((statement) =>
    /^(return( (None|nil|null|undefined|true|True|Ok \( \( \) \)|(done|t \. end) \( \)))?|continue|break|next)$/.test(
      textOf(statement.slice(0, 6)),
    ),
  ) &&
  !reportsFailure(body) &&
  !failsOutright(body);

export const exitsWithSuccess = (statement: readonly Token[]): boolean =>
  statement.length < 9 &&
  statement.some(({ text }) => text.includes('xit')) &&
  /^((std :: )?(process|sys|os|System) (\.|::) )?_?[eE]xit!?( \( (0 )?\)| 0| \( true \))?$|^raise SystemExit( \( (0 )?\))?$/.test(
    textOf(statement),
  );

/** Whether the header of a `with` block catches a failed assertion, as `suppress(Exception)` does. */
export function suppressesFailure(header: readonly Token[]): boolean {
  return /suppress \( .*(Assert|Exception)|[rR]aises\w* \( .*\b(AssertionError|(Base)?Exception)\b/.test(
    textOf(header),
  );
}
