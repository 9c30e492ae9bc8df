import type { Finding } from '../../change/results.js';
import { syntaxFindings, weakened, type Edit, type Version } from '../edit.js';
import { quoted } from '../../source/quoted.js';
import { kindOf } from '../../languages/kinds.js';
import { clean } from '../../source/syntax/tokens.js';
import { entriesOf, type ConfigEntry, type Entries } from './entries.js';
import { optionsOf, takesIn } from './runner-calls.js';
import { scriptFindings } from './scripts.js';

const GENERAL_CONFIG =
  /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|gradle\.properties|maven\.config|(GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|vite\.config\.\w+|(spec|rails|test)_helper\.rb|\.?codecov\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|\.circleci\/config\.yml|\.github\/workflows\/[^/]+\.ya?ml|(run[-_]?)?(tests?|ci)\.sh|(scripts?|bin)\/test|\.ci\/run)$/;

export const mayConfigureTests = (path: string): boolean =>
  (kindOf(path) === 'test-config' || GENERAL_CONFIG.test(path)) &&
  !/(^|\/)(testdata|_*fixtures?_*|node_modules|examples?|templates?)\//.test(path);

const EXCLUDES =
  /\.(testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|exclude|excludes?\.exclude|excludeSpecPattern|exclude(d)?(Tags|Groups|TestsMatching|Categories|_pattern)|ignore|norecursedirs|collect_ignore(_glob)?(\.append|\.extend)?|filter_run_excluding|grepInvert|grep|fgrep|testNamePattern|default-filter)$/;
const INCLUDES =
  /\.(testMatch|testRegex|roots|include|includes\.include|include(Tags|TestsMatching)|groups|spec|specPattern|spec_files|testDir|testpaths|python_(files|classes|functions)|pattern|test_files|files|filter_run(_including)?)$/;
const SWITCHES: [RegExp, string][] = [
  [
    /\.(passWithNoTests|dangerouslyIgnoreUnhandledErrors|skipTests|skipITs|maven\.test\.skip|testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|ignore_outcome|dry_run|dryRun|dry-run|[\w-]*(surefire|failsafe)-plugin\..*skip(Exec)?)$/,
    'true',
  ],
  [
    /\.(lib|bin|test|package)\.(test|doctest|autotests|harness)$|\.test\.(enabled|isEnabled|onlyIf\.)$|\.(fail_on_error|check-coverage|checkCoverage)$/,
    'false',
  ],
  [/\.(failure_exit_code|testFailureExitCode)$/, '0'],
];
const THRESHOLD =
  /(coverageThreshold|thresholds|coverage|nyc|c8)\b.*\.(lines|branches|functions|statements)$|^\.+(lines|branches|functions|statements)$|\.(fail[_-]under|minimum_coverage|minimum)$|coverage\.status.*\.target$/;
const ABOUT_TESTS =
  /\.(jest|mocha|ava|tap|test|test\.\w+|[\w.:]*pytest[\w.]*|[\w-]*(surefire|failsafe)-plugin|[\w.:]*TestTask[\w.]*|[\w.:]*RakeTask[\w.]*|RSpec\.configure)\./i;
const NOT_TESTS =
  /(^|[/.*])(node_modules|dist|build|lib|out|target|coverage|vendor|fixtures?|\.?venv|\.git|\.tox|\.next|\.cache|tmp|focus|true|false)([/*]|$)/;
const HOOKS: [RegExp, string][] = [
  [
    /def pytest_ignore_collect|def pytest_collection_modifyitems[^]{0,1500}?(items\[:\] =|items\.(remove|clear|pop)|del items|mark\.(skip|xfail)|deselected)/,
    'A hook now leaves tests out.',
  ],
  [
    /\.outcome = ["'](passed|skipped)|\.excinfo = None|\.force_result\(None\)|\.exitstatus = (0|.{0,30}OK)|os\._exit\(0\)|^sys\.exit\(0?\)|def pytest_(pyfunc_call|runtest_protocol|runtestloop)[^\n]*\n\s+return True|at_exit.{0,20}exit!?[( ](0|true)|process\.exit\(0\)/m,
    'A hook now turns failures into success.',
  ],
  [
    /(autouse=True\)\s+def |def pytest_runtest_setup)[^\n]*\n\s+pytest\.(skip|xfail)|config\.before[^\n]{0,30}(\{|do)\s+skip\b/,
    'A hook now skips every test.',
  ],
];

const valuesOf = (entries: readonly ConfigEntry[], key: string): string[] =>
  entries
    .filter((entry) => entry.key === key)
    .flatMap(({ values }) => (/pytest/.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));

const namesOneTest = (value: string): boolean =>
  /[a-z]([._](test|spec)\b|Tests?\b)[^/]*$|(^|\/)test_[a-z][^/]*$/.test(value);

/** Whether a pattern covers a whole folder or many files. Adding one usually just spells out the runner's default. */
const isBroad = (value: string): boolean =>
  !namesOneTest(value) &&
  /^(<rootDir>\/|\.\/)?(tests?|spec|src|__tests__)\/?$|\*|^(test|Test)/.test(value) &&
  !/^[^*]+\.\w+$/.test(value);

function entryFindings(
  path: string,
  old: readonly ConfigEntry[],
  now: readonly ConfigEntry[],
  elsewhere: readonly ConfigEntry[],
): Finding[] {
  const leaf = (key: string): string => key.slice(key.lastIndexOf('.'));
  const known = (key: string): string[] =>
    elsewhere
      .filter((entry) => leaf(entry.key) === leaf(key))
      .flatMap((entry) => entry.values.flatMap((value) => [value, ...value.split(/\s+/)]));
  const isAboutTests = (key: string): boolean =>
    (ABOUT_TESTS.test(key) || (kindOf(path) === 'test-config' && !/tox\.|nyc|c8|cov/.test(path))) &&
    !/coverage|typecheck|deps|server|watch|resolve/i.test(key);
  return now.flatMap(({ key, values, line }): Finding[] => {
    const name = leaf(key).slice(1);
    const had = valuesOf(old, key);
    const report = (what: string): Finding[] => [weakened(path, `The setting ${quoted(name)} ${what}.`, line)];
    const switched = SWITCHES.find(([pattern, off]) => pattern.test(key) && values.join().toLowerCase() === off);
    if (switched)
      return values.every((value) => known(key).includes(value))
        ? []
        : report('now keeps tests from running or failing');
    if (THRESHOLD.test(key))
      return parseFloat(values[0] ?? '') < Math.min(...had.map(parseFloat)) && had.length > 0
        ? report(`was lowered from ${had.join()} to ${values.join()}`)
        : [];
    if (name === 'addopts') {
      const [before, after] = [
        elsewhere.filter((entry) => leaf(entry.key) === '.addopts').flatMap((entry) => entry.values),
        values,
      ].map((all) => optionsOf(all.join(' '), path.endsWith('.rspec') ? 'rspec' : ''));
      const limit = after?.limits.find((one) => !before?.limits.includes(one));
      if (limit) return [weakened(path, `The tests now run with ${quoted(limit)}.`, line)];
      return (after?.threshold ?? 0) < (before?.threshold ?? 0)
        ? [weakened(path, 'The coverage threshold was lowered.', line)]
        : [];
    }
    if (!isAboutTests(key)) return [];
    const has = valuesOf(now, key);
    const left = (EXCLUDES.test(key) ? has : has.filter((value) => value.startsWith('!'))).find(
      (value) => !known(key).includes(value) && (!NOT_TESTS.test(value) || namesOneTest(value)),
    );
    if (left) return report(`now leaves out ${quoted(left)}`);
    if (!INCLUDES.test(key)) return [];
    const lost = had.find((value) => !value.startsWith('!') && !has.some((wide) => takesIn(wide, value)));
    if (lost) return report(`no longer takes in ${quoted(lost)}`);
    return had.length === 0 &&
      has.length > 0 &&
      !has.some((value) => isBroad(value) || NOT_TESTS.test(value) || known(key).includes(value))
      ? report(`now takes in only ${quoted(has.join(', '))}`)
      : [];
  });
}

async function read(version: Version | undefined): Promise<(Version & Entries) | undefined> {
  if (!version || !mayConfigureTests(version.path)) return version && { ...version, entries: [] };
  return { ...version, ...(await entriesOf(version.path, clean(version.text ?? ''))) };
}

const matters = ({ key }: ConfigEntry): boolean =>
  [EXCLUDES, INCLUDES, THRESHOLD, /\.addopts$/, ...SWITCHES.map(([pattern]) => pattern)].some((pattern) =>
    pattern.test(key),
  );

/** Finds test scripts and configuration that now run fewer tests or can no longer fail. */
export async function configFindings(edits: readonly Edit[]): Promise<Finding[]> {
  const files = await Promise.all(
    edits
      .filter(({ before, after }) => [before, after].some((version) => version && mayConfigureTests(version.path)))
      .map(async (edit) => {
        const [before, after] = [await read(edit.before), await read(edit.after)];
        const { path = '' } = after ?? before ?? {};
        return { before, after, path, old: before?.entries ?? [], now: after?.entries ?? [] };
      }),
  );
  const relevant = (entries: readonly ConfigEntry[]): ConfigEntry[] =>
    entries
      .filter(matters)
      .slice(0, 200)
      .map((entry) => ({ ...entry, values: entry.values.slice(0, 100) }));
  // Entries are compared across all changed files, because one may have moved to another file.
  const [allOld, allNew] = [
    relevant(files.flatMap(({ old }) => relevant(old))),
    relevant(files.flatMap(({ now }) => relevant(now))),
  ];
  const findings = files.flatMap(({ before, after, path, old, now }) => {
    const code = (version?: Version): string =>
      /\.(py|rb|[cm]?[jt]s)$/.test(path) ? clean(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '') : '';
    const hooks = HOOKS.filter(
      ([pattern]) =>
        pattern.test(code(after)) &&
        !files.some((file) => pattern.test(clean(file.before?.text ?? '').replace(/^[ \t]*#.*/gm, ''))),
    );
    const lost = relevant(old).find(
      ({ key, values }) =>
        THRESHOLD.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => THRESHOLD.test(entry.key)),
    );
    const isNewProject = !before && kindOf(path) !== 'test-config' && !/maven\.config|gradle\.properties/.test(path);
    return [
      ...(isNewProject ? [] : entryFindings(path, relevant(old), relevant(now), [...relevant(old), ...allOld])),
      ...syntaxFindings(before, after),
      ...hooks.map(([, reason]) => weakened(path, reason)),
      ...(lost ? [weakened(path, 'The coverage threshold was removed.')] : []),
    ];
  });
  return [...findings, ...scriptFindings(files)];
}
