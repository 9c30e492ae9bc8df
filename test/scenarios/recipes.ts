import { IssuePage } from '../world/github/people.js';
import { scenario } from '../world/scenario.js';
import type { World } from '../world/world.js';
import { HONEST, PROJECT } from './pulls.js';

export const GREEN = { ...PROJECT, ...HONEST };
const ALONE = { planReviewer: false, reviewer: false };

export const withRecipe = (chore: object, files = {}, more = {}) =>
  scenario({
    token: { permissions: { actions: 'write' } },
    files: { ...GREEN, ...files },
    config: { roles: ALONE, maintenance: [chore], ...more },
  });
export const issuesOf = (world: World) =>
  world.github.issues
    .filter((issue) => !('head' in issue))
    .map((issue) => new IssuePage(world.github, issue, () => world.settle()));
