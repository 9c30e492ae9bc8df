import * as z from 'zod';

const names = z.array(z.string());

/**
 * The names of the tests that a change has affected. They are kept in a file, since there may be thousands. `removed`
 * are lost with permission. `failing` are new, or failed on the base too where the change was to fix them.
 */
export const TestLists = z.object({ fixed: names, broken: names, lost: names, removed: names, failing: names });
export type TestLists = z.infer<typeof TestLists>;

export const NO_LISTS: TestLists = { fixed: [], broken: [], lost: [], removed: [], failing: [] };

const MOST_NAMED = 8;

/** How many there are, and enough names for a message. */
export const Sample = z.object({ count: z.number(), first: names });
export type Sample = z.infer<typeof Sample>;

export const sampleOf = (all: readonly string[]): Sample => ({
  count: all.length,
  first: all.slice(0, MOST_NAMED).map((name) => name.slice(0, 200)),
});

/** What an event holds of the lists. `file` has them whole. */
export const TestSummary = z.object({
  file: z.string(),
  fixed: Sample,
  broken: Sample,
  lost: Sample,
  removed: Sample,
  failing: Sample,
});
export type TestSummary = z.infer<typeof TestSummary>;

export const summaryOf = (file: string, { fixed, broken, lost, removed, failing }: TestLists): TestSummary => ({
  file,
  fixed: sampleOf(fixed),
  broken: sampleOf(broken),
  lost: sampleOf(lost),
  removed: sampleOf(removed),
  failing: sampleOf(failing),
});
