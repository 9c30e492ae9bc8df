import * as z from 'zod';

/** `input` leaves out the `cached` tokens. `dollars` is absent when nobody could price the run. */
export const Usage = z.object({
  input: z.number(),
  cached: z.number(),
  output: z.number(),
  dollars: z.number().optional(),
  /** A model was priced as its nearest relative, or a reply was cut off before its count. */
  about: z.boolean().optional(),
  /** It ran on a subscription, so the dollars are only what an API key would have been charged. */
  notional: z.boolean().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const NO_USAGE: Usage = { input: 0, cached: 0, output: 0 };

export const tokensOf = (usage: Usage): number => usage.input + usage.cached + usage.output;

/** The dollars that count against a limit. */
export const billedOf = ({ dollars = 0, notional }: Usage): number => (notional ? 0 : dollars);

export function sumOf(one: Usage, other: Usage): Usage {
  const isPriced = one.dollars !== undefined || other.dollars !== undefined;
  return {
    input: one.input + other.input,
    cached: one.cached + other.cached,
    output: one.output + other.output,
    ...(isPriced && { dollars: (one.dollars ?? 0) + (other.dollars ?? 0) }),
    ...((one.about ?? other.about) && { about: true }),
    ...((one.notional ?? other.notional) && { notional: true }),
  };
}
