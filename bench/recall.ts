// Recall at 5 of the likely files against plain BM25: tsx bench/recall.ts <git repository>...
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { basename, resolve } from 'node:path';
import { likelyFiles } from '../src/briefing/rank/likely.js';
import type { Repository } from '../src/git/repository.js';
import { listFiles } from '../src/git/trees.js';
import { inFreshFolder } from '../src/hosts/folder.js';
import { borrow } from './clones.js';
import { plainBm25 } from './recall-baseline.js';
import { casesOf, isSource } from './recall-cases.js';

const MOST = 5;

/** BM25, ours, and ours with no history: first on the changed sources, then on all changed files. */
type Row = number[];

async function measure(repository: Repository, head: string): Promise<Row[]> {
  const baseline = plainBm25(repository);
  const rows: Row[] = [];
  for await (const { parent, subject, changed, sources } of casesOf(repository, head)) {
    const files = (await listFiles(repository, parent)).filter(({ path }) => isSource(path));
    const orphan = await repository.text(['commit-tree', '-m', 'Snapshot', `${parent}^{tree}`]);
    const lists = [
      await baseline(files, subject, MOST),
      await likelyFiles(repository, parent, subject, MOST),
      await likelyFiles(repository, orphan, subject, MOST),
    ];
    rows.push(
      [sources, changed].flatMap((wanted) =>
        lists.map((list) => (100 * wanted.filter((path) => list.includes(path)).length) / wanted.length),
      ),
    );
  }
  return rows;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** The mean lead over BM25, with the half-width of its 95% interval. */
function lead(rows: Row[], ours: number, theirs: number): string {
  const gaps = rows.map((row) => row[ours]! - row[theirs]!);
  const gap = mean(gaps);
  const error = Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1));
  return `${gap.toFixed(1)} ± ${(1.96 * error).toFixed(1)}`;
}

function print(name: string, rows: Row[]): void {
  const recalls = [0, 1, 2, 3, 4, 5].map((column) => mean(rows.map((row) => row[column]!)).toFixed(1));
  console.log([name, rows.length, ...recalls].join('\t'));
}

const checkouts = process.argv.slice(2).map((path) => resolve(path));
if (checkouts.length === 0) {
  console.error('Give the paths of one or more git repositories with full history.');
  process.exit(2);
}
console.log('project\tcommits\tsources: BM25\tours\tone deep\tall files: BM25\tours\tone deep');
const all: Row[] = [];
for (const checkout of checkouts) {
  const head = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: checkout }).toString().trim();
  const rows = await inFreshFolder(tmpdir(), async (folder) => measure(await borrow(checkout, folder), head));
  if (rows.length === 0) throw new Error(`${checkout} has no commit that changes a source file.`);
  print(`${basename(checkout)}@${head.slice(0, 7)}`, rows);
  all.push(...rows);
}
print('together', all);
console.log(`lead on sources: ${lead(all, 1, 0)}, one deep ${lead(all, 2, 0)}`);
console.log(`lead on all files: ${lead(all, 4, 3)}, one deep ${lead(all, 5, 3)}`);
