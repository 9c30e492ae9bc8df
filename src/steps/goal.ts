// What a task that a recipe has asked for must show besides the usual evidence.
import type { Change } from '../change/change.js';
import type { GoalResult } from '../change/results.js';
import { RECIPE_NAMES } from '../config/chores.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { treeOf } from '../git/trees.js';
import type { Work } from '../task/work.js';

/** By tree. A measure may take hundreds of runs, and a run of the bot asks for it twice: for the attempt, and for delivery. */
const measured = new WeakMap<Work['request'], Map<string, GoalResult>>();

export async function measureGoal(
  runner: CheckRunner,
  { request }: Work,
  change: Change,
): Promise<GoalResult | undefined> {
  const { goal } = request;
  const name = RECIPE_NAMES.find((each) => each === goal?.recipe);
  const recipe = name && (await import('../recipes/all.js')).RECIPES[name];
  if (!goal || !recipe?.measure) return undefined;
  const [known, tree] = [
    measured.get(request) ?? new Map<string, GoalResult>(),
    await treeOf(runner.repository, change.head),
  ];
  const result = known.get(tree) ?? (await recipe.measure(runner, change, recipe.Data.parse(goal.data)));
  measured.set(request, known.set(tree, result));
  return result;
}
