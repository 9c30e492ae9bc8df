// The parts of a workflow that we use. GitHub's @actions/workflow-parser is not used for this: at 0.3.61 its model of a
// step has no `with`, `shell` or `working-directory`, it refuses keys that are newer than itself, and it expands YAML
// aliases without a limit, so a few lines in a pull request could keep it busy for hours.
import { posix } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { parsedAs } from '../../text/parsed.js';
import { readText, type ProjectFiles } from '../stacks/files.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = scalar.optional().catch(undefined);
const values = z.record(z.string(), scalar.catch('')).catch({});
const list = z
  .union([z.string().transform((one) => [one]), z.array(scalar)])
  .optional()
  .catch(undefined);
const RunDefaults = z.object({ shell: text, 'working-directory': text });
const defaults = z.object({ run: RunDefaults }).optional().catch(undefined);
const inputs = z.record(z.string(), z.object({ default: z.unknown().optional() }).catch({})).catch({});

const OneStep = RunDefaults.extend({
  id: text,
  name: text,
  if: text,
  uses: text,
  run: text,
  with: values,
  env: values,
  'continue-on-error': text,
  background: text,
  wait: list,
  'wait-all': z.unknown().optional(),
  cancel: text,
});
const Step = OneStep.extend({ parallel: z.array(OneStep).optional().catch(undefined) });
export type Step = z.infer<typeof Step>;
/** A step that cannot be read is kept as an empty one, so that it can be named. */
const steps = z
  .array(Step.catch({ with: {}, env: {} }))
  .default([])
  .catch([{ with: {}, env: {} }]);

const Container = z
  .preprocess(
    (given) => (typeof given === 'string' ? { image: given } : given),
    z.object({ image: text, env: values, ports: list }),
  )
  .catch({ env: {} });

const Job = z.object({
  if: text,
  needs: list,
  outputs: values,
  'runs-on': z.unknown().optional(),
  'continue-on-error': text,
  environment: z.unknown().optional(),
  strategy: z.object({ matrix: z.unknown().optional() }).optional().catch({ matrix: '«strategy»' }),
  services: z
    .preprocess((given) => given ?? {}, z.record(z.string(), Container))
    .catch({ 'that an expression names': { image: 'unknown', env: {} } }),
  container: Container.optional(),
  env: values,
  defaults,
  uses: text,
  with: z.record(z.string(), z.unknown()).catch({}),
  steps,
});
export type Job = z.infer<typeof Job>;

const Trigger = z
  .object({
    types: list,
    branches: list,
    'branches-ignore': list,
    tags: list,
    'tags-ignore': list,
    paths: list,
    inputs,
  })
  .catch({ inputs: {} });
export type Trigger = z.infer<typeof Trigger>;

const Workflow = z.object({
  on: z.preprocess(
    (on) =>
      typeof on === 'string' || Array.isArray(on)
        ? Object.fromEntries([on].flat().map((event) => [String(event), {}] as const))
        : on,
    z.record(z.string(), Trigger),
  ),
  env: values,
  defaults,
  jobs: z.record(z.string(), Job),
});
export type Workflow = z.infer<typeof Workflow>;

const CompositeAction = z.object({ inputs, runs: z.object({ using: z.literal('composite'), steps }) });

/** How many workflows or actions may call one another. */
export const MOST_DEPTH = 4;

export const defaultsOf = (given: z.infer<typeof inputs> = {}): Record<string, unknown> =>
  Object.fromEntries(Object.entries(given).map(([name, input]) => [name, input.default ?? '']));

/** The path that a `uses` names, if it is one in this repository. */
export const localPath = (uses: string): string | undefined =>
  /^[.$]\//.test(uses.trim()) ? posix.join('.', uses.trim().slice(2)).replace(/\/$/, '') : undefined;

const readYaml = async <T>(repo: ProjectFiles, path: string, shape: z.ZodType<T>): Promise<T | undefined> =>
  parsedAs(shape, await readText(repo, path), (text) => parse(text, { logLevel: 'error' }));

/** Undefined if the file is missing, or is no workflow. */
export const readWorkflow = (repo: ProjectFiles, path: string): Promise<Workflow | undefined> =>
  readYaml(repo, path, Workflow);

export async function readAction(
  repo: ProjectFiles,
  folder: string,
): Promise<z.infer<typeof CompositeAction> | undefined> {
  const read = (name: string) => readYaml(repo, posix.join(folder, name), CompositeAction);
  return (await read('action.yml')) ?? read('action.yaml');
}
