// The gaps that a diff shows with no run. Each makes a proof partial, so a rule stays quiet when it is in doubt.
import type { Gap } from '../change/gaps.js';
import { distinct } from '../change/lists.js';
import type { Repository } from '../git/repository.js';
import { mayHoldTests } from '../guardian/inline.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { lookedUp, newAssertions } from './answers.js';
import { headOf, isOurs, isProduct, isWorthReading, withHunks, type ChangedFile, type EditedCode } from './diff.js';
import { repeatedFormulas } from './formulas.js';
import { removedButUsed, usedOnlyByTests } from './names.js';
import { isNewSetUp, looserSettings, maySetCheckers } from './settings.js';
import { leftAsItWas } from './siblings.js';
import { silenced, written } from './written.js';

/** Of each sort: code, settings and tests. */
const MOST_FILES = 60;

const isAnyCode = (path: string): boolean => kindOf(path) === 'code' && languageOf(path) !== undefined;
const isTest = (path: string): boolean => kindOf(path) === 'test' && languageOf(path) !== undefined && isOurs(path);

/** The most telling come first. `paths` are all those of the head. */
export async function noticesIn(
  { repository, signal }: { repository: Repository; signal: AbortSignal },
  change: { base: string; head: string },
  changed: readonly ChangedFile[],
  paths: readonly string[],
): Promise<Gap[]> {
  const readable = changed.filter(
    ({ before, after, entry }) =>
      isWorthReading(before) && isWorthReading(after) && (after !== undefined || !entry.blob),
  );
  // Where the product is not edited, a copy of it may have been corrected in its place.
  const isWantedCode = readable.some(({ path }) => isProduct(path)) ? isProduct : isAnyCode;
  const [ofCode = [], ofSettings = [], ofTests = []] = [isWantedCode, maySetCheckers, isTest].map((is) =>
    readable.filter(({ path }) => is(path)).slice(0, MOST_FILES),
  );
  if (ofCode.length + ofSettings.length === 0) return [];
  const edited = await withHunks(repository, change, [...new Set([...ofCode, ...ofSettings, ...ofTests])]);
  const head = headOf(repository, change.head, paths, signal);
  const withCopies: EditedCode[] = [];
  for (const file of edited.filter(({ path }) => isWantedCode(path)))
    withCopies.push({
      ...file,
      old: await head.code(file.path, file.before),
      now: await head.code(file.path, file.after),
    });
  const code = withCopies.filter(({ path }) => isProduct(path));
  const tests = edited.filter(({ path, after }) => isTest(path) || mayHoldTests(path, after));
  const assertions = withCopies.length > 0 ? await newAssertions(tests, signal) : [];
  const settings = edited.filter(({ path }) => maySetCheckers(path));
  const editedPaths = code.map(({ path }) => path);
  // A change with no new assertion is likely upkeep. That need not reach every copy, and may be about the checkers themselves.
  const isUpkeep = assertions.length === 0;
  const setsUpCheckers = isUpkeep && settings.some(isNewSetUp);
  const notices = [
    ...lookedUp(code, assertions),
    ...written(code, 'asksIfTested'),
    ...(await removedButUsed(code, head)),
    ...(await usedOnlyByTests(code, head)),
    ...written(code, 'stub'),
    ...(await looserSettings(settings, paths, editedPaths, { mindsRules: !setsUpCheckers })),
    ...written(code, 'swallows'),
    ...(isUpkeep ? [] : await leftAsItWas(withCopies, head)),
    ...repeatedFormulas(code, assertions),
    ...(setsUpCheckers ? [] : await silenced(code, head, { takesReasons: isUpkeep })),
  ];
  const onePerLine = distinct(notices, ({ file, line }) => `${line} ${file}`);
  return onePerLine.map(({ file, line, reason }) => ({ kind: 'notice', file, line, reason }));
}
