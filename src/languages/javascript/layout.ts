import { posix } from 'node:path';
import * as z from 'zod';
import { parsedAs } from '../../text/parsed.js';
import type { Layout } from '../layout.js';

const Package = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });

const RUNNERS = /^(jest|mocha|ava|vitest|tap|c8|nyc)$/;

const mix = (code: object, tests: object, isTest: (key: string) => boolean): object =>
  Object.fromEntries([
    ...Object.entries(code).filter(([key]) => !isTest(key)),
    ...Object.entries(tests).filter(([key]) => isTest(key)),
  ]);

/** The settings of test runners go with the tests, and so do the test scripts and those in `run`. */
function blendPackages(ofCode: string, ofTests: string, run: ReadonlySet<string>): string | undefined {
  const [code, tests] = [ofCode, ofTests].map((text) => parsedAs(Package, text.trim()));
  if (!code || !tests) return undefined;
  const scripts = mix(code.scripts, tests.scripts, (name) => name.includes('test') || run.has(name));
  return `${JSON.stringify({ ...mix(code, tests, (key) => RUNNERS.test(key)), scripts }, undefined, 2)}\n`;
}

const SNAPSHOT = /__snapshots__\/(.+)\.snap$|(.+)\.snapshot$/;

/** A relative import says which file it means. Any other string that looks like a path may mean any of that name. */
function needs(path: string, text: string): string[] {
  const strings = text.match(/(?<=["'`])[\w@~#$./-]+(?=["'`?])/g) ?? [];
  const imported = new Set(text.match(/(?<=\b(?:from|import|require) ?\(?["'])\.[^"'\n]*/g));
  const computesImports = /\b(import|require) ?\((?!\s*["'][^"'\n]*["']\s*\))/.test(text);
  return strings.flatMap((string) => {
    const bare = string.replace(/\.[cm]?[jt]sx?$/, '');
    if (!imported.has(string)) return computesImports || /[/.]/.test(string) ? posix.basename(bare) : [];
    const target = posix.join(posix.dirname(path), bare);
    return [`/${target}`, `/${posix.join(target, 'index')}`];
  });
}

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
  needs,
  importsShowUse: true,
  snapshotEntry: /exports\[/,
  mixedFiles: {
    paths: /(^|\/)package\.json$/,
    areConfig: true,
    blend: (code, tests, scripts) => Promise.resolve(blendPackages(code, tests, scripts)),
  },
};
