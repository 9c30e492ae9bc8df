import type { OutputReader, Runners } from '../../runners/formats/runners.js';

const SOURCE = /\.[cm]?[jt]sx?$/;

/** At a failure, Turborepo ends the other tasks. */
function turborepo(): OutputReader {
  let unfinished = 0;
  return {
    read(line) {
      const [, done, all] = /^ *Tasks: +(\d+) successful, (\d+) total$/.exec(line) ?? [];
      if (all) unfinished = Number(all) - Number(done);
      else if (unfinished > 0 && /^ *Failed: +\S/.test(line)) unfinished -= line.split(', ').length;
    },
    cutShort: () => unfinished > 0,
  };
}

export const runners: Runners = {
  outputs: () => [turborepo()],
  junitClassIsFile: SOURCE,
  junitIds: () => (testcase) =>
    SOURCE.test(testcase.classname) ? { file: testcase.classname, path: testcase.name.split(' > ') } : undefined,
  hooksOf: 'javascript',
  variables: (hooks) => [
    { name: 'NODE_OPTIONS', value: `--require "${hooks}/node.cjs"`, separator: ' ' },
    // A task that is replayed from a cache runs no test.
    { name: 'TURBO_FORCE', value: 'true' },
    { name: 'NX_SKIP_NX_CACHE', value: 'true' },
  ],
  programs: ['node'],
  // As under Node's permission model.
  blamesUs: (line, hooks) => ['resource: ', 'Cannot find module '].some((words) => line.includes(`${words}'${hooks}`)),
  errors: {
    missingName: [
      /^(TypeError|ReferenceError): .* is not (a function|a constructor|defined)/,
      /^\w*: (Cannot find (module|package)|Failed to (load url|resolve import)|.* does not provide an export named)/,
    ],
    installedIn: ['node_modules', '.yarn'],
  },
};
