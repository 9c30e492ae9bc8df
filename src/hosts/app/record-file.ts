import * as z from 'zod';
import type { GitHub } from '../../github/api/api.js';
import { expecting } from '../../github/api/errors.js';

const Ref = z.object({ object: z.object({ sha: z.string() }) });

/** One file of a record, with no clone. Undefined when there is no such record, and empty when it lacks the file. */
export async function recordFile(github: GitHub, ref: string, path: string): Promise<string | undefined> {
  const { owner, repo } = github.where;
  const base = `/repos/${owner}/${repo}`;
  // The contents API is documented for branches, tags and commits only. 409 is a repository with no commit.
  const tip = await github.client
    .request(`GET ${base}/git/ref/${ref.replace(/^refs\//, '')}`)
    .catch(expecting(404, 409));
  return tip && ((await github.rawFile(path, Ref.parse(tip.data).object.sha)) ?? '');
}
