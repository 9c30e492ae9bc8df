import type { Runners } from '../../runners/formats/runners.js';

const SOURCE = /\.[cm]?[jt]sx?$/;

export const runners: Runners = {
  // Vitest gives the file as the class.
  junitIds: () => (testcase) =>
    SOURCE.test(testcase.classname) ? { file: testcase.classname, path: testcase.name.split(' > ') } : undefined,
};
