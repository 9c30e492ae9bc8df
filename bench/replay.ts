// `npm run bench:replay -- <clone>...`: real commits of real projects, as tasks of the shipped CLI. See README.md.
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { CLIS } from '../src/agents/roster.js';
import { inFreshFolder } from '../src/hosts/folder.js';
import { executorsIn } from '../src/task/rivals.js';
import { messageOf } from '../src/text/errors.js';
import { borrow, typed } from './clones.js';
import { realReport } from './real-report.js';
import { Results, tryCommit } from './real.js';
import { looksLikeFix, readCommit, recentCommits, type Commit } from './replay-commits.js';
import { floorOf } from './replay-floor.js';
import { commitLines, outcomeOf, termsIn, totalLine, type Outcome, type Row } from './replay-report.js';
import { agentCommand, git, replay, type Project } from './replay-task.js';

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

function amount(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

const program = new Command('npm run bench:replay --')
  .argument('<clone...>')
  .option('--commits <n>', 'how many commits of each clone to replay', positive, 3)
  .option('--fixes', 'take only commits that look like bug fixes')
  .option('--commit <name>', 'replay this commit; may be repeated', (name, names: string[] = []) => [...names, name])
  .option('--floor', 'also time the floor')
  .option('--seen', "verify each commit's parent first, so that its results are stored")
  .option('--keep <folder>', "keep each run's log and record there")
  .option('--real', 'spend keys from the environment: real models solve each commit from its description')
  .option('--dollars <n>', 'with --real: the most to spend in all', amount)
  .option('--dollars-each <n>', 'with --real: the most to spend on one run', amount, 10)
  .option('--agents <names>', 'with --real: such as claude,codex', (names) => executorsIn(names.toLowerCase()))
  .option('--json', 'print the rows as JSON, and send the report to standard error')
  .parse();
const options = program.opts<{
  commits: number;
  fixes?: true;
  commit?: string[];
  floor?: true;
  seen?: true;
  keep?: string;
  json?: true;
  real?: true;
  dollars?: number;
  dollarsEach: number;
  agents?: string[];
}>();
const say = options.json ? console.error : console.log;

async function hashOf(path: string, name: string): Promise<string> {
  const hash = await git(path, 'rev-parse', '-q', '--verify', '--end-of-options', `${name.trim()}^{commit}`);
  if (!hash) throw new Error(`There is no commit ${JSON.stringify(name)} in ${path}.`);
  return hash;
}

async function openProject(path: string, folder: string): Promise<Project> {
  return {
    path,
    repository: await borrow(path, folder),
    branch: (await git(path, 'branch', '--show-current')) || 'main',
    origin: (await git(path, 'config', 'remote.origin.url')) || path,
  };
}

async function commitsOf({ path, repository }: Project): Promise<Commit[]> {
  if (options.commit)
    return Promise.all(options.commit.map(async (name) => readCommit(repository, await hashOf(path, name))));
  const wanted = { count: options.commits, onlyFixes: options.fixes ?? false };
  return recentCommits(repository, await hashOf(path, 'HEAD'), wanted);
}

const measure = (project: Project, commit: Commit): Promise<Outcome & { floor?: number }> =>
  inFreshFolder(tmpdir(), async (folder) => {
    const logs = join(options.keep ? typed(options.keep) : folder, basename(project.path), commit.hash.slice(0, 8));
    await rm(logs, { recursive: true, force: true });
    const replayed = await replay(project, commit, join(folder, 'clone'), logs, options);
    const outcome = outcomeOf(replayed);
    const terms = termsIn(replayed.events);
    if (!options.floor || !terms || outcome.verdict !== 'verified') return outcome;
    const floor = await floorOf(project.repository, commit, { terms, agent: agentCommand(logs), folder });
    return floor
      ? { ...outcome, floor }
      : { ...outcome, reasons: [...outcome.reasons, "The floor's commands failed."] };
  });

async function replayProject(project: Project): Promise<Row[]> {
  const rows: Row[] = [];
  const name = basename(project.path);
  say(`\n${name} at ${(await hashOf(project.path, 'HEAD')).slice(0, 8)}`);
  for (const commit of await commitsOf(project)) {
    // It stays in the totals, so that a crash cannot improve them.
    const outcome = await measure(project, commit).catch((error: unknown): Outcome => {
      process.exitCode = 1;
      return {
        verdict: 'error',
        reasons: [messageOf(error)],
        permissions: [],
        seconds: 0,
        setups: 0,
        suiteRuns: 0,
        partRuns: 0,
      };
    });
    const { hash, subject } = commit;
    const row = { project: name, commit: hash, subject, fix: looksLikeFix(subject), ...outcome };
    say(commitLines(row));
    rows.push(row);
  }
  say(totalLine(name, rows));
  return rows;
}

const clones = await Promise.all(
  program.args.map((path) =>
    git(typed(path), 'rev-parse', '--show-toplevel').catch(() => program.error(`${path} is not a git working copy.`)),
  ),
);
if (options.commit && clones.length > 1) program.error('With --commit, give one clone.');

async function withScriptedAgent(): Promise<void> {
  say('The agent is scripted: it applies the real commit. The CLI is dist/, with the sandbox on.');
  const rows: Row[] = [];
  for (const path of clones) {
    const replayed = inFreshFolder(tmpdir(), async (folder) => replayProject(await openProject(path, folder)));
    rows.push(...(await replayed.catch((error: unknown) => program.error(messageOf(error)))));
  }
  say(`\n${totalLine('In all', rows)}`);
  if (options.json) console.log(JSON.stringify({ agent: 'scripted', rows }, undefined, 2));
}

async function withRealModels(): Promise<void> {
  const { dollars, keep } = options;
  if (!dollars || !keep)
    throw new Error('--real needs --dollars, which caps the spending, and --keep, from which it can be resumed.');
  const real = { ...options, dollars, dollarsEach: Math.min(options.dollarsEach, dollars), folder: typed(keep) };
  const results = new Results(real.folder);
  const elsewhere = CLIS.flatMap(({ baseUrl: { variable } }) => (process.env[variable] ? variable : []));
  if (elsewhere.length > 0) say(`The models are whatever ${elsewhere.join(' and ')} points to, which may be a script.`);
  let isWithinCap = true as boolean;
  for (const path of clones) {
    await inFreshFolder(tmpdir(), async (folder) => {
      const project = await openProject(path, folder);
      for (const commit of await commitsOf(project)) isWithinCap &&= await tryCommit(project, commit, results, real);
    });
  }
  const resume = isWithinCap ? '' : ' The cap allows no further run. Raise --dollars to go on.';
  say(`\n${realReport(results.trials)} Spent: $${results.spent.toFixed(2)}.${resume}`);
  if (options.json) console.log(JSON.stringify({ agent: 'real', trials: results.trials }, undefined, 2));
}

await (options.real
  ? withRealModels().catch((error: unknown) => program.error(messageOf(error)))
  : withScriptedAgent());
