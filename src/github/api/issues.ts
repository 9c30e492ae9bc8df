import * as z from 'zod';
import type { GitHub } from './api.js';
import { createOnce, marked, markerOf } from './comments.js';
import { Comment, Issue } from './shapes.js';

const Listed = Issue.extend({ number: z.number() });
const ListedComment = Comment.extend({ issue_url: z.string(), html_url: z.string() });
/** GitHub refuses to page far into a repository's issues. */
const MOST_PAGES = 9;

/** Opens an issue of ours, unless a run that died, or a reply that was lost, has just opened it. */
export async function openIssueOnce(github: GitHub, id: string, title: string, body: string): Promise<number> {
  const { issues } = github.client.rest;
  const find = async (): Promise<number | undefined> => {
    const newest = { state: 'all', sort: 'created', direction: 'desc', per_page: 100 } as const;
    for (const issue of z.array(Listed).parse((await issues.listForRepo({ ...github.where, ...newest })).data)) {
      if (markerOf(issue.body) === id && (await github.couldBeUs(issue.user))) return issue.number;
    }
    return undefined;
  };
  const issue = { ...github.where, title, body: marked(id, body) };
  return (
    (await find()) ??
    createOnce(async (request) => Listed.parse((await issues.create({ ...issue, request })).data).number, find)
  );
}

/** What has changed since then, oldest first. With a backlog, `until` is how far both lists reach. */
export async function changesSince(
  github: GitHub,
  since: string,
): Promise<{ comments: z.infer<typeof ListedComment>[]; issues: z.infer<typeof Listed>[]; until?: string }> {
  const query = `sort=updated&direction=asc&since=${since}`;
  const lists = await Promise.all([
    github.firstPages(`/issues/comments?${query}`, ListedComment, MOST_PAGES),
    github.firstPages(`/issues?state=all&${query}`, Listed, MOST_PAGES),
  ]);
  const [until] = lists.flatMap(({ items, whole }) => (whole ? [] : (items.at(-1)?.updated_at ?? []))).sort();
  return { comments: lists[0].items, issues: lists[1].items, until };
}

/** GitHub's own clock: the last time that any issue or pull request changed. */
export async function lastActivity(github: GitHub): Promise<string | undefined> {
  const { data } = await github.client.rest.issues.listForRepo({
    ...github.where,
    state: 'all',
    sort: 'updated',
    direction: 'desc',
    per_page: 1,
  });
  return z.array(Listed).parse(data)[0]?.updated_at;
}
