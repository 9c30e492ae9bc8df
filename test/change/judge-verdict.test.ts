import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsBack } from '../../src/change/blame.js';
import { acceptanceBy } from '../../src/change/permissions.js';
import { edited, judged, type Given } from './outcomes.js';

const VERIFIED = { verdict: 'verified', code: 0 };
const FAILING = { verdict: 'failing', code: 1 };
const NO_WORSE = { verdict: 'unverified', code: 0 };
const UNTOLD = { verdict: 'unverified', code: 2 };
const TESTS = 'test passed: +a';

type Row = [what: string, base: string, head: string, expected: object, given?: Given];
const tryRows = (title: string, rows: Row[]) =>
  test.each(rows)(title, (_, base, head, expected, given) => expect(judged(base, head, given)).toMatchObject(expected));

tryRows('a check that %s', [
  ['passes', 'test passed', 'test passed', { ...VERIFIED, missed: [] }],
  ['passes at the second try', 'test failed', 'test flaky', VERIFIED],
  ['is broken', 'test flaky', 'test failed', FAILING],
  ['was red, beside tests that pass', `lint failed; ${TESTS}`, `lint failed; ${TESTS}`, NO_WORSE],
  ['was red, and is to be fixed', 'test failed', 'test failed', FAILING, { mustFix: ['test'] }],
  ['fails on both sides before any test', 'test failed', 'test failed', { ...UNTOLD, untold: 'no-test-passed' }],
  ['does so beside a linter that passes', 'lint passed; test failed', 'lint passed; test failed', UNTOLD],
  [
    "does so beside a linter of the tests' folder",
    'lint passed; test failed',
    'lint passed; test failed',
    UNTOLD,
    {
      terms: {
        checks: [
          { name: 'lint', command: 'eslint src test' },
          { name: 'test', command: 'mocha' },
        ],
      },
    },
  ],
  ['only lints a project with tests', 'lint passed', 'lint passed', UNTOLD],
  ['only lints a project with none', 'lint passed', 'lint passed', VERIFIED, { hasTests: false }],
  ['runs no test on either side', 'test passed:', 'test passed:', UNTOLD],
  ['skips every test', 'test passed: ~a', 'test passed: ~a', UNTOLD, { hasTests: false }],
  ['does so beside one that names none', 'unit passed: ~a; test passed', 'unit passed: ~a; test passed', UNTOLD],
  [
    'ends early on both sides',
    'test passed: +a, stop',
    'test passed: +a, stop',
    { missed: ['the rest of check test'] },
  ],
  ['ends early now', 'test passed: +a, +b', 'test passed: +a, stop', { ...FAILING, lost: ['b'] }],
  ['does not exist', '', '', { ...UNTOLD, untold: 'no-check' }],
  ['is missing', 'test missing', 'test missing', { ...UNTOLD, missed: ['check test'] }],
  ['is missing beside tests', `x missing; ${TESTS}`, `x missing; ${TESTS}`, { ...NO_WORSE, missed: ['check x'] }],
  ['goes missing', 'test passed', 'test missing', { ...FAILING, missed: [] }],
  ['was missing, and fails', 'test missing', 'test failed', FAILING],
  ['has no set-up on either side', 'test no-setup', 'test no-setup', { ...UNTOLD, untold: 'no-setup' }],
  ['loses its set-up', 'test passed', 'test no-setup', FAILING],
  ['loses its set-up in an outage', 'test passed', 'test no-setup (x is down)', { ...UNTOLD, missed: ['check test'] }],
  ['gains its set-up', 'test no-setup', TESTS, { ...VERIFIED, missed: ['check test on the base'] }],
  ['gains its set-up, and runs no test', 'test no-setup', 'test passed:', UNTOLD],
  ['met an outage on the base, and fails', 'test disturbed (x is down)', 'test failed', UNTOLD],
  ['met an outage on the base, and passes', 'test no-setup (x is down)', TESTS, UNTOLD],
  ['took too long on the base, and passes', 'test timeout', TESTS, VERIFIED],
  ['dies on both sides, beside another', 'ruff passed; test failed', 'ruff passed; test failed', UNTOLD],
  ['is the only one, and may run tests', 'ci passed', 'ci passed', VERIFIED],
  [
    'has several commands, and was red',
    'test failed: +a, -b',
    'test failed: +a, -b',
    { ...NO_WORSE, missed: ['the rest of check test'] },
    { chains: ['test'] },
  ],
  ['meets a full disk', `x passed; ${TESTS}`, `x disturbed (full); ${TESTS}`, { ...UNTOLD, missed: ['check x'] }],
  ['times out', TESTS, 'test timeout', { ...UNTOLD, lost: [], missed: ['check test'] }],
  ['times out on both sides', `x timeout; ${TESTS}`, `x timeout; ${TESTS}`, UNTOLD],
]);

tryRows('a test that %s', [
  ['breaks in a red suite', 'test failed: -a, +b', 'test failed: -a, -b', { ...FAILING, broken: ['b'] }],
  ['stays red beside one that passes', 'test failed: -a, +b', 'test failed: -a, +b', NO_WORSE],
  ['breaks, with the exit code dropped', TESTS, 'test passed: -a', { ...FAILING, broken: ['a'] }],
  [
    'stays red, with the exit code dropped',
    'test failed: -a, +b',
    'test passed: -a, +b',
    { ...FAILING, failing: ['a'] },
  ],
  [
    'is new and red in a red suite',
    'test failed: -a, +b',
    'test failed: -a, +b, -c',
    { ...FAILING, failing: ['c'] },
    { edits: edited('a.js', ['a', 'b'], ['a', 'b', 'c']) },
  ],
  [
    'was skipped, and is red in a red suite',
    'test failed: +a, -b, ~c',
    'test failed: +a, -b, -c',
    { ...FAILING, failing: ['c'] },
  ],
  ['is made from data, and red there', 'test failed: +a, -b', 'test failed: +a, -b, -c', { failing: ['c'] }],
  ['was hidden by an older failure', 'test failed: -b, stop', 'test failed: +b, -c, stop', NO_WORSE],
  ['is skipped', 'test passed: +a, +b', 'test passed: +a, ~b', { ...FAILING, lost: ['b'] }],
  ['is one of two namesakes, and goes', 'test passed: +a, +a', TESTS, { ...FAILING, lost: ['a'] }],
  ['ran twice under other commands', 'test passed: +a, +a', TESTS, VERIFIED, { replaced: ['test'] }],
  ['is lost to an early exit', TESTS, 'test passed:', { ...FAILING, lost: ['a'] }],
  ['is lost with its whole report', TESTS, 'test passed', { ...FAILING, lost: ['a'] }],
  ['is not reached by a command that fails', TESTS, 'test failed', { ...FAILING, lost: [] }],
  [
    'is removed with permission',
    'test passed: +a, +b',
    TESTS,
    { ...VERIFIED, removed: ['b'] },
    { grants: [acceptanceBy('writer')] },
  ],
  ['was the last, and goes with permission', TESTS, 'test passed: ~a', VERIFIED, { grants: [acceptanceBy('writer')] }],
  ['moves to another check', 'x passed: +a, +b; y passed: +c', 'x passed: +a; y passed: +c, +b', VERIFIED],
  [
    'has a namesake in another check',
    'x passed: +a, +w; y passed: +w@b.js',
    'x passed: +a; y passed: +w@b.js',
    FAILING,
  ],
  [
    'has one in a check that is mended',
    'x passed: +a@, +w@; y failed',
    'x passed: +a@; y passed: +w@',
    { lost: ['w'] },
  ],
  ['moves to a check that was missing', 'x passed: +a, +w; y missing', 'x passed: +a; y passed: +w', { lost: [] }],
  ['has one in a file that is mended', 'x failed: +a, +w, !b.js', 'x passed: +a, +w@b.js', { lost: ['w'] }],
  ['has one, and no file', 'x passed: +a@, +w@; y passed: +w@', 'x passed: +a@; y passed: +w@', { lost: ['w'] }],
  [
    'has one that is new',
    'x passed: +a, +w; y passed: +c',
    'x passed: +a; y passed: +c, +w@b.js',
    { lost: ['w'] },
    { edits: edited('b.js', [], ['w']) },
  ],
  [
    'is in a file that stops loading',
    'test failed: -a, +b',
    'test failed: -a, +b, !c.js',
    { ...FAILING, unloaded: ['c.js'], failing: [] },
  ],
  [
    'is in a file that never loaded',
    'test failed: +a, !c.js',
    'test failed: +a, !c.js',
    { ...NO_WORSE, missed: ['c.js'] },
  ],
  [
    'comes after a first failure',
    'test failed: +a, -b, stop',
    'test failed: +a, -b, stop',
    { ...NO_WORSE, missed: ['the rest of check test'] },
  ],
  [
    'is newly cut off by an old failure',
    'test failed: +a, -b, +c',
    'test failed: +a, -b, stop',
    { ...UNTOLD, lost: [] },
  ],
]);

tryRows('a report that %s', [
  ['cannot be read now', TESTS, 'test passed: ?r.xml', { ...UNTOLD, lost: [], missed: ['r.xml'] }],
  ['is one of two', 'test passed: +a, +b', 'test passed: +a, ?r.xml', { ...UNTOLD, lost: [] }],
  ['never could be read', 'test passed: +a, ?r.xml', 'test passed: +a, ?r.xml', NO_WORSE],
  [
    'never could, beside a lost test',
    'test passed: +a, +b, ?r.xml',
    'test passed: +a, ?r.xml',
    { ...FAILING, lost: ['b'] },
  ],
  ['may hide a break in a red suite', 'test failed: +a, ?r.xml', 'test failed: +a, ?r.xml', UNTOLD],
  [
    'is never written',
    'test passed',
    'test passed',
    { ...UNTOLD, missed: ['*.xml'] },
    { terms: { testReports: ['*.xml'] } },
  ],
  ['could not be read on the base', 'test passed: ?r.xml', TESTS, { ...VERIFIED, missed: ['r.xml on the base'] }],
  ['belongs to a check that is broken', TESTS, 'test failed: ?r.xml', { ...FAILING, missed: ['r.xml'] }],
]);

const finding = { severity: 'weakened', file: 'a.js', reason: 'It was removed.' } as const;
const gone = (test: string) => ({ findings: [{ ...finding, test }], edits: edited('a.js', [test], []) });
tryRows('what the guardian %s', [
  ['objects to', TESTS, TESTS, FAILING, { findings: [finding] }],
  ['objects to, where nothing ran', 'test no-setup', 'test no-setup', FAILING, { findings: [finding] }],
  ['objects to, and a writer accepts', TESTS, TESTS, VERIFIED, { findings: [finding], grants: [acceptanceBy('w')] }],
  ['misses, and that still runs', TESTS, 'test passed: +a@b.js', VERIFIED, { findings: [{ ...finding, test: 'a' }] }],
  ['misses, and that is now a suite', TESTS, 'test passed: +a > one', VERIFIED, gone('a')],
  [
    'misses, and that is now a case',
    'test passed: +test_adds',
    'test passed: +test_all[adds]',
    VERIFIED,
    gone('test_adds'),
  ],
  [
    'misses, and that is now a subtest',
    'test passed: +TestAddsTwo',
    'test passed: +TestAll > adds_two',
    VERIFIED,
    gone('TestAddsTwo'),
  ],
  [
    'misses, while a suite of its title grows',
    'test passed: +a, +a > b',
    'test passed: +a > b, +a > c',
    FAILING,
    gone('a'),
  ],
  ['misses, and that is now a skipped case', TESTS, 'test passed: ~all[a], +all[b]', FAILING, gone('a')],
  ['only notes', TESTS, TESTS, VERIFIED, { findings: [{ ...finding, severity: 'changed' }] }],
]);

const source = { file: '.github/workflows/ci.yml', job: 'e2e' };
const module = {
  changed: ['tool/main.go'],
  holds: (place: string) => place === 'tool',
  isOpen: false,
  hasTests: false,
};
tryRows('%s is named as not run', [
  [
    'a job of CI, and no upload,',
    TESTS,
    TESTS,
    { ...VERIFIED, notRun: [{ what: 'job e2e of ci.yml: npm run e2e', why: 'needs a secret' }] },
    {
      terms: {
        skipped: [
          { source, what: 'npm run e2e', reason: 'needs a secret' },
          { source, what: 'codecov', reason: 'uploads a report' },
        ],
      },
    },
  ],
  ['a file of a module that no check reaches', TESTS, TESTS, { missed: ['tool/main.go'] }, { modules: [module] }],
  [
    'no file of one that a check reaches',
    'test passed: +a@tool',
    'test passed: +a@tool',
    { missed: [] },
    { modules: [module] },
  ],
  ['no file that other tests may import', TESTS, TESTS, { missed: [] }, { modules: [{ ...module, isOpen: true }] }],
]);

test.each([
  ['passed', 'timeout', true],
  ['timeout', 'timeout', false],
  ['timeout', 'failed', true],
  ['failed', 'failed', false],
  ['passed', 'disturbed (full)', false],
])('an attempt whose check goes from %s to %s is held back: %s', (base, head, expected) => {
  expect(judged(`test ${base}`, `test ${head}`).checks.some(holdsBack)).toBe(expected);
});

test('the exit code is never 0 where a check or a test has stopped passing', () => {
  const entries = fc.subarray(['+a', '-b', '+b@b.js', '~c', '-a', '!d.js', '?r.xml', 'stop']);
  const outcome = fc.constantFrom('passed', 'failed', 'missing', 'timeout', 'no-setup', 'disturbed (full)');
  const side = fc.tuple(outcome, fc.option(entries, { freq: 3 }));
  const text = ([ended, tests]: [string, string[] | null]) =>
    `x ${ended}${tests ? `: ${tests.join(', ')}` : ''}; ${TESTS.replace('+a', '+z')}`;
  fc.assert(
    fc.property(side, side, (base, head) => {
      const hasRun = ['passed', 'failed'].includes(base[0]);
      const passes = ([, tests]: typeof base) => tests?.includes('+a') ?? false;
      const isWorse =
        (base[0] === 'passed' && head[0] !== 'passed') || (hasRun && passes(base) && !passes(head) && !head[1]?.length);
      const breaks = hasRun && passes(base) && !base[1]?.includes('-a') && !passes(head) && head[1]?.includes('-a');
      const { code, verdict } = judged(text(base), text(head));
      if (isWorse || breaks) expect(code).not.toBe(0);
      if (head[0] !== 'passed') expect(verdict).not.toBe('verified');
    }),
    { seed: 26, numRuns: 2_000 },
  );
});
