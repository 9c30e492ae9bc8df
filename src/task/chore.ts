import * as z from 'zod';

/** What a task must show besides the usual evidence. Only its recipe can read `data`. */
export const Goal = z.object({
  recipe: z.string(),
  data: z.unknown(),
  /** The checks that must turn green. */
  mustFix: z.array(z.string()).optional(),
  /** The work starts on top of this commit, which leaves the base branch at `base` and changes `files`. */
  from: z.object({ commit: z.string(), base: z.string(), files: z.array(z.string()).optional() }).optional(),
});
export type Goal = z.infer<typeof Goal>;

/** One thing that a chore has found. It gets one issue, however often it is found. */
export const Found = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  /** Its issue is brought up to date each time that it is found. */
  isRolling: z.boolean().optional(),
  data: z.unknown().optional(),
  /** Absent if it is only reported. `prompt` is the recipe's, and `facts` come from the code, its logs or other people. */
  ask: Goal.pick({ mustFix: true, from: true }).extend({ prompt: z.string(), facts: z.string() }).optional(),
});
export type Found = z.infer<typeof Found>;
