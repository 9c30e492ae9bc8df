import * as z from 'zod';
import { groupBy } from '../../change/lists.js';
import type { OpenThread, ThreadReply } from '../../conversation/server.js';
import type { Order } from '../../task/inbox.js';
import { messageOf } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { createOnce, marked, markerOf, ourComments } from '../api/comments.js';
import { expecting } from '../api/errors.js';
import type { Comment } from '../api/shapes.js';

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

/** Whether a thread is resolved is known to GraphQL alone. By the id of each thread's first comment. */
export async function threadNodes(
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

export async function openThreads(
  github: GitHub,
  pull: number,
  order: Order,
  warn: (line: string) => void,
): Promise<OpenThread[]> {
  const comments = await github.lineComments(pull);
  if (comments.length === 0) return [];
  const nodes = await threadNodes(github, pull, warn);
  const byRoot = groupBy(comments, (comment) => comment.in_reply_to_id ?? comment.id);

  const threads: OpenThread[] = [];
  for (const [id, all] of byRoot) {
    const [first] = all;
    if (nodes.get(id)?.isResolved && id !== order.within?.thread) continue;
    const remarks: OpenThread['remarks'] = [];
    for (const { user, body, updated_at } of all) {
      const writer = !markerOf(body) && (await github.isWriter(user));
      // What others wrote or changed after the order, the person who gave it has not seen.
      if (writer || Date.parse(updated_at) <= Date.parse(order.moment.at))
        remarks.push({ author: user?.login ?? 'a deleted account', writer, text: body });
    }
    const line = first.side === 'LEFT' ? undefined : (first.line ?? undefined);
    const reviews = all.flatMap((comment) => comment.pull_request_review_id ?? []);
    const last = Math.max(...all.map((comment) => comment.id));
    if (remarks.length > 0) threads.push({ id, path: first.path, line, hunk: first.diff_hunk, remarks, reviews, last });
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
  const ours = async (): Promise<Map<string, Comment>> => ourComments(github, await github.lineComments(pull));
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
