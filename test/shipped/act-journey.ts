// Plays templates/workflow.yml under act, and prints what each event led to as JSON. act.test.ts starts it.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { FILES, ISSUE, REVIEW } from '../../demo/sample.js';
import { agentScript } from '../../demo/script.js';
import { git } from '../world/github/repository.js';
import { FULL_NAME } from '../world/github/state.js';
import { startWorld } from '../world/world.js';

const world = await startWorld({ files: FILES });
const { github, root } = world;
const [action, checkout, standIn, home, event] = ['action', 'checkout', 'stand-in', 'home', 'event.json'].map((name) =>
  join(root, name),
);

/** Runs the workflow on the one event that is waiting. */
async function act() {
  const [{ name, payload }] = github.webhooks.splice(0);
  writeFileSync(event, JSON.stringify(payload));
  const variables = {
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    // act calls itself GitHub-hosted, and there the Action would change the machine's settings.
    RUNNER_ENVIRONMENT: 'self-hosted',
  };
  const args = [
    [name, '--workflows', resolve('templates/workflow.yml'), '--eventpath', event, '--actor', 'maintainer'],
    ['--platform', 'ubuntu-24.04=-self-hosted', '--container-daemon-socket', '-', '--json'],
    ['--action-offline-mode', '--local-repository', `OWNER/ai-al-gaib@v0=${action}`],
    ['--local-repository', `actions/checkout@v6=${standIn}`],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--secret', `GITHUB_TOKEN=${world.token.value}`],
    Object.entries(variables).flatMap(([variable, value]) => ['--env', `${variable}=${value}`]),
  ].flat();
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const before = github.calls.length;
  const { stdout } = await promisify(execFile)('act', args, { cwd: checkout, env });
  const lines = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const ran = lines.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  return { jobs: ran.map(({ jobID, jobResult }) => `${jobID}: ${jobResult}`), calls: github.calls.length - before };
}

try {
  // act copies the Action's whole folder for each job, so it gets only what a release needs.
  for (const path of ['action.yml', 'dist/action', 'templates']) cpSync(path, join(action, path), { recursive: true });
  mkdirSync(home);
  // act has a checkout of its own only for a step with no `ref`. This one checks out the branch that it is given.
  const clone = {
    shell: 'sh',
    env: { REF: '${{ inputs.ref }}' },
    run: `git clone -q --depth 1 -b "$REF" file://${github.repository.path} .`,
  };
  const inputs = { ref: { description: 'branch' }, 'persist-credentials': { description: 'ignored' } };
  mkdirSync(standIn);
  writeFileSync(
    join(standIn, 'action.yml'),
    JSON.stringify({
      name: 'checkout',
      description: 'A stand-in',
      inputs,
      runs: { using: 'composite', steps: [clone] },
    }),
  );
  git(root, ['clone', '--quiet', github.repository.path, checkout]);
  git(checkout, ['remote', 'set-url', 'origin', github.cloneUrl]);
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
