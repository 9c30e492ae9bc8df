import { around, otherTypedLiteral, otherValue, swapped, type Edits, type Values } from '../../source/edits.js';
import type { Token } from '../../source/syntax/tokens.js';
import { shapeOf } from '../../source/syntax/tree.js';
import { mentions, ownMocks, type CanaryStyle } from '../canary.js';

const VALUES: Values = {
  lists: /^(List|Set|Arrays) \. (of|asList) \(\)$|^new \w+ \[\] \{\}$/,
  constructors: /^(new )?[A-Z]\w* \(\)$|^Optional \. of \(\)$/,
  otherLiteral: otherTypedLiteral,
};
const OPPOSITES = [
  ...['assertNull assertNotNull', 'assertSame assertNotSame'],
  ...['isTrue isFalse', 'isNull isNotNull', 'isEmpty isNotEmpty'],
];

const importsAll = mentions(/import static org\.junit[\w.]+\*/);
const foreign = (tokens: Token[] = []): Edits => around(tokens, '(Object) new Object[] {"canary", ', '}');

export const canary: CanaryStyle = {
  wrongSide({ wanted, second, isOperator }, { file, matcher, args }) {
    if (isOperator) return undefined;
    if (args.length > 2) {
      // Whether the message comes first or last, the second argument is compared. A tolerance is no message.
      const hasMessage = args.length === 3 && [args[0], args[2]].some((arg) => arg?.[0]?.kind === 'string');
      return hasMessage && matcher === 'assertEquals' ? foreign(args[1]) : undefined;
    }
    // The first of the two is asked whether it equals the second, so the first has to stay.
    const takesAny = /^(assertEquals|isEqualTo)$/.test(matcher);
    return otherValue(wanted, file.text, VALUES) ?? (takesAny ? foreign(second) : undefined);
  },
  wrongValue({ relation, matcher, expected, name, args: [type, code = []] }) {
    if (relation === 'equal' && matcher === 'equals') return foreign(expected) ?? [];
    const expectsType = name?.text === 'assertThrows' && type?.at(-1)?.text === 'class';
    return expectsType ? around(code, 'true ? () -> {} : ', '') : undefined;
  },
  // A name that is imported alone has no opposite in scope.
  opposite: ({ links, name, file }) => (links.length > 1 || importsAll(file) ? swapped(name, OPPOSITES) : undefined),
  // A pattern binds a name that the code after it needs.
  negate: (condition) =>
    /instanceof [\w .]+ [a-z]\w*/.test(shapeOf(condition)) ? undefined : around(condition, '!(', ')'),
  conditionMayComeLater: true,
  mayBeOverloaded: ({ matcher }) => !/^(is|assertSame|[=!]=)$/.test(matcher),
  mocks: { words: /\bmock\b/, finder: ownMocks([/when \( ([\w$]+) \. ([\w$]+) \((?=.*\. thenReturn)/g]) },
};
