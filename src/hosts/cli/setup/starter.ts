import { stringify } from 'yaml';
import { detectCommands } from '../../../config/detect.js';
import { Config } from '../../../config/schema.js';
import type { ProjectFiles } from '../../../config/stacks/files.js';
import { checkoutNeeds } from './checkout-needs.js';
import { toolchainSteps } from './toolchain-steps.js';

export async function starterWorkflow(template: string, repo: ProjectFiles): Promise<string> {
  const steps = await toolchainSteps(repo);
  const inputs = (await checkoutNeeds(repo)).map(({ input, value }) => `, ${input}: ${value}`);
  return template
    .replace('persist-credentials: false', (last) => last + inputs.join(''))
    .replace(/^# Save as \S+ /, '# ')
    .replace(/^( +)# Your toolchain goes here.*$/m, (mark, indent: string) =>
      [mark, ...steps.map((line) => indent + line)].join('\n'),
    );
}

/** Fills in the detected commands. Any other key stays commented out, so that detection still applies to it later. */
export async function starterConfig(template: string, repo: ProjectFiles): Promise<string> {
  const { setup, checks } = await detectCommands(repo, Config.parse({}));
  const found = {
    setup,
    checks: checks.length > 0 && Object.fromEntries(checks.map(({ name, command }) => [name, command])),
  };
  return template.replace(/^# (setup|checks): .*$/gm, (example, key: keyof typeof found) =>
    found[key] ? stringify({ [key]: found[key] }, { lineWidth: 0 }).trimEnd() : example,
  );
}
