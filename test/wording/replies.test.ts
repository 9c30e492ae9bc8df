import { onTestFinished } from 'vitest';
import { FIX_ADD, plans } from '../scenarios/sample.js';
import { DISPATCH_ONLY, startApp, WORKFLOW } from '../world/app.js';
import type { Run } from '../world/world.js';
import { pin } from './transcript.js';

pin('help-and-refusals', {}, async ({ world, issue, talk }) => {
  await talk.say(issue, '/help');
  await talk.say(issue, '/status');
  await talk.say(issue, '/plan', 'stranger');
  await talk.say(issue, '/approve');
  for (const mistake of ['/ai-al-gaib dance', '/revise', '/magi', '/retry but faster']) await talk.say(issue, mistake);
  for (const given of ['base=', 'base="main', 'base=a base=b', 'base=nowhere', 'planner=nobody', 'spec=missing.md'])
    await talk.say(issue, `/plan ${given}`);

  await talk.after('A comment is edited to read /plan, and the workflow is run by hand.', () => {
    issue.editComment(issue.comment('Hello.').id, '/plan');
    world.dropEvents();
    world.dispatch('issue-1');
  });
  talk.type(issue, '/plan');
  await talk.after('The issue is edited before the job starts.', () =>
    issue.edit({ body: 'Other words.' }, 'stranger'),
  );

  world.push('theirs', { 'theirs.txt': 'Theirs.\n' });
  talk.note('A person opens a pull request.');
  await talk.say(world.openPull({ head: 'theirs' }), '/revise Tidy it.');

  world.configure({ bareCommands: false });
  talk.note('The config turns the short commands off.');
  await talk.say(issue, '/ai-al-gaib help');

  world.configure('mode: eager\nlimit:\n  attempts: 2\n');
  talk.note('The config gets two mistakes.');
  await talk.say(issue, '/plan');
});

pin('trouble-with-the-record', {}, async ({ world, issue, talk }) => {
  const { permissions } = world.token;
  permissions.contents = 'read';
  talk.note('The token may only read the contents.');
  await talk.say(issue, '/plan');

  permissions.contents = 'write';
  world.script({
    planner: () => {
      permissions.contents = 'read';
      return plans([FIX_ADD]);
    },
  });
  talk.note('The token may write, but loses that right while the planner works.');
  await talk.say(issue, '/plan');

  permissions.contents = 'write';
  const lift = world.github.intercept({ match: 'issues/get', status: 403, times: Infinity });
  talk.note('The token may not read the issue.');
  await talk.say(issue, '/retry');
  lift();

  const [opened] = world.record('issue-1').read('events.jsonl').split('\n');
  world.tamper('issue-1', 'events.jsonl', () => `${opened}\n{"v":99}\n`);
  talk.note('The second line of the record has a later format version.');
  await talk.say(issue, '/status');

  world.tamper('issue-1', 'events.jsonl', () => `${opened}\nnot JSON\n`);
  talk.note('The second line is not JSON.');
  await talk.say(issue, '/status');
  await talk.say(issue, '/retry');
});

pin('counsel', { agents: ['melchior', 'balthasar', 'casper'] }, async ({ world, issue, talk }) => {
  const advise = ({ agent, briefing }: Run) => ({
    print: briefing.includes('Advisor A') ? '#### Recommendation\n\nUse a sum.' : `A sum, says ${agent}.`,
  });
  const fails = { stderr: 'out of order', exit: 1 };
  world.script({ advisor: advise });
  await talk.say(issue, '/magi Sum or difference?');
  await talk.say(issue, '/magi casper: Are you sure?');
  await talk.say(issue, '/magi codex: And you?');

  world.script({
    advisor: (run) => (run.agent === 'casper' || run.briefing.includes('Advisor A') ? fails : advise(run)),
  });
  talk.note('One advisor fails, and so does the synthesis.');
  await talk.say(world.openIssue(), '/magi Sum or difference?');
});

const CHORE = { id: 'sums', every: '7d', when: 'echo "add() subtracts"; exit 1', prompt: 'Make the sums right' };

pin('a-chore', { config: { maintenance: [CHORE] } }, ({ world, talk }) =>
  talk.after('The schedule fires.', () => world.cron()),
);

pin('the-app-starts-no-run', {}, async ({ world, issue, talk }) => {
  const { github } = world;
  const app = await startApp(world);
  onTestFinished(() => app.stop());
  const plan = async (situation: string) => {
    talk.note(situation);
    talk.type(issue, '/plan');
    await app.settle();
    await talk.settle();
  };

  await plan('There is no workflow.');
  await talk.after('The issue gets the label.', () => {
    issue.label('ai-al-gaib');
    return app.settle();
  });
  world.push('main', { [WORKFLOW]: 'on: workflow_dispatch\n' });
  await plan('The workflow takes no input.');
  world.push('main', { [WORKFLOW]: DISPATCH_ONLY });
  github.settings.workflowsDisabled = true;
  await plan('The workflow is disabled.');
  github.intercept({ match: 'actions/create-workflow-dispatch', status: 403 });
  await plan('The App may not start workflows.');
  github.intercept({ match: 'actions/create-workflow-dispatch', status: 422 });
  await plan('GitHub refuses for another reason.');
});
