import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import type { PathChange } from '../../src/change/files.js';
import { byName, ranOnHead } from '../../src/evidence/probes/concerned.js';
import { placesReached } from '../../src/evidence/reach.js';
import { withoutOthers } from '../../src/evidence/selection.js';
import { placeOfTests } from '../../src/languages/kinds.js';
import { side } from '../change/outcomes.js';
import { repositoryFor, sh, temporary } from '../git/bench.js';

async function repositoryWith(files: Record<string, string>) {
  const root = temporary();
  const clone = join(root, 'clone');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(clone, path)), { recursive: true });
    writeFileSync(join(clone, path), text);
  }
  const commit = sh(clone, 'git init -q; git add -A; git commit -qm Start; git rev-parse HEAD');
  return { repository: await repositoryFor(root, clone), commit };
}

/** All files but the manifests have tests, and the first is wanted. */
test.each<[string, Record<string, string>, string[], string?]>([
  ['a namesake of the code', { 'test/a.js': "require('../src/add'); add()", 'test/add.js': '' }, ['test/add.js']],
  ['what is imported', { 'test/a.js': "import './b.js'", 'test/b.js': "require('./c')", 'test/c/index.js': '' }, []],
  ['what may be imported', { 'test/a.js': "for (const f of ['b']) require('./' + f)", 'test/b.js': '' }, []],
  [
    'a word in Python',
    { 'a/test_a.py': '# The tests.\nfrom . import test_b', 'a/test_b.py': '', 'b/tests.py': '' },
    ['b/tests.py'],
  ],
  ['a namesake in Go', { 'a/a_test.go': 'package a_test', 'b/a_test.go': '' }, ['b/a_test.go']],
  [
    'a superclass',
    { 'AaTest.java': 'class AaTest extends BaTest {}', 'BaTest.java': '', 'CaTest.java': '' },
    ['CaTest.java'],
  ],
  [
    'what Cargo must find',
    { 'tests/a.rs': '', 'tests/b.rs': '', 'tests/c.rs': '', 'src/tests.rs': '', 'Cargo.toml': '[[test]]\nname = "b"' },
    ['tests/c.rs'],
  ],
  [
    'the last of a folder that the check names',
    { 'tests/test_a.py': '', 'e2e/test_b.py': 'longer', 'e2e/test_c.py': '' },
    ['e2e/test_b.py'],
    'pytest e2e && pytest tests',
  ],
])('which other test files go: %s', async (_, files, gone, command = 'true') => {
  const { repository, commit } = await repositoryWith(files);
  const places = Object.keys(files).flatMap((path) => (path.endsWith('.toml') ? [] : placeOfTests(path)));
  const only = { wanted: new Set(places.slice(0, 1)), known: new Set(places) };
  const removals = await withoutOthers(repository, commit, only, [{ name: 'test', command }]);
  expect(removals.map(({ path }) => path)).toEqual(gone);
});

const sidesOf = (base: string, head: string) => ({
  base: side(`test passed: ${base}`),
  head: side(`test passed: ${head}`),
});

test.each<[string, string, string, string[], string[] | undefined]>([
  ["the file's own", '+A@p, +B@p', '+A@p, +C > x@p, +B@p', ['A', 'C'], ['A', 'C']],
  ['the earlier ones of its package', '+O@o, +A@p, +C@p', '+O@o, +A@p, +B@p, +C@p', ['B'], ['A', 'B']],
  ['one that is mended, gone or new', '+A@p, -C@p, +D@p, +B@p', '+A@p, +C@p, +E@p, +B@p', ['A'], ['A', 'C', 'D', 'E']],
  ['the suite that runs a method', '+S > M@p, +B@p', '+S > M@p, +B@p', ['M'], ['S']],
  ['all, if a test of the file is reported under no name', '+A@p, +S@p', '+A@p, +S@p', ['A', 'a spec'], undefined],
])('Go runs by name %s', (_, base, head, titles, names) => {
  const edits = new Map([['p/a_test.go', { touches: 'tests' as const, titles }]]);
  expect(byName(sidesOf(base, head), ['p/a_test.go'], edits)?.names).toEqual(names);
});

test.each([
  ['+a, +b', '+a, +b, +c', 'test', true],
  ['+a, +b', '+a, -b', 'test', false],
  ['+a, +b', '+a, ~b', 'test', false],
  ['+a, +b', '+a', 'test', false],
  ['+a', '+a', 'LEGACY=1 test', false],
])('whether the head has run the old tests: %s, then %s by `%s`', (base, head, command, has) => {
  const checks = { base: [{ name: 'test', command: 'test' }], head: [{ name: 'test', command }] };
  expect(ranOnHead(sidesOf(base, head), checks)('a.js')).toBe(has);
});

const IMPORTING = {
  'src/a.js': '',
  'src/b.js': "import './a.js'",
  'src/c.js': '',
  'src/cli.js': '',
  'src/hook.js': '',
  'jest.setup.js': "import './src/hook.js'",
  'test/b.test.js': "import '../src/b.js'",
  'test/c.test.js': "import '../src/c.js'; import '../src/hook.js'",
  'test/run.test.js': 'spawn(program)',
  'a/a.go': 'package a',
  'b/b.go': 'package b\nimport (\n\tx "example.com/m/a"\n)',
  'b/b_test.go': 'package b',
  'c/c.go': 'package c',
  'c/c_test.go': 'package c',
};

test('which tests an attempt can reach', async () => {
  const { repository, commit } = await repositoryWith(IMPORTING);
  const known = new Set(['test/b.test.js', 'test/c.test.js', 'test/run.test.js', 'b', 'c']);
  const reached = async (path: string, status: PathChange['status'] = 'modified') => {
    const places = await placesReached(
      repository,
      commit,
      [
        { path, status },
        { path: 'README.md', status },
      ],
      known,
    );
    return places ? [...places].join(' ') : 'all';
  };
  expect(await reached('src/a.js')).toBe('test/b.test.js test/run.test.js');
  expect(await reached('a/a.go')).toBe('b test/run.test.js');
  expect(await reached('src/a.js', 'deleted')).toBe('all');
  for (const path of ['src/cli.js', 'src/hook.js', 'package.json', 'go.sum', 'src/data.json', 'NEWS.md'])
    expect(await reached(path), path).toBe('all');
});
