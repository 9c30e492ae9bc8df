import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { BREAKS, evidenceOn, HONEST, NO_CHECKS, openPull, statesOf, WEAKENS, withPull } from './pulls.js';
import { BRANCH, FIXED, planAndApprove, plans, rolesOf, sample, statusOf, subtask, tick, writes } from './sample.js';

const TEMPLATE = readFileSync('templates/workflow.yml', 'utf8');

test('/verify needs no agent, keeps one comment that names the head, and touches nothing of theirs', async () => {
  const { world, pull } = await withPull({ 'src/add.js': HONEST['src/add.js'] }, { agents: [] });
  const first = pull.headSha;
  await pull.say(' /Verify\r\n');
  expect(evidenceOn(pull)).toMatch(new RegExp(`Checks pass: no test shows the change[^]*${first}`));
  expect(world.jobs.at(-1)?.outputs).toMatchObject({ verdict: 'verified', proof: 'none', 'pull-request': '1' });

  pull.push(HONEST);
  await pull.say('/ai-al-gaib verify');
  expect([pull.botComments.length, statesOf(pull)]).toEqual([1, ['success']]);
  expect(evidenceOn(pull)).toMatch(new RegExp(`^.*\\n### ✅ Proven: "adds"[^]*${pull.headSha}`));
  expect([pull.body, pull.labels, world.git('rev-parse', 'feature')]).toEqual(['My words.', [], pull.headSha]);
  expect([world.git('for-each-ref', 'refs/ai-al-gaib/open'), await tick(world)]).toEqual(['', []]);
  expect((await pull.say('/status')).join()).toContain('Proven');
});

test("a pull request's own config and test script do not decide how it is checked", async () => {
  const { pull } = await withPull({
    ...BREAKS,
    '.github/ai-al-gaib.yml': 'checks: { test: "true" }\n',
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'true' } }),
  });
  await pull.say('/verify');
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([['failure'], expect.stringContaining('adds zero')]);
});

test.skipIf(!hasBubblewrap)(
  "a fork's code gets the sandbox, and no variable or port, whatever the config says",
  async () => {
    const checks = { look: 'echo "sees:${PRIVATE:-nothing}:"; test ! -e feature.txt' };
    const options = {
      env: { PRIVATE: 'the-private-value' },
      config: { checks, sandbox: { enabled: false, env: ['PRIVATE'] } },
    };
    const { world, pull } = await withPull({ 'feature.txt': 'x' }, { ...options, fork: true });
    await pull.say('/verify');
    expect(evidenceOn(pull)).toMatch(/comes from a fork[^]*sees:nothing:/);
    expect(world.record('pull-1').events.find(({ type }) => type === 'inspecting')).toMatchObject({
      inspection: { terms: { sandbox: { enabled: true, env: [], ports: [] } } },
    });
    expect((await pull.say('/verify', 'stranger')).join()).toContain('no write access');

    const own = openPull(world, { 'feature.txt': 'x' }, { head: 'own' });
    await own.say('/verify');
    expect(evidenceOn(own)).toMatch(/sandbox was off[^]*sees:\[redacted\]:/);
  },
);

test('a writer accepts a weakened test, by a long enough name or after seeing it', async () => {
  const { pull } = await withPull(WEAKENS);
  await pull.say('/verify');
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([
    ['failure'],
    expect.stringContaining(`/approve ${pull.headSha}`),
  ]);
  expect((await pull.say(`/approve ${pull.headSha.slice(0, 7)}`)).join()).toContain('Nothing was accepted');
  await pull.say('/approve');
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([
    ['failure', 'success'],
    expect.stringContaining('`maintainer` has accepted'),
  ]);

  const accepted = pull.headSha;
  pull.push({ 'more.txt': 'x' });
  expect((await pull.say(`/approve ${accepted}`)).join()).toContain('Nothing was accepted');
  await pull.say('/verify');
  expect(statesOf(pull)).toEqual(['success']);
});

test('a /verify that is stopped or cannot run says why, and the next one works', async () => {
  const { world, pull } = await withPull(HONEST, { config: { checks: { test: 'no-such-program' } } });
  pull.comment('/ai-al-gaib verify');
  expect((await pull.say('/cancel')).join()).toContain('Cancelled');
  await pull.say('/verify');
  expect(evidenceOn(pull)).toContain('**Not run:** `check test` (its command was not found)');

  world.configure({}, { 'bun.lock': '' });
  expect((await pull.say('/verify')).join()).toMatch(/no evidence for[^]*`bun` is needed[^]*`\/verify` tries again/);
  world.configure({}, { 'bun.lock': null });
  await pull.say('/verify');
  expect(statesOf(pull).at(-1)).toBe('success');
});

test('/verify on a pull request of ours leaves its task delivered', async () => {
  const { world, issue } = await sample();
  expect((await issue.say('/verify')).join()).toContain('no pull request here');
  await planAndApprove(issue);
  await issue.pull?.say('/verify');
  expect([evidenceOn(world.pullPage(2)), statusOf(issue), issue.labels]).toEqual([
    expect.stringContaining('Unverified'),
    expect.stringContaining('Status: delivered'),
    ['ai-al-gaib:delivered'],
  ]);
});

test('/review is given the evidence, suggests, never approves, and repeats no open finding', async () => {
  const { world, pull } = await withPull({ ...HONEST, 'notes.txt': 'one\ntwo\nthree\n' });
  const first = {
    file: 'src/add.js',
    line: 1,
    message: 'Name them.',
    suggestion: 'export const add = (x, y) => x + y;',
  };
  const findings = [first, { file: 'README.md', line: 1, message: 'Not in the diff.' }];
  world.script({ reviewer: () => ({ answer: { verdict: 'APPROVED', summary: 'Fine.', findings } }) });
  await pull.say('/review mind the names');

  expect(world.runs[0].briefing).toMatch(/My words[^]*mind the names[^]*Proven: "adds"[^]*\+export const add/);
  expect(pull.reviews.map(({ state }) => state)).toEqual(['COMMENTED']);
  expect(pull.lineComments[0].body).toContain(`Name them.\n\n\`\`\`suggestion\n${first.suggestion}\n\`\`\``);
  expect(evidenceOn(pull)).toMatch(/Proven[^]*no approval[^]*Not in the diff/);

  findings.push({ ...first, message: 'These need names.' }, {
    file: 'notes.txt',
    startLine: 1,
    line: 2,
    message: 'Go.',
    suggestion: '',
  } as never);
  await pull.say('/review');
  expect(world.runs[1].briefing).toContain('Name them.');
  expect(pull.lineComments.slice(1)).toMatchObject([
    { path: 'notes.txt', startLine: 1, line: 2, body: expect.stringContaining('```suggestion\n```') },
  ]);
  expect([pull.botComments.length, rolesOf(world)]).toEqual([1, ['reviewer', 'reviewer']]);
});

test('/review with no key still gives the evidence', async () => {
  const { pull } = await withPull(HONEST, { agents: [] });
  await pull.say('/review');
  expect(evidenceOn(pull)).toMatch(/Proven[^]*not reviewed\. No agent has a key/);
});

test('commands that the workflow leaves to another bot have their long form only, and taking them back revives none', async () => {
  const WORKFLOW = '.github/workflows/ai-al-gaib.yml';
  const files = { [WORKFLOW]: TEMPLATE.replace(/\s+\|\|\s+contains\([\w.]+, '\/(fix|verify|review)'\)/g, '') };
  const { world, pull } = await withPull(HONEST, { ...NO_CHECKS, files });
  await tick(world);
  expect(await pull.say('/review')).toEqual([]);
  pull.comment('/fix it');
  expect(await tick(world)).toEqual([]);
  await pull.say('/ai-al-gaib verify');
  expect((await pull.say('/help')).join()).toMatch(/`\/plan \[text\]`[^]*`\/ai-al-gaib review \[text\]`/);

  pull.comment('/review');
  world.dropEvents();
  world.push('main', { [WORKFLOW]: TEMPLATE });
  expect(await tick(world)).toEqual([]);
  await pull.say('/verify');
  expect([statesOf(pull).length, world.runs]).toEqual([2, []]);

  pull.comment('/review');
  expect([await tick(world), rolesOf(world)]).toEqual([['pull-1'], ['reviewer']]);
});

test.skipIf(!hasBubblewrap)("a reviewer that runs a fork's code has none of the config's variables", async () => {
  const command = ['sh', '-c', String.raw`echo "{\"verdict\":\"APPROVED\",\"summary\":\"$(sh look.sh)\"}"`];
  const config = { checks: {}, agents: { plain: { command } }, sandbox: { env: ['PRIVATE'] } };
  const options = { fork: true, agents: [], env: { PRIVATE: 'the-private-value' }, config };
  const { pull } = await withPull({ 'look.sh': 'echo "It has ${#PRIVATE} characters"\n' }, options);
  await pull.say('/review');
  expect(evidenceOn(pull)).toContain('It has 0 characters');
});

test('a pull request that a person opens from a branch of ours is answered, also where it has no task', async () => {
  const { world, issue } = await sample({ config: { checks: { test: 'true' } } });
  world.script({
    planner: plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]),
    executor: ({ subtask: id }) =>
      id === 'a' ? writes({ 'a.txt': 'a' }) : { answer: { status: 'blocked', summary: 'I cannot.' } },
  });
  await planAndApprove(issue);
  world.push(BRANCH, { 'src/add.js': FIXED }, 'Finish by hand');
  const first = world.openPull({ head: BRANCH });
  await first.say('/verify');
  expect([statesOf(first), evidenceOn(first)]).toEqual([['success'], expect.stringContaining(first.headSha)]);

  await first.say('/revise Do b another way.');
  expect((await first.say('/approve')).join()).toContain('I cannot.');

  world.push('ai-al-gaib/issue-9', { 'src/add.js': FIXED });
  const taskless = world.openPull({ head: 'ai-al-gaib/issue-9' });
  await taskless.say('/verify');
  expect(statesOf(taskless)).toEqual(['success']);
});

test("a command in a fork's review starts no job, since that run can write nothing", async () => {
  const files = { '.github/workflows/ai-al-gaib.yml': TEMPLATE };
  const { world, pull } = await withPull(HONEST, { ...NO_CHECKS, files, fork: true });
  await tick(world);
  pull.review({ state: 'APPROVED', body: '/approve' });
  expect((await world.settle()).map(({ stage, code }) => [stage, code])).toEqual([['listen', 0]]);
});
