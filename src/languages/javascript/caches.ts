import { filesWhere, type Caches } from '../caches.js';

const PNPM_INDEX = /^\.local\/share\/pnpm\/store\/v\d+\/(index\/.+|files\/.+-index\.json)$/;

export const caches: Caches = {
  askVersion: 'node --version',
  usual: ['.npm/_cacache', '.local/share/pnpm/store', '.cache/yarn', '.yarn/berry/cache'],
  // Bun's cache is left out. Its files are hard links into node_modules, so a patch there changes them unnoticed.
  downloads: {
    paths: [
      '.npm/_cacache',
      '.local/share/pnpm/store/*/files/*/!(*-index.json)',
      '.cache/yarn/*/npm-*-integrity/**',
      '.yarn/berry/cache/*-npm-*.zip',
      '.cache/node/corepack/v1',
      '.cache/node-gyp',
    ],
    // pnpm also notes there what a package's install script has built.
    find: (home) => filesWhere(home, PNPM_INDEX, (text) => !text.includes('"sideEffects"')),
  },
  scratch: [
    '{.npm,.yarn/berry,.bun/install/cache}/**',
    '.cache/{pnpm,yarn}/**',
    '.local/{share/pnpm/store,state/pnpm}/**',
  ],
  installs: {
    inHome: {
      paths: ['.cache/{ms-playwright,puppeteer,Cypress}/**', '.local/{lib/node_modules,share/pnpm/.tools}/**'],
    },
    inTree: ['**/{node_modules,.yarn,.husky,.pnpm-store}/**', '**/.pnp.*'],
  },
};
