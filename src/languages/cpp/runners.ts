// C and C++. We have no grammar for them, so their runners are all that we know.
import type { Runners } from '../../runners/formats/runners.js';
import { CtestOutput } from './ctest.js';
import { filtersWithout } from './filters.js';
import { idOf } from './googletest.js';

export const runners: Runners = {
  outputs: () => [new CtestOutput()],
  hooksOf: 'cpp',
  programs: ['ctest'],
  filtersWithout,
  // CTest repeats the name as the class.
  junitIds:
    () =>
    ({ classname, name }) =>
      classname === name
        ? idOf(name)
        : `${classname}.${name}`.includes('DISABLED_') || /^\w+\/\d+$/.test(name)
          ? idOf(`${classname}.${name}`)
          : undefined,
};
