import { fileURLToPath } from 'node:url';
import { install } from '../../src/agents/install.js';
import { PINNED } from '../../src/agents/roster.js';

export const toolCache = fileURLToPath(new URL('../../node_modules/.cache/ai-al-gaib-tools', import.meta.url));

/** Installs the named agent CLIs as the product does. Costs nothing once they are there. */
export async function installClis(
  names: readonly string[],
  log: (line: string) => void = console.error,
): Promise<void> {
  await Promise.all(
    names.map(async (name) => {
      const cli = PINNED.find((known) => known.name === name);
      if (!cli) throw new Error(`There is no agent CLI named ${name}.`);
      const installed = await install(cli, { env: process.env, toolCache, log });
      if (!installed.ok) throw new Error(installed.problem);
    }),
  );
}
