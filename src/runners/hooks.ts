// Puts the scripts of runtime/reports/ where a job can load them. launch.sh there names them in its environment.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Launch } from '../sandbox/job.js';
import { runtimeScript } from '../package/files.js';

const SCRIPTS = [
  'launch.sh',
  ...['node', 'watch', 'record', 'node-test', 'mocha', 'vitest', 'jest'].map((name) => `${name}.cjs`),
  ...['watch', 'record', 'pytest', 'unittest'].map((name) => `python/ai_al_gaib_${name}.py`),
  'python/sitecustomize.py',
  'python/ai-al-gaib.pth',
];
const SHIMMED = ['node', 'python', 'python3', 'pytest'];

export interface Hooks {
  /** The job only reads this folder. */
  scripts: string;
  /** The hooks write here. */
  records: string;
  launch: (command: readonly string[]) => Launch;
}

export async function installHooks(folder: string): Promise<Hooks> {
  const [scripts, records] = [join(folder, 'scripts'), join(folder, 'records')];
  const install = async (name: string, path: string): Promise<void> => {
    await mkdir(dirname(join(scripts, path)), { recursive: true });
    await writeFile(join(scripts, path), runtimeScript(`reports/${name}`), { mode: 0o755 });
  };
  await Promise.all([
    mkdir(records),
    ...SCRIPTS.map((name) => install(name, name)),
    ...SHIMMED.map((program) => install('shim.sh', `shims/${program}/${program}`)),
  ]);
  return {
    scripts,
    records,
    launch: (command) => ({
      command: ['sh', join(scripts, 'launch.sh'), ...command],
      env: { AI_AL_GAIB_REPORTS: records },
    }),
  };
}

/** Whether a line of output says that Node could not load our hook, as under its permission model. */
export const blamesHooks = (line: string, { scripts }: Hooks): boolean =>
  ['resource: ', 'Cannot find module '].some((words) => line.includes(`${words}'${scripts}`));
