import { CONFIG_PATH, configOrDefaults } from '../config/parse.js';
import type { Log } from '../conversation/log.js';
import { branchAtRest } from '../decide/round.js';
import { isUnsettled, workInReview } from '../decide/shepherd.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';
import type { GitHub } from '../github/api/api.js';
import { marked } from '../github/api/comments.js';
import { expecting } from '../github/api/errors.js';
import { openIssueOnce } from '../github/api/issues.js';
import { shortFormsIn } from '../github/conversation/hearing.js';
import { ciHasFailed } from '../github/pulls/failed-ci.js';
import { LESSONS } from '../lessons/store.js';
import { dashboardBody } from '../messages/dashboard.js';
import { paragraphs } from '../messages/format.js';
import { lessonsFooter } from '../messages/lessons.js';
import { unreadableRecord } from '../messages/replies.js';
import { loadOpen, loadState, loadStates } from '../record/load.js';
import { isAlive } from '../record/lock.js';
import { ENDED_TASKS, OPEN_TASKS, SPENDING_TASKS } from '../record/store.js';
import { unplanned, unreported } from '../state/chore.js';
import { addTask } from '../state/figures.js';
import type { Loaded } from '../state/replay.js';
import { asKind, effortIn, type State } from '../state/state.js';
import { isPullRefused, type Task } from '../state/task.js';
import { dayOf } from '../task/budget.js';
import { isPauseOver } from '../task/stop.js';
import { BRANCH_FOLDER, choreKey } from '../task/target.js';
import { messageOf } from '../text/errors.js';
import { hashOf } from '../text/hash.js';
import { reportConfig } from './broken-config.js';
import { dueNow } from './chores.js';
import { conflicting } from './conflicts.js';
import { loadMemory, type Memory } from './memory.js';
import { findMissed, isSettled } from './missed.js';
import { githubOutside } from './outside.js';
import { hasRoom } from './room.js';
import { deleteBranches, noteEnded, noteReopened, unanswered } from './tidy.js';

interface Sweeper extends Git {
  github: GitHub;
  log: Log;
}

/** How often a missed command is handed out before it is given up on. */
const MOST_TRIES = 3;

/** Finds commands that no run has handled, tidies up, and names the tasks and chores that have work. */
export async function sweep(sweeper: Sweeper): Promise<string[]> {
  const { github, remote, log } = sweeper;
  const { config, problems } = configOrDefaults(await github.file(CONFIG_PATH));
  const { memory, save } = await loadMemory(sweeper);
  await reportConfig(github, memory, problems).catch(warning(log));
  if (problems.length > 0) {
    log.info(`Nothing is swept until ${CONFIG_PATH} is corrected.`);
    return save([]).then(() => []);
  }
  const markers = await remote.fetchTips([`${OPEN_TASKS}*`, `${ENDED_TASKS}*`, `${SPENDING_TASKS}*`, `${LESSONS}*`]);
  const under = (prefix: string): [string, string][] => [...markers].filter(([ref]) => ref.startsWith(prefix));
  const open = await loadOpen(sweeper, markers, log.warn);
  const tasks = open.filter((state) => state.kind === 'task');
  const load = async (key: string): Promise<Loaded> => {
    const state = open.find((task) => task.key === key);
    return state ? { ok: true, state } : loadState(sweeper, key);
  };

  const stillWaiting: Memory['waiting'] = [];
  for (const entry of memory.waiting)
    if (entry.tries < MOST_TRIES && !isSettled(await load(entry.key), entry.cause)) stillWaiting.push(entry);
  memory.waiting = stillWaiting;
  await findMissed(
    { github, load, warn: log.warn },
    { config, short: await shortFormsIn(github, config) },
    memory,
    open,
  );
  const due = new Set(memory.waiting.map(({ key }) => key));
  const resting = tasks.filter((state) => branchAtRest(state) && !state.lock && state.round.stop?.kind !== 'unsaved');
  const heads = resting.length > 0 ? await remote.tips([branchRef(`${BRANCH_FOLDER}/*`)], ['--heads']) : undefined;
  for (const state of resting) {
    const head = heads?.get(branchRef(state.round.onto.name));
    if (head && head !== state.round.work?.pushed) due.add(state.key);
  }
  const found = await conflicting(sweeper, tasks, memory.mergeable).catch(warning(log));
  for (const key of found?.keys ?? []) due.add(key);
  memory.mergeable = found?.clean ?? memory.mergeable;
  // The task that has waited longest comes first, so that `sweep.tasks` never leaves the same ones out.
  for (const state of open.toSorted((a, b) => a.updated.localeCompare(b.updated))) {
    if (!due.has(state.key) && (await hasWork(github, state).catch(warning(log)))) due.add(state.key);
  }
  // Nothing that it reads is shown, so there is nothing to hide.
  const outside = githubOutside(sweeper, config.base, (text) => Promise.resolve(text), log.warn);
  for (const chore of config.maintenance) {
    const loaded = await loadState(sweeper, choreKey(chore.id), 'chore');
    if (!loaded.ok) log.warn(unreadableRecord(loaded));
    else {
      const state = asKind(loaded.state, 'chore');
      const isUnfinished = unreported(state).length > 0 || (unplanned(state).length > 0 && hasRoom(open, config));
      if (isUnfinished || (await dueNow({ github, outside, load }, chore, state).catch(warning(log))))
        due.add(state.key);
    }
  }
  const keys = [...due].slice(0, config.sweep.tasks);
  for (const entry of memory.waiting) if (keys.includes(entry.key)) entry.tries += 1;

  const ended = under(ENDED_TASKS);
  for (const state of await loadStates(sweeper.repository, ended, log.warn))
    if (state.kind === 'task') noteEnded(memory, state);
  for (const state of tasks) if (!state.round.ending) noteReopened(memory, state);
  await deleteBranches(sweeper, memory, config.sweep, log.info);
  if (config.sweep.dashboard) await drawDashboard(github, memory, tasks, markers.get(LESSONS)).catch(warning(log));
  const idle = tasks.filter(({ key }) => !due.has(key));
  const pastDays = under(SPENDING_TASKS).filter(([ref]) => ref < SPENDING_TASKS + dayOf(new Date().toISOString()));
  const refused = await save([
    ...[...ended, ...pastDays].map(([ref]) => ({ ref, to: undefined, marker: true })),
    ...unanswered(idle, config.sweep),
  ]);
  if (refused) log.warn(`The sweep could not save its place. The listen job needs \`contents: write\`. ${refused}`);
  return keys;
}

const warning =
  (log: Log) =>
  (error: unknown): undefined => {
    log.warn(messageOf(error));
  };

/** At most two calls for a task that is at rest. */
async function hasWork(github: GitHub, state: State): Promise<boolean> {
  if (state.kind === 'chore') return false;
  const { lock, notices, handled } = state;
  const { stop } = effortIn(state);
  // A work job that is alive holds its concurrency group, so a second one waits and then finds nothing to do.
  if (lock) return !isAlive(lock, 'job');
  // Only a new command gets it going, and `findMissed` finds those.
  if (stop?.kind === 'unsaved') return false;
  if ((stop && isPauseOver(stop, new Date().toISOString())) || notices.some(({ posted }) => !posted)) return true;
  if (state.kind === 'question') return false;
  const { pull, work } = state.round;
  if (isPullRefused(state.round)) return (await github.pullFrom(state.round.onto.name, 'all')) !== undefined;
  if (!pull || !work) return false;
  for (const { id, state: said, user } of await github.reviews(pull.number))
    if (
      ['APPROVED', 'CHANGES_REQUESTED'].includes(said) &&
      !handled.has(`review-${id}`) &&
      (await github.isWriter(user))
    )
      return true;

  return workInReview(state) !== undefined && isUnsettled(work, 'ci') && ciHasFailed(github, work.head);
}

async function drawDashboard(github: GitHub, memory: Memory, open: readonly Task[], lessons?: string): Promise<void> {
  // A task that has ended is in the memory, and stays listed for as long as its last run lasts.
  const uncounted = open.filter(({ round }) => !round.ending);
  const body = paragraphs(
    dashboardBody(open, uncounted.reduce(addTask, structuredClone(memory.figures))),
    lessons && lessonsFooter(github.url, lessons),
  );
  const hash = hashOf(body);
  if (memory.dashboard?.hash === hash) return;
  const known = memory.dashboard?.issue;
  const edit = (issue: number): Promise<unknown> =>
    github.client.rest.issues
      .update({ ...github.where, issue_number: issue, body: marked('dashboard', body) })
      .catch(expecting(404, 410));
  memory.dashboard = {
    hash,
    issue:
      known && (await edit(known)) ? known : await openIssueOnce(github, 'dashboard', 'AI Al-Gaib dashboard', body),
  };
}
