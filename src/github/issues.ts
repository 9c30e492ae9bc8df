import { z } from 'zod';
import type { GitHub } from './api.js';
import { marked, markerOf } from './comments.js';
import { Issue } from './shapes.js';

const Listed = Issue.extend({ number: z.number() });

/** Opens an issue of ours, unless a run that died, or a reply that was lost, has just opened it. */
export async function openIssueOnce(github: GitHub, id: string, title: string, body: string): Promise<number> {
  const { issues } = github.client.rest;
  const { data } = await issues.listForRepo({
    ...github.where,
    state: 'all',
    sort: 'created',
    direction: 'desc',
    per_page: 100,
  });
  for (const issue of z.array(Listed).parse(data)) {
    if (markerOf(issue.body) === id && (await github.couldBeUs(issue.user))) return issue.number;
  }
  const created = await issues.create({ ...github.where, title, body: marked(id, body), request: { retries: 0 } });
  return Listed.parse(created.data).number;
}

export const issuesSince = (github: GitHub, since: string): Promise<z.infer<typeof Listed>[]> =>
  github.list(`/issues?state=all&sort=updated&direction=asc&since=${since}`, Listed);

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
