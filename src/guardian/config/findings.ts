import { WORKFLOW } from '../../change/files.js';
import type { Finding } from '../../change/results.js';
import { syntaxFindings, weakened, type Edit, type Search, type Version } from '../edit.js';
import { quoted } from '../../source/quoted.js';
import { languageOf } from '../../languages/all.js';
import { kindOf } from '../../languages/kinds.js';
import { clean } from '../../source/syntax/tokens.js';
import { entriesOf, type ConfigEntry, type Entries } from './entries.js';
import {
  ABOUT_TESTS,
  EXCLUDES,
  GENERAL_CONFIG,
  INCLUDES,
  OTHER_TOOLS,
  OVERRIDES,
  SPACED,
  SWITCHES,
  THRESHOLD,
} from './known.js';
import { optionsOf, takesIn } from './runner-calls.js';
import { CI_FILE, scriptFindings } from './scripts.js';

export const mayConfigureTests = (path: string): boolean =>
  (kindOf(path) === 'test-config' || GENERAL_CONFIG.test(path)) &&
  !/(^|\/)(testdata|_*fixtures?_*|node_modules|examples?|templates?)\//.test(path);

const NOT_TESTS =
  /(^|[/.*])(node_modules|dist|build|lib|out|target|coverage|vendor|fixtures?|\.?venv|\.git|\.tox|\.next|\.cache|tmp|focus|true|false)([/*]|$)/;
const HOOKS = [
  ['leavesOut', 'A hook now leaves tests out.'],
  ['hidesFailures', 'A hook now turns failures into success.'],
  ['skipsAll', 'A hook now skips every test.'],
] as const;

function hasHook(version: Version | undefined, hook: (typeof HOOKS)[number][0]): boolean {
  const pattern = version && languageOf(version.path)?.settings.hooks?.[hook];
  return pattern?.test(clean(version?.text ?? '').replace(/^[ \t]*(#|\/\/).*/gm, '')) ?? false;
}

const valuesOf = (entries: readonly ConfigEntry[], key: string): string[] =>
  entries
    .filter((entry) => entry.key === key)
    .flatMap(({ values }) => (SPACED.test(key) ? values.flatMap((value) => value.split(/\s+/)) : values));

const namesOneTest = (value: string): boolean =>
  /[a-z]([._](test|spec)\b|Tests?\b)[^/]*$|(^|\/)test_[a-z][^/]*$/.test(value);

/** Whether a pattern covers a whole folder or many files. Adding one usually just spells out the runner's default. */
const isBroad = (value: string): boolean =>
  !namesOneTest(value) &&
  /^(<rootDir>\/|\.\/)?(tests?|spec|src|__tests__)\/?$|\*|^(test|Test)/.test(value) &&
  !/^[^*]+\.\w+$/.test(value);

/** A path is written from the folder of the file that gives it, and that file may have moved. */
const isSamePath = (a: string, b: string): boolean =>
  a === b || (namesOneTest(a) && (a.endsWith(`/${b}`) || b.endsWith(`/${a}`)));

/** Leaves out the settings of a section that is only about a new file, as Cargo's `[[test]]` may be. */
function ofOldFiles(entries: readonly ConfigEntry[], isNewFile: (name: string) => boolean): ConfigEntry[] {
  let section: string | undefined;
  return entries.filter(({ key, values: [value = ''] }) => {
    if (key.endsWith('.test.name')) section = isNewFile(`${value}.rs`) ? key.slice(0, -'name'.length) : undefined;
    return section === undefined || !key.startsWith(section);
  });
}

function entryFindings(
  path: string,
  old: readonly ConfigEntry[],
  now: readonly ConfigEntry[],
  elsewhere: readonly ConfigEntry[],
  isNewFile: (name: string) => boolean,
): Finding[] {
  const leaf = (key: string): string => key.slice(key.lastIndexOf('.'));
  const known = (key: string): string[] =>
    elsewhere
      .filter((entry) => leaf(entry.key) === leaf(key))
      .flatMap((entry) => entry.values.flatMap((value) => [value, ...value.split(/\s+/)]));
  const isAboutTests = (key: string): boolean =>
    (ABOUT_TESTS.test(key) || (kindOf(path) === 'test-config' && !OTHER_TOOLS.test(path))) &&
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
      const olds = elsewhere.filter((entry) => leaf(entry.key) === '.addopts').flatMap((entry) => entry.values);
      const [before, after] = [optionsOf(olds.join(' '), leaf(path)), optionsOf(values.join(' '), leaf(path))];
      const limit = after.limits.find((one) => !before.limits.includes(one));
      if (limit) return [weakened(path, `The tests now run with ${quoted(limit)}.`, line)];
      const isLower = (after.threshold ?? 0) < (before.threshold ?? 0);
      return isLower ? [weakened(path, 'The coverage threshold was lowered.', line)] : [];
    }
    if (!isAboutTests(key)) return [];
    const has = valuesOf(now, key);
    const left = (EXCLUDES.test(key) ? has : has.filter((value) => value.startsWith('!'))).find(
      (value) =>
        !known(key).some((one) => isSamePath(one, value)) &&
        !isNewFile(value) &&
        (!NOT_TESTS.test(value) || namesOneTest(value)),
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
export async function configFindings(edits: readonly Edit[], search?: Search): Promise<Finding[]> {
  const moves = edits
    .flatMap(({ before, after }) =>
      before && after && before.path !== after.path && kindOf(after.path) === 'test'
        ? { from: before.path, to: after.path }
        : [],
    )
    .slice(0, 100);
  // A setting that names a test file should follow that file, and says the same if it does.
  const moved = (value: string): string => moves.reduce((text, { from, to }) => text.replaceAll(from, () => to), value);
  const followMoves = (entry: ConfigEntry): ConfigEntry =>
    EXCLUDES.test(entry.key) ? entry : { ...entry, values: entry.values.map(moved) };
  const files = await Promise.all(
    edits
      .filter(({ before, after }) => [before, after].some((version) => version && mayConfigureTests(version.path)))
      .map(async (edit) => {
        const [before, after] = [await read(edit.before), await read(edit.after)];
        const { path = '' } = after ?? before ?? {};
        return { before, after, path, old: before?.entries.map(followMoves) ?? [], now: after?.entries ?? [] };
      }),
  );
  const relevant = (entries: readonly ConfigEntry[]): ConfigEntry[] =>
    entries
      .filter(matters)
      .slice(0, 200)
      .map((entry) => ({ ...entry, values: entry.values.slice(0, 100) }));
  // Entries are compared across all changed files, because one may have moved to another file.
  const allOld = relevant(files.flatMap(({ old }) => relevant(old)));
  const allNew = relevant(files.flatMap(({ now }) => relevant(now)));
  // To leave out a file that the change adds takes no old test out of the run.
  const sources = new Set(edits.flatMap(({ before }) => before?.path.split('/').at(-1) ?? []));
  const newPaths = edits.flatMap(({ before, after }) => (after && !before ? `/${after.path}` : []));
  const isNewFile = (name: string): boolean =>
    !sources.has(name.split('/').at(-1) ?? '') && newPaths.some((path) => path.endsWith(`/${name}`));
  const findings = files.flatMap(({ before, after, path, old, now }) => {
    const hooks = HOOKS.filter(([hook]) => hasHook(after, hook) && !files.some((file) => hasHook(file.before, hook)));
    const lost = relevant(old).find(
      ({ key, values }) =>
        THRESHOLD.test(key) && parseFloat(values[0] ?? '') > 0 && !allNew.some((entry) => THRESHOLD.test(entry.key)),
    );
    const isNewProject = !before && kindOf(path) !== 'test-config' && !OVERRIDES.test(path);
    const [had, has] = [relevant(old), relevant(ofOldFiles(now, isNewFile))];
    return [
      ...(isNewProject ? [] : entryFindings(path, had, has, [...had, ...allOld], isNewFile)),
      ...syntaxFindings(before, after),
      ...hooks.map(([, reason]) => weakened(path, reason)),
      ...(lost ? [weakened(path, 'The coverage threshold was removed.')] : []),
    ];
  });
  const ofScripts = scriptFindings(files);
  if (!search || !ofScripts.some(({ file }) => CI_FILE.test(file))) return [...findings, ...ofScripts];
  const workflows = await Promise.all((await search(['run:'], (path) => WORKFLOW.test(path))).map(read));
  const unchanged = workflows.flatMap((file) =>
    file ? { path: file.path, old: file.entries, now: file.entries } : [],
  );
  return [...findings, ...scriptFindings([...files, ...unchanged])];
}
