import {
  fixed,
  hasIdentity,
  identityFor,
  NO_IDENTITY,
  renewed,
  valueOf,
  type LoginPlace,
  type Reached,
  type Token,
} from './login.js';

const HOUR_MS = 3_600_000;

/** Bedrock takes a short-term key, which is signed here from AWS credentials and ends when they do. */
async function shortTermKey(region: string, place: LoginPlace): Promise<Token> {
  const { env, onSecret } = place;
  const [{ getToken }, { fromIni, fromWebToken }] = await Promise.all([
    import('@aws/bedrock-token-generator'),
    import('@aws-sdk/credential-providers'),
  ]);
  const [roleArn, accessKeyId] = [valueOf(env, 'AWS_ROLE_ARN'), valueOf(env, 'AWS_ACCESS_KEY_ID')];
  const credentials: Awaited<ReturnType<ReturnType<typeof fromIni>>> =
    roleArn && hasIdentity(env)
      ? await fromWebToken({
          roleArn,
          roleSessionName: 'ai-al-gaib',
          webIdentityToken: await identityFor('sts.amazonaws.com', place),
          clientConfig: { region },
        })()
      : accessKeyId
        ? {
            accessKeyId,
            secretAccessKey: valueOf(env, 'AWS_SECRET_ACCESS_KEY') ?? '',
            sessionToken: valueOf(env, 'AWS_SESSION_TOKEN'),
          }
        : await fromIni({ profile: valueOf(env, 'AWS_PROFILE') })();
  onSecret(credentials.secretAccessKey);
  return {
    secret: await getToken({ credentials, region, expiresInSeconds: HOUR_MS / 1000 }),
    endsAt: Math.min(Date.now() + HOUR_MS, credentials.expiration?.getTime() ?? Infinity),
  };
}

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
    credential: key ? fixed('key', key) : renewed('key', place, () => shortTermKey(region, place)),
    source: key ? 'the `AWS_BEARER_TOKEN_BEDROCK` environment variable' : 'the AWS login',
  };
}
