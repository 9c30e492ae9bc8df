import { mkdtemp, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { titleOf, type TestId } from '../change/test-id.js';
import type { TestReport } from '../change/test-report.js';
import { removeFolder } from '../git/disk.js';
import { RUNNERS } from '../languages/all.js';
import type { JobFolders } from '../sandbox/job.js';
import { noFindings, unreadableBy, type Findings } from './formats/findings.js';
import { treeAt } from './formats/read.js';
import type { OutputReader } from './formats/runners.js';
import { blamesHooks, installHooks, type Hooks, type Only } from './hooks.js';
import { watchJunit } from './junit.js';
import { readRecords } from './records.js';
import { reportOf } from './report.js';
import { TapOutput } from './tap.js';

/** Watches one run of a command for test runners. */
export interface Watch {
  hooks: Hooks;
  /** Takes each line of output, and tells whether it is one that people should see. */
  read: (line: string) => boolean;
  /** Whether the command may have failed because of the hooks. */
  interfered: () => boolean;
  /** Undefined if no runner was recognised. One that ran no test gives an empty report. */
  report: (redact: (text: string) => Promise<string>) => Promise<TestReport | undefined>;
  close: () => Promise<void>;
}

/** `junitGlobs` name the JUnit XML files that the command may write. */
export async function watchRun(
  folders: JobFolders,
  junitGlobs: readonly string[] = [],
  only?: Only,
  isEdited = false,
): Promise<Watch> {
  // Beside the tree and the home, so that neither holds anything of ours.
  const folder = await mkdtemp(join(await realpath(dirname(folders.tree)), 'report-'));
  const spellings = async (name: 'tree' | 'home'): Promise<string[]> => {
    const paths = [await realpath(folders[name]), folders[name], folders.shownAt?.[name] ?? folders[name]];
    return [...new Set(paths)];
  };
  const places = { trees: await spellings('tree'), homes: await spellings('home') };
  const absolute = only && {
    ...only,
    places: only.places?.flatMap((each) => places.trees.map((tree) => join(tree, each))),
  };
  const hooks = await installHooks(folder, absolute, isEdited);
  const root = await realpath(folders.tree);
  const junitFiles = await watchJunit(root, junitGlobs);
  const readers = RUNNERS.flatMap(({ outputs }) => outputs?.() ?? []);
  const tap = new TapOutput();
  let isBlamed = false;

  return {
    hooks,
    read(line) {
      const printed = stripVTControlCharacters(line).replace(/\r$/, '');
      const plain = readers.reduce((text, reader) => reader.unwrap?.(text) ?? text, printed);
      isBlamed ||= blamesHooks(plain, hooks);
      for (const reader of [...readers, tap]) reader.read(plain);
      return !plain.includes(hooks.scripts) && !readers.some((reader) => reader.isOurs?.(plain));
    },
    // A run of some tests is read by their results alone, and may well fail by a threshold of coverage.
    interfered: () => isBlamed || (!only && !isEdited && readers.some((reader) => reader.interfered?.())),
    async report(redact) {
      // A runner with a hook may print TAP as well.
      const hooked = (await readRecords(hooks.records)) ?? tap.findings();
      const printed = await Promise.all(readers.map((reader) => findingsOf(reader, root)));
      const told = [hooked, ...printed].filter((each) => typeof each === 'object');
      const found = [...told, ...withoutRepeats(await junitFiles(), told)];
      if (found.length === 0) return undefined;
      const stops = await Promise.all(readers.map(async (reader) => reader.cutShort?.(treeAt(root))));
      return reportOf([...found, { ...noFindings(), stoppedEarly: stops.includes(true) }], places, redact);
    },
    close: () => removeFolder(folder),
  };
}

async function findingsOf(reader: OutputReader, root: string): Promise<Findings | undefined> {
  try {
    return await reader.findings?.(treeAt(root));
  } catch (error) {
    return { ...noFindings(), unreadable: [unreadableBy(error, 'a file that tells where the tests are')] };
  }
}

/** Leaves out the tests of each JUnit file that mostly lists tests which their runner has already told of. */
function withoutRepeats(files: readonly Findings[], told: readonly Findings[]): Findings[] {
  const fileNames = new Map<string, Set<string>>();
  for (const test of told.flatMap(({ tests }) => tests))
    // Some reporters write a test's whole path as its title.
    for (const title of [titleOf(test), test.path.join(' ')])
      fileNames.set(title, (fileNames.get(title) ?? new Set<string>()).add(basename(test.file ?? '')));
  // A report may name no file, or name it from the folder in which its runner ran.
  const isKnown = (test: TestId): boolean => {
    const names = fileNames.get(titleOf(test));
    return names !== undefined && (!test.file || names.has('') || names.has(basename(test.file)));
  };
  return files.map((file) =>
    file.tests.filter(isKnown).length < file.tests.length / 2 ? file : { ...file, tests: [] },
  );
}
