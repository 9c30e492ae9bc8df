// `npm run bench:journey -- <clone>...`: a real fix of each project, from the label to the pull request. See README.md.
import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { inFreshFolder } from '../src/hosts/folder.js';
import { startWorld } from '../test/world/world.js';
import { borrow, typed } from './clones.js';
import { environmentWithoutKeys, seconds } from './measure.js';
import { recentCommits } from './replay-commits.js';
import { agentCommand, git, scriptAgent } from './replay-task.js';

/** The plan, and then the permissions that it did not list. */
const MOST_APPROVALS = 3;

async function journey(path: string, folder: string): Promise<void> {
  const repository = await borrow(path, folder);
  const [commit] = await recentCommits(repository, await git(path, 'rev-parse', 'HEAD'), { count: 1, onlyFixes: true });
  if (!commit) throw new Error(`${path} has no fix that changes both code and tests.`);
  await scriptAgent(repository, commit, folder);

  const world = await startWorld({ bundle: 'dist', agents: [], env: environmentWithoutKeys() });
  try {
    world.git('fetch', '-q', '--update-shallow', path, `+${commit.parent}:refs/heads/main`);
    world.configure(
      `agents:\n  scripted:\n    command:\n${agentCommand(folder)
        .map((word) => `      - ${word}\n`)
        .join('')}`,
    );
    const issue = world.openIssue({ title: commit.subject });
    const took = await seconds(async () => {
      issue.label('ai-al-gaib');
      await world.settle();
      for (let count = 0; count < MOST_APPROVALS && !issue.pull; count++) await issue.say('/approve');
    });
    console.log(`\n## ${basename(path)} ${commit.hash.slice(0, 8)}, in ${took.toFixed(0)} s: ${commit.subject}\n`);
    console.log(issue.pull?.body ?? issue.botComments.map(({ body }) => body).join('\n\n---\n\n'));
    if (!issue.pull) process.exitCode = 1;
  } finally {
    await world.close();
  }
}

console.log('GitHub is simulated, and the agent is scripted: it applies the real commit. The Action is dist/.');
for (const path of process.argv.slice(2)) await inFreshFolder(tmpdir(), (folder) => journey(typed(path), folder));
