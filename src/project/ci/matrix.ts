import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { isOpen, open } from './contexts.js';
import { UNKNOWN } from './expressions.js';

type Entry = Record<string, unknown>;

const entries = z.array(z.record(z.string(), z.unknown())).catch([]);
const Matrix = z.looseObject({ include: entries, exclude: entries }).catch({ include: [], exclude: [] });
const FromElsewhere = z.union([z.string(), z.object({ include: z.string() })]);

/** GitHub's own limit. */
const MOST_ENTRIES = 256;
const MOST_LETTERS = 50;
/** Keys that say where a job runs. Other keys, such as a package or a shard, say what it runs. */
const PLATFORM =
  /(^|[-_])(os|runner|runs-on|platform|arch|target|node|nodejs|python|py|go|rust|ruby|java|jdk|toolchain|channel|compiler|cc|cxx)($|[-_])|version/i;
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
    const keys = Object.keys(extra).filter((key) => key in axes);
    const fitting = original.filter((entry) => agree(entry, extra, keys));
    for (const entry of fitting) Object.assign(entry, extra);
    return fitting.length === 0;
  });
  const all = original.length + added.length > 0 ? [...original, ...added] : [{}];
  // Another job may give the whole matrix, or entries to include, which then have keys that are not known here.
  return FromElsewhere.safeParse(matrix).success ? all.map(open) : all;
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
      .replace(/"(stable|latest|current|node|(lts\/)?\*)"|(?<=\.)[x*]/g, '999')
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

/** What sets some entries apart from others, as in `node 18, 20; os windows-latest`. */
function differences(entries: readonly Entry[], others: readonly Entry[]): string {
  const word = (value: unknown): string => {
    if (value === undefined || value === null) return '';
    return typeof value === 'object' ? word(Object.values(value)[0]) : JSON.stringify(value).replaceAll('"', '');
  };
  const valuesOf = (some: readonly Entry[], key: string): string[] => [
    ...new Set(some.map((entry) => word(entry[key]))),
  ];
  const parts = [...new Set(entries.flatMap(Object.keys))].flatMap((key) => {
    const values = valuesOf(entries, key).filter((value) => value && !valuesOf(others, key).includes(value));
    return values.length > 0 && !/^(experimental|name)$/.test(key) ? `${key} ${values.join(', ')}` : [];
  });
  return parts.join('; ');
}

/** Some entries of a matrix: how many, and what sets them apart from those that run. */
export interface Entries {
  count: number;
  words: string;
}

/** Undefined for the first of the entries that are used. */
export const labelOf = (entry: Entry, used: readonly Entry[]): Entries | undefined =>
  entry === used[0] ? undefined : { count: 1, words: differences([entry], used.slice(0, 1)) };

/** The entries that are not used. */
export function restOf(all: readonly Entry[], used: readonly Entry[]): Entries[] {
  const others = all.filter((entry) => !used.includes(entry));
  const isUnknown = all.some((entry) => isOpen(entry) || UNKNOWN.test(JSON.stringify(entry)));
  if (isUnknown) return [{ count: 0, words: 'what another job lists' }];
  return others.length > 0 ? [{ count: others.length, words: differences(others, used) }] : [];
}

/** One short line for all that is not run of a matrix. */
export function restInWords(parts: readonly Entries[]): string {
  const words = [...new Set(parts.map((part) => part.words))].filter(Boolean).join('; ');
  const count = parts.reduce((sum, part) => sum + part.count, 0);
  const counted = count === 1 ? '1 entry' : `${count} entries`;
  return `the rest of its matrix (${words && words.length <= MOST_LETTERS ? words : counted})`;
}
