import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { ContextAccess, Grouping, IndexAccess, Logical, Star, Unary, type Expr } from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { valueAt, type Scope } from './contexts.js';

/** Stands in a text for a value that only GitHub has, as in `«secrets.TOKEN»`. */
export const UNKNOWN = /«[\w.-]+»/;
export const SECRET = /«[\w.-]*?(secrets\.[\w-]+|github\.token)[\w.-]*»/i;

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const CONTEXTS = 'github runner matrix inputs env secrets vars steps needs job strategy'.split(' ');
const RESULTS = { success: true, always: true, failure: false, cancelled: false, hashfiles: true };
const FUNCTIONS = new Map(
  Object.entries(RESULTS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 255, call: () => new data.BooleanData(result) },
  ]),
);

/** GitHub's evaluator, which also notes when it has used a value that is not known here. */
class Reader extends Evaluator {
  /** It has read a value that only GitHub has, as an empty text. */
  guessed = false;
  /** It has read a text of which only GitHub has a part. */
  marked = false;

  constructor(
    expression: Expr,
    private readonly scope: Scope,
    private readonly event: string,
  ) {
    super(expression, new data.Dictionary(), FUNCTIONS);
  }

  override visitContextAccess(access: ContextAccess): data.ExpressionData {
    return this.read([access.name.lexeme]);
  }

  override visitIndexAccess(access: IndexAccess): data.ExpressionData {
    const path = this.pathOf(access);
    return path ? this.read(path) : super.visitIndexAccess(access);
  }

  private pathOf(node: Expr): string[] | undefined {
    if (node instanceof ContextAccess) return [node.name.lexeme];
    if (!(node instanceof IndexAccess) || node.index instanceof Star) return undefined;
    const above = this.pathOf(node.expr);
    return above && [...above, this.eval(node.index).coerceString()];
  }

  private read(path: readonly string[]): data.ExpressionData {
    const value = valueAt(path, this.scope, this.event);
    const text = JSON.stringify(value === undefined ? '' : value);
    this.guessed ||= value === undefined;
    this.marked ||= UNKNOWN.test(text);
    return JSON.parse(text, data.reviver) as data.ExpressionData;
  }
}

const parsed = (expression: string): Expr =>
  new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();

function known(expression: string, scope: Scope): data.ExpressionData | undefined {
  try {
    const reader = new Reader(parsed(expression), scope, scope.events[0] ?? '');
    const value = reader.evaluate();
    // In `secrets.URL || 'http://localhost'`, the author has said what to use without GitHub's value.
    return !reader.guessed || /^\s*(?!matrix|needs|steps)[\w.-]+\s*\|\|\s*'[^']+'\s*$/.test(expression)
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

export const fill = (text: string, scope: Scope): string =>
  text.replace(
    EXPRESSION,
    (_, expression: string) =>
      known(expression, scope)?.coerceString() ?? `«${expression.trim().replace(/[^\w.-]+/g, '_') || '_'}»`,
  );

export const fillAll = (values: Record<string, string>, scope: Scope): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value, scope)]));

/** Fills in every text of a YAML value. A text that is one whole expression may become a list or a map. */
export function fillValue(value: unknown, scope: Scope): unknown {
  return JSON.parse(JSON.stringify(value ?? null), (_, part: unknown) => {
    if (typeof part !== 'string') return part;
    const [first] = part.trim().matchAll(EXPRESSION);
    const whole = first?.[0] === part.trim() ? known(first[1] ?? '', scope) : undefined;
    return whole ? (JSON.parse(JSON.stringify(whole, data.replacer)) as unknown) : fill(part, scope);
  });
}

/** Each comparison with a value that only GitHub has may come out either way, whatever the others do. */
function mayBe(wanted: boolean, node: Expr, scope: Scope, event: string): boolean {
  if (node instanceof Grouping) return mayBe(wanted, node.group, scope, event);
  if (node instanceof Unary) return mayBe(!wanted, node.expr, scope, event);
  if (node instanceof Logical) {
    const parts = node.args.map((part) => mayBe(wanted, part, scope, event));
    return (node.operator.lexeme === '&&') === wanted ? parts.every(Boolean) : parts.some(Boolean);
  }
  const reader = new Reader(node, scope, event);
  try {
    return truthy(reader.evaluate()) === wanted || reader.guessed || reader.marked;
  } catch {
    return true;
  }
}

/** Whether an `if` can be true for a pull request. One that cannot be read can. */
export function mayHold(condition: string | undefined, scope: Scope): boolean {
  if (!condition?.trim()) return true;
  try {
    const expression = parsed(condition.replace(EXPRESSION, '($1)'));
    return scope.events.some((event) => mayBe(true, expression, scope, event));
  } catch {
    return true;
  }
}
