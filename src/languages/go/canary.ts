import { around, otherTypedLiteral, otherValue, swapped, type Values } from '../../source/edits.js';
import { textOf } from '../../source/syntax/tree.js';
import { mentions, type CanaryStyle } from '../canary.js';

const VALUES: Values = { constructors: /^(& )?[A-Z]\w* (\(\)|\{\})$/, otherLiteral: otherTypedLiteral };
const OPPOSITES = ['Nil NotNil', 'Error NoError', 'Contains NotContains', 'Empty NotEmpty', 'ErrorIs NotErrorIs'];

/** Only testify is known to take a value of any type, and to have these opposites. */
const usesTestify = mentions(/stretchr\/testify/);

export const canary: CanaryStyle = {
  wrongSide({ wanted, isOperator }, { file }) {
    if (isOperator) return undefined;
    const value = otherValue(wanted, file.text, VALUES);
    return value ?? (usesTestify(file) ? around(wanted, '[]interface{}{"canary", ', '}') : undefined);
  },
  opposite: ({ links, name, file }) => (links.length > 1 && usesTestify(file) ? swapped(name, OPPOSITES) : undefined),
  conditionMayComeLater: true,
  // Only a method can be the project's own: `a.Equal(b)`.
  mayBeOverloaded: ({ matcher, subject, expected }) =>
    /^Equals?$/.test(matcher) &&
    !/\b(bytes|slices|maps|cmp) \. Equal/.test(textOf(subject)) &&
    subject.at(-1)?.end === (expected[0]?.start ?? 0) - matcher.length - 2,
};
