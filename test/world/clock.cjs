// The job's side of clock.ts, loaded before the product.
const aheadMs = Number(process.env.CLOCK_AHEAD_MS ?? 0);
const limitMs = Number(process.env.CLOCK_LIMIT_MS ?? 0);
/** A run's timer is set short of its limit, by a margin and by the time that has passed. */
const SHORT_BY_MS = 300_000;

const now = Date.now;
globalThis.Date = new Proxy(Date, {
  construct: (Real, args, target) => Reflect.construct(Real, args.length > 0 ? args : [Real.now()], target),
});
Date.now = () => now() + aheadMs;

const { setTimeout: set, clearTimeout: clear } = globalThis;
const limits = new Map();
globalThis.setTimeout = new Proxy(set, {
  apply(_, __, [ring, ms, ...args]) {
    const timer = set(ring, ms, ...args);
    if (limitMs > 0 && ms <= limitMs && ms > limitMs - SHORT_BY_MS) limits.set(timer, () => ring(...args));
    return timer;
  },
});
globalThis.clearTimeout = (timer) => {
  limits.delete(timer);
  clear(timer);
};

process.on('SIGUSR2', () => {
  const [timer, ring] = [...limits].at(-1);
  clearTimeout(timer);
  ring();
});
