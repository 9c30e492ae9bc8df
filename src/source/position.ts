import { implied, type Loop, type Mark, type RawAssertion, type Unit } from './model.js';
import { normalise } from './normalise.js';
import type { Routine } from './routines.js';
import type { Scope } from './scope.js';
import type { Table } from './tables.js';
import type { Token } from './syntax/tokens.js';
import { flat } from './syntax/tree.js';

/** What is gathered while one file is read. */
export interface ReadState {
  path: string;
  units: Unit[];
  text: string;
  reassigned: Set<string>;
  helpers: Map<Routine, Position>;
  used: Set<Routine>;
  /** How many more tokens may be read. Helpers that call helpers can make even a small file take very long. */
  allowance: number;
  /** Skips that are called outside any test, and so hold for a whole suite. */
  skips: { suite: string; mark: Mark }[];
}

/** Where the walk is in a file, and what applies to the code there. */
export interface Position {
  state: ReadState;
  unit: Unit;
  scope: Scope;
  /** Differs from `state.path` inside a helper of another file. */
  file: string;
  suite: string;
  titles: Token[][];
  container?: Routine;
  /** False in a source file, outside its embedded tests. */
  isTestCode: boolean;
  marks: Mark[];
  focused: boolean;
  /** The tables of the enclosing loops and suites. Their rows are the cases of each test declared here. */
  tables: Table[];
  /** Whether those loops and suites have cases, readable or not. */
  hasCases: boolean;
  loops: Loop[];
  dead?: string;
  conditional: boolean;
  incidental: boolean;
  inCallback: boolean;
  /** The helpers whose calls led here, outermost first. */
  calls: Routine[];
}

export function addAssertions(found: readonly RawAssertion[], line: number, position: Position): void {
  const { file, dead, conditional, incidental, calls, loops, state } = position;
  for (const raw of position.isTestCode ? found : []) {
    if (state.allowance < 0) return;
    const assertion = normalise(raw, position.scope, { file, line, calls, loops, dead, conditional, incidental });
    state.allowance -= 10 + assertion.subject.length + assertion.expected.length;
    position.unit.assertions.push(assertion);
  }
}

export function addRows({ rows, isCut }: Table, position: Position): void {
  for (const row of rows) {
    const isSkipped = /(\bmarks = .*|\bmark \. )\b(skip|xfail)|\b[sS]kip : true/.test(flat(row).slice(-40).join(' '));
    const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : position.dead;
    addAssertions([implied('row', row)], row[0]?.line ?? position.unit.line, { ...position, dead });
  }
}

export function addUnit(
  facts: Pick<Unit, 'kind' | 'name' | 'line' | 'words' | 'statements' | 'titles'>,
  position: Omit<Position, 'unit'>,
): Unit {
  const { suite, marks, focused, hasCases, state } = position;
  const unit: Unit = {
    suite,
    file: state.path,
    marks: [...marks],
    focused,
    hasCases,
    isParent: false,
    unused: false,
    assertions: [],
    ...facts,
  };
  state.allowance -= 10 + facts.words.length;
  state.units.push(unit);
  return unit;
}
