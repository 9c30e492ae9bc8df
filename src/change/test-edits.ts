import type { TestResult } from './test-report.js';

/** A changed file that holds tests, or may. A side that does not exist has no text. */
export interface EditedFile {
  path: string;
  before?: string;
  after?: string;
  /** The test guardian has read the edit, and found nothing weakened. */
  isCleared?: boolean;
}

/** A test's own name, without its suites and its parameters. */
export function titleOf(name: string): string {
  const own = name.replace(/^([\w.:> ]+)[[(].*[\])]$/s, (whole, start: string) =>
    start.endsWith(' ') ? whole : start,
  );
  return own.split(/^(Test|Example|Fuzz)\w*\//.test(own) ? '/' : / > |::/).at(-1) ?? '';
}

/** How often a text gives this title to a test: as a string, or as the name of a function. */
function timesWritten(text: string | undefined, title: string): number {
  if (!text) return 0;
  // Go reports the spaces in a subtest's title as underscores.
  const strings = [...new Set([title, title.replaceAll('_', ' ')])].flatMap((each) =>
    ['"', "'", '`'].map((quote) => quote + each + quote),
  );
  const functions = ['def', 'fn', 'func', 'function', 'void'].map((word) => `${word} ${title}(`);
  return [...strings, ...functions].reduce((sum, form) => sum + text.split(form).length - 1, 0);
}

/** Whether `path` is the file that a runner named, or lies directly in the folder that it named. */
export const isPlace = (place: string | undefined, path: string): boolean =>
  path === place || (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.') === place;

/** What a diff did to the source of tests, as far as their titles show it. */
export class TestEdits {
  constructor(readonly files: readonly EditedFile[]) {}

  /** The file that no longer holds this test's title. */
  removedFrom({ name }: TestResult): EditedFile | undefined {
    const title = titleOf(name);
    return this.files.find(({ before, after }) => timesWritten(before, title) > timesWritten(after, title));
  }

  wasAdded({ name }: TestResult): boolean {
    const title = titleOf(name);
    return this.files.some(({ before, after }) => timesWritten(after, title) > timesWritten(before, title));
  }

  /** The changed files that this test may be in. Those that name its title come first, and alone. */
  filesOf({ name, file }: TestResult): string[] {
    const near = this.files.filter(({ path }) => file === undefined || isPlace(file, path));
    const naming = near.filter(({ before, after }) => timesWritten(before ?? after, titleOf(name)) > 0);
    return (naming.length > 0 ? naming : near).map(({ path }) => path);
  }

  isWritten({ name, file }: TestResult): boolean {
    return this.files.some(
      ({ path, after }) => (file === undefined || isPlace(file, path)) && timesWritten(after, titleOf(name)) > 0,
    );
  }
}
