import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Machine } from './job.js';
import { entriesOf, ifThere, realPaths, textOf, within } from './paths.js';

export const RUNNER_FILES = [
  'GITHUB_ENV',
  'GITHUB_PATH',
  'GITHUB_OUTPUT',
  'GITHUB_STATE',
  'GITHUB_STEP_SUMMARY',
  'GITHUB_EVENT_PATH',
];

export interface Hidden {
  /** Paths that a job must not see, even when they lie inside a folder that it can see. */
  paths: string[];
  /** Whether a toolchain at this real path may be shown. */
  mayShow(path: string): boolean;
}

export function hiddenOn({ env, folder, hidden, withheld = [] }: Machine): Hidden {
  const inHome = (...names: string[]): string[] => names.flatMap((name) => (env.HOME ? join(env.HOME, name) : []));
  // These folders hold both tools and private files. A toolchain inside one may be shown, but never the whole folder.
  const mixed = realPaths([
    ...['/tmp', '/var/tmp', '/run', '/home', '/root', env.TMPDIR, env.RUNNER_TEMP],
    ...entriesOf('/home').map(({ name }) => join('/home', name)),
    ...inHome('.', '.local', '.local/share', '.local/state', '.config', '.cache', '.cargo', '.m2', '.gradle'),
  ]);
  const forbidden = realPaths([
    ...[folder, ...hidden, env.GITHUB_WORKSPACE, env.RUNNER_WORKSPACE, env.NPM_CONFIG_USERCONFIG],
    ...[...RUNNER_FILES, ...withheld].map((name) => env[name]).filter((path) => path?.startsWith('/')),
    ...inHome('.ssh', '.aws', '.azure', '.gnupg', '.kube'),
    env.RUNNER_TEMP && join(env.RUNNER_TEMP, '_runner_file_commands'),
    env.RUNNER_WORKSPACE && join(dirname(env.RUNNER_WORKSPACE), '_actions'),
    // The runner keeps its own credentials two folders above the Node that it starts actions with.
    /^(.+)\/externals\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1],
  ]);
  const paths = [...mixed, ...forbidden].filter((path) => path !== '/');
  const searchable = [...mixed, ...realPaths([env.RUNNER_TOOL_CACHE])];
  const depthIn = (folders: string[], path: string): number =>
    Math.max(0, ...folders.filter((each) => within(path, each)).map((each) => each.length));
  // Of the listed folders that hold a path, the innermost decides.
  return {
    paths,
    mayShow: (path) => path !== '/' && !paths.includes(path) && depthIn(forbidden, path) <= depthIn(searchable, path),
  };
}

const SETTINGS_FILE = /(rc|conf|config|environment|proxy|\.(cfg|env|ini|list|sh|sources|toml|ya?ml))$/;
const CREDENTIAL = /^[^#;\n]*(:\/\/[^/\s:@]+:[^/\s@]+@|_(authToken|auth|password)\s*=|extraheader\s*=)/im;

export function holdsCredential(file: string): boolean {
  const stats = ifThere(() => lstatSync(file));
  return stats !== undefined && stats.isFile() && stats.size < 65_536 && CREDENTIAL.test(textOf(file));
}

/**
 * The paths to hide in a folder such as /etc: files with a credential, and all that other users may not read.
 * File modes alone would not do, because a job that runs as root owns /etc/shadow even without capabilities.
 */
export function privateSettings(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const path = join(folder, entry.name);
    const needed = entry.isDirectory() ? 0o005 : 0o004;
    const mode = ifThere(() => lstatSync(path).mode) ?? needed;
    if ((mode & needed) !== needed || entry.isSocket() || entry.isFIFO()) return [path];
    if (entry.isDirectory()) return privateSettings(path);
    return SETTINGS_FILE.test(entry.name) && holdsCredential(path) ? [path] : [];
  });
}

/** The machine's Unix sockets. They must be hidden, because a job can connect to one even on a read-only mount. */
export function boundSockets(): string[] {
  const named = textOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
  return realPaths([...new Set(Array.from(named, (match) => match[1]))]);
}
