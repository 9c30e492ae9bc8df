import { openingOf } from '../commands/parse.js';
import type { Config } from '../config/schema.js';
import { isOutOfReach } from '../github/api/errors.js';
import { changesSince, lastActivity } from '../github/api/issues.js';
import type { WebhookEvent } from '../github/api/payload.js';
import { sameName } from '../github/api/shapes.js';
import { listen, type Listener } from '../github/conversation/listen.js';
import { commandIn, commentOrderId } from '../github/conversation/orders.js';
import type { Loaded } from '../task/replay.js';
import { isOpen, type State } from '../task/state.js';
import { counselKey, issueKey } from '../task/target.js';
import { messageOf } from '../text/errors.js';
import type { Memory } from './memory.js';

/** GitHub answers `since=1970-01-01` with nothing. */
const LONG_AGO = '2000-01-01T00:00:00Z';

/**
 * Passes to `listen` the commands and labels since the last sweep that no record knows of, and notes closed
 * issues and pull requests. Two calls find them all, however many tasks there are or were.
 */
export async function findMissed(
  listener: Listener,
  config: Config,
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
  const taskAt = (number: number): State | undefined =>
    open.find(({ key, pull }) => key === issueKey(number) || pull?.number === number);
  const isHandled = async (key: string, cause: string): Promise<boolean> => isSettled(await listener.load(key), cause);
  const wait = (keys: readonly string[], cause?: string): void => {
    memory.waiting.push(...keys.map((key) => ({ key, cause, tries: 0 })));
  };

  const listenAgain = (event: WebhookEvent): Promise<string[]> =>
    listen(listener, event).catch((error: unknown) => {
      if (!isOutOfReach(error)) throw error;
      listener.warn(messageOf(error));
      return [];
    });

  for (const comment of comments) {
    const { id, body, user, created_at, issue_url, html_url } = comment;
    const command = commandIn(openingOf(body), config);
    const cause = commentOrderId(id);
    if (command) happened.push({ id: cause, at: created_at });
    if (!command || !isNew(cause, created_at)) continue;
    const number = Number(issue_url.split('/').at(-1));
    const key = command.name === 'magi' ? counselKey(id) : (taskAt(number)?.key ?? issueKey(number));
    if ((await isHandled(key, cause)) || (await github.wasEdited(comment))) continue;
    wait(
      await listenAgain({
        kind: 'comment',
        number,
        onPull: html_url.includes(`/pull/${number}#`),
        id,
        body,
        user,
      }),
      cause,
    );
  }

  for (const { number, state, labels, pull_request, updated_at } of issues) {
    const change = `issue-${number}-${state}-${updated_at}`;
    happened.push({ id: change, at: updated_at });
    const task = taskAt(number);
    if (state === 'closed' && task && (pull_request || !task.pull)) wait([task.key]);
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
    wait(await listenAgain({ kind: 'label', number, onPull: false, label: config.label, user: event.actor }), cause);
  }

  const latest =
    until ?? [...happened.map(({ at }) => at), since].reduce((a, b) => (Date.parse(b) > Date.parse(a) ? b : a));
  const inLastSecond = happened.filter(({ at }) => at === latest).map(({ id }) => id);
  memory.seen = [...new Set([...(latest === since ? memory.seen : []), ...inLastSecond])];
  memory.since = latest;
}

/** Whether a record shows that what was handed out has been dealt with. */
export const isSettled = (loaded: Loaded, cause: string | undefined): boolean =>
  !loaded.ok || (cause ? loaded.state.handled.has(cause) : !isOpen(loaded.state));
