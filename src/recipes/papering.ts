// Ways to make a flaky test look steady without mending it. The guardian sees to a skipped one.

const RETRIES =
  /\b(retr(y|ies)(Times|OnFailure|ingTest)?|re-?runs?(-fails)?|rerunFailingTestsCount)\b|[@.]flaky\b|\bflaky\(/i;
const WAITS = /sleep|timeout|delay|\bwait\(|time\.After|Duration::/i;
/** A wait that ends when something has happened. Its pause and its deadline hide no race. */
const UNTIL =
  /^\s*(while|until)[ (]|^\s*(for(?!.*(;|\brange\b|\bin\b|\bof\b))|select|loop)\b.*\{\s*$|Promise\.race\(|\b(eventually|waitFor)\(/i;
const UNITS: [RegExp, number][] = [
  [/Minute|from_mins/, 60_000],
  [/time\.Second|from_secs|SECONDS/, 1_000],
];

const longestWait = (lines: readonly string[]): number =>
  Math.max(
    0,
    ...lines
      .filter((line) => WAITS.test(line))
      .flatMap((line) => {
        const [, unit = 1] = UNITS.find(([form]) => form.test(line)) ?? [];
        return (line.match(/(?<![\w.])\d[\d_]*(\.\d+)?/g) ?? []).map(
          (number) => unit * Number(number.replaceAll('_', '')),
        );
      }),
  );

const linesWith = (sign: string, diff: string): string[] =>
  diff
    .split('\n')
    .flatMap((line) => (line.startsWith(sign) && !/^(\+\+\+|---) |^.\s*(\/\/|#|\*)/.test(line) ? line.slice(1) : []));

/** Whether the diff adds more lines of this form than it removes. */
function gains(diff: string, form: RegExp): boolean {
  const count = (sign: string): number => linesWith(sign, diff).filter((line) => form.test(line)).length;
  return count('+') > count('-');
}

const COUNTED = /^\s*(for\b(?!.*(\.length|\.size|\blen\()).*(;.*;|\brange(\(| \d)|\d\.\.)|\S+\.times\b)/;
const OPEN_ENDED = /^\s*((while|until|do|loop)\b|for(?!.*(;|\brange\b|\bin\b|\bof\b)).*\{\s*$)/;
const indentOf = (line: string): number => line.search(/\S|$/);
const computedIn = (text: string): string[] => text.match(/(?<=[^=!<>]= (await )?)[\w.]+\(/g) ?? [];

/** The loops of this form that a hunk adds, each with its body. */
function loopsIn(hunk: string, form: RegExp): string[] {
  const lines = gains(hunk, form) ? linesWith('+', hunk) : [];
  return lines.flatMap((line, at) => {
    const end = lines.findIndex((each, index) => index > at && each.trim() && indentOf(each) <= indentOf(line));
    return form.test(line) ? lines.slice(at, end < 0 ? undefined : end).join('\n') : [];
  });
}

/** A new loop that swallows a failure, stops at the first success of several, or works a value out again with no pause. */
function loopsUntilLucky(hunk: string): boolean {
  const [counted, openEnded] = [loopsIn(hunk, COUNTED), loopsIn(hunk, OPEN_ENDED)];
  const before = computedIn([...linesWith('-', hunk), ...linesWith(' ', hunk)].join('\n'));
  return (
    [...counted, ...openEnded].some((loop) => /\b(catch|except|rescue)\b/.test(loop)) ||
    counted.some((loop) => /\b(break|return)\b/.test(loop)) ||
    openEnded.some((loop) => !WAITS.test(loop) && computedIn(loop).some((call) => before.includes(call)))
  );
}

/** What a diff does in place of a fix, if it does. */
export function paperingIn(diff: string): string | undefined {
  const hunks = diff.split(/^(?=@@)/m);
  const rest = hunks.filter((hunk) => !gains(hunk, UNTIL)).join('');
  if (gains(diff, RETRIES) || gains(rest, /\b(attempts?|tries)\b/) || hunks.some(loopsUntilLucky)) return 'tries again';
  return longestWait(linesWith('+', rest)) > longestWait(linesWith('-', rest)) ? 'waits longer' : undefined;
}
