// New tests that take their expected values from the code.
import { isConstant, isLiteral } from '../source/conditions.js';
import type { Assertion } from '../source/model.js';
import { EXPECTED_NAME } from '../source/scope.js';
import { flat } from '../source/syntax/tree.js';
import { textsOf, type Code, type Definition } from './code.js';
import { numbersOf, type EditedCode, type Notice } from './diff.js';

const MOST_TERMS = 100;
const STEP = /^([-+*/%^&|?]|<<|>>|.+\()$/;

/** An expression without its brackets, in which `a.b` is one name, and a name that is called ends in `(`. */
const termsOf = (words: readonly string[]): string[] =>
  words
    .map((text, at) => (/^\w/.test(text) && text !== 'return' && words[at + 1] === '(' ? `${text}(` : text))
    .filter((text, at) => (words[at - 1] !== '.' || text.endsWith('(')) && !/^[(){};.]$/.test(text))
    .map((text) => (/^-?\d/.test(text) ? String(parseFloat(text)) : text));

interface Formula {
  terms: string[];
  /** A changed line that has a part in it. */
  line?: number;
}

/** What each line of a function works out, with its variables replaced by what they hold. */
function formulasIn({ rows }: Code, definition: Definition, added: ReadonlySet<number>): Formula[] {
  const variables = new Map<string | undefined, Formula>();
  return numbersOf(definition).flatMap((number) => {
    const words = textsOf(rows.get(number) ?? []);
    const at = words.findIndex((text) => /^(return|:?=)$/.test(text));
    const own = termsOf(words.slice(at + 1));
    const line =
      added.has(number) && own.length > 0 ? number : own.map((term) => variables.get(term)?.line).find(Boolean);
    const whole = { terms: own.flatMap((term) => variables.get(term)?.terms ?? term).slice(0, MOST_TERMS), line };
    if (words[at]?.endsWith('=')) variables.set(words[at - 1], whole);
    return line ? [whole, { terms: own, line }, { terms: own.slice(own.indexOf('=>') + 1), line }] : [];
  });
}

/** Whether a test's formula is the code's, with any names or values for the code's variables. */
const repeats = (tested: readonly string[], coded: readonly string[]): boolean =>
  tested.length === coded.length &&
  coded.every((term, at) => term === tested[at] || (/^[a-z_$@][^(]*$/i.test(term) && !STEP.test(tested[at] ?? '')));

function lineRepeatedBy({ subject, expected, raw }: Assertion, name: string, formulas: Formula[]): number | undefined {
  const [actual, other] = subject.includes(name) ? [subject, expected] : [expected, subject];
  // To call twice and compare the two results tests that nothing is left behind.
  const isTwice = [raw.subject, raw.expected].every(([first, more]) => !more && !EXPECTED_NAME.test(first?.text ?? ''));
  if (other.join(' ').includes(actual.join(' '))) return isTwice ? undefined : formulas[0]?.line;
  const terms = termsOf(other);
  const steps = terms.filter((term) => STEP.test(term));
  const usesInput = terms.some((term) => /^[\w"]/.test(term) && termsOf(actual).includes(term));
  // `2 * 60 * 1000` is only a readable way to write a number.
  const isWrittenOut = [raw.subject, raw.expected].some((side) => isConstant(flat(side)));
  const isNumber = isWrittenOut && (steps.length < 2 || terms.every((term) => /^(\d+|\*)$/.test(term)));
  const isFormula = steps.length > 1 || steps.some((step) => !step.endsWith('('));
  return usesInput && isFormula && !isNumber ? formulas.find((each) => repeats(terms, each.terms))?.line : undefined;
}

export function repeatedFormulas(files: readonly EditedCode[], assertions: readonly Assertion[]): Notice[] {
  const equalities = assertions.filter(({ relation, negated }) => /^(equal|close)$/.test(relation) && !negated);
  return files.flatMap(({ path, now, added }) =>
    (now?.definitions ?? []).flatMap((definition) => {
      const { kind, name } = definition;
      const own = equalities.filter(({ subject, expected }) => subject.includes(name) || expected.includes(name));
      // One value that was worked out by hand holds the formula.
      const isHeld = own.some(({ expected }) => expected.length === 1 && isLiteral(expected[0] ?? ''));
      if (!now || kind !== 'function' || isHeld || own.length === 0) return [];
      const formulas = formulasIn(now, definition, added);
      const notices = own.flatMap((assertion) => {
        const line = lineRepeatedBy(assertion, name, formulas);
        const reason = `The assertion at ${assertion.file}:${assertion.line} works out its expected value as this code does, so it would share a mistake.`;
        return line ? { file: path, line, reason } : [];
      });
      return notices.slice(0, 1);
    }),
  );
}
