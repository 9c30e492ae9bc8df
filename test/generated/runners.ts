// How a suite is written for each runner. A test appends `ran <id>` to trace.log when its body starts, and
// `passed <id>` when it gets past its assertion.
import { hasCargo, hasGo, hasPytest } from '../world/tools.js';
import type { Suite, Test } from './project.js';
import { functions, type Runner } from './runner.js';
import { junit, tap } from './shell-runners.js';

const javascript = (imports = '') => ({
  source: (suite: Suite) => ({
    'package.json': '{ "private": true }\n',
    'src/lib.js': functions(
      suite,
      (code) => `process.exit(${code}); `,
      (name, first, value) => `exports.${name} = () => { ${first}return ${value}; };`,
    ),
  }),
  path: (file: string) => `test/${file}.test.js`,
  header: (more: string) => `${imports}${more}const assert = require('node:assert');
const lib = require('../src/lib.js');
const trace = (line) => require('node:fs').appendFileSync('trace.log', line + '\\n');
`,
  absent: `require('../src/absent.js');\n`,
  test: ({ id, name, skipped }: Test) => `it${skipped ? '.skip' : ''}('${name}', () => {
  trace('ran ${id}');
  assert.strictEqual(lib.f${id}(), ${id});
  trace('passed ${id}');
});
`,
});

const python = (imports: string, start = '') => ({
  isMissing: !hasPytest,
  source: (suite: Suite) => ({
    'lib.py': `import os\n${functions(
      suite,
      (code) => `os._exit(${code}); `,
      (name, first, value) => `def ${name}():\n    ${first}return ${value}`,
    )}`,
  }),
  path: (file: string) => `tests/test_${file}.py`,
  header: (more: string) => `import ${imports}, lib\n${more}
def trace(line):
    with open('trace.log', 'a') as log:
        print(line, file=log)
${start}`,
  absent: 'import absent\n',
});

const VITEST = 'vitest run --globals --dir test --no-cache --no-file-parallelism';
const JEST = 'jest --runInBand --roots test --cacheDirectory .cache';
const UNITTEST = 'python3 -m unittest discover -s tests';

const ALL = {
  'node:test': { weight: 8, command: 'node --test test/*.js', ...javascript(`const { it } = require('node:test');\n`) },
  Vitest: { weight: 3, isLent: true, command: VITEST, stop: `${VITEST} --bail 1`, ...javascript() },
  Jest: { weight: 3, isLent: true, command: JEST, stop: `${JEST} --bail`, ...javascript() },
  Mocha: { weight: 5, isLent: true, command: 'mocha', stop: 'mocha --bail', ...javascript() },
  pytest: {
    weight: 5,
    command: 'python3 -m pytest tests',
    stop: 'python3 -m pytest -x tests',
    ...python('pytest'),
    test: ({ id, name, skipped }) => `${skipped ? '@pytest.mark.skip\n' : ''}def test_${name}():
    trace('ran ${id}')
    assert lib.f${id}() == ${id}
    trace('passed ${id}')
`,
  },
  unittest: {
    weight: 5,
    command: UNITTEST,
    stop: `${UNITTEST} -f`,
    ...python('unittest', '\nclass Values(unittest.TestCase):'),
    test: ({ id, name, skipped }) => `${skipped ? `    @unittest.skip('later')\n` : ''}    def test_${name}(self):
        trace('ran ${id}')
        self.assertEqual(lib.f${id}(), ${id})
        trace('passed ${id}')
`,
  },
  TAP: { weight: 5, spoils: ['coloured', 'truncated'], ...tap },
  JUnit: { weight: 7, spoils: ['coloured', 'truncated', 'missing'], ...junit },
  'go test': {
    weight: 1,
    isMissing: !hasGo,
    command: 'go test ./...',
    stop: 'go test -failfast ./...',
    source: (suite) => ({
      'go.mod': `module example.com/${suite.check}\n\ngo 1.21\n`,
      'lib.go': `package lib\n\n${suite.exit ? 'import "os"\n\n' : ''}${functions(
        suite,
        (code) => `os.Exit(${code}); `,
        (name, first, value) => `func ${name}() int { ${first}return ${value} }`,
        (statement) => `func init() { ${statement}}`,
      )}`,
      'trace_test.go': `package lib\n\nimport "os"\n
func trace(line string) {
	log, _ := os.OpenFile("trace.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	defer log.Close()
	log.WriteString(line + "\\n")
}
`,
    }),
    path: (file) => `${file}_test.go`,
    header: (more) => `package lib\n\nimport "testing"\n${more}`,
    absent: 'import _ "absent"\n',
    test: ({ id, name, skipped }) => `func Test_${name}(t *testing.T) {${skipped ? '\n\tt.Skip()' : ''}
	trace("ran ${id}")
	if got := f${id}(); got != ${id} {
		t.Fatalf("got %d", got)
	}
	trace("passed ${id}")
}
`,
  },
  'cargo test': {
    weight: 1,
    isMissing: !hasCargo,
    command: 'cargo test --no-fail-fast -- --test-threads 1',
    stop: 'cargo test -- --test-threads 1',
    source: (suite) => ({
      'Cargo.toml': '[package]\nname = "values"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      // Rust runs nothing on import, so each function exits.
      'src/lib.rs': functions(
        suite,
        (code) => `std::process::exit(${code}); `,
        (name, first, value) =>
          `pub fn ${name}() -> i32 { ${suite.exit?.at === 'import' ? 'start(); ' : first}${value} }`,
        (statement) => `fn start() { ${statement}}`,
      ),
    }),
    path: (file) => `tests/${file}.rs`,
    header: (more) => `use std::io::Write;\n${more}
fn trace(line: &str) {
    let log = std::fs::OpenOptions::new().append(true).create(true).open("trace.log");
    writeln!(log.unwrap(), "{line}").unwrap();
}
`,
    absent: 'use values::absent;\n',
    test: ({ id, name, skipped }) => `#[test]${skipped ? '\n#[ignore]' : ''}
fn ${name}() {
    trace("ran ${id}");
    assert_eq!(values::f${id}(), ${id});
    trace("passed ${id}");
}
`,
  },
} satisfies Record<string, Runner>;

export type RunnerName = keyof typeof ALL;
export const RUNNERS: Record<RunnerName, Runner> = ALL;
