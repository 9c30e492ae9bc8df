import type { Runners } from '../../runners/formats/runners.js';
import { junitIds } from './names.js';
import { GoOutput } from './output.js';

export const runners: Runners = {
  outputs: () => [new GoOutput()],
  junitIds,
  hooksOf: 'go',
  variables: () => [
    // Unlike -v, this is a flag of `go test` alone. And -json would make `go vet` pass whatever it finds.
    { name: 'GOFLAGS', value: '-test.v=true', separator: ' ' },
    // With a count, Go replays no result from its cache.
    { name: 'GOFLAGS', value: '-count=1', separator: ' ' },
    { name: 'GOTESTSUM_FORMAT', value: 'standard-verbose' },
  ],
  programs: ['go'],
  filterFor: ({ path: [outermost = ''] }) => (/^[\p{L}\p{N}_]+$/u.test(outermost) ? outermost : undefined),
  runInOrder: true,
  errors: { installedIn: ['vendor'] },
};
