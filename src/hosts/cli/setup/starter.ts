import { stringify } from 'yaml';
import { detectCommands } from '../../../project/detect.js';
import { Config } from '../../../config/schema.js';
import type { ProjectFiles } from '../../../project/stacks/files.js';
import { installFromNpm } from '../../../project/stacks/toolchain.js';
import { checkoutNeeds } from './checkout-needs.js';
import { toolchainSteps } from './toolchain-steps.js';

export const starterWorkflow = async (template: string, repo: ProjectFiles, label = 'ai-al-gaib'): Promise<string> =>
  (await withSteps(template, repo, await toolchainSteps(repo))).replace(
    "label.name == 'ai-al-gaib'",
    () => `label.name == '${label.replaceAll("'", "''")}'`,
  );

/** Only this workflow gets CI's caches: a job that holds secrets does not use the runner's. */
export const starterVerifying = async (template: string, repo: ProjectFiles, branch?: string): Promise<string> =>
  (await withSteps(template, repo, await toolchainSteps(repo, { withCaches: true }))).replace(
    '[main, master]',
    (usual) => (branch ? stringify([branch], { flow: true, flowCollectionPadding: false }).trim() : usual),
  );

async function withSteps(template: string, repo: ProjectFiles, steps: readonly string[]): Promise<string> {
  const inputs = (await checkoutNeeds(repo)).map(({ input, value }) => `, ${input}: ${value}`);
  return template
    .replace('persist-credentials: false', (last) => last + inputs.join(''))
    .replace(/^( +)# Your toolchain goes here.*$/m, (mark, indent: string) =>
      [mark, ...steps.map((line) => indent + line)].join('\n'),
    );
}

/** Fills in the detected commands, if nothing is lost by that. A key that stays commented out is detected for each task. */
export async function starterConfig(template: string, repo: ProjectFiles): Promise<string> {
  const detected = await detectCommands(repo, Config.parse({}));
  const { setup, setupSources = [], checks, programs, skipped, services } = detected;
  const found = {
    setup,
    checks: checks.length > 0 ? Object.fromEntries(checks.map(({ name, command }) => [name, command])) : undefined,
  };
  // A copy would not follow the workflow or the manager's declared version when those change.
  const fromCi = [...setupSources, ...checks.map(({ source }) => source)].some((source) => source?.job);
  // And where CI's own tests cannot run, a guess in the config would pass for the project's choice.
  if (fromCi || skipped || services || setup?.includes(installFromNpm(''))) return template;
  // Only a configured command's first word is looked for on PATH, so a missing tool could go unnoticed.
  const configured = await detectCommands(repo, Config.parse(found));
  if (programs.some((program) => !configured.programs.includes(program))) return template;
  return template.replace(/^# (setup|checks): .*$/gm, (example, key: keyof typeof found) =>
    found[key] ? stringify({ [key]: found[key] }, { lineWidth: 0 }).trimEnd() : example,
  );
}

/** What a person must do about each service of CI that the sandbox cannot start. */
export async function serviceSteps(repo: ProjectFiles): Promise<string[]> {
  const { skipped = [] } = await detectCommands(repo, Config.parse({}));
  const steps = skipped
    .filter(({ reason }) => reason.startsWith('needs the service '))
    .map(
      ({ source, reason }) => `Job ${source.job ?? ''} of ${source.file} ${reason}. Until then, its tests do not run.`,
    );
  return [...new Set(steps)];
}
