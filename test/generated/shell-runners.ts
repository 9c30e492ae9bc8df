// Test runners that are shell scripts of the project, so that their reports can be spoiled.
import type { Suite, Test } from './project.js';
import { functions } from './runner.js';

/** The script's `report` gets each test's outcome and name. */
const shell = (harness: (suite: Suite) => { start: string; report: string; stopped?: string; end: string }) => ({
  command: 'sh test/run.sh',
  stop: 'sh test/run.sh --stop',
  source: (suite: Suite) => {
    const { start, report, stopped = ':', end } = harness(suite);
    return {
      'src/lib.sh': functions(
        suite,
        (code) => `exit ${code}; `,
        (name, first, value) => `${name}() { ${first}value=$((${value})); }`,
      ),
      'test/run.sh': `stop=$1 status=0 count=0
trace() { echo "$1" >> trace.log; }
report() { count=$((count + 1)); ${report}; }
finish() { ${end}; exit $status; }
skip() { report skipped "$1"; }
it() {
  value=
  if "$1"; then report passed "$1"; return; fi
  report failed "$1"; status=1
  if [ -n "$stop" ]; then ${stopped}; finish; fi
}
${start}
for file in test/*.test.sh; do . "./$file"; done
finish
`,
    };
  },
  path: (file: string) => `test/${file}.test.sh`,
  header: (more: string) => `${more}. ./src/lib.sh\n`,
  absent: '. ./src/absent.sh\n',
  test: ({ id, name, skipped }: Test) => `${name}() {
  trace 'ran ${id}'
  f${id}
  [ "$value" = ${id} ] || return 1
  trace 'passed ${id}'
}
${skipped ? 'skip' : 'it'} ${name}
`,
});

export const tap = shell(({ spoiled }) => {
  const line = spoiled === 'coloured' ? String.raw`\033[32m%s\033[0m\n` : String.raw`%s\n`;
  const print = (text: string) => `${spoiled === 'truncated' ? '[ $count -gt 1 ] || ' : ''}printf '${line}' "${text}"`;
  return {
    start: `echo 'TAP version 13'; echo "1..$(cat test/*.test.sh | grep -cE '^(it|skip) ')"`,
    report: `case $1 in
  passed) ${print('ok $count - $2')};;
  failed) ${print('not ok $count - $2')};;
  skipped) ${print('ok $count - $2 # SKIP')};;
esac`,
    stopped: `echo 'Bail out!'`,
    end: ':',
  };
});

export const junit = shell(({ spoiled }) => {
  const output = spoiled === 'coloured' ? String.raw`\033[32mdone\033[0m` : 'done';
  const write = { coloured: 'cat', truncated: 'head -c 130', missing: undefined, none: 'cat' }[spoiled ?? 'none'];
  return {
    start: 'cases=',
    report: `case $1 in
  passed) inner='<system-out>${output}</system-out>';;
  failed) inner='<failure type="AssertionError" message="wrong value">${output}</failure>';;
  skipped) inner='<skipped/>';;
esac
cases="$cases<testcase classname='$(basename "$file" .test.sh)' name='$2'>$inner</testcase>"`,
    end: write
      ? `printf "<?xml version='1.0'?><testsuites><testsuite name='all' tests='$count'>%b</testsuite></testsuites>" "$cases" | ${write} > report.xml`
      : ':',
  };
});
