import { posix } from 'node:path';
import type { Layout } from '../layout.js';

const IMPORT = /^[ \t]*(?:import )?(?:[\w.]+ )?"([^"\s]+)"(?![,:])/gm;

export const layout: Layout = {
  testFiles: [/_(test|spec)\.go$/],
  testConfigs: [],
  // A package's test files are compiled together, and reported as one.
  placeOf: (path) => (path.endsWith('_test.go') ? posix.dirname(path) : undefined),
  // No package can import another's tests.
  needs: () => [],
  // Any file may use the package at the root, whose name only go.mod has.
  packagesUsedBy: (path, text) => [
    '/',
    `/${posix.parse(path).dir}`,
    ...Array.from(text.matchAll(IMPORT), ([, imported = '']) => posix.basename(imported)),
  ],
  importsShowUse: true,
  plainTitles: (titles) => titles.map((title) => title.replace(/\s/g, '_')),
};
