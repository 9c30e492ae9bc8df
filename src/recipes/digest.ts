// The week in one rolling issue: what was merged and on what evidence, what waits for whom, and what was spent.
import * as z from 'zod';
import { waitsFor } from '../messages/dashboard.js';
import { headline } from '../messages/evidence.js';
import { bullets, count, money, paragraphs, some } from '../messages/format.js';
import { currentEvidence } from '../state/standing.js';
import { isOpen, type State } from '../state/state.js';
import type { Task } from '../state/task.js';
import { dayOf } from '../task/budget.js';
import { targetOf } from '../task/target.js';
import { inline } from '../text/escape.js';
import type { Recipe } from './recipe.js';

const DAYS = 7;
const MOST_LINES = 40;

function nameOf(task: Task): string {
  const { pull, request } = task.round;
  const target = targetOf(task);
  const number = pull?.number ?? (target.kind === 'local' ? undefined : target.number);
  return `${number ? `#${number}` : inline(task.key, 60)} ${inline(request?.title ?? '', 80)}`;
}

/** Empty if there is nothing to say of the days from `since` on. */
function weekIn(states: readonly State[], since: string): string {
  const tasks = states.filter((state) => state.kind === 'task');
  const merged = tasks.filter(({ round: { ending } }) => ending?.how === 'merged' && dayOf(ending.at) >= since);
  const waiting = tasks.filter((task) => isOpen(task) && waitsFor(task));
  const dollars = states
    .flatMap(({ billed }) => [...billed])
    .reduce((sum, [day, spent]) => sum + (day >= since ? spent : 0), 0);
  const hasUnpriced = states.some(
    ({ updated, runs }) => dayOf(updated) >= since && runs.some(({ usage }) => usage.dollars === undefined),
  );
  const onWhat = (task: Task): string => {
    const evidence = currentEvidence(task);
    return `${nameOf(task)}: ${evidence ? inline(headline(evidence), 200) : 'with no evidence for its last commit'}`;
  };
  const section = (title: string, lines: string[]): string | false =>
    lines.length > 0 && paragraphs(`### ${title}`, bullets(lines));
  const spent = [
    dollars > 0 && `${money(dollars)} in billed calls`,
    hasUnpriced && 'an unknown amount for agents with no price',
  ];
  return paragraphs(
    section(`Merged: ${count(merged.length, 'pull request')} of mine`, some(merged, MOST_LINES, onWhat)),
    section(
      'Waiting',
      some(waiting, MOST_LINES, (task) => `${nameOf(task)}: for ${waitsFor(task) ?? ''}`),
    ),
    spent.some(Boolean) && `**Spent:** ${spent.filter(Boolean).join(', and ')}.`,
  );
}

export const digest: Recipe<null> = {
  Data: z.null(),
  async look({ outside, isOld, lastLook }) {
    const aWeekAgo = new Date(Date.now() - DAYS * 86_400_000).toISOString();
    const since = dayOf(lastLook && lastLook < aWeekAgo ? lastLook : aWeekAgo);
    const week = weekIn(await outside.records(), since);
    if (!week && !isOld('week')) return {};
    const body = week
      ? paragraphs(`Since ${since}:`, week)
      : `Nothing was merged or spent since ${since}, and nothing waits.`;
    return { found: [{ id: 'week', title: "AI Al-Gaib's week", body, data: null, isRolling: true }] };
  },
};
