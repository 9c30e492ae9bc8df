// Settings of checkers that a change makes looser.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Hunk } from '../change/lines.js';
import { groupBy } from '../change/lists.js';
import { entriesOf } from '../guardian/config/entries.js';
import { GENERAL_CONFIG, THRESHOLD } from '../guardian/config/known.js';
import { LANGUAGES } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { quoted } from '../source/quoted.js';
import { isOurs, isProduct, type Edited, type Notice } from './diff.js';

const anyOf = (field: 'checkerFiles' | 'strict' | 'lax' | 'enabled' | 'ignored'): RegExp =>
  new RegExp(`(^|[./])(${LANGUAGES.flatMap(({ notices }) => notices[field]?.source ?? []).join('|')})$`, 'i');

const [CHECKER_FILES, STRICT, LAX] = [anyOf('checkerFiles'), anyOf('strict'), anyOf('lax')];
const [ENABLED, IGNORED] = [anyOf('enabled'), anyOf('ignored')];
const FLOOR = /(fail[-_]under[\w-]*|\.--\.(lines|branches|functions|statements)|threshold\.(file|package|total))$/;
const CEILING = /\.(max[-_]?(warnings|complexity|\w*violations)|(Metrics|Layout)\/\w+\.Max|[\w-]+-threshold)$/i;
const RULE = /\.(rules|lints)\.|\.(report[A-Z]\w+|typeCheckingMode)$/;
const LEVELS = [/^(off|0|allow|none|false)$/, /^(warn(ing)?|1|basic|standard)$/, /^(error|2|deny|forbid|strict|true)$/];
const FLAG = /--([a-z][\w-]*)(?:[= ](?!-)([^\s&|;]+))?/g;
const CHECKER = /lint|\btsc\b|mypy|pyright|ruff|flake8|clippy|\bvet\b|rubocop/;
/** In a checker's command. */
const [LENIENT, STERN] = [/\|\| (true|exit 0)|-A [\w:]+/g, /-D ?warnings|--strict\b/g];
const INI = /(\.flake8|pylintrc)$/;

export const maySetCheckers = (path: string): boolean =>
  (kindOf(path) === 'test-config' || GENERAL_CONFIG.test(path) || CHECKER_FILES.test(path)) &&
  isOurs(path.replace(/^\.\w+\//, '')) &&
  !/(^|\/)(examples?|templates?|benchmarks?)\//.test(path);

/** A file that grows by more lines than this sets its checkers up anew. */
const MOST_LINES = 8;

export const isNewSetUp = ({ before = '', after = '' }: Edited): boolean =>
  after.split('\n').length - before.split('\n').length > MOST_LINES;

interface Value {
  key: string;
  value: string;
  line: number;
}

/** A key starts with the file's name. A command's option is a setting too, and so is a pattern that starts with `!`. */
async function valuesIn(path: string, text: string | undefined): Promise<Value[] | undefined> {
  if (text === undefined) return [];
  const name = posix.basename(path);
  if (name.endsWith('ignore'))
    return text.split('\n').map((row, at) => ({ key: `${name}.ignores`, value: row.trim(), line: at + 1 }));
  const { entries, errorLine } = await entriesOf(INI.test(path) ? `${path}.ini` : path, text);
  if (errorLine) return undefined;
  return entries.slice(0, 5000).flatMap(({ key: own, values, line }) => {
    const key = name + own.replace(/\.\d+(?=\.|$)/g, '');
    return values.flatMap((whole) => [
      ...(IGNORED.test(key) || ENABLED.test(key) ? whole.split(/ *, *(?![^{]*\})/) : [whole]).map((value) =>
        value.startsWith('!') ? { key: `${key}!`, value: value.slice(1), line } : { key, value, line },
      ),
      ...Object.entries({ lenient: LENIENT, stern: STERN }).flatMap(([sort, pattern]) =>
        ((CHECKER.test(whole) && whole.match(pattern)) || []).map((value) => ({
          key: `${sort}.${value}`,
          value,
          line,
        })),
      ),
      ...Array.from(whole.matchAll(FLAG), ([, flag = '', value = 'true']) => ({ key: `.--.${flag}`, value, line })),
    ]);
  });
}

function namesProduct(pattern: string, folder: string, paths: readonly string[]): boolean {
  const glob = pattern.replace(/^(<rootDir>|\.)?\/|[\\^]|(\/|\$|:.*)$/g, '').replace(/\.class$/, '.java');
  const matches = glob && picomatch([`**/${glob}`, `**/${glob}/**`]);
  return paths.some((path) => matches && path.startsWith(folder) && matches(path) && isProduct(path));
}

const levelOf = (value = ''): number => LEVELS.findIndex((level) => level.test(value));
const isFloor = (key: string): boolean => THRESHOLD.test(key.replace(/^.*rc(\.json)?(?=\.)/, '')) || FLOOR.test(key);

/** How one setting is looser, as the end of a sentence, and the value that shows it. */
function loosening(key: string, had: string[], has: string[], hidesCode: (value: string) => boolean): string[] {
  const [old = '', now = ''] = [had[0], has[0]].map((value) =>
    value?.replace(/^(True|False)$/, (is) => is.toLowerCase()),
  );
  if (key.startsWith('lenient.')) return has.length > had.length ? ['was added', now] : [];
  if (key.startsWith('stern.')) return has.length === 0 ? ['was removed'] : [];
  if (IGNORED.test(key)) {
    const value = has
      .filter((one) => !had.includes(one) && one.length < 200)
      .slice(0, 20)
      .find(hidesCode);
    return value ? [`now leaves out ${quoted(value)}`, value] : [];
  }
  if (ENABLED.test(key)) {
    const lost = had.find((one) => !has.some((wide) => wide === 'ALL' || one.startsWith(wide)));
    return lost && has.length > 0 ? [`no longer has ${quoted(lost)}`] : [];
  }
  if (isFloor(key) || CEILING.test(key)) {
    const at = has.findIndex((one, at) => (parseFloat(one) - parseFloat(had[at] ?? '')) * (isFloor(key) ? -1 : 1) > 0);
    const how = isFloor(key) ? 'lowered' : 'raised';
    if (has.length === had.length && at >= 0)
      return [`was ${how} from ${had[at] ?? ''} to ${has[at] ?? ''}`, has[at] ?? ''];
    return has.length === 0 && /^\d/.test(old) ? ['was removed'] : [];
  }
  if (STRICT.test(key) && old === 'true' && !now) return ['was removed'];
  const isLooser =
    (STRICT.test(key) && now === 'false') ||
    (LAX.test(key) && now === 'true') ||
    (RULE.test(key) && levelOf(now) >= 0 && levelOf(now) < (old ? levelOf(old) : 1));
  return isLooser && old !== now ? [`is now ${quoted(now)}`, now] : [];
}

/** At most two for each file. `paths` are those of the head, and `changed` those that the change edits. */
export async function looserSettings(
  files: readonly Edited[],
  paths: readonly string[],
  changed: readonly string[],
  { mindsRules }: { mindsRules: boolean },
): Promise<Notice[]> {
  const read: { file: Edited; old: Value[]; now: Value[] }[] = [];
  for (const file of files) {
    const [old, now] = [await valuesIn(file.path, file.before), await valuesIn(file.path, file.after)];
    if (old && now) read.push({ file, old, now });
  }
  const leafOf = (key: string): string => key.slice(key.lastIndexOf('.') + 1).replace('!', '');
  const pairs = (values: readonly Value[]): string[] => values.map(({ key, value }) => `${leafOf(key)} ${value}`);
  return read.flatMap(({ file, old, now }) => {
    const { path, before, after, added, hunks } = file;
    if (after === undefined) return [];
    // A setting may have moved to or from another file.
    const elsewhere = (side: 'old' | 'now'): string[] =>
      read.flatMap((other) => (other.file === file ? [] : pairs(other[side])));
    const folder = path.replace(/[^/]*$/, '');
    const isRule = (key: string, value: string): boolean =>
      (before !== undefined && (key.endsWith('.disable') || /^([A-Z]+\d+|[a-z]+(-[a-z]+)+)$/.test(value))) ||
      old.some((other) => other.value === value && ENABLED.test(other.key));
    const [had, has] = [groupBy(old, ({ key }) => key), groupBy(now, ({ key }) => key)];
    const rows = after.split('\n');
    const notices = [...new Set([...has.keys(), ...had.keys()])].flatMap((key) => {
      if (before === undefined && !IGNORED.test(key)) return [];
      if (!mindsRules && (ENABLED.test(key) || RULE.test(key))) return [];
      const hidesCode = (value: string): boolean =>
        namesProduct(value, folder, before === undefined ? changed : paths) || (mindsRules && isRule(key, value));
      const [was = [], is = []] = [had, has].map((side) => side.get(key)?.map(({ value }) => value));
      const [how, value] = loosening(key, was, is, hidesCode);
      const leaf = leafOf(key);
      const hasMoved = is.length === 0 && now.some((other) => leafOf(other.key) === leaf);
      if (!how || hasMoved || elsewhere(value ? 'old' : 'now').includes(`${leaf} ${value ?? was[0] ?? ''}`)) return [];
      const holds = (text: string) => (line: number) => rows[line - 1]?.toLowerCase().includes(text.toLowerCase());
      const withValue = value === undefined ? [] : [...added].filter(holds(value));
      const oldRows = before?.split('\n') ?? [];
      const removedBy = ({ old }: Hunk): string => oldRows.slice(old[0] - 1, old[1]).join();
      const cut = hunks.find((hunk) => removedBy(hunk).includes(leaf)) ?? hunks[0];
      const line = withValue.find(holds(leaf)) ?? withValue[0] ?? Math.max(1, cut?.now[0] ?? 1);
      return { file: path, line, reason: `The setting ${quoted(leaf)} ${how}.` };
    });
    return notices.slice(0, 2);
  });
}
