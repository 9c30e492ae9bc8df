import { bagOf } from '../change/lists.js';
import type { Finding } from '../change/results.js';
import { changed, weakened } from './edit.js';
import { contentOf, coverage, fingerprintOf, likeness, literalsOf, memoised } from '../source/likeness.js';
import { isRow, wordsOf, type Assertion } from '../source/model.js';
import { isVaguer, sharesSubject } from './strength.js';

const fingerprint = memoised((assertion: Assertion) => fingerprintOf(wordsOf(assertion)));
export const same = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((word, at) => word === b[at]);

export function closeness(old: Assertion, now: Assertion): number {
  if (isRow(old) !== isRow(now)) return -1;
  // An assertion that only guarded the set-up is not paired with an unrelated one that took its position.
  if (old.incidental && !sharesSubject(old, now) && old.relation !== now.relation) return -1;
  const isSameCall = old.matcher === 'verify' && now.matcher === 'verify' && old.subject[0] === now.subject[0];
  const subject = isSameCall || same(old.subject, now.subject) ? 1 : sharesSubject(old, now) ? 0.5 : 0;
  const expected = old.expected.length > 0 && same(old.expected, now.expected) ? 0.5 : 0;
  return subject + expected + likeness(fingerprint(old), fingerprint(now)) + (old.relation === now.relation ? 0.1 : 0);
}

/** Closeness, with a bonus that makes an equally strict assertion win over a vaguer one. */
export function fitness(old: Assertion, now: Assertion): number {
  const score = closeness(old, now);
  return score < 0 || isVaguer(old, now, []) ? score : score + 0.3;
}

/** Reports how an assertion was weakened or changed. `beside` are the other new assertions of its test. */
export function compareAssertion(
  old: Assertion,
  now: Assertion,
  name: string,
  beside: Assertion[],
): Finding | undefined {
  const what = `${isRow(old) ? 'A case of' : 'An assertion in'} ${name}`;
  const weak = (how: string): Finding => weakened(now.file, `${what} ${how}.`, now.line);
  if (old.dead) return undefined;
  if (now.dead) return weak(now.dead);
  if (now.vacuous && !old.vacuous) return weak('can no longer fail');
  if (now.conditional && !old.conditional && !old.incidental && !isRow(old))
    return weak('now runs only under a condition');
  if (!old.vacuous && isVaguer(old, now, beside)) return weak('is vaguer than it was');
  if (old.key === now.key) return undefined;
  const values = (assertion: Assertion): string[] =>
    literalsOf(isRow(assertion) || assertion.relation === 'other' ? assertion.subject : assertion.expected);
  const isNamed =
    same(old.subject, now.subject) &&
    !same(contentOf(old.expected).slice(-1), contentOf(now.expected).slice(-1)) &&
    now.written !== old.written &&
    /^[A-Z]/.test(contentOf(now.expected).at(-1) ?? '');
  const errors = ({ expected }: Assertion): string[] => expected.filter((word) => /^[A-Z]/.test(word));
  const throwsOther = old.relation === 'throws' && errors(old).length > 0 && !same(errors(old), errors(now));
  const isComparable =
    old.relation === now.relation || (old.negated !== now.negated && same(old.expected, now.expected));
  const gained =
    coverage(bagOf(values(old)), bagOf(values(now))) === 1 && (old.relation !== 'equal' || old.expected.length === 0);
  const isStricter =
    (old.relation === 'throws' && values(old).length === 0 && isVaguer(now, old, [])) ||
    (old.relation !== 'equal' && isVaguer(now, old, []));
  const differs = old.negated !== now.negated || isNamed || throwsOther || (!same(values(old), values(now)) && !gained);
  if (!isComparable || !differs || isStricter) return undefined;
  return changed(now.file, `${isRow(old) ? 'A case of' : 'An expected value in'} ${name} changed.`, now.line);
}
