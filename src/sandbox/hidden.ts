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
  /** Every path that stays unseen even below a folder that is shown. */
  paths: string[];
  /** Whether a toolchain at this real path may be shown. */
  mayShow(path: string): boolean;
}

export function hiddenOn({ env, folder, hidden }: Machine): Hidden {
  const inHome = (...names: string[]): string[] => names.flatMap((name) => (env.HOME ? join(env.HOME, name) : []));
  // These hold a bit of everything. A toolchain inside one is shown; the folder itself never is.
  const mixed = realPaths([
    ...['/tmp', '/var/tmp', '/run', '/home', '/root', env.TMPDIR, env.RUNNER_TEMP],
    ...entriesOf('/home').map(({ name }) => join('/home', name)),
    ...inHome('.', '.local', '.local/share', '.local/state', '.config', '.cache', '.cargo', '.m2', '.gradle'),
  ]);
  const sealed = realPaths([
    ...[folder, ...hidden, env.GITHUB_WORKSPACE, env.RUNNER_WORKSPACE, env.NPM_CONFIG_USERCONFIG],
    ...RUNNER_FILES.map((name) => env[name]),
    ...inHome('.ssh', '.aws', '.gnupg', '.kube'),
    env.RUNNER_TEMP && join(env.RUNNER_TEMP, '_runner_file_commands'),
    env.RUNNER_WORKSPACE && join(dirname(env.RUNNER_WORKSPACE), '_actions'),
    // The runner keeps its own credentials two folders above the Node that it starts actions with.
    /^(.+)\/externals\/node[^/]*\/bin\/node$/.exec(process.execPath)?.[1],
  ]);
  const paths = [...mixed, ...sealed].filter((path) => path !== '/');
  const open = [...mixed, ...realPaths([env.RUNNER_TOOL_CACHE])];
  const depthIn = (folders: string[], path: string): number =>
    Math.max(0, ...folders.filter((each) => within(path, each)).map((each) => each.length));
  return {
    paths,
    mayShow: (path) => path !== '/' && !paths.includes(path) && depthIn(sealed, path) <= depthIn(open, path),
  };
}

const SETTINGS_FILE = /(rc|conf|config|environment|proxy|\.(cfg|env|ini|list|sh|sources|toml|ya?ml))$/;
const CREDENTIAL = /^[^#;\n]*(:\/\/[^/\s:@]+:[^/\s@]+@|_(authToken|auth|password)\s*=|extraheader\s*=)/im;

export function holdsCredential(file: string): boolean {
  const stats = ifThere(() => lstatSync(file));
  return stats !== undefined && stats.isFile() && stats.size < 65_536 && CREDENTIAL.test(textOf(file));
}

/**
 * What a folder of system settings must not give away. Root without capabilities still owns /etc/shadow,
 * so whatever is closed to other users is hidden, whoever we are.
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

/** A read-only mount does not stop a connection. The kernel's list spares us a search of every shown folder. */
export function boundSockets(): string[] {
  const named = textOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
  return realPaths([...new Set(Array.from(named, (match) => match[1]))]);
}
