// Bundles each host into dist/<host>/, with the licences of the packages in it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

// `npm run types` checks the types.
const options = { license: 'licenses.txt', minify: true, transpileOnly: true, cache: false, quiet: true };

// ncc leaves the chunks of an earlier bundle behind.
rmSync('dist', { recursive: true, force: true });
copyTreeSitter('dist/tree-sitter');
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

/** One copy for all hosts, of the library and of each grammar that package.json names. */
function copyTreeSitter(folder) {
  mkdirSync(folder, { recursive: true });
  const copy = (from, name) => writeFileSync(join(folder, name), readFileSync(join('node_modules', from)));
  const library = readFileSync('node_modules/web-tree-sitter/web-tree-sitter.js', 'utf8');
  writeFileSync(join(folder, 'web-tree-sitter.mjs'), library.replace(/^\/\/# sourceMappingURL.*/m, ''));
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of Object.keys(devDependencies).filter((each) => each.includes('tree-sitter'))) {
    copy(join(name, 'LICENSE'), `${name}.license.txt`);
    for (const file of readdirSync(join('node_modules', name)))
      if (file.endsWith('.wasm')) copy(join(name, file), file);
  }
}
