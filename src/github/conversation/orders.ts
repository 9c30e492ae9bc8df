import { commitNamedIn } from '../../change/permissions.js';
import { asksForChange, openingOf } from '../../commands/parse.js';
import type { CommandName } from '../../commands/table.js';
import type { Config } from '../../config/schema.js';
import { replyId } from '../../conversation/conversation.js';
import { isQuestion, type Command } from '../../task/command.js';
import { compareMoments, type Hearing, type Order } from '../../task/inbox.js';
import type { GitHub } from '../api/api.js';
import { findRefusal } from '../api/comments.js';
import { insisting } from '../api/errors.js';
import { sameName, type Comment, type IssueEvent, type Review, type User } from '../api/shapes.js';
import { commandIn, mentionOfUs, usesSharedName } from './hearing.js';

export interface OrderLookup {
  github: GitHub;
  config: Config;
  short: readonly CommandName[];
  handled: ReadonlySet<string>;
  /** Our own comments in the same place. */
  ours: ReadonlyMap<string, Comment>;
  /** For the commands in reviews: the plain comments beside them. */
  comments?: readonly Post[];
}

/** Something that a person wrote, which may begin with a command. */
export interface Post extends Pick<Order, 'id' | 'moment' | 'within'> {
  body: string;
  user?: User;
  wasEdited(): Promise<boolean>;
}

/** One that may not have been meant for us counts only from the time that `Hearing` gives. */
export type FoundOrder = Order & { isInDoubt?: boolean };

export const isHeard = (
  { isInDoubt, moment }: Pick<FoundOrder, 'isInDoubt' | 'moment'>,
  hearing: Hearing | undefined,
): boolean => !isInDoubt || (hearing !== undefined && Date.parse(moment.at) >= Date.parse(hearing.since));

export const isReviewId = (order: string): boolean => /^(review|line)-/.test(order);

export const commentOrderId = (id: number): string => `comment-${id}`;

export const commentPost = (github: GitHub, comment: Comment): Post => ({
  ...comment,
  id: commentOrderId(comment.id),
  moment: { at: comment.created_at, id: comment.id },
  wasEdited: () => github.wasEdited(comment),
});

/** The bodies and line comments of submitted reviews. A line comment dates from when its review was submitted. */
export async function reviewPosts(github: GitHub, pull: number, reviews: readonly Review[]): Promise<Post[]> {
  if (reviews.length === 0) return [];
  const lines = await github.lineComments(pull);
  return reviews.flatMap(({ id: review, body, user, commit_id, submitted_at: at }): Post[] => {
    if (!at) return [];
    const place = { moment: { at, id: 0 }, within: { review, commit: commit_id ?? undefined } };
    const onLines = lines
      .filter((line) => line.pull_request_review_id === review)
      .map((line) => ({
        ...line,
        ...place,
        id: `line-${line.id}`,
        within: { ...place.within, thread: line.in_reply_to_id ?? line.id },
        wasEdited: () => github.wasEdited(line, 'PullRequestReviewComment'),
      }));
    const wasEdited = async (): Promise<boolean> =>
      Date.parse((await github.reviewEdits(pull)).get(review) ?? at) > Date.parse(at);
    return [{ ...place, id: `review-${review}-text`, body, user, wasEdited }, ...onLines];
  });
}

export const failureId = (order: string): string => `failed-${order}`;

/** A command whose run failed still waits for the next run. But its author was told to ask a question or a review again. */
function isReplaced(
  command: Command,
  post: Post,
  { short, comments = [] }: OrderLookup,
  posts: readonly Post[],
): boolean {
  const repeats = ({ body, user, moment, within }: Post): boolean =>
    user?.login === post.user?.login &&
    compareMoments(moment, post.moment) > 0 &&
    (command.name === 'review'
      ? commandIn(openingOf(body), short)?.name === 'review'
      : body.trim() === post.body.trim() && within?.thread === post.within?.thread);
  if (isQuestion(command)) return true;
  return ['fix', 'revise', 'review'].includes(command.name) && [...posts, ...comments].some(repeats);
}

/** The commands that nobody has answered yet, each authorised afresh. What was refused once stays refused. */
export async function ordersIn(lookup: OrderLookup, posts: readonly Post[]): Promise<FoundOrder[]> {
  const { github, short, handled, ours } = lookup;
  const orders: FoundOrder[] = [];
  for (const post of posts) {
    const { id, body, user, moment, within } = post;
    const mention = mentionOfUs(github, body);
    const opening = mention ?? commandIn(openingOf(body), short);
    if (!opening || !user || opening.name === 'help' || opening.name === 'status') continue;
    const refusal = findRefusal(ours, user.login);
    const wasRefused =
      refusal &&
      (within ? Date.parse(moment.at) <= Date.parse(refusal.comment.updated_at) : moment.id <= refusal.through);
    if (handled.has(id) || ours.has(replyId(id)) || wasRefused) continue;
    if (ours.has(failureId(id)) && isReplaced(opening, post, lookup, posts)) continue;
    const authorised = await github.isWriter(user);
    const command = authorised && !mention ? commandIn(body, short) : opening;
    if (!command || command.name === 'invalid') continue;
    orders.push({
      id,
      actor: user.login,
      moment,
      within,
      command,
      authorised,
      edited: authorised && (await post.wasEdited()),
      mixed: authorised && command.name === 'approve' && !commitNamedIn(command.text) && asksForChange(command.text),
      // Our answer to a failed run shows that the command was heard.
      isInDoubt: !ours.has(failureId(id)) && (within !== undefined || usesSharedName(openingOf(body))),
    });
  }
  return orders;
}

export const commentOrders = (lookup: OrderLookup, comments: readonly Comment[]): Promise<FoundOrder[]> =>
  ordersIn(
    lookup,
    comments.map((comment) => commentPost(lookup.github, comment)),
  );

/**
 * The commands in a pull request's reviews. On one of ours, a request for changes is also a `/revise`, and an approval is
 * the last gate.
 */
export async function reviewOrders(lookup: OrderLookup, pull: number, isOurs: boolean): Promise<FoundOrder[]> {
  const { github, short, handled } = lookup;
  const reviews = await github.reviews(pull);
  const posts = await reviewPosts(github, pull, reviews);
  const implied: Order[] = [];
  /** The reviews that ask for a change as a whole. Their line comments are part of that, and no commands of their own. */
  const whole = new Set(
    posts.flatMap(({ body, within }) => (!within?.thread && asksForWork(body, short) ? (within?.review ?? []) : [])),
  );
  const isImplied = new Set<number>();
  for (const { id, state, body, user, commit_id, submitted_at } of isOurs ? reviews : []) {
    if (!user || !submitted_at || (state !== 'APPROVED' && state !== 'CHANGES_REQUESTED')) continue;
    if (state === 'CHANGES_REQUESTED') isImplied.add(id);
    if (handled.has(`review-${id}`)) continue;
    const authorised = await github.isWriter(user);
    const typed = authorised && asksForWork(body, short) ? commandIn(body, short) : undefined;
    const text = authorised ? body : '';
    implied.push({
      id: `review-${id}`,
      actor: user.login,
      moment: { at: submitted_at, id: 0 },
      command:
        state === 'APPROVED' ? { name: 'accept', text, commit: commit_id ?? '' } : (typed ?? { name: 'revise', text }),
      review: id,
      authorised,
      edited: false,
      mixed: false,
    });
  }
  const isPart = ({ body, within: { review = 0, thread } = {} }: Post): boolean =>
    asksForWork(body, short) && (isImplied.has(review) || (thread !== undefined && whole.has(review)));
  const typed = await ordersIn(
    lookup,
    posts.filter((post) => !isPart(post)),
  );
  return [...implied, ...typed];
}

export async function pullOrders(
  lookup: OrderLookup,
  pull: number,
  comments: readonly Comment[],
  isOurs: boolean,
): Promise<FoundOrder[]> {
  const posts = comments.map((comment) => commentPost(lookup.github, comment));
  const orders = [
    ...(await ordersIn(lookup, posts)),
    ...(await insisting(() => reviewOrders({ ...lookup, comments: posts }, pull, isOurs))),
  ];
  return orders.map((order) => ({ ...order, pull }));
}

const asksForWork = (body: string, short: readonly CommandName[]): boolean =>
  ['fix', 'revise'].includes(commandIn(openingOf(body), short)?.name ?? '');

/** The label counts as a `/plan` by whoever last put it on. */
export async function labelOrders(
  { github, config, handled, ours }: OrderLookup,
  events: readonly IssueEvent[],
): Promise<Order[]> {
  const last = events.findLast(({ event, label }) => event === 'labeled' && sameName(label?.name, config.label));
  const id = `label-${last?.id ?? 0}`;
  if (!last?.actor || handled.has(id)) return [];
  const refusal = findRefusal(ours, last.actor.login);
  if (refusal && Date.parse(last.created_at) <= Date.parse(refusal.comment.updated_at)) return [];
  return [
    {
      id,
      actor: last.actor.login,
      // Event ids and comment ids are not comparable. In the same second, the label comes first.
      moment: { at: last.created_at, id: 0 },
      command: { name: 'plan', text: '', arguments: {} },
      authorised: await github.isWriter(last.actor),
      edited: false,
      mixed: false,
    },
  ];
}
