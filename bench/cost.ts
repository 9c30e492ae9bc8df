// What a whole task costs, against the least that it could: set-up, the agent, then set-up and the checks once.
import { mkdtempSync, rmSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startTerminal } from '../test/world/terminal.js';
import { medianOf, seconds, type Figure } from './measure.js';

const SLEEP = { setup: 4, agent: 10, suite: 10 };
const TEST_FILES = 10;
const RUNS = 3;

const COMMANDS = {
  setup: `sleep ${String(SLEEP.setup)}; mkdir node_modules`,
  test: 'node --test --test-concurrency=1',
};

const testFile = (id: string): string => `import assert from 'node:assert';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { value } from '../src/${id}.js';

test('${id} is seven', async () => {
  await setTimeout(${String((1000 * SLEEP.suite) / TEST_FILES)});
  assert.equal(value(), 7);
});
`;

/** Fixes one module and adds its test. */
const AGENT = `cat >/dev/null
[ "$AI_AL_GAIB_ROLE" = executor ] || exec echo '{"verdict":"APPROVED","summary":"Scripted."}'
sleep ${String(SLEEP.agent)}
echo 'export const value = () => 7;' > "src/$AI_AL_GAIB_SUBTASK.js"
sed "s/old0/$AI_AL_GAIB_SUBTASK/" test/old0.test.js > "test/$AI_AL_GAIB_SUBTASK.test.js"
echo '{"status":"success","summary":"Scripted."}'
`;

async function ratio(ids: string[]): Promise<number> {
  const old = Array.from({ length: TEST_FILES }, (_, at) => `old${String(at)}`);
  const files = Object.fromEntries([
    ...old.map((id) => [`test/${id}.test.js`, testFile(id)]),
    ...[...old, ...ids].map((id) => [`src/${id}.js`, `export const value = () => ${old.includes(id) ? '7' : '0'};\n`]),
  ]) as Record<string, string>;
  const terminal = await startTerminal({
    bundle: 'dist',
    agents: [],
    files: { ...files, 'agent.sh': AGENT, 'package.json': '{"type":"module"}' },
    config: {
      agents: { sh: { command: ['sh', 'agent.sh'] } },
      setup: COMMANDS.setup,
      checks: { test: COMMANDS.test },
      sandbox: { ports: [] },
    },
  });
  try {
    const plan = terminal.planFile(
      ids.map((id) => ({ id, title: `Fix ${id}`, kind: 'fix', files: [`src/${id}.js`, `test/${id}.test.js`] })),
    );
    const task = await medianOf(
      () =>
        seconds(async () => {
          const { proof, stderr } = await terminal.json('execute', plan);
          if (proof !== 'proven') throw new Error(stderr);
        }),
      RUNS,
    );
    const folder = mkdtempSync(join(terminal.temp, 'floor-'));
    terminal.git('clone', '-q', '.', folder);
    const agents = ids
      .map((id) => `AI_AL_GAIB_ROLE=executor AI_AL_GAIB_SUBTASK=${id} sh agent.sh </dev/null &`)
      .join(' ');
    const floor = await seconds(() => {
      execFileSync('sh', ['-ec', `${COMMANDS.setup}; ${agents} wait`], { cwd: folder });
      rmSync(join(folder, 'node_modules'), { recursive: true });
      execFileSync('sh', ['-ec', `${COMMANDS.setup}; ${COMMANDS.test}`], { cwd: folder });
    });
    return task / floor;
  } finally {
    await terminal.close();
  }
}

export async function* costFigures(): AsyncGenerator<Figure> {
  yield { figure: 'one subtask, against the floor', value: await ratio(['a']), unit: 'times', target: 1.25 };
  yield {
    figure: 'three parallel subtasks, against the floor',
    value: await ratio(['a', 'b', 'c']),
    unit: 'times',
    target: 1.6,
  };
}
