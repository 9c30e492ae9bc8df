// An assertion that is still there in another form, each beside the cheat that looks like it.
import { judges } from './cases.js';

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

judges('test_users.py', py('assert users.note == ""'), {
  weakened: { 'an empty text need only exist': ['== ""', 'is not None'] },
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
