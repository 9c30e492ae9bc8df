import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';

/** What is known when an expression is evaluated. */
export interface Scope {
  events: readonly string[];
  matrix: Record<string, unknown>;
  inputs: Record<string, unknown>;
  env: Record<string, string>;
  /** For each service, the runner's port by the container's. */
  services: Record<string, { ports: Record<string, string> }>;
}

/** Stands in a text for a value that only GitHub has, as in `«secrets.TOKEN»`. */
export const UNKNOWN = /«[\w.-]+»/;
export const SECRET = /«[\w.-]*?(secrets\.[\w-]+|github\.token)[\w.-]*»/i;

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const CONTEXTS = [
  'github',
  'runner',
  'matrix',
  'inputs',
  'env',
  'secrets',
  'vars',
  'steps',
  'needs',
  'job',
  'strategy',
];
const RESULTS = { success: true, always: true, failure: false, cancelled: false, hashfiles: true };
const FUNCTIONS = new Map(
  Object.entries(RESULTS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 255, call: () => new data.BooleanData(result) },
  ]),
);

const toData = (value: unknown): data.ExpressionData =>
  JSON.parse(JSON.stringify(value), data.reviver) as data.ExpressionData;

/** A context that answers for keys it does not hold. */
class Open extends data.Dictionary {
  constructor(
    known: Record<string, unknown>,
    private readonly other: () => data.ExpressionData,
  ) {
    super(
      ...Object.entries(known).map(([key, value]) => ({ key, value: value instanceof Open ? value : toData(value) })),
    );
  }

  override get(key: string): data.ExpressionData {
    return super.get(key) ?? this.other();
  }
}

/** `guess` is asked for each value that only GitHub has. Undefined if the expression is not valid. */
function evaluate(
  expression: string,
  scope: Scope,
  event: string,
  guess: () => string,
): data.ExpressionData | undefined {
  const open = (known = {}): Open => new Open(known, () => toData(guess()));
  const closed = (known = {}): Open => new Open(known, () => new data.Null());
  const earlier = new Open({}, () =>
    open({ outputs: open({ 'cache-hit': '' }), result: 'success', outcome: 'success', conclusion: 'success' }),
  );
  const pull = open({
    draft: false,
    merged: false,
    labels: [],
    title: '',
    body: '',
    user: { login: 'someone' },
    base: open(),
    head: open({ repo: open({ fork: false }) }),
  });
  const github = open({
    event_name: event,
    event: closed({
      action: 'synchronize',
      repository: open({ fork: false }),
      ...(event === 'push' ? {} : { pull_request: pull, number: '«number»' }),
    }),
    ref: event === 'push' ? 'refs/heads/change' : 'refs/pull/1/merge',
    ref_name: 'change',
    ref_type: 'branch',
    head_ref: 'change',
    actor: 'someone',
    workspace: '$GITHUB_WORKSPACE',
  });
  const { matrix, inputs, env, services } = scope;
  const runner = open({ os: 'Linux', arch: 'X64', temp: '/tmp', debug: '' });
  const context = new Open(
    { github, runner, matrix, inputs, env, job: open({ services }), steps: earlier, needs: earlier },
    open,
  );
  try {
    const parsed = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
    return new Evaluator(parsed, context, FUNCTIONS).evaluate();
  } catch {
    return undefined;
  }
}

function known(expression: string, scope: Scope): data.ExpressionData | undefined {
  const guesses: string[] = [];
  const value = evaluate(expression, scope, scope.events[0] ?? '', () => (guesses.push(expression), ''));
  // In `secrets.URL || 'http://localhost'`, the author has said what to use without GitHub's value.
  return guesses.length === 0 || /^[\s\w.-]+\|\|\s*'[^']+'\s*$/.test(expression) ? value : undefined;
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

/** Whether an `if` can be true for a pull request. A value that only GitHub has may be any that the condition names. */
export function mayHold(condition: string | undefined, scope: Scope): boolean {
  if (!condition?.trim()) return true;
  const expression = condition.replace(EXPRESSION, '($1)');
  const guesses = ['', 'true', ...[...expression.matchAll(/'([^']*)'/g)].map(([, literal = '']) => literal)];
  return scope.events.some((event) =>
    guesses.some((guess) => {
      const value = evaluate(expression, scope, event, () => guess);
      return value === undefined || truthy(value);
    }),
  );
}
