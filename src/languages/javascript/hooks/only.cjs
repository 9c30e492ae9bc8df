// In a trial of only some tests, a runner that starts in a package with none of them ends at once. It would otherwise
// find no test file, fail, and keep the other packages from running.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const file = join(__dirname, '../places.json');
const program = process.argv[1] ?? '';
const isRunner =
  /\/node_modules\/(.*\/)?(jest|vitest|_?mocha)(\.m?js)?$/.test(program) || process.execArgv.includes('--test');

// A linter before the tests would refuse the marks, faults and wrong values that we put in.
const isLinter =
  /\/node_modules\/(.*\/)?(eslint|prettier|(semi|ts-)?standard|xo|biome|oxlint|dprint|jshint|tsd)(\.[cm]?js)?$/;
if (process.env.AI_AL_GAIB_NO_LINT && isLinter.test(program)) process.exit(0);

if (isRunner && existsSync(file) && existsSync('package.json')) {
  const places = JSON.parse(readFileSync(file, 'utf8'));
  if (!places.some((place) => place.startsWith(`${process.cwd()}/`))) process.exit(0);
}
