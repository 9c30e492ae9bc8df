import type { OutputReader, Runners } from '../../runners/formats/runners.js';

const SOURCE = /\.[cm]?[jt]sx?$/;

/** Turborepo puts a task's name before each of its lines. At a failure, it ends the other tasks. */
function turborepo(): OutputReader {
  let unfinished = 0;
  const tasks = new Set<string>();
  return {
    unwrap(line) {
      const [, task = '', rest = ''] = /^(\S+): (.*)$/s.exec(line) ?? [];
      if (/^cache (bypass|miss), (force )?executing [0-9a-f]+$/.test(rest)) tasks.add(task);
      return tasks.has(task) ? rest : line;
    },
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
    // Otherwise the lines of several runners take turns.
    { name: 'TURBO_LOG_ORDER', value: 'grouped' },
  ],
  withoutLinters: { name: 'AI_AL_GAIB_NO_LINT', value: 'true' },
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
