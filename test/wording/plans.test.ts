import { FIX_ADD, plans, subtask, writes } from '../scenarios/sample.js';
import { CHECKS, pin } from './transcript.js';

const OBJECTS = {
  verdict: 'REQUEST_CHANGES',
  summary: 'The plan does more than the issue asks for.',
  findings: [{ file: 'old.js', message: 'It may still be in use.' }, { message: 'The workflow needs no change.' }],
};

pin('plans', { config: { setup: 'true', checks: CHECKS }, files: { 'old.js': '' } }, async ({ world, issue, talk }) => {
  const questions = ['Should add() accept strings?', 'Is old.js still in use?'];
  world.script({ planner: { answer: { summary: 'Two things are unclear.', questions } } });
  await talk.after('The issue gets the label.', () => issue.label('ai-al-gaib'));
  await talk.say(issue, '/status');
  await talk.say(issue, '/approve');
  await talk.say(issue, '/retry');

  const workflow = '.github/workflows/ci.yml';
  const subtasks = [
    FIX_ADD,
    subtask('tidy', { title: 'Remove old.js', files: ['old.js'], dependsOn: ['fix-add'] }),
    subtask('ci', { title: 'Run the tests in CI', files: [workflow], dependsOn: ['fix-add'] }),
  ];
  const permissions = [
    { kind: 'delete', paths: ['old.js'] },
    { kind: 'install', paths: ['package.json'] },
    { kind: 'protected', paths: [workflow] },
    { kind: 'change-tests', paths: ['test/**'] },
    { kind: 'weaken-tests', paths: ['test/zero.test.js'] },
  ];
  world.script({ planner: plans(subtasks, { permissions, fixes: ['test'] }), planReviewer: { answer: OBJECTS } });
  await talk.say(issue, '/revise Numbers only. Remove old.js.');
  await talk.say(issue, '/status');
  await talk.say(issue, '/approve but keep old.js');

  world.script({
    planner: async () => {
      await talk.say(issue, '/status');
      talk.type(issue, '/approve');
      return plans([FIX_ADD]);
    },
    planReviewer: { stderr: 'out of order', exit: 1 },
  });
  talk.type(issue, '/approve');
  await talk.say(issue, '/revise Only fix add().');
});

pin('auto-mode', { config: { mode: 'auto' } }, async ({ world, issue, talk }) => {
  await talk.say(issue, '/plan');

  talk.note('A stranger opens an issue.');
  await talk.say(world.openIssue({ by: 'stranger' }), '/plan');

  talk.note('The next plan needs a permission.');
  world.script({ planner: plans([FIX_ADD], { permissions: [{ kind: 'protected', paths: ['CODEOWNERS'] }] }) });
  await talk.say(world.openIssue(), '/plan');

  talk.note('The plan reviewer objects to the next one.');
  world.script({ planner: plans([FIX_ADD]), planReviewer: { answer: { ...OBJECTS, findings: [] } } });
  await talk.say(world.openIssue(), '/plan');
});

pin('a-plan-after-work-has-begun', { config: { limits: { parallel: 1 } } }, async ({ world, issue, talk }) => {
  const blocked = { answer: { status: 'blocked', summary: 'The issue does not say what c is for.' } };
  world.script({
    planner: plans([subtask('a'), subtask('b'), subtask('c', { dependsOn: ['a', 'b'] })]),
    executor: ({ subtask: id = '' }) => (id === 'c' ? blocked : writes({ [`${id}.txt`]: 'Done.\n' })),
  });
  await talk.skip('A plan of three subtasks is posted.', () => issue.comment('/plan'));
  await talk.say(issue, '/approve');
  world.script({ planner: plans([subtask('a'), subtask('d')]) });
  await talk.say(issue, '/revise Drop b and c, and add d.');
});
