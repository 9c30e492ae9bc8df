import { lazily } from '../async/once.js';
import { pause } from '../async/pause.js';
import { distinct } from '../change/lists.js';
import type { Finding } from '../change/results.js';
import { compare, type Found } from './compare.js';
import { copyFinder } from './copies.js';
import { configFindings, mayConfigureTests } from './config/findings.js';
import { changed, syntaxFindings, weakened, type Edit, type Search, type Version } from './edit.js';
import { kindOf } from '../languages/kinds.js';
import { mayHoldTests } from './inline.js';
import { languageOf, LANGUAGES } from '../languages/all.js';
import type { ParsedFile } from '../source/style.js';
import { quoted } from '../source/quoted.js';
import type { Unit } from '../source/model.js';
import { readTests, type ReadFile } from '../languages/read.js';
import { clean } from '../source/syntax/tokens.js';
import { textOf } from '../source/syntax/tree.js';

export const isWorthReading = (path: string): boolean =>
  kindOf(path) === 'test' || mayConfigureTests(path) || languageOf(path)?.inline !== undefined;

const isTest = (version?: Version): boolean => version !== undefined && kindOf(version.path) === 'test';
const isDataOrVendored = (path: string): boolean =>
  /(^|\/)(testdata|_*fixtures?_*|__snapshots__|node_modules|vendor)\//.test(path);
const isParsed = (path: string): boolean => languageOf(path) !== undefined && !isDataOrVendored(path);
const TOO_LARGE = 'This file is too large to read, so its tests were not compared.';
const GROWN = 'This test file has grown too large to read, so its tests cannot be compared.';

/** Findings for files that are not parsed: snapshots, fixtures, and tests in an unsupported language. */
function unreadFindings({ before, after }: Edit): Finding[] {
  if (!before || !isTest(before)) return [];
  const isProgram =
    /\.(kt|scala|groovy|cs|php|swift|exs|dart|c|cc|cpp|sh|bats|lua|feature)$/.test(before.path) &&
    !isDataOrVendored(before.path);
  if (!after && isProgram) return [weakened(before.path, 'This test file was removed.')];
  if (!after) return [changed(before.path, 'This snapshot or test data was removed.')];
  const rows = (text = ''): string[] =>
    clean(text)
      .split('\n')
      .map((row) => row.trim())
      .filter(Boolean);
  const [old, now] = [rows(before.text), rows(after.text)];
  let kept = 0;
  for (const row of now) if (row === old[kept]) kept++;
  // Entries added to a snapshot file belong to new tests, so they are not reported.
  if (kept === old.length && (now.length === kept || addsWholeEntries(before, after))) return [];
  const reason = isProgram
    ? 'This test file changed, and its language is not read.'
    : 'This snapshot or test data changed.';
  return [changed(after.path, reason)];
}

const ENTRY_STARTS = LANGUAGES.flatMap(({ layout }) => layout.snapshotEntry?.source ?? []);
const SNAPSHOT_ENTRY = new RegExp(`^(?=${ENTRY_STARTS.join('|')})`, 'm');

function addsWholeEntries(before: Version, after: Version): boolean {
  const entries = (text = ''): string[] =>
    clean(text)
      .split(SNAPSHOT_ENTRY)
      .map((entry) => entry.trim());
  const now = new Set(entries(after.text));
  return entries(before.text).every((entry) => now.has(entry));
}

function languageFindings(edits: readonly Edit[]): Finding[] {
  const gone = edits.flatMap(({ before, after }) => (before && before.path !== after?.path ? before.path : []));
  return edits.flatMap(({ before, after }) => {
    if (!before?.text || after?.text === undefined || !isParsed(after.path)) return [];
    const file = { path: after.path, isTestFile: isTest(after), before: clean(before.text), after: clean(after.text) };
    const reasons = languageOf(after.path)?.findingsIn?.(file, gone);
    return reasons?.map((reason) => weakened(after.path, reason)) ?? [];
  });
}

/** Finds new code that disables a whole file of tests or more, such as a replaced `assert`. */
function tricksIn(before: ParsedFile | undefined, after: ParsedFile): Finding[] {
  // A new file can harm existing tests only if it runs in their process, as set-up files do.
  if (!before && !after.language.governsOthers?.test(after.text) && !/setup/i.test(after.path)) return [];
  if (!after.language.tricks) return [];
  const [old, now] = [lazily(() => textOf(before?.tree ?? [])), textOf(after.tree)];
  return after.language.tricks
    .filter(([pattern]) => {
      const count = now.match(pattern)?.length ?? 0;
      return count > 0 && count > (old().match(pattern)?.length ?? 0);
    })
    .map(([, reason]) => weakened(after.path, reason));
}

const MOST_SEARCHES = 100;

/** Its title and its longest string, by which to look for a copy of a test. */
const signsOf = ({ name, words }: Unit): string[] => [
  name,
  ...words
    .filter((word) => /^"[^\n\\]{8,200}"$/.test(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, 1)
    .map((word) => word.slice(1, -1)),
];

/** A removed test has only `changed` if a copy of it is left, in any file. */
async function unlessCopied(
  found: readonly Found[],
  sides: Record<keyof Edit, ReadFile[]>,
  search?: Search,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const removed = found.flatMap(({ removed }) => removed ?? []);
  if (removed.length === 0) return [...found];
  const signs = removed.slice(0, MOST_SEARCHES).flatMap(signsOf);
  const files = (await search?.(signs, (path) => kindOf(path) === 'test' && isParsed(path))) ?? [];
  const unchanged = await readTests(
    files.map((file) => ({ ...file, isTestCode: true })),
    signal,
  );
  const copyOf = copyFinder(sides.before, [...sides.after, ...unchanged.filter((file) => file !== undefined)]);
  return found.map(({ removed, ...finding }) => {
    const copy = removed && copyOf(removed);
    if (!copy) return finding;
    const reason = `${finding.reason} Test ${quoted(copy.name)} in ${quoted(copy.file)} is the same.`;
    return { ...changed(finding.file, reason), test: removed.name, heir: copy.name };
  });
}

async function testFindings(edits: readonly Edit[], signal?: AbortSignal, search?: Search): Promise<Finding[]> {
  const findings: Finding[] = [];
  const side = (name: keyof Edit): ReturnType<typeof readTests> =>
    readTests(
      edits.map((edit) => ({ ...edit[name], isTestCode: isTest(edit.before) || isTest(edit.after) })),
      signal,
    );
  const [olds, nows] = [await side('before'), await side('after')];
  const [before, after]: [Unit[][], Unit[][]] = [[], []];
  const moves = new Map<string, string>();
  for (const [at, old] of olds.entries()) {
    await pause(signal);
    const now = nows[at];
    const [was, is] = [old ? old.units : [], now ? now.units : []];
    if (!was || !is) {
      findings.push(was && old ? weakened(old.path, GROWN) : changed((now ?? old)?.path ?? '', TOO_LARGE));
      continue;
    }
    if (old && now) moves.set(old.path, now.path);
    if (now && (isTest(old) || isTest(now))) findings.push(...tricksIn(old, now));
    findings.push(...syntaxFindings(old, now));
    before.push(was);
    after.push(is);
  }
  const named = new Set(nows.flatMap((file) => file?.language.bringsIn?.(file) ?? []));
  const found = await compare(before.flat(), after.flat(), moves, (path) => named.has(path), signal);
  const sides = { before: olds.filter((file) => file !== undefined), after: nows.filter((file) => file !== undefined) };
  return [...findings, ...(await unlessCopied(found, sides, search, signal))];
}

function withoutRepeats(findings: readonly Finding[]): Finding[] {
  // Many tests may share one line of a helper or a table. Leaving the test's name out reports that line once.
  const keyOf = ({ severity, file, line, reason, test, runner }: Finding): string =>
    [severity, file, test, runner, line ?? reason, reason.replace(/".*?"/, '')].join('\0');
  return distinct(findings, keyOf).sort((a, b) => Number(a.severity === 'changed') - Number(b.severity === 'changed'));
}

/** What a set of changed files does to the tests that were there. Weakened tests come first. */
export async function analyse(edits: readonly Edit[], signal?: AbortSignal, search?: Search): Promise<Finding[]> {
  const findings: Finding[][] = [];
  const withTests: Edit[] = [];
  const readable = edits.filter((edit) => {
    const { before, after } = edit;
    if (![before, after].some((version) => version && version.text === undefined)) return true;
    const path = (after ?? before)?.path ?? '';
    if (before && !after && isTest(before) && isParsed(path))
      findings.push([weakened(path, 'This test file was removed.')]);
    // This counts as weakening, because otherwise padding a file would hide what was done to its tests.
    else if (before?.text !== undefined && isTest(before) && isParsed(path)) findings.push([weakened(path, GROWN)]);
    else if (before && (isTest(before) || mayConfigureTests(path))) findings.push([changed(path, TOO_LARGE)]);
    return false;
  });
  for (const edit of readable) {
    const { before, after } = edit;
    const { path = '' } = before ?? after ?? {};
    if (!isParsed(path)) findings.push(unreadFindings(edit));
    else if (
      [before, after].some((version) => isTest(version) || (version && mayHoldTests(version.path, version.text)))
    )
      withTests.push(edit);
  }
  return withoutRepeats([
    ...findings.flat(),
    ...(await testFindings(withTests, signal, search)),
    ...languageFindings(readable),
    ...(await configFindings(readable, search)),
  ]);
}
