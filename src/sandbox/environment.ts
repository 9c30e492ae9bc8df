import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../gateway/access.js';
import { RUNNER_FILES } from './hidden.js';
import { jdkOnPath, uvPythons } from './installed.js';
import type { Machine } from './job.js';
import { entriesOf, foldersOf, textOf } from './paths.js';

type Variables = Record<string, string>;

const HARMLESS = new RegExp(
  `^(${[
    'LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME|SHELL|CC|CXX|CGO_ENABLED',
    '(PYENV|RBENV|NODENV|GOENV|ASDF_[A-Z]+)_VERSION|RUSTUP_(TOOLCHAIN|AUTO_INSTALL)|UV_PYTHON',
    'GO(FLAGS|PRIVATE|NOSUMDB|NOPROXY|SUMDB)|COREPACK_(ENABLE_[A-Z_]+|INTEGRITY_KEYS)',
  ].join('|')})$`,
);

// A job gets these variables, and may read the paths in them. Variables for folders that a tool writes to (CARGO_HOME,
// GOPATH, PNPM_HOME, UV_PYTHON_INSTALL_DIR) are left out, so that the tool uses the job's own home instead.
const LOCATION = new RegExp(
  `^(${[
    'JAVA_HOME(_\\w+)?|(M2|MAVEN|GRADLE|ANDROID|RUSTUP|VOLTA)_HOME|GOROOT|(PYENV|RBENV|NODENV|GOENV|DOTNET|ANDROID_SDK)_ROOT',
    'ASDF_(DATA_)?DIR|MISE_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH|LD_LIBRARY_PATH|PKG_CONFIG_PATH',
    'NODE_EXTRA_CA_CERTS|(NIX_)?SSL_CERT_FILE|SSL_CERT_DIR|(CURL|REQUESTS)_CA_BUNDLE|PIP_CERT|(GIT_SSL|CARGO_HTTP)_CAINFO',
    'NPM_CONFIG_CAFILE|npm_config_cafile',
  ].join('|')})$`,
);

// These tools look for their files under HOME. A job has a different HOME, so a variable points to the real place.
const FOUND_IN_HOME = {
  RUSTUP_HOME: '.rustup',
  PYENV_ROOT: '.pyenv',
  RBENV_ROOT: '.rbenv',
  ASDF_DATA_DIR: '.asdf',
  VOLTA_HOME: '.volta',
  MISE_DATA_DIR: '.local/share/mise',
};

const RUN_ONLY = /^(INPUT_|ACTIONS_|GITHUB_TOKEN$)/i;

function pick(env: Env, wanted: (name: string) => boolean): Variables {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])),
  );
}

export function toolchainLocations(env: Env): Variables {
  const found = Object.entries(FOUND_IN_HOME).flatMap(([name, folder]) =>
    env.HOME && existsSync(join(env.HOME, folder)) ? [[name, join(env.HOME, folder)] as const] : [],
  );
  const JAVA_HOME = jdkOnPath(env);
  return {
    ...Object.fromEntries(found),
    ...(JAVA_HOME && { JAVA_HOME }),
    ...pick(env, (name) => LOCATION.test(name) && env[name] !== ''),
  };
}

/** Programs from `pip install --user` need this to find their modules. A job sees only the folder's bin and lib. */
function pythonUserBase({ HOME }: Env): Variables {
  const used = HOME && entriesOf(join(HOME, '.local/lib')).some(({ name }) => name.startsWith('python'));
  return used ? { PYTHONUSERBASE: join(HOME, '.local') } : {};
}

export function allowedVariables(env: Env): Variables {
  // On PATH, uv finds the Pythons that it has installed on the machine. It adds any other to the job's own home.
  const path = [env.PATH ?? '/usr/local/bin:/usr/bin:/bin', ...uvPythons(env).map((root) => join(root, 'bin'))];
  return {
    ...pick(env, (name) => HARMLESS.test(name)),
    ...toolchainLocations(env),
    ...pythonUserBase(env),
    PATH: foldersOf(path.join(':')).join(':'),
    // TERM is left unset, as in CI. With `dumb`, Node's readline ignores the cursor keys that a test may send.
    CI: 'true',
    GIT_TERMINAL_PROMPT: '0',
    GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
    GIT_OPTIONAL_LOCKS: '0',
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    // Go makes its module cache read-only, and then nobody but root could remove the job's home.
    GOFLAGS: `${env.GOFLAGS ?? ''} -modcacherw`.trim(),
    // With `local`, which setup-go exports, a commit could not raise its `go` line.
    GOTOOLCHAIN: env.GOTOOLCHAIN && env.GOTOOLCHAIN !== 'local' ? env.GOTOOLCHAIN : 'auto',
    // With hard links, a patch to an installed package would also change the download that later jobs get.
    UV_LINK_MODE: 'copy',
  };
}

/** The variables that the config's `key` names, except any that holds one of the run's own tokens or keys. */
export function namedVariables(key: string, names: readonly string[], machine: Machine): Variables {
  const { withheld = [] } = machine;
  const own = pick(
    machine.env,
    (name) => withheld.includes(name) || (RUN_ONLY.test(name) && /(TOKEN|KEY)$/i.test(name)),
  );
  const secrets = Object.values(own)
    .map((value) => value.trim())
    .filter((value) => value.length >= 8);
  const wanted = new Set(names.map((name) => name.trim()));
  for (const name of wanted) {
    const value = machine.env[name];
    if (
      RUN_ONLY.test(name) ||
      [...RUNNER_FILES, ...withheld].includes(name) ||
      secrets.some((secret) => value?.includes(secret))
    ) {
      wanted.delete(name);
      machine.log(
        `${key}: ${name} is not passed on. Set-up, agents and checks never get the run's own tokens, keys or files.`,
      );
    } else if (value === undefined) machine.log(`${key}: ${name} is not set here, so it is not passed on.`);
  }
  return pick(machine.env, (name) => wanted.has(name));
}

/** The machine's accounts, with the job's home as the user's. Java and some others ask there, and not HOME. */
export const passwdWith = (home: string): string =>
  textOf('/etc/passwd').replace(
    new RegExp(`^((?:[^:\\n]*:){2}${String(process.getuid?.())}:(?:[^:\\n]*:){2})[^:\\n]*`, 'gm'),
    (_, start: string) => start + home,
  );

/** We avoid JAVA_TOOL_OPTIONS, because Java announces it at every start. */
function javaProperty(name: string, path: string, given: Env): Variables {
  const option = /\s/.test(path) ? '' : `-D${name}=${path}`;
  return {
    MAVEN_OPTS: `${option} ${given.MAVEN_OPTS ?? ''}`.trim(),
    GRADLE_OPTS: `${option} ${given.GRADLE_OPTS ?? ''}`.trim(),
  };
}

/** Java ignores HOME, and the user may have no account. */
export const javaHome = (home: string, given: Env): Variables => ({
  ...javaProperty('user.home', home, given),
  GRADLE_USER_HOME: join(home, '.gradle'),
});

/** Without the sandbox Java keeps the user's settings, but what one job installs must not be there for the next. */
export const mavenRepository = (home: string, given: Env): Variables =>
  javaProperty('maven.repo.local', join(home, '.m2/repository'), given);
