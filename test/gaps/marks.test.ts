import { expect, test } from 'vitest';
import { isFileLeftAlone } from '../../src/gaps/left-alone.js';
import { unrunIn } from '../../src/gaps/plan.js';
import { unrunGaps } from '../../src/gaps/said.js';
import { loadedParser } from '../../src/source/syntax/parser.js';
import { createRedactor } from '../../src/text/redact.js';
import { changed, inFunction } from './code.js';

const added = (text: string) => text.replace(/^/gm, '+');

test.each([
  [
    'a.ts',
    "#!/usr/bin/env node\n'use strict';\nimport a from 'a';\ntype T = 1;\nconst f = (é) =>\n  (y) => ({ y });\nclass C extends B {\n  constructor() {\n    super();\n    if (a) b();\n    else\n      c();\n  }\n}",
    [5, 6, 6, 10, 10, 12],
  ],
  [
    'a.py',
    '"""Doc."""\nfrom __future__ import annotations\n@d\ndef f(a):\n\t"""Doc."""\n\tif a: return 1\n\tfor b in a:\n\t\tpass\n\tx: int',
    [6, 6, 7],
  ],
  [
    'a.go',
    'package p\nconst A = 1\nfunc f() {\n\tswitch a {\n\tcase 1:\n\t\tfallthrough\n\tdefault:\n\t\treturn\n\t}\n}',
    [4, 6, 8],
  ],
  [
    'a.rs',
    '#![no_std]\nconst fn c() -> u8 { 1 }\nfn f() -> u8 {\n    match a {\n        1 => 2,\n        _ => { 3 }\n    }\n}\n#[cfg(test)]\nmod t {\n    fn t() { f(); }\n}',
    [4, 5, 6],
  ],
  ['A.java', 'class A {\n  int x = 1;\n  A() {\n    this(1);\n    if (a) b();\n    else c();\n  }\n}', [5, 5, 6]],
  [
    'a.rb',
    '# frozen_string_literal: true\nclass A\n  def f\n    return 1 if a\n    g <<~T\n      x\n    T\n  rescue E\n    2\n  end\nend',
    [4, 4, 5, 9],
  ],
])('%s gets a mark for each statement, and still parses', async (path, text, lines) => {
  const { steps, marked, language } = await changed(path, added(text));
  expect(steps.map(({ line }) => line)).toEqual(lines);
  expect((await loadedParser(language.syntax, path)).parse(marked).rootNode.hasError).toBe(false);
  expect(marked.split('\n')[0]).toContain(/^[#"]/.test(text) ? text.split('\n')[0] : text.slice(0, 7));
});

test('a file that does not parse, or nests too deeply, is not read', async () => {
  expect(await changed('a.js', `+a${' + a'.repeat(2_000)};`)).toBeUndefined();
  expect(await changed('a.js', '+if (')).toBeUndefined();
});

test.each([
  ['js', '+if (a) {\n+  b();\n+  c();\n+}\n+d();', [1, 4], ['3-4']],
  ['js', '+if (a) b();\n+if (b) c();', [1, 3], ['2-2', '3-3']],
  ['js', 'a();\n+b();\nc();\n+d();', [], ['3-3', '5-5']],
  ['js', '+b(\n+  () => c(),\n+);', [], ['2-4']],
  ['js', '-b();\n+if (a) {\n+  b();\n+}', [1], []],
  ['js', '-return a.admin() && a.active;\n+return a.admin();', [], ['2-2']],
  ['js', '-b(a, c);\n+b(\n+  a,\n+  c,\n+);', [], []],
  ['py', '+  __version__ = "1.2"', [], []],
  ['js', 'a();\n+b();\nc();\n+b();', [], ['3-3']],
  ['js', '+console.error(a);', [], []],
  ['js', '+try {\n+  a();\n+} catch (e) {\n+  throw new Error("no");\n+}', [1, 2], []],
  ['js', '+try {\n+  a();\n+} catch (e) {\n+  b(e);\n+}', [1, 2], ['5-5']],
  ['js', '+if (a) throw new Error("too big");', [1], ['2-2']],
  ['js', '+if (a) throw new Error("this should never happen");', [1], []],
  ['go', '+if err != nil {\n+return err\n+} else {\n+b()\n+}', [1], ['6-6']],
  ['go', '-return g(a, b)\n+return g(a, false, b)', [], []],
  ['js', '-return g(a);\n+return g(a, 10);', [], ['2-2']],
  ['js', '-return g(a, b);\n+return g(a, c);', [], ['2-2']],
  ['js', '+if (!a) return;', [1], []],
  ['go', '+if a == nil {\n+continue\n+}', [1], []],
  ['py', '+  if not isinstance(a, (str, bytes)):\n+    return None', [1], []],
  ['js', '+if (!a) return 5;', [1], ['2-2']],
  ['js', '+if (a > 3) return;', [1], ['2-2']],
  ['js', '+if (!a) return false;', [1], ['2-2']],
  ['js', '+if (!isAdmin) return;', [1], ['2-2']],
  ['java', '+if (!a.isEmpty()) return;', [1], ['2-2']],
  ['rb', '+  return unless a.empty?', [1], ['2-2']],
  ['py', '+  if not isinstance(a, A) and a.expired(now()): return', [1], ['2-2']],
  ['py', '-  if a: raise E("no")\n+  if a: raise E("never")\n+  if b: raise E(b)', [1, 2, 3], ['3-3']],
  ['go', 'if a {\n-return ErrNotFound\n+return ErrForbidden\n}', [], ['4-4']],
  ['py', '  if a:\n-    raise E("no {}".format(a))\n+    raise E(f"no {a}")', [], []],
  ['go', 'if a {\n-return fmt.Errorf("no int")\n+return fmt.Errorf("no float")\n}', [], []],
  ['py', '  if a:\n-    return 0\n+    raise E("no")', [], ['3-3']],
  ['py', '+  if sys.platform == "win32":\n+    b()', [1], []],
  ['rs', '+#[cfg(windows)]\n+{ b(); }', [], []],
] as const)('in %s, %j with the marks %j leaves %j', async (ending, diff, reached, expected) => {
  const unrun = unrunIn(
    await inFunction(ending, diff),
    (_, mark) => mark === 0 || (reached as readonly number[]).includes(mark),
  );
  expect(unrun.map(({ line, lastLine }) => `${line}-${lastLine}`)).toEqual(expected);
});

test('a file that no test loads is one gap', async () => {
  const code = await changed('a.js', added('function f() {\n  a(1);\n}\nfunction g() {\n  b(2);\n}'));
  expect(unrunIn(code, () => false)).toMatchObject([{ file: 'a.js', line: 2, lastLine: 5 }]);
});

const said = async (path: string, diff: string, reached: number[]) => {
  const unrun = unrunIn(await changed(path, diff), (_, mark) => mark === 0 || reached.includes(mark));
  const gaps = await unrunGaps(unrun, createRedactor([]).prose);
  return gaps.map(({ line, reason }) => `${line}: ${reason}`);
};

test('the functions of a file that no test calls are one gap, and a branch of one that ran is another', async () => {
  const uncalled = [...'ABCDEF'].map((name, at) => `func ${name}() {\n\t${'x.'.repeat(at)}y()\n}`);
  const diff = added(['package p', 'func Ran() {\n\tif a {\n\t\tb()\n\t}\n}', ...uncalled].join('\n'));
  expect(await said('a.go', diff, [1])).toEqual([
    '8: No test called 6 functions of this file: A, B, C, D, E, …',
    '4: No test ran this line.',
  ]);
});

test.each([
  ['a.py', '+def f(a):\n+    "Doc."\n+    g(a)', [], ['3: No test called this function: f']],
  ['a.js', 'function f(a) {\n+  g(a);\n  h();\n+  return a * 2;\n}', [], ['2: No test called this function: f']],
  ['a.js', 'function f(a) {\n  h();\n+  g(a);\n}', [], ['3: No test ran this line.']],
  ['a.js', "+on('end', () => {\n+  g();\n+});", [1], ['2: No test ran this line.']],
  [
    'a.js',
    '(() => {\n+  A.prototype.f = function () {\n+    g();\n+  };\n})();',
    [1],
    ['3: No test called this function: f'],
  ],
  [
    'a.js',
    `function f(a) {\n${added('if (a > 1) g();\nif (a > 2) {\n  h();\n  i();\n}\nif (a > 3)\n  return 4;')}\n}`,
    [1, 3, 6],
    ['4: No test ran lines 4 to 5, a part of line 2 or line 8.'],
  ],
  [
    'a.rs',
    'fn f() {\n+  #[cfg(windows)]\n+  { g(); }\n+  if a {\n+    h();\n+  }\n}',
    [2],
    ['5: No test ran this line.'],
  ],
  [
    'a.js',
    'class A extends B {\n  constructor() {\n+    super(() => {\n+      g();\n+    });\n  }\n}',
    [],
    ['4: No test ran this line.'],
  ],
  ['a.rs', 'fn f() {\n  #[allow(x)]\n  if a {\n+    g();\n  }\n}', [], ['4: No test ran this line.']],
  ['a.go', 'package p\nfunc f() {\n  go func() {\n+    g(a)\n  }()\n}', [], ['4: No test ran this line.']],
  ['a.js', 'a[b] = () => {\n+  g();\n};', [], ['2: No test ran this line.']],
  ['a.js', 'const größe = () => {\n+  g();\n};', [], ['2: No test called this function: größe']],
  ['a.rs', 'fn f() {\n+  g();\n}', [], ['2: No test called this function: f']],
  ['A.java', 'class A {\n  void f() {\n+    g();\n  }\n}', [], ['3: No test called this function: f']],
  ['a.rb', 'def ok?\n+  g(1)\nend', [], ['2: No test called this function: ok?']],
  [
    'a.py',
    'class A:\n  def f(s):\n+    g()\nclass B:\n  def f(s):\n+    g()',
    [],
    ['3: No test called 2 functions of this file: f, f'],
  ],
  [
    'a.rs',
    'fn f() -> u8 {\n  match a {\n+    0 => g(1), _ => h(2),\n  }\n}',
    [2],
    ['3: No test ran this part of the line: g(1)'],
  ],
  ['a.rs', 'fn f() -> u8 {\n  match a {\n+    Some(i) => i,\n  }\n}', [], ['3: No test ran this line.']],
  ['a.js', 'function f(a) {\n+  if (a) return 1;\n}', [1], ['2: No test ran this part of the line: return 1;']],
])('in %s, %j with the marks %j is told as %j', async (path, diff, reached, expected) => {
  expect(await said(path, diff, reached)).toEqual(expected);
});

test.each([
  ['src/a.js', '', false],
  ['src/main/java/com/example/A.java', '', false],
  ['src/build/a.js', '', false],
  ['dist/a.js', '', true],
  ['packages/a/build/a.js', '', true],
  ['examples/a.go', '', true],
  ['vite.config.ts', '', true],
  ['benchmark.js', '', true],
  ['lib/benchmark.rb', '', false],
  ['a.pb.go', '// Code generated by protoc. DO NOT EDIT.', true],
])('%s with %j is left alone: %s', (path, text, expected) => {
  expect(isFileLeftAlone(path, text)).toBe(expected);
});
