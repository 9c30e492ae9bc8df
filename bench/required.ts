// `npm run bench:required -- <list.json>`: `verify` on each project's last merged commits, beside its plain CI. See README.md.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import * as z from 'zod';
import { languageOf } from '../src/languages/all.js';
import { kindOf } from '../src/languages/kinds.js';
import { now } from './measure.js';
import { git } from './replay-task.js';
import { Answer, rowLine, totals, type Row } from './required-report.js';

const COMMITS = 10;

/** `plain` is a script with the commands of the project's CI. */
const Projects = z.array(z.object({ clone: z.string(), plain: z.string() }));
type Project = z.infer<typeof Projects>[number];

const program = new Command('npm run bench:required --')
  .argument('<list.json>')
  .requiredOption('--keep <folder>', 'keep each result there; one that is there already is not measured again')
  .option('--cli <file>', 'the command line to measure', join(import.meta.dirname, '../dist/cli/index.js'))
  .parse();
const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const options = program.opts<{ keep: string; cli: string }>();
const list = typed(program.args[0] ?? '');

const Ran = z.object({ passed: z.boolean(), stdout: z.string(), stderr: z.string(), seconds: z.number() });
type Ran = z.infer<typeof Ran>;

function run(cwd: string, file: string, ...args: string[]): Promise<Ran> {
  const began = now();
  return new Promise((done) => {
    execFile(file, args, { cwd, env: { ...process.env, CI: 'true' }, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      done({ passed: !error, stdout, stderr, seconds: now() - began });
    }).stdin?.end();
  });
}

async function kept(file: string, measure: () => Promise<Ran>): Promise<Ran> {
  if (!existsSync(file)) await writeFile(file, JSON.stringify(await measure()));
  return Ran.parse(JSON.parse(await readFile(file, 'utf8')));
}

async function measure(project: Project): Promise<Row[]> {
  const clone = resolve(dirname(list), project.clone);
  const folder = join(typed(options.keep), basename(clone));
  const checkout = join(folder, 'checkout');
  await mkdir(folder, { recursive: true });
  if (!existsSync(checkout)) await git(folder, 'clone', '-q', clone, checkout);

  /** Ignored files stay from one commit to the next, as CI's caches do. `tests` are taken from a later commit. */
  const plainly = async (commit: string, tests: string[] = []): Promise<Ran> => {
    await git(checkout, 'checkout', '-qf', '--detach', commit);
    await git(checkout, 'clean', '-qfd');
    if (tests.length > 0) await git(checkout, 'checkout', '-q', ...tests);
    return run(checkout, 'bash', '-ec', project.plain);
  };

  const rows: Row[] = [];
  const log = await git(clone, 'log', '--first-parent', `-${COMMITS}`, '--format=%H %s');
  for (const line of log.split('\n').reverse()) {
    const [commit, subject] = [line.slice(0, 8), line.slice(line.indexOf(' ') + 1)];
    const parent = `${commit}^`;
    const paths = (await git(clone, 'diff', '--name-only', '-z', '--diff-filter=d', parent, commit)).split('\0');
    const tests = paths.filter((path) => kindOf(path) === 'test');
    const hasCode = paths.some((path) => kindOf(path) === 'code' && languageOf(path));
    const file = (what: string): string => join(folder, `${commit}.${what}.json`);

    const plain = await kept(file('plain'), () => plainly(commit));
    const onOldCode =
      plain.passed && hasCode && tests.length > 0
        ? await kept(file('old-code'), () => plainly(parent, [commit, '--', ...tests]))
        : undefined;
    const ours = await kept(file('verify'), () =>
      run(clone, process.execPath, typed(options.cli), 'verify', parent, commit, '--json'),
    );
    const row = {
      ...{ project: basename(clone), commit, subject, seconds: ours.seconds },
      plainPasses: plain.passed,
      bringsFailingTest: onOldCode?.passed === false,
      answer: Answer.safeParse(JSON.parse(ours.stdout || '{}')).data,
    };
    console.log(rowLine(row));
    rows.push(row);
  }
  return rows;
}

const rows: Row[] = [];
for (const project of Projects.parse(JSON.parse(await readFile(list, 'utf8')))) rows.push(...(await measure(project)));
console.log(`\n${totals(rows)}`);
