// The whole journey, and what must be true after it whatever went wrong on the way.
import { expect } from 'vitest';
import { BRANCH, plans, subtask, tick, writes, writesOwnFile } from '../scenarios/sample.js';
import type { Call } from '../world/github/faults.js';
import { startWorld, type IssuePage, type World } from '../world/world.js';

export { LONG } from '../world/tools.js';

const RECORD = 'refs/ai-al-gaib/tasks/issue-1';
const CHANGES = { state: 'CHANGES_REQUESTED', comments: [{ path: 'a.txt', line: 1, body: 'Say more.' }] } as const;

const STEPS: [status: string, act: (issue: IssuePage) => unknown][] = [
  ['awaiting-approval', (issue) => issue.label('ai-al-gaib')],
  ['awaiting-approval', (issue) => issue.comment('/revise Add b too.')],
  ['delivered', (issue) => issue.comment('/approve')],
  ['delivered', (issue) => issue.pull?.review({ ...CHANGES, comments: [...CHANGES.comments] })],
  ['delivered', (issue) => issue.pull?.review({ state: 'APPROVED' })],
  ['done', (issue) => issue.pull?.merge()],
];

export const isEffect = ({ operation, method, body }: Call) =>
  operation === 'graphql'
    ? JSON.stringify(body).includes('mutation')
    : operation === 'git/push' || (method !== 'GET' && !operation.startsWith('git/'));

/** Nobody types anything: the schedule alone must get the task going again. */
export async function recover(world: World) {
  for (let ticks = 0; (await tick(world)).length > 0; ticks++) expect(ticks, 'ticks that found work').toBeLessThan(3);
}

/** `deliver` runs the workflow after each thing that a person does. Gives what a person would see in the end. */
export async function play(deliver: (world: World, step: number) => Promise<unknown>) {
  const world = await startWorld({
    config: { checks: { test: 'test -f README.md' } },
    files: { 'README.md': 'Hi.\n' },
  });
  try {
    const findings = [{ file: 'b.txt', line: 1, message: 'Short.' }];
    world.script({
      planner: ({ briefing }) => plans(briefing.includes('Add b too') ? [subtask('a'), subtask('b')] : [subtask('a')]),
      executor: (run) => (run.subtask === 'revision-1' ? writes({ 'a.txt': 'more\n' }) : writesOwnFile(run)),
      reviewer: { answer: { verdict: 'APPROVED', summary: 'Fine.', findings } },
    });
    const issue = world.openIssue();
    await tick(world);
    for (const [step, [status, act]] of STEPS.entries()) {
      act(issue);
      await deliver(world, step);
      expect(issue.labels, `after step ${String(step)}`).toEqual(['ai-al-gaib', `ai-al-gaib:${status}`]);
      expect(issue.botComments.map(({ body }) => body).join()).not.toMatch(/Status: (running|planning)|🔄/);
    }
    expectOnlyAppended(world);
    return outcomeOf(world, issue);
  } catch (error) {
    for (const { stage, code, signal, log } of world.jobs.slice(-4)) console.error(stage, code ?? signal, log);
    throw error;
  } finally {
    await world.close();
  }
}

function expectOnlyAppended(world: World) {
  const lines = world.git('log', '--format=', '--numstat', RECORD, '--', '*.journal.md', 'events.jsonl').split('\n');
  expect(lines.filter((line) => line.split('\t')[1] !== '0')).toEqual([]);
  for (const name of ['plan.journal.md', 'implementation.journal.md']) {
    const copy = world.file(BRANCH, `.ai-al-gaib/contexts/issue-1/${name}`) ?? 'missing';
    expect(world.file(RECORD, name)?.startsWith(copy)).toBe(true);
  }
}

function outcomeOf(world: World, issue: IssuePage) {
  const { pull } = issue;
  const gist = ({ body }: { body: string }) => body.split('\n')[1]?.split(/[[,]/)[0];
  const record = world.record('issue-1');
  const runs = record.events.flatMap(({ run }) => (run ?? []) as { role: string; work?: { subtask: string } });
  return {
    seen: {
      code: world.git('ls-tree', 'main').replace(/^.*\t\.(ai-al-gaib|github)\n/gm, ''),
      commits: world.git('log', '--format=%s', BRANCH).split('\n').sort(),
      pulls: world.github.pulls.length,
      verdict: pull?.body.split('\n')[0],
      onIssue: issue.botComments.map(gist).sort(),
      onPull: pull?.botComments.map(gist),
      onLines: pull?.lineComments.map(({ path, replyTo, resolved }) => [path, Boolean(replyTo), resolved]),
      reviewers: pull?.requestedReviewers,
      recordedRuns: runs.map(({ role, work }) => work?.subtask ?? role).sort(),
      tags: record.files
        .filter((path) => path.endsWith('.journal.md'))
        .map((path) =>
          record
            .read(path)
            .match(/^<[A-Z_]+>$/gm)
            ?.join(''),
        ),
      listed: world.git('for-each-ref', 'refs/ai-al-gaib/open'),
    },
    unrecordedRuns: world.runs.length - runs.length,
  };
}
