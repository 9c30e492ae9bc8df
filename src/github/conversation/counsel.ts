import type { Conversation, Source } from '../../conversation/conversation.js';
import type { Links } from '../../messages/links.js';
import { asKind, type Worked } from '../../state/state.js';
import { isQuestion, type Asking } from '../../task/command.js';
import type { Inbox, Moment, Order } from '../../task/inbox.js';
import { taskOfPull, type QuestionPlace } from '../../task/target.js';
import type { GitHub } from '../api/api.js';
import { lastUnsaved, ourComments, postComment } from '../api/comments.js';
import type { Comment, LineComment } from '../api/shapes.js';
import { replyToThreads } from '../pulls/threads.js';
import { githubLinks } from './links.js';
import { commentPost, ordersIn, reviewPosts, type Post } from './orders.js';
import { reviewTexts, sourceAt } from './source.js';
import type { Listening } from './task.js';

/** One question and its answer. It has a record of its own, so it never waits behind the issue's task. */
export class CounselConversation implements Conversation {
  private number?: number;
  private comments: Comment[] = [];
  private lines: LineComment[] = [];
  private ours = new Map<string, Comment>();
  private asking?: Post;
  private command: Asking['name'] = 'ask';

  constructor(
    private readonly github: GitHub,
    private readonly place: QuestionPlace,
    private readonly listening: Listening,
    private readonly warn: (line: string) => void,
  ) {}

  async read(state: Worked): Promise<Inbox> {
    const { github, place } = this;
    const { key, handled, asked } = asKind(state, 'question');
    if (asked && !asked.counsel.alone) this.command = 'magi';
    this.number ??= 'pull' in place ? place.pull : await github.issueOf(place.comment);
    // A question that was deleted is withdrawn.
    if (!this.number) return { orders: [], closed: true };
    this.comments = await github.comments(this.number);
    if ('pull' in place) {
      const posts = await reviewPosts(github, place.pull, await github.reviews(place.pull));
      this.asking = posts.find(({ id }) => id === place.order);
      this.lines = await github.lineComments(place.pull);
    } else {
      const comment = this.comments.find(({ id }) => id === place.comment);
      this.asking = comment && commentPost(github, comment);
    }
    this.ours = await ourComments(github, [...this.comments, ...this.lines]);
    if (!this.asking) return { orders: [], closed: 'pull' in place };
    const found = await ordersIn({ ...this.listening, github, handled, ours: this.ours }, [this.asking]);
    const orders = found.filter(({ command }) => isQuestion(command));
    if (orders[0]?.command.name === 'magi') this.command = 'magi';
    return { orders, closed: false, unsaved: lastUnsaved(this.ours, key) };
  }

  async source(order: Order): Promise<Source> {
    const { github, number } = this;
    if (!number) throw new Error('The question was deleted.');
    const issue = await github.issue(number);
    // A person may well ask about what we have said.
    const thread = { number, issue, comments: this.comments, withOurs: this.command === 'ask' };
    if (!issue.pull_request) return sourceAt(github, thread, order, this.warn);

    const [pull, reviews, lines] = await Promise.all([
      github.pull(number),
      reviewTexts(github, number),
      github.lineComments(number),
    ]);
    const comments = [
      ...this.comments,
      ...reviews.filter(({ id }) => id !== order.within?.review || order.within.thread),
      ...lines.filter(({ id }) => `line-${id}` !== order.id).map(withPlace),
    ].sort((a, b) => a.created_at.localeCompare(b.created_at));
    const base = pull.base.ref;
    const { holdsFork } = taskOfPull({ number, branch: pull.head.ref, fork: github.isFork(pull), base });
    const root = lines.find(({ id }) => id === order.within?.thread);
    return {
      ...(await sourceAt(github, { ...thread, comments }, order, this.warn)),
      pull: { ref: `refs/pull/${number}/head`, base, holdsFork },
      thread: root && `Review thread ${root.id}, on ${placeOf(root)}\n\n${root.diff_hunk}`,
    };
  }

  /** Whatever went wrong, the way on is to ask again. */
  links(record: string | undefined): Links {
    const links = githubLinks({ url: this.github.url, issue: this.number ?? 0, short: this.listening.short, record });
    return { ...links, command: () => links.command(this.command, '<question>') };
  }

  async post(id: string, body: string): Promise<Moment> {
    const { github, number } = this;
    if (!number) return { at: new Date().toISOString(), id: 0 };
    const comment =
      this.ours.get(id) ??
      (await this.replyInThread(number, id, body)) ??
      (await postComment(github, number, id, body));
    this.ours.set(id, comment);
    return { at: comment.created_at, id: comment.id };
  }

  /** Undefined if the question is in no thread, or the thread is gone. */
  private async replyInThread(pull: number, id: string, body: string): Promise<Comment | undefined> {
    const { github } = this;
    const thread = this.asking?.within?.thread;
    if (!thread) return undefined;
    await replyToThreads(github, pull, [{ id, thread, body, resolve: false }], this.warn);
    return (await ourComments(github, await github.lineComments(pull))).get(id);
  }
}

const placeOf = ({ path, line }: LineComment): string => (line ? `${path}:${line}` : path);

/** A file's name is the words of whoever named it, so a writer's comment gets only the thread's number. */
const withPlace = (comment: LineComment): Comment => ({
  ...comment,
  body: `${comment.body}\n\n(In review thread ${comment.in_reply_to_id ?? comment.id}.)`,
});
