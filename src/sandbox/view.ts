import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { boundSockets } from './hidden.js';
import type { Job } from './job.js';
import { entriesOf, follow, ifThere, within, type Link } from './paths.js';
import type { Toolchains } from './toolchains.js';

/** Where a job finds its own folder: the gateway's sockets and the settings made for it. */
export const OWN_FOLDER = '/run/ai-al-gaib';
const TEMPORARY = ['/tmp', '/var/tmp'];
/** Each takes three of the 9,000 arguments that bubblewrap allows. */
const MOST_SHIMS = 1_000;

type Access = 'read' | 'write' | 'hide';
type Rules = Map<string, Access>;

/** The rule of the nearest folder above. A path with no rule above it is hidden. */
function inherited(rules: Rules, path: string): Access {
  const parent = dirname(path);
  return parent === path ? 'hide' : (rules.get(parent) ?? inherited(rules, parent));
}

function rulesOf({ shown, hidden }: Toolchains): Rules {
  return new Map([...shown.map((path) => [path, 'read'] as const), ...hidden.map((path) => [path, 'hide'] as const)]);
}

export function isShown(toolchains: Toolchains, path: string): boolean {
  const rules = rulesOf(toolchains);
  const real = follow(path)?.real;
  return real !== undefined && (rules.get(real) ?? inherited(rules, real)) !== 'hide';
}

export interface View {
  /** Bubblewrap's arguments. */
  mounts: string[];
  /** The mounts to make read-only once all else is in place. */
  readOnly: string[];
}

/**
 * The file system that `job` sees. `folder` holds `blank`, an empty file that is mounted over hidden files, and the
 * files that take the place of those in /etc that are named in `replaced`.
 */
export function viewOf(job: Job, toolchains: Toolchains, folder: string, replaced: readonly string[]): View {
  const blank = join(folder, 'blank');
  const rules = rulesOf(toolchains);
  const links = [...toolchains.links, ...addJobFolders(job, rules)];
  // /etc/resolv.conf is often a link into a folder that jobs do not see.
  const standIns = replaced.flatMap((name) => {
    const found = follow(join('/etc', name));
    links.push(...(found?.links ?? []));
    return found ? ['--ro-bind', join(folder, name), found.real] : [];
  });
  for (const socket of boundSockets()) rules.set(socket, 'hide');

  const mounts = TEMPORARY.flatMap((path) => ['--tmpfs', path]);
  // The kernel lets root change its settings in /proc/sys even without capabilities.
  const remountedReadOnly = process.getuid?.() === 0 ? ['/', '/proc'] : ['/'];
  // Sorting puts each folder before what is in it, so the more particular rule wins.
  for (const [path, access] of [...rules].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (access === inherited(rules, path)) continue;
    const stats = ifThere(() => statSync(path));
    if (!stats) continue;
    if (access !== 'hide') mounts.push(access === 'write' ? '--bind' : '--ro-bind', path, path);
    else if (!stats.isDirectory()) mounts.push('--ro-bind', blank, path);
    else {
      mounts.push('--tmpfs', path);
      remountedReadOnly.push(path);
    }
  }
  for (const [path, target] of new Map(links.map((link) => [link.path, link.target]))) {
    if (inherited(rules, path) === 'hide') mounts.push('--symlink', target, path);
  }
  const own = [
    ...(job.isSetup ? ownShims(rules) : []),
    ...standIns,
    '--ro-bind',
    folder,
    OWN_FOLDER,
    ...secondMounts(job),
  ];
  return { mounts: ['--dev', '/dev', '--proc', '/proc', ...mounts, ...own], readOnly: remountedReadOnly };
}

/** pyenv fails a `pip install` after which it cannot rewrite its shims. So set-up gets a folder of links to them. */
function ownShims(rules: Rules): string[] {
  const paths = [...rules.keys()];
  const isWhollyShown = (folder: string): boolean =>
    paths.every((path) => !within(path, folder) || rules.get(path) === 'read');
  return paths
    .filter((path) => basename(path) === 'shims' && isWhollyShown(path))
    .flatMap((folder, at) => {
      const real = `/run/shims-${at}`;
      const shims = entriesOf(folder);
      if (shims.length === 0 || shims.length > MOST_SHIMS || !shims.every((shim) => shim.isFile())) return [];
      const links = shims.flatMap(({ name }) => ['--symlink', join(real, name), join(folder, name)]);
      return ['--ro-bind', folder, real, '--tmpfs', folder, ...links];
    });
}

/** Where a sandboxed job finds its worktree and its home. */
export const seenBy = ({ folders, writable }: Job): { tree: string; home: string } =>
  (writable && folders.shownAt) || folders;

function secondMounts(job: Job): string[] {
  const seen = seenBy(job);
  const moved = (['tree', 'home'] as const).filter((name) => seen[name] !== job.folders[name]);
  return [...moved.flatMap((name) => ['--bind', job.folders[name], seen[name]]), '--chdir', seen.tree];
}

function addJobFolders({ folders, writable, readable = [], scratch = [] }: Job, rules: Rules): Link[] {
  const links: Link[] = [];
  const add = (paths: readonly string[], access: Access): string[] =>
    paths.flatMap((path) => {
      const found = follow(path);
      if (!found) return [];
      rules.set(found.real, access);
      links.push(...found.links);
      return found.real;
    });
  add(readable, 'read');
  const changeable = [...add([folders.home, ...scratch], 'write'), ...add([folders.tree], writable ? 'write' : 'read')];
  add(folders.gitPaths, 'read');
  // The job's git folder is a throw-away copy. Even `git status` may write there, so a job that only reads can too.
  const git = join(folders.tree, '.git');
  const found = ifThere(() => lstatSync(git));
  if (found && !found.isSymbolicLink()) add([git], found.isDirectory() ? 'write' : 'read');

  // An earlier job could have made a link in a writable folder, so that any folder it points to is shown to this job.
  const planted = links.find((link) => changeable.some((folder) => within(link.path, folder)));
  if (planted)
    throw new Error(`The sandbox does not follow ${planted.path}: it is a link in a folder that jobs can write.`);
  return links;
}
