// The answer of last resort. It needs no git, no disk and no record, since any of those may be what failed.
import { CONFIG_PATH, configOrDefaults } from '../../config/parse.js';
import { replyId } from '../../conversation/conversation.js';
import { couldNotRun } from '../../messages/replies.js';
import { isQuestion } from '../../task/command.js';
import { compareMoments, type Order } from '../../task/inbox.js';
import { branchName, questionKey, readKey } from '../../task/target.js';
import type { GitHub } from '../api/api.js';
import { ourComments, postComment } from '../api/comments.js';
import { commandIn, firstShortForms, shortFormsIn } from './hearing.js';
import { githubLinks } from './links.js';
import { commentOrders, commentPost, failureId, labelOrders, reviewOrders } from './orders.js';

type Asked = Pick<Order, 'id' | 'moment' | 'command' | 'authorised'>;

/** Where a task's commands are given. */
interface Places {
  issue?: number;
  pull?: number;
}

async function placesOf(github: GitHub, key: string): Promise<Places> {
  const meaning = readKey(key);
  if (meaning?.kind === 'counsel')
    return 'pull' in meaning ? { pull: meaning.pull } : { issue: await github.issueOf(meaning.comment) };
  if (meaning?.kind === 'pull') return { pull: meaning.number };
  if (meaning?.kind !== 'issue') return {};
  const pull = await github.pullFrom(branchName(key), 'open').catch(() => undefined);
  return { issue: meaning.number, pull: pull?.number };
}

/** Answers the latest command of a writer, once. `heardOn` is where the run's own event took place. */
export async function answerFailure(
  github: GitHub,
  { key, heardOn }: { key?: string; heardOn?: { number: number; onPull: boolean; comment?: number } },
  { detail, log }: { detail: string; log?: string },
): Promise<void> {
  const meaning = key === undefined ? undefined : readKey(key);
  const { config } = configOrDefaults(await github.file(CONFIG_PATH).catch(() => undefined));
  const short = await shortFormsIn(github, config).catch(() => firstShortForms(config));
  const { issue, pull }: Places = key === undefined ? {} : await placesOf(github, key);

  const found: { order: Asked; number: number; isAnswered: boolean }[] = [];
  for (const number of new Set([issue, pull, heardOn?.number].filter((each) => each !== undefined))) {
    const comments = await github.comments(number).catch(async (error: unknown) => {
      // The very thread may be what cannot be read. Its writer has just spoken, and gets the answer all the same.
      if (number === heardOn?.number)
        await postComment(github, number, 'failed', couldNotRun('give the command again', detail, log));
      throw error;
    });
    const ours = await ourComments(github, comments);
    const lookup = { github, config, short, handled: new Set<string>(), ours };
    const others =
      number === pull || (number === heardOn?.number && heardOn.onPull)
        ? reviewOrders(lookup, number, meaning?.kind !== 'pull')
        : github.events(number).then((events) => labelOrders(lookup, events));
    // `/status`, `/help` and a mistyped command are no orders, so only the event tells of them.
    const heard = comments.flatMap((comment): Asked[] => {
      const command = comment.id === heardOn?.comment && commandIn(comment.body, short);
      const isOrder = !command || !['status', 'help', 'invalid'].includes(command.name);
      return isOrder ? [] : [{ ...commentPost(github, comment), command, authorised: true }];
    });
    for (const order of [...heard, ...(await commentOrders(lookup, comments)), ...(await others.catch(() => []))])
      found.push({ order, number, isAnswered: ours.has(failureId(order.id)) || ours.has(replyId(order.id)) });
  }
  const isThisTask = ({ id, command }: Asked, number: number): boolean =>
    meaning?.kind === 'counsel' ? key === questionKey(number, id) : !meaning || !isQuestion(command);
  const last = found
    .filter(({ order, number }) => order.authorised && isThisTask(order, number))
    .sort((a, b) => compareMoments(a.order.moment, b.order.moment))
    .at(-1);
  if (!last || last.isAnswered) return;
  const links = githubLinks({ url: github.url, issue: last.number, short });
  const { command } = last.order;
  const { name } = command;
  // Any other command still waits in the conversation, or has begun, and the next run carries it out.
  const again = (['verify', 'review', 'cancel', 'status', 'help'] as const).find((each) => each === name) ?? 'retry';
  const next = isQuestion(command)
    ? links.command(command.name, '<question>')
    : links.command(name === 'invalid' ? 'help' : again);
  await postComment(github, last.number, failureId(last.order.id), couldNotRun(next, detail, log));
}
