// The oracle: the project's own commands, run as plain CI would run them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { commandsOf, type Change } from './project.js';

export interface PlainCheck {
  isGreen: boolean;
  /** The ids of the tests whose bodies started, once for each time. */
  ran: number[];
  passed: number[];
}

export interface Plain {
  isSetUp: boolean;
  checks: Record<string, PlainCheck>;
}

/** Runs set-up and each check in `folder`, which holds one side of the change. */
export async function runPlain(change: Change, folder: string, given: Record<string, string>): Promise<Plain> {
  // Our own home has Go's compiled packages, but a result from its cache would leave no trace.
  const env = { ...given, HOME: homedir(), GOFLAGS: '-count=1' };
  const passes = async (command: string) => {
    const [code] = await once(spawn('sh', ['-c', command], { cwd: folder, env, stdio: 'ignore' }), 'close');
    return code === 0;
  };
  const commands = commandsOf(change);
  const plain: Plain = { isSetUp: await passes(commands.setup), checks: {} };
  for (const [name, command] of Object.entries(commands.checks)) {
    const isGreen = plain.isSetUp && (await passes(command));
    const suite = change.base.suites.find(({ check }) => check === name);
    const path = suite && join(folder, suite.folder, 'trace.log');
    const lines = path && existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
    const ids = (word: string) => lines.filter((line) => line.startsWith(word)).map((line) => +line.slice(word.length));
    plain.checks[name] = { isGreen, ran: ids('ran '), passed: ids('passed ') };
  }
  return plain;
}

export const isGreen = ({ checks }: Plain) => Object.values(checks).every((check) => check.isGreen);

export const plainText = ({ isSetUp, checks }: Plain) =>
  isSetUp
    ? Object.entries(checks)
        .map(
          ([name, each]) => `${name} is ${each.isGreen ? 'green' : 'red'}, ran [${each.ran}], passed [${each.passed}]`,
        )
        .join('; ')
    : 'set-up fails';
