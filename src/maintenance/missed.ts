import { openingOf } from '../commands/parse.js';
import type { CommandName } from '../commands/table.js';
import type { Config } from '../config/schema.js';
import { isOutOfReach } from '../github/api/errors.js';
import { changesSince, lastActivity } from '../github/api/issues.js';
import { sameName } from '../github/api/shapes.js';
import { commandIn, usesSharedName } from '../github/conversation/hearing.js';
import { listen, listenInReview, type Listener } from '../github/conversation/listen.js';
import { commentOrderId, isHeard, reviewPosts } from '../github/conversation/orders.js';
import type { Loaded } from '../state/replay.js';
import { isOpen, type State } from '../state/state.js';
import type { Task } from '../state/task.js';
import { isQuestion, type Command } from '../task/command.js';
import { hearingOf } from '../task/inbox.js';
import { issueKey, pullKey, questionKey } from '../task/target.js';
import { messageOf } from '../text/errors.js';
import type { Memory } from './memory.js';

/** GitHub answers `since=1970-01-01` with nothing. */
const LONG_AGO = '2000-01-01T00:00:00Z';

/**
 * Passes to `listen` the commands and labels since the last sweep that no record knows of, and notes closed
 * issues and pull requests. Two calls find them, however many tasks there are or were, and up to two more for each
 * pull request that has changed.
 */
export async function findMissed(
  listener: Listener,
  { config, short }: { config: Config; short: readonly CommandName[] },
  memory: Memory,
  open: readonly State[],
): Promise<void> {
  const { github } = listener;
  const first = memory.since === undefined;
  // An open task shows that we were installed by the time that it began.
  const since = memory.since ?? open.map(({ opened }) => opened).sort()[0] ?? (await lastActivity(github)) ?? LONG_AGO;
  const { comments, issues, until } = await changesSince(github, since);
  const seen = new Set(memory.seen);
  const isNew = (id: string, at: string): boolean =>
    Date.parse(at) >= Date.parse(since) && !seen.has(id) && !(first && open.length === 0);
  const happened: { id: string; at: string }[] = [];
  const taskAt = (number: number): Task | undefined =>
    open
      .filter((state) => state.kind === 'task')
      .find(({ key, round }) => key === issueKey(number) || key === pullKey(number) || round.pull?.number === number);
  const keyOf = (command: Command, number: number, onPull: boolean, cause: string): string =>
    isQuestion(command) ? questionKey(number, cause) : (taskAt(number)?.key ?? (onPull ? pullKey : issueKey)(number));
  const isHandled = async (key: string, cause: string): Promise<boolean> => isSettled(await listener.load(key), cause);
  const wait = (keys: readonly string[], cause?: string): void => {
    memory.waiting.push(...keys.map((key) => ({ key, cause, tries: 0 })));
  };

  const wasHeard = (number: number, at: string): boolean =>
    isHeard({ isInDoubt: true, moment: { at, id: 0 } }, hearingOf(short, [memory.hearing, taskAt(number)?.hearing]));
  const unlessGone = (keys: Promise<string[]>): Promise<string[]> =>
    keys.catch((error: unknown) => {
      if (!isOutOfReach(error)) throw error;
      listener.warn(messageOf(error));
      return [];
    });

  for (const comment of comments) {
    const { id, body, user, created_at, issue_url, html_url } = comment;
    const command = commandIn(openingOf(body), short);
    const cause = commentOrderId(id);
    if (command) happened.push({ id: cause, at: created_at });
    if (!command || !isNew(cause, created_at)) continue;
    const number = Number(issue_url.split('/').at(-1));
    const onPull = html_url.includes(`/pull/${number}#`);
    const key = keyOf(command, number, onPull, cause);
    if (usesSharedName(openingOf(body)) && !wasHeard(number, created_at)) continue;
    if ((await isHandled(key, cause)) || (await github.wasEdited(comment))) continue;
    wait(await unlessGone(listen(listener, { kind: 'comment', number, onPull, id, body, user })), cause);
  }

  for (const { number, state, labels, pull_request, updated_at } of issues) {
    const change = `issue-${number}-${state}-${updated_at}`;
    happened.push({ id: change, at: updated_at });
    const task = taskAt(number);
    if (state === 'closed' && task && (pull_request || !task.round.pull)) wait([task.key]);
    // A review of a fork, or of a pull request that has a conflict, starts no run that could act on it.
    const reviews = pull_request && state === 'open' && !seen.has(change) ? await github.reviews(number) : [];
    const recent = reviews.filter(
      ({ submitted_at: at }) => at && Date.parse(at) >= Date.parse(since) && wasHeard(number, at),
    );
    for (const post of await reviewPosts(github, number, recent)) {
      const command = commandIn(openingOf(post.body), short);
      if (!command) continue;
      happened.push({ id: post.id, at: post.moment.at });
      if (!isNew(post.id, post.moment.at) || (await isHandled(keyOf(command, number, true, post.id), post.id)))
        continue;
      if (!(await post.wasEdited())) wait(await unlessGone(listenInReview(listener, number, post)), post.id);
    }
    if (
      state !== 'open' ||
      pull_request ||
      task ||
      seen.has(change) ||
      !labels.some((label) => sameName(label, config.label))
    )
      continue;
    const event = (await github.events(number)).findLast(
      ({ event, label }) => event === 'labeled' && sameName(label?.name, config.label),
    );
    const cause = `label-${event?.id ?? 0}`;
    if (event) happened.push({ id: cause, at: event.created_at });
    if (!event || !isNew(cause, event.created_at) || (await isHandled(issueKey(number), cause))) continue;
    const labelled = { kind: 'label', number, onPull: false, label: config.label, user: event.actor } as const;
    wait(await unlessGone(listen(listener, labelled)), cause);
  }

  const latest =
    until ?? [...happened.map(({ at }) => at), since].reduce((a, b) => (Date.parse(b) > Date.parse(a) ? b : a));
  const inLastSecond = happened.filter(({ at }) => at === latest).map(({ id }) => id);
  memory.seen = [...new Set([...(latest === since ? memory.seen : []), ...inLastSecond])];
  memory.since = latest;
  const nextSecond = new Date(Date.parse(latest) + 1_000).toISOString();
  memory.hearing = hearingOf(short, [memory.hearing]) ?? { since: nextSecond, short: [...short] };
}

/** Whether a record shows that what was handed out has been dealt with. */
export const isSettled = (loaded: Loaded, cause: string | undefined): boolean =>
  !loaded.ok || (cause ? loaded.state.handled.has(cause) : !isOpen(loaded.state));
