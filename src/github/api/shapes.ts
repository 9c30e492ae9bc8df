import * as z from 'zod';

/** A deleted account comes as null. */
export const User = z.object({ login: z.string(), type: z.string().optional() }).nullish();
export type User = z.infer<typeof User>;

const body = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

const reactions = z.object({ '+1': z.number(), '-1': z.number() }).optional();

export const Comment = z.object({
  reactions,
  id: z.number(),
  node_id: z.string().optional(),
  author_association: z.string().optional(),
  body,
  user: User,
  created_at: z.string(),
  updated_at: z.string(),
});
export type Comment = z.infer<typeof Comment>;

export const Review = z.object({
  id: z.number(),
  node_id: z.string().optional(),
  state: z.string().toUpperCase(),
  body,
  user: User,
  commit_id: z.string().nullish(),
  submitted_at: z.string().nullish(),
});
export type Review = z.infer<typeof Review>;

export const LineComment = Comment.extend({
  path: z.string(),
  line: z.number().nullish(),
  side: z.string().optional(),
  diff_hunk: z.string().default(''),
  original_commit_id: z.string().optional(),
  original_line: z.number().nullish(),
  original_start_line: z.number().nullish(),
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
});
export type LineComment = z.infer<typeof LineComment>;

export const Issue = z.object({
  reactions,
  title: z.string(),
  body,
  user: User,
  state: z.string(),
  updated_at: z.string(),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])),
  pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
});
export type Issue = z.infer<typeof Issue>;

export const IssueEvent = z.object({
  id: z.number(),
  event: z.string(),
  actor: User,
  created_at: z.string(),
  label: z.object({ name: z.string() }).optional(),
  rename: z.object({ from: z.string() }).optional(),
});
export type IssueEvent = z.infer<typeof IssueEvent>;

const Side = z.object({
  ref: z.string(),
  sha: z.string().optional(),
  repo: z.object({ full_name: z.string(), pushed_at: z.string().nullish() }).nullish(),
});

export const PullRequest = z.object({
  number: z.number(),
  node_id: z.string().optional(),
  html_url: z.string(),
  title: z.string().optional(),
  body,
  state: z.string(),
  draft: z.boolean().optional(),
  user: User,
  merged_at: z.string().nullish(),
  head: Side,
  base: Side,
});
export type PullRequest = z.infer<typeof PullRequest>;

export const sameName = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();
