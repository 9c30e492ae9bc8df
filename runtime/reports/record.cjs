// What all hooks share: leaving the environment, and writing the lines that src/runners/records.ts reads.
const { openSync, writeSync } = require('node:fs');
const { join } = require('node:path');

const LONGEST_TEXT = 4000;
const { stringify } = JSON;
const folder = process.env.AI_AL_GAIB_REPORTS;
const traps = [];
let runner;
let descriptor;

/** A fault of ours must not reach the runner. The report would have gaps, so it is marked as useless. */
const safely =
  (action) =>
  (...args) => {
    try {
      action(...args);
    } catch {
      write({ kind: 'fault' });
    }
  };

function write(record) {
  try {
    writeSync(descriptor, `${stringify(record)}\n`);
  } catch {
    // No runner was found, or its folder cannot be written.
  }
}

/** Takes what launch.sh added out of the environment, so that a runner that a test starts is not watched. */
function leaveEnvironment() {
  const { env } = process;
  const keep = (name, rest) => (rest ? (env[name] = rest) : delete env[name]);
  for (const name of ['PATH', 'PYTHONPATH']) {
    const others = env[name]?.split(':').filter((entry) => !entry.startsWith(__dirname));
    keep(name, others?.join(':'));
  }
  keep('NODE_OPTIONS', env.NODE_OPTIONS?.replace(`--require "${__dirname}/node.cjs"`, '').trim());
  keep('GOFLAGS', env.GOFLAGS?.replace('-test.v=true', '').trim());
  delete env.AI_AL_GAIB_REPORTS;
  delete env.AI_AL_GAIB_SHIMMED;
}

/** Whether `name` is this process's runner. The first to ask is, and any other is something that its tests use. */
function enter(name) {
  if (runner) return runner === name;
  runner = name;
  for (const trap of traps) if (trap.runner !== name) trap.remove();
  leaveEnvironment();
  descriptor = openSync(join(folder, `${Date.now()}-${process.pid}.jsonl`), 'a');
  write({ kind: 'runner', name });
  return true;
}

/**
 * Calls `found` with each heir of `prototype` that is given the property `key`. This finds a runner's objects however
 * it was loaded or bundled, and leaves no frame in any stack. Returns a function that ends it.
 */
function onAssignment(name, prototype, key, found) {
  const notify = safely(found);
  Object.defineProperty(prototype, key, {
    configurable: true,
    set(value) {
      Reflect.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
      notify(this, value);
    },
  });
  const remove = () => delete prototype[key];
  traps.push({ runner: name, remove });
  return remove;
}

/** Anything can be thrown. */
function describeError(error) {
  const message = String(error?.message ?? error);
  const stack = String(error?.stack ?? '');
  const afterMessage =
    message && stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : stack;
  const frames = [...afterMessage.matchAll(/^\s+at (?:async )?(?:.*? \()?(.+?):\d+:\d+\)?$/gm)].map(([, file]) => file);
  const type = error?.code === 'ERR_ASSERTION' ? 'AssertionError' : String(error?.name ?? '');
  return { type, message: message.slice(0, LONGEST_TEXT), frames: [...new Set(frames)].slice(0, 20) };
}

function writeTest(titles, file, outcome, error) {
  const path = titles.filter(Boolean).map(String);
  const failure = outcome === 'failed' ? describeError(error) : undefined;
  write({ kind: 'test', name: path.join(' > '), file, path, outcome, error: failure });
}

const writeUnloaded = (file, message) => write({ kind: 'unloaded', file, message: message.slice(0, LONGEST_TEXT) });

module.exports = { enter, onAssignment, safely, write, writeTest, writeUnloaded };
