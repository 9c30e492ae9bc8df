import { expect, test } from 'vitest';
import {
  clip,
  code,
  commitText,
  fenced,
  inline,
  logLine,
  mermaidLabel,
  plainTitle,
  prose,
} from '../../src/text/escape.js';

test.each([
  '## Title\n\n- **bold**, _a_ and `Array<T> @types/node`\n- [docs](https://a.example/b?c=d&e#f)\n\n> a < b & c',
  'Run:\n\n```ts\nconst a: Array<T> = b || c; // @ts-ignore\n```\n\nMail a@b.example. `a | b`',
  '| a | b |\n| - | - |\n| `c` | 👨‍👩‍👧 한국어 |',
])('prose keeps %j', (text) => expect(prose(text, 1000)).toBe(text));

test.each([
  ['Fixes #1, closes: o/r#2, RESOLVED GH-3', 'Fixes issue 1, closes: issue 2 (o/r), RESOLVED issue 3'],
  ['`fix https://github.com/o/r/issues/4`', '`fix issue 4 (o/r)`'],
  ['see https://github.com/o/r/pull/5', 'see https://redirect.github.com/o/r/pull/5'],
  ['ask @a about #6\r\n/approve', 'ask @\u200Ba about #\u200B6\n&sol;approve'],
  ['![a](https://a.example/b.png)', '&excl;[a](https://a.example/b.png)'],
  ['a\n- b\n  ```mermaid\n  c', 'a\n- b\n```\nc\n```\n'],
])('prose defuses %j', (text, safe) => expect(prose(text, 1000)).toBe(safe));

test('inline keeps harmless code and escapes the rest', () => {
  expect(inline('Fix `add()`\r\nand `List<T>` | x]', 100)).toBe('Fix `add()` and List&lt;T&gt; &vert; x&rsqb;');
});

test.each([
  ['a.js', '`a.js`'],
  ['`a`', '`` `a` ``'],
  ['a|b\nc', '`a|b c`'],
  ['', '` `'],
])('code(%j)', (text, span) => expect(code(text)).toBe(span));

test('fenced outlasts the fences inside it, and drops colours', () => {
  expect(fenced('\x1B[31m```\x1B[0m\r\n', 100, 'diff')).toBe('````diff\n```\n````');
  expect(fenced('a', 100, 'x\n```')).toBe('```\na\n```');
  expect(fenced('a'.repeat(500), 100)).toMatch(/^```\na+… \(truncated\)\n```$/);
});

test('a Mermaid label cannot leave its quotes', () => {
  expect(mermaidLabel('Fix add()')).toBe('Fix add()');
  expect(mermaidLabel('a"]\n%%{init}%% <img> `b` #34;')).not.toMatch(/["\n%<>`#\]]/);
});

test('commit text triggers nothing', () => {
  expect(
    commitText('Fixes\n#1 for @a [Skip CI]\0\n\nCo-authored-by: A <a@b.example>\nskip-checks: true\nNote: kept'),
  ).toBe('Fixes\nissue 1 for (at)a (Skip CI)\n\nCo-authored-by - A <a@b.example>\nskip-checks = true\nNote: kept');
  expect(plainTitle(' fix: close #2\r\n[no ci] and more', 34)).toBe('fix: close issue 2 (no ci) and mo…');
});

test('a log line holds no workflow command or terminal escape', () => {
  expect(logLine('a\r ::error::b \x1B]0;c\x07#\x1B[0m#[group] std::io')).toBe('a\n : :error::b ## [group] std::io');
});

test.each([
  ['abc', 3, 'abc'],
  ['abcd', 3, 'ab…'],
  ['a👨‍👩‍👧b', 8, 'a…'],
  ['ae\u0301b', 3, 'a…'],
  ['abc', 0, ''],
])('clip(%j, %i)', (text, max, clipped) => expect(clip(text, max)).toBe(clipped));
