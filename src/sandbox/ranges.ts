// Versions and ranges, as CI's set-up actions and the files that they read write them: npm's, Python's and plain ones.

export type Version = readonly number[];

/** The first version in `text`. */
export const versionIn = (text: string): Version | undefined =>
  /\d+(\.\d+){0,2}/.exec(text)?.[0].split('.').map(Number);

/** Compares only the parts that `bound` has, so 22.3.1 is neither above nor below 22. */
const compare = (version: Version, bound: Version): number =>
  bound.map((part, at) => (version[at] ?? 0) - part).find((difference) => difference !== 0) ?? 0;

const CONDITION = /([<>=!~]=|[<>=^~])?\s*v?(\d+(?:\.\d+){0,2})(?:\.[x*])*(?:[-+a-z_][\w.+-]*)?/g;

function meets(version: Version, operator: string | undefined, bound: Version): boolean {
  const order = compare(version, bound);
  const keeps = (parts: number): boolean => order >= 0 && compare(version, bound.slice(0, parts)) === 0;
  if (operator === '^') return keeps(1);
  if (operator === '~') return keeps(2);
  if (operator === '~=') return keeps(bound.length - 1);
  if (operator === '!=') return order !== 0;
  if (order === 0) return operator !== '<' && operator !== '>';
  return operator?.startsWith(order < 0 ? '<' : '>') ?? false;
}

/** A word that is no range, such as `nightly`, is met by no version. */
export function fits(version: Version, range: string): boolean {
  return range.split('||').some((choice) => {
    const conditions = choice.replace(/(\S+)\s+-\s+(\S+)/, '>=$1 <=$2');
    if (/[^\s,x*.]/.test(conditions.replace(CONDITION, ''))) return false;
    return [...conditions.matchAll(CONDITION)].every(([, operator, bound = '']) =>
      meets(version, operator, versionIn(bound) ?? []),
    );
  });
}

export const newestFirst = <T extends { version: Version }>(all: readonly T[]): T[] =>
  all.toSorted((a, b) => compare(b.version, [...a.version, 0, 0]));

/** Of those that share most with the range's first version, the next one above it, or else the next one below. */
export function nearest<T extends { version: Version }>(all: readonly T[], range: string): T | undefined {
  const wanted = versionIn(range) ?? [Infinity];
  for (let parts = wanted.length; parts >= 0; parts--) {
    const alike = newestFirst(all).filter(({ version }) => compare(version, wanted.slice(0, parts)) === 0);
    const above = alike.findLast(({ version }) => compare(version, wanted) > 0);
    // Of that release, the latest patch.
    const line = above?.version.slice(0, parts + 1) ?? [];
    const found = alike.find(({ version }) => compare(version, line) === 0);
    if (found) return found;
  }
  return undefined;
}

/** Node's long-term releases are named in the order of the alphabet, from Argon, which is 4. */
const majorNamed = (name: string): number => 4 + 2 * (name.charCodeAt(0) - 'a'.charCodeAt(0));

export interface Release {
  version: Version;
  isLongTerm?: boolean;
}

/** Whether it takes a list of releases to tell what this stands for. */
export const isAlias = (asked: string): boolean =>
  /^(lts(\/\*|\/-\d+)?|latest|current|node|stable|oldstable)$/.test(asked);

/** The range that an alias stands for. `parts` is how many numbers name a release: 1 for Node 22, 2 for Go 1.24. */
export function rangeOf(asked: string, releases: readonly Release[], parts: number): string {
  if (/^lts\/[a-z]+$/.test(asked)) return String(majorNamed(asked.slice('lts/'.length)));
  if (!isAlias(asked)) return asked;
  const lines = newestFirst(releases)
    .filter(({ version: [major = 0], isLongTerm = major % 2 === 0 }) => isLongTerm || !asked.startsWith('lts'))
    .map(({ version }) => version.slice(0, parts).join('.'));
  const back = asked === 'oldstable' ? 1 : Number(/\d+/.exec(asked)?.[0] ?? 0);
  return [...new Set(lines)][back] ?? asked;
}
