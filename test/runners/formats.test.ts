import { describe, expect, test } from 'vitest';
import { hasPytest } from '../world/tools.js';
import { listed, messageOf, project } from './project.js';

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

  test('"ok" without a plan or a version is no test', async () => {
    expect(await printing('ok', 'ok 200')).toBeUndefined();
  });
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

  test.each([
    ['nothing is written', 'true', XML],
    ['the file is cut off', 'head -c 200 xml > out/a.xml', XML],
    ['the file is a link', 'ln -s ../xml out/a.xml', XML],
    ['the folder is a link', 'mkdir "$HOME/o"; cp xml "$HOME/o/a.xml"; rm -r out; ln -s "$HOME/o" out', XML],
    ['it defines entities', 'cp xml out/a.xml', '<!DOCTYPE a [<!ENTITY b "c">]><testcase name="&b;"/>'],
  ])('there is no report if %s', async (_, command, xml) => {
    expect(await writing(command, xml)).toEqual({ result: expect.objectContaining({ outcome: 'passed' }) });
  });
});
