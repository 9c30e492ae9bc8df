import * as z from 'zod';
import type { GitHub } from '../api/api.js';
import { PullRequest } from '../api/shapes.js';

/** Each costs a call. */
const MOST_PULLS = 30;
const File = z.object({ filename: z.string() });

/** The first hundred open pull requests onto a branch, the most recently changed first. */
export async function pullsOnto(github: GitHub, base: string): Promise<PullRequest[]> {
  const path = `/pulls?state=open&sort=updated&direction=desc&base=${encodeURIComponent(base)}`;
  return (await github.firstPages(path, PullRequest, 1)).items;
}

export async function filesOfOpenPulls(github: GitHub, base: string): Promise<{ pull: number; files: string[] }[]> {
  const pulls = (await pullsOnto(github, base)).slice(0, MOST_PULLS);
  return Promise.all(
    pulls.map(async ({ number: pull }) => {
      const { items } = await github.firstPages(`/pulls/${pull}/files`, File, 1);
      return { pull, files: items.map(({ filename }) => filename) };
    }),
  );
}
