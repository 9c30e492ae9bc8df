import type { Config } from '../config/schema.js';
import { runCommand, WorktreePool } from '../evidence/worktree-pool.js';
import type { GitHub } from '../github/api/api.js';
import { openIssueOnce } from '../github/api/issues.js';
import { choreIssue } from '../messages/chores.js';
import { unreadableRecord } from '../messages/replies.js';
import { peek, TaskRecord } from '../record/record.js';
import { RECORDS, RecordStore } from '../record/store.js';
import { baseRef } from '../steps/branch.js';
import type { Host } from '../steps/parts.js';
import { termsAt } from '../steps/plan/plan.js';
import { present } from '../task/state.js';
import { plainTitle } from '../text/escape.js';
import { choreStep } from './chores.js';

type Chore = Config['maintenance'][number];
type ChoreHost = Omit<Host, 'conversation'>;

/** Runs a chore if it is due. Resolves to its issue when that is still to be planned. */
export async function runChore(
  host: ChoreHost,
  github: GitHub,
  chore: Chore,
): Promise<{ issue: number; commit: string; output: string } | undefined> {
  const { repository, remote, key, config } = host;
  const task = await TaskRecord.open(await RecordStore.open(repository, remote, key), key, config.timezone);
  if (!(task instanceof TaskRecord)) throw new Error(unreadableRecord(RECORDS + key, task));
  const step = await choreStep(github, chore, task.state, (issue) => peek({ repository, remote, key: issue }));
  if (!step) return undefined;
  // Recorded before the issue is opened: of two runs that race, only one gets past this push.
  if (step === 'run') await task.append({ type: 'chore-ran', ...(await look(host, chore)) });

  const { commit, output, runs, issue: opened } = present(task.state.chore, 'run of the chore');
  if (output === undefined) return undefined;
  const title = plainTitle(chore.prompt.split('\n', 1).join(''), 200);
  const issue =
    opened ??
    (await openIssueOnce(
      github,
      `${key}-${task.state.uuid.slice(0, 8)}-${runs}`,
      title,
      choreIssue(chore, { commit, output }),
    ));
  if (!opened) await task.append({ type: 'chore-opened', issue });
  return { issue, commit, output };
}

/** `output` is absent when there is nothing to do. */
async function look(host: ChoreHost, { when }: Chore): Promise<{ commit: string; output?: string }> {
  const { repository, remote, config, signal, redactor } = host;
  const commit = present(await remote.fetchOnce(baseRef(await host.defaultBase())), 'default branch');
  if (!when) return { commit, output: '' };
  const sandbox = host.sandbox(config.sandbox);
  const problem = await sandbox.problem();
  if (problem) throw new Error(problem);

  const base = config.base ? present(await remote.fetchOnce(baseRef(config.base)), 'base branch') : commit;
  const shell = { sandbox, timeoutMs: config.limits.checkMinutes * 60_000, signal, redact: redactor.prose };
  const { setup } = await termsAt(host, base);
  const result = await new WorktreePool(repository, host.folder).use(
    base,
    { setup, shell },
    async ({ worktree, failedSetup }) => {
      // That is no finding, and no agent should be paid to look at it. The job fails, and the next tick tries again.
      if (failedSetup) throw new Error(`Set-up failed before the chore's \`when\` could run:\n${failedSetup.output}`);
      return runCommand(shell, worktree, when);
    },
  );
  host.log.info(`${when}: ${result.outcome}`);
  return { commit, output: result.outcome === 'passed' ? undefined : result.output };
}
