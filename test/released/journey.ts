// Plays one of the released workflows under act, with the released config, and prints what came of it as JSON.
// released.test.ts starts it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareAct } from '../shipped/act.js';
import { startApp, WORKFLOW } from '../world/app.js';
import { startWorld } from '../world/world.js';

const [name] = process.argv.slice(2);
// The template says that its label must be the config's.
const workflow = readFileSync(`test/released/7a2ff15/${name}`, 'utf8').replace("== 'ai-al-gaib'", "== 'for-the-bot'");

const PLAN = {
  summary: 'Correct the greeting.',
  subtasks: [{ id: 'greet', title: 'Say hello', description: 'Spell it right.', files: ['src/greeting.txt'] }],
};

/** It lives in the sample and needs no port, so that the config can be committed exactly as it is kept. */
const AGENT = `language=$(grep -i language | grep -ow ko | head -n 1)
case $AI_AL_GAIB_ROLE in
  planner) echo '${JSON.stringify(PLAN)}' ;;
  executor) echo Hello >src/greeting.txt; echo '{"status":"success","summary":"Asked to write in '$language'."}' ;;
  tester) echo '{"status":"success","summary":"No test is needed."}' ;;
  *) echo '{"verdict":"APPROVED","summary":"Nothing to change."}' ;;
esac
`;

const world = await startWorld({
  config: readFileSync('test/released/7a2ff15/config.yml', 'utf8'),
  files: {
    [WORKFLOW]: workflow,
    '.gitignore': 'build/\n',
    'src/greeting.txt': 'Helo\n',
    'test/greeting.test.sh': `test -s src/greeting.txt && echo '<testsuite><testcase name="greets"/></testsuite>' >build/report.xml\n`,
    'tools/agent.sh': AGENT,
  },
});

type Act = ReturnType<typeof prepareAct>;

/** `mode: auto` does not cover an outsider's issue, so this task takes a label and an approval. */
async function byEvents(act: Act) {
  const issue = world.openIssue({ title: 'The greeting is misspelt', by: 'reporter' });
  issue.label('for-the-bot');
  const planned = await act();
  issue.comment('/ai-al-gaib approve');
  return { issue, runs: [planned, await act()] };
}

/** The App starts the workflow, and a writer's issue needs no approval. */
async function byDispatch(act: Act) {
  const issue = world.openIssue({ title: 'The greeting is misspelt' });
  issue.label('for-the-bot');
  const app = await startApp(world, 'dist');
  try {
    for (const event of app.take()) await app.deliver(event);
  } finally {
    await app.stop();
  }
  return { issue, runs: [await act()] };
}

try {
  world.push('develop', { 'src/develop.txt': 'Only on develop.\n' });
  const file = join(world.root, 'workflow.yml');
  writeFileSync(file, workflow);
  const act = prepareAct(world, file, { SAMPLE_SETTING: 'passed-in', DOCS_KEY: 'a-dummy-key' });
  const { issue, runs } = await (name === 'workflow.yml' ? byEvents(act) : byDispatch(act));
  const { pull } = issue;
  if (!pull) throw new Error(`There is no pull request. ${JSON.stringify([runs, issue.botComments], null, 2)}`);
  const record = world.record('issue-1');
  const seen = {
    jobs: runs.map(({ jobs }) => jobs),
    plan: issue.botComments[0].body,
    pull: { base: pull.base, draft: pull.draft, body: pull.body },
    changed: world.git('diff', '--name-only', 'develop', pull.head),
    greeting: world.file(pull.head, 'src/greeting.txt'),
    message: world.git('log', '-1', '--format=%B', pull.head),
    journal: record.read('plan.journal.md'),
    results: record.files.flatMap((path) => /^results\/\d+-(.*)\.md$/.exec(path)?.[1] ?? []).sort(),
  };
  console.log(JSON.stringify(seen));
} finally {
  await world.close();
}
