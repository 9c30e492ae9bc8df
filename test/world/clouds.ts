// Stands in for the clouds, on loopback: a proxy that answers for their host names itself, and connects nowhere.
// It checks routes and credentials as their documentation gives them. No real cloud is reached.
import { execFileSync } from 'node:child_process';
import { createHmac, hash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as send, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../agents/bench.js';

export const STORED_KEY = 'dummy-stored-key-of-the-cloud';
const REQUEST_TOKEN = 'dummy-token-that-asks-for-an-identity';
export const AWS = { id: 'ASIADUMMY', secret: 'dummy-secret-access-key', session: 'dummy-session-token' };
const IDENTITY_HOST = 'run.actions.githubusercontent.com';
const POOL = '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/github/providers/github';

/** A short-term Bedrock key is a presigned request. This works out its signature afresh. */
function isBedrockKey(key = '') {
  const url = new URL(`https://${atob(key.replace(/^bedrock-api-key-/, ''))}`);
  const [signature, scope] = ['Signature', 'Credential'].map((name) => url.searchParams.get(`X-Amz-${name}`) ?? '');
  for (const name of ['X-Amz-Signature', 'Version']) url.searchParams.delete(name);
  url.searchParams.sort();
  const [id, ...parts] = scope.split('/');
  const canonical = ['POST', '/', url.search.slice(1), 'host:bedrock.amazonaws.com', '', 'host', hash('sha256', '')];
  const signed = [
    'AWS4-HMAC-SHA256',
    url.searchParams.get('X-Amz-Date'),
    parts.join('/'),
    hash('sha256', canonical.join('\n')),
  ];
  const expected = [...parts, signed.join('\n')].reduce(
    (secret, part) => createHmac('sha256', secret).update(part).digest(),
    Buffer.from(`AWS4${AWS.secret}`),
  );
  const wanted = { Action: 'CallWithBearerToken', 'X-Amz-Security-Token': AWS.session };
  return (
    id === AWS.id &&
    scope.includes('/eu-west-1/bedrock/') &&
    expected.toString('hex') === signature &&
    Object.entries(wanted).every(([name, value]) => url.searchParams.get(name) === value)
  );
}

/** By host and path: the field that holds the identity, its audience, and what else the request must say. */
const LOGINS = {
  'api.anthropic.com/v1/oauth/token': [
    'assertion',
    'https://api.anthropic.com',
    {
      grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
      federation_rule_id: 'fdrl_1',
      organization_id: 'org-1',
    },
  ],
  'auth.openai.com/oauth/token': [
    'subject_token',
    'https://api.openai.com/v1',
    {
      grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
      identity_provider_id: 'idp_1',
      service_account_id: 'sa_1',
    },
  ],
  'login.microsoftonline.com/tenant-1/oauth2/v2.0/token': [
    'client_assertion',
    'api://AzureADTokenExchange',
    { grant_type: 'client_credentials', client_id: 'client-1', scope: 'https://cognitiveservices.azure.com/.default' },
  ],
  'sts.googleapis.com/v1/token': [
    'subject_token',
    `https:${POOL}`,
    { audience: POOL, scope: 'https://www.googleapis.com/auth/cloud-platform' },
  ],
  '127.0.0.1/': [
    'WebIdentityToken',
    'sts.amazonaws.com',
    { Action: 'AssumeRoleWithWebIdentity', RoleArn: 'arn:aws:iam::1:role/agents' },
  ],
};

const VERTEX = 'projects/project-1/locations';
/** By host: the routes of its models, and the header that takes a stored key. */
const MODELS = {
  'bedrock-mantle.eu-west-1.api.aws': [/^\/anthropic\/v1\/messages/, 'x-api-key'],
  'us-east5-aiplatform.googleapis.com': [
    new RegExp(`^/v1/${VERTEX}/us-east5/publishers/anthropic/models/claude-[^/]+:streamRawPredict`),
  ],
  'aiplatform.googleapis.com': [new RegExp(`^/v1beta1/${VERTEX}/global/publishers/google/models/gemini-[^/]+:`)],
  'team.services.ai.azure.com': [/^\/anthropic\/v1\/messages/, 'x-api-key'],
  'team.openai.azure.com': [/^\/openai\/v1\/responses$/, 'authorization'],
  'api.anthropic.com': [/^\/v1\/messages/],
  'api.openai.com': [/^\/v1\/responses$/],
  'openrouter.ai': [/^\/api\/v1\/chat\/completions$/, 'authorization'],
};

const stsReply = (seconds: number) => `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
<AccessKeyId>${AWS.id}</AccessKeyId><SecretAccessKey>${AWS.secret}</SecretAccessKey><SessionToken>${AWS.session}</SessionToken>
<Expiration>${new Date(Date.now() + seconds * 1000).toISOString()}</Expiration>
</Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`;

function certificateFor(hosts: string[]) {
  const cwd = tempFolder();
  const options =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=clouds';
  execFileSync('openssl', [...options.split(' '), '-addext', `subjectAltName=DNS:${hosts.join(',DNS:')}`], {
    cwd,
    stdio: 'ignore',
  });
  return {
    path: join(cwd, 'cert.pem'),
    cert: readFileSync(join(cwd, 'cert.pem')),
    key: readFileSync(join(cwd, 'key.pem')),
  };
}

/** Good calls go on to the scripted model at `modelUrl`. */
export async function startClouds(modelUrl: string) {
  const unused = new Map<string, string>();
  const clouds = {
    logins: 0,
    tokenSeconds: 3_600,
    secrets: [STORED_KEY, REQUEST_TOKEN, AWS.secret],
    faults: [] as string[],
  };
  const issue = (kind: string) => {
    clouds.secrets.push(`dummy-${kind}-number-${String(clouds.secrets.length)}-of-the-cloud`);
    return clouds.secrets.at(-1);
  };
  let token: string | undefined;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { headers } = request;
    const url = new URL(`https://${headers.host}${request.url}`);
    const json = (body: object, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (why: string) => {
      clouds.faults.push(`${url.href}: ${why}`);
      json({ error: 'invalid_grant', error_description: why }, 401);
    };
    if (url.hostname === IDENTITY_HOST) {
      if (headers.authorization?.toLowerCase() !== `bearer ${REQUEST_TOKEN}`) return refuse('no request token');
      const value = issue('identity');
      unused.set(value, url.searchParams.get('audience'));
      return json({ value });
    }
    const login = LOGINS[url.hostname + url.pathname];
    if (login) {
      const [field, audience, wanted] = login;
      const body = await text(request);
      const fields = body.startsWith('{') ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
      if (unused.get(fields[field]) !== audience) return refuse('the identity is used, or for another audience');
      unused.delete(fields[field]);
      if (Object.entries(wanted).some(([name, value]) => fields[name] !== value))
        return refuse('no rule trusts this workflow');
      clouds.logins += 1;
      if (field === 'WebIdentityToken') return response.end(stsReply(clouds.tokenSeconds));
      return json({ access_token: (token = issue('token')), token_type: 'Bearer', expires_in: clouds.tokenSeconds });
    }
    const [route, keyHeader] = MODELS[url.hostname] ?? [];
    if (!route?.test(url.pathname)) return refuse('no such route');
    const isGood =
      headers[keyHeader]?.replace(/^Bearer /, '') === STORED_KEY ||
      [`Bearer ${token}`, `Bearer ${STORED_KEY}-from-az`].includes(headers.authorization) ||
      (url.hostname.startsWith('bedrock') && isBedrockKey(headers['x-api-key']));
    if (!isGood || (headers.authorization && headers['x-api-key'])) return refuse('wrong credential');
    const onward = send(modelUrl + request.url, { method: 'POST', headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    return request.pipe(onward.on('error', () => response.destroy()));
  }

  const hosts = [IDENTITY_HOST, ...Object.keys(MODELS), ...Object.keys(LOGINS).map((address) => address.split('/')[0])];
  const certificate = certificateFor(hosts);
  const handle = (request, response) => void answer(request, response);
  const secure = createSecureServer(certificate, handle);
  const proxy = createServer(handle).on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    secure.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close().closeAllConnections());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const identityUrl = `https://${IDENTITY_HOST}/idtoken?api-version=2.0`;
  return Object.assign(clouds, {
    /** What a job with `id-token: write` has, on a runner behind this proxy. */
    env: {
      HTTPS_PROXY: address,
      NO_PROXY: '127.0.0.1',
      NODE_EXTRA_CA_CERTS: certificate.path,
      AWS_ENDPOINT_URL_STS: address,
      ACTIONS_ID_TOKEN_REQUEST_URL: identityUrl,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: REQUEST_TOKEN,
    },
    /** As google-github-actions/auth writes it. */
    googleCredentials: JSON.stringify({
      type: 'external_account',
      audience: POOL,
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: 'https://sts.googleapis.com/v1/token',
      credential_source: {
        url: `${identityUrl}&audience=${encodeURIComponent(`https:${POOL}`)}`,
        headers: { Authorization: `Bearer ${REQUEST_TOKEN}` },
        format: { type: 'json', subject_token_field_name: 'value' },
      },
    }),
  });
}
