import { around, otherLiteral, replaced, swapped } from '../../source/edits.js';
import { ownMocks, type CanaryStyle } from '../canary.js';

const OPPOSITES = [
  ...['nil', 'match', 'includes', 'empty'].map((name) => `assert_${name} refute_${name}`),
  'to not_to',
];

export const canary: CanaryStyle = {
  // The first of the two is asked whether it equals the second, so the first has to stay.
  wrongSide: ({ wanted, second }, { file }) => otherLiteral(wanted, file.text) ?? around(second, '["canary", ', ']'),
  wrongValue: ({ name, args: [type = [], more] }) =>
    name?.text === 'assert_raises' && !more ? around(type, '(Class.new(StandardError) || ', ')') : undefined,
  opposite: ({ name }) => (name?.text === 'to_not' ? replaced(name, 'to') : swapped(name, OPPOSITES)),
  mayBeOverloaded: ({ matcher }) => matcher !== 'be',
  leaves: /^next$/,
  mocks: {
    words: /\b(mock|stub|allow|require)\b/,
    finder: ownMocks([/allow \( (\w+) \) \. to \( receive \( :(\w+) \)/g, /\b(\w+) \. stub (?:\( )?:(\w+) /g]),
  },
};
