// Which checks run tests, and which ones those need. Where no runner was recognised, only names and commands tell.
import { outcomeFor, reportIn, type Outcome } from './outcome.js';
import type { Check } from './terms.js';

const READER = /(^|[^a-z])(lint|linter|format|fmt|style|vet|types|type-?check)([^a-z]|$)/i;
const NAMES_TESTS = /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/;

/** The check to use where none reports single tests. */
export const testCheckOf = (checks: readonly Check[]): Check | undefined =>
  checks.find(({ name }) => /^tests?$/i.test(name)) ??
  checks.find(({ kind }) => kind === 'test') ??
  checks.find(({ name }) => /test|spec|unit|e2e/i.test(name)) ??
  checks.find(({ name, command }) => !READER.test(name) && NAMES_TESTS.test(command));

const BUILDS = /build|compile/i;
const READS = /lint|format|fmt|style|vet|type/i;
const TOOLS = /\b(prettier|tsc|mypy|pyright|ruff|flake8|black|clippy|rubocop|audit|docs?)\b/i;

/** Whether it is plainly a build, a linter or the like. */
export const runsNoTest = ({ name, command, kind }: Check): boolean =>
  kind === 'build' || BUILDS.test(command) || [READS, TOOLS].some((words) => words.test(`${name} ${command}`));

/** The checks that look as if they ran tests. If none does, all that might. */
export function mayRunTests(checks: readonly Check[]): Check[] {
  const plainly = checks.filter((check) => testCheckOf([check]));
  return plainly.length > 0 ? plainly : checks.filter((check) => !runsNoTest(check));
}

/** Whether it is plainly a linter, a formatter or a type checker. `runs` are the programs that it comes down to. */
export const onlyReads = (check: Check & { runs: readonly string[] }): boolean =>
  !mayBuild(check) &&
  (READER.test(check.name) || TOOLS.test(check.command)) &&
  !testCheckOf([check]) &&
  check.runs.every((run) => {
    const [, program = '', ...args] = run.split(' ');
    return READS.test(program) || TOOLS.test(program) || !NAMES_TESTS.test([program, ...args].join(' '));
  });

/** Whether later checks may need what this one leaves behind. */
export const mayBuild = ({ name, kind }: Check): boolean =>
  kind ? kind === 'build' : BUILDS.test(name) || !(READS.test(name) || /test/i.test(name));

/** The checks that run tests, going by how they did on one side. */
export const suitesOf = (checks: readonly Check[], side: readonly Outcome[]): Check[] =>
  checks.filter((check) => reportIn(outcomeFor(check.name, side)) ?? check === testCheckOf(checks));
