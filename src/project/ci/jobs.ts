import type { Source } from '../../change/terms.js';
import type { ProjectFiles } from '../stacks/files.js';
import { lineOf } from './calls.js';
import type { Scope } from './contexts.js';
import { fill, fillAll, fillValue, mayHold } from './expressions.js';
import { entriesOf, labelOf, onOnePlatform, restOf, type Entries } from './matrix.js';
import { roleOf } from './roles.js';
import { callsIn } from './script.js';
import { servicesOf, type CiService } from './services.js';
import { stepsOf, type CiStep } from './steps.js';
import { FOR_SOME, isOurs } from './triggers.js';
import { defaultsOf, localPath, MOST_DEPTH, readWorkflow, type Job, type Step, type Workflow } from './workflow.js';

/** One matrix entry of a job, with local actions replaced by their steps. */
export interface CiJob {
  source: Source;
  /** Why none of it can run here. */
  obstacle: string | undefined;
  /** What tells this entry from the first that is used, and the entries that are not used. */
  entry: Entries | undefined;
  rest: Entries[];
  /** It waits for other jobs, as one that only sums them up does. */
  waits: boolean;
  services: CiService[];
  /** The image that its steps run in, or ''. */
  container: string;
  /** Undefined if they are in a workflow that cannot be read. */
  steps: CiStep[] | undefined;
}

const OTHER_SYSTEM = 'runs on another system';
const MOST_ENTRIES = 8;

/** A job is left out with one that it needs, unless its `if` asks how that one ended. */
function runs(
  id: string,
  { jobs }: Pick<Workflow, 'jobs'>,
  scope: Scope,
  answers = new Map<string, boolean>(),
): boolean {
  const { if: condition = '', needs = [] } = jobs[id] ?? {};
  if (!answers.has(id)) {
    // Set first, so that a loop of jobs ends.
    answers.set(id, true);
    const isDue =
      /\b(always|cancelled|failure)\(/i.test(condition) || needs.every((need) => runs(need, { jobs }, scope, answers));
    answers.set(id, isDue && mayHold(condition, scope));
  }
  return answers.get(id) ?? true;
}

function obstacleOf(job: Job, scope: Scope): string | undefined {
  // A job that calls a workflow names the system among its inputs.
  const machine = JSON.stringify(fillValue(job.uses ? job.with : job['runs-on'], scope));
  if (/windows|macos/i.test(machine) && !/ubuntu|linux/i.test(machine)) return OTHER_SYSTEM;
  if (job.environment) return 'needs an environment on GitHub';
  if (fill(job['continue-on-error'] ?? '', scope) === 'true') return 'is allowed to fail';
  return job.uses && !localPath(job.uses) ? 'calls a workflow of another repository' : undefined;
}

/** Some checks run on one entry of a matrix only. What only compiles is mostly there for the oldest version. */
const checks = ({ run = '' }: Step): boolean =>
  callsIn(run.replace(/\$\{\{.*?\}\}/g, 'x'))
    .map(({ words }) => lineOf(words))
    .some((line) => /^(test|lint|types)$/.test(roleOf(line)) && !line.startsWith('cargo check'));

/** The entries of the job's matrix to read. If none can run here, that is one which shows why. */
function entriesToRead(job: Job, scope: Scope): { used: Scope['matrix'][]; rest: Entries[] } {
  const all = entriesOf(fillValue(job.strategy?.matrix, scope));
  const obstacles = all.map((matrix) => obstacleOf(job, { ...scope, matrix }));
  const usable = all.filter((_, at) => !obstacles[at]);
  if (usable.length === 0)
    return { used: [all.find((_, at) => obstacles[at] !== OTHER_SYSTEM) ?? all[0] ?? {}], rest: [] };
  const chosen = onOnePlatform(
    usable,
    (matrix) => job.steps.filter((step) => step.if && checks(step) && mayHold(step.if, { ...scope, matrix })).length,
  );
  const used = chosen.length > MOST_ENTRIES ? chosen.slice(0, 1) : chosen;
  return { used, rest: restOf(all, used) };
}

async function calledJobs(repo: ProjectFiles, job: Job, scope: Scope, depth: number): Promise<CiJob[] | undefined> {
  const path = localPath(job.uses ?? '');
  const called = path && depth < MOST_DEPTH ? await readWorkflow(repo, path) : undefined;
  if (!path || !called) return undefined;
  const inputs = fillValue({ ...defaultsOf(called.on.workflow_call?.inputs), ...job.with }, scope) as Scope['inputs'];
  return jobsOf(repo, path, called, { events: scope.events, unusual: scope.unusual, inputs }, depth + 1);
}

export async function jobsOf(
  repo: ProjectFiles,
  file: string,
  workflow: Workflow,
  outer: Pick<Scope, 'events' | 'unusual' | 'inputs'>,
  depth = 0,
): Promise<CiJob[]> {
  const jobs: CiJob[] = [];
  const needs: Scope['needs'] = {};
  const top = { ...outer, matrix: {}, needs, env: fillAll(workflow.env, { ...outer, matrix: {}, env: {} }) };
  const queued = workflow.on.merge_group ? ['merge_group'] : [];
  const anyPull = { ...top, unusual: true, events: [...top.events, ...queued] };
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const usual = runs(id, workflow, top);
    if (isOurs(job) || !(usual || runs(id, workflow, anyPull))) continue;
    const source = { file, job: id };
    const { used, rest } = entriesToRead(job, top);
    for (const matrix of used) {
      const entry = { ...(usual ? top : anyPull), matrix };
      const services = servicesOf(job, source, entry);
      const scope = {
        ...entry,
        services: Object.fromEntries(services.map(({ name, ports }) => [name, { ports }])),
        env: { ...top.env, ...fillAll(job.env, entry) },
        steps: {},
      };
      const obstacle = usual ? obstacleOf(job, scope) : FOR_SOME;
      const found = {
        source,
        obstacle,
        entry: labelOf(matrix, used),
        rest,
        waits: Boolean(job.needs),
        services,
        container: fill(job.container?.image ?? '', scope),
      };
      if (job.uses) {
        const called = await calledJobs(repo, job, scope, depth);
        if (!called)
          jobs.push({ ...found, obstacle: obstacle ?? 'calls a workflow that cannot be read', steps: undefined });
        for (const each of called ?? [])
          jobs.push({
            ...each,
            obstacle: obstacle ?? each.obstacle,
            entry: each.entry ?? found.entry,
            rest: [...each.rest, ...rest],
          });
        continue;
      }
      const defaults = { ...workflow.defaults?.run, ...job.defaults?.run };
      jobs.push({ ...found, steps: await stepsOf(repo, job.steps, { scope, env: {}, defaults, depth: 0 }) });
      needs[id] = fillAll(job.outputs, scope);
    }
  }
  return jobs;
}
