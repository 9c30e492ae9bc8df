import { Octokit } from '@octokit/rest';
import { expect, test } from 'vitest';
import type { TokenOptions } from './github/server.js';
import { scenario } from './scenario.js';
import { startWorld, type World } from './world.js';

const repo = { owner: 'example', repo: 'sample' };
const first = { ...repo, issue_number: 1 };
const second = { ...repo, pull_number: 2 };
const proposal = { ...repo, title: 'Fix', head: 'ai-al-gaib/issue-1', base: 'main' };
const quiet = () => undefined;

function client(world: World, options?: TokenOptions) {
  const auth = (options ? world.github.issueToken(options) : world.token).value;
  return new Octokit({
    auth,
    baseUrl: world.github.apiUrl,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
}

async function setUp() {
  const world = await scenario({ files: { 'src/a.js': 'one\n' } });
  const issue = world.openIssue({ title: 'Bug', body: 'It breaks.' });
  const sha = world.push(proposal.head, { 'src/a.js': 'two\n' });
  return { world, issue, sha, api: client(world) };
}

async function refused(call: Promise<unknown>, status: number, text: string) {
  await expect(call).rejects.toMatchObject({ status });
  await expect(call).rejects.toThrow(text);
}

test('a token has an identity and permissions, and can be revoked', async () => {
  const { world, api } = await setUp();
  await refused(api.users.getAuthenticated(), 403, 'Resource not accessible by integration');
  expect((await client(world, { kind: 'pat' }).users.getAuthenticated()).data.login).toBe('maintainer');
  expect(await api.graphql('{ viewer { login } }')).toEqual({ viewer: { login: 'github-actions[bot]' } });
  const reader = client(world, { permissions: { issues: 'read' } });
  expect((await reader.issues.get(first)).data.title).toBe('Bug');
  await refused(reader.issues.createComment({ ...first, body: 'Hi' }), 403, 'not accessible by integration');
  world.token.revoked = true;
  await refused(api.repos.get(repo), 401, 'Bad credentials');
});

test('collaborator permission', async () => {
  const { api } = await setUp();
  const ask = async (username: string) =>
    (await api.repos.getCollaboratorPermissionLevel({ ...repo, username })).data.permission;
  const logins = ['maintainer', 'writer', 'triager', 'stranger', 'dependabot[bot]'];
  expect(await Promise.all(logins.map(ask))).toEqual(['admin', 'write', 'read', 'read', 'none']);
  await refused(ask('Copilot'), 404, 'Copilot is not a user');
});

test('the repository and its files', async () => {
  const { api } = await setUp();
  const file = { ...repo, path: 'src/a.js' };
  expect((await api.repos.get(repo)).data.default_branch).toBe('main');
  expect((await api.repos.getContent(file)).data).toMatchObject({ content: 'b25lCg==\n' });
  expect((await api.repos.getContent({ ...file, ref: proposal.head, mediaType: { format: 'raw' } })).data).toBe(
    'two\n',
  );
  await refused(api.repos.getContent({ ...repo, path: 'absent' }), 404, 'Not Found');
});

test('lists come in pages, and an unchanged page is not sent again', async () => {
  const { issue, api } = await setUp();
  for (let count = 0; count < 105; count++) issue.comment(`Note ${String(count)}`, null);
  const page = await api.issues.listComments(first);
  expect(page.data).toHaveLength(30);
  expect(page.data[0]?.user).toBeNull();
  expect((await api.issues.listComments({ ...first, per_page: 500 })).data).toHaveLength(100);
  const all = await api.paginate(api.issues.listComments, first);
  expect(new Set(all.map((comment) => comment.created_at)).size).toBe(105);
  const again = () => api.issues.listComments({ ...first, headers: { 'if-none-match': page.headers.etag } });
  await expect(again()).rejects.toMatchObject({ status: 304 });
  issue.editComment(all[0]?.id ?? 0, 'Changed');
  const [edited] = (await again()).data;
  expect(edited?.updated_at).not.toBe(edited?.created_at);
});

test('size limits', async () => {
  const { api } = await setUp();
  expect((await api.issues.createComment({ ...first, body: 'x'.repeat(65_536) })).status).toBe(201);
  await refused(api.issues.createComment({ ...first, body: 'x'.repeat(65_537) }), 422, 'Body is too long');
  await refused(api.pulls.create({ ...proposal, title: 'x'.repeat(257) }), 422, 'title is too long');
});

test('labels, edits and closing leave a trace', async () => {
  const { issue, api } = await setUp();
  issue.label('bug', 'triager');
  await api.issues.addLabels({ ...first, labels: ['state: a/b'] });
  await api.issues.removeLabel({ ...first, name: 'state: a/b' });
  await refused(api.issues.removeLabel({ ...first, name: 'absent' }), 404, 'Label does not exist');
  await api.issues.setLabels({ ...first, labels: ['Bug', 'done'] });
  issue.edit({ title: 'New', body: 'Other' }, 'writer');
  issue.close(null);
  issue.reopen();
  const events = (await api.issues.listEvents(first)).data;
  expect(events.map(({ event }) => event).join()).toBe('labeled,labeled,unlabeled,labeled,renamed,closed,reopened');
  expect(events[0]?.actor.login).toBe('triager');
  expect(issue.labels).toEqual(['bug', 'done']);
  const query =
    '{ repository(owner: "example", name: "sample") { issue(number: 1) { lastEditedAt editor { login } } } }';
  const edit = { lastEditedAt: issue.data.edit?.at, editor: { login: 'writer' } };
  expect(await api.graphql(query)).toEqual({ repository: { issue: edit } });
});

test('a comment can be rewritten, folded and reacted to once', async () => {
  const { issue, api } = await setUp();
  const { data } = await api.issues.createComment({ ...first, body: 'Plan' });
  await api.issues.updateComment({ ...repo, comment_id: data.id, body: 'Old plan' });
  const fold =
    'mutation($id: ID!) { minimizeComment(input: {subjectId: $id, classifier: OUTDATED}) { clientMutationId } }';
  await api.graphql(fold, { id: data.node_id });
  const react = async () =>
    (await api.reactions.createForIssueComment({ ...repo, comment_id: data.id, content: 'eyes' })).status;
  expect([await react(), await react()]).toEqual([201, 200]);
  await api.reactions.createForIssue({ ...first, content: 'rocket' });
  expect(issue.botComments).toMatchObject([{ body: 'Old plan', minimized: 'outdated' }]);
  expect(issue.reactions).toEqual(['rocket']);
});

test('the default token starts no run; an App does', async () => {
  const { world, api } = await setUp();
  await api.issues.createComment({ ...first, body: 'One' });
  await client(world, { kind: 'app' }).issues.createComment({ ...first, body: 'Two' });
  expect(world.github.webhooks).toMatchObject([{ name: 'issue_comment', payload: { sender: { type: 'Bot' } } }]);
});

test('opening and merging a pull request', async () => {
  const { world, issue, api } = await setUp();
  Object.assign(world.github.settings, { actionsMayCreatePulls: false, drafts: false });
  await refused(api.pulls.create(proposal), 403, 'GitHub Actions is not permitted to create');
  world.github.settings.actionsMayCreatePulls = true;
  await refused(api.pulls.create({ ...proposal, draft: true }), 422, 'Draft pull requests are not supported');
  await refused(api.pulls.create({ ...proposal, head: 'main' }), 422, 'No commits between');
  expect((await api.pulls.create(proposal)).data).toMatchObject({ number: 2, commits: 1, mergeable: true });
  await refused(api.pulls.create(proposal), 422, 'A pull request already exists');
  await api.pulls.update({ ...second, body: 'Closes #1' });
  expect((await api.issues.get({ ...repo, issue_number: 2 })).data.pull_request).toBeDefined();
  expect((await api.pulls.list({ ...repo, head: 'example:other' })).data).toEqual([]);
  issue.pull?.merge();
  expect([issue.state, world.file('main', 'src/a.js')]).toEqual(['closed', 'two\n']);
  expect((await api.pulls.list(repo)).data).toEqual([]);
  expect((await api.pulls.list({ ...repo, head: `example:${proposal.head}`, state: 'all' })).data).toHaveLength(1);
  expect((await api.pulls.get(second)).data.merged).toBe(true);
});

test('reviews, threads, drafts and statuses', async () => {
  const { world, issue, sha, api } = await setUp();
  const { data: pull } = await api.pulls.create({ ...proposal, draft: true });
  const at = (line: number) => ({ comments: [{ path: 'src/a.js', line, body: 'Why?' }] });
  await refused(api.pulls.createReview({ ...second, event: 'COMMENT', ...at(9) }), 422, 'Line could not be resolved');
  await refused(api.pulls.createReview({ ...second, event: 'APPROVE' }), 422, 'your own pull request');
  issue.pull?.review({ state: 'CHANGES_REQUESTED', ...at(1) }, 'writer');
  expect(world.github.webhooks[0]?.payload).toMatchObject({ review: { state: 'changes_requested', body: null } });
  expect((await api.pulls.listReviews(second)).data).toMatchObject([{ state: 'CHANGES_REQUESTED', commit_id: sha }]);
  const [remark] = (await api.pulls.listReviewComments(second)).data;
  await api.pulls.createReplyForReviewComment({ ...second, comment_id: remark?.id ?? 0, body: 'Because.' });
  const { repository } = await api.graphql<{
    repository: { pullRequest: { reviewThreads: { nodes: { id: string }[] } } };
  }>(
    `{ repository(owner: "example", name: "sample") { pullRequest(number: 2) {
      reviewThreads(first: 9) { nodes { id isOutdated comments(first: 9) { nodes { author { __typename login } } } } } } } }`,
  );
  const [thread] = repository.pullRequest.reviewThreads.nodes;
  const authors = [{ author: { login: 'writer' } }, { author: { __typename: 'Bot', login: 'github-actions' } }];
  expect(thread).toMatchObject({ isOutdated: false, comments: { nodes: authors } });
  const finish = `mutation($thread: ID!, $pull: ID!) {
    resolveReviewThread(input: {threadId: $thread}) { thread { isResolved } }
    markPullRequestReadyForReview(input: {pullRequestId: $pull}) { pullRequest { isDraft } } }`;
  const ids = { thread: thread?.id, pull: pull.node_id };
  const weaker = client(world, { permissions: { contents: 'read' } });
  await expect(weaker.graphql(finish, ids)).rejects.toHaveProperty('errors.0.type', 'FORBIDDEN');
  await api.graphql(finish, ids);
  expect([issue.pull?.draft, issue.pull?.lineComments[0]?.resolved]).toEqual([false, true]);
  await api.pulls.requestReviewers({ ...second, reviewers: ['writer'] });
  await refused(api.pulls.requestReviewers({ ...second, reviewers: ['stranger'] }), 422, 'from collaborators');
  await api.repos.createCommitStatus({ ...repo, sha, state: 'success', context: 'proof' });
  expect((await api.repos.listCommitStatusesForRef({ ...repo, ref: sha })).data).toMatchObject([{ context: 'proof' }]);
  expect(issue.pull?.statuses).toMatchObject([{ state: 'success' }]);
});

test('branch rules can be read before the branch exists', async () => {
  const { world, api } = await setUp();
  world.github.rules.push({ type: 'commit_message_pattern', pattern: '^fix', branches: 'bot/*' }, { type: 'creation' });
  const { data } = await api.repos.getBranchRules({ ...repo, branch: 'bot/new' });
  expect(data.map(({ type }) => type)).toEqual(['commit_message_pattern', 'creation']);
});

test('a fault stops a call, or loses its reply', async () => {
  const { world, issue, api } = await setUp();
  const post = (body: string) => api.issues.createComment({ ...first, body });
  const seen: number[] = [];
  world.github.intercept({ match: 'issues/create-comment', skip: 1, status: 'rate-limit' });
  await post('kept');
  await refused(post('limited'), 403, 'secondary rate limit');
  world.github.intercept({ match: /^POST/, drop: true, delayMs: 1, after: () => seen.push(issue.comments.length) });
  await expect(post('unheard')).rejects.toMatchObject({ status: 500 });
  expect(issue.comments.map(({ body }) => body)).toEqual(['kept', 'unheard']);
  expect(seen).toEqual([2]);
  expect(world.github.calls.map(({ status }) => status)).toEqual([201, 403, undefined]);
});

test("calls outside GitHub's description make closing the world throw", async () => {
  const world = await startWorld();
  const api = client(world);
  world.openIssue().data.createdAt = 'yesterday';
  await Promise.allSettled([
    api.issues.get(first),
    api.repos.listTags(repo),
    api.issues.createComment({ ...first, body: 'Hi', bdoy: 'Hi' }),
    api.graphql('{ viewer { nickname } }'),
  ]);
  const closing = world.close();
  for (const problem of ['reply/created_at', 'tags: unknown route', 'unknown field bdoy', 'nickname'])
    await expect(closing).rejects.toThrow(problem);
});
