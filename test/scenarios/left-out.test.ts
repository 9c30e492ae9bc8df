// What mixtures leave out where a runner does not say which file a test is from.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporary } from '../git/bench.js';
import { hasCmake, LONG } from '../world/tools.js';
import { workingCopy } from './sample.js';

type Files = Record<string, string>;

/** Each test writes its name to $TRACE. `runs` has those of each run of the check, sorted. */
async function verify(files: Files, change: Files, command: string, more = {}) {
  const folder = temporary();
  const checks = { test: `export TRACE=$(mktemp -p ${folder}); echo $TRACE >> ${folder}/all; ${command}` };
  const config = { checks, sandbox: { enabled: false, ports: [] }, ...more };
  const terminal = await workingCopy({ files: { ...files, '.gitignore': 'build\n*.xml\n' }, agents: [], config });
  terminal.commit(change);
  const { verdict, proof, tests, notRun } = await terminal.json('verify', 'HEAD^', 'HEAD');
  const linesOf = (path: string) => readFileSync(path, 'utf8').match(/.+/g) ?? [];
  const runs = linesOf(join(folder, 'all')).map((path) => linesOf(path).join(' '));
  return { verdict, proof, tests, notRun, runs: runs.sort() };
}

const TAP = `it() { echo "$1" >> "$TRACE"; n=$((n + 1)); if eval "$2"; then echo "ok $n - $1"; else echo "not ok $n - $1"; echo "# wanted"; red=1; fi; }
  finish() { echo "1..$n"; }`;
const XML = `it() { echo "$1" >> "$TRACE"; if eval "$2"; then why=; else why='<failure/>' red=1; fi; xml="$xml<testcase name='$1'>$why</testcase>"; }
  finish() { echo "<testsuite>$xml</testsuite>" > report.xml; }`;
const EACH = 'for file in test/*.test.sh; do . "./$file"; done';
const LISTED = 'for file in a b c; do . "./test/$file.test.sh"; done';
const adds = (sum: string) => `it second '[ $(add 2 "$three") = ${sum} ]'\n`;

test.for([
  ['TAP', TAP, EACH, '', 2],
  ['XML', XML, EACH, '', 2],
  ['not for a script that lists its files', TAP, LISTED, '', 5],
  ['not if they define what is used', TAP, EACH, 'add() { :; }\n', 5],
] as const)('the files after the changed one are removed: %s', async ([, format, loop, more, wholeRuns]) => {
  const files = {
    'src/add.sh': 'add() { echo $(($1 - $2)); }\n',
    'test/run.sh': `${format}\n. ./src/add.sh\n${loop}\nfinish; [ -z "$red" ]\n`,
    'test/a.test.sh': "it first 'three=3'\n",
    'test/b.test.sh': adds('-1'),
    'test/c.test.sh': `${more}it third true\n`,
  };
  const change = { 'src/add.sh': 'add() { echo $(($1 + $2)); }\n', 'test/b.test.sh': adds('5') };
  const reports = { testReports: format === XML ? ['*.xml'] : [] };
  const { runs, ...result } = await verify(files, change, 'sh test/run.sh', reports);
  const tests = { altered: ['second'], fixed: ['second'] };
  expect(result).toMatchObject({ verdict: 'verified', proof: 'altered', notRun: [], tests });
  expect(runs.filter((run) => run === 'first second third')).toHaveLength(wholeRuns);
});

test('they are also removed when a proof is repeated', async () => {
  const files = {
    'src/add.sh': 'add() { echo $(($1 - $2)); }\n',
    'test/run.sh': `${TAP}\n. ./src/add.sh\n${EACH}\nfinish; [ -z "$red" ]\n`,
    'test/a.test.sh': "it first 'three=3'\n",
    'test/c.test.sh': 'it third true\n',
  };
  const change = { 'src/add.sh': 'add() { echo $(($1 + $2)); }\n', 'test/b.test.sh': adds('5') };
  expect(await verify(files, change, 'sh test/run.sh')).toMatchObject({
    proof: 'proven',
    runs: [...Array<string>(5).fill('first second'), 'first second third', 'first third'],
  });
});

const googleTest = (suite: string, body: string) => `#include <fstream>
#include <gtest/gtest.h>
#include "../src/add.h"
TEST(${suite}, Works) { std::ofstream(getenv("TRACE"), std::ios::app) << "${suite}\\n"; ${body} }
`;
const CTEST = 'ctest --test-dir build';

test.skipIf(!LONG || !hasCmake).for([
  ['GoogleTest', '', 'build/unit', 'First Second'],
  ['CTest, with one program', 'add_test(NAME unit COMMAND unit)', CTEST, 'First Second'],
  ['CTest, with discovered tests', 'gtest_discover_tests(unit)', CTEST, 'Second'],
  [
    'CTest, where a test depends on another',
    'gtest_add_tests(TARGET unit)\nset_tests_properties(Second.Works PROPERTIES DEPENDS First.Works)',
    CTEST,
    'First Second Third',
  ],
] as const)('a filter leaves out the other tests: %s', async ([, tests, command, run]) => {
  const files = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
      project(sums CXX)
      enable_testing()
      find_package(GTest REQUIRED)
      add_executable(unit test/a.cc test/b.cc test/c.cc)
      target_link_libraries(unit GTest::gtest_main)
      set_target_properties(unit PROPERTIES UNITY_BUILD ON)
      ${tests}`,
    'src/add.h': '#pragma once\ninline int add(int a, int b) { return a - b; }\n',
    'test/a.cc': googleTest('First', ''),
    'test/b.cc': googleTest('Second', 'EXPECT_EQ(add(2, 3), -1);'),
    'test/c.cc': googleTest('Third', ''),
  };
  const change = {
    'src/add.h': files['src/add.h'].replace('a - b', 'a + b'),
    'test/b.cc': files['test/b.cc'].replace('-1', '5'),
  };
  const { runs, ...result } = await verify(files, change, `cmake -B build; cmake --build build; ${command}`);
  const lists = { altered: ['Second.Works'], fixed: ['Second.Works'] };
  expect(result).toMatchObject({ verdict: 'verified', proof: 'altered', notRun: [], tests: lists });
  expect(runs).toEqual(['First Second Third', 'First Second Third', run, run, run].sort());
});

test.skipIf(!LONG || !hasCmake)(
  'CTest leaves out the programs that are named after another file, and runs any other',
  async () => {
    const program = (name: string, body: string) => `#include <stdio.h>
    #include <stdlib.h>
    #include "../src/add.h"
    int main(void) { fputs("${name}\\n", fopen(getenv("TRACE"), "a")); return ${body}; }\n`;
    const files = {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
      project(sums C)
      enable_testing()
      foreach(name one two three)
        add_executable(\${name} test/\${name}.c)
      endforeach()
      add_test(one one)
      add_test(two two)
      add_test(last three)`,
      'src/add.h': '#define add(a, b) (a - b)\n',
      'test/one.c': program('First', '0'),
      'test/two.c': program('Second', '0'),
      'test/three.c': program('Third', '0'),
    };
    const change = { 'src/add.h': '#define add(a, b) (a + b)\n', 'test/two.c': program('Second', 'add(2, 3) != 5') };
    expect(await verify(files, change, `cmake -B build; cmake --build build; ${CTEST}`)).toMatchObject({
      ...{ verdict: 'verified', tests: { altered: [], fixed: ['two'] } },
      runs: ['First Second Third', 'First Second Third', 'Second Third', 'Second Third'],
    });
  },
);
