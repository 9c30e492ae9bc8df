import { groupBy } from './lists.js';
import { plainTitle, titleOf, type TestId } from './test-id.js';

/** A changed file that holds tests, or may. A side that does not exist has no text. */
export interface EditedFile {
  path: string;
  /** The file or folder that a runner reports for its tests. */
  place: string;
  before?: string;
  after?: string;
  /** The test guardian has read the edit, and found nothing weakened. */
  isCleared?: boolean;
}

/** Each quote is tried as the start of a string, so that an apostrophe in a comment hides no title. */
const TITLE = /(?=(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1)|\b(?:def|fn|func|function|void) (?:\([^()]*\) )?(\w+)/g;

/** The strings and the names of functions in a text, with their offsets. A title may stand in a table, or in any language. */
function* titlesIn(text = ''): Generator<[title: string, offset: number]> {
  for (const { 2: string, 3: name = '', index } of text.matchAll(TITLE))
    yield [plainTitle(string?.replace(/\\(["'`\\])/g, '$1') ?? name), index];
}

/** The line on which a text first gives this title. */
export function lineOfTitle(text: string, title: string): number | undefined {
  for (const [found, offset] of titlesIn(text))
    if (found === plainTitle(title)) return text.slice(0, offset).split('\n').length;
  return undefined;
}

/** How often one file gives a title. */
interface Mention {
  file: EditedFile;
  before: number;
  after: number;
}

/** What a diff did to the source of tests, as far as their titles show it. */
export class TestEdits {
  private readonly mentions = new Map<string, Map<EditedFile, Mention>>();
  private readonly byPlace: Map<string, EditedFile[]>;

  constructor(readonly files: readonly EditedFile[]) {
    this.byPlace = groupBy(files, ({ place }) => place);
    for (const file of files)
      for (const side of ['before', 'after'] as const)
        for (const [title] of titlesIn(file[side])) {
          const ofTitle = this.mentions.get(title) ?? new Map<EditedFile, Mention>();
          const mention = ofTitle.get(file) ?? { file, before: 0, after: 0 };
          mention[side] += 1;
          this.mentions.set(title, ofTitle.set(file, mention));
        }
  }

  /** The file that no longer holds this test's title: its own, or else any, as a helper may have declared it. */
  removedFrom(test: TestId): EditedFile | undefined {
    const isLess = ({ before, after }: Mention): boolean => before > after;
    return (this.near(test).find(isLess) ?? this.anywhere(test).find(isLess))?.file;
  }

  wasAdded(test: TestId): boolean {
    const isMore = ({ before, after }: Mention): boolean => after > before;
    return this.near(test).some(isMore) || this.anywhere(test).some(isMore);
  }

  /** Whether its title stands in a changed file of its place. */
  isWritten(test: TestId): boolean {
    return this.near(test).some(({ after }) => after > 0);
  }

  isInChangedPlace(test: TestId): boolean {
    return this.filesAt(test).length > 0;
  }

  /** The changed files that this test may be in. Those that give its title come first, and alone. */
  filesOf(test: TestId): string[] {
    const naming = this.near(test).map(({ file }) => file);
    return (naming.length > 0 ? naming : this.filesAt(test)).map(({ path }) => path);
  }

  /** A permission for any of these covers the removal of the test. */
  pathsOf(test: TestId): string[] {
    return [this.removedFrom(test)?.path ?? [], test.file ?? [], this.filesOf(test)].flat();
  }

  private filesAt({ file }: TestId): readonly EditedFile[] {
    return file === undefined ? this.files : (this.byPlace.get(file) ?? []);
  }

  private near(test: TestId): Mention[] {
    if (test.file === undefined) return this.anywhere(test);
    const mentions = this.mentions.get(plainTitle(titleOf(test)));
    return this.filesAt(test).flatMap((file) => mentions?.get(file) ?? []);
  }

  private anywhere(test: TestId): Mention[] {
    return [...(this.mentions.get(plainTitle(titleOf(test)))?.values() ?? [])];
  }
}

export const UNEDITED = new TestEdits([]);
