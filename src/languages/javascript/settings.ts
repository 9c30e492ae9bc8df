import type { Settings } from '../settings.js';

export const settings: Settings = {
  files: /package\.json|vite\.config\.\w+/,
  optionFiles: /\.opts/,
  otherTools: /nyc|c8/,
  sections: /jest|mocha|ava|tap/,
  excludes: /(test|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|f?grep|testNamePattern/,
  includes: /testMatch|testRegex|roots|spec|specPattern|spec_files|testDir/,
  offWhenTrue: /passWithNoTests|dangerouslyIgnoreUnhandledErrors/,
  offWhenFalse: /check-coverage|checkCoverage/,
  offWhenZero: /testFailureExitCode/,
  thresholds: /((coverageThreshold|thresholds|coverage|nyc|c8)\b.*\.|^\.+)(lines|branches|functions|statements)/,
  runners:
    /jest|vitest|_?mocha|ava|tape?|borp|karma|jasmine|uvu|playwright test|cypress run|(node|tsx)(?= (\S+ ){0,6}--test( |$))|(node|tsx|ts-node)(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|(bun|deno) test/,
  scriptRunners: /npm|yarn|pnpm|bun/,
  filterByWord: /jest|vitest/,
  limits:
    /--?(pass-?with-?no-?tests|listTests|only-?changed|changed|test-only|invert|u|update-?snapshots?|test-update-snapshots|no-error-on-unmatched-pattern)/,
  limitsWithValue: /--?(f?grep|spec)|--test-?(name|path|skip)[\w-]*/,
  takeValue: /--?(test-reporter|import|loader|maxWorkers|ui|extension)/,
  // It is tap's timeout.
  isLimit: (runner, option) => (runner.startsWith('tap') && option === '-t' ? false : undefined),
  hooks: { hidesFailures: /process\.exit\(0\)/ },
};
