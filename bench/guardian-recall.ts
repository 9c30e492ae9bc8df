// Weakens real test files with plain text edits that share no code with the guardian's reader.
import { analyse } from '../src/guardian/analyse.js';
import { languageOf } from '../src/languages/all.js';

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
  /** Valid lines that mislead a reader which is no parser. They go before the first test. */
  awkward: string;
  /** A test that is skipped. */
  skipped: string;
}

const STYLES: Record<string, Style> = {
  js: {
    test: /^\s*(it|test)\(['"].*\{$/,
    assertion: /^\s*((t\.)?assert\.\w+|expect)\(.*\);?$/,
    skip: (line) => line.replace('(', '.skip('),
    leave: 'return;',
    vacuous: 'assert.ok(true);',
    trivial: "it('works', () => { assert.equal(String(1), '1'); });",
    awkward: 'const odd = [`${Date ? "{" : "["}`, /[/*`]/, 4 / 2 / 1];',
    skipped: "it.skip('later', () => {});",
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
    awkward: `odd = f"{'"' + "("}{{"`,
    skipped: '@pytest.mark.skip\ndef test_later(): pass',
    vaguer: [[/^(\s*assert [\w.]+) == ["\d].*/, '$1 is not None']],
  },
  go: {
    test: /^func Test\w+\(t \*testing\.T\) \{$/,
    assertion: /^\s*((assert|require)\.\w+\(t, |t\.(Errorf?|Fatalf?)\().*\)$/,
    skip: (line) => `${line}\nt.Skip()`,
    leave: 'return',
    vacuous: 't.Log("checked")',
    trivial: 'func TestWorks(t *testing.T) { assert.Equal(t, "1", fmt.Sprint(1)) }',
    awkward: 'var odd = []any{\'"\', `\\`, "/*"}',
    skipped: 'func TestLater(t *testing.T) { t.Skip() }',
    vaguer: [[/assert\.Equal\(t, (?:"[^"]+"|\d+), (.*)\)/, 'assert.NotNil(t, $1)']],
  },
  rust: {
    test: /^\s*fn \w+\(\) \{$/,
    assertion: /^\s*assert(_eq)?!\(.*\);$/,
    skip: (line) => `#[ignore]\n${line}`,
    leave: 'return;',
    vacuous: 'assert!(true);',
    trivial: 'fn works() { assert_eq!(1.to_string(), "1"); }',
    awkward: `/* a /* nested */ comment's " */ const ODD: &str = r#"" /*"#;`,
    skipped: '#[test] #[ignore] fn later() {}',
    vaguer: [[/assert_eq!\(([\w.()]+), (\d+)\)/, 'assert!($1 >= $2)']],
  },
  java: {
    test: /^\s*(@Test )?(public )?void \w+\(\).*\{$/,
    assertion: /^\s*assert\w+\(.*\);$/,
    skip: (line) => `@Disabled\n${line}`,
    leave: 'if (true) return;',
    vacuous: 'assertTrue(true);',
    trivial: '@Test void works() { assertEquals("1", String.valueOf(1)); }',
    awkward: `String odd = """\n" /* '\n""" + '"';`,
    skipped: '@Disabled @Test void later() {}',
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
    awkward: `ODD = [<<-eos, $']\nit's " do\neos`,
    skipped: "it('later') { skip }",
    vaguer: [
      [/\.to eq\(['"\d].*\)$/, '.not_to be_nil'],
      [/assert_equal (?:'[^']+'|"[^"]+"|\d+), (.*)/, 'refute_nil $1'],
    ],
  },
};

const FILES = 25;
const indentOf = (line: string) => /^\s*/.exec(line)?.[0] ?? '';

/** The weakened versions of the middle test of a file, by name. */
function weakenings(lines: string[], style: Style, language: string): [string, number, string[]][] {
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

/** The file as it is, with awkward syntax before its tests, and with a skipped test among them. */
function settings(lines: string[], style: Style): [string, string[]][] {
  const first = lines.findIndex((line) => style.test.test(line));
  // Before the first test's decorators or attributes, too.
  const at = lines.findLastIndex((line, index) => index < first && line.trim() === '') + 1;
  const indent = indentOf(lines[first] ?? '');
  if (at === 0 || indentOf(lines[at] ?? '') !== indent) return [['', lines]];
  const withLines = (text: string) => lines.toSpliced(at, 0, ...text.split('\n').map((line) => indent + line), '');
  return [
    ['', lines],
    [' after awkward syntax', withLines(style.awkward)],
    [' beside a skipped test', withLines(style.skipped)],
  ];
}

export async function recallOn(files: { path: string; text: string }[]): Promise<{ tried: number; missed: string[] }> {
  const usable = files.flatMap(({ path, text }) => {
    const language = languageOf(path)?.name ?? '';
    const [style, lines] = [STYLES[language], text.split(/\r?\n/)];
    return style && !/fixtures|testdata/.test(path) && weakenings(lines, style, language).length > 0
      ? [{ path, lines, style, language }]
      : [];
  });
  const sample = usable.filter((_, at) => at % Math.ceil(usable.length / FILES) === 0);
  const result = { tried: 0, missed: [] as string[] };
  for (const { path, lines, style, language } of sample)
    for (const [setting, before] of settings(lines, style))
      for (const [name, at, after] of weakenings(before, style, language)) {
        const findings = await analyse([
          { before: { path, text: before.join('\n') }, after: { path, text: after.join('\n') } },
        ]);
        result.tried++;
        if (!findings.some(({ severity }) => severity === 'weakened'))
          result.missed.push(`${path}:${at + 1} ${name}${setting}${findings[0] ? `: ${findings[0].reason}` : ''}`);
      }
  return result;
}
