// A group of a merge queue: each pull request is put on top of those before it, by a merge, a squash or a rebase.
import { gistOf } from '../change/acceptance.js';
import { testsIn } from '../change/outcome.js';
import { mergeOf } from '../git/merge.js';
import type { Git } from '../git/remote.js';
import { treeOf } from '../git/trees.js';
import type { CheckRunner } from './check-runner.js';
import type { Examination } from './examine.js';
import { fetchTip, mergeInto } from './pull.js';
import { readChange } from './read.js';

interface Group {
  head: string;
  ref: string;
  /** The commit that its last pull request was put on. */
  below: string;
  onto: string;
}

/** The commits after `base` up to `commit`, and their pull request if that can be told. */
interface Part<Pull> {
  base: string;
  commit: string;
  pull?: Pull;
}

type Find<Pull> = (number: number) => Promise<Pull | undefined>;

/** The name of an entry's branch ends in its pull request and the commit that it was put on. */
const ENTRY = /\/pr-(\d+)-([\da-f]+)$/;

/** An author can write any message, so the commit must also be just what that pull request adds. */
async function pullNamedBy<Pull extends { head: string }>(
  { repository, remote }: Git,
  { base, commit }: Part<Pull>,
  find: Find<Pull>,
): Promise<Pull | undefined> {
  const subject = await repository.text(['log', '-1', '--format=%s', commit]);
  const [, merged, squashed] = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject) ?? [];
  const pull = (merged ?? squashed) ? await find(Number(merged ?? squashed)) : undefined;
  if (!pull) return undefined;
  await remote.ensure(pull.head);
  await remote.connect(base, pull.head);
  return (await mergeOf(repository, base, pull.head)).tree === (await treeOf(repository, commit)) ? pull : undefined;
}

/** Gives the commit to compare the group with, and all that the group adds to it, oldest first. */
export async function fetchGroup<Pull extends { head: string }>(
  git: Git,
  { head, ref, below, onto }: Group,
  find: Find<Pull>,
): Promise<{ tip: string; parts: Part<Pull>[] }> {
  const { repository, remote } = git;
  // An entry's branch goes when it is merged. Listed in this order, each entry is in the list or in the tip.
  const branches = await remote.tips([`refs/heads/gh-readonly-queue/${onto}/pr-*`]);
  await remote.ensure(head);
  const now = await fetchTip(git, onto, head);
  // A group that has been merged adds nothing to the tip, and would pass whatever it does.
  const { tip, parted } = now.parted === head ? { tip: below, parted: below } : now;
  await remote.ensure(tip);
  await remote.connect(tip, head);

  const numbers = new Map<string, number>();
  const starts = new Set([below]);
  for (const [name, commit] of [...branches, [ref, head] as const]) {
    const [, number, start] = ENTRY.exec(name) ?? [];
    if (!number || !start) continue;
    numbers.set(commit, Number(number));
    starts.add(start);
  }
  const parts: Part<Pull>[] = [];
  const line = await repository.text(['rev-list', '--first-parent', '--parents', head, `^${parted}`]);
  for (const [commit = '', base = parted] of line.split('\n').map((row) => row.split(' '))) {
    const number = numbers.get(commit);
    const pull = number ? await find(number) : await pullNamedBy(git, { base, commit }, find).catch(() => undefined);
    const above = parts.at(-1);
    // A rebase gives an entry several commits, of which only the last has a branch.
    const goesOn = above && !number && !pull && !starts.has(commit) && (numbers.has(above.commit) || !above.pull);
    if (goesOn) above.base = base;
    else parts.push({ base, commit, pull });
  }
  return { tip, parts: parts.reverse() };
}

/**
 * The tip has none of the tests that a queue's earlier entries add, so comparing with it does not show their loss. This
 * runs nothing, and says whether one part of the group may have lost or weakened such a test.
 */
export async function mayLoseQueuedTests(
  runner: CheckRunner,
  { change, reading, outcomes }: Examination,
  { base, commit }: Part<unknown>,
): Promise<boolean> {
  const read = async (tip: string, head: string): ReturnType<typeof readChange> =>
    readChange(runner, await mergeInto(runner, { tip, head, terms: change.terms, grants: [] }));
  const shown = new Set(reading.findings.map(gistOf));
  const { findings } = await read(base, commit);
  if (findings.some((finding) => finding.severity === 'weakened' && !shown.has(gistOf(finding)))) return true;
  const { tests } = testsIn(outcomes.head);
  if (tests.length === 0) return false;
  const { written, sourceOf } = await read(change.base, base);
  const ran = new Set(tests.filter(({ outcome }) => outcome !== 'skipped').map((test) => sourceOf(test)));
  return written.some((test) => !ran.has(test));
}
