import { languageOf } from '../languages/all.js';
import type { Callee } from '../languages/canary.js';
import { importsOf } from '../languages/imports.js';
import type { ReadFile } from '../languages/read.js';
import { isConstant } from '../source/conditions.js';
import { memoised } from '../source/likeness.js';
import { isRow, SWALLOWED, type Assertion, type Unit } from '../source/model.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, statementsOf, textOf } from '../source/syntax/tree.js';

const NO_ASSERTION = 'has no assertion';
const ALWAYS_TRUE = 'asserts only what is always true';
export const UNFAILING: readonly (string | undefined)[] = [NO_ASSERTION, ALWAYS_TRUE];
const MOCKED = 'asserts the result of something that it mocks or defines itself';

/** What is known of a file when its tests are judged. */
export interface Surroundings {
  file: ReadFile;
  /** The module that each imported name comes from. */
  imports: Map<string, string>;
  isFaked: (callee: Callee, unit: Unit) => boolean;
  /** The names that a test hands to other code, or calls, outside its assertions and mocks. */
  workedOn: (unit: Unit) => Set<string>;
}

const USE = /(?<=[(,] )[\w$]+(?= [,)])|(?<=^(?:await )?)[\w$]+(?= (?:\. \w+ )*\()/g;

export function surroundingsOf(file: ReadFile, tests: readonly Unit[]): Surroundings {
  const { mocks } = file.language.canary;
  const imports = importsOf(file);
  const inTests = new Set(tests.flatMap(({ statements = [] }) => statements));
  const outside = (items: Token[]): Token[] =>
    items.filter((next) => !inTests.has(next)).map((next) => ({ ...next, items: outside(next.items) }));
  const workedOn = memoised(({ assertions, statements = [] }: Unit) => {
    const lines = new Set(assertions.map(({ line }) => line));
    const others = statementsOf(statements).filter(([first]) => !lines.has(first?.line ?? 0));
    return new Set(others.map(textOf).flatMap((text) => (mocks?.words.test(text) ? [] : (text.match(USE) ?? []))));
  });
  return { file, imports, isFaked: mocks?.finder(textOf(outside(file.tree))) ?? (() => false), workedOn };
}

function onlyNames(assertion: Assertion, unit: Unit, { file, imports, workedOn }: Surroundings): boolean {
  const name = file.language.canary.nameAskedFor?.(assertion) ?? '';
  return imports.has(name) && !workedOn(unit).has(name);
}

const CALL = /^(?:(?:[\w$]+ \. )*?([\w$]+) (?:\( \) )?\. )?([\w$]+)( \(|$)/;
const callsReal = memoised(({ words }: Unit) => /[rR]estore|wraps|\bstop\b|and_call_original/.test(words.join(' ')));

function isMocked({ subject }: Assertion, unit: Unit, { file, imports, isFaked, workedOn }: Surroundings): boolean {
  const [, owner, name, bracket] = CALL.exec(subject.join(' ')) ?? [];
  if (!name || !(bracket || file.language.callsWithoutParentheses)) return false;
  const from = imports.get(owner ?? name);
  return isFaked({ owner, name, from }, unit) && !callsReal(unit) && !workedOn(unit).has(owner ?? name);
}

const READS = /\b(readFile(Sync|String)?|ReadFile|read_text|read_to_string|readString|include_str|open|File \. read)\b/;
const PLUMBING =
  /^(assert\w*|expect|to[A-Z_]\w*|read\w*|open|path|join|resolve|dirname|URL|fileURLToPath|includes?\??|contains|match|test|search|ok|equal|strictEqual|doesNotMatch|string|of|get|getsource|toString|unwrap|Fatalf?|Errorf?|async|function|import|require|!)$/i;

function readsSource(unit: Unit, assertions: readonly Assertion[], { imports }: Surroundings): boolean {
  const words = [...unit.words, ...assertions.flatMap(({ subject }) => subject)];
  const text = words.join(' ');
  if (words.some((name, at) => words[at + 1] === '(' && /^\w/.test(name) && !PLUMBING.test(name))) return false;
  const isSource =
    words.some((word) => word === '__file__' || (word.endsWith('"') && languageOf(word.slice(0, -1)))) &&
    !/dist|out|te?mp|build|fixture|gen|data/i.test(text);
  const printsFunction = assertions.some(
    ({ subject: [name = '', ...rest] }) => imports.has(name) && rest.join('').startsWith('.toString()'),
  );
  return (
    words.includes('getsource') ||
    (printsFunction && /includes|match|contain/i.test(text)) ||
    (READS.test(text) && isSource)
  );
}

const ABOUT_SAMENESS =
  /same|cach|memo|determin|stable|idempot|singleton|consisten|identi|reflex|equal|eq\b|hash|twice|repeat|reuse/i;

function isVacuous({ vacuous, subject, expected, raw, matcher }: Assertion, unit: Unit): boolean {
  if (!vacuous || isConstant(subject) || subject.join() !== expected.join()) return vacuous;
  // Two names for one expression may hold its value before and after, and two calls may be meant to agree.
  const isTwice = flat(raw.subject).join() === flat(raw.expected).join();
  return (
    isTwice &&
    !ABOUT_SAMENESS.test(`${unit.suite} ${unit.name}`) &&
    !(subject.includes('(') && /^(is|assertIs|assertSame)$/.test(matcher))
  );
}

/** Why the assertion shows nothing of the code's behaviour, if it does not. */
export function whyIdle(assertion: Assertion, unit: Unit, around: Surroundings): string | undefined {
  if (assertion.dead === SWALLOWED) return 'catches the failure of its own assertions';
  if (assertion.dead?.endsWith('reached')) return 'never reaches its assertions';
  if (isVacuous(assertion, unit)) return ALWAYS_TRUE;
  if (onlyNames(assertion, unit, around)) return 'only checks that a name exists';
  return isMocked(assertion, unit, around) ? MOCKED : undefined;
}

/** Whether the test uses code that was not read and that may assert. */
function mayAssertElsewhere({ words, statements }: Unit, { imports }: Surroundings): boolean {
  const text = textOf(statements ?? []);
  return (
    !statements ||
    /[(,] (t|self|done|reject) [,)]|\b(self|this|super|cy) (\( \) )?\. \w+ \(|\b(throw|raise|should\w*|plan|done \( \w)|\b(?!print|vec|format)\w+ ! [([{]/.test(
      text,
    ) ||
    words.some(
      (name, at) =>
        words[at + 1] === '(' &&
        /assert.|verif|check|expect.|snapshot|^(run_?)?test/i.test(name) &&
        !/^(assert|check)$/.test(name) &&
        !imports.has(name),
    ) ||
    words.some(
      (name, at) =>
        /^[(.]$/.test(words[at + 1] ?? '') &&
        /helper|support|common|conftest|fixture|(^|[./])_?(test_?)?utils?\b|(^|[./])tests?[./]|testing/i.test(
          imports.get(name) ?? '',
        ),
    )
  );
}

/** Why the test shows nothing of the code's behaviour, as the end of a sentence that starts with its name. */
export function whyEmpty(unit: Unit, around: Surroundings): string | undefined {
  const assertions = unit.assertions.filter((assertion) => !isRow(assertion));
  if (assertions.length === 0) return mayAssertElsewhere(unit, around) ? undefined : NO_ASSERTION;
  if (readsSource(unit, assertions, around)) return "only reads the source's text";
  const reasons = assertions.map((assertion) => whyIdle(assertion, unit, around));
  const hasMock = reasons.includes(MOCKED);
  const countsCalls = (at: number): boolean => hasMock && /call/i.test(assertions[at]?.matcher ?? '');
  return reasons.every((reason, at) => reason ?? countsCalls(at)) ? reasons.find(Boolean) : undefined;
}
