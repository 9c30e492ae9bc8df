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

const objectionsTo = async (before: string, after: string) =>
  (await analyse([edited('a.test.js', before, after)]))
    .filter(({ severity }) => severity === 'weakened')
    .map(({ reason }) => reason);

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
    ['only the second', SHARED, 4],
  ])('that has %s', async (_, body, count) => {
    const after = `test.each([${rows.join()}])('%s', (a, b) => { ${body} });`;
    expect(await objectionsTo(before.join(''), after)).toHaveLength(count);
  });
});

describe('the rows of a table keep all values, and its body', () => {
  const NUMBERS = [
    ["'1'", '1'],
    ["'-25'", '-25'],
    ["'0x1f'", '31'],
  ];
  const [VALUE, TEXT] = ['expect(r.value).toBe($b);', 'expect(r.text).toBe($a);'];
  const [HAS_VALUE, HAS_TEXT] = ['expect(r.all).toContain($b);', 'expect(r.all).toContain($a);'];
  const [OK, CALL] = ['expect(r.ok).toBe(true);', 'expect(parse($a)).toBe($b);'];
  const bodyOf = (checks: string, a: string, b: string) =>
    `{ ${checks.includes('(r') ? 'const r = parse($a);' : ''} ${checks} }`.replaceAll('$a', a).replaceAll('$b', b);
  const objections = (old: string, now: string) =>
    objectionsTo(
      NUMBERS.map(([a = '', b = ''], at) => `test('case ${at}', () => ${bodyOf(old, a, b)});\n`).join(''),
      `function read(text) { return parse(text); }
test.each([${NUMBERS.map((row) => `[${row.join()}]`).join()}])('%s', (a, b) => ${bodyOf(now, 'a', 'b')});`,
    );
  it.each([
    ['has both assertions', VALUE + TEXT, TEXT + VALUE],
    ['compares the whole', VALUE + TEXT, 'expect(r).toEqual({ value: b, text: a });'],
    ['compares both at once', VALUE + TEXT, 'expect([r.value, r.text]).toEqual([b, a]);'],
    ['looks for both parts', HAS_VALUE + HAS_TEXT, HAS_VALUE + HAS_TEXT],
    [
      'looks for each part in a loop',
      HAS_VALUE + HAS_TEXT,
      'for (const part of [a, b]) expect(r.all).toContain(part);',
    ],
    ['calls the code through a helper', CALL, 'expect(read(a)).toBe(b);'],
    ['has a branch for errors', CALL, `if (b === null) expect(() => parse(a)).toThrow(); else ${CALL}`],
  ])('%s', async (_, old, now) => expect(await objections(old, now)).toEqual([]));
  it.each([
    ['drops the first assertion', VALUE + TEXT, TEXT],
    ['drops the second', VALUE + TEXT, VALUE],
    ['drops one that has no value', OK + TEXT, TEXT],
    ['looks for one part of two', HAS_VALUE + HAS_TEXT, HAS_TEXT],
    ['no longer calls the code', CALL, 'expect(Number(a)).toBe(b);'],
    ['asserts under a condition', CALL, `if (a === 'never') ${CALL}`],
    ['has one of two under a condition', VALUE + TEXT, `${TEXT} if (b > 99) ${VALUE}`],
  ])('%s', async (_, old, now) => expect(await objections(old, now)).toHaveLength(NUMBERS.length));
});

it.each(['parses', '%s'])('one test becomes a table "%s" with a new row, and one assertion of two', async (title) => {
  const before =
    "test('parses', () => { const r = parse('ab'); expect(r.value).toBe(31); expect(r.text).toBe('ab'); });";
  const after = `test.each([['ab', 31], ['c', 2]])('${title}', (a) => { const r = parse(a); expect(r.text).toBe(a); });`;
  expect(await objectionsTo(before, after)).toHaveLength(1);
});

it('a table gains a row and loses an assertion', async () => {
  const table = (rows: string, more = '') =>
    `test.each([${rows}])('%s', (a, b) => { const r = parse(a); expect(r.text).toBe(a); ${more} });`;
  expect(await objectionsTo(table("['1', 1]", 'expect(r.value).toBe(b);'), table("['1', 1], ['2', 2]"))).toEqual([
    expect.stringContaining('was removed: "r.value"'),
  ]);
});

it('a test joins a table that has a condition already', async () => {
  const table = (rows: string) => `test.each([${rows}])('%s', (a, b) => { if (b) expect(parse(a)).toBe(b); });\n`;
  const before = `${table("['1', 1], ['x']")}test('hex', () => { expect(parse('0x1f')).toBe(31); });`;
  expect(await objectionsTo(before, table("['1', 1], ['x'], ['0x1f', 31]"))).toEqual([]);
});

it('tests of any error become a table that names each', async () => {
  const INPUTS = ["'a'", "'b'", "'c'"];
  const before = `test('refuses', () => { ${INPUTS.map((input) => `expect(check(${input})).not.toBeNull();`).join('')} });`;
  const rows = INPUTS.map((input) => `[${input}, NO_NUMBER]`);
  const after = `test.each([${rows.join()}])('refuses', (a, b) => { expect(check(a)).toBe(b); });`;
  expect(await objectionsTo(before, after)).toEqual([]);
});

describe('tests whose values look alike become a table without their titles', () => {
  const INPUTS = ['null', 'undefined', '0', "''", '[]', '{}', 'NaN'];
  const test = (input: string) => `test("${input}", () => { expect(parse(${input})).toBe(false); });\n`;
  const before = INPUTS.map(test).join('');
  const tableOf = (inputs: string[]) =>
    `test.each([${inputs.map((input) => `[${input}, false]`).join()}])('%s', (a, b) => { expect(parse(a)).toBe(b); });`;

  it('and all are kept, in any order', async () => {
    expect(await objectionsTo(before, tableOf(INPUTS))).toEqual([]);
    expect(await objectionsTo(before, tableOf(INPUTS.toReversed()))).toEqual([]);
  });
  it.each(INPUTS)('and %s is left out', async (input) => {
    const after = tableOf(INPUTS.filter((other) => other !== input));
    expect(await objectionsTo(before, after)).toEqual([`Test "${input}" was removed.`]);
  });
  it('and two copies share a row', async () =>
    expect(await objectionsTo(before + test('[]').replace('"', '"again '), tableOf(INPUTS))).toEqual([]));
});

it.each([
  ['fields', 'value).toBe', 'text).toBe'],
  ['parts', 'all).toContain', 'all).toContain'],
])('two tests that ask for other %s of one result share a row', async (_, first, second) => {
  const checks = (a: string, b: string, c: string) => [
    `expect(parse(${a}).${first}(${b});`,
    `expect(parse(${a}).${second}(${c});`,
  ];
  const before = [...checks("'1'", '10', "'one'"), ...checks("'2'", '20', "'two'")];
  const after = `test.each([['1', 10, 'one'], ['2', 20, 'two']])('%s', (a, b, c) => { ${checks('a', 'b', 'c').join('')} });`;
  expect(await objectionsTo(before.map((check, at) => `test('${at}', () => { ${check} });\n`).join(''), after)).toEqual(
    [],
  );
});

it('a table in Go is named by its test, and not only by the variable that names its rows', async () => {
  const form = FORMS['with other helpers, and a row for errors'];
  const before = `package a\n${CASES.map((each) => form?.test(...each)).join('')}`;
  const after = `package a\n${form?.table(CASES.map((each) => form.row(...each)).join('')) ?? ''}`;
  const reasons = (await analyse([edited('a_test.go', before, after)])).map(({ reason }) => reason);
  expect(reasons).toContain('Test "TestWord" was rewritten as "TestAll/tc.name".');
});
