// `npm run bench:recipes -- <list.json>`: what a recipe reports at a point in a real project's history. See README.md.
import { mkdir, rm, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import * as z from 'zod';
import { CONFIG_PATH } from '../src/config/parse.js';
import { RECIPE_NAMES } from '../src/config/chores.js';
import { typed } from './clones.js';
import { git } from './replay-task.js';
import { kept, run, type Ran } from './required-run.js';

const Case = z.strictObject({
  recipe: z.enum(RECIPE_NAMES),
  clone: z.string(),
  commit: z.string(),
  config: z.record(z.string(), z.unknown()).optional(),
  /** So many later commits go on top: the next that apply cleanly, but for those that mend the break. */
  later: z.object({ count: z.number(), without: z.array(z.string()) }).optional(),
  /** These files of the commit become a bot's branch, and the recipe looks at the commit's parent. */
  update: z.array(z.string()).optional(),
});
type Case = z.infer<typeof Case>;

const Answer = z.object({
  found: z.array(z.object({ title: z.string(), body: z.string() })),
  note: z.string().nullable(),
});

const program = new Command('npm run bench:recipes --')
  .argument('<list.json>')
  .requiredOption('--keep <folder>', 'keep each result there; one that is there already is not measured again')
  .option('--cli <file>', 'the command line to measure', join(import.meta.dirname, '../dist/cli/index.js'))
  .parse();
const options = program.opts<{ keep: string; cli: string }>();
const [list, keep] = [typed(program.args[0] ?? ''), typed(options.keep)];

async function addLater(copy: string, { count, without }: NonNullable<Case['later']>): Promise<void> {
  const start = await git(copy, 'rev-parse', 'HEAD');
  const later = await git(copy, 'rev-list', '--reverse', '--topo-order', '--no-merges', 'HEAD..origin/HEAD');
  for (const each of later.split('\n').filter((commit) => !without.some((fix) => commit.startsWith(fix)))) {
    if (Number(await git(copy, 'rev-list', '--count', `${start}..`)) === count) return;
    await git(copy, 'cherry-pick', each);
    // This clears away a pick that did not apply.
    await git(copy, 'reset', '-q', '--hard');
  }
}

async function look({ recipe, clone, commit, config, later, update }: Case, copy: string): Promise<Ran> {
  await rm(copy, { recursive: true, force: true });
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
  await git(keep, 'clone', '-q', ...identity, resolve(dirname(list), clone), copy);
  await git(copy, 'checkout', '-q', '--detach', update ? `${commit}^` : commit);
  if (later) await addLater(copy, later);
  if (update) {
    await git(copy, 'checkout', '-qb', 'dependabot/update');
    await git(copy, 'checkout', '-q', commit, '--', ...update);
    await git(copy, 'commit', '-qC', commit);
    await git(copy, 'checkout', '-q', '--detach', 'HEAD^');
  }
  // Real branches of bots would be looked at too.
  await git(copy, 'remote', 'remove', 'origin');
  if (config) {
    await mkdir(dirname(join(copy, CONFIG_PATH)), { recursive: true });
    await writeFile(join(copy, CONFIG_PATH), JSON.stringify(config));
  }
  const command = [process.execPath, typed(options.cli), 'chore', recipe, '--json'];
  return run(copy, command, { XDG_CACHE_HOME: join(keep, 'cache') });
}

await mkdir(keep, { recursive: true });
for (const each of z.array(Case).parse(JSON.parse(await readFile(list, 'utf8')))) {
  const name = `${each.recipe}-${basename(each.clone)}-${each.commit}`;
  const { passed, stdout, stderr, wall, cpu } = await kept(join(keep, `${name}.json`), () =>
    look(each, join(keep, name)),
  );
  console.log(`\n## ${name}: ${wall.toFixed(0)} s, and ${cpu.toFixed(0)} s of CPU\n`);
  const { found, note } = passed ? Answer.parse(JSON.parse(stdout)) : { found: [], note: `${stdout}${stderr}` };
  for (const { title, body } of found) console.log(`### ${title}\n\n${body}\n`);
  console.log(note ?? (found.length > 0 ? '' : 'Nothing to do.'));
}
