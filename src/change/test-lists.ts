import * as z from 'zod';

/**
 * The ways in which a change affects tests. `removed` are lost with permission. `failing` are new, or failed on the base
 * too where the change was to fix them. `altered` were changed to match the new code. `unloaded` are files, not tests.
 */
const LISTS = ['fixed', 'broken', 'lost', 'removed', 'failing', 'altered', 'flaky', 'unloaded'] as const;
export type ListName = (typeof LISTS)[number];

export const eachList = <T>(make: (name: ListName) => T): Record<ListName, T> =>
  Object.fromEntries(LISTS.map((name) => [name, make(name)])) as Record<ListName, T>;

/** The names in each list. They are kept in a file, since there may be thousands. Older records have fewer lists. */
export const TestLists = z.object(eachList(() => z.array(z.string()).default([])));
export type TestLists = z.infer<typeof TestLists>;

const MOST_NAMED = 8;

/** How many there are, and enough names for a message. */
export const Sample = z.object({ count: z.number(), first: z.array(z.string()) });
export type Sample = z.infer<typeof Sample>;

export const sampleOf = (all: readonly string[]): Sample => ({
  count: all.length,
  first: all.slice(0, MOST_NAMED).map((name) => name.slice(0, 200)),
});

export const namesOf = (tests: readonly { name: string }[]): Sample => sampleOf(tests.map(({ name }) => name));

/** What an event holds of the lists. `file` has them whole. */
export const TestSummary = z
  .object({ file: z.string(), ...eachList(() => Sample) })
  .partial({ altered: true, flaky: true, unloaded: true });
export type TestSummary = z.infer<typeof TestSummary>;

export const summaryOf = (file: string, lists: TestLists): TestSummary => ({
  file,
  ...eachList((name) => sampleOf(lists[name])),
});
