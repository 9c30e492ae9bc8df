import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { evidenceOn, HONEST, testFile, withPull } from './pulls.js';
import { BRANCH, executorRuns, FIXED, gate, planAndApprove, rolesOf, workingCopy, writes } from './sample.js';
import { OTHER_INPUTS, SPECIAL, TESTER, withTester } from './testers.js';

test('the plan shows the tester, and its agreement keeps the proof', async () => {
  const { world, issue } = await withTester(HONEST);
  expect((await issue.say('/plan')).join()).toContain('**Tester:** `scripted`');
  await issue.say('/approve');
  expect(issue.pull?.body).toMatch(/^### ✅ Proven[^]*agrees\..*1 test fails on the old code/);
  const briefing = world.runs.find(({ role }) => role === 'tester')?.briefing;
  expect([briefing?.includes('add(2, 3) is 5'), briefing?.includes('Make fix-add')]).toEqual([true, false]);
  expect(world.git('grep', '-c', 'e', BRANCH, '--', '.ai-al-gaib', 'test')).not.toMatch(/tester|other\.test/);
});

test('a disagreement is on the first screen, fails nothing and starts nothing, until the tests are handed over', async () => {
  const { world, issue } = await withTester(SPECIAL);
  await planAndApprove(issue);
  const pull = world.pullPage(2);
  expect(pull.body.split('<details>')[0]).toMatch(
    /^### ✅ Checks pass: an independent test disagrees[^]*add\(40, 2\), 42[^]*38 == 42/,
  );
  expect([pull.draft, executorRuns(world).length, world.jobs.at(-1)?.outputs]).toEqual([
    false,
    1,
    expect.objectContaining({ verdict: 'verified', proof: 'weak' }),
  ]);

  world.script({ executor: writes({ 'README.md': 'More.\n' }) });
  await pull.say('/revise say more');
  expect([executorRuns(world)[1].briefing.includes('hidden numbers'), pull.body.includes('disagrees')]).toEqual([
    false,
    true,
  ]);

  world.script({ executor: writes({ 'src/add.js': FIXED }) });
  await pull.say('/revise tests=show');
  expect(executorRuns(world)[2].briefing).toContain('hidden numbers');
  expect([world.file(BRANCH, 'test/other.test.js'), pull.body]).toEqual([
    undefined,
    expect.stringContaining('no longer independent'),
  ]);

  world.script({ executor: writes({}) });
  await pull.say('/revise tests=add');
  expect([world.file(BRANCH, 'test/other.test.js'), world.file(BRANCH, 'notes.txt')]).toEqual([
    OTHER_INPUTS['test/other.test.js'],
    undefined,
  ]);
  expect(rolesOf(world).filter((role) => role === 'tester')).toHaveLength(1);
});

test.skipIf(!hasBubblewrap).each(['tester', 'executor'])(
  "the %s cannot dig the other's work out of git",
  async (digger) => {
    const { world, issue } = await withTester(HONEST);
    const first = gate();
    const dig =
      'git log --oneline | wc -l; git cat-file --batch-all-objects --batch | grep -ac -e "hidden numbers" -e "a + b"';
    const acts = { tester: writes(OTHER_INPUTS), executor: writes(HONEST) };
    const other = digger === 'tester' ? 'executor' : 'tester';
    const saved = () => world.record('issue-1').files.some((path) => path.endsWith('.diff'));
    world.github.intercept({ match: 'git/push', times: Infinity, after: () => void (saved() && first.open()) });
    world.script({ [other]: acts[other], [digger]: () => first.opened.then(() => ({ ...acts[digger], shell: dig })) });
    await planAndApprove(issue);
    expect(world.runs.find(({ role }) => role === digger)?.shellOutput).toBe('1\n0\n');
  },
);

test.each([
  [
    'writes only tests that pass on the base',
    writes({ 'test/other.test.js': testFile(['zero', 'assert.ok(add)']) }),
    'None of its tests fails',
  ],
  ['writes a file that never loads', writes({ 'test/other.test.js': 'not javascript' }), 'loads on neither'],
  ['crashes', { exit: 1 }, 'gave no tests'],
])('a tester that %s leaves the change proven', async (_, tester, note) => {
  const { issue } = await withTester(HONEST, tester);
  await planAndApprove(issue);
  expect(issue.pull?.body).toMatch(new RegExp(`^### ✅ Proven[^]*: none\\. .*${note}`));
});

test('/review uses the tester, which is shown no comment and no diff, and a later /verify runs its tests again', async () => {
  const { world, pull } = await withPull(SPECIAL);
  world.script({ tester: TESTER });
  pull.comment('Why `a === 2`?');
  await pull.say('/review tester=scripted');
  expect([rolesOf(world), world.runs[0].briefing.includes('a === 2')]).toEqual([['tester', 'reviewer'], false]);
  expect([evidenceOn(pull).includes('disagrees'), world.runs[1].briefing.includes('hidden numbers')]).toEqual([
    true,
    false,
  ]);

  pull.push(HONEST);
  await pull.say('/verify');
  expect([world.runs.length, evidenceOn(pull)]).toEqual([2, expect.stringMatching(/Proven[^]*: agrees/)]);
});

test('the terminal gives `independent`, also where the check names no single tests', async () => {
  const terminal = await workingCopy({
    config: { checks: { test: 'for file in test/*.sh; do sh -e "$file"; done' } },
    files: { 'test/old.sh': 'true\n' },
  });
  terminal.script({ tester: writes({ 'test/new.sh': 'test -f b.txt\n' }) });
  expect(await terminal.json('run', 'Make a.', '--yes', '--tester', 'scripted')).toMatchObject({
    code: 0,
    independent: 'disagrees',
  });
});
