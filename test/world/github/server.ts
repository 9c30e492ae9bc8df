import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { logStorage } from './actions.js';
import { APP_LOGIN, AS_APP, appCaller, appKeys } from './app.js';
import { errorReply, type Exchange, type Incoming, type Reply } from './exchange.js';
import type { CiRun } from './ci.js';
import { failure, takeFault, type Call, type Fault } from './faults.js';
import { graphqlExchange } from './graphql.js';
import { restExchange } from './rest.js';
import { gitExchange } from './smart-http.js';
import { FULL_NAME, Site, type App, type Permissions, type Role, type Token } from './state.js';

export interface TokenOptions {
  kind?: Token['kind'];
  /** Laid over write access to contents, issues, pull requests and statuses, and read access to Actions. */
  permissions?: Permissions;
  login?: string;
}

interface CiFailure extends Partial<Pick<CiRun, 'workflow' | 'event' | 'conclusion'>> {
  job?: string;
  /** Null has expired. */
  log?: string | null;
}

const LOGINS = { actions: 'github-actions[bot]', app: APP_LOGIN, pat: 'maintainer' };
const WRITER: Permissions = {
  contents: 'write',
  issues: 'write',
  'pull-requests': 'write',
  statuses: 'write',
  actions: 'read',
};

/** One repository over loopback HTTP. It calls itself public, yet wants a token for every call, to catch a missing one. */
export class GitHub extends Site {
  readonly calls: Call[] = [];
  /** Requests and replies that break GitHub's API description, and routes that are not simulated. */
  readonly violations: string[] = [];
  private readonly faults = new Set<Fault>();
  private readonly storage = logStorage(this, (problem) => void this.violations.push(problem));
  private readonly server = createServer((request, response) => {
    void this.answer(request)
      .catch((error: unknown) => {
        // A client that is killed halfway through its request has broken no rule.
        if (request.complete) this.violations.push(`${String(request.url)}: ${String((error as Error).stack)}`);
        return errorReply(500, 'Server Error');
      })
      .then((reply) => {
        const date = new Date(this.now()).toUTCString();
        if (reply) response.writeHead(reply.status, { ...reply.headers, date }).end(reply.body);
        else response.destroy();
      });
  });

  get apiUrl(): string {
    return `${this.url}/api/v3`;
  }

  get graphqlUrl(): string {
    return `${this.url}/api/graphql`;
  }

  get cloneUrl(): string {
    return `${this.url}/${FULL_NAME}`;
  }

  async listen(): Promise<void> {
    const start = async (server: Server): Promise<string> => {
      // An idle connection that closed just as a client reused it would be a fault that no test asked for.
      server.keepAliveTimeout = 0;
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
    };
    [this.url, this.storageUrl] = await Promise.all([start(this.server), start(this.storage)]);
  }

  async close(): Promise<void> {
    for (const server of [this.server, this.storage]) {
      server.close().closeAllConnections();
      await once(server, 'close');
    }
  }

  /** The App stays live, and `inputs` are the Action's. Its tokens last an hour, so `advance(3600)` expires them. */
  installApp(permissions?: Permissions): App & { inputs: Record<'app-id' | 'app-private-key', string> } {
    const key = appKeys().privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
    const inputs = { 'app-id': '4242', 'app-private-key': key };
    const app = {
      id: inputs['app-id'],
      installed: true,
      permissions: { ...WRITER, ...permissions },
      tokens: [],
      inputs,
    };
    this.app = app;
    return app;
  }

  /** Adds a run with one job, which stays live. A later run of the same workflow supersedes it. */
  failCi(sha: string, { job = 'test', log = '', ...rest }: CiFailure = {}): CiRun {
    const { workflow = 'CI', event = 'pull_request', conclusion = 'failure' } = rest;
    const jobs = conclusion === 'action_required' ? [] : [{ id: this.nextId(), name: job, conclusion, log }];
    const run = { id: this.nextId(), sha, workflow, event, conclusion, jobs };
    this.ciRuns.push(run);
    return run;
  }

  /** The token stays live: a test may change its permissions or set `revoked`. */
  issueToken({ kind = 'actions', permissions, login = LOGINS[kind] }: TokenOptions = {}): Token {
    const value = `${kind === 'pat' ? 'ghp' : 'ghs'}_${randomBytes(18).toString('hex')}`;
    const token = { value, kind, login, permissions: { ...WRITER, ...permissions }, revoked: false };
    this.tokens.push(token);
    if (kind === 'pat' && !this.roles.has(login)) this.setPermission(login, 'write');
    return token;
  }

  setPermission(login: string, role: Role): void {
    this.roles.set(login, role);
  }

  /** Returns a function that lifts the fault. */
  intercept(fault: Fault): () => void {
    const own = { ...fault };
    this.faults.add(own);
    return () => void this.faults.delete(own);
  }

  private tokenOf(authorization = ''): Token | undefined {
    const [scheme = '', secret = ''] = authorization.split(' ');
    const value = /^basic$/i.test(scheme) ? Buffer.from(secret, 'base64').toString().split(':')[1] : secret;
    return this.tokens.find((token) => token.value === value);
  }

  private understand(incoming: Incoming): Exchange {
    const { method, url } = incoming;
    const report = (problem: string): void => void this.violations.push(`${method} ${url.pathname}: ${problem}`);
    if (url.pathname === '/api/graphql') return graphqlExchange(this, incoming, report);
    const known = url.pathname.startsWith('/api/v3/')
      ? restExchange(this, incoming, report)
      : gitExchange(this, incoming);
    if (!known) report('unknown route');
    return known ?? { operation: 'unknown', perform: () => errorReply(404, 'Not Found') };
  }

  private async answer(request: IncomingMessage): Promise<Reply | undefined> {
    const { method = 'GET', url: path = '/', headers } = request;
    const upload = this.uploads.answer(new URL(this.url + path));
    if (upload && headers.authorization) this.violations.push(`${path}: a token was sent with a download`);
    if (upload) return upload;
    const exchange = this.understand({ method, url: new URL(this.url + path), headers, body: await buffer(request) });
    const { operation, body, refs = [] } = exchange;
    const token = AS_APP.includes(operation)
      ? appCaller(this, headers.authorization)
      : this.tokenOf(headers.authorization);
    const call: Call = { operation, method, path, body, refs, login: token?.login };
    this.calls.push(call);

    const fault = token && takeFault(this.faults, call);
    if (fault?.delayMs) await sleep(fault.delayMs);
    await fault?.before?.(call);
    const reply =
      !token || token.revoked || (token.expiresAt && token.expiresAt <= this.now())
        ? failure(call, 401)
        : fault?.status
          ? failure(call, fault.status)
          : await exchange.perform(token);
    await fault?.after?.(call);
    if (fault?.drop) return undefined;
    call.status = reply.status;
    return reply;
  }
}
