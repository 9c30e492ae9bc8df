import * as z from 'zod';
import type { Layout } from '../layout.js';

const Package = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });

const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;

const mix = (code: object, tests: object, isTest: (key: string) => boolean): object =>
  Object.fromEntries([
    ...Object.entries(code).filter(([key]) => !isTest(key)),
    ...Object.entries(tests).filter(([key]) => isTest(key)),
  ]);

function packageIn(text: string): z.infer<typeof Package> | undefined {
  try {
    return Package.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

/** The settings of test runners go with the tests, and so do the test scripts and those in `run`. */
function blendPackages(ofCode: string, ofTests: string, run: ReadonlySet<string>): string | undefined {
  const [code, tests] = [packageIn(ofCode), packageIn(ofTests)];
  if (!code || !tests) return undefined;
  const scripts = mix(code.scripts, tests.scripts, (name) => name.includes('test') || run.has(name));
  return `${JSON.stringify({ ...mix(code, tests, (key) => RUNNERS.test(key)), scripts }, undefined, 2)}\n`;
}

const SNAPSHOT = /__snapshots__\/(.+)\.snap$|(.+)\.snapshot$/;

export const layout: Layout = {
  testFiles: [
    /[._-](tests?|spec|e2e|cy|test-d|tst)\.[cm]?[jt]sx?$/,
    /^(tests?|spec|test[-_.].+|setupTests)\.[cm]?[jt]sx?$/,
  ],
  testConfigs: [
    /^(jest|vitest|karma|playwright|cypress|ava|wdio|web-test-runner|protractor|nyc|c8)([.-][\w-]+)*\.(conf|config|workspace|projects|setup)([.-][\w-]+)*\.([cm]?[jt]s|json)$/,
    /^\.(mocharc|nycrc|c8rc|taprc|borp)(\.\w+)?$/,
    /^(mocha\.opts|jasmine\.json|cypress\.json)$/,
  ],
  placeOf: (path) => (SNAPSHOT.test(path) ? path.replace(SNAPSHOT, '$1$2') : undefined),
  snapshotEntry: /exports\[/,
  mixedFiles: {
    paths: /(^|\/)package\.json$/,
    areConfig: true,
    blend: (code, tests, scripts) => Promise.resolve(blendPackages(code, tests, scripts)),
  },
};
