import type { Config } from '../config/schema.js';
import { isOutOfReach } from '../github/api/errors.js';
import { changesSince, lastActivity } from '../github/api/issues.js';
import type { WebhookEvent } from '../github/api/payload.js';
import { sameName } from '../github/api/shapes.js';
import { listen, type Listener } from '../github/conversation/listen.js';
import { commandIn, commentOrderId } from '../github/conversation/orders.js';
import { isOpen, type State } from '../task/state.js';
import { messageOf } from '../text/errors.js';
import type { Memory } from './memory.js';

/** GitHub answers `since=1970-01-01` with nothing. */
const LONG_AGO = '2000-01-01T00:00:00Z';

/**
 * Replays through `listen` the commands and labels since the last tick that no record knows of, and notes closed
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
    open.find(({ key, pull }) => key === `issue-${number}` || pull?.number === number);
  const isHandled = async (key: string, cause: string): Promise<boolean> => {
    const state = open.find((task) => task.key === key) ?? (await listener.stateOf(key));
    return typeof state === 'string' || state.handled.has(cause);
  };
  const wait = (keys: readonly string[], cause?: string): void => {
    memory.waiting.push(...keys.map((key) => ({ key, cause, tries: 0 })));
  };

  const replay = (event: WebhookEvent): Promise<string[]> =>
    listen(listener, event).catch((error: unknown) => {
      if (!isOutOfReach(error)) throw error;
      listener.warn(messageOf(error));
      return [];
    });

  for (const comment of comments) {
    const { id, body, user, created_at, issue_url, html_url } = comment;
    const command = commandIn(body, config);
    const cause = commentOrderId(id);
    if (command) happened.push({ id: cause, at: created_at });
    if (!command || !isNew(cause, created_at)) continue;
    const number = Number(issue_url.split('/').at(-1));
    const key = command.name === 'magi' ? `magi-${id}` : (taskAt(number)?.key ?? `issue-${number}`);
    if ((await isHandled(key, cause)) || (await github.wasEdited(comment))) continue;
    wait(
      await replay({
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
    if (!event || !isNew(cause, event.created_at) || (await isHandled(`issue-${number}`, cause))) continue;
    wait(await replay({ kind: 'label', number, onPull: false, label: config.label, user: event.actor }), cause);
  }

  const latest =
    until ?? [...happened.map(({ at }) => at), since].reduce((a, b) => (Date.parse(b) > Date.parse(a) ? b : a));
  const inLastSecond = happened.filter(({ at }) => at === latest).map(({ id }) => id);
  memory.seen = [...new Set([...(latest === since ? memory.seen : []), ...inLastSecond])];
  memory.since = latest;
}

/** Whether a record shows that what was handed out has been dealt with. */
export const isSettled = (state: State | string, cause: string | undefined): boolean =>
  typeof state === 'string' || (cause ? state.handled.has(cause) : !isOpen(state));
