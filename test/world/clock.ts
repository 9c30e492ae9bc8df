// Lets a test say what time it is in a job, and when a time limit is reached.
import { fileURLToPath } from 'node:url';
import type { World } from './world.js';

const NODE_OPTIONS = `--require ${JSON.stringify(fileURLToPath(new URL('clock.cjs', import.meta.url)))}`;
const DAY_MS = 86_400_000;

/** A time limit that only `reachLimit` brings about, in a job that has `HELD_LIMIT` in its environment. */
export const HELD_MINUTES = 300;
export const HELD_LIMIT = { NODE_OPTIONS, CLOCK_LIMIT_MS: String(HELD_MINUTES * 60_000) };

/** Ends the time of whatever that job last gave `HELD_MINUTES`. */
export const reachLimit = ({ pid }: { pid: number }): void => void process.kill(pid, 'SIGUSR2');

/** Moves GitHub and all later jobs on to the next noon of UTC, so that the test stays within one day. */
export function skipToNoon(world: World): void {
  const seconds = Math.floor((DAY_MS - ((Date.now() + DAY_MS / 2) % DAY_MS)) / 1000);
  world.github.advance(seconds);
  world.options.env = { ...world.options.env, NODE_OPTIONS, CLOCK_AHEAD_MS: String(seconds * 1000) };
}
