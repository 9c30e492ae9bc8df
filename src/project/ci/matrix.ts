import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';

type Entry = Record<string, unknown>;

const entries = z.array(z.record(z.string(), z.unknown())).catch([]);
const Matrix = z.looseObject({ include: entries, exclude: entries }).catch({ include: [], exclude: [] });

/** GitHub's own limit. */
const MOST_ENTRIES = 256;
const MOST_NAMED = 4;
/** Keys that say where a job runs. Other keys, such as a package or a shard, say what it runs. */
const PLATFORM =
  /(^|[-_])(os|runner|runs-on|platform|arch|target|node|nodejs|python|py|go|rust|ruby|java|jdk|toolchain|channel)($|[-_])|version/i;
const VERSION = /^"?([v^~]?\d[\w.*-]*|latest|stable|next)"?$/;
const SHARD = /shard|index|part|group|chunk|split|total/i;
const UNUSUAL =
  /nightly|beta|alpha|canary|\b(dev|rc|head|next|tip|pre|min\w*|lowest|oldest|msrv)\b|pypy|jruby|truffle|graal|\dt\b|\d(a|b|rc)\d|-ea\b|gotip|experimental|\barm|aarch|i686|musl|wasm|s390|powerpc|ppc|riscv|mips|android|bsd/i;

/** Every entry of a matrix, by GitHub's rules for `exclude` and `include`. */
export function entriesOf(matrix: unknown): Entry[] {
  const { include, exclude, ...axes } = Matrix.parse(matrix);
  let product: Entry[] = [{}];
  for (const [key, values] of Object.entries(axes))
    product = product
      .flatMap((entry) => [values].flat().map((value) => ({ ...entry, [key]: value })))
      .slice(0, MOST_ENTRIES);
  const agree = (entry: Entry, other: Entry, keys: string[]): boolean =>
    keys.every((key) => isDeepStrictEqual(entry[key], other[key]));
  const original =
    Object.keys(axes).length === 0
      ? []
      : product.filter((entry) => !exclude.some((other) => agree(entry, other, Object.keys(other))));
  const added = include.filter((extra) => {
    const fitting = original.filter((entry) =>
      agree(
        entry,
        extra,
        Object.keys(extra).filter((key) => key in axes),
      ),
    );
    for (const entry of fitting) Object.assign(entry, extra);
    return fitting.length === 0;
  });
  return original.length + added.length > 0 ? [...original, ...added] : [{}];
}

const platformOf = (entry: Entry): string =>
  JSON.stringify(
    Object.entries(entry)
      .filter(([key, value]) => PLATFORM.test(key) || (VERSION.test(JSON.stringify(value)) && !SHARD.test(key)))
      .map(([, value]) => value),
  );

/** The entries of one platform: an ordinary one, on which most checks run, with the newest versions. */
export function onOnePlatform(all: readonly Entry[], checksOn: (entry: Entry) => number): Entry[] {
  const unusual = (entry: Entry): number =>
    Number(UNUSUAL.test(JSON.stringify(Object.entries(entry).map(([key, value]) => (value === true ? key : value)))));
  const versions = (entry: Entry): string =>
    platformOf(entry)
      .replace(/"(stable|latest|current|node|lts\/\*)"|(?<=\.)[x*]/g, '999')
      .replace(/ubuntu-[\d.]+|[^\d.]+/g, ' ');
  const ranked = all
    .map((entry) => ({ entry, unusual: unusual(entry), checks: checksOn(entry), versions: versions(entry).trim() }))
    .sort(
      (a, b) =>
        a.unusual - b.unusual || b.checks - a.checks || b.versions.localeCompare(a.versions, 'en', { numeric: true }),
    );
  const best = ranked[0]?.entry ?? {};
  // `include` often adds a variant of a plain entry, with one more key.
  const alike = (entry: Entry): boolean =>
    platformOf(entry) === platformOf(best) &&
    unusual(entry) === unusual(best) &&
    isDeepStrictEqual(Object.keys(entry), Object.keys(best));
  return all.filter(alike);
}

/** What sets the other entries apart from those that are used, as in `node 18, 20; os windows-latest`. */
export function restOf(all: readonly Entry[], used: readonly Entry[]): string | undefined {
  const others = all.filter((entry) => !used.includes(entry));
  if (others.length === 0) return undefined;
  const word = (value: unknown): string =>
    typeof value === 'object' && value ? word(Object.values(value)[0]) : String(value);
  const valuesOf = (entries: readonly Entry[], key: string): string[] => [
    ...new Set(entries.flatMap((entry) => (key in entry ? word(entry[key]) : []))),
  ];
  const parts = [...new Set(others.flatMap(Object.keys))].flatMap((key) => {
    const values = valuesOf(others, key).filter((value) => value && !valuesOf(used, key).includes(value));
    const more = values.length > MOST_NAMED ? ` and ${values.length - MOST_NAMED} more` : '';
    return values.length > 0 ? `${key} ${values.slice(0, MOST_NAMED).join(', ')}${more}` : [];
  });
  return parts.slice(0, 3).join('; ') || `${others.length} more`;
}
