import { expect, test } from 'vitest';
import type { WorldOptions } from '../world/world.js';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  planAndApprove,
  rolesOf,
  sample,
  subjectsOn,
  SUCCESS,
  tagsIn,
  writes,
} from './sample.js';

const LINES = Array.from({ length: 80 }, (_, at) => `line ${String(at + 1)}`);
const notes = (changes: Record<number, string> = {}) => ({
  'notes.txt': `${LINES.map((line, at) => changes[at + 1] ?? line).join('\n')}\n`,
});
const on = (line: number, body: string) => ({ path: 'notes.txt', line, body });

async function delivered(options?: WorldOptions) {
  const { world, issue } = await sample(options);
  world.script({ executor: writes(notes()) });
  await planAndApprove(issue);
  const { pull } = issue;
  if (!pull) throw new Error('There is no pull request.');
  const replies = () =>
    pull.lineComments.filter(({ replyTo }) => replyTo).map(({ line, body }) => [line, body.replace(/^<!--.*\n/, '')]);
  const resolved = () =>
    pull.lineComments.filter(({ replyTo, resolved }) => !replyTo && resolved).map(({ line }) => line);
  return { world, issue, pull, replies, resolved };
}

test('a request for changes is one executor run, and each thread learns what became of it', async () => {
  const { world, pull, replies, resolved } = await delivered();
  const comments = [on(2, 'rename x to y'), on(40, 'delete this'), on(70, 'settled already')];
  pull.review({ state: 'CHANGES_REQUESTED', body: 'Two things. <!-- HIDDEN -->', comments }, 'writer');
  const [, , settled] = pull.lineComments;
  if (settled) settled.resolved = true;
  world.script({ executor: writes(notes({ 2: 'y' })) });
  await world.settle();

  expect(rolesOf(world).slice(4)).toEqual(['executor', 'reviewer']);
  const { briefing = '' } = executorRuns(world)[1] ?? {};
  expect(briefing).toMatch(
    /Two things\.[^]*on notes\.txt:2\n[^]*writer: rename x to y[^]*delete this[^]*Earlier decisions[^]*Make fix-add/,
  );
  expect(briefing).not.toMatch(/HIDDEN|settled already/);
  const commit = world.git('log', '-1', '--format=%H', BRANCH, '--', 'notes.txt');
  expect(replies()).toEqual([
    [2, expect.stringMatching(`^Changed in .*${commit}`)],
    [40, expect.stringMatching(/^Answered with.*Resolve this thread/)],
  ]);
  expect(resolved()).toEqual([2, 70]);
  expect(pull.requestedReviewers).toEqual(['writer']);
  expect(pull.body).toContain(commit);
  expect(pull.statuses).toHaveLength(1);
  expect(pull.botComments.at(-1)?.body).toContain('Ready for your review');

  const head = world.git('rev-parse', BRANCH);
  pull.review({ state: 'APPROVED', commit }, 'maintainer');
  pull.review({ state: 'APPROVED', body: 'Good.' }, 'writer');
  await world.settle();
  await pull.say('/retry');
  const journal = world.record('issue-1').read('implementation.journal.md');
  expect(tagsIn(journal).slice(3)).toEqual([
    'USER_FEEDBACK',
    'IMPLEMENTATION_REPORT',
    'REVIEWER_FEEDBACK',
    'APPROVED_IMPLEMENTATION_REPORT',
  ]);
  expect(journal).toContain(`writer approved ${head}.\n\nGood.`);
  expect([world.git('rev-parse', BRANCH), pull.merged, world.runs.length]).toEqual([head, false, 6]);
  expect(pull.reviews.filter(({ viaToken, state }) => viaToken && state !== 'COMMENTED')).toEqual([]);
});

test("the agent's word can keep a thread open, and cannot resolve one", async () => {
  const { world, pull, replies, resolved } = await delivered();
  pull.review({ state: 'CHANGES_REQUESTED', comments: [on(2, 'first'), on(40, 'second')] });
  const [first, second] = pull.lineComments.map(({ id }) => id);
  const threads = [
    { id: first, addressed: false, reply: 'It is needed, @victim.' },
    { id: second, addressed: true, reply: 'Done.' },
  ];
  world.script({ executor: { answer: { ...SUCCESS, threads } } });
  await world.settle();
  expect(replies()).toEqual([
    [2, expect.stringMatching(/^Nothing was changed[^]*It is needed, @\u200bvictim/)],
    [40, expect.stringMatching(/^Nothing was changed/)],
  ]);
  expect([resolved(), pull.requestedReviewers]).toEqual([[], []]);

  world.script({ executor: writes(notes({ 2: 'touched', 60: 'the fix' }), { answer: { ...SUCCESS, threads } }) });
  await pull.say('/revise do it after all');
  expect(resolved()).toEqual([40]);
  expect(subjectsOn(world)).toContain('fix: change notes.txt');
});

test("a reader's review, a bot's, a mere comment and one on a fork's pull request start nothing", async () => {
  const { world, pull } = await delivered();
  const fork = world.openPull({ head: BRANCH, fork: true, by: 'stranger' });
  for (const by of ['reader', 'helper[bot]']) pull.review({ state: 'CHANGES_REQUESTED', body: 'Change it.' }, by);
  pull.review({ state: 'APPROVED' }, 'reader');
  pull.review({ state: 'COMMENTED', body: 'Hmm.' });
  fork.review({ state: 'CHANGES_REQUESTED', body: 'Change it.' });
  expect((await world.settle()).map(({ outputs }) => outputs.tasks)).toEqual(Array(5).fill('[]'));

  world.dispatch('issue-1');
  await world.settle();
  expect(world.runs).toHaveLength(4);
  expect(world.record('issue-1').read('implementation.journal.md')).not.toContain('APPROVED_IMPLEMENTATION_REPORT');
});

test('a review that arrives during a run is handled after it, and a revision passes the same policy', async () => {
  const { world, issue, pull } = await delivered({ checkout: { full: true } });
  world.script({
    executor: ({ subtask }) => {
      if (subtask === 'revision-2') return writes({}, { remove: ['package.json'] });
      pull.review({ state: 'CHANGES_REQUESTED', body: 'Now remove the manifest.' });
      return writes(notes({ 1: 'first' }));
    },
  });
  await issue.say('/revise change the first line');

  expect(attemptsOf(world)).toEqual(['fix-add1', 'revision-11', 'revision-21']);
  expect(executorRuns(world)[2]?.briefing).toMatch(/Earlier decisions[^]*change the first line/);
  expect(pull.botComments.at(-1)?.body).toContain('Permission needed');
  await pull.say('/approve');
  expect([world.file(BRANCH, 'package.json'), executorRuns(world).length]).toEqual([undefined, 3]);
});

test('seventy line comments with long hunks are all read, and the briefing is bounded', async () => {
  const { world, pull, replies } = await delivered();
  const comments = Array.from({ length: 70 }, (_, at) => on(at + 1, `POINT-${String(at)} ${'and more '.repeat(150)}`));
  pull.review({ state: 'CHANGES_REQUESTED', comments });
  world.script({
    executor: ({ briefing }) =>
      writes(notes({ 1: 'x' }), { shell: `grep -c POINT- ${/\S+line-comments\.md/.exec(briefing)?.[0] ?? ''}` }),
  });
  await world.settle();

  expect(executorRuns(world)[1]).toMatchObject({
    shellOutput: '70\n',
    briefing: expect.stringContaining('Cut to fit'),
  });
  expect(executorRuns(world)[1]?.briefing.length).toBeLessThan(80_000);
  expect(replies()).toHaveLength(70);
});

test('an approval that a merge follows at once is still recorded', async () => {
  const { world, issue, pull } = await delivered();
  pull.review({ state: 'APPROVED' });
  pull.merge();
  await world.settle();

  expect(tagsIn(world.record('issue-1').read('implementation.journal.md')).at(-1)).toBe(
    'APPROVED_IMPLEMENTATION_REPORT',
  );
  expect(issue.labels).toEqual(['ai-al-gaib:done']);
  expect(await pull.say('/revise more')).toEqual([expect.stringContaining('Give the command on #1')]);
});
