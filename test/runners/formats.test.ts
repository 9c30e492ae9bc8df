import { describe, expect, test } from 'vitest';
import { hasPytest } from '../world/tools.js';
import { identified, listed, messageOf, project } from './project.js';

describe('TAP', () => {
  const printing = async (...lines: string[]) =>
    (await project({ out: `${lines.join('\r\n')}\n` }).run('cat out')).report;

  test('as node:test prints it, with subtests', async () => {
    const { run } = project({
      'a.js': `const { test } = require('node:test');
        test('sums', async (t) => {
          await t.test('adds #1', () => require('node:assert').equal(1, 2));
          await t.test('new', () => absent());
          await t.test('later', { skip: true });
        });
        test('alone', () => {});`,
    });
    const { report } = await run(`NODE_OPTIONS= ${process.execPath} --test-reporter=tap a.js`);
    expect(listed(report)).toEqual([
      '-: alone: passed',
      '-: sums > adds #1: assertion',
      '-: sums > later: skipped',
      '-: sums > new: other',
    ]);
  });

  test('several streams among other text', async () => {
    const report = await printing(
      ...['building', '1..2', 'ok 1 first', 'not ok 2 second', '# expected 3, got 2', 'done'],
      ...['ok 1', 'not ok 2 - some day # TODO later', '1..2', 'ok  \texample.com/sums\t0.1s', 'Bail out! no database'],
    );
    expect(listed(report)).toEqual([
      '-: first: passed',
      '-: second: assertion',
      '-: some day: skipped',
      '-: test 1: passed',
    ]);
    expect(messageOf(report, 'second')).toBe('expected 3, got 2');
    expect(report?.stoppedEarly).toBe(true);
  });

  test('a stream that ends before its plan does has stopped early', async () => {
    const reports = [await printing('1..2', 'ok 1 first'), await printing('1..1', 'ok 1 first')];
    expect(reports.map((report) => report?.stoppedEarly)).toEqual([true, false]);
  });

  test("tape's assertions count for the test that they stand under", async () => {
    const report = await printing(
      ...['TAP version 13', '# adds', 'ok 1 should be equal', 'ok 2 should be equal', '# parses'],
      ...[
        'not ok 3 TypeError: parse is not a function',
        '  ---',
        '  stack: TypeError: parse is not a function',
        '  ...',
      ],
      ...['ok 4 should be truthy', '1..4', '# tests 4'],
    );
    expect(listed(report)).toEqual(['-: adds: passed', '-: parses: missing-name']);
  });

  test('a subtest that is a file gives its name to the tests in it', async () => {
    const report = await printing('TAP version 14', '# Subtest: t/a.js', '    ok 1 - adds', 'ok 1 - t/a.js # time=3ms');
    expect(listed(report)).toEqual(['t/a.js: adds: passed']);
  });

  test("behind Turborepo's prefix", async () => {
    const lines = ['cache bypass, force executing 5811211082003c1e', '1..1', 'ok 1 adds'];
    expect(listed(await printing(...lines.map((line) => `@all/a:test: ${line}`)))).toEqual(['-: adds: passed']);
  });

  test('"ok" without a plan or a version is no test', async () => {
    expect(await printing('ok', 'ok 200')).toBeUndefined();
  });
});

test('a Go package that was not built is named, also where a wrapper quotes that amid the tests of another', async () => {
  const out = [
    '=== RUN   TestGood',
    'WARN invalid TestEvent: FAIL\texample.com/a [build failed]',
    './a_test.go:74:36: undefined: WithPrefix',
    '    good_test.go:5: FAIL\texample.com/a/logged [build failed]',
    '--- PASS: TestGood (0.00s)',
    'ok  \texample.com/a/good\t0.1s',
  ].join('\n');
  const { report } = await project({ 'go.mod': 'module example.com/a\n', out }).run('cat out; false');
  expect(listed(report)).toEqual(['good: TestGood: passed']);
  expect(report?.unloaded).toEqual([{ file: '.', message: './a_test.go:74:36: undefined: WithPrefix' }]);
});

test('a doctest that Cargo only compiles is not the one that it ran', async () => {
  const out = `   Doc-tests sums
running 2 tests
test src/lib.rs - add (line 1) ... ok
test src/lib.rs - add (line 5) - compile ... ok
test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out
`;
  expect(identified((await project({ out, 'src/lib.rs': '' }).run('cat out')).report)).toEqual([
    'src/lib.rs: add <doctest, compiled only>: passed',
    'src/lib.rs: add <doctest>: passed',
  ]);
});

test.each([
  ['ok', 'ok', 'passed'],
  ['FAILED', 'ok', 'assertion'],
  ['ok', 'FAILED', 'assertion'],
])('a test that Cargo runs twice, with %s and %s, is one test: %s', async (first, second, outcome) => {
  const passes = [first, second].filter((word) => word === 'ok').length;
  const out = `running 2 tests
test adds ... ${first}
test adds ... ${second}
test result: ok. ${passes} passed; ${2 - passes} failed; 0 ignored; 0 measured; 0 filtered out
`;
  const { report } = await project({ out }).run('cat out');
  expect([listed(report), report?.unreadable]).toEqual([[`-: adds: ${outcome}`], []]);
});

describe('JUnit XML', () => {
  const XML = `\uFEFF<?xml version="1.0" encoding="UTF-8"?>\r
    <testsuites><testsuite name="all">
      <testcase classname="a.Sums" name="adds"><failure type="org.opentest4j.AssertionFailedError" message="1 &lt; 2"/></testcase>
      <testcase classname="a.Sums" name="new"><error><![CDATA[java.lang.NoSuchMethodError: multiply]]></error></testcase>
      <testcase classname="a.Sums" name="later"><skipped/></testcase>
      <testcase classname="a.Sums" name="in the end"><flakyFailure message="once"/><system-out>text</system-out></testcase>
      <testcase classname="spec.sums_spec" name="rounds" file="./spec/sums_spec.rb"/>
    </testsuite></testsuites>`;
  const writing = (command: string, xml = XML) =>
    project({ xml, 'out/stale.xml': XML }, { testReports: ['out/**/*.xml'] }).run(command);

  test('is read from the files that the command writes', async () => {
    const { report } = await writing('mkdir out/unit; cp xml out/unit/a.xml');
    expect(listed(report)).toEqual([
      '-: a.Sums > adds: assertion',
      '-: a.Sums > in the end: passed',
      '-: a.Sums > later: skipped',
      '-: a.Sums > new: missing-name',
      'spec/sums_spec.rb: spec.sums_spec > rounds: passed',
    ]);
    expect(messageOf(report, 'a.Sums > adds')).toBe('org.opentest4j.AssertionFailedError: 1 < 2');
  });

  test.skipIf(!hasPytest)('as pytest writes it', async () => {
    const files = { 'test_a.py': 'def test_good(): pass\ndef test_bad(): assert 1 == 2\n' };
    const { report } = await project(files, { testReports: ['a.xml'] }).run('python3 -E -m pytest --junitxml=a.xml');
    expect(listed(report)).toEqual([
      'test_a.py: test_a > test_bad: assertion',
      'test_a.py: test_a > test_good: passed',
    ]);
  });

  test("an error that Java's trace shows in the project's code is told from one in the test", async () => {
    const thrown = (name: string, ...classes: string[]) =>
      `<testcase classname="a.SumsTest" name="${name}"><error type="java.lang.NullPointerException">${classes.map((each) => `\n\tat ${each}.run(X.java:1)`).join('')}</error></testcase>`;
    const xml = `<testsuite>${thrown('deep', 'java.base/java.util.Objects', 'a.Sums', 'a.SumsTest')}${thrown('own', 'a.SumsTest')}</testsuite>`;
    const files = { xml, 'src/main/java/a/Sums.java': '', 'src/test/java/a/SumsTest.java': '' };
    const { report } = await project(files, { testReports: ['a.xml'] }).run('cp xml a.xml');
    expect(report?.tests.map(({ failure }) => failure?.cause)).toEqual(['in-code', 'other']);
  });

  const one = (name: string, body = '', more = '') =>
    `<testcase classname="a.Sums" name="${name}" ${more}>${body}</testcase>`;
  test.each([
    ['a colour code', one('a', '<failure message="&#27;[31mno">\x1b[0m\0\x1b</failure>'), ['a: assertion']],
    [
      'a status',
      one('a', '', 'status="disabled"') + one('b', '', 'status="notrun"') + one('c', '', 'status="run"'),
      ['a: skipped', 'b: skipped', 'c: passed'],
    ],
    [
      'a try for each testcase',
      one('a', '<failure/>') + one('b', '<failure/>') + one('a') + one('b', '<failure/>'),
      ['a: flaky', 'b: assertion'],
    ],
    [
      'tries inside a testcase',
      one('a', '<flakyError/>') + one('b', '<failure/><rerunFailure/>'),
      ['a: flaky', 'b: assertion'],
    ],
    ['cases of unnamed tests', one('[1] 2', '<failure/>') + one('[1] 2'), ['<[1] 2>: assertion', '<[1] 2>: passed']],
    ['namesakes', one('a') + one('a') + one('a', '<failure/>'), ['a: assertion', 'a: passed', 'a: passed']],
  ])('with %s', async (_, cases, expected) => {
    const { report } = await writing('cp xml out/a.xml', `<testsuite>${cases}</testsuite>`);
    expect(identified(report)).toEqual(expected.map((each) => `-: a.Sums ${each.startsWith('<') ? '' : '| '}${each}`));
    expect(report?.unreadable).toEqual([]);
  });

  test.each([
    ['TEST-', ['-: a.Sums | a: flaky']],
    ['python-', ['-: a.Sums | a: assertion', '-: a.Sums | a: passed']],
  ])('a failure and a pass in two files named %s', async (start, expected) => {
    const command = `echo '${one('a', '<failure/>')}' > out/${start}1.xml; echo '${one('a')}' > out/${start}2.xml`;
    expect(identified((await writing(command)).report)).toEqual(expected);
  });

  test.each(['two/target/surefire-reports', 'two/build/test-results/test'])('needs no config in %s', async (folder) => {
    const { run } = project({
      xml: '<testsuite><testcase classname="a.Sums$Zero" name="odd(int)[1]"/></testsuite>',
      'one/src/test/java/a/Sums.java': '',
      'two/src/test/java/a/Sums.java': '',
    });
    const { report } = await run(`mkdir -p ${folder}; cp xml ${folder}/TEST-a.xml`);
    expect(identified(report)).toEqual(['two/src/test/java/a/Sums.java: Sums | Zero | odd <(int)[1]>: passed']);
  });

  test.each([
    ['is cut off', 'head -n 3 xml > out/a.xml', 'malformed', 1],
    ['is empty', ': > out/a.xml', 'malformed', 0],
    ['is too large', 'truncate -s 65M out/a.xml', 'over the limit', 0],
    ['is a link', 'ln -s ../xml out/a.xml', 'a link', 0],
    [
      'lies behind a link',
      'mv out "$HOME/o"; cp xml "$HOME/o/a.xml"; rm "$HOME/o/stale.xml"; ln -s "$HOME/o" out',
      'a link',
      0,
    ],
    ['defines entities', `echo '<!DOCTYPE a [<!ENTITY b "c">]><testcase name="&b;"/>' > out/a.xml`, 'malformed', 0],
  ])('a file that %s is named, and what could be read stays', async (_, command, why, readable) => {
    const { report } = await writing(`${command}; printf '1..1\\nok 1 other\\n'`);
    expect(report?.unreadable).toEqual([
      { what: expect.stringMatching(/^out(\/a.xml)?$/), why: expect.stringContaining(why) },
    ]);
    expect(report?.tests).toHaveLength(readable + 1);
  });

  test('a check that writes none, as a linter does, has no report', async () => {
    expect((await writing('true')).report).toBeUndefined();
  });

  test('XML of another kind is no report, and one without tests is an empty one', async () => {
    expect((await writing('cp xml out/a.xml', '<checkstyle><file/></checkstyle>')).report).toBeUndefined();
    expect((await writing('cp xml out/a.xml', '<testsuites/>')).report?.tests).toEqual([]);
  });
});
