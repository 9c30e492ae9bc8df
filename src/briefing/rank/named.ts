const NAME_PART = /[a-z\d]+(?:[_.-][a-z\d]+)*/g;
/** Only ASCII makes a mention part of a longer name, because Korean or Japanese prose follows one with no space. */
const GOES_ON_BEFORE = /[a-z\d][_.-]?$|(^|[^.])\.$/;
const GOES_ON_AFTER = /^[_.-]?[a-z\d]/;
const MOST_MENTIONS = 50;

const lowerCase = (text: string): string => text.normalize().toLowerCase();

/**
 * The paths that the request spells out, alone or inside a URL or a stack trace. Each group holds those that fit one
 * mention equally well, as every `index.ts` fits a bare "index.ts".
 */
export function namedIn(request: string, paths: readonly string[]): string[][] {
  const written = lowerCase(request).replaceAll('\\', '/');
  const parts = new Set(written.match(NAME_PART));
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    const name = lowerCase(path.slice(path.lastIndexOf('/') + 1));
    // Searching a long request for each of 50,000 names would take seconds.
    if (!(name.match(NAME_PART) ?? []).every((part) => parts.has(part))) continue;
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)?.push(path);
  }
  return [...byName].flatMap(([name, namesakes]) => {
    const reversed = namesakes.map((path) => lowerCase(path).split('/').reverse());
    return mentions(written, name).flatMap((end) => {
      const fits = reversed.map((segments) => fit(written, end, segments));
      const best = fits.reduce((a, b) => Math.max(a, b));
      const group = namesakes.filter((_, at) => fits[at] === best);
      // The word "test" does not name `script/test`, but "Makefile" and "LICENSE" do name those files.
      const isName = (path: string): boolean =>
        best >= 2 ||
        /\.|.file$/.test(name) ||
        (path.endsWith(name.toUpperCase()) && request.includes(name.toUpperCase()));
      return group.some(isName) ? [group.filter(isName)] : [];
    });
  });
}

const startsAt = (text: string, at: number): boolean => !GOES_ON_BEFORE.test(text.slice(Math.max(at - 3, 0), at));

/** Where each mention of `name` ends. */
function mentions(text: string, name: string): number[] {
  const ends: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && ends.length < MOST_MENTIONS; at = text.indexOf(name, at + name.length)) {
    const end = at + name.length;
    if (startsAt(text, at) && !GOES_ON_AFTER.test(text.slice(end, end + 3))) ends.push(end);
  }
  return ends;
}

/** How many of a path's segments, last first, are written before `end`. A whole path wins a tie. */
function fit(text: string, end: number, segments: readonly string[]): number {
  let at = end;
  for (const [count, segment] of segments.entries()) {
    const piece = count === 0 ? segment : `${segment}/`;
    if (!text.endsWith(piece, at) || !startsAt(text, at - piece.length)) return count;
    at -= piece.length;
  }
  return segments.length + 0.5;
}
