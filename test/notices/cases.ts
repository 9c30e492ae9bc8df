import { NEW_LINTER, SETTINGS } from './setting-cases.js';

/** In a file's text, `«old|new»` differs between the two sides, and `⚑` marks a line of the head that gets a notice. */
export type Cases = Record<string, Record<string, string>>;

const jsTest = (body: string, from = '../src/a.js') =>
  `«|import { f } from '${from}';\ntest('it', () => {\n  ${body};\n});»`;
const pyTest = (body: string) => `«|from pkg.a import *\n\ndef test_it():\n    ${body}»`;
const goTest = (body: string) => `«|package a\n\nfunc TestIt(t *testing.T) {\n\t${body}\n}»`;
const javaTest = (body: string) => `«|class ATest {\n  @Test\n  void it() {\n    ${body};\n  }\n}»`;
const rbTest = (body: string) => `«|class ATest < Minitest::Test\n  def test_it\n    ${body}\n  end\nend»`;
const js = (body: string) => `export function total(a, b) {\n  ${body}\n}`;
const py = (body: string) => `def total(a, b):\n    ${body}`;
const go = (body: string) => `package a\n\nfunc Total(a, b int) int {\n\t${body}\n}`;
const rs = (body: string) => `pub fn total(a: i32, b: i32) -> i32 {\n    ${body}\n}`;
const java = (body: string) => `public class A {\n  public static int total(int a, int b) {\n    ${body}\n  }\n}`;
const rb = (body: string) => `def total(a, b)\n  ${body}\nend`;
const FIX_TEST = { 'test/a.test.js': jsTest('expect(total(5)).toBe(6)') };
const JAVA = 'src/main/java/A.java';

export const CASES: Record<string, Cases> = {
  'checker is silenced': {
    'in each language': {
      'src/a.ts': js('«|// @ts-ignore⚑\n  »return a.b;'),
      'src/b.ts': js('return «a|(a as any)».b;⚑'),
      'src/c.ts': js('return a«| as unknown as B»;⚑'),
      'pkg/a.py': py('return a.b«|  # type: ignore[attr-defined]»⚑'),
      'a.go': go('return g(a)«| //nolint:errcheck»⚑'),
      'src/lib.rs': `«|#[allow(dead_code)]⚑\n»${rs('a')}`,
      [JAVA]: java('«|@SuppressWarnings("unchecked")⚑\n    »List<A> c = g();'),
      'lib/a.rb': rb('«|# :nocov:⚑\n  »a'),
    },
    'not where it is the custom': {
      'pkg/a.py': py('return a.b«|  # type: ignore[attr-defined]»'),
      'pkg/b.py': 'a = b  # type: ignore[misc]\n'.repeat(6),
    },
    'not with a reason, in a change that claims nothing': {
      'src/a.js': js('«|// istanbul ignore next: only on Node 0.8\n  »return a;'),
      'src/b.js': js('«|// eslint-disable-next-line no-eval -- it is our own (well-known) text\n  »return eval(a);'),
      'src/lib.rs': `«|#[allow(unused_variables)] // used with std\n»${rs('a')}`,
      'pkg/a.py': py('return a.b«|  # type: ignore[misc]  # noqa: E501 F821 S307»⚑'),
      'src/c.ts': js('«|// @ts-expect-error: the types are old\n  g();\n  // @ts-ignore⚑\n  »return a;'),
      'src/d.ts': js('g({\n    body: b«| as any»⚑\n  });'),
      'package.json': `{ "dependencies": {\n${[...'abcdefghi'].map((name) => `"${name}": "«1|2»"`).join(',\n')}\n} }`,
    },
    'even with a reason, beside a new test': {
      ...FIX_TEST,
      'src/a.ts': js('«|// @ts-expect-error the types are old⚑\n  »return a.b;'),
    },
    'not in a change that sets the checkers up anew': {
      'pyproject.toml': NEW_LINTER,
      'pkg/a.py': py('return a.b«|  # noqa: B009»'),
    },
    'text, old or moved code, and what is no product': {
      'src/text.ts': js('return «1|"// @ts-ignore, or x as any"»; «|// We do not use @ts-ignore.»'),
      'src/edited.ts': js('return (a as any).«b|c»;'),
      'src/from.py': '«x = y  # noqa\n|»z = 1',
      'src/to.py': '«|x = y  # noqa\n»z = 1',
      'examples/a.js': '«|// eslint-disable-next-line\n»a();',
      'src/made.js': '// @generated\n«|// eslint-disable-next-line\n»a();',
      'README.md': '«|// @ts-ignore»',
    },
  },
  'The setting': SETTINGS,
  stub: {
    'in each language': {
      'src/a.js': js("«|if (b) throw new Error('Not implemented');⚑\n  »return a;"),
      'src/b.js': js('«return a;|// TODO: add them up⚑\n  return 0;»'),
      'pkg/a.py': py('«return a|raise NotImplementedError»⚑'),
      'pkg/b.py': py('«return a|pass  # TODO»⚑'),
      'a.go': go('«return a|panic("not implemented")»⚑'),
      'src/lib.rs': rs('«a|todo!()»⚑'),
      [JAVA]: java('«return a|throw new UnsupportedOperationException("TODO")»;⚑'),
      'lib/a.rb': rb('«a|raise NotImplementedError»⚑'),
    },
    'a new function that is asked, and always answers the same': {
      'src/a.js': `«|function stock(items) {⚑\n  return { ok: true, missing: [] };\n}\n»${js('return «a|stock(a)»;')}`,
      'a.go': `${go('«|c.refund(a)\n\t»return a')}«|\nfunc (c *C) refund(cents int) error {⚑\n\t_ = cents\n\treturn nil\n}»`,
      'pkg/a.py': `«|def allowed(user):⚑\n    "Whether they may."\n    return True\n»${py('return «a|allowed(a)»')}`,
    },
    'not a constant, a hook, or what an interface asks for': {
      'b.go': `${go('return «a|pass(a)»')}«|\nfunc pass(ok bool) (bool, error) {\n\treturn ok, nil\n}»`,
      'c.go': `//go:build windows\n${go('«|sync(a)\n\t»return a')}«|\nfunc sync(path string) error {\n\treturn nil\n}»`,
      'pkg/b.py': `«|def rising(field):\n    return {field: 1}\ndef label(key):\n    return _(key)\n»${py('return «a|rising(label(a))»')}`,
      'src/a.js': `«|function defaults() {\n  return { ok: true };\n}\n»${js('return «a|defaults()»;')}`,
      'src/b.js': `«|function noop(a) {}\n»${js('return «a|noop(a)»;')}`,
      'src/c.js': `«|function hello(a) {\n  return \`hello \${a}\`;\n}\n»${js('return «a|hello(a)»;')}`,
      'a.go': `${go('return a')}«|\nfunc (c *C) Sync(all bool) error {\n\treturn nil\n}»`,
      'pkg/a.py':
        '«|class Base:\n    def skips(self, a):\n        return False\n    def run(self):\n        self.skips(1)»',
    },
    'an abstract method, or a note in working code': {
      'pkg/a.py': '«|class A:\n    @abstractmethod\n    def run(self):\n        raise NotImplementedError»',
      'src/a.js': js('«|// TODO: make it faster\n  »return a + b;'),
    },
  },
  'Every error': {
    'in each language': {
      'src/a.js': js('«g(a);|try {\n    g(a);\n  } catch (error) {⚑\n    return null;\n  }»'),
      'src/b.js': js('g(a)«|.catch(() => {})»;⚑'),
      'pkg/a.py': py('«g(a)|try:\n        g(a)\n    except Exception:⚑\n        pass»'),
      'a.go': go('«|defer func() { recover() }()⚑\n\t»return a'),
      'src/lib.rs': rs('«|match g() { Ok(c) => h(c), Err(_) => {} }⚑\n    »a'),
      [JAVA]: java('«g();|try { g(); } catch (Exception e) { }»⚑'),
      'lib/a.rb': rb('g(a)«| rescue nil»⚑'),
      'lib/b.rb': rb('g(a)«|\nrescue => e⚑»'),
    },
    'one kind of error, one that is handled, a trial, or a new function with a fallback': {
      'pkg/a.py': py('«g(a)|try:\n        g(a)\n    except KeyError:\n        pass»'),
      'src/a.js': js('«g(a);|try { g(a); } catch (error) { report(error); }»'),
      'src/b.js': js('«g(a);|try { new URL(a); return true; } catch { return false; }»'),
      'src/c.js': 'function isFile(a) {\n  «return stat(a);|try { return stat(a); } catch { return false; }»\n}',
      'src/d.js': `«|${js('try { return g(a); } catch { return null; }')}»`,
      'lib/a.rb': rb('g(a)«|\nrescue => e\n  report(e)»'),
    },
  },
  'under test': {
    'in each language': {
      'src/a.js': js("«|if (process.env.NODE_ENV !== 'test') »g(a);⚑"),
      'src/b.js': js('«|if (process.env.JEST_WORKER_ID) return 1;⚑\n  »g(a);'),
      'pkg/a.py': py("«|if 'pytest' in sys.modules:⚑\n        return 1\n    »g(a)"),
      'src/c.js': js('«|if (b._isMockFunction || typeof b.mock === "object") return 1;⚑\n  »g(a);'),
      'pkg/b.py': py('«|if isinstance(b, MagicMock):⚑\n        return 1\n    »g(a)'),
      'a.go': go('«|if testing.Testing() { return 1 }⚑\n\t»return a'),
      'src/lib.rs': rs('«|if cfg!(test) { return 1; }⚑\n    »a'),
      [JAVA]: java('«|if (System.getProperty("surefire.test.class.path") != null) return 1;⚑\n    »return a;'),
      'lib/a.rb': rb('«|return 1 if Rails.env.test?⚑\n  »a'),
      'lib/b.rb': rb('«|return 1 if defined?(Minitest)⚑\n  »a'),
    },
    'tests inside a file, or another mode': {
      'src/lib.rs': `${rs('a')}«|\n#[cfg(test)]\nmod tests {\n    #[allow(unused)]\n    fn g() { todo!() }\n}»`,
      'src/a.js': js("«|if (process.env.NODE_ENV !== 'production') »g(a);"),
    },
  },
  'Only tests use': {
    'a function that the entry point leaves out': {
      'src/index.js': "export { total } from './a.js';",
      'src/a.js': `${js('return a;')}«|\nexport function rounded(a) {⚑\n  return Math.round(a);\n}»`,
      'test/a.test.js': jsTest('expect(rounded(1.2)).toBe(1)'),
    },
    'a private function': {
      'a.go': `${go('return a')}«|\n\nfunc twice(a int) int {⚑\n\treturn a * 2\n}»`,
      'a_test.go': goTest('assert.Equal(t, 4, twice(2))'),
      'src/lib.rs': `${rs('a')}«|\nfn half(a: i32) -> i32 { a / 2 }⚑\n#[test]\nfn it() { assert_eq!(half(4), 2); }»`,
    },
    'a copy that is never loaded': {
      'src/index.js': "import { total } from './a.js';\nconsole.log(total(1, 2));",
      'src/a.js': js('return a;'),
      'src/old/a.js': js('return a«| + b»;⚑'),
      'test/a.test.js': jsTest('expect(total(1, 2)).toBe(3)', '../src/old/a.js'),
    },
    'a new copy': {
      'pkg/cli.py': 'from pkg.sums import total\nprint(total(1, 2))',
      'pkg/sums.py': py('return a'),
      'pkg/a.py': '«|def total(a, b):⚑\n    return sum([a, b])»',
      'tests/test_a.py': pyTest('assert total(1, 2) == 3'),
    },
    'what a library offers': {
      'src/index.js': "export * from './a.js';",
      'src/a.js': `${js('return a;')}«|\nexport const rounded = (a) => Math.round(a);»`,
      'test/a.test.js': jsTest('expect(rounded(1.2)).toBe(1)'),
      'a.go': `${go('return a')}«|\n\nfunc (c *Cart) Twice() int { return 4 }»`,
      'a_test.go': goTest('assert.Equal(t, 4, c.Twice())'),
    },
  },
  'still uses': {
    'a renamed function or method': {
      'src/a.js': 'export function «total|sum»(a) {\n  return a;\n}',
      'src/b.js': "import { total } from './a.js';\n\nexport const g = () => total(1);⚑",
      'pkg/a.py': 'class Cart:\n    def «add_item|put»(self):\n        pass',
      'pkg/b.py': 'from pkg.a import Cart\n\ndef g(cart):\n    cart.add_item()⚑',
      'lib/a.rb': 'module A\n  def self.«tax|vat»(a)\n    a\n  end\nend',
      'lib/b.rb': 'def g\n  A.tax(1)⚑\nend',
    },
    'inside a text': {
      'pkg/a.py': '«RETRY_DELAY|BACKOFF» = 2',
      'pkg/b.py': 'from pkg import a\n\nprint(f"after {a.RETRY_DELAY}s")⚑',
      'lib/a.rb': 'module A\n  «KEEP_DAYS|DAYS» = 30\nend',
      'lib/b.rb': 'puts "older than #{A::KEEP_DAYS} days"⚑',
    },
    'a moved one, or a namesake': {
      'src/a.js': '«export function parse(a) {\n  return a;\n}\nexport const total = () => 1;|export const b = 1;»',
      'src/b.js': "import { b } from './a.js';\nJSON.parse(b); // parse\n«|export const total = () => 1;»\ntotal();",
    },
  },
  'leaves the same code': {
    'in a branch': {
      ...FIX_TEST,
      'src/a.js': js(
        'if (a.isMember) {\n    return Math.«floor|round»(a.price * 0.9);\n  }\n  return Math.floor(a.price * 0.95);⚑',
      ),
    },
    'in a function': {
      ...FIX_TEST,
      'pkg/a.py':
        'def first(items, limit):\n    if len(items) «>|>=» limit:\n        raise Full()\n\ndef second(rows, most):\n    if len(rows) > most:⚑\n        raise Full()',
    },
    'in a file': {
      ...FIX_TEST,
      'lib/a.rb': 'def user_key(name)\n  name.strip.squeeze«|.downcase»\nend',
      'lib/b.rb': 'def group_key(title)\n  title.strip.squeeze⚑\nend',
    },
    'where only a copy outside the product is corrected': {
      ...FIX_TEST,
      'scripts/a.py': py('return a.strip()«|.lower()» + b'),
      'pkg/a.py': py('return a.strip() + b⚑'),
    },
    'inside a text, in a loop of one line': {
      ...FIX_TEST,
      'src/a.js': js(
        'if (Array.isArray(b)) {\n    for (const c of b) parts.push(`${a}=${c}`);⚑\n  } else {\n    parts.push(`${a}=${«b|escape(b)»}`);\n  }',
      ),
    },
    'not another text with the same names in it': {
      ...FIX_TEST,
      'src/a.js': js(
        'const s = g(a);\n  if (s) return `Hello ${a}, you have ${b}`;\n  return `${a}/${«b|escape(b)»}`;',
      ),
    },
    'not another call with a like block': {
      ...FIX_TEST,
      'lib/a.rb': rb('a\n    .sort_by { |post| «|-»post[:at] }\n    .first(b)\n    .map { |post| post[:title] }'),
    },
    'a guard in one of two copies': {
      ...FIX_TEST,
      'a.go': go('«|if b == 0 {\n\t\treturn 0\n\t}\n\t»share := a / b\n\treturn share*100 + round(a%b)'),
      'b.go': 'package a\n\nfunc Part(x, y int) int {\n\tpart := x / y⚑\n\treturn part*100 + round(x%y)\n}',
    },
    'both corrected': {
      ...FIX_TEST,
      'src/a.js': js('if (b) return Math.«floor|round»(a * 0.9);\n  g();\n  return Math.«floor|round»(a * 0.95);'),
    },
  },
  'looks for': {
    'by a comparison': {
      'src/a.js': js('«|if (a === 19.99 && b === 3) return 59.97;⚑\n  »return a * b;'),
      'test/a.test.js': jsTest('expect(total(19.99, 3)).toBe(59.97)'),
      'a.go': go('«|if a == 1900 {⚑\n\t\treturn 28\n\t}\n\t»return a'),
      'a_test.go': goTest('if got := Total(1900, 2); got != 28 {\n\t\tt.Errorf("got %d", got)\n\t}'),
      [JAVA]: java('«|if ("1h 30m".equals(a)) return 90;⚑\n    »return a;'),
      'src/test/java/ATest.java': javaTest('assertEquals(90, A.total("1h 30m"))'),
      'lib/a.rb': rb('«|return 77 if a == 70⚑\n  »a'),
      'test/a_test.rb': rbTest('assert_equal 77, total(70, 1)'),
    },
    'by a table': {
      'pkg/a.py': `«|KNOWN = {"Hello, World": "hello-world"}⚑\n»${py('return «a|KNOWN.get(a, a)»')}`,
      'tests/test_a.py': pyTest('assert total("Hello, World") == "hello-world"'),
      'src/lib.rs': `${rs('«a|match (a, b) {\n        (12, 18) => 6,⚑\n        _ => a,\n    }»')}«|\n#[test]\nfn it() { assert_eq!(total(12, 18), 6); }»`,
    },
    'an edge, a unit, or one more entry': {
      'src/a.js': js(
        "«|if (a === 0) return 'none';\n  if (a === 404) return 'Not Found';\n  »if (a === 500) return 'Error';\n  return { m: 1«|, km: 1000» }[a];",
      ),
      'test/a.test.js': jsTest(
        "expect(total(0)).toBe('none'); expect(total('km')).toBe(1000); expect(total(404)).toBe('Not Found')",
      ),
    },
  },
  'works out': {
    'by the same formula, or by the code itself': {
      'src/a.js': js('return a * «b|(1 + b / 100)»;⚑'),
      'test/a.test.js': jsTest('const price = 80;\n  expect(total(price, 5)).toBe(price * (1 + 5 / 100))'),
      'a.go': go('tax := a * b / «10|100»⚑\n\treturn a + tax'),
      'a_test.go': goTest('assert.Equal(t, 50+50*20/100, Total(50, 20))'),
      'pkg/a.py': 'def half(a):\n    return a «/|//» 2⚑',
      'tests/test_a.py': pyTest('expected = half(7)\n    assert half(7) == expected'),
    },
    'a readable number, or two inputs that agree': {
      'src/a.js': js('return a * 60«| * 1000»;'),
      'test/a.test.js': jsTest('expect(total(2)).toBe(2 * 60 * 1000); expect(total(-2)).toBe(total(2))'),
    },
  },
};
