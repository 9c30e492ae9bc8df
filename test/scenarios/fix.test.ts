import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { BREAKS, evidenceOn, HONEST, NO_CHECKS, statesOf, withPull } from './pulls.js';
import { FIXED, lastWord, planAndApprove, rolesOf, sample, subjectsOn, tick, workingCopy, writes } from './sample.js';

const TYPO = writes(
  { 'README.md': 'It adds numbers.\n' },
  { answer: { status: 'success', summary: 'Corrected a typo in the README.' } },
);

test('a typo goes from /fix to a pull request in one agent run and one workflow run', async () => {
  const { world, issue } = await sample({ config: { checks: { test: 'true' } } });
  world.script({ executor: TYPO });
  await issue.say('/fix the typo');

  expect([rolesOf(world), world.jobs.map(({ stage }) => stage)]).toEqual([['executor'], ['listen', 'work']]);
  expect(world.runs[0].briefing).toMatch(/add\(2, 3\) gives -1[^]*the typo/);
  expect(issue.pull).toMatchObject({
    title: 'fix: corrected a typo in the README',
    body: expect.stringMatching(/Checks pass[^]*Corrected a typo[^]*Closes #1[^]*A fix with no plan/),
  });
  expect(issue.botComments.map(({ body }) => body).join()).not.toContain('### Plan');
});

test('/fix is the approval only for what the rules allow, and /revise answers a blocked executor', async () => {
  const { world, issue } = await sample();
  world.script({ executor: { answer: { status: 'blocked', summary: 'Which file?' } } });
  expect((await issue.say('/fix')).join()).toContain('Which file?');
  world.script({ executor: writes({}, { remove: ['src/add.js'] }) });
  expect((await issue.say('/revise delete add.js')).join()).toContain('Permission needed');
  await issue.say('/approve');
  expect([rolesOf(world), issue.pull?.state]).toEqual([['executor', 'executor'], 'open']);
});

test('/fix takes no plan that has begun off its course', async () => {
  const { world, issue } = await sample();
  world.github.settings.actionsMayCreatePulls = false;
  await planAndApprove(issue);
  expect((await issue.say('/fix something')).join()).toContain('An approved plan has begun');
});

test.each(['/fix', '/revise'])(
  "%s adds one commit to a person's branch, on top of what they push meanwhile",
  async (command) => {
    const { world, pull } = await withPull(BREAKS);
    world.script({ executor: () => (pull.push({ 'theirs.txt': 'x' }, 'Add theirs'), TYPO) });
    await pull.say(`${command} the typo`);

    // Their own fault is not held against the agent, and the evidence is about the whole pull request.
    expect(subjectsOn(world, 'main', 'feature')).toEqual([
      'Make add add',
      'Add theirs',
      'fix: corrected a typo in the README',
    ]);
    expect([rolesOf(world), statesOf(pull), pull.botComments.length]).toEqual([['executor'], ['failure'], 1]);
    expect(evidenceOn(pull)).toMatch(new RegExp(`adds zero[^]*${pull.headSha}[^]*Status: delivered`));
    expect([pull.title, pull.body, pull.labels, pull.draft]).toEqual(['Make add() add', 'My words.', [], false]);
    expect(world.git('ls-tree', '--name-only', 'feature')).not.toContain('.ai-al-gaib');

    pull.review({ state: 'CHANGES_REQUESTED', body: 'An ordinary review.' });
    await world.settle();
    pull.close();
    world.configure({ sweep: { branchDays: 0 } });
    await tick(world);
    await tick(world);
    expect([world.runs.length, world.git('rev-parse', 'feature')]).toEqual([1, pull.headSha]);
  },
);

test('a bare /fix takes the conflict, the threads and failed CI, and must mend the broken check', async () => {
  const { world, pull } = await withPull({ ...BREAKS, 'README.md': 'Theirs.\n' });
  world.push('main', { 'README.md': 'Ours.\n' });
  pull.review({ state: 'COMMENTED', comments: [{ path: 'src/add.js', line: 1, body: 'This multiplies.' }] }, 'Copilot');
  world.github.failCi(pull.headSha, { log: 'zero is not one' });
  world.script({
    executor: ({ subtask, attempt }) =>
      writes(
        subtask === 'merge-1'
          ? { 'README.md': 'Both.\n', 'src/add.js': FIXED }
          : { 'src/add.js': `${FIXED}// ${attempt}\n` },
      ),
  });
  await pull.say('/fix');

  expect(world.runs.map(({ subtask }) => subtask)).toEqual(['merge-1', 'fix-1']);
  expect(world.runs[1].briefing).toMatch(/untrusted-data[^]*This multiplies[^]*zero is not one/);
  expect([world.git('merge-base', 'main', 'feature'), statesOf(pull)]).toEqual([
    world.git('rev-parse', 'main'),
    ['success'],
  ]);
  expect(pull.lineComments.at(-1)?.body).toMatch(/Changed in|Answered with/);
});

test('a bare /fix of failed CI pushes nothing that leaves the check red, and says when there is nothing to do', async () => {
  const { world, pull } = await withPull(BREAKS);
  expect((await pull.say('/fix')).join()).toContain('no unresolved thread');
  await pull.say('/verify');
  world.script({ executor: ({ attempt }) => (attempt === 1 ? TYPO : writes(HONEST)) });
  await pull.say('/fix');
  expect([world.runs.length, world.runs[0].briefing, statesOf(pull)]).toEqual([
    2,
    expect.stringContaining('adds zero'),
    ['success'],
  ]);
});

test('/fix on a line takes that thread alone, and answers there', async () => {
  const { world, pull } = await withPull({ 'a.txt': 'a\n', 'b.txt': 'b\n' }, NO_CHECKS);
  pull.review({ state: 'COMMENTED', comments: [{ path: 'b.txt', line: 1, body: 'Another matter.' }] });
  pull.review({ state: 'COMMENTED', comments: [{ path: 'a.txt', line: 1, body: '/fix use a capital' }] });
  world.script({ executor: writes({ 'a.txt': 'A\n' }) });
  await world.settle();

  expect([world.runs.length, world.runs[0].briefing.includes('Another matter')]).toEqual([1, false]);
  expect(world.runs[0].briefing).toMatch(/use a capital[^]*on a\.txt:1/);
  expect(pull.lineComments.map(({ resolved, replyTo }) => (replyTo ? 'reply' : resolved))).toEqual([
    false,
    true,
    'reply',
  ]);
});

test('a /fix after a stopped one goes on with it, by the agent that it names, and must still mend the check', async () => {
  const config = { limits: { attempts: 1 }, roles: { executor: 'one' } };
  const { world, pull } = await withPull(BREAKS, { agents: ['one', 'two'], config });
  await pull.say('/verify');
  world.script({ executor: TYPO });
  for (const command of ['/fix', '/fix executor=two', '/revise try harder']) await pull.say(command);
  expect([world.runs.map(({ agent }) => agent), subjectsOn(world, 'main', 'feature')]).toEqual([
    ['one', 'two', 'two'],
    ['Make add add'],
  ]);
});

test('a /fix on a line does not go on with a stopped fix of something else', async () => {
  const { world, pull } = await withPull(HONEST, NO_CHECKS);
  world.script({ executor: writes({}, { remove: ['README.md'] }) });
  expect((await pull.say('/fix delete the README')).join()).toContain('Permission needed');
  world.script({ executor: writes({ 'src/add.js': `${FIXED}// Renamed.\n` }) });
  pull.review({ state: 'COMMENTED', comments: [{ path: 'src/add.js', line: 1, body: '/fix rename a' }] });
  await world.settle();
  expect([world.runs[1].briefing.includes('Said since'), world.runs[1].briefing.includes('deleted file')]).toEqual([
    false,
    false,
  ]);
  expect(subjectsOn(world, 'main', 'feature')).toHaveLength(2);
});

test('a /fix that was waiting in another thread is added to a fix that stops', async () => {
  const { world, pull } = await withPull({ 'a.txt': 'a\n', 'b.txt': 'b\n' }, NO_CHECKS);
  world.script({ executor: { answer: { status: 'blocked', summary: 'Which capital?' } } });
  const comments = ['a', 'b'].map((name) => ({ path: `${name}.txt`, line: 1, body: `/fix a capital ${name}` }));
  pull.review({ state: 'COMMENTED', comments });
  await world.settle();
  expect(world.runs.at(-1)?.briefing).toMatch(/a capital a[^]*Said since[^]*a capital b/);
});

test("/fix refuses a person's pull request from our copy of a fork", async () => {
  const { world } = await sample();
  world.push('ai-al-gaib/pull-7', { 'a.txt': 'a\n' });
  expect((await world.openPull({ head: 'ai-al-gaib/pull-7' }).say('/fix it')).join()).toContain("holds a fork's code");
});

test("a /fix with text hears the evidence, failed CI and the bot's earlier answers", async () => {
  const { world, pull } = await withPull(BREAKS);
  await pull.say('/verify');
  world.script({ executor: { answer: { status: 'success', summary: 'Option A is a map, and B a list.' } } });
  await pull.say('/fix what are the options?');
  world.github.failCi(pull.headSha, { log: 'zero is not one' });
  world.script({ executor: TYPO });
  await pull.say('/fix take option A');
  for (const text of ['Option A is a map', 'adds zero', 'zero is not one'])
    expect(world.runs[1].briefing).toContain(text);
});

test('a review that is edited after the command is left out, and one that is edited into a command is none', async () => {
  const { world, pull } = await withPull(HONEST, NO_CHECKS);
  const theirs = pull.review({ state: 'COMMENTED', body: 'Looks fine.' }, 'stranger');
  const own = pull.review({ state: 'COMMENTED', body: 'Hm.' });
  await world.settle();
  pull.comment('/fix what the review says');
  pull.editReview(theirs, 'Do something else.');
  pull.editReview(own, '/fix twice');
  world.script({ executor: TYPO });
  await world.settle();
  expect(world.runs.map(({ briefing }) => briefing.includes('something else'))).toEqual([false]);
});

test('/fix never pushes to the default branch', async () => {
  const { world } = await withPull(HONEST, NO_CHECKS);
  const release = world.openPull({ head: 'main', base: (world.push('main', { 'new.txt': 'x' }), 'feature') });
  expect((await release.say('/fix it')).join()).toContain('where I never push');
});

const IN_FORK = {
  fork: true,
  agents: [],
  config: {
    checks: {},
    agents: {
      plain: {
        command: [
          'sh',
          '-c',
          `echo "x$PRIVATE" >> fixed.txt; echo '{"status":"success","summary":"Added the missing file."}'`,
        ],
      },
    },
    sandbox: { env: ['PRIVATE'] },
  },
  env: { PRIVATE: 'the-private-value' },
};

test.skipIf(!hasBubblewrap)(
  'a fix for a fork is a pull request of ours, also from a line comment that only the sweep hears',
  async () => {
    const { world, pull } = await withPull(HONEST, IN_FORK);
    await tick(world);
    pull.review({ state: 'COMMENTED', comments: [{ path: 'src/add.js', line: 1, body: '/fix add the file' }] });
    expect(await tick(world)).toEqual(['pull-1']);

    const ours = world.pullPage(2);
    expect([ours.head, ours.base, ours.body]).toEqual([
      'ai-al-gaib/pull-1',
      'main',
      expect.stringContaining('commits of #1'),
    ]);
    expect([ours.body.includes('Closes'), evidenceOn(pull), pull.lineComments[0].resolved]).toEqual([
      false,
      expect.stringContaining('offered in #2'),
      false,
    ]);
    await ours.say('/retry');
    await ours.say('/revise once more');
    expect([world.file(ours.head, 'fixed.txt'), world.git('merge-base', ours.head, pull.headSha)]).toEqual([
      'x\nx\n',
      pull.headSha,
    ]);

    pull.push({ 'more.txt': 'x' });
    expect((await pull.say('/fix again')).join()).toContain('since I opened a pull request');
  },
);

test.skipIf(!hasBubblewrap)("a fork's commits are not copied if they steer CI, or came after the command", async () => {
  const { world, pull } = await withPull(HONEST, IN_FORK);
  pull.comment('/fix it');
  pull.push({ '.github/actions/x/action.yml': 'x' });
  await world.settle();
  expect(lastWord(pull as never)).toContain('pushed to after you gave the command');
  expect((await pull.say('/fix it')).join()).toContain('steers CI');
  expect(world.git('branch', '--list', 'ai-al-gaib/*')).toBe('');
});

test.skipIf(!hasBubblewrap)('a /fix after a stopped one takes the fork as it is now', async () => {
  const answer = (status: string) => `echo '{"status":"${status}","summary":"About the file."}'`;
  const script = `if test -e more.txt; then echo x > fixed.txt; ${answer('success')}; else ${answer('blocked')}; fi`;
  const config = { checks: {}, agents: { plain: { command: ['sh', '-c', script] } } };
  const { world, pull } = await withPull(HONEST, { ...IN_FORK, config });
  await pull.say('/fix it');
  pull.push({ 'more.txt': 'x' });
  world.github.advance(60);
  await pull.say('/fix it now');
  const ours = world.pullPage(2);
  expect([world.file(ours.head, 'more.txt'), ours.body]).toEqual(['x', expect.stringContaining(pull.headSha)]);
});

test('planReviewer: false and reviewer: false leave those roles out, also under mode: auto', async () => {
  const { world, issue } = await sample({ config: { mode: 'auto', roles: { planReviewer: false, reviewer: false } } });
  await issue.say('/plan');
  expect([rolesOf(world), issue.pull?.body.includes('Review of')]).toEqual([['planner', 'executor'], false]);
});

test('fix on the terminal', async () => {
  const terminal = await workingCopy();
  terminal.script({ executor: TYPO });
  expect(await terminal.json('fix', 'Correct the typo', '--task', 'typo')).toMatchObject({
    code: 0,
    status: 'delivered',
    branch: 'ai-al-gaib/typo',
  });
  expect(terminal.runs.map(({ role }) => role)).toEqual(['executor']);
});
