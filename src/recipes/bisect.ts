/** 'unknown': the commit cannot be tried, as when it does not build for another reason. */
export type Colour = 'red' | 'green' | 'unknown';

/** Commits that cannot be tried come in long stretches, and each costs a set-up. */
const MOST_UNKNOWN = 6;

/**
 * The commits among which the break lies, oldest first: one, unless some could not be tried. Undefined if none was
 * green. `commits` are newest first, and the first is red. It steps back ever further, since most breaks are recent.
 */
export async function bisect<T>(
  commits: readonly T[],
  colourOf: (commit: T) => Promise<Colour>,
): Promise<T[] | undefined> {
  const untried = new Map(commits.entries());
  let red = 0;
  let green: number | undefined;
  let unknown = 0;
  for (let step = 1; ; step *= 2) {
    const open = [...untried].filter(([at]) => at > red && at < (green ?? Infinity));
    const next = open[green === undefined ? Math.min(step, open.length) - 1 : Math.floor(open.length / 2)];
    if (!next || unknown === MOST_UNKNOWN) return green === undefined ? undefined : commits.slice(red, green).reverse();
    const [at, commit] = next;
    untried.delete(at);
    const colour = await colourOf(commit);
    if (colour === 'red') red = at;
    if (colour === 'green') green = at;
    if (colour === 'unknown') unknown++;
  }
}
