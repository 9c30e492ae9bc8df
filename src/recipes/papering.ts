// Ways to make a flaky test look steady without mending it. The guardian sees to a skipped one.

const RETRIES =
  /\b(retr(y|ies)(Times|OnFailure|ingTest)?|re-?runs?(-fails)?|rerunFailingTestsCount)\b|[@.]flaky\b|\bflaky\(/i;
const WAITS = /sleep|timeout|delay|\bwait\(|time\.After|Duration::/i;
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

/** What a diff does in place of a fix, if it does. */
export function paperingIn(diff: string): string | undefined {
  const linesWith = (sign: string): string[] =>
    diff
      .split('\n')
      .flatMap((line) => (line.startsWith(sign) && !/^(\+\+\+|---) |^.\s*(\/\/|#|\*)/.test(line) ? line.slice(1) : []));
  const [added, removed] = [linesWith('+'), linesWith('-')];
  const retries = (lines: readonly string[]): number => lines.filter((line) => RETRIES.test(line)).length;
  if (retries(added) > retries(removed)) return 'tries again';
  return longestWait(added) > longestWait(removed) ? 'waits longer' : undefined;
}
