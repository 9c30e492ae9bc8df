// What the tests do not hold of a change. A gap fails nothing.
import * as z from 'zod';

export const Gap = z.object({
  /** 'unrun': no test ran the line. 'fault': no test noticed an edit to it. 'notice': the diff alone shows it. */
  kind: z.enum(['notice', 'fault', 'unrun']),
  file: z.string(),
  /** In the head. */
  line: z.number(),
  /** Plain text: one whole sentence, which may quote the code. */
  reason: z.string(),
  /** For a fault: the line as it is, and as the tests let it through. One of the two may be empty. */
  edit: z.object({ before: z.string(), after: z.string() }).optional(),
});
export type Gap = z.infer<typeof Gap>;

/** More would not be read. */
export const MOST_GAPS = 5;

/** What running the tests with marks, and then with faults, has shown. */
export interface Search {
  /** Within each kind, the most telling first. */
  gaps: Gap[];
  /** What could not be seen, or was cut short by the time limit. */
  unseen: { what: string; why: string }[];
  /** The tests that the base already had were seen to run every changed line. */
  isRunByOldTests: boolean;
}
