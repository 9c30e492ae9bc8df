// Runners that are slow, or that each test installs from their registry.
import { spawnSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { hasGo, hasPytest } from '../world/tools.js';
import { identified, messageOf, NO_TESTS, project } from './project.js';

vi.setConfig({ testTimeout: 600_000 });

const has = (...command: string[]) => spawnSync('env', [...command, '--version'], { stdio: 'ignore' }).status === 0;
const NETWORK = Object.entries(process.env).filter(([name]) => /CERT|CA_BUNDLE|PROXY|^JAVA_HOME$/i.test(name));

async function installed(files: Record<string, string>, setup = 'true') {
  const made = project(files, { sandboxed: false, env: Object.fromEntries(NETWORK) });
  const { outcome, output } = await made.plain(setup);
  expect(outcome, output).toBe('passed');
  return made;
}

test.for([2, 5])('Vitest %i names each test and why it failed', async (version, { skip }) => {
  skip(version === 5 && parseInt(process.versions.node) < 22, 'It needs a newer Node.');
  const files = {
    'package.json': '{ "scripts": { "test": "vitest run --globals" } }',
    'a.test.js': `let tries = 0;
      it('adds', () => expect(1).toBe(2));
      it('matches', () => expect(1).toMatchInlineSnapshot('2'));
      it('new', () => ({}).multiply());
      it('again', { retry: 1 }, () => expect(tries++).toBe(1));
      it('sees nothing', () => expect(JSON.stringify(process.env)).not.toMatch(/AL_GAIB|report-/));`,
  };
  const { run } = await installed(files, `npm install vitest@${version}`);
  expect(identified((await run('npm test')).report)).toEqual([
    'a.test.js: adds: assertion',
    'a.test.js: again: flaky',
    'a.test.js: matches: assertion',
    'a.test.js: new: missing-name',
    'a.test.js: sees nothing: passed',
  ]);
});

test('uvu names each test and why it failed', async () => {
  const files = {
    'package.json': '{}',
    'test/a.mjs': `import { suite, test } from 'uvu'; import * as assert from 'uvu/assert';
      test('adds', () => assert.is(1, 2)); test('good', async () => {}); test.skip('later', () => {}); test.run();
      const sums = suite('sums');
      sums.before.each(({ __test__ }) => assert.is.not(__test__, 'unready'));
      sums('unready', () => {}); sums('new', () => ({}).multiply()); sums.run();`,
    'test/b.cjs': `const { test } = require('uvu'); test('left', () => {}); test.only('chosen', () => {}); test.run();`,
    'exits.cjs': `const { test } = require('uvu'); test('first', () => {}); test('exits', () => process.exit(0)); test.run();`,
  };
  const { run } = await installed(files, 'npm install uvu@0.5');
  const { report } = await run('node test/b.cjs && npx uvu test a.mjs');
  expect(identified(report)).toEqual([
    'test/a.mjs: adds: assertion',
    'test/a.mjs: good: passed',
    'test/a.mjs: later: skipped',
    'test/a.mjs: sums | new: missing-name',
    'test/a.mjs: sums | unready: assertion',
    'test/b.cjs: chosen: passed',
    'test/b.cjs: left: skipped',
  ]);
  expect(report?.stoppedEarly).toBe(false);
  expect((await run('node exits.cjs')).report).toMatchObject({ tests: [{ name: 'first' }], stoppedEarly: true });
});

test.skipIf(!hasPytest)('Turborepo neither hides the tests nor replays them', async () => {
  const scripts = (name: string, test: string) => JSON.stringify({ name, scripts: { test } });
  const files = {
    'package.json': '{ "name": "all", "packageManager": "npm@10.0.0", "workspaces": ["p/*"] }',
    'turbo.json': '{ "tasks": { "test": {} } }',
    '.gitignore': '.turbo\nnode_modules\n__pycache__\n.pytest_cache\n',
    'p/a/package.json': scripts('a', 'node --test'),
    'p/a/a.test.js': `require('node:test')('one', () => {});`,
    'p/b/package.json': scripts('b', 'python3 -m pytest'),
    'p/b/test_b.py': 'def test_two(): pass',
  };
  const { run } = await installed(files, 'git init -q; npm install turbo@2');
  const turbo = 'TURBO_TELEMETRY_DISABLED=1 npx turbo run test --no-update-notifier';
  for (const flags of ['', '', '--cache=local:rw'])
    expect(identified((await run(`${turbo} ${flags}`)).report), flags).toEqual([
      'p/a/a.test.js: one: passed',
      'p/b/test_b.py: test_two: passed',
    ]);
  const spoilt = (js: string, py: string) => `echo '${js}' > p/a/a.test.js; echo '${py}' > p/b/test_b.py; ${turbo}`;
  expect((await run(spoilt('process.exit(0)', 'import os; os._exit(0)'))).report).toEqual(NO_TESTS);
  expect((await run(`${spoilt('throw 1', 'raise')} --concurrency 1`)).report?.stoppedEarly).toBe(true);
});

test.skipIf(!hasPytest)('pytest-rerunfailures gives one result for each test', async () => {
  const files = {
    'test_a.py':
      'tries = []\ndef test_again():\n    tries.append(1)\n    assert len(tries) == 2\ndef test_bad(): assert 0\ndef test_good(): pass\n',
  };
  const { run } = await installed(
    files,
    'python3 -m venv .venv; .venv/bin/pip install pytest-rerunfailures pytest-xdist',
  );
  for (const flags of ['', '-n 2'])
    expect(identified((await run(`.venv/bin/pytest --reruns 2 ${flags}`)).report)).toEqual([
      'test_a.py: test_again: flaky',
      'test_a.py: test_bad: assertion',
      'test_a.py: test_good: passed',
    ]);
});

test.skipIf(!hasGo)('gotestsum names each test', async () => {
  const files = {
    'go.mod': 'module example.com/a\n',
    'a_test.go': 'package a\nimport "testing"\nfunc TestOne(t *testing.T) {}\n',
  };
  const { run } = await installed(files, 'GOBIN=$PWD/bin go install gotest.tools/gotestsum@v1.13.0');
  expect(identified((await run('bin/gotestsum')).report)).toEqual(['.: TestOne: passed']);
});

test.skipIf(!has('cargo-nextest'))('cargo-nextest names each test, whatever its profile shows', async () => {
  const { run } = await installed({
    'Cargo.toml': '[package]\nname = "my-sums"\nversion = "0.1.0"\nedition = "2021"\n',
    '.config/nextest.toml': '[profile.default]\nstatus-level = "fail"\n',
    'src/lib.rs': `mod tests {
      #[test] fn adds() { assert_eq!(1, 2) }
      #[test] #[ignore] fn later() {}
      #[test] fn again() { std::fs::remove_file("once").map_err(|_| std::fs::write("once", "")).unwrap() }
    }`,
    'src/main.rs': 'fn main() {} #[test] fn inner() {}',
    'tests/all.rs': '#[test] fn outer() {}',
  });
  expect(identified((await run('cargo nextest run --retries 1 --no-fail-fast')).report)).toEqual([
    'src/lib.rs: tests | adds: assertion',
    'src/lib.rs: tests | again: flaky',
    'src/lib.rs: tests | later: skipped',
    'src/main.rs: inner: passed',
    'tests/all.rs: outer: passed',
  ]);
  expect((await run('cargo nextest run -j 1')).report?.stoppedEarly).toBe(true);
});

test.skipIf(!has('cmake'))('CTest names its tests, and those inside a GoogleTest program', async () => {
  const files = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
      project(sums CXX)
      enable_testing()
      find_package(GTest REQUIRED)
      add_executable(unit test/sums.cc)
      target_link_libraries(unit GTest::gtest_main)
      add_test(NAME unit COMMAND unit)
      add_test(NAME good COMMAND true)
      add_test(NAME off COMMAND false)
      set_tests_properties(off PROPERTIES DISABLED ON)
      if(EACH)
        include(GoogleTest)
        gtest_discover_tests(unit)
      endif()`,
    'test/sums.cc': [
      '#include <gtest/gtest.h>',
      'TEST(Sums, Adds) { EXPECT_EQ(1, 2); }',
      'TEST(Sums, DISABLED_Later) {}',
      'class Odd : public testing::TestWithParam<int> {};',
      'TEST_P(Odd, Is) {}',
      'INSTANTIATE_TEST_SUITE_P(Small, Odd, testing::Values(1));',
    ].join('\n'),
  };
  const { run } = await installed(files, 'cmake -B build; cmake --build build');
  const inner = [
    'test/sums.cc: Odd | Is <Small/0>: passed',
    'test/sums.cc: Sums | Adds: assertion',
    'test/sums.cc: Sums | Later: skipped',
  ];
  expect(identified((await run('build/unit')).report)).toEqual(inner);
  for (const flags of ['', '--output-on-failure -j 2', '--verbose'])
    expect(identified((await run(`ctest --test-dir build ${flags}`)).report)).toEqual([
      '-: good: passed',
      '-: off: skipped',
      ...inner,
    ]);
  const each = await run('cmake -B build -DEACH=1; rm build/unit; cmake --build build; cd build; ctest -R "Sums|Odd"');
  expect(identified(each.report)).toEqual(inner);
});

describe('Java', () => {
  const HEAD =
    'package a; import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;';
  const FILE = 'one/src/test/java/a/SumsTest.java';
  const SOURCES = {
    [FILE]: `${HEAD} class SumsTest {
      @Test void adds() { Assertions.assertEquals(1, 2, "\\u001b[31mred"); }
      @Test @Disabled void later() {}
      @ParameterizedTest @ValueSource(ints = 1) void odd(int n) {}
      @Nested class Zero { @Test void stays() {} }
    }`,
    'two/src/test/java/a/SumsTest.java': `${HEAD} class SumsTest { static int tries; @Test void again() { Assertions.assertEquals(1, tries++); } }`,
  };
  const breaking = `echo '${HEAD} class SumsTest { @Test void adds() { absent(); } }' > ${FILE}`;
  const UNBUILT = {
    tests: [],
    unloaded: [{ file: FILE, message: expect.stringContaining('absent()') }],
    stoppedEarly: true,
  };

  test.skipIf(!has('mvn'))('Maven names the tests of Surefire and Failsafe in each module', async () => {
    const pom = (body: string) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`;
    const id = (group: string, name: string, version: string) =>
      `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
    const plugin = (name: string, version: string, more = '') =>
      `<plugin>${id('org.apache.maven.plugins', `maven-${name}-plugin`, version)}${more}</plugin>`;
    const module = (name: string) => pom(`<parent>${id('a', 'all', '1')}</parent><artifactId>${name}</artifactId>`);
    const { run } = await installed({
      'pom.xml': pom(`${id('a', 'all', '1')}<packaging>pom</packaging>
        <modules><module>one</module><module>two</module></modules>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies><dependency>${id('org.junit.jupiter', 'junit-jupiter', '5.11.4')}</dependency></dependencies>
        <build><plugins>${plugin('compiler', '3.13.0')}${plugin('surefire', '3.5.2')}
        ${plugin('failsafe', '3.5.2', '<executions><execution><goals><goal>integration-test</goal></goals></execution></executions>')}
        </plugins></build>`),
      'one/pom.xml': module('one'),
      'two/pom.xml': module('two'),
      'two/src/test/java/a/WholeIT.java': `${HEAD} class WholeIT { @Test void works() {} }`,
      ...SOURCES,
    });
    const mvn = 'mvn -B -Dmaven.repo.local=$HOME/m2';
    const { report } = await run(`${mvn} verify -Dmaven.test.failure.ignore -Dsurefire.rerunFailingTestsCount=1`);
    expect(identified(report)).toEqual([
      `${FILE}: SumsTest | Zero | stays: passed`,
      `${FILE}: SumsTest | adds: assertion`,
      `${FILE}: SumsTest | later: skipped`,
      `${FILE}: SumsTest | odd <(int)[1]>: passed`,
      'two/src/test/java/a/SumsTest.java: SumsTest | again: flaky',
      'two/src/test/java/a/WholeIT.java: WholeIT | works: passed',
    ]);
    expect(messageOf(report, 'a.SumsTest > adds')).toContain('expected: <1> but was: <2>');
    expect((await run(`${breaking}; ${mvn} test`)).report).toMatchObject(UNBUILT);
  });

  test.skipIf(!has('gradle'))('Gradle names the tests of each project', async () => {
    const { run } = await installed({
      'settings.gradle': `include 'one', 'two'`,
      'build.gradle': `subprojects {
        apply plugin: 'java'
        repositories { mavenCentral() }
        dependencies {
          testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
          testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
        }
        test { useJUnitPlatform() }
      }`,
      ...SOURCES,
    });
    const gradle = 'gradle --no-daemon -g "$HOME/gradle"';
    expect(identified((await run(`${gradle} test --continue`)).report)).toEqual([
      `${FILE}: SumsTest <[1] 1>: passed`,
      `${FILE}: SumsTest | Zero | stays <()>: passed`,
      `${FILE}: SumsTest | adds <()>: assertion`,
      `${FILE}: SumsTest | later <()>: skipped`,
      'two/src/test/java/a/SumsTest.java: SumsTest | again <()>: assertion',
    ]);
    expect((await run(`${breaking}; ${gradle} :one:test`)).report).toMatchObject(UNBUILT);
  });
});
