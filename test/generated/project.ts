// One side of a generated change, and its files.
import { posix } from 'node:path';
import { RUNNERS, type RunnerName } from './runners.js';

export interface Test {
  /** It expects the function `f<id>` to return `id`. A rename, a move and a copy keep this. */
  id: number;
  /** `case<number>`, which each runner dresses in its own way. */
  name: string;
  file: string;
  skipped?: boolean;
}

/** Some source with its tests, and the check that runs them. */
export interface Suite {
  check: string;
  folder: string;
  runner: RunnerName;
  /** What each function returns, by its id. */
  returns: Record<number, string>;
  tests: Test[];
  exit?: { code: number; at: 'import' | number };
  stopsAtFailure?: boolean;
  spoiled?: 'coloured' | 'truncated' | 'missing';
  /** A test file that imports something that is not there. */
  unloadable?: string;
}

export interface Project {
  suites: Suite[];
  /** No check runs this one. */
  stray?: Suite;
  setup?: 'passes' | 'fails';
  lint?: 'passes' | 'fails';
}

export interface Change {
  base: Project;
  head: Project;
  /** Whether the checks are shell scripts of the project, and not the runners' own commands. */
  scripted: boolean;
  hasFault: boolean;
  /** What the generator did, in words. */
  story: string[];
}

export type Files = Record<string, string>;

export const reportOf = ({ folder }: Suite) => posix.join(folder, 'report.xml');
export const testFileOf = ({ folder, runner }: Suite, file: string) => posix.join(folder, RUNNERS[runner].path(file));

function commandOf(suite: Suite): string {
  const { command, stop } = RUNNERS[suite.runner];
  const whole = suite.stopsAtFailure && stop ? stop : command;
  return suite.folder === '.' ? whole : `cd ${suite.folder} && ${whole}`;
}

/** The project's own commands, as its config names them. */
export function commandsOf({ base, scripted }: Change) {
  const tests = base.suites.map((suite) => [suite.check, scripted ? `sh ci/${suite.check}.sh` : commandOf(suite)]);
  return {
    setup: base.setup ? 'cp "$(cat needs.txt)" installed.log' : '',
    checks: Object.fromEntries([...(base.lint ? [['lint', '! grep -n FIXME settings.ini']] : []), ...tests]) as Files,
    testReports: base.suites.filter(({ runner }) => runner === 'JUnit').map(reportOf),
  };
}

function suiteFiles(suite: Suite): [string, string][] {
  const { source, path, header, absent, test } = RUNNERS[suite.runner];
  const testFiles = [...new Set(suite.tests.map(({ file }) => file))].map((file) => {
    const tests = suite.tests.filter((each) => each.file === file).map(test);
    return [path(file), [header(suite.unloadable === file ? absent : ''), ...tests].join('\n')] as const;
  });
  return [...Object.entries(source(suite)), ...testFiles].map(([name, text]) => [posix.join(suite.folder, name), text]);
}

export function filesOf({ suites, stray, setup, lint }: Project, scripted: boolean): Files {
  return {
    '.gitignore': '*.log\nreport.xml\n__pycache__\n.pytest_cache\n.cache\nnode_modules\ntarget\nCargo.lock\n',
    'needs.txt': setup === 'fails' ? 'absent.ini\n' : 'settings.ini\n',
    'settings.ini': lint === 'fails' ? 'size = FIXME\n' : 'size = 1\n',
    ...Object.fromEntries([...suites, ...(stray ? [stray] : [])].flatMap(suiteFiles)),
    ...Object.fromEntries(scripted ? suites.map((suite) => [`ci/${suite.check}.sh`, `${commandOf(suite)}\n`]) : []),
  };
}
