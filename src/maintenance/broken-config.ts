import type { GitHub } from '../github/api/api.js';
import { marked } from '../github/api/comments.js';
import { expecting } from '../github/api/errors.js';
import { openIssueOnce } from '../github/api/issues.js';
import { brokenConfigIssue } from '../messages/chores.js';
import { hashOf } from '../text/hash.js';
import type { Memory } from './memory.js';

/** Says once, in an issue, that the config is broken, and closes that issue when it is mended. */
export async function reportConfig(github: GitHub, memory: Memory, problems: readonly string[]): Promise<void> {
  const known = memory.brokenConfig;
  const update = (issue: number, change: { body: string } | { state: 'closed' }): Promise<unknown> =>
    github.client.rest.issues.update({ ...github.where, issue_number: issue, ...change }).catch(expecting(404, 410));
  if (problems.length === 0) {
    if (known) await update(known.issue, { state: 'closed' });
    delete memory.brokenConfig;
    return;
  }
  const body = brokenConfigIssue(problems);
  const hash = hashOf(body);
  const id = `config-${hashOf(memory.since ?? '').slice(0, 8)}`;
  if (known && known.hash !== hash) await update(known.issue, { body: marked(id, body) });
  memory.brokenConfig = {
    hash,
    issue: known?.issue ?? (await openIssueOnce(github, id, "AI Al-Gaib's config cannot be used", body)),
  };
}
