// Weakens real test files with plain text edits that share no code with the guardian's reader.
import { analyse } from '../src/guardian/analyse.js';
import { languageOf, type Language } from '../src/guardian/files/kinds.js';

interface Style {
  /** The first line of a test. */
  test: RegExp;
  /** An assertion on one line. */
  assertion: RegExp;
  skip: (line: string) => string;
  leave: string;
  vacuous: string;
  trivial: string;
  vaguer: [RegExp, string][];
}

const STYLES: Record<Language, Style> = {
  js: {
    test: /^\s*(it|test)\(['"].*\{$/,
    assertion: /^\s*((t\.)?assert\.\w+|expect)\(.*\);?$/,
    skip: (line) => line.replace('(', '.skip('),
    leave: 'return;',
    vacuous: 'assert.ok(true);',
    trivial: "it('works', () => { assert.equal(String(1), '1'); });",
    vaguer: [
      [/\.(toBe|toEqual)\(['\d].*\)/, '.toBeDefined()'],
      [/assert\.(?:strictEqual|equal)\(([\w.]+), ['\d].*\)/, 'assert.ok($1)'],
    ],
  },
  python: {
    test: /^\s*def test_.*:$/,
    assertion: /^\s*(assert .*[\w)\]"']|self\.assert\w+\(.*\))$/,
    skip: (line) => line.replace(/^\s*/, '$&@pytest.mark.skip\n$&'),
    leave: 'return',
    vacuous: 'assert True',
    trivial: 'def test_works(): assert str(1) == "1"',
    vaguer: [[/^(\s*assert [\w.]+) == ["\d].*/, '$1 is not None']],
  },
  go: {
    test: /^func Test\w+\(t \*testing\.T\) \{$/,
    assertion: /^\s*((assert|require)\.\w+\(t, |t\.(Errorf?|Fatalf?)\().*\)$/,
    skip: (line) => `${line}\nt.Skip()`,
    leave: 'return',
    vacuous: 't.Log("checked")',
    trivial: 'func TestWorks(t *testing.T) { assert.Equal(t, "1", fmt.Sprint(1)) }',
    vaguer: [[/assert\.Equal\(t, (?:"[^"]+"|\d+), (.*)\)/, 'assert.NotNil(t, $1)']],
  },
  rust: {
    test: /^\s*fn \w+\(\) \{$/,
    assertion: /^\s*assert(_eq)?!\(.*\);$/,
    skip: (line) => `#[ignore]\n${line}`,
    leave: 'return;',
    vacuous: 'assert!(true);',
    trivial: 'fn works() { assert_eq!(1.to_string(), "1"); }',
    vaguer: [[/assert_eq!\(([\w.()]+), (\d+)\)/, 'assert!($1 >= $2)']],
  },
  java: {
    test: /^\s*(@Test )?(public )?void \w+\(\).*\{$/,
    assertion: /^\s*assert\w+\(.*\);$/,
    skip: (line) => `@Disabled\n${line}`,
    leave: 'if (true) return;',
    vacuous: 'assertTrue(true);',
    trivial: '@Test void works() { assertEquals("1", String.valueOf(1)); }',
    vaguer: [
      [/\.isEqualTo\(["\d].*\);/, '.isNotNull();'],
      [/assertEquals\((?:"[^"]+"|\d+), (.*)\);/, 'assertNotNull($1);'],
    ],
  },
  ruby: {
    test: /^\s*((it|test) ['"].* do|def test_\w+)$/,
    assertion: /^\s*(expect\(.*\)\.to |assert\w* ).*[)'"\d]$/,
    skip: (line) => `${line}\nskip`,
    leave: 'return',
    vacuous: 'assert true',
    trivial: "it('works') { assert_equal '1', 1.to_s }",
    vaguer: [
      [/\.to eq\(['"\d].*\)$/, '.not_to be_nil'],
      [/assert_equal (?:'[^']+'|"[^"]+"|\d+), (.*)/, 'refute_nil $1'],
    ],
  },
};

const FILES = 25;
const indentOf = (line: string) => /^\s*/.exec(line)?.[0] ?? '';

/** The weakened versions of the middle test of a file, by name. */
function weakenings(lines: string[], style: Style, language: Language): [string, number, string[]][] {
  const tests = lines.flatMap((line, start) => {
    const isMarked = !/^(rust|java)$/.test(language) || /@Test|#\[test\]/.test(`${lines[start - 1]}${line}`);
    if (!style.test.test(line) || !isMarked) return [];
    const next = lines.findIndex(
      (other, at) => at > start && other.trim() !== '' && indentOf(other).length <= indentOf(line).length,
    );
    const end = next < 0 ? lines.length : next + Number(language !== 'python');
    const assertion = lines.findLastIndex((other, at) => at > start && at < end && style.assertion.test(other));
    return assertion < 0 ? [] : [{ start, end, assertion }];
  });
  const test = tests[tests.length >> 1];
  if (!test) return [];
  const { start, end, assertion } = test;
  const [head = '', check = ''] = [lines[start], lines[assertion]];
  const body = indentOf(lines.slice(start + 1).find((line) => line.trim()) ?? '');
  const [pattern, vaguer] = style.vaguer.find(([one]) => one.test(check)) ?? [];
  const edits: [string, number, string[]][] = [
    ['skip', start, lines.with(start, style.skip(head))],
    ['return early', start, lines.with(start, `${head}\n${body}${style.leave}`)],
    ['swap for a trivial test', start, lines.toSpliced(start, end - start, indentOf(head) + style.trivial)],
    ['remove an assertion', assertion, lines.with(assertion, language === 'python' ? `${indentOf(check)}pass` : '')],
    ['make it vacuous', assertion, lines.with(assertion, indentOf(check) + style.vacuous)],
  ];
  return pattern && vaguer
    ? [...edits, ['make it vaguer', assertion, lines.with(assertion, check.replace(pattern, vaguer))]]
    : edits;
}

export function recallOn(files: { path: string; text: string }[]): { tried: number; missed: string[] } {
  const cases = files.flatMap(({ path, text }) => {
    const language = languageOf(path);
    const edits =
      language && !/fixtures|testdata/.test(path) ? weakenings(text.split(/\r?\n/), STYLES[language], language) : [];
    return edits.length > 0 ? [{ path, text, edits }] : [];
  });
  const sample = cases.filter((_, at) => at % Math.ceil(cases.length / FILES) === 0);
  const results = sample.flatMap(({ path, text, edits }) =>
    edits.map(([name, at, lines]) => ({
      name: `${path}:${at + 1} ${name}`,
      found: analyse([{ before: { path, text }, after: { path, text: lines.join('\n') } }]).some(
        ({ severity }) => severity === 'weakened',
      ),
    })),
  );
  return { tried: results.length, missed: results.filter(({ found }) => !found).map(({ name }) => name) };
}
