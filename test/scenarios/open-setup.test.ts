import { expect, test } from 'vitest';
import { serve } from '../sandbox/bench.js';
import { hasBubblewrap } from '../world/tools.js';
import { HONEST, withPull } from './pulls.js';

test.skipIf(!hasBubblewrap)("stage: verify opens public hosts to a fork's set-up, and /verify does not", async () => {
  const local = await serve((response) => response.end());
  // Only a set-up that has the internet is refused an address for being private.
  const setup = `curl -s --noproxy "" ${local.url} > refusal`;
  const config = { setup, checks: { test: 'grep "not public" refusal && node --test' } };
  const { world, pull } = await withPull(HONEST, { agents: [], fork: true, config: { ...config, crossRuns: false } });
  const job = await world.startJob({ stage: 'verify', event: pull.pushEvent }).done;
  await pull.say('/verify');
  expect([job.outputs.verdict, world.jobs.at(-1)?.outputs.verdict, local.requests]).toEqual([
    'verified',
    'unverified',
    [],
  ]);
});
