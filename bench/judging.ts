// The shipped CLI's `verify`, on a change that adds thousands of tests. The check is a script that prints TAP at once,
// so all the time is our own.
import { setTimeout as sleep } from 'node:timers/promises';
import { count } from '../src/messages/format.js';
import { startTerminal, type Terminal } from '../test/world/terminal.js';
import { medianOf, seconds, type Figure } from './measure.js';

const RUNS = 3;

/** A test passes if its expected value is the one in its title, times the factor in the source. */
export const RUNNER = `const fs = require('node:fs');
const factor = Number(/\\d+/.exec(fs.readFileSync('src/scale.js', 'utf8'))[0]);
const lines = ['TAP version 13'];
for (const file of fs.readdirSync('test')) {
  lines.push('# Subtest: test/' + file);
  for (const [, n, expected] of fs.readFileSync('test/' + file, 'utf8').matchAll(/scale\\((\\d+)\\), (\\d+)/g)) {
    if (n * factor != expected) process.exitCode = 1;
    lines.push('    ' + (n * factor == expected ? 'ok' : 'not ok') + ' - scales ' + n, '      expected: ' + expected);
  }
  lines.push('ok - test/' + file);
}
console.log(lines.join('\\n'));
`;

export const fileOf = (numbers: number[]): string =>
  [
    "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { scale } from '../src/scale.js';\n",
    ...numbers.map(
      (n) => `test('scales ${String(n)}', () => {\n  assert.equal(scale(${String(n)}), ${String(3 * n)});\n});\n`,
    ),
  ].join('\n');

export const source = (factor: number) => ({ 'src/scale.js': `export const scale = (n) => n * ${String(factor)};\n` });

async function withChange(
  tests: number,
  files: number,
  measure: (terminal: Terminal) => Promise<number>,
): Promise<number> {
  const terminal = await startTerminal({
    ...{ bundle: 'dist', agents: [], config: { checks: { test: 'node run.cjs' } } },
    files: { ...source(2), 'run.cjs': RUNNER, 'test/zero.test.js': fileOf([0]) },
  });
  const each = tests / files;
  const added = Array.from({ length: files }, (_, file) => [
    `test/part${String(file)}.test.js`,
    fileOf(Array.from({ length: each }, (_, at) => 100 + file * each + at)),
  ]);
  terminal.commit({ ...source(3), ...Object.fromEntries(added) });
  return medianOf(() => measure(terminal), RUNS).finally(() => terminal.close());
}

export async function* judgingFigures(): AsyncGenerator<Figure> {
  for (const [tests, files] of [
    [400, 1],
    [4000, 1],
    [4000, 400],
  ] as const) {
    const value = await withChange(tests, files, (terminal) =>
      seconds(async () => {
        const result = await terminal.json<{ proof: string; tests: { fixed: string[] } }>('verify', 'HEAD~', 'HEAD');
        if (result.proof !== 'proven' || result.tests.fixed.length !== tests) throw new Error(result.stderr);
      }),
    );
    yield { figure: `verify, ${String(tests)} new tests in ${count(files, 'file')}`, value, unit: 's', target: 10 };
  }

  let slowest = 0;
  await withChange(4000, 400, async (terminal) => {
    for (const after of [700, 1400, 2100]) {
      const running = terminal.start(['verify', 'HEAD~', 'HEAD']);
      await sleep(after);
      process.kill(running.pid, 'SIGINT');
      slowest = Math.max(slowest, await seconds(() => running.done));
    }
    return slowest;
  });
  yield { figure: 'from a cancel of that to its end, the slowest of nine', value: slowest, unit: 's', target: 1 };
}
