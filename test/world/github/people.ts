// Issues and pull requests as people see and use them. `by` is a login, null for a deleted account, or the maintainer.
import {
  addComment,
  addLabel,
  announce,
  deleteComment,
  editComment,
  editIssue,
  removeLabel,
  rewrite,
  setState,
} from './issues.js';
import { addReply, addReview, followBranches, mergePull, type ReviewRequest } from './pulls.js';
import type { Files } from './repository.js';
import { pullJson, repositoryJson } from './shapes.js';
import type { Comment, Issue, LineComment, Pull, Review, Site, Status, Webhook } from './state.js';

export type By = string | null;

class Page<T extends Issue> {
  constructor(
    protected readonly site: Site,
    readonly data: T,
    protected readonly settle: () => Promise<unknown>,
  ) {}

  get number(): number {
    return this.data.number;
  }
  get title(): string {
    return this.data.title;
  }
  get body(): string {
    return this.data.body;
  }
  get state(): Issue['state'] {
    return this.data.state;
  }
  get labels(): string[] {
    return [...this.data.labels];
  }
  get comments(): Comment[] {
    return [...this.data.comments];
  }
  /** Those posted with a token, whoever owns it. */
  get botComments(): Comment[] {
    return this.data.comments.filter(({ viaToken }) => viaToken);
  }
  /** On the issue itself; each comment has its own. */
  get reactions(): string[] {
    return this.data.reactions.map(({ content }) => content);
  }

  label(name: string, by?: By): void {
    addLabel(this.site, this.site.person(by), this.data, name);
  }
  unlabel(name: string, by?: By): void {
    removeLabel(this.site, this.site.person(by), this.data, name);
  }
  comment(body: string, by?: By): Comment {
    return addComment(this.site, this.site.person(by), this.data, body);
  }
  edit(changes: { title?: string; body?: string }, by?: By): void {
    editIssue(this.site, this.site.person(by), this.data, changes);
  }
  editComment(id: number, body: string, by?: By): void {
    editComment(this.site, this.site.person(by), id, body);
  }
  deleteComment(id: number, by?: By): void {
    deleteComment(this.site, this.site.person(by), id);
  }
  close(by?: By): void {
    setState(this.site, this.site.person(by), this.data, 'closed');
  }
  reopen(by?: By): void {
    setState(this.site, this.site.person(by), this.data, 'open');
  }

  /** Comments, lets the workflow run, and gives the text of the bot's new comments as it then stands. */
  async say(body: string, by?: By): Promise<string[]> {
    const { id } = this.comment(body, by);
    await this.settle();
    return this.botComments.filter((comment) => comment.id > id).map((comment) => comment.body);
  }
}

export class PullPage extends Page<Pull> {
  get head(): string {
    return this.data.head;
  }
  get headSha(): string {
    return this.data.headSha;
  }
  get base(): string {
    return this.data.base;
  }
  get draft(): boolean {
    return this.data.draft;
  }
  get merged(): boolean {
    return this.data.merged;
  }
  get reviews(): Review[] {
    return [...this.data.reviews];
  }
  /** Live: a test may read and set `resolved` on the first comment of a thread. */
  get lineComments(): LineComment[] {
    return [...this.data.lineComments];
  }
  get requestedReviewers(): string[] {
    return [...this.data.requestedReviewers];
  }
  /** Of the current head, oldest first. */
  get statuses(): Status[] {
    return this.site.statuses.filter(({ sha }) => sha === this.data.headSha);
  }

  review(review: ReviewRequest, by?: By): Review {
    return addReview(this.site, this.site.person(by), this.data, review);
  }
  editReview(review: Review, body: string): void {
    rewrite(this.site, this.site.person(review.by), review, body);
  }
  editLineComment(comment: LineComment, body: string, by?: By): void {
    rewrite(this.site, this.site.person(by), comment, body);
  }
  reply(lineCommentId: number, body: string, by?: By): LineComment {
    return addReply(this.site, this.site.person(by), this.data, lineCommentId, body);
  }
  /** A commit to its branch, also in a fork. */
  push(files: Files, message = 'Change some files'): string {
    const { site, data } = this;
    site.advance(1);
    if (data.fork) site.repository.git('branch', 'in-the-fork', data.headSha);
    data.headSha = site.repository.commit(data.fork ? 'in-the-fork' : data.head, files, message);
    data.forkPushedAt = site.now();
    followBranches(site);
    if (data.fork) site.repository.git('branch', '-D', 'in-the-fork');
    return data.headSha;
  }
  /** The `pull_request` event of its last push. */
  get pushEvent(): Webhook {
    const payload = {
      action: 'synchronize',
      pull_request: pullJson(this.site, this.data),
      repository: repositoryJson(this.site),
    };
    return { name: 'pull_request', payload };
  }
  /** Aims it at another base. */
  retarget(base: string, by?: By): void {
    const { site, data } = this;
    const changes = { base: { ref: { from: data.base }, sha: { from: site.repository.tip(data.base) } } };
    const actor = site.person(by);
    const event = { id: site.nextId(), by: actor.login, createdAt: site.now(), formerBase: data.base };
    data.events.push({ ...event, event: 'base_ref_changed' });
    data.base = base;
    announce(site, actor, 'pull_request', { action: 'edited', changes, pull_request: pullJson(site, data) });
  }
  merge(by?: By): void {
    mergePull(this.site, this.site.person(by), this.data);
  }
}

export class IssuePage extends Page<Issue> {
  /** From this issue's branches, oldest first. */
  get pulls(): PullPage[] {
    const branch = new RegExp(`^ai-al-gaib/issue-${String(this.number)}(?!\\d)`);
    const ours = this.site.pulls.filter(({ head, fork }) => !fork && branch.test(head));
    return ours.map((pull) => new PullPage(this.site, pull, this.settle));
  }
  get pull(): PullPage | undefined {
    return this.pulls.at(-1);
  }
}
