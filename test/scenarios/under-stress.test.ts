import { expect, onTestFinished, test, vi } from 'vitest';
import { DISPATCH_ONLY, startApp, WORKFLOW } from '../world/app.js';
import { scenario } from '../world/scenario.js';
import { service } from '../world/service.js';
import { evidenceOn, HONEST, NO_CHECKS, testFile, withPull } from './pulls.js';
import { gate, rolesOf, tick, writes } from './sample.js';

test('a review that was given is not paid for again when the job dies before the evidence is saved', async () => {
  const killed = gate();
  const { port } = await service(() => killed.opened);
  const { world, pull } = await withPull(HONEST, { config: { sandbox: { ports: [port] } } });
  const types = () => world.record('pull-1').events.map(({ type }) => type);
  const slow = testFile(['waits', `return fetch('http://127.0.0.1:${port}')`]);
  world.script({ tester: writes({ 'test/slow.test.js': slow }) });
  const killer = world.github.intercept({
    match: () => rolesOf(world).includes('reviewer'),
    times: Infinity,
    after: () => types().includes('inspection-reviewed') && world.running[0]?.kill('SIGKILL'),
  });
  await pull.say('/review tester=scripted');
  expect(types()).not.toContain('inspected');
  killer();
  killed.open();
  await pull.say('/status');
  expect(evidenceOn(pull)).toContain('Review of');
  expect(rolesOf(world).filter((role) => role === 'reviewer')).toHaveLength(1);
});

test('a pull request that is merged during /fix is not to be reopened', async () => {
  const { world, pull } = await withPull(HONEST, NO_CHECKS);
  world.script({ executor: () => (pull.merge(), { hang: true }) });
  await pull.say('/fix say more');
  const said = pull.botComments.map(({ body }) => body).join('\n');
  expect(said).toContain('### Stopped: the pull request was merged');
  expect(said).not.toMatch(/reopen|`\/retry`/);
});

test('a /verify whose run is cancelled does not stay at "Checking"', async () => {
  const { world, pull } = await withPull(HONEST, { config: { checks: { test: 'sleep 100' } } });
  world.github.cancelledRuns = () => true;
  const running = pull.say('/verify');
  await vi.waitUntil(() => evidenceOn(pull).includes('Checking'), 60_000);
  world.running[0]?.kill('SIGINT');
  await running;
  expect(evidenceOn(pull)).toMatch(/was not finished. `\/verify` starts it again/);
  expect(evidenceOn(pull)).not.toContain('Checking');
});

test('with the App, two /fix in quick succession are both carried out, and an older one is not', async () => {
  const { world, pull } = await withPull(HONEST, { ...NO_CHECKS, files: { [WORKFLOW]: DISPATCH_ONLY } });
  pull.comment('/fix for-another-bot');
  world.dropEvents();
  const app = await startApp(world);
  onTestFinished(() => app.stop());
  world.script({
    executor: ({ briefing }) => writes({ [/add-\w+|for-another-bot/.exec(briefing.split('Your subtask')[1])[0]]: '' }),
  });
  for (const text of ['add-one', 'add-two']) {
    world.github.advance(2);
    pull.comment(`/fix ${text}`);
  }
  await app.settle();
  expect(['add-one', 'add-two', 'for-another-bot'].map((path) => world.file('feature', path))).toEqual([
    '',
    '',
    undefined,
  ]);
});

test('a chore whose `when` command is missing says so once, and pays for no plan', async () => {
  const chore = { id: 'sums', every: '1h', when: 'no-such-program', prompt: 'Make the sums right' };
  const world = await scenario({ config: { maintenance: [chore] } });
  await tick(world);
  world.tamper('chore-sums', 'events.jsonl', (text) => text.replace(/"at":"\d{4}/g, '"at":"2000'));
  expect(await tick(world)).toEqual(['chore-sums']);
  expect(world.github.issues.map(({ title }) => title)).toEqual(['The chore sums cannot run']);
  expect(world.runs).toEqual([]);
});
