import type { Runners } from '../../runners/formats/runners.js';

export const runners: Runners = {};
