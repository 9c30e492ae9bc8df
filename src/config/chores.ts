import * as z from 'zod';
import { name, oneOf, word } from './values.js';

/** The built-in recipes, each with how often it is due. One with no period is due whenever there is something new to look at. */
export const USUAL_PERIODS = {
  'red-main': undefined,
  'flaky-tests': '1w',
  'missing-tests': '2w',
  dependencies: undefined,
  digest: '1w',
};
export type RecipeName = keyof typeof USUAL_PERIODS;
export const RECIPE_NAMES = Object.keys(USUAL_PERIODS) as [RecipeName, ...RecipeName[]];

const script = z.string().trim().min(1).max(10_000);

export const ChoreSettings = z
  .strictObject({
    use: oneOf(...RECIPE_NAMES)
      .optional()
      .describe('A built-in recipe, which needs no other key.'),
    mode: oneOf('gated', 'auto').optional().describe('`auto` lets this chore skip the plan gate.'),
    id: name.optional().describe("The chore's name. Default: its recipe's."),
    every: word
      .regex(/^[1-9]\d{0,3}[hdw]$/, 'must be a period such as 12h, 7d or 2w')
      .optional()
      .describe('How often it is due, such as 12h, 7d or 2w.'),
    when: script.optional().describe('A command. The chore starts only if it exits non-zero.'),
    prompt: script.optional().describe("What the agents are asked to do, or are told besides a recipe's own words."),
  })
  .superRefine((chore, context) => {
    const refuse = (key: string, message: string): void => {
      context.addIssue({ code: 'custom', path: [key], message });
    };
    if (chore.use && chore.when) refuse('when', 'does not go with `use`, since a recipe finds its own work');
    for (const key of ['id', 'every', 'prompt'] as const)
      if (!chore.use && !chore[key]) refuse(key, 'is needed, unless `use` names a recipe');
  })
  .transform(({ id, every, ...chore }) => ({
    ...chore,
    id: id ?? chore.use ?? '',
    every: every ?? (chore.use && USUAL_PERIODS[chore.use]),
  }));
export type ChoreSettings = z.infer<typeof ChoreSettings>;
