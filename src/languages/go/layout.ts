import { posix } from 'node:path';
import type { Layout } from '../layout.js';

export const layout: Layout = {
  testFiles: [/_(test|spec)\.go$/],
  testConfigs: [],
  // A package's test files are compiled together, and reported as one.
  placeOf: (path) => (path.endsWith('_test.go') ? posix.dirname(path) : undefined),
  plainTitles: (titles) => titles.map((title) => title.replace(/\s/g, '_')),
};
