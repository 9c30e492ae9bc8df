import type { Config } from '../../config/schema.js';
import type { Conversation, Source } from '../../conversation/conversation.js';
import type { Links } from '../../messages/links.js';
import { compareMoments, type Inbox, type Moment, type Order } from '../../task/inbox.js';
import { isPullRefused, statusOf, type State } from '../../task/state.js';
import { branchOf } from '../../task/target.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { editComment, lastUnsaved, ourComments, postComment } from '../api/comments.js';
import { expecting, insisting, isOutOfReach } from '../api/errors.js';
import { sameName, type Comment, type Issue } from '../api/shapes.js';
import { isReviewId, reviewOrders } from '../pulls/reviews.js';
import { githubLinks } from './links.js';
import { commentOrderId, commentOrders, labelOrders } from './orders.js';
import { askLastEdit, sourceAt, type LastEdit } from './source.js';

export const STATE_LABEL = 'ai-al-gaib:';

/** An issue that was deleted ends its task as a closed one does. */
const GONE: Issue = { title: '', body: '', state: 'closed', updated_at: '', labels: [] };
/** The moment given to a comment that could not be posted. No `/approve` comes after it, so an unseen plan never runs. */
const NEVER: Moment = { at: '9999-12-31T00:00:00Z', id: 0 };

/** A task's issue, and its pull request once there is one. */
export class IssueConversation implements Conversation {
  private issue?: Issue;
  private comments: Comment[] = [];
  private lastEdit?: LastEdit;
  private onPull = new Map<string, number>();
  private readonly ours = new Map<string, Comment>();
  private labels?: string[];
  private labelOrders: Order[] = [];
  /** Where the last command was given, which is where its author looks for news. */
  private lastSpokenOn: number;

  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly config: Config,
    private readonly warn: (line: string) => void,
  ) {
    this.lastSpokenOn = number;
  }

  async read(state: State): Promise<Inbox> {
    const { github, config, number } = this;
    const { handled } = state;
    // When we may not open the pull request, a person is asked to, and may go on talking there.
    const theirs = isPullRefused(state) ? await github.pullFrom(branchOf(state).name, 'all') : undefined;
    const ourPull = state.pull ?? theirs;
    const orGone =
      <T>(standIn: T) =>
      (error: unknown): T => {
        if (!isOutOfReach(error) || (isNew && statusOfError(error) === 404)) throw error;
        return standIn;
      };
    // A new task also needs the issue's events and its last edit, and they are asked for side by side with the rest.
    const isNew = state.stage === 'new';
    const [issue, comments, events, pull, pullComments, reviews] = await Promise.all([
      insisting(() => github.issue(number)).catch(orGone(GONE)),
      insisting(() => github.comments(number)).catch(orGone([])),
      isNew ? insisting(() => github.events(number)).catch(orGone([])) : undefined,
      ourPull && insisting(() => github.pull(ourPull.number)),
      ourPull ? insisting(() => github.comments(ourPull.number)) : [],
      ourPull ? insisting(() => reviewOrders(github, ourPull.number, handled)) : [],
    ]);
    if (issue.pull_request) throw new Error(`#${number} is a pull request. A task belongs to an issue.`);
    // Putting the label on again starts a run of its own, so the events are read only when the label first shows.
    const hasLabel = (seen: Issue | undefined): boolean =>
      seen?.labels.some((label) => sameName(label, config.label)) ?? false;
    const labelled = hasLabel(issue) && !hasLabel(this.issue);
    this.issue = issue;
    this.comments = comments;
    this.lastEdit = isNew ? askLastEdit(github, number, issue, this.warn) : undefined;
    this.labels ??= issue.labels;
    this.onPull = new Map(
      [...pullComments.map(({ id }) => commentOrderId(id)), ...reviews.map(({ id }) => id)].map((id) => [
        id,
        ourPull?.number ?? number,
      ]),
    );

    const [ours, oursOnPull] = await Promise.all([ourComments(github, comments), ourComments(github, pullComments)]);
    for (const [id, comment] of [...ours, ...oursOnPull]) if (!this.ours.has(id)) this.ours.set(id, comment);
    const reading = { github, config, handled, ours };
    if (labelled) this.labelOrders = await labelOrders(reading, events ?? (await github.events(number)));
    const orders = [
      ...this.labelOrders,
      ...(await commentOrders(reading, comments)),
      ...(await commentOrders({ ...reading, ours: oursOnPull }, pullComments)),
      ...reviews,
    ]
      .filter(({ command }) => command.name !== 'magi')
      .sort((a, b) => compareMoments(a.moment, b.moment));

    const last =
      orders.findLast(({ authorised, id }) => authorised && !handled.has(id))?.id ?? [...handled].at(-1) ?? '';
    this.lastSpokenOn = (isReviewId(last) ? ourPull?.number : this.onPull.get(last)) ?? number;
    const rated =
      pull?.state === 'closed' && state.stage !== 'ended'
        ? [await github.issue(pull.number), ...ours.values(), ...oursOnPull.values()]
        : [];
    const thumbs = (which: '+1' | '-1'): number =>
      rated.reduce((sum, { reactions }) => sum + (reactions?.[which] ?? 0), 0);
    const ended = pull?.merged_at ? 'merged' : 'closed';

    return {
      orders,
      unsaved: lastUnsaved(this.ours, state.key),
      closed: issue.state === 'closed',
      found: pull && { number: pull.number, url: pull.html_url },
      pullHead: pull?.head.sha,
      thumbs: { up: thumbs('+1'), down: thumbs('-1') },
      pull: pull && (pull.state === 'open' ? 'open' : ended),
    };
  }

  async source(order: Order): Promise<Source | 'edited'> {
    const { github, number, comments, lastEdit } = this;
    const issue = this.issue ?? (await github.issue(number));
    return sourceAt(github, { number, comments, issue, lastEdit }, order, this.warn);
  }

  links(record: string | undefined): Links {
    const login = [...this.ours].findLast(([id]) => !id.startsWith('refused'))?.[1].user?.login;
    return githubLinks({ url: this.github.url, issue: this.number, bare: this.config.bareCommands, record, login });
  }

  async post(id: string, body: string, cause?: string): Promise<Moment> {
    const number = cause ? (this.onPull.get(cause) ?? this.number) : this.lastSpokenOn;
    const comment = this.ours.get(id) ?? (await postComment(this.github, number, id, body).catch(this.ignoreIfGone));
    if (!comment) return NEVER;
    this.ours.set(id, comment);
    return { at: comment.created_at, id: comment.id };
  }

  async edit(moment: Moment, body: string): Promise<void> {
    const [id, comment] = [...this.ours].find(([, ours]) => ours.id === moment.id) ?? [];
    if (!id || !comment) return;
    this.ours.set(id, (await editComment(this.github, comment, id, body).catch(this.ignoreIfGone)) ?? comment);
  }

  async showStatus(state: State, table: string | undefined): Promise<void> {
    const status = statusOf(state);
    const { github, number } = this;
    if (table !== undefined) {
      const id = `status-${state.uuid.slice(0, 8)}-${state.round}`;
      const known = this.ours.get(id);
      const edited = known && (await editComment(github, known, id, table).catch(this.ignoreIfGone));
      const shown = edited ?? (await postComment(github, number, id, table).catch(this.ignoreIfGone));
      if (shown) this.ours.set(id, shown);
    }

    const wanted = status === 'none' ? [] : [STATE_LABEL + status];
    const current = (this.labels ?? []).filter((label) => label.startsWith(STATE_LABEL) && label !== this.config.label);
    const issue = { ...github.where, issue_number: number };
    const missing = wanted.filter((label) => !current.includes(label));
    if (missing.length > 0)
      await github.client.rest.issues.addLabels({ ...issue, labels: missing }).catch(this.ignoreIfGone);
    for (const name of current.filter((label) => !wanted.includes(label))) {
      await github.client.rest.issues.removeLabel({ ...issue, name }).catch(expecting(404, 410));
    }
    this.labels = wanted;
  }

  private readonly ignoreIfGone = (error: unknown): undefined => {
    if (!isOutOfReach(error)) throw error;
    this.warn(`Could not write to #${this.number}: ${messageOf(error)}`);
  };
}
