// `GITHUB_TOKEN=... npm run smoke -- owner/scratch`: confirms on real GitHub what the tests can only simulate.
// docs/contributing/testing.md says what the repository needs. It spends that repository's model key on one small task.
import { setTimeout as sleep } from 'node:timers/promises';
import { fixedToken } from '../src/git/credentials.js';
import { GitHub } from '../src/github/api/api.js';
import { createClient } from '../src/github/api/client.js';
import { recordFile } from '../src/hosts/app/record-file.js';
import { RECORDS } from '../src/task/files.js';
import { messageOf } from '../src/text/errors.js';

const POLL_MS = 2_000;
const PATIENCE_MS = 20 * 60_000;

const { GITHUB_TOKEN: token, GITHUB_API_URL: apiUrl = 'https://api.github.com' } = process.env;
const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(process.argv[2] ?? '') ?? [];
if (!token || !owner || !repo) {
  console.error('Usage: GITHUB_TOKEN=<a writer of the repository> npm run smoke -- <owner>/<scratch repository>');
  process.exit(2);
}
const client = createClient({ credentials: fixedToken(() => token), apiUrl, fetch, warn: console.error });
const github = new GitHub(client, { owner, repo, serverUrl: '', graphqlUrl: `${apiUrl.replace(/\/v3$/, '')}/graphql` });
const { issues, pulls, repos } = client.rest;
const { where } = github;

function report(point: string, holds: boolean): void {
  console.log(`${holds ? 'confirmed' : 'FAILED   '}  ${point}`);
  if (!holds) process.exitCode = 1;
}

async function until<T>(point: string, look: () => Promise<T | false | undefined>): Promise<T> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const found = await look();
    if (found) return (report(point, true), found);
    if (await hasStatus('blocked')) break;
  }
  throw new Error(`${point}. Read the last comment on ${issue.html_url}, and the workflow's log.`);
}

const path = `smoke-${String(Date.now())}.txt`;
const body = `Add the file \`${path}\`, holding the one line \`hello\`. Change nothing else, and ask no question.`;
const { data: issue } = await issues.create({ ...where, title: 'Smoke test', body });
const onIssue = { ...where, issue_number: issue.number };
const key = `issue-${String(issue.number)}`;
const hasStatus = async (status: string): Promise<boolean> =>
  (await github.issue(issue.number)).labels.includes(`ai-al-gaib:${status}`);
const recorded = async (type: string): Promise<number> =>
  ((await recordFile(github, RECORDS + key, 'events.jsonl'))?.text ?? '').split(`"type":"${type}"`).length - 1;

async function journey(): Promise<void> {
  await issues.addLabels({ ...onIssue, labels: ['ai-al-gaib'] });
  await until('The sandbox starts on the runner, and the model answers with a plan', () =>
    hasStatus('awaiting-approval'),
  );
  report('The token may push the record, and the API can read it', (await recorded('planned')) > 0);
  report('Labels and comments are no edit of the issue', (await github.lastEdit(issue.number, false)) === null);

  const { data: approval } = await issues.createComment({ ...onIssue, body: '/approve\r\nThanks!' });
  const pull = await until(
    '/approve opens a pull request',
    async () => (await hasStatus('delivered')) && github.pullFrom(`ai-al-gaib/${key}`, 'open'),
  );
  const onPull = { ...where, pull_number: pull.number };
  const { data: comment } = await issues.getComment({ ...where, comment_id: approval.id });
  report(
    'A reaction is no edit of a comment',
    comment.reactions?.eyes === 1 && comment.updated_at === comment.created_at,
  );
  const { data: statuses } = await repos.listCommitStatusesForRef({ ...where, ref: pull.head.sha ?? '' });
  report(
    'The verdict is a status on the commit',
    statuses.some(({ context }) => context === 'ai-al-gaib'),
  );

  const { data: delivered } = await client.rest.git.getCommit({ ...where, commit_sha: pull.head.sha ?? '' });
  report('With `signCommits`, GitHub signs our commits, and they can be pushed', delivered.verification.verified);

  const comments = [{ path, line: 1, body: 'Write `goodbye` in place of `hello`.' }];
  await pulls.createReview({ ...onPull, event: 'REQUEST_CHANGES', body: 'One change.', comments });
  await until('A request for changes starts a revision', async () => (await recorded('delivered')) > 1);
  const threads = await github.graphql(
    `query ($owner: String!, $repo: String!, $number: Int!) { repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { reviewThreads(first: 100) { nodes { isResolved } } } } }`,
    { ...where, number: pull.number },
  );
  report('The token may resolve a thread', JSON.stringify(threads).includes('"isResolved":true'));
  report('The token may ask for a review', Boolean((await pulls.get(onPull)).data.requested_reviewers?.length));

  await pulls.createReview({ ...onPull, event: 'APPROVE' });
  await until('An approval is recorded', async () => (await recorded('accepted')) > 0);
  await pulls.update({ ...onPull, state: 'closed' });
  await until('Closing ends the task', () => hasStatus('done'));
  await issues.update({ ...onIssue, state: 'closed' });
}

console.log(`Following ${issue.html_url}`);
await journey().catch((error: unknown) => {
  report(messageOf(error), false);
});
