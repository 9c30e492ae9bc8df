// What all hooks share: leaving the environment, and writing the lines that src/runners/records.ts reads.
const { openSync, readFileSync, writeSync } = require('node:fs');
const { dirname, join } = require('node:path');

const LONGEST_TEXT = 4000;
const { stringify } = JSON;
const scripts = dirname(__dirname);
// Not from a variable, which a tool such as Turborepo would drop.
const folder = join(scripts, '../records');
const traps = [];
let runner;
let descriptor;

/** A fault of ours must not reach the runner. The report may have gaps, and says so. */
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
  for (const line of readFileSync(join(scripts, 'variables.tsv'), 'utf8').split('\n').slice(0, -1)) {
    const [name, value, separator] = line.split('\t');
    const all = env[name] ?? '';
    const rest = separator ? all.replace(value + separator, '').replace(separator + value, '') : all;
    if (rest && rest !== value) env[name] = rest;
    else delete env[name];
  }
  const others = env.PATH?.split(':').filter((entry) => !entry.startsWith(scripts));
  if (others) env.PATH = others.join(':');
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

function writeTest(titles, file, outcome, error, flaky) {
  const path = titles.filter(Boolean).map(String);
  const failure = outcome === 'failed' ? describeError(error) : undefined;
  write({ kind: 'test', name: path.join(' > '), file, path, outcome, flaky, error: failure });
}

const writeUnloaded = (file, message) => write({ kind: 'unloaded', file, message: message.slice(0, LONGEST_TEXT) });

module.exports = { enter, onAssignment, safely, write, writeTest, writeUnloaded };
