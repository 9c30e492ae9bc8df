import type { Runners } from '../../runners/formats/runners.js';

export const runners: Runners = {
  junitClassIsFile: /\.rb$/,
  hooksOf: 'ruby',
  // RUBYOPT has no quotes.
  variables: (hooks) => (/\s/.test(hooks) ? [] : [{ name: 'RUBYOPT', value: `-r${hooks}/watch.rb`, separator: ' ' }]),
  programs: ['ruby', 'bundle', 'rake', 'rspec'],
  blamesUs: (line, hooks) => line.includes(`cannot load such file -- ${hooks}`),
  errors: {
    assertion: /Expectation(Failed|NotMet|Error)/,
    // A missing method of nil is a wrong value, not a missing name.
    missingName: [
      /^(NameError|LoadError):/,
      /^NoMethodError: (?!.* for nil\b)/,
      /^ArgumentError: (unknown keyword|wrong number of arg)/,
    ],
    installedIn: ['vendor', '.bundle'],
  },
};
