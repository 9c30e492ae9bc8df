// What a team is told of what its agents did and cost.
import { expect, onTestFinished, test } from 'vitest';
import { installClis, toolCache } from '../world/clis.js';
import { startModel } from '../world/model/server.js';
import { hasBubblewrap } from '../world/tools.js';
import { BREAKS, evidenceOn, HONEST, withPull } from './pulls.js';
import {
  BRANCH,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subtask,
  SUCCESS,
  tick,
  workingCopy,
  writes,
} from './sample.js';

const KEY = 'dummy-key-of-the-vendor';
const logsIn = (comment: string) =>
  Array.from(comment.matchAll(/\[([^\]]+)]\(\S+\/blob\/(\w+)\/(\S+?\.log)\)/g), ([, label, commit, path]) => ({
    label,
    commit,
    path,
  }));

test.skipIf(!hasBubblewrap)('two models of one vendor plan and build, each with its log and its dollars', async () => {
  await installClis(['claude']);
  const usage = { input: 1000, cached: 0, output: 0 };
  const replies = [
    { json: plans([subtask('a')]).answer },
    { shell: `echo ${KEY} > /dev/null` },
    { write: { path: 'a.txt', content: 'a\n' } },
    { json: SUCCESS },
    { json: { verdict: 'APPROVED', summary: 'Fine.' } },
  ];
  const model = await startModel({ script: (_, index) => ({ ...replies[index], usage }) });
  onTestFinished(model.close);
  const agents = {
    claude: { baseUrl: model.url },
    opus: { use: 'claude', model: 'opus', prices: { input: 1000, output: 0 } },
    haiku: { use: 'claude', model: 'haiku', prices: { input: 100, output: 0 } },
  };
  const roles = { planner: 'opus', planReviewer: false, executor: 'haiku', reviewer: 'opus' };
  const config = { agents, roles, sweep: { dashboard: true } };
  const { world, issue } = await sample({ config, toolCache, inputs: { 'anthropic-api-key': KEY } });
  await planAndApprove(issue);

  expect(model.requests.map(({ body }) => /opus|haiku/.exec(String(body.model))?.[0]).join()).toBe(
    'opus,haiku,haiku,haiku,opus',
  );
  expect(issue.pull?.body).toContain('`opus`, same-vendor as the author');
  const logs = logsIn(statusOf(issue));
  expect(logs.map(({ label }) => label)).toEqual(['planner', 'a', 'reviewer']);
  expect(world.file(logs[1].commit, logs[1].path)).toMatch(
    /^Run 2: haiku .* as executor on a\n[^]*Bash echo \[redacted] > \/dev\/null\n.*Write \S*a\.txt\n.*haiku answered\n[^]*\$0\.30/,
  );
  expect(logsIn((await issue.say('/status')).join())).toHaveLength(3);

  issue.pull?.merge();
  await tick(world);
  await tick(world);
  expect(world.github.issues.find(({ title }) => title.includes('dashboard'))?.body).toMatch(
    /\| \d{4}-\d\d \| 3 \| \$2\.30 \|[^]*`haiku` \| 1 \| \$0\.30[^]*`opus` \| 2 \| \$2\.00[^]*\| #2 \| `issue-1` \| \S+ \| 3 \| \$2\.30/,
  );
});

test('a failed run has a log, one that push protection refuses stops nothing, and none is on the branch', async () => {
  const { world, issue } = await sample();
  world.github.protectedSecrets = /AC[\da-f]{32}/;
  world.script({
    executor: ({ attempt }) =>
      attempt === 1
        ? { stderr: 'Out of luck.', exit: 3 }
        : writes({ 'a.txt': 'a\n' }, { stderr: `AC${'1f'.repeat(16)}` }),
  });
  await planAndApprove(issue);
  const status = statusOf(issue);
  const [, , failed, refused] = logsIn(status);
  expect([failed.label, world.file(failed.commit, failed.path), world.file(refused.commit, refused.path)]).toEqual([
    'fix-add (crash)',
    expect.stringMatching(/failed \(crash\)[^]*\| Out of luck\./),
    expect.stringContaining('push protection'),
  ]);
  expect(issue.labels).toEqual(['ai-al-gaib:delivered']);
  expect(world.git('ls-tree', '-r', '--name-only', BRANCH)).not.toContain('.log');

  // The record grows, and nothing has happened that the status tells of.
  const tip = () => world.git('rev-parse', 'refs/ai-al-gaib/tasks/issue-1');
  const before = tip();
  await issue.say('/approve');
  expect([tip() === before, statusOf(issue)]).toEqual([false, status]);
});

test('a /fix is headed "from red to green" only if our own run was red before it', async () => {
  const { world, pull } = await withPull(BREAKS);
  const red = pull.headSha;
  world.script({ executor: writes(HONEST) });
  await pull.say('/fix the tests');
  expect(evidenceOn(pull)).toMatch(
    new RegExp(`### ✅ From red to green: test failed before the fix and passes now[^]*failed on .*${red}`),
  );
  expect(pull.statuses.at(-1)?.description).toMatch(/^From red to green/);

  world.github.failCi(pull.headSha, { log: 'A runner was lost.' });
  world.script({ executor: writes({ 'README.md': 'It adds numbers.\n' }) });
  await pull.say('/fix');
  expect([world.runs.length, evidenceOn(pull)]).toEqual([2, expect.stringContaining('### ✅ Proven')]);
});

test('`list` gives an unknown cost as unknown', async () => {
  const terminal = await workingCopy();
  await terminal.json('execute', terminal.planFile([subtask('a')]), '--task', 'demo');
  const unknown = { runs: terminal.runs.length, dollars: null, unpriced: terminal.runs.length };
  expect((await terminal.json('list')).money).toMatchObject({
    months: [unknown],
    agents: [{ agent: 'scripted', ...unknown }],
    merged: [],
  });
  expect((await terminal.start(['list']).done).stdout).toMatch(/Month +Agent runs +Cost\n +\d{4}-\d\d +\d +unknown/);
});
