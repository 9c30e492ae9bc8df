import { hasRun, type CommandResult } from '../change/results.js';
import type { Config } from '../config/schema.js';
import type { Host } from '../engine/host.js';
import { runCommand, shellFor } from '../evidence/shell.js';
import { termsAt } from '../evidence/terms.js';
import { Worktrees } from '../evidence/worktrees.js';
import { branchRef } from '../git/ref-name.js';
import type { GitHub } from '../github/api/api.js';
import { openIssueOnce } from '../github/api/issues.js';
import { brokenChoreIssue, choreIssue } from '../messages/chores.js';
import { unreadableRecord } from '../messages/replies.js';
import { loadState } from '../record/load.js';
import { TaskRecord } from '../record/record.js';
import { isCopyOfFork } from '../task/target.js';
import { plainTitle } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { choreStep } from './chores.js';

type Chore = Config['maintenance'][number];
type ChoreHost = Omit<Host, 'conversation'>;

/** Runs a chore if it is due. Resolves to its issue when that is still to be planned. */
export async function runChore(
  host: ChoreHost,
  github: GitHub,
  chore: Chore,
): Promise<{ issue: number; commit: string; output: string } | undefined> {
  const { key, config } = host;
  const found = await TaskRecord.open(host, key, 'chore', config.timezone);
  if (!found.ok) throw new Error(unreadableRecord(found));
  const { record } = found;
  const step = await choreStep(github, chore, record.state, (issue) => loadState(host, issue));
  if (!step) return undefined;
  // Recorded before the issue is opened: of two runs that race, only one gets past this push.
  if (step === 'run') {
    const { commit, result } = await runCondition(host, chore);
    if (result && !hasRun(result))
      await openIssueOnce(
        github,
        `${key}-${hashOf(`${chore.when ?? ''} ${result.outcome}`).slice(0, 8)}`,
        `The chore ${chore.id} cannot run`,
        brokenChoreIssue(chore, result),
      );
    const isDue = !result || result.outcome === 'failed';
    await record.append({ type: 'chore-ran', commit, output: isDue ? (result?.output ?? '') : undefined });
  }

  if (record.state.last?.output === undefined) return undefined;
  const { commit, output, number, issue: opened } = record.state.last;
  const title = plainTitle(chore.prompt.split('\n', 1).join(''), 200);
  const issue =
    opened ??
    (await openIssueOnce(
      github,
      `${key}-${record.state.uuid.slice(0, 8)}-${number}`,
      title,
      choreIssue(chore, { commit, output }),
    ));
  if (!opened) await record.append({ type: 'chore-opened', issue });
  return { issue, commit, output };
}

/** Runs the chore's `when`, if it has one. */
async function runCondition(host: ChoreHost, { when }: Chore): Promise<{ commit: string; result?: CommandResult }> {
  const { repository, remote, config } = host;
  const tipOf = async (branch: string): Promise<string> => {
    const tip = await remote.fetchOnce(branchRef(branch));
    if (!tip) throw new Error(`There is no branch ${branch}.`);
    return tip;
  };
  const commit = await tipOf(await host.defaultBase());
  if (!when) return { commit };
  const shell = shellFor({ ...host, code: { holdsFork: isCopyOfFork(config.base ?? '') } }, config);
  const problem = await shell.sandbox.problem();
  if (problem) throw new Error(problem);

  const base = config.base ? await tipOf(config.base) : commit;
  const { setup } = await termsAt(repository, config, base);
  const result = await new Worktrees(repository, host.folder).use(
    base,
    { base, setup, shell },
    async ({ worktree, failedSetup }) => {
      // A failed set-up says nothing about the chore, so no agent is paid for it. The job fails, and the next tick tries again.
      if (failedSetup) throw new Error(`Set-up failed before the chore's \`when\` could run:\n${failedSetup.output}`);
      return runCommand(shell, worktree, when);
    },
  );
  host.log.info(`${when}: ${result.outcome}`);
  return { commit, result };
}
