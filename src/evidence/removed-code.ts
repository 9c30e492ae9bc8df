// Tells code that a change takes away from code that it only renames or moves.
import { posix } from 'node:path';
import { declarationsIn, type Source } from '../change/renamed.js';
import { bagOf, likeness, type Bag } from '../source/likeness.js';

const ALIKE = 0.7;
const LONGEST_BODY = 2_000;
/** A larger change is not compared, and nothing of it counts as removed. */
const MOST_COMPARISONS = 200_000;

const KEYWORDS = /^(if|for|while|switch|catch|return|function)$/;
const LOCAL = /(^[ \t]+|\()(const|let|var)\b/;

interface Named {
  name: string;
  text: string;
}

/** A file's own name, and what it declares outside its functions, each with the text up to the next. */
function namedIn(path: string, text: string | undefined): Named[] {
  if (text === undefined) return [];
  const lineAt = (at: number): string => text.slice(Math.max(text.lastIndexOf('\n', at) + 1, at - 200), at + 6);
  const declared = declarationsIn(text).filter(({ name, at }) => !KEYWORDS.test(name) && !LOCAL.test(lineAt(at)));
  const { dir, name: stem } = posix.parse(path);
  return [
    { name: /^(index|mod|__init__)$/.test(stem) ? posix.basename(dir) : stem, text },
    ...declared.map(({ name, at }, next) => ({ name, text: text.slice(at, declared[next + 1]?.at) })),
  ];
}

function shapeOf({ name, text }: Named): Bag {
  const words = (text.slice(0, LONGEST_BODY).match(/[\w$]+|\S/g) ?? []).filter((word) => word !== name);
  return bagOf(words.slice(1).map((word, at) => `${words[at] ?? ''} ${word}`));
}

/** The names that these files stop declaring, and whose code has no look-alike under a new name. */
export function removedIn(files: readonly Source[]): Set<string> {
  const on = (side: 'before' | 'after'): Named[] => files.flatMap((file) => namedIn(file.path, file[side]));
  const without = (some: Named[], others: Named[]): Named[] => {
    const names = new Set(others.map(({ name }) => name));
    return some.filter(({ name }) => !names.has(name));
  };
  const [old, now] = [on('before'), on('after')];
  const [gone, added] = [without(old, now), without(now, old)];
  if (gone.length === 0 || gone.length * added.length > MOST_COMPARISONS) return new Set();
  const shapes = added.map(shapeOf);
  const renamed = gone.filter((each) => {
    const shape = shapeOf(each);
    return shapes.some((other) => likeness(shape, other) >= ALIKE);
  });
  return new Set(without(gone, renamed).map(({ name }) => name));
}
