import type { Figures } from '../state/figures.js';
import { KEPT, noMoney, type Money, type Sum } from '../state/money.js';
import { statusOf, type Status } from '../state/state.js';
import type { Task } from '../state/task.js';
import { targetOf } from '../task/target.js';
import { inline } from '../text/escape.js';
import { bullets, cost, count, duration, name, paragraphs, table } from './format.js';

const MOST_ROWS = 100;

const WAITS_FOR: Partial<Record<Status, string>> = {
  'awaiting-answer': 'to answer the questions',
  'awaiting-approval': 'to approve',
  blocked: 'to get it unstuck',
  cancelled: 'to go on, or close the issue',
  delivered: 'to review the pull request',
};

const percent = (part: number, whole: number): string => (whole > 0 ? `${Math.round((100 * part) / whole)}%` : '-');

export function figuresText({ tasks, agents }: Figures): string {
  const { merged = 0, closed = 0, up = 0, down = 0, sent = 0, whole = 0 } = tasks;
  const rows = Object.entries(agents).map(([agent, { subtasks = 0, done = 0, attempts = 0, tokens = 0, ms = 0 }]) => [
    name(agent),
    `${done} of ${subtasks} (${percent(done, subtasks)})`,
    String(attempts),
    tokens.toLocaleString('en-US'),
    duration(ms),
  ]);
  const wins = Object.entries(agents).flatMap(([agent, { contests = 0, wins: won = 0 }]) =>
    contests > 0 ? `${name(agent)} ${won} of ${contests}` : [],
  );
  return paragraphs(
    rows.length > 0 && table(['Agent', 'Subtasks finished', 'Attempts', 'Tokens', 'Time'], rows),
    bullets([
      `Pull requests: ${merged} merged, ${closed} closed`,
      wins.length > 0 && `Wins against rivals: ${wins.join(', ')}`,
      `Briefings: ${percent(sent, whole)} of the full context, by characters`,
      `Thumbs: ${up} up, ${down} down`,
    ]),
  );
}

const costCells = ({ runs, unpriced, estimated, dollars, billed }: Sum): string[] => [
  String(runs),
  cost({ dollars: runs > unpriced ? dollars : undefined, billed, about: estimated > 0, unpriced }),
];

/** The newest come first. */
export function moneyText({ months, agents, merged }: Money): string {
  const costs = (header: string[], rows: string[][]): string | false =>
    rows.length > 0 && table([...header, 'Agent runs', 'Cost'], rows);
  const byMonth = Object.entries(months).map(([month, sum]) => [month, ...costCells(sum)]);
  const byAgent = Object.entries(agents).map(([agent, sum]) => [name(agent), ...costCells(sum)]);
  const byPull = merged.map((each) => [
    `#${each.pull}`,
    name(each.task),
    each.at.slice(0, 10),
    ...costCells(each.cost),
  ]);
  return paragraphs(
    costs(['Month'], byMonth.reverse()),
    costs(['Agent'], byAgent),
    costs(['Pull request', 'Task', 'Merged'], byPull.reverse()),
  );
}

function moneySection({ tasks: { merged = 0, closed = 0 }, money = noMoney() }: Figures): string {
  const older = merged + closed - money.ended;
  const leftOut = [
    'questions',
    "finished work on other people's pull requests",
    'tasks that were given up with no pull request',
    ...(older > 0 ? [`${count(older, 'pull request')} that ended before costs were kept`] : []),
  ];
  return paragraphs(
    '## Dollars',
    moneyText(money) || 'None yet.',
    `<sub>Open tasks, and those whose pull request was merged or closed, with at most ${KEPT.months} months and ${KEPT.merged} merges listed. Left out: ${leftOut.join('; ')}.</sub>`,
  );
}

/** Who is to do what. Undefined if it waits for no person. */
export function waitsFor(task: Task): string | undefined {
  const { work, stage, request } = task.round;
  const what = work?.accepted && stage === 'delivered' ? 'to merge' : WAITS_FOR[statusOf(task)];
  return what && `${request?.auto === undefined ? name(request?.actor ?? '') : 'a maintainer'}, ${what}`;
}

/** It holds no time, so it changes only when there is news. */
export function dashboardBody(open: readonly Task[], figures: Figures): string {
  const rows = open.flatMap((state) => {
    const target = targetOf(state);
    if (target.kind === 'local') return [];
    const links = `#${target.number}${state.round.pull ? `, #${state.round.pull.number}` : ''}`;
    return [[links, inline(state.round.request?.title ?? '', 80), statusOf(state), waitsFor(state) ?? 'a runner']];
  });
  return paragraphs(
    '## Open tasks',
    rows.length > 0 ? table(['Task', 'Request', 'Status', 'Waits for'], rows.slice(0, MOST_ROWS)) : 'None.',
    '## From the records',
    figuresText(figures),
    moneySection(figures),
    '<sub>This issue is edited in place by the sweep.</sub>',
  );
}
