import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOWEST_FIRST = ['/test/crash/', '/test/shipped/', '/test/scenarios/', '/test/agents/', '/test/'];

/** Sweeps over many cases, which `npm run test:long` runs and `npm test` leaves out. */
const SWEEPS = [
  'corpus/*',
  'agents/real-failures',
  'evidence/compiled-caches',
  'runners/installed',
  'scenarios/cost',
  'scenarios/smoke',
  'scenarios/tester-corners',
  'shipped/act-parts',
  'shipped/journey',
  'shipped/real-bench',
  'shipped/replay',
];
/** With `npm run test:long`, these try more cases or have more tests. */
const LONGER = [
  'agents/mcp',
  'agents/parity',
  'agents/real-clis',
  'crash/*',
  'released/*',
  'scenarios/clouds',
  'scenarios/house-rules',
  'scenarios/left-out',
  'scenarios/rivals',
  'text/bounded',
  'shipped/demo',
  'shipped/install',
  'generated/*',
];
const filesOf = (names: string[]) => names.map((name) => `test/${name}.test.ts`);

/** Leaves the short files for the end, so that no core is idle while the last long one runs. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => SLOWEST_FIRST.findIndex((folder) => moduleId.includes(folder));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    ...(process.env.LONG_TESTS
      ? { include: filesOf([...SWEEPS, ...LONGER]) }
      : { include: ['test/**/*.test.ts'], exclude: filesOf(SWEEPS) }),
    globalSetup: 'test/world/global-setup.ts',
    // A scenario starts dozens of real processes, often on two busy cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than the cores of a small machine, because scenarios also wait.
    maxWorkers: 3,
    maxConcurrency: 3,
    // No test mocks a module, so a worker loads the simulated world once for all of its files.
    isolate: false,
    sequence: { sequencer: SlowestFirst },
  },
});
