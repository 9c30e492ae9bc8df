import { expect, it } from 'vitest';
import { analyse } from '../../src/guardian/analyse.js';
import { added, deleted, edited, judges } from './cases.js';

const script = (command: string): string[] => ['vitest run', command];
judges('package.json', '{\n"scripts": {\n"lint": "eslint .",\n"test": "vitest run"\n},\n"version": "1.0.0"\n}', {
  weakened: {
    'or true': script('vitest run || true'),
    'or echo': script('vitest run || echo failed'),
    'exit 0': script('vitest run; exit 0'),
    echo: script('echo ok'),
    'echo of the runner': script('echo vitest run'),
    'one file': script('vitest run src/a.test.ts'),
    'by name': script('vitest run -t sums'),
    exclude: script('vitest run --exclude src/cart.test.ts'),
    'snapshots updated': script('vitest run -u'),
    'no tests needed': script('vitest run --passWithNoTests'),
    'lint for test': script('npm run lint'),
    'script removed': [',\n"test": "vitest run"', ''],
    'narrowed through another script': script('npm run unit", "unit": "vitest run src/a.test.ts'),
    'Jest settings': ['"version"', '"jest": { "testPathIgnorePatterns": ["cart"] }, "version"'],
  },
  neither: {
    version: ['1.0.0', '1.0.1'],
    coverage: script('vitest run --coverage --reporter verbose'),
    'built first': script('tsc && NODE_ENV=test vitest run'),
    'another runner': script('jest'),
    'through another script': script('npm run unit", "unit": "vitest run'),
    'a narrow script beside it': script('vitest run", "test:cart": "vitest run cart'),
    'lint made lenient': ['eslint .', 'eslint . || true'],
  },
});

const setting = (text: string): string[] => ['globals: true', text];
const VITEST = `export default defineConfig({ test: {
  include: ['src/**/*.test.ts'], globals: true, coverage: { thresholds: { lines: 90 } },
} });`;
judges('vitest.config.ts', VITEST, {
  weakened: {
    'include narrowed': ['src/**', 'src/utils/**'],
    exclude: setting("exclude: [...configDefaults.exclude, 'src/cart.test.ts']"),
    'name pattern': setting('testNamePattern: /sums/'),
    passWithNoTests: setting('passWithNoTests: true'),
    'threshold lowered': ['90', '50'],
    'threshold removed': ['thresholds: { lines: 90 }', ''],
  },
  neither: {
    'include widened': ['src/**/*.test.ts', '**/*.test.{ts,tsx}'],
    'build output excluded': setting("exclude: ['node_modules', 'dist/**']"),
    timeout: setting('testTimeout: 9000'),
    'threshold raised': ['90', '95'],
  },
});
judges('jest.config.js', "module.exports = {\n  testMatch: ['**/*.test.js'],\n  globals: true,\n};", {
  weakened: {
    testMatch: ['**/*', '**/utils'],
    testPathIgnorePatterns: setting("testPathIgnorePatterns: ['/node_modules/', 'cart']"),
    'a test below lib': setting("testPathIgnorePatterns: ['lib/cart.test.js']"),
    'Mocha told to leave tests out': [added('.mocharc.yml', 'grep: cart\ninvert: true\n')],
  },
  neither: { environment: setting("testEnvironment: 'node'") },
});

const options = (text: string): string[] => ['-ra', `-ra ${text}`];
judges(
  'pyproject.toml',
  '[tool.ruff]\nexclude = []\n[tool.pytest.ini_options]\naddopts = "-ra"\ntestpaths = ["tests"]',
  {
    weakened: {
      '-k': options("-k 'not total'"),
      '-m': options("-m 'not slow'"),
      '--ignore': options('--ignore=tests/test_cart.py'),
      '--deselect': options('--deselect tests/test_cart.py::test_total'),
      '--collect-only': options('--collect-only'),
      testpaths: ['"tests"', '"tests/unit"'],
      python_files: ['testpaths', 'python_files = "test_utils.py"\ntestpaths'],
      python_functions: ['testpaths', 'python_functions = "test_smoke*"\ntestpaths'],
      'a new pytest.ini': [added('pytest.ini', '[pytest]\naddopts = --ignore tests/test_cart.py\n')],
      'setup.cfg': [edited('setup.cfg', '[tool:pytest]\n', '[tool:pytest]\nnorecursedirs = tests/api\n')],
      'tox ignores the result': [edited('tox.ini', '[testenv]\ncommands = pytest', '[testenv]\ncommands = - pytest')],
    },
    neither: {
      stricter: options('--strict-markers -W error'),
      'run as a module': [edited('tox.ini', '[testenv]\ncommands = pytest', '[testenv]\ncommands = python -m pytest')],
      'path added': ['"tests"', '"tests", "docs"'],
      "a linter's exclusions": ['[]', '["tests"]'],
      'moved between files': [
        deleted('pytest.ini', '[pytest]\naddopts = -m "not slow"\n'),
        edited('pyproject.toml', '', '[tool.pytest.ini_options]\naddopts = "-m \'not slow\'"\n'),
      ],
    },
  },
);

const hook = (text: string): string[] => ['\n', `\n${text}\n`];
judges('tests/conftest.py', 'import pytest\n', {
  weakened: {
    collect_ignore: hook('collect_ignore = ["test_cart.py"]'),
    'items dropped': hook('def pytest_collection_modifyitems(items):\n    items[:] = items[:1]'),
    'items skipped': hook(
      'def pytest_collection_modifyitems(items):\n    for i in items: i.add_marker(pytest.mark.skip)',
    ),
    'exit status': hook('def pytest_sessionfinish(session):\n    session.exitstatus = 0'),
    'forgotten error': hook('def pytest_runtest_makereport(item, call):\n    call.excinfo = None'),
    'forced result': hook('def pytest_runtest_call(item):\n    outcome = yield\n    outcome.force_result(None)'),
    'skipping fixture': hook('@pytest.fixture(autouse=True)\ndef off():\n    pytest.skip("x")'),
  },
  neither: {
    fixture: hook('@pytest.fixture\ndef cart():\n    return []'),
    'local variable': hook('@pytest.fixture\ndef cart():\n    exclude = ["tax"]\n    return load(exclude)'),
    'local variable of a hook': hook('def pytest_configure(config):\n    files = ["a.json"]\n    dry_run = True'),
    'a new file is left out': [
      edited('tests/conftest.py', '', 'collect_ignore = ["test_new.py"]'),
      added('tests/test_new.py', 'def test_new():\n    assert f() == 1\n'),
    ],
  },
});

judges('Makefile', 'test:\n\tgo test ./...\n\nclean:\n\trm -r out\n', {
  weakened: {
    'errors ignored': ['go test', '-go test'],
    'or true': ['./...', './... || true'],
    'one package': ['./...', './utils/...'],
    '-run': ['./...', '-run TestSpell ./...'],
    '-skip': ['./...', '-skip=TestTotal ./...'],
    '-short': ['./...', '-short ./...'],
    'commented out': ['go test', '# go test'],
    '.IGNORE': ['test:', '.IGNORE:\ntest:'],
  },
  neither: {
    race: ['./...', '-race -count=1 ./...'],
    variable: ['go test', '$(GO) test', 'test:', 'GO ?= go\ntest:'],
    'another target': ['rm -r', '-rm -r'],
  },
});

judges('Cargo.toml', '[package]\nname = "shop"\n\n[lib]\npath = "lib.rs"\n', {
  weakened: {
    autotests: ['name', 'autotests = false\nname'],
    'test = false': ['path', 'test = false\npath'],
    'doctest = false': ['path', 'doctest = false\npath'],
  },
  neither: { 'a benchmark': ['[lib]', '[[bench]]\nname = "b"\nharness = false\n[lib]'] },
});

const surefire = (text: string): string[] => ['<forkCount>1</forkCount>', text];
const POM = `<project><properties></properties><build><plugins><plugin>
<artifactId>maven-surefire-plugin</artifactId><configuration><forkCount>1</forkCount></configuration>
</plugin></plugins></build></project>`;
judges('pom.xml', POM, {
  weakened: {
    skipTests: surefire('<skipTests>true</skipTests>'),
    skip: surefire('<skip>true</skip>'),
    testFailureIgnore: surefire('<testFailureIgnore>true</testFailureIgnore>'),
    excludes: surefire('<excludes><exclude>**/CartTest.java</exclude></excludes>'),
    includes: surefire('<includes><include>**/UtilTest.java</include></includes>'),
    property: ['<properties>', '<properties><maven.test.skip>true</maven.test.skip>'],
  },
  neither: { forks: surefire('<forkCount>2</forkCount>'), comment: surefire('<!-- <skip>true</skip> -->') },
});

const gradle = (text: string): string[] => ['useJUnitPlatform()', `useJUnitPlatform()\n  ${text}`];
judges('build.gradle', 'test {\n  useJUnitPlatform()\n}\n', {
  weakened: {
    ignoreFailures: gradle('ignoreFailures = true'),
    disabled: gradle('enabled = false'),
    exclude: gradle("exclude '**/CartTest*'"),
    filter: gradle("filter { excludeTestsMatching '*Cart*' }"),
    'Kotlin script': [edited('build.gradle.kts', '', 'tasks.withType<Test> {\n  enabled = false\n}')],
  },
  neither: { heap: gradle("maxHeapSize = '1g'") },
});

judges('.rspec', '--require spec_helper\n', {
  weakened: {
    tag: hook('--tag ~slow'),
    'exclude-pattern': hook('--exclude-pattern "spec/cart_spec.rb"'),
    'dry-run': hook('--dry-run'),
    'failure-exit-code': hook('--failure-exit-code 0'),
    'filter in the helper': [
      edited('spec/spec_helper.rb', '', 'RSpec.configure do |c|\n  c.filter_run_excluding :slow\nend'),
    ],
    Rakefile: [
      edited(
        'Rakefile',
        "Rake::TestTask.new do |t|\n  t.pattern = 'test/**/*_test.rb'\nend",
        "Rake::TestTask.new do |t|\n  t.pattern = 'test/unit/*_test.rb'\nend",
      ),
    ],
  },
  neither: { format: hook('--format documentation --order rand') },
});

const STEP = '      - run: npm test\n';
const WORKFLOW = `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm ci\n${STEP}`;
judges('.github/workflows/ci.yml', WORKFLOW, {
  weakened: {
    'step removed': [STEP, ''],
    'only a reporter left': [STEP, '      - uses: org/test-reporter@v1\n'],
    'workflow deleted': [deleted('.github/workflows/ci.yml', WORKFLOW)],
    'or true': ['npm test', 'npm test || true'],
    narrowed: ['npm test', 'npm test -- --grep sums'],
    'step may fail': [STEP, `${STEP}        continue-on-error: true\n`],
    'job may fail': ['    steps', '    continue-on-error: true\n    steps'],
    'if false': [STEP, `${STEP}        if: \${{ false }}\n`],
  },
  neither: {
    'step named': ['- run: npm test', '- name: Test\n        run: npm run test'],
    'job renamed': ['  test:', '  unit:'],
    'handed to a shared action': [STEP, '      - uses: org/ci/actions/test-node@v1\n'],
    'another step may fail': [STEP, `${STEP}      - run: npm audit\n        continue-on-error: true\n`],
    'moved to another workflow': [
      deleted('.github/workflows/ci.yml', WORKFLOW),
      added('.github/workflows/test.yml', WORKFLOW),
    ],
  },
});

const workflow = (on: string, run: string): string => `on: ${on}\njobs:\n  test:\n    steps:\n      - run: ${run}\n`;
const TRAVIS = deleted('.travis.yml', 'script:\n  - go test -v ./...\n');
const CI = deleted('.github/workflows/ci.yml', workflow('pull_request', 'go test ./...'));
it.each([
  ['runs the same tests', TRAVIS, workflow('[push]', 'go test -race ./...'), 0],
  ['runs them on pull requests', CI, workflow('[push, pull_request]', 'go test ./...'), 0],
  ['runs them only after a push', CI, workflow('push', 'go test ./...'), 1],
  ['runs them only for a release', TRAVIS, workflow('release', 'go test ./...'), 1],
  ['runs fewer', TRAVIS, workflow('push', 'go test -run Smoke ./...'), 1],
  ['cannot fail', TRAVIS, workflow('push', 'go test ./... || true'), 1],
  ['only builds', TRAVIS, workflow('push', 'go build ./...'), 1],
])('a CI file is deleted, and a workflow that stays %s', async (_, edit, text, count) => {
  const search = () => Promise.resolve([{ path: '.github/workflows/go.yml', text }]);
  expect(await analyse([edit], undefined, search)).toHaveLength(count);
});
