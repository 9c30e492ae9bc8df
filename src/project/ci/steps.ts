import { PULL_BASE } from '../../change/affected.js';
import type { ProjectFiles } from '../stacks/files.js';
import type { Scope } from './contexts.js';
import { exportsOf } from './exports.js';
import { fill, fillAll, fillValue, mayHold } from './expressions.js';
import { FOR_SOME } from './triggers.js';
import { defaultsOf, localPath, MOST_DEPTH, readAction, type Step } from './workflow.js';

/** A step that would run for a pull request, with its expressions filled in. */
export interface CiStep {
  name: string;
  uses: string;
  with: Record<string, string>;
  run: string;
  shell: string | undefined;
  folder: string;
  /** The workflow's and the job's variables, those that earlier steps set, then the step's own. */
  env: Record<string, string>;
  ownEnv: Record<string, string>;
  mayFail: boolean;
  /** For a background step: whether a later step waits for its end, stops it, or neither. */
  background: 'awaited' | 'cancelled' | 'left' | undefined;
  /** Why it is not run, whatever it does. */
  obstacle: string | undefined;
}

/** What the steps of a job, or of one local action in it, have in common. */
interface Place {
  scope: Scope & Required<Pick<Scope, 'steps'>>;
  env: Record<string, string>;
  defaults: Pick<Step, 'shell' | 'working-directory'>;
  depth: number;
  /** The folder of the action. */
  action?: string;
}

/** The steps of a parallel group do not depend on each other, so they may as well run in order. */
const flat = (steps: readonly Step[]): Step[] => steps.flatMap((step) => step.parallel ?? step);

const onlySteers = (step: Step): boolean => Boolean(step.wait ?? step.cancel) || 'wait-all' in step;

function fateOf({ id = '' }: Step, later: readonly Step[]): CiStep['background'] {
  const end = later.find((step) => step.cancel === id || 'wait-all' in step || step.wait?.includes(id));
  return !end ? 'left' : end.cancel ? 'cancelled' : 'awaited';
}

/** The script of an action that does nothing but run it. */
function commandOf(uses: string, given: Record<string, string>): string | undefined {
  if (/\/retry(-action)?@/.test(uses)) return given.command;
  if (!/^(actions-rs|clechasseur)\/(rs-)?cargo@/.test(uses) || !given.command) return undefined;
  const program = given['use-cross'] === 'true' ? 'cross' : 'cargo';
  return [program, given.toolchain && `+${given.toolchain}`, given.command, given.args?.replace(/\s+/g, ' ')]
    .filter(Boolean)
    .join(' ');
}

/** Local actions are replaced by their steps. Adds what the steps set to the `env` and `steps` of `place.scope`. */
export async function stepsOf(repo: ProjectFiles, given: readonly Step[], place: Place): Promise<CiStep[]> {
  const { scope, defaults, depth } = place;
  const steps = flat(given);
  const found: CiStep[] = [];
  for (const [at, step] of steps.entries()) {
    const ownEnv = { ...place.env, ...fillAll(step.env, scope) };
    const inner = { ...scope, env: { ...scope.env, ...ownEnv } };
    const usual = mayHold(step.if, inner);
    if (onlySteers(step) || !(usual || mayHold(step.if, { ...inner, unusual: true }))) continue;
    const uses = step.uses?.trim() ?? '';
    const inputs = fillAll(step.with, inner);
    const mayFail = fill(step['continue-on-error'] ?? '', inner) === 'true';
    const folder = localPath(uses);
    const action = folder && usual && depth < MOST_DEPTH && !mayFail ? await readAction(repo, folder) : undefined;
    const background = fill(step.background ?? '', inner) === 'true' ? fateOf(step, steps.slice(at + 1)) : undefined;
    if (action) {
      const all = { ...(fillValue(defaultsOf(action.inputs), inner) as Scope['inputs']), ...inputs };
      const within = { scope: { ...scope, inputs: all, steps: {} }, env: ownEnv, defaults: {}, action: folder };
      const own = await stepsOf(repo, action.runs.steps, { ...within, depth: depth + 1 });
      found.push(...own.map((each) => ({ ...each, background: each.background ?? background })));
      continue;
    }
    const script = (step.run ?? '').replace(
      /\$\{\{\s*github\.action_path\s*\}\}|\$\{?GITHUB_ACTION_PATH\}?/g,
      (same) => (place.action ? `$GITHUB_WORKSPACE/${place.action}` : same),
    );
    const command = commandOf(uses.toLowerCase(), inputs);
    const run = command ?? fill(script, inner);
    const [shell, workingFolder] = command
      ? [undefined, inputs['working-directory']]
      : [step.shell ?? defaults.shell, step['working-directory'] ?? defaults['working-directory']];
    const unreadable = uses || step.run !== undefined ? undefined : 'is a kind of step that cannot be read';
    found.push({
      name: fill(step.name ?? '', inner),
      uses: command ? '' : folder ? `./${folder}` : uses.replace(/^[^@]*/, (name) => name.toLowerCase()),
      with: inputs,
      run,
      shell: shell && fill(shell, inner),
      folder: fill(workingFolder ?? '.', inner),
      env: inner.env,
      ownEnv,
      mayFail,
      background,
      obstacle: usual ? unreadable : FOR_SOME,
    });
    if (!usual) continue;
    Object.assign(scope.env, exportsOf(run, 'ENV', scope.env));
    if (step.id) scope.steps[step.id] = exportsOf(run, 'OUTPUT');
    if (!uses.toLowerCase().startsWith('nrwl/nx-set-shas@')) continue;
    Object.assign(scope.env, { NX_BASE: PULL_BASE, NX_HEAD: 'HEAD' });
    if (step.id) scope.steps[step.id] = { base: PULL_BASE, head: 'HEAD' };
  }
  return found;
}
