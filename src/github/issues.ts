import { z } from 'zod';
import type { GitHub } from './api.js';
import { createOnce, marked, markerOf } from './comments.js';
import { Issue } from './shapes.js';

const Listed = Issue.extend({ number: z.number() });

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
