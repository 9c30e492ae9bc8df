import type { Layout } from '../layout.js';

export const layout: Layout = {
  testFiles: [/^(Test[A-Z]\w*|\w*[a-z\d](Tests?|TestCase|IT))\.java$/],
  testConfigs: [/^(testng\.xml|junit-platform\.properties)$/],
  // Maven and Gradle ship all of src/main, whatever its packages and classes are called.
  shipped: /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\/.*/s,
  importsRunNothing: true,
  plainTitles: (titles) => titles.flatMap((title) => title.replace(/[[(].*/s, '').split(/[.$]/)),
  testsAreInherited: true,
};
