// Finds the source of a test that a runner has reported.
import { posix } from 'node:path';
import { oncePerKey } from '../async/once.js';
import { groupBy } from '../change/lists.js';
import type { TestId } from '../change/test-id.js';
import { languageOf } from '../languages/all.js';
import { placeOfTests } from '../languages/kinds.js';
import type { Language } from '../languages/language.js';
import type { NewTest } from './names.js';
import { ANY, Patterns, WALL } from './patterns.js';

/** The part of a title that is filled in at run time. */
const HOLE = /[$#]\{[^}]*\}+|%[sdifjoOpc#$]|\$[\w.]*\w/g;

/** A test as it is written. An unchanged one has no `test`. */
interface Written {
  titles: string[];
  isLiteral: boolean;
  test?: NewTest;
}

interface Fit {
  written: Written;
  score: number;
}

const plain = (titles: readonly string[], { layout }: Language): string[] =>
  (layout.plainTitles?.(titles) ?? titles).map((title) => title.replace(/\s+/g, ' ').trim());

function writtenIn(tests: readonly NewTest[], language: Language): Written[] {
  const written = (path: readonly string[], test?: NewTest): Written => {
    const open = path.map((title) =>
      title
        .split('%%')
        .map((part) => part.replace(HOLE, ANY))
        .join('%'),
    );
    return { titles: plain(open, language), isLiteral: !open.join().includes(ANY), test };
  };
  const unchanged = [...new Set(tests.map(({ neighbours }) => neighbours))].flat();
  return [...tests.map((test) => written(test.path, test)), ...unchanged.map((path) => written(path))];
}

/** For tests of one language: gives those that fit a reported path, each with how well. */
function fitter(tests: readonly NewTest[], language: Language): (path: readonly string[]) => Fit[] {
  const separator = language.subtestSeparator ?? WALL;
  const [byPath, byTitle] = [new Patterns<Written>(), new Patterns<Written>()];
  for (const written of writtenIn(tests, language)) {
    const title = written.titles.at(-1) ?? '';
    byPath.add(written.titles.join(separator), written);
    if (title.replaceAll(ANY, '').trim()) byTitle.add(title, written);
  }
  return (path) => {
    const titles = plain(path, language);
    const whole = titles.join(separator);
    const fits: Fit[] = [];
    // Two that fit alike are enough to know that it cannot be told.
    const add = (all: readonly Written[], scoreOf: (written: Written) => number): void => {
      for (const written of all.slice(0, 2)) fits.push({ written, score: scoreOf(written) });
    };
    // Before the titles there may be a module's path, or suites that another file declares.
    for (const [all, start] of byPath.ending(whole))
      if (start === 0 || whole[start - 1] === separator)
        add(all, ({ isLiteral, titles }) => (isLiteral ? 5 : 3) + (start === 0 ? 1 : 1 - 1 / titles.length));
    // A runner may leave out the suites, and a class may inherit a test.
    if (titles.length === 1 || language.layout.testsAreInherited)
      for (const [all, start] of byTitle.ending(titles.at(-1) ?? ''))
        if (start === 0) add(all, ({ titles }) => (titles.at(-1)?.includes(ANY) ? 1 : 2));
    return fits;
  };
}

/** What a runner may give as the `file` of the tests in a file. */
function placesOf(file: string): (string | undefined)[] {
  const place = placeOfTests(file);
  if (place !== file) return [undefined, file, place];
  const folders = file.split('/').map((_, at, names) => posix.join(...names.slice(0, at)));
  return [undefined, file, ...folders];
}

/** Gives the new test behind a result, or undefined if there is none or it cannot be told which. */
export function locate(tests: readonly NewTest[]): (test: TestId) => NewTest | undefined {
  const byPlace = new Map<string | undefined, NewTest[][]>();
  for (const [file, own] of groupBy(tests, (test) => test.file))
    for (const place of placesOf(file)) if (!byPlace.get(place)?.push(own)) byPlace.set(place, [own]);
  const fittersAt = oncePerKey((place: string | undefined) =>
    [...groupBy(byPlace.get(place)?.flat() ?? [], ({ file }) => languageOf(file))].flatMap(([language, own]) =>
      language ? fitter(own, language) : [],
    ),
  );
  return ({ file, path }) => {
    const fits = fittersAt(file).flatMap((fit) => fit(path));
    const [best, ...others] = fits.sort((one, other) => other.score - one.score);
    const isTied = others.some(({ written, score }) => score === best?.score && written !== best.written);
    return isTied ? undefined : best?.written.test;
  };
}
