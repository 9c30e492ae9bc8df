// `npm run bench:gaps -- <list.json>`: the gaps that `verify` shows on real commits, and what they cost. See README.md.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { languageOf } from '../src/languages/all.js';
import { kindOf } from '../src/languages/kinds.js';
import { git } from './replay-task.js';
import { listedProjects, type Listed } from './required-list.js';
import { spread } from './required-report.js';
import { kept, run, type Ran } from './required-run.js';

const Answer = z.object({
  verdict: z.string(),
  proof: z.string(),
  gaps: z.array(z.object({ file: z.string(), line: z.number(), reason: z.string() })).default([]),
  unseen: z.array(z.object({ what: z.string(), why: z.string() })).default([]),
});

interface Row {
  /** Undefined if `verify` ended with an error. */
  answer: z.infer<typeof Answer> | undefined;
  /** The added CPU time over that of plain CI. Undefined if plain CI fails, or `verify` gave no answer. */
  cost: number | undefined;
}

/** Puts before each line of the log the CPU seconds that all processes in `run`'s namespace have used so far. */
const STAMPED = String.raw`set -o pipefail; ticks=$(getconf CLK_TCK)
{ "$@" 2>&1 >&3 | while IFS= read -r line; do
  used=$(cat /proc/[0-9]*/stat 2>/dev/null | awk -v ticks=$ticks '{ sub(/.*\) /, ""); sum += $12 + $13 + $14 + $15 } END { print sum / ticks }')
  echo "$used $line" >&2
done; } 3>&1`;

/** The CPU seconds of the repeats and the search for gaps, which come after all other runs. */
function added({ stderr, cpu }: Ran): number {
  const lines = [...stderr.matchAll(/^([\d.]+) \[(.+?)\]/gm)];
  const last = lines.findLast(([, , label]) => !/again|marks|fault/.test(label ?? ''));
  return last === lines.at(-1) ? 0 : cpu - Number(last?.[1]);
}

/** The last commits that change source code, oldest first. */
async function commitsOf(clone: string, count: number): Promise<string[]> {
  const commits: string[] = [];
  for (const commit of (await git(clone, 'rev-list', '--first-parent', '--min-parents=1', 'HEAD')).split('\n')) {
    if (commits.length >= count) break;
    const paths = await git(clone, 'diff', '--name-only', '-z', '--no-renames', `${commit}^`, commit);
    if (paths.split('\0').some((path) => kindOf(path) === 'code' && languageOf(path))) commits.unshift(commit);
  }
  return commits;
}

async function measure({ clone, script, folder, commits, cli }: Listed): Promise<Row[]> {
  const copy = join(folder, 'copy');
  await mkdir(folder, { recursive: true });
  if (!existsSync(copy)) await git(folder, 'clone', '-q', clone, copy);

  const plainly = async (): Promise<Ran> => {
    const ran = await run(copy, ['bash', '-ec', script]);
    await git(copy, 'reset', '-q', '--hard');
    await git(copy, 'clean', '-qffdx');
    return ran;
  };
  // The first run fills the caches in the home.
  const plain = await kept(join(folder, 'plain.json'), () => plainly().then(plainly));
  console.log(`${basename(clone)}: plain CI ${plain.passed ? 'passes' : 'fails'} in ${plain.cpu.toFixed(1)} CPU s`);

  const rows: Row[] = [];
  for (const commit of await commitsOf(clone, commits)) {
    const verify = [process.execPath, cli, 'verify', `${commit}^`, commit, '--json'];
    const ran = await kept(join(folder, `${commit.slice(0, 8)}.json`), () =>
      run(copy, ['bash', '-c', STAMPED, 'bash', ...verify], { XDG_CACHE_HOME: join(folder, 'cache') }),
    );
    const answer = Answer.safeParse(JSON.parse(ran.stdout || '{}')).data;
    const outcome = answer ? `${answer.verdict}, ${answer.proof}` : 'error';
    const time = `adds ${added(ran).toFixed(1)} of ${ran.cpu.toFixed(1)} CPU s`;
    console.log(`${await git(clone, 'log', '-1', '--abbrev=8', '--format=%h %s', commit)} | ${outcome} | ${time}`);
    for (const { file, line, reason } of answer?.gaps ?? []) console.log(`  ${file}:${line} ${reason}`);
    for (const { what, why } of answer?.unseen ?? []) console.log(`  unseen: ${what}: ${why}`);
    rows.push({ answer, cost: plain.passed && answer ? added(ran) / plain.cpu : undefined });
  }
  return rows;
}

const rows: Row[] = [];
for (const project of await listedProjects('gaps')) rows.push(...(await measure(project)));

const proofs = rows.map(({ answer }) => answer?.proof ?? 'error');
const gaps = rows.map(({ answer }) => answer?.gaps.length ?? 0).filter(Boolean);
const costs = rows.flatMap(({ cost }) => cost ?? []);
const spreadOf = (some: number[]): string => `${spread(some)} (${some.length} commits)`;
console.log(`
Commits: ${rows.length}
Proofs: ${[...new Set(proofs)].map((proof) => `${proofs.filter((each) => each === proof).length} ${proof}`).join(', ')}
Gaps: ${gaps.reduce((sum, count) => sum + count, 0)} in ${gaps.length} commits, at most ${Math.max(0, ...gaps)} in one
Commits with something unseen: ${rows.filter(({ answer }) => answer?.unseen.length).length}
Added CPU time in runs of plain CI, median and 90th percentile: ${spreadOf(costs)}
The same, where something was added: ${spreadOf(costs.filter(Boolean))}`);
