import type { Caches } from '../caches.js';

export const caches: Caches = {
  askVersion: 'ruby --version',
  usual: ['.bundle/cache'],
  // The `cache` beside the installed gems is left out: `gem install` also copies a gem there that was built here.
  downloads: { paths: ['.bundle/cache/{compact_index,gems}/**', '{.gem,.cache/gem,.local/share/gem}/specs/**'] },
  scratch: ['.bundle/cache'],
  installs: {
    inHome: { paths: ['.bundle', '.gems', '.gem', '.local/share/gem'] },
    inTree: ['**/{vendor,.bundle}/**'],
  },
};
