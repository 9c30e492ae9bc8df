import { posix } from 'node:path';
import type { Source } from '../../change/terms.js';
import type { ProjectFiles } from '../stacks/files.js';
import { fill, fillAll, fillValue, mayHold, type Scope } from './expressions.js';
import { entriesOf, onOnePlatform, restOf } from './matrix.js';
import { servicesOf, type CiService } from './services.js';
import { readAction, readWorkflow, type Job, type Step, type Workflow } from './workflow.js';

/** A step that would run for a pull request, with its expressions filled in. */
export interface CiStep {
  name: string;
  uses: string;
  with: Record<string, string>;
  run: string;
  shell: string | undefined;
  folder: string;
  /** The workflow's and the job's variables, then the step's own. */
  env: Record<string, string>;
  ownEnv: Record<string, string>;
  mayFail: boolean;
}

/** One matrix entry of a job, with local actions replaced by their steps. */
export interface CiJob {
  source: Source;
  /** Why none of it can run here. */
  obstacle?: string;
  /** The entries of its matrix that are not used, in a few words. */
  rest?: string;
  services: CiService[];
  steps: CiStep[];
}

const OTHER_SYSTEM = 'runs on another system';
/** Roughly, a script that checks. Some steps run on one entry of a matrix only. */
const CHECKS = /^(?![^]*\b(install|add|config)\b)[^]*(test|lint|check|format|fmt|build|type)/;
const MOST_DEPTH = 4;
const MOST_ENTRIES = 8;

const defaultsOf = (inputs: Record<string, { default?: unknown }> = {}): Record<string, unknown> =>
  Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? '']));

export async function jobsOf(
  repo: ProjectFiles,
  file: string,
  workflow: Workflow,
  outer: Scope,
  depth = 0,
): Promise<CiJob[]> {
  const jobs: CiJob[] = [];
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const scope = { ...outer, matrix: {}, env: fillAll(workflow.env, outer) };
    if (!mayHold(job.if, scope)) continue;
    const source = { file, job: id };
    const skip = (obstacle: string): number => jobs.push({ source, obstacle, services: [], steps: [] });
    const all = entriesOf(fillValue(job.strategy?.matrix, scope));
    const usable = all.filter((matrix) => !obstacleOf(job, { ...scope, matrix }));
    if (usable.length === 0) {
      const reasons = all.map((matrix) => obstacleOf(job, { ...scope, matrix }));
      skip(reasons.find((reason) => reason !== OTHER_SYSTEM) ?? OTHER_SYSTEM);
      continue;
    }
    const chosen = onOnePlatform(
      usable,
      (matrix) =>
        job.steps.filter((step) => CHECKS.test(step.run ?? '') && mayHold(step.if, { ...scope, matrix })).length,
    );
    const used = chosen.length > MOST_ENTRIES ? chosen.slice(0, 1) : chosen;
    const rest = restOf(all, used);
    for (const matrix of used) {
      const services = servicesOf(job, source, { ...scope, matrix });
      const inner = {
        ...scope,
        matrix,
        services: Object.fromEntries(services.map(({ name, ports }) => [name, { ports }])),
        env: { ...scope.env, ...fillAll(job.env, { ...scope, matrix }) },
      };
      if (job.uses) {
        const path = posix.normalize(job.uses);
        const called = depth < MOST_DEPTH ? await readWorkflow(repo, path) : undefined;
        const inputs = fillValue(
          { ...defaultsOf(called?.on.workflow_call?.inputs), ...job.with },
          inner,
        ) as Scope['inputs'];
        if (!called) skip('calls a workflow that cannot be read');
        for (const each of called ? await jobsOf(repo, path, called, { ...outer, inputs }, depth + 1) : [])
          jobs.push({ ...each, rest: [each.rest, rest].filter(Boolean).join('; ') });
        continue;
      }
      const steps = job.steps.map((step) => ({ ...workflow.defaults?.run, ...job.defaults?.run, ...step }));
      jobs.push({ source, rest, services, steps: await stepsOf(repo, steps, inner, {}, 0) });
    }
  }
  return jobs;
}

function obstacleOf(job: Job, scope: Scope): string | undefined {
  // A job that calls a workflow names the system among its inputs.
  const machine = JSON.stringify(fillValue(job.uses ? job.with : job['runs-on'], scope));
  if (/windows|macos/i.test(machine) && !/ubuntu|linux/i.test(machine)) return OTHER_SYSTEM;
  if (job.environment) return 'is a deployment';
  if (fill(job['continue-on-error'] ?? '', scope) === 'true') return 'is allowed to fail';
  return job.uses && !job.uses.startsWith('./') ? 'calls a workflow of another repository' : undefined;
}

async function stepsOf(
  repo: ProjectFiles,
  steps: readonly Step[],
  scope: Scope,
  inherited: Record<string, string>,
  depth: number,
): Promise<CiStep[]> {
  const found: CiStep[] = [];
  for (const step of steps) {
    const ownEnv = { ...inherited, ...fillAll(step.env, scope) };
    const inner = { ...scope, env: { ...scope.env, ...ownEnv } };
    if (!mayHold(step.if, inner)) continue;
    const uses = step.uses?.trim() ?? '';
    const given = fillAll(step.with, inner);
    const mayFail = fill(step['continue-on-error'] ?? '', inner) === 'true';
    const folder = posix.join(uses, '.').replace(/\/$/, '');
    const action = uses.startsWith('./') && depth < MOST_DEPTH && !mayFail ? await readAction(repo, folder) : undefined;
    if (action) {
      const inputs = { ...(fillValue(defaultsOf(action.inputs), inner) as Scope['inputs']), ...given };
      const own = action.runs.steps.map((each) => ({
        ...each,
        run: each.run?.replace(
          /\$\{\{\s*github\.action_path\s*\}\}|\$\{?GITHUB_ACTION_PATH\}?/g,
          () => `$GITHUB_WORKSPACE/${folder}`,
        ),
      }));
      found.push(...(await stepsOf(repo, own, { ...scope, inputs }, ownEnv, depth + 1)));
      continue;
    }
    // Actions that retry a command do nothing else.
    const retried = /\/retry(-action)?@/.test(uses) ? given.command : undefined;
    found.push({
      name: fill(step.name ?? '', inner),
      uses: retried ? '' : uses.toLowerCase(),
      with: given,
      run: retried ?? fill(step.run ?? '', inner),
      shell: step.shell && fill(step.shell, inner),
      folder: fill(step['working-directory'] ?? '.', inner),
      env: inner.env,
      ownEnv,
      mayFail,
    });
  }
  return found;
}
