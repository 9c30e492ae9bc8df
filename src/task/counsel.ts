import * as z from 'zod';

/** A question about `commit`, for one `advisor` or for all. */
export const CounselRequest = z.object({
  commit: z.string(),
  question: z.string(),
  advisor: z.string().optional(),
  /** It is an `/ask`, which one agent answers. */
  alone: z.boolean().optional(),
  /** Some of the code is a stranger's. */
  holdsFork: z.boolean(),
});
export type CounselRequest = z.infer<typeof CounselRequest>;

export const Counsel = z.object({
  /** `run` counts the record's runs from 0. */
  answers: z.array(z.object({ agent: z.string(), run: z.number(), text: z.string() })),
  silent: z.array(z.object({ agent: z.string().optional(), why: z.string() })),
  synthesis: z.string().optional(),
  /** Those that an `/ask`'s answer names and the commit has, with their lengths. */
  files: z.array(z.object({ path: z.string(), lines: z.number() })).optional(),
});
export type Counsel = z.infer<typeof Counsel>;
