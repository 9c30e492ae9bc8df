import { FIX_ADD, FIXED, plans, subtask, SUCCESS, testOf, writes } from '../scenarios/sample.js';
import type { World } from '../world/world.js';
import { CHECKS, pin, seed, type Scene } from './transcript.js';

const planned = ({ issue, talk }: Scene) => talk.skip('A plan is posted.', () => issue.comment('/plan'));

function signal(world: World, name: NodeJS.Signals) {
  world.running.find(({ stage }) => stage === 'work')?.kill(name);
  return { hang: true };
}

pin('stops-before-a-plan', { agents: [] }, async ({ world, issue, talk }) => {
  talk.note('No agent has a key.');
  await talk.say(issue, '/plan');
  await talk.say(issue, '/status');
  await talk.say(issue, '/approve');

  world.options.agents = ['scripted'];
  world.configure({ setup: 'no-such-tool install' });
  talk.note('There is an agent now, but set-up needs a program that is missing.');
  await talk.say(issue, '/retry');

  world.configure({ limits: { attempts: 1 } });
  for (const stderr of [
    'out of order',
    'invalid api key',
    'no credit',
    'spending cap',
    'unknown model',
    'prompt too long',
  ]) {
    world.script({ planner: { stderr, exit: 1 } });
    talk.note(`The planner fails with "${stderr}".`);
    await talk.say(issue, '/retry');
  }
  world.script({ planner: { print: 'I would rather not.' } });
  talk.note('The planner answers with no plan.');
  await talk.say(issue, '/retry');
});

pin('stops-from-outside', {}, async ({ world, issue, talk }) => {
  world.script({ planner: () => signal(world, 'SIGTERM') });
  talk.note('The job gets SIGTERM while the planner works.');
  await talk.say(issue, '/plan');
  await talk.say(issue, '/status');

  world.script({ planner: () => signal(world, 'SIGINT') });
  world.github.cancelledRuns = () => true;
  talk.note('A person cancels the next job.');
  await talk.say(issue, '/retry');
  await talk.say(issue, '/status');

  world.configure({ limits: { runMinutes: 0.00001 } });
  talk.note('A run may now take next to no time.');
  await talk.say(issue, '/retry');
  await talk.after('The record is given three more such runs, and the schedule fires.', () => {
    seed(world, ...Array(3).fill({ type: 'resumed' }), { type: 'stopped', stop: { kind: 'out-of-time' } });
    world.cron();
  });

  world.configure({});
  world.script({ planner: plans([FIX_ADD]) });
  await talk.skip('With the usual limit, /retry gives a plan.', () => issue.comment('/retry'));
  await talk.after('The issue is closed.', () => issue.close());
  await talk.say(issue, '/retry');
  issue.reopen();
  await talk.skip('The issue is reopened, and /retry takes the plan up again.', () => issue.comment('/retry'));

  world.script({
    executor: () => {
      for (const command of ['/plan', '/revise Call it sum.', '/cancel']) talk.type(issue, command);
      return { hang: true };
    },
  });
  await talk.say(issue, '/approve');
});

pin('stops-of-subtasks', { config: { checks: CHECKS, limits: { attempts: 2, parallel: 1 } } }, async (scene) => {
  const { world, issue, talk } = scene;
  world.script({ planner: plans([FIX_ADD, subtask('docs', { dependsOn: ['fix-add'] })]) });
  await planned(scene);

  world.script({ executor: writes({ 'src/add.js': 'export const add = () => 7;\n' }) });
  talk.note('The executor breaks a test.');
  await talk.say(issue, '/approve');

  world.script({ executor: writes({}) });
  talk.note('The executor changes nothing.');
  await talk.say(issue, '/retry');

  const changed = {
    'src/add.js': 'export const add = () => 7;\n',
    'test/zero.test.js': testOf('assert.equal(add(1, 0), 7);'),
  };
  world.script({ executor: writes({ ...changed, 'package.json': '{"type":"module","name":"sample"}' }) });
  talk.note('The executor changes tested behaviour, and the manifest.');
  await talk.say(issue, '/retry');
});

pin('stops-for-weakened-tests', { config: { checks: CHECKS, limits: { attempts: 2 } } }, async (scene) => {
  const { world, issue, talk } = scene;
  const gutted = { 'test/zero.test.js': testOf() };
  await planned(scene);

  world.script({ executor: writes(gutted) });
  talk.note('The executor removes an assertion, twice, and gives no reason.');
  await talk.say(issue, '/approve');

  world.script({
    planner: plans([{ ...FIX_ADD, description: 'Drop the case of zero.' }]),
    executor: writes(gutted, { answer: { ...SUCCESS, whyTestsWeakened: 'Adding zero is no longer supported.' } }),
  });
  await talk.say(issue, '/revise say why');
  talk.note('The executor gives its reason.');
  await talk.say(issue, '/approve');
});

pin('stops-with-nothing-to-show', { config: { limits: { attempts: 1, parallel: 1 } } }, async (scene) => {
  const { world, issue, talk } = scene;
  const original = world.file('main', 'src/add.js') ?? '';
  const files = ['src/add.js'];
  world.script({ planner: plans([subtask('a', { files }), subtask('b', { files })]) });
  await planned(scene);

  world.script({ executor: { stderr: 'out of order', exit: 1 } });
  talk.note('Both executors crash.');
  await talk.say(issue, '/approve');

  world.script({ executor: ({ subtask: id }) => writes({ 'src/add.js': id === 'a' ? FIXED : original }) });
  talk.note('The second subtask undoes the first.');
  await talk.say(issue, '/retry');
});

pin('stops-at-limits', { config: { limits: { tokens: 5_000, dollars: 1 } } }, async (scene) => {
  const { world, issue, talk } = scene;
  await planned(scene);
  talk.note("The record is given a price for the planner's run.");
  const usage = '"usage":{"input":5000,"cached":0,"output":1000,"dollars":1.25}';
  world.tamper('issue-1', 'events.jsonl', (text) => text.replace(/"usage":\{.*?\}/, usage));
  await talk.say(issue, '/approve');

  world.configure({ limits: { attempts: 1, agentMinutes: 0.001 } });
  world.script({ executor: { hang: true } });
  talk.note('The budget is raised, and the executor runs out of time.');
  await talk.say(issue, '/retry');
});

pin('pauses', {}, async (scene) => {
  const { world, issue, talk } = scene;
  await planned(scene);
  const until = '2100-01-01T00:00:00.000Z';
  const busy = `"failure":{"kind":"usage-limit","detail":"Five hours.","until":"${until}"},"repair"`;
  await talk.after('The record is given a pause for a vendor, and one for the next day.', () => {
    world.tamper('issue-1', 'events.jsonl', (text) =>
      text.replace('"repair"', busy).replace(/^.*"planReviewer".*\n/m, ''),
    );
    for (const more of [{}, { dailyDollars: 50 }])
      seed(world, { type: 'stopped', stop: { kind: 'waiting', until, ...more } });
    world.cron();
  });
  await talk.say(issue, '/status');
});

pin('a-set-up-that-fails', { config: { setup: 'echo no registry; exit 1' } }, async (scene) => {
  await planned(scene);
  await scene.talk.say(scene.issue, '/approve');
});

pin('stops-by-github', { config: { journals: 'record' } }, async (scene) => {
  const { world, issue, talk } = scene;
  const { github } = world;
  await planned(scene);

  github.intercept({ match: 'repos/get-branch-rules', status: 400 });
  talk.note('GitHub gives an error that nothing expects.');
  await talk.say(issue, '/approve');

  github.rules.push({ type: 'creation' });
  talk.note('A rule restricts who may create branches.');
  await talk.say(issue, '/retry');
  await talk.say(issue, '/retry');

  github.rules.length = 0;
  github.settings.actionsMayCreatePulls = false;
  talk.note('The rule is gone, but Actions may not open pull requests.');
  await talk.say(issue, '/retry');

  github.intercept({ match: 'pulls/create', status: 403 });
  talk.note('The token may not open pull requests.');
  await talk.say(issue, '/retry');
});
