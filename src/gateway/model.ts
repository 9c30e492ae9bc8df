import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { mutex } from '../async/mutex.js';
import { lazily } from '../async/once.js';
import { isBusy, isShutOut } from '../task/run.js';
import { NO_USAGE, sumOf, tokensOf } from '../task/usage.js';
import type { Env, ModelAccess, Traffic, VendorError } from './access.js';
import { openMeter, type Meter } from './meter.js';
import { headersFor, KEY_HEADERS, LARGEST_REQUEST_MB, readRequest } from './model-request.js';
import { Patience } from './patience.js';
import { openPricer, type Pricer } from './prices.js';
import { whileOpen } from './proxy.js';
import { relay, type Call } from './relay.js';
import { serverSideParts } from './server-side.js';
import { DIALECTS } from './vendors.js';

const MOST_REFUSED_TOOLS = 20;

/** One job's way to its vendor's models. */
export class ModelRoutes {
  readonly tally: Omit<Traffic, 'refusedHosts'> = { usage: NO_USAGE };
  private readonly dialect;
  private readonly patience;
  /** By route and model, or by route alone if the key or the account was refused. Google's routes name their model. */
  private readonly givenUp = new Map<string, VendorError>();
  /** A call's cost is known only when it ends. With one at a time, a job passes its budget by one call at most. */
  private readonly inTurn = mutex();

  private readonly pricer = lazily(() => openPricer(this.access.prices));

  constructor(
    private readonly access: ModelAccess,
    private readonly token: string,
    private readonly env: Env,
  ) {
    this.dialect = DIALECTS[access.api];
    this.patience = new Patience(access.patienceMs);
  }

  /** Loads the table of prices, which the first call would otherwise wait for. That call is told of a failure. */
  getReady(): void {
    this.pricer().catch(() => undefined);
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { access, dialect, token } = this;
    const { pathname, searchParams } = new URL(`http://gateway${request.url ?? ''}`);
    const route = pathname.startsWith(dialect.base) ? pathname.slice(dialect.base.length) : '';
    // 426 makes Codex drop from WebSocket to HTTP at once.
    if (request.headers.upgrade) return void this.refuse(response, 426, 'the gateway speaks plain HTTP only.');
    if (request.method !== 'POST' || !dialect.routes.test(route))
      return void this.refuse(response, 404, 'this is not a model route.');
    const given = [...KEY_HEADERS.map((name) => request.headers[name]), searchParams.get('key')];
    if (!given.includes(token) && !given.includes(`Bearer ${token}`))
      return void this.refuse(response, 401, "this is not the job's token.");
    if (!URL.canParse(access.upstream) || !/^https?:$/.test(new URL(access.upstream).protocol)) {
      const body = this.refuse(response, dialect.refusal, "the agent's base URL is no http(s) address.");
      this.tally.modelError = { status: 400, body };
      return;
    }
    const url = new URL(access.upstream);
    url.pathname = url.pathname.replace(/\/+$/, '') + route;
    for (const [name, value] of searchParams) if (name !== 'key') url.searchParams.append(name, value);

    const jobLeft = whileOpen(response);
    await this.inTurn(async () => {
      const call = jobLeft.aborted ? undefined : await this.admit(request, response, url, jobLeft);
      if (call) await this.send(call, response);
    });
  }

  /** Undefined once the request has been refused. */
  private async admit(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
    jobLeft: AbortSignal,
  ): Promise<Call | undefined> {
    const { access, dialect, env, tally } = this;
    const read = await readRequest(request);
    if (read === 'too-large')
      return void this.refuse(response, 413, `a request may have ${LARGEST_REQUEST_MB} MB at most.`);
    if (read === 'not-json')
      return void this.refuse(response, dialect.refusal, 'a request must be one JSON object, not compressed.');
    const refused = serverSideParts(access.api, read);
    if (refused.length > 0) {
      tally.refusedTools = [...new Set([...(tally.refusedTools ?? []), ...refused])].slice(0, MOST_REFUSED_TOOLS);
      const message = `the sandbox refused this request for ${refused.join(', ')}. Server-side tools and remote addresses would reach hosts that are not in sandbox.hosts.`;
      return void this.refuse(response, dialect.refusal, message);
    }
    const fields = { ...read, ...dialect.imposed?.(read, access) };
    const { model } = fields;
    const asked = /\/models\/([^/:]+):/.exec(url.pathname)?.[1] ?? (typeof model === 'string' ? model : undefined);
    const price = await this.pricer();
    const isFree = dialect.free?.test(url.pathname);
    return {
      url,
      model: asked,
      credential: access.credential,
      headersWith: (secret) => headersFor(request, access, secret),
      body: Buffer.from(JSON.stringify(fields)),
      env,
      jobLeft,
      onAccepted: () => {
        if (isFree) return undefined;
        this.patience.answered();
        delete tally.modelError;
        return this.meterFor(asked, price);
      },
      onAbandoned: () => (isFree ? undefined : this.meterFor(asked, price)),
    };
  }

  /** Waits out a busy vendor. The job sees none of that, so its session goes on and its own retries are not used up. */
  private async send(call: Call, response: ServerResponse): Promise<void> {
    const { access, dialect, tally } = this;
    const route = call.url.pathname;
    const routeAndModel = `${route} ${call.model ?? ''}`;
    while (!call.jobLeft.aborted) {
      const final = this.givenUp.get(route) ?? this.givenUp.get(routeAndModel);
      if (final) {
        tally.modelError = final;
        // With the vendor's own status, the CLI would try again for minutes.
        return void this.refuse(response, dialect.refusal, `${call.url.host} refused the call (${final.cause ?? ''}).`);
      }
      if (!access.mayCall()) {
        tally.modelError = 'budget';
        return void this.refuse(response, dialect.refusal, 'the budget is spent.');
      }
      const relayed = await relay(call, response);
      if ('error' in relayed) tally.modelError = relayed.error;
      if (relayed.kind === 'silent') {
        tally.modelError = 'silence';
        this.refuse(response, 504, `${call.url.host} went silent.`);
      } else if (relayed.kind === 'redirected') {
        const message = `${call.url.host} answered with a redirect, which the key never follows. Set the final address as the base URL.`;
        tally.modelError = { body: this.refuse(response, dialect.refusal, message) };
      }
      if (relayed.kind !== 'refused') return;

      const { status, body, cause } = relayed.error;
      // The CLI can mend these itself, for example by shortening the conversation.
      if (!cause || cause === 'context') return void response.writeHead(status, relayed.headers).end(body);
      const next = isBusy(cause) ? this.patience.next(cause, relayed.askedMs, Date.now()) : undefined;
      if (next && 'waitMs' in next) {
        access.onWait?.(cause, next.waitMs);
        await sleep(next.waitMs, undefined, { signal: call.jobLeft }).catch(() => undefined);
      } else
        this.givenUp.set(isShutOut(cause) && cause !== 'model' ? route : routeAndModel, { ...relayed.error, ...next });
    }
  }

  private meterFor(asked: string | undefined, price: Pricer): Meter {
    const { access, tally } = this;
    const before = tally.usage;
    return openMeter(access.api, (count, isEstimate) => {
      const call = price(count, asked);
      if (tokensOf(call) === 0) return;
      const marks = {
        ...(isEstimate && { about: true }),
        ...(access.credential.kind === 'subscription' && { notional: true }),
      };
      const total = sumOf(before, { ...call, ...(call.dollars !== undefined && marks) });
      const hasGrown = tokensOf(total) > tokensOf(tally.usage) || total.dollars !== tally.usage.dollars;
      tally.usage = total;
      if (hasGrown) access.onUsage(total);
    });
  }

  /** Gives the body that it sent. */
  private refuse(response: ServerResponse, status: number, message: string): string {
    const body = JSON.stringify(this.dialect.error(status, `AI Al-Gaib: ${message}`));
    if (response.headersSent) response.destroy();
    else
      response
        .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
        .end(body);
    return body;
  }
}
