import type { Probot } from 'probot';
import * as z from 'zod';
import type { GitHub } from '../../github/api/api.js';

/** An App can be renamed, and its old name may then be someone else's. */
const KEPT_MS = 10 * 60_000;

const Installation = z.object({ app_slug: z.string() });

/** Gives the name by which people mention the App, as GitHub tells it. */
export function slugOf(probot: Probot): (where: GitHub['where']) => Promise<string> {
  let known: { slug: string; until: number } | undefined;
  return async (where) => {
    if (!known || known.until < Date.now()) {
      const { data } = await (await probot.auth()).rest.apps.getRepoInstallation(where);
      known = { slug: Installation.parse(data).app_slug, until: Date.now() + KEPT_MS };
    }
    return known.slug;
  };
}
