import { buildSchema, graphql } from 'graphql';
import { jsonReply, type Exchange, type Incoming } from './exchange.js';
import { nodeId } from './shapes.js';
import { NAME, OWNER, Refusal, demand, isBot, isPull, scopeOf } from './state.js';
import type { Comment, Issue, LineComment, Post, Pull, Site, Token } from './state.js';

const PAGE = '(first: Int, after: String)';
const POST = 'id: ID! body: String! author: Actor editor: Actor createdAt: DateTime! lastEditedAt: DateTime';
const WRITTEN = `${POST} fullDatabaseId: BigInt viewerDidAuthor: Boolean!`;
const FOLDED = 'isMinimized: Boolean! minimizedReason: String';

/** A subset of GitHub's schema, under the same names. */
const schema = buildSchema(`
  scalar DateTime
  scalar BigInt
  interface Actor { login: String! }
  interface Minimizable { ${FOLDED} }
  type User implements Actor { login: String! }
  type Bot implements Actor { login: String! }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  interface Node { id: ID! }
  type Query { viewer: User! node(id: ID!): Node repository(owner: String!, name: String!): Repository }
  type Repository { issue(number: Int!): Issue pullRequest(number: Int!): PullRequest }
  type Issue { ${WRITTEN} number: Int! title: String! comments${PAGE}: IssueCommentConnection! }
  type IssueComment implements Minimizable & Node { ${WRITTEN} ${FOLDED} }
  type IssueCommentConnection { nodes: [IssueComment] pageInfo: PageInfo! totalCount: Int! }
  type PullRequest {
    ${WRITTEN} number: Int! title: String! isDraft: Boolean!
    comments${PAGE}: IssueCommentConnection!
    reviews${PAGE}: PullRequestReviewConnection
    reviewThreads${PAGE}: PullRequestReviewThreadConnection!
    timelineItems(first: Int, itemTypes: [PullRequestTimelineItemsItemType!]): PullRequestTimelineItemsConnection!
  }
  enum PullRequestTimelineItemsItemType { BASE_REF_CHANGED_EVENT }
  type BaseRefChangedEvent { createdAt: DateTime! previousRefName: String! }
  union PullRequestTimelineItems = BaseRefChangedEvent
  type PullRequestTimelineItemsConnection { nodes: [PullRequestTimelineItems] }
  type PullRequestReview implements Node { ${WRITTEN} }
  type PullRequestReviewConnection { nodes: [PullRequestReview] pageInfo: PageInfo! totalCount: Int! }
  type PullRequestReviewThread {
    id: ID! isResolved: Boolean! isOutdated: Boolean! path: String! line: Int originalLine: Int
    comments${PAGE}: PullRequestReviewCommentConnection!
  }
  type PullRequestReviewThreadConnection { nodes: [PullRequestReviewThread] pageInfo: PageInfo! totalCount: Int! }
  type PullRequestReviewComment implements Node { ${WRITTEN} path: String! line: Int diffHunk: String! }
  type PullRequestReviewCommentConnection { nodes: [PullRequestReviewComment] pageInfo: PageInfo! totalCount: Int! }

  enum ReportedContentClassifiers { ABUSE DUPLICATE LOW_QUALITY OFF_TOPIC OUTDATED RESOLVED SPAM }
  input MinimizeCommentInput { subjectId: ID! classifier: ReportedContentClassifiers! }
  input MarkPullRequestReadyForReviewInput { pullRequestId: ID! }
  input ConvertPullRequestToDraftInput { pullRequestId: ID! }
  input ResolveReviewThreadInput { threadId: ID! }
  type MinimizeCommentPayload { clientMutationId: String minimizedComment: Minimizable }
  type MarkPullRequestReadyForReviewPayload { clientMutationId: String pullRequest: PullRequest }
  type ConvertPullRequestToDraftPayload { clientMutationId: String pullRequest: PullRequest }
  type ResolveReviewThreadPayload { clientMutationId: String thread: PullRequestReviewThread }
  type Mutation {
    minimizeComment(input: MinimizeCommentInput!): MinimizeCommentPayload
    markPullRequestReadyForReview(input: MarkPullRequestReadyForReviewInput!): MarkPullRequestReadyForReviewPayload
    convertPullRequestToDraft(input: ConvertPullRequestToDraftInput!): ConvertPullRequestToDraftPayload
    resolveReviewThread(input: ResolveReviewThreadInput!): ResolveReviewThreadPayload
  }
`);

const ERROR_TYPES: Record<number, string> = { 403: 'FORBIDDEN', 404: 'NOT_FOUND', 422: 'UNPROCESSABLE' };

function resolved<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal(404, `Could not resolve to ${what}.`);
  return value;
}

function connection(items: object[]): (page: { first?: number; after?: string }) => object {
  return ({ first, after }) => {
    if (!first || first > 100) throw new Error('A connection needs a `first` value between 1 and 100.');
    const start = Number(after ?? 0);
    const pageInfo = { hasNextPage: start + first < items.length, endCursor: String(start + first) };
    return { nodes: items.slice(start, start + first), pageInfo, totalCount: items.length };
  };
}

// A bot's login has no "[bot]" here, except as the viewer.
const actorNode = (login?: string | null): object | null =>
  login ? { __typename: isBot(login) ? 'Bot' : 'User', login: login.replace('[bot]', '') } : null;

function root(site: Site, token: Token): object {
  const postNode = (kind: string, post: Post): object => ({
    id: nodeId(kind, post.id),
    fullDatabaseId: String(post.id),
    body: post.body,
    author: actorNode(post.by),
    editor: actorNode(post.edit?.by),
    createdAt: post.createdAt,
    lastEditedAt: post.edit?.at,
    viewerDidAuthor: post.by === token.login,
  });
  const commentNode = (comment: Comment): object => ({
    ...postNode('IC', comment),
    __typename: 'IssueComment',
    isMinimized: comment.minimized !== undefined,
    minimizedReason: comment.minimized,
  });
  const issueNode = (issue: Issue): object => ({
    ...postNode(isPull(issue) ? 'PR' : 'I', issue),
    number: issue.number,
    title: issue.title,
    comments: connection(issue.comments.map(commentNode)),
  });
  const threadNode = (pull: Pull, { id, path, line, hunk, commit, resolved: isResolved }: LineComment): object => {
    // Coarser than GitHub, which looks at the commented lines and not at the whole file.
    const isOutdated = site.repository.ask('diff', '--quiet', commit, pull.headSha, '--', path) === undefined;
    const place = { path, line: isOutdated ? null : line, originalLine: line, diffHunk: hunk };
    const posts = pull.lineComments.filter((comment) => (comment.replyTo ?? comment.id) === id);
    const comments = connection(posts.map((post) => ({ ...postNode('PRRC', post), ...place })));
    return { id: nodeId('PRRT', id), isResolved, isOutdated, ...place, comments };
  };
  const threadsOf = (pull: Pull): LineComment[] => pull.lineComments.filter(({ replyTo }) => !replyTo);
  const pullNode = (pull: Pull): object => ({
    ...issueNode(pull),
    isDraft: pull.draft,
    timelineItems: connection(
      pull.events.flatMap(({ createdAt, formerBase: previousRefName }) =>
        previousRefName ? { __typename: 'BaseRefChangedEvent', createdAt, previousRefName } : [],
      ),
    ),
    reviews: connection(pull.reviews.map((review) => postNode('PRR', review))),
    reviewThreads: connection(threadsOf(pull).map((thread) => threadNode(pull, thread))),
  });
  const byId = <T extends Post>(kind: string, posts: T[], id: string): T =>
    resolved(
      posts.find((post) => nodeId(kind, post.id) === id),
      `a node with the global id of '${id}'`,
    );
  const demandBoth = (): void => {
    demand(token, 'pull-requests', 'write');
    demand(token, 'contents', 'write');
  };
  const setDraft =
    (draft: boolean) =>
    ({ input }: { input: { pullRequestId: string } }): object => {
      demandBoth();
      if (draft && !site.settings.drafts) throw new Refusal(422, 'Draft pull requests are not supported.');
      const pull = byId('PR', site.pulls, input.pullRequestId);
      pull.draft = draft;
      return { pullRequest: pullNode(pull) };
    };
  const repository = {
    issue({ number }: { number: number }): object {
      demand(token, 'issues', 'read');
      const issue = site.issues.find((it) => it.number === number && !isPull(it));
      return issueNode(resolved(issue, `an Issue with the number of ${String(number)}`));
    },
    pullRequest({ number }: { number: number }): object {
      demand(token, 'pull-requests', 'read');
      const pull = site.pulls.find((it) => it.number === number);
      return pullNode(resolved(pull, `a PullRequest with the number of ${String(number)}`));
    },
  };

  return {
    viewer: { login: token.login },
    node({ id }: { id: string }) {
      const line = site.pulls
        .flatMap(({ lineComments }) => lineComments)
        .find((each) => nodeId('PRRC', each.id) === id);
      if (line) return { ...postNode('PRRC', line), __typename: 'PullRequestReviewComment' };
      const review = site.pulls.flatMap(({ reviews }) => reviews).find((each) => nodeId('PRR', each.id) === id);
      if (review) return { ...postNode('PRR', review), __typename: 'PullRequestReview' };
      return commentNode(
        byId(
          'IC',
          site.issues.flatMap(({ comments }) => comments),
          id,
        ),
      );
    },
    repository: ({ owner, name }: { owner: string; name: string }) =>
      resolved(owner === OWNER && name === NAME ? repository : undefined, `a Repository named '${owner}/${name}'`),
    markPullRequestReadyForReview: setDraft(false),
    convertPullRequestToDraft: setDraft(true),
    minimizeComment({ input }: { input: { subjectId: string; classifier: string } }): object {
      const comments = site.issues.flatMap((issue) => issue.comments);
      const { issue, comment } = site.comment(byId('IC', comments, input.subjectId).id);
      demand(token, scopeOf(issue), 'write');
      comment.minimized = input.classifier.toLowerCase();
      return { minimizedComment: commentNode(comment) };
    },
    resolveReviewThread({ input }: { input: { threadId: string } }): object {
      demandBoth();
      const thread = byId('PRRT', site.pulls.flatMap(threadsOf), input.threadId);
      thread.resolved = true;
      const pull = site.pulls.find(({ lineComments }) => lineComments.includes(thread));
      return { thread: pull && threadNode(pull, thread) };
    },
  };
}

export function graphqlExchange(site: Site, incoming: Incoming, report: (problem: string) => void): Exchange {
  const body = JSON.parse(incoming.body.toString()) as { query: string; variables?: Record<string, unknown> };
  return {
    operation: 'graphql',
    body,
    async perform(token) {
      const request = { schema, source: body.query, variableValues: body.variables, rootValue: root(site, token) };
      const { data, errors } = await graphql(request);
      const typed = errors?.map(({ message, path, originalError }) => {
        if (originalError instanceof Refusal) return { type: ERROR_TYPES[originalError.status], path, message };
        report(message);
        return { path, message };
      });
      return jsonReply(200, { data, errors: typed });
    },
  };
}
