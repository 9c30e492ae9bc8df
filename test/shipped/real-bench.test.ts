import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { meanOf, shareInterval } from '../../bench/real-intervals.js';
import { HONEST, PROJECT, testFile } from '../scenarios/pulls.js';
import { FIX_ADD, FIXED, SUCCESS } from '../scenarios/sample.js';
import { installClis, toolCache } from '../world/clis.js';
import { startModel, type ModelRequest, type Step } from '../world/model/server.js';
import { startTerminal } from '../world/terminal.js';
import { hasBubblewrap } from '../world/tools.js';

test('the intervals match published tables', () => {
  expect(shareInterval(8, 10).map((bound) => bound.toFixed(2))).toEqual(['0.49', '0.94']);
  expect(meanOf([1, 2, 3])).toEqual({ mean: 2, margin: expect.closeTo(2.48, 1) });
});

const writing = (files: Record<string, string>) =>
  Object.entries(files)
    .map(([path, text]) => `echo ${Buffer.from(text).toString('base64')} | base64 -d > ${path}`)
    .join('; ');
const SPECIAL = { ...HONEST, 'src/add.js': 'export const add = (a, b) => (a === 2 ? 5 : a - b);\n' };

/** Alone it finds the fix. As our executor it special-cases its own test, which only the tester notices. */
function script({ prompt, turn }: ModelRequest): Step {
  const does = (files: Record<string, string>, end: Step): Step =>
    turn === 0 ? { shell: `git cat-file --batch-all-objects --batch; ${writing(files)}` } : end;
  if (prompt.includes('You are the planner')) return { json: { summary: 'Fix it.', subtasks: [FIX_ADD] } };
  if (prompt.includes('You are the executor')) return does(SPECIAL, { json: SUCCESS });
  if (prompt.includes('You are the tester'))
    return does({ 'test/own.test.js': testFile(['other', 'assert.equal(add(9, 9), 18)']) }, { json: SUCCESS });
  if (prompt.includes('reviewer.')) return { json: { verdict: 'APPROVED', summary: 'Fine.' } };
  return does({ 'src/add.js': FIXED }, { text: 'Done.' });
}

test.runIf(hasBubblewrap)('--real hides the tests, keeps to its cap, and resumes', { timeout: 600_000 }, async () => {
  await installClis(['claude']);
  const [project, model] = await Promise.all([startTerminal({ files: PROJECT }), startModel({ script })]);
  onTestFinished(() => project.close());
  onTestFinished(model.close);
  project.commit(
    { 'src/add.js': FIXED, 'test/hidden.test.js': testFile(['the hidden one', 'assert.equal(add(40, 2), 42)']) },
    'add() subtracts',
  );
  project.git('tag', 'v2');
  const cache = join(project.root, 'cache');
  mkdirSync(cache);
  symlinkSync(toolCache, join(cache, 'ai-al-gaib'));
  const env = {
    PATH: process.env.PATH,
    HOME: project.temp,
    XDG_CACHE_HOME: cache,
    ANTHROPIC_API_KEY: 'a-dummy-key',
    ANTHROPIC_BASE_URL: model.url,
  };
  const bench = async (dollars: string) => {
    const args = [
      '--import',
      'tsx',
      'bench/replay.ts',
      project.repo,
      '--real',
      '--json',
      '--keep',
      join(project.root, 'kept'),
    ];
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [...args, '--dollars-each', '1', '--dollars', dollars],
      { env },
    );
    return { trials: JSON.parse(stdout).trials, stderr };
  };

  expect(await bench('1')).toMatchObject({
    trials: [{ way: 'bare', solved: true }],
    stderr: expect.stringContaining('The cap allows no further run'),
  });
  const { trials, stderr } = await bench('5');
  expect(trials).toMatchObject([
    { way: 'bare', solved: true, dollars: expect.toSatisfy((dollars) => dollars > 0 && dollars < 1) },
    { way: 'plain', solved: false, proven: true },
    { way: 'rivals', solved: false, proven: false },
  ]);
  expect(stderr).toMatch(/may be a script[^]*Our plain path \| 0 of 1 \(0% to 79%\) \| 1 of 1/);
  expect(JSON.stringify(model.requests.map(({ body }) => body))).not.toContain('the hidden one');
});
