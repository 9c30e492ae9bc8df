import * as z from 'zod';
import { PullRequest, User } from './shapes.js';

const Payload = z.object({
  action: z.string().optional(),
  sender: User,
  label: z.object({ name: z.string() }).nullish(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).optional(),
  comment: z.object({ id: z.number(), body: z.string().nullish(), user: User }).optional(),
  review: z.object({ state: z.string().toUpperCase(), user: User }).optional(),
  pull_request: PullRequest.pick({ number: true, head: true }).optional(),
});

/** The events of GitHub that can mean work. */
export type WebhookEvent =
  | { kind: 'comment'; number: number; onPull: boolean; id: number; body: string; user: User }
  | { kind: 'label'; number: number; onPull: boolean; label: string; user: User }
  | { kind: 'issue-closed'; number: number; labels: string[] }
  | { kind: 'review'; number: number; head: PullRequest['head']; user: User }
  | { kind: 'pull-closed'; number: number; head: PullRequest['head'] };

const Labelled = z.object({ issue: z.object({ labels: z.array(z.object({ name: z.string() })).default([]) }) });

export const defaultBranchIn = (json: unknown): string | undefined =>
  z.object({ repository: z.object({ default_branch: z.string() }) }).safeParse(json).data?.repository.default_branch;

export function readWebhook(name: string, json: unknown): WebhookEvent | undefined {
  if (!['issue_comment', 'issues', 'pull_request', 'pull_request_review'].includes(name)) return undefined;
  const { action, sender, label, issue, comment, review, pull_request } = Payload.parse(json);
  const event = `${name}.${action ?? ''}`;
  if (event === 'pull_request.closed' && pull_request) return { kind: 'pull-closed', ...pull_request };
  if (event === 'pull_request_review.submitted' && pull_request && review) {
    const counts = review.state === 'APPROVED' || review.state === 'CHANGES_REQUESTED';
    return counts ? { kind: 'review', ...pull_request, user: review.user } : undefined;
  }
  if (!issue) return undefined;
  const { number } = issue;
  if (event === 'issue_comment.created' && comment) {
    const { id, body, user } = comment;
    return { kind: 'comment', number, onPull: Boolean(issue.pull_request), id, body: body ?? '', user };
  }
  if (event === 'issues.labeled' && label)
    return { kind: 'label', number, onPull: Boolean(issue.pull_request), label: label.name, user: sender };
  if (event !== 'issues.closed') return undefined;
  return { kind: 'issue-closed', number, labels: Labelled.parse(json).issue.labels.map(({ name }) => name) };
}
