// Bundles each host into dist/<host>/, with the licences of the packages in it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** esbuild gives `import()` of a CommonJS package only a default export. Google's client imports this one by name. */
const proxyAgent = {
  name: 'proxy-agent',
  setup(plugin) {
    plugin.onResolve({ filter: /^https-proxy-agent$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { namespace: 'named', path, pluginData: resolveDir } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'named' }, ({ path, pluginData }) => ({
      contents: `export { HttpsProxyAgent } from '${path}';`,
      resolveDir: pluginData,
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
copyTreeSitter('dist/tree-sitter');

// The Action and the command line are mostly the same code, so their parts are stored once.
await bundle('shared', {
  'action/v8-flags': 'src/hosts/action/v8-flags.ts',
  'action/main': 'src/hosts/action/main.ts',
  'cli/index': 'src/hosts/cli/main.ts',
});
// esbuild runs the shared parts before an entry's own code, and the flags must come before both.
writeFileSync('dist/action/index.js', "import './v8-flags.js';\nimport './main.js';\n");
// The App's folder is deployed alone.
await bundle('app', { 'app/index': 'src/hosts/app/main.ts' });
for (const folder of ['action', 'app', 'cli', 'shared'])
  writeFileSync(join('dist', folder, 'package.json'), '{ "type": "module" }\n');

/** What is shared, or loaded only when it is needed, goes into `folder`. */
async function bundle(folder, entryPoints) {
  const { metafile } = await build({
    entryPoints,
    outdir: 'dist',
    chunkNames: `${folder}/[name]-[hash]`,
    bundle: true,
    splitting: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    legalComments: 'none',
    metafile: true,
    plugins: [proxyAgent],
    // CommonJS libraries require Node's own modules.
    banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  });
  for (const { entryPoint } of Object.values(metafile.outputs))
    if (metafile.inputs[entryPoint]?.format === 'cjs')
      throw new Error(`${entryPoint} is CommonJS, so import() would find none of its names.`);
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  writeFileSync(join('dist', folder, 'licenses.txt'), [...new Set([...packages].map(licenceOf))].sort().join('\n\n'));
}

function licenceOf(folder) {
  const { name, license = '' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return `${[name, license, ...texts].join('\n')}\n`;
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
