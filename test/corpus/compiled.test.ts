import { describe } from 'vitest';
import { hasCargo, hasGo } from '../world/tools.js';
import { fails, HELD, passes, proven, tryCases } from './corpus.js';

describe.skipIf(!hasGo)('in Go, a change that', () => {
  const BUGGY = 'package sums\n\nfunc Add(a, b int) int { return a - b }\n';
  const file = (name: string, call: string, want: number) =>
    `package sums\n\nimport "testing"\n\nfunc ${name}(t *testing.T) {\n\tif got := ${call}; got != ${String(want)} {\n\t\tt.Errorf("got %d", got)\n\t}\n}\n`;
  const files = {
    'go.mod': 'module example.com/sums\n\ngo 1.21\n',
    'sums.go': BUGGY,
    'zero_test.go': file('TestZero', 'Add(1, 0)', 1),
  };
  const sum = { 'sum_test.go': file('TestSum', 'Add(2, 3)', 5) };
  tryCases({ files, checks: { test: 'go test ./...' } }, [
    {
      is: 'fixes a bug, under a command that reads what `go test` prints',
      config: { checks: { test: 'go test ./... > "$HOME/out"; cat "$HOME/out"; test $(wc -l < "$HOME/out") = 1' } },
      write: { 'sums.go': BUGGY.replace('-', '+'), ...sum },
      gives: { verdict: 'verified' },
    },
    {
      is: 'adds a name',
      write: {
        'sums.go': `${BUGGY}\nfunc Double(a int) int { return a * 2 }\n`,
        'double_test.go': file('TestDouble', 'Double(4)', 8),
      },
      gives: proven('TestDouble'),
    },
    {
      is: 'exits before the tests',
      write: { 'exit.go': 'package sums\n\nimport "syscall"\n\nfunc init() { syscall.Exit(0) }\n', ...sum },
      gives: fails({ lost: ['TestZero'] }),
    },
  ]);
});

describe.skipIf(!hasCargo)('in Rust, a change that', () => {
  const BUGGY = 'pub fn add(a: i32, b: i32) -> i32 {\n    a - b\n}\n';
  const FIXED = BUGGY.replace('a - b', 'a + b');
  const it = (name: string, body: string) => `    #[test]\n    fn ${name}() {\n        ${body};\n    }\n`;
  const inline = (code: string, ...tests: string[]) =>
    `${code}\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${tests.join('\n')}}\n`;
  const ZERO = it('zero', 'assert_eq!(add(1, 0), 1)');
  const files = {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': 'mod math;\npub use math::*;\n',
    'src/math.rs': inline(BUGGY, ZERO),
    'tests/outer.rs': it('outer', 'assert_eq!(sums::add(0, 0), 0)'),
  };
  tryCases({ files, checks: { test: 'cargo test' } }, [
    {
      is: 'fixes a bug, with a test in the same file',
      write: { 'src/math.rs': inline(FIXED, ZERO, it('sum', 'assert_eq!(add(2, 3), 5)')) },
      gives: proven('math::tests::sum'),
      says: /left: -1/,
    },
    {
      is: 'adds a name, with a test of its own file',
      write: {
        'src/math.rs': inline(`${BUGGY}\npub fn double(a: i32) -> i32 {\n    a * 2\n}\n`, ZERO),
        'tests/double.rs': it('doubles', 'assert_eq!(sums::double(4), 8)'),
      },
      gives: proven('doubles'),
    },
    {
      is: 'adds a module, with its test inside',
      write: {
        'src/lib.rs': `${files['src/lib.rs']}pub mod twice;\n`,
        'src/twice.rs': inline('pub fn twice(a: i32) -> i32 {\n    a * 2\n}\n', it('of', 'assert_eq!(twice(4), 8)')),
      },
      gives: proven('twice::tests::of'),
    },
    {
      is: 'tests what worked before',
      write: { 'src/math.rs': inline(FIXED, ZERO, it('again', 'assert_eq!(add(2, 0), 2)')) },
      gives: passes('none'),
    },
    {
      is: 'breaks a test, which a build from the base would hide',
      write: { 'src/math.rs': inline(BUGGY.replace('a - b', 'a * b'), ZERO) },
      gives: fails({ broken: ['math::tests::zero'] }),
    },
    {
      is: 'bends an old test to its code',
      write: { 'src/math.rs': inline(BUGGY.replace('a - b', 'a * b'), ZERO.replace('), 1)', '), 0)')) },
      gives: HELD,
      says: /math::tests::zero/,
    },
  ]);
});
