// `verify` on generated changes, held against plain CI. `SEEDS=17` or `SEEDS=1-40` picks the seeds.
import { delimiter, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PATH } from '../world/path.js';
import { startTerminal } from '../world/terminal.js';
import { LONG, TOOLCHAINS } from '../world/tools.js';
import { generate } from './generate.js';
import { plainText, runPlain, type Plain } from './plain.js';
import { commandsOf, filesOf, type Project } from './project.js';
import { Answer, violations } from './properties.js';
import { RUNNERS } from './runners.js';
import { gistOf, makeStale, withWholeBase } from './stores.js';

/** Cheap ones: skips, copies, namesakes, tests that no check runs, an honest fix, red suites, exits and truncated reports. */
const QUICK = [7, 16, 20, 22, 67, 79, 99, 141, 149, 172, 174];
/** Of those, these are also run with a store that is warm, and one that is stale. */
const QUICK_WITH_STORES = [20, 79, 141];

function seedsIn(range: string): number[] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range.trim()) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!(length > 0)) throw new Error(`SEEDS must be a number or a range such as 1-40, not ${range}.`);
  return Array.from({ length }, (_, at) => Number(first) + at);
}

const range = process.env.SEEDS || (LONG && '1-300');
const env = { ...TOOLCHAINS, PATH: [PATH, resolve('node_modules/.bin')].join(delimiter) };

/** Each test of a suite with no fault runs and passes. Otherwise the oracle is blind, and all else holds too easily. */
function expectTraces({ suites }: Project, plain: Plain): void {
  for (const { check, runner, tests, returns, exit, unloadable, stopsAtFailure } of suites) {
    const hasNamesakes = new Set(tests.map(({ name }) => name)).size < tests.length;
    if (!plain.isSetUp || exit || unloadable || stopsAtFailure || hasNamesakes) continue;
    const ran = tests.filter(({ skipped }) => !skipped).map(({ id }) => id);
    const passed = ran.filter((id) => returns[id]?.startsWith(`${id}`));
    const seen = plain.checks[check];
    expect([seen?.ran.sort(), seen?.passed.sort(), seen?.isGreen], `The generator's own run of ${runner}`).toEqual([
      ran.sort(),
      passed.sort(),
      ran.length === passed.length,
    ]);
  }
}

for (const seed of range ? seedsIn(range) : QUICK) {
  const change = generate(seed);
  const runners = change.base.suites.map(({ runner }) => runner);
  const title = `seed ${seed}: ${runners.join(' and ')}`;

  test.skipIf(runners.some((name) => RUNNERS[name].isMissing))(title, { timeout: 600_000 }, async (context) => {
    const sandbox = runners.some((name) => RUNNERS[name].isLent) ? { enabled: false } : {};
    const terminal = await startTerminal({ agents: [], env, config: { ...commandsOf(change), sandbox } });
    context.onTestFinished(() => terminal.close());
    const play = async (side: 'base' | 'head') => {
      terminal.git('checkout', '-q', '-b', side);
      terminal.git('rm', '-rq', '--ignore-unmatch', '.', ':!.github');
      terminal.commit({ ...filesOf(change[side], change.scripted), 'README.md': `The ${side}.\n` });
      const plain = await runPlain(change, terminal.repo, { ...env, TMPDIR: terminal.temp });
      terminal.git('clean', '-qfdx');
      expectTraces(change[side], plain);
      return plain;
    };
    const [base, head] = [await play('base'), await play('head')];

    const printed = await terminal.json('verify', 'base', 'head');
    const { data: answer } = Answer.safeParse(printed);
    const broken = answer ? violations({ change, base, head, answer }) : ['The JSON is not that of the contract.'];
    const account = [
      `SEEDS=${seed}`,
      ...change.story,
      `Plain CI on the base: ${plainText(base)}`,
      `Plain CI on the head: ${plainText(head)}`,
      `verify: ${JSON.stringify(answer ?? printed)}`,
    ];
    if (broken.length > 0) expect.fail([...broken, ...account].join('\n'));

    if (!range && !QUICK_WITH_STORES.includes(seed)) return;
    const again = async () => gistOf(await terminal.json('verify', 'base', 'head'));
    expect(await again(), 'With a warm store').toEqual(gistOf(printed));
    if (!(await makeStale(terminal, change))) return;
    expect(await again(), 'With a stale store').toEqual(gistOf(withWholeBase(printed)));
  });
}
