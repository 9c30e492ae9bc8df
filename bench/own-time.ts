// The shipped CLI's `verify`, where set-up and the checks take no time, so all of it is our own. The base has been seen.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../test/world/github/repository.js';
import { startTerminal, type Terminal } from '../test/world/terminal.js';
import { fileOf, RUNNER, source } from './judging.js';
import { manyFiles, median, peakOf, seconds, type Figure } from './measure.js';

const RUNS = 3;
const MANY = 50_000;

/** The processor time of all the processes that this one has waited for. The kernel counts it in hundredths. */
function childrensSeconds(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').replace(/.*\) /s, '').split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function timed(job: () => unknown): Promise<{ wall: number; cpu: number }> {
  const before = childrensSeconds();
  return { wall: await seconds(job), cpu: childrensSeconds() - before };
}

async function verify(terminal: Terminal, proof: string) {
  const running = terminal.start(['verify', 'HEAD~', 'HEAD', '--json']);
  const peak = peakOf(running);
  const time = await timed(() => running.done);
  const { code, stdout, stderr } = await running.done;
  if (code !== 0 || !stdout.includes(`"proof": "${proof}"`)) throw new Error(stdout + stderr);
  return { ...time, megabytes: await peak };
}

/** Plain CI pays for a checkout too. It does not remove it, so that is timed apart. */
async function besidePlain(terminal: Terminal) {
  const { root, repo } = terminal;
  const tree = join(root, 'plain');
  mkdirSync(tree);
  const env = { PATH: process.env.PATH, GIT_INDEX_FILE: join(tree, 'index') };
  const checkOut = ['--work-tree', tree, 'read-tree', '-u', '--reset', 'HEAD'];
  return {
    ...(await verify(terminal, 'not-due')),
    checkout: await timed(() => execFileSync('git', checkOut, { cwd: repo, env })),
    removal: await timed(() => execFileSync('rm', ['-rf', tree])),
  };
}

async function* figuresFor(files: number): AsyncGenerator<Figure> {
  const terminal = await startTerminal({
    ...{ bundle: 'dist', agents: [], config: { setup: 'mkdir node_modules', checks: { test: 'node run.cjs' } } },
    files: { ...source(2), 'run.cjs': RUNNER, 'test/zero.test.js': fileOf([0]) },
  });
  const size = files > 0 ? `${files.toLocaleString('en')} files` : 'a small project';
  try {
    git(terminal.repo, ['fast-import', '--quiet'], manyFiles(files));
    terminal.git('reset', '-q', '--hard');
    terminal.commit({ 'README.md': 'First.\n' });
    await verify(terminal, 'not-due');

    const runs: Awaited<ReturnType<typeof besidePlain>>[] = [];
    for (let run = 0; run < RUNS; run++) {
      terminal.commit({ 'README.md': `Run ${String(run)}.\n` });
      runs.push(await besidePlain(terminal));
    }
    const of = (read: (run: (typeof runs)[number]) => number): number => median(runs.map(read));
    for (const [clock, unit] of [
      ['wall', 's'],
      ['cpu', 's of CPU'],
    ] as const) {
      yield { figure: `verify of docs, ${size}`, value: of((run) => run[clock]), unit };
      if (files === 0) continue;
      yield { figure: 'a plain checkout of them', value: of(({ checkout }) => checkout[clock]), unit };
      yield { figure: 'removing that', value: of(({ removal }) => removal[clock]), unit };
      yield {
        figure: 'verify, less the checkout',
        value: of((run) => run[clock] - run.checkout[clock]),
        unit,
        target: 2,
      };
    }
    yield { figure: 'its peak memory', value: of(({ megabytes }) => megabytes), unit: 'MB', target: 500 };

    terminal.commit({ ...source(3), 'test/five.test.js': fileOf([5]) });
    const { wall, cpu } = await verify(terminal, 'proven');
    yield { figure: `verify of a fix, with its proof, ${size}`, value: wall, unit: 's' };
    yield { figure: 'the same', value: cpu, unit: 's of CPU' };
  } finally {
    await terminal.close();
  }
}

export const smallFigures = (): AsyncGenerator<Figure> => figuresFor(0);
export const largeFigures = (): AsyncGenerator<Figure> => figuresFor(MANY);
