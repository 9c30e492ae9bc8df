// Runs a test bundle, with V8's code cache: the scenarios start a thousand short jobs.
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Readable } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const parts = new Map();
const modules = new Map();

// An ES module cannot be required, and a compiled script cannot import.
globalThis.importUnbundled = (url) => import(url);

function compile(filename) {
  const source = readFileSync(filename, 'utf8');
  // V8 refuses a cache that was made under other flags, and a warm process has its own.
  const cache = `${filename}.${process.version}.${process.send ? 'warm' : 'cold'}.cache`;
  if (existsSync(cache)) return new Script(source, { filename, cachedData: readFileSync(cache) });

  // With every function, whichever this job happens to call.
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  setFlagsFromString('--lazy');
  writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
  renameSync(`${cache}.${process.pid}`, cache);
  return script;
}

function load(path) {
  if (!modules.has(path)) {
    const loaded = { exports: {} };
    modules.set(path, loaded);
    let isLoading = true;
    const requireHere = (name) => {
      if (!name.startsWith('./')) return require(name);
      const other = load(join(dirname(path), name));
      // What imports a part that starts anew would keep the old one.
      if (isLoading && other.ofOneJob) loaded.ofOneJob = true;
      return other.exports;
    };
    if (!parts.has(path)) parts.set(path, compile(path).runInThisContext());
    parts.get(path)(requireHere, loaded, pathToFileURL(path).href);
    isLoading = false;
  }
  return modules.get(path);
}

/** As in an ES module, a last call that never settles makes the exit code 13. */
function run(main) {
  const unsettled = () => (process.exitCode ??= 13);
  process.prependOnceListener('beforeExit', unsettled);
  load(main);
  globalThis.mainCall.then(() => process.off('beforeExit', unsettled));
}

/** Runs one job after another. All stays loaded but the parts that bundles.ts marks, and those that import them. */
function serve(main) {
  process.on('disconnect', () => process.exit());
  process.on('message', ({ env, cwd, args }) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, env);
    process.chdir(cwd);
    process.argv.splice(2, Infinity, ...args);
    Object.defineProperty(process, 'stdin', { value: Readable.from([]), configurable: true });
    // The job is over when nothing would keep a process of its own alive.
    process.channel.unref();
    process.once('beforeExit', () => {
      for (const [path, { ofOneJob }] of modules) if (ofOneJob) modules.delete(path);
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
      for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error');
      process.channel.ref();
      process.send(process.exitCode ?? 0);
      process.exitCode = undefined;
    });
    run(main);
  });
}

module.exports = (flags, main) => {
  load(flags);
  // A job ends before optimised code has repaid its making.
  setFlagsFromString('--no-opt');
  if (process.send) serve(main);
  else run(main);
};
