// The Action's store. It writes files that the workflow uploads, and reads the artifacts of the run that checked the base.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Store } from '../../evidence/store.js';
import { uploadedBy, type Origin } from '../../github/api/artifacts.js';
import { messageOf, statusOfError } from '../../text/errors.js';
import { hashOf } from '../../text/hash.js';
import type { Runner } from './runner.js';

/** A part's name may hold what an artifact's may not. */
const artifactOf = (part: string | undefined): string => `ai-al-gaib-${part ? hashOf(part).slice(0, 12) : 'all'}-`;

export type Upload = (file: string, text: string) => Promise<void>;

/** Puts files where the outputs tell the workflow to find them. Each attempt at a run needs a name of its own. */
export function uploadFor({ temp, env }: Runner, part: string | undefined): Upload {
  const name = artifactOf(part) + (env.GITHUB_RUN_ATTEMPT ?? '1');
  const folder = join(temp, name);
  return async (file, text) => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, file), text);
    core.setOutput('artifact-name', name);
    core.setOutput('artifact-path', folder);
  };
}

interface Place extends Omit<Origin, 'defaultBranch'> {
  part?: string | undefined;
  /** Absent where no later run would believe this one. */
  upload?: Upload | undefined;
}

/** It reads only for the one commit that is known to be on the branch: a queue's may never get there. */
export function artifactStore({ github, log }: Runner, { part, upload, ...base }: Place): Store {
  const find = async (tree: string): Promise<string[]> => {
    try {
      const origin = { ...base, defaultBranch: await github.defaultBranch() };
      const texts = await uploadedBy(github, origin, { artifact: artifactOf(part), file: `${tree}-` });
      if (texts.length === 0) log.info(`No results are stored for ${base.commit}, or they have expired.`);
      return texts;
    } catch (error) {
      const advice = statusOfError(error) === 403 ? ' The job needs `actions: read`.' : '';
      log.info(`The stored results of ${base.commit} could not be read.${advice} ${messageOf(error)}`);
      return [];
    }
  };
  let found: Promise<string[]> | undefined;
  return {
    read: ({ commit, tree }) => (commit === base.commit ? (found ??= find(tree)) : Promise.resolve([])),
    write: async ({ tree }, text) =>
      upload?.(`${tree}-${hashOf(text).slice(0, 16)}.json`, text).catch((error: unknown) => {
        log.info(`The results could not be stored. ${messageOf(error)}`);
      }),
  };
}
