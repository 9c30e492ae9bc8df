// When a chore is due. The sweep asks, and the chore's own job asks again.
import type { ChoreSettings } from '../config/chores.js';
import type { Config } from '../config/schema.js';
import type { Git } from '../git/remote.js';
import type { GitHub } from '../github/api/api.js';
import { expecting } from '../github/api/errors.js';
import type { Finding } from '../github/conversation/chore.js';
import type { LastTask } from '../recipes/own.js';
import type { Outside } from '../recipes/recipe.js';
import { loadState } from '../record/load.js';
import type { Chore } from '../state/chore.js';
import { asTask, type Loaded } from '../state/replay.js';
import { asKind } from '../state/state.js';
import { choreKey, issueKey } from '../task/target.js';

const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

interface Surroundings {
  github: GitHub;
  outside: Outside;
  load: (key: string) => Promise<Loaded>;
}

/** `sign` is what the recipe's cheap look gave. */
export type Due = LastTask & { sign?: string };

export const isIssueOpen = async (github: GitHub, issue: number): Promise<boolean> =>
  (await github.issue(issue).catch(expecting(404, 410)))?.state === 'open';

export async function dueNow(
  around: Surroundings,
  { use, every }: ChoreSettings,
  chore: Chore,
): Promise<Due | undefined> {
  const { last, found } = chore;
  const isOver = (since: string): boolean =>
    !every || Date.now() - Date.parse(since) >= parseInt(every) * (HOURS[every.slice(-1)] ?? 0) * 3_600_000;
  if (last && !isOver(last.at)) return undefined;
  const reported = [...found.values()];
  if (!use) return afterLastTask(around, reported.findLast(({ id }) => !id.startsWith('broken-'))?.issue, isOver);
  for (const { isRolling, issue } of reported)
    if (isRolling && issue && !(await isIssueOpen(around.github, issue))) return undefined;
  // Most sweeps have no recipe, and need not load the code that runs checks.
  const recipe = (await import('../recipes/all.js')).RECIPES[use];
  if (!recipe.sign) return {};
  const sign = await recipe.sign(around.outside, reported);
  return sign !== undefined && sign !== last?.sign ? { sign } : undefined;
}

/** A chore of the user's own has at most one open task. */
async function afterLastTask(
  { github, load }: Surroundings,
  issue: number | undefined,
  isOver: (since: string) => boolean,
): Promise<Due | undefined> {
  if (!issue) return {};
  const loaded = asTask(await load(issueKey(issue)));
  if (!loaded.ok) return undefined;
  const { updated, round } = loaded.state;
  if (round.stage === 'new') return { isWaiting: await isIssueOpen(github, issue) };
  // The period starts again when its task ends, so that a closed pull request does not come straight back.
  if (!isOver(updated)) return undefined;
  if (round.stage === 'ended') return { hasReported: round.report !== undefined };
  return (round.pull ?? (await isIssueOpen(github, issue))) ? undefined : {};
}

/** What a recipe has opened this issue for, if that is still to be mended. */
export async function findingAt(git: Git, { maintenance }: Config, issue: number): Promise<Finding | undefined> {
  for (const chore of maintenance.filter(({ use }) => use)) {
    const loaded = await loadState(git, choreKey(chore.id), 'chore');
    const reported = loaded.ok ? [...asKind(loaded.state, 'chore').found.values()] : [];
    const found = reported.find((each) => each.issue === issue && !each.isGone);
    if (found?.ask) return { chore, found: { ...found, issue, ask: found.ask } };
  }
  return undefined;
}
