import { expect, test } from 'vitest';
import { BRANCH, FIX_ADD, FIXED, lastWord, plans, rolesOf, sample, subtask, tagsIn, writesOwnFile } from './sample.js';

test('/revise posts the next revision and folds the old one', async () => {
  const { world, issue } = await sample();
  world.script({
    planReviewer: ({ briefing }) => ({
      shell: `cat ${/\S+plan\.journal\.md/.exec(briefing)?.[0] ?? ''}`,
      answer: { verdict: 'request_changes', summary: 'No test.', findings: ['Ask for a test.'] },
    }),
  });
  await issue.say('/plan');
  world.script({ planner: plans([subtask('second')]), executor: writesOwnFile });
  await issue.say('/revise do it another way');

  const [old, current] = issue.botComments.map(({ body }) => body);
  expect(old).toMatch(/<details><summary>Plan, revision 1: superseded/);
  expect(old).not.toContain('/approve');
  expect(current).toMatch(/### Plan, revision 2[^]*`REQUEST_CHANGES`. No test.\n\n- Ask for a test./);
  expect(world.runs[2]?.briefing).toMatch(/"id": "fix-add"[^]*Ask for a test[^]*do it another way/);
  expect(tagsIn(world.runs[3]?.shellOutput ?? '').slice(2)).toEqual([
    'PLAN_DRAFT',
    'REVIEWER_FEEDBACK',
    'USER_FEEDBACK',
    'PLAN_DRAFT',
  ]);

  await issue.say('/approve');
  expect(world.file(BRANCH, 'second.txt')).toBe('second\n');
});

test('a vague request gets questions, and the answers a plan', async () => {
  const { world, issue } = await sample();
  world.script({ planner: { answer: { summary: 'Unclear.', questions: ['Which function?'] } } });
  expect(await issue.say('/plan')).toEqual([
    expect.stringMatching(/1\. Which function\?\n\n\*\*Next:\*\* `\/revise <your answers>`/),
  ]);
  expect(await issue.say('/approve')).toEqual([expect.stringContaining('There is no plan to approve yet')]);

  world.script({ planner: plans([FIX_ADD]) });
  await issue.say('/revise add()');
  expect(world.runs[1]?.briefing).toMatch(/Which function\?[^]*add\(\)/);
  expect(lastWord(issue)).toContain('### Plan, revision 1');
});

test('a plan that breaks the rules gets one repair turn', async () => {
  const { world, issue } = await sample();
  world.script({ planner: plans([subtask('a', { dependsOn: ['a'], agent: 'codex' })]) });
  await issue.say('/plan');
  expect(rolesOf(world)).toEqual(['planner', 'planner']);
  expect(world.runs[1]?.briefing).toMatch(
    /Repair your answer[^]*"codex", which is unknown or has no key[^]*cycle: a -> a/,
  );
  expect(lastWord(issue)).toMatch(/### No plan[^]*cycle[^]*`\/retry`/);

  world.script({
    planner: ({ briefing }) => (briefing.includes('Repair your') ? plans([FIX_ADD]) : { print: 'Here is my plan!' }),
  });
  await issue.say('/retry');
  expect(lastWord(issue)).toContain('### Plan, revision 1');
});

test('an argument beats the config, which beats the planner', async () => {
  const { world, issue } = await sample({ agents: ['one', 'two', 'three'] });
  const agentInPlan = () => /Fix add \| `(\w+)`/.exec(lastWord(issue))?.[1];
  world.script({ planner: plans([{ ...FIX_ADD, agent: 'Three' }]) });
  await issue.say('/plan');
  expect(agentInPlan()).toBe('three');
  expect(lastWord(issue)).toContain('(`two`, another vendor)');

  world.configure({ roles: { executor: 'two', planner: 'two' } });
  await issue.say('/plan');
  expect(agentInPlan()).toBe('two');
  await issue.say('/plan executor=one planner=three');
  expect(agentInPlan()).toBe('one');
  expect(world.runs.filter(({ role }) => role === 'planner').map(({ agent }) => agent)).toEqual([
    'one',
    'two',
    'three',
  ]);

  expect(await issue.say('/plan executor=codex')).toEqual([expect.stringContaining('openai-api-key')]);
});

test('a reviewer that prints only an error leaves the plan not reviewed', async () => {
  const { world, issue } = await sample();
  world.script({ planReviewer: { print: 'bwrap: APPROVED failed: Operation not permitted' } });
  await issue.say('/plan');
  expect(lastWord(issue)).toContain('**Plan review:** not reviewed.');
  expect(lastWord(issue)).toContain('`/approve` to run');
});

test('the planner reads every page of comments and the spec, and the briefing says what it cut', async () => {
  const { world, issue } = await sample({ files: { 'docs/spec.md': '\uFEFFThe sum must be exact.\r\n' } });
  for (let number = 1; number <= 210; number++)
    issue.comment(number === 150 ? 'KEY: keep the name add' : `${String(number)} ${'words '.repeat(300)}`, 'writer');
  world.dropEvents();
  expect(await issue.say('/plan spec=docs/none.md')).toEqual([
    expect.stringContaining('There is no file `docs/none.md`'),
  ]);
  await issue.say('/plan spec=./docs/spec.md');

  const briefing = world.runs[0]?.briefing ?? '';
  expect(briefing).toContain('KEY: keep the name add');
  expect(briefing).toContain('The sum must be exact.\n');
  expect(briefing).toMatch(/Cut to fit. The whole text is in \S+input\.md/);
  expect(briefing.length).toBeLessThan(116_000);
  expect(world.record('issue-1').read('input.md').length).toBeGreaterThan(370_000);
});

test('a plan file takes the place of the planner', async () => {
  const file =
    '---\nsummary: By hand\nsubtasks:\n  - { id: fix-add, title: Fix add, description: Return the sum., files: [src/add.js] }\n---\n';
  const { world, issue } = await sample({ files: { 'plan.md': file, 'typo.md': file.replace('files', 'file') } });
  expect(await issue.say('/plan plan=typo.md')).toEqual([expect.stringMatching(/plan file cannot be used[^]*"file"/)]);
  await issue.say('/plan plan=plan.md');
  await issue.say('/approve');

  expect(rolesOf(world)).toEqual(['planReviewer', 'executor', 'reviewer']);
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
});

test('an 80 KB plan fits its comment, links the whole, and can be approved', async () => {
  const { world, issue } = await sample();
  const long = (word: string) => `${word} `.repeat(5_000);
  world.script({
    planner: plans([{ ...FIX_ADD, title: long('title'), description: long('detail') }], { summary: long('sum') }),
  });
  await issue.say('/plan');
  expect(lastWord(issue).length).toBeLessThan(20_000);
  expect(lastWord(issue)).toMatch(/\[The whole plan\]\(\S+\/plan\.md\)/);
  expect(world.record('issue-1').read('plan.md').length).toBeGreaterThan(80_000);

  await issue.say('/approve');
  expect(issue.pull?.title.length).toBeLessThanOrEqual(72);
});
