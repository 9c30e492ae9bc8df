import { expect, test } from 'vitest';
import {
  hasAct,
  hasActionlint,
  hasBubblewrap,
  hasCargo,
  hasGitLfs,
  hasGo,
  hasMake,
  hasPytest,
  hasDatabases,
  hasRuby,
} from './world/tools.js';

const tools = [
  ['bubblewrap', hasBubblewrap, 'the tests that start the sandbox'],
  ['git-lfs', hasGitLfs, 'the test of LFS files'],
  ['act', hasAct, 'the run of templates/workflow.yml'],
  ['actionlint', hasActionlint, 'the lint of the workflow files'],
  ['make', hasMake, 'the test runs behind make'],
  ['pytest', hasPytest, 'the Python projects'],
  ['go', hasGo, 'the Go projects'],
  ['cargo', hasCargo, 'the Rust projects'],
  ['rspec', hasRuby, 'the Ruby projects'],
  ['PostgreSQL, MySQL or Redis', hasDatabases, 'the services'],
] as const;

for (const [tool, present, tests] of tools) {
  test(`${tool} works, for ${tests}`, ({ skip }) => {
    // .ci/run sets this, so that CI cannot pass by skipping.
    if (!present && !process.env.REQUIRE_TOOLS) {
      // Not console.warn: some reporters hide the output of tests that did not fail.
      process.stderr.write(`Left out: ${tests}, because ${tool} is missing or cannot start. .ci/run installs it.\n`);
      skip();
    }
    expect(present, `${tool} is missing or cannot start`).toBe(true);
  });
}
