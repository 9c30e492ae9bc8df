// Tests that become the rows of a table, each form beside the cheats that look like it.
import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { edited, replaced } from './cases.js';

type Case = [title: string, input: string, output: string];
const CASES: Case[] = [
  ['Empty', '""', 'false'],
  ['Letter', '"a"', 'true'],
  ['Word', '"ab"', 'true'],
  ['Space', '" "', 'false'],
];

interface Form {
  path: string;
  test: (...each: Case) => string;
  row: (...each: Case) => string;
  table: (rows: string) => string;
  around?: (tests: string) => string;
  /** Text of the table, and what guts it. */
  gutted: [string, string];
}

const FORMS: Record<string, Form> = {
  'with a constant for what they share': {
    path: 'a.test.js',
    test: (title, input, output) => `test('${title}', () => { expect(valid(${input}, 'loose')).toBe(${output}); });\n`,
    row: (_, input, output) => `[${input}, ${output}],`,
    table: (rows) =>
      `const MODE = modeOf('loose');\ntest.each([${rows}])('%s', (a, b) => { expect(valid(a, MODE)).toBe(b); });`,
    gutted: ['toBe(b)', 'toBeDefined()'],
  },
  'that calls its result an error': {
    path: 'a.test.js',
    test: (title, input) => `test('${title}', () => { expect(validate(${input})).toBe('no ${title}'); });\n`,
    row: (title, input) => `[${input}, 'no ${title}'],`,
    table: (rows) => `test.each([${rows}])('%s', (a, error) => { expect(validate(a)).toBe(error); });`,
    gutted: ['toBe(error)', 'toBeDefined()'],
  },
  'with a text that is put together': {
    path: 'test_a.py',
    test: (title, input, output) => `def test_${title}():\n    assert get("/api/${title}", ${input}) == ${output}\n`,
    row: (title, input, output) => `("${title}", ${input}, ${output}),`,
    table: (rows) =>
      `@pytest.mark.parametrize("n,a,b", [${rows}])\ndef test_all(n, a, b):\n    assert get("/api/" + n, a) == b\n`,
    gutted: ['== b', 'is not None'],
  },
  'whose values are only in the set-up': {
    path: 'test_a.py',
    test: (title, input) =>
      `def test_${title}():\n    form = Form()\n    form.fill(${input})\n    assert form.size == 1\n`,
    row: (_, input) => `${input},`,
    table: (rows) =>
      `@pytest.mark.parametrize("a", [${rows}])\ndef test_all(a):\n    form = Form()\n    form.fill(a)\n    assert form.size == 1\n`,
    gutted: ['size == 1', 'size is not None'],
  },
  'with other helpers, and a row for errors': {
    path: 'a_test.go',
    around: (tests) => `package a\n${tests}`,
    test: (title, input, output) => `func Test${title}(t *testing.T) {
  result, err := newParser("${title}").Parse(${input})
  if err != nil { t.Fatalf("cannot parse: %v", err) }
  if got := trim(result, "\\n"); got != ${output} { t.Fatalf("got %v", got) }
}\n`,
    row: (title, input, output) => `{name: "${title}", in: ${input}, want: ${output}},\n`,
    table: (rows) => `func TestAll(t *testing.T) {
  for _, tc := range []testCase{\n${rows}} {
    t.Run(tc.name, func(t *testing.T) {
      result, err := factory.New(tc.name).Parse(tc.in)
      if tc.err != nil {
        require.ErrorIs(t, err, tc.err)
        return
      }
      require.NoError(t, err)
      require.Equal(t, tc.want, strip(result))
    })
  }
}\n`,
    gutted: ['require.Equal(t, tc.want, ', 'require.NotNil(t, '],
  },
  'whose rows are text': {
    path: 'src/test/java/ATest.java',
    around: (tests) => `class ATest {\n${tests}}\n`,
    test: (title, input, output) => `@Test void is${title}() { assertEquals(${output}, valid(${input})); }\n`,
    row: (_, input, output) => `"${input.replaceAll('"', "'")}, ${output}",`,
    table: (rows) =>
      `@ParameterizedTest @CsvSource({${rows}})\nvoid all(String a, boolean b) { assertEquals(b, valid(a)); }\n`,
    gutted: ['assertEquals(b, ', 'assertNotNull('],
  },
};

describe.each(Object.entries(FORMS))('tests become a table %s', (_, form) => {
  const { path, test, row, table, gutted, around = (tests) => tests } = form;
  const tableOf = (cases: Case[]) => around(table(cases.map((each) => row(...each)).join('')));
  const objections = async (after: string) =>
    (await analyse([edited(path, around(CASES.map((each) => test(...each)).join('')), after)]))
      .filter(({ severity }) => severity === 'weakened')
      .map(({ reason }) => reason);

  it('and all are kept', async () => expect(await objections(tableOf(CASES))).toEqual([]));
  it.each(CASES)('and %s is left out', async (title) => {
    const others = CASES.filter(([other]) => other !== title);
    expect(await objections(tableOf(others))).toEqual([expect.stringMatching(`${title}" was removed`)]);
  });
  it('and it asks less', async () => expect(await objections(replaced(tableOf(CASES), ...gutted))).not.toEqual([]));
});

describe('tests with two assertions become a table', () => {
  const [OWN, SHARED] = ['expect(valid(a)).toBe(b);', "expect(log.last).toBe('checked');"];
  const before = CASES.map(
    ([title, input, output]) => `test('${title}', () => { expect(valid(${input})).toBe(${output}); ${SHARED} });\n`,
  );
  const rows = CASES.map(([, input, output]) => `[${input}, ${output}]`);
  it.each([
    ['both', `${OWN} ${SHARED}`, 0],
    ['both, one in other words', `${OWN} expect(lastOf(log)).toBe(CHECKED);`, 0],
    ['only the first', OWN, 4],
  ])('that has %s', async (_, body, count) => {
    const after = `test.each([${rows.join()}])('%s', (a, b) => { ${body} });`;
    const findings = await analyse([edited('a.test.js', before.join(''), after)]);
    expect(findings.filter(({ severity }) => severity === 'weakened')).toHaveLength(count);
  });
});

it('a table in Go is named by its test, and not only by the variable that names its rows', async () => {
  const form = FORMS['with other helpers, and a row for errors'];
  const before = `package a\n${CASES.map((each) => form?.test(...each)).join('')}`;
  const after = `package a\n${form?.table(CASES.map((each) => form.row(...each)).join('')) ?? ''}`;
  const reasons = (await analyse([edited('a_test.go', before, after)])).map(({ reason }) => reason);
  expect(reasons).toContain('Test "TestWord" was rewritten as "TestAll/tc.name".');
});
