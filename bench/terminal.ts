// The shipped CLI, with agents that only sleep or print.
import { startTerminal, type Terminal, type TerminalOptions } from '../test/world/terminal.js';
import { medianOf, peakOf, seconds, shellAgent, subtask, type Figure } from './measure.js';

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

const withAgent = (work: string, files = {}): TerminalOptions => {
  const agent = shellAgent(work);
  return { ...agent, bundle: 'dist', files: { ...agent.files, ...files } };
};
const medianSeconds = (job: () => unknown): Promise<number> => medianOf(() => seconds(job));

async function inTerminal<T>(options: TerminalOptions, job: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = await startTerminal(options);
  return job(terminal).finally(() => terminal.close());
}

async function succeed(terminal: Terminal, ...args: string[]): Promise<void> {
  const { code, stderr } = await terminal.json(...args);
  if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
}

const graph = (): Promise<number> => {
  const cases = Object.entries(GRAPH).map(([id, [sleep]]) => `${id}) sleep ${String(sleep)};;`);
  return inTerminal(withAgent(`case $AI_AL_GAIB_SUBTASK in ${cases.join(' ')} esac`), (terminal) => {
    const plan = terminal.planFile(Object.entries(GRAPH).map(([id, [, after]]) => subtask(id, after)));
    return medianSeconds(() => succeed(terminal, 'execute', plan));
  });
};

const peakMegabytes = (print: string): Promise<number> =>
  inTerminal(withAgent(`${print} | head -c 1000000000; echo`), async (terminal) => {
    const running = terminal.start(['execute', terminal.planFile([subtask('a')])]);
    const peak = await peakOf(running);
    const { code, stderr } = await running.done;
    if (code !== 0) throw new Error(stderr);
    return peak;
  });

/** Generated sources of about 6 KB each. bench/README.md has the time on a real project. */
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

export async function* terminalFigures(): AsyncGenerator<Figure> {
  yield {
    figure: 'uneven graph, against its 15 s critical path',
    value: (await graph()) / CRITICAL_PATH,
    unit: 'times',
    target: 1.15,
  };
  const prints = {
    'of lines': 'yes an ordinary line of an agent that talks too much',
    'in one line': "tr '\\0' x </dev/zero",
  };
  for (const [how, print] of Object.entries(prints))
    yield { figure: `peak memory, 1 GB ${how}`, value: await peakMegabytes(print), unit: 'MB', target: 250 };
  yield { figure: 'context on 5,000 files', value: await ranking(), unit: 's', target: 2 };
}
