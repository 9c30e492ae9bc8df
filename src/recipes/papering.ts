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

/** What a diff does in place of a fix, if it does. */
export function paperingIn(diff: string): string | undefined {
  if (gains(diff, RETRIES)) return 'tries again';
  const rest = diff
    .split(/^(?=@@)/m)
    .filter((hunk) => !gains(hunk, UNTIL))
    .join('');
  return longestWait(linesWith('+', rest)) > longestWait(linesWith('-', rest)) ? 'waits longer' : undefined;
}
