import { onTestFailed, onTestFinished } from 'vitest';
import { startWorld, type World, type WorldOptions } from './world.js';

/** A world that closes when the test ends. A test that fails shows the end of its last jobs' logs. */
export async function scenario(options?: WorldOptions): Promise<World> {
  const world = await startWorld(options);
  onTestFinished(() => world.close());
  onTestFailed(() => {
    for (const { stage, task = '', code, signal, log } of world.jobs.slice(-4))
      console.error(`--- ${stage} ${task} ended with ${String(code ?? signal)}\n${log.slice(-3000)}`);
  });
  return world;
}
