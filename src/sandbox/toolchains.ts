import { existsSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { holdsCredential, privateSettings, type Hidden } from './hidden.js';
import { entriesOf, follow, ifThere, isProgram, realPaths, within, type Link } from './paths.js';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/nix/store', '/sys/devices/system/cpu'];
// A login shell would replace PATH with the one in /etc/profile, and lose the toolchains.
const SYSTEM_HIDDEN = ['/etc/profile', '/etc/profile.d', '/etc/environment'];
const TOO_BROAD = ['/', '/opt', '/var', '/var/lib', '/srv', '/mnt', '/media'];
const CREDENTIAL_NAME =
  /^(\.(git|ssh|aws|gnupg|docker|kube|config|npmrc|yarnrc|netrc|pypirc|condarc|env)|\.?(git-)?credentials|auth|secrets?|token)(\.(toml|json|ya?ml|txt|xml|local))?$/i;

/** The part of the machine that every job sees, read-only. No path goes through a symbolic link. */
export interface Toolchains {
  shown: string[];
  links: Link[];
  hidden: string[];
}

/** `programs` are the folders of PATH; `named` are the files and folders that toolchain variables point to. */
export function findToolchains(
  programs: string[],
  named: string[],
  hidden: Hidden,
  cache: string | undefined,
): Toolchains {
  const shown = new Set<string>();
  const links: Link[] = [];
  const searched = new Set<string>();
  const stores = realPaths([cache, '/opt']);
  const system = realPaths(SYSTEM);
  const inSystem = (path: string): boolean =>
    system.some((folder) => within(path, folder)) && !hidden.paths.some((folder) => within(path, folder));
  const mayShow = (path: string): boolean => hidden.mayShow(path) && !TOO_BROAD.includes(path);

  const show = (path: string): string | undefined => {
    const found = follow(path);
    if (!found || !mayShow(found.real)) return undefined;
    shown.add(found.real);
    links.push(...found.links);
    return found.real;
  };

  const showInstallation = (folder: string): void => {
    if (!inSystem(folder) && hidden.mayShow(folder)) installationOf(folder, stores, mayShow).forEach(show);
  };

  const search = (path: string): void => {
    const folder = show(path);
    if (!folder || searched.has(folder)) return;
    searched.add(folder);
    showInstallation(folder);
    for (const entry of entriesOf(folder)) {
      if (!entry.isSymbolicLink()) continue;
      const link = join(folder, entry.name);
      if (!ifThere(() => readlinkSync(link))?.includes('/')) continue;
      // /usr/bin has hundreds of links to other system folders. They need nothing more, and `show` is slow.
      if ((inSystem(folder) && inSystem(ifThere(() => realpathSync.native(link)) ?? folder)) || !isProgram(link))
        continue;
      const program = show(link);
      if (!program || inSystem(program)) continue;
      // The target's bin folder may hold further links, such as a virtual environment's link to its interpreter.
      if (basename(dirname(program)) === 'bin') search(dirname(program));
      else showInstallation(dirname(program));
    }
  };

  [...SYSTEM, ...named].forEach(show);
  // A single file, such as a certificate bundle, is shown even if it lies in a hidden folder like the checkout.
  for (const file of realPaths(named)) if (statSync(file).isFile()) shown.add(file);
  programs.forEach(search);
  // The keeper runs on our own Node, so that is shown even if it lies in the runner's hidden folder.
  const node = realPaths([process.execPath]);
  for (const file of node) showInstallation(dirname(file));

  const credentials = [...shown].filter((path) => !inSystem(path)).flatMap(credentialsIn);
  const settings = ['/etc', '/usr/etc', '/usr/local/etc'].flatMap(privateSettings);
  return {
    shown: [...shown, ...node],
    links,
    hidden: [...credentials, ...settings, ...realPaths(SYSTEM_HIDDEN)],
  };
}

/** The folders that the programs in `folder` need in order to run, such as their libraries. */
function installationOf(folder: string, stores: string[], mayShow: (path: string) => boolean): string[] {
  const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
  if (packages) return [packages];
  // A folder of the tool cache holds only one tool's versions, so it is shown whole. One in /opt may hold anything.
  const store = stores.find((each) => within(folder, each) && folder !== each);
  const toolFolder = store && resolve(store, folder.slice(store.length + 1).replace(/\/.*/, ''));
  if (toolFolder && store !== '/opt') return [toolFolder];

  const parent = dirname(folder);
  // pyenv, rbenv, asdf and mise keep their versions beside the shims.
  if (basename(folder) === 'shims') return [parent];
  if (!['bin', 'sbin'].includes(basename(folder))) return toolFolder ? [folder] : [];
  const libraries = ['lib', 'lib64', 'libexec'].map((name) => join(parent, name)).filter(existsSync);
  // The parent may hold private files if it has no lib folder (Cargo, GOPATH) or is somebody's git project.
  const installed = libraries.length > 0 && mayShow(parent) && !existsSync(join(parent, '.git'));
  return installed ? [parent] : libraries;
}

function credentialsIn(folder: string): string[] {
  // In node_modules, "auth" and "token" are packages.
  const entries = basename(folder) === 'node_modules' ? [] : entriesOf(folder);
  const byName = entries
    .filter((entry) => CREDENTIAL_NAME.test(entry.name) && !entry.isSymbolicLink())
    .map((entry) => join(folder, entry.name))
    .filter((path) => !isProgram(path));
  const byContent = ['etc/npmrc', 'pip.conf'].map((name) => join(folder, name)).filter(holdsCredential);
  return [...byName, ...realPaths(byContent)];
}
