import type { Runners } from '../../runners/formats/runners.js';
import { junitIds } from './junit.js';

export const runners: Runners = {
  junitClassIsFile: /\.py$/,
  junitIds,
  hooksOf: 'python',
  variables: (hooks) => [{ name: 'PYTHONPATH', value: hooks, separator: ':' }],
  programs: ['python', 'python3', 'pytest'],
  errors: {
    assertion: /^Failed$/,
    missingName: [
      /^(NameError|ImportError|ModuleNotFoundError):/,
      // A missing attribute of None is a wrong value, not a missing name.
      /^AttributeError: (?!'NoneType').*(has no attribute|does not have the attribute)/,
      /^TypeError: .*(unexpected keyword argument|takes (no|.* positional) arguments?)/,
    ],
    installedIn: ['site-packages', 'dist-packages'],
  },
};
