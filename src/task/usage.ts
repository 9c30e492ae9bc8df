import * as z from 'zod';

/** `input` leaves out the `cached` tokens. `dollars` is absent when nobody could price the run. */
export const Usage = z.object({
  input: z.number(),
  cached: z.number(),
  output: z.number(),
  dollars: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const NO_USAGE: Usage = { input: 0, cached: 0, output: 0 };

export const tokensOf = (usage: Usage): number => usage.input + usage.cached + usage.output;
