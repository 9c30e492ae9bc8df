import type { Need } from '../task/events.js';
import { RISK } from '../task/policy.js';
import { names, table } from './format.js';

const ALLOWS: Record<Need['kind'], string> = {
  delete: 'delete files',
  install: 'change dependencies',
  protected: 'write protected paths',
  'change-tests': 'change tested behaviour',
  'weaken-tests': 'weaken or remove tests',
  'many-files': 'change more files than `policy.maxFiles`',
};

/** `most` is high: a person grants what they can see. */
export const permissionTable = (needs: readonly Need[], most: number): string =>
  table(
    ['Permission', 'Risk', 'Paths'],
    needs.map(({ kind, paths }) => [`\`${kind}\`: ${ALLOWS[kind]}`, RISK[kind], names(paths, most)]),
  );
