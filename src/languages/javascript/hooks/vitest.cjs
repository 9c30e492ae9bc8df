// Vitest. We read its state when it exits, because `--reporter` would replace the reporters of the project's config.
const { enter, onAssignment, safely, write, writeTest, writeUnloaded } = require('./record.cjs');

let isFound = false;

const found = safely((vitest) => {
  if (isFound || vitest?.constructor?.name !== 'Vitest') return;
  isFound = true;
  stopLooking();
  delete Object.prototype.configureVitest;
  if (enter('vitest'))
    process.once(
      'exit',
      safely(() => writeRun(vitest)),
    );
});

// Up to version 4, its logger is given it as `ctx`, before any file of the project is loaded.
const stopLooking = onAssignment('vitest', Object.prototype, 'ctx', (_, vitest) => found(vitest));

// Since then that is a class field, which no setter sees. So its own plugins inherit the hook that it offers to plugins.
Object.defineProperty(Object.prototype, 'configureVitest', {
  configurable: true,
  get() {
    return String(this.name).startsWith('vitest') ? ({ vitest }) => found(vitest) : undefined;
  },
  set(value) {
    Reflect.defineProperty(this, 'configureVitest', { value, writable: true, enumerable: true, configurable: true });
  },
});

function writeRun({ state, config }) {
  const files = state.getFiles();
  for (const file of files) {
    const error = errorOf(file);
    if (error && file.tasks.length === 0) writeUnloaded(file.filepath, `${error.name}: ${error.message}`);
    for (const task of file.tasks) writeTask(task, [], file.filepath, error);
  }
  if (config.bail && files.some(({ result }) => result?.state === 'fail')) write({ kind: 'stopped' });
}

const errorOf = ({ result }) => result?.errors?.[0] ?? result?.error;

/** `errorAbove` comes from a hook of a suite around the task. Vitest calls the tests that it kept from running skipped. */
function writeTask(task, suites, file, errorAbove) {
  const titles = [...suites, task.name];
  const error = errorOf(task) ?? errorAbove;
  const state = task.result?.state;
  if (task.tasks) for (const inner of task.tasks) writeTask(inner, titles, file, error);
  else if (state === 'pass')
    writeTest(titles, file, task.fails ? 'skipped' : 'passed', undefined, task.result.retryCount > 0);
  else if (state === 'fail' || errorAbove) writeTest(titles, file, 'failed', thrown(error));
  else writeTest(titles, file, 'skipped');
}

/** A snapshot that does not match is a plain Error. Version 2 gives every error an `expected`, as text. */
function thrown(error) {
  const compares = [error?.expected, error?.actual].some((value) => value !== undefined && value !== 'undefined');
  return compares && error.name === 'Error' ? { ...error, name: 'AssertionError' } : error;
}
