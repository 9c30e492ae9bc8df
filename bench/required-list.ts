// The command line and the list of projects that `bench:required` and `bench:gaps` share.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import * as z from 'zod';
import { typed } from './clones.js';

const List = z.array(z.object({ clone: z.string(), plain: z.string() }));

export interface Listed {
  clone: string;
  /** A script with the commands of the project's CI. */
  script: string;
  /** Where its results are kept. */
  folder: string;
  commits: number;
  cli: string;
}

export async function listedProjects(bench: string): Promise<Listed[]> {
  const program = new Command(`npm run bench:${bench} --`)
    .argument('<list.json>')
    .requiredOption('--keep <folder>', 'keep each result there; one that is there already is not measured again')
    .option('--commits <number>', 'how many commits of each project', '10')
    .option('--cli <file>', 'the command line to measure', join(import.meta.dirname, '../dist/cli/index.js'))
    .parse();
  const { keep, cli, commits } = program.opts<{ keep: string; cli: string; commits: string }>();
  const list = typed(program.args[0] ?? '');
  return List.parse(JSON.parse(await readFile(list, 'utf8'))).map((project) => {
    const clone = resolve(dirname(list), project.clone);
    const folder = join(typed(keep), basename(clone));
    return { clone, script: project.plain, folder, commits: Number(commits), cli: typed(cli) };
  });
}
