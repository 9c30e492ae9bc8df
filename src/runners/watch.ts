import { mkdtemp, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { TestReport } from '../change/test-report.js';
import { removeFolder } from '../git/disk.js';
import type { JobFolders } from '../sandbox/job.js';
import { UnusableReport } from './findings.js';
import { blamesHooks, installHooks, type Hooks } from './hooks.js';
import { readRecords } from './records.js';
import { reportOf } from './report.js';

/** Watches one run of a command for test runners. */
export interface Watch {
  hooks: Hooks;
  /** Takes each line of output, and tells whether it is one that people should see. */
  read: (line: string) => boolean;
  /** Whether a program failed because of the hooks. */
  interfered: () => boolean;
  report: (redact: (text: string) => Promise<string>) => Promise<TestReport | undefined>;
  close: () => Promise<void>;
}

export async function watchRun(folders: JobFolders): Promise<Watch> {
  // Beside the tree and the home, so that neither holds anything of ours.
  const folder = await mkdtemp(join(await realpath(dirname(folders.tree)), 'report-'));
  const hooks = await installHooks(folder);
  const spellings = async (name: 'tree' | 'home'): Promise<string[]> => {
    const paths = [await realpath(folders[name]), folders[name], folders.shownAt?.[name] ?? folders[name]];
    return [...new Set(paths)];
  };
  const places = { trees: await spellings('tree'), homes: await spellings('home') };
  let interfered = false;
  return {
    hooks,
    read(line) {
      interfered ||= blamesHooks(line, hooks);
      return !line.includes(hooks.scripts);
    },
    interfered: () => interfered,
    async report(redact) {
      try {
        const records = await readRecords(hooks.records);
        return records.runners.size > 0 ? await reportOf([records], places, redact) : undefined;
      } catch (error) {
        if (error instanceof UnusableReport) return undefined;
        throw error;
      }
    },
    close: () => removeFolder(folder),
  };
}
