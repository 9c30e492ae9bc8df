import { isPull, type Issue, type Post } from '../test/world/github/state.js';

/** A post has a body; an event, such as a label, has none. */
export interface Entry {
  id: number;
  by: string;
  did: string;
  body?: string;
  label?: string;
  reactions?: string[];
  /** The line that a review comment is about. */
  on?: { path: string; line: number; hunk: string };
}

const post = ({ id, by, body, reactions }: Post, did: string): Entry => ({
  id,
  by: by ?? 'ghost',
  did,
  body,
  reactions: reactions.map(({ content }) => content),
});

const VERBS: Record<string, string> = { APPROVED: 'approved', CHANGES_REQUESTED: 'requested changes' };
const DID: Record<string, string> = { labeled: 'added the label', unlabeled: 'removed the label' };

/** Oldest first: the simulated GitHub draws all its ids from one counter. */
export function timeline(issue: Issue): Entry[] {
  const { reviews = [], lineComments = [] } = isPull(issue) ? issue : {};
  return [
    post(issue, `opened ${isPull(issue) ? 'pull request' : 'issue'} #${issue.number}`),
    ...issue.comments.map((comment) => post(comment, 'commented')),
    ...issue.events.map(({ id, by, event, label }) => ({ id, by: by ?? 'ghost', did: DID[event] ?? event, label })),
    ...reviews.filter(({ body }) => body).map((review) => post(review, VERBS[review.state] ?? 'reviewed')),
    ...lineComments.map((comment) => ({
      ...post(comment, `commented on ${comment.path}:${comment.line}`),
      on: comment,
    })),
  ].sort((a, b) => a.id - b.id);
}
