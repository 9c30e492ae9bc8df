import { expect, test } from 'vitest';
import {
  BRANCH,
  CHECKS,
  executorRuns,
  FIXED,
  FIXES,
  lastWord,
  planAndApprove,
  sample,
  testOf,
  unreviewed,
  writes,
} from './sample.js';

const NEEDS_HELPER = `import '../node_modules/helper.js';\n${FIXED}`;

test("the first screen shows the verdict, the checks on base and head, and the proof; the repository's template is kept", async () => {
  const template = '## Checklist\r\n\r\n- [ ] Docs <!-- tick it -->\r\n\r\nFixes #123\r\n';
  const { world, issue } = await sample({
    config: { checks: CHECKS },
    agents: ['author', 'other'],
    files: { '.github/PULL_REQUEST_TEMPLATE.md': template },
  });
  const findings = [
    { file: 'src/add.js', line: 1, message: 'Strings are joined.' },
    { file: 'src/add.js', line: 99, message: 'Outside the diff.' },
  ];
  world.script({
    executor: writes({ ...FIXES.write, 'NOTES.txt': 'x\n' }),
    reviewer: { answer: { verdict: 'REQUEST_CHANGES', summary: 'One doubt.', findings } },
  });
  await planAndApprove(issue);

  const { pull } = issue;
  const [base, head] = ['main', BRANCH].map((ref) => world.git('rev-parse', '--short=7', ref)) as [string, string];
  const [screen = '', ...below] = (pull?.body ?? '').replace(/\]\(http\S+\)/g, ']').split('<details>');
  expect(screen).toMatch(/^### ✅ Checks pass: the proof is weak, and names no test/);
  expect(screen).toContain(`| Check | Base [\`${base}\`] | Head [\`${head}\`] |`);
  expect(screen).toContain(
    `⚠️ The new and changed tests (\`test/sum.test.js\`) fail on the old code [\`${base}\`] and pass now. The check reports no single tests, so no test could be named.`,
  );
  expect(screen).toMatch(/✅ The base's test check passes on the new code[^]*AssertionError.*-1 == 5/);
  expect(screen).toContain('**Changed outside the plan:** `NOTES.txt`');
  expect(screen).toMatch(/\(`other`, another vendor\): `REQUEST_CHANGES`[^]*Outside the diff/);
  expect(screen.split('\n').length).toBeLessThan(50);
  expect(below.join('')).toMatch(
    /Journals and usage[^]*## Checklist\n\n- \[ \] Docs <!-- tick it -->\n\nFixes issue 123/,
  );
  expect(pull?.lineComments).toMatchObject([
    { path: 'src/add.js', line: 1, body: expect.stringContaining('Strings are joined.') },
  ]);
  expect(pull?.reviews).toMatchObject([{ state: 'COMMENTED' }]);
  expect(pull?.statuses).toMatchObject([{ state: 'success', context: 'ai-al-gaib' }]);
  expect([pull?.draft, executorRuns(world).length]).toEqual([false, 1]);
});

test('an ignored file cannot help an attempt', async () => {
  const { world, issue } = await unreviewed({
    files: { '.gitignore': 'node_modules/\n' },
    config: {
      setup: 'mkdir -p node_modules && touch node_modules/.keep',
      checks: { test: 'node src/add.js' },
      limits: { attempts: 1 },
    },
  });
  world.script({ executor: writes({ 'node_modules/helper.js': '', 'src/add.js': NEEDS_HELPER }) });
  expect([await planAndApprove(issue), issue.pull]).toEqual([
    expect.stringContaining('ERR_MODULE_NOT_FOUND'),
    undefined,
  ]);
});

test("a person's push that breaks a check makes the result failing and a draft, until /retry verifies their fix", async () => {
  const { world, issue } = await sample({ config: { checks: { test: 'node src/add.js' } } });
  await planAndApprove(issue);
  const paid = world.runs.length;
  world.push(BRANCH, { 'src/add.js': NEEDS_HELPER });
  await issue.say('/retry');

  expect(lastWord(issue)).toMatch(/the result is failing[^]*ERR_MODULE_NOT_FOUND/);
  expect(issue.pull).toMatchObject({
    draft: true,
    body: expect.stringMatching(/^### ❌ Failing: test failed/),
    statuses: [{ state: 'failure' }],
  });
  expect(issue.labels).toEqual(['ai-al-gaib:blocked']);

  const fixed = world.push(BRANCH, { 'src/add.js': FIXED });
  await issue.say('/retry');
  expect(world.git('rev-parse', BRANCH)).toBe(fixed);
  expect(issue.pull).toMatchObject({
    draft: false,
    body: expect.stringMatching(/^### ✅ Checks pass/),
    statuses: [{ state: 'success' }],
  });
  expect(world.runs).toHaveLength(paid);
});

test('changing tested behaviour needs change-tests, is shown to the reviewer, and is asked for in revisions too', async () => {
  const expecting = (value: number) => ({
    'src/add.js': `export const add = (a, b) => a + b + ${String(value - 1)};\n`,
    'test/zero.test.js': testOf(`assert.equal(add(1, 0), ${String(value)});`),
  });
  const { world, issue } = await sample({
    config: { checks: CHECKS },
    files: {
      'test/other.test.js':
        "import assert from 'node:assert';\nimport { limit } from '../src/limit.js';\nassert.equal(limit, 1);\n",
      'src/limit.js': 'export const limit = 1;\n',
    },
  });
  world.script({ executor: writes(expecting(2)) });
  expect(await planAndApprove(issue)).toMatch(/Permission needed[^]*`change-tests`.* \| low \| `test\/zero.test.js`/);
  await issue.say('/approve');

  expect(executorRuns(world)).toHaveLength(1);
  expect(world.runs.at(-1)?.briefing).toMatch(/The base's tests fail on the new code[^]*2 == 1/);
  expect(issue.pull?.body).toMatch(
    /^### ✅ Behaviour changed[^]*Proof: altered[^]*changed: \[`test\/zero.test.js:3`\]\(\S+#L3\)/,
  );

  world.script({
    executor: writes({ 'src/limit.js': 'export const limit = 2;\n' }, { shell: 'sed -i s/1/2/ test/other.test.js' }),
  });
  await issue.say('/revise raise the limit');
  expect(lastWord(issue)).toMatch(/Permission needed[^]*`change-tests`.* \| `test\/other.test.js` \|/);
});
