// `npm run bench:required -- <list.json>`: `verify` on each project's last merged commits, beside its plain CI. See README.md.
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { glob } from 'tinyglobby';
import { languageOf } from '../src/languages/all.js';
import { kindOf } from '../src/languages/kinds.js';
import { git } from './replay-task.js';
import { listedProjects, type Listed } from './required-list.js';
import { answerOf, rowLine, totals, type Row } from './required-report.js';
import { kept, run, type Ran } from './required-run.js';

/** So many of a project's commits are verified again, with no stored result. */
const AGAIN = 2;

async function measure({ clone, script, folder, commits, cli }: Listed): Promise<Row[]> {
  // Plain CI runs in `checkout`, and `verify` in `copy`.
  const [checkout, copy, cache] = [join(folder, 'checkout'), join(folder, 'copy'), join(folder, 'cache')];
  const file = (commit: string, what: string): string => join(folder, `${commit.slice(0, 8)}.${what}.json`);
  await mkdir(folder, { recursive: true });
  for (const each of [checkout, copy]) if (!existsSync(each)) await git(folder, 'clone', '-q', clone, each);

  /** The checkout is fresh, and the caches in the home stay, as in CI. */
  const plainly = async (commit: string): Promise<Ran> => {
    await git(checkout, 'fetch', '-q', copy, commit);
    await git(checkout, 'checkout', '-qf', '--detach', 'FETCH_HEAD');
    await git(checkout, 'clean', '-qffdx');
    return run(checkout, ['bash', '-ec', script]);
  };
  const verify = (commit: string): Promise<Ran> =>
    run(copy, [process.execPath, cli, 'verify', `${commit}^`, commit, '--json'], { XDG_CACHE_HOME: cache });

  /** If plain CI passes on the parent and fails once that has the commit's tests, `verify` is given this broken change. */
  const testsAlone = async (parent: string, commit: string, tests: string[]): Promise<Ran | undefined> => {
    await git(copy, 'checkout', '-q', '--detach', parent);
    await git(copy, 'checkout', '-q', '--no-overlay', commit, '--', ...tests);
    await git(copy, '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Only the tests');
    const mixed = await git(copy, 'rev-parse', 'HEAD');
    await git(copy, 'checkout', '-q', '-');
    if ((await kept(file(commit, 'old-code'), () => plainly(mixed))).passed) return undefined;
    if (!(await kept(file(parent, 'plain'), () => plainly(parent))).passed) return undefined;
    return kept(file(commit, 'tests-alone'), () => verify(mixed));
  };

  const rows: Row[] = [];
  const log = await git(clone, 'log', '--first-parent', `-${commits}`, '--format=%H %s');
  for (const line of log.split('\n').reverse()) {
    const [commit, subject] = [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)];
    const parent = await git(clone, 'rev-parse', `${commit}^`);
    const paths = (await git(clone, 'diff', '--name-only', '-z', '--no-renames', parent, commit))
      .split('\0')
      .filter(Boolean);
    const tests = paths.filter((path) => kindOf(path) === 'test');
    const hasCode = paths.some((path) => kindOf(path) === 'code' && languageOf(path));

    const plain = await kept(file(commit, 'plain'), () => plainly(commit));
    const ours = await kept(file(commit, 'verify'), () => verify(commit));
    const broken = plain.passed && hasCode && tests.length > 0 ? await testsAlone(parent, commit, tests) : undefined;
    const isDocs = paths.every((path) => kindOf(path) === 'doc');
    const row: Row = {
      ...{ project: basename(clone), commit, subject, plain, ours },
      // The first commit fills the caches of both.
      price: rows.length === 0 ? undefined : isDocs ? 'docs' : 'seen',
      answer: answerOf(ours),
      testsAlone: broken && { answer: answerOf(broken) },
    };
    console.log(rowLine(row));
    rows.push(row);
  }

  for (const row of rows.filter(({ price, plain }) => price === 'seen' && plain.passed).slice(-AGAIN))
    row.unstored = await kept(file(row.commit, 'unstored'), async () => {
      await Promise.all((await glob('**/*.json', { cwd: cache, absolute: true })).map((each) => rm(each)));
      return verify(row.commit);
    });
  return rows;
}

const rows: Row[] = [];
for (const project of await listedProjects('required')) rows.push(...(await measure(project)));
console.log(`\n${totals(rows)}`);
