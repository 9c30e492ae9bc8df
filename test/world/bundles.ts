import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

type Host = 'action' | 'app' | 'cli';

// The test workers inherit the environment, and another test run does not.
const errorVariable = (host: Host): string => `WORLD_BUILD_ERROR_${host}`;

/** A failure is kept for `bundlePath`, so that it fails only the tests that run this bundle. */
export async function buildBundle(host: Host): Promise<void> {
  const entry = join(ROOT, 'src/hosts', `${host}.ts`);
  const outfile = join(ROOT, '.test-build', host, 'index.js');
  if (!existsSync(entry)) return;
  try {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      entryPoints: [entry],
      outfile,
      bundle: true,
      write: false,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      logLevel: 'silent',
      banner: {
        js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
      },
    });
    // Test runs overlap, and none may start half a file.
    const partial = `${outfile}.${String(process.pid)}`;
    mkdirSync(dirname(outfile), { recursive: true });
    writeFileSync(partial, outputFiles[0]?.contents ?? '', { mode: 0o755 });
    renameSync(partial, outfile);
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
