import { createHash } from 'node:crypto';
import { Pairing } from '../change/pairing.js';
import type { ReadFile } from '../languages/read.js';
import type { Unit } from '../source/model.js';
import { flat, statementsOf } from '../source/syntax/tree.js';

export const testsIn = (file: ReadFile | undefined): Unit[] => file?.units?.filter(({ kind }) => kind === 'test') ?? [];

const STRING_OR_NAME = /"(?:\\.|[^"\\])*"|[\w$]+/g;
const LOADS_MODULE = /= (await )?(require|import) \( "[^"]*" \)( \. [\w$]+)*( ;)?$/;

/**
 * Gives a text for each test of the file that changes when its code, its table or something that it uses does. It leaves
 * out the `renamed` names, and where modules are loaded from.
 */
function printer({ units = [], tree }: ReadFile, renamed: ReadonlySet<string>): (test: Unit) => string {
  const textOf = (words: readonly string[]): string =>
    renamed.size > 0
      ? words.join(' ').replace(STRING_OR_NAME, (word) => (renamed.has(word) ? '' : word))
      : words.join(' ');
  const defined = new Map(units.filter(({ kind }) => kind === 'helper').map(({ name, words }) => [name, words]));
  for (const statement of statementsOf(tree)) {
    const name = statement.find(({ text }) => !/^(export|const|let|var|static)$/.test(text));
    const words = name && statement.some(({ text }) => text === '=') ? flat(statement) : undefined;
    if (name && words && !LOADS_MODULE.test(words.join(' '))) defined.set(name.text, words);
  }
  const namesIn = (words: readonly string[]): Set<string> => new Set(words.filter((word) => defined.has(word)));
  const definitions = new Map(
    [...defined].map(([name, words]) => [
      name,
      { uses: namesIn(words), digest: createHash('sha256').update(textOf(words)).digest('base64') },
    ]),
  );
  return ({ words, assertions, marks }) => {
    const used = namesIn(words);
    for (const next of used) for (const other of definitions.get(next)?.uses ?? []) used.add(other);
    const digests = [...used].map((each) => definitions.get(each)?.digest);
    const said = assertions.map(({ relation, negated, subject, expected }) => [
      relation,
      negated,
      textOf(subject),
      textOf(expected),
    ]);
    return JSON.stringify([textOf(words), said, marks, digests]);
  };
}

type Side = readonly (ReadFile | undefined)[];

/**
 * The tests that the earlier versions of the same files have too, perhaps in another of them, under another title or with
 * the code's new names. Each old test stands for one, so a copy of it in another suite is new.
 */
export function unchangedTests(nows: Side, olds: Side, renamed: ReadonlySet<string>): Set<Unit> {
  const known = new Map(
    [olds, nows].flatMap((side) =>
      side.flatMap((file, at) => {
        const printOf = file && printer(file, renamed);
        return testsIn(file).map((test) => [test, { at, print: printOf?.(test) }] as const);
      }),
    ),
  );
  const keyOf = (test: Unit, ...more: unknown[]): string => [known.get(test)?.print, ...more].join('\0');
  const { pairs } = new Pairing(nows.flatMap(testsIn), olds.flatMap(testsIn))
    .byKey((test) => keyOf(test, known.get(test)?.at, test.suite, test.name))
    .byKey((test) => keyOf(test, known.get(test)?.at))
    .byKey((test) => keyOf(test, test.name))
    .byKey((test) => keyOf(test));
  return new Set(pairs.keys());
}
