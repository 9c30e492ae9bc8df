import { SHORTEST_COMMIT_NAME } from '../change/permissions.js';
import { CONFIG_PATH } from '../config/parse.js';
import { roundOf, statusOf, type Worked } from '../state/state.js';
import type { EventOf, Unreadable } from '../task/events.js';
import { RECORDS } from '../task/files.js';
import { readKey, targetOf } from '../task/target.js';
import { inline, prose } from '../text/escape.js';
import { bullets, name, names, paragraphs, some } from './format.js';
import type { Links, View } from './links.js';

/** Why a command changed nothing, and what to type instead. */
export function replyComment(
  { state, links }: View<Worked>,
  {
    reply,
    detail = '',
    again,
    actor = '',
  }: Pick<EventOf<'replied'>, 'reply' | 'detail' | 'again'> & { actor?: string },
): string {
  const round = roundOf(state);
  const isOnPull = targetOf(state).kind === 'pull';
  const [plan, approve, retry, cancel] = [
    links.command('plan'),
    links.command('approve'),
    links.command('retry'),
    links.command('cancel'),
  ];
  const revise = links.command('revise', '<what to change>');
  switch (reply) {
    case 'edited':
      return 'An edited comment is never a command, so nothing was done. Post the command again as a new comment.';
    case 'no-task':
      return `There is no open task here, so nothing was done. ${isOnPull ? whatPullsTake(links) : `${plan} starts one.`}`;
    case 'closed':
      return `This ${isOnPull ? 'pull request' : 'issue'} is closed, so nothing was done. Reopen it, then give the command again.`;
    case 'pull-open':
      return `#${round?.pull?.number ?? 0} is open for this issue, so nothing was planned. Use ${revise} to change it, or close it and ${plan} again.`;
    case 'running':
      return `The approved plan was under way, so nothing was planned. To start over, ${cancel} and then ${plan}.`;
    case 'cancelled-since':
      return `The task was cancelled before that change was begun. If you still want it, give ${revise} again.`;
    case 'stopped':
      return `The task is ${statusOf(state)}, so nothing was approved. Use ${retry} to go on, or ${revise}.`;
    case 'no-question':
      return round?.stage === 'asking'
        ? `There is no plan to approve yet. Answer the questions with ${links.command('revise', '<your answers>')}.`
        : `Nothing is waiting for approval, so nothing changed. ${links.command('status')} says where the task stands.`;
    case 'not-latest':
      return `Nothing was approved: that came before the latest plan or question was posted. Read it, then ${approve} again.`;
    case 'revise-waiting':
      return `Nothing was approved, because a change to the plan was asked for since. Read the next revision, then ${approve} again.`;
    case 'ambiguous':
      return `That reads as both an approval and a change, so nothing was run. Which did you mean? ${approve} alone runs it as it stands; ${revise} changes it first.`;
    case 'awaiting-approval':
      return `There is nothing to run yet: the task is waiting for you. Use ${round?.stage === 'asking' ? '' : `${approve} or `}${revise}.`;
    case 'unknown-subtask': {
      const known = [...(round?.work?.subtasks.keys() ?? [])];
      const others = known.length > 0 ? `Name one of ${names(known, 30)}.` : 'No plan has been approved.';
      return `There is no subtask ${name(detail)} to redo, so nothing was done. ${others}`;
    }
    case 'nothing-running':
      return `Nothing is running, so nothing was cancelled. ${links.command('status')} says where the task stands.`;
    case 'bad-request':
      return paragraphs(
        prose(detail, 6_000),
        `Nothing was ${again ? 'done' : 'planned'} or spent. When that is settled, ${links.command(again ?? 'plan')} again.`,
      );
    case 'no-rival':
      return `${name(detail)} has no rival of that number whose diff passed, so nothing was done. The pull request's table has the numbers.`;
    case 'no-tester':
      return 'There are no tests of a tester to hand over here, so nothing was done. Give the command again without `tests=`.';
    case 'plan-edited':
      return round?.pull
        ? `The plan's comment was edited, which changes nothing now that there is a pull request. Use ${revise}.`
        : `The plan's comment was edited, and not by anyone known to have write access. That changes nothing: read ${links.recordFile('plan.md', 'the plan as it was made')}, then ${approve} or ${revise}.`;
    case 'remarked-late':
      return `No agent was given what ${name(actor)} has written on the issue since the work began. ${revise} hands it over.`;
    case 'no-pull':
      return 'There is no pull request here, so nothing was checked. Give the command on one.';
    case 'plan-under-way':
      return `An approved plan has begun here, so nothing was fixed. Let it finish, or change it with ${revise}. If it has stopped, ${retry} goes on.`;
    case 'nothing-to-fix':
      return `I found no unresolved thread, no conflict and no failed CI, so nothing was done. Say what to change: ${links.command('fix', '<what to change>')}.`;
    case 'other-head':
      return `Nothing was accepted, because that does not name the head as it is now, by at least ${SHORTEST_COMMIT_NAME} characters. Look at ${links.commit(detail)}, then ${links.command('approve', detail)}.`;
  }
}

export const notAllowed = (login: string): string =>
  `${name(login)} has no write access to this repository, so nothing was started. Only people with write access can give commands; a maintainer can give it for you.`;

export const configProblemsText = (problems: readonly string[]): string =>
  paragraphs(`\`${CONFIG_PATH}\` cannot be used:`, bullets(some(problems, 20, (problem) => inline(problem, 500))));

export const badConfig = (problems: readonly string[], links: Links): string =>
  paragraphs(
    configProblemsText(problems),
    `Nothing was done. Fix it on the default branch, then give the command again, or ${links.command('plan')}.`,
  );

export const whatPullsTake = (links: Links): string =>
  `${links.command('verify')} gives the evidence, ${links.command('review')} adds a review, and ${links.command('fix', '<what to change>')} adds a commit.`;

export const reviseHeard = (rejectsPlan: boolean): string =>
  rejectsPlan
    ? 'Heard. Nothing more starts from this plan. What is running will finish and is kept, and then a new plan follows.'
    : 'Heard. I will take that up as soon as the work under way is done.';

export const sayWhatToChange = (links: Links): string => `Say what to change: ${links.command('revise', '<text>')}.`;

export const askInConversation = (links: Links): string =>
  `Advice is not given in reviews, so nothing was done. Post ${links.command('magi', '<question>')} as a plain comment.`;

/** `key` is the task that opened it, if it is one of ours. */
export function pullClosed(key: string | undefined): string {
  const task = readKey(key ?? '');
  const next =
    task && 'number' in task ? `Give the command on #${task.number}.` : 'Reopen it, then give the command again.';
  return `This pull request is closed, so nothing was done. ${next}`;
}

export const FORK_HAS_MOVED =
  'The fork has been pushed to since I opened a pull request with a fix for it. Give the command there, or close that pull request.';

export const branchGone = (branch: string): string =>
  `The branch ${name(branch)} is gone. It is not mine, so I will not make it again.`;

export const planOnPull = (links: Links): string =>
  `Plans are made on issues, so nothing was done. To change this pull request, use ${links.command('revise', '<what to change>')}.`;

export const unreadableRecord = ({ key, entry, problem, newer }: Unreadable & { key: string }): string =>
  `The record \`${RECORDS}${key}\` was left untouched: entry ${entry} of \`events.jsonl\` cannot be read, because ${inline(problem, 500)}. ${
    newer ? 'Use a newer release of AI Al-Gaib.' : 'Repair that line, or delete the ref to start afresh.'
  }`;

export const baseRewritten = (base: string, branch: string): string =>
  `The history of ${name(base)} was rewritten, and ${name(branch)} still holds the old one. It also holds commits that are not mine, so I will not rebuild it. Rebase it onto ${name(base)}.`;

export const couldNotRun = (command: string, detail: string, log: string | undefined): string =>
  paragraphs(
    `The run failed: ${inline(detail, 1_000)}`,
    'What was recorded is kept.',
    `**Next:** ${log ? `read [the run's log](${log}), then ` : ''}${command}.`,
  );
