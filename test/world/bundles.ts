import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

type Host = 'action' | 'app' | 'cli';

// The test workers inherit the environment, and another test run does not.
const errorVariable = (host: Host): string => `WORLD_BUILD_ERROR_${host}`;

/** A failure is kept for `bundlePath`, so that it fails only the tests that run this bundle. */
export async function buildBundle(host: Host): Promise<void> {
  const entry = join(ROOT, 'src/hosts', `${host}.ts`);
  const outdir = join(ROOT, '.test-build', host);
  if (!existsSync(entry)) return;
  try {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      entryPoints: { index: entry },
      outdir,
      bundle: true,
      // As in dist/, a job compiles only the parts that it loads.
      splitting: true,
      write: false,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      logLevel: 'silent',
      banner: {
        js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
      },
    });
    mkdirSync(outdir, { recursive: true });
    // Test runs overlap, and none may start half a file, or an entry whose parts are not there yet.
    const isEntry = ({ path }: { path: string }): number => Number(basename(path) === 'index.js');
    for (const { path, contents } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
      const partial = `${path}.${String(process.pid)}`;
      writeFileSync(partial, contents, { mode: 0o755 });
      renameSync(partial, path);
    }
  } catch (error) {
    process.env[errorVariable(host)] = String(error).slice(0, 4000);
  }
}

/** `source` is built by the global setup; `dist` is what ships. */
export function bundlePath(host: Host, from: 'source' | 'dist' = 'source'): string {
  const error = process.env[errorVariable(host)];
  if (from === 'source' && error) throw new Error(`src/hosts/${host}.ts does not build. ${error}`);
  const path = join(ROOT, from === 'dist' ? 'dist' : '.test-build', host, 'index.js');
  if (!existsSync(path)) throw new Error(`${path} has not been built.`);
  return path;
}
