// Nothing of CI is dropped in silence.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CI, detect, job, node, PYTHON, workflow } from './projects.js';

/** Steps that check something. Each gets a mark of its own in place of MARK. */
const CHECKS = [
  { run: 'npm test -- MARK' },
  { run: 'npm run lint -- MARK' },
  { run: 'npm run build -- MARK' },
  { run: 'node scripts/MARK.js' },
  { run: './MARK.sh >> $GITHUB_STEP_SUMMARY' },
  { run: 'grep -q MARK README.md' },
  { run: 'git diff --exit-code MARK' },
  { run: 'jq -e .MARK package.json' },
  { run: 'find MARK -exec shellcheck {} +' },
  { run: 'out=$(npm test -- MARK)\necho "$out"' },
  { run: 'pip install dist/MARK.whl' },
  { run: 'npm test -- MARK ${{ matrix.part }}' },
  { run: 'docker run MARK' },
  { run: 'print("MARK")', shell: 'python' },
  { uses: 'acme/MARK@v1' },
  { uses: 'acme/MARK-installer-test@v1' },
  { uses: 'acme/setup-MARK@v1', with: { run: 'npm test' } },
  { uses: './MARK/setup' },
];
const OTHERS = [
  'npm ci',
  'npm i left@1',
  'mkdir out',
  'npm start &',
  'curl https://a.test',
  'npm test',
  'sed -i s/a/b/ c',
];
const CONDITIONS = [
  undefined,
  undefined,
  "github.repository == 'me/x' && needs.a.outputs.b == 'true'",
  "github.event_name != 'pull_request' || contains(github.event.pull_request.labels.*.name, 'full')",
  "github.actor == 'dependabot[bot]'",
];
const STEP_FIELDS = [
  {},
  {},
  {},
  { background: true },
  { 'working-directory': 'gone' },
  { env: { K: '${{ secrets.K }}' } },
];
const JOB_FIELDS = [
  {},
  {},
  { 'runs-on': 'macos-15' },
  { environment: 'live' },
  { services: { db: { image: 'postgres' } } },
  { services: { db: { image: 'mongo' } } },
  { strategy: { matrix: { part: ['a', 'b'], node: [20, 22] } } },
  { strategy: { matrix: '${{ fromJSON(needs.a.outputs.b) }}' } },
];
const TRIGGERS = [
  'pull_request',
  'pull_request',
  'push',
  'merge_group',
  { pull_request: { types: ['labeled'] } },
  { pull_request: { paths: ['docs/**'] } },
];

const one = <T>(items: T[]) => fc.constantFrom(...items);
const step = fc.oneof(
  one(OTHERS).map((run): object => ({ run })),
  fc
    .tuple(one<object>(CHECKS), one<object>(STEP_FIELDS), one(CONDITIONS), fc.boolean())
    .map(([check, fields, condition, inGroup]) => {
      const whole = { ...check, ...fields, if: condition };
      return inGroup ? { parallel: [whole] } : whole;
    }),
);
const anyJob = fc
  .tuple(fc.array(step, { minLength: 1, maxLength: 5 }), one<object>(JOB_FIELDS), one(CONDITIONS), one([20, 22]))
  .map(([steps, fields, condition, version]) =>
    job([{ uses: 'actions/setup-node@v6', with: { 'node-version': version } }, ...steps], { ...fields, if: condition }),
  );
const anyWorkflow = fc.record({
  on: one<unknown>(TRIGGERS),
  jobs: fc.dictionary(one(['unit', 'lint', 'release', 'msrv', 'bench']), anyJob, { minKeys: 1, maxKeys: 3 }),
});

test('every step that checks a pull request is run or named, or its job is', async () => {
  const property = fc.asyncProperty(fc.array(anyWorkflow, { minLength: 1, maxLength: 2 }), async (workflows) => {
    const marks: { mark: string; file: string; id: string }[] = [];
    const files = workflows.map(({ on, jobs }, at) => {
      const file = `.github/workflows/${at}.yml`;
      const marked = Object.entries(jobs).map(([id, each]) => {
        const next = () => marks[marks.push({ mark: `m${marks.length}m`, file, id }) - 1].mark;
        return [id, JSON.parse(JSON.stringify(each).replaceAll('MARK', next))];
      });
      return [file, workflow(Object.fromEntries(marked), { on })];
    });
    const { setup, checks, skipped = [] } = await detect({ ...node(), ...Object.fromEntries(files) });
    const told = JSON.stringify([setup, checks, skipped]);
    const isNamed = (file: string, id: string) =>
      skipped.some(({ source, what }) => source.file === file && source.job === id && !what);
    expect(marks.filter(({ mark, file, id }) => !told.includes(mark) && !isNamed(file, id))).toEqual([]);
  });
  await fc.assert(property, { seed: 27, numRuns: 100 });
});

test.each([
  [{ b: job(['npm test'], { env: { TZ: 'Asia/Tokyo' } }) }, "runs here with another job's variables"],
  [{ b: job(['npm ci', 'git diff --exit-code', 'npm test']) }, 'judges an install that its job does not run here'],
  [{ b: job(['pip install old==1', 'npm test']) }, 'repeats checks with other dependencies'],
  [{ b: job(['pip install .']) }, 'only installs'],
  [{ b: { steps: [{ uses: 'acme/check-title@v1' }] } }, 'does not check out the code'],
  [{ b: job(['npm run e2e'], { if: 'github.event.pull_request.draft' }) }, 'runs only for some pull requests'],
  [{ b: job(['npm ci', 'npm run test']) }, undefined],
  [{ b: { steps: [{ uses: 'actions/labeler@v5' }] } }, undefined],
  [
    { b: job(['npm run e2e'], { needs: 'c' }), c: job(['npm run x'], { if: "github.ref == 'refs/heads/main'" }) },
    undefined,
  ],
])('beside the main job, %j', async (others, reason) => {
  const { checks, skipped = [] } = await detect({
    ...node(),
    [CI]: workflow({ a: job(['npm ci', 'npm test']), ...others }),
  });
  expect([checks.length, skipped.map((each) => each.reason)]).toEqual([1, reason ? [reason] : []]);
});

test('a long list is made shorter, and still names every job', async () => {
  const steps = [{ uses: 'acme/a@v1' }, { uses: 'acme/b@v1' }];
  const jobs = Object.fromEntries(Array.from({ length: 55 }, (_, at) => [`j${at}`, job(steps)]));
  const { skipped = [] } = await detect({ ...node(), [CI]: workflow(jobs) });
  expect([skipped.length, skipped[0].what, skipped[50].what]).toEqual([
    51,
    '2 steps',
    '5 more jobs: j50, j51, j52, j53, j54',
  ]);
});

test.each([
  ['npm test', 'npm run test', true],
  ['npm test', 'npm run test:ci', true],
  ['npx vitest run', 'npm test -- --coverage', true],
  ['npm test', 'npm run test:e2e', false],
  ['npm test', 'cd web && npm test', false],
  ['pytest', 'python -m pytest -v tests/ --cov src', true],
  ['pytest tests/unit', 'pytest', false],
  ['pytest -m "not slow"', 'pytest', false],
  ['go test ./...', 'go test -race -v ./...', true],
  ['go test ./...', 'go test -tags db ./...', false],
  ['cargo test', 'cargo test --all-features', false],
])("the config's check %s, and CI's %s", async (own, run, covered) => {
  const scripts = { 'test:ci': 'vitest run --coverage', 'test:e2e': 'vitest --config e2e.ts' };
  const jobs = { a: job(['npm audit', 'npm run lint', run]), b: job([run], { 'runs-on': 'macos-15' }) };
  const { skipped = [] } = await detect({ ...node(scripts), ...PYTHON, [CI]: workflow(jobs) }, { checks: { own } });
  expect(skipped.map(({ reason }) => reason)).toEqual(covered ? [] : ["is not among the config's checks"]);
});

test('what may hide a broken test comes first, and a large matrix is only counted', async () => {
  const matrix = { node: [18, 20, 22], db: ['postgres://localhost/app', 'mysql://localhost/app', 'sqlite://app'] };
  const upload = [{ uses: 'actions/download-artifact@v4' }, 'node merge.js', { uses: 'codecov/codecov-action@v5' }];
  const jobs = {
    coverage: job(upload),
    style: job([{ uses: 'acme/lint@v1' }]),
    unit: job(['npm test'], { strategy: { matrix }, env: { DB: '${{ matrix.db }}' } }),
    mac: job(['npm test'], { 'runs-on': 'macos-15' }),
  };
  const { skipped = [] } = await detect({ ...node(), [CI]: workflow(jobs) });
  expect(skipped.map(({ what, reason }) => what ?? reason)).toEqual([
    'runs on another system',
    'the rest of its matrix (8 entries)',
    'acme/lint',
    'uploads a report',
  ]);
});
