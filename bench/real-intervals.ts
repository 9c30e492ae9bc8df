// 95% intervals.
const Z = 1.96;

/** Wilson's score interval, which stays honest for few trials. */
export function shareInterval(hits: number, trials: number): [low: number, high: number] {
  const share = hits / trials;
  const spread = Z * Math.sqrt((share * (1 - share)) / trials + (Z / trials) ** 2 / 4);
  const bound = (sign: number): number => (share + Z ** 2 / (2 * trials) + sign * spread) / (1 + Z ** 2 / trials);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

/** Student's t for 1 to 9 degrees of freedom. Above that, the formula below is within 0.02. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

/** `margin` is undefined for a single value. */
export function meanOf(values: readonly number[]): { mean: number; margin?: number } {
  const freedom = values.length - 1;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  if (freedom < 1) return { mean };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / freedom;
  return { mean, margin: (T[freedom - 1] ?? Z + 2.5 / freedom) * Math.sqrt(variance / values.length) };
}
