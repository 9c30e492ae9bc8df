// Every Node process of a check loads this first (see ../runners.ts). It adds no flag and no reporter of the
// runner's own, so the output and the exit code stay as they are. The syntax here must suit any version of Node.
try {
  // `node --test` hands its options on to the test files, and so does `fork`.
  var at = process.execArgv.findIndex(function (argument) {
    return argument.endsWith(__filename);
  });
  if (at >= 0)
    process.execArgv.splice.apply(process.execArgv, process.execArgv[at] === __filename ? [at - 1, 2] : [at, 1]);
  // A runner takes this file out of the environment of its tests.
  var isWatched = String(process.env.NODE_OPTIONS).indexOf(__filename) >= 0;
  if (isWatched && require('worker_threads').isMainThread) require('./watch.cjs');
  // eslint-disable-next-line no-unused-vars
} catch (error) {
  // This process goes without a report.
}
