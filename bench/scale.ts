// The shipped Action as a task grows, with an agent that takes no time and 100 ms for each API call.
import { stringify } from 'yaml';
import { git } from '../test/world/github/repository.js';
import { startWorld, type IssuePage, type World } from '../test/world/world.js';
import { slowDown } from './action.js';
import { chain, manyFiles, median, now, peakOf, RUNS, shellAgent, type Figure } from './measure.js';

async function withPlan<T>(subtasks: number, job: (world: World, issue: IssuePage) => Promise<T>): Promise<T> {
  const agent = shellAgent();
  const plan = `---\n${stringify({ summary: 'Add files.', subtasks: chain(subtasks) })}---\n`;
  const world = slowDown(await startWorld({ ...agent, bundle: 'dist', files: { ...agent.files, 'plan.md': plan } }));
  return job(world, world.openIssue()).finally(() => world.close());
}

async function timedWork(world: World, status: string): Promise<{ seconds: number; megabytes: number }> {
  world.dropEvents();
  const job = world.startJob({ stage: 'work', task: 'issue-1' });
  const began = now();
  const megabytes = await peakOf(job);
  const { outputs, log } = await job.done;
  if (outputs.status !== status) throw new Error(log);
  return { seconds: now() - began, megabytes };
}

/** The time from one subtask's push to the next, along a chain. */
const perSubtask = (files: number): Promise<number> =>
  withPlan(RUNS + 1, async (world, issue) => {
    git(world.github.repository.path, ['fast-import', '--quiet'], manyFiles(files));
    await issue.say('/plan plan=plan.md');
    const pushes: number[] = [];
    const match = ({ refs }: { refs: string[] }): boolean => refs.some((ref) => ref.startsWith('refs/heads/'));
    world.github.intercept({ match, times: RUNS + 1, after: () => pushes.push(now()) });
    issue.comment('/approve');
    await timedWork(world, 'delivered');
    return median(pushes.slice(1).map((time, at) => time - (pushes[at] ?? NaN)));
  });

/** Each gives the run that the size weighs on. */
const GROWTH: [what: string, from: number, run: (size: number) => ReturnType<typeof timedWork>][] = [
  [
    'comments',
    200,
    (size) =>
      withPlan(1, (world, issue) => {
        for (let at = 0; at < size; at++)
          issue.comment(`Remark ${String(at)}. ${'It *still* fails for me. '.repeat(20)}`);
        issue.comment('/plan plan=plan.md');
        return timedWork(world, 'awaiting-approval');
      }),
  ],
  [
    'subtasks',
    10,
    (size) =>
      withPlan(size, async (world, issue) => {
        await issue.say('/plan plan=plan.md');
        issue.comment('/approve');
        return timedWork(world, 'delivered');
      }),
  ],
  [
    'events in the record',
    5_000,
    (size) =>
      withPlan(1, async (world, issue) => {
        await issue.say('/plan plan=plan.md');
        const event = (at: number): string =>
          `${JSON.stringify({ v: 1, at: world.github.now(), type: 'ignored', actor: 'stranger', cause: `comment-${String(at)}` })}\n`;
        world.tamper(
          'issue-1',
          'events.jsonl',
          (text) => text + Array.from({ length: size }, (_, at) => event(at)).join(''),
        );
        issue.comment('/approve');
        return timedWork(world, 'delivered');
      }),
  ],
];

export async function* scaleFigures(): AsyncGenerator<Figure> {
  yield { figure: 'our own time per further subtask', value: await perSubtask(0), unit: 's', target: 0.5 };
  yield { figure: 'the same on 50,000 files', value: await perSubtask(50_000), unit: 's', target: 2 };
  for (const [what, from, run] of GROWTH) {
    const [small, large] = [await run(from), await run(10 * from)];
    const sizes = `${from.toLocaleString('en')} to ${(10 * from).toLocaleString('en')} ${what}`;
    yield { figure: `time, from ${sizes}`, value: large.seconds / small.seconds, unit: 'times', target: 10 };
    yield { figure: `memory, from ${sizes}`, value: large.megabytes / small.megabytes, unit: 'times', target: 10 };
  }
}
