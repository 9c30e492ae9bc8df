import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { DISPATCH_ONLY, startApp, WORKFLOW } from '../world/app.js';
import { BRANCH, FIXED, rolesOf, sample } from './sample.js';

const WITH_TRIGGERS = readFileSync('templates/workflow.yml', 'utf8');

async function installed(workflow: string | null = DISPATCH_ONLY, defaultBranch = 'main') {
  const { world, issue } = await sample({ defaultBranch, files: workflow ? { [WORKFLOW]: workflow } : {} });
  const app = await startApp(world);
  onTestFinished(() => app.stop());
  const answers = () => issue.botComments.map(({ body }) => body);
  return { world, issue, app, answers };
}

test('signed webhooks lead to a pull request, though each arrives again and again', async () => {
  const { world, issue, app, answers } = await installed(DISPATCH_ONLY, 'trunk');
  issue.label('ai-al-gaib');
  await app.settle();
  expect(issue.reactions).toEqual(['eyes']);
  expect(app.dispatches).toEqual([{ ref: 'trunk', inputs: { task: 'issue-1' } }]);

  issue.comment('/status');
  await app.settle();
  expect(answers().at(-1)).toMatch(/### Status:.*approval/);

  issue.comment('/approve');
  await app.settle();
  expect(issue.pull?.state).toBe('open');
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);

  const before = answers();
  await Promise.all([...app.delivered, ...app.delivered].reverse().map((event) => app.deliver(event)));
  world.github.webhooks.splice(1);
  await app.settle();
  expect(answers()).toEqual(before);
  expect(rolesOf(world)).toEqual(['planner', 'planReviewer', 'executor', 'reviewer']);

  issue.pull?.merge();
  await app.settle();
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');

  world.tamper('issue-1', 'events.jsonl', (text) => `${text}${'x'.repeat(1_100_000)}\n`);
  issue.comment('/status');
  await app.settle();
  expect(answers().at(-1)).toContain('of `events.jsonl` cannot be read');
  expect(world.github.calls.filter(({ login, operation }) => login === app.login && operation === 'git/fetch')).toEqual(
    [],
  );
});

test('what the App answers itself is answered once, when copies arrive together and reordered', async () => {
  const { world, issue, app, answers } = await installed();
  issue.comment('/help');
  issue.comment('/status');
  issue.comment('/plan', 'stranger');
  issue.comment('/approve', 'stranger');
  const events = app.take();
  // Long enough for every copy to look for an answer before the first one lands.
  world.github.intercept({ match: 'issues/create-comment', delayMs: 200, times: Infinity });
  const statuses = await Promise.all([...events, ...events, ...events].reverse().map((event) => app.deliver(event)));
  expect(statuses.filter((status) => status >= 300)).toEqual([]);
  expect(answers()).toHaveLength(3);
  for (const words of ['| Command |', 'refused/stranger']) expect(answers().join()).toContain(words);
  expect(app.dispatches).toEqual([]);
});

test('a workflow with triggers of its own keeps its commands, unless it is disabled', async () => {
  const { world, issue, app, answers } = await installed(WITH_TRIGGERS);
  issue.comment('/help');
  issue.comment('/plan', 'stranger');
  await Promise.all([...world.github.webhooks.map((event) => app.deliver(event)), world.settle()]);
  expect(issue.botComments.map(({ by }) => by)).toEqual(['github-actions[bot]', 'github-actions[bot]']);

  issue.label('ai-al-gaib');
  await Promise.all(app.take().map((event) => app.deliver(event)));
  expect(app.dispatches).toEqual([]);

  world.github.settings.workflowsDisabled = true;
  issue.comment('/plan');
  await app.settle();
  expect(answers().at(-1)).toContain('is disabled. Enable it');
});

test.each([
  ['no workflow', null, 'Save AI Al-Gaib'],
  ['no `task` input', 'on: workflow_dispatch\n', 'with the input `task`'],
  ['no dispatch trigger', 'on: push\n', 'needs a `workflow_dispatch` trigger'],
])('with %s a writer is told what to add, once for each command', async (_, workflow, words) => {
  const { world, issue, app, answers } = await installed(workflow);
  issue.comment('/plan', 'stranger');
  issue.label('bug');
  issue.comment('/plan');
  issue.label('ai-al-gaib');
  await Promise.all(app.take().flatMap((event) => [app.deliver(event), app.deliver(event)]));
  expect(answers().filter((body) => body.includes(words))).toHaveLength(2);
  expect(answers()).toHaveLength(3);

  issue.unlabel('ai-al-gaib');
  issue.label('ai-al-gaib');
  await app.settle();
  expect(answers().at(-1)).toContain('take the label off and put it on again');
  expect(answers()).toHaveLength(4);
  expect(world.jobs).toEqual([]);
});

test('plain comments, bots and bad signatures cost no API call, and no payload is logged', async () => {
  const { world, issue, app } = await installed();
  issue.comment('Thanks! I will /plan later.');
  issue.comment('/plan', 'other[bot]');
  issue.close();
  expect(await Promise.all(app.take().map((event) => app.deliver(event)))).toEqual([200, 200, 200]);

  issue.comment('/plan private-words');
  for (const event of app.take())
    for (const signature of [`sha256=${'0'.repeat(64)}`, 'nonsense', '', null])
      expect(await app.deliver(event, signature)).toBe(400);
  expect(world.github.calls).toEqual([]);

  expect(await (await fetch(`${app.url}/ping`)).text()).toBe('PONG');
  expect((await fetch(`${app.url}/probot`)).status).toBe(404);
  await app.stop();
  expect(app.log).toContain('signature does not match');
  expect(app.log).not.toContain('private-words');
});

test('a failure is a 500 that can be redelivered, a rate limit is waited out, and SIGTERM loses nothing', async () => {
  const { world, issue, app, answers } = await installed();
  const match = 'actions/create-workflow-dispatch';
  issue.comment('/plan');
  const [event] = app.take();
  if (!event) throw new Error('No event.');
  world.github.intercept({ match: 'repos/get', status: 404 });
  expect(await app.deliver(event)).toBe(500);

  let stopped: Promise<void> | undefined;
  world.github.intercept({ match, status: 'rate-limit', before: () => void (stopped = app.stop()) });
  expect(await app.deliver(event)).toBe(200);
  await stopped;
  expect(app.dispatches).toHaveLength(1);
  expect(answers()).toEqual([]);
});
