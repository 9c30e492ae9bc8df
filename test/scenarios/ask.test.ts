import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startApp, WORKFLOW } from '../world/app.js';
import { hasBubblewrap } from '../world/tools.js';
import { lastWord, sample, tick, workingCopy } from './sample.js';

const TEMPLATE = readFileSync('templates/workflow.yml', 'utf8');

test('one agent answers with links, from the conversation and its CI runs, and an upgrade revives no /ask', async () => {
  const files = { [WORKFLOW]: readFileSync('test/released/7a2ff15/workflow.yml', 'utf8') };
  const config = { roles: { advisor: 'codex', fallback: ['second'] } };
  const { world, issue } = await sample({ agents: ['first', 'second'], files, config });
  world.script({ advisor: { print: 'It subtracts: `src/add.js:1`, not src/add.js:99 or gone.js:1. @all' } });
  const runs = `${world.github.url}/example/sample/actions/runs`;
  const ci = world.github.failCi('0'.repeat(40), { log: `not ok 1 - adds ${world.token.value}` });
  const unasked = world.github.failCi('1'.repeat(40), { log: 'not ok 2 - unasked' });
  await tick(world);
  expect(await issue.say('/ask another bot')).toEqual([]);
  issue.comment(`Read ${runs}/${String(unasked.id)}`, 'reader');

  const [answer] = await issue.say(`/ai-al-gaib ask first: why ${runs}/${String(ci.id)} and ${runs}/987654?`);
  expect(answer).toContain(`/blob/${world.git('rev-parse', 'main')}/src/add.js#L1), not src/add.js:99 or gone.js:1.`);
  expect(answer).toMatch(/CI run 987654 was not read[^]*@\u200Ball\n\n<sub>`second` on .* cost unknown<\/sub>$/);
  expect(world.runs).toMatchObject([{ role: 'advisor', agent: 'second' }]);
  expect(world.runs[0]?.briefing).toMatch(/from="the log of CI">\nFailed job: test\s+not ok 1 - adds/);
  expect(world.runs[0]?.briefing).not.toMatch(new RegExp(`unasked|${world.token.value}`));
  expect(issue.labels).toEqual([]);

  issue.comment('/ask the other bot again');
  world.push('main', { [WORKFLOW]: TEMPLATE });
  await tick(world);
  expect(world.runs).toHaveLength(1);
  issue.comment('/ask And then?');
  await tick(world);
  expect(world.runs).toHaveLength(2);
  expect(world.runs[1]?.briefing).toMatch(/first: why[^]*It subtracts[^]*The question, from \w+\n\nAnd then\?/);

  await issue.say('/plan');
  expect(world.runs[2]).toMatchObject({ role: 'planner', briefing: expect.stringContaining('not ok 1 - adds') });
  expect(lastWord(issue)).toContain('CI run 987654 was not read');
});

test.skipIf(!hasBubblewrap)(
  "a question in a review of a fork's pull request is answered where it was asked, once",
  async () => {
    // A fork's terms close the port by which a scripted agent gets its script.
    const config = { agents: { plain: { command: ['echo', 'It is new.txt:1.'] } } };
    const { world } = await sample({ agents: [], config });
    world.git('branch', 'theirs', 'main');
    const head = world.push('theirs', { 'new.txt': 'their change\n' });
    const pull = world.openPull({ head: 'theirs', by: 'stranger', fork: true });
    const recordOf = (order: string) => world.record(`magi-${String(pull.number)}-${order}`);
    await tick(world);
    pull.review({ state: 'COMMENTED', comments: [{ path: 'new.txt', line: 1, body: '/ask What is this?' }] });
    await tick(world);
    const [question, answer] = pull.lineComments;
    expect(answer).toMatchObject({ replyTo: question?.id, body: expect.stringContaining(`/blob/${head}/new.txt#L1`) });
    const first = recordOf(`line-${String(question?.id)}`);
    expect(first.read('input.md')).toMatch(/Where the question was asked[^]*on new\.txt:1/);
    expect(first.events).toContainEqual(
      expect.objectContaining({ counsel: expect.objectContaining({ holdsFork: true }) }),
    );

    const { id } = pull.review({ state: 'COMMENTED', body: '/ask Is that all?' });
    await tick(world);
    await tick(world);
    expect(recordOf(`review-${String(id)}-text`).read('input.md')).toMatch(/What is this\?[^]*It is [^]*Is that all\?/);
    expect([pull.botComments.length, pull.lineComments.length]).toEqual([1, 2]);
  },
);

test("a writer's mention of the App asks, also beside a workflow with triggers of its own", async () => {
  const { world, issue } = await sample({ files: { [WORKFLOW]: TEMPLATE } });
  const app = await startApp(world);
  onTestFinished(() => app.stop());
  world.script({ advisor: { print: 'Because.' } });
  const name = `@${app.login.replace('[bot]', '')}`;
  issue.comment(`${name} why?`, 'stranger');
  issue.comment(`${name} but why?`, 'stranger');
  const quoted = issue.comment(`> ${name} why?`);
  issue.comment(`${name} why does it subtract?`);
  await app.settle();
  world.dispatch(`magi-${String(quoted.id)}`);
  await world.settle();
  expect(issue.botComments.map(({ body }) => body)).toEqual([
    expect.stringContaining('no write access'),
    expect.stringContaining('Because.'),
  ]);
  expect(world.runs).toMatchObject([{ briefing: expect.stringMatching(/The question, from \w+\n\nwhy does it/) }]);
});

test("ai-al-gaib ask asks the planner's agent, and says why there is no answer", async () => {
  const terminal = await workingCopy({ agents: ['first', 'second'], config: { roles: { planner: 'second' } } });
  terminal.script({ advisor: { print: 'See src/add.js:1.' } });
  expect(await terminal.json('ask', 'Why?')).toMatchObject({ code: 0, agent: 'second', answer: 'See src/add.js:1.' });
  terminal.script({ advisor: { stderr: 'out of order', exit: 1 } });
  expect(await terminal.start(['ask', 'Why?']).done).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/`second` gave no answer.*out of order[^]*ai-al-gaib ask/),
  });
});

test('a question is answered though its base is renamed after it was recorded', async () => {
  const { world, issue } = await sample();
  world.script({ advisor: { print: 'It subtracts.' } });
  world.github.intercept({
    match: ({ refs }) => refs.some((ref) => ref.includes('/tasks/magi-')),
    after: () => void world.running[0]?.kill('SIGKILL'),
  });
  await issue.say('/ask Why?');
  world.renameBranch('main', 'trunk');
  await tick(world);
  expect(lastWord(issue)).toContain('It subtracts.');
});
