// `npm run bench`: the shipped CLI, the sandbox on, and agents that only sleep or print. `--json` prints JSON.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { startTerminal, type Terminal, type TerminalOptions } from '../test/world/terminal.js';
import { hasBubblewrap } from '../test/world/tools.js';

interface Figure {
  figure: string;
  value: number;
  unit: string;
  target?: number;
}

const RUNS = 3;
/** Seconds of sleep, and dependencies. The critical path is a, c, f, g: 15 s. In waves the graph would take 27 s. */
const GRAPH: Record<string, [number, string[]]> = {
  a: [2, []],
  b: [9, []],
  c: [8, ['a']],
  d: [1, ['a']],
  e: [7, ['d']],
  f: [2, ['c', 'b']],
  g: [3, ['f', 'e']],
};
const CRITICAL_PATH = 15;

const agent = (work: string) => `cat >/dev/null
[ "$AI_AL_GAIB_ROLE" = executor ] || exec echo '{"verdict":"APPROVED","summary":"Scripted."}'
${work}
echo done > "$AI_AL_GAIB_SUBTASK.txt"
echo '{"status":"success","summary":"Scripted."}'
`;
const withAgent = (work: string, files = {}): TerminalOptions => ({
  bundle: 'dist',
  agents: [],
  files: { 'agent.sh': agent(work), ...files },
  config: { agents: { sh: { command: ['sh', 'agent.sh'] } }, sandbox: { ports: [] } },
});
const subtask = (id: string, dependsOn: string[] = []) => ({ id, title: `Do ${id}`, files: [`${id}.txt`], dependsOn });

async function medianSeconds(job: () => unknown, runs = RUNS): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const began = performance.now();
    await job();
    times.push((performance.now() - began) / 1000);
  }
  return times.sort((a, b) => a - b)[runs >> 1] ?? NaN;
}

async function inTerminal<T>(options: TerminalOptions, job: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = await startTerminal(options);
  return job(terminal).finally(() => terminal.close());
}

async function succeed(terminal: Terminal, ...args: string[]): Promise<void> {
  const { code, stderr } = await terminal.json(...args);
  if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
}

const graph = (): Promise<number> => {
  const cases = Object.entries(GRAPH).map(([id, [seconds]]) => `${id}) sleep ${String(seconds)};;`);
  return inTerminal(withAgent(`case $AI_AL_GAIB_SUBTASK in ${cases.join(' ')} esac`), (terminal) => {
    const plan = terminal.planFile(Object.entries(GRAPH).map(([id, [, after]]) => subtask(id, after)));
    return medianSeconds(() => succeed(terminal, 'execute', plan));
  });
};

const perSubtask = (): Promise<number> =>
  inTerminal(withAgent(''), async (terminal) => {
    const chain = (length: number): Promise<number> => {
      const plan = terminal.planFile(
        Array.from({ length }, (_, at) => subtask(`s${String(at)}`, at ? [`s${String(at - 1)}`] : [])),
      );
      return medianSeconds(() => succeed(terminal, 'execute', plan));
    };
    return ((await chain(11)) - (await chain(1))) / 10;
  });

/** The kernel's high-water mark for the CLI's own process. */
const peakMegabytes = (print: string): Promise<number> =>
  inTerminal(withAgent(`${print} | head -c 1000000000; echo`), async (terminal) => {
    const { pid, done } = terminal.start(['execute', terminal.planFile([subtask('a')])]);
    let peak = 0;
    const sample = setInterval(() => {
      try {
        peak = Math.max(
          peak,
          Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${String(pid)}/status`, 'utf8'))?.[1] ?? 0),
        );
      } catch {
        // It has just exited.
      }
    }, 20);
    const { code, stderr } = await done;
    clearInterval(sample);
    if (code !== 0) throw new Error(stderr);
    return peak / 1024;
  });

/** Generated sources of about 6 KB each. docs/likely-files.md has the time on a real project. */
const ranking = (): Promise<number> => {
  const word = (seed: number): string => ((seed * 2654435761) % 9973).toString(36).replace(/\d/g, 'e');
  const source = (file: number): string =>
    Array.from(
      { length: 100 },
      (_, line) =>
        `export const ${word(file + line)}Of = (${word(file * line)}) => ${word(line)}.handle(${String(line)});\n`,
    ).join('');
  const files = Object.fromEntries(
    Array.from({ length: 5000 }, (_, file) => [
      `src/${word(file % 60)}/${word(file)}-${String(file)}.ts`,
      source(file),
    ]),
  );
  return inTerminal(withAgent('', files), (terminal) =>
    medianSeconds(() => succeed(terminal, 'context', `Handle ${word(7)} in ${word(99)}`)),
  );
};

if (!hasBubblewrap) throw new Error('The benchmark measures with the sandbox on. Install bubblewrap.');
const figures: Figure[] = [
  {
    figure: 'bare node, for scale',
    value: await medianSeconds(() => execFileSync(process.execPath, ['-e', '']), 7),
    unit: 's',
  },
  {
    figure: 'uneven graph, against its 15 s critical path',
    value: (await graph()) / CRITICAL_PATH,
    unit: 'times',
    target: 1.15,
  },
  { figure: 'our own time per further subtask', value: await perSubtask(), unit: 's', target: 0.5 },
  {
    figure: 'peak memory, 1 GB of lines',
    value: await peakMegabytes('yes an ordinary line of an agent that talks too much'),
    unit: 'MB',
    target: 250,
  },
  {
    figure: 'peak memory, 1 GB in one line',
    value: await peakMegabytes("tr '\\0' x </dev/zero"),
    unit: 'MB',
    target: 250,
  },
  { figure: 'context on 5,000 files', value: await ranking(), unit: 's', target: 2 },
].map((figure) => ({ ...figure, value: Number(figure.value.toPrecision(3)) }));

if (process.argv.includes('--json')) console.log(JSON.stringify(figures, undefined, 2));
else {
  console.log(
    `Scripted agents; Node ${process.version}, ${String(availableParallelism())} cores; times are medians of ${String(RUNS)}.`,
  );
  console.table(figures);
}
