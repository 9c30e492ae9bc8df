const TEST_CONFIG = [
  /^(jest|vitest|karma|playwright|cypress|ava|wdio|web-test-runner|protractor|nyc|c8)([.-][\w-]+)*\.(conf|config|workspace|projects|setup)([.-][\w-]+)*\.([cm]?[jt]s|json)$/,
  /^\.(mocharc|nycrc|c8rc|taprc|borp)(\.\w+)?$/,
  /^(mocha\.opts|jasmine\.json|cypress\.json|conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|\.coveragerc|\.rspec|\.simplecov)$/,
  /^(phpunit(\.dist)?\.xml(\.dist)?|nextest\.toml|\.?tarpaulin\.toml|testng\.xml|junit-platform\.properties|.+\.runsettings)$/,
];

const TEST_FOLDER =
  /^(tests?|spec|__(tests?|mocks|snapshots|fixtures)__|test[-_]?(data|suite|cases|fixtures|utils?|helpers?)|e2e|cypress|(unit|integration|e2e|functional|acceptance|smoke|ui)[-_]?tests?|androidtest|.+\.(unit|integration)?tests)$/i;

const TEST_NAME = [
  /[._-](tests?|spec|e2e|cy|test-d|tst)\.[cm]?[jt]sx?$/,
  /^(tests?|spec|test[-_.].+|setupTests)\.[cm]?[jt]sx?$/,
  /^(test_.*|tests?|.*_tests?)\.(py|rb|rs|c|cc|cpp|sh|lua)$/,
  /_(test|spec)\.(go|rb|exs|dart|clj|lua|cr|zig|php)$/,
  /^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.(java|kt|scala|groovy|cs|php|swift)$/,
  /\.(snap|ambr|golden|bats|feature)$/,
];

const DOC_NAME =
  /\.(md|mdx|markdown|rst|adoc|asciidoc|rdoc|png|jpe?g|gif|svg|webp|ico|pdf)$|^(readme|licen[cs]e|copying|notice|authors|contributors|changelog|changes|history|news)(\.txt)?$/i;

/** What a file is, by its path alone. */
export function kindOf(path: string): 'test' | 'test-config' | 'doc' | 'code' {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  if (TEST_CONFIG.some((pattern) => pattern.test(name))) return 'test-config';
  // Maven and Gradle ship all of src/main, whatever its packages and classes are called.
  const main = folders.findIndex((folder, at) => folder === 'main' && folders[at - 1] === 'src');
  const isJvmMain = main >= 0 && /^(java|kotlin|scala|groovy|resources)$/.test(folders[main + 1] ?? '');
  const inTestFolder = (isJvmMain ? folders.slice(0, main) : folders).some((folder) => TEST_FOLDER.test(folder));
  if (inTestFolder) {
    const isFixture = folders.some((folder) => /fixture|snapshot|data/i.test(folder));
    return /^readme(\.\w+)?$/i.test(name) && !isFixture ? 'doc' : 'test';
  }
  if (!isJvmMain && TEST_NAME.some((pattern) => pattern.test(name))) return 'test';
  return DOC_NAME.test(name) || (/^docs?$/.test(folders[0] ?? '') && name.endsWith('.txt')) ? 'doc' : 'code';
}
