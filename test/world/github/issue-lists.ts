// The operations that span the repository's issues.
import { addLabel, newIssue, sameLabel } from './issues.js';
import type { Operations, Request } from './operations.js';
import { created, pages, pagesOf } from './results.js';
import { commentJson, issueJson } from './shapes.js';
import { demand, Refusal, type Post } from './state.js';

function arranged<T extends Post>(posts: T[], { since = '1970', sort }: Request['params'], direction: string): T[] {
  const time = (post: Post): number => Date.parse(sort === 'updated' ? post.updatedAt : post.createdAt);
  const kept = posts.filter(({ updatedAt }) => Date.parse(updatedAt) >= Date.parse(since));
  kept.sort((a, b) => time(a) - time(b) || a.id - b.id);
  return direction === 'asc' ? kept : kept.reverse();
}

export const issueListOperations: Operations = {
  'issues/create': ({ site, actor, body: { title = '', body = '', labels = [] } }) => {
    demand(actor.token, 'issues', 'write');
    const issue = newIssue(site, actor, title, body);
    site.issues.push(issue);
    for (const label of labels) addLabel(site, actor, issue, typeof label === 'string' ? label : label.name);
    return created(issueJson(site, issue));
  },
  // Pull requests are listed too.
  'issues/list-for-repo': ({ site, actor, params }) => {
    demand(actor.token, 'issues', 'read');
    const { state = 'open', labels, creator, direction = 'desc' } = params;
    if (Number(params.page) * Number(params.per_page) > 1_000)
      throw new Refusal(422, 'Pagination with the page parameter is not supported for large datasets');
    if (params.since?.startsWith('1970')) return pages([]);
    const issues = site.issues
      .filter((issue) => (state === 'all' || issue.state === state) && (!creator || issue.by === creator))
      .filter((issue) => !labels || labels.split(',').every((name) => issue.labels.some((it) => sameLabel(it, name))));
    return pagesOf(arranged(issues, params, direction), (issue) => issueJson(site, issue));
  },
  'issues/list-comments-for-repo': ({ site, actor, params }) => {
    demand(actor.token, 'issues', 'read');
    const comments = site.issues.flatMap((issue) => issue.comments.map((comment) => ({ ...comment, issue })));
    // `direction` counts only together with `sort`.
    const sorted = arranged(comments, params, params.sort ? (params.direction ?? 'desc') : 'asc');
    return pagesOf(sorted, (comment) => commentJson(site, comment.issue, comment));
  },
};
