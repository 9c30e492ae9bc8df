// Puts the scripts of runtime/reports/ where a job can load them, and names them in its environment.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Launch } from '../sandbox/job.js';
import { runtimeScript } from '../sandbox/runtime.js';

const SCRIPTS = ['node.cjs', 'watch.cjs', 'record.cjs', 'node-test.cjs'];

export interface Hooks {
  /** The job only reads this folder. */
  scripts: string;
  /** The hooks write here. */
  records: string;
  launch: (command: readonly string[]) => Launch;
}

const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

export async function installHooks(folder: string): Promise<Hooks> {
  const [scripts, records] = [join(folder, 'scripts'), join(folder, 'records')];
  await mkdir(records);
  await Promise.all(
    SCRIPTS.map(async (name) => {
      await mkdir(dirname(join(scripts, name)), { recursive: true });
      await writeFile(join(scripts, name), runtimeScript(`reports/${name}`));
    }),
  );
  const hook = join(scripts, 'node.cjs');
  const added = { NODE_OPTIONS: `--require ${/[\s"\\]/.test(hook) ? JSON.stringify(hook) : hook}` };
  // A shell adds to these variables, because only the sandbox knows the values that the user gave them.
  const exports = Object.entries(added).map(
    ([name, value]) => `export ${name}=${quoted(value)}"\${${name}:+${name === 'PYTHONPATH' ? ':' : ' '}$${name}}"`,
  );
  // With one pipe, the lines of both streams arrive in the order in which they were written.
  const script = [...exports, 'exec "$@" 2>&1'].join('\n');
  return {
    scripts,
    records,
    launch: (command) => ({
      command: ['sh', '-c', script, 'sh', ...command],
      env: { AI_AL_GAIB_REPORTS: records, AI_AL_GAIB_ADDED: JSON.stringify(added) },
    }),
  };
}

/** Whether a line of output says that Node could not load our hook, as under its permission model. */
export const blamesHooks = (line: string, { scripts }: Hooks): boolean =>
  ['resource: ', 'Cannot find module '].some((words) => line.includes(`${words}'${scripts}`));
