import matter from 'gray-matter';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RECEIPT_FIX, SPLIT_FIX } from '../../demo/sample.js';
import { modelScript } from '../../demo/script.js';
import { withClis } from '../../demo/stage.js';
import { play } from '../../demo/story.js';
import type { Cli } from '../../src/agents/cli.js';
import { CLIS } from '../../src/agents/roster.js';
import { TOKENS } from '../world/model/dialect.js';
import { startModel } from '../world/model/server.js';
import { scenario } from '../world/scenario.js';
import { hasBubblewrap } from '../world/tools.js';

const BRANCH = 'ai-al-gaib/issue-1';
// Of no vendor's shape, so that only knowing the key can hide it.
const keyOf = ({ name }: Cli) => `the-one-real-key-of-${name}`;

/** Every vendor's model is listening, and only `clis` have a key. Checks what every journey must give. */
async function journey(clis: readonly Cli[]) {
  const models = await Promise.all(
    CLIS.map(async (cli) => ({ cli, ...(await startModel({ script: modelScript, apiKey: keyOf(cli) })) })),
  );
  for (const { close } of models) onTestFinished(close);
  const inputs = Object.fromEntries(clis.map((cli) => [cli.keys[0].input, keyOf(cli)]));
  const env = Object.fromEntries(models.map(({ cli, url }) => [cli.baseUrl.variable, url]));
  const names = clis.map(({ name }) => name);
  const world = await scenario(await withClis(names, { inputs, env }));
  const { pull } = await play(world);

  expect(world.file('main', '.github/ai-al-gaib.yml')).toBeUndefined();
  expect(world.jobs.filter(({ code }) => code !== 0)).toEqual([]);
  expect(pull).toMatchObject({ head: BRANCH, base: 'main', draft: false });
  expect(pull?.body).toMatch(/^### ✅ Proven[^]*Closes #1[^]*`npm test`/);
  expect(pull?.lineComments).toMatchObject([{ path: 'src/split.js', line: 4 }]);
  const fix = { ...SPLIT_FIX, ...RECEIPT_FIX };
  for (const [path, content] of Object.entries(fix)) expect(world.file(BRANCH, path)).toBe(content);
  expect(world.git('diff', '--name-only', 'main', BRANCH, '--', ':!.ai-al-gaib').split('\n')).toEqual(
    Object.keys(fix).sort(),
  );

  const requests = models.flatMap((model) => [...model.requests, ...model.asides]);
  // Gemini CLI's routing calls cost tokens too. Only counting them is free.
  const paid = requests.filter(({ path }) => !/count_?tokens/i.test(path));
  const tokens = paid.length * (TOKENS.input + TOKENS.output);
  expect(pull?.body).toContain(`5 agent runs, ${tokens.toLocaleString('en-US')} tokens`);
  for (const { cli, requests, asides } of models)
    for (const { key, vendor } of [...requests, ...asides]) expect([key, vendor]).toEqual([keyOf(cli), cli.vendor]);

  const published = [
    JSON.stringify([world.github.issues, world.github.statuses, world.jobs]),
    world.git('cat-file', '--batch-all-objects', '--batch'),
    JSON.stringify(requests.map(({ body }) => body)),
  ].join('\n');
  for (const cli of clis) expect(published.includes(keyOf(cli)), `the key of ${cli.name} leaked`).toBe(false);

  const record = world.record('issue-1');
  const results = record.files
    .filter((path) => path.startsWith('results/'))
    .map((path) => matter(record.read(path)).data as Record<string, string>);
  const called = models.filter(({ requests }) => requests.length > 0).map(({ cli }) => cli.name);
  return { pull, results, called };
}

describe.skipIf(!hasBubblewrap)('the committed bundle, with no config file', { timeout: 400_000 }, () => {
  test.for(CLIS)('delivers with $title and its key alone', async (cli) => {
    const { pull, results, called } = await journey([cli]);

    expect(called).toEqual([cli.name]);
    expect(results.map(({ role }) => role)).toEqual(['planner', 'planReviewer', 'executor', 'executor', 'reviewer']);
    for (const result of results) expect(result).toMatchObject({ agent: cli.name, cliVersion: cli.version });
    expect(pull?.body).toContain('same-vendor');
  });

  test('with all three keys, reviewers come from another vendor than the author', async () => {
    const { pull, results, called } = await journey(CLIS);
    const agentsOf = (wanted: string) => results.filter(({ role }) => role === wanted).map(({ agent }) => agent);

    expect(results).toHaveLength(5);
    expect(agentsOf('planner')).not.toContain(agentsOf('planReviewer')[0]);
    expect(agentsOf('executor')).not.toContain(agentsOf('reviewer')[0]);
    expect(new Set(called)).toEqual(new Set(results.map(({ agent }) => agent)));
    expect(pull?.body).toContain('another vendor');
  });
});
