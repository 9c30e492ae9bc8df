import type { Layout } from '../layout.js';

export const layout: Layout = {
  testFiles: [/^(test_.*|tests?|.*_tests?)\.py$/],
  testConfigs: [/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc)$/],
  snapshotEntry: /# name: /,
  plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split('.')),
  testsAreInherited: true,
};
