import type { NotRun } from '../change/results.js';
import { clip, code, inline } from '../text/escape.js';

/** A path's end says the most. */
const shortened = (what: string, longest: number): string =>
  what.length > longest && !what.includes(' ') ? `…${what.slice(1 - longest)}` : clip(what, longest);

export const notRunText =
  (longest: number) =>
  ({ what, why }: NotRun): string =>
    `${code(shortened(what, longest))} (${inline(why, longest)})`;
