// Mocha. Its runner is an EventEmitter with `_globals`. We listen to it, because Mocha takes only one reporter.
const { EventEmitter } = require('node:events');
const { enter, onAssignment, safely, write, writeTest, writeUnloaded } = require('./record.cjs');

let isRunning = false;

process.once('exit', () => isRunning && write({ kind: 'stopped' }));

/** For Mocha before version 4. */
const titlesOf = (test) => (test ? [...titlesOf(test.parent), test.title] : []);

onAssignment('mocha', EventEmitter.prototype, '_globals', (runner) => {
  // A runner that is made during a run belongs to a test.
  if (isRunning || typeof runner.runSuite !== 'function' || !enter('mocha')) return;
  isRunning = true;
  const ended = (outcome) =>
    safely((test, error) =>
      writeTest(
        test.titlePath?.() ?? titlesOf(test),
        test.file ?? test.parent?.file,
        outcome,
        error,
        test.currentRetry?.() > 0,
      ),
    );
  // A dry run calls every test passed.
  const passed = (test) => ended(runner._opts?.dryRun ? 'skipped' : 'passed')(test);
  runner.on('pass', passed).on('fail', ended('failed')).on('pending', ended('skipped'));
  runner.on('end', () => {
    isRunning = false;
    if (runner.failures > 0 && runner.suite?._bail) write({ kind: 'stopped' });
  });
});

// A file that throws or exits while it loads ends Mocha before it has a runner. Its first suite is told of each file.
const stopLooking = onAssignment('mocha', EventEmitter.prototype, '_onlySuites', (suite) => {
  stopLooking();
  const { error: print } = console;
  let loading;
  let said = '';
  // Mocha only prints the error.
  const listen = (...parts) => {
    said = String(parts.find((part) => part instanceof Error) ?? said);
    print(...parts);
  };
  suite.on('pre-require', (_, file) => {
    loading = file;
    if (file && console.error === print) console.error = listen;
  });
  suite.on('post-require', () => {
    loading = undefined;
    if (console.error === listen) console.error = print;
  });
  const ended = (code) => {
    if (!loading || !enter('mocha') || code === 0) return;
    writeUnloaded(loading, said);
    write({ kind: 'stopped' });
  };
  process.once('exit', safely(ended));
});
