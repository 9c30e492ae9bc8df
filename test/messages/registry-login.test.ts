import { expect, it } from 'vitest';
import { registryLoginHint } from '../../src/messages/registry-login.js';

it.each([
  'npm error code E401',
  'npm ERR! 403 403 Forbidden - GET https://npm.acme.test/a',
  ' ERR_PNPM_FETCH_401  GET https://npm.acme.test/a: Unauthorized - 401',
  'error Error: https://npm.acme.test/a.tgz: Request failed "401 Unauthorized"',
  'YN0041: a@npm:1.0.0: Invalid authentication (as an anonymous user)',
  'error: GET https://npm.acme.test/a - 401',
  'Error: Failed to replace env in config: ${NPM_TOKEN}',
  'WARNING: 401 Error, Credentials not correct for https://pip.acme.test/simple/a/',
  'ERROR: HTTP error 403 while getting https://pip.acme.test/a.whl',
  'status code: 401, reason phrase: Unauthorized (401)',
  'Authentication is required for gems.acme.test.',
])('%s gets the hint', (line) => {
  expect(registryLoginHint({ output: `a\r\n${line}\r\n`, refusedHosts: [] })).toContain('`sandbox.setup.env`');
});

it.each([
  ['added 401 packages in 403ms', []],
  ['src/a.ts:401:3 error TS2403', []],
  ['npm error code E404', []],
  ['npm error 403 Forbidden - GET https://npm.acme.test/a', ['npm.acme.test']],
])('%s gets none when the sandbox refused %j', (output, refusedHosts) => {
  expect(registryLoginHint({ output, refusedHosts })).toBeUndefined();
});

it('names the variables that set-up has already', () => {
  expect(registryLoginHint({ output: 'code E401', refusedHosts: [] }, ['ACME_TOKEN'])).toContain('(`ACME_TOKEN`)');
});
