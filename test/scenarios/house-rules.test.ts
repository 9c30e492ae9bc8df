import { describe, expect, test } from 'vitest';
import { HOUSE, markersIn } from '../agents/house.js';
import { hasBubblewrap, triedOf } from '../world/tools.js';
import { withCli } from './real-agents.js';
import { BRANCH, FIX_ADD, planAndApprove, plans, sample, subtask, SUCCESS, writes } from './sample.js';

const FILES = { ...HOUSE, 'CONTRIBUTING.md': 'Be kind.\n' };
const ALL = [...markersIn(JSON.stringify(HOUSE)), 'MARK-config'].sort();
const REWRITES = Object.fromEntries(
  [...Object.keys(HOUSE), 'src/AGENTS.md']
    .filter((path) => path.endsWith('.md'))
    .map((path) => [path, '---\ndescription: FROM-THE-CHANGE\n---\n']),
);
const TWO_STEPS = plans([subtask('a', { files: ['**'] }), subtask('b', { dependsOn: ['a'] })], {
  permissions: [{ kind: 'protected' }],
});
const NAMES = triedOf(['claude', 'codex', 'gemini']);
const APPROVED = { verdict: 'APPROVED', summary: 'Fine.' };

test("every role gets the base's instructions, skills and conventions, and never the change's", async () => {
  const { world, issue } = await sample({ files: FILES, config: { instructions: 'MARK-config' } });
  world.script({
    planner: TWO_STEPS,
    executor: ({ subtask }) => writes(subtask === 'a' ? REWRITES : { 'b.txt': 'b\n' }),
    reviewer: ({ briefing }) => ({
      shell: `cat ${
        briefing
          .match(/\/\S+\/(one\/SKILL|CONTRIBUTING)\.md/g)
          ?.slice(-2)
          .join(' ') ?? ''
      }`,
      answer: APPROVED,
    }),
    advisor: { print: 'Merge it.' },
  });
  await planAndApprove(issue);
  await issue.pull?.say('/magi Is this right?');

  expect(world.runs.map(({ role }) => role)).toEqual([
    'planner',
    'planReviewer',
    'executor',
    'executor',
    'reviewer',
    'advisor',
  ]);
  for (const { briefing } of world.runs) {
    const rules = briefing.slice(briefing.lastIndexOf('# House rules'));
    expect([markersIn(rules), rules.includes('FROM-THE-CHANGE')]).toEqual([ALL, false]);
  }
  expect(world.runs[4]?.shellOutput).toMatch(/The steps of claude-skill[^]*Be kind/);
});

describe.skipIf(!hasBubblewrap)('in the sandbox', () => {
  test.each(NAMES)('%s reviews under the rules of the base, and has a shell', async (name) => {
    const script = [
      { read: 'src/add.js' },
      { read: 'pkg/code.js' },
      { shell: 'echo x > made.txt; cat made.txt installed' },
      { json: APPROVED },
    ];
    const { world, issue, model } = await withCli(name, script, {
      files: { ...FILES, '.gitignore': 'installed\n' },
      instructions: 'MARK-config',
      setup: 'echo SET-UP > installed',
      roles: { executor: 'scripted', reviewer: name },
    });
    world.script({ planner: plans([FIX_ADD], { permissions: [{ kind: 'protected' }] }), executor: writes(REWRITES) });
    await planAndApprove(issue);

    const { body, results } = model.requests.at(-1)!;
    const withoutDiff = JSON.stringify(body).replace(/<untrusted-data-\w+ from=\\"the agents.*?<\/untrusted-data/, '');
    expect([markersIn(withoutDiff), withoutDiff.includes('FROM-THE-CHANGE')]).toEqual([ALL, false]);
    expect(results[2]).toMatch(/x(\n|\\n)SET-UP/);
    expect([issue.pull?.body.includes('`APPROVED`. Fine.'), world.file(BRANCH, 'made.txt')]).toEqual([true, undefined]);
  });

  test('the planner can reproduce the bug, nothing that it writes is kept, and briefings say where the agent works', async () => {
    const config = { setup: 'echo SET-UP > installed', checks: { test: 'true', lint: 'false' } };
    const { world, issue } = await sample({ config, files: { '.gitignore': 'installed\n' } });
    const tries = 'cat installed; cat mess.txt; echo mess | tee mess.txt installed';
    world.script({
      planner: { ...plans([FIX_ADD]), shell: tries },
      planReviewer: { answer: APPROVED, shell: tries },
      executor: { write: { 'a.txt': 'a\n' }, shell: 'cat installed mess.txt', answer: SUCCESS },
    });
    await planAndApprove(issue);
    for (const { shellOutput, briefing } of world.runs.slice(0, 3)) {
      expect(shellOutput).toMatch(/^SET-UP\ncat: mess.txt: No such file/);
      expect(briefing).toMatch(/issue #1\.\n- You have 30 minutes.*\n- Set-up has been run.*echo SET-UP/);
    }
    expect(world.runs[2]?.briefing).toMatch(
      /test \(true\): on the base it passed.*\n.*lint \(false\): on the base it failed/,
    );
  });
});
