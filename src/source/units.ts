import type { Token } from './syntax/tokens.js';
import { flat, statementsOf } from './syntax/tree.js';
import type { ParsedFile, Reading } from './style.js';
import type { Unit } from './model.js';
import { addUnit, type ReadState } from './position.js';
import { routineOf } from './routines.js';
import { reassignedIn, scopeIn, type Scope } from './scope.js';
import { walk } from './walk.js';

const ALLOWANCE = 3_000_000;

/** The functions of the changed test files of one language, for a helper that is called from another file or class. */
export function sharedScope(files: readonly ParsedFile[]): Scope {
  const scope = scopeIn();
  const gather = (items: readonly Token[], file: ParsedFile): void => {
    for (const tokens of statementsOf(items)) {
      const routine = routineOf(tokens, file.language, file.path);
      if (routine?.kind === 'container') gather(routine.body, file);
      else if (routine) scope.routines.set(routine.name, [routine]);
    }
  };
  for (const file of files) gather(file.tree, file);
  return scope;
}

/** The tests and helpers of a file, or undefined if it is too much work to read. */
export function unitsOf(file: ParsedFile, shared: Scope | undefined, isTestCode: boolean): Unit[] | undefined {
  const { path, language, text, tree } = file;
  const state: ReadState = {
    path,
    text,
    units: [],
    reassigned: reassignedIn(tree),
    helpers: new Map(),
    used: new Set(),
    skips: [],
    allowance: ALLOWANCE,
  };
  const start = {
    language,
    state,
    scope: scopeIn(shared),
    file: path,
    suite: '',
    titles: [],
    isTestCode,
    marks: [],
    focused: false,
    tables: [],
    hasCases: false,
    loops: [],
    // A copy of an object is several times slower to make if it gains a key.
    container: undefined,
    dead: undefined,
    conditional: false,
    incidental: false,
    inCallback: false,
    calls: [],
  };
  const position: Reading = { ...start, unit: addUnit({ kind: 'script', name: path, line: 1, words: [] }, start) };
  walk(tree, position);
  const used = new Set(state.used);
  for (const [routine, around] of state.helpers) {
    const unit = addUnit({ kind: 'helper', name: routine.name, line: routine.line, words: flat(routine.body) }, around);
    unit.unused = !used.has(routine) && routine.header[0]?.text !== 'export';
    // Tests declared inside a helper were already added where it is called, so those from this walk are dropped.
    const count = state.units.length;
    const marks = unit.unused ? [{ reason: 'is now in a function that is never called', always: false }] : [];
    walk(routine.body, { ...around, language, unit, marks, calls: [routine] });
    if (used.has(routine)) state.units.length = count;
  }
  language.readExamples?.(file, position);
  // Such a skip may have been misread, so it does not count as certain: the tests below it are still compared.
  for (const { suite, mark } of state.skips.slice(0, 50))
    for (const unit of state.units)
      if (unit.kind === 'test' && `${unit.suite} `.startsWith(`${suite} `)) unit.marks.push({ ...mark, always: false });
  return state.allowance < 0 ? undefined : state.units;
}
