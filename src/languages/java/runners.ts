import type { Runners } from '../../runners/formats/runners.js';
import { junitIds } from './junit.js';

export const runners: Runners = { junitIds };
