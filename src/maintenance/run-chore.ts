// A chore's job: look if that is due, give each finding its issue, and close those whose cause is gone.
import type { ChoreSettings } from '../config/chores.js';
import type { Host } from '../engine/host.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { shellFor } from '../evidence/shell.js';
import { branchRef } from '../git/ref-name.js';
import type { GitHub } from '../github/api/api.js';
import { marked, ourComments, postComment } from '../github/api/comments.js';
import { openIssueOnce } from '../github/api/issues.js';
import { causeIsGone, choreIssue } from '../messages/chores.js';
import type { Links } from '../messages/links.js';
import { unreadableRecord } from '../messages/replies.js';
import { lookWith, recipeOf } from '../recipes/look.js';
import type { Outside } from '../recipes/recipe.js';
import { loadState } from '../record/load.js';
import { TaskRecord } from '../record/record.js';
import { unplanned, unreported, type Chore, type Reported, type ToPlan } from '../state/chore.js';
import { plainTitle } from '../text/escape.js';
import { dueNow, isIssueOpen, type Due } from './chores.js';
import { githubOutside } from './outside.js';
import { awaitsPlan, takeRoom } from './room.js';

export interface ChoreJob extends Omit<Host, 'conversation'> {
  started: number;
  github: GitHub;
  links: Links;
  withRunner: <T>(job: (runner: CheckRunner) => Promise<T>) => Promise<T>;
}

/** `plan` is called for each finding that is to be planned now. */
export async function runChore(
  job: ChoreJob,
  chore: ChoreSettings,
  plan: (found: ToPlan) => Promise<void>,
): Promise<void> {
  const { key, config, github, redactor, log } = job;
  const opened = await TaskRecord.open(job, key, 'chore', config.timezone);
  if (!opened.ok) throw new Error(unreadableRecord(opened));
  const { record } = opened;
  const outside = githubOutside(job, config.base, redactor.prose, log.warn);
  const hasAgent = job.roster.available.size > 0;
  const openIssues = async (): Promise<void> => {
    for (const found of unreported(record.state)) {
      const body = choreIssue(job.links, chore.id, found, hasAgent);
      const issue = await openIssueOnce(github, markerOf(record.state, found), plainTitle(found.title, 200), body);
      await record.append({ type: 'chore-opened', issue });
    }
  };
  // A run that died may have opened one, which this look must be able to close.
  await openIssues();
  const due = await dueNow({ github, outside, load: (other) => loadState(job, other) }, chore, record.state);
  if (due) await look(job, record, chore, outside, due);
  await openIssues();

  for (const { issue, ask, ...found } of unplanned(record.state)) {
    if (issue && ask && hasAgent && (await awaitsPlan(job, issue))) {
      // A task that has little of the job's time left would only stop again. The sweep hands out what remains.
      const isLate = Date.now() - job.started > (config.limits.runMinutes * 60_000) / 2;
      if (job.signal.aborted || isLate || !(await takeRoom(job, issue))) return;
      await plan({ ...found, issue, ask });
    }
    await record.append({ type: 'chore-settled', id: found.id });
  }
}

const markerOf = ({ key, uuid }: Chore, { id }: Reported): string => `${key}-${uuid.slice(0, 8)}/${id}`;

async function look(
  job: ChoreJob,
  record: TaskRecord<Chore>,
  chore: ChoreSettings,
  outside: Outside,
  due: Due,
): Promise<void> {
  const { github, remote, config, links, log } = job;
  const tipOf = async (branch: string): Promise<string> => {
    const tip = await remote.fetchOnce(branchRef(branch));
    if (!tip) throw new Error(`There is no branch ${branch}.`);
    return tip;
  };
  const authority = await tipOf(await job.defaultBase());
  const commit = config.base ? await tipOf(config.base) : authority;
  const open = new Set<string>();
  for (const { id, issue, isGone } of record.state.found.values())
    if (issue && !isGone && (await isIssueOpen(github, issue))) open.add(id);
  const { found, gone, note, isUnfinished } = await job.withRunner(async (runner) => {
    const problem = await shellFor(runner, config).sandbox.problem();
    if (problem) throw new Error(problem);
    const around = { outside, runner, remote, links, commit, lastLook: record.state.last?.at };
    return lookWith(recipeOf(chore, due), around, record.state.found, open);
  });
  if (note) log.info(note);

  const change = (issue: number, to: { body: string } | { state: 'closed' }): Promise<unknown> =>
    github.client.rest.issues.update({ ...github.where, issue_number: issue, ...to });
  for (const earlier of record.state.found.values()) {
    const { id, issue } = earlier;
    const now = found.find((each) => each.id === id && each.body !== earlier.body);
    if (!issue || !open.has(id) || !(now ?? gone.includes(id))) continue;
    if (now)
      await change(issue, {
        body: marked(markerOf(record.state, earlier), choreIssue(links, chore.id, { ...now, commit: authority }, true)),
      });
    else {
      const isSaid = (await ourComments(github, await github.comments(issue))).has('gone');
      if (!isSaid) await postComment(github, issue, 'gone', causeIsGone(links, commit));
      await change(issue, { state: 'closed' });
    }
  }
  // Recorded before an issue is opened: of two runs that race, only one gets past this push.
  await record.append({ type: 'chore-ran', commit: authority, sign: isUnfinished ? undefined : due.sign, found, gone });
}
