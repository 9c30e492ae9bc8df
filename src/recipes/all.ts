import type { RecipeName } from '../config/chores.js';
import { dependencies } from './dependencies.js';
import { digest } from './digest.js';
import { flakyTests } from './flaky-tests.js';
import { missingTests } from './missing-tests.js';
import type { Recipe } from './recipe.js';
import { redMain } from './red-main.js';

export const RECIPES: Record<RecipeName, Recipe> = {
  'red-main': redMain,
  'flaky-tests': flakyTests,
  'missing-tests': missingTests,
  dependencies,
  digest,
};
