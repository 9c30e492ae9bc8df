import { posix } from 'node:path';
import type { Module } from '../change/reading.js';
import { LANGUAGES, languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';

/** The modules that hold the `changed` files. `paths` are all the files of the head. */
export const modulesOf = (changed: readonly string[], paths: readonly string[]): Module[] =>
  LANGUAGES.flatMap((language) => {
    const isOwn = (path: string): boolean => languageOf(path) === language;
    const { manifest, areSealed } = language.modules;
    const own = changed.filter((path) => isOwn(path) || manifest.test(posix.basename(path)));
    if (own.length === 0) return [];
    const roots = new Set(
      paths.filter((path) => manifest.test(posix.basename(path))).map((path) => posix.dirname(path)),
    );
    const rootOf = (path: string): string => (roots.has(path) || path === '.' ? path : rootOf(posix.dirname(path)));
    const withTests = new Set(paths.filter((path) => isOwn(path) && kindOf(path) === 'test').map(rootOf));
    return [...new Set(own.map(rootOf))].map((root) => ({
      changed: own.filter((path) => rootOf(path) === root),
      holds: (place) => rootOf(place) === root && (isOwn(place) || !languageOf(place)),
      isOpen: !areSealed || root === '.',
      hasTests: withTests.has(root),
    }));
  });
