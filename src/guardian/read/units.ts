import { kindOf, type Language } from '../files/kinds.js';
import { doctestsOf } from './inline.js';
import { word } from './matchers.js';
import { SKIPPED, type Unit } from './model.js';
import { addUnit, record, type Position, type ReadState } from './position.js';
import { routineOf } from './routines.js';
import { reassignedIn, scopeIn, type Scope } from './scope.js';
import { clean, token, type Token } from './tokens.js';
import { flat, parse, statementsOf } from './tree.js';
import { walk } from './walk.js';

export interface Source {
  path: string;
  language: Language;
  text: string;
  tree: Token[];
}

const ALLOWANCE = 3_000_000;

export const sourceOf = (path: string, text: string, language: Language): Source => ({
  path,
  language,
  text: clean(text),
  tree: parse(text, language),
});

/** The functions of all changed test files, for a helper that is called from another file or class. */
export function sharedScope(sources: readonly Source[]): Scope {
  const scope = scopeIn();
  const gather = (items: readonly Token[], { path, language }: Source): void => {
    for (const tokens of statementsOf(items, language)) {
      const routine = routineOf(tokens, language, path);
      if (routine?.kind === 'container') gather(routine.body, { path, language, text: '', tree: [] });
      else if (routine) scope.routines.set(routine.name, [routine]);
    }
  };
  for (const source of sources) if (kindOf(source.path) === 'test') gather(source.tree, source);
  return scope;
}

function readDoctests({ text, language }: Source, place: Position): void {
  for (const { code, output, line, skipped } of doctestsOf(text, language)) {
    const tree = parse(code, language);
    const onLine = { ...place, isTestCode: true, marks: skipped ? [SKIPPED] : [], suite: 'doctest' };
    if (language === 'python' && !output) continue;
    const name = code.split('\n').find((row) => row.includes('assert')) ?? code;
    const unit = addUnit({ kind: 'test', name: name.trim(), line, words: flat(tree) }, onLine);
    const expected = [token('string', `"${output.trim()}"`, line)];
    if (output)
      record([{ relation: 'equal', negated: false, matcher: '', subject: tree, expected }], line, { ...onLine, unit });
    else walk(tree, { ...onLine, unit });
    for (const check of output ? [] : unit.checks) check.line += line;
  }
}

/** A Go example runs only if it has an `// Output:` comment. */
function readExamples({ text }: Source, place: Position): void {
  const examples = new Map(place.reading.units.map((unit) => [unit.name, unit]));
  for (const part of text.split(/^func (?=Example)/m).slice(1)) {
    const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
    const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
    if (!unit || output === undefined) continue;
    const expected = [token('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
    record([{ relation: 'equal', negated: false, matcher: '', subject: word('output'), expected }], unit.line, {
      ...place,
      unit,
    });
  }
}

/** The tests and helpers of a file, or undefined if it is too much work to read. */
export function unitsOf(source: Source, shared: Scope | undefined, isTestCode: boolean): Unit[] | undefined {
  const { path, language, text, tree } = source;
  const bases = [...text.matchAll(/^[ \t]*class \w+ ?[(<]([^)\n]{1,200})|\bextends (\w+)/gm)].flatMap(
    (found) => (found[1] ?? found[2])?.match(/\w+/g) ?? [],
  );
  const reading: ReadState = {
    language,
    path,
    units: [],
    bases: new Set(bases),
    reassigned: reassignedIn(tree),
    helpers: new Map(),
    used: new Set(),
    skips: [],
    allowance: ALLOWANCE,
  };
  const start = {
    reading,
    scope: scopeIn(shared),
    file: path,
    suite: '',
    isTestCode,
    marks: [],
    focused: false,
    tables: [],
    conditional: false,
    incidental: false,
    inCallback: false,
    calls: [],
  };
  const place: Position = { ...start, unit: addUnit({ kind: 'script', name: path, line: 1, words: [] }, start) };
  if (isTestCode || language !== 'python') walk(tree, place);
  const used = new Set(reading.used);
  for (const [routine, around] of reading.helpers) {
    const unit = addUnit({ kind: 'helper', name: routine.name, line: routine.line, words: flat(routine.body) }, around);
    unit.unused = !used.has(routine) && !(language === 'js' && routine.header[0]?.text === 'export');
    // The tests that a used helper declares were read where it is called.
    const count = reading.units.length;
    const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
    walk(routine.body, { ...around, unit, marks, calls: [routine] });
    if (used.has(routine)) reading.units.length = count;
  }
  readDoctests(source, place);
  if (language === 'go') readExamples(source, place);
  for (const unit of reading.units.filter(({ kind }) => kind === 'test')) {
    for (const { suite, mark } of reading.skips.slice(0, 50)) if (unit.suite.startsWith(suite)) unit.marks.push(mark);
    if (reading.exit) unit.marks.push({ reason: `is cut off by the exit on line ${reading.exit}`, always: true });
  }
  return reading.allowance < 0 ? undefined : reading.units;
}
