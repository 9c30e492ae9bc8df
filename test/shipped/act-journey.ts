// Plays templates/workflow.yml under act, and prints what each event led to as JSON. act.test.ts starts it.
import { FILES, ISSUE, REVIEW } from '../../demo/sample.js';
import { agentScript } from '../../demo/script.js';
import { startWorld } from '../world/world.js';
import { prepareAct } from './act.js';

const world = await startWorld({ files: FILES });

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
  console.log(JSON.stringify({ label, chat, approve, review }));
} finally {
  await world.close();
}
