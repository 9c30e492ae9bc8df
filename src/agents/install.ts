import { execFile } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import * as z from 'zod';
import type { Machine } from '../sandbox/job.js';
import { parsedAs } from '../text/parsed.js';
import { type Pinned, type Program } from './cli.js';
import { oneLine } from './failure.js';

const DEADLINE_MS = 180_000;
const TRIES = 2;
/** Where the registry is and how to reach it. No token or key. */
const NPM_VARIABLES =
  /^(PATH|HOME|TMPDIR|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_(registry|proxy|https_proxy|noproxy|ca|cafile|strict_ssl|cache|userconfig|globalconfig))$/i;

const Manifest = z.object({ name: z.string(), version: z.string() });

export interface InstallOptions {
  env: Machine['env'];
  toolCache: string;
  log(line: string): void;
  deadlineMs?: number;
}

export type Installed = ({ ok: true } & Program) | { ok: false; problem: string };

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function findOnPath(name: string, env: Machine['env']): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const path = folders.map((folder) => join(folder, name)).find(isFile);
  return path && realpathSync(path);
}

/** Finds a file in a dependency of the package at `root`. npm puts that inside it if global, and beside it if local. */
export function findDependency(root: string, name: string, file: string): Program | undefined {
  const folders = [join(root, 'node_modules'), dirname(root), dirname(dirname(root))];
  const found = folders.map((folder) => join(folder, name)).find((at) => isFile(join(at, file)));
  if (!found) return undefined;
  const folder = realpathSync(found);
  return { path: join(folder, file), folder };
}

/** The version is read from disk: asking the program would run it outside the sandbox. */
function pinnedOnPath(cli: Pinned, env: Machine['env']): Program | undefined {
  const path = findOnPath(cli.name, env);
  if (!path) return undefined;
  // Claude Code's own installer keeps each binary under its version number.
  if (path.endsWith(`/${cli.name}/versions/${cli.version}`)) return { path, folder: path };
  const root = dirname(dirname(path));
  const file = join(root, 'package.json');
  const manifest = isFile(file) ? parsedAs(Manifest, readFileSync(file, 'utf8')) : undefined;
  return manifest?.name === cli.package && manifest.version === cli.version ? cli.locate(root) : undefined;
}

/** Resolves to what went wrong, if anything. */
function npmInstall(
  cli: Pinned,
  prefix: string,
  { env, deadlineMs = DEADLINE_MS }: InstallOptions,
): Promise<string | undefined> {
  // With a prefix of its own, npm reads the runner's configuration and never a repository's .npmrc.
  const args = ['install', '--prefix', prefix, '--ignore-scripts', '--include=optional', '--no-audit', '--no-fund'];
  args.push('--no-update-notifier', '--loglevel=error', '--fetch-retries=0', `${cli.package}@${cli.version}`);
  const allowed = Object.fromEntries(Object.entries(env).filter(([name]) => NPM_VARIABLES.test(name)));
  return new Promise((done) => {
    execFile(
      'npm',
      args,
      { cwd: prefix, env: allowed, timeout: deadlineMs, killSignal: 'SIGKILL' },
      (error, _, stderr) => {
        if (!error) done(undefined);
        else if (error.code === 'ENOENT') done('npm is not on PATH');
        else if (error.killed) done(`npm did not finish within ${deadlineMs / 1000} s`);
        else done(oneLine(stderr, 300) || `npm exited with code ${String(error.code)}`);
      },
    );
  });
}

const installedIn = (cli: Pinned, prefix: string): Program | undefined =>
  cli.locate(join(prefix, 'node_modules', cli.package));

/** The folder gets its final name only when it is complete, so a killed or racing run never leaves half of one. */
async function installOnce(cli: Pinned, target: string, options: InstallOptions): Promise<string | undefined> {
  await mkdir(dirname(target), { recursive: true });
  const draft = await mkdtemp(`${target}.partial-`);
  try {
    await writeFile(join(draft, 'package.json'), '{ "private": true }\n');
    const problem = await npmInstall(cli, draft, options);
    if (problem) return problem;
    // npm exits 0 when an optional dependency fails, and the native binaries are optional dependencies.
    if (!installedIn(cli, draft)) return `npm installed no program for ${process.platform}-${process.arch}`;
    if (existsSync(target) && !installedIn(cli, target)) await rm(target, { recursive: true, force: true });
    await rename(draft, target);
    return undefined;
  } finally {
    await rm(draft, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Finds the CLI at its pinned version, and installs it if need be. */
export async function install(cli: Pinned, options: InstallOptions): Promise<Installed> {
  const target = resolve(options.toolCache, `${cli.name}-${cli.version}-${process.platform}-${process.arch}`);
  let program = installedIn(cli, target) ?? pinnedOnPath(cli, options.env);
  let problem: string | undefined;
  for (let tries = 0; !program && tries < TRIES; tries++) {
    options.log(problem ? `Trying once more: ${problem}` : `Installing ${cli.title} ${cli.version}`);
    // When two runs install at once, the slower one's rename fails, and it then finds the other's copy.
    problem = await installOnce(cli, target, options).catch(String);
    program = installedIn(cli, target);
  }
  if (program) return { ok: true, ...program };
  const fix = `Check that npm can reach its registry and write to ${options.toolCache}, or put ${cli.package}@${cli.version} on PATH.`;
  return { ok: false, problem: `${cli.title} ${cli.version} could not be installed (${String(problem)}). ${fix}` };
}
