import { expect, onTestFinished, test } from 'vitest';
import { DISPATCH_ONLY, startApp, WORKFLOW } from '../world/app.js';
import { scenario } from '../world/scenario.js';

test('the committed App takes a signed webhook to a dispatch, and refuses an unsigned one', async () => {
  const world = await scenario({ defaultBranch: 'trunk', files: { [WORKFLOW]: DISPATCH_ONLY } });
  const app = await startApp(world, 'dist');
  onTestFinished(() => app.stop());
  const command = world.openIssue().comment('/plan');
  const [event] = app.take();

  expect(await app.deliver(event, null)).toBe(400);
  expect(app.dispatches).toEqual([]);

  expect(await app.deliver(event)).toBe(200);
  expect(app.dispatches).toEqual([{ ref: 'trunk', inputs: { task: 'issue-1' } }]);
  expect(command.reactions).toMatchObject([{ content: 'eyes', by: app.login }]);
});
