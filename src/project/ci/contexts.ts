// What GitHub's contexts hold for a pull request, as far as that can be known from the repository.

type Outputs = Record<string, Record<string, string>>;

/** What is known when an expression is evaluated. */
export interface Scope {
  events: readonly string[];
  /** The pull request may be a draft, a fork's or a bot's, and have any label. */
  unusual?: boolean;
  matrix: Record<string, unknown>;
  inputs: Record<string, unknown>;
  env: Record<string, string>;
  /** For each service, the runner's port by the container's. */
  services?: Record<string, { ports: Record<string, string> }>;
  /** The outputs of earlier steps and jobs, by their ids. */
  steps?: Outputs;
  needs?: Outputs;
}

/** The key whose value serves for all keys that a context does not hold. */
const OTHERS = '*';
const ONLY_GITHUB = '«»';

/** A context that also has keys whose values only GitHub knows. */
export const open = (known: object = {}): Record<string, unknown> => ({ ...known, [OTHERS]: ONLY_GITHUB });
export const isOpen = (context: object): boolean => OTHERS in context;

const ORDINARY = { draft: false, labels: [], title: '', body: '', user: { login: 'someone' } };

function contextsOf(scope: Scope, event: string): object {
  const { matrix, inputs, env, services, steps, needs, unusual } = scope;
  const usually = (known: object): object => (unusual ? {} : known);
  const ended = (outputs = {}): object =>
    open({
      outputs: open({ 'cache-hit': '', ...outputs }),
      result: 'success',
      outcome: 'success',
      conclusion: 'success',
    });
  const earlier = (known: Outputs = {}): object => ({
    ...Object.fromEntries(Object.entries(known).map(([id, outputs]) => [id, ended(outputs)])),
    [OTHERS]: ended(),
  });
  const pull = open({ merged: false, ...usually({ ...ORDINARY, head: open({ repo: open({ fork: false }) }) }) });
  const github = open({
    event_name: event,
    event: {
      repository: open({ fork: false }),
      organization: ONLY_GITHUB,
      ...(unusual ? { action: ONLY_GITHUB, label: ONLY_GITHUB, sender: ONLY_GITHUB } : { action: 'synchronize' }),
      ...(event.startsWith('pull_request') && { pull_request: pull, number: '«number»' }),
    },
    ref: event === 'push' ? 'refs/heads/change' : 'refs/pull/1/merge',
    ref_name: 'change',
    ref_type: 'branch',
    workspace: '$GITHUB_WORKSPACE',
    ...usually({ head_ref: 'change', actor: 'someone' }),
  });
  const runner = open({ os: 'Linux', arch: 'X64', temp: '/tmp', debug: '' });
  return open({
    github,
    runner,
    matrix,
    inputs,
    env,
    job: open({ services }),
    steps: earlier(steps),
    needs: earlier(needs),
  });
}

/** The value at a path such as `github.event.action`. Undefined if only GitHub has it, and null if nobody has. */
export function valueAt(path: readonly string[], scope: Scope, event: string): unknown {
  let value: unknown = contextsOf(scope, event);
  for (const key of path) {
    // Whatever is inside an unknown value is unknown too.
    if (typeof value === 'string' && value.includes('«')) return undefined;
    if (typeof value !== 'object' || !value) return null;
    const entries: [string, unknown][] = Object.entries(value);
    const named = (wanted: string) => entries.find(([name]) => name.toLowerCase() === wanted);
    value = (named(key.toLowerCase()) ?? named(OTHERS))?.[1] ?? null;
  }
  return value === ONLY_GITHUB || (typeof value === 'object' && value && isOpen(value)) ? undefined : value;
}
