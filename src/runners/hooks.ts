// Puts each language's hooks where a job can load them, with the scripts of runtime/reports/ that set its environment.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { RUNNERS } from '../languages/all.js';
import { packagePath, runtimeScript } from '../package/files.js';
import type { Launch } from '../sandbox/job.js';
import type { Variable } from './formats/runners.js';

export interface Hooks {
  /** The job only reads this folder. */
  scripts: string;
  /** The hooks write here. They know it as the folder beside their own. */
  records: string;
  launch: (command: readonly string[]) => Launch;
}

/** What a run is limited to. The hooks may leave out the rest. */
export interface Only {
  /** The files and folders of the tests. */
  places?: readonly string[] | undefined;
  /** Each is a runner's `filterFor` one of them. */
  names?: readonly string[] | undefined;
  /** From the runners' `filtersWithout`. */
  filters?: Readonly<Record<string, string>>;
}

/** With `isEdited`, we have put marks, a fault or a wrong expected value into the tree. */
export async function installHooks(folder: string, only?: Only, isEdited = false): Promise<Hooks> {
  const [scripts, records] = [join(folder, 'scripts'), join(folder, 'records')];
  const write = async (path: string, text: string): Promise<void> => {
    await mkdir(dirname(join(scripts, path)), { recursive: true });
    await writeFile(join(scripts, path), text, { mode: 0o755 });
  };
  const variables: Variable[] = [
    { name: 'AI_AL_GAIB_REPORTS', value: records },
    ...RUNNERS.flatMap(({ variables, hooksOf = '' }) => variables?.(join(scripts, hooksOf)) ?? []),
    ...RUNNERS.flatMap(({ withoutLinters }) => (isEdited && withoutLinters) || []),
  ];
  await Promise.all([
    mkdir(records),
    only?.places && write('places.json', JSON.stringify(only.places)),
    only?.names && write('names.txt', `${only.names.join('\n')}\n`),
    write(
      'variables.tsv',
      variables.map(({ name, value, separator = '' }) => `${name}\t${value}\t${separator}\n`).join(''),
    ),
    ...['launch.sh', 'variables.sh'].map((name) => write(name, runtimeScript(`reports/${name}`))),
    ...RUNNERS.flatMap(({ programs = [] }) => programs).map((name) =>
      write(`shims/${name}/${name}`, runtimeScript('reports/shim.sh')),
    ),
    ...RUNNERS.flatMap(({ hooksOf }) => hooksOf ?? []).map((name) =>
      cp(packagePath('src/languages', name, 'hooks'), join(scripts, name), { recursive: true }),
    ),
  ]);
  for (const [path, text] of Object.entries(only?.filters ?? {})) await write(path, text);
  return { scripts, records, launch: (command) => ({ command: ['sh', join(scripts, 'launch.sh'), ...command] }) };
}

export const blamesHooks = (line: string, { scripts }: Hooks): boolean =>
  RUNNERS.some(({ blamesUs, hooksOf = '' }) => blamesUs?.(line, `${scripts}/${hooksOf}`));
