import type { Config } from '../config/schema.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { GitHub } from '../github/api/api.js';
import { marked, ourComments, postComment } from '../github/api/comments.js';
import { expecting } from '../github/api/errors.js';
import { openIssueOnce } from '../github/api/issues.js';
import { githubLinks } from '../github/conversation/links.js';
import { readConfig } from '../github/conversation/listen.js';
import { ciHasFailed } from '../github/pulls/failed-ci.js';
import { reviewOrders } from '../github/pulls/reviews.js';
import { ciOffer } from '../messages/chores.js';
import { dashboardBody } from '../messages/dashboard.js';
import { configProblems } from '../messages/replies.js';
import { isAlive } from '../record/lock.js';
import { peek } from '../record/record.js';
import { ENDED_TASKS, OPEN_TASKS, RECORDS } from '../record/store.js';
import { count } from '../task/figures.js';
import { replay } from '../task/replay.js';
import { branchOf, isPause, isPullRefused, type State } from '../task/state.js';
import { messageOf } from '../text/errors.js';
import { hashOf } from '../text/hash.js';
import { choreStep } from './chores.js';
import { loadMemory, type Memory } from './memory.js';
import { findMissed, isSettled } from './missed.js';
import { deleteBranches, noteEnded, noteReopened, unanswered } from './tidy.js';

interface Tick {
  github: GitHub;
  repository: Repository;
  remote: Remote;
  log: { info: (line: string) => void; warn: (line: string) => void };
}

/** How often a missed command is handed out before it is given up on. */
const MOST_TRIES = 3;

/** Finds what events missed, tidies up, and names the tasks and chores that have work. */
export async function sweep(tick: Tick): Promise<string[]> {
  const { github, repository, remote, log } = tick;
  const { config, problems } = await readConfig(github);
  if (problems.length > 0) throw new Error(configProblems(problems));
  const { memory, save } = await loadMemory(tick);
  const markers = await remote.fetchTips([`${OPEN_TASKS}*`, `${ENDED_TASKS}*`]);
  const under = (prefix: string): [string, string][] => [...markers].filter(([ref]) => ref.startsWith(prefix));
  const records = await remote.fetchTips(under(OPEN_TASKS).map(([ref]) => ref.replace(OPEN_TASKS, RECORDS)));
  const open = await statesAt(tick, [...records], RECORDS);
  const stateOf = async (key: string): Promise<State | string> =>
    open.find((state) => state.key === key) ?? peek({ repository, remote, key });

  const stillWaiting: Memory['waiting'] = [];
  for (const entry of memory.waiting)
    if (entry.tries < MOST_TRIES && !isSettled(await stateOf(entry.key), entry.cause)) stillWaiting.push(entry);
  memory.waiting = stillWaiting;
  await findMissed({ github, stateOf, warn: log.warn }, config, memory, open);
  const due = new Set(memory.waiting.map(({ key }) => key));
  // The longest waiting first, so that the cap starves nobody.
  for (const state of open.toSorted((a, b) => a.updated.localeCompare(b.updated))) {
    if (!due.has(state.key) && (await hasWork(tick, config, memory, state).catch(warning(log)))) due.add(state.key);
  }
  for (const chore of config.maintenance) {
    const state = await stateOf(`chore-${chore.id}`.toLowerCase());
    if (typeof state === 'string') log.warn(state);
    else if (await choreStep(github, chore, state, stateOf)) due.add(state.key);
  }
  const keys = [...due].slice(0, config.sweep.tasks);
  for (const entry of memory.waiting) if (keys.includes(entry.key)) entry.tries += 1;

  const ended = under(ENDED_TASKS);
  for (const state of await statesAt(tick, ended, ENDED_TASKS)) noteEnded(memory, state);
  for (const state of open) if (!state.ending) noteReopened(memory, state);
  await deleteBranches(tick, memory, config.sweep, log.info);
  memory.offered = memory.offered.filter((head) => open.some(({ work }) => work?.head === head));
  if (config.sweep.dashboard) await drawDashboard(github, memory, open).catch(warning(log));
  const idle = open.filter(({ key }) => !due.has(key));
  const refused = await save([
    ...ended.map(([ref]) => ({ ref, to: undefined, marker: true })),
    ...unanswered(idle, config.sweep),
  ]);
  if (refused) log.warn(`The sweep could not save its place. The listen job needs \`contents: write\`. ${refused}`);
  return keys;
}

const warning =
  (log: Tick['log']) =>
  (error: unknown): undefined => {
    log.warn(messageOf(error));
  };

async function statesAt(
  { repository, log }: Tick,
  tips: readonly [string, string][],
  prefix: string,
): Promise<State[]> {
  const logs = await repository.blobs(tips.map(([, commit]) => `${commit}:events.jsonl`));
  return tips.flatMap(([ref], at) => {
    const state = replay(ref.slice(prefix.length).replace(/@\d+$/, ''), String(logs[at] ?? ''));
    if ('entry' in state) log.warn(`Entry ${state.entry} of ${ref} cannot be read: ${state.problem}`);
    return 'entry' in state ? [] : [state];
  });
}

/** At most two calls for a task that is at rest. */
async function hasWork({ github }: Tick, config: Config, memory: Memory, state: State): Promise<boolean> {
  const { lock, stop, notices, pull, work, handled } = state;
  // A work job that is alive holds its concurrency group, so a second one waits and then finds nothing to do.
  if (lock) return !isAlive(lock, 'job');
  if ((stop && isPause(stop)) || notices.some(({ posted }) => !posted)) return true;
  if (isPullRefused(state)) return (await github.pullFrom(branchOf(state), 'all')) !== undefined;
  if (!pull || !work) return false;
  if ((await reviewOrders(github, pull.number, handled)).some(({ authorised }) => authorised)) return true;

  if (state.stage !== 'delivered' || memory.offered.includes(work.head) || !(await ciHasFailed(github, work.head)))
    return false;
  const id = `ci-${work.head}`;
  const links = githubLinks({ url: github.url, issue: pull.number, bare: config.bareCommands });
  if (!(await ourComments(github, await github.comments(pull.number))).has(id))
    await postComment(github, pull.number, id, ciOffer(links, work.head));
  memory.offered.push(work.head);
  return false;
}

async function drawDashboard(github: GitHub, memory: Memory, open: readonly State[]): Promise<void> {
  // A task that has ended is in the memory, and stays listed for as long as its last run lasts.
  const uncounted = open.filter(({ ending }) => !ending);
  const body = dashboardBody(open, uncounted.reduce(count, structuredClone(memory.figures)));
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
