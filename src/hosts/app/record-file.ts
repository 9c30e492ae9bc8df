import * as z from 'zod';
import type { GitHub } from '../../github/api/api.js';
import { expecting } from '../../github/api/errors.js';

const Ref = z.object({ object: z.object({ sha: z.string() }) });

/** One file of a record, with no clone, and the record's commit. Undefined when there is no such record. The text is empty when it lacks the file. */
export async function recordFile(
  github: GitHub,
  ref: string,
  path: string,
): Promise<{ head: string; text: string } | undefined> {
  const { owner, repo } = github.where;
  const base = `/repos/${owner}/${repo}`;
  // The contents API is documented for branches, tags and commits only. 409 is a repository with no commit.
  const tip = await github.client
    .request(`GET ${base}/git/ref/${ref.replace(/^refs\//, '')}`)
    .catch(expecting(404, 409));
  if (!tip) return undefined;
  const head = Ref.parse(tip.data).object.sha;
  return { head, text: (await github.rawFile(path, head)) ?? '' };
}
