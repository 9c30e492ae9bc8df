import { isAffectedLine } from '../../change/affected.js';
import type { Check } from '../../change/terms.js';
import { Recipes } from '../ci/calls.js';
import type { ProjectFiles } from '../stacks/files.js';

/** Marks the checks that run only what a change affects. */
export function withAffected(checks: readonly Check[], repo: ProjectFiles): Promise<Check[]> {
  const recipes = new Recipes(repo);
  return Promise.all(
    checks.map(async (check) => {
      const lines = await recipes.linesOf([check.command]);
      return lines.some(({ line }) => isAffectedLine(line)) ? { ...check, picksAffected: true as const } : check;
    }),
  );
}
