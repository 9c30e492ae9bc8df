// The 👀 that tells a person that their command was heard. The body of a review takes none.
import type { GitHub } from '../api/api.js';

function commentOf(order: string): { isOnLine: boolean; comment_id: number } | undefined {
  const [, kind, id] = /^(comment|line)-(\d+)$/.exec(order) ?? [];
  return id ? { isOnLine: kind === 'line', comment_id: Number(id) } : undefined;
}

/** To the comment that gave the order or, for a label, to its issue. */
export async function react(github: GitHub, to: { id: string } | { number: number }): Promise<void> {
  const { reactions } = github.client.rest;
  const eyes = { ...github.where, content: 'eyes' as const };
  if (!('id' in to)) {
    await reactions.createForIssue({ ...eyes, issue_number: to.number });
    return;
  }
  const comment = commentOf(to.id);
  const create = comment?.isOnLine ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
  if (comment) await create({ ...eyes, comment_id: comment.comment_id });
}

export async function hasReacted(github: GitHub, order: string, login: string): Promise<boolean> {
  const { reactions } = github.client.rest;
  const comment = commentOf(order);
  if (!comment) return false;
  const list = comment.isOnLine ? reactions.listForPullRequestReviewComment : reactions.listForIssueComment;
  const { data } = await list({ ...github.where, content: 'eyes', comment_id: comment.comment_id, per_page: 100 });
  return data.some(({ user }) => user?.login === login);
}
