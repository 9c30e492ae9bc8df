// One look of a chore, on GitHub or on the terminal.
import type { ChoreSettings } from '../config/chores.js';
import { termsAt } from '../evidence/terms.js';
import type { Reported } from '../state/chore.js';
import type { Found } from '../task/chore.js';
import { RECIPES } from './all.js';
import { ownRecipe, type LastTask } from './own.js';
import type { Recipe, Scene, Sighted } from './recipe.js';

export const recipeOf = (chore: ChoreSettings, last: LastTask = {}): Recipe =>
  chore.use ? RECIPES[chore.use] : ownRecipe(chore, last);

/** `open` names the `earlier` findings whose issue is. `found` holds only what is new, and what is rolling. */
export async function lookWith(
  recipe: Recipe,
  around: Pick<Scene<unknown>, 'outside' | 'runner' | 'remote' | 'links' | 'commit' | 'lastLook'>,
  earlier: ReadonlyMap<string, Reported> = new Map(),
  open: ReadonlySet<string> = new Set(),
): Promise<Omit<Sighted<unknown>, 'found'> & { found: Found[]; gone: string[] }> {
  const { repository, config } = around.runner;
  // The config may since have given this id to another recipe.
  const known = [...earlier.values()].flatMap(({ id, data, isGone }) => {
    const parsed = recipe.Data.safeParse(data);
    return parsed.success && !isGone ? { id, data: parsed.data, isOpen: open.has(id) } : [];
  });
  const terms = await termsAt(repository, config, around.commit);
  const isOld = (id: string): boolean => earlier.has(id);
  const until = Date.now() + (config.limits.runMinutes * 60_000) / 3;
  const isLate = (): boolean => Date.now() > until;
  const { found = [], gone = [], ...rest } = await recipe.look({ ...around, terms, known, isOld, isLate });
  return { found: found.filter(({ id, isRolling }) => isRolling ?? !isOld(id)), gone, ...rest };
}
