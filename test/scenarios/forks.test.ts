import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import type { PullPage, World } from '../world/world.js';
import { openPull, withPull } from './pulls.js';

const LOOK = { 'look.sh': 'echo "It has ${#DEPLOY_TOKEN} characters"\n' };
const OPTIONS = {
  agents: [],
  env: { DEPLOY_TOKEN: 'dummy-0123456789' },
  config: { agents: { plain: { command: ['sh', 'look.sh'] } }, sandbox: { enabled: false, env: ['DEPLOY_TOKEN'] } },
};

test.skipIf(!hasBubblewrap).each<[string, number, (world: World) => PullPage]>([
  ["a fork's pull request", 0, (world) => openPull(world, LOOK, { head: 'theirs', fork: true })],
  ["our copy of a fork's commits", 0, (world) => openPull(world, LOOK, { head: 'ai-al-gaib/pull-1' })],
  ["a writer's own branch", 16, (world) => openPull(world, LOOK, { head: 'own' })],
])('an advisor on %s sees %i characters of a variable, with the sandbox switched off', async (_, seen, open) => {
  const { world } = await withPull({ 'a.txt': 'a' }, OPTIONS);
  expect((await open(world).say('/magi Is it safe?')).join()).toContain(`It has ${String(seen)} characters`);
});
