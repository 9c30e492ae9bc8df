// A merge queue. Each entry gets a branch, on top of the entry before it, and an event that names no pull request.
import type { PullPage } from './people.js';
import { repositoryJson } from './shapes.js';
import { OWNER, type Site, type Webhook } from './state.js';

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export interface QueueEntry {
  ref: string;
  head: string;
  event: Webhook;
}

function putOn({ repository }: Site, base: string, pull: PullPage, method: MergeMethod): string {
  const commit = (onto: string, from: string, message: string, ...more: string[]): string => {
    const tree = repository.mergedTree(onto, from);
    if (!tree) throw new Error(`#${String(pull.number)} conflicts with the queue.`);
    return repository.git('commit-tree', tree, '-p', onto, ...more, '-m', message);
  };
  const [number, head] = [String(pull.number), pull.headSha];
  if (method === 'merge')
    return commit(base, head, `Merge pull request #${number} from ${OWNER}/${pull.head}`, '-p', head);
  if (method === 'squash') return commit(base, head, `${pull.title} (#${number})`);
  return repository.lines('rev-list', '--reverse', '--no-merges', `${base}..${head}`).reduce((onto, from) => {
    const tree = repository.git('rev-parse', `${commit(base, from, 'Only its tree is used')}^{tree}`);
    return repository.git('commit-tree', tree, '-p', onto, '-m', repository.git('log', '-1', '--format=%B', from));
  }, base);
}

export function enqueue(site: Site, pulls: readonly PullPage[], method: MergeMethod = 'merge'): QueueEntry[] {
  const entries: QueueEntry[] = [];
  for (const pull of pulls) {
    const base = entries.at(-1)?.head ?? site.repository.git('rev-parse', `refs/heads/${pull.base}`);
    const head = putOn(site, base, pull, method);
    const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${String(pull.number)}-${base}`;
    site.repository.git('update-ref', ref, head);
    const group = { head_sha: head, head_ref: ref, base_sha: base, base_ref: `refs/heads/${pull.base}` };
    const payload = { action: 'checks_requested', merge_group: group, repository: repositoryJson(site) };
    entries.push({ ref, head, event: { name: 'merge_group', payload } });
  }
  return entries;
}
