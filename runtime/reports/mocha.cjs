// Mocha. Its runner is an EventEmitter with `_globals`. We listen to it, because Mocha takes only one reporter.
const { EventEmitter } = require('node:events');
const { enter, onAssignment, safely, write, writeTest } = require('./record.cjs');

let isRunning = false;

/** For Mocha before version 4. */
const titlesOf = (test) => (test ? [...titlesOf(test.parent), test.title] : []);

onAssignment('mocha', EventEmitter.prototype, '_globals', (runner) => {
  // A runner that is made during a run belongs to a test.
  if (isRunning || typeof runner.runSuite !== 'function' || !enter('mocha')) return;
  isRunning = true;
  const ended = (outcome) =>
    safely((test, error) =>
      writeTest(test.titlePath?.() ?? titlesOf(test), test.file ?? test.parent?.file, outcome, error),
    );
  runner.on('pass', ended('passed')).on('fail', ended('failed')).on('pending', ended('skipped'));
  runner.on('end', () => {
    isRunning = false;
    if (runner.failures > 0 && runner.suite?._bail) write({ kind: 'stopped' });
  });
});
