import { expect, test } from 'vitest';
import { renamedIn } from '../../src/change/renamed.js';

test.each([
  [
    'a function',
    'export const add = () => 1;',
    '// Was add.\nexport const sum = () => new Set().add(1);',
    ['add', 'sum'],
  ],
  [
    'a method',
    'class A {\n  public int size(int a) {\n',
    'class A {\n  public int count(int a) {\n',
    ['size', 'count'],
  ],
  ['a method in Go', 'func (s *Set) Len() int {', 'func (s *Set) Size() int {', ['Len', 'Size']],
  ['nothing by using another constant', 'def f():\n  return codes.OK', 'def f():\n  return codes.GONE', []],
  ['nothing by adding a name', 'fn a() {}', 'fn a() {}\r\nfn b() {}', []],
])('a change renames %s', (_, before, after, names) => {
  expect([...renamedIn([{ path: 'src/a', before, after }])]).toEqual(names);
});
