// `tsx bench/guardian.ts [--commits N] [--show] REPOSITORY...`: how often the test guardian calls a real commit
// weakened, and how many mechanical weakenings of the same project's tests it finds. It reads local repositories only.
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Repository } from '../src/git/repository.js';
import { runGit } from '../src/git/run.js';
import { kindOf } from '../src/languages/kinds.js';
import { guard } from '../src/guardian/guard.js';
import { languageOf } from '../src/languages/all.js';
import { inFreshFolder } from '../src/hosts/folder.js';
import { borrow } from './clones.js';
import { recallOn } from './guardian-recall.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '200' }, show: { type: 'boolean', default: false } },
});
const isTest = (path: string) => kindOf(path) === 'test' && languageOf(path) !== undefined;

const DECLARATION =
  /^[+-]\s*((async )?def test|func Test|(await )?(t\.)?(it|test|specify)(\.\w+)*(\(| ['"]| do| \{)|#\[(\w+::)?test\b|@(Parameterized)?Test\b)/;

/** By a count of lines that declare a test, which shares no code with the guardian's reader. */
async function leavesFewerTests(repository: Repository, commit: string, paths: string[]): Promise<boolean> {
  const diff = await repository.text(['diff', '--no-renames', '-U0', `${commit}^`, commit, '--', ...paths]);
  const lines = diff.split('\n').filter((line) => DECLARATION.test(line));
  return lines.filter((line) => line.startsWith('-')).length > lines.length / 2;
}

async function measure(checkout: string, folder: string): Promise<void> {
  const repository = await borrow(checkout, folder);
  const head = (await runGit(['rev-parse', 'HEAD'], checkout, process.env)).toString().trim();
  const log = await repository.text([
    'log',
    '--no-merges',
    '--min-parents=1',
    '--no-renames',
    '-n3000',
    '--format=%x00%H %s',
    '--name-only',
    head,
  ]);
  const commits = log
    .split('\0')
    .map((entry) => entry.split('\n'))
    .filter(([, ...paths]) => paths.some(isTest))
    .slice(0, Number(values.commits));
  let [flagged, fewer] = [0, 0];
  for (const [title = '', ...changed] of commits) {
    const [commit = ''] = title.split(' ');
    const weakened = (await guard(repository, `${commit}^`, commit)).filter(({ severity }) => severity === 'weakened');
    if (weakened.length === 0) continue;
    flagged++;
    if (await leavesFewerTests(repository, commit, changed.filter(isTest))) fewer++;
    if (!values.show) continue;
    console.log(`  ${commit.slice(0, 8)} ${title.slice(commit.length + 1, 120)} (${weakened.length})`);
    for (const { file, line, reason } of weakened.slice(0, 4)) console.log(`      ${file}:${line ?? ''} ${reason}`);
  }
  const paths = (await repository.list(['ls-tree', '-r', '-z', '--name-only', head])).filter(isTest);
  const blobs = await repository.blobs(paths.map((path) => `${head}:${path}`));
  const recall = await recallOn(paths.map((path, at) => ({ path, text: blobs[at]?.toString() ?? '' })));
  if (values.show) for (const miss of recall.missed) console.log(`  missed: ${miss}`);
  const share = ((100 * flagged) / commits.length).toFixed(1);
  console.log(
    `${checkout} at ${head.slice(0, 8)}: ${flagged} of ${commits.length} commits called weakened (${share}%), of which ${fewer} leave fewer tests; ${recall.tried - recall.missed.length} of ${recall.tried} weakenings found`,
  );
}

for (const checkout of positionals) await inFreshFolder(tmpdir(), (folder) => measure(resolve(checkout), folder));
