import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

type Host = 'action' | 'app' | 'cli';
/** `source` is built by the global setup; `dist` is what ships. */
export type Bundle = 'source' | 'dist';

function chosenBundle(): Bundle {
  const chosen = process.env.TEST_BUNDLE || 'source';
  // A slip of the pen must not pass for a run on dist/.
  if (chosen !== 'source' && chosen !== 'dist') throw new Error(`TEST_BUNDLE must be source or dist, not ${chosen}.`);
  return chosen;
}

/** What a test runs unless it names a bundle itself. */
export const DEFAULT_BUNDLE = chosenBundle();

const SHARED = [
  'yaml',
  'gray-matter',
  'simple-git',
  'mdast-util-from-markdown',
  'mdast-util-gfm',
  'micromark-extension-gfm',
  'picomatch',
  '@secretlint/core',
  '@secretlint/secretlint-rule-preset-recommend',
];
/** As entries they get parts of their own, which a warm process keeps from one job to the next. */
const LIBRARIES: Record<Host, string[]> = {
  action: [...SHARED, 'undici', '@octokit/rest', 'bottleneck/light.js'],
  cli: SHARED,
  app: [],
};

/** The code that keeps what it has read from the environment or the arguments. */
const OF_ONE_JOB = /^\/\/ (src\/hosts\/(action\/|cli\/main\.ts)|\S*node_modules\/@actions\/(core|github)\/)/m;

// The test workers inherit the environment, and another test run does not.
const errorVariable = (host: Host): string => `WORLD_BUILD_ERROR_${host}`;

/** Test runs overlap, and none may start half a file. */
function publish(path: string, text: string): void {
  const partial = `${path}.${String(process.pid)}`;
  writeFileSync(partial, text);
  renameSync(partial, path);
}

/** A failure is kept for `bundlePath`, so that it fails only the tests that run this bundle. */
export async function buildBundle(host: Host): Promise<void> {
  const outdir = join(ROOT, '.test-build', host);
  try {
    const { build, transform } = await import('esbuild');
    const { outputFiles } = await build({
      absWorkingDir: ROOT,
      entryPoints: {
        flags: './src/hosts/action/v8-flags.ts',
        main: `./src/hosts/${host}/main.ts`,
        ...Object.fromEntries(LIBRARIES[host].map((name, at) => [`library${String(at)}`, name])),
      },
      entryNames: '[name]-[hash]',
      outdir,
      bundle: true,
      // As in dist/, a job compiles only the parts that it loads.
      splitting: true,
      write: false,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      logLevel: 'silent',
    });
    mkdirSync(outdir, { recursive: true });
    // A part is named by its hash, so one that is there is right.
    for (const { path, text } of outputFiles.filter((part) => !existsSync(part.path))) {
      // Only CommonJS can use a code cache on Node 20, so launch.cjs awaits the entry's last call.
      const source = text
        .replace(/^#!.*/, '')
        .replace(/^await /m, 'globalThis.mainCall = ')
        .replace(/import\(\s*\/\* webpackIgnore/, 'globalThis.importUnbundled(/*');
      const { code } = await transform(source, {
        format: 'cjs',
        supported: { 'dynamic-import': false },
        define: { 'import.meta.url': 'importMetaUrl' },
      });
      const ofOneJob = OF_ONE_JOB.test(text);
      const start = `'use strict'; module.ofOneJob = ${String(ofOneJob)};`;
      publish(path, `(function (require, module, importMetaUrl) { ${start}${code}})`);
    }
    const named = (name: string) => outputFiles.find(({ path }) => basename(path).startsWith(`${name}-`))?.path;
    const [launcher, ...parts] = [join(ROOT, 'test/world/launch.cjs'), named('flags'), named('main')];
    publish(join(outdir, 'index.cjs'), `require(${JSON.stringify(launcher)})(...${JSON.stringify(parts)});\n`);
  } catch (error) {
    process.env[errorVariable(host)] = String(error).slice(0, 4000);
  }
}

export function bundlePath(host: Host, from: Bundle = DEFAULT_BUNDLE): string {
  const error = process.env[errorVariable(host)];
  if (from === 'source' && error) throw new Error(`src/hosts/${host}/main.ts does not build. ${error}`);
  const path = from === 'dist' ? join(ROOT, 'dist', host, 'index.js') : join(ROOT, '.test-build', host, 'index.cjs');
  if (!existsSync(path)) throw new Error(`${path} has not been built.`);
  return path;
}
