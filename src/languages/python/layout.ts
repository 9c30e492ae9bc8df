import type { Layout } from '../layout.js';

const IMPORT_OR_STRING = /^.*\bimport\b(?: *\([^)]*|(?:\\\n|.)*)|["'][\w./-]+["']/gm;

export const layout: Layout = {
  testFiles: [/^(test_.*|tests?|.*_tests?)\.py$/],
  testConfigs: [/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc)$/],
  // A module is named by an import, or by a string with no spaces.
  needs: (_, text) => text.match(IMPORT_OR_STRING)?.flatMap((part) => part.match(/\w+/g) ?? []) ?? [],
  importsShowUse: true,
  snapshotEntry: /# name: /,
  plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split('.')),
  testsAreInherited: true,
};
