// Plays templates/workflow.yml under act, and prints what each event led to as JSON. act.test.ts starts it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILES, HOLLOW_FIX, ISSUE, REVIEW } from '../../demo/sample.js';
import { agentScript } from '../../demo/script.js';
import { startWorld } from '../world/world.js';
import { prepareAct } from './act.js';

const template = readFileSync('templates/workflow.yml', 'utf8');
const world = await startWorld({ files: { ...FILES, '.github/workflows/ai-al-gaib.yml': template } });

try {
  const act = prepareAct(world, 'templates/workflow.yml');
  world.script(agentScript);
  const issue = world.openIssue({ ...ISSUE, by: 'reporter' });

  issue.label('ai-al-gaib');
  const label = { ...(await act()), comments: issue.botComments.map(({ body }) => body) };
  issue.comment('Looks right to me.');
  const chat = await act();
  issue.comment('/APPROVE\r\nThanks!');
  const approve = { ...(await act()), pull: issue.pull?.body, code: world.file('ai-al-gaib/issue-1', 'src/split.js') };
  issue.pull?.review({ ...REVIEW, state: 'CHANGES_REQUESTED' });
  const review = { ...(await act()), code: world.file('ai-al-gaib/issue-1', 'src/split.js') };

  world.push('lost-cent', HOLLOW_FIX.files);
  const pull = world.openPull({ head: 'lost-cent', by: 'contributor' });
  world.github.webhooks.push(pull.pushEvent);
  const verify = await act('templates/workflow-verify.yml');

  issue.pull?.review({ state: 'APPROVED' });
  world.dropEvents();
  world.cron();
  const sweep = { ...(await act('templates/workflow-sweep.yml')), comments: issue.botComments.map(({ body }) => body) };

  const broken = join(world.root, 'broken.yml');
  writeFileSync(broken, template.replace(/# Your toolchain goes here.*/, '- run: exit 1'));
  pull.review({ state: 'COMMENTED', body: '/verify' });
  const failed = { ...(await act(broken)), comments: pull.botComments.map(({ body }) => body) };
  console.log(JSON.stringify({ label, chat, approve, review, verify, sweep, failed }));
} finally {
  await world.close();
}
