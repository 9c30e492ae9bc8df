import { RISK, type Need } from '../change/permissions.js';
import { PERMISSIONS_SHOWN } from '../task/plan.js';
import { code } from '../text/escape.js';
import { some, table } from './format.js';

const ALLOWS: Record<Need['kind'], string> = {
  delete: 'delete files',
  install: 'change dependencies',
  protected: 'write protected paths',
  'change-tests': 'change tested behaviour',
  'weaken-tests': 'weaken or remove tests',
  'many-files': 'change more files than `policy.maxFiles`',
};

/** No path is shortened: a person grants what they can see. A plan's paths all fit; of a diff's, the rest are counted. */
function pathList(paths: readonly string[]): string {
  let length = -4;
  return some(paths, paths.filter((path) => (length += path.length + 4) <= PERMISSIONS_SHOWN).length, code).join(', ');
}

export const permissionTable = (needs: readonly Need[]): string =>
  table(
    ['Permission', 'Risk', 'Paths'],
    [...new Set(needs.map(({ kind }) => kind))].map((kind) => [
      `\`${kind}\`: ${ALLOWS[kind]}`,
      RISK[kind],
      pathList(needs.flatMap((need) => (need.kind === kind ? need.paths : []))),
    ]),
  );
