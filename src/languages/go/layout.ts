import { posix } from 'node:path';
import type { Layout } from '../layout.js';

export const layout: Layout = {
  testFiles: [/_(test|spec)\.go$/],
  testConfigs: [],
  // A package's test files are compiled together, and reported as one.
  placeOf: (path) => (path.endsWith('_test.go') ? posix.dirname(path) : undefined),
  // A second subtest of one name is reported as `name#01`.
  plainTitles: (titles) => titles.map((title) => title.replace(/#\d+$/, '').replace(/\s/g, '_')),
};
