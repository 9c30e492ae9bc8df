import { expect, test, vi } from 'vitest';
import { HELD_LIMIT, HELD_MINUTES, reachLimit } from '../world/clock.js';
import type { World } from '../world/world.js';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  sample,
  statusOf,
  subjectsOn,
  subtask,
  writesOwnFile,
} from './sample.js';

const RECORD = 'refs/ai-al-gaib/tasks/issue-1';
const PARTIAL = { write: { 'half.txt': 'half\n' }, shell: 'echo written', hang: true };

/** Subtask a is done, and the first attempt at b has written a file and hangs. */
async function stuckInTheMiddle(options = {}) {
  const { world, issue } = await sample(options);
  world.script({
    planner: plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]),
    executor: (run) =>
      run.subtask === 'b' && run.attempt === 1 && executorRuns(world).length === 2 ? PARTIAL : writesOwnFile(run),
  });
  await issue.say('/plan');
  const running = issue.say('/approve');
  await vi.waitUntil(() => executorRuns(world)[1]?.shellOutput, 90_000);
  return { world, issue, running };
}

const wake = (world: World) => {
  world.dispatch('issue-1');
  return world.settle();
};

test('after SIGKILL a fresh machine goes on, though the base has moved, and repeats no finished run', async () => {
  const { world, issue, running } = await stuckInTheMiddle();
  world.running[0]?.kill('SIGKILL');
  await running;
  for (let commit = 0; commit < 50; commit++) world.push('main', { 'moved.txt': String(commit) });
  await wake(world);

  expect(attemptsOf(world)).toEqual(['a1', 'b1', 'b1']);
  expect(subjectsOn(world)).toEqual(['chore: do a', 'chore: do b', "docs: add the task's journals"]);
  expect(statusOf(issue)).toContain('Status: delivered');
});

test('a run killed between its checkpoint and its commit is not paid for again', async () => {
  const { world, issue } = await sample();
  await issue.say('/plan');
  const checkpointed = () => world.record('issue-1').files.some((path) => path.endsWith('.diff'));
  const lift = world.github.intercept({
    match: 'git/push',
    times: Infinity,
    after: () => void (checkpointed() && world.running[0]?.kill('SIGKILL')),
  });
  await issue.say('/approve');
  lift();
  expect(world.git('branch', '--list', BRANCH)).toBe('');

  await wake(world);
  expect(executorRuns(world)).toHaveLength(1);
  expect(issue.pull).toBeDefined();
});

test('/cancel ends the agent, keeps its partial work, and only a person goes on', async () => {
  const { world, issue, running } = await stuckInTheMiddle();
  await issue.say('/cancel');
  await running;
  expect(lastWord(issue)).toMatch(/### Cancelled[^]*1 of 2 subtasks on [^]*last diff of `b`[^]*`\/retry`/);
  expect(statusOf(issue)).not.toContain('running');
  await wake(world);
  expect(attemptsOf(world)).toEqual(['a1', 'b1']);

  await issue.say('/retry');
  expect(attemptsOf(world)).toEqual(['a1', 'b1', 'b2']);
  expect(executorRuns(world)[2]?.briefing).toContain('+half');
  expect(issue.pull).toBeDefined();
});

test.each([
  ['SIGTERM', 'interrupted', true],
  ['SIGINT', 'cancelled', false],
] as const)('%s leaves the status %s', async (signal, status, goesOn) => {
  const { world, issue, running } = await stuckInTheMiddle();
  world.github.cancelledRuns = () => signal === 'SIGINT';
  world.running[0]?.kill(signal);
  await running;
  expect(statusOf(issue)).toContain(`Status: ${status}`);
  expect(issue.labels).toEqual([`ai-al-gaib:${status}`]);
  expect(world.record('issue-1').read('attempts/04-scripted-b.diff')).toContain('+half');

  await wake(world);
  expect(issue.pull !== undefined).toBe(goesOn);
});

test('before its time is up a run saves its work and says how to go on', async () => {
  const { world, issue } = await sample();
  await issue.say('/plan');
  world.script({ executor: { ...PARTIAL, tell: () => world.running.forEach(reachLimit) } });
  world.configure({ limits: { runMinutes: HELD_MINUTES } });
  world.options.env = HELD_LIMIT;
  issue.comment('/approve');
  await issue.say('/retry');

  expect(lastWord(issue)).toMatch(/Paused at the time limit[^]*last diff of `fix-add`[^]*goes on by itself/);
  expect(world.jobs.at(-1)).toMatchObject({ code: 0, outputs: { status: 'interrupted' } });
});

test.each(['work', 'all'] as const)('two workers in stage %s never both spend', async (stage) => {
  const { world, issue } = await sample();
  await issue.say('/plan');
  issue.comment('/approve');
  world.dropEvents();
  // Both have read the record before either may claim it.
  let claims = 0;
  const bothClaim = () => {
    claims += 1;
    return vi.waitUntil(() => claims === 2, 60_000);
  };
  world.github.intercept({ match: 'git/push', times: 2, before: bothClaim });
  const jobs = await Promise.all([1, 2].map(() => world.startJob({ stage, task: 'issue-1' }).done));

  expect(jobs.map(({ code }) => code)).toEqual([0, 0]);
  expect(world.runs).toHaveLength(4);
  expect([issue.pulls.length, issue.botComments.length]).toEqual([1, 3]);
});

test('in stage all, a second run waits for the lease of the first', async () => {
  const { world, issue, running } = await stuckInTheMiddle({ oneJob: true });
  const [first] = world.running;
  const second = world.startJob({ stage: 'all', task: 'issue-1' });
  await vi.waitUntil(() => second.logSoFar().includes('Waiting for it'), 60_000);
  expect(attemptsOf(world)).toEqual(['a1', 'b1']);

  first?.kill('SIGTERM');
  await running;
  await second.done;
  expect(attemptsOf(world)).toEqual(['a1', 'b1', 'b2']);
  expect(issue.pull).toBeDefined();
});

test('when GitHub refuses the token for good, no further agent is started', async () => {
  const { world, issue } = await sample();
  world.script({
    planner: plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]),
    executor: (run) => {
      world.token.revoked = true;
      return writesOwnFile(run);
    },
  });
  await planAndApprove(issue);
  expect(attemptsOf(world)).toEqual(['a1']);
  expect(world.jobs.at(-1)?.code).toBe(1);
});

test.each([
  ['does not parse', '{"v":1,"type":', 'it is not JSON'],
  ['is of a newer version', '{"v":2,"at":"x","type":"new"}', 'Use a newer release'],
])('a record that %s is left untouched, and the entry is named', async (_, line, message) => {
  const { world, issue } = await sample();
  await issue.say('/plan');
  const entry = world.record('issue-1').events.length + 1;
  world.tamper('issue-1', 'events.jsonl', (text) => `${text}${line}\n`);
  const tip = world.git('rev-parse', RECORD);

  expect(await issue.say('/approve')).toEqual([
    expect.stringMatching(new RegExp(`entry ${String(entry)} of .*${message}`)),
  ]);
  expect([world.git('rev-parse', RECORD), world.runs.length, world.jobs.at(-1)?.code]).toEqual([tip, 2, 1]);
});

test("an altered report is noticed before use, and a person's commit on the branch survives", async () => {
  const { world, issue, running } = await stuckInTheMiddle();
  world.running[0]?.kill('SIGKILL');
  await running;
  world.tamper('issue-1', 'results/03-scripted-a.md', (text) => `${text}ALTERED`);
  world.push(BRANCH, { 'mine.txt': 'mine\n' }, 'A commit by a person');
  const [, job] = await wake(world);

  expect(job?.log).toContain('results/03-scripted-a.md is missing from the record or was altered');
  expect(executorRuns(world)[2]?.briefing).toContain('Its full report is missing or was altered');
  expect(subjectsOn(world).slice(0, 3)).toEqual(['chore: do a', 'A commit by a person', 'chore: do b']);
  expect(issue.pull?.body).toContain('**Changed outside the plan:** `mine.txt`');
});

test('an outage of git is sat out, and the paid work lands', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      world.github.intercept({ match: 'git/push', status: 502, times: 3 });
      return FIXES;
    },
  });
  await planAndApprove(issue);
  expect([executorRuns(world).length, issue.pulls.length]).toEqual([1, 1]);
});
