// node:test. Each of its tests is an AsyncResource with a `reporter`, the stream of events that reporters read. We
// listen to that stream, because `--test-reporter` would clash with the command's own and be handed on to inner runs.
const { AsyncResource } = require('node:async_hooks');
const { readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { enter, onAssignment, safely, write, writeTest, writeUnloaded } = require('./record.cjs');

const cwd = process.cwd();
const streams = new WeakSet();
/** The file whose process sent an event. The event's own `file` may be a helper that calls `test`. */
const senders = new WeakMap();
let runsTestsItself = false;

onAssignment('node:test', AsyncResource.prototype, 'reporter', (test, stream) => {
  if (stream?.constructor?.name !== 'TestsStream' || !enter('node:test')) return;
  if (!streams.has(stream)) {
    streams.add(stream);
    // Otherwise it is a test that calls `run`.
    if (!runsTestsItself) listen(stream);
  } else if (typeof test.addToReport === 'function') noteSender(test);
  else runsTestsItself = true;
});

function noteSender(fileTest) {
  const { addToReport } = fileTest;
  const note = safely((item) => senders.set(item.data, resolve(cwd, fileTest.loc?.file ?? fileTest.name)));
  fileTest.addToReport = function (item) {
    note(item);
    return addToReport.call(this, item);
  };
}

const pathOf = (file) => (file.startsWith('file:') ? fileURLToPath(file) : resolve(cwd, file));

function fileOf(data) {
  const script = process.argv[1];
  const isDirect = script && !script.includes('/node_modules/') && !process.execArgv.includes('--test');
  const started = senders.get(data) ?? (isDirect ? script : undefined);
  const file = /[._-](test|spec)\.\w+$/.test(data.file) ? data.file : (started ?? data.file);
  return file && pathOf(file);
}

function listen(stream) {
  /** For each level of nesting, its title and the tests below it that were cancelled for a reason not yet told. */
  const open = [];
  const withTests = new Set();
  const stderr = new Map();

  const ended = (passed) => (data) => {
    const { name, nesting, details = {} } = data;
    const { error } = details;
    const cause = error?.cause ?? error;
    const file = fileOf(data);
    if (nesting === 0 && !senders.has(data) && data.file && pathOf(name) === pathOf(data.file)) {
      // This "test" stands in for a file.
      const path = pathOf(name);
      if (withTests.has(path)) return;
      if (!passed) writeUnloaded(path, stderr.get(path) ?? String(cause));
      else if (!readFileSync(path, 'utf8').includes('node:test')) write({ kind: 'script' });
      return;
    }
    const titles = [...open.slice(0, nesting).map(({ title }) => title), name];
    const cancelled = open[nesting]?.cancelled.splice(0) ?? [];
    const isSuite = details.type === 'suite';
    const isSkipped = [data.skip, data.todo, data.expectFailure && passed].some((mark) => mark || mark === '');
    if (!isSuite) withTests.add(senders.get(data) ?? file);

    if (error?.failureType === 'cancelledByParent' && open[nesting - 1] && !isSkipped) {
      open[nesting - 1].cancelled.push(...cancelled, ...(isSuite ? [] : [{ titles, file, cause }]));
      return;
    }
    const bySubtests = error?.failureType === 'subtestsFailed';
    for (const test of cancelled)
      writeTest(test.titles, test.file, 'failed', bySubtests || !cause ? test.cause : cause);
    if (isSuite) {
      // The function given to `describe` threw.
      if (error?.failureType === 'testCodeFailure' && file) writeUnloaded(file, String(cause));
    } else if (isSkipped) writeTest(titles, file, 'skipped');
    else if (!bySubtests) writeTest(titles, file, passed ? 'passed' : 'failed', cause);
  };

  const handlers = {
    'test:start': ({ name, nesting }) => open.splice(nesting, Infinity, { title: name, cancelled: [] }),
    'test:stderr': ({ file, message }) => {
      const before = stderr.get(pathOf(file)) ?? '';
      const all = `${before}${message.replace(/\n?$/, '\n')}`;
      // The line that is cut is dropped, because half of a secret could not be hidden.
      stderr.set(pathOf(file), all.length > 4000 ? all.slice(-4000).replace(/^.*\n/, '') : all);
    },
    'test:pass': ended(true),
    'test:fail': ended(false),
  };
  for (const [event, handler] of Object.entries(handlers)) stream.on(event, safely(handler));
}
