// Any run can upload an artifact of any name. So one is believed only for what GitHub says of the run that it is from.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { GitHub } from './api.js';
import { optional } from './client.js';
import { fileOfRun } from './workflows.js';

const MEGABYTE = 1024 * 1024;
const MOST_PACKED = 10 * MEGABYTE;
const MOST_UNPACKED = 64 * MEGABYTE;
/** A commit has one run in a queue and one for its push, and each may have been run again. */
const MOST_READ = 3;

const Run = z.object({
  id: z.number(),
  event: z.string(),
  path: z.string(),
  head_sha: z.string(),
  head_branch: z.string().nullable(),
  repository: z.object({ id: z.number() }),
  head_repository: z.object({ id: z.number() }).nullish(),
});
const Artifact = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number(),
  expired: z.boolean(),
  digest: z.string().nullish(),
});

export interface Origin {
  /** The path of the workflow's file. */
  workflow: string;
  /** A commit that `branch` holds. */
  commit: string;
  branch: string;
  defaultBranch: string;
}

/**
 * Whether the run had that commit's own workflow, and nothing that a pull request chose. A comment's run names the default
 * branch's commit too, a fork has a `main` too, and a push of the same commit to another branch gets that branch's caches.
 */
export function isOfOrigin(run: z.infer<typeof Run>, { workflow, commit, branch, defaultBranch }: Origin): boolean {
  if (run.head_repository?.id !== run.repository.id || fileOfRun(run) !== workflow || run.head_sha !== commit)
    return false;
  if (run.event === 'push') return run.head_branch === branch || run.head_branch === defaultBranch;
  return (
    run.event === 'merge_group' && /^gh-readonly-queue\/(.+)\/pr-[^/]+$/.exec(run.head_branch ?? '')?.[1] === branch
  );
}

async function textsIn(
  { client, where }: GitHub,
  { id, size_in_bytes: size, digest }: z.infer<typeof Artifact>,
  prefix: string,
): Promise<string[]> {
  if (size > MOST_PACKED) throw new Error('The artifact is too large.');
  const which = { ...where, artifact_id: id, archive_format: 'zip', request: optional() };
  const zip = new Uint8Array(z.instanceof(ArrayBuffer).parse((await client.rest.actions.downloadArtifact(which)).data));
  if (digest && digest !== `sha256:${createHash('sha256').update(zip).digest('hex')}`)
    throw new Error('The artifact does not match its digest.');
  const { unzipSync } = await import('fflate');
  let unpacked = 0;
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!name.startsWith(prefix)) return false;
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED) throw new Error('The artifact is too large.');
      return true;
    },
  });
  return Object.values(files).map((bytes) => new TextDecoder().decode(bytes));
}

/** The files of the newest artifacts of that origin. `starts` are how the names of the wanted ones begin. */
export async function uploadedBy(
  github: GitHub,
  origin: Origin,
  starts: { artifact: string; file: string },
): Promise<string[]> {
  const { actions } = github.client.rest;
  const page = (): GitHub['where'] => ({ ...github.where, ...{ per_page: 100, request: optional() } });
  // A busy branch's commit has a run for each comment, so the events are asked for by name.
  const artifactsOn = async (event: string): Promise<z.infer<typeof Artifact>[]> => {
    const { data } = await actions.listWorkflowRunsForRepo({ ...page(), head_sha: origin.commit, event });
    const runs = z.object({ workflow_runs: z.array(Run) }).parse(data).workflow_runs;
    const run = runs.find((each) => isOfOrigin(each, origin));
    if (!run) return [];
    const listed = await actions.listWorkflowRunArtifacts({ ...page(), run_id: run.id });
    return z.object({ artifacts: z.array(Artifact) }).parse(listed.data).artifacts;
  };
  const newest = (await Promise.all(['push', 'merge_group'].map(artifactsOn)))
    .flat()
    .filter(({ name, expired }) => name.startsWith(starts.artifact) && !expired)
    .sort((one, other) => other.id - one.id)
    .slice(0, MOST_READ);
  return (await Promise.all(newest.map((artifact) => textsIn(github, artifact, starts.file)))).flat();
}
