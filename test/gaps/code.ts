// Reads a change to one file, written as a diff: a line that starts with `+` is added, and one with `-` is removed.
import { readChangedCode } from '../../src/gaps/changed-code.js';
import { contextOf } from '../../src/gaps/versions.js';
import { languageOf } from '../../src/languages/all.js';

export async function changed(path: string, diff: string) {
  const [olds, nows, hunks] = [[] as string[], [] as string[], []];
  for (const block of `${diff}\n`.match(/^(?:[-+].*\n)+|^.*\n/gm) ?? []) {
    const lines = block.slice(0, -1).split('\n');
    const side = (into: string[], other: string) => {
      const from = into.length + 1;
      into.push(...lines.filter((line) => !line.startsWith(other)).map((line) => line.replace(/^[-+]/, '')));
      // Where a side has no lines, git names the line before.
      return into.length < from ? [from - 1, from - 2] : [from, into.length];
    };
    const hunk = { old: side(olds, '+'), now: side(nows, '-') };
    if (/^[-+]/.test(block)) hunks.push(hunk);
  }
  const file = { path, language: languageOf(path), before: olds.join('\n'), after: nows.join('\n'), hunks };
  return readChangedCode(file, contextOf([file]), '/marks/0-', 0);
}

const FUNCTIONS = {
  js: 'function f(a, b) {\n$\n}',
  ts: 'function f(a: A, b: B) {\n$\n}',
  py: 'def f(a, b):\n$\n  pass',
  go: 'package p\nfunc f() {\n$\n}',
  rs: 'fn f() {\n$\n}',
  java: 'class C { void f() {\n$\n} }',
  rb: 'def f(a, b)\n$\n  nil\nend',
};

export const inFunction = (ending: keyof typeof FUNCTIONS, diff: string) =>
  changed(
    `src/a.${ending}`,
    FUNCTIONS[ending].replace('$', () => diff),
  );
