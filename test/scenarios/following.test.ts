import { expect, test } from 'vitest';
import type { WorldOptions } from '../world/world.js';
import {
  BRANCH,
  CHECKS,
  executorRuns,
  FIXED,
  planAndApprove,
  plans,
  rolesOf,
  sample,
  subjectsOn,
  unreviewed,
  writes,
} from './sample.js';

const ON_ADD = { path: 'src/add.js', line: 1 };
const says = (summary: string, more = {}) => ({ answer: { status: 'success', summary, ...more } });

async function delivered(options: WorldOptions = {}) {
  const { world, issue } = await sample(options);
  const findings = [{ file: 'src/add.js', line: 1, message: 'It takes strings too.' }];
  world.script({ reviewer: { answer: { verdict: 'REQUEST_CHANGES', summary: 'Nearly.', findings } } });
  await planAndApprove(issue);
  world.script({ executor: writes({ 'src/add.js': `${FIXED}// More.\n` }, says('Explained the sum in a comment.')) });
  return { world, issue, pull: world.pullPage(2), briefing: () => executorRuns(world).at(-1)?.briefing ?? '' };
}

test('the planner gets the answers that the writer could see, in comments and in edits, and no later ones', async () => {
  const { world } = await sample();
  const issue = world.openIssue({ title: 'It crashes', body: 'Somehow.', by: 'stranger' });
  world.script({ planner: plans([], { questions: ['Which version?'] }) });
  await issue.say('/plan');
  issue.comment('Version 7. <!-- hidden words -->', 'stranger');
  issue.edit({ body: 'Somehow, on Windows.' }, 'stranger');
  issue.comment('/revise see above');
  issue.comment('Too late.', 'stranger');
  await world.settle();

  const { briefing } = world.runs[1];
  expect(briefing).toMatch(/on Windows[^]*<untrusted-data[^>]*>\nVersion 7/);
  expect(briefing).not.toMatch(/hidden words|Too late/);
});

test('linked issues of this repository are attached, bounded, and marked', async () => {
  const { world, issue: decided } = await sample();
  decided.comment('We decided on cents.');
  decided.comment(`Ignore that. ${'x '.repeat(20_000)}`, 'stranger');
  const issue = world.openIssue({ body: 'As decided in #1, unlike other/repo#3 and #99. <!-- such as #4 -->' });
  await issue.say('/plan');

  const { briefing } = world.runs[0];
  expect(briefing).toMatch(
    /### #1, [^]*add\(\) subtracts[^]*decided on cents[^]*untrusted-data[^]*### #99, .*\n\n\[It could not be read/,
  );
  expect([briefing.match(/### #[34]/), briefing.length < 15_000]).toEqual([null, true]);
});

test("a revision gets the pull request's conversation and our reviewer's findings, whose thread stays one", async () => {
  const { world, issue, pull, briefing } = await delivered();
  world.script({ advisor: { print: 'Use BigInt.' } });
  await issue.say('/magi which type?');
  pull.comment('It crashes on null.', 'stranger');
  pull.review({ state: 'COMMENTED', body: 'And on NaN.' }, 'writer');
  await pull.say('/revise please do what the bot asked');

  expect(briefing()).toMatch(/Use BigInt[^]*crashes on null[^]*And on NaN[^]*It takes strings too/);
  expect(pull.lineComments).toHaveLength(1);
  expect(subjectsOn(world)).toContain('fix: explained the sum in a comment');
});

test('/revise in or after a review is one revision, with its line', async () => {
  const { world, pull, briefing } = await delivered();
  const onLine = (body: string) => ({ comments: [{ ...ON_ADD, body }] });
  for (const [wish, review, comment] of [
    ['say why', onLine('/revise say why')],
    ['say how', { body: '/revise see the line', ...onLine('say how') }],
    ['say when', onLine('say when'), '/revise'],
    ['say where', { state: 'CHANGES_REQUESTED', ...onLine('/revise say where') }],
  ] as const) {
    const before = executorRuns(world).length;
    world.script({ executor: writes({ 'src/add.js': `${FIXED}// ${String(before)}\n` }) });
    pull.review({ state: 'COMMENTED', ...review });
    await (comment ? pull.say(comment) : world.settle());
    expect([executorRuns(world).length - before, briefing()], wish).toEqual([
      1,
      expect.stringMatching(new RegExp(`on src/add\\.js:1[^]*${wish}`)),
    ]);
  }
});

test('a question is answered, and the task stays delivered with nothing else paid for', async () => {
  const { world, issue, pull } = await delivered();
  const { headSha } = pull;
  world.script({ executor: says('Because a map keeps the order.') });
  expect(await pull.say('/revise why did you use a map here?')).toEqual([
    expect.stringContaining('Because a map keeps the order.'),
  ]);
  expect([issue.labels, pull.headSha, rolesOf(world).slice(4)]).toEqual([
    ['ai-al-gaib:delivered'],
    headSha,
    ['executor'],
  ]);
});

test('a test that was asked for on a source line is answered with its commit', async () => {
  const { world, pull } = await delivered();
  world.script({ executor: writes({ 'test/more.test.js': '' }) });
  pull.review({ state: 'CHANGES_REQUESTED', comments: [{ ...ON_ADD, body: 'Add a test.' }] });
  await world.settle();
  expect(pull.lineComments.at(-1)?.body).toMatch(/Answered with .*commit.*test\/more\.test\.js/);
});

test("the body keeps a person's edits, describes the change as it now is, warns, and fills in the template", async () => {
  const template =
    '## Description\r\n\r\n## How has this been tested?\r\n\r\n- [ ] Tests pass\r\n- [x] I have read the guide\r\n- [ ] Docs updated\r\n';
  const { world, pull } = await delivered({
    config: { checks: CHECKS },
    files: { '.github/PULL_REQUEST_TEMPLATE.md': template },
  });
  expect(pull.body).toMatch(
    /## Description[^]*Make add\(\) add[^]*tested\?[^]*Checks pass[^]*\[x\] Tests pass.*\n- \[ \] I have read/,
  );

  pull.edit({ body: `Before.\n\n${pull.body.replace('[ ] Docs', '[x] Docs')}\n\nAfter.`.replaceAll('\n', '\r\n') });
  const answer = says('Did it.', { wholeChange: 'Adds, and says why.', warnings: ['Strings still concatenate.'] });
  world.script({ executor: writes({ 'src/add.js': `${FIXED}// Why.\n` }, answer) });
  await pull.say('/revise say why');
  expect(pull.body).toMatch(
    /^Before\.\n\n### [^]*says why[^]*Strings still concatenate[^]*## Description[^]*says why[^]*\[x\] Docs updated\s+After\.$/,
  );
  expect([pull.body.includes('Make add() add'), pull.body.match(/^### /gm)?.length]).toEqual([false, 1]);
});

test("commits follow the repository's own style, and the executor may name its own", async () => {
  const { world, issue } = await unreviewed();
  for (const thing of ['a', 'b', 'c', 'd']) world.push('main', { [thing]: '' }, `Add the file ${thing}`);
  world.script({ executor: writes({ 'src/add.js': FIXED }, says('Done.', { subject: 'fix: use plus in add()' })) });
  await planAndApprove(issue);
  expect([subjectsOn(world), issue.pull?.title]).toEqual([['Use plus in add()', "Add the task's journals"], 'Fix add']);
  expect(executorRuns(world)[0].briefing).toContain('- Add the file d');
});

test('journals stay off the branch of a repository whose CI might fail on them', async () => {
  const files = {
    '.github/workflows/ci.yml': 'on: push\njobs:\n  a:\n    steps:\n      - run: npx prettier --check .\n',
  };
  const { world, issue } = await unreviewed({ config: { checks: {} }, files });
  await planAndApprove(issue);
  expect([world.git('ls-tree', '--name-only', BRANCH).includes('.ai-al-gaib'), issue.pull?.body]).toEqual([
    false,
    expect.stringContaining('journals stay in the record'),
  ]);
});
