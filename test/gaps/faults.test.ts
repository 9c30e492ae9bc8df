import { expect, test } from 'vitest';
import {
  faultsToTry,
  isInFunctionOf,
  isOvershadowed,
  linesOf,
  repeats,
  textWith,
  unrunIn,
} from '../../src/gaps/plan.js';
import { survivorGap } from '../../src/gaps/said.js';
import { createRedactor } from '../../src/text/redact.js';
import { changed, inFunction } from './code.js';

const faultsIn = (code, kind?: string) =>
  faultsToTry([code], () => true)
    .filter((fault) => !kind || fault.kind === kind)
    .map((fault) => linesOf(fault)[1]);

test.each([
  ['boundary', 'js', '+if (a > 10) b();', ['if (a >= 10) b();']],
  ['boundary', 'py', '+  ok = 0 <= a < 9', ['ok = 0 < a < 9', 'ok = 0 <= a <= 9']],
  ['boundary', 'js', '-if (a > 100) b();\n+if (a > 10) b();', ['if (a >= 10) b();']],
  ['boundary', 'js', '-if (a > 10) b();\n+if (a > 10) c();', []],
  ['boundary', 'js', '+return a > b ? a : b;', []],
  ['boundary', 'go', '+if a < 0 { a = 0 }', []],
  ['boundary', 'java', '+if (a.size() > 0) b();', []],
  ['boundary', 'js', '+for (let i = 0; i < a; i++) b();', []],
  ['boundary', 'js', '+if (a > b) return 0;\nreturn b - a;', []],
  ['boundary', 'go', '+if i < n && a[i] == 1 { b() }', []],
  ['boundary', 'go', '+if i > p { b(a[p:i]) }', []],
  ['boundary', 'go', '+if len(a) >= len(b)+1 { c() }', []],
  ['boundary', 'go', '+if len(a) >= 8 { c() }', ['if len(a) > 8 { c() }']],
  ['boundary', 'js', '+if (at + 2 >= a.length) b();', []],
  ['boundary', 'js', '+if (a < 0x80) b();', []],
  ['clause', 'go', '+if i >= 0 && a[i] == 1 { panic(b) }', ['if i >= 0 { panic(b) }']],
  ['clause', 'rb', '+  raise E if a.shut? || a.paid?', ['raise E if a.shut?', 'raise E if a.paid?']],
  ['clause', 'rb', '+  b.go if a.open? && a.paid?', []],
  ['clause', 'ts', '+if (a === null || a === undefined) throw b;', []],
  [
    'condition',
    'js',
    '+if (a.locked()) throw new Error("no");',
    ['if (false) throw new Error("no");', 'if (true) throw new Error("no");'],
  ],
  ['condition', 'go', '+if a || b { c() }', ['if false && (a || b) { c() }']],
  ['condition', 'py', '+  if not a: return []', []],
  ['condition', 'py', '+  if isinstance(a, str): return a', []],
  ['condition', 'js', '+if (a.locked()) return 0;', ['if (true) return 0;']],
  ['condition', 'go', '-if a.Kind() == reflect.Ptr { b() }\n+if a.Kind() == reflect.Pointer { b() }', []],
  ['condition', 'go', '+if len(a) != 0 { b(); return }', ['if false && len(a) != 0 { b(); return }']],
  ['condition', 'rs', '+if let Some(a) = b { c(a); }', []],
  ['value', 'py', '+  return a * b', ['return a * b + 1']],
  ['value', 'js', '+return a + b;', ['return a + b + 1;']],
  ['value', 'rs', '+a * b', ['a * b + 1']],
  ['value', 'js', '+return a.trim();', ['return a.trim() + "x";']],
  ['value', 'java', '+return true;', ['return false;']],
  ['value', 'js', '+return a === b;', ['return true;', 'return false;']],
  ['value', 'js', '+return b(a);', []],
  ['value', 'js', '+a.sort((x, y) => x - y);', []],
  ['value', 'go', '+return "", false', ['return "", true']],
  ['value', 'go', '+for i := len(a) - 2; i >= 0; i-- { b() }', []],
  ['dropped', 'py', '+  a.seen = False', []],
  ['dropped', 'js', '+a.once("end", b);\n+a.once("close", b);', []],
  ['dropped', 'js', '-a.push(extend(b, c));\n+a.push({ ...b, ...c });', []],
  ['dropped', 'js', '-await load(a);\n+await load(a, b);\n+await charge(b);', ['']],
  ['condition', 'js', '+if (a.bad) return b(new TypeError("no"));', ['if (false) return b(new TypeError("no"));']],
  ['undone', 'js', '-if (!a) return 1;\n+if (a) return 1;', ['if (!a) return 1;']],
  ['undone', 'js', '-if (a) return;\n+if (!a) return;', ['if (a) return;']],
  ['dropped', 'py', '+  cache.clear()', ['']],
  ['undone', 'py', '-  TTL = delta(minutes=30)\n+  TTL = delta(days=30)', ['TTL = delta(minutes=30)']],
  ['undone', 'js', '-const TTL = 60 * 60;\n+const TTL = 30 * 24 * 60 * 60;', ['const TTL = 60 * 60;']],
  ['undone', 'ts', '-const TTL = 1000;\n+const TTL: number = 1000;', []],
  ['undone', 'js', '-b((c) => c.draft || c.gone);\n+b((c) => c.gone);', ['b((c) => c.draft || c.gone);']],
  ['undone', 'js', '-const TTL = 60; // s\n+const TTL = 3600 / 2 - 1; // s', ['const TTL = 60; // s']],
  ['undone', 'js', '-const TTL = 60000;\n+const TTL = 60 * 1000;', []],
  ['undone', 'py', '-  ENCODE = base64.b64encode\n+  ENCODE = b64encode', []],
  ['boundary', 'js', '+while (a > 1024) a = b(a);', ['while (a >= 1024) a = b(a);']],
  ['boundary', 'rs', '+let c = a / b + 1;', ['let c = (a - 1) / b + 1;']],
  ['boundary', 'js', '+const c = Math.floor(a.n / b) + 1;', ['const c = Math.floor((a.n - 1) / b) + 1;']],
  ['boundary', 'py', '+  c = a // b + 2', []],
  ['dropped', 'go', '+a.Save()', ['']],
  ['dropped', 'py', '+  a.total += b', ['']],
  ['dropped', 'java', '+a.close();', []],
  ['undone', 'js', '-const days = 30;\n+const days = 300;', ['const days = 30;']],
  ['undone', 'py', '-  a = b.strip()\n+  a = b.strip().lower()', ['a = b.strip()']],
  ['undone', 'go', '-if a && b { c() }\n+if a { c() }', ['if a && b { c() }']],
  ['undone', 'js', '-if (a) b();\n+if (!a) b();', ['if (a) b();']],
  ['undone', 'js', '-if (a.x || b) c();\n+if (a.x) return;\n+if (b) c();', []],
  ['undone', 'ts', '-b(a.c);\n+b(a!.c);', []],
  ['undone', 'js', '-if (a == \'x\') b(1000);\n+if (a === "x") b(1_000);', []],
  ['undone', 'rs', '-let a = 0;\n+let a = 0_usize;', []],
  ['undone', 'js', '-b(a); // 1\n+b(a); // 2', []],
  ['undone', 'js', '-b("it is wrong");\n+b("that is wrong");', []],
] as const)('%s, in %s: %j', async (kind, ending, diff, expected) => {
  expect(faultsIn(await inFunction(ending, diff), kind)).toEqual(expected);
});

test.each([
  ['js', '+console.log(a * 2);'],
  ['js', '+if (a > 3) logger.warn("slow");'],
  ['py', '+  raise ValueError("%d" % (a * 2))'],
  ['go', '+if err != nil { return 0 }'],
  ['js', '+if (process.platform === "win32") return a * 2;'],
  ['js', '+if (cache.has(a)) return cache.get(a);'],
  ['java', '+assert a > 3;'],
  ['py', '+  if platform.python_version_tuple() < (3, 7): b()'],
] as const)('nothing is put into %s: %j', async (ending, diff) => {
  expect(faultsIn(await inFunction(ending, diff))).toEqual([]);
});

test('a line that only follows a rename, or is only indented anew, gets no fault', async () => {
  const diff = '-function old(a) {\n-  return old(a) * 2;\n+function now(a) {\n+    return now(a) * 2;\n}';
  expect(faultsIn(await changed('a.js', diff))).toEqual([]);
});

test("a Rust crate's own attributes get no fault", async () => {
  const diff = '-#![doc(html_root_url = "https://docs.rs/a/1.0")]\n+#![doc(html_root_url = "https://docs.rs/a/1.1")]';
  expect(faultsIn(await changed('src/lib.rs', diff))).toEqual([]);
});

test('each line gets its turn before any gets a second', async () => {
  const code = await inFunction('js', '+if (a > 1 && b > 2) c = 1;\n+a.save();');
  expect(faultsToTry([code], () => true).map(({ line }) => line)).toEqual([2, 3, 2, 2]);
});

test('a fault repeats one in the same function, or one whose line differs only in later names', async () => {
  const bodies = ['b = a.hours >= year;\n+b = a.minutes() > 5;', 'b = a.hours >= month;', 'b = a.days >= month;'];
  const code = await changed('a.js', bodies.map((body, at) => `function f${at}() {\n+${body}\n}`).join('\n'));
  const [first, ...others] = faultsToTry([code], () => true);
  expect(others.map((fault) => repeats(fault, first))).toEqual([false, true, false]);
  expect(others.map((fault) => isInFunctionOf(fault, first))).toEqual([true, false, false]);
});

test('in a function with a line that no test ran, only the most telling faults are worth a run', async () => {
  const code = await inFunction('js', '+if (a === 7) return 1;\n+if (a > 10) b = 0;\n+a.save();');
  const isReached = (_, mark) => mark !== 2;
  const unrun = unrunIn(code, isReached);
  const faults = faultsToTry([code], isReached).filter((fault) => !isOvershadowed(fault, unrun));
  expect(faults.map(({ kind }) => kind)).toEqual(['boundary']);
});

test('a condition whose body never ran gets none', async () => {
  const code = await inFunction('js', '+if (a > 1) {\n+  b = 1;\n+}');
  expect(faultsToTry([code], (_, mark) => mark === 1)).toEqual([]);
});

test.each([
  ['js', '-if (a < 0) {\n-  throw new Error("no");\n-}\nb();', [2]],
  ['py', '  b()\n-  validate(a)', [3]],
  ['go', '-if err != nil || a > 9 {\n+if err != nil {\nreturn errors.New("no")\n}', [3]],
  ['py', '-  if a < 1 or a > 9:\n+  if a > 9:\n    raise E()', [2]],
  ['py', '-  if a < 1 or a > 9:\n+  if a > 9:\n    b()', []],
  ['py', '-  if a < 1 and b:\n+  if a < 1:\n    raise E()', []],
  ['rb', '-  raise E unless a.admin? || a.owner?\n+  raise E unless a.admin?', []],
  ['js', '-if (!(a.x || a.y || a.z)) throw b;\n+if (!(a.x || a.y)) throw b;', []],
  ['go', '-if a == nil || len(a) == 0 { panic(b) }\n+if len(a) == 0 { panic(b) }', []],
  ['js', '-if (a.bad) throw new Error(a.text || "no");\n+if (a.bad) throw new Error(a.text);', []],
  ['js', '-if (a.bad || b > 1) throw c;\n+if (a.bad) throw c;\n+if (b >= 2) throw c;', []],
  ['js', '-if (!a) return false;\nb();', [2]],
  ['rb', '-  raise "no" if a.nil?\n  b', [2]],
  ['js', '-if (a < 0) throw new Error("no");\nb();\n+if (a < 0) throw new Error("no");', []],
  ['js', '-if (a < 0) throw new Error("no");\n+checkSign(a);', []],
  ['go', '-if err != nil { return fmt.Errorf("no") }\nb()', []],
] as const)('in %s, %j deletes checks at %j', async (ending, diff, lines) => {
  expect((await inFunction(ending, diff)).deletedChecks.map(({ line }) => line)).toEqual(lines);
});

test('a password that the change removes is not shown again', async () => {
  const [fault] = faultsToTry(
    [await inFunction('js', '-a = "postgres://app:k9Zq7Lw2Rt@db.acme.io/x";\n+a = "postgres://db/x";')],
    () => true,
  );
  expect(JSON.stringify(await survivorGap(fault, createRedactor([]).prose))).toMatch(/back to: a = .*\[redacted]/);
});

test('of a long line, the part that differs is shown', async () => {
  const [fault] = faultsToTry([await inFunction('js', `+${'a.'.repeat(80)}b = a > 1;`)], () => true);
  expect((await survivorGap(fault, createRedactor([]).prose)).edit).toEqual({
    before: expect.stringMatching(/^….{30,50} > 1;$/),
    after: expect.stringMatching(/ >= 1;$/),
  });
});

test('a dropped statement of Go still uses its names, so that it compiles', async () => {
  const [fault] = faultsToTry([await inFunction('go', '+a.Save()')], () => true);
  expect(textWith(fault)).toContain('if false { a.Save() }');
});
