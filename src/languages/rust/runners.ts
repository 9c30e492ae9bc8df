import type { Runners } from '../../runners/formats/runners.js';
import { CargoOutput } from './cargo.js';
import { idOf } from './names.js';
import { NextestOutput } from './nextest.js';

export const runners: Runners = {
  outputs: () => [new CargoOutput(), new NextestOutput()],
  junitIds: () => (testcase) => (/^\w+(::\w+)+$/.test(testcase.name) ? idOf(testcase.name) : undefined),
  hooksOf: 'rust',
  // A project's profile may hide the tests that pass.
  variables: () => [{ name: 'NEXTEST_STATUS_LEVEL', value: 'skip' }],
  programs: ['cargo'],
  // A doctest's own name has spaces, and a line that moves.
  filterFor: ({ name }) => (/^[\p{L}\p{N}_:#]+$/u.test(name) ? name : undefined),
  errors: { installedIn: ['.cargo', 'vendor'] },
};
