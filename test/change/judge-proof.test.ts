import { expect, test } from 'vitest';
import { TestEdits } from '../../src/change/test-edits.js';
import { edited, judged, testFile, written, type Given } from './outcomes.js';

const OLD = 'test passed: +old';
const NOW = 'test passed: +old, +new@b.js';
const NEW_FILE = { testFiles: [testFile('b.js', 'added')], written: [written('new', 'b.js')] };
const RED = 'test failed: -new@b.js';
const UNLOADED = 'test failed: !b.js';
const empty = (seemsUnfailing?: true) => ({ written: [written('new', 'b.js', { kind: 'empty', seemsUnfailing })] });

test.each<[string, Given, object]>([
  ['fails on the old code, and bites', { newTests: RED, canary: RED }, { reason: 'bites', fixed: ['new'], missed: [] }],
  ['has no canary', { newTests: RED }, { reason: 'old-code-wrong' }],
  ['passes with a wrong value', { newTests: RED, canary: NOW }, { reason: 'cannot-fail' }],
  ['passes on the old code', { newTests: NOW, canary: RED }, { reason: 'pass-on-both', fixed: [] }],
  ['misses a name, and bites', { newTests: UNLOADED, canary: RED }, { reason: 'bites' }],
  ['only misses a name', { newTests: UNLOADED }, { reason: 'missing-name' }],
  [
    'does not build on the old code',
    { newTests: 'test failed "b.ts(3,1): error"', canary: RED },
    { reason: 'bites', fixed: ['new'] },
  ],
  [
    'comes after a command that fails there',
    { newTests: 'test failed "no var"', canary: RED },
    { reason: 'unnamed', fixed: [] },
  ],
  [
    'comes after tests that fail there',
    { newTests: 'test failed: -old', canary: RED },
    { fixed: [], missed: ['b.js on the old code'] },
  ],
  [
    'passes there with the new packages',
    { newTests: RED, newPackages: NOW, canary: RED },
    { reason: 'missing-package' },
  ],
  [
    'misses only a package',
    { newTests: UNLOADED, newPackages: NOW, canary: RED },
    { reason: 'missing-package', fixed: [] },
  ],
  ['misses a package, and fails with it', { newTests: UNLOADED, newPackages: RED, canary: RED }, { reason: 'bites' }],
  [
    'misses a package that the old code cannot install',
    { newTests: UNLOADED, newPackages: 'test no-setup', canary: RED },
    { reason: 'missing-package', missed: ['check test, with the new tests and packages on the old code'] },
  ],
  ['asserts nothing', { newTests: `${RED}#missing-name`, ...empty(true) }, { reason: 'empty' }],
  ['seems always true, and fails an assertion', { newTests: RED, ...empty(true) }, { reason: 'old-code-wrong' }],
  ['asserts that a name exists', { newTests: RED, ...empty() }, { reason: 'empty' }],
  ['asserts nothing, and met a crash', { newTests: `${RED}#in-code`, ...empty(true) }, { reason: 'old-code-wrong' }],
  [
    'runs out of time on the old code',
    { newTests: 'test timeout', canary: RED },
    { reason: 'not-run', fixed: [], missed: ['check test, with the new tests on the old code'] },
  ],
  [
    'has no report that can be read there',
    { newTests: 'test failed: ?r.xml', canary: RED },
    { reason: 'not-run', fixed: [] },
  ],
  ['is not reached there', { newTests: 'test failed: -old, stop', canary: RED }, { reason: 'not-run', fixed: [] }],
  ['does not exist there, beside a red one', { newTests: 'test failed: -other@b.js, +x@b.js' }, { fixed: [] }],
  ['is not tried there', { terms: { crossRuns: false } }, { reason: 'not-run' }],
  [
    'is contradicted by a tester',
    { newTests: RED, canary: RED, independent: { result: 'disagrees', agent: 'x' } },
    { reason: 'disputed', verdict: 'verified' },
  ],
  ['comes with no code', { hasCode: false }, { reason: 'no-code' }],
  ['sits inside the code', { inseparable: ['a.py'] }, { reason: 'inseparable' }],
])('a new test that %s', (_, given, expected) => {
  expect(judged(OLD, NOW, { ...NEW_FILE, ...given })).toMatchObject(expected);
});

test.each<[string, string, Given, object]>([
  ['no check runs', OLD, {}, { reason: 'never-run', missed: ['b.js'] }],
  [
    'is a script that no check reports',
    OLD,
    { written: [], testFiles: [{ ...testFile('c.bats', 'added'), isProgram: true }] },
    { reason: 'never-run', missed: ['c.bats'] },
  ],
  ['no check runs, beside a broken one', 'test failed: -old', {}, { verdict: 'failing', missed: ['b.js'] }],
  ['is skipped', `${OLD}, ~new@b.js`, {}, { reason: 'never-run', missed: ['b.js: new'] }],
  ['is left out of a file that runs', OLD, { written: [written('new')] }, { missed: ['a.js: new'] }],
  ['runs under a name that its source does not show', `${OLD}, +Shown@b.js`, {}, { missed: [] }],
  ['runs from a compiled copy', `${OLD}, +new@out/b.js`, {}, { missed: [] }],
])('a new test that %s', (_, head, given, expected) => {
  expect(judged(OLD, head, { ...NEW_FILE, newTests: head, ...given })).toMatchObject({
    verdict: 'verified',
    ...expected,
  });
});

test.each<[string, string, string, Given, object]>([
  ['mends a red test', 'test failed: -a', 'test passed: +a', {}, { reason: 'old-code-wrong', fixed: ['a'] }],
  ['is shown in two checks', 'x failed: -a; y failed: -a', 'x passed: +a; y passed: +a', {}, { fixed: ['a'] }],
  ['has no test', OLD, OLD, {}, { reason: 'no-tests' }],
  ['has no check that runs tests', 'lint passed', 'lint passed', {}, { reason: 'no-test-check' }],
  ['turns a check green that names no tests', 'test failed', 'test passed', {}, { reason: 'unnamed' }],
  [
    'has new tests in such a check',
    'test passed',
    'test passed',
    { ...NEW_FILE, newTests: 'test failed' },
    { reason: 'unnamed' },
  ],
  ['follows an outage on the base', 'test no-setup', 'test passed', {}, { reason: 'no-tests' }],
])('a change that %s', (_, base, head, given, expected) => {
  expect(judged(base, head, given)).toMatchObject(expected);
});

const BENT = { testFiles: [testFile('a.js')], edits: edited('a.js', ['old'], ['old']), written: [written('old')] };
const NEEDS = [{ kind: 'change-tests', paths: ['a.js'] }];

test.each<[string, string, string, Given, object]>([
  [
    'is bent to match the code',
    OLD,
    OLD,
    { oldTests: 'test failed: -old', newTests: 'test failed: -old', canary: 'test failed: -old' },
    { verdict: 'verified', code: 0, reason: 'altered', altered: ['old'], needs: NEEDS },
  ],
  [
    'moves to a file that does not load on the old code',
    OLD,
    'test passed: +old@b.js',
    {
      written: [],
      testFiles: [testFile('a.js', 'deleted'), testFile('b.js', 'added')],
      edits: new TestEdits([
        { path: 'a.js', place: 'a.js', before: "test('old', fn);" },
        { path: 'b.js', place: 'b.js', after: "test('old', fn);" },
      ]),
      oldTests: OLD,
      newTests: UNLOADED,
    },
    { reason: 'only-renamed', fixed: [] },
  ],
  [
    'follows a rename',
    OLD,
    OLD,
    { written: [], oldTests: 'test failed: -old#missing-name', newTests: 'test failed: -old#missing-name' },
    { reason: 'only-renamed', altered: [], fixed: [], needs: NEEDS },
  ],
  [
    'follows a rename, with other data',
    OLD,
    OLD,
    { written: [], testFiles: [testFile('a.js'), testFile('a.golden')], oldTests: 'test failed: !a.js' },
    { altered: ['old'] },
  ],
  [
    'is rewritten in a file that no longer loads',
    `${OLD}, +beside`,
    `${OLD}, +beside`,
    { oldTests: 'test failed: !a.js' },
    { altered: ['old'] },
  ],
  [
    'is bent beside a missing check',
    `x missing; ${OLD}`,
    `x missing; ${OLD}`,
    { oldTests: 'test failed: -old' },
    { altered: ['old'] },
  ],
  ['may be bent', OLD, OLD, { oldTests: 'test timeout', newTests: 'test failed: -old' }, { reason: 'maybe-altered' }],
  ['still passes', OLD, OLD, { oldTests: OLD, newTests: OLD }, { altered: [], needs: [] }],
  [
    'is skipped instead',
    `${OLD}, +x`,
    'test passed: ~old, +x',
    { oldTests: 'test failed: -old, +x' },
    { verdict: 'failing', altered: [] },
  ],
  [
    'was red already',
    'test failed: -old, +x',
    `${OLD}, +x`,
    { oldTests: 'test failed: -old, +x' },
    { altered: [], needs: [] },
  ],
  [
    'is bent in a check that names none',
    'test passed',
    'test passed',
    { oldTests: 'test failed' },
    { reason: 'altered', needs: NEEDS },
  ],
  [
    'cannot be run on the new code',
    OLD,
    OLD,
    { oldTests: 'test timeout' },
    { altered: [], needs: NEEDS, missed: ["check test, with the base's tests on the new code"] },
  ],
])('an old test that %s', (_, base, head, given, expected) => {
  expect(judged(base, head, { ...BENT, ...given })).toMatchObject(expected);
});
