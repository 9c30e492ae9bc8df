/** Unlike `Promise.all`, it leaves nothing running behind a failure. */
export async function allDone<const T extends readonly unknown[]>(
  jobs: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}
