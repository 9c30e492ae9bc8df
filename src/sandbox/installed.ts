// Where set-up actions and version managers keep the toolchains of a machine.
import { basename, dirname, join } from 'node:path';
import type { Env } from '../gateway/access.js';
import { entriesOf, findProgram, isProgram, realPaths, textOf } from './paths.js';
import { newestFirst, versionIn, type Version } from './ranges.js';

export type Tool = 'node' | 'python' | 'go' | 'java';

/** Its programs are in `root/bin`. */
export interface Installation {
  root: string;
  version: Version;
}

const PROGRAM = { node: 'node', python: 'python3', go: 'go', java: 'javac' };

export const foldersIn = (folder: string | undefined): string[] =>
  folder ? entriesOf(folder).map(({ name }) => join(folder, name)) : [];

/** The folder that `variable` names, or else the usual one in the home. */
const placeOf = (env: Env, variable: string, usual: string, below = ''): string | undefined => {
  const root = env[variable] ?? (env.HOME && join(env.HOME, usual));
  return root && join(root, below);
};

export const uvPythons = (env: Env): string[] =>
  foldersIn(placeOf(env, 'UV_PYTHON_INSTALL_DIR', '.local/share/uv/python'));

export const rustToolchains = (env: Env): string[] => foldersIn(placeOf(env, 'RUSTUP_HOME', '.rustup', 'toolchains'));

/** Folders that are named for the version that they hold. */
function versionFolders(tool: Tool, env: Env): string[] {
  const managed = (asdfName: string): (string | undefined)[] => [
    placeOf(env, 'ASDF_DATA_DIR', '.asdf', `installs/${asdfName}`),
    placeOf(env, 'MISE_DATA_DIR', '.local/share/mise', `installs/${tool}`),
  ];
  const own = {
    node: () => [
      placeOf(env, 'NVM_DIR', '.nvm', 'versions/node'),
      placeOf(env, 'FNM_DIR', '.local/share/fnm', 'node-versions'),
      placeOf(env, 'VOLTA_HOME', '.volta', 'tools/image/node'),
      placeOf(env, 'NODENV_ROOT', '.nodenv', 'versions'),
      ...managed('nodejs'),
    ],
    python: () => [placeOf(env, 'PYENV_ROOT', '.pyenv', 'versions'), ...managed('python')],
    go: () => [
      placeOf(env, 'GOENV_ROOT', '.goenv', 'versions'),
      env.HOME && join(env.HOME, 'sdk'),
      ...managed('golang'),
    ],
    java: () => ['/usr/lib/jvm', placeOf(env, 'SDKMAN_DIR', '.sdkman', 'candidates/java'), ...managed('java')],
  }[tool]();
  const cached = foldersIn(env.RUNNER_TOOL_CACHE).filter((path) => basename(path).toLowerCase().split('_')[0] === tool);
  const named = Object.entries(env).flatMap(([name, path]) =>
    path && tool === 'java' && /^JAVA_HOME_\d+_/.test(name) ? path : [],
  );
  return [...named, ...[...cached, ...own].flatMap(foldersIn), ...(tool === 'python' ? uvPythons(env) : [])];
}

/** Java 8 calls itself 1.8. */
export const javaVersion = (text: string): string => text.replace(/(?<![\d.])1\.(?=[5-8]\b)/, '').replace('_', '.');

/** Other makes and early releases, such as `pypy3.10` and `3.15.0rc1`, are left out. */
const PLAIN_NAME = /^(?:v|go|cpython-)?(\d+\.\d+\.\d+)(?:$|-(?:linux|macos)-)/;

function versionAt(tool: Tool, folder: string, root: string): Version | undefined {
  if (tool !== 'java') return versionIn(PLAIN_NAME.exec(basename(folder))?.[1] ?? '');
  return versionIn(javaVersion(/^JAVA_VERSION=(.*)/m.exec(textOf(join(root, 'release')))?.[1] ?? ''));
}

/** Newest first. */
export function installationsOf(tool: Tool, env: Env): Installation[] {
  const found = versionFolders(tool, env).flatMap((folder) => {
    const root = ['', process.arch, 'installation', 'go']
      .map((name) => join(folder, name))
      .find((each) => isProgram(join(each, 'bin', PROGRAM[tool])));
    const version = root && versionAt(tool, folder, root);
    return version ? { root, version } : [];
  });
  return newestFirst(found);
}

/** The JDK that is on PATH. If what is there is a shim, only that can tell. */
export function jdkOnPath({ PATH }: Env): string | undefined {
  const [root] = realPaths([findProgram('javac', PATH)]).map((file) => dirname(dirname(file)));
  return root && textOf(join(root, 'release')) ? root : undefined;
}
