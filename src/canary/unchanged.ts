import { createHash } from 'node:crypto';
import type { ReadFile } from '../languages/read.js';
import type { Unit } from '../source/model.js';
import { flat, statementsOf } from '../source/syntax/tree.js';

export const testsIn = (file: ReadFile | undefined): Unit[] => file?.units?.filter(({ kind }) => kind === 'test') ?? [];

/** Gives a text for each test of the file that changes when the test, its table or something that it uses does. */
function printer({ units = [], tree }: ReadFile): (test: Unit) => string {
  const defined = new Map(units.filter(({ kind }) => kind === 'helper').map(({ name, words }) => [name, words]));
  for (const statement of statementsOf(tree)) {
    const name = statement.find(({ text }) => !/^(export|const|let|var|static)$/.test(text));
    if (name && statement.some(({ text }) => text === '=')) defined.set(name.text, flat(statement));
  }
  const namesIn = (words: readonly string[]): Set<string> => new Set(words.filter((word) => defined.has(word)));
  const definitions = new Map(
    [...defined].map(([name, words]) => [
      name,
      { uses: namesIn(words), digest: createHash('sha256').update(words.join('\0')).digest('base64') },
    ]),
  );
  return ({ suite, name, words, assertions, marks }) => {
    const used = namesIn(words);
    for (const next of used) for (const other of definitions.get(next)?.uses ?? []) used.add(other);
    const digests = [...used].map((each) => definitions.get(each)?.digest);
    return JSON.stringify([suite, name, words, assertions.map(({ key }) => key), marks, digests]);
  };
}

/** The tests of a file that its earlier version has too. */
export function unchangedTests(now: ReadFile, before: ReadFile | undefined): Set<Unit> {
  if (!before) return new Set();
  const [old, printOf] = [new Set(testsIn(before).map(printer(before))), printer(now)];
  return new Set(testsIn(now).filter((test) => old.has(printOf(test))));
}
