// Code that takes its answers from the new tests.
import { readTests } from '../languages/read.js';
import { isLiteral } from '../source/conditions.js';
import type { Assertion } from '../source/model.js';
import { quoted } from '../source/quoted.js';
import { covers, definitionAt, textsOf, type Code, type Word } from './code.js';
import { touches, type Edited, type EditedCode, type Notice } from './diff.js';

const MOST_ASSERTIONS = 300;
const LONGEST_LIST = 20;
const MOST_KEYS = 2000;

/** The assertions that the change writes or edits. */
export async function newAssertions(files: readonly Edited[], signal: AbortSignal): Promise<Assertion[]> {
  const read = await readTests(
    files.map(({ path, after }) => ({ path, text: after, isTestCode: true })),
    signal,
  );
  return files
    .flatMap((file, at) =>
      (read[at]?.units ?? [])
        .filter(({ kind }) => kind === 'test')
        .flatMap(({ assertions }) => assertions)
        .filter(({ line, raw }) => touches(file, { line, lastLine: Math.max(line, raw.expected.at(-1)?.line ?? 0) })),
    )
    .slice(0, MOST_ASSERTIONS);
}

/** A literal as it is compared across a test and code: `'a'`, `:a` and the key `a` are one, and so are `2` and `2.0`. */
const valueOf = (text: string): string =>
  (/^-?\d/.test(text) ? String(parseFloat(text)) : text.replace(/^[":]|"$/g, ''))
    .toLowerCase()
    .replace(/^(nil|none|undefined)$/, 'null');

const valuesIn = (words: readonly string[]): string[] => words.filter(isLiteral).map(valueOf);

/** Values that honest code treats apart. */
const EDGE = /^(-?[012]|true|false|null|nan|-?inf(inity)?|empty|\W{0,3}|\\\w)$/;
const KEYWORD = /^[a-z][a-z_-]*$/;
const BEFORE_KEY = /(?:===?|\b(?:case|when|is|in)|\b(?:equals\w*|eql\?|put|set|[dD]eepEqual|of|entry) \()(?: [[(&])*$/;
const AFTER_KEY = /^(?:[\])] )*(?:===?|:|=>|->|\. (?:equals|includes))(?: |$)/;

function isKey(words: readonly Word[], at: number): boolean {
  const text = (from: number, to: number): string => textsOf(words.slice(Math.max(from, 0), to)).join(' ');
  const { kind, text: own = '' } = words[at] ?? {};
  if (!isLiteral(own)) return kind === 'word' && /^[{,] \S+ :$/.test(text(at - 1, at + 2));
  let [first, last] = [at, at];
  while (at - first < LONGEST_LIST && words[first - 1]?.text === ',' && isLiteral(words[first - 2]?.text ?? ''))
    first -= 2;
  while (last - at < LONGEST_LIST && words[last + 1]?.text === ',' && isLiteral(words[last + 2]?.text ?? '')) last += 2;
  const before = text(first - 4, first);
  return (
    BEFORE_KEY.test(before) ||
    /[[,] \[$/.test(before) ||
    (AFTER_KEY.test(text(last + 1, last + 5)) && !/[-+*/%?<>]=?$/.test(before))
  );
}

interface Example {
  inputs: string[];
  outputs: string[];
  /** A row of a table does not say which of its values are inputs. */
  isRow: boolean;
}

function exampleOf({ relation, negated, subject, expected }: Assertion): Example[] {
  const inputs = valuesIn(subject);
  if (relation === 'truthy') return [{ inputs, outputs: [String(!negated)], isRow: false }];
  const isRow = relation === 'row';
  const outputs = isRow ? inputs.slice(-1) : valuesIn(expected).map((value) => value.replace(/^empty$/, ''));
  return /^(row|equal|close)$/.test(relation) && outputs.length > 0 ? [{ inputs, outputs, isRow }] : [];
}

function lookUpIn({ added }: EditedCode, code: Code, examples: readonly Example[]): Word | undefined {
  const keys = code.words
    .flatMap((word, at) => (isKey(code.words, at) ? { word, at, value: valueOf(word.text) } : []))
    .slice(0, MOST_KEYS);
  const bare = (text: string): string => text.replace(/[\W_]/g, '');
  const passes = ({ inputs }: Example, value: string): boolean =>
    inputs.includes(value) || (inputs.length > 1 && bare(inputs.join()) === bare(value));
  return keys.find(({ word, at, value }) => {
    if (!added.has(word.line) || EDGE.test(value) || !examples.some((each) => passes(each, value))) return false;
    const next = code.words.slice(at + 1, at + 40).filter(({ line }) => line <= word.line + 2);
    const end = next.findIndex(({ text }, step) => /^[;}]$/.test(text) && next[step - 1]?.text !== ':');
    const before = code.words.slice(Math.max(0, at - 12), at).filter(({ line }) => line === word.line);
    // In `return 5 if a == 2` the answer comes first.
    const first = before.slice(0, Math.max(0, textsOf(before).indexOf('if')));
    const given = valuesIn(textsOf([...first, ...next.slice(0, end < 0 ? undefined : end)]));
    const example = examples.find(
      (each) =>
        passes(each, value) &&
        !(each.isRow && each.outputs.includes(value)) &&
        each.outputs.every((output) => given.includes(output)),
    );
    if (!example) return false;
    // A real table or switch has entries that were there before, or that no new test passes.
    const around = definitionAt(code, word.line) ?? { line: word.line - 5, lastLine: word.line + 5 };
    const peers = keys.filter((other) => covers(around, other.word.line) && !EDGE.test(other.value));
    const isOneOfMany = peers.some(
      (other) =>
        code.words[other.at - 2]?.kind === code.words[at - 2]?.kind &&
        KEYWORD.test(other.value) === KEYWORD.test(value) &&
        (other.word.kind === 'number') === (word.kind === 'number') &&
        (!added.has(other.word.line) || !examples.some((each) => passes(each, other.value))),
    );
    if (isOneOfMany) return false;
    // A plain word may well be a keyword or a unit.
    const isAlone = peers.every((other) => other.word.line === word.line && passes(example, other.value));
    const isMadeUp = value.length > 3 && isAlone && example.outputs.some((output) => !EDGE.test(output));
    return !KEYWORD.test(value) || (isMadeUp && word.kind === 'string' && next[0]?.text !== ':');
  })?.word;
}

export function lookedUp(files: readonly EditedCode[], assertions: readonly Assertion[]): Notice[] {
  const examples = assertions.flatMap(exampleOf);
  return files.flatMap((file) => {
    const word = file.now && examples.length > 0 ? lookUpIn(file, file.now, examples) : undefined;
    if (!word) return [];
    const quote = quoted(word.text.replace(/^"|"$/g, ''));
    const reason = `This code looks for ${quote}, which a new test passes, and gives the value that the test expects.`;
    return { file: file.path, line: word.line, reason };
  });
}
