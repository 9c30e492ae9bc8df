// C and C++. We have no grammar for them, so their runners are all that we know.
import type { Identify, Runners } from '../../runners/formats/runners.js';
import { CtestOutput } from './ctest.js';
import { filtersWithout } from './filters.js';
import { idOf } from './googletest.js';

const identify: Identify = ({ classname, name }) => {
  // CTest repeats the name as the class.
  if (classname === name) return idOf(name);
  const whole = `${classname}.${name}`;
  return whole.includes('DISABLED_') || /^\w+\/\d+$/.test(name) ? idOf(whole) : undefined;
};

export const runners: Runners = {
  outputs: () => [new CtestOutput()],
  hooksOf: 'cpp',
  programs: ['ctest'],
  filtersWithout,
  junitIds: () => identify,
};
