import type { Config } from '../../config/schema.js';
import type { Conversation, Source } from '../../conversation/conversation.js';
import type { Links } from '../../messages/links.js';
import type { Worked } from '../../state/state.js';
import type { Inbox, Moment, Order } from '../../task/inbox.js';
import { counselKey, taskOfPull } from '../../task/target.js';
import type { GitHub } from '../api/api.js';
import { lastUnsaved, ourComments, postComment } from '../api/comments.js';
import type { Comment } from '../api/shapes.js';
import { firstShortForms } from './hearing.js';
import { githubLinks } from './links.js';
import { commentOrders } from './orders.js';
import { sourceAt } from './source.js';

/** One `/magi` comment and its answer. It has a record of its own, so it never waits behind the issue's task. */
export class CounselConversation implements Conversation {
  private number?: number;
  private comments: Comment[] = [];
  private ours = new Map<string, Comment>();

  constructor(
    private readonly github: GitHub,
    private readonly commentId: number,
    private readonly config: Config,
    private readonly warn: (line: string) => void,
  ) {}

  async read({ handled }: Worked): Promise<Inbox> {
    const { github, config } = this;
    this.number ??= await github.issueOf(this.commentId);
    // A question that was deleted is withdrawn.
    if (!this.number) return { orders: [], closed: true };
    this.comments = await github.comments(this.number);
    this.ours = await ourComments(github, this.comments);
    const asking = this.comments.filter(({ id }) => id === this.commentId);
    const orders = await commentOrders(
      { github, config, short: firstShortForms(config), handled, ours: this.ours },
      asking,
    );
    return {
      orders: orders.filter(({ command }) => command.name === 'magi'),
      closed: false,
      unsaved: lastUnsaved(this.ours, counselKey(this.commentId)),
    };
  }

  async source(order: Order): Promise<Source> {
    const { github, comments, number } = this;
    if (!number) throw new Error('The question was deleted.');
    const issue = await github.issue(number);
    const source = await sourceAt(github, { number, issue, comments }, order, this.warn);
    if (!issue.pull_request) return source;
    const pull = await github.pull(number);
    const base = pull.base.ref;
    const { holdsFork } = taskOfPull({ number, branch: pull.head.ref, fork: github.isFork(pull), base });
    return { ...source, pull: { ref: `refs/pull/${number}/head`, base, holdsFork } };
  }

  /** Whatever went wrong, the way on is to ask again. */
  links(record: string | undefined): Links {
    const links = githubLinks({
      url: this.github.url,
      issue: this.number ?? 0,
      short: firstShortForms(this.config),
      record,
    });
    return { ...links, command: () => links.command('magi', '<question>') };
  }

  async post(id: string, body: string): Promise<Moment> {
    if (!this.number) return { at: new Date().toISOString(), id: 0 };
    const comment = this.ours.get(id) ?? (await postComment(this.github, this.number, id, body));
    this.ours.set(id, comment);
    return { at: comment.created_at, id: comment.id };
  }
}
