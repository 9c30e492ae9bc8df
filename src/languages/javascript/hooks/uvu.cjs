// uvu. It has no reporters and prints a dot for a test that passes, so we wrap the functions of each suite that it queues.
const { enter, onAssignment, safely, write, writeTest } = require('./record.cjs');

let unfinished = 0;

/** The outermost file of the project on the stack, which is the one that is being loaded. */
function loadingFile() {
  const files = [...new Error().stack.matchAll(/^\s+at (?:async )?(?:.*? \()?((?:file:|\/).+?):\d+:\d+\)?$/gm)];
  return files
    .map(([, file]) => file)
    .findLast((file) => !file.includes('/node_modules/') && !file.startsWith(__dirname));
}

/** `suite` holds the lists of tests and hooks. A test is over when the next begins, or when the last hooks do. */
function watchSuite(suite, title, skipped) {
  const file = loadingFile();
  const key = suite.only.length > 0 ? 'only' : 'tests';
  const waiting = suite[key].map(({ name }) => name);
  let current;
  const end = () => {
    if (current) writeTest([title, current.name], file, 'error' in current ? 'failed' : 'passed', current.error);
    current = undefined;
  };
  const watched = (action) => async (state) => {
    try {
      await action(state);
    } catch (error) {
      current = { error, ...current };
      throw error;
    }
  };
  const begin = () => {
    end();
    current = { name: waiting.shift() };
  };
  const finish = () => {
    end();
    // uvu leaves a suite in silence when a hook before it throws.
    if (waiting.length === 0) unfinished--;
  };
  for (const name of [...skipped, ...(key === 'only' ? suite.tests.map((test) => test.name) : [])])
    writeTest([title, name], file, 'skipped');
  unfinished++;
  suite[key] = suite[key].map(({ name, handler }) => ({ name, handler: watched(handler) }));
  suite.bEach = [safely(begin), ...suite.bEach.map(watched)];
  suite.aEach = suite.aEach.map(watched);
  suite.after = [safely(finish), ...suite.after];
}

/** `test.run()` shows its suite only to `bind`. */
function watchTestFunction(test) {
  const { run, skip } = test;
  if (typeof test.before?.each !== 'function' || typeof skip !== 'function') return;
  const skipped = [];
  test.skip = (name) => {
    skipped.push(name);
    skip();
  };
  test.run = () => {
    const { bind } = Function.prototype;
    Function.prototype.bind = function (self, suite, title) {
      Function.prototype.bind = bind;
      if (enter('uvu')) safely(watchSuite)(suite, title, skipped.splice(0));
      return bind.call(this, self, suite, title);
    };
    try {
      run();
    } finally {
      Function.prototype.bind = bind;
    }
  };
}

onAssignment('uvu', Object.getPrototypeOf(globalThis), 'UVU_QUEUE', () => {
  onAssignment('uvu', Function.prototype, 'run', watchTestFunction);
  process.once('exit', () => unfinished > 0 && write({ kind: 'stopped' }));
});
