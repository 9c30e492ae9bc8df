// Vitest. We read its state when it exits, because `--reporter` would replace the reporters of the project's config.
const { enter, onAssignment, safely, write, writeTest, writeUnloaded } = require('./record.cjs');

// Its logger is given it as `ctx`, before any file of the project is loaded.
const stopLooking = onAssignment('vitest', Object.prototype, 'ctx', (_, vitest) => {
  if (vitest?.constructor?.name !== 'Vitest') return;
  stopLooking();
  if (enter('vitest'))
    process.once(
      'exit',
      safely(() => writeRun(vitest)),
    );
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
  else if (state === 'pass') writeTest(titles, file, 'passed');
  else if (state === 'fail' || errorAbove) writeTest(titles, file, 'failed', thrown(error));
  else writeTest(titles, file, 'skipped');
}

/** A snapshot that does not match is a plain Error. */
const thrown = (error) => (error && 'expected' in error ? { ...error, name: 'AssertionError' } : error);
