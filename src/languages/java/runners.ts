import type { Runners } from '../../runners/formats/runners.js';
import { BuildOutput } from './build-output.js';
import { junitIds } from './junit.js';

export const runners: Runners = {
  outputs: () => [new BuildOutput()],
  junitFiles: [
    '**/target/{surefire,failsafe}-reports/TEST-*.xml',
    '**/build/test-results/**/TEST-*.xml',
    // Projects that the tests build, and copies of their data.
    '!**/target/*/**/{target,build}/**',
    '!**/build/{tmp,resources}/**',
  ],
  junitIds,
  // Gradle's build cache would restore the reports of tests that it does not run.
  variables: () => [{ name: 'GRADLE_OPTS', value: '-Dorg.gradle.caching=false', separator: ' ' }],
  errors: {
    assertion: /ComparisonFailure/,
    missingName: [/^[\w.]*(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound)(Error|Exception):/],
  },
};
