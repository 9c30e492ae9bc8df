import { mkdtemp, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { titleOf, type TestId } from '../change/test-id.js';
import type { TestReport } from '../change/test-report.js';
import { removeFolder } from '../git/disk.js';
import type { JobFolders } from '../sandbox/job.js';
import { CargoOutput } from '../languages/rust/cargo.js';
import { UnusableReport, type Findings } from './formats/findings.js';
import { GoOutput } from '../languages/go/output.js';
import { blamesHooks, installHooks, type Hooks } from './hooks.js';
import { watchJunit } from './junit.js';
import { treeAt } from './formats/read.js';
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
  report: (redact: (text: string) => Promise<string>) => Promise<TestReport | undefined>;
  close: () => Promise<void>;
}

/** `junitGlobs` name the JUnit XML files that the command may write. */
export async function watchRun(folders: JobFolders, junitGlobs: readonly string[] = []): Promise<Watch> {
  // Beside the tree and the home, so that neither holds anything of ours.
  const folder = await mkdtemp(join(await realpath(dirname(folders.tree)), 'report-'));
  const hooks = await installHooks(folder);
  const spellings = async (name: 'tree' | 'home'): Promise<string[]> => {
    const paths = [await realpath(folders[name]), folders[name], folders.shownAt?.[name] ?? folders[name]];
    return [...new Set(paths)];
  };
  const places = { trees: await spellings('tree'), homes: await spellings('home') };
  const root = await realpath(folders.tree);
  const tree = treeAt(root);
  const junitFiles = await watchJunit(root, tree, junitGlobs);
  const [go, cargo, tap] = [new GoOutput(), new CargoOutput(), new TapOutput()];
  let isBlamed = false;

  const findings = async (): Promise<Findings[]> => {
    const records = await readRecords(hooks.records);
    // A runner with a hook may print TAP as well.
    const first = [
      records.runners.size > 0 ? records : tap.findings(),
      await go.findings(tree),
      await cargo.findings(tree),
    ];
    const found = first.filter((each) => each !== undefined);
    return [...found, ...withoutRepeats(await junitFiles(), found)];
  };
  return {
    hooks,
    read(line) {
      const plain = stripVTControlCharacters(line).replace(/\r$/, '');
      isBlamed ||= blamesHooks(plain, hooks);
      cargo.read(plain);
      tap.read(plain);
      return go.read(plain) && !plain.includes(hooks.scripts);
    },
    // Only Go's output differs, and a script may be reading it.
    interfered: () => isBlamed || go.allPassed,
    async report(redact) {
      try {
        const found = await findings();
        return found.length > 0 ? await reportOf(found, places, redact) : undefined;
      } catch (error) {
        if (error instanceof UnusableReport) return undefined;
        throw error;
      }
    },
    close: () => removeFolder(folder),
  };
}

/** Leaves out each JUnit file that mostly lists tests which their runner has already told of. */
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
  return files.filter(({ tests }) => tests.filter(isKnown).length < tests.length / 2);
}
