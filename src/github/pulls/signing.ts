// GitHub signs a commit that an App or the workflow's own token makes through its API, if the request names no author.
import { isUtf8 } from 'node:buffer';
import * as z from 'zod';
import type { CommitToSign, Signed } from '../../conversation/server.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import type { GitHub } from '../api/api.js';

const ENTRIES_A_CALL = 100;
/** GitHub allows 80 calls a minute that make something, so a small text goes with its tree and needs none of its own. */
const LARGEST_INLINE = 100_000;
/** These would come again. Any other failure stops the task, so that a `/retry` can still sign. */
const REFUSALS = [400, 403, 404, 413, 422];

const Made = z.object({ sha: z.string().regex(/^[\da-f]{40,64}$/) });
const MadeCommit = Made.extend({
  author: z.object({ name: z.string(), email: z.string() }),
  verification: z.object({ verified: z.boolean(), reason: z.string() }),
});

async function make<T>({ client, where }: GitHub, kind: string, shape: z.ZodType<T>, data: object): Promise<T> {
  return shape.parse((await client.request(`POST /repos/{owner}/{repo}/git/${kind}`, { ...where, data })).data);
}

async function entryFor(
  github: GitHub,
  { path, mode = '100644', blob, content }: CommitToSign['entries'][number],
): Promise<object> {
  if (!content) return { path, mode, type: mode === '160000' ? 'commit' : 'blob', sha: blob ?? null };
  if (content.length > 0 && content.length <= LARGEST_INLINE && isUtf8(content) && !content.includes(0))
    return { path, mode, type: 'blob', content: content.toString() };
  const { sha } = await make(github, 'blobs', Made, { content: content.toString('base64'), encoding: 'base64' });
  return { path, mode, type: 'blob', sha };
}

async function treeFor(github: GitHub, { from, entries }: CommitToSign): Promise<string> {
  let tree = from;
  // Removals come first, because a file may take the place of a folder.
  for (const part of [entries.filter(({ blob }) => !blob), entries.filter(({ blob }) => blob)]) {
    for (let at = 0; at < part.length; at += ENTRIES_A_CALL) {
      const listed = await Promise.all(part.slice(at, at + ENTRIES_A_CALL).map((entry) => entryFor(github, entry)));
      ({ sha: tree } = await make(github, 'trees', Made, { base_tree: tree, tree: listed }));
    }
  }
  return tree;
}

export async function sign(github: GitHub, wanted: CommitToSign): Promise<Signed> {
  const { tree, parents } = wanted;
  try {
    if (await github.person())
      return { problem: "GitHub signs nothing for a personal token. Use an App, or the workflow's own token." };
    if ((await treeFor(github, wanted)) !== tree)
      return { problem: "GitHub's copy of the files was not the same as ours." };
    const message = await wanted.messageBy();
    let made = await make(github, 'commits', MadeCommit, { message, tree, parents });
    const theirs = await wanted.messageBy(made.author);
    if (theirs !== message) made = await make(github, 'commits', MadeCommit, { message: theirs, tree, parents });
    const { verified, reason } = made.verification;
    return verified ? { commit: made.sha } : { problem: `GitHub made the commit, and did not sign it (${reason}).` };
  } catch (error) {
    if (!REFUSALS.includes(statusOfError(error) ?? 0) || /rate limit/i.test(messageOf(error))) throw error;
    return { problem: `GitHub refused to make the commit: ${messageOf(error)}` };
  }
}
