// Bundles each host into dist/<host>/, with the licences of the packages in it.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

const hosts = ['action', 'app', ...(existsSync('src/hosts/cli.ts') ? ['cli'] : [])];
// `npm run types` checks the types.
const flags = ['--license', 'licenses.txt', '--minify', '--transpile-only', '--no-cache', '--quiet'];

// ncc leaves the chunks of an earlier bundle behind.
rmSync('dist', { recursive: true, force: true });
for (const host of hosts) {
  execFileSync('npx', ['ncc', 'build', `src/hosts/${host}.ts`, '--out', `dist/${host}`, ...flags], {
    stdio: 'inherit',
  });
}
