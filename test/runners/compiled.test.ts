import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { hasCargo, hasGo } from '../world/tools.js';
import { identified, listed, messageOf, NO_TESTS, project } from './project.js';

test.skipIf(!hasGo)('Go names each test and its package, and only `go test` is changed', async () => {
  const { run } = project({
    'go.mod': '// The module.\r\nmodule example.com/sums\r\n\r\ngo 1.21\r\n',
    'sums.go': 'package sums\n\nfunc Add(a, b int) int { return a - b }\n',
    'sums_test.go': `package sums
      import ("fmt"; "testing")
      func TestAdd(t *testing.T) {
        t.Run("with zero", func(t *testing.T) { t.Parallel(); fmt.Print("no end of line") })
        t.Run("two", func(t *testing.T) { t.Parallel(); if got := Add(1, 2); got != 3 { t.Errorf("got %d", got) } })
      }
      func TestLater(t *testing.T) { t.Skip(); }
      func TestLogs(t *testing.T) { t.Log("\\n--- FAIL: TestInner (0.00s)") }`,
    'panics/first.go': 'package panics\n\nfunc First(all []int) int { return all[0] }\n',
    'panics/first_test.go': `package panics
      import "testing"
      func TestFirst(t *testing.T) { First(nil) }
      func TestNever(t *testing.T) {}`,
    'broken/a_test.go': 'package broken\nimport "testing"\nfunc TestNew(t *testing.T) { Absent() }\n',
    'good/a_test.go': 'package good\nimport "testing"\nfunc TestGood(t *testing.T) {}\n',
  });
  const { result, report, mayBeOurFault } = await run('go test ./...');
  expect(listed(report)).toEqual([
    '.: TestAdd/two: assertion',
    '.: TestAdd/with_zero: passed',
    '.: TestLater: skipped',
    '.: TestLogs: passed',
    'good: TestGood: passed',
    'panics: TestFirst: in-code',
  ]);
  expect(messageOf(report, 'TestAdd/two')).toBe('sums_test.go:5: got -1');
  expect(messageOf(report, 'TestFirst')).toMatch(/^panic: runtime error: index out of range/);
  expect(report).toMatchObject({
    unloaded: [{ file: 'broken', message: expect.stringContaining('undefined: Absent') }],
    stoppedEarly: true,
  });
  expect(result.output).not.toMatch(/=== RUN|--- PASS/);
  expect(mayBeOurFault).toBeUndefined();
  expect(listed((await run('go test -json ./...')).report)).toEqual(listed(report));

  expect(await run('go vet ./good && go build . && go test -json ./good | grep -c \'"pass"\'')).toEqual({
    result: expect.objectContaining({ outcome: 'passed', output: expect.stringMatching(/^2\s*$/) }),
  });
  expect(await run('cd good; go test | tee out; test $(wc -l < out) = 2')).toMatchObject({
    report: { tests: [{ file: 'good', name: 'TestGood' }] },
    mayBeOurFault: true,
  });
});

test.skipIf(!hasGo)('Go passes only the tests that have just run', async () => {
  const { run } = project(
    {
      'go.mod': 'module example.com/a\n\ngo 1.21\n',
      'a_test.go': `package a
      import "testing"
      var tries = 0
      func TestAll(t *testing.T) { for i := 0; i < 2; i++ { t.Run("a/b c", func(t *testing.T) {}) } }
      func TestSecond(t *testing.T) { if tries++; tries == 2 { t.Fail() } }`,
      'none/a.go': 'package none\n',
    },
    { sandboxed: false, env: { GOCACHE: execSync('go env GOCACHE').toString().trim() } },
  );
  const all = [
    '.: TestAll | a/b_c <#01>: passed',
    '.: TestAll | a/b_c: passed',
    '.: TestAll: passed',
    '.: TestSecond: passed',
  ];
  for (const command of ['go test .', 'go test .', 'GOFLAGS= go test .'])
    expect(identified((await run(command)).report)).toEqual(all);
  expect(identified((await run('go test -count=3 .')).report)).toContain('.: TestSecond: assertion');
  expect((await run('go test ./none')).report).toEqual(NO_TESTS);
});

describe.skipIf(!hasCargo)('Cargo', () => {
  const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
  const FILES = {
    'Cargo.toml': '[workspace]\nmembers = ["one", "two"]\nresolver = "2"\n',
    'one/Cargo.toml': manifest('the-first'),
    'one/src/lib.rs': `pub mod sums;
      /// \`\`\`
      /// assert_eq!(the_first::first(&[1]), 1);
      /// \`\`\`
      pub fn first(all: &[i32]) -> i32 { all[0] }`,
    'one/src/sums.rs': `pub fn add(a: i32, b: i32) -> i32 { a - b }
      #[cfg(test)] mod tests {
        #[test] fn adds() { print!("adding"); assert_eq!(super::add(1, 2), 3); }
        #[test] #[should_panic] fn panics() { panic!() }
        #[test] #[ignore = "later"] fn later() {}
      }`,
    'one/tests/all.rs': '#[test] fn empty() { the_first::first(&[]); }',
    'two/Cargo.toml': manifest('second'),
    'two/src/lib.rs': '#[test] fn good() { println!("good"); }',
    'two/tests/all.rs': '#[test] fn outer() {}',
  };

  test('names each test of a workspace, its file and why it failed', async () => {
    const { run } = project(FILES);
    const { report } = await run('cargo test --no-fail-fast --color always');
    const all = [
      'one/src/lib.rs: first (doctest): passed',
      'one/src/sums.rs: sums::tests::adds: assertion',
      'one/src/sums.rs: sums::tests::later: skipped',
      'one/src/sums.rs: sums::tests::panics: passed',
      'one/tests/all.rs: empty: in-code',
      'two/src/lib.rs: good: passed',
      'two/tests/all.rs: outer: passed',
    ];
    expect(listed(report)).toEqual(all);
    expect(messageOf(report, 'sums::tests::adds')).toBe('assertion `left == right` failed\n  left: -1\n right: 3');
    expect(report?.stoppedEarly).toBe(false);

    const noisy = await run('cargo test --no-fail-fast -- --nocapture --test-threads 1');
    expect(listed(noisy.report)).toEqual(all.map((line) => line.replace(/in-code/, 'assertion')));
    expect((await run('cargo test')).report?.stoppedEarly).toBe(true);
    for (const flags of ['--quiet', '--verbose', '-- --show-output'])
      expect(listed((await run(`cargo test --no-fail-fast ${flags}`)).report), flags).toEqual(all);
  });

  test('passes no test that did not run to its end', async () => {
    const { run } = project({
      'Cargo.toml': manifest('sums'),
      'src/lib.rs': '',
      'tests/exits.rs': '#[test] fn a() {} #[test] fn b() { std::process::exit(0) } #[test] fn c() {}',
      'tests/new.rs': '#[test] fn new() { sums::absent() }',
    });
    expect(listed((await run('cargo test --test exits -- --test-threads 1')).report)).toEqual([
      'tests/exits.rs: a: passed',
    ]);
    expect((await run('cargo test --lib')).report).toEqual(NO_TESTS);
    expect((await run('cargo test --test exits a -- --format terse')).report).toMatchObject({
      tests: [],
      unreadable: [{ what: 'the output of cargo test' }],
    });
    expect((await run('cargo test')).report).toMatchObject({
      unloaded: [{ file: 'tests/new.rs', message: expect.stringContaining('absent') }],
      stoppedEarly: true,
    });
  });
});
