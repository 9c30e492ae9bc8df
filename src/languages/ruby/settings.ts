import type { Settings } from '../settings.js';

export const settings: Settings = {
  files: /Rakefile|(spec|rails|test)_helper\.rb/,
  optionFiles: /\.rspec/,
  codeFiles: /(Rakefile|\.simplecov)$/,
  sections: /[\w.:]*(TestTask|RakeTask)[\w.]*|RSpec\.configure/,
  excludes: /excluded?_pattern|filter_run_excluding/,
  includes: /test_files|filter_run(_including)?/,
  offWhenFalse: /fail_on_error/,
  offWhenZero: /failure_exit_code/,
  thresholds: /\.minimum_coverage/,
  runners: /ruby(?= (-\S+ ){0,4}\S*(test|spec)\S*( |$))|rspec|rake(?= test| spec|$)/,
  limits: /--?only-failures|--failure-exit-code=0/,
  isLimit: (runner, option) => (runner.endsWith('rspec') && /^-[eP]$/.test(option) ? true : undefined),
  hooks: {
    hidesFailures: /at_exit.{0,20}exit!?[( ](0|true)/,
    skipsAll: /config\.before[^\n]{0,30}(\{|do)\s+skip\b/,
  },
};
