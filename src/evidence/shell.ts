import type { CommandResult } from '../change/results.js';
import { termsFor, type Check, type Code, type SandboxTerms, type Terms } from '../change/terms.js';
import type { TestReport } from '../change/test-report.js';
import type { Worktree } from '../git/worktree.js';
import type { Only } from '../runners/hooks.js';
import { watchRun, type Watch } from '../runners/watch.js';
import type { Job, Launch, Sandbox, SandboxSettings } from '../sandbox/job.js';
import { Excerpt } from '../text/excerpt.js';
import type { Redactor } from '../text/redact.js';
import { SAYS_DISK_IS_FULL } from '../text/errors.js';
import { disturbanceOf, SAYS_NO_SERVER, withLeastRoom } from './disturbance.js';

/** How commands run: where, for how long at most, and until told to stop. */
export interface Shell {
  sandbox: Sandbox;
  settings: SandboxTerms & Pick<Terms, 'toolchains' | 'services'>;
  /** They tell which services a command counts on. */
  checks?: readonly Check[] | undefined;
  timeoutMs: number;
  signal: AbortSignal;
  redact: (text: string) => Promise<string>;
  /** Globs of the JUnit XML files that the checks write. */
  testReports?: readonly string[] | undefined;
  only?: Only | undefined;
  /** We have put marks, a fault or a wrong expected value into the tree, which a linter may refuse. */
  isEdited?: boolean | undefined;
  /** The folder in which the code's marks are made. */
  marks?: string | undefined;
  env?: Launch['env'];
}

export interface ShellMaker {
  code: Code;
  sandbox: (settings: SandboxSettings) => Sandbox;
  redactor: Redactor;
  signal: AbortSignal;
}

export function shellFor(
  { code, sandbox, signal, redactor }: ShellMaker,
  terms: Pick<Terms, 'sandbox' | 'limits' | 'testReports' | 'toolchains'> &
    ({ services?: undefined } | Pick<Terms, 'services' | 'checks'>),
): Shell {
  const { toolchains, services } = terms;
  const settings = { ...termsFor({ sandbox: terms.sandbox }, code).sandbox, toolchains, services };
  return {
    sandbox: sandbox(settings),
    settings,
    checks: terms.services && terms.checks,
    timeoutMs: terms.limits.checkMinutes * 60_000,
    signal,
    redact: redactor.prose,
    testReports: terms.testReports,
  };
}

export async function runCommand(
  shell: Shell,
  worktree: Pick<Worktree, 'folders'>,
  command: string,
  sort: Pick<Job, 'isSetup' | 'withoutExtras'> = {},
): Promise<CommandResult> {
  return (await run(shell, worktree, command, sort)).result;
}

/** Runs a check, and tells what became of each test. There is no report if no test runner was recognised. */
export async function runWithReport(
  shell: Shell,
  worktree: Pick<Worktree, 'folders'>,
  command: string,
): Promise<{ result: CommandResult; report?: TestReport; mayBeOurFault?: true }> {
  const watch = await watchRun(worktree.folders, shell.testReports, shell.only, shell.isEdited);
  try {
    const { scripts, records } = watch.hooks;
    const { result, report } = await run(shell, worktree, command, { readable: [scripts], scratch: [records] }, watch);
    const mayBeOurFault = result.outcome === 'failed' && watch.interfered();
    return { result, ...(report && { report }), ...(mayBeOurFault && { mayBeOurFault }) };
  } finally {
    await watch.close();
  }
}

async function run(
  shell: Shell,
  worktree: Pick<Worktree, 'folders'>,
  command: string,
  sort: Pick<Job, 'isSetup' | 'withoutExtras' | 'readable' | 'scratch'>,
  watch?: Watch,
): Promise<{ result: CommandResult; report: TestReport | undefined }> {
  // A script of several lines fails when any of them does.
  const script = ['sh', '-ec', command];
  const excerpt = new Excerpt();
  const { tree } = (shell.settings.enabled && worktree.folders.shownAt) || worktree.folders;
  const said = { saidDiskIsFull: false, saidNoServer: false };
  const job: Job = {
    folders: worktree.folders,
    writable: true,
    ...sort,
    scratch: [sort.scratch, shell.marks].flatMap((folders) => folders ?? []),
    sources: shell.checks?.flatMap((check) => (!sort.isSetup && check.command === command && check.source) || []) ?? [],
    launch: () => ({ ...(watch?.hooks.launch(script) ?? { command: script }), env: shell.env }),
    timeoutMs: shell.timeoutMs,
    signal: shell.signal,
    onLine: (line) => {
      if (watch && !watch.read(line)) return;
      said.saidDiskIsFull ||= SAYS_DISK_IS_FULL.test(line);
      said.saidNoServer ||= SAYS_NO_SERVER.test(line);
      excerpt.add(line.replaceAll(`${tree}/`, '').replace(/file:\/\/(?!\/)/g, ''));
    },
  };
  const [ran, room] = await withLeastRoom(worktree.folders.tree, () => shell.sandbox.run(job));
  const { ended, code, ms, refusedHosts, unreachedHosts = [] } = ran;
  // A command that we cut short has no result, and must not be remembered as a failure.
  shell.signal.throwIfAborted();
  const missing = ended === 'missing' || code === 127;
  const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
  const { redact } = shell;
  const report = await watch?.report(redact);
  const testsFailed = report?.tests.some((test) => test.outcome === 'failed') ?? false;
  const why =
    ran.lostService ??
    (outcome !== 'passed' && disturbanceOf({ room, ...said, unreachedHosts }, testsFailed, shell.settings));
  const { enabled, ports } = shell.settings;
  // Without the sandbox, nobody sees what a command connects to.
  const sharedPort = ports.find((port) => !enabled || ran.usedPorts?.includes(port));
  const result: CommandResult = {
    ...(why ? { outcome: 'disturbed', why: await redact(why) } : { outcome }),
    ms,
    ...(sharedPort !== undefined && { sharedPort }),
    refusedHosts: await Promise.all(refusedHosts.map(redact)),
    output: await excerpt.text(redact),
  };
  return { result, report };
}
