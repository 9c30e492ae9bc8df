import * as z from 'zod';
import type { OpenThread, ThreadReply } from '../../conversation/server.js';
import type { Order } from '../../task/inbox.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { createOnce, marked, markerOf, ourComments } from '../api/comments.js';
import { expecting } from '../api/errors.js';
import { Comment, User } from '../api/shapes.js';

const Review = z.object({
  id: z.number(),
  state: z.string().toUpperCase(),
  body: Comment.shape.body,
  user: User,
  commit_id: z.string().nullish(),
  submitted_at: z.string().nullish(),
});

const LineComment = Comment.extend({
  path: z.string(),
  line: z.number().nullish(),
  side: z.string().optional(),
  diff_hunk: z.string().default(''),
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
});
type LineComment = z.infer<typeof LineComment>;

const Threads = z.object({
  repository: z.object({
    pullRequest: z.object({
      reviewThreads: z.object({
        pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }),
        nodes: z.array(
          z.object({
            id: z.string(),
            isResolved: z.boolean(),
            comments: z.object({ nodes: z.array(z.object({ fullDatabaseId: z.coerce.number() })) }),
          }),
        ),
      }),
    }),
  }),
});

export const isReviewId = (order: string): boolean => order.startsWith('review-');

/** A request for changes is a `/revise`, and an approval is the last gate. Only a writer's counts, and only once. */
export async function reviewOrders(github: GitHub, pull: number, handled: ReadonlySet<string>): Promise<Order[]> {
  const orders: Order[] = [];
  for (const { id, state, body, user, commit_id, submitted_at } of await github.listStart(
    `/pulls/${pull}/reviews`,
    Review,
  )) {
    if (
      !user ||
      !submitted_at ||
      handled.has(`review-${id}`) ||
      (state !== 'APPROVED' && state !== 'CHANGES_REQUESTED')
    )
      continue;
    const authorised = await github.isWriter(user);
    const text = authorised ? body : '';
    orders.push({
      id: `review-${id}`,
      actor: user.login,
      moment: { at: submitted_at, id: 0 },
      command: state === 'APPROVED' ? { name: 'accept', text, commit: commit_id ?? '' } : { name: 'revise', text },
      review: id,
      authorised,
      edited: false,
      mixed: false,
    });
  }
  return orders;
}

/** Whether a thread is resolved is known to GraphQL alone. By the id of each thread's first comment. */
async function threadNodes(
  github: GitHub,
  number: number,
  warn: (line: string) => void,
): Promise<Map<number, { id: string; isResolved: boolean }>> {
  const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    } } }
  }`;
  const found = new Map<number, { id: string; isResolved: boolean }>();
  try {
    for (let after: string | null | undefined = null; after !== undefined;) {
      const { nodes, pageInfo }: z.infer<typeof Threads>['repository']['pullRequest']['reviewThreads'] = Threads.parse(
        await github.graphql(query, { ...github.where, number, after }),
      ).repository.pullRequest.reviewThreads;
      for (const node of nodes) found.set(node.comments.nodes[0]?.fullDatabaseId ?? 0, node);
      after = pageInfo.hasNextPage ? (pageInfo.endCursor ?? undefined) : undefined;
    }
  } catch (error) {
    warn(`Could not ask which threads are resolved: ${messageOf(error)}`);
  }
  return found;
}

/** The unresolved threads of the order's review; for a `/revise`, all those in which a writer has spoken. */
export async function openThreads(
  github: GitHub,
  pull: number,
  order: Order,
  warn: (line: string) => void,
): Promise<OpenThread[]> {
  const comments = await github.listStart(`/pulls/${pull}/comments`, LineComment);
  if (comments.length === 0) return [];
  const nodes = await threadNodes(github, pull, warn);
  const byRoot = new Map<number, LineComment[]>();
  for (const comment of comments) {
    const root = comment.in_reply_to_id ?? comment.id;
    byRoot.set(root, [...(byRoot.get(root) ?? []), comment]);
  }

  const threads: OpenThread[] = [];
  for (const [id, all] of byRoot) {
    const [first] = all;
    if (!first || nodes.get(id)?.isResolved) continue;
    if (order.review && !all.some((comment) => comment.pull_request_review_id === order.review)) continue;
    const remarks: OpenThread['remarks'] = [];
    for (const { user, body, updated_at } of all) {
      const writer = !markerOf(body) && (await github.isWriter(user));
      // What others wrote or changed after the order, the person who gave it has not seen.
      if (writer || Date.parse(updated_at) <= Date.parse(order.moment.at))
        remarks.push({ author: user?.login ?? 'a deleted account', writer, text: body });
    }
    const line = first.side === 'LEFT' ? undefined : (first.line ?? undefined);
    if (remarks.some(({ writer }) => writer))
      threads.push({ id, path: first.path, line, hunk: first.diff_hunk, remarks });
  }
  return threads;
}

/** Can be repeated: a reply that is there already is not made again. */
export async function replyToThreads(
  github: GitHub,
  pull: number,
  replies: readonly ThreadReply[],
  warn: (line: string) => void,
): Promise<void> {
  if (replies.length === 0) return;
  const ours = async (): Promise<Map<string, Comment>> =>
    ourComments(github, await github.listStart(`/pulls/${pull}/comments`, LineComment));
  const said = await ours();
  const nodes = replies.some(({ resolve }) => resolve) ? await threadNodes(github, pull, warn) : undefined;
  for (const { id, thread, body, resolve } of replies) {
    const reply = {
      ...github.where,
      pull_number: pull,
      comment_id: thread,
      body: marked(id, body),
    };
    const post = (request: object): Promise<unknown> =>
      github.client.rest.pulls.createReplyForReviewComment({ ...reply, request });
    // Its first comment may have been deleted since.
    if (!said.has(id)) await createOnce(post, async () => (await ours()).get(id)).catch(expecting(404, 422));
    const node = resolve ? nodes?.get(thread) : undefined;
    if (!node || node.isResolved) continue;
    const query = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }';
    await github.graphql(query, { id: node.id }).catch((error: unknown) => {
      warn(`Could not resolve a thread: ${messageOf(error)}`);
    });
  }
}
