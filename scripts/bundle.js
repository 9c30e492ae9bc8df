// Bundles each host into dist/<host>/, with the licences of the packages in it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

// `npm run types` checks the types.
const options = { license: 'licenses.txt', minify: true, transpileOnly: true, cache: false, quiet: true };

// ncc leaves the chunks of an earlier bundle behind.
rmSync('dist', { recursive: true, force: true });
// In one process, since much of the time goes into loading ncc and warming it up.
for (const host of ['action', 'app', 'cli']) {
  const { code, assets } = await ncc(resolve(`src/hosts/${host}/main.ts`), options);
  const entry = { source: code, permissions: code.startsWith('#!') ? 0o755 : 0o644 };
  for (const [name, { source, permissions }] of Object.entries({ ...assets, 'index.js': entry })) {
    const path = join('dist', host, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source, { mode: permissions });
  }
}
