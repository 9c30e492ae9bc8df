// Waits for this process to turn out to be a test runner.
require('./node-test.cjs');
