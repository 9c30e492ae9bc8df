import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scenario } from '../world/scenario.js';
import { plans, subtask, writes } from './sample.js';

test('the smoke script follows a task to its end, here on the simulated GitHub', async () => {
  const world = await scenario({ config: { signCommits: true } });
  const path = (briefing: string) => /smoke-\d+\.txt/.exec(briefing)?.[0] ?? '';
  world.script({
    planner: ({ briefing }) => plans([subtask('a', { files: [path(briefing)] })]),
    executor: ({ briefing, subtask }) => writes({ [path(briefing)]: subtask === 'a' ? 'hello\n' : 'goodbye\n' }),
  });
  const env = { GITHUB_API_URL: world.github.apiUrl, GITHUB_TOKEN: world.github.issueToken({ kind: 'pat' }).value };
  const smoke = promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/smoke.ts', 'example/sample'], {
    env,
  });
  smoke.catch(() => undefined);
  while (smoke.child.exitCode === null) await Promise.all([world.settle(), sleep(100)]);

  expect((await smoke).stdout.match(/^confirmed/gm)).toHaveLength(12);
});
