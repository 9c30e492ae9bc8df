// Tells code that a change takes away from code that it renames, moves or edits.
import { posix } from 'node:path';
import { blockAt } from '../change/lines.js';
import type { Bag } from '../change/lists.js';
import { declarationsIn, type Source } from '../change/renamed.js';
import { likeness, pairsOf } from '../source/likeness.js';

const ALIKE = 0.7;
const MOST_LINES = 300;
/** A larger change is not compared, and nothing of it counts as removed. */
const MOST_COMPARISONS = 200_000;

const KEYWORDS = /^(if|for|while|switch|catch|return|function)$/;
const LOCAL = /^\s+.*\b(const|let|var)\b/;

interface Named {
  name: string;
  path: string;
  words: string[];
}

const wordsIn = (lines: readonly string[]): string[] => lines.join('\n').match(/[\w$]+|\S/g) ?? [];

/** What a file declares outside its functions. */
function declaredIn(path: string, text = ''): Named[] {
  const lines = text.split('\n');
  let [line, counted] = [0, 0];
  return declarationsIn(text).flatMap(({ name, at }) => {
    for (; counted < at; counted++) if (text[counted] === '\n') line++;
    if (KEYWORDS.test(name) || LOCAL.test(lines[line]?.slice(0, 200) ?? '')) return [];
    return { name, path, words: wordsIn(blockAt(lines, line, MOST_LINES)) };
  });
}

/** A file is known by its own name, or by its folder's. */
function moduleAt(path: string, text: string | undefined): Named[] {
  const { dir, name } = posix.parse(path);
  const words = wordsIn(text?.split('\n', MOST_LINES) ?? []);
  return text === undefined
    ? []
    : [{ name: /^(index|mod|__init__)$/.test(name) ? posix.basename(dir) : name, path, words }];
}

const shapeOf = ({ name, words }: Named): Bag => pairsOf(words.filter((word) => word !== name));

function without(some: readonly Named[], others: readonly Named[]): Named[] {
  const names = new Set(others.map(({ name }) => name));
  return some.filter(({ name }) => !names.has(name));
}

export interface Fates {
  /** The names whose code is gone. */
  removed: ReadonlySet<string>;
  /** The names that stay, and whose code does more than lose what is `removed`. */
  edited: ReadonlySet<string>;
}

/**
 * A name may live on under another: one whose code looks alike, or one that its file gains and that is not `tested`,
 * which holds the words of the changed tests.
 */
export function fatesIn(files: readonly Source[], tested: ReadonlySet<string>): Fates {
  const declared = (side: 'before' | 'after'): Named[] => files.flatMap((file) => declaredIn(file.path, file[side]));
  const modules = (side: 'before' | 'after'): Named[] => files.flatMap((file) => moduleAt(file.path, file[side]));
  const [was, is] = [declared('before'), declared('after')];
  const old = [...was, ...modules('before')];
  const now = [...is, ...modules('after')];
  const [gone, added] = [without(old, now), without(now, old)];
  if (gone.length * added.length > MOST_COMPARISONS) return { removed: new Set(), edited: new Set() };

  const shapes = gone.length > 0 ? added.map(shapeOf) : [];
  const withUntested = new Set(added.flatMap(({ name, path }) => (tested.has(name) ? [] : path)));
  const renamed = gone.filter((each) => {
    const shape = shapeOf(each);
    return withUntested.has(each.path) || shapes.some((other) => likeness(shape, other) >= ALIKE);
  });
  const removed = new Set(without(gone, renamed).map(({ name }) => name));
  const bodies = new Set(is.map(({ words }) => words.join(' ')));
  const isEdited = ({ words }: Named): boolean =>
    !bodies.has(words.join(' ')) && !words.some((word) => removed.has(word));
  return { removed, edited: new Set(without(was, gone).flatMap((each) => (isEdited(each) ? each.name : []))) };
}
