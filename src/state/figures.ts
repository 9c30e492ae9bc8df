import * as z from 'zod';
import { tokensOf } from '../task/usage.js';
import { progressIn } from '../task/work.js';
import { addMoney, latestOf, Money, moneyOfRound, noMoney } from './money.js';
import { roundOf, spentIn, type Worked } from './state.js';

const Tally = z.record(z.string(), z.number());

/** Sums over tasks, so that an ended task is read once and never again. */
export const Figures = z.object({
  /** `merged`, `closed`, `up`, `down`, and the characters `sent` in briefings of the `whole` that was on offer. */
  tasks: Tally,
  /** By agent: `tokens` and `ms` in all roles, and the `subtasks` that it tried, those `done`, and its `attempts`; its `contests` with rivals, and its `wins`. */
  agents: z.record(z.string(), Tally),
  /** `subtasks`, `done` and `attempts` again, by "<agent> <kind of subtask>". */
  kinds: z.record(z.string(), Tally),
  money: Money.optional(),
});
export type Figures = z.infer<typeof Figures>;

export const noFigures = (): Figures => ({ tasks: {}, agents: {}, kinds: {} });

function add(tally: Record<string, number> | undefined, more: Record<string, number>): Record<string, number> {
  return {
    ...tally,
    ...Object.fromEntries(Object.entries(more).map(([name, value]) => [name, (tally?.[name] ?? 0) + value])),
  };
}

/** Adds a task's current round to `figures`. */
export function addTask(figures: Figures, state: Worked): Figures {
  const { agents, kinds } = figures;
  const { ending, work } = roundOf(state) ?? {};
  figures.tasks = add(figures.tasks, { ...(ending && { [ending.how]: 1, ...ending.thumbs }) });
  figures.money = latestOf(addMoney(figures.money ?? noMoney(), moneyOfRound(state)));
  for (const { agent, usage, ms, briefing } of spentIn(state)) {
    agents[agent] = add(agents[agent], { tokens: tokensOf(usage), ms });
    figures.tasks = add(figures.tasks, { sent: briefing.characters, whole: briefing.whole ?? briefing.characters });
  }
  for (const { subtask, attempts, done, contest } of progressIn(work)) {
    for (const { agent, rival } of contest?.standings ?? [])
      agents[agent] = add(agents[agent], { contests: 1, wins: Number(rival === (contest?.taken ?? contest?.winner)) });
    // An outage, a refused key or a person's stop says nothing about an agent's work.
    const judged = attempts.filter(
      ({ run }) => !run.failure || ['timeout', 'context', 'malformed', 'crash'].includes(run.failure.kind),
    );
    for (const agent of new Set(judged.map(({ run }) => run.agent))) {
      const finished = done?.attempt.run.agent === agent;
      const tally = {
        subtasks: 1,
        done: finished ? 1 : 0,
        attempts: judged.filter(({ run }) => run.agent === agent).length,
      };
      const kind = `${agent} ${/^[a-z]{1,12}$/.exec(subtask.kind?.toLowerCase() ?? '')?.[0] ?? 'other'}`;
      agents[agent] = add(agents[agent], tally);
      kinds[kind] = add(kinds[kind], tally);
    }
  }
  return figures;
}

/** Takes out what `addTask` has added. */
export function subtract(figures: Figures, part: Figures): void {
  const less = (tally: Record<string, number> | undefined, share: Record<string, number>): Record<string, number> =>
    add(tally, Object.fromEntries(Object.entries(share).map(([name, value]) => [name, -value])));
  figures.tasks = less(figures.tasks, part.tasks);
  if (figures.money && part.money) figures.money = addMoney(figures.money, part.money, -1);
  for (const group of ['agents', 'kinds'] as const)
    for (const [name, share] of Object.entries(part[group])) figures[group][name] = less(figures[group][name], share);
}

/** Fewer subtasks than this say too little about an agent. */
const ENOUGH = 5;

/** What a planner is told of the agents that it may choose. */
export const trackRecord = (figures: Figures, agents: readonly string[]): string[] => [
  ...byKind(figures, agents),
  ...agents.flatMap((agent) => {
    const { contests = 0, wins = 0 } = figures.agents[agent] ?? {};
    return contests > 0 ? `${agent}, against rivals: won ${wins} of ${contests}` : [];
  }),
];

const byKind = ({ kinds }: Figures, agents: readonly string[]): string[] =>
  Object.entries(kinds).flatMap(([key, { subtasks = 0, done = 0, attempts = 0 }]) => {
    const [agent = '', kind = ''] = key.split(' ');
    if (subtasks < ENOUGH || !agents.includes(agent)) return [];
    return [
      `${agent}, on subtasks of kind ${kind}: finished ${done} of ${subtasks}, in ${(attempts / subtasks).toFixed(1)} attempts each`,
    ];
  });
