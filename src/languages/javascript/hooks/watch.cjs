// Waits for this process to turn out to be a test runner. Hooks that reach far are set only in programs of a fitting name.
const program = process.argv[1] ?? '';

require('./only.cjs');
require('./node-test.cjs');
require('./mocha.cjs');
require('./uvu.cjs');
if (/\/vitest(\.mjs|\/dist\/cli[\w-]*\.m?js)?$/.test(program)) require('./vitest.cjs');
else if (/jest|react-scripts|react-app-rewired|craco|vue-cli-service/.test(program)) require('./jest.cjs');
