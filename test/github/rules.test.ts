import { expect, test } from 'vitest';
import { fixedToken } from '../../src/git/credentials.js';
import { GitHub } from '../../src/github/api/api.js';
import { createClient } from '../../src/github/api/client.js';
import { ruleProblems, rulesOn } from '../../src/github/pulls/rules.js';
import { scenario } from '../world/scenario.js';

const FACTS = {
  branch: 'ai-al-gaib/issue-1',
  exists: false,
  merges: true,
  email: 'bot@example.com',
  wantsSignatures: () => Promise.resolve(false),
  sampleMessages: ['fix: make it'],
};

test.each([
  [{ type: 'required_signatures' }, undefined],
  [{ type: 'creation' }, 'who may create it'],
  [{ type: 'creation', branches: 'main' }, undefined],
  [{ type: 'creation', bypass: ['github-actions[bot]'] }, undefined],
  [{ type: 'required_linear_history' }, 'refuses merge commits'],
  [{ type: 'non_fast_forward' }, undefined],
  [{ type: 'pull_request' }, 'only through a pull request'],
  [{ type: 'branch_name_pattern', operator: 'starts_with', pattern: 'feature/' }, 'must start with `feature/`'],
  [{ type: 'commit_message_pattern', pattern: '^(fix|docs): ' }, undefined],
  [{ type: 'commit_message_pattern', pattern: '(?i)JIRA-\\d+' }, 'would refuse `fix: make it`'],
  [{ type: 'commit_message_pattern', pattern: '(' }, 'could not be judged'],
  [{ type: 'committer_email_pattern', operator: 'contains', pattern: 'bot', negate: true }, 'must not contain'],
] as const)('the rule %j objects: %s', async (rule, words) => {
  const { github, token } = await scenario();
  github.rules.push(rule);
  const credentials = fixedToken(() => token.value);
  const client = createClient({ credentials, apiUrl: github.apiUrl, fetch, warn: () => undefined });
  const site = { owner: 'example', repo: 'sample', serverUrl: github.url, graphqlUrl: github.graphqlUrl };
  const api = new GitHub(client, site);
  expect(await ruleProblems(api, await rulesOn(api, FACTS.branch), FACTS)).toEqual(
    words ? [expect.stringContaining(words)] : [],
  );
});
