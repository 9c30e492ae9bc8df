// Reads a change once: its diff, its halves, its new tests and what the test guardian finds.
import { posix } from 'node:path';
import { locate, makeCanary, type TestFile as Source } from '../canary/canary.js';
import type { Change } from '../change/change.js';
import { isJournal, isManifest } from '../change/files.js';
import type { SourceOf, Written } from '../change/outcome.js';
import { matcher } from '../change/paths.js';
import type { Reading, TestFile } from '../change/reading.js';
import { renamedIn } from '../change/renamed.js';
import type { Evidence, Finding } from '../change/results.js';
import type { Followed } from '../change/sides.js';
import { TestEdits } from '../change/test-edits.js';
import { lineCounts } from '../git/diffs.js';
import type { Entry } from '../git/trees.js';
import { soleRunnerIn } from '../guardian/config/scripts.js';
import { guard } from '../guardian/guard.js';
import { languageOf } from '../languages/all.js';
import { kindOf, placeOfTests } from '../languages/kinds.js';
import { isSameCode } from '../languages/same-code.js';
import { noticesIn } from '../notices/notices.js';
import type { Reader } from './check-runner.js';
import { followed } from './commands-run.js';
import { changedFiles, withTests, type ChangedFile } from './edited-files.js';
import { formerTestsIn } from './former-tests.js';
import { halvesOf, isCode, packagesIn, programsIn, type Halves } from './halves.js';
import { inLinesOfBranch } from './head-lines.js';
import { modulesOf } from './modules.js';
import { filesAt } from './terms.js';

/** The new tests, and their files with one expected value of each made wrong. */
export interface NewTests {
  written: Written[];
  sourceOf: SourceOf;
  canary: { path: string; text: string }[];
}

/** With what the judge needs, it has what the trials are made of. */
export interface ReadChange extends Reading, NewTests {
  halves: Halves;
  sources: Source[];
  /** The names that the change may have renamed in the code. */
  renamed: ReadonlySet<string>;
  packages: Entry[];
  files: Evidence['files'];
}

type Checks = readonly [base: Followed[], head: Followed[]];

/** Of a language that we do not read, only a file's own name tells a test from its data. */
const isTestProgram = (path: string): boolean => kindOf(languageOf(path) ? path : posix.basename(path)) === 'test';

/** What the test guardian finds in a change. The head may be a bare tree. */
export async function findingsIn(
  { repository, redactor, signal }: Reader,
  { base, head }: Pick<Change, 'base' | 'head'>,
): Promise<Finding[]> {
  const findings = head === base ? [] : await guard(repository, base, head, signal);
  return findings.map((finding) => ({
    ...finding,
    reason: redactor.line(finding.reason),
    test: finding.test && redactor.line(finding.test),
  }));
}

export async function newTestsIn(
  { redactor, signal }: Reader,
  sources: readonly Source[],
  renamed?: ReadonlySet<string>,
): Promise<NewTests> {
  const { files, tests } = await makeCanary(sources, signal, renamed);
  const written = new Map(
    tests.map((test) => [test, { ...test, title: redactor.line(test.title), place: placeOfTests(test.file) }]),
  );
  const find = locate(tests);
  const sourceOf: SourceOf = (id) => {
    const test = find(id);
    return test && written.get(test);
  };
  return { written: [...written.values()], sourceOf, canary: files };
}

/** The files with tests as they are now, each with its earlier version, wherever that was. One that is deleted is empty. */
function sourcesIn(files: readonly ChangedFile[]): Source[] {
  const olds = new Map(files.map(({ path, before }) => [path, before]));
  const moved = new Set(files.map(({ from }) => from));
  return files.flatMap(({ path, from = path, after = '' }) =>
    moved.has(path) && !after ? [] : { path, before: olds.get(from), after },
  );
}

/**
 * Plain CI does not mind a rewritten file. But no check may rewrite a test of the base, and a change may not both alter
 * how it is checked and have its code rewritten, since either could hide a broken test. A file that we cannot parse may
 * be generated data, so it counts as code only if the change edits it.
 */
function rewritable({ tests, code }: Halves, [olds, nows]: Checks): Reading['mayRewrite'] {
  const runsOf = (checks: readonly Followed[]): string => JSON.stringify(checks.map(({ runs }) => runs));
  const altersChecks = tests.some(({ isConfig }) => isConfig) || runsOf(olds) !== runsOf(nows);
  const edited = new Set(code.map(({ path }) => path).filter((path) => isCode(path) && !isManifest(path)));
  return (path) =>
    kindOf(path).startsWith('test')
      ? tests.some((file) => file.path === path && file.isNew && !file.from)
      : !(altersChecks && (edited.has(path) || languageOf(path)));
}

/** Names the check of the base whose tests all came from a runner that is gone, so that its results can speak for it. */
function withCheck(finding: Finding, [olds, nows]: Checks): Finding {
  const { runner, file } = finding;
  if (runner === undefined) return finding;
  const stillRun = new Set(nows.flatMap(({ runs }) => runs));
  const isOf = (runs: readonly string[]): boolean => soleRunnerIn(runs).includes(runner);
  const isGone = (line: string): boolean =>
    !stillRun.has(line) && (!isManifest(file) || line.startsWith(`${posix.dirname(file)} `));
  const old = olds.find(({ runs }) => isOf(runs) && isOf(runs.filter(isGone)));
  return old ? { ...finding, check: old.name } : finding;
}

export async function readChange(reader: Reader, change: Change): Promise<ReadChange> {
  const { repository, signal } = reader;
  const { base, head, terms, toChecks = { findings: [], replaced: [] }, mustFix, conflicts = [] } = change;
  const [changed, findings, counts, { files: paths }, ...checks] = await Promise.all([
    changedFiles(repository, change),
    findingsIn(reader, change),
    lineCounts(repository, base, head),
    filesAt(repository, head),
    followed(repository, base, (change.baseTerms ?? terms).checks),
    followed(repository, head, terms.checks),
  ]);
  const weakened = new Set(findings.flatMap(({ severity, file }) => (severity === 'weakened' ? file : [])));
  const edits = new TestEdits(
    withTests(changed).map((file) => ({
      ...file,
      place: placeOfTests(file.path),
      isCleared: Boolean(languageOf(file.path)) && !weakened.has(file.path),
    })),
  );
  const halves = await halvesOf(repository, change, changed);
  const code: string[] = [];
  for (const { path, before, after } of halves.code.filter((file) => isCode(file.path))) {
    signal.throwIfAborted();
    // One file of real code is enough to make a proof due, so the others are not parsed.
    const mayBeSame = code.length === 0 && before !== undefined && after !== undefined && before !== after;
    if (!mayBeSame || !(await isSameCode(path, before, after))) code.push(path);
  }

  const sources = sourcesIn(withTests(changed));
  const renamed = renamedIn(halves.code.filter(({ path }) => isCode(path)));
  const newTests = await newTestsIn(reader, sources, renamed);
  const programs = programsIn(halves, newTests.written);
  const deleted = new Set(changed.flatMap(({ path, entry }) => (entry.blob ? [] : path)));
  const grown = new Set(counts.flatMap(({ path, added, removed }) => (added > 0 && removed === 0 ? path : [])));
  const notices = await inLinesOfBranch(repository, change, await noticesIn(reader, change, changed, paths));
  const isExpected = matcher(change.expectedFiles);
  return {
    ...{ terms, mustFix, conflicts, edits, halves, sources, renamed, inseparable: halves.inseparable },
    ...newTests,
    ...(await formerTestsIn(reader, change, halves)),
    replaced: toChecks.replaced,
    notices: await Promise.all(
      notices.map(async (each) => ({ ...each, reason: await reader.redactor.prose(each.reason) })),
    ),
    findings: [
      ...findings.map((finding) => withCheck(finding, checks)),
      ...toChecks.findings.map((each) => ({ ...each, reason: reader.redactor.line(each.reason) })),
    ],
    chains: checks[1].flatMap(({ name, runs }) => (runs.length > 1 ? name : [])),
    mayRewrite: change.isTheirs ? rewritable(halves, checks) : () => false,
    hasCode: code.length > 0,
    // From the end, since folders of tests come late in the alphabet.
    hasTests: edits.files.length > 0 || paths.findLast(isTestProgram) !== undefined,
    testFiles: halves.tests.map(({ path, entry, isNew, isConfig }): TestFile => ({
      path,
      place: placeOfTests(path),
      status: !entry.blob ? 'deleted' : isNew ? 'added' : grown.has(path) ? 'grown' : 'edited',
      isConfig,
      isRead: !isConfig && languageOf(path) !== undefined,
      isProgram: programs.has(path),
      absentOn:
        kindOf(path) !== 'code' || isConfig ? undefined : isNew ? 'base' : deleted.has(path) ? 'head' : undefined,
    })),
    packages: packagesIn(changed, halves),
    modules: modulesOf(code, paths),
    files: counts.filter(({ path }) => !isJournal(path)).map((file) => ({ ...file, planned: isExpected(file.path) })),
  };
}
