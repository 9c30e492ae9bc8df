import { join } from 'node:path';
import type { Env } from '../gateway/access.js';
import { textOf } from './paths.js';

// General file hosts (github.com, storage.googleapis.com) are left out, because a job could send data to anybody there.
export const PUBLIC_REGISTRIES = [
  ...['registry.npmjs.org', 'registry.npmjs.com', 'registry.yarnpkg.com', 'repo.yarnpkg.com'],
  ...['jsr.io', 'npm.jsr.io', 'nodejs.org'],
  ...['pypi.org', 'pypi.python.org', 'files.pythonhosted.org', 'conda.anaconda.org', 'repo.anaconda.com'],
  ...['proxy.golang.org', 'sum.golang.org'],
  ...['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'],
  ...['repo.maven.apache.org', 'repo1.maven.org', 'maven.google.com'],
  ...['plugins.gradle.org', 'plugins-artifacts.gradle.org', 'services.gradle.org', 'downloads.gradle.org'],
  ...['rubygems.org', 'index.rubygems.org', 'api.nuget.org', 'globalcdn.nuget.org'],
  ...['packagist.org', 'repo.packagist.org', 'repo.hex.pm', 'builds.hex.pm', 'pub.dev'],
];

const REGISTRY_VARIABLE =
  /^(npm_config_(@.+:)?registry|YARN_(NPM_)?REGISTRY(_SERVER)?|COREPACK_NPM_REGISTRY|(PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER|NODEJS_ORG_MIRROR)$/i;

/** Whether a variable holds the address of a registry or a proxy, which may have a login in it. */
export const namesServer = (name: string): boolean => REGISTRY_VARIABLE.test(name) || /_proxy$/i.test(name);

/** The runner's own registry settings, without their credentials. */
export interface Registries {
  env: Record<string, string>;
  /** A file rather than variables, so that a repository's own .npmrc still wins. */
  npmrc: string;
  /** Certificate files that `npmrc` names. */
  files: string[];
  urls: URL[];
}

export const withoutCredentials = (text: string): string => text.replace(/(:\/\/|^)[^/\s]*@/g, '$1');

/** `passed` names the variables that a job gets. An npm login is kept if its value is only `${NAME}` of one of them. */
export function readRegistries(env: Env, passed: readonly string[]): Registries {
  const variables = Object.entries({ ...pipSettings(env), ...env }).flatMap(([name, value]) =>
    value && REGISTRY_VARIABLE.test(name) ? [[name, withoutCredentials(value.trim())] as const] : [],
  );
  const file = env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? (env.HOME && join(env.HOME, '.npmrc'));
  const settings = settingsIn(file);
  // npm and yarn fail on a `${NAME}` that is not set.
  const isSet = (value: string): boolean =>
    Array.from(value.matchAll(/\$\{([^}]*)/g)).every(([, name = '']) => passed.includes(name));
  const logins = settings.filter(
    ([key, value]) => /^(\/\/|_auth)/.test(key) && /^\$\{\w+\}$/.test(value) && isSet(value),
  );
  const users = settings.filter(
    ([key, value]) =>
      key.endsWith(':username') &&
      !value.includes('${') &&
      logins.some(([login]) => login === key.replace(/username$/, '_password')),
  );
  const npm = settings
    .filter(([key]) => /^((@[\w.-]+:)?registry|cafile)$/.test(key) || (key === 'always-auth' && logins.length > 0))
    .map(([key, value]) => [key, withoutCredentials(value)] as const)
    .filter(([, value]) => isSet(value));
  const addresses = [...variables, ...npm].flatMap(([, value]) => value.match(/https?:\/\/[^\s,|]+/gi) ?? []);
  return {
    env: Object.fromEntries(variables),
    npmrc: [...npm, ...users, ...logins].map(([key, value]) => `${key}=${value}\n`).join(''),
    files: npm.filter(([key]) => key === 'cafile').map(([, value]) => value),
    urls: addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address)),
  };
}

function pipSettings(env: Env): Record<string, string> {
  const own = ['.pip/pip.conf', '.config/pip/pip.conf'].map((name) => env.HOME && join(env.HOME, name));
  const settings = ['/etc/pip.conf', ...own, env.PIP_CONFIG_FILE].flatMap(settingsIn);
  return Object.fromEntries(settings.map(([key, value]) => [`PIP_${key.toUpperCase().replaceAll('-', '_')}`, value]));
}

function settingsIn(file: string | undefined): (readonly [string, string])[] {
  return (file ? textOf(file) : '').split('\n').flatMap((line) => {
    const [, key, , value] = /^([^=\s]+)\s*=\s*(["']?)(.*?)\2(\s+[#;].*)?$/.exec(line.trim()) ?? [];
    return key && value ? [[key, value] as const] : [];
  });
}
