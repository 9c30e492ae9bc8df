import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  lastWord,
  planAndApprove,
  planOn,
  plans,
  rolesOf,
  sample,
  subtask,
  writesOwnFile,
} from './sample.js';

const [A, B] = [subtask('a'), subtask('b', { dependsOn: ['a'] })];

test('/revise during a run is answered at once, nothing more starts, and what the new plan keeps is not paid for again', async () => {
  const { world, issue } = await sample();
  let answer;
  world.script({
    planner: ({ briefing }) => plans(briefing.includes('leave b out') ? [A] : [A, B]),
    executor: async (run) => {
      answer = await issue.say('/revise leave b out');
      return writesOwnFile(run);
    },
  });
  expect(await planAndApprove(issue)).toMatch(/revision 2[^]*Already done, and kept:\*\* `a`/);
  expect(answer).toEqual([expect.stringContaining('Nothing more starts from this plan')]);
  expect(rolesOf(world)).not.toContain('reviewer');

  await issue.say('/approve');
  expect([attemptsOf(world), world.file(BRANCH, 'b.txt'), issue.pull?.state]).toEqual([['a1'], undefined, 'open']);
});

test('no agent starts after a /revise that comes during its set-up', async () => {
  const { world, issue } = await sample();
  const [closed, waiting] = [join(world.root, 'closed'), join(world.root, 'waiting')];
  world.configure({
    setup: `while test -e ${closed}; do touch ${waiting}; sleep 0.1; done`,
    sandbox: { enabled: false },
  });
  world.script({ planner: plans([A]), executor: writesOwnFile });
  await issue.say('/plan');
  writeFileSync(closed, '');
  const approving = issue.say('/approve');
  await vi.waitUntil(() => existsSync(waiting), 60_000);
  await issue.say('/revise Do it otherwise.');
  // The second look begins only when the first has been taken in.
  const looks = () => world.github.calls.filter(({ operation }) => operation === 'issues/list-comments').length;
  const before = looks();
  await vi.waitUntil(() => looks() >= before + 2, 60_000);
  rmSync(closed);
  await approving;
  await world.settle();
  expect([executorRuns(world), planOn(issue).body]).toEqual([[], expect.stringContaining('revision 2')]);
});

test.each([
  ['the tester', 'tester=one', 'tester'],
  ['a rival', 'executor=one,two', 'executor'],
])('%s is not asked again once the plan is rejected', async (_, given, role) => {
  const { world, issue } = await sample({ agents: ['one', 'two'] });
  let said;
  const fails = async () => {
    await (said ??= issue.say('/revise Do it otherwise.'));
    return role === 'tester' ? { exit: 1 } : { answer: { status: 'none' } };
  };
  world.script({ planner: plans([A]), executor: writesOwnFile, [role]: fails });
  await issue.say(`/plan ${given}`);
  await issue.say('/approve');
  const agents = world.runs.filter((run) => run.role === role).map(({ agent }) => agent);
  expect(agents).toEqual([...new Set(agents)]);
  expect(planOn(issue).body).toContain('revision 2');
});

test('a planner may report that there is nothing to change, and be told that there is', async () => {
  const { world, issue } = await sample();
  world.script({ planner: { answer: { summary: 'It is fixed already.', report: 'I ran add(2, 3), @maintainer.' } } });
  await issue.say('/plan');
  expect(lastWord(issue)).toMatch(/### Report[^]*fixed already[^]*I ran add/);
  expect([rolesOf(world), issue.labels]).toEqual([['planner'], ['ai-al-gaib:done']]);
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');

  world.script({ planner: plans([A]), executor: writesOwnFile });
  await issue.say('/revise Try negative numbers.');
  expect(world.runs[1]?.briefing).toMatch(/Your earlier report[^]*I ran add[^]*negative numbers/);
  await issue.say('/approve');
  expect(issue.pull?.head).toBe(BRANCH);
});
