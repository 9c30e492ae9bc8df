import type { CommandName } from '../../commands/table.js';
import type { Config } from '../../config/schema.js';
import type { Conversation, Place, Remark, Source } from '../../conversation/conversation.js';
import { branchAtRest } from '../../decide/round.js';
import type { Links } from '../../messages/links.js';
import { asKind, statusOf, type Worked } from '../../state/state.js';
import { isPullRefused, type Round, type Task } from '../../state/task.js';
import { isQuestion } from '../../task/command.js';
import { compareMoments, hearingOf, type Hearing, type Inbox, type Moment, type Order } from '../../task/inbox.js';
import { ownsBranch } from '../../task/onto.js';
import { issueKey, pullKey, targetOf } from '../../task/target.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';
import { editComment, lastUnsaved, marked, ourComments, postComment } from '../api/comments.js';
import { expecting, insisting, isOutOfReach } from '../api/errors.js';
import { sameName, type Comment, type Issue, type PullRequest } from '../api/shapes.js';
import type { Labelled } from './labelled.js';
import { githubLinks } from './links.js';
import {
  commentOrderId,
  commentOrders,
  isHeard,
  isReviewId,
  labelOrders,
  pullOrders,
  type FoundOrder,
} from './orders.js';
import { differs, planEdits } from './plan-edits.js';
import { hasReacted } from './reactions.js';
import { writersRemarks } from './remarks.js';
import { askLastEdit, reviewTexts, sourceAt, type LastEdit } from './source.js';

export const STATE_LABEL = 'ai-al-gaib:';

/** How many commands before the latest are looked at for the App's reaction. */
const MOST_IN_DOUBT = 10;

/** An issue that was deleted ends its task as a closed one does. */
const GONE: Issue = { title: '', body: '', state: 'closed', updated_at: '', labels: [] };
/** The moment given to a comment that could not be posted. No `/approve` comes after it, so an unseen plan never runs. */
const NEVER: Moment = { at: '9999-12-31T00:00:00Z', id: 0 };

/** What a run knows of which commands count. If the App has started it, `app` is the App's login. */
export interface Listening {
  config: Config;
  short: readonly CommandName[];
  hearing?: Hearing;
  app?: string;
}

/** Our one comment on a pull request. */
const standingId = (pull: number): string => `evidence-${pull}`;

/** Where a task was asked for, which is an issue or someone else's pull request, and its own pull request once there is one. */
export class TaskConversation implements Conversation {
  private issue?: Issue;
  private comments: Comment[] = [];
  private lastEdit?: LastEdit;
  private pullComments: Comment[] = [];
  private ourPull?: number;
  private onPull = new Map<string, number>();
  private readonly ours = new Map<string, Comment>();
  private labels?: string[];
  private labelOrders: Order[] = [];
  /** Where the last command was given, which is where its author looks for news. */
  private lastSpokenOn: number;

  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly listening: Listening,
    private readonly warn: (line: string) => void,
    private labelled?: Promise<Labelled | undefined>,
  ) {
    this.lastSpokenOn = number;
  }

  async read(worked: Worked): Promise<Inbox> {
    const state = asKind(worked, 'task');
    const { round } = state;
    const { github, number } = this;
    const { config, short } = this.listening;
    const { handled } = state;
    const isOnPull = targetOf(state).kind === 'pull';
    const ourPull = round.pull ?? (await this.openedByPerson(round));
    const orGone =
      <T>(standIn: T) =>
      (error: unknown): T => {
        if (!isOutOfReach(error) || (isNew && statusOfError(error) === 404)) throw error;
        return standIn;
      };
    // A new task also needs the issue's events and its last edit, and they are asked for side by side with the rest.
    const isNew = round.stage === 'new' && !isOnPull;
    const isForkFixStopped = round.onto.is === 'copy-of-fork' && !round.pull && round.stop;
    const hasStanding =
      isOnPull && state.inspections.statuses.has(number) && !state.inspections.statuses.get(number)?.withdrawn;
    const branch = ourPull ? undefined : branchAtRest(state);
    const early = isNew ? await this.labelled : undefined;
    this.labelled = undefined;
    const [issue, comments, events, pull, pullComments, theirs, branchHead] = await Promise.all([
      early?.issue ?? insisting(() => github.issue(number)).catch(orGone(GONE)),
      early?.comments ?? insisting(() => github.comments(number)).catch(orGone([])),
      isNew ? (early?.events ?? insisting(() => github.events(number)).catch(orGone([]))) : undefined,
      ourPull && insisting(() => github.pull(ourPull.number)),
      ourPull ? insisting(() => github.comments(ourPull.number)) : [],
      isForkFixStopped || hasStanding ? insisting(() => github.pull(number)) : undefined,
      branch && insisting(() => github.tipOf(branch)),
    ]);
    if (issue !== GONE && Boolean(issue.pull_request) !== isOnPull)
      throw new Error(
        `#${number} is ${isOnPull ? `an issue. Its task is ${issueKey(number)}` : `a pull request. Its task is ${pullKey(number)}`}.`,
      );
    // Putting the label on again starts a run of its own, so the events are read only when the label first shows.
    const hasLabel = (seen: Issue | undefined): boolean =>
      seen?.labels.some((label) => sameName(label, config.label)) ?? false;
    const labelled = !isOnPull && hasLabel(issue) && !hasLabel(this.issue);
    this.issue = issue;
    this.comments = comments;
    this.lastEdit = isNew ? (early?.lastEdit ?? askLastEdit(github, number, issue, this.warn)) : undefined;
    this.labels ??= issue.labels;
    this.pullComments = pullComments;
    this.ourPull = ourPull?.number;

    const [ours, oursOnPull] = await Promise.all([ourComments(github, comments), ourComments(github, pullComments)]);
    for (const [id, comment] of [...ours, ...oursOnPull]) if (!this.ours.has(id)) this.ours.set(id, comment);
    const lookup = { github, config, short, handled, ours };
    if (labelled) this.labelOrders = await labelOrders(lookup, events ?? (await github.events(number)));
    const onOurs = ourPull ? await pullOrders({ ...lookup, ours: oursOnPull }, ourPull.number, pullComments, true) : [];
    const found: FoundOrder[] = [
      ...this.labelOrders,
      ...(await planEdits(github, state, comments)),
      ...(isOnPull && issue !== GONE
        ? await pullOrders(lookup, number, comments, false)
        : await commentOrders(lookup, comments)),
      // What was said on a pull request that a person has opened unasked may not have been meant for us.
      ...onOurs.map((order) => (round.pull || isPullRefused(round) ? order : { ...order, isInDoubt: true })),
    ].sort((a, b) => compareMoments(a.moment, b.moment));
    const hearing = await this.hearingFor(state, found);
    const orders = found.filter((order) => !isQuestion(order.command) && isHeard(order, hearing));

    for (const { id, pull: place } of orders) if (place) this.onPull.set(id, place);
    for (const { id } of pullComments) this.onPull.set(commentOrderId(id), ourPull?.number ?? number);
    const last =
      orders.findLast(({ authorised, id }) => authorised && !handled.has(id))?.id ?? [...handled].at(-1) ?? '';
    this.lastSpokenOn =
      this.onPull.get(last) ?? (isReviewId(last) && !isOnPull ? ourPull?.number : undefined) ?? number;
    const rated =
      pull?.state === 'closed' && round.stage !== 'ended'
        ? [await github.issue(pull.number), ...ours.values(), ...oursOnPull.values()]
        : [];
    const thumbs = (which: '+1' | '-1'): number =>
      rated.reduce((sum, { reactions }) => sum + (reactions?.[which] ?? 0), 0);
    const ended = pull?.merged_at ? 'merged' : 'closed';

    return {
      orders,
      hearing,
      unsaved: lastUnsaved(this.ours, state.key),
      closed: issue.state === 'closed',
      merged: Boolean(issue.pull_request?.merged_at),
      found: pull && { number: pull.number, url: pull.html_url },
      pullHead: pull?.head.sha,
      forkHead: isForkFixStopped ? theirs?.head.sha : undefined,
      bases: new Map([pull, theirs].flatMap((each) => (each?.state === 'open' ? [[each.number, each.base.ref]] : []))),
      branchHead,
      thumbs: { up: thumbs('+1'), down: thumbs('-1') },
      pull: pull && (pull.state === 'open' ? 'open' : ended),
    };
  }

  /** A person may open a pull request from the branch of a stopped task, and is asked to when we may not. */
  private async openedByPerson(round: Round): Promise<PullRequest | undefined> {
    const { name } = round.onto;
    if (isPullRefused(round)) return this.github.pullFrom(name, 'all');
    // Work that is under way finds that pull request when it delivers.
    const isDue = round.stage === 'working' ? Boolean(round.stop ?? this.ourPull) : round.stage !== 'ended';
    return isDue && ownsBranch(round.onto) && round.work?.pushed ? this.github.pullFrom(name, 'open') : undefined;
  }

  /** The App does not say what it has heard. That is the latest command, and any before it to which it has reacted. */
  private async hearingFor({ hearing }: Task, orders: readonly FoundOrder[]): Promise<Hearing | undefined> {
    const { listening } = this;
    const { short, app } = listening;
    const given = orders.filter(({ authorised }) => authorised);
    if (app && !listening.hearing) {
      let first = given.at(-1);
      const earlier = given.slice(0, -1).filter((order) => !isHeard(order, hearingOf(short, [hearing])));
      for (const order of earlier.slice(-MOST_IN_DOUBT).reverse())
        if (await hasReacted(this.github, order.id, app)) first = order;
      listening.hearing = first && { since: first.moment.at, short: [...short] };
      listening.app = undefined;
    }
    return hearingOf(short, [hearing, listening.hearing]);
  }

  async source(order: Order): Promise<Source> {
    const { github, number, lastEdit } = this;
    const issue = this.issue ?? (await github.issue(number));
    const comments = issue.pull_request ? await this.withPull() : this.comments;
    return sourceAt(github, { number, comments, issue, lastEdit, ourPull: this.ourPull }, order, this.warn);
  }

  async sourceWithPull(order: Order): Promise<Source> {
    const { github, number } = this;
    const issue = this.issue ?? (await github.issue(number));
    return sourceAt(
      github,
      { number, comments: await this.withPull(), issue, ourPull: this.ourPull },
      order,
      this.warn,
    );
  }

  /** All comments, and what reviews say apart from their line comments, oldest first. */
  private async withPull(): Promise<Comment[]> {
    const pulls = [this.issue?.pull_request ? this.number : undefined, this.ourPull];
    const said = await Promise.all(pulls.flatMap((pull) => (pull ? reviewTexts(this.github, pull) : [])));
    return [...this.comments, ...this.pullComments, ...said.flat()].sort((a, b) =>
      a.created_at.localeCompare(b.created_at),
    );
  }

  links(record: string | undefined): Links {
    const login = [...this.ours].findLast(([id]) => !id.startsWith('refused'))?.[1].user?.login;
    return githubLinks({ url: this.github.url, issue: this.number, short: this.listening.short, record, login });
  }

  async post(id: string, body: string, { cause, isAboutPull }: Place = {}): Promise<Moment & { shown?: string }> {
    const usual = cause ? (this.onPull.get(cause) ?? this.number) : this.lastSpokenOn;
    const number = (isAboutPull && this.ourPull) || usual;
    const comment = this.ours.get(id) ?? (await postComment(this.github, number, id, body).catch(this.ignoreIfGone));
    if (!comment) return NEVER;
    this.ours.set(id, comment);
    const shown = comment.updated_at === comment.created_at ? comment.body : marked(id, body);
    return { at: comment.created_at, id: comment.id, shown };
  }

  async edit(moment: Moment, body: string, shown: string | undefined): Promise<string | undefined> {
    const id = [...this.ours].find(([, ours]) => ours.id === moment.id)?.[0];
    const comment = id && (await this.github.comment(moment.id).catch(this.ignoreIfGone));
    if (!comment || (shown && [shown, body].every((text) => differs(comment, text)))) return undefined;
    return (await editComment(this.github, comment, id, body).catch(this.ignoreIfGone))?.body;
  }

  remarks(before?: Order): Promise<Remark[]> {
    // Talk on the pull request is mostly among people, so it counts only when one of them starts an agent.
    return writersRemarks(this.github, [...this.comments, ...(before ? this.pullComments : [])], before);
  }

  showOnPull(pull: number, body: string): Promise<Moment> {
    return this.keepCurrent(pull, standingId(pull), body);
  }

  private async keepCurrent(number: number, id: string, body: string): Promise<Moment> {
    const known = this.ours.get(id);
    const edited = known && (await editComment(this.github, known, id, body).catch(this.ignoreIfGone));
    const shown = edited ?? (await postComment(this.github, number, id, body).catch(this.ignoreIfGone));
    if (!shown) return NEVER;
    this.ours.set(id, shown);
    return { at: shown.updated_at, id: 0 };
  }

  async showStatus(state: Task, table: string | undefined): Promise<void> {
    const status = statusOf(state);
    const { github, number } = this;
    const isOnPull = targetOf(state).kind === 'pull';
    const id = isOnPull ? standingId(number) : `status-${state.uuid.slice(0, 8)}-${state.round.number}`;
    if (table !== undefined) await this.keepCurrent(number, id, table);
    // The labels of someone else's pull request are theirs.
    if (isOnPull) return;

    const wanted = status === 'none' ? [] : [STATE_LABEL + status];
    const current = (this.labels ?? []).filter(
      (label) => label.startsWith(STATE_LABEL) && label !== this.listening.config.label,
    );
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
