import { kindOf, type Language } from '../files/kinds.js';
import { doctestsOf } from './inline.js';
import { word } from './matchers.js';
import { implied, SKIPPED, type Unit } from './model.js';
import { addUnit, addAssertions, type Position, type ReadState } from './position.js';
import { routineOf } from './routines.js';
import { reassignedIn, scopeIn, type Scope } from './scope.js';
import { clean, token, type Token } from './tokens.js';
import { flat, parse, statementsOf } from './tree.js';
import { walk } from './walk.js';

export interface ParsedFile {
  path: string;
  language: Language;
  text: string;
  tree: Token[];
}

const ALLOWANCE = 3_000_000;

export const parseFile = (path: string, text: string, language: Language): ParsedFile => ({
  path,
  language,
  text: clean(text),
  tree: parse(text, language),
});

/** The functions of all changed test files, for a helper that is called from another file or class. */
export function sharedScope(files: readonly ParsedFile[]): Scope {
  const scope = scopeIn();
  const gather = (items: readonly Token[], file: ParsedFile): void => {
    for (const tokens of statementsOf(items, file.language)) {
      const routine = routineOf(tokens, file.language, file.path);
      if (routine?.kind === 'container') gather(routine.body, file);
      else if (routine) scope.routines.set(routine.name, [routine]);
    }
  };
  for (const file of files) if (kindOf(file.path) === 'test') gather(file.tree, file);
  return scope;
}

function readDoctests({ text, language }: ParsedFile, position: Position): void {
  for (const { code, output, line, skipped } of doctestsOf(text, language)) {
    const tree = parse(code, language);
    const onLine = { ...position, isTestCode: true, marks: skipped ? [SKIPPED] : [], suite: 'doctest' };
    if (language === 'python' && !output) continue;
    const name = code.split('\n').find((row) => row.includes('assert')) ?? code;
    const unit = addUnit({ kind: 'test', name: name.trim(), line, words: flat(tree) }, onLine);
    const expected = [token('string', `"${output.trim()}"`, line)];
    if (output) addAssertions([implied('equal', tree, expected)], line, { ...onLine, unit });
    else {
      walk(tree, { ...onLine, unit });
      for (const assertion of unit.assertions) assertion.line += line;
    }
  }
}

/** A Go example runs only if it has an `// Output:` comment. */
function readExamples({ text }: ParsedFile, position: Position): void {
  const examples = new Map(position.state.units.map((unit) => [unit.name, unit]));
  for (const part of text.split(/^func (?=Example)/m).slice(1)) {
    const unit = examples.get(/^\w+/.exec(part)?.[0] ?? '');
    const output = /\/\/ ?(?:Unordered o|O)utput:([^]*)/.exec(part.split('\n}')[0] ?? '')?.[1];
    if (!unit || output === undefined) continue;
    const expected = [token('string', `"${output.replace(/(\s|\/\/)+/g, ' ').trim()}"`, unit.line)];
    addAssertions([implied('equal', word('output'), expected)], unit.line, { ...position, unit });
  }
}

/** The tests and helpers of a file, or undefined if it is too much work to read. */
export function unitsOf(file: ParsedFile, shared: Scope | undefined, isTestCode: boolean): Unit[] | undefined {
  const { path, language, text, tree } = file;
  const bases = [...text.matchAll(/^[ \t]*class \w+ ?[(<]([^)\n]{1,200})|\bextends (\w+)/gm)].flatMap(
    (found) => (found[1] ?? found[2])?.match(/\w+/g) ?? [],
  );
  const state: ReadState = {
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
    state,
    scope: scopeIn(shared),
    file: path,
    suite: '',
    titles: [],
    isTestCode,
    marks: [],
    focused: false,
    tables: [],
    conditional: false,
    incidental: false,
    inCallback: false,
    calls: [],
  };
  const position: Position = { ...start, unit: addUnit({ kind: 'script', name: path, line: 1, words: [] }, start) };
  if (isTestCode || language !== 'python') walk(tree, position);
  const used = new Set(state.used);
  for (const [routine, around] of state.helpers) {
    const unit = addUnit({ kind: 'helper', name: routine.name, line: routine.line, words: flat(routine.body) }, around);
    unit.unused = !used.has(routine) && !(language === 'js' && routine.header[0]?.text === 'export');
    // Tests declared inside a helper were already added where it is called, so those from this walk are dropped.
    const count = state.units.length;
    const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
    walk(routine.body, { ...around, unit, marks, calls: [routine] });
    if (used.has(routine)) state.units.length = count;
  }
  readDoctests(file, position);
  if (language === 'go') readExamples(file, position);
  for (const unit of state.units.filter(({ kind }) => kind === 'test')) {
    for (const { suite, mark } of state.skips.slice(0, 50)) if (unit.suite.startsWith(suite)) unit.marks.push(mark);
    if (state.exit) unit.marks.push({ reason: `is cut off by the exit on line ${state.exit}`, always: true });
  }
  return state.allowance < 0 ? undefined : state.units;
}
