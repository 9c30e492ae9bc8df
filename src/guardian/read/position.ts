import type { Language } from '../files/kinds.js';
import { checkOf } from './checks.js';
import type { Assertion, Mark, Unit } from './model.js';
import type { Routine } from './routines.js';
import type { Scope } from './scope.js';
import type { Table } from './tables.js';
import { flat } from './tree.js';

/** What is gathered while one file is read. */
export interface ReadState {
  language: Language;
  path: string;
  units: Unit[];
  bases: Set<string>;
  reassigned: Set<string>;
  helpers: Map<Routine, Position>;
  used: Set<Routine>;
  /** Work left, in tokens. Helpers that call helpers can make a small file endless. */
  allowance: number;
  /** Skips that are called outside any test, and so hold for a whole suite. */
  skips: { suite: string; mark: Mark }[];
  /** The line at which the file ends its process with success. */
  exit?: number;
}

/** What holds at one point of a file. */
export interface Position {
  reading: ReadState;
  unit: Unit;
  scope: Scope;
  /** Differs from `reading.path` inside a helper of another file. */
  file: string;
  suite: string;
  container?: Routine;
  /** False in a source file, outside its embedded tests. */
  isTestCode: boolean;
  marks: Mark[];
  focused: boolean;
  /** Of the loops and suites around, for the tests declared in them. */
  tables: Table[];
  dead?: string;
  conditional: boolean;
  incidental: boolean;
  inCallback: boolean;
  calls: Routine[];
}

export function record(claims: readonly Assertion[], line: number, place: Position): void {
  const { file, dead, conditional, incidental, reading } = place;
  for (const claim of place.isTestCode ? claims : []) {
    if (reading.allowance < 0) return;
    const check = checkOf(claim, place.scope, { file, line, dead, conditional, incidental });
    reading.allowance -= 10 + check.subject.length + check.expected.length;
    place.unit.checks.push(check);
  }
}

export function recordRows({ rows, isCut }: Table, place: Position): void {
  for (const row of rows) {
    const isSkipped = /\bmarks = .*\b(skip|xfail)|\b[sS]kip : true/.test(flat(row).slice(-40).join(' '));
    const dead = isSkipped ? 'is now skipped' : isCut ? 'may now be left out' : place.dead;
    const claim: Assertion = { relation: 'row', negated: false, matcher: '', subject: row, expected: [] };
    record([claim], row[0]?.line ?? place.unit.line, { ...place, dead });
  }
}

export function addUnit(facts: Pick<Unit, 'kind' | 'name' | 'line' | 'words'>, place: Omit<Position, 'unit'>): Unit {
  const { suite, marks, focused, reading } = place;
  const unit: Unit = {
    ...facts,
    suite,
    file: reading.path,
    marks: [...marks],
    focused,
    isParent: false,
    unused: false,
    checks: [],
  };
  reading.allowance -= 10 + facts.words.length;
  reading.units.push(unit);
  return unit;
}
