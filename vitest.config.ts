import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/world/global-setup.ts',
    // A scenario starts dozens of real processes, often on two busy cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than the cores of a small machine, because scenarios also wait.
    maxWorkers: 3,
    maxConcurrency: 3,
  },
});
