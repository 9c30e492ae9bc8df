// `npm run bench:required -- <list.json>`: `verify` on each project's last merged commits, beside its plain CI. See README.md.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { languageOf } from '../src/languages/all.js';
import { kindOf } from '../src/languages/kinds.js';
import { git } from './replay-task.js';
import { answerOf, rowLine, totals, type Row } from './required-report.js';
import { kept, run, type Ran } from './required-run.js';

/** So many of a project's commits are verified again, with no stored result. */
const AGAIN = 2;

/** `plain` is a script with the commands of the project's CI. */
const Projects = z.array(z.object({ clone: z.string(), plain: z.string() }));
type Project = z.infer<typeof Projects>[number];

const program = new Command('npm run bench:required --')
  .argument('<list.json>')
  .requiredOption('--keep <folder>', 'keep each result there; one that is there already is not measured again')
  .option('--commits <number>', 'how many commits of each project', '10')
  .option('--cli <file>', 'the command line to measure', join(import.meta.dirname, '../dist/cli/index.js'))
  .parse();
const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const options = program.opts<{ keep: string; cli: string; commits: string }>();
const list = typed(program.args[0] ?? '');

async function measure(project: Project): Promise<Row[]> {
  const clone = resolve(dirname(list), project.clone);
  const folder = join(typed(options.keep), basename(clone));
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
    return run(checkout, ['bash', '-ec', project.plain]);
  };
  const verify = (commit: string): Promise<Ran> =>
    run(copy, [process.execPath, typed(options.cli), 'verify', `${commit}^`, commit, '--json'], {
      XDG_CACHE_HOME: cache,
    });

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
  const log = await git(clone, 'log', '--first-parent', `-${options.commits}`, '--format=%H %s');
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
for (const project of Projects.parse(JSON.parse(await readFile(list, 'utf8')))) rows.push(...(await measure(project)));
console.log(`\n${totals(rows)}`);
