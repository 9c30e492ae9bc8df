import type { Settings } from '../settings.js';

export const settings: Settings = {
  files: /pom\.xml|build\.gradle(\.kts)?|gradle\.properties|maven\.config/,
  overrides: /gradle\.properties|maven\.config/,
  optionFiles: /maven\.config/,
  sections: /[\w-]*(surefire|failsafe)-plugin/,
  excludes: /excludes?\.exclude|excluded?(Tags|Groups|TestsMatching|Categories)/,
  includes: /includes\.include|include(Tags|TestsMatching)|groups/,
  offWhenTrue:
    /skipTests|skipITs|maven\.test\.skip|testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|[\w-]*(surefire|failsafe)-plugin\..*skip(Exec)?/,
  offWhenFalse: /test\.(enabled|isEnabled|onlyIf\.)/,
  runners: /mvnw?(?=.* (test|verify|install|package))|gradlew?(?=.* (test|check|build))/,
  installers: /mvnw?/,
  limits: /--?fail-never|-D(skipTests|skipITs|maven\.test\.skip|(maven\.)?test\.?failure\.?ignore)(=true)?/,
  limitsWithValue: /-D(it\.)?test|-D(excluded)?groups/,
  isLimit: (runner, option) => (runner.startsWith('gradle') && option === '-x' ? true : undefined),
  sectionOf: (header) => (/^tasks \. withType .*\bTest\b/.test(header) ? 'test' : undefined),
  namedBy: { plugin: 'artifactId' },
};
