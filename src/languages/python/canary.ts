import { around, otherLiteral, swapped } from '../../source/edits.js';
import { memoised } from '../../source/likeness.js';
import type { Unit } from '../../source/model.js';
import { capturesOf, type Callee, type CanaryStyle } from '../canary.js';

const OPPOSITES = [
  ...['assertIsNone assertIsNotNone', 'assertIs assertIsNot', 'assertIn assertNotIn', 'assertRegex assertNotRegex'],
  ...['assertIsInstance assertNotIsInstance', 'assertGreater assertLessEqual', 'assertLess assertGreaterEqual'],
  'assert_called assert_not_called',
];

const MOCKED = [
  /(?:stub|patch \. object|setattr) \( (?:\w+ \. )*(\w+) , "(\w+)"/g,
  /(?:patch|setattr) \( "(?:[\w.]+\.)?(\w+)\.(\w+)"/g,
  /\b(\w+) \. (\w+) = (?:lambda|(?:\w+ \. )?(?:Magic)?Mock \()/g,
  /(?<!\. )\b(\w+) = (?:\w+ \. )?(?:Magic)?Mock \(/g,
];
const DEFINED = [/def (\w+) \(/g, /(?<!\. )\b(\w+) = lambda/g, /patch \( "([\w.]+)\.(\w+)"(?=.* import \2)/g];

function finder(outside: string): (callee: Callee, unit: Unit) => boolean {
  const decorated = [...outside.matchAll(/(@ [^{]{0,500})def (\w+) \(/g)].reverse();
  const decorators = new Map(decorated.map(([, text, name]) => [name, text]));
  const fakesIn = memoised(({ name, words }: Unit) => {
    const code = [decorators.get(name), ...words].join(' ');
    return { mocked: capturesOf(MOCKED, code), defined: capturesOf(DEFINED, code) };
  });
  return ({ owner, name, from }, unit) => {
    const { mocked, defined } = fakesIn(unit);
    if (owner) return mocked.has(`${owner} ${name}`);
    // A function of the test's own is its subject only if it takes the place of an imported one.
    return mocked.has(name) || (from !== undefined && (defined.has(name) || defined.has(`${from} ${name}`)));
  };
}

const ASKS = /^(?:(callable|hasattr|inspect \. is\w+|dir) \( )?(\w+)((?: \. \w+)*)(?: , "\w+")?(?: \))?$/;

export const canary: CanaryStyle = {
  wrongSide: ({ wanted }, { file }) => otherLiteral(wanted, file.text) ?? around(wanted, '["canary", ', ']'),
  wrongValue: ({ name, args: [type = []] }) =>
    /^(raises|assertRaises(Regex)?)$/.test(name?.text ?? '')
      ? around(type, '(type("Canary", (Exception,), {}) or (', '))')
      : undefined,
  opposite: ({ links, name }) => (links.length > 1 ? swapped(name, OPPOSITES) : undefined),
  negate: (condition) => around(condition, 'not (', ')'),
  mayBeOverloaded: ({ matcher }) => !/^(is|assertIs)$/.test(matcher),
  imports: [
    /^[ \t]*from (?<from>\S+) import (?<names>\([^)]{0,2000}|.*)/gm,
    /^[ \t]*import (?<from>(?<names>[\w., ]+))$/gm,
  ],
  nameAskedFor({ subject, expected, relation, matcher, negated }) {
    const [, asks, root, path] = ASKS.exec(subject.join(' ')) ?? [];
    if (relation === 'exists') return expected.join() === 'null' ? root : undefined;
    const onlyAsks = relation === 'truthy' ? asks !== undefined || !path : matcher === 'callable' || asks === 'dir';
    return onlyAsks && !negated ? root : undefined;
  },
  mocks: { words: /\b(mock|stub|patch|setattr|import|Mock|MagicMock)\b/, finder },
};
