import { fixed, hasIdentity, NO_IDENTITY, renewed, valueOf, type LoginPlace, type Reached } from './login.js';

export function bedrock(baseUrl: string | undefined, place: LoginPlace): Reached {
  const { env } = place;
  const region = valueOf(env, 'AWS_REGION', 'AWS_DEFAULT_REGION')?.toLowerCase() ?? '';
  const key = valueOf(env, 'AWS_BEARER_TOKEN_BEDROCK');
  const role = valueOf(env, 'AWS_ROLE_ARN');
  if (!key && !valueOf(env, 'AWS_ACCESS_KEY_ID', 'AWS_PROFILE') && !(role && hasIdentity(env))) {
    return {
      missing: role
        ? NO_IDENTITY
        : 'Set `AWS_ROLE_ARN`, `AWS_BEARER_TOKEN_BEDROCK` or `AWS_PROFILE`, or run `aws-actions/configure-aws-credentials` first.',
    };
  }
  if (!/^[a-z\d-]+$/.test(region)) return { missing: 'Set `AWS_REGION` to a region, such as `us-east-1`.' };
  return {
    api: 'anthropic',
    upstream: baseUrl ?? `https://bedrock-mantle.${region}.api.aws/anthropic`,
    credential: key
      ? fixed('key', key)
      : renewed('key', place, async () => (await import('./aws-key.js')).shortTermKey(region, place)),
    source: key ? 'the `AWS_BEARER_TOKEN_BEDROCK` environment variable' : 'the AWS login',
  };
}
