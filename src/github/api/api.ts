import type { Octokit } from '@octokit/rest';
import * as z from 'zod';
import { decode } from '../../text/decode.js';
import { expecting } from './errors.js';
import { Comment, Issue, IssueEvent, LineComment, PullRequest, Review, sameName, type User } from './shapes.js';

export interface Site {
  owner: string;
  repo: string;
  serverUrl: string;
  graphqlUrl: string;
  /** As the event's payload gives it. */
  defaultBranch?: string;
  /** The path of the workflow that is running. */
  workflow?: string;
  /** The slug of our App, where GitHub has told it: in the App, and in a run that the App has started. */
  app?: string;
}

const PAGE = 100;
/** Fifty pages. GitHub itself closes an issue to new comments at 2,500. */
const MAX_ITEMS = 5_000;
const MOST_RENDERED = 3;

interface Page {
  etag?: string;
  data: unknown;
  more: boolean;
}

const pageOf = (path: string, page: number): string =>
  `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`;

const LastEdit = z.object({ repository: z.object({ issue: z.object({ lastEditedAt: z.string().nullable() }) }) });
const Rendered = z.object({ body: z.string(), body_html: z.string().default('') });
const ReviewEdit = z.object({ fullDatabaseId: z.coerce.number(), lastEditedAt: z.string().nullable() });
const ReviewEdits = z.object({
  repository: z.object({ pullRequest: z.object({ reviews: z.object({ nodes: z.array(ReviewEdit) }) }) }),
});

const NeverEdited = z.object({ node: z.object({ lastEditedAt: z.null() }) });
const GraphqlReply = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ message: z.string() })).optional(),
});
const Contents = z.object({ content: z.string(), encoding: z.string().optional() });
/** Octokit decodes a body only when the reply names a character set. */
const Raw = z.union([z.string(), z.instanceof(ArrayBuffer).transform((bytes) => decode(Buffer.from(bytes)))]);

/** What we read from GitHub. Asking again is cheap: an unchanged answer is a 304, which costs no rate limit. */
export class GitHub {
  private readonly seen = new Map<string, Page>();
  private readonly writers = new Map<string, Promise<boolean>>();
  private viewer?: Promise<string | undefined>;
  readonly where: { owner: string; repo: string };

  constructor(
    readonly client: Octokit,
    readonly site: Site,
  ) {
    this.where = { owner: site.owner, repo: site.repo };
  }

  get url(): string {
    return `${this.site.serverUrl}/${this.site.owner}/${this.site.repo}`;
  }

  async defaultBranch(): Promise<string> {
    return this.site.defaultBranch ?? this.defaultBranchNow();
  }

  /** It may have been renamed since the event. */
  async defaultBranchNow(): Promise<string> {
    return (this.site.defaultBranch = z
      .object({ default_branch: z.string() })
      .parse((await this.get('')).data).default_branch);
  }

  /** GitHub redirects from a branch's old name. Undefined when it is gone. */
  async nameOfBranch(name: string): Promise<string | undefined> {
    const reply = await this.get(`/branches/${encodeURIComponent(name)}`).catch(expecting(404));
    return reply && z.object({ name: z.string() }).parse(reply.data).name;
  }

  async tipOf(branch: string): Promise<string | undefined> {
    const reply = await this.get(`/branches/${encodeURIComponent(branch)}`).catch(expecting(404));
    return reply && z.object({ commit: z.object({ sha: z.string() }) }).parse(reply.data).commit.sha;
  }

  /** From the default branch. */
  async file(path: string): Promise<string | undefined> {
    const reply = await this.get(`/contents/${path}`).catch(expecting(404));
    const file = reply && Contents.parse(reply.data);
    return file?.encoding === 'none' ? this.rawFile(path) : file && decode(Buffer.from(file.content, 'base64'));
  }

  /** As JSON, a file of more than 1 MB comes back empty. */
  async rawFile(path: string, ref?: string): Promise<string | undefined> {
    const route = `GET /repos/${this.site.owner}/${this.site.repo}/contents/${path}`;
    const reply = await this.client.request(route, { ref, mediaType: { format: 'raw' } }).catch(expecting(404));
    return reply && Raw.parse(reply.data);
  }

  async issue(number: number): Promise<Issue> {
    return Issue.parse((await this.get(`/issues/${number}`)).data);
  }

  async pull(number: number): Promise<PullRequest> {
    return PullRequest.parse((await this.get(`/pulls/${number}`)).data);
  }

  /** The newest. */
  async pullFrom(branch: string, state: 'open' | 'all'): Promise<PullRequest | undefined> {
    const { data } = await this.get(`/pulls?state=${state}&head=${encodeURIComponent(`${this.site.owner}:${branch}`)}`);
    return z
      .array(PullRequest)
      .parse(data)
      .find(({ head }) => head.ref === branch);
  }

  comments(number: number): Promise<Comment[]> {
    return this.list(`/issues/${number}/comments`, Comment);
  }

  reviews(pull: number): Promise<Review[]> {
    return this.listStart(`/pulls/${pull}/reviews`, Review);
  }

  lineComments(pull: number): Promise<LineComment[]> {
    return this.listStart(`/pulls/${pull}/comments`, LineComment);
  }

  isFork({ head }: Pick<PullRequest, 'head'>): boolean {
    return !sameName(head.repo?.full_name, `${this.site.owner}/${this.site.repo}`);
  }

  async comment(id: number): Promise<Comment | undefined> {
    const reply = await this.get(`/issues/comments/${id}`).catch(expecting(404));
    return reply && Comment.parse(reply.data);
  }

  /** The issue or pull request that a comment is on; undefined when it was deleted. */
  async issueOf(comment: number): Promise<number | undefined> {
    const reply = await this.get(`/issues/comments/${comment}`).catch(expecting(404));
    return reply && Number(z.object({ issue_url: z.string() }).parse(reply.data).issue_url.split('/').at(-1));
  }

  events(number: number): Promise<IssueEvent[]> {
    return this.listStart(`/issues/${number}/events`, IssueEvent);
  }

  /** REST moves `updated_at` for labels and comments too. Only GraphQL tells when the text changed. */
  async lastEdit(number: number, onPull: boolean): Promise<string | null> {
    const query = `query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { ${onPull ? 'issue: pullRequest' : 'issue'}(number: $number) { lastEditedAt } }
    }`;
    return LastEdit.parse(await this.graphql(query, { ...this.where, number })).repository.issue.lastEditedAt;
  }

  /** The two times can differ on a comment that nobody edited. If GraphQL cannot tell either, it counts as edited. */
  async wasEdited({ created_at, updated_at, node_id: id }: Comment, kind = 'IssueComment'): Promise<boolean> {
    if (created_at === updated_at) return false;
    const query = `query ($id: ID!) { node(id: $id) { ... on ${kind} { lastEditedAt } } }`;
    return !NeverEdited.safeParse(await this.graphql(query, { id }).catch(() => undefined)).success;
  }

  /** By id: when each of the first hundred reviews was last edited. REST does not tell. Empty if GraphQL cannot either. */
  async reviewEdits(pull: number): Promise<Map<number, string>> {
    const query = `query ($owner: String!, $repo: String!, $pull: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $pull) { reviews(first: 100) { nodes { fullDatabaseId lastEditedAt } } }
      }
    }`;
    const reply = ReviewEdits.safeParse(await this.graphql(query, { ...this.where, pull }).catch(() => undefined));
    const reviews = reply.data?.repository.pullRequest.reviews.nodes ?? [];
    return new Map(reviews.flatMap(({ fullDatabaseId: id, lastEditedAt: at }) => (at ? [[id, at]] : [])));
  }

  /** Octokit's own `graphql` cannot be given a URL. */
  async graphql(query: string, variables: Record<string, unknown>): Promise<unknown> {
    const reply = await this.client.request({ method: 'POST', url: this.site.graphqlUrl, data: { query, variables } });
    const { data, errors } = GraphqlReply.parse(reply.data);
    if (errors?.length) throw new Error(errors.map(({ message }) => message).join(' '));
    return data;
  }

  /** By repository permission alone: `author_association` is a relationship, not a right. Bots never are. */
  isWriter(user: User): Promise<boolean> {
    if (!user || user.type === 'Bot') return Promise.resolve(false);
    const ask = async (): Promise<boolean> => {
      const reply = await this.get(`/collaborators/${encodeURIComponent(user.login)}/permission`).catch(expecting(404));
      return (
        reply !== undefined &&
        ['admin', 'write'].includes(z.object({ permission: z.string() }).parse(reply.data).permission)
      );
    };
    const answer = this.writers.get(user.login) ?? ask();
    this.writers.set(user.login, answer);
    answer.catch(() => this.writers.delete(user.login));
    return answer;
  }

  /** Whether we could have written as this user: a bot, or the owner of a personal token. */
  async couldBeUs(user: User): Promise<boolean> {
    if (!user) return false;
    if (user.type === 'Bot') return true;
    return sameName(await this.person(), user.login);
  }

  /** The owner of our token, if it is a personal one. Installation tokens may not ask who they are. */
  person(): Promise<string | undefined> {
    return (this.viewer ??= this.client.request('GET /user').then(({ data }) => data.login, expecting(403, 404)));
  }

  async list<T>(path: string, item: z.ZodType<T>): Promise<T[]> {
    const { items, whole } = await this.firstPages(path, item, MAX_ITEMS / PAGE + 1);
    if (whole && items.length <= MAX_ITEMS) return items;
    throw new Error(`${path} has more than ${MAX_ITEMS} entries, which is the limit. Go on in a new issue.`);
  }

  /** For a list that anyone can lengthen without end. What is past the limit is left out, and stops nothing. */
  async listStart<T>(path: string, item: z.ZodType<T>): Promise<T[]> {
    return (await this.firstPages(path, item, MAX_ITEMS / PAGE)).items;
  }

  async firstPages<T>(path: string, item: z.ZodType<T>, pages: number): Promise<{ items: T[]; whole: boolean }> {
    const items: T[] = [];
    for (let page = 1; page <= pages; page++) {
      const { data, more } = await this.get(pageOf(path, page));
      const found = z.array(item).parse(data);
      items.push(...found);
      // A full last page stays a 304 when the next one appears, so its old Link header is not enough.
      if (!more && found.length < PAGE) return { items, whole: true };
    }
    return { items, whole: false };
  }

  /**
   * The HTML of the posts that hold `text`, among those that have been read. Only there does GitHub give links to
   * uploads that work without a person's login.
   */
  async htmlHolding(text: string): Promise<string[]> {
    const holding = (data: unknown): z.infer<typeof Rendered>[] =>
      [data]
        .flat()
        .flatMap((post) => Rendered.safeParse(post).data ?? [])
        .filter(({ body }) => body.includes(text));
    const paths = [...this.seen].flatMap(([path, { data }]) => (holding(data).length > 0 ? path : []));
    const replies = paths.slice(0, MOST_RENDERED).map(async (path) => {
      const url = `/repos/${this.site.owner}/${this.site.repo}${path}`;
      const reply = await this.client
        .request({ method: 'GET', url, mediaType: { format: 'full' } })
        .catch(expecting(404));
      return holding(reply?.data).map(({ body_html: html }) => html);
    });
    return (await Promise.all(replies)).flat();
  }

  private async get(path: string): Promise<Page> {
    const known = this.seen.get(path);
    const headers = known?.etag ? { 'if-none-match': known.etag } : {};
    const url = `/repos/${this.site.owner}/${this.site.repo}${path}`;
    const reply = await this.client.request({ method: 'GET', url, headers }).catch(expecting(304));
    const now = reply && {
      etag: reply.headers.etag,
      data: reply.data as unknown,
      more: /rel="next"/.test(reply.headers.link ?? ''),
    };
    if (now) this.seen.set(path, now);
    return now ?? known ?? { data: undefined, more: false };
  }
}
