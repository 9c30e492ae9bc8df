import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothTries, differenceOf } from '../../src/change/test-difference.js';
import { TestEdits, type EditedFile } from '../../src/change/test-edits.js';
import { report } from './outcomes.js';

const titles = (...all: string[]) => all.map((title) => `test('${title}', fn);`).join('\n');
const edit = (before: string[], after: string[], path = 'a.js') => ({
  path,
  place: path,
  before: titles(...before),
  after: titles(...after),
});

test.each<[string, string[], string[], EditedFile[], object]>([
  ['is fixed', ['-a'], ['+a'], [], { fixed: ['a'] }],
  ['breaks beside one that was red', ['-a', '+b'], ['-a', '-b'], [], { broken: ['b'] }],
  ['is skipped', ['+a'], ['~a'], [], { lost: ['a'] }],
  ['was skipped and is gone', ['~a'], [], [], {}],
  ['was red and is gone', ['-a'], [], [], { lost: ['a'] }],
  ['is one of two of a name', ['+a', '+a'], ['+a'], [], { lost: ['a'] }],
  ['shares its name with a red one, in another order', ['+a', '-a'], ['-a', '+a'], [], {}],
  ['is still written, beside a new one', ['+a'], ['+b'], [edit(['a'], ['a', 'b'])], { lost: ['a'], added: ['b'] }],
  ['is in another file than a new one', ['+a'], ['+b@b.js'], [edit([], ['b'], 'b.js')], { lost: ['a'], added: ['b'] }],
  ['is deleted', ['+a', '+b'], ['+a'], [edit(['a', 'b'], ['a'])], { lost: ['b'] }],
  ['is replaced by a skipped one', ['+a'], ['~b'], [edit(['a'], ['b'])], { lost: ['a'] }],
  ['is renamed', ['+a'], ['+b'], [edit(['a'], ['b'])], {}],
  ['is renamed and breaks', ['+a'], ['-b'], [edit(['a'], ['b'])], { broken: ['b'] }],
  ['is moved', ['+a'], ['+a@b.js'], [edit(['a'], []), edit([], ['a'], 'b.js')], {}],
  ['is moved and renamed', ['+a'], ['+b@b.js'], [edit(['a'], []), edit([], ['b'], 'b.js')], {}],
  ['is put in a suite', ['+a'], ['+sums > a'], [edit(['a'], ['a'])], {}],
  ['is merged with another', ['+a', '+b'], ['+c'], [{ ...edit(['a', 'b'], ['c']), isCleared: true }], {}],
  [
    'is merged with another, in an edit that is not cleared',
    ['+a', '+b'],
    ['+c'],
    [edit(['a', 'b'], ['c'])],
    { lost: ['b'] },
  ],
  [
    'is deleted beside a new file',
    ['+a', '+b'],
    ['+a', '+c@b.js'],
    [edit(['a', 'b'], ['a']), edit([], ['c'], 'b.js')],
    { lost: ['b'], added: ['c'] },
  ],
  ['has a namesake in a new file', ['+a'], ['+a@b.js'], [edit([], ['a'], 'b.js')], { lost: ['a'], added: ['a'] }],
  [
    'has a namesake that is renamed in another file',
    ['+a', '+a@b.js'],
    ['+c@b.js'],
    [{ ...edit(['a'], ['c'], 'b.js'), isCleared: true }],
    { lost: ['a'] },
  ],
  ['has a quote in its title, and is renamed', ["+it's a"], ['+b'], [edit(["it\\'s a"], ['b'])], {}],
  ['is parametrised', ['+test_a'], ['+test_a[1]', '+test_a[2]'], [], { added: ['test_a[2]'] }],
  ['gains subtests', ['+TestA'], ['+TestA > one', '+TestA > two'], [], { added: ['TestA > two'] }],
  ['loses a row that the source gave it', ['+test_a[1]', '+test_a[2]'], ['+test_a[1]'], [], { lost: ['test_a[2]'] }],
  ['has the time in its name', ['+at 10:01'], ['+at 10:02'], [], {}],
  ['has a random name, and breaks', ['+with kq3z'], ['-with p0aa'], [], { broken: ['with p0aa'] }],
  [
    'has a random name, and its file gains a test',
    ['+with kq3z'],
    ['+b', '+with p0aa'],
    [edit([], ['b'])],
    { added: ['b'] },
  ],
])('a test that %s', (_, before, after, files, expected) => {
  const difference = differenceOf(report(...before), report(...after), new TestEdits(files));
  const named = Object.entries(difference).filter(([, tests]) => (tests as unknown[]).length > 0);
  expect(
    Object.fromEntries(named.map(([list, tests]) => [list, (tests as { name: string }[]).map(({ name }) => name)])),
  ).toEqual(expected);
});

test('the order in which tests ran makes no difference', () => {
  const tests = fc.array(
    fc
      .tuple(fc.constantFrom('+', '-', '~'), fc.constantFrom('a', 'b', 'a[1]', 's > a', 'a@b.js'))
      .map((parts) => parts.join('')),
  );
  const shuffled = tests.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(shuffled, ([one, other]) => {
      expect(differenceOf(report(...one), report(...other), new TestEdits([]))).toEqual({
        fixed: [],
        broken: [],
        lost: [],
        added: [],
      });
    }),
    { seed: 15 },
  );
});

test('a test that passes in one of two tries is flaky', () => {
  expect(bothTries(report('-a', '+b', '-c', '+d'), report('+a', '-b', '-c', '+d')).tests).toMatchObject([
    { outcome: 'passed', flaky: true },
    { outcome: 'passed', flaky: true },
    { outcome: 'failed' },
    expect.not.objectContaining({ flaky: true }),
  ]);
});
