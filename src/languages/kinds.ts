import { LANGUAGES } from './all.js';

const LAYOUTS = LANGUAGES.map(({ layout }) => layout);

// The patterns that are written out here are for snapshots, and for languages that we do not read.
const TEST_CONFIG = [
  ...LAYOUTS.flatMap(({ testConfigs }) => testConfigs),
  /^(phpunit(\.dist)?\.xml(\.dist)?|.+\.runsettings)$/,
];

const TEST_FOLDER =
  /^(tests?|spec|__(tests?|mocks|snapshots|fixtures)__|test[-_]?(data|suite|cases|fixtures|utils?|helpers?)|e2e|cypress|(unit|integration|e2e|functional|acceptance|smoke|ui)[-_]?tests?|androidtest|.+\.(unit|integration)?tests)$/i;

const TEST_NAME = [
  ...LAYOUTS.flatMap(({ testFiles }) => testFiles),
  /^(test_.*|tests?|.*[._]tests?)\.(c|cc|cpp|sh|lua)$/,
  /_(test|spec)\.(exs|dart|clj|lua|cr|zig|php)$/,
  /^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.(kt|scala|groovy|cs|php|swift)$/,
  /\.(snap|ambr|golden|bats|feature)$/,
];

const DOC_NAME =
  /\.(md|mdx|markdown|rst|adoc|asciidoc|rdoc|png|jpe?g|gif|svg|webp|ico|pdf)$|^(readme|licen[cs]e|copying|notice|authors|contributors|changelog|changes|history|news)(\.txt)?$/i;

/** C and C++. A build fails without a file that it lists, or that another is linked with. */
export const isListedInBuild = (path: string): boolean => /\.(c|cc|cpp|cxx)$/.test(path);

/** What a file is, by its path alone. */
export function kindOf(path: string): 'test' | 'test-config' | 'doc' | 'code' {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  if (TEST_CONFIG.some((pattern) => pattern.test(name))) return 'test-config';
  const shipped = LAYOUTS.map((layout) => layout.shipped?.exec(path)).find(Boolean);
  const outer = shipped ? path.slice(0, shipped.index).split('/') : folders;
  if (outer.some((folder) => TEST_FOLDER.test(folder))) {
    const isFixture = folders.some((folder) => /fixture|snapshot|data/i.test(folder));
    return /^readme(\.\w+)?$/i.test(name) && !isFixture ? 'doc' : 'test';
  }
  if (!shipped && TEST_NAME.some((pattern) => pattern.test(name))) return 'test';
  return DOC_NAME.test(name) || (/^docs?$/.test(folders[0] ?? '') && name.endsWith('.txt')) ? 'doc' : 'code';
}

/**
 * The `file` that a runner reports for the tests, or the snapshots, in `path`. Where that is a folder, its test files
 * are compiled together.
 */
export const placeOfTests = (path: string): string =>
  LAYOUTS.map((layout) => layout.placeOf?.(path)).find(Boolean) ?? path;
