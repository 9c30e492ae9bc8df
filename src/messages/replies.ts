import { CONFIG_PATH } from '../config/parse.js';
import type { Reply } from '../task/command.js';
import type { Unreadable } from '../task/events.js';
import { RECORDS } from '../task/files.js';
import { statusOf } from '../task/state.js';
import { inline, prose } from '../text/escape.js';
import { bullets, name, names, paragraphs, some } from './format.js';
import type { Links, View } from './links.js';

/** Why a command changed nothing, and what to type instead. */
export function replyComment({ state, links }: View, reply: Reply, detail = ''): string {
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
      return `There is no open task here, so nothing was done. ${plan} starts one.`;
    case 'closed':
      return 'This issue is closed, so nothing was done. Reopen it, then give the command again.';
    case 'pull-open':
      return `#${state.pull?.number ?? 0} is open for this issue, so nothing was planned. Use ${revise} to change it, or close it and ${plan} again.`;
    case 'running':
      return `The approved plan was under way, so nothing was planned. To start over, ${cancel} and then ${plan}.`;
    case 'cancelled-since':
      return `The task was cancelled before that change was begun. If you still want it, give ${revise} again.`;
    case 'stopped':
      return `The task is ${statusOf(state)}, so nothing was approved. Use ${retry} to go on, or ${revise}.`;
    case 'no-question':
      return state.stage === 'asking'
        ? `There is no plan to approve yet. Answer the questions with ${links.command('revise', '<your answers>')}.`
        : `Nothing is waiting for approval, so nothing changed. ${links.command('status')} says where the task stands.`;
    case 'not-latest':
      return `Nothing was approved: that came before the latest plan or question was posted. Read it, then ${approve} again.`;
    case 'revise-waiting':
      return `Nothing was approved, because a change to the plan was asked for since. Read the next revision, then ${approve} again.`;
    case 'ambiguous':
      return `That reads as both an approval and a change, so nothing was run. Which did you mean? ${approve} alone runs it as it stands; ${revise} changes it first.`;
    case 'awaiting-approval':
      return `There is nothing to run yet: the task is waiting for you. Use ${state.stage === 'asking' ? '' : `${approve} or `}${revise}.`;
    case 'unknown-subtask': {
      const known = [...(state.work?.subtasks.keys() ?? [])];
      const others = known.length > 0 ? `Name one of ${names(known, 30)}.` : 'No plan has been approved.';
      return `There is no subtask ${name(detail)} to redo, so nothing was done. ${others}`;
    }
    case 'nothing-running':
      return `Nothing is running, so nothing was cancelled. ${links.command('status')} says where the task stands.`;
    case 'bad-request':
      return paragraphs(prose(detail, 6_000), `Nothing was planned or spent. When that is settled, ${plan} again.`);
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

export const notOurPull = (links: Links): string =>
  `This pull request is not one of mine, so nothing was done. Open an issue, and comment ${links.command('plan')} there.`;

export const pullClosed = (issue: number): string =>
  `This pull request is closed, so nothing was done. Give the command on #${issue}.`;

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
