// Jest. It hands the result of each file to `addResult`. We listen there, because `--reporters` and `--json` would
// replace what the project has set.
const Module = require('node:module');
const { stripVTControlCharacters } = require('node:util');
const { enter, safely, write, writeTest, writeUnloaded } = require('./record.cjs');

const load = Module._load;
let isRunner = false;
let totals;

const begin = safely(() => (isRunner = enter('jest')));

Module._load = function (request, ...rest) {
  const exported = load.call(this, request, ...rest);
  if (request === '@jest/core') begin();
  if (request !== '@jest/test-result' || !isRunner) return exported;
  const addResult = (all, result) => {
    totals = all;
    writeFile(result);
    return exported.addResult(all, result);
  };
  return Object.create(exported, { addResult: { value: addResult } });
};

process.once('exit', () => {
  if (totals?.numFailedTests > 0 && totals.testResults.length < totals.numTotalTestSuites) write({ kind: 'stopped' });
});

const writeFile = safely(({ testFilePath: file, testExecError, testResults }) => {
  if (testExecError && testResults.length === 0) writeUnloaded(file, String(testExecError.message));
  for (const { ancestorTitles, title, status, failing, failureMessages, invocations } of testResults) {
    const outcome = status === 'failed' || (status === 'passed' && !failing) ? status : 'skipped';
    writeTest([...ancestorTitles, title], file, outcome, thrown(failureMessages?.[0] ?? ''), invocations > 1);
  }
});

/** Jest keeps only the text of an error. */
function thrown(text) {
  const stack = stripVTControlCharacters(text);
  const [, name = '', message] = /^(?:(\w+): )?(.*?)(?:\n\s+at |$)/s.exec(stack);
  return { name: /^(expect|assert)[(.]/.test(message) ? 'AssertionError' : name, message, stack };
}
