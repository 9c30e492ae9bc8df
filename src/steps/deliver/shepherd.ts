// Finding out what is wrong with a pull request of ours, and answering it.
import { isJournal, pathsOf } from '../../change/files.js';
import { isUnsettled } from '../../decide/shepherd.js';
import { changesBetween } from '../../git/diffs.js';
import { mergeOf } from '../../git/merge.js';
import { branchRef } from '../../git/ref-name.js';
import type { StepOf } from '../../task/step.js';
import type { Trouble } from '../../task/trouble.js';
import type { Work } from '../../task/work.js';
import { messageOf } from '../../text/errors.js';
import type { Uses } from '../parts.js';

/**
 * Nobody has asked for this look, so a failure of it stops nothing, and the next sweep looks again. A head that was pushed
 * a moment ago has no result of CI to ask for.
 */
export async function troublesOf(
  parts: Uses<'remote' | 'repository' | 'server' | 'log'>,
  work: Work,
  { isJustPushed }: { isJustPushed: boolean },
): Promise<Trouble[]> {
  const { base, head } = work;
  const unread = (error: unknown): undefined => {
    parts.log.warn(`Could not look for a conflict or failed CI: ${messageOf(error)}`);
  };
  const ref = branchRef(work.request.base);
  const tip = (await parts.remote.tips([ref], ['--heads']).catch(unread))?.get(ref);
  if (!tip) return [];
  const [conflict, ci] = await Promise.all([
    tip !== base && isUnsettled(work, 'conflict') ? conflictOf(parts, work).catch(unread) : undefined,
    !isJustPushed && isUnsettled(work, 'ci') ? parts.server?.failedCi(head, [tip, base]).catch(unread) : undefined,
  ]);
  return [...(conflict ? [conflict] : []), ...(ci ? [{ is: 'ci' as const, head, ...ci }] : [])];
}

async function conflictOf(
  { remote, repository }: Uses<'remote' | 'repository'>,
  { request, base, head }: Work,
): Promise<Trouble | undefined> {
  const tip = await remote.fetch(branchRef(request.base));
  if (!tip) return undefined;
  await remote.ensure(head);
  await remote.connect(tip, head);
  const { conflicts: files } = await mergeOf(repository, head, tip);
  if (files.length === 0) return undefined;
  // A squash may drop our commits' trailer, and the config may keep the journals off the branch.
  const followsOurs =
    (await repository.text(['rev-list', '-1', '--grep=^Agent: ', `${base}..${tip}`])) !== '' ||
    pathsOf(await changesBetween(repository, base, tip)).some(isJournal);
  return { is: 'conflict', head, tip, files, followsOurs };
}

export async function shepherd(
  { record, server }: Uses<'record' | 'server'>,
  { trouble, response: wanted }: StepOf<'shepherd'>,
): Promise<undefined> {
  // A token that may not run CI again leaves only the repair.
  const isRefused = wanted === 'rerun' && trouble.is === 'ci' && !(await server?.runAgain(trouble.runs));
  const response = isRefused ? 'repair' : wanted;
  const ci = response === 'repair' && trouble.is === 'ci' ? await server?.failedJobs(trouble.head) : undefined;
  await record.append({ type: 'troubled', trouble, response, ci });
}
