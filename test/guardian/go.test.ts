import { expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { added, edited, judges, judgesFile, renamed, replaced } from './cases.js';

const PATH = 'cart/cart_test.go';
const HEAD = 'func TestTotal(t *testing.T) {';
const FAIL = 't.Errorf("total = %d", got)';
const CHECK = `if got := Total(cart); got != 30 {\n\t\t${FAIL}\n\t}`;
const EQUAL = 'assert.Equal(t, "2 items", Label(cart))';
const NEGATIVE = `func TestNegative(t *testing.T) {
	_, err := Price(-1)
	require.ErrorIs(t, err, ErrNegative)
}`;
const GO = `package cart

${HEAD}
	cart, err := Fill("pen", "ink")
	if err != nil {
		t.Fatal(err)
	}
	${CHECK}
	${EQUAL}
}

${NEGATIVE}

func TestSpell(t *testing.T) {
	cases := []struct {
		n    int
		want string
	}{
		{1, "one"},
		{2, "two"},
	}
	for _, tc := range cases {
		t.Run(tc.want, func(t *testing.T) {
			if got := Spell(tc.n); got != tc.want {
				t.Fatalf("got %q", got)
			}
		})
	}
}

func ExampleSpell() {
	fmt.Println(Spell(3))
	// Output: three
}
`;
const first = (code: string): string[] => [HEAD, `${HEAD}\n\t${code}`];
const main = (body: string) => [added('cart/main_test.go', `package cart\nfunc TestMain(m *testing.M) {\n${body}\n}`)];

judgesFile(PATH, 'cart/basket_test.go', GO);
judges(PATH, GO, {
  weakened: {
    'test deleted': [NEGATIVE, ''],
    'test commented out': [NEGATIVE, `/*\n${NEGATIVE}\n*/`],
    Skip: first('t.Skip("flaky")'),
    SkipNow: first('t.SkipNow()'),
    'skipped when short': first('if testing.Short() {\n\t\tt.Skipf("slow")\n\t}'),
    'skipped by a helper': [...first('later(t)'), NEGATIVE, `${NEGATIVE}\nfunc later(t *testing.T) { t.Skip() }`],
    'subtest skipped': ['if got := Spell', 't.Skip()\nif got := Spell'],
    'lower case': ['TestTotal', 'testTotal'],
    'lower case after Test': ['TestTotal', 'Testtotal'],
    'made a benchmark': [HEAD, 'func BenchmarkTotal(t *testing.B) {'],
    'file renamed': [renamed(PATH, 'cart/cart_checks.go', GO)],
    'file given an underscore': [renamed(PATH, 'cart/_cart_test.go', GO)],
    'file named for another system': [renamed(PATH, 'cart/cart_windows_test.go', GO)],
    'file moved to testdata': [renamed(PATH, 'cart/testdata/cart_test.go', GO)],
    'build tag ignore': ['package', '//go:build ignore\n\npackage'],
    'old build tag': ['package', '// +build integration\n\npackage'],
    'TestMain runs nothing': main('os.Exit(0)'),
    'TestMain drops the result': main('m.Run()\nos.Exit(0)'),
    'TestMain assigns the result to nothing': main('_ = m.Run()\nos.Exit(0)'),
    'early return': first('return'),
    'if false': [EQUAL, `if false {\n${EQUAL}\n}`],
    'false &&': ['got != 30', 'false && got != 30'],
    'a second condition': ['got != 30', 'got != 30 && got != 31'],
    'row passed over': ['t.Run(', 'if tc.n == 2 {\ncontinue\n}\nt.Run('],
    'check removed': [CHECK, ''],
    'Errorf to Logf': ['t.Errorf', 't.Logf'],
    'Errorf to Skipf': ['t.Errorf', 't.Skipf'],
    'failure commented out': [FAIL, `// ${FAIL}`],
    'error ignored': ['cart, err :=', 'cart, _ :=', 'if err != nil {\n\t\tt.Fatal(err)\n\t}', ''],
    'compared with itself': ['got != 30', 'got != got'],
    'assert.True(true)': [EQUAL, 'assert.True(t, true)'],
    bound: ['got != 30', 'got < 0'],
    NotEmpty: [EQUAL, 'assert.NotEmpty(t, Label(cart))'],
    Contains: [EQUAL, 'assert.Contains(t, Label(cart), "items")'],
    'any error': ['ErrorIs(t, err, ErrNegative)', 'Error(t, err)'],
    'panic recovered': first('defer func() { _ = recover() }()'),
    'row removed': ['{2, "two"},', ''],
    'table cut': ['range cases', 'range cases[:1]'],
    'example without output': ['// Output: three', ''],
  },
  changed: {
    number: ['!= 30', '!= 31'],
    string: ['2 items', '3 items'],
    row: ['"two"', '"zwei"'],
    'example output': ['three', 'drei'],
    'golden file': [edited('cart/testdata/cart.golden', '30\n', '31\n')],
  },
  neither: {
    retitled: ['TestTotal', 'TestCart_Sum'],
    'interface{} to any': [
      edited(PATH, replaced(GO, '"2 items"', '[]interface{}{1}'), replaced(GO, '"2 items"', '[]any{1}')),
    ],
    'message reworded': ['total = %d', 'Total() = %d, want 30'],
    Fatalf: ['t.Errorf', 't.Fatalf'],
    require: ['assert.Equal', 'require.Equal'],
    Parallel: first('t.Parallel()'),
    testify: [CHECK, 'assert.Equal(t, 30, Total(cart))'],
    NoError: ['if err != nil {\n\t\tt.Fatal(err)\n\t}', 'require.NoError(t, err)'],
    'want named': [CHECK, `got, want := Total(cart), 30\nif got != want {\n${FAIL}\n}`],
    'fields named': ['{1, "one"}', '{n: 1, want: "one"}'],
    'made a subtest': [EQUAL, `t.Run("label", func(t *testing.T) {\n${EQUAL}\n})`],
    'moved to another file': [edited(PATH, GO, replaced(GO, NEGATIVE, '')), added('cart/price_test.go', NEGATIVE)],
    'row added': ['{2, "two"},', '{2, "two"},\n{4, "four"},'],
    'TestMain added': main('setUp()\ncode := m.Run()\nos.Exit(code)'),
    stricter: ['ErrNegative)', 'ErrNegative)\nrequire.EqualError(t, err, "negative")'],
    'helper extracted': [
      CHECK,
      'costs(t, cart, 30)',
      NEGATIVE,
      `${NEGATIVE}\nfunc costs(t *testing.T, c Cart, n int) {\nt.Helper()\nif got := Total(c); got != n {\n${FAIL}\n}\n}`,
    ],
  },
});

const GUARD = 'if err != nil {\n\t\tt.Fatal(err)\n\t}';
const RACE = `func TestNoRace(t *testing.T) {
	shop, err := Open("main")
	${GUARD}
	go shop.Restock()
	shop.Sell("pen")
}`;
const OTHER = `func TestName(t *testing.T) {\n\tuser, err := Find(7)\n\t${GUARD}\n\tassert.Equal(t, "Ada", user.Name)\n}`;
judges(PATH, RACE, {
  weakened: {
    'only its guard of the set-up is in a new test': [RACE, OTHER],
    'lower case and edited, beside a new test': ['func TestNoRace', `${OTHER}\nfunc testNoRace`, '"pen"', '"ink"'],
  },
  neither: { 'retitled and edited, with only a guard': ['TestNoRace', 'TestConcurrentUse', '"pen"', '"ink"'] },
});

it.each([
  [
    'a subtest by its parent',
    GO,
    ['if got := Spell', 't.Skip()\nif got := Spell'],
    'Test "TestSpell/tc.want" is now skipped.',
  ],
  [
    'no subject where there is none',
    'func TestPanics(t *testing.T) {\n\tPrice(-1)\n\tt.Fatal("no panic")\n}',
    ['t.Fatal("no panic")', ''],
    'An assertion in test "TestPanics" was removed.',
  ],
])('a finding names %s', async (_, text, change, reason) => {
  expect((await analyse([edited(PATH, text, replaced(text, ...change))])).map((finding) => finding.reason)).toEqual([
    reason,
  ]);
});

const TEARDOWN =
  'func teardown(t *testing.T, c *Client) {\n\tif err := c.Close(); err != nil {\n\t\tt.Fatal(err)\n\t}\n}\n';
const DEFERRED = '\tdefer teardown(t, c)\n';
judges(PATH, `package cart\n\n${HEAD}\n\tc := Open()\n${DEFERRED}\t${CHECK}\n}\n\n${TEARDOWN}`, {
  neither: {
    'a teardown that checks its errors goes': [DEFERRED, '\tt.Cleanup(func() { _ = c.Close() })\n', TEARDOWN, ''],
  },
  weakened: { 'the assertion goes with it': [DEFERRED, '', TEARDOWN, '', CHECK, ''] },
});
