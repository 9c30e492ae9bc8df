import type { Runners } from '../../runners/formats/runners.js';
import { BuildOutput } from './build-output.js';
import { junitIds } from './junit.js';

const LINTERS = [
  'checkstyle',
  'spotless.check',
  'spotless.apply',
  'fmt',
  'formatter',
  'pmd',
  'cpd',
  'spotbugs',
  'maven.javadoc',
  'animal.sniffer',
];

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
  withoutLinters: { name: 'MAVEN_OPTS', value: LINTERS.map((name) => `-D${name}.skip=true`).join(' '), separator: ' ' },
  errors: {
    assertion: /ComparisonFailure/,
    missingName: [/^[\w.]*(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound)(Error|Exception):/],
  },
};
