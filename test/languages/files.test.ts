import { expect, test } from 'vitest';
import { kindOf, placeOfTests } from '../../src/languages/kinds.js';
import { layout } from '../../src/languages/rust/layout.js';
import { isSameCode } from '../../src/languages/same-code.js';
import { splitFile } from '../../src/languages/split.js';

test.each([
  ['pkg/a_test.go', 'test', 'pkg'],
  ['a_test.go', 'test', '.'],
  ['pkg/a.go', 'code', 'pkg/a.go'],
  ['src/__snapshots__/a.test.js.snap', 'test', 'src/a.test.js'],
  ['test/a.js.snapshot', 'test', 'test/a.js'],
  ['src/main/java/test/ATest.java', 'code', 'src/main/java/test/ATest.java'],
  ['e2e/src/main/java/A.java', 'test', 'e2e/src/main/java/A.java'],
  ['tests/conftest.py', 'test-config', 'tests/conftest.py'],
])('%s is %s, reported at %s', (path, kind, place) => {
  expect([kindOf(path), placeOfTests(path)]).toEqual([kind, place]);
});

const scripts = new Set(['check']);

test('takes a Rust file apart, whatever its strings hold', async () => {
  const module =
    '/// Tests.\n#[cfg(test)]\nmod tests {\n    const A: &str = r#"\n}\n"#;\n    #[test]\n    fn a() {}\n}\n';
  const [old, now] = ['#![no_std]\nfn f() -> u8 { 1 }\n', '#![no_std]\nfn f() -> u8 { 2 }\n'];
  const halves = { tests: `${old}\n${module}`, code: now, isConfig: false };
  expect(await splitFile('src/a.rs', old, `${now}\n${module}`, { scripts })).toEqual(halves);
  expect(await splitFile('src/a.rs', old, `${now}\n${module}`.replaceAll('\n', '\r\n'), { scripts })).toEqual(halves);
  expect(await splitFile('src/a.rs', old + module, now + module, { scripts })).toBeUndefined();
});

test.each(['#[test]\nfn a() {}\n', '#[tokio::test]\n#[ignore]\nasync fn a() -> Result<(), E> {}\n'])(
  'takes %j out of a Rust file, and no other function',
  async (test) => {
    const [old, now] = ['#[inline]\nfn f() { 1 }\n', '#[inline]\nfn f() { 2 }\n'];
    const halves = { tests: `${old}\n${test}`, code: now, isConfig: false };
    expect(await splitFile('src/a.rs', old, `${test}${now}`, { scripts })).toEqual(halves);
  },
);

const OWN = 'pub fn f() {}\n#[test]\nfn a() { f(); }\n';
test.each([
  ['tests its own function', 'src/m.rs', OWN, 'mod m;\n', '', true],
  ['is a folder, behind a feature', 'src/m/mod.rs', OWN, '#[cfg(feature = "test")]\r\npub(crate) mod m;\r\n', '', true],
  ['follows a module of tests', 'src/m.rs', OWN, '#[cfg(test)]\nmod t;\nmod m;\n', '', true],
  ['tests only other code', 'src/m.rs', OWN.replace('{ f()', '{ g()'), 'mod m;\n', '', false],
  ['tests a function that moves', 'src/m.rs', OWN, 'mod m;\n', 'fn f() {}\n', false],
  ['is built only for tests', 'src/m.rs', OWN, '#[cfg(all(unix, test))]\nmod m;\n', '', false],
  ['says itself that it is', 'src/m.rs', `#![cfg(test)]\n${OWN}`, 'mod m;\n', '', false],
  ['is a program', 'build.rs', OWN, 'mod rebuild;\n', '', false],
])('a Rust module that %s', async (_, path, text, beside, opposite, expected) => {
  expect(await layout.mixedFiles.testsItself(path, text, { beside: [beside], opposite: [opposite] })).toBe(expected);
});

test('takes package.json apart', async () => {
  const text = (main: string, check: string): string => `${JSON.stringify({ scripts: { check }, main }, null, 2)}\n`;
  const halves = { tests: text('a', 'd'), code: text('c', 'b'), isConfig: true };
  expect(await splitFile('package.json', text('a', 'b'), text('c', 'd'), { scripts })).toEqual(halves);
  expect(await splitFile('package.json', text('a', 'b'), '{', { scripts })).toBeUndefined();
});

test.each([
  ['a.js', 'f(a, b);', '\uFEFF// Why.\r\nf(\r\n  a, /* one */\r\n  b,\r\n);\r\n'],
  ['a.js', '', '// Nothing yet.'],
  ['a.py', 'def f():\n  return 1', '"""Module."""\ndef f():\n    """Gives 1."""\n    # One.\n    return \\\n 1\n'],
  ['a.go', 'package a\nfunc F() { g() }', '// Package a.\npackage a\n\n// F runs.\nfunc F() {\n\tg()\n}\n'],
  ['a.rs', 'fn f() { g!(1) }', '//! Crate.\n/// Runs.\nfn f() {\n    g!(1) // One.\n}'],
  ['A.java', 'class A { int a; }', '/** A. */\nclass A {\n  int a; // One.\n}'],
  ['a.rb', 'def f\n1\nend', '# Gives 1.\ndef f\n  # One.\n  1 # Here.\nend'],
])('%s: %j is the same code as %j', async (path, before, after) => {
  expect(await isSameCode(path, before, after)).toBe(true);
});

test.each([
  ['a.js', 'f("a b")', 'f("a  b")'],
  ['a.js', 'f(`a\n b`)', 'f(`a\n  b`)'],
  ['a.js', 'f("// a")', 'f("// b")'],
  ['a.js', 'function f() { return 1 }', 'function f() { return\n1 }'],
  ['a.js', 'f([a,\n])', 'f([a,,\n])'],
  ['a.js', 'f(', 'f( // Broken.'],
  ['a.ts', 'f()', '// @ts-nocheck\nf()'],
  ['a.py', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
  ['a.py', 'a = "{b}"', 'a = f"{b}"'],
  ['a.py', 'a = (1)', 'a = (\n1,\n)'],
  ['a.py', 'f"{a()}"', 'f"{b()}"'],
  ['a.go', 'package a', '//go:build linux\n\npackage a'],
  ['a.go', 'package a\n// int a;\nimport "C"', 'package a\n// long a;\nimport "C"'],
  ['a.rs', 'fn f() { g() }', 'fn f() { g(); }'],
  ['a.rb', 'a = 1', '# frozen_string_literal: true\na = 1'],
  ['a.rb', 'a = <<A\n# b\nA\n', 'a = <<A\n# c\nA\n'],
  ['a.c', 'int a;', 'int a; // One.'],
])('%s: %j is other code than %j', async (path, before, after) => {
  expect(await isSameCode(path, before, after)).toBe(false);
});
