// A push has no base of its own, so one is chosen that shows what the push has brought.
import { exitCodeOf, isGreen, type Evidence } from '../change/results.js';
import { parentsOf } from '../git/ancestry.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';

/** The job stands in for CI, so a branch stays red for as long as a check fails, whichever push broke it. */
export const failsPush = (evidence: Evidence): boolean =>
  exitCodeOf(evidence) !== 0 || !evidence.checks.every(({ head }) => isGreen(head));

/**
 * Gives the last commit that the branch keeps of what it had. A new branch has what the default branch has. Where neither
 * tells, it is the head's parent, and a first commit is compared with itself.
 */
export async function fetchPush(
  { repository, remote }: Git,
  { before, after }: { before: string; after: string },
  defaultBranch: string,
): Promise<{ tip: string; head: string }> {
  if (/^0+$/.test(after)) throw new Error('This push deletes its branch, so there is nothing to check.');
  await remote.ensure(after);
  // A tag may be an object of its own.
  const head = await repository.text(['rev-parse', `${after}^{commit}`]);
  const partedFrom = async (commit: string | undefined): Promise<string> => {
    if (!commit) return '';
    await remote.ensure(commit);
    await remote.connect(commit, head);
    return repository.text(['merge-base', commit, head], { alsoFine: 1 });
  };
  // After a force-push, the server may no longer have the old commit.
  const parted = await partedFrom(
    /^0+$/.test(before) ? await remote.fetchOnce(branchRef(defaultBranch)) : before,
  ).catch(() => '');
  if (parted && parted !== head) return { tip: parted, head };
  const [parent] = await parentsOf(repository, head);
  return { tip: (await partedFrom(parent)) || head, head };
}
