import { fromIni, fromWebToken } from '@aws-sdk/credential-providers';
import { getToken } from '@aws/bedrock-token-generator';
import { hasIdentity, identityFor, valueOf, type LoginPlace, type Token } from './login.js';

const HOUR_MS = 3_600_000;

/** The sources are named one by one, because the library's own list ends with the machine's metadata service. */
async function credentialsIn(region: string, place: LoginPlace): ReturnType<ReturnType<typeof fromIni>> {
  const { env } = place;
  const roleArn = valueOf(env, 'AWS_ROLE_ARN');
  const accessKeyId = valueOf(env, 'AWS_ACCESS_KEY_ID');
  // Kubernetes names the role of a runner's pod in the same variable, and that role does not trust GitHub's token.
  const isPods = accessKeyId && valueOf(env, 'AWS_WEB_IDENTITY_TOKEN_FILE');
  if (roleArn && hasIdentity(env) && !isPods) {
    const webIdentityToken = await identityFor('sts.amazonaws.com', place);
    return fromWebToken({ roleArn, roleSessionName: 'ai-al-gaib', webIdentityToken, clientConfig: { region } })();
  }
  if (!accessKeyId) return fromIni({ profile: valueOf(env, 'AWS_PROFILE') })();
  const secretAccessKey = valueOf(env, 'AWS_SECRET_ACCESS_KEY') ?? '';
  return { accessKeyId, secretAccessKey, sessionToken: valueOf(env, 'AWS_SESSION_TOKEN') };
}

/** Bedrock takes a short-term key, which is signed here from AWS credentials and ends when they do. */
export async function shortTermKey(region: string, place: LoginPlace): Promise<Token> {
  const credentials = await credentialsIn(region, place);
  place.onSecret(credentials.secretAccessKey);
  return {
    secret: await getToken({ credentials, region, expiresInSeconds: HOUR_MS / 1000 }),
    endsAt: Math.min(Date.now() + HOUR_MS, credentials.expiration?.getTime() ?? Infinity),
  };
}
