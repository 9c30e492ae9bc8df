import picomatch from 'picomatch';

/**
 * Whether a path is one of `patterns`, lies in a folder that one names, or matches one as a glob. The literal forms
 * come first because real paths hold glob characters, as in `app/[id]/page.tsx`. A pattern that starts with `!`
 * takes paths out again.
 */
export function matcher(patterns: readonly string[], options: { nocase?: boolean } = {}): (path: string) => boolean {
  const except = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  if (except.length > 0) {
    const others = patterns.filter((pattern) => !pattern.startsWith('!'));
    const [isIn, isOut] = [matcher(others, options), matcher(except, options)];
    return (path) => isIn(path) && !isOut(path);
  }
  const plain = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, '')).filter(Boolean);
  const globs = picomatch(plain, { dot: true, nonegate: true, flags: options.nocase ? 'is' : 's' });
  return (path) => plain.some((pattern) => path === pattern || path.startsWith(`${pattern}/`)) || globs(path);
}

/** The file or folder that a pattern starts from: `src` for `src/*.js`. One like `app/[id]/page.tsx` may be meant as it is. */
export function fixedPart(pattern: string): string[] {
  const plain = pattern.replace(/^\.?\//, '').replace(/\/$/, '');
  return pattern.startsWith('!') ? [] : [...new Set([plain, picomatch.scan(plain).base])].filter(Boolean);
}

/** Whether two lists of declared files could name the same one. In doubt, they do. */
export function mayOverlap(a: readonly string[], b: readonly string[]): boolean {
  if (a.some(matcher(b)) || b.some(matcher(a))) return true;
  const shapes = (patterns: readonly string[]): { start: string; end: string }[] =>
    patterns
      .filter((pattern) => picomatch.scan(pattern).isGlob || !/\.[^/]*$/.test(pattern))
      .map((pattern) => {
        const pieces = pattern.split(/\*+\/?|[?[\]{}()]/);
        return pieces.length > 1
          ? { start: pieces[0] ?? '', end: pieces.at(-1) ?? '' }
          : { start: pattern.replace(/\/?$/, '/'), end: '' };
      });
  return shapes(a).some((x) =>
    shapes(b).some(
      (y) =>
        (x.start.startsWith(y.start) || y.start.startsWith(x.start)) &&
        (x.end.endsWith(y.end) || y.end.endsWith(x.end)),
    ),
  );
}
