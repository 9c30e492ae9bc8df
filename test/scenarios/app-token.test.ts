import { expect, test } from 'vitest';
import { BRANCH, FIXED, FIXES, planAndApprove, rolesOf, sample } from './sample.js';

async function asApp() {
  const { world, issue } = await sample();
  const app = world.github.installApp();
  world.options.inputs = { ...app.inputs };
  return { world, issue, app };
}

test("the App's token expires mid-run and is renewed; our own comments come back as events and start nothing", async () => {
  const { world, issue, app } = await asApp();
  world.options.inputs = { ...app.inputs, 'app-private-key': app.inputs['app-private-key'].replaceAll('\n', '\\n') };
  world.script({
    executor: () => {
      world.github.advance(3_700);
      return FIXES;
    },
    reviewer: () => {
      for (const token of app.tokens) token.revoked = true;
      return { answer: { verdict: 'APPROVED', summary: `Fine. ${app.tokens.at(-1)?.value ?? ''}` } };
    },
  });
  await planAndApprove(issue);

  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
  expect(rolesOf(world)).toEqual(['planner', 'planReviewer', 'executor', 'reviewer']);
  expect(new Set([issue.pull?.data, ...issue.botComments].map((post) => post?.by))).toEqual(
    new Set(['ai-al-gaib[bot]']),
  );
  expect(issue.pull?.body).not.toContain('Approve workflows');
  expect(world.jobs.filter(({ code }) => code !== 0)).toEqual([]);
  expect(app.tokens.filter(({ revoked }) => !revoked)).toEqual([]);
  const published =
    JSON.stringify([world.github.issues, world.jobs, world.runs]) +
    world.git('cat-file', '--batch-all-objects', '--batch');
  for (const { value } of app.tokens) expect(published).not.toContain(value);
});

test('each wrong App setting is named before any spend', async () => {
  const { world, issue, app } = await asApp();
  issue.comment('/plan');
  const logWith = async (inputs = {}) => {
    const { code, log } = await world.startJob({ stage: 'work', task: 'issue-1', inputs }).done;
    return code === 1 && log;
  };
  expect(await logWith({ 'app-private-key': '' })).toContain('Give both');
  expect(await logWith({ 'app-private-key': 'hunter2-hunter2' })).toContain('the whole text');
  expect(await logWith({ 'app-id': '1' })).toContain('does not accept this `app-id`');
  app.installed = false;
  expect(await logWith()).toContain('is not installed on example/sample');
  expect(world.runs).toEqual([]);
});
