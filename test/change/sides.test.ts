import { expect, test } from 'vitest';
import { changesToChecks, namedLike } from '../../src/change/sides.js';
import { fatesIn } from '../../src/evidence/removed-code.js';
import { edited, judged } from './outcomes.js';

/** `test=npm test>jest,tsc` is the check `test`, whose command comes down to two programs. */
const side = (text: string, more = {}) => ({
  ...more,
  checks: text.split('; ').map((each) => {
    const [name = '', command = '', runs = command] = each.split(/[=>]/);
    const kind = name.startsWith('test') ? ('test' as const) : undefined;
    return {
      name,
      command,
      kind,
      runs: runs.split(',').map((line) => `. ${line}`),
      source: { file: 'ci.yml', job: 'ci' },
    };
  }),
});

test.for([
  ['a renamed script', 'test-a=run a>e2e', 'test-b=run b>e2e', ['changed: run a becomes run b'], []],
  ['another tool', 'lint=eslint', 'types=tsc', ['weakened: eslint is taken out', 'changed: tsc is new'], []],
  ['an emptied script', 'test=run a>e2e', 'test=run a>echo ok', ['weakened: run a no longer runs anything'], ['test']],
  ['a swapped suite', 'test=run a>e2e', 'test=run b>smoke', ['changed: run a becomes run b'], ['test']],
  [
    'two steps in one',
    'test=run a>jest; test-b=run b>e2e',
    'test=run all>jest,e2e',
    ['changed: run a becomes run all', 'weakened: run b is taken out'],
    [],
  ],
] as const)('%s', ([, base, head, said, replaced]) => {
  const changes = changesToChecks({ checks: namedLike(side(base).checks, side(head).checks) }, side(head));
  const findings = changes.findings.map(
    ({ severity, reason }) => `${severity}: ${reason.replace(/The check |[".]/g, '')}`,
  );
  expect([findings, changes.replaced]).toEqual([said, replaced]);
});

test('a raised toolchain is said', () => {
  const [old, now] = ['22', '24'].map((node) => side('test=jest', { toolchains: { node } }));
  expect(changesToChecks(old!, now!).findings).toMatchObject([
    { severity: 'changed', reason: 'Node goes from 22 to 24.' },
  ]);
});

test.for([
  ['whose tests another check runs too', 'a passed: +x; b passed: +x', 'a passed: +x', [], 0],
  ['whose tests another check gains', 'a passed: +x; b passed: +y@b.js', 'a passed: +x, +y@b.js', [], 0],
  ['whose test has only a namesake', 'a passed: +x; b passed: +x@b.js', 'a passed: +x', [], 1],
  ['that names no tests, and whose program goes', 'a passed: +x; b passed', 'a passed: +x', ['b'], 1],
  ['that names no tests, and whose program stays', 'a passed: +x; b passed', 'a passed: +x', [], 0],
] as const)('a check is taken out %s', ([, base, head, replaced, code]) => {
  const findings = [{ severity: 'weakened' as const, file: 'ci.yml', reason: 'Out.', check: 'b' }];
  const terms = { checks: [{ name: 'a', command: 'a' }] };
  expect(judged(base, head, { findings, replaced, terms }).code).toBe(code);
});

const [PAD, TOTAL] = [
  'def pad(text):\n    return text.rjust(3, "0")\n\n',
  'def total(cart):\n    return sum(cart)\n\n',
];

test.for([
  ['removed', TOTAL, [], ['pad'], []],
  ['renamed', PAD.replace('pad', 'fill') + TOTAL, ['fill'], [], []],
  ['rewritten under a name that no test uses', `def fill(n):\n    return f"{n:03}"\n\n${TOTAL}`, [], [], []],
  ['replaced by a function with tests', `def fill(n):\n    return f"{n:03}"\n\n${TOTAL}`, ['fill'], ['pad'], []],
  ['removed while another is edited', TOTAL.replace('sum', 'max'), [], ['pad'], ['total']],
] as const)('a function is %s', ([, after, tested, removed, edited]) => {
  const fates = fatesIn([{ path: 'shop.py', before: PAD + TOTAL, after }], new Set(tested));
  expect([[...fates.removed], [...fates.edited]]).toEqual([removed, edited]);
});

test.for([
  ['a copy that passes', 'a passed: +y', undefined, 0],
  ['a copy that did not run', 'a passed: +z', undefined, 1],
  ['a copy that passes, though it would itself fail', 'a passed: +y', 'a failed: -x, +y', 1],
] as const)('a test is removed, and has %s', ([, head, oldTests, code]) => {
  const findings = [{ severity: 'changed' as const, file: 'a.js', reason: 'Copy.', test: 'x', heir: 'y' }];
  const [stays] = /\w$/.exec(head) ?? [''];
  const edits = edited('a.js', ['x', stays], [stays]);
  expect(judged(`a passed: +x, +${stays}`, head, { findings, edits, oldTests }).code).toBe(code);
});

test.each([
  [undefined, 'runs on another system', 'replaced/', ['weakened']],
  ['npm run test:e2e', 'needs a browser', 'replaced/', ['weakened']],
  ['codecov/codecov-action', 'is an action, which only GitHub can run', 'replaced/', []],
  [undefined, 'is allowed to fail', 'replaced/', []],
  [undefined, 'runs on another system', '', []],
])('what is left out here (%s, as it %s) and moves to "%s"', (what, reason, folder, severities) => {
  const inFile = (name: string) => ({
    checks: [],
    skipped: [{ source: { file: `.github/workflows/${name}`, job: 'e2e' }, what, reason }],
  });
  const { findings } = changesToChecks(inFile('ci.yml'), inFile(`${folder}other.yml`));
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});
