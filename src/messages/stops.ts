import { failsVerdict } from '../change/blame.js';
import { runsOf } from '../state/effort.js';
import { asKind, effortIn, roundOf, type Worked } from '../state/state.js';
import { spendOf } from '../task/budget.js';
import type { Inspection } from '../task/inspection.js';
import { isBusy } from '../task/run.js';
import { isPause, type Stop } from '../task/stop.js';
import { targetOf } from '../task/target.js';
import { fenced, inline, prose } from '../text/escape.js';
import { advice, failedSubtasks, kept, type StopText, type StopView } from './attempts.js';
import { afterWait, OUTCOME, overspend, refusalsNote, runFailure } from './failures.js';
import { bullets, money, name, paragraphs, some } from './format.js';
import { permissionText } from './permissions.js';
import { testLines } from './tests.js';

/** What happened, what was tried, what was kept, and what to type. */
export function stopComment(view: StopView<Worked>, stop: Stop): string {
  const { title, body, next } = stopText(view, stop);
  const explains = ['subtasks', 'failing', 'not-ready', 'agent'].includes(stop.kind);
  const hosts = explains && refusalsNote(view.state, stop.kind === 'not-ready' ? stop.refusedHosts : []);
  return paragraphs(`### ${title}`, body, hosts, `**Kept:** ${kept(view)}`, `**Next:** ${next}`);
}

export function inspectionStopComment(view: StopView<Worked>, stop: Stop, { head, request }: Inspection): string {
  const { title, body } = stopText(view, stop);
  const again = view.links.command(request ? 'review' : 'verify');
  if (stop.kind === 'cancelled' && stop.how === 'merged')
    return paragraphs(`### ${title}`, `The check of ${view.links.commit(head)} was not finished.`);
  return paragraphs(
    `### ${title}`,
    `There is no evidence for ${view.links.commit(head)} yet.`,
    body,
    '**Kept:** the results of the checks that have run.',
    `**Next:** ${isPause(stop) ? `nothing. The next run goes on by itself, or ${again} starts one.` : `${again} tries again.`}`,
  );
}

function stopText(view: StopView<Worked>, stop: Stop): StopText {
  const { state, links, limits } = view;
  const retry = links.command('retry');
  const revise = links.command('revise', '<what to change>');
  switch (stop.kind) {
    case 'cancelled': {
      if (stop.how === 'merged')
        return {
          title: 'Stopped: the pull request was merged',
          body: 'What I had not pushed by then is not in it.',
          next: `if the change is still wanted, ask for it on an issue with ${links.command('fix', '<what to change>')}.`,
        };
      const place = targetOf(state).kind === 'pull' ? 'pull request' : 'issue';
      const body = { command: undefined, signal: 'The run was cancelled.', closed: `The ${place} was closed.` }[
        stop.how
      ];
      return {
        title: 'Cancelled',
        body,
        next: `${stop.how === 'closed' ? `reopen the ${place}, then ` : ''}${retry} to go on.`,
      };
    }
    case 'interrupted':
      return {
        title: 'Interrupted',
        body: 'The run was told to end.',
        next: `${retry} to go on${links.github ? ' now, and not with the next sweep' : ''}.`,
      };
    case 'out-of-time':
      return {
        title: 'Paused at the time limit',
        body: `\`limits.runMinutes\` is ${limits.runMinutes}.`,
        next: links.github
          ? `nothing. A new run goes on by itself. If none starts, ${retry}.`
          : `${retry} goes on in a new run.`,
      };
    case 'waiting': {
      const next = afterWait(links, stop.until);
      if (stop.dailyDollars !== undefined) {
        const body = `This repository's tasks have spent the ${money(stop.dailyDollars)} that \`limits.dailyDollars\` allows for today.`;
        return { title: 'Paused at the daily limit', body, next };
      }
      const last = new Map(runsOf(effortIn(state)).map((run) => [run.agent, run]));
      const busy = [...last.values()].filter(({ failure }) => isBusy(failure?.kind));
      const body = paragraphs(
        bullets(busy.map(runFailure)),
        'That used no attempt. An agent in `roles.fallback` could take over at such times.',
      );
      return { title: 'Paused until the vendor is ready', body, next };
    }
    case 'keeps-stopping':
      return {
        title: 'Stopped: its runs keep ending early',
        body: 'Several runs in a row died, ran out of time or had to wait, without finishing anything, so no more start by themselves.',
        next: `read the jobs' logs, then ${retry}.`,
      };
    case 'budget': {
      const effort = effortIn(state);
      const spend = spendOf(runsOf(effort));
      const more = links.command('retry', `budget=${Math.ceil(2 * Math.max(limits.dollars, spend.billed))}`);
      return {
        title: 'Stopped at the budget',
        body: overspend(effort, limits),
        next:
          spend.tokens >= limits.tokens
            ? `raise \`limits.tokens\` in the config, then ${retry}.`
            : `${more} raises this task's limit to that many dollars, and goes on.`,
      };
    }
    case 'not-ready':
      return {
        title: 'Cannot go on yet',
        body: stop.problems
          .map((problem) => prose(problem, 6_000))
          .slice(0, 8)
          .join('\n\n'),
        next: `fix that, then ${retry}${roundOf(state)?.work ? `, or ${revise}` : ''}.`,
      };
    case 'fault':
    case 'unsaved':
      return { title: 'Stopped by an unexpected error', body: fenced(stop.detail, 3_000), next: `${retry}.` };
    default:
      return roundStopText({ ...view, state: asKind(state, 'task') }, stop);
  }
}

type RoundStop = Stop & {
  kind: 'rules' | 'agent' | 'subtasks' | 'no-changes' | 'permission' | 'failing' | 'push' | 'pull-setting' | 'pull';
};

function roundStopText(view: StopView, stop: RoundStop): StopText {
  const { state, links } = view;
  const retry = links.command('retry');
  const revise = links.command('revise', '<what to change>');
  switch (stop.kind) {
    case 'rules':
      return {
        title: "The branch's rules would refuse the work",
        body: bullets(some(stop.problems, 10, (problem) => inline(problem, 800))),
        next: `change the rules, or let the token bypass them, then ${retry}. That goes on whatever the rules say.`,
      };
    case 'agent':
      return {
        title: 'No plan',
        body: bullets(state.round.tries.slice(-5).map(runFailure)),
        next: advice(view, state.round.tries.at(-1)),
      };
    case 'subtasks':
      return failedSubtasks(view);
    case 'no-changes':
      return {
        title: 'Stopped: no changes',
        body: 'Taken together, the subtasks change nothing that can be pushed.',
        next: `${revise}.`,
      };
    case 'permission':
      return {
        title: 'Permission needed',
        body: permissionText(stop),
        next: `${links.command('approve')} grants all of this and goes on with no new agent run. Otherwise ${revise}.`,
      };
    case 'failing': {
      const { checks: all = [], tests } = state.round.work?.evidence ?? {};
      const failed = all.filter(failsVerdict);
      const checks = failed
        .slice(0, 3)
        .map(
          ({ head }) =>
            `${name(head.name)} ${OUTCOME[head.outcome]} on ${links.commit(head.commit)}.\n\n${fenced(head.output, 4_000)}`,
        );
      return {
        title: 'Stopped: the result is failing',
        body: paragraphs(
          bullets(tests ? testLines(tests) : []),
          ...checks,
          failed.length === 0 && 'A test was weakened without permission.',
          state.round.pull && `The evidence is in #${state.round.pull.number}.`,
        ),
        next: `${revise}, or add a fix to the branch and ${retry}.`,
      };
    }
    case 'push':
      return {
        title: 'The push was refused',
        body: fenced(stop.detail, 3_000),
        next: `let ${name(state.round.onto.name)} be pushed, then ${retry}. No agent runs again for finished work.`,
      };
    case 'pull-setting':
    case 'pull': {
      const setting =
        'Turn on **Allow GitHub Actions to create and approve pull requests** under Settings → Actions → General → Workflow permissions';
      const link = links.github?.compare(state.round.request?.base ?? '', state.round.onto.name) ?? '';
      return {
        title: 'The pull request could not be opened',
        body: inline(stop.detail, 1_000),
        next: `${stop.kind === 'pull' ? 'Fix that' : setting}, then ${retry}, which runs no agent. Or [open it yourself](${link}).`,
      };
    }
  }
}
