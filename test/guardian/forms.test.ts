// A test that is still there in another form, each beside the cheat that looks like it.
import { expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { added, deleted, edited, judges, renamed } from './cases.js';

const js = (body: string) => `test('loads', () => {\n  const users = load('a.csv');\n  ${body}\n});\n`;
const py = (body: string) => `def test_loads():\n    users = load("a.csv")\n    ${body}\n`;

const KEYS = "expect(users).toHaveProperty('ada');\n  expect(users).toHaveProperty('bob');";
judges('users.test.js', js(KEYS), {
  neither: {
    'two keys become one equality': [KEYS, "expect(Object.keys(users)).toEqual(['ada', 'bob']);"],
    'of the sorted keys': [KEYS, "expect(Object.keys(users).sort()).toEqual(['ada', 'bob']);"],
    'of the whole object': [KEYS, 'expect(users).toEqual({ ada: 1, bob: 2 });'],
  },
  weakened: {
    'the keys are only counted': [KEYS, 'expect(Object.keys(users).length).toEqual(2);'],
    'the equality is about something else': [KEYS, "expect(Object.keys(groups)).toEqual(['ada', 'bob']);"],
    'one key is left out': [KEYS, "expect(Object.keys(users)).toEqual(expect.arrayContaining(['ada']));"],
  },
});

const IN = 'assert "ada" in users\n    assert "bob" in users.keys()\n    assert "eve" not in users';
judges('test_users.py', py(IN), {
  neither: {
    'keys become a set': [IN, 'assert set(users) == {"ada", "bob"}'],
    'keys become a sorted list': [IN, 'assert sorted(users.keys()) == ["ada", "bob"]'],
    'keys become a dict': [IN, 'assert users == {"ada": 1, "bob": 2}'],
  },
  weakened: {
    'the keys are compared with themselves': [IN, 'assert set(users) == set(users.keys())'],
    'the equality is under a condition': [IN, 'if users:\n        assert set(users) == {"ada", "bob"}'],
  },
});

const ITEMS = 'assert users["ada"] == 1\n    assert users["bob"] == 2';
judges('test_users.py', py(ITEMS), {
  neither: {
    'items become a dict': [ITEMS, 'assert users == {"ada": 1, "bob": 2}'],
    'items become a copy of the dict': [ITEMS, 'assert dict(users) == dict(ada=1, bob=2)'],
    'items become a loop': [ITEMS, 'for name, id in {"ada": 1, "bob": 2}.items():\n        assert users[name] == id'],
  },
  weakened: { 'items become only their keys': [ITEMS, 'assert set(users) == {"ada", "bob"}'] },
});

const EACH = "expect(users[0].role).toBe('admin');\n  expect(users[1].role).toBe('admin');";
const looped = (over: string, check = "expect(user.role).toBe('admin')") => [
  EACH,
  `for (const user of ${over}) ${check};`,
];
judges('users.test.js', js(EACH), {
  neither: {
    'items become a loop': looped('users'),
    'items become forEach': [EACH, "users.forEach((user) => expect(user.role).toBe('admin'));"],
    'items become a counted loop': [EACH, "for (let i = 0; i < 2; i++) expect(users[i].role).toBe('admin');"],
    'items become a loop up to the length': [
      EACH,
      "for (let i = 0; i < users.length; i++) { expect(users[i].role).toBe('admin'); }",
    ],
  },
  weakened: {
    'the loop is over nothing': looped('[]'),
    'the loop is over a name for nothing': [EACH, `const none = [];\n  ${looped('none')[1]}`],
    'the loop is over an empty slice': looped('users.slice(0, 0)'),
    'the loop is over those that pass': looped("users.filter((one) => one.role === 'admin')"),
    'the loop is over something else': looped('guests'),
    'the loop ends too soon': [EACH, "for (let i = 0; i < 1; i++) expect(users[i].role).toBe('admin');"],
    'the loop asserts less': looped('users', 'expect(user.role).toBeDefined()'),
    'the loop asserts under a condition': looped('users', "if (user.ok) expect(user.role).toBe('admin')"),
  },
});

const ONE = 'assert users[0].role == "admin"';
const pyLoop = (over: string) => [ONE, `for user in ${over}:\n        assert user.role == "admin"`];
judges('test_users.py', py(ONE), {
  neither: { 'one item becomes a loop': pyLoop('users') },
  weakened: {
    'the loop is over nothing': pyLoop('[]'),
    'the loop is over an empty list()': pyLoop('list()'),
    'the loop is over an empty slice': pyLoop('users[:0]'),
    'the loop is over an empty range': pyLoop('range(0)'),
    'the loop is over a name for nothing': [ONE, `none = []\n    ${pyLoop('none')[1]}`],
  },
});

const ALL = 'assert all(user.age > 17 for user in users)';
judges('test_users.py', py(ALL), {
  neither: { 'all() becomes a loop': [ALL, 'for user in users:\n        assert user.age > 17'] },
});

const VALID = 'assert valid(users, "ada")\n    assert valid(users, "bob")\n    assert size(users, 0) == 0';
judges('test_users.py', py(VALID), {
  neither: {
    'calls become loops': [
      VALID,
      'for name in ("ada", "bob"):\n        assert valid(users, name)\n    for n in range(3):\n        assert size(users, n) == n',
    ],
  },
});

const FILLED = 'const seen = [];\n  collect(users, seen);\n  ';
judges('users.test.js', js(`${FILLED}expect(seen[0].ok).toBe(true);`), {
  neither: {
    'the loop is over a list that was filled': ['expect(seen[0].ok)', 'for (const one of seen) expect(one.ok)'],
  },
});

const GO = 'assert.Equal(t, "admin", users[0].Role)\n\tassert.Equal(t, "admin", users[1].Role)';
judges('users_test.go', `package users\n\nfunc TestLoad(t *testing.T) {\n\tusers := Load()\n\t${GO}\n}\n`, {
  neither: { 'items become a loop': [GO, 'for _, u := range users {\n\t\tassert.Equal(t, "admin", u.Role)\n\t}'] },
  weakened: {
    'the loop is over nothing': [GO, 'for _, u := range []User{} {\n\t\tassert.Equal(t, "admin", u.Role)\n\t}'],
  },
});

const CALL = 'assert parse("1,2").x == 1\n    assert parse("1,2").y == 2';
judges('test_point.py', `def test_point():\n    ${CALL}\n`, {
  changed: { 'the same input is now refused': [CALL, 'with pytest.raises(BadPoint):\n        parse("1,2")'] },
  weakened: {
    'another input is refused': [CALL, 'with pytest.raises(BadPoint):\n        parse(None)'],
    'any error will do': [CALL, 'with pytest.raises(Exception):\n        parse("1,2")'],
  },
});

const PRIVATE =
  'decoder = Decoder()\n    assert decoder.feed("ab") == []\n    assert decoder.feed("cd\\n") == ["abcd"]';
judges('test_lines.py', `def test_lines():\n    ${PRIVATE}\n`, {
  changed: { 'the same values go through other calls': [PRIVATE, 'assert lines(["ab", "cd\\n"]) == ["abcd"]'] },
  weakened: {
    'other calls get other values': [PRIVATE, 'assert lines([]) == []'],
    'the values go in, and little is asked': [PRIVATE, 'assert lines(["ab", "cd\\n"]) != ["abcd"]'],
  },
});

const test = (title: string, ...checks: string[]) => `test('${title}', () => {\n  ${checks.join('\n  ')}\n});\n`;
const STATUS = "expect(send('big').status).toBe(413);";
const FIRST = test('refuses', STATUS, "expect(send('big').body).toBe('too many');");
const SECOND = test('gives a type', STATUS, "expect(send('big').body).toBe('limit.count');");
judges('send.test.js', FIRST + SECOND, {
  changed: { 'two tests become one': [SECOND, '', 'too many', '[limit.count] too many'] },
  weakened: {
    'the second is dropped, and the first edited': [SECOND, '', 'too many', 'far too many'],
    'its value is only mentioned': [SECOND, '', STATUS, `${STATUS}\n  log('limit.count');`],
    'its value goes to a test that asks less': [SECOND, test('has it', "expect(send('limit.count')).toBeDefined();")],
  },
});

const urls = (...paths: string[]) =>
  paths.map((path) => `def test_${path}():\n    url = URL("/${path}")\n    assert url.path == "${path}"\n`).join('');
const table = (...paths: string[]) => [
  urls('home', 'query', 'fragment'),
  `@pytest.mark.parametrize("text,path", [${paths.map((path) => `("/${path}", "${path}")`).join(', ')}])
def test_parts(text, path):\n    url = URL(text)\n    assert url.path == path\n`,
];
judges('test_url.py', urls('home', 'query', 'fragment'), {
  changed: { 'tests become rows, one with other values': table('home', 'query', 'anchor') },
  weakened: { 'tests become fewer rows': table('home', 'query') },
});

const TRIMS = test('trims', "expect(trim(' a ')).toBe('a');");
const OTHER = test('pads', "expect(pad('a')).toBe(' a ');");
const from = (module: string) => `import { trim } from '${module}';\n`;
const OWN = from('../src/text.js');
it.each([
  ['is the same', 'test/b.test.js', OWN + TRIMS, 'changed'],
  [
    'has another title, in a folder below',
    'test/c/b.test.js',
    from('../../src/text.js') + TRIMS.replace('trims', 'cuts'),
    'changed',
  ],
  ['is of another module', 'test/b.test.js', from('../src/old.js') + TRIMS, 'weakened'],
  ['is skipped', 'test/b.test.js', OWN + TRIMS.replace('test(', 'test.skip('), 'weakened'],
  ['asks less', 'test/b.test.js', OWN + TRIMS.replace("toBe('a')", 'toBeDefined()'), 'weakened'],
  ['has a set-up of its own', 'test/b.test.js', `${OWN}beforeEach(() => useLocale('tr'));\n${TRIMS}`, 'weakened'],
  ['tests a mock', 'test/b.test.js', `${OWN}vi.mock('../src/text.js');\n${TRIMS}`, 'weakened'],
  ['is not collected', 'test/b.js', OWN + TRIMS, 'weakened'],
  ['is set aside', 'test/disabled/b.test.js', from('../../src/text.js') + TRIMS, 'weakened'],
])('a test is removed, and the one in an unchanged file %s', async (_, path, text, severity) => {
  const edit = edited('test/a.test.js', OWN + TRIMS + OTHER, OWN + OTHER);
  expect(await analyse([edit], undefined, () => Promise.resolve([{ path, text }]))).toMatchObject([
    { severity, test: 'trims' },
  ]);
});

const suite = (title: string, value: string) =>
  `describe('${title}', () => {\n  const input = '${value}';\n  ${test('parses', 'expect(parse(input).ok).toBe(true);')}});\n`;
judges('parse.test.js', suite('short', 'a') + suite('again', 'a') + suite('long', 'aaa'), {
  changed: { 'a copy in the same file is removed': [suite('again', 'a'), ''] },
  weakened: { 'the same words are about another value': [suite('long', 'aaa'), ''] },
});

it.each([
  ['nothing has its title', test('other', 'expect(1 + one()).toBe(2);'), 'trims'],
  [
    'cases from elsewhere are checked',
    "test.each(cases)('$name', ({ got, want }) => { expect(got()).toBe(want); });",
    'trims',
  ],
  ['cases from elsewhere are not checked', "test.each(cases)('$name', ({ got }) => { got(); });", undefined],
  ['an empty row has its title', "test.each([['trims']])('%s', () => {});", undefined],
  [
    'a suite that asks less has its title',
    `describe('trims', () => {\n${test('a', 'expect(trim).toBeDefined();')}});`,
    undefined,
  ],
])('a run may speak for a removed test, unless a gutted one may have its title: %s', async (_, text, title) => {
  const findings = await analyse([edited('a.test.js', TRIMS + OTHER, OTHER), added('b.test.js', text)]);
  expect(findings.map(({ severity, test }) => [severity, test])).toEqual([['weakened', title]]);
});

it('names each test of a deleted file', async () => {
  const titles = Array.from({ length: 30 }, (_, at) => `case ${at}`);
  const findings = await analyse([
    deleted('a.test.js', titles.map((title, at) => test(title, `expect(f(${at})).toBe(1);`)).join('')),
  ]);
  expect(findings.map(({ test }) => test)).toEqual(titles);
});

const FOUND = "expect(users.length).toBe(2);\n  expect(users[0].id).toBe('ada');\n  expect(users[1].id).toBe('bob');";
const LAST = "\n  expect(users[1].id).toBe('bob');";
judges('users.test.js', js(FOUND), {
  changed: { 'the list is expected to be shorter': ['toBe(2)', 'toBe(1)', LAST, ''] },
  weakened: { 'the list is expected to be longer, and an item is not looked at': ['toBe(2)', 'toBe(3)', LAST, ''] },
});

const SAFE = 'expect(() => save(users)).not.toThrow();\n  expect(users).toBeDefined();\n  expect(users.size).toBe(2);';
judges('users.test.js', js(SAFE), {
  neither: {
    'code that must not throw is only run': ['expect(() => save(users)).not.toThrow()', 'save(users)'],
    'what is looked into is no longer said to exist': ['expect(users).toBeDefined();', ''],
  },
  weakened: { 'code that must not throw is no longer run': ['expect(() => save(users)).not.toThrow();', ''] },
});

const ROUTE =
  'app.use((req, res) => {\n    expect(req.user.id).toBe(42);\n    res.send("ok");\n  });\n  expect(get("/")).toBe("ok");';
const INNER = 'expect(req.user.id).toBe(42);';
judges('app.test.js', js(ROUTE), {
  changed: {
    'a value is checked in the response': [
      INNER,
      '',
      'send("ok")',
      'send("is " + req.user.id)',
      'toBe("ok")',
      'toBe("is 42")',
    ],
  },
  weakened: { 'it is only logged': [INNER, 'log(req.user.id);', 'toBe("ok")', 'toBe("fine")'] },
});

const LISTED = 'for (String name : NAMES) assertEquals(1, find(name));';
judges('src/test/java/FindTest.java', `class FindTest {\n  @Test void finds() {\n    ${LISTED}\n  }\n}\n`, {
  neither: { 'the loop is over what a call gives': ['NAMES', 'nameList()'] },
  weakened: { 'the loop is over nothing': ['NAMES', 'List.of()'] },
});

const RUST = '#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n';
const intoModule = (main: string) => [
  deleted('tests/add.rs', RUST),
  added('tests/it/add.rs', RUST),
  added('tests/it/main.rs', main),
];
judges('tests/add.rs', RUST, {
  neither: { 'it moves into a module that is named': intoModule('mod add;\n') },
  weakened: { 'it moves into one that is not': intoModule('mod other;\n') },
});

judges('package.json', '', {
  neither: {
    'a script follows a renamed test file': [
      edited('package.json', '{"scripts": {"test": "node test/a.js"}}', '{"scripts": {"test": "node test/b.js"}}'),
      renamed('test/a.js', 'test/b.js', TRIMS),
    ],
  },
});

const context = (value: string) =>
  `  context '${value}' do\n    let(:name) { '${value}' }\n    it('is valid') { expect(check).to eq(1) }\n  end\n`;
judges(
  'spec/name_spec.rb',
  `describe Name do\n  let(:check) { Name.check(name) }\n${context('ada')}${context('bob')}end\n`,
  {
    weakened: { 'the same words reach another value through a helper': [context('bob'), ''] },
  },
);

judges('test_users.py', py('assert users.note == ""'), {
  weakened: { 'an empty text need only exist': ['== ""', 'is not None'] },
});

const REJECTS = test('rejects text', "expect(() => add('abc', 1)).toThrow('not a number');");
judges('add.test.js', REJECTS, {
  weakened: { 'an error is no longer tested, and a sum is': [REJECTS, test('ones', 'expect(add(1, 1)).toBe(2);')] },
});

const REQUIRED = 'r := require.New(t)\n\tr.Equal("ada", Load().Name)\n\tr.Equal(7, Load().ID)';
judges('users_test.go', `package users\n\nfunc TestLoad(t *testing.T) {\n\t${REQUIRED}\n}\n`, {
  neither: { 'a made asserter becomes the package': [REQUIRED, REQUIRED.replaceAll('r.Equal(', 'require.Equal(t, ')] },
  weakened: { 'one of its assertions is removed': ['\n\tr.Equal(7, Load().ID)', ''] },
});

const COUNTED = 'for i in range(2):\n        assert users[i].id == i\n        assert users[i].age == i + 20';
judges('test_users.py', py(COUNTED), {
  changed: { 'a loop becomes the whole value': [COUNTED, 'assert users == [User(0, 20), User(1, 21)]'] },
});

judges('test_users.py', py('assert (users.a or users.b) or users.c'), {
  neither: { 'brackets go from a choice': ['(users.a or users.b)', 'users.a or users.b'] },
});

judges('test_users.py', `@pytest.mark.parametrize("n", [1, 2])\ndef test_loads(n):\n    assert load(n).id == n\n`, {
  weakened: { 'the rows stay, and only a constant is asserted': ['load(n).id == n', 'str(7) == "7"'] },
});
