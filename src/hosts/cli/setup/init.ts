import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CLIS } from '../../../agents/roster.js';
import { CONFIG_PATH, parseConfig, WORKFLOW_PATH } from '../../../config/parse.js';
import { Config } from '../../../config/schema.js';
import { either } from './diagnostic.js';
import type { Project, TextFile } from './project.js';
import { starterConfig, starterWorkflow } from './starter.js';
import { ourWorkflows, PLACEHOLDER } from './workflow.js';

export interface InitResult {
  written: string[];
  kept: string[];
  steps: string[];
}

export async function initialise(
  project: Project,
  templates: { workflow: string; config: string },
  force: boolean,
): Promise<InitResult> {
  const ours = ourWorkflows(project.workflows).map(({ path }) => path);
  // Ours may exist under another name. Adding one would run every task twice, and replacing it could lose other jobs.
  const renamed = ours.includes(WORKFLOW_PATH) ? [] : ours;
  const files = [
    ...(renamed.length > 0 ? [] : [{ path: WORKFLOW_PATH, text: await starterWorkflow(templates.workflow, project) }]),
    { path: CONFIG_PATH, text: await starterConfig(templates.config, project) },
  ];
  const written: string[] = [];
  const kept = [...renamed];
  for (const file of files) ((await create(project.root, file, force)) ? written : kept).push(file.path);
  return { written, kept, steps: await remainingSteps(project, [...written, ...kept]) };
}

/** Returns false if the file exists. A symbolic link is never followed, because it could lead out of the repository. */
async function create(root: string, { path, text }: TextFile, force: boolean): Promise<boolean> {
  const file = join(root, path);
  await mkdir(dirname(file), { recursive: true });
  if (force) await rm(file, { force: true });
  try {
    await writeFile(file, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function remainingSteps(project: Project, paths: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(paths.map((path) => project.read(path)));
  const unfinished = paths.filter((_, at) => PLACEHOLDER.test(texts[at] ?? ''));
  const parsed = parseConfig(texts[paths.indexOf(CONFIG_PATH)]);
  const { label } = parsed.ok ? parsed.config : Config.parse({});
  const secrets = CLIS.flatMap(({ keys }) => keys.flatMap(({ variables }) => variables.slice(0, 1)));
  return [
    ...(parsed.ok ? [] : [`Correct ${CONFIG_PATH}. ${parsed.problems.slice(0, 3).join(' ')}`]),
    ...(unfinished.length > 0
      ? [`Replace \`OWNER\` in ${unfinished.join(' and ')} with the account that hosts the Action.`]
      : []),
    `Add one repository secret, under Settings → Secrets and variables → Actions: ${either(secrets)}.`,
    ...(project.files.includes('.gitmodules')
      ? ["If a submodule is private, give the workflow's checkout step a `token` that can read it."]
      : []),
    `Create the label \`${label}\`, under Issues → Labels.`,
    'Under Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".',
    'Under Settings → Rules, add a branch rule that requires a reviewed pull request for the default branch. That review is the last gate.',
    'Run `ai-al-gaib doctor`, then commit the files to the default branch.',
  ];
}
