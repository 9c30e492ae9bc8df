import type { Runners } from '../../runners/formats/runners.js';
import { junitIds } from './names.js';

export const runners: Runners = { junitIds };
