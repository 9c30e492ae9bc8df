import { openingOf, parseCommand } from '../../commands/parse.js';
import { replyId } from '../../conversation/conversation.js';
import type { GitHub } from '../../github/api/api.js';
import { ourComments, postComment } from '../../github/api/comments.js';
import type { WebhookEvent } from '../../github/api/payload.js';
import { sameName } from '../../github/api/shapes.js';
import { mentionOfUs } from '../../github/conversation/hearing.js';
import { listen } from '../../github/conversation/listen.js';
import { commentOrderId } from '../../github/conversation/orders.js';
import { notStarted, type Refused } from '../../messages/app.js';
import { replay, type Loaded } from '../../state/replay.js';
import { EVENTS_FILE, RECORDS } from '../../task/files.js';
import { dispatch, startsItself } from './dispatch.js';
import { recordFile } from './record-file.js';

type Asking = Extract<WebhookEvent, { kind: 'comment' | 'label' }>;

const TRIGGERS = { comment: ['issue_comment', 'created'], label: ['issues', 'labeled'] } as const;

/** Listens to one event and starts the runs that it needs. Gives the keys that were dispatched. */
export async function relay(github: GitHub, event: WebhookEvent, warn: (line: string) => void): Promise<string[]> {
  const asking = event.kind === 'comment' || event.kind === 'label' ? event : undefined;
  if (asking?.user?.type === 'Bot') return [];
  // A workflow does not know the App's name, so it leaves a mention to us.
  const isMention = asking?.kind === 'comment' && mentionOfUs(github, asking.body) !== undefined;
  if (asking?.kind === 'comment' && !isMention && !parseCommand(openingOf(asking.body))) return [];
  // Two listeners would race to answer. Reviews and closings get no answer, and a conflicted pull request starts no run.
  if (asking && !isMention && (await startsItself(github, TRIGGERS[asking.kind][0], TRIGGERS[asking.kind][1])))
    return [];

  const load = async (key: string): Promise<Loaded> => {
    const file = await recordFile(github, RECORDS + key, EVENTS_FILE);
    const loaded = replay(key, file?.text);
    return loaded.ok ? { ...loaded, head: file?.head } : loaded;
  };
  // The App has no git. An empty key starts the sweep, which has.
  const conflicting = (): Promise<string[]> => Promise.resolve(['']);
  const started: string[] = [];
  for (const key of await listen({ github, load, conflicting, warn }, event)) {
    const refused = await dispatch(github, key);
    if (refused) warn(`No run was started for ${key}: ${refused.detail}`);
    else started.push(key);
    // For a comment or a label, `listen` names a task only if a writer asked.
    if (refused && asking) await tell(github, asking, refused);
  }
  return started;
}

/** The marker makes this the command's one answer, so a workflow that is added later does not act on it. */
async function tell(github: GitHub, asking: Asking, refused: Refused): Promise<void> {
  const id = replyId(asking.kind === 'comment' ? commentOrderId(asking.id) : await labelling(github, asking));
  const ours = await ourComments(github, await github.comments(asking.number));
  if (!ours.has(id)) await postComment(github, asking.number, id, notStarted(refused, github.url, asking.kind));
}

/** The payload does not tell one labelling from the next. The events do. */
async function labelling(github: GitHub, { number, label }: { number: number; label: string }): Promise<string> {
  const events = await github.events(number);
  return `label-${events.findLast((it) => it.event === 'labeled' && sameName(it.label?.name, label))?.id ?? 0}`;
}
