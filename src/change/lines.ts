/** Counted from 1. Where there are none, `to` is one below `from`. */
export type Lines = [from: number, to: number];

export interface Hunk {
  old: Lines;
  now: Lines;
}

export const rowsOf = ([from, to]: Lines): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);

export function hunksIn(patch: string): Hunk[] {
  const lines = (start = '', count = '1'): Lines => [Number(start), Number(start) + Number(count) - 1];
  return Array.from(patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (found) => ({
    old: lines(found[1], found[2]),
    now: lines(found[3], found[4]),
  }));
}

const CLOSES = /^\s*([)}\]]|end\b)/;

/** A line, and those under it that are indented further or close it. This also serves a language with no grammar. */
export function blockAt(lines: readonly string[], first: number, most: number): string[] {
  const depth = lines[first]?.search(/\S/) ?? 0;
  const below = lines.slice(first + 1, first + most);
  const end = below.findIndex((line) => line.trim() && line.search(/\S/) <= depth - Number(CLOSES.test(line)));
  return [lines[first] ?? '', ...(end < 0 ? below : below.slice(0, end))];
}
