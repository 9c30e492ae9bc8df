// `npm run bench:app`: the shipped App against the simulated GitHub. Each delivery is a writer's /plan on its own issue.
import { availableParallelism, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { DISPATCH_ONLY, startApp, WORKFLOW } from '../test/world/app.js';
import { startWorld } from '../test/world/world.js';

const DELIVERIES = 1_000;
const AT_ONCE = 50;
const LIMIT_MS = 10_000;

const delayMs = Number(parseArgs({ options: { delay: { type: 'string', default: '0' } } }).values.delay);
const world = await startWorld({ files: { [WORKFLOW]: DISPATCH_ONLY } });
const app = await startApp(world, 'dist');
try {
  // The simulation starts git for each file that it reads, and waits for it. That would be most of what is measured.
  const { repository } = world.github;
  repository.read = remembered(repository.read.bind(repository));
  repository.resolve = remembered(repository.resolve.bind(repository));
  repository.tip = remembered(repository.tip.bind(repository));
  world.github.intercept({ match: () => true, delayMs, times: Infinity });
  for (let count = 0; count < DELIVERIES; count++) world.openIssue().comment('/plan');
  // Each thing that a person does puts GitHub's clock a second ahead, and the App's JWT is judged by that clock.
  world.github.advance(-2 * DELIVERIES);

  const waiting = app.take();
  const answers: { status: number; ms: number }[] = [];
  const start = performance.now();
  const sender = async () => {
    for (let event = waiting.shift(); event; event = waiting.shift()) {
      const sent = performance.now();
      answers.push({ status: await app.deliver(event), ms: Math.round(performance.now() - sent) });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sender));
  const seconds = Math.round((performance.now() - start) / 100) / 10;
  // A delivery that was answered with 202 is still under way.
  await app.stop();

  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  const result = {
    deliveries: answers.length,
    answered200: answers.filter(({ status }) => status === 200).length,
    lost: DELIVERIES - new Set(app.dispatches.map(({ inputs }) => inputs.task)).size,
    medianMs: times[DELIVERIES / 2],
    slowestMs: Math.max(...times),
    seconds,
    apiCalls: world.github.calls.length,
    delayMs,
    machine: `${String(availableParallelism())} cores, load ${String(loadavg()[0])}, Node ${process.version}`,
  };
  console.log(JSON.stringify(result, undefined, 2));
  if (result.lost > 0 || result.slowestMs > LIMIT_MS || answers.some(({ status }) => status >= 300))
    process.exitCode = 1;
} finally {
  await app.stop();
  await world.close();
}

function remembered<Args extends string[], T>(read: (...args: Args) => T): (...args: Args) => T {
  const known = new Map<string, T>();
  return (...args) => {
    if (!known.has(args.join())) known.set(args.join(), read(...args));
    return known.get(args.join()) as T;
  };
}
