import Bottleneck from 'bottleneck/light.js';

/** So many jobs run at once, and the others start in the order given. */
export function mutex(maxConcurrent = 1): <T>(job: () => Promise<T>) => Promise<T> {
  const limiter = new Bottleneck({ maxConcurrent });
  return (job) => limiter.schedule(job);
}
