// What people with write access have written, for lessons.
import * as z from 'zod';
import type { LinePost, WritersPost } from '../../conversation/server.js';
import type { PostId } from '../../task/lesson.js';
import type { GitHub } from '../api/api.js';
import { markerOf } from '../api/comments.js';
import { expecting } from '../api/errors.js';
import type { Comment } from '../api/shapes.js';

type Post = Pick<Comment, 'id' | 'node_id' | 'body' | 'user' | 'created_at'> & { updated_at?: string };

const KINDS = {
  comment: { type: 'IssueComment', anchor: 'issuecomment-' },
  review: { type: 'PullRequestReview', anchor: 'pullrequestreview-' },
  line: { type: 'PullRequestReviewComment', anchor: 'discussion_r' },
};

const LastEdit = z.object({
  node: z.object({
    lastEditedAt: z.string().nullable(),
    editor: z.object({ login: z.string(), __typename: z.string() }).nullable(),
  }),
});

/** With a personal token, our own posts have a writer as their author. */
const isByWriter = async (github: GitHub, { body, user }: Post): Promise<boolean> =>
  !markerOf(body) && github.isWriter(user);

async function postsOn(github: GitHub, { kind, on }: PostId): Promise<Post[]> {
  if (kind !== 'review') return kind === 'line' ? github.lineComments(on) : github.comments(on);
  return (await github.reviews(on)).flatMap(({ submitted_at: at, ...review }) =>
    at ? { ...review, created_at: at } : [],
  );
}

/** A bot may edit a writer's post, and so may someone who has lost write access since. REST tells nothing of a review's edits. */
async function isEditedByOther(github: GitHub, post: Post, type: string): Promise<boolean> {
  if (post.created_at === post.updated_at) return false;
  const query = `query ($id: ID!) { node(id: $id) { ... on ${type} { lastEditedAt editor { login __typename } } } }`;
  const { lastEditedAt, editor } = LastEdit.parse(await github.graphql(query, { id: post.node_id })).node;
  return lastEditedAt !== null && !(await github.isWriter(editor && { login: editor.login, type: editor.__typename }));
}

export async function writersPost(github: GitHub, wanted: PostId): Promise<WritersPost | undefined> {
  const { type, anchor } = KINDS[wanted.kind];
  const post = (await postsOn(github, wanted).catch(expecting(410)))?.find(({ id }) => id === wanted.id);
  if (!post?.user || !(await isByWriter(github, post)) || (await isEditedByOther(github, post, type))) return undefined;
  // GitHub leads from an issue's address to the pull request of that number.
  const url = `${github.url}/${wanted.kind === 'comment' ? 'issues' : 'pull'}/${wanted.on}#${anchor}${post.id}`;
  return { author: post.user.login, body: post.body, at: post.created_at, url };
}

export async function writersLinePosts(github: GitHub, pull: number): Promise<LinePost[]> {
  const posts: LinePost[] = [];
  for (const comment of await github.lineComments(pull)) {
    const { id, path, side, original_commit_id: commit, original_line: line, original_start_line: start } = comment;
    if (!commit || !(await isByWriter(github, comment))) continue;
    const lines: LinePost['lines'] = line && side !== 'LEFT' ? [start ?? line, line] : undefined;
    posts.push({ id, thread: comment.in_reply_to_id ?? id, commit, path, lines });
  }
  return posts;
}
