import * as z from 'zod';
import { PullRequest, Review, User } from './shapes.js';

const Payload = z.object({
  action: z.string().optional(),
  sender: User,
  label: z.object({ name: z.string() }).nullish(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).optional(),
  comment: z
    .object({
      id: z.number(),
      body: z.string().nullish(),
      user: User,
      created_at: z.string().optional(),
      pull_request_review_id: z.number().nullish(),
    })
    .optional(),
  review: Review.partial({ id: true }).optional(),
  changes: z.object({ base: z.unknown().optional() }).nullish(),
  pull_request: PullRequest.pick({ number: true, head: true, merged_at: true })
    .extend({ base: PullRequest.shape.base.optional() })
    .optional(),
  ref: z.string().optional(),
  workflow_run: z
    .object({
      conclusion: z.string().nullish(),
      head_branch: z.string().nullish(),
      head_repository: PullRequest.shape.head.shape.repo,
    })
    .optional(),
});

/** The events of GitHub that can mean work. */
export type WebhookEvent =
  | { kind: 'comment'; number: number; onPull: boolean; id: number; body: string; user: User; at?: string }
  | { kind: 'label'; number: number; onPull: boolean; label: string; user: User }
  | { kind: 'issue-closed'; number: number; labels: string[] }
  /** A review or a line comment. With `decides`, it approves or asks for changes. */
  | {
      kind: 'review';
      number: number;
      head: PullRequest['head'];
      user: User;
      id?: number;
      decides: boolean;
      at?: string;
    }
  /** `mergedInto` is absent if it was closed without a merge. */
  | { kind: 'pull-closed'; number: number; head: PullRequest['head']; mergedInto?: string }
  | { kind: 'pushed'; branch: string }
  | { kind: 'ci-failed'; head: PullRequest['head'] }
  /** A pull request was aimed at another base. */
  | { kind: 'retargeted'; number: number };

export const EVENT_NAMES = [
  'issue_comment',
  'issues',
  'pull_request',
  'pull_request_review',
  'pull_request_review_comment',
  'push',
  'workflow_run',
] as const;

const Labelled = z.object({ issue: z.object({ labels: z.array(z.object({ name: z.string() })).default([]) }) });

export const defaultBranchIn = (json: unknown): string | undefined =>
  z.object({ repository: z.object({ default_branch: z.string() }) }).safeParse(json).data?.repository.default_branch;

export function readWebhook(name: string, json: unknown): WebhookEvent | undefined {
  if (!(EVENT_NAMES as readonly string[]).includes(name)) return undefined;
  const {
    action,
    sender,
    label,
    issue,
    comment,
    review,
    changes,
    pull_request,
    ref,
    workflow_run: run,
  } = Payload.parse(json);
  const event = `${name}.${action ?? ''}`;
  if (name === 'push')
    return ref?.startsWith('refs/heads/') ? { kind: 'pushed', branch: ref.slice('refs/heads/'.length) } : undefined;
  if (event === 'workflow_run.completed' && run?.head_branch && ['failure', 'timed_out'].includes(run.conclusion ?? ''))
    return { kind: 'ci-failed', head: { ref: run.head_branch, repo: run.head_repository } };
  if (event === 'pull_request.closed' && pull_request)
    return {
      kind: 'pull-closed',
      ...pull_request,
      mergedInto: pull_request.merged_at ? pull_request.base?.ref : undefined,
    };
  if (event === 'pull_request.edited' && pull_request && changes?.base)
    return { kind: 'retargeted', number: pull_request.number };
  if (event === 'pull_request_review.submitted' && pull_request && review) {
    const decides = review.state === 'APPROVED' || review.state === 'CHANGES_REQUESTED';
    return {
      kind: 'review',
      ...pull_request,
      user: review.user,
      id: review.id,
      decides,
      at: review.submitted_at ?? undefined,
    };
  }
  if (event === 'pull_request_review_comment.created' && pull_request && comment) {
    const { user, pull_request_review_id: id, created_at: at } = comment;
    return { kind: 'review', ...pull_request, user, id: id ?? undefined, decides: false, at };
  }
  if (!issue) return undefined;
  const { number } = issue;
  if (event === 'issue_comment.created' && comment) {
    const { id, body, user } = comment;
    return {
      kind: 'comment',
      number,
      onPull: Boolean(issue.pull_request),
      id,
      body: body ?? '',
      user,
      at: comment.created_at,
    };
  }
  if (event === 'issues.labeled' && label)
    return { kind: 'label', number, onPull: Boolean(issue.pull_request), label: label.name, user: sender };
  if (event !== 'issues.closed') return undefined;
  return { kind: 'issue-closed', number, labels: Labelled.parse(json).issue.labels.map(({ name }) => name) };
}
