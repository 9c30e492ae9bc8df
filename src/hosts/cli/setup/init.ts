import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CLIS } from '../../../agents/roster.js';
import { CONFIG_PATH, parseConfig, SWEEP_PATH, VERIFY_PATH, WORKFLOW_PATH } from '../../../config/parse.js';
import { Config } from '../../../config/schema.js';
import { either } from './diagnostic.js';
import type { Project, TextFile } from './project.js';
import { serviceSteps, starterConfig, starterVerifying, starterWorkflow } from './starter.js';
import { onlyVerifies, ourWorkflows, PLACEHOLDER } from './workflow.js';

export interface InitResult {
  written: string[];
  kept: string[];
  steps: string[];
}

export interface InitOptions {
  force?: boolean;
  /** Only the workflow that gives evidence. */
  verify?: boolean;
  /** Where the Action is hosted, as `owner/repo@ref`. */
  uses?: string;
  /** If the clone knows it. */
  defaultBranch?: string | undefined;
}

function filledIn(template: string, uses: string | undefined): string {
  const text = template.replace(/^# Save as \S+ /, '# ');
  if (!uses) return text;
  return text
    .replace(/^# OWNER is a placeholder.*\n/m, '')
    .replaceAll('OWNER/ai-al-gaib@v0', uses)
    .replaceAll('OWNER/ai-al-gaib/v0', uses.replace('@', '/'));
}

export async function initialise(
  project: Project,
  templates: Record<'workflow' | 'sweep' | 'config' | 'verify', string>,
  { force = false, uses, verify, defaultBranch }: InitOptions,
): Promise<InitResult> {
  if (verify) {
    const text = await starterVerifying(templates.verify, project, defaultBranch);
    return addVerifying(project, filledIn(text, uses), force);
  }
  const ours = ourWorkflows(project.workflows)
    .filter(({ text }) => !onlyVerifies(text))
    .map(({ path }) => path);
  // Ours may exist under another name. Adding one would run every task twice, and replacing it could lose other jobs.
  const renamed = ours.includes(WORKFLOW_PATH) ? [] : ours;
  const existing = force ? undefined : parseConfig(await project.read(CONFIG_PATH));
  const workflow = await starterWorkflow(templates.workflow, project, existing?.ok ? existing.config.label : undefined);
  const written: string[] = [];
  const kept = [...renamed];
  const write = async (path: string, text: string): Promise<void> => {
    ((await create(project.root, { path, text: filledIn(text, uses) }, force)) ? written : kept).push(path);
  };
  if (renamed.length === 0) await write(WORKFLOW_PATH, workflow);
  // A workflow that was kept may have a schedule of its own, and cannot be called.
  if (renamed.length === 0 && /^\s+workflow_call:/m.test((await project.read(WORKFLOW_PATH)) ?? ''))
    await write(SWEEP_PATH, templates.sweep);
  await write(CONFIG_PATH, await starterConfig(templates.config, project));
  return { written, kept, steps: await remainingSteps(project, [...written, ...kept]) };
}

async function addVerifying(project: Project, text: string, force: boolean): Promise<InitResult> {
  const isNew = await create(project.root, { path: VERIFY_PATH, text }, force);
  return {
    written: isNew ? [VERIFY_PATH] : [],
    kept: isNew ? [] : [VERIFY_PATH],
    steps: [
      ...(isNew && PLACEHOLDER.test(text) ? [replaceOwner([VERIFY_PATH], 'init --verify')] : []),
      ...(await serviceSteps(project)),
      'Run `ai-al-gaib doctor --run` to try the detected set-up and checks. To name others, put `setup` and `checks` in .github/ai-al-gaib.yml.',
      'Commit the file to the default branch. It needs no secret.',
    ],
  };
}

const replaceOwner = (paths: readonly string[], command: string): string =>
  `Replace \`OWNER\` in ${paths.join(' and ')} with the account that hosts the Action, or run \`ai-al-gaib ${command} --force --uses <owner/repo@ref>\`.`;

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
    ...(unfinished.length > 0 ? [replaceOwner(unfinished, 'init')] : []),
    `Add one repository secret, under Settings → Secrets and variables → Actions: ${either(secrets)}.`,
    ...(project.files.includes('.gitmodules')
      ? ["If a submodule is private, give the workflow's checkout step a `token` that can read it."]
      : []),
    ...(await serviceSteps(project)),
    `Create the label \`${label}\`, under Issues → Labels.`,
    'Under Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".',
    'Under Settings → Rules, add a branch rule that requires a reviewed pull request for the default branch. That review is the last gate.',
    `To have the bot look after the repository, turn on recipes under \`maintenance\` in ${CONFIG_PATH}. \`ai-al-gaib chore <recipe>\` tries one.`,
    'Run `ai-al-gaib doctor`, then commit the files to the default branch.',
  ];
}
