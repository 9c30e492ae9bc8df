import { helpText } from '../../commands/help.js';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { SHARED_NAMES } from '../../commands/table.js';
import { CONFIG_PATH, configOrDefaults } from '../../config/parse.js';
import { replyId } from '../../conversation/conversation.js';
import { branchAtRest } from '../../decide/round.js';
import {
  askInConversation,
  badConfig,
  notAllowed,
  planOnPull,
  pullClosed,
  reviseHeard,
  sayWhatToChange,
  unreadableRecord,
} from '../../messages/replies.js';
import { statusComment } from '../../messages/status.js';
import { asTask, type Loaded } from '../../state/replay.js';
import { statusOf } from '../../state/state.js';
import { isQuestion, type Command } from '../../task/command.js';
import { BRANCH_FOLDER, choreKey, issueKey, pullKey, questionKey, taskOfPull } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import { hashOf } from '../../text/hash.js';
import type { GitHub } from '../api/api.js';
import { editComment, findRefusal, ourComments, postComment, refusalId } from '../api/comments.js';
import type { WebhookEvent } from '../api/payload.js';
import { sameName, type PullRequest, type User } from '../api/shapes.js';
import { pullsOnto } from '../pulls/overlaps.js';
import { commandIn, firstShortForms, mentionOfUs, shortFormsIn } from './hearing.js';
import { githubLinks } from './links.js';
import { commentOrderId, reviewPosts, type Post } from './orders.js';
import { react } from './reactions.js';
import { STATE_LABEL } from './task.js';

export interface Listener {
  github: GitHub;
  load(key: string): Promise<Loaded>;
  /** The tasks whose pull request may now conflict with its base. Absent in the sweep, which looks for those anyway. */
  conflicting?(): Promise<string[]>;
  warn: (line: string) => void;
}

/** A label, or a text that may be a command. `id` names its order, and `comment` is 0 unless it is a plain comment. */
type Heard = { number: number; onPull: boolean; user?: User; comment: number } & (
  { label: string } | { id: string; body: string }
);

const taskOf = (github: GitHub, pull: Pick<PullRequest, 'number' | 'head'>): ReturnType<typeof taskOfPull> =>
  taskOfPull({ number: pull.number, branch: pull.head.ref, fork: github.isFork(pull) });

/** A person can open a pull request from a branch of ours that its task has finished with. That one is theirs. */
async function taskThatReads(listener: Listener, pull: PullRequest): Promise<{ key: string; isOurs: boolean }> {
  const named = taskOf(listener.github, pull);
  const loaded = named.isOurs && pull.user?.type !== 'Bot' ? asTask(await listener.load(named.key)) : undefined;
  if (!loaded?.ok) return named;
  const { state } = loaded;
  const isRead = state.round.pull
    ? state.round.pull.number === pull.number
    : state.round.stage !== 'ended' &&
      state.round.work?.pushed !== undefined &&
      state.round.onto.name === pull.head.ref;
  return isRead ? named : { key: pullKey(pull.number), isOurs: false };
}

/** Authorises an event, answers what needs no runner, and names the tasks that have work. */
export async function listen(listener: Listener, event: WebhookEvent): Promise<string[]> {
  const { github } = listener;
  switch (event.kind) {
    case 'issue-closed':
      return event.labels.some((label) => label.startsWith(STATE_LABEL)) ? [issueKey(event.number)] : [];
    case 'pull-closed': {
      const { key, isOurs } = taskOf(github, event);
      return [...(isOurs ? [key] : []), ...(event.mergedInto ? await afterMove(listener, event.mergedInto) : [])];
    }
    case 'pushed':
      return event.branch.startsWith(`${BRANCH_FOLDER}/`) ? [] : afterMove(listener, event.branch);
    case 'ci-failed': {
      const { key, isOurs } = taskOf(github, { number: 0, head: event.head });
      return isOurs ? [key] : github.isFork(event) ? [] : choresWatching(github, event.head.ref);
    }
    case 'retargeted': {
      const { key } = await taskThatReads(listener, await github.pull(event.number));
      const loaded = asTask(await listener.load(key));
      // A run that is under way may be about to give a result for the old base.
      return loaded.ok && (loaded.state.inspections.statuses.has(event.number) || loaded.state.lock) ? [key] : [];
    }
    case 'review': {
      // Bots are not answered at all, or two of them could talk for ever.
      if (event.user?.type === 'Bot') return [];
      const { key, isOurs } = taskOf(github, event);
      const keys = isOurs && event.decides && (await github.isWriter(event.user)) ? [key] : [];
      const reviews = (await github.reviews(event.number)).filter(({ id }) => id === event.id);
      for (const post of await reviewPosts(github, event.number, reviews))
        keys.push(...(await listenInReview(listener, event.number, post)));
      return [...new Set(keys)];
    }
    case 'comment':
      return respond(listener, { ...event, id: commentOrderId(event.id), comment: event.id });
    case 'label':
      return respond(listener, { ...event, comment: 0 });
  }
}

/** A failure here must not keep the merged task from its end, and the sweep looks again. */
async function afterMove(listener: Listener, base: string): Promise<string[]> {
  const { github, warn } = listener;
  try {
    const isAnyOurs = (await pullsOnto(github, base)).some((pull) => taskOf(github, pull).isOurs);
    return (isAnyOurs && (await listener.conflicting?.())) || [];
  } catch (error) {
    warn(`Could not look for conflicts: ${messageOf(error)}`);
    return [];
  }
}

/** The recipes that failed CI on this branch may give work. Their job asks again whether they are due. */
async function choresWatching(github: GitHub, branch: string): Promise<string[]> {
  const { base = await github.defaultBranch(), maintenance } = configOrDefaults(await github.file(CONFIG_PATH)).config;
  const recipe = branch === base ? 'red-main' : /^(dependabot|renovate)\//.test(branch) && 'dependencies';
  return maintenance.flatMap(({ id, use }) => (use === recipe ? choreKey(id) : []));
}

export const listenInReview = (listener: Listener, pull: number, { id, body, user }: Post): Promise<string[]> =>
  respond(listener, { number: pull, onPull: true, id, body, user, comment: 0 });

async function respond(listener: Listener, heard: Heard): Promise<string[]> {
  const { github } = listener;
  const { user, number, onPull, comment } = heard;
  const mention = 'body' in heard ? mentionOfUs(github, heard.body) : undefined;
  const word = 'body' in heard ? (mention ? 'ask' : parseCommand(openingOf(heard.body))?.word) : 'plan';
  if (!user || user.type === 'Bot' || word === undefined || ('label' in heard && heard.label.startsWith(STATE_LABEL)))
    return [];

  const [text, isWriter] = await Promise.all([github.file(CONFIG_PATH), github.isWriter(user)]);
  const { config, problems } = configOrDefaults(text);
  const namesShared = onPull || word === 'help' || SHARED_NAMES.includes(word);
  const short = namesShared ? await shortFormsIn(github, config) : firstShortForms(config);
  let command: Command | undefined = { name: 'plan', text: '', arguments: {} };
  if ('body' in heard) command = mention ?? commandIn(isWriter ? heard.body : openingOf(heard.body), short);
  // A broken config cannot say which label is ours, but it may mention this one.
  else if (!sameName(heard.label, config.label) && !(problems.length > 0 && text?.includes(heard.label))) return [];
  if (!command) return [];

  const ours = async (): ReturnType<typeof ourComments> => ourComments(github, await github.comments(number));
  const reply = async (body: string): Promise<string[]> => {
    const id = replyId('id' in heard ? heard.id : `label-${hashOf(body + (text ?? '')).slice(0, 8)}`);
    if (!(await ours()).has(id)) await postComment(github, number, id, body);
    return [];
  };
  const acknowledge = (): Promise<void> =>
    react(github, heard).catch((error: unknown) => {
      listener.warn(`Could not react: ${messageOf(error)}`);
    });
  if (!isWriter) {
    const earlier = findRefusal(await ours(), user.login);
    const id = refusalId(user.login, Math.max(comment, earlier?.through ?? 0));
    const edited = earlier && (await editComment(github, earlier.comment, id, notAllowed(user.login)));
    if (!edited) await postComment(github, number, id, notAllowed(user.login));
    return [];
  }

  const links = githubLinks({ url: github.url, issue: number, short });
  if (command.name === 'help') return reply(helpText(short));
  if (command.name === 'invalid') return reply(command.problem);
  if (command.name === 'revise' && !command.text && !command.tests && !onPull) return reply(sayWhatToChange(links));
  if (problems.length > 0 && command.name !== 'cancel' && command.name !== 'status')
    return reply(badConfig(problems, links));
  if (command.name === 'magi' && !comment) return reply(askInConversation(links));
  if (isQuestion(command) && 'id' in heard) return acknowledge().then(() => [questionKey(number, heard.id)]);
  const pull = onPull ? await github.pull(number) : undefined;
  const { key, isOurs } = pull ? await taskThatReads(listener, pull) : { key: issueKey(number), isOurs: false };
  if (pull?.state === 'closed') return reply(pullClosed(isOurs ? key : undefined));
  if (pull && command.name === 'plan') return reply(planOnPull(links));
  if (command.name === 'status') {
    const loaded = asTask(await listener.load(key));
    if (!loaded.ok) return reply(unreadableRecord(loaded));
    const { state } = loaded;
    const branch = state.lock ? undefined : branchAtRest(state);
    const tip = branch && (await github.tipOf(branch));
    const moved = tip !== undefined && tip !== state.round.work?.pushed;
    const intoRecord = githubLinks({ url: github.url, issue: number, short, record: loaded.head });
    await reply(statusComment({ state, links: intoRecord, savedRuns: loaded.head ? state.runs.length : 0 }, { moved }));
    // Only a work job can tell whether the run that holds the task is still alive, and what is on the branch.
    return (state.lock ?? moved) ? [key] : [];
  }

  await acknowledge();
  const busy = command.name === 'revise' && 'id' in heard && asTask(await listener.load(key));
  // The job that would answer has to wait for the one that is at work.
  if (busy && busy.ok && busy.state.lock && statusOf(busy.state) === 'running' && !busy.state.handled.has(heard.id)) {
    const { work, pull: own } = busy.state.round;
    const id = `heard-${heard.id}`;
    const rejectsPlan = work?.origin.is === 'plan' && !own && !('tests' in command && command.tests);
    if (!(await ours()).has(id)) await postComment(github, number, id, reviseHeard(rejectsPlan));
  }
  return [key];
}
