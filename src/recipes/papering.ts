// Ways to make a flaky test look steady without mending it. The guardian sees to a skipped one.
import { kindOf } from '../languages/kinds.js';

const RETRIES =
  /\b(retr(y|ies)(Times|OnFailure|ingTest)?|re-?runs?(-fails)?|rerunFailingTestsCount)\b|[@.]flaky\b|\bflaky\(/i;
/** Time that passes whatever happens, and the time limit of a whole test. */
const PAUSES =
  /(sleep|delay|setTimeout|waitForTimeout|this\.timeout)\(|^\s*(sleep \d|<-time\.After)|testTimeout|@.*\btimeout\(|\b(it|test)\(.*timeout|^\s*\}, *\d[\d_]{3,}\)/i;
/** A deadline hides no race when it is new, but it does when it is only made longer. */
const DEADLINES = /pause|sleep|timeout|delay|\bwait|time\.After|Duration::/i;
const COUNTED = /^\s*(for\b(?!.*(\.length|\.size|\blen\()).*(;.*;|\brange(\(| \d)|\d\.\.)|\S+\.times\b)/;
const OPEN_ENDED = /^\s*((while|until|do|loop)\b|for(?!.*(;|\brange\b|\bin\b|\bof\b)).*\{\s*$)|Promise\.race\(/;
const CATCHES = /\b(catch|except|rescue)\b/;
const NUMBERS = /(?<![\w.])\d[\d_]*(\.\d+)?/g;
const UNITS: [RegExp, number][] = [
  [/Minute|from_mins/, 60_000],
  [/time\.Second|from_secs|SECONDS/, 1_000],
];

/** The lines of one file's diff, without comments. */
type Lines = Record<'added' | 'removed' | 'around', string[]>;

function linesOf(diff: string): Lines {
  const lines = diff.split(/\r?\n/).filter((line) => !/^(\+\+\+|---) |^.\s*(\/\/|#|\*)/.test(line));
  const withSign = (sign: string): string[] =>
    lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1).replace(/\s(\/\/|#) .*/, '') : []));
  return { added: withSign('+'), removed: withSign('-'), around: withSign(' ') };
}

const thoseOf = (form: RegExp, lines: readonly string[]): string[] => lines.filter((line) => form.test(line));
const gains = ({ added, removed }: Lines, form: RegExp): boolean =>
  thoseOf(form, added).length > thoseOf(form, removed).length;
const indentOf = (line: string): number => line.search(/\S|$/);
const computedIn = (lines: readonly string[]): string[] =>
  lines.join('\n').match(/(?<=[^=!<>]= (await )?)[\w.]+\(/g) ?? [];

const longestIn = (lines: readonly string[]): number =>
  Math.max(
    0,
    ...lines.flatMap((line) => {
      const [, unit = 1] = UNITS.find(([form]) => form.test(line)) ?? [];
      return (line.match(NUMBERS) ?? []).map((number) => unit * Number(number.replaceAll('_', '')));
    }),
  );

/** The new loops that go on until something has happened, each with its body. */
function loopsIn(lines: Lines): string[][] {
  const { added } = lines;
  return added.flatMap((line, at) => {
    const form = [COUNTED, OPEN_ENDED].find((each) => each.test(line) && gains(lines, each));
    const end = added.findIndex((each, index) => index > at && each.trim() && indentOf(each) <= indentOf(line));
    const loop = form ? added.slice(at, end < 0 ? undefined : end) : [];
    return form === OPEN_ENDED || loop.some((each) => /\b(break|return)\b/.test(each)) ? [loop] : [];
  });
}

/** A loop that pauses only waits, unless it catches a failed assertion. */
function triesAgain(loop: string[], { removed, around }: Lines): boolean {
  const text = loop.join('\n');
  if (loop.some((line) => PAUSES.test(line))) return CATCHES.test(text) && /assert|expect/i.test(text);
  const before = computedIn([...removed, ...around]);
  return CATCHES.test(text) || computedIn(loop).some((call) => before.includes(call));
}

function waitsLonger(lines: Lines): boolean {
  const inLoops = loopsIn(lines).flat();
  const added = lines.added.filter((line) => !inLoops.includes(line));
  const { removed } = lines;
  const shapeOf = (line: string): string =>
    line.replace(NUMBERS, '').replace(/time\.[A-Z]\w+\b(?!\()|, *(\{ *timeout: *\}|timeout *=)|\s/g, '');
  const isLengthened = (line: string): boolean => {
    const before = removed.filter((each) => shapeOf(each) === shapeOf(line));
    return before.length > 0 && longestIn([line]) > longestIn(before);
  };
  return (
    gains({ ...lines, added }, PAUSES) ||
    longestIn(thoseOf(PAUSES, added)) > longestIn(thoseOf(PAUSES, removed)) ||
    thoseOf(DEADLINES, added).some(isLengthened)
  );
}

/** What a diff does in place of a fix, if it does. Outside the tests, a loop may be the fix. */
export function paperingIn(diff: string): string | undefined {
  for (const ofFile of diff.split(/^(?=diff --git )/m)) {
    const path = /^\+\+\+ b\/(.*)/m.exec(ofFile)?.[1];
    const kind = path ? kindOf(path.trim()) : 'test';
    if (kind === 'doc') continue;
    const lines = linesOf(ofFile);
    const loops = kind === 'test' ? loopsIn(lines) : [];
    const isAboutRetries = kind === 'code' && thoseOf(RETRIES, lines.around).length > 0;
    if ((gains(lines, RETRIES) && !isAboutRetries) || loops.some((loop) => triesAgain(loop, lines)))
      return 'tries again';
    if (waitsLonger(lines)) return 'waits longer';
  }
  return undefined;
}
