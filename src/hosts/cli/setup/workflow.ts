import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { WORKFLOW_PATH } from '../../../config/parse.js';
import type { TextFile } from './project.js';

/** Stands for the Action's owner in the templates, until the Action is published. */
export const PLACEHOLDER = /\bOWNER\/ai-al-gaib\b/;
const OURS = /\/ai-al-gaib(@|$)/i;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const values = z.record(z.string(), scalar.nullable()).nullish();
// It may also be one expression, of which nothing is known here.
const variables = values.catch(undefined);
const Permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();

const WorkflowStep = z.object({
  uses: z.string().default(''),
  run: scalar.default(''),
  if: scalar.default(''),
  with: values,
  env: variables,
});

const WorkflowJob = z.object({
  uses: z.string().optional(),
  if: scalar.default(''),
  needs: z.unknown().optional(),
  'runs-on': z.unknown().optional(),
  'timeout-minutes': scalar.optional(),
  concurrency: z.unknown().optional(),
  permissions: Permissions,
  env: variables,
  steps: z.array(WorkflowStep).default([]),
});

const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
// `schedule` is a list and a bare trigger is null. Both are read as a trigger with no types or inputs.
const Trigger = z
  .object({ types: names.optional(), branches: names.optional(), inputs: z.record(z.string(), z.unknown()).nullish() })
  .catch({});
type Triggers = Record<string, z.infer<typeof Trigger>>;

/** Only the parts that `doctor` looks at. GitHub and actionlint validate the rest. */
const Workflow = z.object({
  on: z.union([
    names.transform((events): Triggers => Object.fromEntries(events.map((event) => [event, {}]))),
    z.record(z.string(), Trigger),
  ]),
  permissions: Permissions,
  env: variables,
  jobs: z.record(z.string(), WorkflowJob),
});
export type Workflow = z.infer<typeof Workflow>;

export function parseWorkflow(text: string): Workflow | string {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) return `Line ${lineCounter.linePos(error.pos[0]).line}: not valid YAML: ${error.message}`;
  let data: unknown;
  try {
    data = document.toJS();
  } catch (fault) {
    return `Not valid YAML: ${(fault as Error).message}`;
  }
  const parsed = Workflow.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = toDotPath(parsed.error.issues[0]?.path ?? []);
  return path ? `\`${path}\` is missing, or is not what GitHub expects` : 'The file is not a workflow';
}

/** The file at our usual path, and any other that uses the Action on a line that is not commented out. */
export const ourWorkflows = (files: readonly TextFile[]): TextFile[] =>
  files.filter(({ path, text }) => path === WORKFLOW_PATH || /^[^#\n]*\buses: *\S+\/ai-al-gaib@/im.test(text));

/** One step that runs the Action. */
export interface ActionStep {
  name: string;
  job: z.infer<typeof WorkflowJob>;
  step: z.infer<typeof WorkflowStep>;
  stage: string;
}

/** The steps that run the Action. A renamed fork or a local copy is recognised by its `stage` input. */
export const actionStepsIn = ({ jobs }: Workflow): ActionStep[] =>
  Object.entries(jobs).flatMap(([name, job]) =>
    job.steps
      .filter((step) => step.with?.stage !== 'failed')
      .filter((step) => OURS.test(step.uses) || /^(listen|work|all|verify)$/.test(step.with?.stage ?? ''))
      .map((step) => ({ name, job, step, stage: step.with?.stage ?? 'all' })),
  );

export function onlyVerifies(text: string): boolean {
  const workflow = parseWorkflow(text);
  const uses = typeof workflow === 'string' ? [] : actionStepsIn(workflow);
  return uses.length > 0 && uses.every(({ stage }) => stage === 'verify');
}

export const checkoutsBefore = ({ job, step }: ActionStep): ActionStep['step'][] =>
  job.steps.slice(0, job.steps.indexOf(step)).filter(({ uses }) => uses.startsWith('actions/checkout@'));

export function mayAskForIdentity(job: ActionStep['job'], workflow: Workflow): boolean {
  const permissions = job.permissions ?? workflow.permissions;
  return typeof permissions === 'object' ? permissions['id-token'] === 'write' : permissions === 'write-all';
}
