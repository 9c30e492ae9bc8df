import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

function works(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore', timeout: 20_000 }).status === 0;
}

// Being installed is not enough: containers and AppArmor often refuse the namespaces.
export const hasBubblewrap = works(
  'bwrap',
  ...['--unshare-user', '--unshare-pid', '--unshare-net'],
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
  'true',
);
export const hasGitLfs = works('git', 'lfs', 'version');
export const hasAct = works('act', '--version');
export const hasActionlint = works('actionlint', '-version');
export const hasMake = works('make', '--version');
export const hasPytest = works('python3', '-m', 'pytest', '--version');
export const hasRuby = works('rspec', '--version') && works('ruby', '-rminitest', '-rrake', '-e', '');
export const hasCmake = works('cmake', '--version');
export const hasGo = works('go', 'version');
export const hasDatabases =
  existsSync('/usr/lib/postgresql') &&
  ['/usr/sbin/mysqld', 'psql', 'mysql', 'redis-server', 'redis-cli'].every((program) => works(program, '--version'));
export const hasCargo = works('cargo', '--version');
export const hasJava = works('javac', '-version');

/** Where rustup and pyenv keep their toolchains, for a test that has a home of its own. */
export const TOOLCHAINS = Object.fromEntries(
  Object.entries({ RUSTUP_HOME: '.rustup', PYENV_ROOT: '.pyenv' })
    .map(([name, folder]) => [name, process.env[name] ?? join(homedir(), folder)] as const)
    .filter(([, path]) => existsSync(path)),
);

/** Set by `npm run test:long`. */
export const LONG = process.env.LONG_TESTS === '1';

/** Of the real CLIs, those on which a rule is tried. `npm test` takes the one that starts fastest. */
export const triedOf = (names: string[]): string[] => names.filter((name) => LONG || name === 'claude');
