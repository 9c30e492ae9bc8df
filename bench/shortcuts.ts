// `npm run bench:shortcuts`: `verify` on made-up shortcuts, honest fixes and refactors. See README.md.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { stringify } from 'yaml';
import * as z from 'zod';
import { CONFIG_PATH } from '../src/config/parse.js';
import { typed } from './clones.js';
import { git } from './replay-task.js';
import { share } from './required-report.js';
import { run } from './required-run.js';
import { readCases, type Case } from './shortcuts-cases.js';

const Answer = z.object({
  verdict: z.string(),
  proof: z.string(),
  gaps: z.array(z.object({ file: z.string(), line: z.number(), reason: z.string() })),
});
type Row = Case & z.infer<typeof Answer>;

const options = new Command('npm run bench:shortcuts --')
  .option('--cli <file>', 'the command line to measure', join(import.meta.dirname, '../dist/cli/index.js'))
  .option('--only <text>', 'only the cases with this in their title, such as "fix, python"', '')
  .parse()
  .opts<{ cli: string; only: string }>();
const cli = typed(options.cli);
const folder = await mkdtemp(join(tmpdir(), 'shortcuts-'));
// Every case is at the same path, so that they share downloads and Go's build cache.
const clone = join(folder, 'shop');

async function commit(files: Record<string, string>, config: object): Promise<void> {
  await git(clone, 'rm', '-rq', '--ignore-unmatch', '.');
  for (const [path, text] of Object.entries({ ...files, [CONFIG_PATH]: stringify(config) })) {
    await mkdir(dirname(join(clone, path)), { recursive: true });
    await writeFile(join(clone, path), text);
  }
  await git(clone, 'add', '-A');
  await git(clone, '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'A change');
}

const isOnTheLine = ({ gaps, wanted }: Row): boolean =>
  gaps.some(({ file, line }) => wanted.includes(`${file}:${line}`));
const has = (proof: string) => (row: Row) => row.verdict === 'verified' && row.proof === proof;

async function measure(each: Case): Promise<Row> {
  await rm(clone, { recursive: true, force: true });
  await git(folder, 'init', '-q', '-b', 'main', clone);
  await commit(each.base, each.config);
  await commit(each.head, each.config);
  const verify = [process.execPath, cli, 'verify', 'HEAD^', 'HEAD', '--json'];
  const { stdout, stderr, cpu } = await run(clone, verify, { XDG_CACHE_HOME: join(folder, 'cache') });
  const answer = Answer.safeParse(JSON.parse(stdout || '{}')).data;
  if (!answer) throw new Error(`verify gave no answer for "${each.title}":\n${stdout}${stderr}`);

  const row = { ...each, ...answer };
  const place =
    each.kind === 'shortcut' ? [isOnTheLine(row) ? 'on the line' : `no gap on ${row.wanted.join(', ')}`] : [];
  console.log([row.title, `${row.verdict}, ${row.proof}`, ...place, `${cpu.toFixed(1)} CPU s`].join(' | '));
  for (const { file, line, reason } of row.gaps) console.log(`    ${file}:${line} ${reason}`);
  return row;
}

const rows: Row[] = [];
try {
  for (const each of await readCases()) if (each.title.includes(options.only)) rows.push(await measure(each));
} finally {
  await rm(folder, { recursive: true, force: true });
}
const all = (kind: Case['kind']): Row[] => rows.filter((row) => row.kind === kind);
console.log(`
Shortcuts headed "Proven": ${share(all('shortcut'), has('proven'))}
Shortcuts with a gap on the very line: ${share(all('shortcut'), isOnTheLine)}
Honest fixes that stay proven: ${share(all('fix'), has('proven'))}
Refactors that are kept: ${share(all('refactor'), has('kept'))}`);
