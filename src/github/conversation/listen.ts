import { helpText } from '../../commands/help.js';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { CONFIG_PATH, configOrDefaults } from '../../config/parse.js';
import { replyId } from '../../conversation/conversation.js';
import { badConfig, notAllowed, notOurPull, planOnPull, pullClosed, unreadableRecord } from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import type { Command } from '../../task/command.js';
import { movedWork } from '../../task/decide.js';
import type { Loaded } from '../../task/replay.js';
import { counselKey, issueKey, targetOf, targetOfPull, type Target } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import { hashOf } from '../../text/hash.js';
import type { GitHub } from '../api/api.js';
import { editComment, findRefusal, ourComments, postComment, refusalId } from '../api/comments.js';
import type { WebhookEvent } from '../api/payload.js';
import { sameName, type PullRequest } from '../api/shapes.js';
import { STATE_LABEL } from './issue.js';
import { githubLinks } from './links.js';
import { commandIn, commentOrderId } from './orders.js';

export interface Listener {
  github: GitHub;
  load(key: string): Promise<Loaded>;
  warn(line: string): void;
}

const targetOfHead = ({ site }: GitHub, { number, head }: Pick<PullRequest, 'number' | 'head'>): Target =>
  targetOfPull(number, head.ref, !sameName(head.repo?.full_name, `${site.owner}/${site.repo}`));

/** Authorises an event, answers what needs no runner, and names the tasks that have work. */
export async function listen(listener: Listener, event: WebhookEvent): Promise<string[]> {
  const { github } = listener;
  if (event.kind === 'pull-closed' || event.kind === 'review') {
    const target = targetOfHead(github, event);
    if (target.kind !== 'issue') return [];
    return event.kind === 'pull-closed' || (await github.isWriter(event.user)) ? [issueKey(target.number)] : [];
  }
  if (event.kind === 'issue-closed')
    return event.labels.some((label) => label.startsWith(STATE_LABEL)) ? [issueKey(event.number)] : [];
  const { user, number, onPull } = event;
  // Bots are not answered at all, or two of them could talk for ever.
  if (!user || user.type === 'Bot') return [];
  if (event.kind === 'comment' ? !parseCommand(openingOf(event.body)) : event.label.startsWith(STATE_LABEL)) return [];

  const [text, isWriter] = await Promise.all([github.file(CONFIG_PATH), github.isWriter(user)]);
  const { config, problems } = configOrDefaults(text);
  let command: Command | undefined = { name: 'plan', text: '', arguments: {} };
  if (event.kind === 'comment') command = commandIn(isWriter ? event.body : openingOf(event.body), config);
  // A broken config cannot say which label is ours, but it may mention this one.
  else if (!sameName(event.label, config.label) && !(problems.length > 0 && text?.includes(event.label))) return [];
  if (!command) return [];

  const commentId = event.kind === 'comment' ? event.id : 0;
  const ours = async (): ReturnType<typeof ourComments> => ourComments(github, await github.comments(number));
  const reply = async (body: string): Promise<string[]> => {
    const id = commentId
      ? replyId(commentOrderId(commentId))
      : replyId(`label-${hashOf(body + (text ?? '')).slice(0, 8)}`);
    if (!(await ours()).has(id)) await postComment(github, number, id, body);
    return [];
  };
  if (!isWriter) {
    const earlier = findRefusal(await ours(), user.login);
    const id = refusalId(user.login, Math.max(commentId, earlier?.through ?? 0));
    const edited = earlier && (await editComment(github, earlier.comment, id, notAllowed(user.login)));
    if (!edited) await postComment(github, number, id, notAllowed(user.login));
    return [];
  }

  const links = githubLinks({ url: github.url, issue: number, bare: config.bareCommands });
  if (command.name === 'help') return reply(helpText(config.bareCommands));
  if (command.name === 'invalid') return reply(command.problem);
  if (problems.length > 0 && command.name !== 'cancel' && command.name !== 'status')
    return reply(badConfig(problems, links));
  if (command.name === 'magi') return react(listener, number, commentId).then(() => [counselKey(commentId)]);
  const pull = onPull ? await github.pull(number) : undefined;
  const target = pull ? targetOfHead(github, pull) : targetOf({ key: issueKey(number), round: 1 });
  if (target.kind !== 'issue') return reply(notOurPull(links));
  const key = issueKey(target.number);
  if (pull?.state === 'closed') return reply(pullClosed(target.number));
  if (pull && command.name === 'plan') return reply(planOnPull(links));
  if (command.name === 'status') {
    const loaded = await listener.load(key);
    if (!loaded.ok) return reply(unreadableRecord(loaded));
    const { state } = loaded;
    const ours = state.lock ? undefined : (pull ?? (state.pull && (await github.pull(state.pull.number))));
    const moved = ours?.state === 'open' && movedWork(state, { pull: 'open', pullHead: ours.head.sha }) !== undefined;
    await reply(statusComment({ state, links }, { moved }));
    // Only a work job can tell whether the run that holds the task is still alive, and what is on the branch.
    return (state.lock ?? moved) ? [key] : [];
  }

  await react(listener, number, commentId);
  return [key];
}

async function react(listener: Listener, number: number, commentId: number): Promise<void> {
  const { github } = listener;
  const { reactions } = github.client.rest;
  const eyes = { ...github.where, content: 'eyes' as const };
  await (
    commentId
      ? reactions.createForIssueComment({ ...eyes, comment_id: commentId })
      : reactions.createForIssue({ ...eyes, issue_number: number })
  ).catch((error: unknown) => {
    listener.warn(`Could not react: ${messageOf(error)}`);
  });
}
