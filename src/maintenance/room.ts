// The cap on the pull requests that chores have open.
import * as z from 'zod';
import type { Config } from '../config/schema.js';
import type { Log } from '../conversation/log.js';
import type { Git } from '../git/remote.js';
import type { GitHub } from '../github/api/api.js';
import { loadOpen, loadTask } from '../record/load.js';
import { commitFiles, OPEN_TASKS } from '../record/store.js';
import { skipsGate } from '../state/auto.js';
import { statusOf, type State } from '../state/state.js';
import { issueKey } from '../task/target.js';
import { parsedAs } from '../text/parsed.js';
import { isIssueOpen } from './chores.js';

/** It lists the issues that have been given room, until their own records show that. */
const REF = 'refs/ai-al-gaib/room';
const FILE = 'issues.json';

type Surroundings = Git & { github: GitHub; config: Config; log: Log };

/** A plan that waits for a person is no pull request, and does not count. `starting` tasks have no record yet. */
export function hasRoom(open: readonly State[], { sweep }: Config, starting = 0): boolean {
  const counts = (state: State): boolean => {
    if (state.kind !== 'task' || state.round.request?.auto === undefined || state.round.stage === 'ended') return false;
    const { pull, stage, stop } = state.round;
    const isAboutToRun = stage === 'proposed' && !stop && skipsGate(state.round);
    return pull !== undefined || isAboutToRun || ['planning', 'running', 'interrupted'].includes(statusOf(state));
  };
  return open.filter(counts).length + starting < sweep.pulls;
}

/** A person may have closed it, or begun a task on it, while it waited for room. */
export async function awaitsPlan(around: Surroundings, issue: number): Promise<boolean> {
  const loaded = await loadTask(around, issueKey(issue));
  return loaded.ok && loaded.state.round.stage === 'new' && isIssueOpen(around.github, issue);
}

/** Chores run side by side. Of those that have seen the same free place, one moves the ref, and the others look again. */
export async function takeRoom(around: Surroundings, issue: number): Promise<boolean> {
  const { repository, remote, config, log } = around;
  for (;;) {
    const from = (await remote.fetchTips([`${REF}*`])).get(REF);
    const given = parsedAs(z.array(z.number()), (from && (await repository.file(from, FILE))) ?? '') ?? [];
    const starting = [];
    for (const other of given) if (other !== issue && (await awaitsPlan(around, other))) starting.push(other);
    const open = await loadOpen(around, await remote.tips([`${OPEN_TASKS}*`]), log.warn);
    if (!hasRoom(open, config, starting.length)) return false;
    const to = await commitFiles(repository, from, { [FILE]: JSON.stringify([...starting, issue]) }, 'take room');
    const result = await remote.push([{ ref: REF, from, to }]);
    if (result.outcome === 'pushed') return true;
    if (result.outcome !== 'moved') throw new Error(result.detail);
  }
}
